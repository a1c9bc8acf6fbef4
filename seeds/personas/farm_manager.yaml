description: Manages a mixed fruit and vegetable farm outside the city.
cities: [Edinburgh, Dublin, Perth]
traits: [hands_on, shifts, car, owner, dog]
services: [bank, bills, browser, shop, drive, inventory, weather, crm, documents, scheduler, claw_news, claw_facebook,
  parcels, smart_home, rss]
maybe_services: [spotify, caption, health]
role: [Farm Manager, Farm and Production Manager]
company: [<surname> Farms, <surname> Fruit & Vegetables, <surname> Valley Growers]
department: Growing
industry: fruit and vegetable growing
work_days: [mon, tue, wed, thu, fri, sat]
work_hours: [07:00-15:30, 06:30-15:00, 07:00-16:00]
projects: [Long Meadow, Chapel Piece, Kiln Field, River Flats, Windmill Bank, Top Acre, Hare Hill, Stony Furlong,
  Dovecote Close, Alder Bottom, Gravel Ground, Pump Paddock]
channels:
  yard: Who has which machine, and what is broken
  picking: What is ready, what is short and what is going out
habits: {video_call: 0.2, office_chatter: 0.5, weather_glance: 2, weather_outlook: 2, inventory_count: 1.5,
  project_thread: 0.6, lost_property: 0.4, deck_shared: 0.3, handbook_lookup: 0.5}
cast:
  # Third generation on the land. Courteous, slow to spend, and remembers what her father did.
  - {relation: manager, handle: boss, title: Managing Partner, department: Partnership, voice: formal, gender: female}
  # Thinks in crates and minutes. Clipped, and usually short of both.
  - {relation: colleague, handle: pack, title: Packhouse Manager, department: Packhouse, voice: brisk, gender: female}
  # Keeps old machines going. Never capitalises.
  - {relation: colleague, handle: mech, title: Workshop Mechanic, department: Workshop, voice: brisk, gender: male}
  # Will not guess. Numbers her points.
  - {relation: colleague, handle: agro, title: Agronomist, department: Growing, voice: formal, gender: female}
  # Apologises before every figure.
  - {relation: colleague, handle: books, title: Farm Accountant, department: Office, voice: formal, gender: male}
  # Runs the shop and the vegetable boxes. Exclamation marks.
  - {relation: colleague, handle: shop, title: Farm Shop Manager, department: Retail, voice: warm, gender: female}
  # Thirty-four years among the same trees. Few words, all with full stops.
  - {relation: colleague, handle: orchard, title: Orchard Foreman, department: Growing, voice: brisk, gender: male}
  # Knows every customer's business. Types in lay-bys, without apostrophes.
  - {relation: colleague, handle: driver, title: Delivery Driver, department: Packhouse, voice: warm, gender: male}
  # Leads the crew and sticks up for it. Direct.
  - {relation: report, handle: fore, title: Field Supervisor, department: Growing, voice: brisk, gender: female}
  # Grew up in town. Keen, anxious and full of questions.
  - {relation: report, handle: trainee, title: Trainee Grower, department: Growing, voice: warm, gender: male}
  # Buys for twelve supermarkets, and writes in their language.
  - {relation: client, handle: buyer, title: Produce Buyer, organisation: <surname> Markets,
    voice: formal, gender: male}
  # Wants everything smaller and sooner. Lower case.
  - {relation: client, handle: chef, title: Head Chef, organisation: <surname> Dining Rooms,
    voice: brisk, gender: female}
  # Feeds two thousand children on very little. Explains at length.
  - {relation: client, handle: school, title: Catering Manager, organisation: <surname> School Meals,
    voice: warm, gender: female}
  # Takes the fruit that nobody else will. Hopeful, and short of cash.
  - {relation: client, handle: juice, title: Owner, organisation: <surname> Juice Press, voice: warm, gender: male}
  # Raises the transplants, and worries about them afterwards.
  - {relation: supplier, handle: plants, title: Nursery Manager, organisation: <surname> Plant Raisers,
    voice: warm, gender: female}
  # Pumps and cold stores. Gives readings before opinions.
  - {relation: supplier, handle: water, title: Service Engineer, organisation: <surname> Pumps & Cooling,
    voice: formal, gender: male}
  # Finds the extra hands. Sounds surer than she is.
  - {relation: supplier, handle: labour, title: Branch Manager, organisation: <surname> Rural Staffing,
    voice: warm, gender: female}
  # Drains, tracks and hedges. Comes when he comes.
  - {relation: supplier, handle: digger, title: Contractor, organisation: <surname> Land Works,
    voice: brisk, gender: male}
  # Works in town, and would like more of the day off. Practical.
  - {relation: partner, handle: partner, title: partner, voice: warm, gender: female}
  # A retired dairyman who signs his messages.
  - {relation: family, handle: dad, title: father, voice: formal, gender: male}
  # Left the country at eighteen. Organises everyone from a distance.
  - {relation: family, handle: sis, title: older sister, voice: brisk, gender: female}
  # Plays cornet and holds the band together.
  - {relation: friend, handle: band, title: friend from the brass band, voice: warm, gender: female}
  # Keeps sheep, alone. Lower case, and says that he is fine.
  - {relation: friend, handle: college, title: friend from agricultural college, voice: brisk, gender: male}
  # Retired to the lane, and has time for projects.
  - {relation: friend, handle: lane, title: neighbour, voice: warm, gender: male}
