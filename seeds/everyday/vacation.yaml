description: >-
  A holiday by air with whoever the persona lives with: agreed, cleared at work, booked, packed for, travelled and
  talked about afterwards. The noise seeds that begin with away_ fill the days between.
every: vacation
when: free
with:
  family: {standing: family_chat}
  boss: {person: manager}
  peer: {person: [colleague, report]}
  friend: {person: friend}
  relative: {person: family}
  sitter: {person: friend}
  party: {pick: trip_parties}
  stay: {pick: trip_stays}
  airline: {text: <my.airline>}
  booking: {text: <trip_reference>}
  reservation: {text: <trip_reference>}
  out_number: {text: <my.trip_airline_code> <100..499>}
  back_number: {text: <my.trip_airline_code> <500..899>}
  out_fare: {amount: [65, 135], step: 1}
  back_fare: {amount: [65, 135], step: 1}
  fares: {sum: [<out_fare>, <back_fare>], times: <party.size>}
  rate: {amount: [78, 125], step: 1}
  nightly: {sum: <rate>, times: <party.room_factor>}
  bill: {sum: <nightly>, times: <trip.nights>}
  departs: {moment: <trip.leaves>, hours: [10.5, 13]}
  back: {moment: <trip.returns>, hours: [13, 15.5]}
  eve: {moment: <trip.leaves>, hours: [20, 21.75], plus: -1440}
  last_day: {moment: <trip.returns>, hours: [16.5, 18], plus: -1440}
  minutes: {text: ""}
rounds:
  - do:
      - for: <trip.journeys>
        with: {minutes: {text: <it.flight>}}
      - with:
          arrives: {moment: <departs>, plus: <minutes>}
          home_again: {moment: <back>, plus: <minutes>}
          who: {value: <friend>}
      - if: partner
        with: {mate: {person: partner}, who: {value: <mate>}}
      - browser_search_web: {query: <trip.city> in <trip.leaves.month> <weather|what to do|worth it>}
      - browser_visit_page:
          url: https://slowroads.example/<trip.city.slug>/where-to-stay
          title: "Where to stay in <trip.city>: <trip.district> and beyond"
        minutes: [3, 12]
      - calendar_list_events: {date: <trip.leaves>, days: 8}
      - with: {talk: {pick: vacation_ideas}}
      - &exchange
        for: <talk.lines>
        do:
          - claw_wechat_receive_message: {chat_id: <who.chat>, sender: <who>, content: <it.they>}
            if: it.they
          - claw_wechat_send_message: {chat_id: <who.chat>, content: <it.me>}
            if: it.me
  - after: [1h, 14h]
    when: work
    with: {ask: {pick: vacation_asks}}
    do:
      - claw_slack_post_message: {channel_id: <boss.dm>, text: <ask.me>}
      - if: leave
        do:
          - leave_get_balance: {}
          - leave_record_request: {start_date: <trip.leaves>, end_date: <trip.returns>, note: <trip.city>}
            as: request
  - after: [20m, 3h]
    when: work
    do:
      - claw_slack_receive_message: {channel_id: <boss.dm>, sender: <boss>, text: <ask.they>}
      - if: leave
        do:
          - leave_decide: {request_id: <request>, status: approved, reply: <Approved|OK|Enjoy|>}
          - leave_get_request: {request_id: <request>}
  - after: [2h, 9h]
    do:
      - if: flights
        do:
          - flights_schedule_flight:
              {airline: <airline>, flight_number: <out_number>, origin: <my.home_city.airport>,
               origin_city: <persona.city>, destination: <trip.airport>, destination_city: <trip.city>,
               departs_at: <departs>, minutes: <minutes>, price: <out_fare>}
            as: outward
          - flights_schedule_flight:
              {airline: <airline>, flight_number: <back_number>, origin: <trip.airport>, origin_city: <trip.city>,
               destination: <my.home_city.airport>, destination_city: <persona.city>, departs_at: <back>,
               minutes: <minutes>, price: <back_fare>}
            as: homeward
          - flights_search: {origin: <persona.city>, destination: <trip.city>, date: <trip.leaves>}
          - flights_record_booking: {flight_id: <outward>, reference: <booking>}
            as: out_seat
          - flights_record_booking: {flight_id: <homeward>, reference: <booking>}
            as: back_seat
          - flights_choose_seat: {booking_id: <out_seat>, seat: <window|aisle>}
            if: [not partner, not children]
      - finance_post_transaction:
          {amount: <fares>, merchant: <airline>, category: travel, description: "Flights to <trip.city>, <booking>"}
      - gmail_receive_message:
          {sender: bookings@<airline.slug>.example, name: <airline>, subject: <trip_flight_subject>,
           body: <trip_flight_mail>}
        as: tickets
      - if: hotels
        do:
          - hotels_add_hotel:
              {name: <trip.hotel>, city: <trip.city>, address: "<2..90> <trip.district>, <trip.city>", stars: 3,
               nightly_rate: <rate>, description: <stay.about>, amenities: <stay.amenities>}
            as: hotel
          - hotels_search: {city: <trip.city>}
          - hotels_list_rooms: {hotel_id: <hotel>, check_in: <trip.leaves>, check_out: <trip.returns>}
          - hotels_record_reservation:
              {hotel_id: <hotel>, check_in: <trip.leaves>, nights: <trip.nights>, room: <party.room>,
               guests: <party.size>, total: <bill>, reference: <reservation>}
            as: room
      - finance_post_transaction:
          {amount: <bill>, merchant: <trip.hotel>, category: lodging, description: "<trip.city>, <reservation>"}
      - gmail_receive_message:
          {sender: stay@<trip.hotel.slug>.example, name: <trip.hotel>, subject: <trip_hotel_subject>,
           body: <trip_hotel_mail>}
        as: confirmation
      - gmail_read_message: {message_id: <tickets>}
      - calendar_create_event:
          {title: "<trip.city><| (holiday)| trip>", start_time: <departs>, end_time: <home_again>,
           location: <trip.hotel>, description: <trip_flight_entry>}
      - if: dog or cat
        with: {who: {value: <sitter>}, talk: {pick: trip_pet_sitting}}
        do: [*exchange]
  - at: <eve>
    do:
      - if: weather
        do:
          - weather_publish_forecast:
              {city: <trip.city>, january_high: <trip.january>, july_high: <trip.july>, rainy: <trip.rainy>, days: 9}
          - weather_get_forecast: {city: <trip.city>}
      - browser_search_web: {query: <trip.city> weather this week, device: phone}
        if: not weather
      - gmail_read_message: {message_id: <tickets>}
      - flights_check_in: {booking_id: <out_seat>}
        if: flights
      - browser_visit_page: {url: "https://<airline.slug>.example/check-in/<booking>", title: Check in | <airline>}
        if: not flights
      - with: {packing: {pick: vacation_packing}}
      - notes_create: {title: <trip.city> <packing|list|to take>, content: <packing.list>}
  - at: <departs>
    after: [-135m, -130m]
    if: [rides, not car]
    with: {taxi: {amount: [28, 46], step: 0.1}, pickup: {moment: <departs>, plus: -175}}
    do:
      - rides_record_ride:
          {city: <persona.city>, pickup: Home, dropoff: <persona.city> airport, fare: <taxi>, pickup_at: <pickup>,
           minutes: <34..39>}
      - finance_post_transaction: {amount: <taxi>, merchant: <my.ride_app>, category: transport,
          description: To the airport}
  - at: <departs>
    after: [-85m, -60m]
    with:
      each_spent: {amount: [6, 12], step: 0.05}
      spent: {sum: <each_spent>, times: <party.size>}
    do:
      - finance_post_transaction:
          {amount: <spent>, merchant: <trip_airport_shop>, category: dining, description: <trip_snack>,
           city: <persona.city>}
      - flights_get_booking: {booking_id: <out_seat>}
        if: flights
      - chance: 0.3
        with: {late: {text: <20|25|35|40>}, reason: {text: <trip_delay>}}
        do:
          - flights_delay_flight: {flight_id: <outward>, minutes: <late>, notice: <Reason>}
            if: flights
          - gmail_receive_message:
              {sender: alerts@<airline.slug>.example, name: <airline>, subject: <out_number> is delayed,
               body: <trip_delay_mail>}
            as: alert
          - gmail_read_message: {message_id: <alert>}
  - at: <arrives>
    after: [110m, 150m]
    with: {transfer: {amount: [14, 42], step: 0.5}}
    do:
      - finance_post_transaction:
          {amount: <transfer>, merchant: <trip.city> Airport Cars, category: transport,
           description: Airport to <trip.district>, city: <trip.city>}
      - gmail_read_message: {message_id: <confirmation>}
        minutes: [4, 8]
      - hotels_front_desk: {reservation_id: <room>, status: checked_in}
        if: hotels
      - claw_wechat_send_message: {chat_id: <family.id>, content: <vacation_arrived>}
      - claw_wechat_send_message: {chat_id: <family.id>, content: <stay.first>}
      - claw_wechat_receive_message: {chat_id: <family.id>, sender: <relative>, content: <vacation_wished>}
  - at: <last_day>
    with: {gifts: {amount: [12, 38], step: 0.5}}
    do:
      - browser_search_web: {query: <trip.market> closing time, device: phone}
      - browser_search_web: {query: can you take <trip.treat> in hand luggage, device: phone}
        minutes: [3, 6]
      - finance_post_transaction:
          {amount: <gifts>, merchant: <trip.market>, category: gifts, description: <Trip.treat>, city: <trip.city>}
      - caption_save_image:
          {image_path: Camera/IMG_<today.iso>_<1000..9999>.jpg, confidence: 0.<81..97>,
           caption: "A market stall, with a paper bag on the counter and a trader counting change"}
        if: caption
      - claw_wechat_send_message: {chat_id: <family.id>, content: <vacation_last_day>}
      - claw_wechat_receive_message: {chat_id: <family.id>, sender: <relative>, content: <vacation_safe_home>}
  - at: <back>
    after: [-235m, -205m]
    do:
      - gmail_read_message: {message_id: <tickets>}
      - flights_check_in: {booking_id: <back_seat>}
        if: flights
      - browser_search_web: {query: <trip.district> to <trip.airport> airport how long by taxi, device: phone}
      - browser_visit_page:
          {url: "https://<airline.slug>.example/status/<back_number.slug>", device: phone,
           title: <back_number> flight status | <airline>}
        minutes: [4, 8]
      - hotels_front_desk: {reservation_id: <room>, status: checked_out}
        if: hotels
  - at: <back>
    after: [-140m, -115m]
    do:
      - finance_post_transaction:
          {amount: <transfer>, merchant: <trip.city> Airport Cars, category: transport, description: To the airport,
           city: <trip.city>}
      - browser_search_web: {query: <trip.airport> departures <back_number> gate, device: phone}
      - flights_get_booking: {booking_id: <back_seat>}
        if: flights
      - claw_wechat_send_message: {chat_id: <family.id>, content: <vacation_at_airport>}
  - at: <home_again>
    after: [75m, 80m]
    with: {way_home: {amount: [29, 58], step: 0.5}, pickup: {moment: <home_again>, plus: 35}}
    do:
      - finance_post_transaction:
          {amount: <way_home>, merchant: <my.home_city.airport> Long Stay Parking, category: transport,
           description: <trip.nights> nights, city: <persona.city>}
        if: car
      - if: [rides, not car]
        do:
          - rides_record_ride:
              {city: <persona.city>, pickup: <persona.city> airport, dropoff: Home, fare: <way_home>,
               pickup_at: <pickup>, minutes: <34..39>}
          - finance_post_transaction:
              {amount: <way_home>, merchant: <my.ride_app>, category: transport, description: From the airport}
      - finance_post_transaction:
          {amount: <way_home>, merchant: <persona.city> Airport Taxis, category: transport, description: Taxi home,
           city: <persona.city>}
        if: [not rides, not car]
      - with: {who: {value: <relative>}, talk: {pick: trip_homecomings}}
      - if: dog or cat
        with: {who: {value: <sitter>}}
      - *exchange
  - after: [3h, 14h]
    when: work
    with: {talk: {pick: vacation_back_at_work}}
    do:
      - workmail_list_messages: {days_back: 9}
        minutes: [8, 25]
      - claw_slack_list_messages: {channel_id: <peer.dm>}
      - for: <talk.lines>
        do:
          - claw_slack_receive_message: {channel_id: <peer.dm>, sender: <peer>, text: <it.they>}
            if: it.they
          - claw_slack_post_message: {channel_id: <peer.dm>, text: <it.me>}
            if: it.me
  - after: [6h, 2d]
    with: {post: {pick: vacation_posts}}
    do:
      - finance_list_transactions: {start_date: <trip.leaves>}
        minutes: [2, 7]
      - hotels_review_stay: {reservation_id: <room>, rating: <stay.stars>, review: <stay.review>}
        if: hotels
      - claw_wechat_post_moment: {content: <post.text>, images: ["IMG_<1000..4999>.jpg", "IMG_<5000..9999>.jpg"]}
        as: album
  - after: [10m, 3h]
    when: awake
    do:
      - claw_wechat_receive_comment: {post_id: <album>, author: <friend>, content: <post.comment>}
      - claw_wechat_get_moment: {post_id: <album>}
