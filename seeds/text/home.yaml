# More of what a persona has for life, for use as <my.home_club.name>.
home_teacher: [<Ms|Mr|Mrs> <Alderton|Bramwell|Okoye|Lindgren|Castell|Devlin>]
home_walker: [<Jo Fenwright|Marek Tolley|Bea Ashdown|Callum Ryde>]
home_handy: [<Des Corrigan|Pavel Minter|Lou Hartigan|Ray Sandford>]
home_club:
  - name: <Open Door|Riverside|Lamplight> Choir
    venue: the <Old Chapel|Weavers' Hall>
    session: Choir rehearsal
    kit: a black music folder
    buy: music stand
    stuff: sheet music
    hard: coming in on the right note after a long rest
    tip: Find your note in somebody else's line the bar before, circle it, and hum it under your breath
    event: singing at the hospital
    disaster: half of us took the repeat and half didn't
    praise: The slow one nearly stayed in tune to the end
    topic: breathing through long phrases
  - name: <Castle Street|Corn Exchange|Eastside> Chess Club
    venue: the <Railway Institute|Community Rooms>
    session: Chess club
    kit: a scorebook
    buy: clock
    stuff: opening books
    hard: rook endings
    tip: Put the rook behind the passed pawn and get your king out. Stop giving checks just because you can
    event: a match against the university
    disaster: our top board went to the wrong building
    praise: Every board was still going at the break
    topic: what to do when there's no obvious move
  - name: <Topspin|Parkside|Old Dairy> Table Tennis Club
    venue: the <Drill Hall|Youth Centre>
    session: Table tennis
    kit: a bat in a blue case
    buy: bat
    stuff: balls and old nets
    hard: returning backspin serves
    tip: Open the bat more than feels right and push under it. Watch their wrist and not the ball
    event: entering the district tournament
    disaster: we lost every game to a team of twelve-year-olds
    praise: Some proper rallies in the doubles
    topic: footwork
  - name: <Charcoal|North Light|Back Room> Drawing Group
    venue: the <Old School|Printworks Hall>
    session: Drawing group
    kit: a tin of pencils
    buy: easel
    stuff: paper and pastels
    hard: drawing hands
    tip: Draw the whole thing as a mitten first, then the gaps between the fingers. Leave the nails out
    event: a show in the library
    disaster: two pictures were hung upside down and one of them sold
    praise: The two-minute poses really loosened everyone up
    topic: measuring by eye
home_elder:
  - {only: not retired, name: Winifred Ashby, called: Aunt Win}
  - {only: not retired, name: Dorothea Lyle, called: Aunt Dot}
  - {only: not retired, name: Marjorie Tennick, called: Aunt Marjorie}
  - {only: not retired, name: Clifford Yarwood, called: Uncle Cliff}
  - {only: not retired, name: Desmond Pargeter, called: Uncle Desmond}
  - {only: retired, name: Enid Harbottle, called: Cousin Enid}
  - {only: retired, name: Ambrose Tull, called: Cousin Ambrose}
