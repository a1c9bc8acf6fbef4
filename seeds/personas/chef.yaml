description: Head chef of a neighbourhood restaurant, from late morning to the last table.
cities: [London, Manchester, Edinburgh, Dublin, Melbourne, Sydney]
traits: [hands_on, shifts, sporty]
services: [bank, bills, browser, shop, drive, inventory, ocr, caption, spotify, rides, health, claw_news, weather,
  claw_facebook]
maybe_services: [food, flights, parcels, web]
role: Head Chef
company: [<surname> Dining Room, <surname> & <surname> Kitchen, The <surname> Larder]
department: Kitchen
industry: restaurants
work_days: [tue, wed, thu, fri, sat]
work_hours: [11:00-21:30, 11:30-21:30, 10:30-21:00]
projects: [Harbour Supper, Growers Dinner, Ember Menu, Long Table, Cellar Night, Neighbours Lunch, Orchard Feast,
  Counter Tasting, Market Brunch, Copper Pot Series, Anniversary Banquet, Guest Stove]
channels:
  pass: What is on, what is off and what is running low
  deliveries: What came in, what was short and what went back
preferences:
  diet: [anything but liquorice, anything but raw oysters]
habits: {video_call: 0.2, office_chatter: 0.5, booked_meeting: 0.5, inventory_count: 1.5, inventory_restock: 1.5,
  long_thread: 0.6, work_report: 0.6, call_transcript: 0.6, project_decision: 0.6, work_circular: 0.7,
  project_thread: 0.6, trade_day: 1.3, floor_chat: 1.2}
cast:
  # Put her house behind the lease, and reads the takings nightly. Short questions, often "Thoughts?"
  - {relation: manager, handle: owner, title: Proprietor, department: Management, voice: brisk, gender: female}
  # Runs the room and takes the guest's side. Courteous, and tells the whole story.
  - {relation: colleague, handle: floor, title: Restaurant Manager, department: Front of House,
    voice: warm, gender: male}
  # Weighs everything and guards her bench. Numbers her points.
  - {relation: colleague, handle: pastry, title: Pastry Chef, department: Pastry, voice: formal, gender: female}
  # An enthusiast who buys too much. Exclamation marks.
  - {relation: colleague, handle: wine, title: Sommelier, department: Front of House, voice: warm, gender: male}
  # Part-time and exact. Figures first, no small talk.
  - {relation: colleague, handle: books, title: Bookkeeper, department: Office, voice: formal, gender: female}
  # Says yes before asking the kitchen, then apologises.
  - {relation: colleague, handle: events, title: Reservations and Events Coordinator, department: Front of House,
    voice: warm, gender: female}
  # Borrows from the kitchen. Lower case, and calls everyone mate.
  - {relation: colleague, handle: bar, title: Bar Manager, department: Bar, voice: brisk, gender: male}
  # There since the opening and knows every pipe. Very few words, each with a full stop.
  - {relation: colleague, handle: porter, title: Head Kitchen Porter, department: Kitchen, voice: brisk, gender: male}
  # Fast, ambitious and hard on juniors. Never capitalises.
  - {relation: report, handle: sous, title: Sous Chef, department: Kitchen, voice: brisk, gender: female}
  # A good, proud cook who hides trouble. Answers "Yes chef".
  - {relation: report, handle: grill, title: Chef de Partie, department: Kitchen, voice: brisk, gender: male}
  # In her first kitchen, with one day a week at college. Anxious, and asks a lot.
  - {relation: report, handle: commis, title: Commis Chef, department: Kitchen, voice: warm, gender: female}
  # Has eaten here since the first week, and writes at length about it.
  - {relation: client, handle: regular, title: Secretary, organisation: <surname> Dining Society,
    voice: formal, gender: male}
  # Books the private room for lawyers. Wants it in writing.
  - {relation: client, handle: firm, title: Office Manager, organisation: <surname> Legal, voice: brisk, gender: female}
  # Everything is gorgeous, and there is always one small change.
  - {relation: client, handle: planner, title: Wedding Planner, organisation: <surname> Celebrations,
    voice: warm, gender: female}
  # Feeds ninety people on surplus. Practical and grateful.
  - {relation: client, handle: charity, title: Kitchen Coordinator, organisation: <surname> Community Meals,
    voice: warm, gender: male}
  # Up at three. Writes like a price list.
  - {relation: supplier, handle: fish, title: Owner, organisation: <surname> Fish, voice: brisk, gender: male}
  # Farms four acres, and explains the soil before the point.
  - {relation: supplier, handle: grower, title: Grower, organisation: <surname> Market Garden,
    voice: warm, gender: female}
  # Keeps the equipment alive. Writes like a job sheet.
  - {relation: supplier, handle: fridge, title: Service Manager, organisation: <surname> Catering Engineers,
    voice: formal, gender: male}
  # Sells dry goods and dairy, in the language of her head office.
  - {relation: supplier, handle: dry, title: Account Manager, organisation: <surname> Provisions,
    voice: warm, gender: female}
  # Teaches in a school, so is asleep when the kitchen closes. Patient, up to a point.
  - {relation: partner, handle: partner, title: partner, voice: warm, gender: male}
  # Cooked in a canteen for thirty years and measures nothing. Signs her messages.
  - {relation: family, handle: mum, title: mother, voice: warm, gender: female}
  # Fits windows, and has schemes.
  - {relation: family, handle: brother, title: older brother, voice: brisk, gender: male}
  # A nurse with the same odd days off. Thinks in split times.
  - {relation: friend, handle: runner, title: running partner, voice: brisk, gender: female}
  # Left restaurants for a bread stall. Lower case.
  - {relation: friend, handle: cook, title: friend from a first kitchen, voice: brisk, gender: male}
  # A retired piano tuner who writes texts like letters.
  - {relation: friend, handle: neighbour, title: upstairs neighbour, voice: formal, gender: female}
