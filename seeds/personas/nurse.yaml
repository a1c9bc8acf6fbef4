description: A charge nurse on a surgical ward, four long days a week.
cities: [London, Manchester, Edinburgh, Dublin, Melbourne, Sydney, Perth]
traits: [hands_on, shifts, children, single, car, large_employer]
services: [bank, bills, browser, shop, drive, kb, inventory, leave, health, claw_facebook, spotify, food, weather,
  parcels]
maybe_services: [claw_news, hotels, caption, rides]
role: [Charge Nurse, Surgical Charge Nurse]
company: [<surname> General Hospital, <surname> Memorial Hospital]
department: Surgical Ward
industry: hospital care
work_days: [mon, tue, fri, sat]
work_hours: [07:00-19:30, 07:00-19:00]
projects: [Safer Steps, Bedside Handover, Enhanced Recovery, Skin First, Quiet Nights, Protected Mealtimes, Clean Hands,
  Early Warning, Morning Discharge, Medicine Scanning, Family Voice, Comfort Rounds]
channels:
  shift-swaps: Shifts offered and wanted
  ward-learning: What went wrong, what went well and what to read
habits: {video_call: 0.3, trade_newsletter: 0.5, inventory_count: 1.5, staff_absence: 1.5, kb_lookup: 1.5,
  closing_checks: 0, casual_hours: 0, rota_swap: 0.3, wholesaler_notice: 0.4, stock_order: 0.5,
  premises_inspection: 0.4}
cast:
  # Runs three wards and their budget. Short, and forwards things with "Thoughts?"
  - {relation: manager, handle: boss, title: Nurse Manager, department: Surgical Services, voice: brisk, gender: female}
  # Always between operations. Never capitalises.
  - {relation: colleague, handle: surgeon, title: Colorectal Surgeon, department: Surgery, voice: brisk, gender: male}
  # Exact and unhurried. Numbers her points.
  - {relation: colleague, handle: pharm, title: Ward Pharmacist, department: Pharmacy, voice: formal, gender: female}
  # Wants everyone out of bed. Exclamation marks.
  - {relation: colleague, handle: physio, title: Physiotherapist, department: Therapies, voice: warm, gender: male}
  # Thirty years on nights, and feels that days get the credit. Blunt.
  - {relation: colleague, handle: nights, title: Night Charge Nurse, department: Surgical Ward, voice: brisk, gender:
    female}
  # Knows where everything is. Trails off in dots.
  - {relation: colleague, handle: clerk, title: Ward Clerk, department: Surgical Ward, voice: warm, gender: female}
  # Speaks in audit figures and the passive voice.
  - {relation: colleague, handle: infect, title: Infection Control Nurse, department: Quality, voice: formal, gender:
    male}
  # Needs a bed, now. Abbreviates.
  - {relation: colleague, handle: beds, title: Bed Coordinator, department: Patient Flow, voice: brisk, gender: male}
  # In her first year, careful and anxious. Apologises.
  - {relation: report, handle: grad, title: Graduate Nurse, department: Surgical Ward, voice: warm, gender: female}
  # Able, tired, and does too many extra shifts. Few words.
  - {relation: report, handle: senior, title: Staff Nurse, department: Surgical Ward, voice: brisk, gender: male}
  # Notices things first. Lower case and run-on.
  - {relation: report, handle: aide, title: Nursing Assistant, department: Surgical Ward, voice: warm, gender: female}
  # Takes the ward's frailest patients back, and keeps a record of every lapse.
  - {relation: client, handle: home, title: Care Home Manager, organisation: <surname> House, voice: formal, gender:
    female}
  # Sends the students. Kind and long-winded.
  - {relation: client, handle: tutor, title: Placement Tutor, organisation: <surname> College of Nursing, voice: warm,
    gender: male}
  # A former patient and retired surveyor. Courteous and persistent.
  - {relation: client, handle: panel, title: Chair, organisation: <surname> Patients Association, voice: formal, gender:
    male}
  # Picks up where the ward leaves off. Writes from her car.
  - {relation: client, handle: district, title: Community Nursing Lead, organisation: <surname> Home Health, voice:
    brisk, gender: female}
  # Mends pumps and beds. Quotes serial numbers.
  - {relation: supplier, handle: pumps, title: Service Engineer, organisation: <surname> Medical Systems, voice: brisk,
    gender: male}
  # Bright, and promises a little too much.
  - {relation: supplier, handle: agency, title: Staffing Consultant, organisation: <surname> Nursing Agency, voice:
    warm, gender: female}
  # Linen and meals. Refers to the contract.
  - {relation: supplier, handle: linen, title: Contract Manager, organisation: <surname> Hospital Services, voice:
    formal, gender: male}
  # A nurse turned rep, who still likes teaching.
  - {relation: supplier, handle: wound, title: Clinical Specialist, organisation: <surname> Wound Care, voice: warm,
    gender: female}
  # Does the school run on long days, and will not admit to being tired.
  - {relation: family, handle: mum, title: mother, voice: warm, gender: female}
  # A scaffolder, generous and disorganised. Lower case.
  - {relation: family, handle: bro, title: younger brother, voice: brisk, gender: male}
  # Left the wards for a day clinic. Emoji.
  - {relation: friend, handle: pal, title: friend from nursing school, voice: warm, gender: female}
  # Swaps lifts and knows what the school letter said.
  - {relation: friend, handle: gate, title: parent from school, voice: brisk, gender: male}
  # A retired bus driver who texts in whole sentences.
  - {relation: friend, handle: next, title: upstairs neighbour, voice: formal, gender: female}
