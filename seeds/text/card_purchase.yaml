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
  - {early: <Persona.preferences.coffee> and <toast|a flapjack|banana bread>, at: <home.cafe>,
     category: dining, price: <spent>, low: 7, high: 9}
  - {lunch: <Falafel bowl|Soup and bread|Dal and rice|Noodle salad|Lunch special>, only: not remote, at: <home.canteen>,
     category: dining, price: <spent>, low: 8.5, high: 13}
  - {lunch: <Falafel bowl|Soup and bread|Dal and rice|Noodle salad|Lunch special>, only: not remote, at: <home.canteen>,
     category: dining, price: <spent>, low: 8.5, high: 13}
  - {lunch: <Falafel bowl|Soup and bread|Dal and rice|Noodle salad|Lunch special>, only: not remote, at: <home.canteen>,
     category: dining, price: <spent>, low: 8.5, high: 13}
  - {lunch: <Sandwich|Wrap and a drink|Salad box|Sandwich and fruit>, at: <home.deli>,
     category: dining, price: <spent>, low: 6.5, high: 11}
  - {lunch: <Sandwich|Wrap and a drink|Salad box|Sandwich and fruit>, at: <home.deli>,
     category: dining, price: <spent>, low: 6.5, high: 11}
  - {lunch: <Painkillers|Toothpaste and floss|Plasters|Throat sweets|Hand cream|Vitamins>, at: <home.pharmacy>,
     category: health, price: <spent>, low: 4, high: 12}
  - {late: "<Things for dinner|Top-up shop|Fruit, bread and pasta|Vegetables and rice>", at: <home.grocer>,
     category: groceries, price: <spent>, low: 11, high: 32}
  - {late: "<Things for dinner|Top-up shop|Fruit, bread and pasta|Vegetables and rice>", at: <home.grocer>,
     category: groceries, price: <spent>, low: 11, high: 32}
  - {late: <Bread and bananas|Onions and tinned tomatoes|Bin bags|Washing-up liquid|Crisps and lemons>, at:
      <home.corner_shop>,
     category: groceries, price: <spent>, low: 3, high: 8}
  - {late: Lane swim, at: <home.pool>, category: leisure, price: <swim>, low: 1, high: 1}
  - {late: Takeaway, at: <home.takeaway>, category: dining, price: <spent>, low: 22, high: 38}
  - {early: Parking, only: [car, not remote], at: <home.district> Car Park,
     category: transport, price: <spent>, low: 4, high: 9}
  - {late: <Dog food|Chews and bags|Dog biscuits>, only: dog, at: Paw & Whisker,
     category: pets, price: <spent>, low: 9, high: 34}
  - {late: <Cat litter|Cat food>, only: cat, at: Paw & Whisker, category: pets, price: <spent>, low: 8, high: 27}
  - {late: <Lunchbox things|Glue sticks and card|Cereal and apples>, only: children, at: <home.corner_shop>,
     category: family, price: <spent>, low: 4, high: 11}
  - {lunch: Iced <tea|coffee>, only: summer, at: <home.cafe>, category: dining, price: <spent>, low: 3.5, high: 5}
  - {late: Cold remedy and tissues, only: winter, at: <home.pharmacy>,
     category: health, price: <spent>, low: 6, high: 12}
  - {early: <Water and a banana|Mints and tissues|Juice and a cereal bar>, only: not remote, at: <home.corner_shop>,
     category: groceries, price: <spent>, low: 2.5, high: 5}
  - {late: "<Bread, eggs and salad|Fruit and oat milk|Pasta, sauce and greens>", at: <home.grocer>,
     category: groceries, price: <spent>, low: 7, high: 16}
