flight_daydream_search:
  - cheap flights <persona.city> to <place.city> <leaves.month>
  - <place.city> in <leaves.month>
  - how many days do you need in <place.city>
  - <place.museum> <place.city>
  - is <place.district> a good place to stay <place.city>
  - direct flights from <my.home_city.airport>
flight_daydream_airlines:
  - {name: <my.airline>, code: <my.trip_airline_code>}
  - {name: Tailwind Air, code: T8}
  - {name: Corvid Airways, code: C6}
  - {name: Hopscotch Air, code: H3}
