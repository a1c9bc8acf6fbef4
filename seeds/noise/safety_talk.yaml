description: The persona gives the staff a five-minute safety talk, and files what was said and who heard it.
weight: 0.7
when: work_start
apart: 6
only: [hands_on, not teacher, not musician]
with:
  scene: {pick: safety_talk_scenes, apart: 170}
  here: {value: <hands_words>}
  any_junior: {person: report}
  any_one: {person: colleague, voice: brisk}
  any_two: {person: colleague, voice: formal}
  floor: {value: <hands_floor>}
  junior: {value: <floor.junior>}
  one: {value: <floor.one>}
  two: {value: <floor.two>}
  casual: {text: <hands_casual>}
  relief: {text: <hands_relief>}
rounds:
  - do:
      - claw_notion_search: {query: safety talk}
      - claw_notion_create_page:
          title: "Safety talk: <scene.topic>"
          properties: {Type: Safety talk, Given by: <me>, Date: <today.iso>}
          blocks:
            - text: <scene.points>
            - text: "Raised by staff: <scene.raised>"
            - text: "Heard by: <one.first>, <junior.first> and <2..5> others. Still to tell: <two.first>."
        as: page
        minutes: [6, 15]
      - claw_notion_get_page: {page_id: <page>}
      - claw_slack_post_message: {channel_id: <two.dm>, text: <safety_talk_missed>}
        as: post
      - claw_slack_receive_reaction: {message_id: <post>, emoji: thumbsup, user: <two>}
