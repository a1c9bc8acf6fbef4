description: The persona corresponds with a lecturer, an office or another student about their studies.
weight: 0.7
only: shifts or not december or not holiday_soon
with:
  matter: {pick: campus_thread_matters, apart: 170}
  campus: {standing: campus_people}
  student: {stranger: Campus}
  other: {value: <matter.who>}
  subject: {text: <matter.subject>}
  latest: {text: ""}
rounds:
  - for: <matter.lines>
    after: [40m, 20h]
    do:
      - stumail_list_messages: {}
      - if: it.they
        do:
          - stumail_receive_message:
              {sender: <other.email>, name: <other>, subject: <subject>, body: <campus_thread_theirs>,
               reply_to_message_id: <latest>}
            as: latest
          - stumail_read_message: {message_id: <latest>}
      - stumail_send_message:
          {to: <other.email>, subject: <subject>, body: <campus_thread_mine>, reply_to_message_id: <latest>}
        if: it.me
        as: latest
      - with: {subject: {text: "Re: <matter.subject>"}}
