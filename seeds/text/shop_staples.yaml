shop_staples:
  - query: dish soap
    category: Household
    name: Dish Soap Refill 2 L
    price: 6.49
    about: Concentrated and unscented. Fills a standard bottle four times.
    stars: 4
    review: Pours badly, use a funnel.
  - query: bin bags
    category: Household
    name: Drawstring Bin Bags, 60
    price: 7.99
    about: Recycled plastic, for bins of 30 to 40 litres.
    stars: 3
    review: Thinner than they used to be.
  - query: batteries
    category: Household
    name: AA Batteries, 20
    price: 9.49
    about: Alkaline, with a ten-year shelf life. Card packaging.
    stars: 5
    review: Last as long as the dear ones.
  - query: batteries
    category: Household
    name: Coin Cells, 6
    price: 4.99
    about: Three-volt lithium cells in child-resistant packs.
    stars: 4
    review: You need scissors and patience to get at them.
  - query: light bulbs
    category: Household
    name: Warm White Bulbs, 4
    price: 10.99
    about: 806 lumens from 7 watts. Not dimmable.
    stars: 4
    review: Nice colour. One of the four hums.
  - query: water filter
    category: Kitchen
    name: Jug Filter Cartridges, 3
    price: 13.99
    about: Each lasts about four weeks. Fits most oval jugs.
    stars: 4
    review: Push it down hard or water goes round the side.
  - query: descaler
    category: Household
    name: Descaler Sachets, 8
    price: 5.49
    about: Citric acid for kettles, irons and shower heads.
    stars: 5
    review: Kettle like new in ten minutes.
  - query: sponges
    category: Household
    name: Cellulose Sponges, 10
    price: 5.99
    about: Compostable, with a coconut fibre scourer.
    stars: 3
    review: The two halves come apart after a week or so.
  - query: cloths
    category: Household
    name: Microfibre Cloths, 12
    price: 8.49
    about: Four colours, 30 cm square. Wash without softener.
    stars: 5
    review: Do the mirrors with just water.
  - query: laundry
    category: Household
    name: Laundry Powder 3 kg
    price: 12.99
    about: About 55 washes, effective in cold water.
    stars: 4
    review: Cleans well. Box arrived split at one corner.
  - query: stain remover
    category: Household
    name: Stain Remover Bar
    price: 3.49
    about: Wet the fabric, rub in and leave for ten minutes.
    stars: 5
    review: Got bike oil out of pale trousers.
  - query: drain
    category: Household
    name: Enzyme Drain Sticks, 24
    price: 6.29
    about: Drop one in each month to reduce build-up and smells.
    stars: 2
    review: Hard to say if they do anything.
  - query: vacuum
    category: Household
    name: Vacuum Filters, 2
    price: 11.49
    about: Washable pleated filters. Check your model before ordering.
    stars: 3
    review: Fits, but not as snugly as the original.
  - query: baking paper
    category: Kitchen
    name: Baking Paper 50 m
    price: 6.99
    about: Unbleached and non-stick on both sides.
    stars: 4
    review: Good paper, hopeless cutter.
  - query: freezer bags
    category: Kitchen
    name: Zip Freezer Bags, 50
    price: 5.79
    about: Three litres, with a write-on panel.
    stars: 4
    review: Strong enough to wash and reuse.
  - query: tea
    category: Grocery
    name: Peppermint Tea, 80 bags
    price: 6.49
    about: Whole cut leaf in plastic-free bags.
    stars: 5
    review: Actually tastes of mint.
  - query: coffee
    category: Grocery
    name: House Coffee 1 kg
    price: 17.99
    about: Medium roast, with the roasting date on the bag.
    stars: 4
    review: Reliable. Mine was six weeks old on arrival.
  - query: chilli oil
    category: Grocery
    name: Crispy Chilli Oil
    price: 5.99
    about: With fried shallot and black beans. Suitable for vegans.
    stars: 5
    review: We get through a jar a fortnight.
  - query: almonds
    category: Grocery
    name: Whole Almonds 1 kg
    price: 12.49
    about: Unsalted, in a resealable pouch.
    stars: 3
    review: Fresh, quite a few broken.
  - query: hand soap
    category: Toiletries
    name: Hand Soap Refill 1 L
    price: 5.49
    about: Mild cleanser scented with bergamot.
    stars: 4
    review: Runnier than the last batch.
  - query: shampoo
    category: Toiletries
    name: Everyday Shampoo 750 ml
    price: 8.99
    about: For all hair types, in a pump bottle.
    stars: 2
    review: New formula is not the same. Please change it back.
  - query: floss
    category: Toiletries
    name: Interdental Brushes, 32
    price: 7.49
    about: Size 2, with a bendable neck and caps.
    stars: 4
    review: Hygienist noticed the difference.
  - query: hand cream
    category: Toiletries
    name: Repair Hand Cream
    price: 4.99
    about: Fragrance-free, for very dry or cracked skin.
    stars: 5
    review: I wash my hands forty times a shift and this is the only one that helps.
  - query: plasters
    category: Health
    name: Fabric Plasters, 100
    price: 4.49
    about: Six sizes, latex-free.
    stars: 4
    review: Stay on in the shower. Too many of the tiny round ones.
  - query: lip balm
    category: Toiletries
    name: Lip Balm, 3
    price: 5.29
    about: Unflavoured sticks with sun protection.
    stars: 4
    review: Slight white cast but no taste.
  - query: pens
    category: Stationery
    name: Gel Pens, 10
    price: 8.49
    about: Black, 0.5 mm, with quick-drying ink.
    stars: 5
    review: Left-handed and no smudges.
  - query: notebook
    category: Stationery
    name: Pocket Notebooks, 3
    price: 7.99
    about: Dotted, 64 pages each, with stitched spines.
    stars: 3
    review: Ink shows through a bit.
  - query: tape
    category: Stationery
    name: Paper Parcel Tape, 2
    price: 5.99
    about: Tears by hand and can be recycled with the box.
    stars: 3
    review: Lifts in the cold, use extra.
  - query: dog bags
    category: Pets
    only: dog
    name: Dog Waste Bags, 300
    price: 9.99
    about: Twenty rolls, unscented and extra thick.
    stars: 5
    review: No accidents yet.
  - query: cat litter
    category: Pets
    only: cat
    name: Clumping Litter 10 L
    price: 11.99
    about: Plant fibre, low in dust.
    stars: 4
    review: No smell, but it gets walked all over the house.
  - query: glue sticks
    category: Children
    only: children
    name: Glue Sticks, 6
    price: 5.49
    about: Goes on purple and dries clear. Washable.
    stars: 4
    review: Fine if anyone ever puts the lid back on.
  - query: bird food
    category: Garden
    only: owner
    name: Sunflower Hearts 4 kg
    price: 13.49
    about: No husks, so less mess under the feeder.
    stars: 5
    review: Finches found it within the hour.
