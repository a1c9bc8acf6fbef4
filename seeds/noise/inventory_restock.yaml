description: >-
  The persona orders a supplier's lines, books the delivery in, and the team draws on it. No more is taken than came, so
  stock never falls below zero.
weight: 0.55
apart: 3
only: shifts or not december or not holiday_soon
with:
  shelf: {standing: inventory_shelf}
  table: {pick: inventory_restock_orders}
  first: {text: ""}
  second: {text: ""}
  third: {text: ""}
  fourth: {text: ""}
rounds:
  - do:
      - inventory_list_products: {category: <shelf.category>}
      - for: <shelf.products>
        with: {first: {value: <second>}, second: {value: <third>}, third: {value: <fourth>}}
        do:
          - inventory_get_product: {product_id: <it.id>}
            chance: 0.4
          - inventory_create_order: {product_id: <it.id>, quantity: <it.pack>}
            as: fourth
  - after: [40h, 52h]
    with: {reason: {text: <inventory_restock_reason.text>}}
    do:
      - inventory_list_orders: {status: placed}
      - for: <table.orders>
        do:
          - inventory_receive_order: {order_id: <it>}
      - for: <shelf.products>
        with:
          least: {sum: [<it.pack>], times: "0.2"}
          most: {sum: [<it.pack>], times: "0.26"}
          taken: {amount: [<least>, <most>], step: 1}
        do:
          - inventory_use_stock: {product_id: <it.id>, quantity: <taken>, reason: <reason>}
  - after: [2d, 5d]
    with: {one: {person: report}, another: {person: report}}
    do:
      - for: <inventory_restock_draws>
        as: draw
        repeat: [2, 2]
        do:
          - for: <shelf.products>
            repeat: [4, 4]
            with:
              reason: {text: <inventory_restock_reason.text>}
              taker: {text: <<one>|<another>>}
              least: {sum: [<it.pack>], times: <draw.least>}
              most: {sum: [<it.pack>], times: <draw.most>}
              taken: {amount: [<least>, <most>], step: 1}
            do:
              - inventory_record_use: {product_id: <it.id>, quantity: <taken>, taken_by: <taker>, reason: <reason>}
      - inventory_list_withdrawals: {}
