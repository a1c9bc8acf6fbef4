description: Before going out, the persona checks the weather. It leaves only log entries.
weight: 1.8
when: morning
apart: 1
rounds:
  - do:
      - weather_list_places: {}
        chance: 0.4
      - weather_get_forecast: {city: <persona.city>, days: 1}
      - weather_list_alerts: {city: <persona.city>}
        chance: 0.4
      - weather_get_forecast: {city: <persona.city>, days: <3|5>}
        chance: 0.6
      - calendar_list_events: {date: <today>}
        chance: 0.5
