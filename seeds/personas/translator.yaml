description: Translates manuals and contracts from home, in a small cooperative of freelancers.
cities: [Paris, Berlin, Dublin, Halifax]
traits: [remote, cat, owner]
services: [bank, bills, browser, shop, drive, documents, ocr, claw_obsidian, crm, web, rss, spotify, weather, parcels]
maybe_services: [health, flights, hotels, claw_news]
