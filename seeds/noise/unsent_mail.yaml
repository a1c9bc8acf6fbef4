description: The persona starts a mail and never sends it. The draft is usually deleted at once, and sometimes left.
weight: 1
with:
  peer: {person: colleague}
  boss: {person: manager}
  junior: {person: report}
  client: {person: client}
  supplier: {person: supplier}
  project: {text: <project>}
  document: {text: <document>}
  metric: {text: <metric>}
  job: {text: <bought_service>}
  scene: {pick: unsent_mails}
rounds:
  - do:
      - workmail_save_draft:
          to: <scene.to.email>
          subject: <scene.subject>
          body: "<me.greets> <scene.to.first>,\n\n<scene.text>"
        as: draft
        minutes: [2, 12]
      - workmail_delete_draft: {draft_id: <draft>}
        chance: 0.65
