description: The week's journeys to work, or its parking, are listed by mail and charged to the card.
weight: 6
when: awake
weekdays: [mon]
apart: 5
only: not remote
with:
  home: {standing: neighbourhood}
  way: {pick: commute_statement_ways}
  worked: {days: [-7, -1], when: work}
  stop: {text: <surname> <Street|Square|Road>, fixed: true}
  account: {text: <10000..99999>, fixed: true}
  listed: {amount: [4.5, 7.5], step: 0.5, fixed: true}
  daily: {sum: [<listed>], times: <my.living_cost.times>}
  notice: {pick: commute_statement_notices}
  total: {sum: [0]}
  lines: {text: ""}
rounds:
  - do:
      - for: <worked>
        with:
          total: {sum: [<total>, <daily>]}
          lines: {text: "<lines><it.weekday>: <way.journey>, <daily>\n"}
      - finance_post_transaction: {amount: <total>, merchant: <way.firm>, category: transport, description: <way.what>}
      - gmail_receive_message:
          {sender: statements@<way.firm.slug>.example, name: <way.firm>, subject: "<way.what>, week to <today>",
           body: <commute_statement_mail>}
        as: mail
      - gmail_list_messages: {}
      - {gmail_read_message: {message_id: <mail>}, chance: 0.3}
