# text/trade.yaml says how each rule of the trade's vocabulary is used.
document: [grant proposal, manuscript draft, data management plan, sampling protocol, rebuttal letter,
  progress report, conference abstract, methods section, fieldwork risk assessment, biosafety application,
  lay summary, literature review, budget justification, analysis plan, thesis chapter, poster text,
  supplementary appendix, collaboration agreement, impact statement, permit application, extraction procedure,
  policy briefing, studentship advert, renewal case, seminar outline, authorship statement]
bought_service: [amplicon sequencing, isotope analysis, metabolite profiling, pipette calibration, genome assembly,
  primer synthesis, electron microscopy, trace metal analysis, core drilling, frozen sample shipment,
  manuscript editing, figure illustration, statistical review, drone mapping, nutrient panel, radiocarbon dating,
  strain identification, database build, explainer animation, sensor installation, proteomics run,
  safety cabinet certification, flow cytometry, field safety course, particle size analysis, workshop catering]
equipment: [benchtop centrifuge, multichannel pipettes, backup freezer, shaking incubator, thermal cycler, gel imager,
  oxygen probes, chest waders, sediment corer, analytical balance, vortex mixers, peristaltic pump, nitrogen dewar,
  storage drives, bead beater, filtration manifold, field data loggers, microscope objective, cryogenic label printer,
  water bath]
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
  choose a paper for journal club, update my publication list, reply to the prospective students,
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
