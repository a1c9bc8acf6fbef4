description: Produces galas, conferences and festivals at an events agency, Tuesday to Saturday and into the evening.
role: [Event Producer, Senior Event Producer, Executive Producer]
company: [<surname> Live, <surname> Events, <surname> & <surname> Productions]
department: Production
industry: live events
work_days: [tue, wed, thu, fri, sat]
work_hours: [11:00-19:30, 10:30-19:00, 11:00-19:00]
traits: [travels, single, cat]
services: [bank, bills, browser, shop, drive, crm, slide, flights, hotels, rides, expenses, spotify, food, caption,
  claw_facebook]
maybe_services: [weather, claw_linkedin, ocr]
projects: [Lantern Gala, Harbour Lights Festival, Founders Summit, Makers Expo, Copper Ball, Night Garden,
  Bright Ideas Forum, Riverside Food Fair, Laurel Awards, Open Air Sessions, Northstar Launch, Centenary Dinner]
channels:
  on-site: Live from load-ins, shows and get-outs
  venues: Rooms we have seen, and what the brochure leaves out
cast:
  - {relation: manager, title: [Head of Production, Managing Director], department: Production}
  - {relation: colleague, title: Technical Director, department: Technical}
  - {relation: colleague, title: Stage Manager, department: Production}
  - {relation: colleague, title: Creative Director, department: Creative}
  - {relation: colleague, title: Scenic Designer, department: Creative}
  - {relation: colleague, title: Guest Experience Manager, department: Front of House}
  - {relation: colleague, title: Account Director, department: Client Services}
  - {relation: colleague, title: Site Manager, department: Operations}
  - {relation: colleague, title: Programme Manager, department: Content}
  - {relation: report, title: Production Coordinator, department: Production}
  - {relation: report, title: Assistant Producer, department: Production}
  - {relation: client, title: Head of Fundraising, organisation: <surname> Hospice Trust}
  - {relation: client, title: Brand Director, organisation: <surname> Drinks}
  - {relation: client, title: Head of Communications, organisation: <surname> Mutual}
  - {relation: client, title: Festival Chair, organisation: <surname> Arts Foundation}
  - {relation: supplier, title: Project Manager, organisation: <surname> Event Services}
  - {relation: supplier, title: Account Manager, organisation: <surname> Production Group}
  - {relation: supplier, title: Owner, organisation: <surname> & Co}
  - {relation: supplier, title: Director, organisation: <surname> Collective}
  - {relation: family, title: mother, gender: female}
  - {relation: family, title: younger brother, gender: male}
  - {relation: family, title: cousin}
  - {relation: friend, title: friend from drama school}
  - {relation: friend, title: [old touring friend, former bandmate]}
  - {relation: friend, title: [yoga friend, upstairs neighbour]}
