description: The home city in the weather app, and the first forecast.
every: once
with:
  climate: {value: <my.home_city>}
rounds:
  - do:
      - weather_add_place: {city: <persona.city>, label: Home, notify: true}
      - weather_publish_forecast:
          {city: <persona.city>, january_high: <climate.january>, july_high: <climate.july>, rainy: <climate.rainy>,
           days: 7}
