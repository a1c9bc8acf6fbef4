description: A colleague mails the minutes of a meeting. The persona may correct them, and notes any action of theirs.
weight: 1.3
only: [not hands_on, shifts or not december or not holiday_soon]
apart: 3
with:
  scene: {pick: meeting_minutes_scenes, apart: 170}
  boss: {person: manager}
  sender: {person: [colleague, report]}
  peer: {person: colleague}
  other: {person: colleague}
  home: {standing: project_page}
  client: {value: <home.client>}
  supplier: {person: supplier}
  project: {text: <home.project>}
  document: {text: <document>}
  metric: {text: <metric>}
  trouble: {text: <problem>}
  due: {day: [6, 14]}
  recipient: {value: <sender>}
  text: {text: "<meeting_minutes_cover>\n\n<scene.minutes>"}
rounds:
  - do:
      - workmail_receive_message:
          {sender: <sender.email>, name: <sender>, subject: <scene.subject>, body: <mail_frame>}
        as: mail
      - workmail_list_messages: {label: inbox}
      - workmail_read_message: {message_id: <mail>}
        minutes: [2, 7]
      - notes_list: {}
        chance: 0.5
      - if: scene.correction
        with: {text: {text: <scene.correction>}}
        do:
          - workmail_send_message:
              {to: <sender.email>, subject: "Re: <scene.subject>", body: <reply_frame>, reply_to_message_id: <mail>}
      - if: scene.action
        do:
          - calendar_list_events: {date: <due.iso>}
          - todo_create_task: {title: <scene.action>, description: See "<scene.subject>", due_date: <due>}
            as: task
  - at: <due>
    if: task
    do:
      - todo_list_tasks: {status: pending}
      - todo_get_task: {task_id: <task>}
      - workmail_list_messages: {query: <scene.subject>}
      - workmail_get_message: {message_id: <mail>}
      - todo_update_task: {task_id: <task>, status: completed}
