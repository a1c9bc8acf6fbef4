opening_checks_list:
  - >-
    <Here.checks>


    [x] Exits clear and unlocked

    [x] Alarm panel normal

    [x] <Here.kit> on and tried

    [x] <Here.store> walked

    [x] Messages listened to

    [x] Handover read


    Found: <found.text>
  - >-
    Walked round<| with <one.first>| with <casual>>. <Here.checks>


    Fire doors, first aid box, floors: ok. Soap and towels at every sink. <Here.stock_1> <fine|getting low|topped up>,
    <here.stock_2> <fine|enough for today>. <Here.tool> present.


    <found.text>
  - >-
    Doors and windows: secure on arrival

    Lights: <ok|all working>

    <Here.kit>: <ok|ok, slow to start>

    <Here.spot>: <clean|tidy|ready>

    Bins: <empty|half full>

    Signing-in sheet: out


    <Here.checks>


    To deal with: <found.text>
opening_checks_findings:
  - only: [not nurse, not hotel_manager]
    text: >-
      Lights had been left on all night in the <here.store>. Second time lately, and the switch is hidden behind the
      door.
    job: Put a sign by the <here.store> light switch
  - only: not nurse
    text: Bag of rubbish left inside the back door has leaked. Mopped, but it needs doing with disinfectant.
    job: Disinfect the floor by the back door
  - text: Pallet leaning on the outside of the fire exit. The door opened about a foot. Dragged it clear, not ours.
    job: Find out whose pallet was against the fire exit
  - only: [not nurse, not musician, not teacher, not hotel_manager]
    text: Closing sheet wasn't signed, though everything on it seems to have been done.
    job: Ask who closed and get the sheet signed
  - text: Unlabelled spray bottle by the sink, pale yellow. Nobody knows what it is, so it's out of use.
    job: Empty the mystery bottle and label the rest
  - text: Broken glass on the path outside, looks like a bottle. Picked up the big bits and coned it.
    job: Sweep the path properly
  - text: Green light is off on the emergency fitting over the side door.
    job: Report the emergency light by the side door
  - text: Small puddle under the <here.kit>. Can't tell if it's from that or from mopping. Dried it and put paper down.
    job: Look at the paper under the <here.kit>
  - text: Key cabinet was shut but not locked. All keys there.
    job: Remind everyone about the key cabinet
  - text: Boxes stacked to the ceiling in the <here.store>, right under the detector.
    job: Take the top row of boxes down
  - text: >-
      Possible droppings behind the bin in the <here.rest>. Could be seeds off someone's bread. Photographed and
      cleaned.
    job: Send the photo to the pest technician
  - only: [not nurse, not musician, not teacher, not hotel_manager]
    text: Answering machine still has an old closure message on it. Don't know how many people have heard that.
    job: Record a new phone message
  - text: Flex on the vacuum cleaner is worn through to the inner wires near the plug. Taken away.
    job: Tag the vacuum cleaner and borrow another
  - text: First aider list has a name on it of someone who left.
    job: Reprint the first aider list
  - only: [not nurse, not musician, not teacher, not hotel_manager]
    text: Window in the <here.rest> open on the latch overnight. Nothing disturbed.
    job: Add windows to the closing sheet
  - only: not nurse
    text: Somebody has dumped a mattress beside our bins, and the collectors won't get past it.
    job: Report the dumped mattress
  - text: The <here.tool> was put away dirty and in the wrong place.
    job: Clean the <here.tool> and mark its shelf
  - text: Torch by the fuse board is dead.
    job: Batteries for the emergency torch
  - text: Handrail on the back steps moves when you lean on it. Bottom bracket.
    job: Get the handrail bracket tightened
  - text: Delivery had been left outside before anyone was here. Dry, and seems complete.
    job: Tell the carrier not to leave things outside
  - text: A sheet with people's names and numbers was face up where anyone could read it. Put away.
    job: Find a folder with a cover for the contact sheet
  - text: Mop left standing in dirty water. Smells.
    job: Change the mop head and put up a hook
  - text: Pin is in the extinguisher by <here.spot> but the plastic seal is broken. Gauge is in the green.
    job: Ask for the extinguisher to be checked
  - text: Hazard tape on the step has mostly worn off.
    job: Retape the step
  - text: Heater in the <here.rest> was on with a coat over it. Warm, not scorched.
    job: Move the coat hooks away from the heater
  - text: Nothing wrong, except that the wet floor sign has gone missing.
    job: Track down the wet floor sign
