description: >-
  The persona travels alone for work, by air or rail, pays on their own card, writes up what came of it and is repaid.
every: work_trip
with:
  team: {standing: channel_team}
  boss: {person: manager}
  peer: {person: colleague}
  junior: {person: report}
  relative: {person: family}
  host: {stranger: any}
  project: {text: <project>}
  job: {pick: work_trip_jobs}
  stay: {pick: trip_stays}
  party: {pick: work_trip_party}
  airline: {text: <my.airline>}
  booking: {text: <trip_reference>}
  reservation: {text: <trip_reference>}
  out_number: {text: <my.trip_airline_code> <100..499>}
  back_number: {text: <my.trip_airline_code> <500..899>}
  out_fare: {amount: [60, 150], step: 1}
  back_fare: {amount: [60, 150], step: 1}
  fares: {sum: [<out_fare>, <back_fare>]}
  rate: {amount: [105, 175], step: 1}
  bill: {sum: <rate>, times: <trip.nights>}
  taxi: {amount: [16, 38], step: 0.1}
  meal: {amount: [21, 44], step: 0.05}
  departs: {moment: <trip.leaves>, hours: [9, 11]}
  dinner: {moment: <trip.leaves>, hours: [19.75, 21]}
  begins: {moment: <trip.returns>, hours: [9.5, 9.5]}
  ends: {moment: <begins>, plus: <150|180|210>}
  back: {moment: <trip.returns>, hours: [16, 17]}
  eve: {moment: <trip.leaves>, hours: [20, 21.75], plus: -1440}
  minutes: {text: ""}
  carrier: {text: ""}
  by_air: {text: ""}
rounds:
  - do:
      - for: <trip.journeys>
        do:
          - if: it.flight
            with: {minutes: {text: <it.flight>}, carrier: {text: <airline>}, by_air: {text: flight}}
          - if: it.train
            with: {minutes: {text: <it.train>}, carrier: {text: <my.trip_railway>}, fares: {amount: [55, 130],
                step: 0.5}}
      - with:
          arrives: {moment: <departs>, plus: <minutes>}
          home_again: {moment: <back>, plus: <minutes>}
          claimed: {sum: [<fares>, <bill>, <taxi>, <meal>]}
          sender: {value: <host>}
          recipient: {value: <host>}
          text: {text: <job.invitation>}
      - workmail_receive_message: {sender: <host.email>, name: <host>, subject: <job.title>, body: <mail_frame>}
        as: invitation
      - workmail_read_message: {message_id: <invitation>}
      - calendar_list_events: {date: <trip.leaves>, days: 4}
      - with: {text: {text: <job.answer>}}
      - workmail_send_message:
          {to: <host.email>, subject: "Re: <job.title>", body: <reply_frame>, reply_to_message_id: <invitation>}
      - claw_slack_post_message: {channel_id: <boss.dm>, text: <work_trip_told>}
  - after: [30m, 5h]
    do:
      - claw_slack_receive_message: {channel_id: <boss.dm>, sender: <boss>, text: <job.boss>}
      - if: [by_air, flights]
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
      - finance_post_transaction:
          {amount: <fares>, merchant: <carrier>, category: travel, description: "<trip.city> and back, <booking>"}
        as: fares_paid
      - workmail_receive_message:
          {sender: bookings@<carrier.slug>.example, name: <carrier>, subject: <trip_flight_subject>,
           body: <trip_flight_mail>}
        if: by_air
        as: tickets
      - workmail_receive_message:
          {sender: tickets@<carrier.slug>.example, name: <carrier>, subject: "Your tickets to <trip.city>, <booking>",
           body: <trip_ticket_mail>}
        if: not by_air
        as: tickets
      - if: hotels
        do:
          - hotels_add_hotel:
              {name: <trip.hotel>, city: <trip.city>, address: "<2..90> <trip.district>, <trip.city>", stars: 3,
               nightly_rate: <rate>, description: <stay.about>, amenities: <stay.amenities>}
            as: hotel
          - hotels_search: {city: <trip.city>}
          - hotels_record_reservation:
              {hotel_id: <hotel>, check_in: <trip.leaves>, nights: <trip.nights>, total: <bill>,
               reference: <reservation>, requests: <Quiet room|Away from the lift|Receipt by email|>}
            as: room
      - finance_post_transaction:
          {amount: <bill>, merchant: <trip.hotel>, category: lodging, description: "<trip.city>, <reservation>"}
        as: bill_paid
      - workmail_receive_message:
          {sender: stay@<trip.hotel.slug>.example, name: <trip.hotel>, subject: <trip_hotel_subject>,
           body: <trip_hotel_mail>}
        as: confirmation
      - calendar_create_event:
          {title: Travel to <trip.city>, start_time: <departs>, end_time: <arrives>,
           description: "<carrier> <booking>. <trip.hotel>, <reservation>."}
      - calendar_create_event:
          {title: <job.title>, start_time: <begins>, end_time: <ends>, location: "<job.place>, <trip.city>"}
        as: event
      - calendar_create_event:
          {title: Home from <trip.city>, start_time: <back>, end_time: <home_again>, description: <carrier> <booking>}
  - at: <eve>
    with: {who: {value: <relative>}}
    do:
      - workmail_read_message: {message_id: <tickets>}
      - if: out_seat
        do:
          - flights_choose_seat: {booking_id: <out_seat>, seat: <window|aisle>}
          - flights_check_in: {booking_id: <out_seat>}
      - if: weather
        do:
          - weather_publish_forecast:
              {city: <trip.city>, january_high: <trip.january>, july_high: <trip.july>, rainy: <trip.rainy>, days: 5}
          - weather_get_forecast: {city: <trip.city>}
      - if: partner
        with: {who: {person: partner}}
      - with: {talk: {pick: work_trip_eves}}
      - &exchange
        for: <talk.lines>
        do:
          - claw_wechat_receive_message: {chat_id: <who.chat>, sender: <who>, content: <it.they>}
            if: it.they
          - claw_wechat_send_message: {chat_id: <who.chat>, content: <it.me>}
            if: it.me
  - at: <departs>
    after: [-55m, -35m]
    with: {spent: {amount: [4, 11], step: 0.05}}
    do:
      - finance_post_transaction:
          {amount: <spent>, merchant: Concourse Coffee, category: dining, description: <trip_snack>,
           city: <persona.city>}
      - flights_get_booking: {booking_id: <out_seat>}
        if: out_seat
      - workmail_list_messages: {}
      - claw_slack_post_message: {channel_id: <team.id>, text: <work_trip_off>}
  - at: <arrives>
    after: [58m, 62m]
    with: {pickup: {moment: <arrives>, plus: 25}}
    do:
      - if: rides
        do:
          - rides_record_ride:
              {city: <trip.city>, pickup: <trip.city> airport, dropoff: <trip.hotel>, fare: <taxi>,
               pickup_at: <pickup>, minutes: <28..32>}
            if: by_air
          - rides_record_ride:
              {city: <trip.city>, pickup: <trip.city> station, dropoff: <trip.hotel>, fare: <taxi>,
               pickup_at: <pickup>, minutes: <24..30>}
            if: not by_air
          - finance_post_transaction:
              {amount: <taxi>, merchant: <my.ride_app>, category: transport, description: To <trip.hotel>}
            as: taxi_paid
      - finance_post_transaction:
          {amount: <taxi>, merchant: <trip.city> City Taxis, category: transport, description: To <trip.hotel>,
           city: <trip.city>}
        if: not rides
        as: taxi_paid
      - workmail_list_messages: {}
  - at: <dinner>
    after: [-80m, -55m]
    do:
      - workmail_read_message: {message_id: <confirmation>}
      - hotels_front_desk: {reservation_id: <room>, status: checked_in}
        if: hotels
        minutes: [4, 8]
      - browser_search_web: {query: dinner near <trip.hotel> <trip.city>, device: phone}
      - browser_visit_page:
          {url: "https://<trip.restaurant.slug>.example/menu", title: Evening menu - <trip.restaurant>, device: phone}
      - browser_visit_page:
          {url: "https://maps.example/<trip.city.slug>/directions", title: <trip.hotel> to <trip.restaurant> - Maps,
           device: phone}
  - at: <dinner>
    with: {talk: {pick: work_trip_evenings}}
    do:
      - finance_post_transaction:
          {amount: <meal>, merchant: <trip.restaurant>, category: dining, description: Dinner, city: <trip.city>}
        as: meal_paid
      - *exchange
      - workmail_read_message: {message_id: <invitation>}
  - at: <begins>
    after: [-70m, -50m]
    do:
      - calendar_get_event: {event_id: <event>}
      - browser_visit_page:
          {url: "https://maps.example/<trip.city.slug>/directions", title: <trip.hotel> to <job.place> - Maps,
           device: phone}
        minutes: [4, 8]
      - hotels_front_desk: {reservation_id: <room>, status: checked_out}
        if: hotels
      - workmail_receive_message:
          {sender: stay@<trip.hotel.slug>.example, name: <trip.hotel>, subject: "Your receipt, <reservation>",
           body: <trip_checkout_mail>}
      - workmail_list_messages: {}
      - workmail_read_message: {message_id: <invitation>}
  - at: <ends>
    after: [5m, 30m]
    do:
      - calendar_get_event: {event_id: <event>}
      - notes_create: {title: <job.title>, content: <job.notes>, participants: [<host>]}
      - flights_check_in: {booking_id: <back_seat>}
        if: back_seat
      - claw_slack_post_message: {channel_id: <boss.dm>, text: <job.result>}
  - at: <home_again>
    after: [12h, 2d]
    when: work
    do:
      - finance_list_transactions: {start_date: <trip.leaves>}
      - if: expenses
        do:
          - expenses_create_claim: {title: "<trip.city>, <trip.leaves.month>", purpose: <job.title>}
            as: claim
          - expenses_record_line:
              {claim_id: <claim>, category: travel, amount: <fares>, description: <carrier>,
               transaction_id: <fares_paid>}
          - expenses_record_line:
              {claim_id: <claim>, category: lodging, amount: <bill>, description: <trip.hotel>, date: <trip.leaves>,
               days: <trip.nights>, transaction_id: <bill_paid>}
          - expenses_record_line:
              {claim_id: <claim>, category: travel, amount: <taxi>, description: Taxi, transaction_id: <taxi_paid>}
          - expenses_record_line:
              {claim_id: <claim>, category: meals, amount: <meal>, description: Dinner, transaction_id: <meal_paid>}
          - expenses_submit_claim: {claim_id: <claim>}
      - finance_report_submit:
          {title: "<trip.city>, <trip.leaves.month>", total_amount: <claimed>,
           transactions: [<fares_paid>, <bill_paid>, <taxi_paid>, <meal_paid>]}
        if: not expenses
      - with: {text: {text: <job.thanks>}}
      - workmail_send_message:
          {to: <host.email>, subject: "Re: <job.title>", body: <reply_frame>, reply_to_message_id: <invitation>}
  - after: [1d, 3d]
    if: expenses
    do:
      - expenses_decide: {claim_id: <claim>, status: approved, reply: <OK|Approved|Receipts seen|>}
      - expenses_get_claim: {claim_id: <claim>}
  - after: [3d, 7d]
    do:
      - expenses_reimburse: {claim_id: <claim>}
        if: expenses
      - finance_post_transaction:
          {amount: <claimed.refund>, merchant: <persona.company>, category: income, description: "Expenses,
           <trip.city>"}
