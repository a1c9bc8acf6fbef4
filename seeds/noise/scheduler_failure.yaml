description: A job fails. The persona finds out why, runs it again and tells the team.
weight: 0.2
when: work_start
weekdays: [mon]
apart: 6
with:
  scene: {pick: scheduler_failures, apart: 170}
  job: {standing: scheduler_job}
  team: {standing: channel_team}
rounds:
  - do:
      - scheduler_record_run:
          {job_id: <job.id>, status: <scene.status>, duration_seconds: <scene.seconds>, notes: <scene.error>}
      - scheduler_list_jobs: {status: <scene.status>}
      - scheduler_get_job: {job_id: <job.id>}
      - scheduler_job_history: {job_id: <job.id>}
        minutes: [2, 10]
  - after: [35m, 2h]
    when: work
    do:
      - scheduler_record_run:
          {job_id: <job.id>, status: success, duration_seconds: <25..240>, notes: <scene.rerun>, manual: true}
      - scheduler_get_job: {job_id: <job.id>}
      - claw_slack_post_message: {channel_id: <team.id>, text: <scene.says>}
