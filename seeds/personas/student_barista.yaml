description: Studies psychology, and works shifts as a supervisor in a coffee shop.
cities: [London, Manchester, Edinburgh, Dublin, Melbourne, Sydney, Perth]
traits: [student, single, hands_on, shifts]
services: [bank, bills, browser, shop, drive, stumail, spotify, food, claw_zotero, rides, claw_facebook, health,
  inventory, caption]
maybe_services: [parcels, web, claw_news, weather]
role: [Shift Supervisor, Senior Barista and Supervisor]
company: [<surname> Coffee, <surname> Street Espresso, <surname> Coffee House]
department: Shop Floor
industry: coffee shops
work_days: [tue, thu, fri, sat, sun]
work_hours: [06:30-14:30, 07:00-15:00]
projects: [Cup Library, Guest Roast, Loyalty App, Cold Brew, Office Rounds, Lunch Menu, Pavement Tables, Latte League,
  Waste Less, Quiet Hour, Bean Club, Market Cart]
channels:
  swaps: Shifts offered and wanted
  handover: What the next shift needs to know
habits: {video_call: 0.2, trade_newsletter: 0.5, hiring: 0.4, inventory_count: 1.6, inventory_restock: 1.4,
  work_report: 0.5, call_transcript: 0.4, supplier_mail: 0.5, living_alone: 0, long_thread: 0.5, booked_meeting: 0.4,
  project_thread: 0.6, project_decision: 0.6, floor_chat: 1.2}
cast:
  # Runs two shops from a bicycle. Short, and watches the wage bill.
  - {relation: manager, handle: boss, title: Shop Manager, department: Shop Floor, voice: brisk, gender: female}
  # Has ideas at night, and shares them at length.
  - {relation: colleague, handle: owner, title: Founder, department: Office, voice: warm, gender: male}
  # Trusts the scales, and nobody's palate but his own.
  - {relation: colleague, handle: roast, title: Head Roaster, department: Roastery, voice: formal, gender: male}
  # Up since three. Blunt.
  - {relation: colleague, handle: baker, title: Baker, department: Kitchen, voice: brisk, gender: female}
  # A drummer who never capitalises.
  - {relation: colleague, handle: closer, title: Closing Supervisor, department: Shop Floor, voice: brisk, gender: male}
  # Numbers her points.
  - {relation: colleague, handle: pay, title: Bookkeeper, department: Office, voice: formal, gender: female}
  # Eleven years on the bar. Knows every regular, and calls people love.
  - {relation: colleague, handle: vet, title: Senior Barista, department: Shop Floor, voice: warm, gender: female}
  # Does the shop's posts, with emoji.
  - {relation: colleague, handle: social, title: Barista, department: Shop Floor, voice: warm, gender: male}
  # Eighteen, in his first job, and sorry about everything.
  - {relation: report, handle: new, title: Trainee Barista, department: Shop Floor, voice: warm, gender: male}
  # The fastest on the bar, and knows her rights.
  - {relation: report, handle: quick, title: Barista, department: Shop Floor, voice: brisk, gender: female}
  # Has a standing order, and checks it.
  - {relation: client, handle: office, title: Office Manager, organisation: <surname> Insurance, voice: formal,
      gender: female}
  # Brings thirty damp runners at once.
  - {relation: client, handle: run, title: Club Secretary, organisation: <surname> Road Runners, voice: warm,
      gender: male}
  # Looks for places where her groups are welcome.
  - {relation: client, handle: care, title: Activities Coordinator, organisation: <surname> Community Centre,
      voice: warm, gender: female}
  # Wants it early, and changes the numbers.
  - {relation: client, handle: film, title: Production Coordinator, organisation: <surname> Pictures, voice: brisk,
      gender: male}
  # Delivers before dawn.
  - {relation: supplier, handle: milk, title: Round Manager, organisation: <surname> Wholesale, voice: brisk,
      gender: male}
  # Mends the machine, and can tell who has not cleaned it.
  - {relation: supplier, handle: fix, title: Service Engineer, organisation: <surname> Technical, voice: brisk,
      gender: female}
  # Always has an alternative in stock.
  - {relation: supplier, handle: cups, title: Account Manager, organisation: <surname> Supplies, voice: warm,
      gender: female}
  # Writes everything up as a finding.
  - {relation: supplier, handle: clean, title: Contracts Manager, organisation: <surname> Services, voice: formal,
      gender: male}
  # Proud, worried and vague about what the degree is for.
  - {relation: family, handle: mum, title: mother, voice: warm, gender: female}
  # Sixteen. Only writes when she wants something.
  - {relation: family, handle: sib, title: younger sister, voice: brisk, gender: female}
  # Clever, panicky and not in need of a job.
  - {relation: friend, handle: course, title: friend from the course, voice: warm, gender: female}
  # Works in a phone shop, and cooks at midnight.
  - {relation: friend, handle: flat, title: flatmate, voice: brisk, gender: male}
  # Already has a salary, and forgets that others do not.
  - {relation: friend, handle: old, title: school friend, voice: warm, gender: male}
