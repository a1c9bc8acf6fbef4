# A file may be shared with someone (`share`), who later adds a line (`they`). Or the persona `adds` one, or has it
# `binned`.
drive_private_files:
  - name: Red lentil dal (the one that works)
    share: <friend>
    text: >-
      Serves 4, freezes well


      250 g red lentils, rinsed until the water is nearly clear

      1 large onion, 4 cloves garlic, thumb of ginger

      1 tin tomatoes, 1 tin coconut milk

      2 tsp cumin seeds, 1 tsp turmeric, 1 tsp mustard seeds, chilli

      Half a lemon


      Give the onion a full 15 minutes. Add garlic, ginger and turmeric, then the lentils, tomatoes and 600 ml water.
      Simmer 25 min and stir the bottom because it catches. Coconut milk and salt go in at the end. Fry the seeds
      separately in plenty of oil until they pop and pour over. Lemon last, off the heat.
    they: made this, used 2 tsp salt since you don't say. needed more water
  - name: Contents list for insurance
    text: >-
      What it would cost to replace, not what I paid. Photos still to do.


      Living room: sofa <800..1200>, TV 400, rug 180, two lamps 120, books (about <150..300>, no idea)

      Bedroom: bed and mattress 950, wardrobe 350, clothes 2500?

      Kitchen: pans and knives 400, table and chairs 450, small appliances 300

      Tech: laptop <800..1100>, phone 600, headphones 150, old tablet 0

      Other: grandmother's clock (not valued), suitcases, tools


      Comes to a lot more than I guessed. Check whether the single item limit covers the laptop, and whether anything
      is covered outside the home.
    adds: Forgot curtains, bedding and everything in the hall cupboard. Add 900.
  - name: Books <today.year>
    text: |-
      Finished
      A House Without Stairs, Perpetua Lisle. Slow start, very good on the two sisters. Would lend.
      Cold Harbour Lane, D. M. Achterberg. Guessed it halfway.
      How Rivers Work, Osric Venn. Skipped the chapter on sediment.

      Abandoned
      The Ninth Cartographer. Needed the list of characters on every page.

      Want
      The Tide Tables (<friend.first> has it)
      Something about the history of maps or weights and measures
      The second Achterberg, only if it's in the library
    adds: 'Notes from a Night Ferry: finished in two sittings. Essays. The one about her father''s toolbox is the best.'
  - name: Complaint - kettle DRAFT
    binned: 'yes'
    text: >-
      Dear Sir or Madam,


      I bought a Brennock Quietboil kettle <seven|nine|ten> months ago. It has begun to leak from the water level
      window, directly on to the electrical base. I have stopped using it.


      Your helpline told me that this is caused by limescale and is not covered. I have descaled it regularly, and in
      any case I do not see how limescale makes a hole. The box says that it is guaranteed for two years.


      I would like a replacement or a refund within 14 days. I no longer have the box but I have the card statement.


      [too cross? take out the bit about the hole]


      Yours faithfully,

      <me>
  - only: not grew_up_in_china
    name: Questions for family history
    share: <relative>
    text: |-
      Things I'd like to get written down while there are people to ask.

      - Great-grandparents' full names on both sides. I have three of the eight.
      - Why did the family move, and was it before or after the shop closed?
      - Who is in the big wedding photograph? I can only do the front row.
      - Was the surname always spelt this way?
      - The story about the piano. I've heard two versions and in one it's a harmonium.
      - Who has the tin with the letters in?

      Put in anything you know, even if it's only what you were told.
    they: >-
      It was a harmonium. I have the tin but it's mostly receipts. There are two postcards I can't read, will take a
      picture.
  - name: If something happens to me
    text: |-
      Not a will. Just where things are.

      Passport, birth certificate and qualifications: grey box file, top of the wardrobe.
      Bank: <my.bank>. Regular payments all go from the one account.
      Work: <persona.company>. Ask them about pension and anything owed.
      Doctor: <my.clinic>.
      Spare key: <home.neighbour>.
      <drive_next_of_kin.text>
      Please also tell <my.home_parent.called>, and <friend.first> will tell everybody else.
      I am happy to be an organ donor. No lilies.

      No passwords in here on purpose. Still need to work out how to leave those safely.
  - name: Coast walk, 3 days (someday)
    share: <friend>
    text: >-
      No dates yet, just seeing if it's doable without a car.


      Day 1: train to the start, <16..19> km, flat after the first climb. One shop, closes early. Hostel or a room
      over the pub.

      Day 2: <22..25> km, the hard one. Nowhere to get water after the lighthouse. The estuary can only be crossed two
      hours either side of low tide, otherwise it's 7 km round by the bridge.

      Day 3: 12 km, finish by lunch, bus to the station (hourly).


      There's a firm that moves your bags. I'm not too proud.

      Need: boots that I've worn in, proper map, blister plasters.
    they: I'm in but can we do it backwards so the hard day has the pub at the end. also yes to bags
  - name: CV notes (not the CV)
    text: |-
      Not looking, just writing it down before I forget again.

      Current: <persona.role>, <persona.company>

      Things I could mention
      - <project>: my part, how many people, what changed because of it. Get a number.
      - Sorting out <problem>
      - Training new people, at least <three|four> by now
      - Wrote the <document> that is still in use

      Take out: school results, the summer job, "good communicator".
      The old version is three pages and has my previous phone number on it.
      Referees: ask first this time.
  - name: Freezer
    text: |-
      Top drawer
      peas, spinach, half a bag of berries, ice, sliced bread

      Middle
      bean chilli x <2|3>
      tomato sauce x 2 (one has chilli in, not labelled which)
      soup, orange, probably carrot
      cooked rice

      Bottom
      pastry, bananas for a cake I haven't made, stock in a yoghurt tub, something in foil

      Eat from the middle before buying any more. Needs defrosting, the top drawer doesn't shut.
    adds: Foil was half a pizza base. Binned. One chilli gone.
  - name: Toast for <friend.first> - ideas
    text: |-
      In case I'm ever asked, and <friend.first> keeps threatening a big party. Two minutes at most.

      Start with how we met, short version.
      The time we got on the wrong train and <friend.first> insisted for forty minutes that it was the right one.
      Serious bit: turned up with food when I was having a bad month and didn't ask me anything.
      Don't mention: the haircut, the ex, the deposit.

      End on something simple and get people to stand up. Print it large. Don't try to do it from memory.
  - name: Mattress comparison
    text: >-
      Current one is <8..13> years old and dips in the middle.


      Slumberwick Original: foam, 100 night trial. Reviews say hot. They take the old one away for a fee.

      Harrow & Down 1400: pocket springs, tried it in the shop and liked it, no trial, needs turning and weighs a ton.

      Nodd Hybrid: cheapest, always "on sale". Several people say the edges collapse.


      Leaning to the Harrow. Check it goes round the corner on the stairs. Might be the slats rather than the
      mattress, look underneath before spending anything.
    adds: Looked. Two slats had slipped out. Put them back, will see how it feels for a while.
  - name: Spanish - things I keep getting wrong
    text: |-
      ser / estar: estar for where it is and how it's feeling. Events use ser even for where (la fiesta es en mi casa).
      por / para: para for purpose and destination, por for cause and exchange. Still guessing half the time.
      me gusta + one thing, me gustan + several
      el problema, el día, el mapa, la mano
      actualmente = currently
      embarazada does NOT mean embarrassed

      Past: fui, tuve, hice, dije, estuve, pude
      Useful: ¿Puede repetirlo más despacio?

      Ten minutes a day is better than an hour once a fortnight.
    adds: hace dos años = two years ago. desde hace dos años = for two years, with the present tense.
  - name: Letter about the crossing
    text: >-
      To the highways department


      I live in <home.district> and use the junction by <home.grocer> most days. Vehicles turning left have a green
      light at the same time as pedestrians, and drivers cannot see the crossing until they are on it, because of the
      advertising board on the corner.


      I have seen three near misses this year, one of them involving a child on a scooter. I would like to ask whether
      the timing could be changed to give pedestrians a head start, and whether the board has permission to be there.


      Please could you tell me if any collisions have been recorded at this spot. I can send photographs.


      <me>
  - name: Present ideas
    text: >-
      Add to this when people say things, not the night before.


      <my.home_parent.called>: decent secateurs or kitchen scissors, has been using the same blunt pair for years. A
      framed copy of the beach photo. NOT another scarf.

      <friend.first>: said the small frying pan was warped. Tickets for something. That card game from the pub.

      <home.neighbour>: biscuits, the plain kind.

      General: good olive oil, wool socks, a voucher for <home.bookshop>.


      Already given, don't repeat: bird feeder, the soup book, candle (twice).
    adds: <my.home_parent.called> mentioned wanting a radio for the bathroom.
  - name: Guest info
    share: <relative>
    text: |-
      For anybody staying.

      The front door sticks, pull it towards you while you turn the key.
      Hot water takes about a minute to come through. The shower dial goes the opposite way to the arrow.
      Towels are in the hall cupboard, any but the blue one.
      Don't run the kettle and the toaster together, it trips the switch. Fuse box is above the coats.
      Coffee: <home.cafe>. Bread: <home.bakery>, go early. Late shop: <home.corner_shop>.
      You can tap a card on <home.transit>.
      Eat anything. If you get locked out, <home.neighbour> has a key.
  - name: story start
    binned: 'yes'
    text: >-
      The ferry had stopped running in the spring, but Mrs Aldous still came down to the slip at ten to eight with her
      basket. The man who used to take the fares had been kept on to paint things. He said good morning and she said
      that it was late again, and he agreed that it was.


      On the ninth day he brought a second cup.


      [what does she want on the other side? a grave is too obvious. a dentist?]

      [his name]

      [this might only be a paragraph]
  - name: Sleep notes
    text: >-
      Two weeks of writing it down, as the article said.


      Worst nights: coffee after 3, phone in bed, eating late, the night before anything early.

      Best: after a long walk, and oddly the night the wifi was off.

      Waking about 3.30 more often than I thought, <four|five> nights of 14. Usually thinking about work, usually
      something that takes five minutes the next day.


      Try: charger in the kitchen, pad by the bed, same alarm on days off (won't).

      Street light comes in down the left side of the blind.
    adds: Charger in the kitchen lasted four nights. The pad does help.
  - name: Quiz round - for when it's my turn
    text: |-
      Theme: things with holes in

      1. How many holes on a standard golf course? (18)
      2. Which is the largest hole in the human skull? (foramen magnum)
      3. What is the hole in a needle called? (eye)
      4. What shape are the sound holes on a violin? (f)
      5. How many finger holes in a typical ten-pin bowling ball? (3)
      6. Which gas makes the holes in bread? (carbon dioxide)
      7. What does a whale breathe through? (blowhole, too easy)
      8.
      9.
      10.

      Tie-break: number of holes in my colander, nearest wins. Count them.
    adds: 8. What is the boundary of a black hole called? (event horizon)
  - name: Clear-out
    text: >-
      Sell

      old phone (wipe it first), camera lens, the boots that rub


      Give away

      bread maker, second duvet, about 30 books, picture frames


      Needs special disposal

      paint tins, dead batteries, the printer, cables


      Can't decide

      guitar. Course notes. Box of birthday cards going back years.


      Rule was anything not used in two years, but that would include the fire blanket. Do one cupboard at a time and
      get the bags out of the door the same day.
    adds: Books and frames gone. Bread maker has been by the door ever since.
  - name: Films to see
    share: <friend>
    text: |-
      Add yours, and put an x by any you've seen so I don't wait for you.

      The Winter Ferry (meant to be best on a big screen)
      Small Hours
      The Lamplighter's Holiday, the old one
      Nine Days in Orvelle (three hours, subtitles, need to be in the mood)
      Understudy
      that documentary about the competitive hedge layers

      No more where the dog dies.
    they: x Understudy, it's fine, you'd hate the ending. Adding Dry Dock and Dry Dock 2, don't argue
  - only: not florist
    name: Houseplants
    text: |-
      Big one by the window (rubber plant?): water when the top 3 cm is dry, roughly every ten days. Wipe the leaves.
      Trailing one on the shelf: tells you by drooping. Cuttings root in a glass.
      Fern in the bathroom: never let it dry out. Brown at the tips whatever I do.
      Aloe: once a month, less in winter. I killed the last one with kindness.
      Basil: accept it.

      Little black flies mean the soil is too wet. Water from the bottom for a while.
      The rubber plant has roots coming out of the pot and needs a 24 cm one.
  - name: Reference for <friend.first>
    text: >-
      To whom it may concern


      I have known <friend> for a number of years as a friend, and am glad to support this application to volunteer
      with your befriending scheme.


      <friend.first> is patient, keeps arrangements and is a good listener, including with people who take a while to
      get to the point. I have seen <friend.first> deal calmly with someone who was upset and confused, and keep
      private things private. I know of no reason why <friend.first> should not work with older or vulnerable people.


      You are welcome to contact me if you need anything further.


      <me>
  - only: not chef
    name: No-knead bread log
    text: >-
      Base: 500 g strong white, 375 water, 9 salt, quarter teaspoon dried yeast. 14 hours on the counter. Pot at 230,
      30 min lid on, 15 off.


      1. Flat, tasted fine. Stuck to the tea towel.

      2. Baking paper instead. Better. Cut it too soon and it was gummy.

      3. Swapped 100 g for wholemeal, needed 20 more water. Best so far.

      4. Left it 20 hours by mistake. Soup. Made it into a sort of focaccia.


      Burnt bottom every time. Try a tray on the shelf below.
    adds: 5. Tray underneath works. Forgot the salt.
  - only: partner
    name: Who does what
    share: <other_half>
    text: |-
      Not a complaint, I just want to see it written down.

      Me: food shop, most of the cooking, bins, anything that involves ringing someone
      <other_half.first>: washing, bathroom, remembering birthdays, plants
      Whoever cracks first: vacuuming, fridge, changing the bed
      Nobody: oven, windows, the drawer

      Could swap cooking two nights? And I'd like to pick one of the "nobody" jobs a month and do it together.
    they: >-
      You've left off that I do all the washing up after you cook, and you use every pan. Yes to two nights. Not the
      oven.
  - only: children
    name: Babysitter notes
    text: >-
      <my.child.name> is <my.child.age>.


      Tea is whatever's on the top shelf of the fridge. One pudding, whatever <my.child.she> tells you.

      Screens off at 7, teeth (watch, or it doesn't happen), in bed by 8, can read until half past.

      Landing light stays on and the door open about a hand's width.

      If there's a tummy ache it usually means something's worrying <my.child.her>. A drink of water and five minutes'
      chat sorts it.


      Plasters and thermometer are in the high cupboard in the bathroom. Doctor is <my.clinic>.

      Ring me for anything, I'd rather know. If I don't answer, try <relative.first>.
  - only: children
    name: Things <my.child.name> has said
    text: |-
      "I'm not tired, my eyes are just finished."
      Asked whether I was alive when everything was black and white.
      On being told that money doesn't grow on trees: "But it's paper."
      About a friend: "We're not best friends, we're just in the same arguments."
      Wanted to know who looks after the teachers at night.
      After the school play, very seriously: "I think I was the best sheep."
    adds: '"When you''re old I''ll cut your toast up, but I won''t do triangles."'
  - only: dog
    name: Looking after <my.dog.name>
    share: <friend>
    text: >-
      Food: one level scoop morning and evening, from the tub under the sink. Will tell you otherwise.

      Walks: a short one first thing and a proper one later. Off the lead is fine in <home.park> but not near the pond
      or anyone with a sandwich.

      Good with most dogs. Barks at skateboards and people in hats.

      Never: grapes, raisins, chocolate, onions, cooked bones, sugar-free gum.

      Can be left about four hours, with the radio on.

      Towel by the door for feet.


      Vet is <my.vet>, under my name. If in doubt just go and I'll pay you back.
    they: is the sofa allowed? asking in advance
  - only: cat
    name: Feeding <my.cat.name>
    text: |-
      Half a pouch morning and evening, and a small handful of dry. Won't eat the fish one, I'm using them up by mixing.
      Fresh water in the glass on the bathroom floor. The bowl is ignored.
      Scoop the tray daily, bags are behind it.
      You may not see a cat at all. Check the top of the wardrobe, and that the food is going.
      Please make sure the bedroom door can't swing shut, and no flowers in the house, lilies especially.
      Being sick once is normal. Not eating for a whole day, or straining in the tray, is not: ring <my.vet>.
      The carrier is under the bed.
  - only: owner
    name: House jobs, by how worried I am
    text: |-
      Soon
      Back door sticks at the bottom and has to be kicked shut
      Sealant round the bath has lifted
      Fence post by the gate is rotten at the base

      This year
      Outside window frames need painting, bare wood on two sills
      Loft insulation is only 100 mm

      Watching
      Soft board on the landing, second from the wall.

      One day
      Kitchen

      The upstairs frames need a longer ladder than mine. Ask what it would cost to have them all done together.
    adds: Board is no worse.
  - only: car
    name: Car facts
    text: >-
      <my.car>


      Tyres: 205/55 R16, <32|33|34> psi front and 32 rear, more when loaded (sticker inside the fuel flap)

      Oil: 5W-30, half a bottle in the boot

      Wipers: 600 and 450, different lengths, don't buy a pair

      Locking wheel nut key is in the glovebox in a sock

      No spare, only the foam kit


      Garage: <my.garage>

      Mention next time: rattle from the passenger door over bumps, and the rear washer dribbles. Front tyres were at
      about 4 mm.
  - only: not owner
    name: Flat - condition notes
    text: >-
      Keeping my own record for when the deposit comes up.


      There when I moved in: burn mark on the worktop left of the hob, cracked tile behind the toilet, bedroom blind
      missing its cord weight, carpet worn at the living room door. Only the first two are on <home.agent>'s
      inventory.


      Me: two picture hooks in the hall, scuff on the wall from the sofa.


      Not me: black spots on the bathroom ceiling. The fan hardly pulls, it won't hold up a sheet of toilet paper. I
      wipe it down monthly.


      Always report in writing and keep the confirmation.
  - only: sporty
    name: 10k plan, 8 weeks
    text: |-
      Three runs a week, one strength session. Easy means able to talk.

      Wk 1: 5 easy / 5 x 400 / 8 long
      Wk 2: 5 easy / 6 x 400 / 9 long
      Wk 3: 6 easy / 3 km tempo / 10 long
      Wk 4: back off, 5 / 5 / 7
      Wk 5: 6 easy / 4 x 800 / 11 long
      Wk 6: 6 easy / 4 km tempo / 12 long
      Wk 7: 6 easy / 5 x 800 / 9 long
      Wk 8: two short ones, then race

      If I miss a run, it's missed. Don't stack them, that's how the calf went last time. Haven't picked a start date.
drive_next_of_kin:
  - {only: [partner, children],
     text: "<other_half.first> knows all this. <my.child.name> is at <my.school>, and the office there must be told."}
  - {only: [partner, not children], text: "<other_half.first> is next of kin, and knows most of this."}
  - {only: [not partner, children],
     text: "FIRST: someone must collect <my.child.name> from <my.school>. The office has the emergency contacts."}
  - {only: [not partner, not children], text: The people to ring are the favourites in my phone.}
