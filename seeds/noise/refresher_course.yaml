description: A certificate is due for renewal. The persona sits the course, takes notes, and is sent the result.
weight: 0.35
apart: 10
only: [hands_on, not teacher or not december or not holiday_soon]
with:
  scene: {pick: refresher_course_scenes, apart: 170}
  here: {value: <hands_words>}
  ref: {text: <20000..89999>}
  school: {text: <my.hands_firms.training>}
rounds:
  - do:
      # Those who serve food and drink meet between the rushes.
      - if: chef
        with:
          session: {slot: [3, 12], minutes: [45, 60], hours: [15, 16.5]}
      - if: student_barista
        with:
          session: {slot: [3, 12], minutes: [45, 60], hours: [10, 11]}
      - if: [not chef, not student_barista]
        with:
          session: {slot: [3, 12], minutes: [45, 60]}
      - workmail_receive_message:
          sender: courses@<school.slug>.example
          name: <school>
          subject: "Place confirmed: <scene.course>"
          body: <refresher_course_joining>
        as: joining
      - workmail_read_message: {message_id: <joining>}
      - calendar_list_events: {date: <session.day>}
      - calendar_create_event:
          {title: <scene.course>, start_time: <session.start>, end_time: <session.end>, location: <Here.rest>}
  - at: <session.end>
    after: [2m, 20m]
    do:
      - notes_create: {title: <scene.course>, content: <scene.notes>}
        minutes: [5, 12]
      - workmail_receive_message:
          sender: courses@<school.slug>.example
          name: <school>
          subject: "Your certificate: <scene.course>"
          body: <refresher_course_certificate>
        as: result
      - workmail_list_messages: {}
      - workmail_read_message: {message_id: <result>}
