description: The persona settles who takes and fetches the child, with the partner or else with family.
weight: 1
when: evening
only: children
weekdays: [sun, mon, tue, wed]
apart: 4
with:
  scene: {pick: child_pickup_scenes, apart: 170}
  # That day's evening meal is held, as in home_day, so that the two never settle the same pick-up.
  day: {slot: [1, 2], minutes: 30, hours: [19, 19]}
  parent: {value: <my.home_parent>}
  helper: {person: family}
rounds:
  - do:
      - if: parent.who
        with: {helper: {value: <parent.who>}}
      - if: partner
        with: {helper: {person: partner}}
      - calendar_list_events: {date: <day.iso>}
      - claw_wechat_get_chat: {chat_id: <helper.chat>}
      - for: <scene.lines>
        do: &turn
          - claw_wechat_receive_message: {chat_id: <helper.chat>, sender: <helper>, content: <it.they>}
            if: it.they
          - claw_wechat_send_message: {chat_id: <helper.chat>, content: <it.me>}
            if: it.me
  - if: scene.later
    after: [8m, 20m]
    do:
      - claw_wechat_get_chat: {chat_id: <helper.chat>}
      - for: <scene.later>
        do: *turn
