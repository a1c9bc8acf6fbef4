description: Runs a flower shop, from the dawn market to weekend weddings.
cities: [London, Manchester, Edinburgh, Dublin, Chicago, Austin, Boston, Pittsburgh, Seattle, Denver, Sydney]
traits: [hands_on, car, cat, single]
services: [bank, bills, browser, shop, drive, inventory, crm, caption, claw_facebook, parcels, weather, spotify, ocr,
  health]
maybe_services: [food, claw_news, hotels, web]
