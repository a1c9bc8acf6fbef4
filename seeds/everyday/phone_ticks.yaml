description: >-
  The week's habits are ticked off. It is weekly and not noise, since only a fixed day keeps two sittings from ticking
  the same day.
every: week
when: awake
weekdays: [sun]
with:
  kept: {standing: phone_habits}
  week: {days: [-7, -1], when: awake}
rounds:
  - do:
      - with: {habit: {value: <kept.daily>}, id: {value: <kept.daily_id>}}
      - for: <week>
        as: day
        repeat: [4, 7]
        do: &tick
          - with: {note: {text: ""}}
          - {for: <habit.notes>, repeat: [1, 1], chance: 0.3, do: [{with: {note: {text: <it>}}}]}
          - {if: [habit.minutes, not note], chance: 0.6, with: {note: {text: <habit.minutes> min}}}
          - phone_tick: {habit_id: <id>, day: <day>, note: <note>}
      - with: {habit: {value: <kept.most_days>}, id: {value: <kept.most_days_id>}}
      - {for: <week>, as: day, repeat: [2, 5], chance: 0.85, do: *tick}
      - with: {habit: {value: <kept.active>}, id: {value: <kept.active_id>}}
      - {for: <week>, as: day, repeat: [1, 4], chance: 0.85, do: *tick}
      - if: kept.practice_id
        with: {habit: {value: <kept.practice>}, id: {value: <kept.practice_id>}}
        do: [{for: <week>, as: day, repeat: [0, 2], do: *tick}]
      - if: kept.weekly_id
        with: {habit: {value: <kept.weekly>}, id: {value: <kept.weekly_id>}}
        do: [{for: <week>, as: day, repeat: [1, 1], chance: 0.65, do: *tick}]
