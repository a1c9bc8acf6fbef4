# A day has four items of the persona's trade, labelled a to d by the form. They are its ordinary work and come round
# again, with other names and figures.
trade_day_plan:
  - >-
    <form.opens>


    <form.a><first.what>. <first.plan>

    <form.b><second.what>. <second.plan>

    <form.c><third.what>. <third.plan>

    <form.d><fourth.what>. <fourth.plan>
trade_day_record:
  - >-
    <form.a><first.what>. <first.done>


    <form.b><second.what>. <second.done>


    <form.c><third.what>. <third.done>


    <form.d><fourth.what>. <fourth.done>


    <form.closes>
trade_day_surname:
  - <Abara|Bellis|Corrigan|Dhillon|Eastwood|Farrow|Gorski|Haddow|Ibsen|Jowett|Kamara|Lisle|Marchetti|Nolan|Osei>
  - <Pruitt|Quayle|Rossiter|Sandhu|Tierney|Underhill|Vance|Wojcik|Yardley|Zeller|Ashby|Brandt|Cusack|Doyle|Emmett>
  - <Fonseca|Gault|Hirst|Iqbal|Joyner|Keane|Lomax|Mensah|Novak|Orchard|Petrov|Rudd|Sayer|Tran|Varga|Whelan>
trade_day_person:
  - <Mr|Mrs|Mr|Ms> <trade_day_surname>
trade_day_initials:
  - <A|B|C|D|E|G|H|J|K|L|M|N|P|R|S|T>.<A|B|C|D|F|G|H|K|L|M|O|P|R|S|T|W>.
trade_day_address:
  - <2..96> <trade_day_surname> <Road|Street|Avenue|Drive|Court|Lane>
trade_day_pet:
  - <Bean|Bailey|Clover|Coco|Pepper|Fig|Scout|Mochi|Indy|Pickle|Koda|Maple|Shadow|Patch|Pip|Remy|Smudge|Ziggy>
trade_day_dog:
  - <labrador|spaniel|staffy|collie cross|poodle cross|dachshund|greyhound|beagle|terrier|retriever>
trade_day_forms:
  - only: veterinarian
    before: Consult list
    after: Case notes
    opens: "<14..21> booked, <1..3> in the wards. <junior.first> <holding for me|on kennels|in prep>. Needing thought:"
    closes: >-
      Rest were <boosters and nail clips|routine|rechecks and vaccinations>. <2..5> owners to ring with results.
      <One no-show|Two squeezed in|Ran 20 minutes over|Finished on time>.
    a: "<trade_day_pet> <trade_day_surname>, "
    b: "<trade_day_pet> <trade_day_surname>, "
    c: "<trade_day_pet> <trade_day_surname>, "
    d: "<trade_day_pet> <trade_day_surname>, "
    shared: "yes"
  - only: nurse
    before: Shift sheet
    after: Handover
    opens: "<22..27> in, <1..4> for theatre. <4..5> nurses and <2..3> assistants. <here.checks> To watch:"
    closes: >-
      Rest of the ward <stable|as on the board|no change>. <One admission|Two admissions|Nobody> expected from
      emergency. Controlled drugs <counted with <two.first>, correct|still to count together>.
    a: "Bed <1..3>, <trade_day_person>, "
    b: "Bed <4..6>, <trade_day_person>, "
    c: "Bed <7..9>, <trade_day_person>, "
    d: "Bed <10..12>, <trade_day_person>, "
    shared: "yes"
  - only: teacher
    before: Lessons
    after: Lesson notes
    opens: >-
      Year group: <2..7> absent, <1..3> unexplained. <Gate duty at break|Corridor duty at lunch|No duty|Detention room
      at lunch>. Trays <checked with <two.first>|are in the prep room|requested>.
    closes: >-
      To mark: <one set|two sets> of books, <5..28> tests. Homes to ring: <1..4>. <Behaviour log done|Behaviour log
      not done|Merits entered>.
    a: "P1 "
    b: "P2 "
    c: "P<3|4> "
    d: "P5 "
  - only: musician
    before: Practice
    after: Practice notes
    opens: >-
      <20|25|30> min first: <open strings and slow scales|thirds and sixths|shifting exercises|long bows with the
      tuner|arpeggios in thumb position>, in <C|G|D|E flat|A flat|F sharp minor>. Then:
    closes: >-
      About <two|two and a half|three> hours on my own in all. <Left hand fine|Shoulder tight by the end|Thumb a bit
      sore|Tired, stopped early|Felt easy>. <Bowings to pass to <two.first>|Nothing for the section|Fingerings to show
      <junior.first>>.
    a: "1. "
    b: "2. "
    c: "3. "
    d: "4. "
  - only: electrician
    before: Jobs
    after: Job sheets
    opens: With <junior.first>. <here.checks>
    closes: >-
      <28..74> km. Van needs <back boxes|2.5 cable|connectors|clips|grommets|earth sleeving> and <fuel|a sweep|blank
      certificates|drill bits>. <Photos are on the jobs|Photos to follow>.
    a: "<trade_day_address>, "
    b: "<trade_day_address>, "
    c: "<trade_day_address>, "
    d: "<trade_day_address>, "
    shared: "yes"
  - only: site_manager
    before: Site briefing
    after: Site diary
    opens: <18..41> signed in, <1..4> for induction. <here.checks>
    closes: >-
      <3..9> deliveries. <No accidents|Nothing in the accident book>. <Skip exchanged|Road swept|Fuel delivered|Cabins
      cleaned>. All signed out, gates locked by <me|<junior.first>>.
    a: "- "
    b: "- "
    c: "- "
    d: "- "
    shared: "yes"
  - only: physiotherapist
    before: List
    after: Treatment notes
    opens: >-
      <10..15> booked, <1..3> new. <junior.first> <has a full list|wants ten minutes on a case|has two gaps>. Read up
      before they come in:
    closes: >-
      Others routine, notes on the system. <One did not attend|Two late cancellations|All attended>. <2..4> programmes
      still to send.
    a: "<trade_day_initials>, "
    b: "<trade_day_initials>, "
    c: "<trade_day_initials>, "
    d: "<trade_day_initials>, "
  - only: bus_depot_supervisor
    before: Run-out sheet
    after: Depot log
    opens: <44..48> buses needed, <49..52> fit for service. <1..3> spare drivers. <here.checks>
    closes: >-
      <0..4> late off the yard. <12..60> km lost in all. Late duties <all covered|covered, one on overtime|covered but
      for one half, still asking>.
    a: "Route <2..9>, "
    b: "Route <12..19>, "
    c: "Route <21..36>, "
    d: "Route <40..58>, "
    shared: "yes"
trade_day_items:
  - only: veterinarian
    what: <trade_day_dog>, <2..9>y, shaking head
    plan: <Left|Right> ear, third time this year. Swab before any drops.
    done: >-
      Canal red, drum seen and intact. <Yeast|Cocci|Yeast and cocci> on the smear. Cleaned, drops for 7 days, recheck in
      10. <Talked about allergy|Owner shown how to clean>.
  - only: veterinarian
    what: cat, <12..17>y, losing weight
    plan: Eating well. Weigh, feel the neck, bloods with T4.
    done: >-
      Down <200..600> g. HR <210..240>, <small nodule on the left|no nodule felt>. Bloods sent, urine <collected|to be
      dropped in>. Will ring with results.
  - only: veterinarian
    what: <trade_day_dog>, <4..8>y, lame behind
    plan: Sudden, after a ball. Watch the walk outside first.
    done: >-
      <2..3>/5 lame <left|right> hind, stifle swollen, <drawer positive|too tense to test>. Anti-inflammatory and lead
      walks. Estimate given for sedation and radiographs.
  - only: veterinarian
    what: puppy, <10..12> weeks, second vaccination
    plan: First dog for them. Allow extra time.
    done: >-
      Bright, heart clear, <small umbilical hernia|bite normal|no fleas seen>. Vaccinated, chip read, wormed to weight.
      Went over <biting|feeding|insurance>.
  - only: veterinarian
    what: cat, <3..8>y, straining in the tray
    plan: Male. Feel the bladder as soon as he arrives.
    done: >-
      <Bladder small, not blocked|Passed urine in the carrier>. Blood on the dipstick, no crystals. Pain relief 4 days,
      wet food, second tray. Straight back if he passes nothing.
  - only: veterinarian
    what: rabbit, <2..6>y, off food
    plan: Since last night. Do not leave in the waiting room.
    done: >-
      Gut quiet, glucose <6..11>, <spur on a lower molar|teeth look fine>. Admitted for fluids, pain relief and syringe
      feeds. <Droppings by afternoon|Nibbling hay by evening|Staying overnight>.
  - only: veterinarian
    what: <trade_day_dog>, <9..13>y, arthritis review
    plan: Repeat medication due. Kidney values are six months old.
    done: >-
      <Better on stairs|Stiffer in the mornings|Much the same>. Weight <steady|up a little>. Bloods taken, same dose
      until they are back. Suggested rugs on the hard floors.
  - only: veterinarian
    what: <trade_day_dog>, <1..5>y, vomiting
    plan: Scavenger. Ask what is missing at home.
    done: >-
      Hydrated, abdomen soft, temperature normal. Anti-sickness injection, bland food. <Image tomorrow if sick
      again|Owner rang later, kept a meal down>.
  - only: veterinarian
    what: cat, <6..12>y, dental
    plan: Starved. Consent for extractions is <signed|still to sign>.
    done: >-
      Scale and radiographs. <2..5> resorptive teeth out, sutured. <35..70> min, pressure <steady|dipped once, answered
      to fluids>. Home on soft food, check in 5 days.
  - only: veterinarian
    what: <trade_day_dog>, <7..11>y, lump on the <flank|chest|thigh>
    plan: Noticed a month ago. Measure and aspirate.
    done: >-
      <12..34> mm, mobile. <Fat only on the slide, recheck if it changes|Round cells, slides sent away|Poor sample,
      repeat next week>. Marked on the body map.
  - only: veterinarian
    what: cat, <2..9>y, swollen <face|foreleg|tail base>
    plan: Goes out and fights.
    done: >-
      Abscess, two punctures. Clipped, lanced and flushed. Pain relief, <no antibiotics as draining well|antibiotics as
      feverish>. Indoors for 3 days.
  - only: veterinarian
    what: <trade_day_dog>, <1..3>y, spay
    plan: Last season <3..4> months ago. Check on admission.
    done: >-
      Routine, <35..55> min, buried sutures. <Smooth recovery|Slow to warm up>. Went home in a suit. Wound checks day 3
      and day 10.
  - only: veterinarian
    what: <trade_day_dog>, <10..14>y, cough
    plan: Known murmur. Owner was asked to count breaths asleep.
    done: >-
      Murmur <3..4>/6, sleeping rate <22..28>, lungs clear. Not in failure on this. <Heart scan offered|Owner wants to
      think about a scan>. To ring if over 30.
  - only: veterinarian
    what: cat, <13..18>y, kidney recheck
    plan: Pressure first, before the needle.
    done: >-
      Systolic <135..158>. Creatinine <stable|up slightly>. <Refusing the renal food, samples of another given|Eating
      the renal food>. Again in 3 months.
  - only: veterinarian
    what: <trade_day_dog>, <2..6>y, itchy
    plan: Feet and belly. Check when flea treatment was last bought.
    done: >-
      No fleas, scrapes negative, <yeast between the toes|a few pustules>. Wash twice weekly, 2 weeks of itch relief.
      <Diet trial explained|Diet trial declined for now>.
  - only: veterinarian
    what: <trade_day_dog>, <13..15>y, quality of life
    plan: Double slot, quiet room.
    done: >-
      <Long talk. More good days than bad, so pain relief increased and review in a week|Put to sleep with the family
      there, peaceful. Individual cremation. Reminders stopped>.
  - only: veterinarian
    what: guinea pig, <2..5>y, scratching
    plan: Bring the cage mate too.
    done: Scurf and hair loss over the back, mites likely. Both treated, repeat in 2 weeks. Weight <880..1150> g.
  - only: veterinarian
    what: <trade_day_dog>, <3..10>y, sore eye
    plan: Squinting since yesterday. Stain it.
    done: >-
      <Shallow ulcer, 2 mm|Seed under the third eyelid, removed, small ulcer beneath>. Drops, pain relief and a collar.
      Stain again in 4 days.
  - only: nurse
    what: day <1..2> after <right hemicolectomy|anterior resection|sigmoid resection>
    plan: Pain pump, catheter, free fluids. Sit out <twice|for lunch>.
    done: >-
      Sat out <40|60|90> min, <a bit dizzy at first|with one helping>. Pain <3..5> on moving. Urine <35..60> ml an
      hour. <No wind yet|Passing wind>. Bloods due first round.
  - only: nurse
    what: day <3..5>, new <ileostomy|colostomy>
    plan: Stoma nurse coming. To do own bag change if willing.
    done: >-
      Stoma pink, <500|650|800> ml out. <Emptied it unaided|Would not look at it, partner watched|Changed it with
      prompting>. <Skin a little sore at the lower edge|Skin intact>.
  - only: nurse
    what: <small bowel obstruction|ileus>
    plan: Nil by mouth, tube on free drainage. Strict fluid chart.
    done: >-
      <400|550|700> ml from the tube, <still distended|belly softer>. Potassium 3.<1..4>, replacement running. Mouth
      care please. Surgeons to decide on a scan.
  - only: nurse
    what: for <gallbladder removal|hernia repair>
    plan: <Second|Third|Last> on the list. Fasted, consent signed, needs stockings.
    done: >-
      <Back from recovery, wounds dry, has had tea and passed urine.|Cancelled, list overran. Has eaten, upset. Fast
      again from midnight.|Back late and sick twice, anti-sickness given. Staying the night.>
  - only: nurse
    what: <78..91>, <diverticulitis|after emergency laparotomy>
    plan: Muddled overnight. Falls risk, keep in sight. Check glasses and hearing aids.
    done: >-
      Clearer while <daughter|son|neighbour> was in, restless since. Bladder scan <90..180> ml. Drank <600|800|900> ml
      with prompting. Needs someone in the bay.
  - only: nurse
    what: wound infection, day <6..9>
    plan: Dressing down for the round. Pain relief half an hour before.
    done: >-
      <Two|Three> clips out, swabbed and packed. Redness <inside the pen line|about 1 cm past the line, doctor aware>.
      Temp 37.<4..9>. Antibiotic level due before next dose.
  - only: nurse
    what: day <1..2> after appendix
    plan: Home if eating and no temperature. Letter not written.
    done: >-
      <Ate lunch, but temp 38.1 after it, so staying.|Dressed and waiting for a lift. Has tablets and wound
      advice.|Letter came too late for pharmacy. Home after the next round.>
  - only: nurse
    what: pancreatitis
    plan: Fluids, hourly urine, sugars four times. Ultrasound requested.
    done: >-
      Scan <shows stones|put back a day>. Needed <two|three> extra doses for pain. Sats <93..95> on 2 litres, call if
      that drops. Cannula resited, <left|right> forearm.
  - only: nurse
    what: diabetic, <abscess drained|after stoma reversal>
    plan: On insulin infusion, hourly sugars. Back to own insulin once eating.
    done: >-
      Managed <soup and toast|half a dinner>, infusion down. Sugars <6..8> to <12..15>. Pens are in the locker. One
      check overnight please.
  - only: nurse
    what: medically fit, waiting for <home care|a rehab bed|a stair rail>
    plan: Chase discharge team. Walk to the bathroom, no commode.
    done: >-
      <No date yet|Assessor came, no answer yet|Left two messages>. Walked <15..40> m with the frame. Sacrum
      <intact|red but blanching>. Fed up, and family want a call.
  - only: nurse
    what: <rectal bleed|anaemic after surgery>
    plan: Haemoglobin <71..78>. <One unit|Two units> prescribed, second sample to go.
    done: >-
      Transfused, no reaction. Pressure <104..122> over <58..74>. <No further loss|One small dark stool>. Repeat count
      is requested. Blood thinner still on hold.
  - only: nurse
    what: chesty, day <3..4> after laparotomy
    plan: Physio to see. Sit upright, breathing exercises hourly.
    done: >-
      X-ray shows <left|right> base, antibiotics started. Sputum sent. Warning score <3..4>, two-hourly obs. Won't
      cough unless pain relief is on time.
  - only: nurse
    what: side room precautions, loose stools
    plan: Sample to go. Soap and water, own commode. Stop laxatives.
    done: >-
      <3..6> episodes, result not back. <cast.infect.first> aware. Barrier cream on. Visitors shown aprons. Keep
      pushing fluids.
  - only: nurse
    what: waiting for biopsy result
    plan: Consultant to speak to family. One of us to sit in.
    done: >-
      Told, with <brother|eldest daughter|a friend> there. It is cancer. <Said very little|Lots of questions, written
      in the notes>. Specialist nurse will visit. May not sleep.
  - only: nurse
    what: day <4..6>, pelvic drain
    plan: Drain out if under 50 ml. Step down to tablets.
    done: >-
      <Drain 30 ml, removed, site dry|Drain 120 ml so left in, straw coloured>. Comfortable on tablets. Bowels
      <open|not open>. Doing own injections.
  - only: nurse
    what: feeding line, <fistula|poor intake>
    plan: Dietitian review. Weigh, and line dressing due.
    done: >-
      Down <0.4|0.7|1.1> kg. Line site clean, redressed. Phosphate low, prescribed. New bag is in the fridge, take it
      out an hour before.
  - only: teacher
    what: Year 7, <cells|particles|forces|habitats>
    plan: Quiz starter, then card sort in pairs. <6..9> sets of cards.
    done: >-
      Card sort took <25|30> min so no written work. Most have the words but swap them round. Go over again before
      moving on. <trade_day_initials> needs to be at the front.
  - only: teacher
    what: Year 8, <indicators|food tests|separating mixtures>
    plan: Practical. Goggles, bags under benches, demo first.
    done: >-
      <All but one group|About half> got results. <One beaker broken|No breakages>. Start clearing up ten minutes
      earlier. Conclusions for homework.
  - only: teacher
    what: Year 9, <speed|density|pressure> calculations
    plan: Two worked examples, then whiteboards. Harder sheet for the back table.
    done: >-
      Fine until they had to rearrange. <7..13> left off units. Nobody reached the harder sheet. Another half lesson
      needed.
  - only: teacher
    what: Year 10, <bonding|enzymes|energy|waves> test
    plan: <40|45> min. <2..4> get extra time, one with a reader.
    done: >-
      <2..5> absent, to sit it at a lunchtime. At a glance the long question is mostly blank. <trade_day_initials>
      finished in 15 minutes, have a word.
  - only: teacher
    what: Year 11, <rates|electrolysis|inheritance|radioactivity>
    plan: Past questions, then mark a weak answer together.
    done: >-
      Good lesson. They describe when it says explain. Class average <3|4> out of 6. <4..8> asked for more to take
      home, copy those.
  - only: teacher
    what: Year 8, <light|sound|magnets>
    plan: Demo, then diagrams. New seating plan on the board.
    done: >-
      Noisy. <Two|Three> warnings and one sent next door. Seating is better apart from the window side. Diagrams in
      pen, without rulers, to be redone.
  - only: teacher
    what: Year 10, <resistance of a wire|springs|cooling curves>
    plan: Practical in threes. Table drawn before they get any kit.
    done: >-
      <Two|Three> sets of kit were faulty, labelled for <two.first>. Shared one group's figures. Graphs next lesson,
      and they need help with scales.
  - only: teacher
    what: Year 9, <photosynthesis|the heart|reactivity>
    plan: Hand books back, corrections, then new topic.
    done: >-
      <5..9> had no homework, logged. Long detour on a question from <trade_day_initials> so only reached slide
      <5..9>. Pick up there.
  - only: teacher
    what: free, year group
    plan: Attendance list with <cast.office.first>. Statements about the <corridor|bus stop|lunch queue> incident.
    done: Got <3..5> statements and they don't agree. <2..4> attendance letters to go. Didn't get to any marking.
  - only: teacher
    what: cover, Year <7|8|10> <geography|French|history|maths>
    plan: Work should be on the desk. Take spare pens.
    done: >-
      <Work ran out after half an hour|No work left, used the textbook|They got on with it>. Marked <6..14> books.
      Note left for their teacher.
  - only: teacher
    what: Year 7, <Bunsen burners|measuring|microscopes>
    plan: Rules first, hair tied back. Support assistant with the front bench.
    done: >-
      <Assistant was needed elsewhere, so did it in two halves|Went smoothly>. <18..25> signed off. One too nervous to
      try, let them watch.
  - only: teacher
    what: Year 11, <moles|motion graphs|homeostasis>
    plan: Reteach from the test. Groups by which question they dropped.
    done: >-
      Middle group has it now. <4..6> are still guessing, invite them to catch-up. Mistake in question <3..8> on my
      sheet, fix the master.
  - only: teacher
    what: watching <junior.first>, Year <7|8>
    plan: "Focus agreed: <questioning|first five minutes|giving instructions>."
    done: >-
      Calm start, clear explanation. Same <four|five> children answered everything. Talked over noise twice. One
      target only, to write up.
  - only: teacher
    what: Year 9, <climate|vaccines|plastics> reading
    plan: Read aloud together, key words first. Large print for one.
    done: >-
      Text was too hard, cut it by a third next time. Discussion was better than the writing. <trade_day_initials>
      spoke for the first time in ages, send a note home.
  - only: teacher
    what: Year 10, <equations|circuits|the nervous system>
    plan: Recall quiz, short explanation, long stretch on their own.
    done: Projector wouldn't connect so did it on the board. Quiz average <5..7> out of 10. <3..5> arrived late from PE.
  - only: musician
    what: Symphony, <finale|first movement>, from bar <88..240>
    plan: Dotted rhythms, then up from <72|80|84> with the metronome.
    done: >-
      Clean at <104|108|112>, not above. It's the string crossing and the left hand is fine. Less bow, nearer the
      middle.
  - only: musician
    what: Solo in the slow movement, letter <C|E|H|K>
    plan: Try the shift both ways and record it.
    done: >-
      On the recording, staying on the <D|G> string sounds better but I miss <two|three> in ten. Vibrato stops before
      each change of bow. Undecided.
  - only: musician
    what: New piece, page <2..9>
    plan: Work out the harmonics. Mark the beats in the <7/8|5/8> bars.
    done: >-
      <Two|Three> of the harmonics don't exist as written, question for the composer. Counting is all right if I don't
      look up. Cues pencilled in.
  - only: musician
    what: <Overture|Serenade>, opening
    plan: Bow it for the section, against <cast.leader.first>'s part.
    done: >-
      Done to bar <40..96>. We match the violins except at the long note, where we need two bows. Inside players
      change late.
  - only: musician
    what: Continuo for the <arias|concerto>
    plan: Play from the score and sing the top line.
    done: >-
      Too heavy on the upbeats. Found <a wrong note|a missing rest|a missing tie> in the part at bar <12..70>, tell
      <cast.library.first>. Leave the cadences until I hear the soloist.
  - only: musician
    what: Study no. <3..34>
    plan: Thumb position, slowly, with a drone.
    done: <First page only|Half of it>. Third finger is flat every time. Stopped when the thumb started to hurt.
  - only: musician
    what: School programme
    plan: From memory, with the talking, against the clock.
    done: >-
      <17..24> minutes and it should be 15. Cut the second tune. Lost my place once where I turn round to ask them
      something.
  - only: musician
    what: Pizzicato movement, bars <10..30> to <48..72>
    plan: Find where to pick the bow up again.
    done: >-
      There's one beat, so keep it in the hand throughout. Sounds better further over the fingerboard. Blister
      starting.
  - only: musician
    what: Suite, <prelude|sarabande|gigue|allemande>
    plan: For myself. Once through without stopping.
    done: >-
      <Enjoyed it|Dull, mind elsewhere|Better than last time>. Chords are scratchy at the heel. Went back to the old
      fingering in the second half.
  - only: musician
    what: Scherzo, <trio|coda|second half>
    plan: Off the string. Two tempos, as I don't know which we'll get.
    done: >-
      The quicker one bounces by itself. The slower needs a brushed stroke and the section won't agree on that without
      five minutes together.
  - only: musician
    what: Quartet part, <first|last> movement
    plan: Listen once with the score, then finger it.
    done: >-
      Harder than it looks, tenor clef for <one page|two pages>. Fingered as far as the repeat. Page turn needs a
      copy.
  - only: musician
    what: Very soft entry after figure <4..19>
    plan: Ten starts from silence, counting the rests first.
    done: >-
      <Six|Seven|Eight> spoke on time. Better with the hair already on the string. Remember to breathe so that the
      back desks can see it.
  - only: musician
    what: Unison with the basses, letter <B|D|G|M>
    plan: Tuning, note by note against open strings.
    done: >-
      Wolf on the F is <bad today|hardly there>. Extensions are narrow when I'm tired. Keep it in first position and
      tell the others.
  - only: musician
    what: Encore
    plan: Hardly know it. Read through and mark the repeats.
    done: Easy apart from the last <eight|twelve> bars. Somebody's old cut is still in the part, ask if it stands.
  - only: musician
    what: Divided passage in the <nocturne|elegy|variations>
    plan: Learn the lower line too, and decide who takes what.
    done: Divide by desk. The lower line has the tune for <four|six> bars and nobody will realise, so circled it.
  - only: electrician
    what: <kitchen|upstairs|garage> sockets tripping
    plan: Started after <a new shelf|decorating|a leak>. Split the ring.
    done: >-
      <Screw through the cable|Neutral nipped behind a faceplate>, <second|third> leg tested. Length replaced,
      insulation over <200|500> megohms. <1|1.5|2> hours.
  - only: electrician
    what: <extractor fan|towel rail> in bathroom
    plan: Customer has bought it. Check there's an isolator.
    done: >-
      No isolator, fitted one outside the door. Working and tested. Old hole is bigger than the new plate, customer
      will fill. 1.5 hours.
  - only: electrician
    what: inspection of rented <flat|studio>
    plan: Keys from agent. <4..7> circuits.
    done: >-
      Unsatisfactory: <no earth on the lighting|cracked socket with live parts showing|no bonding to the water pipe>.
      Made safe what I could. Remedials to <cast.estimator.first> to price. 2 hours.
  - only: electrician
    what: <oven|hob> to connect
    plan: Check rating against the circuit before unpacking.
    done: >-
      <Cable is 6 mm so fine. Connected, loop 0.<31..58> ohms, shown working. 45 min.|Not delivered yet and nobody had
      rung us. Rebook, 20 min.>
  - only: electrician
    what: <4..8> downlights in <hall|kitchen|bedroom>
    plan: Dust sheets. Find the joists first.
    done: >-
      One moved <80|100|150> mm for a joist, agreed with customer. Old dimmer buzzed so changed it, add to the bill.
      <junior.first> did the connections. 2.5 hours.
  - only: electrician
    what: outside <light|socket>
    plan: Long bit and sealant. <Dog in the garden|Side gate is left open>.
    done: >-
      Fed from the <utility|dining room>, <3..9> m of conduit. Trip time <18..29> ms. Needs a minor works certificate.
      1.5 hours.
  - only: electrician
    what: no hot water
    plan: <Elderly tenant|Baby in the house>, ring on the way. Take element and thermostat.
    done: >-
      <Thermostat gone, replaced|Switch burnt out, replaced with new flex>. Drawing <12|13> amps and warming when we
      left. Tank has no jacket, mentioned it. 1 hour.
  - only: electrician
    what: survey for <car charger|garden room supply>
    plan: Photos of intake, main fuse and route.
    done: >-
      <60|80|100> amp fuse, <no spare ways|one spare way>. Run is <12..27> m, <under a path|along the side wall>.
      Wants it hidden. Measurements to <cast.estimator.first>. 40 min.
  - only: electrician
    what: smoke alarms
    plan: <3..5> out of date, like for like.
    done: >-
      Bases were different so all changed. Interlink tested from each. One had been taken down and put in a drawer. 1
      hour.
  - only: electrician
    what: second fix, <extension|loft>
    plan: Builder says the plaster is dry.
    done: >-
      <Dry enough|Still wet in one corner>. <6..12> points on, <one box|two boxes> plastered over and dug out. Lights
      not chosen yet, left on connectors. Another visit needed. 2.5 hours.
  - only: electrician
    what: shop emergency lights
    plan: <6..14> fittings. Keep the steps out of the doorway.
    done: >-
      <Two|Three> failed within minutes, batteries. Changed one from van stock, rest to order. Log book signed. 1.5
      hours.
  - only: electrician
    what: flickering lights
    plan: Whole house, customer says. Check the tails.
    done: >-
      <Loose neutral in the main switch, scorched. Switch replaced and everything torqued.|Next door has it too, so
      it's the supply. Reported, reference left with customer.> 1 hour.
  - only: electrician
    what: <2..4> extra sockets
    plan: Solid walls, take the chaser and vacuum.
    done: >-
      Ring extended, end to end 0.<42..79> ohms. Furniture hadn't been moved, lost half an hour. Chases left for their
      decorator. 2.5 hours.
  - only: electrician
    what: shower cutting out
    plan: <8.5|9.5> kW. Look at the pull switch first.
    done: Switch is fine, the head was scaled up and it was overheating. Cleaned, ran ten minutes. Call-out only.
  - only: electrician
    what: <doorbell|thermostat|garage door supply> dead
    plan: Small one. Customer works nights, knock loudly.
    done: >-
      <No answer, waited 20 min and rang twice. Card left.|Fused spur was off behind the coats. Tested anyway, 20
      min.>
  - only: electrician
    what: hall <heaters|floodlights>
    plan: Caretaker letting us in. Tall steps.
    done: >-
      Contactor chattering, coil replaced. Time clock was <an hour|two hours> out, reset. Board has no labels, offered
      to do them. 1.5 hours.
  - only: site_manager
    what: Bricklayers, plot <31..36>
    plan: <Two|Three> gangs on <second lift|gables>. Load out before anything else.
    done: >-
      About <900|1,100|1,400> laid. Stood <30|45> min for mortar. Cavity trays photographed. <One reveal out of plumb,
      taken down|Ties checked>.
  - only: site_manager
    what: Groundworks, plot <40..46>
    plan: Foundation dig. Permit signed, services marked. Inspector to see it open.
    done: >-
      <Passed at 1.2 m|Soft spot at the rear, taken down another 400>. <3..7> loads away. Trench fenced. <two.first>
      has the levels.
  - only: site_manager
    what: Roofers, plot <27..30>
    plan: Felt and batten. Check edge protection before they go up.
    done: >-
      <Front slope done|Watertight>, tiles loaded out evenly. <Short of ridge|Wrong vents sent>, <cast.buyer.first>
      told. Offcuts left on the scaffold, made them clear it.
  - only: site_manager
    what: Plasterers, plot <23..26>
    plan: Boarding upstairs. Nothing covered until I've seen it.
    done: >-
      Held them <an hour|two hours> for missing <noggins|pipe clips|insulation>. <Three|Four> rooms boarded. They say
      they'll charge for waiting.
  - only: site_manager
    what: Scaffolders
    plan: Raise plot <31..36>, and weekly inspection. Exclusion zone.
    done: >-
      Came with two men instead of three. Lift is up, loading bay is not. Tag pulled until it's finished. Register
      signed for the rest.
  - only: site_manager
    what: Drainage, <rear gardens|spine road>
    plan: <18..40> m of pipe and one chamber. Trench box in use.
    done: >-
      <Air test passed|Failed at one collar, remade, passed>. Hit an old land drain that's on no drawing, photographed
      and reconnected. Half backfilled.
  - only: site_manager
    what: Kitchen fitters, plot <14..18>
    plan: Units due early. Floors to be protected.
    done: >-
      Carcasses in. <Worktop chipped|One door missing|Sink is the wrong hand>, noted on the ticket. Wall is <8..14> mm
      out at the tall unit, <cast.finisher.first> to look.
  - only: site_manager
    what: Painters, plot <14..18>
    plan: Second coat. Keep other trades out.
    done: >-
      Plumber went in anyway. <Landing|Hall> to be redone, and they are arguing over who pays. Rest is good in
      daylight.
  - only: site_manager
    what: Joiners, plot <27..30>
    plan: Stairs and door linings. Stairwell stays covered until then.
    done: Stairs in, temporary rail on. <4..7> linings fixed. Cutting without extraction, stopped until they fetched it.
  - only: site_manager
    what: Block delivery
    plan: <12..22> packs, one wagon. Banksman at the gate, not in school drop-off.
    done: >-
      <An hour late|Early, and waited in the road>. <One pack|Two packs> broken, signed as damaged. <cast.fork.first>
      put them straight out to the plots.
  - only: site_manager
    what: Plumber and electrician, plot <19..22>
    plan: Both on second fix, one up and one down.
    done: Pressure test held. Electrician left at lunch for another site, <6..15> points short. Rang his office.
  - only: site_manager
    what: Kerbs and paving
    plan: <20..45> m by the entrance. Footpath diversion out first.
    done: >-
      Laid and haunched. One length low at the gully, lifted. Resident complained about the saw, moved the cutting
      behind the cabins.
  - only: site_manager
    what: Snags, plot <9..13>
    plan: Walk it with <cast.finisher.first> before sales see it.
    done: >-
      <16..38> items, mostly sealant and paint. <Bath is scratched|Back door binds|One pane is marked>. Not ready to
      show. List sent to each trade.
  - only: site_manager
    what: Floor beams, plot <37..39>
    plan: Crane booked. Lift plan briefed, ground checked.
    done: >-
      All placed in <3..5> hours. <Two beams 50 short, supplier to replace|Bearings checked and fine>. Grouting still
      to do.
  - only: site_manager
    what: Warranty inspector
    plan: To see plot <23..26> before boarding. Drawings in the cabin.
    done: "<Two|Three> items: gap in the fire stopping, strap fixings<|, a notched joist>. Will accept photos."
  - only: physiotherapist
    what: knee ligament repair, week <10..16>
    plan: Retest quads. Will ask about running.
    done: >-
      Quads <62..78>% of other side, trace of swelling. Not running yet, explained why. Leg press up <5|10> kg,
      step-downs added. Review 2 weeks.
  - only: physiotherapist
    what: runner, <Achilles|patellar tendon>
    plan: Check pain diary and morning stiffness.
    done: >-
      Stiffness down to <5..15> min. Ran further than agreed and flared for a day. Heavy slow loading 3 x 8, alternate
      days. Flat routes only.
  - only: physiotherapist
    what: new, ankle sprain at <netball|football|basketball>
    plan: <3..8> days old. Rule out fracture.
    done: >-
      No bony tenderness, weight bearing. Knee to wall <3..6> cm against <10..13>. Taped, balance and calf work. Out
      of the boot they borrowed.
  - only: physiotherapist
    what: <swimmer|tennis player|decorator>, shoulder
    plan: Visit <3..5>. Little change last time.
    done: >-
      Elevation <140..165> degrees, still wakes on that side. Has done the exercises about twice. Cut to two. If no
      better, ask <cast.doc.first>.
  - only: physiotherapist
    what: low back, <lifting|rowing|long drives>
    plan: Repeat nerve tests. Worried about a disc.
    done: >-
      Power, reflexes and sensation normal. Pain no longer below the knee. Hinged with <8|12|16> kg. Warning signs
      gone through. Walk daily.
  - only: physiotherapist
    what: hamstring, week <3..5>
    plan: Coach wants a date. Strength at length, then strides.
    done: Pain free to <70|80>% pace. Still <15..25>% down on the meter. No match yet. Happy for me to tell the coach.
  - only: physiotherapist
    what: age <12..15>, <heel|knee> pain
    plan: Parent attending. Count up the week's sport.
    done: >-
      <7..10> sessions a week and grown <4..7> cm. Growth related. Dropping two sessions. Child relieved, parent less
      so.
  - only: physiotherapist
    what: <tennis|golfer's> elbow
    plan: Grip test. Asked about an injection.
    done: >-
      Pain free grip <14..24> kg, up <2..5>. Talked through it and will hold off. Wrist loading progressed, mouse
      moved to other hand.
  - only: physiotherapist
    what: hip replacement, week <5..9>
    plan: Stairs, and try without the stick.
    done: <9..13> sit to stands in 30 s. Dips when tired so stick outdoors for now. Scar fine, calf soft. Bike 10 min.
  - only: physiotherapist
    what: new, shin pain
    plan: Training for a <half marathon|first marathon>. Ask about eating and past fractures.
    done: >-
      Tender on one spot, can't hop. Possible stress injury. No running, referred to <cast.doc.first> for imaging.
      Tearful about the race.
  - only: physiotherapist
    what: cyclist, neck and headaches
    plan: Bringing photos of bike position.
    done: >-
      Rotation <55..70> degrees after treatment. One headache since last visit, was <three|four>. Endurance holds
      added. Bars raised already.
  - only: physiotherapist
    what: wrist fracture, cast off <2..4> weeks
    plan: Measure range. Watch colour and swelling.
    done: >-
      Extension <30..50> degrees, turning palm up still limited. No worrying signs. Putty and table leans. Can try
      driving round the block.
  - only: physiotherapist
    what: calf tear, last visit?
    plan: Hop tests and raises to fatigue.
    done: >-
      <22..28> raises each side, hops equal. Two full sessions without trouble. Discharged with a twice weekly
      programme. Letter to do.
  - only: physiotherapist
    what: groin pain, <footballer|hockey player>
    plan: Squeeze test. Last funded session.
    done: >-
      Squeeze <2..4> out of 10, was 7. Cutting still sore. Side planks progressed. Asking insurer for <3..4> more,
      report to write.
  - only: physiotherapist
    what: frozen shoulder
    plan: Mostly reassurance. Ask about sleep.
    done: >-
      Outward rotation <10..25> degrees, unchanged, but sleeping <5..6> hours. Had been forcing it after a video.
      Gentle range only. Review 4 weeks.
  - only: bus_depot_supervisor
    what: driver sick
    plan: Rang in <20|35|50> min before sign-on. Spare takes the first half.
    done: >-
      Second half done on overtime by <trade_day_surname>, rest hours checked. No trips lost. Expects to be off
      <two|three> days.
  - only: bus_depot_supervisor
    what: doors on bus <201..289>
    plan: Carded overnight. Workshop say fixed, driver to try before leaving.
    done: >-
      Stuck again on the <second|third> trip. Changed over at the terminus, <12..22> min lost. Back with
      <cast.eng.first>, do not allocate.
  - only: bus_depot_supervisor
    what: temporary lights
    plan: <Gas|Water|Cable> works. Notice at sign-on, expect delays.
    done: >-
      Up to <9..18> min down in the peak. Turned <one|two> short to recover. Some drivers late for breaks, adjusted.
      Lights still there.
  - only: bus_depot_supervisor
    what: new driver
    plan: <trade_day_surname>, first time alone on this route. Give a familiar bus.
    done: >-
      <Missed one turn, rang in and was talked back round|No problems>. <6..12> min late by the end. Told them not to
      chase the time.
  - only: bus_depot_supervisor
    what: complaint of early running
    plan: Pull the tracking before seeing the driver.
    done: >-
      Left the timing point <2..4> min early. Driver accepts it. Advice given and noted. Passenger still to be
      answered.
  - only: bus_depot_supervisor
    what: road closure
    plan: Diversion sheets in the running boards. <Two|Three> stops to cover over.
    done: >-
      Parked cars made the corner tight, single deckers only. One passenger found waiting at a closed stop, sign had
      gone. Replaced.
  - only: bus_depot_supervisor
    what: bus <301..324> low on charge
    plan: Only <58..72>% at run-out. Short duty, watch it.
    done: >-
      Came in on <12..21>%. Plug had not been pushed home. On charge now, check the light is green before you leave
      it.
  - only: bus_depot_supervisor
    what: school journey
    plan: Driver reported <fighting|the emergency door being opened> last time. Camera check.
    done: Footage saved and school told. A teacher saw them on. Driver would like a change of duty, no promise made.
  - only: bus_depot_supervisor
    what: ticket machine
    plan: Not reading cards on bus <201..289>. Swap at the first changeover.
    done: >-
      Carried free for <two|three> trips. Swapped, and the old one is tagged in the cage. Driver's takings will look
      short.
  - only: bus_depot_supervisor
    what: passenger fall
    plan: Driver to fill in the form before going out.
    done: >-
      Stood up before the stop, <bruised knee|cut hand>, declined an ambulance. Braking looks normal on camera. One
      witness. Sent to claims.
  - only: bus_depot_supervisor
    what: overcrowding
    plan: People left behind in the peak. Put a bigger bus on if there is one.
    done: <Had one, nobody left|None to spare, about a dozen left at two stops>. Counts passed to <cast.sched.first>.
  - only: bus_depot_supervisor
    what: ramp check
    plan: Wheelchair user refused last week. See every ramp worked in the yard.
    done: <5..8> tried, one stiff with grit and freed. Reminded drivers to radio in if they can't board someone.
  - only: bus_depot_supervisor
    what: relief car
    plan: One car off the road, so changeovers travel by bus.
    done: <Two|Three> reliefs late, <5..12> min each. Extra travelling time claimed and signed. Car not back yet.
  - only: bus_depot_supervisor
    what: driver back from sickness
    plan: See <trade_day_surname> at sign-on. Ask about medication.
    done: Fit, nothing that causes drowsiness. Did the full duty. Seat on that bus won't hold its height, carded.
  - only: bus_depot_supervisor
    what: low branches
    plan: Two reports of scraping. Warn double deck drivers.
    done: >-
      Went out in the van and photographed it. Reported to the roads department. One marker light cracked. Keep the
      warning up.
