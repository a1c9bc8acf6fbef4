# text/trade.yaml says how each rule of the trade's vocabulary is used.
document: [ministerial submission, impact assessment, consultation paper, options appraisal, evidence review, business
  case, speaking note, equality analysis, stakeholder map, delivery plan, draft guidance, funding prospectus,
  evaluation framework, committee memorandum, explanatory note, handling plan, risk register, spending bid, cabinet
  paper, response summary, briefing pack, grant agreement, legal instructions, research specification, logic model,
  technical annex]
bought_service: [passenger survey, traffic count, demand modelling, focus group series, literature review, easy read
  edition, consultation analysis, report typesetting, accessibility audit, fares benchmarking, air quality monitoring,
  citizens panel, mystery traveller study, cost assurance review, journey time mapping, roundtable facilitation, sign
  language video, process evaluation, travel diary study, mobile data extract, parking occupancy study, collision data
  analysis, leaflet translation, market sounding, drafting course, infographic design]
equipment: [encrypted laptops, secure cabinets, mapping workstation, conference microphones, portable hearing loops,
  presentation screen, traffic survey cameras, automatic cycle counters, second monitors, exhibition panels,
  interview recording kit, air quality sensors, standing desks, survey tablets, secure shredder, map plotter,
  noise-cancelling headsets, speed survey radar, document scanner, folding bicycles]
metric: [on-time reply rate, bus punctuality, passenger satisfaction score, grant drawdown rate, consultation response
  rate, step-free share of stops, milestone completion rate, contactless share, council return rate, public awareness
  score, scheme take-up]
problem: [two official figures for the same thing, a gap in the legal powers, an objection from the finance ministry,
  a baseline that was never collected, a council that has pulled out, a boundary change in the middle of the data, an
  announcement nobody told us about, a forecast built on old population figures, a clash with the planning rules, a
  grant that cannot be carried over, an operator refusing to share data, a consultation form that times out, a promise
  in an old speech, a definition that leaves out ferries, comments on the wrong draft, no slot in the legislative
  timetable, a survey with too few rural replies, a cost estimate without inflation, a footnote that leads nowhere, an
  unanswered letter from a mayor, a pilot area full of roadworks, a map with a town missing, a backlog in legal
  clearance, double counting of the benefits, a change of mind in another department]
chore: [clear the draft replies, update the lines to take, check the figures in the speech, chase legal for comments,
  log the consultation responses, write up the roundtable, refresh the stakeholder list, cut the submission to two
  pages, read the committee transcript, update the risk ratings, file the decision record, check the grant returns,
  draft the written answers, source the footnotes, brief the press office, update the forward look, ring the pilot
  councils, review the survey questions, send the weekly return, tab the briefing folder, record the hospitality, read
  the new ridership figures, circulate the board papers, merge the tracked changes, check the annex numbering, approve
  the research milestones, write the chart descriptions, prepare the visit briefing, search the old files, update the
  commitments tracker]
occasion: [policy board, directorate meeting, ministerial stocktake, investment committee, evidence seminar, forward
  look, clearance meeting, spending round workshop, delivery review, branch meeting, challenge session]
pay: [{low: 3700, high: 4700, what: salary}]
housing: [{low: 1400, high: 1850}]
supplier_trades+:
  - {who: <cast.modeller>, job: demand modelling}
  - {who: <cast.modeller>, job: traffic count}
  - {who: <cast.modeller>, job: journey time mapping}
  - {who: <cast.modeller>, job: parking occupancy study}
  - {who: <cast.research>, job: passenger survey}
  - {who: <cast.research>, job: focus group series}
  - {who: <cast.research>, job: consultation analysis}
  - {who: <cast.research>, job: travel diary study}
  - {who: <cast.academic>, job: literature review}
  - {who: <cast.academic>, job: process evaluation}
  - {who: <cast.academic>, job: appraisal peer review}
  - {who: <cast.academic>, job: collision data analysis}
  - {who: <cast.design>, job: report typesetting}
  - {who: <cast.design>, job: easy read edition}
  - {who: <cast.design>, job: infographic design}
  - {who: <cast.design>, job: large print edition}
work_sagas:
  - town: <Aldermoor|Wexcombe|Harnley>
    episodes:
      - dm: <cast.officer>
        lines:
          - they: >-
              That line in the Minister's answer last month. Nine in ten rural homes within a ten minute walk of a
              bus.
          - me: What about it?
          - they: Man in <saga.town> has written in asking for the source. I went to get it.
          - they: It's nine in ten within ten minutes of a bus stop. Doesn't say anything calls there.
          - me: Oh no. Who changed it?
          - they: Version 6. You took out "stop" to get it on one line.
          - me: Give me a minute.
      - mail: "Rural access: what is the true figure?"
        soon: y
        who: <cast.econ>
        thread:
          - me: >-
              I have caused a problem. We told the legislature that nine in ten rural homes are within ten minutes of
              a bus, when the source refers to stops. Could you tell me what the figure is for stops that actually
              have a service? I need something that will bear a good deal of weight, and I'd rather have it right than
              quickly, though I need it quickly.
          - they: >-
              It depends on what you will accept as a service. At least one bus a week gives 81 per cent. One every
              weekday gives 68 to 72. One that would get a person to work by nine and home again gives about 44,
              though I am less sure of the timetable data there. Roughly a tenth of the stops in the register are
              poles at which nothing has called for years. I would quote the weekday figure and state the definition.
              I would also stop using the original, even with the word restored.
      - meeting: Correcting the rural bus answer
        who: [<cast.deputy>, <cast.political>, <cast.office>, <cast.press>]
        place: Minister's outer office
        notes: >-
          I explained what happened and that the edit was mine.

          <cast.political.first> argued that a reasonable listener would take "a bus" to mean a stop, and that we
          could simply use better words in future.

          <cast.deputy.first> said that the record is wrong and we know it, so the only question is how soon. He said
          it very mildly and then did not say anything else.

          <cast.press.first>: the Minister has used it in two speeches and a video as well.

          Advice goes up recommending a written correction. <cast.political.first> will put his own note on top.
      - dm: <cast.office>
        lines:
          - they: Min has read it. Will correct. Not happy
          - me: Does she want to see me?
          - they: No. Asked who drafted and <cast.deputy.first> said "my division"
          - they: She wants every stat in the core brief re-sourced. All of them. Sorry
          - me: That's 140 or so.
          - they: Yep. Also wants to know why we have stops with no buses, which tbf nobody has asked before
          - me: I'll do a note on both.
      - channel: <team>
        later: y
        lines:
          - who: <cast.press>
            says: Correction's out. One trade site and the <saga.town> paper so far. Headline is GHOST STOPS.
          - who: <cast.officer>
            says: I've written to the man. He's replied already with two more queries.
          - who: <cast.grad>
            says: I'm up to number 58 in the core brief. Three are out of date and one I can't find anywhere at all
          - me: Which one?
          - who: <cast.grad>
            says: That every bus takes 40 cars off the road. Everyone cites someone else, and it ends up at a poster
          - me: Take it out.
      - page: "Figures in briefing: how we check them"
        text: >-
          Every figure has a row in the sources sheet, with the table it came from, the date, and the exact words that
          the analysts are content with.

          If you shorten those words, for any reason, it goes back to the analyst. This includes changes made for
          length at the last moment, and changes made by me.

          Whoever checks must be someone other than the drafter, and must open the source itself.

          Figures more than two years old are removed unless someone argues for them. Four have been withdrawn so far.
          If you see them in an old speech, please don't copy them across.
      - mail: Rural bus statistics
        who: <cast.clerk>
        later: y
        thread:
          - they: >-
              The Committee has noted the Minister's correction and is grateful for its promptness. The Chair has
              asked me to enquire whether the Department would be willing to publish the weekday service measure
              annually, by district. I should add that members found the figure of 44 per cent, which appears in a
              footnote, of particular interest, and are likely to return to it.
          - me: >-
              Thank you. The Minister has agreed to annual publication, and will write to the Chair to confirm.
              District figures will take longer, as some councils' timetable data is poor. I will let you know once we
              have a date for them.
  - episodes:
      - dm: <cast.political>
        lines:
          - they: boss wants free buses for under 19s. in the big speech
          - me: Wants to look at it, or wants to announce it?
          - they: announce
          - me: It's been costed twice and it's about three times our whole uncommitted budget.
          - they: costed by people who didnt want to do it
          - they: she met a kid who dropped out of college over the fare. she hasnt stopped talking about it
          - me: Let me see what can be done for that kid, then. Give me a week.
          - they: four days
      - mail: "Youth fares: what there is"
        who: <cast.budget>
        thread:
          - they: >-
              I've been down the back of every sofa, I promise. There is the underspend on depot charging, which is
              real but only exists this year, and a small reserve that I'm not supposed to have told you about.
              Together they come to roughly a fifth of what free travel would cost, once. The trouble with a
              concession is that you can never take it away, so the finance ministry will score it as permanent
              whatever we call it. I'm sorry, I know this isn't what you hoped for.
          - me: >-
              It's about what I expected. If it were limited to 16 to 18 year olds in education, and we found a
              continuing source from year two, would you be able to sign it?
          - they: If you name the source, yes. Somebody will have to lose something.
      - mail: What young people told us about fares
        who: <cast.research>
        thread:
          - they: >-
              You asked if there was anything in last year's groups. Quite a lot! Under sixteens mostly walk or get a
              school bus and hardly mentioned cost. It bites at sixteen, when the adult fare starts and college is
              further away. Several were skipping one day a week to save money, and choosing which day by which
              teacher would mind least.


              One thing you may not want. The rural ones laughed at the idea of free travel. A girl said "free what?"
              They'd have preferred one bus after six o'clock.
          - me: I do want it. May I quote her, without the name?
      - page: "Youth fares: options for the Minister"
        text: >-
          A. Free for everyone under 19. Simple and popular. Unaffordable, and about half of the money goes on trips
          that are walked today.

          B. Free for 16 to 18 year olds in education. Reaches the group who are dropping out. Needs colleges to
          confirm enrolment, and misses young people in low-paid work.

          C. Half fare for all aged 16 to 21. Similar cost to B, no paperwork beyond proof of age, and includes
          apprentices. Harder to make a speech about.

          Recommendation: C, paid for from year two by closing the station car park fund.

          None of these helps where there is no bus.
      - meeting: Youth fares with the Minister
        who: [<cast.deputy>, <cast.political>, <cast.office>, <cast.econ>]
        place: Minister's office
        notes: >-
          She had read it all, including the annex, and had underlined the girl's remark.

          Accepts that A can't be done. Rejects C: she says that half of a fare you haven't got is still a fare you
          haven't got.

          I made the case for apprentices twice. The second time was a mistake.

          Decision: B, with apprentices added if they attend college at all. <cast.econ.first> thinks that adds 10 to
          15 per cent.

          The car park fund closes. <cast.office.first> will record the decision and that our advice was different.
      - dm: <cast.grad>
        lines:
          - they: Are you not upset? C was better. It helps nearly twice as many people
          - me: It helps more people by less. She weighed that differently, and she's allowed to.
          - they: But the evidence
          - me: The evidence doesn't say which matters more. And she may be right about the ones with nothing.
          - they: So we just write it up as though we agree?
          - me: We write it up so that it works. Can you find out how colleges confirm enrolment?
          - they: Ok. I still think C
      - mail: Youth scheme. Heard it on the radio
        who: <cast.council>
        later: y
        thread:
          - they: >-
              Good policy. Would have liked to know before the parents started ringing. We have had 200 calls asking
              where to get the card. There is no card. Also our station car park bid was eighteen months' work and I
              learn from paragraph 14 that the fund is shut. Who do I tell my councillors to shout at?
          - me: >-
              I'm sorry. I wasn't allowed to trail it, but I should have had a note ready to send you the minute she
              sat down. One is attached now, with wording for your call centre. On the car park I have no comfort to
              offer. They can write to the Minister, and I will make sure that the reply is a straight one.
  - episodes:
      - mail: Bus stop bypasses in your draft guidance
        who: <cast.access>
        thread:
          - they: >-
              I have read the draft street design guidance. Figure 12 shows a cycle track running between the pavement
              and the bus stop, so that a passenger must cross it to board. Our blind members cannot hear a bicycle.
              Several have given up using routes where these have been built. I raised this with your predecessor, and
              with hers, and have their replies in front of me, each of which thanks me for my valuable contribution.
              I should like to know what you intend to do other than thank me.
          - me: >-
              I don't yet know. The alternative puts people on bicycles around the outside of a bus, and that has
              killed some of them. But I haven't stood at one of these with anybody who can't see it, and I should.
              Would some of your members be willing to show me and our engineer?
      - dm: <cast.roads>
        lines:
          - they: Happy to come along. I should warn you I drew figure 12, and I'm rather fond of it
          - me: What do the casualty figures say?
          - they: >-
              Almost nothing, that's the thing. A handful of slight injuries across all the sites we know of. On paper
              they're very safe
          - me: Would the figures show someone who stopped going out?
          - they: Well, no
          - they: I'll bring the speed gun and some cones. There's a good bad one on Viaduct Road, downhill
      - meeting: "Site visit: Viaduct Road stop"
        who: [<cast.access>, <cast.roads>, <cast.grad>]
        place: Viaduct Road, inbound stop
        notes: >-
          Counted 112 cyclists. Nine gave way at the marked crossing when someone was waiting. Fastest was about the
          speed of the cars.

          Mr Adeyemi, with a guide dog, waited through two gaps that I would have taken and missed his bus. The dog
          does not recognise the track as a road, as there is no kerb.

          <cast.access.first> could not turn her chair on the island with the ramp down.

          <cast.roads.first> measured the island, and it is well under the width in his drawing. He went quiet and
          then measured it again.
      - mail: Evidence on bypass stops
        who: <cast.academic>
        thread:
          - me: >-
              Is there anything reliable on which features make cyclists give way at these stops, or on disabled
              people avoiding them?
          - they: >-
              On the first, a little. Bending the track and raising the crossing both reduce speed; signs and paint do
              nothing measurable. Giving way remains poor everywhere it has been studied. On the second there are only
              surveys by campaign groups, which you should treat as showing that the effect exists and not how large
              it is. You will be tempted to write that good design resolves the conflict. I know of no evidence for
              that. It reduces it, and you are then choosing who bears what remains.
      - mail: Figure 12, again
        later: y
        who: <cast.roads>
        thread:
          - they: >-
              I've redrawn it, several times actually, mostly at the kitchen table. There's now a proper kerb that a
              dog or a cane can find, a bend before the crossing, a raised table, and a minimum island that really
              will take a ramp and a turning chair. I have also added a list of places where it shouldn't be used at
              all: steep downhills, two-way tracks, and outside hospitals and the like. The consequence is that on
              about a third of streets it won't fit, and the council will have to slow the traffic instead or take out
              parking. They won't love us.
          - me: Thank you. Please make the minimum a "must". I'll take the complaints about it.
      - mail: Revised figure 12
        who: <cast.access>
        later: y
        thread:
          - they: >-
              The new drawing is better, and I acknowledge that you came. We shall nevertheless oppose it publicly.
              Our position is that nobody should have to cross a cycle track to reach a bus, and the guidance does
              nothing for the stops already built, including the one at which you stood. I am telling you beforehand
              as a courtesy. Mr Adeyemi asks to be remembered to your engineer.
          - me: >-
              I understand, and thank you for the warning. I asked for money to rebuild existing stops and did not get
              it. The guidance will ask councils to audit them, which I know is less. Your objection will be in the
              advice in your own words.
      - channel: <team>
        later: y
        lines:
          - who: <cast.press>
            says: >-
              Guidance is out. Access groups say it's dangerous, cycling groups say it'll kill off half their schemes.
          - who: <cast.grad>
            says: Does that mean we got it about right?
          - me: Not necessarily. They could both be correct.
          - who: <cast.roads>
            says: The council's rung about Viaduct Road, they're going to put the table in out of their own money
          - who: <cast.officer>
            says: 63 letters so far. I'll need two standard replies.
  - n: <11,400|12,900|14,200>
    episodes:
      - dm: <cast.grad>
        lines:
          - they: The pavement parking consultation has closed and we have <saga.n> responses. We planned for 800
          - me: How many are the same text?
          - they: >-
              About two thirds, from two campaigns, one each way. But loads of people have added their own bit at the
              end
          - me: Then we have to read the bits.
          - they: All of them?
          - me: Somebody does. If we miss a point that's only made once, that's the one we'll be challenged on.
      - mail: Coding the parking responses
        who: <cast.research>
        thread:
          - they: >-
              We can take it on. I'd suggest we strip out the campaign wording automatically, then have people read
              whatever is left, with one in ten read twice. I did a quick dip into 200 to build the code frame and
              they're very vivid. Lots of parents with prams, but also lots of care workers who have fifteen minutes a
              visit and nowhere to stop. Four weeks, if nobody changes the questions. Do you want abuse coded or just
              counted?
          - me: >-
              Counted, unless there's a point inside it. Please flag anything from someone who says they are at risk
              of harm so that we can see it straight away. And keep the care workers as a code of their own.
      - dm: <cast.political>
        lines:
          - they: hearing 71% back a ban. can we brief that
          - me: It's 71% of people who chose to reply. Most came through one website.
          - they: still 71
          - me: If the other campaign had a bigger mailing list it would be 40. Would you brief that?
          - they: obviously not
          - me: There's a proper survey that says 54. You can have that one.
          - they: 54 is a rubbish number
          - they: fine send it
      - dm: <cast.officer>
        lines:
          - they: Found something. Old consultations mailbox, the one on the printed leaflet.
          - me: I thought that forwarded to us.
          - they: Did until the migration. 312 responses sitting in it. And the post room has a sack.
          - me: A sack?
          - they: Small sack. Mostly handwritten. Mostly older people, I'd say.
          - me: And the summary's nearly drafted. Don't open anything else until I've asked <cast.legal.first>.
      - mail: Responses not yet considered
        who: <cast.legal>
        thread:
          - they: >-
              1. They arrived in time, at an address that we published. They must be conscientiously considered before
              the decision is taken.


              2. As no decision has been taken, no harm has been done. Had you found them a month later I should be
              writing a different note.


              3. It is not sufficient to check whether they change the percentages. They must be read on the same
              basis as the rest.


              4. The published summary should say what happened. Risk of challenge if it does: low. If it does not and
              this emerges: medium to high.
          - me: Understood. That moves publication by about three weeks. I'll tell the Minister's office.
      - meeting: What was in the sack
        later: y
        who: [<cast.research>, <cast.grad>, <cast.officer>]
        place: Room 4.12
        notes: >-
          312 mails and 187 letters, all now read.

          They are different. Far more come from people who don't use the internet and from narrow terraced streets.

          One point appears 41 times and nowhere in the online replies: disabled drivers who park on the pavement at
          their own door because they can't walk from anywhere else. Our draft would fine them.

          <cast.grad.first> to work up an exemption with marked bays. <cast.officer.first> will acknowledge each
          letter on paper.

          The equality analysis has to be reopened.
      - mail: "Parking consultation summary: proofs"
        who: <cast.design>
        later: y
        thread:
          - they: >-
              Second proofs attached, with the new section on the late responses and the exemption. It has pushed us
              to 52 pages, so I have moved the list of organisations to the back. Large print and plain text versions
              will follow once you tell me this is final. One small thing: the contact address on the back cover is
              the same one that your page 6 says nobody was reading. Is that deliberate?
          - me: >-
              It is not. Thank you very much. The right one is below, and I have just sent a test message to it and
              watched it arrive. Otherwise final.
  - place: <Upper Fenwick|Marlow Vale|Carrick Downs>
    episodes:
      - mail: "Draft evaluation: <saga.place> on-demand minibuses"
        who: <cast.academic>
        thread:
          - they: >-
              I attach the draft final report. In brief, the service is much liked by those who use it, and very few
              do. The vehicles carry 1.3 passengers per trip. Subsidy per journey is about five times that of the
              fixed route they replaced, and somewhat more than a taxi. Journeys by people over 75 have fallen by a
              third, most of them having never installed the app. I find no effect on car use. I am aware that the
              Minister has called this the future of rural transport. Under our contract you may correct matters of
              fact.
          - me: >-
              Thank you. I designed this pilot, so you will understand if I read it twice before replying. I'll ask
              <cast.econ.first> to check the arithmetic, since I shouldn't be the one to.
      - dm: <cast.econ>
        lines:
          - they: >-
              I have been through it. I would have used a different comparison area, and it would have made almost no
              difference.
          - me: Could it be too early? It's only two years.
          - they: Usage has been flat for fourteen months.
          - me: The second zone was better.
          - they: 1.5 rather than 1.3. I think you are looking for something, and I did look for it too.
          - me: Yes. All right.
      - meeting: "<saga.place> evaluation: handling"
        who: [<cast.deputy>, <cast.political>, <cast.press>]
        place: Room 5.03
        notes: >-
          <cast.political.first> asked whether it has to be published. It does: our protocol says within twelve weeks,
          and the professor may publish it herself after that.

          He then asked for the summary to lead on satisfaction, which is 94 per cent. I said that we can lead our own
          press notice on what we like but can't touch her summary.

          <cast.press.first> advises against a busy news day, as it would be noticed.

          <cast.deputy.first> wondered whether the Minister might prefer to be the person who tested an idea and
          learnt something. Next round of pilots paused meanwhile.
      - mail: Don't just pull it
        who: <cast.council>
        thread:
          - they: >-
              Seen the draft. Can't argue with the numbers. But we gave up the old 52 route to take your pilot, and
              the operator has sold the bus. If the grant stops, nine villages have nothing. Also the report misses
              that the trips which do fill up are the same every week, market day and the clinic. My drivers could
              have told you that. They basically run a timetable on the quiet already.
          - me: >-
              That's useful, and it isn't in the report because we didn't ask her to look. Could you send the booking
              data by hour? If there is a timetable hiding in it I may be able to get you a year's money to run that.
      - page: What went wrong in <saga.place>
        text: >-
          My own note, for whoever designs the next one.

          We took the demand forecast from the software supplier and did not test it.

          We made removing the fixed route a condition of the grant, to get a clean comparison. That made the
          evaluation better and left the villages with no way back.

          Telephone booking was optional, and was dropped to save money in month three. I approved that in a one-line
          mail.

          There was no point at which we had agreed to stop or change. The monthly figures were in front of me
          throughout, and I read them as a slow start.
      - dm: <cast.office>
        later: y
        lines:
          - they: Min agrees to publish in full + 1 yr transition money
          - me: Thank you. And the other pilots?
          - they: Cancelled except the two already signed. Those must have a phone line
          - they: She asked whose idea it was originally
          - me: Mine.
          - they: She knows, she wanted to see if you'd say. Can I have the letter to the council asap, v grateful
      - mail: Publication
        who: <cast.academic>
        later: y
        thread:
          - they: >-
              I see that the report has appeared unaltered, which is not my invariable experience. Your press notice
              is a little sunnier than I would have written but contains nothing false. I am giving a seminar on the
              findings and wonder whether you would come and speak about how the design decisions were made. My
              students tend to assume that officials are either fools or villains, and it would do them good to meet
              one.
          - me: >-
              I'd like to, if I can get permission. I would have to keep to what is published and leave out what
              ministers said. I can certainly talk about the telephone line.
  - episodes:
      - mail: Evidence session on bus reliability
        who: <cast.clerk>
        thread:
          - they: >-
              The Committee has resolved to hold a short inquiry into bus reliability and invites the Minister to give
              oral evidence, accompanied by one official. A written memorandum of no more than 3,000 words would be
              appreciated beforehand. Without binding members, I can indicate that they are likely to ask about
              cancelled services, driver shortages and what became of the bus priority fund. I would gently observe
              that the Department's last memorandum was 9,000 words and arrived on the morning.
          - me: >-
              Thank you, that's a helpful steer. The Minister will attend, and I'll confirm the official shortly. You
              will have it in good time and at the right length.
      - dm: <cast.deputy>
        lines:
          - they: I wonder whether you might like to be the one who sits beside her.
          - me: Me? I assumed it would be you.
          - they: I should only turn round and ask you.
          - me: I've never given evidence. I go blotchy.
          - they: Most people do. One answers the question, and then one stops. It is the stopping that takes practice.
          - me: Can I think about it?
          - they: Of course. I should need to give the clerk a name within a few days, so do come and talk it over.
      - meeting: Committee rehearsal
        who: [<cast.deputy>, <cast.political>, <cast.press>, <cast.econ>]
        place: Room 5.03
        notes: >-
          <cast.political.first> played the Chair and was much too good at it.

          My answer on cancellations ran to four minutes and began with the history of the data. <cast.press.first>
          timed it. Give the number first.

          Weak spot: only 38 per cent of the priority fund has been spent. The true reason is that we issued the grant
          letters seven months late. Agreed that the Minister says so before she is asked.

          <cast.econ.first>: punctuality figures leave out cancelled buses, so an operator improves its score by not
          running. Don't defend that.

          If I don't know, offer to write.
      - todo: Finish the committee folder
        text: >-
          Twenty tabs at most. One page for each member, with their local routes and anything they have written to us
          about. Key figures on a single card in large type. <cast.grad.first> to check every number against the
          sources sheet, and <cast.officer.first> to find what we promised this committee last time.
      - dm: <cast.grad>
        later: y
        lines:
          - they: We all watched it in the kitchen! You were good!
          - me: I said "it depends what you mean by late".
          - they: Only once
          - me: And I offered to write five times.
          - they: The bit where you explained the cancellations thing, the Chair actually took her glasses off
          - me: I think I said that we'd change the measure. Did I say that?
          - they: You said "we will need to change that"
          - me: That hasn't been agreed by anybody.
      - mail: A small surprise in your evidence
        who: <cast.operators>
        thread:
          - they: >-
              Many congratulations on a most assured debut. My members were, I confess, a little startled to learn
              from the broadcast that the punctuality measure is to be changed, as several have contracts with
              penalties tied to it. I have told them that I am certain no such thing would be done without the fullest
              discussion. It would be a great help to be able to show them a line from you to that effect, ideally
              before their boards meet.
          - me: >-
              I went further than I should have, and no decision has been made. I do think that the measure is flawed,
              and won't tell you otherwise. Any change would be consulted on, and would not alter existing contracts.
              You may share this.
      - mail: Uncorrected transcript
        who: <cast.clerk>
        thread:
          - me: >-
              I have two corrections of transcription, marked on the attached. At question 47, would it be possible
              for "we will need to change that" to read "we will need to consider that"?
          - they: >-
              The first two are accepted. As to the third, I have listened to the recording, and witnesses may correct
              what they were heard to say but not what they wish they had said. You are welcome to write with a
              clarification, which we would publish alongside. I might mention that the passage is quoted with
              approval in the Chair's draft report.
      - dm: <cast.deputy>
        later: y
        lines:
          - they: >-
              The Minister has decided that she had always meant to change the measure. You are to prepare a
              consultation.
          - me: I'm sorry for bouncing her.
          - they: >-
              Yes, you mustn't do it again. It happened to be a good idea, which will make it harder to remember that.
          - me: Understood.
          - they: Otherwise I thought it went well. Could you let me have an outline and a timetable when you are able?
  - episodes:
      - mail: "Savings exercise: your lines"
        who: <cast.budget>
        thread:
          - they: >-
              I'm afraid it's come. Every division has to show how it would save 5, 10 and 15 per cent, and the
              finance ministry wants it in three weeks. You have four lines: bus support, cycle training in schools,
              community minibuses and the research budget. Please don't offer up something unthinkable in the hope
              they'll flinch. Somebody tried it with lighthouses once and they took it. I've put the template in your
              folder, and the yellow cells are the only ones that work.
          - me: >-
              Thanks for the warning. Bus support is four fifths of the total, so I can't reach 15 without it. Can I
              show what each cut does as well as what it saves?
          - they: There's a box for that. It takes 200 characters.
      - meeting: "Savings: ranking the four lines"
        who: [<cast.econ>, <cast.budget>, <cast.grad>, <cast.officer>]
        place: Room 4.12
        notes: >-
          Bus support: good evidence, high return. Each 1 per cent off loses about 30 routes, evenings first.

          Cycle training: popular, and the Minister is photographed at it. <cast.econ.first> can find no sign that it
          changes how children travel.

          Community minibuses: tiny, and never evaluated. <cast.officer.first> has run the grant for years and says
          that it is mostly dialysis and day centres. Nothing on file shows this.

          Research: nobody would notice for three years.

          On the evidence we have, minibuses go first. <cast.officer.first> left before the end.
      - dm: <cast.officer>
        lines:
          - me: Are you all right?
          - they: Fine.
          - me: I know what the minibuses mean to you.
          - they: >-
              It's not about me. They've got no evidence because we told them not to spend the grant on paperwork. I
              wrote the letter.
          - me: Do they keep anything? Booking diaries?
          - they: All of them. In biro.
          - me: If you can get me a month from ten schemes I'll hold the template open.
          - they: You'll have twenty.
      - mail: Minibus diaries
        later: y
        who: <cast.econ>
        thread:
          - they: >-
              <cast.officer.first> has typed up 4,106 journeys from 23 schemes, I gather largely at home. It is not a
              random sample and I would not publish it. With that said, 46 per cent are to medical appointments, and
              for most of those the alternative is transport paid for by the health service at three to four times the
              cost. If even half transferred, cutting the grant would cost government more than it saves. The cost
              would fall on another department, so the template will not show it.
          - me: >-
              Then I'll put it in the covering note, and ring my opposite number at health. This changes my ranking. I
              was too quick to treat no evidence as no effect.
      - meeting: Challenge session with the finance ministry
        who: [<cast.deputy>, <cast.budget>]
        place: Finance ministry, room 2
        notes: >-
          Their lead looked about 26 and had read everything.

          She accepted the minibus argument once health confirmed it in writing. She asked why we had not known
          before.

          Went straight to cycle training and quoted our own review at us.

          Wants bus support tied to passenger numbers. I said that would move money from villages to cities. She said
          that was a choice for ministers, which is true.

          <cast.deputy.first> thinks we are heading for 8 per cent.
      - channel: <team>
        later: y
        lines:
          - me: >-
              Settlement is in, and not for sharing until it's announced. 9 per cent. Minibuses untouched. Cycle
              training halved, research down a third, bus support down 4.
          - who: <cast.grad>
            says: So that's about 120 routes
          - me: About that. Councils will choose which.
          - who: <cast.officer>
            says: Can I tell the schemes?
          - me: Not yet, sorry. On the day, you can ring them all yourself.
          - who: <cast.budget>
            says: You did better than most. Rail lost the whole of their innovation fund
          - who: <cast.econ>
            says: The research cut means that we will know less next time. I should like that written down somewhere.
      - note: For the next savings round
        text: >-
          Ask every small grant for one simple count a year, so that nobody has to type up diaries again.

          Find out who else saves money because of us, and get it from them in writing beforehand.

          The cycle training people heard from a journalist. They employ 300 instructors and I had their director's
          number the whole time.

          Put <cast.officer.first> in for a recognition award. He will hate it.
  - episodes:
      - dm: <cast.press>
        lines:
          - they: "Reporter has a copy of something called Road Charging: Long Term Options. Yours?"
          - me: Mine. It's a think piece from months ago. It never went to ministers.
          - they: She's got the map.
          - me: The map is illustrative.
          - they: It has prices on it. Running it shortly. What's the one sentence?
          - me: There are no plans to introduce road charging.
          - they: Is that true?
          - me: Yes. There's a paper on why there might need to be.
      - mail: The charging paper
        soon: y
        who: <cast.deputy>
        thread:
          - they: >-
              You will have seen the coverage. The Minister has ruled out charging for the life of the government,
              which I regret, as it was a good paper and the problem it describes will not go away. There is to be an
              inquiry into how it got out. I wonder if you would put together a list of everyone who had it, and when.
              Please do not ask any of them about it, or speculate, even to yourself. I have been through four of
              these and the speculation did more damage than the leak.
          - me: >-
              List attached. I sent it to nine people. From the forwarding that I can see, it reached at least 31. I
              should tell you that I also printed a copy to read on the train, and I cannot at present find it.
      - note: Interview with the security team
        text: >-
          Fifty minutes, two of them, very polite.

          Asked whether I agree with charging. Said that my view is in the paper. Asked whether I was frustrated that
          it had been shelved. Said yes.

          Asked about the printed copy three different ways.

          Asked if anyone in the team has strong opinions or knows journalists. <cast.grad.first> shares a flat with
          someone who works for a campaign group. She declared it when she joined, so I confirmed it. Felt wretched.

          They have my phone until further notice.
      - dm: <cast.grad>
        lines:
          - they: They asked me about my flatmate for half an hour
          - me: I'm sorry. They asked me and I confirmed what was on your form.
          - they: Did you think it was me?
          - me: No.
          - they: Did you say that?
          - me: I said I had no reason to think so.
          - they: That's not really the same is it
          - me: No. It isn't.
      - dm: <cast.officer>
        lines:
          - they: Your printout. Was it stapled top right, coffee ring on the front?
          - me: Yes!
          - they: In the secure cabinet, inside the ferries file. You handed me both together.
          - me: I could kiss you.
          - they: >-
              No need. Also the map in the newspaper has the blue key. Yours is green. Blue was the version that went
              to the other departments.
          - me: Please tell the security team exactly that.
      - mail: Inquiry concluded
        who: <cast.deputy>
        later: y
        thread:
          - they: >-
              The inquiry has established that the published copy was one circulated outside this department, and has
              been unable to go further. Nobody here is criticised, although there is a paragraph about printing which
              you may recognise. Work on charging is to stop. I suggest that you file the analysis with some care and
              a clear title, since somebody will be asked for it in about five years.
          - me: >-
              Thank you. Could <cast.grad.first> be told in writing that she is cleared, with a copy on her file? She
              is new, and she was questioned harder than any of us. I would like it to come from you.
      - dm: <cast.grad>
        lines:
          - they: I got a letter from <cast.deputy.first>. On actual paper
          - me: >-
              Good. I should have said more for you in that room. I was being careful because I was frightened about
              the printout.
          - they: I know
          - they: I've asked about doing my next placement somewhere else. It's not only that
          - me: I'll write you a strong report whichever you choose.
          - they: Thanks. Do you still want the ferry figures?
          - me: Please.
  - episodes:
      - mail: Rental scooter regulations expire
        who: <cast.legal>
        thread:
          - they: >-
              1. In the course of looking for something else I have noticed that the regulations permitting rental
              scooter trials contain an expiry clause. They lapse in ten weeks.


              2. On that day some 19,000 scooters in fourteen towns become unlawful vehicles, and their riders
              uninsured.


              3. An extension must lie before the legislature for four weeks, and there is a duty to consult first.


              4. I assume that this is in hand, but can find no instructions.
          - me: >-
              It is not in hand. Scooters came to us in the reorganisation with a note saying "nothing live". Can I
              come and see you?
      - meeting: "Scooter extension: working backwards"
        who: [<cast.legal>, <cast.officer>, <cast.office>]
        place: Room 4.12
        notes: >-
          Four weeks before the legislature, one for signature and registration, one for the second lawyer's check.
          That leaves four for everything else.

          <cast.legal.first>: a two-week consultation is defensible if it is a bare extension and we write directly to
          everyone affected. Any change of substance needs longer.

          So no new rules on parking or speed, although we know that both are needed.

          <cast.officer.first> has the list from last time. <cast.office.first> will get it into the Minister's box
          and warns that she dislikes scooters.
      - mail: Two weeks
        who: <cast.access>
        thread:
          - they: >-
              You have had three years' notice of this date, since you wrote it yourselves, and you give us fourteen
              days. The document is not available in any format that half my members can read. It proposes to
              continue, unchanged, a scheme under which I last week had to go into the road twice on the way to my own
              office. I should like to hear why we ought not to challenge it.
          - me: >-
              The delay is our fault and I won't dress it up. Accessible versions are attached, and we will take
              responses by telephone. I can't add parking rules to this instrument without losing the date. But towns
              can require marked bays through their contracts now, and I could ask the Minister to make that a
              condition of staying in the trial.
          - they: Ask her. I shall wait to see the letter.
      - dm: <cast.political>
        lines:
          - they: why dont we just let them lapse. she hates them
          - me: >-
              About 60,000 people a week use them, a lot of them for shift work. And the towns have contracts. They'd
              come to us for the money.
          - they: how much
          - me: <cast.legal.first> says enough to notice.
          - they: 12 months then. not 24
          - me: A permanent law won't be ready in 12. We'll be doing this again.
          - they: then we'll do it again. and yes to the bays
      - dm: <cast.legal>
        later: y
        lines:
          - they: The second lawyer has found an error. The schedule lists thirteen towns.
          - me: Who's missing?
          - they: The one that changed its name. It was deleted under the old and not inserted under the new.
          - me: She signed it an hour ago.
          - they: It has not been registered. If she can sign a fresh copy today we lose nothing.
          - me: She's opening a bridge.
          - they: Then somebody will need to go to the bridge.
      - channel: <team>
        soon: y
        lines:
          - who: <cast.officer>
            says: On the train with the folder.
          - who: <cast.office>
            says: She has 5 mins after the ribbon. Find the man in the grey coat, he's expecting you. Bring a pen
          - me: Please check that it says fourteen before she signs.
          - who: <cast.officer>
            says: Have counted them at every station.
          - who: <cast.legal>
            says: Blue or black ink, and not on the dotted line for the date, which I must complete.
      - page: Expiry dates in our legislation
        later: y
        text: >-
          The scooter extension has been made and covers all fourteen towns. It runs for twelve months, so work on the
          next must begin in six.

          <cast.legal.first> and <cast.officer.first> have now gone through everything the division owns. There are
          five other expiry or review clauses. One review, of taxi meter standards, was due two years ago and has not
          been done. I have told <cast.deputy.first>.

          Each date is in the division's shared calendar with a reminder a year ahead, under a post and not a person's
          name. Any handover note must list them.

          The letter requiring parking bays has gone to the towns. Eight have replied.
  - episodes:
      - dm: <cast.office>
        lines:
          - they: Min seeing a mayor in 40 mins, <project> may come up. Can I have 3 bullets + 1 thing not to say
          - me: Which mayor?
          - they: The one with the tram
          - me: Sending. The thing not to say is any date.
          - they: She likes a date
          - me: "\"As soon as we responsibly can.\""
          - they: Ta
      - dm: <cast.office>
        soon: y
        lines:
          - they: "Readout: friendly, mostly tram. <project> got 2 mins"
          - me: Did she give a date?
          - they: She said "months not years"
          - me: That's a date.
          - they: Sorry. His office will probably follow up in writing. Can you have a line ready
  - episodes:
      - mail: "<project>: your draft submission"
        who: <cast.deputy>
        thread:
          - they: >-
              Thank you for this, which is extremely thorough. I wonder whether the Minister, who will reach it at
              about midnight and after thirty others, might be helped by learning on the first page what she is being
              asked to decide. At present that is in paragraph 19. I found the history most interesting and think that
              it would be very happy in an annex. I have also counted fourteen uses of "broadly", and am not sure that
              all of them are doing anything.
          - me: >-
              Point taken. It's now two pages with the recommendation at the top. I have kept one "broadly", where it
              really is only broadly true.
  - firm: none
    episodes:
      - mail: The 7.42
        who: <outsider>
        thread:
          - they: >-
              I am writing because I have had three letters from your department, all the same, telling me that bus
              services are a matter for local councils. I know that. The council says it is a matter for the operator
              and the operator says it is your funding. My son has learning difficulties and it took two years to
              teach him to get the 7.42 to his job at the garden centre. It now goes at 8.10 from a different stop. I
              would just like one person to tell me who decided.
          - me: >-
              I'm sorry that you were sent the same letter three times. I have made some calls. The operator decided,
              in order to use the same vehicle for a school run, and the council was notified and didn't object. I
              can't overrule either. The council does have a travel trainer who can teach the new journey with him,
              and its head of transport has agreed that she will ring you.
      - dm: <cast.officer>
        lines:
          - me: How did the 7.42 lady get the standard reply three times?
          - they: System matches on "bus" and "timetable". Doesn't know it's the same person.
          - me: Can it?
          - they: No. I can, if I sort by surname first. Ten minutes a day.
          - me: Please do. Anyone writing a second time gets read properly.
  - episodes:
      - channel: <room>
        lines:
          - who: <cast.econ>
            says: The benefit to cost ratio for <project> now comes out between 1.1 and 2.6.
          - who: <cast.political>
            says: so 2.6
          - who: <cast.econ>
            says: The central estimate is 1.7.
          - who: <cast.press>
            says: Can I say "nearly double"?
          - who: <cast.econ>
            says: You can say that benefits are likely to exceed costs.
          - me: What drives the range?
          - who: <cast.econ>
            says: Mostly whether commuting goes back to five days. Nobody knows.
          - me: Then 1.7, with the range in the same sentence. I'll clear any wording.
  - episodes:
      - mail: "<project>: change request"
        who: <cast.modeller>
        thread:
          - they: >-
              Following the steering call we've scoped the additional runs. Weekend demand wasn't in the original
              specification and needs a new matrix, which is 18 days. The two extra sensitivity tests are 3 days each.
              We can absorb the revised maps. Keen to get going, so a quick go-ahead by return would let me hold the
              team.
          - me: >-
              Paragraph 3.4 of the specification says "all days of the week", and your bid repeats it, so I don't
              accept the 18. The sensitivity tests are new and I'll raise a variation for those. Please don't start
              them until you have it in writing.
          - they: Reviewed. We'd read that as all weekdays, but in the spirit of partnership will proceed.
  - episodes:
      - mail: Dinner
        who: <cast.operators>
        thread:
          - they: >-
              Our annual dinner is coming round and we should be so delighted if you would join the top table. Nothing
              formal, just four courses and a comedian. I have put you beside the chairman, who is longing to hear how
              the thinking on <project> is developing. We have also reserved a room at the hotel so that you needn't
              think about getting home.
          - me: >-
              That's kind, but I must say no to both while we're advising on things that affect your members. If the
              chairman would like to come in, I'd be glad to see him with a colleague and a note-taker. I can offer
              tea.
      - todo: Record the declined dinner in the hospitality register
        text: >-
          Declined offers go in too. Dinner and hotel room, from <cast.operators.first>. Ask <cast.grad.first> whether
          she had one as well, since she may not know that it has to be recorded.
  - episodes:
      - mail: "Information request: <project>"
        who: <cast.legal>
        thread:
          - they: >-
              1. We have a request for all internal messages mentioning <project> over a period of three months.


              2. Advice on undecided options can probably be withheld. Factual material cannot.


              3. Chat messages are within scope. So are notebooks.


              4. Embarrassment is not an exemption. I mention this with reference to item 44, in which you describe a
              council's bid as "a cry for help".


              Please confirm that the search is complete.
          - me: >-
              It's complete, at 212 items. I accept that 44 has to go out. I would like to ring the council before
              they read it, if that is allowed.
      - mail: Cry for help
        who: <cast.council>
        thread:
          - they: >-
              Thanks for the call. For what it's worth it was one. I wrote it alone in a weekend because our transport
              planner left and we can't replace him. The big cities hire consultants and win everything. If you want
              better bids from places like us, stop making us bid.
          - me: >-
              I have been saying something like that internally, less well. May I use your mail, with or without your
              name?
          - they: Use my name. I can send you what the last three bids cost us in staff time if that helps.
  - episodes:
      - dm: <cast.grad>
        lines:
          - they: I've done my first written answer! It's a page and a half
          - me: What was the question?
          - they: How many stations have lifts
          - me: And how many do?
          - they: 412
          - me: Then that's the answer, with the date and the source.
          - they: But it's misleading without the ones that are broken
          - me: That's a fair point. You can have one more sentence.
  - episodes:
      - meeting: "<project>: roundtable"
        who: [<cast.operators>, <cast.council>, <cast.access>, <cast.grad>]
        place: Conference room B
        notes: >-
          Sixteen came. The step-free entrance was locked and <cast.access.first> waited outside for twelve minutes. I
          began by apologising.

          Operators support the aims of <project> and oppose each of the means. Councils want money that lasts more
          than a year.

          One real agreement: everyone is asked for the same data by three parts of this department, in different
          formats.

          The two passenger representatives hardly spoke. Next time see them first, separately.

          <cast.grad.first> to circulate a note with no remarks attributed.
      - todo: Find out who else asks councils for the same data
        text: >-
          Came up at the <project> roundtable. Get the three forms and lay them side by side. Also ask building
          services why the side entrance is locked, and who holds the key when there are visitors.
  - episodes:
      - dm: <cast.press>
        lines:
          - they: Need a real person for the <project> story. Someone whose life it'll change.
          - me: I have a distributional analysis.
          - they: Can it be photographed?
          - me: >-
              <cast.research.first> may have people who agreed to be contacted again. But they agreed to research, not
              publicity.
          - they: So no.
          - me: She could write and ask them. It would take a week.
          - they: Too late for this one. I'll use a stock picture. Ask her anyway, for next time.
  - episodes:
      - mail: "<project>: first focus groups"
        who: <cast.research>
        thread:
          - they: >-
              Just a few impressions before the proper write-up. Nobody had heard of <project>, which is normal. Once
              it was explained they were mildly in favour, until we showed your leaflet, when they became suspicious.
              "Integrated" was taken to mean cuts. "Modal shift" was thought to be medical. What they warmed to was
              the one concrete example on the back. The second group spent twenty minutes on a broken shelter and I
              let them, because I think that it's how they decide whether to believe anything else.
          - me: >-
              That's chastening, as I wrote the leaflet. Could you try the remaining groups with the example on the
              front and the rest left off? I'd like to come and sit behind the glass for one.
  - episodes:
      - channel: <team>
        lines:
          - who: <cast.officer>
            says: Reshuffle rumour. Ours is supposed to be going to agriculture.
          - who: <cast.grad>
            says: What happens to everything we've sent up??
          - who: <cast.deputy>
            says: It is sent up again, in a different font. I would carry on.
          - me: I'll refresh the first-day brief just in case. One page a topic, please, and assume no knowledge.
          - who: <cast.press>
            says: Three journalists have told me three different names.
      - dm: <cast.office>
        later: y
        lines:
          - they: She's staying. Pls stand down
          - me: Thanks. We'd got to page 30.
          - they: >-
              Actually can she have it anyway? She saw it on my desk and says it's the first thing that's explained
              how bus funding works
          - me: It was written for someone who knows nothing.
          - they: That's fine. Give me a day to check the figures and I'll send a clean copy.
  - episodes:
      - mail: Lorries and the low bridge
        who: <cast.roads>
        thread:
          - they: >-
              You asked why we can't just put up a bigger sign at that bridge the member keeps writing about. I went
              and had a look, as I was more or less passing. There are already twelve signs. The trouble is that the
              last place a lorry can turn round is before the first of them, so by the time a driver knows, he can
              only carry on and hope. The café owner opposite has seen six strikes and keeps a broom ready. Move one
              sign back to the roundabout, take down about seven, and I think that would do it.
          - me: >-
              Thank you, that's far better than the reply I had drafted. I'll pass it to the council as a suggestion
              and tell the member that an engineer has visited.
  - episodes:
      - mail: "<project>: forecast"
        who: <cast.budget>
        thread:
          - they: >-
              Your <project> line still shows nearly everything being spent in the final month, and it has shown that
              at every review, with the month moving. I don't mind bad news but I do need it while I can still give
              the money to somebody else. Could you ring round and get me what you really believe?
          - me: >-
              I've rung round. About 60 per cent will go out. The rest is waiting on contracts that haven't been let,
              and I was hoping rather than forecasting. If I give it up now, is there any chance of having it back
              next year?
          - they: I can't promise, but I do remember who told me early.
  - episodes:
      - dm: <cast.political>
        lines:
          - they: can you do me a table of what the other lot's bus plan would cost
          - me: For what use?
          - they: party newsletter
          - me: Then no, sorry. That one has to be done on your side.
          - they: its just arithmetic
          - me: I can point you to the published unit costs, same as I would anyone who asked.
          - they: you people
          - they: send the link
      - note: "Record: request to cost opposition plan"
        text: >-
          <cast.political.first> asked for a costing for party use. Declined, and sent the link to the published
          tables. No further pressure. Mentioned it to <cast.deputy.first>, who says that he tries everybody once and
          thinks none the worse of those who refuse.
  - episodes:
      - mail: "<project>: final final text?"
        who: <cast.design>
        thread:
          - they: >-
              I now have three files from your side, called FINAL, FINAL cleared, and FINAL use this. The last was
              sent earliest. They differ in the foreword and in one number on page 12. Also, the cover photograph that
              you chose shows traffic driving on the wrong side for here, and flipping it makes the writing on the bus
              go backwards. Could one person tell me which to set?
          - me: >-
              I'm sorry. None of them: please use the one attached, and ignore anything that doesn't come from me. For
              the cover, take the woman with the shopping trolley from your first selection, provided that we have her
              consent form.
  - episodes:
      - meeting: "<project>: other departments"
        who: [<cast.deputy>, <cast.legal>]
        place: Video call
        notes: >-
          Housing, environment and the finance ministry joined. Health sent apologies.

          Environment want a stronger target in <project>, and finance want no target. Housing had the wrong paper.

          An hour on whether we "will", "aim to" or "will explore how to". Settled on "intend to", which
          <cast.legal.first> says commits us to nothing so long as we do intend it.

          Finance still object to the annex. <cast.deputy.first> will have a word with someone he once shared an
          office with.
      - dm: <cast.deputy>
        lines:
          - they: The annex may stay, provided that it is called an appendix and has no figures after the third year.
          - me: Is that all they wanted?
          - they: They wanted to have been asked earlier. I said that we felt it keenly.
          - me: I sent it to them five weeks ago.
          - they: I know. Could you make the changes and send it round once more? I should like it cleared this week.
  - episodes:
      - mail: Access to ticketing data
        who: <cast.academic>
        thread:
          - they: >-
              My doctoral student applied eight months ago for the anonymised ticketing records that your department
              says are available to researchers. She has since completed four forms and a course. Her funding ends
              next year. She has now been told that the agreement cannot be signed because the person named in it as
              data owner has retired. I should be obliged if you could find out who owns the data.
          - me: >-
              It turns out that I do, as of the last reorganisation, and nobody had told me. I have read her
              application and it's fine. Our security people want rare journeys removed first, since someone who is
              the only passenger from a village can be recognised. That will take about two weeks. Please give her my
              apologies.
  - episodes:
      - dm: <cast.officer>
        lines:
          - they: Petition's passed the threshold. Needs a government response.
          - me: Which one?
          - they: Dogs to travel free on all trains.
          - me: Don't they already?
          - they: On most. It's one operator, and only the sleeper.
          - me: 100,000 people signed that?
          - they: There's a picture of the dog.
          - me: Draft something warm that commits us to nothing, and ask the operator if they'd like to get in first.
  - episodes:
      - mail: "Fatal collision: lines needed"
        who: <cast.press>
        thread:
          - they: >-
              A boy of nine was killed on a crossing outside his school. Local paper says that the council bid to us
              for signals there two years ago and was turned down. They want a comment. Is it true? Need facts first,
              words after.
          - me: >-
              It's true. It was one of 340 bids and we funded 90. It scored low because there had been no previous
              injuries at the site. Please don't say that the decision was the council's, or quote how much we spend
              on road safety. I'd say that we are deeply sorry, confirm the bid, and say we'll look at the findings. I
              have told the Minister's office.
      - dm: <cast.roads>
        soon: y
        lines:
          - they: I scored that one. I've just been and found the sheet
          - me: You applied the criteria. I helped write them.
          - they: The head teacher put in a letter. She said it was only a matter of time
          - me: Do you want to come and sit up here for a bit?
          - they: Maybe later. I'd like to look at how we count near misses, if there's ever another round
          - me: Yes. I'll do it with you.
  - episodes:
      - channel: <room>
        lines:
          - who: <cast.grad>
            says: I found a city abroad that did something really like <project> and traffic fell 20%!
          - who: <cast.econ>
            says: Over what period?
          - who: <cast.grad>
            says: Two years
          - who: <cast.econ>
            says: They also opened a metro line in the first of those. I looked at it once myself.
          - who: <cast.grad>
            says: Oh. The article doesn't mention that
          - me: >-
              Still worth a call. Could you find a contact there and ask what they'd do differently? I'll join if I
              can.
      - note: Call with overseas officials about <project>
        later: y
        text: >-
          <cast.grad.first> led, and did it well.

          They put their own effect at 4 to 6 per cent. The 20 came from a mayor's speech and they can't get rid of
          it.

          What they would change: start enforcement gently, and hire the people who answer the phones before launch.

          Shopkeepers overestimated how many customers came by car, by about double. Showing them the survey made no
          difference.

          They asked for our appraisal guidance, which they have heard is excellent.
  - episodes:
      - mail: "<project>: your monitoring form"
        who: <cast.council>
        thread:
          - they: >-
              74 questions. Quarterly. Question 31 asks for carbon saved to two decimal places. Question 58 is
              question 12 again. It takes my one analyst four days, during which she is not delivering <project>. Does
              anybody read it?
          - me: >-
              I checked, and we use nine of the answers. The rest were added by various people who thought they might
              be interesting. I can drop forty on my own authority and have done so in the attached. The others belong
              to finance and the analysts, and I'm working on them.
          - they: 34 is still a lot. But thanks. Didn't expect an answer.
  - episodes:
      - dm: <cast.office>
        lines:
          - they: Min wants to ride an ordinary bus, no fuss, see what it's like
          - me: Good. Which route?
          - they: You pick. Somewhere typical
          - me: If I tell the operator they'll send a new one with a manager on it.
          - they: Don't tell them then. Just security + you
      - note: The Minister's bus ride
        later: y
        text: >-
          The first one didn't come. The sign counted down to "due" and then moved on to the next. Waited 26 minutes.

          She didn't know how to pay, and nor, on that operator, did I.

          Talked to a cleaner who leaves home an hour early every day in case of exactly this.

          Nobody recognised her.

          She now wants to know why the signs show buses that aren't running. It has been in three submissions. Draft
          a fourth while she still minds.
  - episodes:
      - mail: Outstanding undertaking
        who: <cast.clerk>
        thread:
          - they: >-
              In reviewing past reports I find that the Department undertook, three years ago, to update the Committee
              on lorry parking "in due course". I write to ask whether that course has yet run. I appreciate that none
              of the officials then concerned remains in post.
          - me: >-
              It has not, and I'm afraid the undertaking was not on our tracker. <cast.officer.first> has found the
              file. A survey was done and never published, for no reason that I can discover. I will seek the
              Minister's agreement to send it to you as it stands, with a note on what has changed since.
  - episodes:
      - meeting: Development talk with <cast.grad.first>
        who: [<cast.grad>]
        place: Canteen
        notes: >-
          She feels that nothing she has written has happened. Went through it, and two things have: a paragraph in
          the guidance, and a form that is shorter.

          Strong on analysis and with outside people. Drafts still argue where they should set out.

          Wants to see delivery. I'll ask <cast.council.first> whether she could spend a week there.

          Her feedback for me: I rewrite her work without saying why, and sometimes only into my own style. I asked
          for an example and she had four.
      - dm: <cast.grad>
        lines:
          - me: Your note on ferries is attached, with comments this time. I haven't touched the text.
          - they: There are 31 comments
          - me: Only the six in bold matter. The rest are taste, and you can ignore them.
          - they: Can I really?
          - me: Yes. Send it back when you've done those six and I'll clear it.
  - episodes:
      - mail: "<project>: revised results"
        who: <cast.modeller>
        thread:
          - they: >-
              Need to flag an issue picked up in our internal review. In the outputs sent last month, walking times
              were read in as seconds where the model expected minutes. Effect is that everyone was willing to walk a
              very long way. Corrected runs attached. Benefits reduce by about 14 per cent, with no change to the
              ranking of options. We regard this as a refinement.
          - me: >-
              Thank you for telling me promptly. It's an error and I will be calling it one, since the earlier figure
              has gone to the Minister. Please send your checking record for the other inputs. <cast.econ.first> will
              want to go through it before we use anything further.
      - todo: Send up a note correcting the <project> benefits figure
        text: >-
          Half a page. Old figure, new figure, why, and that the recommendation stands. Check with <cast.press.first>
          and <cast.office.first> whether the old one has been used anywhere outside the building, and update the
          sources sheet.
  - episodes:
      - channel: <team>
        lines:
          - who: <cast.budget>
            says: >-
              Reminder that our floor goes down to six desks for every ten people once the movers have been. Anything
              left on top of cupboards will be thrown away
          - who: <cast.officer>
            says: The boxes on the cupboard are the only copy of the old bus licensing files.
          - who: <cast.budget>
            says: Are they needed?
          - who: <cast.officer>
            says: About every four years, urgently.
          - me: I'll ask the records people to take them properly. Can you list what's there?
          - who: <cast.roads>
            says: Does anyone mind if I keep the traffic light
  - episodes:
      - mail: Payment for our members' time
        who: <cast.access>
        thread:
          - they: >-
              You have asked for eight disabled people to test the <project> materials over two afternoons. I note
              that the consultants who will watch them do so are paid, as are you. My members are offered a sandwich.
              Some will spend three hours getting to you, on the services under discussion. I am no longer willing to
              recruit on that basis.
          - me: >-
              You're right. We pay focus group participants, and I can't find any reason why this was treated
              differently except that you have never refused before. They will get the same rate, with taxis and any
              support workers' time booked by us. I've also asked whether we can come to your building instead.
  - episodes:
      - dm: <cast.press>
        lines:
          - they: Speech has a line that <project> is "the biggest in a generation". Ok?
          - me: Biggest what?
          - they: Doesn't say.
          - me: Then I can't check it.
          - they: That's why they like it.
          - me: There was a bigger one twelve years ago, after inflation. "In a decade" is safe.
          - they: Sold. Is "world-leading" safe?
          - me: Not without a comparison, and we haven't got one. Can you send me the whole paragraph?
  - episodes:
      - page: "<project>: what we still don't know"
        text: >-
          Kept so that we don't come to believe our own summaries.

          Whether the people who benefit are making new journeys or the same ones differently. The survey can't
          distinguish them.

          What happens when the funding ends. We assume that councils carry on, and no council has said so.

          Anything about evenings, since all the counts stop at seven.

          Whether the effect in small towns resembles that in cities, where nearly all the studies were done.

          Why women in the first survey were markedly less keen. <cast.research.first> thinks that it's about the walk
          home, and would like to ask.

          Please add to this, and date anything that you cross off.
  - firm: <Aerolane|Podway|Skyloop> Systems
    episodes:
      - mail: "Transforming mobility: request for a meeting"
        who: <outsider>
        thread:
          - they: >-
              Following a very positive conversation between our founder and the Minister at a reception, I am
              reaching out to schedule next steps. Our autonomous suspended pods deliver metro capacity at a tenth of
              the cost, with zero disruption. We are seeking a pathfinder city and a modest public contribution. The
              Minister described the concept as "very interesting".
          - me: >-
              Thank you for writing. Any funding would be through open competition, and none is planned. If you'd like
              to send technical material, it would help to know where the system is carrying passengers, how many an
              hour, and how a wheelchair user gets out if it stops between stations.
      - dm: <cast.office>
        lines:
          - me: Did the Minister promise anything to a pod company?
          - they: She said v interesting and walked towards the coats
          - me: Thanks. They've sent a video.
          - they: Do you need a meeting?
          - me: >-
              No thanks. I've replied asking for technical details. I'll let you know if they come back to her
              directly.
  - episodes:
      - mail: "Ridership statistics: restricted until release"
        who: <cast.econ>
        thread:
          - they: >-
              You are on the list to see the quarterly figures a day early, for briefing only. Please do not forward
              them, or indicate by word or manner which way they have gone. Journeys are up 6 per cent. Between four
              and five points of that arise because one large operator has begun counting passengers who change buses
              twice. The release explains this on its first page, and I should be unhappy to see any line from the
              department that did not.
          - me: >-
              Understood. My draft says that use is "stable or slightly rising" and gives the reason. I expect to be
              asked to improve on it, and will say that you have the last word.
  - episodes:
      - meeting: "<project>: assurance review"
        who: [<cast.deputy>, <cast.budget>, <cast.econ>]
        place: Room 5.03
        notes: >-
          Two outside reviewers, after three days of interviews. Rating: amber.

          They found the case for <project> sound and the relations with councils better than usual.

          Main concern is that too much of it is in my head. They asked five people what happens if the timetable
          slips and all five said to ask me.

          Also: the risk register has had the same top risk and the same mitigation for a year.

          Six recommendations. <cast.deputy.first> says amber is the only rating that anybody believes.
      - todo: Write down how <project> actually works
        text: >-
          For the reviewers' first recommendation. Who has agreed what, which promises were only oral, where the model
          files are, and what I would drop first. Give it to <cast.officer.first> to read, and see whether he could
          run it for a month from that alone.
  - episodes:
      - mail: "Driver shortage: a modest proposal"
        who: <cast.operators>
        thread:
          - they: >-
              I hesitate to add to your burdens, but my members are now cancelling one journey in twenty for want of
              drivers. We feel that the answer lies in shortening the training and relaxing the medical, and I enclose
              a paper, which you are most welcome to use as your own. I know how much the Minister cares about the
              travelling public.
          - me: >-
              Thank you. Your own table 3 shows that you recruit enough drivers and lose four in ten within a year.
              The leavers' reasons are split shifts, abuse and having no toilet at the terminus. I would be glad to
              talk about any of those, and about the wait for test dates, which is ours to fix. I won't be
              recommending a change to the medical.
home_sagas:
  - firm: <Ashgrove|Linden|Parkside> Music School
    learn:
      key: child's instrument
      value: <my.child.name> plays a hired cello, with lessons at <saga.firm>
    episodes:
      - chat: <cast.partner>
        lines:
          - they: <my.child.name> has chosen an instrument.
          - me: Recorder?
          - they: Cello.
          - me: We live up three flights and don't have a car
          - they: I know where we live. A woman came and played one in assembly and <my.child.she> cried.
          - me: Could we look at the options? There's a case for the viola
          - they: It's cello. Find out what it costs.
      - mail: Cello for a beginner
        who: <outsider>
        thread:
          - me: >-
              Our child is <my.child.age> and wants very much to learn the cello. Neither of us plays anything. Could
              you tell me about lessons and hire, how heavy a small one is, and what proportion of children give up in
              the first year? We are in a flat, so I would also welcome a frank view on the noise.
          - they: >-
              How lovely. We start them in pairs, and a block of lessons with a half-size cello on hire is 190. It
              weighs less than a school bag and goes on the back. I've never been asked for a proportion! Some give
              up. It mostly depends on whether a grown-up sits with them for ten minutes a day. As for noise, it is
              kinder than a violin, but the spike carries through floors, so do put something under it.
      - paid: <saga.firm>
        costs: 190
        category: education
        text: Cello lessons and hire, first block
      - event: First cello lesson
        place: <saga.firm>
      - chat: <cast.downstairs>
        lines:
          - they: hey is something being sawn up there
          - me: It's a cello. I'm so sorry. Is it very bad?
          - they: its fine its just right over the cot at exactly nap time
          - me: We'll move it. What time is safe?
          - they: after 4. also ive got an offcut of studio matting, stick that under the spike
          - they: the A string is flat btw
          - me: How do I fix that?
          - they: ill come up
      - chat: <cast.partner>
        later: y
        lines:
          - me: Practice ended with <my.child.name> under the table
          - they: What did you do?
          - me: Pointed out that the bow wasn't straight
          - they: How many times?
          - me: It wasn't straight any of the times
          - they: You're off cello duty. Or you sit there and say nothing except "again, I liked that".
          - me: Even if I didn't?
          - they: Yes.
      - event: Beginners' concert
        place: <saga.firm>
        costs: 8
        category: family
        later: y
      - group: <family>
        soon: y
        lines:
          - me: >-
              <my.child.name> played eight bars on open strings, in public, and bowed afterwards for longer than the
              piece
          - who: <cast.mum>
            says: I have watched the video six times. Such a serious little face!! Who is that breathing?
          - me: Me
          - who: <cast.brother>
            says: Talent. Want me to buy one? Know a guy
          - me: Thanks, but they grow out of them. We're hiring
          - who: <cast.mum>
            says: Bring it when you come, I have told the whole street
  - firm: <Corbel|Ashlar|Keystone> Mortgage Advice
    learn:
      key: buying a home
      value: looked into buying a flat, and chose to go on renting and saving
    episodes:
      - chat: <cast.partner>
        lines:
          - they: The flat across the landing is for sale. Same as ours, backwards.
          - me: How much?
          - they: Sent you the link. Sit down first.
          - me: That's nine times my salary
          - they: We should at least find out. We've been saying "one day" since before <my.child.name>.
          - me: I'll make a spreadsheet
          - they: Make an appointment.
      - mail: What you could borrow
        who: <outsider>
        thread:
          - they: >-
              Thank you both for your time. On your joint income, and allowing for after-school care, lenders would
              offer about four fifths of the asking price. Your savings would cover the fees and around half of the
              remainder. Repayments would be roughly a third more than your rent, before the building's service
              charge. Many of my clients in your position close the gap with help from family. If that is a
              possibility, the lender would need a letter confirming that it is a gift. There is no charge for this
              first conversation.
          - me: >-
              Thank you, that is clear, if not cheering. Could you also show the repayments with rates two points
              higher? We'll talk about the rest.
      - chat: <cast.brother>
        lines:
          - they: Mum says you're short on a flat
          - me: Mum wasn't meant to say anything
          - they: How much. I'll cover it
          - me: It's a lot, and it would have to be a gift
          - they: Had a good year. Not a big deal
          - they: Someone in the family should get something out of all that education
          - me: Right
          - they: Joke. Think about it
      - note: "The flat: for and against"
        text: >-
          For: nobody can give us notice. <my.child.name> stays at the same school for certain. We could paint.

          Against: with rates two points up we'd have almost nothing left each month. The roof is due, and the owners
          share the cost. Still only two bedrooms.

          <cast.brother.first> means it kindly and would never ask for it back. He would mention it, though, about
          once a year, for life.

          <cast.partner.first> says that is pride and I am dressing it up as risk analysis. Some of it is.
      - event: Viewing across the landing
        place: Our building
      - chat: <cast.partner>
        soon: y
        lines:
          - they: Well?
          - me: It was odd. I kept turning the wrong way for the kitchen
          - they: I didn't want it. I thought I would.
          - me: Really? I'd nearly talked myself into ringing my brother
          - they: All that, to have our own flat with less light. And no holidays for ten years.
          - me: So we stay and keep saving
          - they: Yes. But if the right one comes up you take his money and say thank you.
          - me: Agreed
      - chat: <cast.brother>
        later: y
        lines:
          - me: We're not going for it. But thank you, and I mean that. I was stiff about it
          - they: You were a bit
          - they: Offer stands. Shouldn't have said the education thing
          - me: It's ok
          - they: I tell people you run the railways you know
          - me: It's mainly buses
          - they: I know. I say railways
  - firm: <Saltings|Reedmere|Heron Flats> Nature Reserve
    learn:
      key: volunteering
      value: helps <cast.birder.first> with the waterbird count at <saga.firm>
    episodes:
      - mail: A favour involving ducks
        who: <cast.birder>
        thread:
          - they: >-
              My counting partner has had to give up, on account of his hip, and the waterbird survey requires two. It
              is once a month at the old gravel pits, at the end of the bus line, and takes a couple of hours. You
              need not know anything. I look through the telescope and say numbers, and you write them down. I ask
              partly because the site has an unbroken record of 41 years, and partly because the last three times we
              met you looked at your work phone throughout.
          - me: That's fair. I can tell a swan from a duck. What should I wear?
          - they: More than you think, and nothing that rustles.
      - event: Waterbird count with <cast.birder.first>
        place: <saga.firm>
      - chat: <cast.partner>
        soon: y
        lines:
          - they: How were the ducks?
          - me: 214 coots. I dropped the pencil in the water
          - they: Did you talk?
          - me: Hardly at all. There's no signal. I didn't think about work for about an hour
          - they: Go again.
          - me: I think his method double counts the ones that dive
          - they: Do not tell him that.
      - chat: <cast.birder>
        lines:
          - me: Can I ask how you allow for the ones that are underwater?
          - they: I do not.
          - me: Doesn't that bias it?
          - they: It has been wrong in exactly the same way for 41 years, which is what makes it useful.
          - me: That's actually a very good answer
          - they: >-
              You might get some binoculars of your own. The reserve shop has second-hand ones. Eight by thirty-two is
              ample. Try a few pairs before you choose.
      - paid: <saga.firm>
        costs: 85
        category: leisure
        text: Second-hand binoculars
      - event: Second count, with <my.child.name>
        place: <saga.firm>
        later: y
      - mail: Totals submitted
        who: <cast.birder>
        thread:
          - they: >-
              I have sent in the figures, with your name as second observer. The grebe that you found was a good
              record and I am sorry that I doubted it. Diving ducks are down again, to about a third of what they were
              when I started. It is the same everywhere and nobody is certain why. I do sometimes wonder what the
              counting is for. Please tell <my.child.name> that the drawing of the heron has been filed with the
              official papers.
          - me: >-
              People like me use counts like yours, and hardly ever think about who stood there. Put me down for the
              rest of the year. <my.child.name> wants to know if there will be biscuits again, and has asked to be
              left at home if not.
  - firm: <Clearview|Bellmont|Northlight> Hearing
    learn:
      key: mother's hearing
      value: mother has hearing aids, and wears them when she chooses
    episodes:
      - chat: <cast.partner>
        lines:
          - they: Your mum can't hear.
          - me: She's always talked over people
          - they: >-
              No. She watches mouths. She answered three questions at lunch that nobody had asked. I do this all day.
          - me: Have you said anything?
          - they: I can't be the one. She thinks I'm drumming up trade.
          - me: How bad?
          - they: Bad enough that she's stopped going to her card club. Did you know that?
          - me: She said they'd got cliquey
      - chat: <cast.mum>
        lines:
          - me: Mum, would you think about having your hearing checked? I'd come with you
          - they: There is nothing wrong with my hearing, people mumble. You have always mumbled
          - me: <my.child.name> thought you were cross because you didn't answer about the drawing
          - they: What drawing
          - me: In the hall, when you had your back turned
          - they: I would never ignore that child
          - they: Not at <cast.partner.first>'s place. Somewhere they don't know me
      - event: Hearing test with Mum
        place: <saga.firm>
      - mail: Your mother's appointment
        who: <outsider>
        thread:
          - they: >-
              Your mother asked me to copy you in, as she says you like paperwork. She has a moderate loss in the
              higher frequencies in both ears, typical for her age, which takes away the consonants and makes groups
              very tiring. She has chosen a pair of aids on a trial basis and has settled the deposit herself, after
              negotiating. Everything will sound tinny and too loud for a few weeks. It is important that she wears
              them all day regardless. Family can help by facing her, and by not asking constantly whether they are
              working.
          - me: Thank you. I'll try not to. Is there anything that she shouldn't do with them?
          - they: Shower, or keep them for best.
      - chat: <cast.mum>
        later: y
        lines:
          - me: How are you getting on?
          - they: They are in the dish. The fridge makes a terrible noise, did you know? And my own chewing
          - me: It's meant to settle if you keep them in
          - they: I have had 74 years of peace
          - me: There's good evidence that people who persist do much better
          - they: Don't send me a link
      - chat: <cast.partner>
        lines:
          - they: Went round to your mum's on my way home.
          - me: I thought you couldn't be the one
          - they: The left dome was the wrong size. It was hurting her and she didn't like to say. Two minutes.
          - me: She never told me it hurt
          - they: Did you ask, or did you tell her about the evidence?
          - me: The second
      - group: <family>
        later: y
        lines:
          - who: <cast.mum>
            says: Went to cards. Won 3 hands. It turns out Maureen has been saying some very sharp things for years
          - who: <cast.brother>
            says: So you're keeping them?
          - who: <cast.mum>
            says: For cards and for <my.child.name>. Not for the news
          - me: That's great Mum
          - who: <cast.mum>
            says: I have to go back in a month for them to be checked. Will one of you come with me
  - firm: <Meridian Quay|Halden|Straker Lowe> Advisory
    learn:
      key: career
      value: was sounded out by <saga.firm> and decided to stay in government
    episodes:
      - chat: <cast.leaver>
        lines:
          - they: Don't say no straight away. We're looking for a transport lead and I've mentioned you
          - me: I'm not really looking
          - they: Nobody's ever looking. It's 60% more
          - me: Sixty?
          - they: And the printers work. Just have lunch with me
          - me: I'd have to declare it if it went anywhere
          - they: It's a sandwich, you can declare it afterwards
      - event: Lunch with <cast.leaver.first>
        meal: lunch
        place: The Glasshouse Cafe
        costs: 23
        category: dining
      - mail: Following up on an introduction
        who: <outsider>
        thread:
          - they: >-
              <cast.leaver.first> speaks very highly of you. The role would lead our public transport practice,
              advising operators and investors on the policy landscape. We'd see you spending about half of your time
              on delivery and half on developing relationships, where your network would be a real asset. There is
              some travel, typically two or three nights a week. We are of course familiar with the restrictions on
              former officials and find that they're rarely an obstacle in practice. Would you be open to meeting two
              of our partners?
          - me: >-
              Thank you. Before going further I would need to tell my department and step back from some work, so I'd
              like a little time to be sure that I am serious.
      - chat: <cast.partner>
        lines:
          - me: What do you think? Truthfully
          - they: I think the money would change our lives and you'd be away for half of it.
          - me: That's not an answer
          - they: I'd like the money. I'm allowed to say that. I'm tired of adding up in the supermarket.
          - me: I didn't know you felt like that
          - they: Only some days. But don't stay and then tell me it was for us. Stay because you want to.
      - note: Trying to be honest about the job
        text: >-
          What they want is my phone contacts, and those go stale in two years.

          What I like: being in the room, even when I lose. Seeing a thing in the street and knowing which paragraph
          it came from.

          What I don't: pay flat for six years. Doing the same submission for each new minister.

          <cast.leaver.first> looks well and did not mention one piece of work she cared about. But I didn't ask.

          I want to stay. That has a cost, and <cast.partner.first> pays half of it. At least apply for the next
          promotion instead of finding reasons not to.
      - mail: The transport lead role
        who: <outsider>
        thread:
          - me: >-
              Thank you for thinking of me. I have decided not to take this further. It's a generous proposition and I
              gave it real thought, but I am not finished with what I'm doing.
          - they: >-
              Understood, and thanks for letting us know so promptly. We'll keep in touch. In our experience the
              answer is often different after an election.
      - chat: <cast.leaver>
        later: y
        lines:
          - they: I heard. I'm a bit embarrassed, I told them you were a cert
          - me: Sorry. I should have rung you first
          - they: You think I sold out
          - me: I don't. I think you have a dishwasher and sleep at night
          - they: I do some good work you know. I got a whole city's timetable fixed last year
          - me: I didn't know. Tell me about it properly? I'll buy
          - they: Yes ok. I'm away with a client for a bit, I'll send you some dates
  - firm: <Brindle|Oakes & Lyle|Castlegate> Lettings
    learn:
      key: neighbours
      value: got the building a bicycle shelter by organising the other tenants
    episodes:
      - mail: Items in common areas
        who: <outsider>
        thread:
          - they: >-
              Following a fire risk assessment, all bicycles, pushchairs and scooters must be removed from the ground
              floor hallway within fourteen days. Items remaining will be disposed of without further notice.
              Residents are reminded that bicycles may not be carried on the stairs, owing to damage to the paintwork,
              or attached to the front railings. We thank you for your cooperation.
          - me: >-
              I accept that the hall has to be clear. But taken together, these rules leave nowhere that a bicycle or
              pushchair can be. Could you tell me where you would like them to go?
          - they: Storage is a matter for individual tenants.
      - chat: <cast.downstairs>
        lines:
          - they: have you seen this. where am i meant to put the buggy, in the bath
          - me: I've written to them. I was thinking of a short paper setting out three options
          - they: a paper
          - me: Two pages
          - they: or we all just knock on doors and get everyone to sign something
          - me: That might also work
          - they: you write it ill knock. people are scared of your lanyard
      - note: "Bicycle shelter: what we know"
        text: >-
          Nine flats out of twelve have signed. Seven bicycles, two pushchairs and <my.child.name>'s scooter.

          The yard has room behind the bins, where the old mattress is. Measured: enough for a shelter with four
          stands.

          Mr Pereira in number 2 is against, because it would be under his window. He has a point. If it goes on the
          other wall we lose one stand.

          The city has a grant that pays half. I know about it because I wrote the guidance, and the form is awful.

          The owner has to apply, and the agent has to be bothered to ask.
      - mail: Proposal from nine flats
        who: <outsider>
        thread:
          - me: >-
              I attach a request signed by nine households, a sketch, a quotation, and the city's grant form, which I
              have filled in apart from the owner's signature. The cost to the owner would be less than repainting the
              stairs once. We ask that the deadline for the hall be held until the shelter is up.
          - they: >-
              Thank you for your detailed submission. The owner is agreeable in principle provided that tenants clear
              the yard themselves and meet the cost of locks. We cannot extend the deadline for bicycles, as it is a
              fire matter, but will overlook the railings for the time being. Folded pushchairs may go in the meter
              cupboard lobby.
      - event: Clearing the yard with the neighbours
        place: Back yard
      - paid: Lockwood Hardware
        costs: 34
        category: home
        text: Ground anchor, lock and rubble sacks
        soon: y
      - chat: <cast.downstairs>
        later: y
        lines:
          - they: its up!! its got a little roof
          - me: I saw. It's already full
          - they: two of those bikes i have never seen before in my life
          - me: That's induced demand
          - they: dont
          - they: anyway ive put the buggy at the left end, shout if its in your way
  - firm: none
    episodes:
      - chat: <cast.mum>
        lines:
          - they: They have moved my bus stop. Was this you
          - me: No Mum, that's the council
          - they: It is now outside the vape shop and there's no seat
          - me: I can show you who to write to
          - they: What is the point of having a child in the government
          - me: I often wonder
          - they: Can't you mention it to her. The Minister
          - me: I really can't. I'll help with the letter. Ask for the seat, you won't get the stop back
      - chat: <cast.mum>
        later: y
        lines:
          - they: There is a seat! I have told everyone it was you
          - me: It was your letter. Please don't tell people that
          - they: Well it is a great help. There is still no timetable up though. Who do I write to about that
  - firm: <my.school>
    episodes:
      - mail: Collection from after-school club
        who: <outsider>
        thread:
          - they: >-
              This is a courtesy note that <my.child.name> was collected after closing time on three occasions in the
              past month, most recently by 25 minutes. We do understand that work can be unpredictable, but two
              members of staff have to stay, and they have families too. The late fee has been taken automatically
              with your usual payment. <my.child.name> was not distressed, and told us that you were "with the
              Minister", which one of our team took to be a religious matter.
          - me: >-
              I'm sorry, and please pass that on to the two who stayed. It was me each time. I have added our
              neighbour, <cast.downstairs.first>, to the list of people who may collect, and I'll ring ahead if
              there's any doubt.
      - chat: <cast.partner>
        lines:
          - they: Three times? You told me once.
          - me: The other two were under ten minutes
          - they: I leave patients to get there on my days.
          - me: I know. I'll walk out of the meeting next time
          - they: Will you?
          - me: I'll sit by the door
  - firm: none
    episodes:
      - chat: <cast.partner>
        lines:
          - me: <my.child.name> has handed me a written request for a later bedtime. It has a heading and three options
          - they: This is your doing.
          - me: Option 3 is midnight, which is obviously there to make option 2 look reasonable
          - they: What's 2?
          - me: Half an hour, reading only, not on school nights
          - they: Fine. Don't correct the spelling.
          - me: I've said we'll review it in a month
  - firm: none
    episodes:
      - group: <friends>
        lines:
          - who: <cast.leaver>
            says: Book group. Has anyone finished The Salt Ledger or shall we just eat
          - who: <cast.birder>
            says: I have finished it, and have some remarks about the cormorant in chapter nine.
          - who: <cast.downstairs>
            says: page 40. does anything happen
          - me: I've read the beginning, the end and the first line of each chapter
          - who: <cast.leaver>
            says: That's a briefing, not reading
          - me: I can do ours if people don't mind stairs. Lentil thing again
          - who: <cast.birder>
            says: I like the lentil thing.
      - event: Book group at ours
        meal: dinner
        place: Home
      - paid: Greenleaf Grocers
        costs: 31
        category: groceries
        text: Lentils, bread and wine for book group
        soon: y
  - firm: <Central|Carver Street|Eastgate> Library
    episodes:
      - mail: Item returned in error
        who: <outsider>
        thread:
          - they: >-
              A book was put through our returns slot with your family's loans which does not belong to us. It is a
              notebook with a green cover, containing a story in pencil called The Day All The Grown Ups Were
              Cancelled. We traced you from the name inside. It's at the front desk whenever you are passing. Several
              of us have read it, I hope that's all right, and would like to know if there is going to be a chapter
              four.
          - me: >-
              Thank you so much. We have had the whole flat upside down and there have been tears. I'll bring the
              author in, and you can ask in person.
      - event: Library, to fetch the green notebook
        place: <saga.firm>
  - firm: none
    episodes:
      - chat: <cast.partner>
        lines:
          - they: Nits. Letter from school and I've just found two.
          - me: Oh god. I've been reading about it, and the lotions are only about 70% effective
          - they: Buy the comb and a big conditioner.
          - me: There's a trial that compared four methods
          - they: Comb. Conditioner. You're being done too.
          - me: My head's been itching since your first message
      - paid: Wellspring Pharmacy
        costs: 16
        category: health
        text: Fine comb and conditioner
        soon: y
      - note: Combing
        text: >-
          All three of us, wet, with conditioner, every third day for two weeks.

          First go: <my.child.name> 14, me 3, <cast.partner.first> none, which she has mentioned.

          Takes one and a half cartoons. Start behind the ears.

          Tell <cast.downstairs.first>, since the children were sharing a dressing-up helmet. Tell Mum only if she
          asks why we aren't coming.
  - firm: none
    episodes:
      - chat: <cast.brother>
        lines:
          - they: Dad's anniversary coming up. Doing anything?
          - me: I thought I'd take Mum to the cemetery and then lunch. Will you come?
          - they: Not good at the cemetery
          - me: I know. Just the lunch then
          - they: Drove past the shop. It's a nail bar now. They've kept his awning
          - me: I didn't know that
          - they: Sat outside for a bit
          - they: Anyway. Book somewhere decent, I'm paying
      - paid: Fernley Flowers
        costs: 28
        category: family
        text: Flowers for Dad
      - event: Cemetery with Mum, then lunch
        meal: lunch
        place: Hillside Cemetery
  - firm: none
    episodes:
      - chat: <cast.downstairs>
        lines:
          - they: swap? i have yours for an evening, you have mine when ive got that gig
          - me: Yes please. We haven't been out on our own for months
          - they: where will you go
          - me: There's a talk on the history of the ring road
          - they: "no"
          - me: Or dinner
          - they: go for dinner. send me a couple of dates and ill check the gig
      - event: Dinner with <cast.partner.first>
        meal: dinner
        place: Little Saffron
        costs: 68
        category: dining
  - firm: <Spoke & Sprocket|Freewheel|Chainring> Cycles
    episodes:
      - mail: Your folding bike
        who: <outsider>
        thread:
          - they: >-
              Had it on the stand. The clicking you mentioned is the least of it. Chain and sprocket are worn out, the
              rear brake is down to the metal and the main hinge has play in it, which is the one I'd worry about.
              When was it last serviced? I can do the lot for 115, or just the hinge and brake for 60 if money's
              tight, but I won't let it go out without those.
          - me: >-
              Please do everything. I think it was four years ago. I have been meaning to, and I'm embarrassed to say
              that I have written leaflets on the subject.
      - paid: <saga.firm>
        costs: 115
        category: transport
        text: Hinge, brakes, chain and sprocket
  - firm: none
    episodes:
      - chat: <cast.partner>
        lines:
          - they: >-
              Bad clinic. Had to tell a couple their baby's deaf. The dad kept clapping behind her head to show me I
              was wrong.
          - me: Oh love. Do you want to talk or be left alone?
          - they: Don't know. She'll be fine, she'll do really well. They just couldn't take that in.
          - me: I'll do dinner and bedtime
          - they: I might walk home.
          - me: Take as long as you like. There'll be a plate in the oven
          - they: Keep <my.child.name> up till I'm back.
