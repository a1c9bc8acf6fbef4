# The first paragraph of a post is its summary in the reader.
rss_blog_food: [{source: One Pan Left, category: Food}]
rss_blog_science: [{source: Back of the Envelope, category: Science}]
rss_blog_history: [{source: Box 114, category: History}]
rss_blog_cities: [{source: Street Furniture Notes, category: Cities}]
rss_blog_words: [{source: Loanwords, category: Language}]
rss_blog_money: [{source: Enough by Fifty, category: Money}]
rss_blog_making: [{source: Gus Mends Things, category: Making}]
rss_blog_life: [{source: Letters from Winifred Road, category: Personal}]
rss_blog_books: [{source: The Unread Shelf, category: Books}]
rss_blog_nature: [{source: One Square Mile, category: Nature}]
rss_posts:
  - blog: <rss_blog_food>
    headline: Onions take forty-five minutes
    text: >-
      I timed it, because three of my cookbooks say ten.

      Four large onions, sliced, in a wide pan with oil and salt. At ten minutes they were soft and white. At
      twenty-five they had shrunk by half and were the colour of straw. Proper brown came at forty-five, with a splash
      of water whenever the bottom caught. A lid for the first stretch saved about five minutes. Bicarbonate of soda
      saved twenty and gave me a sort of jam that tasted of soap. So now I do a dozen at once while I'm in the kitchen
      anyway, and freeze them in an ice cube tray.
  - blog: <rss_blog_food>
    headline: Salt your beans
    text: >-
      Several of you wrote to say that salt makes beans tough. I was taught that too.

      I cooked three pots from the same bag: unsalted, salted at the end, and soaked overnight in salty water. The
      soaked ones were done first, had the fewest burst skins and were the only ones that tasted of anything in the
      middle. What does keep beans hard is acid, so hold the tomatoes back until they are tender. The other culprit is
      age. If they are still chalky after three hours they have probably been in the cupboard for years, and I don't
      know of anything that will save them.
  - blog: <rss_blog_food>
    headline: What I threw away for a month
    text: >-
      I kept a list on the fridge, and it was not what I expected.

      Hardly any leftovers, because we eat those for lunch. It was nearly all things bought for one recipe: most of a
      bunch of dill, half a tin of coconut milk, celery (twice), an entire bag of salad that went behind the jars.
      Ten items out of fourteen came from the two nights when I tried something new. I don't want to stop trying
      things, so the new rule is that I have to name the second use before the dill goes in the basket. I'll keep the
      list going for another month and post the totals.
  - blog: <rss_blog_food>
    headline: My grandmother's recipe card, tested
    text: >-
      The card says flour, enough, and bake till done.

      It has taken six attempts to get her apple cake. My aunt remembered the cup she used, which had no handle and
      turns out to hold a good deal less than a measuring cup. That fixed the dryness. It still wasn't right until my
      cousin mentioned that Nan never bought butter in her life. With the cheapest margarine in the shop it came out
      exactly, grey crumb and all, and I had to sit down for a bit. It is plain and a little dry, and keeps for about a
      week. I've written
      the weights on the back.
  - blog: <rss_blog_food>
    headline: Less water for pasta
    text: >-
      You don't need the enormous pot.

      For two people I now use a frying pan, with just enough cold water to cover, and stir for the first couple of
      minutes after it warms up, which is when things stick. It is ready before the big pot would have boiled. The real
      gain is what's left in the pan, a cloudy, starchy liquid that turns oil and garlic into an actual sauce. Use much
      less salt than usual, since you will be eating most of that water. This does not work with fresh pasta, which
      dissolves, and long shapes need a pan that they can lie down in.
  - blog: <rss_blog_food>
    headline: When soup tastes of nothing
    text: >-
      Before you add another stock cube, try this with a ladleful in a mug.

      Add a pinch of salt and taste. If it is better, the pot needs salt. If it is merely saltier, add a few drops of
      vinegar or lemon. Nine times in ten that is what was missing, especially with lentils, squash or potato. If it's
      now bright but thin, it wants fat, so stir in some olive oil. Working in the mug means that you can overshoot and
      learn where the edge is without ruining dinner. Add a little at a time, stir, and wait a minute before you taste
      it again. The same goes for stews.
  - blog: <rss_blog_food>
    headline: In praise of frozen peas, and other frozen things
    text: >-
      A reader asked what is worth buying frozen. Here is my drawer.

      Peas, obviously, which are frozen within hours and beat any that I have podded. Leaf spinach, because a fresh bag
      cooks down to one spoonful. Sweetcorn, broad beans, and berries for anything cooked. Whole ginger, which I freeze
      myself and grate without thawing. I have given up on broccoli, which comes out wet however I treat it, and on
      sliced peppers. Green beans are fine in a stew and sad on their own. Tell me if you have found a way with
      cauliflower, as I've a large bag and no ideas.
  - blog: <rss_blog_food>
    headline: Cooking for someone who is ill
    text: >-
      Things I learned in the four months when people were bringing food to us.

      Small containers are better than one big dish, and ones you don't want back are best. Write on the lid what it is
      and what is in it. We were given seven lasagnes and were grateful, but what I remember is a box of washed, cut-up
      fruit, and somebody who brought breakfast. Leave it on the step and send a message afterwards, so that nobody has
      to get dressed. And put a note in your diary for six weeks on. Everyone comes in the first fortnight, and it goes
      on much longer than that.
  - blog: <rss_blog_food>
    headline: My oven has been lying
    text: >-
      I bought a thermometer after a third sunken cake.

      The oven beeps to say that it is ready about nine minutes before it is. Once it gets there it runs cool, and
      swings up and down a surprising amount as the element cuts in and out. To find the hot spots I covered a tray with
      sliced white bread and baked it until it coloured: back left was nearly black while the front was still pale. I
      now wait, add a notch, and turn things round at two-thirds time. Apologies to anyone who has followed my timings
      for the last five years. I'm going back through them.
  - blog: <rss_blog_science>
    headline: Why the shower curtain attacks you
    text: >-
      It happens with cold water too, which rules out the explanation I was given at school.

      Rising hot air does pull a curtain in, but it can't be the whole story. The falling spray drags air down with it,
      and that air has to come back up somewhere, so it rolls over into a sideways vortex. The pressure in the middle is
      slightly lower than in the bathroom. It is a tiny difference, but a curtain is large and weighs almost nothing. I
      tried to see the vortex using a stick of incense and succeeded only in putting it out. A heavier curtain or a
      curved rail solves the problem.
  - blog: <rss_blog_science>
    headline: How much does a cloud weigh?
    text: >-
      A small fair-weather cloud comes to about five hundred tonnes.

      Take one that is a kilometre each way, which makes a billion cubic metres. Each of those holds roughly half a gram
      of liquid water. Multiply, and there's your answer. It stays up because the water is divided into droplets so fine
      that they fall at about a centimetre a second, through air that is rising faster than that. Also, the air in the
      same box weighs around a million tonnes, so the water is a rounding error. If it all came down at once you would
      get half a millimetre of rain, barely enough to wet the path.
  - blog: <rss_blog_science>
    headline: The test is 99 per cent accurate and you are probably fine
    text: >-
      This one trips up nearly everybody, and counting people helps.

      Suppose that one person in a thousand has some condition, and we test a hundred thousand. A hundred have it, and
      the test catches ninety-nine. Of the rest, one per cent are wrongly flagged, which is 999 people. So about 1,100
      get a worrying letter and only 9 per cent of them are ill. That is why screening is followed by a
      second, different test. It changes completely if you went to the doctor with symptoms, because you then belong to
      a group in which the condition is far commoner than one in a thousand.
  - blog: <rss_blog_science>
    headline: Why metal feels colder than wood
    text: >-
      The spoon and the table are at the same temperature.

      Your skin reports its own temperature, and that depends on how fast heat is leaving. Metal carries it off hundreds
      of times faster than wood does. Here is a good way to annoy a child: put one ice cube on a metal tray and another
      on a chopping board, let them feel both surfaces, and ask which will melt first. They pick the warm-feeling wood.
      The one on the tray is a puddle in minutes, for the same reason that the tray felt cold. It is also a decent way
      to thaw something flat.
  - blog: <rss_blog_science>
    headline: Your bus really is later than average
    text: >-
      If buses come every ten minutes on average, you should expect to wait more than five.

      Imagine that the gaps alternate between two minutes and eighteen. The average is ten, and the company is telling
      the truth. But you are nine times as likely to turn up during a long gap as a short one, and your mean wait works
      out at a little over eight minutes. The same effect explains why students report bigger classes than the
      university does, and why the gym is usually crowded when you're there. More people are present to experience the
      crowded times. I logged my own stop for a month and got 7.4.
  - blog: <rss_blog_science>
    headline: A correction about glass
    text: >-
      I repeated the claim that old windows are thicker at the bottom because glass flows. It doesn't.

      A conservator wrote in, very politely. At room temperature the flow would be undetectable over the age of the
      universe. Old panes were spun or blown and came out uneven, and she has seen plenty fitted with the thick edge at
      the top or the side. Lenses ground centuries ago still focus perfectly, which they wouldn't if they had sagged at
      all. I have believed this since I was twelve and have told it to at least two classes. The original post now has a
      note on it.
  - blog: <rss_blog_science>
    headline: The moon is no bigger on the horizon
    text: >-
      You can check with a pea held at arm's length.

      It covers the rising moon, and covers it just as well at midnight. Photographs agree. The atmosphere, which
      usually gets the blame, actually squashes the disc slightly. So the effect is in your head, and after two thousand
      years there's still no agreed account of how. The popular theory is that the horizon seems further away, so that
      the brain scales things up. The trouble is that most people say the low moon looks nearer. Viewing it through a
      cardboard tube makes it shrink at once, as does bending over and looking between your legs.
  - blog: <rss_blog_science>
    headline: What is worth unplugging
    text: >-
      I borrowed a plug-in meter and went round the house.

      Phone chargers with nothing attached read zero. The television on standby drew half a watt, or about four kilowatt
      hours a year. An old set-top box drew seventeen watts whether on or off, which is thirty-four televisions. But
      everything that makes heat dwarfed the lot. One ten-minute electric shower uses about as much as charging a phone
      daily for three or four months. As a rough guide, if a thing isn't warm to the touch it isn't costing you much. I
      have unplugged the box, and will compare the next bill with the last.
  - blog: <rss_blog_science>
    headline: Shuffle seven times
    text: >-
      A well-shuffled pack is almost certainly in an order that has never existed before.

      The number of arrangements of fifty-two cards has sixty-eight digits. If everyone who ever lived had shuffled once
      a second since the universe began, they would not have made a dent in it. The catch is in the words well shuffled.
      Three or four riffles leave long runs of the old order interleaved, and good card players can exploit them. The
      mixing arrives rather suddenly at around seven. The overhand shuffle that most of us use needs thousands. The
      working is in the footnote, and I would be grateful if someone checked it.
  - blog: <rss_blog_history>
    headline: The woman who woke the street
    text: >-
      Before cheap alarm clocks, you paid someone to tap on your window.

      This week's box had the round book of one such waker in a mill town, eighty-three addresses with a time against
      each, from half past three onwards. She used a long cane, and did not leave until she saw a face. Rates were
      higher before five and for anyone living up the hill. Several names are marked with a cross, which I took to mean
      dead until I found the key inside the cover, where it says swears. The book runs for nineteen years without a
      missed day. If anyone has a relative who did this work, please write to us.
  - blog: <rss_blog_history>
    headline: Two sleeps?
    text: >-
      You may have read that everyone used to sleep in two shifts. I'd go carefully.

      There are certainly many references to a first sleep, and I have met one myself, in a witness statement about a
      stolen pig. People got up, saw to the fire, talked and went back to bed. But the sources are mostly from northern
      places with very long winter nights, and studies of people living without electricity near the equator find that
      they generally sleep straight through. My guess is that if you are in bed for twelve hours to save candles, you'll
      be awake for some of it. That is less exciting than a lost natural rhythm.
  - blog: <rss_blog_history>
    headline: A complaints book from the public baths
    text: >-
      It covers 1908 to 1931, and nothing has changed.

      The water is too cold. The water is too hot. A man has been in number six for an hour. Somebody is whistling. The
      superintendent answers each in red ink, usually with the word Noted. What I hadn't appreciated is that most
      customers came to wash, having no bath at home, and that the taps were outside the cubicle, so you had to shout
      for more hot. In 1919 a woman writes that the attendant was kind to her when she was upset. It's the only entry of
      its sort and he hasn't replied.
  - blog: <rss_blog_history>
    headline: People did not drop dead at thirty-five
    text: >-
      A life expectancy of thirty-five mostly tells you about babies.

      I have been transcribing a burial register from the 1780s. Of 412 entries, 163 are children under five, and it is
      slow work because I keep having to stop. But those who reached twenty commonly went on to their sixties, and there
      are thirty people over eighty. The average falls in a stretch of life when comparatively few died, apart from
      women in childbirth. Nor did parents take it lightly because it was common. One father has paid for the bell three
      times in a month, in a year when he was also receiving poor relief.
  - blog: <rss_blog_history>
    headline: When every town had its own time
    text: >-
      Noon used to be when the sun said so, and nobody minded until the railway came.

      I have a watchmaker's bill here for adding a second minute hand, so that the customer could see town time and
      railway time together. They were fourteen minutes apart. The council held out for six years, and its minutes are
      full of talk about dictation from the capital. Pubs are said to have opened by one and closed by the other, though
      I can't document that. What settled it was a court case lost by a man who arrived punctually by the wrong clock.
      The church changed last.
  - blog: <rss_blog_history>
    headline: Letters written in both directions
    text: >-
      If you've ever opened an old letter and found a sort of tartan, this is why.

      Postage was charged by the sheet and paid by the recipient, so a considerate writer filled the page, turned it
      sideways and wrote across it again. It is easier to read than it looks, once your eye settles on one direction. I
      spent two days on one from a young woman to her sister, hoping for something on the election riots that she must
      have seen from her window. It is about a bonnet. A full transcript is available in the reading room, filed with
      the original.
  - blog: <rss_blog_history>
    headline: The ice trade
    text: >-
      For most of a century, ships carried frozen lakes to the tropics.

      Blocks were cut with horse-drawn ploughs and packed in sawdust, which the mills were glad to be rid of. A large
      mass melts slowly, and more than half of a cargo could survive a four-month voyage. The ledger that I've been
      reading belonged to a fishmonger who took two tons a week and complained about leaves in it. Factory ice was
      available long before he switched, because customers thought that the natural kind lasted longer. His ice well is
      still under what is now a phone shop, and the manager kindly let me look.
  - blog: <rss_blog_history>
    headline: Please write on the back of your photographs
    text: >-
      We were given <12..18> albums this month and can keep perhaps one.

      They are lovely, and there's not a name in them. Whoever made them knew who everybody was. The one that we will
      keep is the dullest to look at, but someone has gone through it in pencil with full names, places and years. Use a
      soft pencil, as ink bleeds through. Don't write Mum. And take the everyday things, please: we have hundreds of
      weddings and just two pictures of the inside of a kitchen. As for what is on your phone, I have no idea what my
      successors will do, and neither does anybody else.
  - blog: <rss_blog_history>
    headline: What the night watchman saw
    text: >-
      Mostly nothing, and he wrote it down every hour for <13..19> years.

      The logbooks of a tannery watchman came to us by mistake among some deeds. All well, all well, cat, all well. I
      nearly recommended disposal. Then a climate researcher asked whether we had anything with night-time weather, and
      it turns out that he noted frost, fog and wind at every round, from a part of the country with no official
      station. She has photographed all four thousand pages. The books have now been catalogued and can be ordered up in
      the usual way. Please give us two days' notice, as they are stored off site.
  - blog: <rss_blog_cities>
    headline: Where the grass is worn
    text: >-
      The new park by my office has been open a year, and the public has finished designing it.

      There are four dirt tracks. Three cut corners, as you would expect. The fourth runs parallel to a paved path, an
      arm's length away, and puzzled me until I saw the joggers, who want the softer ground. People will put up with a
      detour of about a quarter before they strike out on their own, and less if they can see where they're going. The
      parks department has responded with a low fence across the busiest track. I have sent the photographs to the parks
      office and not yet heard back.
  - blog: <rss_blog_cities>
    headline: A bench needs a back and something to look at
    text: >-
      I counted sitters on twenty-two benches over five lunchtimes.

      The busiest had a wall or hedge behind them and faced a route that people walk along. The emptiest were the
      granite blocks in the middle of the square, which won an award. Older people went for the ones with arms, which
      they need in order to get up, and several told me that they plan their way to the shops by them. Nobody sat next
      to a stranger while there was any alternative, so the long benches held two people, the same as the short ones.
      Loose chairs were nearly always moved slightly before use.
  - blog: <rss_blog_cities>
    headline: Does the crossing button do anything?
    text: >-
      It depends on the junction and the time of day. I asked a signals engineer.

      At a crossing on its own in the middle of a block, yes: no press, no green. At big central junctions in the
      daytime the pedestrian stage usually comes round anyway, and the button only lights the lamp, though the same one
      may be essential at midnight. Pressing repeatedly does nothing anywhere. She also told me that on many of them the
      button switches on the sound or vibration that blind people rely on. After about thirty seconds' wait, she said,
      people start crossing regardless, and her cycle is ninety.
  - blog: <rss_blog_cities>
    headline: Why buses come in threes
    text: >-
      Nobody is doing it on purpose.

      A bus that is a minute late finds more people at the next stop. They take longer to board, so it gets later. The
      one behind finds fewer and speeds up, and in a few miles they are nose to tail. Even spacing is unstable, like a
      pencil on its point. The cures are all irritating to someone: holding the early bus at a stop, telling the late
      one to skip stops, or letting people on by every door. When your driver sits there for two minutes to even out the
      service, that's the system working, and the people at later stops wait less.
  - blog: <rss_blog_cities>
    headline: The shop that is always failing
    text: >-
      Every high street has one unit where nothing lasts. Ours has had six tenants in nine years.

      I stood opposite for an hour to work out why. It has two steps up. It's just past the crossing, so most people
      have already gone over to the other side. The window faces the afternoon sun and turns into a mirror. And next
      door is a long blank bank wall, along which everyone speeds up. None of this is in the agent's particulars, which
      give the footfall for the street as a whole. A couple are fitting it out as a juice bar at the moment. I will
      update this post when it opens.
  - blog: <rss_blog_cities>
    headline: Reading the paint on the road
    text: >-
      Those coloured squiggles are a map of what's underneath.

      Before anyone digs, each utility marks its own pipes and cables, in a colour for power, another for gas, another
      for water. Numbers are usually depths. The surveyor I got talking to said that the records can be out by the width
      of the road, so he trusts his detector, and that plastic pipe is invisible to it unless someone remembered to lay
      a wire alongside. The last bit is always dug by hand. He had found a live cable that morning which belonged to
      nobody, and was waiting for someone to come and admit to it.
  - blog: <rss_blog_cities>
    headline: A week with a pushchair
    text: >-
      I have written about kerbs for eight years, and then my niece came to stay.

      My twelve-minute walk to the station took twenty-one. One missing ramp meant going back a whole block. Bins,
      parked vans and cafe signs put us in the road five times. The lift was working on four days out of seven, and
      there's no way to find out before you get there. I could at least tip the thing back or ask for a hand, and on the
      eighth day I gave it back. A reader who uses a wheelchair has been telling me all this in the comments for years.
      Sorry, Dell.
  - blog: <rss_blog_cities>
    headline: Narrow roads and slow drivers
    text: >-
      Two streets near me have the same speed limit, and I borrowed a radar gun.

      On the wide one with clear verges, four drivers in five were over it. On the one with trees, parked cars and no
      centre line, hardly any were. I don't think that they are different people. You drive at the speed that feels safe
      and glance at the dial afterwards. The wide street has had bigger signs, a flashing sign and a poster by
      schoolchildren. Moving the kerbs would work, but involves the drains and costs fifty times as much. Planters are
      the cheap version, if someone will water them.
  - blog: <rss_blog_cities>
    headline: Why all the new buildings look alike
    text: >-
      People blame architects, but much of it is arithmetic.

      There's a height above which the fire rules change and the structure gets dearer, so everything stops just under
      it. The plot is filled to the edge because of what was paid for it. The corridor runs down the middle so that two
      staircases can serve the most doors. That gives you a large box, and the design guide then asks for the box to be
      broken up, hence the patches of different cladding. I would add that the old streets we love were also built by
      the mile from a pattern book, and were called monotonous.
  - blog: <rss_blog_words>
    headline: A napron and an ewt
    text: >-
      Some words have lost or gained a letter from the word next door.

      An apron was once a napron, a relative of napkin. Say it aloud and you can't hear where the gap goes, and in time
      people put it in the wrong place. The same thing happened to adder and umpire. It went the other way with newt,
      which was an ewt, and nickname, which was an eke-name, meaning an also-name. This mostly stopped when people
      learned words from print, but you can hear it trying to happen in a whole nother. The usual term for this is
      rebracketing, if you want to look up more examples.
  - blog: <rss_blog_words>
    headline: Why it is never tock-tick
    text: >-
      You know a rule that you were never taught.

      When English doubles a word and changes the vowel, the i comes first: flip-flop, zigzag, chit-chat, ping-pong. If
      there are three, the order is i, a, o. The first vowel is made high at the front of the mouth and the later ones
      further down or back, and plenty of unrelated languages prefer the same direction. Nobody is sure why. One idea is
      that the small, near-sounding vowel goes first just as here goes before there. I have been collecting exceptions
      for years, and would be glad of any, as I have not yet got one that I believe.
  - blog: <rss_blog_words>
    headline: The full stop that sounds angry
    text: >-
      My daughter asked why I was cross. I had written "Fine."

      In a text message, sending already marks the end, so the full stop has no job, and any mark without a job gets
      given one. It has come to mean a falling, final tone of voice. Experiments find that one-word replies are rated
      less sincere with it, though only on a screen. Meanwhile my own mother ends everything with three dots, which she
      intends as friendly and which I read as foreboding. None of us is wrong. I would like to know whether the same
      thing happens in other languages, so do leave a comment.
  - blog: <rss_blog_words>
    headline: Tea or cha
    text: >-
      Nearly every language uses one of two words, and which one tells you how the leaves arrived.

      Both come from Chinese. Cha travelled overland and became chai in Persian, Hindi and Russian. Te was the
      pronunciation in the coastal province where Dutch ships loaded, so most of western Europe got that. Portuguese is
      the tidy exception, with cha by sea, because its traders used a different port. Polish looks as though it has a
      third word, but herbata is just herb plus te. English has borrowed it more than once, most recently as chai, for
      the spiced kind. There is a map of the two forms in the further reading.
  - blog: <rss_blog_words>
    headline: Um is a word
    text: >-
      I transcribed ten minutes of myself and found forty-one.

      They aren't scattered at random. Uh tends to come before a short delay and um before a longer one, and both tell
      the listener that you haven't finished. People recognise an unexpected word faster when it follows one. Each
      language has its own, and learners who use the local noise are judged more fluent. Sign languages have them too. I
      wouldn't bother trying to get rid of yours unless you are on a stage, where nobody is going to interrupt and
      silence does the same job. Next time I will go through the rest of the recording.
  - blog: <rss_blog_words>
    headline: Words that survive in one phrase only
    text: >-
      When did you last see a fro without a to?

      These are called fossils. Kith now appears only with kin, and once meant the people and country that you knew.
      Shrift was confession, and the short kind was what you got before being hanged. Nobody is ever in a small dudgeon.
      Since speakers no longer know the word, they tend to repair it into one that they do, so bated breath becomes
      baited and just deserts acquires a pudding. I used to correct these. But bridegroom is itself such a repair, of an
      old word for man, and it seems to have done no harm.
  - blog: <rss_blog_words>
    headline: Losing an argument in my second language
    text: >-
      After nine years here I can do the tax office, but I can't do a quarrel.

      The words arrive about two seconds late, by which time things have moved on. I am also told that I'm blunter in
      it, and calmer. There is research suggesting that people make cooler decisions in a language learned in a
      classroom, and swearing certainly feels like play money. What I miss most is being able to be slightly funny in
      passing. My neighbours think of me as a serious, rather simple person who is interested in the weather. It gets me
      down more than I expected it to.
  - blog: <rss_blog_words>
    headline: Untranslatable, followed by a translation
    text: >-
      I have been given another of those gift books.

      Each page has a foreign word said to have no English equivalent and then, underneath, the English equivalent. All
      it means is that we use four words where they use one, which often comes down to where a language puts its spaces.
      The things that really give trouble are duller. Some languages make you say whether a brother is older or younger,
      or whether you saw an event or only heard of it. The English author never decided, and the translator has to. I
      once wrote to a novelist to ask the sex of a cousin, and he didn't know.
  - blog: <rss_blog_money>
    headline: The bills that come once a year
    text: >-
      Our budget worked every month except the ones in which something happened.

      So I went through two years of statements and listed everything that wasn't monthly: insurance, the dentist,
      presents, a tyre, the vet, school shoes. It came to nearly a fifth of our spending, and almost none of it was a
      surprise in any real sense. We now move a twelfth of that total to a separate account on payday. It made us feel
      poorer at first, since it showed that what I had been calling savings was just next spring's bills. But we haven't
      put anything on the credit card since.
  - blog: <rss_blog_money>
    headline: One per cent is a lot
    text: >-
      I finally worked out what my old fund was charging.

      One per cent a year sounds like a tip. But it's taken from the whole balance every year, including the growth on
      what was left the year before. Over thirty years you end up with about a quarter less than you would have had
      without it. Mine charged 1.4, and had done slightly worse than the market that it was supposed to beat. The figure
      was on page nine of a document that I had been sent annually and never opened. Moving took one form and five
      weeks. This is not financial advice. Check for exit charges before you move anything.
  - blog: <rss_blog_money>
    headline: I tracked every purchase for five years and have stopped
    text: >-
      The first three months were useful.

      I found two dead subscriptions and learned that lunch was costing more than our holiday. After that the numbers
      hardly changed, but I went on, forty minutes every week, and I became a tiresome person to go to a cafe with. My
      wife said that she had started paying cash for things so they wouldn't have a category. That was not nice to hear.
      Now savings leave the account on payday and we spend what's left without discussing it. The savings rate is within
      a point of what it was. I now check the totals once a quarter.
  - blog: <rss_blog_money>
    headline: The thirty-day list, one year on
    text: >-
      Anything I want that isn't food goes on a list with the date.

      If I still want it a month later, I can have it. Of sixty-four entries I bought fifteen. Reading back, I can't
      remember what some of the others are. They cluster late at night and in the week of a bad deadline, and a lot are
      equipment for being a different sort of person, such as a kayak. It has failed twice: I missed a second-hand desk
      that I still think about, and I went a month with a leaking boot out of principle. Replacements are now exempt.
  - blog: <rss_blog_money>
    headline: Lending to my brother
    text: >-
      It was four years ago, and he has said that I can write about it.

      We didn't put anything on paper because that seemed cold. He thought he would repay when things picked up, and I
      thought he'd start in the new year. Neither of us said so. I began noticing what he spent, a weekend away, a new
      jacket, and he began not ringing. In the end I told him that it was a gift, which he found humiliating, and he has
      since paid about half. If it came up again I would either give less outright or agree a monthly sum in writing.
      We're mostly all right.
  - blog: <rss_blog_money>
    headline: Insure what would ruin you
    text: >-
      I was offered a warranty on a toaster, which prompted an audit.

      Any policy pays out less on average than it takes in, or it wouldn't be sold. So it makes sense only for losses
      that you couldn't absorb. We had cover on two phones, a washing machine and a boiler, any of which we could have
      replaced with some grumbling. We had nothing at all for my being unable to work, which would lose us the house in
      about eight months. I have cancelled the four and bought the one, for slightly more in total. The medical
      questions took an hour and were not enjoyable.
  - blog: <rss_blog_money>
    headline: Sorting out Dad's accounts
    text: >-
      He was an organised man, and it has still taken ten months.

      The paper was fine. The trouble was everything that had gone paperless, since the statements went to an email
      account that we couldn't open, and the codes went to a phone that we had, stupidly, cancelled in the first week.
      We found one savings account only because it sent a calendar. Please make a single page listing who you have
      accounts with. It doesn't need numbers or passwords, only the names, and someone has to know where it is. And keep
      the phone going. I did my own page last night, in twenty minutes.
  - blog: <rss_blog_money>
    headline: Smallest debt first, or dearest?
    text: >-
      A reader with four debts asks which to clear first.

      On paper you pay the minimum on all of them and put everything spare against the highest interest rate. I ran her
      figures both ways. Doing the smallest first costs her about three per cent more overall and finishes one month
      later, but she would be rid of one lender by spring, where the correct method shows nothing finished for two
      years. She has tried the correct method twice and stopped. I told her to go with the smallest. If even the
      minimums are out of reach, that's a different problem, and free debt advice is the place to start.
  - blog: <rss_blog_making>
    headline: It was the capacitor
    text: >-
      This week: a monitor from a skip, which clicked but wouldn't light.

      Four screws and a lot of plastic clips. On the power board, two capacitors had domed tops where they should be
      flat. They sit right beside a heat sink and had been slowly cooking for years. Replacements cost less than the
      postage and it now works perfectly. That makes seven of the last ten dead things on this bench with the same
      fault. Usual warning: the big one on the mains side can hold a nasty charge long after unplugging, so if you don't
      know how to check it, take the job to somebody who does.
  - blog: <rss_blog_making>
    headline: Wobbly chair, done properly this time
    text: >-
      Squirting more glue into the joint does not work. I have now proved this three times.

      Glue sticks to wood, and the inside of an old joint is coated in old glue. So: label every part with tape, knock
      the whole thing apart with a padded mallet, and scrape back to bare timber. One tenon had worn undersize and got a
      wrap of plane shaving. Reassemble, put a strap round it, and stand it on a floor that you know is flat while it
      dries. A previous owner had put a nail through each joint, and getting those out took longer than everything else
      together.
  - blog: <rss_blog_making>
    headline: Tally from the repair cafe
    text: >-
      Thirty-one items came in and we fixed nineteen.

      Six of those weren't broken. They were vacuum cleaners with blocked filters and a sewing machine with the needle
      in backwards. Four lamps, all the switch or the flex. Two toasters beat us because of screws that no driver of
      ours would fit. A man brought his late wife's radio and stayed for the whole two hours that it took Priya to find
      a cracked track, and then didn't want it switched on in the hall. We need another person who can do zips. We also
      need two more volunteers for the front desk. No experience is necessary.
  - blog: <rss_blog_making>
    headline: That spray is not oil
    text: >-
      The stuff in the can frees things beautifully, and then it evaporates.

      It is mostly solvent. On a bike chain or a hinge it washes out whatever grease was left, so the squeak is back in
      a fortnight, and worse. Use it to shift the muck, wipe off, and follow with the right thing. Light oil for hinges
      and pivots. Grease for anything slow and heavily loaded. Dry graphite for locks, since oil collects grit. Candle
      wax for wooden drawers. Silicone for rubber and plastic. That's five products, and my set has lasted since before
      my eldest was born. None of them goes anywhere near a brake.
  - blog: <rss_blog_making>
    headline: "A failure: the bread maker"
    text: >-
      I said that I'd post the ones that don't work out, so here we are.

      The paddle had stopped turning. I diagnosed the belt, ordered one, waited three weeks and found that it was the
      bearing in the pan. The pan is discontinued. I pressed in a bearing from a skateboard, which ran well and then
      leaked grey grease into a loaf. While reassembling it for the fourth time I pinched the ribbon cable and lost the
      display. Total spent is a bit more than a new machine, plus five evenings. If you have a dead one of the same
      model, get in touch, as the motor is good.
  - blog: <rss_blog_making>
    headline: Photograph it before you take it apart
    text: >-
      Someone asked for my one best tip, and it's a dull one.

      Take a picture before every step, including the ones that you're certain you will remember. Get the way that the
      wires are routed as well as where they plug in. Screws go in an egg box, one cup for each stage, because they are
      often slightly different lengths and the long one in the short hole goes through something. Springs get
      photographed twice and removed inside a clear bag. You think you'll be putting it back together in an hour, but
      the part will be out of stock and it will be next month.
  - blog: <rss_blog_making>
    headline: Darning, by a beginner
    text: >-
      My neighbour Olive has been teaching me, in exchange for her doorbell.

      You lay threads one way across the hole and weave the other way through them, over something round. I used a light
      bulb. My mistake was starting at the edge of the hole, where the fabric is already thin, so the first darn simply
      fell out in one piece like a little mat. Begin a finger's width into sound material. Leave a small loop at each
      turn, as the new wool shrinks. Olive says that the time to do it is when you can see your heel through the sock
      but can't yet touch it.
  - blog: <rss_blog_making>
    headline: Getting out a chewed screw
    text: >-
      In order of desperation.

      First, stop, and check that you have the right driver, since there are two kinds of cross head that look alike and
      ruin each other. Push much harder than you turn. Try tightening a fraction first. Next, a wide rubber band between
      tip and screw, which works about one time in four. If the head stands proud, use locking pliers. If not, saw a
      slot across it. Heat from a soldering iron loosens thread glue. After that it's a left-handed drill bit. I own a
      set of extractors and have snapped two, and a snapped extractor is harder than any drill that I have.
  - blog: <rss_blog_life>
    headline: Teaching my mother to use the tablet
    text: >-
      We have a notebook now, with one thing on each page.

      I had been showing her three ways to do everything, thinking that this was generous. She wants one, written down,
      with no steps left out. What I hadn't seen is that the thing keeps changing. A button moves after an update, and
      she assumes that she has broken it and doesn't mention it for a fortnight. She ran a payroll for two hundred
      people with a pencil. Last week I heard myself sigh, and so did she. I rang afterwards to apologise. I was short
      with her and I still feel bad about it. We are trying again soon.
  - blog: <rss_blog_life>
    headline: The same walk
    text: >-
      I have done the same twenty-five minutes every morning since my operation.

      It was prescribed, and I expected to vary it once I could. But I have got involved. There is a house being painted
      very slowly by one man. There's a woman at a bus stop with whom I have progressed, over five months, from nothing
      to eyebrows to good morning. A glove has been on the same railing since I started. When I was away for a week I
      found that I was wondering about the painting. He has done the porch, in a green that I wouldn't have chosen.
  - blog: <rss_blog_life>
    headline: On ringing people up
    text: >-
      My friend Carys telephones without warning, like someone from history.

      For years I let it ring and texted to ask if everything was all right. Then her husband left and I began picking
      up. The calls are about eight minutes long, and one of us is usually doing something else. We have never once
      arranged one. Meanwhile I've been trying since last spring to fix a proper catch-up with another friend, whom I
      love just as much, and we now have so much to tell each other that it needs a whole evening, which neither of us
      has. I rang her yesterday. She texted to ask if everything was all right.
  - blog: <rss_blog_life>
    headline: Clearing the loft
    text: >-
      I had allowed a weekend. This is week five.

      The rubbish was easy, and so were the few treasures. It's the middle that takes the time: a good coat that fits
      nobody, my lecture notes, forty of the children's paintings that are much like the other two hundred. I asked the
      children, now thirty and twenty-seven, what they wanted kept. One said nothing and the other said everything,
      though not at her place. I have been photographing things and then still not throwing them away. Nine bags have
      gone. I can't see any difference, and I have hurt my knee on the ladder.
  - blog: <rss_blog_life>
    headline: Worst in the class
    text: >-
      I have taken up the clarinet at fifty-eight.

      My lesson is after a boy of nine, and I can hear through the door that he is pulling ahead. It's a long time since
      I was plainly bad at something in front of another person. At work I had arranged matters so that it never came
      up. I notice that I explain my mistakes, at length, and that the boy just plays the bar again. My teacher has
      asked me to try it his way. I can now get over the break about one time in three, which is better than last month.
      I have signed up for another term.
  - blog: <rss_blog_life>
    headline: Having people round anyway
    text: >-
      We had not had anyone to dinner for two years, because of the state of the hall.

      Then the neighbours' cooker broke and they came as we were, with washing on the radiators, and ate baked potatoes.
      They stayed until midnight. So we have been trying a standing arrangement, every other week, always soup, and no
      tidying beyond the bathroom. Between two and nine people come. Once it was nobody, and I was more hurt than I'd
      have predicted. A few of you asked about quantities. I make about four litres, ask people to bring bread, and
      freeze what is left.
  - blog: <rss_blog_life>
    headline: Waiting for results
    text: >-
      They said ten working days, and this is the eighth.

      I wasn't going to write about it. It is probably nothing, and the doctor said as much, though she said it while
      typing. I am fine in the mornings. I've cleaned the oven and answered some very old emails, and the recipients
      must wonder what is going on. What I can't do is book anything, even a haircut. People tell me to try not to think
      about it. The most use has been my sister, who said that it sounded horrible and asked if I wanted to come and
      look at tiles with her. Comments are off for this one.
  - blog: <rss_blog_life>
    headline: The dog we didn't get
    text: >-
      We fostered him for six weeks and everyone assumed that we'd keep him.

      He was a nice dog. He leaned on people. But he couldn't be left for even ten minutes, and I found that I was
      counting the years, and feeling the way I did when the children were tiny, only without its being my idea. A
      retired couple with a field came to see him and he got straight into their car. I have been told by several people
      that they could never have given him up, which I think is meant kindly. I still step over the place where he
      slept.
  - blog: <rss_blog_life>
    headline: A reunion
    text: >-
      Forty years, a function room, and name badges with our old photographs on.

      I went meaning to say something to a girl I was unkind to, and had it prepared. She didn't remember me. She was
      very pleasant about it. Later a man I couldn't place at all told me that I had once lent him my bus fare and
      walked home, and that he has often thought of it. I am fairly sure it was somebody else. The ones who had done
      well talked about their knees like everyone else. I left at ten and ate chips in the car, and have been a bit flat
      since.
  - blog: <rss_blog_books>
    headline: Giving up at page sixty
    text: >-
      I abandoned fourteen books last year, and read more than I have in ages.

      What used to happen was that I would stall on something worthy, feel that I couldn't start another until it was
      done, and look at my phone for six weeks. Now it gets sixty pages. If I don't care what happens, it goes back to
      the library with no hard feelings. The objection is that some books need longer, and it's true. The Glass Orchard
      does nothing until its second part and is one of my favourites. So there's an appeals process: if two people I
      trust insist, I go on to page 150.
  - blog: <rss_blog_books>
    headline: A Winter in Varn, by Ilse Marrow
    text: >-
      Everyone has read this already, so I'll be brief. No spoilers.

      A customs officer is snowed in at a border post with five travellers and a suitcase that none of them will claim.
      The first two-thirds are as good as people say. Marrow knows exactly how the stove works and how much food is
      left, and gets more dread out of an inventory than most writers get from a corpse. I didn't believe the solution,
      which needs one character to be both very clever and unable to read a timetable. Four stars from me, and I would
      recommend it for a book group. I've reserved her other two.
  - blog: <rss_blog_books>
    headline: Rereading at the age of the parents
    text: >-
      I first read The Harbour Girls at seventeen, and thought that it was about escape.

      It now appears to be about a woman trying to run a boarding house while her daughter sulks. I had no memory of the
      mother beyond her being in the way, yet she has nearly half the pages, and the best chapter is the one in which
      she does the accounts. My old underlinings are all speeches that I now think the author meant to be a little
      silly. It's the same copy, with a bus ticket in it. There is a grandmother too, who says very little. I had
      forgotten her completely.
  - blog: <rss_blog_books>
    headline: Does listening count?
    text: >-
      Yes, but I have noticed some differences.

      I got through nine audiobooks while decorating. Memoirs were better than on paper, and so was a long old novel
      that I'd failed at twice, because the narrator understood the sentences and I only had to follow. History was
      hopeless. I can't flick back to see who the archbishop is, and I don't stop to think, as the voice has gone on. I
      also remember things by where I was, so that one death is permanently attached to the top of the stairs. And I
      have no idea how anybody's name is spelled, so please excuse any mistakes in the reviews.
  - blog: <rss_blog_books>
    headline: Our book group has stopped choosing by vote
    text: >-
      Voting gave us five years of books that nobody minded.

      They were all about 320 pages long with a family secret in them, and the discussion lasted a quarter of an hour.
      Now each person picks in turn and there's no veto. We have had a history of concrete, some very rude poems and a
      space opera with a glossary. Fewer people finish. The evenings are far better, because the chooser has to explain,
      and you learn things about someone you've known for years. One member has left over the poems. It is my turn next
      and I've changed my mind four times.
  - blog: <rss_blog_books>
    headline: Reading other people's diaries
    text: >-
      My bedtime reading for months has been the journal of a country vet's wife.

      She didn't expect to be published and explains nothing. People turn up for years as initials. What a diary has
      that no memoir can manage is that she doesn't know what is coming, so the week before the war is mostly about a
      jumble sale, and her future son-in-law enters as a tiresome young man about the drains. I read one month each
      night. There are forty pages left, and I know from the introduction how it stops, so I have been finding reasons
      to read other things.
  - blog: <rss_blog_books>
    headline: A good index
    text: >-
      I now check the back of a book before I buy it.

      A bad index gives a name followed by sixty page numbers, which is just a search done by machine. A good one was
      made by a person who has understood the book, and can send you to a discussion of jealousy on a page where the
      word doesn't occur. The biography that I'm reading has, under its subject, the subheadings borrows money, borrows
      more money, and surprised by creditors. Indexers get about three weeks, are often paid out of the author's pocket,
      and are hardly ever named. This one is, so thank you, Moira Tench.
  - blog: <rss_blog_books>
    headline: Reading aloud to an adult
    text: >-
      We started when Jon had his eyes done, and have kept it up.

      Twenty minutes after dinner gets through a novel in about five weeks. It is a severe test of prose. You can't skim
      the landscape, and a writer's pet word becomes a shared joke by chapter three. Dialogue without names attached is
      a menace, and I have had to go back and redo whole pages in the other voice. Comedy is much better this way, and
      sad parts are difficult for practical reasons. We manage about ten pages a night. Suggestions for the next one are
      welcome, preferably something with short chapters.
  - blog: <rss_blog_nature>
    headline: Forty-three plants in the pavement
    text: >-
      I surveyed both sides of my street, on my knees where necessary.

      Most are specialists from cliffs and shingle, for whom a wall is perfectly good habitat. There's a little fern
      under every leaking gutter. Along the kerb of the main road runs a seaside plant that has followed the winter salt
      inland. Outside the takeaway I found a tomato. The richest stretch belongs to number 31, who does nothing, and the
      poorest to number 12, who has a pressure washer. Two neighbours asked whether I had lost something and one brought
      me a cushion. The full list is on the records page, with three that I'm unsure of.
  - blog: <rss_blog_nature>
    headline: The crows know my coat
    text: >-
      I have been putting out three peanuts at the same bench for a year.

      The pair that hold this end of the park now meet me at the gate and follow from lamp to lamp. In a different coat
      it takes them about a minute longer. Last year's youngster is still with them and has not been much help. They
      soak hard food in the puddle by the drinking fountain, and hide the surplus under leaves, moving it if a magpie
      was watching. I keep reading about crows that bring people gifts. Mine have not. If you try it, use unsalted nuts
      and only put out a few.
  - blog: <rss_blog_nature>
    headline: Lichen on gravestones
    text: >-
      A cemetery is a set of rock samples with the dates written on.

      That makes it the ideal place to see how slowly lichens grow. The grey discs on the older stones have managed
      about a millimetre a year. Limestone and granite, side by side, carry quite different species, and the tops where
      birds perch are bright orange from the fertiliser. The shrubby kinds were missing from this town for a century
      because of coal smoke, and are only now coming back. Take a hand lens. If you look after a family grave, please
      think twice before scrubbing it, which does the stone no good either.
  - blog: <rss_blog_nature>
    headline: What came to the sheet
    text: >-
      My notes from last summer's moth nights, typed up at last.

      The equipment was a white sheet and a bright lamp, in a yard that backs on to a car park. In <12..20> nights I had
      ninety-four species, including a pink and olive hawk-moth that looked as though it had escaped from somewhere
      tropical. Warm, cloudy, still nights were best, and a full moon was useless. Only two of the ninety-four eat
      clothes. An older recorder a few streets away tells me that he gets about the same number of kinds as in the
      1980s, but perhaps a third as many moths. He has the notebooks.
  - blog: <rss_blog_nature>
    headline: A pond in a washing-up bowl
    text: >-
      Eighteen months ago I sank one in the corner of the yard.

      It has rainwater, a brick for a step, and two plants. Mosquito larvae came first, and I nearly tipped it out. Then
      came things that eat mosquito larvae. I've since had diving beetles, which fly in at night, a snail whose arrival
      I can't explain, and one damselfly. It went thick green in its first spring and cleared without my help. There are
      no frogs, and given the walls there won't be. The main users are sparrows and wasps, drinking. In hot weather it
      needs topping up every other day.
  - blog: <rss_blog_nature>
    headline: The big poplar has gone
    text: >-
      They took it down in two days, and I was ready to be angry.

      I went over to say so, and the tree surgeon showed me the base, which was hollow enough to stand in and soft as
      cake. It leaned over the playground. I counted what rings there were and got to about ninety. I had <14..22> years
      of notes on that tree, first leaf and last, and had seen twenty-six kinds of bird in it. They've agreed to leave
      the trunk lying for the beetles. There is a great deal of sky there now, and I keep losing my place on the path.
  - blog: <rss_blog_nature>
    headline: Pigeons' feet
    text: >-
      A reader asks why so many are missing toes.

      It is often put down to disease, or to standing in their own mess. The main cause seems to be thread and human
      hair. A pigeon walks where other birds hop, gets a strand wound round its foot, and has no way to remove it. One
      city survey found more damage in streets with more hairdressers. I checked a hundred birds at the station and a
      hundred in the park, and got nineteen against six. There is a woman who catches them by the bus stands and unpicks
      them with nail scissors. She has done over four hundred.
  - blog: <rss_blog_nature>
    headline: Learning birdsong one bird at a time
    text: >-
      Recordings of fifty species taught me nothing.

      What worked was picking the commonest singer outside my door and following it about until I was sick of it. After
      that, every sound was either that bird or something else, and I chose one something else. I managed about eight in
      the first year, which covers most of what I hear. The phone apps are good now, but I find that I don't retain
      anything unless I guess first. Be warned that it can't be switched off. Ten minutes a day in the same place is
      enough, and early morning is much the easiest time to hear them.
  - blog: <rss_blog_nature>
    headline: Under one log
    text: >-
      I lift the same one every month, count, and put it back.

      This time there were sixty-odd woodlice of three species, two centipedes, a ground beetle and a clutch of slug
      eggs like tapioca. Woodlice are crustaceans and still breathe with something like gills, which is why they huddle
      in the damp. They moult in two halves, back end first, so you sometimes see a two-tone one. The log was as thick
      as my thigh when I began and I can now push a finger through it. Always roll it towards you, so that anything
      lively leaves in the other direction.
  - blog: <rss_blog_food>
    headline: Getting everything ready at the same time
    text: >-
      This is the part of cooking that recipes leave out, and the thing I'm asked about most.

      Write down when you want to eat and work backwards, on paper. Then sort the dishes into those that can wait and
      those that can't. Stews, mash, rice and most roasted vegetables will sit for half an hour and be none the worse.
      Greens, pasta and anything fried will not. Allow yourself only one of the second kind in a meal. If a menu has
      three, change the menu.

      Warm plates buy you about five minutes. And count the oven shelves beforehand, and check that the tins fit on
      them. There is a blank timetable that you can print at the foot of this page.
  - blog: <rss_blog_food>
    headline: How old are your spices?
    text: >-
      I found a jar of ground coriander with a price sticker from a shop that closed when I was at college.

      It wasn't dangerous. It just smelled of cupboard. Ground spices lose most of their point in about a year, and
      whole ones last three or four. Rub a pinch in your palm, and if you can't name it with your eyes shut, it can go.
      I threw out nineteen jars and have replaced seven, which tells you how many I actually use.

      Buy small bags from a shop with a quick turnover, and don't keep them over the cooker, where every kitchen
      designer puts the rack. Stop shaking the jar over a steaming pan too. The damp gets in and makes it cake.
  - blog: <rss_blog_food>
    headline: Dinner when you can't face it
    text: >-
      There has been a lot going on here, and I have not cooked properly for three weeks.

      In case it is useful, this is what we have been eating. Toast with tinned tomatoes, fried hard with garlic.
      Instant noodles with frozen peas and a spoon of peanut butter. Baked potatoes done in the microwave. Couscous,
      which only needs a kettle, with a tin of chickpeas and whatever is in a jar. On two nights it was cereal.

      I had a message asking when the series on pastry will continue, and the answer is that I don't know. The
      photographs are taken. Everybody is fed and I'll be back when I can.
  - blog: <rss_blog_food>
    headline: Stop trusting the cup
    text: >-
      I asked eight friends to measure a cup of flour and then weighed what they gave me.

      The lightest was 118 grams and the heaviest 163. The difference is whether you spoon it in or dig with the cup,
      and it is more than enough to turn a tender cake into a dry one. Salt is worse, since a spoon of fine salt can
      hold nearly twice as much as a spoon of flakes.

      A basic digital scale costs about the same as two failed cakes. You put the bowl on, press zero between
      ingredients, and have nothing else to wash. For soups and stews none of this matters, and I go on using a mug. I
      do give both in my recipes, but only the grams have been tested.
  - blog: <rss_blog_science>
    headline: Why the mirror seems to swap left and right
    text: >-
      It doesn't, and it took me an embarrassingly long time to see what it does do.

      Point to your right, and the reflection points the same way along the wall. Point up, and so does it. Point at the
      mirror, and it points back at you. The only direction that is reversed is front to back. You read this as left and
      right because you imagine walking round behind the glass to stand where the image is, and you imagine turning on
      your feet to do it.

      Writing looks backwards because you turned the page to face the mirror. Write on a piece of clear plastic and hold
      it up without turning it, and the reflection reads perfectly well.
  - blog: <rss_blog_science>
    headline: The tap-tap of a cooling mug
    text: >-
      Stir instant coffee into hot water and keep tapping the bottom of the mug with the spoon.

      The note starts low and climbs, sometimes by more than an octave. Stir again and it drops. The powder carries in a
      cloud of tiny bubbles, and sound travels far more slowly in bubbly water than in either water or air, since the
      mixture is as heavy as the one and nearly as squashy as the other. As the bubbles rise out, the speed goes up and
      so does the pitch.

      It works with cocoa, and with water from a hot tap if that comes out cloudy. It works best with a thick mug and a
      metal spoon, if you want to try it.
  - blog: <rss_blog_science>
    headline: Twenty-three people and a birthday
    text: >-
      In a group of that size, it is better than evens that two share one.

      It feels wrong because you think about your own birthday, and the chance that somebody matches you is only about
      six per cent. But there are 253 possible pairs in the room, and any of them will do. By fifty people it is 97 per
      cent.

      I have tried this on every class for twelve years, with about thirty in each, and should win seven times in ten.
      I've won seven of the twelve, and one of those was twins. The more useful lesson is about coincidences generally.
      Any particular one is unlikely, but you never said in advance which you were waiting for.
  - blog: <rss_blog_science>
    headline: Where a tree comes from
    text: >-
      Ask people where the wood came from and most say the soil.

      But there is no hole round a large tree. Dry wood is about half carbon, and all of that arrived through the leaves
      as carbon dioxide. Most of the rest is oxygen from the same source, with hydrogen from rain. The soil's share is
      roughly what is left as ash when you burn a log, about one part in a hundred.

      It runs the other way too. When a person loses weight, most of it leaves through the lungs. I put that question to
      a room of adults and the most popular answers were that it turns into energy, and something less polite.
  - blog: <rss_blog_history>
    headline: The price of a candle
    text: >-
      Household accounts are full of lighting, and it's easy to skim past.

      The widow whose book I am indexing spent more on candles than on her servant. Wax was for visitors. The family
      used tallow, which smelled and had to be trimmed every few minutes, and the kitchen had rushes dipped in fat.
      Everyone sat in one room, because that was where the light was. Her dinner invitations puzzled me by bunching
      together each month, until a colleague suggested checking an almanac. They are all within three days of a full
      moon, so that the guests could see to get home.

      I tried reading her handwriting by one candle and lasted a quarter of an hour.
  - blog: <rss_blog_history>
    headline: Lost, a brown dog
    text: >-
      The small advertisements are the best part of an old newspaper.

      The news pages tell you what the editor thought important. The back page tells you what people had in their
      pockets. In one month of 1874 our town lost four dogs, a set of teeth, a parrot that answers to Captain, and a
      parcel of sermons, of no use to anyone but the owner. A man announces that he will not be responsible for his
      wife's debts. The following week she announces that he never has been.

      Text recognition does badly on this tiny, broken type, so searching online will miss most of it. You have to sit
      and turn the pages, and we are open three days a week.
  - blog: <rss_blog_history>
    headline: No, they did not all drink beer because of the water
    text: >-
      I hear this from a tour guide under my window about twice a day.

      Medieval towns spent heavily on conduits and wells, and prosecuted people who fouled them. We have the fines.
      Writers of the time ranked water by its source much as you would, with springs at the top and ponds at the bottom,
      and the poor drank it because it was free. People who could get ale preferred it because it was nourishing and
      they liked it.

      I did once go down and say something. He was very nice, and said that he knew, but that it gets a laugh and the
      bit about conduits doesn't. My sources are listed below.
  - blog: <rss_blog_history>
    headline: Sticky tape, and other well-meant damage
    text: >-
      Most of what our conservator does is undo earlier repairs.

      This week it was a soldier's letter, folded and unfolded until it fell into quarters, and mended with tape in
      about 1970. The tape has dropped off, leaving brown stripes through which nothing can be read. Everywhere else the
      ink is perfect. Laminating is worse, as it can't be reversed at all.

      If you have something precious and torn, put the pieces in a plain paper folder, flat, in a room where you'd be
      comfortable yourself. That rules out the loft and the garage. Photograph it and hand round the photograph. Take
      off any rubber bands and paper clips, and then please leave it alone.
  - blog: <rss_blog_cities>
    headline: Who has the key to the square?
    text: >-
      I tried to eat a sandwich, take a photograph and lie down in six open spaces downtown.

      Three belong to the city and three to developers, who got extra floors in return for providing them. You can't
      tell by looking, except that the private ones are cleaner. The sandwich was allowed everywhere. The camera brought
      out a guard in two, and lying on the grass lasted four minutes at best. None of the guards could show me the
      rules, and one said that he'd never seen them either.

      In fairness, the private squares had working fountains and more women sitting alone. I would just like the
      conditions that they were approved under to be posted at the entrance.
  - blog: <rss_blog_cities>
    headline: The loudest thing is the tyres
    text: >-
      I had assumed that electric cars would make my street quiet.

      Above about the speed of a fast cyclist, most of a car's noise comes from rubber on the road, and heavier cars
      with wider tyres make more. I sat at my window with a meter for a week and could not pick out the electric ones at
      all, except at the lights. What made a difference was rain, which added a lot, and the stretch that was resurfaced
      last year, which took off more than I would have believed.

      The peaks were all from perhaps five motorbikes and one car. They hardly move the average, which is what the city
      measures, but they are what wakes the baby.
  - blog: <rss_blog_cities>
    headline: A map that faces the way you do
    text: >-
      The new street signs in the centre don't have north at the top, and I have had letters.

      Each is turned so that up is straight ahead from where you stand. People who love maps hate this. But I watched
      visitors at one of the old boards and about a third set off in the wrong direction, several after tilting their
      heads. At the new ones nearly all got it right. They also show a five-minute walking circle, which has revealed to
      many that two of our stations are closer on foot than by train.

      The weakness is installation. One on Canal Street was put in back to front, and I have reported two others that
      are out of date.
  - blog: <rss_blog_cities>
    headline: Corner shops and the rule against them
    text: >-
      The best-loved building in my neighbourhood could not legally be built today.

      It is a grocer's with two flats above, on a street of houses. It has no parking, comes right up to the pavement,
      and mixes uses in a residential zone. It survives because it was there before the rules, and if it stood empty for
      a year it would lose that right. Old directories show fourteen such shops within ten minutes' walk. You can still
      spot them by the cut-off corner where the door was.

      Changing the rule would not bring them all back. Households are half the size that they were, and own freezers.
      But someone did want to open a cafe in one, and gave up.
  - blog: <rss_blog_words>
    headline: Why children say goed
    text: >-
      It looks like a step backwards, since a few months earlier they were saying went.

      At first they learn each form separately, by ear. Then they notice the rule, and apply it to everything, including
      words that they had right. Correcting them has remarkably little effect. I have a recording of myself saying held
      four times to a small boy who agrees each time that yes, he holded it. They sort it out from sheer exposure,
      commonest verbs first.

      That is also why the irregular verbs are all everyday ones. A rare verb isn't heard enough for the exception to be
      passed on. The past of help was once holp, and in the end the children won.
  - blog: <rss_blog_words>
    headline: Sorry for any inconvenience
    text: >-
      I have been collecting apologies from notices, and sorting them by how far away the culprit stands.

      Nearest is we broke it and we're sorry, of which I have one example, from a bakery. Then comes we apologise for
      the delay, which admits that there was one. Any inconvenience doubts it. Any inconvenience this may have caused
      doubts it twice. At the far end is inconvenience is regretted, in which nobody is present at all.

      People blame the passive, but you can hide perfectly well without it: the vase broke, an error occurred. And a
      passive can be quite frank, as in you were overcharged by us. The thing to look for is whether you could tell from
      the sentence whom to ring.
  - blog: <rss_blog_words>
    headline: Family words
    text: >-
      I asked what you call the remote control and got fifty-seven answers.

      Nearly every household seems to have a private vocabulary. Most of it comes from a child's mistake that the adults
      kept up long after the child begged them to stop. Some preserves a person, like the reader whose family calls any
      short cut that takes longer a Gerald. Several of you found out that a word wasn't real only by using it at work.

      These hardly ever get written down, and they last about three generations. One woman told me that since her
      brother died she is the only remaining speaker, and that she still says their word for the end of the loaf, to
      herself, when she gets to it.
  - blog: <rss_blog_words>
    headline: The b in debt was put there on purpose
    text: >-
      It was never pronounced. The word came from French as dette.

      Scholars in the sixteenth century knew that it went back to the Latin debitum and thought that the spelling should
      show it. They did the same for doubt and receipt. Sometimes they were wrong: island got its s from a Latin word to
      which it isn't related. And sometimes the new letter began to be spoken, which is why we now say the l in fault.

      Reformers have been trying to take them out again ever since. The obstacle is that any spelling by sound has to
      pick an accent. I say four different words identically that my neighbour keeps quite distinct.
  - blog: <rss_blog_money>
    headline: What the car really cost
    text: >-
      We sold it after seven years, so I can finally do the sum.

      I had always thought of the cost as fuel, because that's what I stood and watched going in. It was under a quarter
      of the total. The largest item was the difference between what we paid and what we got back, followed by
      insurance, then repairs, tyres and parking. Per trip, it came to rather more than a taxi for anything inside town.

      We have bought another. I know. But my mother-in-law lives where there is no bus, and being able to go at once, at
      night, is worth something that I couldn't get into the spreadsheet. This one is six years old, so somebody else
      has paid for the steep part.
  - blog: <rss_blog_money>
    headline: Yours, mine and ours
    text: >-
      We have tried three ways of sharing money, and readers keep asking which is right.

      Splitting everything in half was fine until our incomes diverged, when it meant that one of us was always
      suggesting things that the other couldn't afford. Paying in proportion was fairer, but fell apart during parental
      leave, when one share was nothing. Now everything goes into one account and we each get the same amount out, to
      spend without comment.

      That last part matters more than the formula. I also think that each person should have an account in their own
      name and know how to get into all the others. Friends of ours keep everything separate and are perfectly happy, so
      take this as a report from one household.
  - blog: <rss_blog_money>
    headline: I nearly fell for it
    text: >-
      I write about money, and last week I got as far as opening the banking app.

      The caller knew my name and the last thing that I had bought. He was calm and a bit bored, just like the real
      ones. He told me not to give him any codes, which was what won me over. The number on my screen matched the back
      of my card, and I did know that this can be faked, but I was in a supermarket with a child and somehow it didn't
      come to mind.

      What stopped me was the signal dropping. I rang back on the real number, and they had never heard of him. I felt
      sick all evening, and I've been too smug about other people.
  - blog: <rss_blog_money>
    headline: Where the raise went
    text: >-
      I earn nearly twice what I did ten years ago, and until recently saved the same amount.

      Comparing old statements, I couldn't find any one extravagance. Everything had gone up a grade. The wine was a
      shelf higher, the hotel was nearer the middle, and we had started paying to have things assembled. None of it felt
      like a treat after the second time.

      I have tried going back on a few. I can't tell the difference with the wine or the phone contract. I very much can
      with the mattress and the direct flight. From now on half of any increase gets diverted before I see it, by a
      transfer on pay day. I will report on how that goes at the end of the year.
  - blog: <rss_blog_making>
    headline: Which glue
    text: >-
      Half of what comes to my bench has already been attacked with superglue.

      It is good for small, close-fitting, rigid things that won't get wet or knocked, and that's not many things. Wood
      wants wood glue and a clamp. Shoes want a flexible contact adhesive, put on both faces and left until it seems too
      dry. For gaps, metal and mixed materials use epoxy, and the slow kind is much stronger than the five-minute.

      Waxy plastics, the sort used for food tubs and buckets, can't be glued with anything that you have at home, so
      stitch them with wire or cable ties. Whatever you use, clean both sides first and then leave it overnight. Most
      failures that I see were tested after an hour.
  - blog: <rss_blog_making>
    headline: A clock that only wanted to be level
    text: >-
      It had been stopping after ten minutes ever since the owner moved house.

      She had been quoted for a full overhaul. I listened, and it was limping, with a long gap and then a short one. A
      pendulum clock needs an even beat, and this one had spent fifty years on a sloping mantelpiece and been adjusted
      to suit. Her new shelf is flat. Two coins under the left side and it ran all week.

      I've since bent the crutch slightly so that she can have her coins back. It does need cleaning, and I told her so,
      but that is beyond me and I gave her a name. I have ruined one clock in my life and it was enough.
  - blog: <rss_blog_making>
    headline: The tools I actually use
    text: >-
      I put a dot of paint on each tool whenever I picked it up, for a year.

      I own about three hundred. A dozen are now mostly paint: two screwdrivers, a set of small bits, long-nosed pliers,
      side cutters, a knife, an adjustable spanner, a tape, the multimeter, a head torch and an old toothbrush. Over
      half have no dot at all, including a router that I wanted for years.

      So if you are starting out, get those, cheaply, and replace whichever you wear out with a good one. Borrow the
      rest. If you are starting out, buy those first and get decent ones. The rest can be borrowed or picked up
      second-hand when a particular job calls for them.
  - blog: <rss_blog_making>
    headline: Making a part that no longer exists
    text: >-
      The knob on Olive's cooker split, and the maker went out of business in 1996.

      A lad at the library showed me how to draw one and print it. Measuring took an evening and drawing took two. The
      first didn't fit, because holes come out slightly small. The second fitted and went soft the first time that she
      used the grill, as I'd picked the wrong plastic. The third is in a heat-resistant kind and has been fine for two
      months. It is bright orange, that being what they had.

      I have put the file online, and to my surprise it has been downloaded fourteen times. There are evidently other
      people out there with this cooker.
  - blog: <rss_blog_life>
    headline: The neighbour's key
    text: >-
      We have had it on a hook for nineteen years, and I used it for the first time last week.

      Her curtains hadn't opened. I stood on the step for a good while, being afraid of intruding, and then went in,
      calling out in a silly bright voice. She was on the bathroom floor and had been since about two, quite lucid and
      extremely cross. Nothing broken. The ambulance people were lovely.

      She is home again and has agreed to wear the button, though I can see it from here, hanging on the bread bin. We
      have never been in and out of each other's houses, and I don't think that either of us wants to start. But I look
      at the curtains every morning now, and she knows it.
  - blog: <rss_blog_life>
    headline: Eating alone in a restaurant
    text: >-
      I had got to my age without ever doing it, apart from in stations.

      Then a friend cancelled when I was already outside. I asked for a table for one in a voice that I hoped suggested
      business. I'd no book and my phone was nearly flat, so I had to just sit there. For ten minutes I was sure that
      everybody had noticed, and then the food came and I forgot.

      I ate more slowly than usual and had exactly what I wanted, which was two starters. I followed most of a
      disagreement about a conservatory. I wouldn't say that I preferred it, and when something was delicious I did look
      up to tell someone. But I might go again.
  - blog: <rss_blog_life>
    headline: My daughter's flat
    text: >-
      I stayed for two nights, as a guest, and tried to behave like one.

      She keeps the mugs in a ridiculous place. She has a way of doing rice that she didn't get from me, and friends who
      drop in and know where things are. I was given the good towel. On the first morning I cleaned the hob before she
      was up, meaning it as a present, and it wasn't taken as one. We had a stiff half hour.

      On the second I sat where I was put and let her make me breakfast. She asked what I thought about a job that she's
      been offered, and I said that I'd need to think, which nearly killed me. She has since turned it down.
  - blog: <rss_blog_life>
    headline: Swimming, slowly
    text: >-
      There are three lanes, and I have been demoted to the one by the wall.

      Nobody said anything. A man simply touched my foot twice and I understood. It turns out to be much nicer over
      here. There's a woman who keeps her glasses on, and two friends who do a sort of upright walk and have been
      discussing the same son-in-law for months. We stop at the end and let each other go first.

      I do twenty lengths, or possibly eighteen, as I lose count around twelve. It is the only half hour in the day when
      I can't be reached and can't read anything. I had hoped that I would have ideas, but I mainly think the number of
      the length.
  - blog: <rss_blog_books>
    headline: The library's returns trolley
    text: >-
      For three months I have chosen only from what other people have just brought back.

      It is a better filter than I expected, since each book was wanted by at least one real person nearby. I've had a
      western, a life of a cellist, a guide to keeping goats and two romances, one of which was very well made. I would
      not have been shown any of them by a website, which knows that I like quiet novels about disappointed people and
      sees no reason to stop.

      There is someone in this town who is working through polar exploration, and I have been about two weeks behind
      them all the way. They use a seed packet as a bookmark. I have handed it in.
  - blog: <rss_blog_books>
    headline: I don't remember what I read
    text: >-
      Going through my list from five years ago, I could give the plot of four books out of fifty.

      Of thirteen I had no recollection whatever, including one that I'd marked as wonderful. This upset me enough to
      try
      taking notes, which made reading feel like work and produced a notebook that I have also not reread.

      What I do now is write three sentences on finishing, without looking anything up, and tell one person about it.
      That seems to fix a scene or two. For the rest I have had to settle for remembering roughly how a book felt and
      where I was sitting. I don't know whether this is normal, and it does worry me a little.
  - blog: <rss_blog_books>
    headline: Two translations, side by side
    text: >-
      I gave up on The Miller's Guests years ago, and it may not have been the author's fault.

      A friend lent me the new version, and I have been reading a chapter of each. In the old one a peasant says, I am
      exceedingly vexed. In the new one he says, That does it. The new is funnier and much quicker. But the old keeps a
      word that comes back seven times in the flood chapter, where the new one varies it, and I only saw that it
      mattered because I had both open.

      I can't read the original, so I have no way of judging. If you're choosing, try the first page of each in the
      shop. They differ more than you would think possible.
  - blog: <rss_blog_books>
    headline: Cookery books that I only read
    text: >-
      I have a shelf by the bed from which I have never made anything.

      The best is by a woman who ran a guest house on a lake in the 1950s and assumes that you have a boat. Her
      quantities are vague and her opinions are not. Between recipes you gather that the husband has left, that the roof
      is going, and that a Mr Aldous comes to dinner more and more often. None of this is ever stated. The chapter on
      preserves is one of the saddest things I know.

      Modern ones have a photograph of every dish and a paragraph about the author's childhood, and somehow I learn less
      about them. It's out of print, but turns up.
  - blog: <rss_blog_nature>
    headline: Snails go home
    text: >-
      I marked forty with nail varnish and carried them different distances from the bean row.

      Those put over the wall, about five paces away, were nearly all back within a week. From twenty paces, three
      returned. From the far side of the playing field, none so far. This agrees with a proper study, which found that
      about twenty metres is enough. So throwing them next door achieves nothing, apart from what it does to relations
      with next door.

      The unexpected result is that I now know them individually and can't bring myself to do anything about them.
      Number 17 has been on the same pot since the start. I will repeat this next year with more of them.
  - blog: <rss_blog_nature>
    headline: Ivy is not strangling that tree
    text: >-
      Somebody has been going round the wood with a saw, cutting it at the base.

      I am sure that they mean well. But ivy has its own roots and takes nothing from the trunk. A healthy tree shades
      it enough to keep it in check, and when you see one overwhelmed, the tree was usually failing first. It can add to
      the load in a gale, so there's a case for cutting it beside a road.

      Otherwise it is about the most useful plant that we have. It flowers when nothing else does, and fruits at the
      hungriest end of winter. I counted five kinds of bird roosting in one of the clumps that is now dead. I have put
      up a polite notice.
  - blog: <rss_blog_nature>
    headline: An hour in one place
    text: >-
      I usually walk, so as an experiment I sat against the fence by the culvert and didn't move.

      For fifteen minutes there was nothing, and I understood that this is what the place is always like when I'm in it.
      Then the alarm calls stopped. Things came back down to the path. A small brown bird worked along the bank and went
      over my boot. At about forty minutes, a rat that I had never suspected swam across with something in its mouth,
      and did so five more times.

      I saw fewer species than on a normal circuit, but they were doing something other than leaving. Take something to
      sit on. I mean to go back at dusk and compare the two lists.
  - blog: <rss_blog_nature>
    headline: My records are mostly of where I walk
    text: >-
      I plotted ten years of sightings on a map and got a perfect picture of the footpaths.

      Wildlife in this square mile appears to be concentrated near benches, and to be most active at weekends. There is
      a rich hot spot at my kitchen window. The industrial estate is blank, so I made myself go, and behind the tyre
      depot I found two plants and a butterfly that I had listed as absent.

      All amateur data is like this, and the people who use it have ways of correcting for it. What helps them most is a
      complete list, with the dull species included and a note of how long you looked. I had never once written down a
      pigeon.
rss_trade_posts:
  - source: Working Notes
    headline: The handover I wish I had been left
    text: >-
      I inherited a job with forty pages of notes and couldn't find anything that I needed.

      They described every process and none of the people. What I wanted to know was which deadline is real, who has to
      be rung because they never read email, and what had been promised to whom. So my own handover is two pages. It
      lists what is in flight, what will go wrong in the first month, and the three things that look stupid but are
      there for a reason. Then I had my successor do the job for a week while I was still in the building. She added a
      third page.
  - source: Working Notes
    headline: Multiply by your own number
    text: >-
      For six months I wrote down how long I thought each job would take, and how long it did.

      The ratio was 1.7, and remarkably steady. Knowing this hasn't improved my guesses at all, so I just guess and
      multiply. The missing time was seldom in the work itself. It went on waiting for an answer, finding the right
      version, and the small round of changes after I thought that I'd finished. Jobs involving one other person ran at
      about two. The hard part is saying the multiplied figure aloud to someone who was hoping for the other one, and I
      manage it about half the time.
  - source: Working Notes
    headline: Say what you will do if they don't reply
    text: >-
      Half of my week used to be spent waiting for people to get back to me.

      Now, where the decision can be undone, I write that I plan to do such and such on a given day unless they would
      prefer otherwise. Most never answer and are content. A few answer at once, which they never did before. It has to
      be a fair amount of notice, and it is no good for money or for anything that affects someone's job. I misjudged
      that once, with a colleague who was off sick, and it took a long time to repair.
  - source: Working Notes
    headline: Nobody told me because I pulled a face
    text: >-
      I found out about a serious problem three weeks after everyone else.

      When I asked why, the newest person said that I had looked so tired the last time she brought bad news. I hadn't
      said anything sharp. I had shut my eyes for a second. Since then I have been trying to say thank you first, before
      any questions, and to ask what people are worried about, as they will admit to a worry well before they'd call it
      a problem. I am hearing about more things, many of them trivial, and it takes a lot of time. I don't see a way to
      get only the important ones.
  - source: Working Notes
    headline: Our checklist got too long
    text: >-
      It began with six items and had reached thirty-four.

      Each time that something went wrong, we added a line, and nobody ever took one off. People were ticking the whole
      column at the end of the day. We sat down with the last two years of mistakes and kept only the steps that are
      both easy to forget and expensive to miss. That left seven. The argument was over lines that commemorated a
      particular person's error, as removing them felt like saying that it hadn't mattered. There's now a rule that
      adding one means dropping one, and I expect it to last about a year.
  - source: Working Notes
    headline: Ask the new person in week three
    text: >-
      There is a short window in which they can see what's odd and know enough to describe it.

      In the first week everything is strange, and by the third month they are explaining it to someone else. I ask each
      starter to keep a list of whatever surprises them, and we go through it over coffee. My part is to not defend
      anything. The last list had nineteen entries. Eight had good reasons, which I ought to have written down
      somewhere, and six I couldn't explain. One was a weekly report that, it emerged, we send to a man who has retired.
  - source: Working Notes
    headline: Two weeks off without checking
    text: >-
      I took the work account off my phone, for the first time in nine years.

      It needed more preparing than the holiday did. I named one person for each thing, told them what they could
      decide, and said I would back whatever they chose. I came home to 611 messages, and read them newest first, which
      I recommend, as most problems had been solved further up. Two decisions had gone differently from how I'd have
      made them. One of those was worse and one was better. I was a little put out by how well it all went, and had not
      expected that.
  - only: [accountant]
    source: The Trial Balance
    headline: Sacking a client
    text: >-
      We ranked all our clients by fee divided by hours, counting the phone calls.

      The bottom ten were no surprise to the staff, who had written down the same names beforehand. They bring records
      late and query every bill. We wrote to each with a realistic fee and a date by which we must have the books. Four
      accepted, which suggests that we should have asked years ago, and five left. The tenth is a widow who has been
      with us since my father's day, and her letter is still in my drawer. The busy season was the first in which nobody
      cried.
  - only: [accountant or startup_founder]
    source: The Trial Balance
    headline: Profitable and out of cash
    text: >-
      I have had this conversation three times this quarter.

      The business is growing, the accounts show a profit, and the owner can't make payroll. Wages go out this month for
      work that will be billed next month and paid two months after that, so each new order makes the hole deeper. The
      tax set aside has usually been borrowed as well. Annual accounts are useless here. I get them to keep a
      thirteen-week forecast of the bank balance, updated weekly, by themselves. Then we look at deposits, and at
      billing on the day that the job ends. One had finished work unbilled since the spring.
  - only: [architect]
    source: Snag List
    headline: Going back after two years
    text: >-
      We visited a school that we finished, and asked the caretaker to show us round.

      The breakout spaces are full of stacked chairs, because we cut the storage to meet the budget. The automatic
      windows have been disconnected, as they opened during exams. Blinds are down all day on the glazed side, with the
      lights on. On the other hand, a wide stair that we nearly lost is where the entire school eats lunch. Energy use
      is about double the model. Nobody pays for these visits and our insurer would prefer that we didn't put things in
      writing, but I learned more than from any award jury.
  - only: [architect]
    source: Snag List
    headline: Trace the line with a pen
    text: >-
      The most useful drawing review that we do takes ten minutes.

      Print the section. Put a red pen on the insulation and go all the way round the building without lifting it. Do
      the same in blue for the waterproofing and in green for the air barrier. Wherever the pen has to jump, there is a
      detail that nobody has drawn, and it's nearly always a parapet, a balcony or a door threshold. Then ask in what
      order the trades would build it. Last month we found a membrane that could only have been fitted by someone
      standing inside the wall.
  - only: [farm_manager]
    source: Headland
    headline: Cover crops, year four
    text: >-
      Some figures, since people keep asking whether it pays.

      Seed and drilling are a definite cost, and I can't show a yield gain yet. What I can show is that we got on the
      land five days earlier after the wet spell than on the bare block, and that the ditch ran clear. Worm counts have
      about doubled. Against that, the rye got away from us one year and dried out the seedbed, and the slugs were
      dreadful in the lettuce that followed. Anything sown late was a waste of diesel. We'll carry on, but with a
      cheaper mix and no mustard ahead of brassicas.
  - only: [farm_manager]
    source: Headland
    headline: The hour after picking
    text: >-
      We put temperature loggers in the crates and didn't like the result.

      Fruit picked at noon was sitting at the end of the row until the trailer was full, often ninety minutes, in the
      sun. The cold store then took most of the night to pull the middle of the pallet down. That accounts for our
      rejections far better than variety does. We now run half-empty trailers every thirty minutes, have a shade sheet
      at each collection point, and draw air through the stack with a fan and a tarpaulin. It ties up one more driver.
      Claims are down by more than half.
  - only: [journalist or policy_adviser]
    source: Appendix C
    headline: Read the papers from the back
    text: >-
      The news in a committee pack is rarely in the summary.

      I start with the last appendix, then the risk register, then the paragraph signed by the finance officer, who is
      obliged to be frank and does it in a special dialect. Challenging means that it won't happen. Reprofiled means
      late. Then I put the document beside last quarter's and look for what has been removed. A completion date that
      disappears is worth a phone call. Items to be noted without discussion deserve particular attention, as does
      anything published late on the day before a holiday. Allow two hours, and take the page numbers down.
  - only: [journalist or policy_adviser]
    source: Appendix C
    headline: The worst sites always improve
    text: >-
      Be careful with any scheme that was aimed at last year's black spots.

      Pick the ten junctions with most crashes, do nothing, and they will very likely have fewer next year, because some
      were there through bad luck. Install something and it gets the credit. The same goes for failing schools and
      high-crime streets. The measure may well work, but the before-and-after figure overstates it, sometimes by half.
      Ask how the sites were chosen, whether there are five years of earlier data, and what happened at the next ten on
      the list. I have written the misleading version myself, and it was much easier to get published.
  - only: [lawyer]
    source: Without Prejudice Notes
    headline: Do the chronology first
    text: >-
      Juniors want to start with the law. I make them start with the dates.

      One row for each event, with the source and page, and nothing that isn't in a document unless it's marked as
      recollection. It is tedious, and it regularly decides the case. Last year a client was certain that the
      restructuring had been planned long before the employee complained. The first mention of it anywhere was nine days
      afterwards. Better to find that in week one than in cross-examination. Look at the gaps too. When people who email
      each other hourly go silent for two days, there's a chat group that you haven't been shown.
  - only: [lawyer]
    source: Without Prejudice Notes
    headline: What the claimant wanted
    text: >-
      We settled at four in the afternoon for less than we'd offered at ten.

      The difference was a reference that described what she had actually done, and ten minutes with the director, who
      said that it had been handled badly. It had taken fourteen months for anybody to ask. I don't want to oversell
      this, since plenty of cases are simply about money, and a drafted apology with all the meaning taken out makes
      things worse. But I now put the question to the other side early. I also had to explain to my client why we had
      spent so much getting there.
  - only: [product_manager or startup_founder]
    source: Shipping Forecasts
    headline: Ask about the last time
    text: >-
      Seventeen customers told us that they would use the feature. Two did.

      They weren't lying. We had asked whether they would, and they were being nice about an imaginary future in which
      they're more organised. Now I ask when the problem last came up and what they did about it, and then whether I can
      see. If there's a horrible spreadsheet that somebody maintains by hand, we are on to something. If they have never
      tried to solve it, it doesn't hurt enough. The calls are more awkward, with long pauses while people hunt for
      files, and I come away with fewer quotes for the slides.
  - only: [product_manager or software_engineer]
    source: Shipping Forecasts
    headline: Removing a feature that 2 per cent use
    text: >-
      It looked like an easy decision on the dashboard.

      The old export broke whenever we touched anything, and hardly anyone clicked it. We announced its retirement and
      learned that the two per cent were the finance people at our largest accounts, who click it once a month and sign
      the renewal. We had counted users where we should have counted contracts. It did go in the end, nine months later,
      after we had rung thirty of them and added two columns to the new one. Switching it off for a day, with warning,
      found several more who had ignored every email.
  - only: [software_engineer]
    source: Pager Diary
    headline: The retries were the outage
    text: >-
      The database was slow for forty seconds. We were down for fifty minutes.

      Three layers each tried three times, so that one click could become twenty-seven queries, all arriving while the
      thing was trying to get up. Most were for callers who had long since gone away. We now retry at one layer only,
      with jitter, and stop when retries exceed a tenth of traffic. Deadlines are passed down, so stale work gets
      dropped. The part that still worries me is that each of those retry loops was added after an earlier incident, as
      an action item, and I reviewed two of them.
  - only: [software_engineer]
    source: Pager Diary
    headline: We deleted half of our alerts
    text: >-
      I went through ninety days of pages and asked what the person did about each.

      For 71 per cent the answer was that they looked at it and went back to sleep. Those were nearly all about causes,
      such as processor load or one host restarting. We kept the ones that mean a customer is failing to do something,
      and turned slow problems like disk space into tickets. Night pages fell from nine a week to two. We did miss one
      real fault, a stuck queue that produced no errors because it produced nothing at all, so there's now an alert on
      the age of the oldest message.
  - only: [professor or research_scientist]
    source: Office Hours Over
    headline: How I review a paper now
    text: >-
      My reports used to run to five pages, and I thought that this was conscientious.

      Then I watched a student spend seven months on a reviewer's passing thoughts. These days I state what I take the
      claim to be, and say whether the evidence supports it. I list at most three things that must change, and mark
      everything else as optional. If the claim is too big, I suggest shrinking it before I suggest more work. I don't
      ask for the study that I would have done. It takes about as long as before, and editors have noticed, with the
      unfortunate result that I'm asked more often.
  - only: [professor or research_scientist]
    source: Office Hours Over
    headline: The student who stops coming
    text: >-
      When a doctoral student cancels twice, I now go and find them.

      It nearly always means that they have nothing to show, and are waiting until they have enough to make up for the
      delay, an amount that grows each week. Asking for a full draft makes it worse. I ask for a bad page by the next
      day, or we open the file together and they talk while I type. It helps to show them one of my own first drafts. I
      lost a good student years ago by tactfully giving him space, and I still have his books on my shelf.
  - only: [translator]
    source: False Friends
    headline: Editing the machine takes as long
    text: >-
      I timed myself over twenty jobs, half from scratch and half correcting automatic output.

      On plain manuals I was about a quarter faster with the machine. On contracts there was no saving, because the
      draft reads so smoothly that I have to check each clause against the source with a ruler. It had dropped a not,
      and used three different terms for the same party. Agencies offer forty per cent less for this work on the
      assumption that it takes forty per cent less time. I've started sending them my table and quoting by the hour. Two
      agreed, and one has gone silent.
  - only: [translator]
    source: False Friends
    headline: Send the queries
    text: >-
      New translators worry that questions make them look ignorant.

      You are probably the first person to read the document closely, including its author. In my last manual, step nine
      referred to a lever that had been removed from the product. Collect queries in one table, with the page, the
      problem and what you'll assume if you hear nothing, and send it a third of the way in. Ask for a photograph of any
      part that you can't picture. About half of clients never answer, so the assumptions column is also your defence.
      The other half tend to become the ones who ask for you by name.
  - only: [retired_volunteer]
    source: Small Museum Matters
    headline: Fifty words to a label
    text: >-
      We followed visitors round with a stopwatch, with their permission.

      The average stop was <12..18> seconds, and our labels took over a minute to read. They had been written by people
      who love the subject, myself included, and began with the maker and the serial number. We have redone one room,
      starting each with something that you can see on the object, and saying who used it. The type is twice the size.
      People now stay longer in that room than in the other three together. The full details are in a binder by the
      door, for the two visitors a month who want them.
