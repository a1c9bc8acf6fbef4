# A post is `by` someone, who `says` it. Then come a `first` comment, the author's `reply`, another (`then`), their
# `last` word and the persona's own (`me`), each if it is there. A `sad` post is never liked.
facebook_friends_posts:
  - only: not grew_up_in_china
    by: <relative>
    says: >-
      <me.first>, look what turned up when I was clearing my phone. Everybody round one table, and you with your mouth
      full. [photo]
    me: Please take that down 😂 send it to me first though
  - only: not grew_up_in_china
    by: <relative>
    says: >-
      Has anyone got a number for a decent dentist in <persona.city>? Asking for a friend who is moving there.
      Any recommendations welcome
    me: I go to <home.dentist>. Not sure they are taking new people, worth ringing
  - only: not grew_up_in_china
    by: <relative>
    says: >-
      Someone asked me what my job is and then what everyone in the family does. I said <me.first> is
      <persona.role.lower.a> and then couldn't answer a single question about it. Sorry <me.first>
    me: Ask me next time we speak, I will bore you properly
  - only: not grew_up_in_china
    by: <relative>
    says: >-
      Family, I have a new phone and lost all my messages. Same number. If you sent me anything this week please send it
      again
    me: Nothing important from me, will resend the photos
  - only: not grew_up_in_china
    by: <relative>
    says: >-
      Saw <persona.company> mentioned in an article and got excited, that's where <me.first> works. It was one line near
      the bottom. [link]
    me: First I have heard of it
  - only: not grew_up_in_china
    by: <relative>
    says: >-
      Trying to get one decent picture of the whole family for a frame and there is no photo with all of us in it. Not
      one. If you have any please send them, <me.first> I think you took some last time
    me: I will look, they may be on my old phone
  - only: not grew_up_in_china
    by: <relative>
    says: >-
      Memory from <3..6> years ago today, out for the day with <me.first> in <persona.city>. We walked miles. Must do it
      again [4 photos]
    me: My feet remember. Any time
  - only: not grew_up_in_china
    by: <relative>
    says: >-
      If you get a friend request from me it is NOT me, someone has copied my picture. Thank you <me.first> for spotting
      it. Please report it
    first: Reported
  - only: [dog, not grew_up_in_china]
    by: <relative>
    says: >-
      Not my dog but I'm claiming a share. This is <my.dog.name>, <me.first>'s <my.dog.breed>, from a while back.
      [photo]
    first: What a lovely face
  - only: [cat, not grew_up_in_china]
    by: <relative>
    says: >-
      <me.first> sends me more pictures of <my.cat.name> than news. Here is an old favourite. [photo]
    me: That is all the news there is
  - only: [children, not grew_up_in_china]
    by: <relative>
    says: >-
      Still have this drawing by <my.child.name> on the fridge. I'm told I am the one on the left. [photo]
    me: I will tell <my.child.her> it is still up, <my.child.she> will be so pleased
  - only: [children, not grew_up_in_china]
    by: <relative>
    says: >-
      What do <my.child.age> year olds like at the moment? It's for <my.child.name>, no occasion, I just never know what
      to get. Nothing noisy, I've been told
    me: Books or anything to build. Really no need though
  - only: [shifts, not grew_up_in_china]
    by: <relative>
    says: >-
      Thinking of everyone who works while the rest of us are off, including our <me.first>. Sharing this. [link]
    first: Well said
  - only: [travels, not grew_up_in_china]
    by: <relative>
    says: >-
      I can never keep track of where <me.first> is from one week to the next. Anyone know an app for sharing flight
      times with family?
    me: I am at home! I will start sending you the dates
  - by: <fb.runner>
    says: >-
      <14|16|18> km done before work. Legs fine, stomach not. Trying a different gel next time, recommendations
      welcome as long as it isn't banana.
    first: Dates and a pinch of salt. Cheaper too
    reply: will try, thanks
  - by: <fb.runner>
    says: >-
      New 5k best!!! 23:<10..49>. I have been trying to get under 24 for two years. Thank you to the man in the orange
      vest who I followed the entire way, whoever you are
    first: Get in!!
    then: Brilliant, well deserved
    me: That's so quick. Well done!
  - by: <fb.runner>
    says: Shin is grumbling so it's the exercise bike for a few days. Being sensible. Hate it.
    first: Ice it and don't test it every morning like I did
    sad: 'yes'
  - by: <fb.runner>
    says: >-
      I know everyone is asked for money all the time, so no pressure at all. I'm doing a sponsored run for the
      hospice that looked after my grandad. They let us stay all night and somebody always turned up with toast. We're
      at <55..80>% of the target. Link is on my profile.
    first: Done. He'd be so proud x
    reply: Thank you, that's really generous
  - by: <fb.runner>
    says: >-
      Marshalled instead of running for once. Two hours pointing left. Say thank you to your marshals, people, I had
      no idea how much your arm hurts
  - by: <fb.runner>
    says: Anyone want a pair of trail shoes, worn twice? Half a size too small and I kept telling myself they'd give.
    first: what size?
    reply: messaged you
  - by: <fb.runner>
    says: >-
      Our club's beginners group has spaces. You walk more than you run for the first month and there is always
      someone at the back with you. I started there and couldn't get to the end of my street.
    first: Is there an age limit, asking for my knees
    reply: Our oldest is 74!
  - by: <fb.runner>
    says: >-
      Didn't finish. Stepped off at the second water station and got a lift back with the first aiders. Nothing's
      injured, I just had nothing there. Bit flat about it.
    first: Happens to everyone who does enough of them.
    then: Eat something and don't look at the watch
    sad: 'yes'
  - by: <fb.runner>
    says: >-
      1,000 km on these shoes according to the app. [photo: two grey trainers on a doormat, a toe showing through one]
  - by: <fb.runner>
    says: >-
      To the driver who slowed right down and went round the puddle instead of through it: I noticed and I'm grateful
  - by: <fb.baker>
    says: >-
      <Cardamom|Cinnamon> buns, attempt four. Finally got the knots to stay knotted. The trick was chilling the dough
      overnight, which the recipe did say. [photo]
    first: Oh my word
    then: Do you deliver 😍
  - by: <fb.baker>
    says: >-
      Three tiers, lemon and elderflower, for my cousin's wedding. It travelled ninety minutes on my lap and I did not
      breathe. So pleased with how the pressed flowers came out! [4 photos]
    first: You should do this professionally
    reply: Never, I'd stop enjoying it!
    me: It looks beautiful.
  - by: <fb.baker>
    says: >-
      Does anyone have a 23 cm springform tin I could borrow? Mine has started leaking from the seam and I found out
      the hard way.
    first: Got one, I'll leave it in the porch
    reply: You star
  - by: <fb.baker>
    says: >-
      Lots of you asked for the flapjack so here it is. 250 g oats, 125 g margarine, 100 g brown sugar, 3 big spoons
      of syrup, pinch of salt. Melt, stir, press down HARD, 20 minutes at 180. Cut while warm but leave in the tin
      until cold or it falls to bits.
    first: Can you use honey
    reply: Yes but it catches, so check at 15
  - by: <fb.baker>
    says: Sourdough starter going spare again, I can't bear pouring it away. Bring your own jar.
  - by: <fb.baker>
    says: >-
      The cake stall made more than last year and everything went except the beetroot brownies. Thank you to everyone
      who baked, carried or washed up. I have a blue plate and a cake slice that aren't mine.
    first: Plate's mine! No hurry
  - by: <fb.baker>
    says: Salt. In the sugar jar. Twenty-four cupcakes.
    first: oh NO
    then: did you ice them first
    last: I iced them first
  - by: <fb.baker>
    says: >-
      Found my grandmother's recipe notebook in a box of sewing things. No temperatures and no times, and half the
      quantities are "enough". Going to work through it from the front. Had a little cry at her handwriting.
    first: What a treasure ❤️
  - by: <fb.baker>
    says: >-
      Gluten-free friends, which flour blend do you really use? I need to make a birthday cake for someone at work and
      my test one could be used as a doorstop.
    first: Go for a recipe with ground almonds and skip the blend
    then: Add an extra egg and let the batter stand
  - by: <fb.baker>
    says: Bagels! Ugly but they taste right. Not sure they were worth five hours.
  - by: <fb.parent>
    says: The twins have been awake since 4.50. One because of a dream about a goose and the other in solidarity.
    first: It does get better. Mine are 15 and I can't get them up at all
  - by: <fb.parent>
    says: >-
      Big bag of clothes age 2 to 3, mostly two of everything. Some paint on the cuffs. Free to whoever can collect,
      otherwise it's going to the charity shop.
    first: Yes please for my sister if still there
    reply: All yours
  - by: <fb.parent>
    says: >-
      Home from the hospital, everyone is fine. It was a bead, it was up a nose, and the nurse had it out in about
      four seconds after a three hour wait. Thanks to those who messaged and to next door for having the other one.
    first: Poor things, and poor you
    me: Glad it's out. Hope you all get some sleep.
  - by: <fb.parent>
    says: Can anyone recommend swimming lessons where the parent does NOT have to get in
    first: Not until they're five I'm afraid
    then: We're on a waiting list since last year, put your name down now
  - by: <fb.parent>
    says: First go on the balance bikes. One went straight down the path and the other carried it. [video, 0:<21..48>]
  - by: <fb.parent>
    says: >-
      Sorry to everyone I owe a reply to. We've had one bug after another for three weeks and I'm working in the gaps.
      Not ignoring you, just very tired.
    first: No need to say sorry. Can I drop some soup round?
    reply: I would love that actually
    sad: 'yes'
  - by: <fb.parent>
    says: >-
      LOST: small grey rabbit, one ear chewed flat, somewhere between the library and the bus stop. We have a spare
      but it has been rejected as "too clean". Please share.
    first: Shared
    then: Try the library desk, they have a box
  - by: <fb.parent>
    says: >-
      Went out for dinner, just us, for the first time in <seven|nine> months. Talked about the children. Home by half
      nine. Lovely.
  - by: <fb.parent>
    says: >-
      Nursery fees letter has come. I've read it three times and done the sum twice and I really don't know how people
      with no family nearby manage.
    first: We didn't, I dropped to three days
    then: It's more than our rent
    sad: 'yes'
  - by: <fb.parent>
    says: Portrait of me, by the elder twin (by 11 minutes). I'm told the purple is my voice. [photo]
  - by: <fb.fixer>
    says: >-
      Took up the hall carpet and there are TILES under it. Black and red, nearly all there. Also about a bucket of
      glue. This is going to be my life for a while. [3 photos]
    first: Hot water and a plastic scraper, don't let anyone sell you acid
    then: Jealous. We found chipboard
  - by: <fb.fixer>
    says: >-
      Does anyone know what this pipe is for? Comes out of the floor in the back bedroom, goes up 30 cm, stops. Not
      warm. [photo]
    first: Could be old gas. Do not cut it, get someone in
    reply: ok. putting the saw down
  - by: <fb.fixer>
    says: >-
      Before and after of the chair I pulled out of a skip. New webbing, new foam, and more staples than I want to
      think about. Cost slightly more than a new chair.
    first: That green is gorgeous
    me: That's the same chair?? Lovely job.
  - by: <fb.fixer>
    says: >-
      Plasterer has cancelled for the third time. If you know one who answers the phone and turns up, please message
      me. Small ceiling, easy parking, good biscuits.
    first: Following, same problem
    sad: 'yes'
  - by: <fb.fixer>
    says: >-
      Help us settle this. Left or right for the stairs? They are different, I promise. [photo: two squares of
      off-white paint]
    first: Left
    then: right, left looks pink
  - by: <fb.fixer>
    says: >-
      Found behind the skirting board: a bus ticket, a hairpin and half a letter from someone called Win, who is sorry
      about the business with the ladder. Have put it all back with a note of our own.
  - by: <fb.fixer>
    says: Whoever has my long spirit level, I'm not cross, I just can't remember who you are.
    first: It's me. Sorry. Since last year
  - by: <fb.fixer>
    says: >-
      Shelves are up. The wall is out by 3 cm over its length so I had to scribe each one separately, which took two
      days, and now there are books on them and you can't see any of it.
  - by: <fb.fixer>
    says: PSA, find your stopcock and check that it turns BEFORE you need it. That's all I want to say at the moment.
    first: How bad
    reply: Kitchen ceiling bad
    sad: 'yes'
  - by: <fb.fixer>
    says: >-
      Spent the afternoon at the repair cafe. Our table did five lamps, two toasters and a music box. Couldn't save
      the printer, we never can.
  - by: <fb.birder>
    says: >-
      Kingfisher at the reservoir outflow, sat for nearly a minute. <6..15> years I've been going there and it's the
      first photo that isn't a blue smear. [photo]
    first: Stunning
    then: What lens?
    me: Worth the wait!
  - by: <fb.birder>
    says: >-
      Monthly count done. <38..47> species, which is about average, but duck numbers are well down on the same month
      last year. Water is very low at the north end. Figures have gone to the recorder as usual.
  - by: <fb.birder>
    says: >-
      A reminder that bread isn't good for ducks. Peas, oats or sweetcorn are all fine. I don't like to be a bore
      about it but someone had tipped in two whole loaves.
    first: I never knew this!
    then: We always gave them bread and they seemed all right
  - by: <fb.birder>
    says: Four hours on a train to see a rare wader that left twenty minutes before I arrived. Nice sandwich though.
  - by: <fb.birder>
    says: >-
      Please wash your feeders. I've had two sick birds this week, fluffed up and not flying off. Have taken mine down
      for a fortnight, which is the advice. Hot soapy water and let them dry fully.
    first: Doing it now, thanks
    sad: 'yes'
  - by: <fb.birder>
    says: >-
      I have a spare pair of binoculars, 8x42, one eyecup loose. Would like them to go to a youngster who's keen. No
      charge.
    first: My niece would be over the moon, she's 11 and keeps a list
    reply: Then they're hers.
  - by: <fb.birder>
    says: >-
      The consultation on draining the old gravel pit closes soon. It takes ten minutes and you needn't be an expert,
      just say if you walk there and what you see. Copied and pasted responses get counted as one, so please use your
      own words.
    first: Done
  - only: spring
    by: <fb.birder>
    says: >-
      Up at half four for the dawn chorus walk. Nine of us, one flask between three. If you find a fledgling on the
      ground in the next few weeks leave it be, the parents are nearly always watching.
  - only: [autumn, not australian]
    by: <fb.birder>
    says: >-
      Big movement overhead at first light, flock after flock for about an hour. Stood in the street in my slippers.
      [video]
  - by: <fb.singer>
    says: Choir needs tenors. You don't have to read music. You barely have to be a tenor. Message me
    first: What about a confident baritone
    reply: SEE YOU AT REHEARSAL
  - by: <fb.singer>
    says: >-
      Thank you thank you to everyone who came to the concert!! Full house, nobody fainted, and we got through the
      fugue with everyone finishing at the same time. Still buzzing 🎶
    first: It was wonderful, the quiet one made me cry
    me: Sorry to have missed it. Next one!
  - by: <fb.singer>
    says: No voice at all. Day three. Steam, honey, silence. Colleagues say it's been a very productive week.
    first: Don't whisper, it's worse than talking
    sad: 'yes'
  - by: <fb.singer>
    says: I've been given a solo. It's eight bars. I have told everyone including the dentist.
  - by: <fb.singer>
    says: >-
      We sang at the care home on the hill this afternoon. A lady who the staff say hardly speaks knew every word of
      every verse, including one we don't have in our copies. I keep thinking about it.
    first: My dad was the same with songs, right to the end. Thank you for going.
  - by: <fb.singer>
    says: >-
      Our rehearsal hall is putting the hire up by 40%. Does anybody know of a room for about fifty with a piano, or
      at least a socket? Needs to be step-free.
    first: Try the school, they let out the drama studio
    reply: Emailed them, thanks
  - by: <fb.singer>
    says: 📸 Memory from <9..14> years ago. Look at our HAIR. Tag yourselves, I'm the one with my eyes shut
    first: delete this
    then: I still have that jacket
  - by: <fb.singer>
    says: >-
      If you get a friend request from me it is NOT me, I've been cloned. Don't accept and don't send anybody any
      vouchers. Have reported it.
    first: I did wonder why you called me dear
    sad: 'yes'
  - by: <friend>
    says: Has anyone got a dentist they like? Not put up with, like.
    first: Mine, but there's a year's wait
    me: I go to <home.dentist>, never had a problem
  - by: <friend>
    says: >-
      Finished The Salt Ledger at 1am and need to talk to someone about the last chapter. No spoilers in the comments,
      just put your hand up
    first: ✋
    then: Gave up at page 60, does it get going?
    last: about page 200 to be fair
  - by: <friend>
    says: Few days by the sea. Did nothing, ate chips, read half a book. [<6..14> photos]
    first: Looks lush, where is this?
    me: That third photo!
  - by: <friend>
    says: >-
      Phone went in the sink. Have a new one but have lost every number, so send me a message with your name in it
      please
  - by: <friend>
    says: Two hours ten minutes on hold and then they cut me off. I had got as far as my date of birth.
    first: Use the chat thing and type "complaint", you get a human
    sad: 'yes'
  - by: <friend>
    says: >-
      Gave blood for the first time. Took less than an hour and I felt fine. They're short of nearly every type at the
      moment so if you've been meaning to, this is your nudge.
    first: Well done you
  - by: <friend>
    says: Does anyone want a spider plant. I have <7..16>. I started with one.
    me: Go on then, a small one
    first: no thank you, you did this to me last year
  - by: <friend>
    says: >-
      Thanks for all the lovely messages about my uncle. We weren't able to see him much in the last few years but he
      taught me to swim and to cheat at cards. The funeral was small and went as well as they can.
    first: Thinking of you all
    me: So sorry, <friend.first>. Here if you want a walk.
    sad: 'yes'
  - by: <friend>
    says: >-
      Quiz result: <7th|8th|9th> of 11. We'd have been fifth if anyone had listened to me about the capital cities.
    first: You said it very quietly
  - by: <friend>
    says: >-
      Selling my desk, 120 x 60, pale wood, one ring mark from a mug. Comes apart. Offering here before I have to deal
      with the public.
  - by: <friend>
    says: >-
      going to be on here less for a bit, nothing's wrong, I just looked at my screen time. text me like it's the old
      days
    first: see you tomorrow then
  - by: <friend>
    says: Looking for something to watch that has no murders in it and fewer than three seasons. Go
    first: The Allotment Year, very gentle
    then: Harbour Pilots!!
    last: there's a murder in episode 2 of that
  - by: <friend>
    says: >-
      Bike stolen from outside the station, lock cut clean through, middle of the day. Dark green, brown saddle, a
      bell shaped like a ladybird. Reported it but I'm not hopeful. Keep an eye on the selling sites for me?
    first: So sorry. Shared
    me: Oh no. I'll keep a lookout.
    sad: 'yes'
  - by: <friend>
    says: Made dumplings from scratch, forty of them, no two alike [photo]
    first: The one at the back is trying its best
  - by: <friend>
    says: >-
      Really good exhibition of old street photographs on at the library, free, takes about half an hour. Nobody there
      when I went which seems a shame.
  - by: <friend>
    says: >-
      Work friends: is it normal to be asked to do a "short task" for an interview that takes an entire weekend?
      Asking for my cousin, who is too polite.
    first: No. Two hours tops or they pay
    then: Sadly normal in design
  - by: <fb.elder>
    says: >-
      Been going through the old albums and scanning a few. Does anyone know who the man on the left is? The back only
      says "the day of the wasps". [photo]
    first: Could it be the lodger?
    me: No idea, but that's definitely our old sofa.
  - by: <fb.elder>
    says: First tomatoes off the windowsill. Three of them. Had them on toast.
    first: They never taste the same from a shop
  - by: <fb.elder>
    says: >-
      Lovely walk today, about <6..9> km, and a very good cafe at the end. Would have been shorter if I'd had the map
      the right way up. [5 photos]
    me: Looks lovely. Which cafe?
  - by: <fb.elder>
    says: >-
      Warning to everyone, I had a text saying a parcel was being held and to pay a small fee. It looked very real.
      The bank says they've had hundreds. Don't click on it.
    first: Had the same one twice this week
  - by: <fb.elder>
    says: 1,000 pieces, three weeks, and there's one missing. Have had the sofa cushions off. [photo]
    first: Check the vacuum
    reply: It was in my cardigan pocket
  - by: <fb.elder>
    says: Can anyone tell me what this plant is? It came up on its own and I don't know whether to be pleased. [photo]
    first: Looks like a weed to me
    then: Leave it till it flowers, then you'll know
  - by: <fb.elder>
    says: >-
      Power has been off since lunch, whole street. They say a few more hours. Have met more neighbours today than in
      the last two years.
    me: Have you got a torch? Ring if you need anything.
    sad: 'yes'
  - by: <fb.elder>
    says: Made my mother's soup from memory. Something's missing and I can't think what.
    first: Bay leaf?
    me: A splash of vinegar at the end, I think.
  - by: <fb.elder>
    says: >-
      Well done to the bus driver who waited while a gentleman found his pass, and then waited again until he'd sat
      down. I've written to the company as I expect they only ever get complaints.
  - by: <fb.elder>
    says: Sky this evening. No filter. [photo]
    first: Beautiful
  - by: <fb.elder>
    says: >-
      Cleared out the cupboard under the stairs. Seven umbrellas and a cable for everything I no longer own. If
      anybody local wants the slide projector, speak now.
  - by: <fb.elder>
    says: Day <100..300> of the word puzzle without missing one. Very nearly came unstuck today.
    first: Took me all six
  - only: [winter, not australian]
    by: <fb.elder>
    says: Heating's been making a knocking noise so I've had a man out. He hit it with something and it's stopped.
    first: How much did he charge for that
    reply: Don't ask
  - only: summer
    by: <friend>
    says: too hot to sleep, too hot to cook. dinner was half a melon over the sink
    first: freeze a hot water bottle, trust me
  - only: holiday_soon
    by: <fb.elder>
    says: Wishing everyone a peaceful <today.holiday>, and thinking of those who have to work through it.
    first: And to you x
  - by: <fb.runner>
    says: >-
      Long post, sorry. Five years ago this week I was signed off work and not leaving the house much. A neighbour
      knocked and said she was going for a slow jog and didn't want to go alone, which I now know was a lie. We did
      ten minutes. I'm not saying running fixed it, the tablets and the counsellor did most of that, but it got me
      dressed. If you know someone who's gone quiet, knock.
    first: Thank you for writing this. I had no idea.
    reply: Not many did
    then: Needed to read this today
  - by: <fb.runner>
    says: >-
      Question for the watch people. Mine says I ran through the middle of the reservoir and did a kilometre in two
      minutes. Is there a way to edit the route or do I just have to live with being a world record holder
    first: You can crop it on the website but not in the app
    then: Let it find the satellites before you set off, stand still for a minute
  - by: <fb.runner>
    says: >-
      Relay team is one short as somebody has selfishly broken a toe. It's the flat leg, about 6 km, any pace, we are
      not going to win. I can give you a lift and lend you a vest. Message me if you're even slightly tempted.
    first: How slow is any pace
    reply: You're in
  - by: <fb.baker>
    says: >-
      Oven has been running 25 degrees hot for I don't know how long. Bought a thermometer on a whim. I've been
      blaming recipes, tins, flour and on one occasion the lodger. If your cakes dome and crack, check this before
      anything else.
    first: Just tested mine and it's 15 under!!
    then: Has he had an apology
    last: He's had a scone
  - by: <fb.baker>
    says: >-
      I love making cakes for friends but I'm going to have to start saying no to friends of friends. The last one
      took <8..14> hours and I was asked if I could knock something off the ingredients because it would be good
      exposure. I have a job. I don't want to be exposed. Sorry to moan.
    first: Quite right too
    then: People have no idea what butter costs now
  - by: <fb.baker>
    says: >-
      Did biscuits with my niece's class, 28 six-year-olds. I took four colours of icing and they all ended up the
      same brown. One little boy didn't eat his because he wanted to take it home for his nan. Absolutely exhausted,
      teachers should be paid double.
    first: They haven't stopped talking about it, thank you!
  - by: <fb.parent>
    says: >-
      Has anyone moved two from cots to beds at the same time and lived? They can both climb out now so we don't have
      much choice. Same room. Do we do one first? Gate on the door? I've read so much that I no longer have any
      opinions of my own.
    first: >-
      Both at once, mattress on the floor, take everything else out of the room. It was a bad fortnight and then fine
    reply: A fortnight, ok
    then: Ours took till school sorry
  - by: <fb.parent>
    says: >-
      To the woman in the supermarket who saw me with one lying on the floor and one heading for the exit, and just
      silently unloaded my whole trolley on to the belt. I didn't thank you properly because I'd have cried.
    first: Someone did this for me once and I still think about her
  - by: <fb.parent>
    says: >-
      We've had the hearing test back and it's glue ear, which explains a lot, including the volume. They want to wait
      three months and see if it clears. Feeling bad about all the times I said "you're not listening".
    first: Ours had it, cleared up by itself. You weren't to know
    then: Tell nursery so they sit her at the front
    sad: 'yes'
  - by: <fb.fixer>
    says: >-
      Three quotes for the same two windows. The highest is nearly four times the lowest. The dear one stayed for two
      hours and rang his manager from my kitchen to get me a special price, today only. The cheap one measured by eye.
      Going with the middle one, who said they could be repaired instead.
    first: Always go with the one who talks you out of spending
  - by: <fb.fixer>
    says: >-
      Floor sanding, things I wish I'd known. Knock every nail down first or you go through a belt a minute. Never
      stop moving while it's running. Tape up the door, it makes no difference but you'll feel you tried. The edges
      take longer than the middle. There is dust inside the fridge. [6 photos]
    first: It looks fantastic though
    reply: That's the good corner
  - by: <fb.fixer>
    says: >-
      No progress on the house to report. Haven't touched it for a month, just been walking past the tools. Is it
      normal to go off the whole thing? Keep looking at flats where everything's already done.
    first: Totally normal. Finish one small room so you've somewhere to sit
    sad: 'yes'
  - by: <fb.birder>
    says: >-
      The ringed gull I photographed on the supermarket roof has been traced. It was ringed as a chick
      <fourteen|seventeen> years ago, about 900 km from here, and has been reported <5..18> times since, nearly always
      in a car park. I had a very nice letter with a map.
    first: That's amazing, I'll look at them differently now
    then: Older than my car
  - by: <fb.birder>
    says: >-
      Someone has broken the door of the hide again and burned the sightings book. It went back nine years. Some of it
      had been typed up but not the drawings or the children's entries. We'll repair it, I just don't understand what
      anyone gets out of it.
    first: Oh that's awful. I may have photos of a few pages
    reply: I'd be very grateful for those.
    sad: 'yes'
  - by: <fb.birder>
    says: >-
      Several people have sent me the same blurry photo asking if it's an eagle. It is a plastic owl. It was put there
      by the boatyard to keep pigeons off.
    first: Is it working
    reply: There was a pigeon on it this morning.
  - by: <fb.singer>
    says: >-
      New music handed out and there's a piece in Hungarian in 7/8. Our conductor says it's easier than it looks. She
      said that about the last one and two basses left. If you see me muttering on the bus I'm counting.
    first: Say "pineapple apple apple", it works
    reply: OH. It does!!
  - by: <fb.singer>
    says: >-
      Our accompanist is retiring after 31 years and has never once missed a rehearsal or told us what she really
      thinks. We're putting a book together. If you ever sang with us, even for one term, please send me a memory or a
      photo. She isn't on here so it's safe.
    first: She played for our wedding! Will dig something out
    then: Sent x
  - by: <fb.singer>
    says: >-
      Didn't get into the chamber choir. Sight reading let me down, I knew as soon as I turned the page. They were
      very nice about it. Going to sulk for a day or two and then I suppose practise.
    first: Their loss. It took me three goes
    sad: 'yes'
  - by: <friend>
    says: >-
      Right, who understands phone contracts. Mine ended eight months ago and apparently I've just carried on paying
      for a phone I already own. Rang up and they halved it in about a minute without even looking embarrassed. Check
      yours!!
    first: Just looked. Two YEARS
    then: Say you're leaving and they put you through to someone with better prices
  - by: <friend>
    says: >-
      Went to a life drawing class on my own, which I've been meaning to do for about a decade. Was the worst there by
      some distance and enjoyed it more than anything in ages. Two hours and didn't think about my phone once. Not
      posting the drawings.
    first: Post the drawings
    me: Good for you. Post the drawings.
  - by: <friend>
    says: >-
      Train stopped in a field for an hour and fifty minutes. No announcement except to say that the trolley had run
      out of hot water. The man opposite shared his crisps and I now know a great deal about his divorce. Home
      eventually.
    first: Claim the fare back, it's the full amount over an hour
    reply: didn't know that, thanks
  - by: <friend>
    says: >-
      My neighbour is 91 and has asked me to find someone who can put her old cine films on to something she can
      watch. There are about a dozen reels. I don't want to post them anywhere in case they get lost. Does anyone know
      a person rather than a website?
    first: The camera club did ours, only asked for a donation
    reply: Perfect, have you got a name?
  - by: <friend>
    says: >-
      tried the thing where you don't buy any food for a week and just use up the cupboards. day 5, dinner was
      couscous, half a jar of capers and a tin of peaches (separately). have learned that I own four kinds of vinegar
    first: Stay strong
    then: what's day 6
    last: I'm going to the shop
  - by: <friend>
    says: >-
      Does anybody have a dehumidifier they'd recommend? Washing is taking three days to dry and everything smells
      like a tent. Needs to be quiet as it'll be near the bedroom. Have read forty reviews and they all contradict
      each other.
    first: Get a bigger one than you think, the little ones do nothing
    then: Ours is great but sounds like a fridge taking off
  - by: <fb.elder>
    says: >-
      I have been trying to cancel a magazine since the start of the year. You can subscribe on the website but to
      stop you have to ring, and when you ring it tells you about the website. Have now written an actual letter. I'm
      putting this here so there are witnesses.
    first: Just stop it at the bank
    me: Send me the details and I'll have a go.
  - by: <fb.elder>
    says: >-
      Went past our old street today for the first time in years. They've paved the front and changed the door, but
      the tree is still there and it's enormous. I remember it going in, it came home on the bus. Nearly knocked and
      then didn't. [photo]
    first: You should have, people love that
    me: I can't believe the size of it.
  - by: <fb.elder>
    says: >-
      Very good talk at the library about the history of the postal service, much more interesting than it sounds. In
      some cities there used to be so many deliveries a day that you could invite someone to tea by post that same
      morning. Only eight of us there.
    first: And now I can't get a birthday card in a week
  - by: <fb.elder>
    says: >-
      Thank you to whoever handed in my wallet at the station. Everything was still in it. I had already cancelled all
      the cards of course, but there's a photo in there that I couldn't have replaced.
    first: Oh what a relief
    me: You didn't tell me you'd lost it!
  - by: <fb.elder>
    says: >-
      Has everyone else's page gone different? The buttons have moved and I keep being shown videos of people cleaning
      rugs. I didn't ask for it. Admittedly I have watched several.
    first: It's an update, you can't change it back
    then: The rug ones are very soothing
facebook_page_posts:
  - by: <home.cafe>
    says: >-
      Our grinder has died, so it's filter and tea only until the engineer has been. Sorry everyone. Cake unaffected.
    first: Thoughts are with you all
  - by: <home.cafe>
    says: >-
      We're hiring! Part time, including one weekend day. Experience helps but we can teach you coffee if you're good
      with people and early mornings. Bring a CV in, not during the lunch rush please.
    first: Would you take a 16 year old?
    reply: For weekends yes, send them in
  - by: <home.cafe>
    says: >-
      A note on prices. Beans have gone up by nearly a third in a year and we've held off as long as we can. Bags of
      coffee to take home will cost a bit more from next month. Drinks are staying as they are for now. Thank you for
      sticking with us.
  - by: <home.cafe>
    says: >-
      New on the wall: linocuts by one of our regulars. All for sale, and we don't take a cut. The heron has already
      gone.
  - by: <home.cafe>
    says: Used coffee grounds are bagged up by the side door for anybody's compost. Help yourselves.
    first: Do they keep slugs off?
    reply: Opinion in the kitchen is divided
  - by: <home.bakery>
    says: >-
      Sold out by 11 again, sorry to those who made the trip. We have one oven and it's full from 3am. You can reserve
      a loaf by ringing the day before.
    first: Third time I've missed the rye
    reply: Ring us and we'll put your name on one
  - by: <home.bakery>
    says: >-
      ALLERGY NOTICE. Our seeded loaf now contains sesame, as our supplier has changed the mix. Labels in the shop
      have been updated. Please tell anyone who buys it regularly and may not see this.
  - by: <home.bakery>
    says: Trying out a potato and rosemary bread. Samples on the counter, be honest.
    first: Needs more salt but I went back for another bit
    then: Please keep it!!
  - by: <home.bakery>
    says: >-
      Congratulations to our apprentice, who passed the final assessment with a distinction and was back in at four
      the next morning. We're very proud.
    first: Well done!! 👏
  - by: <home.bookshop>
    says: >-
      Book group's next read is A House Without Stairs by Perpetua Lisle. 240 pages, as promised after last time. Ten
      per cent off if you mention the group, and you needn't have finished it to come.
  - by: <home.bookshop>
    says: >-
      Today's request: "It's blue, it was on the radio, and there's a sister in it." Found it in under five minutes.
    first: What was it??
    reply: The Tide Tables. It's green
  - by: <home.bookshop>
    says: >-
      We can't take any more second-hand books for the time being, the back room is full. Please don't leave boxes on
      the step, they get rained on and we have to pay to have them taken away.
  - by: <home.bookshop>
    says: >-
      Signed copies of Osric Venn's new history of the canals have arrived. We have twenty. If you pre-ordered, yours
      is behind the till with your name in it.
  - by: <home.cinema>
    says: >-
      Held over for another week: The Winter Ferry. Also showing Small Hours, and a restored print of The
      Lamplighter's Holiday. Subtitled screenings are marked on the listings page.
    first: Why are the subtitled ones always in the afternoon? Deaf people have jobs
    reply: That's fair. We'll raise it with the programmer.
  - by: <home.cinema>
    says: >-
      Apologies to everyone in Screen 2 last night, where the sound failed twenty minutes from the end. Your tickets
      will be refunded automatically. We'll gladly tell you what happened if you ask at the desk.
  - by: <home.cinema>
    says: >-
      The seat fund has reached <60..85>%. Rows A to F have been re-covered and no longer squeak. Thank you to
      everyone who has sponsored one.
    first: Any chance of more legroom while you're at it
  - by: <home.cinema>
    says: >-
      In lost property at present: 14 scarves, 9 water bottles, a retainer, and one shoe. All going to charity at the
      end of the month, except the retainer.
  - by: <home.pool>
    says: >-
      The teaching pool is closed while we repair a pump. The main pool is open as normal. Parents with lessons booked
      will be contacted and credited. We apologise for any inconvenience.
    first: Would have been nice to know before I got two kids changed
  - by: <home.pool>
    says: >-
      Lane etiquette reminder: choose the lane that matches your speed, follow the arrows, and let faster swimmers
      pass at the wall. Lifeguards may ask you to move. Please do not take it personally.
    first: Can this be printed out and handed to one man in particular
  - by: <home.pool>
    says: >-
      It's never too late. Six adults finished our beginners' course this term, the eldest aged 71, and every one swam
      a full length. The next course is open for booking at reception.
  - by: <home.pool>
    says: The showers on the left side are running cold. An engineer has attended and a part is on order.
    first: They've been cold for a month
    reply: We're sorry about this. Please send us a direct message.
  - by: <home.transit>
    says: >-
      Buses through <home.district> are being diverted because of a burst water main. Stops on the main road are not
      being served. Please allow an extra 15 minutes.
    first: The app still shows them as on time
    then: waited 40 mins, no sign on the stop, nothing
  - by: <home.transit>
    says: >-
      The first <8..14> of our new electric buses are in service. They have a second wheelchair space, charging points
      and next-stop announcements. They are much quieter, so take extra care when crossing.
    first: Lovely. Could one of them come on time
  - by: <home.transit>
    says: >-
      We are reviewing evening timetables and would like to hear from passengers, particularly shift workers. The
      survey takes about five minutes. Paper copies are available from drivers and libraries.
  - by: <home.transit>
    says: >-
      Please remember to use the same card or device for every tap of your journey. A phone and the card that is
      stored on it count as two, and you may be charged twice.
  - by: Friends of <home.park>
    says: >-
      <17..31> volunteers, <22..40> bags of litter, one traffic cone and most of a tent. Thank you all. Gloves and
      pickers are provided if you'd like to join the next one.
    first: Thank you, it looks so much better
  - by: Friends of <home.park>
    says: >-
      The big tree by the gate has to come down. We asked for a second survey and it agrees with the first: the trunk
      is hollow for more than half its width. We're as sad as you are. The timber will stay on site for insects and
      three saplings will go in.
    first: I learned to climb on that tree
    then: Funny how they're always diseased when they're in the way
  - by: Friends of <home.park>
    says: >-
      Blue-green algae has been confirmed in the pond. Keep dogs and children out of the water until the signs come
      down. It can make dogs seriously ill within hours.
  - by: Friends of <home.park>
    says: >-
      Our grant application for the playground has been turned down. The feedback was that it was strong but the fund
      was four times oversubscribed. We'll try again in the next round, and could use help from anyone who has written
      one before.
  - by: <home.district> Library
    says: >-
      Did you know that your card gets you audiobooks, newspapers and a language course at no charge? Bring your phone
      or tablet to the desk and we'll set it up with you.
    first: The audiobooks have changed my commute
  - by: <home.district> Library
    says: >-
      A book on keeping ferrets has been returned <26..38> years late, with a note that says "sorry, ferret died,
      could not face it". No fine has been charged.
    first: Oh that's heartbreaking
  - by: <home.district> Library
    says: >-
      The public computers will be unavailable for two days while they are replaced. Printing and wifi are not
      affected. If you need to complete an urgent form, speak to staff and we will find a way.
  - by: <home.district> Food Share
    says: >-
      Short this week: tinned tomatoes, cooking oil, rice, nappies in the larger sizes. We have plenty of pasta and
      beans, thank you. The collection box is by the tills at <home.grocer>. We helped <96..140> households last week,
      our highest yet.
    first: Do you take fresh veg?
    reply: Yes, straight to the hall please
  - by: <home.district> Food Share
    says: We need one more driver with their own vehicle, about two hours a week, some lifting. Fuel is reimbursed.
  - by: <home.hardware>
    says: >-
      We sharpen! Kitchen knives, scissors, shears and chisels, usually back in three days. Please bring them wrapped
      in something. The gentleman who walked down the high street with a scythe gave everyone a fright.
  - by: <home.hardware>
    says: >-
      Screws, nails and washers are still sold singly here. Bring the old one with you if you can, it saves a lot of
      describing.
    first: Best shop in <home.district>
  - by: <home.pub>
    says: >-
      Quiz rollover! Nobody knew how many bones there are in a giraffe's neck so the jackpot carries on. Teams of six
      at most. We can see you on your phones.
  - by: <home.pub>
    says: >-
      The kitchen is closed for a few days while the extractor is replaced. Bar open as usual, and you're welcome to
      bring in food from <home.takeaway> if you take your boxes away with you.
  - by: <home.takeaway>
    says: >-
      Please order by phone if you can. The apps take nearly a third of every order and it is the same food, same
      driver. Thank you from all our family.
    first: Had no idea it was that much
  - by: <home.pharmacy>
    says: >-
      Out-of-date or unwanted medicines can be handed in at the counter. Please don't flush them or put them in the
      bin. Take tablets out of their cardboard boxes but leave them in the strips.
  - only: holiday_soon
    by: <home.grocer>
    says: >-
      Our opening hours will be different over <today.holiday>. Please check the notice on the door before making a
      special trip. Thank you to all our colleagues who are working.
    first: Why not just put the hours in the post
  - only: dog or cat
    by: <my.vet>
    says: >-
      Is your pet's microchip up to date? We had a stray brought in this week whose chip led to a phone number that
      was disconnected years ago. It took four days to find the family. We can scan and check yours for free.
  - only: children
    by: <my.school> Parents' Association
    says: >-
      The second-hand uniform rail is overflowing with small sizes and has almost nothing for older children. Please
      have a look in your cupboards. Washed, and with old name labels cut out, thank you.
  - only: sporty
    by: <my.gym>
    says: >-
      Two new squat racks are in. Please put your plates back, and limit yourself to 20 minutes when people are
      waiting.
    first: Now fix the water fountain
