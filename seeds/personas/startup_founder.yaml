description: Founded a twelve-person company that sells software to repair shops, and answers to a board.
cities: [Austin, Berlin, London, Paris, Toronto]
traits: [travels]
services: [bank, bills, browser, shop, drive, crm, slide, code, config, claw_linkedin, rss, flights, hotels, rides,
  food, spotify]
maybe_services: [claw_obsidian, health]
