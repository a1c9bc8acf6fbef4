description: Teaches and writes modern history, and chairs too many committees.
cities: [Boston, Chicago, Edinburgh, Dublin, Sydney, Toronto]
traits: [owner, travels, cat]
services: [bank, bills, browser, shop, drive, claw_zotero, slide, documents, claw_obsidian, rss, claw_news, flights,
  hotels, expenses, weather]
maybe_services: [ocr, web, health]
