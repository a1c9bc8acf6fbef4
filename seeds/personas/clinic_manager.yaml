description: Runs a community medical clinic, from the rota and the appointment book to the building and its stock.
role: [Clinic Manager, Practice Manager, Clinic Operations Manager]
company: [<surname> Road Medical Centre, <surname> Family Practice, <surname> Park Clinic]
department: Clinic Operations
industry: primary healthcare
work_hours: [08:00-16:30, 08:30-17:00, 08:00-17:00]
traits: [children, car, owner, product_work]
services: [bank, bills, browser, shop, drive, kb, helpdesk, inventory, documents, leave, claw_facebook, claw_news,
  health, weather, parcels]
maybe_services: [smart_home, food, hotels]
projects: [Eastfield Branch, Mill Lane Surgery, Westbrook Travel Health, Rowan House, Parkside Physio, Alder Wing,
  Station Road Walk-In, Fairview Diabetes Care, Linden Annexe, Healthy Hearts, Brookside Family Clinic]
channels:
  front-desk: Phones, queues and who is running late
  stock-room: What is low, on order or about to expire
habits: {video_call: 0.4, client_mail: 0.5}
cast:
  # Founded the practice and still sees patients. Few words, and asks what the evidence is.
  - {relation: manager, handle: director, title: [Medical Director, Senior Partner], department: Medical,
    voice: formal, gender: female}
  # Loved by patients and always running late. Apologises first, then writes at length.
  - {relation: colleague, handle: doctor, title: Family Doctor, department: Medical, voice: warm, gender: male}
  # Thirty years in nursing and defends her team. Short flat sentences.
  - {relation: colleague, handle: nurse, title: Lead Nurse, department: Nursing, voice: brisk, gender: female}
  # Sees the same-day list and wants to try everything. Exclamation marks.
  - {relation: colleague, handle: practitioner, title: Nurse Practitioner, department: Nursing,
    voice: warm, gender: male}
  # Precise and patient. Numbers her points.
  - {relation: colleague, handle: pharmacist, title: Clinical Pharmacist, department: Pharmacy,
    voice: formal, gender: female}
  # Keeps the incident log. Careful, often passive, begins "For the record".
  - {relation: colleague, handle: quality, title: Quality and Safety Lead, department: Governance,
    voice: formal, gender: male}
  # Knows the frail patients and their families. Tells it as a story.
  - {relation: colleague, handle: coordinator, title: Care Coordinator, department: Patient Services,
    voice: warm, gender: female}
  # Runs the searches and the clinical system. Never capitalises.
  - {relation: colleague, handle: systems, title: Clinical Systems Lead, department: Patient Services,
    voice: brisk, gender: male}
  # Has run reception for sixteen years and resists change until it works. Blunt, calls her staff "my lot".
  - {relation: report, handle: desk, title: Reception Supervisor, department: Clinic Operations,
    voice: brisk, gender: female}
  # In his first office job. Asks permission and checks twice.
  - {relation: report, handle: admin, title: Clinic Administrator, department: Clinic Operations,
    voice: warm, gender: male}
  # Types every letter and forgets nothing. Full sentences, even in Slack.
  - {relation: report, handle: secretary, title: Medical Secretary, department: Clinic Operations,
    voice: formal, gender: female}
  # Runs a 42-bed care home and is short of staff. Long, worried mails.
  - {relation: client, handle: lodge, title: Home Manager, organisation: <surname> Lodge Care Home,
    voice: warm, gender: female}
  # Buys medicals for a factory. Wants dates and numbers.
  - {relation: client, handle: factory, title: Occupational Health Lead, organisation: <surname> Manufacturing,
    voice: brisk, gender: male}
  # Looks after students' welfare. Polite, and persistent.
  - {relation: client, handle: college, title: Head of Student Welfare, organisation: <surname> Hill College,
    voice: warm, gender: female}
  # Speaks up for adults with learning disabilities. Measured and firm.
  - {relation: client, handle: living, title: Services Director, organisation: <surname> Supported Living,
    voice: formal, gender: male}
  # Sells consumables and equipment. Cheerful even with bad news.
  - {relation: supplier, handle: supplies, title: Account Manager, organisation: <surname> Healthcare Services,
    voice: warm, gender: male}
  # Manages the cleaning and waste contract. Quotes the specification.
  - {relation: supplier, handle: cleaning, title: Contracts Manager, organisation: <surname> Support Services,
    voice: formal, gender: female}
  # The outside accountant. Explains everything from the beginning.
  - {relation: supplier, handle: books, title: Director, organisation: <surname> Associates,
    voice: formal, gender: male}
  # Mends the building. Writes from the van, with little punctuation.
  - {relation: supplier, handle: builder, title: Owner, organisation: <surname> & Co, voice: brisk, gender: male}
  # Teaches woodwork and does the cooking. Practical, short messages.
  - {relation: partner, handle: spouse, title: spouse, voice: brisk, gender: male}
  # Widowed, 79 and independent. Signs her chat messages.
  - {relation: family, handle: mum, title: mother, gender: female, voice: warm}
  # Twenty-three, in a shared flat across town. Lower case, slow to answer.
  - {relation: family, handle: son, title: grown-up son, gender: male, voice: brisk}
  # The elder, and organises everyone. Full stops.
  - {relation: family, handle: sister, title: older sister, gender: female, voice: formal}
  # Sings and swims, and signs people up for things. Emoji.
  - {relation: friend, handle: pal, title: [friend from choir, swimming partner], voice: warm, gender: female}
  # Still manages theatres at the hospital. Tired and loyal.
  - {relation: friend, handle: ward, title: former hospital colleague, voice: brisk, gender: male}
  # Lives close by and reads a lot. Roundabout when asking a favour.
  - {relation: friend, handle: local, title: [next-door neighbour, friend from book group], voice: warm, gender: female}
