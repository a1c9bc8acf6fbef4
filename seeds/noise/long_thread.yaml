description: A question in Slack grows into a long thread, which is taken up again some hours later.
weight: 1.6
apart: 4
only: shifts or not december or not holiday_soon
with:
  scene: {pick: long_thread_scenes, apart: 365}
  team: {standing: channel_team}
  room: {standing: project_channel}
  outside: {stranger: any}
  order: {value: <supplier_trades>}
  supplier: {value: <order.who>}
  boss: {person: manager}
  peer: {person: colleague, voice: brisk}
  other: {person: colleague, voice: warm}
  third: {person: colleague, voice: formal}
  junior: {person: report}
  outsider: {stranger: any}
  public: {text: <my.workplace.public>}
  project: {text: <room.project>}
  client: {value: <project.client>}
  job: {text: <order.job>}
  document: {text: <document>}
  chore: {text: <chore>}
  kit: {text: <equipment>}
  metric: {text: <metric>}
  trouble: {text: <problem>}
  occasion: {text: <occasion>}
  channel: {value: <scene.channel>}
rounds:
  - if: [not chef, not student_barista]
    do: &opening
      - claw_slack_receive_message: {channel_id: <channel.id>, sender: <scene.by>, text: <scene.post>}
        as: post
      - claw_slack_list_messages: {channel_id: <channel.id>}
      - for: <scene.lines>
        do: &reply
          - claw_slack_receive_message:
              {channel_id: <channel.id>, sender: <it.who>, text: <it.says>, parent_message_id: <post>}
            if: it.says
          - claw_slack_post_message: {channel_id: <channel.id>, text: <it.me>, parent_message_id: <post>}
            if: it.me
      - claw_slack_get_thread: {parent_message_id: <post>}
  # Those who serve food and drink do this between the rushes.
  - if: chef
    with: {lull: {slot: [1, 3], minutes: 30, hours: [15, 16]}}
    rounds: [{at: <lull.start>, after: [1m, 20m], do: *opening}]
  - if: student_barista
    with: {lull: {slot: [1, 3], minutes: 30, hours: [10, 10.5]}}
    rounds: [{at: <lull.start>, after: [1m, 20m], do: *opening}]
  - after: [40m, 3h]
    after_if: {chef or student_barista: [40m, 70m]}
    do:
      - claw_slack_list_messages: {channel_id: <channel.id>}
      - {for: <scene.later>, do: *reply}
      - claw_slack_get_thread: {parent_message_id: <post>}
        minutes: [1, 5]
