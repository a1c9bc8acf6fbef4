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
      - me: <Somewhere, yes. Give me a day to dig it out|Yep, hall cupboard, under everything else I own>
      - they: <Hero. No rush|Thank you! I'll return it within the decade>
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
      - me: <Very impressed. I got out of breath changing a duvet cover|Look at you! How are the knees?>
      - they: <Stairs are now a two-handed job|Currently lying on the floor, but victoriously>
  - voice: warm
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
      - they: <If this is boring I know where you live|Sounds terrible. Starting now>
  - voice: warm
    lines:
      - they: Sorry, <just saw I never answered you the other week|I replied to you in my head ages ago>
      - me: <Ha, I don't even remember what I asked|No harm done, I do it constantly>
      - they: <Well the answer's yes|This is why we're still friends>
  - voice: warm
    lines:
      - they: How do I say "<I already told you this twice|that is not my job|no>" but for work
      - me: >-
          "<Happy to talk it through, but I don't think I'm the right person to take this further|I think we've covered
          this, but shout if something's changed>"
      - they: <Oh that's cold. Sent|You frighten me sometimes. Thank you>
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
      - me: <The best I have is that <home.neighbour> has a new doormat|I'll go and cause some>
  - voice: warm
    lines:
      - they: Signed up for <a pottery class|beginners' Italian|a choir|life drawing>. First one's <soon.near>
      - me: <Love this. What brought it on?|Since when!>
      - they: <Saw my screen time|Wanted to be bad at something on purpose>
      - me: <I expect a full report|Good reason. Go and be terrible>
  - voice: warm
    lines:
      - me: >-
          Thanks for <listening to me go on|the pep talk> the other day. <I did the thing, and it was fine|You were
          right, annoyingly>
      - they: <Could I have that printed on a mug|Any time. Told you it was smaller than it looked>
  - voice: warm
    lines:
      - they: The <plant|cutting> you gave me has <a new leaf|gone yellow|doubled in size>. What do I do
      - me: <Nothing. Whatever happens, do less|Leave it alone and don't make eye contact>
      - they: <That I can manage|Finally, advice I can follow>
  - voice: warm
    lines:
      - they: Locked out. <Sitting on the step with a bag of frozen peas|In my slippers>
      - me: Oh no! <Is anyone coming?|Want to come and wait here?>
      - they: >-
          <Spare key's on its way, twenty minutes. Just needed a witness|Wait. They're in my other pocket. Tell no one>
  - voice: brisk
    lines:
      - they: can i ask a boring question
      - they: how much do you keep in savings. like months not numbers
      - me: About <three|four>, when nothing's broken. Why?
      - they: sat down and added everything up for the first time in ages and i've got about 5 weeks
      - me: Are you in trouble or just spooked?
      - they: spooked. it's mostly lunches and things i forgot i'd signed up to
      - me: Move some out the day you're paid, before you see it. It's the only thing that ever worked for me
      - they: yeah. ok. don't tell the others
  - voice: warm
    lines:
      - they: I've been thinking about what you said about me always cancelling.
      - me: I didn't put it very well, I'm sorry
      - they: No, you were right, but it did sting. I get to the afternoon and I'm so tired I can't imagine talking.
      - me: You can just say that. It's finding out when I've already got my shoes on that gets me
      - they: Fair.
      - they: I'll try to say sooner. And maybe daytime things for a while?
      - me: Daytime is fine
  - voice: brisk
    lines:
      - me: Did you ever hear back about the <deposit|refund for the sofa|insurance claim>?
      - they: nope
      - they: rang again, 50 mins on hold, then they said the person dealing with it has left
      - me: Put it in writing and give them 14 days
      - they: i did that. that's who i wrote to
      - me: Ugh. Is there a complaints address?
      - they: probably. can't face it this week
  - voice: warm
    lines:
      - they: Do you remember <Anneke|Corinne|Dilys> from that first summer? Tall, always had a bike with her
      - me: Vaguely. Did she go out with the drummer?
      - they: That's her. She died a few months ago apparently. I only found out because someone posted a picture
      - me: Oh no. She can't have been any age
      - they: No. I hadn't spoken to her for years so I don't know why I'm so upset
      - me: You're allowed to be. Do you want to ring?
      - they: Maybe later. I might write to her sister
  - voice: brisk
    lines:
      - they: WHAT is the trick with rice
      - they: it's either soup or welded to the pan
      - me: Rinse it. One and a half cups of water to one of rice, lid on, lowest heat, 12 minutes
      - me: Then leave it 10 more with the heat off
      - they: do i stir
      - me: "No"
      - they: i've been stirring
      - they: ok trying now
  - voice: warm
    lines:
      - they: >-
          Would you read something for me? It's only a paragraph, for the <residents' committee|volunteer rota|evening
          class> form
      - they: >-
          "I am a reliable and enthusiastic person with a wide range of interests and experience of working with people
          from all walks of life."
      - me: It's fine but it could be anyone. Put in the thing about running the raffle when the lights failed
      - they: Isn't that showing off?
      - me: That's what the box is for
      - they: Hmm. I'll think about it. Thank you!
  - voice: brisk
    lines:
      - me: Have you still got that <tent|air bed|roof bag>? Someone at work is asking
      - they: yes but it's got a hole
      - me: Big?
      - they: never found it. you just wake up damp and lower down than you were
      - me: I'll tell them no
      - they: they can have it for nothing if they find the hole
  - voice: warm
    lines:
      - they: Just back from the optician. I need reading glasses 😩
      - me: Did you suspect?
      - they: I've been photographing menus and zooming in for a year
      - they: Tried on about thirty pairs and came away with the first ones. They take ten days
      - me: What colour?
      - they: Sort of tortoiseshell. The assistant said they were "kind"
  - voice: brisk
    lines:
      - they: you know about contracts and things
      - me: Not really
      - they: gym says i have to give 3 months notice IN PERSON
      - me: What does it say in the thing you signed?
      - they: where would that be
      - me: Search your mail for the day you joined
      - they: found it. says 30 days, in writing
      - they: ha!! sending them a screenshot
  - voice: warm
    lines:
      - me: I think I upset someone at work and I can't stop replaying it
      - they: What did you say?
      - me: "\"We've already tried that.\" In front of everyone. It was their first suggestion in weeks"
      - they: Ah.
      - they: I'd go and find them. Don't do it by message, and don't explain why you were right
      - me: I was right though
      - they: I know. That's why I said it
      - me: Ok
  - only: winter
    voice: brisk
    lines:
      - they: is your place freezing or is it just mine
      - me: Bedroom was <12|13|14> degrees when I got up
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
      - they: I'll try anything. I put my pillowcase in the freezer and now it smells of peas
  - only: spring
    voice: brisk
    lines:
      - they: eyes streaming, is it pollen already
      - me: It's the birches, I think
      - they: which tablets did you say
      - me: The cheap ones from <home.pharmacy>, same stuff as the branded. Ask for non-drowsy
      - they: got the drowsy ones last year and fell asleep in a fitting room
      - they: thanks
  - only: autumn
    voice: warm
    lines:
      - they: Dark when I left and dark when I got back. I forget every year how much I mind it
      - me: Are you getting out at lunch at all?
      - they: Not really. I bought one of those lamps
      - me: And?
      - they: Too early to say. It's like having breakfast at the dentist
      - they: Keep nagging me about lunch please
  - voice: warm
    lines:
      - they: Have you seen they want to put <eleven|fourteen> storeys on the old bus garage?
      - me: I saw the notice. I don't mind it, people have to live somewhere
      - they: But there's no school places as it is, and none of it will be affordable
      - me: It says a fifth
      - they: It always says a fifth. Then they come back and say the sums don't work
      - me: Maybe. I'd still rather that than a fence with weeds behind it
      - they: We're not going to agree on this one
  - voice: brisk
    lines:
      - they: sorry pocket dialled you
      - me: I got four minutes of footsteps
      - they: was i singing
      - me: A bit
      - they: 👍
  - voice: warm
    lines:
      - me: How did the driving lesson go with your nephew?
      - they: Never again. He's perfectly good, it's me. I kept pressing a brake that isn't there and now my leg hurts
      - they: We did the industrial estate nine times and then he asked if his dad could take him next week
      - me: Oh dear
      - they: I was relieved to be honest. I've said I'll pay for two proper lessons instead
  - voice: brisk
    lines:
      - they: what do you put in a card for someone whose dad's died
      - they: colleague, don't know her that well, card's come round and everyone's written "thinking of you"
      - me: Thinking of you is fine. Did she ever talk about him?
      - they: he grew leeks. she brought some in once
      - me: Mention the leeks
      - they: really?
      - me: Really
  - voice: warm
    lines:
      - they: I've started doing the stretches the physio gave me
      - me: The ones from last year?
      - they: Yes all right
      - they: It's ten minutes and it's so dull, but I could turn my head to reverse the trolley yesterday
      - me: Do them while the kettle boils
      - they: That's what she said. I don't drink that much tea
  - only: children
    voice: brisk
    lines:
      - they: >-
          what's <my.child.name> into these days. saw a <build your own volcano|magic set|kit for growing crystals> and
          nearly bought it
      - me: Anything with facts in. Sharks, mainly. Please nothing that makes a noise
      - they: how old now, 6?
      - me: <my.child.age>!
      - they: that can't be right
      - they: ok no noise. is slime noise
      - me: Slime is worse
  - only: partner
    voice: warm
    lines:
      - they: Are you two still cooking from that book with the yellow cover?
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
      - they: my card got cloned
      - they: someone's bought <340..780> worth of trainers 200 miles away
      - me: Oh no. Has the bank stopped it?
      - they: yes they rang me, i thought THEY were the scam and hung up twice
      - they: money's coming back but no card for a week
      - me: Do you need some cash?
      - they: i'm ok, found a twenty in a coat. thanks though
  - voice: warm
    lines:
      - they: I finally went through the boxes from the storage place. Six years I've been paying for that unit
      - me: What was in them?
      - they: A lamp, a lot of cables, coursework, and a kettle with water still in it
      - me: Did you keep anything?
      - they: One photo album and a wooden spoon. I worked out what it's cost me and had to go for a walk
      - me: Well it's done now
      - they: It is. I do feel lighter
  - learn:
      key: emergency contact for
      value: <friend.first>, who is allergic to penicillin
    voice: brisk
    lines:
      - they: can i put you down as my emergency contact
      - they: it's just for a form, climbing wall thing
      - me: Of course. Anything I should know?
      - they: allergic to penicillin. and i'd want someone to delete my notes app
      - me: Noted
  - only: [not student, not retired]
    voice: warm
    lines:
      - they: Do you ever think about just doing something else entirely
      - me: Most weeks. What's happened?
      - they: Nothing. That's sort of it. I had the same meeting I had a year ago, with the same slides
      - me: What would you do?
      - they: I don't know. Something outside. I looked up how you become a tree surgeon and you have to be about 22
      - me: You hate ladders
      - they: I know. It'll pass
  - voice: brisk
    lines:
      - me: Thank you for the postcard! Only took <five|seven> weeks
      - they: it ARRIVED?
      - they: i put it in what might have been a bin
      - me: It's on the fridge. I can't read the last line
      - they: no idea. probably about the food
  - voice: warm
    lines:
      - they: Quick one, is <home.takeaway> still any good? Haven't been since they changed hands
      - me: Same cook I think. Portions are a bit smaller
      - they: Do they do anything without nuts? It's for a visitor
      - me: I'd ring and ask, I wouldn't trust the menu for that
      - they: Will do
      - they: They were very nice about it but said they can't guarantee. We're having pasta
  - only: student
    voice: brisk
    lines:
      - they: how's the studying
      - me: Read the same page four times and then cleaned the bathroom
      - they: want me to do the thing where i text every hour asking how many words
      - me: That was horrible
      - they: worked though
      - me: Start tomorrow
