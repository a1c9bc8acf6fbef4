# `in` is the group, whose members `a` and `b` speak. In the family they are the parent and the sibling of
# text/home.yaml, or any two relatives where it names none.
group_chat_family:
  - id: <family.id>
    a: <relative>
    b: <other_relative>
group_chat_friends:
  - id: <friends.id>
    a: <friend>
    b: <other_friend>
group_chats:
  - only: not grew_up_in_china
    in: <group_chat_family>
    lines:
      - a: Who has the <big roasting tin|good scissors|blue cool box>? <It's not here|I've had every cupboard out>
      - me: <Not me|Never seen it in my life>
      - b: <I may have borrowed something of that description|Define "has">
      - a: <I knew it|Bring it all back next time, please>
  - only: not grew_up_in_china
    in: <group_chat_family>
    lines:
      - a: >-
          Going through old photos. Does anyone know who the <man with the accordion|woman in the enormous hat|baby in
          the wheelbarrow> is?
      - b: <Some sort of cousin?|Wasn't that a neighbour?>
      - me: Anything written on the back?
      - a: It says "<Tuppy|the usual|before the incident>". <So that clears that up|No date>
  - only: not grew_up_in_china
    in: <group_chat_family>
    lines:
      - a: Word game in <3|4> today
      - b: <5. Stupid word|6, and I resent it>
      - me: <Don't say anything, I haven't done it|2. Pure luck but I'll take the credit>
  - only: [not grew_up_in_china, not chef]
    in: <group_chat_family>
    lines:
      - me: How long do the <roast potatoes|baked apples|stuffed peppers> get, the family way?
      - a: <Until they're done|I never time them|Depends on the size|I just keep looking>
      - b: <About 45 minutes|Fifty minutes or so>, <hot oven|and don't keep opening the door>
      - me: <Thanks|Ok, they're in|Ta, will try that>
  - in: <group_chat_family>
    lines:
      - a: <Home safe|Back in one piece>. <Roadworks the whole way|Train was on time, I nearly fainted>
      - me: <Glad to hear it x|Good. Feet up>
  - in: <group_chat_family>
    lines:
      - a: Got a text saying <a parcel is being held|I've won a hamper|my account is frozen>, with a link. Dodgy?
      - me: <Very. Don't tap it|Scam. Delete it>
      - b: <I had the same one|Was it spelt right? Mine wasn't>
      - a: <Thought so. Gone|Deleted. I was only checking>
  - in: <group_chat_family>
    lines:
      - a: <Blood test|Eye check|Scan on my knee> <soon.on>. Routine, before anyone starts
      - b: <Want company?|Do you need someone to come?>
      - a: <No, I'm taking a book|No, but thank you>
      - me: <Tell us how it goes anyway|We will be starting regardless x>
  - only: not retired
    in: <group_chat_family>
    lines:
      - a: <me.first>, are you alive? <You've been very quiet in here|We only hear about you from the internet>
      - me: <Alive! Just work. I'll ring soon, promise|Sorry, yes. Long week. All fine>
      - b: <same here tbh, not stopped|ring me too sometime|👋>
  - only: not retired
    in: <group_chat_family>
    lines:
      - a: >-
          Clearing out a cupboard and found a box of <me.first>'s <school reports|swimming badges|old drawings>. Keep
          or bin?
      - me: <Keep! How have you even got those|Keep, and don't go through it>
      - b: <Photograph everything first, for the group|I'd like to see these before any decision is made>
      - me: <No|I'm leaving this chat>
  - in: <group_chat_family>
    lines:
      - a: What was the name of the place with the <rope bridge|terrible boat trip|wasps>, that one holiday
      - b: <Something Bay|Began with a P>
      - me: <All I remember is being sick on the way|I only remember the argument about the map>
      - a: <It'll come to me at 3am|Never mind>
  - only: not grew_up_in_china
    in: <group_chat_family>
    lines:
      - a: Made <11..19> jars of <chutney|marmalade|pickled beetroot>. You're all getting some
      - b: I still have the last lot
      - me: <I'll take theirs|Two for me please>
      - a: <This is why <me.first> is the favourite|I want the jars back>
  - in: <group_chat_family>
    lines:
      - a: >-
          Power's off on the whole street. <Sitting here with a torch and a packet of biscuits|Eating the freezer in
          order of urgency>
      - me: <Have they said how long?|Save your battery!>
      - a: <Oh, it's back|Back on. Every clock is flashing>
      - b: <only just seen this, all ok?|check the freezer|ours went last month>
  - in: <group_chat_friends>
    lines:
      - a: We should all <do a weekend away|have a proper dinner|go camping> sometime
      - b: <Yes!! Not this month though|In. I'm free after the <15|20|25>th>
      - me: <Send some dates and I'll look|Yes, nowhere too expensive though|I'd be up for that>
      - a: <Ok I'll look at some places|Will send dates when I know my shifts|Great, leave it with me>
  - only: [not summer, not australian or winter]
    in: <group_chat_friends>
    lines:
      - a: Someone left <a grey scarf|a phone charger|one glove|a very nice umbrella> at mine, no idea when
      - me: Not mine
      - b: <Oh THAT'S where it is|Mine! I accused someone at work>
      - a: <I'll bring it next time|It's by the door whenever you're passing>
  - in: <group_chat_friends>
    lines:
      - a: Spare ticket for <a comedy night|a string quartet|a talk about octopuses> <soon.on>, free to a good home
      - me: <Can't, sadly|Ah, not this time, sorry>
      - b: <Me! Me|Go on, I'll try anything>
      - a: It's yours, <scene.in.b.first>
  - in: <group_chat_friends>
    lines:
      - a: Has everyone seen the last episode, can I speak
      - me: <NO|Two behind, don't you dare>
      - b: <I can't believe they did that to the|So about the bit on the roof>
      - me: <scene.in.b.first> I swear
  - in: <group_chat_friends>
    lines:
      - me: Anyone know a decent <tailor|picture framer|person who mends lamps>?
      - a: >-
          <There's a place behind the station|Try the arcade near the library>. <Rude but brilliant|Slow, cheap, never
          open>
      - b: <Seconded|I was going to offer to do it myself but yes, go there>
      - me: <Perfect, thanks|Noted, thank you>
  - in: <group_chat_friends>
    lines:
      - a: >-
          <Small news|Announcement>. I <passed my exam|got the pay rise|handed in the thing I've been moaning about for
          months>
      - b: <YESSS|🎉🎉🎉>
      - me: <About time! So pleased for you|Brilliant. Never doubted it>
      - a: <Thank you for putting up with me|I'm going to sleep for a week>
  - in: <group_chat_friends>
    lines:
      - a: >-
          Avoid <the centre|the station|the bridge> if you can, <everything's diverted|there's some kind of
          parade|total gridlock>
      - me: <Thanks for the warning|Good to know, staying put>
      - b: <Reading this from the middle of it|Ten minutes too late>
  - in: <group_chat_friends>
    lines:
      - a: >-
          Quiz practice, no looking it up. How many <hearts has an octopus|bones are in the middle ear|strings has a
          balalaika>?
      - me: <Three?|Three. I'm weirdly sure>
      - b: <Eight|Five>
      - a: <me.first> has it. <scene.in.b.first>, <you're on drinks|this is why we come last>
  - in: <group_chat_friends>
    lines:
      - me: >-
          Giving away <a stack of paperbacks|a jigsaw, probably complete|more spider plant babies than anyone needs>.
          Takers?
      - a: <Yes please|Ooh, me>
      - b: <I'm not allowed to bring anything else home|Too slow again>
      - me: All yours, <scene.in.a.first>. I'll bring a bag next time I see you
  - only: not grew_up_in_china
    in: <group_chat_family>
    lines:
      - a: Has anyone got a current address for cousin <Marguerite|Benedict|Rosalind>? My card came back
      - b: <I've got the one by the racecourse|only the old one|I have one from about five years ago>
      - a: That's the one I used
      - me: >-
          They moved <after the business with the roof|last year|when they retired>, didn't they? I've only got a
          mobile number
      - a: Could you ask? I don't like to ring out of the blue
      - me: I'll send a message
      - b: <Send it to me too when you get it|say hi from me>
  - only: not grew_up_in_china
    in: <group_chat_family>
    lines:
      - b: >-
          <Can we talk about presents this year|About birthdays and presents|Slightly awkward one>. I'd like to do just
          one each, with a limit
      - a: I like buying presents
      - b: I know, but then everyone has to match it and I can't really at the moment
      - me: One each suits me. Names out of a hat?
      - a: If that's what everyone wants.
      - b: Don't be like that
      - a: I'm not being like anything
  - in: <group_chat_family>
    lines:
      - a: >-
          Water's off here until further notice. <Burst main at the bottom of the hill|They've dug through a
          pipe|Something at the pumping station>
      - me: Have you got any in?
      - a: A kettleful and the hot water bottle. They're handing out bottles at the <school|library|sports centre>
      - b: Don't carry a whole pack, they weigh a ton
      - a: A lad from over the road has brought two. I didn't even know his name
      - me: That's kind. Let us know when it's back
  - only: not grew_up_in_china
    in: <group_chat_family>
    lines:
      - me: >-
          What year did we have the <flood in the kitchen|burst pipe|ceiling come down>? <I was telling someone about
          it|Can't place it>
      - a: The year after the green car
      - b: No it was before, the green car is what we dried the rugs on
      - a: That was the brown one
      - b: We never had a brown one
      - me: <Ok, roughly then. Thanks|I'll see if there's a date on the photos>
  - in: <group_chat_family>
    lines:
      - b: >-
          <Video call sometime? Haven't seen your faces in ages|we should do a call, all of us|anyone up for a video
          call one of these days>
      - a: Yes but someone will have to tell me <which button again|how to get the picture on|where the link is>
      - me: I can do most evenings, just not too late
      - b: Evenings are hard for me this month
      - a: Mornings are best here
      - b: Ok I'll have a look at next month and come back to you
  - only: not grew_up_in_china
    in: <group_chat_family>
    lines:
      - a: I went up to the cemetery and tidied round. The lettering is getting hard to read
      - b: Can it be redone?
      - a: The mason says yes, it's charged by the letter. He's going to send a price
      - me: I'll go shares, let me know when you have a figure
      - b: Same
      - a: Thank you both. I took some of the yellow ones she liked
  - only: [children, not grew_up_in_china, not summer or june or february]
    in: <group_chat_family>
    lines:
      - me: <my.child.name> has lost a tooth. In an apple, at school, with witnesses
      - a: Oh well done!! Which one?
      - me: Top side. Can now whistle, sort of
      - b: What's the going rate these days
      - me: Apparently a boy in the class got a note. We're pretending not to have heard
      - a: I'll put a coin in the post
  - only: not grew_up_in_china
    in: <group_chat_family>
    lines:
      - b: does anyone else's dishwasher leave <grit on the glasses|bits on everything|a smell>
      - a: Clean the filter.
      - b: there's a filter?
      - me: Bottom, under the spinny arm, twist it out. Wear gloves
      - b: oh my god
    later:
      - b: <ok that was disgusting. running it again|done. will see if it helps>
  - in: <group_chat_family>
    lines:
      - a: Just to let you know I have a new phone. Same number.
      - a: Just to let you know I have a new phone. Same number.
      - me: Got it, twice
      - b: What did you get?
      - a: >-
          A black one. It is too big and I can't find the torch. The photos are supposed to have come across but I can
          only see up to last March
      - me: They may still be loading. Leave it plugged in overnight
  - only: [spring, not australian]
    in: <group_chat_family>
    lines:
      - a: Swallows are back over the garage!
      - b: Early this year?
      - a: Three days later than last. I write it inside the cupboard door
      - me: How far back does the door go now?
      - a: <Eleven|Fourteen|Nineteen> years. <Roughly|I missed one>
  - only: [december, not grew_up_in_china]
    in: <group_chat_family>
    lines:
      - a: Who is doing cards this year? I've had four and sent none
      - b: Not me, the stamps cost more than the cards
      - me: I've bought them. That's as far as it's got
      - a: >-
          I had one from "<Pat and Terry|Jean and Al|all at number 9|Sue and family>" again. Does anybody know who they
          are
      - b: "No"
      - a: <I'll send one back to be safe|No address on it either>
  - in: <group_chat_friends>
    lines:
      - a: right who still owes me for the <tickets|pizza|taxi>
      - b: paid you on the night
      - me: I sent it the next morning, should say "thanks"
      - a: oh that's you. ok
      - a: <scene.in.b.first> i have nothing from you
      - b: i gave you cash!
      - a: <oh yes sorry|so you did, ignore me|did you? ok i believe you>
  - in: <group_chat_friends>
    lines:
      - b: >-
          Does anyone have a physio they'd recommend? <Shoulder|Knee|Lower back|Heel>, been going on <for months|since
          I moved house|a year now>
      - a: not the one by the station. he <just gives you a printout|made mine worse|is always running late>
      - me: I've heard <Upright|Motion Works|the people near <home.park>> are good, but there's a wait
      - b: How long?
      - me: Three weeks or so I think
      - b: I've waited this long I suppose. Thanks both
  - in: <group_chat_friends>
    lines:
      - a: >-
          I'm doing a sponsored <walk|swim|cycle> for the <hospice|stroke unit|cancer ward>. No pressure at all, I know
          everyone's stretched
      - b: How far?
      - a: Further than I've ever gone. They were so good with my uncle
      - me: Good for you. Send the link when you've got one
      - a: It's being "approved". I had to write a bit about him and it took me all evening
      - b: ❤️
  - in: <group_chat_friends>
    lines:
      - me: >-
          Has anyone read <The Orchard Tax|Nine Ferries|The Quiet Floor>? I'm <70..140> pages in and nothing has
          happened
      - a: Stick with it, it all turns about two thirds through
      - b: it doesn't. i finished it out of spite
      - a: You skim, that's why
      - b: <i didn't skim!|each to their own|maybe. just didn't care about any of them>
      - me: I'll give it 50 more
  - in: <group_chat_friends>
    lines:
      - b: <bike's been stolen|someone's taken my bike|well my bike's gone>
      - a: "NO"
      - me: Where from?
      - b: outside <the library|the station|work|<home.pool>>, middle of the day. they left the lock, in two bits
      - me: Have you got the frame number? Report it anyway, you need it for insurance
      - b: it wasn't insured. it wasn't even a good bike. i'd just had it <6..14> years
      - a: i'll keep an eye on the listings
  - in: <group_chat_friends>
    lines:
      - a: >-
          Anybody want to <split|go shares on> a sack of rice? It's <half the price|so much cheaper> but it's
          <10|20|25> kilos
      - me: <I haven't got room, sorry|Not for me thanks|I could take a couple of kilos>
      - b: I'd take some. Is it basmati?
      - a: Jasmine
      - b: <Oh. No then|Ok put me down for a bit|Hm, I'll pass>
      - a: Never mind
  - in: <group_chat_friends>
    lines:
      - a: can we pick ONE place for the photos from last time, they're in three different apps
      - b: I made an album
      - me: It asks me to request access
      - b: Try now
      - me: Same
      - a: just put the good one in here
      - b: <ok hang on|I'll sort it on the laptop later|what email are you using>
  - in: <group_chat_friends>
    lines:
      - b: I'm going to be a bit quiet on here for a week or two. Nothing dramatic, some family stuff to sort out
      - a: Ok love. Shout if you need anything
      - me: Thinking of you. No need to reply. I can do a food drop any time
      - b: Thanks. Keep talking rubbish though, I like reading it
  - only: summer
    in: <group_chat_friends>
    lines:
      - a: went to the outdoor pool. <degrees.open_water> degrees
      - b: <too cold for me|ooh|do you have to book>
      - me: How busy?
      - a: queue round the block by ten, go early or after five. take your own padlock
      - a: also i have burnt one arm
  - only: winter
    in: <group_chat_friends>
    lines:
      - b: Is everyone ill or is it just everyone I know
      - a: Week three of the cough
      - me: Fine so far. Not coming near either of you
      - b: I've had so much honey and lemon my teeth hurt
      - a: Sleep propped up, it's the only thing that's helped
  - in: <group_chat_friends>
    lines:
      - me: Is it rude to ask people to take their shoes off?
      - a: "No"
      - b: Yes if you don't warn them. I have to think about socks
      - a: Who is walking round a home in outdoor shoes
      - b: I grew up in a cold house
      - me: <Ok I'll mention it beforehand|Might just get a better mat>
  - in: <group_chat_friends>
    lines:
      - a: >-
          anyone <free|around|up for something> <soon.on>? <thinking <home.pub>|might see what's on at
          <home.cinema>|nothing fancy>
    later:
      - b: <can't, sorry|away that day|maybe, will know nearer the time>
      - me: <Sorry, just seen this. Not that day|I don't think I can, sorry>
      - a: <no worries another time|ok nvm>
  - in: <group_chat_friends>
    lines:
      - me: >-
          Does anyone know <if you can recycle old pans|where to get a watch strap changed|a cheap place to get keys
          cut>? <Tried two places|Not urgent>
    later:
      - b: <no idea sorry|try the market maybe>
      - b: unrelated but has anyone <got a spare suitcase|had the new parking letter|still got my blue dish>
