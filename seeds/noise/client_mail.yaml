description: A client and the persona exchange mail about a project, with its questions, complaints and thanks.
weight: 4
with:
  client: {person: client}
  peer: {person: [colleague, report]}
  theirs: {stranger: <client.organisation>}
  project: {text: <project>}
  document: {text: <document>}
  small: {amount: [120, 480], step: 5}
  soon: {day: [2, 8]}
  later: {day: [14, 30]}
  scene: {pick: client_mails}
rounds:
  - if: scene.opening
    do:
      - workmail_receive_message:
          sender: <client.email>
          name: <client>
          subject: <scene.subject>
          body: "<client.greets> <me.first>,\n\n<scene.opening>\n\n<client.signs>"
        as: mail
  - after: [10m, 5h]
    if: mail
    chance: 0.97
    do:
      - workmail_read_message: {message_id: <mail>}
      - workmail_send_message:
          to: <client.email>
          subject: "Re: <scene.subject>"
          body: "<me.greets> <client.first>,\n\n<scene.reply>\n\n<me.signs>"
          reply_to_message_id: <mail>
        as: reply
        if: scene.reply
  - after: [15m, 8h]
    if: reply
    do:
      - workmail_receive_message:
          sender: <client.email>
          name: <client>
          subject: "Re: <scene.subject>"
          body: "<scene.closing>\n\n<client.first>"
          reply_to_message_id: <reply>
        as: closing
        if: scene.closing
      - workmail_read_message: {message_id: <closing>}
        if: closing
        chance: 0.9
  # The scenes in which the persona writes first.
  - if: scene.outgoing
    do:
      - workmail_send_message:
          to: <client.email>
          subject: <scene.subject>
          body: "<me.greets> <client.first>,\n\n<scene.outgoing>\n\n<me.signs>"
        as: sent
  - after: [20m, 8h]
    if: sent
    do:
      - workmail_receive_message:
          sender: <client.email>
          name: <client>
          subject: "Re: <scene.subject>"
          body: "<client.greets> <me.first>,\n\n<scene.answer>\n\n<client.signs>"
          reply_to_message_id: <sent>
        as: answer
  - after: [5m, 3h]
    if: answer
    do:
      - workmail_read_message: {message_id: <answer>}
      - workmail_send_message:
          to: <client.email>
          subject: "Re: <scene.subject>"
          body: "<scene.thanks>\n\n<me.first>"
          reply_to_message_id: <answer>
        if: scene.thanks
