description: The persona compares three of a kind, puts one on the wish list, and later finds that its price has moved.
weight: 0.6
when: free
with:
  shelf: {pick: shop_shelves, apart: 170}
  wanted: {text: ""}
  price: {text: ""}
rounds:
  - do:
      - shop_search_products: {query: <shelf.query>}
      - for: <shelf.products>
        with:
          listed: {sum: [<it.price>], times: <my.price_level.times>}
          price: {amount: [<listed>, <listed>], step: 0.05}
        do:
          - shop_add_product:
              {name: <shop_brand> <it.name>, category: <shelf.category>, price: <price>, description: <it.about>}
            as: wanted
          - shop_post_review: {product_id: <wanted>, author: <shop_reviewer>, stars: <it.stars>, text: <it.review>}
            chance: 0.85
          - chance: 0.6
            do:
              - repeat: [1, 4]
                with: {brief: {pick: shop_brief_reviews}}
                do:
                  - shop_post_review:
                      {product_id: <wanted>, author: <shop_reviewer>, stars: <brief.stars>, text: <brief.text>}
          - shop_view_product: {product_id: <wanted>}
            minutes: [0.5, 5]
          - shop_list_reviews: {product_id: <wanted>}
            chance: 0.75
      - shop_save_item: {product_id: <wanted>, saved_in: wish_list}
        as: wish
  - after: [4d, 20d]
    chance: 0.7
    with:
      price: {sum: [<price>, "<-3|-2|2|4|5>"]}
    do:
      - shop_change_product: {product_id: <wanted>, price: <price>}
      - shop_list_items: {saved_in: wish_list}
      - shop_view_product: {product_id: <wanted>}
      - shop_remove_item: {item_id: <wish>}
        chance: 0.25
