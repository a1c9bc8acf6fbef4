news_paper: [<persona.city> <Lantern|Bellringer|Daybook|Wayfarer>]
news_local_reporter: [<my.news_local_first_byline>, <my.news_local_second_byline>, <my.news_local_third_byline>]
news_local_first_byline: [<given_name> <surname>]
news_local_second_byline: [<given_name> <surname>]
news_local_third_byline: [<given_name> <surname>]
news_commenter:
  - <given_name>
  - <given_name> <B|D|K|M|R|T>.
  - <oldtimer|northsider|justme|two_wheels|fedup|night_owl|allsorts|marge|bigal|reader><10..99>
news_local_stories:
  - category: Local
    tags: [libraries, council]
    headline: Libraries to drop late fines for a year
    text: >-
      Libraries in <persona.city> will stop charging for overdue books under a twelve-month trial approved by the city
      council. Fines bring in less than one per cent of the service's income, and about <6..11>,000 cards are blocked
      because of them.

      Borrowers who keep an item for more than eight weeks will still be asked to replace it. The head of libraries,
      Noreen Tasker, said the blocked cards belonged disproportionately to children. Existing debts will be cleared
      automatically and there is no need to apply.
    comments: [So why would anyone bring anything back, They did this where my sister lives and returns went up.]
  - category: Local
    tags: [transport, buses]
    headline: Bus lane cameras issued <14..19>,000 penalties at one junction
    text: >-
      A single camera on Foundry Road accounts for nearly a third of all bus lane penalties in <persona.city>, figures
      released to this paper show. Drivers turning left must cross the lane, and say the gap in the markings is too
      short to use when traffic is queuing.

      An adjudicator has upheld <40..70> appeals, noting that one sign is partly hidden by a tree. The city said the
      layout met its standards but that the tree would be pruned. It does not plan to refund those who have already
      paid.
    comments:
      - Got two in one week before the first letter even arrived.
      - I drive it daily and have never had one. Read the road.
  - category: Business
    tags: [shops, retail]
    headline: Shoe repairer closes after <38..47> years
    text: >-
      Anselm Brodie will shut his counter in the Corn Arcade at the end of next month, having failed to find anyone to
      take it on. He said trade was steady but that most shoes now brought to him were glued together and could not be
      mended.

      Two apprentices left for better pay. The stitching machine, which was old when he bought it, is going to a
      theatre's costume department. About sixty pairs remain uncollected, and he asks their owners to come in, with or
      without a ticket.
    comments: [Put a new hole in my belt last year and wouldn't take anything for it.]
  - category: Health
    tags: [hospital, waiting times]
    headline: Hospital opens lounge to free beds earlier
    text: >-
      Patients well enough to leave Eastfield Hospital will wait for medicines and transport in a new staffed lounge, in
      an effort to release beds before midday. At present most beds come free after four in the afternoon, hours after
      the emergency department is at its busiest.

      The room has eighteen chairs and serves hot meals. Managers expect it to save about three hours per patient. A
      nurses' representative welcomed it, but said the main cause of delay was still the shortage of home care, which a
      lounge would not change.
  - category: Politics
    tags: [housing, planning]
    headline: Former biscuit works to become <140..190> homes
    text: >-
      Planners have approved the conversion of the Haldane biscuit works, empty for <8..17> years. The brick frontage
      and
      clock will stay, with two new blocks behind. Fifteen per cent of the homes will be let below market rent, against
      a city target of thirty.

      The developer said removing asbestos had made a larger share unaffordable. The committee voted six to four after a
      three-hour hearing, and added a review that could raise the number if sale prices exceed the forecast. Building is
      expected to take two and a half years.
    comments:
      - Those reviews never find a penny.
      - Better than another decade of pigeons.
      - Where are they all going to park
  - category: Tech
    tags: [water, sensors]
    headline: Listening devices find <200..340> hidden water leaks
    text: >-
      Sensors clamped to water mains across <persona.city> have located hundreds of leaks that never reached the
      surface. The devices record for a few minutes at three in the morning, when demand is lowest, and compare the
      sound with that heard by their neighbours.

      One leak under a school playground is thought to have run for six years. The water company loses about a fifth of
      what it treats. It said repair crews were now the limit, and that smaller leaks were waiting an average of seven
      weeks.
  - category: Entertainment
    tags: [murals, art]
    headline: Painted advert uncovered by demolition will be kept
    text: >-
      A three-storey advertisement for a long-gone brand of soap has appeared on a wall in Cooper Street, after the
      building next door was pulled down. Shielded from daylight for about ninety years, its blue and yellow lettering
      is almost unfaded.

      The site's owner has agreed to have it photographed and given a protective coat, but it will be hidden again when
      a hotel is built on the plot. A local history group is asking whether the hotel's stairwell could be given a
      window facing the wall.
    comments: ["Went to see it, much bigger than it looks in the picture."]
  - category: Local
    tags: [schools, traffic]
    headline: Six more school streets to close to cars at drop-off
    text: >-
      Roads outside six schools will be shut to through traffic for forty-five minutes at each end of the day. Residents
      and disabled drivers will be exempt. At the four schools in the first trial, the share of children walking or
      cycling rose from <41..46> to <55..61> per cent.

      Monitoring also found more parking in the surrounding streets, particularly on wet days. Head teachers had asked
      for cameras, but the closures will rely on folding barriers put out by volunteers. Two schools withdrew because
      they could not find enough.
    comments: [Some of us have to be at work at nine on the other side of town.]
  - category: Business
    tags: [market, food]
    headline: Market traders object to evening opening
    text: >-
      Stallholders at the covered market say a plan to open until nine on three nights a week would suit the food
      counters at everyone else's expense. New leases would require all stalls to keep the same hours.

      "I am at the wholesaler at four in the morning, and nobody buys a cauliflower at eight at night," said Petra
      Lindo, a greengrocer. The operator said daytime visits had fallen by <12..22> per cent in five years and that rows
      of closed shutters put evening customers off. Talks are continuing.
    comments: ["I would, actually. It's always shut by the time I finish."]
  - category: Health
    tags: [dentists, children]
    headline: Toothbrushing scheme reaches <50..80> nurseries
    text: >-
      Children at nurseries across <persona.city> are brushing their teeth together after lunch under a scheme meant to
      cut hospital extractions. Decay is the commonest reason for a child under ten in the city to need a general
      anaesthetic.

      Each child has a brush marked with an animal, and staff are given an hour's training. Dr Helene Sabo, who leads
      the programme, said results would take three years to show. Funding has so far been agreed for two. Families will
      also be sent toothpaste twice a year.
  - category: Local
    tags: [waste, recycling]
    headline: One in five recycling loads rejected
    text: >-
      A fifth of the recycling collected in <persona.city> last year was burned or buried because it was mixed with
      other waste. Food, nappies and clothing were the main causes, and loads from shared bins were three times as
      likely to be turned away.

      The city will fit <900..990> shared bins with locked lids and shaped slots. Crews will also leave tags explaining
      why a bin was not emptied. Officials acknowledged that the list of accepted plastics had changed three times in
      four years and that some labels were out of date.
    comments: [Ours has a slot already. People leave the bags on top.]
  - category: Sports
    tags: [running, parks]
    headline: Volunteer marshal reaches 500th run without taking part
    text: >-
      Wilf Ostrander, <76..83>, has stood at the same corner of <home.park> for five hundred of its free weekly runs. He
      first came to hold his daughter's coat, was handed a yellow vest, and has missed nine since.

      Organisers marked the occasion by naming the bend after him. He said he knew about two hundred runners by sight
      and almost none by name, and that he stays until the last walker has passed. The event is short of volunteers and
      was cancelled twice last year for that reason.
    comments: [He says "nearly there" and it is nowhere near. Lovely man.]
  - category: Business
    tags: [jobs, manufacturing]
    headline: Pump maker to add <60..95> jobs
    text: >-
      Verrick Pumps is to open a second assembly line at its <persona.city> plant after winning a five-year order for
      flood defence equipment. Most of the new posts are for machinists and fitters, and twelve will be apprenticeships.

      The firm cut forty jobs three years ago and said it had written to those workers first. Its managing director,
      Carla Munthe, said the greatest difficulty was the lack of a bus to the industrial estate before the six o'clock
      shift. The company may run its own.
  - category: Local
    tags: [trees, streets]
    headline: A third of new street trees died, audit finds
    text: >-
      Of <3..5>,000 trees planted in <persona.city> over three years, about a third are dead or missing, according to
      the city auditor. The grant that paid for them covered planting but only one season of watering.

      Survival was highest, at nine in ten, on streets where residents had asked for a tree. The parks department will
      plant fewer next year and spend the difference on care. The auditor also found that replacements had been counted
      as new trees in reports on the city's planting target.
    comments: ["Been carrying a bucket to ours for two years, it's doing fine.", Counted twice. Of course they were.]
  - category: Tech
    tags: [transport, tickets]
    headline: Fare readers charged some passengers twice
    text: >-
      About <7..12>,000 passengers paid twice for a journey last month because card readers on some buses failed to
      register transfers. The fault followed a software update and lasted nine days.

      The transport authority said everyone affected had now been refunded and did not need to do anything. It was
      alerted by a passenger who keeps a spreadsheet of her fares and who was at first told that she was mistaken. The
      authority has apologised to her and says it will test future updates at one depot first.
  - category: Health
    tags: [air, pollution]
    headline: Air cleaner in the centre, unchanged on ring road
    text: >-
      Nitrogen dioxide in central <persona.city> has fallen by <18..27> per cent in five years, the annual monitoring
      report shows. Newer buses account for most of the improvement. Readings beside the ring road have barely moved,
      and four sites there remain above the guideline.

      Fine particles, which also come from tyres, brakes and wood burning, fell only slightly. Residents' groups want a
      monitor outside Gorse Lane school. The report says that walking one street back from a main road roughly halves a
      person's exposure.
  - category: Entertainment
    tags: [theatre, restoration]
    headline: Theatre finds 1920s lunch under its stage
    text: >-
      Builders restoring the Alcazar Theatre have found a stagehand's tin holding a flask, a betting slip and what
      conservators believe was a sandwich. It was wedged behind the machinery for a trapdoor that had been boarded over.

      The trapdoor itself proved to be in working order and will be kept. Less welcome was rot in two roof beams, which
      will delay reopening by about four months. Ticket holders are being contacted, and the first production will move
      to a school hall. The tin will go on show in the foyer.
    comments: [Did the horse win]
  - category: Local
    tags: [toilets, council]
    headline: City has half the public toilets it had 20 years ago
    text: >-
      There are <21..29> public toilets left in <persona.city>, and only six open after seven in the evening. A scheme
      that paid cafes to admit non-customers has lost most of its members, and many of the rest no longer display the
      sticker.

      An older people's forum told councillors that some members planned every outing around them or stayed at home. Bus
      drivers and couriers gave similar evidence. The committee asked for a costed plan, the third such request since
      the closures began.
    comments: [Nobody thinks about this until they have a toddler or a prostate.]
  - category: Business
    tags: [rent, housing]
    headline: Rents level off as new buildings open
    text: >-
      Advertised rents in <persona.city> rose by <1..2> per cent over the past year, the smallest increase in six.
      Agents attribute it to the completion of several large buildings near the centre, some of which are offering a
      free month.

      Family homes are an exception and still draw a dozen enquiries each. A tenants' advice centre said people renewing
      leases were continuing to see larger increases, because many had been paying below the advertised rate. It
      suggests collecting three comparable listings before replying to a landlord.
    comments: [Levelled off at a number nobody can pay.]
  - category: Sports
    tags: [swimming, lessons]
    headline: Adult swimming lessons have a waiting list of <400..700>
    text: >-
      Demand for beginners' swimming lessons among adults in <persona.city> has doubled in two years, and the wait is
      now about seven months. Most applicants are parents whose children have overtaken them.

      Pools say they have the water but lack teachers, particularly women for the women-only sessions. The city is
      offering to pay for twenty people to qualify in return for a year of evening work. One learner, a 58-year-old taxi
      driver, said it had taken him five weeks to put his face in.
    comments: ["Learned at 44. Put your name down, it's worth the wait."]
  - category: Local
    tags: [cycling, roads]
    headline: Cycle route opens with a gap in the middle
    text: >-
      A protected cycle route from the university to the station has opened, apart from a stretch of about two blocks
      where riders must rejoin traffic. The missing section crosses land owned by the railway, and an agreement has not
      been signed.

      Counters recorded <11..18>00 trips a day in the first week. Shopkeepers on Vine Street say they have lost their
      loading bay and that drivers now stop in the road. The city expects the gap to be closed within eighteen months
      and has put up warning signs.
    comments: [The gap is the only bit that was dangerous in the first place., Never see anyone on it.]
  - category: Health
    tags: [loneliness, community]
    headline: Cooking class for widowers adds a second night
    text: >-
      A class that teaches bereaved men to cook has doubled in size since it began in a church kitchen in
      <home.district>. The eight-week course starts with eggs and ends with a meal for guests.

      Its founder, Bettina Rourke, a retired dietitian, said she had seen patients lose a great deal of weight in the
      year after a wife's death. Few of the men want to leave at the end, so earlier groups now do the washing up.
      Doctors can refer patients, but anyone may turn up.
  - category: Tech
    tags: [computers, reuse]
    headline: Repair charity passes on its 5,000th laptop
    text: >-
      A workshop that wipes and repairs donated computers has now given away five thousand in <persona.city>. Most go to
      pupils and to people looking for work. Second Boot, which is run by two staff and thirty volunteers, can save
      about two machines in three.

      It says newer models are harder to rescue because memory and batteries are fixed in place, and many arrive still
      locked to a former owner's account. Donors are asked to sign out first and to include the charger. It cannot take
      printers.
    comments: ["Do they collect? I have three in a cupboard."]
  - category: Business
    tags: [restaurants, bookings]
    headline: Restaurants turn to deposits as no-shows rise
    text: >-
      More than half of the independent restaurants in a <persona.city> survey now ask for a card when taking a booking.
      Owners said some customers reserve several places and choose on the night.

      At one thirty-seat dining room, missed bookings fell from about fourteen a week to two after a deposit was
      introduced, though bookings overall also dipped. Others have gone the opposite way and stopped taking
      reservations. The traders' association said a phone call, even an hour ahead, was usually enough to let a table be
      filled.
  - category: Politics
    tags: [elections, council]
    headline: Council seat decided by <7..19> votes
    text: >-
      Independent candidate Rosalind Achebe-Hart has won the vacant Northgate seat on the city council after two
      recounts. Turnout was <22..29> per cent. She campaigned almost entirely on the closure of a footbridge, which has
      added twenty minutes to the walk to the nearest shops.

      The result leaves the governing group with a majority of one. Her nearest rival said he would not challenge the
      count. Forty-one postal ballots were rejected, most of them because the accompanying form had not been signed.
  - category: Entertainment
    tags: [music, venues]
    headline: Basement venue bought by its regulars
    text: >-
      The Undercroft, which has put on live music in <persona.city> for thirty years, has been bought by <900..980> of
      its customers through a community share offer. The landlord had intended to sell it for storage.

      Each shareholder has one vote regardless of the sum invested. The manager, Jo Pellerin, said that owning the
      building removed the greatest risk but that most nights still lost money on the door and made it back at the bar.
      The first job will be a lift, and the second the toilets.
    comments: [Met my wife there. Floor was sticky then too.]
  - category: Politics
    tags: [parking, permits]
    headline: Larger cars may pay more to park
    text: >-
      Residents' parking permits would be priced by the length of the vehicle under a proposal put out for consultation.
      Officials say a street that held forty cars twenty years ago now holds thirty-five. About a quarter of permit
      holders would pay more and a similar number less.

      Wheelchair-adapted vehicles would be exempt. Tradespeople have objected that they have no choice about driving a
      van, and opposition councillors called it a charge on large families. The consultation runs for eight weeks and
      paper forms are available in libraries.
    comments: [Consultation meaning it's decided., "Seems fair? You use more kerb you pay for more kerb"]
  - category: Health
    tags: [first aid, defibrillators]
    headline: Most defibrillators are locked away at night
    text: >-
      Only <30..38> per cent of the defibrillators registered in <persona.city> can be reached around the clock, the
      ambulance service says. The rest are inside offices, schools and gyms. Most cardiac arrests happen at home, and
      residential districts have the fewest devices.

      The service is offering outdoor cabinets free to owners willing to move theirs. It also asks them to check the
      pads, which expire. No training is needed to use one: the machine gives spoken instructions and will not deliver a
      shock unless it is required.
  - category: Business
    tags: [offices, property]
    headline: Office tower sells for half its previous price
    text: >-
      A nineteen-storey office building in central <persona.city> has changed hands for about half what it fetched eight
      years ago. It has been two-thirds empty since an insurer moved to smaller premises.

      The buyer has studied converting it to homes, but the floors are so deep that much of the space would have no
      windows. It now plans to let the lower levels to a college. Agents say the newest offices are still full and
      commanding record rents, and that the trouble is concentrated in buildings about forty years old.
  - category: Sports
    tags: [football, referees]
    headline: Youth matches called off for lack of referees
    text: >-
      The <persona.city> junior football league cancelled <60..90> matches last season because no referee was available.
      Half of those who qualify, many of them teenagers, give up within a year, and most cite abuse from adults.

      Referees under eighteen will now wear a purple armband, and clubs will lose points for their spectators'
      behaviour. Parents will have to stand behind a rope on one side of the pitch. The league's secretary said that the
      players themselves were very rarely the problem.
    comments: [My son lasted four games. A grown man followed him to the car.]
  - category: Local
    tags: [wildlife, river]
    headline: Fish return above weir for first time in a century
    text: >-
      A camera in a new fish pass has recorded <12..16> species moving upstream of the old mill weir on the edge of
      <persona.city>. The concrete channel, a series of shallow steps, took two years to build.

      Ecologists had expected to wait several seasons. They cautioned that water quality remains poor after heavy rain,
      when drains overflow, and that two more barriers lie further up. Volunteers are wanted to go through the footage,
      of which there are about nine hundred hours, and can apply through the project's website.
  - category: Tech
    tags: [council, website]
    headline: City's new website loses the form people use most
    text: >-
      Residents have been unable to report missed rubbish collections online since the city launched its redesigned
      website. The link leads to a page about the redesign. Calls to the switchboard are up by <30..60> per cent, and
      waits have reached half an hour.

      A spokesperson said the form relied on an older system that had been switched off earlier than planned, and that a
      replacement was being tested. Reports of missed collections fell to almost nothing during the period, a figure
      that was included in a performance summary.
    comments: [You couldn't make it up]
  - category: Entertainment
    tags: [museum, photographs]
    headline: Museum seeks names for <6..9>00 studio portraits
    text: >-
      The city museum has put online a collection of portraits from a photographer's shop that served new arrivals to
      <persona.city> in the 1960s and 70s. The negatives were found in a loft, but the order books are lost.

      Many sitters posed with the same radio and briefcase, which the studio lent for pictures to be sent home. Forty
      people have been identified so far, including one woman who recognised herself. Families who can supply a name
      will be given a print, and may ask for an image to be withdrawn.
    comments: [Found my uncle. He never owned a briefcase in his life.]
  - category: Politics
    tags: [homelessness, housing]
    headline: Most tenants still housed two years into scheme
    text: >-
      Of <70..90> people moved straight from the streets into their own homes under a <persona.city> pilot, four in five
      are still there, an evaluation has found. Tenants did not have to be sober or in treatment first, and each had a
      support worker with no more than seven cases.

      Hospital visits and arrests fell. There was little change in drug use or employment, and several tenants described
      being lonely. The authors recommend expansion, but say the shortage of one-bedroom homes will limit it to about
      thirty people a year.
  - category: Business
    tags: [airport, travel]
    headline: Airport queue times fall after new scanners
    text: >-
      Nine in ten passengers at the airport now clear security in under <10..15> minutes, its operator says, following
      the installation of scanners that let laptops stay in bags. Waits lengthened at first, because more trays were
      being pulled aside for checks.

      Metal water bottles that have not been emptied remain the commonest cause. The operator reminded travellers that
      rules may differ on the return journey. It also confirmed that the charge for dropping off outside the terminal
      will rise, and that the free zone is a shuttle ride away.
    comments: [Nice how they tucked that in at the end.]
  - category: Health
    tags: [food safety, inspections]
    headline: Backlog leaves <3..6>00 new food businesses uninspected
    text: >-
      Hundreds of food businesses in <persona.city> are trading without having had a first hygiene inspection. Many are
      home kitchens selling through delivery apps. The city has nine inspectors and four vacancies.

      Premises are being ranked by risk, so that those handling raw meat or serving care homes are seen first, while
      cake makers may wait over a year. The department said complaints were still followed up within three days. It has
      begun training two of its clerical staff, who will take two years to qualify.
  - category: Local
    tags: [noise, nightlife]
    headline: Bell ringers and new neighbours reach agreement
    text: >-
      A dispute over bell practice at St Osyth's has ended with the fitting of wooden shutters inside the tower.
      Residents of a converted warehouse opposite had complained about the two-hour weekly session, and a petition in
      support of the ringers drew <2..4>,000 names.

      The shutters will be closed for practice and opened for weddings and services. The warehouse's developer is paying
      half. The tower captain said that listening to learners was admittedly hard, and that the arrangement would be
      reviewed in a year.
    comments: [Who moves next to a church and is surprised by bells]
  - category: Sports
    tags: [boxing, youth]
    headline: Boxing club finds a home in old laundry
    text: >-
      A youth boxing club that has trained in a car park since losing its hall has been given a ten-year lease on a
      former hospital laundry. Members and their parents spent three months clearing it.

      The club has <80..130> members, a third of them girls, and most never compete. Coach Idris Vane said the homework
      table was as busy as the ring. It still needs showers, and a second coach able to do weekday afternoons. Sessions
      are free for anyone under sixteen.
  - category: Business
    tags: [childcare, work]
    headline: Nursery closes rooms despite full waiting list
    text: >-
      One of the largest nurseries in <persona.city> has shut its baby room because it cannot recruit staff, leaving
      <14..24> families to find other care. Its owner said two qualified workers had left for a supermarket, where the
      pay was higher.

      Babies need more adults per child than older groups, and the room lost money even when full. The city has about
      one place for every four children under two. One parent said she had put her name down before telling her own
      mother that she was pregnant.
    comments: [We were one of them. Three weeks' notice.]
  - category: Tech
    tags: [lighting, streets]
    headline: Street lights to be dimmed after midnight
    text: >-
      Lamps on residential streets will run at half power between midnight and five under a plan expected to cut the
      city's lighting bill by <15..24> per cent. Main roads, crossings and underpasses are excluded.

      The change was tried unannounced in three districts for six months and drew two complaints. A women's safety group
      said that people on early and late shifts should have been asked, and wants routes from bus stops left at full
      brightness. Each lamp can be adjusted remotely, and officials agreed to consider requests.
  - category: Local
    tags: [roads, repairs]
    headline: Same street dug up five times in a year
    text: >-
      Tallow Street has been excavated by five different utilities in twelve months, the last of them three weeks after
      it was resurfaced. Traders say takings fell by up to a third while the barriers were up.

      The city can bar planned work on a new surface but not emergencies, and three of the five jobs were classed as
      urgent. It now proposes to charge by the day for occupying busy roads. The utilities say that the cost would be
      passed on to customers and that their maps of what lies underground are often wrong.
    comments: [Six. They were back this week.]
  - category: Entertainment
    tags: [books, libraries]
    headline: Most borrowed book in the city is a driving manual
    text: >-
      The library service's annual list shows that a guide to the driving test was borrowed more often than any novel in
      <persona.city> last year. Crime took seven of the next nine places, led by Ilse Marrow's A Winter in Varn.

      Audiobook loans rose by <20..35> per cent and now take a growing share of the budget, since each licence expires
      after a set number of listens. The most often lost title was a book on getting organised. Visits overall were
      slightly up, helped by people looking for somewhere to work.
  - category: Health
    tags: [blood, donors]
    headline: Blood service appeals for younger donors
    text: >-
      More than half of regular blood donors in <persona.city> are now over forty-five, and the service says it needs
      <3..6>,000 new ones this year to replace those who retire. Workplace sessions, once the main way of recruiting,
      have dwindled as fewer people share an office.

      Evening appointments are being added at the central clinic. A visit takes about an hour, of which the donation is
      ten minutes. The service said many people wrongly believe that a tattoo rules them out for good, when it means
      only a wait.
  - category: Local
    tags: [gardens, land]
    headline: Wait for a community garden plot reaches <6..9> years
    text: >-
      The city is to halve the size of community garden plots as they fall vacant, in an attempt to shorten a waiting
      list of more than two thousand. Site secretaries say newcomers often find a full plot too much and give up in the
      second year.

      An inspection found one plot in eight uncultivated. Holders will now get two warnings before losing it. Everyone
      on the list will be asked to confirm that they still want a place, an exercise which last time removed a quarter
      of the names.
    comments: [Applied when my daughter was born. She can do the digging by now.]
  - category: Business
    tags: [tools, sharing]
    headline: Tool library's most wanted item is a carpet cleaner
    text: >-
      A lending shop for household equipment has signed up <11..19>00 members in its first year in <persona.city>. Its
      three carpet cleaners are booked weeks ahead, followed by drills, a projector and a set of folding chairs.

      Only four items have not come back. The founders say that fees cover about two-thirds of costs, with a grant
      making up the rest, and that maintenance takes far more time than they had allowed. They are asking for donations
      of hand tools and ladders in working order.
  - category: Local
    tags: [fire, batteries]
    headline: Battery blamed for fire in refuse truck
    text: >-
      A crew had to tip a burning load into a car park in <home.district> after a battery was crushed inside their
      truck. Nobody was hurt. It was the <ninth|twelfth|fourteenth> such fire in <persona.city> in a year.

      The fire service said the likeliest source was a power tool or an electric toothbrush. Rechargeable batteries can
      ignite when punctured, even if they appear flat. They should be taken to a collection point, which most
      supermarkets have, and never put in household rubbish or recycling.
  - only: [winter]
    category: Local
    tags: [winter, shelters]
    headline: Night shelters open extra beds as temperatures fall
    text: >-
      Emergency shelters in <persona.city> have added <60..120> beds for the colder months, including, for the first
      time, a room that accepts dogs. Outreach workers say that pets and the fear of losing belongings are the usual
      reasons for refusing a place.

      Libraries will stay open later as somewhere warm to sit. Charities say they have enough blankets but need men's
      socks, gloves and phone chargers. Anyone worried about a person sleeping outside can report the location to the
      city's outreach line at any hour.
  - only: [winter]
    category: Health
    tags: [flu, hospital]
    headline: Wards limit visitors as flu admissions climb
    text: >-
      Eastfield Hospital is allowing one visitor per patient on its medical wards after flu admissions doubled in a
      fortnight. Exceptions will be made for children, births and people near the end of life. Some planned operations
      have been postponed, and those patients have been telephoned.

      Doctors said the season looked early but not unusually severe. They asked anyone with a fever or a stomach upset
      to stay away until two days after it has passed. Pharmacies still have vaccine, which takes about two weeks to
      give protection.
  - only: [summer]
    category: Health
    tags: [heat, streets]
    headline: Volunteers map the city's hottest streets
    text: >-
      Sensors carried on bicycles have shown that some streets in <persona.city> are several degrees hotter than others
      at the same hour. The highest readings were around the retail park and the bus station, and the lowest under
      mature trees near <home.park>.

      The difference was greatest after dark, when brick and asphalt give back the day's heat. The city will use the map
      to choose sites for shade and drinking fountains. Health officials advise keeping curtains closed by day, and
      calling on older neighbours who live on top floors.
    comments: [Could have told them about the bus station for nothing.]
  - only: [summer]
    category: Entertainment
    tags: [film, parks]
    headline: Outdoor film season returns with earlier finish
    text: >-
      Free film screenings will return to <home.park> this summer, with the sound off by half past ten following
      complaints from nearby homes. Because the films cannot start until dusk, the programme has been limited to those
      under a hundred minutes.

      Organisers expect about <6..9>00 people a night. Glass and tall chairs are not allowed, and two screenings will
      have subtitles. Last year's most popular evening was a repeat of the comedy Uncle Overboard, which drew about two
      thousand people.
  - only: [spring, not australian]
    category: Local
    tags: [parks, wildlife]
    headline: Verges to go unmown until midsummer
    text: >-
      Grass along <40..70> roads in <persona.city> will be left to flower this spring. A count on last year's trial
      sites found three times as many plant species as on mown strips, including an orchid beside a petrol station.

      Junctions will still be cut so that drivers can see, and a narrow border will be trimmed to show that the rest is
      deliberate. The city received about as many complaints as compliments. It denied that the purpose was to save
      money, since removing long cuttings costs nearly as much.
    comments: [Looks a mess and it's full of cans., I like it.]
  - only: [autumn]
    category: Local
    tags: [drains, flooding]
    headline: Residents asked to adopt a drain
    text: >-
      The city is inviting people to keep one street drain clear of leaves this autumn. It has about <60..90>,000 and
      cleans each every two years. Most street flooding last year was caused by blocked grates, with the pipes beneath
      running half empty.

      Volunteers get gloves and may give their drain a name on the online map. They are told not to lift the cover. A
      union representing street cleaners said the scheme would not be needed if <14..26> posts had not been left vacant.
    comments: [What exactly do I pay taxes for]
  - only: [autumn]
    category: Business
    tags: [fruit, food]
    headline: Pickers gather fruit from <90..160> back gardens
    text: >-
      A volunteer group has collected a record crop of apples and pears from gardens in <persona.city> whose owners
      could not use them. Sound fruit goes to food banks and schools, and the bruised is pressed for juice, which is
      sold to pay for ladders and insurance.

      Many of the trees are survivors from orchards that stood there before the houses. One has not been matched to any
      known variety, and cuttings have been taken. The group has enough trees for this year but needs drivers.
  - category: Local
    tags: [courts, fraud]
    headline: Roofer jailed for charging for work never done
    text: >-
      A man who took payments from <17..26> householders in <persona.city> for unnecessary roof repairs has been jailed
      for three years. Colm Harrowgate, 44, called uninvited and showed each of them the same photograph of a broken
      tile. Most were over seventy.

      He was caught after a bank clerk asked a customer why she was withdrawing cash for a third time in a week. About a
      quarter of the money has been recovered. The judge commended the clerk, and said several victims had been too
      ashamed to tell their families.
  - category: Sports
    tags: [skateboarding, parks]
    headline: Skaters help design park under the overpass
    text: >-
      A skate park has opened beneath the Quarry Road overpass, on ground where skaters had built their own ramps for
      years. The city at first planned to remove them, then hired two of the builders as advisers.

      The site is lit until ten and stays dry in rain. Mornings at weekends are kept for beginners. It cost about a
      fifth more than budgeted because of a sewer that appeared on no plan. One of the original ramps has been kept,
      but will stay closed until it has been inspected.
  - category: Tech
    tags: [rail, signs]
    headline: Station screens to show how full each carriage is
    text: >-
      Platform displays at the main station will begin showing which carriages have seats, using weight sensors already
      fitted to the trains' suspension. On morning services the carriage nearest the stairs carries about twice as many
      people as the one at the far end.

      The operator hopes to save twenty seconds at each stop. Older trains, about a third of the fleet, have no sensors
      and will show grey. A passengers' group said the information was welcome, but that on its line every carriage
      would be red.
    comments: ["Great, now everyone will know about the back carriage."]
