description: Family or friends ask what the persona is doing for the coming public holiday.
weight: 0.8
when: free
only: holiday_soon
apart: 2
with:
  home: {standing: neighbourhood}
  friend: {person: friend}
  relative: {person: family}
  holiday: {text: <today.holiday>}
  coming: {text: <holiday.slug>}
rounds:
  - do:
      - if: [coming is thanksgiving-day, not grew_up_in_china]
        with: {scene: {pick: public_holiday_before_thanksgiving, apart: 170}}
      - if: [coming is christmas-day, not grew_up_in_china]
        with: {scene: {pick: public_holiday_before_christmas, apart: 170}}
      - if: coming is new-years-day
        with: {scene: {pick: public_holiday_before_new_year, apart: 170}}
      - if: [coming is good-friday, not grew_up_in_china]
        with: {scene: {pick: public_holiday_before_easter, apart: 170}}
      - if: coming is independence-day or coming is canada-day
        with: {scene: {pick: public_holiday_before_fireworks, apart: 170}}
      - if: not scene
        with: {scene: {pick: public_holiday_plan_scenes, apart: 170}}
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
