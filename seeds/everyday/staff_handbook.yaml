description: The staff handbook and the how-to pages that have long been in the wiki.
every: once
for_each: staff_handbook_pages
with:
  boss: {person: manager}
  peer: {person: colleague}
  other: {person: colleague}
  junior: {person: report}
  client: {person: client}
  supplier: {person: supplier}
  public: {text: <my.workplace.public>}
  document: {pick: document}
  paper: {pick: document}
  chore: {pick: chore}
  errand: {pick: chore}
  kit: {pick: equipment}
  metric: {text: <metric>}
  trouble: {text: <problem>}
  occasion: {text: <occasion>}
  title: {text: <each.title>}
rounds:
  - do:
      - claw_notion_receive_page:
          {title: <title>, properties: {Type: <each.kind>, Owner: <each.by>}, blocks: <each.blocks>}
        as: id
