description: The persona hunts for when something was last ordered, and how much is left. It leaves only log entries.
weight: 0.5
only: [hands_on, not nurse, not teacher, not musician, not bus_depot_supervisor]
with:
  here: {value: <hands_words>}
rounds:
  - do:
      - inventory_list_products: {}
        if: inventory
      - sheet_list_workbooks: {query: <here.stock_1>}
      - workmail_list_messages: {query: <here.stock_1>}
        minutes: [1, 4]
      - workmail_list_messages: {query: <my.hands_firms.wholesaler>, days_back: 30}
      - claw_slack_search_messages: {query: <here.stock_1>}
      - claw_slack_search_messages: {query: <delivery|order|short>}
        chance: 0.6
      - notes_list: {query: <here.stock_1>}
        chance: 0.6
