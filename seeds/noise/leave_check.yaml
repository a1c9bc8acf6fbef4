description: The persona counts the leave that they have left, and sees who is off when. It leaves only log entries.
weight: 0.3
apart: 8
with:
  ahead: {day: [14, 90]}
rounds:
  - do:
      - leave_get_balance: {}
      - leave_list_requests: {}
        chance: 0.7
      - leave_list_allowances: {}
        chance: 0.25
      - leave_list_absences: {start_date: <today>, end_date: <ahead>}
        minutes: [1, 4]
      - calendar_list_events: {date: <ahead>, days: 14}
        chance: 0.6
