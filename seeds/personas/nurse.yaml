description: A charge nurse on a surgical ward, four long days a week.
cities: [Chicago, Austin, Boston, Pittsburgh, Seattle, Denver, London, Manchester, Edinburgh, Dublin, Melbourne, Sydney,
  Perth]
traits: [hands_on, shifts, children, single, car]
services: [bank, bills, browser, shop, drive, kb, inventory, leave, health, claw_facebook, spotify, food, weather,
  parcels]
maybe_services: [claw_news, hotels, caption, rides]
