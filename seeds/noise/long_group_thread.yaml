description: The family's group or the friends' group gets going on one subject, for thirty or forty messages.
weight: 2.6
when: free
apart: 2
with:
  scene: {pick: long_group_thread_scenes, apart: 170}
  home: {standing: neighbourhood}
  family: {standing: family_chat}
  friends: {standing: friends_chat}
  # The two relatives type very differently, so each keeps to one part.
  other_relative: {person: family, voice: brisk, fixed: true}
  relative: {person: family, voice: formal, fixed: true}
  friend: {person: friend, voice: brisk}
  other_friend: {person: friend, voice: warm}
  parent: {value: <my.home_parent>}
  sibling: {value: <my.home_sibling>}
rounds:
  # Time is held for the talk, so that nobody is at the stove or on the sofa while the calendar has them out.
  - do:
      - {if: scene.evening, with: {sitting: {slot: [1, 3], minutes: 90, when: evening}}}
      - {if: not scene.evening, with: {sitting: {slot: [1, 3], minutes: 90, when: free}}}
  - at: <sitting.start>
    after: [1m, 20m]
    do:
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
  - if: scene.later
    after: [35m, 45m]
    do:
      - claw_wechat_get_chat: {chat_id: <scene.in.id>}
      - for: <scene.later>
        do: *turn
