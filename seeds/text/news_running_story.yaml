news_running_stories:
  - category: Local
    tags: [bridge, transport]
    reports:
      - headline: Garnet Street bridge closed after inspection
        text: >-
          The Garnet Street bridge has been shut to all traffic after inspectors found a crack in a steel bearing. It
          carries about <14..22>,000 vehicles a day and three bus routes, which are being diverted through the
          industrial estate.

          The city's chief engineer, Anneke Roos, said there was no sign that the deck had moved and that the closure
          was a precaution. She could not say how long it would last. Drivers are asked to avoid the area, where queues
          reached forty minutes.
        comments: ["It has made a clonking noise for years."]
      - headline: Bridge defect was noted four years ago
        text: >-
          Corrosion in the bearing that closed the Garnet Street bridge was recorded in an inspection four years ago,
          documents show. Replacement was recommended within two years and was twice put back when the maintenance
          budget was set.

          The council's transport lead said that the fault had been graded moderate and that sixty other structures had
          the same grade. The footway has reopened to pedestrians and to cyclists who dismount. A cafe at the north end
          said it had sent two staff home.
        comments: ["Sixty others. Could we have the list please"]
      - headline: Bridge reopens to cars, but not to buses
        text: >-
          One lane of the Garnet Street bridge is open again, controlled by lights, after engineers jacked up the deck
          and fitted temporary supports. Buses and heavy vehicles remain barred until a new bearing has been made, which
          will take about five months.

          A free minibus will link the stops at either end. The council has agreed to publish the inspection grades of
          all its bridges. It has not said which other work will be dropped to pay for the repair.
  - category: Entertainment
    tags: [zoo, animals]
    reports:
      - headline: Wildlife park searches for missing porcupine
        text: >-
          Keepers at Fallowmere Wildlife Park, outside <persona.city>, are looking for a crested porcupine that dug
          under her fence. The animal, called Mabel, is nine years old and about the size of a spaniel.

          The park said that she was not aggressive and could not shoot her quills, but might reverse into anyone who
          cornered her. She sleeps by day and is likely to be under a shed. People nearby are asked to keep dogs on
          leads and to telephone if they see her.
      - headline: Doorbell camera places porcupine on housing estate
        text: >-
          The porcupine missing from Fallowmere Wildlife Park has been filmed walking up a driveway an hour's walk from
          her enclosure. A neighbour has since reported the loss of a row of beetroot.

          Keepers have set three cage traps baited with sweet potato, which have so far caught the same cat twice. The
          park has had more than <60..90> reported sightings, one of which was a broom. It asked the public to stop
          searching with torches, as this is probably keeping her on the move.
        comments: ["Leave her be, she's having the time of her life"]
      - headline: Porcupine found under school boiler house
        text: >-
          Mabel the porcupine is back at Fallowmere Wildlife Park after a caretaker noticed quills beside a school
          boiler house. Keepers steered her into a crate with boards. A vet found a cut on one foot and no loss of
          weight.

          The enclosure fence is being extended below ground. The licensing authority will inspect it before she goes
          back on show, and has asked why a gap noted by a keeper the previous week was not repaired. The school's
          pupils have been offered a free visit.
  - category: Business
    tags: [strike, waste]
    reports:
      - headline: Recycling plant staff vote to strike
        text: >-
          Workers at the plant that sorts recycling for <persona.city> have voted to strike over pay and a new shift
          pattern. Their union says agency staff on the same line earn more than employees with ten years' service.

          The contractor, Corvane Environmental, called its offer of three per cent fair. Household collections will
          continue for now, as there is room to store about a week's material. The city said that it was not a party to
          the dispute but urged both sides to talk.
      - headline: Drop-off centres close as sorting strike begins
        text: >-
          Two public recycling centres have closed so that their yards can hold material from the strike-bound sorting
          plant. About <70..110> workers joined the picket on the first morning. Talks broke up after less than an hour.

          The fire service has inspected the stockpiles and asked for wider gaps between them. Residents are asked to
          keep cardboard at home if they can. The contract allows the city to withhold payment after five days of
          disruption, and councillors are pressing it to do so.
        comments: ["I did that job one summer. Pay them."]
      - headline: Sorting plant staff accept deal by narrow margin
        text: >-
          The strike at the city's recycling plant has ended after workers voted by <54..58> per cent to accept a
          revised offer. Pay will rise by five per cent over eighteen months, and the new shifts will be voluntary for
          existing staff.

          Clearing the backlog is expected to take three weeks. Some paper left in the open is too wet to sell and will
          be burned. A union organiser said many members remained unhappy about the use of agency labour, which the
          agreement leaves to a working group.
  - category: Local
    tags: [archaeology, building]
    reports:
      - headline: Timbers halt work on car park site
        text: >-
          Construction of an office block in Chandler Street has stopped after a digger exposed a row of curved timbers
          well below street level. Archaeologists believe that they may be the ribs of a boat. The site, a car park
          until last year, was marsh before it was filled in.

          The wood is being kept wet with hoses. The developer, which must pay for the excavation, said that it was
          cooperating fully and hoped that the delay would be short. There is no public access.
      - headline: Buried boat was a working barge, patched many times
        text: >-
          The vessel found under Chandler Street is a flat-bottomed cargo barge, probably about two centuries old,
          archaeologists say. It had been repaired at least nine times, once with a piece of a door, and seems to have
          been sunk on purpose to hold back the bank.

          Finds include a clay pipe, a child's shoe and a quantity of coal. Dr Yusuf Penhale said ordinary boats of this
          kind were almost never drawn or kept. A viewing window has been cut in the hoarding.
        comments: ["Queued twenty minutes to look at mud. Would go again."]
      - headline: Barge to be reburied after no museum can take it
        text: >-
          The Chandler Street barge will be scanned, taken apart and reburied in wet ground outside the city. Conserving
          it for display would take about eight years, and the city museum said that it had neither the money nor a room
          long enough.

          The rudder and the smaller finds will be exhibited. Campaigners who had gathered <3..6>,000 signatures said
          they were disappointed, but accepted that burial would preserve the wood. Building resumes next month, and the
          outline of the hull will be marked in the lobby floor.
  - category: Tech
    tags: [college, computers]
    reports:
      - headline: College cancels classes after computer failure
        text: >-
          Ashby Vale College has sent its <5..8>,000 students home after losing access to email, timetables and the
          system that controls its doors. Staff were told not to switch on their computers.

          The college described it as a network incident and would not say whether it had been attacked. Outside
          specialists have been brought in. Coursework deadlines are suspended, and apprentices should go to their
          employers as usual. Updates are being posted on paper at the main gate and read out on local radio.
      - headline: College confirms ransom demand and says it will not pay
        text: >-
          The failure at Ashby Vale College was caused by criminals who encrypted its servers, the principal has
          confirmed. They appear to have used the account of a contractor who left two years ago.

          Backups kept at another site are intact, apart from the most recent week. It is not yet known whether personal
          details were copied. Practical classes have restarted with paper registers, and the college said staff would
          be paid on time by repeating last month's payroll. The police are investigating.
        comments: ["My daughter's whole portfolio is on there. Nobody can tell us anything."]
      - headline: Students return as college restores most systems
        text: >-
          Teaching has resumed in full at Ashby Vale College. Investigators found that a file with the names and
          addresses of about <9..14>00 former students was taken, and those people are being written to. No bank details
          were in it.

          Students who lost work will be given three more weeks. A review found more than two hundred accounts belonging
          to people who had left, all of which have been closed. The library catalogue and the canteen tills are still
          out of action.
  - category: Health
    tags: [illness, food]
    reports:
      - headline: Health officials investigate illness after food fair
        text: >-
          At least <23..34> people have reported stomach illness after attending a food fair at the <persona.city>
          showground. Three were treated in hospital for dehydration and have gone home.

          Officials are asking everyone who went, including those who stayed well, to fill in a questionnaire about what
          they ate. Samples have been sent for testing. Anyone with symptoms should drink plenty of fluids and avoid
          preparing food for others. The organiser said all forty traders had shown hygiene certificates before being
          given a pitch.
        comments: ["It'll be the oysters."]
      - headline: Fair illness traced to garnish shared by three stalls
        text: >-
          The outbreak linked to the showground food fair was most likely caused by raw sprouted seeds, officials say.
          People who ate them were eight times as likely to fall ill. Three stalls had bought from the same grower, who
          has stopped deliveries. Cases now stand at <51..66>.

          A seafood trader who was widely blamed online had no connection with the illness. She said that she had lost
          two weddings and had received abusive calls. Officials took the unusual step of naming her stall as cleared.
      - headline: Sprout grower cleared to reopen with new seed supply
        text: >-
          The grower at the centre of the food fair outbreak may resume trading after tests found the bacteria in an
          unopened sack of imported seed, and none on the premises. The batch has been recalled from four other firms.

          No new cases have been reported. The health department said the warm, damp conditions needed for sprouting
          also suit bacteria, and that pregnant women and frail people should eat sprouts only when cooked. It thanked
          the nine hundred visitors who answered its questionnaire.
  - category: Local
    tags: [schools, closure]
    reports:
      - headline: Smallest school in the city faces closure
        text: >-
          Education officials have proposed closing Wicket Lane school, which has <71..88> pupils in a building meant
          for two hundred. Births in the district have fallen by a quarter in ten years, and the school is running a
          deficit.

          Children would be offered places at two schools across the ring road. Parents said that they learned of the
          plan from a committee agenda. The head teacher, Marguerite Osei, said she had been asked not to comment. A
          public meeting is to be held in the school hall.
      - headline: Parents challenge figures behind school closure
        text: >-
          Forecasts used to justify closing Wicket Lane school leave out three hundred homes being built nearby, a
          public meeting has heard. The omission was spotted by a parent who works as a surveyor.

          Officials replied that most of the homes were small and would yield about twenty children. The meeting ran for
          three hours, with people listening from the corridor. Several speakers said they had chosen the school because
          their children, some of them autistic, had not coped in larger ones.
        comments: ["I was there. They had no answer on the road crossing either."]
      - headline: School given two years to share its building
        text: >-
          Wicket Lane school will stay open for at least two years, councillors have decided. Its empty wing will be let
          to a nursery and a speech therapy service, and it will share a head teacher with a neighbouring school.

          The plan closes only about two-thirds of the deficit, and one teaching post will go. Parents said that they
          were relieved, but feared the uncertainty would put off new families. Officials warned that three other
          schools have similar numbers and that some closures cannot be avoided.
  - category: Sports
    tags: [rowing, fire]
    reports:
      - headline: Fire destroys rowing club's boathouse
        text: >-
          The boathouse of the Tamsin Reach Rowing Club has burned down, with the loss of <24..33> boats. Nobody was
          inside. Six crews of firefighters stopped the flames from reaching a neighbouring timber yard.

          The club, founded more than a century ago, has about two hundred members and runs sessions for three
          <persona.city> schools. Its captain, Freya Dunmore, said the honours boards and all its photographs had also
          gone. The cause is not yet known, and the waterside path is closed while the walls are made safe.
      - headline: Rivals lend boats to burned-out club
        text: >-
          Five rowing clubs have lent boats and oars to Tamsin Reach, whose boathouse was destroyed by fire. The first
          trailer came from Harbour Amateurs, its opponents in an annual race that has twice ended in a formal protest.

          Investigators believe the fire began in a charger for a coaching launch and are not treating it as suspicious.
          The building was insured, but the boats were covered only for their second-hand value. An appeal has reached a
          third of its target.
        comments: ["I have a crew photo from 1978 if they want a copy."]
      - headline: Juniors race in borrowed boat and finish fourth
        text: >-
          A junior crew from Tamsin Reach has competed for the first time since the club's fire, finishing fourth of
          <seven|nine|ten> in a boat built for much heavier rowers. They were applauded along the length of the bank.

          The club will work from two shipping containers while it seeks permission to rebuild, which is likely to take
          two years. School sessions remain suspended because there is nowhere to change. Former members have so far
          sent in copies of about ninety of the lost photographs.
