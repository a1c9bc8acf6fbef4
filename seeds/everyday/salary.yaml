description: The salary arrives, the same every month.
every: month
day_of_month: 25
when: work_start
with:
  pay: {amount: [3200, 6400], fixed: true}
rounds:
  - do:
      - finance_post_transaction: {amount: <pay.refund>, merchant: <persona.company>, category: income, description: <today.month> salary}
