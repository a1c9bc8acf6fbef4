description: Announcements in the general channel, small business in the team's, and nonsense in the random one.
weight: 1.2
only: shifts or not december or not holiday_soon
with:
  scene: {pick: office_chatter_scenes, apart: 170}
  general: {standing: channel_general}
  team: {standing: channel_team}
  random: {standing: channel_random}
  home: {standing: project_page}
  client: {value: <home.client>}
  supplier: {person: supplier}
  stranger: {stranger: any}
  project: {text: <home.project>}
  document: {text: <document>}
  occasion: {text: <occasion>}
  raised: {amount: [120, 640], step: 1}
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
      - claw_slack_receive_message: {channel_id: <scene.channel.id>, sender: <author>, text: <scene.post>}
        if: scene.post
        as: post
      - claw_slack_list_channels: {}
        chance: 0.6
      - claw_slack_list_messages: {channel_id: <scene.channel.id>}
        minutes: [1, 4]
      - claw_slack_post_message: {channel_id: <scene.channel.id>, text: <scene.my_post>}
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
            do:
              - claw_slack_receive_message:
                  {channel_id: <scene.channel.id>, sender: <it.who>, text: <it.says>, parent_message_id: <post>}
                if: it.says
              - claw_slack_post_message: {channel_id: <scene.channel.id>, text: <it.me>, parent_message_id: <post>}
                if: it.me
          - claw_slack_get_thread: {parent_message_id: <post>}
      - claw_slack_add_reaction: {message_id: <post>, emoji: <scene.my_emoji>}
        if: scene.my_emoji
