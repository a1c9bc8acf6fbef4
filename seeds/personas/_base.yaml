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
  - {city: Chicago, timezone: America/Chicago, currency: USD, locale: en_US, phone: "+1 312 555 01##"}
  - {city: Boston, timezone: America/New_York, currency: USD, locale: en_US, phone: "+1 617 555 01##"}
  - {city: Seattle, timezone: America/Los_Angeles, currency: USD, locale: en_US, phone: "+1 206 555 01##"}
  - {city: Denver, timezone: America/Denver, currency: USD, locale: en_US, phone: "+1 303 555 01##"}
  - {city: Toronto, timezone: America/Toronto, currency: CAD, locale: en_US, phone: "+1 416 555 01##"}
  - {city: London, timezone: Europe/London, currency: GBP, locale: en_GB, phone: "+44 7700 900###"}
  - {city: Manchester, timezone: Europe/London, currency: GBP, locale: en_GB, phone: "+44 7700 900###"}
  - {city: Dublin, timezone: Europe/Dublin, currency: EUR, locale: en_IE, phone: "+353 20 910 0###"}
  - {city: Melbourne, timezone: Australia/Melbourne, currency: AUD, locale: en_NZ, phone: "+61 3 5550 0###"}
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
