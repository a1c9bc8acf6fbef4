description: The persona sits down with an account's history, and writes up a longer conversation about how it is going.
weight: 0.4
apart: 5
only: shifts or not december or not holiday_soon
with:
  account: {standing: crm_account}
  who: {text: <account.contact.first>}
  scene: {pick: crm_account_reviews, apart: 170}
rounds:
  - do:
      - crm_list_customers: {query: <account.name>}
      - crm_get_customer: {customer_id: <account.id>}
      - crm_list_interactions: {customer_id: <account.id>}
        minutes: [2, 6]
      - crm_log_interaction: {customer_id: <account.id>, kind: call, summary: <scene>, duration_minutes: <12..28>}
      - crm_list_interactions: {kind: call}
        chance: 0.5
