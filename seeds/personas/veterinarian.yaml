description: A small-animal vet in a busy practice.
cities: [Chicago, Austin, Boston, Pittsburgh, Seattle, Denver, Melbourne, Sydney, Perth, Edinburgh]
traits: [hands_on, car, dog, cat, owner]
services: [bank, bills, browser, shop, drive, inventory, kb, claw_zotero, documents, leave, health, weather, spotify,
  claw_news]
maybe_services: [parcels, claw_facebook, caption, hotels]
