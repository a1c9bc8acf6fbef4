description: A colleague and the persona exchange mail about their work, sometimes to a further reply.
weight: 2
only: shifts or not december or not holiday_soon
with:
  scene: {pick: colleague_mails, apart: 170, default: {who: <colleague>}}
  colleague: {person: colleague}
  junior: {person: report}
  boss: {person: manager}
  peer: {value: <scene.who>}
  other: {person: colleague}
  guest: {stranger: any}
  project: {text: <project>}
  document: {text: <document>}
  occasion: {text: <occasion>}
  metric: {text: <metric>}
  equipment: {text: <equipment>}
  soon: {day: [2, 8]}
  later: {day: [14, 30]}
rounds:
  - do:
      - if: scene.opening
        do:
          - workmail_receive_message:
              sender: <peer.email>
              name: <peer>
              subject: <scene.subject>
              body: "<peer.greets> <me.first>,\n\n<scene.opening>\n\n<peer.signs>"
            as: mail
          - workmail_list_messages: {label: inbox, days_back: <1..3>}
          - workmail_read_message: {message_id: <mail>}
          - workmail_list_messages: {query: "<<project>|<document>|<peer.first>>"}
            chance: 0.6
          - claw_notion_search: {query: <project>}
            chance: 0.3
          - workmail_send_message: &answer
              to: <peer.email>
              subject: "Re: <scene.subject>"
              body: "<me.greets> <peer.first>,\n\n<scene.reply>\n\n<me.signs>"
              reply_to_message_id: <mail>
            as: reply
            if: [scene.reply, not scene.slow]
            minutes: [2, 9]
      - if: scene.outgoing
        do:
          - workmail_list_messages: {label: inbox, days_back: <1..3>}
          - contacts_search: {query: <peer.first>}
            chance: 0.3
          - workmail_list_messages: {query: "<<project>|<document>|<peer.first>>"}
            chance: 0.6
          - workmail_send_message:
              to: <peer.email>
              subject: <scene.subject>
              body: "<me.greets> <peer.first>,\n\n<scene.outgoing>\n\n<me.signs>"
            as: sent
            minutes: [2, 9]
      - workmail_list_messages: {label: inbox}
        chance: 0.7
      - calendar_list_events: {date: <today.iso>}
        chance: 0.5
      - if: [reply, scene.closing]
        do:
          - workmail_receive_message:
              sender: <peer.email>
              name: <peer>
              subject: "Re: <scene.subject>"
              body: "<scene.closing>\n\n<peer.first>"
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
  - after: [40m, 8h]
    if: sent
    do:
      - workmail_receive_message:
          sender: <peer.email>
          name: <peer>
          subject: "Re: <scene.subject>"
          body: "<peer.greets> <me.first>,\n\n<scene.answer>\n\n<peer.signs>"
          reply_to_message_id: <sent>
        as: answer
      - workmail_list_messages: {label: inbox, days_back: <1..3>}
      - workmail_read_message: {message_id: <answer>}
      - workmail_get_message: {message_id: <sent>}
        chance: 0.4
      - workmail_send_message:
          to: <peer.email>
          subject: "Re: <scene.subject>"
          body: "<scene.thanks>\n\n<me.first>"
          reply_to_message_id: <answer>
        if: scene.thanks
      - workmail_list_messages: {label: inbox}
        chance: 0.6
      - calendar_list_events: {date: <today.iso>, days: <1..3>}
        chance: 0.4
