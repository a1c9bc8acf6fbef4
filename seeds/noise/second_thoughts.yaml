description: A mail asks something awkward. The persona throws away a first reply, and usually answers properly later.
weight: 0.4
only: shifts or not december or not holiday_soon
with:
  scene: {pick: second_thoughts_mails, apart: 170}
  peer: {person: colleague}
  boss: {person: manager}
  junior: {person: report}
  home: {standing: project_page}
  client: {value: <home.client>}
  outside: {stranger: any}
  order: {value: <supplier_trades>}
  supplier: {value: <order.who>}
  outsider: {stranger: any}
  project: {text: <home.project>}
  document: {text: <document>}
  job: {text: <order.job>}
rounds:
  - do:
      - workmail_receive_message:
          sender: <scene.from.email>
          name: <scene.from>
          subject: <scene.subject>
          body: "<scene.from.greets> <me.first>,\n\n<scene.question>\n\n<scene.from.signs>"
        as: mail
      - workmail_list_messages: {label: inbox, days_back: <1..3>}
      - workmail_read_message: {message_id: <mail>}
      - workmail_discard_reply: {message_id: <mail>}
        minutes: [3, 18]
  - after: [1h, 26h]
    chance: 0.85
    do:
      - workmail_list_messages: {label: inbox, days_back: <1..3>}
      - workmail_get_message: {message_id: <mail>}
      - workmail_list_messages: {query: <scene.from.first>}
        chance: 0.6
      - workmail_send_message:
          to: <scene.from.email>
          subject: "Re: <scene.subject>"
          body: "<me.greets> <scene.from.first>,\n\n<scene.answer>\n\n<me.signs>"
          reply_to_message_id: <mail>
        minutes: [3, 10]
