# The two live together. A scene says when it happens: `arriving`, `working`, `lunch`, `leaving` or `evening` on a
# working day, or `day_off`. One marked `supper` bears on the evening, and `bought` is charged by the grocer.
partner_chat_dinner:
  - dal
  - noodles
  - bean chilli
  - chickpea curry
  - tomato pasta
  - fried rice
  - black bean tacos
  - lentil soup
partner_chats:
  - only: not remote
    arriving: true
    lines:
      - they: your <lunch|water bottle|umbrella> is on the <kitchen counter|shelf by the door><| btw>
      - me: <I put it there specifically so I wouldn't forget it|No. I was holding it. I remember holding it>
      - they: <want it in the fridge or leave it|can't bring it, sorry|ok leaving it there>
  - only: not remote
    arriving: true
    lines:
      - me: Did I leave the <iron|hob|bathroom fan> on? <Got all the way here and now I can't picture it|Sorry. I know>
      - they: <it was off, I looked before I left|off. it is always off|you did actually! got it on my way out>
      - me: <Thank you x|What would I do without you>
  - only: not remote
    arriving: true
    lines:
      - me: >-
          <Stuck outside the station|Bus sat at the same lights> for <12..25> minutes, <next to a man on
          speakerphone|with someone's ringtone going the whole time|and I'd finished my book>
      - they: <oh no. are you there now?|grim. made it?>
      - me: Just. <Slightly sweaty|Nobody noticed I was late>
  - arriving: true
    lines:
      - they: >-
          good luck with <the big one|the tricky conversation|the thing you were muttering about in the shower> today.
          <you know it better than anyone|talk slower than you think you need to>
      - me: <Needed that, thank you|Was I that obvious> ❤️
  - only: not remote
    arriving: true
    lines:
      - they: have you got my <keys|headphones|travel card>
      - me: <No|Why would I>
      - me: <Ok so. Coat pocket. Sorry|Update, yes. Bottom of my bag>
      - they: <unbelievable. I'll manage|you're cooking tonight>
  - arriving: true
    lines:
      - me: >-
          Sorry I was short with you <this morning|about the washing up|about the alarm>. <Slept badly, not your
          fault|You didn't deserve it>
      - they: <I know. I wasn't at my best either|thank you. was a bit stung, fine now>
      - they: <start again tonight?|saving you a hug for later>
      - me: <Yes please|Deal x>
  - working: true
    lines:
      - they: parcel's been left with <home.neighbour>. <whose turn|I went last time and was there 40 minutes>
      - me: <I'll go|I can get it on the way in|Can you? I'll be later than you>
  - only: not owner
    working: true
    lines:
      - they: >-
          the <kitchen tap is dripping|bathroom fan is rattling|bedroom window won't shut properly>, forgot to say.
          have you told <home.agent> or shall I
      - me: <Can you? They answer you|Not yet, could you? I'm in and out of things all day>
      - they: done. <they will "revert in due course"|got an auto reply with a ticket number>
  - only: not retired
    working: true
    lines:
      - they: >-
          <someone microwaved fish|fire drill, we're all standing in the street|they've moved my desk AGAIN>. <how's
          yours|I want to come home>
      - me: <Quiet here, for once. Hang in there|Oh no. Mine's only boring, I feel lucky now>
  - working: true
    lines:
      - they: >-
          what's the <wifi password|login for the telly|code for the bin store>, <I'm making a list of them all|I'm
          finally putting these in one place>
      - me: >-
          It's on the card <stuck inside the cupboard over the kettle|in the odds drawer>. <From the last time you made
          a list|In your handwriting>
      - they: <past me was so organised|ah>
  - supper: true
    working: true
    lines:
      - they: did you take anything out of the freezer
      - me: <A tub of something orange|One of the unlabelled ones>. <Could be soup, could be curry|We'll know by dinner>
      - they: <ok|will do rice|is that enough for both of us>
  - only: not retired
    working: true
    lines:
      - they: THEY SAID YES to <my proposal|the training course|the new rota I drew up>
      - me: <I KNEW it. So proud of you|After all that worrying! Well done you>
      - they: <had to go and grin in the stairwell|trying to look normal at my desk>
      - me: <I want to hear all of it later|Tell me properly at home>
  - only: [not translator, not journalist]
    working: true
    lines:
      - me: Quick, is it "<less|fewer> than ten days"? <Been staring at it too long|Words have stopped looking real>
      - they: <just put "under ten days" and run|write "about a week" and leave it>
      - me: <Ta|Ok yes|Thanks x>
  - supper: true
    working: true
    lines:
      - they: <throat's gone scratchy|splitting headache|feel like I've been run over>, going home to lie down
      - me: Oh love. <Have you taken anything?|There are painkillers in the bathroom>
      - they: >-
          <got some on the way|will do. just want to sleep|yes. dont ring, i'll be asleep>
      - me: <Ok. Sleep|Ok. Phone down, eyes shut>
  - working: true
    lines:
      - me: Did the washing ever come out of the machine
      - they: <I thought you did it|oh no>
      - me: <Can whoever's back first put it on again|Ok I'll rinse it when I'm in|It'll smell now. Never mind>
  - working: true
    lines:
      - they: >-
          <bumped into|just saw> <friend.first> <at the lights|in the queue at <home.pharmacy>|on the bus>! says hello
      - me: Aw. <How did they seem?|All well?>
      - they: >-
          <cheerful, late for something|tired but good. new haircut, suits them|talked for ten minutes without
          breathing, so yes, fine>
  - only: [not remote, not hands_on]
    lunch: true
    lines:
      - they: <what are you having|lunch report please>
      - me: <Leftovers at my desk|Toast from the office kitchen, don't judge|Nothing yet, keep getting interrupted>
      - they: <tragic. go outside for five minutes at least|I had crackers over the keyboard so I can't talk>
  - only: not owner
    lunch: true
    lines:
      - they: there's <a green armchair|a set of shelves|an enormous mirror> going free two streets from ours
      - me: Where would it go
      - they: <that's a very negative question|we'd find somewhere>
      - me: <We have to walk sideways in the hall as it is|Name the wall and I'll help carry it>
      - they: <fine. ok leaving it|never mind, someone's taken it>
  - only: not owner
    lunch: true
    lines:
      - they: been looking at <cottages by the sea|flats with a balcony|houseboats> again
      - me: <Can we afford any of them|And?>
      - they: <there's one with no roof that's nearly in reach|not even slightly. but nice to look>
      - me: <Put me down for it in the next life|Show me tonight anyway>
  - only: not hands_on
    lunch: true
    lines:
      - me: >-
          Walked round the block instead of eating at my desk. <Saw a heron|Found a street I've never been down|Sat on
          a wall for ten minutes>. Recommend it
      - they: <who are you|proud of you. jealous, but proud>
  - lunch: true
    lines:
      - they: did you watch <the next episode|the ending|the finale> without me. it says "watched"
      - me: <It autoplayed and I was too weak|Only the first ten minutes. And then the other forty>
      - they: <you will sit through it again and you will act surprised|I don't know why I bother waiting>
      - me: That's fair
  - leaving: true
    dish: <partner_chat_dinner>
    lines:
      - they: <scene.dish> tonight?
      - me: <Yes please|Perfect>. <Need anything?|Shall I pick anything up?>
      - they: <no, got it all|don't think so|no i went at lunch>
      - me: <👍|Ok x>
  - only: not hands_on
    leaving: true
    lines:
      - me: >-
          Going to be <half an hour|about 45 minutes|a bit> late, <someone's "quick question" has slides|want to finish
          this while it's in my head>
      - they: <ok. I'll leave yours in the pan|no rush, I'm behind too|boo. message when you set off>
  - leaving: true
    lines:
      - they: I cannot face cooking
      - me: <home.takeaway>? <Or there's|Failing that,> <toast|the end of the soup>
      - they: <let's be good and eat what we've got|ask me again when I've seen the fridge>
  - leaving: true
    lines:
      - they: going to <home.corner_shop> later, we're out of <bin bags|toilet roll|washing-up liquid|tea>
      - me: <Again?? Ok|I think there's more under the sink, behind the bucket>
      - they: <there is none anywhere, I did a full search this morning|trust me. out>
  - only: not children
    leaving: true
    lines:
      - me: Might swim after work if I can talk myself into it
      - they: <you always come back nicer|you've never once regretted it>
      - me: <Rude but true|I regretted it once>
  - only: not remote
    leaving: true
    lines:
      - they: >-
          finishing on time for once. <walk back through <home.park>|meet at the station and take the long way
          home|meet outside <home.bookshop> and walk the rest>?
      - me: <Yes! I'll message when I'm close|Can't promise, still buried. Go ahead and I'll try to catch you up>
      - they: <ok x|👍>
  - leaving: true
    lines:
      - me: <So tired|I have used up all my words>. <Requesting sofa and no decisions|Can tonight be a nothing night>
      - they: <granted|course>. I'll do <partner_chat_dinner>
  - leaving: true
    lines:
      - they: it's <recycling|bin> night btw
      - me: <Pretty sure it's your turn|I did it last time>
      - they: <I dealt with the spider, that's worth two|rock paper scissors. i'll do it if you do the boxes>
      - me: <Fine. FINE|I see I've lost either way>
  - only: not children
    leaving: true
    lines:
      - they: >-
          <drinks for someone's leaving do|got talked into a work quiz|staying on to help with a thing>, back around
          <nine|ten>. don't wait to eat
      - me: <Have fun. I'm having cereal and the whole sofa|Ok! Take your keys out of your other jacket this time>
  - day_off: true
    bought: Crackers and a few bits
    lines:
      - me: At <home.grocer>. The list just says "<the good ones|green thing|NOT the same as last time>"
      - they: <crackers!|that's about crackers. obviously>
      - me: <In what world|I would never have got there>
      - they: and <rice|coffee filters|lemons> while you're there
  - day_off: true
    lines:
      - they: queue at <home.bakery> is round the corner. <stay or go|is it worth it>
      - me: <Hold the line|Stay. Think of the toast>
      - they: <the person ahead of me is buying EVERYTHING|ok but I'm eating the end on the way home>
  - day_off: true
    lines:
      - they: where are you, I turned round and you'd gone
      - me: <By the lamps|Looking at pans we don't need|Outside on the bench, I gave up>
      - they: <stay there. do not move|coming. don't buy anything>
  - day_off: true
    lines:
      - they: >-
          don't be alarmed when you get in. I've <moved the sofa|taken everything out of the hall cupboard|started
          reorganising the kitchen>
      - me: <I've been gone under an hour|How far along are we>
      - they: <it's at the stage where it looks worse|I've lost momentum and I'm sitting on the floor>
  - day_off: true
    lines:
      - me: In <home.hardware>. Is the <shelf|gap|rail> 60 or 80 across?
      - they: <72|67 and a bit|74>
      - me: <Of course it is|Naturally. Coming home empty-handed>
  - only: not winter
    day_off: true
    lines:
      - they: >-
          got us a good spot in <home.park>, <by the pond|under the big tree>. bring <the flask|my book|something to
          sit on>
      - me: <Ten minutes|Finding shoes>
  - day_off: true
    lines:
      - they: have you watered the <fern|rubber plant|spider plant>
      - me: <Yesterday|This morning>. Why
      - they: <so have I|ah. me too>. <that explains the puddle|let's leave it a couple of weeks>
  - only: [children, not summer or june or february]
    leaving: true
    lines:
      - they: got <my.child.name>. <soaked through|in a foul mood|starving apparently|no coat, again>
      - me: <Ok thanks. Anything in the bag?|Thanks. Any letters?>
      - they: <reading book and|a painting and|just> a letter about nits
      - me: Oh good
      - they: getting the comb and the stuff from <home.pharmacy>. i've been itching since i read it
      - me: Thanks
  - only: [children, not summer or june or february]
    arriving: true
    lines:
      - they: drop off was awful. <clung to the gate|tears all the way|wouldn't let go of my coat>
      - me: Oh no. Did <my.child.she> say why?
      - they: >-
          something about <who sits where at lunch|a spelling test|not being picked for a game>. <my.home_teacher> came
          out and took <my.child.her> in
      - they: i cried a bit round the corner
      - me: I'm sorry it was you that got it. Shall I write to the school?
      - they: see how today goes first
  - only: children
    day_off: true
    lines:
      - me: Where are the shin pads
      - they: bag
      - me: Which bag
      - they: the bag they live in
      - me: One is in the bag
      - they: try <under the bed|the washing basket|behind the door>
      - me: Got it. We're going to be late
  - only: children
    evening: true
    lines:
      - they: is <my.child.she> asleep
      - me: No. We've had water, the toilet, and what happens when <the sun runs out|you die|the sea gets full>
      - they: what did you say
      - me: <That we'd talk about it in the morning|That it's nothing to worry about>
      - they: want me to take over
      - me: Give it 5 minutes. Don't run the tap
  - only: dog
    arriving: true
    lines:
      - they: did you feed <my.dog.name> before you left
      - me: "Yes"
      - they: so did i
      - they: looked me right in the eye and acted starving
      - me: Small dinner then
      - they: we need a thing on the fridge we can tick
  - only: dog
    day_off: true
    lines:
      - me: Lost the ball in the pond at <home.park>
      - they: that's the third one
      - me: <my.dog.name> won't leave. We're both just standing here looking at it
      - they: bribe?
      - me: Out of treats. Can you put a towel by the door, it's going to be a wet one
  - only: cat
    evening: true
    lines:
      - they: have you seen <my.cat.name>
      - me: Not since dinner
      - they: shook the box and nothing
      - me: Airing cupboard? Inside the duvet cover?
      - they: i've done those. getting a bit worried
      - they: FOUND. <shut in the wardrobe|behind the washing machine|in the suitcase>. fine
  - only: car
    arriving: true
    lines:
      - they: there's a light on in the car, orange, like a horseshoe with a ! in it
      - me: Tyre pressure. It does that when the weather changes
      - they: can i drive on it
      - me: Do any look flat?
      - they: <don't think so|back left maybe? hard to tell|no>
      - me: Yes you can. I'll put some air in when I next fill up
  - only: owner
    lunch: true
    lines:
      - they: >-
          that patch on the <landing|back bedroom|bathroom> ceiling is bigger. i drew round it in pencil last time and
          it's over the line
      - me: By much?
      - they: a finger
      - me: Could be the flashing again. I'll go up in the loft with a torch
      - they: you said that before
      - me: I know
      - they: i'm not having a go, i just don't want it to turn into thousands
  - only: [owner, not winter]
    day_off: true
    lines:
      - they: are these weeds or did you plant them. by the shed, feathery
      - me: DON'T
      - me: They're <carrots|cosmos|fennel>
      - they: ok
      - they: <sorry, pulled a few already|leaving them|what about the ones by the fence>
  - lunch: true
    lines:
      - they: >-
          went through the joint account. we're <a couple of hundred|quite a bit> over what i thought, <mostly
          food|lots of small stuff|and that's before the insurance>
      - me: That can't be right
      - they: i did it twice
      - me: Some of that was <when your friends came|presents|one-offs>
      - they: some. i'm not blaming you, half of it's me
      - they: can we sit down with it at some point, not when we're tired
      - me: Yes. Ok
  - working: true
    lines:
      - they: my <cousin|old roommate|aunt>'s asking about us coming to stay again
      - me: How many nights?
      - they: she said four
      - me: Two
      - they: i'll say three
      - me: <Ok. Not this month though|Fine. I'd need to check work|Can we talk about it later>
      - they: i know. i'll not commit to dates yet
  - leaving: true
    lines:
      - me: Are you still cross?
      - they: bit
      - me: I did say I'd do it and I forgot. There's no more to it than that
      - they: it's that i have to remember it FOR you and then remind you and then i'm the nag
      - me: I know
      - they: let's talk at home. don't want to do it on here
  - working: true
    lines:
      - they: >-
          doctor's done. <she thinks it's just a strain|pulled muscle apparently|nothing torn>, no lifting for a couple
          of weeks
      - me: Good. Did you mention the <headaches|sleeping|mole|dizziness>?
      - they: forgot
      - me: That was half the reason you went!
      - they: i had 7 minutes and she was typing
      - they: i'll book another one
  - day_off: true
    bought: Top-up shop
    lines:
      - me: They haven't got the usual <oat milk|coffee|washing powder>. There's own brand or one that's twice the price
      - they: own brand
      - me: You said never again last time
      - they: did i
      - they: expensive one then. and we need foil
      - me: <Ok|Which aisle is foil>
  - evening: true
    lines:
      - they: train's stopped outside the station. no announcement
      - me: Have you eaten?
      - they: <no|had a banana|not since lunch>
      - me: There's some left, I'll put a plate over it
      - they: moving
      - they: <maybe 20 mins|no stopped again|start without me>
  - lunch: true
    lines:
      - me: Do we know where the spare passport photos went?
      - they: green folder, or the drawer with the batteries
      - me: They weren't in the folder last time
      - they: then they're gone. they'd be too old anyway, they have to be recent
      - me: "True"
  - only: not retired
    working: true
    lines:
      - they: >-
          someone's just been made redundant on my floor. <been here <8..20> years|no warning at all|only started last
          year>
      - me: God. Is it only them?
      - they: they're saying so. nobody's doing any work
      - me: Are you worried?
      - they: trying not to be. my bit's busy at least
      - me: We'd manage. Talk later x
  - only: [winter, not australian]
    leaving: true
    lines:
      - they: heating's making the knocking noise again
      - me: What does the pressure dial say?
      - they: just under 1
      - me: It wants topping up. Two black taps underneath, a quarter turn each until it's at 1.5
      - they: i'll wait for you
      - they: i've got two jumpers on it's fine
  - only: summer
    leaving: true
    lines:
      - they: too hot to cook. bread and tomatoes and whatever's in the fridge, outside somewhere?
      - me: Yes. Is there anything cold to drink
      - they: put some in this morning
      - me: Ice?
      - they: one tray x
  - day_off: true
    lines:
      - they: what's our postie called
      - me: No idea, why
      - they: we've been chatting for two years and he knows both our names and i want to put it on a card
      - me: <home.neighbour> will know
      - they: good thinking
  - arriving: true
    lines:
      - me: You were coughing all night, stay home
      - they: can't, there's nobody else in
      - me: You'll give it to all of them
      - they: <i'll keep my distance|i feel ok really|it's only a cough>
      - they: i'll leave early if it gets worse
      - me: There's lozenges in my grey coat
  - lunch: true
    lines:
      - they: do you remember what we had at the place with the blue shutters, the first time we went away
      - me: The beans with all the garlic. And you sent back the wine and then felt bad all week
      - they: i want to try making them
      - they: the beans
      - me: I'd like that
    learn:
      key: shared memory
      value: on a first trip away with <partner.first>, they ate garlicky beans at a place with blue shutters
  - evening: true
    lines:
      - me: Can you bring the charger when you come through
      - they: which
      - me: White one
      - they: that's mine
      - me: Mine's at work
      - they: 20 minutes and then i need it
