description: The persona looks through mail, the calendar and contacts, and changes nothing.
weight: 0.9
apart: 1
rounds:
  - do:
      - workmail_list_messages: {label: inbox, days_back: <1..4>}
      - repeat: [4, 6]
        with:
          someone: {person: [colleague, report, manager]}
          outside: {person: [client, supplier]}
        do:
          - workmail_list_messages: {query: <inbox_sweep_mail_query>}
          - workmail_list_messages: {label: sent, query: <inbox_sweep_mail_query>}
            chance: 0.3
          - calendar_search_events: {query: <inbox_sweep_calendar_query>}
            chance: 0.3
          - contacts_search: {query: <inbox_sweep_contact_query>}
            chance: 0.3
      - workmail_list_drafts: {}
        chance: 0.3
      - calendar_list_events: {date: <today.iso>}
      - repeat: [1, 3]
        with: {ahead: {day: [1, 14]}}
        do:
          - calendar_list_events: {date: <ahead.iso>, days: <1..5>}
