description: A senior associate in employment law, with long hours and hearings out of town.
cities: [London, Manchester, Sydney]
traits: [travels, single, client_work]
services: [bank, bills, browser, shop, drive, documents, crm, ocr, rss, rides, food, flights, hotels, expenses,
  claw_news, leave]
maybe_services: [health, claw_linkedin]
role: [Senior Associate]
company: [<surname> <surname> Law, <surname> & <surname>, <surname> Legal]
department: Employment
industry: legal services
work_days: [mon, tue, wed, thu, fri]
work_hours: [08:30-19:00, 09:00-19:30, 08:30-18:30]
projects: [Halcyon, Marlowe Freight, Ashdown Foods, Lodestar, Pennant Care, Corvid, Thornbury Mills, Kittiwake, Ferris
  Retail, Saxifrage, Dunmore Labs, Palisade]
channels:
  new-decisions: Judgments worth reading, with a line on why
  hearing-cover: Who can take a short hearing or a call
habits: {long_mail: 0.6, client_mail: 0.6, food_delivery: 1.5, town_ride: 1.3, rss_trade_reading: 1.3,
  office_chatter: 0.7, moment: 0.5, project_thread: 0.4, project_decision: 0.4, long_thread: 0.6, meeting_minutes: 0.6}
cast:
  # Built the practice and reads everything on her phone. Forwards with "Thoughts?"
  - {relation: manager, handle: head, title: Partner, department: Employment, voice: brisk, gender: female}
  # Needs everything at once, and calls it a quick one. Abbreviates.
  - {relation: colleague, handle: deals, title: Corporate Partner, department: Corporate, voice: brisk, gender: male}
  # Joined in the same intake. Affable, gossipy and ambitious.
  - {relation: colleague, handle: rival, title: Senior Associate, department: Employment, voice: warm, gender: male}
  # Keeps the precedents and has read the footnotes. Numbers her points.
  - {relation: colleague, handle: knowhow, title: Knowledge Lawyer, department: Employment,
    voice: formal, gender: female}
  # Has run the team's diaries for twenty years. Practical and motherly.
  - {relation: colleague, handle: assistant, title: Legal Assistant, department: Employment,
    voice: warm, gender: female}
  # Chases time and write-offs. Never capitalises in chat.
  - {relation: colleague, handle: billing, title: Billing Coordinator, department: Finance, voice: brisk, gender: male}
  # Calm, grave and precise.
  - {relation: colleague, handle: risk, title: Risk and Conflicts Counsel, department: Risk,
    voice: formal, gender: male}
  # Runs the review platform, and answers in counts.
  - {relation: colleague, handle: tech, title: Litigation Support Analyst, department: Disputes,
    voice: brisk, gender: female}
  # Two years in, a perfectionist who hedges and works too late.
  - {relation: report, handle: associate, title: Associate, department: Employment, voice: formal, gender: female}
  # Newly arrived, eager and sure of himself. Exclaims.
  - {relation: report, handle: trainee, title: Junior Lawyer, department: Employment, voice: warm, gender: male}
  # Overworked and confiding. Usually asks after she has acted.
  - {relation: client, handle: hr, title: People Director, organisation: <surname> Logistics,
    voice: warm, gender: female}
  # Takes every claim personally.
  - {relation: client, handle: founder, title: Managing Director, organisation: <surname> Instruments,
    voice: brisk, gender: male}
  # Wants a number, one page and no surprises on the bill.
  - {relation: client, handle: counsel, title: General Counsel, organisation: <surname> Hotels,
    voice: formal, gender: female}
  # A private client, proud and fretful about his own contract.
  - {relation: client, handle: exec, title: Finance Director, organisation: <surname> Capital,
    voice: formal, gender: male}
  # Eminent and leisurely in print, very quick on his feet.
  - {relation: supplier, handle: advocate, title: Trial Counsel, organisation: <surname> Advocates,
    voice: formal, gender: male}
  # Independent, and will say so.
  - {relation: supplier, handle: investigator, title: Workplace Investigator, organisation: <surname> Inquiries,
    voice: formal, gender: female}
  # Turns out hearing binders overnight.
  - {relation: supplier, handle: printer, title: Account Manager, organisation: <surname> Legal Print,
    voice: brisk, gender: male}
  # Patient, and asks what people want besides money.
  - {relation: supplier, handle: mediator, title: Mediator, organisation: <surname> Resolution,
    voice: warm, gender: female}
  # A retired school secretary who opens with "Only me".
  - {relation: family, handle: mum, title: mother, voice: warm, gender: female}
  # A drifting, likeable bike mechanic. No capitals.
  - {relation: family, handle: brother, title: younger brother, voice: brisk, gender: male}
  # Eighty-one, unmarried and sharp. Once a court stenographer.
  - {relation: family, handle: aunt, title: aunt, voice: formal, gender: female}
  # Left the law, has twins, and says what she thinks.
  - {relation: friend, handle: exlaw, title: friend from law school, voice: warm, gender: female}
  # Theatrical, loyal and easily hurt.
  - {relation: friend, handle: tenor, title: friend from choir, voice: warm, gender: male}
  # An anaesthetist who keeps odder hours still.
  - {relation: friend, handle: upstairs, title: upstairs neighbour, voice: brisk, gender: female}
