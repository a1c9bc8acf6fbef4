description: The persona prices flights to somewhere, looks at a few, and books nothing.
weight: 0.25
when: free
apart: 9
with:
  place: {standing: travel_ideas}
  leaves: {day: [25, 110], when: day_off}
rounds:
  - do:
      - browser_search_web: {query: <flight_daydream_search>, device: <phone|laptop>}
      - calendar_list_events: {date: <leaves>, days: 7}
        chance: 0.6
      - flights_search: {origin: <persona.city>, destination: <place.city>, date: <leaves>}
        minutes: [1, 5]
      - repeat: [2, 3]
        with:
          departs: {moment: <leaves>, hours: [6, 20]}
          extra: {amount: [0, 90], step: 1}
          price: {sum: [<place.fare>, <extra>]}
          carrier: {pick: flight_daydream_airlines}
        do:
          - flights_schedule_flight:
              {airline: <carrier.name>, flight_number: <carrier.code> <1000..4999>, origin: <my.home_city.airport>,
               origin_city: <persona.city>, destination: <place.airport>, destination_city: <place.city>,
               departs_at: <departs>, minutes: <place.minutes>, price: <price>, seats: <3..14>}
            as: flight
          - flights_get_flight: {flight_id: <flight>}
      - leave_get_balance: {}
        if: leave
        chance: 0.5
