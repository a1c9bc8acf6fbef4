description: A supplier and the persona exchange mail about a job, and a price or date is sometimes corrected.
weight: 1
only: shifts or not december or not holiday_soon
with:
  scene: {pick: supplier_mails, apart: 170}
  outside: {stranger: any}
  order: {value: <supplier_trades>}
  supplier: {value: <order.who>}
  peer: {person: [colleague, report]}
  theirs: {stranger: <supplier.organisation>}
  job: {text: <order.job>}
  project: {text: <project>}
  thousands: {text: <2..6>}
  price: {amount: [<thousands>000, <thousands>350], step: 50}
  higher: {amount: [<thousands>600, <thousands>950], step: 50}
  extra: {amount: [150, 600], step: 10}
  soon: {day: [2, 8]}
  later: {day: [14, 21]}
  latest: {day: [25, 35]}
rounds:
  - do:
      - if: scene.opening
        do:
          - workmail_receive_message:
              sender: <supplier.email>
              name: <supplier>
              subject: <scene.subject>
              body: "<supplier.greets> <me.first>,\n\n<scene.opening>\n\n<supplier.signs>"
            as: mail
          - workmail_list_messages: {label: inbox, days_back: <1..3>}
          - workmail_read_message: {message_id: <mail>}
          - workmail_list_messages: {query: "<<job>|<supplier.organisation>>"}
            chance: 0.6
          - claw_notion_search: {query: <project>}
            chance: 0.3
          - workmail_send_message: &answer
              to: <supplier.email>
              subject: "Re: <scene.subject>"
              body: "<me.greets> <supplier.first>,\n\n<scene.reply>\n\n<me.signs>"
              reply_to_message_id: <mail>
            as: reply
            if: [scene.reply, not scene.slow]
            minutes: [2, 9]
      - if: scene.outgoing
        do:
          - workmail_list_messages: {label: inbox, days_back: <1..3>}
          - contacts_search: {query: <supplier.first>}
            chance: 0.3
          - workmail_list_messages: {query: "<<job>|<supplier.organisation>>"}
            chance: 0.6
          - workmail_send_message:
              to: <supplier.email>
              subject: <scene.subject>
              body: "<me.greets> <supplier.first>,\n\n<scene.outgoing>\n\n<me.signs>"
            as: sent
            minutes: [2, 9]
      - workmail_list_messages: {label: inbox}
        chance: 0.7
      - calendar_list_events: {date: <today.iso>}
        chance: 0.5
      - if: [reply, scene.closing]
        do:
          - workmail_receive_message:
              sender: <supplier.email>
              name: <supplier>
              subject: "Re: <scene.subject>"
              body: "<scene.closing>\n\n<supplier.first>"
              reply_to_message_id: <reply>
            as: closing
          - workmail_list_messages: {label: inbox, days_back: <1..3>}
          - workmail_read_message: {message_id: <closing>}
          - workmail_get_message: {message_id: <reply>}
            chance: 0.3
          - todo_list_tasks: {status: pending}
            chance: 0.5
          - claw_slack_list_channels: {}
            chance: 0.5
  - after: [1h, 7h]
    if: scene.slow
    do:
      - workmail_list_messages: {label: inbox, days_back: <1..3>}
      - workmail_get_message: {message_id: <mail>}
      - workmail_list_messages: {query: <project>}
        chance: 0.6
      - workmail_send_message: *answer
        minutes: [2, 9]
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
      - workmail_list_messages: {label: inbox, days_back: <1..3>}
      - workmail_read_message: {message_id: <follow_up>}
      - workmail_get_message: {message_id: <mail>}
        chance: 0.8
      - workmail_send_message:
          to: <supplier.email>
          subject: "Re: <scene.subject>"
          body: "<scene.noted>\n\n<me.first>"
          reply_to_message_id: <follow_up>
        if: scene.noted
  - after: [40m, 8h]
    if: sent
    do:
      - workmail_receive_message:
          sender: <supplier.email>
          name: <supplier>
          subject: "Re: <scene.subject>"
          body: "<supplier.greets> <me.first>,\n\n<scene.answer>\n\n<supplier.signs>"
          reply_to_message_id: <sent>
        as: answer
      - workmail_list_messages: {label: inbox, days_back: <1..3>}
      - workmail_read_message: {message_id: <answer>}
      - workmail_get_message: {message_id: <sent>}
        chance: 0.4
      - workmail_send_message:
          to: <supplier.email>
          subject: "Re: <scene.subject>"
          body: "<scene.thanks>\n\n<me.first>"
          reply_to_message_id: <answer>
        if: scene.thanks
      - workmail_list_messages: {label: inbox}
        chance: 0.6
      - calendar_list_events: {date: <today.iso>, days: <1..3>}
        chance: 0.4
