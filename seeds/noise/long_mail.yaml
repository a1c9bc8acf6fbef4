description: A long mail sets out a matter in full, and gets a considered answer after some looking things up.
weight: 3
only: [not hands_on, shifts or not december or not holiday_soon]
with:
  scene: {pick: long_mails, apart: 170}
  outside: {stranger: any}
  order: {value: <supplier_trades>}
  supplier: {value: <order.who>}
  job: {text: <order.job>}
  boss: {person: manager}
  peer: {person: colleague, voice: <scene.voice>}
  other: {person: colleague}
  junior: {person: report}
  project: {text: <project>}
  client: {value: <project.client>}
  theirs: {stranger: <client.organisation>}
  outsider: {stranger: any}
  document: {text: <document>}
  occasion: {text: <occasion>}
  metric: {text: <metric>}
  trouble: {text: <problem>}
  soon: {day: [4, 9]}
  later: {day: [16, 30]}
  writer: {value: <scene.who>}
rounds:
  - do:
      - if: scene.opening
        do:
          - workmail_receive_message:
              sender: <writer.email>
              name: <writer>
              subject: <scene.subject>
              body: "<writer.greets> <me.first>,\n\n<scene.opening>\n\n<writer.signs>"
            as: mail
          - workmail_list_messages: {label: inbox, days_back: <1..3>}
          - workmail_read_message: {message_id: <mail>}
            minutes: [2, 6]
          - workmail_list_messages: {query: "<<project>|<writer.first>>"}
            chance: 0.6
          - claw_notion_search: {query: <project>}
            chance: 0.3
          - workmail_send_message: &answer
              to: <writer.email>
              subject: "Re: <scene.subject>"
              body: "<me.greets> <writer.first>,\n\n<scene.reply>\n\n<me.signs>"
              reply_to_message_id: <mail>
            as: reply
            if: [scene.reply, not scene.slow]
            minutes: [10, 28]
      - if: scene.outgoing
        do:
          - workmail_list_messages: {label: inbox, days_back: <1..3>}
          - contacts_search: {query: <writer.first>}
            chance: 0.3
          - workmail_list_messages: {query: "<<project>|<writer.first>>"}
            chance: 0.6
          - workmail_send_message:
              to: <writer.email>
              subject: <scene.subject>
              body: "<me.greets> <writer.first>,\n\n<scene.outgoing>\n\n<me.signs>"
            as: sent
            minutes: [10, 28]
      - workmail_list_messages: {label: inbox}
        chance: 0.7
      - calendar_list_events: {date: <today.iso>}
        chance: 0.5
  - after: [1h, 7h]
    if: scene.slow
    do:
      - workmail_list_messages: {label: inbox, days_back: <1..3>}
      - workmail_get_message: {message_id: <mail>}
      - workmail_list_messages: {query: <project>}
        chance: 0.6
      - workmail_send_message: *answer
        minutes: [10, 28]
  - after: [25m, 8h]
    if: [reply, scene.closing]
    do:
      - workmail_receive_message:
          sender: <writer.email>
          name: <writer>
          subject: "Re: <scene.subject>"
          body: "<scene.closing>\n\n<writer.first>"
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
  - after: [40m, 8h]
    if: sent
    do:
      - workmail_receive_message:
          sender: <writer.email>
          name: <writer>
          subject: "Re: <scene.subject>"
          body: "<writer.greets> <me.first>,\n\n<scene.answer>\n\n<writer.signs>"
          reply_to_message_id: <sent>
        as: answer
      - workmail_list_messages: {label: inbox, days_back: <1..3>}
      - workmail_read_message: {message_id: <answer>}
        minutes: [2, 6]
      - workmail_get_message: {message_id: <sent>}
        chance: 0.4
      - workmail_send_message:
          to: <writer.email>
          subject: "Re: <scene.subject>"
          body: "<scene.thanks>\n\n<me.first>"
          reply_to_message_id: <answer>
        if: scene.thanks
      - workmail_list_messages: {label: inbox}
        chance: 0.6
      - calendar_list_events: {date: <today.iso>, days: <1..3>}
        chance: 0.4
