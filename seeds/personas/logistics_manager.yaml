description: Runs a distribution operation from the early shift, between the warehouse, the fleet and the customers.
role: [Logistics Manager, Distribution Manager, Depot Operations Manager]
company: [<surname> Freight, <surname> Distribution, <surname> Transport Group]
department: Operations
industry: freight and warehousing
work_hours: [06:00-14:30, 06:30-15:00, 07:00-15:30]
traits: [car, owner, dog]
services: [bank, bills, browser, shop, drive, inventory, helpdesk, scheduler, documents, ocr, leave, weather, claw_news,
  smart_home]
maybe_services: [spotify, hotels, parcels, claw_facebook]
projects: [Northgate Depot, Ashby Chilled, Airport Crossdock, Foxley Returns, Kingsmead Extension, Canal Road,
  Harbourside Bond, Thornfield Parcels, Eastern Gateway, Millbrook Railhead, Redmoor High Bay]
channels:
  dock: Doors, trailers and what is running late
  shift-handover: What the last shift left for the next
cast:
  - {relation: manager, title: [Operations Director, Regional General Manager], department: Operations}
  - {relation: colleague, title: Transport Planner, department: Transport}
  - {relation: colleague, title: Fleet Manager, department: Transport}
  - {relation: colleague, title: Inventory Controller, department: Warehouse}
  - {relation: colleague, title: Health and Safety Adviser, department: Compliance}
  - {relation: colleague, title: Import Coordinator, department: Forwarding}
  - {relation: colleague, title: Contract Manager, department: Commercial}
  - {relation: colleague, title: Warehouse Systems Analyst, department: Systems}
  - {relation: report, title: Shift Supervisor, department: Warehouse}
  - {relation: report, title: Dispatch Team Leader, department: Transport}
  - {relation: report, title: Goods-In Supervisor, department: Warehouse}
  - {relation: client, title: Supply Chain Manager, organisation: <surname> Foods}
  - {relation: client, title: Head of Fulfilment, organisation: <surname> Homeware}
  - {relation: client, title: Materials Planner, organisation: <surname> Components}
  - {relation: client, title: Distribution Director, organisation: <surname> Beverages}
  - {relation: supplier, title: Contracts Manager, organisation: <surname> Industrial Services}
  - {relation: supplier, title: Area Manager, organisation: <surname> Site Solutions}
  - {relation: supplier, title: Owner, organisation: <surname> & Sons}
  - {relation: supplier, title: Account Manager, organisation: <surname> Contracting}
  - {relation: partner, title: spouse}
  - {relation: family, title: grown-up daughter, gender: female}
  - {relation: family, title: father, gender: male}
  - {relation: family, title: older brother, gender: male}
  - {relation: friend, title: [fishing friend, five-a-side teammate]}
  - {relation: friend, title: friend from the old depot}
  - {relation: friend, title: [school friend, next-door neighbour]}
