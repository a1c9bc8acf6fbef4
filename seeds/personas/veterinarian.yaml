description: A small-animal vet in a busy practice.
cities: [Chicago, Austin, Boston, Pittsburgh, Seattle, Denver, Melbourne, Sydney, Perth, Edinburgh]
traits: [hands_on, car, dog, cat, owner]
services: [bank, bills, browser, shop, drive, inventory, kb, claw_zotero, documents, leave, health, weather, spotify,
  claw_news]
maybe_services: [parcels, claw_facebook, caption, hotels]
role: [Senior Veterinarian, Lead Veterinarian]
company: [<surname> Animal Hospital, <surname> Veterinary Clinic, <surname> & <surname> Vets]
department: Clinical
industry: veterinary medicine
work_hours: [08:00-18:00, 08:30-18:30, 08:00-17:30]
projects: [Senior Pets, Dental Month, Calm Cats, Puppy School, Weight Watch, Safe Anaesthesia, Rabbit Care, Home Visits,
  Antibiotic Audit, Kennel Refit, Mobility Clinic, Microchip Drive]
channels:
  cases: Pictures, results and second opinions
  inpatients: Who is in the wards and what they need
habits: {video_call: 0.3, inventory_count: 1.3, kb_lookup: 1.3, paper_read: 0.7, deck_drafted: 0.3, deck_shared: 0.4,
  lost_property: 0.5, casual_hours: 0.5, project_thread: 0.7}
cast:
  # Founded the practice and remembers every family. Courteous, long-winded and wary of change.
  - {relation: manager, handle: boss, title: Senior Partner, department: Clinical, voice: formal, gender: male}
  # Does the bones. Never capitalises.
  - {relation: colleague, handle: surgeon, title: Veterinary Surgeon, department: Surgery, voice: brisk, gender: female}
  # Rabbits, birds and reptiles. Exclamation marks.
  - {relation: colleague, handle: exotics, title: Exotics Veterinarian, department: Clinical, voice: warm, gender: male}
  # Runs the wards and protects her nurses. Blunt.
  - {relation: colleague, handle: nurse, title: Head Veterinary Nurse, department: Nursing,
    voice: brisk, gender: female}
  # Minds the money. Numbers her points.
  - {relation: colleague, handle: office, title: Practice Manager, department: Administration,
    voice: formal, gender: female}
  # Takes the brunt of the phones. Trails off in dots.
  - {relation: colleague, handle: desk, title: Head Receptionist, department: Front Desk, voice: warm, gender: female}
  # Figures first, and few adjectives.
  - {relation: colleague, handle: lab, title: Laboratory Technician, department: Laboratory,
    voice: formal, gender: male}
  # Writes handovers in abbreviations.
  - {relation: colleague, handle: nights, title: Night Veterinarian, department: Emergency, voice: brisk, gender: male}
  # In her first year, able and anxious. Apologises.
  - {relation: report, handle: grad, title: Graduate Veterinarian, department: Clinical, voice: warm, gender: female}
  # Cheerful, good with animals and bad at paperwork.
  - {relation: report, handle: trainee, title: Student Veterinary Nurse, department: Nursing, voice: warm, gender: male}
  # Always over capacity and short of money. Direct.
  - {relation: client, handle: rescue, title: Rehoming Manager, organisation: <surname> Animal Rescue,
    voice: brisk, gender: female}
  # Forty years in the breed, and says so.
  - {relation: client, handle: breeder, title: Breeder, organisation: <surname> Retrievers,
    voice: formal, gender: female}
  # A worrier, who tells the whole story.
  - {relation: client, handle: kennels, title: Proprietor, organisation: <surname> Boarding Kennels,
    voice: warm, gender: male}
  # Needs everything in writing for the file.
  - {relation: client, handle: guide, title: Welfare Officer, organisation: <surname> Assistance Dogs,
    voice: formal, gender: male}
  # Upbeat, even about shortages.
  - {relation: supplier, handle: rep, title: Territory Manager, organisation: <surname> Veterinary Supply,
    voice: warm, gender: male}
  # Says exactly how sure she is.
  - {relation: supplier, handle: path, title: Clinical Pathologist, organisation: <surname> Diagnostics,
    voice: formal, gender: female}
  # Short sentences from the van.
  - {relation: supplier, handle: engineer, title: Service Engineer, organisation: <surname> Medical Engineering,
    voice: brisk, gender: male}
  # Gentle and exact.
  - {relation: supplier, handle: crem, title: Director, organisation: <surname> Pet Crematorium,
    voice: formal, gender: female}
  # Teaches geography and does most of the cooking. Patient, up to a point.
  - {relation: partner, handle: partner, title: partner, voice: warm, gender: male}
  # Widowed and independent. Writes messages like letters.
  - {relation: family, handle: mum, title: mother, voice: warm, gender: female}
  # Fits kitchens, and wants free advice. No capitals.
  - {relation: family, handle: brother, title: younger brother, voice: brisk, gender: male}
  # Went into cattle work. Texts from gateways.
  - {relation: friend, handle: farm, title: friend from vet school, voice: brisk, gender: female}
  # Organises everyone, at length.
  - {relation: friend, handle: choir, title: friend from choir, voice: warm, gender: female}
  # A retired surveyor who keeps bees.
  - {relation: friend, handle: neighbour, title: neighbour, voice: formal, gender: male}
