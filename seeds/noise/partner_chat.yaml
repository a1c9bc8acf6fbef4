description: A few messages with the partner, at the time of day that the scene calls for.
weight: 4
when: awake
with:
  home: {standing: neighbourhood}
  partner: {person: partner}
  friend: {person: friend}
  workday: {day: [1, 7]}
  day_off: {day: [1, 7], when: day_off}
  scene: {pick: partner_chats}
rounds:
  # A first round always happens when the routine begins, so this one is left out: the scene chooses its own hour.
  - chance: 0
    do:
      - claw_wechat_list_chats: {}
  - if: scene.arriving
    at: <workday>
    when: work_start
    do: &opening
      - claw_wechat_receive_message: {chat_id: <partner.chat>, sender: <partner>, content: <scene.they1>}
        if: scene.they1
      - claw_wechat_send_message: {chat_id: <partner.chat>, content: <scene.me1>}
        if: scene.me1
  - if: scene.working
    at: <workday>
    when: work
    do: *opening
  - if: scene.lunch
    at: <workday>
    when: lunch
    do: *opening
  - if: scene.leaving
    at: <workday>
    when: work_end
    do: *opening
  - if: scene.evening
    at: <workday>
    when: evening
    do: *opening
  - if: scene.day_off
    at: <day_off>
    when: day_off
    do: *opening
  - after: [1m, 12m]
    do:
      - claw_wechat_receive_message: {chat_id: <partner.chat>, sender: <partner>, content: <scene.they2>}
        if: scene.they2
      - claw_wechat_send_message: {chat_id: <partner.chat>, content: <scene.me2>}
        if: scene.me2
  - after: [1m, 5m]
    do:
      - claw_wechat_receive_message: {chat_id: <partner.chat>, sender: <partner>, content: <scene.they3>}
        if: scene.they3
      - claw_wechat_send_message: {chat_id: <partner.chat>, content: <scene.me3>}
        if: scene.me3
  - after: [1m, 5m]
    do:
      - claw_wechat_receive_message: {chat_id: <partner.chat>, sender: <partner>, content: <scene.they4>}
        if: scene.they4
      - claw_wechat_send_message: {chat_id: <partner.chat>, content: <scene.me4>}
        if: scene.me4
  - after: [1m, 5m]
    do:
      - claw_wechat_receive_message: {chat_id: <partner.chat>, sender: <partner>, content: <scene.they5>}
        if: scene.they5
      - claw_wechat_send_message: {chat_id: <partner.chat>, content: <scene.me5>}
        if: scene.me5
