description: Lets and sells homes from a high street office, six viewings a day.
cities: [London, Manchester, Edinburgh, Dublin, Melbourne, Sydney, Perth]
traits: [car, dog]
services: [bank, bills, browser, shop, drive, crm, caption, documents, helpdesk, claw_facebook, spotify, weather,
  claw_news, food]
maybe_services: [health, leave, claw_linkedin, ocr]
