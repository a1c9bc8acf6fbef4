# Essays that the persona has subscribed to.
newsletter_footer:
  - You are reading <scene.from>, a free letter. Unsubscribe at any time.
  - Thanks for reading <scene.from>. If it was forwarded to you, you can sign up at <scene.from.slug>.example.
newsletter_issues:
  - from: The Long Way Round
    subject: Why the bus comes in threes
    body: >-
      A reader asks why she waits twenty minutes and then three buses arrive together. It isn't bad management, or not
      only.


      Suppose buses leave the depot exactly ten minutes apart, and the first is held up for two minutes by someone
      looking for a purse. At the next stop, twelve minutes' worth of passengers have gathered instead of ten. They
      take longer to board, so the bus falls further behind, and finds still more people at the stop after that.
      Meanwhile the bus behind is meeting only eight minutes' worth, then six, and speeds up. An even spacing is
      unstable, like a pencil on its point.


      The cure is to make the second bus wait at a stop with its doors open, doing nothing. It works, and passengers
      hate it so much that most operators have given up.


      The practical lesson is that when a crowded bus pulls in with an empty one behind it, you should take the empty
      one.
  - from: The Long Way Round
    subject: The people who keep the cemetery map
    body: >-
      I spent a day last month with the two clerks who look after the records of a large town cemetery. There are
      61,000 people in it and about 19,000 headstones, so most of the dead are findable only through a set of ledgers
      and a linen map, which has been repaired so often that it is largely tape.


      They get some thirty enquiries a week. The commonest is from a person in their sixties or seventies who has
      lately learned of a brother or sister who died at birth. Such babies were often put in with whichever adult was
      being buried that day, and the parents were not told where. The clerks can nearly always find the place. One of
      them walks the visitor out to it, because the numbering is confusing, and then goes and looks at a tree for a
      while.


      The ledgers are being scanned. At the present rate it will take eleven years.
  - from: One Good Dinner
    subject: Lentils, properly, and what to do on day two
    body: >-
      I get more questions about lentils than anything else, mostly asking why they taste of nothing. The answer is
      salt, fat and acid, added at three different times.


      Simmer 250 g of brown or green lentils in plenty of water with a bay leaf and a teaspoon of salt. Salt does not
      toughen them; age does, so throw out the bag that moved house with you. Start tasting at twenty minutes.


      While they cook, soften two onions and a carrot in five tablespoons of oil. Drain the lentils, keeping a cup of
      the water, and stir everything together while hot. Only now add vinegar, a spoonful at a time, until they wake
      up.


      On day two, fry them until some go crisp and put them on toast. On day three add a tin of tomatoes and call it
      soup. They freeze well.


      A correction: last time's flatbreads needed 300 ml of water, not 30. I'm sorry to all who wrote.
  - from: Small Sums
    subject: The expenses that aren't surprises
    body: >-
      Most budgets fail in the same way. You list what you spend in a normal month, it fits, and then no month is
      normal. There's a wedding, a filling, a pair of shoes. Each feels like bad luck.


      Go through last year's statements and write down everything that came less often than monthly. When readers did
      this for us, the total averaged about a fifth of their take-home pay. The items changed from year to year but the
      sum hardly did.


      So divide yours by twelve and treat it as a regular cost, moved to a separate account on the day you are paid.
      When the washing machine dies, the money comes from there, and you have not failed at anything.


      If there's no room for a twelfth, that is worth knowing too. It means that the ordinary month was never really
      affordable, and no amount of skipping coffee will close the gap.


      This is general information and not advice.
  - from: Small Sums
    subject: "Reader's question: lending to a brother"
    body: >-
      "My brother has asked to borrow about two months of my pay. He has borrowed before and repaid roughly half. I can
      afford it, just. My partner says no. What do I do?"


      You have good data: he repays half. So the question is whether you would give him one month's pay, and whether
      you could then watch him book a holiday without saying anything.


      If so, consider offering that smaller sum as a gift, once, and saying that it is once. A loan makes you his
      creditor at every family meal. If it must be a loan, write down the amount and the dates and have him set up the
      payments before the money moves.


      And it isn't only yours to decide, if you share your finances.


      Last month's answer on splitting rent by income brought more post than we have ever had, about two to one against
      me. I'll print a selection next time.
  - from: Look Up
    subject: Learning five birds by ear
    body: >-
      People try to learn birdsong from recordings of fifty species and give up. Try this instead. Pick one bird that
      you hear every day from the same place, on your way to the bus or from the bathroom, and stand there until you
      see it singing. That may take a week. Once you have watched the sound come out of the bird, you will not forget
      it.


      Then make up your own description. The books say things like "a liquid warble", which is no use. Mine include
      "squeaky wheelbarrow", "bowler running up" and "man who has forgotten the end of the joke".


      When you have five, something changes. Those five drop into the background, and anything else stands out like a
      stranger's voice in your kitchen. That is all that the experts are doing.


      Early morning is best, less because they sing more than because the traffic hasn't started.
  - from: Look Up
    subject: What lives on a wall
    body: >-
      This month I stayed within ten metres of my front door and looked at the wall. It is brick, about ninety years
      old, and faces away from the sun.


      With a hand lens I found four mosses and at least six lichens. The orange one grows only under the spot where the
      pigeons sit, as it likes the nitrogen. The grey leafy one would not have been here forty years ago, because it
      cannot stand coal smoke, and its return to cities is one of the few simple pieces of good news I know.


      In the mortar there is a small fern that belongs on limestone cliffs and has decided that this is one. There were
      also two kinds of spider, and a snail shaped like a grain of rice.


      A neighbour asked if I had lost something. A ten-times lens costs less than lunch. Hold it right up to your eye
      and then move your whole head.
  - from: Second Shelf
    subject: Three short books for a reading slump
    body: >-
      If you have been on page 60 of the same book since your last haircut, put it down. Here are three under 200
      pages.


      The Tide Clerk, by Ansa Verrill. A woman records sea levels at a remote station and starts, very slightly, to
      falsify them. Nothing else happens and I could not stop.


      Eleven Kitchens, by Tomas Odell. A memoir told through every kitchen the author has rented. The seventh, shared
      with a dying landlord, is the reason to read it. The last two are padding.


      A Fair Copy, by Ines Marchbank. A murder in a typing pool, first published seventy years ago. You will guess who,
      but not how. Some of the attitudes have aged badly.


      I also read the big prize winner that everyone is carrying about, and thought it was a fine essay inside a tiring
      novel. I seem to be alone in this. Your library will have all four.
  - from: Second Shelf
    subject: On rereading
    body: >-
      I have just reread the novel that I've been calling my favourite since I was nineteen, and it turns out to be
      about the mother. I had remembered her as an obstacle who appears in two or three scenes. She is on nearly every
      page, paying for things.


      The hero, whom I took as a model for some years, is a prig. The author plainly knows it, and makes jokes at his
      expense that I had underlined as wisdom.


      I was upset for a day or so. But I think it's a better book than the one I loved, and it was decent of it to
      wait.


      I asked last time what you reread and why. The commonest answer by far was detective stories, when ill. One of
      you reads the same sea voyage every winter and always hopes that they will turn back. Next time: books abandoned
      within ten pages of the end.
  - from: Mend and Make Do
    subject: Five minutes that will save your washing machine
    body: >-
      A repairer I know says that a third of his calls need no parts. Here is what he does on those visits.


      1. Opens the filter at the bottom and takes out the coins.

      2. Pulls out the soap drawer, all the way, and scrubs the black slime from the roof of the hole.

      3. Wipes inside the fold of the door seal.

      4. Runs the hottest cycle, empty.

      5. Adjusts the feet until it doesn't rock.


      Then he tells the customer to use half as much detergent, and they don't.


      Cool washes and liquid soap are good for clothes, but together they let a film build up, and that is the smell.
      One hot wash a month deals with it. Leave the door ajar between loads.


      If the drum sounds like an aircraft on the spin, that's the bearings, and on most newer machines they can't be
      changed. Get a price before you get attached.
  - from: Mend and Make Do
    subject: Moths
    body: >-
      By the time you see one flying, the damage has been done by its children. They eat wool, silk and fur, prefer it
      slightly dirty, and like to be left alone in the dark.


      Cedar balls and lavender do very little. What works is cold, heat and disturbance. Bag anything you care about
      and give it two weeks in the freezer. Vacuum the wardrobe, including the cracks, and under any furniture that
      never moves. Store clean things in sealed bags. The sticky traps catch only males, but they tell you which room
      is worst.


      Small holes are worth darning and it's easier than it looks. Use thread a little finer than the garment, start
      well outside the hole, and don't pull tight. Your first will look like a scab. Do it on an elbow.


      Thank you for all the photographs of your mended chairs. I can't answer every one.
  - from: Rest Assured
    subject: Waking at three
    body: >-
      Nearly everyone wakes several times a night and forgets it. Sleep is deepest in the first few hours and lighter
      afterwards, so from about three onwards you are more likely to notice. That in itself is not a fault.


      The trouble is what comes next: looking at the clock, working out how many hours are left, and starting on
      tomorrow's problems with a brain that is at its gloomiest.


      Turn the clock round. If you are still awake after what feels like twenty minutes, get up and do something dull
      in dim light until you are sleepy. Keep your usual getting-up time however bad the night was. Lying in and early
      nights both feel sensible, and both tend to prolong the trouble. Alcohol helps with the first half of the night
      and takes it back from the second.


      If this has gone on for months, or you snore and wake unrefreshed, see a doctor.
  - from: Street Level
    subject: How to date a street from the pavement
    body: >-
      You can usually tell when a street was built without looking above knee height.


      Start with the width. If two carts could only just pass, it is older than the planning rules. Look for iron
      covers in the pavement, about the size of a dinner plate, one to each house: those were for coal. Stubs of metal
      along a low wall are railings that were cut off and never replaced. Kerbs of real stone, dipped at an archway,
      mean that there was a yard with horses behind it.


      If the road curves for no reason and ends in a bulb, it was drawn after the car and before anyone worried about
      walking to the shops. If it curves for no reason and goes somewhere, it may be following a stream that is now in
      a pipe. Stand over a drain after dry weather and listen.


      Send me your drain covers. I am quite serious.
  - from: Street Level
    subject: Where the benches went
    body: >-
      I have been counting places to sit. On my own main street, photographs from forty years ago show fourteen
      benches. There are now three, and one is a sloping rail designed to be leaned on briefly.


      Nobody decided this. Each was removed after a separate complaint, usually about teenagers or drinkers, and there
      is no procedure for complaining about a bench that isn't there.


      The people affected are hard to see because they stay at home. A woman of eighty-four told me she can walk about
      two hundred metres at a go, and that when the seat outside the bank went, so did the post office, the chemist and
      her friend Jean. She had the whole town mapped in rests.


      One town near me now asks shops to put a chair inside the door and a sticker in the window. Sixty have joined. It
      is not the same as a bench, but it took a month.
  - from: The Long Way Round
    subject: A chair for the average person
    body: >-
      A furniture maker told me that the hardest customer is the average one, because that person doesn't exist.


      She once measured two hundred people for a run of library chairs, taking seven dimensions from each: shin, thigh,
      hip and so on. Then she counted how many fell in the middle third on all seven. She expected a few dozen. There
      were none. People with average legs had long backs; people with average backs had short arms. A chair built to
      the mean would have fitted nobody in the building.


      Adjustable chairs are one answer, though she has found that few people ever touch the levers. Hers was to make
      three sizes, not label them, and scatter them about. Readers drift round until they are comfortable and think
      that they have a favourite spot by the window.


      I have been wondering since what else is built for that absent person. School timetables, certainly. Portions.
      Most advice, including mine.
  - from: The Long Way Round
    subject: What the lost property office knows
    body: >-
      The lost property office of a big transport system takes in about a thousand things a day, and the woman who runs
      it can tell the weather, the school calendar and the state of the economy without going upstairs.


      Umbrellas are lost on days that begin wet and turn fine. Musical instruments peak before exams. When times are
      hard, more people come to claim gloves. Phones are nearly all collected, keys hardly ever, which puzzles her,
      since the owners must have got in somehow.


      What surprised me was the honesty. Most wallets arrive with the money in them, and the more money there is, the
      likelier that is. Her theory is that keeping a small sum feels like luck and keeping a large one feels like
      theft.


      Things are held for three months and then sold, except for ashes, which she keeps on a shelf in her own office.
      There are five at the moment. One was claimed after seven years, by a man who had been too ashamed to tell his
      sister.
  - from: One Good Dinner
    subject: How to tell what it needs
    body: >-
      You taste the pot and it's fine, but dull. Here is the order in which to try things. Do it in a cup, with a
      spoonful of the food, so that you can be bold without ruining dinner.


      First salt. If the flavours seem to come into focus, that was it, and it usually is.


      If it's salty enough but heavy, it wants acid: lemon, vinegar, the liquid from a jar of pickles. If it is sharp
      or thin, it wants fat. If it's harsh, as tinned tomatoes can be, it wants either a pinch of sugar or twenty more
      minutes. If it tastes of nothing in particular, add soy sauce, a teaspoon at a time.


      If every mouthful is the same, the trouble is texture, and no seasoning will help. Put something crunchy or raw
      on top. Fried breadcrumbs will do.


      Too salty? The potato trick doesn't work. All you can do is make more of it, without salt, and have it again
      tomorrow.


      And sometimes you have just been tasting for too long. Go outside for two minutes.
  - from: One Good Dinner
    subject: A tray of things, for a tired person
    body: >-
      My mother has been ill, and I have been cooking in her kitchen with one blunt knife, so this is what you are
      getting.


      Oven on high. Onto a tray go a drained tin of chickpeas, any two vegetables cut to the size of a walnut, and an
      onion in wedges. Oil, salt and a spoonful of whichever spice is nearest the front. Use a bigger tray than seems
      needed, because crowded things steam. Thirty-five minutes, turning once if you remember.


      Meanwhile do nothing. Sit down.


      Eat it with bread, and something sharp from a jar. It is never wonderful and it has never once been bad. I have
      made it nine times in three weeks.


      She is home now and complaining about my folding, so normal service should resume. Thank you for the messages. I
      read them in the car park.
  - from: Small Sums
    subject: One folder that someone else could find
    body: >-
      This week's job takes an hour and saves no money at all.


      If you were in hospital for a month, could anyone keep your life running? A reader whose husband had a stroke
      wrote to say that she could not find out who supplied their electricity. It was all on his phone, behind his
      face.


      Make a single sheet of paper. List where you bank, who insures what, any pensions (including the small one from
      the job you had at twenty-four), who you pay for housing, and what goes out automatically. Add where the will is,
      if there is one. Names of firms are enough. Do not write down any passwords; with the name and the proper
      authority, a relative can do the rest.


      Put it with your passport and tell one person. Look at it again each birthday.


      Most people who do this find something they had forgotten they were paying for, so I may have been wrong about
      the money.
  - from: Small Sums
    subject: Should you buy the extended warranty?
    body: >-
      Almost never, and the reasoning is useful elsewhere.


      A firm that sells insurance has to take in more than it pays out. For warranties sold at the till, it commonly
      pays out well under half. So on average you lose, and the only reason to insure anything is that you could not
      bear the loss if it came. A house burning down qualifies. A toaster does not.


      It follows that you should insure the catastrophes generously and the annoyances not at all. Many people do the
      reverse, with cover for the phone and none for being unable to work. For the same reason it's usually worth
      taking a higher excess in return for a lower premium, provided that you really do have the excess put by.


      There are exceptions. If you know that you break things far more than other people, and the price takes no
      account of it, go ahead. One reader with three sons and a trampoline is well in profit.
  - from: Look Up
    subject: The moon, for people who never know where it is
    body: >-
      The moon seems to turn up at random, but it keeps a simple timetable. It rises about fifty minutes later each
      day, and its shape tells you the hour.


      A thin new crescent follows the sun down, so you see it only in the early evening, in the west. The half moon is
      at its highest at sunset. The full moon is opposite the sun, and so rises as the sun sets and is up all night.
      After that it comes up later and later, until the last half is hanging about in the morning sky when you go for
      the bus.


      Full is the worst time to use binoculars, as the light is flat. Try at the half, and look along the line between
      day and night, where the mountains throw shadows. Rest your elbows on a wall.


      It isn't really bigger near the horizon. Cover it with a fingernail at arm's length, and again when it is high.
      Nobody fully agrees why it looks that way.
  - from: Second Shelf
    subject: A morning with an indexer
    body: >-
      I had assumed that indexes were made by computer, and said so to a woman at a party, who has made four hundred of
      them. She invited me round to be corrected.


      A search finds words. An index finds subjects, and the page that matters most about a man's jealousy may not
      contain the word at all. She reads each book twice, asking of every paragraph who might want it and what they
      would look under. Then she has about two weeks, at the very end, when the author is exhausted and the money has
      gone.


      She regards a name followed by forty page numbers as a dereliction. She isn't supposed to have opinions, but
      showed me an entry for a politician that ran "modesty of, 212; see also memoirs, four volumes of".


      Her advice for judging any serious book in a shop is to read the index first. You will see in a minute what the
      author really cares about, which is often not what is on the cover.
  - from: Mend and Make Do
    subject: The only tools you need
    body: >-
      A reader setting up home asks what to buy. Not the 120-piece set in the plastic case, of which you will use four
      pieces, and they will be soft.


      Get these, one at a time, as jobs come up:

      - a screwdriver with changeable bits

      - an adjustable spanner

      - pliers with a cutting edge

      - a tape measure

      - a hammer

      - a sharp knife

      - a head torch


      Add wood glue, a roll of plumber's tape and a small can of oil. Borrow the drill. The average one is run for
      about a quarter of an hour in its life, and its owner will be thrilled.


      Most ruined screws are caused by a bit one size too small, so try the bigger one first and push harder than you
      turn. Take a photograph before you dismantle anything, and put the parts in an egg box in order.


      And find out now where the water turns off, and whether it does.
  - from: Rest Assured
    subject: How little exercise is worth doing?
    body: >-
      The official advice is a couple of hours a week, and many people hear that as a pass mark, below which they
      needn't bother. The studies show something more cheerful. The curve is steepest at the very start. The gap
      between nothing and ten minutes a day is larger than the gap between an hour and two.


      It doesn't need to be in one piece, or in special clothes. Stairs count, and so does hurrying. The famous step
      target came from an advertisement for a pedometer, and most of the benefit arrives well before it.


      What people leave out is strength, which matters more each decade. Standing up from a chair ten times without
      using your hands is a real exercise. So is carrying the shopping.


      The usual caution applies: much of this comes from watching people, and healthy people find it easier to move.
      But the trials that exist point the same way. If you have chest pain or get dizzy, ask a doctor first.
  - from: Street Level
    subject: Paths that nobody planned
    body: >-
      Wherever a paved path goes round two sides of a lawn, there will be a muddy line across it. People will leave the
      pavement to save as little as a tenth of the distance, and it takes only a dozen or so crossings to make a mark
      that others follow.


      Groundskeepers respond in three stages. First a sign, then a little fence, then a prickly shrub. I have been
      photographing one corner by a hospital for six years, and the path has now been round both ends of the fence and
      through the shrub.


      These lines are worth reading, because they are a survey that nobody had to fill in. One near me leads to a gap
      in a wall and shows where the bus stop ought to be. Another runs beside a perfectly good path, and was made by
      runners sparing their knees.


      Last month the hospital gave in and paved theirs. They put in a graceful curve. There is already a faint straight
      line beside it.
