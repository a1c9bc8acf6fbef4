description: Runs a van and two apprentices for an electrical contractor.
cities: [Melbourne, Sydney, Perth, London, Manchester, Edinburgh, Dublin]
traits: [hands_on, car, owner, children, dog, client_work]
services: [bank, bills, browser, shop, drive, inventory, crm, helpdesk, ocr, caption, smart_home, spotify, weather,
  parcels, claw_facebook]
maybe_services: [claw_news, food, hotels]
role: [Lead Electrician, Supervising Electrician]
company: [<surname> Electrical, <surname> & <surname> Electrical, <surname> Electrical Contracting]
department: Installations
industry: electrical contracting
work_days: [mon, tue, wed, thu, fri]
work_hours: [07:00-15:30, 07:30-16:00, 07:30-16:30]
projects: [Kiln Road, Fairholme Annexe, Brewery Units, Sandpiper Court, Viaduct Arches, Linden Hall, Coldharbour
  Depot, Eastgate Parade, Wicket Lane, Albion Works, Juniper House, Granary Block]
channels:
  vans: Who has what on board, and who is near the wholesaler
  found-it-like-this: Other people's wiring
habits: {office_chatter: 0.5, long_mail: 0.4, video_call: 0.2, wiki_page: 0.4, hiring: 0.3, weekly_status: 0.5,
  inventory_restock: 1.5, weather_glance: 1.5, public_mail: 0.4, trade_paperwork: 1.7}
cast:
  # Came off the tools years ago and watches the hours. Writes in stubs.
  - {relation: manager, handle: boss, title: Contracts Manager, department: Contracts, voice: brisk, gender: male}
  # Keeps the diary and takes the angry calls. Cheerful, with exclamation marks.
  - {relation: colleague, handle: desk, title: Job Scheduler, department: Office, voice: warm, gender: female}
  # Prices the work and defends his prices. Numbers his points.
  - {relation: colleague, handle: estimator, title: Estimator, department: Contracts, voice: formal, gender: male}
  # Runs the stores and the vans. No capitals, no full stops.
  - {relation: colleague, handle: stores, title: Storekeeper, department: Yard, voice: brisk, gender: male}
  # Countersigns every certificate. Exact and unhurried.
  - {relation: colleague, handle: tester, title: Test and Inspection Supervisor, department: Compliance,
    voice: formal, gender: female}
  # Forty years in, and remembers every building. Trails off in dots.
  - {relation: colleague, handle: oldhand, title: Senior Electrician, department: Installations,
    voice: brisk, gender: male}
  # Loves new kit and runs her sentences together.
  - {relation: colleague, handle: solar, title: Solar and Storage Installer, department: Renewables,
    voice: warm, gender: female}
  # Wants a job number for everything.
  - {relation: colleague, handle: accounts, title: Bookkeeper, department: Office, voice: brisk, gender: female}
  # Kind and long-winded, and slips into the passive.
  - {relation: colleague, handle: safety, title: Safety Coordinator, department: Compliance,
    voice: formal, gender: male}
  # Quick, proud and impatient to work alone. Lower case.
  - {relation: report, handle: senior, title: Final-Year Apprentice, department: Installations,
    voice: brisk, gender: female}
  # Eighteen, careful and slow. Apologises first.
  - {relation: report, handle: junior, title: First-Year Apprentice, department: Installations,
    voice: warm, gender: male}
  # Always behind programme, and sure that it is another trade's fault.
  - {relation: client, handle: builder, title: Site Manager, organisation: <surname> Construction,
    voice: brisk, gender: male}
  # Stands between tenants and landlords, and asks for everything in writing.
  - {relation: client, handle: agent, title: Property Manager, organisation: <surname> Lettings,
    voice: brisk, gender: female}
  # Thinks of her residents first, and explains at length.
  - {relation: client, handle: care, title: Care Home Manager, organisation: <surname> Lodge,
    voice: warm, gender: female}
  # Up since three, anxious about money, and generous with bread.
  - {relation: client, handle: baker, title: Owner, organisation: <surname> Bakehouse, voice: warm, gender: male}
  # Runs the wholesaler's counter and knows what is on every shelf.
  - {relation: supplier, handle: counter, title: Branch Manager, organisation: <surname> Trade Supplies,
    voice: brisk, gender: male}
  # Quotes the conditions of hire.
  - {relation: supplier, handle: hire, title: Hire Controller, organisation: <surname> Plant Hire,
    voice: formal, gender: female}
  # Builds boards to the signed drawing and nothing else.
  - {relation: supplier, handle: panels, title: Workshop Manager, organisation: <surname> Switchgear,
    voice: formal, gender: male}
  # Visits the apprentices, and notices more than they think.
  - {relation: supplier, handle: college, title: Apprentice Assessor, organisation: <surname> Trade Training,
    voice: warm, gender: female}
  # Works at a dental surgery, and keeps the list of what is unfinished at home.
  - {relation: partner, handle: partner, title: partner, voice: warm, gender: female}
  # A widowed former lorry driver who will not ask for help. Signs his messages.
  - {relation: family, handle: dad, title: father, voice: formal, gender: male}
  # Organises the family, in a hurry.
  - {relation: family, handle: sister, title: older sister, voice: brisk, gender: female}
  # A plumber, met as an apprentice. Few words, no capitals.
  - {relation: friend, handle: angler, title: fishing partner, voice: brisk, gender: male}
  # Coaches the children's football and recruits everyone.
  - {relation: friend, handle: coach, title: friend from the school gate, voice: warm, gender: female}
  # Retired, observant and very polite.
  - {relation: friend, handle: neighbour, title: next-door neighbour, voice: formal, gender: male}
