# The parts are those of text/facebook_feed.yaml. `moan` is the group's grumbler, and `admin` its moderator.
facebook_group_posts:
  - by: <local>
    says: Anyone know what the helicopter was about? Going round and round for a good half hour.
    first: Following
    then: My neighbour says someone missing near the river, found safe
    moan: Kept me awake whatever it was.
  - by: <local>
    says: >-
      Found: bunch of keys on the wall outside <home.pharmacy>. Three keys and a knitted <strawberry|octopus>. I've
      handed them in at the counter.
    first: Those are my daughter's!! Thank you so much
  - by: <local>
    says: Can anyone recommend a plumber for a small job? Dripping tap and a slow drain. The last two never rang back.
    first: Pipewright & Son, fair price and tidy
    then: Not my experience with them I'm afraid. Will PM you
  - by: <local>
    says: >-
      FREE: two-seater sofa, brown, sags on one side but clean. Non-smoking home. Second floor, no lift, so bring a
      friend.
    first: Is this available
    reply: 'Yes'
    then: Can you deliver
  - by: <local>
    says: Has anyone else's recycling not been collected? Whole of our side of the street is still out.
    first: Same here
    then: Truck couldn't get past a parked van, they say leave it out
    moan: Third time this year. And yet the bill always arrives.
  - by: <local>
    says: >-
      Is this anyone's cat? Black and white, no collar, has been at our back door for a week and seems very hungry.
      [photo]
    first: That's Gerald from number <12..48>. He is not hungry. Please don't feed him, he's on a diet
    reply: Oh. He's had some tuna
  - by: <local>
    says: >-
      Just moved to <home.district> and don't know a soul. Are there any clubs or groups that are friendly to someone
      turning up alone? Thirties, not sporty.
    first: Board games upstairs at <home.pub>, very welcoming
    then: The park volunteers are a nice bunch
    me: The book group at <home.bookshop> gets good reports. Welcome!
  - by: <local>
    says: What's going in where the shoe shop was? There's paper over the windows and someone was measuring.
    first: I heard a nail bar
    then: Dentist, according to the planning notice
    moan: Anything but another coffee shop.
  - by: <local>
    says: >-
      A huge thank you to the young couple who stopped when my mother fell outside <home.grocer>. You put your coat
      under her head and stayed until I got there and I never asked your names. She has a bruised hip but nothing is
      broken.
    first: So glad she's ok
    then: There are good people about
  - by: <local>
    says: Water pressure very low this morning, anyone else? Top of the hill end.
    first: Just a trickle here
    then: Back now but brown, run it for a bit
  - by: <local>
    says: >-
      Someone was trying car door handles along our road at about 3am, it's on our camera. Nothing taken from ours.
      Reported. Please check yours are locked.
    first: They got my sunglasses and some coins
    admin: I've removed the video as it shows house numbers. Please pass it to the police directly.
  - by: <local>
    says: Does anybody have a tall ladder I could borrow for an hour? Shuttlecock, gutter, long story.
    first: Yes, message me
  - by: <local>
    says: >-
      The new crossing lights give you about six seconds. I'm reasonably fit and only just make it, and I watched a
      man with a stick get stranded in the middle. Who do we tell?
    first: Highways department, there's a form. The more who fill it in the better
    reply: Done, thanks
    me: Reported it too. It's much shorter than the old ones.
  - by: <local>
    says: Piano teacher wanted for an adult who gave up at twelve and regrets it. Patient, ideally walking distance.
    first: I have a space, will message you
  - by: <local>
    says: >-
      I have a parcel for <given_name> at number <20..90>, left with us by <my.courier>. Right number, wrong street I
      think. It's quite heavy and it rattles.
    first: Try the Close, they always mix us up
  - by: <local>
    says: Moving boxes, about 25, used once. Flattened and dry. Take some or all.
    first: Could I have ten?
    reply: TAKEN, thanks all
  - by: <local>
    says: 'To whoever bags their dog''s mess and then hangs the bag on the railings: what do you think happens next?'
    first: Drives me mad
    then: To be fair they took the bin away
    admin: We have had this thread many times. Comments are now off.
  - by: <local>
    says: >-
      There's an application in for <38..64> flats on the old depot site. Five storeys, twelve parking spaces.
      Comments can be made on the planning website.
    first: Good. My kids can't afford to live where they grew up
    then: Not against homes but the doctor's is full already
    moan: It's been decided, they only ask for show.
  - by: <local>
    says: >-
      Any recommendations for someone who repairs sewing machines? It's an old metal one and I'd like to keep it
      going.
    first: There's a stall at the indoor market, at the back by the key cutter
  - by: <local>
    says: Strange smell near the bridge, like burnt plastic. Anyone?
    first: Roofers at the school
    reply: Ah ok thanks
  - by: <local>
    says: >-
      My son (15) is looking for odd jobs to pay for a school trip. Car washing, weeding, carrying things. He's
      reliable once he's up. Contact through me please.
    first: I have a shed that needs emptying
  - by: <local>
    says: >-
      Street light outside number <10..70> has been out for five weeks. Reported twice. It's really dark on that
      corner and there's a broken paving slab right under it.
    first: Quote the number painted on the post or they don't log it
    moan: Mine took seven months.
  - by: <local>
    says: 'MISSING: our tortoise, Maureen. Faster than you would think. Please check under hedges and in sheds.'
    first: Shared, hope she turns up
    reply: FOUND, two gardens along, eating their lettuces. Thank you everyone
  - by: <local>
    says: Is <home.takeaway> closed for good? Shutters were down and the phone just rings.
    first: Family wedding, there's a note on the side door
    reply: Phew
  - by: <local>
    says: >-
      Would anyone be interested in a tool library? Thinking drills, a carpet cleaner, things you need once a year. I
      have no premises, money or plan at this stage.
    first: Yes!!
    then: Look into insurance first, that's what sank the last one
    me: I'd use it. Happy to donate a sander.
  - by: <local>
    says: >-
      Polite request to whoever is learning the drums. You're improving, but could it stop by nine? Baby on the other
      side of the wall.
    first: That's my lad, I'm so sorry. I'll speak to him and we'll move the kit
    reply: Thank you, really appreciate it
  - by: <local>
    says: >-
      Two men going door to door offering to clean gutters, cash only, quite pushy with my elderly neighbour. White
      van with no name on it. Might be fine but do look in on anyone who lives alone.
    first: They told me I had loose tiles. I live in a ground floor flat
  - by: <local>
    says: Best place to get a passport photo done of a baby? The booth was not a success.
    first: <home.pharmacy> do them, they lay them on a white sheet
  - by: <local>
    says: >-
      Spare crutches, shower stool and a walking frame, no longer needed. The hospital won't have them back. Does
      anyone know who would?
    first: The charity shop by the station takes them. Sorry if this is a sad clear-out
    reply: It is a bit. Thank you.
  - by: <local>
    says: internet down for anyone else? been off since about 2 and I'm meant to be working
    first: Yep. Van at the green cabinet with all the wires out
    then: Library has wifi and free tables
  - by: <local>
    says: >-
      Child's glasses found on the swings at <home.park>, blue frames, strong lenses. I've hung them on the
      noticeboard out of harm's way.
  - by: <local>
    says: Cyclists PLEASE use a bell on the shared path. Nearly taken out twice today.
    first: When I ring it people shout at me and when I don't people shout at me
    moan: Should be made to have number plates.
    admin: Keep it friendly please.
  - by: <local>
    says: Does anyone know how long the waiting list is for the community garden plots?
    first: I got mine after four years
    then: Ask about half plots, they come up quicker
  - by: <local>
    says: >-
      Looking for a room or small flat for my colleague, who starts at the hospital next month. Quiet, non-smoker,
      works nights. Everything we ring about has gone the same day.
    first: Good luck, it's brutal at the moment
  - by: <local>
    says: >-
      The cash machine by <home.corner_shop> has kept my card. Shop says it's nothing to do with them. Just a warning.
    first: Cancel it straight away, don't wait
    reply: Have done
  - by: <local>
    says: Jam jars wanted, with lids, any size. Will swap for one full one in due course.
    first: I've got about 20
    me: I have a bagful, will message you.
  - by: <local>
    says: Why has the bench by the bus stop gone? My dad used it as his halfway point to the shops.
    first: A van reversed into it. Supposed to be coming back
    moan: That's what they said about the toilets.
  - by: <local>
    says: >-
      I'm a student doing a project on how people use the high street. Would anyone fill in a short survey? I need
      fifty and have nine, and four are my family.
    first: Done. Question 6 doesn't let you pick more than one
    reply: fixed, thank you!
  - by: <local>
    says: >-
      Wardrobe dumped in the lane again, plus paint tins. There's an envelope in it with an address on, which I've
      passed on.
    first: They probably paid someone to take it away and thought it was going to the tip
  - by: <local>
    says: Is there anywhere local that still does shoe repairs?
    first: Inside the station, mornings only
    then: He's retired. Nearest is in town now
  - by: <local>
    says: >-
      Would anyone like to swap an hour of Spanish conversation for an hour of English? I am here since four months
      and I speak only with my computer.
    first: I'd love to, mine's very rusty
    reply: Perfect, I write to you
  - by: <local>
    says: >-
      Car alarm on the corner has been going every twenty minutes since yesterday. Silver estate. If it's yours or you
      know whose, please, I'm begging.
    first: They're away. I've messaged their daughter
  - by: <local>
    says: >-
      Left my umbrella on the bus and the driver brought it back round on the next loop and handed it to me through
      the door. That's all. Made my day.
  - by: <local>
    says: >-
      Can someone explain the new parking signs? One says permit holders only and the one under it says two hours no
      return.
    first: Top one is evenings, bottom one daytime
    then: I thought it was the other way round
    moan: It's designed so you get a ticket.
  - by: <local>
    says: >-
      We've put a little book box on our front wall. Take one, leave one. Children's books go fastest. No more diet
      books for now please.
    first: Lovely idea, my two have already been
  - by: <local>
    says: >-
      Wedding ring lost, plain gold, possibly near the bottle bank. It's worn very thin and is worth nothing to anyone
      else. Forty-four years.
    first: I have a metal detector and would be glad to look
    reply: That's so kind. No luck yet.
  - by: <local>
    says: Any electricians who'd do one socket? Everybody wants a whole rewire or nothing.
    first: Save up a few jobs and book a half day, only way I've managed
  - by: <local>
    says: Does the defibrillator outside <home.pub> need a code? Thought I should find out before it matters.
    first: >-
      The emergency operator tells you how to open it and talks you through. You can't hurt anyone with it, it won't
      fire unless it's needed
    reply: Good to know
  - by: <local>
    says: Highchair, stair gate and baby bath, free, outside number <5..60> now. Will take them in if it rains.
  - by: <local>
    says: Film crew on the square, loads of trucks and they've put up old-fashioned shop signs. Anybody know what for?
    first: A building society advert, sorry to disappoint
    moan: Nobody asked the residents.
  - by: <fb.historian>
    says: >-
      The main road in about 1910, looking north. The building with the awning is now <home.bakery>. Note the tram
      lines, which are still there under the surface and turn up whenever the road is dug. [photo]
    first: Love these, thank you
    then: So few cars!
  - by: <fb.historian>
    says: >-
      I am often asked about the bricked-up arch behind <home.hardware>. It was not a smugglers' tunnel. It was the
      entrance to a coal store, and appears as such on the insurance plan of 1926.
    first: My grandad always said it was a tunnel
    reply: A great many grandfathers did.
  - by: <fb.historian>
    says: >-
      Did you or a relative work at the button factory before it closed? I am recording memories for the library and
      have plenty from the office but nobody from the dye room. I can come to you.
    first: My aunt did, she's 88 and sharp as anything. Her hands were blue for years
  - by: <fb.historian>
    says: >-
      A correction to my post about the old school. It opened in 1894 and not 1884, and the headmistress was Miss
      Orrell, with two Ls. My thanks to the three people who wrote.
  - by: <fb.historian>
    says: >-
      Opening day at <home.pool>, from the local paper. A minister was to have swum the first length but sent a deputy.
      Admission included a towel and a piece of soap. [photo]
    first: The changing rooms haven't been touched since
  - by: <fb.historian>
    says: >-
      The painted advertisement uncovered on the gable end by the station is for a brand of starch and dates from
      before 1930. I have written to the owners to ask that it be left. No reply so far.
    first: Hope they keep it
  - by: <fb.grumbler>
    says: Grass verges. Are they ever going to be cut or is this "rewilding" as well.
    first: I like it, there are more bees
    reply: You can't see to pull out of the junction.
  - by: <fb.grumbler>
    says: >-
      Same pothole, filled for the fourth time, lasted nine days. I have photographs of each occasion with a ruler in.
    first: Took out my front tyre
    then: You can claim if it had been reported before, worth a try
  - by: <fb.grumbler>
    says: >-
      Rental scooters left right across the pavement AGAIN. I moved three. A lady with a guide dog had to go into the
      road.
    first: For once I completely agree with you
  - by: <fb.grumbler>
    says: Credit where it is due. I reported a blocked drain and it was cleared the next day by two polite men.
    first: Are you feeling all right?
  - by: <fb.admin>
    says: >-
      We've passed <3|4|5>,000 members. If you've asked to join and are still waiting, it's because you haven't
      answered the questions. We get about thirty fake accounts a week, mostly selling duct cleaning.
  - by: <fb.admin>
    says: >-
      I have deleted a post naming a local shop worker. Whatever happened, this isn't the place, and that person has
      to walk down the same street as the rest of us. Take it up with the manager.
    first: Well said
    moan: So much for free speech.
  - by: <fb.admin>
    says: Monthly business thread. Local traders, put your details below and nowhere else please.
    first: Mobile bike repairs, I come to you, evenings too
    then: Alterations and curtains, 30 years' experience, no job too small
  - by: <fb.admin>
    says: >-
      Please don't pay a deposit for anything advertised here before you've seen it. Two members have lost money on a
      games console that doesn't exist. The account has been removed but they'll be back under another name.
  - only: winter
    by: <local>
    says: Does anyone have a plug-in heater to lend? Our heating's packed up and the part won't be here for days.
    first: Got two, I'll bring them round
    reply: You are a lifesaver
  - only: winter
    by: <local>
    says: >-
      Coat rail is up in the library porch again. If you need one take one, no need to ask anybody. Men's large and
      children's go quickest.
  - only: summer
    by: <local>
    says: Courgettes. Please. On the wall at number <8..50>. Take two.
    first: I came to take one and somebody had added more
  - only: summer
    by: <local>
    says: >-
      The new street trees are really struggling. If there's one outside your house it needs a couple of buckets a
      week. Washing-up water is fine.
    first: Have adopted the one by the postbox
  - only: [autumn, not australian]
    by: <local>
    says: Cooking apples, more than we can use. Some have a bit of bruising. Bring a bag.
    first: Took some, thank you, crumble made
  - only: autumn
    by: <local>
    says: >-
      If the drain outside your house is covered in leaves it takes one minute with a rake, and saves the corner from
      flooding like last year.
    moan: We pay for that to be done.
  - only: spring
    by: <local>
    says: Swarm of bees on our fence, about the size of a football. They seem calm. I am not. Who do I call?
    first: Don't spray them! I keep bees, can be there within the hour
  - only: spring
    by: <local>
    says: Sowed far too many tomatoes. Seedlings free to good homes, variety unknown as the labels washed off.
  - by: <local>
    says: >-
      Bit of a long shot. My father has dementia and sometimes walks to where his workshop used to be, behind the
      station. He's tall, wears a flat cap and will tell you he's late for work. He isn't in danger and usually turns
      round by himself, but if he seems upset there's a card with my number in his top pocket. He answers to Len.
    first: I've chatted to him, lovely man. Will keep an eye out
    reply: Thank you, it helps to know
    admin: Pinning this for a week.
  - by: <local>
    says: >-
      Has anyone else had a letter about new fibre cables? It says they'll be digging the pavement for "approximately
      ten days" but not which ten. They only relaid it last year after the gas. I've rung the number and it goes to a
      recorded message.
    first: They did our road in three, but cut through everyone's phone line
    then: Take photos of your wall before they start
    moan: Nobody coordinates anything.
  - by: <local>
    says: >-
      Thinking of starting a walking bus for the primary school, as the parking at drop-off has got dangerous. We'd
      need two adults each morning, so with ten families it'd be once a week each. Route would be from the library
      along the back of <home.park>. Comment if interested and I'll set up a chat.
    first: Yes from us, can't do every week though
    then: Does the school need to do checks on the adults?
    last: Finding out
  - by: <local>
    says: >-
      Ate at the new noodle place by the bridge. It was empty and it shouldn't be. Family run, everything made there,
      big portions. They haven't got a proper sign yet and the card machine was playing up, so take cash in case. No
      connection, I'd just like it to still be there in a year.
    first: Went on the back of this, really good
    then: Anything for vegetarians?
    last: About half the menu
  - by: <local>
    says: >-
      Is anyone else getting a low humming noise at night? Starts about midnight. I've turned everything off at the fuse
      box and it's still there. My partner can't hear it and I'm starting to feel a bit mad. We're near the back of
      <home.grocer>.
    first: YES. I thought it was my ears
    then: Could be their new chiller units. Keep a diary of times, they won't act without one
  - by: <local>
    says: >-
      For sale: adult bike, medium frame, 21 gears of which most work. New back tyre. It's been in a shed for two
      years so will want oil. Comes with a lock but not the key. Sensible offers, collection only.
    first: Whats your lowest
    reply: Make me an offer
    then: Is this still available
  - by: <local>
    says: >-
      The chemist's prescription queue was out of the door today and someone was really unpleasant to the young woman
      on the counter. They're two staff down and it isn't her fault that your tablets haven't come in. She was in
      tears after. Please just be decent.
    first: She's always so kind to my mum
    moan: Nobody should be rude but I have been waiting nine days.
  - by: <local>
    says: >-
      Does anyone know who owns the strip of land between the garages and the railway? It's all brambles and
      mattresses. A few of us would like to clear it and put in some fruit bushes but we don't want to do the work and
      then get thrown off.
    first: Railway says it's the city's, city says it's the railway's. We tried years ago
    reply: Hmm. That might suit us
  - by: <local>
    says: >-
      Childminder needed for two afternoons a week, pick-up from school until about six. One boy, 5, talks mainly
      about sharks. Ours is moving away and everybody I've tried is full. Would also consider sharing with another
      family.
    first: Have messaged you
    then: Try the college, their childcare students need hours
  - by: <local>
    says: >-
      A reminder that the hall can be hired by the hour and is cheaper than people think. Kitchen, 60 chairs,
      accessible toilet. We've lost two regular bookings this year and if it isn't used we will struggle to keep it
      open. No bouncy castles over 3 m, we've learned that.
    first: Is there a calendar online?
    reply: No, you have to ring Pat
