description: A former driver who runs the early shift at a bus depot.
cities: [London, Manchester, Edinburgh, Dublin, Perth]
traits: [hands_on, shifts, owner, children, car, large_employer]
services: [bank, bills, browser, shop, drive, helpdesk, kb, inventory, leave, weather, claw_news, claw_facebook, health,
  spotify]
maybe_services: [parcels, hotels, food, smart_home]
role: [Depot Supervisor, Early Turn Supervisor, Duty Supervisor]
company: [<surname> Buses, <surname> Transit, <surname> City Lines]
department: Operations
industry: public transport
work_days: [tue, wed, thu, fri, sat]
work_hours: [05:00-13:30, 05:30-14:00, 05:00-13:00]
projects: [Hospital Link, Outer Orbital, Airport Flyer, Riverside Shuttle, Campus Connector, Market Hopper,
  Northgate Express, Hilltop Loop, Crosstown Line, Parkway Rapid, Eastfield Circular, Town Rider]
channels:
  run-out: What left the yard, what did not and why
  diversions: Road closures, and the way round them
habits: {video_call: 0.2, office_chatter: 0.6, booked_meeting: 0.6, staff_absence: 2, weather_glance: 1.5,
  casual_hours: 0, rota_swap: 0.4, opening_checks: 0.3, closing_checks: 0, call_transcript: 0.6, long_thread: 0.7}
cast:
  # Came from retail, and answers to head office for the figures. Fair, and fluent in its language.
  - {relation: manager, handle: gm, title: Depot General Manager, department: Operations, voice: formal, gender: female}
  # Believes that buses would last for ever without drivers. Fleet numbers and few verbs.
  - {relation: colleague, handle: eng, title: Engineering Foreman, department: Engineering, voice: brisk, gender: male}
  # Hands over the depot each night. Easy-going, and leaves things for the morning.
  - {relation: colleague, handle: late, title: Late Turn Supervisor, department: Operations, voice: warm, gender: male}
  # Builds the timetables and has never driven. Numbers her points.
  - {relation: colleague, handle: sched, title: Scheduler, department: Commercial, voice: formal, gender: female}
  # Trained alongside the persona. Writes for the record, and quotes the agreement.
  - {relation: colleague, handle: union, title: Driver and Union Representative, department: Operations,
    voice: formal, gender: male}
  # Watches every bus on a screen. Lower case, as on the radio.
  - {relation: colleague, handle: control, title: Service Controller, department: Control Room,
    voice: brisk, gender: female}
  # Has passed out half the depot, and calls them all hers.
  - {relation: colleague, handle: trainer, title: Driving Instructor, department: Training, voice: warm, gender: female}
  # Covers four depots. Kind, and bound by the process.
  - {relation: colleague, handle: hr, title: People Adviser, department: People, voice: warm, gender: female}
  # Fills the sheet from the window, and knows who owes whom a favour.
  - {relation: report, handle: alloc, title: Duty Allocator, department: Operations, voice: brisk, gender: male}
  # Thirty-four years on the road. Reports everything, in full sentences.
  - {relation: report, handle: vet, title: Senior Driver, department: Operations, voice: formal, gender: male}
  # A former care worker in her first year. Conscientious, and runs late for it.
  - {relation: report, handle: rookie, title: Driver, department: Operations, voice: warm, gender: female}
  # Pays for the routes and deducts for each lost trip.
  - {relation: client, handle: authority, title: Contracts Officer, organisation: <surname> Transport Authority,
    voice: formal, gender: male}
  # Stands at the school gate, and writes between lessons.
  - {relation: client, handle: school, title: Deputy Head, organisation: <surname> Academy,
    voice: brisk, gender: female}
  # A wheelchair user and retired auditor. Keeps dates and fleet numbers.
  - {relation: client, handle: access, title: Chair, organisation: <surname> Access Forum,
    voice: formal, gender: female}
  # Three hundred of his warehouse staff depend on the first bus.
  - {relation: client, handle: works, title: Site Manager, organisation: <surname> Distribution,
    voice: brisk, gender: male}
  # Looks after the chargers, and hopes that the next update will do it.
  - {relation: supplier, handle: charge, title: Field Service Lead, organisation: <surname> Charging,
    voice: warm, gender: male}
  # Runs the night cleaners, and stands up for them.
  - {relation: supplier, handle: clean, title: Contract Supervisor, organisation: <surname> Fleet Cleaning,
    voice: brisk, gender: female}
  # Closes roads at short notice, with a drawing attached.
  - {relation: supplier, handle: roads, title: Traffic Management Planner, organisation: <surname> Highways,
    voice: brisk, gender: male}
  # Says who is fit to drive, and no more than she may.
  - {relation: supplier, handle: health, title: Occupational Health Nurse, organisation: <surname> Workplace Health,
    voice: formal, gender: female}
  # A dental receptionist who does every school morning alone. Chatty, and keeps the calendar.
  - {relation: partner, handle: partner, title: partner, voice: warm, gender: female}
  # Widowed, and busier than anyone. Types with one finger and no full stops.
  - {relation: family, handle: mum, title: mother, voice: warm, gender: female}
  # The one who went to university. Manages things, including the family.
  - {relation: family, handle: sister, title: older sister, voice: brisk, gender: female}
  # Knows every chassis number, and cannot be brief.
  - {relation: friend, handle: anorak, title: friend from the bus preservation group, voice: formal, gender: male}
  # Left for lorries, and messages from lay-bys.
  - {relation: friend, handle: trucker, title: former driver, voice: brisk, gender: male}
  # Runs the team, and is always one adult short.
  - {relation: friend, handle: coach, title: parent from junior football, voice: warm, gender: female}
