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
  - name: <Metric> by month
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
      - About <200..450> people, two days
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
