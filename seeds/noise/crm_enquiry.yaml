description: A new enquiry goes into the CRM, is followed up, and is won, lost or left hanging.
weight: 0.2
only: shifts or not december or not holiday_soon
with:
  scene: {pick: crm_enquiries, apart: 170}
  contact: {stranger: any}
  name: {text: <scene.name>}
  chase: {day: [3, 9]}
rounds:
  - do:
      - crm_list_customers: {query: <name>}
      - crm_create_customer: {name: <name>, contact_person: <contact>, status: prospect, tier: basic, owner: <me>}
        as: customer
      - crm_log_interaction:
          customer_id: <customer>
          kind: call
          summary: <scene.asks>
          duration_minutes: <6..19>
          follow_up_date: <chase>
      - crm_get_customer: {customer_id: <customer>}
  - at: <chase>
    do:
      - crm_list_customers: {status: prospect}
      - crm_list_interactions: {customer_id: <customer>}
      - crm_log_interaction: {customer_id: <customer>, kind: email, summary: <scene.offer>}
  - after: [4d, 12d]
    do:
      - crm_get_customer: {customer_id: <customer>}
      - crm_log_interaction: {customer_id: <customer>, kind: call, summary: <scene.end>, duration_minutes: <3..12>}
      - crm_update_customer: {customer_id: <customer>, status: <scene.status>}
        if: scene.status
