description: A supplier and the persona exchange mail about a job, and a provisional price or date is sometimes corrected.
weight: 4
with:
  supplier: {person: supplier}
  peer: {person: [colleague, report]}
  theirs: {stranger: <supplier.organisation>}
  job: {text: <bought_service>}
  project: {text: <project>}
  thousands: {text: <2..6>}
  price: {amount: [<thousands>000, <thousands>350], step: 50}
  higher: {amount: [<thousands>600, <thousands>950], step: 50}
  extra: {amount: [150, 600], step: 10}
  soon: {day: [2, 8]}
  later: {day: [14, 21]}
  latest: {day: [25, 35]}
  scene: {pick: supplier_mails}
rounds:
  - if: scene.opening
    do:
      - workmail_receive_message:
          sender: <supplier.email>
          name: <supplier>
          subject: <scene.subject>
          body: "<supplier.greets> <me.first>,\n\n<scene.opening>\n\n<supplier.signs>"
        as: mail
  - after: [10m, 5h]
    if: mail
    chance: 0.95
    do:
      - workmail_read_message: {message_id: <mail>}
      - workmail_send_message:
          to: <supplier.email>
          subject: "Re: <scene.subject>"
          body: "<me.greets> <supplier.first>,\n\n<scene.reply>\n\n<me.signs>"
          reply_to_message_id: <mail>
        as: reply
        if: scene.reply
  - after: [15m, 8h]
    if: reply
    do:
      - workmail_receive_message:
          sender: <supplier.email>
          name: <supplier>
          subject: "Re: <scene.subject>"
          body: "<scene.closing>\n\n<supplier.first>"
          reply_to_message_id: <reply>
        as: closing
        if: scene.closing
      - workmail_read_message: {message_id: <closing>}
        if: closing
        chance: 0.9
  - after: [3h, 2d]
    if: scene.follow_up
    do:
      - workmail_receive_message:
          sender: <supplier.email>
          name: <supplier>
          subject: "Re: <scene.subject>"
          body: "<supplier.greets> <me.first>,\n\n<scene.follow_up>\n\n<supplier.signs>"
          reply_to_message_id: <mail>
        as: follow_up
  - after: [10m, 4h]
    if: follow_up
    do:
      - workmail_read_message: {message_id: <follow_up>}
      - workmail_send_message:
          to: <supplier.email>
          subject: "Re: <scene.subject>"
          body: "<scene.noted>\n\n<me.first>"
          reply_to_message_id: <follow_up>
        if: scene.noted
  # The scenes in which the persona writes first.
  - if: scene.outgoing
    do:
      - workmail_send_message:
          to: <supplier.email>
          subject: <scene.subject>
          body: "<me.greets> <supplier.first>,\n\n<scene.outgoing>\n\n<me.signs>"
        as: sent
  - after: [20m, 8h]
    if: sent
    do:
      - workmail_receive_message:
          sender: <supplier.email>
          name: <supplier>
          subject: "Re: <scene.subject>"
          body: "<supplier.greets> <me.first>,\n\n<scene.answer>\n\n<supplier.signs>"
          reply_to_message_id: <sent>
        as: answer
  - after: [5m, 3h]
    if: answer
    do:
      - workmail_read_message: {message_id: <answer>}
      - workmail_send_message:
          to: <supplier.email>
          subject: "Re: <scene.subject>"
          body: "<scene.thanks>\n\n<me.first>"
          reply_to_message_id: <answer>
        if: scene.thanks
