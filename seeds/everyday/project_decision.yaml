description: A question about a project is settled in the team channel, and the decision goes on the project's page.
weight: 1
with:
  page: {standing: project_page}
  team: {standing: channel_team}
  project: {text: <page.project>}
  author: {person: [colleague, report]}
  second: {person: [colleague, report]}
  client: {person: client}
  supplier: {person: supplier}
  document: {text: <document>}
  measure: {text: <metric>}
  trouble: {text: <problem>}
  soon: {day: [5, 10]}
  scene: {pick: project_decision_scenes}
rounds:
  - do:
      - claw_slack_receive_message: {channel_id: <team.id>, sender: <author>, text: <scene.question>}
        as: post
  - after: [3m, 50m]
    do:
      - claw_slack_receive_message: {channel_id: <team.id>, sender: <second>, text: <scene.view>, parent_message_id: <post>}
  - after: [5m, 2h]
    do:
      - claw_slack_post_message: {channel_id: <team.id>, text: <scene.call>, parent_message_id: <post>}
        as: call
      - claw_slack_receive_reaction: {message_id: <call>, emoji: <+1|ok_hand|white_check_mark>, user: <author>}
        chance: 0.7
      - claw_slack_receive_message: {channel_id: <team.id>, sender: <second>, text: <scene.ack>, parent_message_id: <post>}
        if: scene.ack
      - claw_notion_append_blocks:
          page_id: <page.id>
          blocks: [{type: bullet, text: "<today>: <scene.record>"}]
