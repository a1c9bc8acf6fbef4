# Words for those who do not work at a desk. A routine draws one scene of hands_words as <here>.
# kit is a machine that an engineer mends, tool is something that can be carried off, and stock is always plural.
# hands_crew are casual staff outside the cast, so their swaps and sickness bear on no task.
hands_words:
  - only: teacher
    place: the science block
    at: in the science block
    public: students
    rest: staff room
    store: prep room
    spot: the lab at the end
    rush: lesson changeover
    kit: <laminator|glassware washer|water still>
    tool: <big stapler|label maker|trolley>
    stock_1: <safety goggles|test tubes>
    stock_2: <exercise books|glue sticks>
    stock_3: <board pens|filter papers>
    stock_4: <crocodile clips|pipettes>
    supplies: School Supplies
    journal: The Science Bench
    checks: Gas taps off and isolators working. Chemical store locked. Goggles counted in each lab.
  - only: nurse
    place: the ward
    at: on the ward
    public: patients
    rest: staff room
    store: clean store
    spot: bay <2..4>
    rush: the drug round
    kit: <bedpan washer|ice machine|blanket warmer>
    tool: <bladder scanner|ear thermometer|pulse oximeter>
    stock_1: <medium gloves|aprons>
    stock_2: <saline flushes|giving sets>
    stock_3: <wound dressings|gauze swabs>
    stock_4: <sick bowls|slide sheets>
    supplies: Medical
    journal: Ward Round
    checks: Crash trolley seal intact. Oxygen and suction tested at each bed. Drug fridge <3..6> C.
  - only: chef
    place: the restaurant
    at: in the kitchen
    public: diners
    rest: staff room
    store: dry store
    spot: the pastry section
    rush: service
    kit: <dishwasher|vacuum packer|ice machine>
    tool: <probe thermometer|stick blender|mandoline>
    stock_1: <vacuum bags|piping bags>
    stock_2: <day labels|blue cloths>
    stock_3: <deli tubs|foil trays>
    stock_4: <tinned tomatoes|dried chickpeas>
    supplies: Catering Supplies
    journal: The Pass
    checks: Walk-in <2..4> C, freezer -<18..21> C. Date labels checked. Allergen sheet matches the menu.
  - only: electrician
    place: the yard
    at: at the yard
    public: customers
    rest: mess room
    store: parts store
    spot: the workshop
    rush: loading up
    kit: <pillar drill|compressor|bench grinder>
    tool: <cable detector|long drill bit|label printer>
    stock_1: <back boxes|junction boxes>
    stock_2: <cable clips|cable ties>
    stock_3: <lever connectors|grommets>
    stock_4: <double sockets|blanking plates>
    supplies: Electrical Wholesale
    journal: Live & Neutral
    checks: Tester proved on the proving unit. Lock-off kit complete. Ladders strapped, van tyres looked at.
  - only: farm_manager
    place: the farm
    at: on the farm
    public: customers
    rest: mess room
    store: top shed
    spot: the packhouse
    rush: packing
    kit: <pressure washer|root washer|bag sealer>
    tool: <grease gun|soil probe|sack truck>
    stock_1: <punnets|crate liners>
    stock_2: <seed trays|plant labels>
    stock_3: <harvest knives|picking gloves>
    stock_4: <drip connectors|net pegs>
    supplies: Growers Supply
    journal: Field & Row
    checks: Cold store <2..5> C. Tunnel vents set. Spray store locked.
  - only: florist
    place: the shop
    at: in the shop
    public: customers
    rest: back kitchen
    store: stock room
    spot: the workroom
    rush: the delivery run
    kit: <flower cooler|stem cutter|card printer>
    tool: <wire cutter|glue gun|ribbon knife>
    stock_1: <kraft sheets|bouquet boxes>
    stock_2: <stub wires|pearl pins>
    stock_3: <flower food sachets|message cards>
    stock_4: <glass vases|wreath rings>
    supplies: Sundries
    journal: Stem & Bench
    checks: Cooler <3..6> C. Buckets changed, tired stems pulled. Order tickets in delivery order.
  - only: veterinarian
    place: the practice
    at: at the practice
    public: clients
    rest: staff room
    store: drug store
    spot: the prep room
    rush: consults
    kit: <autoclave|centrifuge|kennel washing machine>
    tool: <chip scanner|otoscope|quiet clipper>
    stock_1: <small syringes|needles>
    stock_2: <cohesive bandages|swabs>
    stock_3: <recovery collars|kennel pads>
    stock_4: <blood tubes|catheters>
    supplies: Veterinary Supply
    journal: Small Animal Notes
    checks: Vaccine fridge <3..6> C. Anaesthetic machine leak tested. Inpatients seen and charts signed.
  - only: pharmacist
    place: the pharmacy
    at: in the pharmacy
    public: patients
    rest: staff room
    store: stock room
    spot: the dispensary
    rush: the lunchtime queue
    kit: <label printer|tablet counter|blister sealer>
    tool: <counting tray|date stamp|blood pressure monitor>
    stock_1: <tablet cartons|amber bottles>
    stock_2: <dispensing labels|prescription bags>
    stock_3: <oral syringes|medicine spoons>
    stock_4: <blister trays|sharps tubs>
    supplies: Pharmacy Supplies
    journal: The Dispensary
    checks: >-
      Fridge min <2..3> C, max <5..7> C, reset. Controlled drugs cabinet locked. Owings checked against the delivery.
  - only: site_manager
    place: the site
    at: on site
    public: residents
    rest: canteen
    store: container
    spot: the compound
    rush: the concrete pour
    kit: <generator|wheel wash|drying room heater>
    tool: <laser level|long tape|moisture meter>
    stock_1: <rigger gloves|dust masks>
    stock_2: <wall ties|frame fixings>
    stock_3: <rubble sacks|floor protectors>
    stock_4: <marker sprays|cutting discs>
    supplies: Builders Merchants
    journal: Plot & Programme
    checks: Perimeter fence walked. Scaffold tags in date. Excavations covered or fenced.
  - only: hotel_manager
    place: the hotel
    at: at the hotel
    public: guests
    rest: staff canteen
    store: linen store
    spot: the breakfast room
    rush: check-out
    kit: <ice machine|glasswasher|laundry dryer>
    tool: <luggage trolley|spare radio|steamer>
    stock_1: <key cards|key wallets>
    stock_2: <pillowcases|bath mats>
    stock_3: <soap refills|shower caps>
    stock_4: <laundry bags|luggage tags>
    supplies: Hospitality Supply
    journal: Front of House
    checks: Night report read. Fire panel clear. Arrivals checked against clean rooms.
  - only: musician
    place: the hall
    at: at the hall
    public: audience members
    rest: green room
    store: instrument store
    spot: the rehearsal room
    rush: rehearsal
    kit: <humidifier|library copier|platform lift>
    tool: <tuner|tape gun|stand trolley>
    stock_1: <stand light bulbs|stand clips>
    stock_2: <soft pencils|erasers>
    stock_3: <part folders|binding tapes>
    stock_4: <practice mutes|earplugs>
    supplies: Music Supplies
    journal: Desk & Bow
    checks: Humidity <42..54> per cent. Chairs and stands match the plan. Parts out in running order.
  - only: physiotherapist
    place: the clinic
    at: at the clinic
    public: patients
    rest: staff room
    store: store room
    spot: the rehab gym
    rush: the afternoon list
    kit: <treadmill|ice machine|ultrasound unit>
    tool: <goniometer|grip tester|stopwatch>
    stock_1: <resistance bands|exercise loops>
    stock_2: <couch rolls|face covers>
    stock_3: <strapping tapes|underwraps>
    stock_4: <electrode pads|cold packs>
    supplies: Rehab Supplies
    journal: Range of Motion
    checks: Couches wiped, brakes on. Treadmill stop cord tested. Bands checked for nicks.
  - only: bus_depot_supervisor
    place: the depot
    at: at the depot
    public: passengers
    rest: mess room
    store: stores cage
    spot: the wash bay
    rush: run-out
    kit: <bus wash|coin counter|air compressor>
    tool: <jump pack|spare radio|inspection lamp>
    stock_1: <ticket rolls|defect cards>
    stock_2: <wiper blades|bulbs>
    stock_3: <hi-vis vests|work gloves>
    stock_4: <spill pads|mop heads>
    supplies: Fleet Supplies
    journal: The Running Board
    checks: Overnight defect cards read. Spare bus fuelled and not blocked in. Diversions on the board.
  - only: student_barista
    place: the shop
    at: in the shop
    public: customers
    rest: back room
    store: stock room
    spot: the back bar
    rush: the rush
    kit: <dishwasher|ice machine|decaf grinder>
    tool: <milk thermometer|good tamper|small scale>
    stock_1: <large cups|small cups>
    stock_2: <lids|cup sleeves>
    stock_3: <filter papers|cleaning tablets>
    stock_4: <napkins|pastry bags>
    supplies: Coffee Supplies
    journal: Crema
    checks: Milk fridge <2..4> C. Espresso dialled in, <26..30> seconds. Pastry labels match the allergen sheet.
  - only: retired_volunteer
    place: the museum
    at: at the museum
    public: visitors
    rest: volunteers' room
    store: back store
    spot: the main gallery
    rush: the guided tour
    kit: <dehumidifier|tea urn|film projector>
    tool: <light meter|label maker|long duster>
    stock_1: <archive boxes|acid-free sleeves>
    stock_2: <cotton gloves|object tags>
    stock_3: <ticket rolls|paper bags>
    stock_4: <display pins|leaflet holders>
    supplies: Heritage Supplies
    journal: The Small Museum
    checks: Cases locked. Humidity <45..56> per cent. Float counted by two people.
  - only:
      - not nurse
      - not veterinarian
      - not pharmacist
      - not physiotherapist
      - not chef
      - not florist
      - not student_barista
      - not hotel_manager
      - not electrician
      - not farm_manager
      - not site_manager
      - not bus_depot_supervisor
      - not teacher
      - not musician
      - not retired_volunteer
    place: the building
    at: in the building
    public: customers
    rest: staff room
    store: store room
    spot: the work area
    rush: the busy spell
    kit: <label printer|floor scrubber|water heater>
    tool: <trolley|tape measure|spare radio>
    stock_1: <work gloves|aprons>
    stock_2: <labels|marker pens>
    stock_3: <cloths|mop heads>
    stock_4: <batteries|cable ties>
    supplies: Trade Supplies
    journal: Working Week
    checks: Work area clear. Equipment switched on and tried. Signing-in sheet out.
hands_firms:
  - wholesaler: <Ketteridge|Orlop|Brackwell|Tolliver Rudd|Maddern|Quennell|Ashgill|Pardew Lang|Sedgemere|Varley Cope>
    repairs: <Cobbold Maintenance|Hexley Facilities|Amberline Services|Dunnock Engineering|Trevane Facilities>
    training: <Stepwell Training|Clearmark Learning|Harnett Safety|Lindell Courses|Westrop Training>
hands_crew:
  - first: <Ozzie|Tavi|Bex|Marek|Shona|Idris|Lottie|Kofi|Renata|Callum|Yasmin|Dev|Orla|Matty|Farah|Lenny|Ines|Cody>
    second: <Zuzu|Keir|Ifan|Noor|Gethin|Paloma|Rory|Asha|Tomek|Billie|Hamza|Cleo|Vince|Mina|Ewan|Tess|Jamal|Romy>
    third: <Nuno|Sabi|Wyn|Kasia|Errol|Maeve|Tariq|Josie|Anders|Lina|Curtis|Bea|Rafi|Elsa|Dominik|Suki|Lorcan|Nell>
    fourth: <Pim|Dara|Ludo|Imani|Fraser|Carys|Milo|Zainab|Otis|Freya|Nikhil|Dot|Emeka|Sian|Arlo|Magda|Reece|Thea>
    fifth: <Remi|Jools|Teo|Hattie|Bilal|Greta|Sonny|Amara|Piotr|Cass|Lachie|Nadia|Ezra|Bronte|Yusuf|Tilly|Jonah|Vi>
    sixth: <Kenji|Anouk|Fen|Leila|Corey|Ilse|Manny|Effie|Sami|Roisin|Bruno|Kiki|Ansel|Priti|Dougie|Lou|Mateo|Wren>
hands_casual:
  - <my.hands_crew.first>
  - <my.hands_crew.second>
  - <my.hands_crew.third>
hands_relief:
  - <my.hands_crew.fourth>
  - <my.hands_crew.fifth>
  - <my.hands_crew.sixth>
# Who works alongside the persona. next takes the handover, and office sends notices to everyone.
# The last option serves any other persona, with whomever the routine drew.
hands_floor:
  - only: nurse
    one: <cast.aide>
    two: <cast.senior>
    junior: <cast.grad>
    next: <cast.nights>
    office: <cast.clerk>
  - only: teacher
    one: <cast.hod>
    two: <cast.tech>
    junior: <cast.newt>
    next: <cast.mentor>
    office: <cast.exams>
  - only: chef
    one: <cast.grill>
    two: <cast.floor>
    junior: <cast.commis>
    next: <cast.sous>
    office: <cast.floor>
  - only: chef
    one: <cast.sous>
    two: <cast.floor>
    junior: <cast.commis>
    next: <cast.sous>
    office: <cast.books>
  - only: electrician
    one: <cast.oldhand>
    two: <cast.tester>
    junior: <cast.junior>
    next: <cast.desk>
    office: <cast.desk>
  - only: electrician
    one: <cast.solar>
    two: <cast.tester>
    junior: <cast.senior>
    next: <cast.desk>
    office: <cast.safety>
  - only: farm_manager
    one: <cast.orchard>
    two: <cast.pack>
    junior: <cast.trainee>
    next: <cast.fore>
    office: <cast.books>
  - only: farm_manager
    one: <cast.fore>
    two: <cast.pack>
    junior: <cast.trainee>
    next: <cast.fore>
    office: <cast.shop>
  - only: florist
    one: <cast.tributes>
    two: <cast.counter>
    junior: <cast.apprentice>
    next: <cast.counter>
    office: <cast.books>
  - only: florist
    one: <cast.tributes>
    two: <cast.junior>
    junior: <cast.apprentice>
    next: <cast.counter>
    office: <cast.counter>
  - only: veterinarian
    one: <cast.nurse>
    two: <cast.desk>
    junior: <cast.trainee>
    next: <cast.nights>
    office: <cast.office>
  - only: pharmacist
    one: <cast.checker>
    two: <cast.trays>
    junior: <cast.trainee>
    next: <cast.second>
    office: <cast.accounts>
  - only: pharmacist
    one: <cast.dispenser>
    two: <cast.second>
    junior: <cast.trainee>
    next: <cast.second>
    office: <cast.counter>
  - only: site_manager
    one: <cast.finisher>
    two: <cast.engineer>
    junior: <cast.labourer>
    next: <cast.assistant>
    office: <cast.safety>
  - only: site_manager
    one: <cast.fork>
    two: <cast.engineer>
    junior: <cast.labourer>
    next: <cast.assistant>
    office: <cast.safety>
  - only: musician
    one: <cast.bass>
    two: <cast.desk>
    junior: <cast.young>
    next: <cast.desk>
    office: <cast.library>
  - only: physiotherapist
    one: <cast.gym>
    two: <cast.desk>
    junior: <cast.shy>
    next: <cast.old>
    office: <cast.admin>
  - only: physiotherapist
    one: <cast.gym>
    two: <cast.desk>
    junior: <cast.bold>
    next: <cast.old>
    office: <cast.admin>
  - only: bus_depot_supervisor
    one: <cast.alloc>
    two: <cast.vet>
    junior: <cast.rookie>
    next: <cast.late>
    office: <cast.hr>
  - only: student_barista
    one: <cast.quick>
    two: <cast.vet>
    junior: <cast.new>
    next: <cast.closer>
    office: <cast.pay>
  - only: student_barista
    one: <cast.closer>
    two: <cast.vet>
    junior: <cast.new>
    next: <cast.closer>
    office: <cast.pay>
  - only: retired_volunteer
    one: <cast.engineer>
    two: <cast.curator>
    junior: <cast.shop>
    next: <cast.deputy>
    office: <cast.secretary>
  - only: retired_volunteer
    one: <cast.engineer>
    two: <cast.rota>
    junior: <cast.shop>
    next: <cast.deputy>
    office: <cast.secretary>
  - only: hotel_manager
    one: <cast.porter>
    two: <cast.desk>
    junior: <cast.trainee>
    next: <cast.night>
    office: <cast.hk>
  - only:
      - not hotel_manager
      - not nurse
      - not teacher
      - not chef
      - not electrician
      - not farm_manager
      - not florist
      - not veterinarian
      - not pharmacist
      - not site_manager
      - not musician
      - not physiotherapist
      - not bus_depot_supervisor
      - not student_barista
      - not retired_volunteer
    one: <any_one>
    two: <any_two>
    junior: <any_junior>
    next: <any_one>
    office: <any_two>
