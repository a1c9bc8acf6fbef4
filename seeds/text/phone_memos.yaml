phone_lasting_memos:
  - title: Sizes
    text: |-
      Kitchen blind <88..118> cm, inside the recess
      Gap by the fridge <21..34> cm
      Hall bulb: small screw, warm
      Vacuum bags: type <F|K|M>, the ones with the cardboard collar
  - title: Rice
    text: |-
      One mug rice, one and a half water. Rinse until clear.
      Lid on, lowest flame, 11 min. Off, 10 more.
      DO NOT LIFT THE LID
  - title: People said to read
    text: |-
      The Salt Accountant (<friend.first>, twice now)
      A Field Guide to Leaving
      Nine Winters at Harrow Light, skip the preface
      the one about eels
  - title: Haircut
    text: |-
      Show <home.stylist> the photo from the boat.
      A finger's width off, not two. No thinning scissors. Say no to the spray.
  - title: Present ideas
    text: |-
      <relative.first>: proper secateurs, or that map of the coast
      <friend.first>: anything but a candle
      Anyone: the good olive oil from <home.deli>
  - title: Overnight bag
    text: |-
      Charger AND the plug
      Earplugs
      Toothbrush (last thing)
      One more pair of socks than seems needed
      Book I am really reading
  - title: Dressing
    text: >-
      3 oil, 1 vinegar, small spoon of mustard, pinch of sugar. Salt into the vinegar first. Jam jar, shake. Keeps a
      week.
  - title: Washing machine
    text: |-
      Flashing 3 times = filter, bottom right, towel down first.
      Flashing 5 = door, lean on it.
      The quick wash is 58 minutes whatever it says.
  - only: car
    title: Car bits
    text: |-
      Tyres 33 front, 31 back
      Wipers 24 and 16 inch
      Locking wheel nut is in the glovebox, in a sock
      Clock: hold the left stalk with the engine off
  - only: dog
    title: For whoever has <my.dog.name>
    text: |-
      One scoop morning, one at night. Will claim otherwise.
      Lead on near the pond at <home.park>.
      Fine with cats, not with scooters. Towel is by the door.
  - only: cat
    title: What <my.cat.name> will eat
    text: |-
      Yes: chicken in jelly, the dear biscuits
      No: anything in gravy, anything bought in bulk
      Tablets only inside butter
phone_jottings:
  - title: Soup as <friend.first> does it
    text: >-
      Two leeks, slowly, in more butter than feels right. One potato only. Stock to just cover. Cheese rind in while it
      simmers, fish it out before blending. Lemon at the end.
    added: Made it. Wants a second potato whatever anyone says.
  - title: Hardware shop
    text: |-
      Felt pads for chair legs
      Washer for the bath tap (take the old one)
      Masking tape
      Ask what gets candle wax off brick
      NOT another torch
    thrown_away: true
  - title: Song in the cafe
    text: >-
      Woman singing, slow, trumpet comes in late. Something about leaving the porch light on for the wrong man. Staff at
      <home.cafe> didn't know, it was the owner's playlist.
    added: Porch Light, by Odile and the Lodgers. The rest of the album is nothing like it.
  - title: Ask <relative.first> sometime
    text: |-
      Who is the man with the goat in the square photo?
      Was the shop before or after the move?
      Where did the clock end up?
      Record it this time, don't just nod.
  - title: Shelf
    text: >-
      Alcove is 74.5 at the front and 73 at the back, so not square. Depth 22. Left wall sounds hollow above shoulder
      height. Cut a cardboard one first.
    added: Cardboard one fits. Has been up three days with a plant on it.
  - title: Overheard
    text: |-
      "I'm not saying it was a swan, I'm saying it had the attitude of one."
      Two women outside <home.pharmacy>. Did not get to hear what it was.
  - title: Freezer, from the top
    text: |-
      Peas, half a loaf, ginger
      Chilli x2, something orange (soup? mango?)
      Bottom drawer frozen shut, believed to be fish
      Eat the orange thing first
    added: It was mashed carrot.
  - title: Walk that worked
    text: >-
      In by the side gate of <home.park>, left at the dead tree, keep the water on the right. Steps behind the pump
      house come out by <home.bakery>. 50 minutes. Muddy for the middle ten.
  - title: Card game rules
    text: >-
      Seven each. Twos reset, tens clear the pile, a seven means go lower. Can't finish on a picture card.
      <friend.first> says jacks skip a turn but only says so when holding jacks.
  - title: Dream
    text: >-
      Had to return a ladder to a library. Everyone very nice about it but the ladder was years late and kept getting
      longer. <relative.first> was driving the bus and wouldn't look at me.
    thrown_away: true
  - title: Paint
    text: |-
      Wet Slate: prison
      Oat Milk: can't see where I put it
      Lichen: good in the morning, ill by lamplight
      Try Lichen by the door before deciding anything
    added: Leaving it white.
  - title: Bread, attempt <3..6>
    text: >-
      500 flour, 360 water, 10 salt. Fridge overnight. Lid on 25 min, off 15. Better crust, still a tunnel under the top
      you could post a letter in. Shape it tighter.
  - only: children
    title: Things <my.child.name> has said
    text: |-
      "Is it tomorrow yet or still today?"
      "I'm not tired, my eyes are just full."
      "When you were little, was there colour?"
      On broccoli: "I've had it before, thank you."
  - only: owner
    title: What is planted where
    text: |-
      By the fence: the white bulbs, about thirty, don't dig there.
      Blue pot: looks dead, isn't.
      Green pot: is.
      Mint stays in its bucket no matter how it pleads.
  - only: sporty
    title: Knee
    text: >-
      Fine on the flat, complains going downhill after about twenty minutes. Outside edge. Gone by morning. Worse in the
      old shoes, so try a fortnight without them.
    added: It was the shoes.
