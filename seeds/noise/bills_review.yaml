description: The persona looks over what goes out each month, and changes nothing.
weight: 0.3
apart: 10
when: free
rounds:
  - do:
      - bills_list_subscriptions: {}
        minutes: [1, 5]
      - bills_list_bills: {status: due}
      - repeat: [1, 3]
        with: {account: {pick: household_bills_accounts}}
        do:
          - bills_list_bills: {query: <account.firm>}
          - finance_list_transactions: {query: <account.firm>}
            chance: 0.6
