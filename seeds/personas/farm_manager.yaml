description: Manages a mixed fruit and vegetable farm outside the city.
cities: [Halifax, Perth, Seattle, Edinburgh, Dublin]
traits: [hands_on, shifts, car, owner, dog]
services: [bank, bills, browser, shop, drive, inventory, weather, crm, documents, scheduler, claw_news, claw_facebook,
  parcels, smart_home, rss]
maybe_services: [spotify, caption, health]
