description: The persona scrolls through the online shop and their wish list, and buys nothing.
weight: 0.6
when: free
rounds:
  - do:
      - shop_list_orders: {}
        chance: 0.4
      - repeat: [3, 7]
        with: {product: {standing: shop_staples}}
        do:
          - shop_search_products: {query: <product.query>}
          - shop_view_product: {product_id: <product.id>}
            minutes: [0.3, 3]
          - shop_list_reviews: {product_id: <product.id>}
            chance: 0.5
      - shop_list_items: {saved_in: wish_list}
        chance: 0.6
