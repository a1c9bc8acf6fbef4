description: The persona reorders a few things that have run out.
weight: 0.25
apart: 14
when: free
with:
  first: {standing: shop_staples}
  second: {standing: shop_staples}
  third: {standing: shop_staples}
  total: {sum: [<first.price>, <second.price>, <third.price>]}
  lines: {text: "<first.name>, <first.price>\n<second.name>, <second.price>\n<third.name>, <third.price>"}
  arrives: {day: [2, 4], when: free}
  knock: {moment: <arrives>, hours: [10, 17]}
rounds:
  - do:
      - shop_list_orders: {}
      - shop_search_products: {query: <first.query>}
      - shop_view_product: {product_id: <first.id>}
      - shop_search_products: {query: <second.query>}
      - shop_view_product: {product_id: <second.id>}
      - shop_view_product: {product_id: <third.id>}
      - shop_buy_now: {product_ids: [<first.id>, <second.id>, <third.id>], expected: <arrives>}
        as: order
      - finance_post_transaction: {amount: <total>, merchant: <my.shop>, category: home, description: Order <order>}
      - gmail_receive_message:
          {sender: <shop_address>, name: <my.shop>, subject: Order <order> confirmed, body: <shop_confirmation>}
  - at: <knock>
    do:
      - shop_dispatch: {order_id: <order>}
      - shop_deliver: {order_id: <order>}
