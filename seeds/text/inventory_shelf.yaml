# A supplier and four products. `pack` is how many are ordered at a time, three or more.
inventory_shelves:
  - only: chef
    category: Vegetables
    supplier: Produce
    a: {name: 'Banana shallots, 5 kg', said: banana shallots, price: 11.5, pack: 6, stock: 4, low: 4}
    b: {name: 'Waxy potatoes, 10 kg', said: waxy potatoes, price: 12.8, pack: 12, stock: 13, low: 9}
    c: {name: 'Unwaxed lemons, box of 40', said: unwaxed lemons, price: 16.0, pack: 4, stock: 4, low: 3}
    d: {name: 'Flat parsley, bunch', said: flat parsley, price: 1.1, pack: 40, stock: 27, low: 30}
  - only: chef
    category: Dairy
    supplier: Creamery
    a: {name: 'Unsalted butter, 1 kg', said: unsalted butter, price: 8.9, pack: 30, stock: 25, low: 22}
    b: {name: 'Double cream, 2 l', said: double cream, price: 9.4, pack: 14, stock: 11, low: 10}
    c: {name: 'Eggs, tray of 30', said: eggs, price: 8.2, pack: 16, stock: 15, low: 12}
    d: {name: "Aged sheep's cheese, 1 kg", said: aged sheep's cheese, price: 24.0, pack: 5, stock: 5, low: 4}
  - only: chef
    category: Fish and meat
    supplier: Fish & Game
    a: {name: 'Hake fillet, 1 kg', said: hake fillet, price: 17.5, pack: 18, stock: 10, low: 14}
    b: {name: 'Mussels, 5 kg net', said: mussels, price: 19.0, pack: 6, stock: 3, low: 4}
    c: {name: 'Lamb shoulder, bone in', said: lamb shoulder, price: 23.0, pack: 10, stock: 11, low: 8}
    d: {name: 'Chicken carcasses, 10 kg', said: chicken carcasses, price: 9.0, pack: 4, stock: 3, low: 3}
  - only: chef
    category: Dry store
    supplier: Provisions
    a: {name: 'Olive oil, 5 l tin', said: olive oil, price: 44.0, pack: 4, stock: 4, low: 3}
    b: {name: 'Bread flour, 16 kg', said: bread flour, price: 17.2, pack: 5, stock: 3, low: 4}
    c: {name: 'Risotto rice, 1 kg', said: risotto rice, price: 3.9, pack: 20, stock: 16, low: 15}
    d: {name: 'Dark chocolate 70%, 2.5 kg', said: dark chocolate, price: 36.0, pack: 3, stock: 3, low: 2}
  - only: student_barista
    category: Coffee
    supplier: Roasters
    a: {name: 'House espresso, 1 kg', said: house espresso, price: 17.5, pack: 30, stock: 20, low: 22}
    b: {name: 'Decaf beans, 1 kg', said: decaf beans, price: 19.0, pack: 6, stock: 7, low: 4}
    c: {name: 'Guest filter, 1 kg', said: guest filter, price: 24.0, pack: 5, stock: 6, low: 4}
    d: {name: 'Drinking chocolate, 2 kg', said: drinking chocolate, price: 15.5, pack: 4, stock: 2, low: 3}
  - only: student_barista
    category: Milk
    supplier: Dairy
    a: {name: 'Whole milk, 2 l', said: whole milk, price: 1.9, pack: 90, stock: 47, low: 68}
    b: {name: 'Skimmed milk, 2 l', said: skimmed milk, price: 1.8, pack: 24, stock: 21, low: 18}
    c: {name: 'Oat drink, case of 6', said: oat drink, price: 9.6, pack: 14, stock: 16, low: 10}
    d: {name: 'Soya drink, case of 6', said: soya drink, price: 8.4, pack: 4, stock: 3, low: 3}
  - only: student_barista
    category: Takeaway
    supplier: Packaging
    a: {name: '8 oz cups, sleeve of 50', said: 8 oz cups, price: 3.8, pack: 20, stock: 13, low: 15}
    b: {name: '12 oz cups, sleeve of 50', said: 12 oz cups, price: 4.4, pack: 24, stock: 19, low: 18}
    c: {name: 'Sip lids, sleeve of 100', said: sip lids, price: 3.5, pack: 20, stock: 10, low: 15}
    d: {name: 'Pastry bags, 500', said: pastry bags, price: 9.0, pack: 3, stock: 2, low: 2}
  - only: nurse
    category: Dressings
    supplier: Wound Care
    a: {name: 'Island dressings 10 x 20 cm, box', said: island dressings, price: 14.2, pack: 12, stock: 10, low: 9}
    b: {name: 'Sterile gauze swabs, box', said: sterile gauze swabs, price: 5.6, pack: 24, stock: 20, low: 18}
    c: {name: 'Staple removers, box of 10', said: staple removers, price: 11.0, pack: 4, stock: 3, low: 3}
    d: {name: Wound drain bottles, said: wound drain bottles, price: 6.8, pack: 20, stock: 13, low: 15}
  - only: nurse
    category: IV supplies
    supplier: Infusion
    a: {name: 'Cannulas 20G, box of 50', said: cannulas, price: 38.0, pack: 6, stock: 4, low: 4}
    b: {name: 'Giving sets, box of 25', said: giving sets, price: 27.0, pack: 10, stock: 8, low: 8}
    c: {name: 'Saline flush 10 ml, box', said: saline flush, price: 12.5, pack: 18, stock: 13, low: 14}
    d: {name: 'Cannula dressings, box', said: cannula dressings, price: 21.0, pack: 6, stock: 3, low: 4}
  - only: nurse
    category: Patient care
    supplier: Hospital Supply
    a: {name: 'Compression stockings, medium', said: compression stockings, price: 4.1, pack: 40, stock: 43, low: 30}
    b: {name: Slide sheets, said: slide sheets, price: 5.5, pack: 20, stock: 18, low: 15}
    c: {name: 'Catheter bags 2 l, box', said: catheter bags, price: 13.0, pack: 6, stock: 6, low: 4}
    d: {name: 'Non-slip socks, pair', said: non-slip socks, price: 1.2, pack: 60, stock: 38, low: 45}
  - only: nurse or clinic_manager or veterinarian or pharmacist
    category: Hygiene
    supplier: Medical
    a: {name: 'Nitrile gloves M, box of 100', said: nitrile gloves, price: 5.9, pack: 30, stock: 36, low: 22}
    b: {name: 'Surface wipes, tub', said: surface wipes, price: 4.3, pack: 18, stock: 20, low: 14}
    c: {name: 'Hand rub, 500 ml', said: hand rub, price: 3.6, pack: 12, stock: 7, low: 9}
    d: {name: 'Sharps bins, 5 l', said: sharps bins, price: 2.9, pack: 10, stock: 7, low: 8}
  - only: clinic_manager
    category: Blood tests
    supplier: Diagnostics
    a: {name: 'Serum tubes, tray of 100', said: serum tubes, price: 14.0, pack: 8, stock: 8, low: 6}
    b: {name: 'Butterfly needles 21G, box', said: butterfly needles, price: 19.0, pack: 6, stock: 6, low: 4}
    c: {name: 'Specimen bags, 500', said: specimen bags, price: 17.0, pack: 3, stock: 3, low: 2}
    d: {name: 'Urine test strips, 100', said: urine test strips, price: 12.4, pack: 5, stock: 4, low: 4}
  - only: clinic_manager
    category: Treatment room
    supplier: Clinical
    a: {name: 'Couch roll, case of 12', said: couch roll, price: 26.0, pack: 6, stock: 6, low: 4}
    b: {name: 'ECG electrodes, pack', said: ECG electrodes, price: 7.5, pack: 10, stock: 10, low: 8}
    c: {name: 'Dressing packs, box of 12', said: dressing packs, price: 8.8, pack: 12, stock: 9, low: 9}
    d: {name: 'Ear thermometer covers, box', said: ear thermometer covers, price: 9.2, pack: 8, stock: 7, low: 6}
  - only: veterinarian
    category: Medicines
    supplier: Veterinary
    a: {name: 'Meloxicam suspension, 32 ml', said: meloxicam suspension, price: 9.8, pack: 24, stock: 27, low: 18}
    b: {name: 'Amoxicillin 250 mg, 100 tablets', said: amoxicillin, price: 21.0, pack: 6, stock: 7, low: 4}
    c: {name: 'Wormer tablets, box of 24', said: wormer tablets, price: 38.0, pack: 5, stock: 4, low: 4}
    d: {name: 'Ear drops, 15 ml', said: ear drops, price: 8.4, pack: 14, stock: 13, low: 10}
  - only: veterinarian
    category: Theatre
    supplier: Surgical
    a: {name: 'Absorbable suture 3-0, box', said: absorbable suture, price: 42.0, pack: 4, stock: 2, low: 3}
    b: {name: 'Catheters 22G, box of 50', said: catheters, price: 31.0, pack: 3, stock: 2, low: 2}
    c: {name: 'Cohesive bandage, 7.5 cm', said: cohesive bandage, price: 1.1, pack: 48, stock: 51, low: 36}
    d: {name: 'Recovery collars, 20 cm', said: recovery collars, price: 2.3, pack: 20, stock: 16, low: 15}
  - only: pharmacist
    category: Dispensary
    supplier: Pharma
    a: {name: 'Amlodipine 5 mg, 28', said: amlodipine, price: 0.9, pack: 120, stock: 75, low: 90}
    b: {name: 'Metformin 500 mg, 56', said: metformin, price: 1.6, pack: 80, stock: 71, low: 60}
    c: {name: 'Omeprazole 20 mg, 28', said: omeprazole, price: 1.1, pack: 140, stock: 139, low: 105}
    d: {name: Salbutamol inhaler, said: salbutamol inhalers, price: 1.9, pack: 40, stock: 39, low: 30}
  - only: pharmacist
    category: Short courses
    supplier: Wholesale
    a: {name: 'Amoxicillin 500 mg, 21', said: amoxicillin, price: 1.7, pack: 40, stock: 30, low: 30}
    b: {name: 'Prednisolone 5 mg, 28', said: prednisolone, price: 1.0, pack: 30, stock: 24, low: 22}
    c: {name: 'Doxycycline 100 mg, 8', said: doxycycline, price: 1.3, pack: 24, stock: 21, low: 18}
    d: {name: 'Naproxen 500 mg, 28', said: naproxen, price: 2.1, pack: 30, stock: 31, low: 22}
  - only: pharmacist
    category: Sundries
    supplier: Packaging
    a: {name: 'Dispensing labels, roll', said: dispensing labels, price: 3.4, pack: 12, stock: 10, low: 9}
    b: {name: 'Amber bottles 200 ml, case', said: amber bottles, price: 18.0, pack: 3, stock: 2, low: 2}
    c: {name: 'Weekly blister trays, 50', said: weekly blister trays, price: 16.5, pack: 6, stock: 5, low: 4}
    d: {name: 'Oral syringes 5 ml, 50', said: oral syringes, price: 7.0, pack: 4, stock: 2, low: 3}
  - only: bus_depot_supervisor
    category: Vehicle consumables
    supplier: Fleet Parts
    a: {name: 'Wiper blades, 700 mm', said: wiper blades, price: 11.5, pack: 12, stock: 6, low: 9}
    b: {name: 'Headlamp bulbs, 24 V', said: headlamp bulbs, price: 3.2, pack: 20, stock: 20, low: 15}
    c: {name: 'Screenwash, 20 l', said: screenwash, price: 16.0, pack: 6, stock: 7, low: 4}
    d: {name: 'Mirror glass, nearside', said: mirror glass, price: 28.0, pack: 4, stock: 4, low: 3}
  - only: bus_depot_supervisor
    category: Driver issue
    supplier: Transit Supplies
    a: {name: 'Ticket rolls, box of 20', said: ticket rolls, price: 14.0, pack: 18, stock: 14, low: 14}
    b: {name: Defect report pads, said: defect report pads, price: 2.4, pack: 30, stock: 19, low: 22}
    c: {name: Hi-vis vests, said: hi-vis vests, price: 3.1, pack: 12, stock: 10, low: 9}
    d: {name: 'Coin bags, 500', said: coin bags, price: 6.0, pack: 4, stock: 5, low: 3}
  - only: bus_depot_supervisor
    category: Cleaning
    supplier: Janitorial
    a: {name: 'Vehicle wash, 25 l', said: vehicle wash, price: 34.0, pack: 4, stock: 4, low: 3}
    b: {name: Spill kits, said: spill kits, price: 7.8, pack: 10, stock: 9, low: 8}
    c: {name: 'Graffiti remover, 750 ml', said: graffiti remover, price: 8.5, pack: 6, stock: 7, low: 4}
    d: {name: 'Refuse sacks, 200', said: refuse sacks, price: 13.0, pack: 6, stock: 4, low: 4}
  - only: charity_director
    category: Tins
    supplier: Cash & Carry
    a: {name: 'Chopped tomatoes, case of 12', said: chopped tomatoes, price: 5.4, pack: 40, stock: 34, low: 30}
    b: {name: 'Chickpeas, case of 12', said: chickpeas, price: 5.9, pack: 24, stock: 28, low: 18}
    c: {name: 'Tuna, case of 24', said: tuna, price: 19.0, pack: 12, stock: 11, low: 9}
    d: {name: 'Vegetable soup, case of 12', said: vegetable soup, price: 7.2, pack: 30, stock: 25, low: 22}
  - only: charity_director
    category: Staples
    supplier: Wholefoods
    a: {name: 'Rice 1 kg, case of 10', said: rice, price: 11.0, pack: 20, stock: 14, low: 15}
    b: {name: 'Pasta 500 g, case of 20', said: pasta, price: 12.5, pack: 20, stock: 18, low: 15}
    c: {name: 'Long-life milk, case of 12', said: long-life milk, price: 10.2, pack: 36, stock: 42, low: 27}
    d: {name: 'Porridge oats, case of 10', said: porridge oats, price: 9.0, pack: 14, stock: 7, low: 10}
  - only: charity_director
    category: Household
    supplier: Wholesale
    a: {name: 'Nappies size 4, pack', said: nappies, price: 4.6, pack: 30, stock: 31, low: 22}
    b: {name: 'Sanitary pads, case', said: sanitary pads, price: 14.0, pack: 8, stock: 9, low: 6}
    c: {name: 'Soap, case of 36', said: soap, price: 12.0, pack: 4, stock: 4, low: 3}
    d: {name: 'Strong carrier bags, 250', said: strong carrier bags, price: 21.0, pack: 4, stock: 4, low: 3}
  - only: electrician
    category: Cable
    supplier: Cable Co
    a: {name: '2.5 mm cable, 100 m', said: 2.5 mm cable, price: 68.0, pack: 4, stock: 4, low: 3}
    b: {name: '1.5 mm cable, 100 m', said: 1.5 mm cable, price: 46.0, pack: 4, stock: 3, low: 3}
    c: {name: 'Conduit 20 mm, 3 m', said: conduit, price: 1.7, pack: 40, stock: 36, low: 30}
    d: {name: 'Cable clips, box of 100', said: cable clips, price: 2.2, pack: 12, stock: 10, low: 9}
  - only: electrician
    category: Accessories
    supplier: Electrical Wholesale
    a: {name: 'Double sockets, white', said: double sockets, price: 3.4, pack: 40, stock: 22, low: 30}
    b: {name: 'Back boxes, 35 mm', said: back boxes, price: 0.8, pack: 50, stock: 55, low: 38}
    c: {name: 'Lever connectors, box', said: lever connectors, price: 17.0, pack: 6, stock: 5, low: 4}
    d: {name: Fire-rated downlights, said: fire-rated downlights, price: 8.9, pack: 30, stock: 19, low: 22}
  - only: electrician
    category: Protection
    supplier: Switchgear
    a: {name: RCBO 32 A, said: 32 amp RCBOs, price: 16.5, pack: 12, stock: 10, low: 9}
    b: {name: RCBO 6 A, said: 6 amp RCBOs, price: 16.5, pack: 10, stock: 8, low: 8}
    c: {name: Surge protectors, said: surge protectors, price: 39.0, pack: 4, stock: 3, low: 3}
    d: {name: Linked smoke alarms, said: linked smoke alarms, price: 27.0, pack: 9, stock: 7, low: 7}
  - only: farm_manager
    category: Packing
    supplier: Packaging
    a: {name: 'Punnets 500 g, case', said: punnets, price: 42.0, pack: 8, stock: 7, low: 6}
    b: {name: 'Veg box cartons, 50', said: veg box cartons, price: 31.0, pack: 12, stock: 11, low: 9}
    c: {name: 'Paper sacks 12.5 kg, 100', said: paper sacks, price: 27.0, pack: 5, stock: 5, low: 4}
    d: {name: 'Crate labels, roll', said: crate labels, price: 7.5, pack: 6, stock: 5, low: 4}
  - only: farm_manager
    category: Growing
    supplier: Growers Supply
    a: {name: 'Seed compost, 70 l', said: seed compost, price: 8.2, pack: 30, stock: 16, low: 22}
    b: {name: 'Module trays, 150 cell', said: module trays, price: 1.6, pack: 60, stock: 40, low: 45}
    c: {name: 'Seaweed feed, 10 l', said: seaweed feed, price: 36.0, pack: 4, stock: 2, low: 3}
    d: {name: 'Crop mesh pegs, 100', said: crop mesh pegs, price: 14.0, pack: 6, stock: 5, low: 4}
  - only: farm_manager
    category: Workshop
    supplier: Agricultural
    a: {name: 'Drip line joiners, bag', said: drip line joiners, price: 9.0, pack: 6, stock: 7, low: 4}
    b: {name: Grease cartridges, said: grease cartridges, price: 3.3, pack: 12, stock: 13, low: 9}
    c: {name: 'Twine, 2 kg spool', said: twine, price: 11.0, pack: 6, stock: 6, low: 4}
    d: {name: 'Work gloves, pair', said: work gloves, price: 1.9, pack: 24, stock: 26, low: 18}
  - only: florist
    category: Cut flowers
    supplier: Flower Market
    a: {name: 'White roses 60 cm, wrap of 20', said: white roses, price: 21.0, pack: 10, stock: 7, low: 8}
    b: {name: 'Lisianthus, wrap of 10', said: lisianthus, price: 12.5, pack: 12, stock: 13, low: 9}
    c: {name: 'Oriental lilies, wrap of 10', said: oriental lilies, price: 16.0, pack: 6, stock: 6, low: 4}
    d: {name: 'Spray carnations, wrap of 25', said: spray carnations, price: 9.0, pack: 8, stock: 4, low: 6}
  - only: florist
    category: Foliage
    supplier: Foliage
    a: {name: 'Eucalyptus, bunch', said: eucalyptus, price: 5.2, pack: 24, stock: 12, low: 18}
    b: {name: 'Ruscus, bunch', said: ruscus, price: 4.8, pack: 12, stock: 6, low: 9}
    c: {name: 'Pittosporum, bunch', said: pittosporum, price: 4.1, pack: 14, stock: 14, low: 10}
    d: {name: 'Moss, tray', said: moss, price: 9.5, pack: 4, stock: 3, low: 3}
  - only: florist
    category: Sundries
    supplier: Floral Sundries
    a: {name: 'Kraft wrap, 100 m', said: kraft wrap, price: 18.0, pack: 3, stock: 2, low: 2}
    b: {name: 'Satin ribbon, ivory, 50 m', said: satin ribbon, price: 5.5, pack: 8, stock: 7, low: 6}
    c: {name: 'Stub wires, 1 kg', said: stub wires, price: 8.0, pack: 3, stock: 2, low: 2}
    d: {name: 'Message cards, 100', said: message cards, price: 4.2, pack: 5, stock: 3, low: 4}
  - only: hotel_manager
    category: Guest supplies
    supplier: Hospitality
    a: {name: 'Shampoo refill, 5 l', said: shampoo refill, price: 19.0, pack: 8, stock: 5, low: 6}
    b: {name: 'Slippers, case of 50', said: slippers, price: 34.0, pack: 5, stock: 4, low: 4}
    c: {name: 'Tea sachets, 500', said: tea sachets, price: 22.0, pack: 6, stock: 4, low: 4}
    d: {name: 'Toilet roll, case of 48', said: toilet roll, price: 18.5, pack: 24, stock: 17, low: 18}
  - only: hotel_manager
    category: Linen
    supplier: Textiles
    a: {name: 'Bath towels, white', said: bath towels, price: 6.4, pack: 40, stock: 40, low: 30}
    b: {name: Pillowcases, said: pillowcases, price: 2.1, pack: 60, stock: 49, low: 45}
    c: {name: King duvet covers, said: king duvet covers, price: 19.0, pack: 12, stock: 9, low: 9}
    d: {name: Bath mats, said: bath mats, price: 3.8, pack: 20, stock: 17, low: 15}
  - only: hotel_manager
    category: Front desk
    supplier: Hotel Print
    a: {name: 'Key cards, 100', said: key cards, price: 38.0, pack: 4, stock: 2, low: 3}
    b: {name: 'Key wallets, 500', said: key wallets, price: 26.0, pack: 3, stock: 2, low: 2}
    c: {name: 'Luggage tags, 250', said: luggage tags, price: 15.0, pack: 4, stock: 3, low: 3}
    d: {name: 'Door lock batteries, 24', said: door lock batteries, price: 12.0, pack: 6, stock: 4, low: 4}
  - only: import_manager
    category: Tableware
    supplier: Ceramics
    a: {name: 'Dinner plates 27 cm, carton of 24', said: dinner plates, price: 41.0, pack: 120, stock: 69, low: 90}
    b: {name: 'Stoneware mugs, carton of 36', said: stoneware mugs, price: 38.0, pack: 160, stock: 181, low: 120}
    c: {name: 'Rice bowls, carton of 48', said: rice bowls, price: 44.0, pack: 80, stock: 69, low: 60}
    d: {name: 'Teapots 900 ml, carton of 12', said: teapots, price: 47.0, pack: 40, stock: 26, low: 30}
  - only: import_manager
    category: Kitchen
    supplier: Housewares
    a: {name: 'Bamboo boards, carton of 20', said: bamboo boards, price: 56.0, pack: 60, stock: 55, low: 45}
    b: {name: 'Glass jars 1 l, carton of 24', said: glass jars, price: 33.0, pack: 90, stock: 96, low: 68}
    c: {name: 'Carbon steel woks, carton of 8', said: carbon steel woks, price: 62.0, pack: 50, stock: 26, low: 38}
    d: {name: 'Utensil sets, carton of 12', said: utensil sets, price: 35.0, pack: 40, stock: 21, low: 30}
  - only: import_manager
    category: Textiles
    supplier: Weaving
    a: {name: 'Linen tea towels, carton of 100', said: linen tea towels, price: 88.0, pack: 24, stock: 14, low: 18}
    b: {name: 'Placemats, carton of 60', said: placemats, price: 52.0, pack: 30, stock: 30, low: 22}
    c: {name: 'Aprons, carton of 40', said: aprons, price: 76.0, pack: 16, stock: 10, low: 12}
    d: {name: 'Oven gloves, carton of 50', said: oven gloves, price: 64.0, pack: 20, stock: 20, low: 15}
  - only: it_support_technician
    category: Peripherals
    supplier: Computer Supplies
    a: {name: USB headsets, said: USB headsets, price: 24.0, pack: 10, stock: 10, low: 8}
    b: {name: Wired mice, said: wired mice, price: 6.5, pack: 14, stock: 12, low: 10}
    c: {name: Keyboards, said: keyboards, price: 11.0, pack: 8, stock: 5, low: 6}
    d: {name: Webcams, said: webcams, price: 29.0, pack: 4, stock: 5, low: 3}
  - only: it_support_technician
    category: Laptop spares
    supplier: Components
    a: {name: 'USB-C chargers, 65 W', said: USB-C chargers, price: 27.0, pack: 10, stock: 11, low: 8}
    b: {name: Docks, said: docks, price: 118.0, pack: 4, stock: 3, low: 3}
    c: {name: 'SSD, 512 GB', said: SSDs, price: 41.0, pack: 4, stock: 3, low: 3}
    d: {name: Laptop batteries, said: laptop batteries, price: 58.0, pack: 3, stock: 3, low: 2}
  - only: it_support_technician
    category: Cables and print
    supplier: Office Tech
    a: {name: 'Patch leads, 2 m', said: patch leads, price: 1.6, pack: 30, stock: 23, low: 22}
    b: {name: Display cables, said: display cables, price: 5.2, pack: 12, stock: 11, low: 9}
    c: {name: Black toner, said: black toner, price: 64.0, pack: 6, stock: 4, low: 4}
    d: {name: 'Asset tags, sheet', said: asset tags, price: 3.0, pack: 6, stock: 6, low: 4}
  - only: logistics_manager
    category: Packing
    supplier: Packaging
    a: {name: 'Stretch wrap, case of 6', said: stretch wrap, price: 32.0, pack: 30, stock: 16, low: 22}
    b: {name: 'Parcel tape, case of 36', said: parcel tape, price: 27.0, pack: 10, stock: 7, low: 8}
    c: {name: 'Double-wall cartons, 25', said: double-wall cartons, price: 21.0, pack: 60, stock: 71, low: 45}
    d: {name: 'Edge protectors, 100', said: edge protectors, price: 24.0, pack: 8, stock: 9, low: 6}
  - only: logistics_manager
    category: Labels
    supplier: Labels
    a: {name: 'Thermal labels 100 x 150, roll', said: thermal labels, price: 6.2, pack: 72, stock: 51, low: 54}
    b: {name: Printer ribbons, said: printer ribbons, price: 8.4, pack: 20, stock: 22, low: 15}
    c: {name: 'Trailer seals, 100', said: trailer seals, price: 12.0, pack: 6, stock: 4, low: 4}
    d: {name: 'Document wallets, 1000', said: document wallets, price: 17.0, pack: 4, stock: 5, low: 3}
  - only: logistics_manager
    category: Loading bay
    supplier: Handling
    a: {name: 'Pallets, grade A', said: pallets, price: 9.5, pack: 150, stock: 153, low: 112}
    b: {name: Ratchet straps, said: ratchet straps, price: 7.1, pack: 16, stock: 13, low: 12}
    c: {name: Safety knives, said: safety knives, price: 2.8, pack: 24, stock: 16, low: 18}
    d: {name: 'Grip gloves, pair', said: grip gloves, price: 1.4, pack: 60, stock: 30, low: 45}
  - only: site_manager
    category: Masonry
    supplier: Builders Merchants
    a: {name: 'Cement, 25 kg', said: cement, price: 6.1, pack: 60, stock: 67, low: 45}
    b: {name: 'Building sand, bulk bag', said: building sand, price: 52.0, pack: 8, stock: 4, low: 6}
    c: {name: 'Wall ties, box of 250', said: wall ties, price: 29.0, pack: 6, stock: 6, low: 4}
    d: {name: 'Damp-proof course, 30 m', said: damp-proof course, price: 8.5, pack: 10, stock: 12, low: 8}
  - only: site_manager
    category: Timber and board
    supplier: Timber
    a: {name: 'Plasterboard, 12.5 mm', said: plasterboard, price: 9.4, pack: 120, stock: 108, low: 90}
    b: {name: 'Studs, 2.4 m', said: studs, price: 3.9, pack: 150, stock: 93, low: 112}
    c: {name: 'Flooring board, 22 mm', said: flooring board, price: 14.0, pack: 60, stock: 66, low: 45}
    d: {name: 'Wood screws, box of 200', said: wood screws, price: 5.5, pack: 20, stock: 24, low: 15}
  - only: site_manager
    category: Site safety
    supplier: Safety
    a: {name: 'Dust masks, box of 10', said: dust masks, price: 16.0, pack: 6, stock: 6, low: 4}
    b: {name: Safety glasses, said: safety glasses, price: 1.8, pack: 24, stock: 21, low: 18}
    c: {name: 'Barrier tape, 500 m', said: barrier tape, price: 5.0, pack: 4, stock: 3, low: 3}
    d: {name: 'Rubble sacks, 100', said: rubble sacks, price: 14.0, pack: 5, stock: 4, low: 4}
  - only: &others [not chef, not student_barista, not nurse, not clinic_manager, not veterinarian, not
        pharmacist, not bus_depot_supervisor, not charity_director, not electrician, not farm_manager,
      not florist, not hotel_manager, not import_manager, not it_support_technician, not logistics_manager,
      not site_manager]
    category: Stationery
    supplier: Office Supplies
    a: {name: 'Copy paper, box of 5 reams', said: copy paper, price: 21.0, pack: 10, stock: 6, low: 8}
    b: {name: Black toner, said: black toner, price: 58.0, pack: 3, stock: 3, low: 2}
    c: {name: Notebooks, said: notebooks, price: 1.9, pack: 20, stock: 16, low: 15}
    d: {name: 'Whiteboard pens, pack', said: whiteboard pens, price: 4.5, pack: 6, stock: 4, low: 4}
  - only: *others
    category: Post
    supplier: Packaging
    a: {name: 'Padded envelopes, 50', said: padded envelopes, price: 11.0, pack: 4, stock: 2, low: 3}
    b: {name: Parcel tape, said: parcel tape, price: 1.3, pack: 12, stock: 12, low: 9}
    c: {name: 'Address labels, box', said: address labels, price: 9.0, pack: 4, stock: 3, low: 3}
    d: {name: Archive boxes, said: archive boxes, price: 2.2, pack: 20, stock: 17, low: 15}
  - only: *others
    category: Kitchen
    supplier: Janitorial
    a: {name: 'Ground coffee, 1 kg', said: ground coffee, price: 14.0, pack: 6, stock: 4, low: 4}
    b: {name: 'Tea bags, 400', said: tea bags, price: 8.0, pack: 3, stock: 3, low: 2}
    c: {name: 'Paper towels, case', said: paper towels, price: 17.0, pack: 5, stock: 6, low: 4}
    d: {name: Washing-up liquid, said: washing-up liquid, price: 1.6, pack: 6, stock: 3, low: 4}
inventory_shelf_products:
  - wanted:
      - {name: <each.a.name>, price: <each.a.price>, pack: <each.a.pack>, stock: <each.a.stock>, low: <each.a.low>}
      - {name: <each.b.name>, price: <each.b.price>, pack: <each.b.pack>, stock: <each.b.stock>, low: <each.b.low>}
      - {name: <each.c.name>, price: <each.c.price>, pack: <each.c.pack>, stock: <each.c.stock>, low: <each.c.low>}
      - {name: <each.d.name>, price: <each.d.price>, pack: <each.d.pack>, stock: <each.d.stock>, low: <each.d.low>}
    made:
      - {id: <first>, pack: <each.a.pack>}
      - {id: <second>, pack: <each.b.pack>}
      - {id: <third>, pack: <each.c.pack>}
      - {id: <fourth>, pack: <each.d.pack>}
# One product of the standing record <shelf>.
inventory_shelf_product:
  - {id: <shelf.first>, name: <shelf.each.a.name>, said: <shelf.each.a.said>, pack: <shelf.each.a.pack>}
  - {id: <shelf.second>, name: <shelf.each.b.name>, said: <shelf.each.b.said>, pack: <shelf.each.b.pack>}
  - {id: <shelf.third>, name: <shelf.each.c.name>, said: <shelf.each.c.said>, pack: <shelf.each.c.pack>}
  - {id: <shelf.fourth>, name: <shelf.each.d.name>, said: <shelf.each.d.said>, pack: <shelf.each.d.pack>}
