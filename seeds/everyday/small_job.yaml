description: The persona notes a small job, and usually does it, on the day or a little late.
weight: 3
only: shifts or not december or not holiday_soon
with:
  scene: {pick: small_job_scenes, apart: 60}
  manager: {person: manager}
  report: {person: report}
  other: {person: colleague}
  home: {standing: project_page}
  client: {value: <home.client>}
  supplier: {person: supplier}
  stranger: {stranger: any}
  project: {text: <home.project>}
  document: {text: <document>}
  occasion: {text: <occasion>}
  due: {day: [1, 9]}
rounds:
  - do:
      - todo_list_tasks: {status: pending}
      - todo_create_task:
          {title: <scene.title>, description: <scene.description>, priority: <scene.priority>, due_date: <due>}
        as: task
  - at: <due>
    when: work
    after: [0m, 20h]
    if: scene.status
    chance: 0.93
    do:
      - todo_list_tasks: {status: pending}
      - todo_get_task: {task_id: <task>}
        chance: 0.5
      - todo_update_task: {task_id: <task>, status: <scene.status>}
      - todo_update_task: {task_id: <task>, description: "<scene.description>\n<scene.done_as>"}
        if: scene.done_as
