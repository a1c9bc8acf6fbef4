description: Runs a community medical clinic, from the rota and the appointment book to the building and its stock.
role: [Clinic Manager, Practice Manager, Clinic Operations Manager]
company: [<surname> Road Medical Centre, <surname> Family Practice, <surname> Park Clinic]
department: Clinic Operations
industry: primary healthcare
work_hours: [08:00-16:30, 08:30-17:00, 08:00-17:00]
traits: [children, car, owner]
services: [bank, bills, browser, shop, drive, kb, helpdesk, inventory, documents, leave, claw_facebook, claw_news,
  health, weather, parcels]
maybe_services: [smart_home, food, hotels]
projects: [Eastfield Branch, Mill Lane Surgery, Westbrook Travel Health, Rowan House, Parkside Physio, Alder Wing,
  Station Road Walk-In, Fairview Diabetes Care, Linden Annexe, Healthy Hearts, Brookside Family Clinic]
channels:
  front-desk: Phones, queues and who is running late
  stock-room: What is low, on order or about to expire
cast:
  - {relation: manager, title: [Medical Director, Senior Partner], department: Medical}
  - {relation: colleague, title: Family Doctor, department: Medical}
  - {relation: colleague, title: Lead Nurse, department: Nursing}
  - {relation: colleague, title: Nurse Practitioner, department: Nursing}
  - {relation: colleague, title: Clinical Pharmacist, department: Pharmacy}
  - {relation: colleague, title: Quality and Safety Lead, department: Governance}
  - {relation: colleague, title: Care Coordinator, department: Patient Services}
  - {relation: colleague, title: Clinical Systems Lead, department: Patient Services}
  - {relation: report, title: Reception Supervisor, department: Clinic Operations}
  - {relation: report, title: Clinic Administrator, department: Clinic Operations}
  - {relation: report, title: Medical Secretary, department: Clinic Operations}
  - {relation: client, title: Home Manager, organisation: <surname> Lodge Care Home}
  - {relation: client, title: Occupational Health Lead, organisation: <surname> Manufacturing}
  - {relation: client, title: Head of Student Welfare, organisation: <surname> Hill College}
  - {relation: client, title: Services Director, organisation: <surname> Supported Living}
  - {relation: supplier, title: Account Manager, organisation: <surname> Healthcare Services}
  - {relation: supplier, title: Contracts Manager, organisation: <surname> Support Services}
  - {relation: supplier, title: Director, organisation: <surname> Associates}
  - {relation: supplier, title: Owner, organisation: <surname> & Co}
  - {relation: partner, title: spouse}
  - {relation: family, title: mother, gender: female}
  - {relation: family, title: grown-up son, gender: male}
  - {relation: family, title: older sister, gender: female}
  - {relation: friend, title: [friend from choir, swimming partner]}
  - {relation: friend, title: former hospital colleague}
  - {relation: friend, title: [next-door neighbour, friend from book group]}
