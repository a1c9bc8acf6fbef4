# `then` is where the persona goes from the page, in the steps of browser_trail.yaml.
web_pages:
  - only: [not chef]
    query: red lentil dal easy
    site: Panhandle Kitchen
    page: Everyday red lentil dal
    text: >-
      Serves 4. Takes 35 minutes.

      You need 300 g red lentils, 1 litre water, 1 tsp turmeric, 3 tbsp oil, 2 tsp cumin seeds, 1 onion, 4 cloves of
      garlic, 2 tomatoes, salt and half a lemon.

      1. Rinse the lentils until the water is nearly clear. Simmer with the water and turmeric for 20 minutes, skimming
      off the foam.

      2. Meanwhile fry the cumin in the oil until it darkens. Add the sliced onion and cook until brown, then the garlic
      and tomatoes for 5 minutes.

      3. Stir this into the lentils with 1 tsp salt and the lemon juice. It thickens as it stands. Freezes well.
    then:
      - {search: yellow split peas instead of red lentils}
      - {site: Panhandle Kitchen, page: Which lentil is which}
      - {search: ground cumin instead of seeds how much}
  - query: flatbread no yeast
    site: Panhandle Kitchen
    page: Frying pan flatbreads
    text: >-
      Makes 6.

      Mix 300 g plain flour, 2 tsp baking powder and half a teaspoon of salt. Add 180 ml warm water and 2 tbsp oil, and
      knead for two minutes. Cover and rest for 20 minutes, or the dough will spring back when rolled.

      Divide into six and roll each as thin as a coin. Cook in a dry pan over a high heat for about a minute a side,
      until blistered. Stack under a towel as you go, which keeps them soft.

      If they come out stiff, the pan was too cool and they dried before they browned.
    then:
      - {search: baking powder out of date still work}
      - {site: Clipreel, page: Getting flatbreads to puff}
  - only: [not chef, not claw_qq]
    query: how to cook rice not sticky
    site: Panhandle Kitchen
    page: Plain rice by the absorption method
    text: >-
      Allow 75 g of long-grain white rice per person. Rinse in three changes of water and drain well.

      Put it in a pan with one and a half times its volume of cold water and a pinch of salt. Bring to the boil, cover
      tightly, and cook on the lowest heat for 11 minutes. Take off the heat and leave for 10 more without lifting the
      lid. Fluff with a fork.

      Brown rice needs twice its volume of water and about 30 minutes. Cool leftovers within an hour, refrigerate, and
      reheat only once, until steaming throughout.
    then:
      - {search: rice per person grams}
      - {site: Testbench, page: Small rice cookers}
      - {site: Askabout, page: Is a rice cooker worth the cupboard space}
  - only: [not chef]
    query: tomato sauce from tinned tomatoes
    site: Panhandle Kitchen
    page: A tomato sauce to make in quantity
    text: >-
      Warm 5 tbsp olive oil with 5 sliced cloves of garlic until they are just turning gold. Add three tins of whole
      tomatoes, crushed by hand, and a teaspoon of salt. Whole tomatoes break down better than chopped, which are
      treated to hold their shape.

      Simmer uncovered for 40 minutes, stirring now and then, until the oil shows at the edges. Taste, and add a pinch
      of sugar only if it's sharp.

      Makes enough for eight helpings of pasta. Keeps four days in the fridge or three months frozen. Freeze it flat in
      bags and it will thaw in ten minutes.
    then:
      - {search: sauce tastes sharp sugar or carrot}
      - {site: Testbench, page: "Tinned tomatoes, twelve tasted"}
  - query: crispy tofu without deep frying
    site: Panhandle Kitchen
    page: Crisp oven tofu
    text: >-
      Use a 400 g block of firm tofu. Tear it into chunks, since rough edges crisp better than cut ones, and pat dry
      with a towel.

      Toss with 1 tbsp soy sauce, then 1 tbsp oil, then 2 tbsp cornflour, in that order. Spread on a lined tray with
      space between the pieces. Bake at 220C (425F) for 25 to 30 minutes, turning once.

      For a glaze, boil 2 tbsp each of soy sauce, syrup and rice vinegar with some grated ginger until sticky. Add the
      tofu only at the last moment, as it softens within ten minutes.
    then:
      - {search: cornflour same as cornstarch}
      - {site: Panhandle Kitchen, page: Sticky ginger glaze}
      - {search: opened tofu keeps how long}
  - query: banana bread 3 bananas no butter
    site: Panhandle Kitchen
    page: One-bowl banana bread
    text: >-
      Heat the oven to 175C (350F) and line a loaf tin.

      Mash 3 very ripe bananas. Beat in 2 eggs, 100 ml oil and 130 g brown sugar. Fold in 220 g plain flour, 2 tsp
      baking powder, 1 tsp cinnamon and a pinch of salt, stopping as soon as no dry flour shows. Add a handful of
      walnuts if you like.

      Bake for 55 to 65 minutes, covering with foil if the top darkens early. A skewer should come out with crumbs but
      no batter. Cool before slicing. A gummy line along the bottom means too much banana.
    then:
      - {search: 2 lb loaf tin in cm}
      - {site: Askabout, page: Banana bread always raw in the middle}
  - only: [not chef]
    query: roast potatoes crispy
    site: Panhandle Kitchen
    page: Roast potatoes, with timings
    text: >-
      Choose a floury variety and allow 250 g a head. Peel, cut into large pieces and boil in well-salted water for 10
      minutes, until the edges are soft. Drain, leave to steam dry for 5 minutes, then shake the pan to roughen them.

      Meanwhile heat a thin layer of oil in a metal tray at 220C (425F). Turn the potatoes in it and roast for 50
      minutes, moving them only twice. Crowding the tray makes them steam.

      They can be boiled a day ahead and kept uncovered in the fridge. Once roasted, don't cover them.
    then:
      - {search: floury potato varieties}
      - {site: Panhandle Kitchen, page: Can you parboil the day before}
  - only: [not chef]
    query: hummus smooth from tin
    site: Panhandle Kitchen
    page: Smooth hummus from tinned chickpeas
    text: >-
      Simmer a drained tin of chickpeas with half a teaspoon of bicarbonate of soda for 15 minutes, until the skins are
      falling apart. Rinse.

      Blend the juice of a lemon with a clove of garlic and half a teaspoon of salt, and leave for 10 minutes to take
      the edge off the garlic. Add 80 g tahini and 3 tbsp iced water and blend until pale. Add the chickpeas and run the
      machine for a full three minutes.

      It should seem slightly too loose, as it firms up when chilled. Keeps for four days. Contains sesame.
    then:
      - {search: tahini gone solid}
      - {site: Panhandle Kitchen, page: Six ways to finish a jar of tahini}
      - {search: chickpea water uses}
  - only: [not chef]
    query: minestrone what order vegetables
    site: Panhandle Kitchen
    page: Clear-the-fridge minestrone
    text: >-
      Serves 6. Soften an onion, two carrots and two sticks of celery in plenty of olive oil for 15 minutes. Don't hurry
      this part.

      Add garlic, a tin of tomatoes and 1.5 litres of vegetable stock. Hard things such as potato or squash go in now
      and get 25 minutes. Cabbage, green beans and a tin of white beans get 12. Small pasta gets 8, and spinach or peas
      get 2.

      Finish with salt, pepper and a teaspoon of vinegar. If you mean to keep some, cook the pasta separately, or it
      will drink all the broth overnight.
    then:
      - {search: does soup with pasta freeze}
  - only: [not chef]
    query: quick pickled onions
    site: Panhandle Kitchen
    page: Pink pickled onions
    text: >-
      Slice two red onions as thinly as you can and pack them into a clean jar.

      Heat 150 ml cider vinegar with 150 ml water, 1 tbsp sugar and 2 tsp salt until dissolved. Pour over the onions and
      press them under. Peppercorns or coriander seeds are optional.

      They are usable in 30 minutes and better the next day. Keep in the fridge for up to two weeks, as this is not a
      preserve for the cupboard. The same brine does for radishes, cucumber or carrot, and what's left over makes a good
      salad dressing.
    then:
      - {search: cider vinegar or white for pickling}
      - {site: Panhandle Kitchen, page: Radishes and carrots in the same brine}
  - only: [not chef]
    query: how long to boil an egg
    site: Panhandle Kitchen
    page: Boiled eggs, minute by minute
    text: >-
      These times are for large eggs straight from the fridge, lowered into water that is already boiling.

      6 minutes: set white, liquid yolk.

      7 minutes: jammy.

      9 minutes: set but still dark in the centre.

      11 minutes: hard.

      Take 30 seconds off for medium eggs. Move them to cold water at once, and peel from the blunt end. Starting in hot
      water makes the shell come away more easily. A green ring round the yolk is harmless and means overcooking.
      Hard-boiled eggs keep for a week in the fridge in their shells.
    then:
      - {search: eggs won't peel}
      - {site: Plain Evidence, page: "Old eggs, iced water and other peeling advice"}
  - only: [not chef]
    query: apple crumble ratio
    site: Panhandle Kitchen
    page: Crumble for any fruit
    text: >-
      For four people, use 700 g fruit, 180 g flour, 110 g cold butter or block margarine, 80 g sugar and a handful of
      oats.

      Rub the fat into the flour, stir in the rest with a pinch of salt, then sprinkle on a spoonful of water and rake
      with a fork to make lumps. Slice the fruit into a dish with a little sugar. Berries and plums need a tablespoon of
      cornflour too.

      Scatter the topping without pressing it down. Bake at 190C (375F) for 40 minutes, until juice bubbles at the edge.
      Spare topping can be used straight from the freezer.
    then:
      - {search: eating apples in crumble ok}
      - {site: Panhandle Kitchen, page: Keep a bag of topping in the freezer}
  - query: overnight oats proportions
    site: Panhandle Kitchen
    page: Overnight oats that are not glue
    text: >-
      For one jar, use 50 g rolled oats, 130 ml of any milk, a teaspoon of chia seeds and a pinch of salt. Instant oats
      turn to paste, and steel-cut ones stay hard.

      Stir, cover and refrigerate for at least five hours. Loosen with a splash more milk before eating.

      Grated apple, dried fruit and frozen berries can go in the night before. Keep banana and nuts until the morning.
      You can make three days' worth at once, although the last jar will be softer. Ninety seconds in the microwave
      turns it into porridge.
    then:
      - {search: can you heat overnight oats}
  - query: can you freeze it list
    site: Tidy Drawer
    page: What freezes, and for how long
    text: >-
      Food kept fully frozen stays safe, so these times are about quality.

      Soups, stews and cooked beans: 3 months.

      Sliced bread: 3 months, and toast it from frozen.

      Cake without icing: 4 months.

      Blanched vegetables and berries: 8 months.

      Chopped herbs in oil: 6 months.

      Lettuce, cucumber, mayonnaise and boiled potatoes do not freeze well. Cool food first, leave room for liquids to
      expand, press the air out of bags and write the date on. Thaw in the fridge and use within a day. In a power cut,
      a full freezer holds for about 48 hours if left shut.
    then:
      - {search: freezer burn safe to eat}
      - {site: Tidy Drawer, page: Freezing things flat}
  - only: [not chef, not charity_director]
    query: use by vs best before
    site: Wellpage
    page: What the dates on food mean
    text: >-
      A use-by date is about safety. It appears on food that spoils quickly, and you should not eat it afterwards even
      if it looks and smells normal, since the bacteria that cause illness have no smell. You can freeze it up to that
      date.

      A best-before date is about quality. Dry, tinned and frozen goods are usually fine long after it.

      Both assume that the pack is unopened and has been stored as directed. Once it is open, follow the instruction on
      the label. Throw away tins that bulge, and bread or soft food with any mould on it.
    then:
      - {search: egg float test reliable}
      - {site: Plain Evidence, page: How manufacturers set a shelf life}
  - query: descale kettle vinegar or citric acid
    site: Fixwell
    page: How to descale a kettle
    text: >-
      Citric acid works faster than vinegar and leaves no smell.

      1. Half fill the kettle, boil it and unplug it.

      2. Add two tablespoons of citric acid a little at a time, as it will fizz.

      3. Leave for 20 minutes, with the spout filter dropped in.

      4. Pour away and rinse, then boil and discard one full kettle.

      If using white vinegar, mix it half and half with water and allow an hour. Don't scrape the element. In a hard
      water area, repeat monthly. Keep either acid off stone worktops, which it will mark permanently.
    then:
      - {site: <my.shop>, page: "Citric acid, 1 kg"}
      - {search: kettle still smells of vinegar}
  - query: toilet keeps running
    site: Fixwell
    page: A toilet that keeps running
    text: >-
      Take the lid off the cistern and look at the water level.

      If water is spilling into the overflow, the fill valve is not shutting off. Lift the float by hand. If the flow
      stops, lower the float with its adjusting screw. If it doesn't, the valve needs a new washer.

      If the level is normal, put a few drops of food colouring in the cistern and wait 20 minutes. Colour in the bowl
      means that the flush seal is leaking. Turn off the supply, flush, and clean or replace the seal. Take the old one
      to the shop, as there are dozens of sizes.
    then:
      - {site: Clipreel, page: Adjusting a float valve}
      - {search: push button cistern lid how to remove}
      - {site: <my.shop>, page: "Flush valve seals, assorted"}
  - query: shower head weak spray
    site: Fixwell
    page: Restoring a weak shower
    text: >-
      Unscrew the head and run the hose alone. If the flow is strong, the head is blocked.

      Soak it for an hour in equal parts white vinegar and warm water, then rub the rubber nozzles with your thumb.
      Brass or black finishes should have no more than 15 minutes. Rinse the small mesh filter at the inlet, and take
      care not to lose the washer.

      If the flow from the hose is also weak, check for a twisted inner lining, which is common and cheap to replace.
      Low pressure at every tap points to the supply or a half-closed valve.
    then:
      - {search: shower head won't unscrew}
      - {search: are shower hoses all the same size}
  - only: [not electrician, not site_manager, not architect]
    query: wall plug which type hollow wall
    site: Fixwell
    page: Choosing a fixing for your wall
    text: >-
      Knock first. A dull sound means masonry, and a hollow one means board over a frame.

      In masonry, use a plastic plug and a masonry bit of the size marked on it. In board, screw into the frame where
      you can, and a magnet will find its nails. Between the uprights, use self-drive anchors for light things and metal
      toggles for mirrors or shelves. Ordinary plugs will pull out.

      Check with a detector before drilling, and never drill directly above, below or beside a socket or switch. A
      folded note taped under the hole catches the dust.
    then:
      - {search: find stud without detector}
      - {site: Clipreel, page: Finding studs with a magnet}
      - {search: drill bit size for 6mm plug}
  - query: door squeaks and won't latch
    site: Fixwell
    page: A door that sticks or will not latch
    text: >-
      Most sticking doors have dropped at the top hinge, so tighten those screws before you plane anything. If one just
      spins, pack the hole with glued matchsticks, let it dry and drive the screw again.

      To see why a latch misses, colour its tip with a marker and close the door. If the mark is only slightly off the
      hole, file the plate. Otherwise move it.

      A door that sticks only in damp weather is absorbing moisture, usually through an unpainted top or bottom edge.
      For a squeak, put one drop of oil on each hinge pin.
    then:
      - {search: cooking oil on hinges}
      - {site: Fixwell, page: Which lubricant for what}
  - query: red wine stain carpet
    site: Fixwell
    page: Red wine on carpet or cloth
    text: >-
      Blot at once with a white cloth, working from the edge inwards. Don't rub.

      Pour on a little cold water and blot again, repeating until no more colour lifts. Then use a teaspoon of
      washing-up liquid in two cups of water, rinse, and leave a folded towel on the spot under a weight overnight.

      Salt is best avoided on carpet, as it stays in the pile. Washable cotton can be soaked in oxygen bleach, but wool
      and silk cannot. Check that the mark has gone before tumble drying or ironing, because heat will set it.
    then:
      - {search: old stain comes back after cleaning}
      - {site: Nearby, page: Carpet cleaner hire in <home.district>}
  - query: candle wax on fabric
    site: Fixwell
    page: Removing candle wax
    text: >-
      Let it harden completely, using a bag of ice if you are in a hurry, and lift off what you can with a blunt knife.

      Put plain brown paper above and below the fabric and press with an iron on a low setting, without steam. Move to a
      clean part of the paper each time, until no more grease appears. Test synthetics on a hidden corner first.

      Dye from a coloured candle may remain. Dab it with rubbing alcohol once the iron is put away, then wash as usual.
      On wood, use a plastic card and no heat.
    then:
      - {search: wax gone but colour left}
      - {site: Askabout, page: Why do my candles drip so much}
  - query: sew on a button properly
    site: Mendery
    page: Sewing on a button so that it stays
    text: >-
      Double an arm's length of thread and knot the end. Make two small stitches where the button will sit.

      Lay a matchstick across the top of the button and sew over it, six times through each pair of holes, copying the
      pattern of the other buttons. Pull out the matchstick, lift the button, and wind the thread six times round the
      slack underneath. This stalk leaves room for the buttonhole.

      Finish with three stitches on the back. On a heavy coat, sew through a small flat button on the inside as well.
      Look for a spare on the care label.
    then:
      - {site: Clipreel, page: Making a thread shank}
      - {search: needle threader how to use}
  - query: shrunk wool jumper fix
    site: Mendery
    page: Can a shrunken jumper be saved?
    text: >-
      If you can still see the individual stitches, there is a chance. If the fabric is thick and matted, it has felted,
      and that can't be undone.

      Soak it for 30 minutes in lukewarm water with two tablespoons of hair conditioner. Press out the water without
      wringing and roll it in a towel. Lay it flat and ease it outwards a little at a time, using a jumper that fits as
      a guide. Pin or weight the edges, and stretch again every few hours as it dries.

      Expect to regain about one size. Heat and agitation together are the cause.
    then:
      - {site: Askabout, page: "Tried the conditioner soak, got 3 cm back"}
      - {search: wool cycle or hand wash}
  - query: laundry symbols meaning
    site: Mendery
    page: Laundry symbols explained
    text: >-
      Tub: washing. The number or dots give the highest temperature. One line beneath means a gentle cycle, two mean
      very gentle, and a hand means hand wash.

      Triangle: bleach. With stripes, oxygen bleach only.

      Square with a circle: tumble drying. One dot is low heat and two is normal.

      Square with a horizontal line: dry flat.

      Iron: one dot for synthetics, two for wool, three for cotton and linen.

      Circle: professional cleaning. The letter inside is for the cleaner.

      A cross through any symbol means don't. The label gives the most that a garment can stand, and cooler is always
      allowed.
    then:
      - {search: dry clean only can i wash it anyway}
      - {site: Mendery, page: Viscose and water}
  - query: fix bike puncture
    site: Fixwell
    page: Mending a bicycle puncture
    text: >-
      1. Take off the wheel, lever one side of the tyre over the rim, and pull out the tube.

      2. Pump it up and listen for the hole. Two slits side by side mean that the tyre was too soft.

      3. Check the inside of the tyre carefully for whatever caused it.

      4. Roughen the tube, spread the glue thinly and wait five minutes, until it looks dry. Press the patch on hard.

      5. Put a little air in, refit with your thumbs, and check that no tube is trapped before inflating to the pressure
      on the sidewall.
    then:
      - {search: inner tube size numbers}
      - {site: Clipreel, page: Getting a tight tyre back on}
      - {search: presta or schrader}
  - query: remove sticker residue
    site: Fixwell
    page: Getting off labels and their glue
    text: >-
      Warm the label with a hairdryer for 30 seconds and peel slowly, keeping it low and flat.

      On glass or metal, rub what remains with cooking oil, leave for ten minutes and wash with detergent. On hard
      plastic, try rubbing alcohol on a hidden spot first. Never use nail varnish remover, which clouds it. On a book
      cover, dab the glue with a piece of sticky tape, or use a soft eraser.

      Jars can simply be soaked in hot water with a spoonful of washing soda. Oil will stain bare wood, paper and
      unglazed pottery.
    then:
      - {search: nail varnish remover on plastic}
  - only: [not electrician, not site_manager, not architect]
    query: why does a circuit breaker trip
    site: Fixwell
    page: When a circuit trips
    text: >-
      First see whether the neighbours have power. If they do, look in your electrical panel for a switch that is out of
      line with the rest.

      Unplug everything on that circuit, push the switch fully off and then on. Plug things back one at a time. If it
      trips again, the last item is the likely cause, and kettles, irons and outdoor lights are the usual suspects.

      If it will not reset with everything unplugged, or there is a smell of burning or a warm socket, leave it off and
      call an electrician. Never tape a switch in place.
    then:
      - {search: how many watts on one socket}
      - {site: Fixwell, page: Labelling your circuits}
  - query: dishwasher not cleaning gritty
    site: Fixwell
    page: Why dishes come out dirty
    text: >-
      Start with the filter in the floor of the machine, which twists out and should be rinsed weekly. Then unclip the
      spray arms and clear the holes with a toothpick. Spin them once it is loaded, to check that nothing tall is in the
      way.

      Scrape plates, but there's no need to rinse them. Face everything towards the centre, and mix up the cutlery so
      that spoons don't nest.

      A white film that wipes off with vinegar is scale, so top up the salt if your model takes it. Run the hottest
      cycle empty once a month.
    then:
      - {search: dishwasher salt needed with tablets}
      - {site: Clipreel, page: Unblocking the spray arms}
  - only: [not electrician, not site_manager, not architect]
    query: how much paint do i need
    site: Roomful
    page: Working out how much paint to buy
    text: >-
      Add up the lengths of the walls and multiply by the height. Take off 2 square metres for each door and window. A
      litre covers about 12 square metres, and you will need two coats.

      A room of 4 by 3 metres with a ceiling of 2.4, one door and one window comes to about 30 square metres, or 5
      litres. Allow more for bare plaster or a big change of colour.

      Buy it all at once, as batches vary. Try the sample on a sheet of card, and look at it on each wall by day and by
      lamplight.
    then:
      - {search: matt or eggshell hallway}
      - {site: Askabout, page: Tester looked nothing like the wall}
      - {search: how long does opened paint keep}
  - only: [not nurse, not pharmacist, not physiotherapist, not veterinarian]
    query: nosebleed head forward or back
    site: Wellpage
    page: Stopping a nosebleed
    text: >-
      Sit down and lean forward. Pinch the soft part of the nose, just above the nostrils, and hold it for 10 to 15
      minutes without letting go to check. Breathe through your mouth and spit out any blood. Tipping the head back
      sends it down the throat.

      For the next day, avoid blowing your nose, hot drinks and heavy lifting.

      Get urgent help if it lasts longer than 20 minutes, is very heavy, follows a blow to the head, or you feel faint.
      Seek advice sooner if you take blood thinners. See a doctor if nosebleeds keep coming back.
    then:
      - {search: dry air nosebleeds}
      - {site: Wellpage, page: First aid advice that has changed}
  - query: how to clean oven door glass
    site: Fixwell
    page: Cleaning the glass in an oven door
    text: >-
      Let the oven cool and put a towel on the floor under the door. Mix three spoons of baking soda with one of water,
      spread the paste on the inside of the glass and leave it for 30 minutes.

      Rub with a damp cloth, then wipe with clean water until no grit is left. Hard spots may need a second go. Do not
      use wire wool, because scratches weaken toughened glass. Keep the paste off the door seal.

      Streaks that will not move are usually between the panes. The manual will say whether the inner pane slides out.
    then:
      - {search: between the glass oven door}
      - {site: Clipreel, page: Taking an oven door off its hinges}
  - query: what do the numbers on plastic mean
    site: Plainly
    page: The numbers on plastic packaging
    text: >-
      The number in the triangle says which plastic the item is made from. It does not mean that your collection takes
      it.

      1 is PET, used for drink bottles, and 2 is HDPE, used for milk and shampoo bottles. Both are collected almost
      everywhere. 5 is polypropylene, used for tubs, and is often collected. 4 is mostly bags and film, which jam
      sorting machines and need a separate drop-off. 3, 6 and 7 are seldom recycled from homes.

      Empty the item and let it drain. If in doubt, check the list from whoever collects your bins.
    then:
      - {search: rinse before recycling necessary}
      - {site: Openpedia, page: Resin identification code}
  - only: [not physiotherapist]
    query: stiff neck stretches
    site: Wellpage
    page: Four movements for a stiff neck
    text: >-
      Do these slowly, two or three times a day. A pull is fine, but stop if there is sharp pain.

      1. Draw your chin straight back, hold for five seconds, and repeat ten times.

      2. Turn to look over each shoulder, five times.

      3. Tip one ear towards the shoulder and hold for 20 seconds.

      4. Squeeze the shoulder blades together ten times.

      Warmth helps, and most stiff necks ease within a week or two. Get urgent advice if it follows an accident, or
      comes with fever, a severe headache, or weakness or tingling in an arm.
    then:
      - {search: monitor height eye level}
      - {site: Clipreel, page: Five minutes for neck and shoulders}
  - query: jet lag which direction light
    site: Wellpage
    page: Getting over jet lag
    text: >-
      The body clock moves by about an hour a day, and most people find flying east harder.

      Light is the strongest signal. After flying west, get outside in the late afternoon and evening. After flying east
      by up to six or seven hours, seek light in the late morning and keep evenings dim. Eat at local times. Limit naps
      to 20 minutes and have no caffeine after lunch.

      For a trip of two days or less, it may be easier to stay on home time. If you take medicine at fixed hours, ask a
      pharmacist how to adjust it.
    then:
      - {search: why is flying east worse}
      - {site: Openpedia, page: Circadian rhythm}
  - only: [not it_support_technician, not software_engineer, not data_analyst]
    query: back up phone photos properly
    site: Techhelp
    page: Backing up photos so that you really have them
    text: >-
      A service that syncs is not a full backup, because deleting a picture in one place deletes it everywhere. Aim for
      three copies, with one of them outside your home.

      1. Leave syncing on.

      2. Twice a year, export the originals to an external drive. Check that you are getting full-size files.

      3. Copy that drive to a second one and keep it elsewhere.

      Open a few files from each year to test them, including videos. Replace drives about every five years. Pictures
      received in chats are often stored separately and are easy to miss.
    then:
      - {site: Testbench, page: Portable drives}
      - {search: find duplicate photos}
      - {site: Techhelp, page: Syncing is different from backing up}
  - query: phone battery charge to 80 percent
    site: Techhelp
    page: Charging habits and battery life
    text: >-
      A phone battery wears fastest when it is hot and when it sits fully charged for hours. Most keep about four fifths
      of their capacity after two or three years of ordinary use.

      If your phone has a setting that pauses charging at 80 per cent, turn it on, unless you often run out before
      bedtime. There is no need to run the battery flat first. Short top-ups do no harm.

      Do not charge it under a pillow or on a sunny dashboard. A battery that has swollen should be replaced.
    then:
      - {search: check battery health}
      - {site: Techhelp, page: New battery or new phone}
  - query: stop junk mail unsubscribe safe
    site: Techhelp
    page: Getting less unwanted mail
    text: >-
      For shops and newsletters that you recognise, use the unsubscribe link. It can take a week or so to have any
      effect. Receipts and delivery notices will still come.

      For mail from senders that you have never dealt with, mark it as junk and do not reply or follow any link, since
      that shows that the address is in use.

      Searching your inbox for the word unsubscribe will bring up most of the lists that you are on. Start with the five
      that write most often.
    then:
      - {search: mail filter by sender}
      - {site: Techhelp, page: Using a second address for shopping}
  - only: [not it_support_technician, not software_engineer, not data_analyst]
    query: laptop slow what to check
    site: Techhelp
    page: Five checks for a slow laptop
    text: >-
      1. Restart it. Closing the lid does not count.

      2. Look at free storage. Below about a tenth, everything slows down.

      3. Open the system's activity monitor and sort by memory, to see what is using it.

      4. Turn off programs that start automatically, and remove browser extensions that you don't recognise.

      5. Listen to the fan. If it runs constantly, the vents may be blocked with dust.

      Avoid paid cleaning programs. If an older machine has a spinning hard disk, replacing it with a solid-state drive
      makes more difference than anything else.
    then:
      - {search: is 8gb enough}
      - {site: Techhelp, page: Programs that start by themselves}
  - only: [not accountant, not data_analyst, not teacher, not research_scientist, not software_engineer,
      not doctoral_student]
    query: how to work out percentage change
    site: Cellmate
    page: Percentages without tears
    text: >-
      To find a change, subtract the old figure from the new and divide by the old. From 80 to 92 is 12 divided by 80,
      or 15 per cent.

      To undo an increase, divide. If 120 includes 20 per cent on top, the original is 120 divided by 1.2, which is 100.
      Taking 20 per cent off 120 gives the wrong answer.

      Rises and falls don't cancel: down 50 per cent and then up 50 leaves you at three-quarters. A rate that goes from
      4 to 5 per cent has risen by one point, which is a quarter.
    then:
      - {search: percent vs percentage points}
  - only: [not accountant]
    query: how big should emergency fund be
    site: Pennywise Owl
    page: How much to keep for emergencies
    text: >-
      The usual advice is three to six months of essential spending. Count housing, food, utilities, transport,
      insurance and minimum debt payments, and leave out whatever you would stop in a crisis.

      Lean towards six if you have one income, dependants or irregular work. If that seems out of reach, start with one
      month, which covers most repairs. Clear expensive debt before building it further.

      Keep it in a separate account that pays interest and can be reached within a day or two. It should not be in
      shares, which tend to fall just when jobs are being lost.
    then:
      - {site: Pennywise Owl, page: Easy-access accounts compared}
      - {search: pay off debt or save first}
  - query: pay in local currency or home currency card machine
    site: Pennywise Owl
    page: Paying by card abroad
    text: >-
      When a terminal or cash machine offers to charge you in your own currency, decline and choose the local one. The
      conversion on offer is typically 3 to 8 per cent worse than your card's.

      Check before you go whether your card adds a foreign transaction fee. Avoid drawing cash on a credit card, as
      interest usually starts at once. Machines attached to banks tend to charge less than free-standing ones.

      Hotels and hire firms may hold a deposit for a week or more after you leave. Carry a second card, and keep it
      apart from the first.
    then:
      - {search: <my.bank> foreign transaction fee}
      - {site: Pennywise Owl, page: Cash machines at airports}
  - only: [not lawyer, not journalist]
    query: how to write complaint that gets a result
    site: Wordwell
    page: Writing a complaint
    text: >-
      Keep it to one page, and put the order or account number at the top.

      Say what you bought and when, what went wrong, and what has happened since, in date order. Then state exactly what
      you want, whether that is a repair, a replacement or a refund, and give a reasonable time for a reply, such as
      fourteen days.

      Attach copies and keep the originals. Leave out sarcasm, as the reader did not cause the problem and has some
      discretion. If the answer is no, ask for it in writing as a final response, which a dispute service will want to
      see.
    then:
      - {search: sincerely or faithfully}
      - {site: Askabout, page: Does writing to the chief executive work}
  - query: short speech leaving do what to say
    site: Wordwell
    page: Giving a two-minute toast
    text: >-
      Two minutes is about 260 words.

      Say who you are in one sentence. Name one quality of the person, and tell one true story that shows it. Say what
      you wish for them, ask everybody to raise a glass, and finish on a few words that they can repeat.

      Leave out anything that needs explaining or that you would not say in front of their parents. Practise aloud three
      times, and learn the first and last lines by heart. Use a card, since a phone will lock. Check beforehand that
      people have something in their glasses.
    then:
      - {search: how many words is two minutes}
      - {site: Wordwell, page: Openings to avoid}
  - only: [not florist, not farm_manager]
    query: repot houseplant how
    site: Potbound
    page: Repotting a houseplant
    text: >-
      It is time when roots circle the bottom or water runs straight through. The start of the growing season is best.

      Water the day before. Choose a pot only two fingers wider, with a drainage hole, because a large volume of wet
      compost rots roots. Tease out the outer roots and cut off any that are black or soft. Set the plant at the same
      depth as before, fill round it, and tap the pot to settle it.

      Water well and let it drain. Keep it out of direct sun for a week, and don't feed for six. Gravel in the bottom
      does not help drainage.
    then:
      - {search: old potting compost reuse}
      - {site: Askabout, page: Drooping since I repotted it}
  - only: [not florist, not farm_manager]
    query: keep supermarket basil alive
    site: Potbound
    page: Why shop basil dies, and how to stop it
    text: >-
      That pot holds about twenty seedlings competing for a cupful of soil.

      Tip it out, pull the clump gently into four, and give each piece its own pot. Snip off the weakest stems. Put them
      on your brightest sill, away from cold glass at night. Water from below in the morning, when the surface is dry.

      To harvest, cut a stem just above a pair of leaves, and two new shoots will grow there. Picking single large
      leaves weakens it. Pinch out flower buds. Never keep basil in the fridge, where it turns black.
    then:
      - {site: Clipreel, page: Splitting one pot into four}
      - {search: tiny black flies in soil}
  - only: [not florist]
    query: make cut flowers last
    site: Potbound
    page: Getting a week more from cut flowers
    text: >-
      Bacteria blocking the stems are what usually kills them, so begin by washing the vase as you would a glass.

      Cut a finger's width off each stem with a sharp knife, and strip any leaves that would be under water. Use the
      sachet at the stated strength. Change the water and trim again every two days. Keep them away from sun, heaters
      and the fruit bowl.

      Coins and aspirin make no measurable difference. Daffodils should stand alone for a day before joining other
      flowers. All parts of lilies are dangerous to cats, including the pollen and the water.
    then:
      - {search: what is in flower food sachet}
      - {site: Plain Evidence, page: "Coins, aspirin and lemonade in the vase"}
  - query: inkhouse museum opening times
    site: Inkhouse Museum
    page: Opening times and access
    text: >-
      The museum of printing in <persona.city> is open from 10:00 to 17:00 every day except Monday. Last entry is at
      16:15. We close on public holidays.

      Admission to the ground floor is free. The presses are run at 11:30 and 14:30, and visitors may print a card to
      take home. Allow about ninety minutes.

      There is step-free entry from the yard and a lift to all floors. Demonstrations are loud, and ear defenders can be
      borrowed. Large bags must be left in the lockers. We have no cafe or parking. Groups of ten or more should book.
    then:
      - {site: Inkhouse Museum, page: Current exhibitions}
      - {search: lunch near inkhouse museum}
  - query: where to take old paint and batteries <persona.city>
    site: <persona.city> Recycles
    page: Quarry Road drop-off centre
    text: >-
      Open daily from 8:00 to 16:00, except public holidays. The gate closes 15 minutes earlier. Bring proof of address.
      It is usually quietest on weekday mornings.

      We accept paint, batteries, light bulbs, cooking oil, small and large electrical items, wood, metal, textiles and
      mattresses. Keep chemicals in their original containers and hand them to an attendant.

      We cannot accept asbestos, fireworks, medicines or business waste. Return medicines to a pharmacy.

      People on foot or with bicycles should use the side gate. Furniture in usable condition can be left at the reuse
      shed. Children must stay in vehicles.
    then:
      - {site: <persona.city> Recycles, page: What we cannot accept}
      - {search: dry out paint with cat litter}
  - query: <persona.city> library renew ebooks printing
    site: <persona.city> Libraries
    page: Using the central library
    text: >-
      Open 9:00 to 20:00 on weekdays and 10:00 to 17:00 at weekends. Membership is free to anyone who lives, works or
      studies in the city.

      You may borrow up to fifteen items for three weeks. Loans renew automatically twice unless somebody else is
      waiting. Books can be returned to any branch, or through the slot by the side door when we are closed.

      Your card also gives access to ebooks, audiobooks and newspapers. Printing and scanning are on the first floor.
      Study rooms can be booked a week ahead for two hours at a time.
    then:
      - {site: <persona.city> Libraries, page: Search the catalogue}
      - {search: why is there a queue for an ebook}
  - query: lost property <home.transit>
    site: <home.transit>
    page: Lost property
    text: >-
      Items found on our services take up to three working days to reach the office. Complete the online form with the
      route, the approximate time and anything distinctive. Black umbrella is not enough for us to go on.

      We will contact you if there is a match. Bring identification, and be ready to unlock a phone or laptop. The
      office is open on weekdays from 9:00 to 16:30.

      Property is kept for 60 days and then given to charity. Bank cards are destroyed on arrival and food on the same
      day. Never try to retrieve anything from a road or track yourself.
    then:
      - {site: <home.transit>, page: Items handed in this month}
      - {search: what happens to unclaimed lost property}
  - query: botanic garden <persona.city> hours
    site: Larkmead Botanic Garden
    page: Visiting the garden
    text: >-
      The grounds open daily at 9:00 and close at dusk. A bell is rung twenty minutes before the gates are locked. The
      glasshouses are open from 10:00 to 15:30.

      Entry to the grounds is free. Volunteers lead an hour's walk from the main gate at 11:00 at weekends, with no need
      to book.

      Picnics are welcome on the lower lawn. Bicycles, ball games and dogs other than assistance dogs are not allowed.
      The main loop is level and takes about forty minutes, but the rock garden has steps. We close in high winds, so
      check before travelling.
    then:
      - {site: Larkmead Botanic Garden, page: Map of the glasshouses}
      - {site: Larkmead Botanic Garden, page: Membership prices}
  - only: [not farm_manager]
    query: what does 40% chance of rain mean
    site: Skyglass
    page: What the chance of rain means
    text: >-
      It is the probability that a measurable amount will fall at your location during the period shown. On ten days
      with a 40 per cent forecast, you should get rain on about four.

      It says nothing about how heavy the rain will be or how long it will last. A daily figure is usually higher than
      any of the hourly ones, since there are more chances for it to happen.

      Showers are harder to place than a band of steady rain. For the next hour or two, the radar is a better guide.
      Beyond a week, treat the symbols as a general trend.
    then:
      - {search: why do weather apps disagree}
      - {site: Openpedia, page: Ensemble forecasting}
  - query: rummy rules how many cards
    site: Rulebook Attic
    page: Basic rummy
    text: >-
      Deal ten cards each for two players, seven for three or four, and six for five or six. Turn one card up to start
      the discard pile.

      On your turn, take the top card of either pile, lay down any melds, and discard one. A meld is three or more of a
      rank, or a run of three or more in one suit. You may add to anyone's melds. Aces are low. You may not discard the
      card that you have just taken from the discards.

      The first player out scores the cards left in other hands, with pictures counting ten. Play to 100.
    then:
      - {search: rummy ace high or low}
      - {site: Askabout, page: Our family plays it differently}
  - query: pack a parcel fragile
    site: Tidy Drawer
    page: Packing something breakable for the post
    text: >-
      Assume that the parcel will be dropped from waist height, whatever you write on it.

      Wrap each piece separately and fill any hollows. Use a rigid box with three fingers of padding on every side,
      including underneath. For china or glass, put that box inside a second one. Shake it, and if anything moves, add
      more.

      Tape all the seams, remove old labels and put a copy of the address inside. Photograph the contents and the
      packing. Check the carrier's exclusions before paying for cover, as many will carry glass but won't compensate for
      it.
    then:
      - {site: <my.courier>, page: Sizes and prices}
      - {search: where to get free boxes}
  - only: [car, not electrician, not bus_depot_supervisor]
    query: which jump lead goes on first
    site: Motorlore
    page: Using jump leads
    text: >-
      Check both handbooks first, especially for hybrids. Do not try this if the battery is cracked, leaking or frozen.

      With both engines off, connect red to the flat battery's positive terminal and then to the good one's. Connect
      black to the good battery's negative, and the other end to bare metal on the dead car, away from its battery.

      Run the donor for five minutes, then start the other car. Remove the leads in reverse order without letting the
      clamps touch. Drive for at least half an hour. If it happens again, have the battery tested.
    then:
      - {site: Testbench, page: Pocket jump starters}
      - {search: car battery lasts how many years}
  - only: [dog, not veterinarian]
    query: remove tick from dog
    site: Pawnotes
    page: Removing a tick
    text: >-
      Part the fur and check that it has legs, since warts and nipples are often mistaken for ticks.

      Slide a tick hook under the body, against the skin, and turn until it lets go. With fine tweezers, grip as low as
      you can and pull steadily. Don't squeeze it, burn it or cover it in grease. Wash the spot and your hands.

      A small lump for a week or two is normal. Ring your vet promptly if the dog becomes weak, wobbly, lame or off its
      food. After walks in long grass, check the ears, armpits and between the toes.
    then:
      - {site: <my.shop>, page: "Tick hooks, two sizes"}
      - {search: tick collar or tablets}
  - only: [cat, not veterinarian]
    query: get cat into carrier
    site: Pawnotes
    page: Making the carrier less of a fight
    text: >-
      A carrier that appears only before the vet is a reliable warning. Leave it out all the time, with the door off and
      a familiar blanket inside, and drop treats in now and then.

      On the day, shut the room door first. A top-opening model is easiest. Otherwise stand it on end and lower the cat
      in back feet first, wrapped in a towel if need be.

      Cover it, carry it level in both arms, and keep it off the floor in the waiting room. If your cat panics badly,
      ask the vet about something to give beforehand.
    then:
      - {site: Testbench, page: Top-opening carriers}
      - {search: calming spray cats does it work}
  - only: [children]
    query: wobbly tooth pull or leave
    site: Small Hours Parenting
    page: Loose baby teeth
    text: >-
      Children lose their baby teeth between about six and twelve, roughly in the order that they arrived. A tooth can
      be loose for a couple of months.

      Let your child wiggle it with a tongue or clean finger, but don't pull. If it bleeds when it comes out, have them
      bite on damp gauze for ten minutes. A swallowed tooth is harmless.

      New teeth look yellower and have ridged edges, which is normal. See a dentist if one is growing behind a baby
      tooth that is still firm, if the gum is swollen, or if the tooth was loosened by a knock.
    then:
      - {search: tooth fairy going rate}
      - {site: Askabout, page: Forgot the tooth fairy twice}
  - only: [owner, not farm_manager]
    query: start compost bin smells
    site: Potbound
    page: Compost that does not smell
    text: >-
      Stand the bin on bare soil. Add roughly equal amounts of soft green material, such as peelings and grass, and dry
      brown material, such as torn cardboard and dead leaves. Leave out meat, dairy, cooked food and pet waste.

      If it is slimy or smells, there is too much green, so fork in cardboard. If nothing is happening, it is probably
      too dry. It should feel like a wrung-out sponge.

      Turning it monthly gives compost in about six months, and leaving it alone takes a year or more. Wire mesh
      underneath keeps rats out.
    then:
      - {search: can tea bags go in compost}
      - {site: Askabout, page: Will a compost bin bring rats}
  - only: [not owner, not estate_agent]
    query: get rental deposit back checklist
    site: Renters Desk
    page: Keeping a record of your rented home
    text: >-
      Most deposit disputes turn on evidence of what the place was like before, so it's worth keeping some even if you
      have no plans to move.

      Store the signed inventory with dated photographs of every room, including the inside of the oven. Report faults
      in writing, and follow any phone call with a short message that says what was agreed. Get permission for changes
      in writing too.

      Ordinary wear, such as faded paint or flattened carpet, is generally not chargeable, whereas burns and stains are.
      Rules and time limits vary from place to place, so check locally.
    then:
      - {search: fair wear and tear examples}
      - {site: Askabout, page: Charged for marks that were there already}
  - only: [winter]
    query: draughty windows cheap fix
    site: Fixwell
    page: Finding and stopping draughts
    text: >-
      On a windy day, move a damp hand slowly round windows, outside doors and the places where pipes come through the
      wall.

      Use self-adhesive foam or rubber strip on parts that open, after cleaning and drying the frame. Strip that is too
      thick will stop them closing. Fit a brush to the bottom of the door. Clear film, tightened with a hairdryer, helps
      on single glazing and comes off in spring.

      Never block vents in a room with a fuel-burning appliance, or the extractor in a kitchen or bathroom. Close
      curtains at dusk, and keep them clear of heaters.
    then:
      - {site: <my.shop>, page: "Foam sealing strip, 10 m"}
      - {search: window film hairdryer any good}
  - only: [summer]
    query: keep bedroom cool without air conditioning
    site: Fixwell
    page: Keeping a home cool in hot weather
    text: >-
      Shut windows and blinds on the sunny side before the day warms up. Shade outside the glass works far better than a
      curtain inside.

      Open everything once it is cooler outdoors than in, on opposite sides if you can. A fan placed a little way back
      from a window and pointing out will draw cool air through the other rooms. Avoid using the oven.

      Fans cool people and do nothing for an empty room. A lukewarm shower before bed helps. Confusion, or hot skin with
      a very high temperature, may be heatstroke and needs emergency help.
    then:
      - {search: blackout blind no drilling}
      - {site: Testbench, page: Quiet fans}
