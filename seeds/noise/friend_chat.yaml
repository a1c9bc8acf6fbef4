description: An exchange of messages with one friend.
weight: 1.5
when: free
with:
  scene: {pick: friend_chats, apart: 170}
  home: {standing: neighbourhood}
  friend: {person: friend, voice: <scene.voice>}
  soon: {day: [3, 6]}
rounds:
  - if: not scene.learn
    do: &sitting
      - claw_wechat_list_chats: {}
      - claw_wechat_get_chat: {chat_id: <friend.chat>}
      - for: <scene.lines>
        do: &turn
          - claw_wechat_receive_message: {chat_id: <friend.chat>, sender: <friend>, content: <it.they>}
            if: it.they
          - claw_wechat_send_message: {chat_id: <friend.chat>, content: <it.me>}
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
      - claw_wechat_get_chat: {chat_id: <friend.chat>}
      - for: <scene.later>
        do: *turn
