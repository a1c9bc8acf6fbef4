description: Each project has a home page in the wiki.
every: once
for_each: project
with:
  project: {text: <each>}
  client: {value: <project.client>}
  owner: {person: colleague}
  helper: {person: [colleague, report]}
  scene: {pick: project_page_scenes}
rounds:
  - do:
      - claw_notion_create_page:
          title: <project> home
          properties: {Owner: <owner>, Status: Active}
          blocks:
            - {type: heading, text: About}
            - {text: <scene.about>}
            - {type: heading, text: Worth knowing}
            - {type: bullet, text: <scene.habit>}
            - {type: bullet, text: <scene.watch>}
            - {type: bullet, text: Spending is in the workbook "<project> budget".}
            # Last, because project_decision appends to the page.
            - {type: heading, text: Decisions}
        as: id
