# The two share a flat. A scene's first key says when it happens: `arriving`, `working`, `lunch`, `leaving` or `evening`
# on a working day, or `day_off`. Its messages are numbered in order, each from `they` or `me`.
partner_chat_dinner: [dal, noodles, bean chilli, chickpea curry, tomato pasta, fried rice, black bean tacos, lentil soup]
partner_chats:
  - arriving: true
    they1: your <lunch|water bottle|umbrella> is sitting on the <kitchen counter|shelf by the door> looking abandoned
    me2: <I put it there specifically so I wouldn't forget it|No. I was holding it. I remember holding it>
    they3: <flawless system|I'll tell it you asked after it>
  - arriving: true
    me1: Did I leave the <iron|hob|bathroom fan> on? <Got all the way here and now I can't picture it|Sorry. I know>
    they2: <it was off, I looked before I left|off. it is always off|you did actually! got it on my way out>
    me3: <Thank you x|What would I do without you>
  - arriving: true
    me1: <Stuck outside the station|Bus sat at the same lights> for <12..25> minutes, <next to a man eating an entire raw pepper|with someone's ringtone going the whole time|and I'd finished my book>
    they2: <oh no. are you there now?|grim. made it?>
    me3: Just. <Slightly damp with rage|Nobody noticed I was late>
  - arriving: true
    they1: good luck with <the big one|the tricky conversation|the thing you were muttering about in the shower> today. <you know it better than anyone|talk slower than you think you need to>
    me2: <Needed that, thank you|Was I that obvious> ❤️
  - arriving: true
    they1: have you got my <keys|headphones|travel card>
    me2: <No|Why would I>
    me3: <Ok so. Coat pocket. Sorry|Update, yes. Bottom of my bag>
    they4: <unbelievable. I'll manage|you're cooking tonight>
  - arriving: true
    me1: Sorry I was short with you <this morning|about the washing up|about the alarm>. <Slept badly, not your fault|You didn't deserve it>
    they2: <I know. I wasn't at my best either|thank you. was a bit stung, fine now>
    they3: <start again tonight?|saving you a hug for later>
    me4: <Yes please|Deal x>
  - arriving: true
    they1: you talked in your sleep again. you said "<put it in the other column|not the blue one|who approved the geese>" very firmly
    me2: <And I stand by it|Did anyone listen>
  - arriving: true
    me1: <They gave me my <persona.preferences.coffee> for free at <home.cafe>, full stamp card|Got a seat the whole way in|Every single crossing was green>. Today can only go downhill
  - working: true
    they1: parcel's been left with <home.neighbour>. <whose turn|I went last time and was there 40 minutes>
    me2: <I'll go. If I'm not back in an hour send help|Mine, I suppose. I want to hear how the feud about the bins ends anyway>
  - working: true
    they1: the <kitchen tap is dripping|bathroom fan is rattling|bedroom window won't shut properly>, forgot to say. have you told <home.agent> or shall I
    me2: <Can you? They answer you|Not yet, could you? I'm in and out of things all day>
    they3: done. <they will "revert in due course"|got an auto reply thanking me for my passion>
  - working: true
    me1: <Tell me something nice, this day is endless|Say something that isn't about work>
    they2: <otters keep a favourite stone in their armpit|there's half a bar of the dark chocolate behind the rice|I saw an old man teaching another old man to skateboard>
    me3: <That'll do it|Ok. I can go on>
  - working: true
    they1: <someone microwaved fish|fire drill, we're all standing in the street|they've moved my desk AGAIN>. <how's yours|I want to come home>
    me2: <Quiet here, for once. Hang in there|Oh no. Mine's only boring, I feel lucky now>
  - working: true
    they1: what's the <wifi password|login for the telly|code for the bin store>, <I'm making a list of them all|I'm finally putting these in one place>
    me2: It's on the card <stuck inside the cupboard over the kettle|in the odds drawer>. <From the last time you made a list|In your handwriting>
    they3: <past me was so organised|ah>
  - working: true
    they1: did you take anything out of the freezer
    me2: <A tub of something orange|One of the unlabelled ones>. <Could be soup, could be curry|We'll know by dinner>
    they3: <I love living dangerously|rice goes with all outcomes>
  - working: true
    they1: THEY SAID YES to <my proposal|the training course|the new rota I drew up>
    me2: <I KNEW it. So proud of you|After all that worrying! Well done you>
    they3: <had to go and grin in the stairwell|trying to look normal at my desk>
    me4: Getting <something fizzy|the expensive olives> on the way home
  - working: true
    me1: Quick, is it "<less|fewer> than ten days"? <Been staring at it too long|Words have stopped looking real>
    they2: <just put "under ten days" and run|write "about a week" and let them sue>
    me3: <Genius|This is why I keep you>
  - working: true
    they1: <throat's gone scratchy|splitting headache|feel like I've been run over>, going home to lie down
    me2: Oh love. <Want anything from <home.pharmacy>?|What can I bring back?>
    they3: <just lemons and sympathy|the strong painkillers and something with ginger in|nothing, just come in quietly>
    me4: <Will do. Sleep|Ok. Phone down, eyes shut>
  - working: true
    they1: <can't talk, just wanted to say I like you|thinking about you instead of this spreadsheet|hello. that's all>
  - working: true
    me1: Did the washing ever come out of the machine
    they2: <I thought you did it|oh no>
    me3: <Third rinse it is|Cleanest towels in <persona.city> by the time we're done>
  - working: true
    they1: <bumped into|just saw> <friend.first> <at the lights|in the queue at <home.pharmacy>|on the bus>! says hello
    me2: Aw. <How did they seem?|All well?>
    they3: <cheerful, late for something|tired but good. new haircut, suits them|talked for ten minutes without breathing, so yes, fine>
  - lunch: true
    they1: <what are you having|lunch report please>
    me2: <Leftovers at my desk|Toast from the office kitchen, don't judge|Nothing yet, keep getting interrupted>
    they3: <tragic. go outside for five minutes at least|I had crackers over the keyboard so I can't talk>
  - lunch: true
    me1: Found your note in my <bag|coat pocket|notebook>
    they2: <took you <3..6> days|FINALLY>
    me3: <Is the drawing me or a potato|It's going on my monitor>
    they4: <I worked very hard on that|❤️>
  - lunch: true
    they1: there's <a green armchair|a set of shelves|an enormous mirror> going free two streets from ours
    me2: Where would it go
    they3: <that's a very negative question|we'd find somewhere>
    me4: <We have to walk sideways in the hall as it is|Name the wall and I'll help carry it>
    they5: <fine. goodbye, beautiful thing|never mind, someone's taken it>
  - lunch: true
    me1: Crossword help. <"Small brown bird", 4|"Tiny songbird with a big voice", 4>, ends in N
    they2: <wren. are you ok|WREN. I'm worried about you>
    me3: <I was testing you|It's been a long morning>
  - lunch: true
    they1: been looking at <cottages by the sea|flats with a balcony|houseboats> again
    me2: <Can we afford any of them|And?>
    they3: <there's one with no roof that's nearly in reach|not even slightly. but I've decided where the piano goes>
    me4: <Put me down for it in the next life|Show me tonight anyway>
  - lunch: true
    me1: Walked round the block instead of eating at my desk. <Saw a heron|Found a street I've never been down|Sat on a wall like a lizard>. Recommend it
    they2: <who are you|proud of you. jealous, but proud>
  - lunch: true
    they1: did you watch <the next episode|the ending|the finale> without me. it says "watched"
    me2: <It autoplayed and I was too weak|Only the first ten minutes. And then the other forty>
    they3: <you will sit through it again and you will act surprised|I don't know who I live with>
    me4: That's fair
  - leaving: true
    dish: <partner_chat_dinner>
    they1: <scene.dish> tonight?
    me2: <Yes please|Perfect>. <Need anything?|Shall I pick anything up?>
    they3: <an onion|garlic, we're down to the tiny useless cloves|just yourself|something green to go with it>
    me4: <👍|Ok x>
  - leaving: true
    me1: Going to be <half an hour|about 45 minutes|a bit> late, <someone's "quick question" has slides|want to finish this while it's in my head>
    they2: <ok. I'll leave yours in the pan|no rush, I'm behind too|boo. message when you set off>
  - leaving: true
    they1: I cannot face cooking
    me2: <home.takeaway>? <Or there's|Failing that,> <toast|the end of the soup>
    they3: <let's be good and eat what we've got|ask me again when I've seen the fridge>
  - leaving: true
    they1: if you pass <home.corner_shop> we're out of <bin bags|toilet roll|washing-up liquid|tea>
    me2: <Again?? Ok|I think there's more under the sink, behind the bucket>
    they3: <there is none anywhere, I did a full search this morning|trust me. out>
  - leaving: true
    me1: Might swim after work if I can talk myself into it
    they2: <you always come back nicer|you've never once regretted it>
    me3: <Rude but true|I regretted it once>
  - leaving: true
    they1: finishing on time for once. <walk back through <home.park>|meet at the station and take the long way home|meet outside <home.bookshop> and walk the rest>?
    me2: <Yes! I'll message when I'm close|Can't promise, still buried. Go ahead and I'll try to catch you up>
    they3: <ok x|👍>
  - leaving: true
    me1: <Brain is soup|I have used up all my words>. <Requesting sofa and no decisions|Can tonight be a nothing night>
    they2: <granted|blanket will be deployed>. I'll do <partner_chat_dinner>
  - leaving: true
    they1: it's <recycling|bin> night btw
    me2: <Pretty sure it's your turn|I did it last time>
    they3: <I dealt with the spider, that's worth two|rock paper scissors. I've gone with rock>
    me4: <Fine. FINE|I see I've lost either way>
  - leaving: true
    they1: <drinks for someone's leaving do|got talked into a work quiz|staying on to help with a thing>, back around <nine|ten>. don't wait to eat
    me2: <Have fun. I'm having cereal and the whole sofa|Ok! Take your keys out of your other jacket this time>
  - evening: true
    they1: <are you still up for|can I interest you in> <a cup of tea|toast>. I'm in the bedroom and shouting felt rude
    me2: <Is this an offer or a request|Are you making it or am I>
    they3: <I think you know|I'm under a blanket, so>
  - evening: true
    they1: on my way. <bus is crawling|walking, missed the bus by a second>
    me2: <Ok. Mind the stairs, the light's slow to come on|See you soon x>
  - evening: true
    they1: <look at the moon right now|go to a window, the sky's doing something|there's someone on the corner playing the trumpet, badly>
    me2: <Oh wow|Ha! That's made my evening>
  - evening: true
    they1: there is a <spider|moth> in the bathroom the size of <a saucer|my hand>. I've shut the door
    me2: <Glass and a postcard, you can do this|Leave it, I'll negotiate>
    they3: <it's his bathroom now|I just looked and it's GONE which is worse>
  - day_off: true
    me1: At <home.grocer>. The list just says "<the good ones|green thing|NOT the same as last time>"
    they2: <crackers!|that's about crackers. obviously>
    me3: <In what world|I would never have got there>
    they4: and <rice|coffee filters|lemons> while you're there
  - day_off: true
    they1: queue at <home.bakery> is round the corner. <stay or go|is it worth it>
    me2: <Hold the line|Stay. Think of the toast>
    they3: <the person ahead of me is buying EVERYTHING|ok but I'm eating the end on the way home>
  - day_off: true
    they1: where are you, I turned round and you'd gone
    me2: <By the lamps|Looking at pans we don't need|Outside on the bench, I gave up>
    they3: <stay there. do not move|coming. don't buy anything>
  - day_off: true
    me1: Only popped into <home.bookshop> to look
    they2: how many
    me3: <None! I've put two behind the counter to think about|Zero so far but I'm holding three>
    they4: <the shelf is already bending|I'll believe it when I see the bag>
  - day_off: true
    they1: don't be alarmed when you get in. I've <moved the sofa|taken everything out of the hall cupboard|started reorganising the kitchen>
    me2: <I've been gone under an hour|How far along are we>
    they3: <it's at the stage where it looks worse|I've lost momentum and I'm sitting on the floor>
  - day_off: true
    me1: In <home.hardware>. Is the <shelf|gap|rail> 60 or 80 across?
    they2: <72|67 and a bit|74>
    me3: <Of course it is|Naturally. Coming home empty-handed>
  - day_off: true
    they1: got us a good spot in <home.park>, <by the pond|under the big tree>. bring <the flask|my book|something to sit on>
    me2: <Ten minutes|Finding shoes>
  - day_off: true
    they1: have you watered the <fern|rubber plant|spider plant>
    me2: <Yesterday|This morning>. Why
    they3: <so have I|ah. me too>. <that explains the puddle|we're loving it to death>
