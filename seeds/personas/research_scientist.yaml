description: Leads a university lab in environmental microbiology, between fieldwork, students, papers and funders.
role: [Principal Investigator, Research Group Leader, Associate Professor]
company: [<surname> Vale University, <surname> Ridge University, <surname> Moor University]
department: Environmental Microbiology
industry: university research
work_hours: [09:00-17:30, 09:30-18:00, 08:30-17:30]
traits: [travels, sporty, large_employer]
services: [bank, bills, browser, shop, drive, claw_zotero, claw_obsidian, slide, documents, rss, flights, hotels,
  expenses, health, spotify]
maybe_services: [weather, web, code]
projects: [River Resistome, Peat Carbon, Deep Aquifer, Urban Soils, Estuary Methane, Root Signals, Lake Bloom,
  Biofilm Atlas, Mine Drainage, Phage Census, Nitrogen Pulse, Wetland Recovery]
channels:
  journal-club: Papers worth reading, and papers worth arguing with
  bench: Instruments, freezers and who used the last of what
habits: {client_mail: 0.4, weekly_status: 0.3}
cast:
  # Runs the department on too little money, and softens bad news with procedure.
  - {relation: manager, handle: head, title: [Head of Department, Institute Director], department: Life Sciences,
    voice: formal, gender: male}
  # Carries the teaching load. Kind, rushed, and always between classes.
  - {relation: colleague, handle: ecologist, title: Senior Lecturer, department: Ecology, voice: warm, gender: female}
  # Eminent and blunt. Signs off on nothing that lacks a mass balance.
  - {relation: colleague, handle: prof, title: Professor of Biogeochemistry, department: Earth Sciences,
    voice: brisk, gender: male}
  # Has twelve groups wanting her. Lower case, exact and a little weary.
  - {relation: colleague, handle: bioinf, title: Bioinformatician, department: Life Sciences,
    voice: brisk, gender: female}
  # Keeps the floor safe and solvent, and numbers her points.
  - {relation: colleague, handle: labman, title: Laboratory Manager, department: Life Sciences,
    voice: formal, gender: female}
  # Semi-independent and anxious about what comes next. Writes long.
  - {relation: colleague, handle: fellow, title: Research Fellow, department: Environmental Microbiology,
    voice: warm, gender: male}
  # Asks what the experimental unit is, gently, until someone answers.
  - {relation: colleague, handle: stats, title: Biostatistician, department: Life Sciences,
    voice: formal, gender: female}
  # Delighted by anything under a lens, and exclaims about it.
  - {relation: colleague, handle: imaging, title: Imaging Scientist, department: Core Facilities,
    voice: warm, gender: male}
  # Fast, ambitious and usually right. Dislikes being managed.
  - {relation: report, handle: postdoc, title: Postdoctoral Researcher, department: Environmental Microbiology,
    voice: brisk, gender: female}
  # Midway through his doctorate. Hedges, apologises and notices things.
  - {relation: report, handle: student, title: Doctoral Student, department: Environmental Microbiology,
    voice: warm, gender: male}
  # Has kept the lab going for years. Plain words, and few of them.
  - {relation: report, handle: tech, title: Research Technician, department: Environmental Microbiology,
    voice: brisk, gender: female}
  # Helpful within the rules, which she quotes.
  - {relation: client, handle: funder, title: Programme Officer, organisation: <surname> Science Fund,
    voice: formal, gender: female}
  # Answers to a regulator, and wants a yes or a no.
  - {relation: client, handle: water, title: Head of Water Quality, organisation: <surname> Water,
    voice: brisk, gender: male}
  # Friendly and commercial, with investors at his back.
  - {relation: client, handle: agri, title: Research Director, organisation: <surname> Agritech,
    voice: warm, gender: male}
  # Runs on volunteers and small grants, and knows every landowner.
  - {relation: client, handle: rivers, title: Conservation Manager, organisation: <surname> Rivers Trust,
    voice: warm, gender: female}
  # Sells reagents and instruments, and is always just checking in.
  - {relation: supplier, handle: vendor, title: Account Manager, organisation: <surname> Scientific Services,
    voice: warm, gender: male}
  # Manages outsourced lab work, and reports by sample number.
  - {relation: supplier, handle: sequencing, title: Project Manager, organisation: <surname> Research Support,
    voice: formal, gender: female}
  # A field contractor who writes from the cab of a van.
  - {relation: supplier, handle: drilling, title: Technical Director, organisation: <surname> Associates,
    voice: brisk, gender: male}
  # Services instruments, and records what he found without comment.
  - {relation: supplier, handle: calibration, title: Client Lead, organisation: <surname> Technical,
    voice: formal, gender: male}
  # A bread baker who starts at four. Calm, and asleep by nine.
  - {relation: partner, handle: partner, title: partner, voice: warm, gender: male}
  # A retired surveyor of roads who has recorded the rain for forty years.
  - {relation: family, handle: dad, title: father, voice: brisk, gender: male}
  # A former pharmacist's assistant who worries, and forwards things.
  - {relation: family, handle: mum, title: mother, voice: warm, gender: female}
  # Sells commercial flooring. Eleven minutes older, and competes at everything.
  - {relation: family, handle: twin, title: twin brother, voice: brisk, gender: male}
  # Left research for patent work. Frank, and lower case.
  - {relation: friend, handle: labmate, title: friend from doctoral days, voice: warm, gender: female}
  # Climbs and watches birds. Sends times, places and little else.
  - {relation: friend, handle: outdoors, title: [climbing partner, birdwatching friend], voice: brisk, gender: female}
  # A bus mechanic with no interest in academia, and many questions.
  - {relation: friend, handle: oldfriend, title: [school friend, neighbour], voice: warm, gender: male}
