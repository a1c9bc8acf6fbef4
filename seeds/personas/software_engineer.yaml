description: Builds and runs the back end of a payments product, from home, and takes turns on call.
cities: [Chicago, Austin, Boston, Pittsburgh, Seattle, Denver, London, Toronto]
traits: [remote, single, cat, client_work, product_work]
services: [bank, bills, browser, shop, drive, code, config, scheduler, kb, claw_obsidian, rss, spotify, food,
  smart_home, leave]
maybe_services: [web, claw_linkedin, parcels]
role: [Senior Software Engineer, Lead Backend Engineer]
company: [<surname> Pay, <surname> Payments, <surname> Clearing]
department: Payments Platform
industry: payments software
work_days: [mon, tue, wed, thu, fri]
work_hours: [09:30-18:00, 10:00-18:30, 09:00-17:30]
projects: [Ledger Split, Instant Payouts, Token Vault, Smart Retries, Webhook Relay, Dispute Desk, Second Region,
  Partial Capture, Merchant Sandbox, Fee Engine, Audit Trail, Hosted Checkout]
channels:
  incidents: What is broken now, and who has it
  deploys: What is going out, and what was rolled back
habits: {code_review: 1.5, code_own_change: 1.5, config_incident: 1.3, video_call: 1.5, town_ride: 0.4,
  supplier_mail: 0.5, trade_newsletter: 0.5, code_issue: 1.4, code_proposal: 1.3, project_thread: 0.7, long_mail: 0.7}
cast:
  # Shields the team and hates conflict. Opens with "quick one" when it is not.
  - {relation: manager, handle: boss, title: Engineering Manager, department: Payments Platform, voice: warm, gender:
    female}
  # Wrote the first ledger and is protective of it. Very short, full stops.
  - {relation: colleague, handle: staff, title: Principal Engineer, department: Architecture, voice: brisk, gender:
    male}
  # Calm in an outage. Never capitalises, and pastes numbers.
  - {relation: colleague, handle: sre, title: Site Reliability Engineer, department: Infrastructure, voice: brisk,
    gender: female}
  # Has usually promised it already. Enthusiastic, and fond of "just".
  - {relation: colleague, handle: pm, title: Product Manager, department: Product, voice: warm, gender: male}
  # Numbers her points and does not soften them.
  - {relation: colleague, handle: sec, title: Security Engineer, department: Security, voice: formal, gender: female}
  # Hears from the merchants first, and tells you who they are.
  - {relation: colleague, handle: support, title: Support Lead, department: Merchant Support, voice: warm, gender:
    female}
  # Follows every cent. Writes chat messages like letters.
  - {relation: colleague, handle: recon, title: Reconciliation Analyst, department: Finance, voice: formal, gender:
    male}
  # Asks what happens if. Mostly questions.
  - {relation: colleague, handle: qa, title: Test Engineer, department: Payments Platform, voice: brisk, gender: male}
  # A former music teacher who stays stuck too long before asking.
  - {relation: report, handle: junior, title: Junior Engineer, department: Payments Platform, voice: warm, gender: male}
  # Quick and ambitious, and would rewrite most things. Lower case, tbh.
  - {relation: report, handle: mid, title: Software Engineer, department: Payments Platform, voice: brisk, gender:
    female}
  # The largest merchant, and knows it. Impatient.
  - {relation: client, handle: tickets, title: Chief Technology Officer, organisation: <surname> Tickets, voice: brisk,
    gender: male}
  # Not technical, and explains everything from the beginning.
  - {relation: client, handle: charity, title: Supporter Care Manager, organisation: <surname> Wildlife Trust, voice:
    warm, gender: female}
  # Sends perfect bug reports.
  - {relation: client, handle: market, title: Integration Engineer, organisation: <surname> Marketplace, voice: brisk,
    gender: female}
  # Wants it in writing.
  - {relation: client, handle: gyms, title: Finance Director, organisation: <surname> Leisure, voice: formal, gender:
    male}
  # Speaks for the acquiring bank, and refers to the specification.
  - {relation: supplier, handle: bank, title: Technical Account Manager, organisation: <surname> Merchant Bank, voice:
    formal, gender: male}
  # Helpful, with something to sell.
  - {relation: supplier, handle: cloud, title: Solutions Architect, organisation: <surname> Hosting, voice: warm,
    gender: female}
  # Asks for evidence.
  - {relation: supplier, handle: audit, title: Lead Assessor, organisation: <surname> Assurance, voice: formal, gender:
    female}
  # Cannot reproduce it.
  - {relation: supplier, handle: fraud, title: Support Engineer, organisation: <surname> Risk Systems, voice: brisk,
    gender: male}
  # A retired telephone engineer and widower, who signs his texts.
  - {relation: family, handle: dad, title: father, voice: formal, gender: male}
  # A dentist with twins, who organises everyone.
  - {relation: family, handle: sis, title: older sister, voice: brisk, gender: female}
  # Gets the persona out of the flat. Lower case.
  - {relation: friend, handle: climb, title: climbing partner, voice: brisk, gender: female}
  # Owns two hundred games and explains them at length.
  - {relation: friend, handle: games, title: board game host, voice: warm, gender: male}
  # On his third start-up. Messages in bursts.
  - {relation: friend, handle: old, title: former colleague, voice: brisk, gender: male}
