# text/trade.yaml says how the trade's vocabulary is used, and text/sagas.yaml how a saga is written.
document: [scheme of work, seating plan, risk assessment, parent letter, marking rubric, revision guide,
  assembly script, attendance report, behaviour summary, lesson sequence, duty rota, consent form, pupil survey,
  tutor briefing, homework calendar, curriculum map, funding bid, impact review, practical handbook, reading list,
  support plan, options booklet, observation record, newsletter article, progress tracker, volunteer guide]
bought_service: [coach hire, theatre workshop, booklet printing, staff training day, guest speaker programme,
  pupil workshops, mural painting, interpreter booking, launch event catering, promotional film, display board printing,
  website pages, independent evaluation, family survey, volunteer checks, room redecoration, electrical work,
  storage joinery, letter translation, supply teacher cover, software setup, study skills seminar, mentor training,
  marquee hire, signage installation, safety inspection]
equipment: [class tablets, data loggers, document cameras, interactive display, digital balances, pupil laptops,
  student microscopes, folding tables, display boards, portable sound system, storage cupboards, charging trolley,
  video cameras, outdoor benches, stacking chairs, reading pens, two-way radios, colour printer, ceiling projectors,
  weather station]
metric: [attendance rate, punctuality rate, homework completion rate, mock pass rate, consent return rate,
  parent turnout, club participation rate, reading target rate, practical completion rate, pupil wellbeing score,
  on-time report rate]
problem: [a double-booked lab, a class with no cover teacher, a pile of unsigned consent forms, a jammed photocopier,
  a register taken for the wrong group, a fire drill in the middle of a test, a gas supply that keeps cutting out,
  a set of flat laptops, a letter sent to the wrong year, an answer sheet going round the class,
  too few adults for the group size, a clash with sports fixtures, a blocked sink in the end lab,
  parent numbers that no longer work, a late school bus, a projector with no sound, a hall full of exam desks,
  a worksheet pitched far too high, a batch of dead batteries, a missing cupboard key,
  marks entered in the wrong column, a video blocked by the school filter, two pupils who cannot share a room,
  a volunteer without clearance, a budget code that has been closed]
chore: [mark the Year 8 books, put in the practical orders, ring three parents, update the seating plans,
  enter the test marks, print the cover work, check the late list, write the assembly, count the goggles,
  sign the report cards, log the detentions, chase the missing consent forms, set the homework quiz,
  redo the corridor display, read the new support plans, send the praise postcards, try out the titration,
  photocopy the mock papers, brief the tutors, empty the confiscation drawer, proofread the tutor comments,
  book the laptop trolley, water the bean seedlings, moderate the lab reports, swap the break duty,
  collect work for absent pupils, sort the lost property, rewrite the forces test, return the library box,
  check the uniform store]
occasion: [staff briefing, department meeting, tutor meeting, pastoral panel, moderation session, training afternoon,
  heads of year meeting, attendance review, curriculum committee, data review, inclusion meeting]
pay: [{low: 2900, high: 3900, what: salary}]
housing: [{low: 1000, high: 1400}]
supplier_trades+:
  - {who: <cast.labs>, job: microscope servicing}
  - {who: <cast.labs>, job: fume cupboard repair}
  - {who: <cast.labs>, job: chemical waste collection}
  - {who: <cast.labs>, job: bench resurfacing}
  - {who: <cast.coach>, job: field trip transport}
  - {who: <cast.coach>, job: late bus trial}
  - {who: <cast.coach>, job: museum day travel}
  - {who: <cast.coach>, job: residential trip booking}
  - {who: <cast.soft>, job: reading age screening}
  - {who: <cast.soft>, job: pupil data import}
  - {who: <cast.soft>, job: question bank setup}
  - {who: <cast.soft>, job: staff platform training}
  - {who: <cast.print>, job: planner printing}
  - {who: <cast.print>, job: year group photograph}
  - {who: <cast.print>, job: options booklet reprint}
  - {who: <cast.print>, job: corridor display boards}
work_sagas:
  - only: &early_in_term [southern or not summer, not southern or not december, not southern or not january]
    kid: <Ilario|Denzel|Tobiah>
    pct: <71|74|76>
    episodes:
      - dm: <cast.office>
        lines:
          - they: Have you a minute for <saga.kid> in 9C... he's down to <saga.pct>% and it's nearly all mornings
          - they: Comes in about quarter to ten, signs the late book, very polite, never a reason
          - me: I teach him after lunch so I hadn't seen it. Has anyone rung home?
          - they: Four times. Rings out... the automatic letter's gone as well
          - me: >-
              Hold the second letter please. I'll get <cast.mentor.first> to have a word before we start threatening
              anybody.
          - they: I can hold it a week, after that the system sends it whatever I do
      - dm: <cast.mentor>
        lines:
          - they: Walked a lap of the field with <saga.kid>. Says he oversleeps.
          - me: Do you believe him?
          - they: No. He had a small pink lunchbox in his bag. Went red when I saw it.
          - they: There's a sister, five or six. Her school opens after ours and it's two buses.
          - me: So he's doing the school run. Did he say anything about his mum?
          - they: Only that she's tired. Asked if he was in trouble. Asked twice.
          - me: Tell him he isn't. Write it up for <cast.safe.first>, just what he said.
      - mail: Concern logged, 9C
        who: <cast.safe>
        thread:
          - they: >-
              I have read <cast.mentor.first>'s entry. Before we go further I should like to separate what we know from
              what we suppose. We know that he is late and that he was carrying a younger child's lunch. We do not know
              who is at home, whether an adult is unwell, or who cooks and shops.


              Please try his mother by text message, from the school mobile, and say in the first line that he is not in
              trouble. Families who let our number ring out will often answer a text. If there is nothing in two school
              days I shall visit with <cast.mentor.first>.
          - me: >-
              Text sent, and she replied in ten minutes. She has had an operation on her back and can't manage the bus
              or the stairs. She thought he was only missing registration. She's frightened that we'll report her for
              something. I said we'd like to talk by phone, with you there, and she has agreed.
      - meeting: Call with <saga.kid>'s mother
        who: [<cast.safe>, <cast.mentor>]
        place: Pastoral office
        notes: >-
          Mother on speaker, 25 minutes, upset at first. Recovery expected to take two or three more months. No other
          adult at home; an aunt comes some weekends.

          He takes his sister in, shops, and does most of the washing. Meals are happening. No other concerns raised.

          <cast.safe.first> will ask the sister's school for a place in its early club, and refer to the young carers'
          group (mother consents).

          I will cancel the nine late detentions on his record and collect what he has missed, mostly maths.

          He does not want his class to know.
      - mail: Cancelled detentions
        who: <cast.deputy>
        thread:
          - they: >-
              I see that nine detentions have been removed from one pupil's record under your login. I am sure that
              there is a good reason, but we have told parents that the lateness policy applies without exception, and I
              have already had one ask me why it does not apply to "certain boys". Could you close the loop with me?
          - me: >-
              There is a good reason, and <cast.safe.first> has it on file. I should have told you before I did it.
              Could you tell that parent we don't discuss other people's children? I'd also like a line in the policy
              about caring duties, since he sat through five of those detentions and none of us asked him a single
              useful question.
          - they: >-
              I have now spoken to <cast.safe.first>, and I agree about the boy. The policy is a matter for the board,
              and is not due for review this year.
      - dm: <cast.office>
        later: y
        lines:
          - they: The little sister's got her early club place... three mornings only, it's all they had
          - me: And the other two?
          - they: Still quarter to ten I'm afraid. I've put a note on so it doesn't trigger letters
          - me: Thank you. One of those is maths, of course.
          - they: It would be...
      - note: <saga.kid>, where things stand
        later: y
        text: >-
          On time three days in five. Went to the carers' group once, says it was all little kids, won't go back.
          <cast.mentor.first> is doing twenty minutes of algebra with him at lunch on the late days. Mother prefers
          texts. Ask again in a month how her back is, and don't assume it has gone to plan.
  - only: *early_in_term
    set: <8R|8M|8T>
    episodes:
      - dm: <cast.newt>
        lines:
          - they: Sorry, have you got five minutes at some point? It's not urgent
          - they: Actually it might be. I had to stop the practical with <saga.set> and I think I shouted
          - me: Anyone hurt?
          - they: >-
              No. Someone was flicking water from a pipette and then everyone was, and I couldn't get them to hear me
          - they: Sorry. I spent four hours on that lesson
          - me: Stopping it was right. Have some lunch, and I'll come and sit at the back next time you have them.
      - note: Watching <cast.newt.first> with <saga.set>
        text: |-
          Entry took 7 min. She starts talking before they're silent, then gets louder.
          19 slides. Instructions given AFTER the equipment was out, so nobody was looking at her.
          All the goggles are in one box by the door: 28 children in one corner.
          Explanation of dissolving was the clearest I've heard, and the front two benches were with her.
          Three pupils start it, about ten join in.
          Pick ONE thing to tell her.
      - meeting: Mentor meeting with <cast.newt.first>
        who: [<cast.newt>]
        place: Prep room
        notes: >-
          Began with the explanation, which she didn't believe was good.

          One target: no equipment moves until the instructions are finished and a pupil has said them back. We
          rehearsed it in the empty lab four times.

          I then added the seating plan, the goggles and the slides, which was three things too many. She wrote it all
          down and went very quiet.

          She is planning until midnight most nights. Gave her my whole separating mixtures folder and asked her to
          teach it unaltered.
      - mail: <saga.set> practicals
        later: y
        who: <cast.hod>
        thread:
          - they: >-
              1. <cast.tech.first> tells me that <cast.newt.first> has cancelled her last three orders for <saga.set>
              and is showing videos.

              2. Two of those practicals are in the end of unit test.

              3. A parent has noticed.

              4. I can take the class myself for a fortnight and give her my Year 7s. I don't much want to, but I won't
              have one group going without.


              You are her mentor, so tell me which it is to be.
          - me: >-
              I didn't know she had cancelled, and I think that's down to me. I gave her far too much at once. Please
              don't swap them: the class will know why and she'll never get them back. Give me two lessons. I'll use my
              free period and be in there as her technician, handing out funnels and saying nothing.
          - they: |-
              1. Two lessons.
              2. If glass gets thrown I am going in.
      - dm: <cast.tech>
        lines:
          - they: Filtration for <saga.set> back on, I see.
          - me: Yes. Any chance of doing it as one tray per bench, goggles included, so nobody has to walk anywhere?
          - they: Fourteen trays. Half an hour's work.
          - me: I know.
          - they: Will do it. No pipettes. They don't need pipettes.
          - they: She labels her returns, you know. Only one of you who does.
      - dm: <cast.newt>
        lines:
          - they: They all got clear water!! Well, twelve benches did
          - me: You waited 50 seconds for silence at the start. I timed it.
          - they: It felt like a year. I could see you wanting to say something
          - me: I was biting a funnel. What would you change?
          - they: Packing away was awful
          - me: It was. That's next week's one thing, and I promise it'll be only one.
          - they: Sorry, can you still come to the next one? Just for the start
          - me: First ten minutes, then I'll remember something I left in the office.
      - mail: Induction report for <cast.newt.first>
        later: y
        who: <cast.deputy>
        thread:
          - they: >-
              The next induction report is due to go to the awarding body. I note that you have ticked "developing" for
              classroom management where last time you had "on track". You will appreciate that this prompts a query
              from them, and some paperwork for us. Are you quite sure?
          - me: >-
              Yes. I was too generous last time because I had only seen her with her easiest group. She's improving, she
              has read the wording and thinks it's fair, and "developing" entitles her to an extra free period, which
              she needs more than she needs the tick. I'll do the paperwork.
  - only: *early_in_term
    a: <Perpetua|Zuleika|Anouk>
    b: <Maribel|Sunniva|Oriane>
    episodes:
      - dm: <cast.pe>
        lines:
          - they: heads up, something going on with the girls in my tutor group
          - they: <saga.b> got changed in the toilets and sat out, says stomach ache. third time
          - they: nobody would pair with her
          - me: She was inseparable from <saga.a> a month ago.
          - they: yeah not now
          - they: heard someone say "post it again" and they all shut up when i came round
          - me: Thanks. I'll see her on her own.
      - mail: Something you should probably see
        who: <cast.pta>
        thread:
          - they: >-
              I'm writing as a mum and not as chair! My daughter left her phone on the table and there is a group with
              about forty of Year 9 in it, where someone has been making stickers out of a photo of a girl eating.
              They're really unkind. I don't know her name but she has a green bag.


              I've taken screenshots, although I feel awful about it, and my daughter will never speak to me again if it
              gets out that it came from us. Do you want them? I was thinking of warning the other parents as well.
          - me: >-
              Thank you, I think I know who it is. Please send them to <cast.safe.first> and to nobody else, and we
              won't say where they came from. I'd ask you not to put anything on the parents' group for now. Her own
              family hasn't heard yet, and they should hear it from me.
      - meeting: Year 9 group chat
        who: [<cast.safe>, <cast.mentor>, <cast.pe>]
        place: Pastoral office
        notes: >-
          Nine statements taken separately, in one period, so that they couldn't compare.

          <saga.a> took the photo and made the first sticker. Six others reposted. About thirty saw it and said nothing.

          Also came out: two weeks earlier <saga.b> told several people something private about <saga.a>'s father.
          Neither mentioned this at first.

          <saga.a>: two days out of lessons. The six: detention and a call home.

          <cast.mentor.first> thinks it's too soon to put the two in a room. I'd like to try.

          <saga.b> can use the library at lunch and change early for PE.
      - dm: <cast.mentor>
        lines:
          - me: How do you think that went?
          - they: Badly.
          - me: She did apologise.
          - they: She read it off her hand. And <saga.b> said it's fine because there were two adults looking at her.
          - they: Found her crying by the lockers after.
          - me: You said it was too soon. I wanted it finished.
          - they: I'll see them separately for a few weeks. They don't have to be friends.
      - mail: Complaint from <saga.a>'s parents
        who: <cast.deputy>
        thread:
          - they: >-
              I have had two pages from <saga.a>'s parents. Their points are that the messages were sent from home and
              are not the school's business, that their daughter was provoked, and that the other girl has had no
              sanction at all. They have asked for the names of everybody who gave a statement. I must reply within five
              days and should be grateful for your comments, in a form that I can paste.
          - me: >-
              The photo was taken in our canteen, and the result was a child too frightened to go to PE, so it is our
              business. They can't have the names.


              They have half a point on the last thing. What was said about her father hurt her badly and I gave that
              about one minute when I rang them. I have since spoken to <saga.b> and her mother about it. I'd be willing
              to ring again and say so, though the two days stand.
      - page: "Tutor time: being in a group chat"
        text: >-
          Fifteen minutes, all Year 9 groups. Use the invented chat on the sheet, and stop anyone who starts on real
          names.


          1. Read it out. At which message would you have felt uneasy?

          2. There are 38 people in the group and four are typing. What does it look like to the person it is about?

          3. Things that cost little: change the subject, message the person privately, leave, show an adult.

          4. Remind them of the box outside the pastoral office. Notes need not be signed.


          If anyone goes quiet or asks to leave, let them, and tell me that day.
      - dm: <cast.pe>
        later: y
        lines:
          - they: <saga.b> did the whole lesson today. paired up with one of the quiet ones
          - me: Good. And the chat?
          - they: deleted apparently
          - they: ill keep an ear out in the changing rooms
          - me: Thanks. Tell <cast.mentor.first> too if you hear anything.
  - only: *early_in_term
    n: <112|118|124>
    episodes:
      - mail: Free day at the marine station?
        who: <cast.uni>
        thread:
          - they: >-
              I have some wonderful news, or I hope it is! Another school has dropped out of our funded day at the
              marine station and I can offer it to your Year 9. They would do a shore survey, look at live plankton and
              meet two of our research students. We cover the teaching and lend the boots. The only thing that we can't
              pay for is getting them here.


              It would be in about a month. I need a yes fairly quickly, as the money goes back if it isn't used. How
              many would you have?
          - me: >-
              <saga.n>, and a good few have never stood on a beach. Yes please, subject to my finding coaches and ten
              adults. Could you send your risk assessment and tell me whether the shore can be reached in a wheelchair?
      - mail: Quote, marine station return
        who: <cast.coach>
        thread:
          - they: >-
              Two 70 seaters, one with a lift, 1,480 all in. That's leaving you at 8.15 and off the site by 2 sharp as
              both have school runs after. Quarter down to hold, not refundable. No eating on board, and wet clothes in
              bags in the hold. Price is good for ten days.
          - me: Thanks. That is about 300 more than I'd hoped. Please pencil it in while I go and ask people for money.
      - channel: <team>
        lines:
          - me: >-
              Marine station trip: I'm asking families for 13 each, voluntary. Need nine adults besides me. Any takers?
          - {who: <cast.pe>, says: in}
          - {who: <cast.mentor>, says: Yes. Put me on the loud coach.}
          - who: <cast.exams>
            says: Please note that ten staff out means 34 lessons to cover. I can manage seven staff at the very most.
          - who: <cast.english>
            says: And those of us who stay behind will be doing the covering, in our planning time, as usual.
          - me: Fair. Seven, and I'll find three cleared parents.
          - who: <cast.support>
            says: >-
              I need one of the seven to be with Wilhelmina all day (she's desperate to go, and she's already asked me
              if she'll be left in the car park)
      - dm: <cast.office>
        later: y
        lines:
          - they: Trip money so far... 61 paid, and 23 haven't sent the form back at all
          - me: Are the 23 who I think they are?
          - they: Nearly all on free meals. One told me he doesn't like the sea
          - me: The letter said voluntary.
          - they: In the fourth paragraph, under a box with the amount in bold...
          - me: I'll redo it as consent only, no money on it anywhere. Can you text those families?
      - mail: Coach shortfall
        who: <cast.pta>
        thread:
          - me: >-
              I'm about 500 short on the coaches for the marine station, because I've stopped chasing families who can't
              pay. Is there any chance that the association could help? I also need three parents who have been through
              the checks and don't mind mud.
          - they: >-
              We can do 400! I had to fight for it a bit, because some of the committee are saving for the stage
              curtains. They'd like a photo for the newsletter in return. I'll come, and I've got two dads. Will there
              be toilets?
          - me: There are toilets. Thank you, and I'll get the last hundred out of the science budget somehow.
      - page: "Marine station: staff briefing"
        text: >-
          Groups of about twelve, lists in your folder. Count at the coach, at the top of the shore, at the bottom, and
          at the coach again.


          Nobody goes past the orange markers. The station staff watch the tide, and when they say move, we move.

          Rocks that are turned over get turned back.

          <cast.mentor.first> carries the medical bag: four inhalers and two adrenaline pens, named.

          The station has a beach wheelchair. Wilhelmina's group takes the slipway and does the same survey as everyone
          else.

          Spare packed lunches are in my crate. Hand them out without comment.


          The drivers leave at 2 whether we are ready or not.
      - todo: Hand the marine station pack to the office
        text: >-
          Final list with emergency numbers, signed risk assessment, coach seating, the three parents' clearances. Four
          forms are still missing: ring those homes myself and get a yes in writing by text.
  - only: *early_in_term
    n: <14|17|19>
    episodes:
      - dm: <cast.hod>
        lines:
          - they: >-
              Two things. 1. Your Year 10s averaged 81 on the bonding test. 2. Mine averaged 58, and they are the higher
              set.
          - me: I'd love to think that was teaching.
          - they: Look at question 6.
          - me: Oh. <saga.n> of them have written "allow electrostatic attraction".
          - they: That is the mark scheme, word for word, including "allow".
          - me: And I ticked it <saga.n> times.
      - mail: Can pupils see the assessment files?
        soon: y
        who: <cast.soft>
        thread:
          - me: >-
              It looks as though some of our pupils had the mark scheme for an end of unit test before they sat it. The
              only copy I know of is in the teacher area of your platform. Could you tell me whether a pupil account can
              open it, and whether any did?
          - they: >-
              Thanks so much for reaching out! The good news is that the platform is working as designed. When a teacher
              shares a folder with a class, everything inside is shared as well, including subfolders. I can see that
              "Bonding revision" was shared from your account, and it has a subfolder called "Assessment". The mark
              scheme was opened 46 times by 21 pupils. I've attached the list, and a link to our short video on sharing.
              Hope that helps!
      - meeting: Year 10 bonding test
        who: [<cast.hod>, <cast.deputy>]
        place: Deputy's office
        notes: >-
          Told them it was my folder.

          <cast.deputy.first>'s first thought was zero and a letter home for all 21. <cast.hod.first> says that opening
          a file your teacher sent you labelled revision isn't cheating.

          But the log shows one pupil opening it during the test itself, from a phone.

          Agreed: the marks are void for the whole class. New paper, which I write. No sanction for the 20. The phone is
          dealt with separately under the exam rules.

          The other two classes can't use the old paper now either. <cast.hod.first> is not pleased.
      - note: What to say to Year 10
        text: |-
          My mistake first, without a joke.
          Then: 21 of you saw it and nobody told me. Ask why, and wait.
          Seven people didn't look and have to sit it again anyway. Apologise to them specifically.
          Don't read out the "allow" answers, however tempting.
          New test covers the same content. No new revision needed if you really revised.
      - mail: A parent's question about a resit
        who: <cast.gov>
        thread:
          - they: >-
              A neighbour has stopped me in the street to say that her son earned 74 per cent honestly and has had it
              taken away because of others. I told her that board members do not intervene in marks, and I am not doing
              so. I should nevertheless like to understand why the results of those who did not open the file could not
              stand, since I gather that you have a list.
          - me: >-
              She has reason to be cross. The list shows who opened it, but screenshots went round afterwards and I
              can't tell who saw those. If I kept some marks I'd be declaring the rest suspect on poor evidence. I'll
              ring her so that she doesn't have to go through you.
          - they: That is a sound answer. I doubt that she will like it.
      - dm: <cast.hod>
        later: y
        lines:
          - me: Resit marked. Average 54.
          - they: And the honest 74?
          - me: 69. He's not speaking to me.
          - they: 1. All tests now live on the staff drive only. 2. You are moving them.
          - me: All of them?
          - they: 63 files. Nobody can do dot and cross diagrams, by the way, mine included. We should talk about that.
  - only: *early_in_term
    episodes:
      - mail: Evidence for the homework club
        who: <cast.adviser>
        thread:
          - they: >-
              As part of my next visit I have been asked to look at the homework club, which is funded from the
              improvement grant. Please could you let me have, in advance, a short account of what it is intended to
              change, which pupils it has reached so far, and how you will know whether it is working. Two sides will
              do. I should also like twenty minutes with six pupils, chosen by me from the year list.


              Please do not prepare anything specially. I say this to every school, and it has never yet had any effect.
          - me: I'll send the two sides. We have sign-in sheets and a pupil survey, though nobody has added them up yet.
      - channel: <team>
        lines:
          - me: Who has the sign-in sheets for homework club? I need them for the adviser.
          - {who: <cast.mentor>, says: "Blue folder, my desk. Two weeks missing."}
          - {who: <cast.newt>, says: "Sorry, I think those are in my marking bag. They might have tea on them"}
          - who: <cast.office>
            says: If you give me the names I can match them to attendance and free meals... won't take long
          - me: Yes please. All of it, tea included.
      - dm: <cast.office>
        lines:
          - they: Done your matching. You might not like it
          - they: >-
              47 children have come at least once, and only 5 are on free meals... it's nearly a third across the year
          - me: Five.
          - they: It's mostly the ones who are in everything. Orchestra, council, that lot
          - me: And their attendance?
          - they: Lovely. It was lovely before as well
      - mail: Your draft for the adviser
        who: <cast.deputy>
        thread:
          - they: >-
              Thank you for the two sides. I wonder whether we need lead with the figure of five. It is equally true
              that pupils involved in the homework club have attendance four points above the year average, and that 90
              per cent of them say that they enjoy it. I am not suggesting that anything be concealed, only that there
              is an order in which one says things. The grant pays for a day a week of <cast.mentor.first>, and I should
              hate to put that in doubt.
          - me: >-
              I don't want to risk that either. But they were four points above before we started, and she'll ask. I can
              open with what has gone well, if the five stays on the first page with what we're going to do about it.
          - they: Very well. First page, second half.
      - meeting: "Adviser's visit: the homework club"
        later: y
        who: [<cast.adviser>, <cast.deputy>, <cast.mentor>]
        place: Library office
        notes: >-
          She went straight to the five.

          Of her six pupils, four had never heard of it. One thought you had to be picked. One would like to come but
          catches the only bus to the Hollins estate, which leaves ten minutes after the bell.

          All our pupil sessions have been after school. None of us had thought about the bus.

          She doesn't think that the survey tells us anything.

          She will recommend that the money continues for now, on condition of a plan for reach and a count each month.
      - channel: <team>
        lines:
          - me: >-
              From now on the pupil sessions for the homework club are at lunch, and tutors invite people by name. I've
              sent each of you four.
          - who: <cast.english>
            says: Lunch is unpaid and is the only break that some of us get. Who is supervising?
          - me: Me and <cast.mentor.first>. Nobody else is being asked.
          - {who: <cast.english>, says: "Then I object on your behalf, since you won't."}
          - {who: <cast.pe>, says: "asked my four. two yes, one no, one wanted to know what hed done"}
          - who: <cast.support>
            says: Could they bring a friend? (Mine won't walk into a room alone, however nicely they're asked)
          - me: Yes, good idea.
      - mail: Note of visit
        later: y
        who: <cast.adviser>
        thread:
          - they: >-
              I attach my note. You will see that I have graded the impact of the homework club as "not yet evident",
              which I know will be a disappointment. I have also recorded that the school found the weakness itself.
              Thank you for the first count: twelve is better than five, although I notice that the total has fallen. Do
              you know who has stopped coming?
          - me: Mostly the orchestra, who rehearse at lunch. I haven't found a way round that.
  - episodes:
      - dm: <cast.tech>
        lines:
          - they: Clearing the top shelf of the old store. Found a crate behind the spare bell jars.
          - they: Nine bottles. Labels handwritten. Three have no label.
          - me: How old?
          - they: Before me. One has crystals round the stopper.
          - they: Not touched it. Door locked. Your lab shares the wall.
          - me: Right. Don't go back in. I'll find <cast.hod.first>.
      - channel: <team>
        soon: y
        lines:
          - who: <cast.hod>
            says: >-
              1. Lab 4 and the old store are closed until further notice. 2. Nobody is in danger. 3. Nobody goes in to
              fetch anything.
          - who: <cast.exams>
            says: >-
              Please note that Lab 4 has 22 lessons a week and I have no free rooms with sinks. I can offer the drama
              studio and the back of the canteen.
          - me: I'll take the drama studio. My Year 11 books are in Lab 4, though.
          - {who: <cast.hod>, says: See 3.}
          - {who: <cast.pe>, says: kids are saying its uranium}
          - me: It isn't. Please tell them it's an old bottle and we're being careful.
      - mail: Disposal of unknowns
        who: <cast.labs>
        thread:
          - me: >-
              We have nine old reagent bottles, three unlabelled and one with crystals at the neck. Our technician's
              photos, taken from the doorway, are attached. The safety advice line has told us not to move them. Can
              your waste people deal with this, and how soon?
          - they: >-
              Had our chemist look. Six are routine, code W2, 35 each. The unlabelled ones need testing on site, W7, 140
              each. The crusty one he wants to treat as unstable until he knows better, so that's a two person call out,
              W9, 890. Total 1,520. Earliest is next week, out of school hours. Need an order number before I can book
              it. Don't let anybody try the lid.
      - meeting: Who pays for the old store
        who: [<cast.hod>, <cast.deputy>, <cast.tech>]
        place: Science office
        notes: >-
          <cast.deputy.first> says chemicals are a science cost. <cast.hod.first> says that 1,520 is her glassware and
          textbooks for the rest of the year, and that the bottles are older than anyone in the department.

          Settled at half each, with bad grace on both sides.

          <cast.deputy.first> asked why the annual stock check missed them. <cast.tech.first>: the check is against the
          list, and they weren't on the list. He asked for a proper stepladder three years running and has the mails.

          Ladder approved.

          I draft a note for parents, since it's my year spreading the rumours.
      - mail: Is it true about the science block?
        who: <cast.pta>
        thread:
          - they: >-
              Sorry to bother you but the parents' group has gone a bit wild! Somebody's son says that there's a bomb in
              the chemistry cupboard and someone else is keeping her twins at home. I've said I'm sure it's nothing. Is
              it nothing? My daughter says you've been teaching them in the drama studio with no tables.
          - me: >-
              A letter is on its way to everyone, and it should have gone sooner. Our technician found some old bottles
              in a locked store that pupils never enter. We can't identify them all, so a specialist firm is taking them
              away, and we've shut the room next door as a precaution. Nothing has leaked. You're welcome to pass that
              on. The part about the tables is true.
      - dm: <cast.tech>
        later: y
        lines:
          - they: Been and gone. Two men, one steel drum.
          - me: What was the one with the crystals?
          - they: Washing soda.
          - me: 890 for washing soda.
          - they: Yes. One of the clean looking ones was a mercury salt. So.
          - they: Lab 4 is yours again. Doing the other top shelves when the ladder comes.
      - note: Keep from the drama studio weeks
        text: >-
          Particle model with the whole class as particles worked far better than my slides: even Year 8 could explain
          evaporation afterwards. Book the studio on purpose for that. Owed: two practicals for Year 10, one for Year 9.
          Year 11 books are now very late.
  - only: *early_in_term
    kid: <Evander|Caius|Lorenzo>
    episodes:
      - mail: <saga.kid> and science
        who: <cast.support>
        thread:
          - they: >-
              Could we have a chat about <saga.kid> in 9A? He's been sent out of science five times this term (three of
              them by you, I'm not getting at you!) and hardly ever from anything else. I went through the log and every
              one is within ten minutes of a practical starting. He's got nothing formal on file, but his old school
              mentioned that he used to hide in the cloakroom during wet play, and I do wonder about noise (stools on
              that floor go right through me, and I'm not thirteen). Would you mind if I came and watched?
          - me: >-
              Do come. I have to say it looks like plain defiance from the front. Last time he swept a tray of test
              tubes on to the floor and walked off, and I can't have that near flames.
      - dm: <cast.support>
        lines:
          - they: Thank you for having me! Can I tell you what I saw?
          - me: Go on.
          - they: >-
              He had his hands over his ears as soon as the extractor went on. Then the goggles, he took them off and on
              fourteen times. Then you said "come on, everyone else has started" (perfectly nicely) and he kicked the
              stool
          - me: I only saw the stool.
          - they: You had 29 others and a lot of acid
          - me: What do I do? He can't not wear goggles.
      - meeting: Plan for <saga.kid> in practicals
        who: [<cast.support>, <cast.tech>, <cast.mentor>]
        place: Learning support room
        notes: >-
          He came for the first ten minutes. Says the lab is like being inside a hand dryer, and the goggle strap pulls
          his hair. Likes science, watches videos about it at home.

          Bench by the prep room door, furthest from the fan. Gets the method the day before.

          A card that lets him stand in the corridor for three minutes without asking. Burner off first.

          <cast.tech.first> has a face shield that he can try.

          <cast.support.first> suggested ear defenders. I'm worried that he won't hear me call stop. Trying filtered
          earplugs instead.
      - mail: Exit card in labs
        later: y
        who: <cast.hod>
        thread:
          - they: >-
              1. I have no objection to the shield for what Year 9 do, provided that <cast.tech.first> checks it against
              each risk assessment.

              2. I do object to a pupil leaving a practical unannounced. I had him for a cover lesson, knew nothing
              about any card, and told him to sit down. You will have heard how that ended.

              3. If there is a plan it has to be where the person in the room can see it.
          - me: >-
              I heard. That was my failure, as I'd told only his regular teachers. It's now on the seating plan and the
              cover sheet, and he'll put the card on the front bench as he goes so that we know. He has decided the card
              is a trick, so it may be a while before he uses it again.
      - dm: <cast.tech>
        lines:
          - they: Put rubber feet on the stools in your lab. All 32.
          - me: Where did you get those?
          - they: Had them. Also cleaned the fan. Was a crisp packet in it.
          - me: It's so much quieter. I used to finish the day with a headache and thought that was just the job.
          - they: Others want theirs done now. Haven't got more feet.
      - dm: <cast.support>
        later: y
        lines:
          - me: He did the whole of the metals practical. Went out once, came back by himself.
          - they: Oh that's wonderful!!
          - me: Then refused to write any of it up and called the worksheet pointless.
          - they: Well (was it?)
          - me: A bit. Has his dad answered about an assessment?
          - they: He doesn't want him labelled. I'll leave it a while and ask again
  - only: *early_in_term
    episodes:
      - mail: "Phones: a trial in Year 9"
        who: <cast.deputy>
        thread:
          - they: >-
              Following the discussion at leadership, we should like to trial the collection of phones at the start of
              the day, and it was felt that Year 9 would give us the most robust test. Each tutor would have a numbered
              case, to be locked in the office and returned at the last bell. I recognise that this lands on you and
              your team. I should like to be able to report something to the board, so could we aim to begin next week?
              Happy to close the loop in person.
          - me: >-
              I'm for trying it: I dealt with 31 phone incidents last month. But I'd want the tutors to see the plan
              first, and I need to know who pays when one is broken in our care.
      - channel: <team>
        lines:
          - me: Phone trial for Year 9. Collected at registration, back at the bell. Tell me what will go wrong.
          - who: <cast.english>
            says: >-
              I shall be carrying thirty phones down two flights of stairs. I want it in writing that I am not liable.
          - {who: <cast.pe>, says: half of them pay for the bus and lunch with theirs}
          - who: <cast.support>
            says: >-
              Two use them for blood sugar and one for translation, they MUST keep them (and without a fuss at the door)
          - {who: <cast.office>, says: And every parent who wants to say "go to Nan's after" will be ringing me...}
          - me: >-
              All useful. The three keep theirs. Lunch cards for anyone who needs one. <cast.english.first>, I have it
              in writing and will forward it.
      - page: "Year 9 phone trial: what tutors do"
        text: >-
          Phones go into the numbered slot, switched off, as you call the register. Mark a dash for anyone who says that
          they haven't brought one, and don't search or argue.


          <cast.mentor.first> collects the cases with the trolley. You don't carry them anywhere.

          Late arrivals hand in at the office.

          Three pupils are exempt. You know who they are and nobody else needs to.

          A phone seen during the day goes to me, and a parent collects it.


          Cases come back to the last lesson of the day, five minutes before the bell.
      - dm: <cast.mentor>
        lines:
          - they: Giving back took 19 minutes. Six missed the bus.
          - me: Because last lesson isn't in tutor groups. I am an idiot.
          - they: Also counted twelve with no battery in. One is a calculator in a phone case.
          - me: Decoys already?
          - they: Going rate is 5, from a lad in Year 11.
          - they: Lunch was different though. Loud. They were playing some game with a bottle top.
          - me: Let's hand back from tables in the hall, one per tutor group. I'll ring the six homes.
      - mail: Figures from the phone trial
        later: y
        who: <cast.gov>
        thread:
          - they: >-
              Thank you for the interim table. I observe that phone incidents in lessons have fallen from eight a week
              to two, while incidents of "rough play" have risen from three to nine. Is the second caused by the first?
              I also wonder whether staff who favour the scheme have become less inclined to log things. I do not ask in
              order to be difficult, but the board will be invited to spend 6,000 on lockers on the strength of this.
          - me: >-
              Probably yes to the first. They're running about more and we have the same number on duty. I can't rule
              out the second. It's one year group for a very short time, and I wouldn't spend 6,000 on it yet. I asked
              the pupils too: 70 per cent hate it, and 40 per cent say that lunch is better, so some think both.
      - meeting: "Phone trial: what next"
        who: [<cast.deputy>, <cast.english>, <cast.mentor>]
        place: Conference room
        notes: |-
          No lockers for now. The trial ends as planned and the board will look at it again with next year's budget.
          It costs <cast.mentor.first> 50 minutes a day, which has come out of seeing pupils. That decided it for me.
          <cast.english.first>, to general surprise, wanted to carry on. His last period class has been reading.
          Back to off and in bags. Keeping the box of balls and cards at lunch.
          One cracked screen, which the school is paying for.
  - only: *early_in_term
    episodes:
      - dm: <cast.exams>
        lines:
          - they: >-
              Please note that 38 Year 9 subject preference forms are outstanding, and I cannot model the blocks without
              them.
          - me: I'll chase. Is anything oversubscribed?
          - they: Food has 61 for 40 places. Music has 7. Below 10 I am told not to run it.
          - me: Who are the seven?
          - they: I shall send the list. Please do not tell them yet.
      - mail: Is music being dropped??
        who: <cast.pta>
        thread:
          - they: >-
              I've had three parents on the phone saying that music won't run as an exam subject for our year! One of
              them has a boy, Osric, who does nothing else, he's the one who played the marimba at the concert.
              Apparently it's the only reason he comes to school at all. I said I couldn't believe that you would do
              that without telling us. Can you let me know what I should say to them? We'd happily do a raffle.
          - me: >-
              Nothing is decided, and I'm sorry that they heard it as a rumour. The early numbers are low. A raffle
              wouldn't cover it, unfortunately, as the cost is five hours of a teacher every week for two years. Please
              ask those three to ring me directly.
      - dm: <cast.mentor>
        lines:
          - they: Asked around about music like you said.
          - they: Five more wanted it. It's in the same block as extra science.
          - me: And they picked science.
          - they: Four of them said you told them to. In assembly. "Keeps doors open."
          - me: I did say that.
          - they: They listen more than you'd think.
      - meeting: Year 9 subject blocks
        who: [<cast.exams>, <cast.hod>, <cast.deputy>]
        place: Timetable office
        notes: >-
          <cast.exams.first> ran three versions. Moving music to block C gets it to 12, but nine pupils lose a first
          choice, mostly history with a language.

          <cast.hod.first> won't move extra science, as it's tied to the lab timetable.

          Third version: music shared with the year above, three hours together and one after school. Runs with 7, and
          the five could join. The music teacher is willing but not happy.

          <cast.deputy.first> will approve the third if there are ten signed forms.

          Food: names out of a hat, witnessed. Nobody could think of anything fairer.
      - todo: See the five about music, one at a time
        text: >-
          Show them the shared class and be clear about the hour after school. Say that the ordinary science course is
          enough for nearly everything that they might want to do later. Do not sell either. Forms signed by a parent,
          to <cast.exams.first>.
      - mail: Preference returns, final
        later: y
        who: <cast.exams>
        thread:
          - they: >-
              Please note that music has closed at exactly ten and will be modelled as a shared class. Two of your five
              stayed with science. I must stress that if a single pupil withdraws I am obliged to refer it back.


              The draw for food has been made. The 21 unsuccessful pupils are listed in the attachment, and I should be
              grateful if it could be you who tells them, as last year several came to my office.
          - me: >-
              Thank you for running it three times. I'll tell the 21. I see that the one girl who really does want to be
              a chef is on the list, so I may be back.
  - only: &in_term [southern or not july, southern or not august, not southern or not january]
    episodes:
      - dm: <cast.tech>
        lines:
          - they: Your order says 15 hearts.
          - me: Yes, for Year 10.
          - they: Butcher sent 15 livers.
          - me: Can we do anything with liver?
          - they: Catalase. Have peroxide. Different topic.
          - me: Then they're doing enzymes early. Can he try again for next week?
          - they: Rung him. Hearts next week, same order number. Livers are in the prep room fridge.
  - only: *in_term
    episodes:
      - mail: "Year 9 photograph: a difficulty"
        who: <cast.print>
        thread:
          - they: >-
              I have been preparing the proofs of the year group photograph and regret to say that a young man in the
              fourth row, sixth from the left, is making a gesture in all five exposures. It is small but will be quite
              legible at the size that most families order. I can borrow a hand from his neighbour, for a charge of 25,
              or come back and take the whole thing again, which I imagine you would prefer to avoid. Kindly let me
              know.
          - me: >-
              Please borrow the hand, and add the 25 to our order. Could you send me one copy of the original? I'll need
              it when I speak to him and his parents.
  - only: *in_term
    episodes:
      - channel: <team>
        lines:
          - {who: <cast.exams>, says: Please note that Year 9 reports close <soon.on> and 212 comments are missing.}
          - {who: <cast.english>, says: The system logged me out and took 28 with it.}
          - {who: <cast.exams>, says: It does so after twenty minutes. This is in the guidance.}
          - me: >-
              Everyone, please read yours back before you submit. I've found three with the wrong child's name and one
              that just says "ditto".
          - {who: <cast.pe>, says: "thats mine sorry. will redo it"}
          - me: Thanks. I'll send the other three back to whoever wrote them.
      - todo: Read the Year 9 reports before they go
        text: >-
          Check names and pronouns. Flag anything that would be the first a parent has heard of a problem, and ask that
          teacher to ring home before it is sent. Start with 9D.
  - only: *in_term
    episodes:
      - dm: <cast.office>
        lines:
          - they: New girl starting in Year 9 next week, Nasrin... arrived in the country a month ago, not much English
          - me: Any records?
          - they: One report, I can't read it, but the numbers are all in the nineties
          - me: Then please don't let her be put in the bottom sets just for language. 9B has a space.
          - they: She's no uniform yet
          - me: I'll look in the store.
      - dm: <cast.mentor>
        later: y
        lines:
          - they: Nasrin ate on her own first day. Second day the buddy remembered.
          - me: She corrected my equation on the board. Just came up and took the pen.
          - they: Was she right?
          - me: Yes.
  - only: *in_term
    episodes:
      - mail: Goggles on back order
        who: <cast.labs>
        thread:
          - they: >-
              Your 60 junior goggles, G114, are held up, no date from the factory. I can do G120 from stock at the same
              price. Same rating but adult fit, and I'll be straight with you, they slide down on the small ones. Or
              G131, anti fog, proper fit, 1.40 more each. The rest of the order has gone out apart from the splints.
              Which do you want?
          - me: >-
              Send 40 of the G131 for about the same money and cancel the rest. If they slide down they end up on
              foreheads. We'll go on using the least scratched of the old ones.
  - only: *in_term
    episodes:
      - dm: <cast.newt>
        lines:
          - they: Sorry, quick one. A parent has mailed me at 11pm and again at 6am asking why I haven't replied
          - me: What about?
          - they: Her son got 17 out of 20 and she wants to go through the 3
          - me: Reply once, in school hours, three sentences. Offer to go over it with him. Copy me in.
          - they: I've drafted something but it's 600 words
          - me: Three sentences. And take school mail off your phone.
  - only: *in_term
    episodes:
      - channel: <room>
        lines:
          - me: We have 340 left in the <project> budget and I'm told it vanishes if we don't commit it. Suggestions?
          - who: <cast.support>
            says: Large print and coloured copies of the handouts (I've been doing them out of my own budget)
          - {who: <cast.pe>, says: prizes. theyll do anything for a voucher}
          - {who: <cast.tech>, says: Storage boxes. It's all on my floor.}
          - me: Handouts and boxes. If there's anything left, a very small prize.
      - todo: Raise the <project> order
        soon: y
        text: >-
          Six lidded boxes, stackable, and a recharge to learning support for their copying. Get the code from the
          office. It has to be approved as well as entered, or it doesn't count as spent.
  - only: *in_term
    episodes:
      - mail: Your entry on the concern log
        who: <cast.safe>
        thread:
          - they: >-
              Thank you for logging the conversation with the pupil in 9D so promptly. Could I ask you to amend one
              thing? You have written that she "seemed scared of going home". Please record what she said, in her words,
              and what you saw her do, and put your impression separately. If this is ever read by another agency the
              difference will matter. I have seen her and have taken it from here. You may not hear much more, which
              does not mean that nothing is happening.
          - me: >-
              I've added a dated correction with her exact words, as near as I have them. Is there anything I should do
              differently in lessons?
          - they: No. Be as you usually are, and tell me if she is absent.
  - only: *in_term
    episodes:
      - dm: <cast.pe>
        lines:
          - they: can i have jethro for the match, hes on your report card
          - me: The deal was a clean week. He has two crosses from French.
          - they: hes our only keeper
          - they: and its the one thing hes good at
          - me: I know. But I said it in front of his mum.
          - they: what if he does the french at lunch with me watching
          - me: If his French teacher agrees, and you ask her, not him.
      - dm: <cast.pe>
        lines:
          - they: lost 6-1
          - they: he did the french though
          - me: Good. Has she seen it?
          - they: left it on her desk, ill check
  - only: *in_term
    episodes:
      - note: "Assembly: getting things wrong"
        text: >-
          Open with my own school report (find it). "Careless and easily satisfied."

          Demo: ask which lands first, the full bottle or the empty one. Hands up, then drop them from the stage. Tape
          the lids this time.

          Point: two hundred people were just wrong together and nothing happened.

          Notices: bikes, the back gate, the <project> sign-up sheet.

          Eight minutes at most. They're on the floor.
  - only: *in_term
    episodes:
      - mail: Visiting a lesson
        who: <cast.gov>
        thread:
          - they: >-
              As the board's link member for science I am supposed to visit once a year, and have so far seen only the
              storerooms. Might I sit in on something ordinary? I should not be judging the teaching, for which I am not
              qualified. I last studied chemistry fifty years ago and remember chiefly the smell. Please tell me where
              to sit and whether I may speak to the children.
          - me: >-
              You'd be welcome. Year 9 are doing rates of reaction, and the office can give you the times. You'll need
              goggles and to sign in. Do talk to them, and ask what they're measuring and why.
      - mail: Thank you for the lesson
        later: y
        who: <cast.gov>
        thread:
          - they: >-
              I was made to hold the stopwatch and was told that I was slow. Most of them could say what they were
              measuring, and rather fewer why. I noticed that they work in fours because there are only seven balances,
              and have put that in my report.
  - only: *in_term
    episodes:
      - channel: <team>
        lines:
          - me: Somebody has been letting Year 9 out to the toilet in threes. I found nine in there during period 4.
          - {who: <cast.english>, says: I was told last term that I must never refuse.}
          - me: One at a time, with a note. Anyone with a pass goes straight away, no questions.
          - {who: <cast.mentor>, says: Sensor went off twice as well. Mango flavour.}
          - who: <cast.office>
            says: The end cubicle's had no lock for weeks, that's why the girls go together... one holds the door
          - me: I didn't know that. Reporting it now.
  - only: *in_term
    episodes:
      - mail: Your usage snapshot!
        who: <cast.soft>
        thread:
          - they: >-
              I wanted to share some highlights from your Year 9s! They answered 18,400 questions last month, which puts
              you in our top fifth of schools. A special shout out to one learner who completed 2,100 in a single
              evening with 100% accuracy! Would you be open to giving us a quote for our website? We'd also love to show
              you our new premium tier.
          - me: >-
              Could you send me that learner's name and the time taken per question? I think he has written a script. No
              quote for now, thanks.
      - dm: <cast.mentor>
        lines:
          - me: Had a word with our 2,100 question man. He's been running it for six friends as well.
          - they: Detention?
          - me: >-
              One, and he's redoing the homework on paper. I've also told the computing teacher, who wants to meet him.
  - only: *in_term
    episodes:
      - dm: <cast.hod>
        lines:
          - they: >-
              Moderation. 1. Your marks on the Year 11 lab reports are about three above mine. 2. It is all in the
              evaluation section.
          - me: I gave credit where they'd clearly understood it.
          - they: You gave credit where you remembered them understanding it. It isn't on the page.
          - me: Send me the two worst.
          - me: Ok, yes. I'll go back through the set.
      - todo: Re-mark the Year 11 evaluations
        text: >-
          27 reports, evaluation section only, names covered. "Human error" gets nothing. Tell the class before the
          marks change on the system.
  - only: *in_term
    episodes:
      - mail: State of vehicle after your booking
        who: <cast.coach>
        thread:
          - they: >-
              Driver reports gum on four seats, a curtain off its rail and a yoghurt down the back of row 11 after your
              Year 9 sports run. Photos attached. Cleaning is 60 as per terms and will go on the school's account. He
              also says they all thanked him getting off, which he doesn't get from the private school. There's a blue
              retainer in a case here if anyone's missing one.
          - me: >-
              I'm sorry about that, and no argument on the 60. I have the seating list, so rows 10 to 12 will be writing
              to him. Please keep the retainer safe. Her mother has rung twice.
  - only: *in_term
    episodes:
      - meeting: Year 9 tutor meeting
        who: [<cast.pe>, <cast.english>, <cast.mentor>]
        place: Lab 4
        notes: >-
          Lateness is up in 9B and 9D, nearly all from one bus. <cast.office.first> is to take it up with the operator,
          and no detentions for those pupils in the meantime.

          Planners aren't being signed. <cast.english.first> asked whether anyone reads them when they are. No good
          answer.

          Each tutor to name two pupils whom nobody has mentioned all term, and find out one thing about them.

          <project>: five minutes in tutor time, slides from me.

          Ran out of time for uniform.
  - only: *in_term
    episodes:
      - dm: <cast.mentor>
        lines:
          - they: Bartek's grandad died. Mum rang. He's in, wanted to be.
          - me: Thanks. They were close, weren't they? He did the allotment project with him.
          - they: Lived with them.
          - they: Doesn't want anyone saying anything.
          - me: "I'll tell his teachers: no fuss, no homework chasing, let him out if he asks. Can he come to you?"
          - they: Told him. He'll be off for the funeral, date to come.
      - todo: Card for Bartek's family
        soon: y
        text: >-
          Post it, don't send it home in his bag. Tell <cast.office.first> so that the funeral is authorised. Biology is
          doing heart disease next: warn his teacher.
  - only: *in_term
    episodes:
      - mail: Could you use some ambassadors?
        who: <cast.uni>
        thread:
          - they: >-
              I have four undergraduates who need to log some hours in a school, and I thought of <project> straight
              away! They're all cleared and very keen. One of them was at your school, and says that you once
              confiscated her yo-yo. They could do a couple of hours a week each. The only catch is that they vanish
              completely when their own exams come round, and I need a short form from you about each of them.
          - me: >-
              Yes to two, please, including the yo-yo. With four I'd spend longer organising them than they would spend
              helping. They'll need a safeguarding briefing first, and can't be left alone with a group. How short is
              the form?
          - they: >-
              Six pages, I'm afraid, but I can fill in most of it for you. I'll send their names and free afternoons.
  - only: *in_term
    episodes:
      - channel: <team>
        lines:
          - who: <cast.exams>
            says: >-
              Please note that the fire drill took 6 minutes 40, against a target of 4. Year 9 were last to be accounted
              for.
          - me: We were all out in three. I was one short on the register.
          - {who: <cast.office>, says: He was at the dentist... he'd signed out in the old book}
          - {who: <cast.deputy>, says: "Why do we have two books?"}
          - who: <cast.office>
            says: The old one should have gone when we got the screen... I'll take it off the desk now
  - only: *in_term
    episodes:
      - dm: <cast.support>
        lines:
          - they: >-
              Could I have the forces test a few days early? I need to get it enlarged for Wilhelmina and sort a reader
              for two others
          - me: It isn't quite written.
          - they: How not quite?
          - me: There's a title.
          - they: >-
              Only last time the graph got blown up to 140% and the scale didn't match her ruler (she got it "wrong"
              three times and thought it was her)
          - me: I'll do it next, and draw the big graph separately.
      - todo: Finish the forces test for <cast.support.first>
        soon: y
        text: >-
          40 marks. Large print copy in 18 point with its own graph grid. Cut the wordy question about the ski lift,
          which tests reading.
  - only: *in_term
    episodes:
      - mail: Hours spent on data entry
        who: <cast.english>
        thread:
          - they: >-
              I am collecting figures for the staff meeting with leadership. We now enter grades six times a year,
              together with an effort score, a homework score and a "trajectory", which nobody has been able to define
              for me. I make it eight hours a year for each class. As a head of year you are supposedly the person for
              whom all this is done. Would you be prepared to say, on the record, how much of it you use?
          - me: >-
              I use the effort scores, every time, because a sudden drop across subjects is the best warning I get. I
              look at grades about twice a year. I have never used trajectory. You can quote all three, but please don't
              leave out the first.
  - only: *in_term
    episodes:
      - dm: <cast.tech>
        lines:
          - they: Stick insects are out.
          - me: How many?
          - they: Had 12. Have 5.
          - me: Who had the lid off?
          - they: Your lunchtime club.
          - me: I'll get them to search at break. Don't tell the cleaners.
      - dm: <cast.tech>
        later: y
        lines:
          - they: Have 19 now.
          - me: How?
          - they: Eggs. Also four on the blind.
          - they: Need more bramble.
  - only: *in_term
    episodes:
      - mail: A few words on <project>
        who: <cast.deputy>
        thread:
          - they: >-
              The head would like 150 words on <project> for the newsletter, with a photograph, ideally of pupils
              looking at something. Please check the list of those who may not be photographed, which was updated
              recently, and avoid anyone whose shirt is out. It would be helpful if the piece could mention our values.
              I am afraid that I need it by <soon.near>.
          - me: >-
              Words attached. The only good photo has a child from the list in the background, so I've sent the second
              best, which is mostly hands. I got in two of the four values.
  - only: *in_term
    episodes:
      - dm: <cast.office>
        lines:
          - they: A Year 9 family want twelve days off for a wedding abroad... flights already booked, naturally
          - me: Who?
          - they: The Quillfeather twins. 98% both of them
          - me: I can't authorise twelve. I can do three for the wedding itself.
          - they: Dad says they haven't seen their gran in six years
          - me: I'd go too. It's still three. I'll ring him so he doesn't just get the letter.
  - only: *in_term
    episodes:
      - note: Parents to ring
        text: |-
          Dashiell: third missing homework, but start with the good answer on circuits. Dad, after 4.
          Ines: moved seat, she asked to. Mum wants to know why. Don't name the other girl.
          Kwabena: good news only. They have never had a good call, so say that at once.
          Romilly: glasses. She's copying off her neighbour because she can't see the board.
          Tycho: number dead again, try the aunt.
  - only: *in_term
    episodes:
      - channel: <room>
        lines:
          - who: <cast.newt>
            says: >-
              Sorry, I've just noticed the <project> letter has last year's date on the reply slip. It's already gone to
              9A and 9B
          - me: I checked that letter, so that's mine. How many are still in the trays?
          - {who: <cast.newt>, says: About 60}
          - {who: <cast.office>, says: "Don't reprint, I'll send a text... most of them never leave the bags anyway"}
          - me: Thanks both. Correcting the master now.
  - only: *in_term
    episodes:
      - mail: Would you share your approach?
        who: <cast.adviser>
        thread:
          - they: >-
              A head of year at another of my schools is new to the post and is struggling, chiefly with the quantity.
              She tells me that she has 140 unread messages and teaches with her radio on. I wondered whether you could
              spare her half an hour by telephone. I am not asking you to present good practice, only to tell her what
              you have stopped doing.
          - me: >-
              Happy to, do give her my address and we'll find a time. It might help if she kept a list for a week of
              what people bring to her, and we could go through that.
  - only: *in_term
    episodes:
      - dm: <cast.newt>
        lines:
          - they: A Year 7 asked me why the sky isn't violet if violet scatters most and I just stood there
          - me: What did you say?
          - they: That I didn't know and I'd find out. Sorry, is that bad?
          - me: >-
              That's the right answer. Less violet in sunlight to start with, and our eyes aren't very sensitive to it.
              Check with <cast.hod.first>, I'm a chemist.
          - they: I did, she's drawn me three graphs
          - me: Make sure you do go back to him.
  - only: *in_term
    episodes:
      - mail: Praise postcards
        who: <cast.print>
        thread:
          - they: >-
              Your 500 postcards are ready. I took the liberty of querying the wording with my wife, and we both feel
              that "Your a star" cannot be what was intended, although it is what was in the file. I have therefore
              printed "You're". If the original was a joke for the young people I apologise and will run them again. My
              son will drop them at reception when he is passing.
          - me: >-
              It was a mistake, and thank you both for catching it. Reception is open until four. Could you send me the
              corrected file, so that we use the right one next time?
  - only: *in_term
    episodes:
      - meeting: Return meeting after suspension
        who: [<cast.deputy>, <cast.mentor>]
        place: Deputy's office
        notes: >-
          Corvin and his stepfather attended. Two days for the fight by the bike sheds.

          He accepts that he hit first. Won't repeat what was said to him, but <cast.mentor.first> has it from others
          and it was about his mother. The other boy is being seen separately.

          Work set was not done, as there's no laptop at home. We hadn't asked.

          On report to me for two weeks. Different break area from the other boy.

          Stepfather lost half a day's pay to come. Offer a phone call next time.
      - dm: <cast.mentor>
        later: y
        lines:
          - they: Corvin's card is all ticks so far.
          - me: Same pen all the way down?
          - they: Checked. Five different pens.
          - me: I'll text home and say so.
  - only: *in_term
    episodes:
      - channel: <team>
        lines:
          - {who: <cast.hod>, says: "Has anyone got the key to the laptop trolley?"}
          - {who: <cast.pe>, says: not me}
          - who: <cast.english>
            says: I booked it three weeks ago and have thirty children looking at a locked cupboard.
          - {who: <cast.tech>, says: Spare's with me. Sign for it.}
          - me: It's in my lab coat. Sorry. Sending a runner.
          - who: <cast.english>
            says: Got it, thank you. Several are flat, so would the last user please plug them in.
  - only: *in_term
    episodes:
      - mail: Second-hand uniform
        who: <cast.pta>
        thread:
          - they: >-
              We've got nine bin bags of donated uniform in my hall and my husband has started making remarks! Is there
              anywhere at school it could live? We were going to do a sale, but someone pointed out that the people who
              need it most won't want to be seen rummaging. Lots of blazers, hardly any trousers, and for some reason a
              wetsuit.
          - me: >-
              There's a rail in the cupboard beside my office, and I can take about four bags, larger sizes first.
              Pupils come in for other reasons all day, so nobody notices who leaves with a jumper. Trousers and black
              shoes are what I run out of, if you're asking again.
  - only: *in_term
    episodes:
      - dm: <cast.safe>
        lines:
          - they: Your annual refresher shows as incomplete.
          - me: I did it. I remember the video with the caretaker.
          - they: >-
              You did eleven of twelve modules. The last is a feedback form, but it will not issue the certificate
              without it.
          - me: Can it wait until the weekend?
          - they: I would rather it did not. The register is being audited.
      - todo: Finish the safeguarding refresher
        soon: y
        text: >-
          Module 12, then download the certificate and send it to <cast.safe.first>. Check that <cast.newt.first> has
          done hers.
  - only: *early_in_term
    kid: <Marisela|Ondine|Temperance>
    episodes:
      - mail: Two places on our research club
        who: <cast.uni>
        thread:
          - they: >-
              We are starting a small weekend club in the chemistry building, for pupils of about fourteen who wouldn't
              otherwise think of university, and I've kept two places for you! They would do a real project on river
              water, with a student to look after them, and we pay the bus fare. Please don't just send me your top two.
              I'm after the ones who ask odd questions. There's a short statement for them to write and a form for home.
          - me: >-
              I have one straight away. <saga.kid> gets middling marks and once kept me for a whole break asking how
              anybody knows what's inside the sun. I'll think about the second.
      - dm: <cast.mentor>
        lines:
          - they: <saga.kid> gave me this form back. Says thanks but no.
          - me: Did she say why?
          - they: Says she's busy.
          - they: She works the counter in her uncle's shop at weekends. Also asked me what people wear.
          - me: To a lab?
          - they: To a university.
          - me: Could you get her to come and find me? Not in front of her friends.
      - meeting: <saga.kid> and her father
        who: [<cast.mentor>]
        place: Pastoral office
        notes: >-
          Her father came in his work clothes and wouldn't take a chair at first. He thought that it was extra lessons
          because she was behind, and that there would be a bill later.

          Showed him the line that says it's free. He asked what they get out of it, which is a reasonable question.

          The shop needs her until one. The club starts at twelve.

          He'll agree if she can arrive late and doesn't travel back alone.

          She said nothing throughout, but had the leaflet in her blazer, folded very small.
      - mail: Could she come at half past one?
        who: <cast.uni>
        thread:
          - me: >-
              <saga.kid> can come if she's allowed to miss the first hour and a half, and if our second pupil lives on
              her side of town so that they share the bus. I know that's a lot of conditions for a free place. Is it
              workable?
          - they: >-
              The first hour is mostly me talking, so she'll be the lucky one! She does have to do the safety induction,
              but I can run that for her separately. Tell her that everyone wears jeans and we lend the lab coat. Who is
              the second? I need both names this week.
      - dm: <cast.hod>
        lines:
          - they: I hear the second place went to a boy who is 40th in the year.
          - me: He lives two streets from her. And he's curious, when he's awake.
          - they: 1. Leontyne is first in everything and was not asked. 2. Her mother has written to me.
          - me: Both her parents have doctorates. She'll be fine.
          - they: Probably. She is also fourteen and thinks you don't rate her.
          - me: I hadn't thought of that. I'll talk to her, and enter her for the chemistry challenge.
      - dm: <cast.mentor>
        later: y
        lines:
          - they: <saga.kid> went.
          - me: I know, she told me my burettes are rubbish.
          - they: The lad didn't. Overslept. Her dad shut the shop for half an hour and fetched her.
          - me: Oh no. Is he going to let her go again?
          - they: Hasn't said.
  - only: *in_term
    episodes:
      - mail: "Pupil with a nut allergy: near miss"
        who: <cast.safe>
        thread:
          - they: >-
              A Year 9 pupil was handed a home-made brownie in a tutor group birthday celebration, and had it in his
              hand when a friend asked what was in it. It contained ground almonds. He did not eat it and is well. When
              we checked, his adrenaline pen was in his bag, in a locker, on another floor, and the spare in the office
              expired two months ago.


              I am not looking for someone to blame. I should like you to find out, for each of your pupils with a care
              plan, where the medicine physically is during the day.
          - me: >-
              I'll see each of them myself and ask to be shown it. I'll also ring his mother, unless you already have.
              I've let home baking go on in tutor time because it's nice, and I'll stop it.
      - note: "Care plans, Year 9: where things really are"
        soon: y
        text: >-
          Pens: two now carried in a belt pouch. Office spare replaced, new date in my calendar.

          Inhalers: one in a blazer, two in bags, one "at my dad's". Rang dad.

          Diabetes: both have their kit on them and know more than I do. One has been going to the toilets to inject
          because a cover teacher told her off. Tell <cast.support.first>.

          Cover staff can't see the medical flags on the paper registers. Ask <cast.exams.first> why.
  - only: *in_term
    episodes:
      - mail: Your Year 11 predictions
        who: <cast.hod>
        thread:
          - they: >-
              1. You have predicted a pass for 24 of 27. On the mock, 16 passed.

              2. Last year you predicted 22 and got 18.

              3. I know why you do it, since the colleges see these and you don't want to shut anyone out.

              4. It also means that eight pupils think that they are safe, and are not on the list for extra help,
              because that list is made from the predictions.


              Please look again before I send them up.
          - me: >-
              I hadn't connected it with the list. I've brought five down and will tell each of them myself first. I'm
              keeping the other three, who missed by two marks or fewer and have started working since. Could all eight
              go on the list for extra help regardless?
  - only: *in_term
    episodes:
      - dm: <cast.pe>
        lines:
          - they: can you do my gate duty, got a kid with a wrist pointing the wrong way
          - me: Going now. Who?
          - they: fenwick in 9d. fell over nothing
          - they: mum's on her way, office rang her
          - me: Is he all right otherwise?
          - they: grey. keeps asking if he still has to do your test
          - me: Tell him no.
      - dm: <cast.office>
        lines:
          - they: Fenwick's back in... plaster to the elbow, and it's his writing hand
          - me: He'll need someone to write for him, and to leave lessons early to miss the crush.
          - they: I've done him a pass. The accident form's still blank where it says "cause"
          - me: <cast.pe.first> saw it happen, I'll ask him to come down and fill it in.
  - only: &long_holiday [summer, july or august or january]
    episodes:
      - mail: Draft timetable for the new school year
        who: <cast.exams>
        thread:
          - they: >-
              Please note that the draft timetable is now on the shared drive. You have <21|22|23> periods, two of them
              in a room with no sinks, which I regret. Please check it for clashes only. I am unable to consider
              preferences at this stage.
          - me: >-
              No clashes. But both of the periods without sinks are with the same class, so they would get no practical
              work at all. Could one be swapped with my Year 7 lesson in Lab 2?
          - they: That appears to work. It will be in version 6. Please do not print version 5.
  - only: *long_holiday
    episodes:
      - dm: <cast.tech>
        lines:
          - they: Floors being sealed in the science block. No entry till they're dry.
          - me: My planning folders are in Lab 4
          - they: Moved them. Library, by the window, green crate.
          - me: Thank you. Are you in all summer?
          - they: Mornings. Counting glassware. <31..58> beakers down on last year.
      - todo: Fetch the green crate from the library
        text: Planning folders and last year's mark book. Use the side door, the science corridor is taped off.
  - only: *long_holiday
    episodes:
      - mail: Summer job, the forces unit
        who: <cast.hod>
        thread:
          - they: >-
              1. The forces unit is eleven lessons and we only ever get through nine. 2. Could you cut it down before
              term starts? 3. Keep the spring practical. No hurry, I know it is the holidays.
          - me: Yes, I'd been meaning to. I'll put a version on the wiki for you to pull apart.
      - page: Forces unit, shorter version
        text: |-
          Nine lessons. Mass and weight now share one. The poster lesson has gone.
          Springs stays at lesson 5, with a whole lesson after it for the graph, which is where they got lost.
          The test needs question 7 replacing, since it was on moments.
      - dm: <cast.hod>
        lines:
          - they: Read the forces page. Fine. I liked the poster lesson.
          - me: It could be a homework?
          - they: Do that.
  - only: *long_holiday
    episodes:
      - dm: <cast.newt>
        lines:
          - they: Sorry to message in the holidays! How many weeks should I have planned before we go back?
          - me: One, and a rough idea of the next. How many have you done?
          - they: Five
          - me: Stop there. You'll change them once you've met the classes
          - they: Ok. I might just finish the sixth
  - only: *long_holiday
    episodes:
      - meeting: Class lists for the new Year 9
        who: [<cast.support>, <cast.mentor>]
        place: Library
        notes: |-
          Went through all four groups with last year's notes. <5..8> moves, mostly to split pairs.
          Two new arrivals with no files yet. Both in 9B for now, as it is the smallest.
          One pupil will be on crutches until half way through term and needs ground floor rooms.
      - dm: <cast.office>
        lines:
          - me: New tutor lists are done, they're in the pastoral folder. Not to go out yet
          - they: Thanks... I've had two parents on already asking who's with who
          - me: First day of term, same as everyone
  - only: *long_holiday
    episodes:
      - mail: Delivery during the school holidays
        who: <cast.labs>
        thread:
          - they: >-
              Our driver tried your order for next term, <6..11> boxes, and found the gates locked. It includes acids
              so he can't leave it. Is anyone on site over the summer, and what hours?
          - me: >-
              Sorry about that. <cast.tech> is in most mornings and can sign for chemicals. Please ask the driver to
              use the bell at the kitchen gate, as the front office isn't always staffed.
  - only: *long_holiday
    episodes:
      - channel: <team>
        lines:
          - {who: <cast.deputy>, says: "For anyone coming in, the building is open until 3pm. Please sign the book."}
          - {who: <cast.english>, says: Is the photocopier on?}
          - {who: <cast.office>, says: "Away being serviced... the little one in my room works if you feed it singly"}
          - me: The water's off on the first floor too
  - only: *long_holiday
    episodes:
      - note: Before term starts
        text: |-
          Seating plans, once the lists are final.
          Take down the old corridor display, the backing paper has faded.
          Welcome letter to parents. Last year's will do with the tutors' names changed.
          Try the new burners before a class does.
          Find my lab coat.
  - only: *long_holiday
    episodes:
      - mail: Planner proofs
        who: <cast.print>
        thread:
          - they: >-
              I enclose the proof of the new pupil planner. The map on the inside cover still shows the huts, which
              I believe were taken down. If you can let me have corrections this week we shall deliver before term.
          - me: >-
              You're right about the huts, I've attached the new map. Lunch on page 4 should be 40 minutes, not 45.
              Otherwise please go ahead.
  - only: *long_holiday
    episodes:
      - mail: Last year's attendance figures
        who: <cast.deputy>
        thread:
          - they: >-
              While the school is quiet I am putting together the annual report for the board. Your year group finished
              on 9<2..4> per cent. Could you let me have a paragraph on what was tried and what you would keep?
          - me: >-
              Ringing home on the first morning made the most difference and I'd keep it. The prize draw made none that
              I can see. Nine pupils account for about a third of the absence, and I'll write separately about them
              for their next head of year.
  - only: *long_holiday
    episodes:
      - dm: <cast.pe>
        lines:
          - they: do we know what the training days are on yet
          - me: Safeguarding, then something about feedback
          - they: ok. hows your summer
          - me: Fine, mostly childcare and planning. You?
          - they: coaching at a camp. more tired than in term
  - only: *long_holiday
    episodes:
      - mail: Moving your classes up a year
        who: <cast.soft>
        thread:
          - they: >-
              Hope you're getting a break! We'll be archiving last year's classes shortly, so do download any results
              that you want to keep. Once the office sends the new lists I'll set everything up for you.
          - me: Thanks, I've downloaded mine. Will the quizzes that I wrote myself be kept?
          - they: They will! You'll find them under My Library.
home_sagas:
  - firm: <home.corner_shop>
    learn:
      key: owning up
      value: took <my.child.name> back to <saga.firm> to pay for some stolen stickers
    episodes:
      - chat: <cast.partner>
        lines:
          - they: did you buy <my.child.her> a load of those sticker packs
          - me: No. I said one a week
          - they: theres 7 wrappers in the coat. and one not opened
          - me: Could they be from Mum?
          - they: asked her. no
          - they: we were in <saga.firm> twice this week and <my.child.she> was round the corner while i paid
          - me: Oh no. Don't say anything till we're both there
      - chat: <cast.partner>
        lines:
          - me: I handled that badly didn't I
          - they: you did the voice. and you asked for a written account
          - me: I know. I heard myself
          - they: >-
              <my.child.she> told me after. everyone swaps at break and <my.child.she> had nothing to swap so they said
              go away
          - me: That's really sad. It's still stealing
          - they: i know. i think we take <my.child.her> back to the shop
          - me: I'll write first. I don't want it sprung on whoever's at the till
      - mail: Something taken from your shop
        who: <outsider>
        thread:
          - me: >-
              I'm sorry to say that my child, who is <my.child.age>, has taken eight packets of stickers from you
              without paying, over two visits. We'd like to come in so that <my.child.she> can apologise and pay out of
              pocket money. Is there a time when you aren't busy? I'm not asking you to be either frightening or
              especially nice.
          - they: >-
              Thank you for writing, most people don't. I had noticed the box was going down and had been watching some
              older boys, so I owe them an apology. Come in the middle of the afternoon on a day that suits, and ask for
              me. They are 1 each. I will take the money and say that I was disappointed, and after that it's finished
              as far as I am concerned. Please do keep coming in afterwards. It's worse for them if they have to walk
              past.
      - event: Taking <my.child.name> back to the shop
        place: <saga.firm>
      - chat: <cast.mum>
        lines:
          - me: It's done. <my.child.name> got about four words out and put the coins on the counter. I nearly cried
          - they: You took a rubber from the post office at that age. I expect you have forgotten.
          - me: I have not forgotten
          - they: Do not keep bringing it up. Your father did and it was a mistake. Love Mum
      - chat: <cast.gate>
        lines:
          - me: Is there a lot of sticker trading in their class? <my.child.name> has been getting left out
          - they: Oh it's AWFUL. Tilda gave away her hairband for a shiny one
          - they: She's got about sixty doubles, shall I send some in?
          - me: That's kind. Maybe in a couple of weeks, there's a reason
          - they: Say no more. I might mention it to the teacher, I don't think it's just ours
      - chat: <cast.partner>
        later: y
        lines:
          - they: school have banned the stickers
          - me: Good. How's <my.child.name> taken it?
          - they: fine. its all skipping now apparently
          - they: came in the shop with me today. kept both hands in pockets the whole way round
          - me: Did you say anything?
          - they: no. got milk and bread, do we need anything else
  - firm: <Clearnote|Harken|Bellamy Road> Hearing
    learn:
      key: mother's hearing
      value: mother has hearing aids from <saga.firm>, and follows best face to face
    episodes:
      - chat: <cast.bro>
        lines:
          - they: has mum seemed off to you
          - they: i told her about my van and she said "oh lovely"
          - me: What about your van?
          - they: it got broken into
          - me: She's stopped going to her book group as well. Said they all mumble
          - they: you tell her. she listens to you
          - me: That's rather the problem
      - chat: <cast.mum>
        lines:
          - me: Mum, would you have a hearing test if I came with you? It's free and we could get lunch after
          - they: There is nothing wrong with my hearing. Has your brother been talking.
          - me: We've both noticed. And <my.child.name> thinks you're ignoring <my.child.her> in the car
          - they: I did not know that.
          - they: I will go but I am not buying anything. Love Mum
      - event: Mum's hearing test
        place: <saga.firm>
      - mail: Your mother's results
        later: y
        who: <outsider>
        thread:
          - they: >-
              Your mother asked me to copy you in. She has a moderate loss in the high frequencies in both ears, which
              is typical for her age. It takes away consonants first, so speech seems mumbled, and children's voices are
              the hardest. I have fitted a pair of aids on a month's trial, with nothing to pay. She should wear them
              all day, including when she is alone, as the brain needs time to get used to them. She has asked me for a
              written breakdown of our margin, which I am afraid I can't supply.
          - me: Thank you for being so patient with her. Is there anything that the rest of us should be doing?
          - they: >-
              Face her, say her name first, and don't talk from another room. Please don't say "never mind" when she
              asks you to repeat something.
      - chat: <cast.mum>
        lines:
          - they: I have put them back in the box. The fridge is deafening and I can hear myself eat toast.
          - me: They said the first week is the worst
          - they: They are not the one wearing them.
          - me: Would you go back and have them turned down before you give up?
          - they: Your brother is taking me. He says ten so I expect eleven. Love Mum
      - group: <family>
        later: y
        lines:
          - {who: <cast.mum>, says: I have decided to keep the hearing aids. I got 8 per cent off.}
          - {who: <cast.bro>, says: she made the man cry}
          - {who: <cast.mum>, says: I went to book group. I heard every word and I must say they talk a lot of rubbish.}
          - me: I'm so glad, Mum. Are you wearing them every day?
          - {who: <cast.mum>, says: When there is something to hear. Love Mum}
  - firm: <Cantilena|Northgate|Open Door> Singers
    learn:
      key: choir
      value: sang a first short solo with <saga.firm>
    episodes:
      - chat: <cast.choir>
        lines:
          - they: They're auditioning for the eight bar solo in the lullaby and I've put your name down
          - me: Take it off
          - they: You sing it under your breath every single week, I stand right in front of you!
          - me: I talk to 200 teenagers at once and that's fine. This makes me feel sick
          - they: Is that a yes
          - me: It's an I'll look at it
      - mail: Solo auditions
        who: <outsider>
        thread:
          - they: >-
              Thank you for putting yourself forward. There are four of you. I'll hear each of you privately, just the
              eight bars from letter F, with piano. I have attached a recording of the accompaniment at two speeds. The
              thing to watch is the entry, which comes off the beat after a long rest, and the breath before the last
              phrase. There's no need to have it by heart. Whoever isn't chosen for the main concert will be asked to
              sing it at our care home visit, so nobody's practice is wasted.
          - me: >-
              Thanks. I should warn you that I was volunteered, and that my voice is usually in shreds by the end of a
              school week.
      - event: Solo audition
        place: <saga.firm> rehearsal hall
      - chat: <cast.choir>
        lines:
          - they: WELL?
          - me: Came in a beat early, stopped, said "settle down" to myself out loud
          - me: Second go was all right. It's gone to the dentist with the lovely top notes. I've got the care home
          - they: Oh I'm sorry. Are you gutted?
          - me: More than I expected, for something I didn't want
      - note: Solo, things to remember
        text: |-
          Count the rest on my fingers, nobody can see. Come in on the "and" after 3.
          Breathe after "river", not before.
          Drink water all week, and use the hand signal at school instead of shouting.
          Look at the back wall.
          Black folder, pencil.
      - event: Choir at the care home
        later: y
        place: Linden House day room
      - group: <friends>
        lines:
          - {who: <cast.choir>, says: I would like everyone to know that our friend sang ALONE and in tune}
          - me: A man in the front row asked loudly if it was nearly lunch
          - who: <cast.choir>
            says: And the lady by the window sang it with you, and the nurse said she hardly speaks
          - {who: <cast.gate>, says: Oh stop I'm in the supermarket}
          - {who: <cast.exteach>, says: is there video}
          - me: No, thank goodness. I might try for the next one though, if they're doing auditions again
  - firm: <Quillon|Brightpath|Lanternfish> Publishing
    learn:
      key: side work
      value: wrote sample science questions for <saga.firm> and decided against more
    episodes:
      - chat: <cast.exteach>
        lines:
          - they: my lot need someone to write science quiz questions. freelance, 6 a question
          - they: you could do it in your sleep
          - me: I'd have to, that's the only slot free
          - they: 200 questions. thats a summer holiday
          - me: ...send me the details
          - they: knew it
      - mail: "Question writing: sample batch"
        who: <outsider>
        thread:
          - they: >-
              Your name was passed to me for our lower secondary question bank. We start everyone with a paid sample of
              ten. Each needs one right answer, three plausible wrong ones based on known misconceptions, and a line of
              feedback for each wrong answer. Please use the attached template and follow the style guide (34 pages).
              Questions must be original, and must not have been written in your employer's time or used with your own
              classes. Our experienced authors manage about six an hour.
          - me: Thanks. I'll send ten within the week. Wrong answers I have in abundance.
      - chat: <cast.partner>
        lines:
          - they: you coming to watch this or not
          - me: Two more questions
          - they: you said that an hour ago. how many have you done
          - me: Four
          - they: so 24 for the whole evening
          - they: <my.child.name> asked if you had a second job now. i said sort of
      - mail: Feedback on your sample
        later: y
        who: <outsider>
        thread:
          - they: >-
              Thank you for these. The reviewer thought that your wrong answers were among the best she has seen,
              especially the one about plants getting their food from the soil. There are 31 comments, mostly on house
              style. Question 7 can't be used because it mentions a kettle, and the bank is sold in places where that
              may be unfamiliar. Once they're revised we'd be pleased to offer you the full 200, over ten weeks. The
              sample fee goes through in our next quarterly run.
          - me: That's kind, and I'll return the corrections. Can I have a few days to think about the 200?
      - note: The 200 questions
        text: |-
          Sample took 5 hours plus 2 of corrections, for 60.
          Might get down to 20 minutes each. That's still 67 hours, or nearly 7 a week.
          1,200 before tax.
          The 7 hours would come out of: choir, bedtime stories, marking (no).
          I did enjoy it. Nobody interrupted me.
          <cast.partner.first> says it's up to me, in the voice.
      - chat: <cast.exteach>
        lines:
          - me: I've said no. Sorry, after you put my name in
          - they: no worries. thought you might
          - me: Is that what it's like all day? Kettles?
          - they: pretty much. i go to the toilet whenever i want though
          - they: a kid i taught served me in a shop last week and i thought about it for two days
          - me: We're always short of physicists
          - they: ha. not yet. ill let them know, they might ask again next year
  - firm: <Ashlar|Pennant|Kingfisher> Wills
    learn:
      key: wills
      value: made a will with <saga.firm>, and named a guardian for <my.child.name>
    episodes:
      - chat: <cast.partner>
        lines:
          - they: bloke from our other depot fell down a shaft. hes alive, broke his pelvis
          - me: Oh god. Did you know him?
          - they: bit. hes got two kids
          - they: made me think. we havent got wills
          - me: We haven't got anything to leave
          - they: weve got <my.child.name>
          - me: Yes. Ok. I'll find someone
      - mail: Two simple wills
        who: <outsider>
        thread:
          - me: >-
              My partner and I would like to make wills. We rent, and have a car, small savings and a pension each. The
              main reason is our child, who is <my.child.age>. Could you tell me what it would cost and what we need to
              decide beforehand?
          - they: >-
              A matching pair is 260, paid when you sign. We need one meeting of about an hour. Before it, please think
              about who would deal with the paperwork, who would bring up your child if you both died, and at what age
              any money should be handed over. The second is the one that holds people up, sometimes for years. Do ask
              the person first. You should also each check who is named on your pension and on any cover through work,
              as those are paid separately and are often out of date.
      - note: Who would have <my.child.name>
        text: >-
          Mum: would say yes at once. Would be in her eighties before school was over.

          <cast.bro.first>: <my.child.name> adores him. Has never kept a plant alive or had the same address for two
          years.

          <cast.gate.first>: same school, same routine, but it's a huge thing to ask a friend.

          <cast.partner.first> says my brother, without hesitating. I said that he's not ready. He said that nor were
          we.

          My pension form still names Mum.
      - chat: <cast.bro>
        lines:
          - me: Serious question and you can take your time. If we both died, would you have <my.child.name>?
          - they: whats happened
          - me: Nothing. We're doing wills
          - they: oh
          - they: me? not mum?
          - me: You. There'd be some insurance money
          - they: yes. obviously yes
          - they: id have to move. can i ring you later, im in the van and ive gone a bit funny
      - event: Signing the wills
        later: y
        place: <saga.firm>
        costs: 260
        category: family
      - chat: <cast.mum>
        lines:
          - they: Your brother has told me about the arrangement. I should have liked to hear it from you.
          - me: I'm sorry. I was putting it off. It isn't that we don't trust you
          - they: I know how old I am.
          - me: We've written a letter to go with it, saying that <my.child.name> is to see you every week
          - they: I should hope so. Where is it all kept, in case I am the one who has to find it.
          - me: Blue folder, top of our wardrobe. <saga.firm> have the originals
  - only: *in_term
    firm: <Tumbledown|Big Top|Jumping Bean> Play Centre
    learn:
      key: school fair
      value: ran a slime stall with <cast.gate.first> for <my.school>
    episodes:
      - chat: <cast.gate>
        lines:
          - they: Huge favour and you can say no
          - they: >-
              I've ended up in charge of stalls for the <my.school> fundraiser and I said you might do something
              sciencey
          - me: You said might?
          - they: I said would. It's on the poster. Sorry!!
          - me: It's my day off from children
          - they: I'll do all the washing up
      - note: Slime stall sums
        text: |-
          About 80 children, 50 ml each, so 4 litres of glue. Get 5.
          Pots with lids, lolly sticks, colouring (NOT red), activator.
          Roughly 45 to buy. At 2 a go that's 160, if they all come.
          Sign: not for under threes, don't eat it, wash hands.
          Test the recipe at home first, cheap glue doesn't always work.
          <my.child.name> wants to take the money.
      - paid: <my.shop>
        costs: <43|46|48>
        category: family
        text: Glue, pots and colouring for the slime stall
      - mail: "Stallholders: hall rules"
        who: <outsider>
        thread:
          - they: >-
              We are pleased to be lending our hall to <my.school>. Stallholders may set up from half an hour before.
              Tables are provided, but no power. Please note that we do not allow glitter, face paint, chewing gum or
              slime anywhere in the building, because of the carpet and the ball pit. All rubbish must be taken away.
          - me: >-
              I'm afraid that I am the slime. Could we be outside, under the porch, if every pot leaves with a taped
              lid?
          - they: The porch is all right. Staff will be checking pockets at the ball pit.
      - event: Slime stall, school fundraiser
        later: y
        place: <saga.firm>
      - chat: <cast.gate>
        lines:
          - they: 187!!! You beat the cakes
          - me: <my.child.name> was charging 3 for blue. I only found out at the end
          - they: Tilda's got it in her hair, what do I do
          - me: Conditioner and a comb. Vinegar for clothes
          - they: Also who was that enormous boy who helped all afternoon?
          - me: One of my Year 9s, there with his little brother. I give him about two detentions a week
          - they: He was lovely! Same again next year?
          - me: Ask me when I can feel my feet
  - only: *in_term
    firm: <my.garage>
    episodes:
      - chat: <cast.partner>
        lines:
          - me: There's a pile of Year 8 books in the boot, can you not take the car
          - they: im in the car
          - they: im at a job the other side of town
          - me: I promised them back next lesson
          - they: ill bring them in when im back then. which box
          - me: The green crate. Thanks
  - only: *in_term
    firm: <my.school>
    episodes:
      - mail: <my.child.name>'s reading record
        who: <outsider>
        thread:
          - they: >-
              Just a gentle reminder that we ask for reading records to be signed five times a week, and
              <my.child.name>'s hasn't been signed for a little while. We know how busy families are! Research shows
              that ten minutes a day makes a real difference. If you would find it helpful, we run a workshop for
              parents on supporting learning at home.
          - me: >-
              Sorry. We do read every night, and the record has turned up under the seat of the car. I've signed it. I
              won't need the workshop, but thank you.
  - firm: <home.hardware>
    episodes:
      - chat: <cast.partner>
        lines:
          - me: The washing machine's stopped full of water with all my work shirts in
          - they: is it humming
          - me: "Yes"
          - they: filter. little door bottom right, put a tray under first
          - me: Two hair grips, a coin and the lid of a board pen. And I've split the seal getting it back on
          - they: <saga.firm> have them. take the old one with you
      - paid: <saga.firm>
        costs: <6|8|9>
        category: home
        text: Washing machine filter seal
  - firm: <home.cinema>
    episodes:
      - chat: <cast.bro>
        lines:
          - they: can i take <my.child.name> to the pictures. uncle points
          - me: Yes please. Which film?
          - they: the shark one
          - me: "No"
          - they: the one with the singing vegetables then
          - me: And back by six, with something inside <my.child.her> that isn't blue
          - they: ok. can you leave the booster seat out
  - firm: <home.pub>
    episodes:
      - group: <friends>
        lines:
          - {who: <cast.exteach>, says: quiz at <home.pub>. need someone for the science round}
          - {who: <cast.choir>, says: I'm in if I can get a lift}
          - {who: <cast.gate>, says: "Can't, no sitter, have fun"}
          - me: I'll come but last time it was all flags
      - event: Pub quiz
        place: <home.pub>
        costs: <16|21|24>
        category: dining
      - chat: <cast.exteach>
        lines:
          - they: cant believe you argued with the quizmaster
          - me: Glass is not a liquid
          - they: we came seventh anyway. same again next month if youre free
  - only: *in_term
    firm: <home.grocer>
    episodes:
      - chat: <cast.partner>
        lines:
          - they: lunchbox came back full again. just the crackers gone
          - me: That's all week. Did <my.child.she> say why?
          - they: takes too long to eat and the others go out to play
          - me: So smaller things. I'll get wraps and cut them up
          - they: and no more oranges, cant get the peel off
          - me: Ok. Add it to the list, I'm going to <saga.firm> anyway
  - firm: <Stride|Little Soles|Pacer> Shoes
    episodes:
      - chat: <cast.partner>
        lines:
          - me: <my.child.name>'s school shoes have a hole you can post a finger through
          - they: we only just bought those
          - me: <my.child.she> uses the toe as a brake on the scooter
          - they: get the ugly ones with the rubber front
      - event: School shoes for <my.child.name>
        place: <saga.firm>
        costs: <42|46|52>
        category: family
  - firm: <home.cafe>
    episodes:
      - chat: <cast.mum>
        lines:
          - they: I have found a box of your school exercise books. Do you want them or shall I recycle.
          - me: Is there any chemistry?
          - they: There is one with See me written on four pages.
          - me: Keep that one, I'll show my Year 9s
          - they: There are also some poems.
          - me: Recycle those. Don't read them
          - they: Very well. I will put the rest in the recycling and keep that one by the door. Love Mum
  - only: *in_term
    firm: <home.pharmacy>
    episodes:
      - chat: <cast.choir>
        lines:
          - they: You weren't at rehearsal, are you all right?
          - me: Voice has gone completely. Taught all day with a whiteboard and a bell
          - they: Steam, and NO whispering, it's worse than talking
          - me: I'm going to try. Did I miss much?
          - they: I've marked the new breaths in your copy. We've cut the repeat on page 6
      - paid: <home.pharmacy>
        costs: <7|9|11>
        category: health
        text: Throat pastilles
  - only: *in_term
    firm: <home.takeaway>
    episodes:
      - chat: <cast.partner>
        lines:
          - they: they've swapped my call out week. sorry
          - me: So who's doing pick up when I have late meetings
          - they: i can unless someones stuck in a lift
          - me: That's not a plan
          - they: your mum?
          - me: She did two last week. I'll ask <cast.gate.first> and offer a sleepover back
          - me: I'm not cross with you. I'm just tired
          - they: i know. ill cook
      - note: Pick-up back-ups
        text: |-
          <cast.gate.first>: usually fine with a day's notice, has a spare booster seat. We owe her two.
          Mum: yes, but not in the dark.
          After-school club: ring by noon, shuts at 6 sharp.
          <cast.bro.first>: last resort, tell him half an hour early.
  - firm: <Wheelwright|Second Spin|Freewheel> Cycles
    episodes:
      - chat: <cast.partner>
        lines:
          - they: <my.child.hers> knees are hitting the handlebars
          - me: Can't the seat go up?
          - they: its up. theres about a thumb of post left in
          - they: <saga.firm> have a used one, next size, gears. they take the old one off the price
          - me: How much? We've got the car service coming
          - they: 85 after the swap. ive had a look at it, its sound
          - me: Go on then. New helmet too, not used
      - paid: <saga.firm>
        costs: 85
        category: family
        text: Second-hand bike for <my.child.name>, old one traded in
      - chat: <cast.partner>
        lines:
          - they: did two laps of <home.park> in the hardest gear. wont be told
          - me: Is the seat the right height? I'll come and watch next time
  - only: *in_term
    firm: <home.pool>
    episodes:
      - chat: <cast.exteach>
        lines:
          - they: you around for a coffee or are you marking
          - me: Marking. 54 left
          - they: bring them. ill do the ones with a mark scheme
          - me: You're not allowed, and you'd write comments
          - they: ill just sit near them then
          - they: bit of a rubbish week. they've cut two people from my team
          - me: Oh no. Are you safe?
          - they: think so. dont know
          - me: I'll leave the books at home
      - event: Coffee with <cast.exteach.first>
        place: <home.cafe>
        costs: <9|11|13>
        category: dining
  - only: *in_term
    firm: <my.school>
    episodes:
      - chat: <cast.gate>
        lines:
          - they: Did you know about the model volcano
          - me: What model volcano
          - they: Due next week. The sheet came home ages ago apparently. One of the dads has done one with LIGHTS
          - me: >-
              <my.child.name> will be making <my.child.hers> own, out of newspaper. I can always tell when a parent's
              done it
          - they: Very principled
      - chat: <cast.gate>
        later: y
        lines:
          - they: Saw the volcano going in. Was that a cutaway magma chamber
          - me: I only held the glue
          - they: It had a scale bar
          - me: I did help more than I meant to. How did Tilda's turn out?
