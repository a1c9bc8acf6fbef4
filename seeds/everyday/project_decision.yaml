description: A question about a project is settled in the team channel, and the decision goes on the project's page.
weight: 1
only: shifts or not december or not holiday_soon
with:
  scene: {pick: project_decision_scenes, apart: 170}
  page: {standing: project_page}
  team: {standing: channel_team}
  project: {text: <page.project>}
  author: {person: [colleague, report]}
  second: {person: [colleague, report]}
  client: {value: <page.client>}
  supplier: {person: supplier}
  document: {text: <document>}
  measure: {text: <metric>}
  trouble: {text: <problem>}
  soon: {day: [5, 10]}
rounds:
  - do:
      - claw_slack_receive_message: {channel_id: <team.id>, sender: <author>, text: <scene.question>}
        as: post
      - claw_slack_receive_message:
          {channel_id: <team.id>, sender: <second>, text: <scene.view>, parent_message_id: <post>}
      - claw_slack_list_messages: {channel_id: <team.id>}
  - after: [10m, 2h]
    do:
      - claw_slack_get_thread: {parent_message_id: <post>}
      - claw_notion_get_page: {page_id: <page.id>}
        minutes: [1, 5]
      - claw_slack_post_message: {channel_id: <team.id>, text: <scene.call>, parent_message_id: <post>}
        as: call
      - claw_slack_receive_reaction: {message_id: <call>, emoji: <+1|ok_hand|white_check_mark>, user: <author>}
        chance: 0.7
      - claw_slack_receive_message:
          {channel_id: <team.id>, sender: <second>, text: <scene.ack>, parent_message_id: <post>}
        if: scene.ack
      - claw_notion_append_blocks:
          page_id: <page.id>
          blocks: [{type: bullet, text: "<today>: <scene.record>"}]
