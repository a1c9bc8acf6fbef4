description: >-
  One night in a town within reach, by train, car or coach. The household goes, and someone who lives alone takes a
  friend.
every: weekend_away
when: free
with:
  friends: {standing: friends_chat}
  friend: {person: friend}
  other_friend: {person: friend}
  relative: {person: family}
  sitter: {person: friend}
  party: {pick: weekend_away_parties}
  stay: {pick: trip_stays}
  plan: {pick: weekend_away_plans}
  booking: {text: <trip_reference>}
  reservation: {text: <trip_reference>}
  fare: {amount: [28, 62], step: 0.5}
  fares: {sum: <fare>, times: <party.size>}
  rate: {amount: [88, 145], step: 1}
  bill: {sum: <rate>, times: <party.room_factor>}
  departs: {moment: <trip.leaves>, hours: [8.75, 10]}
  dinner: {moment: <trip.leaves>, hours: [19.5, 20.75]}
  morning: {moment: <trip.returns>, hours: [10.25, 11.5]}
  back: {moment: <trip.returns>, hours: [14.5, 16.5]}
  minutes: {text: ""}
  carrier: {text: ""}
rounds:
  - do:
      - for: <trip.journeys>
        do:
          - if: it.train
            with: {minutes: {text: <it.train>}, carrier: {text: <my.trip_railway>}}
          - if: it.road
            with: {minutes: {text: <it.road>}}
          - if: [it.road, not car]
            with: {carrier: {text: <my.trip_coach_line>}}
      - with:
          arrives: {moment: <departs>, plus: <minutes>}
          home_again: {moment: <back>, plus: <minutes>}
          who: {value: <friend>}
      - if: partner
        with: {mate: {person: partner}, who: {value: <mate>}}
      - calendar_list_events: {date: <trip.leaves>, days: 2}
      - browser_search_web: {query: <plan.search>, device: phone}
      - with: {talk: {value: <plan>}}
      - &exchange
        for: <talk.lines>
        do:
          - claw_wechat_receive_message: {chat_id: <who.chat>, sender: <who>, content: <it.they>}
            if: it.they
          - claw_wechat_send_message: {chat_id: <who.chat>, content: <it.me>}
            if: it.me
  - after: [15m, 20h]
    do:
      - if: hotels
        do:
          - hotels_add_hotel:
              {name: <trip.hotel>, city: <trip.city>, address: "<2..90> <trip.district>, <trip.city>", stars: 3,
               nightly_rate: <rate>, description: <stay.about>, amenities: <stay.amenities>}
            as: hotel
          - hotels_search: {city: <trip.city>}
          - hotels_get_hotel: {hotel_id: <hotel>}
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
      - if: carrier
        do:
          - finance_post_transaction:
              {amount: <fares>, merchant: <carrier>, category: travel, description: "<trip.city> and back, <booking>"}
          - gmail_receive_message:
              {sender: tickets@<carrier.slug>.example, name: <carrier>, subject: "Your tickets to <trip.city>,
               <booking>",
               body: <trip_ticket_mail>}
            as: tickets
      - calendar_create_event:
          {title: <party.entry>, start_time: <departs>, end_time: <home_again>, location: <trip.hotel>,
           description: Hotel ref <reservation>}
      - if: dog or cat
        with: {who: {value: <sitter>}, talk: {pick: trip_pet_sitting}}
        do: [*exchange]
  - at: <departs>
    after: [-30m, -20m]
    with: {fuel: {amount: [34, 62]}, spent: {amount: [7, 16], step: 0.05}}
    do:
      - if: weather
        do:
          - weather_publish_forecast:
              {city: <trip.city>, january_high: <trip.january>, july_high: <trip.july>, rainy: <trip.rainy>, days: 2}
          - weather_get_forecast: {city: <trip.city>, days: 2}
      - if: carrier
        do:
          - gmail_read_message: {message_id: <tickets>}
          - finance_post_transaction:
              {amount: <spent>, merchant: Concourse Coffee, category: dining, description: <trip_snack>,
               city: <persona.city>}
      - finance_post_transaction:
          {amount: <fuel>, merchant: <firm_word> Fuel, category: transport, description: Fuel, city: <persona.city>}
        if: not carrier
  - at: <arrives>
    after: [2h, 3h]
    with:
      ticket: {amount: [8, 17], step: 0.5}
      spent: {sum: <ticket>, times: <party.size>}
    do:
      - browser_search_web: {query: <trip.museum> <opening times|last entry|directions>, device: phone}
      - finance_post_transaction:
          {amount: <spent>, merchant: <trip.museum>, category: leisure, description: Admission, city: <trip.city>}
      - if: caption
        for: <weekend_away_photos>
        repeat: [2, 3]
        do:
          - caption_save_image:
              {image_path: Camera/IMG_<today.iso>_<1000..9999>.jpg, caption: <it>, confidence: 0.<81..97>}
            minutes: [2, 9]
  - at: <dinner>
    after: [-120m, -80m]
    do:
      - gmail_read_message: {message_id: <confirmation>}
      - hotels_front_desk: {reservation_id: <room>, status: checked_in}
        if: hotels
        minutes: [4, 8]
      - claw_wechat_send_message: {chat_id: <friends.id>, content: "In <trip.city> for the night, at <trip.hotel>"}
      - browser_search_web: {query: <trip.restaurant> <trip.city> menu, device: phone}
      - browser_visit_page:
          {url: "https://<trip.restaurant.slug>.example/menu", title: Evening menu - <trip.restaurant>, device: phone}
  - at: <dinner>
    with:
      cover: {amount: [22, 38], step: 0.5}
      spent: {sum: <cover>, times: <party.size>}
    do:
      - finance_post_transaction:
          {amount: <spent>, merchant: <trip.restaurant>, category: dining, description: Dinner, city: <trip.city>}
      - claw_wechat_send_message: {chat_id: <friends.id>, content: <plan.report>}
      - claw_wechat_receive_message: {chat_id: <friends.id>, sender: <other_friend>, content: <plan.asked>}
      - claw_wechat_send_message: {chat_id: <friends.id>, content: <stay.first>}
  - at: <morning>
    after: [-70m, -45m]
    do:
      - browser_search_web: {query: <trip.market> <today.weekday> opening hours, device: phone}
      - browser_visit_page:
          {url: "https://maps.example/<trip.city.slug>/directions", title: <trip.hotel> to <trip.market> - Maps,
           device: phone}
        minutes: [4, 8]
      - hotels_front_desk: {reservation_id: <room>, status: checked_out}
        if: hotels
      - gmail_receive_message:
          {sender: stay@<trip.hotel.slug>.example, name: <trip.hotel>, subject: "Your receipt, <reservation>",
           body: <trip_checkout_mail>}
  - at: <morning>
    with: {spent: {amount: [7, 24], step: 0.5}}
    do:
      - finance_post_transaction:
          {amount: <spent>, merchant: <trip.market>, category: groceries, description: <Trip.treat>, city: <trip.city>}
      - browser_search_web: {query: <trip.walk> <map|how long|start>, device: phone}
      - gmail_read_message: {message_id: <tickets>}
        if: carrier
  - at: <home_again>
    after: [40m, 80m]
    do:
      - with: {who: {value: <relative>}, talk: {pick: trip_homecomings}}
      - if: dog or cat
        with: {who: {value: <sitter>}}
      - *exchange
      - if: [not partner, not children]
        with: {owed: {sum: <bill>, times: 0.5}}
        do:
          - finance_post_transaction:
              {amount: <owed.refund>, merchant: <friend>, category: travel, description: Half of <trip.hotel>}
  - after: [20h, 3d]
    do:
      - gmail_receive_message:
          {sender: stay@<trip.hotel.slug>.example, name: <trip.hotel>, subject: How was your stay?,
           body: <trip_review_mail>}
      - hotels_review_stay: {reservation_id: <room>, rating: <stay.stars>, review: <stay.review>}
        if: hotels
        chance: 0.6
