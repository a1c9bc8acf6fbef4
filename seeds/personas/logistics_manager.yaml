description: Runs a distribution operation from the early shift, between the warehouse, the fleet and the customers.
role: [Logistics Manager, Distribution Manager, Depot Operations Manager]
company: [<surname> Freight, <surname> Distribution, <surname> Transport Group]
department: Operations
industry: freight and warehousing
work_hours: [06:00-14:30, 06:30-15:00, 07:00-15:30]
traits: [car, owner, dog, client_work, product_work, large_employer]
services: [bank, bills, browser, shop, drive, inventory, helpdesk, scheduler, documents, ocr, leave, weather, claw_news,
  smart_home]
maybe_services: [spotify, hotels, parcels, claw_facebook]
projects: [Northgate Depot, Ashby Chilled, Airport Crossdock, Foxley Returns, Kingsmead Extension, Canal Road,
  Harbourside Bond, Thornfield Parcels, Eastern Gateway, Millbrook Railhead, Redmoor High Bay]
channels:
  dock: Doors, trailers and what is running late
  shift-handover: What the last shift left for the next
habits: {office_chatter: 0.5, video_call: 0.5}
cast:
  # Runs five sites from her car. Wants the number first.
  - {relation: manager, handle: director, title: [Operations Director, Regional General Manager], department:
    Operations,
    voice: brisk, gender: female}
  # Builds the routes and knows every back road. Never capitalises.
  - {relation: colleague, handle: planner, title: Transport Planner, department: Transport, voice: brisk, gender: male}
  # A former mechanic who trusts only what is written down. Slow, thorough and gloomy.
  - {relation: colleague, handle: fleet, title: Fleet Manager, department: Transport, voice: formal, gender: male}
  # Counts everything and enjoys a discrepancy. Numbers her points.
  - {relation: colleague, handle: stock, title: Inventory Controller, department: Warehouse,
    voice: formal, gender: female}
  # Would sooner ask than tell. Friendly, and does not let go.
  - {relation: colleague, handle: safety, title: Health and Safety Adviser, department: Compliance,
    voice: warm, gender: female}
  # Deals with ports and brokers. Anxious, over-explains and apologises.
  - {relation: colleague, handle: imports, title: Import Coordinator, department: Forwarding, voice: warm, gender: male}
  # Sells the space and minds the rates. Optimistic, calls problems "a wrinkle".
  - {relation: colleague, handle: contracts, title: Contract Manager, department: Commercial, voice: warm, gender: male}
  # Young, quick and usually right about the data. Abbreviates.
  - {relation: colleague, handle: systems, title: Warehouse Systems Analyst, department: Systems,
    voice: brisk, gender: female}
  # Twenty-two years on the floor and speaks for it. Few words.
  - {relation: report, handle: shift, title: Shift Supervisor, department: Warehouse, voice: brisk, gender: male}
  # The drivers tell her everything. Chatty, with run-on sentences.
  - {relation: report, handle: dispatch, title: Dispatch Team Leader, department: Transport,
    voice: warm, gender: female}
  # Newly made up from the forklift and careful of his English. Very polite.
  - {relation: report, handle: goodsin, title: Goods-In Supervisor, department: Warehouse, voice: formal, gender: male}
  # Supplies supermarkets and passes on their fines. Curt.
  - {relation: client, handle: foods, title: Supply Chain Manager, organisation: <surname> Foods,
    voice: brisk, gender: female}
  # Runs fulfilment for a growing web shop. Enthusiastic, and poor at forecasts.
  - {relation: client, handle: homeware, title: Head of Fulfilment, organisation: <surname> Homeware,
    voice: warm, gender: female}
  # Feeds a production line that must not stop. Exact and unbending.
  - {relation: client, handle: parts, title: Materials Planner, organisation: <surname> Components,
    voice: formal, gender: male}
  # The oldest customer. Old-fashioned, and prefers a visit to a mail.
  - {relation: client, handle: beverages, title: Distribution Director, organisation: <surname> Beverages,
    voice: formal, gender: male}
  # Leases and mends the forklifts and doors. Goes by the contract.
  - {relation: supplier, handle: trucks, title: Contracts Manager, organisation: <surname> Industrial Services,
    voice: brisk, gender: male}
  # Supplies temporary staff and site services. Eager, and overstretched.
  - {relation: supplier, handle: agency, title: Area Manager, organisation: <surname> Site Solutions,
    voice: warm, gender: female}
  # Owns six lorries with his sons. Blunt, with little punctuation.
  - {relation: supplier, handle: haulier, title: Owner, organisation: <surname> & Sons, voice: brisk, gender: male}
  # Manages building and yard works. Sets out options.
  - {relation: supplier, handle: works, title: Account Manager, organisation: <surname> Contracting,
    voice: formal, gender: female}
  # A dental receptionist who keeps later hours. Affectionate, and says what she thinks.
  - {relation: partner, handle: spouse, title: spouse, voice: warm, gender: female}
  # Twenty-five, renting nearby and restless in her job. Lower case, in bursts.
  - {relation: family, handle: daughter, title: grown-up daughter, gender: female, voice: warm}
  # A retired lorry driver of 82 who keeps an allotment. Messages like telegrams.
  - {relation: family, handle: dad, title: father, gender: male, voice: formal}
  # Older, with opinions, and usually too busy to help.
  - {relation: family, handle: brother, title: older brother, gender: male, voice: brisk}
  # Fishes, and used to play in goal. Says little about himself.
  - {relation: friend, handle: angler, title: [fishing friend, five-a-side teammate], voice: brisk, gender: male}
  # From the old depot, now retired. Remembers everybody.
  - {relation: friend, handle: oldhand, title: friend from the old depot, voice: warm, gender: female}
  # Known since school and lives close by. Borrows things and starts schemes.
  - {relation: friend, handle: mate, title: [school friend, next-door neighbour], voice: warm, gender: male}
