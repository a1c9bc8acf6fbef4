description: >-
  One matter at work runs its course over some weeks, through mail, Slack, meetings, the wiki and to-dos, each episode
  following from the last. text/sagas.yaml describes the episodes.
weight: 30
with:
  room: {standing: project_channel}
  project: {text: <room.project>}
  client: {value: <project.client>}
  team: {standing: channel_team}
  saga: {pick: work_sagas, apart: 365, default: {firm: any}}
  boss: {person: manager}
  peer: {person: colleague}
  other: {person: colleague}
  junior: {person: report}
  supplier: {person: supplier}
  outsider: {stranger: <saga.firm>}
  deadline: {day: [60, 80]}
rounds:
  - for: <saga.episodes>
    as: step
    after: [16h, 4d]
    after_if: {step.soon: [20m, 3h], step.later: [7d, 14d]}
    with:
      soon: {day: [3, 7]}
      latest: {text: ""}
      subject: {text: ""}
    rounds:
      - if: step.mail
        for: <step.thread>
        after: [15m, 4h]
        with:
          sender: {value: <step.who>}
          recipient: {value: <step.who>}
        do:
          - if: not latest
            with: {subject: {text: <step.mail>}}
          - workmail_list_messages: {}
          - if: it.they
            with: {text: {text: <it.they>}}
            do:
              - workmail_receive_message:
                  {sender: <sender.email>, name: <sender>, subject: <subject>, body: <mail_frame>, reply_to_message_id: <latest>}
                as: latest
              - workmail_read_message: {message_id: <latest>}
          - if: it.me
            with: {text: {text: <it.me>}}
            do:
              - workmail_send_message:
                  {to: <sender.email>, subject: <subject>, body: <reply_frame>, reply_to_message_id: <latest>}
                as: latest
          - with: {subject: {text: "Re: <step.mail>"}}
      - if: step.dm
        do:
          - claw_slack_list_messages: {channel_id: <step.dm.dm>}
          - for: <step.lines>
            do:
              - claw_slack_receive_message: {channel_id: <step.dm.dm>, sender: <step.dm>, text: <it.they>}
                if: it.they
              - claw_slack_post_message: {channel_id: <step.dm.dm>, text: <it.me>}
                if: it.me
      - if: step.channel
        do:
          - claw_slack_list_messages: {channel_id: <step.channel.id>}
          - for: <step.lines>
            do:
              - claw_slack_receive_message: {channel_id: <step.channel.id>, sender: <it.who>, text: <it.says>}
                if: it.says
              - claw_slack_post_message: {channel_id: <step.channel.id>, text: <it.me>}
                if: it.me
      - if: step.meeting
        rounds:
          - do:
              # Those who serve food and drink meet between the rushes.
              - {if: chef, with: {held: {slot: [1, 3], minutes: [30, 45, 60], hours: [15, 16.5]}}}
              - {if: student_barista, with: {held: {slot: [1, 3], minutes: [30, 45, 60], hours: [10, 11]}}}
              - {if: [not chef, not student_barista], with: {held: {slot: [1, 3], minutes: [30, 45, 60]}}}
              - calendar_list_events: {date: <held.day>}
              - calendar_create_event:
                  {title: <step.meeting>, start_time: <held.start>, end_time: <held.end>, attendees: <step.who>, location: <step.place>}
                as: event
          - at: <held.end>
            after: [1m, 12m]
            do:
              - calendar_get_event: {event_id: <event>}
              - notes_create:
                  {title: <step.meeting>, content: <step.notes>, participants: <step.who>, duration_minutes: <held.minutes>}
      - if: step.page
        do:
          - claw_notion_list_pages: {}
          - claw_notion_create_page: {title: <step.page>, blocks: [{text: <step.text>}]}
      - if: step.note
        do:
          - notes_create: {title: <step.note>, content: <step.text>}
      - if: step.todo
        rounds:
          - do:
              - todo_list_tasks: {status: pending}
              - todo_create_task: {title: <step.todo>, description: <step.text>, due_date: <soon>}
                as: job
          - after: [3h, 2d]
            do:
              - todo_get_task: {task_id: <job>}
              - todo_update_task: {task_id: <job>, status: completed}
