description: Heads a small food charity, between funders, trustees and volunteers.
cities: [London, Manchester, Edinburgh, Dublin, Toronto, Vancouver, Halifax]
traits: [owner, dog, car]
services: [bank, bills, browser, shop, drive, crm, slide, documents, claw_facebook, claw_news, inventory, weather,
  leave]
maybe_services: [hotels, health, parcels, web, spotify]
