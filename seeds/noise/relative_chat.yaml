description: An exchange of messages with one relative.
weight: 1.3
when: free
only: not public_holiday
with:
  scene: {pick: relative_chats, apart: 170}
  home: {standing: neighbourhood}
  elder: {standing: elder_contact}
  relative: {person: family, voice: <scene.voice>}
  parent: {value: <my.home_parent>}
  sibling: {value: <my.home_sibling>}
rounds:
  - if: not scene.learn
    do: &sitting
      - with: {chat: {value: <relative.chat>}, sender: {text: <relative>}}
      - if: scene.elder or scene.parent
        with: {chat: {value: <elder.id>}, sender: {text: <my.home_elder.name>}}
      - if: [scene.parent, parent.who]
        with: {chat: {value: <parent.who.chat>}, sender: {text: <parent.who>}}
      - if: [scene.sibling, sibling.who]
        with: {chat: {value: <sibling.who.chat>}, sender: {text: <sibling.who>}}
      - claw_wechat_list_chats: {}
      - claw_wechat_get_chat: {chat_id: <chat>}
      - for: <scene.lines>
        do: &turn
          - claw_wechat_receive_message: {chat_id: <chat>, sender: <sender>, content: <it.they>}
            if: it.they
          - claw_wechat_send_message: {chat_id: <chat>, content: <it.me>}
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
      - claw_wechat_get_chat: {chat_id: <chat>}
      - for: <scene.later>
        do: *turn
