description: An employer, a supplier or a local service writes about the coming public holiday.
weight: 0.4
only: holiday_soon
apart: 1
with:
  scene: {pick: public_holiday_notices, apart: 170}
  home: {standing: neighbourhood}
  peer: {person: colleague}
  supplier: {person: supplier}
  holiday: {text: <today.holiday>}
rounds:
  - do:
      - if: scene.who
        with: {sender: {value: <scene.who>}}
        do:
          - workmail_receive_message:
              {sender: <sender.email>, name: <sender>, subject: <scene.subject>, body: "<scene.body>\n\n<sender.signs>"}
            as: mail
          - workmail_list_messages: {}
          - workmail_read_message: {message_id: <mail>}
            chance: 0.8
      - if: scene.firm
        do:
          - gmail_receive_message:
              {sender: notices@<scene.firm.slug>.example, name: <scene.firm>, subject: <scene.subject>,
               body: <scene.body>}
