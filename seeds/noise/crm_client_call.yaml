description: A call with one of the cast's clients goes on their record.
weight: 0.5
apart: 3
only: shifts or not december or not holiday_soon
with:
  book: {standing: crm_clients}
  client: {pick: crm_clients_one}
  who: {text: <client.person.first>}
  scene: {pick: crm_client_calls, apart: 170}
rounds:
  - do:
      - crm_list_customers: {query: <client.person.name>}
      - crm_get_customer: {customer_id: <client.id>}
      - crm_list_interactions: {customer_id: <client.id>}
      - crm_log_interaction: {customer_id: <client.id>, kind: call, summary: <scene>, duration_minutes: <4..17>}
