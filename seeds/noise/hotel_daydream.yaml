description: The persona looks at a hotel somewhere else, and at its prices. It leaves only log entries.
weight: 0.35
when: free
only: hotels
apart: 5
with:
  place: {standing: travel_ideas}
rounds:
  - do:
      - hotels_search: {query: <pool|breakfast|terrace|spa|kitchen|garden>}
        chance: 0.5
      - hotels_search: {city: <place.city>}
        minutes: [1, 4]
      - hotels_get_hotel: {hotel_id: <place.hotel>}
        minutes: [1, 6]
      - repeat: [1, 3]
        with:
          arrives: {day: [20, 120], when: day_off}
          leaves: {moment: <arrives>, plus: <2880|4320|5760>}
        do:
          - hotels_list_rooms: {hotel_id: <place.hotel>, check_in: <arrives>, check_out: <leaves.day>}
      - finance_list_transactions: {}
        chance: 0.3
