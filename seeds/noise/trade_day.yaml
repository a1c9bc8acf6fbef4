description: The persona lists the day's patients, lessons or jobs, and before leaving writes up how each one went.
weight: 1.9
when: work_start
apart: 2
only: [hands_on,
  nurse or teacher or musician or electrician or site_manager or physiotherapist or bus_depot_supervisor or
  veterinarian,
  not teacher or southern or not july, not teacher or southern or not august,
  not teacher or not southern or not january, not teacher or not december or not holiday_soon]
with:
  here: {value: <hands_words>}
  floor: {value: <hands_floor>}
  two: {value: <floor.two>}
  junior: {value: <floor.junior>}
  form: {value: <trade_day_forms>}
  first: {pick: trade_day_items}
  second: {pick: trade_day_items}
  third: {pick: trade_day_items}
  fourth: {pick: trade_day_items}
rounds:
  - do:
      - notes_list: {query: <form.after>}
      - calendar_list_events: {date: <today>}
      - notes_create: {title: <form.before> <today>, content: <trade_day_plan>}
        as: plan
        minutes: [5, 15]
  - at: <today>
    when: work_end
    do:
      - notes_get: {note_id: <plan>}
      - todo_list_tasks: {status: pending}
      - notes_create: {title: <form.after> <today>, content: <trade_day_record>}
        as: record
        minutes: [8, 20]
      - notes_share: {note_id: <record>, recipients: [<floor.next.email>]}
        if: form.shared
