scanned_papers:
  - name: water-notice
    text: >-
      <my.household_firms.water>

      PLANNED WORK IN YOUR AREA

      To the occupier

      We are renewing a valve on the main that serves your street. On <soon> your supply may be off or at low pressure
      for up to four hours from 10am. You do not need to be at home.

      Before: fill a kettle and a jug. Do not start a washing machine or dishwasher.

      After: the water may look cloudy or brown. Run the cold kitchen tap until it clears.

      If anyone in your home needs water for medical reasons, tell us and we will deliver bottles.

      Our staff carry identification and will never ask for payment.
  - name: washing-machine-plate
    text: |-
      BRENNOCK
      Model WM 7140 E   Type 22-B
      Ser. No. <1000..9999> <1000..9999> 07
      Max load 7 kg   1400 rpm   IPX4
      Water pressure 0.1 - 1 MPa
      ERROR CODES
      E1 door not closed
      E2 no water, check tap and inlet hose
      E3 not draining, clean pump filter (behind flap, lower right)
      E4 load unbalanced
      Place a shallow tray under the filter before opening. Water may be hot.
      Quote model and serial number when calling for serv1ce
  - only: not grew_up_in_china
    name: recipe-card
    text: >-
      Pickled red onions (from <relative.first>)

      2 red onions, sliced thin as you can

      1 cup vinegar - cider or white NOT malt

      1 cup water

      1 tbsp sugar, 2 tsp salt

      peppercorns, bay leaf if you have

      Pour boiling water over onions in a sieve first, takes the sting out. Pack in jar. Warm the rest till dissolved
      + pour on.

      Ready in 1 hr, keeps 2 wks in fridge

      [illegible] the jar back please
  - name: recycling-leaflet
    text: >-
      WHAT GOES WHERE

      <home.district> collections

      YES, rinsed and loose: bottles, jars, tins, cans, clean foil, plastic tubs and trays, paper, flattened card

      NO: plastic film, crisp packets, polystyrene, nappies, greasy boxes, drinking glasses, clothes

      NEVER in any bin: batteries and vapes. They caused <6..14> fires in our trucks last year. Take them to any large
      shop.

      One wrong item can mean that a whole load is rejected. Containers with the wrong things in will be tagged and
      left.

      Large items can be collected by appointment.

      Printed on recycled paper
  - only: not grew_up_in_china
    name: postcard
    text: >-
      Dear <me.first>,

      Found this card in a drawer, bought it years ago and never sent it, so you're getting a view of somewhere I am
      not. The hotel with the X is where we had the terrible soup. No news really. Have been sorting cupboards.
      Thought you might like some post that isn't a bill.

      Ring when you get a minute, no rush.

      Love, <relative.first>

      THE PROMENADE AND BANDSTAND, LOOKING EAST
  - name: note-from-neighbour
    text: >-
      Dear <me.first>

      Sorry to put a note through, I did knock. I am having a new floor put down starting <soon> and the man says
      there will be banging for two days, possibly three. He is not to start before 8.30. If it is a nuisance at any
      particular time do say and I will send him for his lunch.

      Also I still have your dish.

      With best wishes

      <home.neighbour>
  - name: fuse-box-label
    text: >-
      CIRCUIT CHART

      1 Cooker 32A

      2 Sockets kitchen 32A

      3 Sockets other 32A

      4 Water heater 16A

      5 Lights 6A

      6 Lights + smoke alarm 6A

      7 spare

      (handwritten) 3 also does hall. Bathroom fan is on 6 not 5!

      This installation is protected by a device that switches off the supply if an earth fault develops. Test every
      six months by pressing the button marked T. If it does not switch off, seek expert advice.
  - name: takeaway-menu
    text: |-
      <home.takeaway>
      COLLECTION AND LOCAL DELIVERY
      Starters
      3 Vegetable rolls (4) V
      7 Crispy aubergine V
      9 Chicken skewers N
      Mains
      21 Yellow curry, tofu or chicken
      24 Chilli and basil stir fry (hot)
      28 Chickpea and spinach V
      33 House noodles N
      Sides
      40 Plain rice   41 Coconut rice   44 Greens with garlic
      V vegan  N contains nuts. Tell us about allergies when ordering.
      (circled) 7, 28, 41
      (handwritten) 24 too hot, 33 enough for two
  - name: planning-notice
    text: >-
      NOTICE OF APPLICATION

      Ref <today.year>/<1000..4999>

      Site: former laundry, rear of <12..60> Station Approach, <home.district>

      Proposal: change of use to a day nursery for up to 45 children, with a single-storey extension, cycle store and
      2 m acoustic fence. Removal of one tree.

      You are being notified because you live near the site. Plans may be seen online or at the library. Comments must
      be received within 21 days and will be published with your name.

      We can consider noise, traffic, light and appearance. We cannot consider property values or loss of a view.
  - name: stretches-sheet
    text: |-
      NECK AND SHOULDERS
      Twice a day. Stretch, never pain.
      1. Chin tuck. Sit tall and draw the chin straight back. Hold 5 sec x 10
      2. Side bend. Ear to shoulder, other hand under your thigh. 20 sec each side x 3
      3. Doorway stretch. Forearms on the frame, step through. 30 sec x 2
      4. Shoulder blade squeeze, down and back. 5 sec x 10
      Stop and seek advice if you have dizziness, or tingling or weakness in an arm.
      Free leaflet, please take one. <home.pharmacy>
  - name: paint-lid
    text: >-
      HOLLOWAY & FINCH

      Durable Matt   2.5 L   Base B

      Tinted to: <Wet Pebble|Oat Straw|Morning Fog> <100..480>

      Formula  YO 14  BK 6  RO 2

      Covers about 12 sq m per litre. Recoat after 4 hours. Stir well. Colour may vary between batches, so mix tins
      together for one wall.

      Protect from frost. Do not empty into drains.

      (marker pen) BEDROOM - wall behind bed only, 2 coats
  - name: thank-you-letter
    text: >-
      <home.district> Food Share

      Dear neighbour,

      Last year people on your street and the ones around it gave <9..16> tonnes of food through the box at
      <home.grocer>. It went into a little over 4,000 parcels, a third of them for households in which somebody works.

      We are not writing to ask for money. Several people told us that they never hear what happens to the tins, so we
      thought we should say.

      The hall is open to visitors on the first weekend of each month if you would like to see.

      With thanks from all the volunteers
  - name: old-school-report
    text: >-
      END OF YEAR REPORT

      Name: <me.first>   Age: 9

      Reading: Fluent. Reads under the desk during other subjects.

      Number: Understands the method but will not show working.

      Handwriting: Some improvement.

      Nature study: Took good care of the snails.

      Games: Tries.

      General: A helpful member of the class who likes to know the reason for things. Must learn that there is a time
      to stop discussing and begin.

      Days absent 4   Times late 11
  - name: smoke-alarm-card
    text: |-
      SENTRELL SA-10 OPTICAL SMOKE ALARM
      Keep this card
      Red flash every 40 sec: normal
      One chirp a minute: battery low
      Three chirps: fault, replace the unit
      Test weekly by holding the button for 5 seconds. Vacuum the vents twice a year. Do not paint.
      Pressing the button silences a cooking alarm for 10 minutes.
      Fit on the ceiling at least 30 cm from walls and lights.
      Replace ten years after the date on the base.
  - only: children
    name: school-letter
    text: >-
      <my.school>

      Dear parents and carers,

      Our next topic is Rivers. The children will be building a working model, and we would be grateful for clean
      plastic bottles, foil trays and offcuts of guttering. No glass, please.

      Spellings will now come home in the yellow book. Ten minutes of reading aloud still makes more difference than
      anything else.

      There have been cases of head lice in the year group. Please check with a fine comb on wet hair.

      We have nineteen unnamed jumpers.

      Thank you for your support.
  - only: not owner
    name: building-notice
    text: >-
      <home.agent>

      TO ALL RESIDENTS OF <home.building>

      Following a fire risk assessment, nothing may be kept on the stairs or landings. This includes bicycles,
      pushchairs, shoe racks and plants. Items still there on <soon> will be removed and stored for 28 days.

      The assessor also found the street door on the latch on both visits. Please pull it shut behind you.

      We are aware of the fault with the second floor light.

      We appreciate your cooperation.

      Property Management Team
  - only: owner
    name: seed-packet
    text: >-
      CLIMBING BEAN 'Tall Martha'

      Approx. 40 seeds

      Sow 5 cm deep after the last frost, two to each cane, 20 cm apart. Germination 7-14 days. Needs support to 2 m.
      Water well once in flower. Pick every few days at 15 cm, as plants stop cropping if pods are left to swell.

      Protect young plants from slugs.

      Do not eat raw.

      Thornapple Seeds  Lot <100..999>K

      (pencil) by the shed last time, too shady
  - name: pan-care-card
    text: |-
      CARING FOR CAST IRON
      Your pan has been seasoned with vegetable oil and is ready to use.
      Heat it gradually. Food will release by itself once it has browned, so do not force it.
      Wash while warm with hot water and a brush. A little soap does no harm. Never soak it.
      Dry on the hob, then wipe with a few drops of oil until it looks dry again.
      Rust? Scrub back with wire wool, oil thinly and bake upside down for one hour.
      Long simmering of tomatoes or wine will strip the surface.
      The handle gets HOT.
  - name: pool-timetable
    text: |-
      <home.pool>
      MAIN POOL - term time
      Mon  6.30-9 lanes / 12-2 lanes / 4-6 lessons / 7-9 public
      Tue  6.30-9 lanes / 10-11 aqua fit / 6-9 club only
      Wed  6.30-9 lanes / 12-2 public / 8-9.30 adults
      Thu  7-9 lanes / 9.30-3 schools / 7-9 public
      Fri  6.30-9 lanes / 12-2 lanes / 5-7 inflatable
      Weekends  8-10 lanes / 10-4 family
      Last entry 40 minutes before closing. Under 8s must be with an adult in the water.
      Please shower first. No outdoor shoes on poolside.
      Times may change at short notice
  - only: not grew_up_in_china
    name: newspaper-cutting
    text: >-
      LETTERS

      Sir, Your article on the closure of the button factory says that the hooter was last sounded on the final day of
      production. It was not. My late brother, who was the boilerman, went back the following morning and sounded it
      once more, as he had steam left and did not like to waste it. Half the street got up for work.

      Mrs E. Tolliver, <home.district>

      (in the margin, biro) <me.first> - thought you'd like this. <relative.first>

      (reverse, part of an advertisement) ALE NOW ON ... ALL CARPETS MUST
  - name: old-letter
    text: >-
      My dear all,

      We arrived safely though the boat was four hours late and Arthur was ill the whole way. The room is clean but up
      62 stairs. I start at the laundry on the first of the month and the forewoman seems fair. Everything is very
      dear. You cannot get proper tea.

      Tell Mother I have the grey coat and she is not to send the other. I enclose a little for the [illegible] and
      will send more when I am straight.

      I think of you all at about six o'clock.

      Your loving

      Edie
  - name: concert-programme
    text: |-
      <home.district> Community Choir
      PROGRAMME
      The River in Spate ... trad., arr. H. Enescar
      Three Songs of Leaving ... Edda Lorimund
      i. The Trunk  ii. The Quay  iii. First Letter Home
      Lullaby for a Night Shift (first performance)
      INTERVAL of 20 minutes. Tea in the side hall.
      Round for Four Kitchens
      Evening Hymn (audience to join in, words overleaf)
      Please switch off phones. Retiring collection for the roof.
      New members always welcome, no audition.
