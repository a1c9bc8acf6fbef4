description: The three to five habits that the persona tracks on the phone.
every: once
with:
  daily: {pick: phone_daily_habits}
  most_days: {pick: phone_most_days_habits}
  active: {pick: phone_active_habits}
  practice: {pick: phone_practice_habits}
  weekly: {pick: phone_weekly_habits}
rounds:
  - do:
      - {phone_add_habit: {name: <daily.name>, per_week: 7}, as: daily_id}
      - {phone_add_habit: {name: <most_days.name>, per_week: 5}, as: most_days_id}
      - {phone_add_habit: {name: <active.name>, per_week: 3}, as: active_id}
      - {phone_add_habit: {name: <practice.name>, per_week: 2}, as: practice_id, chance: 0.6}
      - {phone_add_habit: {name: <weekly.name>, per_week: 1}, as: weekly_id, chance: 0.5}
