description: A tenant and the managing agent write to each other about the flat.
weight: 0.42
when: lunch
only: [not owner, not public_holiday]
weekdays: [mon, tue, wed, thu, fri]
with:
  scene: {pick: landlord_mails, apart: 170}
  home: {standing: neighbourhood}
  office: {text: office@<home.agent.slug>.example}
  soon: {day: [7, 12]}
  later: {day: [14, 21]}
  subject: {text: <scene.subject>}
  asked: {text: ""}
rounds:
  - if: scene.asks
    do:
      - gmail_list_messages: {query: <home.agent>}
      - gmail_send_message:
          to: <office>
          subject: <subject>
          body: "Hello,\n\n<scene.asks>\n\nThanks,\n<me>\n<home.building>"
        as: asked
      - with: {subject: {text: "Re: <scene.subject>"}}
  - after: [20h, 2d]
    rounds:
      - if: not scene.learn
        do: &sitting
          - gmail_receive_message:
              sender: <office>
              name: <home.agent>
              subject: <subject>
              body: <landlord_mail_frame>
              reply_to_message_id: <asked>
            as: mail
          - gmail_list_messages: {}
          - gmail_read_message: {message_id: <mail>}
          - gmail_send_message:
              to: <office>
              subject: "Re: <scene.subject>"
              body: "<scene.reply>\n\n<me.first>"
              reply_to_message_id: <mail>
            if: scene.reply
      - if: scene.learn
        after: [1m, 2m]
        learn: {<scene.learn.key>: <scene.learn.value>}
        do: *sitting
