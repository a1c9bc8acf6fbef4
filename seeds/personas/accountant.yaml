description: A partner in a small practice, with tradespeople and shops for clients.
cities: [London, Manchester, Edinburgh, Dublin]
traits: [owner, car, children, client_work]
services: [bank, bills, browser, shop, drive, crm, documents, ocr, kb, claw_news, rss, weather, smart_home, health]
maybe_services: [hotels, parcels, claw_facebook, web]
role: [Partner, Accounts and Tax Partner]
company: [<surname> & <surname> Accountants, <surname> <surname> & Co, <surname> Accountancy]
department: Accounts
industry: accountancy
work_days: [mon, tue, wed, thu, fri]
work_hours: [08:30-17:00, 09:00-17:30, 08:45-17:15]
projects: [Group Restructure, Bank Refinancing, Succession Plan, Share Buyback, Second Premises, Partner Buyout,
  Costing Review, Records Rebuild, Sale Readiness, Staff Share Scheme, Family Trust, Expansion Loan]
channels:
  deadlines: What is due, what is filed and who is still to send records
  technical: Tax and accounting questions, and where the answer was found
habits: {crm_client_call: 1.5, client_mail: 1.3, video_call: 0.7, long_mail: 0.6, project_thread: 0.5,
  project_decision: 0.5, long_thread: 0.6, meeting_minutes: 0.6}
cast:
  # Founded the practice and undercharges his oldest clients. Unhurried, and remembers everyone's father.
  - {relation: manager, handle: senior, title: Senior Partner, department: Partners, voice: formal, gender: male}
  # Once worked at the tax office. Numbers her points and never says probably.
  - {relation: colleague, handle: tax, title: Tax Manager, department: Tax, voice: formal, gender: female}
  # Pays six hundred people a month and lies awake about it. Apologises first.
  - {relation: colleague, handle: payroll, title: Payroll Administrator, department: Payroll,
    voice: warm, gender: female}
  # Keeps the deadlines list and chases the fees. Short, and means it.
  - {relation: colleague, handle: office, title: Practice Manager, department: Administration,
    voice: brisk, gender: female}
  # Believes that software will fix it. Never capitalises.
  - {relation: colleague, handle: cloud, title: Systems Accountant, department: Bookkeeping, voice: brisk, gender: male}
  # Knows every client's handwriting and troubles. Trails off in dots.
  - {relation: colleague, handle: ledger, title: Senior Bookkeeper, department: Bookkeeping,
    voice: warm, gender: female}
  # The cautious partner. Asks whether it is on the file.
  - {relation: colleague, handle: audit, title: Compliance Partner, department: Partners, voice: formal, gender: male}
  # Takes in the carrier bags, and reports who is downstairs and in what mood.
  - {relation: colleague, handle: desk, title: Receptionist, department: Administration, voice: warm, gender: male}
  # Newly qualified, quick, and impatient with the firm's ways.
  - {relation: report, handle: semi, title: Assistant Manager, department: Accounts, voice: brisk, gender: female}
  # Halfway through his exams. Earnest, and explains too much.
  - {relation: report, handle: trainee, title: Trainee Accountant, department: Accounts, voice: warm, gender: male}
  # Three vans, and no paperwork. Writes from a roof space without punctuation.
  - {relation: client, handle: plumber, title: Owner, organisation: <surname> Plumbing and Heating,
    voice: brisk, gender: male}
  # Third generation behind the counter. Proud, and keeps a cash book in ink.
  - {relation: client, handle: shop, title: Proprietor, organisation: <surname> Hardware, voice: formal, gender: female}
  # Ambitious, and gets tax advice from her customers. Exclamation marks.
  - {relation: client, handle: salon, title: Director, organisation: <surname> Hair Studio, voice: warm, gender: female}
  # The largest fee on the list, and knows it.
  - {relation: client, handle: builder, title: Managing Director, organisation: <surname> Building Contractors,
    voice: brisk, gender: male}
  # Sells the accounts software, and calls every fault a journey.
  - {relation: supplier, handle: software, title: Customer Success Manager, organisation: <surname> Ledger Systems,
    voice: warm, gender: male}
  # Looks after the machines. Says what broke and what it costs.
  - {relation: supplier, handle: it, title: Director, organisation: <surname> Computer Support,
    voice: brisk, gender: male}
  # Takes the firm's referrals. Careful and clear.
  - {relation: supplier, handle: lawyer, title: Commercial Lawyer, organisation: <surname> Legal,
    voice: formal, gender: female}
  # Reads a sample of the files each year, and misses nothing.
  - {relation: supplier, handle: reviewer, title: Practice Reviewer, organisation: <surname> Training and Compliance,
    voice: formal, gender: female}
  # A radiographer. Practical, and tired of being shown spreadsheets.
  - {relation: partner, handle: partner, title: partner, voice: brisk, gender: female}
  # A widowed former signalman who dislikes being helped.
  - {relation: family, handle: dad, title: father, voice: formal, gender: male}
  # Teaches yoga, is vague about money and good with children.
  - {relation: family, handle: sister, title: younger sister, voice: warm, gender: female}
  # Sits on every committee and recruits for all of them.
  - {relation: friend, handle: alto, title: friend from choir, voice: warm, gender: female}
  # Stayed at the big firm, and is rich and lonely.
  - {relation: friend, handle: mate, title: friend from training days, voice: brisk, gender: male}
  # Retired early and owns every tool. Watches the boundary.
  - {relation: friend, handle: nextdoor, title: next-door neighbour, voice: brisk, gender: male}
