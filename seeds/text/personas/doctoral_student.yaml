# text/trade.yaml says how each rule of the trade's vocabulary is used, and text/sagas.yaml describes the episodes.
document: [sampling protocol, chapter draft, field risk assessment, species list, methods section, conference abstract,
  data management plan, permit application, progress report, literature review, poster draft, analysis script,
  site description, sampling schedule, field trip handout, grant proposal, access agreement, results summary,
  figure set, sample inventory, study outline, calibration record, volunteer guide, habitat survey, metadata sheet,
  supplementary table]
bought_service: [sequencing run, nutrient analysis, stable isotope analysis, logger installation, fish survey,
  diatom identification, taxonomic verification, field van hire, invertebrate sorting, DNA extraction, metals screening,
  sediment grain sizing, drone survey, flow gauging, catchment mapping, leaf chemistry assay, specimen imaging,
  dye tracing, bank vegetation survey, microplastic analysis, drain camera survey, pesticide screen,
  hydraulic modelling, bacterial source tracking, channel survey, sediment coring]
equipment: [flow meter, temperature loggers, conductivity loggers, oxygen sensors, automatic sampler,
  water level gauges, turbidity probe, field microscope, weather station, telemetry units, drift nets, emergence traps,
  filtration pump, rugged tablets, portable freezer, survey level, time-lapse cameras, field photometer, light loggers,
  solar power kit]
metric: [bag recovery rate, identification accuracy, extraction success rate, logger uptime, share of samples sorted,
  practical attendance, marking completion rate, read retention rate, volunteer turnout, site coverage,
  sorting efficiency]
problem: [a logger buried in silt, labels that dissolved in ethanol, a model that will not converge,
  a contaminated blank, a locked access gate, a leaking pair of waders, dates that the spreadsheet reformatted,
  a probe that drifts, two sites with the same code, a dried-out sample, a flat battery in the flow meter,
  larvae too small to identify, a week of high water, an expired collecting permit, a clogged filter,
  a package update that broke the script, a balance that will not settle, a missing page of field notes,
  a shopping trolley on the sampling riffle, clocks set to different time zones, too few replicates,
  a double-booked microscope, mould on the dried leaves, coordinates in the wrong projection,
  a genus that has been renamed]
chore: [sort the next kick sample, weigh the dried leaves, download the loggers, top up the ethanol,
  mark the lab reports, enter the field sheets, rerun the models, redraw the site map, calibrate the oxygen probe,
  book the van, disinfect the waders, label the new vials, back up the raw data, read the paper for journal club,
  fix the reference list, check the river levels, acid wash the bottles, photograph the voucher specimens,
  answer the student questions, submit the teaching hours, rewrite the discussion, sew more mesh bags, book the furnace,
  check the doubtful mayflies, update the lab notebook, send the supervisor an agenda, comment the cleaning script,
  charge the field batteries, prepare the practical trays, file the field plan]
occasion: [lab meeting, journal club, supervision meeting, department seminar, demonstrators briefing, writing group,
  fieldwork planning session, statistics clinic, practice talk, graduate forum, marking moderation]
supplier_trades+:
  - {who: <cast.seq>, job: sequencing run}
  - {who: <cast.seq>, job: library preparation}
  - {who: <cast.seq>, job: primer validation}
  - {who: <cast.seq>, job: reference barcode set}
  - {who: <cast.sales>, job: pipette fleet calibration}
  - {who: <cast.sales>, job: freezer installation}
  - {who: <cast.sales>, job: sampling kit assembly}
  - {who: <cast.sales>, job: fume hood filter change}
  - {who: <cast.logger>, job: logger recalibration}
  - {who: <cast.logger>, job: telemetry upgrade}
  - {who: <cast.logger>, job: flow gauge installation}
  - {who: <cast.logger>, job: oxygen sensor refit}
  - {who: <cast.chem>, job: nutrient analysis}
  - {who: <cast.chem>, job: metals screening}
  - {who: <cast.chem>, job: pesticide screen}
  - {who: <cast.chem>, job: storm sample series}
pay: [{low: 2400, high: 2750, what: stipend and teaching pay}]
housing: [{low: 760, high: 980}]
work_sagas:
  - left: <9|11|13>
    episodes:
      - channel: <room>
        lines:
          - who: <cast.field>
            says: gauge at <project> went to 1.9m overnight. normal is 0.3
          - me: The leaf bags are in there. Day 19 of 56
          - who: <cast.tech>
            says: >-
              Nobody is to go in until it is below 0.5 and you can see the bed. I mean the bank as well, since it will
              be undercut.
          - me: I only want to look from the bridge
          - who: <cast.tech>
            says: From the bridge, with <cast.field.first>, and leave the waders here so that you are not tempted.
          - who: <cast.field>
            says: can drive after 2
      - note: <project> after the flood
        text: |-
          Water down to 0.4. Searched 300 m downstream, three hours.
          60 bags out, <saga.left> recovered. Four were in a tree.
          Upstream row is gone completely, with the stakes. The riffle itself has moved about six metres.
          The ones still attached are full of sand, so mass loss means nothing. Can't tell eaten from scoured.
          Both loggers survived.
          Five weeks to collect, dry and weigh those leaves. I have 400 g left from the same batch.
          <cast.field.first> found one more under the road bridge after I had said to stop. Included above.
      - mail: Flood damage to the leaf experiment
        who: <cast.prof>
        thread:
          - me: >-
              I am sorry to report that we lost most of the bags at <project>, and the remaining <saga.left> cannot be
              used. I should have used longer stakes. <cast.tech.first> suggested this and I thought 40 cm was enough.


              I see three options. I can drop the site, which leaves only one stream at that level of paving. I can
              repeat this site alone, but then it is not at the same time as the others. Or I can repeat all sites, for
              which I do not have enough leaves or money. I have attached a table of the costs. I understand if this
              affects your opinion of my planning.
          - they: >-
              Streams flood. Everyone loses one. Ask <cast.stats.first> about option 2. Did the loggers catch the peak?
      - meeting: Repeating one site
        who: [<cast.stats>, <cast.postdoc>]
        place: Statistics corridor
        notes: >-
          <cast.stats.first>: if only one site is repeated, site and date are confounded and no model will separate
          them.

          His suggestion: repeat <project> and also two of the undamaged sites, with fewer bags, as a bridge between the
          runs. Correct for temperature with degree days.

          Needs 84 bags. At 4 g each and not 5, my leaves are just enough.

          <cast.postdoc.first> says use cotton strips as well, they are cheap and everyone can compare them.

          Costs seven weeks.

          <cast.stats.first> asked why I call the flood a nuisance when my thesis is about urban runoff. I had no
          answer.
      - mail: Permission for new anchors
        who: <cast.city>
        thread:
          - me: >-
              I need to repeat my experiment at <project>, and would like to use 90 cm steel stakes with a cable to a
              tree on the bank. My permit mentions only short pegs. May I have your agreement? I also have to tell you
              that about fifty of my mesh bags are now somewhere downstream. They are plastic, and I am sorry. Each has
              a tag with my address.
          - they: >-
              Thank you for telling me, which not everybody would. Longer stakes are acceptable provided that they are
              capped, and that you check our services plan first, since a sewer crosses close to there. Please use a
              strap round the tree and not bare cable. Our maintenance crew has found seven of your bags on the debris
              screen and was rather puzzled. They are at the depot if you want them.
      - channel: <team>
        lines:
          - me: >-
              I need to fill and sew 84 leaf bags before <soon.near>. If anyone has one free hour I will bring dumplings
          - who: <cast.peer>
            says: I have a chapter due so YES obviously
          - who: <cast.honours>
            says: I can come! I can't really sew, sorry
          - who: <cast.tech>
            says: >-
              You may use the heat sealer, which will take a quarter of the time. I would have told you before if you
              had asked.
          - me: I sewed 360 by hand last time
          - who: <cast.tech>
            says: It is in the second drawer under the balance. Setting 4, and do a test piece first.
      - channel: <room>
        later: y
        lines:
          - me: All 84 are in. New stakes took 40 hits each
          - who: <cast.field>
            says: "55"
          - me: >-
              I also put out six bags with no cable, on purpose, with bright tags. If it floods again I will at least
              measure how far they go
          - who: <cast.prof>
            says: Good. That might be a paper.
  - episodes:
      - mail: "Decision on your manuscript: major revision"
        who: <cast.editor>
        thread:
          - they: >-
              Thank you for submitting your study of shredding invertebrates in urban streams. I have now received two
              reports, and apologise that it has taken five months. I cannot accept the paper in its present form but
              would consider a thorough revision, by <deadline>.


              Reviewer 1 is broadly positive and has 14 minor points. Reviewer 2 has serious concerns. He or she
              considers that paved area is confounded with water temperature, that eight streams cannot support the
              model you fit, and that "the manuscript should be rewritten by a native speaker". I draw your attention
              particularly to the first two of these.
      - dm: <cast.peer>
        soon: y
        lines:
          - me: They don't want it
          - they: Show me
          - they: This is major revisions!! This is GOOD. This is what yes looks like
          - me: It says "cannot accept"
          - they: They always say that. Mine said "fundamentally misconceived" and it came out in the same journal
          - me: The native speaker part. <cast.prof.first> wrote half of those sentences
          - they: >-
              Oh I know. He saw your name and stopped reading. Be angry for two days and don't open it. Then make a
              table
      - note: Reviewer comments, sorted
        text: |-
          31 points in total.
          Easy, just do it: 19.
          They misunderstood, so I wrote it badly: 6.
          They are right and it hurts: 3. Too many predictors for eight streams. Temperature. I say "causes" four times.
          They want a different study: 2.
          Wants five papers cited, all by the same person: 1.
          Searched for the language errors. He gives two examples. One is real (informations). The other is a quotation.
      - mail: Reviewer 2 and the model
        who: <cast.stats>
        thread:
          - me: >-
              May I ask your advice? The reviewer says that I cannot separate paving from temperature. They are
              correlated at 0.81. If I put both in the model, neither is significant. I am afraid that if I admit this
              there is no paper left.
          - they: >-
              1. He is right, and I should have caught it.

              2. Why do you wish to separate them? Paving heats the water. Temperature is one of the ways in which it
              acts, and is not a rival to it.

              3. Draw the diagram of what you think causes what, and bring it to me.

              4. Fit one predictor. Show all eight points. Give the interval and let it be as wide as it is.

              5. A modest paper that is true will be cited for longer.
      - dm: <cast.prof>
        later: y
        lines:
          - me: >-
              I have a draft of the response, 11 pages. For the language comment I wrote that we apologise and will pay
              for editing
          - they: No. Delete the apology. I'll write to the editor about that one myself.
          - me: I don't want to make him angry before the second round
          - they: It goes to her, not him.
          - they: Also you thank the reviewer 23 times. Five is plenty.
          - me: And the five citations?
          - they: Cite the one that's relevant.
      - mail: Revised manuscript received
        who: <cast.editor>
        thread:
          - me: >-
              Please find our revision, with a response to every point. We have reduced the model to a single predictor,
              added a diagram of the assumed pathways, and removed causal language. The main effect is smaller and less
              certain than we first reported, and the title and abstract now say so. We have not added the survey of
              fish that Reviewer 2 suggests, and explain why on page 8.
          - they: >-
              Thank you. It has gone back to both reviewers. I have also had your supervisor's note. She is right that I
              should not have passed on that remark, and I have told the reviewer so. I found the paper clearly written.
              I cannot promise a date for the decision, as one reviewer has already asked for an extension.
      - dm: <cast.peer>
        later: y
        lines:
          - they: Any news?
          - me: It says "Under review". Before it said "With editor"
          - they: How often are you checking
          - me: Not often
          - they: I sit next to you
          - me: Maybe six times a day. Did you know the date changes even when the status doesn't?
          - they: Oh no. Come and get a coffee
  - episodes:
      - dm: <cast.honours>
        lines:
          - they: >-
              Sorry, this is probably me being stupid. I was using your script for my data and the biomass comes out
              huge?
          - me: How huge?
          - they: One of my snails weighs 4 grams. It's the size of a lentil
          - me: Did you enter length in mm?
          - they: >-
              Yes. I think the lookup table might be joining on the wrong row? The snails are getting the crayfish
              numbers. Sorry if I've broken it
          - me: You haven't broken it. Give me a moment
          - me: Please don't use it for now. I need to check something
      - note: The join
        soon: y
        text: >-
          Line 88. I sorted the coefficient table alphabetically in one place and not in the other, then bound the
          columns by position.

          Every taxon after the letter L has its neighbour's equation.

          It has been like this for fourteen months.

          Snails are commonest in the paved streams. So "biomass is twice as high in urban sites" may be only this.

          That is the main figure of chapter 3. It was in my department talk, and it is in the report that we gave to
          the catchment authority.

          Reran with the correct join. Ratio 1.1, interval 0.7 to 1.6.

          Ran it four more times.
      - dm: <cast.peer>
        soon: y
        lines:
          - me: Are you still in the building
          - they: Bat room. What's wrong
          - me: My chapter 3 result is a bug. There is no effect
          - they: Oh no. Oh I'm sorry. Are you sure?
          - me: Yes. Nobody knows except <cast.honours.first> and she doesn't know what it means
          - me: I thought for about one hour about not telling anyone. I want someone to know that I thought that
          - they: Everyone thinks it for an hour. Write to <cast.prof.first> now before you rehearse it. I'm coming up
      - mail: An error in my biomass analysis
        soon: y
        who: <cast.prof>
        thread:
          - me: >-
              I have found a mistake in my code which changes the main result of chapter 3. Length and mass equations
              were matched to the wrong taxa. After correction there is no clear difference in biomass between urban and
              forest streams. The counts and the species lists are not affected, and nothing that we have sent to a
              journal uses these numbers. The wrong figure does appear on page 6 of our report to the catchment
              authority.


              <cast.honours.first> noticed it. The mistake is mine alone. Old and new figures are attached.
          - they: >-
              Thank you for telling me the same day. Correct the report this week. Then come and see me with the
              composition plots. Same biomass made of totally different animals is not nothing.
      - mail: Correction to our report
        who: <cast.city>
        thread:
          - me: >-
              I must correct Figure 4 of the report that we sent you. Because of my programming error it shows twice as
              much invertebrate biomass in the urban streams. In fact the amounts are similar. The finding that
              sensitive species are missing from those streams is unchanged. A corrected report is attached, with a note
              on the first page. I am very sorry for the trouble.
          - they: >-
              Thank you. Unfortunately I used that figure in a presentation to our board, where it attracted more
              interest than anything else, so I shall have to put a correction in the next papers. It is awkward and I
              won't pretend otherwise. Could you confirm that the rest has been checked by somebody other than yourself?
              I would rather do this only once.
      - meeting: Code check
        who: [<cast.stats>, <cast.postdoc>, <cast.honours>]
        place: Computer room
        notes: |-
          Went through all my scripts line by line on the projector. Two and a half hours.
          One more problem found, small: a site dropped silently because of a space after its name.
          <cast.postdoc.first> rebuilt Figure 2 from the raw data without looking at my code and got the same.
          <cast.stats.first>: always join by name, and make the script stop if an animal is heavier than is possible.
          <cast.postdoc.first> then went quiet and left to check something of his own.
          Can now tell the authority that it has been independently checked.
      - page: Before you trust a result
        text: >-
          Written after my biomass error, for anyone in the lab.


          Work out three rows by hand, with a calculator, and compare. Choose one from the end of the alphabet.


          Look at the largest and smallest values and picture the animal. Count the rows before and after each join.
          Never bind two tables by position.


          Check a result that you like as hard as one that you don't. I checked the boring ones for weeks and this one
          not at all.


          Give your script to a new student. Thanks to <cast.honours.first>, who asked about the snail.
  - episodes:
      - dm: <cast.postdoc>
        lines:
          - they: hey can you send me the cleaned temperature data, all sites, all years
          - me: Of course. What is it for?
          - they: just trying something for the heatwave synthesis
          - me: It's in the lab folder now. The gaps are explained in the second sheet
          - they: legend
      - mail: draft for comments, quick turnaround pls
        who: <cast.postdoc>
        thread:
          - they: >-
              attached is the heatwave paper, going to submit in a couple of weeks as i need it in review before a
              fellowship deadline. it came together really well, the urban streams turned out to be the whole story,
              spikes of 7 degrees in 20 min after storms. figs 2 to 4 are all from that. you're in the acknowledgements
              obviously. could you check i've described the loggers right? only need you to look at the methods.
          - me: Thank you for sending it. I will read it carefully.
      - dm: <cast.peer>
        lines:
          - me: >-
              Can I ask about a custom here. If three of four figures are from your data, is it normal to be in the
              acknowledgements
          - they: WHAT
          - me: >-
              I downloaded those loggers every month for two years. And the storm spikes were going to be a section of
              my thesis. I showed them at lab meeting
          - they: What did you say to him
          - me: That I will read it carefully
          - they: Does he know that means you're furious
          - me: I thought it was quite clear
          - they: It was not. You have to use the actual words
      - mail: Authorship of the heatwave paper
        who: <cast.postdoc>
        thread:
          - me: >-
              I have corrected the methods, in the attached file. I also need to say something directly. I designed the
              logger network, collected and cleaned the data, and first showed the storm spikes at lab meeting. I think
              that I should be an author. I also planned to use this result in my thesis, and I do not know if I can
              after you publish it. I would not have sent the data so quickly if I had understood.
          - they: >-
              ok. wasn't expecting that. it's lab data, on the lab grant, and i've given you a lot of hours on your
              stats without asking to be on anything. the analysis and the writing are all mine. i don't really remember
              the lab meeting. i've got seven months of contract left and this is the only first author thing i have.
              think we should talk to <cast.prof.first>
      - meeting: "Heatwave paper: authorship"
        who: [<cast.prof>, <cast.postdoc>]
        place: Supervisor's office
        notes: >-
          <cast.prof.first> had not read the draft. Read the figures while we sat there.

          She said it is her failure: she told him to "use whatever we have".

          I showed the lab meeting slide, with the date. He said he believes me and really had forgotten.

          Decided: he stays first author, I am second. I write the section on storm events and it can go in my thesis,
          with a statement.

          The link between spikes and invertebrates is mine, and he will not touch it.

          His help with my models should be recognised too. That is true and I had not thought about it.

          Nobody looked at each other when we left.
      - page: Using each other's data
        text: >-
          Agreed at lab meeting.


          Each folder of data has a named person. Ask that person before you analyse it, and say what for. If the
          purpose changes, ask again.


          Talk about authors when the first figure exists, and write the list at the top of the draft. It can change
          later.


          Designing and collecting a data set earns an invitation to be an author. The invitation means work: reading
          drafts and answering for your part. So does substantial help with analysis.


          A question that is in a student's thesis outline is reserved until they submit or give it up.
      - dm: <cast.postdoc>
        later: y
        lines:
          - they: your section's good. better than my version, i didn't know about the car park drain
          - me: Thank you. I changed one number in your abstract, it was 6.8
          - they: saw. submitted just now
          - they: i was a bit of a git about it
          - me: I was also not clear. I hope you get the fellowship
          - they: 9% success rate
          - me: Do you want me to read the proposal?
          - they: yeah actually
  - episodes:
      - mail: Mid-course feedback for your lab group
        who: <cast.course>
        thread:
          - they: >-
              Here are the comments for your bench group, unedited as always. Your overall score is 3.2 against a course
              average of 4.0. Please don't take it too much to heart, as first-years can be brutal!


              "Knows a lot but I can't always understand the accent." "Reads the intro off a sheet." "Really helpful one
              to one." "When you ask a question you get told to look at the handout." "Talks to the whiteboard." "Fine."
              "Seemed annoyed when we got it wrong."


              Anything under 3.5 means I have to come and observe a session. It's meant to be supportive. Thanks in
              advance!
          - me: >-
              Thank you for letting me know. You are welcome at any time. I was not annoyed, and I am sorry that it
              looked so.
      - note: What I do in the practical
        text: >-
          I write out the introduction and practise it three times, so that there will be no mistakes. It takes twelve
          minutes.

          I send them to the handout because sometimes I didn't catch the question and don't want to ask twice. They
          speak very fast and all end in "or whatever".

          When I was a student nobody asked anything, and the teacher was considered good.

          The accent I cannot change by next week.

          24 students. I know six names.
      - meeting: After the teaching observation
        who: [<cast.course>]
        place: Teaching lab prep room
        notes: >-
          She understood every word from the back row. Thinks "accent" mostly means quiet, and facing away.

          Lost them at minute four. At the benches I was "a different person".

          My face when I am concentrating on listening looks like a frown. She showed me.

          Try: three minutes of introduction, no script. Key words on the board first. Say "tell me again more slowly"
          without sorry.

          Ask them to show me, when I don't understand the question.

          She said that demonstrators with foreign names score lower here every year, whatever they do, and that she has
          raised it. I was glad she said it.
      - dm: <cast.curator>
        lines:
          - me: >-
              May I borrow something impressive for my first-year class? I want to begin with an animal and not with the
              learning outcomes
          - they: >-
              You may have the caddis cases that were built from coloured glass beads, in an experiment of 1974. They
              have never failed. Alternatively a live dragonfly nymph, if you are prepared to feed it in front of them.
          - me: Could I have both?
          - they: You could. Do not tell them what the jaw does. Let them find out.
      - dm: <cast.peer>
        lines:
          - they: How was it??
          - me: One girl screamed. Then they all came to the front and filmed it
          - me: I forgot the word for tweezers and said "the small chopsticks" and they told me and it was fine
          - they: Did you use the script
          - me: >-
              It was in my pocket. I told them that English is my second language and they mumble, so we both must make
              an effort
          - they: "YES"
          - me: We finished 20 minutes late and I forgot the safety part
      - mail: Second round of feedback
        later: y
        who: <cast.course>
        thread:
          - they: >-
              You're at 3.8 this time, which is the biggest jump on the course. Lots of mentions of the dragonfly, one
              person who says you're the only demonstrator who knows their name, and one who has asked how to volunteer
              in your lab. There's still one about the accent, word for word the same as before, so I suspect it's the
              same student and I'd let it go.


              Two did say that they ran out of time for the last exercise, so keep an eye on the clock. And please do
              the safety bit first, I have to sign for it!
          - me: >-
              Thank you for your help. I will do the safety part first from now on, and move the last exercise earlier
              so that nobody has to rush it. Please send me the date of the next session.
  - episodes:
      - channel: <room>
        lines:
          - who: <cast.field>
            says: at <project>. water's grey. smells like a laundry
          - who: <cast.field>
            says: dead fish. maybe 30
          - me: I'm 100 m upstream, it is clear here. Don't put your hands in
          - me: Conductivity 2,400 below the square pipe, 310 above. pH 10.2
          - who: <cast.tech>
            says: >-
              Gloves, and fill three bottles at each place with the time written on. Photograph the pipe. Ring the
              pollution line before you do anything else scientific.
          - me: Calling now
      - mail: Incident at <project>
        soon: y
        who: <cast.city>
        thread:
          - me: >-
              I reported a discharge to your pollution line and was given no reference, so I am writing also to you. At
              11:20 grey water was coming from the square outfall. We counted 46 dead fish in 200 metres, and in a kick
              sample almost everything was dead. I have water samples from above and below. My logger shows nine similar
              peaks in conductivity over five months, always between ten and one on a working day. I had thought that it
              was a fault in the sensor.
          - they: >-
              Thank you. An officer attended at four, by which time it was running clear. Your logger record may be very
              useful. Please send the raw file and do not alter it. I must ask you not to discuss this outside the
              university for now. That drain serves about thirty businesses, and if one is named wrongly, or is warned,
              we shall get nowhere.
      - mail: "Results: three urgent samples"
        who: <cast.chem>
        thread:
          - they: >-
              Outfall sample: surfactants 84 mg/L, very high phosphate, caustic. Looks like an industrial degreaser or
              vehicle wash. Upstream sample is normal.


              Be aware these won't stand up in a prosecution. Wrong bottles, no seals, no custody form, and they sat in
              a fridge that other people use. Fine for research. If you see it again, get their officer to take the
              sample. I'll put some proper kits in with your next order, no charge.
          - me: Thank you. I did not know about the seals. I will keep the kits in the van.
      - mail: Dead fish, what's going on?
        who: <cast.volunteer>
        thread:
          - they: >-
              Several of our members have seen the dead fish at <project> and one saw you there with bottles. Feelings
              are running high. We've had nothing from the authority but an automatic reply. Most of us think it's the
              car dealer, and a lady from the local paper is ringing me back. You've always been straight with us, and
              we've carried your buckets for two years. What did you find?
          - me: >-
              I did take samples, and I have given everything to the authority, who are investigating. They have asked
              me not to share the details yet and I have agreed. I know that this is a poor answer after all your help.
              Please do not name the car dealer. I really do not know who it is. What would help most is for people to
              look at the square pipe around midday, and ring the pollution line at once if it is grey.
          - they: Well, I'm disappointed, and I'll say so. But we'll do a rota.
      - dm: <cast.prof>
        lines:
          - me: >-
              A journalist has written to me. And <cast.volunteer.first> thinks I am hiding things for the people who
              fund us
          - they: Are you?
          - me: I don't think so. But I agreed very quickly
          - they: >-
              Give them a reasonable time and tell them what it is. Our contract lets us publish after 60 days' notice.
          - me: I didn't know that
          - they: Clause 12. Send the journalist to the press office. And give notice now.
      - mail: "<project>: source identified"
        later: y
        who: <cast.city>
        thread:
          - they: >-
              I can now tell you, and you may tell the Friends. One of their members rang at ten to twelve and our
              officer was there in twenty minutes, and followed it up the drain by lifting covers. It is a firm that
              cleans commercial bins. Their yard gully was connected to the surface water drain and not the sewer,
              apparently by a previous tenant. It was not the car dealer.


              They have stopped, and will pay for the connection. There will be a formal warning but no prosecution, as
              we have only the one admissible sample. I realise that this will not satisfy everyone. Your notice to
              publish is acknowledged.
          - me: >-
              Thank you. It does not quite satisfy me either. I will keep sampling below the pipe each month, so that we
              know how long recovery takes.
      - note: <project>, below the pipe
        later: y
        text: >-
          First sample since it stopped. Worms, midge larvae, two snails. Upstream has 19 families.

          One small mayfly, probably drifted down. Put it back.

          Logger flat for the whole period.

          I saw the first of those peaks five months ago and wrote "sensor?" in my notebook. Eight more happened after
          that.

          <cast.volunteer.first> came to hold the tray. He did not mention our mails, and brought me a flapjack.
  - episodes:
      - mail: "Annual progress review: documents required"
        who: <cast.admin>
        thread:
          - they: >-
              You are reminded that your annual review is now due. The following should be uploaded no later than five
              working days beforehand: a report of not more than 3,000 words, one complete chapter, a timetable to
              submission, and the training log. The panel will consist of your second supervisor and an independent
              member. Your principal supervisor is not permitted to be present.


              It should be noted that your scholarship ends after 48 months and cannot be extended. Confirmation of
              satisfactory progress is also required for the purposes of your study permit.
          - me: Thank you. May I ask what happens if progress is found not satisfactory?
          - they: >-
              A further review is held after three months. This has occurred twice in the past nine years. Candidates
              are advised not to dwell on it.
      - note: Timetable to submission, true version
        text: |-
          Samples still to sort: 94. I do one in five hours. That is 470 hours.
          Teaching and marking: 9 hours a week on paper, 15 really.
          Chapter 2 drafted. Chapter 3 half. Chapter 4 data not complete.
          Chapter 5, the artificial channels: not built. Two months to build, three to run, four to sort.
          Introduction and discussion: three months, everybody says five.
          Total 26 months. I have 17.
          In the version for the panel I have made the bars overlap.
      - meeting: Annual review
        later: y
        who: [<cast.stats>, <cast.curator>]
        place: Seminar room
        notes: >-
          Ninety minutes. Chapter 2 is "of publishable standard".

          <cast.stats.first> put a ruler on my timetable and asked how I would be in the channels, at the microscope and
          writing in the same week.

          <cast.curator.first> asked which chapter I would keep if I could keep only one. I said the field survey,
          without thinking.

          They asked, with the door closed, whether I get enough supervision. I said yes. Then I said that I have had
          four meetings this year.

          Result: satisfactory, on condition of a new plan in one month. They recommend dropping chapter 5.

          It is the chapter that <cast.prof.first> cares about most.
      - dm: <cast.peer>
        lines:
          - me: How do I tell her that I won't do the channels
          - they: Is that what you want?
          - me: It's the only real experiment. It is why she accepted me. She already bought the pumps
          - they: That's three reasons about her
          - me: When they said drop it I felt like when you take off a heavy bag
          - they: There you go then. Bring the numbers, she likes numbers. Don't start with sorry
      - mail: Revised thesis plan
        who: <cast.prof>
        thread:
          - me: >-
              The panel has asked for a plan that fits my funding, and I attach one. It has three data chapters and no
              channel experiment. With the channels I need 26 months and I have 17. I cannot stay on unpaid, because of
              my study permit. I have tried it in several ways and the spreadsheet is attached also. I know that the
              experiment is promised in your grant. I could write the full design, so that another person can run it.
          - they: >-
              Not happy. The thesis is all correlation without it, and an examiner will say so. Also heard from the
              panel about the four meetings. Would have preferred to hear it from you. Come and see me.
      - meeting: Thesis plan
        who: [<cast.prof>]
        place: Supervisor's office
        notes: >-
          She had checked my hours and could not make them smaller.

          Offered to pay <cast.field.first> to do the first picking of samples, which saves me about 200 hours.

          In return, one small experiment: jars in the cold room, one species, two temperatures, three weeks. It goes
          inside chapter 2.

          Channels go to a future student. She looked at the boxes of pumps for some time.

          On meetings: every second week, I send the agenda, and if she cancels I am to book another without asking.

          She said "I thought you were fine because you never said anything."
      - mail: "Progress review: outcome recorded"
        later: y
        who: <cast.admin>
        thread:
          - they: >-
              The revised plan has been accepted by the panel and your progress has been recorded as satisfactory. A
              letter to that effect has been placed in your file and may be used for immigration purposes. It was
              noticed that your training log shows 6 of the required 10 days. The remaining four should be completed
              before submission. A list of workshops with places available is attached.
  - episodes:
      - mail: "Sequencing run complete: please read the note"
        who: <cast.seq>
        thread:
          - they: >-
              Your 96 water samples have been sequenced and the files are ready to download. Yield and quality are good,
              with a median of 81,000 reads per sample.


              I must draw your attention to the controls. Two of your four field blanks, and one extraction blank,
              contain several thousand reads each. These are mostly a single stonefly, together with some prawn and some
              human. Our own no-template control is clean, so the material was present before the plate reached us. The
              stonefly also appears in 71 of your samples.
          - me: >-
              Thank you for the warning. That stonefly lives only in my two cleanest streams, so 71 is not possible. I
              will try to find what happened.
      - dm: <cast.tech>
        lines:
          - me: I have contamination in my blanks. May I go through my steps with you?
          - they: Certainly. Where did you extract?
          - me: In the clean room, as in the protocol
          - they: And what had you been doing earlier on those days?
          - me: Sorting
          - me: I was sorting the forest samples in the mornings. There were hundreds of that stonefly
          - they: In the same cardigan, I expect.
          - me: "Yes"
          - they: And the prawn?
          - me: I ate lunch beside <cast.postdoc.first>. He had a sandwich
      - note: Which samples can be saved
        text: >-
          Extracted in six batches. Batches 1 and 2 were on days with no sorting: blanks clean, stonefly only where it
          should be. 32 samples.

          Batches 3 to 6 all have it. 64 samples.

          Could subtract the blank reads, but if the stonefly came in on my sleeves then so did other things from those
          trays, and those are exactly the sensitive species I am testing for.

          I cut each filter in half and froze the other half, because <cast.tech.first> made me.

          Redo: kits 610, sequencing 1,900. My research allowance has 740.
      - meeting: "Contaminated run: what to do"
        who: [<cast.prof>, <cast.postdoc>, <cast.stats>]
        place: Lab meeting room
        notes: >-
          <cast.postdoc.first> says most people would remove the one species and say nothing, and that half the
          published studies have no field blanks at all.

          <cast.stats.first> asked what I would conclude if I found a rare mayfly in a dirty stream. I said I would not
          believe it. He said then the data can only tell me what I already think.

          Agreed to redo the 64.

          <cast.prof.first> has no spare money until the next grant year.

          I will apply to the graduate research fund, and ask the company about a shared run.
      - mail: Any space on a shared run?
        who: <cast.seq>
        thread:
          - me: >-
              We traced the contamination to my own clothing, and I would like to repeat 64 samples from the spare half
              filters. I am a student and have 740, with perhaps 500 more from a small grant. Is there any cheaper way,
              if I can wait? I could accept fewer reads per sample.
          - they: >-
              I am sorry, though it is good that you ran enough blanks to find it. If you prepare and index the
              libraries yourself, I can add them to another customer's run when there is room, for 560. I cannot say
              when that will be. It might be two weeks or ten. Please use index set C so that you do not clash with
              anybody, and send eight blanks this time.
      - page: "DNA extraction: order of the day"
        text: >-
          Clean room first, always. If you have been in the sorting lab, the teaching lab or a stream that day, do not
          go in, even to fetch something.


          Come in clothes that have not been near specimens. Gown, sleeves, mask and hair cover are inside the first
          door. Bleach the bench for ten minutes, then water, then ethanol. Ethanol alone does not destroy DNA.


          One blank for every eight samples. Mix the sites across batches so that a bad day does not take out a whole
          stream.


          Keep half of every filter. Eat lunch afterwards.
      - mail: "Repeat run: controls"
        later: y
        who: <cast.seq>
        thread:
          - they: >-
              A customer cancelled and I was able to fit you in sooner than I expected. All eight blanks have fewer than
              20 reads. Five samples failed to amplify, probably because of inhibitors, and all five are from the same
              muddy site. The stonefly is now present in nine samples, from three streams. I mention it because you told
              me to expect two.
          - me: >-
              Thank you very much. Three! The third is a stream where I have never caught it in a net. I will not
              believe it until I have gone and turned over some stones.
  - episodes:
      - mail: Project idea (sorry it's long)
        who: <cast.honours>
        thread:
          - they: >-
              I've been thinking about my project and I know you suggested comparing snail sizes, which would be fine,
              but I've been reading about microplastics and I'd really love to do that instead. I was thinking all eight
              streams, water and sediment and inside the animals, and maybe also whether it affects their behaviour? I
              could do the chemistry to identify each polymer too. I know it's a lot but I don't mind working weekends.
              It's just that I'd like to do something that matters. Sorry if this is annoying.
          - me: >-
              It is not annoying, and it is about three doctorates. You have twenty weeks and 400 to spend. Let us meet
              and find the piece of it that can be finished. Please think about which single graph you would most like
              to see at the end.
      - meeting: Scoping the honours project
        who: [<cast.honours>, <cast.tech>]
        place: Sorting lab
        notes: >-
          Her graph: plastic in caddisfly cases against paving. Good, because the larvae collect the particles for us
          and I already have cases in ethanol.

          Three streams, 30 cases each. Pick under the microscope, test with a hot needle.

          <cast.tech.first> can get twenty particles identified properly in Chemistry as a favour.

          Cotton lab coat, glass dishes, and an open dish as a blank.

          No behaviour. She was disappointed.

          I heard myself say "that is out of scope" exactly like <cast.prof.first>.
      - dm: <cast.honours>
        later: y
        lines:
          - me: How is the picking? I haven't seen you in the lab this week
          - they: Fine! Sorry, I've had a lot on
          - me: How many cases have you done?
          - they: I'm not sure exactly
          - me: Shall we look at them together?
          - they: Maybe the week after would be better?
      - dm: <cast.tech>
        lines:
          - they: >-
              I think you should know that your student was here until nine the other evening, and was crying at the
              microscope.
          - me: She told me it was fine
          - they: >-
              She has done thirteen cases out of ninety. She is counting every grain of sand, since you told her to
              record all particles.
          - me: I meant all plastic particles
          - they: >-
              That is not what you wrote. She also works three nights in a supermarket, which I gather you have not
              asked about.
          - me: No. I never asked
      - mail: A mistake in my instructions
        who: <cast.honours>
        thread:
          - me: >-
              I wrote "record all particles" in the protocol and I meant only the plastic ones. You followed what I
              wrote, very carefully, and it has cost you many evenings. That is my fault. Weighing each case will do
              instead of counting the sand.


              Please tell me which hours you really have, with your job, and we will make the project fit them. When I
              was behind in my first year I also told everyone that it was fine.
          - they: >-
              Thank you. I thought I was just really slow and that you'd regret taking me. I have about 12 hours a week.
              I didn't want to say about the job because everyone else here seems to just do science all the time. Is it
              ok if I keep the sand counts in an appendix? I can't bear for them to be nothing.
          - me: Yes. They also give us the number of grains per milligram, which I will need.
      - channel: <team>
        later: y
        lines:
          - who: <cast.honours>
            says: >-
              Ten from each stream done!! Plastic in 1 case from the forest stream, 3 from the middle one and 8 from the
              city one
          - who: <cast.honours>
            says: One has a whole row of blue, like it chose them
          - who: <cast.curator>
            says: >-
              It very possibly did. I should like that specimen for the collection when you have finished, with your
              name on the label.
          - who: <cast.postdoc>
            says: three streams is n=3 just saying
          - me: She knows, it is in her limitations. It's a very good start
          - who: <cast.prof>
            says: Nice. Lab meeting talk, ten minutes.
      - note: Comments on the honours interim report
        later: y
        text: >-
          First pass I made 140 corrections and rewrote her whole introduction. Did not send it.

          Second pass, only three things: say the question by the end of the first page; move the methods out of the
          results; delete "proves".

          Tell her what is good, specifically. Figure 2 is better than any of mine.

          She has thanked me in the acknowledgements before her parents. Do not correct this.
  - episodes:
      - dm: <cast.tech>
        lines:
          - they: There are twelve jars on the side bench labelled only "?" in your handwriting.
          - me: Those are the ones I am going to ask <cast.curator.first> about
          - they: >-
              Each needs a name, a date, the contents and the hazard. "70 per cent ethanol" is the part that the fire
              officer cares about.
          - me: I will do it now
          - they: >-
              In pencil, on paper, inside the jar, please, as ink will be gone in a month. There is label paper in the
              drawer by the sink.
      - mail: Your twelve jars
        who: <cast.curator>
        thread:
          - they: >-
              I have had a most enjoyable afternoon. Eight are early instars of the common net-spinner and cannot be
              taken further by anybody, whatever the key may imply. Two are the same beetle. One is a seed.


              The last is a small cased caddis which I have seen from this district only once, in 1981, from a stream
              that is now beneath a shopping centre. I should be obliged if you would tell me exactly where you found
              it, and if you would not collect any more. You had it down as doubtful, which was the correct
              determination.
          - me: >-
              It is from <project>, on the underside of wood near the left bank. I spent forty minutes on the seed.
              Would you like to come and see the place? The path is flat and we can bring a chair.
  - episodes:
      - channel: <room>
        lines:
          - who: <cast.field>
            says: gate at <project> has a new padlock
          - me: Our key doesn't work?
          - who: <cast.field>
            says: nope
          - me: I will call the authority. Please don't climb
          - who: <cast.field>
            says: wasn't going to
          - who: <cast.field>
            says: there's a gap by the hedge though
          - me: No, we need permission. Come back and we will do another site first
      - mail: New key for the access gate
        who: <cast.city>
        thread:
          - they: >-
              I am sorry about your wasted journey. The locks were changed after some fly-tipping and the contractor was
              working from an old list of key holders. A key can be collected from our front desk on production of your
              university card. Please sign for it in your own name. If your monthly sample is now late, I should be glad
              if you would mark it as such in the data that you send us, since our consultant queries every irregular
              date.
  - firm: none
    episodes:
      - mail: Question about my lab report mark
        who: <outsider>
        thread:
          - they: >-
              I got 58 for the lab report and I don't think that's fair because I worked really hard on it and my friend
              got 71 and we basically put the same things. I need at least 65 in this course to transfer to pre-med. You
              wrote "what does this show?" next to my graph but I think it's obvious what it shows. Could you have
              another look? Also I handed it in on time, which a lot of people didn't.
          - me: >-
              I have read it again with the rubric, and I get the same mark. Your methods and graph are good. The
              discussion is worth 30 and you had 9, because it repeats the results without explaining them. This is the
              easiest part to improve, and there are two more reports. If you come to my office hour I will go through
              one paragraph with you. You can also ask <cast.course> for a second marker, but the mark can go down as
              well as up.
          - they: ok. when is the office hour
  - episodes:
      - mail: Returned oxygen logger
        who: <cast.logger>
        thread:
          - me: >-
              One of our oxygen loggers from <project> has recorded 0.0 for nineteen days and then 140 per cent. There
              is some water inside the cap. I have sent it back to you. Is it possible to recover the data, and is it
              under warranty?
          - they: >-
              Serial number next time please, found it from the parcel. Data recovered and attached. Sensor's fine. The
              zeros are real, it was buried in black mud. The 140 is algae growing on the face. Water in the cap is from
              a hair across the O-ring, so not warranty, but I've changed the ring and won't bill for it. Mount it in a
              bit of slotted pipe, pointing downstream, and wipe it every visit.
      - todo: Make slotted pipe housings for the loggers
        text: >-
          Eight lengths of 30 cm, with a bolt through each. Ask <cast.tech.first> for the drill. Flag the nineteen
          buried days in the data and do not delete them.
  - episodes:
      - dm: <cast.stats>
        lines:
          - me: >-
              My model gives the warning "singular fit". I searched and some people say ignore it and some say it is
              very serious
          - they: How many levels has the random effect?
          - me: Three. It is year
          - they: And how well could you estimate a variance from three numbers?
          - me: Not well
          - they: Then why ask the computer to?
          - me: I make year a fixed effect
          - they: Yes. Send me the output if the warning persists.
  - episodes:
      - mail: Could you bring the stream to us?
        who: <cast.teacher>
        thread:
          - they: >-
              I teach a lively class of thirteen-year-olds and we're doing food webs, which they consider the dullest
              thing that has ever happened to them. I was given your name by the Friends group. Is there any chance you
              could come in with some live creatures? We have trays, a few hand lenses and one microscope with a cracked
              stage. Several of my pupils speak Mandarin at home and I don't think they've ever met a scientist who
              does.
          - me: >-
              I would be glad to. I can bring two buckets, one from a clean stream and one from a city stream, and let
              them work out which is which. I need a sink, and someone to help me carry. The animals must go back the
              same afternoon. Please send me some dates, and any form I need for visiting a school.
      - note: "School visit: plan"
        text: |-
          No slides. Buckets A and B.
          Each table gets a tray, a spoon and a picture key. Score the animals, then vote.
          Bring the leech. They will only want the leech.
          Battery air pump, ice packs.
          Hand washing before and after, say it three times.
          Questions to prepare: how much do you earn, have you discovered anything, can you eat them.
          Do not say "assemblage".
  - episodes:
      - channel: <team>
        lines:
          - who: <cast.peer>
            says: Who's doing journal club, the sheet says me and that can't be right
          - who: <cast.postdoc>
            says: it's you
          - who: <cast.peer>
            says: Does anyone have a short paper. Like really short
          - me: I have one of four pages on streetlights and emerging insects. It has bats in it
          - who: <cast.peer>
            says: I love you
          - who: <cast.stats>
            says: I have read that one. I shall bring some remarks about Table 1.
          - who: <cast.peer>
            says: ok I'll take it anyway. Can you send the pdf, I'll circulate
  - episodes:
      - mail: "Ethanol and vials: your quote"
        who: <cast.sales>
        thread:
          - they: >-
              Great to hear from you! I've attached the quote for 20 litres of ethanol and 1,000 vials. Just so you
              know, the vials you asked for have been replaced by our new premium line, which is only 30 per cent more,
              and if you can get to 500 in total by the end of the month I can include a mug and a pipette-shaped pen.
              The ethanol carries a hazardous delivery charge of 65 whatever the quantity, so it may be worth stocking
              up!
          - me: >-
              Thank you. We are allowed to store only 25 litres, so I cannot stock up. Do the new vials have the same
              cone inside the cap? The ones without it dry out within a year. If you can send five as a sample, I will
              put them in the oven for a week and weigh them.
          - they: Nobody's ever asked that! Samples on their way.
      - note: Vial test
        later: y
        text: >-
          Five old, five premium, 10 ml ethanol each, seven days at 40 degrees.

          Old type lost 0.4 per cent. Premium lost 6 per cent, and one lost half.

          The premium cap has a foam disc and no cone.

          <cast.tech.first> has 600 of the old type in the basement from a project that ended. She says I may have them
          if I wash them.

          Order ethanol only. Send <cast.sales.first> the numbers, politely.
  - episodes:
      - dm: <cast.prof>
        lines:
          - me: I sent you the chapter 2 draft five weeks ago. I am only checking that it arrived
          - they: It did. Sorry. Which part do you most need me on?
          - me: The discussion. I am not sure if it has an argument
          - they: Reading now.
          - they: It does. It's in the last paragraph. Move that to the top and cut pages 14 to 17.
          - me: Those took me a month
          - they: Keep them in a file. Send me the new version when it's done.
      - note: Cut from chapter 2
        text: |-
          Keeping these here in case.
          The history of leaf bag methods since 1963.
          Two pages on why fungi may matter, which I did not measure.
          The comparison with subtropical streams in China. I like this part. Maybe for the general discussion.
          Eight sentences beginning with "However".
          The chapter is now 1,900 words shorter and I have to admit that I can follow it.
  - firm: <Apex|Zenith> Global Journals
    episodes:
      - mail: Invitation to publish in our esteemed journal
        who: <outsider>
        thread:
          - they: >-
              Greetings of the day, Distinguished Professor. We have read with great admiration your poster abstract on
              leaf litter and believe that it is a perfect fit for the Global Annals of Dentistry and Environmental
              Advances. We are short of one article for the coming issue. Peer review is completed within 48 hours. We
              would also be honoured to welcome you to our editorial board. Kindly respond within two days.
      - channel: <team>
        soon: y
        lines:
          - me: I have been made a Distinguished Professor of dentistry
          - who: <cast.postdoc>
            says: congrats. i'm keynote at a petroleum congress
          - who: <cast.honours>
            says: Wait are those not real? I got one and told my mum
          - who: <cast.tech>
            says: Please do not click on anything, and forward them to the computing service.
          - me: >-
              They are not real, but it means that your name is somewhere on the internet as a scientist. You can still
              tell her that
  - episodes:
      - mail: "Teaching hours: claim returned"
        who: <cast.admin>
        thread:
          - they: >-
              Your claim for demonstrating has been returned unprocessed. Marking has been entered at 19 hours, whereas
              the allowance is 15 minutes per script, giving 12 hours for 48 scripts. Time in excess of the allowance
              cannot be paid. The claim should be corrected and resubmitted before the payroll closes, failing which it
              will be held over to the following month.
          - me: >-
              I have corrected it to 12. The reports are ten pages each and we are told to give comments on every
              section, so the real time was 19. May I ask who decides the allowance?
          - they: >-
              It was set by the Teaching Committee in 2009, when the report was four pages. Representations may be made
              through the graduate forum. I am not able to encourage this, but the next agenda closes shortly.
      - dm: <cast.peer>
        lines:
          - me: Would you keep a record of your real marking time? If ten of us do it I can take it to the forum
          - they: Look at you, organising
          - me: It is only a spreadsheet
          - they: That's how it starts. I'll get the plant people, they're already angry
          - me: Thank you. I will make columns for course, number of scripts and minutes
  - episodes:
      - page: Going into the field
        text: >-
          Never alone. Put the site, the people and the time you will be back in the fieldwork channel, and name one
          person who will act if you are not.


          Look at the gauge and the rain radar before leaving. City streams can rise half a metre in fifteen minutes
          from rain that you cannot see. If the water turns brown or leaves begin to float past, get out.


          Not deeper than the knee in fast water. Belt on the waders. Cover cuts, and use the hand gel before eating. Do
          not pick up needles.


          Work from the cleanest site to the dirtiest, and disinfect boots and nets between streams.


          People will ask what you have lost. Be friendly, as they often know where the pipes are.
  - episodes:
      - dm: <cast.field>
        lines:
          - they: can't do the next sampling day. exam got moved
          - me: No problem, the exam is more important. Could you do the day after?
          - they: yeah
          - they: also did my hours go in. haven't been paid since the one before last
          - me: I signed them. Let me look
          - me: I am so sorry. They are in my drafts folder. I will walk them to the office now and ask for an advance
          - they: thanks. rent's due is all
      - todo: Check that <cast.field.first> has been paid
        soon: y
        text: >-
          31 hours, two sheets. <cast.admin.first> says that an emergency payment takes three days if the head of school
          signs. From now on send the sheet from the van, before we unload.
  - episodes:
      - mail: Our latest counts
        who: <cast.volunteer>
        thread:
          - they: >-
              Here are the sheets from our last outing to <project>. Fourteen of us turned out, including a new couple
              and their grandson, who fell in. We got a score of 9, which is our best ever, thanks to no fewer than
              forty stoneflies! One of our ladies has had her hip done and sends her regards. We also removed a scooter
              and most of a sofa. I wondered if we might put the stoneflies in the newsletter, as it would give everyone
              a lift.
          - me: >-
              Thank you for the sheets, and please give her my best wishes. Before the newsletter, did anyone take a
              photograph? Forty would be very surprising there. Small mayflies often lose one of their three tails in
              the net, and then look just like the stonefly on the card. I made the same mistake in my first month.
          - they: >-
              Photo attached. Oh dear, I see the stump now. I'll correct the sheet and send it again. What does that
              make our score?
  - episodes:
      - meeting: "<project>: what the first year shows"
        who: [<cast.prof>, <cast.city>]
        place: Catchment authority offices
        notes: >-
          Showed twelve months of samples. Sensitive species are present at the top of the reach and disappear below the
          second road drain.

          <cast.city.first> asked whether the new planting has helped. I said it is too early to know. She asked if she
          could say "encouraging". We agreed on "no decline".

          Her budget is decided on a two-page summary, so she needs one map and one number.

          They can give us drain maps which are not public.

          <cast.prof.first> promised an extra site. I will be the one who samples it.
      - mail: "Two-page summary: comments"
        who: <cast.city>
        thread:
          - they: >-
              Thank you for the summary, which is accurate. I am afraid that my director will stop at
              "macroinvertebrate" in the first line. Could you say "stream insects", even though some of them are not?
              The map is excellent. Please move it to the front, remove the confidence intervals from the headline, and
              add a sentence on what you would do if you had our money. I know that researchers dislike that question,
              but if you do not answer it somebody less informed will.
          - me: >-
              I have written "stream life". I moved the intervals to the second page but could not bring myself to
              delete them. If I had your money I would disconnect the second road drain into a planted basin before
              planting any more trees, and I have said so.
  - episodes:
      - note: Words from lab meeting
        text: |-
          "Interesting" from <cast.prof.first> = she does not agree.
          "I might be missing something" = you are missing something.
          "Quite good" = less than good.
          "When you get a chance" = this week.
          "Back of the envelope" = rough calculation.
          "Low-hanging fruit" = easy, and someone else should do it.
          "Let's take this offline" = stop talking.
          "Not bad at all" = the highest. <cast.tech.first> said it about my labels.
  - firm: none
    episodes:
      - channel: <room>
        lines:
          - me: The <project> logger says the water was 31 degrees for two hours and then moved 4 km
          - who: <cast.postdoc>
            says: moved?
          - me: I'm guessing. Then it is 21 degrees exactly for six days
          - who: <cast.tech>
            says: That is a living room.
          - me: Yes. I think somebody took it home
          - who: <cast.field>
            says: has it got our number on
          - me: It has. I will wait a few days
      - mail: Found your thing
        who: <outsider>
        thread:
          - they: >-
              My son found a small grey tube in the stream and brought it home in his pocket, and I have only just
              noticed the label. It has been flashing on his shelf. He thought it was a tracking device belonging to
              spies. I hope he hasn't ruined anything. I can drop it at the university if you tell me where to park. He
              would like to know what it does, and is a bit worried about the police.
          - me: >-
              Thank you for writing. He is not in any trouble. It measures the temperature every ten minutes and sends
              it to my computer when it is near a signal. If he comes with you I will show him the graph, where he can
              see the exact moment he found it. There is visitor parking behind the biology building.
  - firm: Society for Running Waters
    episodes:
      - mail: "Abstract decision: freshwater sciences meeting"
        who: <outsider>
        thread:
          - they: >-
              Thank you for your submission. We received many more requests for talks than the programme can hold, and
              your abstract has been accepted as a poster. Posters must be portrait and no larger than A0. Presenters
              should stand by their boards during the evening reception. Student presenters may also give a one-minute,
              one-slide introduction in the main hall, and should tell us within two weeks whether they wish to. The
              meeting is on your own campus this year, and local students are warmly encouraged to volunteer.
      - dm: <cast.peer>
        soon: y
        lines:
          - me: Only a poster
          - they: Posters are better! You get to talk to the five people who care, with wine
          - me: <cast.postdoc.first> got a talk
          - they: At 8:30 on the last morning. Do the one minute thing
          - me: In front of 400 people?
          - they: It's over before your body finds out
          - me: I'll say yes now so that I can't think
  - episodes:
      - dm: <cast.tech>
        lines:
          - they: The furnace was left at 550 overnight with your crucibles in it.
          - me: I set the timer for four hours
          - they: You set it for forty. The display has no decimal point, as the notice explains.
          - me: Are the samples ruined?
          - they: Ash is ash. But another group had it booked, and I have had to be pleasant to them.
          - me: I will go and apologise. And I'll give them my next slot
          - they: That would be suitable.
  - episodes:
      - mail: Samples received out of time
        who: <cast.chem>
        thread:
          - they: >-
              Your 16 bottles from <project> arrived at 14 degrees, 52 hours after collection. Limit is 48 hours and
              under 6. I can run total nitrogen and total phosphorus, they're stable. Ammonium and dissolved phosphate
              will be flagged and I wouldn't use them. Two bottles have the same label. Do you want me to go ahead?
          - me: >-
              Please run the totals only. The courier came a day late and I did not know that the box was waiting in the
              mail room. Of the two with the same label, the one with a little sand is downstream. Next time I will
              bring them myself on the bus.
          - they: OK. Filter in the field and freeze them and you get a month. Saves the bus.
  - episodes:
      - channel: <team>
        lines:
          - who: <cast.course>
            says: >-
              Is anyone free to cover a first-year practical? One of my demonstrators has lost his voice. It's the
              woodlouse choice chambers. Thanks in advance!!
          - who: <cast.postdoc>
            says: not allowed to, contract
          - who: <cast.peer>
            says: I did it last time and they escaped
          - me: I can, if someone sends me the answers
          - who: <cast.course>
            says: Thank you!! I'll send the handout and the answer sheet. Come 20 minutes early to set up
      - note: Woodlouse practical, for next time
        later: y
        text: >-
          Count the animals out and count them in.

          The lamp warms the light side, so light and heat are confounded. One student noticed. Tell <cast.course.first>
          her name.

          Nobody knows what a null hypothesis is, although they can all recite it.

          Three groups changed their numbers to get a significant result. Talked to them about it without being angry.
          They thought that was the task.

          Paid three hours.
  - episodes:
      - mail: Would you review a manuscript?
        who: <cast.editor>
        thread:
          - they: >-
              Your supervisor has declined this invitation and suggested you in her place. The manuscript concerns leaf
              breakdown in irrigation canals and is about 6,000 words. I should need your report within three weeks. I
              understand that it would be your first. It is quite in order to discuss it with her in confidence,
              provided that you tell me. Please comment on whether the conclusions follow from the evidence, and leave
              the recommendation to the separate box.
          - me: Thank you, I accept. I should say that I am still a student, in case this was not clear.
          - they: That is quite all right. You will receive a link to the manuscript and the report form separately.
      - note: My first review
        text: >-
          The design is sound. They have not corrected for handling loss, which is easy to fix.

          Four canals, but the analysis treats 120 bags as independent. This is the main point. Explain how to do it,
          and don't only say it is wrong.

          Their Figure 3 is a good idea.

          The English has mistakes like mine. List the three places where the meaning is unclear and say nothing else
          about it.

          Draft is five pages. Cut to two.

          Read it once more as if I were the first author, late at night.
  - episodes:
      - dm: <cast.peer>
        lines:
          - they: I have written nothing for nine days
          - me: You were in the office every day
          - they: I've been changing the font. Can we do the thing where we sit opposite and aren't allowed to talk
          - me: 45 minutes, phones in the drawer. Say first what you will write
          - they: One paragraph on roost switching
          - me: Mine is the site descriptions. Start at ten past
          - they: 212 words. They're terrible
          - me: Mine is 160. Ten minutes break and then one more?
  - episodes:
      - mail: Desk allocation in the graduate office
        who: <cast.admin>
        thread:
          - they: >-
              Owing to an increase in enrolments, it has been decided that desks in the graduate offices will in future
              be shared. Occupancy was surveyed on three mornings, and your desk was found to be vacant on each.
              Personal items should be removed to a locker. Candidates who consider that they have grounds for a fixed
              desk may apply using the attached form.
          - me: >-
              On those mornings I was in a stream, in the teaching lab, and at the microscope, as the booking sheets
              will show. I use the desk from about three until late. I have completed the form. The survey has three
              observations, all at the same time of day, and I would not be allowed to conclude anything from it.
          - they: >-
              Your remarks have been forwarded. A number of similar ones have been received. No action need be taken
              regarding your belongings for the present.
  - episodes:
      - channel: <team>
        lines:
          - who: <cast.tech>
            says: The ice machine is for samples. Somebody has been keeping a melon in it.
          - who: <cast.postdoc>
            says: it's a control
          - who: <cast.tech>
            says: It has been removed.
          - who: <cast.peer>
            says: Removed where
          - who: <cast.tech>
            says: To the tea room. Please keep all food out of the laboratory, as we are due an inspection.
  - episodes:
      - dm: <cast.curator>
        lines:
          - they: >-
              I am clearing a shelf and have come upon my field notebooks for 1976 to 1984. I believe that I sampled at
              <project>, before the housing. Would they be of any use, or shall I put them out?
          - me: Please do not put them out. Did you count, or only list?
          - they: I counted. Three minutes with a pond net, as you do. My handwriting was better then.
          - me: I am coming down now
      - note: The old notebooks
        text: |-
          14 visits to <project>. He drew the place, and the big stone is still there.
          31 taxa then. I have 17.
          About half of the names have changed, and he knows all the changes by heart.
          Mesh was 1 mm and mine is 0.5, so I should catch more than he did, not less.
          Scan everything first. Two copies.
          In the margin for one date: "Daughter born 4 a.m. Water 11 degrees."
          Ask him to be an author, and insist.
  - episodes:
      - mail: "Careers panel: life outside the university"
        who: <cast.course>
        thread:
          - they: >-
              The graduate school is running a lunchtime panel with three former doctoral students, who now work in an
              environmental consultancy, a water company and a bank. They will talk frankly about how they found their
              jobs and what they miss. International students often ask about employers who will sponsor a work permit,
              and two of the speakers have been through this. Sandwiches will be provided for those who register.
              Supervisors are not told who attends.
      - note: Careers panel
        later: y
        text: >-
          Consultancy: they cannot find people who can identify invertebrates. Starting pay is more than
          <cast.postdoc.first> gets. Much driving.

          Water company: sponsors permits, but apply a year ahead.

          Bank: seemed the happiest.

          All three said that nobody has ever asked about their thesis.

          For a university post at home I need papers before I am 35, and the journals on their list.

          I realised that I have not thought beyond submitting, as if I will be put in a jar afterwards.
  - episodes:
      - dm: <cast.postdoc>
        lines:
          - they: are you running something on the lab server
          - me: A bootstrap. Why?
          - they: it's using all 32 cores and has been for two days
          - me: Oh no. I thought I asked for 4
          - they: you asked for 4 inside a loop of 8
          - me: Sorry. I'll stop it. It was at 91%
          - they: ugh. let it finish. but save as you go next time, and you don't need 100000 reps, 2000 is fine
  - firm: none
    episodes:
      - mail: Reference for a placement
        who: <outsider>
        thread:
          - they: >-
              You were my demonstrator in first-year biology, I was at the back bench with the red hair. I'm applying
              for a placement at a marine station and need an academic reference. I know it's supposed to be a lecturer
              but none of them know who I am. You once said my drawing of a water flea was accurate. The deadline is
              quite soon, sorry. I've attached my CV and the advert.
          - me: >-
              I remember you, and the drawing. You also stayed to help wash the trays. I am happy to write it. A letter
              from a student counts for less, so I will ask <cast.course> to sign it with me. Please send me a few lines
              on why you want this one in particular.
      - todo: Write the placement reference
        text: >-
          Ask <cast.peer.first> to show me one first. She says that here "hard-working and quiet" sounds like a warning.
          Give two examples of things that I saw the student do. <cast.course.first> will sign if she has it a day
          ahead.
  - episodes:
      - channel: <room>
        lines:
          - me: "Sorting progress for <project>: 18 of 24 done. Sample 19 has about 3,000 midge larvae"
          - who: <cast.postdoc>
            says: subsample
          - me: I'm worried about missing something rare
          - who: <cast.stats>
            says: >-
              Count a quarter of the tray, chosen at random, then search the whole for anything large or new. It is a
              standard method and has a citation.
          - me: I counted all of them in the first 18
          - who: <cast.stats>
            says: Then you are in an excellent position to test whether it works.
          - me: It is within 4%. I could have saved about 60 hours
  - firm: <Lindholm|Varna Bay> Institute of Limnology
    episodes:
      - mail: Request for your leaf breakdown data
        who: <outsider>
        thread:
          - they: >-
              I am compiling a global analysis of leaf breakdown in urban streams and came across your poster. Would you
              be willing to share site-level rates, with temperature, mesh size and leaf species? I have 61 studies so
              far, nearly all from the same few countries. If you know of any published in Chinese I should be very
              grateful, as my searches do not find them. Contributors of unpublished data will be invited to be authors.
          - me: >-
              I need to ask my supervisor about my own data, since they are not yet published. For the Chinese studies I
              can help now. I know of at least nine, and two are better than most of what I cite in English. I will send
              the references with the tables translated. Please cite the original authors, and write to them too. They
              will be pleased.
  - episodes:
      - dm: <cast.honours>
        lines:
          - they: Sorry, is it normal for the flow meter to say minus?
          - me: Which way is the propeller facing?
          - they: Towards me
          - me: And where are you standing?
          - they: Upstream of it. Oh
          - me: >-
              Stand downstream and to the side, so that your legs are not in the measurement. Do the first three points
              again
          - they: Sorry!!
          - me: It's OK. Cross out the old numbers but leave them readable, and note the time
home_sagas:
  - learn:
      key: father's health
      value: their father had a stent fitted, and the family has agreed not to hide medical news
    episodes:
      - chat: <cast.cousin>
        lines:
          - they: How is your dad doing now? My mum says he's walking in the yard already
          - me: Doing now after what
          - they: Oh no
          - they: I thought you knew. They told me not to post anything but I thought that was for outsiders
          - me: After what??
          - they: He had a stent put in. Twelve days ago. He's fine. Please don't say it was me
      - chat: <cast.ma>
        soon: y
        lines:
          - me: Ma, why was Ba in hospital
          - they: Who told you? It was a very small thing. Have you eaten?
          - me: I called you twice that week. You said he was fishing
          - they: You had your experiment. What could you do from there except not sleep
          - me: That's why you held the phone so close to your face. You were in the corridor
          - they: The ticket is so expensive and you would have bought it
          - me: Yes I would
          - they: So you see
      - note: "Ba: what I know"
        soon: y
        text: |-
          Chest tight on the stairs for two months, told nobody. Ma noticed that he was stopping to "look at the view".
          One artery, 85 per cent. One stent, through the wrist. Three nights.
          Five medicines. Ma has made a chart, of course. Two blood thinners for a year.
          Check-ups at one, three and six months.
          Still smoking "only outside".
          Flight would be 1,400 and 19 hours. He says if I come he will go and stay at my uncle's.
          I am so angry and there is nobody I can be angry at.
      - chat: <cast.roomie>
        soon: y
        lines:
          - they: you've been cleaning the oven for two hours. what's happened
          - me: My father had a heart procedure and they hid it from me
          - they: oh no. have you got the discharge letter? i've just done cardiology
          - me: It's in Chinese. I can translate, but I don't know the medical words in either language
          - they: read it to me slowly and we'll work it out
          - they: >-
              ok so 58% is the pumping number and that's normal. no heart attack. they caught it before. this is about
              the best version of this letter you can get
          - me: Thank you. Can you say that again
      - paid: Evergreen Home Health
        costs: 52
        category: gifts
        text: Blood pressure monitor, delivered to Ba
      - chat: <cast.ba>
        lines:
          - they: Machine received. 128 over 79.
          - me: >-
              Good. Ba, I want to make an agreement. If anyone goes to hospital you tell me the same day. And I promise
              not to buy a ticket unless you or the doctor says
          - they: Your mother decided.
          - me: I know. I'm asking you
          - they: When you had the fever in your first year you told us afterwards.
          - me: That's true
          - they: Then it applies to both sides.
          - me: Agreed
      - chat: <cast.ba>
        later: y
        lines:
          - they: 124 over 77. Walked 4 km. Three cigarettes.
          - me: Thank you for including the cigarettes
          - they: Your mother went to the dentist. One filling. Reporting as agreed.
          - me: I have a small cold
          - they: Do not tell her. I will tell her gradually.
  - firm: Greenlight Driving School
    learn:
      key: driving
      value: is learning to drive, and has passed the theory test
    episodes:
      - chat: <cast.birder>
        lines:
          - they: >-
              I was looking at the advertisements for the sort of job you might want, and every one says that a driving
              licence is essential. Have you one?
          - me: No. At home I never needed it, and here somebody always drives the van
          - they: >-
              I shall not be able to ferry you about for ever. I learnt at forty-four, after my husband's first stroke,
              and wished I had not waited for a reason.
          - me: I am afraid of junctions even as a passenger
          - they: Most people are at first. I will find the name of the school that my neighbour used.
      - mail: Lessons for a complete beginner
        who: <outsider>
        thread:
          - me: >-
              I have never driven. I am a student, so I would like to know the real total cost before I begin. I would
              prefer a patient instructor who speaks slowly, and an automatic car.
          - they: >-
              Most adult beginners need 40 to 45 hours, and anyone who quotes you fewer is guessing. Lessons are 48 an
              hour, or five for 220, paid by card when you book. One a week is enough to make progress if you can also
              practise with a friend. You'll need your learner's permit with you, and should start on the theory now.
              I've been teaching for 22 years and have only raised my voice once.
      - paid: <saga.firm>
        costs: 220
        category: education
        text: Five driving lessons
      - event: Driving lesson
        place: <saga.firm>
      - note: Driving
        text: |-
          Mirror, signal, then move. Not all at the same time.
          Look where I want to go. I looked at the bin and went to the bin.
          "Ease off" = less accelerator. "Pull over" = stop at the side. "Pull out" = start. "Pull up" = also stop.
          When he says "right" sometimes it only means "OK". We have agreed that he will say "good".
          Top speed so far: a cyclist passed us.
          Shoulders hurt for two days.
      - chat: <cast.ma>
        lines:
          - they: Your cousin says you are learning to drive. Is it safe? I am sending an article
          - me: The teacher has his own brake
          - they: Does he shout? Your uncle's teacher hit him with a newspaper and he passed first time
          - me: He says "lovely" even when I go on the pavement
          - they: Only go in the daytime. And not when it rains
      - event: Driving theory test, bring passport
        later: y
        place: Test Centre
        costs: 35
        category: education
      - chat: <cast.birder>
        lines:
          - me: I passed the theory! One wrong, about towing a caravan
          - they: Well done. And the practical side?
          - me: He says maybe thirty more hours. I can afford two a month, so it will be a long time
          - they: >-
              You may practise in mine, in the reserve car park, when it is empty. It already has a dent on every
              corner.
          - me: I couldn't. What if I damage it?
          - they: I have rung the insurers and it is done.
  - firm: Ashgrove Lettings
    learn:
      key: bedroom mould
      value: got the letting agent to repair a leak behind the bedroom wall, and keeps a humidity log
    episodes:
      - chat: <cast.roomie>
        lines:
          - me: Can you come and look behind my wardrobe
          - they: oh that's disgusting
          - they: is that why you've been coughing
          - me: My good coat is green on one side. And the box with my degree certificate
          - they: email them. don't be nice
          - me: I will be factual
      - mail: Mould in the second bedroom
        who: <outsider>
        thread:
          - me: >-
              There is black mould on the outside wall of my bedroom, about one metre by one and a half. Photographs are
              attached. The wall is wet to touch. Could you please send someone to look?
          - they: >-
              Mould of this kind is almost always the result of condensation caused by tenant lifestyle, such as drying
              clothes indoors, and styles of cooking that involve a lot of steam. Please find attached our leaflet,
              Living With Moisture. We recommend that you wipe the area with a suitable product, keep the heating on and
              open the windows. Please note that any damage to decoration may be deducted from your deposit.
      - paid: Bolt & Bracket Hardware
        costs: 39
        category: home
        text: Two humidity meters, a damp probe and mould spray
      - note: "Bedroom wall: data"
        text: >-
          Air in my room: 48 to 56 per cent, morning and night. Same as <cast.roomie.first>'s room, which has no mould.

          Cooking makes no difference in the bedroom. Tested with hotpot.

          Wall probe on a 20 cm grid: wettest at the top left, and falls with distance from that corner. Condensation
          should be worst at the bottom.

          Readings go up about six hours after rain.

          Went outside with an umbrella. The gutter joint is exactly there, and water runs down the bricks. Have video.
      - mail: "Mould: measurements and probable cause"
        who: <outsider>
        thread:
          - me: >-
              Thank you for the leaflet. I attach two graphs, a map of the wall and a video. The humidity in the room is
              normal and is not related to cooking. The moisture in the wall follows rainfall and is centred on a broken
              gutter joint. I have also spoken to the student union's housing adviser, who says that this is the owner's
              responsibility and that I should ask for a date in writing. I would like the gutter repaired, the wall
              treated, and confirmation that nothing will be taken from our deposit.
          - they: >-
              Thank you for your very thorough email. A contractor will attend to the gutter and will treat and repaint
              the wall once it has dried, at the owner's expense. Your deposit is not affected. We are unable to
              compensate for clothing, which should be covered by your own contents insurance.
      - event: Gutter man coming, stay in
        later: y
        place: Home
      - chat: <cast.roomie>
        later: y
        lines:
          - they: he was up there for literally ten minutes
          - me: It was a tennis ball and one clip
          - they: four months of coughing
          - me: The wall has gone from 38 to 22 already. Do you want to see the curve?
          - they: no. did you get anything for the coat
          - me: No. I washed it three times and there is still a mark. I will ask what dry cleaning costs
  - learn:
      key: plans after the doctorate
      value: has told their parents that they have not decided whether to return to China
    episodes:
      - chat: <cast.ma>
        lines:
          - they: >-
              Auntie Zhou has a friend whose child is also abroad, doing finance. Very tall. Only four hours from you by
              plane. I gave your contact
          - me: Ma
          - they: Only to make a friend. You are always with insects
          - me: I don't have time
          - they: >-
              Your cousin has no time and she has bought a flat. When you come back you will be thirty and everyone will
              be taken
          - me: I'll say hello. Only hello
      - chat: <cast.cousin>
        lines:
          - me: I hear you are my example again
          - they: Sorry. If it helps, you're mine. "Your cousin will be a doctor and you only sell apps"
          - me: Really?
          - they: >-
              I left the office at 11 every night this week. The flat is worth less than I paid and I've seen it in
              daylight twice
          - they: How was the tall one
          - me: >-
              Very polite. Has had a partner for three years, the parents don't know. We agreed to report that we had no
              common topics
      - chat: <cast.classmate>
        lines:
          - they: >-
              Our college is hiring next year and the dean asked about you. Overseas doctorate gets a housing subsidy.
              Shall I say you're interested?
          - me: Are you happy there?
          - they: >-
              It's six years, up or out. I need one national grant and five papers. I have ulcers and a parking space
          - they: But I had dinner with my parents on a weeknight. My daughter knows them
          - me: That's the thing
          - they: You don't have to answer now. But he'll ask again
      - note: Go back or stay
        text: >-
          Back: Ma and Ba, and there is only me. Food. Being funny again, I used to be funny. Rivers there need the work
          more.

          Against: the age limits. Drinking with deans. I have got used to saying what I think, a little.

          Stay: the streams I know. Weekends. <cast.birder.first>, <cast.roomie.first>. Nobody asks about marriage.

          Against: permit depends on a job, job depends on permit. Always slightly a guest. One day the phone will ring
          at 3 a.m.

          I have been letting them believe that it's decided, because it makes the calls easier.
      - group: <family>
        lines:
          - who: <cast.ma>
            says: >-
              There is a flat for sale in the next building, third floor, south facing. We could pay the deposit and it
              would be ready when you come back.
          - me: >-
              Ma, Ba, please don't buy it. I should have said this before. I haven't decided where I will work
              afterwards
          - me: I might come back. I might stay a few more years. I really don't know
          - who: <cast.ma>
            says: You said four years.
          - me: I know I did
          - who: <cast.cousin>
            says: Auntie, prices are still falling, it's better to wait anyway
          - who: <cast.ba>
            says: Your mother has gone to lie down.
      - chat: <cast.ba>
        lines:
          - me: Is she still angry
          - they: She is not angry. She had chosen curtains.
          - me: I'm sorry
          - they: >-
              I left my village at 17 and went back twice a year. Your grandmother said nothing and I thought she did
              not mind.
          - they: Do the work properly. Decide afterwards. Call her more often, it does not need to be about anything.
      - chat: <cast.ma>
        lines:
          - they: My phone says the weather there is changeable. Take a jacket
          - me: I will. Ma, how do you make the pickled long beans? Mine went soft
          - they: You got oil in the jar. Call me, it is too much to type
          - they: Do they have flats with a spare room there? I am only asking
          - me: They do
  - firm: Wetland Bird Club
    learn:
      key: bird counts
      value: counts one section of the monthly waterbird survey with <cast.birder.first>
    episodes:
      - chat: <cast.birder>
        lines:
          - they: >-
              The gentleman who counts the north lagoon has given up, on account of his knees. I have told the committee
              that you could do it.
          - me: I only know about forty birds here, and half of them only in Chinese
          - they: >-
              There are only twenty on the north lagoon. The difficulty is that there are nine hundred of some of them.
          - me: I don't have a telescope
          - they: I have two. We shall have a rehearsal.
      - event: Practice count with <cast.birder.first>
        place: North lagoon hide
      - note: Counting birds
        text: |-
          Count ten, see how big ten looks, then go across in tens. For big flocks, fifties.
          Always left to right. Count the nervous ones first.
          My estimate 340, hers 520. Photograph says 505. Everyone guesses low.
          Diving birds: count three times and take the highest.
          Brown ducks: look at the wing patch and at who they are sitting with.
          Zero is also data. Write it.
          She has done this every month for 31 years and missed two, both for funerals.
      - mail: Welcome to the waterbird survey
        who: <outsider>
        thread:
          - they: >-
              Thank you for taking on section 7. All sections are counted on the same morning so that birds are not
              recorded twice, and I send the date a fortnight ahead. Please enter your totals within the week, with the
              weather and any disturbance such as dogs or kayaks. Your predecessor's records go back to 1994 and he
              would be pleased to be told how things are going, as he rather misses it. Student membership is 15, which
              I see you have already paid.
      - paid: <saga.firm>
        costs: 15
        category: leisure
        text: Student membership
      - event: Waterbird count, section 7
        later: y
        place: North lagoon hide
      - chat: <cast.birder>
        lines:
          - me: 17 species, 1,106 birds. A dog came at the end and I had to do the gulls again
          - me: There was one small wader that I couldn't name. I wrote "small wader"
          - they: Quite right. A less honest person would have had a rarity.
          - me: I noticed that I didn't think about my thesis for three hours
          - they: >-
              That is what it is for. The second telescope was my husband's, by the way. I should like you to keep it at
              your flat. It does it no good to sit in a cupboard.
          - me: I will take great care of it
  - firm: Student Support Office
    learn:
      key: scam calls
      value: was nearly caught by a call from false police, and now helps to warn new students
    episodes:
      - chat: <cast.roomie>
        lines:
          - me: Are you at home? Something strange has happened and I'm not supposed to tell anyone
          - they: well now you have to
          - me: >-
              The consulate called. A parcel in my name was stopped with bank cards in it. They transferred me to the
              police in Shanghai. He had my ID number and showed his badge on video
          - me: He says I must report every four hours and keep it secret or my parents will be questioned
          - they: has he asked for money
          - me: Not yet. He mentioned a guarantee
          - they: it's a scam. we had a patient it happened to. turn your phone off, i'm on the bus
      - mail: A call from people claiming to be police
        soon: y
        who: <outsider>
        thread:
          - me: >-
              I had a long call from people who said that they were Chinese police. My flatmate believes it was a fraud
              and I now think so too. I did not send money, but I showed them my passport on video and told them which
              bank I use and my parents' names. I am embarrassed to write this. Could you tell me what I should do, and
              whether it can affect my study permit?
          - they: >-
              I'm very glad you wrote. It is a fraud, and you are the sixth student to tell us this year. Two lost large
              sums, and one of them teaches law. It has no effect on your permit. No police force or consulate works
              this way.


              Please block the numbers, tell your bank, and make a report to the local police, with which I can help.
              Most importantly, ring your parents now. The next step is usually to contact the family and claim that you
              have been detained. Come and see me if you would like to. People often feel shaken for some time.
      - group: <family>
        soon: y
        lines:
          - me: >-
              Ma, Ba, if anyone calls to say I am arrested or kidnapped, it is false. Some cheats have your names. I am
              fine and lost nothing
          - who: <cast.ma>
            says: I sent you an article about exactly this! Twice!
          - me: I know. I didn't open it
          - who: <cast.ba>
            says: We should have a question that only you can answer.
          - who: <cast.cousin>
            says: Not in this chat, Uncle. Do it by voice
          - who: <cast.ma>
            says: Are you sleeping? Did they frighten you?
          - me: A bit. Yes
      - event: Police report, with the student adviser
        place: <saga.firm>
      - note: Why I believed it
        text: |-
          It was the first official voice in my own language for two years. I stood up to answer.
          They did not ask for anything for the first two hours.
          He was stern and then kind, and said he personally believed me.
          The number on the screen was the real one. This can be faked.
          Secrecy was the whole trick. It stopped working one minute after I told <cast.roomie.first>.
          I test hypotheses for a living and did not once think of calling back.
      - mail: Would you speak to the new students?
        later: y
        who: <outsider>
        thread:
          - they: >-
              Please feel free to refuse. We warn new arrivals about these calls every year, with a slide, and I can see
              them thinking that it could only happen to somebody foolish. It would make a real difference to hear it in
              Mandarin from a doctoral student. It would be five minutes at the next welcome session, and you needn't
              give your name.
          - me: >-
              I thought about it for two days, because it is a small community and people will talk. I will do it, with
              my name. Could we also make a page for them to send to their parents? My mother has offered to check the
              wording.
  - firm: Swiftpost International
    episodes:
      - chat: <cast.ma>
        lines:
          - they: I have sent a small box. Nothing much
          - me: Ma, no fruit, no seeds. The customs here are very strict
          - they: Only socks and a few things
          - me: What things
          - they: You will see. It is 9 kilos
      - mail: Your parcel has been inspected
        later: y
        who: <outsider>
        thread:
          - they: >-
              An international parcel addressed to you was opened for inspection at the border. The following prohibited
              goods were removed and destroyed: fresh citrus fruit, 1.2 kg, declared as "socks"; seeds, one packet,
              unidentified. The remaining contents have been resealed and released, and there is nothing to pay. Please
              advise the sender that repeated incorrect declarations may lead to a penalty.
      - chat: <cast.ma>
        lines:
          - me: The box came. Thank you for the chilli paste and the quilt cover and the nine pairs of socks
          - they: And the other things?
          - me: The government has them
          - they: Your father grew those himself
          - me: Please tell him I am sorry. Next time only dried things in shop packets, OK?
  - firm: Golden Harvest Market
    episodes:
      - group: <friends>
        lines:
          - me: >-
              I would like to make hotpot for everyone at our flat. <cast.classmate.first> you can attend by video and
              criticise
          - who: <cast.classmate>
            says: I will be having the real thing at the same time
          - who: <cast.roomie>
            says: in. can there be a side that doesn't hurt
          - who: <cast.birder>
            says: I have never had it. Ought I to bring anything, or wear anything in particular?
          - me: Nothing white. There will be a tomato side
      - paid: <saga.firm>
        costs: 47
        category: groceries
        text: "Hotpot things: lotus root, tofu skin, greens, soup base"
      - event: Hotpot at ours
        meal: dinner
        place: Home
  - episodes:
      - chat: <cast.roomie>
        lines:
          - they: not having a go but the power bill's nearly double. is it the thing in your room
          - me: The small heater. I only use it when I'm writing
          - they: you're always writing
          - me: That's true. I will pay the extra. I can measure it exactly
          - they: please don't measure it. just do 60 40 this time
          - me: OK. Can I say one thing also? Your pan has been soaking for five days
          - they: that's fair
  - firm: Campus Sports Centre
    episodes:
      - chat: <cast.classmate>
        lines:
          - they: Do you still play badminton? You used to be unbearable
          - me: Not for three years. My racket is under the bed
          - they: You said last time that your neck hurts from the microscope. Go and hit something
          - me: I don't know anybody there
          - they: The sports centre must have a drop-in session. Look on their site
      - event: Badminton, social session
        place: <saga.firm>
        costs: 6
        category: leisure
      - chat: <cast.classmate>
        lines:
          - me: I lost to a 60-year-old man from Malaysia who did not move his feet
          - they: There's one in every hall in the world
          - me: I can't lift my arm. He says come back next week and he will fix my backhand
          - they: Will you?
          - me: I already paid for new grip tape
  - firm: Northgate Dental Clinic
    episodes:
      - mail: Estimate for wisdom tooth removal
        who: <outsider>
        thread:
          - they: >-
              Following your examination, the lower left wisdom tooth is partly erupted and is likely to become infected
              again. We recommend removal. Your student health plan covers examinations but only part of oral surgery,
              and we estimate your share at 410. This is an estimate only and nothing is due. The visit was paid at the
              desk. In the meantime, rinse with warm salt water and contact us at once if you have swelling or
              difficulty in opening your mouth.
      - chat: <cast.ma>
        lines:
          - me: How much is it to take out a wisdom tooth at the hospital at home?
          - they: About a tenth of whatever they told you. Which side? Is it swollen? Send a photo with a spoon
          - me: It's calm now. I thought I might wait until I next visit
          - they: That could be a year. Do not save money on teeth. We will send it
          - me: I have money. I'm only complaining
          - they: Then complain and make the appointment
  - episodes:
      - note: Money this month
        text: >-
          Rent and bills as usual.

          Food 260, of which 38 was milk tea.

          Bus 54.

          Second-hand boots 30.

          Red envelope for a classmate's wedding that I cannot attend, 90. That is the fourth. I will never get these
          back.

          Free lunches at seminars: 6. Learnt something about glaciers and something about medieval law.

          Teaching pay stops between terms, so keep 400 aside.

          Ba's money is still untouched in the other account. Keep it so.
  - firm: Second Spin Cycles
    episodes:
      - chat: <cast.roomie>
        lines:
          - me: My bicycle is not outside the library
          - they: did you lock it
          - me: Yes. The lock is still there
          - they: ugh i'm sorry. report it, they won't do anything but report it
          - me: It cost 60 and had one gear. I keep going back to look in case I am wrong
          - they: there's a charity place that does up old ones. get a proper lock this time
      - paid: <saga.firm>
        costs: 118
        category: transport
        text: Reconditioned bicycle and a heavy lock
  - episodes:
      - chat: <cast.cousin>
        lines:
          - they: Can you look at my English for a slide? "We empower users to close the loop of their life scenarios"
          - me: What does the app do?
          - they: Reminds you to buy toilet paper
          - me: Then maybe "We remind you before things run out"
          - they: My boss will say it has no height
          - me: Keep his for the title and put mine underneath
          - they: OK. Still at the office. Tell me something about a stream
          - me: I saw an eel. It looked at me and went backwards under a stone
          - they: Thank you
  - episodes:
      - chat: <cast.ba>
        lines:
          - they: Went to the river where you used to catch shrimp. They have taken out the concrete and planted reeds.
          - me: Really? Can you send a photo of the water, close up
          - they: Sent. I turned over a stone as you do. There was a thing with three tails.
          - me: Ba! That's a mayfly. That is a good sign. Were there many?
          - they: I did not know I should count.
          - they: Went back. 14 on ten stones. A man asked what I had lost.
  - firm: Central Library
    episodes:
      - mail: Volunteer for Mandarin story time
        who: <outsider>
        thread:
          - they: >-
              Thank you for offering to help. The group is for children aged three to seven, mostly born here, whose
              parents would like them to hear Mandarin from somebody other than themselves. You would read two picture
              books and lead a song. They will probably answer you in English, which is fine. A librarian is always
              present. We have a small shelf of books, but do bring one if you have a favourite.
      - event: "Story time: the tadpoles look for their mother"
        place: <saga.firm>
      - chat: <cast.ma>
        lines:
          - me: I read the tadpole story to twelve children. The same one you read to me
          - they: Did you do the goldfish voice
          - me: I did your goldfish voice. I didn't know that I still had it
          - they: You always interrupted to say that frogs don't look after their young
          - me: They want me to come again. Do you still have the other books?
