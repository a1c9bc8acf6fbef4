description: Grew up in China, and produces a mobile game with a studio there.
cities: [Vancouver, Seattle, Berlin, London, Melbourne]
traits: [cat]
services: [bank, bills, browser, shop, drive, claw_feishu, claw_qq, claw_zhihu, code, slide, spotify, food, flights,
  smart_home, leave]
maybe_services: [rides, parcels, health]
