description: Keeps the dashboards and pipelines of a grocery chain, and answers everyone's questions about them.
cities: [Chicago, Austin, Boston, Pittsburgh, Seattle, Denver, Toronto, Vancouver, Halifax]
traits: [dog]
services: [bank, bills, browser, shop, drive, code, scheduler, config, slide, claw_obsidian, spotify, health, claw_news,
  leave]
maybe_services: [food, weather, claw_linkedin, hotels]
