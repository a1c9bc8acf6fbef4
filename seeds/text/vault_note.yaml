# A note is filed under Work, unless it has `life` or `reading`. `later` is added some days after.
vault_note_scenes:
  - life: "true"
    title: Red lentil soup, my version
    tag: cooking
    text: >-
      250 g red lentils, rinsed

      1 onion, 2 carrots, 3 cloves garlic

      2 tsp cumin, 1 tsp smoked paprika

      1.2 l stock

      half a lemon


      Onion for a full ten minutes, spices for one, then everything else for 25. Blend only half. Lemon goes in off the
      heat or it disappears. Makes four, and sets solid in the fridge, so add water when reheating.
    later: Tried it with a tin of tomatoes. Lentils took far longer to soften. Add them at the end if at all.
  - life: "true"
    title: Washing machine won't drain
    tag: repairs
    text: |-
      Filter is behind the flap, bottom right.
      1. Switch off at the wall.
      2. Towels down, and the roasting tin, nothing taller fits.
      3. Unscrew SLOWLY. About three tins' worth comes out.
      4. Check that the little propeller at the back turns.
      5. Run a rinse while empty and watch for drips.

      This time: a coin, a hair grip and a lot of grey fluff.
  - reading: "true"
    title: The Ferryman's Ledger (<surname>)
    tag: books
    text: >-
      Novel. Three generations running a river crossing, until the bridge comes. The first part is very good on the
      work itself, ropes and tides and who is let off the fare. Lost interest when it moved to the grandson in the
      city.


      The daughter keeps the accounts and you only learn what she feels from what she leaves out of them. Would read
      another by the same author. 3.5/5
  - reading: "true"
    title: Article on why queues feel long
    tag: articles
    text: >-
      Main claim: people mind not knowing more than they mind waiting. A clinic that displayed an overestimate had
      fewer complaints than one that was faster and displayed nothing.


      Also, being overtaken is remembered for much longer than the delay it causes.


      Only two sites compared, so I wouldn't lean on it. But I could tell people when to expect a reply from me, even
      if the answer is "next week".
  - life: "true"
    title: Sleep, what I've tried
    tag: health
    text: |-
      - No coffee after one: seems to matter
      - Same alarm on days off: probably works, haven't kept it up
      - Herbal tea: nothing
      - Podcast: fall asleep, then woken by the next episode
      - Cooler room: yes
      - Writing tomorrow's list before bed: unclear

      Getting to sleep isn't really the trouble. It's waking in the small hours and starting to plan.
    later: |-
      Got up and read in the other room instead of lying there. Back asleep in about half an hour, twice out of three.
  - life: "true"
    title: Backups
    tag: computer
    text: >-
      Laptop: to the grey drive, whenever I remember to plug it in. Last was <5|7|11> weeks ago.

      Phone photos: sync by themselves.

      This vault: syncs, but a sync isn't a backup, a deletion goes everywhere.

      Old photos: ONLY on the grey drive.


      So the real gap is the old photos. Need a second copy that lives somewhere else. Have also never tried restoring
      anything.
    later: Restored one folder as a test. It worked. Second copy still not done.
  - reading: "true"
    title: "Gave up on: Deep Mornings"
    tag: books
    text: >-
      Stopped at page <70..110>. One idea (do the hard thing first), then a chapter per executive who does the hard
      thing first. None of them seems to do their own laundry.


      Keeping one suggestion: decide the night before which file you'll open. <friend.first> loved it, so be tactful.
  - title: Giving comments on a draft
    tag: writing
    text: |-
      After sending <peer.first> <30..45> comments and seeing only the commas get fixed.

      - Ask what stage it's at before reading.
      - Read it through once without touching it.
      - Put the two things that matter in the covering message.
      - Say which comments are only taste.
      - Say what works, or it may get cut.

      I do the small ones first because they're easy, and it buries the rest.
  - life: "true"
    title: Packing list, three nights
    tag: travel
    text: >-
      Chargers (phone, laptop), earplugs, glasses, painkillers, toothbrush, razor, one jumper, spare socks, bag for
      dirty things, water bottle, pen.


      Always take and never use: second book, smart shoes, running kit.

      Always forget: toothpaste, something to sleep in.


      Before leaving: bins out, windows, anything in the fridge that won't last.
  - reading: "true"
    title: Talk on how maps simplify
    tag: talks
    text: >-
      Recording, about 50 min, by a retired cartographer. At small scales a road, a river and a railway in one valley
      can't all be drawn where they are, so two get moved. The rule is to keep the order right and give up on the
      distance.


      She said a map is checked by asking what mistake it would lead someone to make. That seems a good test for a
      summary too. Questions at the end not worth it.
  - life: "true"
    title: Flatbread attempts
    tag: cooking
    text: |-
      300 g flour, 190 g warm water, 1 tsp salt, 1 tbsp oil. Makes six.

      1st go: stiff as card. Pan too cool, so they dried before they browned.
      2nd: rested the dough 30 min, pan very hot, about 45 seconds a side. Two puffed up. Set off the smoke alarm.

      Stack under a tea towel straight away.
    later: 3rd go, rolled a little thicker, five of six puffed. Window open first.
  - title: Things I say yes to too quickly
    tag: habits
    text: |-
      Looking back over the last month or so:
      - anything described as quick
      - anything more than six weeks off
      - anything asked in person

      The ones I regretted all had no clear end. The ones I was glad of were with people I wanted to learn from.

      Try saying "let me look at what I've got on" and then really looking. Not sure I'll manage it with <peer.first>.
  - life: "true"
    title: Questions for the family recording
    tag: family
    text: |-
      Want to get some of the older ones talking on tape. Specific questions work better than "what was it like".

      - Walk me through the first home you remember, from the front door
      - What did you do with your first wages?
      - Who was the neighbour everyone talked about?
      - What did you eat when money was short?
      - What did you nearly do instead?

      Phone on the table, face down. Don't correct dates.
  - reading: "true"
    title: A History of the Cold Store (<surname>)
    tag: books
    text: |-
      Non-fiction, on refrigeration. Much more interesting than it sounds.

      - Customers distrusted stored food for decades, and shops hid that they used it.
      - Fruit varieties were chosen for surviving the journey, and then became what people expected fruit to taste of.
      - The weak link has always been the loading bay.

      Chapter 6 is all compressors and can be skipped. Lend to <friend.first>?
  - life: "true"
    title: Houseplants
    tag: home
    text: >-
      Spider plant: fine whatever I do.

      Fern: brown at the edges. Moved to the bathroom.

      The one with striped leaves from <friend.first>: yellowing from the bottom, soil still wet after nine days. So
      overwatered, and I'd been responding by watering it.


      Lift the pot first. If it's heavy, leave it.
    later: Striped one had rotten roots. Took two cuttings, they're in a jar.
  - title: Coming back to something after a gap
    tag: habits
    text: |-
      It took me most of a morning to find my place in <project>. What I needed and didn't have:

      1. Which file is the current one
      2. What I was about to do next
      3. What I had tried and dropped, and why
      4. Who I was waiting for

      Four lines, top of the working file, whenever I put something down. Number 3 cost the most. I redid an hour of it.
  - life: "true"
    title: Desk stretches
    tag: health
    text: >-
      Chin tucks x10. Doorway chest stretch, 30 s each side. Shoulder blades together, hold 5 s, x10. Kneeling hip
      stretch, 45 s each side.


      Six minutes in all. The right side is much tighter than the left, probably the mouse. Do them while the kettle
      boils, since I ignore the timer.
  - reading: "true"
    title: Essay on friendship at a distance
    tag: articles
    text: >-
      Sent by <friend.first>. Argues that catching up is the problem: when you speak twice a year you exchange reports,
      and the small stuff that made you friends never qualifies. The writer and a friend do the same crossword and talk
      about only that.


      A bit sentimental towards the end. I did think of two people straight away, and haven't written to either.
  - life: "true"
    title: Stains
    tag: home
    text: |-
      Oil: washing-up liquid on dry cloth, leave ten minutes, then wash.
      Tomato: cold water from the back, then sunlight takes out the orange.
      Tea and coffee: soak at once.
      Ballpoint: hand sanitiser, with kitchen paper underneath.

      Check BEFORE drying. Heat sets it, which is how I lost the blue shirt.
  - reading: "true"
    title: Nine Rooms (stories)
    tag: books
    text: >-
      Linked stories, all in one boarding house, in translation. Read one a night. Best were the piano tuner and the
      very short one about the woman who takes in parcels for everyone. Didn't understand the last. Is the narrator the
      landlady's son? The ages don't work.


      Quite bleak taken together. 4/5
    later: Reread the first story and the son is mentioned as already dead. So no idea.
  - life: "true"
    title: Walk along the old railway line
    tag: walks
    text: >-
      About <7..11> km there and back, flat. Get on by the steps behind the tyre place, the signed entrance adds a long
      stretch of main road. One bench, at the second bridge. No toilets and nowhere to buy anything. Muddy in the
      cutting even when it's dry elsewhere.


      Would suit <friend.first>. The path seems to carry on past the gate, check a map.
  - title: Asking for help so that I get it
    tag: writing
    text: >-
      Compared the messages of mine that got quick answers with those that got none.


      Answered: one question, in the first line, to one named person, with what I'd already tried.

      Ignored: background first, three questions, sent to a group, ending "any thoughts welcome".


      Offering a wrong guess also works. <peer.first> will correct something in minutes that would otherwise sit for
      days.
  - only: data_analyst
    title: Like-for-like, the actual definition
    tag: metrics
    text: >-
      A store counts if it traded for the whole of both periods. Refits of more than 7 days drop it from BOTH years.
      Finance aligns by week number and the dashboard by date, so they differ whenever a holiday moves.


      Online orders picked in store are in Finance's figure and not in ours. That was the 0.<3..8> points I spent a day
      hunting.
  - only: data_analyst
    title: Joins that double the sales
    tag: sql
    text: >-
      The promotions table has one row per product per offer, and a product can be on two offers at once. Join it to
      sales lines and those lines count twice.


      Count rows before and after every join. Collapse promotions to product and day first. DISTINCT hides it, and also
      removes real repeat scans of the same item.
    later: Same thing with the store table, which keeps a row for each past manager. Filter to current.
  - only: data_analyst
    title: Zero sales or no stock?
    tag: forecasting
    text: >-
      A day with no sales could be no demand or an empty shelf, and the forecast treats both as no demand. Then it
      orders less and the shelf is empty again.


      Stock records can't settle it, they show phantom units. Idea: for lines that normally sell 10+ a day, flag any
      run of four trading hours with none. Useless for slow lines.
  - only: data_analyst
    title: Loose produce units
    tag: metrics
    text: >-
      Quantity is kilograms for weighed items and a count for everything else, in the same column. So "items per
      basket" has 0.34 of a ginger in it.


      Treat each weighed line as one item. Refunds come through as negative quantities on the day of the refund, with
      no link to the original basket.
  - only: software_engineer
    title: Idempotency keys
    tag: payments
    text: >-
      Store the key BEFORE calling the processor, with a hash of the request. Same key and same hash: return the saved
      response. Same key, different hash: reject.


      The hard case is a retry that arrives while the first is in flight. A timeout doesn't mean that it failed, so the
      state has to be "unknown" until we've asked. Never map unknown to declined.
    later: Keys expire after 24h, and at least one client retries from a queue for longer than that. Raise it.
  - only: software_engineer
    title: Adding a NOT NULL column to a big table
    tag: databases
    text: >-
      1. Add it nullable, with a short lock timeout

      2. Deploy code that writes it

      3. Backfill in batches of 5,000, watching replica lag

      4. Add the constraint unvalidated, then validate

      5. Only then read from it


      The ALTER is instant but queues behind any long query, and everything else queues behind the ALTER. Look for
      reports running first.
  - only: software_engineer
    title: Splitting an amount
    tag: payments
    text: >-
      Integers in minor units, always, and not every currency has two decimal places.


      100 split three ways: floor each share, then hand out the remainder one unit at a time in a fixed order. Partial
      refunds must use what was really allocated. Recalculating from the percentage can refund one unit more than was
      taken.
  - only: software_engineer
    title: First five minutes of a page
    tag: on-call
    text: |-
      - Are customers affected, or only the graph?
      - What changed: deploys, flags, certificates, a partner's maintenance
      - One merchant or all? One region?
      - Say in the channel that I'm looking
      - Roll back before understanding

      My failing is reading logs for twenty minutes in silence because I feel close.
  - only: journalist
    title: Reading a planning file
    tag: method
    text: >-
      Start from the back. The officer's report is written to support its recommendation, and the objections from other
      departments are in the appendices.


      Compare the number of affordable homes in the first application with each amendment. Download everything on the
      day, as documents get replaced under the same name. Note who the agent is, the same three firms recur.
  - only: journalist
    title: Housing numbers that aren't the same number
    tag: housing
    text: >-
      Approved, started and completed are three figures, and press releases use whichever is biggest. Ask for net,
      after demolitions.


      The waiting list counts households, and falls whenever they make everyone reapply. Temporary accommodation is a
      count on one night. Advertised rents are new lets only, so run well above what sitting tenants pay.
    later: "\"Delivered\" turns out to include homes bought from existing stock. Ask every time."
  - only: journalist
    title: Interviewing tenants
    tag: method
    text: >-
      Explain before starting that the landlord will be asked to respond, and will probably work out who spoke. Let
      them think about it overnight.


      Ask to see the repair requests with dates. Photograph the letters. Check what can be seen through the window in
      any picture. Ring them before it runs, and again a week after, which I am bad at.
  - only: journalist
    title: Records requests that worked
    tag: records
    text: >-
      Name the document or the database field. "All correspondence about" gets refused as too broad every time.


      Ask first for the blank form or the column headings, then request those columns by name, as a spreadsheet. Keep
      it to three years. One subject per request, or the slowest part holds up the rest.
  - only: translator
    title: Shall, must, will
    tag: contracts
    text: >-
      The source uses the plain present tense for obligations and for statements of fact alike, so I have to decide
      each time.


      "Shall" only where a party is the subject and could be sued for not doing it. "Must" for conditions. Present
      tense for definitions. If I can't tell, query it. Resolving the ambiguity is the lawyer's job.
  - only: translator
    title: Warning levels in manuals
    tag: manuals
    text: >-
      DANGER: will kill or seriously injure. WARNING: could. CAUTION: minor injury. NOTICE: damage to the machine only.


      Some authors use one word for the last three. Go by the pictogram and flag it. Keep the order hazard,
      consequence, what to do. The memory offers 100% matches from jobs where this was done wrong, so never accept
      these unseen.
    later: Found "caution" on a crush hazard in an old job of my own. Corrected the memory.
  - only: translator
    title: Seal, gasket, washer
    tag: terminology
    text: >-
      One source word covers all three. Gasket if it's flat and between fixed faces, seal if something moves against
      it, O-ring if the drawing shows a round section. Washer only when it's under a bolt head.


      Can't be done from the parts list alone. Ask for the exploded drawing at the start of the job.
  - only: translator
    title: Last pass before delivery
    tag: checklist
    text: >-
      Numbers only, against the source. Decimal commas. Cross-references after repagination. Headers, footers and text
      inside images. Defined terms capitalised throughout. Search for double spaces and for my own "??".


      Then every "not". A dropped negative reads perfectly well and no tool catches it.
  - only: professor
    title: Who is missing from petitions
    tag: sources
    text: >-
      Petitions survive where an office thought them worth answering. So my run of them is evidence of what clerks
      kept, before it is evidence of grievance.


      Many are in the same hand, presumably a paid letter writer, which makes the "voice of the poor" partly one man's
      house style. Could the formulas be the subject? Where a petitioner breaks from them, something mattered.
    later: The registers of incoming letters list the discarded ones too. That would give a denominator.
  - only: professor
    title: Seminar openings that work
    tag: teaching
    text: >-
      "What did you make of the reading?" gets nothing.


      Better: one paragraph of a source on paper, five minutes in silence, underline the oddest word. Or have them date
      an undated document and defend it. Pairs before the whole room.


      I fill silences after about four seconds. Count to ten.
  - only: professor
    title: Archive routine
    tag: archives
    text: >-
      Photograph the box label, then the folder, then the contents, and the backs. Log each box before returning it,
      even if only "nothing".


      Order the afternoon's boxes on arrival. Read at least one file properly on the spot, since I have some
      <3|4|6>,000 images from earlier trips that I have never opened.
  - only: professor
    title: The trouble with "postwar"
    tag: argument
    text: >-
      I keep using it as if everyone's war ended on the same day. For housing and food the emergency ran on for most of
      a decade, under the same officials with the same forms.


      If the break comes when controls were lifted, the story is about continuity of administration. But contemporaries
      did feel a break, and I can't simply tell them they were wrong.
  - only: research_scientist
    title: Low biomass samples
    tag: lab
    text: >-
      With very little DNA, the kit's own contaminants are the community. Field blank, extraction blank and PCR blank
      in every batch, and sequence them even when there's no band.


      Randomise samples across batches. If one site is extracted per day, site and day can never be separated. Record
      kit lot numbers.
  - only: research_scientist
    title: Relative abundance misleads
    tag: analysis
    text: >-
      If one group blooms, everything else "declines" without losing a cell. Half the negative correlations in our
      networks may be this.


      Options: log ratios, a spike-in, or qPCR totals on the same extracts. Spike-in is cheapest, but has to go in
      before extraction, so is no help for what's in the freezer.
    later: Tried log ratios on one old data set. The main result survives and two of the side ones don't.
  - only: research_scientist
    title: What reviewers said last time
    tag: grants
    text: >-
      Common to all three: aim 2 depended on aim 1 working. Two wanted pilot data for the field method. One plainly
      read only the summary and the figure.


      So make the aims independent, put the pilot on page one, and spend a whole day on the figure. Nobody questioned
      the budget, which I had fretted over most.
  - only: research_scientist
    title: When a student is stuck
    tag: supervision
    text: >-
      Signs: meetings moved, lots of reading, "just rerunning a few things".


      Asking how it's going gets "fine". Asking to see the last plot that didn't work gets somewhere. Don't take the
      keyboard. Agree one thing small enough to finish in two days. I should tell them about my own lost year more
      often.
  - only: doctoral_student
    title: Fixed or random effect?
    tag: stats
    text: >-
      Third time looking this up.


      Random if the levels are a sample and I don't care about them by name (plots). Fixed if I chose them (treatment).
      With under five levels the variance is badly estimated, so year goes in as fixed.


      Quadrats within a plot are NOT replicates. My n is the number of plots, which is much smaller than I'd like.
    later: Singular fit warning. Dropped the random slope and the estimates barely moved.
  - only: doctoral_student
    title: What comments really mean
    tag: english
    text: >-
      "I wonder if you might consider" = do it

      "Interesting" = depends on the pause

      "A few small things" = may be many

      "Not quite" = no

      "Not bad at all" = good


      My own habits to check: missing "the", "researches", beginning every paragraph with "Moreover". I put the
      conclusion last and readers here look for it first.
  - only: doctoral_student
    title: Field bag
    tag: fieldwork
    text: >-
      Pencils (ink runs), waterproof sheets, 30 m tape, flagging, hand lens, spare batteries, paper bags for specimens,
      more water than seems necessary.


      Photograph each data sheet before leaving the plot. Write 0 for none and a dash for didn't look. I have old
      sheets with blanks and can't now say which they were.
  - only: doctoral_student
    title: Teaching labs, notes to self
    tag: teaching
    text: >-
      Nobody answers "any questions?". Go to each bench and ask them to show me what they have so far.


      Demonstrate before handing out the equipment. Put the units on the board. The quiet pair at the back are usually
      lost or already finished. Start the clearing up 15 minutes before the end, or I do it alone.
  - only: musician
    title: Practising a big shift
    tag: practice
    text: >-
      Hear the arrival note first. Elbow leads. Slide audibly and slowly on the old finger, then lighten the bow until
      the slide is gone.


      If I miss, go back and do the whole shift again. Correcting after landing only practises missing. Five good ones
      in a row, then leave it and try once, cold, an hour later.
  - only: musician
    title: School visits, what holds them
    tag: teaching
    text: >-
      Play before saying anything. Let them feel the back of the cello on the open C. Ask what animal it was, never
      whether they liked it.


      Ninety seconds is the limit for anything slow. Someone always asks what it cost. Bring the spike holder, hall
      floors are like ice.
  - only: startup_founder
    title: What repair shops say when they leave
    tag: customers
    text: >-
      They say price. Looking at usage, most had stopped entering jobs a month or two before, usually when the one
      person who liked it left.


      So the risk is an account with a single active login. The competitor is the paper ticket, which works with dirty
      hands. Get a second person trained in the first week?
  - only: startup_founder
    title: Board updates
    tag: board
    text: >-
      Cash and months left in the first line. Same five numbers each time, including when they're bad. One decision
      that I want help with.


      When I put bad news on page six they found it anyway, and we spent the hour on why it was on page six.
  - life: "true"
    title: Chickpea and spinach thing
    tag: cooking
    text: >-
      From <friend.first>, who doesn't measure, so these are my guesses.


      2 tins chickpeas, keep the liquid from one

      1 slice stale bread, torn

      4 cloves garlic

      cumin, paprika, 2 tbsp vinegar

      a whole bag of spinach


      Fry the bread and garlic in plenty of oil until brown, add the spices, then mash it all with the vinegar. Back in
      the pan with the chickpeas and their liquid, ten minutes. Spinach last. Looks like mud. Better the next day, on
      toast.
    later: Too sharp with 2 tbsp. Start with one.
  - reading: "true"
    title: The Lighthouse Inspector's Wife (<surname>)
    tag: books
    text: >-
      Memoir, put together from letters. Eleven postings in thirty years. She hardly mentions the sea. It is nearly all
      about getting things: flour, a dentist, a teacher for the children, a piano that takes two years to arrive and
      won't go through the door.


      What stayed with me is how quickly she makes a routine in each place, always starting with the same shelf. The
      editor keeps interrupting to explain what she must have been feeling, and I wished he wouldn't.


      Slow. Took me five weeks, and I was sorry when it ended.
  - reading: "true"
    title: Long article on maintenance
    tag: articles
    text: >-
      About bridges mostly. Building gets a ceremony and upkeep gets nothing, so upkeep is what's cut, and the cost
      turns up twenty years later under someone else.


      Points I want to keep:

      - Inspectors who find problems are treated as having caused them.

      - One city publishes its repair backlog as if it were debt.

      - The best predictor of condition was how long the same person had been responsible.


      No real proposal at the end. Made me think about how much of my own week is upkeep, and that I describe those
      weeks as getting nothing done.
  - life: "true"
    title: Wifi in the back room
    tag: computer
    text: >-
      Measured properly for once, three tests in each spot.


      Next to the router: <88..140> Mb

      Kitchen: about half that

      Back room, door open: <14..22>

      Back room, door shut: drops out


      Moved the router off the floor and out from behind the TV, and the back room roughly doubled. Changing the
      channel did nothing that I could see. It is worse when the microwave is on, so I wasn't imagining that.


      Not buying anything yet. A long cable would solve it, and look terrible.
  - life: "true"
    title: Clearing out, what I couldn't get rid of
    tag: home
    text: >-
      Did one cupboard. Two bags out, which was easy: cables for things I no longer own, manuals, a broken lamp.


      Went back in:

      - course notes that I will never read

      - a jumper that was a present

      - the sketchbook with three pages used

      - a phone that might have photos on it


      Apart from the jumper these are all things I meant to do. Put them in one box with the date on the lid. If it's
      unopened in a year, it goes. I believe I've done this before, and there may be another box.
  - title: Meetings that I run
    tag: habits
    text: >-
      Asked <peer.first> for a frank opinion and got one. I spend the first ten minutes recapping for people who have
      read it, and then rush the thing that needed deciding. I also ask "is everyone happy?" and take silence as yes.


      To try:

      - decision first on the agenda

      - ask the quietest person before the loudest

      - say aloud who is doing what before anyone stands up


      Stung a bit. I had thought that I was rather good at them.
    later: Tried putting the decision first. It took the whole time and we never got to the rest, which nobody missed.
  - reading: "true"
    title: Podcast on how memory changes with retelling
    tag: talks
    text: >-
      Interview with a researcher who had people write down where they were on the day of a big news event, and asked
      again three years later. Many of the accounts had changed completely, and confidence hadn't dropped at all. Shown
      their own handwriting, some said that the earlier version must be wrong.


      Her view is that the stories you tell most often are the least reliable. Which would include nearly everything I
      think I remember from before ten.


      Host talked too much. Didn't catch the name of her book.
  - life: "true"
    title: Drawing, ten minutes at a time
    tag: hobbies
    text: >-
      Using a ballpoint so that I can't rub out. So far: mug, mug, shoe, keys, left hand, mug.


      Things that help: drawing the gaps between objects, looking at the thing more than at the paper, starting with
      the biggest shape. My ellipses have corners. Anything that I know the name of comes out as the symbol for it, and
      the crumpled paper bag was much the best.


      Not showing anyone.
    later: Have done it twice since writing this. Moved the pad to the kitchen table.
  - life: "true"
    title: Sewing on a button so that it stays
    tag: repairs
    text: >-
      Double thread, about an arm's length. Lay a matchstick across the top of the button and sew over it, six times
      through each pair of holes. Pull out the match, lift the button, and wind the thread round underneath five or six
      times to make a stalk. Finish through the stalk.


      It's the stalk that I had always left out. For a coat, put a small flat button on the inside too. Spares are in
      the mint tin.
  - reading: "true"
    title: Small Hours at the Observatory (<surname>)
    tag: books
    text: >-
      Crime, second in a series. Guessed who by the halfway point, because he was the only one described as helpful.
      The alibi depends on a clock that runs on star time, which is clever, and is explained three times.


      Detective has the usual divorce. Good on the cold and on the boredom of night work. Read it in three evenings and
      stayed up too late on the last, so can't be too superior. Would get the next from the library but not buy it.
  - title: Checking my own work
    tag: checklist
    text: >-
      Mistakes of mine that got out in the past year, as far as I can remember them:


      - old date left in a reused file (twice)

      - total not updated after changing a line

      - wrong attachment

      - a name misspelt

      - "now" for "not"


      None was in the difficult part. All were in something changed at the last minute, after I had done the checking.
      So the check has to come after the last change, on the copy that's really being sent, opened from the message.
  - life: "true"
    title: Where to take visitors
    tag: places
    text: >-
      I go blank every time someone comes to <persona.city>.


      First day: nothing with tickets. Walk, market, early dinner.

      Wet: the small museum and not the big one. Ninety minutes is everyone's limit.

      Older visitors: check for seats and toilets, and halve the distance.


      What people have mentioned afterwards is never the sight. It was the supermarket, the top deck of a bus or a
      ferry, and sitting in my kitchen. Leave one day empty, and give them a key.
  - reading: "true"
    title: Piece arguing against note-taking systems
    tag: articles
    text: >-
      Says that collecting is a way of feeling that you've understood something without having to, and that people with
      elaborate vaults mostly write about their vaults. The author deleted ten thousand notes and missed none.


      Partly fair. The notes that I reopen are recipes, repairs and how-to-do-the-thing-at-work. I have never once
      followed a link to a surprising idea. But writing the note is often when I find that I didn't follow the
      argument, and that's worth something even if I never look again.
  - life: "true"
    title: Coffee at home
    tag: cooking
    text: >-
      15 g to 250 g water, just off the boil. Wet the grounds and wait 30 s, then pour in two goes. Should be through
      in about three minutes.


      Sour and thin: grind finer.

      Bitter and drying: coarser.

      Change one thing at a time, which I never do.


      The expensive beans were no better to me than the middle ones. How long the bag has been open makes much more
      difference.
  - title: What I'd like to be better at
    tag: career
    text: >-
      Not for any form, just for me.


      Good at: finding the error, explaining to one person, staying calm when it's someone else's crisis.

      Not good at: stopping, asking early, speaking in a big room before the moment has passed.


      The days that I enjoyed this year were all ones with a single long problem. The next step up, as far as I can
      see, has none of those. I don't know what follows from that. <peer.first> seems to have simply decided to stay
      put, and looks well on it.
  - life: "true"
    title: When someone has had bad news
    tag: people
    text: >-
      From talking with <friend.first> about what helped and what didn't, years ago now.


      Helped: a specific offer, messages that said no need to reply, people who were still asking after two months,
      being told ordinary gossip.

      Didn't: "let me know if there's anything", stories about someone else who had the same, anything beginning "at
      least".


      Those who said something clumsy were forgiven straight away. It was the ones who said nothing that are
      remembered. I tend to wait until I've thought of the right thing.
