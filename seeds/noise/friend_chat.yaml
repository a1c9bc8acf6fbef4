description: A few messages with one friend.
weight: 2
when: free
with:
  home: {standing: neighbourhood}
  friend: {person: friend}
  soon: {day: [3, 6]}
  scene: {pick: friend_chats}
rounds:
  - do:
      - claw_wechat_receive_message: {chat_id: <friend.chat>, sender: <friend>, content: <scene.they1>}
        if: scene.they1
      - claw_wechat_send_message: {chat_id: <friend.chat>, content: <scene.me1>}
        if: scene.me1
  - after: [1m, 20m]
    when: awake
    do:
      - claw_wechat_receive_message: {chat_id: <friend.chat>, sender: <friend>, content: <scene.they2>}
        if: scene.they2
      - claw_wechat_send_message: {chat_id: <friend.chat>, content: <scene.me2>}
        if: scene.me2
  - after: [1m, 6m]
    when: awake
    do:
      - claw_wechat_receive_message: {chat_id: <friend.chat>, sender: <friend>, content: <scene.they3>}
        if: scene.they3
      - claw_wechat_send_message: {chat_id: <friend.chat>, content: <scene.me3>}
        if: scene.me3
  - after: [1m, 6m]
    when: awake
    do:
      - claw_wechat_receive_message: {chat_id: <friend.chat>, sender: <friend>, content: <scene.they4>}
        if: scene.they4
      - claw_wechat_send_message: {chat_id: <friend.chat>, content: <scene.me4>}
        if: scene.me4
  - after: [1m, 6m]
    when: awake
    do:
      - claw_wechat_receive_message: {chat_id: <friend.chat>, sender: <friend>, content: <scene.they5>}
        if: scene.they5
      - claw_wechat_send_message: {chat_id: <friend.chat>, content: <scene.me5>}
        if: scene.me5
