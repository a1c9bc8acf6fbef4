description: Runs hiring and people matters at a mid-sized manufacturer.
cities: [Chicago, Austin, Boston, Pittsburgh, Seattle, Denver, Manchester]
traits: [children, car, dog, owner, product_work, large_employer]
services: [bank, bills, browser, shop, drive, claw_linkedin, kb, helpdesk, slide, leave, expenses, claw_facebook,
  health, claw_news]
maybe_services: [spotify, weather, parcels, hotels]
role: [HR Manager, Human Resources Manager]
company: [<surname> Catering Equipment, <surname> Commercial Ovens, <surname> Steel Products]
department: Human Resources
industry: manufacturing
work_days: [mon, tue, wed, thu, fri]
work_hours: [08:00-16:30, 07:30-16:00, 08:30-17:00]
projects: [Skills Ladder, Clocking Upgrade, Fair Grades, Buddy Scheme, Staff Voice, Supervisor Academy, Healthy Backs,
  Benefits Refresh, Paperless Files, Trade Pathways, Bright Ideas, Succession Map]
channels:
  vacancies: Open posts, interviews and start dates
  supervisors: People questions from the shop floor, with no names
habits: {hiring: 3, linkedin_glance: 1.5, kb_staff_notice: 1.5, kb_lookup: 1.3, client_mail: 0.6}
cast:
  # Came up through sales and decides fast. Writes in fragments.
  - {relation: manager, handle: chief, title: Managing Director, department: Executive, voice: brisk, gender: female}
  # Thirty years on the floor, and counts everything in ovens. Never capitalises in chat.
  - {relation: colleague, handle: plant, title: Production Manager, department: Production, voice: brisk, gender: male}
  # Careful with money and fairer than she sounds. Numbers her points.
  - {relation: colleague, handle: finance, title: Financial Controller, department: Finance, voice: formal,
    gender: female}
  # Conscientious and long-winded. Wants things "for the record".
  - {relation: colleague, handle: safety, title: Safety Manager, department: Production, voice: formal, gender: male}
  # Newly promoted over her friends, and apologises for asking.
  - {relation: colleague, handle: line, title: Assembly Supervisor, department: Production, voice: warm, gender: female}
  # Speaks for the union on site. Courteous, stubborn, and keeps notes.
  - {relation: colleague, handle: steward, title: Senior Welder, department: Fabrication, voice: formal, gender: male}
  # Charming, and has usually promised somebody something. Exclaims.
  - {relation: colleague, handle: sales, title: Sales Manager, department: Sales, voice: warm, gender: male}
  # Literal and economical. Asks for the evidence.
  - {relation: colleague, handle: eng, title: Engineering Manager, department: Engineering, voice: brisk,
    gender: female}
  # Exact, protective of her deadline, and knows every family on the payroll.
  - {relation: report, handle: payroll, title: Payroll Officer, department: Human Resources, voice: formal,
    gender: female}
  # In his first HR job. Keen, chatty and a little hasty.
  - {relation: report, handle: recruit, title: Recruitment Coordinator, department: Human Resources, voice: warm,
    gender: male}
  # Negotiates at a dozen plants, and writes for the members to read.
  - {relation: client, handle: union, title: Regional Organiser, organisation: <surname> Metalworkers Union,
    voice: formal, gender: female}
  # Places the apprentices, and takes their side.
  - {relation: client, handle: college, title: Apprenticeship Lead, organisation: <surname> Technical College,
    voice: warm, gender: male}
  # Audits working conditions for the biggest customer.
  - {relation: client, handle: auditor, title: Supplier Standards Manager, organisation: <surname> Restaurants,
    voice: formal, gender: female}
  # A former works director who remembers everyone.
  - {relation: client, handle: trustee, title: Chair of Trustees, organisation: <surname> Benevolent Fund,
    voice: formal, gender: male}
  # Supplies the temps, and says yes before checking.
  - {relation: supplier, handle: agency, title: Branch Manager, organisation: <surname> Staffing, voice: brisk,
    gender: male}
  # Gives an opinion on fitness and never a diagnosis.
  - {relation: supplier, handle: nurse, title: Occupational Health Adviser, organisation: <surname> Workplace Health,
    voice: warm, gender: female}
  # Short, expensive answers.
  - {relation: supplier, handle: counsel, title: Employment Lawyer, organisation: <surname> Legal, voice: formal,
    gender: male}
  # Looks after the time and pay system, in the language of tickets.
  - {relation: supplier, handle: system, title: Account Manager, organisation: <surname> Workforce Systems,
    voice: brisk, gender: female}
  # Repairs lifts, starts jobs at home with confidence, and texts without capitals.
  - {relation: partner, handle: partner, title: partner, voice: brisk, gender: male}
  # A widowed toolmaker who signs his texts.
  - {relation: family, handle: dad, title: father, voice: formal, gender: male}
  # Manages a dental office, lives two hours off and has views.
  - {relation: family, handle: sister, title: older sister, voice: warm, gender: female}
  # Nineteen, and writes only when he needs something.
  - {relation: family, handle: nephew, title: nephew, voice: brisk, gender: male}
  # Captains the bowling team and keeps its averages.
  - {relation: friend, handle: bowler, title: friend from the bowling league, voice: brisk, gender: male}
  # Volunteers for everything, then panics.
  - {relation: friend, handle: parent, title: friend from the school gate, voice: warm, gender: female}
  # Shared a first job with the persona, and is proud about accepting help.
  - {relation: friend, handle: oldest, title: former colleague, voice: warm, gender: female}
