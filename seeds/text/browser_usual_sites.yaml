browser_puzzle_site: [Fivefold, Gridlings, Crossgrain]
browser_forum: [Obscure Trades, Mildly Broken, Small Kitchens, Before and After, What Is This Thing]
browser_comic: [Low Orbit Laundry, Two Herons, Dept of Tuesdays]
browser_usual_sites:
  - {site: <my.browser_puzzle_site>, pages: [Puzzle for <today.iso>, <Results|Statistics|Leaderboard>]}
  - {site: Skyglass, pages: [<persona.city> forecast, <Rain radar|Hour by hour|Ten days>]}
  - {site: <home.transit>, only: not car, pages: [Service updates, Departures from <home.district>]}
  - {site: Roadglance, only: car, pages: [Traffic in <persona.city>]}
  - {site: Askabout, pages: [Front page, <my.browser_forum>, Top this week]}
  - {site: <my.browser_comic>, pages: [Latest strip]}
  - {site: <my.browser_outdoor_interest.site>, pages: [<my.browser_outdoor_interest.daily>, Forum]}
  - {site: <my.browser_indoor_interest.site>, pages: [<my.browser_indoor_interest.daily>]}
  - {site: Overfence, pages: [<home.district> latest posts, <Free stuff|Lost and found|Recommendations>]}
  - {site: Clipreel, pages: [Subscriptions, <Watch later|History>]}
  - {site: <my.bank>, pages: [Sign in, Accounts]}
