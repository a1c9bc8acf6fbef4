description: Sells laboratory equipment across a large territory, mostly on the road.
cities: [Chicago, Austin, Boston, Pittsburgh, Seattle, Denver, Melbourne, Sydney, Perth]
traits: [travels, car, children, owner]
services: [bank, bills, browser, shop, drive, crm, slide, expenses, flights, hotels, rides, claw_linkedin, ocr, spotify,
  claw_news]
maybe_services: [weather, leave, health]
