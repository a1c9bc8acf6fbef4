description: The persona starts the day by looking at what is waiting, and writes down what they mean to get done.
weight: 1.4
when: work_start
only: [not hands_on, shifts or not december or not holiday_soon]
apart: 1
with:
  boss: {person: manager}
  peer: {person: colleague}
  junior: {person: report}
  home: {standing: project_page}
  client: {value: <home.client>}
  supplier: {person: supplier}
  room: {standing: project_channel}
  project: {text: <home.project>}
  main: {pick: day_plan_main, apart: 120}
  first: {pick: day_plan_small, apart: 40}
  second: {pick: day_plan_small, apart: 40}
  routine: {pick: chore}
rounds:
  - do:
      - calendar_list_events: {date: <today.iso>}
      - workmail_list_messages: {label: inbox, days_back: <1..3>}
      - claw_slack_list_channels: {}
      - claw_slack_list_messages: {channel_id: <room.id>}
        minutes: [1, 4]
      - todo_list_tasks: {status: pending}
      - notes_list: {}
        chance: 0.6
      - calendar_list_events: {date: <today.iso>, days: 5}
        chance: 0.5
      - notes_create:
          title: <my.day_plan_title> <today>
          content: "<main>\n\n- <first>\n- <second><|\n- <routine>|\n- <routine>, if there's time>"
        minutes: [3, 8]
