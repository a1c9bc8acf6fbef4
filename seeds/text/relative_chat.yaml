# A scene marked `elder` is with <my.home_elder>. Any other may be with a parent, a sibling or a grown child, so no
# line says which.
relative_chats:
  - voice: formal
    elder: true
    lines:
      - they: The printer says it is offline. It is not offline, I am looking at it.
      - me: Is the little wifi light on?
      - they: There is an orange one.
      - me: Flashing or steady?
      - they: It was flashing. I have pressed something and now it's printing a page of coloured squares.
      - me: That's progress. Turn the router off for a minute and then try again
      - they: It has printed the form. Four times. Thank you.
  - voice: warm
    elder: true
    lines:
      - they: Did you get the envelope I sent?
      - me: Not yet, what's in it?
      - they: Just a cutting from the paper about <persona.city>, and those seeds. I posted it over a week ago
      - me: I'll ask <home.neighbour>, things sometimes end up there
      - they: It isn't important. I only wondered
      - they: It had two stamps on
  - voice: warm
    lines:
      - me: >-
          Do you know if anyone in the family had <glaucoma|high blood pressure|thyroid trouble>? It's for a form at
          <my.clinic>
      - they: Why, what's wrong?
      - me: Nothing! They're updating records
      - they: >-
          Great-aunt <Winnie|Ida|Dorrie> did, I'm fairly sure. And one of the cousins has something but I think that's
          feet
      - me: I'll put yes and "great-aunt"
      - they: You would tell me if it was something
      - me: I would x
  - voice: warm
    lines:
      - they: Tried to ring
      - me: Sorry, was in the shower. Everything ok?
      - they: Yes fine. Couldn't remember how you make that dressing
      - me: 3 spoons oil, 1 vinegar, bit of mustard, shake it in a jar
      - they: No garlic?
      - me: If you like
      - they: I put garlic. It was too much
  - learn:
      key: family history
      value: <my.home_elder.called> is tracing the family tree, and has got back to a household of nine by a gasworks
    voice: warm
    elder: true
    lines:
      - they: I've been doing the family tree again. Found the census page for the house by the gasworks
      - they: >-
          Nine of them in three rooms, plus a lodger. The eldest girl is down as "<button carder|lace mender|bottle
          washer>", aged 13
      - me: Is that the side with the sailor?
      - they: >-
          No that's the other lot, and I'm starting to think he wasn't a sailor. There's no record of him on any ship
      - me: Send me the page?
      - they: I will when I work out how to save it
  - voice: brisk
    lines:
      - they: you sounded tired on the phone
      - me: I was a bit. It's just been a long stretch
      - they: are you eating properly
      - me: "Yes"
      - they: what did you have yesterday
      - me: I don't remember. Toast was involved
      - they: hm
  - voice: warm
    elder: true
    lines:
      - they: Would you have a look at this quote for my windows when you have a minute? He wants a third up front
      - me: A third is normal-ish. Did you get any others?
      - they: He was very nice, he stayed for two hours
      - me: That's not a good sign. Please get two more before you sign anything
      - they: He said the price was only good until the end of the week
      - me: They always say that
      - they: I'm not an idiot you know
      - me: I know you're not. Sorry. But get two more
  - voice: warm
    elder: true
    lines:
      - me: What size are you in jumpers these days?
      - they: Why
      - me: No reason
      - they: I don't need anything. I have more jumpers than I can wear
      - me: Medium or large
      - they: Large. Not wool, it itches. And not grey
  - voice: warm
    elder: true
    lines:
      - they: Went to <Hilda|Maureen|old Mr Pask>'s funeral. You won't remember, from number 12
      - me: I do! With the greenhouse
      - they: That's right. 94. It was a good turnout, they ran out of chairs
      - they: The grandson spoke very well. Sandwiches were poor
      - me: Were you all right?
      - they: Oh yes. Saw a lot of people I thought were dead
  - only: winter
    voice: warm
    elder: true
    lines:
      - they: Saw the forecast for <persona.city>. Have you got proper boots?
      - me: I have
      - they: And something in the cupboard in case you can't get out?
      - me: There's a shop 200 yards away
      - they: We had ice on the inside of the porch here. I've put a sock over the outside tap
      - me: Good. Don't go out on the step in slippers
  - only: summer
    voice: warm
    lines:
      - they: First tomatoes off the windowsill!! Three of them
      - me: Very good. Do they taste of anything?
      - they: They taste of about forty hours' work
      - they: The leaves at the bottom are going yellow though, is that bad
      - me: I think you just take those off
      - they: I'll ask at the market. The man there knows
  - learn:
      key: family papers
      value: <my.home_elder.called> keeps a will in the brown case with the passports
    voice: brisk
    elder: true
    lines:
      - they: I think I was a bit sharp with you the other day
      - me: A bit
      - they: I'd had a bad morning and you started on about the will
      - me: I only asked if there was one
      - they: I know. There is. It's in the brown case with the passports
      - they: I just don't like talking about it
      - me: We don't have to again. Thank you for telling me
  - voice: warm
    elder: true
    lines:
      - they: What was that programme you said I'd like?
      - me: The one about the canal boats
      - they: No, the other one. With the woman
      - me: I'm going to need more
      - they: She solves things. It's somewhere cold
      - me: <Northern Ledger|The Ice Road Inquest|Harbour Dark>?
      - they: That's it. I've seen it
  - only: not retired
    voice: warm
    lines:
      - me: Made the soup the way you do and it's still not right
      - they: Did you do the onions slowly?
      - me: Ten minutes
      - they: Oh no. Half an hour at least. And a bit of sugar
      - me: You have never once mentioned sugar
      - they: I thought everybody knew
      - they: And it's better the next day
  - voice: warm
    elder: true
    lines:
      - they: Had a letter saying my energy tariff is ending and I have to choose. There are eleven of them
      - me: Is there one called fixed, 12 months?
      - they: There's Fixed, Fixed Plus, and Fixed Green Flex
      - me: Send me a photo of the table and I'll go through it
      - they: I'll do it when the light's better
      - they: No hurry, I've got till the end of next month
  - only: children
    voice: warm
    elder: true
    lines:
      - they: How is <my.child.name> getting on with the reading?
      - me: Better. Still guesses the ends of long words, but asked for another chapter last night
      - they: That's the main thing. Don't make it a chore
      - me: School wants 20 minutes a day written in a log
      - they: Well I'd just write 20
      - they: I've found some of the old books, I'll put them in the post. One's been chewed
  - only: children
    voice: warm
    elder: true
    lines:
      - me: <my.child.name> wants to know what you did before the internet. It's for school
      - they: Charming
      - they: Went to the library. Rang people up and asked their mothers if they were in. Got lost a lot
      - me: <My.child.she> says what did you do if you needed to know something straight away
      - they: We didn't know it
      - me: That's going in as a quote
  - only: dog
    voice: warm
    lines:
      - they: How's my favourite?
      - me: Fine thanks, bit busy
      - they: I meant <my.dog.name>
      - me: Asleep on the clean washing. Rolled in something by the pond earlier
      - they: Send a picture when you can. The last one is still on my phone but it's mostly nose
  - only: single
    voice: warm
    elder: true
    lines:
      - they: >-
          I was talking to someone at the dentist's whose <niece|nephew|lodger> has just moved to <persona.city>.
          Doesn't know a soul. About your age
      - me: "No"
      - they: I haven't said anything!
      - me: You were about to
      - they: I only thought you could show them where the shops are
      - me: I'm sure they'll find the shops
      - they: Well I've got the number if you change your mind
  - voice: warm
    elder: true
    lines:
      - they: Do you want the sideboard
      - me: Which sideboard?
      - they: The dark one with the sticking drawer. I'm sick of dusting it
      - me: I don't think it would get through my door
      - they: It's solid oak. They don't make them like that
      - me: I know. Can I measure and let you know?
      - they: The charity people won't take it, I've asked
  - voice: warm
    lines:
      - they: <8,000|9,400|11,200> steps today according to this thing
      - me: Look at you! Where did you go?
      - they: Reservoir and back by the road. They've put a new gate in
      - they: It also says I slept for 4 hours which is rubbish
      - me: Were you wearing it?
      - they: For some of the time
  - voice: warm
    elder: true
    lines:
      - me: Ringing you later if that's ok, nothing's wrong
      - they: Not during my programme
      - me: When's that?
      - they: It moves about. Just try and I won't answer if it's on
  - voice: warm
    elder: true
    lines:
      - they: I've sent you some money, it isn't much. Don't argue
      - me: What for? You mustn't
      - they: It hasn't gone actually. It's asking for a card reader
      - me: Good. Keep it and buy yourself lunch
      - they: I shall put it in a card then
      - me: Please don't post cash
  - voice: warm
    lines:
      - they: Neighbours have put up a fence. Six foot. Not a word beforehand
      - me: Is it on their side?
      - they: By about an inch. It takes all the afternoon sun off the kitchen
      - me: Have you said anything?
      - they: I said "I see you've had a fence"
      - me: And?
      - they: They said yes. So that's where we are
  - only: not retired
    voice: warm
    elder: true
    lines:
      - they: >-
          What is it you actually do all day? Someone asked me and I said "<persona.role>" and then they asked what
          that involves
      - me: Tell them I sort out problems and answer messages about other problems
      - they: I said you were very high up
      - me: I'm not
      - they: Well they don't know that
      - they: I am proud of you, you know, even if I can't explain it
  - voice: warm
    lines:
      - me: Found the cassette of us all singing in the car. No way of playing it
      - they: Oh my goodness. Is it the one where the dog's sick halfway?
      - me: It just says HOLIDAY on it
      - they: There's a shop that puts them on a memory stick. Don't try it in anything old, it'll chew it
      - me: I'll ask around
      - they: I'd love to hear those voices again. Some of them anyway
  - voice: brisk
    lines:
      - they: been on hold to the surgery 35 mins. number 4 in the queue
      - me: What do you need?
      - they: just a repeat prescription. the app's logged me out
      - me: Can't the pharmacy request it?
      - they: can they??
      - they: oh hang on number 3. i'm invested now
  - only: holiday_soon
    voice: warm
    lines:
      - they: Are you doing anything for the holiday?
      - me: Not a lot. Sleep, washing, maybe a walk
      - they: I went to get a few bits in and you'd think the shops were closing for a month. One woman had nine loaves
      - me: Did you get what you needed?
      - they: Forgot the one thing I went for
      - they: Ring if you get a minute x
  - voice: warm
    elder: true
    lines:
      - they: Is it true you shouldn't charge your phone overnight? It was in a video
      - me: It's fine. Just not under the pillow
      - they: And it said to put a bay leaf in the fuse box
      - me: Who is sending you these?
      - they: They just come up
      - me: Please don't put anything in the fuse box
  - only: not retired
    voice: warm
    elder: true
    lines:
      - they: Thinking of you today for no particular reason. There was a child on the bus with your exact scowl
      - me: Poor thing
      - they: Reading a comic upside down and wouldn't be told
      - me: How are you anyway?
      - they: Oh, all right. Bit quiet. The days are long when it rains
      - me: I'll try and get over soon
      - they: That would be nice. No pressure
  - voice: warm
    lines:
      - me: How do I get candle wax out of a tablecloth
      - they: Freezer, pick off what you can, then brown paper and a warm iron
      - me: It's red wax
      - they: Ah
      - they: Then it's a cloth with a place for the fruit bowl
  - voice: warm
    lines:
      - they: I've joined a thing at the library. Conversation for people learning the language, you just sit and chat
      - me: That's great. Who did you get?
      - they: A dentist who's having to work in a warehouse, and a very shy lad. We did weather and buses
      - they: They asked me why it's "on" the bus but "in" the car and I couldn't tell them
      - me: Will you go again?
      - they: I think so. I was quite nervous
