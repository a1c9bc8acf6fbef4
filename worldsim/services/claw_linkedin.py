"""Job adverts, the persona's applications, and the companies that they follow."""

from collections.abc import Iterator
from typing import Literal

from worldsim.events import Record
from worldsim.services.common.reactions import Reactions, SortBy, Tally, ranked
from worldsim.services.common.records import having
from worldsim.services.common.writing import tagged
from worldsim.services.kit import Context, Count, Created, Offset, Refused, Result, Service, Text, page

service = Service("claw_linkedin", "LinkedIn: job adverts and applications")
Level = Literal["internship", "entry", "mid", "senior", "lead", "director", "executive"]
JobType = Literal["full-time", "part-time", "contract", "temporary", "internship"]
Response = Literal["viewed", "interviewing", "offered", "rejected"]


class Job:
    job_id: str
    title: Text
    company: Text
    location: Text
    skills: list[str] = []
    experience_level: Level = "mid"
    job_type: JobType = "full-time"
    salary_range: str | None = None
    description: Text
    applicants_count: Tally = 0
    posted_at: Created
    closed: bool = False
    saved: bool = False
    applied: bool = False
    applied_at: Created | None  # a stamp, so that checks do not ask for the very second
    cover_letter: str | None = None
    employer_response: Response | None = None


class Follow:
    follow_id: str
    company: Text
    followed_at: Created


jobs = service.table(
    "jobs",
    Job,
    "LNK",
    order="-posted_at",
    text=("title", "company", "description", "location", "skills", "cover_letter"),
    brief=[name for name in Job.__annotations__ if name not in ("description", "applied_at", "cover_letter")],
)
follows = service.table("follows", Follow, "LNKF", order="-followed_at", text=("company",))
_reactions = Reactions(jobs, applied="applicants_count")
service.invariant(_reactions.miscounts)

get_job = service.gets(jobs, "get_job")
search = service.lists(jobs, "search", search=True)
# A routine cannot know whether another has followed the same company, so a company may have several records.
record_follow = service.creates(follows, "record_follow", fields=("company",), offered=False)


@service.invariant
def applications_are_whole(context: Context) -> Iterator[str]:
    for job in context.rows(jobs):
        if job["applied"] != bool(job["applied_at"]):
            yield f"{job['job_id']} must have a time of application if, and only if, the user applied."
        if not job["applied"] and (job["cover_letter"] or job["employer_response"]):
            yield f"{job['job_id']} has a cover letter or a response, but the user did not apply."


@service.tool()
def browse(
    context: Context,
    company: str | None = None,
    skills: list[str] | None = None,
    location: str | None = None,
    experience_level: Level | None = None,
    job_type: JobType | None = None,
    saved: bool | None = None,
    applied: bool | None = None,
    sort_by: SortBy = "recent",
    max_results: Count = 20,
    offset: Offset = 0,
) -> Result:
    """List jobs, latest first, or with most applicants first if sort_by is hot. Part of the company or location will
    do, and so will any one of the skills."""
    found = context.rows(jobs, experience_level=experience_level, job_type=job_type, saved=saved, applied=applied)
    found = tagged(having(found, company=company, location=location), skills, "skills", any)
    return page("jobs", ranked(found, sort_by, "applicants_count"), max_results, offset, jobs.summary)


@service.tool(writes=True)
def save(context: Context, job_id: str, undo: bool = False) -> Result:
    """Save a job for later, or take it off the saved list."""
    return _reactions.mark(context, job_id, "saved", undo)


@service.tool(writes=True)
def apply(context: Context, job_id: str, cover_letter: str | None = None) -> Result:
    """Apply as the user, once, for a job that is not closed. It cannot be taken back."""
    job = context.get(jobs, job_id)
    if job["closed"] and not job["applied"]:
        raise Refused(f"Job {job_id} no longer takes applications. Look for one that is not closed.")
    now = context.now.isoformat()
    return _reactions.mark(context, job_id, "applied", cover_letter=cover_letter or None, applied_at=now)


@service.tool(creates=follows)
def follow_company(context: Context, company: Text) -> Result:
    """Follow a company."""
    company = company.strip()
    if context.rows(follows, company=company):
        return {"status": "already_following", "company": company}
    return {"status": "following"} | context.create(follows, company=company)


@service.tool(writes=True)
def unfollow_company(context: Context, company: Text) -> Result:
    """Stop following a company."""
    found = context.rows(follows, company=company.strip())
    if not found:
        raise Refused(f"The user does not follow {company}. List the follows for its exact name.")
    for follow in found:
        context.delete(follows, follow["follow_id"])
    return {"status": "unfollowed", "company": found[0]["company"]}


@service.tool(searches=follows)
def list_follows(context: Context, query: str | None = None, max_results: Count = 20, offset: Offset = 0) -> Result:
    """List the companies that the user follows, latest first. Every word of the query must occur in the name."""
    earliest: dict[str, Record] = {}
    for follow in reversed(context.rows(follows, query)):
        earliest.setdefault(follow["company"].casefold(), follow)
    return page("follows", list(earliest.values())[::-1], max_results, offset)


@service.tool(creates=jobs, offered=False, passive=True)
def receive_job(
    context: Context,
    title: Text,
    company: Text,
    location: Text,
    description: Text,
    skills: list[str] | None = None,
    experience_level: Level = "mid",
    job_type: JobType = "full-time",
    salary_range: str | None = None,
    applicants_count: Tally = 0,
) -> Result:
    """A job is advertised."""
    return context.create(
        jobs,
        title=title,
        company=company,
        location=location,
        description=description,
        skills=skills or [],
        experience_level=experience_level,
        job_type=job_type,
        salary_range=salary_range,
        applicants_count=applicants_count,
        applied_at=None,
    )


@service.tool(writes=True, offered=False, passive=True)
def receive_response(context: Context, job_id: str, response: Response) -> Result:
    """The employer acts on the persona's application, which the same routine must have made."""
    job = context.get(jobs, job_id)
    if not job["applied"]:
        raise Refused(f"The user has not applied for {job_id}. Apply first.")
    return context.update(jobs, job, employer_response=response)


@service.tool(writes=True, offered=False, passive=True)
def close_job(context: Context, job_id: str) -> Result:
    """The employer stops taking applications."""
    return context.update(jobs, context.get(jobs, job_id), closed=True)
