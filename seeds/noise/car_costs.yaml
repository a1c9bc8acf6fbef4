description: The car is filled up, washed, parked or given a small part.
weight: 0.7
apart: 4
only: car
when: free
with:
  home: {standing: neighbourhood}
  station: {text: <Ringway|Tollgate|Northbound> Fuel, fixed: true}
  scene: {pick: car_costs}
  spent: {amount: [<scene.low>, <scene.high>], step: 0.5}
rounds:
  - do:
      - {if: scene.pumped, with: {spent: {amount: [<scene.low>, <scene.high>]}}}
      - finance_post_transaction:
          {amount: <spent>, merchant: <scene.at>, category: transport, description: <scene.what>, city: <persona.city>}
      - if: scene.receipt
        do:
          - gmail_receive_message:
              {sender: receipts@<scene.at.slug>.example, name: <scene.at>, subject: "Receipt: <scene.what>",
               body: <scene.receipt>}
      - finance_list_transactions: {query: <scene.at>}
        chance: 0.2
