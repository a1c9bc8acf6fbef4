description: The persona scrolls back through one person's messages and posts. It leaves only log entries.
weight: 0.25
when: evening
with:
  someone: {person: [family, friend]}
  family: {standing: family_chat}
rounds:
  - do:
      - claw_wechat_list_chats: {}
      - claw_wechat_get_chat: {chat_id: <someone.chat>}
        minutes: [1, 4]
      - claw_wechat_get_chat: {chat_id: <someone.chat>, max_messages: 200}
        minutes: [3, 12]
      - claw_wechat_browse_moments: {author: <someone>}
        minutes: [2, 9]
      - gmail_list_messages: {query: <someone.first>}
        chance: 0.5
      - contacts_get: {contact_id: <someone.contact>}
        chance: 0.5
      - claw_wechat_get_chat: {chat_id: <family.id>, max_messages: 100}
        chance: 0.5
        minutes: [2, 8]
