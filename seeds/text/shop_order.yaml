shop_brand: [Norrel, Kestwick, Ombra Home, Halden & Co, Tovi, Brackwell, Plainfold, Wexmoor, Arlow, Duvane, Pinnet]
shop_reviewer: [<given_name>, <given_name>, <given_name> <B|D|H|K|M|R|S|T>., <given_name> <surname>, <surname>,
  <given_name.lower><2..99>, <A|C|J|L|P|R>. <surname>, <my.shop> customer]
shop_address: [orders@<my.shop.slug>.example]
shop_confirmation:
  - "Hello <me.first>,\n\nThanks for your order <order>.\n\n<lines>\nDelivery: free\nTotal paid by card:
    <total>\n\nEstimated delivery: <arrives>\n\nYou can view or cancel it under Your Orders until it is
    dispatched.\n\n<my.shop>"
shop_dispatch_mail:
  - "Hello <me.first>,\n\nYour <name> is with <my.courier> and should arrive <arrives.on>. No signature is
    needed.\n\nOrder <order> can no longer be changed. Most items can be returned within 30 days.\n\n<my.shop>"

# A shelf is what one search finds. The last of its products is the one that the persona prefers, and `stars` and
# `verdict` are their own review of it.
shop_shelves:
  - query: kettle
    category: Kitchen
    stars: 4
    verdict: Quick, and quieter than the old one. The water gauge is behind the handle where you can't see it.
    products:
      - name: Jug Kettle 1.7 L
        price: 17.99
        about: Plastic body, concealed element and a washable limescale filter.
        stars: 2
        review: Everything tasted of plastic for the first three weeks.
      - name: Variable Temperature Kettle
        price: 69.00
        about: Five settings from warm to boiling, with a 20-minute keep-warm.
        stars: 3
        review: Good for green tea but it beeps at everything and you cannot turn that off.
      - name: Steel Kettle 1.5 L
        price: 32.99
        about: Brushed steel with a one-cup marker and a lid that opens wide for cleaning.
        stars: 5
        review: Second one we have bought, the first did nine years.
  - query: frying pan
    category: Kitchen
    stars: 4
    verdict: Took a few goes before things stopped sticking. Heavier than I expected, I need both hands to tip it.
    products:
      - name: Non-stick Frying Pan 28 cm
        price: 15.99
        about: Pressed aluminium with a soft-grip handle. Not for induction.
        stars: 2
        review: Base warped so the oil all runs to the edge.
      - name: Tri-ply Skillet 28 cm
        price: 79.00
        about: Stainless steel around an aluminium core. Oven and dishwasher safe.
        stars: 4
        review: Beautiful pan, there is a learning curve.
      - name: Carbon Steel Pan 26 cm
        price: 36.50
        about: Uncoated steel for any hob. Season before first use and wash by hand.
        stars: 5
        review: People giving one star because it went black have not read the leaflet. It is meant to.
  - query: pillow
    category: Home
    stars: 3
    verdict: Comfortable for the first week, then I had to take some filling out. Not sure yet that my neck is any
      better.
    products:
      - name: Hollowfibre Pillows, pair
        price: 13.99
        about: Soft support, machine washable on warm.
        stars: 2
        review: Flat as a pancake by the second month
      - name: Contour Foam Pillow
        price: 44.00
        about: Shaped memory foam with a high and a low edge.
        stars: 3
        review: Helps my shoulder but sleeps very warm.
      - name: Adjustable Pillow
        price: 34.99
        about: A zipped inner lets you add or remove filling. Cotton cover.
        stars: 5
        review: Side sleeper, broad shoulders, finally the right height. Comes with a spare bag of stuffing.
  - query: umbrella
    category: Accessories
    stars: 5
    verdict: Has been through two bad days without turning inside out. Just fits in my bag.
    products:
      - name: Mini Umbrella
        price: 8.99
        about: Folds to 18 cm and weighs 190 g.
        stars: 1
        review: Lasted one bus stop.
      - name: Walking Umbrella
        price: 42.00
        about: Sixteen ribs and a curved wooden handle.
        stars: 5
        review: Bought for my father who is very pleased with it.
      - name: Vented Folding Umbrella
        price: 21.99
        about: Double canopy on fibreglass ribs. Opens at the push of a button.
        stars: 4
        review: Sturdy. You need some strength to push it closed again.
  - query: bathroom scales
    category: Home
    stars: 3
    verdict: They work. Give a different answer on the mat than on the tiles, so pick a spot.
    products:
      - name: Smart Body Scale
        price: 49.99
        about: Thirteen measurements, sent to an app. Account required.
        stars: 2
        review: Why do my scales need to know my location
      - name: Dial Scale
        price: 14.50
        about: Mechanical, with no batteries. Weighs up to 130 kg.
        stars: 3
        review: Needs zeroing every time but does the job.
      - name: Glass Digital Scale
        price: 18.99
        about: Large backlit digits in kilos or pounds. Batteries included.
        stars: 4
        review: Can read it without my glasses.
  - query: extension lead
    category: Electronics
    stars: 5
    verdict: Does what it should and the plugs all fit next to each other.
    products:
      - name: Four-way Extension, 2 m
        price: 7.99
        about: Four sockets with a power light.
        stars: 3
        review: Sockets are too close together for big chargers.
      - name: Ten-way Power Tower
        price: 38.99
        about: Upright, with surge protection and a retractable cable.
        stars: 3
        review: Topples if you pull on anything.
      - name: Switched Extension with USB
        price: 19.99
        about: Five spaced sockets, each with a switch, and two charging ports.
        stars: 5
        review: Individual switches are really handy behind the TV.
  - query: blackout blind
    category: Home
    stars: 4
    verdict: Room is properly dark apart from a line down one side, which is my measuring.
    products:
      - name: Paper Blackout Blind
        price: 9.99
        about: Pleated paper that sticks to the frame. Trim with scissors.
        stars: 3
        review: Fine as a stopgap, fell down in the heat.
      - name: Motorised Roller Blind
        price: 94.00
        about: Rechargeable motor with a remote and a timer.
        stars: 4
        review: Lovely once set up. The instructions are only pictures.
      - name: No-drill Blackout Blind
        price: 37.99
        about: Tension fitting for recesses 60 to 100 cm wide. Thermal backing.
        stars: 5
        review: I work nights and this has made a real difference. Up in ten minutes.
  - query: chef's knife
    category: Kitchen
    stars: 5
    verdict: I had no idea how blunt my old one was. Onions take half the time.
    products:
      - name: Knife Block, 6 pieces
        price: 27.99
        about: Five stamped blades in a pine block.
        stars: 2
        review: Rust spots after one go in the dishwasher.
      - name: Layered Steel Knife 21 cm
        price: 118.00
        about: Hand-finished blade with an octagonal walnut handle.
        stars: 4
        review: Frighteningly sharp. Chipped it on a squash, my fault.
      - name: Cook's Knife 20 cm
        price: 33.50
        about: Stainless blade with a non-slip moulded handle.
        stars: 5
        review: We had these at catering college. Not pretty, keeps an edge.
  - query: dehumidifier
    only: autumn or winter
    category: Home
    stars: 4
    verdict: Washing dries overnight now. You can hear it through a closed door.
    products:
      - name: Moisture Traps, 4 pack
        price: 8.49
        about: Disposable crystal tubs for wardrobes and window sills.
        stars: 3
        review: Ok for a cupboard, useless for a room.
      - name: Dehumidifier 20 L
        price: 189.00
        about: Compressor model with laundry mode, castors and a drain hose.
        stars: 5
        review: Horrifying how much water comes out.
      - name: Compact Dehumidifier 6 L
        price: 84.99
        about: For one room. Two-litre tank that shuts off when full.
        stars: 4
        review: Windows are dry in the morning for the first time. Tank is awkward to empty.
  - query: fan
    only: summer
    category: Home
    stars: 4
    verdict: Can sleep with it on the lowest speed. Had to put tape over the blue light.
    products:
      - name: Clip Fan
        price: 11.99
        about: Rechargeable, with up to six hours on low.
        stars: 3
        review: Cools roughly one ear.
      - name: Tower Fan
        price: 74.00
        about: Oscillating, with a remote and an eight-hour timer.
        stars: 2
        review: Developed a click and there is no way to open it to clean.
      - name: Air Circulator 23 cm
        price: 39.99
        about: Tilting head and four speeds, from 28 decibels.
        stars: 5
        review: Small but moves a lot of air. Point it out of the window at night.
  - query: hot water bottle
    only: [autumn or winter, not australian or winter]
    category: Home
    stars: 5
    verdict: Still warm in the morning. Smelt of rubber for a couple of days.
    products:
      - name: Rubber Hot Water Bottle
        price: 6.99
        about: Two litres, ribbed on one side. No cover.
        stars: 4
        review: It is a hot water bottle.
      - name: Heated Throw
        price: 54.99
        about: Nine heat levels, with a detachable control for washing.
        stars: 3
        review: Wonderful until the controller started flashing in month five.
      - name: Long Hot Water Bottle
        price: 19.50
        about: 75 cm, in a washable knitted cover.
        stars: 5
        review: Goes right round your back. Have now bought three as presents.
  - query: cabin bag
    category: Travel
    stars: 4
    verdict: Holds more than it looks. The shoulder straps could do with more padding.
    products:
      - name: Foldaway Holdall
        price: 12.99
        about: Packs into its own pocket. 20 litres.
        stars: 2
        review: Seam went on the way home.
      - name: Hard Shell Cabin Case
        price: 89.00
        about: Four wheels and a combination lock. 55 x 40 x 20 cm.
        stars: 4
        review: Rolls nicely, scuffs at once.
      - name: Travel Backpack 30 L
        price: 46.99
        about: Opens flat like a case, with a padded laptop sleeve.
        stars: 5
        review: Five days of clothes and it went under the seat.
  - query: screwdriver set
    category: DIY
    stars: 5
    verdict: Tightened every loose handle in the place in one go. Good case.
    products:
      - name: Screwdrivers, 6 pieces
        price: 6.49
        about: Three flat and three cross-head, with plastic handles.
        stars: 1
        review: Tip twisted on the first screw.
      - name: Cordless Screwdriver
        price: 41.00
        about: Charges by USB, with a work light and ten bits.
        stars: 4
        review: Great for flat-pack, no good for anything stiff.
      - name: Ratchet Driver with 32 Bits
        price: 17.99
        about: Magnetic holder and an extension bar, in a hinged case.
        stars: 5
        review: Has the odd star-shaped ones you need for appliances.
  - query: shower head
    category: Home
    stars: 2
    verdict: Better spray, but it drips at the joint whatever I do with the washer.
    products:
      - name: Beaded Filter Shower Head
        price: 12.99
        about: Clear handle filled with mineral beads. Three sprays.
        stars: 2
        review: The beads do nothing as far as I can tell.
      - name: Rain Shower Head 25 cm
        price: 48.00
        about: Fixed square head in polished steel. Arm sold separately.
        stars: 3
        review: You need very good pressure or it just dribbles.
      - name: Low Pressure Shower Head
        price: 22.99
        about: Fine nozzles that wipe clean. Fits a standard hose.
        stars: 4
        review: Noticeable improvement on the top floor. No tools needed.
  - query: lunch box
    only: not remote
    category: Kitchen
    stars: 4
    verdict: No leaks so far, soup included. The seal is fiddly to get out for washing.
    products:
      - name: Plastic Tubs, 5 pack
        price: 7.49
        about: Stackable 700 ml containers with press-on lids.
        stars: 3
        review: Orange for ever after one tomato sauce.
      - name: Heated Lunch Box
        price: 35.99
        about: Plugs in to warm a meal in about 30 minutes.
        stars: 4
        review: Use it in the van every day.
      - name: Steel Lunch Box 1.2 L
        price: 19.99
        about: Clip lid with a silicone seal and a removable divider.
        stars: 4
        review: Solid, but remember it cannot go in the microwave.
  - query: computer mouse
    only: not hands_on
    category: Electronics
    stars: 4
    verdict: Felt wrong for three days and now an ordinary mouse does. Wrist aches less.
    products:
      - name: Wireless Mouse
        price: 9.99
        about: Three buttons and a USB receiver. Takes one battery.
        stars: 3
        review: Started double clicking by itself.
      - name: Thumb Trackball
        price: 58.00
        about: Stays in one place and pairs with three devices.
        stars: 5
        review: Would never go back. Clean the ball weekly.
      - name: Vertical Mouse
        price: 26.99
        about: Upright grip with silent buttons. Rechargeable.
        stars: 4
        review: Good if your hands are medium or large. I keep knocking it over reaching from the keyboard.
  - query: insoles
    only: hands_on or sporty
    category: Health
    stars: 4
    verdict: Feet are less sore by the end of the day. Had to take the original insoles out to make room.
    products:
      - name: Gel Insoles
        price: 7.99
        about: Cut-to-size cushioning for everyday shoes.
        stars: 2
        review: Slide forward as you walk.
      - name: Heat-moulded Insoles
        price: 52.00
        about: Warm in the oven, then stand on them to shape.
        stars: 4
        review: Expensive but a lot less than the clinic wanted.
      - name: Arch Support Insoles
        price: 23.99
        about: Firm shell with a deep heel cup. Wear in gradually.
        stars: 5
        review: Twelve hours on concrete and I can still walk to the car.
  - query: dog lead
    only: dog
    category: Pets
    stars: 5
    verdict: The short setting is good near roads and the clip works with one hand.
    products:
      - name: Retractable Lead, 5 m
        price: 12.99
        about: Cord lead with a thumb brake, for dogs up to 20 kg.
        stars: 2
        review: Brake jammed and I got a rope burn.
      - name: Leather Lead
        price: 45.00
        about: Hand-stitched, with a solid brass clip.
        stars: 4
        review: Gets nicer with age, hates the wet.
      - name: Double-ended Lead, 2 m
        price: 18.50
        about: Padded webbing with three lengths and reflective stitching.
        stars: 5
        review: Our trainer recommended it. Washes well.
  - query: scratching post
    only: cat
    category: Pets
    stars: 3
    verdict: Well made. <my.cat.name> uses it now and then, and the sofa as before.
    products:
      - name: Cardboard Scratcher
        price: 7.99
        about: Reversible pad with a sachet of catnip.
        stars: 4
        review: Cat loves it, bits everywhere.
      - name: Cat Tree 150 cm
        price: 82.00
        about: Three platforms, a den and a hammock.
        stars: 3
        review: Wobbles when our big boy jumps on.
      - name: Tall Sisal Post
        price: 31.99
        about: 82 cm on a weighted base, for a full stretch.
        stars: 5
        review: First one she has not pulled over.
  - query: child's water bottle
    only: children
    category: Children
    stars: 4
    verdict: A month of school and no wet books. Needs a tiny brush for the straw.
    products:
      - name: Character Bottle 400 ml
        price: 5.99
        about: Printed plastic with a pull-up spout.
        stars: 1
        review: Leaked all over the reading folder.
      - name: Insulated Junior Bottle
        price: 27.00
        about: Keeps drinks cold for twelve hours. Name engraved free.
        stars: 4
        review: Lovely, lost within a fortnight.
      - name: Flip Straw Bottle 500 ml
        price: 13.50
        about: Locking lid, with spare straws and seals sold separately.
        stars: 5
        review: Dropped daily in the playground and still fine.
  - query: secateurs
    only: owner
    category: Garden
    stars: 5
    verdict: Clean cut on everything up to finger thickness. The catch stays where you put it.
    products:
      - name: Anvil Pruners
        price: 7.49
        about: Coated blade for dry wood up to 15 mm.
        stars: 2
        review: Crushes more than it cuts.
      - name: Battery Pruning Shears
        price: 79.99
        about: Cuts up to 30 mm. Two batteries supplied.
        stars: 5
        review: I have arthritis and can do my own roses again.
      - name: Bypass Secateurs
        price: 28.99
        about: Forged handles, with a replaceable blade and spring.
        stars: 5
        review: Found mine in the compost after a winter and they cleaned up fine.
  - query: car phone holder
    only: car
    category: Motoring
    stars: 4
    verdict: Stays put over speed bumps. It does block one vent.
    products:
      - name: Suction Phone Mount
        price: 7.99
        about: Flexible arm for the windscreen.
        stars: 2
        review: Drops off whenever the sun comes out.
      - name: Charging Car Mount
        price: 42.99
        about: Closes automatically and charges without a cable.
        stars: 3
        review: Phone gets very hot on long trips.
      - name: Hook Vent Mount
        price: 15.99
        about: A steel hook tightens behind the vent blade. Fits thick cases.
        stars: 5
        review: Third one I have tried and the only one that holds.
  - query: coffee grinder
    category: Kitchen
    stars: 4
    verdict: About a minute of turning for one cup. Tastes better, though I don't always have the minute.
    products:
      - name: Blade Grinder
        price: 16.99
        about: Push-button grinder for beans, nuts and spices.
        stars: 3
        review: Half dust and half gravel. Good for cumin.
      - name: Electric Burr Grinder
        price: 129.00
        about: Forty settings and a timed dose.
        stars: 4
        review: Consistent, loud, static gets grounds on the counter.
      - name: Hand Burr Grinder
        price: 38.00
        about: Steel burrs with click adjustment. Holds 25 g.
        stars: 5
        review: Fourteen clicks for filter, to save you the trouble.
  - query: sewing kit
    category: Home
    stars: 4
    verdict: Two buttons and a hem done. The scissors are better than I expected.
    products:
      - name: Travel Sewing Kit
        price: 3.99
        about: Ten threads, needles and safety pins in a wallet.
        stars: 2
        review: Thread snaps if you look at it.
      - name: Mini Sewing Machine
        price: 46.99
        about: Twelve stitches, with a foot pedal.
        stars: 2
        review: A toy. Will not do denim.
      - name: Mending Tin
        price: 16.50
        about: Strong thread in eight colours, needles, snips, patches and a stitch guide.
        stars: 5
        review: Gave one to my son when he left home.
  - query: doormat
    category: Home
    stars: 4
    verdict: Thin enough for the door to clear, and it does catch the dirt.
    products:
      - name: Coir Doormat
        price: 9.99
        about: Natural fibre on a vinyl back, 17 mm thick.
        stars: 3
        review: Sheds more than it collects.
      - name: Cast Iron Scraper Mat
        price: 49.00
        about: Open scrollwork for outdoor use. Weighs 6 kg.
        stars: 4
        review: Handsome. Pity the driver.
      - name: Washable Barrier Mat
        price: 21.99
        about: Absorbent cotton pile, 6 mm thick, with a non-slip back.
        stars: 5
        review: Two dogs and a pale hall carpet. It works.
  - query: earplugs
    category: Health
    stars: 3
    verdict: They take the edge off. One falls out most nights.
    products:
      - name: Foam Earplugs, 30 pairs
        price: 6.49
        about: Disposable, with 35 decibels of noise reduction.
        stars: 4
        review: Block the most but my ears get sore.
      - name: Sleep Sound Machine
        price: 36.99
        about: Twenty sounds, with a timer and a night light.
        stars: 3
        review: Once you notice where the rain loops you cannot stop hearing it.
      - name: Reusable Sleep Plugs
        price: 18.99
        about: Low-profile silicone in four tip sizes, with a case.
        stars: 4
        review: Can lie on my side and still hear the alarm.

# What buyers write under any product, beside the review that says something.
shop_brief_reviews:
  - {stars: 5, text: "As described."}
  - {stars: 5, text: "Good"}
  - {stars: 5, text: "Came a day early, no complaints"}
  - {stars: 5, text: "Very happy with this"}
  - {stars: 5, text: "Exactly what I needed"}
  - {stars: 5, text: "Bought for my mother, she is pleased"}
  - {stars: 5, text: "great thanks"}
  - {stars: 5, text: "Would buy again"}
  - {stars: 5, text: "Third time ordering. Same as ever."}
  - {stars: 5, text: "Excellent!!"}
  - {stars: 5, text: "Does the job"}
  - {stars: 5, text: "Recommended by a colleague and she was right"}
  - {stars: 5, text: "Cheaper here than in town"}
  - {stars: 5, text: "Well packed, quick delivery"}
  - {stars: 5, text: "Six months on and no problems"}
  - {stars: 5, text: "perfect"}
  - {stars: 5, text: "Better than the one I had before"}
  - {stars: 5, text: "Ordered a second for my son"}
  - {stars: 5, text: "No issues"}
  - {stars: 5, text: "Good quality for the money"}
  - {stars: 5, text: "Love it"}
  - {stars: 5, text: "Just like the picture"}
  - {stars: 5, text: "Replied to my question within the hour. Good seller."}
  - {stars: 5, text: "A+"}
  - {stars: 4, text: "Fine. Far too much packaging."}
  - {stars: 4, text: "Good so far, will update"}
  - {stars: 4, text: "Box was dented but contents ok"}
  - {stars: 4, text: "Decent for the price"}
  - {stars: 4, text: "Took nine days to come, otherwise good"}
  - {stars: 4, text: "It was a present so I can't really say"}
  - {stars: 4, text: "Does what it says"}
  - {stars: 4, text: "Price went down the week after I ordered"}
  - {stars: 4, text: "Not used yet but looks alright"}
  - {stars: 4, text: "Pretty good"}
  - {stars: 4, text: "Check the measurements first"}
  - {stars: 4, text: "I never give five stars"}
  - {stars: 4, text: "Happy enough"}
  - {stars: 4, text: "Label was hard to get off"}
  - {stars: 4, text: "Much the same as the big brands"}
  - {stars: 4, text: "Worth it when on offer"}
  - {stars: 3, text: "ok"}
  - {stars: 3, text: "Average"}
  - {stars: 3, text: "You get what you pay for"}
  - {stars: 3, text: "Smaller than I pictured"}
  - {stars: 3, text: "Not quite the colour in the photo"}
  - {stars: 3, text: "Used to be better"}
  - {stars: 3, text: "It's alright. Wouldn't pay full price."}
  - {stars: 3, text: "Nothing special"}
  - {stars: 3, text: "Ordered by mistake, kept it"}
  - {stars: 3, text: "My husband likes it, I'm not sure"}
  - {stars: 3, text: "Listing could be clearer"}
  - {stars: 2, text: "Looked like someone had already returned it"}
  - {stars: 2, text: "Not worth the money"}
  - {stars: 2, text: "Disappointed, sent back"}
  - {stars: 2, text: "Had to chase the seller twice"}
  - {stars: 2, text: "Expected more from the reviews"}
  - {stars: 2, text: "Feels cheap"}
  - {stars: 2, text: "Not the same as the one I bought last year"}
  - {stars: 1, text: "Never arrived"}
  - {stars: 1, text: "Wrong item sent"}
  - {stars: 1, text: "Left out in the rain by the driver"}
  - {stars: 1, text: "Arrived damaged. Still waiting for a refund."}
  - {stars: 1, text: "Ordered two, got one"}
  - {stars: 1, text: "very good thank you"}
  - {stars: 1, text: "Waste of money"}
