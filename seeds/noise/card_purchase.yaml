description: The card is used on a working day, on the way in, at lunch or on the way home.
weight: 1.8
when: work_start
with:
  home: {standing: neighbourhood}
  cup: {amount: [3.2, 4.8], step: 0.1, fixed: true}
  swim: {amount: [5, 8], step: 0.5, fixed: true}
  fare: {amount: [2.4, 3.6], step: 0.1, fixed: true}
  scene: {pick: card_purchases}
  spent: {amount: [<scene.low>, <scene.high>], step: 0.05}
rounds:
  - if: scene.early
    do:
      - finance_post_transaction:
          {amount: <scene.price>, merchant: <scene.at>, category: <scene.category>,
           description: <scene.early>, city: <persona.city>}
  - if: scene.lunch
    when: lunch
    do:
      - finance_post_transaction:
          {amount: <scene.price>, merchant: <scene.at>, category: <scene.category>,
           description: <scene.lunch>, city: <persona.city>}
  - if: scene.late
    when: evening
    do:
      - finance_post_transaction:
          {amount: <scene.price>, merchant: <scene.at>, category: <scene.category>,
           description: <scene.late>, city: <persona.city>}
