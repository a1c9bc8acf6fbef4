# text/trade.yaml says how each rule of the trade's vocabulary is used.
document: [infection control plan, triage protocol, patient leaflet, staffing model, recall procedure,
  complaints summary, continuity plan, cold chain procedure, locum handbook, privacy notice, consent form,
  referral pathway, safeguarding guide, cleaning specification, incident review, capacity forecast, reception script,
  induction pack, business case, inspection evidence file, chaperone guidance, appointment template, evacuation plan,
  waiting times report, results handling procedure, stock list]
bought_service: [clinical deep clean, equipment calibration, leaflet translation, records scanning,
  water hygiene assessment, resuscitation course, vinyl floor replacement, patient survey, door signage,
  ventilation check, electrical safety test, hearing loop installation, fire risk assessment, waste audit,
  accessibility review, phone line upgrade, panic alarm installation, privacy film fitting, mock inspection,
  data protection audit, couch reupholstery, reminder letter mailing, de-escalation workshop, network cabling,
  soundproofing work, handwash basin refit]
equipment: [vaccine fridge, examination couches, ambulatory pressure monitors, heart trace machine, reception headsets,
  check-in kiosk, specimen label printers, wheelchair scales, dressing trolleys, spare defibrillator, privacy screens,
  patient hoist, examination lamps, screening audiometer, portable spirometer, lockable drug cabinets,
  dictation microphones, wipe-clean chairs, phlebotomy chairs, patient call screens]
metric: [attendance rate, call answer rate, vaccination uptake, screening uptake, patient satisfaction score,
  hand hygiene score, on-time start rate, recall response rate, online booking share, training completion rate,
  room occupancy]
problem: [a fridge that warmed up overnight, two patient records merged by mistake, a missed specimen collection,
  reminder texts giving the wrong address, a double-booked treatment room, a locum with no system login,
  a backlog of unscanned hospital letters, a box of expired dressings, calls dropping out of the phone queue,
  a shortage of blood tubes, referrals bouncing back for a missing field, a leak above the clean store,
  an interpreter booked for the wrong language, a panic button that rings nowhere, sharps bins left uncollected,
  a doorway too narrow for a wheelchair, lab results going to a closed inbox, a check-in screen that freezes,
  a failed steriliser cycle, a run of rejected insurance claims, appointment slots released a week early,
  a tap with no hot water, consent forms in an old version, a recall list full of people who have moved,
  a lift out of service]
chore: [check the fridge temperature logs, publish the nursing rota, order couch roll and gloves,
  review the missed appointments, acknowledge the new complaints, check the emergency trolley log,
  confirm the locum bookings, run the recall list, chase the outstanding referrals, test the panic alarms,
  verify the clinical registrations, update the phone greeting, reconcile the front desk takings,
  count the vaccine stock, file the waste collection notes, clear old posters from the waiting room,
  close the accounts of leavers, release the next block of appointments, resubmit the rejected claims,
  read the patient comment cards, book interpreters for next week, check the oxygen cylinder dates,
  circulate the latest safety alert, update the room allocations, spot-check the cleaning sheets,
  print the downtime forms, merge the duplicate registrations, log the tap flushing,
  chase overdue safeguarding training, pull the call waiting figures, answer the records requests,
  replace the out-of-date curtains]
occasion: [morning huddle, partners meeting, significant event review, clinical governance meeting,
  reception catch-up, nursing meeting, rota planning session, infection control walkround, complaints review,
  staff training afternoon, safeguarding meeting]
# Any colleague may send these, about any project. A choice that is used twice is a part of its own.
colleague_mails+:
  - subject: Vaccine fridge <scene.fridge>
    fridge: <one|two|three>
    opening: >-
      The logger on fridge <scene.fridge> shows <10|11|13> degrees for about <two|three|five> hours overnight. <The
      door wasn't quite shut|Someone had switched it off at the wall|There is no obvious cause>. Everything is bagged,
      labelled "do not use" and in the spare fridge.
    reply: >-
      Thank you, that's exactly right. Send me the download and the batch numbers and I'll ask the manufacturers what
      can be saved. Fridge <scene.fridge> stays empty until it has held steady for two days.
    closing: Both are on your desk. We have enough other stock for the booked patients.
  - subject: Missed appointments
    clinic: <asthma reviews|blood tests|cervical screening|foot checks>
    opening: >-
      We had <14..23> no-shows for <scene.clinic> last month. Nearly all were booked more than four weeks ahead, and
      <the reminder only goes out that morning|the only way to cancel is to sit in the phone queue>.
    reply: >-
      <Let's try a reminder two days before with a cancel link, just for <scene.clinic>, and count again in a
      month.|That's a lot of wasted slots. I'll open <scene.clinic> only a fortnight ahead and have the desk ring
      anyone who missed last time. We'll see what that does.>
  - subject: Room <scene.room> again
    room: <2..7>
    opening: >-
      The <couch is stuck at full height|examination lamp is flickering|blind won't close> in room <scene.room>.
      There's a sign on the door.
    reply: >-
      Reported. <I'll move that list to the spare room until it's fixed|Someone is coming <soon.on>, and I'll keep it
      off the room plan until then>.
  - subject: Two patients, one name
    item: <hospital letter|blood form|repeat prescription request>
    opening: >-
      A near miss for the log. We have two patients with the same name, born <a year|eleven days|three months> apart,
      and a <scene.item> for one was attached to the other's record. It was spotted before anyone acted on it, and
      both records have been corrected. <The person who did it is mortified and came to tell me straight away, which
      I'd like us to remember|It was a temp, on her third day, with the phone ringing|I'm sorry to say it was me>. The
      search screen <cuts off the address|shows no date of birth|opens the first match by itself>, so it will happen
      again.
    reply: >-
      That sounds like the screen's fault more than anyone's. I'll put a same-name alert on both records and search
      for other pairs. We'll discuss how the <scene.item> got there without naming anyone.
    closing: Thank you. I'll finish the incident form.
  - subject: Phone queue at opening
    calls: <results|repeat prescriptions|referral updates>
    opening: >-
      I sat with the phones for the first hour. The longest wait was <19..34> minutes, and about a third of callers
      only wanted <scene.calls>.
    reply: >-
      <Then they shouldn't be queuing behind people who are ill. I'll give <scene.calls> their own option on the menu,
      with a call back later in the day.|A third! I'll change the phone message so that people ringing about
      <scene.calls> can leave their details and hang up.>
    closing: <The desk will love you for it.|Please record it yourself. The robot voice frightens people.>
  - subject: Interpreter for <soon.near>
    language: <Tigrinya|Vietnamese|Dari|Portuguese|Somali>
    opening: >-
      The agency has cancelled our <scene.language> interpreter for <soon.near>. The patient has offered to bring <her
      teenage son|a neighbour|someone from work> instead.
    reply: >-
      <Kind, but no. Keep the appointment and we'll use the telephone service. I'll reserve <scene.language> and make
      it a double slot.|That isn't fair on either of them. I'll try the other agency for <scene.language>, and book a
      video interpreter as a fallback.>
  - subject: "<project>: no basin"
    opening: >-
      On the latest plan for <project>, the handwash basin <has disappeared|is behind the door|is on the far side of
      the curtain>. Has anyone clinical seen this?
    reply: >-
      <Evidently not. I'll send it back, and ask for the room to be taped out on the floor so the nurses can walk
      through it.|Not that version. Mark where you need it and I'll get the plan changed before the plumber prices
      it.>
  - subject: Samples missed the courier
    count: <5..12>
    opening: >-
      The courier came <twenty|forty> minutes early and left without <scene.count> blood samples. The lab says they
      won't be usable by the next run.
    reply: >-
      Then all <scene.count> patients need a call, an apology and first pick of the slots. Give me the list and I'll
      ring them, and then the courier firm.
    closing: List is in your tray. One is needle-phobic, so go gently.
  - subject: From a patient
    opening: >-
      <A tin of shortbread|A tray of baklava|A bag of home-grown lemons> has arrived for "the one who <rang back|found
      my hearing aid|sat with my husband>". Staff room. Be quick.
  - subject: Locum starting <soon.near>
    need: <prescribing rights|access to lab results|a working door fob>
    opening: >-
      The new locum starts <soon.on> with a full list, and so far doesn't have <scene.need>. The last one spent the
      first morning knocking on doors.
    reply: >-
      <I'll chase it now and test it myself beforehand. I've also blocked the first two slots so that someone can show
      them the emergency trolley.|The form went in last week, so I'll ring and stay on the line. If it isn't sorted
      the day before, I'll lighten the list.>
  - subject: Shouting at the desk
    cause: <a late prescription|a sick note|a ten-minute wait>
    opening: >-
      A man shouted at our newest receptionist for several minutes in front of a full waiting room, all over
      <scene.cause>. <She stayed calm, then cried in the back office|Another patient had to step in|She's asking
      whether this is normal here>. <He has since rung to apologise|He left before anyone senior got there>.
    reply: >-
      I'll go and see her first. Could you write down what you heard while it's fresh? He'll get a letter from me
      either way. Nobody should be spoken to like that over <scene.cause>.
    closing: Written and in the incident log. She's had a cup of tea and wants to carry on.
  - subject: Short-dated stock
    stock: <silver dressings|blood glucose strips|local anaesthetic|urine test strips>
    opening: >-
      Found <4..9> boxes of <scene.stock> at the back of the cupboard, all expiring next month. New deliveries are
      being stacked in front.
    reply: >-
      <Bring them forward with a red sticker, and I'll take <scene.stock> off the next order.|Could the practice down
      the road use some? I'll ask, and put a date check on the weekly list so the <scene.stock> can't hide again.>
  - subject: Slot length for <project>
    extra: <taking consent|wiping down between patients|writing up the notes>
    opening: >-
      We timed a dry run for <project>. The template allows 15 minutes and it took <21..26>, mostly because nobody had
      counted <scene.extra>.
    reply: >-
      <Better to learn that now. I'll rebuild it at 30 and we can tighten up later. It means fewer patients a session,
      so the forecast changes too.|Then 15 was wishful. I'll make the slots 25 with a catch-up gap after every third,
      and we'll time it again with real patients.>
    closing: Fewer, but seen on time.
  - subject: Records request from a solicitor
    gap: <the consent form is unsigned|the consent is three years old|the date of birth doesn't match ours>
    opening: >-
      A solicitor wants a patient's complete record by <soon.near>, but <scene.gap>. They have rung <twice|three
      times>.
    reply: >-
      <Nothing goes out while <scene.gap>. I'll write to them, and check with the patient how much they actually meant
      to share.|They can keep ringing. Since <scene.gap>, we need a fresh form from the patient, and I'll tell them so
      in writing.>
  - subject: System down for upgrade
    opening: >-
      The records system will be off for <two hours|ninety minutes|most of the morning> <soon.on>. Do we still have
      the paper pack?
    reply: >-
      <Red box under the front desk. I'll print the day's lists the night before and top up the <consultation
      sheets|blood forms>. Everything gets typed in before people go home.|We do, though the phone list in it is a
      year old. I'll replace that, keep those hours for urgent cases only and warn the pharmacies.>
  - subject: Referrals bouncing
    dept: <Dermatology|Cardiology|Orthopaedics|Gastroenterology>
    opening: >-
      <scene.dept> has changed its referral form without telling anyone and has rejected <7..15> of ours. The patients
      think they are on the waiting list.
    reply: >-
      Let's resend them all on the new form, urgent ones first. I'll ask <scene.dept> to honour the original dates,
      and we'll tell each patient what happened.
    closing: Urgent ones have gone. The rest are in hand.
  - subject: You can hear everything
    opening: >-
      From the <chairs outside room 3|end seat in the corridor|queue at the hatch> you can follow a consultation word
      for word. A patient pointed it out, very nicely.
    reply: >-
      That's bad. I'll move people away from there straight off and have the <door seals|gap above the partition|vent
      in the door> looked at. A radio will help in the meantime.
  - subject: Vaccination day numbers
    booked: <180|220|260|310>
    opening: >-
      We have <scene.booked> booked for the vaccination day. Last time the injections were quick, and the jam was
      <people taking off coats|everyone leaving by the door they came in|people stopping at the desk to ask about
      something else>. Could we go one-way, in at the front and out through the side door?
    reply: >-
      Yes, and I'll put a marshal where it jammed. With <scene.booked> we'll also need more chairs for those who have
      to wait afterwards, somewhere a nurse can see them.
    closing: I'll draw a map and find the arrows.
  - subject: Defibrillator pads
    opening: The <adult|child> defibrillator pads expire this month, and so does the spare set.
    reply: >-
      <Ordered two sets, and asked for different expiry dates this time.|Ordering them now. Could you read me the date
      on the battery too?>
  - subject: Recall letters for <project>
    wording: <"non-attendance may result in removal"|"you have been identified as high risk"|"please present fasted">
    opening: >-
      I showed the draft <project> invitation to three people in the waiting room. All three stopped at
      <scene.wording>, and one asked if she was in trouble.
    reply: >-
      <Cut it. Say what the visit is for, how long it takes and what to do beforehand, in the words we'd use at the
      desk. Would you try the new one on three more?|That's my fault for reusing an old letter. I'll rewrite it
      without <scene.wording>, on one side of the page, with the phone number at the top.>
  - subject: Medicine shortage
    drug: <hormone patches|steroid inhalers|thyroid tablets>
    opening: >-
      The local pharmacies can't get one of our usual brands of <scene.drug> until next month. A search finds <26..58>
      patients on it. <Some have already started ringing us, and each is told something slightly different depending
      on who picks up|One came in yesterday having tried seven pharmacies by bus|At least one has been skipping doses
      to make the supply last>. I'd rather we got to them first, starting with whoever is due to run out soonest.
    reply: >-
      So would I. I'll block out prescriber time to go through the list, and give the desk one script: don't stop your
      <scene.drug>, tell us how many days you have left, and a clinician will call.
    closing: I'll sort the list by last issue date.
  - subject: Results with no owner
    count: <9..24>
    opening: >-
      There are <scene.count> results sitting in the inbox of a <trainee|locum> who left last month. The lab is still
      routing to that name.
    reply: >-
      Please take them to the duty doctor in person, oldest first. I'll get the lab to remove the name, and log all
      <scene.count> as an incident so we check that nobody was harmed.
    closing: Handed over. They're being read now.
  - subject: Care home round
    snag: >-
      <the medication charts weren't ready|half the residents were at the hairdresser|the laptop couldn't get a signal
      upstairs>
    opening: The care home round overran by <an hour|ninety minutes> because <scene.snag>. That's the second time.
    reply: >-
      I'll ring the home and agree what has to be in place before we arrive. We can't keep losing appointments here
      because <scene.snag>.
  - subject: Hand hygiene audit
    miss: <wristwatches|skipping the gel after taking gloves off|an empty dispenser outside the treatment room>
    opening: We scored <82..91>% on hand hygiene. Most of the lost marks were down to <scene.miss>.
    reply: >-
      At least that's fixable. I'll mention <scene.miss> at the huddle, no names, and we'll repeat it unannounced.
  - subject: Ramp at <project>
    barrier: >-
      <the door is too heavy to open from a chair|the buzzer is out of reach|the bins block the turn at the top>
    opening: >-
      One of our wheelchair users tried the entrance for <project> as a favour. The ramp is fine, but <scene.barrier>.
    reply: So it isn't fine. I'll get that put right, and ask if he'd be willing to come back and try it again.
    closing: He's already offered. He has views on the toilet too.
pay: [{low: 3700, high: 4500, what: salary}]
housing: [{low: 1150, high: 1500}]
supplier_trades+:
  - {who: <cast.supplies>, job: equipment calibration}
  - {who: <cast.supplies>, job: couch reupholstery}
  - {who: <cast.supplies>, job: vaccine fridge installation}
  - {who: <cast.supplies>, job: emergency trolley restock}
  - {who: <cast.cleaning>, job: clinical deep clean}
  - {who: <cast.cleaning>, job: waste audit}
  - {who: <cast.cleaning>, job: floor strip and reseal}
  - {who: <cast.cleaning>, job: curtain and blind cleaning}
  - {who: <cast.books>, job: payroll review}
  - {who: <cast.books>, job: year-end accounts preparation}
  - {who: <cast.books>, job: fee income review}
  - {who: <cast.books>, job: pension contributions check}
  - {who: <cast.builder>, job: vinyl floor replacement}
  - {who: <cast.builder>, job: handwash basin refit}
  - {who: <cast.builder>, job: soundproofing work}
  - {who: <cast.builder>, job: entrance ramp repair}
work_sagas:
  - episodes:
      - dm: <cast.systems>
        lines:
          - they: ran the search you wanted on repeat prescriptions
          - they: 214 people on a medicine that needs regular bloods. 61 have had none in over 15 months
          - me: 61? I thought the system stopped the repeat when the test was overdue.
          - they: it shows a yellow box. you can click past the yellow box
          - me: How often is it clicked past?
          - they: 96%
          - me: Send the list to <cast.pharmacist.first> please, nobody else yet.
      - mail: "Overdue monitoring: first pass"
        who: <cast.pharmacist>
        thread:
          - they: >-
              I have been through all 61 records.


              1. Seventeen were tested at the hospital. The results are in scanned letters, so the search cannot see
              them.

              2. Five have stopped the medicine and it was never taken off their list.

              3. Thirty-nine are truly overdue. Eight of those are over 75 with reduced kidney function and I would like
              them bled within the week.


              I do not want anybody's supply stopped. Stopping suddenly is the greater risk for most of them. Can you
              find me the appointments?
          - me: >-
              Yes. I'll hold eight early slots and ask <cast.coordinator.first> to ring those patients herself, since a
              text will frighten them or be ignored. The other 31 can go in over three weeks. I'm logging it as an
              incident, so <cast.quality.first> will be in touch.
      - meeting: Overdue blood monitoring
        who: [<cast.director>, <cast.pharmacist>, <cast.quality>, <cast.doctor>]
        place: Upstairs meeting room
        notes: >-
          Doctors sign about 140 repeats a day each, mostly between patients. The same yellow box appears for an
          overdue kidney test and for a missing smoking status.

          <cast.doctor.first> said he has not read one in years. Nobody disagreed.

          Agreed: switch off the nine trivial alerts. Monitored medicines go to a separate queue which
          <cast.pharmacist.first> sees first.

          <cast.director.first> wants each patient told plainly that we missed it.
      - dm: <cast.coordinator>
        lines:
          - they: >-
              Got hold of seven of the eight. The last is a gentleman who doesn't answer numbers he doesn't know, so I
              put a card through his door and his neighbour came out and now she's bringing him.
          - me: Thank you. How did they take it?
          - they: Mostly fine. One lady said she had wondered, but assumed we knew best.
          - me: OK. Please note each call on the record, and tell me when the eighth has been in.
      - mail: Monitoring results
        later: y
        who: <cast.pharmacist>
        thread:
          - they: >-
              1. Thirty-six of the 39 have now been tested.

              2. Thirty-three need no change.

              3. Two need a lower dose, which is done.

              4. One has a real fall in kidney function. <cast.doctor.first> has seen her, stopped the medicine and
              referred her. We cannot say whether an earlier test would have caught it, and he has told her so.


              The remaining three have each had two calls and a letter. I propose to issue them two weeks at a time
              until they come.
          - me: >-
              Agreed on the two weeks, provided they're told why. I'll write to the patient who was referred and offer a
              meeting with <cast.director.first>. Please don't close the incident until we've heard from her.
      - mail: The lady we referred
        who: <cast.doctor>
        thread:
          - they: >-
              I'm sorry to add to your pile, but she came in with her husband and had your letter with her. She doesn't
              want the meeting with <cast.director.first> and she doesn't want to complain. What she wants is to be told
              her own numbers every time, and when the next test is, because she says she'd have noticed the gap if
              anyone had ever told her there was meant to be one. I couldn't think of a single reason why we don't do
              that for everybody. The kidney clinic is seeing her next month and her latest result is a little better.
          - me: >-
              Nor can I. I'll ask <cast.systems.first> whether the date of the next test can print on the prescription,
              where people will see it. Please tell her it was her idea. I'll leave the offer of a meeting open, in case
              she feels differently once she's been to the hospital.
      - page: "Monitored medicines: who does what"
        text: >-
          <cast.systems.first> runs the overdue search at the start of each month and sends it to
          <cast.pharmacist.first>.

          Hospital results found in letters are coded by whoever files the letter.

          First miss: text. Second: phone call. Third: shorter supply, decided by a prescriber.

          Reception never tells a patient that a medicine has been stopped.
  - episodes:
      - mail: Annual health checks for our tenants
        who: <cast.living>
        thread:
          - they: >-
              Of the 23 people we support who are registered with you, nine had their annual check last year. I have
              asked our staff why. The invitation is a page of small print. The waiting room has a radio and a screen
              that flashes names. One tenant waited fifty minutes, became distressed, left, and then received a letter
              about failing to attend.


              I would prefer to solve this with you than to move them. Would you be willing to hear from two of the
              tenants directly?
          - me: >-
              I would, and I'm sorry about that letter. He did attend, and I've had the record corrected. Could they
              show us round the building as they find it? We'll pay them for their time as we would any adviser.
      - meeting: Walk-round with supported living tenants
        who: [<cast.living>, <cast.nurse>, <cast.desk>]
        place: Front door
        notes: >-
          Took 40 minutes to get from the door to room 3, because they had so much to tell us.

          The call screen beep is painful. The hand dryer can be heard from the seats. Nobody says how long the wait
          will be.

          Both want to see the needle and the cuff beforehand, and to be spoken to before their support worker is.

          Try: first appointments after lunch, side door, same nurse each time, 45 minutes.
      - dm: <cast.nurse>
        lines:
          - they: 45 minutes each is 17 hours of nursing. Where from.
          - me: Spread over ten weeks. I'd take it from the afternoon slots that go unbooked.
          - they: They don't go unbooked. They go to dressings that walk in.
          - me: I didn't know that. They show as empty.
          - they: Because nobody has time to put them on.
          - they: I'll do the checks. I want to. But count it properly.
      - mail: Nursing time for the health checks
        who: <cast.director>
        thread:
          - me: >-
              I had hoped the longer health checks would fit into empty slots, and I was wrong. The slots are being used
              for walk-in dressings that nobody records. To do this properly I need to buy 17 hours from our relief
              nurse, about 650, spread over ten weeks. These patients die many years earlier than the rest of our list,
              mostly of things that we can find at a check, and last year we saw nine out of 23.
          - they: >-
              Approved. I am more concerned that we have been running a dressings clinic without knowing it. Count it
              for a month and bring me the figure.
          - me: <cast.admin.first> is going to keep the tally, so that it doesn't fall on the nurses.
      - todo: Picture invitation for health checks
        text: >-
          Photos of the side door, room 3, <cast.nurse.first> and the cuff. One sentence under each. Send the draft to
          <cast.living.first> for the tenants to mark up before printing.
      - channel: <team>
        later: y
        lines:
          - who: <cast.nurse>
            says: >-
              First four checks done. Found one raised blood pressure and one ear so blocked he's probably not heard
              properly for a year.
          - who: <cast.coordinator>
            says: Is that the man they thought was getting withdrawn?
          - who: <cast.nurse>
            says: Yes.
          - who: <cast.desk>
            says: Somebody turned the radio back on halfway through. I've taken the plug.
          - me: Thanks all. Anyone not manage it?
          - who: <cast.nurse>
            says: One got as far as the door. We'll try again.
      - mail: Health checks so far
        later: y
        who: <cast.living>
        thread:
          - they: >-
              Fourteen are now done or booked, and the feedback is good. I must raise one thing. A tenant rang for an
              ordinary appointment about her foot and was given the usual ten minutes and the usual waiting room. The
              adjustments seem to apply only when the visit is called a health check.
          - me: >-
              You're right, we built it around the clinic and forgot the rest of the year. <cast.systems.first> is
              putting each person's needs on the booking screen, in their own words if they're happy with that. I'll
              check a few bookings myself next month.
  - episodes:
      - dm: <cast.admin>
        lines:
          - they: Sorry, have you got a minute? It's probably me. The cash tin is 40 short against the receipt book.
          - me: Count it once more with me watching, then we'll worry.
          - they: >-
              I've done it three times. And I looked back, and it was 25 short the week before and I thought I'd added
              up wrong so I didn't say
          - me: OK. Thank you for saying now. Bring me the book and don't mention it downstairs.
      - note: Cash tin, private
        text: |-
          Seven weeks checked. Short in five: 25, 40, 15, 40, 25. Total 145.
          Six people can open the drawer. Key lives in the pen pot.
          No single person was working on all five days. Do not jump to anything.
      - mail: Advice on a small cash difference
        who: <cast.books>
        thread:
          - me: >-
              Our takings for forms and letters are 145 short over seven weeks. Six staff have access and I've no
              pattern by person. Before I start interviewing people who have worked here for years, is there anything
              you would check?
          - they: >-
              There is. When money is taken, the amounts tend to be round notes or to grow. Yours are 15, 25 and 40,
              which I notice are exactly three of the prices on your fee list. That suggests whole transactions recorded
              in one place and paid in another. Please send me the card terminal's daily totals for the same weeks. In
              the meantime I would say as little as possible, and move the key.
      - dm: <cast.desk>
        lines:
          - they: Why has the key gone and why is <cast.admin.first> going through my receipt book.
          - me: There's a difference in the takings and I'm looking into it.
          - they: So you think it's one of my lot.
          - me: I don't think anything yet.
          - they: They've all worked it out. One was crying in the post room. You could have come to me first.
          - me: I should have. Can I come down now?
      - mail: Reconciliation complete
        who: <cast.books>
        thread:
          - they: >-
              The card account is over by 145 for the same period, on the same five days. When the terminal loses its
              connection it stores the payment and prints no slip. With no slip to staple in, your staff have been
              writing an ordinary receipt, and the receipt book has no column for the method, so it was all counted as
              cash. No money is missing. I attach the workings, and suggest a book with a tick box.
      - mail: "The takings: outcome"
        who: <cast.director>
        thread:
          - me: >-
              You should know about something that is now closed. I thought for about a week that cash was being taken
              from reception, and it wasn't. Card payments were being written up as cash whenever the terminal dropped
              its connection. I handled it clumsily, the staff worked out that they were under suspicion, and there is a
              good deal of hurt. One has asked <cast.desk.first> for a reference, though I don't know that she means to
              use it. I'm going to speak to them all together.
          - they: You were obliged to look. Would it help if I came?
          - me: >-
              I think it would make it feel like a hearing. If you happened to thank them for something specific in the
              next week or two, that would help.
      - meeting: "Reception: the cash tin"
        later: y
        who: [<cast.desk>, <cast.admin>]
        place: Back office
        notes: >-
          Told the whole desk that nothing was taken and nobody did anything wrong. Apologised for letting them find out
          from a missing key.

          It was not warmly received. One asked whether her name had been on a list. I said all six had.

          Two people now count up and both initial. <cast.admin.first> to order new books.

          <cast.desk.first> wants to stop taking cash altogether. Not yet, about 30 patients have no card.
  - episodes:
      - channel: <room>
        lines:
          - who: <cast.practitioner>
            says: >-
              Idea for <project>! Group appointments. Ten patients with the same condition, 90 minutes, results up on a
              board, everyone hears everyone's questions
          - who: <cast.nurse>
            says: Results on a board.
          - who: <cast.practitioner>
            says: With consent! I saw it at a study day and people loved it
          - who: <cast.quality>
            says: For the record, a confidentiality agreement would be needed from each attendee.
          - me: What would it replace? I can't add it on top.
          - who: <cast.practitioner>
            says: Ten 20 minute reviews. So we'd save nearly two hours
      - mail: Group reviews at <project>
        who: <cast.director>
        thread:
          - me: >-
              <cast.practitioner.first> would like to try three group sessions for blood pressure reviews. We'd need the
              waiting room for an afternoon, a receptionist to take the register and some tea. On paper each saves 110
              minutes. I doubt that, but he's keen, and our attendance for these reviews is only 64%. May we try?
          - they: Three sessions. Decide beforehand what result would make you stop, and write it down.
      - page: "<project>: group review trial"
        text: |-
          Invite 30 per session to seat 10. Anyone may choose an ordinary appointment.
          First names only on the board, and only with signed consent.
          We stop if fewer than six come on average, or if more than a third need a separate appointment afterwards.
          Count all staff time, including the phoning and the chairs.
      - dm: <cast.practitioner>
        later: y
        lines:
          - they: Well that was humbling. Four came
          - me: Out of how many booked?
          - they: Nine. And one talked about his knee for half an hour and I couldn't stop him
          - they: >-
              BUT a woman admitted she's never taken her tablets, because another one said it first. I've seen her six
              times and she never told me!
          - me: Write that down. And ask <cast.coordinator.first> to sit in, she can steer anyone.
      - channel: <room>
        later: y
        lines:
          - who: <cast.coordinator>
            says: >-
              Second and third groups had seven and five. Two of the ladies have started walking together, they meet at
              the bus stop.
          - who: <cast.systems>
            says: average 5.3. staff time per patient 31 min vs 20
          - who: <cast.systems>
            says: 4 of 16 needed another appt
          - who: <cast.practitioner>
            says: It was growing though!
          - who: <cast.nurse>
            says: Seven then five isn't growing.
      - meeting: "<project>: keep the groups?"
        who: [<cast.director>, <cast.practitioner>, <cast.coordinator>]
        place: Upstairs meeting room
        notes: >-
          Missed the attendance line we set and costs more per head. Stopping.

          <cast.practitioner.first> argued that three sessions was too few to judge. He may be right, but he agreed to
          three.

          Keeping: his question "how many do you miss in a week?" goes into every ordinary review.

          <cast.coordinator.first> will ask the library to host the walkers. Write to the 16 who came.
      - dm: <cast.practitioner>
        lines:
          - me: You were quiet after the meeting. All right?
          - they: Bit flat. I'll get over it
          - me: It was properly run and we learnt something. Bring me the next one.
          - they: Give me a month
  - episodes:
      - channel: <team>
        lines:
          - who: <cast.desk>
            says: Water coming through the ceiling in room 4. Quite a lot.
          - who: <cast.doctor>
            says: So sorry, I did notice a stain a while ago and meant to say
          - me: Is the computer off? Anyone in there?
          - who: <cast.desk>
            says: Off and out. Bin under it. He has 19 patients booked.
          - me: <cast.doctor.first>, take my office, I'll have the spare couch wheeled in. Ringing <cast.builder.first>.
      - mail: Room 4
        soon: y
        who: <cast.builder>
        thread:
          - they: >-
              had the tiles down its the waste from the staff kitchen sink above, joint has been weeping for months and
              finally let go. pipe is done. bad news is the wall is wet through behind the cupboards and theres black
              mould on the board. needs cutting out drying and replacing, floor lifted at that end too. 2 to 3 weeks if
              the dryer runs day and night. 4,300 or near it. dont let anyone put patients in there
          - me: >-
              Understood. Please photograph everything before you cut, and keep the failed joint for the insurer. Can
              the noisy part be done outside surgery hours? Room 3 shares that wall and they listen to chests in there.
      - page: Rooms while 4 is shut
        soon: y
        text: >-
          <cast.doctor.first> is in my office. It has no sink, so no examinations that need one: borrow the treatment
          room and tell <cast.nurse.first> first.

          The counsellor moves to the upstairs meeting room. Patients who cannot manage stairs are offered a phone
          session or a later date.

          I am at the spare desk behind reception. Anything private, ask and we'll find a corner.
      - note: From the desk behind reception
        text: >-
          Three days of sitting here.

          They are interrupted by our own staff more than by patients. I counted 22 times in one morning, four of them
          me before I noticed.

          The prescription printer is behind the door.

          Nobody gets a break before noon.

          The chair at the second window does not go up.
      - mail: "Room 4: clean before reopening"
        later: y
        who: <cast.cleaning>
        thread:
          - they: >-
              I understand that the builder expects to finish shortly. Please note that a clean following building work
              is outside the specification and will be charged at 240. It must take place at least 24 hours after the
              last sanding, as dust continues to settle, and it includes the vents, the light fittings and the insides
              of all cupboards. The curtain must be replaced. Any sterile stock which was in the room at the time of the
              leak should be discarded even if the packaging appears dry.
          - me: >-
              That's all agreed. <cast.nurse.first> has already thrown out the stock, about 300 worth. I'll ask
              <cast.builder.first> for a firm finishing day and add two to it before I give you a date.
      - mail: Insurer's response
        later: y
        who: <cast.books>
        thread:
          - they: >-
              The insurer accepts the escape of water but has applied the clause on gradual damage. Their assessor asked
              whether anyone had seen signs beforehand and was told, truthfully, about the stain. They will pay for the
              ceiling and the floor, and decline the wall. After the excess you will recover 1,900 of the 4,300. You
              could appeal, although I would put your chances low.
          - me: >-
              No appeal, it's a fair reading. Take the rest from the redecoration budget. I'll tell the partners at
              their next meeting. Do you know when we can expect the payment?
      - channel: <team>
        later: y
        lines:
          - me: Room 4 is dry, cleaned and signed off by <cast.nurse.first>. Back in use from the next session.
          - who: <cast.doctor>
            says: Thank you, and sorry again. I've left some things on your desk, I'll collect them
          - me: There's now a fault book by the kettle. Stains, drips, smells, anything.
          - who: <cast.desk>
            says: Do we still get the new chair now you've gone back upstairs.
          - me: Ordered. And the printer's being moved.
  - episodes:
      - mail: Letters awaiting approval
        who: <cast.secretary>
        thread:
          - they: >-
              I have hesitated to write, as I am fond of him. There are 87 letters in <cast.doctor.first>'s queue which
              I have typed and he has not approved. The oldest is five weeks old. Patients ring me to ask whether they
              have been referred and I have been saying that it is in hand. I no longer feel able to say that. I have
              been taking the urgent ones to him on paper and standing there, so none of those is outstanding.
          - me: >-
              You were right to write, and you shouldn't have had to cover for it. Please sort them by how much the wait
              matters and send me the list. If anyone rings, tell them the truth and put them through to me.
      - dm: <cast.systems>
        lines:
          - me: Can you tell me when <cast.doctor.first> usually logs off? Only the times.
          - they: can. should he know i'm looking
          - me: Yes. You're right. Leave it, I'll ask him.
          - they: ok
      - meeting: Catch-up with <cast.doctor.first>
        who: [<cast.doctor>]
        place: His room
        notes: >-
          He knew the number exactly. Has stopped opening the queue because it makes him feel ill.

          Working at home until 11 most nights. Has about 400 more patients who ask for him by name than anyone else,
          mostly the complicated ones.

          Not sleeping well. Has not seen his own doctor. Said he would.

          He agreed that I can tell <cast.director.first> about the workload, and only that.
      - mail: Clearing the letters
        who: <cast.director>
        thread:
          - me: >-
              I'd like to cancel three of <cast.doctor.first>'s surgeries so he can clear 87 letters, and then put two
              empty slots in each of his sessions for good. That is about 16 appointments a week. He runs an hour late
              as it is, so we are already spending the time, just unplanned.
          - they: >-
              The three surgeries, yes. On the slots, the others will ask why they should see more for the same pay, and
              I will not have an answer. Eight weeks, then review.
          - me: >-
              Eight weeks, then. I'll bring figures on who sees the complex patients, because I think that is the
              answer.
      - mail: Done, and sorry
        later: y
        who: <cast.doctor>
        thread:
          - they: >-
              I'm sorry this has taken so much of your time. The queue is at nought. I rang the eight people who had
              waited longest and told them it was my delay and nobody else's. Seven were kinder than I deserve and one
              was very angry, reasonably, as she has been off work with that hip. I have asked the hospital to date
              her referral from when I saw her. They haven't answered. I have also made the other appointment we
              talked about.
      - dm: <cast.secretary>
        later: y
        lines:
          - they: You asked me to tell you if it passed twenty. It is twenty-three.
          - me: Thank you. Oldest?
          - they: Four days. He did a dozen at lunchtime without being asked.
          - me: Then let's leave him be this week. Tell me if anything gets to ten days.
  - episodes:
      - mail: Hearing tests, renewal
        who: <cast.factory>
        thread:
          - they: >-
              Contract is up for renewal. 180 staff, hearing and lung function, annual. I have a quote from a firm with
              a van at 31 a head against your 44. They come to us. With you I lose each man for two hours. No complaints
              about the work. Can you match it? Need an answer within three weeks.
          - me: >-
              Thanks for telling me straight. I doubt we can do 31, but let me cost it properly and see what can be done
              about the two hours.
      - mail: What the factory work earns
        who: <cast.books>
        thread:
          - they: >-
              You asked for the true cost of one test. One begins with the nurse's time, which at thirty minutes is 19.
              Consumables and calibration add 4. The doctor reviews about one in six, which averages 5. Administration
              is 6, largely because a fifth are rebooked. That is 34 before any charge for the room. At 44 you make
              1,800 a year. At 31 you would be paying 540 for the privilege.
      - dm: <cast.nurse>
        lines:
          - me: Could we do the factory tests on their site?
          - they: Spirometer travels. Booth doesn't.
          - me: If they had a quiet room?
          - they: It's a press shop.
          - they: I'll be honest, I'd like the 90 hours back. We've a five week wait for smears.
          - me: So you wouldn't mind losing it.
          - they: I'd mind for the men. We found two with diabetes last year just by talking to them.
      - meeting: Factory contract
        who: [<cast.director>, <cast.nurse>]
        place: Upstairs meeting room
        notes: >-
          Will not match 31.

          <cast.director.first> dislikes losing a client of twelve years and said so twice.

          Offer instead: the van does the routine tests, we see anyone with an abnormal result, at 85 for a proper
          appointment. Perhaps 25 a year.

          The freed nursing hours go to screening and are not to leak into general slots.
      - mail: Our answer
        who: <cast.factory>
        thread:
          - me: >-
              We can't match the van, and for routine tests I think you should use it. What they may not offer is
              anybody to see the people who fail. We'd do that at 85 each, within ten working days, with a written
              opinion on fitness. We will also pass on the past results, with each person's consent, so that a slow
              decline isn't missed.
          - they: >-
              Didn't expect that. Checked, they just send a letter saying see your doctor. Yes to the follow-ups. Make
              it five days.
          - me: Seven, and I can keep to it.
          - they: Seven.
      - channel: <team>
        later: y
        lines:
          - who: <cast.admin>
            says: >-
              163 of the 180 consent forms are back from the factory. Is it ok to send those results now or should I
              wait for all?
          - me: Send the 163. Keep the rest until they sign.
          - who: <cast.nurse>
            says: Two extra screening clinics are on the book. They are not for anything else.
          - who: <cast.desk>
            says: Fine. I'll tell the desk. What do we book them under?
  - episodes:
      - mail: Students being turned away
        who: <cast.college>
        thread:
          - they: >-
              I hope you don't mind my raising this. Three students have told me in the past month that they could not
              register with you because they had no proof of address. Those in our halls don't get utility bills, and
              one is sleeping on a friend's floor. She ran out of her epilepsy medicine and ended up in the emergency
              department. I had understood that you didn't require documents. Have I got that wrong?
          - me: >-
              You haven't. Our policy is that we ask but never insist. I'm very sorry. If she is willing, give her my
              direct number and I'll register her myself and get her seen. Then I'll find out what is being said at the
              desk.
      - dm: <cast.desk>
        soon: y
        lines:
          - me: Are we refusing to register people without proof of address?
          - they: We ask them to come back with it.
          - me: And if they haven't got any?
          - they: >-
              It's on the form. In bold. Your predecessor put it there after that man registered three times for
              sleeping tablets.
          - me: The policy says different.
          - they: Nobody gets handed the policy. They get handed the form.
      - todo: Find every copy of the registration form
        text: >-
          Desk, website, new patient packs, the box at the college, and whatever is saved on the reception computers.
          Note which version each is.
      - meeting: Registration without documents
        who: [<cast.desk>, <cast.quality>, <cast.pharmacist>]
        place: Back office
        notes: >-
          Four versions of the form in use. Three say proof is required.

          <cast.desk.first>'s worry is real: her staff got the blame last time.

          <cast.pharmacist.first> will check any new patient who asks for a controlled medicine, so the desk does not
          have to judge anyone.

          No address: use a friend's, the college's or ours.

          One form, two pages, dated at the foot.
      - page: Registering a new patient
        text: >-
          Say: "Do you have anything with your name on? It's fine if you don't."

          Register them either way, while they are standing there.

          Always ask whether they take regular medicine and how many days they have left. Under seven, tell the duty
          prescriber before they leave.

          Only the clinic manager can decline a registration.
      - dm: <cast.pharmacist>
        lines:
          - they: The student with epilepsy has been in. I have two things to report.
          - they: >-
              1. She has a month's supply and a referral. 2. She had been halving her tablets since the start of term to
              make them last.
          - me: Since we sent her away?
          - they: >-
              Yes. She came twice. She did not mention the medicine because nobody asked and there was a queue behind
              her.
          - me: Does she want to make a complaint? She'd be entitled to.
          - they: She was mainly anxious to know whether she was in trouble. I gave her the leaflet regardless.
      - mail: We tried it out
        later: y
        who: <cast.college>
        thread:
          - they: >-
              I should confess that I sent two students along with nothing in their pockets to see what would happen.
              One was registered in five minutes and said the woman was lovely. The other was told by a newer member of
              staff to come back with a letter, but an older lady came out of the back and put it right before he
              reached the door. Would you consider bringing a table to our next enrolment?
          - me: >-
              I'm glad you did. The second will have been <cast.desk.first>, and I'll tell her, though not in those
              words. Yes to the table. I've added registration to the first day of desk training, where it should have
              been.
  - episodes:
      - mail: Mr A's last weekend
        who: <cast.lodge>
        thread:
          - they: >-
              I have started this several times. As you know Mr A died in hospital, on a trolley, when he had told
              everyone for a year that he wanted to stay here. My night nurse was from an agency, she found him
              breathless at three in the morning and rang the night service, and they could see nothing on his record
              about his wishes, so they sent an ambulance. I had the signed plan in my office, locked up. His daughter
              is asking how it happened and I don't know what to tell her. I'm not trying to blame anybody, I just can't
              have it happen again.
          - me: >-
              I'm so sorry. I know how long he had been with you. I remember <cast.doctor.first> writing that plan, so I
              don't yet understand why they couldn't see it. Please tell his daughter that we are looking into it
              together and that she will get a full answer.
      - dm: <cast.systems>
        lines:
          - they: found it. plan was scanned in as an attachment
          - they: night service only sees coded entries. attachments don't go across
          - me: So it looked complete to us.
          - they: yep. same for 14 other residents
          - me: Can they be coded today?
          - they: needs a clinician to check each one. i can sit with whoever
          - me: I'll free up <cast.practitioner.first>.
      - meeting: "Significant event: care plan not seen"
        who: [<cast.quality>, <cast.doctor>, <cast.coordinator>, <cast.lodge>]
        place: Care home, family room
        notes: >-
          Three gaps: plan not coded, paper copy locked away, agency nurse not told. Any one of them closed would
          probably have been enough.

          Nobody thinks the night nurse did wrong. <cast.lodge.first> to tell her so.

          All 14 now coded. Two of those residents have since changed their minds, so plans need reviewing too.

          Paper copies go inside each wardrobe door.

          <cast.doctor.first> will see the daughter.
      - mail: Draft letter to the family
        who: <cast.quality>
        thread:
          - they: >-
              For the record, a draft is attached. It states that the plan "was not visible to the out-of-hours provider
              owing to a limitation in data sharing" and that "lessons have been identified". The indemnity adviser has
              raised no objection.
          - me: >-
              It's accurate, but she won't be able to tell from it that we did anything. Could it say "We saved your
              father's plan in a way that the night doctors could not see. That was our mistake and we are sorry"? Then
              the three changes, and his name in place of "the patient".
          - they: Amended as suggested. On rereading I agree.
      - dm: <cast.coordinator>
        lines:
          - they: >-
              The daughter came in. She'd brought his glasses case with her, I don't think she knew she was holding it.
              <cast.doctor.first> gave her nearly an hour.
          - me: How was she?
          - they: >-
              Calm. She doesn't forgive us, she said so quite politely. She wants to know in six months if we've kept it
              up.
          - me: Then she will. I'll put it on my list.
      - mail: Test call
        later: y
        who: <cast.lodge>
        thread:
          - they: >-
              We did as you suggested and rang the night service about three residents picked at random. They read all
              three plans back to us. I also asked last week's agency nurse where she would look and she went straight
              to the wardrobe. We have two new admissions with no plan at all yet, could someone come?
          - me: That's a relief. <cast.coordinator.first> will arrange both, with the families there if they want to be.
  - episodes:
      - dm: <cast.desk>
        lines:
          - they: Man at window 1 wants his wife's results. Says he always gets them.
          - me: Is there consent on her record?
          - they: No. There's a note from years ago, "husband deals with everything".
          - me: That isn't consent. Offer to ring her now, on her own mobile.
          - they: Did. She said she'd rather come in herself.
          - me: Then take the note off, and give her an appointment on her own.
  - episodes:
      - mail: A small change to your gloves!
        who: <cast.supplies>
        thread:
          - they: >-
              Good news and slightly less good! Your usual nitrile gloves have been discontinued, but I've lined up a
              replacement at 6% less, and I've taken the liberty of swapping your standing order. Same blue, same box
              size, most customers can't tell the difference. Forty boxes are on their way to you.
          - me: >-
              Please ask before swapping next time. Two of our nurses react to the accelerators in some gloves, which is
              why we had that particular one. Can you send the data sheet before we open any?
      - dm: <cast.nurse>
        lines:
          - they: Read the sheet. Not suitable for those two. Fine for the rest of us.
          - me: I'll get ten boxes of the special ones. Separate shelf?
          - they: Separate cupboard. Or the doctors will use them.
          - me: OK. I'll order them now and ask him to put the old ones back on our standing order.
  - episodes:
      - channel: <room>
        lines:
          - who: <cast.admin>
            says: Sorry if this is the wrong place. The map on the <project> web page puts the pin on a tyre shop
          - who: <cast.desk>
            says: That explains the woman who rang from a tyre shop.
          - me: How long has it been like that?
          - who: <cast.admin>
            says: I think since it went up. I've sent a correction, it says up to 14 days
          - me: Put a line of directions in the reminder text until then please.
  - episodes:
      - mail: Sharps found in general waste
        who: <cast.cleaning>
        thread:
          - they: >-
              I am obliged to report that our operative found a used lancet in the general waste bag from room 2. She
              was not injured. Under section 7 of the specification we may suspend collection from any room where this
              occurs. I do not propose to do so on this occasion, but I require written confirmation of the action taken
              within five working days.
          - me: >-
              Please pass my apologies to her, and I'd like to say so in person. The sharps bin in room 2 was full and
              the spares were locked in the store. There is now a spare in each room, and the fill line is on the
              closing checklist. I have spoken to everybody who used the room that day.
  - episodes:
      - dm: <cast.admin>
        lines:
          - they: Is it ok to ask something about my payslip? It's less than last month and I didn't want to make a fuss
          - me: Always ask. How much less?
          - they: "112"
          - me: >-
              Looking. Your extra hours for the records job aren't on it. You gave me the sheet and I didn't send it on.
              My fault.
          - they: Oh that's fine, it can wait
          - me: It can't. I'll have it paid separately this week.
      - todo: Send <cast.admin.first>'s missed hours to payroll
        text: Eight hours. Ask <cast.books.first> for a separate payment, and check my tray for anyone else's sheet.
  - episodes:
      - mail: Fish tank
        who: <cast.director>
        thread:
          - they: >-
              A patient has left us his aquarium in his will. Four feet, tropical, with occupants. His son wishes to
              deliver it. Views?
          - me: >-
              It's a kind thought, but it would take the space where wheelchairs turn, and <cast.nurse.first> will have
              something to say about standing water. Nobody is here to feed them at weekends. The care home has been
              wanting one for its lounge. Shall I ask the son whether that would do, with a small plate in his father's
              name?
          - they: Yes. I will sign the letter.
  - episodes:
      - channel: <team>
        lines:
          - who: <cast.quality>
            says: For the record, the panic alarm in room 6 was tested at 12:40. Nobody came.
          - who: <cast.practitioner>
            says: Was THAT what that was? I thought it was the autoclave
          - who: <cast.desk>
            says: Panel said zone 9. We don't have a list of zones.
          - me: That's bad. I'll label the panel with room numbers and we'll play the sound at the huddle.
      - channel: <team>
        later: y
        lines:
          - who: <cast.quality>
            says: Alarm retested without warning. Three staff arrived in 19 seconds.
          - who: <cast.nurse>
            says: Four. I was behind the door.
          - me: Much better, thank you. Please log it and test again in three months, from an upstairs room.
  - episodes:
      - mail: Fee for a letter
        who: <cast.secretary>
        thread:
          - they: >-
              A patient has asked for a letter to her landlord confirming that the damp is affecting her son's asthma.
              The list price is 25. She went rather quiet when I told her, and said that she would think about it. The
              doctor has already dictated it and it is four lines long. May I use my discretion?
          - me: >-
              Yes, send it without charge. Could you tell me how many housing letters we did last year? If it's as few
              as I think, I'd like to take them off the fee list altogether, so nobody has to go quiet to get one.
          - they: There were nineteen.
  - episodes:
      - dm: <cast.systems>
        lines:
          - they: 9 people who've left still have active logins
          - me: Nine! Any used since they left?
          - they: no. checked twice
          - they: one is a medical student from 3 years ago
          - me: Close them all. Why didn't the leaver checklist catch it?
          - they: checklist is for staff. students and locums never get one
          - me: I'll give them an end date on the day they start.
  - episodes:
      - meeting: "<project>: monthly figures"
        who: [<cast.director>, <cast.coordinator>]
        place: Upstairs meeting room
        notes: >-
          Contacts up 8% on last month, nearly all of it by phone.

          Men under 50 are still hardly using it. <cast.coordinator.first> thinks it's the hours,
          <cast.director.first> isn't convinced.

          Spending is on plan except for postage.

          No decision. Ask twenty of them before changing anything.
  - episodes:
      - mail: Returned medicines
        who: <cast.pharmacist>
        thread:
          - they: >-
              1. A family has left two carrier bags of a late relative's medicines at the desk.

              2. They include sixteen unopened inhalers and fourteen months of one tablet.

              3. We issued all of it. The pharmacy was ordering every item each month without asking him.


              I have arranged disposal. I would like half a day to see how many others are on automatic ordering and
              live alone.
          - me: >-
              Take the half day. Please photograph the pile first, with the labels hidden. I'll put it on the agenda
              for the partners' meeting. Can the pharmacy take it all for disposal?
  - only: winter
    episodes:
      - channel: <team>
        lines:
          - who: <cast.desk>
            says: Path's like glass. One patient has already gone over, not hurt.
          - me: Where's the grit?
          - who: <cast.admin>
            says: The bin's there but it's set solid, sorry, I tried with the mop handle
          - me: >-
              I'll get bags from the hardware shop. <cast.desk.first>, ring anyone over 80 booked before 11 and offer a
              phone call instead.
      - todo: Replace the grit bin
        text: Lid is cracked and lets the rain in. Get one with a scoop, and agree who spreads it before opening.
  - only: summer
    episodes:
      - dm: <cast.nurse>
        lines:
          - they: Drug cupboard is at 27. Limit's 25.
          - me: Since when?
          - they: Second afternoon running. Sun's on that wall from one.
          - me: Can it all go in the north store for now?
          - they: If I get a lock on it.
          - me: >-
              I'll ask <cast.builder.first>. Give <cast.pharmacist.first> the readings so she can say if anything needs
              a shorter date.
  - episodes:
      - mail: Automatic door
        who: <cast.builder>
        thread:
          - they: >-
              looked at your front door. motor is fine its the sensor, its picking up the hanging basket when the wind
              blows thats why it opens all day. moved the bracket a foot to the left. no charge as I was passing but
              your gutter over the side entrance is full and that one I will charge for
          - me: >-
              Thank you. We've been blaming the motor for months and I had a quote for a new one. Go ahead with the
              gutter, and please cone off the path while the ladder is up.
  - episodes:
      - dm: <cast.coordinator>
        lines:
          - they: >-
              Small thing, may be nothing. The lady who comes in for her blood pressure every week, it's always normal,
              and she stays about two hours. She told me our waiting room is the only place she sees anyone.
          - me: Does she mind you telling me?
          - they: I asked. She's worried she'll be told to stop.
          - me: She won't be. Is there anything she'd go to?
          - they: >-
              There's the lunch club but she won't walk in alone. I could take her the first time if you can spare me.
          - me: Yes, do. Put it in your diary as a visit so the desk knows where you are.
  - episodes:
      - page: "<project>: notes for patient group"
        text: |-
          Seven came, all retired.
          Asked for: chairs with arms, a clock, and names on badges large enough to read.
          They dislike being asked the reason for a call. Explained why we ask. Two were persuaded.
          Chair has offered to survey parents at the school gate, since none ever come.
          To report back next time on the chairs.
  - episodes:
      - mail: A present, sorry
        who: <cast.doctor>
        thread:
          - they: >-
              Sorry to bother you with this. A patient has given me an envelope, which I thought was a card, and I have
              just opened it and there is 200 inside. She is 88 and on her own and I'm fairly sure she can't spare it. I
              don't want to hurt her. I also have a feeling she may have given me a card for the same thing last month,
              which worries me in a different way.
          - me: >-
              Bring it up and we'll count it together and put it in the safe and the gifts register. It needs to go
              back. If you return it on a home visit you can tell her how much the card meant, and have a look at the
              other worry while you're there.
  - episodes:
      - channel: <room>
        lines:
          - who: <cast.systems>
            says: text for <project> went to 640 people. should have been 64
          - me: What did it say?
          - who: <cast.systems>
            says: just that they're due a review. nothing clinical
          - who: <cast.desk>
            says: Phones have lit up. What do I tell them.
          - me: >-
              That it was our mistake and they needn't do anything. <cast.systems.first> send a correction now, to the
              576 only.
          - who: <cast.systems>
            says: sent. my error, left a filter off
          - me: From now on someone else reads the count before any batch goes.
  - episodes:
      - dm: <cast.desk>
        lines:
          - they: Two of mine both want the same week off and both say they asked first.
          - me: Who did?
          - they: One put it on the form. The other told me in the car park and I said should be fine.
          - me: Ah.
          - they: I know.
          - me: >-
              Form wins. But if <cast.admin.first> can do mornings on the desk we could give the other one three of the
              days.
          - they: I'll put it to her.
  - episodes:
      - mail: Locum spending
        who: <cast.books>
        thread:
          - they: >-
              I am preparing the quarter's accounts and should warn you before the partners see them. Locum costs are
              11,400 against a budget of 7,500. However, 2,600 of that relates to sessions worked in the previous
              quarter and billed late, and 900 is recoverable under your sickness policy, provided that somebody makes
              the claim. The true overspend is therefore 400.
          - me: >-
              Thank you. Could that explanation go above the table? It would save some questions at the meeting. The
              claim is mine and I'd forgotten it.
      - todo: Claim locum cover on the sickness policy
        text: Needs the doctor's certificate, the session dates and proof that we paid. Worth 900.
  - episodes:
      - dm: <cast.practitioner>
        lines:
          - they: Could I take a student for six weeks? The university's desperate and I'd love it!
          - me: Where would they sit?
          - they: With me!
          - me: And how many fewer patients would you see?
          - they: ...four a day at first. They pay a placement fee though
          - me: Send me the fee and the dates. Not a no.
  - episodes:
      - mail: Expired training
        who: <cast.quality>
        thread:
          - they: >-
              For the record, resuscitation training has lapsed for five members of staff and will lapse for a further
              four within two months. It was previously delivered as one session, and those who missed it were not
              followed up. The trainer can take twelve at a time and needs clear floor space. It should be noted that
              you are among the five.
          - me: >-
              Noted, with embarrassment. Please book two sessions so we never have to close the desk, and invite the
              cleaners as well. Put me on the first one, and send me the dates so I can arrange cover.
  - episodes:
      - channel: <team>
        lines:
          - who: <cast.secretary>
            says: There is a small blue rabbit in my office. It was found under the couch in the treatment room.
          - who: <cast.nurse>
            says: Baby clinic. Twins. The one who screamed.
          - who: <cast.admin>
            says: I can look up the list and ring round if that's allowed?
          - me: It's allowed.
          - who: <cast.admin>
            says: Found them. Dad's coming to collect it, I've put it in an envelope at the front desk
  - episodes:
      - mail: Sick notes for exams
        who: <cast.college>
        thread:
          - they: >-
              I gather you have had a run of students wanting certificates for colds that were over a week ago. I'm
              afraid one of our departments has been insisting on them for any missed assessment. I have been trying to
              get this changed for two years and am told there is no evidence that it's a burden. Might you be able to
              supply some?
          - me: >-
              Gladly. We had 46 such appointments last term, which is about two full days of a doctor's time. In nearly
              all of them the note could only say that the student told us they had been ill. You may quote me, and I'll
              come to the committee if it helps.
  - episodes:
      - dm: <cast.nurse>
        lines:
          - they: The baby scales are reading 80 grams heavy.
          - me: How do you know?
          - they: Bag of sugar. Then the test weight.
          - me: Since when?
          - they: Dropped last week, apparently. Six babies weighed since. One was being watched for weight.
          - me: Label them out of use. Can you get that one back in first?
          - they: Coming at three.
  - episodes:
      - mail: Couch delivery for <project>
        who: <cast.supplies>
        thread:
          - they: >-
              Your new couch has landed at our warehouse, a week early! One tiny thing, the carrier delivers to the kerb
              only and it's 94 kilos. We do offer a two-person service to the room for 70, and they'll take the old one
              away for another 30. I'm sure it was mentioned on the quote somewhere!
          - me: >-
              It wasn't, I've just read it again. It says "delivered and installed". I'll happily pay the 30 for the old
              one. Please confirm the rest is included.
          - they: You're quite right, so it does! All included.
  - episodes:
      - note: Reception interviews
        text: |-
          Four seen, with <cast.desk.first>.
          Best on paper froze in the phone exercise, then asked to try again and did it well.
          The one from the hotel was smooth but told the pretend caller his neighbour's appointment time.
          Ex bus driver: slow typist, only one who asked if the chest pain was happening now.
          <cast.desk.first> wants the bus driver for the relief list. So do I. References first.
  - episodes:
      - mail: Change of hours
        who: <cast.cleaning>
        thread:
          - they: >-
              Owing to a revised bus timetable, your evening operative cannot get home if she finishes at the contracted
              time. She has been walking, which takes fifty minutes. The specification does not permit cleaning while
              patients are on the premises. I can either replace her or, with your written agreement, begin thirty
              minutes earlier.
          - me: >-
              Please don't replace her, she's the best we've had. She can start upstairs, where there are no patients by
              then, and come down once we've closed. Take this as the written agreement.
  - episodes:
      - dm: <cast.director>
        lines:
          - they: There is a one-star review naming a receptionist. Have it removed.
          - me: I've asked the site to take her name out. They won't remove the rest.
          - they: Is it true?
          - me: Partly. He was kept standing while she finished a call. The call was an ambulance.
          - they: Then say so.
          - me: I can't without confirming he's a patient. I've invited him to ring me, and I've talked to her.
  - episodes:
      - mail: Dressings again
        who: <cast.lodge>
        thread:
          - they: >-
              I'm sorry to be a nuisance. We order dressings for a resident and they come five days later, by which time
              your nurse has been and changed the plan, so I have a cupboard full of the wrong ones with people's names
              on that I'm not allowed to use for anybody else. Meanwhile we ran out of the right ones and had to borrow.
              Is there no better way of doing this?
          - me: >-
              You aren't a nuisance. <cast.nurse.first> suggests a small stock of the six common dressings, held by you,
              not labelled for anyone, and topped up when she visits. I'll cost it, but it can hardly be more than we're
              throwing away.
  - episodes:
      - channel: <room>
        lines:
          - who: <cast.quality>
            says: >-
              The risk register for <project> has not been reviewed since it was written. Item 3 is assigned to "TBC".
          - me: What's item 3?
          - who: <cast.quality>
            says: Lone working at locking-up time.
          - who: <cast.coordinator>
            says: That's usually me. I just ring my husband from the car.
          - me: Text me as well from now on, and if I don't hear I'll ring you. I'll write up something better.
  - episodes:
      - mail: A thank-you to pass on
        who: <cast.living>
        thread:
          - they: >-
              One of our tenants has asked me to write. He came to you with a burn, on his own, which he has never done
              before. He says that the man at the desk wrote the room number on a piece of paper for him without being
              asked and did not use a special voice. He would like that man to be told.
          - me: >-
              That was <cast.admin.first>, and I have just told him. He was very pleased. Please thank your tenant for
              taking the trouble. I hope the burn is healing.
  - episodes:
      - dm: <cast.secretary>
        lines:
          - they: >-
              The dictation software has rendered "no history of fits" as "known history of fits". I caught it only
              because I listened to the recording.
          - me: Is that the first?
          - they: It is the third this month in which the meaning was reversed. I have kept a list.
          - me: I was about to suggest you stopped listening back, to save time.
          - they: I had heard that you were.
          - me: Send me the list. Carry on as you are.
  - episodes:
      - mail: Driver medical, urgent
        who: <cast.factory>
        thread:
          - they: >-
              Forklift driver's medical ran out and nobody noticed. He's sweeping floors on full pay. Can you see him
              this week? Any time.
          - me: >-
              We have a cancellation I can hold until the end of the day, so ask him to ring <cast.admin.first>. He
              needs his glasses and a list of any tablets. If you send me the expiry dates for the other drivers, we'll
              remind you two months ahead.
          - they: He's ringing now. List to follow.
  - episodes:
      - mail: Chaperones
        who: <cast.nurse>
        thread:
          - they: >-
              I was pulled out of my own clinic five times last week to stand in a corner while a doctor did an
              examination. Ten minutes each, with my patient left sitting with a sleeve rolled up. Patients should have
              a chaperone. It doesn't have to be a nurse. Other places train reception. I'll do the training if you find
              the volunteers.
          - me: >-
              I'll ask, but only for volunteers, and they'll need background checks first. Some of them live on the same
              streets as the patients, so either side must be able to say no without giving a reason.
      - dm: <cast.desk>
        later: y
        lines:
          - they: Three of mine will do the chaperone thing. They want to know if it's more money.
          - me: Not at the moment. I can put it in their job descriptions, which helps at review.
          - they: Then it's two.
          - me: Two is a start. Send me the names and I'll get the checks going.
  - episodes:
      - mail: The bus has been rerouted
        who: <cast.coordinator>
        thread:
          - they: >-
              I couldn't work out why so many of my older people were turning up late or not at all, and then one of
              them arrived absolutely grey and told me the bus doesn't come down our road any more. It stops at the top
              of the hill now, by the garage, and it's a good 600 metres with nowhere to sit. She'd had to hold on to
              someone's wall. There was a notice on the bus apparently, for a fortnight. I've counted 34 patients who
              use it and can't really manage that walk.
          - me: >-
              Nobody told us. I'll write to the bus company with your 34, and ask the patient group to do the same.
              Meanwhile, please have them flagged so that they aren't turned away or sent a letter for being late, and
              see whether the volunteer drivers could take the worst few.
  - episodes:
      - channel: <room>
        lines:
          - who: <cast.pharmacist>
            says: >-
              Two points on the <project> information sheet. 1. It says "take as directed". 2. The reading age comes out
              at 17.
          - who: <cast.practitioner>
            says: I wrote that! I thought it was quite chatty
          - who: <cast.coordinator>
            says: I tried it on a gentleman in the waiting room and he thought a positive result was the good one.
          - me: Can you two redo it together? One side of paper, and what to do goes at the top.
          - who: <cast.practitioner>
            says: Can I keep the diagram?
          - me: Try it on five patients before we print any. If they can explain it back to you, it stays.
  - episodes:
      - mail: A member of staff has opened a relative's record
        who: <cast.quality>
        thread:
          - they: >-
              For the record, the monthly access audit shows that a member of the reception team opened her sister's
              record for 48 seconds. No appointment was booked and no task was recorded. It has not been raised with
              her. Under the policy this is to be treated as a potential disciplinary matter, and the patient may need
              to be informed.
          - me: >-
              Thank you. I'll see her with <cast.desk.first> and hear what she says before we call it anything. Please
              save the audit trail and the phone log for that hour.
      - note: "Record access: what was said"
        text: >-
          Her sister rang the main line to ask the time of her own appointment, and she happened to pick up. Phone log
          confirms it. She looked, told her and closed it.

          The sister confirms and is baffled that we asked.

          Not misconduct, but she should have passed the call along. Noted, no warning.

          Staff to list relatives who are patients, so those records can be blocked for them.
  - episodes:
      - dm: <cast.admin>
        lines:
          - they: >-
              Sorry, the machine that does the postage has run out of money and I don't know how to put more in. There
              are 140 letters
          - me: I'll show you. What are the letters?
          - they: >-
              Mostly asking people to book a review. I did notice that 96 of them have a mobile number on their record?
              I wasn't sure if I was meant to say
          - me: You were meant to say. Have they agreed to texts?
          - they: 88 have
          - me: >-
              Text those, post the rest. And work out what that saves in a year, I'd like you to tell the partners
              yourself.
          - they: Ok. Could I show you the sums first?
  - episodes:
      - mail: Oxygen cylinder swap
        who: <cast.supplies>
        thread:
          - they: >-
              Just a friendly nudge! Our records show that your emergency oxygen cylinder reaches its date next month. I
              also see that we're charging you rent on three cylinders, and the driver says he has only ever seen two.
              You might like to have a hunt, as the third has been on the account for four years!
          - me: >-
              Please book the swap. I've looked, and the third was in the boot of a retired partner's car until he
              handed it in at your depot. He has still got the receipt, which I attach. I make that 31 months of rent to
              come back to us.
          - they: >-
              I'm so sorry, you're right. I can credit 24 months myself, and the other seven need my manager's
              approval. I'll let you know.
  - episodes:
      - meeting: "Appraisal: <cast.secretary.first>"
        who: [<cast.secretary>]
        place: My office
        notes: >-
          She had prepared two typed pages.

          Referrals are up by a third in three years on the same hours. She has been coming in 40 minutes early and not
          recording it. Asked her to record it, and I'll pay it.

          Does not want to supervise anyone or go on a course. Would like a door that shuts.

          Nobody else knows which hospital departments accept what. She will write it down, one speciality a week.

          Asked what I could do better. She said I say "quick question" when it isn't.
  - episodes:
      - mail: Home visit bag
        who: <cast.doctor>
        thread:
          - they: >-
              Sorry, a confession. I took out the adrenaline from my visiting bag, only to show a trainee, thank
              goodness, and it expired fourteen months ago. I then went through the rest and about half of it is no
              better. I had always assumed that somebody checked them, and I now suspect that the somebody was me. I
              doubt that I'm the only one, though I don't want to get anyone into trouble.
          - me: >-
              Thank you for owning up. I called in all five bags and four had something out of date. From now on there
              will be two sealed bags, kept here and signed out, with the earliest expiry written on the tag.
              <cast.pharmacist.first> has agreed the contents.
  - episodes:
      - mail: Toilet alarm cord
        who: <cast.builder>
        thread:
          - they: >-
              while I was doing the tap in the disabled toilet I noticed someone has tied the red cord up round the
              rail, its about 4 foot off the floor so if you fell you couldnt reach it. untied it and pulled it and the
              light comes on outside but no buzzer, wire is off behind the desk. fixed that 45 all in. it will get tied
              up again they always do its for the mopping
          - me: >-
              Thank you, that could have been serious. I'll speak to the cleaners and put a card on the cord saying why
              it has to hang to the floor. Pulling it is going on the weekly checks, along with the fire alarm.
home_sagas:
  - firm: <Clearwater|Bellhaven|Tolland> Hearing
    learn:
      key: mother's hearing
      value: Mum wears hearing aids from <saga.firm>, and does best at a corner table
    episodes:
      - chat: <cast.sister>
        lines:
          - they: Have you noticed that Mum has stopped going to her card afternoons.
          - me: She told me they'd got boring
          - they: She told me it was the stairs. There are no stairs. I think she can't hear the bidding.
          - me: The television was very loud last time
          - they: You work in a clinic. You raise it.
      - chat: <cast.mum>
        lines:
          - me: Mum, would you have a hearing test if I came with you? We could have lunch after
          - they: There is nothing wrong with my hearing, people mumble. Has your sister been on at you. Love Mum
          - me: A bit. But I miss talking to you on the phone, you always hang up so quickly now
          - they: I will go for the lunch. Love Mum
      - event: Mum's hearing test
        place: <saga.firm>
      - mail: Your mother's trial fitting
        who: <outsider>
        thread:
          - they: >-
              Your mother has asked me to copy her results to you. She has a moderate loss of the high frequencies in
              both ears, so she hears that someone is speaking but misses the consonants. She has taken a pair of aids
              on a thirty-day trial, with nothing to pay. Everything will sound tinny at first. The people who do well
              are those who wear them all day at home, when there is nothing much to hear.
          - me: >-
              Thank you. Her fingers are quite stiff, so if there's a kind without tiny batteries I think that would
              matter more than anything.
      - chat: <cast.sister>
        later: y
        lines:
          - they: They are in the butter dish. She says the fridge is deafening and so is her own chewing.
          - me: The audiologist can turn them down and bring them up slowly
          - they: I told her she was being stubborn.
          - me: How did that go
          - they: You had better take her.
      - event: Take Mum to have her aids adjusted
        place: <saga.firm>
      - group: <family>
        later: y
        lines:
          - who: <cast.mum>
            says: >-
              I went to cards. I heard about two thirds and came second. I am keeping them. I did not know the car
              indicator made a noise. Love Mum
          - who: <cast.son>
            says: go on gran
          - who: <cast.sister>
            says: Good. Are you wearing them now.
          - who: <cast.mum>
            says: Not at the moment, they get sore after a few hours. I will ask about that next time. Love Mum
  - firm: <Brightside|Acorn|Stepping Stone> Learning
    learn:
      key: child's reading
      value: <my.child.name> has dyslexia and gets on well with audiobooks and short daily practice
    episodes:
      - chat: <cast.spouse>
        lines:
          - they: Reading book ended up behind the sofa again. Tears
          - me: Whose?
          - they: >-
              Both nearly. I covered the picture and <my.child.she> couldn't do any of it. Has been learning them by
              heart
          - me: All this time?
          - they: I did the same at that age. Never told anyone
      - mail: Reading assessment
        who: <outsider>
        thread:
          - me: >-
              Our child is <my.child.age>, talks like a barrister and can't reliably read "was". The school agrees
              something isn't right but its own assessment is two terms away. My husband had similar trouble and was
              never tested. What do you offer, and how do we explain it without making it a big thing?
          - they: >-
              We do a two-hour assessment with breaks, and a written report that schools accept. It costs 340, paid on
              the day. Most of it feels like puzzles. I usually tell children that I'm finding out how their brain likes
              to learn. Please have eyesight checked first if you haven't, and bring a snack and a recent piece of
              unaided writing.
      - event: <my.child.name>'s reading assessment
        place: <saga.firm>
        costs: 340
        category: education
      - mail: Report
        later: y
        who: <outsider>
        thread:
          - they: >-
              The report is attached. In brief, <my.child.name> has dyslexia. Spoken vocabulary and reasoning are well
              above average, while matching sounds to letters is about two years behind. It has taken a great deal of
              effort to hide that, which may explain the tiredness after school. I recommend ten minutes of structured
              practice daily and no more, and as many audiobooks as you can bear. Please keep reading aloud at bedtime,
              purely for pleasure.
          - me: Thank you. I feel dreadful about all the times I said "just concentrate". We'll take it to the school.
      - note: For the meeting at <my.school>
        text: |-
          No reading aloud to the class without warning.
          Five spellings, not fifteen.
          Homework printed, not copied from the board.
          Ask who does the small group and how often it is cancelled.
          Don't run it like one of my meetings. Let <cast.spouse.first> talk.
      - chat: <cast.spouse>
        later: y
        lines:
          - they: <my.child.she> read the back of the cereal box. Not asked to. Got riboflavin wrong
          - me: Oh that's made my day
          - they: Then refused to do the ten minutes
          - me: Fine
          - they: I read that report again. Might get myself tested some time
  - firm: Larch End Stores
    learn:
      key: son's budget
      value: helped <cast.son.first> clear an overdraft, and he now keeps his own budget
    episodes:
      - chat: <cast.son>
        lines:
          - they: hey are you around
          - they: not urgent
          - they: bit urgent
          - me: What's happened?
          - they: card got declined at the supermarket. im at the bottom of the overdraft and theres 9 days to payday
          - me: Have you got food?
          - they: rice
      - paid: <home.grocer>
        soon: y
        costs: 58
        category: family
        text: Groceries delivered to <cast.son.first>
      - chat: <cast.spouse>
        soon: y
        lines:
          - me: He's 1,400 overdrawn and there are three of those pay-later things. I want to just clear it
          - they: We cleared it when he was 20
          - me: He's living on rice
          - they: Feed him, yes. Pay it off and we'll be here again
          - me: I hate it when you're calm
          - they: Get him round with the statements. I'll take <my.child.name> out
      - event: <cast.son.first> here, bank statements
        place: Home
      - note: <cast.son.first>'s money
        text: >-
          Rent and bills take 58% of his pay, so it isn't all takeaways.

          The household energy account is in his name and one flatmate has not paid him for five months: 460. He didn't
          like to ask.

          Cancelled four subscriptions, 47 a month.

          Smallest pay-later first.

          We give no cash. He eats here when he likes. I am not to ask about it more than once a month.
      - chat: <cast.son>
        later: y
        lines:
          - they: asked him for the bills money. was horrible
          - me: Well done. And?
          - they: got 300, rest next month apparently
          - they: first pay later thing is gone
          - me: I'm really proud of you. How much is left on the overdraft?
          - they: bit less. ill go through it with you next time im over
  - firm: <Northbank|Old Wharf|St Brannock> Community Choir
    learn:
      key: singing
      value: sings with <saga.firm> and has done one short solo
    episodes:
      - chat: <cast.pal>
        lines:
          - they: They need someone for the eight bars in the middle of the river song and I MAY have said your name 🙈
          - me: "No"
          - they: You sing it in the car park every week!
          - me: That's a car park
          - they: Just go and sing it to her. She can only say no
      - mail: The short solo
        who: <outsider>
        thread:
          - they: >-
              Thank you for staying behind to sing for me. I would like you to do it. You have a plain, true voice,
              which is what that verse needs. You do run out of air before the end of the second line, because you are
              holding your shoulders up round your ears. I attach a recording of the piano part. Breathe after "water",
              whatever the score says.
          - me: Thank you, I think. Could someone else learn it too, in case I lose my nerve?
          - they: Someone always has. You won't be told who.
      - paid: <saga.firm>
        costs: 24
        category: leisure
        text: Concert tickets for the family
      - chat: <cast.pal>
        lines:
          - me: I came in a bar early at rehearsal. In front of everyone. Then stopped and said sorry
          - they: Nobody minded!!
          - me: I can tell a room of doctors they're over budget without my pulse changing. Why is this so awful
          - they: Because you care about it 💛 Count on your fingers behind the folder, I do
      - event: Choir concert
        meal: dinner
        later: y
        place: <home.district> Hall
      - group: <family>
        soon: y
        lines:
          - who: <cast.spouse>
            says: Got it on video. Mostly the back of a man's head
          - who: <cast.mum>
            says: You looked very pale but it was lovely. Your father sang that. Love Mum
          - me: I wobbled on the top note
          - who: <cast.sister>
            says: Only slightly.
          - me: I can't remember any of it. I think I'd do it again
  - firm: <Greenheart|Highbough|Oakum> Tree Care
    learn:
      key: garden
      value: had the old pear tree reduced by <saga.firm> instead of felled
    episodes:
      - chat: <cast.local>
        lines:
          - they: >-
              I do hope this isn't awkward, and it's a beautiful tree, but I was going past and a fairly big piece of
              your pear is on the pavement. I've dragged it to the side. Nobody was under it!
          - me: Oh no. Thank you. How big?
          - they: About as long as me? It's rather soft in the middle
          - me: I'll get someone out
      - event: Tree surgeon to look at the pear
        place: Home
      - mail: "Pear tree: findings and prices"
        who: <outsider>
        thread:
          - they: >-
              There is decay in the limb over the pavement and a cavity at the main fork, where somebody made a bad cut
              many years ago. The trunk sounds solid. We can fell and remove it for 620, or take off that limb and
              reduce the crown by a third for 380. Reduced, it might give you another ten or fifteen years, but it will
              look severe for two and needs checking every third. Please take the swing down either way.
      - chat: <cast.spouse>
        lines:
          - they: I'd fell it. Get some lovely boards out of that trunk
          - me: We brought both children home to that tree
          - they: It dropped a branch on the street
          - me: He says it's safe if it's reduced
          - they: And we pay again in three years
          - me: Yes. I know it's not sensible
          - they: OK. I get the limb
      - paid: <saga.firm>
        later: y
        costs: 380
        category: home
        text: Pear tree, crown reduction
      - group: <family>
        lines:
          - me: Tree's done. It looks like a hat stand and <my.child.name> isn't speaking to me because of the swing
          - who: <cast.son>
            says: noo i broke my wrist on that swing
          - who: <cast.mum>
            says: It will come back, they like a hard prune. Love Mum
          - who: <cast.spouse>
            says: Saved enough for a few spoons. Needs a year to dry
  - firm: Larch End Stores
    learn:
      key: helping a friend
      value: saw <cast.ward.first> through a knee operation, and they now walk together
    episodes:
      - chat: <cast.ward>
        lines:
          - they: >-
              Knee's being done at last. They won't discharge me without a responsible adult. Couldn't think of one so I
              put you
          - me: Of course. Who's staying with you after?
          - they: Nobody. I'll be fine
          - me: You live up two flights
          - they: I run six theatres. I can manage a crutch
      - group: <friends>
        lines:
          - me: <cast.ward.first> is having his knee done and says he needs nothing. So I'm making a rota
          - who: <cast.pal>
            says: I'll do soup! 🥣
          - who: <cast.local>
            says: >-
              I could do a couple of afternoons, if he wouldn't find me a bother. I have a raised toilet seat from my
              aunt
          - who: <cast.ward>
            says: I am in this group
          - me: Then you can tell us what you like to eat
      - event: Collect <cast.ward.first> from the day unit
        later: y
        place: Hospital, main entrance
        costs: 9
        category: transport
      - chat: <cast.ward>
        lines:
          - they: Didn't sleep. Couldn't get to the kitchen for the tablets. Sat on the floor in the hall for a bit
          - me: Why didn't you ring?
          - they: It was 4am
          - they: Twenty years I've been sending people home with that leaflet. It's useless
          - me: I'm coming over. We'll move everything next to the bed. Is your calf sore or swollen?
          - they: No. Checked. Just fed up
      - paid: <home.pharmacy>
        soon: y
        costs: 27
        category: gifts
        text: Ice packs and a grabber for <cast.ward.first>
      - event: Slow walk with <cast.ward.first>
        later: y
        place: <home.park>
      - chat: <cast.ward>
        soon: y
        lines:
          - they: 900 metres. Asleep on the sofa since
          - me: Same again when you're up to it?
          - they: Yes. Tell the others I have enough soup
          - they: And thanks. I wouldn't have asked
  - firm: Larch End Stores
    episodes:
      - chat: <cast.spouse>
        lines:
          - they: Nits
          - me: "No"
          - they: Letter in the bag, dated last week. Just looked. Confirmed
          - me: I'll get the comb and the stuff on my way. Check yourself
          - they: Will do. Putting the pillowcases and towels on a hot wash now
      - paid: <home.pharmacy>
        soon: y
        costs: 19
        category: health
        text: Lice lotion and comb
  - firm: Larch End Stores
    episodes:
      - chat: <cast.sister>
        lines:
          - they: I have Dad's slides. Eight boxes. I am getting them scanned and your half is 45.
          - me: Happy to. Is the one of us in the boat there?
          - they: It is. You are being sick.
          - me: I'd like to see it. Send me your account details and I'll pay you my half
      - paid: Lantern Photo Lab
        costs: 45
        category: family
        text: My half, scanning Dad's slides
  - firm: Larch End Stores
    episodes:
      - chat: <cast.local>
        lines:
          - they: >-
              I hate to ask, and do say if it's not on, but I've a mole that's gone a bit odd and I wondered if you
              might glance at it?
          - me: I only do the rotas! I really wouldn't know. Odd how?
          - they: Bigger. It bled on the towel. I didn't want to waste anyone's time
          - me: Please ring your doctor and say exactly those words. It's what they want to be rung about
      - chat: <cast.local>
        later: y
        lines:
          - they: They saw me straight away and are sending me on to have it off. Thank you for being firm
          - me: Good. Tell me when and I'll drive you
  - firm: <Weir Street|Millpond> Swimmers
    episodes:
      - chat: <cast.pal>
        lines:
          - they: Sponsored swim! 100 lengths between two of us, for the hospice 🏊
          - me: How many of the 100 are mine
          - they: Half?? 40?
          - me: 40, breaststroke, and no photographs
      - event: Sponsored swim with <cast.pal.first>
        place: <home.pool>
        costs: 15
        category: leisure
  - firm: Larch End Stores
    episodes:
      - group: <family>
        lines:
          - who: <cast.sister>
            says: Mum's freezer has things in it from before Dad died.
          - who: <cast.mum>
            says: They are perfectly good. Love Mum
          - who: <cast.son>
            says: is the crumble still there
          - who: <cast.sister>
            says: It has no date on it.
          - me: Leave her the crumble and take the fish
          - who: <cast.mum>
            says: I will go through it myself at the weekend. Please do not throw anything out. Love Mum
  - firm: Larch End Stores
    episodes:
      - chat: <cast.spouse>
        lines:
          - me: Stuck here, someone's unwell in the waiting room and I'm staying till the ambulance comes
          - they: OK. That's the third late one
          - me: I know
          - they: <my.child.name> wanted to show you the volcano. I'll leave it on the table
          - me: Don't set it off without me
          - they: Too late. We have more vinegar
  - firm: <Hollin|Farrow> Opticians
    episodes:
      - event: Eye test
        place: <saga.firm>
        costs: 35
        category: health
      - chat: <cast.sister>
        soon: y
        lines:
          - me: I need varifocals
          - they: I have had them for six years. You will miss the bottom stair for a fortnight.
          - me: I thought they'd made the spreadsheets smaller
          - they: Get a second quote for the lenses. Mine were much cheaper at the other place.
  - firm: Larch End Stores
    episodes:
      - chat: <cast.son>
        lines:
          - they: how long does cooked chicken last
          - me: How long has it been?
          - they: hypothetically 6 days
          - me: Bin
          - they: what if it smells ok
          - me: Bin. Are you coming to see us soon? <my.child.name> keeps asking
  - firm: Larch End Stores
    episodes:
      - note: Costume for school history day
        text: |-
          <my.child.name> wants to be a plague doctor.
          Beak: cereal box and brown tape, <cast.spouse.first> to shape.
          Cloak: black sheet, do not cut the good one.
          Swimming goggles. Lavender from the garden.
          Check with the teacher whether a stick is allowed.
      - paid: <home.hardware>
        costs: 11
        category: family
        text: Tape and black paint for the costume
  - firm: Larch End Stores
    episodes:
      - chat: <cast.mum>
        lines:
          - they: >-
              A nice man telephoned from the bank to say my account is in danger. I said my child deals with all that
              and he rang off. Was that rude. Love Mum
          - me: It was perfect. He wasn't from the bank. Did you give him any numbers?
          - they: Only my age
          - me: Good. If he rings again just put it down. I'll show you how to block him when I'm over
  - firm: <Fernlea|Old Mill> Ice Rink
    episodes:
      - chat: <cast.spouse>
        lines:
          - they: <my.child.name> hasn't been asked to the skating party. Everyone else on the table has
          - me: Oh no. Does <my.child.she> know?
          - they: They gave the invitations out in front of <my.child.her>
          - me: I could message the mother, I know her a bit
          - they: Don't. Might only be six places
          - me: I know. I just want to do something
          - they: Take <my.child.her> skating. Different day
      - event: Skating with <my.child.name>
        place: <saga.firm>
        costs: 26
        category: family
      - chat: <cast.spouse>
        soon: y
        lines:
          - me: Fell over nine times, me four. Hot chocolate now
          - they: Mention the party?
          - me: Once, in the car. Said they're not really friends this year anyway and then went quiet
          - they: Leave it there
  - firm: Larch End Stores
    episodes:
      - chat: <cast.ward>
        lines:
          - they: Job going here. Deputy director of operations. You'd walk it
          - me: What's the money?
          - they: Third more than you're on. On call one in six
          - me: I looked at it for about an hour last night, someone else had sent it
          - they: And
          - me: I left so I could be home for bath time. I'm not always even managing that now
          - they: Fair. Selfishly I wanted someone to have lunch with
          - me: We could just have lunch
      - event: Lunch with <cast.ward.first>
        meal: lunch
        place: <home.cafe>
        costs: 19
        category: dining
  - firm: Larch End Stores
    episodes:
      - chat: <cast.sister>
        lines:
          - they: We need to talk about which of us holds Mum's power of attorney. She has asked me to get the forms.
          - me: Both of us, surely?
          - they: I thought I would do money and you would do health.
          - me: That sounds tidy but I don't want to be the only one deciding the hard thing
          - they: No. I see that. I had not thought of it that way.
          - they: Both for both, then. I will put flags where you are to sign.
          - me: Has she said what she'd want?
          - they: She said she would like to be asked before we start, and to have her hair done.
  - firm: Larch End Stores
    episodes:
      - chat: <cast.local>
        lines:
          - they: >-
              I'm so sorry, I haven't finished the book for next time, I've been stuck on page 60 for three weeks. Is it
              just me or is it rather hard going?
          - me: I'm on 41. I keep falling asleep and starting the same chapter
          - they: Oh thank goodness. Who chose it?
          - me: I did. It had a good review
          - they: Oh dear, I didn't mean it wasn't good! I'm sure it picks up
          - me: Let's both confess and I'll bring the cake
