description: Runs a housing site for a builder, in a cabin and in boots.
cities: [London, Manchester, Edinburgh, Dublin, Melbourne, Sydney, Perth, Austin]
traits: [hands_on, car, owner, sporty]
services: [bank, bills, browser, shop, drive, inventory, documents, caption, weather, helpdesk, expenses, leave, health,
  spotify, claw_news]
maybe_services: [ocr, hotels, claw_facebook]
