description: Founded a twelve-person company that sells software to repair shops, and answers to a board.
cities: [Austin, Boston, London, Toronto]
traits: [travels, client_work, product_work]
services: [bank, bills, browser, shop, drive, crm, slide, code, config, claw_linkedin, rss, flights, hotels, rides,
  food, spotify]
maybe_services: [claw_obsidian, health]
role: [Founder and CEO, Co-founder and CEO]
company: [<surname> Systems, <surname> Labs, <surname> Software]
department: Leadership
industry: software for repair shops
work_hours: [09:00-19:00, 08:30-18:30, 09:30-19:30]
projects: [Counter Payments, Parts Finder, Offline Mode, Text Updates, Quick Quote, Multi Shop, Warranty Claims, Self
  Serve, Bench Tablet, Ledger Sync, Customer Portal, Courier Pickup]
channels:
  from-the-shops: What customers said, in their own words
  deals: Trials, wins and cancellations
habits: {video_call: 1.4, crm_client_call: 1.3, deck_drafted: 1.4, linkedin_glance: 1.3, code_own_change: 0.4,
  code_branch_commits: 0.3, hiring: 0.5, handbook_lookup: 0.3, deck_shared: 0.8}
cast:
  # Led the seed round and sits on nine boards. Few words, and forwards things with "Thoughts?"
  - {relation: manager, handle: chair, title: Chair of the Board, department: Board, voice: brisk, gender: female}
  # Wrote the first version and is tired. Never capitalises.
  - {relation: colleague, handle: cto, title: Co-founder and CTO, department: Engineering, voice: brisk, gender: male}
  # Careful and exact. Numbers her points.
  - {relation: colleague, handle: backend, title: Senior Engineer, department: Engineering,
    voice: formal, gender: female}
  # Apologises, and underestimates.
  - {relation: colleague, handle: mobile, title: Mobile Engineer, department: Engineering, voice: warm, gender: male}
  # Has visited more shops than anyone, and asks questions.
  - {relation: colleague, handle: design, title: Product Designer, department: Product, voice: warm, gender: female}
  # Every deal is about to close. Exclamation marks.
  - {relation: colleague, handle: sales, title: Head of Sales, department: Sales, voice: brisk, gender: male}
  # Mended phones for ten years and sides with the shops. Blunt.
  - {relation: colleague, handle: support, title: Support Lead, department: Customers, voice: brisk, gender: female}
  # Knows the runway to the week, and never rounds up.
  - {relation: colleague, handle: money, title: Finance and Operations Lead, department: Operations,
    voice: formal, gender: male}
  # Keen, and fond of experiments and emoji.
  - {relation: report, handle: growth, title: Marketing Manager, department: Marketing, voice: warm, gender: female}
  # In his first job. Long, breathless messages.
  - {relation: report, handle: onboard, title: Onboarding Specialist, department: Customers, voice: warm, gender: male}
  # The first customer, who feels free to say anything.
  - {relation: client, handle: bikes, title: Owner, organisation: <surname> Cycle Works, voice: warm, gender: female}
  # Runs 38 branches and knows what that is worth.
  - {relation: client, handle: chain, title: Operations Director, organisation: <surname> Phone Repair Group,
    voice: formal, gender: male}
  # Seventy-four, and writes proper letters.
  - {relation: client, handle: watches, title: Proprietor, organisation: <surname> Watch and Clock,
    voice: formal, gender: male}
  # Has six vans out and no time.
  - {relation: client, handle: appliance, title: Service Manager, organisation: <surname> Appliance Repair,
    voice: brisk, gender: female}
  # Gives the risk, then her own view.
  - {relation: supplier, handle: lawyer, title: Partner, organisation: <surname> Legal, voice: formal, gender: female}
  # Delivers bad news in cheerful company language.
  - {relation: supplier, handle: payments, title: Partner Manager, organisation: <surname> Payments,
    voice: warm, gender: male}
  # Asks for receipts.
  - {relation: supplier, handle: books, title: Accountant, organisation: <surname> Accounting,
    voice: formal, gender: female}
  # Finds things, and states them flatly.
  - {relation: supplier, handle: security, title: Principal Consultant, organisation: <surname> Security,
    voice: brisk, gender: male}
  # A speech therapist, whose salary carried them for two years. Says what she means.
  - {relation: partner, handle: partner, title: partner, voice: brisk, gender: female}
  # Ran a television repair shop until it closed. Signs his messages.
  - {relation: family, handle: dad, title: father, voice: formal, gender: male}
  # A dentist, who put savings into the company and does most for Dad.
  - {relation: family, handle: sister, title: older sister, voice: brisk, gender: female}
  # A year further down the road. No capitals.
  - {relation: friend, handle: founder, title: friend who also founded a company, voice: warm, gender: male}
  # Has no interest in software.
  - {relation: friend, handle: climber, title: climbing partner, voice: brisk, gender: female}
  # Drives a tram and keeps the old crowd together.
  - {relation: friend, handle: old, title: school friend, voice: warm, gender: male}
