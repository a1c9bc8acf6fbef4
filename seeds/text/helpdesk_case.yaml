# `other` is a report's internal comment. A case without a `fix` stays pending.
helpdesk_cases:
  - only: bus_depot_supervisor
    title: Ramp sticks halfway on <2104|2131|2188>
    category: Vehicles
    priority: high
    text: >-
      Wheelchair ramp stopped half out at the hospital stop. Had to wind it back by hand and the lady
      waited for the one behind. It did it once last week as well but I didn't book it.
    lines:
      - {me: "It's off the road as soon as you're in. Please book these the first time. Did you get\
          \ her name?"}
      - {they: No she didn't want a fuss}
    fix: Grit packed in the ramp track. Cleaned out and cycled 20 times. Back in service.
  - only: bus_depot_supervisor
    title: Not enough running time on the <17|42|63>
    category: Schedules
    priority: medium
    text: >-
      Since the lights went in at the retail park I'm 8 to 10 down every trip and losing all my stand
      time. No chance of a toilet. Others on the rota are saying the same.
    lines:
      - {me: "I'll pull the tracking for the last fortnight. Worse inbound or outbound?"}
      - {they: Inbound. only 3 cars get through per green}
      - {me: Sending it to scheduling. I can't promise anything before the next timetable change.}
  - only: bus_depot_supervisor
    title: 'Complaint: bus drove past stop'
    category: Passengers
    priority: medium
    text: >-
      My daughter was at the Mill Lane stop with her hand out and the bus went straight by. She is twelve.
      She was late for school and was given a detention. I would like to know what you intend to do.
    lines:
      - {me: I'm sorry she was left. I'll look at the camera footage and speak to the driver.}
      - {other: 'That trip was full from two stops before, he called it in.'}
    fix: >-
      Bus was at capacity and the driver reported it. Wrote to the parent, with a note for the school.
      Asked for a larger vehicle on that trip.
  - only: bus_depot_supervisor
    title: Overtime missing from my pay
    category: Drivers
    priority: medium
    text: >-
      I did a rest day last month, duty <114|127|140>, and it isn't on my slip. You asked me to do it
      yourself.
    lines:
      - {me: "I did, and I remember it. It's on the paper sheet but I never keyed it. My fault."}
      - {they: When will I get it}
    fix: Hours entered and confirmed by payroll for the next run.
  - only: bus_depot_supervisor
    title: Branches hitting the top deck
    category: Routes
    priority: high
    text: >-
      Big tree just after the cemetery gates is hanging low. Gave the front window a real bang and frightened
      the people upstairs. No damage that I can see.
    lines:
      - me: >-
          Putting a message out to all cabs to keep wide there. Have the fitters check the dome when
          you're in.
      - {other: "Reported to the highways people, they've given us a reference."}
    fix: Tree cut back. Cab notice withdrawn.
  - only: bus_depot_supervisor
    title: Hearing aid left on bus
    category: Lost property
    priority: low
    text: >-
      My father thinks he lost a hearing aid on one of your buses, beige, in a small grey case. He can't
      remember which route but he was coming back from the market.
    lines:
      - {me: Nothing in the book so far. I'll ask the cleaners to look down the sides of the front seats.}
      - {they: "Thank you, he's quite lost without it."}
    fix: Found by the cleaners. Collected and signed for by a relative.
  - only: bus_depot_supervisor
    title: Diesel on the floor by the fuel island
    category: Yard
    priority: high
    text: Nearly went over walking to my bus. Patch about two metres across by pump 2, no cones out.
    lines:
      - {me: 'Are you all right? Coning it off now.'}
      - {they: Fine just my trousers}
      - {other: Nozzle isn't cutting off properly. I've locked the pump.}
    fix: Nozzle replaced, floor degreased. Recorded as a near miss.
  - only: bus_depot_supervisor
    title: Cab seat sinks
    category: Vehicles
    priority: medium
    text: >-
      Seat on <3012|3047> drops to the floor over about twenty minutes. Third time I've carded it and
      it keeps coming back no fault found. My back is killing me.
    lines:
      - {me: They've been testing it empty. I'll get someone to sit in it for half an hour.}
    fix: Air valve leaks under load. Seat base changed.
  - only: clinic_manager
    title: Two patients booked into the same slot
    category: Appointments
    priority: high
    text: >-
      It's happened three times now. One books online and we book the other at the desk and both show
      as confirmed. The second lady today waited 50 minutes with a toddler.
    lines:
      - {me: 'Were all three with the same clinician?'}
      - {they: yes the locum}
      - {me: Then I think the locum's session exists twice. Don't book into it until I've looked.}
    fix: Duplicate session template removed. <4..7> future clashes found, all patients phoned and moved.
  - only: clinic_manager
    title: Vaccine fridge read too warm
    category: Equipment
    priority: high
    text: Maximum on fridge 2 was 9.1 when I did the reading. It's 5 now. I haven't used anything out
      of it.
    lines:
      - {me: Right thing to do. Put a do-not-use sign on it and bring me the logger.}
      - {other: 'There was a delivery put away yesterday, the door would have been open a while.'}
    fix: >-
      Logger shows 12 minutes above range during restocking. Manufacturers confirmed that the stock
      can be used. Sign removed.
  - only: clinic_manager
    title: Letter filed on the wrong record
    category: Records
    priority: high
    text: >-
      A hospital letter has been scanned to a patient with the same surname and year of birth. I noticed
      because it mentions a pregnancy and he's a man.
    lines:
      - {me: 'Thanks for spotting it. Does he have online access to his record?'}
      - {they: 'No, I checked.'}
    fix: >-
      Letter moved, and seen by the right doctor. Similar-name alert on both records. Logged as an incident.
  - only: clinic_manager
    title: Callers cut off in the queue
    category: Phones
    priority: medium
    text: >-
      Patients keep telling us they got to number 2 and then the line went dead. They're furious by
      the time they get through and we're the ones who get it.
    lines:
      - {me: "I'm sorry, that's a rotten start to the day. Could you tally how long they say they waited?"}
      - {they: most say about half an hour}
    fix: The phone provider had a 30 minute cap on queuing. Cap lifted and call-back option switched
      on.
  - only: clinic_manager
    title: Waiting room can hear room 3
    category: Building
    priority: medium
    text: >-
      A patient told me she heard most of the previous consultation from the chairs by the leaflet rack.
      I sat there to check and she's right.
    lines:
      - {me: "Moving those chairs now. The door probably needs a seal, I'll get a price."}
      - {other: Radio is back on in the meantime.}
  - only: clinic_manager
    title: Samples missed the courier
    category: Pathology
    priority: high
    text: >-
      Courier came early and the <5..9> bloods from my last hour are still in the tray. Two are potassiums
      so they won't keep.
    lines:
      - {me: I'll send them by taxi. Bag them up and bring them to the desk.}
    fix: Lab received all samples in time. Courier firm reminded of the agreed collection window.
  - only: clinic_manager
    title: Interpreter didn't turn up
    category: Appointments
    priority: medium
    text: >-
      Double appointment wasted. The patient's son offered to translate but he's 14 and the doctor said
      no.
    lines:
      - {me: 'Did we have a confirmation, or only the request?'}
      - {they: Only the request now I look}
    fix: Rebooked with a confirmed interpreter. Reception will check confirmations the day before.
  - only: clinic_manager
    title: Patient shouting at the desk
    category: Staff safety
    priority: high
    text: >-
      Man whose prescription wasn't ready leaned over the counter and called me things I won't type.
      I'm ok but I'd like it written down.
    lines:
      - {me: "It's written down. Go and sit in the back, I'll take the desk for a bit."}
    fix: Warning letter sent. The prescription had been waiting on a query, and nobody had told him.
  - only: electrician
    title: Power trips in the night
    category: Fault
    priority: high
    text: >-
      Since you changed the board the kitchen sockets go off by themselves, always at night. We've lost
      a freezer full of food once. It never did it with the old fuses.
    lines:
      - me: >-
          The new board picks up leakage that the old one ignored. Is there anything on a timer, or
          an outside socket?
      - {they: Pond pump is on that I think}
      - {me: Unplug it and see. I'll bring the tester.}
    fix: Water in the pond pump joint. Remade with a gel connector, circuit tests clear. No charge.
  - only: electrician
    title: New lights flicker when dimmed
    category: Call-back
    priority: low
    text: >-
      The six downlights are fine on full but they shimmer when turned down and one glows faintly when
      off.
    lines:
      - {me: 'Sounds like the dimmer, we kept your old one. Can you send a photo of it?'}
      - {other: "It's a leading edge one, I did say"}
    fix: Dimmer swapped for a trailing-edge type and minimum level set.
  - only: electrician
    title: Certificate needed for house sale
    category: Paperwork
    priority: medium
    text: >-
      Our buyer's lawyer wants the certificate for the work you did in the loft about three years ago.
      We can't find it anywhere and it's holding everything up.
    lines:
      - {me: 'Nothing under your name. Could it have been booked by your builder?'}
      - {they: 'Yes, sorry, it would have been.'}
    fix: Found under the builder's account. Copy sent.
  - only: electrician
    title: Fishy smell from shower switch
    category: Fault
    priority: critical
    text: >-
      There's an odd fishy smell in the bathroom when the shower's on and the pull switch has gone a
      bit brown. Is that normal?
    lines:
      - {me: "No. Don't use it, and turn off the breaker marked Shower now. That's a connection overheating."}
      - {they: Done.}
    fix: Loose neutral had burnt the isolator. Cable cut back to clean copper, new switch fitted and
      tested.
  - only: electrician
    title: Mess left in the hall
    category: Complaint
    priority: low
    text: >-
      The work itself seems fine but there is plaster dust all over the stair carpet and bits of wire
      in the dog's bed. I was told you'd use sheets.
    lines:
      - {me: "You were, and we should have. I'm sorry."}
      - {other: 'that was me, sheets were in the other van'}
    fix: Went back and cleaned up. Customer satisfied.
  - only: electrician
    title: Car charger stops after ten minutes
    category: Fault
    priority: medium
    text: >-
      Starts OK then the light goes amber. Seems worse at dinner time. The car dealer says it's the
      charger and the charger people say ask your installer.
    lines:
      - {me: "It's set to back off when the house is drawing a lot. Does it start again by itself?"}
      - {they: "I don't know, I always go out and unplug it"}
      - {me: Leave it alone one night and tell me what it's done by morning.}
  - only: electrician
    title: Emergency lights failed test
    category: Commercial
    priority: medium
    text: >-
      Our caretaker did the monthly test and <3|4|5> of the fittings on the back stairs went out nearly
      straight away. We have an inspection coming.
    lines:
      - me: >-
          Batteries, most likely. They're the original fittings, so new ones will cost about the same
          as new packs.
      - {they: Go ahead with new ones.}
    fix: Fittings replaced, full duration test passed, log book signed.
  - only: electrician
    title: Socket is behind the fridge housing
    category: Call-back
    priority: medium
    text: >-
      Kitchen fitter here. Your socket's right where the tall unit goes and I can't get it back to the
      wall.
    lines:
      - {me: "It's where drawing B shows it. What are you working from?"}
      - {they: D}
      - {me: Nobody sent us D.}
    fix: Socket moved into the next cupboard. Noted as a variation.
  - only: [estate_agent, not australian]
    title: No hot water, flat <2..9>
    category: Repairs
    priority: high
    text: >-
      Boiler shows a fault code and the needle is on zero. We've been boiling kettles since yesterday
      and I have a baby. Please can somebody come.
    lines:
      - {me: "I'm sorry. I'm ringing the engineer now. Can they use our keys if you're out?"}
      - {they: 'Yes but tell them to knock, she might be asleep'}
    fix: Leaking pressure valve replaced and system refilled. Tenant confirms hot water.
  - only: estate_agent
    title: Mould behind the wardrobe
    category: Repairs
    priority: medium
    text: >-
      Black mould on the bedroom wall, and it's got into my coats. Before you say it, we do open the
      windows. Photos attached.
    lines:
      - {me: "It's all in one corner, so I'd like the gutter looked at."}
      - {other: Last tenant reported the same corner. Landlord painted over it.}
    fix: Cracked downpipe replaced. Wall to be treated once dry. Landlord has not answered about the
      coats.
  - only: estate_agent
    title: Can we get a cat?
    category: Tenancy
    priority: low
    text: >-
      My aunt is going into a home and her cat needs somewhere. He's 11 and mostly sleeps. The agreement
      says to ask first.
    lines:
      - {me: "I'll put it to the landlord. The building has its own rules as well, so it may take a\
          \ while."}
      - {they: ok thanks. We have until the end of the month}
  - only: estate_agent
    title: Disagree with cleaning deduction
    category: Deposits
    priority: medium
    text: >-
      You're proposing to take money for the oven and carpets. The oven was filthy when we moved in
      and I emailed at the time. I'm not accepting this.
    lines:
      - me: >-
          I've found your email, and the check-in photos back you up on the oven. The carpet stain isn't
          in them.
      - {they: 'Fine, the carpet was us.'}
    fix: Oven deduction dropped, carpet agreed. Balance of the deposit released.
  - only: estate_agent
    title: Someone let themselves in
    category: Complaint
    priority: high
    text: >-
      I was in the shower and two people and one of your staff walked into the flat for a viewing. Nobody
      told me. This is not ok.
    lines:
      - {me: "It isn't, and I apologise. I'm finding out how it happened and will phone you."}
      - {other: Notice went to the previous tenant's number. Record was never updated.}
    fix: Number corrected and written apology sent. No more viewings there without a reply from the
      tenant.
  - only: estate_agent
    title: Water coming through from upstairs
    category: Repairs
    priority: critical
    text: Dripping through the bathroom light. Nobody is answering upstairs.
    lines:
      - me: >-
          Leave that light off and put a bucket under it. We manage upstairs too, I'm trying the tenant
          at work.
      - {they: its slowing down a bit}
    fix: >-
      Washing machine hose upstairs had come off. Light checked by an electrician. Ceiling needs repainting
      when dry.
  - only: estate_agent
    title: Statement shows a repair I don't recognise
    category: Landlords
    priority: low
    text: >-
      There's a locksmith on my last statement. I don't recall being asked, and I would like to see
      the paperwork.
    lines:
      - me: >-
          The front door lock failed and the tenant couldn't get in. I left you a voicemail that evening.
          Report attached.
      - {they: I never listen to those. Email in future please.}
    fix: Explained. Contact preference changed to email.
  - only: estate_agent
    title: Flatmate leaving, what do we do
    category: Tenancy
    priority: low
    text: >-
      One of the three of us has got a job abroad. We've found someone to take her room. Can she just
      swap?
    lines:
      - me: >-
          Not quite, the new person needs references and then everyone signs a change of sharer. Send
          me a name and email to start.
  - only: hotel_manager
    title: Guest charged twice
    category: Billing
    priority: high
    text: >-
      Gentleman who checked out of <2..5>1<0..9> has two identical amounts on his card and has rung
      twice. He wants a manager.
    lines:
      - {me: 'One will be the hold from check-in. Did we complete it, or take a fresh payment?'}
      - {they: "Fresh payment, sorry. I didn't see the hold."}
      - {me: I'll call him.}
    fix: Hold released and a letter sent for his bank. Went through the steps with the desk.
  - only: hotel_manager
    title: Noise from the function room
    category: Guests
    priority: medium
    text: >-
      Three rooms on the first floor complained about the party last night. The DJ went on 40 minutes
      over and ignored me when I asked. One family wants their money back.
    lines:
      - {me: "Take breakfast off all three, and I'll see the family myself."}
      - {other: Those rooms were meant to be sold last on function nights.}
    fix: One night refunded. First floor rear is now blocked whenever there's a disco.
  - only: hotel_manager
    title: Accessible room given away
    category: Reservations
    priority: high
    text: >-
      Booking for tomorrow needs the roll-in shower, but the room's been given to a long-stay guest
      as an upgrade. The request was only in the comments box.
    lines:
      - {me: We move the long-stay. Offer the junior suite and have a porter do the bags.}
    fix: Guest moved without complaint. Room inspected and locked to the booking.
  - only: hotel_manager
    title: Ring found in <2..5>0<1..9>
    category: Lost property
    priority: medium
    text: >-
      Gold ring with a green stone, down the side of the bed. Room has been sold three times since the
      last deep clean so I don't know whose.
    lines:
      - me: >-
          Into the safe please, with two signatures. Don't describe it to anyone who rings, let them
          describe it.
      - {they: ok done}
  - only: hotel_manager
    title: Linen delivery short again
    category: Housekeeping
    priority: high
    text: We are <40|60|80> king sheets short. I can do the stayovers or the departures but not both.
    lines:
      - {me: Departures first. Stayovers get towels and a tidy. I'm calling the laundry.}
      - {they: Girls are asking if they will be kept late}
      - {me: Only if they want the hours.}
    fix: Laundry made a second drop. Last room released 50 minutes late. Credit requested.
  - only: hotel_manager
    title: Possible bed bugs
    category: Housekeeping
    priority: critical
    text: >-
      Guest has bites on her arm and is sure it's the bed. I had a look and couldn't see anything but
      I don't really know what I'm looking for.
    lines:
      - me: >-
          Move her, offer to launder everything, and take that room and both neighbours off sale. Don't
          strip the bed.
    fix: Pest contractor found no trace in any of the three rooms. Report sent to the guest. Back on
      sale.
  - only: hotel_manager
    title: Booking site selling rooms we don't have
    category: Reservations
    priority: high
    text: Two more twins just came in for a night when we're already at minus one.
    lines:
      - {me: Closed it by hand on their side. Find me two rooms nearby in case.}
      - {other: Place by the station can hold two.}
    fix: Twin room type had come unlinked in the channel manager. Relinked. One guest walked, taxi paid.
  - only: hotel_manager
    title: Coach arriving before rooms are ready
    category: Groups
    priority: medium
    text: "Tour leader says they'll be here about four hours early tomorrow, <28..44> people, mostly\
      \ elderly."
    lines:
      - me: >-
          Bags in the small meeting room, tea in the lounge. Ask who most needs to lie down and we'll
          turn those rooms first.
    fix: Six rooms ready on arrival, the rest by normal check-in.
  - only: hr_manager
    title: Shift premium missing
    category: Pay
    priority: high
    text: >-
      I moved to nights at the start of last month but I've been paid the day rate. My supervisor says
      he sent the form. I've got rent going out.
    lines:
      - {me: "He did, it came after the cut-off and sat in the tray. I'll ask payroll for a separate\
          \ payment."}
      - {they: Thank you}
    fix: Difference paid separately. Night rate is on the record from the date of the move.
  - only: hr_manager
    title: Letter for mortgage
    category: Letters
    priority: low
    text: >-
      The lender wants a letter with my start date, salary and that I'm permanent. Can it include overtime?
      I do a lot.
    lines:
      - me: >-
          I can give what you actually earned in overtime over twelve months, but I have to say that
          it isn't guaranteed.
      - {they: That'll do}
    fix: Signed letter sent to the employee.
  - only: hr_manager
    title: Asking about part time
    category: Contracts
    priority: medium
    text: >-
      My dad's not well and I'm doing a lot of driving back and forth. I haven't said anything to my
      manager yet. What would happen to my pension if I went to four days?
    lines:
      - me: >-
          I'm sorry to hear it. This stays with me for now. I'll work out the figures both ways, and
          there's carer's leave too, which might suit you better.
      - {they: I didn't know about that. Let me think.}
  - only: hr_manager
    title: Holiday balance looks wrong
    category: Leave
    priority: low
    text: >-
      System says I have 3 days left and I make it 8. I was off sick during a week I'd booked and was
      told I'd get those back.
    lines:
      - {me: "You should have. Did you hand in a doctor's note?"}
      - {they: Yes to the line leader}
      - {other: "It's on file, just never applied."}
    fix: Five days restored.
  - only: hr_manager
    title: New starter has no boots or pass
    category: Onboarding
    priority: high
    text: >-
      I've got a lad in reception who says he starts today in Assembly. First I've heard. He can't go
      on the floor in trainers.
    lines:
      - me: >-
          His date was brought forward and I told the wrong supervisor. Sorry. Send him up and I'll
          do his paperwork while stores find boots.
    fix: Kitted out and inducted.
  - only: hr_manager
    title: Reference request for a leaver
    category: Letters
    priority: low
    text: >-
      Another firm has phoned me about someone who used to be on my line. I've got plenty I could tell
      them. Am I allowed?
    lines:
      - {me: "Please don't. We give dates and job title, in writing. Pass them to me."}
    fix: Standard reference sent.
  - only: hr_manager
    title: Forklift certificates expiring
    category: Training
    priority: medium
    text: >-
      <Four|Five|Three> of my drivers run out next month, all on the same shift. If they lapse I can't
      load.
    lines:
      - {me: 'The trainer can take three at a time. Could you borrow from the other shift for a day?'}
      - {they: If you ask them. They won't for me.}
    fix: Refreshers booked over two days.
  - only: hr_manager
    title: Name change
    category: Records
    priority: low
    text: "I've gone back to my own surname. Can it be changed on everything, without an announcement\
      \ please."
    lines:
      - {me: "Of course. I need to see the document once, and I'll deal with IT and the pass office\
          \ for you."}
    fix: Record, payroll, email and pass updated.
  - only: it_support_technician
    title: Account keeps locking
    category: Accounts
    priority: medium
    text: >-
      Locked out for the fourth time since I changed my password. I am definitely typing it right. I
      have a committee report due.
    lines:
      - me: >-
          Unlocked. The bad attempts come every 15 minutes from a mobile device. Do you have mail on
          an old phone or tablet?
      - {they: There's a tablet in my drawer somewhere}
    fix: Old tablet was retrying the previous password. Mail profile removed, no lockouts since.
  - only: it_support_technician
    title: Folder has vanished
    category: Files
    priority: high
    text: >-
      The whole Appeals folder has gone from the Planning drive. Nine years of work. Nobody here has
      touched it.
    lines:
      - {me: Searching before I restore anything.}
      - {me: "It's inside the folder called Appendices, just under it. Someone's dragged it by accident."}
      - {they: Well it wasn't me}
    fix: Moved back, permissions checked. Nothing lost.
  - only: it_support_technician
    title: I think I clicked something
    category: Security
    priority: critical
    text: >-
      Email said a parcel was held and I put my work login in before I thought. Really sorry. This was
      about ten minutes ago.
    lines:
      - me: >-
          Thanks for saying so quickly. I've reset the account and signed out all sessions. Ringing
          your desk now.
      - {other: 'Same mail went to <30..90> others, pulling it.'}
    fix: No sign-ins from outside and no forwarding rules. Sender blocked. Passed to security for the
      record.
  - only: it_support_technician
    title: Library PCs log people off early
    category: Public access
    priority: medium
    text: Customers get an hour but are being thrown off at about 50 minutes. One man lost a job application.
    lines:
      - {me: 'All of them or just some?'}
      - {they: The four by the window}
    fix: Clocks on those four had drifted from the booking server. Time sync repaired.
  - only: it_support_technician
    title: Screen reader can't use new expenses form
    category: Accessibility
    priority: high
    text: >-
      Since the update every field is read out as "edit, blank". I've had to ask a colleague to do my
      claim, which I shouldn't have to.
    lines:
      - me: >-
          You shouldn't. I get the same result here, and have raised it with the vendor with a recording.
          Finance will take the old form from you meanwhile.
      - {they: Please keep this open until it is actually fixed.}
  - only: it_support_technician
    title: Remote connection drops at home
    category: Network
    priority: medium
    text: Cuts out several times a day, mostly around lunch. Internet is fine for everyone else in the
      house.
    lines:
      - {me: 'Logs show your wifi dropping first. Where do you sit?'}
      - {they: 'Kitchen, next to the microwave'}
      - {me: 'Could you try a cable for a couple of days?'}
    fix: Stable on a cable. User keeping it.
  - only: it_support_technician
    title: Need access to a leaver's mailbox
    category: Accounts
    priority: low
    text: My predecessor had all the emails about the parking contract. Can you just give me her password.
    lines:
      - me: >-
          I can't do that, but with your head of service's OK I can search it and copy over what's relevant.
          Form attached.
      - {they: This is a lot of bother for some emails}
  - only: it_support_technician
    title: Letters printing with last line missing
    category: Printing
    priority: high
    text: We've run <300|450|600> reminder letters and the reply address is cut off on all of them.
    lines:
      - me: Stop the run. The new driver has defaulted to the wrong paper size. I pushed that update,
          sorry.
    fix: Default corrected for the whole floor. Test batch checked, letters reprinted.
  - only: logistics_manager
    title: Customer says two pallets short
    category: Claims
    priority: high
    text: >-
      We were invoiced for <14|18|22> pallets and our goods-in counted two fewer. Please send proof
      of delivery or a credit.
    lines:
      - {me: The note is signed for the full count. I'll check the bay camera as well.}
      - {other: "Two were double stacked, light ones. They've probably counted floor spaces."}
    fix: Customer found both on top of other pallets. Claim withdrawn.
  - only: logistics_manager
    title: Racking hit in aisle <4..19>
    category: Safety
    priority: critical
    text: >-
      Found an upright bent at about knee height. Nobody's reported it. There's four levels of bottled
      stock above.
    lines:
      - {me: Close the aisle and the one behind. Unload both bays from the top down.}
      - {they: Doing it now}
    fix: Upright replaced and inspected, bays reloaded. Nobody has owned up.
  - only: logistics_manager
    title: Trailer turned away for lateness
    category: Transport
    priority: high
    text: >-
      Got here 35 mins after the slot because of the bridge closure and they won't tip me. I've got
      2 hours driving left.
    lines:
      - {me: "Park up outside, I'm ringing their desk."}
      - {me: "No luck. Bring it back, don't risk your hours."}
    fix: Rebooked and delivered. Disputing the late charge.
  - only: logistics_manager
    title: Same two items keep getting mispicked
    category: Warehouse
    priority: medium
    text: >-
      The 500 ml and 750 ml are next to each other and the boxes look the same. <9..16> returns this
      month.
    lines:
      - {me: "Aren't they being scanned?"}
      - {they: They scan the location not the box}
    fix: Moved to separate aisles, and an item scan is now forced on both.
  - only: logistics_manager
    title: Container arrived with load shifted
    category: Inbound
    priority: medium
    text: Opened one door and it's all leaning on the other. Not sending anyone in.
    lines:
      - me: >-
          Good. Photos with the seal number, then strap the door. We'll hand-unload from the top when
          there are four spare.
    fix: Unloaded by hand. <20..60> cartons damaged, supplier notified.
  - only: logistics_manager
    title: Agency staff didn't show
    category: Staffing
    priority: high
    text: "Booked eight, got three. We won't get the second wave picked at this rate."
    lines:
      - {me: Take two off returns and leave replenishment till after. I'll call the agency.}
      - {other: They say the minibus broke down. Same as last time.}
    fix: Wave left 25 minutes late. Meeting with the agency requested.
  - only: logistics_manager
    title: Complaint from neighbour about reversing alarms
    category: Site
    priority: low
    text: >-
      I live behind your yard and the beeping starts before five. I have written before. I'm keeping
      a diary now.
    lines:
      - me: >-
          I'm sorry. We can't switch them off, but I'm getting a price for the quieter kind and will
          see whether the first trailers can use the far bays.
  - only: logistics_manager
    title: Chilled load, gap in temperature record
    category: Quality
    priority: high
    text: The printout has nothing for 90 minutes in the middle of the run. We've put the delivery on
      hold.
    lines:
      - {me: "The unit also reports to the hire firm, I'll get their trace."}
    fix: Remote trace shows 3 to 4 degrees throughout. Printer had jammed. Customer released the stock.
  - only: site_manager
    title: Window openings wrong on plot <6..24>
    category: Defects
    priority: high
    text: >-
      Two first floor openings are 40 mm narrow. Frames won't go in. We've moved on to the next plot
      but I'll be out of work by tomorrow.
    lines:
      - {me: I'll measure up. Don't force anything.}
      - {other: "Brickies built to the old revision, it's still pinned up in their hut."}
    fix: Reveals cut back and made good. Old drawings collected from all huts.
  - only: site_manager
    title: Scaffold has been altered
    category: Safety
    priority: critical
    text: Two ties and a guard rail are missing from the rear lift. Not by us.
    lines:
      - {me: 'Pull the tag and get everyone off it. Who was up there last?'}
      - {they: Renderers}
    fix: Reinstated and inspected. Renderers stood down and inducted again.
  - only: site_manager
    title: Mud on the road
    category: Neighbours
    priority: medium
    text: >-
      Your lorries have left the lane like a ploughed field and a cyclist came off outside my house.
      I shall be contacting the authorities.
    lines:
      - me: >-
          I'm sorry, is the cyclist all right? A sweeper is ordered and no more wagons leave until the
          wheel wash is working.
      - {they: Shaken.}
    fix: Lane swept, wheel wash pump repaired. Called on the resident.
  - only: site_manager
    title: Buyer reports garden holding water
    category: Aftercare
    priority: low
    text: >-
      We moved in two months ago and the bottom of the lawn is a pond for days after any rain. Next
      door's is fine.
    lines:
      - {me: "I'll dig a trial hole. The haul road ran through there, so it may be compacted."}
      - {they: "We're away for a bit, will let you know when we're back."}
  - only: site_manager
    title: Drain failed air test
    category: Groundworks
    priority: high
    text: Run between manholes <3 and 4|7 and 8> won't hold. It passed before backfill.
    lines:
      - {me: Get the camera down before anyone digs.}
    fix: Fence post had been driven through the pipe. Section replaced, retest passed.
  - only: site_manager
    title: Trusses here and no crane
    category: Deliveries
    priority: high
    text: Truss wagon is at the gate a day early. Driver says he's tipping or taking them back.
    lines:
      - {me: 'Use the telehandler and lay them on bearers by the compound. Flat, and sheeted.'}
      - {they: ok but that blocks the skip}
    fix: Offloaded undamaged and since lifted into place.
  - only: site_manager
    title: Boarded over before inspection
    category: Quality
    priority: medium
    text: >-
      Came to check the fire stopping in the party wall and it's already been boarded and skimmed. I
      can't sign for what I can't see.
    lines:
      - {me: 'We have photos of most of it. Would those do?'}
      - {they: Not for the top. Open up two places of my choosing.}
    fix: Opened, found correct, signed off and patched.
  - only: site_manager
    title: Fuel taken overnight
    category: Security
    priority: medium
    text: Cap's been forced on the big digger and it's dry. Fence panel lifted at the back corner.
    lines:
      - {me: "Leave everything until I've photographed it. Anything spilt?"}
      - {they: 'bit, put granules on it'}
    fix: Reported to police and the hire firm. Panels double clipped, plant now parked under the camera.
  - only: &others [not bus_depot_supervisor, not clinic_manager, not electrician, not estate_agent,
      not hotel_manager, not hr_manager, not it_support_technician, not logistics_manager, not site_manager]
    title: Can't open the shared folder
    category: Access
    priority: medium
    text: >-
      I moved teams and have lost the old folder without gaining the new one. I'm working from attachments
      people send me.
    lines:
      - {me: "I'll ask the folder's owner to confirm. Do you still need the old one?"}
      - {they: Just till I've handed over}
    fix: Added to the new group. Old access ends after the handover.
  - only: *others
    title: Order sent to our old address
    category: Customers
    priority: high
    text: >-
      We told you about our move some time ago, but the last delivery went to the old building and the
      new tenants have it.
    lines:
      - {me: I'm sorry. The billing address was changed and the delivery one wasn't. We'll collect it.}
    fix: Redelivered, and both addresses corrected.
  - only: *others
    title: Room booked by two teams
    category: Facilities
    priority: low
    text: We both have a confirmation for the big room. I have visitors coming.
    lines:
      - {me: 'How many are you?'}
      - {they: Nine}
      - {me: "They're four, I'll ask them to move."}
    fix: Other team moved. A repeating booking had been allowed to overlap.
  - only: *others
    title: Report totals don't match
    category: Reporting
    priority: medium
    text: >-
      The summary page is higher than the detail adds up to. I've been asked about it and couldn't explain.
    lines:
      - {me: 'Which month?'}
      - {they: 'Last month, the others are fine'}
    fix: Cancelled items were counted in the summary. Reissued.
  - only: *others
    title: Form won't submit
    category: Systems
    priority: medium
    text: I fill it all in, press send and it goes back to the top with no message.
    lines:
      - {me: 'It works for me, so it may be something in the details. Could you send a screenshot?'}
  - only: *others
    title: Visitor left waiting in reception
    category: Facilities
    priority: low
    text: My guest sat downstairs for half an hour and nobody told me.
    lines:
      - {me: The sign-in tablet sent the alert to someone with your surname. Sorry about that.}
    fix: Job titles are now shown in the host list.
