description: A newsletter, a notice, a notification or a stranger's pitch arrives, and often stays unread.
weight: 4
with:
  peer: {person: [colleague, report]}
  other: {person: [colleague, report]}
  outsider: {stranger: any}
  domain: {text: <persona.company.slug>.example}
  project: {text: <project>}
  metric: {text: <metric>}
  equipment: {text: <equipment>}
  raised: {amount: [300, 1400], step: 5}
  soon: {day: [2, 8]}
  later: {day: [12, 28]}
  scene: {pick: work_broadcasts}
rounds:
  - do:
      - workmail_receive_message:
          sender: <scene.sender>
          name: <scene.name>
          subject: <scene.subject>
          body: <scene.body>
        as: mail
  - after: [20m, 1d]
    chance: 0.45
    do:
      - workmail_read_message: {message_id: <mail>}
      - workmail_send_message:
          to: <scene.sender>
          subject: "Re: <scene.subject>"
          body: "<me.greets> <outsider.first>,\n\n<scene.reply>\n\n<me.signs>"
          reply_to_message_id: <mail>
        if: scene.reply
  - after: [2d, 5d]
    if: scene.nudge
    chance: 0.7
    do:
      - workmail_receive_message:
          sender: <scene.sender>
          name: <scene.name>
          subject: "Re: <scene.subject>"
          body: "<outsider.greets> <me.first>,\n\n<scene.nudge>\n\n<outsider.signs>"
          reply_to_message_id: <mail>
