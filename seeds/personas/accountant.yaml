description: A partner in a small practice, with tradespeople and shops for clients.
cities: [London, Manchester, Edinburgh, Dublin, Toronto, Vancouver, Halifax]
traits: [owner, car, children]
services: [bank, bills, browser, shop, drive, crm, documents, ocr, kb, claw_news, rss, weather, smart_home, health]
maybe_services: [hotels, parcels, claw_facebook, web]
