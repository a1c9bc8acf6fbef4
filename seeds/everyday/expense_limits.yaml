description: What the employer repays for a day on the road.
every: once
rounds:
  - do:
      - expenses_set_limit: {category: lodging, per_day: <180|200|220>, note: Room and breakfast only}
      - expenses_set_limit: {category: meals, per_day: <65|70|80>, note: "Itemised receipt required, no alcohol"}
      - expenses_set_limit: {category: entertainment, per_day: <120|150>, note: List the guests and their organisations}
