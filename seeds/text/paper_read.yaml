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
