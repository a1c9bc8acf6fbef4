description: What the online shop always stocks, and a household runs out of.
every: once
for_each: shop_staples
with:
  name: {text: <shop_brand> <each.name>}
  listed: {sum: [<each.price>], times: <my.price_level.times>}
  price: {amount: [<listed>, <listed>], step: 0.05}
  query: {text: <each.query>}
rounds:
  - do:
      - shop_add_product: {name: <name>, category: <each.category>, price: <price>, description: <each.about>,
          stock: 400}
        as: id
      - shop_post_review: {product_id: <id>, author: <shop_reviewer>, stars: <each.stars>, text: <each.review>}
      - repeat: [0, 3]
        with: {brief: {pick: shop_brief_reviews}}
        do:
          - shop_post_review: {product_id: <id>, author: <shop_reviewer>, stars: <brief.stars>, text: <brief.text>}
