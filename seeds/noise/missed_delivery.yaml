description: A parcel from a friend or a relative comes while nobody is in, and is fetched from a collection point.
weight: 0.22
when: work
only: [not remote, not public_holiday]
with:
  scene: {pick: missed_deliveries, apart: 170}
  relative: {person: family}
  friend: {person: friend}
  who: {value: <scene.who>}
  point: {standing: parcel_points}
  fetch: {day: [2, 4], when: free}
rounds:
  - do:
      - parcels_expect: {carrier: <my.courier>, sender: <who>, contents: <scene.contents>, expected: <today>}
        as: parcel
      - parcels_scan: {parcel_id: <parcel>, status: missed, place: Home, note: <scene.why>}
      - gmail_receive_message:
          {sender: tracking@<my.courier.slug>.example, name: <my.courier>, subject: Sorry we missed you,
           body: <missed_delivery_mail>}
        as: mail
      - gmail_read_message: {message_id: <mail>}
      - parcels_list_points: {}
      - parcels_redirect: {parcel_id: <parcel>, point_id: <point.id>}
  - after: [18h, 24h]
    when: awake
    do:
      - parcels_scan: {parcel_id: <parcel>, status: at_point}
      - parcels_get_parcel: {parcel_id: <parcel>}
  - at: <fetch>
    when: free
    do:
      - parcels_collect: {parcel_id: <parcel>, city: <persona.city>}
  - after: [30m, 3h]
    when: awake
    do:
      - for: <scene.lines>
        do:
          - claw_wechat_send_message: {chat_id: <who.chat>, content: <it.me>}
            if: it.me
          - claw_wechat_receive_message: {chat_id: <who.chat>, sender: <who>, content: <it.they>}
            if: it.they
