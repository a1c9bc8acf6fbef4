# Any friend may be the speaker, so none has a fixed history. `voice` prefers one who writes that way.
friend_chats:
  - voice: warm
    lines:
      - they: >-
          Finished that <lighthouse novel|book about the con man|enormous family saga> you lent me. <I have
          complaints|I need to talk about the ending>
      - me: <The letter?? I threw it across the room|I've been waiting weeks for this. Go>
      - they: <400 pages and nobody thought to just ASK her|I cried on public transport and I blame you>
      - me: <I know. I KNOW. Want the sequel?|And yet you finished it. There's a second one>
      - they: <Obviously|Give me a month to recover>
  - voice: warm
    lines:
      - they: Got <an interview|a presentation to the whole department|my review> <soon.on> and I feel sick
      - me: <You always feel sick and then you're brilliant|Want to run through it on the phone first?>
      - they: >-
          <Can I ring you the night before and just say it all at you|I might need ten minutes of being told I'm fine>
      - me: <Any time|Course. I'll do my stern face>
  - voice: warm
    lines:
      - me: >-
          What was the name of that <dumpling place|little wine bar|place with the flatbreads> you took me to? <Down
          some steps|Blue door, no sign>
      - they: <Juno's|The Understair|Pomelo>. <Don't tell anyone, it's getting busy|Go early, they don't book>
      - me: <That's it, thank you. It was driving me mad|I was nowhere near>
  - voice: warm
    lines:
      - they: Do you have <a drill|a big suitcase|a sleeping bag|a stepladder> I could borrow?
      - me: <Somewhere, yes. Give me a day to dig it out|Yep, hall cupboard, remind me>
      - they: <Hero. No rush|Thank you! No hurry, next time I see you is fine>
  - voice: warm
    lines:
      - me: <Haven't heard from you in a bit|You crossed my mind today>. How are things, really?
      - they: >-
          <Bit flat. Nothing wrong, just tired of everything being admin|Up and down. Work's a lot and I'm not
          sleeping>
      - me: <I'm sorry. Want company or want leaving alone?|That sounds wearing. Shall I ring?>
      - they: <A call would be nice actually. Not today, but soon|It helps that you asked. I'll shout when I surface>
      - me: <Whenever you like x|I'll hold you to it>
  - only: not sporty
    voice: warm
    lines:
      - they: Ran <5|7|10>k <without stopping|and didn't hate it>. <Telling everyone|Please be impressed>
      - me: <Very impressed. I couldn't|Look at you! How are the knees?>
      - they: <Sore but ok|Fine, it's my <calves|feet|hips> that hurt|Ask me tomorow>
  - only: not chef
    voice: warm
    lines:
      - me: >-
          Made your <lentil thing|flatbreads|peanut noodles>. <Why does it never look like yours|No flavour at all,
          what did I do>
      - they: <How much salt|Did you follow it or did you "follow" it>
      - me: <I may have eyeballed it|I made a few substitutions>
      - they: <Do it exactly as written once, then you can have ideas|Lime and more salt. Fixes most things>
  - voice: warm
    lines:
      - they: Need something to watch. <Nothing sad, nothing with subtitles, I'm ironing|Brain off please>
      - me: >-
          <The one where they restore old clocks|That pottery contest|The detective on the ferry>. <Trust me|Give it
          two episodes>
      - they: <Ok will try it|Seen it! Anything else?|Is that on the free one?>
  - voice: warm
    lines:
      - they: Sorry, <just saw I never answered you the other week|I replied to you in my head ages ago>
      - me: <Ha, I don't even remember what I asked|No harm done, I do it constantly>
      - they: <Me neither now. How are you?|It's been a mad few weeks|Ok good. Felt bad>
  - voice: warm
    lines:
      - they: How do I say "<I already told you this twice|that is not my job|no>" but for work
      - me: >-
          "<Happy to talk it through, but I don't think I'm the right person to take this further|I think we've covered
          this, but shout if something's changed>"
      - they: <Thanks, sent|Bit stiff for my lot but I'll use the first half|Ok. Might sit on it til tomorrow>
  - voice: warm
    lines:
      - they: Is your dentist any good? Mine's <retired|got a four-month wait>
      - me: >-
          <home.dentist>. <Gentle, and they don't ask questions while your mouth's full|Yes. Runs late but never
          lectures>
      - they: <Sold|Ringing them before I lose my nerve>
  - voice: warm
    lines:
      - they: <Day 4 of this cold|Done something to my back putting on a sock>. <I've watched everything|I am so bored>
      - me: <Poor you. Need anything dropping round?|Oh no. Have you got food in?>
      - they: <I'm stocked up, I just want an audience|All fine, only complaining. Send gossip>
      - me: <Nothing to report here I'm afraid|Haven't got any! Rest up|Ok. Say if that changes>
  - voice: warm
    lines:
      - they: Signed up for <a pottery class|beginners' Italian|a choir|life drawing>. First one's <soon.near>
      - me: <Love this. What brought it on?|Since when!>
      - they: <Saw my screen time|Wanted to be bad at something on purpose>
      - me: <Hope it's a nice group|Let me know how it goes|How many weeks is it?>
  - voice: warm
    lines:
      - me: >-
          What was that <hand cream|stain remover|tea> you told me about? I wrote it down and can't find where
      - they: <I'll have to look at the packet, I only know it by sight|Can't think of the name! Green label. Will look>
  - voice: warm
    lines:
      - they: The <plant|cutting> you gave me has <a new leaf|gone yellow|doubled in size>. What do I do
      - me: <Nothing. Whatever happens, do less|Leave it alone and move it nearer the window>
      - they: <That I can manage|Ok thanks>
  - voice: warm
    lines:
      - they: Locked out. <Sitting on the step with a bag of frozen peas|In my slippers>
      - me: Oh no! <Is anyone coming?|Want to come and wait here?>
      - they: >-
          <Spare key's on its way, twenty minutes. Just needed a witness|Wait. They're in my other pocket. Tell no one>
  - voice: brisk
    lines:
      - they: <can i ask a boring question|money question, ignore if nosy|you around? need a sensible person>
      - they: how much do you keep in savings. like months not numbers
      - me: About <three|four>, when nothing's broken. Why?
      - they: >-
          <sat down and added everything up|did a spreadsheet|actually opened the bank app> for the first time in ages
          and i've got about <3..7> weeks
      - me: Are you in trouble or just spooked?
      - they: >-
          <spooked|just spooked i think>. it's mostly <lunches|taxis|takeaways|the car> and <things i forgot i'd signed
          up to|rent going up|two weddings>
      - me: >-
          <Move some out the day you're paid, before you see it. It's the only thing that ever worked for me|I'd start
          with cancelling stuff, that's one evening and then it's done|That's more than a lot of people. Could you put
          a small fixed amount away each month?>
      - they: <yeah. ok. don't tell the others|ok. will have a go|mm. thanks>
  - voice: warm
    lines:
      - they: >-
          <I've been thinking about what you said about me always cancelling.|Can I say something about the other week.
          When you said I always drop out.|You were annoyed when I cancelled, weren't you.>
      - me: >-
          <I didn't put it very well, I'm sorry|I was a bit, yes|I shouldn't have said it like that|I wondered if that
          had upset you>
      - they: >-
          <No, you were right, but it did sting.|It's true though.|I was upset for a couple of days.> <I get to the
          afternoon and I'm so tired I can't imagine talking.|I mean it when I say yes and then the day comes and I
          just can't.|It's partly money and I didn't like to say.>
      - me: >-
          You can just say that. It's finding out when I've <already got my shoes on|already left|turned down something
          else> that gets me
      - they: <Fair.|Yes. I'd hate that too.|Ok.|I know. Sorry.>
      - they: >-
          <I'll try to say sooner. And maybe daytime things for a while?|Could we just do walks for a bit?|Keep asking
          me though, will you?>
      - me: <Course|Yes, that's fine|Of course x>
  - voice: brisk
    lines:
      - me: Did you ever hear back about the <deposit|refund for the sofa|insurance claim>?
      - they: nope
      - they: >-
          rang again, <25..55> mins on hold, then <they said the person dealing with it has left|got cut off|they
          couldn't find my reference>
      - me: Put it in writing and give them 14 days
      - they: <did that. nothing|i have. twice|got an auto reply>
      - me: Ugh. Is there a complaints address?
      - they: <probably. can't face it this week|will look|somewhere. so sick of it>
  - voice: warm
    lines:
      - they: >-
          Do you remember <Anneke|Corinne|Dilys> from that first summer? <Tall, always had a bike with her|Red hair,
          very loud laugh|Small, worked at the cinema>
      - me: Vaguely. Did she <go out with the drummer|have the room over the shop|move abroad>?
      - they: That's her. She died a few months ago apparently. I only found out because someone posted a picture
      - me: Oh no. She can't have been any age
      - they: No. I hadn't spoken to her for years so I don't know why I'm so upset
      - me: You're allowed to be. Do you want to ring?
      - they: Maybe later. I might write to her <sister|mum|husband>
  - voice: brisk
    lines:
      - they: <WHAT is the trick with rice|how do you do rice. properly|rice help pls>
      - they: <it's either soup or welded to the pan|mine's always mush|burnt it again>
      - me: Rinse it. One and a half cups of water to one of rice, lid on, lowest heat, 12 minutes
      - me: Then leave it 10 more with the heat off
      - they: do i stir
      - me: "No"
      - they: <oh|ah ok|not even once?>
      - they: ok trying now
  - voice: warm
    lines:
      - they: >-
          Would you read something for me? It's only a paragraph, for the <residents' committee|volunteer rota|evening
          class> form
      - they: >-
          "I am a reliable and enthusiastic person with a wide range of interests and experience of working with people
          from all walks of life."
      - me: >-
          It's fine but it could be anyone. Put in the thing about <running the raffle|the fundraiser you
          organised|looking after your neighbour>
      - they: Isn't that showing off?
      - me: <No, they want an example|Not if it's true|A bit but everyone does>
      - they: Hmm. I'll think about it. Thank you!
  - voice: brisk
    lines:
      - me: Have you still got that <tent|air bed|roof bag>? Someone at work is asking
      - they: yes but it's got a hole
      - me: Big?
      - they: <never found it|small i think>. <tape might do it|it's by the seam|was like that when i got it>
      - me: I'll tell them no
      - they: <yeah best not|they're welcome to try it|keep meaning to chuck it>
  - voice: warm
    lines:
      - they: >-
          <Just back from the optician|Had my eyes tested|Well it's happened>. I need <reading glasses|glasses for
          driving|varifocals><| 😩>
      - me: <Did you suspect?|Oh no. Had you noticed?|Were you expecting that?>
      - they: >-
          <Sort of, I've been getting headaches|No! I only went because they kept sending reminders|For about a year>
      - they: >-
          <Tried on about thirty pairs and came away with the first ones|Picked some in a rush|Took an hour to choose>.
          <They take ten days|Ready next week|They'll text when they're in>
      - me: What colour?
      - they: >-
          <Sort of tortoiseshell|Dark green|Just black|Clear ones>. <Not sure about them now|Cost a fortune with the
          coating|Second pair was free>
  - only: not lawyer
    voice: brisk
    lines:
      - they: you know about contracts and things
      - me: Not really
      - they: >-
          <gym|storage place|broadband lot> says i have to give <2|3> months notice <IN PERSON|to cancel|or pay a fee>
      - me: What does it say in the thing you signed?
      - they: where would that be
      - me: Search your mail for the day you joined
    later:
      - they: found it. says 30 days, in writing
      - they: <ha!! sending them a screenshot|right. emailing them now|thank youuu>
  - voice: warm
    lines:
      - me: Keep thinking about something I said at work, weeks ago now, and cringing
      - they: What did you say?
      - me: >-
          "<We've already tried that|That's not really the point|Can we move on>." In front of everyone. <It was their
          first suggestion in weeks|They went red and didn't speak again|It came out much sharper than I meant>
      - they: Ah.
      - they: I'd still say something. Don't do it by message, and don't explain why you were right
      - me: <What if they didn't even notice|It might make it a bigger thing|I was right though>
      - they: <Then it takes ten seconds and you can stop thinking about it|I would anyway|Up to you. I would>
      - me: Ok
  - only: winter
    voice: brisk
    lines:
      - they: is your place freezing or is it just mine
      - me: Bedroom was <degrees.cold_room> degrees when I got up
      - they: i'm wearing a hat indoors. bought that film you stick over the windows with a hairdryer
      - me: Does it work?
      - they: bit. crackles when the door opens
      - they: i've got half a roll left if you want it
      - me: Yes please
  - only: summer
    voice: warm
    lines:
      - they: Too hot to sleep. Third night running
      - me: Same. Have you tried a wet towel over the fan?
      - they: I haven't got a fan, they've sold out everywhere. <home.hardware> have a waiting list
      - me: Keep the curtains shut all day, windows too. Feels wrong but it helps
      - they: I'll try anything. I put my pillowcase in the freezer and it lasted about five minutes
  - only: [spring, not australian]
    voice: brisk
    lines:
      - they: eyes streaming, is it pollen already
      - me: It's the birches, I think
      - they: which tablets did you say
      - me: The cheap ones from <home.pharmacy>, same stuff as the branded. Ask for non-drowsy
      - they: got the drowsy ones last year and <was useless all week|slept through my alarm|never again>
      - they: thanks
  - only: [autumn, not australian or winter, not september, not march]
    voice: warm
    lines:
      - they: Dark when I left and dark when I got back. I forget every year how much I mind it
      - me: Are you getting out at lunch at all?
      - they: Not really. I bought one of those lamps
      - me: And?
      - they: Too early to say. <It's very bright|I keep forgetting to turn it on|Maybe a bit better in the mornings>
      - they: Keep nagging me about lunch please
  - voice: warm
    lines:
      - they: >-
          Have you seen they want to put <nine|twelve|fourteen> storeys on the old <bus garage|timber yard|bingo
          hall|print works>?
      - me: >-
          <I saw the notice|Yes, got the leaflet|I heard>. <I don't mind it, people have to live somewhere|It's been
          empty for years though|I'm sort of in favour>
      - they: >-
          But <there's no school places|you can't see a doctor|the traffic's bad enough> as it is, and none of it will
          be affordable
      - me: It says a fifth
      - they: It always says a fifth. Then they come back and say the sums don't work
      - me: Maybe. I'd still rather that than <a fence with weeds behind it|more offices|nothing>
      - they: <We're not going to agree on this one|Well I've put in an objection|Hm. You don't have to look at it>
  - voice: brisk
    lines:
      - they: <sorry pocket dialled you|ignore that missed call, sat on my phone|oops didnt mean to ring>
      - me: <I did wonder|No problem, all ok?|Was about to ring back>
      - they: <all fine, just doing the shopping|yep. on the bus|new phone, it keeps doing it>
      - me: <Ok, speak soon|Ha ok|No worries>
      - they: 👍
  - voice: warm
    lines:
      - me: How did the driving practice go with your nephew?
      - they: Never again. He's perfectly good, it's me. I kept pressing a brake that isn't there and now my leg hurts
      - they: >-
          We did <the same car park for an hour|about 20 hill starts|one roundabout over and over> and then he asked if
          his dad could take him next week
      - me: Oh dear
      - they: I was relieved to be honest. I've said I'll pay for two proper lessons instead
  - voice: brisk
    lines:
      - they: what do you put in a card for someone whose dad's died
      - they: colleague, don't know her that well, card's come round and everyone's written "thinking of you"
      - me: Thinking of you is fine. Did she ever talk about him?
      - they: >-
          <he had a big vegetable garden|he used to drive her to work|he taught her to swim i think>. she mentioned it
          once
      - me: <Put that you remember her telling you that|I'd mention that, just a line>
      - they: really?
      - me: <Yes, people like that you remembered|I think so|I would>
  - voice: warm
    lines:
      - they: I've started doing the stretches the physio gave me
      - me: <The ones from last year?|Finally!|For your neck?>
      - they: <Yes all right|Yes. Found the sheet under the sofa|Yes, it got bad again>
      - they: It's ten minutes and it's so dull, but I could turn my head to <look behind me|cross the road> yesterday
      - me: <Do them while the kettle boils|You have to keep going once it stops hurting|Same time every day helps>
      - they: That's what she said. <I'll try|I've set an alarm|Going back in a month>
  - only: children
    voice: brisk
    lines:
      - they: >-
          what's <my.child.name> into these days. saw a <build your own volcano|magic set|kit for growing crystals> and
          nearly bought it
      - me: Anything with facts in. <Sharks|Space|Romans|Insects|Flags>, mainly. Please nothing that makes a noise
      - they: how old now, 6?
      - me: <my.child.age>!
      - they: that can't be right
      - they: ok no noise. is slime noise
      - me: <Please no slime|A book is always fine|You really don't need to get anything>
  - only: [partner, not chef]
    voice: warm
    lines:
      - they: Are you two still cooking from that book with the <yellow|green|stripy> cover?
      - me: We did three recipes and went back to the usual five dinners
      - they: Could I borrow it then? I've got people coming and one of them doesn't eat anything
      - me: Of course. Page <60..140> is the good one, it falls open there. Halve the chilli
      - they: Lovely, thanks. I'll give you a shout when I'm passing
  - only: sporty
    voice: brisk
    lines:
      - they: what shoes have you got, mine have gone through at the toe
      - me: Whatever was last year's model in the sale at Second Wind. Go up half a size
      - they: do i need the ones with the plate in
      - me: "No"
      - they: the man said i did
      - me: How far are you running?
      - they: 4k, some of it walking
      - me: "No"
  - voice: warm
    lines:
      - me: I've got the tune from that advert stuck in my head and I can't think what it's off. Goes down and then up
      - they: That's most tunes
      - me: Da da DA, da da da daa
      - they: Send a voice note
      - me: I'm not singing it
      - they: Then I can't help you I'm afraid
  - voice: brisk
    lines:
      - they: <my card got cloned|ugh someone's got my card details|been on to the bank all morning, card fraud>
      - they: >-
          someone's bought <340..780> worth of <shoes|phone credit|garden furniture|gift cards> <in a town i've never
          been to|online|at 4 in the morning>
      - me: Oh no. Has the bank stopped it?
      - they: >-
          <yes they rang me, i thought THEY were the scam and hung up twice|yeah froze it in the app|eventually. took 3
          calls>
      - they: money's coming back but no card for a week
      - me: Do you need some cash?
      - they: <i'm ok thanks, got some at home|no it's fine i can use my phone|might do, will let you know>
  - voice: warm
    lines:
      - they: >-
          I finally went through the boxes from the storage place. <Three|Four|Six> years I've been paying for that
          unit
      - me: What was in them?
      - they: >-
          <A lamp, a lot of cables, coursework|Mostly clothes and old bank statements|Books, a broken chair, half a
          dinner service>. <Some of it had gone mouldy|Nothing I'd missed|Took all day>
      - me: Did you keep anything?
      - they: >-
          <One photo album|Two boxes|Some letters and a coat>. I worked out what it's cost me and <felt ill|wish I
          hadn't>
      - me: Well it's done now
      - they: It is. I do feel lighter
  - learn:
      key: emergency contact for
      value: <friend.first>, who is allergic to penicillin
    voice: brisk
    lines:
      - they: can i put you down as my emergency contact
      - they: it's just for a form, <climbing wall thing|for work|kayak course>
      - me: Of course. Anything I should know?
      - they: allergic to penicillin. and i'd want someone to ring my work
      - me: Noted
  - only: [not student, not retired]
    voice: warm
    lines:
      - they: Do you ever think about just doing something else entirely
      - me: Most weeks. What's happened?
      - they: Nothing. That's sort of it. I had the same meeting I had a year ago, with the same slides
      - me: What would you do?
      - they: >-
          I don't know. Something outside. I looked up how you <become a park ranger|get into gardening|retrain as a
          surveyor> and it's <two|three> years on no money
      - me: >-
          <Could you try it at weekends first?|Would they let you go down to four days?|That's a lot. Is it the job or
          the place?>
      - they: <Maybe. It'll probably pass|Dunno. Haven't thought it through|I might ask. Don't say anything to anyone>
  - voice: brisk
    lines:
      - me: Thank you for the postcard! Only took <five|seven> weeks
      - they: it ARRIVED?
      - they: <i'd given up on it|posted it the first day as well|the stamp cost more than lunch>
      - me: <It's on the fridge|Lovely picture|Bit battered>. I can't read the last line
      - they: no idea. probably about the food
  - voice: warm
    lines:
      - they: Quick one, is <home.takeaway> still any good? Haven't been since they changed hands
      - me: Same cook I think. Portions are a bit smaller
      - they: Do they do anything without <nuts|sesame|gluten>? It's for a visitor
      - me: I'd ring and ask, I wouldn't trust the menu for that
      - they: Will do
    later:
      - they: >-
          They were very nice about it but said they can't guarantee. <Will cook instead|Never mind|Trying somewhere
          else>
  - only: student
    voice: brisk
    lines:
      - they: how's the studying
      - me: Read the same page four times and then cleaned the bathroom
      - they: want me to do the thing where i text every hour asking how many words
      - me: That was horrible
      - they: worked though
      - me: Start tomorrow
  - voice: brisk
    lines:
      - they: >-
          <what was the name of|have you got a number for|who was> that <plumber|man with a van|locksmith> you
          <used|mentioned>
    later:
      - me: >-
          Sorry, <only just seen this|phone was in my bag|meant to answer earlier>. <my.home_handy>, does a bit of
          everything. <Better to text than ring|Can take a few days to get back to you>
      - they: <no worries found someone|ta. is he expensive|thanks, will try him if this one doesnt turn up>
      - me: <Ok|Hope it gets sorted|About average I think>
  - voice: warm
    lines:
      - me: >-
          <Are you around at all next week|Fancy a walk some time soon|Are you free for a coffee one of these days>?
          <Feels like ages|Nothing special|No agenda>
    later:
      - they: >-
          <Sorry sorry|So sorry, only just sat down|Argh thought I'd replied>. <I've got people staying and then a work
          thing|Next week's hopeless|We've all had a bug>. <Can I look at the week after and tell you|Maybe early next
          month>?
      - me: <Course|No problem|Yes whenever>, <let me know|just say when>
  - voice: warm
    lines:
      - they: >-
          <Just saw|Walked past|Have you seen> <the old pet shop's|the bank on the corner's|that shoe repair place has>
          <closed|shut down|gone>. <Paper all over the windows|There's a sign up saying thanks for <22..41> years>
      - they: <I only went in twice but still|Wonder what it'll be|Was going to go in this week as well>
      - they: <Anyway hope you're well|Anyway. How's things|No need to reply, just thought of you>
  - voice: brisk
    lines:
      - me: >-
          Did I leave <a blue umbrella|my sunglasses|a grey hat|a phone cable> with you <last time|at some point>?
          <Can't find it anywhere|Looked everywhere else>
    later:
      - they: <not seen it|dont think so|had a quick look, no>
      - they: <will check the car|could it be at <home.cafe>|theres a black one here but thats been here years>
      - me: <Ok thanks for looking|Never mind, it'll turn up>
  - voice: brisk
    lines:
      - they: <whats your email adress again|which email do you actually use, i have two adresses for you>
      - they: address*
      - they: <filling in a thing and need a referee|want to forward you something|new phone, lost everything>
      - me: >-
          <The one with my full name|Not the work one>. I'll <send you a blank mail from it later|write it out when I'm
          not walking>
      - they: <no rush|k|ta>
  - voice: warm
    lines:
      - me: >-
          How did <the scan|the viewing|the meeting with your boss|the exam> go? <Been thinking of you|Was it today or
          have I got that wrong>
      - me: <No need to answer if you don't feel like it|Ring if that's easier>
  - voice: warm
    lines:
      - they: >-
          Do you know if <home.pool> <does lessons for adults|has lanes in the evening|is still shut for repairs>?
          Their website is <useless|from about ten years ago|just a pdf>
    later:
      - me: >-
          <No idea sorry|Not sure, haven't checked in a while|Sorry, missed this. I don't know>. <They do pick up the
          phone|There's a timetable on the door>
      - they: <I rang in the end, all sorted|Ok I'll go past and ask|Thanks anyway!>
  - voice: brisk
    lines:
      - they: >-
          <who's your internet with|what phone plan are you on|who do you use for insurance>, mine's just gone up
          <again|by a third>
      - me: <Would have to look it up, I never remember|Same lot I've always had, I keep meaning to switch>
      - me: <Ring and say you're leaving, they usually drop it|Try one of the comparison sites>
      - they: <tried that they said ok bye|yeah will do at the weekend|cant be bothered but yes>
  - voice: warm
    lines:
      - they: I GOT <THE TICKETS|A PLACE ON THE COURSE|THROUGH TO THE SECOND ROUND>!!!
      - they: <Sorry for shouting|Had to tell someone|I'm shaking>
    later:
      - me: <Only just seen this!! Brilliant|Oh that's great, sorry I missed it|Well done!! Was away from my phone>
      - me: <When is it?|What happens next?|Tell me everything>
