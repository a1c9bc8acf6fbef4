description: A page appears in the wiki. The persona reads it on later days, and sometimes edits it.
weight: 2
with:
  author: {person: colleague}
  second: {person: colleague}
  report: {person: report}
  client: {person: client}
  supplier: {person: supplier}
  stranger: {stranger: any}
  project: {text: <project>}
  document: {text: <document>}
  occasion: {text: <occasion>}
  service: {text: <bought_service>}
  trouble: {text: <problem>}
  scene: {pick: wiki_page_scenes}
rounds:
  - do:
      - claw_notion_create_page:
          title: <scene.title>
          properties: {Type: <scene.kind>, Owner: <author>}
          blocks: <scene.blocks>
        if: scene.kind
        as: page
      - claw_notion_create_page:
          title: <scene.title>
          properties: {Supplier: <scene.supplier>, Status: <scene.status>}
          blocks: <scene.blocks>
        if: scene.supplier
        as: page
  - after: [1d, 3d]
    chance: 0.9
    do:
      - claw_notion_get_page: {page_id: <page>}
        minutes: [3, 25]
  - after: [1d, 6d]
    chance: 0.6
    do:
      - claw_notion_get_page: {page_id: <page>}
        minutes: [2, 18]
      - claw_notion_append_blocks: {page_id: <page>, blocks: <scene.addition>}
        if: scene.addition
        chance: 0.6
  - after: [2d, 12d]
    chance: 0.45
    do:
      - claw_notion_get_page: {page_id: <page>}
        minutes: [1, 12]
      - claw_notion_update_page_properties: {page_id: <page>, properties: {Status: <scene.new_status>}}
        if: scene.new_status
