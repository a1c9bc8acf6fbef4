description: The persona reads a few menus, and orders nothing.
weight: 0.6
when: evening
rounds:
  - do:
      - food_search_restaurants: {}
      - repeat: [3, 6]
        with: {place: {standing: restaurants}}
        do:
          - food_search_restaurants: {query: <place.each.cuisine>}
            chance: 0.4
          - food_get_restaurant: {restaurant_id: <place.id>}
            minutes: [0.5, 4]
      - food_list_orders: {}
        chance: 0.4
