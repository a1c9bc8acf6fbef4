description: An evening out is planned in chat, goes in the calendar, and is paid for on the night.
weight: 0.3
when: free
with:
  scene: {pick: outings, apart: 170}
  home: {standing: neighbourhood}
  mate: {person: friend}
  out: {slot: [2, 10], minutes: [90, 120, 150], when: evening}
  price: {amount: [<scene.low>, <scene.high>], step: 0.5}
rounds:
  - do:
      - claw_wechat_get_chat: {chat_id: <mate.chat>}
      - if: scene.they_ask
        do:
          - claw_wechat_receive_message: {chat_id: <mate.chat>, sender: <mate>, content: <scene.they_ask>}
          - calendar_list_events: {date: <out.day>}
          - claw_wechat_send_message: {chat_id: <mate.chat>, content: <scene.answer>}
          - claw_wechat_receive_message: {chat_id: <mate.chat>, sender: <mate>, content: <scene.settled>}
      - if: scene.i_ask
        do:
          - calendar_list_events: {date: <out.day>}
          - claw_wechat_send_message: {chat_id: <mate.chat>, content: <scene.i_ask>}
          - claw_wechat_receive_message: {chat_id: <mate.chat>, sender: <mate>, content: <scene.answer>}
          - claw_wechat_send_message: {chat_id: <mate.chat>, content: <scene.settled>}
      - calendar_create_event:
          title: <scene.title> with <mate.first>
          start_time: <out.start>
          end_time: <out.end>
          location: <scene.place>
  - at: <out.start>
    chance: 0.15
    do:
      - claw_wechat_receive_message: {chat_id: <mate.chat>, sender: <mate>, content: <outing_arriving>}
      - claw_wechat_get_chat: {chat_id: <mate.chat>}
  - at: <out.end>
    do:
      - finance_post_transaction:
          amount: <price>
          merchant: <scene.place>
          category: <scene.category>
          description: <scene.bought>
          city: <persona.city>
  - after: [12h, 16h]
    when: awake
    if: scene.next_day
    chance: 0.3
    do:
      - claw_wechat_receive_message: {chat_id: <mate.chat>, sender: <mate>, content: <scene.next_day>}
      - claw_wechat_get_chat: {chat_id: <mate.chat>}
