description: A parent or an old relative writes a long mail, and the persona answers it.
weight: 0.9
when: free
apart: 6
with:
  scene: {pick: family_mails, apart: 170}
  home: {standing: neighbourhood}
  parent: {value: <my.home_parent>}
  address: {text: <my.home_elder.name.slug>@postwren.example}
  name: {text: <my.home_elder.name>}
  called: {text: <my.home_elder.called>}
rounds:
  - if: not scene.learn
    do: &sitting
      - if: [scene.parent, parent.who]
        with: {address: {text: <parent.who.email>}, name: {text: <parent.who>}, called: {text: <parent.called>}}
      - gmail_receive_message:
          sender: <address>
          name: <name>
          subject: <scene.subject>
          body: <family_mail_frame.letter>
        as: mail
      - gmail_list_messages: {}
      - gmail_read_message: {message_id: <mail>}
        minutes: [2, 6]
      - gmail_send_message:
          to: <address>
          subject: "Re: <scene.subject>"
          body: <family_mail_frame.reply>
          reply_to_message_id: <mail>
        minutes: [4, 15]
  - if: scene.learn
    after: [1m, 2m]
    learn: {<scene.learn.key>: <scene.learn.value>}
    do: *sitting
