description: Someone posts in a project's channel, and others react or answer in the thread.
weight: 5
with:
  channel: {standing: project_channel}
  project: {text: <channel.project>}
  author: {person: [colleague, report]}
  second: {person: [colleague, report]}
  third: {person: [colleague, report]}
  onlooker: {person: [colleague, report, manager]}
  client: {person: client}
  supplier: {person: supplier}
  document: {text: <document>}
  occasion: {text: <occasion>}
  soon: {day: [2, 7]}
  scene: {pick: project_thread_scenes}
rounds:
  - do:
      - claw_slack_receive_message: {channel_id: <channel.id>, sender: <author>, text: <scene.post>}
        if: scene.post
        as: post
      - claw_slack_post_message: {channel_id: <channel.id>, text: <scene.my_post>}
        if: scene.my_post
        as: post
      - claw_slack_receive_reaction: {message_id: <post>, emoji: <scene.emoji>, user: <third>}
        if: scene.emoji
      - claw_slack_receive_reaction: {message_id: <post>, emoji: <scene.emoji>, user: <onlooker>}
        if: scene.emoji
        chance: 0.5
  - after: [2m, 40m]
    if: scene.second
    do:
      - claw_slack_receive_message:
          {channel_id: <channel.id>, sender: <second>, text: <scene.second>, parent_message_id: <post>}
  - after: [2m, 40m]
    if: scene.me
    do:
      - claw_slack_post_message: {channel_id: <channel.id>, text: <scene.me>, parent_message_id: <post>}
  - after: [2m, 25m]
    if: scene.author
    do:
      - claw_slack_receive_message:
          {channel_id: <channel.id>, sender: <author>, text: <scene.author>, parent_message_id: <post>}
  - after: [2m, 25m]
    if: scene.third
    do:
      - claw_slack_receive_message:
          {channel_id: <channel.id>, sender: <third>, text: <scene.third>, parent_message_id: <post>}
  - after: [2m, 25m]
    if: scene.me_again
    do:
      - claw_slack_post_message: {channel_id: <channel.id>, text: <scene.me_again>, parent_message_id: <post>}
  - after: [2m, 1h]
    if: scene.my_emoji
    do:
      - claw_slack_add_reaction: {message_id: <post>, emoji: <scene.my_emoji>}
