description: A colleague mails about a project, and the persona answers, sometimes to a further reply.
weight: 6
with:
  peer: {person: [colleague, report, manager]}
  project: {text: <project>}
  document: {text: <document>}
  soon: {day: [2, 8]}
  scene: {pick: colleague_mails}
rounds:
  - do:
      - workmail_receive_message:
          sender: <peer.email>
          name: <peer>
          subject: <scene.subject>
          body: "<peer.greets> <me.first>,\n\n<scene.opening>\n\n<peer.signs>"
        as: mail
  - after: [10m, 5h]
    chance: 0.9
    do:
      - workmail_read_message: {message_id: <mail>}
      - workmail_send_message:
          to: <peer.email>
          subject: "Re: <scene.subject>"
          body: "<me.greets> <peer.first>,\n\n<scene.reply>\n\n<me.signs>"
          reply_to_message_id: <mail>
        as: reply
        if: scene.reply
  - after: [15m, 8h]
    if: reply
    do:
      - workmail_receive_message:
          sender: <peer.email>
          name: <peer>
          subject: "Re: <scene.subject>"
          body: "<scene.closing>\n\n<peer.first>"
          reply_to_message_id: <reply>
        if: scene.closing
