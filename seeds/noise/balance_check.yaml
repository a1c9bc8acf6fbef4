description: The persona opens the bank's app to see where the money has gone.
weight: 1.1
apart: 2
when: awake
with:
  money: {standing: bank_accounts}
  since: {day: [-14, -4], when: awake}
rounds:
  - do:
      - bank_list_accounts: {}
      - bank_list_activity: {account_id: <money.current>, start_date: <since>}
        minutes: [0.3, 4]
      - repeat: [1, 3]
        do:
          - finance_list_transactions: {query: <groceries|dining|shopping|transport|automatic|<my.shop>>}
      - bank_list_activity: {account_id: <money.savings>}
        chance: 0.3
      - bank_list_payments: {}
        chance: 0.2
      - bank_list_statements: {account_id: <money.current>}
        chance: 0.15
      - bank_list_cards: {}
        chance: 0.1
