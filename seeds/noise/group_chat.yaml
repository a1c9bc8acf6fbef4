description: Talk in the family's group or the friends' group.
weight: 1.2
when: free
only: not public_holiday
with:
  scene: {pick: group_chats, apart: 170}
  home: {standing: neighbourhood}
  family: {standing: family_chat}
  friends: {standing: friends_chat}
  relative: {person: family}
  other_relative: {person: family}
  friend: {person: friend, voice: brisk}
  other_friend: {person: friend, voice: warm}
  soon: {day: [3, 6]}
  parent: {value: <my.home_parent>}
  sibling: {value: <my.home_sibling>}
rounds:
  - do:
      - if: [parent.who, sibling.who]
        with: {relative: {value: <parent.who>}, other_relative: {value: <sibling.who>}}
      - claw_wechat_list_chats: {}
      - claw_wechat_get_chat: {chat_id: <scene.in.id>}
      - for: <scene.lines>
        do: &turn
          - claw_wechat_receive_message: {chat_id: <scene.in.id>, sender: <scene.in.a>, content: <it.a>}
            if: it.a
          - claw_wechat_receive_message: {chat_id: <scene.in.id>, sender: <scene.in.b>, content: <it.b>}
            if: it.b
          - claw_wechat_send_message: {chat_id: <scene.in.id>, content: <it.me>}
            if: it.me
      - claw_wechat_list_chats: {}
        chance: 0.6
      - claw_wechat_browse_moments: {}
        chance: 0.5
        minutes: [1, 8]
      - gmail_list_messages: {days_back: <1..3>}
        chance: 0.5
  - if: scene.later
    after: [2h, 20h]
    do:
      - claw_wechat_get_chat: {chat_id: <scene.in.id>}
      - for: <scene.later>
        do: *turn
