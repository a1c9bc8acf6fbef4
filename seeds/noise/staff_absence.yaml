description: Someone elsewhere in the organisation is going to be off, and may tell everyone.
weight: 0.35
only: shifts or not december or not holiday_soon
with:
  scene: {pick: staff_absences, apart: 170}
  who: {stranger: <persona.company>}
  starts: {day: [4, 16]}
rounds:
  - do:
      - leave_post_absence: {person: <who>, start_date: <starts>, days: <scene.days>, kind: <scene.kind>,
          note: <scene.note>}
      - leave_list_absences: {start_date: <today>}
        chance: 0.6
      - if: scene.mail
        do:
          - workmail_receive_message:
              {sender: "<who.first.slug>@<persona.company.slug>.example", name: <who>, subject: <scene.subject>,
               body: "<Hi all|Hello everyone|All>,\n\n<scene.mail>\n\n<who.first>"}
            as: mail
          - workmail_read_message: {message_id: <mail>}
            chance: 0.6
