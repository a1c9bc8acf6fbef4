description: The persona hunts through chats, mail and notes for something half remembered. It leaves only log entries.
weight: 0.4
when: awake
with:
  scene: {pick: mislaid_details, apart: 60}
  home: {standing: neighbourhood}
  someone: {person: [partner, family, friend]}
rounds:
  - do:
      - for: <scene.words>
        do:
          - claw_wechat_search_messages: {query: <it>}
          - gmail_list_messages: {query: <it>}
            chance: 0.8
      - claw_wechat_get_chat: {chat_id: <someone.chat>, max_messages: 100}
        minutes: [1, 5]
      - notes_list: {}
      - calendar_search_events: {query: <scene.event>}
        if: scene.event
