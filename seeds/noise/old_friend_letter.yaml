description: Someone from long ago writes at length, and the persona answers some days later.
weight: 0.8
when: free
apart: 5
with:
  scene: {pick: old_friend_letters, apart: 170}
  sender: {stranger: any}
  address: {text: <sender.name.slug>@<postwren|inkmail|homebox>.example}
  friend: {person: friend}
rounds:
  - do:
      - gmail_receive_message:
          sender: <address>
          name: <sender>
          subject: <scene.subject>
          body: "Dear <me.first>,\n\n<scene.body>\n\n<Yours,|As ever,|All good wishes,>\n<sender.first>"
        as: mail
      - gmail_list_messages: {}
      - gmail_read_message: {message_id: <mail>}
        minutes: [2, 6]
  - after: [10h, 4d]
    chance: 0.9
    rounds:
      - if: not scene.learn
        do: &sitting
          - gmail_list_messages: {query: <sender.first>}
          - gmail_get_message: {message_id: <mail>}
            minutes: [2, 5]
          - gmail_send_message:
              to: <address>
              subject: "Re: <scene.subject>"
              body: "Dear <sender.first>,\n\n<scene.reply>\n\n<me.first>"
              reply_to_message_id: <mail>
            minutes: [8, 30]
      - if: scene.learn
        after: [1m, 2m]
        learn: {<scene.learn.key>: <scene.learn.value>}
        do: *sitting
