# The parts are those of phone_work_talk.yaml, and each scene closes its own matter in the same way.
phone_private_scenes:
  - only: [not retired, not grew_up_in_china]
    from: parent
    lines:
      - voicemail: >-
          Hello, it's only me. Nothing's wrong. I said the man wanted <higher_price> for the gutters, well, I had my
          other glasses on, it's <price>. And he's been and done it and I've paid him, so that's that. He found a tennis
          ball. Anyway. You're probably busy. It's me, by the way.
      - call: outgoing
      - last: Lovely to hear your voice. I have kept the tennis ball.
  - from: friend
    voice: brisk
    lines:
      - chat: pottery open day is <soon.weekday>, I'm going to go and touch everything
      - they: >-
          scrap what I said in the chat about the pottery open day, it was last month. I was looking at an old poster
      - me: How old?
      - last: it had a different phone code on it. anyway I've bought a mug online and the urge has passed
  - only: [not retired, not grew_up_in_china]
    from: parent
    lines:
      - they: >-
          The hearing test is <later> and not <soon.weekday> as I told you. I misheard. <outsider.first> from next door
          is taking me so you are not to do anything.
      - me: You misheard the date of the hearing test
      - last: Yes the girl on the desk enjoyed that too.
  - only: [not retired, not grew_up_in_china]
    from: parent
    lines:
      - voicemail: >-
          It's me. Are you there? Pick up if you're there. No, it doesn't work like that any more, does it. Well, the
          television's gone onto the wrong thing and it just says H D M I, and I've pressed, oh. Oh, there's the
          weather. What did I press? Well, it's back. Don't ring, I'm watching this.
      - me: Glad it's fixed. Don't press anything else
  - only: [not retired, not grew_up_in_china]
    from: parent
    lines:
      - subject: Your old school reports
        mail: >-
          I am clearing the cupboard and have found all your school reports. Do you want them or shall they go in the
          recycling? Let me know by <soon.weekday>.
      - they: >-
          Take no notice of my email about your school reports. I started reading them and I am keeping them. "Has
          opinions" it says, and you were six.
      - me: I stand by them all
  - only: [not retired, not grew_up_in_china]
    from: parent
    lines:
      - they: Have you had your dinner
      - me: Yes. Have you?
      - last: I had an egg. That was all I wanted. Goodnight
  - only: [not retired, not grew_up_in_china]
    from: parent
    lines:
      - call: outgoing
      - they: >-
          After you rang off I remembered. It was not <outsider.first> who had the new hip, it was the sister.
          <outsider.first> had the new kitchen. Both are doing well.
      - me: Thanks, I'll cancel the grapes
  - only: [not retired, not grew_up_in_china]
    from: parent
    lines:
      - voicemail: >-
          Hello love. Just to say I've sold the exercise bike. I said I wouldn't take less than <higher_fee>, and I took
          <fee>, but he was a nice lad and he carried it down himself. So now I've nowhere to hang my coat. That's all
          my news. Oh, and it rained. Bye bye. Bye.
      - me: Good price for a coat stand. Will ring for a proper chat soon x
  - only: [not retired, not grew_up_in_china]
    from: parent
    lines:
      - they: I HAVE GOT THE NEW PHONE
      - they: HOW DO I MAKE THE LETTERS SMALL
      - me: Tap the little arrow on the left, once
      - last: thank you. now i cannot make them big but i prefer this
  - only: [not retired, not grew_up_in_china]
    from: parent
    lines:
      - they: >-
          In the recipe I gave you for the dumplings I put one tablespoon of salt. It should be one teaspoon. I hope
          this reaches you in time.
      - me: It does not. I made them on <past.weekday>
      - last: Well you will have drunk plenty of water, which is good for you.
  - only: [not retired, not grew_up_in_china]
    from: parent
    lines:
      - call: missed
      - call: missed
      - me: Two missed calls, is everything ok??
      - last: Quite all right. I was wiping the screen.
  - only: [not retired, not grew_up_in_china]
    from: parent
    lines:
      - voicemail: >-
          Only me. You know I was going to do the teas at the hall on <soon.weekday>, and you said it was too much with
          my knee? Well, <outsider.first>'s covering the teas now and I'm on the door, sitting down, with the tin. So
          you can stop going on. I'm not saying you were right. I'm saying I'm on the door. Love you.
      - me: Not saying a word. Enjoy the tin
  - only: [not retired, not grew_up_in_china]
    from: parent
    lines:
      - me: Did the blood test results come?
      - they: >-
          Yes all normal. The doctor said I have the numbers of someone ten years younger. I said whose, they will be
          wanting them back. He did not laugh.
      - me: I did. That's really good news
  - only: not grew_up_in_china
    from: relative
    voice: warm
    lines:
      - they: >-
          Found a photo of you in a paddling pool wearing a colander. On the back it says you're three but I think
          that's wrong, you'd be four, because that's the green shed
      - me: Please don't put it in the family chat
      - last: Wouldn't dream of it. It's on my fridge where only visitors can see
  - only: not grew_up_in_china
    from: relative
    voice: brisk
    lines:
      - chat: does anyone have the big roasting tin, need it by <soon.weekday>
      - they: >-
          ignore my message on the app about the roasting tin. I have it. it's been under the boots in the hall catching
          drips
      - me: Going to wash it first?
      - last: obviously. probably
  - only: not grew_up_in_china
    from: relative
    voice: formal
    lines:
      - voicemail: >-
          Hello <me.first>, it's <who.first>. I have been getting on with the family tree, and I must withdraw what I
          told you about the sea captain. He was not a sea captain. It is a very poor capital letter, and he was a tea
          packer. I am sorry, as I know you had told people. Otherwise all well here. Goodbye.
      - me: I've dined out on that captain for a year
      - last: He packed tea for forty-four years without incident. One can be proud of that.
  - only: not grew_up_in_china
    from: relative
    voice: brisk
    lines:
      - they: >-
          sofa's coming <later> now instead of <soon.weekday>. old one went this morning. so that's over a week on a
          deckchair
      - me: Could you get the old one back?
      - last: watched it go past on a trailer with a man sitting on it. no
  - only: [not australian, not grew_up_in_china]
    from: relative
    voice: warm
    lines:
      - voicemail: >-
          Hiya, it's only me, no need to call back. I'm just walking home and it's a bit lonely on this stretch so I
          thought I'd talk to your answering machine. Um. Had a nice day. Bought some leeks. There's a fox. Hello, fox.
          Right, that's my gate. Thanks for listening! Love you, bye.
      - me: Sorry I missed it. Ring any time on that stretch, I mean it. Regards to the fox
  - only: not grew_up_in_china
    from: relative
    lines:
      - they: What's your shoe size these days? No reason
      - me: Same as ever. Why?
      - last: >-
          Never mind, the slippers were <small> and have now been bought by a quicker woman. There's no surprise any
          more, so don't look forward to it
  - only: not grew_up_in_china
    from: relative
    voice: formal
    lines:
      - subject: Cousins' lunch
        mail: >-
          There is talk of a lunch for all the cousins on <later>, at a hotel halfway between everybody. I am asked to
          find out who might come.
      - they: >-
          You need not reply to my mail about the cousins' lunch. Nobody could agree where halfway was, and it is off.
          It may be attempted again next year.
      - me: Same as last year, then
  - only: not grew_up_in_china
    from: relative
    voice: brisk
    lines:
      - they: settle something. the caravan holiday with the wasps. was that the same one as the jellyfish
      - me: No. Jellyfish was the year after
      - last: THANK you. just won <small> and it's been paid in coins
  - only: not grew_up_in_china
    from: relative
    voice: warm
    lines:
      - call: incoming
      - last: >-
          So nice to catch up. I said the yoga was <small> a class but that's only the first one, after that they get
          you. Don't go on my account. I mostly lie there thinking about toast
  - only: not grew_up_in_china
    from: relative
    lines:
      - voicemail: >-
          It's <who.first>. Right, the thing I said about the clock being worth something. I took it to the valuation
          day at the library, queued for two hours, and he said <price>. And then he turned it round and said, ah, no,
          sorry, <fee>. It's got a battery in it. So nobody's retiring. It's back on the shelf. Speak soon.
      - me: I always wondered why nobody wound it
  - only: not grew_up_in_china
    from: relative
    voice: brisk
    lines:
      - they: landed. bag didn't
    later:
      - they: >-
          bag's turned up, it was going round the next carousel on its own. home now. nothing to report except the
          cheese has suffered
      - me: Welcome back to you both
  - only: [children, not grew_up_in_china]
    from: relative
    voice: warm
    lines:
      - they: >-
          <my.child.name>'s thank-you letter came! "Thank you for the book, I already have it but this one is cleaner."
          I've never been so pleased with a letter
      - me: I did suggest a second draft
      - last: Don't you dare ever edit that child
  - only: [retired, not grew_up_in_china]
    from: relative
    lines:
      - they: Saw your name in the heritage newsletter! They've put that you have given 400 hours. Is that right?
      - me: It's a misprint. I asked, and they meant the whole team. They're putting a line in the next one
      - last: I've already told everyone it was you so I'm leaving it
  - only: [student, not grew_up_in_china]
    from: relative
    lines:
      - they: Are you eating properly? I saw a programme about students
      - me: I had a vegetable on <past.weekday>
      - last: >-
          I was going to post you a box of things but the postage was <fee>, more than the things. So I've eaten them
          and thought of you
  - from: friend
    voice: warm
    lines:
      - voicemail: >-
          Oh my God, pick up. Okay, you're not picking up. So you know the flat I lost, with the round window? The other
          people have pulled out. And I said it was <higher_price> for the holding deposit, but it's <price>, and I've
          paid it, and it's mine. I've got a round window! I'm going to stand in it like a ship's captain. Okay. Bye.
          Aaah!
      - call: outgoing
      - last: Still grinning. Thanks for screaming in the right places
  - from: friend
    voice: brisk
    lines:
      - they: gig on <later> has moved from the Tin Tabernacle to the Corn Hall. doors 8 not 7
      - me: Am I going to this?
      - last: no that's <other.first>. you said they sound like a drawer being emptied. carry on
  - only: [not australian, not american]
    from: friend
    voice: warm
    lines:
      - subject: Reference for the allotment
        mail: >-
          Would you be a referee for my allotment application? They want someone to say I am of good character and
          unlikely to keep a cockerel.
      - they: >-
          Ignore my email about the allotment reference! They only wanted one and <other.first> has already sworn to my
          character. I'm 61st on the list so I should be digging by the time I'm eighty
      - me: I'd have had to be honest about the cockerel anyway
  - from: friend
    voice: brisk
    lines:
      - they: what's the thing where you can't remember a word
      - me: Tip of the tongue?
      - they: no the proper name
    later:
      - last: lethologica. had to look it up twice because I forgot it in between
  - from: friend
    voice: warm
    lines:
      - me: Thinking of you today. No need to answer
    later:
      - they: >-
          Thank you for remembering. Took some flowers up and then sat in the car and had a sausage roll, which is what
          he'd have done. I'm all right. Better than last year
      - me: He'd have had two. Love to you
  - from: friend
    voice: brisk
    daytime: true
    lines:
      - voicemail: >-
          It's me. I'm in <home.hardware> and I've forgotten what I came for, and I told you the other day, I said I
          must get a something. So I thought you might, hinges. Hinges! Brilliant. You've been a great help.
      - me: Any time
  - from: friend
    voice: warm
    lines:
      - they: >-
          Update on the date: I said he was a pilot. He is a Pilates instructor. It was a loud bar. This explains a lot
          about the conversation, including why he laughed when I asked if he ever gets scared
      - me: What did he say?
      - last: "\"Only with the over-seventies.\" Seeing him again <soon.weekday>"
  - from: friend
    voice: brisk
    lines:
      - chat: selling my bike if you know anyone. <higher_price>
      - they: >-
          bike from the chat is sold, don't ask around. got <price>. bloke rode it off without adjusting the saddle,
          knees round his ears
      - me: End of an era
      - last: I rode it four times
  - from: friend
    voice: warm
    lines:
      - they: >-
          <other.first> is covering my book group on <soon.weekday>, as in hosting, as in I don't have to finish the
          book or clean the bathroom. I feel ten years younger
      - me: How far did you get?
      - last: The map at the front
  - from: friend
    daytime: true
    lines:
      - call: missed
      - me: You rang? I was in the shower
      - last: >-
          Was outside <home.bakery> and they'd put the cinnamon things out at half price. Wanted to know if you wanted
          one. The moment has passed and so have both buns
  - from: friend
    voice: brisk
    lines:
      - they: I told you that film was 95 minutes. it's 195. I'm texting from inside it
      - me: Put your phone away
      - last: there's nobody else left
  - only: not children
    from: friend
    voice: warm
    lines:
      - voicemail: >-
          Hi, lovely, it's <who.first>. So, you're off the hook for feeding the fish. We're not going away after all,
          the cottage has double-booked and they've given us all the money back, and honestly I'm thrilled, I didn't
          want to go. So no key, no fish, no little pinch of flakes. Gerald sends his regards. He doesn't, he's a fish.
          Bye!
      - me: Tell Gerald I was looking forward to it
  - from: friend
    voice: brisk
    lines:
      - they: did you give me a cold
      - me: I haven't got a cold
      - last: then who have I been blaming. ok. <other.first>. as you were
  - from: friend
    voice: warm
    lines:
      - they: >-
          I said the charity swim was forty lengths and you were very impressed. Honesty compels me to say it was
          widths. Raised <price> all the same, and it's all collected and sent off
      - me: Still further than I've swum this year
      - last: I was overtaken by a woman doing it on her back with a hat on
  - only: [autumn, not australian, not american]
    from: friend
    voice: brisk
    lines:
      - me: What did the mechanic say in the end?
      - they: >-
          first he said <higher_price> and a new something. then he found a conker in the heater fan. <fee>. paid, done,
          he let me keep the conker
      - me: Dearest conker in <persona.city>
  - from: friend
    voice: warm
    lines:
      - call: incoming
      - they: >-
          Sorry, I did all the talking again. Next time you go first and I'll set a timer. I do feel better though. Not
          going to resign, going to buy a lamp
      - me: A lamp is a good first step
  - from: friend
    lines:
      - voicemail: >-
          Hey, <who.first> here. Um, that walk I was raving about, with the waterfall. I said turn left at the chapel.
          It's right. Right at the chapel. I sent <other.first> left on <past.weekday> and apparently it's a sewage
          works. So, if you ever do it. That's all. We're still speaking, just about.
      - me: Right at the chapel. Noted for some distant day
  - only: sporty
    from: friend
    voice: brisk
    lines:
      - they: official times are up. you were 9 seconds ahead of me not 19. I want that understood
      - me: Still ahead though
      - last: I had a stone in my shoe and a lot on my mind
  - only: dog
    from: friend
    voice: warm
    lines:
      - they: >-
          Just saw a dog outside <home.grocer> who was the image of <my.dog.name> and I greeted him like a brother. Not
          him. Owner very cold about it
      - me: He's here on my foot. I've told him and he's hurt
      - last: Tell him it meant nothing
  - only: cat
    from: friend
    voice: brisk
    lines:
      - they: found one of <my.cat.name>'s hairs in my passport. I haven't been to yours in a month
      - me: That's how they travel
      - last: it's been to more countries than you this year
  - only: single
    from: friend
    voice: warm
    lines:
      - they: >-
          I was going to make you come to a thing on <later> to meet my cousin's friend, and you were going to hate it.
          You're spared, they've moved to an island to count seals
      - me: They sound perfect, now they've gone
      - last: I KNEW you'd say that
  - from: friend
    voice: brisk
    lines:
      - subject: spreadsheet for the camping
        mail: Made a list of who's bringing what for the camping idea. You're down for the stove and "morale".
      - they: >-
          bin that camping email. checked the site and it's been a solar farm since 2021. whole idea's dead, nobody's
          bringing anything
      - me: Morale is unaffected
  - from: friend
    voice: warm
    lines:
      - they: Do you remember the name of our waiter at that place by the station, the one who sat down with us?
      - me: Fabrizio? Fabian?
      - last: FABIAN. He's on the television. He's on a baking thing and he's just dropped a whole tray
  - only: [autumn, not australian]
    from: friend
    lines:
      - they: >-
          I have nine kilos of apples off one small tree and have run out of people. Was about to leave a bag on your
          step
      - last: Stand down, the school's taken the lot for pressing. You'll never know how close you came
  - only: [spring, not australian, not american]
    from: friend
    lines:
      - they: >-
          The blue tits have gone in the box!! I said last week they'd picked next door's but that was only a viewing
      - me: Congratulations on your tenants
      - last: I've stopped using the back door so as not to put them off
  - from: partner
    lines:
      - they: >-
          Don't get bin bags, I was wrong, there's a whole roll behind the bleach. We do now own four jars of cumin
          though so don't get that either
      - me: I wasn't going to get cumin
      - last: That's what we both said the last three times
  - from: partner
    daytime: true
    lines:
      - voicemail: >-
          Hi, it's me. I'm at the till and the big pan's not <fee>, it's <higher_fee>, the sticker was for the lid. Just
          the lid! So I wanted to see if you thought, um. There's a queue. I'm getting it. I've got it. It's a lovely
          pan. We'll have it all our lives. Bye.
      - me: Does it at least come with the lid
      - last: It does. I checked twice
  - from: partner
    lines:
      - chat: Have you seen my work pass? I've looked everywhere
      - they: Never mind the message on the app about my pass. Bookmark. Page 212
      - me: At least you're getting through the book
  - from: partner
    lines:
      - they: >-
          My work drinks are <later> now and not <soon.weekday>, and it's staff only after all, so you're excused. Try
          to look disappointed when I get in
      - me: I'll practise in the hall mirror
  - from: partner
    lines:
      - me: Was that you who put a note in my coat?
      - they: Depends. Did you like it
      - me: It says "eggs"
      - last: >-
          Ah. Then somewhere there's a shopping list that says something lovely, and I gave it to the man at the market
  - from: partner
    lines:
      - they: There is a spider in the bath the size of a saucer. I have shut the door and consider that room yours now
    later:
      - last: >-
          Spider dealt with. Glass and postcard. Smaller close up, more of a coin. I'd like the saucer version to be the
          one we tell people
  - from: partner
    lines:
      - call: missed
      - call: outgoing
      - last: >-
          Thanks for talking me through it. It was the second switch from the left. Lights are back, freezer's humming,
          oven thinks it's midnight
  - from: partner
    lines:
      - they: I watched the next episode. I'm sorry. It started by itself and I was under a blanket
      - me: How could you
      - last: I'll watch it again and gasp in the right places. Nothing happens anyway. Apart from the thing
  - only: children
    from: partner
    lines:
      - they: >-
          <outsider.first>'s dad is covering the driving for the trampoline party, both ways, so neither of us has to. I
          said it ended at 4 but it's 5, which is his problem now. Present is wrapped
      - me: I've never loved a stranger more
  - only: dog
    from: partner
    lines:
      - they: <my.dog.name> HAS been fed. Whatever you are told when you get in. There will be a performance
      - me: Too late
      - last: That's the second time this week. We need a sign
  - only: owner
    from: partner
    lines:
      - voicemail: >-
          It's me. So the damp patch on the landing, that I said was the roof, and I'd got us down for thousands? It's
          where I lean the wet umbrella. I moved the umbrella on <past.weekday> and it's gone. So I've rung the roof man
          and told him not to bother. Let's never speak of it. See you later.
      - me: Speak of what
  - only: car
    from: partner
    lines:
      - they: >-
          The noise in the car is a marble. Was a marble. It was in the door pocket. I drove round the block twice in
          total silence and nearly wept
      - me: We've had the radio up for three months because of that
  - only: [not retired, not grew_up_in_china]
    from: parent
    lines:
      - they: >-
          The man is coming about the aerial on <soon.weekday> at 10 now, not in the afternoon. It is <fee> and I have
          the money ready. I shall be in anyway.
      - me: Ok, good. Hope it sorts the picture
  - only: [not retired, not grew_up_in_china]
    from: parent
    lines:
      - voicemail: >-
          Hello, it's me. I told you my new glasses would be <higher_price>. Well, they've been able to use my old
          frames, so it was only <price>. I've collected them and paid, and I can read the paper again. So there's no
          need for you to chip in, though it was nice of you. That's all. Bye for now.
  - only: [not retired, not grew_up_in_china]
    from: parent
    lines:
      - chat: I might need you to look something up about the bus pass renewal.
      - told: >-
          Ignore what I sent on the app about the bus pass. I went in and they did it over the counter. It lasts five
          years.
  - only: not grew_up_in_china
    from: relative
    lines:
      - they: >-
          <outsider.first>'s christening has been moved to <later> at 11, as the church was double booked. It's only
          godparents and grandparents, so we're not expected. I've sent a card from all of us.
      - me: Thanks for doing the card
  - only: not grew_up_in_china
    from: relative
    lines:
      - voicemail: >-
          Hi, it's <who.first>. About the bench for the memorial garden. I said the plaque would be <fee> and it came to
          <higher_fee>, because of the extra line. I've paid it and I don't want anything towards it. It went up on
          <past.weekday> and it looks very well. I'll show you a picture when I see you. Bye.
      - me: Thank you for seeing to it. I'd like that
  - only: not grew_up_in_china
    from: relative
    lines:
      - subject: The old photo albums
        mail: I'm getting the old albums scanned. Have you got the brown one? If so I'd need it by <later>.
      - told: >-
          Forget my email about the brown album, it was here in the second box. They've all gone off to be scanned now.
  - only: not grew_up_in_china
    from: relative
    lines:
      - they: >-
          <outsider.first> is driving me to the station on <soon.weekday> now, so I don't need the taxi number I asked
          you for. Train's the 9.40, not the 9.10.
      - me: Ok. Have a good journey
  - only: [not australian, not grew_up_in_china]
    from: relative
    lines:
      - told: >-
          My boiler was done today instead of <soon.weekday>. <price>, which is less than he first said. All paid, and
          the house is warm again.
  - from: friend
    lines:
      - they: >-
          My exhibition opening has moved from <soon.weekday> to <later>, and it's now just for the college staff. The
          pictures stay up for a month after so there's no rush to see them
      - me: I'll wander in one day. Well done for getting it hung
  - from: friend
    lines:
      - voicemail: >-
          Hi, it's <who.first>. Just about the van for my move. I said it was <price> for the day, and that I might need
          hands. It's <higher_price> but that's with two men, so I've gone for that and I don't need anybody. It's all
          booked for <later>. Thanks for offering, though. I'll have you round once there are chairs. Bye.
      - me: Sounds worth the extra. Hope it goes smoothly
  - from: friend
    lines:
      - chat: Could you water my tomatoes for a few days from <later>?
      - last: >-
          Ignore my message on the app about the tomatoes, <other.first> is covering the watering and lives nearer.
          Thanks anyway
  - from: friend
    lines:
      - they: >-
          The Spanish class I told you about is <higher_fee> a term, not <fee>, and it's at the college now rather than
          the library. It's full for this term in any case
      - me: Thanks for finding out
  - from: friend
    lines:
      - subject: Proofreading favour
        mail: Would you have time to read over my personal statement? It's two pages and due on <later>.
      - they: >-
          Please ignore my last email, the personal statement one. My tutor went through it with me today and I've
          submitted it.
      - me: Well done. Fingers crossed
  - from: partner
    lines:
      - last: >-
          My eye test is <later> at 4.20 now, they rang to move it from <soon.weekday>. No drops this time so I can get
          myself home
  - from: partner
    daytime: true
    lines:
      - voicemail: >-
          Hi, it's me. The alterations place rang, and my coat was <fee>, not <higher_fee>. They didn't have to replace
          the lining after all. I've picked it up and paid, so don't go in for it if you're passing. That's it. See you
          at home.
  - from: partner
    lines:
      - chat: Can you keep an eye out for a letter from my pension people?
      - they: >-
          Ignore my chat message about the pension letter. They'd put it online instead and I've read it. Just the
          yearly statement
      - me: Ok
  - from: friend
    lines:
      - last: My half marathon is <later> now. Course flooded. No spectators allowed
  - only: not grew_up_in_china
    from: relative
    lines:
      - told: Piano sold for <price>, not <higher_price>. Collected this morning.
  - from: partner
    lines:
      - last: My haircut's moved to <soon.weekday> lunchtime. Changes nothing at home
  - from: friend
    lines:
      - told: >-
          The choir concert I mentioned is at 7 and not 7.30, and it sold out this morning. I'm only in the back row, so
          you are missing very little.
  - from: friend
    lines:
      - told: >-
          I got the deposit back on the old place at last. It was <higher_price>, the whole amount, and not the <price>
          they first offered. Thanks for telling me to argue.
  - from: friend
    lines:
      - told: >-
          <other.first> is taking my old bookcase, so you needn't measure your hall after all. It goes on <soon.weekday>
          and we have a van.
  - from: friend
    lines:
      - told: >-
          My operation on the toe was done on <past.weekday>, as they had a cancellation. I'm home, it doesn't hurt
          much, and my neighbour is doing the shopping.
  - only: not grew_up_in_china
    from: relative
    lines:
      - told: >-
          The new people move in next door to me on <later>, not this week. I said they had three dogs, but it's three
          children and one dog.
  - only: not grew_up_in_china
    from: relative
    lines:
      - told: >-
          I've cancelled the magazine I was getting you, since you said they were piling up. The last one comes on
          <later>, and they've refunded me <fee>.
  - only: not grew_up_in_china
    from: relative
    lines:
      - told: >-
          The reunion for my old school is off, as only nine replied. So I won't be passing through <persona.city> on
          <later> and don't need a bed.
  - only: [not retired, not grew_up_in_china]
    from: parent
    lines:
      - told: >-
          The lady who does my feet is coming on <soon.weekday>s from now on. She has put it up to <fee>, which I think
          is fair. I have written it on the calendar.
  - from: partner
    lines:
      - told: >-
          The refund for the broken lamp has come through. It was <higher_fee> rather than <fee>, because they gave back
          the postage too. They don't want the lamp.
  - from: partner
    lines:
      - told: >-
          My cousin isn't stopping by on <soon.weekday> after all, the course has gone online. No need to clear the
          spare chair.
