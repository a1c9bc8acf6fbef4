description: An inspector books a visit, walks round with the persona, and sends findings that have to be put right.
weight: 0.35
apart: 10
only: [hands_on, not musician, not teacher, not electrician]
with:
  scene: {pick: premises_inspection_scenes, apart: 170}
  here: {value: <hands_words>}
  team: {standing: channel_team}
  inspector: {stranger: <scene.firm>}
  visit: {slot: [4, 10], minutes: [45, 60]}
rounds:
  - do:
      - workmail_receive_message:
          sender: <inspector.email>
          name: <inspector>
          subject: <Scene.title>, <visit.day>
          body: "Dear <me>,\n\n<scene.notice>\n\nRegards,\n<inspector>\n<scene.firm>"
        as: notice
      - workmail_read_message: {message_id: <notice>}
      - calendar_list_events: {date: <visit.day>}
      - calendar_create_event:
          {title: <Scene.title>, start_time: <visit.start>, end_time: <visit.end>, description: With <inspector>}
      - claw_slack_post_message: {channel_id: <team.id>, text: <scene.warning>}
  - at: <visit.end>
    after: [1h, 3h]
    do:
      - workmail_receive_message:
          sender: <inspector.email>
          name: <inspector>
          subject: "<Scene.title>: findings"
          body: "Dear <me>,\n\n<scene.findings>\n\nRegards,\n<inspector>\n<scene.firm>"
        as: findings
      - workmail_read_message: {message_id: <findings>}
        minutes: [3, 9]
      - todo_create_task: {title: <scene.job>, priority: high}
        as: job
  - after: [2d, 6d]
    do:
      - todo_list_tasks: {status: pending}
      - workmail_get_message: {message_id: <findings>}
      - workmail_send_message:
          to: <inspector.email>
          subject: "Re: <Scene.title>: findings"
          body: "Dear <inspector.first>,\n\n<scene.reply>\n\n<me.signs>"
          reply_to_message_id: <findings>
      - todo_update_task: {task_id: <job>, status: completed}
