# text/trade.yaml says how each rule of the trade's vocabulary is used, and text/sagas.yaml what a saga is.
document: [exercise handout, referral letter, testing protocol, outcomes report, class plan, consent form,
  screening checklist, progression chart, discharge summary, patient leaflet, supervision log, competency framework,
  price list, home programme, evidence summary, intake questionnaire, teaching pack, notes audit, emergency plan,
  loading guide, insurer proposal, class timetable, case report, feedback summary, warm-up guide, triage flowchart]
bought_service: [treadmill hire, instructor cover, strength testing day, gym floor marking, exercise video shoot,
  resuscitation training, taping workshop, hall hire, leaflet printing, local advertising, pool hire,
  anatomy illustration, booking page redesign, room soundproofing, gait analysis, mirror installation, notes scanning,
  outcome data analysis, handout translation, rack installation, dietitian sessions, privacy review, window signage,
  patient survey, workbook printing, staff training course]
equipment: [cable machine, handheld dynamometer, force plates, treatment couch, balance platform, kettlebell sets,
  exercise bikes, leg press, timing gates, squat rack, parallel bars, rowing machines, rehab treadmill, gait cameras,
  assessment tablets, ice compression units, pilates reformer, adjustable dumbbells, gym matting,
  pitchside defibrillator]
metric: [attendance rate, home exercise adherence, return to sport rate, same-day notes rate, outcome form completion,
  patient satisfaction score, diary occupancy, class fill rate, planned discharge rate, claim acceptance rate,
  referral reply rate]
problem: [a class booked into a room with no equipment, a dynamometer that reads low,
  a referral with no operation notes, two patients with the same name, an insurer that caps the sessions,
  a treadmill belt that slips, handouts showing the wrong leg, a run of late cancellations,
  a surgeon with a different protocol, outcome forms left half filled, a couch stuck at full height,
  a scan report that frightened the patient, a rash from the new tape, exercise videos that will not load,
  a waiting list of three weeks, a class with far too wide a range of ability, a missing consent form,
  reminders sent for the wrong time, a leak above the squat rack, a coach who ignores the restrictions,
  loan crutches that never came back, a claim rejected over a code, baseline tests done in different shoes,
  a lift out of order, voices carrying between the treatment rooms]
chore: [finish the treatment notes, countersign the graduate notes, write to the referring doctors,
  update the exercise programmes, ring the patients who missed, restock the strapping tape, check the defibrillator,
  enter the outcome scores, review the running videos, chase the scan reports, plan the next class,
  check the bands for splits, charge the dynamometer, log the training hours, fill in the insurer forms,
  repack the pitchside bag, send the injury list to the club, prepare the teaching session, close the old cases,
  count the loan crutches, zero the force plates, read the new referrals, film the calf exercises,
  sign the supervision log, wipe down the gym, print more handouts, check the couch brakes, book the retests,
  answer the patient messages, choose a paper for journal club]
occasion: [case conference, journal club, morning huddle, graduate tutorial, clinic meeting, notes review,
  practical workshop, diary review, injury round, emergency drill, planning afternoon]
pay: [{low: 3500, high: 4500, what: salary}]
housing: [{low: 1200, high: 1650}]
supplier_trades+:
  - {who: <cast.rep>, job: treadmill overhaul}
  - {who: <cast.rep>, job: couch reupholstery}
  - {who: <cast.rep>, job: rack installation}
  - {who: <cast.rep>, job: dynamometer calibration}
  - {who: <cast.scan>, job: ultrasound training day}
  - {who: <cast.scan>, job: squad screening scans}
  - {who: <cast.scan>, job: scan reporting backlog}
  - {who: <cast.soft>, job: booking page redesign}
  - {who: <cast.soft>, job: patient records migration}
  - {who: <cast.soft>, job: outcome form set-up}
  - {who: <cast.soft>, job: text reminder set-up}
  - {who: <cast.pod>, job: squad gait screening}
  - {who: <cast.pod>, job: custom insole batch}
  - {who: <cast.pod>, job: footwear workshop}
work_sagas:
  - girl: <Tamsin|Keira|Imogen>
    quad: <71|74|77>
    episodes:
      - mail: <saga.girl> for the trials
        who: <cast.coach>
        thread:
          - they: >-
              Regional squad trials are in five weeks and the selectors have asked about <saga.girl> by name. She's
              seven months from the knee op, she's running, she looks great, she tells me she feels a hundred per cent.
              Her dad says the surgeon said six to nine months. I need a letter from you saying she's cleared. She's
              sixteen, this is her year, they don't look at them again after this.
          - me: >-
              She and her parents have said I can talk to you, so I will. She's worked harder than anyone I've had this
              year. But I can't clear her on how she looks. I'm testing her this week, strength, hops and change of
              direction, and you'll get the numbers as soon as she has. Please don't say anything to her about the
              trials until then.
          - they: Bit late for that.
      - dm: <cast.gym>
        later: y
        lines:
          - they: tested your footballer. quads <saga.quad>% of the other side
          - me: Ugh. Hops?
          - they: distance is 93 but shes cheating, all hip. lands like the knee isnt there
          - me: And the cutting?
          - they: fine when she knows which way. when i point late she goes off the good leg every time
          - me: Does she know?
          - they: she asked if she passed. i said youd go through it
          - me: Thanks for that
      - meeting: "Return to play: <saga.girl>"
        who: [<cast.doc>, <cast.gym>]
        place: Consulting room 2
        notes: >-
          Graft is stable, no swelling, full movement. Strength and landing not there.

          <cast.doc.first>: at her age about one in four has a second injury, and going back before nine months makes it
          a good deal likelier. She will say so to the parents herself.

          <cast.gym.first> thinks 90% is ten to twelve weeks off if she lifts three times a week. She's been skipping
          the gym to do ball work with her dad.

          Not cleared for trials or any contact. Can do passing, shooting and planned drills.

          I'll tell her first, on her own.
      - note: After seeing <saga.girl> and her parents
        text: >-
          She cried, then asked to see the graph again.

          Dad: I'm covering myself, he knows a lad who was back in five months, he'll get another opinion. Said he's
          welcome to and gave him the results to take.

          Mum said nothing until the door, then asked if the one in four was real.

          When dad went to pay, <saga.girl> told me she's scared every time she turns and hasn't told anybody.

          I talked too much. Should have asked that at the start.
      - mail: Second opinion
        who: <cast.coach>
        thread:
          - they: >-
              Her dad's found someone across town who watched her jog and signed a letter. So technically I can put her
              in. I've got two bits of paper saying opposite things and a parent ringing me every night. What am I
              supposed to do with that?
          - me: >-
              I can't make the decision for you, and I won't run down another clinician. Ask whether they measured
              anything. My advice hasn't changed. What I can do is write to the selectors, with her permission, saying
              where she is and when I expect her to be ready, and ask if they'd see her later. They must have had this
              before. And have a word with her without her dad there.
          - they: Had the word. Write your letter.
      - mail: Selectors have replied
        later: y
        who: <cast.coach>
        thread:
          - they: >-
              They won't hold a place. They'll send someone to watch a club game once she's playing, no promises. So
              it's something. I've left her off the list and told her father it was my decision, and he's resigned from
              the fundraising committee. She's helping with the under tens for now. He says she won't be coming back to
              your place, sorry. Thought you should hear it from me.
          - me: >-
              Thanks for taking that on. I'm sorry to lose her, but the main thing is that she keeps lifting somewhere.
              I'll send her the next twelve weeks of her programme and the test targets, so whoever she sees can pick it
              up.
      - dm: <cast.desk>
        later: y
        lines:
          - they: >-
              Guess who's just rung! <saga.girl>'s mum. She's booked her into the gym sessions, on her own card, and
              asked if we could not send the reminders to the home email
          - me: Oh good. That's fine, mum's a guardian. Just change the contact.
          - they: Done. She says <saga.girl> has the graph on her wardrobe door
          - me: Did she book with me?
          - they: Just with <cast.gym.first> for now. Don't take it to heart
          - me: That's fine. Ask him to let me know when she's due a retest.
  - pt: <RK|DM|GT>
    episodes:
      - dm: <cast.shy>
        lines:
          - they: >-
              Sorry, have you got a minute between patients? It's about <saga.pt>, the cyclist with the back. I covered
              him for you
          - me: Sure. Stiff upper lumbar, slow to settle. What's up?
          - they: >-
              It's probably nothing. He's made a new hole in his belt. And he said he's been sleeping in the armchair
              because it's worse lying down
          - me: He told me he was trying to get to race weight.
          - they: He said that to me too. But he hasn't ridden for a month
          - they: Sorry, I'm probably overthinking it
          - me: You're not. Is he still in the building?
      - mail: "<saga.pt>: my assessment"
        soon: y
        who: <cast.doc>
        thread:
          - they: >-
              Thank you for bringing him straight round.

              1. He is 61, with nine weeks of worsening pain that wakes him, and has lost 6 kg without trying.

              2. He is tender over one vertebra. Power, sensation and bladder control are normal.

              3. I have sent blood tests and arranged an urgent scan, and spoken to his own doctor.

              4. No further treatment or exercise, please.

              5. I have told him that I want to rule out something serious. He asked if I meant cancer and I said that
              it was among the things.
          - me: Thank you. I've seen him five times. I'll go back through my notes.
      - mail: "Urgent finding: <saga.pt>"
        who: <cast.scan>
        thread:
          - they: >-
              I have telephoned this to your physician and am copying you as the treating clinician. There are several
              lesions in the spine and pelvis, with early collapse of the first lumbar vertebra. The cord is not
              compressed. The appearances are those of secondary deposits, and with his blood results the prostate is
              the likely source. He has been given an appointment with the cancer service this week.

              I know that one goes back over these. For what it is worth, a plain film a month ago might well have been
              reported as normal.
          - me: Thanks for adding that. It's kind of you.
      - note: <saga.pt>, my own review
        text: |-
          Visit 1: asked all the screening questions. All negative. Reasonable.
          Visit 3: "no better, sleeping poorly". Didn't ask why. Changed the exercises.
          Visit 4: "pleased with weight loss". I wrote that down and congratulated him.
          Visit 5: "worse, ? overdoing it".
          Never screened again after the first day. I liked him, he was fit, and we talked about bikes.
          Should have referred at visit 3, certainly 4. About three weeks.
      - meeting: "Case review: a late referral"
        who: [<cast.doc>, <cast.boss>, <cast.old>, <cast.shy>, <cast.bold>]
        place: Staff room
        notes: >-
          I presented it myself. <cast.doc.first> doesn't think that three weeks changes his treatment, but it was three
          weeks of pain, and the vertebra could have gone.

          <cast.old.first> told us about one of his from twenty years ago. I'd never heard him do that.

          Agreed: anyone no better by the fourth visit is screened again from scratch, and seen by a second clinician,
          seniors included.

          <cast.boss.first> has notified our insurer. I will ring the patient and tell him plainly.

          Asked <cast.shy.first> why she nearly didn't say anything. "Because he was yours."
      - page: The fourth visit rule
        text: >-
          If a patient is no better by the fourth visit, stop and start again.

          Ask afresh about night pain, weight, fever, past cancer, bladder and bowels, and how they feel in themselves.
          Write down the answers, not "no red flags".

          Book ten minutes with another clinician, at no charge. Any clinician will do. Do not tell them your diagnosis
          first.

          A graduate may review a senior and is expected to disagree when they do.

          If in doubt, <cast.doc.first> would rather be interrupted.
      - dm: <cast.desk>
        later: y
        lines:
          - they: <saga.pt>'s wife came in to return the foam roller. I said she really needn't have
          - me: How is he?
          - they: Started treatment and the pain's a lot better. They're talking about years, she said, not months
          - they: She left a card. It's for <cast.shy.first>
          - me: Good. It should be.
          - they: She did say he appreciated you ringing. She didn't say it very warmly but she said it
  - avg: <4.1|4.3|4.6>
    episodes:
      - mail: Visit averages
        who: <cast.boss>
        thread:
          - they: >-
              Had a business coach in. Key number is visits per new patient. Good clinics run at 8 or more. We're at
              5.9, you're at <saga.avg> and your two grads are copying you. From next month I want everyone handing over
              a written plan at the first visit with all sessions booked in advance, and there'll be a bonus above 7.
              League table in the staff room. Rent's gone up 18 per cent, so this isn't me being greedy. Need you to
              sell it to the grads.
          - me: >-
              I'm fine with written plans, and I know about the rent. But I can't tell two people in their first year
              that they get paid more if an ankle sprain takes eight visits. Can we talk before the table goes up? I'd
              like to look at what is really happening to the people who leave early.
      - dm: <cast.bold>
        lines:
          - they: So is the bonus real? Because I could use it
          - me: It's being discussed.
          - they: I booked a guy for 10 today and he just said ok. Easy
          - me: What's he got?
          - they: Stiff neck. Since the weekend
          - me: How long do those usually take?
          - they: ...couple of weeks
          - me: Come and find me at lunch.
      - mail: The figures you asked for
        who: <cast.admin>
        thread:
          - they: >-
              I have gone through 300 closed cases, which took most of two days. Of your own patients, 52 per cent were
              discharged by agreement. The other 48 per cent simply stopped coming, usually after the second visit, and
              generally where the note says "will call if needed". <cast.desk.first> telephoned thirty of those. Eleven
              were better. Fourteen were not, and had assumed that you had nothing more to offer. Five had gone
              elsewhere.

              I do not think that this is quite the answer either of you was hoping for.
          - me: >-
              No, it isn't. I've been telling myself they were all cured. Thank you for doing it, and please send it to
              <cast.boss.first> as it stands.
      - meeting: Visit targets
        who: [<cast.boss>, <cast.admin>, <cast.old>, <cast.pelvic>]
        place: Director's office
        notes: >-
          I conceded that I under-book. "See how you go" is leaving people half done, tendons especially.

          <cast.pelvic.first> said she would resign before having her name on a league table, and seemed to mean it.

          <cast.old.first> averages 11 and sees no problem with anything.

          Agreed for three months: no bonus and no table. Everyone leaves with a plan and a next appointment or a
          discharge. We track how many finish their plan.

          <cast.boss.first> says that if takings aren't up 8 per cent the bonus is back.
      - page: Writing a plan with a patient
        text: |-
          Say what you think it is, in their words, and how long it usually takes. Give a range.
          Write down the one thing they want to get back to.
          Say how many visits you expect and what each is for. If you can't say what a visit is for, don't book it.
          Book the next one before they leave the room. "Call if you need me" is heard as goodbye.
          If they are better early, cancel the rest yourself and tell them why.
          Ask whether cost is a worry. There is nearly always a cheaper way, such as <project>.
      - dm: <cast.bold>
        later: y
        lines:
          - they: Rang neck guy and cancelled the other 8
          - me: How did he take it?
          - they: Bit confused. Then he booked his wife in
          - me: It won't always work out like that.
          - they: Yeah. I'm still broke
          - me: I know. I've asked for a look at graduate pay, separately.
      - mail: First numbers
        later: y
        who: <cast.boss>
        thread:
          - they: >-
              Plans finished up from 52 to 68. Your average is 5.4. Takings up 5, not 8. Coach says I've been soft and
              I've stopped paying him, which helps. I'm not bringing the bonus back yet but I'm putting fees up and you
              can be the one who doesn't complain about it. Grad pay, no. Ask me again when the loan's down.
          - me: >-
              I won't complain. Could we hold the class price where it is? It's what I offer the people who can't manage
              the full fee.
          - they: Fine. Class stays.
  - files: <20|25|30>
    episodes:
      - mail: Notice of provider review
        who: <cast.insurer>
        thread:
          - they: >-
              As part of our routine assurance programme your practice has been selected for a review of clinical
              records. Please supply complete notes for the <saga.files> claimants listed in the attachment by <soon>.
              Records will be assessed against section 7 of the provider terms, which requires for each attendance a
              dated entry showing findings, treatment, consent and progress towards a measurable goal. Where an
              attendance is not supported by an adequate record, the fee may be recovered. This notice does not imply
              any concern.
          - me: >-
              Received, thank you. I'm coordinating this for the clinic. We'll send the records exactly as they stand.
              Could you confirm that the claimants' consent covers release of the whole file? Two of them have also seen
              us for unrelated things that I'd want to leave out.
          - they: Only records relating to the claim are required.
      - dm: <cast.admin>
        lines:
          - they: I have printed the files. You had better look at <cast.old.first>'s before they go.
          - me: Bad?
          - they: One patient has nineteen consecutive entries reading "ISQ, Rx as before".
          - me: Nineteen.
          - they: The twentieth says "better".
          - they: He has asked whether he might have them back for an evening to "flesh them out".
          - me: No. Lock them in your drawer. I'll go and see him.
      - mail: My records
        who: <cast.old>
        thread:
          - they: >-
              I was sorry that our conversation ended as it did. I had no intention of inventing anything. I remember
              every one of those treatments perfectly well, and proposed only to write down what I remember. I have
              practised for thirty-six years without a complaint, and have always thought the time better spent with my
              hands on the patient than with my back to him, typing. It is not pleasant to be told otherwise by somebody
              whom I taught to strap an ankle.
          - me: >-
              I know you weren't going to invent anything, and I'm sorry I said it in the corridor. But the system
              stamps every change, and an entry improved after an audit letter looks like fraud even when it's true.
              That could cost you your registration, where thin notes will only cost some money. You can add a separate
              statement, dated now, of what you recall. I'll sit with you and type it if you like.
      - mail: Outcome of provider review
        later: y
        who: <cast.insurer>
        thread:
          - they: >-
              The review is complete. Of 214 attendances, 168 met the standard. Forty-one by one practitioner did not,
              and the dated statement, while noted, cannot substitute for a record made at the time. A further five, by
              yourself, contained text identical to the previous entry, including in one case the words "first session
              today". Fees for these 46 attendances will be offset against future payments. A follow-up sample will be
              requested in six months. The records of your two graduates were considered exemplary.
          - me: >-
              We accept the findings. The five of mine came from the copy-forward button, and I have no excuse. I'll
              pass on the last sentence.
      - meeting: After the audit
        who: [<cast.boss>, <cast.old>, <cast.admin>, <cast.shy>]
        place: Staff room
        notes: >-
          The clinic absorbs the money. <cast.old.first> offered to pay it and <cast.boss.first> wouldn't have it.

          Copy-forward gets turned off for everybody.

          <cast.old.first> types with two fingers, which is most of the problem. He will try dictating, in front of the
          patient, as a summary at the end.

          <cast.shy.first> will show him how. Her notes take 20 minutes each, so I've asked him to show her how to leave
          things out.

          Five files each, swapped and checked, once a month.
      - mail: Turning off copy-forward
        who: <cast.soft>
        thread:
          - they: >-
              Thanks for reaching out! I've disabled Copy Previous Note across your account. Just so you know, it's our
              most popular feature, so you may get some feedback. I've also switched on dictation for one user. It
              learns as it goes, but it can struggle with anatomy at first, so do proofread. One of our other clinics
              had a patient down for months with a torn "rotator cough". Let me know if there's anything else I can help
              with.
          - me: >-
              Thank you. Is there a way to see who has unsigned notes at the end of the day, without it mailing the
              whole clinic?
          - they: There is! Go to Reports, then Unsigned Notes, and untick Email Team. I've attached a screenshot.
      - dm: <cast.shy>
        lines:
          - they: >-
              I did the dictation with <cast.old.first>. He's really good? He just says what he found in four sentences
              and the patient nods
          - me: And did he look at yours?
          - they: He crossed out two thirds with a fountain pen
          - they: He also showed me a thing with the shoulder blade that I've never seen anywhere
          - me: Did it work?
          - they: Yes. I can't find any evidence for it
          - me: Ask him to show us both at the next teaching session. I'd like to see it.
  - pupil: <Elodie|Saskia|Marguerite>
    episodes:
      - mail: <saga.pupil>'s foot
        who: <cast.dance>
        thread:
          - they: >-
              <saga.pupil> has been complaining of her foot for some three weeks, or rather has not been complaining,
              but I have seen her face in the jumps. She is seventeen and has auditions for two companies coming. She is
              the most disciplined pupil I have had in years and has lately acquired a really beautiful line. I should
              be obliged if you could see her soon and do whatever it is you do with tape. Her mother will bring her.
          - me: >-
              I can see her this week. Please keep her out of jumps and pointe until then, even if she says that it's
              fine. Three weeks of pain in one spot in a dancer's foot is a bone until I've shown that it isn't.
      - mail: "Foot scan: <saga.pupil>"
        who: <cast.scan>
        thread:
          - they: >-
              There is marked swelling within the base of the second metatarsal, with a faint line through one cortex.
              This is a stress fracture, at a site which is slow to heal and well known in dancers. It is not displaced.
              I also note a healed injury of the same kind in the third metatarsal, which is not mentioned in the
              history.

              Two such injuries at seventeen would make me curious about the patient rather than the foot.
          - me: >-
              Thanks, I agree. She's in a boot, and I've asked our physician to see her. She says the earlier one was
              "just a sore bit last year".
      - dm: <cast.pelvic>
        lines:
          - they: Your dancer. Did you ask about periods
          - me: Yes. Last one was ten months ago. She thought that was normal for dancers.
          - they: It's common. It's not normal
          - me: She's cut out dairy, bread and "eating after four". Does an extra hour on the bike at home.
          - they: In the boot?
          - me: In the boot.
          - they: That's not a physio problem any more. Don't try and fix it yourself with a chat about snacks
          - me: I know. I did start to.
      - mail: "<saga.pupil>: plan"
        who: <cast.doc>
        thread:
          - they: >-
              Seen with her mother, and then alone.

              1. She is not eating enough for what she does, and has not been for over a year. Her pulse is 44 and her
              bone density is low.

              2. I am not yet sure whether this is an eating disorder. I have referred her to people who can tell, and
              to a dietitian.

              3. No training of any kind for now, including the exercises you gave her. She is doing each set five
              times.

              4. The auditions are out of the question.

              5. She agrees to the school being told about the fracture and that she is under my care. Nothing more.
          - me: >-
              Understood. I gave her a sheet with "little and often" written on it, which was stupid. I'll keep seeing
              her for the foot, and won't weigh her or comment on how she looks.
      - mail: What am I allowed to know?
        who: <cast.dance>
        thread:
          - they: >-
              I am told that <saga.pupil> will miss both auditions and may not even take floor barre, which seems a
              great deal for one small bone. Her mother will not meet my eye. I am not a fool, and I was a dancer. I
              have been lying awake over something I said to her in front of the class about her line. Will you tell me
              whether I have done this?
          - me: >-
              I can't discuss anything beyond the fracture, and I'm sorry, because I can see why you're asking. Speaking
              generally, these things never have a single cause. Also generally, young dancers hear any remark about
              their shape, including praise, as an instruction. If you'd like, our physician and I could spend an hour
              with your teachers on fuelling and bone health. It would be about nobody in particular.
          - they: Yes. I think you had better.
      - meeting: Session for the dance teachers
        who: [<cast.doc>, <cast.pelvic>]
        place: Clinic gym
        notes: >-
          Seven teachers came. Covered energy, periods, bones and what to look for.

          The timetable has seniors in class for five hours with one ten-minute break, and no food allowed in the
          building. Nobody had put those two facts together. They're changing it.

          Long argument about mirrors and about "but companies do want thin". No answer to that.

          One teacher left early.

          <cast.dance.first> stayed to stack chairs and told <cast.pelvic.first> that she broke her hip at 52, stepping
          off a kerb.
      - dm: <cast.desk>
        later: y
        lines:
          - they: <saga.pupil>'s mum has moved her appointment again, they've got the other clinic that day
          - me: That's fine, that one matters more.
          - they: She came in herself to swap the boot liner. She asked if you were cross with her
          - me: Oh no. What did you say?
          - they: I said of course not. She seemed ok when she left
          - me: Thank you. Put her in at the end of a day next time so I don't have to rush.
  - man: Mr <Corley|Haslam|Dunmore>
    episodes:
      - dm: <cast.massage>
        lines:
          - they: Can I ask you something... has <cast.shy.first> said anything about <saga.man>?
          - me: No. Why?
          - they: She was in the linen cupboard after his appointment. Just standing there
          - they: I stopped seeing him last year. I said my books were full
          - me: What did he do?
          - they: Nothing you could write down. Towel always slipping. Asking if I do home visits...
          - me: Did you tell anyone?
          - they: I thought it was just me
      - dm: <cast.shy>
        soon: y
        lines:
          - me: Have you got ten minutes after your last one? Nothing you've done.
          - they: Is it my notes?
          - me: No. It's about whether you're comfortable with everyone on your list.
          - they: Oh
          - they: >-
              I think I might be giving the wrong impression to one of them. He keeps saying the groin strain is higher
              up. And he's found me online, he sends messages at night
          - they: I didn't want to seem like I couldn't handle a patient
          - me: You haven't given any impression. You won't be seeing him again. Please keep the messages.
      - meeting: A patient's conduct
        who: [<cast.boss>, <cast.admin>, <cast.pelvic>]
        place: Director's office
        notes: >-
          23 messages in three weeks, one with a photograph. He has asked reception what time she finishes, and was
          told.

          With <cast.massage.first> that makes two, and <cast.pelvic.first> thinks a former receptionist as well.

          <cast.boss.first> first suggested moving him to <cast.bold.first>. He's been coming for nine years and sends
          us half his golf club.

          <cast.pelvic.first> asked what number of staff it would take.

          Agreed: discharged from the clinic, in writing, from <cast.boss.first>. Notes offered to any provider he
          names. <cast.shy.first> to decide about the police, with our backing either way.
      - mail: Letter to <saga.man>
        who: <cast.admin>
        thread:
          - they: >-
              The letter went by recorded post and I attach a copy. It says that his messages and conduct towards staff
              were unacceptable, that he may not attend or contact any of us, and where else he can obtain treatment. It
              names nobody. He has since telephoned twice, to say first that it was a joke and then that he will be
              taking advice. I have made a note of both calls.

              I have also taken surnames off the website and the name badges for anyone who wishes. Four people did.
          - me: >-
              Thank you. Could we also fix the light in the car park? And please tell <cast.desk.first> again that
              nobody blames her. She's very upset about having given out the finishing time.
      - channel: <team>
        lines:
          - who: <cast.boss>
            says: One star review up from our friend. Says we're hysterical and he was dropped mid treatment
          - who: <cast.bold>
            says: Can I reply. Please
          - who: <cast.admin>
            says: Nobody is to reply. We cannot even confirm that he was a patient.
          - who: <cast.bold>
            says: So he just gets to say it
          - me: Yes.
          - who: <cast.boss>
            says: Two of his golf mates have cancelled. Not complaining, just saying
          - who: <cast.pelvic>
            says: Good. Then don't say it
      - page: If a patient makes you uncomfortable
        text: >-
          You may end any session at any point. You need no reason and no proof. Say "I'm going to stop there" and open
          the door.

          Ring the desk and ask for the blue folder. Someone will come in and stay.

          Tell any senior, even if it was only a feeling. We keep one confidential list, so that three feelings add up.

          Nobody gives out finishing times, surnames or who is working alone.

          Two people lock up.

          You will not lose pay for the appointment.
      - dm: <cast.shy>
        later: y
        lines:
          - they: I decided not to go to the police. Is that bad?
          - me: No. It's your call, and everything's kept if you change your mind.
          - they: I had another groin strain today. I did it with the door open and it was fine
          - me: Good. You can hand any of those over, for as long as you like.
          - they: I don't want to be someone who can't do hips
          - me: Okay. I'm next door.
  - n: <46|52|58>
    episodes:
      - mail: Conference abstract
        who: <cast.boss>
        thread:
          - they: >-
              Sports medicine conference wants abstracts. We should put in <project>. Everybody loves it, we've got two
              years of scores sitting in the system, and I want "proven" on the website. Compare it with the people who
              had normal one to ones. Get one of the grads to do the donkey work. I'll pay for the poster and one
              ticket.
          - me: >-
              I'd like to. We'll need an ethics waiver and I want to write down what we're comparing before anybody
              looks at the numbers. And we send it in whatever it shows. Deal?
          - they: Obviously. It'll show it works.
      - channel: <room>
        lines:
          - who: <cast.bold>
            says: Pulled the <project> data. 131 people started, <saga.n> have a final score
          - me: Where are the rest?
          - who: <cast.bold>
            says: No form. Can we just use the <saga.n>? They did amazing
          - who: <cast.doc>
            says: The people who stay to the last class and fill in a form are the people who did amazingly.
          - who: <cast.gym>
            says: some left because they were fixed tbf
          - me: Then we find out. <cast.bold.first>, you've got some phone calls.
          - who: <cast.bold>
            says: How many
          - me: All of them.
      - dm: <cast.bold>
        later: y
        lines:
          - they: Got hold of 49 of the missing. Took forever, they all want to chat
          - me: And?
          - they: With them in, class improves 19 points. One to one improves 21
          - me: So no difference.
          - they: If you only take women under 50 who came to 8+ classes we smash it
          - me: How many ways did you slice it to find that?
          - they: Like 14
          - me: Show me the one we wrote down at the start.
      - meeting: "<project>: what the numbers say"
        who: [<cast.boss>, <cast.doc>, <cast.bold>, <cast.gym>]
        place: Staff room
        notes: >-
          The class is no better than individual treatment, and no worse that we can see. People weren't allocated at
          random, so even that is shaky.

          It costs the patient about 40 per cent as much. <cast.doc.first> thinks that is the finding.

          A third drop out, mostly after the first class. From the calls: felt everyone else knew what they were doing.

          <cast.boss.first> asked if we have to submit. Reminded him of the deal.

          <cast.gym.first> is taking it personally.
      - mail: Comments on the abstract
        who: <cast.doc>
        thread:
          - they: >-
              1. The title says "effective". You have no untreated group, so you do not know that. Many of these people
              would have improved on a desert island.

              2. Give the number lost to follow-up in the results and not in a footnote.

              3. "Trended towards significance" means that it did not.

              4. The reasons for dropping out are the most useful thing here, and have two lines.

              5. <cast.bold.first> should be first author. He made the calls.

              It is a decent, honest little piece of work. I have refereed many worse.
          - me: >-
              All done, and he was already first. It's now 249 words of the 250. New title: "Similar outcomes at lower
              cost, for those who came back".
      - channel: <room>
        later: y
        lines:
          - who: <cast.bold>
            says: ACCEPTED. Poster. Board 212, which I think is by the toilets
          - me: Well done! Good footfall.
          - who: <cast.boss>
            says: Can I put proven on the website
          - who: <cast.doc>
            says: No.
          - who: <cast.boss>
            says: "\"Presented at an international conference\""
          - who: <cast.doc>
            says: It is national, but there is generally somebody from abroad.
          - who: <cast.gym>
            says: new people now get 15 min with me on their own before first class. starting this week
      - dm: <cast.bold>
        lines:
          - they: >-
              Weird thing. I was listening to my usual podcast and the guy said 94% success rate and I just thought, out
              of who
          - me: I'm so proud.
          - they: It's ruined it
          - me: Good question to ask. Bring the episode to journal club and we'll look for the paper.
          - they: Ok. When's the poster due at the printer
  - pt: <Mr Okoro|Mr Vasic|Mr Tierney>
    visits: <38|42|47>
    episodes:
      - mail: "Treatment beyond guideline: <saga.pt>"
        who: <cast.insurer>
        thread:
          - they: >-
              Our records show that the above claimant has attended <saga.visits> sessions for a lower back injury
              sustained while lifting at work ten months ago. He remains certified unfit. Your last four requests
              each state "slow but steady progress" and report the same disability score. I am unable to approve further
              treatment of the same kind. Please either provide a plan for self-management and discharge within six
              sessions, or explain what is expected to change.
          - me: >-
              I was annoyed by this until I reread my own reports. You're right that the score hasn't moved. Let me get
              a colleague's opinion and talk to him, and I'll send you a plan by <soon>.
      - dm: <cast.pelvic>
        lines:
          - me: Would you look at someone for me? Long-term back. I'm stuck.
          - they: Saw him in the waiting room. He brings you biscuits
          - me: That's him.
          - they: What do you do in the sessions
          - me: Some loosening up, go over the exercises. We talk. He feels better for two days.
          - they: What does he think is wrong with him
          - me: A disc, I suppose.
          - they: You suppose. Ten months
      - note: <saga.pt>, what he thinks is wrong
        text: >-
          Asked him properly. Took the whole session.

          The first doctor said he had "the spine of an eighty-year-old". He believes that the disc is out, that I push
          it back each week, and that if he bends it could cut the cord.

          Hasn't picked up his granddaughter since.

          I never said any of that. But I've pressed on the same spot <saga.visits> times and said "there, that's moving
          better".

          We're the only place he goes.
      - mail: "Old images: <saga.pt>"
        who: <cast.scan>
        thread:
          - they: >-
              You asked me to look again at last year's scan and to put it in words that the patient could read. There
              is some drying and bulging of the lowest two discs. I see this in more than half of men of his age who
              have no pain at all. Nothing is out of place and no nerve is pressed upon. The spinal cord ends a good
              hand's breadth higher up and could not be affected. It is, in short, the spine of a man of fifty-four. I
              am sorry that our report said "degenerative" five times.
          - me: >-
              That's exactly what I needed. May I give him this on your letterhead? He's going to want to keep it in his
              wallet.
      - meeting: Plan for <saga.pt>
        who: [<cast.gym>, <cast.doc>]
        place: Clinic gym
        notes: >-
          No more treatment on the couch. I've told him why, and that I should have stopped months ago. He asked if he'd
          done something wrong.

          Six sessions, all in the gym, working up from a cushion on a chair to 12 kg from the floor, which is the
          granddaughter.

          <cast.doc.first> will review his painkillers and ask about mood.

          <cast.gym.first> to take the last three, so that it isn't all about me.

          Ask the insurer for a psychologist and a workplace visit instead of more of us.
      - dm: <cast.gym>
        later: y
        lines:
          - they: your man did 10 kilos off the floor
          - me: No! How was he?
          - they: grey. sweating. then he did it again without me asking
          - me: Pain?
          - they: same as ever he says. 5 out of 10 lifting, 5 out of 10 not lifting
          - they: he worked that out himself. went very quiet
          - me: I wish I'd seen it.
          - they: better you didnt. he looks at you to check if it hurts
      - mail: "<saga.pt>: closure of physiotherapy"
        later: y
        who: <cast.insurer>
        thread:
          - they: >-
              Thank you for the discharge report. I note that the disability score has fallen from 52 to 38 and that
              pain is unchanged. Four sessions with a psychologist have been approved. Unfortunately the employer has
              advised that it has no light duties and that his position has been filled, so the claim will pass to our
              vocational team. I appreciate that this is not the outcome you had hoped for. Off the template for a
              moment, he mentioned on the phone that he had been to the swings.
          - me: >-
              That's rotten about the job, and I can't help thinking it might still have been there six months ago.
              Thank you for your first letter. He's joined the pay-as-you-go class, so we'll see a bit of him.
  - player: <Callum|Jonah|Marek>
    episodes:
      - mail: What happened at the game
        who: <cast.coach>
        thread:
          - they: >-
              I want a word about your young lad. He pulled <saga.player> off with twenty minutes left and us a goal
              down, over a clash of heads that the ref didn't even stop for. <saga.player> knew the score, knew what day
              it was, wanted to stay on. Your lad stood in front of him and wouldn't shift. We lost. I pay for cover so
              I can keep players on the park. I'd like somebody else next time, ideally you.
          - me: >-
              I wasn't there, so let me talk to <cast.bold.first> and see any video before I answer properly. How is
              <saga.player> now? He shouldn't be training, drinking or driving until he's been checked, and our
              physician can see him this week.
      - dm: <cast.bold>
        soon: y
        lines:
          - me: Talk me through <saga.player>.
          - they: >-
              Heads clashed at a corner. He got up and took two steps sideways like the ground was tilted. Two seconds
              tops. Then fine
          - me: Questions?
          - they: Got them all right. That's what's killing me. Everyone was screaming at me
          - they: Maybe he just slipped
          - me: Did you think he slipped at the time?
          - they: "No"
          - me: Then he comes off. That's the whole rule. I'd have done the same, I hope.
      - mail: "<saga.player>: assessment"
        who: <cast.doc>
        thread:
          - they: >-
              1. The club's video shows the stagger clearly. That alone requires removal, whatever he could recite
              afterwards.

              2. He told me at first that he had no symptoms. His girlfriend, who had come with him, said that he had
              been sick in the night and had put the milk in the cupboard.

              3. He has a concussion. It is his third, which the club's form does not mention.

              4. Graded return, with no contact for at least three weeks, and I will see him again first.

              5. He consents to my telling the coach. Your graduate did well.
          - me: >-
              Thank you. Would you tell <cast.bold.first> yourself? It will mean more from you, and he's had a horrible
              few days.
      - mail: <saga.player>, and who covers your games
        who: <cast.coach>
        thread:
          - me: >-
              <saga.player> has a concussion and has agreed to my telling you. He'll be out for at least three weeks.
              <cast.bold.first> made the right call and will carry on covering your games. If you'd rather not have him
              I understand, but I won't send anyone in his place, because then no one I send could ever take a player
              off. I'm also told that one of your committee called him something in front of the crowd. I'd like that
              dealt with.
          - they: >-
              That's a bit of an ultimatum. I've seen the video now and all right, he wobbles. I'll talk to the
              committee man. But I want it sorted out who decides what, because I'm not having a debate on the touchline
              every week.
          - me: Agreed. There shouldn't be any debate.
      - meeting: "Match cover: who decides"
        who: [<cast.coach>, <cast.bold>, <cast.doc>]
        place: Clubhouse
        notes: >-
          Head, neck and anything to do with breathing: our person decides, alone, and it's final. Everything else: we
          advise, and an adult player and the coach decide.

          <cast.coach.first> will tell the squad this himself, so that it's his rule.

          <cast.doc.first> pointed out that the league allows an extra substitute for a suspected concussion. Nobody at
          the club knew. They played a man short for nothing.

          Medical forms to be redone in private. Players had been filling them in on a clipboard in the changing room.
      - page: Head knocks at matches
        text: >-
          Off and stays off, if you see any of: lying still, unsteady, blank look, stiffened arms, confusion, out of
          character.

          Correct answers to questions never overrule what you saw.

          Ambulance for neck pain, worsening headache, repeated vomiting, a fit, weakness, double vision or drowsiness.

          Hand them to a named adult, with the advice card. No driving, no alcohol, not left alone.

          Tell the referee it is a concussion substitution.

          Ring a senior afterwards. If you turn out to be wrong, the clinic will back you.
      - dm: <cast.bold>
        later: y
        lines:
          - they: Covered the game again
          - me: And?
          - they: Nobody spoke to me for the first half. Then the keeper's mum brought me a tea
          - they: New forms came back. Nine previous concussions we didn't know about, and one guy has a heart thing
          - me: Has <cast.doc.first> seen that one?
          - they: Took it straight in
          - they: <saga.player>'s still got headaches btw. He came to watch and had to leave
  - episodes:
      - mail: Something rather special
        who: <cast.rep>
        thread:
          - they: >-
              I'll be in your area with our new high-intensity laser and would love to leave it with you for a
              fortnight, no strings! It accelerates healing at the cellular level and clinics are seeing payback in as
              little as seven months. Patients really feel that something is happening. I've attached a study. I did
              mention it to <cast.boss.first> in the car park and he seemed very taken with the trolley.
          - me: >-
              I've read the study. It has eighteen people, no sham group, and two of the authors work for the maker. If
              there's a blinded trial I'll gladly look. What we really need is a price on ten boxes of rigid tape and a
              new seat for the bike.
          - they: No problem, I'll ask if there's anything newer. Tape quote attached. Which model is the bike?
      - dm: <cast.boss>
        soon: y
        lines:
          - they: Laser. Thoughts
          - me: It's a warm torch that costs as much as a car.
          - they: Clinic up the road has one
          - me: They've also got a fish tank.
          - they: People ring and ask for it. Three this month
          - me: Let me ring those three and ask what's wrong with them.
          - they: Fine. Not dropping it though
  - episodes:
      - dm: <cast.shy>
        lines:
          - they: Sorry, I'm running 25 minutes behind and there are two waiting
          - me: What's holding you up?
          - they: New shoulder. I've done 14 tests and they're all a bit positive
          - me: What did you think it was after the history?
          - they: Rotator cuff
          - me: Has anything since changed what you'd do today?
          - they: "No"
          - me: Give her two exercises and book her back. I'll start your next one.
      - meeting: Supervision with <cast.shy.first>
        who: [<cast.shy>]
        place: Treatment room 3
        notes: >-
          Went through her week. Late by the third patient every day, and notes done at home.

          She tests everything because she's afraid of being asked why she didn't.

          Try: after the history, write down the top two possibilities and the three tests that would separate them.
          Only those.

          New patients stay at 60 minutes for another month.

          Two discharges this week, both better. She hadn't counted those as anything.
  - episodes:
      - channel: <team>
        lines:
          - who: <cast.desk>
            says: Whoever lent crutches to "Dave", I need a bit more to go on. We're down to one pair and one odd one
          - who: <cast.bold>
            says: Tall Dave
          - who: <cast.desk>
            says: We have four Daves and they're all tall
          - who: <cast.gym>
            says: saw a pair holding up tomatoes on station road
          - who: <cast.admin>
            says: From now on there will be a deposit.
          - me: There's a pair in my car. Sorry. Two pairs.
          - who: <cast.desk>
            says: Thank you!! Anyone else want to check their car
  - episodes:
      - mail: Talk for the beginners' group
        who: <cast.run>
        thread:
          - they: >-
              We have forty new starters this time, a record, and I wondered if you'd give your talk again. Last year's
              went down very well, although some of the older members were upset by what you said about stretching and
              there was a certain amount of correspondence. The hall has a screen but no lead. We can't pay but would
              put your logo on the back of the newsletter. While I have you, my heel has been doing something odd first
              thing in the morning, but I won't go into that now. It's the left one.
          - me: >-
              Happy to. Half an hour, on building up slowly, what's normal soreness and what isn't. I'll say again that
              stretching is fine if you enjoy it. Ring the desk about the heel and they'll find you a proper slot,
              rather than my looking at it next to the tea urn like last time.
      - todo: Slides for the runners' talk
        soon: y
        text: >-
          Ten at most. Lose the graph that nobody understood. Add the traffic lights for pain, and one on buying shoes
          by comfort. Take our own lead.
  - episodes:
      - mail: Your shin pain referral
        who: <cast.pod>
        thread:
          - they: >-
              Saw her. Flat feet, yes, same flat feet she's had for 34 years without trouble. What's new is she went
              from 15 km a week to 50 and bought carbon racing shoes off the internet. Haven't made orthotics. She was
              disappointed, had the money ready. Put a bit of felt in her old trainers so she'd leave with something.
              Tender along 10 cm of the inner shin, no focal spot, hops fine. Back to you for the boring bit.
          - me: >-
              Thanks. She told me 25 km. I've now seen her watch. We'll do calf strength and halve the running, and I'll
              keep an eye out for it narrowing to one spot.
  - episodes:
      - channel: <room>
        lines:
          - who: <cast.gym>
            says: 14 booked for <project> and the room takes 10
          - who: <cast.desk>
            says: The website let them! I don't know why, it's never done it before
          - me: Can we run two groups back to back, just this once?
          - who: <cast.gym>
            says: if someone takes my 1 to 1
          - who: <cast.bold>
            says: I can
          - who: <cast.desk>
            says: I'll ring the last four and say they've been specially selected for a smaller class
          - me: Just say we overbooked.
      - mail: Class capacity not enforced
        who: <cast.soft>
        thread:
          - me: >-
              Our <project> class has a limit of ten, but the booking page took fourteen. Nothing was changed at our
              end. Could you find out why before the next one fills up?
          - they: >-
              So sorry for the inconvenience! In our latest update, Capacity was split into Capacity and Online
              Capacity, and the new one defaults to unlimited. It was mentioned in the release notes under Delightful
              Improvements. I've set it to ten for this class. You'll need to do the same for each of your others, and
              for each date separately, I'm afraid. I've passed your feedback to the product team.
  - episodes:
      - dm: <cast.desk>
        lines:
          - they: Your next one's here but she's sitting in her car and I think she's crying
          - me: Who is it?
          - they: The triathlete with the hip. She had her scan result
          - me: Is room 4 free? The one by the back door.
          - they: Yes. I'll go out and bring her round that way
          - me: Thanks. Tell the one after I'll be ten minutes late.
          - they: Already have
  - episodes:
      - mail: Request for work capacity
        who: <cast.insurer>
        thread:
          - they: >-
              Please advise whether the claimant, a warehouse operative with a repaired shoulder, is (a) fit for full
              duties, (b) fit for modified duties or (c) unfit. If (b), please specify restrictions. Your previous
              response, "depends what they actually want him to do", could not be entered in our system. The employer's
              job description is attached and states that the role involves "general duties as required".
          - me: >-
              It's (b). He can lift 10 kg to waist height and 3 kg to the shoulder, nothing overhead, and can drive the
              forklift for an hour at a time. Review in three weeks. If someone at the warehouse could film two minutes
              of the real job on a phone, I could train him for it, and he'd probably be back to (a) sooner.
          - they: I have asked. That is not a request we have had before.
      - dm: <cast.gym>
        later: y
        lines:
          - me: >-
              The warehouse sent a video. He's not lifting boxes at all, he's throwing them. Sideways, onto a belt,
              about one every 4 seconds.
          - they: so all that overhead pressing was for nothing
          - me: Not nothing. Can you build something?
          - they: med balls and the treadmill
          - me: Not the treadmill.
          - they: bench then. give me 10 min
  - episodes:
      - meeting: Journal club
        who: [<cast.old>, <cast.doc>, <cast.shy>, <cast.bold>, <cast.gym>]
        place: Staff room
        notes: >-
          <cast.shy.first> presented a trial of keyhole surgery against a pretend operation for worn knee cartilage. No
          difference at two years. Clear and well prepared.

          <cast.old.first> said that he has seen it work hundreds of times. <cast.doc.first> said so had the surgeons in
          the pretend group.

          Doesn't apply to a knee that is truly locked, or to young people with a fresh tear.

          Action: rewrite our leaflet, which still says "may need tidying up".

          <cast.bold.first> had read the abstract.
      - todo: Rewrite the knee cartilage leaflet
        soon: y
        text: >-
          Take out "wear and tear", "bone on bone" and "tidying up". Say three months of exercise first. Try it on two
          patients before printing.
  - episodes:
      - dm: <cast.bold>
        lines:
          - they: Patient wants me to crack her neck. Says her last guy always did
          - me: What's she in for?
          - they: Headache, new, since a gym session. One sided, says it's not like her usual ones. Bit dizzy
          - me: Don't touch her neck. Any trouble with speech, vision, face, walking?
          - they: One eyelid looks a bit low?
          - me: Keep her sitting. I'm getting <cast.doc.first>, and tell the desk to ring an ambulance.
      - mail: The patient with the headache
        who: <cast.doc>
        thread:
          - they: >-
              The hospital has rung.

              1. She had a tear in the lining of a neck artery. She has not had a stroke, is on treatment and should do
              well.

              2. Manipulation could have been catastrophic.

              3. <cast.bold.first> tells me that he only asked you because he has not done the manipulation course. I
              would like him to have a better reason next time, and will take both graduates through it.

              4. The ambulance crew could not get their trolley past the display of foam rollers.
          - me: >-
              Thank you. He did notice the eyelid, which I'm not sure I would have at his stage. The rollers have been
              moved.
  - episodes:
      - mail: Pointe assessments
        who: <cast.dance>
        thread:
          - they: >-
              I have nine girls whose mothers believe them ready for pointe work, and I believe it of four. It would
              help me greatly if the verdict came from somebody with a clipboard. They are between ten and thirteen.
              Could you see them at the studio, one after another? I would ask you not to use the word "fail". One of
              them has already been bought the shoes.
          - me: >-
              Yes. Twenty minutes each, with a parent present. I test single-leg rises, balance, ankle range and control
              in a small jump, and each gets a sheet saying either "ready" or "ready when", with the exercises. I'll
              call it as I find it, so it may not be your four.
      - mail: Pointe results
        later: y
        who: <cast.dance>
        thread:
          - me: >-
              Five are ready, including three of your four. Your fourth has lovely feet and can only manage ten
              rises, so I'll retest her in eight weeks. The girl with the shoes is one of the five. Sheets are attached
              for each family.
          - they: >-
              I am surprised, but I accept it. I shall give out the sheets after class. Please let me have a date for
              the retest.
  - episodes:
      - dm: <cast.massage>
        lines:
          - they: My thumbs have been going again... I didn't want to make a thing of it
          - me: How long?
          - they: Few months. I can't do jars
          - me: How many are you doing a day?
          - they: Seven. Eight if someone begs. I don't get paid if I'm not on the table
          - me: Come in at lunch and I'll look properly. No charge, obviously.
          - they: You're going to tell me to rest
          - me: Not necessarily. Let me look first, there are usually other ways to do the deep work.
      - mail: Gaps in the massage diary
        who: <cast.admin>
        thread:
          - me: >-
              With her agreement, I'm asking for a fifteen-minute gap after every second massage for the next two
              months, and no more than two deep tissue bookings in a row. I've made her a splint. She's worried about
              the lost income, so could she take over the linen order and the stock count as paid hours? We'd be in much
              more trouble if she had to stop altogether.
          - they: >-
              I can arrange the gaps at once. The paid hours need <cast.boss.first>, as she is a contractor, and I shall
              put it to him as cheaper than advertising. I would be delighted to be rid of the linen.
  - episodes:
      - channel: <team>
        lines:
          - who: <cast.admin>
            says: We held the emergency drill. It took four minutes and ten seconds to get the defibrillator to the gym.
          - who: <cast.gym>
            says: it was behind the banner
          - who: <cast.admin>
            says: The target is two. Also, three people rang for the ambulance and nobody went to the door.
          - who: <cast.old>
            says: I was not told that it was a drill, and I should like that noted.
          - me: Your compressions were excellent though.
          - who: <cast.admin>
            says: We shall repeat it without warning. The banner has been moved.
      - page: Collapse in the clinic
        text: >-
          Whoever is nearest shouts, starts compressions and does not leave.

          Front desk rings the ambulance, then props open the street door and holds the lift.

          Next person brings the defibrillator from the wall beside the water cooler. Nothing is to be stood in front of
          it.

          Anyone else clears the gym and takes over compressions every two minutes.

          The address is on a card by each phone, because people forget it.
  - episodes:
      - mail: Hamstrings
        who: <cast.coach>
        thread:
          - they: >-
              That's the fourth hamstring in six weeks. Is it the pitch? One of the lads reckons it's the new boots and
              my assistant says it's magnesium. I've got them doing extra sprints at the end of training to toughen them
              up and more stretching. Whatever you've got, I need it, I'm down to playing my nephew.
          - me: >-
              All four went in the last quarter of a game, and all four had missed training the week before. Move the
              sprints to the start when they're fresh, and do fewer, flat out. Then there's the kneeling exercise I
              showed you, two sets of five, once a week. It roughly halves these injuries in teams that do it. Most
              teams don't.
          - they: They hate that one. Can't walk for two days after.
          - me: Only the first two times. Start with three reps.
  - episodes:
      - dm: <cast.old>
        lines:
          - they: May I ask your opinion of a knee? I have had it six weeks and it is not behaving.
          - me: Of course. Whose?
          - they: >-
              A boy of thirteen, rather heavy. Pain on the inner side, and a limp. I can find nothing whatever wrong
              with it.
          - me: Have you looked at the hip?
          - they: I was about to say that I had. I find that I have not.
          - they: It turns out when I bend it. Oh dear.
          - me: Crutches, no weight on it, and hospital today. I'll get the desk to ring ahead.
      - dm: <cast.old>
        lines:
          - they: The boy's hip was pinned the same night. A mild slip, they say, and caught in reasonable time.
          - me: That's good news.
          - they: I have taught that very thing to students for thirty years. Knee pain in a child is the hip.
          - me: You taught it to me. That's how I knew.
          - they: That is generous. I shall present it at the next case conference, nevertheless.
  - episodes:
      - mail: About the tape
        who: <cast.rep>
        thread:
          - they: >-
              Thanks for letting me know about the rashes, and I'm sorry to hear it! I've checked and the maker did
              change the adhesive, to one they describe as "even kinder". You're the third clinic to ring. I can swap
              your unopened boxes for the other brand, which is a touch dearer but I'll match the price this once. If
              you could get me the batch number and any photos (no faces!) I'll send them up the line.
          - me: >-
              Batch number and five photos attached, with the patients' consent. One blistered quite badly. Please
              collect all nine boxes. We're going back to using underwrap on everybody for now, so add six rolls of
              that.
  - episodes:
      - channel: <room>
        lines:
          - who: <cast.pelvic>
            says: Who wrote the <project> handout
          - me: Me, ages ago. Why?
          - who: <cast.pelvic>
            says: >-
              It's 4 pages and has 11 exercises. I asked my last three how many they do. Two, two and "the one on the
              front"
          - who: <cast.gym>
            says: been saying this
          - me: They're all good exercises.
          - who: <cast.pelvic>
            says: Pick three
          - me: Five?
          - who: <cast.pelvic>
            says: Three
      - page: "<project>: home programme, short version"
        text: |-
          Three exercises, on one side of one sheet. The clinician ticks the level.
          Ask when in the day they will do it, and write that at the top in their words.
          Film them doing it on their own phone.
          Some discomfort is fine, up to about 4 out of 10, if it has settled by the next morning.
          At the next visit say "show me", and do not ask whether they have been doing it.
          To add one, take one away.
  - episodes:
      - mail: Request for records from a solicitor
        who: <cast.admin>
        thread:
          - they: >-
              A firm of solicitors has asked for the complete file of a patient you treated two years ago after a
              cycling accident. Her signed authority is enclosed and is in order. They also ask for your opinion on
              whether she will have permanent symptoms, and on whether she was exaggerating. I notice that one entry
              reads "says can't sit for 10 min, just back from long-haul holiday!" I thought you would wish to be
              reminded of that before a judge is.
          - me: >-
              Send the whole file, unaltered. I'll give a factual report of what I found and did, but no opinion on the
              future, as I haven't seen her since. I wince at that exclamation mark. For all I know she stood up the
              whole way. I'm going to use it, with the details changed, to teach the graduates.
  - episodes:
      - dm: <cast.gym>
        lines:
          - they: mrs p just deadlifted 40
          - me: Our Mrs P? With the walking stick?
          - they: stick was leaning on the rack. she forgot it on the way out
          - me: She's 79!
          - they: wants a video for her son. he keeps sending her brochures for care homes
          - me: Get the consent form signed and film it from the good side.
          - they: will do. keeping her at 40 for a couple of weeks
  - episodes:
      - mail: Massage tent at our race
        who: <cast.run>
        thread:
          - they: >-
              Our annual ten kilometres is coming round again and the committee hopes you'll provide the usual tent. We
              expect six hundred. Last year there was some feeling that the queue was too long, and also that your
              people spent a good while with a man who had only fainted. The first aid volunteers have put their price
              up, so it was suggested that if you were there anyway we might manage without them. I said I would ask.
          - me: >-
              Please keep the first aiders. We aren't an ambulance service, and the man who fainted had a temperature of
              41. If they aren't there, we can't be. As for the tent, I'll ask who is willing. It would be two couches,
              ten minutes a person, and a sign saying so.
          - they: Quite understood. I didn't know that about the man. I shall tell the treasurer.
  - episodes:
      - dm: <cast.shy>
        lines:
          - they: >-
              A patient's given me a present and I don't know what to do. It's a scarf. I looked it up and it's really
              expensive
          - me: Is she still coming?
          - they: Discharged today. The frozen shoulder. She can do her own bra up
          - me: Then say thank you, tell <cast.admin.first> so it's written down, and wear it.
          - they: I didn't really do anything though, they get better by themselves
          - me: It was eight months of good work. Remember to send her doctor the discharge letter.
  - episodes:
      - mail: Your ultrasound request
        who: <cast.scan>
        thread:
          - they: >-
              You have asked for an ultrasound of an Achilles tendon "to reassure the patient". I will do it if you
              wish, but I should tell you what will happen. It will be thickened, because it has hurt for six months. I
              shall be obliged to say so, and probably to mention a small area of degeneration. He will read that in the
              car park. In a year, when he is entirely better, it will look just the same. Is there a question that you
              need answered?
          - me: >-
              No, there isn't. He's been on at me for three visits and I gave in. Cancel it, and I'll have the
              conversation I should have had. Sorry to have taken up the slot. I'll come back to you if anything
              changes.
  - episodes:
      - channel: <team>
        lines:
          - who: <cast.boss>
            says: Missed appointments were 31 last month. Full fee for no shows from now on, no exceptions
          - who: <cast.desk>
            says: What about Mr L who gets his days muddled
          - who: <cast.boss>
            says: Obviously not Mr L
          - who: <cast.desk>
            says: And the lady whose husband's in the hospice
          - who: <cast.pelvic>
            says: And anyone with a baby under 6 months
          - who: <cast.boss>
            says: Who does that leave
          - who: <cast.desk>
            says: Mostly young men who've got better
          - me: Could we try a reminder they can cancel by replying to? At the moment they have to ring.
      - mail: Missed appointments, since the change
        later: y
        who: <cast.admin>
        thread:
          - they: >-
              Since patients have been able to cancel by replying to the reminder, missed appointments have fallen by
              about half, and <cast.desk.first> has refilled most of the slots from the waiting list. We have charged
              the fee three times and been shouted at once. One difficulty is that people treat the number as a way of
              reaching you, and we have received several photographs of feet. Please remind your patients that it is
              read by a computer and then by me.
          - me: Will do. I'll tell people to ring the desk with anything clinical. Could the reminder say so too?
  - episodes:
      - meeting: Supervision with <cast.bold.first>
        who: [<cast.bold>]
        place: Treatment room 1
        notes: >-
          Sat in on two of his. Patients love him and he explains well.

          He had the diagnosis 40 seconds in, both times, and interrupted to give it. Right once. The second was a
          nerve, not a tennis elbow, and she had been trying to tell him about the tingling.

          Task: say nothing for the first two minutes. He thinks he already does. I'll time it.

          He asked to do a needling course. Told him next year.
      - dm: <cast.bold>
        lines:
          - they: Did the two minutes thing
          - me: And?
          - they: It's SO long. Most of them stop by themselves at about 1:20
          - they: One guy got to the end and said "and I suppose it started when my dad died"
          - me: What did you do?
          - they: Nothing. Had 30 seconds left
          - me: Good. Put it in his notes, and ask next time whether he's got anyone to talk to.
  - episodes:
      - mail: Loan boot
        who: <cast.pod>
        thread:
          - they: >-
              One of yours came in for something else wearing a walking boot you gave him five weeks ago. Nothing under
              the other shoe, so he's been going round with one leg 4 cm longer and now his back hurts. Also nobody told
              him he could take it off in bed. Have given him a shoe raise. Not having a go, but that's the second. Do
              you want a box of them at cost?
          - me: >-
              Yes please, six. That was me, at the end of a long day. I'll put a sheet in each boot bag so that it
              doesn't depend on anybody remembering.
      - todo: Write a sheet for the walking boots
        soon: y
        text: >-
          Raise under the other shoe. Whether to sleep in it. No driving. Calf pain, swelling or breathlessness means
          same-day medical help. Date for coming out of it.
  - episodes:
      - channel: <room>
        lines:
          - who: <cast.gym>
            says: dynamometer says everyone in <project> got 20% stronger since last week
          - who: <cast.bold>
            says: We're just that good
          - me: Did someone change the units?
          - who: <cast.gym>
            says: "no"
          - who: <cast.shy>
            says: Sorry, I think it might be me. I did the first tests and I had the strap higher up the shin
          - me: Not your fault, the protocol doesn't say. We'll mark 5 cm above the ankle bone and redo the baselines.
          - who: <cast.gym>
            says: ok. ill have to tell them the last lot was wrong
  - episodes:
      - dm: <cast.admin>
        lines:
          - they: Your registration renewal asks for twenty hours of professional development. I have evidence of nine.
          - me: I've done loads more than that.
          - they: I am sure. I have evidence of nine.
          - me: Does teaching the grads count?
          - they: If you wrote a reflection on it.
          - me: OK. What do you need from me?
          - they: Half a page on each, with the date and the hours, by <soon>, please.
      - todo: Write up my training hours
        soon: y
        text: >-
          Journal clubs from the calendar, the tendon webinar and the resuscitation update. Half a page each on what I
          changed as a result. Certificate for the taping day may be in the car.
  - episodes:
      - mail: Quick one about a player
        who: <cast.coach>
        thread:
          - they: >-
              Hear one of my midfielders has been coming to see you privately and hasn't said anything to me. He's been
              off the pace for a month. What's he got? Only I'm deciding who to keep on and if he's carrying something
              long term I need to know. We do send you a lot of business.
          - me: >-
              You do, and I'm grateful. I can't tell you whether anybody is or isn't a patient unless they've asked me
              to. That goes for club referrals too, it's only that those players sign a form. If you think someone's
              struggling, ask him, and tell him that it won't count against him, if that's true.
          - they: It might count against him.
          - me: I understand, but it still has to come from him. Sorry I can't be more help.
  - episodes:
      - note: Things patients said this week
        text: |-
          "It only hurts when I do the exercises, so I've stopped, and it's much better."
          "My neighbour had the same thing and he's dead now." (Unrelated. He was 94.)
          "I thought you'd be cross so I nearly didn't come." Third time I've heard this lately. Am I frightening?
          Ask <cast.desk.first>.
      - dm: <cast.desk>
        lines:
          - me: Do patients find me scary? Truthfully.
          - they: Not scary! Keen
          - me: Keen.
          - they: Some of them do their exercises in the waiting room so they can say they've done them
          - me: Oh no.
          - they: It's the way you say "and how did we get on". They don't want to let you down
          - me: Right. I'll think of something else to say.
  - episodes:
      - mail: Student placement
        who: <cast.boss>
        thread:
          - they: >-
              University wants us to take a final year student for five weeks. They pay next to nothing but it's how we
              found both grads. You'd be supervising. I know you've got two already. Said I'd ask rather than tell. Need
              to answer this week.
          - me: >-
              Not this time. I'm already doing my own notes at home so that I can watch theirs, and a third would mean
              doing all of it badly. If <cast.pelvic.first> or <cast.old.first> would be the main supervisor I'll take
              the student for one day a week. Otherwise ask them for the next block, when the grads will need me less.
          - they: <cast.old.first> says yes. Seemed pleased to be asked. Nobody has for years apparently.
  - episodes:
      - channel: <team>
        lines:
          - who: <cast.pelvic>
            says: You can hear everything in room 2 from the waiting room. Everything
          - who: <cast.desk>
            says: I turn the radio up when it's you
          - who: <cast.pelvic>
            says: That's why my patients keep coming out to the traffic report
          - who: <cast.admin>
            says: The wall stops at the ceiling tiles. I have had a quotation, and it is not small.
          - me: Swap with me for now. Room 5 has real walls and mine only talk about their calves.
          - who: <cast.pelvic>
            says: Thank you. I'll move my things over at the end of the day and tell the desk
  - episodes:
      - dm: <cast.pelvic>
        lines:
          - they: Your runner with the hip. Did you ask if she leaks
          - me: No. She didn't mention it.
          - they: >-
              They don't. She wears black leggings, stopped doing hills, and plans her routes round toilets. She told
              <cast.massage.first>
          - me: I've been treating her glutes for two months.
          - they: One question. Put it on the form
          - me: Will you word it?
          - they: Already have. It's been in your tray since last year
      - todo: Add the pelvic health question to the intake form
        soon: y
        text: >-
          Use <cast.pelvic.first>'s wording, for all patients, men too. Make sure that the graduates know what to say
          when somebody ticks yes.
  - episodes:
      - mail: Change to billing codes
        who: <cast.insurer>
        thread:
          - they: >-
              Please note that from the first of next month the code for a standard consultation is replaced by three
              codes, according to complexity. Complexity is determined by the number of body regions treated. For this
              purpose the spine counts as one region, and each finger as one region. Claims under the old code will be
              rejected without notice. A recorded webinar is available. Please cascade this to relevant staff.
          - me: >-
              Thanks. So that I tell people correctly: a patient with a year of back and neck pain who can't work is
              simple, and two sprained fingers is moderate?
          - they: That is correct. I have raised it.
  - episodes:
      - mail: A delicate matter
        who: <cast.run>
        thread:
          - they: >-
              I'm writing about one of our older members, whom I won't name, but he is 78 and you have seen his knee. He
              has been told by his daughter, and now by a locum, that he must give up running or he'll wear it out. He
              hasn't been to the club for three weeks and I gather that he just sits. I know you can't discuss him. I
              only wondered whether, in general, that is right, and if not whether you might write something for the
              newsletter that I could leave lying about.
          - me: >-
              In general it isn't. Recreational runners have no more knee arthritis than people who don't run, and in
              those who already have it, running doesn't seem to speed it up. Stopping everything is usually worse. I'll
              send you 300 words. Anyone in that position would be welcome to come in and bring their daughter.
      - dm: <cast.desk>
        later: y
        lines:
          - they: >-
              There's a gentleman here with the running club newsletter folded open, and a lady who looks like she's
              come to have it out with you
          - me: Lovely. Do I have a gap?
          - they: Twenty minutes at the end
          - me: Make it forty and find a second chair. She's only worried about him.
          - they: Will do
  - episodes:
      - channel: <room>
        lines:
          - who: <cast.desk>
            says: >-
              The <project> lot want to know if they can keep coming after their twelve weeks. They've got a group chat
              and they go for coffee
          - who: <cast.gym>
            says: theyre too good for it now. taking up places
          - me: That's kind of the goal though. Could they go to the community gym together?
          - who: <cast.gym>
            says: ill walk them over and show them the kit. once
          - who: <cast.boss>
            says: Or we charge them for a graduates class
          - me: Offer both and tell them the prices.
          - who: <cast.desk>
            says: Ok! I'll print something with both on. How much shall I put for ours?
  - episodes:
      - dm: <cast.doc>
        lines:
          - they: A brief one. Your post-operative knee, the teacher, mentioned calf pain to the desk on her way out.
          - me: She told me it was tight from the exercises. I didn't look, she had her trousers on.
          - they: It is 3 cm larger than the other and warm. I have sent her for a scan.
          - me: Thank you. Clot?
          - they: I expect so. She is on the tablets until we know.
          - me: Shorts for every post-op from now on. I'll ring her later.
          - they: Do. And thank <cast.desk.first>, who thought it sounded funny.
  - episodes:
      - mail: Your exercise app usage report
        who: <cast.soft>
        thread:
          - they: >-
              Here's your quarterly snapshot! Your clinic sent 1,240 programmes. 61 per cent were opened at least once,
              and 18 per cent of patients were still logging sessions in week three, which puts you in our top tier.
              Your most prescribed exercise was Calf Raise and your most skipped was Side Plank. One of your patients
              has a 412-day streak! Would you like to upgrade to Engage Plus, which adds confetti?
          - me: >-
              No upgrade, thanks. Could you tell me who has the streak? If it's who I think, I discharged him a year ago
              and he should have moved on from those exercises after a fortnight.
  - episodes:
      - meeting: Planning the next <project> block
        who: [<cast.gym>, <cast.shy>, <cast.desk>]
        place: Clinic gym
        notes: >-
          Twelve weeks, ten places. <cast.shy.first> leads for the first time, with <cast.gym.first> in the room. I stay
          out of it unless asked.

          Test in weeks 1, 6 and 12, same shoes, same order.

          <cast.desk.first> says the early slot suits nobody with children and the late one nobody who takes the bus.
          Try lunchtime.

          Two places kept at half price, at her discretion.

          Music: not <cast.gym.first>'s.
      - dm: <cast.shy>
        later: y
        lines:
          - they: First class done! I forgot the warm up and then did it in the middle
          - me: Did anybody notice?
          - they: One man said it was a nice break
          - they: I couldn't watch ten people at once. How do you do it?
          - me: I don't. Stand in the corner, watch the two you're worried about, and say everyone's name once.
          - they: Oh. That's it?
          - me: Pretty much. Put the warm up at the top of your sheet and we'll go through week 2 at supervision.
home_sagas:
  - firm: <Riverbank|Harbour Lights|Three Bridges> Half Marathon
    learn:
      key: own injury
      value: has a sore Achilles tendon, gave up a half marathon place and marshalled instead
    episodes:
      - chat: <cast.pace>
        lines:
          - they: You were limping on the warm up
          - me: It's just stiff. It goes after a km
          - they: How long has it been just stiff
          - me: Couple of weeks
          - they: Your last 9 runs all start 40 secs slower. That's five weeks
          - me: Stop looking at my splits
          - they: What would you tell a patient
          - me: Something very sensible. See you at the usual place
      - chat: <cast.partner>
        lines:
          - they: why do you come down the stairs sideways now
          - me: I don't
          - they: like a crab. holding the rail
          - me: It's a slightly irritable tendon, I'm managing it
          - they: are you doing the heel things you make everyone do
          - me: I demonstrate them about thirty times a day
          - they: on which leg
          - me: The good one
      - chat: <cast.uni>
        lines:
          - me: Can you look at my Achilles. I can't ask anyone at work, I'd never hear the end of it
          - they: I do strokes! I haven't touched an ankle since finals
          - me: You only have to tell me what I already know
          - they: Fine. How many single leg raises
          - me: 28 left. 9 right
          - they: Nine!! My 80 year olds do nine
          - they: You're not racing on that and you know it. There, that's my fee, one curry
      - mail: Withdrawal from the race
        who: <outsider>
        thread:
          - me: >-
              I'm injured and need to give up my place. Is it possible to defer to next year or pass it to someone else?
              I realise that I've left it late. I kept thinking it would come right.
          - they: >-
              Sorry to hear that, we get a lot of these in the last few weeks. The deadline for deferrals has passed,
              I'm afraid, but we can transfer the place to the waiting list and give you half off next year. We're also
              very short of marshals, if you can stand for three hours. You get breakfast and keep the hat.
          - me: I can stand. Put me somewhere near the end where people need shouting at.
      - note: Achilles, doing it properly
        text: |-
          Heavy slow raises, every other day, rucksack with the dog food in it.
          Morning stiffness in minutes: 25, 25, 20, 30 (ran for a bus), 15.
          Run-walk on the flat only. Nothing fast until 20 single raises.
          It is unbelievably boring. I've missed two sessions out of six and I know exactly why they matter.
          Be nicer to people who miss two out of six.
      - event: Marshalling at the half marathon
        later: y
        place: 18 km marker
      - chat: <cast.pace>
        lines:
          - they: 1:38:52. Best by 71 seconds
          - me: I saw! You looked awful, it was brilliant
          - they: That's faster than yours
          - me: I'm aware
          - they: Doesn't count unless you're in it
          - me: It counts. I had a little cry in my hat. 16 raises by the way
  - firm: <Good Manners|Loose Lead|Waggledance> Dog Training
    fee: <90|110|130>
    learn:
      key: dog's nerves
      value: <my.dog.name> barks at bicycles since a fright, and is being retrained with a trainer from <saga.firm>
    episodes:
      - chat: <cast.park>
        lines:
          - they: Are you both ok? I heard about the cyclist from the man with the two poodles
          - me: >-
              We're fine. He came round the corner on the path and clipped <my.dog.name>'s back end. Vet says just
              bruised
          - they: Did he stop?
          - me: He shouted something about leads. We were ON the lead
          - they: Poor baby. Poor you. I know who it is, he's got an orange helmet and a wife who's leaving him
      - chat: <cast.partner>
        lines:
          - they: bad walk. <my.dog.name> went for a kid on a bike
          - me: Went for??
          - they: barking and lunging. didn't get near but the kid fell off and the mum was furious
          - me: That's the third time
          - they: i've got rope burn. i don't want to do the mornings any more
          - me: We just need to build tolerance. I'll sit by the cycle path for an hour until it's boring
          - they: is that a real method
      - mail: Dog lunging at bikes
        who: <outsider>
        thread:
          - me: >-
              Our dog was hit by a bicycle and now barks and lunges at all of them. I work in rehab, so I tried graded
              exposure: we sat beside the cycle path for an hour, three days running. It has got a good deal worse and
              now includes scooters and a wheelchair. Could you come and see us?
          - they: >-
              I can. What you did is called flooding, and please don't feel bad, nearly everyone tries it. It's a bit
              like treating a sprained ankle with a marathon. We need to begin far enough away that your dog can see a
              bike and still eat, which might be the other side of a field. A home visit with a written plan is
              <saga.fee>. Until then, walk at quiet times and turn round if you see one.
      - event: Trainer for <my.dog.name>
        place: <saga.firm>
        costs: <saga.fee>
        category: pets
      - note: "Bikes: the plan"
        text: |-
          Bike appears, chicken appears. Bike goes, chicken stops.
          If <my.dog.name> won't take it we're too close. No "just one more".
          Start 60 m. Five minutes and go home.
          Slack lead. She says I tighten up before the dog has even seen it.
          <cast.partner.first> is better at this than me. She said so twice.
          Distances so far: 60, 60, 45, 45, 60 (orange helmet), 40.
      - group: <friends>
        lines:
          - me: "Wanted: someone to ride a bike very slowly back and forth across a field while we ignore you"
          - who: <cast.pace>
            says: How slowly
          - me: Walking pace
          - who: <cast.pace>
            says: Can't
          - who: <cast.uni>
            says: This is the sport I was born for
          - who: <cast.park>
            says: I'll bring a flask and the greyhound, she's a calming influence
      - chat: <cast.partner>
        later: y
        lines:
          - they: a bike went past on the other side of the road and <my.dog.name> LOOKED AT ME FOR CHICKEN
          - me: No barking??
          - they: one small woof. more of a remark
          - me: That's huge
          - they: then a scooter came and it all went to hell
          - me: Still counts. Write it on the chart
  - firm: <Homestead|Silver Birch|Safe Hands> Living Aids
    fee: <60|75|88>
    learn:
      key: grandfather
      value: visits their grandfather to do balance exercises, which he calls training
    episodes:
      - chat: <cast.mum>
        lines:
          - they: >-
              Don't panic. Your grandad's had a fall. Nothing broken but he was on the kitchen floor for two hours and
              only told me because I saw the bruise
          - me: Two hours? Did he black out or trip?
          - they: He says he was looking for something
          - me: Has he seen the doctor? They need to check his blood pressure standing up, and his tablets
          - they: I've booked it. He won't have a stick or one of those buttons. Can you talk to him? He listens to you
          - me: He really doesn't
      - chat: <cast.pop>
        soon: y
        lines:
          - me: Hi Pop. Mum told me. Can I come and do a few balance tests?
          - they: NO THANK YOU
          - me: It's just to see if you're at risk of falls
          - they: I HAVE BEEN KNOCKED DOWN BY EXPERTS
          - me: I'll bring a leaflet and you can think about it
          - they: BRING CAKE OR DO NOT COME
      - chat: <cast.sis>
        lines:
          - they: heard you got thrown out
          - me: I only moved one rug
          - they: you went round his house with a clipboard. he's not a patient, he trained fighters for 40 years
          - me: So what would you do
          - they: idk. ask him to teach you something. he's bored out of his mind and everyone talks to him like a vase
          - me: That's annoyingly good
          - they: i have my moments
      - event: Footwork lesson with Pop
        place: Pop's kitchen
      - note: Pop's training
        text: >-
          He taught me the stance and the step-and-slide, holding the counter. That's weight shift, side steps and
          backwards walking, and he did 20 minutes correcting me.

          Chair stands are "getting off the stool". 7 in 30 seconds.

          Getting up from the floor is "beating the count". Did it with a chair, on 9.

          Doctor has halved one of the blood pressure tablets.

          He'll have a rail by the back step if I call it the ropes. Still no button. Rug is back.
      - paid: <saga.firm>
        costs: <saga.fee>
        category: family
        text: Grab rail and night lights for Pop
      - group: <family>
        later: y
        lines:
          - who: <cast.pop>
            says: 10 OFF THE STOOL TODAY
          - who: <cast.mum>
            says: Well done Dad! Were you holding on?
          - who: <cast.pop>
            says: MIND YOUR BUSINESS
          - me: That's three more than when we started. Rest day next.
          - who: <cast.pop>
            says: YOUR LEFT HAND IS STILL LOW
          - who: <cast.sis>
            says: get em pop
  - firm: <Tandem|Plain Sums|Open Book> Money Advice
    learn:
      key: money at home
      value: keeps a joint budget with their partner, who is paying off an old credit card
    episodes:
      - chat: <cast.partner>
        lines:
          - me: >-
              I did the sums. If we both put away the same each month we'd have a deposit in four years. I've made a
              spreadsheet, can you fill in your tab
          - they: ooh a tab
          - they: will do
          - me: It's only six boxes
          - they: i know. bit busy with reports
          - me: You've been busy with reports for nine days
          - they: can we talk about it at home
      - chat: <cast.uni>
        soon: y
        lines:
          - me: He's got a credit card I didn't know about. About five months' pay
          - they: Oh no. Gambling?
          - me: >-
              No. Just life. From when he was gigging, and then keeping up with me. The holidays, the bike I talked him
              into
          - they: Did he ever say he couldn't afford them?
          - me: He said "do we need to" a lot. I thought he was being lazy
          - they: Ah
          - me: I'm so angry and I also feel sick
      - mail: Appointment for two
        who: <outsider>
        thread:
          - me: >-
              My partner has a credit card debt that he has been paying the minimum on for six years. Nothing is
              overdue. I've only just found out. I have enough saved to clear most of it, and my instinct is to do that
              today, but he doesn't want me to. He has agreed to my writing. Could we both come and talk to someone?
          - they: >-
              Of course, and there is no charge. Please bring three months of statements each. I'd suggest not paying
              anything off until we have met. It may well make sense on paper, but it matters that you both feel all
              right about it afterwards. In couples with different incomes we often find that the trouble began with
              splitting everything down the middle, so do think about how you share costs now.
      - event: Money advice with <cast.partner.first>
        place: <saga.firm>
      - note: What we agreed
        text: >-
          Rent and shared costs go by income from now on, 58 to 42. Should have been all along.

          He moves the balance to a lower rate and pays it himself. 31 months. I don't ask about it, he tells me on the
          first of the month.

          My savings stay where they are.

          Whoever suggests the expensive thing pays the difference.

          "Do we need to" means no.

          Deposit is now more like seven years. Still sad about that.
      - chat: <cast.partner>
        later: y
        lines:
          - they: the first of my new payments has gone. the number went DOWN. it's never gone down
          - me: That's really good
          - they: also i've got two new pupils. and i'm selling the bike
          - me: You don't have to sell the bike
          - they: i have ridden it four times and hated every one
          - me: You said you loved the hill one
          - they: i didn't want to spoil it for you. can you help me take photos for the ad
  - firm: <Lakeside|Memorial|Eastfield> Pool
    fee: <14|16|18>
    learn:
      key: sister
      value: their sister has taken up swimming, and does not want to be coached
    episodes:
      - chat: <cast.sis>
        lines:
          - they: don't make this a thing
          - they: i've started swimming
          - me: "!!!!"
          - me: That's amazing! How often? What stroke? I can write you a programme
          - they: this is making it a thing
          - me: Sorry. Cool. Whatever
          - me: Do you want my old paddles
      - chat: <cast.sis>
        later: y
        lines:
          - me: Just sent you a little 8 week plan, ignore it if you like
          - me: And a video on breathing
          - me: There's a beginners' open water event in a few months, I could do it with you!
          - they: i haven't been since you sent the plan
          - me: Why not?
          - they: because now it's homework and i'm behind
      - chat: <cast.mum>
        lines:
          - me: Have I upset <cast.sis.first>? She's gone quiet
          - they: A bit, love
          - they: >-
              She spent every weekend of her childhood in the back of the car with a colouring book going to your
              athletics. She's finally found something and you've turned up with a whistle
          - me: I was being supportive
          - they: I know you were. So was I, and I never asked her if she wanted to come
          - me: What do I do
          - they: Less
      - chat: <cast.sis>
        lines:
          - me: I'm sorry. I took it over. I've deleted the plan
          - they: thank you
          - they: >-
              i do 12 lengths of breaststroke with my head up and then i sit in the warm bit. i don't want to get better
              at it
          - me: Okay
          - they: you can come if you do exactly that
          - me: Exactly that
          - they: no goggles
      - event: Swim with <cast.sis.first>
        place: <saga.firm>
        costs: <saga.fee>
        category: leisure
      - chat: <cast.sis>
        lines:
          - they: you did well. i saw you look at the clock once
          - me: A man overtook us walking
          - they: that's clive. he's had a hip done
          - me: I know, I could tell which one
          - me: The warm bit is really good. I didn't know any of that about your job
          - they: well you've never sat still that long. same again sometime
  - firm: <Cadence|Open Voice|Hearsay> Community Choir
    fee: <35|40|45>
    learn:
      key: choir
      value: sings, badly, in the community choir that their partner conducts
    episodes:
      - chat: <cast.partner>
        lines:
          - they: small crisis. three people have left choir and the concert's coming. i need bodies
          - me: I can't sing. You've said so
          - they: i said you were unusual
          - they: i have stood in a field at 11 of your races
          - me: That's blackmail
          - they: yes. back row, next to maureen, do what she does
      - mail: Welcome to the choir
        who: <outsider>
        thread:
          - they: >-
              Lovely to have you with us, and how nice to meet the other half at last! Subs are <saga.fee> a term, by
              card at the link, and there's no discount for living with the conductor. You'll need a black folder and a
              pencil. The practice tracks are on the members' page. We don't audition and we don't mind mistakes, but we
              do ask people not to sit in Gordon's chair. You mentioned that you don't read music. Hardly anybody does,
              just go up when the dots go up.
          - me: >-
              Thank you. I think I may have been in Gordon's chair. Is there a way of measuring whether I'm getting it
              right? An app or something?
          - they: Not really, dear. You'll feel it stop wobbling.
      - paid: <saga.firm>
        costs: <saga.fee>
        category: leisure
        text: Choir subs, one term
      - chat: <cast.pace>
        later: y
        lines:
          - me: I am the worst at something. Out of 34 people
          - they: Train harder
          - me: >-
              I've done the practice track 40 times. I'm fine alone, then the people next to me start and I just go with
              them
          - they: So you're drafting
          - me: Nobody even minds. They keep giving me cough sweets
          - they: Sounds awful
          - me: It's strangely restful
      - event: Choir concert
        later: y
        place: Church hall
      - group: <family>
        lines:
          - who: <cast.mum>
            says: What a lovely concert! I could pick you out the whole way through
          - who: <cast.sis>
            says: that's not a good thing mum
          - me: I came in a bar early in the last one. On my own
          - who: <cast.pop>
            says: GOOD AND LOUD
          - who: <cast.mum>
            says: And isn't <cast.partner.first> marvellous. I'd no idea he was so commanding
          - me: Nor had I actually
      - chat: <cast.partner>
        lines:
          - they: you're released by the way. debt paid. two new people have joined
          - me: Oh
          - they: oh?
          - me: Maureen's having her knee done and I said I'd save her seat
          - they: so you're staying for maureen
          - me: And there was a bit in the slow one where it stopped wobbling
  - firm: Corner Stores
    episodes:
      - group: <family>
        lines:
          - who: <cast.mum>
            says: Quick question, Sheila from book club has a pain in her shoulder going down to about here, what is it
          - me: I can't see where here is Mum. She should book in with someone
          - who: <cast.mum>
            says: I've said you'll pop round
          - me: Please stop saying I'll pop round
          - who: <cast.sis>
            says: i've got a weird toe if we're doing this
          - who: <cast.pop>
            says: RUB IT WITH LINIMENT
      - chat: <cast.mum>
        lines:
          - they: Sheila says thank you and it's much better
          - me: I didn't do anything
          - they: I told her what you told me for mine
          - me: Yours was a knee
          - they: Oh. Well I'll tell her to book in if it comes back
  - firm: <Stride|Fleet Foot|Second Wind> Running
    fee: <130|145|160>
    episodes:
      - chat: <cast.pace>
        lines:
          - they: They've discontinued your shoe
          - me: "No"
          - they: Version 12 has a new foam and a narrower toe. Reviews are bad
          - me: I tell people every day that shoes hardly matter
          - they: <saga.firm> has one pair of 11s left in your size
          - me: Ringing them now
      - paid: <saga.firm>
        costs: <saga.fee>
        category: shopping
        text: Running shoes, last year's model
      - chat: <cast.partner>
        lines:
          - they: a box has come that looks a lot like the shoes you're wearing
          - me: They're for later
          - they: there are two more pairs for later in the wardrobe
          - me: I know. They've stopped making them. I'll put them under the bed
  - firm: <my.vet>
    fee: <55|65|75>
    episodes:
      - chat: <cast.park>
        lines:
          - they: Is <my.dog.name> a bit lame at the back or is it me? Left side, after the ball
          - me: I've been watching that. I think it's the hip. I've done a full assessment and filmed it in slow motion
          - they: And what does the vet say
          - me: I was going to try some sit to stands first
          - they: Go to the vet
      - event: <my.dog.name> to the vet
        place: <my.vet>
        costs: <saga.fee>
        category: pets
      - chat: <cast.park>
        lines:
          - they: Well?
          - me: Cracked toenail. Front right
          - they: Not the hip then
          - me: No. Clipped it back, short walks for a week and keep it dry
  - firm: <Spice Route|Tiffin Box|Saffron House>
    fee: <42|48|56>
    episodes:
      - chat: <cast.uni>
        lines:
          - they: >-
              Had a man walk to the end of the ward today. First time since his stroke, 11 weeks. Whole bay clapped. How
              was your day
          - me: Got a dentist's golf swing back
          - they: We're all part of the same great profession
          - me: He was very moved
          - they: Curry soon? You're paying, you have a coffee machine at work
      - event: Curry with <cast.uni.first>
        meal: dinner
        place: <saga.firm>
        costs: <saga.fee>
        category: dining
      - chat: <cast.uni>
        lines:
          - me: You seemed flat under the jokes. Are you ok?
          - they: Just tired. We're three down and I had 19 on my list. I got to 8
          - me: That's not on you
          - they: The other 11 don't know that
          - they: Thanks for the curry. Don't offer me a job again, I might say yes
  - firm: <Kingfisher|Parkside|Alder> Lettings
    episodes:
      - mail: "Routine inspection: findings"
        who: <outsider>
        thread:
          - they: >-
              Following our routine visit, the flat was found to be in generally good order. The inspector noted a metal
              bar fixed across the bedroom doorway, a number of rubber straps tied to the radiator, and some denting of
              the floor in one corner. Please confirm the purpose of these items and that any fixings will be made good
              at the end of the tenancy. It was also noted that the dog, which is permitted, was on the sofa, which is
              the landlord's.
          - me: >-
              They're all exercise equipment. The bar is held by pressure and has no screws. I'll take the bands off the
              radiator. The dents are from a kettlebell and are my fault; I've put a mat down, and we'll have the board
              repaired. We keep a cover on the sofa.
  - firm: Corner Stores
    episodes:
      - chat: <cast.partner>
        lines:
          - they: my back's gone
          - me: Gone how? Any pain down the leg? Numbness?
          - they: no. picked up a keyboard stand. i'm on the floor of the music room
          - me: You'll be fine. Get up and walk about, it's just a spasm
          - they: your patients get 45 minutes and a warm towel
          - me: Sorry. Poor you. That sounds really sore
          - they: thank you
          - me: Now get up and walk about
      - chat: <cast.partner>
        later: y
        lines:
          - they: nearly better. your colleague was lovely
          - me: You PAID to see someone?
          - they: he said keep moving and it would settle in a week
          - me: That's what I said
          - they: i know. i just wanted it looked at properly. he's given me two stretches
  - firm: <Hilltop|Canal Side|Old Railway> Community Run
    episodes:
      - mail: Could you be tail walker?
        who: <outsider>
        thread:
          - they: >-
              We're short of volunteers for an upcoming run and I see that you've done 140 with us and volunteered
              twice. No judgement! The job we need is tail walker. You go at the very back so that nobody else is ever
              last, and pick up the cones. It usually takes about an hour and ten minutes. Dogs are welcome on a short
              lead. You mustn't hurry anybody.
          - me: That is a bit of judgement and I deserve it. Yes, put me down.
      - event: Tail walker
        place: <saga.firm>
      - chat: <cast.pace>
        lines:
          - they: Saw the results. 1:14:20. Personal worst by 50 minutes
          - me: I walked with a woman who started after her chemo. It's her 30th. She knows the name of every marshal
          - they: Did you give her advice
          - me: Not one piece
          - they: Good for her. Are you running next week or volunteering again
  - firm: <my.garage>
    fee: <60|75|90>
    episodes:
      - chat: <cast.partner>
        lines:
          - they: the car smells
          - me: Of what
          - they: wet dog, muscle rub and something underneath that's worse
          - me: I'll have a look
          - me: There was a banana in a shoe
          - they: how long
          - me: I last wore those shoes at a race that's since changed sponsor
      - paid: <my.garage>
        costs: <saga.fee>
        category: transport
        text: Interior clean
  - firm: Corner Stores
    episodes:
      - chat: <cast.mum>
        lines:
          - they: I'm doing the loft. There are four boxes of your medals and trophies, do you want them
          - me: God no. Keep one maybe
          - they: Which?
          - me: Is there a small wooden shield, under 13s relay? We came third and I dropped the baton
          - they: Why that one??
          - me: Dad took us all for chips anyway
          - they: Found it. The rest can go to the school, they put new labels on
  - firm: <Mill Lane|Copper Pot|Long Table> Cookery School
    fee: <55|65|72>
    episodes:
      - chat: <cast.partner>
        lines:
          - they: what's for dinner, it's your turn
          - me: Rice, beans and broccoli. I made 10 portions
          - they: that's what it was last time it was your turn
          - me: It's nutritionally complete
          - they: so is what we give <my.dog.name>
          - they: there's a one-off class at <saga.firm>. sauces. i'm just leaving that there
      - event: Sauces class
        place: <saga.firm>
        costs: <saga.fee>
        category: leisure
      - note: From the sauces class
        text: |-
          Onions take 15 minutes, not 3. Brown is flavour.
          Salt as you go and taste it. She asked when I'd last tasted anything before serving it.
          If it's dull add lemon or vinegar.
          Green sauce: herbs, garlic, capers, oil. Goes on anything, including rice, beans and broccoli.
          Don't weigh the herbs.
  - firm: Corner Stores
    episodes:
      - group: <friends>
        lines:
          - who: <cast.park>
            says: Does anyone want a rowing machine? Free. It's my ex's and it's holding up my coats
          - who: <cast.pace>
            says: What model
          - who: <cast.park>
            says: Grey
          - me: I'll take it!
          - who: <cast.uni>
            says: Where, you live in a shoebox
          - me: It stands on its end
      - chat: <cast.partner>
        lines:
          - they: there is a boat in the hall
          - me: It folds
          - they: it IS folded
          - me: Give it two weeks
          - they: two weeks. can it at least go behind the door, i can't get my keyboard past
