description: A promotion or notice or two arrive in the private mailbox, and often stay unread.
weight: 1.5
when: awake
with:
  home: {standing: neighbourhood}
  soon: {day: [3, 12]}
  day_off: {day: [4, 16], when: day_off}
  small: {amount: [4, 12], step: 1}
  large: {amount: [40, 80], step: 10}
rounds:
  - do:
      - repeat: [1, 2]
        with:
          scene: {pick: private_broadcasts, apart: 170}
        do:
          - gmail_receive_message:
              sender: <scene.box>@<scene.from.slug>.example
              name: <scene.from>
              subject: <scene.subject>
              body: <scene.body>
            as: mail
          - gmail_list_messages: {}
          - gmail_read_message: {message_id: <mail>}
            chance: 0.4
