description: A short call or meeting is transcribed by a machine. The persona goes back to it later for what was said.
weight: 1.4
apart: 5
only: shifts or not december or not holiday_soon
with:
  scene: {pick: call_transcript_scenes, apart: 365}
  home: {standing: project_page}
  client: {value: <home.client>}
  outside: {stranger: any}
  order: {value: <supplier_trades>}
  supplier: {value: <order.who>}
  boss: {person: manager}
  peer: {person: colleague}
  other: {person: colleague}
  junior: {person: report}
  outsider: {stranger: any}
  public: {text: <my.workplace.public>}
  project: {text: <home.project>}
  job: {text: <order.job>}
  document: {text: <document>}
  chore: {pick: chore}
  errand: {pick: chore}
  kit: {text: <equipment>}
  metric: {text: <metric>}
  trouble: {text: <problem>}
  occasion: {text: <occasion>}
rounds:
  - do:
      # Those who serve food and drink meet between the rushes.
      - if: chef
        with:
          call: {slot: [1, 4], minutes: 15, hours: [15, 16.5]}
      - if: student_barista
        with:
          call: {slot: [1, 4], minutes: 15, hours: [10, 11]}
      - if: [not chef, not student_barista]
        with:
          call: {slot: [1, 4], minutes: 15}
      - calendar_list_events: {date: <call.iso>}
      - calendar_create_event:
          title: <scene.title>
          start_time: <call.start>
          end_time: <call.end>
          attendees: <scene.with>
          location: <scene.place>
        as: event
  - at: <call.end>
    after: [4m, 25m]
    do:
      - drive_receive_file:
          name: Transcript - <scene.title> - <call.iso>
          owner: <scene.host>
          owner_email: <scene.host.email>
          content: "<scene.title>\n<call.start>\n<call_transcript_caveat>\n\n<scene.speech>\n\n[Transcription ended]"
        as: transcript
      - calendar_get_event: {event_id: <event>}
      - drive_list_files: {shared_with_me: true}
      - todo_create_task: {title: <scene.action>, description: From the transcript of "<scene.title>"}
        if: scene.action
        as: task
  - after: [5h, 3d]
    if: task
    do:
      - todo_list_tasks: {status: pending}
      - drive_get_file: {file_id: <transcript>}
        minutes: [3, 9]
      - todo_update_task: {task_id: <task>, status: completed}
