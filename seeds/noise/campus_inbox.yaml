description: The persona checks their student mail, and searches it for something that they half remember.
weight: 0.4
when: awake
with:
  campus: {standing: campus_people}
rounds:
  - do:
      - stumail_list_messages: {}
      - repeat: [1, 3]
        with: {wanted: {pick: campus_inbox_searches}}
        do:
          - stumail_list_messages: {query: <wanted>}
      - stumail_list_messages: {label: sent, days_back: 30}
        chance: 0.5
      - stumail_get_message: {message_id: <campus.welcome>}
        chance: 0.15
