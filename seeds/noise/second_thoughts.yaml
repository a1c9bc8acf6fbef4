description: A mail asks something awkward. The persona throws away a first reply, and usually answers properly later.
weight: 1
with:
  peer: {person: colleague}
  boss: {person: manager}
  junior: {person: report}
  client: {person: client}
  supplier: {person: supplier}
  outsider: {stranger: any}
  project: {text: <project>}
  document: {text: <document>}
  job: {text: <bought_service>}
  scene: {pick: second_thoughts_mails}
rounds:
  - do:
      - workmail_receive_message:
          sender: <scene.from.email>
          name: <scene.from>
          subject: <scene.subject>
          body: "<scene.from.greets> <me.first>,\n\n<scene.question>\n\n<scene.from.signs>"
        as: mail
  - after: [10m, 3h]
    do:
      - workmail_read_message: {message_id: <mail>}
      - workmail_discard_reply: {message_id: <mail>}
        minutes: [3, 18]
  - after: [1h, 26h]
    chance: 0.85
    do:
      - workmail_send_message:
          to: <scene.from.email>
          subject: "Re: <scene.subject>"
          body: "<me.greets> <scene.from.first>,\n\n<scene.answer>\n\n<me.signs>"
          reply_to_message_id: <mail>
        minutes: [3, 10]
