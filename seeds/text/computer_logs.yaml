computer_home_rows:
  - {where: kitchen, what: "Cleared the washing machine filter: <two coins|a key> and most of a sock. Put a baking tray
      under it first next time, there is far more water than you would think."}
  - {where: hall, what: "New battery in the smoke alarm, the square kind. It chirps once more after you change it, so
      don't take it down again. One spare left in the drawer."}
  - {where: bathroom, what: "Soaked the shower head overnight in a bag of vinegar. All the holes now point the same
      way. The rubber washer falls out when you unscrew it, so put the plug in."}
  - {where: kitchen, what: "Puddle under the salad drawer was the drain hole at the back of the fridge, blocked by
      <one pea|a bit of label>. A drinking straw clears it. Nearly called someone out."}
  - {where: bedroom, what: "Turned the mattress end to end. The label is now at the <window|door> end. It is a job for
      two, and I have a mark on the wall to prove it."}
  - {where: bathroom, what: "Redid the sealant along the bath. Fill the bath first so that the gap is at its widest.
      Tape both edges. The last third looks professional, so start behind the door."}
  - {where: front door, what: "Key had been sticking for weeks. Rubbed a soft pencil along it and worked it in and out,
      and it turns like new. No oil, it only collects dust."}
  - {where: kitchen, what: "Tightened the hinge on the cupboard that hung crooked. The front screw moves it sideways
      and the back one in and out. <Two|Three> minutes, after a year of looking at it."}
  - {where: living room, what: "Glued the loose chair leg and held it overnight with a belt. Old glue has to be scraped
      off first, which is why the last repair failed. It is the one with tape underneath."}
  - {where: kitchen, what: "Washed the mesh over the stove in boiling water and soda. I had believed that it was meant
      to be gold. Steam now actually leaves the room."}
  - {where: bathroom, what: "Slow basin. Unscrewed the trap over a bucket, dealt with what was in it, then emptied the
      bucket into the basin with the trap still off. Hand tight is enough."}
  - {where: hall, what: "Vacuum had lost interest. There is a second filter, behind the <wheel|handle>, that I have
      never known about. Rinsed it. Needs a full day to dry or everything smells of pond."}
  - {where: bedroom, what: "Rubbed a candle along the runners of the drawer that sticks. It now comes out so easily
      that it landed on my foot. Heavy things moved to the bottom one."}
  - {where: living room, what: "Changed the flickering bulb. Small screw fitting, warm white, 2700 on the box. The
      daylight one that I tried first made the room feel like a dentist's."}
  - {where: kitchen, what: "Defrosted the freezer with pans of hot water, <50|70> minutes. Found <peas from two summers
      ago|a third of a birthday cake>. The top drawer shuts again without a knee."}
  - {where: windows, what: "Stuck foam strip round the one that whistles. Clean the frame first or it is on the floor
      by morning. Used <3..5> metres, and the rest is with the tools."}
  - {where: outside, only: owner, what: "Cleared the gutter over the back door: moss, and a tennis ball that isn't ours.
      The joint at the corner still drips. Ask <my.home_handy> when he is next here with the long ladder."}
  - {where: outside, only: owner, what: "The gate had dropped again. Longer screws in the top hinge, with matchsticks
      and glue in the old holes. The post is going soft at the foot and has perhaps two years."}
  - {where: hall, only: not owner, what: "Filled the holes from the shelf that I should not have put up. Invisible from
      the door, which is where an inspection stands. Did not attempt to match the paint."}
  - {where: car, only: car, what: "New wiper blades. The two sides are different lengths, the longer on the driver's
      side. Lay a towel on the glass while the arm is bare, because it snaps back."}
  - {where: car, only: car, what: "Checked the tyres cold. Rear <left|right> was down by <3..5> again and the rest were
      fine. If it is the same next time, have <my.garage> look for a nail."}
  - {where: hall, only: dog, what: "Washed <my.dog.name>'s bed, cover and all, and was not forgiven until it smelt right
      again. Brush the hair off first. A damp rubber glove does the sofa."}
  - {where: living room, only: cat, what: "Wound new rope on the scratching post and moved it next to the sofa arm that
      <my.cat.name> prefers. Used twice so far, both times while looking straight at me."}
  - {where: bedroom, only: children, what: "Fixed <my.child.name>'s bookcase to the wall, having seen it used as a
      ladder. Had help with the screws and lost only one. The wall there needs the grey plugs."}

computer_cooking_rows:
  - {dish: Chickpeas with spinach, stars: <4|5>, note: "Crush a ladleful against the pan and the sauce thickens by
      itself. A whole bag of spinach is not too much. Better the next day, on toast."}
  - {dish: Mushroom risotto, stars: <3|4>, note: "Brown the mushrooms apart and put them in last, or it all goes grey.
      Take it off while it still looks too wet. It set on the way to the table."}
  - {dish: Roast cauliflower with tahini, stars: <4|5>, note: "Hotter and longer than the recipe says, until the edges
      are nearly black. The sauce seizes when the lemon goes in. Keep adding cold water and it comes back."}
  - {dish: Egg fried rice, stars: 4, note: "Yesterday's rice, and only one portion in the pan at a time. Soy down the
      side of the pan and not on top. Peas straight from the freezer."}
  - {dish: Potato gnocchi, stars: <1|2>, note: "Two hours, every surface in the kitchen, and they dissolved. Probably
      the wrong potatoes, and boiled when they should have been baked. The packet ones are fine."}
  - {dish: Tomato and butter pasta, stars: 5, note: "Forty minutes on the lowest heat and no fiddling. Save a mug of
      the water before draining. Put the mug in the colander so that I can't forget."}
  - {dish: Black bean tacos, stars: <3|4>, note: "The onions in lime juice are the whole point, so do those first and do
      double. Warm the tortillas in a dry pan and keep them in a cloth."}
  - {dish: Flatbreads, stars: 4, note: "Equal weights of yoghurt and flour, baking powder, salt. Rest the dough
      <twenty|thirty> minutes or it springs back. The first one is always a sacrifice. Open a window."}
  - {dish: Leek and potato soup, stars: 3, note: "Went like wallpaper paste because I blended it too long. Use the
      masher. Slit the leeks and wash them properly, since there was a crunch that shouldn't be there."}
  - {dish: Crisp tofu with ginger, stars: <4|5>, note: "Tear it instead of cutting, dry it, toss it in starch, then
      leave it alone in the pan. Sauce goes on at the very end, off the heat."}
  - {dish: Banana bread, stars: <3|4>, note: "Took <12..18> minutes more than it said and sank a little. Foil on top for
      the last part. A third less sugar and nobody could tell. Bananas must look beyond saving."}
  - {dish: Eggs in pepper sauce, stars: <3|4>, note: "Sauce good, yolks like erasers. They go on cooking in the pan, so
      stop while the whites still wobble. Needs more bread than any reasonable person would put out."}
  - {dish: Cabbage with noodles, stars: 4, note: "Expected nothing. Half a cabbage cooked in butter until brown and
      sweet, a great deal of pepper. Costs almost nothing and looks it. Would not serve to guests, will have weekly."}
  - {dish: Stuffed peppers, stars: 2, note: "Peppers still raw when the filling had dried out. Roast them empty first,
      in halves. Or admit that the filling was the good part and just make that."}
  - {dish: Squash curry, stars: <4|5>, note: "No need to peel the squash. Fry the paste until the oil separates. It
      tasted flat until a spoon of sugar and half a lime. Made <four|five> portions and froze two."}
  - {dish: Apple crumble, stars: <4|5>, note: "Bake the topping by itself for ten minutes first and there is no damp
      layer. Salt in it. Two kinds of apple, one to collapse and one to stay."}
  - {dish: Potato omelette, stars: 3, note: "Let the hot potatoes sit in the egg for a quarter of an hour. Turn it over
      the sink, with a plate wider than the pan. I now know why."}
  - {dish: Cold sesame noodles, stars: <4|5>, note: "Rinse the noodles until they squeak. Smash the cucumber, salt it
      and pour off the water. The sauce keeps a week in a jar and improves nearly anything."}
  - {dish: Pan pizza, stars: 4, note: "Dough made the night before, no kneading. Start on the stove and finish under
      the heat. Half the sauce that I want to use. The handle is hot afterwards. The handle is STILL hot."}
  - {dish: White beans with rosemary, stars: <3|4>, note: "From dried, to see if it matters. It does, mainly for the
      broth. Salt from the start did no harm at all. The old bag from the back never softened."}
  - {dish: Pancakes, only: children, stars: 5, note: "<my.child.name> cracked the eggs, so there was some texture. Lumps
      are fine and resting the batter matters. Lower heat than I think. Make double, as they reheat in the toaster."}
  - {dish: Barley salad for work, only: not remote, stars: 3, note: "Lasts three days without going sad, which is its
      one talent. Dress it while warm. Carry the nuts separately. By the third day I wanted a sandwich."}

computer_backup_run:
  - |
    <today.iso> INFO  <my.computer.backup> started by hand, destination <my.computer.drive>
    <today.iso> INFO  Checking the destination: readable, writable, last snapshot complete
    <today.iso> INFO  Scanned the home folder and the photo library in <21..95> s
    <today.iso> INFO  Documents: <2..9> new, <1..6> changed
    <today.iso> INFO  Photo library: <14..160> new, <0..9> changed
    <today.iso> INFO  Left out by rule: caches, trash, partial downloads
    <today.iso> WARN  <trouble.warning>
    <today.iso> INFO  <trouble.sequel>
    <today.iso> INFO  Copied <180..960> MB at <28..84> MB/s
    <today.iso> INFO  Read back a sample of <40..90> files, and all match their originals
    <today.iso> INFO  Finished with 1 warning. It is safe to unplug <my.computer.drive>.
computer_backup_troubles:
  - warning: <my.computer.jobs>.csv is open in another program and may be copied half saved
    sequel: Tried again after 30 s, and the file was copied whole
  - warning: The destination stopped answering after <41..88> files. The cable may be loose.
    sequel: Destination found again, carrying on from the last complete file
  - warning: Running on battery at <11..19> percent. The backup will pause at 10.
    sequel: Power connected, carrying on at full speed
  - warning: <12..48> photos have the same content as others under different names
    sequel: Each is stored once, and every name will be restored
  - warning: The destination was not ejected last time, so its index has to be checked
    sequel: Index checked in <2..7> min, and nothing needed repair
  - warning: The computer went to sleep during the copy because the lid was closed
    sequel: Woke after <6..40> min and scanned again for changes
  - warning: One video in the photo library is only a placeholder for a copy kept online
    sequel: Fetched the original, <210..640> MB, and copied that
  - warning: The browser's history changed while it was being read
    sequel: Kept the copy from the previous snapshot. Close the browser to include it.

computer_birds_database:
  - path: Documents/<Birds/sightings.db|birds.sqlite>
    table: sightings
    statements:
      - CREATE TABLE sightings (logged TEXT, bird TEXT, how_many INTEGER, place TEXT, notes TEXT);
      - CREATE TABLE places (name TEXT PRIMARY KEY, minutes_away INTEGER, notes TEXT);
      - INSERT INTO places VALUES ('Reservoir', <25..40>, 'Light is behind you before ten. Hide door sticks.');
      - INSERT INTO places VALUES ('Old cemetery', <10..20>, 'Go to the overgrown end and stand still.');
      - INSERT INTO places VALUES ('Footbridge', <6..12>, 'Five minutes here beats an hour anywhere else.');
      - INSERT INTO sightings VALUES ('<earlier.iso>', 'Heron', 1, 'Footbridge', 'First entry. The notebook got wet.');
computer_birds_entries:
  - rows:
      - "'Kingfisher', 1, 'Footbridge', 'Heard it first, then it went under the bridge and under my feet. Two seconds.
        Told a passing stranger, who was kind about it.'"
      - "'Heron', 1, 'Footbridge', 'Same post as always. Stood for <14..25> minutes, struck once, missed, and looked
        about to see if anyone had noticed.'"
      - "'Duck', <8..19>, 'Footbridge', 'One with a white bib that matches nothing in the book. Farmyard ancestry,
        says a man with a much larger lens.'"
  - rows:
      - "'Grebe', 2, 'Reservoir', 'Diving by turns. Timed one at <22..31> seconds under, and it never once came up
        where I had the binoculars pointed.'"
      - "'Cormorant', <4..9>, 'Reservoir', 'In a row on the boom with their wings hung out like laundry. The
        pale-fronted ones are young and not a new species. Crossed that out.'"
      - "'Coot', <30..60>, 'Reservoir', 'Counted in tens. At least three separate fights going on at any time, none
        of them about anything that I could see.'"
  - rows:
      - "'Owl', 1, 'Old cemetery', 'Found only because every small bird in the place was shouting at one tree. Tight
        against the trunk, one eye open. Did not stay long.'"
      - "'Wren', 2, 'Old cemetery', 'Low in the tangle by the wall, tails up. Absurd amount of noise for the size.
        The first call that I have known without checking.'"
      - "'Unknown', 1, 'Old cemetery', 'Small, brown, faint stripe over the eye. Looked at the book when I should
        have kept looking at the bird. Notes first, book afterwards.'"
  - rows:
      - "'Falcon', 1, 'Reservoir', 'Everything on the water went up at once, so I looked higher, as I have been
        told to. One long slanting dive, no catch. Hands shaking.'"
      - "'Gull', <40..90>, 'Reservoir', 'Resolved to learn the young ones properly. Gave it half an hour. They are
        gulls. One had a coloured ring on the left leg, too far to read.'"
      - "'Egret', 1, 'Reservoir', 'On the far bank, very still and very white. A second, beside it, was watched for
        some time and proved to be a plastic bag.'"
computer_stars_database:
  - path: Documents/<Sky/observing.db|sky.sqlite>
    table: observations
    statements:
      - CREATE TABLE observations (logged TEXT, target TEXT, eyepiece_mm INTEGER, seeing_of_5 INTEGER, notes TEXT);
      - CREATE TABLE eyepieces (mm INTEGER PRIMARY KEY, power INTEGER, notes TEXT);
      - INSERT INTO eyepieces VALUES (25, 30, 'Start here, always. Came with the telescope.');
      - INSERT INTO eyepieces VALUES (10, 75, 'Second hand. The speck at two o''clock is not a moon.');
      - INSERT INTO eyepieces VALUES (6, 125, 'Good on about one night in five.');
      - INSERT INTO observations VALUES ('<earlier.iso>', 'Moon', 25, 3, 'First entry. Forgot to be systematic.');
computer_stars_entries:
  - rows:
      - "'Moon, Clavius', 10, 4, 'From last time it was well placed. The curve of craters on the floor, each smaller
        than the last. Counted five, and a sixth when the air held still.'"
      - "'Moon, Straight Wall', 6, 3, 'A ruled black line, as if the mirror had a hair on it. Checked that the mirror
        did not have a hair on it.'"
      - "'Moon, Plato', 6, 3, 'Smooth dark floor with the shadows of the rim across it like teeth. They shortened
        visibly in the time it took to make tea.'"
  - rows:
      - "'Jupiter', 10, 3, 'Copied in from an old notebook. Two belts and three moons, then a fourth budded off the
        edge while I watched. I had not expected anything up there to hurry.'"
      - "'Saturn', 6, 4, 'Same notebook. Tiny, sharp and obviously fake. The neighbour looked, swore, and went round
        to the front of the tube to check for a sticker.'"
      - "'Pleiades', 25, 3, 'Same notebook. Too big for the field and better in binoculars. Six by eye, and a seventh
        if I look slightly to one side of it.'"
  - rows:
      - "'Star test', 6, 2, 'Rings lopsided, so the mirror was out. Forty minutes with the little screws, most of it
        making things worse. Turn one at a time and write down which.'"
      - "'Satellite', NULL, 3, 'Very bright, steady, west to east. Went orange and faded out overhead as it ran into
        the shadow of the Earth. Waved, since nobody was about.'"
      - "'Nothing', 25, 1, 'Clear all day, clear while the tube cooled, cloud as I took the cap off. Cleared again
        once everything was back indoors. Recorded for the statistics.'"
  - rows:
      - "'Milky Way', NULL, 4, 'Writing up a night well out of town. Took it for cloud and was annoyed. So many stars
        that I lost the constellations that I know from home.'"
      - "'Meteor', NULL, 4, 'Greenish and slow, broke in two, left a trail for a count of three. Every other one that
        night came while I was looking at the chart.'"
      - "'Sweeping, no target', 25, 4, 'The best hour yet. Dew ended it. A camping mat rolled round the tube would
        help. Feet go first, so stand on cardboard.'"
computer_maps_database:
  - path: Documents/<Maps/collection.db|maps.sqlite>
    table: sheets
    statements:
      - CREATE TABLE sheets (logged TEXT, title TEXT, year INTEGER, condition TEXT, box TEXT, notes TEXT);
      - CREATE TABLE boxes (name TEXT PRIMARY KEY, kept TEXT);
      - INSERT INTO boxes VALUES ('A', 'Folded sheets, on the shelf away from the window');
      - INSERT INTO boxes VALUES ('B', 'Flat, under the bed, with tissue between');
      - INSERT INTO sheets VALUES ('<earlier.iso>', 'Vale of Orrin', 1924, 'fair', 'A', 'The one that started it.');
computer_maps_entries:
  - rows:
      - "'Skerrow and the Sound', <1902..1912>, 'good', 'A', 'On linen. Someone has pencilled a walking tour with a
        cross for each night. It stops at an inn on the fourth day and never resumes.'"
      - "'Tarnmouth town plan', <1931..1938>, 'fair', 'A', 'Given away by a furniture store, which is drawn larger than
        the cathedral. Shows the tram depot and both stations. Splitting at the folds.'"
      - "'Upper Wend', <1951..1956>, 'good', 'A', 'Last edition before the dam. A village, a mill and a chapel where
        the next edition has plain blue. Must find the next edition.'"
  - rows:
      - "'Approaches to Port Ellery', <1884..1897>, 'worn', 'B', 'Working sea chart, corrected by hand in violet ink
        for twenty years. One sandbank moves steadily east. Ring from a mug near the lighthouse.'"
      - "'Cyclists road sheet 7', <1904..1913>, 'fair', 'A', 'Hills marked with one, two or three arrows, and one
        simply with the word No. Cover loose. Do not tape it, whatever the temptation.'"
      - "'Marl Basin geology', <1961..1974>, 'fine', 'B', 'Understand none of it and it is the handsomest thing I own.
        Pinks and mustards. Would frame it if there were a wall without sun.'"
  - rows:
      - "'Harbury bus routes', <1976..1983>, 'good', 'A', 'Everything at forty-five degrees and the river straightened
        to fit. Found being used as a bookmark. Route 9 is shown dotted, as proposed, and never ran.'"
      - "'Estate of Coldharrow', <1868..1879>, 'poor', 'B', 'From an auction catalogue. Every field named, among them
        Hungry Piece and Great Mistake. Smelt of cellar, so had a month in a box by itself.'"
      - "'Vale of Orrin', 1947, 'good', 'A', 'Bought thinking that I lacked it, which is the reason for this database.
        Luckily a later printing. An airfield-shaped blank has appeared by the wood.'"
  - rows:
      - "'Lake Ansel for motorists', <1955..1964>, 'fine', 'A', 'From a filling station. Smiling family on the cover,
        none looking at the road. Has never been refolded wrongly, and I am afraid to open it.'"
      - "'County of Brede', 1790, 'copy', 'B', 'Sold to me as old. Under the glass the colour is all tiny dots, and
        there is no plate mark. Kept as a lesson. Take the glass next time.'"
      - "'School atlas, loose leaf', <1919..1927>, 'worn', 'B', 'A child has added a sea monster and an island named
        after herself, with a capital and two railways. The coastline is very convincing.'"
computer_walking_database:
  - path: Documents/<Walks/walks.db|walks.sqlite>
    table: walks
    statements:
      - CREATE TABLE walks (logged TEXT, route TEXT, km REAL, climb_m INTEGER, again INTEGER, notes TEXT);
      - CREATE TABLE to_try (route TEXT PRIMARY KEY, km REAL, why TEXT);
      - INSERT INTO to_try VALUES ('Three Beacons', 24, 'Needs a long day and somebody with a second car.');
      - INSERT INTO to_try VALUES ('The whole river', 61, 'In four pieces, source first.');
      - INSERT INTO walks VALUES ('<earlier.iso>', 'Mill Loop', 6.5, 80, 1, 'First entry. Notebook to follow.');
computer_walking_entries:
  - rows:
      - "'Quarry Edge', 11.<1..9>, <310..380>, 1, 'Go up the steep side and down the long one, whatever the guide says.
        The top is not the top, nor is the next. Lunch behind the second wall.'"
      - "'Old railway', 9.<1..9>, 20, 0, 'Level, dry and dead straight. Could see where I would be in forty minutes
        the entire time. One good tunnel. Would suit a bicycle or a difficult conversation.'"
      - "'Mill Loop backwards', 6.5, 80, 1, 'A different walk altogether. There is a whole view that I have had my
        back to for years. Plank over the ditch is rotten at the far end.'"
  - rows:
      - "'Heron Marsh', 7.<1..9>, 10, 1, 'Boardwalk for the first half and faith for the second. Over the left boot at
        the gate with the blue rope. Keep to where the rushes are not.'"
      - "'Fire Tower', 14.<1..9>, <480..560>, 1, 'Missed the fork because I was eating. It is at the split tree, before
        the stream and not after. Ran out of water, so take the second bottle.'"
      - "'End of the bus line and home', 12.<1..9>, 90, 1, 'No map, just downhill and towards the towers. Vegetable
        plots, a street of stonemasons, a bakery that I will never find again. Hard on the feet.'"
  - rows:
      - "'Two Bridges', 8.<1..9>, 60, 1, 'The one for visitors. Shade, a cafe exactly halfway, and a short cut that can
        be taken without anyone knowing that it was one. Cafe takes cards only.'"
      - "'Long Ridge', 17.<1..9>, <610..690>, 1, 'Turned back short of the summit with cloud coming down. Sulked, then
        heard the thunder from the bottom. Tape the heel before it hurts, not once it does.'"
      - "'Pine Plantation', 10.<1..9>, 150, 0, 'Half of it has been felled and the paths on the map are now a matter
        of opinion. The other half is like walking through a cupboard.'"
  - rows:
      - "'Water Tower at dawn', 5.<1..9>, 120, 1, 'Hated everyone until the last field. Mist lying in the low ground
        with the roofs standing out of it. Home before the street was up. Take a flask.'"
      - "'Stepping Stones', 13.<1..9>, 210, 1, 'Stones were under water, which adds three km by the road bridge. If
        the rock by the first gate is covered, do not bother going down to look.'"
      - "'Reservoir circuit', 15.<1..9>, 140, 0, 'Looks small from the dam. Every inlet is another half hour, in plain
        sight of where you are about to be. Met the same couple three times.'"
