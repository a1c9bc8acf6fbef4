description: Retired from the railways, and is treasurer of a volunteer-run museum three days a week.
cities: [London, Manchester, Edinburgh, Dublin]
traits: [hands_on, retired, owner, dog, car]
services: [bank, bills, browser, shop, drive, claw_news, claw_facebook, weather, health, caption, ocr, documents, web,
  parcels, hotels]
maybe_services: [flights, rss, spotify]
role: [Honorary Treasurer]
company: [<surname> Yard Museum, <surname> Sidings Museum, <surname> Works Museum]
department: Finance
industry: railway and industrial heritage
work_days: [tue, wed, fri]
work_hours: [09:30-16:30, 09:00-16:00]
projects: [Signal Cabin, Goods Shed, Turntable, Weighbridge, Parlour Coach, Water Tower, Lamp Room, Booking Hall,
  Steam Crane, Footbridge, Smithy, Mail Van]
channels:
  tea-room: Cakes, rotas and lost property
  workshop: What is in pieces, and who took it apart
habits: {hiring: 0, video_call: 0.3, weekly_status: 0.4, wiki_page: 0.5, office_chatter: 0.7, news_local: 1.6,
  weather_glance: 1.6, outing: 1.3, casual_hours: 0, rota_swap: 0, shift_handover: 0.4, work_circular: 0.6,
  work_report: 0.6}
cast:
  # A former head teacher, who manages by expecting things.
  - {relation: manager, handle: chair, title: Chair of Trustees, department: Trustees, voice: formal, gender: female}
  # A retired fitter who buys first and asks later. Few words, the odd one in capitals.
  - {relation: colleague, handle: engineer, title: Workshop Foreman, department: Workshop, voice: brisk, gender: male}
  # Cannot bear to part with anything, or to leave out a detail.
  - {relation: colleague, handle: curator, title: Honorary Curator, department: Collections,
    voice: formal, gender: male}
  # Feeds everyone and knows everything. Calls people dear.
  - {relation: colleague, handle: tearoom, title: Tea Room Manager, department: Visitors, voice: warm, gender: female}
  # Knows the constitution by heart. Numbers his points.
  - {relation: colleague, handle: secretary, title: Honorary Secretary, department: Trustees,
    voice: formal, gender: male}
  # Energetic, with more ideas than helpers.
  - {relation: colleague, handle: schools, title: Schools Organiser, department: Visitors, voice: warm, gender: female}
  # Begins with an apology and ends with a request.
  - {relation: colleague, handle: rota, title: Volunteer Coordinator, department: Visitors,
    voice: warm, gender: female}
  # Twenty-three and between jobs. Lower case.
  - {relation: colleague, handle: web, title: Website Volunteer, department: Publicity, voice: brisk, gender: male}
  # Lately retired from a payroll office, and politely appalled by the books.
  - {relation: report, handle: deputy, title: Assistant Treasurer, department: Finance, voice: brisk, gender: female}
  # Willing and anxious, and afraid of the card machine.
  - {relation: report, handle: shop, title: Shop and Till Volunteer, department: Finance, voice: warm, gender: male}
  # Sympathetic, within the terms of the award.
  - {relation: client, handle: funder, title: Grants Officer, organisation: <surname> Heritage Fund,
    voice: formal, gender: female}
  # Manages the freehold, and is not empowered to agree anything.
  - {relation: client, handle: landlord, title: Property Officer, organisation: <surname> Land Corporation,
    voice: formal, gender: male}
  # Brings sixty children a year on almost no money.
  - {relation: client, handle: teacher, title: Class Teacher, organisation: <surname> Road School,
    voice: warm, gender: female}
  # Self-made and generous, and likes to see his name.
  - {relation: client, handle: donor, title: Chairman, organisation: <surname> Haulage, voice: brisk, gender: male}
  # Goes through the books, and asks the small question last.
  - {relation: supplier, handle: examiner, title: Independent Examiner, organisation: <surname> Accountants,
    voice: formal, gender: female}
  # Fond of old engines and unmoved by pleading.
  - {relation: supplier, handle: boiler, title: Boiler Inspector, organisation: <surname> Engineering Assurance,
    voice: brisk, gender: male}
  # Breaks bad news cheerfully.
  - {relation: supplier, handle: broker, title: Insurance Broker, organisation: <surname> Risk Services,
    voice: warm, gender: male}
  # A good tradesman who writes from the scaffold.
  - {relation: supplier, handle: roofer, title: Owner, organisation: <surname> Roofing and Joinery,
    voice: brisk, gender: male}
  # A retired midwife, with a fuller diary than anyone.
  - {relation: partner, handle: partner, title: spouse, voice: warm, gender: female}
  # Busy, and has begun to manage her parents.
  - {relation: family, handle: daughter, title: daughter, voice: brisk, gender: female}
  # Sixteen. Lower case, and as few letters as will do.
  - {relation: family, handle: grandson, title: grandson, voice: brisk, gender: male}
  # Lives alone, and remembers their childhood differently.
  - {relation: family, handle: brother, title: older brother, voice: formal, gender: male}
  # A retired driver, who grumbles by way of affection.
  - {relation: friend, handle: driver, title: friend from the railway, voice: brisk, gender: male}
  # A widow who takes up causes.
  - {relation: friend, handle: walker, title: dog-walking friend, voice: warm, gender: female}
  # Grows prize vegetables and gives advice over the hedge.
  - {relation: friend, handle: grower, title: neighbour, voice: warm, gender: male}
