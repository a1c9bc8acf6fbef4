# A record that is `skipped` gets half a minute a track.
spotify_new_records:
  - artist: <album.each.artist>
    genre: <album.each.genre>
    album: Offcuts
    songs: [Unfinished in D, Spare Room Demo, The One We Left Off]
  - artist: <album.each.artist>
    genre: <album.each.genre>
    album: Paper Weather
    songs: [Paper Weather, Paper Weather (edit)]
  - artist: <album.each.artist>
    genre: <album.each.genre>
    album: The Boathouse Session
    songs: [Tuning Up, Mooring, Lamp Oil, Upstream]
  - artist: <album.each.artist>
    genre: <album.each.genre>
    album: Early Recordings
    songs: [First Attempt, Basement, Untitled 3]
    skipped: 'yes'
  - artist: Corvina Strand
    genre: <album.each.genre>
    album: Lighthouse Keeping
    songs: [Ninety Steps, Wick, Supply Boat, Log Entry]
  - artist: Tobiah Renk
    genre: <album.each.genre>
    album: Middle Distance
    songs: [Back Straight, Pacemaker, Bell Lap]
  - artist: Sister Almanac
    genre: <album.each.genre>
    album: Moveable Feasts
    songs: [Quarter Day, Neap, Blue Moon Rising Late, Leap Year]
  - artist: Okra Social Club
    genre: <album.each.genre>
    album: Second Helpings
    songs: [Pass It Left, Seconds, Washing Up]
    skipped: 'yes'
  - artist: Pell & Ottoline
    genre: <album.each.genre>
    album: Both Sides of the Bed
    songs: [Your Half, Alarm for One, Cold Feet]
  - artist: Yevgenia Moss
    genre: <album.each.genre>
    album: Transit Lounge
    songs: [Gate Change, Duty Free, Final Call, Carousel]
  - artist: Ferrous Wheel
    genre: metal
    album: Slag Heap
    songs: [Smelter, Blast Furnace Heart, Rust Never Asks]
    skipped: 'yes'
  - artist: Dusty Calhoun Reeve
    genre: country
    album: Gravel and Grace
    songs: [Feed Store Flowers, Her Side of the Truck, County Line Again]
  - artist: MC Halfpenny
    genre: hip hop
    album: Loose Change
    songs: [Coppers, Exact Fare, Sofa Money (skit), Interest]
    skipped: 'yes'
  - artist: Orquesta Marejada
    genre: salsa
    album: Puerto Chico
    songs: [La Vecina, Sal y Limón, No Me Esperes, Bajamar]
  - artist: Edda Lorimund
    genre: soundtrack
    album: The Winter Ferry (original score)
    songs: [Main Title, The Crossing, Letters Ashore, End Credits]
  - artist: Kofi Brightwater Band
    genre: highlife
    album: Market Day
    songs: [Early Lorry, Auntie's Stall, Good Price]
  - artist: Stillroom
    genre: ambient
    album: Rain for Sleeping
    songs: [Rain on Canvas, Rain on Slate, Distant Thunder]
  - only: children
    artist: The Wobbly Bus
    genre: kids
    album: Are We There Yet
    songs: [Sock Monster, Sock Monster (faster), Broccoli Rock]
  - only: [december, not southern]
    artist: The Candlewick Singers
    genre: choral
    album: Midwinter
    songs: [Frost Carol, Bring In the Green, Lantern Hymn]
