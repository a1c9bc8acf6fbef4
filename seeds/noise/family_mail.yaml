description: An old relative writes a long mail, and the persona answers it.
weight: 0.55
when: free
apart: 6
with:
  scene: {pick: family_mails, apart: 170}
  home: {standing: neighbourhood}
  address: {text: <my.home_elder.name.slug>@postwren.example}
rounds:
  - if: not scene.learn
    do: &sitting
      - gmail_receive_message:
          sender: <address>
          name: <my.home_elder.name>
          subject: <scene.subject>
          body: "Dear <me.first>,\n\n<scene.body>\n\n<Love,|Much love,>\n<my.home_elder.called>"
        as: mail
      - gmail_list_messages: {}
      - gmail_read_message: {message_id: <mail>}
        minutes: [2, 6]
      - gmail_send_message:
          to: <address>
          subject: "Re: <scene.subject>"
          body: "<scene.reply>\n\nLove,\n<me.first>"
          reply_to_message_id: <mail>
        minutes: [4, 15]
  - if: scene.learn
    after: [1m, 2m]
    learn: {<scene.learn.key>: <scene.learn.value>}
    do: *sitting
