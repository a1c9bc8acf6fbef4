kb_write_up_news:
  - I've put "<scene.title>" in the knowledge base. Corrections welcome.
  - New KB page, "<scene.title>". Please read when you get a chance
  - wrote up "<scene.title>" since it keeps coming up
  - "\"<scene.title>\" is on the KB now, under <scene.category>. Tell me if I've missed anything."
  - fyi first go at "<scene.title>" is up, edit away
kb_write_ups:
  - only: accountant
    title: When the bank will not reconcile
    category: Bookkeeping
    text: >-
      Agree the opening balance first. If the difference divides by nine, look for swapped digits. If
      half of it matches an entry, that entry is on the wrong side. Then look for days imported twice
      after the feed was reconnected. Never post the difference to sundries.
    later: Card takings arrive net of fees, which explains most of the shops.
  - only: accountant
    title: Owners' personal spending
    category: Accounts
    text: >-
      Anything private that went through the business goes to the owner's loan account, with a list
      for the client to agree. Do not guess from the shop name. If the account ends up overdrawn, tell
      a partner before the accounts are drafted, because there may be tax on it.
  - only: accountant
    title: Work in progress for builders
    category: Accounts
    text: >-
      Ask what jobs were open at the year end, what had been spent on each and what had been billed.
      Deposits for work not started are a liability. Retentions are usually missing from the books altogether,
      so ask to see the last certificates.
    later: Their diary or phone photos are often the best evidence of dates.
  - only: accountant
    title: Records that come in a bag
    category: Bookkeeping
    text: >-
      Give the client a receipt for what they left. Sort by month and work from the bank statements,
      using the paper only as support. Scan till receipts first, as they fade. Keep one list of queries
      and send it once. Record the time separately.
  - only: accountant
    title: Before a payroll is sent
    category: Payroll
    text: >-
      Compare each person's net pay with last period and explain any big movement. Check starters, leavers
      and anyone whose birthday changes their minimum rate. Get the client's approval in writing.
    later: Hours sent by text message should be saved to the file.
  - only: accountant
    title: Van bought on finance
    category: Accounts
    text: >-
      Get the agreement itself. Clients call everything a lease. If they will own it at the end, it
      is an asset with a loan, and only the interest is an expense. Look for a part exchange, which
      means that there is a disposal to record too.
  - only: bus_depot_supervisor
    title: Short of drivers at run-out
    category: Control
    text: >-
      Use the spare first, then ask late turns to come in early, checking their rest. If trips must
      go, protect schools, the hospital and any first or last bus. Never drop two in a row on one route.
      Record each lost trip with its reason.
    later: Tell customer services as you go, or the app keeps showing the bus.
  - only: bus_depot_supervisor
    title: Setting up a diversion
    category: Routes
    text: >-
      Drive it first in the largest type that works the route. Note heights, tight turns and parked
      cars. Write it as lefts and rights with landmarks, list the stops missed and put a copy in every
      duty board. Cover the closed stops.
  - only: bus_depot_supervisor
    title: Parking order in the yard
    category: Yard
    text: >-
      Buses park nose out in order of departure, earliest at the front of each lane. Anything carded
      goes along the workshop wall and never in a lane. Electric buses go on chargers whatever their
      time.
    later: Check that the charger light has gone blue before you walk away.
  - only: bus_depot_supervisor
    title: Breakdown with passengers on board
    category: Control
    text: >-
      Get the exact position and whether it is safe. On a fast road passengers stay on, unless there
      is smoke. Tell the following bus to pick up. Ask about wheelchair users and children on their
      own, and book a taxi if need be.
  - only: bus_depot_supervisor
    title: A new driver's first week
    category: Drivers
    text: >-
      They ride each route once and drive it twice with a mentor. No school runs until signed off. Tell
      them that running late is fine and running early is not. Catch them at the end of each duty, because
      they won't come to you.
    later: Show them where the toilets are at each terminus.
  - only: bus_depot_supervisor
    title: Requesting camera footage
    category: Control
    text: >-
      It is overwritten after about ten days. Give the fleet number, a 20 minute window and the reason.
      Two people view it together. It is never filmed on a phone or shown to a complainant.
  - only: clinic_manager
    title: When a clinician rings in sick
    category: Reception
    text: >-
      Block the rest of their sessions. Ask the duty doctor to mark who must be seen. Phone the earliest
      patients first, and text the rest. Say that the clinician is unavailable, without a reason. Leave
      a note on each record.
    later: Check for booked interpreters and cancel those too.
  - only: clinic_manager
    title: If the records system is down
    category: Reception
    text: >-
      The paper appointment list is in the red folder with blank consultation sheets. Take name, date
      of birth and phone number for everyone. Routine prescriptions wait. When it comes back, each clinician
      enters their own notes and the sheets are counted in.
  - only: clinic_manager
    title: Giving results by phone
    category: Reception
    text: >-
      Confirm three identifiers. Read the doctor's comment exactly and don't interpret it. If there
      is no comment, the result has not been reviewed. Do not give results to a relative unless consent
      is on the record, or leave them on voicemail.
    later: Check that all the tests are back before saying normal.
  - only: clinic_manager
    title: Setting up a locum
    category: Staffing
    text: >-
      Registration, insurance and identity are checked before the day. They need their own login, a
      room with a working printer, the referral guide and the panic button shown to them. Leave two
      catch-up slots in their first session.
  - only: clinic_manager
    title: Missed appointments
    category: Appointments
    text: >-
      Code it, and check that the reminder went to a current number. A first miss gets a text and a
      third gets a call. A child who was not brought, or anyone vulnerable, goes to the clinician that
      day with no standard letter.
    later: Quite a few tried to cancel and couldn't get through.
  - only: clinic_manager
    title: Flushing little-used taps
    category: Building
    text: >-
      The shower, the sluice and the basin in the back office are run for two minutes every week, hot
      and cold. Sign the sheet in the boiler cupboard. Report hot water that is still lukewarm after
      a minute.
  - only: hotel_manager
    title: Moving a guest to another room
    category: Front office
    text: >-
      Look at the new room yourself first. Take the keys up to them. Move the booking in the system
      straight away, or charges and wake-up calls go to the old room. Tell housekeeping that both rooms
      are now used.
    later: Check the safe in the old room.
  - only: hotel_manager
    title: No answer behind a do-not-disturb sign
    category: Housekeeping
    text: >-
      After 24 hours, phone the room. If there is no answer, the duty manager and one other knock three
      times, announce themselves and go in. Never send a room attendant alone. Log the time and what
      you found.
  - only: hotel_manager
    title: Checking in a coach party
    category: Groups
    text: >-
      Keys are cut and in named wallets beforehand. Board the coach to give breakfast times, and hand
      out the keys there. Count the bags off with the driver. Extras are closed on all rooms unless
      a guest leaves a card.
    later: The driver needs a quiet room, away from the group.
  - only: hotel_manager
    title: Callers asking for a guest
    category: Front office
    text: >-
      Never confirm that someone is staying or say a room number aloud. Offer to try the name and take
      a message. Replacement keys need identification, including for husbands and wives who are not
      on the booking.
  - only: hotel_manager
    title: Answering reviews
    category: Guests
    text: >-
      Look up the stay first. Answer the specific complaint, say what was done if anything was, and
      keep it short. No details of the booking, no offers of money and no arguing. Anything about illness
      or theft goes to the general manager.
  - only: hotel_manager
    title: Someone is stuck in the lift
    category: Safety
    text: >-
      One person stays at the doors and keeps talking to them. Another calls the lift firm and says
      that there is a person inside. If anyone is unwell, call the emergency services. We do not open
      the doors ourselves.
    later: List the guests who can't manage stairs while it is off.
  - only: hr_manager
    title: Scoring interviews
    category: Hiring
    text: >-
      Ask everyone the same questions and score alone before the panel talks. Write what the candidate
      said. "Good fit" is not evidence. Candidates can ask to see the notes. Return all sheets, including
      those for people who withdrew.
    later: The bench test counts as one question, not half the marks.
  - only: hr_manager
    title: When someone resigns
    category: People
    text: >-
      Get it in writing and send it to us the same day. If it was said in anger, give them a day or
      two. We confirm the last day and holiday owed. The supervisor collects pass, tools and locker
      key. Do not announce it before they have.
  - only: hr_manager
    title: Agency worker to permanent
    category: Hiring
    text: >-
      Check the transfer date in the agency's terms before you say anything to the worker, as there
      may be a fee. We need an approved vacancy and our own right-to-work check. Machine sign-offs carry
      over.
  - only: hr_manager
    title: Phased returns
    category: People
    text: >-
      Agree hours and duties week by week, normally over four weeks, and write them down. No overtime
      or nights meanwhile. The team is told what the person can do and nothing about why. Review weekly,
      and slow down if need be.
    later: Payroll needs the plan before it starts.
  - only: hr_manager
    title: Changing a shift pattern
    category: People
    text: >-
      Talk to us before the line hears about it. Set out the reason, who is affected and what happens
      to premiums. People need time to raise childcare and transport. Some older contracts name the
      hours, and those can't be changed without agreement.
  - only: hr_manager
    title: Taking notes at a hearing
    category: People
    text: >-
      Record who is present, start and end times and every break. Get questions and answers as near
      to word for word as you can, with no opinions. Ask people to slow down. Everyone initials each
      page before leaving.
  - only: it_support_technician
    title: Laptop asks for a recovery key
    category: Service desk
    text: >-
      Usually follows a firmware update. Verify the caller, then match the key ID on their screen, as
      the asset name can have several. Read it in blocks. Once they're in, suspend and resume protection
      or it asks again at the next start.
    later: Get them to undock first. Sometimes that's all it is.
  - only: it_support_technician
    title: Meeting room screen shows nothing
    category: Service desk
    text: >-
      In order: is the screen on the right input, has someone unplugged the box to charge a phone, is
      the adapter the wrong way round. Then hold the power button under the table for ten seconds. In
      the council chamber, don't touch the rack.
  - only: it_support_technician
    title: Closing a leaver's account
    category: Accounts
    text: >-
      Disable it, don't delete it. Save the group list to the ticket, then remove the groups. Set the
      auto-reply and take back the licence. Check whether they own any scheduled reports or shared mailboxes.
    later: Check they aren't just moving to another department.
  - only: it_support_technician
    title: Tracing a dead network socket
    category: Network
    text: >-
      Note the number on the floor box and try a known good lead. Find the same number on the patch
      panel and follow it to the switch. On the second floor the labels are out by one. Never borrow
      a lead that has a light on.
  - only: it_support_technician
    title: Rebuilding a mail profile
    category: Service desk
    text: >-
      Try webmail first. If the fault is there too, a rebuild won't help. Save signatures and look for
      local archives, make a new profile and keep the old until they're happy. Warn them that search
      will be patchy for some hours.
    later: Shared calendars have to be added again by hand.
  - only: it_support_technician
    title: What to put in a ticket before escalating
    category: Service desk
    text: >-
      Asset number, exact error text, when it last worked, who else has it, what you tried and a phone
      number that they'll answer. Second line send back anything that only says "not working".
  - only: nurse
    title: Receiving a patient from recovery
    category: Ward
    text: >-
      Take handover at the bedside. Look at the wound and drains together, trace every line and check
      that pain relief and anti-sickness are prescribed. Do the first observations before the recovery
      nurse leaves. Write down when they are due to pass urine.
    later: Check oxygen and suction at the bed space before they come up.
  - only: nurse
    title: Getting discharges out earlier
    category: Ward
    text: >-
      The day before: ask for the medicines to be prescribed, confirm transport and who has the door
      key. On the day: cannula out, wound checked, three days of dressings, and the number to ring.
      Most of our delays are the prescription.
  - only: nurse
    title: When a list runs late
    category: Ward
    text: >-
      Ask theatre for a realistic time, and ask the anaesthetist whether the patient can drink. Record
      the answer. Check blood sugar for anyone with diabetes. Tell the patient what you know even if
      it is nothing new.
    later: "If they're cancelled, ring the kitchen before it shuts."
  - only: nurse
    title: Showing an agency nurse round
    category: Staffing
    text: >-
      Check their identity and what they are signed off to do. Show them the emergency trolley, the
      call bells, the sluice and the exits. Give them a bay near the desk and a named person to ask.
      Put them on the break list.
  - only: nurse
    title: After a fall
    category: Ward
    text: >-
      Do not move them until they have been checked for head, neck and hip injury. If nobody saw it,
      start neurological observations. Tell the doctor about any blood thinners. Ring the family, redo
      the risk assessment and report it before the end of the shift.
  - only: nurse
    title: Fluid charts that add up
    category: Ward
    text: >-
      Write amounts. "Sips" and "wet" can't be totalled. Our beakers hold 200 ml and the jugs 750. Include
      flushes and IV medicines, and list each drain separately. Total at the end of your own shift.
    later: Patients who are able can keep their own tally, there are sheets in the drawer.
  - only: pharmacist
    title: When a medicine can't be obtained
    category: Dispensary
    text: >-
      Try both wholesalers and note the date that they give. Ask how many days the patient has left.
      Ring nearby pharmacies before troubling the prescriber, and when you do, suggest something that
      we have on the shelf.
    later: Write on the owing slip who you've already rung.
  - only: pharmacist
    title: Look-alike packs
    category: Dispensary
    text: >-
      Amlodipine and amitriptyline are now on separate shelves, as are the two strengths of metformin.
      Pick from the prescription and never from the label. Mark split packs on every side. Log a wrong
      pick even if you caught it yourself.
  - only: pharmacist
    title: Changes to blister trays
    category: Dispensary
    text: >-
      We need the change in writing from the prescriber. Ask whether it can wait for the next cycle.
      If not, get the old trays back before the new ones go out, and make them up afresh. Update the
      master sheet first.
    later: "After a hospital stay, hold everything until we've seen the discharge letter."
  - only: pharmacist
    title: Counter sales to refer to the pharmacist
    category: Counter
    text: >-
      Anyone pregnant, under two, or on blood thinners. A cough of over three weeks. Repeated requests
      for codeine or sleep aids. Anyone who has already tried something that didn't work. Offer the
      consulting room.
  - only: pharmacist
    title: Deliveries when nobody is in
    category: Deliveries
    text: >-
      Nothing goes through the door or to a neighbour without written agreement. Leave a card and bring
      it back, fridge items first. If a patient who is always in doesn't answer, the driver phones us
      from the doorstep.
  - only: pharmacist
    title: Returned medicines
    category: Counter
    text: >-
      Ask whether there are needles, and tip the bag into the tray. Never put your hand in. Controlled
      drugs go to the pharmacist. Remove labels with names. Nothing goes back into stock, even unopened.
    later: "If it's because someone has died, update the record so that the reminders stop."
  - only: physiotherapist
    title: Return to running after a calf strain
    category: Rehab
    text: >-
      Before starting: 30 minutes of walking without pain, and single-leg raises within five of the
      other side. Begin with one minute running and one walking, on alternate days, on the flat. Add
      distance before speed. Go by how it feels next morning.
    later: Test with the knee bent as well.
  - only: physiotherapist
    title: Using the hand-held dynamometer
    category: Assessment
    text: >-
      Strap it for quads and hips, or you are measuring your own strength. Same position and lever length
      each time, and write both down. One practice, three efforts, record the best. Test the good side
      first.
  - only: physiotherapist
    title: Home programmes that get done
    category: Rehab
    text: >-
      Three exercises at most. Film the patient doing them on their own phone. Agree when in the day
      they will happen and how much discomfort is acceptable. At the next visit ask them to show you.
    later: Ask what equipment they really have.
  - only: physiotherapist
    title: Asking an insurer for more sessions
    category: Admin
    text: >-
      Apply when two are left. Give the starting and current scores, what the patient still can't do
      at work or in sport, and a number of sessions with an end point. Don't book beyond what has been
      authorised without telling the patient.
  - only: physiotherapist
    title: First visit after knee ligament surgery
    category: Rehab
    text: >-
      Get the operation note, because a meniscus repair changes what is allowed. Check the wound and
      the calf. The early goals are a straight knee, less swelling and a working quadriceps. Do not
      give a date for playing again.
  - only: physiotherapist
    title: Talking to coaches
    category: Admin
    text: >-
      We need the athlete's consent, even when the club pays. Say what they can do in training and when
      we will reassess. Put it in writing and copy the athlete in.
    later: For juniors, copy the parent.
  - only: product_manager
    title: Writing up a customer request
    category: Product
    text: >-
      Record who asked, what they were trying to do and what they do now instead. Quote them. Leave
      out the solution that they proposed unless it explains the problem. Link to an existing request
      where there is one, and note any renewal date.
    later: Say whether you heard it from a user or from the buyer.
  - only: product_manager
    title: What sales can say about the roadmap
    category: Product
    text: >-
      Shipped: anything. In beta: may be shown, with the label. Planned: the problem may be mentioned,
      with no date. Nothing goes in a contract without product and engineering having seen the wording.
  - only: product_manager
    title: Retiring a feature
    category: Product
    text: >-
      Pull twelve months of usage, since some things are used only at year end. Hide it from new accounts
      first. Tell admins directly, with a date and a way to export. Call the heaviest five.
    later: API users don't see in-app banners.
  - only: product_manager
    title: Running a beta
    category: Product
    text: >-
      Five to eight accounts, at least one of them small. Agree beforehand what would make us stop.
      Each gets a named contact and a call in the second week. Silence usually means that they haven't
      turned it on.
  - only: product_manager
    title: How we count active accounts
    category: Metrics
    text: >-
      An account is active if a person created or edited something in the last 28 days. Logins, syncs
      and our own support staff don't count. Trials are reported separately. Older board decks used
      logins, so they are not comparable.
    later: Sandboxes are excluded too.
  - only: product_manager
    title: Release notes
    category: Product
    text: >-
      Start with what the customer can now do. Use the names that appear on screen. Say which plans
      get it and whether an admin has to switch it on. Anything that moves a button goes to support
      a week ahead.
  - only: software_engineer
    title: 'Runbook: webhook backlog'
    category: Runbooks
    text: >-
      Check the age of the oldest message, not the depth. If one merchant accounts for most retries,
      move them to the slow queue. Add workers only if database connections are under 70%. Never purge:
      merchants fulfil orders from these events.
    later: The dashboard lags by about two minutes.
  - only: software_engineer
    title: Payments stuck in pending
    category: Runbooks
    text: >-
      A timeout does not mean that the charge failed. Query the processor by our reference before doing
      anything. If they have it, replay their event. If they don't after an hour, expire it. Do not
      edit the status by hand, as that skips the ledger.
  - only: software_engineer
    title: Migrations on large tables
    category: Engineering
    text: >-
      Add the column as nullable, deploy code that writes both, backfill in batches, then add the constraint.
      Set a lock timeout of two seconds. Build indexes concurrently. Drop the old column in a later
      release.
    later: Watch replica lag during the backfill.
  - only: software_engineer
    title: Money in code
    category: Engineering
    text: >-
      Integers in minor units, always with a currency. Not every currency has two decimals. Round once,
      at the end, and give any remainder to the first share so that splits add up. No floats, including
      in tests and logs.
  - only: software_engineer
    title: Handing over on-call
    category: Engineering
    text: >-
      List what paged and whether it needed a human, any silenced alerts with their expiry, and anything
      half done. The next person sends themselves a test page. An alert that fired twice for nothing
      gets an issue.
    later: Mention any processor maintenance windows.
  - only: software_engineer
    title: Make targets
    category: Engineering
    text: >-
      `make up` starts the containers and `make seed` loads the test merchants. `make reset` drops the database and does
      both again. `make test` takes a path if you only want one package. If migrations hang, an old container is holding
      the lock.
  - only: teacher
    title: Setting cover for a science class
    category: Science
    text: >-
      No practicals. Leave a seating plan with photos, a task that needs no explaining and something
      for those who finish. Assume that the cover teacher has no login. Name a colleague nearby.
    later: Spare paper and pens too, they never have any.
  - only: teacher
    title: Phoning home
    category: Pastoral
    text: >-
      Check the record for who may be contacted and their surname. Say at once that the child is safe.
      Give one or two facts, ask whether anything has changed, and agree one next step. Log it the same
      day.
  - only: teacher
    title: Moderating test marks
    category: Assessment
    text: >-
      Everyone marks the same five papers first, and we compare the long answers. Write agreed additions
      on the shared scheme. Enter raw marks only. Don't give pupils grades until all classes have sat
      it.
    later: Absent is A, not zero, or it wrecks the averages.
  - only: teacher
    title: A pupil joins mid-year
    category: Pastoral
    text: >-
      Ring the last school, as the file takes weeks. Pick two buddies. Send teachers the reading age
      and any needs before the first day. Check that they can pay for lunch and know the way home. Call
      the family after a week.
  - only: teacher
    title: Getting the circuits practical to work
    category: Science
    text: >-
      Test bulbs and leads beforehand, and put dead ones in the red tray. Lock the supplies at 4 V.
      Have them build the series loop first and add the voltmeter last. A reading of zero is usually
      the meter's fuse.
    later: "The bulbs are two different ratings, don't mix the trays."
  - only: teacher
    title: Taking statements after an incident
    category: Pastoral
    text: >-
      Separate the pupils and have each write alone: where, when, who, and what they saw for themselves.
      Scribe word for word for those who need it. Sign and date. Don't ask to look through phones.
  - only: veterinarian
    title: Phone calls that must come straight in
    category: Reception
    text: >-
      A male cat straining to urinate. A big dog retching with a swollen belly. Any trouble breathing,
      collapse, or a fit of over five minutes. A rabbit that has stopped eating. For poisons, ask them
      to bring the packet.
    later: Any cat that has been near lilies, even if it seems well.
  - only: veterinarian
    title: Admitting for surgery
    category: Theatre
    text: >-
      Weigh the animal and scan the chip. Confirm the procedure, and have the owner point to any lump.
      Ask about food and medicines. Get a signed estimate and a number that will be answered. Rabbits
      are not starved.
  - only: veterinarian
    title: Handling nervous cats
    category: Nursing
    text: >-
      Keep the carrier covered and off the floor. Take its lid off and examine them in the base. Use
      a towel and don't scruff. After two failed attempts, stop, and talk to the vet about medication
      for next time.
    later: Write down what worked on the record.
  - only: veterinarian
    title: Euthanasia appointments
    category: Reception
    text: >-
      Book a double slot at a quiet time. Deal with consent and ashes beforehand. Put the lamp on at
      the desk so that everyone keeps their voice down, and let the family leave by the side door. Cancel
      all reminders that day.
  - only: veterinarian
    title: Dental estimates
    category: Theatre
    text: >-
      We can't know about extractions until the X-rays are done, so always give a range and explain
      why. Ask what the owner wants if we can't reach them while the animal is asleep. Long cases are
      split into two visits.
    later: A lot of policies exclude dentals, tell them to check.
  - only: veterinarian
    title: Using the isolation kennel
    category: Nursing
    text: >-
      Suspected parvovirus waits in the car and comes in by the back. One nurse per shift, who does
      not handle other puppies. Equipment stays in the room. Clean first, then disinfect, and leave
      it wet for the full contact time.
  - only: &others [not accountant, not bus_depot_supervisor, not clinic_manager, not hotel_manager,
      not hr_manager, not it_support_technician, not nurse, not pharmacist, not physiotherapist, not
        product_manager, not software_engineer, not teacher, not veterinarian]
    title: Handing over a piece of work
    category: Team
    text: >-
      Write down where it stands, what has been promised and to whom, and where the files are. Introduce
      the new person by mail. List what you would do next.
    later: Include anything that was only agreed by phone.
  - only: *others
    title: Setting up a new supplier
    category: Team
    text: >-
      Get their legal name, address and insurance certificate. Confirm bank details by phone on a number
      that you found yourself. Allow a week before the first order.
  - only: *others
    title: Putting the monthly report together
    category: Team
    text: >-
      Copy last month's file and clear the figures before you start. Take all exports on the same day.
      Explain any change of more than a tenth in a sentence.
    later: The charts don't extend by themselves.
  - only: *others
    title: Looking after the shared inbox
    category: Team
    text: >-
      Tag a message with your name before answering it. Reply from the shared address. File it when
      it is done, so that what is left is what still needs someone.
