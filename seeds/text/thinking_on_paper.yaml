# A scene with `filed` is written in the drive, the rest as notes. `adds` is put at the end some days later.
thinking_on_paper_scenes:
  - title: Where the week actually went
    adds: >-
      Did three more days and stopped. Phone charging in the kitchen has held 4 nights out of 6. Have not rung
      anybody.
    text: >-
      Kept a tally for seven days, on the back of an envelope, because I keep saying I've no time and wanted to see if
      it's true. Only counting the hours that are mine, so leaving out sleep and everything I'm obliged to turn up
      to<home_hours_left_out.text>.


      It came to about <36..41> hours. I'd have guessed fifteen.


      Food (buying, cooking, eating, clearing up): 10. Fine. I like about half of it.

      Washing, tidying, bins, looking for things: 5. Looking for things was 50 minutes by itself, mostly one particular
      charger.

      Forms, messages that needed an answer, being on hold: 2 and a bit. This is the one that surprised me, because it
      feels like ten. I think I'm counting all the time I spend not doing it.

      Seeing or speaking to people on purpose: 3.

      Outside for no reason: 1.

      Reading a book: 40 minutes, in four goes, the same chapter.

      The rest is screen. I don't want to write the number but it can be got by subtraction.


      It isn't that I sit down and watch something I've been looking forward to. That happened twice and both times
      were good. It's the joins. I come in and sit on the arm of the chair with my coat on, and that's 25 minutes.
      Waiting for water to boil and then still standing there after it has. In bed. None of these feels like a
      decision, and I couldn't tell you one thing I saw.


      In my defence, a lot of the hours are poor quality. They come in scraps, or at the end when I'm no good for
      anything. It's not as though I could have swept them into a heap and learned the cello. And I distrust the idea
      that every minute has to be spent on something. People used to stare into the fire.


      But I don't feel rested after it, and I do after the fire sort of thing. Best bits of the week, going by the
      envelope: walking back the long way through <home.park>, the call with <friend.first>, and cleaning the cutlery
      drawer, embarrassingly. I put off all three.


      Also noticed I do things in the wrong order. I save the nice thing until the dull thing is done, then don't do
      the dull thing, so get neither and have the phone instead.


      Not making a System. I've made them before and the making is the part I enjoy. Just:

      - coat off and shoes off before sitting down

      - phone charges in the kitchen

      - dull things get one go of half an hour and then I'm let off, done or not

      - ring someone instead of reading about them


      The tally itself probably made me behave better than usual, which is a depressing thought.
  - title: To <friend.first> (not to send like this)
    adds: >-
      Read it again. About a third is fair. The part about the lateness is really about something else and I'd be
      ashamed to have sent it. Might say the one sentence, if it comes up.
    text: >-
      Something has been bothering me for a while and I doubt that you've noticed, so I'm trying to work out
      here what it is before I say anything.


      When we were out with the others you told the story about me and the wrong train. I know it's a good story.
      I've told it myself. But you do a voice for me in it now, a sort of flustered voice, and everybody laughed
      in a way that made me think that they'd heard the voice before, when I wasn't there. I laughed as well. Then
      I went and stood in the toilets for a bit.


      What you leave out, and I think you've really forgotten, is where I was going that day and why I wasn't
      thinking straight. You were very good to me that week. It's odd to have it turned into a bit by the one
      person who knows.


      It's also that I seem to have a part, with you, and it was cast a long time ago. I'm the one who is hopeless
      and you're the one who rolls their eyes. It was fairly accurate once. But I run my life perfectly well,
      other people even ask me for advice, and then I meet you and within ten minutes I've knocked something over.
      I do it to myself. I actually save up stupid things I've done in order to bring them to you.


      And you were 25 minutes late and didn't mention it. You are always late, and I always say I've only just got
      here.


      Now the other side, since nobody's reading. I've never once told you I mind. I've given every sign of loving
      it. You can hardly be expected to know that the rules changed on a particular evening in my head. I also do
      it to you, about money and about your cooking, and I did it that same night, and I don't know what your face
      was doing because I was looking round to see who'd laughed.


      And you'd be horrified. That's partly why I don't want to say. You'd go careful, and I would hate you being
      careful with me, it's the whole point of you that you aren't. I don't want to be somebody who has to be
      handled.


      So what do I want. Not an apology. I'd like you to drop that one story. I would like it if once in a while
      you told one where I come out well, there must be one.


      Possible ways to say it:

      "Can we retire the train one?" Light, might not go in.

      "That was a bad week for me, you know." True, but then it's a Conversation.

      Say nothing and see if it wears off. This is what I usually do, and it does wear off, but I think that each
      time I end up standing a little further away.


      Not by message, anyway. And not when we've had a drink.
  - only: [not teacher, not professor, not research_scientist, not accountant, not electrician]
    title: Things I don't understand and have been nodding about
    filed: <drive.private>
    adds: Tried explaining tides to someone and got as far as the second bulge. So that one goes back on the list.
    text: >-
      Rule: look it up, shut the page, then write it in my own words. If I can't, I didn't get it.


      1. Why there are two tides a day when there's one moon.

      The moon pulls the near sea more than it pulls the earth, and pulls the earth more than it pulls the far
      sea. So the whole thing gets stretched, with a bulge at each end, and we turn through both. About 50 minutes
      later each day since the moon has moved on. Big tides when the sun lines up too. Apparently the real thing
      is more like water slopping round a bath and the bulges are a simplification, which I resent having just
      learned them.


      2. Inflation going down but nothing getting cheaper.

      It's the speed, and prices are the distance. Going down means that they're rising more slowly. They aren't
      coming back. I think I did know this but was hoping.


      3. How a fridge makes cold.

      It doesn't, it moves heat. A liquid boils inside the pipes at a very low temperature, which soaks up warmth,
      like sweat. Then it's squeezed back to liquid round the back and gives the warmth up to the kitchen. So
      leaving the door open heats the room. A heat pump is the same thing with the house where the kitchen is and
      outdoors as the inside of the fridge.


      4. "30% chance of rain."

      Out of all the days that look like this one, it rains here on about three in ten. Says nothing on how hard
      or how long. I have been reading it as "light rain" my whole life.


      5. Second cousins and removed.

      Same grandparents, first. Same great-grandparents, second. Removed is being a generation out of step. So my
      cousin's child is my first cousin once removed, and we've been calling half the family the wrong thing.
      Won't be raising it.


      6. Why it's colder up a mountain when it's nearer the sun.

      The distance is nothing. Air is mostly warmed from the ground, and as it goes up there's less pressing on
      it, so it spreads out and that cools it. Roughly six degrees for every thousand metres.


      7. What a tree is made of.

      Air, mainly. The carbon comes in through the leaves. I assumed soil, but then there'd be a hole round every
      tree. Told <my.home_parent.called>, who said "well, obviously", and I don't believe that for a moment.


      8. Volts, amps, watts.

      Pressure, flow, and the two multiplied, which is how much is being done. The bill is for watts times hours.
      Anything that makes heat is expensive, and anything that only thinks or glows is cheap. So going round
      unplugging chargers while the oven's on is pointless.


      9. Why mirrors swap left and right but not up and down.

      They don't, they swap front and back, and I'm the one who imagines turning round. Had this for about a
      minute. It has gone again.


      Still to do: what a bond is, how soap works, why the days of the week are in that order, what exactly is
      happening in the Middle Ages, and why there are two tides a day when there is one moon.
  - title: Walk, written down before I forget
    adds: >-
      Looked it up. The building with the tiles was a public wash-house. The stream has a name but the two maps
      disagree on it.
    text: >-
      From a free day a while back. Took the bus to the end of the line just because I've been looking at the name on
      the front for years, and walked home. About <13..16> km, four and a half hours with stops.


      The end of the line is a turning circle, a shut kiosk and a field with one horse. The driver got out and did
      stretches. I had been imagining somewhere with a harbour, I don't know why.


      First half hour is new houses, with roads named after whatever was there before. No shop and nobody on foot. A
      man washing a bin asked if I was lost. The pavement stops dead at the edge of the estate and there's 300 metres
      of verge, with a path worn in it, so plenty of people must have to do this.


      Then warehouses. Expected this to be the bad bit and liked it most. Firms doing things I'd never thought of as
      being done: one that only makes the rubber strip round doors, one that rents out artificial trees. A church in
      unit 9 with singing coming through the shutter. A van selling tea, where the woman called me "my darling" and was
      reading a huge book on the Romans. Sat on a concrete block. Best tea in months.


      Behind the tile place there's a gap in the fence and a stream. Followed it for two km or so. Trolleys, nettles, a
      rope swing, and then a heron standing in it as if it were anywhere. It goes into a pipe under the big road and I
      had to go a long way round by a footbridge. That road cuts the whole side of town in two and I've only ever been
      along it, never across.


      After that the streets get older as you go in, like tree rings. Bungalows, then pairs of houses with porches,
      then rows. You can see where there used to be a village, because the road suddenly bends for no reason and
      there's a pump. A low building with green tiles and two doors, with the words over them chipped off.


      Long stretch of shops where I couldn't read the signs. Bought a flat bread straight out of the oven, too hot to
      hold, and ate the entire thing walking. A barber's with about nine men in it and nobody having a haircut. I've
      lived this close to it all along and would have told you there was nothing out that way.


      Feet began at about the cemetery. Went in to sit down and read the names. Stopped noticing things from here on
      and just wanted it to be over, and had a long imaginary argument with someone about something from years ago,
      which I won.


      The strange part was coming into <home.district> from the wrong side. For a second or two I saw it as just
      another bit, slightly pleased with itself. Then I recognised the back of <home.grocer> and it snapped into being
      home.


      Notes: thicker socks. There's no toilet between the tea van and the cemetery. Don't take headphones, I nearly
      did. There are <nine|fourteen|twenty> other routes with ends.
  - title: Clothes, the truth
    adds: The bag is still by the door. Took the grey jumper back out of it.
    text: >-
      Had everything out on the bed because the rail came down. Writing this while I'm still appalled.


      <84..112> things, not counting socks and underwear. In the last month I've worn 19. I know because they were
      the ones on the chair.


      The ones I wear have this in common: dark, soft, don't need ironing, have a pocket, and can go in the wash
      with everything else. That's it, that's my taste. I have been shopping for years on behalf of somebody with
      a different one.


      The rest sort into:


      For a life I don't lead (14). Linen things for standing on a terrace. The smart coat that can't get wet. A
      shirt for "drinks". I've been to drinks, and I wore the chair clothes.


      For a body I had or am expecting (11). The trousers have now moved house with me without being worn at
      either address. Every time I see them I feel slightly told off. I wouldn't keep a person around who did
      that.


      Expensive mistakes (5). Kept as a punishment, as far as I can tell. The money's gone whether they hang there
      or not. The boots hurt in the shop and I thought they'd give.


      Nearly right (17). Biggest group and the most interesting. Each was bought because it was like a thing I
      love, and each has one fault: itchy label, rides up, sleeves a bit short, odd neck. Six are attempts at the
      same blue top. Almost all were reduced. I could have had three of the real one.


      Presents (7). <my.home_parent.called> will never ask. Or will ask once, in four years.


      Waiting for a repair (6). Three buttons, a hem, a zip, one moth. About an hour's work in total and the
      oldest has been waiting for two years. Two of these would go straight into the 19.


      For painting in (12). I do not paint that much.


      Sentimental (6). The grey jumper with no elbows. T-shirt from a thing nobody remembers. Keeping these, but
      they can go in a box, they don't need to be consulted every morning.


      The remainder is funerals, swimming and extreme weather, which is fair enough.


      What I'm really short of: one more pair of the trousers I wear constantly, which are going at the seat, and
      a waterproof that is. I never buy these because it's boring to spend money on something I already know I
      like.


      Rules, if I'm ever in a shop and can remember them. Sit down in it. If I'm thinking "it'd be fine with the
      right something", no. Would I want it at full price. Would I put it on tomorrow, on the actual tomorrow that
      I'm going to have.


      One bag for the charity shop, one for rags. Zip goes to the woman at the dry cleaner's since I'm plainly not
      going to learn. The rail needs longer screws, it wasn't only the weight.


      Have to get it all off the bed now in order to sleep, and I can feel that it's going on the chair.
  - title: Piece for the library's 500 words competition
    filed: <drive.private>
    adds: >-
      Over the limit, and the ending is too neat. He didn't really say that, he said something about the weather.
      Try it with what he really said.
    text: >-
      Theme is "A Stranger". True stories only. Draft 2.


      THE MAN WITH THE FLASK


      I was seventeen and had missed the last connection, and the waiting room at the junction was locked at
      midnight by a man who said he was sorry but it was the insurance. That left a bench. I had a thin jacket, no
      money to speak of, and a phone that had died while I was composing a message saying everything was fine.


      There was one other person on the platform, a man of sixty or so with a canvas bag, right at the far end
      where the lamps stopped. I kept an eye on him. At about one o'clock he began walking towards me, and I
      remember working out which way I'd run.


      He stopped a good way off, about the length of a bus, and said to the air in front of him, "There's a warm
      wall round the side. It's the back of the signal equipment." Then he walked back to his end.


      I waited ten minutes so as not to seem to be taking advice. It was true. A stretch of brick about as wide as
      a door was as warm as an animal. There was a flattened box at the foot of it, and a clean place on the
      bricks at the height of a seated person's shoulders. I sat down and fitted into it, and it did not cross my
      mind to wonder whose it was.


      Some time later I woke and there was a flask cup on the ground a few feet away, with steam coming off it.
      Tea, very sweet. He was back at his end, walking up and down with his hands in his armpits. I thought, what
      an odd man, why doesn't he sit down.


      He walked up and down all night. I saw him whenever I surfaced. There was a frost by four.


      When it got light and the first train was signalled, I took the cup back. Close to, he had a very neat beard
      and a coat tied with a luggage strap. I asked where he was travelling to, and he said that he wasn't
      travelling just at present. I said thanks for the tea. I believe I said it graciously. He shook the drops
      out of the cup and screwed it back on, and said, "You'll know where it is another time."


      It was years later, and I was doing something else entirely, rinsing a pan, when I understood that I'd had
      his bed.


      I have been through that junction a few times since. They've rebuilt it, and the equipment is in a steel
      cabinet behind a fence. I don't know what I would do if he were there. I've been given larger things by
      people who could better afford them, and I wrote to thank those people at the time.


      ---

      Is "as warm as an animal" too much? Cut the phone. Last paragraph is trying to be wise. Could stop at the
      pan.

      Do I come out of it too badly, or am I secretly showing off about how badly I come out of it?
  - title: Can't sleep list
    adds: >-
      Daylight: 2 took four minutes. 5 is nothing, it has gone. Can't read my own meaning in 8. Still think 6 is
      true.
    text: >-
      Writing this up from the scrap of paper by the bed, from the other night. The idea is that you put down each
      thing and the next step, and then your brain lets go. Recording it for comparison with how it looks by day.


      1. The noise the fridge has started making. If it goes, everything in the freezer goes. Don't know how old it is.
      Don't know how you get rid of a fridge. Next step: nothing, it's a fridge, it is making a noise.


      2. Never answered that message from <my.home_kin.cousin> and it's now so late that the answer has to be long and
      good to make up for it, so it gets later. Next step: send a short bad one.


      3. What I said to the person at <home.pharmacy>, who said "enjoy your evening" and I said "you too, love you".
      Next step: different pharmacy.


      4. Whether I'm putting enough by for being old. Did sums in the dark with made-up numbers and got to living in a
      shed. Did them again with other made-up numbers and was fine. Next step: look at the real numbers, at a table,
      with a biscuit.


      5. Pain under left ribs. Only there when I check.


      6. That I've turned into someone who mostly reacts. Things come in and I deal with them and feel busy, and if
      nothing came in I don't know what I would do. When did I last start something? Everybody I admire has some thing
      they're doing that nobody asked for. Next step: ??


      7. <my.home_parent.called> sounded flat on the phone. Or I did. I was doing something else as well and I think
      that it could be heard. There's a number of these calls left and it's an actual number, somebody could know it.
      Next step: ring and sit down for it.


      8. The thing with the lids.


      9. A boy at school called Emmett who asked if he could sit with us and I said the seat was taken. It was taken,
      by my bag. He'll have forgotten. He won't, I'd remember. Nearly got up to look for him online. Next step: do not.


      10. State of the world, general. Water, in particular. Next step: not available.


      11. That I'll be useless tomorrow because of being awake now. If I drop off this minute it's four hours ten. Have
      been useless on eight hours and all right on three, so the evidence is poor.


      12. Did I lock the door. I remember locking it but that could be any of the other times.


      Got up and checked 12 (locked). Stood in the kitchen and had some cereal by the light of 1. There was one other
      window lit, across the way and up a bit, and I felt very warmly towards them. Probably a bathroom light left on.


      What I notice is they all come at the same size. The lids and dying are about equal. Must have gone off some time
      after the birds started.
  - only: not chef
    title: What I want to be able to cook without looking
    adds: Did the beans twice. Better the second time, more salt and left them alone. Rice still stuck.
    text: >-
      I own six cookbooks and have saved about two hundred recipes and I eat the same four things. The trouble
      with recipes is that each needs a trip to the shop and leaves behind most of a jar. What I'd like is ten or
      so things I can do from memory, tired, out of what's there. Working out what they'd be.


      Can already do:

      Tomato sauce for pasta. Though I rush the garlic and know it.

      Dal.

      Things roasted on a tray.

      Stir fry, in the sense that I stir it. Comes out wet. I think I'm putting in too much at once and the pan
      isn't hot enough, and I think I've known this for years.


      Want:

      Plain rice that's right every time. Ridiculous not to have this. Pick one pan, one mug and one method, and
      stop reading new ones.

      Beans from a tin made to taste as if somebody cared. Had some at <friend.first>'s that were just garlic,
      sage and oil, and I've thought about them since.

      One dressing, in a jar, without measuring. Three of oil to one of sour, mustard, salt.

      Fried rice, for the day after the rice.

      A noodle soup for one that takes as long as the noodles.

      Some sort of fritter, for ends of vegetables. Chickpea flour and water, apparently, and that's all.

      One cake that I can take to people. The oil and orange one, one bowl.

      Cabbage, in a way that I'd choose.


      What really goes wrong, if I'm honest about the evenings when it's toast:

      I start thinking about dinner at the moment I'm already too hungry to make it.

      The pan I need is in the sink.

      I buy vegetables for the person I am in the shop, who has just had a coffee.

      No onions. It all stops if there are no onions.


      And when it's dull, it's nearly always that it needs salt or something sour, or that I didn't let anything
      go brown. I stand there moving it about because that feels like cooking. <my.home_parent.called> puts things in a
      pan and goes off to do something else, and it's always better than mine.


      Always have in: onions, garlic, lemons, tinned tomatoes, two kinds of beans, rice, noodles, frozen peas,
      frozen spinach, soy sauce, the chilli stuff. That is one shelf. The other shelves are a museum. Pomegranate
      molasses, three vinegars, a bag of something I can't identify that cost a lot at <home.deli>.


      Plan, such as it is: one from the list, made once a week until it's boring, then the next. Change only one
      thing each time. No new jars until an old jar is finished.


      Get the knife sharpened. It has been sliding off tomatoes since I don't know when, and I have been blaming
      the tomatoes.


      Not on the list, and I'm making my peace with it: pastry, anything deep fried, anything that says
      "meanwhile".
  - title: On being asked what I do for fun
    adds: >-
      Asked <friend.first> what my hobby is. Answer, with no pause at all: "finding out what things used to be".
    text: >-
      Somebody asked me this, only being polite, and I said "oh, you know, walking, films", like a person in a
      language textbook. It has bothered me since. Trying to do a proper answer.


      Things I've taken up, with what's left of each: drawing (pencils), chess (a grudge), preserving (jars), a
      language (can say that the bear drinks milk). The pattern's the same each time. Six or eight weeks of being
      delighted, when you get better every time you do it. Then it levels off, and I can see how far it is to
      being any good, and I miss a week for a real reason and then a second one for no reason. Then the equipment
      starts looking at me.


      I've always put this down to weak character. Another way of seeing it is that what I like is the first eight
      weeks, and I have had that about nine times, which is quite a lot of pleasure. I know a bit about how many
      things are done. When I see a good drawing I know what was hard about it. Is that so much worse than being a
      middling chess player for forty years?


      But I do envy the ones who stay. It's less the skill than that they have somewhere to be, and people who'd
      notice if they didn't come. They've got a shelf of it. They get given presents to do with it. And there's
      obviously something on the far side of the dull stretch that I've never seen, and they can't describe it,
      they just look at you.


      Things I do without being made to and have never counted, since they have no kit:

      Reading the whole of the information board.

      Going a different way back.

      Looking at homes for sale in places I'll never live, and working out from the floor plan where I'd have
      breakfast.

      Listening to people on buses.

      Getting a stain out. Really, I'm sorry when it's gone.

      Making lists like this.

      Being in a shop that sells one kind of thing, rope or buttons, and getting the person to talk.


      None of these can be got better at, which may be why they've lasted. Also none of them can be said at a
      party.


      Where did I get the idea it has to produce something? Nobody at home had hobbies, they had sitting down. I
      think they'd be baffled that I have turned my free time into another thing to be behind with.


      Against all that: I was happiest in the drawing class, and it was because it was at a fixed time, in a room,
      with the same people, and somebody else had decided what we'd do. Every one I dropped, I dropped at the
      point where the class ended and I was supposed to carry on alone. So perhaps it's nothing to do with the
      subject, and I should just pick whatever's nearest that doesn't end.


      Or stop worrying about a question from someone who wasn't listening to the answer.
  - title: Review of <home.takeaway>, too long to post
    filed: <drive.private>
    adds: >-
      Posted three lines in the end, five stars, and said to try the aubergine. The angry one has been marked
      helpful by 14 people.
    text: >-
      Started this because somebody has left them one star for being "unfriendly" and I got annoyed on their behalf.


      I have been getting food from here for a good while and I'd like to reply to the review below.


      It's correct that they aren't friendly. The woman at the counter has never asked how my day is going. She says
      "Yes" when you come in, as a statement, and a number of minutes, and the number is right. If she says 25 you can
      go and do something that takes 24. I can't think of anyone else in my life of whom that's true.


      It is also correct that there's nowhere to wait except one chair, that the chair generally has a child on it
      doing homework, and that the photographs on the menu have faded until everything is the same pale green. The card
      machine has to be held up near the window.


      But I once rang with such a bad cold that I could hardly say the order, and when I got it home there was a tub of
      hot ginger broth in the bag that I hadn't asked for and wasn't on the receipt. I thanked her the next time and
      she said that it must have been a mistake. The same mistake has happened to a neighbour.


      As for the food. The menu has over a hundred things on it, and I suspect that about fifteen are what they really
      cook and the others are there so as not to upset people. Look at the handwritten sheet by the till. The aubergine
      is the best thing I have eaten in <home.district>, at any price, collapsing and smoky and far too hot to start on
      when you do. The greens still squeak. The rice is always right, and I've come to understand how hard that is. The
      spring rolls are bought in and they know it. When they say hot they are describing it accurately, and the
      reviewer who found it "inedible" had, by his own account, been asked twice.


      He also complains that the price has gone up. It has, by less than everything else, and they put up a note
      apologising, with the cost of cooking oil on it then and now.


      I don't know when we decided that people who cook for twelve hours a day, six days a week, in a space like a
      corridor, should also have to be pleased to see us. There's a place up the road where they write your name on the
      bag with a heart, and the food tastes of the bag.


      Collect if you can, as the delivery firms take nearly a third. Closed one day a week, and I forget which every
      time.


      ---

      Too much? The bit about the broth might get her in trouble, or get people expecting broth. Shouldn't mention the
      child. The place up the road has done nothing to me. Also I've never been sure that she knows who I am, and I
      would hate her to read this and work it out.
