description: Someone posts in a project's channel, and others react or answer in the thread.
weight: 2.2
only: shifts or not december or not holiday_soon
with:
  scene: {pick: project_thread_scenes, apart: 170}
  channel: {standing: project_channel}
  project: {text: <channel.project>}
  client: {value: <project.client>}
  supplier: {person: supplier}
  document: {text: <document>}
  occasion: {text: <occasion>}
  soon: {day: [2, 7]}
rounds:
  - do:
      - if: scene.voice
        with: {author: {person: [colleague, report], voice: <scene.voice>}}
      - if: not scene.voice
        with: {author: {person: [colleague, report]}}
      - with:
          second: {person: [colleague, report]}
          third: {person: [colleague, report]}
          onlooker: {person: [colleague, report, manager]}
      - claw_slack_receive_message: {channel_id: <channel.id>, sender: <author>, text: <scene.post>}
        if: scene.post
        as: post
      - claw_slack_list_channels: {}
        chance: 0.6
      - claw_slack_list_messages: {channel_id: <channel.id>}
        minutes: [1, 4]
      - claw_slack_post_message: {channel_id: <channel.id>, text: <scene.my_post>}
        if: scene.my_post
        as: post
      - if: scene.emoji
        do:
          - claw_slack_receive_reaction: {message_id: <post>, emoji: <scene.emoji>, user: <third>}
          - claw_slack_receive_reaction: {message_id: <post>, emoji: <scene.emoji>, user: <onlooker>}
            chance: 0.5
      - if: scene.lines
        do:
          - for: <scene.lines>
            do: &reply
              - claw_slack_receive_message:
                  {channel_id: <channel.id>, sender: <it.who>, text: <it.says>, parent_message_id: <post>}
                if: it.says
              - claw_slack_post_message: {channel_id: <channel.id>, text: <it.me>, parent_message_id: <post>}
                if: it.me
          - claw_slack_get_thread: {parent_message_id: <post>}
      - claw_slack_add_reaction: {message_id: <post>, emoji: <scene.my_emoji>}
        if: scene.my_emoji
  - after: [1h, 4h]
    if: scene.later
    do:
      - claw_slack_list_messages: {channel_id: <channel.id>}
      - {for: <scene.later>, do: *reply}
      - claw_slack_get_thread: {parent_message_id: <post>}
