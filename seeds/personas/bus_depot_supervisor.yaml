description: A former driver who runs the early shift at a bus depot.
cities: [London, Manchester, Edinburgh, Dublin, Pittsburgh, Seattle, Perth]
traits: [hands_on, shifts, owner, children, car]
services: [bank, bills, browser, shop, drive, helpdesk, kb, inventory, leave, weather, claw_news, claw_facebook, health,
  spotify]
maybe_services: [parcels, hotels, food, smart_home]
