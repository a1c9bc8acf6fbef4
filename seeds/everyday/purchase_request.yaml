description: A report asks to buy something small, and days later the request is approved, or now and then withdrawn.
weight: 0.5
only: shifts or not december or not holiday_soon
with:
  report: {person: report}
  other: {person: colleague}
  home: {standing: project_page}
  client: {value: <home.client>}
  project: {text: <home.project>}
  amount: {amount: [40, 300], step: 1}
  reason: {pick: purchase_request_reasons, apart: 170}
  outcome: {pick: purchase_request_outcomes}
rounds:
  - do:
      - claw_notion_receive_page:
          title: "Purchase request: <equipment>"
          database_id: purchase-requests
          properties: {Requester: <report>, Amount: <amount>, Project: <project>, Status: Pending}
          blocks: [{text: <reason>}]
        as: request
  - after: [2d, 6d]
    do:
      - claw_notion_query_database: {database_id: purchase-requests}
      - claw_notion_get_page: {page_id: <request>}
        minutes: [1, 4]
      - claw_notion_update_page_properties: {page_id: <request>, properties: {Status: <outcome.status>}}
      - claw_notion_append_blocks: {page_id: <request>, blocks: [{text: "<me.first>: <outcome.note>"}]}
        if: outcome.note
