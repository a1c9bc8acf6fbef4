# A site is entered at its `front`, and some of its `opens` are followed from there.
# Everyone has the practical sites, and one site from each of the six rules below them.
browser_usual_sites:
  - {site: Skyglass, front: <persona.city> forecast, opens: [Rain radar, Hour by hour, Ten days, Wind and gusts]}
  - site: <my.browser_outdoor_interest.site>
    front: <my.browser_outdoor_interest.daily>
    opens: ["Forum, page <2..6>", <today.month> round-up by <given_name>, Report from near <persona.city>]
  - site: <my.browser_indoor_interest.site>
    front: <my.browser_indoor_interest.daily>
    opens: ["Beginners' questions, page <2..14>", Posts by <given_name><10..99>, <today.month> challenge thread]
  - site: Overfence
    front: <home.district> latest posts
    opens:
      - Free <bookcase|desk chair|jam jars|moving boxes|paving slabs|ironing board|fish tank>, <surname> Street
      - <Found|Lost> <keys|glasses|a glove|a scooter|an earring|a phone> near <<home.park>|<home.grocer>|<home.pool>>
      - Anyone know a <roofer|locksmith|tiler|window cleaner|piano tuner|seamstress|maths tutor>
      - <Water off|Roadworks|Street light out|Parcels going missing|Missed collection> on <surname> Road
  - {site: <my.bank>, front: Sign in, opens: [Accounts, Recent transactions, Pending payments]}
  - site: Clipreel
    front: Subscriptions
    opens:
      - <Restoring|Taking apart|Testing> an old <radio|lathe|typewriter|camera|vice|sewing machine>, part <1..4>
      - <Street food|A night train|A ferry crossing|A day's walk> in <Taiwan|Norway|Peru|Georgia|Vietnam|Portugal>
      - How <rope|glass|pencils|tyres|pianos|paper|bricks|tents> <used to be|came to be> made
      - <10|15|20> minute <stretch|yoga|tidy-up|dinner> with <given_name>

browser_site_word: [Acorn, Bramley, Cinder, Dovetail, Ember, Fathom, Gable, Harrow, Inkwell, Jackdaw, Kestrel, Larch,
  Mallow, Nettle, Oxbow, Pippin, Quoin, Rushlight, Sorrel, Teasel, Umber, Vesper, Wicket, Yarrow, Tamarack, Plover]
# Each is drawn once for a persona, so that few people share a site's name.
browser_game_word: [<browser_site_word>]
browser_sport_word: [<browser_site_word>]
browser_daily_word: [<browser_site_word>]
browser_listing_word: [<browser_site_word>]
browser_forum_word: [<browser_site_word>]
browser_leisure_word: [<browser_site_word>]
browser_team: [<firm_word> <Rovers|United|Athletic|Town|City>]

browser_game_sites:
  - {site: <my.browser_game_word> Words, front: Word of <today.iso>,
     opens: [Solved in <3..6>, Statistics, Yesterday's answer, Friends' scores]}
  - {site: <my.browser_game_word> Crosswords, front: Today's puzzles,
     opens: [Quick crossword <today.iso>, Mini <today.iso>, Hint for <2..27> <across|down>]}
  - {site: <my.browser_game_word> Sudoku, front: Daily grids,
     opens: [<Medium|Hard> <today.iso>, Killer <today.iso>, Best times, How to spot <pairs|triples|wings>]}
  - {site: <my.browser_game_word> Quiz, front: Ten for <today.weekday>,
     opens: [You scored <4..9> of 10, <Flags|Rivers|Film years|Capitals|Anatomy|Composers> round, League table]}
  - {site: <my.browser_game_word> Atlas, front: Guess the country,
     opens: [Outline for <today.iso>, Bonus round on <neighbours|flags|population>, Your streak]}
  - {site: <my.browser_game_word> Cards, front: Deal of the day,
     opens: [Solitaire deal <1000..9999>, Won in <88..170> moves, Hearts table <2..60>]}
browser_sport_sites:
  - {site: <my.browser_sport_word> Scores, front: <my.browser_team> news,
     opens: [<surname> <doubtful|back in training|signs new contract|out on loan>, Table, Fixtures,
             Player ratings against <firm_word>]}
  - {site: <my.browser_sport_word> Tennis, front: Order of play,
     opens: ["<surname> beats <surname> in <two|three> sets", <firm_word> Open draw, Rankings]}
  - {site: <my.browser_sport_word> Pit Lane, front: Latest,
     opens: [<surname> <fastest in test|given grid penalty|to change teams>, Standings, Calendar]}
  - {site: <my.browser_sport_word> Style, front: New today,
     opens: [What <given_name> wore this week, <Five|Six|Nine> <plain shirts|flat shoes|work bags|jackets> tried on]}
  - {site: <my.browser_sport_word> Buzz, front: Showbiz,
     opens: [<given_name> <surname> <leaves series|announces tour|denies split|in pictures>, Most read]}
  - {site: <my.browser_sport_word> Markets, front: Overnight summary,
     opens: [<World|Bond|Small company> index over <one month|one year|five years>, Exchange rates,
             <firm_word> Group <results|cuts forecast|names new chief>]}
browser_daily_sites:
  - {site: <my.browser_daily_word> Street Comics, front: Latest strip,
     opens: [Strip <100..900>, Comments for <today.iso>, Bonus panel]}
  - {site: <my.browser_daily_word> Horoscopes, front: Stars for <today.iso>,
     opens: [Your week, Card of the day, <Work|Money|Home> in <today.month>]}
  - {site: <my.browser_daily_word> Pictures, front: Picture of the day,
     opens: [<Fog|Dawn|Flood|Harvest|Market day> in <Chile|Laos|Finland|Ghana|Nepal|Oman>, Readers' pictures]}
  - {site: <my.browser_daily_word> Almanac, front: On this day,
     opens: [What happened in <1790..1995>, Born today, The <firm_word> <fire|strike|flood|expedition>]}
  - {site: <my.browser_daily_word> Deals, front: Today's deals,
     opens: ["<Socks|Towels|Coffee|Headphones|Luggage|Pans>, <20|25|30|40>% off", Ending soon, Free samples]}
  - {site: <my.browser_daily_word> Cams, front: Live now,
     opens: [<Harbour|Waterhole|Otter|Runway|Mountain hut|Lock gate> camera, Highlights for <today.iso>]}
browser_listing_sites:
  - {site: <my.browser_listing_word> Homes, front: New in <persona.city>,
     opens: ["<2..4> bedrooms, <3..140> <surname> <Road|Street|Avenue>", Sold prices in <home.district>,
             "Reduced, <3..90> <firm_word> Lane"]}
  - {site: <my.browser_listing_word> Second Hand, front: Near <home.district>,
     opens: ["<Oak|Pine|Teak|Metal> <desk|shelves|bench|drawers|side table>, collection only",
             <Record player|Floor lamp|Rug|Tent|Armchair> <hardly used|needs work|must go>,
             Other items from <given_name>]}
  - {site: <my.browser_listing_word> Auctions, front: Ending today,
     opens: ["Lot <12..480>, <box of postcards|wall clock|enamel sign|film camera|six glasses|fountain pen>",
             "Lot <12..480>, <framed print|brass scales|atlas|tool chest|desk lamp>", Prices realised]}
  - {site: <my.browser_listing_word> Cabins, front: Last-minute stays,
     opens: ["<firm_word> <Hut|Lodge|Barn|Boathouse>, sleeps <2..6>", Map view, Guest photos of <surname> Farm]}
  - {site: <my.browser_listing_word> Vans, front: Campers for sale,
     opens: ["<2006..2019> <high roof|pop-top|two berth>, <one owner|new clutch|unfinished project>",
             <given_name>'s conversion in pictures, Hire before you buy]}
browser_forum_sites:
  - {site: <my.browser_forum_word> Advice, front: New threads,
     opens: ["My <sister|boss|neighbour|oldest friend|cousin> <owes me money|won't reply|keeps cancelling|is moving>",
             "Update on the <wedding|fence|inheritance|group holiday|borrowed car>, page <2..9>",
             Who is in the wrong about <the bill|the parking space|the spare room|the birthday>]}
  - {site: <my.browser_forum_word> Finds, front: Unsolved,
     opens: ["<Brass|Wooden|Glass|Iron> <disc|hook|tube|clamp> found <in a wall|on a beach|in a drawer|in a field>",
             "Solved, it is for <lace|bees|bookbinding|surveying|shoes|sugar>",
             "Can anyone date this <key|bottle|coin|tin>"]}
  - {site: <my.browser_forum_word> Rooms, front: Before and after,
     opens: ["<given_name>'s <kitchen|hallway|box room|balcony|bathroom>, <3..18> months on",
             Which <green|white|blue|yellow> for a <dark|narrow|small> room, Most saved this <week|month>]}
  - {site: <my.browser_forum_word> Thrift, front: Recent posts,
     opens: ["<given_name>'s savings diary, page <2..40>", <today.month> grocery challenge,
             Is <a bigger freezer|bulk buying|a bread maker|switching banks> worth it]}
  - {site: <my.browser_forum_word> Skyline, front: <persona.city> projects,
     opens: ["<firm_word> <Wharf|Tower|Yard>, <6..31> floors, <proposed|approved|on hold>",
             "Transport thread, page <200..260>", Site photos by <given_name><10..99>]}
browser_leisure_sites:
  - {site: <my.browser_leisure_word> Recaps, front: This week's television,
     opens: ["<The Ninth Tenant|Cold Ferry|Ward Six|Saltings|The Understudy>, episode <1..8>",
             <given_name> <surname> on that ending, Comments]}
  - {site: <my.browser_leisure_word> Kitchen, front: New recipes,
     opens: [<Roast|Braised|Charred|Spiced> <leeks|carrots|cabbage|cauliflower> with <lentils|noodles|tahini|rice>,
             <Bean|Tomato|Mushroom|Barley> <soup|stew|pie> in <25|30|45> minutes, Saved recipes]}
  - {site: <my.browser_leisure_word> Shelf, front: Friends' updates,
     opens: [The <Salt|Paper|Winter|Last> <House|Bridge|Orchard|Clerk> by <given_name> <surname>,
             Reviews by <given_name>, Want to read]}
  - {site: <my.browser_leisure_word> Arcade, front: News,
     opens: [<Ironvale|Tidefall|Moss Knight|Depot Tycoon> <patch notes|review|tips|sequel delayed>, Out this month]}
  - {site: <my.browser_leisure_word> Gigs, front: On in <persona.city>,
     opens: [<given_name> <surname> at <firm_word> Hall, <Folk|Jazz|Comedy|Soul> night at <home.pub>, Just announced]}

browser_morning_round: [[<game>, <sport>, <daily>, <practical>, <another>]]
browser_evening_round: [[<listings>, <forum>, <leisure>]]
browser_way_to_work:
  - {only: not car, site: <home.transit>, front: Departures from <home.district>,
     opens: [Service updates, Journey to <persona.company>, <Delays|Diversion|Stop closed> at <surname> Street]}
  - {only: car, site: Roadglance, front: Home to <persona.company>,
     opens: [Traffic in <persona.city>, <Lane closed|Broken-down vehicle|Temporary lights> on <surname> Road,
             Other routes]}
