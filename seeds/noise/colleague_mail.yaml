description: A colleague and the persona exchange mail about their work, sometimes to a further reply.
weight: 6
with:
  peer: {person: [colleague, report, manager]}
  other: {person: [colleague, report]}
  guest: {stranger: any}
  project: {text: <project>}
  document: {text: <document>}
  occasion: {text: <occasion>}
  metric: {text: <metric>}
  equipment: {text: <equipment>}
  soon: {day: [2, 8]}
  later: {day: [14, 30]}
  scene: {pick: colleague_mails}
rounds:
  - if: scene.opening
    do:
      - workmail_receive_message:
          sender: <peer.email>
          name: <peer>
          subject: <scene.subject>
          body: "<peer.greets> <me.first>,\n\n<scene.opening>\n\n<peer.signs>"
        as: mail
  - after: [10m, 5h]
    if: mail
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
        as: closing
        if: scene.closing
      - workmail_read_message: {message_id: <closing>}
        if: closing
        chance: 0.9
  # The scenes in which the persona writes first.
  - if: scene.outgoing
    do:
      - workmail_send_message:
          to: <peer.email>
          subject: <scene.subject>
          body: "<me.greets> <peer.first>,\n\n<scene.outgoing>\n\n<me.signs>"
        as: sent
  - after: [20m, 8h]
    if: sent
    do:
      - workmail_receive_message:
          sender: <peer.email>
          name: <peer>
          subject: "Re: <scene.subject>"
          body: "<peer.greets> <me.first>,\n\n<scene.answer>\n\n<peer.signs>"
          reply_to_message_id: <sent>
        as: answer
  - after: [5m, 3h]
    if: answer
    do:
      - workmail_read_message: {message_id: <answer>}
      - workmail_send_message:
          to: <peer.email>
          subject: "Re: <scene.subject>"
          body: "<scene.thanks>\n\n<me.first>"
          reply_to_message_id: <answer>
        if: scene.thanks
