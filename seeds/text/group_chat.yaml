# `in` is the group, whose members `a` and `b` speak. Messages are numbered in order, each from `a`, `b` or `me`.
# Either relative may be `a`, so a line must suit a parent, a sibling or a grown-up child.
group_chat_family: [{id: <family.id>, a: <relative>, b: <other_relative>}]
group_chat_friends: [{id: <friends.id>, a: <friend>, b: <other_friend>}]
group_chats:
  - in: <group_chat_family>
    a1: Who has the <big roasting tin|good scissors|blue cool box>? <It's not here|I've had every cupboard out>
    me2: <Not me|Never seen it in my life>
    b3: <I may have borrowed something of that description|Define "has">
    a4: <I knew it|Bring it all back next time, please>
  - in: <group_chat_family>
    a1: Going through old photos. Does anyone know who the <man with the accordion|woman in the enormous hat|baby in the wheelbarrow> is?
    b2: <Some sort of cousin?|Wasn't that a neighbour?>
    me3: Anything written on the back?
    a4: It says "<Tuppy|the usual|before the incident>". <So that clears that up|No date>
  - in: <group_chat_family>
    a1: Word game in <3|4> today
    b2: <5. Stupid word|6, and I resent it>
    me3: <Don't say anything, I haven't done it|2. Pure luck but I'll take the credit>
  - in: <group_chat_family>
    me1: How long do the <roast potatoes|baked apples|stuffed peppers> get, the family way?
    a2: Until they're done
    b3: <About 45 minutes|Fifty minutes or so>, <hot oven|and don't keep opening the door>
    me4: Thank you, one of you
  - in: <group_chat_family>
    a1: <Home safe|Back in one piece>. <Roadworks the whole way|Train was on time, I nearly fainted>
    me2: <Glad to hear it x|Good. Feet up>
  - in: <group_chat_family>
    a1: Got a text saying <a parcel is being held|I've won a hamper|my account is frozen>, with a link. Dodgy?
    me2: <Very. Don't tap it|Scam. Delete it>
    b3: <I had the same one|Was it spelt right? Mine wasn't>
    a4: <Thought so. Gone|Deleted. I was only checking>
  - in: <group_chat_family>
    a1: <Blood test|Eye check|Scan on my knee> <soon.on>. Routine, before anyone starts
    b2: <Want company?|Do you need someone to come?>
    a3: <No, I'm taking a book|No, but thank you>
    me4: <Tell us how it goes anyway|We will be starting regardless x>
  - in: <group_chat_family>
    a1: There's <a woodpecker|a hawk of some kind|a very fat pigeon> outside my window
    b2: Photo?
    a3: <It's gone|I got one of the window frame>
    me4: <Wildlife photographer of the year|We believe you>
  - in: <group_chat_family>
    a1: <me.first>, are you alive? <You've been very quiet in here|We only hear about you from the internet>
    me2: <Alive! Just work. I'll ring soon, promise|Sorry, yes. Long week. All fine>
    b3: <That's what a kidnapper would write|Hold up today's newspaper>
  - in: <group_chat_family>
    a1: Clearing out a cupboard and found a box of <me.first>'s <school reports|swimming badges|old drawings>. Keep or bin?
    me2: <Keep! How have you even got those|Keep, and don't go through it>
    b3: <Photograph everything first, for the group|I'd like to see these before any decision is made>
    me4: <No|I'm leaving this chat>
  - in: <group_chat_family>
    a1: What was the name of the place with the <rope bridge|terrible boat trip|wasps>, that one holiday
    b2: <Something Bay|Began with a P>
    me3: <All I remember is being sick on the way|I only remember the argument about the map>
    a4: <It'll come to me at 3am|Useless, both of you>
  - in: <group_chat_family>
    a1: Made <11..19> jars of <chutney|marmalade|pickled beetroot>. You're all getting some
    b2: I still have the last lot
    me3: <I'll take theirs|Two for me please>
    a4: <This is why <me.first> is the favourite|I want the jars back>
  - in: <group_chat_family>
    a1: <Jjjjjjjk|Mm.  ,|Qqq 7>
    me2: <Well said|Everything ok?>
    a3: <Pocket, sorry|Sat on the phone>
  - in: <group_chat_family>
    a1: Power's off on the whole street. <Sitting here with a torch and a packet of biscuits|Eating the freezer in order of urgency>
    me2: <Have they said how long?|Save your battery!>
    a3: <Oh, it's back|Back on. Every clock is flashing>
    b4: <Thoughts with you at this difficult time|What a saga>
  - in: <group_chat_family>
    a1: Ran into <the man from the old corner shop|our old next-door neighbour|the woman who ran the sweet shop>, <me.first>. Still remembers you
    me2: <Fondly?|Oh dear. What for>
    a3: The word used was "<spirited|talkative|particular>"
    b4: 😂
  - in: <group_chat_family>
    me1: <Just said "it's like a lighthouse in here" and went round turning lamps off|Caught myself washing and saving a piece of foil|I now own a bag full of other bags>. It's happening
    a2: <It comes for us all|Runs in the family>
    b3: <Next you'll have a favourite hob ring|Welcome>
  - in: <group_chat_friends>
    a1: We should all <do a weekend away|have a proper dinner|go camping> sometime
    b2: <Yes!! Not this month though|In. I'm free in about eleven weeks>
    me3: <Shall I make a poll for everyone to ignore|I love when we have this conversation>
    a4: <Good, that's as organised as we've ever been|Same time next month then>
  - in: <group_chat_friends>
    a1: Someone left <a grey scarf|a phone charger|one glove|a very nice umbrella> at mine, no idea when
    me2: Not mine
    b3: <Oh THAT'S where it is|Mine! I accused someone at work>
    a4: <It's on the hook. You have 30 days|I've grown attached, but fine>
  - in: <group_chat_friends>
    a1: You can only keep one. <Bread, rice or potatoes|Books, films or music|Sofa, bath or bed>
    me2: <The last one, and it isn't close|First one. Next question>
    b3: <I refuse to live in this scenario|Middle one and I'm shocked at you>
    a4: <Both wrong|I've learned a lot about you two today>
  - in: <group_chat_friends>
    a1: <home.pub> has <changed the chips|got rid of the big table|started doing "small plates">
    b2: <Is nothing sacred|I feel ill>
    me3: <We boycott|I'm drafting a letter>. <For at least a week|Right after our next visit>
  - in: <group_chat_friends>
    a1: Spare ticket for <a comedy night|a string quartet|a talk about octopuses> <soon.on>, free to a good home
    me2: <Can't, sadly|Ah, not this time, sorry>
    b3: <Me! Me|Go on, I'll try anything>
    a4: It's yours, <scene.in.b.first>
  - in: <group_chat_friends>
    a1: Has everyone seen the last episode, can I speak
    me2: <NO|Two behind, don't you dare>
    b3: <I can't believe they did that to the|So about the bit on the roof>
    me4: <scene.in.b.first> I swear
  - in: <group_chat_friends>
    me1: Anyone know a decent <tailor|picture framer|person who mends lamps>?
    a2: <There's a place behind the station|Try the arcade near the library>. <Rude but brilliant|Slow, cheap, never open>
    b3: <Seconded|I was going to offer to do it myself but yes, go there>
    me4: <Perfect, thanks|Noted, thank you>
  - in: <group_chat_friends>
    a1: <Small news|Announcement>. I <passed my exam|got the pay rise|handed in the thing I've been moaning about for months>
    b2: <YESSS|🎉🎉🎉>
    me3: <About time! So pleased for you|Brilliant. Never doubted it>
    a4: <Thank you for putting up with me|I'm going to sleep for a week>
  - in: <group_chat_friends>
    a1: I've just been called "<old school|that older customer|a valued legacy user>"
    b2: <I made a noise standing up today|I got excited about a sponge this week>
    me3: <I have a favourite supermarket aisle|My knee knows when it's going to rain>
  - in: <group_chat_friends>
    a1: Who added <nine sea shanties|a 22-minute drum solo|whale noises> to the shared playlist
    b2: <Art is meant to challenge|I regret nothing>
    me3: <It came on while I was in the shower and I couldn't reach|Honestly it's growing on me>
  - in: <group_chat_friends>
    a1: Avoid <the centre|the station|the bridge> if you can, <everything's diverted|there's some kind of parade|total gridlock>
    me2: <Thanks for the warning|Good to know, staying put>
    b3: <Reading this from the middle of it|Ten minutes too late>
  - in: <group_chat_friends>
    a1: Quiz practice, no looking it up. How many <hearts has an octopus|bones are in the middle ear|strings has a balalaika>?
    me2: <Three?|Three. I'm weirdly sure>
    b3: <Eight|Five>
    a4: <me.first> has it. <scene.in.b.first>, <you're on drinks|this is why we come last>
  - in: <group_chat_friends>
    a1: Cut my own <fringe|hair>
    b2: <Why|Show us>
    a3: <No further questions|I'll be in a hat for a while>
    me4: <home.stylist> at <home.salon> <does rescues|won't judge. Much>
  - in: <group_chat_friends>
    me1: Giving away <a stack of paperbacks|a jigsaw, probably complete|more spider plant babies than anyone needs>. Takers?
    a2: <Yes please|Ooh, me>
    b3: <I'm not allowed to bring anything else home|Too slow again>
    me4: All yours, <scene.in.a.first>. I'll bring a bag next time I see you
  - in: <group_chat_friends>
    a1: <Dreamt we all ran a garden centre|Had a dream we were in a heist>. <me.first> <betrayed us|did the paperwork>
    me2: <Sounds right|I'm sure I had my reasons>
    b3: What was I doing
    a4: <Late|You were a horse>
  - in: <group_chat_friends>
    a1: <Phone died and took everything with it|Phone went in the sink>. If you've sent me anything important lately, <send it again|no you haven't>
