description: The card is used on a day off, for an errand or a treat.
weight: 0.7
when: day_off
with:
  home: {standing: neighbourhood}
  scene: {pick: card_purchase_day_off_buys}
  spent: {amount: [<scene.low>, <scene.high>], step: 0.05}
rounds:
  - do:
      - finance_post_transaction:
          {amount: <spent>, merchant: <scene.at>, category: <scene.category>,
           description: <scene.what>, city: <persona.city>}
      - finance_list_transactions: {start_date: <today>}
        chance: 0.3
