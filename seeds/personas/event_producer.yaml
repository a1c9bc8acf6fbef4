description: Produces galas, conferences and festivals at an events agency, Tuesday to Saturday and into the evening.
role: [Event Producer, Senior Event Producer, Executive Producer]
company: [<surname> Live, <surname> Events, <surname> & <surname> Productions]
department: Production
industry: live events
work_days: [tue, wed, thu, fri, sat]
work_hours: [11:00-19:30, 10:30-19:00, 11:00-19:00]
traits: [travels, single, cat, client_work]
services: [bank, bills, browser, shop, drive, crm, slide, flights, hotels, rides, expenses, spotify, food, caption,
  claw_facebook]
maybe_services: [weather, claw_linkedin, ocr]
projects: [Lantern Gala, Harbour Lights Festival, Founders Summit, Makers Expo, Copper Ball, Night Garden,
  Bright Ideas Forum, Riverside Food Fair, Laurel Awards, Open Air Sessions, Northstar Launch, Centenary Dinner]
channels:
  on-site: Live from load-ins, shows and get-outs
  venues: Rooms we have seen, and what the brochure leaves out
cast:
  # Built the agency and watches its margins. One line at a time, often just "thoughts?".
  - {relation: manager, handle: head, title: [Head of Production, Managing Director], department: Production,
    voice: brisk, gender: male}
  # Answers for anything hung, powered or amplified. Numbers, units and no softening.
  - {relation: colleague, handle: tech, title: Technical Director, department: Technical, voice: brisk, gender: female}
  # Calls the shows and writes the reports. Exact, with times, and never flustered.
  - {relation: colleague, handle: stage, title: Stage Manager, department: Production, voice: formal, gender: female}
  # Has the big ideas and takes cuts personally. Long, excited sentences.
  - {relation: colleague, handle: creative, title: Creative Director, department: Creative, voice: warm, gender: male}
  # Draws and builds the sets, and hates waste. Never capitalises.
  - {relation: colleague, handle: scenic, title: Scenic Designer, department: Creative, voice: warm, gender: female}
  # Runs front of house and notices who is left out. Apologises too much.
  - {relation: colleague, handle: guests, title: Guest Experience Manager, department: Front of House,
    voice: warm, gender: male}
  # Keeps the clients happy and sometimes promises too much. Everyone is "lovely".
  - {relation: colleague, handle: account, title: Account Director, department: Client Services,
    voice: warm, gender: female}
  # Fences, ground and lorries. Expects the worst, in few words.
  - {relation: colleague, handle: site, title: Site Manager, department: Operations, voice: brisk, gender: male}
  # Books and coaches speakers. Thoughtful, and numbers his points.
  - {relation: colleague, handle: content, title: Programme Manager, department: Content, voice: formal, gender: male}
  # Books everything and is rarely wrong. Fast, abbreviates.
  - {relation: report, handle: coord, title: Production Coordinator, department: Production,
    voice: brisk, gender: female}
  # Two years in and eager for a show of his own. Exclamation marks, and hides bad news.
  - {relation: report, handle: assistant, title: Assistant Producer, department: Production, voice: warm, gender: male}
  # Raises the money for a hospice and counts every cost against nursing hours. Open and anxious.
  - {relation: client, handle: hospice, title: Head of Fundraising, organisation: <surname> Hospice Trust,
    voice: warm, gender: female}
  # Runs a drinks brand and changes his mind late. Marketing shorthand.
  - {relation: client, handle: drinks, title: Brand Director, organisation: <surname> Drinks,
    voice: brisk, gender: male}
  # Speaks for a cautious financial firm. Complete, careful paragraphs.
  - {relation: client, handle: mutual, title: Head of Communications, organisation: <surname> Mutual,
    voice: formal, gender: female}
  # A retired judge who chairs a festival. Courteous and long-winded.
  - {relation: client, handle: arts, title: Festival Chair, organisation: <surname> Arts Foundation,
    voice: formal, gender: male}
  # Hires out marquees, furniture and barriers. Plain, and stands by his terms.
  - {relation: supplier, handle: hire, title: Project Manager, organisation: <surname> Event Services,
    voice: brisk, gender: male}
  # Supplies sound, light and video. Friendly, and frank about her own firm.
  - {relation: supplier, handle: av, title: Account Manager, organisation: <surname> Production Group,
    voice: warm, gender: female}
  # Owns a catering firm and still cooks. Emotional about food and her staff.
  - {relation: supplier, handle: caterer, title: Owner, organisation: <surname> & Co, voice: warm, gender: female}
  # Directs a collective of performers. Gentle, but firm about pay.
  - {relation: supplier, handle: troupe, title: Director, organisation: <surname> Collective, voice: warm, gender: male}
  # A retired school secretary who never knows when it is safe to ring. Kisses on every message.
  - {relation: family, handle: mum, title: mother, gender: female, voice: warm}
  # Younger, a surveyor with a toddler and regular hours. Teases.
  - {relation: family, handle: brother, title: younger brother, gender: male, voice: brisk}
  # Getting married on little money. Breathless.
  - {relation: family, handle: cousin, title: cousin, voice: warm, gender: female}
  # From drama school, and still auditioning. Dramatic, lower case.
  - {relation: friend, handle: actor, title: friend from drama school, voice: warm, gender: male}
  # Toured with the persona for years and now mends amplifiers. Terse.
  - {relation: friend, handle: roadie, title: [old touring friend, former bandmate], voice: brisk, gender: female}
  # Lives nearby, rises early and feeds the cat. Calm, whole sentences.
  - {relation: friend, handle: yogi, title: [yoga friend, upstairs neighbour], voice: formal, gender: female}
