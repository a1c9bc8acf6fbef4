description: A cellist who tours with a chamber orchestra, and leads its section and its school visits.
cities: [Berlin, Paris, London, Boston, Toronto]
traits: [hands_on, shifts, travels, cat]
services: [bank, bills, browser, shop, drive, spotify, flights, hotels, rides, expenses, caption, claw_facebook,
  documents, weather, claw_news]
maybe_services: [health, food, claw_obsidian]
