description: The restaurants that deliver to the persona's home.
every: once
for_each: restaurants
with:
  name: {text: <each.name>}
  fee: {amount: [1.5, 4], step: 0.5}
  main_listed: {sum: [<each.main.price>], times: <my.price_level.times>}
  main_price: {amount: [<main_listed>, <main_listed>], step: 0.25}
  second_listed: {sum: [<each.second.price>], times: <my.price_level.times>}
  second_price: {amount: [<second_listed>, <second_listed>], step: 0.25}
  meat_listed: {sum: [<each.meat.price>], times: <my.price_level.times>}
  meat_price: {amount: [<meat_listed>, <meat_listed>], step: 0.25}
  special_listed: {sum: [<each.special.price>], times: <my.price_level.times>}
  special_price: {amount: [<special_listed>, <special_listed>], step: 0.25}
  side_listed: {sum: [<each.side.price>], times: <my.price_level.times>}
  side_price: {amount: [<side_listed>, <side_listed>], step: 0.25}
  starter_listed: {sum: [<each.starter.price>], times: <my.price_level.times>}
  starter_price: {amount: [<starter_listed>, <starter_listed>], step: 0.25}
  drink_listed: {sum: [<each.drink.price>], times: <my.price_level.times>}
  drink_price: {amount: [<drink_listed>, <drink_listed>], step: 0.25}
rounds:
  - do:
      - food_add_restaurant:
          name: <name>
          cuisine: <each.cuisine>
          dishes: [<each.main.dish>, <each.second.dish>, <each.meat.dish>, <each.special.dish>, <each.side.dish>,
                   <each.starter.dish>, <each.drink.dish>]
          prices: [<main_price>, <second_price>, <meat_price>, <special_price>, <side_price>,
                   <starter_price>, <drink_price>]
          opens: <11:00|11:30|12:00>
          closes: <22:30|23:00|23:30>
          minimum_order: <8|9|10>
          delivery_fee: <fee>
          delivery_minutes: <30|35|40>
        as: id
