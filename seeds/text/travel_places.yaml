# Places for travel storylines. None is a `destination` or a `home_city`, so no routine books anything there.
travel_town:
  - <Aller|Brack|Calder|Dunner|Elver|Fallow|Garrow|Hessle|Kestle|Larrow|Marrick|Nether|Orrin|Pellow|Rushen|Skerry|Tarrow|Wender><mere|haven|combe|stow|wick|holm>
travel_street:
  - <2..96> <Bridge|Chapel|Station|Mill|Castle|Orchard|Foundry|Spring|Market|Tannery> <Street|Road|Lane>
travel_hotel:
  - The <surname> Arms
  - <firm_word> House
  - Hotel <surname>
  - The Old <Granary|Customs House|Brewery|Schoolhouse>
  - <given_name>'s Rooms
  - The <Three Herons|Blue Boar|Copper Kettle|Lamplighter>
  - <firm_word> Court
  - <surname> Lodge
  - The <Waterside|Parkside|Hillside> Inn
  - <firm_word> Hall Hotel
travel_hotel_about:
  - Fourteen rooms round a cobbled yard.
  - Run by the same family for three generations.
  - Refitted last year, with blackout blinds throughout.
  - A plain modern block with a desk that is staffed all night.
  - Once a coaching inn, and the floors still slope.
  - Quiet rooms at the back, and a view from those at the front.
  - Big beds, small bathrooms and a much-praised breakfast.
  - A converted mill with the wheel still in the lobby.
  - Popular with walkers, and has a room for drying boots.
  - Check-in is by key code, and the owners live next door.
travel_airports:
  - {only: american, city: Omaha, airport: OMA, minutes: 135}
  - {only: american, city: Tulsa, airport: TUL, minutes: 145}
  - {only: american, city: Wichita, airport: ICT, minutes: 140}
  - {only: american, city: Des Moines, airport: DSM, minutes: 130}
  - {only: american, city: Memphis, airport: MEM, minutes: 150}
  - {only: american, city: Little Rock, airport: LIT, minutes: 150}
  - {only: american, city: Sioux Falls, airport: FSD, minutes: 140}
  - {only: american, city: Winnipeg, airport: YWG, minutes: 160}
  - {only: american, city: Louisville, airport: SDF, minutes: 135}
  - {only: american, city: Fargo, airport: FAR, minutes: 150}
  - {only: southern, city: Alice Springs, airport: ASP, minutes: 170}
  - {only: southern, city: Darwin, airport: DRW, minutes: 240}
  - {only: southern, city: Townsville, airport: TSV, minutes: 190}
  - {only: southern, city: Mackay, airport: MKY, minutes: 180}
  - {only: southern, city: Port Lincoln, airport: PLO, minutes: 150}
  - {only: southern, city: Mount Isa, airport: ISA, minutes: 195}
  - {only: southern, city: Mildura, airport: MQL, minutes: 130}
  - {only: southern, city: Rockhampton, airport: ROK, minutes: 175}
  - {only: [not american, not southern], city: Bergen, airport: BGO, minutes: 120}
  - {only: [not american, not southern], city: Gdansk, airport: GDN, minutes: 130}
  - {only: [not american, not southern], city: Bilbao, airport: BIO, minutes: 125}
  - {only: [not american, not southern], city: Trieste, airport: TRS, minutes: 130}
  - {only: [not american, not southern], city: Gothenburg, airport: GOT, minutes: 115}
  - {only: [not american, not southern], city: Ljubljana, airport: LJU, minutes: 130}
  - {only: [not american, not southern], city: Toulouse, airport: TLS, minutes: 115}
  - {only: [not american, not southern], city: Krakow, airport: KRK, minutes: 135}
  - {only: [not american, not southern], city: Tallinn, airport: TLL, minutes: 165}
  - {only: [not american, not southern], city: Zagreb, airport: ZAG, minutes: 135}
