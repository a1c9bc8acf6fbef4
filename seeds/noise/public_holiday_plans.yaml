description: Family or friends ask what the persona is doing for the coming public holiday.
weight: 0.12
when: free
only: holiday_soon
apart: 6
with:
  scene: {pick: public_holiday_plan_scenes, apart: 170}
  home: {standing: neighbourhood}
  friend: {person: friend}
  relative: {person: family}
  holiday: {text: <today.holiday>}
rounds:
  - do:
      - claw_wechat_get_chat: {chat_id: <scene.who.chat>}
      - calendar_list_events: {date: <today>, days: 5}
      - for: <scene.lines>
        do:
          - claw_wechat_receive_message: {chat_id: <scene.who.chat>, sender: <scene.who>, content: <it.they>}
            if: it.they
          - claw_wechat_send_message: {chat_id: <scene.who.chat>, content: <it.me>}
            if: it.me
      - browser_search_web: {query: <scene.search>, device: phone}
        if: scene.search
