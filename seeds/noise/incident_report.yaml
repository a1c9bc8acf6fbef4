description: The persona writes up an accident or a near miss, and their manager answers.
weight: 0.5
apart: 5
only: [hands_on, not teacher or southern or not july, not teacher or southern or not august,
  not teacher or not southern or not january, not teacher or not december or not holiday_soon]
with:
  scene: {pick: incident_report_scenes, apart: 170}
  here: {value: <hands_words>}
  any_junior: {person: report}
  any_one: {person: colleague, voice: brisk}
  any_two: {person: colleague, voice: formal}
  floor: {value: <hands_floor>}
  junior: {value: <floor.junior>}
  one: {value: <floor.one>}
  two: {value: <floor.two>}
  boss: {person: manager}
  casual: {text: <hands_casual>}
  relief: {text: <hands_relief>}
rounds:
  - do:
      - claw_notion_search: {query: incident}
      - claw_notion_create_page:
          title: "Incident <today.iso>: <scene.title>"
          properties: {Type: <scene.kind>, Reported by: <me>, Status: Open}
          blocks:
            - text: "What happened: <scene.what>"
            - text: "Action taken: <scene.action>"
            - text: "Likely cause: <scene.cause>"
        as: page
        minutes: [10, 25]
      - claw_slack_post_message: {channel_id: <boss.dm>, text: <incident_report_word>}
  - after: [3h, 2d]
    do:
      - workmail_receive_message:
          sender: <boss.email>
          name: <boss>
          subject: "Your report: <scene.title>"
          body: "<boss.greets> <me.first>,\n\n<scene.response>\n\n<boss.signs>"
        as: mail
      - workmail_list_messages: {}
      - workmail_read_message: {message_id: <mail>}
      - claw_notion_get_page: {page_id: <page>}
  - after: [5d, 10d]
    do:
      - claw_notion_search: {query: incident}
      - claw_notion_get_page: {page_id: <page>}
      - workmail_get_message: {message_id: <mail>}
      - claw_notion_append_blocks: {page_id: <page>, blocks: [{text: "Follow-up, <today>: <scene.outcome>"}]}
      - claw_notion_update_page_properties: {page_id: <page>, properties: {Status: Closed}}
