description: >-
  The shops, services and neighbours that the persona goes back to, kept in a note. Other routines draw on them as
  standing slots, so that chats, mail and card charges all name the same places. `building` and `agent` are
  for those who rent.
every: once
with:
  cafe:
    text: <Little Heron|Tin Cup Coffee|Second Crack|Wren & Kettle|Half Past Coffee|Pilot Light Coffee|The Early Bird>
  canteen: {text: <Green Tiffin|Ladle & Loaf|Bowl Yard|Fork & Fennel|The Lunch Counter|Grain Store Kitchen>}
  deli: {text: <Pickle Lane Deli|Ottavia's Deli|Two Slices|Caper & Rye|Brine & Barrel|Sandor's Deli>}
  grocer: {text: <Harlow Foods|Marlby's|Fairacre Market|Goodbarrow|Tilbrook's|Greenway Foods>}
  corner_shop: {text: <neighbourhood_venues.corner_shop>}
  bakery: {text: <Crumb & Cinder|Proof Street Bakery|Odd Loaf|Halfpenny Bakery|The Flour Loft>}
  takeaway: {text: <Saffron Door|Lucky Lantern|Tamarind Hatch|Jade Kitchen|Little Bombay Hatch>}
  pharmacy: {text: <neighbourhood_venues.pharmacy>}
  hardware: {text: <Tackett's Hardware|Bolt & Bracket|Dunmow Hardware|Garrity's Hardware|Nail & Plank>}
  bookshop: {text: <Dog-Ear Books|Marginalia Books|Inkwell & Moth|Endpaper Books|The Reading Lamp>}
  cinema: {text: <neighbourhood_venues.cinema>}
  pub: {text: <neighbourhood_venues.pub>}
  pool: {text: <neighbourhood_venues.pool>}
  transit: {text: <Loopline Transit|CityHop Transit|Crosstown Link|Metrolark Transit|Ringway Transit>}
  park: {text: <neighbourhood_venues.park>}
  district: {text: <neighbourhood_district.name>}
  building: {text: <Marlin|Tallis|Rowan|Cable|Amberley|Linden|Carlow|Belmont|Arden|Selwyn> <Court|House|Place>}
  agent: {text: <Latchford Property|Keystead Homes|Brindle & Moss Property|Harcourt Lane Property|Doorstep Property>}
  dentist: {text: <Elm Yard Dental|Brightwater Dental|Canal Side Dental|Church Walk Dental|Parkview Dental>}
  salon: {text: <Fringe Theory|The Cutting Shed|Comb & Co|Parting Ways|Studio Nine Hair>}
  stylist: {text: <Marisol|Teodor|Saskia|Lorcan|Imelda|Kasper|Noemi|Jude|Renny|Paloma|Kez|Anton|Shay>}
  neighbour: {text: <Mrs|Mr|Ms> <home_surname>}
rounds:
  - do:
      - notes_create:
          title: <Local bits|Home and nearby|Who to ring>
          content: |-
            <neighbourhood_home.text>
            Stopcock is under the sink, behind the bucket.
            Doctor: <my.clinic>
            Dentist: <dentist>
            Hair: <salon>, ask for <stylist>
            <pharmacy> is the one that stays open late.
            Lockers at <pool> need a coin.
