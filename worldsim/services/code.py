"""Code hosting: repositories, issues, pull requests with their reviews and checks, comments and commits."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field

from worldsim.events import Record
from worldsim.services.common.across import search_across
from worldsim.services.common.records import only
from worldsim.services.kit import Context, Count, Created, Day, Offset, Refused, Result, Service, Text, Touched, page
from worldsim.streams import digest

service = Service("code", "code hosting: issues, pull requests and commits")
Verdict = Literal["approved", "changes_requested", "commented"]


class Repository:
    repository_id: str
    name: Text
    description: str = ""
    language: str = ""
    default_branch: Text = "main"
    required_checks: Annotated[list[Text], Field(min_length=1)] = ["tests"]


class Issue:
    issue_id: str
    repository_id: str
    title: str
    body: str
    author: str
    assignee: str
    labels: list[str]
    state: Literal["open", "closed"] = "open"
    created_at: Created
    updated_at: Touched


class PullRequest:
    pull_request_id: str
    repository_id: str
    title: str
    body: str
    author: str
    branch: str
    issue_id: str | None
    reviewers: list[dict[str, str]]
    checks: list[dict[str, str]]
    state: Literal["open", "closed", "merged"] = "open"
    merged_by: str | None = None
    created_at: Created
    updated_at: Touched


class Review:
    review_id: str
    repository_id: str
    pull_request_id: str
    author: str
    verdict: Verdict
    body: str
    created_at: Created


class Comment:
    comment_id: str
    repository_id: str
    issue_id: str | None
    pull_request_id: str | None
    author: str
    body: str
    created_at: Created


class Commit:
    commit_id: str
    repository_id: str
    pull_request_id: str | None
    sha: str
    branch: str
    author: str
    message: str
    files: list[str]
    created_at: Created


repositories = service.table("repositories", Repository, "REPO", order="name", text=("name", "description", "language"))
issues = service.table(
    "issues",
    Issue,
    "ISS",
    order="-created_at",
    text=("title", "body", "author", "assignee", "labels"),
    brief=("issue_id", "repository_id", "title", "author", "assignee", "labels", "state", "created_at"),
    audience=("repository_id", "assignee"),
)
pulls = service.table(
    "pull_requests",
    PullRequest,
    "PR",
    order="-created_at",
    text=("title", "body", "author", "branch", "reviewers"),
    brief=("pull_request_id", "repository_id", "title", "author", "reviewers", "state", "created_at"),
    keyed={"reviewers": "name", "checks": "name"},
)
reviews = service.table("reviews", Review, "REV", order="-created_at", text=("body", "author", "verdict"))
comments = service.table(
    "comments", Comment, "CMT", order="-created_at", text=("body", "author"), audience=("issue_id", "pull_request_id")
)
commits = service.table("commits", Commit, "COM", order="-created_at", text=("message", "author", "sha", "files"))
_ACTIVITY = (issues, pulls, reviews, comments, commits)

list_repositories = service.lists(repositories, "list_repositories")
create_repository = service.creates(
    repositories,
    "create_repository",
    fields=("name", "description", "language", "default_branch", "required_checks"),
    offered=False,
)


def _person(context: Context, name: str) -> str:
    """One spelling for the persona, so that no rule can be dodged with another."""
    return context.me() if context.is_me(name) else name.strip()


def _open(context: Context, pull_request_id: str) -> Record:
    pull = context.get(pulls, pull_request_id)
    if pull["state"] != "open":
        advice = "Reopen it first." if pull["state"] == "closed" else "That is final."
        raise Refused(f"{pull_request_id} is already {pull['state']}. {advice}")
    return pull


def _with_verdict(context: Context, pull: Record, name: str, verdict: str) -> list[dict[str, str]]:
    """The reviewers, with one added or changed. Asking someone again leaves what they said."""
    name = _person(context, name)
    if name.casefold() == pull["author"].casefold():
        raise Refused(f"{name} wrote this pull request, so someone else must review it.")
    reviewers: list[dict[str, str]] = pull["reviewers"]
    known = next((entry for entry in reviewers if entry["name"].casefold() == name.casefold()), None)
    if known is None:
        return [*reviewers, {"name": name, "verdict": verdict}]
    return [entry | {"verdict": verdict} if entry is known and verdict != "pending" else entry for entry in reviewers]


def _obstacles(pull: Record) -> list[str]:
    found = [f"{row['name']} asked for changes" for row in pull["reviewers"] if row["verdict"] == "changes_requested"]
    if not any(row["verdict"] == "approved" for row in pull["reviewers"]):
        found.append("it needs an approval")
    return found + [f"check {row['name']} is {row['status']}" for row in pull["checks"] if row["status"] != "passing"]


def _pending_checks(repository: Record) -> list[dict[str, str]]:
    return [{"name": name, "status": "pending", "summary": ""} for name in dict.fromkeys(repository["required_checks"])]


def _commit(context: Context, author: str, **fields: object) -> Record:
    commit_id = context.new_id(commits)
    sha = digest(commit_id)[:12]
    return context.create(commits, commit_id=commit_id, sha=sha, author=_person(context, author), **fields)


@service.tool()
def search(
    context: Context,
    query: str | None = None,
    kind: Literal["issue", "pull_request", "review", "comment", "commit"] | None = None,
    repository_id: str | None = None,
    state: Literal["open", "closed", "merged"] | None = None,
    start_date: Day | None = None,
    end_date: Day | None = None,
    max_results: Count = 20,
    offset: Offset = 0,
) -> Result:
    """List or search issues, pull requests, reviews, comments and commits, latest first, with both dates included.
    Every word of the query must occur in the text, labels or people's names."""
    found = search_across(
        context, _ACTIVITY, kind, query, start_date, end_date, repository_id=repository_id, state=state
    )
    return page("results", found, max_results, offset)


for _table in _ACTIVITY:
    _table.searched_by = search


@service.tool(opens=issues)
def get_issue(context: Context, issue_id: str) -> Result:
    """Read an issue with its comments, earliest first."""
    return context.get(issues, issue_id) | {"comments": context.rows(comments, issue_id=issue_id)[::-1]}


@service.tool(opens=pulls)
def get_pull_request(context: Context, pull_request_id: str) -> Result:
    """Read a pull request with its checks, commits, reviews and comments, and whatever blocks its merge."""
    pull = context.get(pulls, pull_request_id)
    parts = {
        table.plural: context.rows(table, pull_request_id=pull_request_id)[::-1]
        for table in (commits, reviews, comments)
    }
    return pull | parts | {"blocked_by": _obstacles(pull)}


@service.tool(creates=issues)
def create_issue(
    context: Context,
    repository_id: str,
    title: Text,
    body: str = "",
    assignee: str = "",
    labels: list[Text] | None = None,
) -> Result:
    """Open an issue as the user. The assignee is a full name."""
    return receive_issue.function(context, repository_id, "me", title, body, assignee, labels)


@service.tool(writes=True)
def update_issue(
    context: Context,
    issue_id: str,
    state: Literal["open", "closed"] | None = None,
    title: Text | None = None,
    assignee: str | None = None,
    labels: list[Text] | None = None,
) -> Result:
    """Close, reopen or edit an issue. Labels replace the old ones, and an empty assignee unassigns it."""
    issue = context.update(
        issues,
        context.get(issues, issue_id),
        state=state,
        title=title,
        assignee=assignee and _person(context, assignee),
        labels=labels and sorted(set(labels)),
    )
    return {"status": "updated", "issue": issue}


@service.tool(writes=True)
def update_pull_request(
    context: Context, pull_request_id: str, state: Literal["open", "closed"] | None = None, reviewer: Text | None = None
) -> Result:
    """Close or reopen a pull request that is not merged, or ask one more reviewer by full name."""
    pull = context.get(pulls, pull_request_id)
    if pull["state"] == "merged" or state != "open":
        _open(context, pull_request_id)
    reviewers = _with_verdict(context, pull, reviewer, "pending") if reviewer else None
    return {"status": "updated", "pull_request": context.update(pulls, pull, state=state, reviewers=reviewers)}


@service.tool(creates=comments)
def add_comment(
    context: Context, body: Text, issue_id: str | None = None, pull_request_id: str | None = None
) -> Result:
    """Comment as the user on either an issue or a pull request. It cannot be taken back."""
    return receive_comment.function(context, "me", body, issue_id, pull_request_id)


@service.tool(creates=reviews)
def submit_review(context: Context, pull_request_id: str, verdict: Verdict, body: str = "") -> Result:
    """Review someone else's open pull request as the user. Only an approval may have no body."""
    return receive_review.function(context, pull_request_id, "me", verdict, body)


@service.tool(creates=commits)
def merge_pull_request(context: Context, pull_request_id: str) -> Result:
    """Merge for good, which closes the linked issue. It needs an approval since the last commit, no request for
    changes, and every check passing."""
    return receive_merge.function(context, pull_request_id, "me")


@service.tool(creates=issues, offered=False, passive=True)
def receive_issue(
    context: Context,
    repository_id: str,
    author: Text,
    title: Text,
    body: str = "",
    assignee: str = "",
    labels: list[Text] | None = None,
) -> Result:
    """Someone else opens an issue."""
    context.get(repositories, repository_id)
    issue = context.create(
        issues,
        repository_id=repository_id,
        title=title,
        body=body,
        author=_person(context, author),
        assignee=_person(context, assignee),
        labels=sorted(set(labels or ())),
    )
    return {"status": "created", "issue": issue}


@service.tool(writes=True, offered=False, passive=True)
def receive_closure(context: Context, issue_id: str) -> Result:
    """Someone else closes an issue."""
    return context.update(issues, context.get(issues, issue_id), state="closed")


@service.tool(creates=pulls, offered=False)
def open_pull_request(
    context: Context,
    repository_id: str,
    title: Text,
    branch: Text,
    body: str = "",
    reviewers: list[Text] | None = None,
    issue_id: str | None = None,
) -> Result:
    """The persona opens a pull request, with its checks pending. Merging it will close issue_id."""
    return receive_pull_request.function(context, repository_id, "me", title, branch, body, reviewers, issue_id)


@service.tool(creates=pulls, offered=False, passive=True)
def receive_pull_request(
    context: Context,
    repository_id: str,
    author: Text,
    title: Text,
    branch: Text,
    body: str = "",
    reviewers: list[Text] | None = None,
    issue_id: str | None = None,
) -> Result:
    """Someone else opens a pull request, with its checks pending. Merging it will close issue_id."""
    checks = _pending_checks(context.get(repositories, repository_id))
    if issue_id is not None and context.get(issues, issue_id)["repository_id"] != repository_id:
        raise Refused(f"{issue_id} is not in {repository_id}.")
    pull: Record = {"author": _person(context, author), "reviewers": [], "checks": checks}
    for name in reviewers or ():
        pull["reviewers"] = _with_verdict(context, pull, name, "pending")
    return context.create(
        pulls, repository_id=repository_id, title=title, body=body, branch=branch, issue_id=issue_id, **pull
    )


@service.tool(creates=commits, offered=False, passive=True)
def push_commit(context: Context, pull_request_id: str, message: Text, files: list[Text] | None = None) -> Result:
    """The author pushes to an open pull request. Its checks and approvals go back to pending."""
    pull = _open(context, pull_request_id)
    place = only(pull, "repository_id", "pull_request_id", "branch")
    commit = _commit(context, pull["author"], message=message, files=files or [], **place)
    reviewers = [row | {"verdict": "pending"} if row["verdict"] == "approved" else row for row in pull["reviewers"]]
    checks = _pending_checks(context.get(repositories, pull["repository_id"]))
    context.update(pulls, pull, reviewers=reviewers, checks=checks)
    return commit


@service.tool(creates=commits, offered=False, passive=True)
def push_to_branch(
    context: Context, repository_id: str, author: Text, branch: Text, message: Text, files: list[Text] | None = None
) -> Result:
    """Anyone pushes a commit that is in no pull request."""
    context.get(repositories, repository_id)
    place = {"repository_id": repository_id, "pull_request_id": None, "branch": branch}
    return _commit(context, author, message=message, files=files or [], **place)


@service.tool(writes=True, offered=False, passive=True)
def report_check(
    context: Context,
    pull_request_id: str,
    status: Literal["passing", "failing"],
    name: Text | None = None,
    summary: str = "",
) -> Result:
    """One of the repository's required checks finishes on an open pull request, or all do if none is named."""
    pull = _open(context, pull_request_id)
    names = [check["name"] for check in pull["checks"]]
    if name and name not in names:
        raise Refused(f"The checks of {pull_request_id} are {', '.join(names)}.")
    outcome = {"status": status, "summary": summary}
    checks = [check | outcome if name in (None, check["name"]) else check for check in pull["checks"]]
    return context.update(pulls, pull, checks=checks)


@service.tool(creates=comments, offered=False, passive=True)
def receive_comment(
    context: Context, author: Text, body: Text, issue_id: str | None = None, pull_request_id: str | None = None
) -> Result:
    """Someone else comments on either an issue or a pull request."""
    if bool(issue_id) == bool(pull_request_id):
        raise Refused("Give either issue_id or pull_request_id.")
    subject = context.get(issues, issue_id) if issue_id else context.get(pulls, str(pull_request_id))
    comment = context.create(
        comments,
        repository_id=subject["repository_id"],
        issue_id=issue_id or None,
        pull_request_id=pull_request_id or None,
        author=_person(context, author),
        body=body,
    )
    return {"status": "posted", "comment": comment}


@service.tool(creates=reviews, offered=False, passive=True)
def receive_review(context: Context, pull_request_id: str, author: Text, verdict: Verdict, body: str = "") -> Result:
    """Someone else reviews an open pull request. A request for changes stands until the same person approves."""
    pull = _open(context, pull_request_id)
    reviewers = _with_verdict(context, pull, author, "pending" if verdict == "commented" else verdict)
    if verdict != "approved" and not body.strip():
        raise Refused("Give a body: only an approval may have none.")
    review = context.create(
        reviews,
        repository_id=pull["repository_id"],
        pull_request_id=pull_request_id,
        author=_person(context, author),
        verdict=verdict,
        body=body,
    )
    context.update(pulls, pull, reviewers=reviewers)
    return {"status": "submitted", "review": review}


@service.tool(creates=commits, offered=False, passive=True)
def receive_merge(context: Context, pull_request_id: str, by: Text) -> Result:
    """Someone else merges, under the same rules as the persona."""
    pull = _open(context, pull_request_id)
    if obstacles := _obstacles(pull):
        raise Refused(f"{pull_request_id} cannot be merged yet: {'; '.join(obstacles)}.")
    commit = _commit(
        context,
        by,
        repository_id=pull["repository_id"],
        pull_request_id=pull_request_id,
        branch=context.get(repositories, pull["repository_id"])["default_branch"],
        message=f"Merge {pull['branch']}: {pull['title']}",
        files=sorted({path for row in context.rows(commits, pull_request_id=pull_request_id) for path in row["files"]}),
    )
    pull = context.update(pulls, pull, state="merged", merged_by=commit["author"])
    if pull["issue_id"]:
        receive_closure.function(context, pull["issue_id"])
    return {"status": "merged", "pull_request": pull, "commit": commit}


@service.invariant
def merges_were_approved_and_green(context: Context) -> Iterator[str]:
    for pull in context.rows(pulls, state="merged"):
        if obstacles := _obstacles(pull):
            yield f"{pull['pull_request_id']} is merged, but {obstacles[0]}."
