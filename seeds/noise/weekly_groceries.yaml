description: The big shop, with its receipt by mail.
weight: 2
apart: 5
when: free
with:
  home: {standing: neighbourhood}
  total: {sum: [0]}
  lines: {text: ""}
  footer: {pick: weekly_groceries_footers}
rounds:
  - do:
      - repeat: [15, 20]
        with: &line
          item: {pick: weekly_groceries_items}
          cost: {sum: [<item.price>]}
          total: {sum: [<total>, <cost>]}
          lines: {text: "<lines><item.name>  <cost>\n"}
      - {if: partner, repeat: [4, 7], with: *line}
      - {if: children, repeat: [4, 7], with: *line}
      - finance_post_transaction:
          {amount: <total>, merchant: <home.grocer>, category: groceries, description: Weekly shop,
           city: <persona.city>}
      - gmail_receive_message:
          sender: receipts@<home.grocer.slug>.example
          name: <home.grocer>
          subject: Your receipt, <today>
          body: "<home.grocer>, <home.district>\nCheckout <1..14>\n\n<lines>\nTotal paid by card: <total>\n\n<footer>"
        as: mail
      - gmail_read_message: {message_id: <mail>}
        chance: 0.25
