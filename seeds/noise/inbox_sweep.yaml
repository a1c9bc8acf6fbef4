description: The persona looks through mail, the calendar and contacts, and changes nothing.
weight: 3
with:
  someone: {person: [colleague, report, manager]}
  outside: {person: [client, supplier]}
  ahead: {day: [1, 10]}
rounds:
  - do:
      - workmail_list_messages: {label: inbox, days_back: <1..4>}
      - workmail_list_messages: {query: <inbox_sweep_mail_query>}
        chance: 0.6
      - workmail_list_messages: {label: sent, query: <inbox_sweep_mail_query>}
        chance: 0.15
      - workmail_list_drafts: {}
        chance: 0.1
      - calendar_list_events: {date: <today.iso>}
        chance: 0.5
      - calendar_list_events: {date: <ahead.iso>, days: <1..5>}
        chance: 0.3
      - calendar_search_events: {query: <inbox_sweep_calendar_query>}
        chance: 0.15
      - contacts_search: {query: <inbox_sweep_contact_query>}
        chance: 0.25
