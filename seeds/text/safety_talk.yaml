safety_talk_missed:
  - You missed the safety talk, it was <scene.topic.lower>. It's on the wiki, give me a thumbs up when you've read it
  - Did a quick five minutes on <scene.topic.lower> while you were busy. Notes are on the wiki
  - Could you read the page on <scene.topic.lower> when you get a sec? Need to tick you off
safety_talk_scenes:
  - only: not electrician
    topic: Spills and wet floors
    points: >-
      Whoever sees it owns it, whoever made it. Stay by the spill and send someone else for the kit, because the slip
      happens while you are away fetching the sign. Soak it up first and then clean, or you only spread it. A mopped
      floor is more dangerous than the spill until it's dry. Take the sign away afterwards, or people stop believing
      in it.
    raised: >-
      The kit is too far from <here.spot>. <casual> pointed out that the mop bucket itself drips wherever it is carried.
  - only: [not nurse, not physiotherapist]
    topic: Blades and broken glass
    points: >-
      Cut away from your body and from your other hand. A blunt blade needs more force and slips, so change it early.
      Never catch anything sharp that's falling; step back. Broken glass is picked up with the brush or card, wrapped
      and boxed, and never goes loose in a bag. Don't push rubbish down with your hand, as you don't know what the
      last person put in.
    raised: >-
      Nobody knew where the spare blades were. <junior.first> admitted to pushing the bin down every day, and then so
      did everybody else.
  - only: not electrician
    topic: Plugs and leads
    points: >-
      Look before you plug in: cracked case, scorch marks, coloured wires showing, tape. Pull the plug and not the
      lead. Unwind a reel completely or it heats up. Dry your hands. If something trips the switch twice, stop, label
      it and tell me. If someone is getting a shock, turn off the power before you touch them. We all went and looked
      at where the main switch is.
    raised: >-
      The lead for the <here.kit> gets run over. <one.first> has had a tingle off something once but can't now
      remember what.
  - only: [not nurse, not electrician, not site_manager, not physiotherapist, not bus_depot_supervisor]
    topic: Using the trolley
    points: >-
      Push, don't pull, and keep the load low enough to see over. Heavy things at the bottom. Hands inside the frame
      going through doors. Two trips are quicker than picking everything up off the floor. On a slope, stay uphill of
      it. If it starts to tip, let it go: nothing that we own is worth your back.
    raised: >-
      The lip at the <here.store> door stops it dead unless you take it backwards. <casual> has been lifting it over,
      loaded.
  - only: not nurse
    topic: Calling an ambulance
    points: >-
      Anyone can ring, and nobody needs permission. Ring from beside the person, on speaker. They will ask for the
      address, whether the person is breathing and what happened, in that order. Send someone to stand outside and
      wave, and someone to clear the way in. Don't hang up first. Note the time. Afterwards, tell me, and sit down for
      a bit.
    raised: >-
      Only one of us could give the full address without looking. It's now on a card by each phone, with which
      entrance to use.
  - only: not nurse
    topic: Choking
    points: >-
      Someone who is really choking makes no noise and often walks away from other people, so follow them. If they can
      cough, let them cough. If not, lean them forward and give five hard blows between the shoulder blades, then five
      abdominal thrusts, and repeat while someone rings for help. Anyone who has had thrusts must be checked over
      afterwards. We practised the position only.
    raised: >-
      <junior.first> asked what you do if you're alone. Several of us eat by ourselves in the <here.rest> with the
      door shut.
  - topic: Getting home tired
    points: >-
      The most dangerous part of a long day may be the journey afterwards. Signs are missing a turning, not
      remembering the last few minutes, and opening the window to keep awake. The window doesn't work. Fifteen
      minutes' sleep before you set off does. It applies on a bicycle too. If you aren't fit to travel, tell me and
      we'll find another way, with no remarks.
    raised: >-
      <one.first> has nodded off at traffic lights. <casual> has slept past the stop twice and ended up at the
      terminus.
  - topic: Gloves
    points: >-
      The right glove for the job, in the right size, for that job only. Thin disposables don't stop strong cleaners
      or anything sharp. Take them off before touching your phone, your face or a door handle. Peel from the wrist so
      that they end up inside out, and wash afterwards anyway. No gloves near anything that spins. We tried taking
      them off with paint on, and two of us got it on our wrists.
    raised: We never have small. The long rubber pair is shared and nobody likes putting a hand in it.
  - topic: Stacking and shelves
    points: >-
      Heavy between knee and chest, light above, nothing overhanging. Don't stack higher than you can see the top of.
      Take from the top of a pile, however much you want the one underneath. Never climb the shelving or stand on a
      box. If a shelf is bent or a peg is missing, unload it and say so. Keep the floor of the <here.store> clear
      enough to get out of in the dark.
    raised: >-
      The <here.stock_3> come in a box that fits no shelf. <junior.first> can't reach the second shelf down without
      the steps and has been jumping.
  - only: [not electrician, not site_manager]
    topic: Doors and corners
    points: >-
      Three of our last few bumps were at the same corner. Walk, keep to one side, and call out if you are carrying
      something hot, wet or long. Open doors slowly if you can't see through them. Don't stand or crouch just behind
      one. No reading your phone on the move. The person carrying has right of way.
    raised: The glass in the back door is covered by a notice about safety. Took it down there and then.
  - only: not nurse
    topic: Something in the eye
    points: >-
      Don't rub. For dust, blink under clean water. For any chemical, go straight to the nearest tap and rinse for at
      least fifteen minutes, holding the lids open, with the bad eye lowest so that it doesn't run into the other.
      Contact lenses out. Someone else brings the bottle that it came from and rings for advice. Anything stuck in
      stays in, and goes to hospital.
    raised: >-
      Splashes mostly happen when refilling spray bottles at face height. We'll do it down in the sink, and get a
      funnel.
  - only: not nurse
    topic: Severe allergic reactions
    points: >-
      Swelling of the lips or tongue, wheeze, a hoarse voice or sudden faintness, with or without a rash. Ask whether
      they carry an injector and help them to use it, in the outer thigh, through clothes. Ring for an ambulance even
      if they improve. Lie them down, or sit them up if breathing is hard, and don't let them walk about. A second
      dose can be given after five minutes. We passed round a trainer pen.
    raised: One of us carries an injector and was happy to show everyone which pocket of which bag.
  - only: [not nurse, not electrician, not site_manager]
    topic: If the lights go out
    points: >-
      Stand still for a moment and put down whatever you're holding. The emergency lights should come on by
      themselves. Switch off anything that would start up again unattended when the power returns. Tell any
      <here.public> nearby what is happening and ask them to stay where they are. Check the toilets and the
      <here.store>. No candles. Torches are by the fuse board and in the top drawer.
    raised: >-
      There's no emergency light in the <here.store>, and the door shuts itself. I've stuck a glow strip by the handle
      for now.
  - topic: Rushing
    points: >-
      Looked back through the accident book together. Nearly everything in it happened during <here.rush> or in the
      last half hour, to somebody experienced, doing something that they do every day. The short cuts were all worth a
      few seconds. If you catch yourself thinking "just this once", that's the moment. I would sooner explain a delay
      than an injury, and you can quote me.
    raised: >-
      <one.first> said that it's easy to say so now, and that I'm the one who says "quick as you can". That's true.
  - only: nurse
    topic: Falls after surgery
    points: >-
      Most of ours happen on the way to the toilet, the first or second time up. Lying and standing pressure before
      the first walk. Bell, drink and glasses in reach, bed low, something with a grip on the feet. Tell them to sit
      on the edge for a minute. If someone does fall, check head, neck and hips before anybody lifts.
    raised: Drip stands catch on the bathroom door. <one.first> says that we are out of large slipper socks.
  - only: nurse
    topic: Spotting sepsis
    points: >-
      New confusion, fast breathing, not passing urine, or a relative saying that they aren't themselves. A normal
      temperature doesn't rule it out. Count the breaths for a full minute. Tell the nurse in charge at once, and
      cultures go before antibiotics, which go within the hour.
    raised: <junior.first> asked what to do when the doctor doesn't answer. Ten minutes, then the next one up.
  - only: nurse
    topic: Needlestick injuries
    points: >-
      Take the bin to the bedside and never resheathe. Patients' own insulin pens are the usual cause here. If it
      happens, wash it, let it bleed, cover it and ring occupational health straight away, even at the end of a shift.
      Someone else speaks to the patient about a blood test.
    raised: Nobody knew the number for nights. It is now in the treatment room.
  - only: nurse
    topic: Pressure damage
    points: >-
      Look at heels and sacrum every shift, with the stockings off. Check under oxygen tubing and catheters too. On
      darker skin go by heat, hardness and pain. An epidural means that they won't feel it starting. Write down the
      turn when you do it, and write it down if they refuse.
    raised: Air mattresses are taking <four|six> hours to come. <one.first> will note the times.
  - only: electrician
    topic: Safe isolation
    points: >-
      Identify it, switch off, lock off and keep the key on you. Prove the tester, test every conductor to every
      other, prove the tester again. Never trust the label on a board, or a customer who says it's off. Think about
      solar, batteries and borrowed neutrals. If you leave and come back, test again.
    raised: Our locks don't fit one older make of breaker. <one.first> has an adaptor and will get the number.
  - only: electrician
    topic: Working in lofts
    points: >-
      Boards across the joists before you kneel, and your own light that isn't on the circuit. Mask and sleeves for
      insulation. Look for nests and for loose grey fill before you disturb anything. Ladder tied or footed, hatch
      guarded if there are children. Come down every twenty minutes when it's hot.
    raised: Only one van has crawl boards.
  - only: electrician or site_manager
    topic: Dust from cutting and chasing
    points: >-
      The dust that does the harm is too fine to see. Use extraction or water every time, even for one cut. Masks must
      be the type you were fitted for, and they don't seal over stubble. Vacuum up afterwards, no dry sweeping. Think
      about who is working behind you.
    raised: Vacuum bags are being emptied and reused. More on order.
  - only: electrician or site_manager
    topic: Buried and hidden services
    points: >-
      Drawings are a guide only. Scan first and mark what you find, then scan again as you go down. Hand dig within
      half a metre, with insulated tools, alongside and not on top. Treat everything as live. If you nick something,
      keep everyone away and tell me, and don't tape it up.
    raised: The detector's batteries were flat when we tried it.
  - only: site_manager
    topic: People and plant
    points: >-
      Stay on the walkways. Don't approach a machine until the driver has seen you, put the load down and given a
      thumbs up. Never walk under the boom. We each sat in the telehandler while someone stood at the back right
      corner, and nobody could see them.
    raised: People cut across by the silo because the walkway floods. Stone to go down.
  - only: bus_depot_supervisor
    topic: Walking in the yard
    points: >-
      Vest on and fastened, marked walkways only, no phones. Never pass between two buses with an engine running. The
      electric ones make almost no sound, so look. Drivers keep to walking pace and sound the horn before moving off
      the row. Handbrake on before you leave the seat, every time.
    raised: The lamp over row <3..6> is out, and that is where people cross.
  - only: bus_depot_supervisor
    topic: Bridges and diversions
    points: >-
      Know the height of the bus you are in today and read the plate in the cab. Strikes happen off route, running
      empty, or when someone who usually has a single decker is given a double. If you are off route, stop and call
      control. Don't follow a phone or a passenger.
    raised: <junior.first> has had a bus with no height plate. All to be checked.
