description: Talk in the family's group or the friends' group.
weight: 2.5
when: free
with:
  home: {standing: neighbourhood}
  family: {standing: family_chat}
  friends: {standing: friends_chat}
  relative: {person: family}
  other_relative: {person: family}
  friend: {person: friend}
  other_friend: {person: friend}
  soon: {day: [3, 6]}
  scene: {pick: group_chats}
rounds:
  - do:
      - claw_wechat_receive_message: {chat_id: <scene.in.id>, sender: <scene.in.a>, content: <scene.a1>}
        if: scene.a1
      - claw_wechat_receive_message: {chat_id: <scene.in.id>, sender: <scene.in.b>, content: <scene.b1>}
        if: scene.b1
      - claw_wechat_send_message: {chat_id: <scene.in.id>, content: <scene.me1>}
        if: scene.me1
  - after: [1m, 20m]
    when: awake
    do:
      - claw_wechat_receive_message: {chat_id: <scene.in.id>, sender: <scene.in.a>, content: <scene.a2>}
        if: scene.a2
      - claw_wechat_receive_message: {chat_id: <scene.in.id>, sender: <scene.in.b>, content: <scene.b2>}
        if: scene.b2
      - claw_wechat_send_message: {chat_id: <scene.in.id>, content: <scene.me2>}
        if: scene.me2
  - after: [1m, 9m]
    when: awake
    do:
      - claw_wechat_receive_message: {chat_id: <scene.in.id>, sender: <scene.in.a>, content: <scene.a3>}
        if: scene.a3
      - claw_wechat_receive_message: {chat_id: <scene.in.id>, sender: <scene.in.b>, content: <scene.b3>}
        if: scene.b3
      - claw_wechat_send_message: {chat_id: <scene.in.id>, content: <scene.me3>}
        if: scene.me3
  - after: [1m, 9m]
    when: awake
    do:
      - claw_wechat_receive_message: {chat_id: <scene.in.id>, sender: <scene.in.a>, content: <scene.a4>}
        if: scene.a4
      - claw_wechat_receive_message: {chat_id: <scene.in.id>, sender: <scene.in.b>, content: <scene.b4>}
        if: scene.b4
      - claw_wechat_send_message: {chat_id: <scene.in.id>, content: <scene.me4>}
        if: scene.me4
  - after: [1m, 9m]
    when: awake
    do:
      - claw_wechat_receive_message: {chat_id: <scene.in.id>, sender: <scene.in.a>, content: <scene.a5>}
        if: scene.a5
      - claw_wechat_receive_message: {chat_id: <scene.in.id>, sender: <scene.in.b>, content: <scene.b5>}
        if: scene.b5
      - claw_wechat_send_message: {chat_id: <scene.in.id>, content: <scene.me5>}
        if: scene.me5
