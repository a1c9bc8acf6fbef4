description: The persona pays for something small for work and claims it. It may be queried before it is repaid.
weight: 0.15
apart: 14
only: shifts or not december or not holiday_soon
with:
  scene: {pick: small_claims, apart: 170}
  home: {standing: neighbourhood}
  boss: {person: manager}
  spent: {amount: [<scene.low>, <scene.high>], step: 0.05}
rounds:
  - do:
      - finance_post_transaction:
          {amount: <spent>, merchant: <scene.merchant>, category: <scene.charged_as>, description: <scene.what>,
           city: <persona.city>}
        as: charge
  - after: [3h, 5d]
    do:
      - expenses_list_claims: {}
      - finance_get_transaction: {transaction_id: <charge>}
      - expenses_create_claim: {title: <scene.what>, purpose: <scene.purpose>}
        as: claim
      - expenses_record_line:
          {claim_id: <claim>, category: <scene.category>, amount: <spent>, description: <scene.merchant>,
           transaction_id: <charge>}
      - expenses_submit_claim: {claim_id: <claim>}
  - after: [1d, 3d]
    if: scene.query
    do:
      - expenses_decide: {claim_id: <claim>, status: rejected, reply: <scene.query>}
      - expenses_get_claim: {claim_id: <claim>}
      - claw_slack_post_message: {channel_id: <boss.dm>, text: <scene.answer>}
      - expenses_submit_claim: {claim_id: <claim>}
  - after: [1d, 3d]
    do:
      - expenses_decide: {claim_id: <claim>, status: approved}
  - after: [3d, 8d]
    do:
      - expenses_reimburse: {claim_id: <claim>}
      - finance_post_transaction:
          {amount: <spent.refund>, merchant: <persona.company>, category: income, description: "Expenses: <scene.what>"}
      - expenses_get_claim: {claim_id: <claim>}
        chance: 0.5
