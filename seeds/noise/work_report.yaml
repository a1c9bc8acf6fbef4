description: A report, a review or an appraisal is shared with the persona, who reads it later and may comment.
weight: 1.4
apart: 5
only: shifts or not december or not holiday_soon
with:
  scene: {pick: work_report_scenes, apart: 365}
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
  document: {pick: document}
  paper: {pick: document}
  chore: {pick: chore}
  errand: {pick: chore}
  kit: {text: <equipment>}
  metric: {text: <metric>}
  trouble: {pick: problem}
  mishap: {pick: problem}
  occasion: {text: <occasion>}
rounds:
  - do:
      - drive_receive_file:
          {name: <scene.title>, owner: <scene.by>, owner_email: <scene.by.email>, content: <scene.text>}
        as: report
      - claw_slack_receive_message: {channel_id: <scene.by.dm>, sender: <scene.by>, text: <scene.cover>}
      - claw_slack_list_messages: {channel_id: <scene.by.dm>}
  - after: [2h, 2d]
    if: [not chef, not student_barista]
    do: &read
      - drive_list_files: {shared_with_me: true}
      - drive_get_file: {file_id: <report>}
        minutes: [4, 14]
      - claw_slack_post_message: {channel_id: <scene.by.dm>, text: <scene.comment>}
        if: scene.comment
  # Those who serve food and drink do this between the rushes.
  - if: chef
    with: {lull: {slot: [1, 3], minutes: 30, hours: [15, 16.5]}}
    rounds: [{at: <lull.start>, after: [1m, 20m], do: *read}]
  - if: student_barista
    with: {lull: {slot: [1, 3], minutes: 30, hours: [10, 11]}}
    rounds: [{at: <lull.start>, after: [1m, 20m], do: *read}]
