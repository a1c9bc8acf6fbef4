description: The firms that bill the household, and a subscription for each that takes a flat rate.
every: once
with:
  accounts: {pick: household_accounts}
rounds:
  - do:
      - for: <accounts.billed>
        do: &open_account
          - bills_add_biller: {name: <it.firm>, category: <it.category>, customer_number: <it.account>}
            as: biller
          - if: it.rate
            with: {since: {day: [-365, -70], when: awake}}
            do:
              - bills_subscribe:
                  {biller_id: <biller>, plan: <it.what>, price: <it.rate>, renewal_day: <it.day>, started_on: <since>}
      - for: <accounts.collected>
        do: *open_account
