description: Sells laboratory equipment across a large territory, mostly on the road.
cities: [Chicago, Austin, Boston, Pittsburgh, Seattle, Denver, Melbourne, Sydney, Perth]
traits: [travels, car, children, owner, client_work]
services: [bank, bills, browser, shop, drive, crm, slide, expenses, flights, hotels, rides, claw_linkedin, ocr, spotify,
  claw_news]
maybe_services: [weather, leave, health]
role: [Senior Sales Executive, Territory Sales Manager, Senior Account Executive]
company: [<surname> Scientific, <surname> Instruments, <surname> Laboratory Systems]
department: Field Sales
industry: laboratory equipment
work_days: [mon, tue, wed, thu, fri]
work_hours: [08:00-17:30, 07:30-17:00, 08:00-18:00]
projects: [Trade In, Cold Chain, Campus Roadshow, Service Plus, Dairy Push, Lumora Launch, Win Back, Startup Bundle,
  Water Labs, Demo Fleet, Hospital Framework, Pipette Clinic]
channels:
  wins-and-losses: Orders in, orders lost and why
  demo-pool: Who has which instrument, and when it is coming back
habits: {crm_client_call: 1.6, crm_browse: 1.4, crm_enquiry: 1.4, small_claim: 1.5, linkedin_glance: 1.5,
  car_costs: 1.4, wiki_page: 0.5, hiring: 0.5}
cast:
  # Lives by the forecast. Asks short questions, and wants a number and a date.
  - {relation: manager, handle: boss, title: Regional Sales Director, department: Field Sales, voice: brisk,
      gender: female}
  # Will not claim what the data does not show. Writes "to be precise".
  - {relation: colleague, handle: apps, title: Applications Scientist, department: Applications, voice: formal,
      gender: female}
  # Installs what others have promised. Lower case, and few words.
  - {relation: colleague, handle: service, title: Field Service Engineer, department: Service, voice: brisk,
      gender: male}
  # Knows where every crate is. Puts the important word in capitals.
  - {relation: colleague, handle: desk, title: Order Desk Supervisor, department: Customer Operations, voice: warm,
      gender: female}
  # Says no in whole paragraphs, with the arithmetic.
  - {relation: colleague, handle: credit, title: Pricing and Credit Controller, department: Finance, voice: formal,
      gender: male}
  # Has the next territory, and calls everyone "my friend".
  - {relation: colleague, handle: rival, title: Sales Executive, department: Field Sales, voice: brisk, gender: male}
  # Stands between the factory and the field, and hedges everything.
  - {relation: colleague, handle: product, title: Product Manager, department: Product, voice: warm, gender: male}
  # Cheerful, with emoji, and tired of leads that nobody rings.
  - {relation: colleague, handle: mkt, title: Field Marketing Manager, department: Marketing, voice: warm,
      gender: female}
  # Letters her points, and reads what others skip.
  - {relation: colleague, handle: legal, title: Contracts Counsel, department: Legal, voice: formal, gender: female}
  # Young and keen. Sends three messages where one would do.
  - {relation: report, handle: inside, title: Inside Sales Representative, department: Field Sales, voice: brisk,
      gender: male}
  # Came from the bench, and still hates to ask for the order.
  - {relation: report, handle: assoc, title: Associate Sales Representative, department: Field Sales, voice: warm,
      gender: female}
  # Brilliant, short of money and shorter of manners.
  - {relation: client, handle: prof, title: Professor of Biochemistry, organisation: <surname> University, voice: brisk,
      gender: male}
  # Runs a factory lab around the clock. Fair, and keeps records.
  - {relation: client, handle: qc, title: Quality Control Manager, organisation: <surname> Dairies, voice: formal,
      gender: female}
  # Does everything by the procedure, and in the passive.
  - {relation: client, handle: buyer, title: Category Buyer, organisation: <surname> Health, voice: formal,
      gender: male}
  # Always about to close a funding round. Everything is super.
  - {relation: client, handle: startup, title: Chief Operating Officer, organisation: <surname> Bio, voice: warm,
      gender: female}
  # Moves heavy, delicate things, and has seen every loading dock.
  - {relation: supplier, handle: freight, title: Account Manager, organisation: <surname> Specialist Freight,
      voice: brisk, gender: male}
  # Builds stands, and remembers the deadlines that others miss.
  - {relation: supplier, handle: expo, title: Project Lead, organisation: <surname> Exhibitions, voice: warm,
      gender: female}
  # Reports what he measured.
  - {relation: supplier, handle: calib, title: Laboratory Manager, organisation: <surname> Calibration, voice: formal,
      gender: male}
  # Friendly until the underwriters speak.
  - {relation: supplier, handle: lease, title: Relationship Manager, organisation: <surname> Equipment Finance,
      voice: warm, gender: male}
  # A dental hygienist who runs the house during trips, and says when she has had enough.
  - {relation: partner, handle: partner, title: partner, voice: warm, gender: female}
  # A widower who sold farm machinery. Full of advice, without punctuation.
  - {relation: family, handle: dad, title: father, voice: brisk, gender: male}
  # A court clerk. Organised, and keeps count of who does what.
  - {relation: family, handle: sis, title: older sister, voice: formal, gender: female}
  # Competitive about everything, and bad at saying how he is.
  - {relation: friend, handle: golf, title: golf partner, voice: brisk, gender: male}
  # Retired, with every tool. Writes texts like letters.
  - {relation: friend, handle: next, title: next-door neighbour, voice: warm, gender: male}
  # Stayed in science, and teases the persona for leaving.
  - {relation: friend, handle: college, title: friend from university, voice: warm, gender: female}
