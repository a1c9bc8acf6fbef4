"""Their services of flat records, by route.

Our own services would refuse calls and fixtures that theirs take, such as a priority of "urgent" or a name in place of
an address, and so would change a task's score.
"""

from worldsim.events import Record
from worldsim.services.common.records import without
from worldsim.tasks.imported import flat
from worldsim.tasks.imported.flat import MAILBOXES, RECORDS
from worldsim.tasks.imported.verbs import Route, route, sends

_TEXT, _TEXTS, _NO_TEXTS = (str | None, None), (list[str] | None, None), (list[str], list[str]())
_SECRETS = ("api_key", "secret", "token", "password", "credentials", "private_key")


def _paged(size: int) -> Record:
    return {"max_results": (int, size), "offset": (int, 0)}


def _mailbox(name: str) -> dict[str, Route]:
    mails, letter = RECORDS[f"{name}.messages"], {"to": str, "subject": str, "body": str}
    listed = {"days_back": (int, 7), "query": _TEXT, **_paged(20)}
    return {
        f"/{name}/messages": mails.lists("from subject date is_read labels", "", flat.recent, **listed),
        f"/{name}/messages/get": mails.gets(),
        f"/{name}/send": sends(name, "sent", "message", **letter),
        f"/{name}/drafts/save": sends(name, "draft_saved", "draft", **letter, reply_to_message_id=_TEXT),
    }


_NEW_JOB: Record = {
    "tags": [],
    "execution_history": [],
    **dict.fromkeys(["last_run", "next_run", "last_status", "created_at"]),
}
_NEW_TASK: Record = {"description": "", "status": "pending", "tags": [], "created_at": None}
_TICKET = "title reporter department priority status created_at customer_id customer_phone category"
_JOB = "name cron_expression enabled last_status last_run next_run tags"
# fmt: off
ROUTES: dict[str, Route] = {
    **{path: found for name in MAILBOXES for path, found in _mailbox(name).items()},
    "/calendar/events": route(flat.events_on, date=str, days=(int, 1)),
    "/calendar/user_events": route(flat.events_on, user=str, date=str),
    "/calendar/events/get": flat.events.gets(),
    "/calendar/events/create": flat.events.creates(
        "evt_{:03}", {"recurring": False},
        title=str, start_time=str, end_time=str, attendees=_NO_TEXTS, location=(str, "")),
    "/calendar/events/delete": flat.events.deletes(),
    "/todo/tasks": flat.tasks.lists("", "status", status=(str, "all")),
    "/todo/tasks/create": flat.tasks.creates(
        "todo_{:03}", _NEW_TASK, title=str, description=_TEXT, priority=(str, "medium"), due_date=_TEXT),
    "/todo/tasks/update": flat.tasks.updates(title=_TEXT, priority=_TEXT, status=_TEXT, tags=_TEXTS),
    "/todo/tasks/delete": flat.tasks.deletes(),
    "/contacts/search": flat.contacts.lists("", "", flat.named, query=str, department=_TEXT),
    "/contacts/get": flat.contacts.gets(),
    "/contacts/send_message": sends("contacts", "sent", "record", contact_id=str, message=str),
    "/finance/transactions": flat.transactions.lists("", "", flat.between, start_date=_TEXT, end_date=_TEXT),
    "/finance/transactions/get": flat.transactions.gets(),
    "/finance/report/submit": sends(
        "finance", "submitted", "report", title=str, transactions=list[str], total_amount=float),
    "/notes/list": flat.notes.lists(
        "title created_at participants duration_minutes", "", flat.with_words("title", "participants"),
        query=_TEXT, **_paged(10)),
    "/notes/get": flat.notes.gets(),
    "/notes/share": sends("notes", "shared", "record", note_id=str, recipients=list[str]),
    "/kb/search": flat.kb.lists(
        "title category tags last_updated views snippet", "category", flat.akin,
        query=str, category=_TEXT, **_paged(5)),
    "/kb/articles/get": flat.kb.gets(),
    "/kb/articles/update": route(flat.kb.on_one(flat.rewrite), True, article_id=str, content=str),
    "/helpdesk/tickets": flat.tickets.lists(_TICKET, "status", status=(str, "open")),
    "/helpdesk/tickets/get": flat.tickets.gets(),
    "/helpdesk/tickets/update": flat.tickets.updates(priority=_TEXT, tags=_TEXTS, category=_TEXT),
    "/helpdesk/tickets/close": flat.tickets.updates("closed", {"status": "closed"}, resolution=str),
    "/inventory/products": flat.products.lists("", "category", category=_TEXT),
    "/inventory/products/get": flat.products.gets(),
    "/inventory/orders/create": sends("inventory", "created", "order", product_id=str, quantity=int, supplier=_TEXT),
    "/rss/feeds": route(flat.feeds_of, category=_TEXT),
    "/rss/articles": flat.rss.lists(
        "title source category published_at summary word_count", "source category",
        source=_TEXT, category=_TEXT, max_results=(int, 20)),
    "/rss/articles/get": flat.rss.gets(),
    "/rss/publish": sends("rss", "published", "record", title=str, content=str, recipients=_NO_TEXTS),
    "/crm/customers": flat.customers.lists(
        "name contact_person tier status industry annual_revenue", "status tier industry",
        status=_TEXT, tier=_TEXT, industry=_TEXT),
    "/crm/customers/get": flat.customers.gets(),
    "/crm/export": sends("crm", "exported", "report", title=str, customer_ids=list[str], summary=str),
    "/config/integrations": flat.integrations.lists(
        "name service status last_verified monthly_calls error_rate", "status",
        lambda _, records, given: (without(record, *_SECRETS) for record in records), status=_TEXT),
    "/config/integrations/get": flat.integrations.gets(),
    "/config/integrations/update": flat.integrations.updates(status=_TEXT, notes=_TEXT),
    "/config/notify": sends("config", "sent", "notification", to=str, subject=str, body=str),
    "/scheduler/jobs": flat.jobs.lists(_JOB, "", flat.fitting, status=_TEXT, enabled=(bool | None, None), tag=_TEXT),
    "/scheduler/jobs/get": flat.jobs.gets(),
    "/scheduler/jobs/create": flat.jobs.creates(
        "JOB-{:03}", _NEW_JOB,
        name=str, cron_expression=str, action=str, enabled=(bool, True), tags=_TEXTS, created_by=_TEXT),
    "/scheduler/jobs/update": flat.jobs.updates(
        enabled=(bool | None, None), cron_expression=_TEXT, name=_TEXT, action=_TEXT, tags=_TEXTS),
    "/scheduler/jobs/delete": flat.jobs.deletes(),
    "/scheduler/jobs/history": route(flat.jobs.on_one(flat.history), job_id=str, limit=(int, 10)),
    "/web/search": route(flat.search, query=str, max_results=(int, 10)),
    "/web/fetch": route(flat.fetch, url=str, timeout_seconds=(int, 30)),
    "/web/notify": sends("web", "sent", "record", channel=str, message=str, recipients=_NO_TEXTS),
    "/ocr/extract": flat.reads_picture(flat.scans, {"text": "", "confidence": 0.95}, language=(str, "auto")),
    "/caption/describe": flat.reads_picture(flat.pictures, {"caption": "", "confidence": 0.92}),
    "/documents/extract_text": route(flat.extract, path=str, max_pages=(int | None, None)),
}
# fmt: on
SERVICES = {path.split("/")[1] for path in ROUTES}
