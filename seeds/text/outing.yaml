# `they_ask` or `i_ask` opens, the other gives the `answer`, and the asker has it `settled`. <out> is always an
# evening, at least two days after the asking.
outing_arriving:
  - <5..12> minutes away, sorry
  - <Here|Outside|By the door>. <No rush|Where are you?>
  - <Bus is crawling|Went the wrong way out of the station>, <nearly there|go in without me>
  - I can see you. <Other way|Look left>
outings:
  - title: Dinner
    place: <Juno's|Pomelo|The Understair>
    they_ask: >-
      There's a table going at <scene.place> <out.on>, <out.clock>. <Shall I grab it?|Someone must have cancelled.
      Yes?>
    answer: <Grab it|Yes! Quick, before it goes>
    settled: <Got it|Booked. Come hungry>
    next_day: <Still thinking about that bread|I ate far too much last night and would again>
    bought: Dinner
    category: dining
    low: 28
    high: 58
  - title: Film
    place: <home.cinema>
    they_ask: >-
      <home.cinema> is showing <that submarine film|the one with the two nuns|an old heist thing on the big screen>
      <out.on> at <out.clock>. Come?
    answer: <Yes. No talking during it this time|I've heard it's either great or awful, so yes>
    settled: <I make no promises. Back row|Excellent, see you in the foyer>
    next_day: <Ok I've slept on it and I think I liked it|Just understood the ending. In the shower>
    bought: Cinema tickets and snacks
    category: leisure
    low: 12
    high: 26
  - title: Quiz
    place: <home.pub>
    they_ask: >-
      Quiz at <home.pub> <out.on>, starts <out.clock>. <I need someone who knows rivers|We could be a team of two and
      lose with dignity>
    answer: <In. I'll revise flags|Only if I get to hold the pen>
    settled: <That's the spirit|Start thinking of a team name>
    next_day: <I looked it up and we were RIGHT about question 9|Second from last is still not last>
    bought: Drinks and quiz entry
    category: dining
    low: 14
    high: 32
  - title: Drinks
    place: <home.pub>
    i_ask: >-
      <We haven't sat down and talked properly in ages|I need to complain about my week to someone>. <home.pub>
      <out.on>?
    answer: <Yes please. What time?|Gladly. When?>
    settled: <out.clock>. <Whoever's first gets the corner|First round's mine>
    next_day: <That did me good. Thank you|Slight head this morning. Worth it>
    bought: Drinks
    category: dining
    low: 13
    high: 30
  - title: Dumplings
    place: Eight Pleats
    i_ask: I've been thinking about dumplings for <three days|a week>. Eight Pleats <out.on>, <out.clock>?
    answer: <Say no more|Only if we over-order>
    settled: <We'll get the cucumber thing too|I'll wear the loose trousers>
    bought: Dumplings and tea
    category: dining
    low: 18
    high: 36
  - title: Bowling
    place: Tenpenny Lanes
    they_ask: <Stupid idea|Hear me out>. Bowling, <out.near> at <out.clock>
    answer: <I'm terrible and very competitive. Yes|Go on then, but I want the bumpers up>
    settled: <No bumpers, no mercy|Whatever it takes. Lane's reserved, bring socks>
    next_day: <Can't lift my right arm|I want a rematch>
    bought: Two games and shoe hire
    category: leisure
    low: 16
    high: 30
  - title: Gig
    place: The Boiler Loft
    they_ask: >-
      <A folk trio|A nine-piece brass band|Someone I used to work with> is playing The Boiler Loft <out.on>. Doors
      <out.clock>, no need to book
    answer: <Yes! I'll even stand|Go on then, I haven't seen anything live in months>
    settled: <Great. There's a wall we can lean on|Bring earplugs, it's a small room>
    next_day: <Ears still ringing|Had that last song in my head since I woke up>
    bought: Entry and drinks
    category: leisure
    low: 18
    high: 40
  - title: Late opening at the museum
    place: <home.district> Museum and Gardens
    i_ask: The museum's open late <out.on> and the <maps|textiles|shipwreck> exhibition is about to close. <out.clock>?
    answer: <Oh good, I keep meaning to go|Yes, if you promise not to read every label>
    settled: <Meet you on the steps|I will be reading every label>
    bought: Exhibition entry
    category: leisure
    low: 12
    high: 26
  - only: not retired
    title: Climbing
    place: Crux Yard
    they_ask: >-
      Beginners' bouldering at Crux Yard, <out.near>, <out.clock>. <The floor is basically a mattress|You said you'd
      try anything once>
    answer: <I'm going to regret this. Fine|How high is it? Actually don't tell me. Yes>
    settled: <Wear something stretchy|Cut your nails first, trust me>
    next_day: <I can't grip a mug|Found a new muscle. It hurts>
    bought: Day pass and shoe hire
    category: leisure
    low: 16
    high: 26
  - title: Comedy night
    place: The Back Room
    i_ask: >-
      New material night at The Back Room <out.on>, <out.clock>. <Six comics, at least one will be good|Cheap and
      possibly dreadful>
    answer: <Yes but NOT the front row|I'm in. If they ask what I do I'm lying>
    settled: <Back wall, near the exit|We'll sit in the dark and avoid eye contact>
    next_day: <Tried to retell the ladder joke. Nobody laughed|Still laughing about the man who heckled himself>
    bought: Entry and drinks
    category: leisure
    low: 14
    high: 30
  - title: Board games
    place: Pawn & Teapot
    they_ask: >-
      The games café has a table free <out.on> from <out.clock>. <I want revenge for the train game|They've got a new
      one about bees>
    answer: <Yes, but I'm not reading the rules out|You're on>
    settled: <I'll watch a video on the rules first|Prepare to lose politely>
    bought: Table and snacks
    category: leisure
    low: 14
    high: 28
  - title: Curry
    place: Cardamom House
    i_ask: <Cardamom House has reopened|Walked past Cardamom House and the smell nearly knocked me over>. Free <out.on>?
    answer: <I am now. What time?|For that, always. Time?>
    settled: <out.clock>. I'll ring them
    next_day: <Having the leftovers and feeling smug|That aubergine dish. That's the whole message>
    bought: Dinner
    category: dining
    low: 22
    high: 44
  - title: Author talk
    place: <home.bookshop>
    i_ask: >-
      <home.bookshop> has <the woman who walked the whole coast|that crime writer|a man who wrote 500 pages on eels> in
      <out.on> at <out.clock>. Keep me company?
    answer: <Will there be warm wine in plastic cups? Then yes|Sure. I'll stop you asking a three-part question>
    settled: <Good. I'm not buying the book|I'll put our names down>
    next_day: <Started the book yet?|I admit that was more interesting than I expected>
    bought: Signed book
    category: leisure
    low: 12
    high: 24
  - only: not winter
    title: Night market
    place: Canal Night Market
    they_ask: Night market's on by the canal <out.on>. Meet at the bridge at <out.clock> and eat our way along?
    answer: <Best idea you've had all year|Yes. One full lap before we commit to anything>
    settled: <Skip lunch|Agreed. Bring napkins>
    bought: Street food
    category: dining
    low: 14
    high: 30
  - title: Badminton
    place: <home.pool>
    i_ask: Turns out <home.pool> has badminton courts round the back. There's one free <out.on> at <out.clock>
    answer: <I haven't played since school. Yes|Do they lend rackets? I'm in>
    settled: <Reserved. Rackets at the desk|Done, they have all the kit. Gentle pace please>
    next_day: <Why do my legs hurt, it's an arm sport|That last one was in and you know it>
    bought: Court hire
    category: leisure
    low: 10
    high: 18
  - title: Play
    place: Pocket Theatre
    they_ask: >-
      Pocket Theatre is doing <a two-hander set in a lift|a murder mystery with one actor|something about beekeepers>
      <out.on>, <out.clock>. <Reviews are mixed in an interesting way|Forty seats, so no sneaking out>
    answer: <Intrigued. Yes|As long as there's no audience participation>
    settled: <They're holding two at the door|I'll reserve two near the back>
    next_day: <I keep thinking about the last scene|Was the chair a metaphor>
    bought: Tickets and interval drinks
    category: leisure
    low: 18
    high: 38
  - title: Tacos
    place: Tres Limones
    they_ask: <I've had a week and I need tacos|I have news, nothing bad, and it needs tacos>. <Out.near>, <out.clock>?
    answer: <Obviously. Tres Limones?|Yes. Tres Limones, and I want the whole story>
    settled: <Where else|Yes. Stools by the window if we can>
    bought: Tacos and drinks
    category: dining
    low: 18
    high: 38
  - title: Stargazing talk
    place: Hilltop Observatory
    i_ask: >-
      The observatory has an open evening <out.on> from <out.clock>. <Planetarium show, then the telescope if it's
      clear|You get to sit in the dome>
    answer: <I've always wanted to go up there|Yes! Is it a big hill>
    settled: <It's a medium hill. I'll bring the flask|Meet at the bottom and we'll puff up together>
    next_day: <Still feeling very small, in a nice way|Have told three people about Saturn so far>
    bought: Open evening
    category: leisure
    low: 10
    high: 20
  - title: Noodles
    place: Long Pull Noodles
    i_ask: >-
      <There's a new place where they pull the noodles in the window|Someone at work won't stop going on about Long
      Pull Noodles>. Try it <out.on>? <out.clock>ish
    answer: <Yes. I'll wear something dark|Ooh. Is there a queue?>
    settled: <No bookings, so we may have to stand a bit|Long Pull it is. Whoever's first joins the queue>
    next_day: <There is chilli oil on everything I wore|When are we going back>
    bought: Noodles
    category: dining
    low: 15
    high: 30
