description: The big shop, with its receipt by mail.
weight: 5
apart: 5
when: morning
only: not public_holiday
with:
  out: {slot: [0, 0], minutes: 60, when: free}
  home: {standing: neighbourhood}
  total: {sum: [0]}
  lines: {text: ""}
  footer: {pick: weekly_groceries_footers}
rounds:
  - rounds:
      - at: <out.start>
        after: [25m, 50m]
        do:
          - repeat: [15, 20]
            with: &line
              item: {pick: weekly_groceries_items}
              listed: {sum: [<item.price>], times: <my.price_level.times>}
              cost: {amount: [<listed>, <listed>], step: 0.05}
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
              body: <weekly_groceries_receipt>
            as: mail
          - gmail_read_message: {message_id: <mail>}
            chance: 0.25
