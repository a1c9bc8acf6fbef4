description: The persona posts something to a friend or a relative, who says when it has come.
weight: 0.28
when: day_off
only: not public_holiday
with:
  scene: {pick: parcels_sent, apart: 170}
  relative: {person: family}
  friend: {person: friend}
  who: {value: <scene.who>}
  point: {standing: parcel_points}
  postage: {amount: [4, 11], step: 0.05}
  arrives: {day: [3, 3], when: awake}
  knock: {moment: <arrives>, hours: [10, 18]}
rounds:
  - do:
      - parcels_list_points: {}
      - parcels_send: {carrier: <my.courier>, recipient: <who>, address: "<who.first>'s home",
          contents: <scene.contents>}
        as: parcel
      - finance_post_transaction:
          {amount: <postage>, merchant: <my.courier>, category: shopping, description: Parcel to <who.first>,
           city: <persona.city>}
      - parcels_drop_off: {parcel_id: <parcel>, point_id: <point.id>, city: <persona.city>}
      - claw_wechat_send_message: {chat_id: <who.chat>, content: <scene.sent>}
  - at: <knock>
    do:
      - parcels_scan: {parcel_id: <parcel>, status: delivered, note: Handed to the recipient}
      - {parcels_list_events: {parcel_id: <parcel>}, chance: 0.5}
  - after: [40m, 7h]
    when: awake
    do:
      - for: <scene.lines>
        do:
          - claw_wechat_receive_message: {chat_id: <who.chat>, sender: <who>, content: <it.they>}
            if: it.they
          - claw_wechat_send_message: {chat_id: <who.chat>, content: <it.me>}
            if: it.me
