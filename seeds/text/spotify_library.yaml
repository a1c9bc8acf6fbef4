# A persona has one main taste, of five albums, and one sideline, of two.
spotify_shelf: [<my.music_taste.first>, <my.music_taste.second>, <my.music_taste.third>, <my.music_taste.fourth>,
  <my.music_taste.fifth>, <my.music_sideline.first>, <my.music_sideline.second>]
# Tracks of the standing record <album>.
spotify_any_track: [<album.one>, <album.two>, <album.three>, <album.four>, <album.five>, <album.six>]
spotify_opening:
  - [<album.one>, <album.two>, <album.three>, <album.four>, <album.five>, <album.six>]
  - [<album.one>, <album.two>, <album.three>, <album.four>, <album.five>, <album.six>]
  - [<album.one>, <album.two>, <album.three>, <album.four>, <album.five>, <album.six>]
  - [<album.one>, <album.two>, <album.three>, <album.four>, <album.five>]
  - [<album.one>, <album.two>, <album.three>, <album.four>]
  - [<album.one>, <album.two>, <album.four>, <album.five>, <album.six>]
  - [<album.three>, <album.four>, <album.five>, <album.six>]
  - [<album.four>, <album.five>, <album.six>]
  - [<album.one>, <album.two>]
  - [<album.two>, <album.six>, <album.one>, <album.three>, <album.five>, <album.four>]
  - [<album.one>, <album.two>, <album.three>, <album.three>, <album.four>, <album.five>, <album.six>]
spotify_commute_players: [{name: car, only: car}, {name: phone, only: not car}]
music_taste:
  - first: {artist: Hollin & the Weir, album: Salt Roads, genre: indie folk,
      one: Low Tide at Marram, two: Your Brother's Coat, three: Kindling,
      four: Ferryman's Daughter, five: All the Gates Open, six: Slow Thaw}
    second: {artist: Ansa Verrick, album: Rooms to Let, genre: indie folk,
      one: Second Floor Back, two: Plum Stones, three: I Kept the Table,
      four: Night Bus Waltz, five: Forwarding Address, six: Ivy}
    third: {artist: The Tallow Lanterns, album: Field Margin, genre: indie folk,
      one: Hare in the Barley, two: Drover, three: Nothing Owed,
      four: Chapel Hill Road, five: Wintering Out Here, six: Last Orders at the Plough}
    fourth: {artist: Emrys Calloway, album: Small Craft, genre: indie folk,
      one: Bailing, two: Harbour Wall, three: Two Oars,
      four: What the Pilot Said, five: Becalmed, six: Home by Dark}
    fifth: {artist: Ansa Verrick, album: Live at the Corn Hall, genre: indie folk,
      one: Ivy (live), two: Borrowed Piano, three: Plum Stones (live),
      four: Mending, five: The Long Way Round to You, six: Goodnight Marguerite}
  - first: {artist: Odessa Marlowe-Pike, album: Sugar on the Sill, genre: soul,
      one: Call Me When You Land, two: Sugar on the Sill, three: Overtime,
      four: Ain't My Turn, five: Porch Light On, six: "Easy Now, Baby"}
    second: {artist: The Velvet Tenants, album: Rent Party, genre: soul,
      one: Doors at Nine, two: Shake the Landlord, three: Third Floor Strut,
      four: Keep It Down, five: One More Side, six: Sweeping Up}
    third: {artist: Cassius Dunmore, album: Patient Man, genre: soul,
      one: Patient Man, two: Wrong Side of Payday, three: Loretta Knows,
      four: Warm Engine, five: If You're Staying, six: Carry It for You}
    fourth: {artist: Nia Solvane, album: Honeyglass, genre: soul,
      one: Soft Landing, two: Text You Back, three: Honeyglass,
      four: Mother's Ring, five: No Hurry, six: Blue Hour Again}
    fifth: {artist: The Velvet Tenants, album: Notice to Quit, genre: soul,
      one: Boxes, two: Deposit Blues, three: Upstairs Neighbour,
      four: Keys on the Counter, five: Moving Day Mambo, six: New Address}
  - first: {artist: Pylon Choir, album: Substation, genre: electronic,
      one: Load Shedding, two: Hum, three: Fifty Cycles,
      four: Night Tariff, five: Earthed, six: Brownout}
    second: {artist: Mirelle Okto, album: Glasshouse Hours, genre: electronic,
      one: Condensation, two: Fern Logic, three: Pane,
      four: Too Warm to Sleep, five: Misting, six: Glasshouse Hours}
    third: {artist: Ondrel, album: Ring Road, genre: electronic,
      one: Junction 4, two: Sodium, three: Hard Shoulder,
      four: Services, five: Contraflow, six: Exit Slip}
    fourth: {artist: Kitefault, album: Soft Errors, genre: electronic,
      one: Checksum Heart, two: Retry, three: Lossy,
      four: Dropped Frames, five: Undo Undo, six: Sleep Mode}
    fifth: {artist: Pylon Choir, album: Substation Reworked, genre: electronic,
      one: Hum (Ondrel mix), two: Earthed (dub), three: Standby,
      four: Night Tariff (slow), five: Live Wire Lullaby, six: Outage}
  - first: {artist: Gravel Parade, album: Car Park Summers, genre: indie rock,
      one: Trolley Bay, two: Sixteen and Sunburnt, three: Nobody's Cousin,
      four: Flat Battery, five: Fence Hoppers, six: Last Day of Term}
    second: {artist: The Late Refunds, album: Store Credit, genre: indie rock,
      one: No Receipt, two: Manager's Special, three: Queue Jumper,
      four: Faulty Goods, five: Closing Down, six: Thank You for Waiting}
    third: {artist: Vesper Kilbride, album: Teeth Out, genre: indie rock,
      one: Bite Down, two: Good Daughter, three: Static Caravan,
      four: Say It Louder, five: Bleach Blonde Lie, six: Spit}
    fourth: {artist: Northern Overspill, album: New Town, genre: indie rock,
      one: Underpass, two: Phase Two, three: Concrete Cows Come Home,
      four: Precinct, five: Roundabout Song, six: Green Belt}
    fifth: {artist: Gravel Parade, album: Older Now, genre: indie rock,
      one: Bad Knee, two: Reunion Drinks, three: Dad's Amp,
      four: Mortgage Rock, five: Still Got the Van, six: "Encore, Maybe"}
  - first: {artist: Ilse Varrow Trio, album: After the Rain Stops, genre: jazz,
      one: Wet Pavement, two: Waltz for Anselm, three: Umbrella Stand,
      four: Slow Drain, five: Clearing, six: Puddle Jumper}
    second: {artist: Teo Brandvold Quintet, album: Corner Table, genre: jazz,
      one: Reservation, two: Blues for the Waiter, three: Second Bottle,
      four: Split the Bill, five: Coats, six: Taxi Rank}
    third: {artist: Marguerite Oyelle, album: Songs for Late Risers, genre: jazz,
      one: Don't Draw the Blinds, two: Noon Will Do, three: Cold Toast,
      four: You Again, five: Lazy River Street, six: Back to Bed}
    fourth: {artist: Dockside Brass Assembly, album: Tonnage, genre: jazz,
      one: Crane Dance, two: Bill of Lading, three: Foghorn,
      four: Stevedore Stomp, five: Slack Water, six: Cast Off}
    fifth: {artist: Ilse Varrow Trio, album: Three Chairs, genre: jazz,
      one: Left Hand Alone, two: Brushes, three: Ballad in Brown,
      four: Five Past Four, five: Anselm Again, six: Stack the Chairs}
music_sideline:
  - first: {artist: Halvard Enescar, album: Twelve Small Preludes, genre: classical,
      one: No. 1 in C, two: No. 2 in A minor, three: No. 3 in G,
      four: No. 4 in E minor, five: No. 5 in D, six: No. 6 in B minor}
    second: {artist: Quartetto Lunaria, album: Dances from the Uplands, genre: classical,
      one: Processional, two: Shepherd's Round, three: Slow Air,
      four: Wedding Dance, five: Lament, six: Finale}
  - first: {artist: Juno Belafaye, album: Glitter Tax, genre: pop,
      one: Glitter Tax, two: "Not Crying, Dancing", three: Your Hoodie,
      four: Speed Dial, five: Cherry Cola Sky, six: Text Me Never}
    second: {artist: Satellite Prom, album: Slow Dance Fast, genre: pop,
      one: Corsage, two: Gym Lights, three: Kiss Me at the Coat Check,
      four: Limo, five: Curfew, six: Yearbook}
  - first: {artist: Aune Tessaly, album: Inland Sea, genre: ambient,
      one: Shallows, two: Salt Pan, three: Heat Haze,
      four: Far Shore, five: Reeds, six: Evaporate}
    second: {artist: Low Orchard, album: Tape Garden, genre: ambient,
      one: "Side A, Morning", two: Wow and Flutter, three: Bees,
      four: Leader, five: Long Grass, six: Run Out}
