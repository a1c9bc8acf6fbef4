description: The pharmacist in charge of a community pharmacy.
cities: [London, Manchester, Edinburgh, Dublin]
traits: [hands_on, children, owner]
services: [bank, bills, browser, shop, drive, inventory, kb, documents, ocr, claw_news, health, leave, smart_home,
  weather]
maybe_services: [spotify, flights, hotels, claw_facebook]
role: [Pharmacist in Charge, Pharmacy Manager]
company: [<surname> Pharmacy, <surname> & <surname> Pharmacy, <surname> Family Pharmacy]
department: Dispensary
industry: community pharmacy
work_days: [mon, tue, wed, thu, fri]
work_hours: [08:30-18:00, 09:00-18:00, 08:45-17:45]
projects: [Repeat Sync, Inhaler Checks, Collection Locker, Travel Clinic, Dispensary Refit, Care Home Onboarding,
  Smokefree Drive, Blood Pressure Pilot, Barcode Rollout, Discharge Referrals, Waste Amnesty, Diabetes Outreach]
channels:
  shortages: What we cannot get, and what to offer in its place
  deliveries: The van, the care homes and who was not in
habits: {office_chatter: 0.3, video_call: 0.3, inventory_glance: 1.5, inventory_restock: 1.5, kb_lookup: 1.5,
  long_thread: 0.5, shift_handover: 0.5, casual_hours: 0.5}
cast:
  # Owns both branches. Numbers his points and watches every cost, but stands by his staff.
  - {relation: manager, handle: super, title: Superintendent Pharmacist, department: Head Office,
    voice: formal, gender: male}
  # Three years qualified, clinically sharp and anxious. Apologises before she asks.
  - {relation: colleague, handle: second, title: Second Pharmacist, department: Dispensary, voice: warm, gender: female}
  # Has been here longer than the shelving. Short, flat sentences.
  - {relation: colleague, handle: checker, title: Checking Technician, department: Dispensary,
    voice: brisk, gender: female}
  # Makes up the weekly trays. Exact about counts, and dislikes change.
  - {relation: colleague, handle: trays, title: Care Homes Technician, department: Dispensary,
    voice: formal, gender: male}
  # Knows every customer's family. Runs on, with exclamation marks.
  - {relation: colleague, handle: counter, title: Counter Supervisor, department: Shop Floor,
    voice: warm, gender: female}
  # A former postman who notices things. No capitals, no punctuation.
  - {relation: colleague, handle: driver, title: Delivery Driver, department: Deliveries, voice: brisk, gender: male}
  # Handles claims and statements. Leads with the figure.
  - {relation: colleague, handle: accounts, title: Bookkeeper, department: Head Office, voice: formal, gender: male}
  # Runs the other branch, borrows stock and ends on "Thoughts?"
  - {relation: colleague, handle: branch, title: Branch Manager, department: Station Branch, voice: brisk, gender: male}
  # In his training year. Eager, and answers at too great a length.
  - {relation: report, handle: trainee, title: Trainee Pharmacist, department: Dispensary, voice: warm, gender: male}
  # The fastest labeller, and studying to be a technician. Lower case, the odd emoji.
  - {relation: report, handle: dispenser, title: Dispenser, department: Dispensary, voice: brisk, gender: female}
  # Prescribes most of what they dispense. Clipped notes between patients.
  - {relation: client, handle: doctor, title: Family Doctor, organisation: <surname> Medical Practice,
    voice: brisk, gender: female}
  # Answers to families and inspectors, and wants it in writing.
  - {relation: client, handle: carehome, title: Home Manager, organisation: <surname> Lodge Care Home,
    voice: formal, gender: female}
  # Calm and courteous, and usually writing from his car.
  - {relation: client, handle: hospice, title: Palliative Care Nurse, organisation: <surname> Hospice,
    voice: warm, gender: male}
  # Plain-spoken, and always on his clients' side.
  - {relation: client, handle: recovery, title: Key Worker, organisation: <surname> Recovery Service,
    voice: brisk, gender: male}
  # Relentlessly upbeat about bad news.
  - {relation: supplier, handle: wholesale, title: Account Manager, organisation: <surname> Pharmaceutical Wholesale,
    voice: warm, gender: female}
  # Writes like a manual.
  - {relation: supplier, handle: software, title: Support Consultant, organisation: <surname> Dispensing Systems,
    voice: formal, gender: male}
  # Says what is broken and what it will take.
  - {relation: supplier, handle: fitter, title: Service Engineer, organisation: <surname> Cooling and Shopfitting,
    voice: brisk, gender: male}
  # Makes what no factory does. Scrupulous about shelf life.
  - {relation: supplier, handle: specials, title: Production Pharmacist, organisation: <surname> Compounding,
    voice: formal, gender: female}
  # A surveyor of roads who does most school runs and starts more jobs than he ends.
  - {relation: partner, handle: partner, title: husband, voice: warm, gender: male}
  # A widowed former printer, proud and private. Signs his texts.
  - {relation: family, handle: dad, title: father, voice: formal, gender: male}
  # Lives far off and organises from there.
  - {relation: family, handle: sister, title: older sister, voice: brisk, gender: female}
  # Went into hospital work. Lower case, and tired.
  - {relation: friend, handle: uni, title: friend from pharmacy school, voice: brisk, gender: female}
  # Volunteers for everything, and volunteers others.
  - {relation: friend, handle: gate, title: friend from the school gate, voice: warm, gender: female}
  # A retired bass who writes in whole sentences.
  - {relation: friend, handle: choir, title: friend from choir, voice: formal, gender: male}
