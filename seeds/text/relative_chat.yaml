# A scene marked `elder`, `parent` or `sibling` is with that person of text/home.yaml. Any other may be with any
# relative, so no line says which. What is under `later` comes hours afterwards.
relative_chats:
  - voice: formal
    parent: true
    lines:
      - they: The printer says it is offline. It is not offline, I am looking at it.
      - me: Is the little wifi light on?
      - they: There is an orange one.
      - me: Flashing or steady?
      - they: It was flashing. I have pressed something and now it's printing a page of coloured squares.
      - me: That's progress. Turn the router off for a minute and then try again
    later:
      - they: >-
          It has printed the <form|label|timetable|letter>. <Thank you.|Very faint but it will do.|I will get more
          ink.>
  - only: not grew_up_in_china
    voice: warm
    elder: true
    lines:
      - they: Did you get the envelope I sent?
      - me: Not yet, what's in it?
      - they: Just a cutting from the paper about <persona.city>, and those seeds. I posted it over a week ago
      - me: I'll ask <home.neighbour>, things sometimes end up there
      - they: It isn't important. I only wondered
      - they: <Let me know if it turns up|I may have put the wrong number on|I'll ask at the post office>
  - parent: true
    only: not grew_up_in_china
    voice: warm
    lines:
      - me: >-
          Do you know if anyone in the family had <glaucoma|high blood pressure|thyroid trouble>? It's for a form at
          <my.clinic>
      - they: Why, what's wrong?
      - me: Nothing! They're updating records
      - they: Great-aunt <Winnie|Ida|Dorrie> did, I'm fairly sure. And I'd have to ask about the other side
      - me: I'll put yes and "great-aunt"
      - they: You would tell me if it was something
      - me: I would x
  - parent: true
    only: not grew_up_in_china
    voice: warm
    lines:
      - they: Tried to ring
      - me: Sorry, it was on silent. Everything ok?
      - they: Yes fine. Couldn't remember how you make that dressing
      - me: 3 spoons oil, 1 vinegar, bit of mustard, shake it in a jar
      - they: No garlic?
      - me: If you like
      - they: I put garlic. It was too much
  - only: not grew_up_in_china
    learn:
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
  - parent: true
    voice: brisk
    lines:
      - they: <You sounded tired on the phone|You looked tired last time|You didnt sound yourself when we spoke>
      - me: I was a bit. It's just been a long stretch
      - they: <Are you eating properly|Are you having proper meals>
      - me: "Yes"
      - they: What did you have yesterday
      - me: <Pasta I think|Rice and some veg|A sandwich and then soup>. I'm fine, really
      - they: <Hm|Well see that you do|If you say so>
  - only: not grew_up_in_china
    voice: warm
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
  - only: not grew_up_in_china
    voice: warm
    parent: true
    lines:
      - me: What size are you in jumpers these days?
      - they: Why
      - me: No reason
      - they: I don't need anything. I have more jumpers than I can wear
      - me: Medium or large
      - they: Large. Not wool, it itches. And not grey
  - only: not grew_up_in_china
    voice: warm
    elder: true
    lines:
      - they: Went to <Hilda|Maureen|old Mr Pask>'s funeral. You won't remember, from number 12
      - me: I do! With the greenhouse
      - they: That's right. 94. It was a good turnout, they ran out of chairs
      - they: The grandson spoke very well. Sandwiches were poor
      - me: Were you all right?
      - they: <Oh yes. Tired now|I was all right until the last hymn|Yes. Got a lift back, so that was a help>
  - only: [winter, not grew_up_in_china, not southern]
    voice: warm
    parent: true
    lines:
      - they: Cold spell coming for <persona.city>. Have you got proper boots?
      - me: I have
      - they: And something in the cupboard in case you can't get out?
      - me: <home.corner_shop> is <two|three|five> minutes away, I'll be fine
      - they: We had ice on the inside of the porch here. I've put a sock over the outside tap
      - me: Good. Don't go out on the step in slippers
  - parent: true
    only: [summer, not grew_up_in_china]
    voice: warm
    lines:
      - they: First <tomatoes|little peppers|strawberries> off the windowsill!! <Three|Five|Two> of them
      - me: Very good. Do they taste of anything?
      - they: <Bit sour, I think I picked them early|Havent tried yet|Not bad! Skins are tough>
      - they: The leaves at the bottom are going yellow though, is that bad
      - me: I think you just take those off
      - they: I'll ask at the market. The man there knows
  - only: not grew_up_in_china
    learn:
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
  - only: not grew_up_in_china
    voice: warm
    elder: true
    lines:
      - they: What was that programme you said I'd like?
      - me: The one about the canal boats
      - they: No, the other one. With the woman
      - me: I'm going to need more
      - they: She solves things. It's somewhere cold
      - me: <Northern Ledger|The Ice Road Inquest|Harbour Dark>?
      - they: <Thats the one. What channel|Yes thank you. I have written it down>
  - parent: true
    only: [not retired, not chef, not grew_up_in_china]
    voice: warm
    lines:
      - me: Made the <soup|noodles|beans|stew> the way you do and it's still not right
      - they: Did you do the onions slowly?
      - me: Ten minutes
      - they: Oh no. Half an hour at least. And a bit of sugar
      - me: You have never once mentioned sugar
      - they: I thought everybody knew
      - they: And it's better the next day
  - only: not grew_up_in_china
    voice: warm
    elder: true
    lines:
      - they: Had a letter saying my energy tariff is ending and I have to choose. There are <six|seven|nine> of them
      - me: Is there one called fixed, 12 months?
      - they: There's Fixed, Fixed Plus, and Fixed Green Flex
      - me: Send me a photo of the table and I'll go through it
      - they: I'll do it when the light's better
      - they: No hurry, I've got till the end of next month
  - only: [children, not grew_up_in_china, not summer or june or february]
    voice: warm
    parent: true
    lines:
      - they: How is <my.child.name> getting on with the reading?
      - me: Better. Still guesses the ends of long words, but asked for another chapter last night
      - they: That's the main thing. Don't make it a chore
      - me: School wants 20 minutes a day written in a log
      - they: Well I'd just write 20
      - they: I've found some of the old books, I'll put them in the post. One's been chewed
  - only: [children, not grew_up_in_china, not summer or june or february]
    voice: warm
    parent: true
    lines:
      - me: <my.child.name> wants to know what you did before the internet. It's for school
      - they: Charming
      - they: Went to the library. Rang people up and asked their mothers if they were in. Got lost a lot
      - me: <My.child.she> says what did you do if you needed to know something straight away
      - they: We didn't know it
      - me: Thanks, <my.child.she>'s writing it down now
  - parent: true
    only: [dog, not grew_up_in_china]
    voice: warm
    lines:
      - they: How's my favourite?
      - me: Fine thanks, bit busy
      - they: I meant <my.dog.name>
      - me: Asleep on the clean washing. Rolled in something by the pond earlier
      - they: Send a picture when you can. The last one is still on my phone but it's mostly nose
  - only: [single, not grew_up_in_china]
    voice: warm
    parent: true
    lines:
      - they: >-
          I was talking to someone at the dentist's whose <niece|nephew|lodger> has just moved to <persona.city>.
          Doesn't know a soul. About your age
      - me: "No"
      - they: I haven't said anything!
      - me: You were about to
      - they: I only thought you could show them where the shops are
      - me: <I've got a lot on at the moment|Please don't give anyone my number|I'd rather not, sorry>
      - they: Well I've got the number if you change your mind
  - only: not grew_up_in_china
    voice: warm
    elder: true
    lines:
      - they: Do you want the sideboard
      - me: Which sideboard?
      - they: >-
          The <dark one with the sticking drawer|long one in the back room|one that was your grandmother's>. <I'm sick
          of dusting it|I want the space for a chair|I keep walking into it>
      - me: I don't think it would get through my door
      - they: It's solid <oak|teak|walnut>. They don't make them like that
      - me: I know. Can I measure and let you know?
      - they: >-
          <The charity people won't take it, I've asked|Yes but don't be too long|Nobody wants brown furniture, I'm
          told>
  - parent: true
    voice: warm
    lines:
      - they: <8,000|9,400|11,200> steps today according to this thing
      - me: Look at you! Where did you go?
      - they: Reservoir and back by the road. They've put a new gate in
      - they: It also says I slept for 4 hours which is rubbish
      - me: Were you wearing it?
      - they: <Might have been too loose|Yes. I'll try it on the other wrist>
  - only: not grew_up_in_china
    voice: warm
    parent: true
    lines:
      - me: Ringing you later if that's ok, nothing's wrong
      - they: Not during my programme
      - me: When's that?
      - they: It moves about. Just try and I won't answer if it's on
  - only: not grew_up_in_china
    voice: warm
    parent: true
    lines:
      - they: I've sent you some money, it isn't much. Don't argue
      - me: What for? You mustn't
      - they: It hasn't gone actually. It's asking for a card reader
      - me: Good. Keep it and buy yourself lunch
      - they: I shall put it in a card then
      - me: Please don't post cash
  - parent: true
    only: not grew_up_in_china
    voice: warm
    lines:
      - they: Neighbours have put up a fence. <Taller than me|Bright orange|Solid panels>. Not a word beforehand
      - me: Is it on their side?
      - they: Only just. It takes all the afternoon sun off the kitchen
      - me: Have you said anything?
      - they: <I said "I see you've had a fence"|I mentioned it over the bins|I went round, very politely>
      - me: And?
      - they: <Nothing. I dont want to fall out with them|They said it was for the dog. I'll leave it for now>
  - only: [not retired, not import_manager]
    voice: warm
    parent: true
    lines:
      - they: >-
          What is it you actually do all day? Someone asked me and I said "<persona.role>" and then they asked what
          that involves
      - me: >-
          <It's a long story. I'll talk you through a day next time I ring|Just say I'm at <persona.company>, that's
          usually enough>
      - they: I said you were very high up
      - me: I'm not
      - they: Well they don't know that
      - they: <I am proud of you, you know|Anyway I think you do very well|As long as you're happy there>
  - sibling: true
    only: not grew_up_in_china
    voice: warm
    lines:
      - me: Found the cassette of us all singing in the car. No way of playing it
      - they: no way. is it the one where the dog's sick halfway?
      - me: It just says HOLIDAY on it
      - they: theres a shop that puts them on a memory stick. dont try it in anything old, it'll chew it
      - me: I'll ask around
      - they: send me a copy if you do
  - sibling: true
    only: not grew_up_in_china
    voice: brisk
    lines:
      - they: was on hold to the doctor's 35 mins the other day and then got cut off
      - me: What do you need?
      - they: just a repeat prescription. the app's logged me out
      - me: Can't the pharmacy request it?
      - they: can they??
      - they: <nobody tells you these things|had no idea>. will ask them
  - parent: true
    only: [holiday_soon, not grew_up_in_china]
    voice: warm
    lines:
      - they: Are you doing anything for the holiday?
      - me: Not a lot. Sleep, washing, maybe a walk
      - they: I went to get a few bits in and you'd think the shops were closing for a month. One woman had nine loaves
      - me: Did you get what you needed?
      - they: Forgot the one thing I went for
      - they: Ring if you get a minute x
  - voice: warm
    parent: true
    lines:
      - they: Is it true you shouldn't charge your phone overnight? It was in a video
      - me: It's fine. Just not under the pillow
      - they: >-
          And it said <rice dries out a wet one|the microwave ruins the vitamins|you should turn the wifi off to sleep>
      - me: Who is sending you these?
      - they: They just come up
      - me: <I wouldn't take any notice of them|Most of those are made up. Ask me if you're not sure>
  - only: [not retired, not import_manager, not grew_up_in_china]
    voice: warm
    parent: true
    lines:
      - they: >-
          Thinking of you today. <There was a child on the bus just like you at that age|I came across your old pencil
          case|That song you used to play was on in the shop>
      - me: <Aw|That's nice|Ha, really?>
      - they: <It does go quickly|Doesn't seem that long ago>
      - me: How are you anyway?
      - they: Oh, all right. Bit quiet. The days are long when it rains
      - me: <I'll ring for a proper talk soon|I'll call when I've got a clear hour>
      - they: That would be nice. No pressure
  - parent: true
    only: not grew_up_in_china
    voice: warm
    lines:
      - me: How do I get candle wax out of a tablecloth
      - they: Freezer, pick off what you can, then brown paper and a warm iron
      - me: It's red wax
      - they: Ah
      - they: <Might leave a mark then. Try it anyway|Try a bit of stain remover after, on a corner first>
  - parent: true
    only: not grew_up_in_china
    voice: warm
    lines:
      - they: I've joined a thing at the library. Conversation for people learning the language, you just sit and chat
      - me: That's great. Who did you get?
      - they: A dentist who's having to work in a warehouse, and a very shy lad. We did weather and buses
      - they: They asked me why it's "on" the bus but "in" the car and I couldn't tell them
      - me: Will you go again?
      - they: I think so. I was quite nervous
  - only: not grew_up_in_china
    voice: warm
    parent: true
    lines:
      - they: <Are you about|Is now a good time|Tried you just now>. <Nothing wrong|Not urgent|Only for a chat>
    later:
      - me: Sorry <my.home_parent.called>, <missed this|had it on silent|was out>. <All ok?|Everything all right?>
      - they: >-
          Yes. <I have forgotten what it was now|It was about a form but I have done it|Only wanted to hear how you
          were>
      - me: <I'll ring in the next day or two|Ok. All fine here, bit tired>
      - they: <Good|Whenever suits|Get an early night>
  - only: not grew_up_in_china
    voice: warm
    parent: true
    lines:
      - they: >-
          A letter has come here for you. <Looks like a pension thing|From a bank I think|Brown envelope with a
          window>. Shall I open it
      - me: <Yes go on|Please. No idea why they still have that address>
      - they: >-
          It says <they are changing their terms|your details are being moved to a new system|the branch is closing>
          and you need take no action. <4|6|8> pages
      - me: Ok, it can go in the recycling
      - they: I will keep it with the others in case
  - only: not retired
    voice: warm
    parent: true
    lines:
      - they: How was work
      - me: <Long|Ok|Busy>. Mostly <project> at the moment
      - they: Is that the one you told me about
      - me: <Yes|No that was a different one|I think so>
      - they: <Well dont let them take advantage|Are they pleased with you|Make sure you stop for lunch>
      - me: <I'm fine, really|It's all right, just a lot of it>. How about you?
      - they: <Nothing to report|Same as ever|Did the shopping. Thats about it>
  - only: [not retired, not grew_up_in_china, not charity_director, not estate_agent, not translator]
    voice: brisk
    sibling: true
    lines:
      - they: have you spoken to <my.home_parent.called> <lately|this week>
      - me: <Yes, a bit|On and off|Briefly>. Why?
      - they: >-
          <no reason, just sounded a bit fed up|couldnt get an answer earlier. turned out phone was in a drawer>
      - me: Ok I'll ring
      - they: dont say i said
  - only: [not retired, not grew_up_in_china, not charity_director, not estate_agent, not translator]
    voice: brisk
    sibling: true
    lines:
      - me: >-
          Any ideas for <my.home_parent.called>'s next birthday? Thought I'd <start early for once|ask before you get
          something>
    later:
      - they: <no|none|was going to ask you>
      - they: <slippers?|something for the kitchen?|a day out somewhere?>
      - me: <We did that|Maybe. Want to go halves?|Hm. Will have a look>
      - they: <ok just tell me how much|whatever you think>
  - only: not grew_up_in_china
    voice: brisk
    sibling: true
    lines:
      - they: <are you still using|have you changed the password on|did you cancel> the tv thing
      - they: <its logged me out|says too many screens>
    later:
      - me: Haven't touched it. <Try again now, I've closed mine|Might be the old tablet, I'll look>
      - they: <working now|nope|nvm watching something else>
  - voice: warm
    parent: true
    lines:
      - me: >-
          <Made it through the week|Just checking in|Nothing to report>, <just saying hello|hope you're ok>. <Did the
          man come about the tap?|Did you get your glasses back?|Is the cough any better?>
    later:
      - they: Sorry did not hear the phone. <Yes all fine now|Not yet, next week they say|Nearly, dont worry about it>
      - they: <It has been very windy here|Had a nice walk earlier|Nothing on television>
