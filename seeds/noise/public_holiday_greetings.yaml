description: On a public holiday, the family's or the friends' group marks the day.
weight: 1.5
when: free
only: public_holiday
apart: 1
with:
  scene: {pick: public_holiday_greeting_scenes, apart: 170}
  home: {standing: neighbourhood}
  family: {standing: family_chat}
  friends: {standing: friends_chat}
  relative: {person: family}
  other_relative: {person: family}
  friend: {person: friend}
  other_friend: {person: friend}
rounds:
  - do:
      - claw_wechat_get_chat: {chat_id: <scene.group.id>}
      - for: <scene.lines>
        do:
          - claw_wechat_receive_message: {chat_id: <scene.group.id>, sender: <it.who>, content: <it.says>}
            if: it.says
          - claw_wechat_send_message: {chat_id: <scene.group.id>, content: <it.me>}
            if: it.me
      - claw_wechat_browse_moments: {}
        minutes: [2, 12]
