crm_accounts:
  - only: accountant
    name: <surname> Plumbing & Heating
    industry: Trades
    notes: Accounts, tax and payroll for four. Ring early, on the tools all day.
  - only: accountant
    name: The <Corner|Market|Old Mill> Bakehouse
    industry: Retail
    notes: Quarterly bookkeeping. Some cash takings.
  - only: accountant
    name: <surname> Joinery
    industry: Trades
    notes: "Owner's sister does the books, and does them well."
  - only: accountant
    name: <Parkside|Bridge Street> Cycles
    industry: Retail
    notes: Two owners, equal shares. Both must sign.
  - only: accountant
    name: <surname> Roofing
    industry: Trades
    notes: Uses subcontractors. Records always late.
  - only: charity_director
    name: <surname> Family Trust
    industry: Funder
    notes: Gives to running costs. Likes a short letter better than a report.
  - only: charity_director
    name: <firm_word> Community Fund
    industry: Funder
    notes: Restricted grant, reports twice a year.
  - only: charity_director
    name: <firm_word> Insurance
    industry: Company supporter
    notes: Staff chose us as their charity. Matches what they raise.
  - only: charity_director
    name: <surname> Foundation
    industry: Funder
    notes: Interested in children and school holidays.
  - only: charity_director
    name: <firm_word> Building Supplies
    industry: Company supporter
    notes: Gives each quarter and has lent us a van.
  - only: electrician
    name: <firm_word> Lettings
    industry: Property
    notes: Needs an order number on everything.
  - only: electrician
    name: <surname> Builders
    industry: Construction
    notes: Extensions mostly. Never ready when they say.
  - only: electrician
    name: <Elm|Cedar> Lodge Care Home
    industry: Care
    notes: No power off at mealtimes. Sign in at the office.
  - only: electrician
    name: <surname> Garage
    industry: Motor trade
    notes: Three-phase. Board is behind the tyre rack.
  - only: electrician
    name: The <Ferry|Anchor> Inn
    industry: Hospitality
    notes: Work before opening only.
  - only: estate_agent
    name: <surname> Properties
    industry: Landlord
    notes: Six flats, fully managed. Wants two quotes for anything.
  - only: estate_agent
    name: <surname> Family Lettings
    industry: Landlord
    notes: Three inherited houses. Siblings don't always agree.
  - only: estate_agent
    name: <firm_word> Homes
    industry: Landlord
    notes: Converts and lets, sells one now and then.
  - only: estate_agent
    name: <surname> Investments
    industry: Landlord
    notes: Based abroad, mind the time difference.
  - only: estate_agent
    name: <firm_word> Estates
    industry: Landlord
    notes: Flats over shops. Uses own handyman.
  - only: event_producer
    name: <firm_word> Engineering Institute
    industry: Association
    notes: Conference and dinner. Everything goes to committee.
  - only: event_producer
    name: <surname> Pharmaceuticals
    industry: Corporate
    notes: Strict on hospitality spend per head.
  - only: event_producer
    name: "<firm_word> Children's Trust"
    industry: Charity
    notes: Gala with auction. Chair has views on flowers.
  - only: event_producer
    name: <firm_word> Software
    industry: Corporate
    notes: Sales kick-off and customer day. Late with content.
  - only: event_producer
    name: <surname> Publishing
    industry: Media
    notes: Awards night, about 400 seated.
  - only: farm_manager
    name: "<surname>'s Greengrocers"
    industry: Retail
    notes: Two drops a week, round the back.
  - only: farm_manager
    name: The <Quince|Walled Garden|Salt Box> Restaurant
    industry: Restaurant
    notes: Likes things small. Orders by voice message.
  - only: farm_manager
    name: <firm_word> Veg Boxes
    industry: Box scheme
    notes: Needs availability a week ahead.
  - only: farm_manager
    name: <firm_word> Wholesale
    industry: Wholesale
    notes: Takes volume. Strict on grading.
  - only: farm_manager
    name: <firm_word> School Meals
    industry: Catering
    notes: Term time only. Washed and in crates.
  - only: florist
    name: The <Linden|Regent|Albion> Hotel
    industry: Contract
    notes: Lobby vase weekly. No lilies, pollen on the sofas.
  - only: florist
    name: <surname> & <surname> Solicitors
    industry: Contract
    notes: Reception desk. White and green only.
  - only: florist
    name: <Olive|Juniper> Room Restaurant
    industry: Contract
    notes: Bud vases, nothing scented.
  - only: florist
    name: <firm_word> Dental Studio
    industry: Contract
    notes: Fortnightly, so it has to last.
  - only: florist
    name: <surname> Interiors
    industry: Contract
    notes: Showroom piece. Likes branches.
  - only: hotel_manager
    name: <firm_word> Engineering
    industry: Corporate
    notes: Contractors midweek, need early breakfast and van parking.
  - only: hotel_manager
    name: <surname> Consulting
    industry: Corporate
    notes: Agreed rate with breakfast. Books late.
  - only: hotel_manager
    name: <firm_word> Theatre Productions
    industry: Arts
    notes: Touring casts. Late check-outs, twins.
  - only: hotel_manager
    name: <firm_word> Medical Devices
    industry: Corporate
    notes: Training courses, room and meeting space.
  - only: hotel_manager
    name: <firm_word> Rail Services
    industry: Crew
    notes: Day sleepers, keep away from housekeeping cupboards.
  - only: import_manager
    name: "<surname>'s Department Store"
    industry: Retail
    notes: Delivery slots must be booked. Fines for wrong labels.
  - only: import_manager
    name: <firm_word> Cookshop
    industry: Retail
    notes: Three branches, one delivery.
  - only: import_manager
    name: <firm_word> Garden Centres
    industry: Retail
    notes: Buys gift lines, by the pallet.
  - only: import_manager
    name: <firm_word> Home Online
    industry: Online
    notes: Needs drop-tested packaging.
  - only: import_manager
    name: <surname> Catering Supplies
    industry: Wholesale
    notes: Plain white only. Continuity matters more than price.
  - only: lawyer
    name: <firm_word> Care Group
    industry: Healthcare
    notes: Retainer. High turnover, many small queries.
  - only: lawyer
    name: <surname> Haulage
    industry: Transport
    notes: Recognised union. Tends to act first and ring after.
  - only: lawyer
    name: <firm_word> Software
    industry: Technology
    notes: Contracts, covenants and senior exits.
  - only: lawyer
    name: <surname> Hotels
    industry: Hospitality
    notes: Insurer must be told of any claim.
  - only: lawyer
    name: <firm_word> Precision Castings
    industry: Manufacturing
    notes: Family firm, no HR department.
  - only: marketing_lead
    name: <Summit|Cairn|Ridgeline> Outfitters
    industry: Stockist
    notes: Four shops. Will give us a window if we supply everything.
  - only: marketing_lead
    name: <firm_word> Mountain Sports
    industry: Stockist
    notes: Staff are all climbers, and sell what they wear.
  - only: marketing_lead
    name: <firm_word> Trail Supply
    industry: Stockist
    notes: Mostly online. Watch their discounting.
  - only: marketing_lead
    name: "<surname>'s Country Store"
    industry: Stockist
    notes: Older customers, likes printed catalogues.
  - only: marketing_lead
    name: The <Bothy|Base Camp> Shop
    industry: Stockist
    notes: One shop, big following. Runs group walks.
  - only: physiotherapist
    name: <firm_word> Rugby Club
    industry: Club
    notes: Club pays for first team only.
  - only: physiotherapist
    name: <firm_word> Harriers
    industry: Club
    notes: Members get a discount, must show card.
  - only: physiotherapist
    name: <firm_word> Hockey Club
    industry: Club
    notes: Juniors need a parent present.
  - only: physiotherapist
    name: <firm_word> Rowing Club
    industry: Club
    notes: Backs and ribs. Early appointments wanted.
  - only: physiotherapist
    name: <firm_word> Netball League
    industry: Club
    notes: Claims go through their insurer.
  - only: sales_executive
    name: <firm_word> Water Laboratories
    industry: Testing
    notes: Accredited lab. Needs calibration certificates with everything.
  - only: sales_executive
    name: <firm_word> Biologics
    industry: Biotech
    notes: Growing fast, short of bench space.
  - only: sales_executive
    name: <surname> Institute
    industry: Research
    notes: Grant funded. Three quotes required.
  - only: sales_executive
    name: <firm_word> Food Testing
    industry: Testing
    notes: "Runs two shifts, can't stand downtime."
  - only: sales_executive
    name: <firm_word> Pathology
    industry: Clinical
    notes: Purchasing is central and slow.
  - only: startup_founder
    name: <surname> Phone Repair
    industry: Phones
    notes: Three shops, early customer. Tells us everything.
  - only: startup_founder
    name: <Spoke|Sprocket> & Chain
    industry: Bicycles
    notes: Six seats. Very seasonal.
  - only: startup_founder
    name: <surname> Appliance Service
    industry: Appliances
    notes: Engineers on the road, mobile app only.
  - only: startup_founder
    name: <firm_word> Watch & Clock
    industry: Watches
    notes: Jobs last months. Still prints every ticket.
  - only: startup_founder
    name: <firm_word> Computer Clinic
    industry: Computers
    notes: On the old price plan.
  - only: translator
    name: <firm_word> Pumps
    industry: Machinery
    notes: Manuals. Has own glossary, which contradicts itself.
  - only: translator
    name: <firm_word> Packaging Machines
    industry: Machinery
    notes: Sends layout files. Text must fit the boxes.
  - only: translator
    name: <firm_word> Language Services
    industry: Agency
    notes: Steady work, low rate, own portal.
  - only: translator
    name: <surname> Instruments
    industry: Instruments
    notes: Reviewed in house by an engineer.
  - only: translator
    name: <firm_word> Lifts
    industry: Machinery
    notes: Manuals and maintenance contracts.
  - only: &others [not accountant, not charity_director, not electrician, not estate_agent, not event_producer,
      not farm_manager, not florist, not hotel_manager, not import_manager, not lawyer, not marketing_lead,
      not physiotherapist, not sales_executive, not startup_founder, not translator]
    name: <surname> Trading
    industry: Wholesale
    notes: Long-standing. Prefers the phone.
  - only: *others
    name: <firm_word> Housing
    industry: Property
    notes: Order number needed first.
  - only: *others
    name: <surname> Manufacturing
    industry: Manufacturing
    notes: Two sites, one contact.
  - only: *others
    name: <firm_word> College
    industry: Education
    notes: Quiet in the holidays.
