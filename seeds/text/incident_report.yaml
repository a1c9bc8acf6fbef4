incident_report_word:
  - "I've written up an incident for you to read: <scene.title.lower>. It's under control"
  - One for the incident file, sorry. <scene.title>. Full account is on the wiki
  - Report's in (<scene.title.lower>). Could you read it when you get a moment
incident_report_scenes:
  - only: [not musician, not electrician, not site_manager]
    title: Slip outside the <here.store>
    kind: Minor injury
    what: >-
      <casual> came round the corner carrying a box and slipped on a wet patch, landing on one knee and the left hand.
      Got up unaided. <one.first> saw it. The floor had been mopped about five minutes before and the sign was at the
      far end, out of sight from that direction.
    action: Cold pack, sat for fifteen minutes. Full movement in wrist and knee. Chose to carry on. Floor dried.
    cause: One sign for a floor with two ways on to it. Mopping done while people were still carrying things through.
    response: >-
      Thanks for this. Please ask after the wrist in a day or two, as they often feel worse later. Get a second sign.
      Is there a reason why the floor can't be done half at a time, so there is always a dry side?
    outcome: Bruise only. Second sign in use, and the floor is now done half at a time.
  - only: [not teacher, not musician, not electrician]
    title: Cut while opening a delivery
    kind: Minor injury
    what: >-
      <relief> was cutting the strap on a carton with an open blade, pulling towards the body. The strap gave suddenly
      and the blade caught the base of the left thumb. Cut about 2 cm long, clean, not deep.
    action: >-
      Washed, pressure for five minutes, closed with strips and covered. Advised to have it seen if it opens or goes
      red. Blade disposed of.
    cause: The safety cutter was not on its hook. The blade used was somebody's own.
    response: >-
      I'm glad it was no worse. I don't want personal knives in use at all, and I'd like you to say so to everyone. If
      the proper cutter goes missing that easily, we need more than one.
    outcome: Healing well. Three safety cutters tied up where boxes get opened.
  - only: [not musician, not electrician]
    title: Box fell from top shelf
    kind: Near miss
    what: >-
      <junior.first> pulled a pack of <here.stock_2> from the top shelf of the <here.store> without the steps. A full
      box behind it came too and landed where <casual> had been kneeling a moment before. It weighs about <7..11> kg.
      Nobody was touched.
    action: Top shelf cleared of anything heavy. Spoke to both, who were shaken.
    cause: Heavy stock put up high because the low shelves were full. The steps were behind the delivery.
    response: >-
      This is the one that worries me most of those I've read lately. Please thank <junior.first> for reporting it
      when nobody would have known. What is on the low shelves that doesn't need to be? I suspect a good deal of it
      hasn't moved in years.
    outcome: Two low shelves freed by throwing out old display material. Weight limit marked on the top one.
  - only: not musician
    title: Verbal abuse of a member of staff
    kind: Aggression
    what: >-
      A man who had been asked to wait shouted and swore at <one.first> for two or three minutes, stood very close and
      hit the wall with his open hand. I came over and asked him to leave, which he did at the second request. Two
      other people were nearby.
    action: >-
      <one.first> took a break and did not want to go home. Description and time noted. Both of us wrote accounts
      separately.
    cause: He said that he had been told something different on the phone. We can't find who he spoke to.
    response: >-
      Please tell <one.first> that I have read this and that nobody is expected to put up with it. If he comes back,
      fetch someone straight away and don't deal with him alone. I will write to him if we can find out who he is.
    outcome: >-
      He has not been back and we have no name. <one.first> is all right but would like not to be alone at that spot
      for now.
  - only: [not musician, not electrician]
    title: Scald in the <here.rest>
    kind: Minor injury
    what: >-
      The lid of the kettle came open while <casual> was pouring, and hot water ran over the back of the right hand.
      Red area about the size of an egg, no blister at the time.
    action: Twenty minutes under cool running water, ring taken off, loosely covered. Kettle removed.
    cause: Lid catch was broken. Several people knew and had been holding it down with a thumb.
    response: >-
      Buy a kettle and give me the receipt. What bothers me is that everyone knew. Could you ask what else people are
      working around? I would sooner have a long list than another of these.
    outcome: One small blister, now settled. New kettle. Asking round produced four more items for the repairs list.
  - only: [not nurse, not electrician, not site_manager]
    title: Stranger found in staff area
    kind: Security
    what: >-
      <two.first> found a man in the <here.rest>, standing by the coats. He said that he was looking for the toilet
      and left at once by the back. He was about forty, in a dark work jacket, and carried a clipboard. Two people had
      passed him and taken him for a contractor.
    action: >-
      Everyone checked bags and pockets. Nothing missing so far. Reported to the police for information, and
      neighbours told.
    cause: Back door was on the latch for a delivery.
    response: >-
      I've heard of something very similar nearby, where two phones went. Please remind people that it's fine to ask
      anybody "who are you here to see?". Valuables belong in lockers, and if there aren't enough lockers I need to
      know.
    outcome: Nothing was taken. Door is now attended during deliveries. We are two lockers short.
  - only: [not large_employer, not musician, not electrician, not physiotherapist]
    title: Cleaning products mixed
    kind: Near miss
    what: >-
      <relief> poured descaler into a bucket that still had some bleach solution in it. There was a sharp smell
      straight away. <relief> coughed, put the bucket down and came out, shutting the door. Exposure was a few
      seconds.
    action: >-
      Area kept clear and aired for an hour, then bucket diluted and emptied. Rang for medical advice and watched
      <relief> for the rest of the shift. No further symptoms.
    cause: Bucket left unrinsed by the previous user. <relief> had never been told that the two react.
    response: >-
      That could have been serious in a smaller room. Do we need both products? If we do, they should be kept apart
      and have their own buckets. Please check what the casual staff are told about chemicals when they start, because
      I think the answer is nothing.
    outcome: Bleach withdrawn from general use. Five minutes on chemicals added to the first-day walk round.
  - only: [not nurse, not teacher, not musician]
    title: Van reversed close to a pedestrian
    kind: Near miss
    what: >-
      A carrier's van reversed towards the delivery door as <junior.first> stepped out with the rubbish. It stopped
      about a metre away when <junior.first> shouted. The driver said that he was watching the other mirror. No
      reversing alarm.
    action: Took the driver's name and the registration. Rang his depot.
    cause: The door opens straight on to the place where vans turn, and you can't see out before opening it.
    response: >-
      I have written to the carrier as well. We can't move the door, but a mirror on the opposite wall ought to be
      possible. Until then, nobody goes out that way while an engine is running.
    outcome: Carrier has apologised. Mirror requested, not yet fitted. Notice on the inside of the door.
  - only: [not musician, not electrician]
    title: Member of staff fainted
    kind: Illness at work
    what: >-
      <casual> said that the room had gone grey, and slid down the wall in <here.spot>. Unresponsive for perhaps ten
      seconds, did not hit the head. Had been standing for about three hours and had eaten nothing since the night
      before.
    action: >-
      Laid flat with legs raised, then water and something to eat. Collected by a housemate. Advised to see a doctor
      before coming back.
    cause: Missed break, warm room. I had moved the breaks because we were busy.
    response: >-
      Thank you for being straight about the breaks. I know why it happens. Please keep the medical side between
      ourselves, and let me know that <casual> has been seen.
    outcome: Seen by a doctor and cleared. Breaks are now ticked off on the board so that a missed one shows.
  - only: [not nurse, not musician, not electrician, not site_manager]
    title: False fire alarm
    kind: Evacuation
    what: >-
      The alarm sounded during <here.rush>. Everyone was out in <3..5> minutes. The panel showed the detector nearest
      the <here.store>, where a contractor was drilling. One person went back for a phone. The signing-in sheet was
      left inside, so the count was done from memory.
    action: Building checked and panel reset. About half an hour lost.
    cause: >-
      Dust. The contractor had not asked for the detector to be covered and we had not asked what he would be doing.
    response: >-
      A useful rehearsal, if an annoying one. The sheet is the real finding. Whoever is nearest should pick it up, so
      hang it by the way out. I'll leave you to speak to the person with the phone.
    outcome: Sheet moved to a clipboard by the exit. Contractors are now asked about dust and heat when they sign in.
  - only: [not musician, not teacher, not electrician, not physiotherapist]
    title: Back strain moving the <here.kit>
    kind: Minor injury
    what: >-
      <relief> tried to shift the <here.kit> alone to clean behind it, twisted, and felt a pull low on the right side.
      Did not mention it for two hours, until I noticed the way <relief> was walking.
    action: Taken off lifting. Kept moving gently. Went home at the normal time.
    cause: The cleaning sheet says "clean behind" and does not say that it takes two.
    response: >-
      Please change the sheet, and look through it for anything else of the kind. I'd like to know if this leads to
      any time off, as it then has to be recorded differently.
    outcome: Stiff for three days, no time lost. Three jobs on the sheet are now marked for two people.
  - only: [not nurse, not musician, not electrician, not site_manager]
    title: Papers left in a public area
    kind: Information
    what: >-
      A printed list with <9..16> names and phone numbers was handed to me by a passer-by, who had found it on the
      ground near our bins. It is ours, from last week. It has no addresses or other details.
    action: Searched round the bins and found nothing else. List kept in the office.
    cause: Put in the ordinary recycling, and the lid blew open. The shredding bag is at the other end of the building.
    response: >-
      I have been through the checklist and this is low risk, but it goes in the register and I think we should tell
      those on the list. I'll draft something. Does the list have to be printed at all?
    outcome: Everyone on the list has been told, and one replied. Second shredding bag placed by <here.spot>.
  - only: not musician
    title: Charger overheated
    kind: Near miss
    what: >-
      <one.first> smelled hot plastic and found a phone charger in the <here.rest> too hot to touch, with the casing
      starting to brown. It was under a pile of coats, plugged into an adaptor with three other things.
    action: Switched off at the wall and taken outside. Socket looks unmarked but is taped off.
    cause: Unbranded charger, covered up, left on. Nobody has claimed it.
    response: >-
      I'm not going to ban charging, because people will only hide it. Let's have one decent multi-way charger on a
      hard shelf, and nothing else. Have the socket looked at before it's used again.
    outcome: Socket checked and sound. Shared charger is on the shelf, adaptor thrown away.
  - only: nurse
    title: Unwitnessed fall in bay <1..4>
    kind: Patient fall
    what: >-
      Patient aged <76..89> found sitting on the floor beside the bed by <one.first>. Said that they were going to the
      toilet and didn't like to ring. Skin tear to the forearm. Denies hitting the head. Last seen twenty minutes
      before.
    action: Checked before moving, hoisted back. Neurological obs started, doctor reviewed, family told.
    cause: Water tablet given late in the day. Both staff for that end were behind curtains.
    response: >-
      Thank you. Please confirm that the falls assessment was redone, and ask pharmacy about the timing of that
      tablet. I need the staffing numbers for the shift as well.
    outcome: No further injury. Tablet moved to the first round.
  - only: nurse
    title: Antibiotic dose missed
    kind: Medication
    what: >-
      A dose was not given while the patient was off the ward for a scan. The box was left blank and it was noticed by
      <two.first> at the next round, <five|six> hours later. Observations unchanged.
    action: Doctor and pharmacist told, dose given and times adjusted. Explained to the patient and apologised.
    cause: Nothing prompts us to look at the chart when someone comes back.
    response: >-
      No harm, but it is the second of this kind in the division. Could whoever takes the patient back from the porter
      check the chart? Please don't let it land on one nurse.
    outcome: Added to the board beside each name that is off the ward.
  - only: teacher
    title: Burn during a practical
    kind: Student injury
    what: >-
      A Year <7|8> student picked up a tripod about a minute after the burner had been turned off. Red line across two
      fingers of the right hand. The class had been warned. I was at the other side of the room.
    action: Cold running water for twenty minutes, seen by the first aider. Rang home.
    cause: Clearing up was rushed because the bell was near.
    response: >-
      Thank you for ringing home promptly. Please attach the risk assessment for that practical. Could hot apparatus
      be left out for the technician when time is short?
    outcome: Small blister, healed. Tripods now stay on the mats until the class has left.
  - only: musician
    title: Fall from the back of a riser
    kind: Near miss
    what: >-
      <junior.first> moved a chair back to make bowing room and one leg went over the edge of the riser, a drop of
      about <30|40> cm. Caught by the player alongside. The cello hit the stand and has a mark on one rib.
    action: Rehearsal stopped and the desk moved forward. Instrument photographed for the insurer.
    cause: No rail on that section, and the riser is shallower than we ask for.
    response: >-
      I am relieved that it was no worse. I have asked <cast.stage.first> to check for rails before anyone sits down.
      Please have the instrument looked at, and we will meet the cost.
    outcome: Varnish only. Rails are now in our requirements for every hall.
  - only: electrician
    title: Live cable found after isolation
    kind: Near miss
    what: >-
      At <trade_day_address> the downstairs lights were locked off. <junior.first> tested at the hall switch before
      starting and found one conductor still live, fed from the upstairs circuit. No contact was made.
    action: Stopped, isolated the whole board, traced and labelled it. Customer told.
    cause: Two-way switching altered by someone else. Board chart was wrong.
    response: >-
      That's why we test at the point of work. Tell <junior.first> well done from me. Put it on the certificate, and
      get a price to them for separating it.
    outcome: Customer has the price and has not replied. Warning label is on the board.
  - only: site_manager
    title: Brick fell from scaffold
    kind: Near miss
    what: >-
      A half brick fell about <four|five> metres from plot <31..36> and landed two metres from <junior.first>, who was
      on the walkway. A guard had been taken off for loading and not put back.
    action: Work stopped on that lift. Guard refitted, all other lifts checked, gang spoken to.
    cause: Loading away from the loading bay, which was full of empty pallets.
    response: >-
      I want their supervisor's account in writing. If it happens again that gang is off the job. Can the walkway be
      moved out while they are on that side?
    outcome: Walkway moved. Pallets are cleared at the end of each day.
  - only: bus_depot_supervisor
    title: Bus rolled in the yard
    kind: Near miss
    what: >-
      Bus <201..289> rolled about <two|three> metres after the driver left the cab during a walk-round, and stopped
      against the kerb. The doors were open and holding the brake, and were then closed from outside. Nobody was in
      its path.
    action: Driver stood down for interview and the duty covered. Workshop tested the brake and found no fault.
    cause: Handbrake not applied. The warning buzzer is hard to hear from outside.
    response: >-
      Please save the footage and have every buzzer on that type checked. I would like a notice signed for by all
      drivers, without naming anyone.
    outcome: Two weak buzzers replaced. Driver has had a session with the instructor and is back on duty.
