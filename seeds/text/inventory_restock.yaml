# Why stock was taken. Each must suit all the products of its trade.
inventory_restock_reason:
  - only: chef
    text: >-
      <Lunch prep|Dinner prep|Mise en place, <45..80> booked|Private table of <10..22>|Specials board|Set
      menu, <30..60> covers|Prep list, larder and sauce|Service, incl. staff meal|Trying dishes for
      the next menu|From the walk-in and dry store sheets>
  - only: student_barista
    text: >-
      <Restocked the bar at open|Brought through before the rush|Close-down count|Topped up both stations|Used
      since last count|Bar, plus training a new starter|From the tally on the stockroom door>
  - only: nurse
    text: >-
      <Top-up, bay <1..4>|Side rooms and bay <1..4>|<4..9> back from theatre|Treatment room top-up|Night
      shift use, entered late|Restocked the trolleys|Post-op bay, full list|From the store cupboard
      sheet>
  - only: clinic_manager
    text: >-
      <Top-up, rooms <1..3> and <4..6>|Nurses' clinic|Treatment room|Home visit bags|Health checks,
      <12..30> booked|Extra clinic session|From the cupboard sign-out sheet>
  - only: veterinarian
    text: >-
      <Consult rooms 1 and 2|Prep room top-up|Ops list, <3..8> patients|Inpatients|Consults, from the
      day sheets|Kennels and cat ward|Out-of-hours cupboard|Nurse clinics>
  - only: pharmacist
    text: >-
      <Dispensary, walk-ins|Repeat batch, <40..95> patients|Care home cycle|Delivery round|Main bench|From
      the dispensing record|Second bench top-up>
  - only: bus_depot_supervisor
    text: >-
      <Early run-out|Issued from stores, lanes <1..3> and <4..6>|Night shift, from the stores book|Route
      <11..68> vehicles|Spare buses made ready|School runs|Signed out at the hatch>
  - only: charity_director
    text: >-
      <Family parcels, <25..60> households|Drop-in session|Home deliveries, <8..24> addresses|Emergency
      referrals|School pantry top-up|Packing session|Community centre collection>
  - only: electrician
    text: >-
      <Van stock|Job <4100..4990>|Rewire, job <4100..4990>|Kitchen refit, job <4100..4990>|Remedials
      after inspection|Shop fit-out, job <4100..4990>|Call-outs, from the van sheet>
  - only: farm_manager
    text: >-
      <Signed out of the barn store|Field gang|For the tunnels and yard|From the clipboard in the shed|Block
      <1..9> crew|Taken down to the bottom yard|Week's use, entered together>
  - only: florist
    text: >-
      <Shop bouquets|Wedding order, <8..16> tables|Funeral work|Office contracts|Web orders, <9..26>
      out|Window and door display|Restaurant vases|Workshop for <6..12>>
  - only: hotel_manager
    text: >-
      <Issued to floors <1..2> and <3..5>|Group arrival, <18..44> rooms|Full house|Back office top-up|Signed
      out of the basement store|Requisition <2100..2990>|Issued by the night porter>
  - only: import_manager
    text: >-
      <Trade order <51000..58999>|Department store call-off|Independent shops, <4..12> orders|Web shop
      replenishment|Back orders released|Garden centre order|Restaurant trade order>
  - only: it_support_technician
    text: >-
      <New starters|Swapped for faulty kit|Hot desks, floor <1..4>|Library branches|Issued at the walk-up
      desk|Housing office|Desk moves in Planning|Contact centre>
  - only: logistics_manager
    text: >-
      <Outbound, bays <1..4> and <5..9>|Night shift issue|Trunk loads, <4..11> trailers|Rework on a
      refused load|Export orders|Dispatch, early shift|Returns area|Promotion volume>
  - only: site_manager
    text: >-
      <Plot <3..28>|Plots <3..12> and <13..28>|Issued from the compound|Subcontractor, signed for|Making
      good, plot <3..28>|Loaded out for the next gang>
  - only: [not chef, not student_barista, not nurse, not clinic_manager, not veterinarian, not pharmacist,
      not bus_depot_supervisor, not charity_director, not electrician, not farm_manager, not florist,
      not hotel_manager, not import_manager, not it_support_technician, not logistics_manager, not site_manager]
    text: <Front office|Top-up, second floor|Workshop for <8..24>|New starters|Used since the last count>
inventory_restock_orders: [{orders: [<first>, <second>, <third>, <fourth>]}]
# The shares of a pack that the team takes: once for a big job, and once to top up.
inventory_restock_draws:
  - [{least: "0.38", most: "0.48"}, {least: "0.17", most: "0.22"}]
