# What vacation, weekend_away and work_trip share.
trip_airline_code: [Q7, Z4, K9, V6]
trip_railway: [<Meridian Rail|Longline Trains|Halcyon Rail>]
trip_coach_line: [<Roadrunner Coaches|Silver Mile Coaches|Overland Link>]
trip_reference: ["<B|D|H|K|M|R|T|X><C|F|J|N|P|W><2..9><A|E|G|L|V|Z><23..98>"]
trip_airport_shop: [Gate Side Kitchen, Runway Coffee, Departures Deli, Last Call Pantry]
trip_snack: [Drinks and sandwiches, Coffee and water, Breakfast, Snacks for the journey, Coffee]
trip_delay: [the late arrival of the aircraft, a technical check, air traffic restrictions, a change of crew]
trip_parties:
  - {only: [partner, children], size: 3, room: superior, room_factor: 1.3, we: we,
     names: "<me>, <mate>, <my.child.name> (child)"}
  - {only: [partner, not children], size: 2, room: standard, room_factor: 1, we: we, names: "<me>, <mate>"}
  - {only: [not partner, children], size: 2, room: standard, room_factor: 1, we: we,
     names: "<me>, <my.child.name> (child)"}
  - {only: [not partner, not children], size: 1, room: standard, room_factor: 1, we: I, names: <me>}

trip_flight_subject: ["Booking <booking> confirmed: <persona.city> to <trip.city>", Your trip to <trip.city>
(<booking>)]
trip_flight_entry: ["Out <out_number> <departs.clock>, back <back_number> <back.clock>. Ref <booking>, hotel
<reservation>."]
trip_flight_mail:
  - |-
    Dear <me>,

    Your booking is confirmed. Reference: <booking>
    Travelling: <party.names>

    <out_number> <persona.city> (<my.home_city.airport>) to <trip.city> (<trip.airport>)
    <departs>

    <back_number> <trip.city> (<trip.airport>) to <persona.city> (<my.home_city.airport>)
    <back>

    Standard fare, one cabin bag each. Times are <persona.city> time.
    Paid by card: <fares>

    Online check-in opens 48 hours before departure and closes 45 minutes before. Bring photo identification.

    <airline>
    This mailbox is not monitored.
trip_delay_mail:
  - >-
    Flight <out_number> to <trip.city> will leave about <late> minutes late because of <reason>. Please stay near the
    gate and watch the screens. <airline> apologises for the inconvenience.
trip_ticket_mail:
  - |-
    Booking <booking>
    Travelling: <party.names>

    Out: <persona.city> to <trip.city>, <departs> (<minutes> min)
    Back: <trip.city> to <persona.city>, <back> (<minutes> min)

    Paid by card: <fares>

    Show this message when you board. Tickets are valid on the booked services only.

    <carrier>
trip_hotel_subject: [Reservation <reservation> confirmed, "<trip.hotel>: your booking for <trip.leaves>"]
trip_hotel_mail:
  - |-
    Dear <me>,

    Thank you for choosing <trip.hotel>, <trip.district>, <trip.city>.

    Reservation: <reservation>
    Arrive: <trip.leaves>, from 3pm
    Depart: <trip.returns>
    Room: <party.room>, for <party.size>
    Paid in full: <bill>

    <stay.notice>

    Reception
trip_review_mail:
  - >-
    Dear <me.first>, thank you for staying at <trip.hotel> on <trip.leaves>. <We hope that you enjoyed|We hope to see
    you again in> <trip.city>. A short review helps other guests: https://<trip.hotel.slug>.example/review/<reservation>

# A hotel as it is listed, as it warns, as it is found on arrival, and as it is reviewed.
trip_stays:
  - about: Eighteen rooms in a former merchant's house in <trip.district>, around a small courtyard.
    amenities: [wifi, breakfast, courtyard]
    notice: Please note that the building is old and has no lift. We are glad to help with bags.
    first: Room is on the fourth floor and there's no lift. Nice once you're up
    stars: 4
    review: Lovely old building and a good breakfast. They do warn you about the stairs, so believe them.
  - about: A modern hotel ten minutes on foot from <trip.market>, with a gym and a desk in every room.
    amenities: [wifi, gym, lift, 24-hour desk]
    notice: Reception is open all night. Breakfast is not included and can be added on arrival.
    first: Hotel is fine. Could be anywhere, but the shower's good
    stars: 3
    review: Clean, efficient, a bit bare. The window doesn't open and the room was too warm at night.
  - about: Family-run, on a side street in <trip.district>. Breakfast is cooked to order.
    amenities: [wifi, breakfast, luggage room]
    notice: Our desk closes at 10pm. If you expect to be later, let us know and we will wait up.
    first: The owner drew all over a map for twenty minutes before handing over the key
    stars: 5
    review: The owners could not have been kinder, and every place they suggested was good. Very comfortable bed.
  - about: Recently refitted rooms above a bar, in the liveliest part of <trip.district>.
    amenities: [wifi, bar, air conditioning]
    notice: Rooms at the front overlook the street. Earplugs are available from reception.
    first: There are earplugs on the pillow at the hotel, which worries me
    stars: 2
    review: Good location, but music until 1am and bottles collected at 6. I asked to move and was told they were full.
  - about: A converted warehouse with high ceilings and a roof terrace that looks towards <trip.view>.
    amenities: [wifi, terrace, lift, restaurant]
    notice: The roof terrace is closed for repairs until further notice. All other facilities are open.
    first: You can see <trip.view> from the room if you lean out a bit
    stars: 4
    review: Big room, friendly staff. A shame about the terrace, which is still the main photo on the listing.
  - about: Studios with a kettle, a small fridge and a shared laundry, close to <trip.museum>.
    amenities: [wifi, kitchenette, laundry]
    notice: Check-in is at the kiosk in the lobby. Have your reservation number ready.
    first: Check-in was a machine and it took three goes. Room's bigger than the photos though
    stars: 3
    review: Plenty of space for the price. Never saw a member of staff, and there was only one small towel.
  - about: A long-established hotel facing a square, with a reading room and a small indoor pool.
    amenities: [wifi, pool, breakfast, lift]
    notice: The pool is open from 7am to 8pm. Towels are provided.
    first: Hotel is very old-fashioned, real key on a brass lump. I like it
    stars: 4
    review: Carpets have seen better days, but it is spotless and I slept well. Had the pool to myself.

# Hotels that are only ever looked at.
trip_listings:
  - {name: The <surname> Grand, stars: 5, rate: <290..420>, amenities: [spa, pool, restaurant, wifi],
     about: "The best-known address in <city>, with a ballroom, a spa and afternoon tea."}
  - {name: <firm_word> Lodge <city>, stars: 2, rate: <58..79>, amenities: [wifi, parking],
     about: "Plain rooms on the airport road, twenty minutes by bus from <district>."}
  - {name: <given_name>'s Guest House, stars: 3, rate: <85..115>, amenities: [wifi, breakfast, garden],
     about: Six rooms and a shared sitting room near <each.walk>.}
  - {name: The <firm_word>, stars: 4, rate: <150..210>, amenities: [wifi, bar, bicycles],
     about: "A design hotel opposite <museum>, with records to borrow."}
  - {name: <surname> Apartments, stars: 3, rate: <105..145>, amenities: [wifi, kitchen, laundry],
     about: Serviced flats above <each.market>. Stalls set up early.}
  - {name: Hotel <surname>, stars: 4, rate: <135..185>, amenities: [wifi, terrace, breakfast],
     about: "On the slope below <each.view>. Upper rooms have balconies."}

trip_pet_sitting:
  - only: [dog, cat]
    lines:
      - me: Going to <trip.city>, <trip.leaves> to <trip.returns>. Could you take <my.dog.name> and look in on
          <my.cat.name>?
      - they: Both! Yes ok. Write it all down for me though
  - only: [dog, not cat]
    lines:
      - me: Big favour. Could you have <my.dog.name> from <trip.leaves> to <trip.returns>? Going to <trip.city>
      - they: Yes of course. Bring the bed this time
      - me: Thank you!! Will bring bed, food, everything
  - only: [dog, not cat]
    lines:
      - me: are you around <trip.leaves> to <trip.returns>? need somewhere for <my.dog.name>
      - they: Let me look
      - they: Yes that's ok. Still two walks a day?
      - me: two, and nothing from the table whatever you're told
  - only: [dog, not cat]
    lines:
      - me: Just booked <trip.city> for <trip.leaves> and the hotel doesn't take dogs. Any chance?
      - they: You might have asked first
      - they: Go on then
  - only: [cat, not dog]
    lines:
      - me: Could you look in on <my.cat.name> while I'm in <trip.city>? <trip.leaves> to <trip.returns>
      - they: No problem, I've still got the key
      - me: Half a pouch twice a day. You may not actually see a cat
  - only: [cat, not dog]
    lines:
      - me: away from <trip.leaves>, back <trip.returns>. would you be able to feed <my.cat.name>
      - they: I can do evenings but not mornings, is that enough?
      - me: yes I'll set the timer bowl. thank you x
  - only: [cat, not dog]
    lines:
      - me: Cat duty again if you can bear it, from <trip.leaves>. Back on <trip.returns>
      - they: Fine. Leave the litter where I can find it
trip_homecomings:
  - lines: [{they: "Are you back yet?"}, {me: "Nearly home. Got you some <trip.treat>"}, {they: Oh you shouldn't have}]
  - lines:
      - me: Back in <persona.city>. Shattered
      - they: Good trip?
      - me: Really good. Will ring when I've done some washing
  - lines:
      - they: How was <trip.city>
      - me: Lovely but I've left my charger in the room
      - they: Ring them, they'll have a box full
      - me: Postage would cost more than the charger
  - lines: [{me: "Back safe"}, {they: "👍"}, {they: "Send photos when you get a minute"}]
  - lines:
      - me: Back. Nothing in the fridge and I can't face the shop
      - they: Toast
  - only: children
    lines:
      - me: Back. <my.child.name> slept the whole way and is now wide awake
      - they: Good luck with that
  - only: dog
    lines:
      - me: Back in town, can I come for <my.dog.name> in a bit?
      - they: Any time. Has been sitting by the door since lunch
  - only: [cat, not dog]
    lines:
      - me: Back, thanks so much for feeding <my.cat.name>
      - they: No trouble. There was a small incident with a plant, I've swept up
trip_checkout_mail:
  - "Dear <me>,\n\nYou have checked out of room <2..4>0<1..9>. This is your receipt for reservation <reservation>.\n\n\
    Arrival: <trip.leaves>\nDeparture: <trip.returns>\nAccommodation: <bill>, paid at booking\nExtras: none\n\nThere is
    nothing further to pay. Luggage may be left at reception until the evening. Anything found in the room is kept
    for a month.\n\nReception\n<trip.hotel>, <trip.city>"
