description: Builds and runs the back end of a payments product, from home, and takes turns on call.
cities: [Chicago, Austin, Boston, Pittsburgh, Seattle, Denver, Berlin, London, Toronto]
traits: [remote, single, cat]
services: [bank, bills, browser, shop, drive, code, config, scheduler, kb, claw_obsidian, rss, spotify, food,
  smart_home, leave]
maybe_services: [web, claw_linkedin, parcels]
