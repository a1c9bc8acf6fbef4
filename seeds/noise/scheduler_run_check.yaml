description: Jobs report their runs, and the persona checks that they went through.
weight: 0.65
when: work_start
apart: 3
with:
  job: {standing: scheduler_job}
rounds:
  - do:
      - scheduler_record_run:
          {job_id: <job.id>, status: success, duration_seconds: <25..240>, notes: <scheduler_run_note>}
      - scheduler_list_jobs: {}
      - scheduler_get_job: {job_id: <job.id>}
      - scheduler_list_runs: {status: failed}
      - repeat: [1, 4]
        with: {other: {standing: scheduler_job}}
        do:
          - scheduler_job_history: {job_id: <other.id>}
