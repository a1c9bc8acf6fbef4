description: Leads campaigns for an outdoor clothing brand.
cities: [Denver, Seattle, Vancouver, Edinburgh, Melbourne]
traits: [sporty, travels, dog]
services: [bank, bills, browser, shop, drive, slide, crm, config, caption, claw_facebook, spotify, health, weather,
  flights, hotels, expenses]
maybe_services: [leave, web]
