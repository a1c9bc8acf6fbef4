description: The persona walks round at the start of the day, notes what was found, and later ticks off the jobs.
weight: 0.9
when: work_start
apart: 3
only: [hands_on, not large_employer, not musician, not electrician, not physiotherapist,
  not teacher or not december or not holiday_soon]
with:
  found: {pick: opening_checks_findings, apart: 170}
  here: {value: <hands_words>}
  any_one: {person: colleague, voice: brisk}
  floor: {value: <hands_floor>}
  one: {value: <floor.one>}
  casual: {text: <hands_casual>}
rounds:
  - do:
      - notes_list: {query: handover}
      - calendar_list_events: {date: <today>}
      - notes_create: {title: Start-of-day checks <today>, content: <opening_checks_list>}
        minutes: [8, 20]
      - todo_create_task: {title: <found.job>, due_date: <today>}
        as: mend
      - todo_create_task: {title: <Chore>, due_date: <today>}
        as: routine
  - after: [2h, 6h]
    when: work
    do:
      - todo_list_tasks: {status: pending}
      - todo_get_task: {task_id: <mend>}
      - todo_update_task: {task_id: <mend>, status: completed}
      - todo_update_task: {task_id: <routine>, status: completed}
