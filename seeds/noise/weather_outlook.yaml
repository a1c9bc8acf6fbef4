description: A new forecast for the home city comes out, and the persona looks at the week against their calendar.
weight: 2
when: morning
apart: 6
with:
  climate: {value: <my.home_city>}
rounds:
  - do:
      - weather_publish_forecast:
          {city: <persona.city>, january_high: <climate.january>, july_high: <climate.july>, rainy: <climate.rainy>,
           days: 9}
      - weather_get_forecast: {days: 7}
      - weather_list_alerts: {}
        chance: 0.5
      - calendar_list_events: {date: <today>, days: 7}
        chance: 0.4
