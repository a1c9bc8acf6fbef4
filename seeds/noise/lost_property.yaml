description: Something is handed in and recorded, and days later the record says what became of it.
weight: 0.4
apart: 6
only: [hands_on, not teacher, not musician, not electrician, not site_manager]
with:
  scene: {pick: lost_property_scenes, apart: 170}
  here: {value: <hands_words>}
  team: {standing: channel_team}
  any_one: {person: colleague, voice: brisk}
  any_two: {person: colleague, voice: formal}
  floor: {value: <hands_floor>}
  one: {value: <floor.one>}
  two: {value: <floor.two>}
  relief: {text: <hands_relief>}
rounds:
  - do:
      - claw_slack_receive_message: {channel_id: <team.id>, sender: <one>, text: <scene.found>}
        as: post
      - claw_slack_post_message: {channel_id: <team.id>, text: <scene.answer>, parent_message_id: <post>}
      - notes_list: {query: lost property}
      - notes_create: {title: "Lost property: <scene.thing>", content: <scene.entry>}
        as: note
  - after: [1d, 8d]
    do:
      - claw_slack_get_thread: {parent_message_id: <post>}
      - claw_slack_receive_message: {channel_id: <team.id>, sender: <two>, text: <scene.end>, parent_message_id: <post>}
      - notes_get: {note_id: <note>}
      - notes_update: {note_id: <note>, content: "<scene.entry>\n\n<today>: <scene.closed>"}
