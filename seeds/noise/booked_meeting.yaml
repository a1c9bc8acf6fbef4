description: The persona books a meeting days ahead. It is sometimes moved, and sometimes written up afterwards.
weight: 3
with:
  peer: {person: colleague}
  other: {person: colleague}
  boss: {person: manager}
  junior: {person: report}
  client: {person: client}
  supplier: {person: supplier}
  outsider: {stranger: any}
  project: {text: <project>}
  document: {text: <document>}
  metric: {text: <metric>}
  equipment: {text: <equipment>}
  problem: {text: <problem>}
  job: {text: <bought_service>}
  first: {slot: [5, 11], minutes: [30, 45, 60]}
  # A move keeps the meeting's length, so this holds the longest.
  second: {slot: [12, 17], minutes: 60}
  due: {day: [21, 30]}
  scene: {pick: booked_meetings}
  fate: {pick: booked_meeting_fates}
rounds:
  - do:
      - calendar_list_events: {date: <first.iso>}
        chance: 0.5
      - calendar_create_event:
          title: <scene.title>
          start_time: <first.start>
          end_time: <first.end>
          attendees: <scene.party.emails>
          location: <scene.place>
          description: <scene.agenda>
        as: event
  - after: [2h, 36h]
    if: fate.request
    do:
      - workmail_receive_message:
          sender: <scene.party.lead.email>
          name: <scene.party.lead>
          subject: "Re: <scene.title>"
          body: "<scene.party.lead.greets> <me.first>,\n\n<fate.request>\n\n<scene.party.lead.signs>"
        as: request
  - after: [20m, 3h]
    if: fate.moved
    do:
      - workmail_read_message: {message_id: <request>}
        if: request
      - calendar_update_event: {event_id: <event>, start_time: <second.start>}
      - workmail_send_message:
          to: <scene.party.lead.email>
          subject: "Re: <scene.title>"
          body: "<booked_meeting_agreed>\n\n<me.first>"
          reply_to_message_id: <request>
        if: request
  - at: <first.end>
    after: [2m, 30m]
    if: fate.kept
    chance: 0.65
    do:
      - notes_create:
          title: <scene.title>
          content: <scene.minutes>
          participants: <scene.party.names>
          duration_minutes: <first.minutes>
        if: scene.minutes
  - at: <second.end>
    after: [2m, 30m]
    if: fate.moved
    chance: 0.65
    do:
      - notes_create:
          title: <scene.title>
          content: <scene.minutes>
          participants: <scene.party.names>
          duration_minutes: <first.minutes>
        if: scene.minutes
