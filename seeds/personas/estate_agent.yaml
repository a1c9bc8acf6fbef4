description: Lets and sells homes from a high street office, six viewings a day.
cities: [London, Manchester, Edinburgh, Dublin, Melbourne, Sydney, Perth]
traits: [car, dog, client_work]
services: [bank, bills, browser, shop, drive, crm, caption, documents, helpdesk, claw_facebook, spotify, weather,
  claw_news, food]
maybe_services: [health, leave, claw_linkedin, ocr]
role: [Senior Negotiator, Sales and Lettings Manager]
company: [<surname> & <surname> Property, <surname> Residential, <surname> Estate Agents]
department: Sales and Lettings
industry: residential property
work_hours: [08:30-18:00, 09:00-18:30, 08:45-17:45]
projects: [Wharf Apartments, Linden Gardens, Chapel Mews, Foundry Lofts, Orchard Rise, Station Terrace, Belvedere Court,
  Millstream Cottages, Albion House, Kestrel Heights, Dairy Yard, Harbour View]
channels:
  keys: Who has which keys, and alarm trouble
  new-instructions: Homes coming to market, and who might want them
habits: {video_call: 0.4, crm_enquiry: 1.5, crm_client_call: 1.3, helpdesk_case: 1.3, car_costs: 1.3, deck_drafted: 0.5,
  tool_notices: 0.5, wiki_page: 0.5, project_thread: 0.5}
cast:
  # Lives by the monthly board and the rival across the road. Clipped, with sales slogans.
  - {relation: manager, handle: boss, title: Branch Director, department: Management, voice: brisk, gender: male}
  # Has been inside every house in the district, and is leisurely about saying so.
  - {relation: colleague, handle: valuer, title: Senior Valuer, department: Sales, voice: formal, gender: male}
  # Holds the chains together and expects the worst.
  - {relation: colleague, handle: chaser, title: Sales Progressor, department: Sales, voice: brisk, gender: female}
  # Has 190 tenancies and no time for capitals.
  - {relation: colleague, handle: repairs, title: Property Manager, department: Lettings, voice: brisk, gender: female}
  # Numbers her points, and keeps a copy.
  - {relation: colleague, handle: rules, title: Compliance Officer, department: Administration,
    voice: formal, gender: female}
  # Calls everyone mate, and is usually hopeful.
  - {relation: colleague, handle: broker, title: Mortgage Adviser, department: Financial Services,
    voice: warm, gender: male}
  # Keeps the keys and the window. Trails off in dots.
  - {relation: colleague, handle: front, title: Office Administrator, department: Administration,
    voice: warm, gender: female}
  # Top of the board most months, and cuts corners. Exclamation marks.
  - {relation: colleague, handle: rival, title: Sales Negotiator, department: Sales, voice: brisk, gender: male}
  # Nineteen, in his brother's suit. Apologises.
  - {relation: report, handle: trainee, title: Trainee Negotiator, department: Sales, voice: warm, gender: male}
  # A retired teacher who notices everything and writes in full sentences.
  - {relation: report, handle: viewer, title: Viewings Assistant, department: Lettings, voice: warm, gender: female}
  # Owns fourteen flats and resents every repair.
  - {relation: client, handle: landlord, title: Landlord, organisation: <surname> Holdings, voice: brisk, gender: male}
  # Has a bank behind her and wants reservations.
  - {relation: client, handle: builder, title: Sales Director, organisation: <surname> Homes,
    voice: brisk, gender: female}
  # Sells the houses of the dead, with scruple.
  - {relation: client, handle: executor, title: Probate Partner, organisation: <surname> Trustees,
    voice: formal, gender: male}
  # Houses other firms' staff. Effusive and demanding.
  - {relation: client, handle: relocate, title: Relocation Consultant, organisation: <surname> Relocation,
    voice: warm, gender: female}
  # Cares about the light.
  - {relation: supplier, handle: photo, title: Photographer, organisation: <surname> Property Images,
    voice: warm, gender: male}
  # Will not be hurried.
  - {relation: supplier, handle: legal, title: Conveyancer, organisation: <surname> Law, voice: formal, gender: female}
  # Reports what he found, in few words.
  - {relation: supplier, handle: handy, title: Owner, organisation: <surname> Property Maintenance,
    voice: brisk, gender: male}
  # Measured, and often misquoted.
  - {relation: supplier, handle: surveyor, title: Building Surveyor, organisation: <surname> Surveys,
    voice: formal, gender: female}
  # A bus depot scheduler who likes a plan and dislikes the work phone.
  - {relation: partner, handle: partner, title: partner, voice: warm, gender: female}
  # Lives for other people's news. Kisses on every message.
  - {relation: family, handle: mum, title: mother, voice: warm, gender: female}
  # Twenty-three, renting, and disapproves of the trade. No capitals.
  - {relation: family, handle: niece, title: niece, voice: brisk, gender: female}
  # A bachelor who throws nothing away.
  - {relation: family, handle: uncle, title: uncle, voice: formal, gender: male}
  # A roofer. Terse.
  - {relation: friend, handle: darts, title: darts captain, voice: brisk, gender: male}
  # Knows every dog's name and few of the owners'.
  - {relation: friend, handle: walker, title: friend from dog walking, voice: warm, gender: female}
  # Runs the amateur dramatic society, and talks like it.
  - {relation: friend, handle: actor, title: old school friend, voice: warm, gender: male}
