description: A look at what is low, what is on its way and who took what.
weight: 0.3
apart: 2
only: shifts or not december or not holiday_soon
with:
  shelf: {standing: inventory_shelf}
rounds:
  - do:
      - inventory_list_products: {status: low_stock}
      - inventory_list_orders: {}
        chance: 0.7
      - for: <shelf.products>
        do:
          - inventory_get_product: {product_id: <it.id>}
            chance: 0.7
          - inventory_list_withdrawals: {product_id: <it.id>}
            chance: 0.4
