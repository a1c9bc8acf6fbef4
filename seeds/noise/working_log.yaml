description: The persona writes up the day's own work, such as samples sorted or a show's arrangements.
weight: 6
when: work_end
apart: 2
only: [doctoral_student or event_producer, not december or not holiday_soon]
with:
  project: {text: <project>}
  heading: {pick: working_log_title}
  first: {pick: working_log_entries}
  second: {pick: working_log_entries}
  third: {pick: working_log_entries}
rounds:
  - do:
      - notes_list: {query: <project>}
      - notes_create: {title: <heading.text>, content: "<first.text>\n\n<second.text>\n\n<third.text>"}
        minutes: [6, 18]
