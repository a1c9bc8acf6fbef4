description: >-
  A long mail comes from the payroll firm, the insurer, the pension scheme, the landlord or a professional body. It is
  read later or not at all.
weight: 1.6
apart: 4
only: shifts or not december or not holiday_soon
with:
  scene: {pick: work_circular_scenes, apart: 365}
  boss: {person: manager}
  signer: {stranger: <scene.from>}
  public: {text: <my.workplace.public>}
  kit: {text: <equipment>}
  document: {text: <document>}
  metric: {text: <metric>}
  trouble: {text: <problem>}
  soon: {day: [9, 16]}
  later: {day: [28, 45]}
  fee: {amount: [90, 180], step: 6, fixed: true}
  excess: {amount: [250, 500], step: 50, fixed: true}
rounds:
  - do:
      - workmail_receive_message:
          sender: <scene.box>@<scene.from.slug>.example
          name: <scene.from>
          subject: <scene.subject>
          body: <scene.text>
        as: mail
      - workmail_list_messages: {label: inbox}
  - after: [3h, 3d]
    chance: 0.6
    do:
      - workmail_list_messages: {label: inbox, days_back: 7}
      - workmail_read_message: {message_id: <mail>}
        minutes: [1, 6]
