description: Leads building projects at a design practice, between clients, engineers and the site.
role: [Project Architect, Senior Architect, Associate Architect]
company: [<surname> Architects, <surname> <surname> Architecture, <surname> Design Workshop]
department: Studio
industry: architecture
work_hours: [09:00-18:00, 09:30-18:00, 08:30-17:30]
traits: [travels, client_work]
services: [bank, bills, browser, shop, drive, documents, slide, caption, leave, expenses, flights, hotels, spotify, rss,
  web]
maybe_services: [weather, parcels, rides]
projects: [Tannery Yard, Larch Street School, Ropewalk Library, Maltings Court, Heron Wharf, Quarry Lane Hospice,
  Old Foundry Theatre, Orchard Mews, Signal House, Bellfield Baths, Cooperage Lofts, Saltmarsh Pavilion]
channels:
  site-photos: What we saw on site, good and bad
  details: Junctions, products and how others solved it
cast:
  # Draws better than he listens. Writes in sweeping sentences, and hates to talk about fees.
  - {relation: manager, handle: director, title: [Design Director, Founding Partner], department: Studio,
    voice: warm, gender: male}
  # Thirty years of leaks and claims. Asks what was put in writing.
  - {relation: colleague, handle: technical, title: Technical Associate, department: Technical,
    voice: formal, gender: female}
  # Thinks in millimetres, and answers in as few words as will do.
  - {relation: colleague, handle: detail, title: Architectural Technologist, department: Technical,
    voice: brisk, gender: male}
  # Keeps the model alive. Lower case, and fast.
  - {relation: colleague, handle: bim, title: BIM Coordinator, department: Technical, voice: brisk, gender: female}
  # Enthusiastic about materials, and generous with exclamation marks.
  - {relation: colleague, handle: interiors, title: Interior Designer, department: Interiors,
    voice: warm, gender: female}
  # Always asked last. Patient, discursive, and thinks in decades.
  - {relation: colleague, handle: landscape, title: Landscape Architect, department: Landscape,
    voice: warm, gender: male}
  # Leads with the measurement, however unwelcome.
  - {relation: colleague, handle: green, title: Sustainability Lead, department: Studio, voice: brisk, gender: female}
  # Scholarly and long-winded, and happiest in an archive.
  - {relation: colleague, handle: heritage, title: Conservation Architect, department: Studio,
    voice: formal, gender: male}
  # Numbers her points, and knows every notice period.
  - {relation: colleague, handle: contracts, title: Contract Administrator, department: Delivery,
    voice: formal, gender: female}
  # Between degrees. Eager, and afraid of asking twice.
  - {relation: report, handle: assistant, title: Architectural Assistant, department: Studio,
    voice: warm, gender: male}
  # Preparing for her professional exam. Able, direct and overworked.
  - {relation: report, handle: graduate, title: Graduate Architect, department: Studio, voice: brisk, gender: female}
  # Counts lettable area, and wants an answer by return.
  - {relation: client, handle: developer, title: Development Director, organisation: <surname> Estates,
    voice: brisk, gender: male}
  # Looks after many buildings on little money, and is frank about it.
  - {relation: client, handle: schools, title: Head of Property, organisation: <surname> Education Trust,
    voice: warm, gender: female}
  # Answers to a committee and to tenants, and writes for the file.
  - {relation: client, handle: housing, title: Capital Projects Manager, organisation: <surname> Housing,
    voice: formal, gender: male}
  # A retired judge who chairs an arts charity. Gracious and exact.
  - {relation: client, handle: trustee, title: Chair of Trustees, organisation: <surname> Arts Foundation,
    voice: warm, gender: female}
  # A structural engineer who would rather sketch than write.
  - {relation: supplier, handle: engineer, title: Director, organisation: <surname> Consulting,
    voice: brisk, gender: female}
  # A building services engineer who always needs a bigger cupboard.
  - {relation: supplier, handle: services, title: Associate, organisation: <surname> Technical Services,
    voice: warm, gender: male}
  # A cost consultant, who delivers bad news in tables.
  - {relation: supplier, handle: costs, title: Principal, organisation: <surname> Associates,
    voice: formal, gender: male}
  # A contractor's commercial manager. Affable until money comes up.
  - {relation: supplier, handle: builder, title: Commercial Manager, organisation: <surname> Partners,
    voice: brisk, gender: male}
  # An anaesthetic technician. Practical, and tired of living with samples.
  - {relation: partner, handle: partner, title: partner, voice: brisk, gender: female}
  # A retired joiner and widower, sparing with words.
  - {relation: family, handle: dad, title: father, voice: formal, gender: male}
  # Impulsive and affectionate. Lower case, many messages in a row.
  - {relation: family, handle: sister, title: younger sister, voice: warm, gender: female}
  # Left a big firm to practise alone. Competitive, and often short of work.
  - {relation: friend, handle: classmate, title: friend from architecture school, voice: brisk, gender: male}
  # In her sixties, draws and cycles, and says what she sees.
  - {relation: friend, handle: sketcher, title: [friend from life drawing, cycling partner],
    voice: warm, gender: female}
  # A sociable bookseller who volunteers other people for things.
  - {relation: friend, handle: local, title: [downstairs neighbour, old flatmate], voice: warm, gender: male}
