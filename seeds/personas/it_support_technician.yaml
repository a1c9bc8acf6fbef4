description: Works the service desk of a city council, early in a career.
cities: [London, Manchester, Edinburgh, Dublin, Melbourne, Sydney, Perth]
traits: [single, sporty]
services: [bank, bills, browser, shop, drive, helpdesk, kb, config, inventory, scheduler, spotify, food, health,
  claw_news, leave]
maybe_services: [claw_linkedin, parcels, web]
