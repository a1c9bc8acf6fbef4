description: Each project has a home page in the wiki.
every: once
for_each: project
with:
  project: {text: <each>}
  owner: {person: colleague}
rounds:
  - do:
      - claw_notion_create_page:
          title: <project> home
          properties: {Owner: <owner>, Status: Active}
          blocks:
            - {type: heading, text: About}
            - {text: <owner.first> and <me.first> run <project>. Decisions are added below as they are made.}
        as: id
