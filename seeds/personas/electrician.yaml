description: Runs a van and two apprentices for an electrical contractor.
cities: [Melbourne, Sydney, Perth, London, Manchester, Edinburgh, Dublin, Denver]
traits: [hands_on, car, owner, children, dog]
services: [bank, bills, browser, shop, drive, inventory, crm, helpdesk, ocr, caption, smart_home, spotify, weather,
  parcels, claw_facebook]
maybe_services: [claw_news, food, hotels]
