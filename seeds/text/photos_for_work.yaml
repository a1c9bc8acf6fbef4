photos_for_work_batches:
  - only: not remote
    photos:
      - >-
        A cardboard carton on a floor with one corner crushed and the tape split. An arrow marked "This way up" is
        pointing sideways.
      - >-
        The inside of an opened carton, with a single sheet of crumpled paper as packing and the contents pushed to
        one end.
      - A shipping label addressed to <persona.company>, marked "2 of 3". The barcode is partly torn off.
  - only: not remote
    photos:
      - >-
        A ceiling tile with a brown stain about the size of a dinner plate, next to a strip light. The middle of the
        tile is sagging.
      - A bucket on the floor of a corridor with a little water in it, beside a yellow folding warning sign.
      - The same ceiling stain with a pencil line drawn round its edge. A hand holds a ruler against it.
  - only: not remote
    photos:
      - >-
        A supermarket cake on a table in a staff room, with a stack of paper napkins and a large card covered in
        signatures.
      - >-
        Seven people standing in a loose row, holding mugs. Two are looking at a different camera and one has their
        eyes shut.
      - The same group, closer together and laughing. Someone at the edge is cut in half by the frame.
  - only: not remote
    photos:
      - >-
        Metal shelving in a storeroom, crammed with boxes, rolled posters, a fan and loose cables. Several boxes are
        on the floor in front of it.
      - The same shelving, tidied, with matching crates labelled on masking tape. The top shelf is empty.
      - >-
        A pile by a back door, made up of flattened cardboard, a broken chair and an old monitor. A note taped to the
        chair says "not rubbish, ask first".
  - only: not remote
    photos:
      - A fire door held open with a wedge of folded cardboard. A blue sign on the door says that it must be kept shut.
      - >-
        The tag on a red fire extinguisher, with a column of inspection dates and initials. The needle of the gauge is
        in the green.
      - An open first aid box containing bandages, one glove and an empty plaster packet.
  - only: architect or site_manager
    photos:
      - >-
        A timber and steel frame rising above a concrete slab, with scaffolding on two sides. Puddles cover the
        ground, and two people in hard hats are looking at a drawing.
      - >-
        A sample panel of buff brickwork about a metre square. The left half has flush joints and the right half
        recessed ones, in a darker mortar.
      - >-
        A window opening seen from inside, where a black membrane stops short of the corner. A tape measure shows a
        gap of about 30 millimetres.
  - only: architect or site_manager or electrician
    photos:
      - >-
        An open ceiling void, with a ventilation duct running directly across a cable tray. A cross has been sprayed
        on the duct in orange.
      - A stud wall before boarding, with grey cables clipped along the timbers and metal boxes fixed at socket height.
      - A floor plan taped to a sheet of plywood, with dusty fingerprints and several changes marked in red pen.
  - only: electrician
    photos:
      - >-
        An old fuse board in a cupboard, with ceramic fuse holders and cloth-covered wiring. Coats hang partly in
        front of it.
      - A socket pulled forward from a wall. One terminal is blackened and the insulation next to it has melted.
      - >-
        A new consumer unit with its cover off, showing a row of breakers and neatly dressed cables, each with a
        numbered sleeve.
  - only: chef or student_barista
    photos:
      - >-
        A steel counter with a row of lidded tubs, each labelled with tape and a date. A probe thermometer lies in
        front of them.
      - >-
        A plate of roasted carrots on a white puree with seeds and herbs, photographed from above under a warm lamp.
        There is a thumbprint on the rim.
      - A crate of salad leaves, of which the top layer is fresh and the layer beneath is dark and wet.
  - only: florist or event_producer
    photos:
      - >-
        Buckets of flowers on a concrete floor, sorted by colour from white through peach to deep red. Most are still
        in paper sleeves.
      - >-
        A low table arrangement of roses, eucalyptus and grasses between two candles. A hand is held beside it to show
        its height.
      - >-
        A function room with round tables half laid, stacked chairs, and a stepladder under an arch that is covered in
        foliage on one side only.
  - only: estate_agent or architect
    photos:
      - >-
        An empty living room with a bay window, bare boards and a tiled fireplace, taken from the doorway. Paler
        rectangles on the wall show where pictures hung.
      - >-
        A narrow kitchen with wooden cupboards and a window at the far end. A bin and a mop have been moved just into
        the hall.
      - The corner of a bedroom ceiling with a patch of black mould and lifting wallpaper.
  - only: graphic_designer or marketing_lead or event_producer
    photos:
      - >-
        Printed proofs pinned to a wall in three rows, showing the same layout in different colours. Two have sticky
        dots on them.
      - >-
        A fan of colour swatches held against a printed sample by a window. The print is noticeably duller than the
        swatch.
      - A hand-painted shop sign with gold lettering and a red shadow, photographed from the pavement below.
  - only: musician
    photos:
      - >-
        A concert platform seen from among the cello chairs, with music stands in the foreground and rows of empty red
        seats beyond.
      - A page of a bass clef part, heavily marked in pencil with bowings and a drawing of a pair of spectacles.
      - Close-up of a cello's bridge from the side. It is leaning slightly towards the fingerboard.
  - only: physiotherapist
    photos:
      - A treatment room with an exercise mat, a step, and three resistance bands laid out from light to heavy.
      - A model of a knee joint on a desk, with a pen pointing at the tendon below the kneecap.
      - The vinyl cover of a treatment couch, split along one seam so that the foam shows.
  - only: retired_volunteer
    photos:
      - >-
        A brass railway lamp on a sheet of grey card, with a small numbered tag tied to its handle. The red glass is
        chipped.
      - A clear donations box near a doorway, about a quarter full of coins, with a few notes and a button.
      - An enamel sign with rust around its fixing holes, leaning against a workbench beside brushes and a tin of wax.
  - only: farm_manager
    photos:
      - >-
        Rows of young plants under a polythene tunnel, with a drip line along each row. The plants nearest the door
        are smaller and yellowish.
      - A leaf turned over in a muddy hand to show a colony of grey aphids.
      - A field gateway with deep ruts full of water, and a trailer parked on the track outside it.
  - photos:
      - >-
        A laptop screen photographed at an angle, showing an error box over a half-completed form. Bands of
        interference run across the picture.
      - >-
        The underside of a laptop, with a worn sticker giving its model and serial number. One of the rubber feet is
        missing.
      - A charging cable whose outer cover has split near the plug, showing the braided wire inside.
  - only: not remote
    photos:
      - >-
        A set of keys, a pair of reading glasses and a single grey glove laid out on a counter beside a note that says
        "found by the entrance".
      - >-
        A staff noticeboard with overlapping sheets, including a takeaway menu, a sponsorship form and a postcard of a
        beach.
  - only: not remote
    photos:
      - >-
        A room set out for a briefing, with two rows of mismatched chairs facing a flip chart. A jug of water and a
        stack of paper cups are on a side table.
      - >-
        A flip chart page with a circle divided into four, labelled in green marker that fades towards the bottom.
        Several arrows lead off the edge of the sheet.
      - >-
        A wall socket behind a cabinet, with a tape measure running from it along the skirting board to show a
        distance of about three metres.
  - only: not remote
    photos:
      - >-
        A white van parked across a gateway, with its hazard lights on and nobody in the cab. A "Keep clear" sign is
        visible just above its roof.
      - >-
        Two large wheeled bins with their lids propped open by bags, and more bags and flattened boxes piled beside
        them against a brick wall.
      - An orange tag tied to the handle of a bin, with a tick in the box marked "not collected, no access".
  - only: not remote
    photos:
      - >-
        A grey control panel on a wall, with its flap open. A small screen shows a fault code, and one of three lights
        is amber.
      - >-
        A service sticker on the side of a metal casing, with a company logo and a column of handwritten dates, the
        last of which is smudged.
      - A valve with a red handle on a copper pipe, with green crust around the joint and a rag tied beneath it.
  - only: hands_on
    photos:
      - A work jacket laid on a bench, with the stitching of one pocket torn away and the lining showing.
      - A size label inside a collar, faded by washing, next to a new garment still in its plastic bag.
      - The sole of a black work shoe, worn smooth at the heel and cracked across the ball of the foot.
  - only: not hands_on
    photos:
      - >-
        A desk seen from the side, with a monitor raised on two reams of paper, a keyboard, and a chair whose armrests
        do not fit under the top.
      - >-
        The space under a desk, where an extension lead, several adaptors and a fan heater are tangled together beside
        a pair of shoes.
      - Printed pages laid out in rows on a carpet, with coloured notes stuck to some and one page turned face down.
