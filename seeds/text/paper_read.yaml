# A paper of no one field names its journal as `general`, and is filed under methods.
paper_read_papers:
  - only: doctoral_student
    title: Edge effects on ground beetles extend further than most plots are wide
    tag: fragmentation
    abstract: >-
      We trapped ground beetles along 48 transects running into woodland from pasture. Forest specialists did not reach
      interior densities until 110 m from the edge. Fragments under four hectares therefore held no interior
      assemblage, although their species richness was the highest recorded.
    note: >-
      Good example of richness hiding turnover. Use in the introduction. Pitfall traps measure activity as well as
      density, and edges are warmer, which they mention only in the supplement.
  - only: doctoral_student
    title: Flower strips redistribute wild bees before they increase them
    tag: pollinators
    abstract: >-
      On 22 farms followed for five years, sown strips drew bees from nearby hedges in the first two seasons with no
      change in landscape totals. Nest counts rose from the third year, and only where bare ground was available within
      200 m.
    note: >-
      So a two-year study sees only the movement. That is the length of most PhDs. Fig. 3 is the kind of plot I want,
      raw points behind the fitted line.
  - only: doctoral_student
    title: Observer identity explains more variation in plant cover than grazing treatment
    tag: detection
    abstract: >-
      Nine botanists independently scored the same 60 quadrats. Estimates of grass cover differed by up to 30
      percentage points, and one species in six was missed by any given observer. A morning of joint calibration halved
      the disagreement for about two weeks.
    note: >-
      Worrying. Need to check whether I wrote down who scored each quadrat when I had help. If so, add observer to the
      model.
  - only: doctoral_student
    title: Seed removal is a poor proxy for seed predation
    tag: seeds
    abstract: >-
      Of 3,200 tagged seeds removed from experimental depots, 38% were cached intact and 4% later germinated. Caching
      was commonest in years of heavy fruiting. Studies that equate removal with death may have the sign of the rodent
      effect wrong.
    note: >-
      They lost a quarter of the tags and assume those seeds had the same fates as the rest. Why would they? Still
      cite, but carefully.
  - only: doctoral_student
    title: Ground-level temperatures diverge from weather station records under shrub cover
    tag: microclimate
    abstract: >-
      Loggers at 140 points recorded summer maxima up to 9 degrees below those of the nearest station. Distribution
      models fitted to logger data predicted half as many local extinctions as those fitted to gridded climate.
    note: >-
      Shield design is in the appendix, plastic cups and foil, cheap. I don't follow the downscaling section. Read
      again with the handbook open.
  - only: doctoral_student
    title: Restored wetlands regain plants within a decade but not their invertebrates
    tag: restoration
    abstract: >-
      Across 31 sites restored between 3 and 40 years ago, vegetation converged on reference marshes in about nine
      years. Flightless invertebrates remained absent unless the site was connected to an older wetland by surface
      water.
    note: >-
      Space for time, and the old sites were restored by different methods, so age is confounded. Clear writing though.
      Copy the structure of their discussion.
  - only: research_scientist
    title: Methane oxidisers recover slowly after rewetting of drained peat
    tag: methane
    abstract: >-
      Methanogens returned to reference abundance within one season of ditch blocking, whereas methanotrophs took four
      to six years. The lag accounted for most of the emission pulse at 14 sites. Transplanting moss shortened it in a
      small trial.
    note: >-
      Plausible, but gene copies only and no rate measurements. Moss trial is n = 3. Worth a journal club, as the
      students should be able to spot both.
  - only: research_scientist
    title: Resistance genes below wastewater outfalls persist in biofilm and not in water
    tag: resistance
    abstract: >-
      After a treatment works closed, resistance gene abundance in river water fell to upstream levels in three weeks.
      In stone biofilms it remained elevated after 18 months. Long reads placed most of the genes on plasmids in native
      taxa.
    note: >-
      Lovely natural experiment. Wish we had done it. Implies that grab samples miss the reservoir altogether. Check
      how they assigned plasmids to hosts.
  - only: research_scientist
    title: Relic DNA masks seasonal turnover in soil communities
    tag: extraction
    abstract: >-
      Removing extracellular DNA before extraction reduced apparent richness by 12 to 41% in monthly samples from six
      soils. Seasonal differences undetectable in total DNA became clear, particularly in soils rich in clay.
    note: >-
      The dye treatment works badly in turbid slurries, so the clay result could be the artefact. Would want to try a
      killed-cell control before changing our protocol.
  - only: research_scientist
    title: Viral lysis ends cyanobacterial blooms in a shallow lake
    tag: phage
    abstract: >-
      Daily sampling through three summers showed phage abundance rising two days before each collapse. Nutrients and
      temperature did not predict the timing. Dissolved toxin peaked after the visible bloom had cleared.
    note: >-
      "Ends" is strong for a correlation in one lake. The toxin timing is the useful part, for anyone who reopens a
      beach by eye.
  - only: research_scientist
    title: Boreholes are not aquifers
    tag: groundwater
    abstract: >-
      Communities in standing borehole water shared under a fifth of their taxa with those in cores from the same
      depth. Composition continued to change after the conventional three well volumes had been purged, and stabilised
      at about ten.
    note: >-
      Ten volumes is hours of pumping per well. Could test at a single well with a time series and see whether it
      matters for us.
  - only: research_scientist
    title: Most annual nitrous oxide flux from an urban lawn occurs on eleven days
    tag: nitrogen
    abstract: >-
      Automated chambers recorded brief pulses after rain on dry soil that made up 64% of yearly emissions. Simulated
      fortnightly sampling underestimated the total in nine runs out of ten. Denitrifier transcripts rose within an
      hour of wetting.
    note: >-
      This is the citation for asking a funder for automated chambers. Their subsampling figure makes the case without
      any text.
  - only: professor
    title: The queue as a political institution, 1940-1954
    tag: rationing
    abstract: >-
      Drawing on police morale reports and shopkeepers' diaries from three port towns, this article argues that food
      queues developed their own rules of precedence, which officials first resisted and then adopted. Women's informal
      adjudication thus shaped the formal priority schemes of the later 1940s.
    note: >-
      The diaries are a find. The causal step rests on one memorandum (p. 214), and I am not persuaded that anyone read
      it. Would teach well.
  - only: professor
    title: Lodgers and the limits of the census household
    tag: census
    abstract: >-
      Linking enumerators' books to rent ledgers for two streets, the author finds that a fifth of adult residents went
      unrecorded or were returned as kin. The apparent rise of the nuclear household owes something to tenants' fear of
      overcrowding inspectors.
    note: >-
      Two streets, but done with great care. Footnote 47 has a series of ledgers that I didn't know survived. Write to
      the author.
  - only: professor
    title: "Demobilising the typists: clerical women and the peacetime state"
    tag: labour
    abstract: >-
      Historians have treated the dismissal of temporary women clerks as swift and complete. Personnel cards show that
      many were rehired within two years at lower grades, doing the same work. The article reconsiders the temporary
      contract as a lasting instrument of government.
    note: >-
      Right, I think, and it means that a paragraph I have given in lectures for years is wrong. The theoretical
      opening could go without loss.
  - only: professor
    title: "Remembering the clearances: testimony and its occasions"
    tag: housing
    abstract: >-
      Residents of one demolished district were interviewed in 1962, 1985 and 2009. Early accounts dwell on damp and
      vermin, later ones on neighbourliness. Rather than ranking these for accuracy, the essay asks what each set of
      interviewers had come to hear.
    note: >-
      Only six people appear in all three sets, which one learns late. Pair it with the planners' reports for the
      sources seminar.
  - only: professor
    title: "Paper borders: the travel permit after the armistice"
    tag: migration
    abstract: >-
      Emergency travel controls outlived the war that justified them. Through the files of two consulates, this article
      traces how junior officials, lacking instructions, improvised categories of applicant which later passed into
      statute.
    note: >-
      Very close to my own argument about clerks, and in print first. Different archive, at least. Must cite generously
      and say exactly where we differ.
  - only: professor
    title: Who paid for the street lights? Municipal debt between the wars
    tag: municipal
    abstract: >-
      A new series of borrowing for 84 towns shows that electrification was financed largely by local small savers.
      Councils that defaulted faced their creditors as voters, which helps to explain the severity of their cuts to
      relief.
    note: >-
      Heavy going, eleven tables. Nominal figures throughout, in a deflation. Ask an economic historian before relying
      on it.
  - only: physiotherapist
    title: Twice-weekly versus daily loading for mid-portion Achilles tendinopathy
    tag: tendon
    abstract: >-
      We randomised 112 recreational runners to heavy slow resistance twice a week or to daily heel drops. Pain and
      function improved similarly at 12 and 52 weeks. The twice-weekly group completed 84% of sessions, against 57%.
    note: >-
      Same result, so let the patient choose. Needed gym access. No wait-and-see arm, and insertional cases were
      excluded.
  - only: physiotherapist
    title: Limb symmetry overestimates recovery after knee ligament reconstruction
    tag: knee
    abstract: >-
      In 86 athletes, the uninjured leg lost 11% of its quadriceps strength in the six months after surgery. Of those
      who passed a 90% symmetry threshold, fewer than half had reached 90% of their own preoperative value.
    note: >-
      Test the good leg at the FIRST visit and keep the number. Record strength per kg as well. One to show the new
      grads.
  - only: physiotherapist
    title: Sprint exposure before return to play and hamstring reinjury
    tag: hamstring
    abstract: >-
      Among 140 amateur footballers, those who completed at least three sessions near top speed before returning had a
      reinjury rate of 9%, compared with 24%. Time since injury was not associated with recurrence.
    note: >-
      Observational. The ones able to sprint were probably the milder tears. Fits what I see, which is a reason to be
      careful.
  - only: physiotherapist
    title: How many home exercises do patients do?
    tag: adherence
    abstract: >-
      Sensors in resistance bands recorded home sessions for 94 patients with shoulder pain. Those given two or three
      exercises did most of them. Those given six or more did fewer in total. Diaries overstated activity by about
      half.
    note: >-
      Guilty. Counted my last ten programmes and the average was five. Try three, and ask when in the day they'll do
      them.
  - only: physiotherapist
    title: Balance deficits one year after a first ankle sprain
    tag: ankle
    abstract: >-
      Four in ten of 210 participants reported giving way at twelve months. Inability to complete a single-leg landing
      at two weeks predicted instability better than swelling or grade of sprain. Most had stopped treatment once
      walking was painless.
    note: Quick to test and needs no kit. A third lost to follow-up, probably the ones who were fine, so 40% is high.
  - only: physiotherapist
    title: Wording of scan reports and recovery from low back pain
    tag: communication
    abstract: >-
      Patients whose imaging report stated how common each finding is in people without pain returned to sport nine
      days sooner than those given a standard report. Pain scores did not differ. The effect was confined to first
      episodes.
    note: >-
      Wide confidence interval, only just clear of zero. Costs nothing to do, though. Table 2 by age would make a
      handout.
  - only: policy_adviser
    title: Who rides when buses are free? Evidence from nine towns
    tag: fares
    abstract: >-
      Boardings rose by 41% in the two years after fares were abolished. Surveys attribute half of the new trips to
      former walkers and cyclists, and one in nine to drivers. Traffic counts did not change. Gains were largest among
      low-income households.
    note: >-
      Supports a cost of living case and not a carbon one. The 41% will get quoted alone. All small towns with spare
      capacity.
  - only: policy_adviser
    title: Traffic growth after road widening, fifteen years on
    tag: roads
    abstract: >-
      Comparing 37 widened corridors with matched controls, we find that peak journey times returned to their previous
      level within eight years on urban fringes. Savings persisted on rural links. Original appraisals had assumed
      fixed land use in all but three cases.
    note: >-
      The urban and rural split is what's new. Ask the analysts whether our model lets land use respond. I think it
      doesn't.
  - only: policy_adviser
    title: Passengers value reliability above frequency on low-frequency routes
    tag: bus
    abstract: >-
      Smartcard records for 60,000 users show that one cancellation on an hourly service lowers that passenger's travel
      for six weeks. No such effect appears where buses come every ten minutes. Average punctuality measures conceal
      the loss.
    note: >-
      Revealed behaviour, large sample. Cancelled trips drop out of many punctuality statistics altogether. Good for a
      box in a briefing.
  - only: policy_adviser
    title: Shopkeepers' estimates of how their customers arrive
    tag: parking
    abstract: >-
      On twelve high streets, traders put the share of customers arriving by car at 46%, while intercept surveys found
      21%. Drivers spent more per visit and less per month. Vacancy rates were unaffected by parking removal, except
      during the works.
    note: "\"Except during the works\" is up to 14 months, long enough to close a shop. Don't cite without that."
  - only: policy_adviser
    title: The cost per trip of demand-responsive rural transport
    tag: rural
    abstract: >-
      Of 44 pilot schemes, 29 closed when their grant ended. Median subsidy per trip was three times that of the fixed
      routes replaced. Survivors shared vehicles with school or hospital transport and took bookings by telephone.
    note: >-
      Sobering. No value put on trips that otherwise wouldn't be made. The pooling point cuts across three budgets, so
      will be hard.
  - only: policy_adviser
    title: Public support for road charging before and after introduction
    tag: charging
    abstract: >-
      Panel surveys in five cities show support falling until launch and then rising by 15 to 20 points within two
      years. Respondents later misremembered having been in favour. Earmarking revenue made little difference.
    note: Only covers schemes that survived to launch. The abandoned ones are the cases I'd be asked about.
  - only: student_barista
    title: Retrieval practice beats rereading, but students predict the opposite
    tag: memory
    abstract: >-
      Undergraduates (N = 184) studied passages by rereading or by free recall. After one week the recall group
      remembered 58% of idea units and the rereading group 41%. Rereaders were more confident, and most chose rereading
      again after seeing their scores.
    note: >-
      IV = study method, DV = recall at 1 wk, between subjects. Limitation: all students, short texts. (I highlighted
      this whole paper and then reread it.)
  - only: student_barista
    title: A twelve-site replication of the effect of warm drinks on social judgement
    tag: replication
    abstract: >-
      Participants (N = 2,310) held a warm or cold cup before rating a stranger. With experimenters blind to condition,
      the effect was close to zero (d = 0.02). No site reproduced the original result.
    note: >-
      Use for the replication crisis paragraph. Key point is the blinding. Need to find out what an equivalence test is
      before I mention it.
  - only: student_barista
    title: Surface acting and exhaustion in counter staff, a diary study
    tag: emotion
    abstract: >-
      Seventy service workers reported after each shift for three weeks. Faking positive emotion predicted evening
      exhaustion and poorer sleep, controlling for workload. The association was weaker on days with a break taken out
      of customers' sight.
    note: >-
      This is literally my job. Possible project idea?? All self-report and correlational, could be that tired people
      have to fake more.
  - only: student_barista
    title: Confidence and accuracy in eyewitnesses after feedback
    tag: eyewitness
    abstract: >-
      Witnesses to a staged theft chose from a line-up. Initial confidence predicted accuracy well. After a confirming
      remark from the administrator, mistaken witnesses became as confident as correct ones and recalled having had a
      better view.
    note: >-
      So confidence IS useful but only the first time it's asked. More nuanced than the textbook. Video not a real
      crime, ecological validity.
  - only: student_barista
    title: Waiting for the second treat depends on whether adults keep promises
    tag: development
    abstract: >-
      Four-year-olds who had seen an experimenter break a promise waited a mean of three minutes for a larger reward,
      against nine for those who had seen it kept. Delay tasks may measure trust as well as self-control.
    note: >-
      Good counterargument for the essay. Only 32 children. Can't say self-control doesn't matter, just that the task
      isn't a pure measure.
  - only: student_barista
    title: Logged and self-reported phone use relate differently to sleep
    tag: sleep
    abstract: >-
      In 420 young adults, estimated screen time correlated only moderately with device logs (r = .36). Estimates
      predicted poor sleep more strongly than logs did. Only use after lights out was associated with measured sleep
      duration.
    note: Measurement validity example. Didn't understand the mediation diagram, skipped to the discussion.
  - only: veterinarian
    title: Weight loss precedes the diagnosis of kidney disease in cats by two years
    tag: kidney
    abstract: >-
      In records of 1,900 cats from first-opinion practices, those later diagnosed lost a median of 6% of body weight a
      year while creatinine was within the reference range. The loss was remarked on in the notes in one case in five.
    note: >-
      We weigh them all and nobody looks at the graph. Retrospective, and thyroid not always excluded. Could the system
      flag a 5% drop?
  - only: veterinarian
    title: Antibiotics do not shorten uncomplicated acute diarrhoea in dogs
    tag: antibiotics
    abstract: >-
      In a blinded trial, 148 otherwise well dogs received an antibiotic or placebo alongside a bland diet. Median time
      to normal stool was 2.4 and 2.6 days. Changes to gut flora persisted for four weeks in treated dogs.
    note: >-
      Excluded anything febrile or under six months. The hard part is sending the owner home with no tablets. A handout
      would help.
  - only: veterinarian
    title: Warming before induction reduces hypothermia in small patients
    tag: anaesthesia
    abstract: >-
      Dogs and cats under 8 kg were warmed from premedication or from the start of surgery. Most heat was lost during
      clipping and preparation. Prewarmed animals were 0.9 degrees warmer at extubation and stood eleven minutes
      sooner.
    note: >-
      Cheap and doable. Our cold spot is the prep table too. Talk to the nurses about how to do it without risking
      burns.
  - only: veterinarian
    title: Findings on full-mouth radiographs in cats with normal-looking teeth
    tag: dental
    abstract: >-
      Radiographs of 260 cats admitted for routine cleaning showed disease needing treatment in 37% of those with no
      visible lesion. Resorption was the commonest finding. Imaging added a median of twelve minutes to the
      anaesthetic.
    note: >-
      Referral population, so ours will be lower, and twelve minutes is optimistic. Owners need warning at admission
      that the estimate may change.
  - only: veterinarian
    title: Owners' videos improve the recognition of osteoarthritis
    tag: pain
    abstract: >-
      Clinicians identified mobility problems in 31% of older dogs from examination alone and in 52% when also shown
      home video of stairs and rising. Owners had attributed most of the signs to age.
    note: >-
      No gold standard, so some of that may be overdiagnosis. Still easy to ask for two clips when they book a senior
      check.
  - only: veterinarian
    title: Blood pressure in cats measured in the carrier and on the table
    tag: handling
    abstract: >-
      Systolic readings in 90 healthy cats averaged 17 mmHg lower when taken in the base of the carrier after ten
      minutes' rest. One in five would have been classed as hypertensive from table readings alone.
    note: >-
      Ten quiet minutes doesn't fit in a consult. Would have to be a nurse appointment. Note cuff size and site each
      time.
  - general: Research Practice
    title: What happens to a claim as it is cited
    tag: citation
    abstract: >-
      We traced 300 citations of twelve much-quoted studies. A quarter misstated the finding, usually by dropping a
      qualification. Identical errors in page numbers suggest that many authors had copied the reference from an
      intermediate source.
    note: There are at least two things I quote that I have only read second-hand. Go and find the originals.
  - general: Journal of Written Communication Studies
    title: Readers' interpretations of "likely", "possible" and "rare"
    tag: uncertainty
    abstract: >-
      Asked to put numbers to common expressions of probability, 1,100 readers gave ranges for "possible" that ran from
      5 to 70%. Specialists disagreed with one another as much as lay readers did. Adding a figure in brackets removed
      most of the spread.
    note: I use "may" for everything from a hunch to near certainty. Appendix B has the full table.
  - only: not professor
    general: Research Practice
    title: Twenty-six teams analyse one data set
    tag: analysis
    abstract: >-
      Independent teams tested the same hypothesis with the same data. Fourteen reported a positive effect, ten none
      and two a negative one. Decisions about exclusions explained more of the variation than the choice of model or
      the team's experience.
    note: |-
      Nobody did anything wrong, which is the uncomfortable bit. Look for the exclusions first when reading anything.
  - general: Learning and Instruction Notes
    title: Experts omit most of the steps when explaining a routine task
    tag: teaching
    abstract: >-
      Experienced practitioners describing a familiar procedure left out about two thirds of the decisions that they
      were filmed making. Omissions fell when they were interviewed about one recent case rather than asked for the
      general method.
    note: Small sample but rings true. Ask "what did you do last time" when I need to learn something from someone.
  - only: not professor
    general: Evidence and Method
    title: Regression to the mean in before-and-after studies
    tag: bias
    abstract: >-
      Cases are often selected for attention when at their worst. Re-examining 58 uncontrolled evaluations with
      historical data, we estimate that about half of the reported improvement would have occurred with no
      intervention.
    note: The clearest explanation of this that I've seen. The dice example on the second page would work for anyone.
  - general: Research Practice
    title: The decay of web references
    tag: sources
    abstract: >-
      Of 18,000 links cited in articles over twenty years, 44% no longer resolved, and a further 15% led to altered
      content. Official reports were the most likely to vanish, typically when a department was renamed.
    note: Save the PDF as well as the link. Tried five of my older ones and two are dead.
  - only: doctoral_student
    title: Predators follow linear clearings into intact forest
    tag: predation
    abstract: >-
      Camera traps at 96 stations recorded foxes and crows four times as often on power line corridors as in the forest
      beside them. Survival of ground nests was depressed for 60 m on either side. Corridors that had been allowed to
      grow into scrub showed no such effect, suggesting that ease of travel, and not the opening in the canopy, is
      responsible. We recommend cutting in staggered blocks.
    note: >-
      Cameras on a clear track also simply see further. Did they correct for detection distance? Can't find it. The
      scrub comparison is only five sites. The nest data are real nests though, 340 of them, which must have been an
      enormous amount of work.
  - only: doctoral_student
    title: Soil from beneath adult trees suppresses their own seedlings in the greenhouse but not in the field
    tag: feedback
    abstract: >-
      We grew seedlings of eight species in soil collected under their own and other species, both in pots and in
      forest plots. Six showed negative feedback in pots. In the field only one did, and light explained ten times as
      much variation in growth. Pot experiments that pool soil from several trees further overstate the precision of
      the effect.
    note: >-
      The point about pooling is important: mixing soils makes every pot a subsample of one replicate. I nearly
      designed something exactly like this in first year. Keep for the general discussion, on what experiments leave
      out.
  - only: doctoral_student
    title: Apparent insect declines depend on the year in which counting began
    tag: trends
    abstract: >-
      Monitoring often starts where and when a species is conspicuously abundant. Using 210 series of at least thirty
      years, we show that dropping the first five years reduces the median estimated decline by a third. Substantial
      declines remain in farmland and fresh water. Series shorter than fifteen years gave the wrong sign of trend in
      28% of cases.
    note: >-
      Careful paper, and it will be misquoted as saying that there is no decline. Same bias applies to choosing sites:
      I picked places where I knew that I would find something. Needs a sentence in limitations.
  - only: doctoral_student
    title: Village sacred groves retain old-growth plants in a plantation landscape
    tag: refuges
    abstract: >-
      We surveyed 54 groves protected by custom in the hills of southern China. Although they averaged under two
      hectares, together they held 71% of the tree species of the nearest large reserve. Regeneration of large-seeded
      species was poor, and interviews suggest that the animals which dispersed them disappeared within living memory.
    note: >-
      There was one of these behind a village we used to visit, and I never thought of it as data. Nice use of
      interviews. The species accumulation curves have not levelled off, so 71% is soft. Maybe something for after the
      thesis.
  - only: doctoral_student
    title: Statistical power in field experiments is lower than ecologists believe
    tag: design
    abstract: >-
      Across 380 published manipulations, median power to detect the average effect for the topic was 23%. Significant
      results consequently overstated effect sizes by a factor of two to three. Authors surveyed put their own power at
      over 60%. Adding plots increased power far more than adding measurements within plots, at similar cost.
    note: >-
      Ran their simulation script with my design and wish that I hadn't. Report intervals, and don't write "no effect"
      when I mean "could not tell". Too late to add plots.
  - only: research_scientist
    title: Cable bacteria delay the release of sulphide from seasonally anoxic sediment
    tag: sediment
    abstract: >-
      Monthly microprofiles in a coastal basin show that filaments active in spring build a surface layer of iron
      oxides. This layer trapped sulphide for seven weeks after oxygen was lost from the bottom water. In a year when
      burrowing worms were abundant the filaments failed to establish, and sulphide escaped almost at once. Laboratory
      cores reproduced both outcomes.
    note: >-
      Convincing, because of the cores. Field contrast alone is one year against one year. We would miss these
      entirely, since sieving breaks the filaments. Who nearby has a microprofiler that we could borrow?
  - only: research_scientist
    title: Synthetic root communities are stable in the laboratory and lost within weeks in soil
    tag: roots
    abstract: >-
      A twelve-strain consortium that improved drought tolerance in sterile substrate was applied to wheat at nine
      field sites. Eleven strains fell below detection within 28 days. Yield was unaffected overall, but rose at the
      two sites with the lowest native microbial biomass. Establishment was predicted by overlap in substrate use with
      resident taxa.
    note: >-
      Good to see a negative result published in full. The two-site subgroup is post hoc. Useful when industry people
      ask why we can't just put it in a bottle. Strain-specific primers are in table S4.
  - only: research_scientist
    title: A third of public environmental metagenomes cannot be located in space or time
    tag: metadata
    abstract: >-
      We examined the records of 41,000 deposited samples. Coordinates were missing or impossible for 22%, and a
      further 11% gave the address of the sequencing centre. Fewer than one soil sample in five reported pH. Requests
      to authors recovered the information in 30% of cases, falling steeply with years since publication.
    note: >-
      Checked two of our own older submissions and one has the longitude sign wrong. Fix it. Make the metadata sheet
      something that is filled in on the day of sampling, and not by whoever is submitting three years later.
  - only: research_scientist
    title: Passive treatment wetlands for mine water fail when their carbon runs out
    tag: remediation
    abstract: >-
      We revisited 19 compost wetlands built between 8 and 25 years ago. Sulphate reducers remained abundant in all,
      including those that no longer removed zinc. Performance was instead related to cellulose degraders and to
      remaining labile carbon. Dosing failed beds with brewery waste restored metal removal within two months.
    note: >-
      So the obvious marker gene is useless for monitoring. Upstream step is limiting. This would make a good master's
      project, cheap, with a clear outcome either way. No word on what the dosing did to oxygen downstream.
  - only: research_scientist
    title: Co-occurrence networks recover few known interactions
    tag: networks
    abstract: >-
      We assembled communities from 30 isolates whose pairwise interactions had been measured, and applied seven
      popular inference methods to the resulting abundance data. None exceeded a precision of 0.3. Most inferred links
      reflected shared preferences for pH. Taxa identified as hubs could be removed with no more effect than others.
    note: >-
      Send to anyone who wants to put a hairball in a thesis. I have published two. Their communities are tiny and well
      mixed, but that should make it easier, not harder.
  - only: professor
    title: The almoner's question, means testing at the hospital door
    tag: welfare
    abstract: >-
      Before treatment was free, hospital almoners decided what each patient could pay. Some 4,000 surviving case slips
      from one infirmary show that they seldom verified income, and relied on dress, address and manner. Patients
      learnt what to wear. The article treats the interview as a performance on both sides, and questions the view that
      assessment became steadily more bureaucratic.
    note: >-
      Excellent. Evidence for patients' tactics comes entirely from the almoners' suspicions, however, which is
      circular, and she half admits it on p. 88. Would make a good model for students of what can be done with one box
      of dull forms.
  - only: professor
    title: Was there a rural exodus? Return migration in the parish registers
    tag: migration
    abstract: >-
      Net figures have concealed the scale of movement in both directions. Following 1,200 people born in six upland
      parishes, we find that nearly half of those who left for towns came back at least once, often for years.
      Departure became permanent only when the family holding was sold. The language of flight belonged to landowners
      and reformers.
    note: >-
      Linkage rate is 61%, and those who return are much easier to link, so "nearly half" is a ceiling. The last
      section, on the rhetoric, is the better part and feels like a different article.
  - only: professor
    title: Colonial officers and the postwar new town
    tag: planning
    abstract: >-
      A striking number of the managers of planned towns had served overseas. Using their memoirs and the minutes of
      four development corporations, this essay traces habits of rule that they brought home, including the tour of
      inspection, the nominated advisory council and a distrust of elected bodies. Residents noticed, and said so.
    note: >-
      Suggestive, but "a striking number" is eleven. Would men from the army or the railways have behaved differently?
      No comparison offered. The residents' newsletter quoted at the end is wonderful and I should like to see the run.
  - only: professor
    title: Searching is not reading, digitised newspapers and the historian
    tag: sources
    abstract: >-
      Citations of the handful of newspapers digitised first have risen ninefold, while those of larger-selling titles
      available only on film have fallen. Testing against hand transcription, the author finds that keyword searches
      miss about 40% of occurrences in small type. Results also arrive stripped of the page, and so of any sense of
      prominence.
    note: >-
      Set this for the methods course. It applies to me as well: I have twice written "first appears in" on the
      strength of a search box. Recheck both.
  - only: professor
    title: Grief and the pension file
    tag: emotions
    abstract: >-
      Parents claiming for a dead son had to prove financial dependence, and so wrote of wages and coal where we might
      expect sorrow. This article reads 600 such letters against the forms that prompted them. It cautions against
      inferring either stoicism or calculation from documents whose vocabulary the state had supplied.
    note: >-
      Sensible, and moving in places. Though if nothing can be inferred, what is the history of? The marginal comments
      by clerks get one paragraph and deserve an article. Series reference is in note 12.
  - only: physiotherapist
    title: Running with mild pain during rehabilitation does not delay recovery
    tag: running
    abstract: >-
      Runners with kneecap pain (n = 98) were assigned to six weeks without running or to continued running with pain
      up to 3 out of 10 that settled by morning. Both groups did the same hip and knee programme. Symptoms at three and
      six months were equivalent. Those who kept running reported better mood and were less likely to drop out.
    note: >-
      Backs up what we tell people. The "settled by morning" half of the rule is the part that patients forget. Bone
      stress was screened out first, and that needs saying whenever I pass this on. Mostly under-40s.
  - only: physiotherapist
    title: Clinical tests of the shoulder do not identify the painful structure
    tag: shoulder
    abstract: >-
      Eleven commonly taught tests were compared with imaging and diagnostic injection in 230 patients. No test or
      cluster usefully changed the probability of a particular tendon lesion, except marked weakness in external
      rotation for large tears. Agreement between examiners was fair at best. Expectation of recovery predicted outcome
      better than any physical finding.
    note: >-
      Keep the lag signs, and use the others only as something to retest. New grads arrive knowing twenty of these and
      will be upset. Secondary care sample, so older and stiffer than mine.
  - only: physiotherapist
    title: Why amateur teams abandon injury prevention warm-ups
    tag: prevention
    abstract: >-
      We observed 36 teams through a season after their coaches had attended a workshop. By the tenth week five were
      doing the full programme. Coaches cited pitch time, cold and boredom, and nearly all had dropped the strength
      exercises first. Teams that moved those exercises to the end of training kept them up, with similar gains.
    note: >-
      Practical. Ten minutes at the end, with a ball involved where possible. Injury numbers too small to say anything.
      Worth mentioning next time a club asks for a talk.
  - only: physiotherapist
    title: Low-load training with cuff occlusion after knee surgery
    tag: strength
    abstract: >-
      Sixty patients trained at 30% of maximum with a pressure cuff or at 70% without, from the third week after
      surgery. Quadriceps size and strength at twelve weeks did not differ. The cuff group had less joint pain and
      swelling, and more muscle discomfort during sessions. No clots were detected, but the study was not designed to
      assess safety.
    note: >-
      Equal to heavy loading, no better, so only for those who can't load yet. Pressure was set individually with
      equipment that costs a lot. Part funded by the maker. Not convinced enough to ask for one.
  - only: physiotherapist
    title: Spikes in training load and injury, a reanalysis
    tag: load
    abstract: >-
      The ratio of recent to habitual workload is widely used to flag risk. In three published data sets, we replaced
      habitual load with random numbers and obtained nearly the same associations with injury. The often reproduced
      safe zone is an artefact of grouping. We find no basis for any particular threshold.
    note: >-
      Well. I have drawn that curve for a lot of patients. Building up gradually is still sensible, but stop quoting
      numbers. Maths in the middle section is beyond me; the random number test is clear enough.
  - only: policy_adviser
    title: Does a new station create jobs or move them?
    tag: rail
    abstract: >-
      We study 61 station openings using records of individual workplaces. Employment within 800 m rose by 9% over ten
      years. About two thirds of this was offset by losses between one and five kilometres away. Net gains were found
      only where planning rules were relaxed at the same time. Incumbent residents' earnings did not change, though
      rents did.
    note: >-
      Displacement is much higher than promoters' business cases assume. Comparison group is stations proposed and not
      built, which is neat. The planning interaction is the policy message, but isn't ours to deliver. Two lines for
      the evidence annex.
  - only: policy_adviser
    title: The administrative cost of competitive funding for local transport
    tag: funding
    abstract: >-
      Interviews and accounts from 40 local authorities indicate that preparing bids consumed about 7% of the value of
      grants awarded, much of it paid to consultants. Success was predicted by the size of the authority's staff and by
      previous success, and not by need. Short spending deadlines favoured schemes that were already designed over
      those with higher returns.
    note: >-
      Matches what councils tell us. Costs are self-reported by people with an interest. It doesn't deal with the
      reason for competitions, which is that the centre wants something to announce. Formula funding has its own
      losers.
  - only: policy_adviser
    title: Boundary road traffic after neighbourhood closures
    tag: streets
    abstract: >-
      Counts from 46 schemes show a median fall of 44% inside the treated area and a rise of 1% on surrounding main
      roads. The average conceals a wide spread, with increases above 15% on one boundary road in six. Bus delays were
      concentrated at a small number of junctions. Car ownership among residents fell slightly after two years.
    note: >-
      Both sides can quote this truthfully. Tube counters undercount slow queues, which the authors note. What predicts
      the bad one in six? That is the question for guidance, and they don't have the sample to answer it.
  - only: policy_adviser
    title: Who claims purchase grants for electric cars?
    tag: vehicles
    abstract: >-
      Linking grant records to neighbourhood income, we find that the richest fifth of areas received 48% of payments.
      A price cap introduced midway lets us estimate that seven in ten recipients would have bought the car anyway.
      Benefits reach poorer households through the used market after four to six years, provided that they can charge
      at home.
    note: >-
      Deadweight figure is for a mature market, and was surely lower early on. Ignores the effect on what manufacturers
      chose to supply. Still, the strongest case that I've seen for moving money to charging.
  - only: policy_adviser
    title: Journeys not made, measuring suppressed travel among disabled people
    tag: access
    abstract: >-
      Travel surveys record trips taken. We asked 1,500 disabled adults to log trips that they wanted to make and did
      not. These amounted to 31% of the total. The commonest reason was uncertainty about whether a lift, ramp or
      promised assistance would be available, ahead of cost and of known barriers. One failure deterred use of a route
      for months.
    note: >-
      Suggests that live lift information and quick repair could do more per unit spent than new works. No non-disabled
      comparison group. Our appraisal has no way to count any of this. Ask whether the survey team has seen it.
  - only: student_barista
    title: People underestimate how much a new acquaintance liked them
    tag: social
    abstract: >-
      In four studies (total N = 610), pairs of strangers talked for five minutes and rated each other. Participants
      consistently believed that they were liked less than they were. Observers watching recordings judged liking
      accurately, so the signals were available. The gap was larger among shy participants and persisted for months
      among first-year flatmates.
    note: >-
      Study 3 (observers) rules out the explanation that people just hide it. Could be modesty in reporting and not
      real belief? They try to deal with that by paying for accuracy. Good example of a multi-study paper where each
      one closes a gap.
  - only: student_barista
    title: Brain training improves the trained task and little else
    tag: transfer
    abstract: >-
      Adults completed twenty sessions of adaptive working memory training or of a general knowledge quiz presented as
      equally beneficial. The training group doubled their span on the practised task and improved slightly on similar
      ones. Neither group gained in reasoning or in reported everyday memory. Both believed that they had.
    note: >-
      Near transfer vs far transfer, need to define both. ACTIVE control group is the strength, earlier studies
      compared with doing nothing. Preregistered. Could argue that 20 sessions isn't long enough but that feels weak.
  - only: student_barista
    title: A classic visual illusion across eleven societies
    tag: culture
    abstract: >-
      Susceptibility to a line length illusion was measured with the same portable apparatus in cities, farming
      villages and herding communities. It was present everywhere, but varied threefold in size. Years of schooling
      predicted it better than exposure to rectangular buildings. Urban students, on whom most research relies, were at
      the extreme.
    note: >-
      For the sampling bias question. Even basic perception varies!! Schooling might just mean being used to tests and
      pictures. Instructions were translated, so can't be sure that the task meant the same everywhere.
  - only: student_barista
    title: Two people with the same diagnosis may share no symptoms
    tag: diagnosis
    abstract: >-
      Among 3,700 outpatients meeting criteria for depression, we identified more than 900 distinct symptom profiles,
      of which the commonest applied to under 2%. Seven widely used questionnaires together covered 52 symptoms, with
      modest overlap. Total scores may obscure differences that matter for treatment.
    note: >-
      Validity of diagnosis essay. Counter: lots of profiles differ by just one symptom so the 900 is a bit of a trick,
      and physical illnesses vary as well. Read the commentary that was published with it before using.
  - only: student_barista
    title: How long does a habit take? A twelve-week diary study
    tag: habits
    abstract: >-
      Volunteers chose a daily action and rated how automatic it felt. Among those whose data fitted a curve, time to
      plateau ranged from under three weeks to an extrapolated eight months. Missing a single day had no lasting
      effect. Actions tied to an existing routine became automatic sooner than those tied to a clock time.
    note: >-
      Only about half the sample fitted the curve, which never gets mentioned in articles about it. Can you self-report
      something being automatic? Also wouldn't work for anyone on changing shifts.
  - only: veterinarian
    title: A single sedative dose at home before the visit in fearful cats
    tag: handling
    abstract: >-
      In a crossover trial, 44 cats with a history of difficult examinations received an oral anxiolytic or placebo two
      hours before travel. A complete examination was possible in 82% and 39% of visits respectively. Unsteadiness
      lasting up to eight hours was common. A fifth of owners were unable to give the capsule.
    note: >-
      Blinding is doubtful when the cat is wobbling. Renal cats excluded, and they are half of the ones I'd want it
      for. Warn about stairs and keeping them in. The one in five who can't dose is real life.
  - only: veterinarian
    title: Incidental splenic masses in dogs are usually benign
    tag: oncology
    abstract: >-
      We reviewed 188 splenectomies. Of masses found by chance, without bleeding, 69% were benign, against 27% of those
      presenting with blood in the abdomen. Size on ultrasound did not distinguish the two. Median survival after
      removal of a benign mass exceeded two years. Some owners in the source practices had chosen euthanasia on imaging
      alone.
    note: >-
      I have been quoting the two-thirds malignant figure to everybody, and it belongs to the bleeders. Only operated
      dogs are counted, so there's selection. Changes how I'd have that conversation.
  - only: veterinarian
    title: What owners remember of discharge instructions
    tag: communication
    abstract: >-
      Owners were telephoned the day after collecting a pet from surgery. They recalled 46% of the points made. Recall
      was lowest when the animal was in the room during the explanation and when payment came first. A written sheet
      helped only if someone had marked it by hand. One in eight was giving pain relief at the wrong interval.
    note: >-
      Talk first, THEN fetch the dog. Costs nothing. Circle the dose and write the time of the next one. Single
      practice and no control, but I don't need much persuading.
  - only: veterinarian
    title: Treating bacteria in the urine of cats without signs
    tag: antibiotics
    abstract: >-
      Older cats were cultured every six months for three years. Bacteria were found at least once in 13%, mostly
      females. Untreated episodes were not associated with progression of kidney disease or shorter survival, and half
      cleared by the next sample. Treated cats were more likely to carry a resistant organism afterwards.
    note: >-
      Not randomised. The real lesson is not to culture without a reason, since once I have a positive result it's hard
      to sit on it. Whether a cat "has no signs" depends a lot on the owner.
  - only: veterinarian
    title: Weight loss programmes for dogs in ordinary practice
    tag: obesity
    abstract: >-
      Of 410 dogs enrolled at 23 practices, 29% reached their target. Most drop-outs occurred in the first eight weeks.
      Weighing food on scales, fortnightly nurse visits and a stated treat allowance each improved completion. Mobility
      scores improved after a loss of only 6%, well before the target was reached.
    note: >-
      Set 6% as the first goal. Telling someone that the dog needs to lose a third is where we lose them. Sponsored by
      a food company, though the findings aren't about the food.
  - general: Learning and Instruction Notes
    title: Notes in one's own words, six months later
    tag: reading
    abstract: >-
      Professionals reading for work were asked to highlight, to copy quotations or to write three sentences from
      memory. After six months, none of the groups recalled much unaided. Given their notes, those who had written
      sentences could reconstruct the argument in 64% of cases, and highlighters in 21%. Few participants had looked at
      their notes in the interval.
    note: >-
      The last sentence is the true one. Three sentences from memory, then: own words help, only if you can find them
      again, and nobody looks.
  - general: Journal of Written Communication Studies
    title: Abstracts claim more than the papers beneath them
    tag: reporting
    abstract: >-
      Two readers compared the abstract with the full text of 240 articles. In 38% the abstract omitted a qualification
      that the authors themselves made in the discussion, and in 12% it led with a secondary finding. Practitioners
      shown only the abstract rated the work as more conclusive, and were less likely to want to read the rest.
    note: >-
      Much of what I have saved here I know only from the abstract. Read the last two paragraphs of the discussion at
      least. I did check, and their own abstract is fair.
  - general: Evidence and Method
    title: Who doesn't answer, and when it matters
    tag: surveys
    abstract: >-
      Using administrative records to describe non-respondents to 31 surveys, we find that the response rate alone says
      little about bias. Error was large when the subject of the survey was itself the reason for replying. Reminders
      brought in more of the same kind of people, whereas a second means of contact brought in different ones.
    note: >-
      Useful answer to "but only 30% replied". Ask why these ones did. Figure 2 shows it all. The weighting section
      assumes more statistics than I have to hand.
  - general: Journal of Written Communication Studies
    title: Ten out of a hundred, natural frequencies and the understanding of risk
    tag: numbers
    abstract: >-
      Readers were given the same finding as a relative change, a percentage or a count out of 100. With counts, 71%
      answered a practical question correctly, against 24% with the relative change. Graduates did little better than
      others. Keeping the denominator constant across comparisons mattered more than adding a chart.
    note: >-
      Never "doubles" without saying from what. Same denominator throughout, so no mixing 1 in 8 with 1 in 20. Easy to
      apply, and I still get it wrong when rushed.
