description: An evening out is planned in chat, goes in the calendar, and is paid for on the night.
weight: 1.5
when: awake
with:
  home: {standing: neighbourhood}
  mate: {person: [friend, partner]}
  scene: {pick: outings}
  out: {slot: [2, 10], minutes: [90, 120, 150], when: evening}
  price: {amount: [<scene.low>, <scene.high>], step: 0.5}
rounds:
  - do:
      - claw_wechat_receive_message: {chat_id: <mate.chat>, sender: <mate>, content: <scene.they_ask>}
        if: scene.they_ask
      - claw_wechat_send_message: {chat_id: <mate.chat>, content: <scene.i_ask>}
        if: scene.i_ask
  - after: [2m, 40m]
    do:
      - claw_wechat_send_message: {chat_id: <mate.chat>, content: <scene.answer>}
        if: scene.they_ask
      - claw_wechat_receive_message: {chat_id: <mate.chat>, sender: <mate>, content: <scene.answer>}
        if: scene.i_ask
  - after: [1m, 15m]
    do:
      - claw_wechat_receive_message: {chat_id: <mate.chat>, sender: <mate>, content: <scene.settled>}
        if: scene.they_ask
      - claw_wechat_send_message: {chat_id: <mate.chat>, content: <scene.settled>}
        if: scene.i_ask
      - calendar_create_event:
          title: <scene.title> with <mate.first>
          start_time: <out.start>
          end_time: <out.end>
          location: <scene.place>
  - at: <out.start>
    chance: 0.4
    do:
      - claw_wechat_receive_message: {chat_id: <mate.chat>, sender: <mate>, content: <outing_arriving>}
  - at: <out.end>
    do:
      - finance_post_transaction: {amount: <price>, merchant: <scene.place>, category: <scene.category>, description: <scene.bought>}
  - after: [12h, 16h]
    if: scene.next_day
    chance: 0.7
    do:
      - claw_wechat_receive_message: {chat_id: <mate.chat>, sender: <mate>, content: <scene.next_day>}
