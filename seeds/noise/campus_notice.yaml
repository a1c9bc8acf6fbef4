description: An office or a society of the university writes to all students.
weight: 1.2
only: shifts or not december or not holiday_soon
with:
  notice: {pick: campus_notice_mails, apart: 170}
  campus: {standing: campus_people}
  soon: {day: [4, 12]}
rounds:
  - do:
      - stumail_receive_message:
          {sender: <notice.from.slug>@campus.example, name: <notice.from>, subject: <notice.subject>,
           body: <campus_notice_frame>}
        as: mail
      - stumail_list_messages: {}
      - stumail_read_message: {message_id: <mail>}
        chance: 0.7
