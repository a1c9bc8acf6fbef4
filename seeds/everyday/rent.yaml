description: The rent goes out by itself, the same every month.
every: month
day_of_month: 1
when: morning
with:
  home: {standing: neighbourhood}
  rent: {amount: [950, 1650], step: 25, fixed: true}
rounds:
  - do:
      - finance_post_transaction:
          amount: <rent>
          merchant: <home.agent>
          category: housing
          description: <today.month> rent, <home.building> (automatic payment)
