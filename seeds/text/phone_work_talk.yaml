# Each scene names its own small matter and closes it, so none can be read as a change to anything else.
# `last` is a text that may stay unread. `told` comes as a text or a voicemail, framed as a task's facts are.
# A text that points to a mail or a chat comes with that mail or chat.
phone_work_scenes:
  - from: manager
    lines:
      - subject: Wording for the long-service card
        mail: >-
          Could you let me have two lines for <outsider.first>'s long-service card by <soon.weekday>? Something that is
          not about spreadsheets.
      - they: >-
          Ignore my last mail, the one about two lines for the long-service card. <other.first> had already written
          something and it has gone to be framed. Sorry, should have checked first.
      - me: No problem. I had got as far as "Dear"
  - from: colleague
    voice: brisk
    lines:
      - they: >-
          the <job> group photo is <soon.weekday> not <later>, I read the wrong line. only the people who missed the
          first one, so not you
      - me: So I can stop worrying about my hair
      - last: you were in the first one. that ship has sailed
  - from: supplier
    voice: warm
    lines:
      - voicemail: >-
          Hi <me.first>, it's <who.first> at <who.organisation>. Nothing to worry about. Um, you might have had a note
          from us with a pallet charge on it, <fee>. That was meant for a different customer altogether, one line down
          on my screen. I've taken it off, it never reached your account. So, yes, nothing to do. Bye now.
      - me: Got your message about the pallet charge. Never even saw it, but thanks for catching it
  - only: [not summer, not australian or winter]
    from: client
    voice: formal
    lines:
      - they: >-
          <me.first>, I believe I left a grey scarf with you on <past.weekday>. It is of no value except that my
          daughter knitted it. <who.name>
      - me: I haven't seen one, but I'll ask around
      - last: Please do not trouble anyone. It was in the sleeve of my coat, where it has evidently been for some days.
  - from: manager
    lines:
      - voicemail: >-
          <me.first>, it's <who.first>. I'm walking, so sorry about the wind. I was going to ask you who took the
          picture on the front of the <job> leaflet, because somebody wants to credit it, and, oh, hang on. It's written
          up the side. It was <third.first>. Right. Well, that's that answered. Don't ring back.
      - last: Left you a voicemail in which I ask a question and then answer it. Delete at leisure.
  - from: manager
    lines:
      - they: >-
          Had <outsider> from <outsider.organisation> next to me at a dinner last night. Apparently you talked them
          through something on the phone a year ago and they have never forgotten it.
      - me: I have no memory of this at all
      - last: I said it was typical of you. Take the credit, it doesn't come round often.
  - from: manager
    lines:
      - they: >-
          The careers talk at the college on <later>: I said I might need you for it. I don't. <other.first> went to
          that college and is keen to go back and be admired.
      - me: Happy to be spared. Does <other.first> want my old notes?
      - last: Offered. Declined, politely. All settled.
  - from: manager
    lines:
      - call: missed
      - me: Sorry, missed you. Do you need me?
      - last: No, that was my pocket. It also rang <other.first> and a restaurant.
  - only: not remote
    from: manager
    lines:
      - chat: Does anyone know whose bicycle is chained to the drainpipe? The window cleaners can't get their ladder in.
      - they: You can skip my chat message about the bicycle on the drainpipe. It belongs to one of the window cleaners.
      - me: Case closed then
  - from: manager
    lines:
      - they: >-
          I told you the flowers for <outsider.first>'s retirement came to <fee>. It was <higher_fee> with the delivery.
          Only mentioning it because you said you would have guessed more, and you were right. I've paid, it's my treat.
      - me: Did they arrive in one piece?
      - last: They did, and there were tears, so money well spent.
  - from: manager
    lines:
      - call: incoming
      - they: >-
          Thanks for picking up. The word I couldn't think of on the phone was "provisional". It has been annoying me
          for ten minutes and now it can stop.
      - me: I was going to say "tentative"
      - last: Close, but I'd have gone on suffering.
  - from: manager
    lines:
      - voicemail: >-
          Hello, <who.first> here. It's about the piece on <job> for the newsletter. I know I said it was going in this
          time, but they've bumped it to the one after, because there's a long thing about, I think it's bees?
          Somebody's bees. They've got all the words they need from us, so there's nothing to do. I just didn't want you
          hunting for it. Okay. Bye.
      - me: Beaten by bees. Thanks for letting me know
  - only: not remote
    from: manager
    lines:
      - they: >-
          For the record, <third.first> is covering the tombola at the charity afternoon, not <other.first> as it says
          on the poster. They swapped between themselves. I'm not reprinting a poster over a tombola.
      - me: Understood. I'll direct any complaints to the drum
  - from: manager
    lines:
      - me: Did you get home all right after the trains went down?
      - they: Eventually. Two buses and a ride with a man who breeds ferrets. In at ten past eleven.
      - me: Were the ferrets present?
      - last: I would rather not go into it.
  - only: not hands_on
    from: manager
    lines:
      - subject: Slide 9
        mail: >-
          The map on slide 9 of my <job> talk for the alumni evening has come out as a grey box. Do you have the
          original picture anywhere?
      - they: >-
          Disregard the mail about the grey box in my alumni talk. It was only grey on my tablet. On a proper screen it
          is a perfectly good map.
      - me: Good, because I don't think I ever had it
  - only: hands_on
    from: manager
    lines:
      - they: >-
          Whoever relabelled the shelves in the store, it is a great improvement. I found something in under a minute
          and had to sit down.
      - me: Mostly <third.first>. I held the tape
      - last: Then I'll thank <third.first>, and you for the tape.
  - from: manager
    lines:
      - they: >-
          Quick one, is it <outsider.first> with the beard at <outsider.organisation> or is that the other one? About to
          walk up to them.
      - they: Too late. Guessed. It was.
      - me: Only just saw these. Well recovered
  - from: manager
    lines:
      - voicemail: >-
          It's <who.first>. Um, two things. One, the book I was telling you about is called The Patient Ledger, not The
          Quiet Ledger, I've been telling everybody wrong. And two. No, it's gone. If it mattered it'll come back.
          Thanks.
    later:
      - last: >-
          Remembered the second thing from my voicemail. It was that the book is quite boring after chapter four. Stop
          there.
  - only: not remote
    from: manager
    lines:
      - they: >-
          The piano tuner wanted in at 7 on <soon.weekday> and I nearly asked you to open up. Then it dawned on me that
          we haven't got a piano. He wanted the building next door.
      - me: I'd have let him in, too
      - last: I know you would. He has been redirected.
  - from: manager
    lines:
      - call: outgoing
      - last: >-
          Sorry to cut you off, tunnel. I'd heard all I needed about the name for the <job> scrapbook: plain is fine, no
          pun. I've told <other.first>, who is grieving for the pun.
  - from: colleague
    voice: brisk
    lines:
      - they: "sweepstake result: <third.first> had 412 and there were 409 beans in the jar. <fee> to the winner"
      - they: correction <higher_fee>, found more coins under the lid. handed over already
      - me: What did I say?
      - last: 1100. we were all a bit worried
  - from: colleague
    voice: warm
    lines:
      - they: >-
          Just so you hear it from me first, the <job> cake did not survive the bus. It now says something quite
          different and I've had to eat the evidence.
      - me: All of it?
      - last: <third.first> helped. There will be biscuits instead and nobody is to mention it
  - from: colleague
    voice: formal
    lines:
      - they: >-
          <me.first>, in conversation on <past.weekday> I gave the year the old bridge was built as 1908. I have looked
          it up and it was 1911. You were closer. I did not want it to stand uncorrected.
      - me: I'd forgotten we disagreed, but I'll take it
  - from: colleague
    voice: warm
    lines:
      - voicemail: >-
          Hiya, it's <who.first>. So I'm in the shop, and they've got the card with the otter and the card with the
          boat, for <outsider.first>'s new baby, and I can't, I mean, is a boat weird? For a baby? You're not there.
          Okay. I'm getting the otter. I've got the otter. Bye!
      - me: Otter was right
      - last: Thank you. I knew it the moment I'd paid
  - only: not remote
    from: colleague
    voice: brisk
    lines:
      - chat: have you got my blue mug
      - they: forget the chat msg about the mug. it was in the microwave. with tea in it. from <past.weekday>
      - me: Please don't drink it
      - last: bit late
  - from: colleague
    voice: brisk
    lines:
      - they: five a side on <soon.weekday> is 7.30 now not 6, pitch 3. bring a white top
      - they: sorry wrong <me.first>. you are not in the five a side
      - me: Relieved for both of us
  - from: colleague
    voice: formal
    lines:
      - subject: Spelling of a surname
        mail: >-
          In the thank-you list for <job> I have put <outsider.name>. Would you confirm that I have the spelling right
          before it is laminated?
      - last: >-
          There is no need to answer my mail about the spelling in the thank-you list. I found a letter with the name
          printed on it, and I had it right. It is now laminated for all time.
  - only: not remote
    from: colleague
    voice: warm
    lines:
      - they: >-
          Your plant by the window has put out a new leaf!! I don't want to take the credit but I have been saying good
          morning to it
      - me: I thought that one was plastic
      - last: The one NEXT to the plastic one. Which I have also been watering, it turns out
  - only: not hands_on
    from: colleague
    voice: brisk
    lines:
      - they: >-
          that <job> chart I said was upside down. it isn't. lower is better on that one. been worrying about it since
          <past.weekday> for nothing
      - me: Did you tell anyone else?
      - last: only <other.first>, who let me finish the whole speech before saying
  - from: colleague
    voice: warm
    lines:
      - me: How was the driving test? Or do I not ask
      - they: >-
          She PASSED. Three minors, one for going too slowly past a horse. I sat in the waiting room for forty minutes
          reading a poster about tyres
      - me: Brilliant. Tell her well done from me
      - last: I will when she brings my car back
  - from: colleague
    voice: formal
    lines:
      - voicemail: >-
          Good afternoon, <me.first>, this is <who.name>. I had intended to ask you to judge the children's poster
          competition on <later>. However, I now learn that the organisers asked <other.first> some weeks ago, and that
          <other.first> has accepted and has, I gather, bought a clipboard. So please consider yourself not asked. Thank
          you. Goodbye.
      - me: Consider me not offended
  - only: not remote
    from: colleague
    voice: brisk
    lines:
      - they: sandwich van has changed its day. <soon.weekday>s from now on, and the big roll's gone up to <small>
      - me: For the same roll?
      - last: he says it's a longer roll. I've measured. it is not
  - from: colleague
    voice: warm
    lines:
      - they: >-
          I said I'd send you the name of the hand cream and then sent it to my landlord. It's Fellwort's, in the green
          tin, about <small>. He says thanks and he'll try it
      - me: Glad it reached someone in need
  - only: hands_on
    from: colleague
    voice: brisk
    lines:
      - they: did you walk off with the good pen. the one on the string
      - me: It's on a string, how would I
      - they: string's here. no pen
    later:
      - last: pen found. <third.first>'s ear. as you were
  - only: hands_on
    from: colleague
    voice: formal
    lines:
      - they: >-
          The humming noise I reported to you on <past.weekday> has been traced. It was not the ventilation. It was an
          electric toothbrush in <third.first>'s locker. I have withdrawn my note.
      - me: Three of us stood under that vent for ten minutes
      - last: I recall. I was the one who said it was getting louder.
  - from: colleague
    voice: warm
    lines:
      - call: missed
      - call: outgoing
      - they: >-
          Thanks for ringing back, and sorry for the fuss. Wallet was in the fridge with the shopping, exactly as you
          said. How did you KNOW
      - me: Experience
  - from: colleague
    voice: brisk
    lines:
      - subject: Quiz team
        mail: We're one short for the trade quiz on <later>. <small> a head. You in? We need someone who knows rivers.
      - they: >-
          ignore the mail about the trade quiz, <third.first>'s brother-in-law is making up the numbers. he used to
          drive a barge
      - me: Can't compete with that
  - only: not remote
    from: colleague
    voice: warm
    lines:
      - voicemail: >-
          Oh, hi, it's <who.first>. I'm by the front door and I haven't got my, I've left my keys in my other jacket, so
          if you're anywhere near could you, oh! No, here's <third.first>. <third.first>! Hello! It's all right, I'm in.
          Ignore this. Thanks, bye.
      - last: That voicemail about the door is already out of date, I'm inside and have a coffee
  - from: colleague
    voice: formal
    lines:
      - they: >-
          You asked what I paid to have my barometer restored. I said <price> from memory; the receipt says
          <higher_price>, which included a new glass. I would not go to him again. It has pointed to Stormy ever since.
      - me: Maybe it knows something
  - only: not hands_on
    from: colleague
    voice: brisk
    lines:
      - chat: who renamed the <job> photos folder to "misc 2"
      - last: >-
          re my chat about the photos folder, history says it was me, at 23:40 on <past.weekday>. changed it back. no
          further questions
  - from: colleague
    voice: warm
    lines:
      - they: >-
          <other.first> and I have swapped for the fun run, so I'm covering the water table and <other.first> is doing
          the bit with the megaphone. Only telling you as you said you wanted to know who to avoid
      - me: Very useful, thank you
      - last: It's a really loud megaphone. We tested it indoors
  - only: [remote, not australian]
    from: colleague
    voice: brisk
    lines:
      - they: my internet's down, man is up the pole now. if I vanished mid sentence earlier that's why
      - me: You froze with your mouth open. It was a good look
    later:
      - last: back on. a squirrel had been at the cable. he showed me the teeth marks like it was my fault
  - from: colleague
    voice: formal
    lines:
      - me: Thank you for the marmalade. It's very good
      - they: >-
          I am glad. That is the second batch. I told you on <past.weekday> that it would keep for two years, but as I
          was short of sugar I should say six months, and in the fridge.
      - me: It won't see six weeks
  - only: [winter, not remote]
    from: colleague
    voice: warm
    lines:
      - they: >-
          Watch the steps at the side, they're like glass. I went down all four sitting. Only my dignity and a yoghurt
      - me: Ouch. Sure you're ok?
      - last: Fine! <third.first> has put grit down now so you've missed the fun
  - only: [summer, not remote]
    from: colleague
    voice: brisk
    lines:
      - they: ice lollies in the freezer, box of 20, on me. the green ones are lime not apple whatever the box says
    later:
      - last: lollies gone. eleven minutes. I've learnt a lot about this place
  - from: colleague
    voice: warm
    lines:
      - voicemail: >-
          <me.first>, hi, <who.first>. You know I said the radio people were doing a bit about <job> on <soon.weekday>
          morning and we should all listen? So it turns out it's a completely different <job>. It's a, I think it's a
          racehorse. I've told my whole family. Anyway, don't get up early. Bye.
      - me: I hope it wins, at least
  - from: colleague
    voice: brisk
    lines:
      - they: <outsider.first> who used to work with us says hi. ran into them at the dump. has a boat now
      - me: What sort of boat?
      - last: didn't ask. was holding a mattress
  - only: large_employer
    from: colleague
    voice: formal
    lines:
      - they: >-
          The staff choir's lunchtime recital has moved from the atrium to the small lecture room, still on <later>. I
          know you were not planning to come. I mention it only because you may now cross the atrium safely.
      - me: That's thoughtful. Sing well
  - from: junior
    voice: warm
    lines:
      - they: >-
          Sorry to text! Is it ok that I told <outsider.organisation> they could use our photo of the <job> noticeboard
          in their newsletter? I've been lying awake
      - me: It's a photo of a noticeboard. It's fine
      - last: Ok good. They've used it already, very small, next to a recipe
  - from: junior
    voice: brisk
    lines:
      - subject: Certificate
        mail: >-
          Do you know where I get a copy of my induction certificate? I can't find mine and I'd like it for my folder.
      - they: >-
          pls ignore my email re the induction certificate, it was in the folder. it was the first thing in the folder
      - me: A good place for it
  - only: not remote
    from: junior
    lines:
      - they: Bus has broken down by the bridge, they're sending another. Might be 20 min late, really sorry
      - they: Make that on time. Driver hit something with a spanner and we're off
      - me: Good. Don't run
  - from: junior
    voice: warm
    lines:
      - voicemail: >-
          Hi, um, it's <who.first>. Sorry, I don't really do voicemails. I just wanted to say I got the result for my
          evening course and it's a merit, not a pass, I read it wrong the first time. Sixty-eight. And you helped with
          that bit in the middle, so. Thanks. Um. Kind regards. Oh no. Bye.
      - me: A merit! Very well deserved. And kind regards to you
      - last: I will never leave a voicemail again
  - from: junior
    lines:
      - they: >-
          The collection for <outsider.first>'s leaving present came to <price>, not <higher_price> like I told you. I
          counted the envelope from <other.first> twice. Still enough for the telescope, which is bought and wrapped
      - me: Thanks for running it. Was it hard to wrap?
      - last: It looks exactly like a telescope
  - only: hands_on
    from: junior
    voice: brisk
    lines:
      - they: got home with the store key in my pocket yesterday, did anyone need it
      - me: We used the spare. Just hang it back up
      - last: its back on the hook. ive tied a wooden spoon to it so i cant do it again
  - only: not hands_on
    from: junior
    lines:
      - chat: I think I've deleted the whole <job> picture library?? It's just empty
      - they: >-
          Please don't read my chat message about the picture library. I had a filter on. All 640 are there. I've had a
          glass of water
      - me: Everyone does that once. I've done it twice
  - from: junior
    voice: formal
    lines:
      - they: >-
          I put down <soon.weekday> for my library induction, but they have moved it to <later> at half past five, so it
          is now in my own time and affects nothing. I thought I should say, having mentioned it.
      - me: Thanks. Ask to see the map room, it's worth it
  - from: junior
    voice: warm
    lines:
      - me: You handled that awkward question well earlier. Meant to say at the time
      - they: Did I? My ears went completely hot
      - me: You said you didn't know and that you'd find out, then you found out. That's all there is to it
      - last: Screenshotting this for my mum
  - from: junior
    lines:
      - call: missed
      - last: >-
          Sorry, rang to ask what "pp" means before a signature, but <other.first> has explained. I thought it was
          someone's initials and that they were very senior, since they sign everything
  - from: project_client
    lines:
      - voicemail: >-
          Hello <me.first>, <who.name> at <who.organisation>. Nothing to do with the real work. We're putting a little
          display about <job> in our lobby, and I'd said it would go up on <soon.weekday>. It'll be <later> now, because
          the easel's been borrowed for a wedding. It's all printed, we don't need anything. I just didn't want you
          popping by and finding a bare wall. Bye for now.
      - me: Thanks for the warning. I hope the easel has a lovely day
  - from: project_client
    lines:
      - subject: Picture for our annual review
        mail: >-
          Would you have a photograph of <job> that we could put in our annual review? Landscape, ideally, and with
          nobody blinking.
      - they: >-
          <me.first>, please ignore my mail asking for a photograph for our annual review. Our designer has gone with a
          drawing of a tree. I am told it represents everything.
      - me: Hard to argue with a tree
  - from: project_client
    lines:
      - they: >-
          Our chair has just referred to <job> as "Project Thing" in front of forty people, warmly and twice. I thought
          you would want to know it has support at the top.
      - me: I'll take warmly
  - from: project_client
    lines:
      - they: >-
          I told you eleven of our people had read the <job> leaflet. It is fourteen, three had it under something. No
          comments except that one of them likes the font.
      - me: Please thank the one
      - last: Done. It has made his week.
  - from: project_client
    lines:
      - call: incoming
      - they: >-
          Good to talk just now. The place I was trying to remember, where we first chatted about <job>, was the Copper
          Teapot. It's a vape shop now, so no reunion.
      - me: That's a shame. They did a good scone
  - from: client
    voice: warm
    lines:
      - they: >-
          The biscuits arrived, whoever's idea that was! I said on the phone there were two tins but there were three,
          one had gone to our post room and they'd kept very quiet about it
      - me: I can't claim the idea, but I'm glad. Did you get the third back?
      - last: We got the tin back
  - from: client
    voice: brisk
    lines:
      - they: >-
          Our front desk number changes on <later>. Mine doesn't. You only ever use mine, so this is of no use to you,
          but I was told to tell everyone.
      - me: Consider me told
  - from: client
    voice: formal
    lines:
      - voicemail: >-
          This is <who.name> of <who.organisation>, for <me.first>. You may have received an invitation to our founder's
          day lecture giving the time as six o'clock. It ought to have said seven. As you had already sent your regrets
          it can make no difference, but I am telephoning everybody on the list, and you are on the list. Good day.
  - from: client
    voice: warm
    lines:
      - voicemail: >-
          Hi <me.first>, it's <who.first>. Ha, so, you'll have had an automatic reply from me saying I've left the
          organisation. I haven't! It's the other <who.first>, in our accounts office, and they switched off the wrong
          one. It's been put right. I've had two cards and a plant, though. I'm keeping the plant. Okay, bye.
      - me: Very glad you're staying. You've earned the plant
  - from: client
    voice: brisk
    lines:
      - they: Who was the caterer you liked, with the tiny pies
      - me: Marrow & Crust, I think. It was a while ago
      - last: That's them. <price> for thirty people. Booked for our own do, nothing to do with you. Ta
  - from: client
    voice: formal
    lines:
      - subject: Umbrella
        mail: >-
          One of your party may have left a black umbrella with a duck's head handle at our offices. We are holding it
          at reception.
      - they: >-
          Further to my mail about the duck-handled umbrella: it has been claimed by our own finance director, who had
          not wished to admit to it. Please make no enquiries.
      - me: My lips are sealed
  - from: client
    voice: warm
    lines:
      - they: >-
          My nephew did his school project on your line of work after you answered his questions. He got 17 out of 20!
          He lost marks for saying you were "about sixty or thirty"
      - me: Both feel true some days. Tell him well done
  - from: client
    lines:
      - call: missed
      - me: Saw I missed you, sorry. Anything up?
      - last: >-
          All fine. I wanted directions to <home.hardware>, as I was over your way and you'd mentioned it. Then I looked
          up and I was leaning on it.
  - from: client
    voice: brisk
    lines:
      - they: >-
          FYI <outsider.first> is covering our stand at the county show now, I've got out of it. So if you go, don't
          look for me by the goats.
      - me: Wasn't going, but now I'm curious about the goats
      - last: They put us next to them every year. Ate 200 brochures last time.
  - only: client_work
    from: client
    voice: warm
    lines:
      - they: >-
          Someone at <outsider.organisation> asked me whether you lot were any good and I went on for so long that they
          backed into a coat stand. They've nothing coming up, just being nosy, but it was nice to say it out loud
      - me: That's kind. Apologies to the coat stand
  - only: product_work
    from: client
    voice: formal
    lines:
      - they: >-
          I reported on <past.weekday> that the <job> welcome screen had turned yellow. I now find that everything on my
          monitor turns yellow at sunset, by design. My grandson has explained. Kindly strike it from the record.
      - me: Struck. Thank you for following up
  - from: supplier
    voice: brisk
    lines:
      - they: Driver says he left a sack truck at yours <past.weekday>. Red, one wobbly wheel. Seen it?
      - they: Cancel that, sack truck was on the van. Behind the other sack truck.
      - me: Glad they're together
  - from: supplier
    voice: formal
    lines:
      - subject: Our open morning
        mail: >-
          We shall be holding an open morning for customers on <soon>, with a tour of the premises and light
          refreshments.
      - last: >-
          <me.first>, please disregard my mail about our open morning. It was last year's, and was sent again by a
          machine. There is no open morning, and there are no refreshments. <who.name>, <who.organisation>
  - from: supplier
    voice: warm
    lines:
      - they: >-
          We're doing the customer calendars again and you're down for one. I said they'd be lighthouses but the
          printer's let us down, so it's Bridges of the World. Free either way, it'll turn up when it turns up!
      - me: I can live with bridges
      - last: October is a real stunner
  - from: supplier
    voice: brisk
    lines:
      - voicemail: >-
          <me.first>, <who.first>, <who.organisation>. Just so you know, our vans are going from white to green from
          <later>. Same drivers, same everything. Only I had a customer turn one away this morning, thought it was the
          gas board. That's it. Cheers.
  - from: supplier
    voice: warm
    lines:
      - voicemail: >-
          Hello, it's <who.first> from <who.organisation>. I promised I'd find out what that old brass thing in our
          window is, that you asked about. So I said it was for weighing letters, and I was wrong, it's for grading
          eggs. My boss was offered <price> for it once and he's still cross he said no. There you go. Mystery solved.
          Ta-ra.
      - me: Eggs! I'd never have got there. Thanks for asking him
  - from: supplier
    voice: formal
    lines:
      - they: >-
          A customer survey went out in my name on <past.weekday>, promising a voucher for <higher_fee>. The figure
          should have been <fee>, and the survey has in any case now closed. I apologise for the confusion, and for
          question nine.
      - me: I didn't get as far as question nine
      - last: That is a mercy.
  - from: supplier
    voice: brisk
    lines:
      - they: Outside now, which door
      - they: >-
          Sorry <me.first>, meant for the customer after you in my phone. Not outside yours. Nothing coming to you from
          me today.
      - me: I did go and look
  - from: supplier
    voice: warm
    lines:
      - me: Heard about the flood at your place. Everyone all right?
      - they: >-
          All fine, thanks for asking! It's grown in the telling. One burst pipe, two inches in the staff kitchen, and
          <outsider.first> lost a pair of slippers. Nothing of anyone's got wet and we never shut
      - me: I'd been told there was a canoe
  - from: supplier
    lines:
      - call: outgoing
      - they: >-
          As promised on the phone, the polish we use on our own counter is Hobday's No. 4. I said No. 2 but that's for
          boots. We don't sell it, any hardware shop will, about <small>.
      - me: Thanks. It's for my kitchen table, so you've saved it from smelling of boots
  - from: supplier
    voice: formal
    lines:
      - voicemail: >-
          Good morning. <who.name>, <who.organisation>. I am ringing round to say that our Mr Pruitt, whom you may have
          spoken to on the switchboard, retired on <past.weekday> after thirty-one years. <outsider.first> is covering
          the switchboard from now on. The number is unchanged. He asked that there be no fuss, and so this is the whole
          of the fuss. Thank you.
  - from: supplier
    voice: brisk
    lines:
      - subject: Sample box
        mail: >-
          Sending you a box of samples from the new range, should be with you <soon.weekday>. No charge, keep what you
          like.
      - they: >-
          That sample box I mailed about isn't coming. Turns out the new range is the old range in a different box.
          Saved you the recycling.
      - me: Appreciate the honesty
  - only: teacher
    from: colleague
    lines:
      - they: >-
          The locusts are all accounted for. I said eleven of twelve at break but the twelfth was on <third.first>'s
          cardigan and went to assembly. Lid now has a brick on it.
      - me: Did it enjoy assembly?
      - last: It sat more quietly than the back row.
  - only: nurse or physiotherapist or pharmacist or clinic_manager or veterinarian
    from: colleague
    lines:
      - they: >-
          The chocolates from <past.weekday> were meant for all of us and not just the early lot, the card had slipped
          down the side. I've rescued the bottom layer and hidden it behind the spare aprons
      - me: Any caramels?
      - last: There was a caramel at the time of hiding
  - only: chef or student_barista or hotel_manager
    from: colleague
    lines:
      - they: >-
          the man who left his teeth in a napkin on <past.weekday> has been back for them. tipped <fee>, it's in the jar
          for everyone. <third.first> did the handover with tongs
      - me: Not the good tongs
      - last: they've been through the wash twice
  - only: electrician or site_manager or farm_manager or bus_depot_supervisor
    from: colleague
    lines:
      - voicemail: >-
          Yeah, it's <who.first>. That long ladder I said had walked. It hasn't. <third.first> put it back where it's
          meant to go, which is why nobody could find it. So don't go asking round, and, er, I've said sorry to the
          roofer. Right. Ta.
      - me: First place we should have looked and the last place we would have
  - only: professor or doctoral_student or research_scientist
    from: colleague
    lines:
      - they: >-
          The visiting speaker on slime moulds is in the basement room, not the big theatre. Not that you were going.
          But the leftover sandwiches will therefore also be in the basement, from about two.
      - me: This is why I keep you in my phone
  - only: software_engineer or data_analyst or it_support_technician or game_producer or product_manager
    from: colleague
    lines:
      - chat: anyone else's keyboard typing everything twice or is it the <job> build
      - they: >-
          stand down on my chat about double typing. not the build. I had two keyboards paired and one was under the cat
      - me: Closing as works as designed
  - only: lawyer or accountant or policy_adviser or hr_manager
    from: colleague
    lines:
      - they: >-
          The mystery box from the archive marked DO NOT DESTROY 1998 has been opened, with <other.first> as witness. I
          guessed deeds. It is tinsel and one shoe. Resealed and returned to its shelf.
      - me: Somebody had their reasons
  - from: manager
    lines:
      - told: >-
          The <job> write-up for the trade association now goes in on <later>, not <soon.weekday>. They extended it for
          everyone. <other.first> is writing it and already knows.
  - from: manager
    lines:
      - voicemail: >-
          Hi <me.first>, it's <who.first>. Just a quick one about the award entry for <job>. I told you the entry fee
          was <price>. It's actually <higher_price>, because we missed the early rate. I've paid it and the entry's in,
          so there's nothing for you to do. I only wanted you to have the right figure if it comes up. Thanks, bye.
  - from: manager
    lines:
      - subject: Work experience student
        mail: >-
          We have a work experience student coming on <later>. I may ask you to have them alongside you for the morning.
      - they: >-
          Please ignore my last mail, about the work experience student. The school has placed them somewhere nearer
          home, so nobody is coming.
      - me: Ok, thanks for letting me know
  - from: manager
    lines:
      - they: >-
          Change to what I said about the mentoring scheme: <third.first> is taking the new mentee, not <other.first>.
          Both have agreed. Your name isn't down this round.
      - me: Fine by me
  - from: manager
    lines:
      - voicemail: >-
          <me.first>, <who.first> here, I'm between things so I'll be brief. The visit from the local councillor, that
          was pencilled for <soon.weekday>. Her office has called it off, and they're not offering another date. I've
          told <other.first>, who was going to show her round. That's the end of it as far as I'm concerned. Speak
          later.
      - me: Got your message about the councillor. Understood
  - from: manager
    lines:
      - chat: I'm thinking of putting <job> forward for the regional showcase. Will say more when I've read the rules.
      - last: >-
          About the regional showcase I mentioned in chat: I've read the rules and <job> isn't eligible, it has to be
          finished work. I won't be entering it.
  - from: manager
    lines:
      - told: >-
          Our donation to the hospice appeal was <higher_price> in the end. I said <price> earlier, which was before the
          matching. It has been sent and they've thanked us.
  - only: not remote
    from: manager
    lines:
      - they: >-
          The fire drill on <past.weekday> took 4 minutes 10, not the 6 I quoted. I had the start time wrong.
          <other.first> has corrected the log.
      - me: That's better than last time
  - from: manager
    lines:
      - voicemail: >-
          Hello, it's <who.first>. I said I'd let you know who's speaking for us at <outsider.first>'s memorial. It's
          going to be <other.first>, not me. They worked together a lot longer, and the family asked. It's on <later> at
          two, and it's close family and a few old colleagues only. I've sent flowers from all of us. Okay. Thanks.
      - me: Thank you. That seems right
  - from: manager
    lines:
      - they: >-
          <outsider> at <outsider.organisation> may ring you about a reference for a former trainee. If so it's meant
          for me.
    later:
      - last: <outsider> has reached me about the trainee's reference and I've given it. You won't get a call.
  - from: colleague
    voice: brisk
    lines:
      - last: <job> podcast recording is now <later> at 3, was <soon.weekday>. just me and <other.first> on it
  - from: colleague
    voice: brisk
    lines:
      - subject: Display boards
        mail: >-
          Can you check whether we still have the <job> display boards from last year? Might want them for the library
          foyer.
      - they: ignore my last mail re the display boards. library has its own and prefers them
      - me: ok
  - from: colleague
    voice: warm
    lines:
      - voicemail: >-
          Hi <me.first>, it's <who.first>. Sorry, I gave you the wrong number earlier for the <job> postcards. It was
          five hundred we had printed, not three hundred, and it came to <price> all in. That's been paid, and they're
          all given out bar a handful. I've put the right number in my own notes. That's all, no need to ring. Bye.
  - from: colleague
    voice: formal
    lines:
      - they: >-
          A correction to what I told you about the schools talk on <later>. <third.first> will be giving it in my
          place, at 10.30 rather than 9.30. The school has confirmed. Nothing is needed from you.
      - me: Thanks, noted
  - from: colleague
    voice: warm
    lines:
      - last: >-
          Hi <me.first>, the social club's theatre trip has gone from <fee> to <higher_fee> a seat as we lost the group
          rate. I know you said no, so this is only in case you'd heard the old price. List's closed now
  - from: colleague
    voice: brisk
    lines:
      - chat: putting the <job> thank-you cards in the post <soon.weekday>, shout if you want to sign
      - they: >-
          update to my chat msg: <job> thank-you cards went today, <other.first> was passing the post office. signed
          them from all of us
      - me: Thanks for doing that
  - from: colleague
    voice: formal
    lines:
      - voicemail: >-
          <me.first>, it is <who.first>. Regarding the journal subscription that I share with <other.first>. I said it
          would lapse on <soon.weekday>. In fact it runs for another year, as it was renewed in advance, at <price>. So
          the copies will keep coming and you are welcome to go on borrowing them. That is all. Thank you.
  - from: colleague
    voice: warm
    lines:
      - last: >-
          <other.first> is covering the book swap table from now on instead of me. Same shelf, same rules. I've handed
          over the box and the float, which was <fee> exactly
  - from: colleague
    voice: brisk
    lines:
      - they: said 14 replies to the <job> feedback cards. it's 19, five came by post. all typed up, nothing new in them
      - me: Good, thanks
  - from: colleague
    voice: warm
    lines:
      - subject: Getting to the retirement lunch
        mail: >-
          I'm driving to <outsider.first>'s retirement lunch on <later> and might have a spare seat. I can't remember
          whether you knew them?
      - they: >-
          Scratch my mail about the spare seat to <outsider.first>'s lunch. I've checked and it was before your time,
          and <third.first> has taken the seat anyway
      - me: Right, we never overlapped. Enjoy it
  - only: not remote
    from: colleague
    voice: formal
    lines:
      - told: >-
          The lockers are to be renumbered on <later>, and not on <soon.weekday> as the notice says. Keys and contents
          stay as they are. I have amended the notice.
  - only: [not remote, summer or autumn]
    from: colleague
    voice: brisk
    lines:
      - voicemail: >-
          It's <who.first>. Pest control man's been, for the wasps' nest over the back door. He came today instead of
          <soon.weekday>, had a gap. It's down, it was <fee>, landlord's paid it. You can use that door again. That's
          it.
      - me: Thanks, good to know
  - only: not hands_on
    from: colleague
    voice: warm
    lines:
      - last: >-
          I told you the <job> case study was on page 12 of the members' magazine. It's page 21, and they've credited
          <other.first> as well as me, which is only fair. No changes wanted, it's printed
  - only: not hands_on
    from: colleague
    voice: brisk
    lines:
      - chat: webinar on accessible documents is <soon.weekday> at 1 if anyone wants it, I'm going
      - last: >-
          that webinar I put in chat is recording only now, speaker pulled out of the live one. I've watched it. nothing
          we don't do already
  - only: hands_on
    from: colleague
    lines:
      - told: >-
          The rag collection came <past.weekday> and not today, so the sacks have already gone. <third.first> signed for
          it. They weighed in at <11..28> kilos and we get <small> for the tea fund.
  - only: hands_on
    from: colleague
    lines:
      - voicemail: >-
          Hi, it's <who.first>. About the old aprons and overalls we bagged up. I said they were going to the tip on
          <soon.weekday>. They're not, the college wants them for their drama department, and somebody's been and
          fetched them. So if you see the bags have gone, that's why. All right. Bye.
  - from: colleague
    lines:
      - call: missed
      - told: >-
          Rang about the spelling of <outsider.organisation> for the <job> acknowledgements. Found it on their
          letterhead, so no need to call back.
  - from: colleague
    lines:
      - they: >-
          Swap on the sponsored cycle: <third.first> rides the first leg on <later> and I ride the second. Start is
          8.15, not 8.45. Organisers have it.
      - me: Good luck to you both
  - from: junior
    lines:
      - they: >-
          Hi <me.first>, my professional body's exam has been moved from <soon> to <later>. It's an evening sitting both
          times so it doesn't touch work. I've got the new slip.
      - me: Thanks for telling me. A bit more time to revise
  - from: junior
    lines:
      - subject: Question about the glossary
        mail: >-
          Should the <job> glossary I'm making for myself go in alphabetical order or by topic? It's only for my own
          use.
      - told: You can ignore my last mail about my glossary. <other.first> showed me theirs and I've copied the layout.
  - from: junior
    lines:
      - voicemail: >-
          Hi, it's <who.first>. Um, I said my student membership was going to be <higher_fee>, and you thought that
          sounded high. You were right, I'd clicked the full rate. It's <fee>. They've refunded the difference already,
          so it's all sorted. Thanks for saying something. Okay, bye.
      - me: Glad it's sorted
  - from: junior
    lines:
      - told: >-
          <third.first> is showing the new volunteer round on <soon.weekday> now, not me. We agreed it this morning and
          the volunteer has been told who to ask for.
  - from: project_client
    lines:
      - they: >-
          <me.first>, the piece on <job> for our staff bulletin will run on <later> rather than <soon.weekday>. The text
          is as you saw it. Nothing further needed.
      - me: Thanks, <who.first>
  - from: project_client
    lines:
      - voicemail: >-
          Hello <me.first>, it's <who.first> at <who.organisation>. A small correction. I told you <outsider.first>
          would be taking the photographs of <job> for our own archive. It'll be one of our trainees instead, and
          they've in fact been and done it from the street, so they won't need to trouble anybody. Just so the name
          doesn't confuse you. Thanks very much.
  - from: project_client
    lines:
      - subject: A quotation for our website
        mail: Could you give us one sentence about <job> for the news page of our website? No hurry.
      - they: >-
          Please disregard my earlier mail asking for a sentence for our website. The news page is being dropped in the
          redesign, so it won't be needed.
      - me: Understood, thanks
  - from: project_client
    lines:
      - told: >-
          I said we'd spent <price> framing the <job> print for our corridor. It was <higher_price> with the glass. Our
          own cost and already settled, I just dislike leaving a wrong number about.
  - from: client
    lines:
      - told: >-
          Our annual reception is on <later> this year, an hour earlier at 5. Sorry, ignore that, the reception is for
          our trustees only and I've texted the wrong list.
  - from: client
    lines:
      - voicemail: >-
          Hi, <who.name> here. Just to let you know that <outsider> is looking after our visitors' book and passes from
          now on, in place of the agency. It makes no difference to how you get in, you'd still give your name at the
          desk. I said it would start on <later> but it's already begun. That's all. Thanks.
      - me: Thanks for the message about the visitors' desk
  - from: client
    lines:
      - they: >-
          The charity auction we held on <past.weekday> made <higher_price>, not <price> as I told you. A late bid was
          honoured. Thanks again for spreading the word.
      - me: That's a good result
  - from: client
    lines:
      - subject: Parking at our offices
        mail: Our visitors' car park will be resurfaced on <soon> and closed all day.
      - told: >-
          Ignore my mail about our car park being resurfaced. The contractor has put it off until next year and it stays
          open as normal.
  - from: supplier
    lines:
      - last: >-
          <who.organisation>: our printed catalogue will come out on <later>, a week later than I said. The online one
          is unchanged. No effect on any order.
  - from: supplier
    lines:
      - voicemail: >-
          Hello, it's <who.first> from <who.organisation>. It's about the empty crates we took back on <past.weekday>. I
          said there were six, and the deposit coming back was <fee>. The yard counted seven, so it's <higher_fee>.
          That's been credited already and the crate account's at zero. Nothing you need to do. Thanks, bye.
      - me: Thanks <who.first>, good to have the crates cleared
  - from: supplier
    lines:
      - told: >-
          <outsider.first> is covering our trade counter on Saturdays from <later>, in place of the owner's son. Hours
          are the same. You'd still come to me for anything on your account.
  - from: supplier
    lines:
      - subject: Customer reference
        mail: >-
          Would you be willing to be named as a customer in our new brochure? It would be your first name and town only.
      - they: >-
          No need to answer my mail about being named in our brochure. Head office has decided against using customer
          names at all. Thanks anyway.
      - me: No problem
  - from: supplier
    lines:
      - voicemail: >-
          <me.first>, it's <who.first>. I mentioned we'd have a stand at the trade fair, number forty-two, in the main
          hall. We've been moved to stand seventeen in the annexe, and it's the second day only. I know you weren't
          planning on going, but I'd told you wrong, so. There we are. Speak soon.
  - from: manager
    lines:
      - last: "<job> anniversary photo: now <later>, founders only."
  - from: colleague
    voice: brisk
    lines:
      - last: raffle draw was <past.weekday>, not today. <third.first> won the hamper
  - from: colleague
    lines:
      - last: "Correction: the <job> badges cost <fee>, not <higher_fee>. Already paid."
  - from: supplier
    lines:
      - told: Our showroom repaint finished early. Open again from today.
  - from: client
    lines:
      - told: <outsider.first> is chairing our prize-giving now, not me. Programmes reprinted.
  - from: manager
    lines:
      - told: >-
          I have had second thoughts about naming the <job> prize after our founder. The family would rather we didn't,
          so it stays as the annual prize. I've written to them and to <other.first>, and that closes it.
  - from: manager
    lines:
      - told: >-
          The history society's tour on <later> will be led by <third.first>. I had said <other.first>, who turns out to
          be a member and wants to be in the audience.
  - from: manager
    lines:
      - told: >-
          You asked how many came to the <job> open evening. I said about forty. The signing-in sheet has 53, and that
          is the number I've given the newsletter.
  - from: manager
    lines:
      - told: >-
          The tree we sponsored was planted on <past.weekday>, ahead of the date I gave you. It is a rowan and not an
          oak, and it came to <price> with the stake, all paid.
  - from: colleague
    lines:
      - told: >-
          I mixed up two things when we spoke. The <job> poster won second place, and it was <other.first>'s photograph
          that was highly commended. Both certificates have arrived.
  - from: colleague
    lines:
      - told: >-
          The lunchtime walking group sets off at 12.40 from <later>, ten minutes later than now. <third.first> is
          leading it. The regulars have all been told.
  - from: colleague
    lines:
      - told: >-
          I've sold the spare ticket for the industry dinner to <outsider> for <fee>, so forget that I offered it to
          you.
  - from: colleague
    lines:
      - told: >-
          The <job> mugs came in at <small> each, a bit under what I told you. <other.first> has handed them all out and
          the money is square.
  - from: junior
    lines:
      - told: >-
          My presentation to my evening class, the one that uses <job> as an example, was brought forward to
          <past.weekday>. It went fine, so I won't need the practice run I asked about.
  - from: project_client
    lines:
      - told: >-
          Our own staff briefing on <job> was held on <past.weekday> in the end, and not next month as I told you. It
          was internal, and there were no questions to pass on.
  - from: client
    lines:
      - told: >-
          We are not changing our name after all. The board voted on <past.weekday> and we remain <who.organisation>, so
          disregard what I told you about a new letterhead.
  - from: supplier
    lines:
      - told: >-
          The prize in our customer draw was a hamper worth <higher_fee>, not <fee> as on the card. It has gone to
          <outsider.organisation>, I'm afraid, so better luck next year.
  - only: teacher
    from: colleague
    lines:
      - told: >-
          The staff against students netball is on <later> now, as the hall is set out for exams. <third.first> is
          refereeing in place of <other.first>, and we have enough players.
  - only: nurse or physiotherapist or clinic_manager or pharmacist
    from: colleague
    lines:
      - told: >-
          The volunteers' trolley will come round at 2 from <later>, not at 11. <outsider.first> is taking it over. It
          makes no odds to us, apart from when the crisps appear.
  - only: veterinarian or farm_manager
    from: colleague
    lines:
      - told: >-
          The stray collie from <past.weekday> is home. I said she belonged to the people at the mill, but the chip was
          registered to <outsider>, who fetched her at noon.
  - only: chef or hotel_manager or student_barista
    from: colleague
    lines:
      - told: >-
          The food writer we thought was in on <past.weekday> was a dentist with a notebook. <third.first> has checked.
          There is no review coming, so you can stop looking.
  - only: electrician or site_manager
    from: colleague
    lines:
      - told: >-
          The scrap copper from the van clear-out weighed in at <price>, not the <higher_price> I guessed. It's been
          paid in and <other.first> has the ticket.
  - only: bus_depot_supervisor or logistics_manager or import_manager
    from: colleague
    lines:
      - told: >-
          The vintage vehicle club are photographing the yard gates on <later> and not this week. They'll stay on the
          public side of the fence, so no passes are needed.
  - only: florist or event_producer
    from: colleague
    lines:
      - told: >-
          The forty jam jars we lent to the village fete came back on <past.weekday>. I told you six were missing, but
          they were in a second crate. All washed and shelved.
  - only: musician
    from: colleague
    lines:
      - told: >-
          The student who wanted to transcribe our set has found a recording in the college library, so I won't be
          asking you for the charts after all.
  - only: journalist or translator or graphic_designer or marketing_lead
    from: colleague
    lines:
      - told: >-
          The anthology that reprinted our <job> piece comes out on <later>, a month sooner than I said. They've sent
          the two free copies and spelt everyone correctly.
  - only: architect or estate_agent
    from: colleague
    lines:
      - told: >-
          The date stone on the old dairy reads 1887, not 1837 as I told you. <third.first> went up with a brush. It was
          only for the local history talk, and I've told the speaker.
  - only: professor or doctoral_student or research_scientist
    from: colleague
    lines:
      - told: >-
          The department photograph has been taken already, on <past.weekday>, and not on the day I gave you. Anyone who
          missed it is listed underneath as absent, and there's no retake.
  - only: startup_founder or sales_executive or product_manager or software_engineer
    from: colleague
    lines:
      - told: >-
          The meetup that wanted our room on <later> has found a bigger one at <outsider.organisation>. So no pizza and
          no stacking chairs. I've told <other.first>.
  - only: retired_volunteer or charity_director
    from: colleague
    lines:
      - told: >-
          The collecting tin from <home.pub> had <higher_fee> in it, not <fee>. There was a note folded very small.
          <other.first> countersigned and it has been banked.
  - only: lawyer or accountant or hr_manager or policy_adviser
    from: colleague
    lines:
      - told: >-
          The students' mock interview evening on <later> has all the volunteers it needs. <third.first> took the last
          place, so take no notice of the appeal I made in the corridor.
