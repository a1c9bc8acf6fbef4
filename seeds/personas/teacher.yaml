description: Teaches science at a secondary school, and heads a year group.
cities: [London, Manchester, Edinburgh, Dublin, Melbourne, Sydney, Perth, Toronto, Vancouver, Halifax]
traits: [hands_on, children, car]
services: [bank, bills, browser, shop, drive, slide, kb, documents, claw_facebook, claw_news, weather, spotify, health,
  parcels]
maybe_services: [hotels, web, food, caption]
