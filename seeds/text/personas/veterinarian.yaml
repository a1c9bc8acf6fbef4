# text/trade.yaml says how the trade's vocabulary is used, and text/sagas.yaml describes the episodes.
document: [clinical protocol, consent form, discharge sheet, fee schedule, owner handout, audit summary, triage guide,
  pain scoring chart, cleaning protocol, referral letter, dosing chart, nursing care plan, reminder letter, case review,
  stock forecast, training plan, risk assessment, estimate template, admission checklist, feeding guide,
  booking procedure, client questionnaire, reception script, consultation template, progress report, prescribing policy]
bought_service: [owner mailing, laboratory screening, owner survey, room refit, specialist visits, protocol review,
  equipment hire, information video, leaflet design, records analysis, nurse training day, reminder card printing,
  records migration, local advertising, booking page build, open evening catering, waiting room display, locum cover,
  handling workshop, text reminder campaign, window graphics, handout translation, uniform embroidery,
  website photography, agency nurse cover, resuscitation course]
equipment: [syringe drivers, pulse oximeters, dental scaler, surgical instrument sets, patient warming units,
  blood pressure monitors, walk-on scales, oxygen concentrator, oxygen cage, infusion pumps, video otoscope,
  lead aprons, benchtop centrifuge, lifting table, pharmacy fridge, surgical loupes, transport trolley, steel cages,
  anaesthetic monitor, examination lamps]
metric: [vaccination uptake, recheck attendance, client satisfaction score, estimate accuracy,
  checklist completion rate, reminder response rate, health plan renewal rate, on-time appointment rate,
  pain scoring rate, stock count accuracy, dental follow-up rate]
problem: [a vaccine fridge left ajar, a leaking anaesthetic circuit, a failed autoclave cycle,
  a shortage of eye ointment, a clotted blood sample, two patients with the same name, a microchip that will not scan,
  a double-booked theatre, a blocked kennel drain, an unsigned consent form, a patient fed before surgery,
  reminders sent to the wrong owners, a courier who missed the samples, a cracked ultrasound probe,
  out-of-date suture packs, a weight entered in the wrong units, an insurer asking for ten years of notes,
  a broken cage latch, a dental drill with no water, lab results filed under the wrong pet,
  a label printer that cuts off the dose, an empty oxygen cylinder, a run of missed appointments,
  a coughing dog in the waiting room, clipper blades gone blunt]
chore: [ring owners with blood results, sign the repeat prescriptions, finish the clinical notes,
  check the controlled drug register, write the referral letter, review the dental radiographs,
  complete the insurance forms, read the cytology slides, check the crash box, write the sympathy cards,
  update the dosing chart, log the training hours, chase the histology report, price the surgical estimates,
  go through the theatre list, sign off the student logbook, check the fridge temperatures, hand in the radiation badge,
  call the post-op patients, review the glucose curves, label the ultrasound clips, return the loan endoscope,
  check the expiry dates, send histories to the referral centre, update the inpatient board,
  read the overnight handover, register the new microchips, sign the vaccination cards,
  review the long-term medication list, book the visiting cardiologist]
occasion: [ward round, clinical meeting, case review session, journal club, practice meeting, nurse training hour,
  theatre briefing, partners meeting, morbidity review, front desk catch-up, stock review]
pay: [{low: 4300, high: 5600, what: salary}]
housing: [{low: 1350, high: 1900}]
vet: [<persona.company>]
supplier_trades+:
  - {who: <cast.rep>, job: pharmacy stocktake}
  - {who: <cast.rep>, job: dispensary shelving refit}
  - {who: <cast.rep>, job: dental nursing course}
  - {who: <cast.rep>, job: stock system set-up}
  - {who: <cast.path>, job: antibiotic resistance survey}
  - {who: <cast.path>, job: cytology training day}
  - {who: <cast.path>, job: analyser validation}
  - {who: <cast.path>, job: ward swab screening}
  - {who: <cast.engineer>, job: autoclave overhaul}
  - {who: <cast.engineer>, job: vaporiser calibration}
  - {who: <cast.engineer>, job: oxygen line replacement}
  - {who: <cast.engineer>, job: dental unit rebuild}
  - {who: <cast.crem>, job: cold room clear-out}
  - {who: <cast.crem>, job: bereavement training day}
  - {who: <cast.crem>, job: memorial garden plaques}
work_sagas:
  - dog: <Hector|Bruno|Monty>
    episodes:
      - dm: <cast.grad>
        lines:
          - they: >-
              Sorry, have you got a second between consults? <saga.dog>, the poodle cross, is back. Third time in two
              months with vomiting and just being flat
          - they: He perks up on fluids every time and goes home and I write gastroenteritis again
          - me: What's his heart rate?
          - they: 64. Which is odd, isn't it, when he's that dry
          - me: Very. Electrolytes?
          - they: I didn't run them last time, the owner was watching the cost. Sorry
          - me: Run them now, and pull a spare tube before he has anything else. No steroids until we've talked.
      - dm: <cast.lab>
        soon: y
        lines:
          - they: "<saga.dog>: sodium 134, potassium 6.1, ratio 22. Repeated on a second sample. No haemolysis."
          - they: Lymphocytes are normal, which they should not be in a dog that ill.
          - me: Thanks. Did both cortisol tubes get away?
          - they: Pre and post, spun and separated. The courier signed for them.
          - me: Good. We've started treating on suspicion, so I'd like the result the minute it lands.
      - mail: Cortisol results for <saga.dog>
        who: <cast.path>
        thread:
          - they: >-
              Both the resting and the stimulated cortisol are below the limit of our assay. Provided that he had no
              steroid of any kind before sampling, including ear or skin preparations, this confirms
              hypoadrenocorticism. The electrolytes you quote suggest that he needs mineralocorticoid replacement too.


              The submission form left the medication box empty, and I would be grateful if you could confirm that this
              means none. The full report is attached.
          - me: >-
              It means none. We asked the owner about drops and creams as well. He's already eating, and pulled his drip
              out by himself, which I take as progress. Thank you for turning it round so fast.
      - dm: <cast.desk>
        lines:
          - they: <saga.dog>'s owner has been on again... she's pleased he's better but she's added up the three visits
          - they: She wants to know why nobody did this test the first time
          - me: Did she sound angry?
          - they: More upset. She'd been told it was probably something he ate and she's been blaming her husband
          - me: I'll ring her myself. Please don't put it through to <cast.grad.first>.
      - meeting: "Case review: <saga.dog>"
        who: [<cast.grad>, <cast.boss>]
        place: Consulting room 2
        notes: >-
          Visit one was reasonable. At visit two electrolytes were offered and declined, but the notes don't say what we
          were looking for, so the owner couldn't really weigh it.

          I countersigned visit two and didn't spot the heart rate either.

          <cast.boss.first> will credit the second admission.

          Any third visit for the same complaint gets a different vet and a fresh history.

          <cast.grad.first> keeps the case.
      - page: Going home with adrenal insufficiency
        text: >-
          For owners. The tablet is given every day, for life, even when your dog seems perfectly well. The injection is
          given by us, about once a month, with a blood test beforehand until the dose has settled.


          Ring us before kennels, a long journey or any operation, because the tablet dose will need to go up for a few
          days. Ring at once, at any hour, for vomiting, shaking or two missed meals. Keep a spare week of tablets
          somewhere other than the usual cupboard.
      - dm: <cast.grad>
        later: y
        lines:
          - they: "<saga.dog>'s recheck: sodium 146, potassium 4.5!! He's put on nearly a kilo"
          - me: Lovely. How was the owner with you?
          - they: Polite. She asked if you'd be checking the dose
          - me: And what did you say?
          - they: That you would. It stung a bit
          - me: It would. Send me your working and I'll initial it.
  - count: <nineteen|twenty-three|seventeen>
    episodes:
      - mail: Cats coming, a lot of them
        who: <cast.rescue>
        thread:
          - they: >-
              We've been let into a house where the owner has gone into hospital. Neighbour said six cats. We have
              caught <saga.count> and there's at least one more under the bath. None neutered, most thin, several with
              scabby ears and noses.


              I have eight pens free. Can you look at them all in one go, and what is the least you can do it for? I'm
              not being rude, I have to tell the trustees a number.
          - me: >-
              I'll come to you, which saves moving them twice. Please keep them out of your main block and have one
              person look after them, in gloves and a gown. I don't like the sound of the scabby ears. I'll ask about
              the price, but assume drugs at cost.
      - channel: <team>
        lines:
          - me: >-
              Back from the rescue. <saga.count> cats examined, two pregnant, one needs an eye out. Seven glow green
              under the lamp.
          - who: <cast.nurse>
            says: Ringworm. They are not coming through my ward.
          - me: Only the eye, and straight into isolation.
          - who: <cast.nurse>
            says: And where are the scrubs you wore?
          - me: In a bag in my car.
          - who: <cast.nurse>
            says: Leave them there.
          - who: <cast.lab>
            says: I have twelve culture plates. I will order more.
      - mail: Rescue account
        who: <cast.office>
        thread:
          - they: >-
              Before this goes further:


              1. The rescue's account is already two months behind.

              2. Cultures, medication and neutering for this group come to about 3,400 at cost, with nothing for your
              time.

              3. The charity fund has 1,150 in it and has to last the year.


              I am not saying no. I would like it to be decided by somebody before it has all been spent.
          - me: >-
              That's fair, and I did promise cost price before asking you. We can pool the cultures by pen once they're
              on treatment, which takes off about 600. I'll bring a proper list.
      - meeting: "Rescue cats: who pays for what"
        who: [<cast.office>, <cast.boss>, <cast.nurse>]
        place: Staff room
        notes: |-
          800 from the charity fund. The rescue runs an appeal for the rest and we put a tin on the desk.
          Neutering waits until each pen has two clear cultures, then all done in one list.
          <cast.nurse.first> will spend an hour there showing the volunteers how to dip and clean.
          <cast.boss.first> remembers the owner. She had two cats when he last saw her, nine years ago.
      - mail: Volunteer has a rash
        who: <cast.rescue>
        thread:
          - they: >-
              One of my volunteers has a red ring on her wrist and so does her little boy. Turns out she's been taking
              the kittens out for cuddles after her shift, no gown, then doing the main block. I could scream. What do I
              do about the other forty?
          - me: >-
              She and her son should see their own doctor and say they've been handling cats with ringworm. For the main
              block: no cats in or out, and I'll bring the lamp and brush the ones she's had most to do with. Get her to
              list them. Try not to lose her over it, you need the hands.
      - dm: <cast.lab>
        later: y
        lines:
          - they: >-
              Rescue plates. Main block: no growth on any so far. House cats: pens 1 to 5 nothing, pen 6 two colonies.
          - me: Who's in 6?
          - they: The long-haired male.
          - me: >-
              OK. I'll ask them to clip him and redo that pen. Keep the rest in the incubator for the full time, please.
      - mail: Update, and thanks
        later: y
        who: <cast.rescue>
        thread:
          - they: >-
              Appeal made 2,700, mostly off the photo of the one-eyed girl, who has three people waiting for her. Main
              block is still clear. Long-hair has been clipped and isn't speaking to us.


              The owner is out of hospital and has asked for two back. I don't know what I think about that. Would you
              talk to her social worker if they ring?
          - me: >-
              Yes. Two neutered cats, with somebody looking in, may be a better bet than none and her starting again
              with strays. Give them the practice number.
  - short: <3.4|2.8|4.1>
    episodes:
      - dm: <cast.nurse>
        lines:
          - they: Methadone is out by <saga.short> ml. Counted it twice, had <cast.trainee.first> count it.
          - me: Since when?
          - they: Last good balance was nine days ago. Weekly check got skipped.
          - me: Hub loss?
          - they: Some. Not that much.
          - me: OK. Seal that bottle, start a new page, both of us sign. I'll tell <cast.boss.first>.
      - mail: The register
        soon: y
        who: <cast.boss>
        thread:
          - they: >-
              Thank you for coming to me straight away. I have been through this once before, many years ago and in
              another practice, and it ended with a colleague I was very fond of in a great deal of trouble, which none
              of us had seen coming. So I hope you will forgive me if I do not assume that it is arithmetic.


              Please check every entry against the clinical record. If it cannot be accounted for I shall have to report
              it, and I would prefer that nobody speculated in the staff room meanwhile.
          - me: >-
              Understood. There are 61 entries. <cast.office.first> is printing the anaesthetic sheets and the billing
              for the same days, and we'll go through them together so that it isn't only my word.
      - todo: Match the methadone entries to the anaesthetic sheets
        soon: y
        text: >-
          61 entries. Tick each against sheet, ward chart and bill. Look for top-ups that were given and never written
          in the book.
      - dm: <cast.nights>
        lines:
          - they: hearing that the reg is being checked and its mostly night entries
          - they: if someone wants to ask me something they can ask me
          - me: >-
              Every entry is being checked, mine too. But yes, I do have a question. The road accident lurcher has four
              doses on the ward chart and one in the book.
          - they: was on my own w a bloat on the table. meant to write them up after
          - me: That's 1.8 ml of it.
          - they: and the rest?
          - me: Still looking. I should have come to you before you heard it second hand. Sorry.
      - dm: <cast.lab>
        lines:
          - they: >-
              As requested, I tested the new 1 ml syringes with water on the balance. The hub retains 0.07 ml. The old
              make retained under 0.02.
          - me: When did we change make?
          - they: The first box was opened on the day after the last correct balance.
          - me: Could you write that down with the weights, and sign it?
          - they: It is in your tray.
      - meeting: Controlled drug discrepancy
        who: [<cast.boss>, <cast.nurse>, <cast.nights>, <cast.office>]
        place: Partners' office
        notes: >-
          Accounted for: three unrecorded doses, all on the ward chart, and the larger syringe hubs. What remains is
          within normal loss.

          Late entries made and marked as late. <cast.boss.first> keeps the working on file.

          Back to low-waste syringes, which cost a little more.

          <cast.nights.first> said that he has asked twice for a second pair of hands after midnight. Nobody had an
          answer. <cast.office.first> to cost it.
      - page: "Controlled drugs: keeping the book"
        text: >-
          Write the entry before you give the dose. In an emergency, stick the patient's label on the open page and
          complete it before you leave the building.


          Use only the low-waste syringes from the box inside the cabinet. Two people check the balance whenever a
          bottle is finished, as well as at the weekly count. Never alter a figure: rule one line through it, and
          initial. Any difference goes to the head nurse on the same day, however small.
  - dog: <Juniper|Saffron|Willow>
    episodes:
      - mail: Heart certificate for <saga.dog>
        who: <cast.breeder>
        thread:
          - they: >-
              I was surprised to be handed a form with "murmur, grade 3" upon it. <saga.dog> is two years old, has won
              at every level and runs for an hour daily without drawing breath. She had been in the car and was excited.
              In forty years I have never had a heart in my line.


              The stud is booked and his owner requires a clear certificate. I should be obliged if you would listen
              again on a quieter day and issue another.
          - me: >-
              I'm happy to listen again at no charge, but I don't want to raise your hopes. It was loudest at the base
              of the heart on the left, and it was still there after she'd settled for ten minutes. Excitement can cause
              a soft murmur; this one isn't soft. A scan with the visiting cardiologist would tell us what it is.
      - mail: A telephone call
        who: <cast.boss>
        thread:
          - they: >-
              I have had our friend with the retrievers on the telephone for fifty minutes. She has been with us since
              we had one consulting room, and has sent us, I suppose, two hundred puppies. She has asked me to examine
              the dog myself. I said that I would, and I wanted you to hear that from me, and not see it in the diary.
              It is no reflection upon your ears.
          - me: >-
              Thank you for telling me. I'd ask just one thing, which is that you write down what you hear before you
              read my notes.
      - dm: <cast.boss>
        lines:
          - they: I made it a grade 3, left base. Possibly nearer 4.
          - me: How did she take it?
          - they: She asked when my hearing was last tested.
          - they: She has agreed to the scan, on the understanding that it will prove us both wrong.
          - me: I'll get her on the next list.
      - note: "<saga.dog>: scan findings"
        later: y
        text: >-
          Subaortic stenosis, moderate. Gradient 62. Ridge visible below the valve, mild thickening of the wall, rhythm
          normal throughout.

          Cardiologist: should not be bred from. Ordinary walks fine, no hard retrieving. Rescan in a year.

          Owner said nothing at all and left without the printout.

          Four littermates, two in breeding homes. Raise this in writing.
      - mail: "<saga.dog>: the scan, and her litter"
        who: <cast.breeder>
        thread:
          - me: >-
              I'm sorry about the result. I know what you had planned for her. The report is attached. At this grade
              many dogs lead a normal life, and she needs no treatment at present.


              The condition is inherited, and it can be carried by dogs who sound normal. I think the owners of her
              littermates should be told, and her mother scanned. That is for you to do, as I can't contact them without
              your permission.
          - they: >-
              I have read it. The mating is cancelled. As to the rest, you have no idea what is said in this breed once
              such a thing gets about. Kindly have my records made ready, as I am considering my arrangements.
      - dm: <cast.desk>
        lines:
          - they: Another practice has asked for the retriever histories... all nine dogs
          - me: Send them, with the scan report.
          - they: She used to bring us shortbread
          - me: I know.
      - mail: Littermates
        later: y
        who: <cast.breeder>
        thread:
          - they: >-
              You may wish to know that I wrote to all four. One of the males had fainted twice and his people had put
              it down to the heat. He is now on tablets.


              I shall be staying with the new practice, which is nearer. However, they have nobody who can do a
              caesarean as quickly, and I should like to know that I may still telephone.
          - me: Of course you may, at any hour. Thank you for writing to them. That can't have been easy.
  - cat: <Mabel|Dotty|Olive>
    episodes:
      - channel: <team>
        lines:
          - who: <cast.surgeon>
            says: >-
              for anyone who hasn't heard, we lost <saga.cat> in recovery after her dental. 11 year old tabby, my
              patient
          - who: <cast.surgeon>
            says: 20 min of cpr. i've told the owners
          - me: I'm so sorry. I'll take the rest of your list.
          - who: <cast.nurse>
            says: >-
              Nobody touch machine 2 or throw anything away. <cast.trainee.first> is in the staff room, give him some
              space.
          - who: <cast.desk>
            says: They're coming in to see her... I'll keep the quiet room free
      - dm: <cast.trainee>
        soon: y
        lines:
          - they: are you doing the review thing
          - me: I am, since I wasn't in the room.
          - they: >-
              i was meant to be watching her. she'd lifted her head so i went to help hold the mastiff. it was like 5
              mins
          - me: Who asked you to help?
          - they: nobody really. there wasnt anyone else
          - me: >-
              Write down what you remember, in order, with times if you have them. This isn't a trial. Have you got
              someone at home?
          - they: yeah my sister
      - mail: Post-mortem examination of <saga.cat>
        who: <cast.path>
        thread:
          - they: >-
              The main finding is marked thickening of the left ventricle, with fluid in the lungs. The heart weighed 24
              grams. The airway was clear, with no swab or debris, and the trachea was intact. Histology will follow,
              but I expect it to confirm hypertrophic cardiomyopathy.


              You asked whether earlier detection of the arrest would have altered the outcome. I cannot tell you. Many
              such cats have no murmur, and few are resuscitated, but few is not none.
          - me: Thank you. That's what I'll tell the family, including the last part.
      - meeting: "Review: death in recovery"
        who: [<cast.surgeon>, <cast.nurse>, <cast.trainee>, <cast.boss>]
        place: Staff room
        notes: >-
          Pre-op exam and bloods normal. Machine tested, no fault. Anaesthetic chart unremarkable.

          Tube out 11:42, last seen well 11:50, found 11:57.

          Three procedures were running with two nurses and a student. It has been like that on most dental days.

          Agreed: one named person in recovery who does nothing else. That means one procedure fewer per list.

          <cast.boss.first> was reluctant to tell the owners about the seven minutes. <cast.surgeon.first> wants them
          told, and so do I. We will.
      - mail: Shorter lists
        who: <cast.office>
        thread:
          - they: >-
              I have amended the diary as agreed. So that everyone understands the effect:


              1. The wait for a routine dental goes from two weeks to about five.

              2. We lose roughly 1,900 a week.

              3. Fourteen owners need to be rung and moved.


              A part-time nurse would cost less than item 2. I have put that to <cast.boss.first>. All of <saga.cat>'s
              charges have been cancelled and her reminders are off.
          - me: >-
              Thank you, especially for the reminders. I'll go through the fourteen and mark the painful mouths, which
              shouldn't wait.
      - page: "Recovery: who stays with the patient"
        text: >-
          The name on the recovery board is responsible until the patient is upright, swallowing and above
          <degrees.body> degrees.
          That person does not answer the phone, fetch things or help to hold another animal. If you need them, the
          answer is no, and you wait.


          Record breathing, pulse and colour every five minutes. Leave the catheter in and the probe on for as long as
          they are tolerated. Hand over by name, aloud, and change the board.
      - dm: <cast.surgeon>
        lines:
          - they: saw the family. told them all of it
          - me: How was it?
          - they: he walked out. she stayed and asked if <saga.cat> would have known she was alone
          - they: didn't have anything for that
          - me: No. Do you want me to scrub in on your next cat?
          - they: don't be silly
          - they: "yes"
  - dog: <Quill|Usher|Nero>
    episodes:
      - mail: "<saga.dog>: reluctance on stairs"
        who: <cast.guide>
        thread:
          - they: >-
              The handler of <saga.dog>, a working guide aged eight, reports that he has begun to hesitate at the top of
              staircases, and twice stopped short of a kerb in poor light. Our instructor has observed a walk and does
              not consider it a training matter.


              Please examine him and provide a written opinion on his fitness to work. I should mention that the handler
              lives alone, travels to work by train and is very anxious about the outcome.
          - me: >-
              Please have her ring the desk and ask for a double appointment with me. I'd like her to bring him in
              harness. Until then she should use her cane on stairs and platforms.
      - dm: <cast.surgeon>
        lines:
          - me: Could you look at <saga.dog>'s hips and elbows when you get a minute? Guide dog, stopping at stairs.
          - they: looked. bit of wear in the left elbow, nothing that would stop a lab
          - they: up or down?
          - me: Down. And worse at dusk.
          - they: that's not legs
          - me: No. I was hoping you'd tell me it was.
      - note: "<saga.dog>: eye examination"
        soon: y
        text: |-
          Chairs set out in the corridor. Lights on: clean run. Lights dimmed: hit three of five.
          Pupils wide and slow. Retinal vessels thin on both sides, tapetum too bright. Lenses clear, pressures normal.
          Almost certainly progressive retinal atrophy. Ophthalmologist to confirm.
          Handler asked me to describe exactly what I could see, so I did. She has the human version.
      - mail: Opinion on <saga.dog>
        later: y
        who: <cast.guide>
        thread:
          - me: >-
              The ophthalmologist agrees that this is retinal degeneration in both eyes. It is painless and there is no
              treatment. His vision in dim light is already poor, and daylight vision will follow over a year or two.


              His handler has asked whether he could go on working in daytime only. I've thought hard about it, and I
              can't sign that. Stations and stairwells are dim at any hour. My opinion is that he should stop now. He is
              otherwise in excellent health.
          - they: >-
              Thank you. He is withdrawn from today. The wait for a successor is presently about ten months. Our usual
              practice is to rehome a retired dog where the handler is out at work, and she has been informed.
      - dm: <cast.desk>
        lines:
          - they: <saga.dog>'s lady is in reception, no appointment... she says they're taking him away?
          - me: They want to rehome him. Is she all right?
          - they: Not really. I've made her tea
          - me: >-
              I've one more vaccination and then I'll come out. Ask whether her office would still let him lie under the
              desk.
      - mail: Keeping <saga.dog> where he is
        who: <cast.guide>
        thread:
          - me: >-
              I'd like to make a welfare case for leaving him with his handler. A dog who is losing his sight does best
              in a place he already knows, where the furniture doesn't move and nothing is left on the floor. I can't
              think of a home that fits better. Her employer will have him in the office as a pet, and her sister will
              do the driving. We'll see him every three months without charge.
          - they: >-
              I shall put your letter to the placement panel. It would be an exception, and they will ask what happens
              when the new dog arrives.
      - mail: Panel decision
        later: y
        who: <cast.guide>
        thread:
          - they: >-
              The panel has agreed that ownership may pass to the handler, subject to review when a successor is
              matched. The harness has been collected. Please move his record from our account into her name, and send a
              copy of the eye report for our breeding section, as he has relatives in service.
          - me: Both done. Thank you for taking it to them.
  - episodes:
      - mail: In confidence
        who: <cast.boss>
        thread:
          - they: >-
              I have had a letter from Amberfold Veterinary Group, the third in two years, and this time I have not put
              it in the bin. The figure is a good deal more than I thought the place was worth. I am not getting younger
              and the roof will not mend itself.


              They would like to send somebody to look round. I have decided nothing, but their offer depends upon the
              senior vets staying on for three years, so it is your business as well as mine. I should value your frank
              opinion.
          - me: >-
              Thank you for telling me. I'd want to see it in writing before I said anything about three years. My first
              questions would be who sets the prices, whether we keep our own nights, and what happens to the rescue
              work.
      - dm: <cast.nurse>
        lines:
          - they: Who was the man in the gilet measuring my prep room
          - me: You'd have to ask <cast.boss.first>.
          - they: I'm asking you.
          - me: I know, and I can't. I've told him he needs to talk to everyone.
          - they: So it's that. Two of mine came here to get away from one of those.
      - note: "Amberfold: what I found out"
        text: >-
          Rang two vets at practices they've bought.

          Good: new imaging within a year, proper parental pay, someone else does the payroll.

          Bad: fees up by a quarter in eighteen months. Nights moved to a hub forty minutes away. Monthly table of
          average spend per vet, with names on.

          One would do it again. The other has handed in her notice.

          Could I buy in? Not at their price. Maybe a fifth, over years.
      - meeting: The Amberfold offer
        who: [<cast.boss>, <cast.office>, <cast.surgeon>]
        place: Partners' office
        notes: |-
          <cast.office.first> showed the accounts. Sound, but nothing put by for the roof or the X-ray machine.
          Their draft says that night cover is "subject to network review". They won't strike it out.
          <cast.surgeon.first> would sign. She's tired of mending kit and said so.
          I said I wouldn't commit to three years on this wording.
          <cast.boss.first> will speak to the staff himself.
      - channel: <team>
        lines:
          - who: <cast.boss>
            says: >-
              As most of you appear to know already, I have been approached about selling the practice. Nothing is
              signed. I am sorry that you had it by rumour.
          - who: <cast.desk>
            says: A client asked me about it at the counter...
          - who: <cast.exotics>
            says: Would they keep exotics? They closed it at the last place they bought!
          - who: <cast.nights>
            says: and nights?
          - who: <cast.boss>
            says: I have asked both questions and not had what I would call an answer.
          - who: <cast.office>
            says: Please send me anything else you want asked and I will make one list.
      - mail: Amberfold
        later: y
        who: <cast.boss>
        thread:
          - they: >-
              I have written to say no, for the present. It was the night service in the end. I kept thinking of
              somebody driving forty minutes with a dog in the state that we often see them in.


              You should know that this only puts the matter off. I shall want to stop within five years, and if nobody
              here is prepared to buy, then it will be them or their like. Perhaps you would think about that, in no
              hurry. Meanwhile <cast.office.first> is getting a price for patching the roof.
          - me: >-
              I'm relieved, and I know what you've turned down. I will think about it properly. I think
              <cast.surgeon.first> is disappointed, and a word from you would help.
  - food: <Wildacre|Trueharvest|Houndstead>
    episodes:
      - mail: Upset tummies in the bottom block
        who: <cast.kennels>
        thread:
          - they: >-
              Sorry to bother you with this. We've got four with diarrhoea in the bottom block, and now one in the top,
              which is what worries me because they never mix. It started with a little schnauzer and I thought it was
              nerves as it's his first stay, but then the two collies went down and they've been coming for years and
              would eat a boot. One had some blood. They're all vaccinated, I've been through the cards twice. Should I
              be closing? I've nine due in.
          - me: >-
              Bring in the one with blood, and ring from the car park so we can test for parvo before he comes inside.
              Collect a sample from each of the others, labelled. No new arrivals for now, I'm afraid. Could you write
              down for every dog what it eats, where it's walked and who handles it?
      - dm: <cast.lab>
        lines:
          - they: >-
              Kennel samples. Parvo negative, 5 of 5. Giardia negative. No eggs on flotation. Cultures have gone out.
          - me: Thanks. Anything on the smears?
          - they: Many neutrophils in three. I would handle them with more than the usual care.
          - me: I'll tell him gloves, and no children helping.
      - note: "Kennel outbreak: who has what"
        text: >-
          Now 8 ill of 26. Both blocks, three different handlers, both paddocks.

          Only two of the eight are on raw food, so I'd ruled it out.

          But: owners' raw food is thawed on the draining board, and the clean bowls are stacked there. Those go to the
          dogs fed first. Seven of the eight are fed first.

          Both raw feeders are on <saga.food> chicken mince. Keep the packets.
      - mail: Faecal cultures, boarding kennels
        later: y
        who: <cast.path>
        thread:
          - they: >-
              Salmonella has been isolated from four of the five samples, and from the unopened packet of mince that you
              sent afterwards. The sensitivity patterns are identical. Typing will take longer. We are obliged to notify
              the animal health authority and have done so, and the proprietor should expect a call.


              I would not give antibiotics to dogs that are bright and eating, since it tends to prolong shedding.
          - me: >-
              Thank you. Only one is on them, the old collie, who was feverish. I'll ring him before the authority does.
      - mail: What do I tell people
        who: <cast.kennels>
        thread:
          - they: >-
              The inspector's been and was decent enough but I've not slept. I've got to write to twenty-six owners and
              one of them has a new baby. My wife says just call it a tummy bug. Twenty-two years and we've never had so
              much as a flea. Could you put something together that I could send? I don't trust myself.
          - me: >-
              It has to say salmonella, because people need to wash their hands and tell a doctor if they're ill. I've
              attached a draft: what happened, what to watch for, what you've changed. Ring the family with the baby
              rather than writing. They're welcome to call me afterwards.
      - page: Raw food in kennels and wards
        text: >-
          Written after the boarding kennel outbreak, and it applies to us too. Raw food is kept in its own lidded box
          on the bottom shelf, and thawed there. It has its own bowls, which are red, and these are washed last. Keep
          the packet, or a photo of the batch number, until a week after the animal goes home.


          Inpatients are not fed raw. Offer a cooked diet, and tell the owner so on admission.
      - mail: Open again
        later: y
        who: <cast.kennels>
        thread:
          - they: >-
              Swabs all came back clear and we've taken our first three. The maker has recalled that batch. I lost five
              bookings and had one very nasty letter, but the people with the baby have booked again, which I didn't
              expect. The old collie's back on his food. New sink goes in shortly. I don't know how to thank you,
              there's eggs at reception.
  - firm: none
    cat: <Tiberius|Marmalade|Gus>
    episodes:
      - dm: <cast.desk>
        lines:
          - they: Mr Aldersey has cancelled <saga.cat>'s recheck again... that's three
          - they: And he's not collected insulin since the bottle that should have run out weeks ago
          - me: That isn't like him. Did he say why?
          - they: Said the bus was difficult. He called me by the old receptionist's name
          - me: Put him down as a house call at the end of my list. No visit fee.
      - note: "House call: <saga.cat>"
        text: >-
          4.1 kg, was 5.3. Glucose 27, trace of ketones, still eating.

          Insulin was in the bread bin. Calendar ticked twice on some days and not at all on most. Mr A can't see the
          marks on the syringe and has been going by feel.

          House clean, but the same shopping bought many times over.

          He agreed to my admitting the cat and ringing his only child, <outsider.first>. Number is on the record.
      - mail: My father's cat
        who: <outsider>
        thread:
          - they: >-
              Thank you for your message. I live five hours away and Dad always sounds fine on the phone, so it was a
              shock. I've got him an appointment with his doctor.


              I don't want to sound hard, but wouldn't it be kinder to have the cat put to sleep or rehomed? I can't
              manage injections from here and I have enough to arrange as it is. Then again it's the only thing he talks
              about. I really don't know what's best.
          - me: >-
              You don't sound hard. <saga.cat> is doing well with us and I don't think he needs to be put to sleep. The
              real danger at home is a double dose. Give me a few days to see whether there's a safe way. If there
              isn't, I'll say so, and we can talk to your father together.
      - meeting: "<saga.cat>: can he go home?"
        who: [<cast.nurse>, <cast.grad>]
        place: Cat ward
        notes: >-
          Oral treatment is out: he's had insulin and ketones.

          A dosing pen clicks, so eyesight matters less, but it doesn't solve forgetting.

          <cast.grad.first> suggested a longer-acting insulin once a day, given by someone else. Control will be
          rougher. Acceptable at fifteen.

          <cast.nurse.first> will not have nurses calling in daily in their own time, and she's right.

          Ask <outsider.first> about neighbours. The insulin must not be kept in his house.
      - dm: <cast.trainee>
        lines:
          - they: did the injection lesson with mr alderseys neighbour. she was ace, used to do her mums
          - me: Did she do one on the cat?
          - they: two with saline. he didnt even look up from his food
          - they: mr A came too and told me about the navy. twice but it was good both times
          - me: Thank you. Write it in the notes, please, and it counts for your logbook.
      - mail: Dad and <saga.cat>
        later: y
        who: <outsider>
        thread:
          - they: >-
              Just to let you know the arrangement seems to be holding. Jean goes in at eight with the pen and stays for
              a cup of tea, so somebody now sees Dad every day, which is more than I'd managed to organise. The memory
              clinic has confirmed what we thought. I don't know how long he'll be able to stay in the house. Would you
              let me know if you notice anything?
          - me: >-
              He's said I may, so I will. <saga.cat> was 4.4 kg at the last visit. His numbers wouldn't impress anyone
              but he's comfortable. Jean has said she'd take him if the time comes, and I've put that on the record.
  - episodes:
      - channel: <room>
        lines:
          - who: <cast.office>
            says: The <project> reminder went to 412 households. So far 19 have booked.
          - who: <cast.desk>
            says: And about thirty have rung to ask what it means...
          - me: What does it say?
          - who: <cast.desk>
            says: "\"Your pet is due for PROT-2 RECALL\""
          - who: <cast.office>
            says: That is the internal code. I will resend it with a sentence.
      - mail: <project> reminder, second attempt
        later: y
        who: <cast.office>
        thread:
          - they: >-
              The corrected message has gone out. For your information:


              1. Bookings are now 64, of which 40 were made online.

              2. 37 messages could not be delivered. The desk will check numbers as people come in.

              3. Two owners have asked never to be contacted again.

              4. Most people want an appointment after five, and we have none left.


              Would you consider one late session, with the time given back? I would need a nurse as well, and have not
              yet dared to ask.
          - me: >-
              I'll do one as a trial. Please check with <cast.nurse.first> first, and then ask for a volunteer. Until
              eight would be enough.
  - episodes:
      - dm: <cast.grad>
        lines:
          - they: >-
              Sorry, dog's eaten chocolate, 14 kg beagle, 200 g of dark, about 40 mins ago. I make that well over the
              treat line?
          - me: Yes. Make him sick now, then charcoal. Heart rate every hour.
          - they: Owner's asking if she can just watch him at home
          - me: Not at that dose. Tell her about fits, plainly.
          - they: Ok he's been sick, most of it by the look. Heart rate 130. Admitting him to kennel 4
  - episodes:
      - mail: Eye ointment on back order
        who: <cast.rep>
        thread:
          - they: >-
              Hope you're all keeping well! A quick heads-up that the ciclosporin eye ointment has gone on manufacturer
              back order, with no firm date, though I'm hearing six to eight weeks. The good news is I've managed to put
              four tubes aside for you. I know you'd normally get through a dozen. There's a compounded drop that other
              practices have been very happy with, and I can send the details.
          - me: >-
              Please send the four and the details. We have nine dry-eye dogs and none of them can go without. What's
              the shelf life of the drops once they're open?
          - they: Twenty-eight days, I'm afraid, and they need the fridge. Tubes are on the next van.
      - todo: Ring the dry-eye owners
        soon: y
        text: >-
          Nine dogs. Tubes go to the two with ulcer histories and the two whose owners can't manage drops. Tear test a
          month after switching.
  - episodes:
      - channel: <team>
        lines:
          - who: <cast.exotics>
            says: Has anyone seen a corn snake! About 60 cm, orange, very friendly!
          - who: <cast.nurse>
            says: You are joking.
          - who: <cast.exotics>
            says: The lid was on! He's only in for a mouth check
          - who: <cast.desk>
            says: I'm not going in the back until it's found...
          - me: Try behind the autoclave, it's the warmest place.
          - who: <cast.exotics>
            says: Got him!! Laundry basket. Sorry everyone
  - episodes:
      - dm: <cast.nights>
        lines:
          - they: >-
              h/o: k3 blocked cat, cath in 0200, K was 7.8 now 5.1, urine pink. k5 spaniel ate raisins, fluids, renal
              vals ok so far
          - they: k1 old collie died 0430, owner was with her
          - me: Thanks. Has the cat eaten?
          - they: no. owner has a hard limit on cost, we're at about 2/3 of it
          - me: I'll ring them before I do anything else. Go to bed.
      - note: "Blocked cat: plan within the owners' budget"
        soon: y
        text: >-
          Catheter out after 24 hours, not 48, if the urine is clear. Skip the repeat X-ray. One more potassium only.

          Home as soon as he has passed a good stream twice. Told them that about one in four block again, and that
          going early adds a little to that.

          Wet food only, second litter tray, keep the neighbour's tom out of the cat flap.

          If he blocks again they can't pay for a second round. They asked me what would happen then and I told them.
  - episodes:
      - mail: A query about Pepper
        who: <cast.crem>
        thread:
          - they: >-
              We have in our care two dogs named Pepper from your practice, collected on the same day. One is for
              individual cremation and the other communal. The weights on the forms appear to have been exchanged, as
              the terrier is given as 31 kilograms. We have done nothing with either, and will not until we have heard
              from you in writing.
          - me: >-
              Thank you for stopping. I've checked both consent forms and spoken to the nurse who was there. The
              terrier, with the red blanket, is the individual, and the blanket is to go with her. The shepherd cross is
              communal. Microchip numbers are attached, if you wouldn't mind scanning both.
          - they: Both scanned and agreed. She will be back with you within the week.
  - episodes:
      - meeting: "<project>: what the nurses can take on"
        who: [<cast.nurse>, <cast.office>]
        place: Prep room
        notes: >-
          Nurses can do the history, weight, blood draw and follow-up call. A vet is needed only to diagnose or
          prescribe.

          Twenty minutes each, in room 3. <cast.nurse.first> refused fifteen.

          <cast.office.first> wants them charged for, since free slots are missed twice as often. Small fee agreed.

          I write the list of findings that mean "fetch a vet".
      - page: "<project>: when to fetch a vet"
        text: >-
          Stop and get one of us for: weight down by more than a twentieth without trying; pale or yellow gums; any
          open-mouth breathing in a cat; a new lump, or one that has changed; drinking noticeably more; a rabbit that
          hasn't eaten since the day before; pain when handled.


          Also fetch us if the owner asks whether it is time. Knock and come in, you won't be interrupting anything that
          matters more.
  - episodes:
      - mail: Skin mass, boxer, left flank
        who: <cast.path>
        thread:
          - they: >-
              This is a mast cell tumour, low grade, with one mitotic figure in ten fields. The lateral margins are
              clear by at least 8 mm. The deep margin is clear by only 1 mm, but it includes an intact fascial plane,
              which I regard as adequate.


              The second pot, labelled "also this", contains a skin tag. It would help us if the site were given in
              future.
          - me: >-
              Good news, thank you. The tag was from the right elbow and the label was mine. I'll recommend checks every
              three months and no further surgery.
  - episodes:
      - dm: <cast.surgeon>
        lines:
          - they: want to see something. rads on screen 2
          - me: Is that a fish hook?
          - they: two. and a swivel
          - they: owner cut the line at the mouth so nothing to follow
          - me: Scope or open?
          - they: scope first. if it's through the wall i'll need you for the anaesthetic
          - me: Shout and I'll come.
      - dm: <cast.surgeon>
        soon: y
        lines:
          - they: both hooks out by scope. small tear, not full thickness
          - me: Nice. Feeding tube?
          - they: no. slop for 5 days and see
          - they: owner's collecting at six, can you do the discharge if i'm still in theatre
          - me: Yes. Pain relief made up?
          - they: on the shelf with his lead
  - episodes:
      - mail: Uncharged items
        who: <cast.office>
        thread:
          - they: >-
              I compared last month's notes with what was billed. For your consultations:


              1. Fourteen ear cytologies, not charged.

              2. Six nail trims, not charged.

              3. Nine rechecks entered as "quick look".


              It comes to 870. You are not the worst. The difficulty is that <cast.grad.first> charges correctly, and
              clients have begun to say that she is the expensive one.
          - me: >-
              I hadn't thought about that last part, and it's not fair on her. I'll charge the cytology and the
              rechecks. I'd like to go on doing nails for nothing when the animal's already asleep.
  - episodes:
      - dm: <cast.trainee>
        lines:
          - they: got bitten. its fine its tiny
          - me: Cat or dog? Where?
          - they: cat, knuckle. ive washed it
          - me: A cat bite over a joint gets seen today. Tell <cast.nurse.first>, fill in the book and go.
          - they: ive got kennels to do tho
          - me: Go.
      - dm: <cast.trainee>
        lines:
          - they: so it went up like a sausage and im on antibiotics. doctor said good thing i came
          - me: Can you bend it?
          - they: mostly yeah
          - me: No wet work until it's closed. Go back at once if the redness spreads, and finish the course.
  - episodes:
      - mail: Machine 1 service
        who: <cast.engineer>
        thread:
          - they: >-
              Done both machines. Number 2 fine. Number 1 vaporiser was giving 2.6 with the dial on 2. Taken it away and
              left a loan unit, blue sticker. Also your scavenging hose was split behind the trolley. Replaced. Anyone
              been getting headaches?
          - me: Two of the nurses, now you mention it, on long dental days. How long do you think it had been split?
          - they: Was OK last visit. Trolley wheel runs over it. Get it clipped to the wall.
  - episodes:
      - channel: <room>
        lines:
          - who: <cast.nurse>
            says: Who moved the <project> forms
          - who: <cast.exotics>
            says: Me, sorry! I needed the tray for a tortoise
          - who: <cast.nurse>
            says: And the forms are where
          - who: <cast.exotics>
            says: On top of the fridge, I think. Or the other fridge
          - me: They were in room 2. Back on the desk now. Three haven't got a weight on them, by the way.
          - who: <cast.nurse>
            says: I'll chase.
  - firm: none
    episodes:
      - mail: Second opinion on my dog's knee
        who: <outsider>
        thread:
          - they: >-
              My own vet says my Labrador has torn her cruciate and needs an operation where they cut the bone, which
              sounds very drastic and costs more than my car. I've seen braces online with hundreds of good reviews. She
              is six, 38 kilos, and has been hopping for a month. I'd just like someone to tell me if I'm being taken
              for a ride.
          - me: >-
              I can't be certain without examining her, but for a dog of that size it's what I'd be likely to advise
              too. Braces rarely hold a dog's knee steady. If surgery is out of reach there is still a lot we can do
              with pain relief, controlled exercise and getting some weight off. Ask your vet to send the X-rays and
              book a long appointment, and we'll go through both routes.
  - episodes:
      - dm: <cast.desk>
        lines:
          - they: There's a review up. One star, "only care about money"... it names you
          - me: Is it the man with the itchy bulldog?
          - they: Yes. He wanted the tablets without being seen
          - me: It's been nineteen months since we saw that dog.
          - they: I know. Do you want to answer it?
          - me: No. Ask <cast.office.first> to reply, and to show me the wording first.
      - mail: Reply to the review
        soon: y
        who: <cast.office>
        thread:
          - they: >-
              I propose to post the following. Please tell me if any of it is wrong.


              "We are sorry that you were unhappy. We cannot discuss a patient in public. In general, we must examine an
              animal regularly in order to go on prescribing for it, because some medicines can do harm over time. We
              are always willing to give a written prescription to be filled elsewhere. Please ring and ask for the
              practice manager."


              I have also removed his remarks about you from the waiting room screen, which shows new reviews
              automatically.
          - me: >-
              That's all correct. If he does ring, offer him a short appointment at the recheck rate. The dog is still
              itching, whatever he thinks of me.
  - episodes:
      - mail: Spay list
        who: <cast.rescue>
        thread:
          - they: >-
              Six for neutering when you can fit them. Four queens, a tom, and a lurcher who may have been done already,
              there's a mark on her belly but it could be anything. One of the queens is properly feral and will come in
              the trap. Do not let the lad open it. She needs her ear tipped.
          - me: >-
              We'll do them together, the feral first. I'll clip and scan the lurcher before we open anything. No food
              after midnight the night before, except the smallest one.
      - dm: <cast.nurse>
        lines:
          - they: Rescue lot all awake. Lurcher was already spayed.
          - me: And the tom?
          - they: Is a girl.
          - me: I'll amend the paperwork.
      - mail: Lurcher
        who: <cast.rescue>
        thread:
          - they: >-
              Thanks for those. The lurcher's foster says there's a swelling where you took the blood, size of a grape,
              and a bruise down to her chest. She's eating and has been on the sofa all day, but that's normal for her.
              Photo attached, it's not a good one. Do I need to bring her? The van's off the road so it would mean
              begging a lift, and I've used up most of my favours.
          - me: >-
              It looks like a simple bruise, and they do show on thin skin. Ask the foster to draw round it with a pen.
              If it has spread past the line in a day, or there are spots on her gums or belly, I want to see her and
              I'll come to you.
  - episodes:
      - meeting: "<project>: records check"
        who: [<cast.lab>, <cast.grad>]
        place: Laboratory
        notes: >-
          Pulled 40 records at random. Weight in 38, body condition in 22, pain score in 11.

          Mine were no better than anyone's.

          <cast.lab.first> points out that the pain score box is on the second tab, which nobody opens.

          Ask for it to be moved before we lecture anybody. <cast.grad.first> repeats the count afterwards and presents
          it.
  - episodes:
      - dm: <cast.exotics>
        lines:
          - they: Could I borrow your hands? Rabbit, not eaten for 18 hours, stomach like a drum
          - me: Glucose?
          - they: 24! So I think it's a real blockage
          - me: Temp?
          - they: 36.9, warming him now. If the gas hasn't moved on the next film I'm going in
          - me: I'll have <cast.desk.first> move my next two.
      - dm: <cast.exotics>
        lines:
          - they: "Bunny update: eating coriander and producing beautiful droppings!"
          - me: What was it in the end?
          - they: A pellet of his own fur, size of an almond
          - me: Well done. I didn't think he'd make it.
  - episodes:
      - mail: Weights for the annual return
        who: <cast.guide>
        thread:
          - they: >-
              For our annual return I require the most recent weight and body condition score of each of the seven dogs
              under your care, with the date of the last dental examination. The form is attached. I note that Ingot has
              been recorded at 34, 36 and 39 kilograms on successive visits, and would welcome your comments.
          - me: >-
              Form attached. Ingot's thyroid is normal. His handler has started working in an office where, it turns
              out, eight people each give him one biscuit. She's putting up a notice and we'll weigh him monthly.
  - episodes:
      - channel: <team>
        lines:
          - who: <cast.lab>
            says: >-
              The vaccine fridge logged <degrees.warm_fridge> degrees for six hours overnight.
              The door was held open by a lunch box.
          - who: <cast.nurse>
            says: Whose.
          - who: <cast.lab>
            says: I have bagged the stock and marked it not for use.
          - me: How many vaccinations are booked?
          - who: <cast.desk>
            says: Fourteen... shall I start ringing?
          - me: Do the adults. The two puppies can't slip, I'll borrow doses from up the road.
      - mail: Your fridge
        who: <cast.rep>
        thread:
          - they: >-
              I've heard back from the manufacturers, and it's mostly good news! The dog and cat vaccines are fine for
              that time and temperature and can be used as normal, letter attached for your file. Sadly they won't stand
              behind the rabbit ones, so that's twenty doses to write off. I can get replacements on the next delivery.
          - me: Yes please, twenty. Better than I'd feared.
  - episodes:
      - dm: <cast.grad>
        lines:
          - they: I've got my first euthanasia on my own this afternoon. Sorry, is there anything you always say?
          - me: >-
              Do the form and the payment first, so they can just leave afterwards. Catheter in out the back. Tell them
              the eyes stay open and there may be a big breath.
          - they: And after?
          - me: Listen for a full minute, then say "she's died". Use the word.
          - they: What if I cry
          - me: A bit is fine. I've blocked the slot after it.
      - dm: <cast.grad>
        soon: y
        lines:
          - they: It's done. It was very peaceful. They'd brought her a bit of toast
          - me: How are you?
          - they: Ok I think. They thanked me, which I wasn't ready for
          - they: I forgot to ask about the collar and had to run out to the car park
          - me: Everybody does that once. There are cards in the top drawer if you'd like to write one.
  - episodes:
      - mail: <project> leaflet
        who: <cast.boss>
        thread:
          - they: >-
              I have read the draft for <project> and think it admirably clear. I have only a few small points, which I
              have marked in pencil and left in your tray. I do not care for "fur baby" on the second page, which I
              assume is not yours. Nor am I sure that we should print prices, as people will hold us to them. And might
              we have a photograph of an ordinary mongrel for once?
          - me: >-
              Not mine, and it's gone. Yes to the mongrel. I'd like to keep the prices, with the month printed beside
              them. It's the thing people most often ring to ask, and some are too embarrassed to ring.
  - firm: <Pawsure|Fetchwell|Hearthpet> Insurance
    episodes:
      - mail: "Claim query: prior history"
        who: <outsider>
        thread:
          - they: >-
              We are assessing a claim for pancreatitis in a miniature schnauzer under your care. The history shows an
              entry three years ago, before the policy began, reading "vomited once in car". Please confirm whether in
              your professional opinion this was a manifestation of the same condition. The claim is on hold pending
              your reply.
          - me: >-
              It was not. He was ten weeks old and on his way home from the breeder. He had no digestive signs of any
              kind in the three years between. I'd be grateful if you could release the claim, as the owner has had to
              borrow to cover it.
  - episodes:
      - channel: <room>
        lines:
          - who: <cast.trainee>
            says: did the <project> board for the waiting room, have a look when ur passing
          - who: <cast.desk>
            says: It's lovely... people are actually reading it
          - who: <cast.office>
            says: Do we have the owners' permission for the photographs?
          - who: <cast.trainee>
            says: for most of them
          - me: Take down the ones we haven't and ring round. And the one of the abscess needs to go regardless.
          - who: <cast.trainee>
            says: ok will do, theres only 4 to ring
  - episodes:
      - dm: <cast.lab>
        lines:
          - they: The analyser has reported high calcium on five consecutive patients. I do not believe it.
          - me: Controls?
          - they: Level 2 is out. New lot of slides since midday.
          - me: One of those is the setter I've just told might have lymphoma.
          - they: I am rerunning his on the old lot now.
          - they: 2.6. Normal.
          - me: I'll ring her straight back.
  - only: summer
    episodes:
      - channel: <team>
        lines:
          - who: <cast.nurse>
            says: Heatstroke coming in, 5 mins. Pug, collapsed at the park. Clear the wet table.
          - me: Tell them to soak him with cold water before they drive.
          - who: <cast.desk>
            says: Told them
          - me: >-
              42.1 on arrival, 39.6 now, tubed and on oxygen. He's not out of the woods. Clotting times in four hours
              please, <cast.lab.first>.
          - who: <cast.desk>
            says: That's the third this week... can we put something on the website
  - only: winter
    episodes:
      - dm: <cast.nights>
        lines:
          - they: cat in 2300, wobbly, drinking, creat off the scale. crystals in urine. antifreeze
          - they: too late for antidote, pts 0100
          - me: Oh no. Which street?
          - they: same one as the cat last wk
          - me: >-
              Two is enough to warn people. It's probably just a leaking car. I'll get <cast.desk.first> to text our
              clients round there.
  - episodes:
      - mail: Tablets in a sandwich bag
        who: <cast.kennels>
        thread:
          - they: >-
              A lady's dropped off an old spaniel for ten days and gone to catch a plane, and his tablets are loose in a
              sandwich bag with a note saying "as usual". There's white ones, half a brown one and some capsules. He's
              one of yours, Barnaby, liver and white, bit of a cough. I've tried her phone. I don't like to guess, not
              with a heart.
          - me: >-
              Don't guess. I've got his record. Bring the bag in and we'll identify them and make up a labelled box for
              each day. One of them has to be given an hour before food. Count his breaths while he's asleep, and ring
              us if it's over thirty a minute.
  - episodes:
      - meeting: "<project>: estimates"
        who: [<cast.office>, <cast.desk>, <cast.surgeon>]
        place: Front office
        notes: >-
          Eight of the last thirty bills went over the estimate by more than a fifth. All eight led to words at the
          desk.

          Mostly extras found once the animal was asleep.

          From now on we give a range, and take a number that will be answered during the procedure.

          <cast.desk.first> asked that the vet breaks the news and not reception. Agreed. <cast.surgeon.first> says she
          already does. <cast.desk.first> says not.
  - episodes:
      - dm: <cast.desk>
        lines:
          - they: Scanned the stray the postman brought in and he's got a chip... reported missing four years ago
          - me: Is the number still good?
          - they: I've just rung it. She thought it was a hoax and then she couldn't speak
          - me: He's in good shape, so someone's been feeding him. Put a note on the door in case they come looking too.
          - they: Will do. She's coming at four, I've put him in the end kennel
  - episodes:
      - mail: Support for <project>
        who: <cast.rep>
        thread:
          - they: >-
              I hear <project> is on the agenda and we'd love to get behind it! I can offer banners, two hundred goody
              bags and lunch for the whole team. All we'd ask is that our range is the one recommended in your
              materials, and a modest opening order of sixty units. Lots of practices have found it a real win-win.
              Shall I pencil something in?
          - me: >-
              Thanks for thinking of us. I don't want a product named in anything we hand out as clinical advice, so
              I'll pass on the package. If the price on twenty units is good without it, send that to
              <cast.office.first>.
  - episodes:
      - channel: <room>
        lines:
          - who: <cast.grad>
            says: >-
              Sorry if this has been covered, but for <project> are we including animals we haven't seen for over a
              year?
          - who: <cast.office>
            says: They are on the list, yes. 230 of them.
          - who: <cast.desk>
            says: Some of those will have died... we upset someone that way before
          - me: Take out anything over fourteen and I'll look through those by hand.
          - who: <cast.grad>
            says: I can do half
  - episodes:
      - dm: <cast.nurse>
        lines:
          - they: You've not had lunch three days running and your notes are a day behind.
          - me: I'm fine. It's just been busy.
          - they: You wrote left ear on the form for a right ear. I caught it.
          - me: Oh God. Which one?
          - they: The cocker. No harm done. I've blocked out half an hour and told the desk it's a meeting.
          - me: Thanks.
  - firm: none
    episodes:
      - mail: Work experience
        who: <outsider>
        thread:
          - they: >-
              I am 16 and have wanted to be a vet since I was four. I am taking biology, chemistry and maths and have
              two guinea pigs. I have written to fourteen practices and they all say no because of insurance. I would do
              anything including cleaning. I am not squeamish, I have watched a lot of operations online. Thank you for
              reading this.
          - me: >-
              We can take you for a week. <cast.office.first> will send a form for a parent to sign. It will be largely
              cleaning, but you can watch consultations when the owner agrees. Eat breakfast, and if you feel hot in
              theatre sit straight down on the floor. Plenty of us have.
  - episodes:
      - page: "<project>: notes for the night vet"
        text: >-
          Anything booked under <project> has a green flag on the record. If one of these owners rings out of hours, the
          plan and the estimate are under Attachments, not in the day's notes.


          Treat what is in front of you and don't worry about our paperwork, but please record a weight, and leave a
          line in the handover so that we ring them. Anything you use from the labelled shelf needs writing on the
          clipboard.
      - dm: <cast.nights>
        lines:
          - they: saw the <project> page. no green flag on the night login
          - me: Really? What do you see?
          - they: nothing. same as the insurance tab. been saying
          - me: I'll get <cast.office.first> to look at your permissions.
  - firm: none
    dog: <Rufus|Tank|Diesel>
    episodes:
      - channel: <team>
        lines:
          - who: <cast.nurse>
            says: >-
              <saga.dog> went for <cast.trainee.first> in room 1. Got his sleeve, not him. Red flag on the record
              please.
          - who: <cast.desk>
            says: >-
              The owner says he's never done it before... but they asked to wait in the car and had a muzzle with them
          - me: Did he get his vaccination?
          - who: <cast.nurse>
            says: No. Nobody got near him.
          - me: Don't rebook it as a normal slot. I'll ring them.
      - mail: About <saga.dog>
        who: <outsider>
        thread:
          - they: >-
              Thank you for ringing, and I'm sorry I was short with you. I wasn't truthful at the desk. He has bitten my
              brother-in-law, and he growls when we move him off the bed. It all started about six months ago and before
              that you could do anything with him. We've had a trainer who told us he was dominant and to pin him down,
              and it got worse. We are expecting a baby and my partner says he has to go. I know what happens to big
              dogs who bite. I keep thinking that we've done this to him somehow.
          - me: >-
              Thank you for telling me. Please stop the pinning, and don't try to move him by hand. Keep him away from
              all children for now. When a seven-year-old dog changes like that I want to look for pain before anything
              else. I'll leave tablets at the desk to give before the visit, and we'll sedate him in the car park with
              you beside him. I can't promise that it will change the answer.
      - meeting: Plan for examining <saga.dog>
        who: [<cast.nurse>, <cast.surgeon>]
        place: Prep room
        notes: >-
          First appointment of the day, side door, waiting room empty.

          Tablets the night before and two hours ahead. Owner puts the basket muzzle on at home. Injection in the back
          of the car, then nobody touches him for twenty minutes.

          While he's under: mouth, ears, spine, hips, bloods, vaccination, nails. We get one go.

          <cast.nurse.first> and me only. If he's still lifting his head, we top up or we stop. No wrestling.
      - dm: <cast.surgeon>
        lines:
          - they: seen <saga.dog>'s films
          - they: >-
              those are the worst hips i've looked at this year. and a slab fracture on the upper carnassial, pulp open
          - me: I took the tooth out while he was down. He must have been in pain for months.
          - they: and someone's been sitting on him
          - me: Yes.
          - they: he might still bite you know. they learn it works
          - me: I know. I've told <outsider.first> that.
      - mail: <saga.dog> on the painkillers
        later: y
        who: <outsider>
        thread:
          - they: >-
              He brought me a toy. He hasn't done that since I can't remember when. He's going up the stairs again and
              there's been one growl, when my partner stepped over him. I know it's early days. The behaviourist you
              suggested has been and we have gates everywhere.


              My partner wants me to ask you straight out whether he is safe with a baby. I'd like you to say yes.
          - me: >-
              I'm so glad he's more comfortable. I can't say yes. He's much less likely to bite than he was, but he's a
              large dog who has bitten, and his hips will have bad days. It would mean a closed gate between them at all
              times, for years, including when you're exhausted. Some families manage that. It's no failure to decide
              that you can't.
      - dm: <cast.desk>
        later: y
        lines:
          - they: >-
              Change of address for <saga.dog>... he's gone to live with <outsider.first>'s father. Bungalow, no
              children
          - me: Does the father know the whole history?
          - they: He's been given all your emails, printed out
          - they: <outsider.first> was in tears but is going to walk him at weekends
          - me: Keep the flag on, and book him with me for his bloods.
  - episodes:
      - dm: <cast.exotics>
        lines:
          - they: >-
              Can I run something past you? Lady with a parrot, 31 years old, plucked bald from the neck down. It was
              her late husband's
          - they: Bloods are fine, X-rays fine. He lives on sunflower seeds and he's alone ten hours a day
          - me: So it's diet and boredom. What's the difficulty?
          - they: >-
              He talks in the husband's voice! She can't bear to be in the room with him and she can't bear to part with
              him
          - me: Oh, that's hard.
          - they: I just gave her a leaflet about pellets. I felt useless
      - mail: Feather and skin samples, grey parrot
        who: <cast.path>
        thread:
          - they: >-
              Your colleague is not answering, so I am sending this to you. The circovirus test is negative. The skin
              shows changes consistent with self-trauma, with a light secondary yeast infection, and there are no mites.
              The follicles are mostly intact, so regrowth is possible if he can be persuaded to leave them alone.


              I note from the history that the ionised calcium was at the bottom of the range. In this species, on that
              diet, I would not dismiss it.
          - me: >-
              Thank you, I'll pass it on. He's been in theatre with a ferret. I agree about the calcium, and we'll add a
              lamp and a supplement.
      - meeting: "The parrot: what can be done"
        who: [<cast.exotics>, <cast.desk>]
        place: Consulting room 3
        notes: >-
          Medical side is simple: antifungal wash, calcium, lamp, pellets brought in over two months.

          The rest depends on company. <cast.desk.first> has known the owner for years and says that she won't ask for
          help but will accept it if it's put as a favour.

          The care home on the corner lost its budgie and has been asking about a visiting animal.

          Chlamydia test first. <cast.exotics.first> to ring her, with no leaflet.
      - channel: <team>
        later: y
        lines:
          - who: <cast.exotics>
            says: >-
              Parrot news! He's doing three days a week in the care home lounge. She drops him off on her way to work
          - who: <cast.desk>
            says: And she stays for a cup of tea when she collects him now...
          - who: <cast.nurse>
            says: Feathers?
          - who: <cast.exotics>
            says: Some grey fluff on the chest. He's still going at the legs
          - me: Is he eating the pellets?
          - who: <cast.exotics>
            says: Not many yet. Still half seed, I'll weigh him again in two weeks
      - mail: A letter about the parrot
        who: <cast.boss>
        thread:
          - they: >-
              I have had a note from the manager of the care home, which I thought you should see before I pin it up.
              The residents are devoted to the bird, and one gentleman who had hardly spoken since he arrived now argues
              with it daily. She does mention that it has some expressions from its late owner's time at sea, and asks
              if anything can be done medically. I have said not.


              I should like <cast.exotics.first> to have the credit for this, as he is inclined to think that I regard
              his patients as a hobby.
          - me: >-
              Then do tell him yourself, and <cast.desk.first> too, since it was her idea. The bird may never be fully
              feathered, but he's put on twenty grams.
home_sagas:
  - firm: <Ashcombe|Greyfield> Animal Referrals
    learn:
      key: own dog's care
      value: <my.dog.name> had a harmless lump removed at <saga.firm>, and is better treated by another vet
    episodes:
      - chat: <cast.partner>
        lines:
          - they: Have you felt this thing on <my.dog.name>'s side? Behind the shoulder
          - me: It's a fatty lump. I've been keeping an eye on it.
          - they: Since when?
          - me: A few months.
          - they: And what would you say to someone who'd kept an eye on it for a few months
          - me: I'll bring a needle home.
      - chat: <cast.farm>
        lines:
          - me: >-
              Stuck a needle in my own dog and it's not just fat. Some spindly cells. I've looked at the slide six
              times.
          - they: stop looking at it
          - they: could be scar, could be a sarcoma, you know this
          - me: I could take it off myself in twenty minutes.
          - they: you could not. you fainted when that dog tore a dewclaw
          - me: I sat down.
          - they: send it somewhere nobody knows you
      - mail: Self-referral for my own dog
        who: <outsider>
        thread:
          - me: >-
              I'm a vet in general practice, and this is about my own dog, <my.dog.name>. There's a 3 cm firm mass
              behind the left shoulder, slow growing, with a few spindle cells on aspirate. Bloods and chest films are
              attached and look normal to me, though I'd be glad if someone else read them. I'd like to be treated as an
              owner, if you can manage it.
          - they: >-
              We get a lot of these and quite understand. Our surgeon has seen the films and agrees that they're clear.
              She suggests a consultation with removal on the same visit. Nothing to eat after midnight, which I'm sure
              you know, but we find that vets are the ones who forget.
      - event: Drop <my.dog.name> for surgery
        place: <saga.firm>
        costs: 640
        category: pets
      - chat: <cast.partner>
        lines:
          - they: Cone is off again. I turned my back for one minute
          - me: Is the wound OK? Send a photo.
          - me: Closer. With the light on.
          - they: It looks the same as the last four photos
          - me: Has the lab rung the house?
          - they: They have your mobile, love. They'll ring that
      - mail: Histology for <my.dog.name>
        later: y
        who: <outsider>
        thread:
          - they: >-
              Good news. The mass is a lipoma with a band of old scar tissue through it, probably from a knock, and
              there is no sign of malignancy. The report is attached. No follow-up is needed beyond stitches out, which
              the surgeon says you may do yourself. Your account was settled on the day.
          - me: >-
              Thank you so much, that's a great relief. I'll take the stitches out at twelve days. Could you send a copy
              to my practice for the record?
      - group: <family>
        lines:
          - me: <my.dog.name>'s lump was nothing. All clear.
          - who: <cast.mum>
            says: Oh what a relief. I did not like to keep asking. Love Mum
          - who: <cast.brother>
            says: so it was a fatty lump like you said at the start
          - me: More or less.
  - firm: <Clearwater|Linnet> Hearing
    learn:
      key: mother's hearing
      value: Mum has hearing aids from <saga.firm> and prefers to be faced when spoken to
    episodes:
      - chat: <cast.brother>
        lines:
          - they: was at mums doing her tap. smoke alarm was chirping the whole time and she had no idea
          - me: She's been saying everyone mumbles.
          - they: telly on 48
          - they: you tell her, your medical
          - me: I'm a vet.
          - they: closer than a kitchen fitter
      - chat: <cast.mum>
        lines:
          - me: Mum, would you let me book you a hearing test? I'd come with you and we could have lunch after.
          - they: >-
              I suppose your brother has been talking. I hear perfectly well when people take the trouble to speak up.
              Your father had those things and they whistled in church.
          - me: They've changed a lot. Is it why you stopped going to book group?
          - they: The room has an echo.
          - they: You may book it but I am not promising anything. Love Mum
      - event: Mum's hearing test
        place: <saga.firm>
      - note: Mum's hearing
        text: >-
          Moderate loss in both ears, high notes worst. She got 11 of 25 words with background noise and was very quiet
          in the car.

          Behind-the-ear, rechargeable, because of her fingers. Sixty-day trial. She is paying and won't discuss it.

          Wear them all day, indoors first.

          Don't talk to her from another room.

          Smoke alarm with a flashing light: me.
      - paid: <home.hardware>
        costs: 58
        category: family
        text: Smoke alarm with strobe, for Mum
      - chat: <cast.mum>
        later: y
        lines:
          - they: I have put them back in the box. The newspaper sounds like a bonfire and I can hear myself chew.
          - me: She did say the first fortnight is horrible. They can turn them down.
          - they: I do not want to be a nuisance to the girl.
          - me: It's her job, Mum. Shall I write?
          - they: If you like.
      - mail: My mother's hearing aids
        who: <outsider>
        thread:
          - me: >-
              My mother had a pair on trial from you and has stopped wearing them because everything is too sharp. She
              won't ring, as she thinks that would be complaining. Is there anything to be done?
          - they: >-
              Very much so, and it's common. She has given us permission to talk to you. I'll drop the top end by a
              third and set them to creep back up over six weeks. I'll phone her myself and say it's a routine check,
              which it is.
      - chat: <cast.mum>
        later: y
        lines:
          - they: >-
              Went to book group. I got most of it. Sheila has been saying some very stupid things and I gather has been
              for years.
          - me: So they're staying?
          - they: For going out. I shall not wear them at home whatever anybody says. Love Mum
          - me: That's a start.
  - firm: <Meadowsweet|Hollin> Bee Supplies
    learn:
      key: beekeeping
      value: has a bee suit and helps <cast.neighbour.first> to inspect the hives next door
    episodes:
      - chat: <cast.neighbour>
        lines:
          - they: >-
              I have a favour to ask. I have done something to my shoulder and am forbidden to lift for six weeks. The
              hives will need attention and I cannot manage the boxes. You are the only person I know who is used to
              being attacked by patients.
          - me: We had one lecture on bees and I think I missed it. But yes, if you tell me what to do.
          - they: You will need a suit. Mine would not fit.
      - paid: <saga.firm>
        costs: 86
        category: leisure
        text: Bee suit and gloves
      - event: Hives with <cast.neighbour.first>
        place: Next door's garden
      - note: Bees, first go
        text: |-
          Stand behind or beside, never in front. Two puffs of smoke and wait.
          Lift one side of each hive to judge the stores. Left one heavy, right one worryingly light.
          Only open up if it's warm and still, and be quick.
          Counted 31 mites on the tray under the right hive. He says that's too many and went silent.
          Stung once, ankle. Tuck trousers in.
      - mail: Mite treatment for one hive
        who: <outsider>
        thread:
          - me: >-
              I'm helping a neighbour with two colonies. One is light and dropping a lot of mites, and I've seen a few
              bees with crumpled wings. He has used the same strips every year for ten years. I'm a vet, but please
              assume I know nothing.
          - they: >-
              Ten years on one product, they'll be laughing at it. The wings are a virus that the mites carry. Change to
              one of the acid treatments, and treat both hives, since they rob each other. Which one depends on the
              temperature, so I've attached our chart. Feed the light one. I should warn you it may be too far gone.
      - chat: <cast.neighbour>
        later: y
        lines:
          - they: >-
              The right-hand colony is finished. There was a handful left, and the queen. I ought to have changed the
              treatment years ago. I had read about it.
          - me: I'm sorry. I hoped we'd caught it.
          - they: The left is flying well and dropped only four.
          - they: My shoulder is improving, but I find it goes better with two, if you cared to continue.
          - me: I'd like that. I've bought the suit.
  - firm: <Northgate|Lantern> Community Choir
    learn:
      key: singing
      value: sang a short solo with <saga.firm> and would do it again
    episodes:
      - chat: <cast.choir>
        lines:
          - they: >-
              Now don't say no straight away. We've lost our soloist for the folk song set, she's got nodules poor
              thing, and it's only eight bars, and I may have mentioned to the conductor that you sing it beautifully in
              the car
          - me: No.
          - they: >-
              It sits right in your range and the rest of us are humming underneath so you wouldn't even be on your own
              really
          - me: I've missed half the rehearsals.
          - they: Just sing it for him once. For me
      - mail: The eight bars
        who: <outsider>
        thread:
          - they: >-
              Thank you for staying behind the other evening. I'd like you to do it. It is a plain tune and it wants a
              plain voice, which I mean as a compliment. Two things: breathe after "water" and not before, and don't
              speed up when you get frightened. I've attached a recording of the humming part for you to practise
              against. I will need you at the last rehearsal, whatever is bleeding.
          - me: All right, I'll do it. I've arranged for someone else to have the emergencies that evening.
      - chat: <cast.partner>
        lines:
          - they: Not a complaint, but I now know the song well enough to go on if you're ill
          - me: Sorry. Is it getting better?
          - they: Yes actually. You go a bit flat on the last note
          - me: Since when??
          - they: Only slightly. Try it again when you're less tired
      - event: Choir concert
        later: y
        place: <home.district> Community Hall
        costs: 12
        category: leisure
      - group: <friends>
        lines:
          - who: <cast.choir>
            says: Recording's up and our soloist is at 14 minutes and I cried, I don't mind telling you
          - me: I came in a bar early.
          - who: <cast.choir>
            says: And we all came with you so nobody knew!
          - who: <cast.farm>
            says: sorry i missed it, was inside a cow
          - who: <cast.neighbour>
            says: I thought it very affecting. I could hear every word, which is rare.
      - note: After the concert
        text: |-
          Knees shook from start to finish. Hands were fine, oddly.
          Count the bar of humming on my fingers next time.
          A woman came up afterwards and I thought it was about the singing, but it was her cat's thyroid.
          First evening in months that I didn't look at my phone. Go to more rehearsals.
  - firm: <Tidewell|Barrow> Drainage
    learn:
      key: house drains
      value: the old clay drain under the garden was lined by <saga.firm> after willow roots got in
    episodes:
      - chat: <cast.partner>
        lines:
          - they: The washing machine is emptying into the shower tray
          - me: Into it?
          - they: Up through it. With some other things
          - me: Don't run anything. I'll borrow rods from <cast.brother.first>.
          - they: I've got 60 essays to mark and nowhere to wash
      - mail: Camera survey results
        who: <outsider>
        thread:
          - they: >-
              We cleared the blockage and ran the camera through. At 7 metres there is a mass of roots coming in at a
              joint, and the pipe is cracked for about 2 metres beyond, under the willow. Video attached. It will flow
              for now but it'll be back.


              Option 1 is cut the roots and line it, no digging, 890. Option 2 is dig and replace, about 2,400, and the
              tree would have to come out. Nothing is owed for the survey if you go ahead with either.
          - me: >-
              Thanks. I've watched the video twice, it's very like my day job. How long does a liner last with the tree
              still there?
          - they: Guaranteed ten years on the lined part. Can't speak for the other joints.
      - chat: <cast.partner>
        lines:
          - they: I think we should lose the tree. It'll only find the next joint
          - me: We bought the house because of that tree.
          - they: YOU bought the house because of that tree. I rake it
          - me: It's nearly three times the money.
          - they: Once. Instead of every few years
          - me: Can we talk about it at home and not like this?
      - note: "Drain: what we agreed"
        text: >-
          Liner now, out of the house fund. Camera again in two years, and if there are roots anywhere else the willow
          goes and I don't argue.

          I do the raking from now on.

          New sofa waits.

          Inspection cover is under the third paving slab from the shed. Stop putting the pots on it.
      - paid: <saga.firm>
        later: y
        costs: 890
        category: home
        text: Root cutting and drain liner
      - chat: <cast.partner>
        lines:
          - they: They've finished. Ran a bath and let it out just to watch it go
          - me: How's the lawn?
          - they: Two ruts. The house smells of resin
          - they: They've left the guarantee, I've put it in the house folder
  - firm: <Fieldgate|Stile> Veterinary Helpline
    learn:
      key: looking out for a friend
      value: keeps up a regular walk with <cast.farm.first>, who has had a hard year in farm practice
    episodes:
      - chat: <cast.farm>
        lines:
          - me: You've gone quiet. Three messages and not even a rude reply.
          - they: busy
          - they: had to put down a whole herd. test came back bad. 140 head, known them since i qualified
          - me: Oh no. When?
          - they: couple of weeks. he made us all tea after
          - me: Can I ring?
          - they: not now. on call. always on call
      - chat: <cast.partner>
        lines:
          - me: I'm worried about <cast.farm.first>. She's doing one night in two and she's stopped swearing.
          - they: That's not good. Get her over here, I'll cook
          - me: She'll cancel.
          - they: Then pick somewhere with no table. People talk better walking
      - event: Walk with <cast.farm.first> and <my.dog.name>
        place: <home.park>
      - mail: Advice about a friend
        who: <outsider>
        thread:
          - me: >-
              I'm a vet, writing about another. She's exhausted, lives alone and has had a very bad case. I asked her
              directly whether she'd thought of harming herself and she said no, but that she'd thought about driving
              past the farm gate and just carrying on. I believe her. I'm not sure what to do next.
          - they: >-
              You did the right thing by asking plainly, and it's fine to ask again. Encourage her to see her doctor,
              and offer to sit with her while she books. She can ring us at any hour and will get someone who has done
              farm work. Keep your contact small and regular. If her answer ever changes, stay with her and call the
              emergency services. We're here for you too.
      - chat: <cast.farm>
        later: y
        lines:
          - they: saw the doctor. signed off nights for a month
          - they: boss was fine about it which was annoying, had a speech ready
          - me: I'm really glad. Sleeping?
          - they: 11 hours. rang your number too. got a sheep man. he was alright
          - me: Same walk again?
          - they: yeah. bring better biscuits
      - event: Walk with <cast.farm.first>
        place: <home.park>
  - firm: none
    episodes:
      - chat: <cast.brother>
        lines:
          - they: "[photo]"
          - they: is this normal
          - me: What am I looking at?
          - they: mates dogs foot. or ear
          - me: Tell your friend to take it to a vet.
          - they: ok will tell him. are you open late any night
  - firm: <Tumbler|Keyline> Appliance Repair
    episodes:
      - mail: Washing machine not draining
        who: <outsider>
        thread:
          - me: >-
              Our washing machine stops full of water and hums. I've cleaned the filter. It's about six years old and
              gets heavy use, mostly work clothes and pet bedding. Could someone have a look?
          - they: >-
              Sounds like the pump. Fixed price 95 including the part, pay the engineer on the day. Please bail it out
              first if you can.
      - paid: <saga.firm>
        costs: 95
        category: home
        text: Washing machine pump
      - chat: <cast.partner>
        lines:
          - they: Machine's mended. He found four needle caps, a thermometer cover and what he called a felt of hair
          - me: I'll check my pockets.
          - they: He says run it empty on hot once before we use it
  - firm: none
    episodes:
      - chat: <cast.partner>
        lines:
          - me: Going to be late. Dog's just come in with a twisted stomach.
          - they: It's the dinner with my department
          - me: I know. I'm so sorry. There's nobody else until the night vet's in.
          - they: OK
          - me: Are you cross?
          - they: I'm not anything. I'll say you're saving a life, they liked that last time
      - paid: <home.bakery>
        costs: 14
        category: dining
        text: Peace offering for <cast.partner.first>
  - firm: none
    episodes:
      - chat: <cast.partner>
        lines:
          - they: <my.cat.name> has been sick on the stairs again
          - me: Hair or food?
          - they: I didn't go through it
          - me: That cat's overdue for a booster too. I got a reminder from my own work.
          - they: Can you take the basket in with you this week then
          - me: Yes. Sorry, leave the stairs and I'll do them
  - firm: <Rootwell|Burnside> Nursery
    episodes:
      - chat: <cast.choir>
        lines:
          - they: >-
              I've been dividing things in the garden and I've got heaps of lilies going spare, the big scented ones,
              shall I leave a bag on your step?
          - me: That's kind, but not with the cat. Even the pollen can wreck their kidneys.
          - they: No! I've given them to half the altos
          - me: Which ones have cats?
          - they: I'll do a message. Oh dear
      - paid: <saga.firm>
        soon: y
        costs: 27
        category: home
        text: Two rosemary plants and compost
  - firm: none
    episodes:
      - group: <family>
        lines:
          - who: <cast.mum>
            says: >-
              I have been clearing the loft and found a box marked HOSPITAL with seven bandaged soft toys. Does anybody
              want it. Love Mum
          - who: <cast.brother>
            says: thats my rabbit in there. you took its leg off
          - me: It couldn't be saved.
          - who: <cast.mum>
            says: There are notes for each one.
          - me: Please keep it, I'll collect it when I'm next over.
  - firm: <Uprite|Fernlea> Physiotherapy
    episodes:
      - chat: <cast.partner>
        lines:
          - they: You got out of the car like a ninety year old
          - me: Lifted a Newfoundland. The table's electric, I just didn't wait.
          - they: Book someone. I mean it
      - event: Physio for my back
        place: <saga.firm>
        costs: 68
        category: health
      - note: Back exercises
        text: |-
          Muscular, no disc signs. Bridges 2 x 12, bird-dog 2 x 8 each side, hip stretch while the kettle boils.
          Kneel to examine big dogs, don't stoop. Two people for anything over 20 kg.
          She says everybody in my job comes in about five years late.
  - firm: <Old Theatre|Gowan> Alumni Office
    episodes:
      - mail: Your year's reunion book
        who: <outsider>
        thread:
          - they: >-
              We are putting together a booklet for your graduating year and have not yet had your entry. Please send up
              to 100 words on your career highlights, with a recent photograph. So far we have heard from two
              professors, a zoo director and someone who now makes gin. There is no charge.
          - me: >-
              Here's mine: "Still in general practice, same town. I've now looked after some animals from their first
              vaccination to their last visit, and their owners have come back with another. One dog, one cat, one
              geography teacher." I don't have a photo without an animal in front of my face.
  - firm: none
    episodes:
      - chat: <cast.brother>
        lines:
          - they: kids want a puppy. found one online, french something, bloke can meet us at a services
          - me: No. Never in a car park. Have you seen the mother?
          - they: he says shes at his sisters
          - me: She isn't. Please don't.
          - they: already told the kids
          - me: Then I'll be the villain. Come and meet some at the rescue with me.
          - they: will think about it
  - firm: none
    episodes:
      - chat: <cast.neighbour>
        lines:
          - they: There is a pigeon on my lawn which has not moved for an hour. I hesitate to trouble you at home.
          - me: Any blood, or a wing hanging?
          - they: No. There is a mark on the conservatory glass.
          - me: Box with a lid, somewhere dark, no food or water. Open it outside in two hours.
          - they: It flew off as soon as I lifted the lid. Thank you. I shall put something on the glass.
  - firm: <Wicket|Larchway> Fencing
    learn:
      key: garden fence
      value: the back fence was renewed by <saga.firm> after <my.dog.name> got out
    episodes:
      - chat: <cast.neighbour>
        lines:
          - they: I have your dog in my kitchen. I found it in the road, looking at a bus.
          - me: Oh no. Thank you. Hurt at all?
          - they: Not in the least. It has had a piece of toast, I hope that is permitted.
          - they: There is a panel down behind your shed. The post has rotted at the foot.
          - me: I'll send <cast.partner.first> round. I'm so sorry.
      - chat: <cast.partner>
        soon: y
        lines:
          - they: Dog retrieved. Fence is worse than one panel, I leaned on the next post and it went too
          - me: Can you block it with something?
          - they: Wheelbarrow and the old door
          - they: Also the tag on the collar has our old phone number on it
          - me: Don't tell anyone at work.
          - they: Is the microchip up to date?
          - me: I'll check.
      - mail: Price for the back fence
        who: <outsider>
        thread:
          - they: >-
              Thanks for showing me round. It's six panels and seven posts. The posts were set straight in the soil,
              which is why they've gone. I'd put concrete ones in with a gravel board along the bottom, which also stops
              digging. That's 720 all in, old stuff taken away. Timber posts would be 560 but you'll be seeing me again.


              I'd need to get at it from next door's side for half a day, and I noticed hives. I'm not good with bees.
          - me: >-
              Concrete, please. My neighbour says he'll shut the bees in for the morning, and would like to be there
              when you mark the line. He used to be a surveyor, so allow some extra time.
      - chat: <cast.neighbour>
        lines:
          - they: I have looked out the deeds. The old fence was eighteen centimetres on your side at the far end.
          - me: I really don't mind.
          - they: Nevertheless it ought to be right. I have put in pegs.
          - they: I should like to pay for one post, as my clematis has had the use of it.
          - me: You found the dog. We're even.
      - paid: <saga.firm>
        later: y
        costs: 720
        category: home
        text: Back fence, six panels on concrete posts
      - chat: <cast.partner>
        lines:
          - they: Fence is up and very orange. He says it fades
          - me: Has <my.dog.name> inspected it?
          - they: Went straight to where the hole was and sat down
          - they: New tag's on. Did you do the microchip
          - me: Yes, done online. Did he leave the receipt?
  - firm: <Copperpot|Saltbox> Cookery School
    learn:
      key: cooking
      value: can make a decent dal and flatbreads, and cooks once a week to give <cast.partner.first> a night off
    episodes:
      - chat: <cast.partner>
        lines:
          - they: What do you want for dinner
          - me: Anything, I don't mind.
          - they: That's the thing though. I've decided what we eat every night for about nine years
          - they: I'm not having a go. I'm just standing in <home.grocer> and I can't think of a single food
          - me: Come home, I'll do eggs or something.
          - they: It's not about this one night
      - note: Things <cast.partner.first> does that I don't
        text: |-
          All the cooking. The food shop. Bins. Both our mothers' birthdays. Early dog walk on four days out of five.
          Things I do: the cars, the pets' tablets (late), the tax.
          He works full time as well. I've been acting as though mine counts for more because things bleed.
          One night a week, including thinking of it and buying it.
      - mail: Class for a poor cook
        who: <outsider>
        thread:
          - me: >-
              I'm after a single class for someone who can follow a protocol but has never really cooked. I'd like to
              come away with two or three weeknight meals that I can make when tired, without meat or dairy so that
              they'll do for anyone. Nothing with a blowtorch.
          - they: >-
              Our lentils and flatbreads class would suit you. It's two hours, in a group of eight, and you eat what you
              make. It costs 65, paid at the door. We'll cover how to chop an onion and how to tell when spices are
              done, which is most of it. Bring a tub for leftovers.
      - event: Cookery class
        place: <saga.firm>
        costs: 65
        category: education
      - chat: <cast.partner>
        lines:
          - me: I'm cooking. Don't come in the kitchen.
          - me: Where do we keep the sieve?
          - they: Under the hob
          - me: Is the smoke alarm the one you press or the one you twist?
          - they: Twist
          - they: Smells good though. I mean it
      - group: <family>
        later: y
        lines:
          - me: "[photo] Made this. From ingredients."
          - who: <cast.brother>
            says: what is it
          - me: Dal.
          - who: <cast.mum>
            says: >-
              It looks very nourishing. I did try to teach you but you were always outside with something in a jar. Love
              Mum
          - me: We've had it three times now. I need a second recipe.
  - firm: <Sorrel|Tern> Opticians
    episodes:
      - chat: <cast.partner>
        lines:
          - they: You held the menu at arm's length the other night
          - me: It was dark in there.
          - they: And you've made the text on your phone enormous
          - me: I did have trouble finding a suture in a black cat.
      - event: Eye test
        place: <saga.firm>
        costs: 45
        category: health
      - note: Eye test
        text: >-
          Eyes healthy, pressures fine. Just age. Plus 1.25 for close work.

          She asked what distance I operate at and I had to mime it. About 40 cm.

          Get two cheap pairs first and see how I get on, one for work and one for the bedside. They'll fog with a mask
          unless I tape the top edge.

          Asked to see my own retinal photos and stayed too long.
  - firm: none
    episodes:
      - chat: <cast.mum>
        lines:
          - they: >-
              It would have been your father's birthday this week. I am going up to tidy the stone and wondered if you
              were free, but I know how busy you are. Love Mum
          - me: I'd like to come. I'll drive. Shall I ask <cast.brother.first>?
          - they: >-
              I have asked him. He says he does not like it there and will think of Dad in his own way. I did not press.
          - me: That's fair. I'll bring shears and a bucket.
      - event: Cemetery with Mum
        place: Meet at Mum's
      - chat: <cast.brother>
        lines:
          - they: how was she
          - me: All right. Talked to him about the price of stamps. We had soup after.
          - they: good
          - they: i drove past the old yard instead. its flats now
          - me: You could tell her that. She'd like to know you went.
