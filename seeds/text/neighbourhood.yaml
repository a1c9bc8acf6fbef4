# How the note of local things begins.
neighbourhood_home:
  - only: not owner
    text: |-
      Flat: <agent> manage <building>. Repairs go through their office.
      Spare key is with <neighbour> downstairs.
  - only: owner
    text: |-
      House: <my.home_handy> for small repairs. Fuse box is under the stairs.
      Spare key is with <neighbour> next door.
# An invented part of town, named as they are in that country.
neighbourhood_district:
  - only: american
    name: <Alder|Linwood|Garnet|Fairlane|Corliss|Wexler|Juniper|Hollis|Tamarack|Delmar> <Heights|Park|Hill|Square|Point>
  - only: southern
    name: <Wattle|Banksia|Ironbark|Currawong|Mallee|Kurrell|Lorne|Jarrah> <Vale|Park|Hill|Gardens|Heights>
  - only: dublin
    name: <Kil|Rath|Bally|Clon|Drum|Glas><varna|morna|keevan|derrin|navan|tubber>
  - only: edinburgh
    name: <Craig|Inver|Bal|Kirk|Auchen|Pit><lorn|darroch|rennie|mellan|garvie>
  - only: berlin
    name: <Erlen|Birken|Falken|Ulmen|Weiden><hain|felde|brück|tal>
  - only: paris
    name: <Beau|Mont|Clair|Belle><rive|sorel|fontaine|tilleul>
  - only: [not american, not southern, not dublin, not edinburgh, not berlin, not paris]
    name: <Fenwick|Larch|Coopers|Kiln|Ashby|Hollin|Marl|Tenter|Nether|Barrow> <Cross|End|Green|Hill|Rise|Fields>
# Local places, named as they are in that country.
neighbourhood_venues:
  - only: [not american, not southern, not dublin, not berlin, not paris]
    corner_shop: <Lamplight Stores|Penny Row Grocery|Night Owl Mart|Eight Till Late Stores|Bridge End Mini Market>
    cinema: <Bellwether Cinema|Starling Picturehall|Orrery Cinema|Lamplighter Cinema|Corn Hall Screens>
    pub: <The Crooked Oar|The Tipsy Magpie|The Copper Hare|The Drovers|The Three Herons>
    pool: <Weir Street Baths|Millpond Leisure Centre|Cobden Road Pool|Gasworks Lane Pool|Eastfield Leisure Centre>
    park: <Tanner's Park|Ropewalk Park|Alder Common|Windmill Fields|Foundry Park>
    pharmacy: <Linden Row Pharmacy|Foxglove Pharmacy|Ashwell Pharmacy|Market Cross Pharmacy|Yewtree Pharmacy>
  - only: american
    corner_shop: <Night Owl Mart|Ninth Street Market|QuikBasket|Delgado's Corner Market|Sunup Food Mart>
    cinema: <Bellwether Cinema|Starling 8|Orrery Cinemas|The Corliss Theater|Garnet Square 6>
    pub: <Dunphy's Tavern|Switchyard Taproom|Third Rail Bar & Grill|Tamarack Brewing|The Rusty Canoe>
    pool: <Hollis|Eastfield|Garnet Avenue|Wexler|Northbank> <Aquatic Centre|Rec Centre|Community Pool>
    park: <Tanner|Founders|Cottonwood|Millrace|Signal Ridge> Park
    pharmacy: <Linden Avenue Pharmacy|Foxglove Pharmacy|Ashwell Drug|Corliss Drugs|Wellmark Lane Pharmacy>
  - only: southern
    corner_shop: <Wattle Street Milk Bar|Night Owl Mart|Banksia Foodstore|Nick's Mixed Business>
    cinema: <Bellwether Cinema|Starling Twin|Orrery Cinemas|The Currawong Picture House>
    pub: The <Ironbark|Drovers Rest|Mallee|Shearwater|Junction Arms> Hotel
    pool: <Kurrell|Jarrah Road|Lorne Street|Eastfield> <Aquatic Centre|Memorial Pool|Swim Centre>
    park: <Tanner|Stringybark|Currawong|Quarry Creek> <Reserve|Park>
    pharmacy: <Banksia|Foxglove|Ashwell|Jarrah Road> Pharmacy
  - only: dublin
    corner_shop: <Tierney's|Night Owl Mart|Mulhern's Stores|Bridge End Mini Market>
    cinema: <Bellwether Cinema|Starling Picturehall|Orrery Cinema>
    pub: <Hanratty's|Devlin's Corner|McGettrick's|The Three Herons|Quilligan's>
    pool: <Rathmorna|Kilvarna|Millpond> <Leisure Centre|Pool>
    park: <Tanner's Park|Ropewalk Park|Clonderrin Park|Glasnavan Green>
    pharmacy: <Moran's|Foxglove|Costigan's|Yewtree> Pharmacy
  - only: berlin
    corner_shop: <Späti am Erlenplatz|Kiosk Nachteule|Ulmen-Späti>
    cinema: Kino <Sternwarte|Laterne|am Weidenufer>
    pub: <Zum Krummen Ruder|Elsterklause|Kupferhase>
    pool: Stadtbad <Erlenhain|Falkenbrück|Ulmental>
    park: <Gerberpark|Volkspark Ulmenhain|Seilerpark>
    pharmacy: <Fingerhut|Eiben|Reiher>-Apotheke
  - only: paris
    corner_shop: <Épicerie du Tilleul|Alimentation Sorel|Supérette Beaurive>
    cinema: Cinéma <des Étourneaux|Clairfontaine|du Falot>
    pub: <Le Lièvre Cuivré|Les Trois Hérons|Le Bar des Cordiers>
    pool: Piscine <Montsorel|Beaurive|des Cordiers>
    park: <Parc Montsorel|Square des Cordiers|Jardin Beaurive>
    pharmacy: Pharmacie <du Tilleul|Montsorel|des Cordiers>
