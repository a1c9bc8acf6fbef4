description: Treats sports injuries at a private clinic, and supervises its new graduates.
cities: [Melbourne, Sydney, Perth, Toronto, Vancouver, Halifax, Manchester, Denver]
traits: [hands_on, sporty, dog, car]
services: [bank, bills, browser, shop, drive, health, kb, claw_zotero, crm, spotify, weather, leave, caption, claw_news]
maybe_services: [food, claw_facebook, hotels, smart_home]
role: [Senior Physiotherapist, Senior Sports Physiotherapist]
company: [<surname> Sports Physiotherapy, <surname> Sports Injury Clinic, <surname> & <surname> Physiotherapy]
department: Physiotherapy
industry: sports medicine and rehabilitation
work_hours: [07:30-15:30, 08:00-16:30, 10:30-19:00]
projects: [Strong Knees, Running Lab, Shoulder School, Back In Action, Young Athletes, Tendon Group, Steady Feet,
  Hip Club, Match Ready, Bone Builders, Active Mothers, Fit For Surgery]
channels:
  cases: Second opinions, with initials only
  front-desk: Who is late, who has cancelled and which room is free
habits: {video_call: 0.4, office_chatter: 0.7, paper_read: 0.7, kb_lookup: 1.3, casual_hours: 0.3, rota_swap: 0.3,
  shift_handover: 0.5, deck_shared: 0.4}
cast:
  # Built the clinic on a loan, and watches the diary for gaps. Likes a gadget.
  - {relation: manager, handle: boss, title: Clinic Director, department: Management, voice: brisk, gender: male}
  # Unhurried and hard to alarm. Numbers her points.
  - {relation: colleague, handle: doc, title: Sports Physician, department: Medicine, voice: formal, gender: female}
  # Knows every patient's dog. Tells the whole story.
  - {relation: colleague, handle: desk, title: Front Desk Lead, department: Reception, voice: warm, gender: female}
  # Thinks that everyone is underloaded. Never capitalises.
  - {relation: colleague, handle: gym, title: Strength Coach, department: Rehabilitation, voice: brisk, gender: male}
  # Trained when hands were everything. Fully booked, and unmoved by trials.
  - {relation: colleague, handle: old, title: Principal Physiotherapist, department: Physiotherapy,
    voice: formal, gender: male}
  # Says what others step around.
  - {relation: colleague, handle: pelvic, title: Pelvic Health Physiotherapist, department: Physiotherapy,
    voice: brisk, gender: female}
  # Hears what patients tell nobody else. Trails off in dots.
  - {relation: colleague, handle: massage, title: Massage Therapist, department: Therapies,
    voice: warm, gender: female}
  # Claims, rotas and consent forms. Patient, up to a point.
  - {relation: colleague, handle: admin, title: Practice Manager, department: Management,
    voice: formal, gender: female}
  # Top of her year, and sure that she has missed something. Apologises.
  - {relation: report, handle: shy, title: Graduate Physiotherapist, department: Physiotherapy,
    voice: warm, gender: female}
  # Liked by every patient, and certain too early. Learns from podcasts.
  - {relation: report, handle: bold, title: Graduate Physiotherapist, department: Physiotherapy,
    voice: brisk, gender: male}
  # Wants to know who can play.
  - {relation: client, handle: coach, title: Head Coach, organisation: <surname> Park Football Club,
    voice: brisk, gender: male}
  # Has ninety claims open, and writes from templates.
  - {relation: client, handle: insurer, title: Case Manager, organisation: <surname> Mutual,
    voice: formal, gender: female}
  # Danced through everything herself, and is trying to do better by her pupils.
  - {relation: client, handle: dance, title: Principal, organisation: <surname> Dance Academy,
    voice: formal, gender: female}
  # A volunteer who writes long mails and is always slightly injured.
  - {relation: client, handle: run, title: Club Secretary, organisation: <surname> Road Runners,
    voice: warm, gender: male}
  # Sells tape and machines with equal excitement.
  - {relation: supplier, handle: rep, title: Territory Manager, organisation: <surname> Rehab Supplies,
    voice: warm, gender: male}
  # Reports what is there, and adds what he thinks.
  - {relation: supplier, handle: scan, title: Radiologist, organisation: <surname> Imaging,
    voice: formal, gender: male}
  # Sorry for any inconvenience.
  - {relation: supplier, handle: soft, title: Support Lead, organisation: <surname> Practice Software,
    voice: warm, gender: female}
  # Makes the insoles, and talks people out of them.
  - {relation: supplier, handle: pod, title: Podiatrist, organisation: <surname> Orthotics,
    voice: brisk, gender: female}
  # Teaches music, and has never exercised on purpose.
  - {relation: partner, handle: partner, title: partner, voice: warm, gender: male}
  # Lately retired, and busier than anyone.
  - {relation: family, handle: mum, title: mother, voice: warm, gender: female}
  # Was the one who was not sporty. Lower case.
  - {relation: family, handle: sis, title: younger sister, voice: brisk, gender: female}
  # Eighty-six, a former boxing trainer. Types in capitals.
  - {relation: family, handle: pop, title: grandfather, voice: formal, gender: male}
  # A vet's nurse who knows both their times to the second.
  - {relation: friend, handle: pace, title: running partner, voice: brisk, gender: female}
  # Works in a hospital's stroke unit, and teases about private practice.
  - {relation: friend, handle: uni, title: friend from university, voice: warm, gender: male}
  # Owns a greyhound, and knows everybody's business.
  - {relation: friend, handle: park, title: friend from the dog park, voice: warm, gender: female}
