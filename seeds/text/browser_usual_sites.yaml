# A site has a `front` and standing pages that it `opens`. `titles` names its rule in browser_titles.yaml.
# Everyone has the practical sites, and one site from each of the six rules below them.
browser_usual_sites:
  - {site: Skyglass, front: <persona.city> forecast, opens: [Rain radar, Hour by hour, Ten days, Wind and gusts]}
  - site: <my.browser_outdoor_interest.site>
    front: <my.browser_outdoor_interest.daily>
    titles: <my.browser_outdoor_interest.titles>
    opens: [Unread posts, Members' photos, For sale and wanted, Events]
  - site: <my.browser_indoor_interest.site>
    front: <my.browser_indoor_interest.daily>
    titles: <my.browser_indoor_interest.titles>
    opens: [Unread posts, Followed threads, Beginners' corner, Notifications]
  - {site: Overfence, front: <home.district> latest posts, titles: local,
     opens: [Free and for sale, Lost and found, Notifications, Nearby streets]}
  - {site: <my.bank>, front: Sign in, opens: [Accounts, Recent transactions, Pending payments]}
  - {site: Clipreel, front: Subscriptions, titles: videos, opens: [Watch later, History, Recommended, Short clips]}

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
  - {site: <my.browser_sport_word> Scores, front: <my.browser_team> news, titles: scores,
     opens: [Table, Fixtures, Results, Fans' forum]}
  - {site: <my.browser_sport_word> Tennis, front: Order of play, titles: tennis,
     opens: [Live scores, Draws, Rankings]}
  - {site: <my.browser_sport_word> Pit Lane, front: Latest, titles: racing, opens: [Standings, Calendar, Results]}
  - {site: <my.browser_sport_word> Style, front: New today, titles: style,
     opens: [Most read, Saved looks, Reader outfits]}
  - {site: <my.browser_sport_word> Buzz, front: Showbiz, titles: showbiz, opens: [Most read, Pictures, Television]}
  - {site: <my.browser_sport_word> Markets, front: Overnight summary, titles: markets,
     opens: [Watchlist, Exchange rates, Risers and fallers]}
browser_daily_sites:
  - {site: <my.browser_daily_word> Street Comics, front: Latest strip, titles: comics,
     opens: [Archive, Random strip, Bonus panel]}
  - {site: <my.browser_daily_word> Horoscopes, front: Today's stars, titles: horoscopes,
     opens: [Your week, Card of the day, Your <today.month>]}
  - {site: <my.browser_daily_word> Pictures, front: Picture of the day, titles: pictures,
     opens: [Readers' pictures, Editors' choice, Archive]}
  - {site: <my.browser_daily_word> Almanac, front: On this day, titles: almanac,
     opens: [Born today, Random article, Word of the day]}
  - {site: <my.browser_daily_word> Deals, front: Today's deals, titles: deals,
     opens: [Ending soon, Your alerts, Most voted]}
  - {site: <my.browser_daily_word> Cams, front: Live now, titles: cams,
     opens: [Harbour, Waterhole, Otter pool, Runway, Mountain hut]}
browser_listing_sites:
  - {site: <my.browser_listing_word> Homes, front: New in <persona.city>, titles: homes,
     opens: [Saved homes, Map search, Sold prices in <home.district>, Recently reduced]}
  - {site: <my.browser_listing_word> Second Hand, front: Near <home.district>, titles: second_hand,
     opens: [Watched items, Furniture, Free to collect, Just listed]}
  - {site: <my.browser_listing_word> Auctions, front: Ending today, titles: auctions,
     opens: [Watched lots, General sale catalogue, Prices realised]}
  - {site: <my.browser_listing_word> Cabins, front: Last-minute stays, titles: cabins,
     opens: [Saved stays, Map view, Within two hours, New places]}
  - {site: <my.browser_listing_word> Vans, front: Campers for sale, titles: vans,
     opens: [Saved search, Newest first, Private sellers, Readers' builds]}
browser_forum_sites:
  - {site: <my.browser_forum_word> Advice, front: New threads, titles: advice,
     opens: [Most discussed, Watched threads, Family, Work, Updates]}
  - {site: <my.browser_forum_word> Finds, front: Unsolved, titles: finds,
     opens: [Recently solved, Top this week, Oldest unsolved]}
  - {site: <my.browser_forum_word> Rooms, front: Before and after, titles: rooms,
     opens: [Saved rooms, Small spaces, Help wanted, Most saved]}
  - {site: <my.browser_forum_word> Thrift, front: Recent posts, titles: thrift,
     opens: [Watched threads, Diaries, Food and shopping, Bills]}
  - {site: <my.browser_forum_word> Skyline, front: <persona.city> projects, titles: skyline,
     opens: [Unread posts, Transport, Project map, Planning lists]}
browser_leisure_sites:
  - {site: <my.browser_leisure_word> Recaps, front: This week's television, titles: recaps,
     opens: [Shows you follow, Reviews, What to watch]}
  - {site: <my.browser_leisure_word> Kitchen, front: New recipes, titles: kitchen,
     opens: [Saved recipes, Quick dinners, In season, Most cooked]}
  - {site: <my.browser_leisure_word> Shelf, front: Friends' updates, titles: books,
     opens: [Want to read, Currently reading, Recommendations, Groups]}
  - {site: <my.browser_leisure_word> Arcade, front: News, titles: games,
     opens: [Reviews, Out this month, Guides, Wish list]}
  - {site: <my.browser_leisure_word> Gigs, front: On in <persona.city>, titles: gigs,
     opens: [Just announced, This weekend, Artists you follow, Venues]}

browser_morning_round: [[<game>, <sport>, <daily>, <practical>, <another>]]
browser_evening_round: [[<listings>, <forum>, <leisure>]]
browser_way_to_work:
  - {only: not car, site: <home.transit>, front: Departures from <home.district>,
     opens: [Service updates, Live departures, Planned works]}
  - {only: car, site: Roadglance, front: Traffic in <persona.city>, opens: [Live map, Incidents, Roadworks]}
