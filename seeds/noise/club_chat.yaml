description: Talk among the members of the persona's club.
weight: 0.6
when: free
apart: 5
with:
  scene: {pick: club_chats, apart: 170}
  group: {standing: club_group}
rounds:
  - if: not scene.learn
    do: &sitting
      - claw_wechat_list_chats: {}
      - claw_wechat_get_chat: {chat_id: <group.id>}
      - for: <scene.lines>
        do: &turn
          - claw_wechat_receive_message: {chat_id: <group.id>, sender: <group.a>, content: <it.a>}
            if: it.a
          - claw_wechat_receive_message: {chat_id: <group.id>, sender: <group.b>, content: <it.b>}
            if: it.b
          - claw_wechat_receive_message: {chat_id: <group.id>, sender: <group.c>, content: <it.c>}
            if: it.c
          - claw_wechat_send_message: {chat_id: <group.id>, content: <it.me>}
            if: it.me
      - claw_wechat_list_chats: {}
        chance: 0.6
      - claw_wechat_browse_moments: {}
        chance: 0.5
        minutes: [1, 8]
      - gmail_list_messages: {days_back: <1..3>}
        chance: 0.5
  - if: scene.learn
    after: [1m, 2m]
    learn: {<scene.learn.key>: <scene.learn.value>}
    do: *sitting
  - if: scene.later
    after: [2h, 20h]
    do:
      - claw_wechat_get_chat: {chat_id: <group.id>}
      - for: <scene.later>
        do: *turn
