description: Drafts transport policy in a government department.
cities: [London, Edinburgh, Dublin, Melbourne]
traits: [children, large_employer]
services: [bank, bills, browser, shop, drive, documents, claw_zotero, slide, rss, claw_news, web, leave, weather,
  health]
maybe_services: [spotify, hotels, flights, parcels]
role: [Senior Policy Adviser, Principal Policy Adviser]
company: [Department of Transport Networks, Department of Roads and Transit, Department of Public Mobility]
department: Local Transport
industry: government
work_days: [mon, tue, wed, thu, fri]
work_hours: [09:00-17:30, 08:30-17:00, 09:15-17:45]
projects: [Fare Cap, Rural Links, Safer Streets, Kerb Reform, Level Boarding, Night Network,
  Clean Fleet, Cycle Corridors,
  Single Ticket, Freight Hubs, Open Timetables, Station Gateways]
channels:
  commissions: What the Minister's office has asked for, and by when
  evidence: Studies and figures worth knowing about
habits: {paper_read: 1.3, news_running_story: 1.5, rss_trade_reading: 1.3, deck_drafted: 1.3, long_mail: 1.4,
  client_mail: 0.4}
cast:
  # Has served nine ministers. Unhurried, oblique, and begins with "I wonder".
  - {relation: manager, handle: deputy, title: Deputy Director, department: Local Transport, voice: formal,
    gender: male}
  # Writes from corridors, abbreviates, and is grateful in advance.
  - {relation: colleague, handle: office, title: Private Secretary, department: Office of the Minister, voice: brisk,
    gender: female}
  # The Minister's political appointee. Impatient, often right, and never capitalises in chat.
  - {relation: colleague, handle: political, title: Ministerial Adviser, department: Office of the Minister,
    voice: brisk, gender: male}
  # Gives a range when asked for a number.
  - {relation: colleague, handle: econ, title: Senior Economist, department: Analysis, voice: formal, gender: female}
  # Numbers his points and grades every risk.
  - {relation: colleague, handle: legal, title: Legal Adviser, department: Legal, voice: formal, gender: male}
  # Once a local reporter. Wants it in one sentence.
  - {relation: colleague, handle: press, title: Press Officer, department: Communications, voice: brisk, gender: female}
  # A road engineer who would rather go and look. Friendly and rambling.
  - {relation: colleague, handle: roads, title: Principal Engineer, department: Standards, voice: warm, gender: male}
  # Holds the purse, and says no kindly.
  - {relation: colleague, handle: budget, title: Finance Business Partner, department: Finance, voice: warm,
    gender: female}
  # A quick, idealistic graduate who takes defeats hard.
  - {relation: report, handle: grad, title: Graduate Policy Officer, department: Local Transport, voice: warm,
    gender: female}
  # Twenty years on correspondence and grants. Laconic, and remembers where everything is filed.
  - {relation: report, handle: officer, title: Policy Officer, department: Local Transport, voice: brisk, gender: male}
  # Has to deliver whatever is announced, with a staff of three.
  - {relation: client, handle: council, title: Head of Transport, organisation: <surname> District Council,
    voice: brisk, gender: female}
  # Lobbies for the bus firms, with elaborate goodwill.
  - {relation: client, handle: operators, title: Policy Director, organisation: <surname> Bus Alliance, voice: warm,
    gender: male}
  # A wheelchair user who has been consulted many times, and keeps the replies.
  - {relation: client, handle: access, title: Chief Executive, organisation: <surname> Access Trust, voice: formal,
    gender: female}
  # Serves the legislature's transport committee, impeccably.
  - {relation: client, handle: clerk, title: Committee Clerk, organisation: <surname> Transport Inquiry, voice: formal,
    gender: male}
  # Sells modelling, and speaks of scope.
  - {relation: supplier, handle: modeller, title: Associate Director, organisation: <surname> Transport Planning,
    voice: brisk, gender: male}
  # Runs surveys and focus groups, and remembers what people said.
  - {relation: supplier, handle: research, title: Research Director, organisation: <surname> Social Research,
    voice: warm, gender: female}
  # Evaluates schemes and will not soften a finding.
  - {relation: supplier, handle: academic, title: Professor of Transport, organisation: <surname> Institute,
    voice: formal, gender: female}
  # Typesets the publications, and needs the final text to be final.
  - {relation: supplier, handle: design, title: Studio Manager, organisation: <surname> Publishing Services,
    voice: warm, gender: male}
  # An audiologist who makes up her mind in a minute.
  - {relation: partner, handle: partner, title: partner, voice: brisk, gender: female}
  # Kept a shop for thirty years, and holds the persona responsible for the whole government.
  - {relation: family, handle: mum, title: mother, voice: warm, gender: female}
  # Sells commercial property, and is generous in a way that stings.
  - {relation: family, handle: brother, title: older brother, voice: brisk, gender: male}
  # Joined the service on the same day, then left to consult.
  - {relation: friend, handle: leaver, title: former colleague, voice: warm, gender: female}
  # A librarian who counts birds, and writes in full sentences.
  - {relation: friend, handle: birder, title: friend from university, voice: formal, gender: male}
  # A sound engineer with a small son. No capitals.
  - {relation: friend, handle: downstairs, title: downstairs neighbour, voice: brisk, gender: female}
