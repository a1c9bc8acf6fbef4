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
equipment: [vaccine fridge, examination couch, blood pressure monitors, pulse oximeters, reception headsets,
  check-in kiosk, specimen label printer, baby scales, dressing trolley, temperature loggers, privacy screens,
  spare wheelchair, examination lamp, ear thermometers, portable spirometer, lockable drug cabinet,
  dictation microphones, wipe-clean chairs, phlebotomy chair, transport cool boxes]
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
