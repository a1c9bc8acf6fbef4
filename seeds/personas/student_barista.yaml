description: Studies psychology, and works shifts as a supervisor in a coffee shop.
cities: [London, Manchester, Edinburgh, Dublin, Melbourne, Sydney, Perth, Boston]
traits: [student, single, hands_on, shifts]
services: [bank, bills, browser, shop, drive, stumail, spotify, food, claw_zotero, rides, claw_facebook, health,
  inventory, caption]
maybe_services: [parcels, web, claw_news, weather]
