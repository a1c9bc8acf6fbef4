description: A yearly membership announces a higher price. The persona cancels it, or lets it renew.
weight: 0.12
when: free
with:
  scene: {pick: price_rises, apart: 365}
  old: {amount: [<scene.low>, <scene.high>], step: 1}
  new: {sum: [<old>, <4..9>]}
  day: {day: [14, 24], when: awake}
  renews: {moment: <day>, hours: [9, 11]}
  # Four years back, which is the same date whichever of them is a leap year.
  joined: {moment: <renews>, plus: -2103840}
rounds:
  - do:
      - bills_add_biller: {name: <scene.firm>, category: subscriptions, customer_number: <10000..99999>}
        as: biller
      - bills_subscribe: {biller_id: <biller>, plan: <scene.plan>, price: <old>, every: year, started_on: <joined.iso>}
        as: plan
      - bills_announce_price: {subscription_id: <plan>, price: <new>}
      - gmail_receive_message:
          {sender: members@<scene.firm.slug>.example, name: <scene.firm>, subject: <scene.subject>, body: <scene.body>}
        as: mail
      - gmail_read_message: {message_id: <mail>}
      - bills_list_subscriptions: {}
  - if: scene.farewell
    after: [1h, 3d]
    do:
      - bills_list_subscriptions: {query: <scene.firm>}
      - bills_cancel_subscription: {subscription_id: <plan>}
      - gmail_receive_message:
          {sender: members@<scene.firm.slug>.example, name: <scene.firm>, subject: Cancellation confirmed,
           body: <scene.farewell>}
  - if: not scene.farewell
    at: <renews>
    do:
      - bills_renew: {subscription_id: <plan>}
        as: bill
      - bills_collect: {bill_id: <bill>}
      - finance_post_transaction:
          {amount: <new>, merchant: <scene.firm>, category: subscriptions,
           description: <scene.plan> (automatic payment)}
