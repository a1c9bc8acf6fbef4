description: A junior designer at a branding studio, in a first job.
cities: [London, Manchester, Edinburgh, Dublin, Melbourne, Sydney, Perth, Austin, Berlin]
traits: [single]
services: [bank, bills, browser, shop, drive, caption, slide, spotify, food, rides, parcels, web, claw_linkedin, leave,
  claw_facebook]
maybe_services: [health, flights, weather]
