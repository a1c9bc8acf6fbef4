description: The duty manager of a mid-sized city hotel.
cities: [London, Dublin, Chicago, Toronto, Sydney]
traits: [hands_on, shifts, single]
services: [bank, bills, browser, shop, drive, helpdesk, crm, inventory, kb, leave, rides, food, spotify, claw_news,
  flights, hotels]
maybe_services: [health, claw_linkedin]
role: [Duty Manager, Senior Duty Manager]
company: [The <surname> Hotel, Hotel <surname>, <surname> House Hotel]
department: Front Office
industry: hospitality
work_days: [wed, thu, fri, sat, sun]
work_hours: [07:00-15:30, 08:00-16:30, 10:00-18:30]
projects: [Garden Wing, Lobby Refresh, Mobile Key, Orangery, Direct Booking, Quiet Floor, Linen Changeover,
  Rooftop Terrace, Loyalty Relaunch, Corner Suites, Express Breakfast, Green Stay]
channels:
  arrivals: Who is coming and what they need
  maintenance: Faults, and rooms out of order
habits: {office_chatter: 0.3, long_thread: 0.5}
cast:
  # Reads every review; writes a line or two and asks "thoughts?".
  - {relation: manager, handle: gm, title: General Manager, department: Management, voice: brisk, gender: female}
  # Protects her attendants; exact, unsmiling, no contractions.
  - {relation: colleague, handle: hk, title: Executive Housekeeper, department: Housekeeping,
    voice: formal, gender: female}
  # Knows every pipe; never capitalises.
  - {relation: colleague, handle: eng, title: Chief Engineer, department: Maintenance, voice: brisk, gender: male}
  # Sells the last room twice; numbers his points.
  - {relation: colleague, handle: rev, title: Revenue Manager, department: Commercial, voice: brisk, gender: male}
  # Types with one thumb. Fragments.
  - {relation: colleague, handle: chef, title: Head Chef, department: Kitchen, voice: brisk, gender: male}
  # Says yes first; exclamation marks.
  - {relation: colleague, handle: events, title: Events Manager, department: Commercial, voice: warm, gender: female}
  # Catches up by day; reports like a witness, with times.
  - {relation: colleague, handle: night, title: Night Manager, department: Front Office, voice: formal, gender: male}
  # Wants the folio number and the signature.
  - {relation: colleague, handle: fin, title: Financial Controller, department: Finance, voice: formal, gender: female}
  # Quick, blunt and usually right.
  - {relation: report, handle: desk, title: Reception Supervisor, department: Front Office,
    voice: brisk, gender: female}
  # Keen; apologises before he asks.
  - {relation: report, handle: trainee, title: Trainee Receptionist, department: Front Office,
    voice: warm, gender: male}
  # Twenty-six years on the door; trails off in dots.
  - {relation: report, handle: porter, title: Head Porter, department: Front Office, voice: warm, gender: male}
  # Quotes the contract by clause.
  - {relation: client, handle: crew, title: Crew Accommodation Manager, organisation: <surname> Aviation,
    voice: formal, gender: female}
  # Chatty, and late with his lists.
  - {relation: client, handle: tour, title: Groups Coordinator, organisation: <surname> Coach Tours,
    voice: warm, gender: male}
  # Buys 900 nights a year and mentions it.
  - {relation: client, handle: corp, title: Travel Manager, organisation: <surname> Instruments,
    voice: brisk, gender: female}
  # Writes from trains, at length.
  - {relation: client, handle: theatre, title: Company Manager, organisation: <surname> Touring Theatre,
    voice: warm, gender: female}
  # Defensive until shown a count.
  - {relation: supplier, handle: laundry, title: Service Manager, organisation: <surname> Laundries,
    voice: brisk, gender: male}
  # Lifts, locks and alarms; writes in the passive.
  - {relation: supplier, handle: lifts, title: Contracts Supervisor, organisation: <surname> Building Systems,
    voice: formal, gender: male}
  # Upbeat whatever the news.
  - {relation: supplier, handle: agency, title: Staffing Consultant, organisation: <surname> Hospitality Staff,
    voice: warm, gender: female}
  # Patient, and fond of steps.
  - {relation: supplier, handle: pms, title: Support Lead, organisation: <surname> Guest Software,
    voice: formal, gender: female}
  # A widowed former bus driver; signs his texts.
  - {relation: family, handle: dad, title: father, voice: formal, gender: male}
  # Keeps office hours and organises the family.
  - {relation: family, handle: sis, title: older sister, voice: brisk, gender: female}
  # Left hotels for a food stall; lower case.
  - {relation: friend, handle: cook, title: friend from hotel school, voice: brisk, gender: male}
  # A midwife who is also free on weekdays; encouraging.
  - {relation: friend, handle: swim, title: swimming friend, voice: warm, gender: female}
  # A retired piano teacher; texts as if writing a letter.
  - {relation: friend, handle: nbr, title: neighbour across the landing, voice: formal, gender: female}
