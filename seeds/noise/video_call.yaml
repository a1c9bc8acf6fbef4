description: The persona sets up a video call, and later holds it or now and then cancels it.
weight: 0.5
only: [not hands_on, shifts or not december or not holiday_soon]
with:
  scene: {pick: video_calls, apart: 170}
  peer: {person: colleague}
  other: {person: [colleague, report]}
  third: {person: [colleague, report]}
  boss: {person: manager}
  home: {standing: project_page}
  client: {value: <home.client>}
  outside: {stranger: any}
  order: {value: <supplier_trades>}
  supplier: {value: <order.who>}
  outsider: {stranger: any}
  project: {text: <home.project>}
  document: {text: <document>}
  metric: {text: <metric>}
  job: {text: <order.job>}
  call: {slot: [4, 10], minutes: [30, 30, 45, 60]}
  fate: {pick: video_call_fates}
rounds:
  - do:
      - calendar_list_events: {date: <call.iso>}
      - meeting_create:
          topic: <scene.topic>
          start_time: <call.start>
          duration_minutes: <call.minutes>
          participants: <scene.party.emails>
        as: meeting
      - calendar_create_event:
          title: <scene.topic>
          start_time: <call.start>
          end_time: <call.end>
          attendees: <scene.party.emails>
          location: Video call
        as: event
      - workmail_send_message:
          to: <scene.party.lead.email>
          subject: <scene.topic>
          body: "<me.greets> <scene.party.lead.first>,\n\n<scene.invitation>\n\n<me.signs>"
      - meeting_list: {}
        chance: 0.5
  - after: [3h, 24h]
    if: fate.cancelled
    do:
      - calendar_get_event: {event_id: <event>}
      - meeting_cancel: {meeting_id: <meeting>}
      - calendar_delete_event: {event_id: <event>}
      - workmail_send_message:
          to: <scene.party.lead.email>
          subject: "Cancelled: <scene.topic>"
          body: "<me.greets> <scene.party.lead.first>,\n\n<fate.cancelled>\n\n<me.signs>"
  - at: <call.start>
    after: [0m, 3m]
    if: fate.held
    do:
      - calendar_get_event: {event_id: <event>}
      - meeting_get: {meeting_id: <meeting>}
      - meeting_start: {meeting_id: <meeting>}
  - at: <call.end>
    after: [0m, 4m]
    if: fate.held
    do:
      - meeting_end: {meeting_id: <meeting>}
      - workmail_send_message:
          to: <scene.party.lead.email>
          subject: "Re: <scene.topic>"
          body: "<me.greets> <scene.party.lead.first>,\n\n<scene.recap>\n\n<me.signs>"
        if: scene.recap
      - workmail_list_messages: {label: inbox, days_back: <1..3>}
