deck_shared_decks:
  - name: <matter> status
    slides: |-
      # Overall: amber
      - First stage finished, a week late
      - Second stage started
      - Third not yet planned
      # Risks
      - Only one person knows how the records are set up
      - Still waiting on two outside answers
      # Next
      - Chase both
      - Draft the <document>
    asks: Shared the <matter> status slides. Is amber too gloomy?
    answer: Amber is right. I'd say what would make it green, or they'll ask
    last: ok adding
  - name: Shared folders, proposal
    slides: |-
      # Today
      - <14..23> top-level folders
      - Four are named after people who have left
      - Three are called Misc or similar
      # Proposed
      - Current work, Reference, Admin, Archive
      - Dates in file names, year first
      # Moving over
      - Old structure goes read-only
      - Move things as you need them
    asks: nobody asked for this but I got fed up. have a look when you can
    answer: I like it. What happens to all the links in old documents though?
    last: ah. hadn't thought about that
  - name: Staff survey, our results
    slides: |-
      # Response
      - <58..74>% took part
      # Highest
      - My colleagues help me when I need it
      - My work is worthwhile
      # Lowest
      - I hear about changes in good time
      - I can finish my work in my hours
      # Comments
      - Too many places to check for messages
      - Nothing happened after the last survey
    asks: Survey slides are with you. I've been told to end on actions and I haven't got any.
    answer: Could you leave that one blank and ask the room? One thing we really do would be enough
  - name: Spotting suspicious mail
    slides: |-
      # Recent examples
      - A shared document that you weren't expecting
      - A senior person asking if you are free for a favour
      ! Screenshot with the real sender circled
      # What to do
      - Check by another route
      - Report it, even if you clicked
      # Last test
      - <11..19>% clicked
      - <4..9>% reported it
    asks: Passing on the slides from the security session, for anyone who missed it. No need to reply.
  - name: <matter> lessons so far
    slides: |-
      # Went well
      - Short weekly check-ins
      - Trying it small first
      # Went badly
      - The scope was never written down
      - Comments came after the work was done
      - We lost time to <problem>
      # Next time
      - One page at the start, agreed by everyone
    asks: Can you check slide 3 of the lessons deck? I don't want it to read as a dig at anyone
    answer: The late comments were partly mine, so I noticed it, but it's fair. Leave it in.
    last: Wasn't thinking of you! But thanks
  - name: Welcome pack for new starters
    slides: |-
      # Your first day
      - Pass, laptop and a tour
      - Lunch with the team
      # Your first week
      - Required training, about five hours
      - Half an hour with each of us
      - Read the latest <document>
      # Words we use
      - To be filled in
      > Ask everyone for three.
    asks: I'm redoing the welcome slides. Anything you wish you'd been told?
    answer: Who to ask about what. And give them something real to do in week one, I just read for days
  - name: Practice talk v<3..6>
    slides: |-
      # Outline
      - Background
      - More background
      - Approach
      - Findings
      - Discussion
      # Background
      - <matter> began before I joined
      - There have been several phases
      - Each is described on the following slides
      # Findings
      ! Table with eleven columns
      > Sorry, you probably can't read this.
    asks: I've got ten minutes for this and I'm really nervous. These are the first few. Be honest
    answer: >-
      The material is good. I'd start at the findings and keep two columns of the table. Happy to listen to a
      run-through
    last: ok. that's most of it gone, but ok
  - name: Team day ideas
    slides: |-
      # Options
      - Guided walk and lunch
      - Cookery class
      - A day helping at the community garden
      - Escape room
      # Things to bear in mind
      - Step-free access
      - Not built around drinking
      - Finished by four
      # Votes so far
      - Walk 3, cookery 3, garden 2, escape room 1
    asks: you haven't voted!
    answer: <Walk|Cookery> please
    last: that breaks the tie, thank you
  - only: not student
    name: <Metric> by month
    slides: |-
      # Headline
      - Up from <71..74>% to <76..79>% over six months
      ! Line chart, axis from 70 to 80
      # Possible reasons
      - Reminders began in month two
      - The way of counting changed in month four
      # Recommendation
      - Keep the reminders
    asks: Quick sanity check on these before I send them up?
    answer: Most of the jump is in month four, when the counting changed. Can you redo the early months the new way?
    last: Not easily. I'll put a footnote
  - name: Making documents accessible
    slides: |-
      # Five habits
      - Use real headings
      - Describe pictures
      - Don't rely on colour alone
      - Say where a link goes
      - No scans of text
      # Ours
      - I checked twenty recent files and three passed
      - The template itself fails on contrast
      ! Our chart as seen without red and green
    asks: Made these after a complaint came in. One of the examples is yours, hope that's all right
    answer: That's fine. I had no idea those two lines looked the same. I'll change it
  - name: Conference report
    slides: |-
      # Overall
      - About <200|250|300|400> people, two days
      - Everyone has our problems
      # Worth following up
      - A group who did something like <matter> and gave up after a year
      - A free checklist, copy in the folder
      # Go again?
      - One person, one day
    asks: Trip report, as promised. It's short
    answer: Why did that group give up?
    last: Their one keen person left, from what I gathered. I have a card somewhere
  - name: Building works, what to expect
    slides: |-
      # What is being done
      - Lighting and ceiling tiles, one corridor at a time
      # Effect on you
      - Some drilling
      - Clear the tops of cupboards
      - Crates will be provided
      # Dates
      - The contractor has yet to confirm
      ! Floor plan with phases 1 to 4
    asks: fyi, got these from facilities. we're phase 3 apparently
    answer: Thanks. Any idea when that is?
  - name: <matter> timeline, two versions
    slides: |-
      # If the answers come on time
      ! Bar plan, fourteen weeks
      - No slack anywhere
      # If they come as they usually do
      ! Bar plan, nineteen weeks
      - Review runs into the holidays
      # What would help
      - Start the <document> without waiting
      - Accept some rework
    asks: Which of these do I show? I believe the second one
    answer: Then show the second. If they see fourteen that's all they'll remember
    last: They've already heard fourteen from somewhere, that's the trouble
  - name: Quiz, picture round
    slides: |-
      # Whose desk?
      ! Eight desks, numbered
      # Everyday things, very close up
      ! A zip, a tea bag, a stapler spring, a strawberry
      # Tie-break
      - How many steps from the front door to the top floor?
      > <64..118>, I counted twice.
    asks: oh no, I shared that with you by mistake. don't open it
    answer: Too late, sorry. I'll sit that round out
  - name: How requests reach us
    slides: |-
      # One month, counted
      - <120..180> requests
      - 45% by direct message, 30% by mail, 15% in the corridor
      - 10% on the form
      # What goes wrong
      - Two people do the same job
      - Whoever asks most nicely goes first
      - Nothing is picked up when someone is away
      # Proposal
      - Cut the form from fourteen questions to four
      - If asked in person, fill it in for them
      - Look at the list together twice a week
      > Expect resistance from the people who currently get the best service.
    asks: would you back me up on this if I raise it? slide 4 is the actual proposal
    answer: Yes on the shorter form. I'm less sure about twice a week, that's another meeting
    last: could be ten minutes standing up
  - name: <matter> options
    slides: |-
      # Where we are
      - The original plan assumed help that we no longer have
      - About <35..55>% is done
      # Three ways forward
      - Carry on, and finish later
      - Do the most useful half properly
      - Pause, and write up what we have
      # Comparison
      ! Table of time, cost and who would be disappointed
      - Pausing is cheapest only if we never restart
      # My view
      - The second
      - We would need to agree which half
    asks: I've tried to be neutral in these but I don't think I've managed it. Comments welcome
    answer: >-
      It's clear enough which you want, and that's fine. But everyone will agree to half and then each pick a different
      half. Can you propose one?
    last: I was hoping not to be the one. But yes
  - name: Records, what to keep
    slides: |-
      # Why now
      - Storage has doubled in three years
      - We hold personal details that we have no reason to hold
      # Keep
      - Final versions and signed copies
      - Anything that records a decision
      # Delete
      - Drafts, once the final exists
      - Exports and downloads
      - Old contact lists and application forms
      # If unsure
      - Would anyone ask for it?
      - Is this the only copy?
      > Someone will ask about mail. That is a separate session.
    asks: These are from the records session. We're each meant to have gone through our own folders, I haven't either
    answer: Thanks. I have drafts going back to when I started
  - name: Feedback on <matter>, themes
    slides: |-
      # Who we heard from
      - <9..16> conversations and a few written replies
      - Mostly people who were already keen
      # They liked
      - Being asked early
      - Having one person to contact
      # They didn't
      - Long silences
      - Documents that assume you were at the last meeting
      # In their words
      - "I assumed it had been cancelled"
      - "Fine, I think? What do you need from me?"
      # Suggestion
      - A short update monthly, even with no news
    asks: Wrote up the feedback. Bit deflating
    answer: It's mostly about us not telling them things, which is fixable. Did you get anyone who'd dropped out?
    last: tried three, no replies
  - name: First aid and evacuation refresher
    slides: |-
      # If the alarm sounds
      - Nearest exit, which may not be the way you came in
      - Do not go back for anything
      - Take your visitors with you
      # Last drill
      - <5..8> minutes to clear the building
      - Several people finished their calls first
      - The assembly point was blocked by a delivery
      # First aid
      ! Map of the boxes and the defibrillator
      - The defibrillator tells you what to do
      - We need two more volunteers
    asks: I have to be able to say that everyone has seen these. Can you confirm?
    answer: Seen
    last: 👍
  - name: My first six months
    slides: |-
      # What I have done
      - Took over the tracker
      - First draft of the <document>
      - Helped with <matter>
      # What I found hard
      - Knowing when something is finished
      - Knowing whom I am allowed to ask
      # What I would like next
      - One thing that is mine from start to end
      - To sit in on the planning
      > Don't rush this slide.
    asks: >-
      found this in my old files, from when I was new. thinking of giving it to new people as an example, too
      embarrassing?
    answer: Not at all. Keep the "found hard" slide especially, they'll all be thinking it
  - name: Tool comparison
    slides: |-
      # What we need
      - A shared list with owners and dates
      - Works on a phone
      - We can get our data out
      # Tried for a week each
      - The big one: does everything, and nobody could find anything
      - The simple one: liked, but has no export
      - A spreadsheet: ugly, and everyone used it
      # Costs
      ! Table, per person per year
      - Guests are charged as full users
      # Recommendation
      - Stay with the spreadsheet, and tidy it
    asks: Three weeks of trials and the answer is what we already had. Do I still present it?
    answer: I would, briefly. Otherwise someone will suggest the big one again next year
  - name: Energy and waste, how we are doing
    slides: |-
      # Electricity
      - Down <3..8>% on last year
      - Over a third is used when the building is empty
      ! Chart of use by hour
      # Waste
      - One recycling load in four is rejected
      - Cups and food are the cause
      # Travel
      - Larger than everything else together
      - The figures are estimates
      # What you can do
      - Switch off screens
      - Read the label on the bin
    asks: Green group slides, could you pass them on to anyone I've missed?
    answer: Will do. If travel is the biggest, should it be on the last slide?
    last: It was. I was asked to take it off for now
  - name: <matter> handover
    slides: |-
      # State of things
      - Everything agreed so far is in the folder
      - The <document> is drafted and not checked
      # Loose ends
      - One query unanswered since the start
      - Figures on the second tab were typed in by hand
      - We never got to the bottom of <problem>
      # People
      - Ring, as mail gets no answer
      - Copy in the assistant
      # If I were carrying on
      - I would simplify the numbering before it gets any worse
    asks: Put these together in case anyone ever has to pick up my part. Does it make sense cold?
    answer: Mostly. "Ring" who, though? There are no names on that slide
    last: ha. good point
  - name: Writing shorter
    slides: |-
      # Before
      ! A real message of ours, 340 words, with the request in the last line
      # After
      ! The same in 60
      - What I need, by when, and why
      # Habits
      - Write it, then move the last paragraph to the top
      - One subject per message
      - Say who does it: "we will check", not "checks will be undertaken"
      # When not to
      - Bad news
      - People who don't know you
    asks: doing a 15 min slot on this. have you got a long rambling message I could use? anonymised obviously
    answer: Why are you asking me in particular
    last: asking everyone!!
  - only: not student
    name: Next year's priorities, long list
    slides: |-
      # Suggested so far
      - Finish <matter>
      - Improve the <metric>
      - Proper induction
      - Sort out the shared folders
      - Eleven more on the next slide
      # The other eleven
      ! Photo of sticky notes
      # Capacity
      - Routine work takes about four days in five
      - Last year we chose eight and finished three
      # To decide
      - Which three
      - What we stop
    asks: Could you look and tell me your top three? Don't confer
    answer: <matter>, induction, and I can't read the sticky notes. Is there a bigger photo?
  - name: Budget basics for non-finance staff
    slides: |-
      # Three numbers
      - Budget: what was planned
      - Actual: what has been billed
      - Committed: ordered and not yet billed
      > People forget the third, and think that they have money left.
      # Reading the report
      - Brackets mean over
      - It runs about three weeks behind
      # Year end
      - What counts is when it was delivered
      - Ordering early does not move it into this year
      # Ask us
      - Before, if possible
    asks: You asked ages ago what the brackets meant. Found the slides
    answer: Oh. I had them the wrong way round. Thanks
