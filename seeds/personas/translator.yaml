description: Translates manuals and contracts from home, in a small cooperative of freelancers.
cities: [Dublin, Edinburgh, Halifax]
traits: [remote, cat, owner, client_work]
services: [bank, bills, browser, shop, drive, documents, ocr, claw_obsidian, crm, web, rss, spotify, weather, parcels]
maybe_services: [health, flights, hotels, claw_news]
role: [Technical Translator, Technical and Legal Translator, Senior Translator]
company: [<surname> Translation Cooperative, <surname> Language Collective, <surname> Street Translators]
department: Translation
industry: translation services
work_days: [mon, tue, wed, thu, fri]
work_hours: [08:30-17:00, 09:00-17:30, 08:00-16:30]
projects: [Cable Car, Bakery Ovens, Hydraulic Press, Rotor Blade, Dental Chair, Tram Depot, Bottling Line,
  Harbour Crane, Heat Pump, Grain Dryer, Stage Hoist, Paper Mill]
channels:
  terminology: What is this thing called in English
  capacity: Who has room for how many words
habits: {browser_work_lookup: 1.8, vault_note: 1.4, rss_trade_reading: 1.3, hiring: 0.1, staff_absence: 0.4,
  office_chatter: 0.4, handbook_lookup: 0.5}
cast:
  # A legal translator and a founder. Measured, and would always rather have consensus than a vote.
  - {relation: manager, handle: chair, title: Chair of the Cooperative, department: Board, voice: formal,
      gender: female}
  # Thinks in word counts and delivery times, and writes like a telegram.
  - {relation: colleague, handle: pm, title: Project Coordinator, department: Coordination, voice: brisk, gender: male}
  # Forty years at it. Severe, sparing with praise and fond of semicolons.
  - {relation: colleague, handle: reviser, title: Senior Reviser, department: Translation, voice: formal,
      gender: female}
  # A financial translator who keeps the books, and expects the worst.
  - {relation: colleague, handle: money, title: Treasurer, department: Finance, voice: formal, gender: male}
  # Keeps the memories and the server alive. Never capitalises.
  - {relation: colleague, handle: tools, title: Language Technologist, department: Coordination, voice: brisk,
      gender: female}
  # Kind, lonely and digressive. Gets to the point after "anyway".
  - {relation: colleague, handle: medic, title: Medical Translator, department: Translation, voice: warm, gender: male}
  # Dictates from corridors, without punctuation.
  - {relation: colleague, handle: interp, title: Conference Interpreter, department: Interpreting, voice: brisk,
      gender: female}
  # Gets every job last and late. Patient, and asks small questions.
  - {relation: colleague, handle: layout, title: Layout Specialist, department: Production, voice: warm, gender: male}
  # Fights for rates and principles, with exclamation marks.
  - {relation: colleague, handle: spanish, title: Spanish Translator, department: Translation, voice: warm,
      gender: female}
  # Studied literature, and cannot leave a plain sentence alone.
  - {relation: report, handle: trainee, title: Trainee Translator, department: Translation, voice: formal, gender: male}
  # Fast, blunt and worried about her rent. Not yet a member.
  - {relation: report, handle: junior, title: Associate Translator, department: Translation, voice: brisk,
      gender: female}
  # Loyal and exact. His English is confident and very German.
  - {relation: client, handle: docs, title: Documentation Manager, organisation: <surname> Machine Works, voice: formal,
      gender: male}
  # Needs everything at once, and abbreviates.
  - {relation: client, handle: law, title: Senior Associate, organisation: <surname> Legal, voice: brisk,
      gender: female}
  # Friendly, with a savings target.
  - {relation: client, handle: brand, title: Content Operations Lead, organisation: <surname> Appliances, voice: warm,
      gender: female}
  # Writes long French sentences, and loves every one.
  - {relation: client, handle: museum, title: Curator, organisation: <surname> Museum of Industry, voice: warm,
      gender: male}
  # Sells the translation tool, and its subscriptions.
  - {relation: supplier, handle: vendor, title: Account Manager, organisation: <surname> Software, voice: warm,
      gender: male}
  # Explains things once, clearly.
  - {relation: supplier, handle: books, title: Accountant, organisation: <surname> & Partners, voice: formal,
      gender: female}
  # Supplies Polish and Czech, and reads the source more closely than its author.
  - {relation: supplier, handle: sub, title: Director, organisation: <surname> Language Services, voice: warm,
      gender: female}
  # Scans, binds and sends things by courier.
  - {relation: supplier, handle: bind, title: Owner, organisation: <surname> Print and Scan, voice: brisk, gender: male}
  # Plans bus timetables in an office, and comes home wanting quiet just when the persona wants talk.
  - {relation: partner, handle: partner, title: partner, voice: warm, gender: male}
  # Eighty-one, sharp, and keeper of the family papers.
  - {relation: family, handle: aunt, title: aunt, voice: formal, gender: female}
  # Nineteen, between plans, in lower case.
  - {relation: family, handle: nephew, title: nephew, voice: brisk, gender: male}
  # A midwife who makes the persona leave the house.
  - {relation: friend, handle: swim, title: swimming friend, voice: brisk, gender: female}
  # Translates poetry, is always broke and takes things to heart.
  - {relation: friend, handle: poet, title: friend from translation school, voice: warm, gender: male}
  # Grows vegetables, and has views on the cat.
  - {relation: friend, handle: fence, title: neighbour over the back fence, voice: warm, gender: female}
