"""The to-do list."""

from typing import Literal

from worldsim.services.kit import Context, Count, Created, Day, Offset, Result, Service, Text, page

service = Service("todo", "to-do list")
Status = Literal["pending", "in_progress", "completed"]


class Task:
    task_id: str
    title: Text
    description: str = ""
    status: Status = "pending"
    priority: Literal["low", "medium", "high"] = "medium"
    due_date: Day | None = None
    tags: list[str] = []
    created_at: Created


tasks = service.table("tasks", Task, "TODO", order="-created_at", text=("title", "description", "tags"))

_EDITABLE = ("title", "description", "priority", "due_date", "tags")
get_task = service.gets(tasks, "get_task", "tasks/get")
create_task = service.creates(tasks, "create_task", "tasks/create", fields=_EDITABLE)
update_task = service.updates(tasks, "update_task", "tasks/update", fields=(*_EDITABLE, "status"))
delete_task = service.deletes(tasks, "delete_task", "tasks/delete")


@service.tool("tasks", searches=tasks)
def list_tasks(
    context: Context,
    status: Literal[Status, "all"] = "all",
    query: str | None = None,
    max_results: Count = 50,
    offset: Offset = 0,
) -> Result:
    """List tasks, latest first. Every word of the query must occur in the title, description or tags."""
    return page("tasks", context.rows(tasks, query, status=None if status == "all" else status), max_results, offset)
