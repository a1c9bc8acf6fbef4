essay_letter_market:
  - name: <Nasrin Oyelaran|Dilys Marchetti|Bruna Halvorsen>
    paper: Crates
    footer: >-
      Crates is written by a fruit and vegetable wholesaler, on her phone, after work. It is free. Replies are read
      but I'm slow. To stop getting it: crates.example/leave
essay_letter_referee:
  - name: <Col Brannigan|Martin Ackroyd|Len Hargreave|Yusuf Tranter|Pete Sandiford|Des Okonkwo-Hale>
    paper: Pitch Eleven
    footer: >-
      You signed up for Pitch Eleven, letters from the bottom of amateur football. Names of players and teams are
      changed. Forward it to someone who shouts at referees! Unsubscribe at pitch-eleven.example/off
essay_letter_interpreter:
  - name: <Ilinca Dragan|Miren Aldekoa|Yevgenia Sorrel>
    paper: In the First Person
    footer: >-
      In the First Person is an occasional letter about interpreting. Cases are old, and altered so that nobody can be
      recognised. Archive and subscription settings: first-person.example/account
essay_letter_issues:
  - by: <my.essay_letter_market>
    subject: Who decides what a cauliflower costs
    text: >-
      A man wrote in to say that cauliflowers doubled at his shop in a fortnight and who is pocketing it. I get
      this at parties too. So here is how the price is made, as near as I can tell you, and I'm one of the people
      who makes it.


      I get in at one in the morning. Before I take my coat off I walk the length of the market and back with a
      tea. I'm not being sociable. I am counting pallets. If Fabrizio has six of cauliflower and the brothers have
      four and there's a truck at the gate with more, I know what sort of night it is. If I see two pallets in the
      whole building and one of them is mine, I know that as well. Nothing has a ticket on it. The first buyer
      comes about two and asks how much, and I say a number and watch his face. If he says all right straight away
      I've gone too low, and the next one pays more. If three in a row walk off I come down. By three o'clock
      everybody in the building is within a hair of each other and none of us has discussed it.


      Now why are there two pallets one week and twenty the next. A grower plants in batches so they'll come ready
      in turn, a field a week. But a cauliflower goes by temperature and hasn't seen the plan. You get ten warm
      days and three fields come at once. He can't leave them, they blow open in about four days. So he cuts the
      lot and so does everyone else, and I can't give them away. And then the fields that should have been ready
      the following fortnight have already been eaten. That's your doubling. It's the same cauliflowers, they only
      came early.


      The thing people don't credit is how small a shortage it takes. If we're a tenth short, the price doesn't go
      up a tenth. The hospital has cauliflower on a printed menu. The Indian restaurants can't take it off. Those
      buyers will pay nearly anything, so it has to climb until enough of the others give up and buy cabbage, and
      people are stubborn. And it's the same going down, because nobody eats two dinners on account of its being
      cheap.


      So who's pocketing it. In the dear week, the grower who happens to have some. He's likely lost money on the
      three weeks before. I work on roughly a tenth either way, so yes, I do better per box, on a lot fewer boxes.
      Your shopkeeper generally does worse, as he's ashamed to put on the whole rise. Where he gets it back is by
      coming down slowly afterwards, and if you want to be cross with someone you can be cross about that. I would
      do the same.


      The big chains are another world, they fix a price months ahead and the grower carries the risk. When
      they've over-ordered they discover something wrong with the quality and send it back, and it turns up here
      at four in the morning looking for a home. I have sold a great deal of perfectly good veg that was rejected
      for being the wrong shade of white.


      My advice is what my father's was. Don't go to the shop with a vegetable in mind. See what there's a heap
      of, by the door, with a handwritten sign. It's cheap because there's a lot, there's a lot because it's had
      the weather it likes, and so it is also the best it's going to be. Ours is the only trade I know where you
      pay the most when the goods are worst.


      The man also asked why they're smaller than they used to be. They're not, he's bigger.
  - by: <my.essay_letter_market>
    subject: The banana rooms
    text: >-
      We gave up our ripening rooms nine years ago and I still have the keys on my ring. Somebody asked what they
      were for, and I found I'd talked for half an hour, so you may as well have it.


      A banana is cut green and hard as a chair leg. It crosses the sea at a little over thirteen degrees, asleep.
      Any colder and the skin goes a dull grey and never recovers, any warmer and it might wake up, and if one box
      wakes it wakes the whole ship. When it gets here it is no use to anybody. You could leave it on the side for
      weeks and it would quite likely shrivel before it turned. Someone has to start it.


      We had four rooms, like garages with fridge doors. You load the pallets, bring the fruit up to sixteen or
      seventeen degrees, and let in a small amount of ethylene, which is the gas that fruit gives off by itself.
      People don't like the word gas. It's the same as putting an apple in the bag, only on purpose. You shut the
      door for twenty-four hours. Then you air the room, and from there on the bananas are making their own heat,
      a surprising amount, and your whole job is holding them back. Four days if you push, eight if you dawdle.
      There's a chart with seven colours on it, and shops want a four, more yellow than green.


      The catch is you have to decide today what people will want in six days. A hot spell and nobody buys them.
      School holidays, down by a fifth. Once they're started you can slow them a day or so but there is no
      stopping, and I have stood in front of eighteen tons of number six with the phone not ringing.


      Our ripener was a man called Mr Sabatini, who came with the building. He had probes and gauges and he filled
      in the book because my father made him, but he did it by opening the door and breathing. He'd snap one and
      look at how the strings came away. He came in every day of the year including his daughter's wedding,
      between the church and the meal, in the suit. He said that fruit from the top of a hill ran half a day
      behind fruit from the bottom, and that he could tell when there had been a cold night on the plantation two
      months earlier. I thought this was showing off until an importer's man confirmed it from the records.


      He didn't train anyone. We asked him to and he'd say yes, and then send the lad for sandwiches whenever
      anything was about to happen. I was angry about that for a long time. I think now he didn't know how he did
      it and was frightened of that being found out.


      When he retired we ran the rooms by the book for two years and the fruit was all right. But there's a place
      off the ring road with sixty rooms, with air forced through every box, run by one person and a screen, and
      their fruit is all right too and it costs less than our electric did. It's more even than his, if I'm
      truthful. We buy from them. The rooms have onions in.


      What's useful to you out of this. Don't put them in the fridge until they're as ripe as you want, then do,
      the skin goes black but the inside holds for days. Keep them away from the other fruit unless you're trying
      to hurry an avocado. If you see greyish ones, they've been chilled and won't come right, leave them. And if
      your shop has only bright green ones, somebody like me guessed wrong last week.


      Mr Sabatini is 91. I take him a box of mixed at holidays. He has never liked bananas.
  - by: <my.essay_letter_market>
    subject: A customer went under
    text: >-
      This one's not very cheerful. A restaurant we've supplied for twelve years shut last month owing us for
      fourteen weeks. I've been going over how I let it get to fourteen, as our terms are four and I'm known for
      being hard.


      You can always see it coming, that's what is so stupid. It goes in the same order every time. First they pay
      on the last day instead of the usual one. Then they pay a round number instead of what's on the statement. A
      round number means they've looked at what is in the bank and shared it out. Then the order changes, the nice
      leaves and the berries drop off and there's more potatoes and onions. Then they start finding fault, two
      soft tomatoes and can they have a credit. Then the owner, who always came out for a word with the driver, is
      in the back.


      And last of all the orders go up. That's the one that catches beginners, they think he's turned the corner.
      What it means is that the other suppliers have stopped him and you are the only fool left.


      I saw every one of those. I could give you the dates. I'll call him Aram. When my father died Aram closed on
      a Saturday night, his best night, and fed sixty of us and wouldn't take a penny. So when he rang in week six
      and said that he had a big wedding booked and it'd all be straight after that, I said don't worry about it.
      And there was a wedding. The money went to the landlord, because the landlord can change the locks and all I
      can do is not send parsley.


      After that it's arithmetic of a bad kind. If I stop him he closes on Monday and I lose the lot for certain.
      If I send one more week he might pull through. It's only one more week. You can say that eight times, I've
      found.


      To give you the size of it, we keep about three in every hundred we take, after wages and diesel and what
      goes in the bin. So to earn back what he owed I have to sell thirty-odd times that amount to somebody else.
      It's the new van, and it's the rise I was going to give in the spring. I've had to tell nine people that,
      who never had a dinner off him. My sister does the books, and she said I'd been generous with other people's
      money, and I have not been able to think of an answer.


      There was a meeting of creditors, on a computer. The tax comes first and the bank has a charge on everything
      with a plug. We're told to expect two or three in the hundred, in a year or so. The fish man was there, and
      the laundry, and a girl who'd done the flowers and was crying. We had all been told about the wedding.


      What I keep thinking is that I did him no good. If I'd stopped him at six weeks he would have shut then,
      owing half as much, and before he borrowed against his flat. I thought I was standing by him and I was just
      holding the door open on a cellar.


      We've a new rule, which is that my sister does the stopping and I'm not told until it's done.


      He came to the market last week, about five in the morning, and stood by the pillar. He's cooking in a
      hotel. He had an envelope, and I could see from the thickness it was nothing, a week's tips maybe. I didn't
      know whether it was worse to take it or not. I took it. I gave him a receipt, and he folded it up very
      small, and then I sold some leeks to someone and when I looked round he'd gone.
  - by: <my.essay_letter_market>
    subject: Your questions, mostly about potatoes
    text: >-
      I've let these pile up. Short answers, no particular order, and I have left out the gentleman who wants to
      know if I'm married.


      Why do my potatoes fall to bits some weeks and not others when it's the same bag?

      Same bag, different potato. If it just says "white" it's whatever variety was next out of the store. Also a
      dry summer makes them more floury. If it matters, mix one part salt to eleven of water and drop one in.
      Floury sinks, waxy floats. Or buy ones with a name on and stick to it.


      How old is an apple?

      Could be a week, could be eleven months. They're kept cold in sealed rooms with nearly all the oxygen taken
      out. There's nothing wrong with it, but they go downhill quickly once they're let out, so a stored apple
      belongs in the fridge. The fruit bowl is where fruit goes to be looked at.


      Is the ugly veg box really saving anything from being thrown away?

      Some. Most bent carrots were already going to soup or to cattle, so it's the cow that's losing out. The real
      waste is whole fields not cut because the price won't pay the pickers, and after that it's your own bottom
      drawer. But it gets the grower a bit more, so carry on.


      How do you pick a melon?

      Heavy for its size. For the netted kind, smell the end, and look for a clean dent where the stalk was,
      meaning it came away by itself. For a watermelon, a good yellow patch where it lay. I knock on them because
      customers expect it. They get softer at home but no sweeter, so a bad one stays bad. I'm wrong about one in
      six and I've handled a million.


      Why don't tomatoes taste of anything?

      Because the grower is paid by weight and I want one that'll survive a truck, and you, when it comes to it,
      pick up the cheaper pack. We've stocked a beautiful one three times. It splits if you look at it and costs
      double, and everybody said how marvellous and bought it once. The small ones are your best bet.


      Do you wash things?

      Yes. I've seen the floor.


      My herbs die in two days.

      Treat parsley and coriander like flowers, in a jar in the fridge with a bag over. Basil never goes in the
      fridge, it turns black. The pots from the shop are twenty seedlings crammed in together and are meant to
      die. Split it in four and you've a chance.


      Is frozen worse?

      For peas it's better and I sell peas. Spinach too if it's going in something. Don't tell the market.


      What's the strangest thing you've found in a box?

      Frogs fairly often, in the salad. One small lizard, who lived behind the scales for a year. A wedding ring
      in the spring onions, which we got back to a woman in a packing shed two thousand miles away, and it took
      eleven phone calls. No big spiders, ever, though every porter knows someone who has.


      Why is there always one bad orange in the net?

      One got a nick from a fingernail or a stalk and the mould went in. Take them out of the net when you get
      home. It passes by touch.


      What do you eat?

      Toast. I have been looking at vegetables since one in the morning.


      Should I feel bad about beans that came by plane?

      I go back and forth. The plane's bad, there's no getting round it. I have also met the people who grow them,
      and it has put a lot of children through school. Things that come by ship I wouldn't lose sleep over. I
      don't think I'm the one to ask, since I make money either way.


      More when I've got them. Please stop sending photographs of things you've grown, I can't tell you what's
      wrong with it, I only see them once they're in a box.
  - by: <my.essay_letter_market>
    subject: Thirty-one years of nights
    text: >-
      My doctor, who's about twelve, has asked if I have considered a more regular sleep pattern. I said it's
      extremely regular. I go to bed at ten in the morning, get up at two, go back at eight and get up at
      midnight, and I've done it since before she was born.


      She's right of course. She showed me the figures for night workers, heart and sugar and the rest, and I
      didn't need them, I've been to the funerals. Market men go at about sixty-eight, usually eighteen months
      after they retire. But a few of you have written to say that you're starting nights yourselves, in a bakery
      or a care home, and is there a knack. So this is what I know.


      You don't get used to it. You get used to being tired, which is different but will do. The bottom of the
      night is about half past four and it never moves. That's when people reverse forklifts into things and say
      what they really think of their brother-in-law. I don't do sums or sack anybody between four and five. The
      other dangerous part is the drive home, when the sun's out and you feel marvellous. I have woken up at a
      green light. If your eyes are going, pull in, I don't care how near you are.


      Eat a proper meal before you start and as little as you can in the small hours. I know that's when you want
      it. Everything that's open at three in the morning is fried, and I put on twenty kilos finding that out.
      Last coffee five hours before bed. Don't have a drink to get off to sleep. There's a pub here that opens at
      six for the trade, and I've watched it take some very good people.


      The bedroom has to be properly black, foil on the glass if need be. A fan for the noise. Tell the
      neighbours, and tell them again, as nobody really believes in daytime sleep. They think you're having a
      lie-in. My own mother used to ring at noon and say, oh, were you asleep, every week for twenty years.


      That's the body. The other part is harder to advise on. You will miss things, and it's not the big ones,
      people will move a wedding for you. It's that you are never there for the evening, when nothing's happening,
      and that turns out to be when families get made. My son told me once that he thought of me as someone who
      was either just getting up or not to be woken. He wasn't complaining. He thought it was an interesting fact.
      On the other hand I was at the school gate every day at three, which the office mothers weren't, and I saw
      every sports day, through a sort of haze.


      My marriage lasted nine years, on notes mostly. They were nice notes. I wouldn't blame the hours entirely.


      So why do it. I had the chance to go on days, running the office side, and I tried it for five months. I
      couldn't stand the traffic, or how many people there are. Everybody's so slow and has so many opinions. At
      night there's only those who have to be there, and they let each other out at junctions. I know the woman at
      the all-night garage, and the men who wash the tunnel, and a fox with half a tail. About five the roof
      lights go from black to dark blue and the starlings start up in the girders, and the rush is over, and
      somebody brings round the teas. I have done a day's trade and the whole city's dinner has gone out of the
      gate and they're none of them even awake.


      I told the doctor I'd think about it. She has put me down for a blood test, fasting, at nine in the morning.
      I asked her fasting from when.
  - by: <my.essay_letter_referee>
    subject: I got one wrong
    text: >-
      Hello all, and welcome to the forty or so new readers who came from the goalkeeping podcast. It isn't
      usually this gloomy!


      Division Five, Dynamo Carpets against the Old Bakerians, one each, about four minutes left. Long ball over
      the top, the Carpets forward is through, the keeper comes out, and they both go down in a heap just inside
      the area. I'm thirty-five yards away, because I am fifty-eight and it was a long ball. I blow and point to
      the spot.


      And I knew. That's what I want to write about. Before I'd got the whistle out of my mouth I saw the ball,
      and it was rolling off sideways, towards the corner flag. A ball only goes that way if somebody's put a hand
      on it. The keeper had got there first. It was a really excellent save, probably the best he'll make this
      year, and I had given a penalty for it.


      Now, the laws are quite clear that I can change my mind at any point until play restarts. I had about ninety
      seconds. People assume that we don't because we're arrogant, and I've been trying to work out what it really
      was. Partly it's that six Bakerians were already running at me, screaming. If I reverse it then, twenty-two
      men learn that screaming works, and I pay for that for the rest of the season and so does whatever
      seventeen-year-old has them next week. That's the respectable reason and it's true as far as it goes.


      But the keeper wasn't screaming. He was sitting on the ground looking at me with his mouth a bit open. And
      the rest of the truth is that I had pointed so well. I did a lovely firm arm. I couldn't face turning from
      that man into a man who says, hang on, sorry.


      So I did what you do, which is to start improving the memory. Perhaps he'd taken the leg first and then the
      ball. By the time it was on the spot I could nearly see it. They scored, it finished 2-1, and I booked a
      Bakerian for telling me accurately what had happened.


      On our course we were told that a referee makes around two hundred and fifty decisions in a game, counting
      the ones to do nothing, and that the very best get a few in every hundred wrong. So I must get twenty-five
      or thirty wrong every week, and I'm at peace with that. Nearly all are throw-ins. An honest mistake is like
      a bobble on the pitch and the players more or less accept it. This was one honest mistake lasting a second,
      followed by eighty-nine seconds of something else.


      I found the keeper afterwards in the car park, sitting in the back of his van taking off his socks. I said,
      I think you got a hand to that. He said, I know I did. I said, I'm sorry, I got it wrong. I was expecting to
      feel better, and I suppose I thought he'd say fair play ref. He said, "Well, that's no use to me now, is
      it," and shut the door. Which he was entitled to.


      I've written to the league asking them to cancel the booking, since it carries a fine. They say that there's
      no procedure, as dissent is an offence whether or not the player is right. I have sent him the money through
      his club secretary, which I'm told is also an offence.


      My old mentor Winston, 80 now, rang when he heard. His advice was practical. "You blew too quick. Count one,
      and look at the ball. The ball's the only one out there not trying to tell you something." He also says I
      should get nearer, but we both know about that.


      Next time: whistles, by popular demand. Three of you.
  - by: <my.essay_letter_referee>
    subject: The worst team in the league
    text: >-
      Hello all. I've had Athletic Reserves three times this season and I want to tell you about them, because I
      think they may be my favourite side in twenty-two years of doing this.


      There is no Athletic first team. It folded long ago and nobody has got round to the form. The Reserves are
      bottom of Division Seven, there's no Division Eight, and they have not won since the season before last. So
      far this year they've scored nine and let in a hundred and four. Their youngest player is sixteen and their
      oldest is his grandfather.


      You'd expect a team like that to be either a joke or a misery. I've refereed both sorts. The joke teams turn
      up drunk in wigs, and are actually rather insulting to play against. The miserable ones start blaming each
      other at 3-0 and have stopped existing by the spring. The Reserves are something else. They try! They warm
      up, with cones. They have a corner routine, for which I've now seen them get two opportunities. When the
      eighth goes in, somebody claps his hands and shouts "Nil-nil, lads, start again," and they do.


      The man responsible is called Pavlos, and he's a bus mechanic. He's the secretary, the treasurer and the
      left back, and he washes the shirts. I asked him at half time once (5-0) how he keeps getting eleven out,
      when sides at the top of the league are forever crying off. He said it's simple, everybody who comes plays.
      At a good club, if you're the fourteenth best you drive for an hour to hold a flag. So they drift down the
      divisions, the slow ones and the nervous ones and the ones who took it up at thirty-five, and at the bottom
      there's Pavlos with a shirt for them.


      He went through the team for me. The right winger arrived in the country two years ago and knew nobody, and
      has since got a job through the goalkeeper. One centre half is there on doctor's orders. The other lost his
      wife, and his daughter rang up and asked if they'd have him. There's a lad in midfield who doesn't speak, at
      all, and whose mother says it's the only thing he gets up for. Pavlos rings every one of them midweek. He
      doesn't text. He says it's too easy to say no to a text.


      They set their own targets. Keep it under five by half time. String four passes together, which they count
      out loud, and it's very off-putting for the opposition. Last month they lost 3-1 and went out for a meal.


      It does raise a question for the referee. Do you help? I'll admit that at 9-0 my watch runs a bit fast, and
      that a fifty-fifty throw tends to go to the needy. But in our second game I gave them a very soft free kick
      on the edge of the box, out of pure sentiment, and Pavlos came over and said in my ear, "Don't do that, ref.
      They can tell." I was ashamed, and I've been properly horrible to them since.


      I have more trouble with the teams who beat them. There's a kind of side that gets to ten and starts doing
      tricks, or sends the goalkeeper up to take a penalty. There's nothing in the laws against it. The best
      opponents just play properly right to the end, and shake hands as if it had been close, and I've come to
      think you can find out most of what you need to know about a young man by seeing him 11-0 up.


      The league is consulting on a minimum standard for entry, to "protect the quality of the competition". I've
      sent in four pages. If any of you are on a committee anywhere, do look at who's at the bottom before you
      tidy it up.


      They need a goalkeeper for the last few games, by the way. The present one is having his hip done.
  - by: <my.essay_letter_referee>
    subject: Why Maya packed it in
    text: >-
      Hello all. Some of you will remember that I've been mentoring a new referee, whom I called Maya, fifteen
      years old and the best beginner I've seen. She has stopped. She said I could write about it so long as I
      didn't make her sound upset.


      Our district trains about sixty new referees a year, mostly teenagers, and two years later we have about
      twelve of them left. Whenever this comes up people picture some dreadful incident, a punch or a chase to the
      car. Those happen, and they get in the paper, and there's a procedure. Nothing like that happened to Maya. I
      was at her last game and I doubt that anybody there remembers it.


      It was under-tens. I stood behind the rope with a notebook, and for once, instead of watching her, I made a
      mark each time an adult said something to her or about her. No swearing, it's a nice club. "Oh, come on."
      "How's that not a foul?" "Both ways, ref." "She's not looking." A laugh. A man saying to his son, loudly,
      "Don't worry, you did nothing wrong." In fifty minutes I made seventy-one marks.


      There were about thirty adults, so that's two or three each. Every one of them drove home believing that
      they had behaved well, and by their own count they had. Who can't say "come on" twice in a morning? But they
      each said two and she heard seventy-one, from people the age of her parents and teachers, whom she has been
      brought up to think are probably right.


      She had a very good game, incidentally. I had her down for two errors.


      She told me in the car park, very politely, with her flags rolled up. She said that she'd started feeling
      sick the night before, and then it was two nights before. She has got a job in a garden centre for slightly
      less money. She said, "When I put a plant in the wrong place, someone just tells me."


      I said all the things. That it gets easier, that you grow a skin, that it's wonderful for your character.
      And I heard myself, and thought, what am I recommending here? I did grow a skin. My wife would tell you that
      it doesn't come off when I get home. I'm not sure that a fifteen-year-old who declines to grow one has made
      a mistake.


      We've tried things, of course. There are signs saying These Are Children. There's the rope. Young referees
      wear a different coloured armband so that spectators know they're under eighteen, as though you couldn't
      tell. We had a silent weekend, with clapping only, which the kids loved and the parents described as
      sinister. Each of these works for about three weeks.


      The only thing that I've seen work for longer was at one club where the coach, before every game, walked the
      referee over to the parents and said, "This is Sam, he's fourteen, he's in the same year as your Ellie, and
      if he goes home there's no match." Then he stood with his back to the pitch for the first five minutes,
      looking at them. It cost nothing. But it needs one adult prepared to be slightly unpopular with his friends
      every week, and he moved away.


      I sent my seventy-one marks to the club, without names. The chairman wrote a decent reply and said he'd
      circulate it. One parent has answered, to say that while he fully supports the campaign, it was a foul.


      I should own up that when my own boy played I was a "both ways, ref" man. I thought it was rather a
      fair-minded thing to shout.


      There were nine youth games in the district without a referee last weekend. I've been given a new one to
      mentor, a lad of fourteen, very keen. He has bought his own cards and written his name on them.
  - by: <my.essay_letter_referee>
    subject: Is it on? A guide to the pitch inspection
    text: >-
      Hello all. By request, the part of the job that nobody sees, which takes place at eight in the morning with
      a flask, and makes me more enemies than all the rest together.


      Our ground has fourteen pitches on what used to be a marsh and, before the marsh was filled in, the town
      tip. Pitch One is by the changing rooms and has drains. They get worse as you go out. Pitch Eleven, where
      I'm usually to be found, is a nine-minute walk, and has a corner known as the Lagoon where I once saw a
      moorhen. Now and then it brings up an old bottle.


      When the weather's been bad somebody has to say whether it's playable, and that is the referee, alone.
      Here's the kit: a ball, a screwdriver, the boots I would really wear, and a bag for what dogs have left.


      For water, you drop the ball from head height in the worst places. If it bounces at all, good. If it lands
      with a slap and stays there, try rolling it. A ball that stops dead in a puddle is dangerous in a way that
      people don't expect, since one player has already begun his slide towards where it ought to have been. Mud
      is fine. Mud is traditional! It's standing water that breaks legs.


      For frost, the screwdriver. If I can't push it in with one hand to the depth of a stud, it's off. The trap
      is that nine tenths of the pitch can be perfect while the strip in the shade of the poplars is like a cheese
      grater, with last week's footprints frozen into it. And you have to guess at two hours ahead. A thaw on top
      of a hard layer is worst of all.


      For fog, stand on the centre spot and see both goals. For wind, there's no rule, but I did abandon one after
      a goal kick went out for a corner. For lightning you go in at once, and I don't care who's about to take a
      penalty. In a dry spell it's the cracks. And every week, whatever the weather, I walk both goalmouths for
      glass and swing on each crossbar, because a goal that tips over can kill a child, and has.


      That's the science. The difficulty is that you're never alone for long. The home manager appears, with a
      garden fork. If he has his best eleven available, he'll tell you that it's draining beautifully while the
      water comes over his shoes. If his striker is at a wedding he is terribly worried about player safety. I've
      known a man to fill the Lagoon with forty bags of cat litter, and I have strong suspicions about another one
      and a hose.


      And I want it on too, that's the real trouble. I've got up, I have packed my bag, I only get the fee if we
      play. There are twenty-two people for whom this is the good bit of the week, and some are already driving.
      All the pressure goes one way. If I call it off and the sun comes out, I'm a fool in front of everybody. If
      I play and nothing happens, which is nearly always, I'm a good sport.


      Eleven years ago I was a good sport about some frost. A lad called Martin went over on the hard strip, with
      nobody near him, and I heard it from the halfway line. He was a self-employed roofer and he was off for
      seven months. He has never blamed me, and he says that they'd all have lynched me if I had called it off,
      which is true.


      So now I have a trick. Before I talk to anyone, I walk it by myself, decide, and write it in the notebook
      with the time. Then when the man with the fork arrives I can say, sorry, it's already in the book. It's
      remarkable how people respect a book. It's only me, ten minutes earlier.
  - by: <my.essay_letter_referee>
    subject: What to say to an angry man
    text: >-
      Hello all. A reader who works on a returns desk asks whether refereeing has taught me anything she could
      use. What a good question! I've had about nine hundred games, with at least one furious man in each, so here
      is what I've got. No warranty.


      First, find out which kind he is. There's the flash, who has just been kicked and says something awful, and
      it's over in four seconds. He's hardly talking to you at all. The best thing is to be slightly deaf and
      moving away. There's the lawyer, who isn't really angry, and is putting in a word now in the hope of getting
      the next decision. He needs telling once, early, that you know what he's doing. And there's the man who
      brought it with him. He was angry in the car. You can spot him in the warm-up, and he is the only one of the
      three who's dangerous.


      Get his name before you need it. I learn five or six in the first ten minutes just by listening. "Number
      four" is a thing a policeman says. "Danny" is what his mum says, and you can see it go in.


      Don't stand square on. Stand beside him, at an angle, as if you were both looking at a car. Keep your hands
      low and open. Never point. Take him a few steps away from his friends, because half of it is for their
      benefit and he can't climb down while they're watching. But don't summon him with a finger like a dog. I
      walk a bit and he walks a bit.


      Go quieter than he is. It feels like losing. But he has to shut up to hear you, and most people are curious.


      Never say "calm down". Nobody in history has. I say "Tell me," and then I let him get to the end, which
      takes about eight seconds, though it feels longer. Most have only the one sentence and if you don't
      interrupt they run out and stand there.


      Then say what you saw, and stop. "From where I was, he got the ball." Notice that it doesn't call him a
      liar. He can't dispute where I was. Give one reason only. When I was new I used to give three, thinking it
      was more convincing, and they would pick the weakest and off we'd go again. "You may be right" is also very
      useful and costs nothing, so long as you don't change the decision.


      Don't threaten anything you won't do. "One more word and you're off" puts him in charge, since he now has to
      choose between being sent off and looking scared, and there's always one more word. I say "I need you to
      help me out here, Danny," which is sickly but leaves us both some room.


      Let him have the last mutter. This took me ten years. He's walking away, he's doing what you asked, and he
      says something under his breath. That is the price of his walking away and it's a bargain. Call him back and
      you'll have to start again from further up.


      Afterwards, find a chance to say something ordinary to him. "Good ball." "Is that knee all right?" He's been
      wondering if you hate him.


      Now the limits. None of this is for abuse about someone's colour or anything of that kind, where there's no
      chat and he just goes. And none of it works on about one man in fifty. I was once followed to my car by
      someone who told me, quite calmly, the name of my street. I tried standing at an angle. I didn't referee for
      two months after that, and if your desk has a button under it, please press the button, and don't think you
      have failed at some technique.


      I should add that I've tried all the above at home, and was told to stop using my referee voice.
  - by: <my.essay_letter_interpreter>
    subject: On saying "I"
    text: >-
      The first thing a student of interpreting has to unlearn is the phrase "she says". The witness says that she
      locked the door at nine, and the beginner turns to the bench and reports, "She says she locked the door at
      nine." The teacher raps on the table. One must say: I locked the door at nine.


      There are good practical reasons. It is shorter. It keeps the pronouns in order, which matters when a woman
      is telling you what her sister said that her mother had said. The record reads as it would if no interpreter
      had been there. And "she says" has a faint odour of doubt about it, which over three hours of evidence can
      settle on a person like dust.


      So for twenty-six years I have been saying "I". I have said that I was born in villages I could not find on
      a map. I have been eight months pregnant and have had trouble with my prostate on the same morning. I have
      never seen that man before; I only hit him once; I would like to keep the children at weekends. I have
      pleaded guilty some four hundred times.


      Those whom I interpret for are often confused by it at first. An old farmer, hearing the doctor's words come
      out of me as "I am going to remove your gall bladder", looked at my handbag and asked whether I had done
      many. And when I need to speak for myself, to ask for a repetition or a glass of water, I must do it in the
      third person. "The interpreter did not hear." "The interpreter wishes to correct an error." Thus the only
      person in the room whom I may not call "I" is the one who is thirsty.


      We are told that it is a convention, like an actor's, and leaves no mark. For the most part I have found
      that to be so. But an actor has read the play. I begin a sentence without knowing where it ends, a few words
      behind the speaker, and I have already said "I went back into the house and I saw" before I learn what I
      saw. There is no time to put on gloves. The mind, which is rather stupid in some ways, hears its own voice
      say that this happened to me, and files it accordingly.


      I have a memory of a yard with a blue water drum and a sandal lying beside it. It is as clear as anything
      from my childhood. I have never been in that yard. It belongs to a woman whose asylum interview I
      interpreted over two days, a long time ago, and I do not think she even said that the drum was blue.


      Colleagues who work with torture survivors have told me that they sometimes slip into "she" for the worst
      passages, without deciding to, and return to "I" afterwards. It is considered a fault. A researcher who went
      through many hours of recordings found that one could locate the most terrible moments of a testimony simply
      by searching for the places where the interpreter's pronoun changed. I have been asked, as an examiner, to
      take off marks for it, and have done so.


      I am no longer sure what I would teach. The woman with the yard did not have the option of the third person,
      and it seems a small desertion to step aside just when she reaches the place where she was alone before. Yet
      I have seen good interpreters leave the work after five years, and the people who replace them are not
      always good. It may be that a little desertion is what allows someone to come back the next day.


      I met her once more, by chance, in a shoe shop. She did not recognise me, which is as it should be; she had
      been looking at the officer. She was arguing with a boy of about twelve over some trainers, in the language
      of this country, fluently, with the local accent. I stood behind a rack until they had gone.
  - by: <my.essay_letter_interpreter>
    subject: The hand that goes up to the shoulder
    text: >-
      In the language I grew up in, as in a good many others, one ordinary word covers the hand and the arm
      together. We can distinguish them if we must, as you can distinguish the front of the neck from the back,
      but in daily life nobody troubles to. People who learn this tend to be charmed, and ask whether we
      experience our bodies differently. We do not. We know where our wrists are.


      I mention it because of a case in which I was the second interpreter, brought in for the trial. A warehouse
      worker was claiming for an injury. In his first statement, taken through someone else a year earlier, he had
      said that the shutter came down on his hand. At the medical examination he had said arm. In the witness box,
      through me, he said the same word that he had no doubt used on both occasions, and since he was holding his
      forearm as he spoke, I said arm.


      Counsel for the employer rose with visible pleasure. Which was it? Did he not know where he had been hurt?
      Had the injury perhaps travelled upwards as he learned what arms were worth?


      Consider how this reached the man. I had to put to him, in our language, something like: "You first said
      that it struck your limb, and now you say it struck your limb. Which is true?" I could have used the
      anatomical terms, but then I should have been accusing him of words that he had never spoken. He looked at
      me as if I had gone mad. He said, "Both." There was laughter.


      An interpreter is not a witness and may not offer explanations. She may, however, ask to address the court
      on a matter of language, and I did, with my heart pounding, for it is like a piece of furniture clearing its
      throat. The judge listened, made a note, and asked whether there was anything else of the kind that she
      ought to know. I have often thought about that question. The truthful answer would have taken a week.


      For it is seldom the famous untranslatable words that cause harm. Those announce themselves, and one takes a
      sentence to explain. The danger lies where one language obliges you to specify something and the other does
      not. He says "my cousin", and I cannot go on until I know whether the cousin is male or female. She says
      that a person came to the door, with a verb that gives no sex, and English is waiting with its he or she.
      Some languages must mark whether you saw a thing yourself or only heard of it; put that into English and the
      difference between an eyewitness and a gossip drops silently out. In each case the interpreter either
      interrupts, for the ninth time, or guesses. The guess goes into the record as the speaker's own word, and a
      year later he is cross-examined on it.


      We guess all the time. I should say thirty or forty times in an hour, and nearly always correctly, since
      context is generous. My predecessor, hearing of a shutter, pictured fingers. So would I have.


      What troubles me is the faith that institutions place in consistency. It is thought that a truthful person
      tells the same story each time, and so three versions are laid side by side and the differences are counted.
      But if these came through three interpreters, then they are three people's choices of word, and some of the
      differences are ours. The remedy is simple and cheap, which is to keep a sound recording of what was said in
      the original. In most of the rooms where I work, that is still not done. Only my half is kept.


      The man lost, as it happens, on a different point, to do with whether he had been told not to use that door.
      I believe he had been told. I do not know in what language.
  - by: <my.essay_letter_interpreter>
    subject: Children who interpret
    text: >-
      I did my first medical assignment at the age of nine. We had been in the country for fourteen months, and I
      had the language, as children do, the way one has a cold. My mother did not. She kept me home from school,
      plaited my hair very tightly, and took me to the gynaecologist.


      I did not know the words in either language. I remember deciding that "womb" must be a sort of room, and
      that the doctor's question about "relations" concerned my aunts. I said we had many, but that they had all
      stayed behind. I do not know what was written down. On the way home my mother bought me a pastry and we did
      not look at each other.


      After that I did everything: the landlord, the gas, the bank, the office where one queued for permits. I did
      my own parents' evenings, and I should like to say that I was faithful. By eleven I could ring up a firm and
      ask for the supervisor. I knew what my father earned and what we owed, and I knew, as he did not, in what
      tone he was being spoken to. That was the main part of the work, in fact. A clerk would say, "Tell him I
      haven't got all day," and I would say, "He asks you kindly to be brief." My father would say something about
      the clerk's mother, and I would say, "He thanks you." I believed for some years that I alone was preventing
      a war.


      It is now the rule in most hospitals that children must not be used, and I have sat on a committee that
      wrote such a rule. The reasons are sound. Children make a great many errors and conceal them. Parents
      withhold symptoms in order to spare them. And nobody should have to find the words for her own father's
      diagnosis, as a colleague of mine did at thirteen; she told him that it was an infection, and he did not go
      back.


      Yet I notice some discomfort in myself when the matter is spoken of only as a harm. I was proud. Other
      children were given pretend responsibilities, a hamster, and I was needed. I learned to read an adult's face
      and an official letter, and I have lived on those two skills ever since. Nor did my parents think that they
      were leaning on me improperly. They were working sixty hours each. Everyone in the family carried what he
      was able to lift, and I could lift English.


      The rule also assumes that there is an alternative. At three in the morning, or for a language with two
      qualified interpreters in the whole country, the alternative is a telephone line with forty minutes of
      music, and there in the corridor is a bright girl of twelve. I do not judge the nurse. I would only ask her
      to keep it to what cannot wait, to speak to the parent and look at the parent, and to say to the child at
      the end that if anything went wrong it was the hospital's fault. No one ever said that to me, and I went
      over certain sentences for years.


      What it cost, I think, was something other than what the committee supposed. It was that I never afterwards
      quite believed my parents could protect me. I had seen my father, who was a witty and rather formidable man,
      stand smiling and nodding before a youth at a counter, and then turn to me with his eyebrows raised. He saw
      me see it. We were both very tactful for the next thirty years.


      When he was dying I engaged a professional for the consultations, a young man, quite good. My father was
      offended and asked whether I had forgotten how. I said that I wanted to sit on the other side of the bed.
      The young man made one small mistake, about a date, and I let it go.
  - by: <my.essay_letter_interpreter>
    subject: Am I about to be replaced?
    text: >-
      I am asked this at every dinner, usually by someone who has just ordered a meal abroad by pointing his
      telephone at a waiter. He asks it gently, as one inquires after an illness. I shall try to answer without
      either of the two speeches that my profession keeps ready.


      The machines are good. Colleagues who go on circulating comic mistranslations from ten years ago are
      deceiving themselves. Last winter I tested one on a page of a cardiology consultation, and it knew two terms
      that I should have had to look up. It does not tire after thirty minutes, as I measurably do. It is there at
      night. It is not the cousin of anyone in the patient's small and talkative community, and I know of women
      who prefer it for that reason alone. For the great number of occasions on which the alternative was mime, it
      is a plain benefit, and I have lost about a third of my bookings, chiefly the easy ones.


      I miss the easy ones. They were where one rested, and where beginners learned. I do not know how anyone will
      become fit for a murder trial without first doing five years of dental appointments.


      What remains? Let me describe a quarter of an hour from last month. An elderly man was being told how to
      take a blood thinner. He said yes to everything. The sentences were simple and any device would have
      rendered them perfectly. But there is a yes in our language, with a slight intake of breath, which is what
      one says to a superior while waiting for him to finish. I said, "The interpreter is not certain that the
      patient has followed; you may wish to ask him to repeat it." It emerged that he could not read the box, in
      any language, and had been concealing this for seventy years.


      I do not claim that no machine will ever notice such a thing. I have been wrong about each previous thing
      that they would never do. I say only that at present they are built to produce an answer, and a large part
      of my usefulness consists in stopping. I did not hear; that word has two meanings; I believe this lady
      speaks a different dialect from the one you ordered. When I am out of my depth, I sweat and stumble and
      everybody can see it. The device is equally fluent when it is right and when it has dropped a "not", and
      neither party is in a position to tell.


      There is also the matter of who answers for it. I take an oath. I can be called back, questioned, struck
      off. It is curious how much a frightened person is steadied by the existence of someone who could be blamed.


      But I must be fair about the comparison. The choice before a hospital is rarely between a machine and me on
      a good day. It is between a machine and whoever the cheapest agency could find, and I have heard such a
      person render five minutes of a consent form as "He says sign." If we had defended our standards as
      energetically as we now defend our jobs, we should have a better case.


      My expectation is that the well-off will continue to have human interpreters, for their mergers and their
      divorces, and that the poor will have the telephone; that this will be better than what the poor often had
      before, and worse than what they were entitled to; and that since the errors will be inaudible, the
      arrangement will be judged a complete success.


      A student asked me recently whether she should go on with the course. She is gifted, and has borrowed money.
      I said a number of balanced things. She listened, and said yes, with a slight intake of breath.
  - by: <my.essay_letter_interpreter>
    subject: My language has gone on without me
    text: >-
      I went back in the spring for a funeral, and a taxi driver complimented me on my speech. He said that it was
      a pleasure to hear, and that I sounded just like his grandmother, or like the announcers in old films. Then
      he charged me the rate for foreigners.


      I left at eight years old, and what I took with me was the language of my parents, who were themselves
      rather correct. We kept it carefully, like the good tablecloth. I later studied it at university, I read in
      it daily, and I am certified by the state to be its equal in any court. It had not occurred to me that it
      was a dated object. But a language is kept up by millions of people bumping against one another in shops,
      and ours had been kept by four people in a flat.


      So I say "wireless", more or less. I use a polite form of address to waitresses that makes them look behind
      them. I have no natural word for anything invented since our departure, and when I need one I construct it
      scrupulously from native roots, while everyone who lives there simply uses the English. My cousin's daughter
      asked me to say "computer" again so that she could record it for her friends.


      This is comic at a funeral but is a real defect in my work. The old people whom I meet in hospitals find me
      a comfort. The young men whom I meet in police stations might be from another planet. I once spent some
      minutes interpreting an intercepted conversation about the purchase of cabbage, wondering at the prices,
      until a detective took pity on me. Since then I have made myself watch their dreadful comedies and listen to
      their songs, with a notebook, for three hours a week. I know a great many words for being drunk. I produce
      them like someone handling a specimen with tongs.


      There is a subtler loss, which took me longer to see. Words remain in place but change their temperature. A
      term for a neighbouring people, which my mother used without any malice, has become an insult. A word for
      "patriot" has been taken by one party, so that to use it is to announce a vote. An expression that I think
      of as coarse is now said by bishops. No dictionary records this in time. If a witness uses a mild word and
      I, forty years behind, hear a strong one, then I shall give the court a more violent man than the one who is
      standing there.


      Emigrants are often the fiercest purists, and I understand why. My father used to write to the newspapers at
      home, correcting their grammar. He felt that he had been left in charge of something, and had guarded it at
      some cost, and that the owners had meanwhile been letting the children play with it. It was hard for him to
      accept that they could not be wrong. Whatever they say in the street there is the language, and what he had
      was a very fine photograph.


      And it goes in the other direction also. I count in English. I have been told that I apologise in our
      language with English frequency, which makes me seem either guilty or sarcastic. Last year I searched for a
      whole afternoon for the word for the skin on boiled milk, and there was no longer anybody whom I could ring.
      It came to me in the night, in my mother's voice, with her disgust.


      After the burial there was a meal, and I was put beside a very old woman from my grandmother's village, who
      had been brought out of a home for the day and was not thought to follow much. I said something about the
      cold. She turned and looked at me with great attention, and answered, and we talked for two hours, with
      perfect ease, about people who were all dead. The family said that they had not heard her speak so much in
      years. They could not catch all of it, they said. Some of the words one doesn't hear any more.
