description: The persona starts a mail and never sends it. The draft is usually deleted at once, and sometimes left.
weight: 0.3
only: shifts or not december or not holiday_soon
with:
  scene: {pick: unsent_mails, apart: 170}
  peer: {person: colleague}
  boss: {person: manager}
  junior: {person: report}
  home: {standing: project_page}
  client: {value: <home.client>}
  outside: {stranger: any}
  order: {value: <supplier_trades>}
  supplier: {value: <order.who>}
  project: {text: <home.project>}
  document: {text: <document>}
  metric: {text: <metric>}
  job: {text: <order.job>}
rounds:
  - do:
      - workmail_list_messages: {label: inbox, days_back: <1..3>}
      - workmail_list_messages: {query: <scene.to.first>}
        chance: 0.7
      - workmail_save_draft:
          to: <scene.to.email>
          subject: <scene.subject>
          body: "<me.greets> <scene.to.first>,\n\n<scene.text>"
        as: draft
        minutes: [2, 12]
      - workmail_list_drafts: {}
      - workmail_delete_draft: {draft_id: <draft>}
        chance: 0.65
