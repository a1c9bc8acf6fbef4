description: Drafts transport policy in a government department.
cities: [London, Edinburgh, Dublin, Melbourne, Toronto]
traits: [children]
services: [bank, bills, browser, shop, drive, documents, claw_zotero, slide, rss, claw_news, web, leave, weather,
  health]
maybe_services: [spotify, hotels, flights, parcels]
