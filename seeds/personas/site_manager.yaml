description: Runs a housing site for a builder, in a cabin and in boots.
cities: [London, Manchester, Edinburgh, Dublin, Melbourne, Sydney, Perth]
traits: [hands_on, car, owner, sporty, client_work, large_employer]
services: [bank, bills, browser, shop, drive, inventory, documents, caption, weather, helpdesk, expenses, leave, health,
  spotify, claw_news]
maybe_services: [ocr, hotels, claw_facebook]
role: [Site Manager, Senior Site Manager]
company: [<surname> Homes, <surname> & Sons Builders, <surname> Residential]
department: Construction
industry: housebuilding
voice: brisk
work_hours: [07:30-17:00, 07:00-16:30, 07:30-16:30]
projects: [Brook Terrace, Hawthorn Close, Mill Crescent, Gatehouse Block, Kiln Row, Drovers Way, Paddock Mews,
  Linnet Court, Spinney Edge, Foundry Walk, Pump Lane, Barley Rise]
channels:
  gate: Deliveries, skips and who is blocking the road
  snags: Defects found, and whose they are
habits: {office_chatter: 0.3, video_call: 0.3, weather_glance: 2, safety_talk: 1.5, photos_for_work: 1.5, rota_swap: 0,
  rota_check: 0, casual_hours: 0.3, shift_handover: 0.3, lost_property: 0.3, public_mail: 0.5}
cast:
  # Has five sites and lives in his car. Asks for dates, and leaves out pronouns.
  - {relation: manager, handle: contracts, title: Contracts Manager, department: Construction,
    voice: brisk, gender: male}
  # Pays for nothing without a signed sheet. Cool and exact.
  - {relation: colleague, handle: qs, title: Quantity Surveyor, department: Commercial, voice: formal, gender: female}
  # A former firefighter. Sets out what he saw, then what he wants.
  - {relation: colleague, handle: safety, title: Health and Safety Adviser, department: Safety,
    voice: formal, gender: male}
  # Gives everything in millimetres, in lower case.
  - {relation: colleague, handle: engineer, title: Site Engineer, department: Technical, voice: brisk, gender: female}
  # Issues the drawings, late, and apologises throughout.
  - {relation: colleague, handle: technical, title: Technical Coordinator, department: Technical,
    voice: warm, gender: male}
  # Proud of a bargain. Starts with "Good news" whether it is or not.
  - {relation: colleague, handle: buyer, title: Materials Buyer, department: Commercial, voice: brisk, gender: male}
  # Works from the show home and loves her buyers. Exclaims.
  - {relation: colleague, handle: sales, title: Sales Adviser, department: Sales, voice: warm, gender: female}
  # Sixty-three, and sees the whole site from his cab. Few words, no capitals.
  - {relation: colleague, handle: fork, title: Telehandler Driver, department: Construction, voice: brisk, gender: male}
  # A graduate, thorough, who takes things to heart.
  - {relation: report, handle: assistant, title: Assistant Site Manager, department: Construction,
    voice: warm, gender: female}
  # A joiner by trade. Gloomy, and usually right.
  - {relation: report, handle: finisher, title: Finishing Foreman, department: Construction, voice: brisk, gender: male}
  # Twenty and willing. Types as he talks.
  - {relation: report, handle: labourer, title: Site Labourer, department: Construction, voice: brisk, gender: male}
  # Takes the rented homes, and has families waiting for them.
  - {relation: client, handle: housing, title: Development Officer, organisation: <surname> Housing Association,
    voice: formal, gender: female}
  # Unhurried, and cannot be charmed.
  - {relation: client, handle: inspector, title: Building Inspector, organisation: <surname> Building Assurance,
    voice: formal, gender: male}
  # Moved into the first phase. A retired auditor who keeps a log.
  - {relation: client, handle: resident, title: Chair of the Residents, organisation: <surname> Fields Residents Group,
    voice: formal, gender: male}
  # Buying her first house, and walks past it most days.
  - {relation: client, handle: purchaser, title: Home Buyer, organisation: <surname> Household,
    voice: warm, gender: female}
  # Genial, and finds an extra in every trench.
  - {relation: supplier, handle: ground, title: Director, organisation: <surname> Groundworks,
    voice: brisk, gender: male}
  # Runs three gangs, and is touchy about their work.
  - {relation: supplier, handle: brick, title: Owner, organisation: <surname> Brickwork, voice: brisk, gender: male}
  # Does it by the book, and charges by the week.
  - {relation: supplier, handle: scaffold, title: Contracts Supervisor, organisation: <surname> Scaffolding,
    voice: brisk, gender: female}
  # Obliging, with one lorry too few.
  - {relation: supplier, handle: merchant, title: Branch Manager, organisation: <surname> Building Supplies,
    voice: warm, gender: male}
  # A hospital porter, easy-going, who cooks and keeps the peace.
  - {relation: partner, handle: partner, title: partner, voice: warm, gender: male}
  # Twenty-six, from an earlier marriage. Independent, and bristles at advice.
  - {relation: family, handle: daughter, title: grown-up daughter, voice: brisk, gender: female}
  # Stayed on the family smallholding. Hardly uses a phone.
  - {relation: family, handle: brother, title: older brother, voice: brisk, gender: male}
  # Eighty-four, sharp, and determined to stay in her own house.
  - {relation: family, handle: aunt, title: aunt, voice: formal, gender: female}
  # Small, loud and organised.
  - {relation: friend, handle: cox, title: cox of the rowing crew, voice: brisk, gender: female}
  # Taught the persona the job, and is bad at being retired.
  - {relation: friend, handle: oldhand, title: former foreman, voice: warm, gender: male}
  # An optician who apologises for asking, and asks.
  - {relation: friend, handle: neighbour, title: next-door neighbour, voice: warm, gender: female}
