# The outside bodies of a working life, for use as <my.work_insurer>.
payroll_bureau: [<Tallow Lane|Penhallow|Corbel> Payroll]
work_insurer: [<Aldergate|Stannard Reach|Wyvenhoe> Mutual]
pension_scheme: [<Longacre|Evenfield|Harrowmere> Retirement Plan]
premises_agent: [<Garrick Toll|Ashby Crane|Lowther Vane> Estates]
# Whom the work is for, in the plural, and the professional body that the persona belongs to.
workplace:
  - {only: nurse, public: patients, body: Fellowship of Ward Nurses}
  - {only: pharmacist, public: patients, body: League of Dispensing Pharmacists}
  - {only: physiotherapist or clinic_manager, public: patients, body: Clinic Practice Forum}
  - {only: veterinarian, public: clients, body: Companion Practice Society}
  - {only: teacher, public: parents, body: Bench and Board Teachers League}
  - {only: professor or research_scientist or doctoral_student, public: students, body: Scholars Common Forum}
  - {only: chef or hotel_manager or student_barista, public: guests, body: Table and Lodging Guild}
  - {only: florist, public: customers, body: Cut Flower Trades Guild}
  - {only: farm_manager, public: customers, body: Field and Orchard League}
  - {only: electrician or site_manager, public: customers, body: Site Trades Fellowship}
  - {only: bus_depot_supervisor, public: passengers, body: Depot and Fleet Forum}
  - {only: logistics_manager or import_manager, public: customers, body: Dock and Freight Forum}
  - {only: musician, public: audiences, body: Ensemble Players League}
  - {only: retired_volunteer, public: visitors, body: Small Collections Forum}
  - {only: journalist, public: readers, body: City Reporters League}
  - {only: software_engineer or data_analyst or it_support_technician, public: users, body: Working Systems Guild}
  - {only: product_manager or game_producer or startup_founder, public: customers, body: Product Builders Forum}
  - {only: accountant, public: clients, body: Ledger Practice Society}
  - {only: lawyer, public: clients, body: Workplace Counsel Forum}
  - {only: architect or graphic_designer, public: clients, body: Drawing Office Guild}
  - {only: translator, public: clients, body: Working Linguists League}
  - {only: policy_adviser or charity_director, public: members of the public, body: Civic Practice Forum}
  - only:
      [not nurse, not pharmacist, not physiotherapist, not clinic_manager, not veterinarian, not teacher, not professor,
       not research_scientist, not doctoral_student, not chef, not hotel_manager, not student_barista, not florist,
       not farm_manager, not electrician, not site_manager, not bus_depot_supervisor, not logistics_manager,
       not import_manager, not musician, not retired_volunteer, not journalist, not software_engineer, not data_analyst,
       not it_support_technician, not product_manager, not game_producer, not startup_founder, not accountant,
       not lawyer, not architect, not graphic_designer, not translator, not policy_adviser, not charity_director]
    public: customers
    body: Managers in Practice Forum
