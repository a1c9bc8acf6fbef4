description: The persona plans a few dinners, and lists what to buy for them.
weight: 0.55
when: day_off
apart: 6
with:
  home: {standing: neighbourhood}
  first: {pick: meal_plan_dishes}
  second: {pick: meal_plan_dishes}
  third: {pick: meal_plan_dishes}
  fourth: {pick: meal_plan_dishes}
  remark: {pick: meal_plan_remarks, apart: 170}
rounds:
  - do:
      - notes_list: {}
      - calendar_list_events: {date: <today>, days: 7}
      - finance_list_transactions: {query: <home.grocer>}
        chance: 0.4
      - notes_create:
          title: <Dinners|Meals|Food>, week of <today>
          content: |-
            - <first.dish>
            - <second.dish>
            - <third.dish>
            - <fourth.dish>

            <remark.text>

            <home.grocer>: <first.needs>, <second.needs>, <third.needs>, <fourth.needs>
            Also <meal_plan_staple>, <meal_plan_household>
        as: plan
        minutes: [4, 14]
      - notes_get: {note_id: <plan>}
