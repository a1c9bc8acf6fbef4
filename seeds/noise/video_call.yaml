description: The persona sets up a video call, and later holds it or now and then cancels it.
weight: 1.5
with:
  peer: {person: colleague}
  other: {person: [colleague, report]}
  third: {person: [colleague, report]}
  boss: {person: manager}
  client: {person: client}
  supplier: {person: supplier}
  outsider: {stranger: any}
  project: {text: <project>}
  document: {text: <document>}
  metric: {text: <metric>}
  job: {text: <bought_service>}
  call: {slot: [4, 10], minutes: [30, 30, 45, 60]}
  scene: {pick: video_calls}
  fate: {pick: video_call_fates}
rounds:
  - do:
      - meeting_create:
          topic: <scene.topic>
          start_time: <call.start>
          duration_minutes: <call.minutes>
          participants: <scene.party.emails>
        as: meeting
      - workmail_send_message:
          to: <scene.party.lead.email>
          subject: <scene.topic>
          body: "<me.greets> <scene.party.lead.first>,\n\n<scene.invitation>\n\n<me.signs>"
        chance: 0.8
  - after: [3h, 24h]
    if: fate.cancelled
    do:
      - meeting_cancel: {meeting_id: <meeting>}
      - workmail_send_message:
          to: <scene.party.lead.email>
          subject: "Cancelled: <scene.topic>"
          body: "<me.greets> <scene.party.lead.first>,\n\n<fate.cancelled>\n\n<me.signs>"
  - at: <call.start>
    after: [0m, 3m]
    if: fate.held
    do:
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
        chance: 0.6
