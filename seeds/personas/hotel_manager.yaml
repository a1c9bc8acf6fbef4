description: The duty manager of a mid-sized city hotel.
cities: [Paris, Berlin, Dublin, Chicago, Sydney]
traits: [hands_on, shifts, single]
services: [bank, bills, browser, shop, drive, helpdesk, crm, inventory, kb, leave, rides, food, spotify, claw_news,
  flights, hotels]
maybe_services: [health, claw_linkedin]
