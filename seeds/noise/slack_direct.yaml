description: A short exchange of direct messages with someone at work, begun by either side.
weight: 7
with:
  colleague: {person: colleague}
  report: {person: report}
  manager: {person: manager}
  other: {person: colleague}
  client: {person: client}
  supplier: {person: supplier}
  stranger: {stranger: any}
  project: {text: <project>}
  document: {text: <document>}
  occasion: {text: <occasion>}
  soon: {day: [2, 6]}
  scene: {pick: slack_direct_scenes}
rounds:
  - if: scene.them_1
    do:
      - claw_slack_receive_message: {channel_id: <scene.with.dm>, sender: <scene.with>, text: <scene.them_1>}
        as: theirs
  - after: [1m, 25m]
    if: scene.me_1
    do:
      - claw_slack_post_message: {channel_id: <scene.with.dm>, text: <scene.me_1>}
        as: mine
  - after: [1m, 20m]
    if: scene.them_2
    do:
      - claw_slack_receive_message: {channel_id: <scene.with.dm>, sender: <scene.with>, text: <scene.them_2>}
        as: theirs
  - after: [1m, 8m]
    if: scene.me_2
    do:
      - claw_slack_post_message: {channel_id: <scene.with.dm>, text: <scene.me_2>}
        as: mine
  - after: [1m, 8m]
    if: scene.them_3
    do:
      - claw_slack_receive_message: {channel_id: <scene.with.dm>, sender: <scene.with>, text: <scene.them_3>}
        as: theirs
  - after: [1m, 10m]
    if: scene.my_emoji
    do:
      - claw_slack_add_reaction: {message_id: <theirs>, emoji: <scene.my_emoji>}
  - after: [1m, 10m]
    if: scene.their_emoji
    do:
      - claw_slack_receive_reaction: {message_id: <mine>, emoji: <scene.their_emoji>, user: <scene.with>}
