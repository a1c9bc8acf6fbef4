description: What the persona earns and pays for their home, and the accounts and card that it passes through.
every: once
with:
  listed_pay: {amount: [<my.pay.low>, <my.pay.high>], step: 10}
  pay: {sum: [<listed_pay>], times: <my.living_cost.times>}
  listed_housing: {amount: [<my.housing.low>, <my.housing.high>], step: 10}
  local_housing: {sum: [<listed_housing>], times: <my.living_cost.times>}
  housing: {amount: [<local_housing>, <local_housing>], step: 5}
  spending: {sum: [1400], times: <my.living_cost.times>}
  # What the account holds just before pay day: enough for a month with a holiday in it.
  cushion: {sum: [<housing>, <spending>]}
  odd: {amount: [1, 240]}
  opening: {sum: [<pay>, <cushion>, <odd>]}
  saved: {sum: [<pay>, <odd>, 1500], times: <2|3|4>}
rounds:
  - do:
      - if: bank
        do:
          - bank_open_account: {name: <my.bank> Everyday, kind: current, opening_balance: <opening>}
            as: current
          - bank_open_account: {name: <Rainy day|Easy Saver|Savings>, kind: savings, opening_balance: <saved>}
            as: savings
          - bank_issue_card: {account_id: <current>}
            as: card
