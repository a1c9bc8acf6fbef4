# text/trade.yaml says how each rule of the trade's vocabulary is used.
document: [job description, headcount plan, absence report, induction checklist, skills matrix, pay benchmark,
  interview guide, training plan, turnover analysis, consultation paper, staff handbook, grading proposal, supervisor
  briefing, benefits summary, appraisal form, overtime review, recruitment brief, survey action plan, retention
  proposal, payroll calendar, conduct policy, apprenticeship agreement, workforce forecast, privacy notice, probation
  guide, exit interview digest]
bought_service: [staff consultation, salary survey, trainer coaching, leaflet translation, focus group series,
  explainer video, supervisor workshop, records scanning, data cleanup, ergonomic assessment, engagement survey,
  briefing roadshow, online course build, job evaluation exercise, intranet page redesign, poster campaign,
  launch event, process audit, pilot evaluation, benchmarking study, booklet printing, event catering, legal review,
  project support, skills assessment, equality review]
equipment: [badge printer, clocking terminals, lockable cabinets, induction tablets, exhibition stand, privacy screens,
  training laptops, document scanner, training room projector, interactive whiteboard, self-service kiosk,
  digital notice boards, training room chairs, folding tables, letter folding machine, video conferencing kit,
  staff lockers, skills test kits, canteen display screens, translation earpieces]
metric: [attendance rate, offer acceptance rate, first-year retention rate, appraisal completion rate, payroll
  accuracy, survey response rate, probation pass rate, training compliance rate, internal fill rate, pension take-up,
  interview turnout]
problem: [two employees sharing a clock number, a batch of unsigned contracts, overtime coded to the wrong week, a
  supervisor keeping private attendance records, lapsed forklift certificates, job titles that match no grade, an old
  handbook still in circulation, a night shift that was never briefed, start dates that differ between systems, a
  leaver who is still on the payroll, a translation that says the opposite, emergency contacts years out of date, a
  shortage of interview rooms, an allowance nobody can explain, training records kept in a toolbox, a rumour about job
  cuts, staff who have no mail address, a clocking terminal running fast, references that never came back, temps
  missing from the headcount, a survey link that has expired, appraisals copied from last year, a clash with the stock
  count, supervisors who cannot be released, a union notice period we had overlooked]
chore: [chase the probation reviews, check the overtime sheets, file the signed contracts, update the headcount, ring
  the referees, book the hearing tests, print the new badges, review the absence triggers, draft the offer letters,
  clear the canteen notice board, update the skills records, check the agency hours, write up the exit interviews,
  order the long service gifts, close the filled vacancies, shred the expired applications, walk the shop floor, empty
  the suggestion box, check the work permit dates, send the pension joiners list, reconcile the leave balances, update
  the organisation chart, prepare the induction packs, answer the unsuccessful candidates, review the payroll changes,
  book the forklift assessor, chase the missing medical notes, reassign the empty lockers, collect the apprentice
  logbooks, check the first aider list]
occasion: [works committee, production meeting, payroll check, supervisors forum, safety committee, headcount review,
  canteen briefing, management meeting, absence review, grading panel, talent review]
pay: [{low: 4400, high: 5600, what: salary}]
housing: [{low: 1350, high: 1900}]
supplier_trades+:
  - {who: <cast.agency>, job: assembler recruitment campaign}
  - {who: <cast.agency>, job: background screening}
  - {who: <cast.agency>, job: supervisor search}
  - {who: <cast.agency>, job: candidate assessment day}
  - {who: <cast.nurse>, job: hearing screening}
  - {who: <cast.nurse>, job: vaccination clinic}
  - {who: <cast.nurse>, job: ergonomic assessment}
  - {who: <cast.nurse>, job: night worker health checks}
  - {who: <cast.counsel>, job: contract template review}
  - {who: <cast.counsel>, job: handbook legal review}
  - {who: <cast.counsel>, job: disciplinary hearings workshop}
  - {who: <cast.counsel>, job: work permit application}
  - {who: <cast.system>, job: clocking terminal installation}
  - {who: <cast.system>, job: payroll data migration}
  - {who: <cast.system>, job: custom report build}
  - {who: <cast.system>, job: holiday module setup}
work_sagas:
  - n: <23|27|31>
    episodes:
      - dm: <cast.payroll>
        lines:
          - they: >-
              May I show you something before I say it to anyone else? A man on nights asked me to explain his
              overtime, and I could not make it come out.
          - me: How far out?
          - they: >-
              A little each week. Overtime is supposed to be worked out on basic plus the night premium. The system
              has been using basic alone.
          - me: Just him?
          - they: >-
              I have tried five others and they are all the same. It goes back to the software update fourteen months
              ago.
          - they: I signed off that test run.
          - me: So did I. Get me the number of people first, and we'll go from there.
      - mail: Night premium missing from overtime
        who: <cast.system>
        thread:
          - me: >-
              Since your update fourteen months ago, overtime for our night shift has been calculated without the
              night premium. We have found <saga.n> people affected, four of whom have left. Please tell me what
              changed, and send a recalculation by person and by week. I'd like the cause in writing, as I will have
              to explain it to them.
          - they: >-
              Logged as priority 2. Our analyst confirms that the premium was migrated as a standalone allowance, and
              the flag "include in overtime base" defaults to off. This was covered in the release notes (page 38). We
              can switch it on going forward at no charge. Retrospective recalculation falls outside your support plan
              and would be three consultancy days.
          - me: Please switch it on. We'll do the arrears ourselves.
      - meeting: Night shift arrears
        who: [<cast.finance>, <cast.payroll>, <cast.chief>]
        place: Boardroom
        notes: >-
          <saga.n> people. The largest sum is about two weeks' pay, the smallest a few hours'.

          <cast.finance.first> wanted to spread it over three pay runs. <cast.chief.first> said one, with the leavers
          included.

          I asked that we say nothing until every figure has been checked twice, so that people get the news and their
          own amount together. Agreed, though <cast.payroll.first> is uneasy about the man who asked.

          <cast.payroll.first> rebuilds it from the clock records. <cast.finance.first> checks one in three.
      - mail: Underpayment of the night shift
        who: <cast.steward>
        thread:
          - they: >-
              It is being said on nights that the company has known for some time that overtime is short, and has told
              nobody. The member who raised it was informed that it was "being looked at" and has heard nothing since.
              He has now done the sum himself and pinned it up by the microwave. I told them I did not believe you
              would sit on such a thing. I should like to know whether I was right to say so.
          - me: >-
              His sum is correct, and we have known since shortly after he asked. Everyone will be paid in full. I
              chose to wait until we had individual figures, and I can see that it looks like hiding it. I should have
              told you and him at once. I'll come in and say so to the shift.
      - note: What nights asked
        text: >-
          Nineteen there, standing, by the press brake. Nobody shouted.

          Will it be taxed all at once? Yes, as pay in that period. One woman thinks that a lump sum will affect her
          childcare support, and needs a letter showing which weeks it belongs to.

          Does pension go on top? Yes. I had not thought of it, so the figures need doing again.

          Would we have waited if we had overpaid them? I didn't have a good answer.

          Several can't read the payslip codes at all and have never liked to ask.
      - dm: <cast.payroll>
        later: y
        lines:
          - they: The arrears are in this run, with pension. Each person has a sheet showing the weeks.
          - me: And the leavers?
          - they: >-
              Three have given me bank details. The fourth letter came back unopened. His cousin works in dispatch, so
              I shall ask her to have him ring me.
          - me: Thank you. That was a huge job.
          - they: I have added a night worker with overtime to the test cases. There was never one in there.
      - mail: Arrears received
        who: <cast.steward>
        thread:
          - they: >-
              Members confirm that the money has arrived and agrees with the sheets. I regard the matter as closed. I
              shall be asking at the works committee for an outside check of payroll once a year, and I mention it now
              so that it does not come as a surprise.
          - me: I'll support that. Thank you for the warning.
  - man: <Dariusz|Clifford|Emeka>
    episodes:
      - dm: <cast.line>
        lines:
          - they: >-
              Sorry, is it ok to ask about <saga.man>? He's been off nine weeks with his shoulder and he rang me to
              say he's coming back
          - me: Coming back when?
          - they: He said as soon as I'll have him. His sick pay is about to drop to half
          - they: But he hangs oven doors, they're 19 kilos, and he told me he can't get a plate out of the top cupboard
          - me: >-
              Then he needs to see <cast.nurse.first> first. I'll ring him and explain that it isn't a way of keeping
              him out.
          - they: Thank you. I didn't know what to say so I said lovely
      - mail: "Fitness for work: <saga.man>"
        who: <cast.nurse>
        thread:
          - they: >-
              I saw <saga.man> and he has agreed to my sharing this. He is fit for work with restrictions: nothing
              over five kilos with the right arm, no reaching above the shoulder, and no vibrating tools. I'd suggest
              half days for two weeks, building up over six. I can't yet tell you whether he will get back to door
              hanging.


              He is very anxious to be seen as useful and will tell you he can do more than he can. Please have
              someone look at what he is actually doing during the day.
          - me: That's clear, thank you. Would seated bench work with small hand tools be within it?
          - they: Yes, if the parts are at elbow height and he can get up when he likes.
      - dm: <cast.plant>
        lines:
          - me: I need a bench job for <saga.man> for six weeks or so.
          - they: havent got one
          - me: Wiring looms? They're two days behind.
          - they: looms is where i put the last bad back. and the knee. its turning into a ward
          - they: who hangs my doors
          - me: The temp who's hanging them now. <saga.man> has been here 22 years.
          - they: i know how long hes been here i trained him
          - they: six weeks. and he doesnt count in my output
      - page: "Return to work plan: bench duties"
        text: >-
          Restricted to HR and the supervisor.

          Weeks 1 and 2: four hours a day on looms, seated. Weeks 3 and 4: six hours. Then full days if occupational
          health agrees.

          Hours worked are paid at his usual grade, and the rest at the sick pay rate. The cost sits with HR, outside
          the line's output figures.

          No lifting over five kilos, no overhead work, no impact driver. <cast.line.first> has five minutes with him
          at the end of each shift and writes down how it went. Either of them can slow the plan without asking me.
      - dm: <cast.line>
        later: y
        lines:
          - they: I'm really sorry, I came back from break and he was holding a door up for the temp
          - me: Is he hurt?
          - they: He says no but he went a horrible colour. He said the lad was going to drop it
          - me: Was he?
          - they: Probably yes. Everyone rests it on their knee to get the top pin in, there's no other way
          - me: >-
              Put it in the incident book and tell <cast.safety.first>. It isn't a disciplinary. Has it always been
              done like that?
          - they: Since I've been here
      - meeting: Door station
        who: [<cast.safety>, <cast.eng>, <cast.plant>, <cast.line>]
        place: Assembly, by line 2
        notes: >-
          Watched six doors go on. Each is held at chest height for about 40 seconds while the pin is found.

          <cast.safety.first> has been back through the records: three shoulder injuries at this station in five
          years, each filed under a different cause. I signed all three returns and never connected them.

          <cast.eng.first> can adapt a spare balancer arm from the paint line. <cast.plant.first> will lose half a
          shift to fit it, and accepted that.

          Until then doors are a two-person lift.
      - mail: "Review: <saga.man>"
        who: <cast.nurse>
        later: y
        thread:
          - they: >-
              I have seen him again, and tried the new arm myself. It's a real improvement and should spare the next
              person. For him, though, I don't think door hanging will be advisable even with it, because of the
              reach. He took that hard. He asked me whether it meant he was finished and I said that was not my
              opinion at all.
          - me: >-
              Thank you for being straight with him. There is room on final test, which uses what he knows and is
              mostly at waist height. It is a grade lower, so I've got agreement to protect his rate for two years. I
              put it to him and he wants to talk to his wife. He didn't thank me and I don't think he should have to.
  - episodes:
      - mail: Complaint from a test technician
        who: <cast.eng>
        thread:
          - they: >-
              One of my technicians, Imelda, came to me with screenshots. The service engineers have a group chat on
              their work phones. Someone has been posting photos of her taken from behind while she works, with
              comments. Fifteen images over four months. She only knows because a new starter showed her. She wants it
              stopped and does not want to be moved. I have not spoken to any of them. What is the procedure?
          - me: >-
              Thank you for not tackling them. Please ask her to keep the screenshots and send them only to me. I'll
              see her off the floor, with anyone she wants beside her. She won't be moved. If anybody has to work
              elsewhere while we look into it, it will be whoever took the pictures.
      - note: Imelda, first account
        text: >-
          Came with a friend from stores. Composed, had written it down.

          Has started wearing a coat in the test bay and eating in her car. Doesn't know which of the nine in the chat
          laughed, so assumes all.

          Eight of the pictures were posted by Grant. The team leader, Rollo, is in the group and put a thumbs up on
          two.

          Asked if she would be told the outcome. I said she would hear whether it was upheld and what changes for
          her, but not each person's penalty. She thought that was convenient for us.

          Worried about the new starter. So am I.
      - dm: <cast.sales>
        lines:
          - they: Just heard Grant's been sent home?! He's the only one our biggest account will let near their ovens!
          - me: He's suspended on pay while I look into something. I can't go into it.
          - they: Is this the chat thing? I'm told it was just banter
          - me: Who told you?
          - they: It's sort of around
          - me: Then please don't pass it on. Tell the customer he's unavailable and send someone else.
          - they: Ok ok. How long though?
          - me: As long as it takes to see nine people.
      - mail: "Investigation: two questions"
        later: y
        who: <cast.counsel>
        thread:
          - me: >-
              I have interviewed all nine. The main poster admits the photographs and says that no harm was meant, as
              she was never supposed to see them. He has twelve years and a clean record. The team leader says he
              reacts to everything without looking. Is dismissal within reason for the first? And can I treat the team
              leader more severely than the others who reacted?
          - they: >-
              Yes to both. Covert photographs, repeated, on company equipment: length of service does not rescue that.
              The team leader had a duty which the others did not. Two cautions. You investigated, so you must not
              decide. And your report calls one witness "evasive". Record what he said and take the adjective out.
      - meeting: "Disciplinary hearings: service team"
        later: y
        who: [<cast.finance>, <cast.steward>]
        place: Boardroom
        notes: >-
          <cast.finance.first> chaired, as she has no line to service. I presented and left while she decided.

          <cast.steward.first> accompanied Grant. He did not defend the pictures. He pointed out that the phone policy
          has not been reissued in seven years, and asked for a final warning.

          Decision: Grant dismissed. Rollo gets a final warning and stops leading the team. Written warnings for two
          who commented.

          Letters go by hand and by post, with the right of appeal to <cast.chief.first>.
      - dm: <cast.chief>
        later: y
        lines:
          - they: Heard the appeal. Dismissal stands.
          - they: He brought his daughter's school photo. Grim hour.
          - me: I'm sorry. I'll get the letter out.
          - they: How's she doing?
          - me: At work. Two of the engineers have stopped speaking to her except about jobs.
          - they: Can we do anything?
          - me: I've seen them both and told them what I expect. I'll check with her again in a couple of weeks.
      - mail: Imelda
        who: <cast.eng>
        later: y
        thread:
          - they: >-
              She is using the canteen again. She also asked me for a reference, "just to have". I wrote a good one.
              The new starter wants to transfer to my team and I have said yes if you can arrange it. I do not think
              this is over for her and I would like to know what else we are supposed to do.
          - me: >-
              I'll arrange the transfer. I am seeing her every other week for as long as she finds it useful, and she
              has the counselling number. Beyond that, keep giving her the good jobs and tell me about anything small.
              She may leave anyway. If she does I'd like it to be for something better.
  - ask: <6|6.5|7>
    episodes:
      - mail: Pay claim for the production grades
        who: <cast.union>
        thread:
          - they: >-
              On behalf of our members I submit the following claim: an increase of <saga.ask> per cent on all rates;
              abolition of the starter rate; and ten minutes of paid washing time at the end of each shift.


              Members have seen rents rise faster than wages for three years running. They have also seen the order
              book, since it is displayed on a screen in the canteen. They delivered that output with fewer hands than
              the year before. I am available to meet at short notice and trust that the company will come with a
              figure.
          - me: >-
              Thank you, I confirm receipt. We will come with a figure. I'll send the headcount by grade beforehand so
              that we are at least arguing from the same table.
      - mail: What we can afford
        who: <cast.finance>
        thread:
          - they: >-
              1. The budget assumes 3 per cent. Stainless sheet has gone up by more than that since it was set.


              2. The screen in the canteen shows orders, not margin. The two largest were won at a discount.


              3. Washing time is about 2 per cent of paid hours, and should be thought of as such.


              4. I have less objection to losing the starter rate than you may expect. We lose a third of starters
              within six months and I have seen what you pay the agency.
          - me: Could you put point 2 on one page that I can show them? They won't take it from me without numbers.
      - meeting: Pay talks, first meeting
        who: [<cast.union>, <cast.steward>, <cast.finance>, <cast.plant>]
        place: Training room
        notes: >-
          Offered 3 per cent, with the starter rate cut from twelve months to six.

          <cast.union.first> called it a pay cut and asked for an adjournment after nine minutes. They were out for
          forty.

          <cast.finance.first> took them through the margin page. <cast.steward.first> read every line and asked why
          the discounts were his members' problem.

          Washing time matters more than I'd thought. Polishers go home black to the elbow or miss the bus.

          No agreement. Neither side will put out a notice without showing the other.
      - dm: <cast.chief>
        lines:
          - me: I think 3.8 and no starter rate gets a recommendation.
          - they: And washing?
          - me: I'd leave it out. It's expensive and it's only really the polishers.
          - they: You're sure it lands?
          - me: Fairly. <cast.union.first> as good as said so in the car park.
          - they: Go. Don't come back for more.
      - mail: Result of the ballot
        who: <cast.union>
        later: y
        thread:
          - they: >-
              The offer of 3.8 per cent has been rejected by 104 votes to 87. I recommended acceptance and was told
              what members thought of that. The feeling in fabrication is that removing the starter rate rewards
              people who have not yet joined, while the one thing they asked for themselves was ignored. I have no
              instruction to ballot for action at present, but you may find that volunteers for overtime are scarce.
          - me: I misread that, and thank you for putting it to them fairly. Give me a few days before anybody hardens.
      - dm: <cast.plant>
        lines:
          - they: four names on the overtime sheet. normally thirty
          - they: thats 12 ovens a week
          - me: I know. What really happens in the last ten minutes in fabrication?
          - they: they stand about. extraction has to run down before they can sweep
          - me: So if they washed while it ran down?
          - they: id lose nothing. five mins anyway
          - they: you could have asked me that a month ago
          - me: Yes.
      - meeting: Pay talks, revised offer
        who: [<cast.union>, <cast.steward>, <cast.finance>]
        place: Training room
        notes: >-
          Still 3.8 per cent and no starter rate. Added: five minutes' paid washing time for welding, grinding and
          polishing, during extraction run-down, and two more sinks.

          <cast.steward.first> wanted it for paint as well. Conceded, as it is six people.

          <cast.finance.first> asked for a two-year deal and did not get one.

          Backdated to the review date. <cast.union.first> will recommend it, and this time <cast.steward.first> will
          too.
      - channel: <team>
        later: y
        lines:
          - me: The revised offer has been accepted, 151 to 42. Signed copy is in the agreements folder.
          - who: <cast.payroll>
            says: >-
              I shall need the new rates in writing by grade, and a decision on whether back pay applies to overtime.
          - me: It does. Table is coming to you now.
          - who: <cast.recruit>
            says: Can I take the starter rate off the adverts?? That's going to help so much
          - who: <cast.plant>
            says: assembly are asking where their five minutes is
          - me: I expect that will be in next year's claim.
  - lad: <Tyrese|Callum|Mateo>
    episodes:
      - mail: <saga.lad> has missed four sessions
        who: <cast.college>
        thread:
          - they: >-
              I'm sorry to bring you this, because I like him very much. <saga.lad> has missed four of the last six
              college days and has handed in none of his written units. His practical work is the best in the group.
              If the units aren't in by the end of the block I have to withdraw him, and then he can't finish the
              apprenticeship with you. Has he been at work on those days? I wondered if you'd been short-handed and
              kept him back.
          - me: >-
              We haven't kept him, and we've been paying him to be with you. I had no idea. Let me find out before you
              send him anything official.
      - dm: <cast.payroll>
        soon: y
        lines:
          - me: Could you look at <saga.lad>'s clockings on his college days?
          - they: He has clocked in here on all four. Seven in the morning until half past three.
          - me: He came to work?
          - they: It appears so. The system pays a college day regardless, so nothing was flagged.
          - they: He has never once filled in a leave form himself, you know. His mother sends them.
      - meeting: "<saga.lad>: college attendance"
        who: [<cast.steward>]
        place: HR office
        notes: >-
          <cast.steward.first> came as his mentor. He had assumed that college was cancelled, because <saga.lad> said
          so.

          Twenty minutes of shrugging. Then I passed him the unit brief and asked which part was the trouble, and he
          looked at it for too long.

          He reads very slowly and the lines move. He learns drawings by heart. The tutor has started having them read
          aloud.

          No warning. He agreed I may tell <cast.college.first>, and nobody on the floor.

          He asked whether he was sacked three separate times.
      - mail: Support for <saga.lad>
        who: <cast.college>
        thread:
          - me: >-
              He has said I can tell you this. He has serious difficulty with reading, has never been assessed, and
              stopped coming when reading aloud began. Can the college assess him, and can the deadline move while
              that happens?
          - they: >-
              Oh, the poor lad. That was my idea, the reading aloud, to get them off their phones. It stops now. Our
              own assessor has a wait of four months, but we accept outside reports if you can pay for one. With a
              report he can give his answers by voice and have extra time. I can hold the withdrawal for six weeks on
              my own authority.
      - mail: Assessment for an apprentice
        who: <cast.finance>
        thread:
          - me: >-
              I'd like to pay for a private learning assessment from the training budget. It costs about the same as
              one forklift course. We have two years invested in this apprentice, and without it he will be withdrawn.
          - they: >-
              1. Agreed.


              2. Please do not put his name on the order, as four people in my office will see it.


              3. If one has got through two years unnoticed there will be others, and all our safety instructions are
              written. You may wish to raise that with <cast.safety.first>.
      - todo: Ask <cast.safety.first> about picture versions of the weld bay instructions
        text: >-
          No names. Start with gas bottle changes and the extraction checks, which are each a full page of small
          print. Find out how we know that anyone has understood them, apart from the signature.
      - mail: Two units in
        who: <cast.college>
        later: y
        thread:
          - they: >-
              Good news, mostly. The report came and he has recorded two units on his phone. The one on distortion is
              really excellent, he talked for twelve minutes. He failed the calculations paper by four marks and will
              have to sit it again, so he is going to finish about three months behind the others. He's cross about
              that. But he has been here every week.
          - me: >-
              We'll extend his agreement by three months. <cast.steward.first> has been doing the calculations with
              him at lunch, with chalk on the bench. I'll tell him it's worth carrying on.
  - episodes:
      - mail: "Labour standards visit: records required"
        who: <cast.auditor>
        thread:
          - they: >-
              As part of our supplier programme I shall be reviewing working conditions at your site. Please provide
              twelve weeks of time records for all workers, including agency staff, together with a list from which I
              will choose fifteen for private interview. Managers may not be present or suggest names. I would remind
              you that our code sets a maximum of sixty hours in any week and one rest day in seven, and that no
              worker may be charged a fee in connection with employment.
          - me: >-
              Records for our own people are attached. The agency holds its own and I have asked for them. You can
              have the first aid room for interviews, as it's the only one without a window onto the floor.
      - meeting: "Customer audit: closing meeting"
        later: y
        who: [<cast.auditor>, <cast.plant>, <cast.safety>]
        place: Boardroom
        notes: >-
          Fire exits, guarding, age checks and pay records all satisfactory.

          Minor finding: two people in dispatch worked thirteen days in a row.

          Major finding: four agency workers said separately that money is taken from their pay for the van that
          brings them, whether or not they use it, and that they paid for their own boots. One showed her a payslip.

          I said we didn't know. <cast.auditor.first> said that was the finding.

          Thirty days to correct it, or new orders are paused.
      - mail: Deductions from workers placed with us
        who: <cast.agency>
        thread:
          - me: >-
              Our customer's auditor has seen a payslip with deductions for transport and boots. We pay you for
              protective equipment in the hourly charge, and our contract forbids fees to workers. Please send every
              payslip for everyone you have placed here in the past year.
          - they: >-
              Bit surprised by the tone to be fair. The van is an optional service and they all sign for it at
              registration. Boots is a deposit. Totally standard in the sector. Payslips are confidential but I can do
              you a letter saying we're compliant?
          - me: A letter won't do. Clause 9 gives us the right to inspect, and I am using it.
      - dm: <cast.payroll>
        lines:
          - they: I have been through the agency's payslips. Thirty-eight people.
          - me: And?
          - they: >-
              All charged for the van. Nine of them live within walking distance. No boot deposit has ever been
              returned.
          - they: One girl cleared less for a full week than our apprentices do.
          - me: I've walked past those people every day.
          - they: We all have. I have put the total for each in the last column.
      - dm: <cast.chief>
        lines:
          - they: Drop them.
          - me: I'd like to, but if we do it now sixteen temps lose their work and nobody gets repaid.
          - they: So?
          - me: >-
              They refund everyone, we see proof, and we offer our own contracts to anyone who's been here over six
              months. That's seven. No transfer fee.
          - they: Will he wear that?
          - me: We're a third of his branch.
          - they: Fine. Get bids next year regardless.
      - mail: Refunds
        later: y
        who: <cast.agency>
        thread:
          - they: >-
              Spoken to head office. Without admitting anything we'll refund van and boots as a goodwill gesture, and
              waive the fee on your seven. Have to say the van may not be viable if it's opt in, so don't be surprised
              if you get some lateness. Hope we can draw a line under it, you know we've always gone the extra mile
              for you.
          - me: >-
              Please send the bank confirmations as they go out. From now on <cast.payroll.first> will ask five temps
              a month to show her their payslips. We'll issue the boots from our own stores, and take that out of your
              rate.
      - mail: "Corrective action: status"
        who: <cast.auditor>
        later: y
        thread:
          - they: >-
              I have reviewed the evidence and telephoned three of the workers, who confirm repayment. Thirty-three of
              the thirty-eight have been refunded; I accept that five cannot be traced, and ask that the money be held
              for them. The major finding is closed. Your site moves from a two-yearly to an annual visit, and the
              next will be unannounced.
          - me: >-
              Understood. The money for the five is being held by us rather than by the agency. The rest day report
              now goes to supervisors weekly.
  - episodes:
      - dm: <cast.sales>
        lines:
          - they: Great news, I've found our new key accounts person! Met her at a trade dinner, she's brilliant
          - me: We haven't advertised a key accounts job.
          - they: No but it's in the plan! I may have mentioned a number
          - me: How much of a mention?
          - they: A text
          - me: Send me the text, please.
          - they: Sent. She's resigned by the way
      - mail: Is this an offer?
        soon: y
        who: <cast.counsel>
        thread:
          - me: >-
              Our sales manager texted a candidate: "Job's yours, start when you can", followed by a salary. She
              replied "Wonderful, I accept" and gave notice. There has been no interview or reference. The figure is
              18 per cent above what we pay Noreen, who has done the same job well for nine years. Are we bound?
          - they: >-
              Assume so. She had no reason to doubt his authority and has acted on it. You could withdraw and pay her
              notice, with some risk of more. Your larger difficulty is the existing employee. Do any men hold the
              same post, and what are they paid? Find out before somebody else asks.
      - note: Account manager pay, side by side
        text: >-
          Noreen: nine years, biggest portfolio, lowest salary.

          Piers: four years, 9 per cent above her. Asked for a rise twice and got it twice.

          Anselm: two years, 12 per cent above her. Came from a competitor.

          New hire: 18 per cent above.

          No single decision looks wrong in the file. Each has a reason and my initials. Noreen has had the standard
          increase every year and has never asked for anything.
      - meeting: Sales salaries
        who: [<cast.chief>, <cast.finance>, <cast.sales>]
        place: Managing Director's office
        notes: >-
          The offer stands, subject to references and normal probation.

          I proposed bringing Noreen level with the new hire and backdating a year. <cast.finance.first> supports the
          rise but not the backdating. <cast.chief.first> settled on level with Anselm now, and the rest at the next
          review.

          I said I didn't think that would hold.

          <cast.sales.first> says Noreen is perfectly happy. He will tell her himself, with me in the room.

          Offers come from HR, in writing. He has been told so by <cast.chief.first>.
      - dm: <cast.sales>
        lines:
          - they: Well that wasn't the reaction I expected!
          - me: She asked why now. It was the obvious question.
          - they: I thought she'd be thrilled, it's 12 percent
          - me: She worked out in about four seconds that it means she's been 12 under.
          - they: She's asked for her last nine appraisals. Is that bad?
          - me: >-
              She's entitled to them. I'll pull them from the file and give them to her myself. Please don't bring it
              up with her meanwhile.
      - mail: Noreen has an offer elsewhere
        who: <cast.chief>
        later: y
        thread:
          - me: >-
              Noreen has been offered a job by one of our distributors and has shown me the letter. She says she would
              stay for parity with the new hire and two years of the difference. She has plainly taken advice. I think
              it is a reasonable request and that we would do worse if she made it formally. Her accounts are a fifth
              of our sales.
          - they: >-
              Should have listened. Do it. Then check every other office job for the same thing. Want it on one sheet.
      - dm: <cast.recruit>
        later: y
        lines:
          - they: New key accounts person has done her induction! References were both really good btw
          - me: Glad to hear it. Who's showing her the accounts?
          - they: Noreen. She signed her letter but she's stopped staying late
          - me: That's up to her. How far have you got with the office pay sheet?
          - they: >-
              Purchasing and customer service done. One gap in purchasing I can't explain, I've highlighted it. Doing
              accounts next
  - episodes:
      - dm: <cast.safety>
        lines:
          - they: >-
              For the record, at 10:40 a forklift struck the racking in bay 4 and brought down a pallet of oven glass.
              Nobody was injured. The driver was Lorne.
          - me: Is he all right?
          - they: >-
              Shaken. He has been tested, as the policy requires after any collision, and I am sorry to say that the
              breath reading was over our limit. We repeated it after twenty minutes.
          - me: Where is he now?
          - they: In the first aid room with a cup of tea. He has his car keys in his hand.
          - me: Keep him there. I'll get him a taxi.
      - note: Lorne, investigation meeting
        text: >-
          Doesn't dispute the reading. Says he had nothing that morning, and that it was from the night before. I
          asked how much and he said most of a bottle, and that it has been most nights since his wife died.

          That was sixteen months ago. We gave him five days and sent flowers. Nothing on file since, except that his
          timekeeping got better.

          Policy: anyone who comes forward before a test gets help. Anyone who fails one faces dismissal. He says he
          got as far as my door once and I was on the phone.
      - mail: My position on the bay 4 collision
        who: <cast.safety>
        thread:
          - they: >-
              I wish to set out my view before the hearing, since I suspect that it will not be the popular one. I
              have known Lorne for fifteen years and attended the funeral. However, the glass fell where two packers
              had been standing a minute earlier. We dismissed a younger man for a lower reading three years ago, and
              I told the whole site then that there were no exceptions. If there is one now, I do not know what I say
              at the next induction, or to that man if I meet him.
          - me: >-
              It's a fair point and I'll put your mail in front of the chair as it stands. I have reread the earlier
              case. He refused an assessment, which may or may not be enough of a difference.
      - mail: Assessment, with consent
        later: y
        who: <cast.nurse>
        thread:
          - they: >-
              Lorne has asked me to tell you that he has seen his own doctor and started with a treatment service. He
              has been to every appointment so far. It is early, and I would be misleading you if I gave odds. He is
              not fit to drive any vehicle at work, and I wouldn't revisit that for a year. He could safely do work on
              foot away from machinery. For what it's worth, work is at present the only place where he speaks to
              anyone.
      - meeting: "Hearing: bay 4 collision"
        later: y
        who: [<cast.plant>, <cast.steward>, <cast.safety>]
        place: Boardroom
        notes: >-
          <cast.plant.first> chaired. Lorne read out an apology to the two packers.

          <cast.steward.first> asked for a last chance. <cast.safety.first> repeated his objection.

          <cast.plant.first> took an hour. Final warning, permanently off the trucks, moved to spares packing at the
          packing rate. He stays in treatment and accepts testing without notice for a year. One failure ends it.

          Reasons recorded: immediate admission, treatment begun, a safe job available.

          <cast.safety.first> asked that his disagreement be minuted. It is.
      - dm: <cast.line>
        lines:
          - they: Sorry, one of the packers from that day has come to me. She doesn't want to work next to him
          - me: That's reasonable. Did she say more?
          - they: She's not sleeping well. She says everyone's been so worried about Lorne and nobody asked her
          - me: Nobody did. That's my fault. Would she see me?
          - they: I think so. I can use her on my line if she wants a change
          - me: Only if she wants it. Otherwise it's his bench that moves.
      - page: After a bereavement or a serious incident
        later: y
        text: >-
          For supervisors.

          When someone comes back after a death in the family, HR will see them in the first week, and again at three
          months and at a year. Tell us if you notice a change, even one that looks like working harder.

          After a serious near miss, list everyone who was close by. Each gets a private conversation within two days,
          whether or not they were hurt.

          Anyone who wants help with drink or drugs can ring occupational health directly. The number is now on the
          back of the badge. They do not have to come through the HR office.
  - episodes:
      - mail: four day week for the paint line
        who: <cast.plant>
        thread:
          - they: >-
              Paint want to do four tens instead of five eights. They came to me with it worked out. Curing oven takes
              70 minutes to heat so thats one less warm up a week. I'm not against. 14 of them and they say its
              unanimous. What do I have to do
          - me: >-
              It's a change to contracts, so a trial by agreement first, and <cast.steward.first> has to be in on it.
              I'd like to ask them one at a time, on paper, before we call it unanimous. Holiday would need converting
              to hours as well.
      - dm: <cast.recruit>
        later: y
        lines:
          - they: Paint line forms are back! 12 yes, 2 no
          - me: Did the two say why?
          - they: One has to collect her son by half four. The other just wrote "my knees"
          - they: They both put their hands up for it in the meeting though
          - me: That's why we did forms. Lock them away, please, and don't give anyone the count.
          - they: Ah. I might have said "nearly everyone" to <cast.plant.first>
      - meeting: Paint line hours
        who: [<cast.plant>, <cast.steward>, <cast.safety>, <cast.payroll>]
        place: Training room
        notes: >-
          Four-week trial of four ten-hour days.

          Anyone may stay on five eights. On the fifth day they do masking and jig cleaning with the oven off, which
          needs doing anyway.

          <cast.safety.first> wants no more than eight hours a day in a spray mask, so the booth rotates.

          <cast.payroll.first>: overtime starts after the weekly total, and a day's holiday costs ten hours. She
          expects this to be misunderstood.

          We measure gas, rejects and whether assembly runs short.
      - channel: <team>
        later: y
        lines:
          - who: <cast.line>
            says: Sorry to moan but we ran out of painted side panels on paint's day off. I had six people sweeping
          - who: <cast.plant>
            says: they were meant to build a buffer
          - who: <cast.line>
            says: They did, it was all left hand ones
          - who: <cast.eng>
            says: Rejects by hour are in the trial folder. Flat until hour nine, then double.
          - me: Is that tiredness or something in the process?
          - who: <cast.eng>
            says: Unknown. The wash tank is also dirtiest by then. I can test that.
      - mail: Holiday under the trial
        who: <cast.steward>
        thread:
          - they: >-
              Three members on the paint line believe that they have lost five days' holiday, as the screen used to
              show 25 and now shows 20. I have explained that the hours are the same and so are the weeks. I believe I
              have convinced two. Separately, some remarks have been made to the lady who stayed on the old hours, to
              the effect that she will spoil it for everyone. I have dealt with that myself and would prefer you did
              not.
          - me: >-
              I'll leave it with you unless it happens again. <cast.payroll.first> will sit down with the third and a
              calendar.
      - dm: <cast.eng>
        later: y
        lines:
          - they: Changed the wash tank at midday for a week. Late rejects fell by two thirds.
          - me: So mostly not tiredness.
          - they: Mostly. Gas is down 11 percent. Extra chemicals eat about half of that.
          - me: Would you keep it?
          - they: On the numbers, marginal yes.
      - page: "Paint line hours: outcome of the trial"
        later: y
        text: >-
          The four-day pattern continues for a year and will then be reviewed. Eleven people have chosen it and three
          stay on five days, one of whom tried the long days and went back. Anyone may switch with a month's notice.

          Conditions: a full day's buffer of panels in matched pairs, a midday tank change, and rotation in the booth.

          Assembly and dispatch have asked for the same. The answer for now is no, because carriers collect on five
          days. I know that this is unpopular and will come to both teams to hear it.
  - episodes:
      - dm: <cast.recruit>
        lines:
          - they: So the welder who aced his test piece hasn't turned up for his first day
          - me: Have you rung?
          - they: Twice. His boots are here and I laminated his name
          - me: Try once more, then see if the runner-up is still free. Be honest that she was second.
      - dm: <cast.recruit>
        lines:
          - they: He finally texted, his old place matched our rate. Runner-up said yes though!
          - they: She asked what was wrong with her test piece and I didn't know
          - me: Ask <cast.steward.first>, he marked it. She should get a proper answer.
          - they: Bit of undercut on the vertical apparently. He says he can fix that in a week
  - episodes:
      - mail: Change of bank details
        who: <cast.payroll>
        thread:
          - they: >-
              I have had a message in <cast.sales.first>'s name asking that his salary go to a new account from this
              month. It is politely written and correctly punctuated, which made me wonder, and the address is not one
              that we hold. I walked over and asked him. He knows nothing about it. Nothing has been changed. I should
              like it to be the rule that bank details are altered only in person or after I have rung the number on
              file.
          - me: >-
              Well caught, and agreed. Please send the original to IT. I'll put a line on the payslips so that people
              know why we're being awkward.
  - episodes:
      - mail: An application to the fund
        who: <cast.trustee>
        thread:
          - they: >-
              The trustees have had a request from one of your press operators, whose kitchen has been destroyed by
              fire and who was not insured. We are minded to help with a cooker and beds, the smoke having got
              upstairs. Our rules require me to confirm two years' service. I believe I knew her father, who was in
              the tool room in my time and kept pigeons. Is there anything the company is doing that we ought not to
              duplicate?
          - me: >-
              She has six years. We've given her three paid days and an advance, to be repaid slowly. Her shift has
              collected clothes. She hasn't said so, but I think the children's school things went too.
          - they: Then we shall add something for that, without mentioning how we knew.
  - episodes:
      - dm: <cast.line>
        lines:
          - they: >-
              Sorry, awkward one. Someone on my line smells. Quite badly. People have started leaving deodorant on his
              bench
          - me: That needs to stop, for a start. Is it new?
          - they: Last month or so
          - me: >-
              Then something's changed. In private, end of shift, say what you've noticed and ask if everything's ok.
              I can do it, but it's less frightening from you.
          - they: I feel sick but ok
      - dm: <cast.line>
        lines:
          - they: He's been sleeping in his car. Split up with his girlfriend
          - me: Oh no. Well done for asking.
          - they: I said he could use the showers by maintenance before shift, was that allowed?
          - me: >-
              Yes. And put his overalls in with the welders' laundry. Ask if he'll come and see me, there's a fund
              that can help with a deposit.
  - firm: <Brandling|Oakhurst|Pellow> Fabrications
    episodes:
      - mail: "Reference request: Dean Farrow"
        who: <outsider>
        thread:
          - they: >-
              Mr Farrow has applied to us as a press brake setter and gave your name. Please confirm his dates and
              position, and comment on his honesty, attendance and attitude, and whether you would employ him again.
              If it is easier to have a word by phone, off the record, I am at my desk most of the day.
          - me: >-
              He worked here as a press brake operator for three years and two months. We give dates and job title
              only, for everyone, so please don't read anything into that. The same goes for the phone, I'm afraid.
          - they: Understood. He has put setter on his form. I'll take that up with him.
  - episodes:
      - channel: <room>
        lines:
          - who: <cast.recruit>
            says: <project> posters are up! Canteen, both clocking points and the stairs
          - who: <cast.plant>
            says: nobody on my floor has scanned that code
          - who: <cast.recruit>
            says: It's had 4 scans
          - who: <cast.plant>
            says: phones stay in lockers. its your rule
          - me: He's right. Can we do a paper slip, and five minutes at each shift start?
          - who: <cast.recruit>
            says: On it. Nights too?
          - me: Nights too. I'll take that one.
  - episodes:
      - mail: "<project>: spending to date"
        who: <cast.finance>
        thread:
          - they: >-
              1. <project> has used 70 per cent of its budget and I am told that it is about half done.


              2. Most of the difference is overtime to cover people while they attend your sessions. This was not in
              the estimate.


              3. I am not asking you to stop. I am asking for a figure I can believe for the remainder.
          - me: >-
              I costed the sessions and forgot the cover, which is my mistake. If we run the rest across the shift
              overlap, when both crews are in, the overtime mostly disappears, but it will take five weeks longer. I'd
              rather do that than ask for more. Revised sheet attached.
  - episodes:
      - meeting: "<project>: supervisors' view"
        who: [<cast.line>, <cast.plant>, <cast.recruit>]
        place: Training room
        notes: >-
          Five of nine supervisors came. Two were called out partway through.

          They don't object to <project>, but counted seven things that HR has asked of them this quarter, each
          described as ten minutes.

          <cast.line.first> does her forms at home. Others nodded.

          Agreed: one list from us each month, and nothing new goes on unless something comes off.
          <cast.recruit.first> to shadow a supervisor for a shift.
      - dm: <cast.recruit>
        lines:
          - they: Did my shift with <cast.line.first>. I counted 61 interruptions
          - me: When did she get to a computer?
          - they: Twice, standing up. It logs her out after five mins so she lost our form both times
          - me: Right. Ask IT about that before we chase anyone again.
  - episodes:
      - mail: "<project>: request for information"
        who: <cast.union>
        thread:
          - they: >-
              Members have drawn my attention to something called <project>. I do not find it in the minutes of any
              meeting with us. It may well be harmless, but the last initiative with a name of that kind ended in the
              loss of the tea trolley and eight jobs. Please state its purpose, what information about individuals it
              will collect, and whether any of that could be used in selecting people for redundancy.
          - me: >-
              You should have had the outline from me, and it's attached. No job losses are planned or connected with
              it. I am willing to put in writing that nothing gathered for it will be used for selection without
              consulting you first.
          - they: "\"Without consulting\" is not the same as \"not\". Let us discuss the wording when we next meet."
  - episodes:
      - dm: <cast.eng>
        lines:
          - they: My new draughtsman's probation ends soon. I want to fail him.
          - me: What have you told him so far?
          - they: I correct his drawings.
          - me: Have you said that his job is at risk?
          - they: It should be evident from the quantity of corrections.
          - me: >-
              It won't be. Both your reviews say "satisfactory". Extend by two months, and give him three things he
              has to get right.
          - they: That is two more months of checking.
          - me: Yes.
      - dm: <cast.eng>
        later: y
        lines:
          - they: Gave him the list. He was astonished.
          - they: Errors are down from nine a drawing to three. He had been using his last employer's tolerances.
          - me: Is three good enough?
          - they: Not yet, but it is improving. I will check his next five drawings and send you the count.
  - episodes:
      - mail: "Hearing tests: group results"
        who: <cast.nurse>
        thread:
          - they: >-
              I've finished this round. 84 were tested and 6 didn't come, all from nights. Five people show a change
              since last time and I have written to them individually. I can't give names without consent, but I can
              tell you that four of the five work in the same area, near the new laser cutter's compressor. Several
              mentioned taking out one earplug to hear the radio. Could somebody measure the noise there?
          - me: >-
              I've asked <cast.safety.first> to measure it, and to look at the radio while he's there. Could you do a
              six o'clock start for the night people? They won't come back in during their sleep, and I don't blame
              them.
  - episodes:
      - dm: <cast.payroll>
        lines:
          - they: The long service list has Bernadette in stores at 24 years. She says it is 25 and is quite upset.
          - me: Who's right?
          - they: Both. She did her first year through an agency.
          - me: Give her the 25. Does it affect anything besides the award?
          - they: Not the pension. There are three others in the same position.
          - me: Them too, then, as they come up.
      - todo: Order Bernadette's long service award
        text: >-
          She doesn't want the clock or a speech. Garden centre voucher, and ask <cast.chief.first> to go down to
          stores with it in person. Check the spelling of her surname against her own signature, as the system has it
          wrong.
  - episodes:
      - mail: "Scheduled change: clocking terminals"
        who: <cast.system>
        thread:
          - they: >-
              Please be advised that your terminals will receive a firmware update during the next maintenance window.
              Clockings made during the update are stored locally and uploaded afterwards. No action is required. The
              release also enables our Mood Check feature, which invites employees to select a face when clocking out.
              This is switched on by default, and results are visible to line managers by name.
          - me: >-
              Please switch Mood Check off for our site before the update and confirm that you have. We haven't
              consulted anyone, and I have ninety people going through two terminals in four minutes.
          - they: Noted, disabled at tenant level. It may re-enable with future releases.
  - episodes:
      - note: "Exit interview: maintenance electrician"
        text: >-
          Seven years. The form says "career development".

          With the door shut: he has been on call one week in two since the other electrician retired, and was rung
          during his son's birthday party about a tripped kettle. Raised it three times. The new job pays slightly
          less.

          Would have stayed if anybody had given him a date for filling the post. It has been waiting in my own tray
          for a revised job description.
      - dm: <cast.plant>
        lines:
          - me: The electrician said I could show you his exit notes. The vacancy sat with me, and I'm sorry.
          - they: and i kept ringing him
          - they: so now ive got none
          - me: Both adverts are going out. Contractor cover until then?
          - they: at three times the rate. you tell <cast.finance.first>
  - episodes:
      - dm: <cast.sales>
        lines:
          - they: Quick favour! My godson needs some work experience, can he come and sit with us for a couple of weeks?
          - me: He can apply. We have four places and <cast.college.first> sends us a list.
          - they: He's a lovely lad, very good school
          - me: Then he'll write a good form. There are nineteen on the list who haven't got a godfather here.
          - they: Ouch. Can I at least show him round?
          - me: Then he should fill in the form like the others. There are nineteen on the list already.
  - episodes:
      - mail: Canteen prices
        who: <cast.steward>
        thread:
          - they: >-
              The price of a hot meal has risen twice in six months, and the portion is now served with a smaller
              spoon. I have this from the person who holds the spoon. The night shift continues to have only the
              machine, which has been out of everything but soup since last week. Members understood the canteen to be
              subsidised and would like to know by how much, and whether that has changed.
          - me: >-
              The subsidy is a fixed sum and hasn't moved in five years, so every increase lands on the price. I will
              ask for it to be reviewed but can't promise anything. The machine I can fix sooner: the caterer has
              agreed to leave plated meals in the fridge for nights, on an honesty list, for a month's trial.
  - episodes:
      - channel: <room>
        lines:
          - me: >-
              I've put the draft staff leaflet for <project> in the folder. Could a couple of you read it as if you'd
              just come off a shift?
          - who: <cast.line>
            says: It's really nice! Sorry, what does "cascade" mean here?
          - who: <cast.eng>
            says: Page 1 does not say what anyone has to do.
          - who: <cast.plant>
            says: does it change their pay. thats all theyll ask
          - me: It doesn't.
          - who: <cast.plant>
            says: put that at the top then
          - me: Ok. Cutting it to one side.
  - episodes:
      - dm: <cast.recruit>
        lines:
          - they: I've done something bad. I sent the rejection mail to the assembler candidates with everyone in cc
          - me: How many?
          - they: 34. One of them works for our supplier and his boss is also on there
          - me: Ok. Don't try to recall it. Write down the time and who got it, and come in here.
          - they: I'm so so sorry
      - mail: Candidate addresses disclosed
        soon: y
        who: <cast.counsel>
        thread:
          - me: >-
              We sent a rejection to 34 applicants with all addresses visible. We have apologised to each separately
              and asked them to delete it, and I have phoned the two who know each other. Is there more we must do?
          - they: >-
              Record it in your breach log, with your reasons for judging the risk low. On these facts I would not
              report it further. If either of the two suffers at work as a result, tell me at once. Send such letters
              from the system in future, one at a time.
  - episodes:
      - mail: Could you spare someone for mock interviews?
        who: <cast.college>
        thread:
          - they: >-
              We have forty second-years who have never been interviewed by anybody but me, and they know I'm soft.
              Could you lend us someone for a morning? Ten minutes each, and a few words of feedback. Last year one of
              them brought his grandmother. It would mean a lot to have a real employer, and you would get first look
              at a couple of very good machinists.
          - me: >-
              Gladly. I'll send <cast.recruit.first>, who could do with the practice himself, and ask
              <cast.line.first> if she would go too. She started on your course and they ought to see that. Send him
              some dates.
  - episodes:
      - mail: First aid cover on the late shift
        who: <cast.safety>
        thread:
          - they: >-
              For the record, following one resignation and one lapsed certificate, we have a single qualified first
              aider on the late shift, and he works in the yard, some four minutes from the presses at a brisk walk. I
              have timed it. I have put up a notice asking for volunteers on two occasions, without result. I am told
              informally that this is because the course is held in the daytime and people lose their shift premium by
              attending.
          - me: >-
              I didn't know that they lost it. They shouldn't, and I've told <cast.payroll.first> that training is
              paid at the normal shift rate from now on. Try the notice again with that on it.
      - dm: <cast.safety>
        later: y
        lines:
          - they: Five volunteers. I have booked them all.
          - me: Good. Any from the press shop?
          - they: Two. One of them can only attend the later course, because of his shifts.
          - me: That's fine. Send me the five names and I'll tell <cast.payroll.first>.
  - episodes:
      - dm: <cast.line>
        lines:
          - they: >-
              One of my team has told me she's pregnant, 9 weeks, and doesn't want anyone to know. But she uses the
              solvent wipe all day
          - me: Did she say you could tell me?
          - they: Yes just you
          - me: Take her off the solvent now. Could you rotate everyone, so that it doesn't stand out?
          - they: I've been meaning to rotate them anyway
          - me: >-
              Good. I'll get the data sheet from <cast.safety.first> without saying why. And tell her congratulations
              from me.
  - episodes:
      - meeting: "<project>: progress with the Managing Director"
        who: [<cast.chief>, <cast.finance>]
        place: Managing Director's office
        notes: >-
          Had twenty minutes and got twelve.

          Showed take-up of <project> by department. Offices and assembly are fine. Fabrication and nights are barely
          started.

          <cast.chief.first> asked what would be different in a year if it worked, and didn't want the slide. I said
          fewer people leaving in their first six months. She wants that number monthly and no others.

          <cast.finance.first> asked for the starting figure to be fixed now, before anyone knows the result.
      - todo: Fix the baseline for <project>
        text: >-
          Leavers within six months of starting, over the last two years, by department and shift. Leave out
          fixed-term students. Show temps on a separate line. Send the workings to <cast.finance.first> as well as the
          answer.
  - episodes:
      - mail: Overpayment to a leaver
        who: <cast.payroll>
        thread:
          - they: >-
              A dispatch clerk who left at the end of the month before last has been paid for a further full month.
              His supervisor told us of the resignation by leaving a note on my chair, and I have just found it under
              the cushion. I have drafted the usual letter requiring repayment in fourteen days, but I understand that
              he left to look after his wife, and I did not like to send it without asking.
          - me: >-
              Please hold the letter and I'll ring him. We do need it back, but it was our error and he can have six
              months.
      - dm: <cast.payroll>
        lines:
          - me: Spoke to the dispatch clerk. He thought it was his holiday pay and has spent about half.
          - they: He was in fact owed four days, which I have now set against it.
          - me: Good. He'll send what's left, and the rest monthly.
          - they: I shall confirm it to him in writing. Did he say how she was?
          - me: Not good.
  - episodes:
      - mail: Worker helpline poster
        who: <cast.auditor>
        thread:
          - they: >-
              Our code requires that the number of our confidential helpline be displayed in every language spoken by
              more than ten of your workers, in a place where it can be read without being observed by management.
              Your photograph shows one poster, in English, on the wall outside the production office. Please correct
              this and send new photographs. Please also state which languages are spoken at the site.
          - me: >-
              We don't record languages, so I have asked the supervisors, and it comes to four above your threshold.
              If you send the translations we'll put them inside the washroom doors. I'll have each read by someone
              who speaks it first.
  - episodes:
      - dm: <cast.plant>
        lines:
          - they: two of mine squared up in the yard. no punches
          - me: About what?
          - they: parking space. supposedly
          - they: one of them is seeing the others ex
          - me: Where are they now?
          - they: opposite ends of the building
          - me: Leave them there. I'll take a statement from each, and from whoever saw it.
      - note: "Yard incident: outcome"
        text: >-
          Three witnesses, who all happened to be looking elsewhere. The camera shows one shove, and a hard hat thrown
          at the ground.

          Both admit it, and both are embarrassed. Written warning for the shove, a recorded conversation for the
          other. Neither wants mediation.

          They share no work, so breaks are staggered for now. <cast.plant.first> to tell me if it starts up again.
  - firm: none
    episodes:
      - mail: My father's employment
        who: <outsider>
        thread:
          - they: >-
              I hope you are the right person. My father worked in your polishing shop for about thirty years and died
              last month. Going through his things we found a card about a company life insurance, but it is very old
              and I don't know if it means anything. We also wondered if you had any photographs. He never talked much
              about work, but he kept his badge in the drawer with his passport.
          - me: >-
              I'm very sorry about your father. That cover ended when he retired, I'm afraid, but there may be a
              pension for your mother if she survives him, and I have attached the form. I've asked
              <cast.trustee.first>, who was here in those years, about photographs.
      - mail: The polishing shop
        who: <cast.trustee>
        thread:
          - they: >-
              I remember him perfectly well. He could get a finish on a door that you could shave in, and would not be
              hurried by me or anyone. I have found two photographs, one of the works outing and one at his wheel, and
              shall have copies made. If the family would not think it an intrusion I should like to write to them.
          - me: I'm sure that they'd be glad. I will ask, and pass on the address if so.
  - episodes:
      - channel: <room>
        lines:
          - who: <cast.payroll>
            says: The <project> spreadsheet has 347 employees. I pay 341.
          - who: <cast.recruit>
            says: I took it from the badge system?
          - who: <cast.payroll>
            says: Then you have the two cleaners, the vending man and three people who have left.
          - me: Three leavers have live badges?
          - who: <cast.recruit>
            says: Cancelling them now
          - me: Check whether they've been used, please. And payroll's list is the master from here on.
          - who: <cast.recruit>
            says: Checked, none used since they left. All three cancelled and I've redone the sheet from payroll's list
  - episodes:
      - mail: Work permit renewal
        who: <cast.eng>
        thread:
          - they: >-
              My controls engineer says his permit expires in five months and he has heard nothing from us. He is the
              only person who understands the new oven's software. He has been too polite to ask and has instead
              stopped sleeping. He also cannot book to see his parents until he knows. What is the status?
          - me: >-
              It's in my diary to start at four months, which is soon enough for the form but I can see is no good for
              him. I have sent it to <cast.counsel.first> now. I need a description of his duties from you, one page.
              I'll go and tell him myself what happens when, and that we pay the fees.
  - episodes:
      - dm: <cast.chief>
        lines:
          - they: >-
              Anonymous letter on my desk. Says a supervisor in dispatch gives all the overtime to his fishing
              friends.
          - me: Any names or dates?
          - they: No. Capitals. Bin it?
          - me: I can check without accusing anyone. The hours are all in the system.
          - they: Go on then.
      - mail: Dispatch overtime
        who: <cast.chief>
        thread:
          - me: >-
              Over six months, four of the fifteen people in dispatch had 70 per cent of the overtime. Three of them
              do fish. They are also the only ones licensed for the reach truck, which most of the late loads need. So
              it can be justified, but he chose who got the training. I suggest a sign-up sheet on the wall and two
              more licences, offered by length of service. I wouldn't take it further.
          - they: Agreed. Tell him why.
  - episodes:
      - mail: Temps for the big order
        who: <cast.agency>
        thread:
          - they: >-
              Got your request for eight assemblers, no problem at all, consider it done. Just to flag I can do five
              for definite and the other three are very strong maybes. Two of the five haven't done assembly as such
              but one has built a lot of flat pack. Are you flexible on the dexterity test? It's knocking out some
              really good people.
          - me: >-
              No, the test stays. Please send the ones who pass, and tell me the real number so that
              <cast.plant.first> can plan around it. Five who stay are more use than eight on the first morning.
          - they: >-
              Understood. Looks like four then. I'll confirm names once they've done the test, and keep looking for
              the rest.
  - episodes:
      - page: "<project>: questions from the floor"
        text: >-
          Collected at the shift briefings, with the answers given.

          Is it compulsory? Taking part in the briefings is. Anything that needs your signature will be explained
          first, and you can take it home.

          Is it in paid time? Yes.

          Does it include temps? The briefings do. I am finding out about the rest.

          Who sees what I say? The three of us in HR. Supervisors get totals.

          What happened to the last scheme? It stopped when the person running it left, and nobody told you. That was
          fair comment.

          When will the roof over bay 2 be fixed? Not part of <project>, but passed on.
  - episodes:
      - dm: <cast.steward>
        lines:
          - they: >-
              A member wishes to know whether he may use the old sample store for prayers. At present he uses the fire
              stairs.
          - me: I don't see why not. Is it only him?
          - they: Four that I know of. They make up the minutes.
          - me: The nursing mothers use the first aid room and get walked in on, so I was after that store too.
          - they: There is also the room with the dead photocopiers.
          - me: I'd forgotten that one. I'll ask for both to be cleared, and for locks.
  - episodes:
      - mail: Unused holiday
        who: <cast.finance>
        thread:
          - they: >-
              1. Untaken holiday now stands at 1,140 days, which I have to carry as a liability.


              2. Nine people account for a fifth of it.


              3. One is my own purchase ledger clerk, who has not had a full week away in three years. I am sure that
              it is only devotion, but the auditors take a different view of people who never leave their desks.
          - me: >-
              I'll write to the nine and copy their managers. For your clerk, I'd make it a rule for everyone who
              handles payments so that she isn't singled out. Could you send me the list with each person's balance?
  - episodes:
      - mail: "<project>: custom report"
        who: <cast.system>
        thread:
          - they: >-
              Thanks for your request for a <project> report by department, shift and length of service. Shift is held
              in the Time module and service in the People module, and cross-module reporting requires our Insights
              tier. I have attached a proposal for 36 months. Happy to jump on a call to walk through the value.
          - me: We only need it once a quarter. Can both be exported with the employee number?
          - they: Technically yes.
      - dm: <cast.payroll>
        lines:
          - me: Could you join two exports on employee number for <project>? It would save us buying a module.
          - they: I have done so. One of them drops the leading zeros, which took a moment.
          - they: Some of the groups have only two people in them. You could tell who they are.
          - me: Good point. Roll up anything under five.
  - episodes:
      - mail: Reward for a suggestion
        who: <cast.eng>
        thread:
          - they: >-
              An assembler, Oksana, pointed out that we fit the fan guard with six screws of two different lengths for
              no reason. I checked. There is no reason. Using one length saves about forty seconds an oven and removes
              our most common warranty fault. She says she put this in the suggestion box two years ago and again last
              year. The scheme offers a voucher. The saving is roughly her annual wage. I think a voucher would be
              insulting.
          - me: >-
              I've found both slips, in a folder marked "to engineering" that never left this office. The rules allow
              a special award at <cast.chief.first>'s discretion, and I'll ask for a tenth of the first year's saving.
              There are 52 other slips in the folder. Would you go through them with me?
          - they: Yes. I have an hour free later this week. Send me the ones about assembly first.
      - dm: <cast.line>
        later: y
        lines:
          - they: Oksana got her letter! She read it twice and went to ring her mum
          - me: I'm glad. Is anyone put out?
          - they: Little bit. The man next to her says it was his idea too
          - me: Did he ever write it down?
          - they: No but he did used to swear about those screws a lot
          - me: I'll talk to him, but I don't think I can do anything with that.
  - episodes:
      - mail: Deduction order
        who: <cast.payroll>
        thread:
          - they: >-
              We have received a court order to take a debt from the wages of a man in the press shop, starting with
              the next run. We have no choice in the matter. It is the second against him, and together they leave him
              only just above the protected amount. The form letter tells him so in a way that I had to read three
              times. I would rather he did not find out from his payslip, and I would rather his supervisor did not
              find out at all.
          - me: >-
              Agreed on both. Ask him to call in about a tax query, and go through the figures with him yourself,
              since he knows you. Give him the card for the free debt advice service. If he asks for an advance,
              please don't say yes on the spot, because it would only make the following month worse.
  - episodes:
      - dm: <cast.plant>
        lines:
          - they: old walt in the tool room. when is he retiring
          - me: I don't know, and you can't ask him like that.
          - they: hes 68. hes the only one can set the big press
          - me: Then the problem is that only one person can set it. That would be true if he were 30.
          - they: so what do i say
          - me: Ask him to train somebody. Ask everyone in the tool room about their plans, while you're at it.
      - meeting: "Tool room: who knows what"
        who: [<cast.plant>, <cast.eng>]
        place: Tool room office
        notes: >-
          Seven jobs that only Walt can do. The settings for the old dies are in a notebook that goes home with him.

          He has no plans to stop, and was pleased to be asked to teach. He says nobody has shown any interest since
          the last apprentice left.

          He'll take one person for two afternoons a week, and wants to choose who. <cast.eng.first> may photograph
          the notebook but not borrow it.

          <cast.plant.first> to find the cover. I will see whether a trainer's allowance applies.
  - episodes:
      - mail: Cameras in the loading bay
        who: <cast.union>
        thread:
          - they: >-
              I understand that two cameras have been installed in the loading bay, and that a member has since been
              spoken to about the length of a cigarette break on the strength of them. The notice beside them says
              that they are for the prevention of theft. Either the notice or the conversation is wrong. Please tell
              me which, and who is able to view the recordings.
          - me: >-
              The conversation was wrong, and nothing from it will go on his record. The installer had put the live
              picture on the supervisor's computer without anybody asking for it, and it has now been taken off.
              Recordings are kept for thirty days and can be opened only by <cast.safety.first> and me together, after
              a loss or an accident. I'll bring the viewing log to each works committee.
home_sagas:
  - firm: <Millbank|Foundry Street|Canalside> Repair Cafe
    learn:
      key: father's pastime
      value: father mends things as a volunteer at <saga.firm>
    episodes:
      - chat: <cast.sister>
        lines:
          - they: Have you actually been inside Dad's lately? I rang at 2 and he was in his dressing gown
          - me: I was there last week. He seemed ok, a bit quiet
          - they: He told me he'd taken the toaster apart. It wasn't broken
          - they: You're ten minutes away, I can't do it from here
          - me: I know where I live
          - they: I'm not getting at you. I just think he doesn't see anyone from one week to the next
          - me: No. You're right, I don't think he does
      - mail: Do you need a toolmaker?
        who: <outsider>
        thread:
          - me: >-
              My father is a retired toolmaker, 76, with his own tools and very steady hands. He has been on his own
              for a few years and has run out of things to mend. Do you take volunteers? I should say that he doesn't
              know I'm writing.
          - they: >-
              We would love a toolmaker. We have three people who do laptops and nobody who can sharpen shears or make
              a part. But in my experience they don't come if they've been volunteered. Do you have anything broken?
              Bring it along and bring him to carry it. We're in the hall behind the library, and there's always a
              queue at the mechanical table.
      - chat: <cast.dad>
        lines:
          - me: Dad, Mum's old sewing machine has seized. There's a repair place at the hall, would you come with me?
          - they: I can look at it here. Dad
          - me: I'd like them to see it. It's heavy, I need a hand
          - they: You carried it out of this house by yourself. But very well. Dad
      - event: Repair cafe with Dad
        place: <saga.firm>
        costs: 10
        category: family
      - chat: <cast.dad>
        lines:
          - they: The lady at that hall let slip that you had written to her about me. I am not one of your cases. Dad
          - me: I'm sorry. I should have just asked you
          - they: Yes you should.
          - they: That young man was using the wrong oil on everything.
          - me: Will you go back?
          - they: I have a woman's hedge trimmer here so I shall have to. Dad
      - group: <family>
        later: y
        lines:
          - who: <cast.dad>
            says: 4 pairs shears, 1 lamp, 1 music box. Made a new pawl for the music box. The owner cried. Dad
          - who: <cast.sister>
            says: Dad that's wonderful!! Are they nice people?
          - who: <cast.dad>
            says: They are disorganised.
          - who: <cast.nephew>
            says: can you do bikes grandad
          - who: <cast.dad>
            says: Bring it clean.
          - me: Did the sewing machine ever get done?
          - who: <cast.dad>
            says: Not yet. It needs a belt, which I have ordered. Dad
  - firm: <Hale|Norcott|Brightwater> Tiling
    fee: <520|580|640>
    learn:
      key: home improvement
      value: had the downstairs shower room retiled by <saga.firm>
    episodes:
      - chat: <cast.partner>
        lines:
          - they: dont go in the downstairs shower when you get in
          - me: Why
          - they: one tile was loose
          - me: And now?
          - they: now we know the board behind was wet through. its good we found it
          - they: ive got about 60 off. two weekends tops
          - me: You said that about the gate
          - they: gate works
      - paid: Tallow Lane Hardware
        costs: 86
        category: home
        text: Backer board, adhesive and spacers
      - chat: <cast.partner>
        later: y
        lines:
          - me: I'm not nagging, but three of us and one bathroom isn't working. <my.child.name> was late twice
          - they: ive been on call outs
          - me: I know. That's why I think we should pay someone
          - they: i fix lifts. i can stick a tile on a wall
          - me: Nobody's saying you can't
          - they: youre doing your work voice
          - me: Ok. I'm fed up and I want my shower back
          - they: thats better. get a price then
      - mail: Finishing a shower enclosure
        who: <outsider>
        thread:
          - me: >-
              We have a small shower, about five square metres of wall, stripped and reboarded by my partner. We have
              the tiles. Could you quote for finishing it? Photos attached.
          - they: >-
              Thanks for the pictures. The boarding is very good actually, dead plumb, better than I get from most
              builders. It hasn't been waterproofed at the joints though, and if you'd tiled straight on you would
              have been back where you started in two years. I can seal, tile and grout for <saga.fee>, two days, card
              on completion. I've had a cancellation so could fit you in shortly. Please keep the dog out, they always
              tread in it.
          - me: Yes please. I'll pass on the first sentence.
      - paid: <saga.firm>
        costs: <saga.fee>
        category: home
        text: Shower sealed, tiled and grouted
        later: y
      - chat: <cast.partner>
        soon: y
        lines:
          - they: hes done. its nice
          - they: third row is a mil out by the valve
          - me: Can you see it without a level?
          - they: i can
          - me: Thank you for letting it go
          - they: he said my boarding was the best hed seen
          - they: anyway we cant use it for 48 hours while the sealant goes off
  - firm: <my.school>
    learn:
      key: child's friendships
      value: <my.child.name> once joined in leaving a classmate out, and made amends
    episodes:
      - mail: A word about <my.child.name>
        who: <outsider>
        thread:
          - they: >-
              I wanted to let you know about something before you hear it at the gate. A group of four has been
              running a club at break, with membership cards, and the main rule seems to be that one particular child
              can't join. It has gone on for about two weeks. <my.child.name> made the cards. I don't think
              <my.child.she> started it, but when I asked, <my.child.she> told me it was only fair because they had
              voted. I've spoken to all four and would be grateful if you could follow it up at home.
          - me: Thank you for telling me. I'm upset to hear it and we will certainly talk. Is the other child all right?
          - they: A bit tearful, and has been staying in to tidy the book corner. We're keeping an eye.
      - chat: <cast.partner>
        soon: y
        lines:
          - me: Talked to <my.child.name>. It went badly
          - they: i heard. you asked if there was anything <my.child.she> wanted to add
          - me: I was trying to be fair
          - they: you had a notepad
          - me: It's <cast.parent.first>'s Wilf they've been leaving out
          - they: oh no
          - they: let me try on the dog walk. its easier side by side
      - chat: <cast.parent>
        lines:
          - me: I've only just found out it was Wilf, and that <my.child.name> was part of it. I'm so sorry
          - they: I did know. I didn't know how to bring it up with you
          - they: He's been saying he has a tummy ache every morning
          - me: You could have told me
          - they: Could I? You always say how kind <my.child.name> is
          - me: That's fair
          - they: I'm not angry with you. I'm a bit angry. Give me a few days
      - note: What <cast.partner.first> got out of <my.child.name>
        text: >-
          Was scared of being the next one voted out. Making the cards meant being needed.

          Knows it was mean. Thinks that saying sorry will make Wilf cry again.

          No forced apology at the gate. <my.child.name>'s own idea is to ask if Wilf wants to come and walk
          <my.dog.name>.

          If he says no, that's allowed, and I don't fix it.
      - chat: <cast.parent>
        later: y
        lines:
          - they: Wilf says he'll come if he can hold the lead
          - me: He can hold it the whole way
          - they: He might not talk much
          - me: That's fine. Will you come too?
          - they: Yes go on. I'll bring a flask
      - event: Dog walk with Wilf and <cast.parent.first>
        place: Reservoir path
      - chat: <cast.parent>
        later: y
        lines:
          - they: >-
              He's put the dog's picture on his wall. Not sure he's forgiven <my.child.name> but he's very keen on
              <my.dog.name>
          - me: I'll take that. How are the mornings?
          - they: Better. One tummy ache this week
          - me: Tell me next time, even if it's awkward
          - they: I'll try x
  - firm: <Starlite|Kingpin|Parkway> Lanes
    learn:
      key: bowling
      value: bowls in a league at <saga.firm> with a ball drilled to fit
    episodes:
      - chat: <cast.bowler>
        lines:
          - they: Averages are out. You're 131, down from 144.
          - me: I know, you don't have to send it
          - they: You're dropping it early. I can hear it from the seats.
          - me: My thumb sticks so I'm letting go sooner
          - they: That ball was drilled for your sister's ex husband.
          - me: It was free
          - they: Get measured. We've got the Gutter Saints coming up and I'm not losing to dentists again.
      - mail: Redrilling an old ball
        who: <outsider>
        thread:
          - me: >-
              I have a fourteen pound ball that was drilled for someone else, and my thumb has started to catch. Can
              it be altered or do I need a new one? I bowl in the mixed league and am not going to get any better than
              average, so I don't want to spend much.
          - they: >-
              No need for a new one if it isn't cracked. We plug the holes and drill to your hand, 55 all in, takes a
              few days to cure. Drop it at the desk and I'll measure you. Fair warning that you will bowl worse for a
              while. You've been squeezing for years and your hand won't believe it can stop.
      - paid: <saga.firm>
        costs: 55
        category: leisure
        text: Ball plugged and redrilled
      - event: Practice games with <cast.bowler.first>
        place: <saga.firm>
        costs: 18
        category: leisure
      - chat: <cast.bowler>
        lines:
          - they: 97 and 104.
          - me: He said it would get worse first
          - they: I've been thinking. My brother in law could sub for the Saints match. Just that one.
          - me: Are you dropping me?
          - they: Resting.
          - me: I've been on this team eight years, and I drove you to every match when you had your foot done
          - they: Forget I said it.
      - event: League match against the Gutter Saints
        place: <saga.firm>
        costs: 22
        category: leisure
        later: y
      - group: <friends>
        soon: y
        lines:
          - who: <cast.bowler>
            says: Lost by 14 pins. For the record our friend here bowled 152 and I left an open tenth.
          - who: <cast.oldest>
            says: Is 152 good?
          - me: It is for me
          - who: <cast.parent>
            says: Well done!! Sorry about the pins
          - who: <cast.bowler>
            says: I was out of order the other week. Drinks are mine next time.
          - me: Thanks. Don't worry about it. Who have we got next?
  - firm: none
    learn:
      key: helping a friend
      value: coached <cast.oldest.first> through a job search after a layoff
    episodes:
      - chat: <cast.oldest>
        lines:
          - they: Well it's my turn. Whole department, by video, ten minutes
          - me: Oh no. I'm so sorry. Are you at home?
          - they: In the car outside the supermarket. 17 years
          - they: They read it off a script. Do you have a script?
          - me: "Yes"
          - they: I suppose you have to
          - me: Don't sign anything yet. Can I ring you?
      - mail: The letter
        who: <cast.oldest>
        thread:
          - they: >-
              Here it is. I don't want you to go to any trouble, just tell me if it's normal. They want it back in a
              week. I haven't told Mum and I'd rather you didn't mention it in the group. I keep waking up at the
              usual time and getting as far as the shower.
          - me: >-
              It's mostly normal. Three things. They have counted your service from when the firm was bought, which
              loses you five years, so ask about that first. Your unused holiday isn't mentioned. And the clause about
              not working for competitors is far too wide for your job, and they'll probably drop it if asked. Have a
              lawyer read it, as they often pay for that. I've drafted a reply you can use, but do make it sound like
              you.
      - event: Coffee and CV with <cast.oldest.first>
        place: Marigold Cafe
        costs: 17
        category: dining
      - chat: <cast.oldest>
        lines:
          - they: They've given me the five years. Thank you
          - they: But I've put the CV back how it was. Yours was very good, I just didn't recognise her
          - me: It was all true
          - they: I don't "drive" things. I do the orders and people like me
          - me: Ok. Keep the bit with the numbers at least?
          - they: I kept that. And you didn't need to pay for the coffee
      - chat: <cast.oldest>
        later: y
        lines:
          - they: Didn't get the hospital one. Overqualified, which I gather means 52
          - me: Sometimes it does. Did they give you anything else?
          - they: That I kept saying "we"
          - me: Want to practise? I'll be horrible
          - they: Not this week. Can we just go out and not talk about it
          - me: "Yes"
      - event: Film with <cast.oldest.first>
        meal: dinner
        place: Regent Picture House
        costs: 14
        category: leisure
      - chat: <cast.oldest>
        later: y
        lines:
          - they: Six months' cover at a timber yard, doing purchasing. Less money and there's a cat in the office
          - me: That's great!! How do you feel?
          - they: Relieved. Bit flat. I'll be looking again before long
          - me: Do you want me to read the contract?
          - they: Yes please, if you're not busy. I'll send it when it comes, they said a few days
  - firm: <Steady Paws|Good Manners|Fieldside> Dog Training
    learn:
      key: dog training
      value: taught <my.dog.name> to go to a mat when the doorbell rings
    episodes:
      - chat: <cast.partner>
        lines:
          - they: <my.dog.name> got out the front and went for the delivery guy
          - me: Went for??
          - they: barking and jumping. no teeth. he fell over the recycling
          - me: Is he hurt?
          - they: grazed hand. was decent about it but hes got to report it
          - me: That's the third time with the door
          - they: i know. <my.child.name> opened it, not <my.child.hers> fault
      - mail: Dog rushing the front door
        who: <outsider>
        thread:
          - me: >-
              Our dog, <my.dog.breed.a>, is gentle with everyone except people who come to the door, and has now
              knocked a driver over. We have a child who often gets there first. We've tried shouting, and a tin of
              coins that my father recommended. Do you do home visits?
          - they: >-
              I do, and please retire the tin. From the dog's side, someone comes, everyone shouts, the person leaves,
              so it works every time. Put a gate across the hall straight away so that nobody else gets hurt while we
              train. Then one visit, 90, with the whole household there. After that it is five minutes twice a day,
              and it's usually the people who give up before the dog does.
      - paid: Tallow Lane Hardware
        costs: 42
        category: pets
        text: Gate for the hall
      - event: Dog trainer, everyone home
        place: <saga.firm>
        costs: 90
        category: pets
      - note: Door practice
        text: >-
          Bell rings, say "mat" once, treat lands on the mat. Nobody goes to the door until four feet are on it.

          Week 1: recording of the bell, low volume. Week 2: the real bell, with <cast.partner.first> outside. Week 3:
          someone <my.dog.name> doesn't know.

          Treats come out of the dinner allowance.

          <my.child.name> is in charge of the chart and does not open the door.

          If it goes wrong, say nothing and make the next one easier.
      - chat: <cast.partner>
        later: y
        lines:
          - me: Chart has no ticks for four days
          - they: thought you were doing mornings
          - me: I leave before you
          - they: ok ill do mornings. ive been ringing my own bell so much next door asked if we'd split up
          - me: Dad says he'll be the stranger
          - they: dog loves your dad. ask <cast.bowler.first>
      - chat: <cast.partner>
        later: y
        lines:
          - they: real parcel. went to the mat
          - me: No!
          - they: barked the whole time. but from the mat
          - me: Same driver?
          - they: yep. he threw it from the path
          - me: Can't blame him. Gate stays up
  - firm: none
    episodes:
      - chat: <cast.nephew>
        lines:
          - they: hey do you know about jobs
          - me: A bit
          - they: warehouse wants me to do 2 trial shifts unpaid. is that normal
          - me: >-
              An hour being shown round is normal. Two shifts of real work should be paid. Ask them in writing what
              the rate is
          - they: wont that annoy them
          - me: If it does you've learnt something
          - they: ok dont tell mum i left the cinema
      - chat: <cast.nephew>
        later: y
        lines:
          - they: they said it was a mix up and its paid
          - me: Good. Keep that message. And tell your mother, she's going to ask me
          - they: yeah will do
          - they: do i need to take id or anything on the first day
  - firm: none
    episodes:
      - chat: <cast.parent>
        lines:
          - they: HELP. I said I'd do the costumes for the class play and it's 28 vegetables
          - me: How many have you done?
          - they: One leek
          - me: I can't sew but I've got a glue gun and a big table. What's <my.child.name>?
          - they: Second turnip. You are saving my life
      - event: Making vegetable costumes with <cast.parent.first>
        place: Home
      - paid: Button Box Crafts
        costs: 24
        category: family
        text: Felt and glue sticks
        soon: y
  - firm: none
    episodes:
      - group: <family>
        lines:
          - who: <cast.sister>
            says: I've been going through Mum's recipe tin and the lemon cake card just says "as usual" for the method
          - who: <cast.dad>
            says: She did not need a method. Dad
          - me: I think she did the sugar and rind first, with her fingers
          - who: <cast.sister>
            says: I don't remember that at all
          - me: You'd left home. I used to stand on the step stool
          - who: <cast.dad>
            says: It was the blue bowl. I have it if either of you wants it.
          - who: <cast.sister>
            says: You have it. You'll actually make it
      - note: Mum's lemon cake, first try
        text: >-
          Rubbed the rind into the sugar. Two lemons, 45 minutes, syrup on while hot.

          Close, but hers was wetter and sank in the middle. Dad thinks that she opened the oven to look. Try three
          lemons and take it out earlier. Write the method on the card this time.
  - firm: none
    episodes:
      - chat: <cast.partner>
        lines:
          - me: Ran into someone I dismissed last year. In the cereal aisle, with <my.child.name>
          - they: ah. did he say anything
          - me: He said hello. He had his little girl with him. He's driving a van now
          - they: thats ok then?
          - me: It was the right decision. I left the trolley and we came home
          - they: so no milk
          - me: "No"
          - they: ill get it. put your feet up
  - firm: <Corner Pocket|Little Acorn> Swim School
    episodes:
      - mail: "<my.child.name>: end of stage report"
        who: <outsider>
        thread:
          - they: >-
              <my.child.name> has worked hard this block and is confident on front and back. We are going to keep
              <my.child.her> in the same group for now, as <my.child.she> isn't yet willing to jump into deep water,
              which is needed for the badge. This is very common and we don't push. It can help to go to a public
              session with no lesson attached. Your place carries over automatically.
          - me: >-
              Thanks for letting me know. The friends are all moving up, so there may be tears. We'll try a family
              swim.
      - event: Family swim, no pressure
        place: Northgate Pool
        costs: 16
        category: leisure
      - chat: <cast.partner>
        soon: y
        lines:
          - they: well?
          - me: Sat on the edge for half an hour. Then went in holding my hand, once
          - they: thats a jump
          - me: That's what I said. Apparently it doesn't count
  - firm: none
    episodes:
      - chat: <cast.sister>
        lines:
          - they: For Dad's present I was thinking a tablet, we go halves
          - me: He won't use it. He wants a new vice, he's circled it in the catalogue
          - they: That's so depressing though
          - me: It's what he wants
          - they: Fine. But I'm getting a card with a proper verse and you're signing it
          - me: Deal. I'll order it, you can do the next one
      - paid: Garrick Tool Supply
        costs: 94
        category: gifts
        text: Bench vice for Dad
  - firm: none
    episodes:
      - chat: <cast.partner>
        lines:
          - they: where did we put the thing for the mortgage. the yearly statement
          - me: Grey folder, under H
          - they: why H
          - me: House
          - they: car insurance is under H too
          - me: Hazards. I was tired
          - they: found it thanks. ill leave it on the table, we should go through it some time
      - note: Money talk with <cast.partner.first>
        text: >-
          His call-out pay has been covering the food shop without either of us noticing, and it isn't guaranteed.

          Budget on basic pay only. Call-outs go to the roof fund.

          Cancel the second streaming service. He keeps the fishing magazine, I keep bowling.

          Couldn't agree about pocket money for <my.child.name>. He says it should be earned and I say that makes us
          employers. Come back to it.
  - firm: none
    episodes:
      - group: <friends>
        lines:
          - who: <cast.bowler>
            says: Question for the HR department. Can my boss make me wear a name badge.
          - me: "Yes"
          - who: <cast.bowler>
            says: It says Happy To Help.
          - me: Still yes
          - who: <cast.parent>
            says: ooh while you're here, can they change my days without asking?
          - me: That one depends on your contract, send it to me. Not in the group
          - who: <cast.oldest>
            says: I'd like to know that too, actually. I'll message you separately
  - firm: none
    episodes:
      - chat: <cast.dad>
        lines:
          - they: I have a letter saying I have won a cruise. I did not enter. Dad
          - me: Don't ring the number
          - they: I was not going to. I have rung the number on the back to complain.
          - me: Dad that's the same people
          - they: So I discovered. I kept him 40 minutes.
          - me: Did you give him any details?
          - they: I explained how a micrometer works. Dad
          - me: I'll come and look at the letter anyway
  - firm: none
    episodes:
      - chat: <cast.partner>
        lines:
          - me: >-
              <my.child.name> wants to know what I do for the class jobs poster. I said I help people with problems at
              work
          - they: and
          - me: >-
              The poster says "my dad rescues people from lifts" with a full page drawing. Then "and the other one has
              meetings"
          - they: ha
          - they: to be fair ive only rescued about 3
          - me: I'm taking <my.child.her> round the factory when there's an open day
      - chat: <cast.partner>
        lines:
          - they: <my.child.name> added to the poster. youre at a desk with a box of tissues
          - me: That's quite accurate
          - they: its going on the fridge when it comes home
          - me: Have I got hair?
          - they: yeah. needs to be back in the book bag when youve seen it
