# A talk is written in two sittings, `first` and `rest`, as outlines: # a slide, - a bullet, ! a picture, > a speaker's
# note.
deck_drafted_talks:
  - only: product_work
    name: <matter>, a short introduction
    first: |-
      # Why it exists
      - The question we were asked
      - What was tried before, and why it stopped
      > Assume that nobody has read anything. No abbreviations.
      # Who is involved
      ! Diagram of the people, with me at the edge
      - Day to day: me and <junior.first>
      - Advice: <peer.first>
    rest: |-
      # What it won't do
      - Fix the older backlog
      - Replace anything that already works
      > This is where people got the wrong idea last time. Stop and ask.
      # Where to find things
      - One folder, start with the file called Read first
      - If it isn't there, ask me
  - name: What went wrong with the <document>
    first: |-
      # What happened
      - An earlier version went out
      - It was <four|five|six> days before anyone noticed
      - Two people had already worked from it
      > No names. It was my file naming as much as anything.
      # Why
      - Three copies, two of them called final
      - Comments came by mail and were merged by hand
    rest: |-
      # Changes
      - Send a link and never an attachment
      - Date and version on the first page
      - Someone else opens it before it goes
      # Not proposing
      - A sign-off form
      > Somebody will suggest one. We had one, and it was signed unread.
  - name: Where my time went
    first: |-
      # Four weeks, roughly logged
      ! Bar chart of hours by kind of work
      - <matter>: <22..28>%
      - Meetings: <18..24>%
      - Small requests: <26..32>%
      - The rest is admin, or I forgot to log it
      > The small requests surprised me. Hardly any took more than twenty minutes.
    rest: |-
      # What I'd like to try
      - Collect requests and do them in one batch
      - Write up the three commonest answers
      # What I need
      - Agreement that next day is fast enough for most things
      > Don't let this sound like a complaint.
  - only: not teacher
    name: <matter> in three minutes
    first: |-
      # The problem
      ! One photograph, full screen
      > Begin with the example. Do not begin with "so, a bit of background".
      # What we did
      - Started small
      - Checked it against what we already knew
      - Changed course once
    rest: |-
      # What we still don't know
      - Whether it holds at full size
      > First run-through was 4 min 40. Cut the history.
      # One request
      - If you have met this before, come and find me afterwards
  - name: Notes from the course on giving feedback
    first: |-
      # The useful hour
      - Say what you saw, then what it led to
      - Ask before explaining
      - Within a few days or not at all
      > They asked us each to pass on something to our teams, hence this.
      # Less useful
      - The personality colours
      - Role play with a script
    rest: |-
      # Try it
      - In pairs, five minutes
      - Use something real and small
      > If the room groans, skip it. <peer.first> has done the same course and may add something.
  - only: architect
    name: Stair options for client review
    first: |-
      # A: straight flight
      - Cheapest, simplest to build
      - Takes 4 sq m from the entrance hall
      ! Plan and section, 1:50
      # B: dog-leg against the north wall
      - Daylight on the landing
      - Needs one more steel
      > They will ask about a spiral. It can't serve as the escape stair.
    rest: |-
      # Recommendation: B
      - Keeps the view from the door to the garden
      - Engineer has seen it, cost not yet checked
      ! View from the entrance
      > Bring the card model. They don't read sections.
  - only: architect
    name: Brick samples and mortar
    first: |-
      # Three panels
      ! Buff, red multi and grey-brown, photographed dry and wet
      - The street is mostly red, weathered dark
      - Mortar is nearly a fifth of the wall
      # Joints
      - Flush, in a matching colour, reads as one surface
      - Recessed gives shadow, and holds water
    rest: |-
      # Supply
      - Red multi: <14..20> weeks
      - Buff: in stock
      - Specials for the sills are extra to both
      > Nobody should choose from a screen. Get them to the panels.
  - only: architect
    name: Overheating, what the model shows
    first: |-
      # Top floor, west side
      - Too warm for <180..260> hours a year
      - All other rooms pass
      ! Plan coloured by hours over the threshold
      # Tested
      - Solar glass: not enough alone
      - External shutters: passes
      - Smaller windows: passes, darker rooms
    rest: |-
      # Proposal
      - Shutters on the west only
      - Secure vents for night air
      > The model assumes that people open the windows. On the road side they may not.
  - only: charity_director
    name: Talk for community groups
    first: |-
      # Who comes to us
      - About a third are in work
      - Most come three times or fewer
      - The usual cause is one unexpected bill
      ! Shelves at opening time, no faces
      # What is in a parcel
      - Three days of meals
      - Toiletries when we have them
    rest: |-
      # How to help
      - A small regular gift lets us plan
      - Drivers, especially weekdays
      - We have enough pasta
      > Tell the kettle story only with the details changed. Leave the forms on the chairs.
  - only: charity_director
    name: Trustees, reserves explained
    first: |-
      # What looks like a healthy balance
      - Over half is restricted to named projects
      - It can't pay rent or core wages
      ! Stacked bar, restricted and free
      # Free reserves
      - About <nine|ten|eleven> weeks of running costs
      > The newer trustees haven't seen this split. Go slowly.
    rest: |-
      # Why it is tighter
      - Donated food is down, so we buy more
      - Grants fund new things and not the van
      # For discussion
      - Put a fair share of overheads in every bid, and risk losing some
  - only: charity_director
    name: Volunteer induction
    first: |-
      # At the door
      - Say hello before asking for anything
      - Nobody has to explain why they are here
      - If you know them, let them decide whether to know you
      # In the store
      - Oldest dates to the front
      - Nothing opened or home-made
      - Two people for the big crates
    rest: |-
      # If something worries you
      - Tell the session lead the same day
      - Don't promise to keep a secret
      - Don't lend money or give lifts
      > People find the last one hard. Leave time.
  - only: data_analyst
    name: Did the end-of-aisle promotion work?
    first: |-
      # Sales of the promoted line
      - Up <140..190>% over the two weeks
      ! Weekly units, with the promotion shaded
      # But
      - Other brands in the category fell
      - The three weeks after were below normal
      > People stocked up. Show the whole category before anyone celebrates.
    rest: |-
      # Net effect
      - Category units up about <4..7>%
      - Margin about flat
      # Caveat
      - Every store ran it, so there is no control
      - Next time, hold back ten stores
  - only: data_analyst
    name: Reading the waste dashboard
    first: |-
      # What is counted
      - Scanned out as waste, at cost
      - Markdowns are on the second tab
      - Theft and miscounts are not here
      # Why your store may look bad
      - Stores that scan carefully show more waste
      > Say this early, or they will stop scanning.
    rest: |-
      # Three clicks
      - Pick your store
      - Sort by value
      - Compare with the same weekday
      ! Screenshot with the filter circled
      > Figures refresh overnight. Today is always empty.
  - only: data_analyst
    name: Dashboards nobody opens
    first: |-
      # Last ninety days
      - <112..148> dashboards
      - Twelve get four fifths of the views
      - <38..52> were not opened at all
      ! Long-tail chart
      # What they cost
      - All refresh nightly
      - They hold up the morning sales load
    rest: |-
      # Proposal
      - Pause the unopened ones, delete nothing
      - Put a contact on the page
      > Some are only used at year end. Check with Finance first.
  - only: doctoral_student
    name: Lab meeting, first look at the data
    first: |-
      # Where things are
      - About two thirds of the samples entered
      - Two plots left out, markers lost
      ! Map of the sites
      # Richness against patch size
      ! Scatter plot, log axis
      - Positive, but weak
      > Say that it is preliminary once, not on every slide.
    rest: |-
      # The odd site
      - Small, and the richest of all
      - Take it out and the slope doubles
      # Questions for you
      - Is there any fair reason to exclude it?
      - Is a negative binomial enough?
      > Wait for answers.
  - only: doctoral_student
    name: Teaching lab, mark and recapture
    first: |-
      # Today
      - Estimate the beans in the bag without counting them
      - Take a handful, mark, return, shake, take another
      # The estimate
      - N = marked x second catch / recaptured
      > Work one on the board: 40 x 50 / 8 = 250.
    rest: |-
      # What did we assume?
      - Nobody is born, dies or leaves
      - Marks stay on
      - Marked ones are no easier to catch
      > Someone will get zero recaptures. Use it.
      # Hand in
      - Ten trials, one graph, one paragraph
  - only: doctoral_student
    name: Journal club, my turn
    first: |-
      # The claim
      - Diverse plots recover faster from drought
      - 80 plots, one site, one dry year
      ! Their figure 2
      # What I liked
      - Data from before the drought
      - The code is public, and it runs
    rest: |-
      # What I doubt
      - Recovery is relative to the loss, so plots that lose more recover more
      - One legume may drive all of it
      > I may be wrong about the first. Ask <peer.first> beforehand.
  - only: event_producer
    name: Gala dinner, guest journey
    first: |-
      # Arrival
      - <280..360> guests in about 25 minutes
      - Coats before registration
      - Drinks at the far end, to pull people in
      ! Floor plan with arrows
      # Dinner
      - Calling them through takes 20 minutes, always
      - No speeches while plates are moving
    rest: |-
      # The appeal
      - After the main course, before dessert
      - Film, one speaker, pledge cards
      > The client wants it last. Show them when people left last time.
      # Leaving
      - Six on the cloakroom for the final half hour
  - only: event_producer
    name: Crew briefing, conference day
    first: |-
      # Radios
      - 1 front of house, 2 technical, 3 catering
      - No guest names on air
      # Speakers
      - Met at the door and never left alone
      - Microphone on ten minutes ahead
      - Slides run from our machine only
    rest: |-
      # Everyone should know
      - Toilets, step-free route, quiet room, first aid
      ! Venue plan with the exits marked
      # If we overrun
      - Cut questions and keep the break
      > Remind them to eat.
  - only: event_producer
    name: Wet weather plan
    first: |-
      # What moves indoors
      - Reception and the band
      - Food stalls stay out, under cover
      ! Both layouts side by side
      # What it changes
      - Standing room drops by a third
      - Matting from the gate to the marquee
    rest: |-
      # When we have to choose
      - 48 hours before, or the matting can't be had
      - Wind is a separate decision, made by the marquee firm
      > Get one named person on the client side for this.
  - only: game_producer
    name: Where new players leave
    first: |-
      # First ten minutes
      - 100 install
      - <84..88> finish the extra download
      - <61..66> finish the tutorial
      ! Funnel by step
      # The biggest drop
      - Four screens of dialogue with nothing to tap
      > The English runs much longer than the original, so it is worse for us.
    rest: |-
      # Test
      - Cut it to one screen
      - Let people play during the download
      - Half of new installs, two weeks
      > The writers are attached to this scene. It can move, it needn't be lost.
  - only: game_producer
    name: Event calendar, fewer and longer
    first: |-
      # Now
      - Something ends every four days
      - Art is finishing in the week of release
      ! Calendar with the overlaps in red
      # What players say
      - "It feels like a second job"
      - Lapsed players name a missed event more than anything else
    rest: |-
      # Proposal
      - One large event a month and one rerun
      - A real gap between
      # Risk
      - Revenue dips in the gap
      > I can't prove that it comes back. Say so.
  - only: game_producer
    name: Playtest findings
    first: |-
      # Eight people, own phones
      - None had seen the game
      - Six never found the upgrade screen
      - All eight tapped the locked chest
      ! Still from the recording, thumb covering the timer
    rest: |-
      # Cheap to fix
      - Move the timer to the top
      - Say what opens the chest
      # Not cheap
      - Nobody could tell the three currencies apart
      > Play the clip. It persuades better than I do.
  - only: graphic_designer
    name: Bakery identity, three routes
    first: |-
      # 1. Stamp
      - One colour, prints on a paper bag
      ! Round mark on kraft paper
      # 2. Scored
      - The cuts on a loaf make the initial
      ! Mark at shopfront and sticker size
      > My favourite. Don't say so until asked.
    rest: |-
      # 3. Handwritten
      - Drawn from the owner's price labels
      - Weak when small
      # Side by side
      ! All three in black only
      > <peer.first> says to explain the idea before showing each one, and not to apologise.
  - only: graphic_designer
    name: Type options for crit
    first: |-
      # What it has to do
      - Ingredients at 6 pt
      - Accents for four languages
      - Figures that line up in a table
      # Shortlist
      ! The same label set three ways
      - The geometric one closes up when small
    rest: |-
      # Where I'm stuck
      - The readable one looks like a medicine
      - Would a warmer heading face be enough?
      > Bring printouts at real size. Check what the licence covers.
  - only: graphic_designer
    name: Logo use, client handover
    first: |-
      # Which file
      - Vector for printers and sign makers
      - PNG for screens
      - White version on photographs
      # Space and size
      ! Logo with clear space of one letter height
      - No smaller than 18 mm wide
    rest: |-
      # Please don't
      ! Stretched, outlined, recoloured, with a shadow
      # Colour
      - It will look duller on uncoated paper
      > They asked about this twice. Show the two swatches.
  - only: hr_manager
    name: Interviewing, for supervisors
    first: |-
      # Before
      - Agree five questions and ask everyone the same
      - Decide what a good answer has in it
      # During
      - Ask what they did, and not what they would do
      - Nothing about family, health or age, even as small talk
      > This is where it goes wrong, on the walk from reception.
    rest: |-
      # After
      - Score alone, then compare
      - Write notes that the candidate could read
      # Exercise
      - Two sample answers, score both
  - only: hr_manager
    name: Leavers in the first ninety days
    first: |-
      # The numbers
      - <11..15> of the last 50 production starters
      - Most in weeks two to four
      ! Leavers by week and by shift
      # What they told us
      - Different trainer every day
      - No bus for the early start
      - Pay came up only twice
    rest: |-
      # To try
      - One buddy for the first month
      - Show the line at interview, noise and all
      > Small numbers. Don't let it become a league table of supervisors.
  - only: hr_manager
    name: Return to work conversations
    first: |-
      # What it is for
      - Are they fit to be back?
      - Did work play a part?
      - What did they miss?
      # How
      - First day back, in private, ten minutes
      - Everyone, every time
    rest: |-
      # Avoid
      - Asking for a diagnosis
      - Telling them how hard it was without them
      > They will say that there is nowhere private on the floor. They are right, and I have no answer yet.
  - only: marketing_lead
    name: Repair campaign, first thoughts
    first: |-
      # What we noticed
      - Customers send us photos of very old jackets
      - Those posts do three times as well as our shoots
      ! Grid of six, patches showing
      # The idea
      - Real owners, the jacket's age as the headline
    rest: |-
      # Before we say yes
      - Can the workshop take the extra repairs?
      - No environmental claim that we can't back up
      > Sales will ask how this sells new jackets. Have the repeat purchase figure ready.
  - only: marketing_lead
    name: Why the channel figures add up to more than our sales
    first: |-
      # Three reports, one order
      - Social, search and mail each claim it
      - Together they claim <128..146>% of what we sold
      ! One customer's path over nine days
      # What we can trust
      - Total orders
      - Tests with a region left out
    rest: |-
      # Proposal
      - Pause search ads on our own name in one region
      - Four weeks
      > A wet month would swamp the result. Pick regions with similar weather.
  - only: marketing_lead
    name: Shoot brief, waterproofs
    first: |-
      # The look
      - Real rain, flat light, hoods up
      - Ordinary paths and no summits
      ! References
      # Must get
      - Each colour, front and back
      - Cuffs, zips and pockets in use
      - Upright crops with room for a headline
    rest: |-
      # Casting
      - People who walk, across the size range
      > Samples exist only in medium. Chase this first.
      # If it is sunny
      - Woodland, and do the details
  - only: policy_adviser
    name: Rural buses, options
    first: |-
      # The position
      - Supported mileage down by a <fifth|quarter> in ten years
      - Cuts fall on evenings first
      ! Map of places with no service after six
      # Options
      - A. Continue short grants
      - B. Same money, settled for five years
      - C. A minimum service standard
    rest: |-
      # Assessment
      - B lets councils sign longer, cheaper contracts
      - C is not costed
      > Analysts have not cleared the map. Do not circulate.
      # Steer sought
      - Whether to work up B
  - only: policy_adviser
    name: Consultation responses, early picture
    first: |-
      # Who answered
      - <2|3>,<100..900> responses
      - Over half are one campaign's standard text
      - Few from people under 25
      > It isn't a poll. No percentages in favour on any slide.
      # Themes
      - Enforcement
      - Disabled access
      - Cost to small operators
    rest: |-
      # New to us
      - Our definition would catch community minibuses
      - Lawyers are checking
      # Next
      - Finish coding, with a second reader on a sample
  - only: policy_adviser
    name: Benefit-cost ratios for new starters
    first: |-
      # What goes in
      - Time saved, casualties, emissions, running costs
      - Sixty years, discounted
      # What it favours
      - Many people saving a little time
      - Places that are already busy
      > Use the bypass and the footbridge as examples.
    rest: |-
      # Ask of any ratio
      - Compared with what?
      - What if demand is a fifth lower?
      - What was left out because it has no price?
  - only: product_manager
    name: Bulk edit, what customers mean
    first: |-
      # <9..14> interviews
      - All asked for bulk edit
      - Most want one thing: to reassign work when someone leaves
      ! Their workaround: export, edit, import
      # Two sizes
      - Reassign only: about three weeks
      - Any field, with undo: a quarter or more
    rest: |-
      # Recommendation
      - Reassign first
      - Count who still exports afterwards
      > Sales has told at least one account that the full thing is coming. Raise it before they do.
  - only: product_manager
    name: Retiring the old reports page
    first: |-
      # Who still uses it
      - <4..7>% of accounts
      - Including three of the ten largest
      # Why
      - Scheduled mail of a spreadsheet
      - The new page can't do that
      > We assumed habit. It is a missing feature.
    rest: |-
      # Order of work
      - Build scheduling
      - Move saved reports for them
      - Ninety days' notice
      - Read-only, then off
      > No date goes outside until the first is done.
  - only: product_manager
    name: Trial onboarding results
    first: |-
      # The test
      - Sample data against an empty workspace
      - Six weeks, about <1|2>,400 trials
      # Result
      - More people clicked around
      - No more of them invited a colleague
      ! Two funnels, nearly the same
    rest: |-
      # Reading
      - No effect on conversion that we can detect
      - Some took the sample data for another customer's
      # Next
      - Remove it, and look at the import step
  - only: professor
    name: Lecture, the home front and its myths
    first: |-
      # Pulling together?
      ! Poster beside a court report of the same week
      - Looting, strikes and the black market
      - Who could afford to leave the cities
      > Give them two minutes with the pair before saying anything.
      # Sources
      - Morale reports: who listened, and for whom?
    rest: |-
      # Against the debunkers
      - Most people did comply
      - A myth believed at the time is also a cause
      > I always run out of time here. Drop the historiography if need be.
      # For the seminar
      - Diary extracts 3 to 7
  - only: professor
    name: Dissertation workshop, from topic to question
    first: |-
      # A topic
      - Women and the railways
      # A question
      - Why did one company keep its women porters when the others did not?
      > Have them turn their own into one, in pairs.
    rest: |-
      # Three tests
      - Do the sources exist?
      - Can you reach them and read them?
      - Could the answer be otherwise?
      # Common trouble
      - Reading until the last month
      - No page numbers in your notes
  - only: professor
    name: Public talk, the history of your street
    first: |-
      # Start with the house
      - Directories, rate books, old maps
      - Beware renumbering
      ! The same corner in 1905, 1950 and now
      # Then the people
      - Few stayed more than five years
      > The audience will know more about the locality than I do. Say so.
    rest: |-
      # What the records hide
      - Lodgers, and most women's work
      # Going further
      - The record office is free
      - Bring a pencil
  - only: research_scientist
    name: Seminar, who is doing the work in sediment?
    first: |-
      # A teaspoon of mud
      ! Core, with the colour change at 4 cm
      - Thousands of taxa, most never grown
      # Present is not active
      - DNA gives the first
      - Labelled substrate gives the second
      > Mixed audience. One slide of methods at most.
    rest: |-
      # What we find
      - Rare taxa take up much of the label
      - The pattern is weaker at the second site
      > Show the second site. Credit <junior.first> on the slide itself.
      # Open
      - Does the bottle change the answer?
  - only: research_scientist
    name: Sample handling for new lab members
    first: |-
      # Labels
      - Site, date, depth, initials
      - On the side and on the lid
      - Ethanol removes marker pen
      # Cold chain
      - On ice at once
      - Split before freezing, so that nothing thaws twice
    rest: |-
      # When it goes wrong
      - Write it down and tell someone
      - A known mix-up costs one sample, a hidden one costs the batch
      > Tell them about the rack that I dropped.
  - only: research_scientist
    name: For the water managers, what our results mean
    first: |-
      # What we measured
      - Genes in river water, above and below outfalls
      ! Map, with circles for abundance
      # What we did not
      - Whether anyone would fall ill
      > They will want a safe level. There is no agreed one.
    rest: |-
      # Of practical use
      - Counts jump after heavy rain
      - Monthly sampling misses most of it
      # Could you share
      - Overflow times for the same period
  - only: sales_executive
    name: Centrifuge replacement, cost over seven years
    first: |-
      # What you told me
      - Two units, both out of support
      - A queue at the bench most mornings
      # Proposed
      - One refrigerated unit and one compact
      - Your existing tubes fit
      ! Both on a 1.8 m bench, to scale
    rest: |-
      # Over seven years
      - We are dearer to buy
      - Level by year four, with service included
      > The old rotors do NOT fit. Say it before they ask.
      # Next step
      - A loan unit for two weeks
  - only: sales_executive
    name: Territory review
    first: |-
      # Won
      - Mostly replacements in existing accounts
      - Every win had a demo on site
      # Lost
      - Two on price, one on lead time
      - Three to no decision
      ! Pipeline by stage
    rest: |-
      # Slipping
      - University orders waiting for grants
      - I had these too early in the forecast
      # Help wanted
      - A second demo unit
      > Have the weeks of waiting to hand.
  - only: sales_executive
    name: Lunchtime session, pipetting errors
    first: |-
      # Where error comes from
      - Angle and depth
      - A dry tip
      - Cold or viscous liquid
      > Teaching only. No prices unless asked.
      # Try it
      - Ten weighings of 100 microlitres each
      ! Balance and record sheet
    rest: |-
      # Looking after them
      - Store upright
      - Check after any drop
      > Bring the cutaway model, and get the sign-in sheet back.
  - only: startup_founder
    name: All hands, what I saw in four shops
    first: |-
      # At the counter
      - Booking in takes 90 seconds, with a customer watching
      - Two shops write on paper and type it in later
      ! Tablet under a pile of parts
      # What they love
      - The "it's ready" text
      - Nobody mentioned reports
    rest: |-
      # So
      - Booking in under 30 seconds comes before anything new
      - Everyone visits a shop, engineers too
      > I pushed for the reports. Own that.
  - only: startup_founder
    name: Pricing, per shop or per seat
    first: |-
      # Per seat today
      - Shops share one login to save money
      - So we can't show who did a repair
      # Per shop
      - Simpler to sell
      - Chains would pay less unless we add tiers
      ! Each customer's bill, before and after
    rest: |-
      # Proposal
      - New customers only, for a quarter
      - Tiers by jobs a month
      > The board will ask about the twenty biggest. Two go down, and I don't have a fix.
  - only: startup_founder
    name: Investor intro, short version
    first: |-
      # Repair shops run on paper
      - Lost tickets, and a phone that rings all day
      ! A real ticket, with the name hidden
      # What we do
      - Book in, order parts, tell the customer, get paid
    rest: |-
      # Why they stay
      - Their job history lives with us
      # What is hard
      - Reaching small shops cheaply
      - Parts distributors may be the way in
      > Numbers slide goes here. Take it fresh from the sheet.
  - only: teacher
    name: Density, lesson 2
    first: |-
      # Do now
      - Which is heavier, a kilogram of steel or of feathers?
      - Which takes up more room?
      # Density = mass / volume
      - A block is 54 g and 20 cubic cm
      > Model this one (2.7), then whiteboards. Watch for dividing upside down.
    rest: |-
      # Practical
      - Weigh the stone dry
      - Lower it in, don't drop it
      - Read the level at eye height
      # Exit question
      - Why does a steel ship float?
      > Paper towels out beforehand.
  - only: teacher
    name: Where does a tree's mass come from?
    first: |-
      # Vote
      - Soil, water, air or sunlight
      > Nearly all will say soil. Leave the tally up.
      # The willow in the pot
      - Five years: the tree gained 74 kg
      - The soil lost 57 g
      ! Drawing of the experiment
    rest: |-
      # Photosynthesis
      - carbon dioxide + water make glucose + oxygen
      - Light gives energy and no mass
      # Vote again
      - Explain your change in two sentences
  - only: teacher
    name: Year assembly, group chats
    first: |-
      # Hands up
      - Who is in a chat with more than 30 people?
      - Who has wanted to leave one, and stayed?
      > No real incidents. Several of them will be waiting for me to mention one.
      # Forwarding is joining in
      ! One screenshot spreading, as a tree
    rest: |-
      # You can
      - Not react
      - Message the person privately
      - Tell any adult here
      # Notices
      - Lost property is going at the end of term
