"""Jobs that run on a cron schedule, in the persona's time zone, and the runs that they report."""

from datetime import datetime, timedelta
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from worldsim.events import Record
from worldsim.services.kit import Context, Count, Created, Instant, Offset, Result, Service, Text, page

service = Service("scheduler", "jobs that run on a schedule")
Outcome = Literal["success", "failed", "timeout", "skipped"]
RECENT_RUNS = 10


def _due(expression: str, moment: datetime, before: bool = False) -> datetime | None:
    """When an expression is next due after a moment, or was last due before it."""
    from cronsim import CronSim, CronSimError

    try:
        return next(CronSim(expression, moment, reverse=before), None)
    except CronSimError as error:
        raise ValueError(f"{str(error).lower()} in {expression!r}") from None


def _cron(text: str) -> str:
    fields = text.upper().split()
    if len(fields) != 5:
        raise ValueError("give five fields (minute, hour, day of month, month, day of week), such as 30 6 * * 1-5")
    expression = " ".join(fields)
    if _due(expression, datetime.fromisoformat("2000-01-01")) is None:
        raise ValueError(f"{expression!r} would never run")
    return _simplified(expression)


def _simplified(expression: str) -> str:
    """A field that means one value or every value is kept that way, so that a daily schedule has one spelling."""
    from cronsim import CronSim

    cron = CronSim(expression, datetime.fromisoformat("2000-01-01"))
    minute, hour, day, month, weekday = expression.split()
    minute, hour = (
        str(*values) if len(values) == 1 else text for text, values in ((minute, cron.minutes), (hour, cron.hours))
    )
    every = [cron.days >= set(range(1, 32)), cron.weekdays >= set(range(1, 7)) and bool(cron.weekdays & {0, 7})]
    # Where both kinds of day are given, cron runs on either.
    if all(every) if cron.day_and else any(every):
        day = weekday = "*"
    return " ".join([minute, hour, day, "*" if cron.months >= set(range(1, 13)) else month, weekday])


Cron = Annotated[
    str,
    Field(max_length=200, description="Five cron fields in the user's local time, such as 30 6 * * 1-5."),
    AfterValidator(_cron),
]


class Job:
    job_id: str
    name: Text
    description: str = ""
    cron_expression: Cron
    enabled: bool = True
    action: Text
    created_by: Text
    tags: list[str] = []
    notes: str = ""
    created_at: Created


class Run:
    run_id: str
    job_id: str
    job_name: str
    run_time: Instant
    trigger: Literal["schedule", "manual"]
    status: Outcome
    duration_seconds: int
    notes: str


jobs = service.table(
    "jobs",
    Job,
    "JOB",
    order="name",
    text=("name", "description", "action", "created_by", "tags", "notes"),
    brief=("job_id", "name", "cron_expression", "enabled", "tags"),
)
runs = service.table("runs", Run, "RUN", order="-run_time", text=("job_name", "notes"))

list_runs = service.lists(runs, "list_runs", "runs", by=["status"])
add_job = service.creates(
    jobs,
    "add_job",
    fields=("name", "description", "cron_expression", "enabled", "action", "created_by", "tags", "notes"),
    offered=False,
    passive=True,
)


def _timing(context: Context, job: Record, last: Record | None) -> Record:
    due = _due(job["cron_expression"], context.now) if job["enabled"] else None
    return {
        "last_status": last["status"] if last else None,
        "last_run": last["run_time"] if last else None,
        "next_run": due.isoformat() if due else None,
    }


def describe(context: Context, job: Record) -> Record:
    """A job with what follows from its schedule and its runs."""
    history = context.rows(runs, job_id=job["job_id"])[:RECENT_RUNS]
    return job | _timing(context, job, history[0] if history else None) | {"execution_history": history}


@service.tool("jobs", searches=jobs)
def list_jobs(
    context: Context,
    status: Literal[Outcome, "all"] = "all",
    enabled: bool | None = None,
    tag: str | None = None,
    query: str | None = None,
    max_results: Count = 50,
    offset: Offset = 0,
) -> Result:
    """List jobs by name. The status is that of a job's last run. Every word of the query must occur in the name,
    description, action, creator, tags or notes."""
    last = {run["job_id"]: run for run in reversed(context.rows(runs))}
    found = [
        job
        for job in context.rows(jobs, query, enabled=enabled)
        if status in ("all", last.get(job["job_id"], {}).get("status"))
        and (not tag or tag.casefold() in map(str.casefold, job["tags"]))
    ]
    return page(
        "jobs",
        found,
        max_results,
        offset,
        lambda job: jobs.summary(job) | _timing(context, job, last.get(job["job_id"])),
    )


@service.tool("jobs/get", opens=jobs)
def get_job(context: Context, job_id: str) -> Result:
    """Read a job in full, with its next run and its latest ones."""
    return describe(context, context.get(jobs, job_id))


@service.tool("jobs/create", creates=jobs)
def create_job(
    context: Context,
    name: Text,
    cron_expression: Cron,
    action: Text,
    enabled: bool = True,
    tags: list[str] | None = None,
    created_by: str | None = None,
    description: str = "",
) -> Result:
    """Schedule a job as the user. The action is what it runs."""
    job = context.create(
        jobs,
        name=name,
        description=description,
        cron_expression=cron_expression,
        action=action,
        enabled=enabled,
        tags=tags or [],
        created_by=context.me(created_by),
    )
    return {"status": "created", "job": describe(context, job)}


@service.tool("jobs/update", writes=True)
def update_job(
    context: Context,
    job_id: str,
    enabled: bool | None = None,
    cron_expression: Cron | None = None,
    name: Text | None = None,
    action: Text | None = None,
    tags: list[str] | None = None,
    notes: str | None = None,
) -> Result:
    """Change a job, or pause it with enabled=false. Fields that you leave out keep their values."""
    job = context.get(jobs, job_id)
    job = context.update(
        jobs, job, enabled=enabled, cron_expression=cron_expression, name=name, action=action, tags=tags, notes=notes
    )
    return {"status": "updated", "job": describe(context, job)}


@service.tool("jobs/delete", writes=True)
def delete_job(context: Context, job_id: str) -> Result:
    """Delete a job and its history for good."""
    job = context.delete(jobs, job_id)
    for run in context.rows(runs, job_id=job_id):
        context.delete(runs, run["run_id"])
    return {"status": "deleted", "job": job}


@service.tool("jobs/history")
def job_history(context: Context, job_id: str, limit: Count = RECENT_RUNS, offset: Offset = 0) -> Result:
    """List the runs that a job has reported, latest first."""
    context.get(jobs, job_id)
    return {"job_id": job_id, **page("history", context.rows(runs, job_id=job_id), limit, offset)}


@service.tool(creates=runs, offered=False, passive=True)
def record_run(
    context: Context,
    job_id: str,
    status: Outcome,
    duration_seconds: Annotated[int, Field(ge=0, le=86400)],
    notes: str = "",
    manual: bool = False,
) -> Result:
    """A job reports a run, which is dated when the job was last due. It is a manual run that has just ended if you say
    so, or if the job is paused, has not been due yet, or has reported a run since it was due."""
    job = context.get(jobs, job_id)
    created = datetime.fromisoformat(job["created_at"]).astimezone(context.now.tzinfo)
    start = max(context.now - timedelta(seconds=duration_seconds), created)
    due = _due(job["cron_expression"], start + timedelta(seconds=1), before=True)
    since = [datetime.fromisoformat(run["run_time"]) for run in context.rows(runs, job_id=job_id)[:1]]
    scheduled = due if due and job["enabled"] and not manual and due > max([created, *since]) else None
    return context.create(
        runs,
        job_id=job_id,
        job_name=job["name"],
        run_time=(scheduled or start).isoformat(timespec="seconds"),
        trigger="schedule" if scheduled else "manual",
        status=status,
        duration_seconds=duration_seconds,
        notes=notes,
    )
