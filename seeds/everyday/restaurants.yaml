description: The restaurants that deliver to the persona's home.
every: once
for_each: restaurants
with:
  name: {text: <each.name>}
  fee: {amount: [1.5, 4], step: 0.5}
rounds:
  - do:
      - food_add_restaurant:
          name: <name>
          cuisine: <each.cuisine>
          dishes: [<each.main.dish>, <each.second.dish>, <each.meat.dish>, <each.special.dish>, <each.side.dish>,
                   <each.starter.dish>, <each.drink.dish>]
          prices: [<each.main.price>, <each.second.price>, <each.meat.price>, <each.special.price>, <each.side.price>,
                   <each.starter.price>, <each.drink.price>]
          opens: <11:00|11:30|12:00>
          closes: <22:30|23:00|23:30>
          minimum_order: <8|10|12>
          delivery_fee: <fee>
          delivery_minutes: <30|35|40>
        as: id
