description: Came from China to study ecology, and teaches labs while writing a thesis.
cities: [Vancouver, Melbourne, Sydney, Edinburgh, Seattle]
traits: [student, single]
services: [bank, bills, browser, shop, drive, stumail, claw_zotero, claw_obsidian, claw_qq, claw_zhihu, slide, food,
  flights, spotify, weather]
maybe_services: [web, health, parcels]
