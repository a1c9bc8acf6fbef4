description: Retired from the railways, and is treasurer of a volunteer-run museum three days a week.
cities: [London, Manchester, Edinburgh, Dublin, Toronto, Vancouver, Halifax, Pittsburgh, Perth]
traits: [hands_on, retired, owner, dog, car]
services: [bank, bills, browser, shop, drive, claw_news, claw_facebook, weather, health, caption, ocr, documents, web,
  parcels, hotels]
maybe_services: [flights, rss, spotify]
