description: Old classmates or cousins talk on QQ, at an hour when people in China are awake.
weight: 1.7
when: morning
with:
  talk: {pick: qq_chat_talks, apart: 170}
  qq: {standing: qq_circle}
  overlap: {moment: <today>, hours: [0, 1.25], plus: <china_hours.chatting>}
rounds:
  - rounds:
      - at: <overlap>
        after: [1m, 5m]
        do:
          - claw_qq_list_chats: {}
          - claw_qq_get_chat: {chat_id: <talk.chat>}
          - for: <talk.lines>
            do:
              - claw_qq_receive_message: {chat_id: <talk.chat>, sender: <it.who>, content: <it.says>}
                if: it.says
              - claw_qq_send_message: {chat_id: <talk.chat>, content: <it.me>}
                if: it.me
          - claw_qq_browse_zone: {}
            chance: 0.4
