description: Leads building projects at a design practice, between clients, engineers and the site.
role: [Project Architect, Senior Architect, Associate Architect]
company: [<surname> Architects, <surname> <surname> Architecture, <surname> Design Workshop]
department: Studio
industry: architecture
work_hours: [09:00-18:00, 09:30-18:00, 08:30-17:30]
traits: [travels]
services: [bank, bills, browser, shop, drive, documents, slide, caption, leave, expenses, flights, hotels, spotify, rss,
  web]
maybe_services: [weather, parcels, rides]
projects: [Tannery Yard, Larch Street School, Ropewalk Library, Maltings Court, Heron Wharf, Quarry Lane Hospice,
  Old Foundry Theatre, Orchard Mews, Signal House, Bellfield Baths, Cooperage Lofts, Saltmarsh Pavilion]
channels:
  site-photos: What we saw on site, good and bad
  details: Junctions, products and how others solved it
cast:
  - {relation: manager, title: [Design Director, Founding Partner], department: Studio}
  - {relation: colleague, title: Technical Associate, department: Technical}
  - {relation: colleague, title: Architectural Technologist, department: Technical}
  - {relation: colleague, title: BIM Coordinator, department: Technical}
  - {relation: colleague, title: Interior Designer, department: Interiors}
  - {relation: colleague, title: Landscape Architect, department: Landscape}
  - {relation: colleague, title: Sustainability Lead, department: Studio}
  - {relation: colleague, title: Conservation Architect, department: Studio}
  - {relation: colleague, title: Contract Administrator, department: Delivery}
  - {relation: report, title: Architectural Assistant, department: Studio}
  - {relation: report, title: Graduate Architect, department: Studio}
  - {relation: client, title: Development Director, organisation: <surname> Estates}
  - {relation: client, title: Head of Property, organisation: <surname> Education Trust}
  - {relation: client, title: Capital Projects Manager, organisation: <surname> Housing}
  - {relation: client, title: Chair of Trustees, organisation: <surname> Arts Foundation}
  - {relation: supplier, title: Director, organisation: <surname> Consulting}
  - {relation: supplier, title: Associate, organisation: <surname> Technical Services}
  - {relation: supplier, title: Principal, organisation: <surname> Associates}
  - {relation: supplier, title: Commercial Manager, organisation: <surname> Partners}
  - {relation: partner, title: partner}
  - {relation: family, title: father, gender: male}
  - {relation: family, title: younger sister, gender: female}
  - {relation: friend, title: friend from architecture school}
  - {relation: friend, title: [friend from life drawing, cycling partner]}
  - {relation: friend, title: [downstairs neighbour, old flatmate]}
