description: From a trip the persona hears from someone at home.
weight: 0.18
when: away
apart: 1
with:
  scene: {pick: away_messages, apart: 170}
  friend: {person: friend}
  relative: {person: family}
rounds:
  - do:
      - if: partner
        with: {mate: {person: partner}}
      - claw_wechat_get_chat: {chat_id: <scene.who.chat>}
      - for: <scene.lines>
        do:
          - claw_wechat_receive_message: {chat_id: <scene.who.chat>, sender: <scene.who>, content: <it.they>}
            if: it.they
          - claw_wechat_send_message: {chat_id: <scene.who.chat>, content: <it.me>}
            if: it.me
