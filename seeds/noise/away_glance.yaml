description: >-
  On a trip the persona checks the forecast, the way home and what it is all costing. It leaves only log entries.
weight: 0.2
when: away
apart: 1
rounds:
  - do:
      - weather_get_forecast: {city: <trip.city>, days: 3}
        if: weather
      - gmail_list_messages: {query: <trip.city>}
        chance: 0.6
      - flights_list_bookings: {}
        if: flights
        chance: 0.4
      - hotels_list_reservations: {}
        if: hotels
        chance: 0.3
      - finance_list_transactions: {start_date: <trip.leaves>}
        minutes: [1, 4]
      - calendar_list_events: {date: <trip.returns>, days: 3}
        chance: 0.4
      - claw_wechat_browse_moments: {}
        chance: 0.6
        minutes: [2, 15]
