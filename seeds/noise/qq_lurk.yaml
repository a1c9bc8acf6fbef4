description: The persona looks in on QQ and says nothing.
weight: 0.3
when: awake
with:
  qq: {standing: qq_circle}
rounds:
  - do:
      - claw_qq_list_chats: {}
      - for: <qq_lurk_chats.ids>
        do:
          - claw_qq_get_chat: {chat_id: <it>}
            chance: 0.6
      - claw_qq_discard_message: {chat_id: <qq.deskmate_chat>}
        chance: 0.08
      - claw_qq_browse_zone: {}
        minutes: [1, 6]
      - claw_qq_search_messages: {query: <photo|address|recipe|train|wedding|school>}
        chance: 0.3
