description: The persona counts a supplier's lines against the system, and leaves a dated remark on some.
weight: 0.2
apart: 10
only: shifts or not december or not holiday_soon
with:
  shelf: {standing: inventory_shelf}
  helper: {person: report}
rounds:
  - do:
      - inventory_list_products: {category: <shelf.category>}
      - for: <shelf.products>
        do:
          - inventory_get_product: {product_id: <it.id>}
            minutes: [1, 4]
          - chance: 0.6
            with: {remark: {pick: inventory_count_remarks}}
            do:
              - inventory_update_product:
                  {product_id: <it.id>, notes: "<Counted|Checked> <today>< with <helper.first>|>. <remark>"}
