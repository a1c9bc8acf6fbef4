description: A senior associate in employment law, with long hours and hearings out of town.
cities: [London, Chicago, Boston, Sydney, Toronto]
traits: [travels, single]
services: [bank, bills, browser, shop, drive, documents, crm, ocr, rss, rides, food, flights, hotels, expenses,
  claw_news, leave]
maybe_services: [health, claw_linkedin]
