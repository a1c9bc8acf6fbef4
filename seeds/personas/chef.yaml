description: Head chef of a neighbourhood restaurant, from late morning to the last table.
cities: [London, Manchester, Edinburgh, Dublin, Paris, Melbourne, Chicago]
traits: [hands_on, shifts, sporty]
services: [bank, bills, browser, shop, drive, inventory, ocr, caption, spotify, rides, health, claw_news, weather,
  claw_facebook]
maybe_services: [food, flights, parcels, web]
