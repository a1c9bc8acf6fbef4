description: A newsletter, promotion or notice arrives in the private mailbox, and often stays unread.
weight: 3.5
when: awake
with:
  home: {standing: neighbourhood}
  soon: {day: [3, 12]}
  day_off: {day: [4, 16], when: day_off}
  small: {amount: [4, 12], step: 1}
  large: {amount: [40, 80], step: 10}
  scene: {pick: private_broadcasts}
rounds:
  - do:
      - gmail_receive_message:
          sender: <scene.box>@<scene.from.slug>.example
          name: <scene.from>
          subject: <scene.subject>
          body: <scene.body>
        as: mail
  - after: [10m, 30h]
    when: free
    chance: 0.4
    do:
      - gmail_read_message: {message_id: <mail>}
