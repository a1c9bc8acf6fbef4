description: Calls with family and friends that leave nothing but their entries in the phone's log.
weight: 0.5
when: free
apart: 4
only: not grew_up_in_china  # their family calls over chat
with:
  who: {person: [family, friend]}
  next: {person: [partner, family, friend]}
rounds:
  - do:
      - phone_log_call: {number: <next.phone>, name: <next>, kind: <incoming|outgoing>, seconds: <20..110>}
        minutes: [2, 2]
        chance: 0.6
      - phone_log_call: {number: <who.phone>, name: <who>, kind: missed}
        as: missed
        chance: 0.5
      - if: missed
        with: {kind: {text: outgoing}}
      - if: not missed
        with: {kind: {text: <incoming|outgoing>}}
      - phone_log_call: {number: <who.phone>, name: <who>, kind: <kind>, seconds: <420..540>}
        minutes: [7, 9]
