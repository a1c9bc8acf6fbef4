description: A firm sends a long notice that asks for nothing, and it is seldom opened.
weight: 0.9
when: awake
apart: 8
with:
  scene: {pick: firm_notice_scenes, apart: 170}
  home: {standing: neighbourhood}
  later: {day: [28, 45]}
rounds:
  - do:
      - gmail_receive_message:
          {sender: notices@<scene.from.slug>.example, name: <scene.from>, subject: <scene.subject>, body: <scene.text>}
        as: mail
  - after: [2h, 2d]
    chance: 0.3
    do:
      - gmail_list_messages: {days_back: 3}
      - gmail_read_message: {message_id: <mail>}
        minutes: [1, 3]
