description: Treats sports injuries at a private clinic, and supervises its new graduates.
cities: [Melbourne, Sydney, Perth, Toronto, Vancouver, Halifax, Manchester, Denver]
traits: [hands_on, sporty, dog, car]
services: [bank, bills, browser, shop, drive, health, kb, claw_zotero, crm, spotify, weather, leave, caption, claw_news]
maybe_services: [food, claw_facebook, hotels, smart_home]
