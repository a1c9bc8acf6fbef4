description: The stock of the persona's trade, four products to a supplier.
every: once
for_each: inventory_shelves
with:
  category: {text: <each.category>}
  supplier: {text: <firm_word> <each.supplier>}
  first: {text: ""}
  second: {text: ""}
  third: {text: ""}
  fourth: {text: ""}
rounds:
  - do:
      - with: {shelf: {pick: inventory_shelf_products}}
      # A loop forgets its ids, so each moves down a place to make room for the next.
      - for: <shelf.wanted>
        with: {first: {value: <second>}, second: {value: <third>}, third: {value: <fourth>}}
        do:
          - inventory_create_product:
              name: <it.name>
              category: <category>
              opening_stock: <it.stock>
              min_stock_threshold: <it.low>
              reorder_quantity: <it.pack>
              unit_price: <it.price>
              supplier: <supplier>
              lead_time_days: 2
            as: fourth
      - with: {products: {value: <shelf.made>}}
