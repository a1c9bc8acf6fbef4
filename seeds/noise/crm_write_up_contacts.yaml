description: The persona writes up a contact with a regular account, and reads what a report has logged.
weight: 0.5
when: work_end
apart: 3
only: shifts or not december or not holiday_soon
with:
  junior: {person: report}
rounds:
  - do:
      - crm_list_customers: {status: active}
      - with:
          scene: {pick: crm_trade_contacts, apart: 170}
          account: {standing: crm_account}
          who: {text: <account.contact.first>}
        do:
          - crm_get_customer: {customer_id: <account.id>}
          - crm_list_interactions: {customer_id: <account.id>}
          - crm_log_interaction:
              {customer_id: <account.id>, kind: <scene.kind>, summary: <scene.text>, duration_minutes: <4..15>}
      - repeat: [1, 3]
        with:
          brief: {pick: crm_brief_contacts}
          account: {standing: crm_account}
          who: {text: <account.contact.first>}
        do:
          - crm_receive_interaction:
              customer_id: <account.id>
              logged_by: <junior>
              kind: <brief.kind>
              summary: <brief.text>
              duration_minutes: <1..5>
          - crm_get_customer: {customer_id: <account.id>}
      - crm_list_interactions: {}
