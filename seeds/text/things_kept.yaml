things_kept_papers:
# Written before the world begins. A scene with `filed` is in that folder of the drive, and the rest are notes.
  - title: Soups, all in one place
    aunt: <Aunt Wilma|Aunt Dorrie|Aunt Bea|Aunt Philippa>
    text: >-
      Copied off the cards before they fall apart completely. All do 4, or 2 with lunches.


      BARLEY AND MUSHROOM (<scene.aunt>)

      150g pearl barley, a handful of dried mushrooms, 400g fresh, 2 onions, 2 carrots, a stick of celery, bay,
      1.5 litres stock.

      Soak the dried ones in a mug of boiling water. Fry the fresh in two lots, in a hot pan, and leave them alone
      until they brown. Take out. Onion, carrot and celery in the same pan for 10 minutes. Barley, stock, bay and
      the soaking water, all but the last spoonful, which is grit. 45 minutes with the lid half on. Mushrooms back
      in for the last 5. A teaspoon of vinegar at the end. The card says "dill if anybody has any".

      Sets solid overnight. Let it down with water and salt it again. Does not freeze well, the barley goes
      woolly.


      CARROT AND GINGER

      700g carrots, 1 onion, a thumb of ginger, 1 tsp coriander seed, 1 orange, 1 litre stock.

      Roast the carrots first, 35 minutes at 200C. I have tried skipping this and it tastes like baby food. Soften
      the onion with the ginger and crushed seed, add carrots and stock, 15 minutes, blend. Juice of HALF the
      orange. With the whole orange it was pudding.

      Fill the blender no more than halfway and hold a cloth over the lid.


      WHITE BEAN AND CABBAGE

      2 tins white beans, half a dark cabbage, 4 cloves garlic, rosemary, 1 tin tomatoes, stale bread, more olive
      oil than seems right.

      Garlic and rosemary in cold oil, bring up slowly. Tomatoes until the oil goes orange. One tin of beans
      mashed, one whole, both with their liquid, plus two tins of water. Cabbage shredded, stalks chopped small
      and in first. 25 minutes. Tear the bread in, turn it off, wait a quarter of an hour.

      Made this for six and doubled everything, including the rosemary. Don't double the rosemary.


      PEANUT AND SWEET POTATO

      From someone I shared a kitchen with, so the amounts are my guess. 2 big sweet potatoes, 1 onion, 1 red
      pepper, 1 chilli, 2 tbsp tomato paste, 4 tbsp peanut butter (unsweetened), 1 litre water, lime, spinach.

      Fry onion and pepper, then the paste until it darkens. Potato in chunks, water, 20 minutes. Loosen the
      peanut butter in a cup with some of the hot liquid or it sits there in a lump. Catches on the bottom after
      that, so keep it low. Spinach and lime off the heat. Ask about nuts before giving it to anyone.


      GREEN ONE, 15 MINUTES

      Bunch of spring onions, 500g frozen peas, any tired lettuce, mint, 750ml stock. Boil 4 minutes and no longer
      or it goes khaki. Blend. Fine cold.


      FOR WHEN SOMEONE IS ILL

      Half a cup of rice, 6 cups of water, 3 slices of ginger, salt. An hour and a quarter, lowest heat, stir when
      passing. Soy sauce and spring onion if they're up to it. Goes in the tall flask.


      Still missing: the sour one with potatoes and pickles. The card only has the top half, and stops at "then
      take".
  - only: not grew_up_in_china
    title: Speech for Len and Marguerite (as given)
    filed: <drive.old>
    years: <forty|fifty>
    text: >-
      About 5 minutes. SLOW DOWN. Glass on the table, not in hand.


      Can you hear me at the back? Len says he can't, but he's said that for years and he always knows when the
      biscuit tin's been opened.


      For those who don't know me, I'm <me.first>, and I'm not related to anybody here. I lived in the room over
      Len and Marguerite's garage for what was meant to be three weeks and turned out to be fourteen months. I've
      been asked to speak because both their daughters said they would cry.


      I answered a card in a shop window. It said "Room, quiet person, no trumpets". I have since asked about the
      trumpets and neither of them will discuss it. I turned up in the rain with two bags, and Marguerite looked
      at me on the step and said, "You haven't eaten," and that was the interview.


      [wait]


      They have been married <scene.years> years today. I asked each of them separately how they met, and I'd like
      to read you both answers. Marguerite says it was at a dance in the fire station, that she was wearing green,
      that he asked her twice and she said yes the second time because her friend had gone home with the umbrella.
      Len says it was at a bus stop.


      I don't know much about what makes a marriage last, so I'll just tell you what I saw from over the garage.
      Every morning at ten to six the kitchen light went on and Len made two cups of tea. He carried one upstairs.
      Marguerite doesn't like tea that early. She told me so herself. She had been pouring it into the geranium on
      the landing since before the girls were born, and she'd never said, because he looked so pleased coming
      through the door with it. I mentioned this to Len last month, very carefully, to ask if I could use it
      today. He said, "Of course I know. Who do you think keeps replacing the geranium?"


      [if they laugh, drink some water here]


      The year I was there was also the year Len had his operation, and I hope he won't mind me saying that for a
      few days it didn't look good. Marguerite took two buses to that hospital every day for five weeks. I offered
      to go with her, and she said no, she used the time to think of things to tell him. She kept a list. I saw it
      once on the hall table. It said: gutter, Pauline's hip, price of leeks, blackbird is back. I have thought
      about that list a great deal.


      I'd like to say one thing on behalf of the lodgers, because there are four of us here today, and I'm told
      there were nineteen in all. Most of us arrived when something had gone wrong. We were never asked what. We
      were given a key and a shelf in the fridge and told which stair creaked, and at some point we noticed we
      were all right again and moved out. I don't think any of us thanked you properly. So, thank you.


      Some notices from Colette. The cake is being cut at four. Whoever has the white van is blocking in the band.
      And please sign the book by the door, with your surname, as there are three Davids.


      Would you all stand, if standing's easy. To Len and Marguerite.


      ---

      Cut: the ladder story (too long), the bit about the election. Afterwards: ran to 7 minutes. Lost my place
      after the list. Colette wants a copy.
  - only: not grew_up_in_china
    title: The Ostrey side - what we know so far
    filed: <drive.private>
    town: <Varnmouth|Skelby Quay|Port Merrin>
    text: >-
      Put together from the shoebox, two long phone calls with cousin <my.home_kin.cousin>, and an afternoon at the
      record office. Where it's only hearsay I've said so. This is the line that comes down through the women, which is
      why none of us has the name.


      1. Anton Ostrey and Clemence (surname unreadable, begins with H or K)

      The furthest back we can get. He is a "cooper" on the marriage entry and a "labourer" nine years later, so
      something went wrong, or else the clerk didn't ask. He signed his name and she made a mark. They lived in
      <scene.town> at three addresses, all within two streets of the harbour and all since pulled down. Seven children
      were registered and four grew up. Two of the others died in the same fortnight. The register gives "fever" for
      both and for about thirty more on the same page.


      2. The four

      Josef, the eldest, went to sea at fourteen. The story is that he drowned. But there is a Josef Ostrey of the
      right age running a boarding house on the other side of the world twenty years afterwards, with a wife and five
      children. <my.home_kin.cousin> is sure it's him. I have written to a descendant and had no answer.

      Marta never married and kept house for her father. The sewing box was hers.

      Pieter worked on the railway and lost two fingers to it. He is the one at the end of the row in the picnic
      photograph, with his hand behind his back.

      Lisbet, the youngest, is ours.


      3. Lisbet

      Went into service at thirteen with a doctor's family. We have her reference, which calls her "clean, truthful and
      somewhat inclined to answer". Left at twenty-two and turns up next as a presser in a laundry. Her daughter Nora
      was born the year after, with a line through the box for the father. Nora was brought up believing that Marta was
      her mother and Lisbet her aunt, and found out when she needed the certificate for a job. According to
      <my.home_kin.cousin> she came home, put it on the table, ate her dinner, and it was never mentioned by any of
      them.

      Lisbet later married a widower with a hardware stall and seems to have been happy. She did the books. She lived
      to 88 and is remembered for cheating at cards.


      4. Nora

      The first to stay at school past fourteen. Telephone exchange, night shift, then supervisor. Had to give it up
      when she married, and was bitter about that all her life. The forty-odd postcards in the box are to her from
      someone signing as "B.", over about thirty years, nearly all about the weather. Nobody knows who B. was. From
      Nora down it's living memory and I'll leave it to those who remember.


      5. Things we were told that aren't so

      That there was a vineyard. No trace of land of any kind.

      That the name was changed at a border. It is spelled four ways in the same parish without anybody going anywhere.

      That the clock came with Anton. The maker wasn't in business until after he died.


      6. Still to do

      Clemence's surname: try the baptisms of the younger children, different clerk.

      The burial ground has a plan but the office is only open two mornings a week.

      Scan the BACKS of the postcards.

      <my.home_kin.cousin> has Pieter's railway pass and says she'll send it. She has been saying so for two years.


      Please don't correct this copy without saying where you got it from. That is how we ended up with the vineyard.
  - title: For whoever is staying while I'm away
    filed: <drive.private>
    text: >-
      (Written for last time. Reread before sending to anyone else.)


      Thank you for doing this. It's long, but most of it you'll never need.


      GETTING IN

      Two keys. The bottom lock turns the opposite way to the one you expect. Pull the door towards you as you turn the
      top one or you'll think you have the wrong key. It locks itself when it shuts, so take them with you even to put
      the rubbish out. <home.neighbour> knows you're coming and may well appear within the first ten minutes.


      WATER AND POWER

      The stopcock is under the sink, behind the bucket. Clockwise for off, and it's stiff. The fuse box is high up by
      the front door. If everything in the kitchen goes dead it's because the kettle and the toaster were on together:
      unplug one and push up the switch that's down. There is a torch on top of the box.

      The shower runs cold for about a minute, then too hot, then settles. Don't adjust it during the too hot part or
      you start again. Please leave the bathroom door open afterwards or the ceiling gets spotty.


      KITCHEN

      Eat anything. I mean it, particularly the things in the fridge door. The jar with no label is tahini. The oven
      runs hot, so take 15 degrees off, and the back left burner needs holding in for a count of five. The black pan
      doesn't get soap or soaking, just wipe it and put it back on the heat to dry. The freezer door looks shut when it
      isn't. Give it a push with your knee.


      WASHING MACHINE

      Use the 40 mixed. The display will say 1 minute left for about ten minutes. The door won't open until it clicks,
      and pulling doesn't speed it up. Airer is behind the bedroom door.


      PLANTS

      I've put them together so that you don't have to hunt. Anything standing on the tray wants a cupful when the top
      is dry, about twice a week. Anything not on the tray wants nothing, however sorry it looks. The fern was like
      that already. If something dies I won't hold it against you.


      POST

      Pile it on the table. If there's a card about a parcel, send me a photo and I'll have it held. Nobody is due to
      come and read or fix or inspect anything, so if someone says they are, don't let them in.


      NOISES

      Ticking in the wall at about six in the morning is a pipe. The fridge does a sort of sigh. One chirp every minute
      is the smoke alarm wanting a battery, and there's a spare in the drawer with the string. It only ever does this
      at night.


      NEARBY

      <home.corner_shop> for emergencies, <home.grocer> for a proper shop. <home.bakery> is worth it but go before ten.
      <home.cafe> will let you sit for hours. For a takeaway, <home.takeaway>, and one rice is enough for two.
      <home.park> is nice in daylight and badly lit after. If you need a chemist late it's <home.pharmacy>.


      WHEN YOU GO

      Strip the bed and leave it all in the basket, don't wash it. Take out the food waste, this is the only thing I
      really care about. Windows shut, including the little one in the bathroom. Hang on to the keys until I see you.


      Ring me for water, fire or a break-in, at any hour. For a broken glass, don't.
  - title: Book notes - The Keeping of Things
    text: >-
      <Odile Farrant|Hester Malloway|Ivo Brandreth>, borrowed, so copying out what I want before it goes back.
      About maintenance: who does it and why it's always the first thing cut.


      Ch 1. Opens with a man who has painted the same bridge for 31 years. Main claim is that we have lots of
      words and ceremonies for making things and hardly any for keeping them going. Nobody cuts a ribbon on a
      cleared drain. Good but could have been ten pages.


      Ch 2. The best one. Two towns on the same river built near-identical pumping stations in the same decade.
      One employed a keeper who lived on site, the other had a contractor call yearly. The first is still running.
      The second has been replaced three times, and each replacement was reported as an achievement. Over a
      century the keeper was cheaper, but in any single year's accounts he looked like waste. p. 58: "A thing well
      kept produces no evidence that it needed keeping."


      Ch 3. Housework. Uses time diaries to argue that machines didn't cut the hours much because standards rose
      to match: once you could wash a shirt daily, you had to. I'd heard this before. New to me was the part about
      noticing, i.e. that knowing the soap is about to run out is a job separate from buying soap, and much harder
      to hand over.


      Ch 4. Why things can't be opened any more. Glue instead of screws, parts sold only as whole assemblies.
      Fairer than I expected: sealed things do break less often, and people say they want repairable and then buy
      thin. Lots of tables. Skimmed.


      Ch 5. Three kinds of upkeep.

      - by the clock (do it every so often whether it needs it or not)

      - by condition (look, and act if needed)

      - on failure (wait)

      Says that waiting is perfectly rational for anything cheap whose failure is obvious and harmless, like a
      light bulb. The dangerous things are the ones that fail without telling you and that you only need in an
      emergency. Those have to be by the clock. Made me go and press the button on the smoke alarm.


      Ch 6. Bodies and friendships as things to be maintained. Lost me here. I don't think ringing someone up is
      like greasing a bearing and I wouldn't want to be rung by a person who did.


      Ch 7. When to stop. A village that voted to let its sea wall go. Very sad and not tidied up, some of them
      still don't speak. The author admits to having no rule for telling loyalty from stubbornness.


      Overall: convinced by the first half. Everybody interviewed is wise and patient, which can't be true of all
      caretakers, I've met some. Almost nothing on what they're paid. And it never deals with the case where the
      old thing is simply bad and looking after it keeps out something better.


      To follow up: the memoir by the lock-keeper's daughter in the notes to ch 2 (Slack Water?). The word for the
      path worn in a stone step, which I've already forgotten and can't find again, somewhere around p. 140.


      Would <friend.first> like it? Probably the first two chapters.
  - only: [not architect, not graphic_designer]
    title: Drawing class, notes from all 8 weeks
    filed: <drive.old>
    tutor: <Renske|Oona|Marit|Thea>
    text: >-
      Beginners' evening class with <scene.tutor>. Bring 2B and 6B, putty rubber, big cheap paper, clips. NOT the
      nice sketchbook, she says we'll be afraid of it.


      Week 1

      Drew our own hand without looking at the paper. Then a chair, copied from a picture turned upside down. The
      upside down one was much better, which is the point: once you know it's a chair you draw what you know about
      chairs. Should be looking at the thing three quarters of the time. I'm about the reverse. Stand up, move
      from the shoulder.


      Week 2

      Negative space. Draw the holes between the legs of the stool and let the stool turn up by itself. Holes have
      no names so you have no opinions about them. Homework: the dish rack. Took an hour and ten minutes and I
      didn't notice.


      Week 3

      Measuring. Arm locked straight, one eye shut, thumb on the pencil. Choose one unit (height of the jug) and
      get everything else in jugs. For angles hold the pencil along the edge and read it like a clock hand. Mark
      top, bottom and sides of the whole group FIRST. I did a lovely spout and then had no room for the handle.


      Week 4

      Boxes and ellipses. Find eye level and rule it across. Edges above it run down, edges below run up. A circle
      gets rounder the further it is from eye level, so the bottom of a mug is more curved than the top. Everyone
      draws it flat because they know it sits on a table. Ellipses have no corners. Filled six sheets, about four
      are any good.


      Week 5

      Missed it. From Gordon's notes: tone. Make a strip of five greys. Squint until detail goes. Sort everything
      into light family and shadow family, and nothing in the shadow may be as pale as anything in the light, even
      the bounced bit underneath. Darkest place is where the object touches the table. They did an egg.


      Week 6

      Charcoal. Covered the sheet grey and drew with the rubber. Filthy, loved it. Edges can be hard, soft or
      lost, and where the pot is the same tone as the wall you just let it vanish. She took my drawing away after
      25 minutes, because I was about to start improving it. Don't wear the pale shirt again.


      Week 7

      Each other. Eyes are halfway down the head, which nobody believed until we measured. Ears run from brow to
      bottom of nose. There's far more skull behind than you think. No eyelashes, no separate teeth, hair as one
      shape. Two-minute poses then one of thirty. Mine of Gordon looks like a real person, though not Gordon. His
      of me was upsetting.


      Week 8

      Put everything up on the wall in order. Her comments for me: I press too hard too early, so every line is a
      commitment. I go over a line five times hoping that one of them's right. Good at noticing, poor at leaving
      out. Best piece is the dish rack.


      To keep it up: ten minutes a day of whatever is in front of me, in pen so that I can't rub out. Date
      everything. Don't tear pages out. Look at it in a mirror to find what's wrong.


      There's a follow-on class in colour but it clashes.


      (Added later: kept it up for 19 days.)
  - title: Camping - list and lessons
    filed: <drive.old>
    text: >-
      Started after the trip with no mallet. Add to it on the way home while still annoyed.


      SLEEPING

      Tent (borrowed, check the poles are IN the bag), pegs plus six of the heavy ones, mallet, groundsheet, mat,
      repair patch, sleeping bag, real pillow, wool blanket, hat, eye mask, earplugs.

      The blanket goes underneath. The cold comes up from the ground and it took me three trips to believe it.


      COOKING

      Stove, gas, second gas, lighter, matches in a jar, windshield, one deep pan with lid, frying pan, sharp knife
      wrapped in a tea towel, small board, wooden spoon, tin opener, mugs, bowls (no plates, everything can go in a
      bowl), water carrier, washing-up tub, sponge, liquid in a small bottle, rubbish bags, foil.

      Oil, salt, pepper, chilli flakes, coffee, tea, oats.

      Never cook in the tent or the porch, however hard it's raining.


      FOOD THAT WORKED

      First night: something made at home and frozen flat. It keeps the cool box cold and has thawed by the time the
      tent's up. Second night: couscous, tin of chickpeas, jar of peppers, since it only needs a kettle. Third night:
      go to the pub and stop pretending. Wraps survive, bread doesn't. Apples survive, bananas get into everything.


      CLOTHES

      One set that is only for sleeping and never leaves the tent. Waterproof trousers. Shoes that slip on, for the
      walk to the toilets at 3am. Twice the socks. Nothing made of denim. Swimming things even if there's no plan to.


      OTHER

      Head torch, spare batteries, battery pack, paper map, coins for the shower, toilet roll, towel, string and
      clothes pegs, strong tape, plasters, tweezers, antihistamine, sun cream, insect stuff, cards, a chair with a
      back.


      TOOK AND NEVER USED

      Hammock. Second book. Solar shower. The little grater. Frisbee, four times now.


      CHOOSING A PITCH

      Walk round the whole field before unloading. Lush green patch means that's where the water collects. Lie down on
      the spot before putting the tent on it, head uphill. Door away from the wind. Not under a tree (drips for hours
      after the rain stops, also pigeons). Near the tap seems clever until you've heard everybody on the site use it.
      Work out where the sun comes up and decide whether you want to be cooked awake at six.


      PLACES

      Harrow Farm: flat, cheap, one shower for forty people. Owner comes round with eggs and firewood. Would go again
      outside the school holidays.

      The one behind the dunes: beautiful, pegs don't hold in sand, we lost the porch in the night. Needs the long
      screw-in ones.

      Pinewater: barrier, wristbands, entertainment until midnight. No.

      Field by the reservoir: best so far. No signal, cash only, ring and let it ring because she's usually outside.
      Top corner by the wall.


      PACKING UP

      Takes two hours, not one. Tent goes in last so it comes out first. Count the pegs (22). If it's packed wet it has
      to be hung over the bath THAT DAY. Last time it stayed in the bag for a week and I had to give it back with an
      apology and a bottle.


      Not yet solved: how to have coffee before getting out of the sleeping bag.
  - only: not chef
    title: Dinner for ten, timings (keep)
    text: >-
      Did this once and it worked, so writing it down exactly. No meat or dairy in it and nobody noticed. Check
      about nuts and sesame.


      Menu: flatbreads and two dips, stuffed peppers, jewelled rice, sharp salad, pears.


      BUY

      12 peppers (ones that stand up), 3 aubergines, 8 onions, 2 heads garlic, 1 red cabbage, 2 cucumbers, 8
      lemons, 2 oranges, 10 hard pears, 3 big bunches parsley, 2 mint, 1 dill, 1 pomegranate. 750g long rice, 400g
      green lentils, 3 tins tomatoes, 2 tins chickpeas, tahini, 150g almonds, 150g dried apricots, 1kg flour,
      yeast, cinnamon sticks, cumin, allspice, a litre of apple juice, dark chocolate (read the label). Ice. Olive
      oil, a whole new bottle.


      TWO DAYS BEFORE

      Pears. Peel, leave the stalks, slice a bit off the bottom. Simmer in the apple juice with cinnamon, orange
      peel and 100g sugar, 25 to 40 minutes depending on how stubborn they are. Into the fridge in the liquid.
      Clear a shelf first.

      Count chairs and forks. I have seven of one and nine of the other.


      DAY BEFORE

      Filling: 3 onions cooked right down, garlic, 1 tbsp cumin, 2 tsp allspice, lentils boiled 20 minutes, one
      tin tomatoes. Should taste slightly too strong.

      Burn the aubergines until they collapse, drain in a sieve half an hour, mash with tahini and lemon. Window
      open, door shut.

      Chickpea dip. Run the machine a full five minutes with an ice cube in it.

      Dough: 750g flour, 480ml water, 2 tsp salt, 1 tsp yeast, splash of oil. Fridge, in a bowl much bigger than
      it looks like it needs.

      Wash and dry all the herbs. This is the job that ambushes you.


      ON THE DAY, for 7.30

      2.00 Slice the other 5 onions and fry slowly until dark brown. 50 minutes. Toast the almonds and stand there
      while they do.

      3.00 Shred cabbage, salt it, squeeze it, lemon on.

      3.30 Stuff peppers. Stand them in the other two tins of tomatoes. Foil.

      4.00 Table. Wash up everything. Empty the bin.

      5.00 Dough out, 14 balls, cloth over. Dips out. Rinse the rice and soak.

      5.30 Shower NOW. There is no later.

      6.30 Oven to 190C. Boil the pear liquid down to a syrup.

      6.45 Peppers in.

      7.00 Flatbreads in the dry pan, about a minute a side, stacked in a towel.

      7.30 Foil off. Rice on: 1.1 litres water, apricots, lid, 12 minutes low, then off and don't look.

      8.00 Fork the onions, almonds and half the herbs through the rice. Cucumber and the rest into the cabbage.
      Pomegranate over whatever looks brownest.

      Afterwards: melt the chocolate, pour over pears.


      NOTES

      Nobody came at 7.30. First was 7.20, last was 8.15. Everything here can wait half an hour, which is the
      reason for this menu.

      The flatbreads set off the alarm. Give that job to whoever arrives early, they like having something to do.

      Far too much cabbage, half would do. Not enough aubergine. Rice about right.

      Cool leftover rice quickly and get it in the fridge before sitting back down.

      Ten people use thirty glasses.

      I didn't really talk to anybody until the pears. Perhaps eight next time.
  - only: not grew_up_in_china
    title: <my.home_kin.cousin> on the phone, typed up
    filed: <drive.private>
    text: >-
      Cousin <my.home_kin.cousin>, about staying with Nora as a girl. Recorded with her permission on speaker, so some
      is lost. I've left out my questions and most of the part about her boiler.


      "You went in by the back. The front door was for the doctor. There was a yard with a mangle in it that she kept
      long after she had a machine, because she didn't trust the machine with sheets. And a pear tree that never had a
      pear. She used to threaten it. She'd go out with the saw and stand there.


      I was sent every summer from when I was six, on the train by myself, with a label on. People don't believe that
      now. The guard put me in with the parcels and the day-old chicks. She'd be on the platform in her hat, and she
      never kissed you, she'd turn you round by the shoulders and say, well, they're feeding you.


      Monday was washing, so it was cold dinner. Tuesday ironing. Wednesday we went to the market, late, when they were
      putting the prices down, and she'd walk all the way round once without buying anything, to frighten them.
      Thursday I don't remember. Friday was the floors and you were put outside.


      She had a beautiful voice on the telephone. That was the exchange, they trained them. She'd be shouting at the
      cat in her ordinary voice and it would ring, and this duchess would answer. And she knew every number in the
      town, still, thirty years after. We'd pass some old man in the street and she'd say, two-one-four, and then she'd
      say, and he rang three-six-oh a good deal more than he needed to. That's all you'd get. They had to sign
      something.


      No, she never talked about Lisbet being her mother. I had that from my own mother, in a whisper, on a bus. She
      called her Aunt to the end. But she went every day when Lisbet was failing, and did her hair, and when the
      undertaker asked what relation, for the form, she said daughter. My mother was there. She said it quite crossly,
      as if he ought to have known.


      [gap, about a minute]


      The postcards came to the shop on the corner and not to the house. I know because I was sent to fetch them. I
      didn't think anything of it, I thought that was where postcards came. She'd read it standing in the yard and put
      it in her apron. I couldn't tell you if B. was a man or a woman. I did ask once and she said it was somebody
      who'd been on nights with her. So.


      What did we eat. Soup, every day, even in a heatwave. Bread with the end buttered before she cut it, against her
      chest, with the knife coming towards her. Plum dumplings, and you lined the stones up round the plate to see
      who'd had most. I got to nine. I was ill, but I got to nine.


      I wouldn't say she was kind. I've thought about this. She wasn't a cosy person, and she could say a thing that
      you'd still be pulling out of yourself a week later. She told me I had a face that would improve. But when I
      failed my examination and didn't dare go home, it was her I went to, and she opened the door and looked at me and
      said, the bed's aired. It was always aired. I don't know who for.


      Is that enough? You'll take out where I said about the vicar."


      Ask next time: what happened to the house, who got the hat, and Thursday.
  - only: [not nurse, not physiotherapist, not pharmacist]
    title: First aid day - what I wrote down
    text: >-
      Community course, one day, at the hall behind <home.pool>. These are my scribbles and not the manual. The
      manual is the green booklet, wherever that went.


      The trainer's main point, said about ten times: most people do nothing because they're scared of doing it
      wrong. Ring the emergency number early, put the phone on speaker, and they will talk you through it.


      ORDER

      Danger first (traffic, electricity, water). Then shout and tap the shoulders. Point at ONE person and tell
      them to ring, because "somebody call an ambulance" means nobody does. Tilt the head, lift the chin, look and
      listen for up to ten seconds.


      Not responding but breathing normally: on their side, top knee bent, head tipped back so that the mouth
      drains. Stay and keep checking.


      Not breathing normally: start compressions. Occasional gasps do NOT count as breathing, she played us a
      recording. Middle of the chest, arms straight, 5 to 6 cm, about two a second, let it come back up. 30 then 2
      breaths, or just keep pushing if you can't face the breaths. I was worn out after two minutes on the dummy,
      so swap if there's anyone to swap with. Send someone for a defibrillator. It talks, and it won't shock a
      person who doesn't need it. Children and babies are different, see booklet.


      CHOKING

      If they can cough, let them cough. If silent: lean them forward, up to five hard blows between the shoulder
      blades, then up to five thrusts above the navel, repeat, get help on the way. People who are choking often
      leave the table out of embarrassment. Follow them.


      BLEEDING

      Press hard and keep pressing. Don't lift it to have a look. If something is stuck in there leave it in and
      press either side. Lie them down, keep them warm.


      BURNS

      Cool running water for twenty minutes. She timed two for us and it felt like ten. Rings and watch off before
      it swells. Cling film laid on loosely afterwards. No ice, no creams, nothing from the fridge. Face, hands,
      big ones or any on a child need seeing.


      STROKE

      Face dropped, can't hold both arms up, speech wrong. Any one is enough. Note the time it started and ring at
      once, even if it passes off. Nothing to eat or drink.


      HEART

      Not always clutching the chest. Can be jaw, back, arm, feeling sick, grey and sweaty, "just indigestion".
      Ring. Sit them on the floor against a wall with knees up. Don't let them walk it off or drive themselves.


      FITS

      Move the furniture and not the person. Something soft under the head, nothing in the mouth, time it. Ring if
      it's their first, or goes past five minutes, or they're hurt. Get the onlookers to go away.


      BAD ALLERGY

      Their own pen, outer thigh, through clothes is fine. Ring even if they perk up. Don't let them stand.


      Things I got wrong in the quiz: nosebleed is head FORWARD, pinch the soft part, ten minutes. And you don't
      make someone sick if they've swallowed something.


      To do: find the nearest defibrillator (done, outside <home.pharmacy>). Put gloves in the kitchen drawer.
      Learn to say exactly where I am, since half of us couldn't give the address of the hall we were sitting in.
  - title: Night train trip, written on the way
    filed: <drive.old>
    text: >-
      Day 1

      Compartment for six, five of us in it. I have the middle bunk, which is the one you can't sit up in. Opposite is
      a retired surveyor going to see a grandson, with a whole cooked dinner in jars. He has given me a pickled tomato
      and watched me eat it. Left 40 minutes late. The attendant took my ticket away and I don't know if I get it back.


      Day 2

      Slept in pieces. Stopped for a long time at about three, somewhere with orange lights, and someone walked the
      length of the train hitting the wheels with a hammer. Woke up to flat fields and storks. Ticket returned with a
      glass of tea.

      Arrived at ten, room not ready until three. Walked about with the bag getting cross. Everything I'd marked on the
      map was shut or being restored. Ate a bad expensive sandwich in the main square, knowing as I sat down that it
      would be. Wondered why I'd come. Slept from four until eight and then couldn't.


      Day 3

      Better. Found the covered market by following a woman with an empty trolley. Bought a peach, a comb and, through
      a misunderstanding, a kilo of walnuts. Tram to the end of the line and back. The museum has one famous room,
      packed, and a dozen others with nobody in them but attendants. One of them got up and led me by the sleeve to a
      tiny picture of a dog asleep under a table, and stood there nodding. It is the only one I can remember.


      Day 4

      Baths. Did everything in the wrong order and was corrected by several old people. Sat in the hot pool outside in
      light rain. Lost the locker number, and had to describe my own trousers in mime.

      Eating alone is fine at lunch and hard at dinner. Took a book and read the same page.


      Day 5

      Slow train into the hills, two carriages, stops if you wave. Guest house is somebody's spare room, with their
      wedding photographs. Walked to the lake, which the sign said was 1 hr 30 and was nearly three. Swam for about
      five seconds. Blister. The landlady looked at it, went away, and came back with a cabbage leaf.


      Day 6

      Rain all day. Stayed in the kitchen and was put to work on beans. We have about twenty words in common. Learned
      that her son is abroad and doesn't ring enough, that the neighbour is a thief, and that I hold a knife wrongly.
      Gave her the walnuts. She has a walnut tree, it turns out.


      Day 7

      Missed the connection because the timetable has a small symbol meaning "not today". Four hours at a junction with
      a drinks machine and a cat. Was surprised not to mind. Wrote the postcards.


      Day 8

      Going home. Top bunk, much better. Money left: enough for tea or a roll but not both.


      For next time: two nights minimum anywhere. Don't plan anything for the day after a sleeper. Half the clothes.
      Learn the numbers up to twenty and "is this seat free". Send the landlady the photo of her with the beans, the
      address is on the back of the bus ticket.


      (Never sent it. Ticket is in the blue folder I think.)
  - title: Rummy, family rules, AGREED
    filed: <drive.private>
    text: >-
      Written down after the last argument and read aloud to all present. These aren't the rules in any book. We know.


      Two packs with jokers for up to five players, three packs for more. Cut for dealer, low deals. Twelve cards
      each in every round. The rest go face down with one turned up beside them.


      A SET is three or more of the same number. Suits may repeat. A RUN is four or more in order in one suit. Ace is
      high or low but you can't go round the corner.


      THE SEVEN ROUNDS

      1. Two sets

      2. A set and a run

      3. Two runs

      4. Three sets

      5. Two sets and a run

      6. Two runs and a set

      7. Three runs, all laid at once with nothing left over and no discard


      On your turn take the top of either pile, lay down if you can, and throw one away. You can't lay anything until
      you have the whole of what the round asks for, and you lay exactly that. From your NEXT turn you may add to your
      own or anybody's. Two runs in the same suit must have a gap between them or overlap, otherwise it's one long run
      and you know it.


      BUYING

      If the player whose turn it is doesn't want the discard, anyone else can say "may I" and have it, with one from
      the pack as a penalty. If two people ask, it goes to the nearer on the dealer's left, regardless of who was
      louder. Three buys a round at most. Use matchsticks to keep count, because people forget in one direction only.
      No buying once you're down.


      JOKERS

      Stand for anything. No more than one in a set or two in a run, and never side by side. If you hold the real card
      you can swap it for a joker in a run, provided that you're down and use the joker in the same turn. Jokers in
      sets are stuck there. Anybody who discards a joker by accident does not get it back but may be comforted.


      SCORING

      When somebody goes out, the others count what's in their hands. Two to nine are 5, tens and pictures 10, aces 15,
      jokers 25. Lowest total after seven rounds wins. The scorer reads out the totals after rounds 3 and 6 only. A
      second person checks the adding.


      POINTS THAT HAVE COME UP

      A card is discarded when your fingers leave it.

      If you lay down and it turns out to be wrong, you pick it all up again and everyone has seen it. There's no
      further penalty, that is enough.

      If the pack runs out, shuffle the discards once. If it runs out twice the round is over and everybody counts.

      You must say "last card". If you don't and someone notices before the next player draws, take two.

      The seven of clubs with the torn corner is known to everybody, and that is just part of the game.

      Under-tens may use a rack and have one adviser, who can't be playing.

      Nobody is to sit with their back to the mirror or the dark window.

      Going to put the kettle on doesn't entitle you to walk behind people.

      Thinking time is about a minute, after which humming is allowed.


      A whole game takes two and a half hours. Don't start after nine. A game abandoned has no winner, whoever was
      ahead.


      Not agreed: whether you can go out in round 7 on a bought card. Toss a coin on the day, BEFORE dealing.
  - only: not site_manager
    title: Painting a room, for next time
    text: >-
      What I found out helping to do two rooms at <friend.first>'s, mostly by getting it wrong first.


      How much: add up the lengths of the walls, times the height, and don't bother subtracting the window. A
      litre does about 10 square metres whatever the tin claims. Double it for two coats. Get it all at once and
      tip the tins into one bucket, because two tins of the same colour weren't.


      Choosing: paint the tester on a big sheet of card and move it about. Little squares on the wall tell you
      nothing, as the old colour shouts over them. Look at it in the morning and with the lamp on. Everything
      comes out stronger over a whole room. The warm grey was lilac by four o'clock.


      Kit: 50mm angled brush (pay for a good one), small brush, medium roller, two sleeves, a pole, tray, filler,
      flexible knife, sanding block, sugar soap, caulk, low-tack tape, cotton dust sheets. The plastic ones keep
      the drips wet so that you can tread them through the hall. <home.hardware> had all of it and the man talked
      us out of the edging gadget.


      Day one is no painting at all. Everything out or into the middle. Hooks and curtain pole down, screws taped
      to whatever they came from. Wash the walls from the bottom up and rinse. Hold a lamp flat against the wall
      to find the dents and ring them in pencil, never pen, which comes through three coats. Fill slightly proud,
      let it dry, sand. Dab thinned paint on each patch or they show as dull spots for ever. Caulk the gap along
      the skirting with a wet finger. If the place is old, test the woodwork for lead before sanding any of it.


      Order: ceiling, walls, woodwork. One wall at a time, brush round the edges and roll straight away while
      they're wet. We did all the edges first, had lunch, and got a sort of picture frame round every wall.


      Rolling: damp the sleeve first and pull the fluff off with tape. Load more than feels safe. Start a little
      way from the last strip and work back into it, then finish with light strokes top to bottom. If it sounds
      sticky it's too dry. Don't go back to a bit that's half dry, however bad it looks. The first coat always
      looks like a terrible mistake.


      Cutting in: hold the brush like a pencil, put it on the wall a finger's width from the line and slide up to
      it. Breathe out. Where the ceiling is wavy, stay a hair below, since a sliver of white on the wall is
      invisible and a blob of colour on the ceiling is all you see.


      Tape comes off while the last coat is still wet, slowly, pulled back on itself. Left overnight it took a
      strip of wall with it.


      Between coats wrap the roller and brush tightly in a bag, no need to wash. Wait the full time on the tin.
      Windows open throughout.


      Afterwards: keep a jam jar of it for touching up, with the name and the room written on the JAR. Don't push
      furniture back against it for a week.


      Time for one ordinary bedroom, two people: we said a day. It was three, and we were not very friendly on the
      second.
  - only: not grew_up_in_china
    title: Words for Mr Tolvey's memorial book
    filed: <drive.old>
    text: >-
      They asked old pupils for "a few lines". This is the long version. Sent them the third and fourth paragraphs
      only.


      I had Mr Tolvey for geography for three years and I was not one of his successes. I was somewhere in the
      middle, by the radiator, and I'd be surprised if he could have picked me out afterwards. So I can't tell you
      what he was like as a friend or a colleague. I can only say what it was like to be one of the several
      thousand.


      He was not a performer. Other teachers did voices or threw chalk. He came in, put his watch on the desk, and
      started talking in a low voice about drainage, and for the first term we thought he was the dullest man
      alive. He had one jacket. He said "be that as it may" so often that we kept a tally, and when he found the
      tally he corrected it, upwards.


      What I remember is the day he took us to find the river. There wasn't a river in our part of town, and we
      told him so. He walked us out of the gates with a copy of an old map, and made us notice that the road
      dipped, and that the dip went on across the next road and the one after. He showed us that the houses in the
      dip were newer than the rest, and asked why nobody had wanted to build there before. There was a street
      called Osier Lane. At last he had thirty children lie down on the pavement, in turn, with an ear to an iron
      cover outside a dry cleaner's. And there it was, going along in the dark, quite loud. It had been under us
      all our lives.


      I have never since been able to walk down a hill without wondering where the water goes. That is a small
      thing to have been given, but I have used it nearly every day, and I can't say that of much else I was
      taught. I'm sorry I never wrote and told him. I thought of it several times and assumed that he would always
      be there to be written to.


      One other thing, which I'm not sure belongs in the book. There was a boy in our year who never had the money
      for trips, and who was always somehow on them. We were told there was a fund. Years later I met the school
      secretary at a wedding and mentioned the fund, and she looked at me and said there had never been any fund.


      He could be unfair. He took against a girl called Denise for no reason any of us could see, and she gave up
      the subject, and she was better at it than I was. He wrote on one of my reports "Capable of more, though
      perhaps not much more", and I can still see the handwriting. I put this in because he disliked an account
      that left out the inconvenient readings.


      I went back last year when I was passing. The dry cleaner's sells phones now. The cover is still there. I
      didn't lie down, but I stood on it for a bit, and when the traffic stopped I could hear it.


      With sympathy to his sister and all the family,

      <me>
  - title: Preserves book
    text: >-
      Jars: wash, then 15 minutes in a low oven. Lids boiled. Hot into hot. Two saucers in the freezer before
      starting. Label the same day, because by spring everything is brown.


      PLUM JAM

      1.5kg plums, a bit underripe, 1.1kg sugar, 1 lemon, 200ml water. Stew the fruit until the skins are properly
      soft BEFORE the sugar goes in, as they never soften after. Dissolve on low until there's no crunch under the
      spoon, then as hard a boil as the pan will take. Start testing at 8 minutes, pan off the heat while you do.
      It should wrinkle when pushed. Stand 10 minutes so the fruit doesn't all float. 6 jars.

      First go: lost my nerve and kept boiling. Had to be got out with a knife.

      Second: right. 11 minutes.

      Third: doubled it, took 35 minutes to set and tasted of toffee. Do two batches.


      MARMALADE

      1kg bitter oranges, 2 lemons, 2kg sugar, 2.2 litres water. Simmer the oranges whole for two hours with a
      plate on top to hold them under. Next day scoop the insides into the water, boil 10 minutes, sieve, pushing
      hard. Shred the peel, which is now like cutting soap. Then peel, juice and sugar, and carry on as for jam,
      15 to 20 minutes. 8 jars and one saucerful. Every handle in the kitchen will be sticky. Thick cut is not a
      style, it's what happens after the fourth orange.


      APPLE AND ONION CHUTNEY

      1.5kg cooking apples, 750g onions, 300g raisins, 500g brown sugar, 750ml cider vinegar, 1 tbsp mustard seed,
      2 tsp ginger, 2 tsp salt. All in together, no lid, about two and a half hours. Ready when a spoon dragged
      across leaves a path that doesn't fill. Stir constantly for the last twenty minutes. Lids must be the coated
      kind or the vinegar eats them. Horrible for the first month, so don't throw it away as I nearly did. Good at
      three. Take coats out of the kitchen beforehand.


      FRIDGE PICKLES (not for the cupboard, eat in 2 weeks)

      Equal vinegar and water, and for each 500ml of that 1 tbsp salt and 2 of sugar. Boil, pour over. Red onion
      is ready in an hour. Cucumber with dill, overnight. Carrot with cumin, two days. Radish goes a lovely pink
      and smells like a drain. Cauliflower was the surprise.


      SALTED LEMONS

      Quarter nearly through, a spoon of coarse salt in each, ram into a jar, top up with juice until covered. A
      month, then fridge. Use the skin only, and leave the salt out of whatever it's going in. One jar lasts a
      year, so there was no need to make four.


      FAILURES

      Strawberry: never set, was called sauce.

      Green tomato: nobody has finished a jar, including me.

      Quince: two hours of spitting, a burn on the wrist, about enough for one cracker.

      Cabbage in a crock: went pink and furry. Binned the lot. Think it wasn't kept under the brine.


      WHO LIKES WHAT

      <my.home_parent.called> wants marmalade and returns the jars. <friend.first> takes chutney, but I've seen the
      last one unopened. <home.neighbour>, plum, small jar.


      Anything with a domed lid or that fizzes goes out untasted.
  - title: Chess - things I keep being told
    text: >-
      From the library's drop-in table, mostly from Mr Adeyemi-Roth, who beats me while doing the crossword.


      Before EVERY move: what did their last move do? What is it attacking, and what has it stopped defending?
      Then checks, captures and threats, theirs first. Then put the piece down in my head and ask whether it can
      simply be taken. He says I don't need to learn anything else for a year. Out of my last twenty losses,
      fourteen were a piece left where it could be had for nothing.


      Openings. Stop reading about openings. A pawn in the middle, knights out, bishops out, castle, by move ten.
      Don't move the same piece twice without a reason that I could say aloud. The queen stays home until the
      others are dressed. Don't push the pawns in front of my king because I can't think of anything else.


      The four-move mate with queen and bishop: have now lost to it twice, once to a child of seven who said
      sorry. Defend the pawn next to the king, then chase the queen and gain time.


      Counting a swap. Count attackers and defenders, then go through it in order, cheapest first, and stop where
      it suits me. I'm not obliged to take back. Knight and bishop 3, rook 5, queen 9. Giving two pieces for a
      rook and pawn adds up but is bad, and I do it every time because it feels exciting.


      Patterns so far:

      Fork. A knight can only fork things standing on the same colour.

      Pin. Don't take the pinned piece straight off, attack it again.

      Back row. Castled king behind three pawns gets mated by one rook. Make a hole when there's a spare moment.

      Discovered attack. The one I never see. Look at what's lined up BEHIND their pieces.


      When there's nothing to do, find my worst piece and put it somewhere better. Rooks want a file with no pawns
      on it. If ahead, swap pieces. If behind, keep things on and make a mess.


      Endings. The king comes out and works. King and rook against king: make a box, shrink the box, bring the
      king up, waiting move when they're not opposite. Can do it in about 30 moves, should be under 20. With a
      queen, check that they have a legal move before each of mine. Stalemated him from a queen up, the only time
      I've ever been winning, and he laughed until he had to take his glasses off.


      King and pawn: king goes IN FRONT of the pawn. To see whether a king can catch a pawn, draw the square.
      Opposition I understand while he's explaining it and until about the bus stop.


      Habits. Sit on my hands, literally. I play fastest straight after a mistake, which is how one becomes three.
      Don't resign, people at my level give it back. Don't play quick games on the phone at midnight and call it
      practice. Go over a loss and find the one move, without the computer first.


      Manners: touch it and you move it, say "adjust" to straighten one, shake hands, set the pieces up again for
      the next people. No remarks about other boards, including breathing in sharply.


      Score against him to date: 0 wins, 1 draw (the stalemate), 23 losses. Haven't been for a while.
  - title: Every room I've slept in for more than a month
    filed: <drive.old>
    text: >-
      Exercise from a library book on writing about your life. One paragraph each, objects only, no feelings. Did the
      ones I could see clearly and not in order.


      The one with the sloping ceiling. Wallpaper with small brown boats, hung upside down on the wall behind the door
      by someone who must have noticed and carried on. A bed that had been somebody else's, with their stickers on the
      end, half picked off. A landing light left on, and the exact width that the door had to be open. A water tank in
      the cupboard that gulped. From the window, if you stood on the bed, a piece of a sports field and one goalpost.


      The room over Len and Marguerite's garage. Outside stairs, slippery. Orange curtains, an electric fire with one
      bar that smelled of burnt dust, a wardrobe containing some wire hangers and a box of jam jars. The floor shook
      when the garage door went up. A picture of a mountain, which I took down and found a hole behind, and put back. A
      plate would sometimes be on the top step with another plate over it.


      The shared one by the railway. Four of us, and five kinds of washing-up liquid. My room had been the dining room
      and still had the hatch, so I could be handed toast in bed and could hear everything ever said in the kitchen. A
      mattress on pallets. A bicycle in the hall that belonged to nobody and that we all walked round for a year. A
      cleaning chart, filled in for the first two weeks. Freight trains at ten past two, which I stopped hearing, until
      the night of the strike when I woke at ten past two.


      The summer one. Staff hut, six bunks, a nail each. Sand in the sheets. A mirror the size of a paperback. Names
      and years written on the slats above my face, going back a long way, and one message that said DON'T TRUST ALAN.
      There was an Alan, but he seemed too young. Wet towels. A radio that got one station. I owned about twenty things
      and never lost any of them.


      The basement. Window at the level of people's ankles, with bars. I knew the neighbours by their shoes. A machine
      for the damp that filled its tank every day, so that I carried four litres of the air upstairs each morning and
      poured it down the sink. Green fur on a belt. A very good bath. Sun on one corner of the table from twenty to
      four until five past, and I used to move the fruit bowl into it.


      The sofa, six weeks, between places. Too short by about a foot. My things in three bags behind it, in an order.
      Bedding folded by seven and put on top of the bookcase. Their clock. Learning how to be out, and the opening
      hours of the library. Their little boy standing by my head in the mornings, holding a spoon, waiting for me to be
      awake.


      The first one on my own. Nothing to sit on for nine days. A bulb with no shade. The previous person had left a
      colander, a tide table and a single ski. I bought one knife, one fork and, after thinking about it in the shop
      for some time, two mugs.


      The book says to go back now and mark the paragraph that I least wanted to write, and write five pages on that.
      It's not any of these, it's one I left out.
  - only: grew_up_in_china
    title: Going home, the list (reuse every time)
    filed: <drive.private>
    text: >-
      BEFORE

      Check passport and residence papers for dates, both. Photograph everything. Old ID card is in the red pouch with
      the Chinese bank card and the SIM. Put the SIM in a week early to check that it still gets codes. Try a small
      payment before leaving, last time it wanted my face and I was standing at a ticket gate.


      Don't tell the family the landing time until the day before or they'll be at the airport four hours early.


      TO TAKE

      Fish oil, calcium, the joint tablets. Big bottles, with the label showing where they're from. Turn everything
      over and check where it's made, I have twice carried things back to the province they came from.

      Hand cream x 8, for aunts and anyone I've forgotten.

      Chocolate, the less sweet kind. It will still be too sweet.

      Something for Uncle <my.home_kin.uncle> that is not alcohol, whatever he says.

      <my.home_sibling.who.first> sends a list. Get it in writing with pictures.

      Take the price labels off. If asked, halve it.


      TO DO THERE, first three days, before the dinners start

      Dentist. Glasses, two pairs. Haircut. Bank, in person, take a number and a book. Phone shop. Go through
      <my.home_parent.called>'s phone and remove whatever has got in. Look at the dates on everything in the medicine
      drawer and the fridge, when nobody is watching. Check the gas hose and the bathroom mat.


      VISITS

      Oldest first. Second Aunt must hear that I'm back from me and not from somebody's photos. Fruit or milk for each
      house, never pears, never a clock. Don't say that I like a dish or it will be there every day. Keep two days with
      nothing in them and don't admit to them. One classmates' dinner is enough.


      Answers, so I don't have to think: it's about the same as here. Enough to live on. We'll see in a couple of
      years. Yes you can get rice.


      TO BRING BACK

      Dried mushrooms, wood ear, Sichuan pepper, tea, all in shop packets, and declare them. NO sausage, no seeds, no
      fresh anything. Search the case after it has been "helped" with, including inside the shoes.

      Socks, phone cases, the good nail scissors, a long ear pick, pens 0.38, thermal underwear, slippers. Books go by
      sea.

      Leave 4 kg free for what gets added on the last morning.


      LAST DAY

      Put the money under the pillow or in the rice bin and only say so from the other side of security. Check own coat
      pockets for the same.

      Say goodbye at the door downstairs. It is worse at the airport.


      Added after last time: two weeks is too short and four is too long. Don't plan anything for the first day back
      here. Have something in the freezer, the empty kitchen is the bad part.
  - only: grew_up_in_china
    title: Grandmother talking, typed up from the recording
    filed: <drive.private>
    text: >-
      Recorded on my phone in her kitchen, the summer before I left. She spoke dialect and I've put it into ordinary
      words, so it's flatter than she was. The fan covers some of it.


      "I was the third. The first two were girls as well so you can imagine how pleased they were. My name was only
      Third until the literacy class, when the teacher said everybody had to have a proper one, and she gave out the
      same one to four of us.


      I went for two winters. I can read the names of things but not when they're joined up. Numbers I never had
      trouble with. Nobody has ever cheated me on weight.


      I saw your grandfather once before, across the threshing ground. They said, the one in the blue. They were all in
      blue. I looked at one I thought was all right and it turned out to be his cousin. But the cousin drank, so it was
      just as well.


      I came with a quilt, a basin, a thermos and a wooden chest. That's the chest. It was eighteen li and I walked,
      and put the new shoes on at the last bridge.


      The hungry years I don't want to go into. We ate the chaff and then what was under the bark. Turn that off a
      minute.


      (Gap.)


      Later he got the place at the works and we came to town. One room, and the stove in the corridor with six other
      families' stoves. You knew what everybody ate. If someone had meat they cooked it late at night. There were
      tickets for everything, cloth, oil, coal, and I kept them in a dictionary because no thief would open it. We
      saved three years for the sewing machine. I made clothes for the whole corridor and they paid me in eggs.


      The first television was at the works, in a cupboard with a lock. Two hundred people on stools. I mostly saw the
      back of a head.


      When you were born I came with forty eggs on the bus, on my knees, and not one broke. You cried for the first
      hundred days. I carried you up and down by the railway because you stopped for trains. So I'm not surprised
      you're going.


      How far is it? And is it day there now, or night? Then who is right?


      You don't have to ring, it's expensive. Is it not? Then who pays?


      Eat hot food. Don't lend money and don't stand guarantee. If the people there are bad to you, come back, nobody
      will laugh. Well, your aunt will. Come back anyway.


      Is it still going? Have I said anything? Take the beans off, they're catching."


      41 minutes in all. The rest is about a neighbour and a stolen basin. Still to ask someone: the name of her
      village, which I can't make out, and what happened to the second sister.
  - only: grew_up_in_china
    title: What to call everybody
    text: >-
      Because I get it wrong on every video call and then hear about it.


      Father's side. His older brother is Bobo and the wife Bomu. Younger brother Shushu, wife Shenshen. Sisters are
      all Gugu, with a number in front, husbands Gufu. The brothers' children are tang, the same surname, nearly
      siblings. The sisters' are biao.


      Mother's side. Brothers Jiujiu, wives Jiuma. Sisters Yi, with a number, husbands Yifu. All the children are biao.
      Jiujiu gets the best seat at weddings and must be asked about things first.


      The numbers go by order of birth including the ones who died, which is why there is a Second and a Fourth and no
      Third. Do not ask about this again at dinner.


      Traps:

      Uncle <my.home_kin.uncle> is not really an uncle on either side by the usual rules, it's through the
      grandfathers. He is called Uncle anyway and would be hurt.

      The small boy with the glasses is a generation above me. I am supposed to call him Uncle and he knows it.

      Aunt <my.home_kin.aunt> likes to be Big Aunt though she is the younger.

      Cousin <my.home_kin.cousin> has changed her name on a fortune teller's advice, one character, same sound. Only
      matters in writing.

      Anyone from the old work unit is Uncle or Auntie plus surname, unless they were a leader, in which case it's the
      title they had when they retired, leaving off "deputy".


      If I can't tell who it is: smile, say "Have you eaten", and wait for somebody behind the phone to hiss it.


      Toasts. Stand up, both hands, my glass lower than theirs. Tea is allowed if I say so first. Old people get health
      and long life, anyone in business gets prosperity, children get progress in studies. Don't wish anyone a baby.


      Birthdays all go by the farming calendar so they move, and the old people count themselves a year older than I
      would. The big ones are kept a year early. Ask <my.home_sibling.who.first> each January for the dates, and don't
      trust last year's.


      Money. Even numbers, sixes and eights good, no fours. Funerals odd, white envelope. Refuse twice before accepting
      anything, and expect the same back, so don't stop offering after the first no. I did that once after a year
      abroad and it's still talked about.


      Tried explaining all this to someone here, who said "so, cousins".
  - only: grew_up_in_china
    title: For new arrivals (what I wish I'd been told)
    filed: <drive.old>
    text: >-
      Wrote this for a junior from my old university and have since sent it to five other people. Some of it may be out
      of date.


      Paperwork. The bank wants proof of address and the landlord wants a bank account. Get a letter from whoever
      brought you here, on headed paper, and take it to both. Keep every letter that has your name and address on it.
      Decide now which way round you write your name and never vary it. I am two different people at the clinic.


      Everything is slow and it isn't personal. Five working days means five working days. There is nobody you can ring
      who knows somebody. On the other hand it does usually happen in the end without your doing anything. People
      really use email, and really listen to voicemail.


      Doctor. You can't just go to the hospital and pick a department. You see a general doctor first, by appointment,
      and for a cold they'll tell you to rest. You won't get a drip. Bring your own usual medicines for the first
      months, in their boxes. Get your teeth done before you come. Learn the words for your own body before you need
      them.


      Talking. "How are you" is not a question. "We should have lunch some time" is not an invitation. "Interesting" is
      often bad. If you're offered something and say no to be polite, they will take it away. Don't ask what people
      earn or tell them that they look tired or have put on weight, even kindly. Say thank you to everybody, bus
      drivers and family too. When you haven't understood, say so at once. I nodded for half a year and agreed to some
      strange things.


      Food. The extractor fan does nothing and the smoke alarm is very sensitive, so open the window before the oil
      goes in. Buy a rice cooker here, the plug's different. Ask for hot water and you'll be brought tea. Fish has no
      head and greens are sold by the leaf. The Chinese supermarket is dear, go once a month for sauces and get the
      rest anywhere. Lunch is cold and takes fifteen minutes, and nobody sleeps afterwards.


      Money. Stop converting after the first month or you won't eat. Never change money with someone from a group chat.
      The embassy will not ring you, nor will the police from home.


      Shops shut early and the streets are empty by eight. Nothing has happened, it's always like that.


      The bad patch comes at about three months, when it's stopped being new. Have one thing every week where you're
      expected, with people who aren't from home, and one with people who are. Ring your parents on a fixed day so that
      they don't worry on the other six. Tell them one small true problem now and then. If it's all good news they
      assume the worst.
