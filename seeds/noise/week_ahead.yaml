description: On a day off, the persona looks over the coming days and what is left to do. It leaves only log entries.
weight: 0.7
when: day_off
apart: 5
with:
  coming: {days: [1, 6], when: awake}
rounds:
  - do:
      - calendar_list_events: {date: <today>, days: <7|14>}
        minutes: [1, 4]
      - for: <coming>
        do:
          - calendar_list_events: {date: <it>}
            chance: 0.7
      - todo_list_tasks: {}
        minutes: [1, 6]
      - notes_list: {}
        chance: 0.6
      - gmail_list_messages: {days_back: 7}
      - gmail_list_drafts: {}
        chance: 0.3
      - finance_list_transactions: {}
        chance: 0.5
