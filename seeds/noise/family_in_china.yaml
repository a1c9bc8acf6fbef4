description: The family in China writes, at an hour when both ends are awake.
weight: 2.4
when: morning
only: grew_up_in_china
apart: 2
with:
  scene: {pick: family_in_china_scenes, apart: 170}
  home: {standing: neighbourhood}
  family: {standing: family_chat}
  elder: {standing: elder_contact}
  parent: {value: <my.home_parent.who>}
  cousin: {value: <my.home_sibling.who>}
  overlap: {moment: <today>, hours: [0, 1.25], plus: <china_hours.chatting>}
rounds:
  - rounds:
      - at: <overlap>
        after: [1m, 5m]
        do:
          - claw_wechat_list_chats: {}
          - claw_wechat_get_chat: {chat_id: <scene.chat>}
          - for: <scene.lines>
            do:
              - claw_wechat_receive_message: {chat_id: <scene.chat>, sender: <parent>, content: <it.parent>}
                if: it.parent
              - claw_wechat_receive_message: {chat_id: <scene.chat>, sender: <cousin>, content: <it.cousin>}
                if: it.cousin
              - claw_wechat_receive_message: {chat_id: <scene.chat>, sender: <my.home_elder.name>, content: <it.aunt>}
                if: it.aunt
              - claw_wechat_send_message: {chat_id: <scene.chat>, content: <it.me>}
                if: it.me
          - claw_wechat_browse_moments: {}
            chance: 0.6
            minutes: [1, 8]
