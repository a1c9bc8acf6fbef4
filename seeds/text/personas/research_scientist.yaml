# text/trade.yaml says how each rule of the trade's vocabulary is used.
document: [grant proposal, manuscript draft, data management plan, sampling protocol, rebuttal letter,
  progress report, conference abstract, methods section, fieldwork risk assessment, biosafety application,
  lay summary, literature review, budget justification, analysis plan, thesis chapter, poster text,
  supplementary appendix, collaboration agreement, impact statement, permit application, extraction procedure,
  policy briefing, studentship advert, renewal case, seminar outline, authorship statement]
bought_service: [amplicon sequencing, isotope analysis, metabolite profiling, instrument calibration, genome assembly,
  primer synthesis, electron microscopy, trace metal analysis, core drilling, frozen sample shipment,
  manuscript editing, figure illustration, statistical review, drone mapping, nutrient analysis, radiocarbon dating,
  strain identification, database build, explainer animation, sensor installation, proteomics run, field sampling round,
  flow cytometry, field safety course, particle size analysis, workshop catering]
equipment: [benchtop centrifuge, multichannel pipettes, backup freezer, shaking incubator, thermal cycler, gel imager,
  oxygen probes, field fluorometer, sediment corer, analytical balance, tissue homogeniser, peristaltic pump,
  nitrogen dewar, storage server, bead beater, filtration manifold, field data loggers, microscope objective,
  cryogenic storage racks, vacuum concentrator]
metric: [extraction success rate, read mapping rate, culture survival rate, sample recovery rate, genome completeness,
  sensor uptime, primer efficiency, metadata completeness, classifier accuracy, safety training completion,
  spike recovery]
problem: [contamination in the negative controls, a freezer that failed overnight,
  a batch effect between sequencing runs, labels that came off in the ethanol, a shipment held at customs,
  a flooded field site, primers that amplify the wrong thing, a drifting oxygen sensor, a full disk on the cluster,
  an expired sampling permit, two plates swapped at extraction, a culture that has stopped growing,
  a reagent on back order, a result that will not replicate, humic acids inhibiting the reactions,
  a logger with a flat battery, sample names turned into dates by a spreadsheet, a leak in the anaerobic chamber,
  a standard curve that bends, a landowner who has withdrawn access, an autoclave out of service,
  too few replicates at the control site, a software update that changed the taxonomy, mould in the growth room,
  field coordinates in the wrong projection]
chore: [read the latest thesis chapter, finish the overdue peer review, countersign the lab notebooks,
  update the freezer inventory, write a reference for a former student, check the grant balances,
  upload the raw reads, redraw the site map, mark the lab reports, revise the lecture slides,
  renew the sampling permits, book time on the confocal, back up the logger data, check the page proofs,
  choose a paper for journal club, update the publication list, reply to the prospective students,
  review the chemical inventory, reserve the field vehicle, clear old jobs off the cluster,
  answer the co-author comments, write the figure legends, skim the new preprints, set the exam questions,
  check the safety training records, invite a seminar speaker, send strains to the culture collection,
  rerun the mixed models, tidy the reference library, update the lab web page,
  check the rain forecast for the field sites, shortlist the studentship applicants]
occasion: [lab meeting, journal club, departmental seminar, faculty meeting, safety committee, thesis committee,
  grant pitching session, exam board, fieldwork briefing, research away day, data clinic]
# Any colleague may send these, about any project. A choice that is used twice is a part of its own.
colleague_mails+:
  - subject: Band in the blank
    suspect: <the elution buffer|the water|the shared primer stock>
    opening: >-
      There's a band in the extraction blank for <project>. Faint, but it's there in <both|all three> repeats. I
      suspect <scene.suspect>.
    reply: >-
      Change <scene.suspect> and nothing else, then run blanks alone. Keep the dirty blank, though. If we sequence it
      we'll know what to look for in the real samples.
    closing: <Setting it up now.|Will do.> No real samples until it's clean.
  - subject: Reviews are back
    ask: <a second field season|qPCR on every sample|a whole new incubation experiment>
    opening: >-
      Major revision on last year's paper. Reviewer 1 is kind and has found a real mistake in <table 2|the
      rarefaction|the units on figure 4>. Reviewer 2 wants <scene.ask>, and would like us to cite <four|six|seven>
      papers that happen to share an author. <The editor sent a form letter, so there's no telling whom she agrees
      with|Reviewer 3 wrote two lines and seems to have read a different paper>. We have <thirty|sixty|ninety> days.
      <I have written one reply already, for my own benefit, and deleted it|I suggest reading it after lunch|Nobody
      questions the main result>.
    reply: >-
      <That's a decent outcome. Fix the mistake and thank Reviewer 1 properly. I'll ask the editor whether <scene.ask>
      is really a condition, or whether we can narrow the claim.|I've seen worse. We can't do <scene.ask> in the time,
      so we say so and show what the existing data can rule out. Cite the one of theirs that's relevant.>
    closing: I'll start the point-by-point, politely.
  - subject: Minus eighty is at minus <scene.temp>
    temp: <61..69>
    opening: >-
      The corridor freezer is at minus <scene.temp> and rising. <The door seal is packed with ice|The compressor
      sounds like a tractor>. I've found two free shelves upstairs and started moving things. What can't we lose?
    reply: >-
      The <project> originals and the glycerol stocks. Extracts can be made again. Photograph each rack where it
      lands, or we'll never find anything.
    closing: All moved on dry ice, and nothing thawed.
  - subject: It grew!
    opening: >-
      After <7..14> weeks of nothing, the <project> enrichment has gone cloudy. <Tiny curved rods|Long
      filaments|Clumps of cocci> under the scope.
    reply: >-
      <Wonderful. Freeze some before you do anything else, including celebrating.|I'd given up on that one. Is the
      uninoculated control still clear? If it is, split it three ways and let's find out who they are.>
  - subject: <project> ordination looks too good
    batch: <extraction day|sequencing run|kit lot>
    opening: >-
      The treatments separate beautifully on the first axis. Unfortunately they separate just as well if I colour the
      points by <scene.batch>.
    reply: >-
      Ouch. Does any one <scene.batch> include both treatments? If so, look within it. If not, we redo a shuffled
      subset before anyone shows that plot.
    closing: <One does, with six samples. I'll start there.|None does. I'll draw up the shuffled subset.>
  - subject: Author order
    work: <all the fieldwork|the whole analysis pipeline|the first year of incubations>
    opening: >-
      Slightly delicate. The student who did <scene.work> for <project> has left, and is now <fourth|fifth> on the
      draft. They've seen it and gone quiet.
    reply: >-
      <They're right to mind. Nobody who did <scene.work> should be that far down. I'll have everyone write out what
      they contributed, and I'll call them myself.|That's my oversight. I think <scene.work> earns joint first, and
      I'll put that to the others before the next draft goes round.>
  - subject: Field trip <soon.on>
    opening: >-
      The landowner at the far <project> site says <the access track is under water|there's a bull in the field we
      cross|the footbridge has been closed>. We were due to sample <soon.on>. Go and do the other sites, or put off
      the lot?
    reply: >-
      Do the others and record that one as missed, with the reason. One gap in the series is better than shifting
      every date. No heroics.
    closing: Understood. I'll tell the landowner.
  - subject: Whose bottle?
    opening: >-
      There's a flask in the <cold room|fume hood|shaker> marked only "<test 2|KEEP|do not touch>". It goes in the
      waste <soon.on> unless claimed.
  - subject: p = <scene.p>
    p: 0.0<6|7|8>
    opening: >-
      The main <project> comparison comes out at p = <scene.p>. It drops under 0.05 without one <core|replicate|plot>
      that looks odd, but I can't find anything in the notebook to say it went wrong.
    reply: >-
      Then it stays in. Report <scene.p> with the effect size and interval, and put the version without it in the
      supplement, labelled as what it is.
    closing: That's what I thought. I just wanted someone else to say it.
  - subject: Scooped?
    theirs: <one site|a single time point|lab cultures only>
    opening: >-
      Have you seen the preprint that went up overnight? It's very close to <project>, with the same headline result,
      from <scene.theirs>.
    reply: >-
      <Just read it. With <scene.theirs> they can't say how general it is, and we can. We cite them, call it
      independent support, and write faster.|Yes, and after a bad ten minutes I'm rather pleased. They got it from
      <scene.theirs>, so ours still adds something. I'll write and suggest we submit side by side.>
  - subject: Cluster job
    mem: <256|384|512> GB
    opening: >-
      The <project> co-assembly ran for <four|six|nine> days and died at <scene.mem>. I can queue for the big node, or
      split it by site and lose some rare genomes.
    reply: Split it so we have something to look at, and join the queue as well. Turn checkpoints on this time.
    closing: Both submitted.
  - subject: Parcel in customs
    opening: >-
      Our collaborator's <project> samples are held at the airport because customs wants <an import permit number|a
      declaration that nothing in the box is infectious|a commercial value for mud>. The dry ice is good for about
      <two|three> more days.
    reply: >-
      I'll send them what they need on letterhead now. Could you ask the courier to top up the ice while it sits
      there? They will, but only if asked.
    closing: Asked, and I have a name and a reference.
  - subject: Practical class
    opening: >-
      <A third|Half> of the second years <put their plates in the fridge and not the incubator|plated the undiluted
      sample six times|left the ethanol on their Gram stains for a full minute>. In fairness, the handout can be read
      that way.
    reply: >-
      <Then it's the handout's fault and nobody loses marks. I'll give them the demonstrators' results to write up,
      and reword that step.|If that many did it, we told them to. Let them repeat it next session, and give marks for
      explaining what went wrong.>
  - subject: Grant is over length
    aim: <second|third>
    opening: >-
      The new proposal is <a page|a page and a half|two pages> over, with the margins already at the minimum.
      Honestly, the <scene.aim> aim reads like a different grant.
    reply: >-
      <It is a different grant. Cut it to a paragraph of future work and give any spare room to the pilot data. Save
      the text, as we'll want it next round.|I'm fond of the <scene.aim> aim, which is probably the trouble. Give me
      an evening to fold its one good experiment into the first, and the rest can go.>
  - subject: Worried about a student
    opening: >-
      One of the final-year students <has stopped coming to lab meeting|is here past midnight most nights|has
      restarted the same chapter four times>. <I asked how it was going and got "fine" in a voice I didn't believe|The
      funding ends soon, which can't be helping|Yesterday they asked me how people go about leaving>. I don't think
      it's the science, because the data are good and there is easily enough for a thesis. I suspect nobody has
      actually said so out loud. I'd rather not put the name in a mail, and I don't want them to feel reported on, but
      I didn't want to leave it either.
    reply: >-
      I'm glad you didn't. Tell me who when you're next passing. I'll take them for a walk, say plainly that they have
      enough, and make sure they know what support there is.
  - subject: Logger data from <project>
    opening: >-
      Downloaded the loggers. Five are perfect. On the sixth, <something has chewed through the cable|the housing is
      full of water|the probe is buried in silt>, and the last <9..20> days are unusable.
    reply: >-
      Five of six is a good month. Leave those days as missing, with no interpolation, and <take the spare out next
      trip|put the cause in the metadata>.
  - subject: Press office draft
    opening: >-
      The press office's piece on <project> says that <we|our researchers> <could end pollution|have discovered a new
      form of life|will reverse climate change>. They'd like a yes by <soon.near>.
    reply: >-
      They can have a no and a rewrite. I'll give them one true sentence that a person might want to read, and a good
      photo of someone in waders.
    closing: I have just the photo.
  - subject: Request for our strain
    opening: >-
      A group abroad has asked for the strain from our last paper, for <a teaching lab|a comparison with their own
      isolate|a screen for new enzymes>. Can I just post a slope?
    reply: >-
      <Happy to share it, but the transfer agreement has to be signed first, and I need to check that our collection
      permit allows it. Streak it fresh and confirm it's still what the label says.|Not just yet. Let me find out who
      they are and get the paperwork going. If we deposit it in a culture collection, the next people needn't ask.>
  - subject: Can't reproduce figure <scene.figure>
    figure: <2..5>
    opening: >-
      Running the <project> scripts on a clean machine gives a different figure <scene.figure>. Same pattern, but <two
      genera swap places|the error bars are wider|eleven samples vanish>. The original read a file called
      final_v2_fixed, which isn't in the repository.
    reply: >-
      I'm glad it was you and not a reader. Try the old lab laptop for the file. Whatever "fixed" meant has to become
      a line of code, or we use the new figure <scene.figure>.
    closing: Found it on the laptop. Comparing the two now.
  - subject: Standard curve
    opening: qPCR efficiency for <project> is <118|124|131>%. I'd love to think we're just that good.
    reply: Sounds like inhibition at the top end. Dilute tenfold and see if the slope behaves.
    closing: I'll put a dilution series on the next plate.
  - subject: Confocal images
    glow: <mineral grains|plant fragments|the mounting resin>
    opening: >-
      The <project> images are gorgeous, but the no-probe control is gorgeous too. I think we've been admiring
      autofluorescence from <scene.glow>.
    reply: >-
      <Alas. Take a spectrum of <scene.glow> alone and see if we can unmix it. Otherwise we move to a far-red
      dye.|That's what controls are for. Try bleaching the sections before hybridising, and don't let anyone put those
      pictures in a talk.>
  - subject: External examiner
    field: <soil viruses|stable isotope probing|sediment chemistry>
    opening: >-
      We need an external examiner for the thesis on <scene.field>. The obvious person <published with us last
      year|has just retired|once kept a candidate in for six hours>. Any ideas?
    reply: >-
      I can think of two people in <scene.field> who are thorough and humane. Let me check that neither has a conflict
      before I give you names.
  - subject: Safety inspection
    opening: >-
      The inspectors found one thing in the lab: <an unchained gas cylinder|acids stored with the solvents|boxes
      stacked in front of the eyewash>. They were complimentary about <the waste labels|the spill kit|the training
      records>. They want a photo of it put right by <soon.near>.
    reply: >-
      <Fair enough, and embarrassing. I'll deal with it myself and send the photo.|I walk past that every day. It'll
      be fixed well before then, and I'll raise it at lab meeting.>
  - subject: Pilot variance
    n: <11..16>
    opening: >-
      Going by the <project> pilot, we need <scene.n> replicates per treatment to see the effect we promised. The plan
      has five, across <six|eight> treatments.
    reply: >-
      <Then we do fewer treatments properly. Keep the control and the two extremes at <scene.n> each, and drop the
      ones in between.|Painful, but better than a year spent on a shrug. Take one question this round, with <scene.n>
      replicates, and leave the other treatments for later.>
    closing: I'll redo the layout and the randomisation.
  - subject: Accepted
    opening: >-
      The <methods paper|review article|paper from the old sediment cores|student's first paper> is accepted,
      <eleven|fourteen|seventeen> months after we sent it. <Cake in the tea room|The cork is going on the shelf with
      the others>.
    reply: >-
      At last! Well done, all of you. <Let's make sure the data are public before it appears|I'll tell the funder.
      Check the grant number when the proofs come|Please send the accepted version to the library>.
pay: [{low: 3700, high: 4900, what: salary}]
housing: [{low: 1150, high: 1600}]
supplier_trades+:
  - {who: <cast.vendor>, job: primer synthesis}
  - {who: <cast.vendor>, job: custom probe order}
  - {who: <cast.vendor>, job: bulk extraction kit order}
  - {who: <cast.vendor>, job: water purifier installation}
  - {who: <cast.sequencing>, job: amplicon sequencing}
  - {who: <cast.sequencing>, job: metagenome library preparation}
  - {who: <cast.sequencing>, job: isotope analysis}
  - {who: <cast.sequencing>, job: genome assembly}
  - {who: <cast.drilling>, job: core drilling}
  - {who: <cast.drilling>, job: monitoring well installation}
  - {who: <cast.drilling>, job: borehole sealing}
  - {who: <cast.drilling>, job: groundwater sampling round}
  - {who: <cast.calibration>, job: pipette calibration}
  - {who: <cast.calibration>, job: safety cabinet certification}
  - {who: <cast.calibration>, job: autoclave overhaul}
  - {who: <cast.calibration>, job: gas chromatograph service}
work_sagas:
  - firm: <Aldermoor|Westhaven> University
    episodes:
      - mail: Question about your ditch sediment paper
        who: <outsider>
        thread:
          - they: >-
              I am a master's student and have been reanalysing the public data from your ditch sediment paper of four
              years ago for a course. I am probably making a mistake, but I cannot get your Table 2. My rates are all
              lower than yours by a factor of 2.5 for the grazed sites, and the same as yours for the others. I
              noticed that the grazed samples were in smaller vials according to the metadata. Should the headspace
              volume be different for those? My script is attached. I am sorry to bother you with this.
          - me: >-
              It's no bother, and thank you for setting it out so clearly. I'll find the original spreadsheet and get
              back to you.
      - dm: <cast.tech>
        soon: y
        lines:
          - me: Do you remember the ditch incubations? Were the grazed ones in different vials?
          - they: Yes. Ran out of the big ones. Wrote it in the book.
          - me: Did it get into the calculation?
          - they: I didn't do the calculation.
          - me: No. I did.
          - they: Book's on the top shelf, green spine. Page 88.
      - mail: Ditch data, corrected
        who: <cast.stats>
        thread:
          - they: >-
              I have rerun the analysis with the right volumes. Grazed sites are now 1.3 times the ungrazed, with an
              interval from 0.9 to 1.9. The paper says 3.2 times. The temperature result and the community analysis
              are unaffected, and they make up most of the text. However, the threefold difference is in the title.


              You asked whether a one-sided test would be defensible. It would have been, had you chosen it four years
              ago. I think you knew that when you asked.
          - me: I did. Thank you for doing it so quickly. I'll call the authors together.
      - meeting: "Ditch paper: correct or retract"
        who: [<cast.prof>, <cast.stats>, <cast.fellow>]
        place: <cast.prof.first>'s office
        notes: >-
          <cast.prof.first> wants a short correction: everyone makes slips and the data are sound. <cast.fellow.first>
          is first author, and it is his most cited paper. He said very little.

          94 citations. I have read the abstracts and about thirty rely on the grazing effect. One is a land
          management guide.

          My view is that a paper whose title is wrong can't be mended by a footnote. Agreed to ask the journal to
          retract and replace it. <cast.prof.first> will sign but thinks it's theatre.

          The notice will say that the error was mine.
      - mail: About the notice
        who: <cast.fellow>
        thread:
          - they: >-
              I didn't trust myself to speak in the meeting. I agree with the decision, I want to say that first. But
              the databases will put RETRACTED beside my name in red, and a panel skimming two hundred applications
              won't click through to see why, or whose cell it was. You have a permanent post and can afford to be
              admirable about it. I'm not asking you to do anything differently. I just needed you to know that it
              doesn't cost us the same.
          - me: >-
              It doesn't, and I should have said so in the room. I'll write a paragraph that you can attach to any
              application, and it will be in every reference I give you. I'll also ask the editor to publish both
              versions on the same day, so there is never a gap. I know that doesn't undo it. I'm sorry.
      - page: Calculating gas fluxes
        text: >-
          Use the shared script. Do not copy an old spreadsheet.

          Vial volume and sample volume are columns, filled in for every row. The script stops if either is blank.

          Whoever did the bench work reads the input file before it is run.

          Before submission, a second person gets from the raw readings to the main table without help. Allow two
          days, and thank them in the paper.

          This page exists because of an error of mine in the ditch sediment study.
      - mail: You were right
        later: y
        who: <outsider>
        thread:
          - me: >-
              The error was as you described, and it changes our main conclusion. The journal has agreed to replace
              the paper, though they say it will take some months. With your permission we'd like to thank you by name
              in the notice. I have also written to the authors of a guide that relied on the result.
          - they: >-
              Thank you for telling me. I felt quite ill when I read this, I did not mean to cause trouble for
              anybody. Yes, you may use my name. May I mention it in my course report? My lecturer had marked that
              section as probably a bug in my code.
  - episodes:
      - mail: Trial results, and next steps
        who: <cast.agri>
        thread:
          - they: >-
              Thanks so much for the draft report on our seed coating. Obviously we'd all hoped for a different
              picture! The team have been through it and have a few thoughts. It was a dry season, which we know
              doesn't suit the strain. And if you look at just the two eastern blocks there's a really encouraging 9
              per cent on yield. Could the summary lead with that? We're in the middle of a funding round, and "no
              detectable effect" is the sort of phrase that gets lifted out of context.
          - me: >-
              I understand the timing is bad. But the two western blocks are down by 8, and we couldn't find your
              strain on any root after three weeks. I can describe the weather fully. I can't lead with two blocks out
              of six.
      - dm: <cast.student>
        lines:
          - they: Sorry, is it true the company's unhappy? It's just that the trial is my chapter 3
          - me: They're disappointed. Your work is fine.
          - they: Their scientist asked me for the raw plot data and I sent it. Was that bad
          - me: No, they're entitled to it. Copy me in future.
          - they: She also asked if I might have stored the seed too warm. I don't think I did? I keep going over it
          - me: Was there a logger in the box?
          - they: Yes. I'll find the file
      - mail: Publication clause
        who: <cast.agri>
        thread:
          - they: >-
              Our lawyer has pointed me to clause 11, under which results can't be published without our review. I'm
              afraid we're going to have to hold this one for now, including the thesis chapter, until a further
              season has been run. We'd happily fund that, and a second student too. I really don't want this to spoil
              what's been a lovely collaboration.
          - me: >-
              I'll ask our contracts office to read the clause with me. For the record, the seed was held between 4
              and 6 degrees throughout, and the log is attached. Let's keep the question of further funding separate
              from this one.
      - meeting: Seed coating contract
        who: [<cast.head>, <cast.student>]
        place: <cast.head.first>'s office
        notes: >-
          Contracts office confirms: the company has sixty days to remove confidential information or file a patent.
          It has no veto, and theses are expressly exempt.

          <cast.head.first> reminded me that they also sponsor the undergraduate prize and are being courted for the
          new glasshouse. He didn't ask me to do anything. He asked whether I was sure.

          We give formal notice, and offer to leave out the product's name and formulation.

          <cast.student.first> asked if he could still get a job there. Nobody knew.
      - dm: <cast.student>
        later: y
        lines:
          - they: I plated some of the leftover coated seed, just to see. I hope that's ok
          - they: There's hardly anything alive on it. Like a thousandth of what the label says
          - me: From the unopened bag as well?
          - they: Both. But their liquid culture grows fine. I think it dies when they dry it
          - me: >-
              So the strain may never have had a chance. That's the most useful thing anyone has found in this trial.
              Repeat it with <cast.tech.first> watching.
      - mail: Viable counts
        later: y
        who: <cast.agri>
        thread:
          - me: >-
              Before the sixty days run out, you should see the attached. Very few cells survive your coating process.
              We've done it three times. It will go in the paper, since it explains the result, but it's also
              something that you can probably fix.
          - they: >-
              Well, that's been a difficult few days here. Our own people have confirmed it. We'd only ever counted
              before the dryer. We won't contest publication, with the name left out. I have to tell you that the
              board has decided to take future trials to a contract lab, where they own the results. I argued the
              other way. Please tell <cast.student.first> it was a good piece of work.
      - note: After the seed trial
        text: >-
          Lost: the second season and the studentship, which I had already half promised to someone.

          <cast.student.first> has a chapter, and a better one.

          For the next company contract: test the material on arrival, agree the analysis in writing beforehand, and
          go through the publication clause aloud with whoever is paying.

          Tell <cast.head.first> before he hears it from the fundraising office.
  - episodes:
      - mail: Our swimmers want to know
        who: <cast.rivers>
        thread:
          - they: >-
              You'll remember the pool below Hatter's Weir, where half the town swims. Several people were ill after
              the last big rain, including two children, and everyone is blaming the sewage works. They may well be
              right, but I've been wrong before. I have twenty volunteers who would sample anything at any hour, and a
              grant that would about cover the bottles. Is there a way of telling whose muck it is? I'd like to go to
              the water company with something that they can't wave away.
          - me: >-
              There is: we can test for gut bacteria specific to people, cattle and birds. I can fit in about a
              hundred samples. You should know that the water company funds some of my other work, and that I'd give
              both of you the results at the same time, whatever they are.
          - they: Understood, and I'd expect nothing else.
      - page: "Hatter's Weir: instructions for volunteers"
        text: >-
          Go in pairs. Use the pole, and never enter the water when it is high.

          Five points: above the works, the works outfall, the farm brook, the pipe by the footbridge, and the pool.

          Face upstream. Don't rinse the bottle, and don't touch the inside of the cap.

          Write the time on the bottle before it gets wet. Into the cool box at once, and to us within six hours.

          One bottle in each box is clean water. Open it, close it and bring it back. It is there to test us.
      - dm: <cast.tech>
        later: y
        lines:
          - they: Volunteers' bottles are in. 34 of them. One's a jam jar.
          - me: Usable?
          - they: Not the jar. Rest are good. Better labels than the students'.
          - they: They came at ten to five. I was filtering till eight.
          - me: That's my fault for saying yes without asking you. I'll do the next lot.
          - they: Ok. Next batch is after the next heavy rain. I'll need more filters ordering before then.
      - meeting: "Hatter's Weir: results"
        later: y
        who: [<cast.rivers>, <cast.water>, <cast.postdoc>]
        place: Seminar room
        notes: >-
          After rain, the pool has both human and cattle markers. The works overflow accounts for most of the human
          signal on the two wettest days.

          In dry weather the works is clean, and the worst point by far is the pipe at the footbridge, which should
          carry only rainwater. It probably has houses wrongly connected to it.

          Cattle marker comes from the brook, where the fence is down.

          <cast.water.first> and <cast.rivers.first> each wrote down the half that suited them. I said that we can't
          tell what made anyone ill.
      - mail: Your slide 6
        who: <cast.water>
        thread:
          - they: >-
              The swimmers' group has put your slide 6 online with the heading "Scientists prove water company
              poisoned our children". Only the wet days. My chief executive has seen it and knows we fund you. We've
              traced the footbridge pipe, by the way. Nine houses, all from one builder's extensions. Are you going to
              correct them or not?
          - me: >-
              Yes. I'll ask them to post the whole summary and take down the heading, and I'll put it on our own page
              regardless. It will still say that your overflow is the main human source after rain, because it is.
              Good news about the pipe.
      - mail: The summary
        who: <cast.rivers>
        thread:
          - they: >-
              They've changed the heading, grudgingly. One of the mothers says that you've been got at, and two
              volunteers have left over it. I'm sorry, it's a poor reward. The farmer, on the other hand, has been
              lovely and we're doing his fence with a work party. What people keep asking me is simply whether they
              can swim. Could you give me a sentence for a sign?
          - me: >-
              I can't say that it's ever safe, only when it is worst. I'd put: "Sewage and farm bacteria are highest
              for three days after heavy rain. Do not swim then, or when the water is brown." I'd be willing to meet
              the mother, if she'd like that.
          - they: I'll ask her. I wouldn't count on it.
  - episodes:
      - mail: Review of laboratory space
        who: <cast.head>
        thread:
          - they: >-
              As you will be aware, the faculty now charges departments for space by the square metre, and I have been
              asked to achieve a reduction of twelve per cent. A survey of occupancy was carried out over two weeks,
              and your preparation room was found to be in use on one visit in ten. It is therefore proposed that it
              be released, and its functions absorbed into your main laboratory. No decision has been taken. I should
              be grateful for any observations before the space committee meets.
          - me: >-
              That's our clean room for low-biomass samples. It works because hardly anyone goes in. If we do that
              work in the main lab we'll be sequencing the main lab. May I come to the committee?
          - they: You may have five minutes. I would advise bringing an alternative.
      - channel: <team>
        lines:
          - me: We may lose the clean room. I need to offer 18 square metres from somewhere else. Ideas?
          - who: <cast.postdoc>
            says: The sample archive. Nobody's opened half of it since I came.
          - who: <cast.tech>
            says: That's fifteen years of cores.
          - who: <cast.postdoc>
            says: Which nobody's opened.
          - who: <cast.student>
            says: I could give up my desk? I mostly write in the library anyway
          - me: Nobody's giving up a desk. <cast.tech.first>, can we go through the archive together?
          - who: <cast.tech>
            says: If we must.
      - note: Archive, shelf by shelf
        text: >-
          1,460 samples. About 500 have no usable label or belong to people I can't trace. 300 are triplicates of
          things long published.

          The yearly series from the same twelve sites is complete and can never be collected again. 180 tubs. It
          stays.

          Found my own doctoral samples, which I've moved through three buildings. Nothing could be done with them
          now.

          <cast.tech.first> knew what nearly everything was without looking it up. None of that is written down.
      - dm: <cast.ecologist>
        lines:
          - they: >-
              Heard about your room. They're after my insect store too. Between classes so quickly: could we share?
          - me: Share what?
          - they: >-
              My store's half empty and cold. Your mud goes in with my beetles, we hand back your archive room, both
              count it
          - me: Is there anything in there that would get into soil? Mothballs?
          - they: Oh. Yes, rather a lot
          - me: Sealed tubs might do. Let me leave a few blanks in there and test them.
      - meeting: Space committee
        who: [<cast.head>, <cast.ecologist>, <cast.labman>]
        place: Faculty boardroom
        notes: >-
          Showed two gels, one extraction done in the clean room and one outside it. That seemed to land.

          Offered the archive room in exchange, with the long series moving in with <cast.ecologist.first>. The blanks
          were fine in sealed tubs.

          Accepted, on condition that the clean room is bookable by the whole department. I don't like it: more people
          is exactly the problem.

          <cast.labman.first> will control the training and the door list.

          The archive room is to become a "collaboration space".
      - todo: Clear the archive room
        text: >-
          Long series to <cast.ecologist.first>'s store, in order. Record <cast.tech.first> going along the shelves
          before anything moves. Everything else goes through the autoclave, mine included.
      - dm: <cast.tech>
        later: y
        lines:
          - they: Last of it's gone. 61 bags.
          - me: Thank you. I know you didn't agree.
          - they: No.
          - they: Man from the museum rang. Wanted to know if we had any old estuary mud, for plastics.
          - me: Did we?
          - they: We did. Bag 40 or so.
  - episodes:
      - dm: <cast.postdoc>
        lines:
          - they: I'm applying for my own fellowship. I want to take the sulphur bacteria with me.
          - me: Good, you should apply. The filament work is aim 2 of my renewal, though.
          - they: I found them. I built the electrodes.
          - me: On my grant, at my site, because I sent you there.
          - they: So that's a no?
          - me: It's a let me think. I answered too fast.
      - mail: You asked
        who: <cast.prof>
        thread:
          - they: >-
              You want to know what I did. I kept everything, and my best postdoc went off and worked on something
              dull for ten years out of politeness. The next one I let take what she liked, and she beat me to two
              papers and I was livid. She's the one who rings on my birthday. Panels won't fund her if it looks like
              your project, and they won't fund you if it looks like hers. Split it by question, write it down, and
              give her the better half. You've got other things. She hasn't.
          - me: I was hoping you'd say something else. Thank you.
      - meeting: Who takes what
        who: [<cast.postdoc>]
        place: Cafe across the road
        notes: >-
          She takes how the filaments conduct, the electrode rig and the enrichment cultures. I keep what they do to
          nutrients in the field.

          Both may use the site. We tell each other before starting anything near the line.

          The paper in hand stays joint, with her as corresponding author. I won't be on the next.

          Not agreed: the genome. She did the extraction, I paid, and it's useful to both of us. Left for now.

          She had brought a typed list, and had expected a fight.
      - mail: Draft proposal
        who: <cast.postdoc>
        thread:
          - they: Draft attached. Don't rewrite it. Tell me where you stopped believing it.
          - me: >-
              Page 3, where aim 2 needs aim 1 to have worked, and aim 1 is the thing nobody has managed in ten years.
              Give them a reason to fund you even if the pure culture never comes. Also, you say "we" throughout for
              things that you did alone. Page 1 is excellent and I was sorry to read it, since I'd have liked to do
              that myself. I've made no tracked changes, which took some effort.
          - they: Fair on aim 2. I've reordered it and fixed the we's. Budget goes to the research office next.
      - mail: Change to your outline
        who: <cast.funder>
        thread:
          - they: >-
              Thank you for letting us know that you intend to withdraw the second aim from your renewal outline. I
              must advise you that the invitation to submit was made on the basis of the outline as a whole, and that
              the panel singled out that aim for comment. You may substitute other work, but under section 4 of the
              guidance the change will be drawn to reviewers' attention. You may include up to 200 words of
              explanation. Support for the independence of junior colleagues is among our assessment criteria,
              although it carries a modest weight.
          - me: I understand. I'll use the 200 words, and put the field nutrient work in its place.
      - channel: <team>
        later: y
        lines:
          - who: <cast.postdoc>
            says: Submitted. Four minutes to spare.
          - who: <cast.student>
            says: Congratulations!! When do you hear?
          - who: <cast.postdoc>
            says: Eight months. One in nine get it.
          - who: <cast.tech>
            says: Does the rig go if you go?
          - me: It does. We'll build another first, so that someone else knows how.
          - who: <cast.postdoc>
            says: We still need to talk about the genome.
          - me: I know.
  - episodes:
      - mail: Access at Coldharbour
        who: <cast.drilling>
        thread:
          - they: >-
              Got to the gate at Coldharbour with the rig and it's chained. New lock. Woman came down and said her
              father died and she knows nothing about any boreholes and we're not coming in. Didn't argue. That's a
              day for two men and the rig, I'll have to charge half. Let me know.
          - me: You did right. I had no idea that he'd died. Stand down until you hear from me.
      - dm: <cast.tech>
        soon: y
        lines:
          - me: Did you know that the farmer at Coldharbour had died?
          - they: No. Oh that's sad. He used to bring us tea in a bucket.
          - me: Where's our access agreement?
          - they: There isn't one. You shook hands.
          - me: Nine years of monthly samples on a handshake.
          - they: And six loggers still down the holes. Memory's full in about five weeks.
      - mail: Coldharbour
        who: <cast.rivers>
        thread:
          - they: >-
              Yes, I know the daughter a little. Please don't send anything on letterhead. She's come home from the
              city to a farm in debt and a shed full of paperwork, and she's convinced that anyone measuring nitrate
              is building a case to have her fined. Her father never told her a thing. If I were you I'd write by
              hand, say you're sorry, and not ask for anything in the first letter. Did he ever see what you found?
          - me: >-
              I used to tell him over the gate. I don't think I ever gave him anything on paper, which I'm ashamed of
              now. I'll write. I have a photograph of him holding the auger, too.
      - note: Visit to Coldharbour
        later: y
        text: >-
          She rang after the letter. Two hours in the kitchen.

          Her worries: being reported, our wells lowering the price if she sells, and who pays to fill them in. All
          reasonable, and I had an answer only to the last.

          Showed her the nine-year plot. Nitrate has fallen by a third since he put in the grass strips. She didn't
          know that he had done it on purpose.

          Our last paper gives the coordinates to five decimal places. She had found that herself.

          We may fetch the loggers. Nothing else yet.
      - mail: Proposed agreement with a landowner
        who: <cast.head>
        thread:
          - they: >-
              The legal office has reviewed your draft. They accept the undertaking to seal the wells at our expense,
              provided that the sum is set aside now from your own funds. They cannot accept a promise never to
              disclose results to a regulator, since we could be compelled to. They have also substituted their
              standard licence, which runs to nineteen pages. I recognise that this may not assist you.
          - me: >-
              It won't. I'll set the money aside, and tell her plainly about the regulator. Could they live with two
              pages if I keep their insurance clause word for word?
          - they: >-
              They will accept three pages. The revised text is attached. Please send the signed original to my
              office.
      - channel: <team>
        later: y
        lines:
          - me: >-
              Coldharbour: she has signed, for one year at a time. Existing wells only, so no new drilling. We text
              the day before, and she gets a page of results every quarter.
          - who: <cast.postdoc>
            says: So the deep well's off. That was the point of this year.
          - me: Yes.
          - who: <cast.tech>
            says: Loggers are downloaded. Lost nine days on two of them.
          - who: <cast.student>
            says: Should I blur the coordinates in my maps?
          - me: To ten kilometres, for every private site. And I'm writing to the other four landowners.
  - firm: <Karsvik|Montaro> Institute of Microbiology
    episodes:
      - dm: <cast.bioinf>
        lines:
          - they: your cave samples have something odd. 4% of reads don't match anything
          - me: Anything at what level?
          - they: phylum. assembles into one circle, 0.9 megabases. no genes for making lipids or most amino acids
          - me: Chimera?
          - they: that's what i thought so i tried three assemblers. same circle
          - me: Don't tell anyone yet. I'm coming down.
      - meeting: The small genome
        who: [<cast.bioinf>, <cast.imaging>, <cast.postdoc>]
        place: Bioinformatics office
        notes: >-
          It's in 7 of 9 cave samples and none of the blanks. Its abundance follows that of one filamentous bacterium,
          so it may live on it.

          A genome alone won't persuade anyone. <cast.imaging.first> will design a probe, and we look for cells.

          <cast.postdoc.first> wants a preprint at once. I would like a picture first.

          <cast.bioinf.first> asked that it be minuted that she found it, having been in the acknowledgements of seven
          papers from this corridor. Minuted.
      - mail: First look
        later: y
        who: <cast.imaging>
        thread:
          - they: >-
              Well, I have seen a great many beautiful glowing dots and I'm sorry to say that they are all calcite!
              They light up just as well with no probe at all. Your cave is a very fluorescent place. I'd like to try
              a gentle acid wash and a far-red dye, and to amplify the signal, because something that small will have
              only a handful of ribosomes. That needs fresh material, fixed on the spot. Can anybody face going back
              down?
          - me: >-
              <cast.postdoc.first> and I will go. Tell us exactly how you want it fixed, and we'll do half that way
              and half a second way in case.
      - dm: <cast.imaging>
        later: y
        lines:
          - they: Are you in the building? Come now if you are!!
          - me: In a committee. What is it?
          - they: >-
              Tiny beads, all along the filaments, like peas on a string. Only with your probe. Scrambled probe is
              black
          - me: How many fields?
          - they: Thirty! I had <cast.tech.first> code the slides so I didn't know which was which
          - me: On my way, ten minutes. Please save the raw images before you change any settings.
      - mail: have you seen this
        who: <cast.bioinf>
        thread:
          - they: >-
              ran the genome against the newest public assemblies before writing up. it's in there. 97% identical,
              from a mine on the other side of the world, deposited two years ago in a batch of 3,000 and named by a
              script. nobody has ever looked at it. so it isn't new and we don't get to name it. i should have checked
              that release first, sorry. i'd already told my mum.
          - me: >-
              Don't be sorry, it wasn't in the database you had. They have a sequence with a serial number. We have
              the closed genome, the host and the pictures, and now we know it's on two continents. I'll write to
              them.
      - mail: Your organism and ours
        later: y
        who: <outsider>
        thread:
          - they: >-
              Thank you for your courteous message. I confess that I did not know we had it. The student who made
              those assemblies now works for a bank. We still have frozen material from the mine and could try your
              probe on it, if you would send some. I see no need for us to be authors unless that works. The name is a
              horror, I agree, but I am afraid it has priority.
          - me: The probe is on its way, with the protocol. Mind the minerals, they cost us a fortnight.
      - page: "Cave symbiont paper: plan"
        text: >-
          First author: <cast.bioinf.first>. Then <cast.imaging.first> and <cast.postdoc.first>.

          Figure 1, the genome and what it lacks. Figure 2, cells on the host, with all the controls in the main text.
          Figure 3, where else it turns up in public data.

          We say "attached to". We do not say parasite, since we have no evidence that the host suffers.

          Still wanted: an electron micrograph of the junction. Two attempts have failed, and we submit without it if
          the third does.
  - episodes:
      - mail: Projected balance on your main grant
        who: <cast.labman>
        thread:
          - they: >-
              I have been through the quarterly statement.


              1. The pay award was higher than the figure in your budget, and has been backdated.

              2. Sequencing from last year has only now been charged.

              3. In consequence, the grant will be exhausted five months before its end date.

              4. The only uncommitted item large enough to matter is <cast.tech.first>'s salary.


              I am obliged to tell Personnel when any post has under a year's funding, and they will send her a
              standard letter. You may wish to speak to her first.
          - me: Please give me a few days before you tell them. I'll talk to her.
      - dm: <cast.tech>
        lines:
          - me: >-
              Could we have a word in my office when you're at a stopping point? It's about funding, and you've done
              nothing wrong.
          - they: Is it the letter.
          - me: Yes. You knew?
          - they: I've had it four times. It's always been sorted. I've still got a mortgage each time.
          - me: I'm going to do everything I can.
          - they: I know. Just tell me when you know, don't keep telling me you're hopeful.
      - note: Five months for <cast.tech.first>
        text: >-
          Funder: ask to move the travel and publication money. Perhaps six weeks' worth.

          Department bridging fund: meant for academics, but the rules don't actually say so.

          Routine testing for <cast.water.first>: he has asked twice and I said that it wasn't research.

          Drop the last round of sequencing: two months, and a weaker final paper.

          She trains every new student on this floor, for all the groups. Count the hours.
      - mail: Request to move funds
        who: <cast.funder>
        thread:
          - they: >-
              I can approve the transfer from travel to salaries, as it falls within the tolerance in your award
              letter. I am unable to approve the transfer from publication charges, which are ring-fenced. Nor do we
              make supplementary awards for pay settlements. I am sorry, as I have had some thirty such letters this
              quarter and have raised the matter internally. If you reduce the sequencing, please describe it in your
              next report as a change of scope.
          - me: Thank you for the travel. I'll tell the group that there are no more conferences on this grant.
      - meeting: Bridging for a technician
        who: [<cast.head>, <cast.labman>, <cast.ecologist>]
        place: <cast.head.first>'s office
        notes: >-
          <cast.labman.first>'s count: <cast.tech.first> spent 210 hours last year training other groups' people.
          <cast.ecologist.first> said that her practicals would stop without her.

          <cast.head.first> will fund two months, and wants it understood that this is not a precedent.

          I asked for a permanent departmental post. He said that there hasn't been one in nine years, and that he'd
          put it on the list.

          With the travel money, we are still six weeks short.
      - mail: Routine testing
        who: <cast.water>
        thread:
          - me: >-
              You asked a while ago whether we would run your reservoir samples. If it's still wanted, we could take
              forty a month for half a year. A costing is attached.
          - they: >-
              Still wanted. Price is ok. I need results in five working days, every time, including when your students
              have exams. No papers out of it. Order to follow.
          - me: Agreed.
      - dm: <cast.tech>
        later: y
        lines:
          - me: It's signed. You're covered to the end of the grant, and Personnel have withdrawn the letter.
          - they: Thanks.
          - me: The catch is forty reservoir samples a month.
          - they: So I'm paying for myself.
          - me: Partly, yes.
          - they: I'd applied for a job at the hospital. I'll cancel the interview. It was permanent, mind.
          - me: I wouldn't have blamed you.
  - episodes:
      - dm: <cast.student>
        lines:
          - they: I was wondering if you'd had a chance to look at my chapter? No rush at all
          - me: I haven't had a chapter. I've had an outline, two months ago.
          - they: Oh. Yes. I meant the outline
          - they: I was thinking I might do one more experiment first, just to be safe
          - me: That would be the fifth one more. Bring me whatever text there is, even if it's nothing.
      - meeting: "Supervision: the first chapter"
        who: [<cast.student>]
        place: My office
        notes: >-
          There are fourteen versions of the opening paragraph and nothing after it.

          He says that when he writes a sentence he hears what I'd say about it. I once returned his first-year report
          with 240 comments. I had thought that was generous.

          The data are ample. No more bench work until there's a draft.

          He starts with the methods and the figure legends. I get pages weekly and may make three comments on each
          batch.
      - mail: Writing mornings
        who: <cast.ecologist>
        thread:
          - they: >-
              Of course he can come, we're in the map room, phones in the box, biscuits provided. There are usually
              six or seven, and two are staff who are just as stuck. Forgive me for saying so, but yours do tend to
              turn up here sooner or later. You edit them into your own voice and then they can't do it without you.
              Mine write worse and finish earlier. Must dash, eighty first-years and a bucket of woodlice.
          - me: That's uncomfortable, and I've been hearing something like it from him. Thank you for having him.
      - mail: Six pages
        later: y
        who: <cast.student>
        thread:
          - they: >-
              Here are the methods and the first half of the results. They're very rough, sorry. While writing the
              legend for figure 3 I realised that I can't really say the community recovered, because the total came
              back but it's different organisms doing the job. So I've written that instead, but it's not what we said
              in the outline and I can change it back if you prefer.
          - me: >-
              Three comments, as agreed.


              1. Don't change it back. That is the chapter's finding, and I had missed it.

              2. Say how many cores you lost and why.

              3. Keep going.
          - they: >-
              Ok, thank you. It was three cores, I'll put that in the methods. I'll send the rest of the results next
              week.
      - dm: <cast.stats>
        lines:
          - they: >-
              <cast.student.first> has shown me his chapter. It is rather good. He uses "significant" in three
              different senses.
          - me: I know. I've used up my comments.
          - they: Would you like me to happen to notice?
          - me: Yes please. He'll take it better from you at the moment.
          - they: I am seeing him about the models in any case, and will go through it then.
      - dm: <cast.student>
        later: y
        lines:
          - they: Full draft is in the folder. 9,400 words. I don't think I can look at it again
          - me: Well done. Really. Take a couple of days away from it.
          - they: The discussion is a bit thin
          - me: It is. That's normal and it can wait.
          - they: Can I do the extra experiment now?
          - me: Does the chapter need it?
          - they: No. I suppose I just miss the lab
      - note: Reading students' drafts
        text: >-
          First pass without a pen. Is there a claim, and do the figures support it?

          Three comments, in order of size.

          Sentences last, and only on one page, as a sample.

          I still rewrote his abstract, in a separate file, and haven't sent it. His is adequate.
  - episodes:
      - mail: "<project> libraries: quality report"
        who: <cast.sequencing>
        thread:
          - they: >-
              We have completed quality control on the 96 samples submitted for <project>. Of these, 81 pass. Eleven
              are below the minimum concentration, and four (C3, C4, D3 and D4) are visibly brown and inhibit our test
              reaction. We can proceed with the 81, attempt all 96 at your risk, or hold the plate while you send
              replacements. Please note that the charge is by the plate, and that a hold of more than ten days
              forfeits your place in the queue.
          - me: >-
              Please hold. The four brown ones are all from the same plot, so losing them would leave a hole in the
              design. We'll clean them up and resend. Run the eleven weak ones as they are.
          - they: Noted. The plate is on hold.
      - todo: Resend the four brown <project> extracts
        text: >-
          Column clean-up, then test at 1 in 10 before they go. Same well positions. Tell <cast.sequencing.first> when
          the courier has them.
  - episodes:
      - dm: <cast.stats>
        lines:
          - they: In the <project> design, how many tanks are there?
          - me: Two, warmed and control. Thirty samples from each.
          - they: Then how many replicates have you?
          - me: I'd like to say thirty.
          - they: I know you would.
          - me: One. We can't afford sixty tanks.
          - they: Could you afford twelve buckets?
          - me: Probably. I'll ask <cast.tech.first> about shelf space.
  - episodes:
      - channel: <team>
        lines:
          - who: <cast.tech>
            says: Autoclave's down. Door seal.
          - who: <cast.labman>
            says: >-
              1. The engineer is booked. 2. Waste goes to the third floor, in a lidded bin, by the goods lift. 3.
              Nobody is to use a pressure cooker.
          - who: <cast.postdoc>
            says: I need four litres of medium or I lose a week.
          - who: <cast.tech>
            says: I've two spare in the cold room.
          - me: >-
              Anything that can be filtered instead, filter. <cast.postdoc.first> has first call on the third floor's
              slot.
      - mail: "Service report: autoclave"
        who: <cast.calibration>
        thread:
          - they: >-
              Attended and replaced the door gasket. On inspection, the chamber drain was found to be obstructed by
              approximately 400 grams of set agar, a quantity of sand and a marker pen. This is likely to have caused
              the gasket to fail. Test cycle satisfactory. Obstruction by foreign matter is not covered by the service
              agreement, but I have recorded the visit as routine on this occasion. I recommend the use of a tray.
          - me: Thank you, that's kind. The sand is probably ours. I'll order trays and put a notice on the door.
  - firm: <Sediment|Soil Process> Letters
    episodes:
      - mail: Invitation to review
        who: <outsider>
        thread:
          - they: >-
              I am writing to ask whether you would review a manuscript on methane oxidation in flooded soils for us.
              The abstract is below. I will be candid: you are the fourteenth person I have approached, and the
              authors, one of whom needs a decision in order to graduate, have been waiting since it was submitted
              five months ago. We would ask for your report within three weeks.
          - me: >-
              I'll do it. I'd like to review it jointly with my postdoc, if you will record her name and give her the
              credit. I have no conflict, beyond having once disagreed with the last author at a poster.
      - note: "Review: flooded soils manuscript"
        later: y
        text: >-
          Careful work, oversold.

          Main point: the inhibitor they use also stops ammonia oxidisers, so they can't assign the whole effect to
          methanotrophs. They can reword, and need no new experiments.

          Rates are given per gram wet in one table and per gram dry in the next.

          Reads aren't deposited.

          <cast.postdoc.first> recommended rejection. Went through it together, and we've settled on major revision.
          Say something about the excellent site description.
  - episodes:
      - channel: <room>
        lines:
          - who: <cast.student>
            says: >-
              Possibly silly question about <project>. The sheet has samples from the 3rd of the 4th and the 4th of
              the 3rd and I think they might be the same trip?
          - who: <cast.bioinf>
            says: they are. two people, two date formats
          - who: <cast.tech>
            says: Field book will say.
          - who: <cast.student>
            says: Field book says "Tues"
          - me: Check it against the van booking. Year first from now on, everywhere, including on tubes.
          - who: <cast.bioinf>
            says: ok. i'll fix the sheet once we know which it is, don't edit it meanwhile
  - episodes:
      - mail: A little change to your usual kit
        who: <cast.vendor>
        thread:
          - they: >-
              Just checking in, hope the science is going well! A heads-up that the soil extraction kit you order is
              being replaced by our new Plus version, which has an improved bead mix and gives up to 40 per cent more
              yield. Same price for the first year! The old one will be available while stocks last. Can I pop a
              couple of free samples in the post?
          - me: >-
              More yield means different organisms, and we're in the middle of a time series. How many of the old kit
              do you have, from a single lot, and when do they expire? Please do send the samples, as we'll have to
              run the two side by side.
          - they: >-
              I've found nine boxes from one lot, good for eighteen months, and reserved them. I'll send a quote and
              the samples.
  - episodes:
      - meeting: "Exam board: borderline cases"
        who: [<cast.ecologist>, <cast.head>]
        place: Seminar room
        notes: >-
          Four cases on a boundary. Two went up on the strength of their projects, and one stayed.

          The fourth had not told anyone about a bereavement until after the exam. The regulations say no.
          <cast.ecologist.first> found a clause that lets him sit it again as a first attempt.

          My question 4 had a mean of 38. Either I taught redox badly or the diagram was ambiguous, and having looked
          at it again I think both. Marks scaled.

          Rewrite that lecture.
  - episodes:
      - dm: <cast.imaging>
        lines:
          - they: I've your student's biofilm on the screen and something's just walked through it!
          - me: Walked?
          - they: A tardigrade! It's eating the experiment. There are dozens
          - me: That might explain why the thickness keeps going down.
          - they: Shall I take a film? It's awfully good
          - me: Yes, and then tell him gently. He'll need to filter the inflow.
  - episodes:
      - mail: Outcomes return
        who: <cast.funder>
        thread:
          - they: >-
              This is a reminder that the annual return of outcomes is open for all awards, including those that ended
              within the past five years. Your return for <project> lists no "engagement activities" and no "influence
              on policy or practice". If that is accurate, it is perfectly acceptable. I mention it only because I
              recall your telling me about a talk to some anglers, and such things are of real use to us when we make
              our own case for funds.
          - me: >-
              I hadn't thought that counted. There were fourteen of them, and they've since been sending us water
              temperatures. I'll add it, and a school visit. On policy there is truthfully nothing.
  - episodes:
      - dm: <cast.postdoc>
        lines:
          - they: The <project> abstract. You changed "drives" to "is associated with".
          - me: We haven't manipulated anything.
          - they: Everyone else says drives. It'll get a poster.
          - me: It might.
          - they: "\"Predicts\"?"
          - me: Does it, on the held-out sites?
          - they: "0.6"
          - me: Then predicts.
  - episodes:
      - mail: Your seminar
        who: <cast.prof>
        thread:
          - they: >-
              Good talk. Too many pie charts of names. You showed me that the genes go up fourfold and never told me
              whether any more nitrogen left the system. I did the sum on the back of the programme and your cells
              would each have to work two hundred times faster than any ever measured. So either the counts are low or
              something else is doing it. Come and borrow my isotope man.
          - me: >-
              I get ninety times, but I take the point. We probably lose most of the cells in extraction, and have
              never measured how many. I'd like to borrow him. I'll spike some sediment first so that I have a
              recovery figure to bring.
      - todo: Measure extraction recovery for <cast.prof.first>
        text: Known number of marked cells into three sediments, five tubes each. Count them two ways.
  - episodes:
      - channel: <team>
        lines:
          - who: <cast.labman>
            says: A hand-washing sink is not for rinsing boots. I have found a leech.
          - who: <cast.student>
            says: I'm so sorry, that might be me. Is it alive?
          - who: <cast.labman>
            says: It is in a beaker on your desk.
          - me: >-
              There's a hose in the loading bay. Boots need disinfecting between sites in any case, so let's keep a
              tub and brush down there.
          - who: <cast.tech>
            says: I'll order one.
  - episodes:
      - mail: Is this a problem or not
        who: <cast.water>
        thread:
          - they: >-
              A contractor has sold my board a DNA scan of one of our reservoirs. Report lists 4,000 species including
              plague and anthrax. Chairman has read it. I need to know quickly whether to take this seriously.
              Attached.
          - me: >-
              No. Both are matched on a handful of short fragments that they share with harmless soil relatives, and
              the software picks the most famous name. The same report finds a platypus. There are no blanks and no
              toxin genes. If you want certainty, a specific test for each takes two days, and I can tell you who is
              accredited. I've put this in a paragraph you can forward.
          - they: Thanks. Board wants the specific test anyway. Send me the names of the labs.
  - episodes:
      - meeting: Interviews for the vacation project
        who: [<cast.ecologist>, <cast.tech>]
        place: Teaching lab
        notes: >-
          Five students, one bursary.

          The one with top marks has had two placements already through a parent. Fluent, and would be fine.

          The third has middling marks and works nights in a warehouse. She was the only one who asked what happens to
          the samples afterwards, and she noticed that the balance wasn't level.

          <cast.tech.first> and I chose her. <cast.ecologist.first> agrees, but points out that the bursary pays less
          than the warehouse, and in arrears.

          Find out whether it can be paid weekly before we offer.
  - episodes:
      - dm: <cast.bioinf>
        lines:
          - they: who is running something called test2 on the login node
          - me: Possibly me. I wanted to see if I still could.
          - they: it's reading a 200 gig file into memory one line at a time
          - me: Is that bad?
          - they: nine people have written to me
          - me: Killed it. I only wanted to count the sequences.
          - they: it's 412 million. counts are in the summary file in each run folder if you need them again
  - episodes:
      - mail: Would you read something?
        who: <cast.fellow>
        thread:
          - they: >-
              I've been asked to give a twenty-minute teaching demonstration as part of a job application, to staff
              pretending to be second-years, and I realise that in eight years of research I have never been watched
              teaching by anybody. I've made 46 slides on the nitrogen cycle. I suspect that's too many, but every
              time I take one out I imagine someone on the panel whose life's work it is. Could you and perhaps one
              other sit through it?
          - me: >-
              Gladly, and I'll bring <cast.ecologist.first>, who actually knows how. Before we do, try it with eight
              slides and a jar of pond mud. They want to see whether you notice when people are lost.
      - meeting: Practice lecture
        who: [<cast.fellow>, <cast.ecologist>]
        place: Teaching lab
        notes: >-
          14 slides, 27 minutes. Came alive when he passed the jar round and asked why it was black at the bottom.

          He answers his own questions after about one second. <cast.ecologist.first> made him count to seven, and it
          nearly killed him.

          Stop apologising for simplifying.

          Cut the history, and end on the jar. He'll run it once more with real students.
  - episodes:
      - mail: Cores from the <project> site
        who: <cast.drilling>
        thread:
          - they: >-
              Got you five of the six. Number 4 hit something at 1.8 m, brick I think, moved over two metres and hit
              it again. Lost the bottom 20 cm of number 2, too wet, fell out of the catcher. All capped and taped,
              tops marked red. One of my lads laid number 5 on its side for ten minutes before I saw. Thought you'd
              want to know. They're in your cold room.
          - me: >-
              I do want to know, thank you. We'll use 5 for bulk chemistry only. Could you send the position of the
              brick? There's nothing on our map there, and if it's an old drain it could matter a good deal.
  - episodes:
      - channel: <room>
        lines:
          - who: <cast.postdoc>
            says: <project> oxygen profiles are in. Gone by 3 mm, everywhere.
          - me: Then what are the aerobes doing at 8 cm?
          - who: <cast.prof>
            says: Worms.
          - who: <cast.postdoc>
            says: We didn't see any worms.
          - who: <cast.prof>
            says: Did you sieve?
          - who: <cast.postdoc>
            says: No.
          - me: Let's sieve the spare cores before we invent anything.
      - channel: <room>
        lines:
          - who: <cast.tech>
            says: Sieved. Worms. About forty a core, thin red ones.
          - who: <cast.postdoc>
            says: Fine.
          - me: So we need to sample burrow walls separately. Can that be done?
          - who: <cast.tech>
            says: Should think so. I'll try on a spare core first. Need more small tubes.
  - episodes:
      - mail: Committee service
        who: <cast.head>
        thread:
          - they: >-
              In reviewing the distribution of duties, I find that you are at present on no faculty committee.
              Vacancies exist on Ethics, on Library Provision, and on the working group for postgraduate admissions. I
              should be grateful if you would indicate a preference. I ought to say that Ethics involves a substantial
              amount of reading, usually some two hundred pages for each meeting.
          - me: >-
              Ethics, please. I would mention that I also look after the departmental seminar series and the field
              vehicles, neither of which appears in the workload model. Could they be added?
          - they: >-
              I have put you down for Ethics, and the secretary will send the papers. I shall ask about the other
              duties, but the model is not revised until next year.
  - episodes:
      - note: Things to check before the <project> trip
        text: >-
          Permit, printed. The warden doesn't accept phones.

          Charge the probe, and bring the spare membrane. Calibrate on site, as it drifts in the van.

          Dry ice has to be ordered two days ahead, and the windows stay open.

          Label tubes beforehand, on the side and on the lid.

          Someone at base knows where we are and when to start worrying.

          <cast.student.first>'s waders leak at the left knee and he won't mention it.
  - firm: none
    episodes:
      - mail: Science fair question
        who: <outsider>
        thread:
          - they: >-
              I am 12 and I am doing a project on whether the five second rule is true. I dropped toast on four floors
              and put it on jelly I made. All of them went mouldy including the one I did not drop. My teacher says
              the experiment has not worked. My mum found your email. Can you tell me what I did wrong.
          - me: >-
              You did something very right, which was to keep one that you didn't drop. It has told you that the mould
              came from somewhere else: the air, the jelly or your fingers. Try again with a dish that has nothing put
              on it at all, and boil the jelly and the jars first, with an adult. Tape the lids down and don't open
              them once things grow. This happens in my lab about once a month.
  - episodes:
      - dm: <cast.labman>
        lines:
          - they: An order has been placed on your account for 500 kilograms of sodium chloride.
          - me: That should be grams.
          - they: >-
              So I supposed. 1. I have stopped it. 2. The supplier had already rung to ask about forklift access. 3.
              The same order has a pipette at the list price, when we have a contract for a third less.
          - me: Thank you. Could you show <cast.student.first> how to find the contract prices?
          - they: Yes. The order has been returned to him for correction, and will need your approval again.
  - episodes:
      - meeting: "Journal club: the desert paper"
        who: [<cast.postdoc>, <cast.student>, <cast.fellow>]
        place: Seminar room
        notes: >-
          <cast.student.first> presented. The claim is bacteria living on hydrogen from the air, with no other food.

          <cast.postdoc.first> took it apart in ten minutes. I asked everyone to name one thing that they'd be proud
          to have done in it, which took longer.

          The killed controls are good. The growth claim rests on two points.

          <cast.fellow.first> noticed that their method for trace gases would work on our machine with a different
          column. He's going to price it.
  - episodes:
      - mail: Something orange
        who: <cast.rivers>
        thread:
          - they: >-
              One of our walkers has sent the attached from the top of Cinder Brook: bright orange slime over
              everything, with an oily sheen. She's sure that someone has dumped paint or diesel and wants me to call
              out the authorities. Before I use up my credit with them, does it look like anything to you?
          - me: >-
              Ask her to poke the sheen with a stick. If it breaks into plates with sharp edges and stays broken, it's
              iron bacteria, and natural. If it swirls back together, it's oil and you should ring. I'm fairly sure
              that it's the first. If so, I would love a jar.
          - they: >-
              She went back and it broke into plates, so I've told her not to ring. She'll drop a jar at our office
              for you.
  - episodes:
      - channel: <team>
        lines:
          - who: <cast.student>
            says: Would it be ok to move lab meeting a bit earlier in the day? Only if nobody minds
          - who: <cast.postdoc>
            says: I mind. I'm at the bench till the samples are done.
          - who: <cast.fellow>
            says: Earlier would help me a lot with nursery, I've been leaving before the end for months
          - me: I hadn't noticed that, I'm sorry. Could we try alternating and see?
          - who: <cast.postdoc>
            says: Then I'll miss every other one.
          - me: Let's talk about it in person, this won't get settled here.
  - episodes:
      - mail: "Certificates: balances and pH meters"
        who: <cast.calibration>
        thread:
          - they: >-
              I enclose certificates for three balances and two pH meters. The four-place balance was found to read
              0.8 mg high and has been adjusted. It stands beside a door and beneath an air vent, and I was unable to
              obtain a steady reading until both were covered. The electrode of the second pH meter had been stored in
              distilled water and responds very slowly. At pH 4 it read 4.6. I cannot say for how long this has been
              so.
          - me: >-
              Thank you. We'll move the balance. The meter worries me more, as we use that one for peat. I'll go back
              through the calibration log.
      - dm: <cast.tech>
        soon: y
        lines:
          - me: How far back does the log for the second pH meter go?
          - they: It's been calibrated at 7 and 10 only since the acid buffer ran out. Seven weeks.
          - me: Who's used it on peat?
          - they: Just the one batch. I've kept the slurries.
          - me: Thank goodness. New electrode, then redo them.
  - episodes:
      - mail: A quick favour on wording
        who: <cast.agri>
        thread:
          - they: >-
              We're refreshing our website and would love to have you on the science page, just a photo and a line.
              Marketing have drafted: "Healthy soil is alive, and products like these are the future of farming." No
              obligation at all, but it would mean a lot to the team. We'd link back to your lab, of course!
          - me: >-
              Thanks for asking first. I don't endorse products, anyone's, so I'll have to say no to the quotation and
              the photograph. You're welcome to state that you have funded research here, and to link to whatever we
              publish.
          - they: >-
              Understood, thanks for coming back to me. I'll pass that on to marketing and send you their wording to
              check.
  - episodes:
      - page: "<project>: sample names"
        text: >-
          Site, plot, depth in centimetres, date with the year first, then the replicate letter. Underscores between,
          and no spaces.

          A name never changes. If it turns out to be wrong, note that in the sheet and leave the tube alone.

          Do not put the treatment in the name, so that whoever measures it can't tell.

          Blanks get ordinary names too.

          Nothing is called "new", "good" or "test". Tubes marked only with a number will be thrown away when the
          freezer is next sorted.
  - episodes:
      - dm: <cast.ecologist>
        lines:
          - they: Enormous favour. Lost my voice entirely, can you take my first-years for one lecture? Decomposition
          - me: How many?
          - they: 180. Slides are done. There's a bit with a dead mouse, you can skip it
          - me: Is the mouse on a slide?
          - they: "No"
          - me: I'll do it, without the mouse. Go home.
      - dm: <cast.ecologist>
        lines:
          - me: Done. Got through half. One asked why we aren't knee deep in leaves and I spent twenty minutes on it.
          - they: That's the whole course really. Thank you!! I owe you some marking
          - me: They're very quiet, aren't they?
          - they: Always, with someone new. Which slide did you get to? I'll pick up from there
  - episodes:
      - mail: Data retention
        who: <cast.sequencing>
        thread:
          - they: >-
              Our records show that the raw data from your run 2291 have not been downloaded. Under our terms, files
              are deleted ninety days after delivery, and that period is nearly over. The link was sent to a member of
              your group whose address now returns an automatic reply. The delivery comprises 192 files and a list of
              checksums. We cannot recover data once deleted.
          - me: >-
              Thank you for chasing. That was a visiting student, and I had assumed that we had them. Please send the
              link to me and to <cast.bioinf.first>, and make us both contacts on all future orders.
      - dm: <cast.bioinf>
        lines:
          - they: got run 2291. 190 of 192 passed checksum, fetched the other two again, fine now
          - me: Two copies?
          - they: cluster and tape
          - they: do you know what the samples are? they're called 1 to 96
          - me: There'll be a notebook. I'll look.
  - episodes:
      - meeting: Annual review with <cast.head.first>
        who: [<cast.head>]
        place: <cast.head.first>'s office
        notes: >-
          Papers: satisfactory. Income: "below the departmental median", as half of us must be.

          He would like me to lead a large consortium bid. I said that I would spend two years in meetings and none at
          the site. He asked me to think about it.

          I asked for a second-hand gas analyser. Possibly, from year-end money, if I can spend it in nine days.

          He looked exhausted. I asked how he was and he seemed not to understand the question.
      - todo: Get a quote for a used gas analyser
        text: >-
          Have it ready in case year-end money appears. Ask <cast.vendor.first> about former demonstration models, and
          <cast.calibration.first> whether he would service one.
  - episodes:
      - channel: <room>
        lines:
          - who: <cast.fellow>
            says: >-
              I've been trying to get the old <project> pilot data into the repository and it wants a "host" for every
              sample. It's mud. It won't accept none
          - who: <cast.bioinf>
            says: wrong checklist. pick sediment not host-associated
          - who: <cast.fellow>
            says: I did, and then it wanted the ocean
          - who: <cast.bioinf>
            says: "\"not applicable\", lower case, with the space"
          - me: Could you save the filled-in template somewhere once it goes through?
          - who: <cast.fellow>
            says: If it goes through. This is attempt nine
  - episodes:
      - mail: Old notebooks
        who: <cast.prof>
        thread:
          - they: >-
              Clearing a cupboard. Found my field books from the lake, 1980s, weekly oxygen and temperature at every
              metre for six years. Never published, the student left. Pencil. Any use to you or do they go in the bin?
          - me: >-
              Please don't bin them. There is nothing else from that lake before the loggers went in. Do you remember
              how you measured the oxygen, and exactly where?
          - they: >-
              Titration. Deepest point, off the boathouse, I'll mark it on a map. Box is in my office, come and fetch
              it.
      - todo: Scan <cast.prof.first>'s lake notebooks
        text: >-
          Twelve books. Scan before anyone types, then have two people enter them separately. Get him to mark the
          station on a map.
  - episodes:
      - dm: <cast.fellow>
        lines:
          - they: >-
              Have you had an invitation to give a keynote at the World Summit on Microbes and Advanced Materials? I
              have and I was rather pleased
          - me: Does it call you Esteemed Professor?
          - they: It does
          - me: And is there a speaker's fee that you pay to them?
          - they: Oh. Yes, further down
          - me: Sorry. The regional meeting needs a session chair, though, and that's real. Shall I put you forward?
          - they: Yes please. Do you know the dates yet? I'd need to sort out nursery
home_sagas:
  - firm: <Upland|Three Valleys|Regional> Weather Archive
    learn:
      key: Dad's rain records
      value: typed up forty years of Dad's rainfall readings, which an archive has accepted
    episodes:
      - group: <family>
        lines:
          - who: <cast.mum>
            says: >-
              Your father's rain books have to come out of the spare room. There are forty-one. I have said the loft
              or the recycling.
          - who: <cast.dad>
            says: They are a continuous record.
          - who: <cast.twin>
            says: can't you just look the weather up
          - who: <cast.dad>
            says: Not for our garden.
          - me: Don't throw anything out. Could I borrow a few?
      - note: Dad's rain books
        text: >-
          Read at nine every morning for forty years. Holidays covered by a neighbour, and initialled.

          Same copper gauge throughout. Moved once, four metres, and he ran two side by side for a year to compare. I
          have colleagues who wouldn't.

          Remarks column: first swifts, burst pipes, and "twins' graduation, 3.2 mm".

          About 14,600 numbers. At a book an evening it's possible.
      - mail: A private rainfall record
        who: <outsider>
        thread:
          - me: >-
              My father has kept daily rainfall readings at one site for forty years, with a standard gauge. I've
              attached three sample years. Would the full set be of use to you?
          - they: >-
              It might well be, as the nearest official gauge closed some time ago. We would need it in our template,
              with a sketch of the site showing anything taller than the gauge. We then compare it with neighbouring
              stations. I should warn you that most garden records fail at that stage, usually because of trees, and
              that observers can take this hard.
      - chat: <cast.dad>
        later: y
        lines:
          - me: >-
              I've plotted it against the airport. You track it beautifully for 25 years, then drift about 8 per cent
              low.
          - they: The airport is wrong.
          - me: When did Mum plant the birch?
          - they: I have allowed for the birch.
          - me: How?
          - they: I do not wish to discuss it by text.
      - chat: <cast.mum>
        lines:
          - they: He has been out there with a tape measure and a protractor since breakfast. What did you say to him?
          - me: That the tree's been sheltering the gauge. I could have put it better.
          - they: >-
              He is not cutting down my birch. He was so proud that you were interested, you know. He told the man at
              the chemist.
          - me: I am interested. It's the best data set I've seen all year.
          - they: Then tell him that part, dear.
      - mail: Your father's record
        later: y
        who: <outsider>
        thread:
          - they: >-
              I am pleased to say that we can accept the whole series. The first twenty-six years go in at our highest
              grade. The remainder will be flagged as sheltered, but your father's table of the tree's height, year by
              year from family photographs, allows a correction, and my colleague would like to use it in a training
              course. He has been given station number 4417. We would welcome further readings if the gauge can be
              moved into the open.
          - me: He'll be very pleased, though he may not say so. Could you send the station number on paper?
      - group: <family>
        lines:
          - who: <cast.dad>
            says: Certificate has come. They have my middle initial wrong.
          - who: <cast.mum>
            says: He has been to have it framed.
          - who: <cast.twin>
            says: so are the books going
          - who: <cast.dad>
            says: The archive is having them. Gauge is now by the compost. 1.4 mm.
          - me: Congratulations, Dad.
  - firm: <Ridgeway|Five Stiles|Beacon> Trail Runners
    learn:
      key: racing <cast.twin.first>
      value: ran a hill race with <cast.twin.first>, and now runs with him without a watch
    episodes:
      - chat: <cast.twin>
        lines:
          - they: entered us both for the hill race. 14k. you're welcome
          - me: You haven't run since school.
          - they: been going 3 months. didn't tell you so I'd have a head start
          - me: That's pathetic. What's your 5k?
          - they: not saying
          - they: loser buys lunch and tells mum
      - paid: <saga.firm>
        costs: 22
        category: leisure
        text: Hill race entry, my half
      - chat: <cast.outdoors>
        lines:
          - they: Hill reps. Quarry steps. Six.
          - me: I only need to beat one flooring salesman.
          - they: Same genes near enough. He's training more.
          - me: We're no more alike than any siblings, we're not identical
          - they: Still worth doing. Meet at the bottom gate, bring water.
      - chat: <cast.mum>
        lines:
          - they: Please don't push your brother too hard in this race. You know why he took it up.
          - me: To annoy me?
          - they: >-
              Oh. I thought he'd told you. It was his blood pressure, the doctor gave him quite a fright. He's on two
              tablets.
          - me: He hasn't said a word.
          - they: Well you didn't hear it from me. And don't let him win, he would know.
      - event: Hill race with <cast.twin.first>
        later: y
        place: Race start, the old quarry
      - group: <family>
        soon: y
        lines:
          - who: <cast.twin>
            says: 1:38:12. some of us did 1:38:40
          - me: I stopped to retie a lace.
          - who: <cast.twin>
            says: there it is
          - who: <cast.mum>
            says: Are you both all right? Has he sat down?
          - me: He's eating a second flapjack. He went past me on the last descent like a wardrobe falling downstairs.
          - who: <cast.dad>
            says: Well done both. Who was first.
      - chat: <cast.twin>
        lines:
          - they: did you let me win
          - me: No. I meant to beat you by exactly a minute and got it wrong.
          - they: mum told you didn't she
          - me: Yes. Why didn't you?
          - they: you'd have sent me papers
          - they: it's down to 135 over 85. anyway I'm doing the canal on days off if you want. slow. no watches
          - me: I'd like that.
  - firm: <Granite|Overhang|High Ground> Climbing Centre
    learn:
      key: climbing
      value: leads again after a fall, on easier routes than before
    episodes:
      - chat: <cast.partner>
        lines:
          - me: Don't worry, I'm fine. I came off at the wall and swung in a bit. Ankle's puffy.
          - they: Just woke up and saw this. How far?
          - me: Four metres or so. I was clipping and had a lot of rope out.
          - they: Have you had it looked at?
          - me: <cast.outdoors.first> is making me.
          - they: Good. I'll bring the soft loaf home.
      - paid: Riverside Physiotherapy
        costs: 58
        category: health
        text: Ankle assessment, sprain
      - chat: <cast.outdoors>
        later: y
        lines:
          - they: Ankle?
          - me: Nearly normal. I'm just really busy at the moment.
          - they: That's three times you've been busy.
          - they: I had too much slack out. I've been over it a lot.
          - me: It wasn't you. I don't think it was. I just feel sick when I think about the fourth clip.
          - they: Would you rather climb with someone else. I'd understand.
          - me: No.
      - mail: Coaching after a fall
        who: <outsider>
        thread:
          - me: >-
              I've climbed for twelve years, had a lead fall recently with a minor injury, and now can't make myself
              go above a clip. My regular partner was belaying and has lost confidence too. Do you do anything for
              that?
          - they: >-
              We do, and it's much more common than people let on. Come together. We start on a top rope with falls of
              a few centimetres and only go further when you are bored. Half the session is for the belayer. It's 60
              for the pair. You won't be asked to be brave, as that tends to make it worse.
      - event: Falling practice with <cast.outdoors.first>
        place: <saga.firm>
        costs: 60
        category: leisure
      - note: Falling practice
        soon: y
        text: >-
          31 falls, the largest about a metre. Shook for the first ten.

          Coach's view of the accident: I clipped from too low, at full stretch, and she was standing too far out.
          Both ordinary habits, and we've had them for years.

          Clip at the waist. Say "watch me" out loud.

          <cast.outdoors.first> cried a bit in the changing room, and we went for chips.
      - chat: <cast.outdoors>
        later: y
        lines:
          - me: Led the green one in the corner. Two grades below what I was doing.
          - they: Saw. You breathed.
          - me: I don't know if I want the hard ones back.
          - they: Fine by me. Same time next week.
  - learn:
      key: the bakery
      value: helped <cast.partner.first> trace a fault in his bread to a new mill's flour
    firm: Corner Stores
    episodes:
      - chat: <cast.partner>
        lines:
          - they: Third day of flat loaves. I had to put a sign up.
          - they: It's the starter, I'm sure. Twenty years and I've killed it.
          - me: What does it smell like?
          - they: The same. That's what's so horrible.
          - me: Bring me a spoonful. What else has changed?
          - they: Nothing has changed.
      - note: Things that have changed at the bakery
        text: >-
          According to <cast.partner.first>, nothing. On further questioning: a new apprentice, a new sanitiser for
          the tubs, the proving cabinet was serviced, and the mill has started on a different wheat.

          Under my old microscope, the starter is full of perfectly cheerful yeast and rods.

          Eight jars on our kitchen table: old and new flour, rinsed and unrinsed tub, two of each. Rubber bands for
          height.
      - chat: <cast.partner>
        lines:
          - they: All eight of your jars have risen the same. So we know nothing.
          - me: We know it isn't the starter or the sanitiser.
          - they: I've thrown away two hundred loaves and you're enjoying yourself.
          - me: I am a bit. I'm sorry. I know it's your name over the door.
          - they: The crumb's gummy. It rises and then it sort of gives up in the oven.
          - me: You never said gummy. Have you any of the old flour left to bake with?
      - event: Test bake, old flour against new
        place: The bakery
      - chat: <cast.labmate>
        soon: y
        lines:
          - me: Do you remember anything about amylase? Same starter, two flours, one loaf is glue.
          - they: sprouted grain. wet harvest. ask the mill for the falling number
          - they: i did a patent on this, it's the only time it has ever come up socially
          - me: I spent a week on the microbes.
          - they: easy to miss. they should have it on file for every batch. tell him i'm sorry, what a rotten week
      - chat: <cast.partner>
        later: y
        lines:
          - they: Mill's owned up. One silo. They're replacing the lot and paying for the waste.
          - me: And the bread?
          - they: Lovely. Sold out by ten.
          - they: I was short with the apprentice all that week, I thought it was her. I've said sorry.
          - me: Can I have the table back or are we keeping the jars?
          - they: Yes, chuck them. I'll bring the crate home and clear it after my sleep.
  - learn:
      key: Mum's supplements
      value: goes through Mum's tablets with her, and asks before giving an opinion
    firm: Corner Stores
    episodes:
      - chat: <cast.mum>
        lines:
          - they: >-
              I have sent off for one of those tests of your insides, like you do with the mud. It says my gut age is
              81! I am 72.
          - me: Mum, there's no such thing as gut age. How much was it?
          - they: Never mind. They do a powder.
          - me: It's a racket. Nobody knows what a healthy one looks like, I could have told you for free.
          - they: Yes, I expect you could.
      - chat: <cast.twin>
        lines:
          - they: what did you say to mum
          - me: That she's been conned.
          - they: she did it so she'd have something to talk to you about. she printed it out
          - they: 22 pages. she's highlighted the latin
          - me: Oh no.
          - they: ring her maybe. she's in most evenings
      - event: Go through Mum's report with her
        place: Mum and Dad's
      - note: At Mum's
        soon: y
        text: >-
          Went through all 22 pages. She had good questions, and was tickled that one of hers is a cousin of one of
          mine.

          Asked why she really sent for it. She has been bloated and off her food for two months, and didn't want to
          waste the doctor's time.

          The powder is mostly chicory fibre and is probably making it worse.

          She also takes magnesium, turmeric and something for nails. Wrote them all on one card.

          She'll ring the surgery. I am not to tell Dad yet.
      - chat: <cast.mum>
        later: y
        lines:
          - they: I have been. She was very thorough and took blood and I am to have a scan to be on the safe side.
          - me: Good. Shall I come?
          - they: Your father is taking me. I told him. He has already driven there once to see about the parking.
          - me: Let me know as soon as you hear, won't you.
      - chat: <cast.mum>
        later: y
        lines:
          - they: Gallstones! Nothing nasty. I am to go easy on pastry and see how I get on.
          - me: Oh thank God. I haven't slept properly all week.
          - they: You should have said, I have some drops for that.
          - they: >-
              I have cancelled the powder. They made it very difficult. I am keeping the report, I like the wheel with
              the colours.
  - firm: <Marsh End|Reedwater|Saltings> Bird Group
    learn:
      key: bird count
      value: counts one stretch of the gravel pits for the local bird group
    episodes:
      - chat: <cast.outdoors>
        lines:
          - they: Man who counts the gravel pits is giving up. Knees. 31 years. They need someone.
          - me: I sample things for a living. I go birding to not write anything down.
          - they: Once a month. Two hours.
          - me: Why not you?
          - they: I do the sewage farm.
          - they: He'll walk you round. Just meet him.
      - event: Walk the gravel pits with the old counter
        place: Gravel pits, north gate
      - note: Gravel pits count
        soon: y
        text: >-
          Anticlockwise, always. Seven stops. Count from the broken bench before the dog walkers arrive.

          Coots in tens, gulls last. Don't count anything flying over.

          He leaves out the far bay, because it was a working pit when he began and he wants the years to compare.
          Half the ducks are now in the far bay.

          Bit my tongue. He knew where the water rail would be to within a yard.

          He's lending me his clicker.
      - mail: "Gravel pits: a suggestion"
        who: <outsider>
        thread:
          - me: >-
              I'm happy to take on the count. Would the group object if I added the far bay, recorded separately so
              that the old series is unbroken? I could also put the past counts into a database.
          - they: >-
              We are delighted to have you. The far bay has been raised before and caused some feeling. Separately
              would be acceptable, I think, if you would be good enough to ask him yourself. As to a database, we have
              had three, each from a keen new member, and can no longer open any of them. The form is attached. It is
              on paper.
      - event: First count on my own
        later: y
        place: Gravel pits, north gate
      - chat: <cast.outdoors>
        soon: y
        lines:
          - me: 214 coot, 61 tufted duck, 9 grebe. No water rail. Took me nearly four hours.
          - they: He rang me. Says you were late at the bench.
          - me: He was there??
          - they: In the car. With a flask.
          - me: He said yes to the far bay, anyway. He said he'd always wondered what was in it.
  - firm: Corner Stores
    episodes:
      - chat: <cast.oldfriend>
        lines:
          - they: >-
              Question for the doctor. Black slime in the diesel tanks at work, blocks the filters. The lads say it's
              alive
          - me: It is. Fungi and bacteria, living where the water settles at the bottom.
          - they: Eating DIESEL?
          - me: Happily. Drain the water off regularly and they've nowhere to live.
          - they: That's the first useful thing you've told me in thirty years
          - me: How often do the tanks get drained now?
  - firm: Corner Stores
    episodes:
      - chat: <cast.labmate>
        lines:
          - they: we're hiring. you'd be good. it's double and i finish at five
          - me: You ask me this every year.
          - they: every year you've just had a grant bounced
          - me: Do you miss it?
          - they: about twice a year, when someone's invention is actually clever. then i go home and have a bath
          - me: Not this year. Ask me again, though.
      - event: Meal with <cast.labmate.first>
        meal: dinner
        place: The Fig and Lentil
        costs: <32..46>
        category: dining
  - firm: Corner Stores
    episodes:
      - chat: <cast.partner>
        lines:
          - they: You didn't text when you got off the marsh. I woke at midnight and your side was empty.
          - me: No signal, and then I was driving. I thought you'd be asleep.
          - they: I was, and then I wasn't. I didn't even know which site.
          - me: I'm sorry. The department knows where I am, I never thought to give you the sheet.
          - they: Put it on the fridge. And who I ring.
          - me: I will, before the next trip.
  - firm: <Drystone|Fellside|Tarn> Outdoor Repairs
    episodes:
      - mail: Resoling walking boots
        who: <outsider>
        thread:
          - me: >-
              I have a pair of leather boots, nine years old, with the soles worn smooth and the left one lifting at
              the toe. They've spent much of their life in bogs. Photographs attached. Can they be saved?
          - they: >-
              The uppers are sound, though you have been drying them on a radiator and should stop. New soles and a
              rubber rand would be 88, taken by card when they're done. Allow a couple of weeks. Please wash them
              before sending, take out the laces and insoles, and put your name inside each boot.
      - paid: <saga.firm>
        later: y
        costs: 88
        category: shopping
        text: Boots resoled
  - firm: Corner Stores
    episodes:
      - group: <family>
        lines:
          - who: <cast.mum>
            says: What would you two like for your birthday this year, when it comes? Not the same thing, I know.
          - who: <cast.twin>
            says: cash
          - me: I don't need anything. Socks?
          - who: <cast.mum>
            says: You said socks last year and so did he.
          - who: <cast.twin>
            says: I said it first
          - who: <cast.dad>
            says: By six minutes.
          - who: <cast.mum>
            says: Well, have a think and let me know. I would like to get it done in good time.
  - firm: Corner Stores
    episodes:
      - note: Seeing more of <cast.partner.first>
        text: >-
          He's up at half past three and asleep by nine. I'm rarely home before seven. Last week we overlapped, awake,
          for about thirteen hours, and I had the laptop open for four.

          His idea: I come to the bakery for breakfast on my way in, once a week.

          Mine: no reading drafts until he has gone to bed.

          Try both for a month.
      - chat: <cast.partner>
        later: y
        lines:
          - they: That was nice at breakfast. You had flour on your back all the way down the street.
          - me: I liked it too. I'd never seen the ovens being loaded.
          - they: Same next week?
          - me: Yes. I've been bad about the drafts, I know.
          - they: You have a bit. One thing at a time.
  - firm: Corner Stores
    episodes:
      - chat: <cast.outdoors>
        lines:
          - they: Bittern. Gravel pits, east reeds. Showing now.
          - me: I'm in the middle of something. Will it stay?
          - they: No idea.
          - they: Gone in.
          - me: I've just put my shoes on
          - they: Out again. Gone. Don't bother.
  - firm: Corner Stores
    episodes:
      - chat: <cast.oldfriend>
        lines:
          - they: My niece wants to do biology and her dad says there's no jobs in it. Would you talk to her?
          - me: Of course. He's not entirely wrong about my end of it.
          - they: Don't tell her that
          - me: I'll tell her both. What does she like?
          - they: Keeps snails. Has a chart
          - me: Sounds like she'd enjoy it. Bring her for a coffee and I'll go through the courses with her.
      - event: Coffee with <cast.oldfriend.first> and his niece
        place: Corner House Cafe
        costs: <12..18>
        category: dining
  - firm: <Hillcrest|Maple Court|Bridgewater> Lettings
    episodes:
      - mail: Your routine inspection
        who: <outsider>
        thread:
          - they: >-
              Following our routine visit, the flat was found to be in good order generally. Our inspector did note a
              tall glass cylinder on the living room windowsill containing what appears to be layered sludge, purple
              and green in colour. Please confirm that this is not a health hazard or connected with the plumbing, and
              arrange for its disposal if appropriate.
          - me: >-
              It's pond mud, sealed, with an egg and some newspaper at the bottom. The colours are harmless bacteria
              sorting themselves by depth. I've had it for fourteen years and would like to keep it. It stands on a
              tray.
          - they: >-
              Thank you for confirming. No further action is needed. The inspector also noted that the bathroom fan is
              not working, and a contractor will be in touch about access.
  - firm: Corner Stores
    episodes:
      - group: <friends>
        lines:
          - who: <cast.labmate>
            says: charity quiz at the Anchor, we need a fourth. <cast.oldfriend.first> is doing sport and engines
          - who: <cast.oldfriend>
            says: And we've got two doctors for the science round
          - me: Last time it was all planets and we got three.
          - who: <cast.outdoors>
            says: I'll come if there's birds.
          - who: <cast.labmate>
            says: sometimes! i'll book a table for four
      - event: Charity quiz with <cast.labmate.first> and the others
        meal: dinner
        place: The Anchor
        costs: <14..24>
        category: leisure
