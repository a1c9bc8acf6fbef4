description: The persona scrolls through the online shop and their wish list, and buys nothing.
weight: 0.6
when: free
rounds:
  - do:
      - shop_list_orders: {}
        chance: 0.4
      - repeat: [3, 7]
        with: {shelf: {value: <shop_shelves>}}
        do:
          - shop_search_products: {query: <shelf.query>}
            minutes: [1, 6]
          - shop_search_products: {query: <shelf.query> <small|sale|best rated|grey|compact|refurbished>}
            chance: 0.7
            minutes: [0.5, 4]
      - repeat: [1, 3]
        with: {product: {standing: shop_staples}}
        do:
          - shop_search_products: {query: <product.query>}
          - shop_view_product: {product_id: <product.id>}
            minutes: [0.1, 0.5]
      - shop_list_items: {saved_in: wish_list}
        chance: 0.8
