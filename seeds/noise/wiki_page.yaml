description: The persona or a colleague writes a page in the wiki. The persona comes back to it, and may add to it.
weight: 1.2
only: [not hands_on, shifts or not december or not holiday_soon]
with:
  scene: {pick: wiki_page_scenes, apart: 170}
  team: {standing: channel_team}
  home: {standing: project_page}
  author: {person: colleague}
  second: {person: colleague}
  report: {person: report}
  client: {value: <home.client>}
  outside: {stranger: any}
  order: {value: <supplier_trades>}
  supplier: {value: <order.who>}
  stranger: {stranger: any}
  project: {text: <home.project>}
  document: {text: <document>}
  occasion: {text: <occasion>}
  service: {text: <order.job>}
  trouble: {text: <problem>}
rounds:
  - do:
      - if: scene.theirs
        do:
          - claw_notion_receive_page:
              title: <scene.title>
              properties: {Type: <scene.kind>, Owner: <author>}
              blocks: <scene.blocks>
            as: page
          - claw_slack_receive_message: {channel_id: <team.id>, sender: <author>, text: <scene.theirs>}
          - claw_slack_list_messages: {channel_id: <team.id>}
      - claw_notion_list_pages: {}
      - claw_notion_search: {query: <project>}
        chance: 0.5
      - claw_notion_create_page:
          title: <scene.title>
          properties: {Type: <scene.kind>, Owner: <me>}
          blocks: <scene.blocks>
        if: [scene.kind, not scene.theirs]
        as: page
        minutes: [8, 25]
      - claw_notion_create_page:
          title: <scene.title>
          properties: {Supplier: <scene.supplier>, Status: <scene.status>}
          blocks: <scene.blocks>
        if: scene.supplier
        as: page
      - claw_notion_get_page: {page_id: <page>}
        minutes: [2, 12]
  - after: [1d, 9d]
    chance: 0.7
    do:
      - claw_notion_search: {query: <scene.title>}
      - claw_notion_get_page: {page_id: <page>}
        minutes: [2, 18]
      - claw_notion_append_blocks: {page_id: <page>, blocks: <scene.addition>}
        if: scene.addition
      - claw_notion_update_page_properties: {page_id: <page>, properties: {Status: <scene.new_status>}}
        if: scene.new_status
      - claw_notion_list_pages: {}
        chance: 0.5
      - claw_notion_get_page: {page_id: <home.id>}
        chance: 0.5
        minutes: [1, 6]
