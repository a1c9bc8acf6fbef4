description: Covers local government and housing for a city newspaper.
cities: [Chicago, Austin, Boston, Pittsburgh, Seattle, Denver, London, Manchester, Edinburgh, Dublin, Melbourne]
traits: [single, cat]
services: [bank, bills, browser, shop, drive, rss, claw_news, web, claw_obsidian, documents, ocr, rides, spotify, food,
  expenses]
maybe_services: [caption, leave, weather]
