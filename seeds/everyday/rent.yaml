description: The rent or the mortgage goes out by itself, the same every month.
every: month
day_of_month: 1
when: awake
with:
  home: {standing: neighbourhood}
  money: {standing: bank_accounts}
rounds:
  - do:
      - finance_post_transaction:
          amount: <money.housing>
          merchant: <home.agent>
          category: housing
          description: <today.month> rent, <home.building> (automatic payment)
        if: not owner
      - finance_post_transaction:
          amount: <money.housing>
          merchant: <my.bank> Home Loans
          category: housing
          description: <today.month> mortgage (automatic payment)
        if: owner
