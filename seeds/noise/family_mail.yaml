description: A relative writes a long mail, and the persona answers it.
weight: 0.55
when: free
apart: 6
with:
  scene: {pick: family_mails, apart: 170}
  home: {standing: neighbourhood}
  sender: {person: family, voice: formal}
rounds:
  - if: not scene.learn
    do: &sitting
      - gmail_receive_message:
          sender: <sender.email>
          name: <sender>
          subject: <scene.subject>
          body: "Dear <me.first>,\n\n<scene.body>\n\n<Love,|Much love,>\n<sender.first>"
        as: mail
      - gmail_list_messages: {}
      - gmail_read_message: {message_id: <mail>}
        minutes: [2, 6]
      - gmail_send_message:
          to: <sender.email>
          subject: "Re: <scene.subject>"
          body: "<scene.reply>\n\nLove,\n<me.first>"
          reply_to_message_id: <mail>
        minutes: [4, 15]
  - if: scene.learn
    after: [1m, 2m]
    learn: {<scene.learn.key>: <scene.learn.value>}
    do: *sitting
