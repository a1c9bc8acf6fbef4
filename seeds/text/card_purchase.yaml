# What was bought is under `early`, `lunch` or `late`, which says when. `price` is <spent>, drawn between `low` and
# `high`, or a price that does not vary in that way. A habit is listed more than once, so that it comes up more often.
# Food suits every diet that a persona may have.
card_purchases:
  - {early: <Persona.preferences.coffee>, at: <home.cafe>, category: dining, price: <cup>, low: 1, high: 1}
  - {early: <Persona.preferences.coffee>, at: <home.cafe>, category: dining, price: <cup>, low: 1, high: 1}
  - {early: <Persona.preferences.coffee>, at: <home.cafe>, category: dining, price: <cup>, low: 1, high: 1}
  - {early: <Persona.preferences.coffee>, at: <home.cafe>, category: dining, price: <cup>, low: 1, high: 1}
  - {early: <Persona.preferences.coffee>, at: <home.cafe>, category: dining, price: <cup>, low: 1, high: 1}
  - {early: <Persona.preferences.coffee>, at: <home.cafe>, category: dining, price: <cup>, low: 1, high: 1}
  - {early: <Persona.preferences.coffee>, at: <home.cafe>, category: dining, price: <cup>, low: 1, high: 1}
  - {early: <Persona.preferences.coffee> and <toast|a flapjack|banana bread>, at: <home.cafe>, category: dining, price: <spent>, low: 7, high: 9}
  - {early: Single fare, at: <home.transit>, category: transport, price: <fare>, low: 1, high: 1}
  - {early: Single fare, at: <home.transit>, category: transport, price: <fare>, low: 1, high: 1}
  - {early: Single fare, at: <home.transit>, category: transport, price: <fare>, low: 1, high: 1}
  - {lunch: <Falafel bowl|Soup and bread|Dal and rice|Noodle salad|Lunch special>, at: <home.canteen>, category: dining, price: <spent>, low: 8.5, high: 13}
  - {lunch: <Falafel bowl|Soup and bread|Dal and rice|Noodle salad|Lunch special>, at: <home.canteen>, category: dining, price: <spent>, low: 8.5, high: 13}
  - {lunch: <Falafel bowl|Soup and bread|Dal and rice|Noodle salad|Lunch special>, at: <home.canteen>, category: dining, price: <spent>, low: 8.5, high: 13}
  - {lunch: <Sandwich|Wrap and a drink|Salad box|Sandwich and fruit>, at: <home.deli>, category: dining, price: <spent>, low: 6.5, high: 11}
  - {lunch: <Sandwich|Wrap and a drink|Salad box|Sandwich and fruit>, at: <home.deli>, category: dining, price: <spent>, low: 6.5, high: 11}
  - {lunch: <Painkillers|Toothpaste and floss|Plasters|Throat sweets|Hand cream|Vitamins>, at: <home.pharmacy>, category: health, price: <spent>, low: 4, high: 12}
  - {late: "<Things for dinner|Top-up shop|Fruit, bread and pasta|Vegetables and rice>", at: <home.grocer>, category: groceries, price: <spent>, low: 11, high: 32}
  - {late: "<Things for dinner|Top-up shop|Fruit, bread and pasta|Vegetables and rice>", at: <home.grocer>, category: groceries, price: <spent>, low: 11, high: 32}
  - {late: <Bread and bananas|Onions and tinned tomatoes|Bin bags|Washing-up liquid|Crisps and lemons>, at: <home.corner_shop>, category: groceries, price: <spent>, low: 3, high: 8}
  - {late: Lane swim, at: <home.pool>, category: leisure, price: <swim>, low: 1, high: 1}
  - {late: Single fare, at: <home.transit>, category: transport, price: <fare>, low: 1, high: 1}
  - {late: Takeaway, at: <home.takeaway>, category: dining, price: <spent>, low: 22, high: 38}
