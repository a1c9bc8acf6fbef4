description: The persona notes a small job, and later does it.
with:
  chore: {text: <chore>}
  due: {day: [2, 9]}
rounds:
  - do:
      - todo_create_task: {title: <Chore>, due_date: <due>}
        as: task
  - at: <due>
    do:
      - todo_update_task: {task_id: <task>, status: completed}
