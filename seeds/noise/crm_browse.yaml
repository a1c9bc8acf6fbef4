description: A read through some accounts and their history.
weight: 0.5
apart: 1
only: shifts or not december or not holiday_soon
rounds:
  - do:
      - crm_list_customers: {}
      - repeat: [3, 7]
        with: {account: {standing: crm_account}}
        do:
          - crm_get_customer: {customer_id: <account.id>}
          - crm_list_interactions: {customer_id: <account.id>}
            chance: 0.7
      - crm_list_customers: {status: prospect}
        chance: 0.5
