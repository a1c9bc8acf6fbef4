description: A client and the persona exchange mail about a project, with its questions, complaints and thanks.
weight: 1.2
only: [not hands_on, shifts or not december or not holiday_soon]
with:
  scene: {pick: client_mails, apart: 170}
  home: {standing: project_page}
  client: {value: <home.client>}
  peer: {person: [colleague, report]}
  theirs: {stranger: <client.organisation>}
  project: {text: <home.project>}
  document: {text: <document>}
  small: {amount: [120, 480], step: 5}
  soon: {day: [2, 8]}
  later: {day: [14, 30]}
rounds:
  - do:
      - if: scene.opening
        do:
          - workmail_receive_message:
              sender: <client.email>
              name: <client>
              subject: <scene.subject>
              body: "<client.greets> <me.first>,\n\n<scene.opening>\n\n<client.signs>"
            as: mail
          - workmail_list_messages: {label: inbox, days_back: <1..3>}
          - workmail_read_message: {message_id: <mail>}
          - workmail_list_messages: {query: "<<project>|<client.organisation>>"}
            chance: 0.6
          - claw_notion_search: {query: <project>}
            chance: 0.3
          - workmail_send_message: &answer
              to: <client.email>
              subject: "Re: <scene.subject>"
              body: "<me.greets> <client.first>,\n\n<scene.reply>\n\n<me.signs>"
              reply_to_message_id: <mail>
            as: reply
            if: [scene.reply, not scene.slow]
            minutes: [2, 9]
      - if: scene.outgoing
        do:
          - workmail_list_messages: {label: inbox, days_back: <1..3>}
          - contacts_search: {query: <client.first>}
            chance: 0.3
          - workmail_list_messages: {query: "<<project>|<client.organisation>>"}
            chance: 0.6
          - workmail_send_message:
              to: <client.email>
              subject: <scene.subject>
              body: "<me.greets> <client.first>,\n\n<scene.outgoing>\n\n<me.signs>"
            as: sent
            minutes: [2, 9]
      - workmail_list_messages: {label: inbox}
        chance: 0.7
      - calendar_list_events: {date: <today.iso>}
        chance: 0.5
      - if: [reply, scene.closing]
        do:
          - workmail_receive_message:
              sender: <client.email>
              name: <client>
              subject: "Re: <scene.subject>"
              body: "<scene.closing>\n\n<client.first>"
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
          sender: <client.email>
          name: <client>
          subject: "Re: <scene.subject>"
          body: "<client.greets> <me.first>,\n\n<scene.answer>\n\n<client.signs>"
          reply_to_message_id: <sent>
        as: answer
      - workmail_list_messages: {label: inbox, days_back: <1..3>}
      - workmail_read_message: {message_id: <answer>}
      - workmail_get_message: {message_id: <sent>}
        chance: 0.4
      - workmail_send_message:
          to: <client.email>
          subject: "Re: <scene.subject>"
          body: "<scene.thanks>\n\n<me.first>"
          reply_to_message_id: <answer>
        if: scene.thanks
      - workmail_list_messages: {label: inbox}
        chance: 0.6
      - calendar_list_events: {date: <today.iso>, days: <1..3>}
        chance: 0.4
