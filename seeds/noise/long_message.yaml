description: In the middle of the day, a friend sends a whole thought in one message.
weight: 1.9
only: shifts or not december or not holiday_soon
with:
  scene: {pick: long_message_scenes, apart: 170}
  who: {person: friend, voice: <warm|formal>}
  soon: {day: [3, 9]}
  later: {day: [16, 30]}
  small: {amount: [6, 19], step: 0.5}
  sum: {amount: [35, 95], step: 5}
rounds:
  - do:
      - for: <scene.lines>
        do: &turn
          - claw_wechat_receive_message: {chat_id: <who.chat>, sender: <who>, content: <it.they>}
            if: it.they
          - claw_wechat_send_message: {chat_id: <who.chat>, content: <it.me>}
            if: it.me
  - after: [30m, 4h]
    do:
      - claw_wechat_list_chats: {}
      - claw_wechat_get_chat: {chat_id: <who.chat>}
      - {for: <scene.later>, do: *turn}
