description: The persona books a meeting days ahead. It is sometimes moved, and sometimes written up afterwards.
weight: 0.9
only: shifts or not december or not holiday_soon
with:
  scene: {pick: booked_meetings, apart: 170}
  peer: {person: colleague}
  other: {person: colleague}
  boss: {person: manager}
  junior: {person: report}
  home: {standing: project_page}
  client: {value: <home.client>}
  outside: {stranger: any}
  order: {value: <supplier_trades>}
  supplier: {value: <order.who>}
  outsider: {stranger: any}
  project: {text: <home.project>}
  document: {text: <document>}
  metric: {text: <metric>}
  equipment: {text: <equipment>}
  problem: {text: <problem>}
  job: {text: <order.job>}
  due: {day: [21, 30]}
  fate: {pick: booked_meeting_fates}
rounds:
  - do:
      # Those who serve food and drink meet between the rushes.
      # A move keeps the meeting's length, so `second` holds the longest.
      - if: chef
        with:
          first: {slot: [5, 11], minutes: [30, 45, 60], hours: [15, 16.5]}
          second: {slot: [12, 17], minutes: 60, hours: [15, 16.5]}
      - if: student_barista
        with:
          first: {slot: [5, 11], minutes: [30, 45, 60], hours: [10, 11]}
          second: {slot: [12, 17], minutes: 60, hours: [10, 11]}
      - if: [not chef, not student_barista]
        with:
          first: {slot: [5, 11], minutes: [30, 45, 60]}
          second: {slot: [12, 17], minutes: 60}
      - calendar_list_events: {date: <first.iso>, days: <1..3>}
      - contacts_search: {query: <scene.party.lead.first>}
        chance: 0.3
      - calendar_create_event:
          title: <scene.title>
          start_time: <first.start>
          end_time: <first.end>
          attendees: <scene.party.emails>
          location: <scene.place>
          description: <scene.agenda>
        as: event
      - calendar_list_events: {date: <today.iso>, days: 7}
        chance: 0.6
  - after: [2h, 36h]
    if: fate.moved
    do:
      - if: fate.request
        do:
          - workmail_receive_message:
              sender: <scene.party.lead.email>
              name: <scene.party.lead>
              subject: "Re: <scene.title>"
              body: "<scene.party.lead.greets> <me.first>,\n\n<fate.request>\n\n<scene.party.lead.signs>"
            as: request
          - workmail_list_messages: {label: inbox}
          - workmail_read_message: {message_id: <request>}
      - calendar_list_events: {date: <second.iso>}
      - calendar_update_event: {event_id: <event>, start_time: <second.start>}
      - workmail_send_message:
          to: <scene.party.lead.email>
          subject: "Re: <scene.title>"
          body: "<booked_meeting_agreed>\n\n<me.first>"
          reply_to_message_id: <request>
        if: request
  - at: <first.end>
    after: [12m, 40m]
    if: [fate.kept, scene.minutes]
    do: &write_up
      - calendar_get_event: {event_id: <event>}
      - notes_list: {}
        chance: 0.5
      - notes_create:
          title: <scene.title>
          content: <scene.minutes>
          participants: <scene.party.names>
          duration_minutes: <first.minutes>
        minutes: [3, 10]
      - todo_list_tasks: {status: pending}
        chance: 0.6
      - workmail_list_messages: {label: inbox}
  - at: <second.end>
    after: [12m, 40m]
    if: [fate.moved, scene.minutes]
    do: *write_up
