description: The weekly talk with the manager goes in the calendar a week ahead, and the persona writes a note after it.
every: week
weekdays: [tue, wed, thu]
only: shifts or not december or not holiday_soon
with:
  manager: {person: manager}
  report: {person: report}
  other: {person: colleague}
  home: {standing: project_page}
  client: {value: <home.client>}
  supplier: {person: supplier}
  project: {text: <home.project>}
  document: {text: <document>}
  occasion: {text: <occasion>}
  place: {text: <one_to_one_place.name>, fixed: true}
  later: {day: [10, 16]}
  notes: {pick: one_to_one_scenes}
rounds:
  - do:
      # Those who serve food and drink meet between the rushes.
      # Fixed, so that it keeps its time from week to week unless that time is taken.
      - if: chef
        with:
          talk: {slot: [7, 7], minutes: 30, fixed: true, hours: [15, 16.5]}
      - if: student_barista
        with:
          talk: {slot: [7, 7], minutes: 30, fixed: true, hours: [10, 11]}
      - if: [not chef, not student_barista]
        with:
          talk: {slot: [7, 7], minutes: 30, fixed: true}
      - calendar_list_events: {date: <talk.iso>}
      - calendar_create_event:
          title: <me.first> / <manager.first> 1:1
          start_time: <talk.start>
          end_time: <talk.end>
          attendees: [<manager.email>]
          location: <place>
  - at: <talk.end>
    after: [1m, 15m]
    do:
      - notes_list: {}
      - notes_create:
          title: 1:1 with <manager.first>, <talk.day>
          content: <notes.text>
          participants: [<me>, <manager>]
          duration_minutes: <talk.minutes>
      - todo_list_tasks: {status: pending}
        chance: 0.6
