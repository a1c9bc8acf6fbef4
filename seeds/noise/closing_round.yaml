description: Before leaving, the persona checks what is still open and what comes next. It leaves only log entries.
weight: 0.5
when: work_end
apart: 1
only: [hands_on, not teacher or not december or not holiday_soon]
with:
  team: {standing: channel_team}
  next: {day: [1, 4]}
rounds:
  - do:
      - todo_list_tasks: {status: pending}
      - notes_list: {query: checks}
      - claw_notion_search: {query: <closing|locking up|checklist>}
        chance: 0.4
      - workmail_list_messages: {days_back: 1}
      - workmail_list_drafts: {}
        chance: 0.3
      - claw_slack_list_messages: {channel_id: <team.id>}
      - calendar_list_events: {date: <next>}
