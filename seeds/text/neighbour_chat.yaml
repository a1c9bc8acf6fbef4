# `a`, `b` and `c` are the same three people in every scene. They must suit a house as well as a flat.
neighbour_chats:
  - lines:
      - a: Has anyone else's <recycling|garden waste|food waste> not been collected?
      - b: Ours is still there too
      - me: Same. The website says "access issue"
      - c: There was <a van across the end|a crane outside number <4..30>|a burst pipe at the corner> all morning
      - a: I've reported it. They say leave it out and they'll try within three days
      - b: <Thanks for doing that|Ok. Ours is full already|I'll bring mine in overnight>
  - lines:
      - b: I have a parcel for <me.first>. It's been here since yesterday, no card through the door I expect
      - me: No card! Thank you. It may be for the people before me, what's the first name?
      - b: Oh. It says <Desmond|Philippa|Aurelio>. I only looked at the number
      - me: That's them. I'll take it back to the depot
  - lines:
      - c: Someone was trying car doors about <1|2|3|4>am, hood up, on a bike. Didn't get into ours
      - a: Have you reported it?
      - c: Online, for what that's worth
      - me: Didn't hear a thing. I'll check my light's working
      - b: They had the coins out of mine last year <as well|and a pair of sunglasses|and a phone charger>
  - lines:
      - a: >-
          Apologies for the drilling over the next few days. <Bathroom's|Kitchen's|The wiring is|The floor's> being
          redone. They've promised not before 8
      - me: Thanks for the warning
      - b: Could they not leave the <van|trailer> across the ramp please, my mother uses a chair
      - a: So sorry, I'll get it moved
      - c: <Who are you using? We need ours done|No problem here, we're out all day>
  - lines:
      - me: Is anyone else's internet down?
      - a: Yes since about an hour ago
      - c: Fine here, but we're with the other lot
      - b: There's a man with his head in the green cabinet on the corner
      - me: That'll be it. Thanks
  - lines:
      - b: Has anyone seen <home.neighbour> this week? Curtains have been shut
      - me: >-
          Yes, yesterday, coming back from <home.pharmacy>. <Has a cold and is keeping the warm in|Had a migraine, on
          the mend now|Just back from staying with family>
      - b: Oh good. I didn't like to knock
      - a: <I'll take some soup round|I'll knock when I'm passing|Thanks for checking>
      - c: <Nice that people notice|👍|Who is that, sorry?>
  - lines:
      - c: >-
          Free to whoever wants it, <a child's desk|a clothes rail|a box of jam jars>, on our wall. Getting thrown out
          otherwise
      - a: Is it still there?
      - c: Gone sorry
      - c: <Still got <a lamp|two chairs|some plant pots> if anyone wants|Should have said first come first served>
  - lines:
      - a: There's a consultation on making the road permit parking. Closes end of the month
      - b: About time
      - c: So we pay to park where we park now for free
      - b: It's full of commuters by 7.30
      - me: Does it say anything about visitors?
      - a: Books of scratch cards, I think. It's 34 pages
      - c: I'll be objecting
  - lines:
      - b: Thin grey cat hanging round the bins, no collar, very friendly. Anyone's?
      - a: That's <Walter|Milo|Socks|Pepper|Tiger> from the next street. He is not thin and he is not lost
      - me: He did the same to me
      - b: I've given him a tin of tuna
      - a: <Best not, he's on a special diet|I'll let his owner know>
  - only: autumn
    lines:
      - a: The drain outside is blocked with leaves again and there's a lake forming
      - me: I had a go with a broom handle, it's going down slowly
      - c: Thank you! I reported it twice last year
      - b: If a few of us did ten minutes with rakes we could clear the lot
      - a: Happy to. Not while it's raining though
  - only: [winter, not southern]
    lines:
      - c: Pavement is sheet ice by the corner, just watched two people go over
      - me: Has anyone got any salt?
      - c: <Empty|No, nothing>
      - a: I've got dishwasher salt, will do the worst bit
      - b: If anyone older needs shopping I'm going anyway
  - only: summer
    lines:
      - b: We're having a barbecue later, shout if the smoke's a nuisance or if you've got washing out
      - a: Thanks, bringing it in now
      - me: No problem here. Enjoy
      - c: Could the music go indoors by ten? Early start
      - b: Of course
  - lines:
      - a: Street light outside ours has been on all day and off all night for a week
      - me: There's a number on the post, you need that to report it
      - a: It's been painted over
      - c: It's 14. Ours is 13 and I've had to report that one
      - a: Thanks, done. 28 working days!
  - lines:
      - c: >-
          <My sister's|A colleague is|My nephew's> moving in round the corner. Is there a doctor near here taking
          patients?
      - a: <Ours has closed its list I'm afraid|Not ours, we waited <four|six> months>
      - me: <my.clinic> were taking people last I heard. And <home.bakery> is worth the queue
      - c: Thanks, I'll pass it on
  - lines:
      - b: Can anyone smell gas by the corner or is it me
      - me: Just went out. Faintly, yes
      - a: Ring the emergency line, don't wait
      - b: Rung. They're sending someone
      - b: It's drains. He was very nice and said always ring
  - lines:
      - a: Whoever's alarm that is, it's been going <for two hours|since lunch|on and off all day>
      - c: I think they're away
      - me: Does anyone have a number for them?
      - b: I've texted. Their son's coming with a key
      - a: Thank you. <Hope they're quick|Baby's only just gone down>
  - lines:
      - me: Could anyone recommend a window cleaner? Ours seems to have vanished
      - b: He retired. His nephew's taken the round but he only does the other side
      - me: Why only the other side?
      - b: <Full up I think|Not sure. Something about parking>
      - a: I'll pass on a card if I catch him
  - lines:
      - c: "Lost: set of <car|house|work> keys on a green cord, somewhere between here and <home.corner_shop>"
      - a: Have you asked in the shop? They have a box
      - me: There's something green on the railings by the bus stop, saw it earlier
      - c: THAT'S THEM. Thank you, and thanks to whoever hung them up
  - lines:
      - a: >-
          Does anyone have <a long ladder|jump leads|a pressure washer|a folding table> I could borrow <for an
          hour|this week>?
    later:
      - c: Sorry no
      - me: <Not me, sorry|Haven't got one, sorry>. <home.hardware> might hire them out
      - a: <Thanks, borrowed from work in the end|Ok thanks anyway>
  - lines:
      - b: >-
          <Silver|White|Dark blue> <hatchback|van> outside number <3..40> has <its lights on|a window open|a flat
          tyre>, if it's anyone's
      - b: <Still there|Tried knocking, no answer>
    later:
      - c: <Not ours|Think it's a visitor's|Been there a few days>
