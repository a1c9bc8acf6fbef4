description: Leads a university lab in environmental microbiology, between fieldwork, students, papers and funders.
role: [Principal Investigator, Research Group Leader, Associate Professor]
company: [<surname> Vale University, <surname> Ridge University, <surname> Moor University]
department: Environmental Microbiology
industry: university research
work_hours: [09:00-17:30, 09:30-18:00, 08:30-17:30]
traits: [travels, sporty]
services: [bank, bills, browser, shop, drive, claw_zotero, claw_obsidian, slide, documents, rss, flights, hotels,
  expenses, health, spotify]
maybe_services: [weather, web, code]
projects: [River Resistome, Peat Carbon, Deep Aquifer, Urban Soils, Estuary Methane, Root Signals, Lake Bloom,
  Biofilm Atlas, Mine Drainage, Phage Census, Nitrogen Pulse, Wetland Recovery]
channels:
  journal-club: Papers worth reading, and papers worth arguing with
  bench: Instruments, freezers and who used the last of what
cast:
  - {relation: manager, title: [Head of Department, Institute Director], department: Life Sciences}
  - {relation: colleague, title: Senior Lecturer, department: Ecology}
  - {relation: colleague, title: Professor of Biogeochemistry, department: Earth Sciences}
  - {relation: colleague, title: Bioinformatician, department: Life Sciences}
  - {relation: colleague, title: Laboratory Manager, department: Life Sciences}
  - {relation: colleague, title: Research Fellow, department: Environmental Microbiology}
  - {relation: colleague, title: Biostatistician, department: Life Sciences}
  - {relation: colleague, title: Imaging Scientist, department: Core Facilities}
  - {relation: report, title: Postdoctoral Researcher, department: Environmental Microbiology}
  - {relation: report, title: Doctoral Student, department: Environmental Microbiology}
  - {relation: report, title: Research Technician, department: Environmental Microbiology}
  - {relation: client, title: Programme Officer, organisation: <surname> Science Fund}
  - {relation: client, title: Head of Water Quality, organisation: <surname> Water}
  - {relation: client, title: Research Director, organisation: <surname> Agritech}
  - {relation: client, title: Conservation Manager, organisation: <surname> Rivers Trust}
  - {relation: supplier, title: Account Manager, organisation: <surname> Scientific Services}
  - {relation: supplier, title: Project Manager, organisation: <surname> Research Support}
  - {relation: supplier, title: Technical Director, organisation: <surname> Associates}
  - {relation: supplier, title: Client Lead, organisation: <surname> Technical}
  - {relation: partner, title: partner}
  - {relation: family, title: father, gender: male}
  - {relation: family, title: mother, gender: female}
  - {relation: family, title: twin brother, gender: male}
  - {relation: friend, title: friend from doctoral days}
  - {relation: friend, title: [climbing partner, birdwatching friend]}
  - {relation: friend, title: [school friend, neighbour]}
