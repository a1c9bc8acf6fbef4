# Where trips go. The cities are real, and all that is in them is invented. Each of a destination's `journeys` gives
# the minutes from some home city by `flight`, `train` or `road`. Vacations are flown, weekends go overland, and work
# trips go by flight or train. What fits with no day tags is reached by flight, and is what the persona browses.
# The highs are in Celsius, and `rainy` is the share of wet days. No destination is also a `home_city`.
destination:
  - city: Nashville
    only: [chicago or austin or boston or pittsburgh or toronto or denver, not weekend_away]
    journeys: [{only: chicago, flight: 90}, {only: austin, flight: 120}, {only: boston, flight: 165},
      {only: pittsburgh, flight: 95}, {only: toronto, flight: 125}, {only: denver, flight: 145}]
    airport: BNA
    january: 9
    july: 32
    rainy: 0.32
    district: Pressing Plant Row
    hotel: <Fiddleback|Cumberland Bend|Tin Roofline> <Hotel|Rooms|Suites|Inn>
    museum: Museum of the Session Player
    view: Signal Knob
    market: Haymakers Market
    walk: Cumberland Levee Trail
    restaurant: Miss Odile's
    treat: hot sauce
  - city: New Orleans
    only: [chicago or austin or denver or pittsburgh, not weekend_away]
    journeys: [{only: chicago, flight: 140}, {only: austin, flight: 85}, {only: denver, flight: 160},
      {only: pittsburgh, flight: 155}]
    airport: MSY
    january: 17
    july: 33
    rainy: 0.31
    district: Faubourg Celeste
    hotel: <Iron Lace|Two Magnolias|Belle Fontaine> <Hotel|Rooms|Suites|Inn>
    museum: House of Masks and Floats
    view: Pilots' Lookout
    market: Cane Wharf Market
    walk: Live Oak Promenade
    restaurant: Tante Lucille
    treat: chicory coffee
  - city: Minneapolis
    only: [chicago or austin or denver or pittsburgh, not weekend_away]
    journeys: [{only: chicago, flight: 90}, {only: austin, flight: 160}, {only: denver, flight: 120},
      {only: pittsburgh, flight: 135}]
    airport: MSP
    january: -5
    july: 29
    rainy: 0.31
    district: Flour Dock
    hotel: <Millwheel|North Lock|Tamarack> <Hotel|Rooms|Suites|Inn>
    museum: Grain and River Museum
    view: Elevator Nine roof deck
    market: Nordhagen Food Hall
    walk: Seven Ponds Loop
    restaurant: Birch & Barley
    treat: wild rice
  - city: Santa Fe
    only: [austin or denver, not weekend_away, not work_trip]
    journeys: [{only: austin, flight: 125}, {only: denver, flight: 75}]
    airport: SAF
    january: 7
    july: 30
    rainy: 0.18
    district: Barrio del Alamo
    hotel: <Casa Chamisa|Blue Portal|Pinon Court> <Hotel|Rooms|Suites|Inn>
    museum: Museum of Clay and Loom
    view: Cerro Dorado
    market: Acequia Market
    walk: Arroyo Verde Trail
    restaurant: La Paloma Roja
    treat: red chile powder
  - city: Savannah
    only: [chicago or boston or pittsburgh or toronto, not weekend_away, not work_trip]
    journeys: [{only: chicago, flight: 135}, {only: boston, flight: 155}, {only: pittsburgh, flight: 105},
      {only: toronto, flight: 145}]
    airport: SAV
    january: 16
    july: 33
    rainy: 0.3
    district: Factors' Ward
    hotel: <Moss Gate|Tabby Wall|Camellia Square> <Hotel|Rooms|Suites|Inn>
    museum: Harbour Pilots' House
    view: Marsh Point Light
    market: Rice Wharf Market
    walk: Twelve Squares Walk
    restaurant: The Okra Pot
    treat: peach jam
  - city: Philadelphia
    only: [boston or chicago or toronto or halifax, not weekend_away]
    journeys: [{only: boston, flight: 90}, {only: chicago, flight: 120}, {only: toronto, flight: 95},
      {only: halifax, flight: 140}]
    airport: PHL
    january: 5
    july: 31
    rainy: 0.32
    district: Printers' Ward
    hotel: <Inkwell|Brick Alley|Quill Street> <Hotel|Rooms|Suites|Inn>
    museum: Museum of Type and Press
    view: Shot Tower Terrace
    market: Coopers' Hall Market
    walk: Boathouse Towpath
    restaurant: Nonna Pia's
    treat: soft pretzels
  - city: Montreal
    only: [toronto or halifax or boston or chicago or pittsburgh, not weekend_away]
    journeys: [{only: toronto, flight: 80}, {only: halifax, flight: 100}, {only: boston, flight: 85},
      {only: chicago, flight: 130}, {only: pittsburgh, flight: 100}]
    airport: YUL
    january: -5
    july: 27
    rainy: 0.42
    district: Quartier des Tanneurs
    hotel: <Saint-Aubin|Trois Escaliers|Clocher Gris> <Hotel|Rooms|Suites|Inn>
    museum: Musée du Fleuve
    view: Belvédère des Érables
    market: Marché Sainte-Odile
    walk: Lock Keepers' Path
    restaurant: Chez Mathurin
    treat: maple sweets
  - city: Quebec City
    only: [toronto or halifax or boston, not weekend_away, not work_trip]
    journeys: [{only: toronto, flight: 95}, {only: halifax, flight: 95}, {only: boston, flight: 110}]
    airport: YQB
    january: -7
    july: 25
    rainy: 0.45
    district: Faubourg des Remparts
    hotel: <Vieux Bastion|Cap Blanc|Porte Neuve> <Hotel|Rooms|Suites|Inn>
    museum: Maison des Cartographes
    view: Terrasse du Guet
    market: Halles du Quai
    walk: Ramparts Circuit
    restaurant: La Marmite Bleue
    treat: cranberry preserve
  - city: Ottawa
    only: [halifax or toronto, not weekend_away]
    journeys: [{only: halifax, flight: 115}, {only: toronto, flight: 65}]
    airport: YOW
    january: -6
    july: 27
    rainy: 0.42
    district: Lumbermen's Quarter
    hotel: <Eighth Lock|White Pine|Rafters> <Hotel|Rooms|Suites|Inn>
    museum: Museum of the Timber Trade
    view: Surveyors' Point
    market: Sawmill Market
    walk: Canal Locks Path
    restaurant: The Tulip Table
    treat: maple syrup
  - city: St. John's
    only: [halifax or toronto, not weekend_away, not work_trip]
    journeys: [{only: halifax, flight: 95}, {only: toronto, flight: 185}]
    airport: YYT
    january: -1
    july: 21
    rainy: 0.55
    district: Jellybean Hill
    hotel: <Narrows View|Capelin Cove|Dory Lane> <Hotel|Rooms|Suites|Inn>
    museum: Transatlantic Cable Rooms
    view: Gannet Head
    market: Flake Yard Market
    walk: Fog Horn Trail
    restaurant: The Salt Box
    treat: partridgeberry jam
  - city: Baltimore
    only: [boston or halifax or austin or chicago, work_trip]
    journeys: [{only: boston, flight: 95}, {only: halifax, flight: 150}, {only: austin, flight: 190},
      {only: chicago, flight: 115}]
    airport: BWI
    january: 6
    july: 31
    rainy: 0.31
    district: Cannery Point
    hotel: <Clipper Wharf|Marble Step|Tern Basin> <Hotel|Rooms|Suites|Inn>
    museum: Museum of the Working Harbour
    view: Flag Tower Park
    market: Ropewalk Market
    walk: Harbour Boardwalk
    restaurant: Dinah's Kitchen
    treat: spice mix
  - city: San Diego
    only: [seattle or vancouver or denver or austin, not weekend_away]
    journeys: [{only: seattle, flight: 175}, {only: vancouver, flight: 185}, {only: denver, flight: 145},
      {only: austin, flight: 175}]
    airport: SAN
    january: 19
    july: 24
    rainy: 0.11
    district: Tuna Harbour
    hotel: <Pelican Court|Jacaranda|Casa Marea> <Hotel|Rooms|Suites|Inn>
    museum: Tidepool Institute
    view: Punta Gaviota
    market: Mercado del Sol
    walk: Sandstone Cliffs Path
    restaurant: Tres Limones
    treat: dried mango
  - city: San Francisco
    only: [seattle or vancouver or denver, not weekend_away]
    journeys: [{only: seattle, flight: 130}, {only: vancouver, flight: 145}, {only: denver, flight: 160}]
    airport: SFO
    january: 14
    july: 20
    rainy: 0.19
    district: Cable Hill
    hotel: <Fogline|Bay Window|Cypress Steps> <Hotel|Rooms|Suites|Inn>
    museum: Museum of Mechanical Amusements
    view: Semaphore Peak
    market: Pier Sixty Market
    walk: Cypress Bluffs Trail
    restaurant: Golden Persimmon
    treat: sourdough
  - city: Salt Lake City
    only: [seattle or denver or vancouver, not weekend_away]
    journeys: [{only: seattle, flight: 125}, {only: denver, flight: 90}, {only: vancouver, flight: 135}]
    airport: SLC
    january: 4
    july: 34
    rainy: 0.24
    district: Granary Blocks
    hotel: <Sego Lily|Canyon Mouth|Bench Road> <Hotel|Rooms|Suites|Inn>
    museum: Great Basin Fossil Hall
    view: Prospect Bench
    market: Railyard Market
    walk: Cottonwood Creek Trail
    restaurant: The Dutch Oven
    treat: cherry preserves
  - city: Calgary
    only: [vancouver or seattle or denver, not weekend_away]
    journeys: [{only: vancouver, flight: 85}, {only: seattle, flight: 95}, {only: denver, flight: 150}]
    airport: YYC
    january: -1
    july: 23
    rainy: 0.3
    district: Stockyard Village
    hotel: <Chinook Arch|Bow Bend|Sandstone> <Hotel|Rooms|Suites|Inn>
    museum: Foothills Ranch Museum
    view: Coyote Bluff
    market: Crossrail Market
    walk: Two Rivers Pathway
    restaurant: Juniper & Rye
    treat: saskatoon jam
  - city: Milwaukee
    only: [chicago, weekend_away or work_trip]
    journeys: [{only: chicago, train: 90}]
    airport: MKE
    january: -1
    july: 27
    rainy: 0.33
    district: Cream Brick Ward
    hotel: <Cooperage|Breakwater|Old Malt> <Hotel|Rooms|Suites|Inn>
    museum: Museum of Brewing and Barrels
    view: North Pier Light
    market: Tannery Market
    walk: Lake Bluff Trail
    restaurant: Greta's Supper Club
    treat: mustard
  - city: Madison
    only: [chicago, weekend_away]
    journeys: [{only: chicago, road: 155}]
    airport: MSN
    january: -2
    july: 28
    rainy: 0.33
    district: Isthmus East
    hotel: <Two Lakes|Boathouse|Red Oak> <Hotel|Rooms|Suites|Inn>
    museum: Prairie Print Museum
    view: Picnic Bluff
    market: Square Growers' Market
    walk: Lakeshore Path
    restaurant: The Green Gable
    treat: apple butter
  - city: San Antonio
    only: [austin, weekend_away]
    journeys: [{only: austin, road: 90}]
    airport: SAT
    january: 17
    july: 35
    rainy: 0.22
    district: Villa Molino
    hotel: <Cypress Bend|Casa Pecan|Old Acequia> <Hotel|Rooms|Suites|Inn>
    museum: Museum of the Vaquero
    view: Torre del Rio
    market: Mercado Viejo
    walk: Mill Reach Trail
    restaurant: Rosa's Patio
    treat: salsa verde
  - city: Fredericksburg
    only: [austin, weekend_away]
    journeys: [{only: austin, road: 95}]
    airport: SAT
    january: 16
    july: 34
    rainy: 0.2
    district: Old Wagon Yard
    hotel: <Peach Orchard|Limestone|Sunday House> <Hotel|Rooms|Suites|Inn>
    museum: Settlers' Farm Museum
    view: Granite Dome
    market: Marktplatz Stalls
    walk: Bluestem Creek Trail
    restaurant: Oma's Garden
    treat: peach preserves
  - city: Providence
    only: [boston, weekend_away or work_trip]
    journeys: [{only: boston, train: 65}]
    airport: PVD
    january: 3
    july: 28
    rainy: 0.34
    district: Silversmiths' Hill
    hotel: <Gaslamp|Anchor Street|Old Foundry> <Hotel|Rooms|Suites|Inn>
    museum: Costume Jewellery Museum
    view: Beacon Terrace
    market: Dye House Market
    walk: River Basin Walk
    restaurant: Trattoria Benedetta
    treat: coffee syrup
  - city: Portsmouth
    only: [boston, weekend_away]
    journeys: [{only: boston, road: 75}]
    airport: PSM
    january: 1
    july: 27
    rainy: 0.34
    district: Sailmakers' End
    hotel: <Gundalow|Tugboat|Captain Ames> <Hotel|Rooms|Suites|Inn>
    museum: Shipwrights' House
    view: Fort Tern
    market: Salt Pile Market
    walk: Harbour Islands Path
    restaurant: The Blue Skiff
    treat: salt water taffy
  - city: Cleveland
    only: [pittsburgh, weekend_away]
    journeys: [{only: pittsburgh, road: 135}]
    airport: CLE
    january: 2
    july: 28
    rainy: 0.42
    district: Ore Dock Flats
    hotel: <Lift Bridge|Old Arcade|Erie Light> <Hotel|Rooms|Suites|Inn>
    museum: Lake Freighter Museum
    view: Crib Point
    market: Clocktower Market
    walk: Crooked River Towpath
    restaurant: Babcia's Table
    treat: stadium mustard
  - city: Erie
    only: [pittsburgh or toronto, weekend_away]
    journeys: [{only: pittsburgh, road: 125}, {only: toronto, road: 190}]
    airport: ERI
    january: 1
    july: 26
    rainy: 0.45
    district: Bayfront Village
    hotel: <Sandspit|Brigantine|Grape Arbor> <Hotel|Rooms|Suites|Inn>
    museum: Lake Schooner Museum
    view: Gull Point Tower
    market: Vineyard Road Market
    walk: Lagoon Trail
    restaurant: The Boatshed
    treat: grape jelly
  - city: Kingston
    only: [toronto, weekend_away or work_trip]
    journeys: [{only: toronto, train: 145}]
    airport: YGK
    january: -3
    july: 26
    rainy: 0.4
    district: Limestone Ward
    hotel: <Martello|Ferry Dock|Old Garrison> <Hotel|Rooms|Suites|Inn>
    museum: Museum of the Lakes
    view: Redoubt Hill
    market: Clock Square Market
    walk: Waterfront Path
    restaurant: The Grey Heron
    treat: apple cider
  - city: Portland
    only: [seattle, weekend_away or work_trip]
    journeys: [{only: seattle, train: 205}]
    airport: PDX
    january: 8
    july: 28
    rainy: 0.42
    district: Sawdust District
    hotel: <Ninth Bridge|Douglas Fir|Rosebed> <Hotel|Rooms|Suites|Inn>
    museum: Museum of Small Presses
    view: Cinder Butte
    market: Cart Yard Market
    walk: Fern Gully Trail
    restaurant: Nettle & Plum
    treat: roasted hazelnuts
  - city: Bellingham
    only: [seattle or vancouver, weekend_away]
    journeys: [{only: seattle, road: 100}, {only: vancouver, road: 80}]
    airport: BLI
    january: 8
    july: 23
    rainy: 0.45
    district: Cannery Village
    hotel: <Madrona|Ferry Slip|Cedar Bay> <Hotel|Rooms|Suites|Inn>
    museum: Museum of Early Radio
    view: Oyster Ridge
    market: Depot Yard Market
    walk: Bay Trestle Trail
    restaurant: The Huckleberry
    treat: raspberry jam
  - city: Squamish
    only: [vancouver, weekend_away]
    journeys: [{only: vancouver, road: 70}]
    airport: YVR
    january: 5
    july: 24
    rainy: 0.48
    district: Log Sort Landing
    hotel: <Granite Wall|Eagle Run|Howe Shore> <Hotel|Rooms|Suites|Inn>
    museum: Copper Mine Museum
    view: Raven Ledge
    market: Railhead Market
    walk: Estuary Dyke Trail
    restaurant: Basecamp Kitchen
    treat: blackberry jam
  - city: Colorado Springs
    only: [denver, weekend_away]
    journeys: [{only: denver, road: 80}]
    airport: COS
    january: 7
    july: 30
    rainy: 0.23
    district: Old Assay Town
    hotel: <Red Ledge|Ponderosa|Cog Road> <Hotel|Rooms|Suites|Inn>
    museum: Gold Camp Museum
    view: Kestrel Rocks
    market: Wagon Shed Market
    walk: Scrub Oak Canyon Trail
    restaurant: The Mineral Spring
    treat: green chile sauce
  - city: Fort Collins
    only: [denver, weekend_away]
    journeys: [{only: denver, road: 70}]
    airport: FNL
    january: 7
    july: 31
    rainy: 0.22
    district: Sugar Mill Quarter
    hotel: <Trolley Barn|Cottonwood|Foothill> <Hotel|Rooms|Suites|Inn>
    museum: Museum of the Bicycle
    view: Hogback Ridge
    market: Linden Yard Market
    walk: River Bend Trail
    restaurant: Spoke & Ladle
    treat: root beer
  - city: Lunenburg
    only: [halifax, weekend_away]
    journeys: [{only: halifax, road: 75}]
    airport: YHZ
    january: 1
    july: 23
    rainy: 0.42
    district: Dory Shop Lane
    hotel: <Red Sail|Widow's Walk|Spinnaker> <Hotel|Rooms|Suites|Inn>
    museum: Schooner Loft Museum
    view: Blockhouse Knoll
    market: Wharf Shed Market
    walk: Back Harbour Trail
    restaurant: The Knotted Rope
    treat: blueberry jam
  - city: Wolfville
    only: [halifax, weekend_away]
    journeys: [{only: halifax, road: 65}]
    airport: YHZ
    january: -1
    july: 25
    rainy: 0.4
    district: Dykeland End
    hotel: <Gravenstein|Tidal Bore|Elm Porch> <Hotel|Rooms|Suites|Inn>
    museum: Apple Barrel Museum
    view: Red Cape Lookoff
    market: Orchard Hall Market
    walk: Dyke Top Trail
    restaurant: The Cider Press
    treat: apple chutney
  - city: York
    only: [london or manchester or edinburgh, weekend_away or work_trip]
    journeys: [{only: london, train: 115}, {only: manchester, train: 80}, {only: edinburgh, train: 150}]
    airport: LBA
    january: 7
    july: 21
    rainy: 0.33
    district: Glovergate
    hotel: <Postern|Ouse Bank|Three Wrens> <Hotel|Rooms|Suites|Inn>
    museum: Glaziers' Hall
    view: St Osyth's Tower
    market: Fellmongers' Market
    walk: Bar Walls Circuit
    restaurant: The Crooked Beam
    treat: ginger parkin
  - city: Bristol
    only: [london or manchester, weekend_away or work_trip]
    journeys: [{only: london, train: 95}, {only: manchester, train: 180}]
    airport: BRS
    january: 8
    july: 22
    rainy: 0.35
    district: Ropemakers' Wharf
    hotel: <Bonded Store|Gorge View|Blue Glass> <Hotel|Rooms|Suites|Inn>
    museum: Museum of Balloons and Bridges
    view: Merchants' Tower
    market: Corn Steps Market
    walk: Harbour Loop
    restaurant: The Painted Terrace
    treat: cider
  - city: Norwich
    only: [london, weekend_away]
    journeys: [{only: london, train: 110}]
    airport: NWI
    january: 7
    july: 22
    rainy: 0.32
    district: Weavers' Lanes
    hotel: <Flint Court|Wherry|Canary Yard> <Hotel|Rooms|Suites|Inn>
    museum: Shawl and Shoe Museum
    view: Heath Mount
    market: Striped Awnings Market
    walk: Wensum Bank Path
    restaurant: The Mustard Seed
    treat: mustard
  - city: Newcastle
    only: [edinburgh or manchester, weekend_away or work_trip]
    journeys: [{only: edinburgh, train: 90}, {only: manchester, train: 145}]
    airport: NCL
    january: 7
    july: 19
    rainy: 0.33
    district: Keelmen's Quay
    hotel: <Seven Bridges|Kittiwake|Chare Head> <Hotel|Rooms|Suites|Inn>
    museum: Turbine Hall Museum
    view: Lantern Keep
    market: Glass Roof Market
    walk: Burn Valley Path
    restaurant: The Coal Staithe
    treat: brown ale
  - city: Galway
    only: [dublin, weekend_away or work_trip]
    journeys: [{only: dublin, train: 150}]
    airport: NOC
    january: 9
    july: 19
    rainy: 0.55
    district: Netmakers' Quarter
    hotel: <Red Sail|Weir Side|Blackthorn> <Hotel|Rooms|Suites|Inn>
    museum: Museum of the Western Boats
    view: Cormorant Point
    market: Churchyard Lane Market
    walk: Long Strand Promenade
    restaurant: An Tobar Beag
    treat: seaweed salt
  - city: Cork
    only: [dublin, weekend_away or work_trip]
    journeys: [{only: dublin, train: 160}]
    airport: ORK
    january: 9
    july: 19
    rainy: 0.45
    district: Coopers' Hill
    hotel: <Two Channels|Bell Tower|Lee Steps> <Hotel|Rooms|Suites|Inn>
    museum: Harbour Emigrants' Museum
    view: St Brendan's Steeple
    market: Weighhouse Market
    walk: Lee Meadows Walk
    restaurant: The Yellow Door
    treat: loose tea
  - city: Leipzig
    only: [berlin, weekend_away or work_trip]
    journeys: [{only: berlin, train: 75}]
    airport: LEJ
    january: 3
    july: 25
    rainy: 0.32
    district: Setzerviertel
    hotel: <Alte Spindel|Lindenhof|Notenhaus> <Hotel|Rooms|Suites|Inn>
    museum: Museum of Music Printing
    view: Uhrenturm Terrace
    market: Passagenmarkt
    walk: Auwald Canal Path
    restaurant: Zum Kleinen Fuchs
    treat: gingerbread
  - city: Hamburg
    only: [berlin, weekend_away or work_trip]
    journeys: [{only: berlin, train: 110}]
    airport: HAM
    january: 4
    july: 23
    rainy: 0.36
    district: Kranviertel
    hotel: <Fleetblick|Teespeicher|Lotsenhaus> <Hotel|Rooms|Suites|Inn>
    museum: Coffee Warehouse Museum
    view: Lotsenturm
    market: Kaimarkt
    walk: Elbe Beach Path
    restaurant: Kombüse Neun
    treat: smoked tea
  - city: Lyon
    only: [paris, weekend_away or work_trip]
    journeys: [{only: paris, train: 120}]
    airport: LYS
    january: 7
    july: 28
    rainy: 0.29
    district: Quartier des Navettes
    hotel: <Deux Fleuves|Soie Rouge|Cour Cachée> <Hotel|Rooms|Suites|Inn>
    museum: Maison du Métier à Tisser
    view: Terrasse des Minimes
    market: Halles Saint-Clair
    walk: Saône Quays Walk
    restaurant: Chez Philomène
    treat: pink pralines
  - city: Nantes
    only: [paris, weekend_away or work_trip]
    journeys: [{only: paris, train: 130}]
    airport: NTE
    january: 9
    july: 25
    rainy: 0.33
    district: Quartier des Chantiers
    hotel: <Grue Jaune|Erdre Verte|Trois Mâts> <Hotel|Rooms|Suites|Inn>
    museum: Musée des Automates
    view: Butte des Marins
    market: Halles de la Biscuiterie
    walk: Erdre Towpath
    restaurant: La Petite Cale
    treat: sea salt
  - city: Lisbon
    only: [london or manchester or edinburgh or dublin or paris or berlin, not weekend_away]
    journeys: [{only: london, flight: 165}, {only: manchester, flight: 175}, {only: edinburgh, flight: 190},
      {only: dublin, flight: 170}, {only: paris, flight: 155}, {only: berlin, flight: 215}]
    airport: LIS
    january: 15
    july: 28
    rainy: 0.22
    district: Bairro das Andorinhas
    hotel: <Azulejo Azul|Sete Escadas|Casa do Tejo> <Hotel|Rooms|Suites|Inn>
    museum: Museum of Tiles and Trams
    view: Miradouro das Gaivotas
    market: Mercado do Cais Velho
    walk: Tagus Waterfront Walk
    restaurant: Tasca da Amélia
    treat: quince paste
  - city: Seville
    only: [london or manchester or edinburgh or dublin or paris, not weekend_away, not work_trip]
    journeys: [{only: london, flight: 170}, {only: manchester, flight: 180}, {only: edinburgh, flight: 195},
      {only: dublin, flight: 175}, {only: paris, flight: 145}]
    airport: SVQ
    january: 16
    july: 36
    rainy: 0.14
    district: Barrio de los Alfareros
    hotel: <Patio Naranjo|Casa Azahar|Puerta Verde> <Hotel|Rooms|Suites|Inn>
    museum: Casa del Abanico
    view: Torre de las Cigüeñas
    market: Mercado de la Barca
    walk: Guadalquivir Gardens
    restaurant: Bodega La Parra
    treat: orange marmalade
  - city: Copenhagen
    only: [london or manchester or edinburgh or dublin or berlin or paris, not weekend_away]
    journeys: [{only: london, flight: 115}, {only: manchester, flight: 110}, {only: edinburgh, flight: 110},
      {only: dublin, flight: 135}, {only: berlin, flight: 65}, {only: paris, flight: 115}]
    airport: CPH
    january: 4
    july: 22
    rainy: 0.33
    district: Rebslagerhavn
    hotel: <Gule Pakhus|Tre Svaner|Kanalhus> <Hotel|Rooms|Suites|Inn>
    museum: Museum of the Chair
    view: Kobbertårnet
    market: Broens Torv Market
    walk: Old Moat Path
    restaurant: Rug & Rod
    treat: salt liquorice
  - city: Amsterdam
    only: [london or manchester or edinburgh or dublin or berlin, not weekend_away]
    journeys: [{only: london, flight: 75}, {only: manchester, flight: 80}, {only: edinburgh, flight: 90},
      {only: dublin, flight: 100}, {only: berlin, flight: 85}]
    airport: AMS
    january: 6
    july: 22
    rainy: 0.37
    district: Zeilmakersbuurt
    hotel: <Smalle Gevel|De Reiger|Vijf Bruggen> <Hotel|Rooms|Suites|Inn>
    museum: Mapmakers' House
    view: Klokkentoren
    market: Sluismarkt
    walk: Eastern Docks Walk
    restaurant: Eetcafé De Pont
    treat: tulip bulbs
  - city: Vienna
    only: [berlin or paris or london or dublin, not weekend_away]
    journeys: [{only: berlin, flight: 75}, {only: paris, flight: 120}, {only: london, flight: 140},
      {only: dublin, flight: 165}]
    airport: VIE
    january: 4
    july: 27
    rainy: 0.27
    district: Geigenviertel
    hotel: <Goldene Amsel|Alte Post|Fiakerhof> <Hotel|Rooms|Suites|Inn>
    museum: Museum of Clocks and Music Boxes
    view: Rebenberg
    market: Brückenmarkt
    walk: Vineyard Ridge Path
    restaurant: Gasthaus Marille
    treat: apricot jam
  - city: Bologna
    only: [berlin or paris or london or edinburgh or manchester, not weekend_away, not work_trip]
    journeys: [{only: berlin, flight: 105}, {only: paris, flight: 100}, {only: london, flight: 130},
      {only: edinburgh, flight: 165}, {only: manchester, flight: 150}]
    airport: BLQ
    january: 7
    july: 31
    rainy: 0.22
    district: Borgo dei Setaioli
    hotel: <Portico Lungo|Torre Rossa|Corte Antica> <Hotel|Rooms|Suites|Inn>
    museum: Museo delle Acque
    view: Torre dei Notai
    market: Mercato delle Spezie
    walk: Hill Portico Walk
    restaurant: Osteria della Nina
    treat: balsamic vinegar
  - city: Adelaide
    only: [melbourne or sydney or perth, not weekend_away]
    journeys: [{only: melbourne, flight: 80}, {only: sydney, flight: 125}, {only: perth, flight: 175}]
    airport: ADL
    january: 29
    july: 15
    rainy: 0.24
    district: Bluestone End
    hotel: <Parkland|Jacaranda Lane|Old Corn Store> <Hotel|Rooms|Suites|Inn>
    museum: Museum of the Overland Wire
    view: Stringybark Summit
    market: Growers' Arcade
    walk: Torrens Bank Trail
    restaurant: The Almond Tree
    treat: olive oil
  - city: Brisbane
    only: [melbourne or sydney or perth, not weekend_away]
    journeys: [{only: melbourne, flight: 135}, {only: sydney, flight: 90}, {only: perth, flight: 265}]
    airport: BNE
    january: 30
    july: 22
    rainy: 0.26
    district: Woolstore Reach
    hotel: <Poinciana|Ferry Bend|Verandah> <Hotel|Rooms|Suites|Inn>
    museum: River and Flood Museum
    view: Bunya Lookout
    market: Powerhouse Lane Market
    walk: Mangrove Boardwalk
    restaurant: Lime & Lemongrass
    treat: macadamias
  - city: Hobart
    only: [melbourne or sydney or perth, not weekend_away]
    journeys: [{only: melbourne, flight: 75}, {only: sydney, flight: 115}, {only: perth, flight: 235}]
    airport: HBA
    january: 22
    july: 12
    rainy: 0.38
    district: Whalers' Steps
    hotel: <Jam Factory|Sandstone Cove|Huon Pine> <Hotel|Rooms|Suites|Inn>
    museum: Southern Ocean Museum
    view: Organ Rock Lookout
    market: Quayside Stalls
    walk: Rivulet Track
    restaurant: The Apple Shed
    treat: pepperberries
  - city: Cairns
    only: [melbourne or sydney, not weekend_away, not work_trip]
    journeys: [{only: melbourne, flight: 205}, {only: sydney, flight: 185}]
    airport: CNS
    january: 32
    july: 26
    rainy: 0.38
    district: Cane Wharf
    hotel: <Coral Lagoon|Fan Palm|Cassowary> <Hotel|Rooms|Suites|Inn>
    museum: Reef Science Centre
    view: Cockatoo Ridge
    market: Tin Shed Market
    walk: Rainforest Creek Boardwalk
    restaurant: The Green Papaya
    treat: dried mango
  - city: Broome
    only: [perth, not weekend_away, not work_trip]
    journeys: [{only: perth, flight: 155}]
    airport: BME
    january: 33
    july: 29
    rainy: 0.12
    district: Luggers' Quarter
    hotel: <Boab Court|Pindan|Frangipani> <Hotel|Rooms|Suites|Inn>
    museum: Pearl Divers' Museum
    view: Red Rock Point
    market: Old Jetty Market
    walk: Dune Track
    restaurant: The Mango Verandah
    treat: mango chutney
  - city: Ballarat
    only: [melbourne, weekend_away]
    journeys: [{only: melbourne, train: 85}]
    airport: MEL
    january: 25
    july: 10
    rainy: 0.35
    district: Diggers' Flat
    hotel: <Iron Lace|Poppet Head|Old Assay> <Hotel|Rooms|Suites|Inn>
    museum: Goldfields Bank Museum
    view: Mullock Hill
    market: Tram Shed Market
    walk: Lake Circuit
    restaurant: The Miner's Right
    treat: boiled sweets
  - city: Bendigo
    only: [melbourne, weekend_away]
    journeys: [{only: melbourne, train: 115}]
    airport: BXG
    january: 30
    july: 13
    rainy: 0.26
    district: Quartz Hill
    hotel: <Ironbark|Fountain View|Old Exchange> <Hotel|Rooms|Suites|Inn>
    museum: Pottery Kilns Museum
    view: Winding Tower
    market: Crushing Shed Market
    walk: Creek Line Trail
    restaurant: The Golden Wattle
    treat: olives
  - city: Canberra
    only: [sydney, weekend_away or work_trip]
    journeys: [{only: sydney, train: 250}]
    airport: CBR
    january: 29
    july: 12
    rainy: 0.22
    district: Brickworks Precinct
    hotel: <Lakeside Elm|Brindle Range|Surveyor> <Hotel|Rooms|Suites|Inn>
    museum: Museum of Maps and Plans
    view: Gang-gang Hill
    market: Bus Shed Market
    walk: Three Bridges Loop
    restaurant: Snow Gum Kitchen
    treat: truffle salt
  - city: Katoomba
    only: [sydney, weekend_away]
    journeys: [{only: sydney, train: 120}]
    airport: SYD
    january: 24
    july: 10
    rainy: 0.36
    district: Guesthouse Row
    hotel: <Lyrebird|Blue Haze|Cliff Drive> <Hotel|Rooms|Suites|Inn>
    museum: Shale Railway Museum
    view: Currawong Lookout
    market: Old Dairy Market
    walk: Fern Stairs Track
    restaurant: The Waratah Room
    treat: eucalyptus soap
  - city: Busselton
    only: [perth, weekend_away]
    journeys: [{only: perth, road: 150}]
    airport: BQB
    january: 29
    july: 17
    rainy: 0.28
    district: Jetty End
    hotel: <Peppermint Tree|Bay Sands|Tuart> <Hotel|Rooms|Suites|Inn>
    museum: Timber and Jetty Museum
    view: Cape Lookout
    market: Foreshore Market
    walk: Wetlands Boardwalk
    restaurant: The Karri Table
    treat: olive oil
  - city: Mandurah
    only: [perth, weekend_away]
    journeys: [{only: perth, train: 60}]
    airport: PER
    january: 30
    july: 18
    rainy: 0.23
    district: Old Bridge Quarter
    hotel: <Estuary|Pelican Quay|Samphire> <Hotel|Rooms|Suites|Inn>
    museum: Estuary Boat Museum
    view: Osprey Head
    market: Boardwalk Market
    walk: Samphire Cove Trail
    restaurant: The Blue Dinghy
    treat: fig jam
