description: Something from the online shop is not right, goes back, and is refunded.
weight: 0.1
when: free
only: not public_holiday
with:
  scene: {pick: shop_returns, apart: 170}
  name: {text: <shop_brand> <scene.name>}
  listed: {sum: [<scene.price>], times: <my.price_level.times>}
  total: {amount: [<listed>, <listed>], step: 0.05}
  lines: {text: "<name>, <total>"}
  arrives: {day: [2, 4], when: evening}
rounds:
  - do:
      - shop_search_products: {query: <scene.query>}
      - shop_add_product: {name: <name>, category: <scene.category>, price: <total>, description: <scene.about>}
        as: product
      - shop_post_review: {product_id: <product>, author: <shop_reviewer>, stars: <scene.stars>, text: <scene.review>}
      - repeat: [0, 3]
        with: {brief: {pick: shop_brief_reviews}}
        do:
          - shop_post_review: {product_id: <product>, author: <shop_reviewer>, stars: <brief.stars>, text: <brief.text>}
      - shop_view_product: {product_id: <product>}
      - shop_buy_now: {product_ids: [<product>], expected: <arrives>}
        as: order
      - finance_post_transaction:
          {amount: <total>, merchant: <my.shop>, category: shopping, description: "<Scene.query>, order <order>"}
      - gmail_receive_message:
          {sender: <shop_address>, name: <my.shop>, subject: Order <order> confirmed, body: <shop_confirmation>}
  - at: <arrives>
    when: awake
    do:
      - shop_dispatch: {order_id: <order>}
      - shop_deliver: {order_id: <order>}
  - after: [20h, 3d]
    do:
      - shop_list_orders: {status: delivered}
      - shop_return_order: {order_id: <order>, reason: <scene.reason>}
      - gmail_receive_message:
          {sender: <shop_address>, name: <my.shop>, subject: Your return for <order>, body: <shop_return_mail>}
        as: mail
      - gmail_read_message: {message_id: <mail>}
  - after: [5d, 10d]
    when: awake
    do:
      - shop_refund_return: {order_id: <order>}
      - finance_post_transaction:
          {amount: <total.refund>, merchant: <my.shop>, category: shopping, description: "Refund, order <order>"}
      - gmail_receive_message:
          {sender: <shop_address>, name: <my.shop>, subject: Refund issued for <order>, body: <shop_refund_mail>}
