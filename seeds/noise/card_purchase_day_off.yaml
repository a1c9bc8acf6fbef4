description: The card is used on a day off, for an errand or a treat.
weight: 0.85
when: morning
apart: 1
only: [not working_day, not public_holiday]
with:
  out: {slot: [0, 0], minutes: 30, when: day_off}
  home: {standing: neighbourhood}
  scene: {pick: card_purchase_day_off_buys}
  listed: {amount: [<scene.low>, <scene.high>]}
  local: {sum: [<listed>], times: <my.price_level.times>}
  spent: {amount: [<local>, <local>], step: 0.05}
rounds:
  - rounds:
      - at: <out.start>
        after: [0m, 25m]
        do:
          - finance_post_transaction:
              {amount: <spent>, merchant: <scene.at>, category: <scene.category>,
               description: <scene.what>, city: <persona.city>}
          - finance_list_transactions: {start_date: <today>}
            chance: 0.3
