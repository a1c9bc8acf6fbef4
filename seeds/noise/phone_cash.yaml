description: What was paid in cash over the last few days is put into the phone.
weight: 1.1
when: free
apart: 7
with:
  home: {standing: neighbourhood}
  friend: {person: friend}
  colleague: {person: colleague}
rounds:
  - do:
      - repeat: [3, 6]
        with:
          buy: {pick: phone_cash_buys, apart: 45, default: {note: ""}}
          day: {day: [-6, -1], when: free}
          listed: {amount: [<buy.low>, <buy.high>]}
          local: {sum: [<listed>], times: <my.price_level.times>}
          paid: {amount: [<local>, <local>], step: 0.5}
        do:
          - if: buy.at_work
            with: {day: {day: [-6, -1], when: work}}
          - phone_add_spending: {amount: <paid>, payee: <buy.to>, category: <buy.kind>, day: <day>, comment: <buy.note>}
