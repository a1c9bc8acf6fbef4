description: Works the service desk of a city council, early in a career.
cities: [London, Manchester, Edinburgh, Dublin, Melbourne, Sydney, Perth]
traits: [single, sporty, product_work, large_employer]
services: [bank, bills, browser, shop, drive, helpdesk, kb, config, inventory, scheduler, spotify, food, health,
  claw_news, leave]
maybe_services: [claw_linkedin, parcels, web]
role: [IT Support Technician, Service Desk Technician, Desktop Support Technician]
company: [<surname> Council, <surname> Metropolitan Council]
department: IT Service Desk
industry: local government
voice: [brisk, warm]
work_hours: [08:00-16:00, 08:30-16:30, 09:00-17:00]
projects: [Laptop Refresh, Library Kiosks, Print Consolidation, Softphone Rollout, Depot Wireless, Chamber Streaming,
  Asset Census, Mailbox Migration, Field Tablets, Portal Relaunch, Annexe Decant, Phishing Awareness]
channels:
  outages: What is down, who is on it and what to tell callers
  fixes: Things that worked, so that nobody solves them twice
habits: {helpdesk_case: 1.5, helpdesk_queue_check: 1.5, helpdesk_small_jobs: 1.5, kb_lookup: 1.5, hiring: 0,
  client_mail: 0.3}
cast:
  # Came up from the switchboard. Kind, overbooked, and fond of "quick one".
  - {relation: manager, handle: lead, title: Service Desk Manager, department: IT Service Desk,
    voice: warm, gender: female}
  # Nineteen years on the desk and writes nothing down. Trails off in dots.
  - {relation: colleague, handle: senior, title: Senior Support Technician, department: IT Service Desk,
    voice: brisk, gender: male}
  # Lower case, few words, and wants evidence.
  - {relation: colleague, handle: network, title: Network Engineer, department: Infrastructure,
    voice: brisk, gender: female}
  # Grave and exact. Never uses a contraction.
  - {relation: colleague, handle: security, title: Information Security Officer, department: Governance,
    voice: formal, gender: male}
  # Looks after the old systems, and explains at length (with brackets).
  - {relation: colleague, handle: apps, title: Applications Analyst, department: Business Systems,
    voice: warm, gender: female}
  # Started the same month. Fast, cheerful and careless, and says "mate".
  - {relation: colleague, handle: desk, title: Support Technician, department: IT Service Desk,
    voice: brisk, gender: male}
  # Wants the tag number before anything else.
  - {relation: colleague, handle: assets, title: Asset and Licensing Officer, department: IT Commercial,
    voice: formal, gender: female}
  # Speaks in process and means well. Opens with "Just flagging".
  - {relation: colleague, handle: change, title: Change Coordinator, department: IT Programmes,
    voice: warm, gender: male}
  # Eighteen, and good with hardware. Lower case, and asks one thing at a time.
  - {relation: report, handle: apprentice, title: IT Apprentice, department: IT Service Desk,
    voice: brisk, gender: female}
  # Retraining at fifty-four after running a shop. Courteous even in chat.
  - {relation: report, handle: placement, title: Service Desk Trainee, department: IT Service Desk,
    voice: formal, gender: male}
  # Fierce on behalf of the public, and thanks people by name.
  - {relation: client, handle: library, title: Branch Librarian, organisation: <surname> Libraries Trust,
    voice: warm, gender: female}
  # Seventy-six and long-winded, and prints his mail.
  - {relation: client, handle: councillor, title: Councillor, organisation: <surname> Ward Office,
    voice: formal, gender: male}
  # Has no time, and says what a fault costs.
  - {relation: client, handle: social, title: Social Work Team Manager, organisation: <surname> Family Services,
    voice: brisk, gender: female}
  # Speaks for the crews, and distrusts anything with a charger.
  - {relation: client, handle: depot, title: Waste Operations Supervisor, organisation: <surname> Street Services,
    voice: brisk, gender: male}
  # Has seen inside every copier in the city.
  - {relation: supplier, handle: print, title: Field Engineer, organisation: <surname> Print Solutions,
    voice: brisk, gender: male}
  # Sells the laptops and softens the warranty.
  - {relation: supplier, handle: hardware, title: Account Manager, organisation: <surname> Computing,
    voice: warm, gender: female}
  # Cannot reproduce it, and asks for logs.
  - {relation: supplier, handle: vendor, title: Support Analyst, organisation: <surname> Civic Software,
    voice: formal, gender: male}
  # Wipes and rehomes old machines. Practical.
  - {relation: supplier, handle: recycler, title: Operations Manager, organisation: <surname> Secure Recycling,
    voice: warm, gender: female}
  # A school cook who signs off with kisses and tells people that her child runs the computers.
  - {relation: family, handle: mum, title: mother, voice: warm, gender: female}
  # Seventeen and in his last year of school. Barely types.
  - {relation: family, handle: brother, title: younger brother, voice: brisk, gender: male}
  # New to texting, and writes each one as a letter.
  - {relation: family, handle: nan, title: grandmother, voice: formal, gender: female}
  # A postwoman, blunt and punctual.
  - {relation: friend, handle: climb, title: climbing partner, voice: brisk, gender: female}
  # Earns more, spends more still, and always has a plan.
  - {relation: friend, handle: school, title: school friend, voice: brisk, gender: male}
  # Holds a mixed five-a-side team together by pleading.
  - {relation: friend, handle: captain, title: captain of the football team, voice: warm, gender: female}
