description: >-
  The shops, services and neighbours that the persona goes back to, kept in a note. Other routines draw on them as
  standing slots, so that chats, mail and card charges all name the same places. They all assume a rented flat, with no
  car, pets or children.
every: once
with:
  cafe: {text: <Little Heron|Tin Cup Coffee|Second Crack|Wren & Kettle|Half Past Coffee>}
  canteen: {text: <Green Tiffin|Ladle & Loaf|Bowl Yard|Fork & Fennel>}
  deli: {text: <Pickle Lane Deli|Ottavia's Deli|Two Slices|Caper & Rye>}
  grocer: {text: <Harlow Foods|Marlby's|Fairacre Market|Goodbarrow>}
  corner_shop: {text: <Lamplight Stores|Penny Row Grocery|Night Owl Mart>}
  bakery: {text: <Crumb & Cinder|Proof Street Bakery|Odd Loaf>}
  takeaway: {text: <Saffron Door|Lucky Lantern|Tamarind Hatch>}
  pharmacy: {text: <Linden Row Pharmacy|Foxglove Pharmacy|Ashwell Pharmacy>}
  hardware: {text: <Tackett's Hardware|Bolt & Bracket|Dunmow Hardware>}
  bookshop: {text: <Dog-Ear Books|Marginalia Books|Inkwell & Moth>}
  cinema: {text: <Bellwether Cinema|Starling Picturehall|Orrery Cinema>}
  pub: {text: <The Crooked Oar|The Tipsy Magpie|The Copper Hare>}
  pool: {text: <Weir Street Baths|Millpond Leisure Centre|Cobden Road Pool>}
  transit: {text: <Loopline Transit|CityHop Transit|Crosstown Link>}
  park: {text: <Tanner's Park|Ropewalk Park|Alder Common>}
  district: {text: <Ashgrove|Kiln Hill|Fenwick Cross|Old Wharf>}
  building: {text: <Marlin Court|Tallis House|Rowan Buildings>}
  agent: {text: <Latchford Property|Keystead Homes|Brindle & Moss Property>}
  dentist: {text: <Elm Yard Dental|Brightwater Dental|Canal Side Dental>}
  salon: {text: <Fringe Theory|The Cutting Shed|Comb & Co>}
  stylist: {text: <Marisol|Teodor|Saskia|Lorcan>}
  neighbour: {text: <Mrs Pellow|Mr Abernook|Mrs Tarrowby|Mr Ollerenshaw>}
rounds:
  - do:
      - notes_create:
          title: <Local bits|Flat and nearby|Who to ring>
          content: |-
            Flat: <agent> manage <building>. Repairs go through their web form.
            Spare key is with <neighbour> downstairs.
            Stopcock is under the sink, behind the bucket.
            Dentist: <dentist>
            Hair: <salon>, ask for <stylist>
            <pharmacy> is the one that stays open late.
            Lockers at <pool> need a coin.
