description: The pharmacist in charge of a community pharmacy.
cities: [Toronto, Vancouver, Halifax, London, Manchester, Edinburgh, Dublin, Perth]
traits: [hands_on, children, owner]
services: [bank, bills, browser, shop, drive, inventory, kb, documents, ocr, claw_news, health, leave, smart_home,
  weather]
maybe_services: [spotify, flights, hotels, claw_facebook]
