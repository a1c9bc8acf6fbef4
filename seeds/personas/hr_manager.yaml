description: Runs hiring and people matters at a mid-sized manufacturer.
cities: [Chicago, Austin, Boston, Pittsburgh, Seattle, Denver, Manchester]
traits: [children, car, dog, owner]
services: [bank, bills, browser, shop, drive, claw_linkedin, kb, helpdesk, slide, leave, expenses, claw_facebook,
  health, claw_news]
maybe_services: [spotify, weather, parcels, hotels]
