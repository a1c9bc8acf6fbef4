facebook_searches: [plumber, <home.park>, <home.cafe>, road closed, free to collect, <fb.runner>, <fb.baker.first>,
  <fb.fixer>, bins, <home.pool>, recommend, lost keys, <fb.singer.first> choir, market, <home.cinema>]
