description: Something too dear waits on the wish list until the shop cuts its price. The persona asks a friend about
  it.
weight: 0.2
when: free
with:
  scene: {pick: price_drops, apart: 170}
  friend: {person: friend}
  name: {text: <shop_brand> <scene.name>}
  listed: {sum: [<scene.price>], times: <my.price_level.times>}
  was: {amount: [<listed>, <listed>], step: 1}
  now: {sum: [<was>, "-<20|25|30|35>"]}
rounds:
  - do:
      - shop_search_products: {query: <scene.query>}
      - shop_add_product: {name: <name>, category: <scene.category>, price: <was>, description: <scene.about>}
        as: product
      - shop_post_review: {product_id: <product>, author: <shop_reviewer>, stars: <scene.stars>, text: <scene.review>}
      - repeat: [0, 3]
        with: {brief: {pick: shop_brief_reviews}}
        do:
          - shop_post_review: {product_id: <product>, author: <shop_reviewer>, stars: <brief.stars>, text: <brief.text>}
      - shop_view_product: {product_id: <product>}
        minutes: [2, 8]
      - shop_list_reviews: {product_id: <product>}
      - shop_save_item: {product_id: <product>, saved_in: wish_list}
        as: wish
  - after: [8d, 25d]
    do:
      - shop_change_product: {product_id: <product>, price: <now>, stock: <3..9>}
      - gmail_receive_message:
          {sender: <shop_address>, name: <my.shop>, subject: "Now <now>: <name>", body: <price_drop_mail>}
        as: mail
      - gmail_read_message: {message_id: <mail>}
      - shop_view_product: {product_id: <product>}
      - for: <scene.lines>
        do:
          - claw_wechat_send_message: {chat_id: <friend.chat>, content: <it.me>}
            if: it.me
          - claw_wechat_receive_message: {chat_id: <friend.chat>, sender: <friend>, content: <it.they>}
            if: it.they
      - shop_remove_item: {item_id: <wish>}
        if: scene.put_off
