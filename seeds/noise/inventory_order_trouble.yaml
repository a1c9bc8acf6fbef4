description: A report's order is late, short, spoilt or not needed, and the two of them sort it out in Slack.
weight: 0.25
only: shifts or not december or not holiday_soon
with:
  scene: {pick: inventory_order_troubles, apart: 170}
  shelf: {standing: inventory_shelf}
  product: {pick: inventory_shelf_product}
  item: {text: <product.said>}
  junior: {person: report}
  half: {sum: [<product.pack>], times: "0.5"}
  part: {amount: [<half>, <half>], step: 1}
rounds:
  - do:
      - inventory_record_order: {product_id: <product.id>, ordered_by: <junior>}
        as: order
      - inventory_list_orders: {product_id: <product.id>}
      - inventory_get_order: {order_id: <order>}
      - inventory_cancel_order: {order_id: <order>}
        if: scene.cancelled
      - inventory_delay_order: {order_id: <order>, days: 3}
        if: scene.late
      - for: <scene.lines>
        if: scene.cancelled or scene.late
        do: &exchange
          - claw_slack_receive_message: {channel_id: <junior.dm>, sender: <junior>, text: <it.they>}
            if: it.they
          - claw_slack_post_message: {channel_id: <junior.dm>, text: <it.me>}
            if: it.me
  - if: scene.late
    after: [5d, 6d]
    do:
      - inventory_get_order: {order_id: <order>}
      - inventory_receive_order: {order_id: <order>}
      - inventory_record_use:
          {product_id: <product.id>, quantity: <product.pack>, taken_by: <junior>, reason: <scene.late>}
  - if: scene.short or scene.spoilt
    after: [40h, 52h]
    do:
      - for: <scene.lines>
        do: *exchange
      - inventory_get_order: {order_id: <order>}
      - inventory_receive_order: {order_id: <order>, quantity: <part>}
        if: scene.short
      - if: scene.spoilt
        do:
          - inventory_receive_order: {order_id: <order>}
          - inventory_use_stock: {product_id: <product.id>, quantity: <part>, reason: <scene.spoilt>}
      - inventory_get_product: {product_id: <product.id>}
