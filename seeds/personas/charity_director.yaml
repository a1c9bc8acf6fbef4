description: Heads a small food charity, between funders, trustees and volunteers.
cities: [London, Manchester, Edinburgh, Dublin]
traits: [owner, dog, car]
services: [bank, bills, browser, shop, drive, crm, slide, documents, claw_facebook, claw_news, inventory, weather,
  leave]
maybe_services: [hotels, health, parcels, web, spotify]
role: [Director, Chief Executive]
company: [<surname> Food Trust, The <surname> Larder, <surname> Community Food]
department: Leadership
industry: food charity
work_hours: [08:30-17:00, 09:00-17:30]
projects: [Full Plates, Mobile Pantry, Holiday Lunches, Cold Store, Gleaning Network, Cook Together, Advice Desk,
  Doorstep Parcels, Breakfast Clubs, Growing Plots, Baby Basics, Eastside Hub]
channels:
  warehouse: What has come in and what is short
  thank-yous: Kind words to pass on
habits: {client_mail: 0.5}
cast:
  # A retired solicitor; courteous, slow and fond of "I wonder whether".
  - {relation: manager, handle: chair, title: Chair of Trustees, department: Board, voice: formal, gender: male}
  # A volunteer who counts in months of reserves.
  - {relation: colleague, handle: tres, title: Treasurer, department: Board, voice: formal, gender: female}
  # Thinks in pallets; lower case.
  - {relation: colleague, handle: wh, title: Warehouse Manager, department: Operations, voice: brisk, gender: male}
  # Knows everyone's troubles; signs off with an x.
  - {relation: colleague, handle: vol, title: Volunteer Coordinator, department: People, voice: warm, gender: female}
  # An optimist with a target to meet.
  - {relation: colleague, handle: fund, title: Fundraising Manager, department: Fundraising, voice: warm, gender: male}
  # Once used the service; angry on other people's behalf.
  - {relation: colleague, handle: adv, title: Advice Lead, department: Services, voice: brisk, gender: female}
  # Feeds whoever is in the room; calls people "my dear".
  - {relation: colleague, handle: cook, title: Community Cook, department: Services, voice: warm, gender: female}
  # Reports from lay-bys in a few words.
  - {relation: colleague, handle: drv, title: Van Driver, department: Operations, voice: brisk, gender: male}
  # The deputy; sets out options as A and B.
  - {relation: report, handle: ops, title: Operations Manager, department: Operations, voice: brisk, gender: female}
  # Young and part-time; asks whether things are ok.
  - {relation: report, handle: comms, title: Communications Officer, department: Fundraising, voice: warm, gender: male}
  # Opens the post and records everything.
  - {relation: report, handle: admin, title: Office Administrator, department: Operations,
    voice: formal, gender: female}
  # Sympathetic, within the guidelines.
  - {relation: client, handle: grant, title: Grants Officer, organisation: <surname> Foundation,
    voice: formal, gender: female}
  # Writes for the file.
  - {relation: client, handle: city, title: Commissioning Officer, organisation: City Community Services,
    voice: formal, gender: male}
  # Refers families, and has no time.
  - {relation: client, handle: school, title: Head Teacher, organisation: <surname> Road School,
    voice: brisk, gender: female}
  # A generous donor with ideas.
  - {relation: client, handle: donor, title: Managing Director, organisation: <surname> Joinery,
    voice: brisk, gender: male}
  # Gives the surplus and needs the photograph.
  - {relation: supplier, handle: shop, title: Community Manager, organisation: <surname> Supermarkets,
    voice: warm, gender: female}
  # Plain about what can be mended.
  - {relation: supplier, handle: fridge, title: Owner, organisation: <surname> Refrigeration,
    voice: brisk, gender: male}
  # Acts for the warehouse's landlord.
  - {relation: supplier, handle: land, title: Property Manager, organisation: <surname> Estates,
    voice: formal, gender: male}
  # Grows and sells vegetables; begins with the state of the ground.
  - {relation: supplier, handle: farm, title: Partner, organisation: <surname> Farm Wholesale,
    voice: warm, gender: female}
  # A retired surveyor with time on her hands; practical.
  - {relation: partner, handle: partner, title: partner, voice: brisk, gender: female}
  # Twenty-nine, across town; answers late.
  - {relation: family, handle: son, title: grown-up son, voice: brisk, gender: male}
  # Eighty-six, independent and sharp.
  - {relation: family, handle: mum, title: mother, voice: formal, gender: female}
  # The one person who knows what the job is like.
  - {relation: friend, handle: peer, title: friend who runs a refuge, voice: warm, gender: female}
  # A bass and a gossip.
  - {relation: friend, handle: choir, title: friend from choir, voice: warm, gender: male}
  # Keeps bees and lends tools.
  - {relation: friend, handle: nbr, title: next-door neighbour, voice: brisk, gender: male}
