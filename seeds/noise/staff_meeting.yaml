description: The persona calls the staff together between jobs, and writes up and shares the minutes.
weight: 0.55
apart: 7
only: [hands_on, not musician, not teacher or southern or not july, not teacher or southern or not august,
  not teacher or not southern or not january, not teacher or not december or not holiday_soon]
with:
  scene: {pick: staff_meeting_scenes, apart: 170}
  here: {value: <hands_words>}
  team: {standing: channel_team}
  any_junior: {person: report}
  any_one: {person: colleague, voice: brisk}
  any_two: {person: colleague, voice: formal}
  floor: {value: <hands_floor>}
  junior: {value: <floor.junior>}
  one: {value: <floor.one>}
  two: {value: <floor.two>}
  boss: {person: manager}
  casual: {text: <hands_casual>}
rounds:
  - do:
      # Those who serve food and drink meet between the rushes.
      - if: chef
        with:
          held: {slot: [2, 7], minutes: [30, 45], hours: [15, 16.5]}
      - if: student_barista
        with:
          held: {slot: [2, 7], minutes: [30, 45], hours: [10, 11]}
      - if: [not chef, not student_barista]
        with:
          held: {slot: [2, 7], minutes: [30, 45]}
      - calendar_list_events: {date: <held.day>}
      - calendar_create_event:
          title: "Staff meeting: <scene.topic>"
          start_time: <held.start>
          end_time: <held.end>
          attendees: [<one.email>, <two.email>, <junior.email>]
          location: <Here.rest>
        as: event
      - claw_slack_post_message: {channel_id: <team.id>, text: <staff_meeting_call>}
        as: post
      - claw_slack_receive_reaction: {message_id: <post>, emoji: thumbsup, user: <junior>}
  - at: <held.end>
    after: [5m, 50m]
    do:
      - calendar_get_event: {event_id: <event>}
      - notes_list: {query: staff meeting}
      - notes_create:
          title: "Staff meeting: <scene.topic>"
          content: "Present: <me.first>, <one.first>, <two.first>, <junior.first>\n\n<scene.minutes>"
          participants: [<one>, <two>, <junior>]
          duration_minutes: <held.minutes>
        as: note
        minutes: [10, 25]
      - notes_share: {note_id: <note>, recipients: [<one.email>, <two.email>, <junior.email>, <boss.email>]}
