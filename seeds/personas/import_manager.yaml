description: Moved from China to run the local office of a homewares maker.
cities: [Vancouver, Sydney, Toronto, Seattle, London]
traits: [travels, children, car]
services: [bank, bills, browser, shop, drive, claw_feishu, claw_qq, claw_zhihu, inventory, crm, documents, ocr, flights,
  hotels, expenses, parcels]
maybe_services: [claw_news, weather]
