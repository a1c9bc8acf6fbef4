description: The card is used on a working day, on the way in, at lunch or on the way home.
weight: 1.8
when: work_start
apart: 1
with:
  home: {standing: neighbourhood}
  cup: {amount: [3.2, 4.8], step: 0.1, fixed: true}
  swim: {amount: [5, 8], step: 0.5, fixed: true}
  scene: {pick: card_purchases}
  listed: {amount: [<scene.low>, <scene.high>]}
  local: {sum: [<listed>], times: <my.price_level.times>}
  spent: {amount: [<local>, <local>], step: 0.05}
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
    with: {out: {slot: [0, 0], minutes: 30, when: evening}}
    rounds:
      - at: <out.start>
        after: [0m, 25m]
        do:
          - finance_post_transaction:
              {amount: <scene.price>, merchant: <scene.at>, category: <scene.category>,
               description: <scene.late>, city: <persona.city>}
