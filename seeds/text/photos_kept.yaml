photos_kept_batches:
  - photos:
      - >-
        A pond in a city park under a flat grey sky. A heron stands on a half-sunken branch near the far bank, small
        in the frame, with a row of benches behind it.
      - >-
        The same heron, zoomed in and grainy. Its neck is drawn into its shoulders, and a blurred railing crosses the
        bottom of the picture.
      - >-
        An empty branch sticking out of water, with ripples around it. The tip of a grey wing is visible at the top
        right edge.
      - A green noticeboard headed "<home.park>", with a faded map and a chart of water birds behind scratched plastic.
  - photos:
      - >-
        The inside of a cupboard under a sink, lit by flash. A white plastic waste pipe has a drop of water hanging
        from its lowest joint, above a mixing bowl.
      - >-
        Close-up of a threaded pipe fitting held in a hand. The black rubber washer inside it is flattened and split
        on one side.
      - >-
        A tape measure held across the open end of a white pipe, reading about 40 millimetres. Bottles of cleaning
        fluid stand on the floor behind.
  - photos:
      - >-
        A round loaf on a wire rack, seen from above. The crust is dark brown and dusted with flour, and has burst
        along one side instead of along the cut.
      - >-
        The loaf cut in half on a wooden board. The crumb is close at the bottom, with one large hole just under the
        top crust.
      - >-
        A kitchen worktop covered in flour, with a scraper, digital scales, a crumpled tea towel and a mug of tea that
        has a skin on it.
  - photos:
      - >-
        A table at a second-hand market, crowded with glassware, old cameras, a brass bell and a box of door handles.
        The seller is reading a newspaper behind it.
      - >-
        A wooden chair with a woven seat, standing on tarmac. One of the rails between its legs has been replaced in a
        paler wood, and a paper tag hangs from the back.
      - >-
        The underside of a blue and white bowl, held up to show a smudged maker's mark and a hairline crack running in
        from the rim.
      - A cardboard box of old postcards sorted by handwritten dividers, including "Harbours", "Churches" and "Misc".
  - photos:
      - >-
        An orange and pink sky above rooftops, aerials and a distant crane. The buildings are almost black, and the
        window frame shows along the left edge.
      - >-
        A nearly identical view of the sky over rooftops, tilted slightly. A lamp in the room behind the camera is
        reflected in the glass.
      - A dark, blurred picture of a windowsill and part of a sleeve, probably taken by accident.
  - photos:
      - >-
        A shop display table stacked with paperbacks under a handwritten sign reading "Short books for busy people".
        Shelves and a step stool are in the background.
      - >-
        The cover of a book called The Tide Tables, held in one hand. It shows a green linocut of two figures on a sea
        wall.
      - >-
        A staff recommendation card clipped to a shelf, in small blue handwriting, with "<home.bookshop>" printed
        along the bottom. The last line is underlined twice.
  - photos:
      - >-
        A person in a fitting room, photographed in the mirror with the phone covering their face. They are wearing a
        dark green jacket whose sleeves reach the knuckles.
      - >-
        The same person in a navy version of the jacket, turned sideways. Other clothes are heaped on a stool, and a
        curtain is half drawn behind them.
      - >-
        A care label inside a garment, stretched between two fingers. It shows a crossed-out washing symbol and a list
        of fibres in several languages.
  - photos:
      - >-
        A mural covering the end wall of a three-storey building, showing a woman mending a fishing net. The net is
        painted around a real drainpipe and two windows.
      - >-
        Detail of a painted hand on brickwork, about a metre across. The paint is flaking near the ground, where
        someone has added a small sticker.
      - >-
        A narrow street with bins along one side and cables overhead. A cyclist is passing, blurred, and part of a
        large mural can be seen at the far end.
  - photos:
      - >-
        The back of a television and a small black box, with six cables plugged in. Two have strips of masking tape on
        them, and there is a thick layer of dust on the shelf.
      - >-
        Close-up of a row of sockets on the back of a device. The second from the left is empty, and a finger is
        pointing at it.
      - >-
        A television screen showing the words "No signal" on a blue background. A sofa and a crouching person are
        faintly reflected in it.
  - photos:
      - >-
        A cafe table seen from above, with two cups, a slice of cake with two forks, and a folded crossword that is
        about half filled in.
      - >-
        A chalkboard on a pavement outside a cafe. It says "<home.cafe>" above a drawing of a steaming cup and a list
        of soups, one of which has been rubbed out.
      - >-
        A small wiry dog lying under a neighbouring cafe table with its chin on its owner's shoe, looking towards the
        camera.
  - photos:
      - >-
        Flat-pack furniture parts laid out on a floor: five white panels, a hardboard back, and screws and dowels
        sorted into saucers. The instructions are open at step 1.
      - >-
        A half-built bookcase lying on its side. One shelf has been fitted the wrong way round, so that its raw
        chipboard edge faces the front.
      - >-
        A finished white bookcase against a wall, with a few books and a plant on it. A folded piece of card is wedged
        under one corner.
      - Two screws and a small plastic part on the palm of a hand.
  - photos:
      - >-
        A glass case in a museum holding rows of old keys, arranged by size on grey cloth. Ceiling lights are
        reflected across the top.
      - >-
        A scale model of a town with a river, tiny boats and a wooden bridge. A visitor's hand is pressing a button on
        the rail in front of it.
      - >-
        A museum label beside a worn leather shoe, explaining that it was found hidden in a chimney. The right side of
        the text is out of focus.
      - A stone staircase seen from the top, spiralling down four floors, with one person on the lowest landing.
  - photos:
      - >-
        A houseplant leaf held up to a window. It is yellow between the veins and has several brown spots with pale
        rings around them.
      - The underside of a leaf, very close, showing fine webbing and tiny reddish specks near the stem.
      - >-
        A plant lifted out of its pot on to newspaper. The roots are tightly wound in the shape of the pot, and very
        little soil is left.
  - photos:
      - >-
        A towpath beside still water, with moored boats on the left and the backs of brick warehouses on the right.
        Two walkers are far ahead.
      - >-
        The underside of an iron bridge, with rows of rivets and patterns of light reflected from the water. Pigeons
        are sitting along one girder.
      - A boat's roof crowded with a bicycle, a solar panel, firewood and herbs growing in paint tins.
      - A signpost with three arms, one of them pointing at the ground. A sandwich in foil is held in the foreground.
  - photos:
      - >-
        A photograph of an old colour print lying on a table. It shows two children in matching raincoats squinting in
        front of a caravan, and has faded towards orange.
      - >-
        A black and white print with a wavy edge, showing a group of adults on some steps. One man has moved and his
        face is a blur. A thumb holds down the corner.
      - >-
        The back of a photograph, with traces of glue at the corners and a few pencilled words, of which only "second
        day" can be read.
  - photos:
      - >-
        A jigsaw about two thirds complete on a dining table, showing a harbour. The remaining pieces, almost all of
        them blue, are sorted on to baking trays.
      - >-
        A completed jigsaw of a harbour with fishing boats, photographed from a chair. The glare of a ceiling light
        covers part of the sky.
  - photos:
      - >-
        A street market stall with crates of peppers, aubergines and bunched herbs under a striped awning. Prices are
        written on torn pieces of cardboard.
      - >-
        A knobbly pale green vegetable, about the size of a fist, held up in front of a stall. There is no label in
        view.
      - >-
        Shopping unpacked on a kitchen table: tomatoes, a large bunch of coriander, flatbreads, a jar with a
        handwritten lid and a paper bag that has split.
  - only: dog
    photos:
      - >-
        A <my.dog.breed> standing chest-deep in muddy water with a stick in its mouth, looking back at the camera.
        Reeds and a wire fence are behind it.
      - A wet dog shaking itself on a path. Its head is a blur, and there are drops of water on the lens.
      - >-
        A dog sitting in a bath with its ears flat. The water is brown, and an arm with a rolled-up sleeve holds its
        collar.
      - A <my.dog.breed> asleep on its back on a towel, with one front paw in the air.
  - only: cat
    photos:
      - >-
        A <my.cat.looks> cat lying in a laundry basket on top of folded clothes, with its eyes half closed and its
        tail over the rim.
      - A cat's face very close to the lens and out of focus, mostly nose and whiskers.
      - >-
        A <my.cat.looks> cat sitting on a windowsill with its back to the room, watching a pigeon on the other side of
        the glass. A plant has been pushed to the edge of the sill.
  - only: children
    photos:
      - >-
        A child of about <my.child.age> hanging upside down from a climbing frame, with their hair pointing at the
        ground and their coat over their chin.
      - >-
        A felt-tip drawing of a house cut open to show its rooms, with a slide from the top floor to a pool. It is
        signed "<my.child.name>" in large letters.
      - >-
        A den made from a sheet, four chairs and clothes pegs in a living room. Two feet in odd socks stick out of the
        entrance, beside a sign that says "knock".
  - only: owner
    photos:
      - >-
        A wooden garden fence with one panel leaning outwards. The post beside it has snapped at ground level and is
        held up by a climbing plant.
      - The base of a fence post, dark and crumbling, with a screwdriver pushed into the wood up to its handle.
      - >-
        A back garden seen from an upstairs window, with a patchy lawn, a washing line, a shed and a stack of empty
        pots.
  - only: car
    photos:
      - >-
        A concrete pillar in a car park, painted with a level number and a row letter. The corner of a wing mirror is
        at the edge of the frame.
      - The label inside a car's door frame, giving tyre pressures for light and full loads.
      - >-
        A car's dashboard with the ignition on. An amber symbol like a horseshoe with an exclamation mark is lit
        beside the fuel gauge.
  - only: spring
    photos:
      - >-
        A street tree in full pink blossom in front of a row of houses. Fallen petals have collected along the gutter
        and on a parked car.
      - A cluster of blossom against a blue sky, with a bee in one flower. The focus is on the twig behind it.
      - A duck leading seven ducklings along the edge of a concrete path, while people's legs wait in the background.
  - only: [autumn, not australian]
    photos:
      - >-
        An avenue of trees with yellow and rust-coloured leaves, and low sun coming through the trunks. A park
        worker's barrow stands at one side.
      - A group of small brown toadstools growing from a mossy stump, with a key placed beside them for scale.
      - A pair of boots seen from above, ankle-deep in wet leaves.
  - only: summer
    photos:
      - >-
        A picnic blanket on dry grass, with cherries in a paper bag, a bottle of water, sandals and a book lying open
        face down.
      - Looking straight up through the leaves of a large tree, with the sun flaring in one corner.
      - A melting ice lolly held in front of a crowded fountain, where children are running through the jets.
  - only: winter
    photos:
      - Bare trees in mist at the edge of a playing field. A goalpost and one person with a dog are just visible.
      - A window with condensation over its lower half, and street lights showing through it as blurred orange circles.
      - A pan of soup on a hob, with steam fogging the top of the picture and a torn loaf beside it.
  - photos:
      - >-
        A railway platform seen from a footbridge, with a two-carriage train pulling away and a few passengers walking
        towards the exit. Weeds grow between the far tracks.
      - >-
        An old station clock with Roman numerals, hanging from an iron bracket. Spikes have been fixed along the top,
        and a pigeon is sitting among them.
      - >-
        A printed timetable in a poster case, photographed at an angle to avoid the reflection. A yellow sticker
        covers part of one column.
      - A view through a train window of back gardens, trampolines and sheds, streaked by movement.
  - photos:
      - >-
        A wool jumper laid flat on a bed, with a hole about the size of a coin in one elbow. Three cards of darning
        thread in similar greys lie beside it.
      - >-
        A half-finished darn stretched over the bottom of a jar, with the vertical threads in place and a needle woven
        part of the way across.
      - >-
        The mended elbow of a jumper, held up to a window. The patch is slightly puckered and a shade bluer than the
        wool around it.
  - photos:
      - >-
        A wall painted with four test squares in shades of green and grey, each with a number pencilled below it.
        Daylight falls from the left.
      - The same four squares under a lamp, where they look browner and two are almost indistinguishable.
      - A rack of paint colour cards in a shop, with a hand pulling out a strip of muted greens.
      - Four small sample pots on a sheet of newspaper, with a brush standing in a jar of cloudy water.
  - photos:
      - >-
        A brass band of about twenty players in dark red jackets, seated in a bandstand. Their music is held to the
        stands with clothes pegs.
      - A tuba in close-up, with trees and a row of spectators stretched across the reflection in its bell.
      - >-
        A scattered audience on folding chairs and benches, seen from behind. A toddler is standing at the front with
        both arms in the air.
  - photos:
      - >-
        A tray of vegetables ready for the oven: wedges of squash, red onions and whole garlic cloves, shiny with oil
        and scattered with thyme.
      - >-
        A cookery book held open by a tin of chickpeas. The page is spotted with stains, and one quantity has been
        crossed out and doubled in pencil.
      - >-
        A bowl of roasted vegetables and grains topped with green sauce, on a table under yellow light. The shadow of
        the phone falls across one side.
      - A blackened roasting tray soaking in a sink.
  - photos:
      - >-
        A glasshouse interior with tall palms pressing against a curved roof, and a white spiral staircase leading up
        to a walkway. The lens has misted at the edges.
      - Giant lily pads with upturned rims floating in a tiled pool, with coins visible on the bottom.
      - >-
        A cactus covered in white hair, in a bed of gravel. Its black label is tilted and only the first word can be
        read.
      - A bench among ferns, on which an elderly man is asleep with a leaflet on his chest.
  - photos:
      - >-
        A pair of headphones on a plain wooden table, arranged with their case and cable as if for a sale listing. The
        background has been cleared.
      - Close-up of one ear cushion, where the black covering has started to peel along the seam.
      - The inside of a headband, showing a model number in small grey print.
      - The original box for a pair of headphones, slightly crushed at one corner, with the instruction leaflet on top.
  - photos:
      - >-
        A board game in progress on a low table, with coloured wooden pieces, stacks of cards and a bowl of crisps.
        Three people's hands are in view.
      - >-
        A score sheet on the back of an envelope, with four columns of figures. One total has been circled several
        times and another has a question mark beside it.
      - A page of a rule book with a finger pointing to a paragraph headed "Ties".
  - photos:
      - >-
        A laminated poster tied to a lamp post, showing a green parrot and the word "MISSING". Rain has got in and
        made the ink run at the bottom.
      - >-
        A small wooden cupboard on a garden wall, with a glass door and two shelves of paperbacks. Its roof is made
        from an old number plate.
      - A child's red boot placed on top of a railing spike beside a pavement.
      - >-
        A doorway with patterned tiles on the step and a fanlight of coloured glass. Six doorbells of different kinds
        are fixed to the frame.
