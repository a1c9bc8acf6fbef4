description: The child's school writes home.
weight: 0.75
when: lunch
only: [children, not holiday_soon, not public_holiday]
weekdays: [mon, tue, wed, thu, fri]
with:
  scene: {pick: school_mails, apart: 170}
  relative: {person: family}
  soon: {day: [7, 7], when: awake}
  later: {day: [14, 14], when: awake}
rounds:
  - if: not scene.learn
    do: &sitting
      - gmail_receive_message:
          {sender: <scene.address>, name: <scene.from>, subject: <scene.subject>, body: <scene.body>}
        as: mail
      - gmail_list_messages: {}
      - gmail_read_message: {message_id: <mail>}
      - gmail_send_message:
          to: <scene.address>
          subject: "Re: <scene.subject>"
          body: "<scene.reply>\n\n<me>"
          reply_to_message_id: <mail>
        if: scene.reply
  - if: scene.learn
    after: [1m, 2m]
    learn: {<scene.learn.key>: <scene.learn.value>}
    do: *sitting
