"""Support tickets at work, both those that the persona raises and those that they handle."""

from collections.abc import Iterator
from typing import Literal

from worldsim.events import Record
from worldsim.services.kit import Context, Count, Created, Offset, Refused, Result, Service, Text, Touched, page

service = Service("helpdesk", "support tickets at work")
Priority = Literal["low", "medium", "high", "critical"]
Unresolved = Literal["open", "in_progress", "pending"]


class Ticket:
    ticket_id: str
    title: Text
    reporter: str
    created_at: Created
    priority: Priority = "medium"
    status: Literal[Unresolved, "closed"] = "open"
    description: str
    tags: list[str] = []
    assignee: str = ""
    department: str = ""
    category: str = ""
    resolution: str = ""
    past_resolutions: list[str] = []  # one for each time that it was reopened
    updated_at: Touched


class Comment:
    comment_id: str
    ticket_id: str
    author: str
    body: Text
    internal: bool = False
    created_at: Created


_LABELS = ("title", "reporter", "assignee", "department", "category")
tickets = service.table(
    "tickets",
    Ticket,
    "TK",
    order="-created_at",
    text=(*_LABELS, "description", "tags", "resolution"),
    brief=("ticket_id", *_LABELS, "priority", "status", "created_at"),
)
comments = service.table(
    "comments", Comment, "TKC", order="-created_at", text=("body", "author"), audience=("internal",)
)

list_comments = service.lists(comments, "list_comments", "comments", by=["ticket_id"])
receive_ticket = service.creates(
    tickets, "receive_ticket", fields=(*_LABELS, "description", "priority", "tags"), offered=False, passive=True
)


def _unresolved(context: Context, ticket_id: str) -> Record:
    ticket = context.get(tickets, ticket_id)
    if ticket["status"] == "closed":
        raise Refused(f"{ticket_id} is already closed. To work on it again, reopen it with helpdesk_reopen_ticket.")
    return ticket


def _reopen(context: Context, ticket: Record, author: str, reason: str) -> Result:
    comment = context.create(comments, ticket_id=ticket["ticket_id"], author=author, body=reason)
    if ticket["status"] == "closed":
        past = [*ticket["past_resolutions"], ticket["resolution"]]
        ticket = context.update(tickets, ticket, status="open", resolution="", past_resolutions=past)
    return {"status": "reopened", "ticket": ticket, "comment": comment}


def _name(context: Context, person: str | None) -> str | None:
    return context.persona["name"] if person and person.casefold() == "me" else person


@service.tool("tickets", searches=tickets)
def list_tickets(
    context: Context,
    status: Literal[Unresolved, "closed", "unresolved", "all"] | None = None,
    query: str | None = None,
    priority: Priority | None = None,
    max_results: Count = 50,
    offset: Offset = 0,
) -> Result:
    """List tickets, latest first. Without a status, a query covers all tickets and a plain list the unresolved ones.
    Every word of the query must occur in the ticket's text, tags or people; comments have their own list."""
    status = status or ("all" if query else "unresolved")
    found = context.rows(tickets, query, priority=priority, status=None if status in ("all", "unresolved") else status)
    if status == "unresolved":
        found = [ticket for ticket in found if ticket["status"] != "closed"]
    return page("tickets", found, max_results, offset, tickets.summary)


@service.tool("tickets/get", opens=tickets)
def get_ticket(context: Context, ticket_id: str) -> Result:
    """Read a ticket and its comments, earliest first."""
    return context.get(tickets, ticket_id) | {"comments": context.rows(comments, ticket_id=ticket_id)[::-1]}


@service.tool("tickets/create", creates=tickets)
def create_ticket(
    context: Context,
    title: Text,
    description: Text,
    priority: Priority = "medium",
    category: str = "",
    department: str = "",
    tags: list[str] | None = None,
) -> Result:
    """Raise a ticket as the user. The department is the reporter's."""
    ticket = context.create(
        tickets,
        title=title,
        reporter=context.persona["name"],
        description=description,
        priority=priority,
        category=category,
        department=department,
        tags=tags or [],
    )
    return {"status": "created", "ticket": ticket}


@service.tool("tickets/update", writes=True)
def update_ticket(
    context: Context,
    ticket_id: str,
    priority: Priority | None = None,
    tags: list[str] | None = None,
    category: str | None = None,
    assignee: str | None = None,
    status: Unresolved | None = None,
) -> Result:
    """Change a ticket that is not closed. The assignee is a full name, and pending means waiting for the reporter.
    Fields that you leave out keep their values."""
    ticket, assignee = _unresolved(context, ticket_id), _name(context, assignee)
    ticket = context.update(
        tickets, ticket, priority=priority, tags=tags, category=category, assignee=assignee, status=status
    )
    return {"status": "updated", "ticket": ticket}


@service.tool("tickets/close", writes=True)
def close_ticket(context: Context, ticket_id: str, resolution: Text) -> Result:
    """Close a ticket. The reporter sees the resolution."""
    ticket = context.update(tickets, _unresolved(context, ticket_id), status="closed", resolution=resolution)
    return {"status": "closed", "ticket": ticket}


@service.tool("tickets/reopen", creates=comments)
def reopen_ticket(context: Context, ticket_id: str, reason: Text) -> Result:
    """Reopen a closed ticket. The reason is added as a comment."""
    ticket = context.get(tickets, ticket_id)
    if ticket["status"] != "closed":
        raise Refused(f"{ticket_id} is not closed. Add a comment to it instead.")
    return _reopen(context, ticket, context.persona["name"], reason)


@service.tool("comments/add", creates=comments)
def add_comment(context: Context, ticket_id: str, body: Text, internal: bool = False) -> Result:
    """Comment as the user on a ticket that is not closed. The reporter sees it unless it is internal. It cannot be
    taken back."""
    _unresolved(context, ticket_id)
    comment = context.create(
        comments, ticket_id=ticket_id, author=context.persona["name"], body=body, internal=internal
    )
    return {"status": "commented", "comment": comment}


@service.tool(creates=comments, offered=False, passive=True)
def receive_comment(context: Context, ticket_id: str, author: Text, body: Text, internal: bool = False) -> Result:
    """Someone else comments. The ticket's status stays as it is."""
    context.get(tickets, ticket_id)
    return context.create(comments, ticket_id=ticket_id, author=author, body=body, internal=internal)


@service.tool(writes=True, offered=False, passive=True)
def receive_update(
    context: Context,
    ticket_id: str,
    assignee: str | None = None,
    priority: Priority | None = None,
    status: Unresolved | None = None,
) -> Result:
    """Someone else assigns a ticket, changes its priority or moves it on. A closed ticket stays closed."""
    ticket = context.get(tickets, ticket_id)
    status = None if ticket["status"] == "closed" else status
    return context.update(tickets, ticket, assignee=assignee, priority=priority, status=status)


@service.tool(writes=True, offered=False, passive=True)
def receive_resolution(context: Context, ticket_id: str, resolution: Text) -> Result:
    """Someone else closes a ticket."""
    return context.update(tickets, context.get(tickets, ticket_id), status="closed", resolution=resolution)


@service.tool(creates=comments, offered=False, passive=True)
def receive_reopening(context: Context, ticket_id: str, author: Text, reason: Text) -> Result:
    """Someone else reopens a ticket, with a comment that says why."""
    return _reopen(context, context.get(tickets, ticket_id), author, reason)


@service.invariant
def only_closed_tickets_are_resolved(context: Context) -> Iterator[str]:
    for ticket in context.rows(tickets):
        if (ticket["status"] == "closed") != bool(ticket["resolution"]):
            yield f"{ticket['ticket_id']} is {ticket['status']}, but its resolution is {ticket['resolution']!r}."
