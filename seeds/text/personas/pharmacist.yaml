# text/trade.yaml says how each rule of the trade's vocabulary is used, and text/sagas.yaml describes the episodes.
document: [dispensing procedure, near miss summary, launch checklist, locum guide, patient leaflet,
  service specification, consent form, staffing plan, clinical audit, delivery protocol, stock forecast, privacy notice,
  training record, risk assessment, continuity plan, referral pathway, counselling checklist, staff briefing,
  claims reconciliation, complaints digest, prescriber briefing, safeguarding policy, product list,
  consultation template, inspection folder, business case]
bought_service: [leaflet printing, window graphics, staff training day, software configuration, patient mailing,
  locum cover, leaflet translation, patient survey, data migration, text messaging set-up, electrical work,
  signage installation, privacy screening, shelving installation, local advertising, independent audit,
  waste collection contract, courier contract, website update, equipment calibration, network cabling, joinery work,
  record scanning, mystery shopper visits, security review, training video]
equipment: [vaccine fridge, label printers, tablet counting machine, barcode scanners, pressure monitors,
  temperature loggers, computer terminals, storage drawers, medical cool boxes, tray sealer, examination couch,
  medicine trolleys, hearing loops, lockable cabinets, cordless phone system, display stands, testing kits,
  privacy screens, staff laptops, waiting chairs]
metric: [first-time fill rate, ready-on-time rate, claim acceptance rate, patient satisfaction score,
  text reminder uptake, scan compliance rate, stock accuracy, delivery success rate, follow-up completion rate,
  repeat retention rate, generic dispensing rate]
problem: [a batch recall at closing time, an unsigned prescription, a fridge reading out of range,
  two patients with the same name, a tote sent to the wrong branch, a quota on insulin pens,
  a label printer that clips the dose, a discharge letter with a page missing,
  a dose changed after the trays were sealed, a discontinued eye ointment, short-dated stock from the wholesaler,
  a surgery phone that nobody answers, a barcode that scans as another strength, a bag filed under the first name,
  rejected claims from last month, a locum with no system access, a leaking bottle in the delivery,
  an allergy missing from the record, a jammed shutter, a double order of dressings, reminder texts going to landlines,
  a full sharps bin, a price rise above what we are paid back, lookalike cartons on one shelf,
  a patient in hospital without our knowing]
chore: [date-check the top shelves, balance the controlled drugs register, download the fridge logger, chase the owings,
  ring the surgery about queries, clear the uncollected bags, review the near miss log, sign off the weekly trays,
  check the recall notices, endorse the held prescriptions, submit the service claims, restock the emergency kit,
  sort the returned medicines, update the locum folder, credit the damaged stock, ring the new medicine patients,
  check the delivery sheet, write up the learning record, order labels and bags, mark the split packs,
  test the panic alarm, review the reorder levels, wash the measures, read the discharge letters,
  sign the trainee's evidence, top up the leaflet rack, separate the lookalike packs, check the adrenaline dates,
  return the empty totes, update the shortage board]
occasion: [morning huddle, safety review, branch meeting, stock review, training hour, care homes catch-up,
  services check-in, claims review, counter briefing, governance meeting, rota planning session]
pay: [{low: 3500, high: 4600, what: salary}]
housing: [{low: 1150, high: 1600}]
supplier_trades+:
  - {who: <cast.wholesale>, job: opening stock order}
  - {who: <cast.wholesale>, job: counter range reset}
  - {who: <cast.wholesale>, job: expired stock uplift}
  - {who: <cast.wholesale>, job: clinic vaccine order}
  - {who: <cast.software>, job: patient record migration}
  - {who: <cast.software>, job: till system upgrade}
  - {who: <cast.software>, job: text reminder set-up}
  - {who: <cast.software>, job: label printer installation}
  - {who: <cast.fitter>, job: dispensary bench refit}
  - {who: <cast.fitter>, job: cold room repair}
  - {who: <cast.fitter>, job: air conditioning installation}
  - {who: <cast.fitter>, job: security shutter replacement}
  - {who: <cast.specials>, job: hospice syringe batch}
  - {who: <cast.specials>, job: paediatric suspension batch}
  - {who: <cast.specials>, job: stability testing}
  - {who: <cast.specials>, job: compounding training day}
work_sagas:
  - firm: none
    pt: Mrs <Okell|Brannock|Tulley|Vasey>
    took: <four|five|six>
    episodes:
      - dm: <cast.second>
        lines:
          - they: >-
              Sorry, can you come to the consultation room when you've finished that one. Not in front of the counter
          - they: <saga.pt>'s daughter has brought a box back. Our label says amlodipine 10. The box is amitriptyline 10
          - me: Has she taken any?
          - they: >-
              <saga.took> gone from the strip. She's been drowsy and nearly fell in the bathroom. It's my initials on
              the check
          - me: >-
              Keep the box exactly as it is. I'll speak to the daughter, you ring the surgery and get the duty doctor.
              Coming now.
          - they: I'm so sorry
      - mail: "<saga.pt>: wrong medicine supplied"
        soon: y
        who: <cast.doctor>
        thread:
          - me: >-
              To confirm our call. We supplied amitriptyline 10 mg against your prescription for amlodipine 10 mg,
              labelled as amlodipine, and she took <saga.took> daily doses. She has therefore also been without her
              blood pressure tablet for that time. She reports drowsiness, a dry mouth and one near fall, with no
              injury. I have taken the correct medicine to the house myself and checked everything else in her cupboard.
              The error is ours and I have told the family so.
          - they: >-
              Seen at home. BP 162/88, pulse regular, no postural drop, ECG unchanged. No taper needed after so few
              doses. Amlodipine restarted, nurse to recheck. She is more embarrassed than ill, thinks she should have
              noticed. Daughter is angry. Expect a letter.
      - mail: Dispensing incident
        soon: y
        who: <cast.super>
        thread:
          - they: >-
              I have read your report. 1. Our insurer has been notified. 2. You may apologise without reservation, and I
              am glad that you already have. 3. I want the whole sequence, from the tote arriving to the bag leaving,
              with times. 4. I see that the final check was made at 1.10 pm with one pharmacist on the premises and
              nineteen items waiting. I should like to know whether that is usual. 5. Please tell <cast.second.first>
              that I made a worse one in my fourth year and remember the man's address.
          - me: >-
              It is usual, I'm afraid, for about fifty minutes every day. You'll have the sequence after we have all sat
              down together. I'd like it to be about the shelf and the lunch hour as well as the check.
      - meeting: "Incident review: amlodipine and amitriptyline"
        who: [<cast.second>, <cast.checker>, <cast.dispenser>]
        place: Dispensary
        notes: >-
          Both come from one maker, in white cartons with a teal band. Two more amitriptyline were found in the
          amlodipine stack, so it began at putting away.

          <cast.dispenser.first> picked by position and did not scan, because the second scanner had been dropping its
          connection. Nobody had reported that.

          <cast.second.first> was called to the counter halfway through the check and picked up where she thought she
          had stopped. The label partly covered the name.

          Agreed: amitriptyline goes to a drawer of its own. An interrupted check starts again. No label over a printed
          name. Scanner to be swapped.

          Not agreed: <cast.checker.first> wants no waiting prescriptions taken over lunch. I don't think we can turn
          people away.
      - mail: My mother, <saga.pt>
        later: y
        who: <outsider>
        thread:
          - they: >-
              I have had your letter and have read it to my mother twice. I appreciate that you came to the house. But
              she is 84 and lives alone, and she trusts whatever is on that label completely, and I keep thinking about
              the stairs. She has started ringing me at work to read out the boxes before she will take anything. I do
              not want compensation. I have arranged for her prescriptions to go to another pharmacy and I thought you
              should hear it from me.
          - me: >-
              Thank you for telling me. I understand, and I am sorry for the worry it has left you both with, as well as
              for the mistake. With her permission I will send the new pharmacy her current list, including that she
              cannot manage child-resistant caps. If she would ever like to see what we have changed, I will show her
              myself.
      - dm: <cast.checker>
        lines:
          - they: <cast.second.first> is checking everything four times. Baskets are to the ceiling.
          - me: I've seen. I don't want to hurry her.
          - they: Not asking you to. Put her next to me for a few days. I'll do the accuracy, she does the clinical.
          - me: Would she take that as being demoted?
          - they: Already asked her. She said yes please.
      - note: After the <saga.pt> error
        later: y
        text: |-
          Nurse's recheck was 138/80, no lasting harm. Family has moved pharmacy and I don't expect them back.
          Scan rate was 71% the week it happened and is 98% now. Look again in two months, when the fright has worn off.
          Lunch cover is still one pharmacist. Raise it with <cast.super.first> again, with the waiting counts.
  - peak: <13.4|14.1|15.2>
    packs: <86|94|112>
    episodes:
      - channel: <team>
        lines:
          - who: <cast.checker>
            says: Big fridge reads 11 degrees. Maximum overnight <saga.peak>. Door was shut.
          - me: >-
              Nothing goes out of it. Bag everything, mark it DO NOT USE and move it to the small fridge, apart from the
              good stock.
          - who: <cast.dispenser>
            says: it wont all fit
          - me: Insulin first, then vaccines. Cool boxes for the rest.
          - who: <cast.driver>
            says: got 5 fridge lines on my run do i take them
          - me: No. I'll ring those five and find out who is about to run out.
      - mail: Fridge visit
        soon: y
        who: <cast.fitter>
        thread:
          - they: >-
              Been and had a look. Condenser fan has seized and the coil behind it is a solid mat of dust, mostly label
              backing by the look of it. It's been pushed hard against the wall so it couldn't breathe. I've put a new
              fan in and it's pulling down, but the compressor has been running hot for months and I wouldn't trust it
              with anything dear. Your logger shows it going over 8 at about ten at night. The alarm did sound. Nobody
              there to hear it.
          - me: >-
              Thank you. I'll run it empty for two days with the logger in. Could you price a new one, and something
              that rings a phone?
      - todo: Ring the makers about the warm stock
        soon: y
        text: >-
          <saga.packs> packs, twelve makers. Give each the peak (<saga.peak>), the ten hours out of range and the batch
          numbers. Get every answer in writing. Ask whether the expiry is shortened, not just whether it is usable.
      - dm: <cast.trainee>
        lines:
          - they: >-
              I've heard back from nine of the twelve! Most of the insulin is fine provided we treat it as having
              started its four weeks at room temperature, so really it's only good for people who'll use it straight
              away. Eye drops the same. Two of the vaccines are fine and one maker won't say either way, they just read
              me the leaflet
          - me: Then that one is waste. And the arthritis injections?
          - they: Still waiting. Those are the expensive ones aren't they
          - me: Those four boxes are worth more than the van.
          - they: I'll ring again
      - mail: Fridge loss and the insurer
        who: <cast.accounts>
        thread:
          - they: >-
              38 packs to be written off, on your list, including the four injections. The insurer has the claim but has
              come back with a condition I had not noticed in the policy: refrigerated stock is covered only where the
              unit is under ten years old or has been serviced in the past twelve months. Ours is twelve years old. I
              can find a calibration certificate for the thermometer and nothing for the fridge. Have you anything in
              the shop?
          - me: >-
              I've been through the folder and there is nothing. I had taken the calibration visit to be a service, and
              it isn't. Please don't word it to suggest otherwise. Send them what we have.
      - mail: Refrigerator
        later: y
        who: <cast.super>
        thread:
          - they: >-
              1. The insurer has declined, as it was entitled to. 2. The loss is roughly five times the price of the
              refrigerator that I put off buying last year, and I do not need that pointed out. 3. A new one is ordered,
              with a monitor that telephones you, then <cast.second.first>, then me. 4. It is to stand a hand's width
              from the wall, and nothing is to be kept on top of it.
          - me: >-
              Understood. Nobody missed a dose, at least. <cast.branch.first> lent us what we needed on the first day
              and I have paid him back.
      - page: If the fridge is out of range
        text: >-
          Write down the current, lowest and highest readings before you press reset.

          Stop supply. Bag and label the stock and keep it cold. Do not throw it away: more than half of ours was
          usable.

          Download the logger. The makers will ask how warm, for how long, and whether it has happened to that batch
          before.

          Find out who is due a fridge item in the next two days and borrow for them first.

          The coil is vacuumed on the same day as the top shelves are date-checked.
  - kids: <14|17|19>
    episodes:
      - mail: "Supply update: methylphenidate prolonged release"
        who: <cast.wholesale>
        thread:
          - they: >-
              Hope you're all well! Just a little heads-up that the 27 and 36 mg are moving to allocation with immediate
              effect, owing to a manufacturing delay. The good news is that your account has been awarded three packs of
              each per month! I know that's a bit under your usual. Back orders are being cancelled so as to keep things
              fair for everyone. We don't have a firm date for resupply, but I'm hearing encouraging noises.
          - me: >-
              We have <saga.kids> people on those two strengths, most of them at school. Six packs won't cover half of
              them. Is there a route for named patients, and what do you actually have of the other strengths?
          - they: >-
              Totally understand! There's a form for urgent cases, attached, one per patient. The 18s are showing green
              at the moment but I wouldn't hang about.
      - meeting: Who gets the six packs
        soon: y
        who: [<cast.second>, <cast.checker>]
        place: Consultation room
        notes: >-
          Listed all <saga.kids> with the days they have left. Five run out within the week.

          Not first come, first served: that rewards whoever can ring at nine every morning.

          Priority to those who have already done badly on another make, then those with exams. <cast.second.first> is
          uneasy about our being the judges, and so am I.

          Everyone else needs a new prescription for an equivalent make. We send the surgery one list, not a trickle.

          Nobody at the counter says how many packs we hold.
      - mail: "Methylphenidate: proposed switches, one list"
        who: <cast.doctor>
        thread:
          - me: >-
              Attached is everyone affected, with what they take, when they run out and what I can get today. The
              alternatives I have put down have the same release pattern, so the dose stays as it is. I have left out
              the capsules, which release more of the dose early and would wear off sooner. Could these be issued
              together? Stock changes by the hour, and a prescription that arrives in three days may be for something I
              no longer have.
          - they: >-
              Useful, thanks. Done all but two, who are under the specialist and I'm not allowed to touch. Have written
              to the clinic. Don't hold your breath.
      - channel: <team>
        lines:
          - who: <cast.counter>
            says: >-
              That was the dad of the twins, he's driven to seven pharmacies and he shouted and then he cried, I've sat
              him down with a water
          - who: <cast.counter>
            says: He says his neighbour got some from us so why can't he!!
          - me: I'll come out. Are you all right?
          - who: <cast.counter>
            says: Bit shaky. I'd shout too
          - who: <cast.dispenser>
            says: the twins are the 2 under the specialist 😞
          - me: I know. I'm going to try the clinic again with him sitting there.
      - dm: <cast.branch>
        lines:
          - they: >-
              I've got two packs of 36 that were never collected. Patient moved away. You've got all the steroid ear
              drops in the city. Thoughts?
          - me: You'd have had the ear drops anyway. Yes please.
          - they: Send <cast.driver.first>. Proper paperwork, I'm not having them in a carrier bag
          - me: Requisition is written. That's the twins sorted for a month.
          - they: And after the month?
          - me: No idea.
      - mail: Good news on your allocation
        later: y
        who: <cast.wholesale>
        thread:
          - they: >-
              Lovely news, the 36 mg is coming off allocation and you should see it flowing through over the next few
              deliveries! The 27 is taking a tiny bit longer. I should mention that the make you moved most people on to
              has now gone short itself, due to unexpected demand. Do shout if I can help with anything at all.
          - me: >-
              Thanks. I'll leave those who are settled where they are for as long as I can. Two are doing badly on the
              other make and will go back first. Please keep the urgent forms open for the 27.
  - episodes:
      - dm: <cast.trays>
        lines:
          - they: The register says 1,840 ml of methadone. I have measured twice and I make it 1,690.
          - me: 150 short. When did it last balance?
          - they: At the last weekly check, when it was 20 over, as it usually is.
          - me: Don't adjust anything. Write down what you found and we'll both sign it. Who have you told?
          - they: Nobody.
          - me: Keep it that way until I've been through the entries.
      - note: Register discrepancy, what I have checked
        soon: y
        text: |-
          Arithmetic, every line since the last balance: correct.
          Deliveries against delivery notes: all three entered.
          Uncollected doses: two, both back in stock and counted.
          Spillage: none recorded, and nobody remembers one.
          Cabinet key: with me, <cast.second.first>, or the relief pharmacist who did one day.
          Still to do: each prescription against its entries, day by day. I don't like where my mind is going.
      - mail: Controlled drug discrepancy
        soon: y
        who: <cast.super>
        thread:
          - me: >-
              We are 150 ml short on methadone and I have not been able to explain it. I have checked the sums, the
              receipts and the uncollected doses. I intend to report it to the drugs inspector now, as unexplained, and
              go on looking. I would ask you not to start interviewing people yet. They have all worked out that
              something is wrong, and it is very quiet in here.
          - they: >-
              1. Report it. 2. I have saved the camera recordings, which would otherwise be overwritten. I have not
              watched them. 3. You may have a week before I do. 4. The key is to stay on the pharmacist's person. I have
              seen it on the hook by the kettle, and so have you.
      - dm: <cast.dispenser>
        lines:
          - they: can i ask something
          - they: does <cast.super.first> think its me
          - me: Nobody has said that about anyone. Why?
          - they: because im the one who pours them. and because of my brother. everyone knows about my brother
          - me: I haven't thought it. I should have spoken to you all together at the start, and I'm sorry I didn't.
          - they: ok
          - they: i didnt sleep
      - mail: Dose dates for one of your daily clients
        who: <cast.recovery>
        thread:
          - me: >-
              Could you check something for me? Your client who recently moved to us from the station branch has a
              prescription that allows take-home doses when he is working away. We show him collecting on a day when our
              relief pharmacist was in, and then nothing for the next two days, with no missed-dose call to you. Do you
              know whether he had anything to take home?
          - they: >-
              He did, two bottles, 75 each. I know because he showed me them in his lock box, he was pleased with
              himself. First time he's been trusted with them. It's all on the script, I wrote to you about it. He's not
              in trouble is he? He's done nothing but turn up.
          - me: None at all. That is exactly the amount I am looking for. The gap is in our book.
      - meeting: "Register: what happened to the 150 ml"
        who: [<cast.trays>, <cast.dispenser>, <cast.second>, <cast.checker>]
        place: Dispensary
        notes: >-
          Told everyone together. The relief pharmacist supplied three days' doses correctly and entered only the one
          that she watched him drink. She has confirmed it and will come in to sign.

          Late entry made, with a dated footnote. The inspector has been told and has closed it. The recordings were not
          watched.

          <cast.checker.first> said that days of not being told were worse than being asked outright. Nobody disagreed.

          From now on the day's entries are ticked against the prescriptions before we lock up.
      - dm: <cast.dispenser>
        lines:
          - me: Have you got ten minutes after the next delivery? I'd like to say sorry properly.
          - they: its fine
          - me: I don't think it was.
          - they: can someone else do the pouring for a bit
          - me: Yes, of course.
  - beds: <34|38|42>
    episodes:
      - mail: Notice of review of pharmacy services
        who: <cast.carehome>
        thread:
          - they: >-
              I am writing to let you know that our owners have asked me to review our pharmacy arrangements. We have
              been approached by a national supplier offering electronic charts, new trolleys and staff training at no
              charge. I have no wish to change for the sake of it. However, in the last cycle we had twelve items
              missing on changeover day, and my senior carer spent most of a shift on the telephone to you. I should be
              grateful for a written response that I can put before them.
          - me: >-
              Thank you for being open about it. I would like to trace each of the twelve before I answer, and then come
              and see a changeover for myself, if your staff will put up with me.
      - dm: <cast.trays>
        lines:
          - they: >-
              I have traced them. Three were out of stock and I did not tell the home, which I accept. Two were never
              prescribed. Seven were not ordered by the home until after our cut-off.
          - me: So nine of twelve weren't us.
          - they: Correct. I would like that in the letter.
          - me: It'll be in there somewhere. But we knew all twelve were missing two days before they did, didn't we?
          - they: Yes.
          - they: There is no box on the form for that.
      - meeting: Changeover visit
        who: [<cast.carehome>, <cast.trays>]
        place: Care home treatment room
        notes: >-
          <saga.beds> residents. Booking in takes two carers five hours, in a room the size of our toilet, with the call
          bell going.

          Our charts list medicines alphabetically and their trolley runs by room and time of day. They have been
          recopying ours by hand. We did not know.

          Found a cupboard with nine months of one resident's laxative, reordered every cycle because the line is
          pre-ticked.

          <cast.carehome.first> says the free trolleys matter to the owners. What matters to her is being told.

          <cast.trays.first> was quiet, then asked for a copy of their room list.
      - mail: Electronic administration charts
        who: <cast.software>
        thread:
          - me: >-
              Can our system feed electronic charts in a care home, and can the paper ones be sorted by room? I need to
              know soon and without the brochure.
          - they: >-
              Thank you for your enquiry. Electronic charts are available as an additional module, licensed per bed per
              month, with a minimum term of three years. The home would require two tablets and reliable wireless
              coverage in all bedrooms. Sorting paper charts by room is an existing feature. Select Care Homes, then
              Print Options, then Advanced, and clear the box marked Legacy Order. This has been available for six
              years.
      - mail: "The care home: what we can offer"
        who: <cast.super>
        thread:
          - they: >-
              1. I have costed the electronic charts. We would be supplying that home at a loss for three years, and I
              will not do it. 2. One trolley, yes. 3. The home is a ninth of your items, so I understand what I am
              risking. 4. Offer them what a warehouse two hundred miles away cannot, which is <cast.driver.first> at the
              door within two hours with an antibiotic.
          - me: >-
              I think you're wrong about the charts, because they will all want them before long. But I'll write it as
              you say. I am adding a list of missing items, sent three days ahead, and a visit from me each quarter.
      - mail: Outcome of review
        later: y
        who: <cast.carehome>
        thread:
          - they: >-
              The owners have now met. They have decided to remain with you for twelve months, after which electronic
              charts will be a requirement for all their homes, whoever supplies them. I should tell you that it was
              close. What carried it was my record of same-day deliveries, of which there were forty-six last year.
              Please thank <cast.trays.first> for the charts in room order. Booking in took half the usual time for the
              floor that we tried them on, and one of my carers asked whether we had changed pharmacy.
          - me: >-
              Thank you. I will pass that on word for word. I will come back to you about the electronic charts well
              before the year is out.
  - mark: <54|57|58>
    episodes:
      - dm: <cast.trainee>
        lines:
          - they: >-
              I've had the mock result and I wanted to tell you before you saw it on the portal. Clinical paper was 81.
              Calculations was <saga.mark> and the pass is 70
          - they: I do know how to do them, that's what's so stupid, I went through it after and could do every one
          - me: How many did you leave blank?
          - they: Nine. I ran out of time
          - me: Bring the paper in, with your rough working. The working is what I want to see.
      - meeting: "Tutorial: the calculations paper"
        who: [<cast.trainee>]
        place: Consultation room
        notes: >-
          He does every sum twice by different methods, and a third time if they agree too easily. Twelve minutes on
          question two.

          Of those he finished, three were wrong, all micrograms to milligrams. He never estimates first, so a
          thousandfold slip looks as good as anything else.

          Plan: five questions a day against the kitchen timer, estimate written down before he touches the calculator.

          He mentioned that he is doing four evenings a week in a restaurant. I hadn't known. Also that his study hour
          has been cancelled five times, by me.
      - channel: <team>
        lines:
          - me: >-
              <cast.trainee.first>'s study hour is real from now on. If he's in the back with the timer, he is not
              available, including to me.
          - who: <cast.checker>
            says: Who does the afternoon order then.
          - me: I'll put it away.
          - who: <cast.checker>
            says: You put things in the wrong place.
          - who: <cast.dispenser>
            says: can i do the questions too, ive got mine coming up for the technician course
          - who: <cast.trainee>
            says: Yes please! It's much less grim with two
      - mail: Progress report for the trainee
        later: y
        who: <cast.super>
        thread:
          - they: >-
              His progress report is due and I see that you have left it unsigned. 1. If you mark him unsatisfactory it
              stays on his record and may delay his sitting. 2. If you mark him satisfactory and he is not, that is your
              name. 3. I have only ever seen him be pleasant to people. Which is it to be?
          - me: >-
              Satisfactory in everything but calculations, where I am going to put not yet, with the plan attached. I
              have told him and he is upset. He is the best I've had at talking to patients, but I can't sign that he is
              safe on a baby's dose under pressure, because I haven't seen it. I have also written that he was not given
              his study time. You may get a query about that.
      - dm: <cast.trainee>
        lines:
          - they: >-
              Could you look at the red basket before it goes any further. Omeprazole liquid for the baby, 4.2 kg. The
              volume is the same as last time but they've prescribed the 20 in 5 and she's always had the 10 in 5
          - they: I estimated first and it came out double
          - me: You're right. Do you want to ring the surgery, or shall I?
          - they: I'll do it
          - they: They picked the wrong line on the list. New one's coming. My hands are going a bit
          - me: Write it up for your folder while it's fresh.
      - note: Trainee, timed practice paper
        later: y
        text: >-
          68. Two short, but he finished the paper and no unit slips. He took it badly, having expected to pass.

          He has dropped one restaurant evening and can't afford to drop another. Asked <cast.super.first> about paid
          hours here instead; no answer yet.

          Keep the daily five going. Add infusion rates and displacement volumes, which we never see in the shop.
  - firm: none
    pt: Mr <Haldane|Purslow|Garrity|Wenlock>
    episodes:
      - dm: <cast.driver>
        lines:
          - they: <saga.pt> at the flats
          - they: hes got 3 of our trays on the go at once all with random days popped
          - they: and he asked me if id come about the gas. ive been going there 4 years
          - me: Did he seem unwell otherwise? Hot, unsteady?
          - they: thinner. kettle was cold
          - me: Thank you. Would he mind if I came with you next time?
          - they: he likes a visitor
      - note: Visit to <saga.pt>
        text: >-
          Brought back seven trays with his agreement. By my count he has had about half his morning doses, and on at
          least two days took the evening ones twice. That includes the blood thinner and the gliclazide.

          Large bruise on the forearm, can't say how. Little in the fridge.

          Cheerful, shaved, told me about the ferries in great detail. Did not know the month.

          Says I may tell the doctor and his niece, but "no fuss".
      - mail: "<saga.pt>: not managing his medicines"
        who: <cast.doctor>
        thread:
          - me: >-
              I saw him at home after our driver raised a concern. He is missing about half his doses and doubling
              others, he has lost weight, and he is muddled in a way that is new. The trays are no longer making this
              safe and may be hiding it. He has ten medicines at four times of day. I think it could be six, all in
              the morning, so that one daily visit would cover them, and I would stop the gliclazide now, given how
              little he is eating. My suggestions are attached.
          - they: >-
              Not seen him in 14 months, repeats just rolling. Agree gliclazide, stopped. Bloods being done at home.
              Will switch anticoagulant to once daily when I have kidneys. Referred memory clinic and social care, waits
              are long. Thank your driver.
      - mail: About my uncle
        who: <outsider>
        thread:
          - they: >-
              I had your message. I'm his niece, but I should say that I live five hours away and have my own mother to
              look after, so I am not sure what you're expecting me to do. He always sounds perfectly all right on the
              phone. He has been forgetful for years. I'm worried that once people start writing things down he will be
              put in a home, and he made me promise. Couldn't your driver just pop in each day and hand him the tablets,
              since he's passing?
          - me: >-
              I'm not expecting you to do it all, and nobody has mentioned a home. Our driver can't give medicines, and
              isn't there every day. What would help most is for you to be on the phone when the assessor visits,
              because your uncle will say that he manages, and will be very convincing. I can tell you what I saw, if
              you would like to ring me.
      - dm: <cast.trays>
        later: y
        lines:
          - they: I have remade <saga.pt>'s tray. Five tablets, one column. It looks empty.
          - me: His kidney result was worse than we thought, so another one went.
          - they: I have made that tray every week for four years and it was perfect every week.
          - me: I know it was.
          - they: We have 63 other people on trays. When did anyone last see any of them take one?
      - todo: Ask for the old tray back at every delivery
        text: >-
          <cast.driver.first> collects last week's tray when he leaves the new one. <cast.trays.first> notes what is
          left in it. Anything more than three missed doses comes to me. Begin with those who live alone.
      - dm: <cast.driver>
        later: y
        lines:
          - they: carer was there at <saga.pt>s. started this week mornings only
          - they: he introduced me as his brother
          - me: How did he look?
          - they: better colour. he was having toast
          - they: got 2 more trays back half full by the way. different people. on your bench
  - episodes:
      - mail: "<project>: figures"
        who: <cast.super>
        thread:
          - they: >-
              I have the figures for <project> from both branches. 1. The station branch has recorded 140 patient
              conversations about it. You have recorded 31. 2. You have the larger dispensary and the second pharmacist.
              3. I put money into this on the understanding that patients would be told of it. 4. I am not asking for an
              explanation so much as for a different number, and propose a target of eight a day, displayed in the staff
              room.
          - me: >-
              I'll look at why, and I will ask <cast.branch.first> what he does. I'd ask you to hold off on the chart.
              Eight a day will get you eight a day, whatever it takes, and I am not sure you would like what it took.
      - dm: <cast.branch>
        lines:
          - me: How are you getting 140 on <project>?
          - they: Leaflet in every bag. Bag goes out, tick the box
          - me: That's a conversation?
          - they: It says "patient informed". They're informed if they read it
          - me: How many have come back and asked about it?
          - they: Don't track that. You could just do the same and we'd both have a quiet life. Thoughts?
      - channel: <room>
        lines:
          - me: >-
              For the next couple of days could everyone make a tally mark whenever they really talk to someone about
              <project>. Sheet is by the till. Don't do any more than usual.
          - who: <cast.counter>
            says: I talk about it all day long!! I didn't know there was a box, where's the box?
          - who: <cast.dispenser>
            says: its on the dispensary screen, 3rd tab
          - who: <cast.counter>
            says: Well I haven't got a dispensary screen have I
          - who: <cast.second>
            says: Sorry, I usually mean to enter mine afterwards and then there's a queue
          - who: <cast.checker>
            says: I don't mention it. People want their tablets.
      - meeting: "<project>: what we count"
        who: [<cast.super>, <cast.branch>]
        place: Back office
        notes: >-
          Our tally was 17 in two days, of which 3 had reached the system. So we were doing more than I could show.

          I said that a leaflet is not a conversation. <cast.branch.first> said that it was easy to be pure with two
          pharmacists, and that he has not had a lunch break since he started. That is true and I could have raised it
          with him first.

          <cast.super.first> will count people who sign up or ask for more, at both branches, and drop the daily target.

          On that measure we stand at 19 and the station at 22. I had expected to be well ahead.
      - mail: Recording from the till
        who: <cast.software>
        thread:
          - me: >-
              Our counter staff do most of the talking about <project> and have no way to record it. Can a button be put
              on the till?
          - they: >-
              A button can be added. Please note that the till does not hold patient identities, so the entry will be a
              count only and cannot later be linked to a record. It has been placed on the second page of the sundries
              menu, between Carrier Bag and Charity Pin, as the first page is full. The till must be restarted for the
              change to take effect. Please do not restart it during a card payment.
      - dm: <cast.branch>
        lines:
          - me: I should have come to you before that meeting. I'm sorry.
          - they: Yes you should
          - me: Would it help if I asked for <cast.second.first> to do a half day with you now and then?
          - they: It would help if it happened
          - they: Also the leaflets work, apparently. Might want to try them
          - me: I will. Could you send over a couple of hundred with the next van? We're down to one box.
  - episodes:
      - mail: Something that happened out of hours
        who: <cast.hospice>
        thread:
          - they: >-
              I hope you don't mind my writing about this, as it isn't a complaint about you. One of our patients died
              at home the other night. I had written up injections for pain and agitation late that afternoon, and his
              son went to four pharmacies to get them, yours being the second. You had the morphine but no midazolam. By
              the time he got back with everything his father had died. I keep meeting versions of this. I wondered
              whether you might be willing to hold a small agreed stock, so that I could send families to one door.
          - me: >-
              I remember him, and I sent him on without ringing ahead, which I have thought about since. Yes, in
              principle. Send me your list and I will see what we can get past the owner and into the cabinet.
      - dm: <cast.checker>
        lines:
          - me: >-
              Nine lines for the hospice, two boxes of each. Three have to go in the controlled cabinet. Is there room?
          - they: No.
          - me: What's on the bottom shelf?
          - they: Expired stock waiting for a witness so we can destroy it. Two years' worth.
          - me: If I get the witness in?
          - they: Then there's room. I'll list what's there so it's ready. We need two more destruction kits.
      - mail: Cost of the palliative list
        who: <cast.accounts>
        thread:
          - they: >-
              Eighteen boxes. On past dispensing, I expect ten of them to expire unused, and nobody reimburses us for
              those. Most are cheap. The glycopyrronium and the alfentanil between them make up seventy per cent of the
              cost, and we have supplied the latter once in three years. I have no view on whether we ought to do it,
              but <cast.super.first> will ask me, and that is what I shall tell him.
          - me: >-
              That's helpful. I will ask whether the hospice can live without the alfentanil, and whether they would
              take short-dated boxes for their own ward, where they'd be used.
      - meeting: End of life stock
        who: [<cast.hospice>, <cast.doctor>]
        place: Consultation room
        notes: >-
          Eight lines agreed. Alfentanil dropped; we can order it by the next morning.

          The hospice will buy anything with four months left, so waste should be small. <cast.super.first> has agreed
          on that basis.

          <cast.doctor.first> will prescribe only the strengths on the list. About a third of the delays have been a
          wrong ampoule size or a quantity not written in words.

          <cast.hospice.first> rings the dispensary before the family sets off. They do not queue.

          Nobody has an answer for when we are shut.
      - page: End of life prescriptions
        text: |-
          These go ahead of everything else. Use the purple basket and tell the pharmacist aloud.
          Check the wording before the relative arrives, so that any correction is our errand.
          Always include water for injection, and ask whether the house has a sharps bin.
          If we are short of anything, we ring round and have it held. Nobody is sent off to try somewhere else.
          Reorder the same day. Offer a chair, and don't say "have a nice day".
      - mail: It worked
        later: y
        who: <cast.hospice>
        thread:
          - they: >-
              Just to say that I sent a lady's husband to you the other afternoon and he was back at the house in
              twenty-five minutes with all of it. She was settled by the time their daughter arrived, and they had two
              more days. He said that the woman at the counter carried the bag to the car for him. He will be bringing
              back what wasn't used, and may find that hard, so perhaps someone could look out for him.
          - me: >-
              That was <cast.counter.first>. I'll tell her, and we will watch for him. Everything used has been
              replaced.
  - episodes:
      - dm: <cast.dispenser>
        lines:
          - they: >-
              man at the counter with a paper script for 168 oxycodone, doctor ive never heard of, other side of the
              city
          - they: the 1 is a different blue to the 68
          - me: >-
              Tell him it'll be twenty minutes and bring it back here. Look the surgery up yourself, don't use the
              number printed on it.
          - they: he says he'll come back
          - they: hes left quite fast
      - mail: Altered prescription
        soon: y
        who: <cast.super>
        thread:
          - me: >-
              For your records, we were handed an altered prescription for oxycodone. The surgery confirms that the form
              is theirs and that the quantity was not. Nothing was supplied and the man left without it. I have kept the
              form, made the report and warned the station branch. <cast.dispenser.first> spotted it from the ink.
          - they: >-
              1. Noted. 2. Nobody is to follow or detain anyone, should he return. 3. Please tell her well done from me.
  - episodes:
      - mail: Clarithromycin with simvastatin
        who: <cast.doctor>
        thread:
          - me: >-
              You have just prescribed a week of clarithromycin for a gentleman on simvastatin 40 mg; his details are in
              the query I sent through. He is allergic to penicillin, so I can see why. Are you content for me to tell
              him to leave off the statin until he has finished the course, or would you prefer doxycycline? He is
              waiting in the shop.
          - they: Hold the statin. Alert fired along with six others and I clicked through. Thanks.
  - episodes:
      - channel: <team>
        lines:
          - who: <cast.checker>
            says: Recall. Ramipril 5 capsules, one batch, some cartons may hold the 10s. Notice is on the bench.
          - who: <cast.dispenser>
            says: 4 on the shelf, pulled them
          - who: <cast.trays>
            says: I have used that batch in nine trays. Seven are still here.
          - me: And the other two?
          - who: <cast.driver>
            says: one of thems in my van
          - me: Bring it back. I'll ring the ninth and get her to read me what's printed on the capsule.
      - todo: Finish the ramipril recall
        soon: y
        text: >-
          Search bagged items as well as the shelves. Count the quarantined packs, send the return to the wholesaler,
          and sign and file the notice.
  - episodes:
      - mail: "Spironolactone suspension: change of formula"
        who: <cast.specials>
        thread:
          - they: >-
              Please note that the suspension which you order for an infant patient is now made without the preservative
              that we used previously. Its shelf life is consequently 28 days from manufacture and 14 days from opening,
              and it must be refrigerated. We will supply two small bottles in place of one large. The strength is
              unchanged. I should be grateful if you would tell the parents in person, as in our experience the label is
              not read after the first month.
          - me: >-
              Thank you. I will see the mother myself. Could the two bottles be numbered? She has the grandparents
              giving doses as well, and I can picture both being opened at once.
          - they: Yes. They will be marked 1 and 2 on the label and on the cap, starting with your next order.
  - episodes:
      - dm: <cast.trainee>
        lines:
          - they: >-
              I've just had a lady who says her new inhaler does nothing, so I asked her to show me, and she's been
              swallowing the capsules. For six weeks. With water
          - me: It happens more than you'd think. Who handed it out?
          - they: Um. According to the record, me
          - me: What did you say at the time?
          - they: I asked if she'd had it before and she said yes. She meant an inhaler
          - me: >-
              So ask them to show you. No harm from swallowing them, but let the surgery know before they step her dose
              up.
  - episodes:
      - mail: Items dispensed at a loss
        who: <cast.accounts>
        thread:
          - they: >-
              23 lines last month cost us more than we were paid for them. The worst was an epilepsy tablet, bought at
              nearly four times the reimbursement price because the usual wholesaler had none. I see that it was ordered
              at 5.40 pm without the other two being tried. I realise that there may have been a reason. Could the team
              at least look at the comparison screen before sending?
          - me: >-
              That one was me. She had one tablet left and has to stay on the same make, so I would do it again. The
              other 22 are worth a look. Send me the list and I'll go through it with <cast.checker.first>.
  - episodes:
      - channel: <team>
        lines:
          - who: <cast.counter>
            says: Lady wants to know if she can give her dog one of her own antihistamines, he's a biggish dog she says
          - me: She needs to ring the vet. Some are fine and the ones with decongestant are dangerous.
          - who: <cast.counter>
            says: She says the vet charges
          - me: They won't for a phone call. I can't dose a dog.
          - who: <cast.counter>
            says: Ok I've told her and written the vet's number down for her, she says she'll ring from home
  - episodes:
      - mail: Missed three days
        who: <cast.recovery>
        thread:
          - they: >-
              You've got one of mine, initials DK, who I gather hasn't been in for three days and was turned away when
              he did come. He's rung me in a state. He was at his mum's, she's had a stroke. I know the rule but he's
              been solid for a year and I don't want to lose him over this. What do you need from us?
          - me: >-
              I'm sorry about his mother. After three days I can't give the old dose without the prescriber seeing to
              it, because his tolerance may have dropped. I did explain, though I doubt he took it in. If they can
              review him and send something over, I will do it the minute he walks in. He has a naloxone kit from us.
          - they: Got him in with the doctor. Reduced script on its way. Go easy, he's ashamed of how he spoke to you.
  - episodes:
      - dm: <cast.checker>
        lines:
          - they: Uncollected shelf is full. 74 bags over a month old.
          - me: Anything that worries you?
          - they: One lithium. One set of antibiotics for a child. Rest is creams and statins.
          - me: I'll ring those two. Text the others once and then put them back to stock.
          - they: Child's was a just in case. I rang. Lithium doesn't answer.
      - todo: Follow up the uncollected lithium
        soon: y
        text: >-
          Last collected nine weeks ago. Try the landline, then tell the surgery and the mental health nurse. She may
          simply have changed pharmacy.
  - episodes:
      - mail: Planned update to interaction alerts
        who: <cast.software>
        thread:
          - they: >-
              Version 11.4 will be installed overnight in the coming week. Please leave the main terminal switched on.
              In this release the key that previously repeated the last label will instead cancel the prescription.
              Interaction warnings of low severity will be grouped on a single screen. Your custom dose abbreviations
              should be retained, but we recommend printing them beforehand. A 46-page guide is attached.
          - me: Can the repeat key be left as it is? My staff press it several hundred times a day without looking.
          - they: That is not configurable. Your comment has been passed to the product team.
  - episodes:
      - dm: <cast.second>
        lines:
          - they: Sorry, quick sanity check. Methotrexate from the hospital, the discharge letter says 15 mg daily
          - me: No. Weekly, surely.
          - they: >-
              That's what I thought, she was on weekly when she went in. I just wondered if there was some reason I
              didn't know about
          - me: Not for arthritis. Ring the ward, and ring her first to ask what she's taken since she got home.
          - they: Only her usual, thank goodness. She thought it looked wrong. Ward is sending a corrected letter
          - me: Make sure the surgery gets the corrected one too.
  - episodes:
      - channel: <room>
        lines:
          - me: The patient leaflets for <project> have arrived. Can someone read one before we put out two thousand?
          - who: <cast.dispenser>
            says: phone number is the station branch
          - who: <cast.trainee>
            says: >-
              Also it's quite small print? I tried it on the gentleman who's waiting and he held it at arm's length and
              gave it back
          - me: I signed off that proof. I'll see what a reprint costs.
          - who: <cast.counter>
            says: >-
              I can do stickers for the number in the meantime, if someone prints me a few sheets! I'll keep the boxes
              out the back till then
  - episodes:
      - mail: Crushing tablets for a resident
        who: <cast.carehome>
        thread:
          - they: >-
              One of our residents has begun to have difficulty swallowing, and the speech therapist has put her on
              thickened fluids. Night staff have been crushing her tablets into jam. I have told them to stop until I
              have your written advice, as I understand that some should not be crushed. Her chart is attached. She
              knows that she is taking them and is willing.
          - me: >-
              You were right to stop. The modified-release nifedipine must not be crushed, as she would get the whole
              day's dose at once, and the weekly bone tablet is unsafe for her in any form. I have asked the doctor to
              change the first and stop the second. The other four can be crushed, one at a time. A sheet for the front
              of her chart is coming with the next delivery.
  - episodes:
      - dm: <cast.driver>
        lines:
          - they: no answer at number 14 and its a fridge one
          - they: neighbour says she'll take it
          - me: Not unless we have her down as allowed. Do we?
          - they: "no"
          - me: Bring it back then, sorry. I'll ring.
          - they: hang on shes here. was at the hairdresser
  - firm: none
    episodes:
      - mail: Waiting time
        who: <outsider>
        thread:
          - they: >-
              I was told ten minutes and I waited thirty-five, for one box of tablets that I could see on the shelf from
              where I was standing. During that time three people who came in after me were handed bags. I should like
              somebody to explain what takes so long about sticking a label on a box. I have been a customer for many
              years and my parking had run out.
          - me: >-
              I am sorry about the wait, and the parking. Your dose had changed and I wanted to confirm it with the
              surgery, who kept me on hold. It turned out to be correct. The other three were collecting bags made up
              earlier. None of that was any use to you unless somebody came and said so, and we should have.
  - episodes:
      - meeting: "<project>: finding the time"
        who: [<cast.second>, <cast.checker>, <cast.counter>]
        place: Staff room
        notes: >-
          Everyone is for it, and nobody has a spare half hour. Went through the day looking for one.

          The quietest stretch is just after the second delivery is put away. <cast.checker.first> says that is only
          quiet because she is doing the repeats.

          Phone takes about two hours a day, mostly "is it ready?". If more people had the text we would get some of
          that back.

          <cast.counter.first> will ask for a mobile number at every handout. Look again in a month.
  - episodes:
      - dm: <cast.branch>
        lines:
          - they: Got any nitrofurantoin liquid? Child waiting
          - me: One bottle. You still owe us two insulin pens and a box of patches.
          - they: Pens went back
          - me: They're not crossed off in the book.
          - they: Then your book's wrong. Mum's on her way to you, easier than me fetching it
          - me: Fine. Release the prescription so that we can pull it down.
  - episodes:
      - channel: <team>
        lines:
          - who: <cast.counter>
            says: >-
              Somebody's left a carrier bag of returns on the chair and I put my hand in before I looked, there's loose
              needles in it
          - me: Did anything break the skin?
          - who: <cast.counter>
            says: No, I've had a good look, just gave me a fright
          - me: Wash anyway and we'll write it in the book. Leave the bag, I'll do it with the tongs.
          - who: <cast.checker>
            says: Tip it in the tray. Never reach in. Goes for everyone.
      - page: Taking back unwanted medicines
        text: |-
          Ask whether there are needles, liquids or strong painkillers before you accept the bag.
          Tip it into the grey tray and look. Loose needles go into a sharps bin with the tongs.
          Controlled drugs go straight to the pharmacist. Nothing returned is ever reused, even if sealed.
  - episodes:
      - mail: A small change to your deliveries
        who: <cast.wholesale>
        thread:
          - they: >-
              Exciting news from us! To serve you even better we're optimising our routes, and your afternoon delivery
              will now arrive a little later, between half past four and six. The order cut-off moves a little earlier,
              to half past eleven. Everything else stays just the same, apart from a modest fuel contribution that
              you'll see on your statement.
          - me: >-
              This means that anything prescribed after the morning surgery can't reach the patient until the next day,
              and that the van may come when we are locking up. Is there another route that passes us? I would take an
              earlier drop with the same cut-off.
          - they: I hear you! I've fed that back. Nothing at the moment, sadly.
  - episodes:
      - dm: <cast.dispenser>
        lines:
          - they: my course wants a witness statement for "dealing with a difficult situation"
          - they: can i use the man with the ear drops
          - me: You can. You were very patient. Leave out his name and what you said afterwards in the stockroom.
          - they: ok thanks. it needs signing by <soon.near>, the form is in your tray
      - todo: Write the witness statement for <cast.dispenser.first>
        soon: y
        text: >-
          Unit 7, communication. Say what I saw her do: moved him away from the queue, found out that he couldn't read
          the label, and drew it for him.
  - episodes:
      - dm: <cast.counter>
        lines:
          - they: >-
              That young woman's in again for the codeine ones, that's the third box in about ten days, she waited till
              I was on the other till
          - me: Has she got them yet?
          - they: No I said I'd have to ask. She's ever so nice, she's got a baby
          - me: I'll take her into the room.
          - me: >-
              No sale. She's been on them since her caesarean and can't stop. She's letting me ring the surgery. Please
              be exactly as you always are when she next comes in.
          - they: Oh the poor love. Course I will
  - episodes:
      - mail: Automatic door
        who: <cast.fitter>
        thread:
          - they: >-
              Your door isn't faulty. The sensor is picking up the spinner of reading glasses that someone has put next
              to it, and every time the draught turns the spinner the door opens, which makes a draught. I've moved it a
              couple of feet. While I was there I saw the bottom guide is worn nearly through. It'll do a few months.
              When it goes the door will stick, open or shut, can't tell you which.
          - me: >-
              Thank you. Please send a price for the guide. We have a lot of wheelchairs and I would sooner not find
              out.
  - episodes:
      - meeting: Near misses this month
        who: [<cast.checker>, <cast.second>, <cast.dispenser>, <cast.trainee>]
        place: Dispensary
        notes: >-
          31 logged, up from 18. I think that is better logging, since the sheet moved next to the kettle.

          Twelve wrong form, mostly tablets for capsules. Eight wrong quantity from unmarked split packs. Two wrong
          patient, both caught at bagging.

          Half fall between five and closing.

          Split packs get a cross on every side. <cast.trainee.first> will try colouring the shelf edge for modified
          release.

          <cast.checker.first> pointed out that four of the unmarked packs were mine.
  - episodes:
      - mail: "<project>: the written procedure"
        who: <cast.super>
        thread:
          - they: >-
              I have read your draft procedure for <project>. 1. It is nine pages long. 2. Step 6 refers to an
              appendix which does not exist. 3. It says "the pharmacist" throughout, including for things that
              <cast.checker.first> has been doing perfectly well for twenty years. 4. A relief pharmacist must be able
              to follow it on arrival with a queue forming. Please try again on two sides.
          - me: >-
              Fair. I adapted it from the template and didn't cut enough. I'll have <cast.trainee.first> follow the
              short one without help, and send it to you once he gets to the end.
  - episodes:
      - dm: <cast.second>
        lines:
          - they: Sorry. The man I just did a blood pressure for is 196 over 118. Three readings, both arms, big cuff
          - me: Any headache, chest pain, trouble seeing?
          - they: Nothing. He only came in for plasters. He wants to go back to work
          - me: >-
              He needs to be seen today. Ring the surgery while he's sitting there, and write the readings down for him.
          - they: They'll fit him in. He's quite cross with me
  - episodes:
      - mail: Patch doses
        who: <cast.hospice>
        thread:
          - they: >-
              Could I borrow your arithmetic? I have a gentleman on 60 mg of slow-release morphine twice a day who can
              no longer swallow reliably, and the doctor and I have come to different answers on the patch. I won't tell
              you whose is whose. He has also needed three or four extra doses most days, and he is very thin and sweats
              a good deal at night.
          - me: >-
              I'll ring you with my working, as I'd prefer to go through it aloud with the chart in front of us both.
              But with pain that is still changing, and the sweating, I wonder about a patch at all. It takes days to
              settle and may not stay on. Would a syringe pump suit him better?
          - they: That was going to be my next question. I'm parked outside his house, so any time.
  - episodes:
      - channel: <room>
        lines:
          - who: <cast.second>
            says: >-
              Sorry, where are the signed consent forms for <project> meant to go? I've found some in the drawer and
              some in the blue folder
          - who: <cast.dispenser>
            says: ive been scanning them
          - who: <cast.trays>
            says: I was told the blue folder.
          - who: <cast.counter>
            says: There's a few under the till as well!
          - me: >-
              Not under the till, please, they have dates of birth on. Scan, check the scan is readable, then the locked
              drawer. I'll do the backlog.
      - todo: Gather the <project> consent forms
        soon: y
        text: Drawer, blue folder and under the till. Match each to a record and list any that are missing a signature.
  - episodes:
      - mail: Returned claims
        who: <cast.accounts>
        thread:
          - they: >-
              17 prescriptions have come back unpaid from last month's submission. Twelve lack a pack size on the
              endorsement, all of them dressings. Four are for a made-to-order cream with no cost attached. One is
              unsigned. They can go in again with the next batch if they are corrected. I should be glad to have them
              before I close the month.
          - me: >-
              I'll do them all. The dressings have changed size and the system doesn't know the new one, so that will
              keep happening until it's updated. The unsigned one will have to go back to the surgery.
  - episodes:
      - dm: <cast.trays>
        lines:
          - they: >-
              The surgery has changed a water tablet for one of my patients from 20 to 40. I sealed four weeks of trays
              for her an hour ago.
          - me: Can we send a separate box of 20s to go with them?
          - they: She has trays because she cannot manage separate boxes.
          - me: >-
              No, you're right. Redo the first week and hold the rest. They're checking her bloods and it may change
              back.
          - they: Very well. I will need a second check on the first week, and a new chart printing.
  - episodes:
      - mail: Talk to our new doctors?
        who: <cast.doctor>
        thread:
          - they: >-
              We have two new trainees, neither has set foot in a pharmacy. Both think that when they press send it
              appears in a bag. Could they each stand in your dispensary for an hour? Also tell them the five things we
              do that most annoy you. I can take it.
          - me: >-
              Gladly. Late afternoon would teach them the most. The five are "as directed", telling people it will be
              ready when they get here, changing a dose in the notes without cancelling the old repeat, quantities that
              don't match the pack, and the phone queue. I expect you have five for us.
          - they: Fair. Will pass those on. Practice manager will ring you about dates for the two of them.
  - episodes:
      - dm: <cast.trainee>
        lines:
          - they: >-
              A customer's asked whether he can move his diabetes tablets around for a religious fast, and I started to
              say he was probably exempt and he got a bit short with me
          - me: He'll know that better than you do. He's told you he is fasting. What's he on?
          - they: Metformin and gliclazide
          - me: Which of those worries you?
          - they: >-
              Gliclazide, hypos in the afternoon. So the nurse needs to see him first, and he needs strips, and to know
              what reading means he has to stop
          - me: Good. Go and start again, he's still by the vitamins.
  - firm: none
    episodes:
      - mail: Work experience for my daughter
        who: <outsider>
        thread:
          - they: >-
              My daughter is sixteen and thinking about studying pharmacy. Her school requires a week's placement and we
              have been turned down by the hospital and two of the chains. She is predicted top grades in chemistry and
              is very responsible. We are customers of yours. Would you be able to take her? She would be happy to do
              anything at all.
          - me: >-
              We might manage three days. She would have to sign a confidentiality agreement, and as you live nearby she
              is likely to see the names of people she knows, so I would want to talk to her about that first. Could you
              ask her to write to me herself?
  - only: autumn or winter
    episodes:
      - channel: <team>
        lines:
          - who: <cast.counter>
            says: >-
              There's eleven waiting for flu jabs and only six are on the list, the rest say their friend said you could
              just turn up
          - me: How many doses have we got for the over 65s?
          - who: <cast.checker>
            says: Fourteen. More coming, they won't say when.
          - me: Booked people first, and keep eight back for the rest of the list. Take numbers for the others.
          - who: <cast.second>
            says: Sorry, can someone bring me another sharps bin, and a chair for a gentleman who's gone a bit grey
  - only: summer
    episodes:
      - dm: <cast.checker>
        lines:
          - they: Dispensary is 27 degrees. Third day.
          - me: Is it going in the log?
          - they: Yes. Suppositories are on the floor of the stockroom, it's coolest there.
          - me: >-
              I'll ask again about the air conditioning. Blinds down, and tell <cast.driver.first> nothing sits in the
              van over lunch.
          - they: Will do. Put the readings in when you ask. I've copied the three days out for you.
  - episodes:
      - note: "<project>: what patients have said so far"
        text: |-
          Asked twelve people while they waited. Five had not heard of it. Three thought it meant that we were closing.
          Two asked whether it costs anything, and it isn't on the poster.
          One wanted to know if she would still see <cast.counter.first>. One gave me twenty minutes on the bus route.
          Redo the poster with what stays the same at the top.
  - gone: <46|52|61>
    episodes:
      - channel: <team>
        lines:
          - who: <cast.counter>
            says: >-
              That's the third person this week who's come for their tablets and there's nothing on the system, and they
              all say they never changed anything
          - who: <cast.dispenser>
            says: theyve all been moved to that postal one. it shows on the record
          - who: <cast.counter>
            says: Well Mrs Abara hasn't got a computer so I don't see how
          - me: Did any of them mention a letter?
          - who: <cast.counter>
            says: She's got it in her bag, hang on. It looks like it's from the doctor's!
          - me: Ask if I can copy it.
      - mail: Patients transferred out
        who: <cast.accounts>
        thread:
          - they: >-
              <saga.gone> patients have moved their repeats to the same postal pharmacy in five weeks, against a usual
              loss of three or four a month to all causes. They are mostly over seventy and on six or more items, so in
              terms of income it is nearer to losing two hundred ordinary customers. All but two are registered at one
              surgery. The station branch has lost nine. I have not yet shown this to <cast.super.first>, but it will be
              plain from the month's figures.
          - me: >-
              Show him. There is a mailing going round with a tear-off slip, and I think people believe that they have
              to return it. I'm going to ask the surgery whether they know their name is on it.
      - mail: A letter with your practice's name on it
        who: <cast.doctor>
        thread:
          - me: >-
              I attach a letter that many of our older patients have had. It names your practice in bold, says "action
              required to keep receiving your medicines", and has a slip to sign. The small print on the back transfers
              their prescriptions to a postal firm. People are entitled to choose that, and it suits some of them. But I
              have now had two run out of heart tablets because they did not know that they had chosen it. Did the
              practice agree to this?
          - they: >-
              No. Furious. Bought-in address list presumably. Have complained to the regulator and put a notice in
              reception. Can't tell patients to use you, you understand, only that letter is not from us. Some of them
              do prefer it, by the way. They say your queue is long.
      - meeting: "The postal firm: what we do about it"
        who: [<cast.super>, <cast.counter>, <cast.checker>]
        place: Staff room
        notes: >-
          <cast.super.first> wanted to ring all <saga.gone> and switch them back. I said that we can't do to them what
          was just done to them.

          Agreed: anyone who comes in puzzled is told what happened and asked what they want. They sign for it either
          way.

          Poster in the window, with no names on it, saying that we deliver too. <cast.counter.first> says half of them
          don't know that.

          On the queue, <cast.checker.first> timed it: nine minutes on average to hand over a bag that is already made
          up, because it can't be found. The shelves get numbers.
      - dm: <cast.driver>
        lines:
          - they: been asked to take a parcel in to a lady from her own doorstep. from the postal lot
          - they: been out in the porch 2 days she cant bend to get it
          - me: Did you?
          - they: course. opened it for her and all
          - me: Does she want to come back to us?
          - they: didnt like to ask. her son set it up
      - note: Postal transfers, where it ended up
        later: y
        text: |-
          27 have come back. About ten meant to go and are happy. No word from the rest.
          The regulator has acknowledged the complaint and says that it may take some months.
          Numbered shelves have brought handing out down to about four minutes. We could have done that years ago.
          Two of those who left still come in to ask me about their side effects. I answer.
  - firm: Pharmacy Standards Inspectorate
    episodes:
      - channel: <team>
        lines:
          - who: <cast.checker>
            says: Inspector is here. Grey coat, by the plasters. No warning.
          - me: >-
              Right. Carry on exactly as usual. If she asks you something and you don't know, say so and say where you'd
              look.
          - who: <cast.dispenser>
            says: my coffee is on the bench
          - who: <cast.checker>
            says: Not any more.
          - who: <cast.trainee>
            says: >-
              She's asked me what I would do if I was worried about a child and I think I've been talking for five
              minutes
          - who: <cast.counter>
            says: She's ever so pleasant, I didn't realise, I tried to sell her a hand cream
      - note: Inspection, from memory
        soon: y
        text: >-
          Three and a half hours. She watched twenty handouts, and the address was confirmed at all of them.

          Liked the near miss reviews and the shortage board. Asked <cast.driver.first> what he does when nobody
          answers, and wrote down all of it.

          Stood in the queue while I was in the consultation room with a patient, and afterwards told me what we had
          been discussing.

          Names on the bagged items can be read from the counter. Two procedures are past their review date.

          Would not say how we had done.
      - mail: Draft inspection report
        later: y
        who: <outsider>
        thread:
          - they: >-
              Please find attached the draft report of my recent inspection. The pharmacy meets most of the standards,
              and I have noted good practice in the way that the team learns from mistakes. One standard is not met:
              conversations in the consultation room can be clearly overheard in the retail area, and patients are not
              aware of this. You have ten working days to comment on factual accuracy and to submit an improvement plan.
              The report will then be published, with the overall outcome "standards not all met".
          - me: >-
              Thank you. I have no corrections of fact. We have stopped using the room for anything sensitive until it
              is put right, and are taking people into the back office. Will the published report show when the work has
              been done?
      - mail: The report
        who: <cast.super>
        thread:
          - they: >-
              1. In thirty-one years I have never had those words under my name. 2. That room was built to the
              specification in force at the time. 3. I have drafted a letter of objection, running to four pages, and
              should like you to check the dates in it. 4. I am told that you did not contest anything.
          - me: >-
              I didn't, because she's right. Please come and stand by the cough mixtures while <cast.second.first> and I
              talk in there in ordinary voices, and then decide about the letter. I keep thinking of everything that
              people have told me in that room while their neighbours waited outside.
      - mail: Consultation room
        who: <cast.fitter>
        thread:
          - they: >-
              Had the ceiling tiles up. Your partition stops at the false ceiling, so there's two feet of open air above
              it and the sound goes straight over. Door is hollow as well, with a gap under it you could post a sandwich
              through. I can take the wall up to the slab, hang a solid door with seals and put in a baffled vent, or
              you'll cook. Two days, dusty. Your boss has already rung me to say get on with it. He sounded a bit
              subdued.
          - me: >-
              Yes, please. We'll need the dispensary sheeted off, and a clear way to the counter for wheelchairs the
              whole time.
      - channel: <team>
        later: y
        lines:
          - me: >-
              Room is finished. Testing it now. <cast.counter.first>, stand where the queue is and tell me what I'm
              saying.
          - who: <cast.counter>
            says: Nothing! Have you started?
          - me: I've read out half the leaflet on piles.
          - who: <cast.checker>
            says: Can't hear you shout for help either. Panic button needs moving to the patient side of the desk.
          - me: Good point. I'll get that done before I send the photographs.
  - episodes:
      - mail: Your order for a preservative-free eye drop
        who: <cast.specials>
        thread:
          - they: >-
              We have your order, but I am unable to release it to production as written. The prescription gives the
              strength as 0.2%, and this preparation is ordinarily made at 0.02%. The higher strength is not unheard of,
              but it would be very painful if it were not intended. Would you please confirm with the eye clinic, and
              let me have the name of the person to whom you spoke? If I hear by noon it can still be made the same day.
          - me: >-
              Thank you for stopping it. The clinic letter says 0.02%, and a nought was lost when the surgery typed it
              in. I ought to have asked for the letter before I ordered. A corrected prescription is attached, with the
              registrar's name.
  - episodes:
      - dm: <cast.checker>
        lines:
          - they: Fourth bottle of cough linctus sold to the same lad. Different till each time.
          - me: How old?
          - they: Says 19. Asked for the drowsy antihistamine syrup with it.
          - me: That's for mixing. Take both off the shelf and put them behind us. Requests come to me.
          - they: Done already. Told the station branch. He'd been there.
  - episodes:
      - mail: New resident arriving without medicines
        who: <cast.carehome>
        thread:
          - they: >-
              We are admitting a gentleman from hospital this afternoon, and the ward has just informed me that he is
              coming with a letter and no tablets. He has Parkinson's disease. His daughter is most insistent that his
              doses must be on time to the quarter hour, which my staff think may be an exaggeration. He is not yet
              registered with our doctor. What can be done at such short notice?
          - me: >-
              His daughter is right, and please tell the staff so from me. Late doses can leave him unable to move or
              swallow. Send me the letter now. I'll confirm it with the ward and make an emergency supply, with his own
              times printed on the chart in place of your usual rounds. It will be with you before he is.
          - they: Received, with thanks. I have put his times on the handover sheet and spoken to both shifts.
  - episodes:
      - channel: <room>
        lines:
          - me: I have to send head office a few lines on how <project> is going. What would you say?
          - who: <cast.checker>
            says: Slower than they think.
          - who: <cast.second>
            says: I like it, it's the only part of the day when I feel like I'm using the degree. Sorry, don't put that
          - who: <cast.trays>
            says: It takes place on the bench that I need.
          - who: <cast.dispenser>
            says: fine when everyones in, falls over if 1 person is off
          - me: I'm going to put all of that, more politely.
  - episodes:
      - dm: <cast.second>
        lines:
          - they: >-
              Sorry, there's a girl asking for emergency contraception and she's fifteen. I've done the training, I've
              just never had one
          - me: Is she on her own?
          - they: >-
              With a friend. I've asked the friend to wait outside. Boyfriend's in her class, she says it was her
              choice, she understands everything I've told her
          - me: Then you've asked what I would ask. Anything making you uneasy?
          - they: No. I think I only wanted to say it to someone
          - me: Go ahead, and write it up fully. Give her the clinic card, and tell her what to do if she's sick.
  - episodes:
      - mail: Loss of connection to the prescription service
        who: <cast.software>
        thread:
          - they: >-
              We are aware that some customers are unable to download electronic prescriptions. The fault lies with a
              third party and has been escalated. Prescriptions already downloaded may be dispensed as normal. Please do
              not repeatedly press Retrieve, as each request is queued and will be carried out when service is restored.
              We are unable to give an estimated time.
          - me: >-
              We have had nothing for three hours, and the surgery is still telling people that it's been sent. I have
              asked them to print anything urgent. I'm afraid that Retrieve had been pressed a good many times before
              your mail came.
          - they: >-
              Service has been restored. Your site has 214 requests in the queue. Please check for duplicates before
              dispensing, and contact us if any prescription fails to download.
home_sagas:
  - firm: <Clearwater|Alder Street|Northgate> Hearing
    learn:
      key: father's hearing
      value: father wears hearing aids from <saga.firm>, after some persuading
    episodes:
      - chat: <cast.sister>
        lines:
          - they: Rang Dad. He answered three questions I hadn't asked. Have you noticed?
          - me: The television is very loud. He says everyone mumbles now
          - they: You're there and you're medical. Can you get him tested
          - me: I'm here, yes. I'm here quite a lot
          - they: That wasn't a dig
      - chat: <cast.dad>
        lines:
          - me: >-
              There's a place near the library that does a free hearing check. I could come with you and we could have
              lunch after
          - they: I stood beside a printing press for 41 years and heard every word said about me. No thank you. Dad
          - me: <my.child.name> told you a whole story about school the other day and you said "I expect so"
          - they: I did not know that. Was it important. Dad
          - me: It was to <my.child.name>
          - they: You may book it. Dad
      - event: Dad's hearing test
        place: <saga.firm>
      - mail: Your father's results
        later: y
        who: <outsider>
        thread:
          - they: >-
              Your father asked me to send this to you, as he says you will only ask. He has a moderate loss in both
              ears, steepest in the high notes, which is typical of long exposure to machinery. It means that he hears
              that someone is speaking but loses the consonants, and children's voices are the hardest of all. I have
              lent him a pair of aids for a month, with nothing to pay. They will sound tinny at first. The people who
              do well are those who wear them all day, even when alone.
          - me: Thank you. He told me that you said he was borderline. I'll do what I can about all day.
      - chat: <cast.sister>
        lines:
          - me: They're in the butter dish. He's worn them twice. He says his own chewing is unbearable
          - they: Did you tell him he has to persevere
          - me: I told him in my work voice and he asked me to leave
          - they: Ok. Let me try. I'll ring every day and talk quietly
          - me: That might do it actually. Thank you
      - chat: <cast.dad>
        later: y
        lines:
          - they: >-
              I have been back and the young woman turned down the crockery. I am keeping them and have paid for them
              myself so do not start. Dad
          - me: I wasn't going to. How are they?
          - they: >-
              My fridge makes a noise. Has it always. Please bring <my.child.name> round, I should like that story
              again. Dad
  - firm: <Lantern|Stepping Stone|Bright Page> Learning
    fee: <180|210|240>
    learn:
      key: child's reading
      value: does ten minutes of paired reading a day with <my.child.name>, on advice from <saga.firm>
    episodes:
      - chat: <cast.partner>
        lines:
          - they: >-
              Teacher caught me at pickup. She thinks <my.child.name> has been learning the reading books by heart from
              the other kids
          - they: Gave <my.child.hers> table a new one and it all fell apart a bit
          - me: But <my.child.name> reads to me all the time
          - they: The same four books though love
          - me: Oh
          - they: I didn't spot it either
      - mail: Reading screening for a <my.child.age>-year-old
        who: <outsider>
        thread:
          - me: >-
              Our child is <my.child.age>, talkative and good at sums, and has apparently been getting by in reading on
              memory and pictures. The school can look into it but not for some months. My husband was a very late
              reader. Could you tell me what a screening involves, and whether it's likely to make a child feel that
              something is wrong with them?
          - they: >-
              It takes about ninety minutes and is mostly games with sounds and made-up words. It isn't a diagnosis, but
              it shows where the difficulty lies, and you get a plan that the school can use. The fee is <saga.fee>,
              taken on the day. As to your second question, children who have been covering up generally know already,
              and have come to a worse explanation than the true one.
      - event: Reading screening for <my.child.name>
        later: y
        place: <saga.firm>
        costs: <saga.fee>
        category: education
      - note: "Reading: what they told us"
        text: >-
          Vocabulary well ahead. Breaking words into sounds well behind. Likely dyslexia, full assessment can wait.

          Ten minutes a day, reading aloud together. <my.child.name> taps the table to go solo and we join back in at a
          stumble.

          Count to five before helping. (Me.) Comics count. Audiobooks count.

          Not at bedtime, too tired. Try breakfast.
      - chat: <cast.uni>
        lines:
          - me: I check other people's work all day and missed this for two years in my own kitchen
          - they: you missed it because your kid is clever and worked really hard at you missing it
          - me: I used to say "come on, you know this one"
          - they: yeah. you'll have to feel bad about that for a bit
          - they: how's <cast.partner.first>
          - me: Quiet. I think it's brought back school
      - chat: <cast.partner>
        lines:
          - they: Bad one this morning, book went across the room
          - me: Did you push on?
          - they: No. Told <my.child.name> about me and the bottom set. Then we did the back of the cereal box
          - they: Got riboflavin, with help
          - me: I'll do the next one. I'll count to five
  - firm: <Anvil|Ridgeway|Copestone> Roofing
    fee: <340|385|420>
    learn:
      key: roof
      value: had the flashing round the chimney redone by <saga.firm>
    episodes:
      - chat: <cast.partner>
        lines:
          - me: There's a brown patch on the landing ceiling, about the size of a plate. Was that there before?
          - they: It was more of a saucer
          - me: How long have you known
          - they: >-
              I've been monitoring it. I drew round it in pencil. I've got a tube of sealant and I'm going to borrow a
              ladder
          - me: Please don't go on the roof
      - group: <family>
        lines:
          - me: Dad, who did your roof that time?
          - who: <cast.dad>
            says: A man called Len. He is dead. Dad
          - who: <cast.sister>
            says: Get three quotes and don't pay anything up front
          - me: I know, thank you
          - who: <cast.dad>
            says: It will be the chimney. It is always the chimney. Dad
      - event: Roofer coming to look
        place: Home
      - mail: Your roof, with photos
        who: <outsider>
        thread:
          - they: >-
              Photos attached. The tiles are sound and you don't need a new roof, whatever the other firm told you. The
              flashing behind the chimney has split and water is running down a rafter and dropping off about two metres
              along, which is why the stain is nowhere near it. Somebody has recently put a lot of sealant on from
              inside the loft, and that has been holding the water in. We can renew the flashing for <saga.fee>, by card
              when we finish. Leave the ceiling a month to dry before you paint it.
          - me: That is a relief, and please go ahead. I know who the somebody is. The side gate will be unbolted.
      - paid: <saga.firm>
        later: y
        costs: <saga.fee>
        category: home
        text: Chimney flashing renewed
      - chat: <cast.partner>
        lines:
          - they: Been up in the loft with the torch while they ran the hose on it. Bone dry
          - me: Good. That was the sofa money, you realise
          - they: I know. I should have said when it was a saucer
          - they: I'll do the ceiling. Properly, with the stain stuff first
          - me: Thanks. The roofer said to leave it a month to dry first, so there's no rush
  - firm: <Eastside|Old Market|Riverbank> Community Choir
    learn:
      key: choir
      value: sings with <saga.firm>, and has sung in a quartet at its concert
    episodes:
      - chat: <cast.choir>
        lines:
          - they: >-
              You have been missed at four rehearsals running. I am not the attendance officer, but I have nobody to
              share a pencil with.
          - me: I keep not getting out of the shop in time and then it feels rude to come in late
          - they: People come in late constantly. One of the tenors comes in late in every bar.
          - me: I don't know the new piece at all
          - they: Nor does anyone. There is an extra rehearsal coming. I shall keep you a chair.
      - event: Extra choir rehearsal
        place: <saga.firm>
      - mail: The quartet in the second half
        who: <outsider>
        thread:
          - they: >-
              Lovely to have you back. I have a favour to ask. The slow piece has sixteen bars for four solo voices, and
              one of my four has had to drop out. I was standing near you the other day and you were dead in tune and
              counting, which is all I want. It doesn't need a big voice. I've attached the page and a recording of your
              line on the piano. Do say no if it would spoil the concert for you.
          - me: >-
              My first thought was no, so I've waited a few hours. I haven't sung by myself in front of anyone since I
              was ten. Could I try it once with the other three, and you tell me truthfully?
      - chat: <cast.partner>
        lines:
          - they: <my.child.name> wants to know why you keep singing the same bit in the shower
          - me: Because I come in on a note that nobody else has and I have to find it from nowhere
          - they: We can both do it now if that helps
          - me: Are you coming? You don't have to
          - they: Got the tickets already. Your dad wants an aisle
      - event: Choir concert
        later: y
        meal: dinner
        place: <saga.firm>
      - chat: <cast.choir>
        lines:
          - me: I was flat on the entry
          - they: Slightly, for about a beat. Then you were not, and the last chord was the best thing all evening.
          - me: >-
              My knees were actually knocking. I thought that was just an expression. And a customer came up afterwards
              to ask about her prescription
          - they: >-
              Several people asked me who you were. They want the music handed back at the next rehearsal, with our
              markings rubbed out.
  - firm: <Parkside|Union Street> Leisure Centre
    fee: <48|56|64>
    learn:
      key: swimming
      value: took adult lessons at <saga.firm> and can swim a length
    episodes:
      - chat: <cast.partner>
        lines:
          - they: <my.child.name> asked why you never come in the water. I said ask you
          - me: What did you say that for
          - they: Because I've been saying you've got a cold for three years
          - me: I can swim. I just can't put my face in or go where I can't stand
          - they: Ok love
      - mail: Adult beginners
        who: <outsider>
        thread:
          - me: >-
              Do you have lessons for adults who are nervous, as opposed to adults who want a better front crawl? I can
              do a few strokes with my head up. I would prefer a time when the pool isn't full of people who know me
              from work.
          - they: >-
              We do. It's a group of five in the teaching pool, which is chest deep all over, and the blinds are down.
              Our oldest at present is 77. A block of four is <saga.fee>, and you can try the first before deciding.
              Bring goggles that fit. Most people spend the first lesson just breathing out under water, so don't be
              disappointed.
      - event: Swimming lesson
        place: <saga.firm>
        costs: <saga.fee>
        category: leisure
      - chat: <cast.gate>
        lines:
          - they: Was that you coming out of the pool with wet hair?? I waved!
          - me: It was. I'm having lessons. Please don't put it on the class chat
          - they: Oh my goodness of course not. Good for you!! I can't ride a bike if that helps
          - me: It does a bit. I blew bubbles for half an hour next to a man whose cholesterol I know
      - event: Swimming, deep end this time
        later: y
        place: <saga.firm>
      - group: <family>
        later: y
        lines:
          - me: I swam a length. The whole thing, including the part where the floor drops away
          - who: <cast.sister>
            says: Since when can't you swim??
          - me: Since you held me under at the lake
          - who: <cast.sister>
            says: That was a game
          - who: <cast.dad>
            says: Your mother never learned and always wished she had. Well done. Dad
  - firm: <Inkwell|Quoin|Foolscap> Bindery
    fee: <95|120|135>
    learn:
      key: family recipes
      value: had Mum's recipe cards copied and bound at <saga.firm>
    episodes:
      - chat: <cast.dad>
        lines:
          - they: I am clearing the sideboard. There is a tin of your mother's recipe cards. Shall I throw them out. Dad
          - me: No!! Don't throw anything out, I'll come over
          - they: They are very greasy. Dad
      - event: Sideboard with Dad
        place: Dad's house
      - chat: <cast.sister>
        soon: y
        lines:
          - me: >-
              112 cards. Her writing goes from neat to shaky. The lentil soup one has "children will not eat" on it,
              underlined
          - they: I'd like the tin
          - me: I thought I'd keep it here, I do cook from them
          - they: You got the ring and the piano. You get everything because you're nearest
          - me: I get the hospital appointments too
          - they: I'm going to put my phone down for a bit
      - mail: Copying and binding handwritten cards
        who: <outsider>
        thread:
          - me: >-
              I have about 110 recipe cards, written on both sides and stained, that belonged to my mother. I would like
              two copies made as books that will lie flat in a kitchen. Please don't clean them up. I need the originals
              back unharmed, as they are going to my sister.
          - they: >-
              We do a lot of these. We photograph them, so nothing goes through a feeder, and print at actual size on a
              paper you can wipe. Two sewn copies in cloth come to <saga.fee>, paid when you collect. Keep them in the
              order you found them in, if you can. People often wish afterwards that they had.
      - paid: <saga.firm>
        later: y
        costs: <saga.fee>
        category: gifts
        text: Two bound copies of Mum's recipe cards
      - group: <family>
        lines:
          - who: <cast.sister>
            says: A parcel came. You sent the actual tin
          - who: <cast.sister>
            says: It still smells of the cupboard
          - me: Dad and I have a book each. You were right, I do get everything
          - who: <cast.sister>
            says: I shouldn't have said it like that
          - who: <cast.dad>
            says: The margins are uneven but it is decently sewn. I have made the soup. Dad
  - firm: <my.school>
    episodes:
      - chat: <cast.gate>
        lines:
          - they: >-
              Tiny favour!! The class is doing People Who Help Us and I may have said you'd lend them some things for a
              pretend pharmacy
          - me: What sort of things
          - they: Empty boxes? A white coat? Sweets for tablets?
          - me: Boxes and coat yes. Absolutely not sweets for tablets, I spend my life telling them the opposite
          - they: Oh gosh yes. Buttons?
          - me: Also no. I'll send paper bags
  - firm: <Greenhand|Potters Lane> Garden Centre
    episodes:
      - chat: <cast.partner>
        lines:
          - they: The back fence panel has come down, and a post with it. Next door's rabbit is in our beans
          - me: Is it our fence or theirs?
          - they: Ours, I checked the plan. I can do it if you get a panel and two posts
      - paid: <saga.firm>
        costs: <58..84>
        category: home
        text: Fence panel, posts and post mix
      - chat: <cast.partner>
        lines:
          - they: Fence is up
          - me: It's a different height from the others
          - they: I know, I had to sink the posts deeper that end. I'll put some trellis on top to level it up
  - firm: <Tamarind|Little Fig|Saffron Door> Kitchen
    episodes:
      - chat: <cast.uni>
        lines:
          - they: are you alive. ive done 3 on calls in 8 days
          - me: Just about. Lunch? Somewhere with chairs, I've been standing since I qualified
          - they: yes. no work talk
      - event: Lunch with <cast.uni.first>
        meal: lunch
        place: <saga.firm>
        costs: <24..41>
        category: dining
      - chat: <cast.uni>
        lines:
          - they: we lasted 6 minutes
          - me: I know, sorry. It was good to see you though. Send me your next rota and we'll find another day
  - firm: <my.school>
    episodes:
      - chat: <cast.partner>
        lines:
          - they: School rang, <my.child.name> has a temperature and is lying on the beanbag. I'm on my way
          - they: How much of the pink stuff
          - me: It's on the bottle, go by age. Use the syringe and write down the time. Any rash? Stiff neck?
          - they: No and no. Asking for toast
          - me: I can't leave, there's no one to sign. Send me a picture
          - they: Asleep on the toast. We're fine, stop looking at your phone
  - firm: <Stride|Cobbler & Last> Shoes
    episodes:
      - chat: <cast.sister>
        lines:
          - they: What do you want for your feet. You mentioned them four times
          - me: Nothing, it's just the heel, first thing in the morning. Nine hours on a hard floor
          - they: What would you tell a customer
          - me: Stretches and decent shoes
          - they: And how old are your shoes
      - event: Get proper work shoes fitted
        place: <saga.firm>
        costs: <85..125>
        category: shopping
  - firm: none
    episodes:
      - mail: Quick question, hope you don't mind
        who: <outsider>
        thread:
          - they: >-
              You won't know me, I'm at the end house with the caravan, and someone on the street said you were a
              pharmacist. My husband has been given some new tablets and has come out in something on his legs. I have
              attached four photographs. We didn't like to bother the doctor. Should he stop them, do you think? Also is
              it all right that they are a different colour from last time?
          - me: >-
              I can't judge it safely from photographs or without knowing what he takes. A new rash on a new medicine is
              worth bothering the doctor with, so please ring now, or the out-of-hours line, before his next dose. If he
              has any blistering, a fever, a swollen face or trouble breathing, call an ambulance. Do let me know how he
              gets on.
  - firm: <Jumping Bean|Skyhigh> Trampolines
    episodes:
      - group: <friends>
        lines:
          - who: <cast.gate>
            says: Is anyone free to help me take five children trampolining, I said yes when it was two
          - who: <cast.choir>
            says: I have a prior engagement with my hip.
          - who: <cast.uni>
            says: working. also i have seen the xrays
          - me: I'll come if <my.child.name> can be the sixth
          - who: <cast.gate>
            says: You angel!! They have to have the special socks
      - event: Trampolining with <my.child.name> and <cast.gate.first>
        place: <saga.firm>
        costs: <18..29>
        category: family
  - firm: <my.bank>
    episodes:
      - note: Money, sat down with <cast.partner.first>
        text: >-
          After-school club has gone up again and is now more than the gas and electricity together.

          Two streaming services that nobody watches. He is cancelling one and I the other.

          My registration and indemnity fall in the same month as the house insurance. Put a bit aside each month this
          time.

          Kitchen waits another year. Neither of us said anything for a while.
  - firm: <Pocket Money|Tin Drum> Toys
    episodes:
      - chat: <cast.partner>
        lines:
          - they: Tooth's out. It's under the pillow with a letter
          - me: What does the letter say
          - they: Asks what she does with them and could she answer in full
          - me: I've got no coins, have you?
          - they: Trolley token and a washer
          - me: >-
              I'll get change on the way home. Can you do the reply? <my.child.name> knows my writing. Keep it short,
              and leave it by the kettle
  - firm: <Reel|Bijou|Lyric> Cinema
    episodes:
      - chat: <cast.dad>
        lines:
          - they: I am told I am minding <my.child.name> so that you two can go out. I was not told by you. Dad
          - me: Sorry, <cast.partner.first> got there first. Is that ok? Just a matinee
          - they: It is. We shall be doing potato printing. Send old clothes. Dad
      - event: Film with <cast.partner.first>
        meal: lunch
        place: <saga.firm>
        costs: <22..34>
        category: leisure
      - chat: <cast.partner>
        lines:
          - me: Did he turn out to be the brother?
          - they: You were asleep from the boat onwards. I didn't like to wake you
  - firm: <Bridge Street|Treble Clef|Hollin> Music
    fee: <36|42|45>
    learn:
      key: child's instrument
      value: <my.child.name> is learning the cornet, on hire from <saga.firm>
    episodes:
      - chat: <cast.partner>
        lines:
          - they: Letter in the book bag. They're offering instrument lessons and <my.child.name> has ticked trombone
          - me: We have a piano. It is right there
          - they: I said that. Piano is apparently for dead people
          - me: That'll be because we call it Granny's piano
          - they: Shall I sign it or not
          - me: Find out how long a trombone is first
      - mail: Hiring a trombone for a child
        who: <outsider>
        thread:
          - me: >-
              Our child, who is <my.child.age> and not tall, wants to learn the trombone at school. I don't want to buy
              one until we know it will last. Do you hire them, and is there a small size? It would have to be carried
              for a fifteen-minute walk along with a lunch box, and we share a wall with a retired couple.
          - they: >-
              We do, but at that age the arm usually won't reach the last two slide positions, which gets discouraging.
              Most teachers would start them on a cornet and move across later. Come in and try both. Hire is <saga.fee>
              for three months with the case, and we have a practice mute that brings it down to about the level of a
              wasp. If a front tooth is loose, wait until it's out.
      - event: Trying instruments with <my.child.name>
        place: <saga.firm>
        costs: <saga.fee>
        category: education
      - group: <family>
        lines:
          - who: <cast.partner>
            says: >-
              We have a cornet. There were tears about the trombone until it turned out that the cornet has a valve for
              letting spit out
          - who: <cast.sister>
            says: Whose idea was this
          - who: <cast.dad>
            says: I played second cornet in the works band for nine years. Dad
          - me: You have never once mentioned that
          - who: <cast.dad>
            says: Nobody asked. Tell the child not to puff the cheeks. Dad
      - chat: <cast.gate>
        later: y
        lines:
          - me: How do you get yours to practise? We had four keen days and now it's a fight every time
          - they: Oh I don't!! We gave up violin, it's under the bed, I feel sick whenever I hoover
          - me: I was made to do piano for eight years and I hated it and I'm glad. So I don't know what I think
          - they: Could someone who isn't you listen? Mine would do anything for anyone who wasn't me
      - chat: <cast.dad>
        lines:
          - me: Would you have <my.child.name> for half an hour now and then, with the cornet?
          - they: I have already looked out my old tutor book. It has been in the loft and smells. Dad
          - me: Don't be too strict
          - they: We did five notes and had a biscuit last time you were late. You were not informed. Dad
  - firm: <Swift|Corner|Brightside> Appliance Repair
    episodes:
      - chat: <cast.partner>
        lines:
          - they: Washing machine's stopped full of water with all the school things in it. It says E21
          - me: Have you tried the little door at the bottom? Put a tray down first
          - they: Read the first half of that and went ahead
      - mail: Your repair visit
        who: <outsider>
        thread:
          - they: >-
              Thanks for having us. The drain pump was jammed and had burnt out, so we fitted a new one and ran a test
              cycle. Recovered from the filter: two hair grips, a marble, a pen lid and a good many small sticky labels.
              Do check uniform pockets. The card payment went through on the day and the part is guaranteed for a year.
      - paid: <saga.firm>
        soon: y
        costs: <78..110>
        category: home
        text: Washing machine drain pump
  - firm: <my.clinic>
    episodes:
      - chat: <cast.partner>
        lines:
          - they: There are three letters from the surgery behind the toaster, all for you, all about the same check-up
          - me: I know. I'm going to
          - they: What is it you call people who do this
          - me: Hard to reach
          - they: I've put them on the table. The last one says you can book online, it only takes a minute
      - note: Book my own check-up
        soon: y
        text: >-
          Ring <saga.firm> first thing, before the phones jam. Ask for bloods at the same visit so that I only have to
          go once.

          Mention the headaches. Do not say "it's probably just" anything.
  - firm: <Sunnybank|Long Meadow> Fruit Farm
    only: summer
    episodes:
      - chat: <cast.gate>
        lines:
          - they: We're going fruit picking, do you three want to come? I've got far too many tubs
          - me: Yes please. Is there shade? <my.child.name> burns in about a minute
          - they: There's a barn! And I assume you'll be bringing the entire sun cream aisle
      - event: Fruit picking
        place: <saga.firm>
        costs: <14..27>
        category: groceries
      - chat: <cast.partner>
        lines:
          - me: We have four kilos of berries and no jars
          - they: I've been saving jars for years. They're in the shed
          - me: I'll get some new ones with lids. Can you put half in the freezer for now, spread out on a tray
