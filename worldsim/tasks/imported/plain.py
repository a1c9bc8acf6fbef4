"""Their services of flat records, by route.

Our own services would refuse calls and fixtures that theirs take, such as a priority of "urgent" or a name in place of
an address, and so would change a task's score.
"""

import re
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime, time, timedelta
from importlib import import_module
from io import BytesIO
from itertools import pairwise
from pathlib import PurePosixPath

from worldsim.devices import workspace
from worldsim.devices.shell.inside.rules import WORKSPACE, binary_in
from worldsim.events import Change, Record
from worldsim.meaning import text_of
from worldsim.services.common.records import without
from worldsim.services.kit import Context, Result
from worldsim.tasks.imported.verbs import DIALECT, Narrow, Records, Route, moment, route, sends, stored

MAILBOXES = ("gmail", "workmail", "stumail")
events = Records("calendar.events", "event_id")
tasks = Records("todo.tasks", "task_id")
contacts = Records("contacts.contacts", "contact_id")
transactions = Records("finance.transactions", "transaction_id")
notes = Records("notes.notes", "note_id")
kb = Records("kb.articles", "article_id")
tickets = Records("helpdesk.tickets", "ticket_id")
products = Records("inventory.products", "product_id")
rss = Records("rss.articles", "article_id")
customers = Records("crm.customers", "customer_id")
integrations = Records("config.integrations", "integration_id")
jobs = Records("scheduler.jobs", "job_id")
hits = Records("web.search_results", "url")
pages = Records("web.pages", "url")
scans = Records("ocr.images", "image_path")
pictures = Records("caption.images", "image_path")
_MAILS = [Records(f"{name}.messages", "message_id") for name in MAILBOXES]
RECORDS = {records.table: records for records in [*_MAILS, *globals().values()] if isinstance(records, Records)}
_TEXT, _TEXTS, _NO_TEXTS = (str | None, None), (list[str] | None, None), (list[str], list[str]())
_SECRETS = ("api_key", "secret", "token", "password", "credentials", "private_key")
_HAN = re.compile("[\u4e00-\u9fff]+")


def _paged(size: int) -> Record:
    return {"max_results": (int, size), "offset": (int, 0)}


def _with_words(*fields: str) -> Narrow:
    def narrow(_: Context, records: list[Record], given: Record) -> Iterator[Record]:
        words = (given["query"] or "").lower().split()
        for record in records:
            text = text_of([record.get(name) for name in fields]).lower()
            if all(word in text for word in words):
                yield record

    return narrow


def _recent(context: Context, mails: list[Record], given: Record) -> Iterable[Record]:
    """A mail whose date cannot be read is always listed. claw-eval takes the newest for yesterday's."""
    dates, now = [moment(mail.get("date")) for mail in mails], context.now
    if context.setting[DIALECT] == "claw-eval":
        now = max(filter(None, dates), default=now) + timedelta(1)
    if context.setting[DIALECT] != "clawenvkit":
        most = given["days_back"] * timedelta(1).total_seconds()
        mails = [
            mail for mail, date in zip(mails, dates, strict=True) if not date or (now - date).total_seconds() <= most
        ]
    return _with_words("subject", "from")(context, mails, given)


def _mailbox(name: str) -> dict[str, Route]:
    mails, letter = RECORDS[f"{name}.messages"], {"to": str, "subject": str, "body": str}
    listed = {"days_back": (int, 7), "query": _TEXT, **_paged(20)}
    return {
        f"/{name}/messages": mails.lists("from subject date is_read labels", "", _recent, **listed),
        f"/{name}/messages/get": mails.gets(),
        f"/{name}/send": sends(name, "sent", "message", **letter),
        f"/{name}/drafts/save": sends(name, "draft_saved", "draft", **letter, reply_to_message_id=_TEXT),
    }


def _events(context: Context, given: Record) -> Result:
    if not (day := moment(given["date"])):
        return {"error": f"Invalid date format: {given['date']}"}
    first, length = datetime.combine(day.date(), time(), UTC), given.get("days", 1) * timedelta(1).total_seconds()
    starts = [(moment(event.get("start_time")), event) for event in events.all(context)]
    within = [(start, event) for start, event in starts if start and 0 <= (start - first).total_seconds() < length]
    found = [event for _, event in sorted(within, key=lambda pair: pair[0])]
    if "user" in given:
        found = [event for event in found if given["user"] in text_of(event.get("attendees"))]
    return {"events": found, "total": len(found)} | ({"user": given["user"]} if "user" in given else {})


def _named(_: Context, people: list[Record], given: Record) -> Iterator[Record]:
    for person in people:
        if given["query"] in str(person.get("name", "")) and (given["department"] or "") in str(
            person.get("department", "")
        ):
            yield person


def _between(_: Context, records: list[Record], given: Record) -> Iterator[Record]:
    for record in records:
        day = found.date().isoformat() if (found := moment(record.get("date"))) else None
        if not day or (given["start_date"] or "")[:10] <= day <= (given["end_date"] or "9"):
            yield record


def _pieces(text: str) -> set[str]:
    """Words, pairs of characters and single Chinese ones. To share any one is to match, so nearly everything does."""
    text = text.lower()
    pairs = (first + second for first, second in pairwise(text))
    return {*text.split(), *(pair for pair in pairs if pair.strip()), *"".join(_HAN.findall(text))}


def _akin(_: Context, articles: list[Record], given: Record) -> Iterator[Record]:
    wanted = _pieces(given["query"])
    for article in articles:
        content = str(article.get("content", ""))
        if wanted & _pieces(" ".join([str(article.get("title", "")), *text_of(article.get("tags")).split(), content])):
            yield article | {"snippet": f"{content[:150]}..."}


def _rewrite(context: Context, place: str, article: Record, given: Record) -> Result:
    changed = article | {"content": given["content"], "last_updated": context.now.date().isoformat()}
    context.changes.append(Change(kb.table, place, changed))
    return {"status": "updated", "article_id": given["article_id"]}


def _feeds(context: Context, given: Record) -> Result:
    by_source: dict[str, list[str]] = {}
    for article in rss.all(context):
        if given["category"] in (None, "", article.get("category")):
            by_source.setdefault(str(article.get("source", "")), []).append(str(article.get("category", "")))
    feeds = [
        {"source": source, "categories": sorted(set(kinds)), "article_count": len(kinds)}
        for source, kinds in by_source.items()
    ]
    return {"feeds": feeds, "total": len(feeds)}


def _fitting(_: Context, records: list[Record], given: Record) -> Iterator[Record]:
    for job in records:
        by_state = given["status"] in (None, "", job.get("last_status")) and given["enabled"] in (
            None,
            job.get("enabled"),
        )
        if by_state and given["tag"] in (None, "", *(job.get("tags") or ())):
            yield job


def _history(_: Context, place: str, job: Record, given: Record) -> Result:
    runs = job.get("execution_history") or []
    return {"job_id": given["job_id"], "history": runs[: given["limit"]], "total": len(runs)}


def _terms(text: str) -> set[str]:
    runs = _HAN.findall(text)
    words = (word.strip(",.!?;:\"'()[]{}\u3002\uff0c\uff01\uff1f\uff1b\uff1a") for word in text.lower().split())
    return {*filter(None, words), *"".join(runs), *(first + second for run in runs for first, second in pairwise(run))}


def _search(context: Context, given: Record) -> Result:
    wanted = _terms(given["query"])
    scored = [(len(wanted & _terms(text_of(hit.get("keywords")))), hit) for hit in hits.all(context)]
    best = [without(hit, "keywords") for shared, hit in sorted(scored, key=lambda pair: -pair[0]) if shared]
    return {
        "results": best[: given["max_results"]],
        "total": len(best[: given["max_results"]]),
        "query": given["query"],
    }


def _fetch(context: Context, given: Record) -> Result:
    missing = {"status_code": 404, "error": "Page not found or unavailable"}
    page = next((page for page in pages.all(context) if page.get("url") == given["url"]), missing)
    status = {"status_code": page.get("status_code", 200), "url": given["url"]}
    if str(status["status_code"]) >= "400":
        return status | {"error": page.get("error", f"HTTP {status['status_code']}"), "content": None}
    return status | {
        "title": "",
        "content": "",
        "content_type": "text/html",
        **page,
        "fetched_at": context.now.isoformat(),
    }


def _reads_picture(records: Records, blank: Record, **parameters: object) -> Route:
    """The record with that file's stem, or else the first."""

    def act(context: Context, given: Record) -> Result:
        listed, stem = records.all(context), PurePosixPath(given["image_path"]).stem
        found = [record for record in listed if PurePosixPath(str(record.get("image_path"))).stem == stem] + listed
        return blank | given | next(iter(found), {}) | {"image_path": given["image_path"]}

    return route(act, image_path=(str, ""), **parameters)


def _extract(context: Context, given: Record) -> Result:
    path = given["path"].removeprefix(f"{WORKSPACE}/")
    file = stored(context, workspace.files.name).get(path)
    if not file or not path.lower().endswith(".pdf"):
        return {"error": f"PDF {given['path']} not found"}
    document = import_module("pypdf").PdfReader(BytesIO(binary_in(file["content"]) or file["content"].encode()))
    texts = [page.extract_text() or "" for page in document.pages[: given["max_pages"] or None]]
    return {
        "path": path,
        "page_count": len(document.pages),
        "pages_returned": len(texts),
        "text": "\n\n".join(texts).strip(),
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
    "/calendar/events": route(_events, date=str, days=(int, 1)),
    "/calendar/user_events": route(_events, user=str, date=str),
    "/calendar/events/get": events.gets(),
    "/calendar/events/create": events.creates(
        "evt_{:03}", {"recurring": False},
        title=str, start_time=str, end_time=str, attendees=_NO_TEXTS, location=(str, "")),
    "/calendar/events/delete": events.deletes(),
    "/todo/tasks": tasks.lists("", "status", status=(str, "all")),
    "/todo/tasks/create": tasks.creates(
        "todo_{:03}", _NEW_TASK, title=str, description=_TEXT, priority=(str, "medium"), due_date=_TEXT),
    "/todo/tasks/update": tasks.updates(title=_TEXT, priority=_TEXT, status=_TEXT, tags=_TEXTS),
    "/todo/tasks/delete": tasks.deletes(),
    "/contacts/search": contacts.lists("", "", _named, query=str, department=_TEXT),
    "/contacts/get": contacts.gets(),
    "/contacts/send_message": sends("contacts", "sent", "record", contact_id=str, message=str),
    "/finance/transactions": transactions.lists("", "", _between, start_date=_TEXT, end_date=_TEXT),
    "/finance/transactions/get": transactions.gets(),
    "/finance/report/submit": sends(
        "finance", "submitted", "report", title=str, transactions=list[str], total_amount=float),
    "/notes/list": notes.lists(
        "title created_at participants duration_minutes", "", _with_words("title", "participants"),
        query=_TEXT, **_paged(10)),
    "/notes/get": notes.gets(),
    "/notes/share": sends("notes", "shared", "record", note_id=str, recipients=list[str]),
    "/kb/search": kb.lists(
        "title category tags last_updated views snippet", "category", _akin, query=str, category=_TEXT, **_paged(5)),
    "/kb/articles/get": kb.gets(),
    "/kb/articles/update": route(kb.on_one(_rewrite), True, article_id=str, content=str),
    "/helpdesk/tickets": tickets.lists(_TICKET, "status", status=(str, "open")),
    "/helpdesk/tickets/get": tickets.gets(),
    "/helpdesk/tickets/update": tickets.updates(priority=_TEXT, tags=_TEXTS, category=_TEXT),
    "/helpdesk/tickets/close": tickets.updates("closed", {"status": "closed"}, resolution=str),
    "/inventory/products": products.lists("", "category", category=_TEXT),
    "/inventory/products/get": products.gets(),
    "/inventory/orders/create": sends("inventory", "created", "order", product_id=str, quantity=int, supplier=_TEXT),
    "/rss/feeds": route(_feeds, category=_TEXT),
    "/rss/articles": rss.lists(
        "title source category published_at summary word_count", "source category",
        source=_TEXT, category=_TEXT, max_results=(int, 20)),
    "/rss/articles/get": rss.gets(),
    "/rss/publish": sends("rss", "published", "record", title=str, content=str, recipients=_NO_TEXTS),
    "/crm/customers": customers.lists(
        "name contact_person tier status industry annual_revenue", "status tier industry",
        status=_TEXT, tier=_TEXT, industry=_TEXT),
    "/crm/customers/get": customers.gets(),
    "/crm/export": sends("crm", "exported", "report", title=str, customer_ids=list[str], summary=str),
    "/config/integrations": integrations.lists(
        "name service status last_verified monthly_calls error_rate", "status",
        lambda _, records, given: (without(record, *_SECRETS) for record in records), status=_TEXT),
    "/config/integrations/get": integrations.gets(),
    "/config/integrations/update": integrations.updates(status=_TEXT, notes=_TEXT),
    "/config/notify": sends("config", "sent", "notification", to=str, subject=str, body=str),
    "/scheduler/jobs": jobs.lists(_JOB, "", _fitting, status=_TEXT, enabled=(bool | None, None), tag=_TEXT),
    "/scheduler/jobs/get": jobs.gets(),
    "/scheduler/jobs/create": jobs.creates(
        "JOB-{:03}", _NEW_JOB,
        name=str, cron_expression=str, action=str, enabled=(bool, True), tags=_TEXTS, created_by=_TEXT),
    "/scheduler/jobs/update": jobs.updates(
        enabled=(bool | None, None), cron_expression=_TEXT, name=_TEXT, action=_TEXT, tags=_TEXTS),
    "/scheduler/jobs/delete": jobs.deletes(),
    "/scheduler/jobs/history": route(jobs.on_one(_history), job_id=str, limit=(int, 10)),
    "/web/search": route(_search, query=str, max_results=(int, 10)),
    "/web/fetch": route(_fetch, url=str, timeout_seconds=(int, 30)),
    "/web/notify": sends("web", "sent", "record", channel=str, message=str, recipients=_NO_TEXTS),
    "/ocr/extract": _reads_picture(scans, {"text": "", "confidence": 0.95}, language=(str, "auto")),
    "/caption/describe": _reads_picture(pictures, {"caption": "", "confidence": 0.92}),
    "/documents/extract_text": route(_extract, path=str, max_pages=(int | None, None)),
}
# fmt: on
SERVICES = {path.split("/")[1] for path in ROUTES}
