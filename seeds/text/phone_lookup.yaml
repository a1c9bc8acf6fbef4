phone_lookup_title_end:
  - < - answers| (solved)| - forum|, explained>
phone_lookup_questions:
  - text: <here.kit> manual pdf
  - text: <here.kit> keeps cutting out
  - text: how often to service <here.kit.a>
  - text: <here.stock_1> bulk price
  - text: replacement <here.tool> next day
  - text: best shoes for standing all day
  - text: heel pain first steps after sitting
  - text: cracked hands from washing what works
  - text: get marker pen off whiteboard permanent
  - text: remove sticky label residue
  - text: what goes in a workplace first aid kit
  - text: fair rota template small team
  - text: minutes to decimal hours
  - text: how to tell someone they are too slow kindly
  - text: key stiff in lock oil or graphite
  - text: soup that keeps hot in a flask
  - text: compression socks do they help
  - text: lower back stretch standing up
  - text: dilution 1 to 40 in 5 litres
  - text: how long to keep cleaning records
  - text: fire door gap maximum
  - text: mouse droppings or something else pictures
  - text: how to say please wait here in spanish
  - text: basic sign language hello thank you
  - text: reply to a complaint without admitting fault
  - text: trolley wheel replacement size how to measure
  - text: reorder level formula simple
  - text: scan a document with phone
  - text: tired but cant sleep after work
  - text: damp smell in store cupboard
  - text: reference for casual worker example
  - text: splinter under nail
  - text: shelf weight limit chipboard
  - text: phone screen not working with gloves
  - only: nurse
    text: drip rate 1 litre over 8 hours drops per minute
  - only: nurse
    text: can modified release tablets be crushed
  - only: nurse
    text: delirium screening questions after surgery
  - only: nurse
    text: stoma bag leaking at skin crease
  - only: nurse
    text: moisture lesion or pressure ulcer
  - only: nurse
    text: low sodium after operation causes
  - only: nurse
    text: negative pressure dressing alarm leak
  - only: nurse
    text: preceptor feedback examples
  - only: nurse
    text: wound drain colour chart
  - only: nurse
    text: ileus signs day 3
  - only: chef
    text: brine percentage for 5 litres
  - only: chef
    text: agar to gelatine conversion
  - only: chef
    text: rescue split beurre blanc
  - only: chef
    text: is lupin in gluten free flour
  - only: chef
    text: celeriac yield after peeling
  - only: chef
    text: gross profit per dish formula
  - only: chef
    text: uses for leek tops
  - only: chef
    text: recalibrate probe ice water
  - only: chef
    text: focaccia hydration overnight
  - only: chef
    text: carbon steel pan sticky reseason
  - only: teacher
    text: osmosis practical potato not working
  - only: teacher
    text: misconceptions current and voltage age 13
  - only: teacher
    text: iodine stain lab bench
  - only: teacher
    text: quick starter on moles
  - only: teacher
    text: restorative conversation questions
  - only: teacher
    text: pondweed no bubbles lamp distance
  - only: teacher
    text: seating plan for hearing impaired student
  - only: teacher
    text: static generator damp day
  - only: teacher
    text: whole class feedback sheet
  - only: teacher
    text: assembly ideas kindness not cheesy
  - only: electrician
    text: voltage drop 6mm 32 metres
  - only: electrician
    text: borrowed neutral landing light
  - only: electrician
    text: led flicker on dimmer minimum load
  - only: electrician
    text: cable derating in insulation
  - only: electrician
    text: old wiring colours three phase
  - only: electrician
    text: fish cable through lath and plaster
  - only: electrician
    text: induction hob earth leakage
  - only: electrician
    text: intermediate switch diagram
  - only: electrician
    text: conduit fill 20mm
  - only: electrician
    text: low insulation reading new cable
  - only: farm_manager
    text: leaf curl purple underside seedlings
  - only: farm_manager
    text: drip tape flow per 100 metres
  - only: farm_manager
    text: clubroot lime rate
  - only: farm_manager
    text: hydraulic lift drops overnight
  - only: farm_manager
    text: store apples with carrots ethylene
  - only: farm_manager
    text: green manure after onions
  - only: farm_manager
    text: polytunnel repair tape wet
  - only: farm_manager
    text: knapsack sprayer calibration
  - only: farm_manager
    text: wireworm or leatherjacket
  - only: farm_manager
    text: soil temperature for sowing beans
  - only: florist
    text: condition poppies sear or not
  - only: florist
    text: foam free casket spray mechanics
  - only: florist
    text: flowers safe for cats list
  - only: florist
    text: open lilies faster
  - only: florist
    text: stems per metre of garland
  - only: florist
    text: pollen stain on wedding dress
  - only: florist
    text: dusty pink rose varieties
  - only: florist
    text: rash from alstroemeria
  - only: florist
    text: funeral flower customs chinese family
  - only: florist
    text: wire an orchid buttonhole
  - only: veterinarian
    text: dark chocolate toxic dose 14 kg dog
  - only: veterinarian
    text: tortoise not eating after hibernation
  - only: veterinarian
    text: guinea pig safe antibiotics
  - only: veterinarian
    text: cat tooth resorption types
  - only: veterinarian
    text: fluid rate calculator dehydration
  - only: veterinarian
    text: ferret adrenal disease signs
  - only: veterinarian
    text: grass seed ear removal sedation
  - only: veterinarian
    text: hen swollen crop
  - only: veterinarian
    text: greyhound normal blood values
  - only: veterinarian
    text: diabetic cat curve at home
  - only: pharmacist
    text: steroid equivalent dose table
  - only: pharmacist
    text: liquid antibiotic shelf life after mixing
  - only: pharmacist
    text: opioid patch conversion
  - only: pharmacist
    text: antihistamine when breastfeeding
  - only: pharmacist
    text: insulin out of fridge how long
  - only: pharmacist
    text: foreign brand name to generic
  - only: pharmacist
    text: tablets unsuitable for blister packs
  - only: pharmacist
    text: spacer mask size toddler
  - only: pharmacist
    text: grapefruit interaction list
  - only: pharmacist
    text: lactose free tablet excipients
  - only: site_manager
    text: concrete volume strip footing calculator
  - only: site_manager
    text: white staining new brickwork
  - only: site_manager
    text: screed drying time per mm
  - only: site_manager
    text: drain fall 1 in 80 over 14 metres
  - only: site_manager
    text: tower crane wind limit
  - only: site_manager
    text: cavity tray stop end detail
  - only: site_manager
    text: toolbox talk silica dust
  - only: site_manager
    text: plasterboard nail pops cause
  - only: site_manager
    text: bricks per square metre with waste
  - only: site_manager
    text: silt run off control cheap
  - only: hotel_manager
    text: bed bug signs headboard inspection
  - only: hotel_manager
    text: smoke smell out of room fast
  - only: hotel_manager
    text: key cards demagnetised by phone
  - only: hotel_manager
    text: revenue per available room formula
  - only: hotel_manager
    text: chargeback no show evidence
  - only: hotel_manager
    text: assistance dog what can staff ask
  - only: hotel_manager
    text: late night pharmacy near me
  - only: hotel_manager
    text: red wine on mattress
  - only: hotel_manager
    text: rooms per housekeeper per shift
  - only: hotel_manager
    text: welcome greeting in japanese
  - only: musician
    text: wolf note cello f sharp eliminator
  - only: musician
    text: peg slipping dry hall
  - only: musician
    text: flautando vs sul tasto
  - only: musician
    text: thumb pain bow hold
  - only: musician
    text: open seam or crack buzzing
  - only: musician
    text: cello extra seat booking tips
  - only: musician
    text: rhythm games for seven year olds
  - only: musician
    text: how often rehair bow
  - only: musician
    text: german tempo markings list
  - only: musician
    text: endpin slipping on stone floor
  - only: physiotherapist
    text: hop test battery pass mark
  - only: physiotherapist
    text: achilles loading progression insertional
  - only: physiotherapist
    text: hamstring return to sprint criteria
  - only: physiotherapist
    text: bone stress shin signs
  - only: physiotherapist
    text: frozen shoulder injection timing
  - only: physiotherapist
    text: low dye taping steps
  - only: physiotherapist
    text: heel pain in 11 year old footballer
  - only: physiotherapist
    text: groin squeeze test norms
  - only: physiotherapist
    text: concussion graded return stages
  - only: physiotherapist
    text: save your thumbs manual therapy
  - only: bus_depot_supervisor
    text: drivers rest period split duty
  - only: bus_depot_supervisor
    text: roadworks <persona.city> this week
  - only: bus_depot_supervisor
    text: bus air pressure slow to build
  - only: bus_depot_supervisor
    text: wheel nut indicator moved
  - only: bus_depot_supervisor
    text: electric bus range heating on
  - only: bus_depot_supervisor
    text: mobility scooter size limit bus
  - only: bus_depot_supervisor
    text: low bridge height feet to metres
  - only: bus_depot_supervisor
    text: bus bunching holding strategy
  - only: bus_depot_supervisor
    text: sleep apnoea signs drivers
  - only: bus_depot_supervisor
    text: diesel spill granules disposal
  - only: student_barista
    text: espresso sour and bitter at once
  - only: student_barista
    text: oat milk splitting in coffee
  - only: student_barista
    text: channelling fix puck prep
  - only: student_barista
    text: cold brew ratio 5 litres
  - only: student_barista
    text: group head gasket leaking
  - only: student_barista
    text: caffeine in decaf double shot
  - only: student_barista
    text: latte art swan steps
  - only: student_barista
    text: wrist pain tamping
  - only: student_barista
    text: cortado vs piccolo
  - only: student_barista
    text: batch brew tastes papery
  - only: retired_volunteer
    text: clean old brass without polish
  - only: retired_volunteer
    text: silverfish in archive boxes
  - only: retired_volunteer
    text: date a photograph by uniform
  - only: retired_volunteer
    text: film smells of vinegar
  - only: retired_volunteer
    text: label font size for older visitors
  - only: retired_volunteer
    text: restricted funds small charity accounts
  - only: retired_volunteer
    text: woodworm active or old
  - only: retired_volunteer
    text: enamel sign rust stabilise
  - only: retired_volunteer
    text: object on loan owner untraceable
  - only: retired_volunteer
    text: reading old handwriting ledger abbreviations
