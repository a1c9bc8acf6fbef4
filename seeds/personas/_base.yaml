# What every archetype, and every user's own persona, starts from.
description: An office worker about whom nothing else is known.
role: Coordinator
company: [<surname> Group, <surname> & <surname>]
department: Operations
industry: business services
work_days: [mon, tue, wed, thu, fri]
work_hours: [09:00-17:30, 08:30-17:00, 09:30-18:00, 09:00-18:00]
# Phone numbers come from the ranges that each country keeps for fiction.
places:
  - {city: Chicago, timezone: America/Chicago, currency: USD, locale: en_US, phone: "+1 312 555 01##", holidays: US, traits: [american, united_states]}
  - {city: Austin, timezone: America/Chicago, currency: USD, locale: en_US, phone: "+1 512 555 01##", holidays: US, traits: [american, united_states]}
  - {city: Boston, timezone: America/New_York, currency: USD, locale: en_US, phone: "+1 617 555 01##", holidays: US, traits: [american, united_states]}
  - {city: Pittsburgh, timezone: America/New_York, currency: USD, locale: en_US, phone: "+1 412 555 01##", holidays: US, traits: [american, united_states]}
  - {city: Seattle, timezone: America/Los_Angeles, currency: USD, locale: en_US, phone: "+1 206 555 01##", holidays: US, traits: [american, united_states]}
  - {city: Denver, timezone: America/Denver, currency: USD, locale: en_US, phone: "+1 303 555 01##", holidays: US, traits: [american, united_states]}
  - {city: Toronto, timezone: America/Toronto, currency: CAD, locale: en_US, phone: "+1 416 555 01##", holidays: CA-ON, traits: american}
  - {city: Vancouver, timezone: America/Vancouver, currency: CAD, locale: en_US, phone: "+1 604 555 01##", holidays: CA-BC, traits: american}
  - {city: Halifax, timezone: America/Halifax, currency: CAD, locale: en_US, phone: "+1 902 555 01##", holidays: CA-NS, traits: american}
  - {city: London, timezone: Europe/London, currency: GBP, locale: en_GB, phone: "+44 7700 900###", holidays: GB-ENG}
  - {city: Manchester, timezone: Europe/London, currency: GBP, locale: en_GB, phone: "+44 7700 900###", holidays: GB-ENG}
  - {city: Edinburgh, timezone: Europe/London, currency: GBP, locale: en_GB, phone: "+44 7700 900###", holidays: GB-SCT}
  - {city: Dublin, timezone: Europe/Dublin, currency: EUR, locale: en_IE, phone: "+353 20 910 0###", holidays: IE}
  - {city: Berlin, timezone: Europe/Berlin, currency: EUR, locale: de_DE, phone: "+49 30 23125###", holidays: DE-BE}
  - {city: Paris, timezone: Europe/Paris, currency: EUR, locale: fr_FR, phone: "+33 1 99 00 ## ##", holidays: FR}
  - {city: Melbourne, timezone: Australia/Melbourne, currency: AUD, locale: en_NZ, phone: "+61 3 5550 0###", holidays: AU-VIC, traits: [southern, australian]}
  - {city: Sydney, timezone: Australia/Sydney, currency: AUD, locale: en_NZ, phone: "+61 2 5550 0###", holidays: AU-NSW, traits: [southern, australian]}
  - {city: Perth, timezone: Australia/Perth, currency: AUD, locale: en_NZ, phone: "+61 8 5550 0###", holidays: AU-WA, traits: [southern, australian]}
cities: [Chicago, Austin, Boston, Pittsburgh, Seattle, Denver, Toronto, Vancouver, London, Manchester, Edinburgh, Dublin,
  Melbourne, Sydney]
services: [bank, bills, browser, shop, parcels, drive, claw_news, weather, spotify, leave, hotels]
maybe_services: [flights, food, health, claw_facebook, rides, web]
preferences:
  diet: [vegetarian, no shellfish, anything but mushrooms, dairy-free]
  seat: [aisle, window]
  coffee: [black filter, oat latte, double espresso, oat flat white]
projects: [Office Move, Depot Merger, Intranet Refresh, Records Cleanup, Helpdesk Pilot, Northern Branch]
channels:
  general: Announcements for everyone
  team: Day-to-day talk within the team
  random: Anything that is not work
cast:
  - {relation: manager, title: Head of Operations, department: Operations}
  - {relation: colleague, title: Finance Officer, department: Finance}
  - {relation: colleague, title: IT Analyst, department: IT}
  - {relation: colleague, title: HR Adviser, department: People}
  - {relation: colleague, title: Office Manager, department: Operations}
  - {relation: colleague, title: Account Manager, department: Sales}
  - {relation: colleague, title: Communications Officer, department: Marketing}
  - {relation: report, title: Assistant, department: Operations}
  - {relation: report, title: Junior Analyst, department: Operations}
  - {relation: client, title: Operations Director, organisation: <surname> Holdings}
  - {relation: client, title: Procurement Lead, organisation: <surname> Foods}
  - {relation: client, title: General Manager, organisation: <surname> Engineering}
  - {relation: supplier, title: Account Manager, organisation: <surname> Services}
  - {relation: supplier, title: Director, organisation: <surname> Partners}
  - {relation: supplier, title: Client Lead, organisation: <surname> Associates}
  - {relation: supplier, title: Owner, organisation: <surname> & Co}
  - {relation: partner, title: partner}
  - {relation: family, title: mother, gender: female}
  - {relation: family, title: brother, gender: male}
  - {relation: friend, title: [old flatmate, school friend]}
  - {relation: friend, title: [friend from university, former colleague]}
  - {relation: friend, title: [running partner, neighbour]}
