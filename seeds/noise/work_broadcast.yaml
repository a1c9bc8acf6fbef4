description: A newsletter, a notice, a notification or a stranger's pitch arrives, and often stays unread.
weight: 1.1
only: shifts or not december or not holiday_soon
with:
  scene: {pick: work_broadcasts, apart: 170}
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
rounds:
  - do:
      - workmail_receive_message:
          sender: <scene.sender>
          name: <scene.name>
          subject: <scene.subject>
          body: <scene.body>
        as: mail
      - workmail_list_messages: {label: inbox, days_back: <1..3>}
      - chance: 0.55
        do:
          - workmail_read_message: {message_id: <mail>}
          - workmail_send_message:
              to: <scene.sender>
              subject: "Re: <scene.subject>"
              body: "<me.greets> <outsider.first>,\n\n<scene.reply>\n\n<me.signs>"
              reply_to_message_id: <mail>
            as: reply
            if: scene.reply
      - workmail_list_messages: {query: "<<project>|<peer.first>>"}
        chance: 0.5
      - calendar_list_events: {date: <today.iso>}
        chance: 0.5
  - after: [2d, 5d]
    if: [scene.nudge, not reply]
    chance: 0.7
    do:
      - workmail_receive_message:
          sender: <scene.sender>
          name: <scene.name>
          subject: "Re: <scene.subject>"
          body: "<outsider.greets> <me.first>,\n\n<scene.nudge>\n\n<outsider.signs>"
          reply_to_message_id: <mail>
      - workmail_list_messages: {label: inbox, days_back: <1..3>}
