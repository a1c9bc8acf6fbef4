description: The persona notes something to do at home, and usually gets round to it.
weight: 1.5
when: free
only: not public_holiday
with:
  home: {standing: neighbourhood}
  friend: {person: [friend, family]}
  scene: {pick: home_errands, apart: 170}
  due: {day: [2, 12], when: day_off}
rounds:
  - do:
      - todo_list_tasks: {}
      - todo_create_task:
          title: <scene.title>
          description: <scene.note>
          due_date: <due>
          priority: <low|low|medium>
          tags: [home]
        as: task
  - at: <due>
    after: [0m, 30h]
    when: free
    chance: 0.88
    do:
      - todo_list_tasks: {}
      - todo_update_task: {task_id: <task>, status: completed}
