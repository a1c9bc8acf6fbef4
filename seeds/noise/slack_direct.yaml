description: A short exchange of direct messages with someone at work, begun by either side.
weight: 3.8
only: shifts or not december or not holiday_soon
with:
  scene: {pick: slack_direct_scenes, apart: 170}
  room: {standing: channel}
  report: {person: report}
  manager: {person: manager}
  home: {standing: project_page}
  client: {value: <home.client>}
  supplier: {person: supplier}
  stranger: {stranger: any}
  project: {text: <home.project>}
  document: {text: <document>}
  occasion: {text: <occasion>}
  soon: {day: [2, 6]}
rounds:
  - do:
      - if: scene.voice
        with: {colleague: {person: colleague, voice: <scene.voice>}}
      - if: not scene.voice
        with: {colleague: {person: colleague}}
      - with:
          other: {person: colleague}
          theirs: {text: ""}
          mine: {text: ""}
      - claw_slack_list_channels: {}
        chance: 0.6
      - claw_slack_list_messages: {channel_id: <scene.with.dm>}
      - for: <scene.lines>
        do: &line
          - claw_slack_receive_message: {channel_id: <scene.with.dm>, sender: <scene.with>, text: <it.they>}
            if: it.they
            as: theirs
          - claw_slack_post_message: {channel_id: <scene.with.dm>, text: <it.me>}
            if: it.me
            as: mine
      - claw_slack_add_reaction: {message_id: <theirs>, emoji: <scene.my_emoji>}
        if: scene.my_emoji
      - claw_slack_receive_reaction: {message_id: <mine>, emoji: <scene.their_emoji>, user: <scene.with>}
        if: scene.their_emoji
      - claw_slack_list_messages: {channel_id: <room.id>}
        chance: 0.5
  - after: [40m, 2h]
    if: scene.later
    do:
      - claw_slack_list_messages: {channel_id: <scene.with.dm>}
      - {for: <scene.later>, do: *line}
