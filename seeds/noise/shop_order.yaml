description: The persona compares three of a kind and orders one. It comes by courier, and may get a review.
weight: 0.45
apart: 4
when: free
with:
  shelf: {pick: shop_shelves, apart: 170}
  product: {text: ""}
  name: {text: ""}
  total: {text: ""}
  arrives: {day: [3, 5], when: free}
  knock: {moment: <arrives>, hours: [10, 17]}
rounds:
  - do:
      - shop_search_products: {query: <shelf.query>}
      - for: <shelf.products>
        with:
          name: {text: <shop_brand> <it.name>}
          listed: {sum: [<it.price>], times: <my.price_level.times>}
          total: {amount: [<listed>, <listed>], step: 0.05}
        do:
          - shop_add_product: {name: <name>, category: <shelf.category>, price: <total>, description: <it.about>}
            as: product
          - shop_post_review: {product_id: <product>, author: <shop_reviewer>, stars: <it.stars>, text: <it.review>}
            chance: 0.85
          - chance: 0.6
            do:
              - repeat: [1, 4]
                with: {brief: {pick: shop_brief_reviews}}
                do:
                  - shop_post_review:
                      {product_id: <product>, author: <shop_reviewer>, stars: <brief.stars>, text: <brief.text>}
          - shop_view_product: {product_id: <product>}
            minutes: [0.5, 5]
          - shop_list_reviews: {product_id: <product>}
            chance: 0.75
      - with: {lines: {text: "<name>, <total>"}}
      - shop_buy_now: {product_ids: [<product>], expected: <arrives>}
        as: order
      - finance_post_transaction:
          {amount: <total>, merchant: <my.shop>, category: shopping, description: "<Shelf.query>, order <order>"}
      - gmail_receive_message:
          {sender: <shop_address>, name: <my.shop>, subject: Order <order> confirmed, body: <shop_confirmation>}
  - after: [14h, 30h]
    when: awake
    do:
      - shop_dispatch: {order_id: <order>}
      - gmail_receive_message:
          {sender: <shop_address>, name: <my.shop>, subject: "Dispatched: <name>", body: <shop_dispatch_mail>}
        as: mail
      - gmail_read_message: {message_id: <mail>}
        chance: 0.6
      - if: parcels
        do:
          - parcels_expect: {carrier: <my.courier>, sender: <my.shop>, contents: <name>, expected: <arrives>}
            as: parcel
          - parcels_scan: {parcel_id: <parcel>, status: in_transit, place: <parcel_depot>}
          - parcels_get_parcel: {parcel_id: <parcel>}
  - at: <knock>
    do:
      - shop_deliver: {order_id: <order>}
      - parcels_scan: {parcel_id: <parcel>, status: delivered, place: Home, note: <parcel_left>}
        if: parcels
      - shop_list_orders: {}
  - after: [4d, 14d]
    chance: 0.45
    do:
      - shop_list_orders: {status: delivered}
      - shop_view_product: {product_id: <product>}
      - shop_post_review: {product_id: <product>, author: <me.first>, stars: <shelf.stars>, text: <shelf.verdict>}
