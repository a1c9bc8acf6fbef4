description: At home, the persona checks what the coming shifts hold and who is in. It leaves only log entries.
weight: 0.5
when: free
apart: 3
only: [hands_on, not teacher, not electrician, not site_manager]
with:
  team: {standing: channel_team}
  casual: {text: <hands_casual>}
  soon: {day: [3, 8]}
rounds:
  - do:
      - calendar_list_events: {date: <today>, days: 7}
      - sheet_list_workbooks: {query: hours}
        chance: 0.5
      - workmail_list_messages: {query: <casual>}
        chance: 0.6
      - claw_slack_search_messages: {query: <rota|swap|shift>}
      - claw_slack_list_messages: {channel_id: <team.id>}
        minutes: [1, 5]
      - calendar_list_events: {date: <soon>}
        chance: 0.6
