description: Insurance and memberships are collected together, with no statement.
every: month
day_of_month: 6
when: awake
with:
  accounts: {pick: household_accounts}
rounds:
  - do:
      - for: <accounts.collected>
        do:
          - if: bills
            do:
              - bills_charge: {biller: <it.firm>, description: <it.what>, amount: <it.rate>, due_date: <today>}
                as: bill
              - bills_collect: {bill_id: <bill>}
          - finance_post_transaction:
              {amount: <it.rate>, merchant: <it.firm>, category: <it.category>,
               description: <it.what> (automatic payment)}
