description: The persona helps to fill a post, from the shortlist through two interviews to the outcome.
weight: 0.15
only: [not hands_on, shifts or not december or not holiday_soon]
apart: 45
with:
  post: {pick: hiring_posts, apart: 170}
  sender: {person: colleague}
  recipient: {value: <sender>}
  boss: {person: manager}
  first: {stranger: any}
  second: {stranger: any}
  third: {stranger: any}
  project: {text: <project>}
  document: {text: <document>}
  text: {text: <post.applications>}
rounds:
  - do:
      - workmail_receive_message: {sender: <sender.email>, name: <sender>, subject: <post.subject>, body: <mail_frame>}
        as: mail
      - workmail_list_messages: {label: inbox}
      - workmail_read_message: {message_id: <mail>}
        minutes: [10, 30]
      - with: {text: {text: <post.shortlist>}}
      - workmail_send_message:
          {to: <sender.email>, subject: "Re: <post.subject>", body: <reply_frame>, reply_to_message_id: <mail>}
        as: shortlist
  - after: [3h, 2d]
    with:
      early: {slot: [4, 6], minutes: 45}
      late: {slot: [7, 11], minutes: 45}
    do:
      - calendar_list_events: {date: <early.iso>, days: 7}
      - calendar_create_event:
          title: "Interview: <first>"
          start_time: <early.start>
          end_time: <early.end>
          attendees: [<sender.email>, <first.email>]
          location: <booked_meeting_room>
      - calendar_create_event:
          title: "Interview: <second>"
          start_time: <late.start>
          end_time: <late.end>
          attendees: [<sender.email>, <second.email>]
          location: <booked_meeting_room>
      - notes_create: {title: "Interview questions: <post.name>", content: <post.questions>}
        as: questions
  - at: <early.end>
    after: [10m, 25m]
    do:
      - notes_get: {note_id: <questions>}
      - notes_create:
          {title: "Interview: <first>", content: <post.first>, participants: [<me>, <sender>, <first>]}
        as: earlier
  - at: <late.end>
    after: [10m, 25m]
    do:
      - notes_get: {note_id: <questions>}
      - notes_create:
          {title: "Interview: <second>", content: <post.second>, participants: [<me>, <sender>, <second>]}
      - notes_get: {note_id: <earlier>}
      - claw_slack_post_message: {channel_id: <sender.dm>, text: <post.view>}
      - claw_slack_receive_message: {channel_id: <sender.dm>, sender: <sender>, text: <post.their_view>}
  - after: [3d, 7d]
    with: {text: {text: <post.outcome>}}
    do:
      - workmail_receive_message:
          sender: <sender.email>
          name: <sender>
          subject: "Re: <post.subject>"
          body: <mail_frame>
          reply_to_message_id: <shortlist>
        as: outcome
      - workmail_list_messages: {label: inbox}
      - workmail_read_message: {message_id: <outcome>}
