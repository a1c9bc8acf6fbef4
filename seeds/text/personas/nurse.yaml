# text/trade.yaml says how the trade's vocabulary is used, and text/sagas.yaml how a saga is told.
document: [staffing plan, falls audit, handover template, discharge checklist, escalation protocol,
  competency framework, incident summary, care pathway, patient leaflet, induction pack, acuity report,
  cleaning schedule, teaching plan, risk assessment, observation chart, feedback digest, action log, safety briefing,
  skills matrix, medicines audit, wound care guide, ward dashboard, business case, visitor guidance, admission booklet,
  evaluation report]
bought_service: [staff training day, patient survey, leaflet translation, simulation day, signage refresh,
  chart printing, teaching video, external audit, records review, data analysis, poster printing, equipment hire,
  agency cover, launch event, family focus groups, online course build, software configuration, observation study,
  facilitated workshop, booklet design, interpreter sessions, ward alterations, electrical work, human factors review,
  champions course, independent evaluation]
equipment: [bladder scanner, infusion pumps, ward tablets, observation monitors, pressure mattresses, standing hoist,
  mobile workstation, bedside recliners, pulse oximeters, dressing trolleys, falls sensors, shower chairs,
  suction units, training manikin, wristband printers, vein finder, overbed tables, display screens, barcode scanners,
  weighing chair]
metric: [hand hygiene score, shift fill rate, on-time observation rate, patient satisfaction score, training compliance,
  skin check rate, noon discharge rate, wristband scan rate, pain reassessment rate, nutrition screening rate,
  appraisal completion rate]
problem: [a drug fridge running warm, two patients with the same surname, a call bell that rings in the wrong bay,
  a hoist with a flat battery, fluid charts that nobody totalled, a shortage of small gloves,
  an agency nurse with no login, wristbands that will not scan, a blocked sluice, discharge letters written too late,
  a leaking shower in the side room, expired blood bottles, a night shift two nurses short, transport that never came,
  an old form still in circulation, a mattress that keeps deflating, no interpreter for a consent talk,
  a ward round in the middle of lunch, notes sent to the wrong ward, a missing cupboard key,
  training cancelled for lack of cover, a weak signal in the end bay, scales that disagree,
  samples lost in the tube system, a corridor full of spare beds]
chore: [check the emergency trolley, count the controlled drugs, sign off the agency timesheets, audit the fluid charts,
  update the bed board, restock the dressing cupboard, test the call bells, review the open incident forms,
  fill the gaps in the roster, log the fridge temperatures, return the borrowed pumps, check the oxygen cylinders,
  write the student feedback, chase the mattress collection, audit the cannula sites, rotate the fluid stock,
  update the training record, label the lost property, check the hoist slings, read the patient comment cards,
  calibrate the glucose meters, reorder the stoma bags, plan the appraisals, clear the staff noticeboard,
  check the suction points, send back the unused medicines, refill the leaflet rack, update the phone list,
  check the isolation signs, write up the practice hours]
occasion: [safety huddle, ward meeting, bed meeting, governance meeting, charge nurse forum, falls review,
  roster review, case conference, team debrief, study afternoon, medicines committee]
pay: [{low: 3100, high: 4100, what: salary}]
housing: [{low: 1000, high: 1400}]
supplier_trades+:
  - {who: <cast.pumps>, job: infusion pump recalibration}
  - {who: <cast.pumps>, job: bed frame overhaul}
  - {who: <cast.pumps>, job: call bell upgrade}
  - {who: <cast.pumps>, job: monitor battery replacement}
  - {who: <cast.agency>, job: holiday night cover}
  - {who: <cast.agency>, job: escort nurse booking}
  - {who: <cast.agency>, job: study day backfill}
  - {who: <cast.agency>, job: mandatory training cover}
  - {who: <cast.linen>, job: curtain replacement}
  - {who: <cast.linen>, job: side room deep clean}
  - {who: <cast.linen>, job: mattress decontamination}
  - {who: <cast.linen>, job: floor resealing}
  - {who: <cast.wound>, job: vacuum dressing trial}
  - {who: <cast.wound>, job: pressure ulcer survey}
  - {who: <cast.wound>, job: compression bandaging course}
  - {who: <cast.wound>, job: wound care study day}
work_sagas:
  - bed: <9|14|17>
    episodes:
      - dm: <cast.grad>
        lines:
          - they: Sorry, are you on the ward? I've done something
          - they: >-
              I gave bed <saga.bed> her blood thinner injection and she'd already had it in recovery. It was on their
              paper sheet and not on our screen
          - me: How is she?
          - they: Fine, obs normal, wound dry. I've called the doctor. I'm so sorry
          - me: Good, that's the right order. Stay with her, I'm two minutes away. We'll tell her together.
      - mail: Duplicate anticoagulant dose
        soon: y
        who: <cast.pharm>
        thread:
          - they: >-
              I have reviewed the incident.


              1. The two doses were given under five hours apart. The patient's blood count is unchanged and there was
              no bleeding.

              2. The first was written on the anaesthetic sheet, which is scanned the following day.

              3. Our screen showed the dose as due, so your nurse followed what was in front of her.

              4. I searched the last quarter and found three more, on other wards. None was reported.


              I would like to take this to the medicines committee. Would you come and describe what a handover from
              recovery is really like?
          - me: >-
              Yes. Could you say point 3 to <cast.grad.first> yourself? She's heard it from me and thinks I'm being
              nice.
      - dm: <cast.aide>
        lines:
          - they: >-
              dont say i said but <cast.grad.first> is checking every tablet about five times and her round took nearly
              2 hours
          - they: she had her break in the linen room
          - me: I didn't know about the break. Thank you.
          - me: I'll do the next few rounds alongside her.
      - mail: "Fwd: Incident review, staff actions"
        who: <cast.boss>
        thread:
          - they: >-
              Risk office want to know what action has been taken "regarding the individual". Their form has three
              boxes: retraining, supervised practice or referral. They won't close it with none ticked. I know what
              you're going to say. But she's in her first year, and if there's a second one and we did nothing, it's my
              name on it. Thoughts?
          - me: >-
              I'm not ticking any of them. She checked the patient, the drug, the dose and the time against the chart
              that we told her to trust, and when she found the sheet she reported herself within five minutes. I would
              have given that injection, and so would you.


              If it goes on her record, the next one who finds something will put the sheet back in the folder. There
              were three on other wards and nobody said a word. Please send them the pharmacy findings and say that the
              action is about the chart. If they need a name, I was in charge of the shift.
          - they: OK. I've written "system" in the margin. Expect it to come back.
      - meeting: Doses given in recovery
        who: [<cast.pharm>, <cast.surgeon>, <cast.boss>]
        place: Pharmacy seminar room
        notes: >-
          Four duplicates in three months, all after late lists.

          Recovery have one computer for six bays, which is why they chart on paper.

          <cast.surgeon.first> wanted the ward to read the sheet more carefully. I passed round a real one and he
          couldn't find the dose either.

          Agreed: the collecting nurse asks what has been given and enters it before leaving recovery.

          <cast.boss.first> will ask for a second computer. No date.
      - mail: A letter from one of your recent patients
        later: y
        who: <cast.panel>
        thread:
          - they: >-
              A lady lately on your ward has been in touch with us. She tells me that she was given an injection twice,
              and that two nurses came and told her so before she could possibly have found out. She does not wish to
              complain. She would, however, like to know whether anything has been altered as a result, since she was
              promised a letter and has not had one. She also asks after the younger nurse, who she says looked much
              worse than she did.
          - me: >-
              I promised that letter and I haven't written it. It will go this week. We now read out and record every
              drug before a patient leaves the recovery room, and we've asked for another computer there. Please tell
              her that the nurse is still with us and doing well. I'll pass on that she asked.
      - page: Collecting a patient from recovery
        text: >-
          Before you move the bed, ask the recovery nurse to read out every drug given since the patient left us.


          Check both sides of the anaesthetic sheet. Blood thinners and antibiotics are often on the back. Enter them as
          "given elsewhere", with the time, while you are both standing there.


          If a porter is waiting, let them wait. If you can't read an entry, call the anaesthetist.
      - dm: <cast.grad>
        lines:
          - they: Did the whole round on my own. 55 minutes
          - they: And I caught an antibiotic on the back of a sheet that would have been doubled
          - me: Well done. Have you reported it?
          - they: Sorry, no, does it count if it didn't happen?
          - me: It counts. <cast.pharm.first> needs it for the computer.
      - mail: The computer in recovery
        later: y
        who: <cast.pharm>
        thread:
          - they: >-
              You asked for news.


              1. Since the reading-out began, 17 doses have been caught that would otherwise have been repeated. Six
              were reported by <cast.grad.first>.

              2. On the strength of that, a second computer has been approved.

              3. It has been delivered.

              4. There is no socket for it, and the socket belongs to a different budget.


              I would therefore ask you to carry on as you are for the present. The risk office has closed the original
              report with no action against any individual.
          - me: We'll carry on. I'm going to show her the last line, if you have no objection. She still asks about it.
  - teeth: <upper|lower>
    episodes:
      - mail: Resident returned without her dentures
        who: <cast.home>
        thread:
          - they: >-
              Our resident came back from your ward with her glasses, one slipper and somebody else's cardigan. She did
              not come back with her <saga.teeth> denture. She is eighty-nine, has lost weight during her stay and can
              now manage only soup.


              Our transfer form, of which I have a copy, lists both dentures on admission. Her son has asked me who is
              responsible and I have said that I will find out. Please tell me what search has been made.
          - me: >-
              I'm very sorry. None yet, because this is the first I've heard of it. We'll go through her bed space and
              lost property today and I'll ask the laundry and kitchen. Please don't wait for us before calling her
              dentist.
      - channel: <team>
        soon: y
        lines:
          - me: Has anyone seen a denture from bay 2? The lady by the window who went back to her care home.
          - who: <cast.clerk>
            says: Three in lost property... none with a name, and one has been there longer than I have
          - who: <cast.aide>
            says: she used to wrap it in a napkin after lunch i rescued it twice
          - who: <cast.nights>
            says: It wasn't in her pot on her last night. I wrote that down. Nobody reads what we write.
          - me: You did, I've just found the entry. That should have been picked up.
      - mail: Search for a denture
        who: <cast.linen>
        thread:
          - me: >-
              Could your kitchen and laundry look for a denture from our ward? It may have gone down on a meal tray,
              wrapped in a napkin.
          - they: >-
              I have made enquiries at both sites. Nothing has been handed in at the laundry. Tray waste is compacted on
              the day of collection and the contract does not provide for it to be searched. I regret that I cannot be
              more helpful. For your information, this is the seventh such request from the hospital this year.
      - dm: <cast.boss>
        lines:
          - they: Saw the denture complaint. Who was looking after her the day she left?
          - me: An agency nurse, and me. It was the day we had nine discharges.
          - they: >-
              Dentist's estimate for that denture is <780|860|940>. Claims office says no property list, no liability.
              Thoughts?
          - me: There's no property list because we didn't do one. The home's form shows she had it.
          - they: So we lost it.
          - me: We lost it.
          - they: Fine. Comes out of the ward budget. That's your new recliner gone.
      - meeting: Patients' belongings
        who: [<cast.clerk>, <cast.aide>, <cast.nights>]
        place: Ward office
        notes: >-
          Emptied the lost property cupboard onto the desk: 3 dentures, 7 pairs of glasses, 4 hearing aids, 11 chargers
          and a wedding ring, which <cast.clerk.first> has now traced.

          Of 28 patients in today, 9 have a property list. It's on page 14 of the admission booklet and people give up
          before then.

          <cast.aide.first> says that teeth go missing in three ways: napkins, sheets and sick bowls. The pots we have
          are white, with no lid, and look like rubbish.

          <cast.nights.first> will check pots on the last round, and tell the day nurse out loud if one is empty.

          Catering staff to be asked to shake napkins. They don't work for us, so it is only asking.
      - channel: <team>
        lines:
          - me: The orange pots have come. Name on the lid AND the base, please, as the lids get swapped.
          - who: <cast.senior>
            says: Bed 8 is keeping sweets in his
          - me: As long as his teeth are somewhere.
          - who: <cast.clerk>
            says: >-
              I've made a little sign with a picture of teeth, glasses and an ear, to tick and stick over the bed... is
              that too much?
          - who: <cast.infect>
            says: It would need to be laminated.
          - who: <cast.aide>
            says: found a bottom set in the linen skip already so thats one saved
      - todo: Order denture pots with lids
        text: >-
          Bright ones that can't be mistaken for a dessert. Ask <cast.clerk.first> to put teeth, glasses and hearing
          aids at the top of the admission sheet.
      - mail: Replacement denture
        later: y
        who: <cast.home>
        thread:
          - they: >-
              Thank you for confirming that the hospital will meet the cost. Impressions have been taken, with some
              difficulty, and the fitting will take several more visits. The dentist warns that people of her age do not
              always get used to a new plate. Her son does not intend to take the complaint further. I still have the
              cardigan.
      - dm: <cast.clerk>
        lines:
          - they: A man's rung about a cardigan, navy, leather buttons... his mother was in bay 2
          - me: I know exactly where that is. It's at the care home.
          - they: Shall I ring the manager?
          - me: Yes please. Ask if she can leave it at their reception, and give him the address.
  - episodes:
      - channel: <room>
        lines:
          - who: <cast.physio>
            says: First proper numbers for <project>! Day shifts filled in the record for 84% of patients!
          - who: <cast.boss>
            says: And nights?
          - who: <cast.physio>
            says: 31. But it's early!
          - who: <cast.nights>
            says: We have three nurses for twenty-eight beds and nobody showed us the form.
          - me: There were four teaching sessions.
          - who: <cast.nights>
            says: At two in the afternoon.
      - mail: <project> and the night staff
        who: <cast.nights>
        thread:
          - they: >-
              I didn't care for being shown up in front of everybody. Every new thing on this ward is planned in
              daylight, by people who go home, and we find out from a poster. My staff have now been asked to fill in a
              sheet at four in the morning which repeats half of what is on the screen and needs the big light on.


              I have nothing against <project>. I was doing most of it before it had a name. But I won't chase them for
              a form until somebody has come and seen what a night is.
          - me: >-
              You're right about the sessions and I shouldn't have answered like that in the channel. I can't do a whole
              night because of <my.child.name>, but I'd like to go through the sheet with you, line by line, and hear
              what you'd cut.
      - meeting: "<project>: the night version"
        who: [<cast.nights>, <cast.physio>]
        place: Ward office
        notes: |-
          <cast.nights.first> came in specially and brought the sheet marked in red.
          Of 19 boxes, 8 are already on the screen and 3 mean waking the patient.
          <cast.physio.first> wants to keep the one about when they last got up. Agreed.
          Night sheet goes down to 8 boxes, done with the early observations.
          Also learnt that the night staff have had no working microwave for two months.
      - dm: <cast.boss>
        lines:
          - they: Quality team say we can't alter the <project> sheet, it's hospital-wide.
          - me: Then they'll keep getting 31%.
          - they: Can you call it a pilot?
          - me: It's a pilot.
          - they: Four weeks. Send me numbers.
      - note: What the night staff told me
        text: >-
          Came in early twice to catch them before they left.

          Between two and four there is one nurse for each end, and the third is on break or fetching something, since
          there are no porters.

          They do all the restocking that we leave, and the morning antibiotics that get counted as ours.

          Training is always in the day, so they come in unpaid or get marked as overdue.

          Thank-you cards are taken down before they've seen them.

          One of them has been here four years and I had to look at her badge.
      - page: <project> at night (pilot)
        text: >-
          Use the short sheet, in the blue tray. Fill it in once, with the early observations. Do not wake anybody for
          it: write "asleep" and the day staff will finish that line.


          Anything already recorded on the screen does not need copying. Comments to <cast.nights.first>, who designed
          it.
      - channel: <room>
        later: y
        lines:
          - who: <cast.physio>
            says: Nights on the short sheet, 88%!! Days have dropped to 71
          - who: <cast.senior>
            says: Can days have the short one
          - me: I've asked. Quality want to see the whole pilot first.
          - who: <cast.nights>
            says: Microwave has come. Thank you.
      - mail: "<project>: decision on the pilot sheet"
        later: y
        who: <cast.infect>
        thread:
          - they: >-
              The results of the pilot have been considered by the quality group. It was acknowledged that completion at
              night has risen from 31% to 88%, and that no loss of information could be identified. It was felt,
              however, that having two versions of the form in use might cause confusion.


              The short sheet may continue on your ward pending a hospital-wide review of documentation, which is
              expected to begin next year. It should not be shared with other wards. It is understood that two have
              already obtained copies.
          - me: >-
              Thank you. We'll carry on with it. When the review starts, please invite <cast.nights>, and hold at least
              one of the meetings at an hour when she's awake.
  - episodes:
      - mail: A word about your third-year student
        who: <cast.tutor>
        thread:
          - they: >-
              I hope all is well on the ward, I know how stretched you are. I had a rather upset visit from the
              third-year who is with you at present. He tells me that his midpoint review says he is not on course to
              pass, and that this came out of a clear sky. He has had glowing reports from his other placements, and
              patients evidently adore him.


              I don't for a moment want to second-guess anyone, but a fail at this stage means repeating six months
              without funding, so I should like to understand it properly. Could you tell me a little more?
          - me: >-
              Patients do adore him. The concern is that he records observations without acting on them, and twice he
              hasn't told anyone about a falling blood pressure. <cast.senior.first> is his assessor. I'll find out what
              was said to him and when.
      - dm: <cast.senior>
        lines:
          - me: The student says his review was the first he'd heard. Was it?
          - they: I told him both times
          - me: Told him how?
          - they: Said "you need to tell me about those"
          - me: Anything written down?
          - they: No. We were busy
      - note: Shift with the student
        text: >-
          Worked beside him for four hours.

          Lovely with people. Got a man to eat who hadn't for two days, by asking about his pigeons.

          Takes a good manual blood pressure. Wrote down 88 over 50, added up the score correctly and went on to the
          next bed.

          Asked what he thought of it. He said that it was a bit low, but that I'd looked busy.

          He can recite the escalation policy word for word.

          On his last two placements there was nobody acutely ill.
      - meeting: Student action plan
        who: [<cast.tutor>, <cast.senior>]
        place: Relatives' room
        notes: >-
          Student attended. Went through both charts. He knew the readings were low and rechecked them, hoping they'd
          come up, because he didn't want to bother anyone.

          We accept that he had no written warning.

          Plan: four patients of his own, every abnormal score reported within five minutes, a signed line of feedback
          each shift.

          <cast.tutor.first> will arrange two sessions in the simulation lab.
      - dm: <cast.senior>
        later: y
        lines:
          - they: Better. Came and got me for a temp of 38.6
          - they: Then missed a urine output of nearly nothing for 4 hrs
          - me: Would you leave him with your own father?
          - they: Not yet
          - they: Don't want to be the one who ends it for him though
          - me: I'll countersign whichever way it goes.
      - mail: How he got on in the lab
        who: <cast.tutor>
        thread:
          - they: >-
              I thought you would like to hear about the simulation sessions. In the first he did everything beautifully
              except pick up the telephone, and the mannequin, I'm sorry to say, died. We talked for a long while
              afterwards. It emerges that in his first year he called a doctor at night about something which turned out
              to be nothing, and was made to feel very small in front of the whole ward. In the second session he rang
              within two minutes, though he began with three apologies.


              I don't offer this as an excuse, and I know that a lab is not a ward. But I wonder if it might help for
              him to make the calls on your patients, even routine ones, just for the practice.
          - me: >-
              That explains a lot. He can make every call for his bay from now on, with one of us beside him. I've asked
              <cast.surgeon.first> to have a word with his juniors about how they answer. There are only seven shifts
              left, though, and I need to see it without prompting.
      - mail: Final assessment
        later: y
        who: <cast.tutor>
        thread:
          - me: >-
              We can't sign him off on recognising deterioration. He has passed everything else and has improved a good
              deal, but it isn't reliable yet. The shift records are attached. I told him myself, with
              <cast.senior.first> there. If the college allows a short repeat, we would have him back.
          - they: >-
              Thank you. I had hoped for different news, but the records are very clear and I can't argue with them. I
              shall ask the board for four extra weeks in place of the full repeat. He has said that he would prefer
              another ward, which I hope you won't take to heart.
      - note: For the next student
        text: >-
          Written feedback from the first week, even one line. Ask on day one who they'd tell if they were worried, and
          make them practise saying it. I didn't work a single shift with him before the midpoint.
  - n: <three|four>
    episodes:
      - mail: "Wound infections: possible cluster"
        who: <cast.infect>
        thread:
          - they: >-
              It has been noted that <saga.n> patients from your ward have had wound infections confirmed within sixteen
              days. One a month would be expected. The same organism was grown in each case, and samples have been sent
              for typing.


              Until results are received, enhanced cleaning is requested twice daily and dressing technique will be
              observed without notice. A list of the staff who cared for each patient should be supplied. It is stressed
              that no conclusion has been drawn.
          - me: >-
              List attached. Nearly everybody is on it, as you'd expect. Are you looking at the operating rooms as well?
      - channel: <team>
        lines:
          - me: >-
              You'll see <cast.infect.first> on the ward watching dressings. It's because of the infections. Work as you
              normally do.
          - who: <cast.aide>
            says: is it true were all getting swabbed
          - me: Nobody has asked for that.
          - who: <cast.grad>
            says: I did two of those dressings. Should I stop doing them?
          - me: No. So did I.
      - dm: <cast.surgeon>
        lines:
          - they: these are all mine and i havent changed a thing in ten years
          - they: are your people taking the dressings down early
          - me: Your juniors take them down on the round, and leave them open until we get there.
          - they: how long
          - me: Up to an hour. I've raised it before.
          - they: hm
      - mail: Observations of practice
        later: y
        who: <cast.infect>
        thread:
          - they: >-
              Fourteen dressing changes were observed. Technique was correct in thirteen. On the surgical round, hands
              were cleaned at 9 of 22 opportunities and five wounds were left uncovered. Dust and an old tape residue
              were found under the lower shelf of the dressing trolley.


              Typing shows that two samples match. The remainder are unrelated. A single source therefore cannot be
              demonstrated.
      - mail: Another wound, one of yours
        who: <cast.district>
        thread:
          - they: >-
              Don't know if this is useful. Went to take clips out for a lady you sent home about ten days ago and the
              bottom third is red and open. Swabbed it, her doctor's started antibiotics. She says there was talk on the
              ward of a bug going round and wants to know if it's that. I said I'd ask.


              Also, does anyone count the ones we find? I see two or three a month from across the hospital and I've
              never been asked.
          - me: >-
              It's very useful, and no, nobody counts them. Our figures stop at the door. I've passed her details to
              <cast.infect> so that the swab can be compared. Please tell her that we had a few infections close
              together, that we're looking into it, and that I'll ring her myself with the result.
      - meeting: Infection review
        who: [<cast.infect>, <cast.surgeon>, <cast.boss>]
        place: Seminar room
        notes: >-
          No single cause. The two matching patients were in neighbouring beds.

          The trolley is ours. It was on nobody's cleaning list, and I had signed that list off.

          <cast.surgeon.first> disputed the hand figures, then accepted them.

          A nurse will go on the round with dressings ready. That takes someone off the floor for 40 minutes and there
          is no extra cover.

          All the patients have been told. One is still on antibiotics.
      - channel: <team>
        later: y
        lines:
          - who: <cast.infect>
            says: No further cases have been identified. Enhanced cleaning may be stopped.
          - who: <cast.aide>
            says: thank god my hands are raw
          - who: <cast.senior>
            says: Are we still doing the round
          - me: Yes, that stays.
      - dm: <cast.surgeon>
        lines:
          - they: the nurse on the round thing
          - me: If you're going to ask me to stop it, no.
          - they: no its better. we finish sooner
          - they: one of yours told me to wash my hands in front of six students
          - me: Which one?
          - they: the one who says sorry
          - me: Good. I'll keep it on the allocation.
          - they: ok. we start at the far bay from next week, can you let them know
  - episodes:
      - dm: <cast.beds>
        lines:
          - they: need to put a 29th in your treatment room. 14 waiting downstairs
          - me: It has no call bell and no toilet.
          - they: its been signed off from above. walking pt, one night only
          - me: I want that in writing, and I choose who moves.
          - they: fine. 20 mins
      - channel: <team>
        lines:
          - who: <cast.nights>
            says: The one night only is now on his third night. We gave him a hand bell from the chapel.
          - who: <cast.senior>
            says: Where am I meant to do drain removals
          - me: Behind curtains for now. Please report it every shift that the room is used. I know it's another form.
          - who: <cast.clerk>
            says: The kitchen system doesn't believe in bed 29... I've been ordering his meals as a visitor
      - mail: A patient lodged in a cupboard
        who: <cast.panel>
        thread:
          - they: >-
              One of our members visited a friend on your ward and found him in what she describes as a cupboard, among
              boxes, with staff coming in for supplies while he was washing. He made no complaint and spoke highly of
              the nurses.


              I should be obliged if you would tell me whether this is now regarded as a bed, how often it has been
              used, and who decides. I intend to ask the same at the next public board meeting, and would not wish you
              to be taken by surprise.
          - me: >-
              Her description is fair. It's our treatment room, and it is used when the emergency department is full.
              The decision is made by the duty executive. I've passed your questions to <cast.boss>, as the figures need
              to come from her, and I have apologised to him.
      - meeting: Use of the treatment room
        who: [<cast.boss>, <cast.beds>]
        place: Flow office
        notes: >-
          Nine reports so far. One missed dose of pain relief, because he didn't like to ring the hand bell.

          <cast.beds.first> showed us the other side: a woman of 91 spent 19 hours on a trolley the same night. I didn't
          have an answer to that.

          The room stays on the list, but moves from second to last.

          Wireless bell to be fitted. Dressing stock moves to the corridor cupboard.
      - mail: What was said at the board
        later: y
        who: <cast.panel>
        thread:
          - they: >-
              I put my questions to the board as promised. I was told that the hospital does not have patients in
              cupboards, but does have "temporary escalation spaces", of which there are fourteen, and that these were
              occupied on 61 nights in the last quarter. The chairman seemed as surprised by the figure as I was.


              It has been agreed that the number will be reported at every meeting. I do not suppose that this will
              produce a single extra bed, but in my profession we found that a crack which is measured regularly is more
              likely to be attended to. I understand that the figure came largely from forms filled in by your nurses,
              and should be glad if you would thank them.
          - me: I will. They've been asking me what the point of the forms is, so I'll read this out at handover.
      - page: If the treatment room is used as a bed
        text: >-
          The nurse in charge picks the patient. They must be walking, not confused, off oxygen and expected home within
          a day.


          Take out the dressing trolley and sharps first. Test the wireless bell. Meals are ordered by phone. Explain
          and apologise, and write down that you did. Report it each shift.
      - dm: <cast.beds>
        lines:
          - they: sorry. 29 again
          - me: Are the other wards' extra beds all open?
          - they: all of them. you were last i promise
          - me: OK. Give me half an hour.
  - episodes:
      - dm: <cast.clerk>
        lines:
          - they: I was putting the timesheets through and I don't want to get anybody in trouble...
          - they: <cast.senior.first> has done 19 shifts in 24 days if you count the agency ones on other wards
          - me: I only see ours. Are you sure?
          - they: They sent his sheet here by mistake
          - me: Leave it on my desk, face down please.
      - mail: Hours worked by our own staff
        who: <cast.agency>
        thread:
          - me: >-
              When you book someone who is also employed here, do you check what they've already worked that week? I
              have a nurse who seems to have gone from a long day with us to an early start elsewhere in the building
              several times.
          - they: >-
              Thanks for reaching out! Wellbeing is a huge priority for us. All our nurses tick a declaration when they
              accept a shift to confirm they're rested, so that side is fully covered. We don't have sight of your
              roster, unfortunately, and I can't discuss individual bookings. If your staffing office wanted to share a
              weekly file we would absolutely look at it!
      - meeting: Catch-up with <cast.senior.first>
        who: [<cast.senior>]
        place: Ward office
        notes: >-
          Showed him the two sheets side by side. He was angry that I had them.

          There's a money reason, which he asked me not to write down.

          No errors that I know of. He admitted that he sat in his car for an hour after a shift because he didn't trust
          himself to drive.

          I've taken him off two extras here. He said I had just cost him the money and solved nothing.

          Gave him the staff support number.
      - channel: <team>
        lines:
          - me: Two long days have come free on the roster, if anybody wants extra.
          - who: <cast.grad>
            says: I can do one, if it's all right that it's me?
          - who: <cast.nights>
            says: I thought <cast.senior.first> had those.
          - who: <cast.senior>
            says: Apparently not
      - dm: <cast.boss>
        lines:
          - me: <cast.senior.first> has been in charge on fourteen shifts this quarter. Has he had the allowance?
          - they: Only paid if claimed. Has he claimed?
          - me: He didn't know it existed. Nor did I until I read the pay guide.
          - they: I can backdate six months. Send dates.
      - mail: "Fwd: Working hours, new process"
        later: y
        who: <cast.boss>
        thread:
          - they: >-
              Staffing office have finally matched our roster against the agency's. See below. Yours isn't the worst,
              there are 31 across the hospital over the limit and one in surgery who appears to have worked 26 hours in
              a day. From next month the agency can't book our own people without eleven hours' gap.


              Downside is that it takes about forty shifts a week out of the pool and there's nobody to replace them. So
              expect more holes, mostly nights. Some people know it started with you. Thoughts?
          - me: >-
              I'd rather have a hole that I can see than somebody asleep on their feet, but ask me again when I'm two
              short. Can we say clearly that nobody is being disciplined? They were filling gaps that we begged them to
              fill. And I'd like somebody to ask why 31 qualified nurses can't live on one job.
          - they: First one yes. Second one is above me.
      - todo: List the shifts that <cast.senior.first> was in charge
        text: Go through the allocation book for six months. <cast.boss.first> needs dates and hours, signed.
      - dm: <cast.senior>
        later: y
        lines:
          - they: Payroll wrote about the allowance
          - they: Was that you
          - me: You'd earned it. Are you still doing the agency shifts?
          - they: Some
          - me: How many?
          - they: Fewer
  - pump: <4471|5208|6634>
    episodes:
      - channel: <team>
        lines:
          - who: <cast.senior>
            says: Pump in bed 6 says 400 ml to go. Bag's empty
          - me: What was running?
          - who: <cast.senior>
            says: Just saline. He's ok
          - me: Take it out of use with the tubing still in and don't clear the screen.
          - who: <cast.aide>
            says: thats the one with the sticker half off it was beeping all last week
      - mail: "Pump <saga.pump>: test result"
        who: <cast.pumps>
        thread:
          - they: >-
              Had <saga.pump> on the bench for 24 hours at three rates. Within 2% on all of them. Log shows no alarms at
              the time given. No fault found, so it's going back to the equipment library.


              Usual cause for this is the wrong volume keyed in or a smaller bag hung than was charted. Tubing was
              thrown away at our goods-in so I used our own.
          - me: >-
              We kept the tubing in on purpose. The nurse is one of my most careful and the bag size was checked by two
              people. Please don't send it back yet.
      - dm: <cast.nights>
        lines:
          - they: Same thing last shift. Different pump. A litre in five hours that should have been eight.
          - they: She's 84 with a bad heart and we had the doctor up.
          - me: Is she all right?
          - they: Now she is. I have the tubing in my locker and nobody is having it.
          - me: What does the packet say?
          - they: Different colour from the usual. Says compatible.
      - dm: <cast.senior>
        lines:
          - they: Saw the report came back user error
          - me: I've refused to sign it.
          - they: I put in 1000 over 8 hours. I remember because I did the sum twice
          - they: Now I'm thinking maybe I didn't
          - me: It's happened again on nights, with a different nurse and a different pump.
          - they: Seriously
          - me: Seriously. Until we know, mark the level on every bag with a pen and the time, and look at it hourly.
          - they: Like the old days
      - mail: Second pump, and the tubing
        who: <cast.pumps>
        thread:
          - me: >-
              It has happened again on another pump. Both times we were using a substitute tubing set that stores sent
              when ours ran out. Photo of the packet attached. Can you test with that one?
          - they: >-
              Collected it and ran it. Wall is thinner than ours, so the rollers don't fully close it on older units.
              Got between 30 and 55% over. That's on me for not testing as received. Pull every box. I've told our
              safety people and your purchasing office.
      - channel: <room>
        soon: y
        lines:
          - me: >-
              Dropping <project> for today, sorry. I need every tubing set in a green packet off the ward. Check
              drawers, trolleys and anything that's running.
          - who: <cast.grad>
            says: Two running in bay 3, changing them now
          - who: <cast.clerk>
            says: Stores say five other wards had them... shall I ring round?
          - me: Yes please, and speak to whoever is in charge.
      - mail: "Substitute tubing: closing summary"
        later: y
        who: <cast.pharm>
        thread:
          - they: >-
              1. In all, 212 sets have been recovered.

              2. Two patients were affected, both yours. Neither has lasting harm.

              3. Purchasing accepted the substitute on the strength of the catalogue description. In future a clinician
              will sign for any such change.

              4. The first report was closed as "user error". I have had that amended, and you may wish to tell the
              nurse concerned.
      - note: Talking to the daughter of bed 22
        text: >-
          Told her that her mother had a litre of fluid too quickly because of faulty tubing, that it made her
          breathless, and that it probably cost her two more days here.

          She asked whether we'd known. I said that there had been one earlier case and it was put down to a mistake by
          staff.

          She asked if her mother would have been spared it had we been believed. I said yes, I thought so.

          Wants the report when it's finished. Gave her the number for <cast.panel.first>.
  - episodes:
      - mail: "Fwd: Improvement day, call for posters"
        who: <cast.boss>
        thread:
          - they: >-
              See below. Director wants one from every ward and <project> is the only thing we have with a graph. Ten
              minutes plus questions. There's a prize of 1,000 for ward equipment. I can't give you any office time for
              it. Thoughts?
          - me: I'll do it if <cast.aide.first> can present with me. She does more of it than anyone.
      - dm: <cast.aide>
        lines:
          - me: Would you stand up with me and talk about <project>? Five minutes.
          - they: in front of who
          - me: About eighty people. Some directors.
          - they: no way i left school at 16
          - they: what would i even say
          - me: What you told me about the man in bed 11.
          - they: ill think about it but probably no
      - channel: <room>
        lines:
          - me: Does anybody have the <project> figures from before we started? I need a baseline.
          - who: <cast.physio>
            says: I counted one week! It might be on the back of something
          - who: <cast.infect>
            says: One week would not normally be considered a baseline.
          - who: <cast.clerk>
            says: I've got the old paper audits in a box... I was told to shred them but I hadn't got round to it
      - meeting: <project> poster run-through
        who: [<cast.aide>, <cast.physio>, <cast.infect>]
        place: Day room
        notes: >-
          With the old audits the improvement is 58% to 74%, a lot less than the doubling we've been telling people.
          Using the real figure.

          <cast.infect.first> redrew the graph with the axis starting at zero.

          <cast.aide.first> read from her phone and was inaudible, then put it down and was very good.

          Cut my part by half. Take the patient's age out of the story.
      - mail: A patient's comment for your poster
        who: <cast.panel>
        thread:
          - they: >-
              You asked whether one of our members might supply a sentence about <project>. I have canvassed the three
              who have been on your ward since it began. One did not notice it. One says that the nurses were
              marvellous, but she says that of everybody. The third says, "I was asked the same thing several times a
              day, which was irritating, but I never felt that I had been forgotten."


              You are welcome to use the last, provided that you use all of it. I have seen what happens to quotations
              on posters.
          - me: >-
              It's going on whole, in a box, with "irritating" the same size as the rest. Thank you for asking them.
              Would you like to come on the day? There are sandwiches, and you could ask the other wards awkward
              questions.
      - todo: Get the <project> poster printed
        text: Print room needs it as one large page. Check that no names show on the whiteboard in the photo.
      - channel: <room>
        later: y
        lines:
          - me: We didn't win. It went to the eye clinic's text reminders.
          - who: <cast.physio>
            says: Robbed! <cast.aide.first> was the best thing all day!
          - who: <cast.aide>
            says: i thought i was going to be sick
          - who: <cast.aide>
            says: a lady from the kidney ward wants to come and watch us do it
          - who: <cast.boss>
            says: Director mentioned it afterwards. Well done both.
      - dm: <cast.aide>
        lines:
          - they: that lady asked why i never did my nurse training
          - me: What did you say?
          - they: said im 43 and i cant do fractions
          - me: >-
              There's a route where you stay on your pay and do it over four years. You'd need a maths certificate
              first, and they teach that here.
          - they: im not saying i want to
          - me: No.
          - they: is there a leaflet though
  - episodes:
      - dm: <cast.pharm>
        lines:
          - they: >-
              The liquid morphine is 6 ml short of the register. Before you worry: it is the bottom of a bottle from
              which 41 doses were drawn.
          - me: So it's what stays in the syringe each time?
          - they: Very likely. It is within tolerance, but we must both sign. Please use the bottle adaptors.
          - me: We've run out. I'll come now.
      - mail: Quarterly check of controlled drugs
        who: <cast.pharm>
        thread:
          - they: >-
              The check is complete and all balances agree. Some observations.


              1. Two entries have been corrected by writing over the figure. Please bracket the error and sign, so that
              the original can be read.

              2. One witness signature appears 14 times and I cannot match it to the specimen list.

              3. There is a bottle belonging to a patient who went home five months ago.

              4. The cupboard also contains a watch, an envelope of cash and a glass eye. It is not a safe.
          - me: >-
              The signature is <cast.senior.first>'s. I'll get a new specimen from him and remind everyone about
              corrections at handover. Please take the bottle when you're next up, and <cast.clerk.first> will send the
              rest to the cashier.
  - episodes:
      - mail: Sent home with no dressings
        who: <cast.district>
        thread:
          - they: >-
              Saw your gentleman with the open abdominal wound. Letter says daily packing. He had no packing, no
              dressings and nothing to say how many pieces were in there. I found two and I hope that's all of them.
              Used what I had in the car.


              We need a week's supply sent with them, it takes us that long to order. Can you confirm the count?
          - me: >-
              Two is correct, I've checked the chart. He left while his nurse was on her break and the bag is still here
              with his name on it. I'm sending it by taxi. Sorry.
      - todo: Add the packing count to the discharge letter
        text: >-
          Number of pieces, product and date of last change. Ask <cast.clerk.first> whether the template can be edited.
  - episodes:
      - dm: <cast.aide>
        lines:
          - they: bed 12 isnt right
          - me: Obs?
          - they: all normal but he didnt want the racing on and hes picking at the sheet
          - me: Coming.
      - dm: <cast.aide>
        soon: y
        lines:
          - me: >-
              Bed 12 had a leak at the join. They've taken him back to surgery and he'll go to intensive care
              afterwards.
          - me: <cast.surgeon.first> says a few more hours would have been very different.
          - they: oh my god
          - they: is his wife ok she gets two buses
  - episodes:
      - channel: <team>
        lines:
          - who: <cast.clerk>
            says: A family has left an enormous fruit basket and a card for "the tall nurse and the one who sings"
          - who: <cast.senior>
            says: I'm tall
          - who: <cast.grad>
            says: Sorry, I didn't know anyone could hear
          - me: Please leave some for nights this time.
      - dm: <cast.nights>
        lines:
          - they: Thank you for the fruit. We got a pineapple and no knife.
          - me: Sorry. Did you see the card? It mentions you on the back.
          - they: I did not.
          - me: "\"And the night nurse who sat with Dad when he thought he was on the boat.\""
          - they: He was no trouble. Leave it up another week.
  - episodes:
      - mail: Pillow numbers
        who: <cast.linen>
        thread:
          - me: >-
              We had four patients back from surgery and no pillows for them. We've been rolling up blankets. Can we
              have twenty more?
          - they: >-
              Our records show that your ward was issued with 70 pillows at the last count, against a contractual level
              of 56. It is our experience that they leave with patients on transfer, particularly to X-ray and in
              ambulances. I can release ten as a gesture of goodwill. Any further quantity would be chargeable and would
              require a requisition.
      - channel: <team>
        lines:
          - me: We're getting ten pillows. Please don't let them leave the ward.
          - who: <cast.aide>
            says: ive written our name on them in marker
          - who: <cast.physio>
            says: I may have six in the gym! For positioning!
          - who: <cast.clerk>
            says: X-ray have a whole cupboard... I've seen it
          - who: <cast.senior>
            says: I'm going down there with bed 3 later. I'll ask if any are ours
  - episodes:
      - channel: <room>
        lines:
          - who: <cast.boss>
            says: Walkround by the directors soon. They'll ask staff what <project> is. Will staff know?
          - who: <cast.senior>
            says: Most will. Not sure about the agency ones
          - me: It's the one with the checklist. I'll go over it at the huddle.
          - who: <cast.boss>
            says: And take down the out-of-date posters.
      - note: Directors' walkround
        text: |-
          Three of them, for 25 minutes. The ward was unusually calm and I felt cheated.
          Asked <cast.grad.first> about <project> and she explained it better than the launch did.
          Asked what one thing would help. I said a second shower that works. They wrote down "environment".
          The finance one spent the whole time talking to the man in bed 2, who used to be his games teacher.
          Nobody looked at the posters.
  - episodes:
      - dm: <cast.surgeon>
        lines:
          - they: why is bed 4 still here
          - me: She lives alone up three flights and hasn't done stairs yet.
          - they: surgically shes fine
          - me: I know. <cast.physio.first> is seeing her after lunch.
          - they: i have a cancer case who needs that bed
          - me: Then have a look at 19, he's dressed and only needs your letter.
          - they: ok
      - mail: Lady with three flights
        who: <cast.district>
        thread:
          - they: >-
              Got your referral. We can do the wound twice a week, but she's going to need someone for shopping and
              washing and that's not us. Care agency has a three-week wait. Has anyone asked if there's family? And is
              there a key safe? I'm not standing in the street while she comes down all those stairs to let me in.
          - me: >-
              There's a nephew, who has agreed to stay for a week and fit a key safe. She managed twelve steps with
              <cast.physio.first>, slowly, with a rest. She is desperate to get home to her budgie and understands the
              risk. I'd rather keep her two more days, but I've lost that argument.
  - episodes:
      - mail: Vacuum dressing teaching
        who: <cast.wound>
        thread:
          - they: >-
              I noticed your ward has called our helpline three times this month about leak alarms, always in the small
              hours! That's nearly always the seal near a skin crease or a drain, and there's a knack with the gel strip
              that takes ten minutes to learn. I could bring the rubber tummy and catch people in twos and threes as
              they come free. No sales talk, I promise. Would that help?
          - me: >-
              It would, but the people who need it start in the evening. Could you come at handover? Ring
              <cast.clerk.first> to fix a day.
          - they: Of course. I did six years of nights, I should have thought of it.
      - page: "Vacuum dressings: before you ring the helpline"
        text: >-
          A leak alarm is nearly always the edge nearest a crease, a drain or the groin. Turn the alarm off, press round
          the border with a finger and listen for the hiss to stop. Dry the skin, then patch with a gel strip and film.
          Don't put a whole new layer on top.


          If suction has been off for two hours, the foam has to come out. Count the pieces against the number on the
          label and put on a plain wet dressing.


          Bright red blood in the canister is not a leak. Stop the pump, clamp it and call the surgeon straight away.
  - episodes:
      - note: Debrief after the arrest in bay 1
        text: |-
          Compressions started within a minute. Team here in four. He did not survive.
          Suction at the bed head had no tubing, and we lost time fetching it.
          Nobody was free to sit with the other three men, who heard everything.
          It was <cast.grad.first>'s first. She went with me to see the family.
      - dm: <cast.grad>
        soon: y
        lines:
          - they: I keep thinking he asked me for tea and I said in a minute
          - me: >-
              I've still got one like that from my first year. The doctors think it was a clot, and there was nothing in
              his obs.
          - me: Do you want to talk to someone other than me?
          - they: Maybe. Not yet
      - mail: "Fwd: Letter from the family in bay 1"
        later: y
        who: <cast.boss>
        thread:
          - they: >-
              This came to the chief executive's office. His widow wants to thank the two nurses who sat with her, and
              to ask whether he was on his own when it happened. She says that she was told at the time but couldn't
              take it in. There's no complaint. Office have drafted a reply that begins "We are always pleased to
              receive positive feedback". Would you rather do it? Thoughts?
          - me: >-
              Please don't let them send that. I'll ring her, and then write it down so that she has it to keep. He
              wasn't on his own; the man in the next bed was talking to him about football, and called us straight away.
              I'll offer her a meeting with <cast.surgeon.first> as well, for when she's ready.
  - episodes:
      - mail: Comments on the <project> leaflet
        who: <cast.panel>
        thread:
          - they: >-
              Six of our members have read the draft. We found it friendly in tone but have the following observations.
              "Mobilise" suggested the army to two readers. "Nil by mouth" needs to say whether water is included. The
              print is too small for anybody whose glasses are in a locker, and grey on blue is a poor choice. The
              telephone number on the back rang for four minutes and was answered by the kitchens.
          - me: All fair, and thank you for trying the number. I'll correct it and send you a large-print proof.
      - todo: Redo the <project> leaflet
        text: >-
          Black on white, 14 point. "Get up and walk" for "mobilise". Say that water is allowed until two hours before.
          Find out whose number that is, and ring the new one myself before it goes to print.
  - episodes:
      - channel: <team>
        lines:
          - me: >-
              Two patients with nearly the same name, beds 7 and 21. Alert stickers are on. Date of birth every time
              please, including meals.
          - who: <cast.aide>
            says: 21 answers to anything hes very deaf
          - who: <cast.pharm>
            says: One of them is allergic to penicillin and the other is on it. I have separated their supplies.
          - me: Thanks. I'll repeat it at handover.
      - dm: <cast.clerk>
        lines:
          - they: Near miss to tell you about... the porter came for 7 for a scan and 21 got in the chair
          - me: How far did they get?
          - they: The lift. <cast.aide.first> ran after them
          - me: Did he check the wristband?
          - they: He asked "are you Mr so-and-so" and 21 said yes, he'd have said yes to anything, he wanted a ride
          - me: I'll report it. Can you ask <cast.beds.first> whether one of them can go next door?
  - episodes:
      - mail: Your night shift request
        who: <cast.agency>
        thread:
          - they: >-
              Great news, I have a fantastic nurse for your open night! She has loads of experience and has had lovely
              feedback. Just so you're aware, her background is mainly in outpatient dermatology and her intravenous
              certificate is being renewed, but she's super keen. Shall I confirm?
          - me: >-
              No, thank you. There will be nine people on drips and two epidurals. I need somebody who can give the
              drugs. Please keep looking.
          - they: Totally understand! Leave it with me.
      - mail: Feedback on the nurse you sent
        later: y
        who: <cast.agency>
        thread:
          - me: >-
              I complain to you often enough, so I wanted to say that the nurse you found for that night in the end was
              excellent. She arrived early, asked where the emergency trolley was before she asked about breaks, and
              picked up that an epidural had shifted. <cast.nights.first> has asked for her by name, which has never
              happened. Can we have her again?
          - they: >-
              Oh, that's lovely to hear, I'll tell her! Intensive care have block-booked her for the next two months,
              unfortunately. I've put a note on your account so that you get first refusal after that.
  - episodes:
      - dm: <cast.beds>
        lines:
          - they: how many going home
          - me: Two definite, one if he opens his bowels.
          - they: can i count him
          - me: No.
          - they: counting him as a half
      - dm: <cast.beds>
        soon: y
        lines:
          - they: any news on my half
          - me: Success, about ten minutes ago. The whole bay clapped.
          - they: so hes going
          - me: Once he has his tablets, and pharmacy are saying four hours.
          - they: can he wait in the lounge
          - me: If someone takes him down and he gets lunch.
          - they: ok ill book a porter. send me his name and who is collecting
  - episodes:
      - channel: <room>
        lines:
          - who: <cast.physio>
            says: Can I borrow the big whiteboard for <project>? Just the bottom corner!
          - who: <cast.clerk>
            says: That's where I put the transport times...
          - who: <cast.physio>
            says: The side, then?
          - who: <cast.infect>
            says: Tape should not be used to mark it out. It cannot be cleaned.
          - me: Use the board in the day room, <cast.physio.first>.
  - episodes:
      - dm: <cast.grad>
        lines:
          - they: Sorry to bother you, I've missed two cannulas on the same man. Should I try again?
          - me: No, two is enough for both of you. Put his arm in a warm towel and ask <cast.senior.first>.
          - they: Ok. Sorry
          - me: Watch where he goes. He never uses the vein you'd expect.
      - dm: <cast.grad>
        later: y
        lines:
          - they: Got one!! First go, on the lady in 18, and she's been on steroids for years
          - me: That's a hard arm. What did you do differently?
          - they: Sat down. And felt for it with my eyes shut like <cast.senior.first> does
          - they: Sorry, I know it's only a cannula
          - me: Good. Put the date on the dressing and chart it, then I'll sign your book.
  - episodes:
      - mail: Assessment before return
        who: <cast.home>
        thread:
          - they: >-
              I understand from the family that you consider our resident ready to come back. Nobody has told us. When
              he left he walked with a stick, and I gather that he now needs two people and a frame. His room is
              upstairs. I shall need to assess him myself before I can agree, and we do not accept returns after four in
              the afternoon.
          - me: >-
              You should have heard from us first, I'm sorry. He's down to one person and a frame now. Come whenever
              suits and ask for <cast.physio.first>, who will walk him for you.
      - dm: <cast.beds>
        lines:
          - they: care home man still on my list?
          - me: Manager's been. She'll have him once a downstairs room is free.
          - they: when
          - me: She wouldn't say.
  - episodes:
      - channel: <team>
        lines:
          - who: <cast.clerk>
            says: Has anybody gone home with the drug keys...
          - who: <cast.senior>
            says: Not me
          - who: <cast.nights>
            says: In my pocket. I was in bed. On my way.
          - me: Thank you. Spare set is signed out from security until then, so nobody is waiting for pain relief.
      - todo: Get a bigger tag for the drug keys
        soon: y
        text: >-
          Something that can't be sat on without noticing. Add "keys handed over" to the bottom of the handover sheet,
          with two sets of initials. Return the spare set to security.
  - episodes:
      - mail: Hand hygiene audit
        who: <cast.infect>
        thread:
          - they: >-
              The ward scored <82|86|88>% this month against a target of 95. Most missed opportunities occurred after
              contact with curtains and bed rails. Two wristwatches and one set of gel nails were seen. The dispenser
              outside the side room was empty on both visits. An action plan is required and the template is attached.
          - me: >-
              The dispenser isn't empty, it's broken, and I've reported it twice. I'll deal with the nails. One of the
              watches was mine.
      - dm: <cast.infect>
        lines:
          - they: >-
              The action plan has been received. Under "responsible person" for the dispenser, "God knows" has been
              entered.
          - me: >-
              Sorry, that was the draft. Estates say it's the cleaning contractor's, and the contractor says that it's
              fixed to the wall so it's Estates'.
          - they: That has been encountered before.
          - they: A spare dispenser has been found and will be fitted this week. A corrected plan should be sent.
          - me: Thank you. I'll put my own name in that box and resend it.
  - episodes:
      - page: "<project>: what to tell new and agency staff"
        text: >-
          Show them on a real patient, in the first hour. It takes about five minutes.


          The sheets are in the second drawer at the station. Anything with the old logo is out of date. If something
          could not be done, write why, since a blank counts as a miss.


          Agency logins can't open the shared folder, so there is a printed copy inside the allocation book.
      - channel: <room>
        lines:
          - me: >-
              I've written a short page on <project> for people who are new to the ward. Could somebody who didn't write
              it try following it?
          - who: <cast.grad>
            says: I tried, sorry, the sheets aren't in the second drawer
          - who: <cast.clerk>
            says: I moved them when the drawer broke... they're in the rack by the fax
          - who: <cast.senior>
            says: Which rack, the one by the door?
          - me: Yes. I'll change the page, thanks for trying it.
  - episodes:
      - dm: <cast.senior>
        lines:
          - they: Son of bed 15 just squared up to me about visiting
          - me: Are you hurt?
          - they: No. Security walked him out
          - me: Go and sit down. I'll take your bay. It needs reporting.
          - they: He's just scared about his mum
          - me: Probably. It still needs reporting.
      - todo: Ring the son of bed 15
        soon: y
        text: >-
          Give him a proper update first. Then explain the conditions for visiting again. Have <cast.boss.first> in the
          room.
  - episodes:
      - mail: Bed frames due for service
        who: <cast.pumps>
        thread:
          - they: >-
              Six of your beds are past their service date. I've been up twice and they all had people in them. Need
              each one empty for 40 minutes. Asset tags end 112, 118, 131, 140, 141 and 156. Can't find 156 at all, last
              seen in maternity.
          - me: >-
              The only time they're empty is while the patient is in surgery. Ring the desk when you arrive and
              <cast.clerk.first> will tell you who has gone down.
      - dm: <cast.clerk>
        later: y
        lines:
          - they: The engineer's done five of the beds. And I've found 156...
          - me: Where?
          - they: >-
              It's in the basement with a label on saying "condemned", but he says there's nothing wrong with it, it was
              only unplugged
          - me: Can we have it back?
          - they: He wants to test it first and then he'll bring it up, I've said bay 2 has the space
  - episodes:
      - dm: <cast.pharm>
        lines:
          - they: The lady in bed 3 has a bag of her own tablets in her locker. Did anybody know?
          - me: No. What's in it?
          - they: 1. Her usual heart tablets, which we are also giving. 2. Her husband's. 3. Something herbal.
          - me: Has she been taking them?
          - they: She says only when we are late. I have called the doctor.
      - note: Bed 3, own tablets
        soon: y
        text: >-
          Pulse 48, otherwise well. Heart tracing done. Next dose held.

          She has taken them at seven every morning for fifteen years, and our round reaches her at nearer nine. She
          thought that we'd forgotten.

          Nobody asked on admission whether she had brought any.

          Bag locked away with her agreement. Her times changed to seven.

          Her husband has been without his for four days. Rang their son.
  - episodes:
      - meeting: "<project>: monthly check"
        who: [<cast.physio>, <cast.clerk>]
        place: Nurses' station
        notes: |-
          Held standing up and interrupted twice.
          20 records sampled, 15 complete. Four of the five gaps were patients moved in from other wards overnight.
          <cast.clerk.first> will put a blank sheet in the transfer pack.
          Didn't get to the staff survey.
      - mail: <project> figures for the board report
        who: <cast.boss>
        thread:
          - they: >-
              Need one number for <project> and one sentence, by end of shift. Last month you sent a paragraph about why
              the number was misleading and it got cut to the number. Other two wards are both reporting 100%. Thoughts?
          - me: >-
              75%. "Most of the gaps are patients transferred overnight, and we've changed the transfer pack." I've
              worked on both of those wards, and I would be interested to know how many records they sampled.
          - they: Three each. Point taken. It'll still be amber.
  - episodes:
      - mail: Could you take two more?
        who: <cast.tutor>
        thread:
          - they: >-
              I am writing to everybody, rather cap in hand. A placement has fallen through and I have nine first-years
              with nowhere to go. They are a delightful group, though I should say that most have never been on a ward
              and one fainted in the skills lab. I know you already have your full share. Is there any possibility at
              all?
          - me: >-
              One, if they can do weekends. I don't have enough assessors for two, and they'd spend the month making
              beds.
          - they: One is marvellous. Thank you.
      - page: "Students: your first day with us"
        text: >-
          Come to the main desk ten minutes before handover and ask for the nurse in charge. Bring a black pen, a lunch
          that doesn't need heating and shoes that can be wiped.


          You won't understand handover. Write down every abbreviation and ask afterwards. If you feel faint, sit on the
          floor where you are; don't try to reach the door.


          Never give a patient food or drink, or help them out of bed, until you've checked with their nurse. If anyone
          looks wrong to you, tell us, even if you can't say why. You will not be in trouble for interrupting.
  - only: winter
    episodes:
      - channel: <team>
        lines:
          - me: Bay 4 is closed with vomiting. Nobody in or out, and soap and water, because the gel doesn't work on it.
          - who: <cast.beds>
            says: thats 2 empty beds i cant use??
          - who: <cast.infect>
            says: They may be used 48 hours after the last symptoms.
          - who: <cast.aide>
            says: i feel a bit funny actually
          - me: Go home now please.
      - mail: Return of our resident postponed
        who: <cast.home>
        thread:
          - they: >-
              I am told that there is sickness on your ward. I am sorry, but I cannot take our resident back until the
              ward has been declared clear, even though she is in a different bay. Two years ago we accepted somebody on
              an assurance of that kind and had nineteen ill, of whom two did not recover. I realise that this will be
              recorded as a delay caused by us.
          - me: >-
              I'd do the same in your place. I'll record it as caused by the outbreak. She is well, and has been asking
              who's in her chair. I'll ring you as soon as we reopen.
      - dm: <cast.aide>
        lines:
          - they: feeling loads better can i come back
          - me: When were you last sick?
          - they: this morning but only a bit
          - me: Then no. Two clear days. It doesn't count against your sickness record, I've checked.
          - they: but youre so short
          - me: We'll be shorter if you give it to everyone.
  - only: summer
    episodes:
      - dm: <cast.pharm>
        lines:
          - they: Your drug room has been over its temperature limit for six days.
          - me: It's hotter still in the bays. The windows open ten centimetres.
          - they: I can shorten the expiry dates, or you can have a portable cooler.
          - me: Can I have one for the patients?
          - they: Not from pharmacy, I am afraid. Estates have some fans. I will send you the request form.
  - episodes:
      - dm: <cast.boss>
        lines:
          - they: You have 7 overdue appraisals.
          - me: I've booked them all twice. I get pulled onto the floor every time.
          - they: I know. It's still red on my report.
          - me: Can you cover the ward for an afternoon?
          - they: Haven't done a drug round in six years. I'll find someone.
      - meeting: Appraisal with <cast.aide.first>
        who: [<cast.aide>]
        place: Relatives' room
        notes: >-
          Interrupted once.

          Had put "fine" in every box. Went through the year and found fourteen things, including the new mouth care
          trolley, which was her idea.

          Wants to learn to take blood. Will book the course.

          Asked what I could do better. She said that I say "two minutes" and don't come back.

          Her back is sore, and she's been moving people alone when she can't find a second. Told her to fetch me.
  - episodes:
      - mail: Thanks for the stoma notes
        who: <cast.district>
        thread:
          - they: >-
              Whoever did the discharge for the young woman with the new ileostomy, tell them it was the best I've had
              this year. Photo, template cut to size, what she can do herself, what frightens her. First visit took
              twenty minutes. She's been out to the shops.
          - me: That was <cast.grad.first>. I've printed this for her file.
      - page: Sending someone home with a new stoma
        text: >-
          This is how <cast.grad.first> did it, and the community nurses have asked us all to copy her.


          Send a photo of the stoma on the day of discharge, with the patient's agreement, and a template cut to size.
          List the products with their order codes, and pack two weeks' worth. Say which steps the patient has done
          alone, and which they have only watched.


          Ask what they are most worried about and write down the answer in their own words. It is seldom what we've
          been teaching. Hers was whether it would make a noise in the cinema.
  - episodes:
      - channel: <room>
        lines:
          - who: <cast.grad>
            says: Sorry, for <project> do we count patients who refuse?
          - who: <cast.physio>
            says: Yes, as offered!
          - who: <cast.infect>
            says: They have been excluded from my figures.
          - me: So we've been counting two different ways?
          - who: <cast.infect>
            says: It would appear so.
      - todo: Settle how refusals are counted for <project>
        text: >-
          Find the original definition. <cast.physio.first> and <cast.infect.first> are about six points apart. Correct
          the last report if need be.
      - channel: <room>
        lines:
          - me: >-
              Found the definition. Refusals count as done, provided that the reason is written down and it's offered
              again later.
          - who: <cast.physio>
            says: So I was right!
          - who: <cast.infect>
            says: The reason was recorded in four cases out of nineteen.
          - who: <cast.physio>
            says: So I was a bit right!
          - me: The true figure is between the two. I've sent <cast.boss.first> a correction.
          - who: <cast.grad>
            says: Thanks. I'll write the reason in from now on
  - episodes:
      - dm: <cast.clerk>
        lines:
          - they: >-
              The interpreter for bed 10 has cancelled and she's on the list for surgery... her grandson says he'll do
              it
          - me: How old is he?
          - they: Fourteen
          - me: No. Try the phone service, and ask for a woman.
          - they: 25 minute wait. I'll hold
      - dm: <cast.surgeon>
        soon: y
        lines:
          - they: why has my second case not come down
          - me: We've only just got an interpreter. She thought that she was having a scan.
          - they: she signed the form in clinic
          - me: Her grandson translated. He didn't know the word, so he said "look inside".
          - they: oh hell
          - they: ok put her last. im coming up
  - episodes:
      - note: Fall in bay 3
        text: |-
          Found sitting on the floor by the toilet door, no head injury, hip X-ray clear.
          Bell was in reach. He says he didn't ring because we looked busy.
          Own slippers, no backs. Water tablet had been moved to the evening.
          Daughter told. Ask <cast.pharm.first> about the timing.
      - channel: <team>
        soon: y
        lines:
          - me: >-
              After the fall in bay 3: if someone says "I didn't like to bother you", please tell them that it's what
              the bell is for, and try not to say it while running.
          - who: <cast.physio>
            says: I've got a box of grippy socks, all sizes!
          - who: <cast.pharm>
            says: I have moved his water tablet back to the morning and am checking everyone else's.
          - who: <cast.nights>
            says: The light outside that toilet has been out for a fortnight. Reported twice.
          - me: Give me the job number and I'll put it in the incident report. That usually gets it done.
  - episodes:
      - mail: Trial dressings for <project>
        who: <cast.wound>
        thread:
          - they: >-
              I heard about <project> and wondered if you'd like a few boxes of our new silicone dressing to try
              alongside it? There would be no charge, just a short form for each patient. Other wards have found it much
              kinder on fragile skin.
          - me: >-
              Thanks, but I can't take samples unless the products group has approved them. Last time everyone loved the
              thing and then we weren't allowed to order it. If you send the evidence I'll pass it on.
      - mail: Evidence for the products group
        who: <cast.wound>
        thread:
          - they: >-
              As promised, I've attached what we have. I'll be straight with you, since you'd spot it anyway: the big
              study was paid for by us, and the independent one is only sixty patients. Both show fewer skin tears on
              removal, and neither shows faster healing. It costs about twice what you use now. If I were still on a
              ward, I'd want it for the very old and people on steroids, and I wouldn't bother for anybody else. Please
              don't quote that last bit to my manager.
          - me: >-
              That's more useful than the studies. I'll ask the group for one box a month, for fragile skin only. They
              meet every quarter, so don't hold your breath.
home_sagas:
  - firm: <Otter|Marlin|Bluefin> Swim School
    learn:
      key: child's swimming
      value: <my.child.name> can swim a length, after small-group lessons at <saga.firm>
    episodes:
      - chat: <cast.gate>
        lines:
          - they: Did <my.child.name> say anything about school swimming?
          - me: No. Why?
          - they: Mine says <my.child.she> sat on the side again. Third week. Tummy ache
          - me: I've had no note. And there's never a tummy ache at home.
          - they: Thought you'd want to know
      - chat: <cast.mum>
        lines:
          - me: Has <my.child.name> talked to you about swimming?
          - they: I wasn't to tell you. Somebody jumped in on top of <my.child.her> and <my.child.she> went under
          - me: Why not tell me?
          - they: Because you're tired when you get in, love. That's what <my.child.she> said
          - me: Oh.
      - mail: Lessons for a frightened child
        who: <outsider>
        thread:
          - me: >-
              My child is <my.child.age> and has been scared of the water since being pushed under at a school lesson.
              Do you have anything small and calm? I work long shifts, so it would have to be on my days off.
          - they: >-
              We have a group of three in the teaching pool, where they can stand up everywhere. The teacher gets in
              with them. Nobody is made to put their face in, and some spend the first lesson on the steps with a
              watering can. A block of six is 84 and you can book each one separately. We do ask parents to watch from
              behind the glass.
      - paid: <saga.firm>
        costs: 84
        category: family
        text: Six small-group lessons
      - event: Swimming lesson for <my.child.name>
        place: <saga.firm>
      - group: <family>
        lines:
          - me: >-
              In up to the shoulders, and blew bubbles. Then cried in the car, then wanted to know when the next one is.
          - who: <cast.mum>
            says: Oh the little soul
          - who: <cast.bro>
            says: tell <my.child.her> theres a fiver in it for a length
          - me: Please don't.
      - event: <my.child.name> tries the big pool
        later: y
        place: <saga.firm>
      - group: <family>
        lines:
          - me: A whole length. Mostly vertical, with the teacher walking alongside.
          - who: <cast.mum>
            says: I've had to sit down
          - who: <cast.bro>
            says: so do i owe the fiver or not
          - me: Apparently you'd already promised it, so yes.
      - mail: Moving up a group
        later: y
        who: <outsider>
        thread:
          - they: >-
              Just to let you know that <my.child.name> has finished the block and has earned the first distance badge,
              which is waiting at the desk. We think that <my.child.she> could go into the ordinary class of eight now,
              though there's no hurry. Jumping in is still a firm no, and we haven't pushed it. It might help to tell
              the school what happened, if you haven't, so that they can think about who stands where in the line.
          - me: >-
              Thank you for being so patient. I've spoken to the school, who hadn't seen it happen. We'll take a little
              break and just come and splash about on my days off, and then think about the bigger class.
      - chat: <cast.gate>
        lines:
          - they: Mine says <my.child.name> got in at school swimming this week
          - me: Yes! I only heard because the towel was wet for once.
          - they: Shallow end, apparently, and told everybody the rules
          - me: That sounds right. Thanks for telling me when you did. I miss a lot, not being at the gate.
          - they: Any time. I'll let you know if I hear anything else
  - firm: <Lantern|Treetops|Magpie> Kids Club
    learn:
      key: childcare
      value: uses <saga.firm> one afternoon a week to give their mother a rest
    episodes:
      - chat: <cast.next>
        lines:
          - they: >-
              I hope I am not interfering. Your mother was sitting on the stairs with the shopping when I came in. She
              said she was admiring the carpet.
          - me: How long for?
          - they: Ten minutes or so. It is her knee, I think.
          - me: Thank you. She hasn't said a word.
      - chat: <cast.mum>
        lines:
          - me: How long has your knee been bad?
          - they: Who's been talking
          - me: Mum.
          - they: It's only stairs. And the walk to school. I'm perfectly all right sitting down
          - me: I'm going to look at after-school club.
          - they: So I'm being let go
      - chat: <cast.bro>
        lines:
          - me: Mum's doing about 30 hours a week for me and her knee's playing up. Can you do one pickup?
          - they: course
          - they: depends where the job is tho
          - they: and if it overruns
          - me: So no.
          - they: i can do her big shop? i can def do that
      - chat: <cast.pal>
        lines:
          - they: there's a job going at ours you know. 8 to 4, no weekends
          - me: Doing what?
          - they: same six questions, forty times a day. but you'd be home for tea
          - me: Don't. I'd be good at it for a month.
          - they: I'm only saying. your mum's not getting younger
          - me: I know she isn't. I looked at the pay, it's 400 a month less without the weekends.
          - they: ok. I'll stop 🤐
      - note: Who has <my.child.name> when
        text: >-
          Long days: Mum from before breakfast until I'm home, less school hours. That's every one of them.

          On the weekend day it's thirteen hours straight.

          She has cancelled her own dentist twice, and I only know because of the card on her fridge.

          Options: drop a day (can't, rent). Clinic job like <cast.pal.first> (less pay, and I'd hate it). Club one
          afternoon. Ask <cast.gate.first> about mornings.

          I've been treating her like the weather.
      - mail: A place one afternoon a week
        who: <outsider>
        thread:
          - me: Do you have a place for one child from <my.school>? I'd need the latest pickup that you offer.
          - they: >-
              We have one afternoon free. We walk them over from school, give them a snack and close at half past six
              sharp. It's 68 for four weeks, paid ahead. I see from your form that your shift ends after that, as it
              does for a lot of our hospital parents, so we'll need a second named adult who can collect.
      - chat: <cast.next>
        lines:
          - me: >-
              A big favour, and say no if you like. Could you fetch <my.child.name> from the club once a week and hang
              on until I'm home?
          - they: I should be glad to. Does <my.child.she> play dominoes?
          - me: Not yet.
          - they: Then that is settled. I will not take money.
      - paid: <saga.firm>
        costs: 68
        category: family
        text: After-school club, four weeks
      - chat: <cast.mum>
        later: y
        lines:
          - they: I didn't know what to do with myself. I went to the pictures on my own
          - me: Was it good?
          - they: Dreadful. I might go again next week
          - they: I've rung about the knee so you can stop looking at me like that
      - chat: <cast.next>
        lines:
          - they: >-
              A report on our first afternoon. We walked home by the depot and I was able to show <my.child.her> inside
              a bus. We had beans.
          - me: I've heard about nothing else. Was it too much for you?
          - they: Not at all. I lost at dominoes, and not on purpose.
          - they: I am to tell you that there is a form in the book bag, and that it has been there for some time.
  - firm: <Greystone|Alder> Lettings
    learn:
      key: flat
      value: got a bedroom wall repaired by keeping a record of the damp for <saga.firm>
    episodes:
      - chat: <cast.pal>
        lines:
          - me: Moved <my.child.name>'s bed to find a shoe and the wall behind is black.
          - they: oh no 😩 mould?
          - me: Up to the pillow. The mattress has it too.
          - they: photos BEFORE you clean it. with something for scale
          - me: Too late for half of it.
      - mail: Mould in the small bedroom
        who: <outsider>
        thread:
          - me: >-
              There's a patch of black mould about a metre across on the outside wall of my child's room, and the
              plaster is wet to the touch. Photos attached. Could someone come and look?
          - they: >-
              Thank you for contacting us. In the majority of cases mould is caused by condensation arising from
              lifestyle, such as drying laundry indoors. We attach our leaflet, Living With Moisture. Please ventilate
              the room and keep furniture away from the walls. Should the issue persist after six weeks, do get back in
              touch.
      - paid: <my.shop>
        costs: 23.5
        category: home
        text: Damp meter and mould spray
      - chat: <cast.mum>
        lines:
          - they: That child's coughing again. Is it the wall
          - me: I don't know. Chest sounds clear, and half the class has it.
          - they: You could both come to me
          - me: You've got one bedroom, Mum.
          - they: Well make a fuss then. You'd make a fuss if it was a patient
          - me: If I make a fuss they might put the rent up.
          - they: They'll do that anyway
      - note: Wall readings
        later: y
        text: |-
          Dry day: 19% by the window, 24% in the corner.
          After rain: 20% and 41%.
          Day after: 20% and 37%.
          No washing dried in the flat all week. Only the corner changes.
          <my.child.name> is in my bed and sleeps diagonally.
      - chat: <cast.next>
        lines:
          - me: Odd question. Is your wall damp in the back corner?
          - they: >-
              It is not, but the downpipe is split just below my window. I reported it two years ago. They sent me a
              leaflet.
          - me: Could you take a picture?
          - they: I have taken twelve.
      - mail: "Split downpipe: readings and photographs"
        who: <outsider>
        thread:
          - me: >-
              The attached chart shows that the wall gets wetter after rain, in one corner only, directly behind a split
              downpipe that was reported to you two years ago. My child can't use the room. Please tell me when it will
              be repaired, and whether you'll replace the mattress.
          - they: >-
              The owner has approved a repair to the pipe and our contractor has attended. The wall will be treated and
              repainted once dry. Tenants' belongings are not covered, so we are unable to assist with the mattress.
      - paid: <my.shop>
        costs: 129
        category: home
        text: Single mattress
      - chat: <cast.pal>
        later: y
        lines:
          - me: Corner's down to 21%. <my.child.name> is back in <my.child.hers> own bed.
          - they: did they pay for the mattress
          - me: No, and I haven't the energy.
      - chat: <cast.next>
        lines:
          - they: They have mended the pipe with what I can only call a bandage. I shall keep an eye on it.
          - me: Thank you for all the photos. I think that it was your two-year-old report that did it.
          - they: >-
              I keep everything. May I borrow your meter? The man on the ground floor has a patch behind his wardrobe
              and has been sent the leaflet.
          - me: Take it. I'll give him my letter to copy.
  - firm: <Eastgate|Linden> Community Choir
    learn:
      key: pastime
      value: sings with <saga.firm> when shifts allow
    episodes:
      - chat: <cast.pal>
        lines:
          - they: when did you last do something that wasnt work or <my.child.name>
          - me: I had the car cleaned.
          - they: right. I've joined a choir and you're coming
          - me: I can't commit to anything weekly.
          - they: half of them are bus drivers and midwives, nobody can 🎶
      - mail: Coming along to try
        who: <outsider>
        thread:
          - me: >-
              A friend says you don't mind people who miss rehearsals. I haven't sung since school and can't read music.
              I would sometimes have to bring my child.
          - they: >-
              You'll fit in nicely. There is no audition, and every part is recorded so you can learn it in the car.
              Children sit at the back with the biscuits. The first time is free and after that it's 35 a term. Come ten
              minutes early and I'll work out where to stand you.
      - event: Choir, first try
        place: <saga.firm>
      - chat: <cast.pal>
        lines:
          - they: well??
          - me: I mimed most of it. And I spent the slow one watching the man in front's ankles, they're very swollen.
          - they: you are OFF DUTY
          - me: I liked the bit where it split into three.
          - they: I saw you 🥲
      - paid: <saga.firm>
        costs: 35
        category: leisure
        text: One term
      - chat: <cast.mum>
        lines:
          - me: >-
              Is there any chance that you could have <my.child.name> for two hours on one of my days off? It's only for
              choir, so say no.
          - they: Only for choir! You used to sing in the bath till the water went cold
          - me: I feel bad. I'm out four days as it is.
          - they: Does <my.child.she> mind?
          - me: I asked. Apparently I'm "less sighy" afterwards.
          - they: Well then. Bring <my.child.her> round with pyjamas
      - event: Choir open rehearsal, families invited
        later: y
        place: <saga.firm>
      - group: <family>
        lines:
          - who: <cast.mum>
            says: You were very good. I could see your mouth going
          - who: <cast.bro>
            says: sorry i missed it, was it the one by the station
          - me: No.
          - me: I came in a bar early, on my own. <my.child.name> has been doing an impression of it ever since.
          - who: <cast.mum>
            says: Nobody noticed except our row
      - note: Choir, this term
        text: |-
          Can make five rehearsals out of twelve. Told them, and they said that's above average.
          Parts are on my phone. Practise on the drive in, not the drive home, or I can't sleep.
          Bar 31: WAIT. Count four after the basses.
          Told the man in front to get his ankles looked at. He had, it's his tablets.
          Take biscuits when it's my turn, <my.child.name> has been eating more than our share.
  - firm: <Crossway|Hilltop> Van Repairs
    learn:
      key: family money
      value: lent their brother 400 for his van and is being repaid bit by bit
    episodes:
      - chat: <cast.bro>
        lines:
          - they: you about
          - they: dont tell mum
          - me: What have you done?
          - they: clutch has gone on the van. no van no work. im 400 short til this firm pays me
          - me: That's most of what I've put by for <my.child.name>'s birthday and the car.
          - they: i know. i wouldnt ask
      - chat: <cast.pal>
        lines:
          - me: Would you lend your brother 400?
          - they: mine or yours
          - me: Mine.
          - they: did you get the last lot back
          - me: He put up my shelves.
          - they: pay the garage direct, and only if you can stand not seeing it again
      - paid: <saga.firm>
        costs: 400
        category: family
        text: Towards the clutch on <cast.bro.first>'s van
      - chat: <cast.bro>
        lines:
          - me: Paid the garage. 50 a week once you're paid, OK?
          - they: legend. youll have it all in one go
          - me: 50 a week is fine.
      - group: <family>
        lines:
          - who: <cast.bro>
            says: look at this!! front row for the boxing
          - who: <cast.mum>
            says: That looks dear
          - me: It does, doesn't it.
      - chat: <cast.bro>
        lines:
          - they: that was a mates spare ticket. free
          - they: you could of just asked instead of doing it in front of mum
          - me: You're right. Sorry.
          - they: firm still hasnt paid. ive been eating cereal
          - me: Come and eat with us, then.
      - chat: <cast.mum>
        lines:
          - they: Has your brother had money off you
          - me: Why do you ask?
          - they: Because he's had 200 off me and told me not to tell you
          - me: He told me that he was 400 short.
          - they: He was 600 short and ashamed. That firm's gone under, he'll not see a penny
          - me: Oh, the idiot. Why didn't he say?
          - they: Because you've always got everything sorted. It's hard on people
      - note: Van money
        later: y
        text: |-
          Lent 400.
          60 cash, left under the kettle.
          40 cash, via <my.child.name>, who thought it was a present.
          300 to go. Don't bring it up at Mum's.
      - chat: <cast.bro>
        lines:
          - they: got 3 weeks on the new flats. proper firm, pays weekly
          - me: That's brilliant. Pay Mum first.
          - they: she said pay you first
          - me: Then do half each.
          - they: >-
              also i know the birthday money went on my clutch so im doing the party. ive got a mate with a bouncy
              castle
          - me: Is it insured?
          - they: i think so. ill ask him and let you know
  - firm: <my.school>
    learn:
      key: child's maths
      value: practises times tables with <my.child.name> in the car, five minutes at a time
    episodes:
      - mail: <my.child.name>'s maths
        who: <outsider>
        thread:
          - they: >-
              I wanted to drop you a line, as I don't often see you at the gate. <my.child.name> is reading beautifully
              but has started to avoid maths, and has been sharpening a lot of pencils when it's time for tables. The
              practice book hasn't come back for three weeks. It's nothing alarming, but I'd like to catch it before we
              move on. Is there anything at home that I should know about?
          - me: >-
              I didn't know there was a practice book. On my work days I'm home at bedtime and my mother does homework.
              I'll look for it.
      - chat: <cast.mum>
        lines:
          - me: Have you seen a yellow maths book?
          - they: It's behind your bread bin. We fell out over it
          - they: They do it all with boxes now. I showed <my.child.her> the proper way and got told I was wrong
          - me: You could have said.
          - they: I was hoping it would blow over
      - chat: <cast.gate>
        lines:
          - me: Do you understand the boxes method?
          - they: Took me two evenings and I do payroll
          - they: Forget the book. It's just that they don't know the tables yet. We do them at red lights
          - me: Does that work?
          - they: Up to the sevens
      - paid: <my.shop>
        costs: 11.99
        category: education
        text: Times table cards and two big dice
      - note: Tables
        text: |-
          Solid: 2, 5, 10. Nearly: 3, 4.
          Stop at five minutes, even if it's going well.
          Not after a shift. I snapped and we both ended up in tears.
          Likes it when the sum is tablets: 3 a day for 4 days.
      - chat: <cast.pal>
        lines:
          - me: I made my child cry over six fours.
          - they: oh love
          - me: I can be patient with a grown man throwing a jug at me. I get home and I've none left.
          - they: that's where it's all gone, that's why
          - they: did you say sorry
          - me: Yes. I got a note under the door saying "24".
          - they: 😭 keep that forever
      - mail: A better week
        later: y
        who: <outsider>
        thread:
          - they: >-
              Just to say that <my.child.name> got 14 out of 20 in our tables quiz, up from 6, and put a hand up once.
              The pencils are still getting some attention. I have sent home a sheet on the grid method for Grandma,
              with no pressure at all.
          - me: Thank you. I'll choose my moment with the sheet.
      - chat: <cast.mum>
        lines:
          - they: I've done the teacher's sheet. It's only long multiplication with the furniture moved
          - me: Did you get them right?
          - they: <my.child.name> marked it. I got 8 out of 10 and a sticker
          - me: What happened to the other two?
          - they: Carried the wrong number. I'll have another go when I'm round next
  - firm: Corner Pharmacy
    episodes:
      - chat: <cast.gate>
        lines:
          - they: Lice in the class again. Check yours
          - me: Just looked. Oh no.
          - me: And my own head has started itching.
          - they: Metal comb. The plastic ones are useless
      - paid: <saga.firm>
        soon: y
        costs: 18.4
        category: health
        text: Lice lotion and metal comb
      - chat: <cast.mum>
        lines:
          - me: Bad news. You'll need to check your hair.
          - they: I've not had those since you were six
          - me: I've left a comb on your side. Lots of conditioner, and do it again in a week.
          - they: I had it set only the other day
          - they: Right. I'll do the pillowcases on a hot wash as well
  - firm: <my.school>
    episodes:
      - chat: <cast.gate>
        lines:
          - they: You know it's dress as an inventor day <soon.on>
          - me: No?? Where did it say that?
          - they: Page 3 of the newsletter
          - me: I have a white tunic and some goggles.
          - they: That's more than we've got
      - note: Inventor costume
        text: |-
          Tunic with the sleeves rolled, goggles, hair stood up with soap.
          <my.child.name> won't be anybody real and is going as the inventor of a machine that finds the other sock.
          Machine: cereal box, foil, the tube from the vacuum cleaner (GET THIS BACK).
          Finished at ten past eleven.
          Read page 3 of the newsletter in future.
  - firm: Home
    episodes:
      - chat: <cast.next>
        lines:
          - they: Forgive me for asking on your day off. I have a mark on my arm that has changed shape.
          - me: I'll come up, but I can tell you now that I'm going to say see your doctor.
          - they: I expect so. I should like to hear it from you.
      - chat: <cast.next>
        later: y
        lines:
          - they: They have taken it off and say it was the harmless sort. There is a jar of chutney outside your door.
          - me: That's a relief. Keep it dry for two days.
      - note: People who have shown me things this month
        text: |-
          <cast.next.first>: arm. Sorted.
          Man at the car wash: rash.
          Woman at the school gate: her husband's knee, by photo.
          <cast.bro.first>: toenail, during dinner.
          Me: have now moved my own screening appointment three times. Book it, and go.
  - firm: <Jumping Jacks|Skybounce> Trampolines
    episodes:
      - event: <my.child.name> and a friend at the trampolines
        place: <saga.firm>
        costs: 32
        category: leisure
      - chat: <cast.pal>
        lines:
          - me: Took two children trampolining and had a go myself.
          - they: and?
          - me: I can't turn my head to the left.
          - they: 😂 heat pack and keep it moving, you know the drill
      - chat: <cast.gate>
        lines:
          - they: Thanks for taking mine. He says you did a seat drop and made a noise
          - me: I did. Did he get his other sock back?
          - they: No. I'll do the next one. Is bowling all right? You can sit down at bowling
          - me: Bowling would be wonderful.
  - firm: Home
    episodes:
      - chat: <cast.mum>
        lines:
          - they: The tooth came out in an apple. It's in an egg cup
          - me: I've got no coins at all. Have you?
          - they: Only a note
          - me: We can't start at that rate, there are loads more to come.
          - they: Too late
      - chat: <cast.gate>
        lines:
          - me: What's the going rate for a tooth at your house?
          - they: One coin. Why
          - me: No reason.
          - they: Is this why mine came home asking about inflation
          - me: It was my mother. I'm so sorry.
          - they: No harm done. We're sticking to one coin though
  - firm: <Stridewell|Longmile> Shoes
    episodes:
      - mail: Split sole after four months
        who: <outsider>
        thread:
          - me: >-
              I bought your work clogs four months ago and the left sole has split right across. Photo and receipt
              attached. They're advertised for nurses.
          - they: >-
              We are sorry to hear this. Our guarantee covers normal wear, which we define as up to 8,000 steps a day.
              As a one-off we can offer 30% off your next pair.
          - me: I do that many before lunch.
      - paid: <saga.firm>
        costs: 55.3
        category: shopping
        text: Work clogs, with discount
      - chat: <cast.pal>
        lines:
          - me: New clogs. I squeak.
          - they: how badly
          - me: A man asked if I could come back when I'd been oiled.
          - they: talc under the insole. or walk on the outside edges like a cowboy 🤠
          - me: I'll try the talc, thanks. Otherwise they're comfortable.
          - they: good. send me the link, mine are nearly through too
  - firm: Home
    episodes:
      - group: <friends>
        lines:
          - who: <cast.pal>
            says: dinner, all of us, I'm not taking no. send me dates
          - me: I can do the 2nd week of next month if Mum can sit.
          - who: <cast.gate>
            says: Not that week
          - who: <cast.next>
            says: I am free on all dates.
          - who: <cast.pal>
            says: I'll make a poll 🙄
      - chat: <cast.pal>
        lines:
          - they: "poll results: there is no date. not one"
          - me: Come to mine, then. After bedtime, bring your own fork.
          - they: will you be awake
          - me: For the first hour.
          - they: I'll take it. I want to hear about the ward, I miss it
          - me: Bring a pudding if you're passing the shop.
          - they: will do. text me when it's safe to ring the bell
  - firm: Home
    episodes:
      - note: Freezer, for long days
        text: |-
          Lentil soup x4
          Tomato sauce x3, one with the carrots hidden
          Bean chilli x2 (mild one has the blue lid)
          Something brown, no label
          Mum has been giving <my.child.name> toast instead. Put them at the front.
      - paid: <Greenway|Pantry Lane> Market
        costs: 37.6
        category: groceries
        text: Lentils, tinned tomatoes and freezer tubs
      - chat: <cast.mum>
        lines:
          - they: We had the brown one
          - me: What was it?
          - they: We couldn't tell. <my.child.name> thought gravy and I thought plums
          - me: Did you eat it?
          - they: No, I put it back. We had the soup, so there's three of those left
  - firm: Home
    episodes:
      - chat: <cast.bro>
        lines:
          - they: cut my hand, does this need stitches
          - me: You haven't sent a picture.
          - they: cant work the camera with the other one
          - me: Can you bend all your fingers?
          - they: most
          - me: Go and get it seen. Now. Don't drive.
      - chat: <cast.bro>
        soon: y
        lines:
          - they: 6 stitches and a jab. nurse says she trained with you
          - me: Did you behave?
          - they: went a bit faint
      - group: <family>
        lines:
          - who: <cast.mum>
            says: Why has your brother got a bandage like a boxing glove
          - who: <cast.bro>
            says: paper cut
          - who: <cast.mum>
            says: Did you know about this
          - me: I can't discuss patients.
          - who: <cast.mum>
            says: He's not your patient he's my son
          - who: <cast.bro>
            says: can one of you come and open a jar
  - firm: <my.school>
    episodes:
      - chat: <cast.mum>
        lines:
          - me: I couldn't get the swap for the class assembly. Can you film it?
          - they: Of course love. Does <my.child.she> know?
          - me: I've said. <my.child.name> said "it's fine, it's only one line".
      - chat: <cast.mum>
        later: y
        lines:
          - they: I've sent the film. Loud and clear and didn't fidget
          - me: It's mostly the ceiling but I can hear it. Watched it three times on my break.
      - mail: Helping in class
        who: <outsider>
        thread:
          - they: >-
              Thank you for your note about the assembly. Please don't feel bad, as about a third of our parents can't
              come, and <my.child.name> was very proud to tell everybody where you were. We're doing the human body
              soon, and I wondered if you might come in on one of your free days and show the children how to take a
              pulse and put on a bandage? Half an hour would be plenty. <my.child.name> has already told the class that
              you will be bringing a real kidney, so it may be worth having a word.
          - me: >-
              I'd love to, as long as it's one of my days off. I can bring stethoscopes and some out-of-date bandages.
              How many are in the class, and do I need to sign anything at the office first?
