"""The tables of their services of flat records, and what those services do beyond the plain verbs."""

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
from worldsim.tasks.imported.verbs import DIALECT, Narrow, Records, Route, moment, route, stored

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
_HAN = re.compile("[\u4e00-\u9fff]+")


def with_words(*fields: str) -> Narrow:
    def narrow(_: Context, records: list[Record], given: Record) -> Iterator[Record]:
        words = (given["query"] or "").lower().split()
        for record in records:
            text = text_of([record.get(name) for name in fields]).lower()
            if all(word in text for word in words):
                yield record

    return narrow


def recent(context: Context, mails: list[Record], given: Record) -> Iterable[Record]:
    """A mail whose date cannot be read is always listed. claw-eval takes the newest for yesterday's."""
    dates, now = [moment(mail.get("date")) for mail in mails], context.now
    if context.setting[DIALECT] == "claw-eval":
        now = max(filter(None, dates), default=now) + timedelta(1)
    if context.setting[DIALECT] != "clawenvkit":
        most = given["days_back"] * timedelta(1).total_seconds()
        mails = [
            mail for mail, date in zip(mails, dates, strict=True) if not date or (now - date).total_seconds() <= most
        ]
    return with_words("subject", "from")(context, mails, given)


def events_on(context: Context, given: Record) -> Result:
    if not (day := moment(given["date"])):
        return {"error": f"Invalid date format: {given['date']}"}
    first, length = datetime.combine(day.date(), time(), UTC), given.get("days", 1) * timedelta(1).total_seconds()
    starts = [(moment(event.get("start_time")), event) for event in events.all(context)]
    within = [(start, event) for start, event in starts if start and 0 <= (start - first).total_seconds() < length]
    found = [event for _, event in sorted(within, key=lambda pair: pair[0])]
    if "user" in given:
        found = [event for event in found if given["user"] in text_of(event.get("attendees"))]
    return {"events": found, "total": len(found)} | ({"user": given["user"]} if "user" in given else {})


def named(_: Context, people: list[Record], given: Record) -> Iterator[Record]:
    for person in people:
        if given["query"] in str(person.get("name", "")) and (given["department"] or "") in str(
            person.get("department", "")
        ):
            yield person


def between(_: Context, records: list[Record], given: Record) -> Iterator[Record]:
    for record in records:
        day = found.date().isoformat() if (found := moment(record.get("date"))) else None
        if not day or (given["start_date"] or "")[:10] <= day <= (given["end_date"] or "9"):
            yield record


def _pieces(text: str) -> set[str]:
    """Words, pairs of characters and single Chinese ones. To share any one is to match, so nearly everything does."""
    text = text.lower()
    pairs = (first + second for first, second in pairwise(text))
    return {*text.split(), *(pair for pair in pairs if pair.strip()), *"".join(_HAN.findall(text))}


def akin(_: Context, articles: list[Record], given: Record) -> Iterator[Record]:
    wanted = _pieces(given["query"])
    for article in articles:
        content = str(article.get("content", ""))
        if wanted & _pieces(" ".join([str(article.get("title", "")), *text_of(article.get("tags")).split(), content])):
            yield article | {"snippet": f"{content[:150]}..."}


def rewrite(context: Context, place: str, article: Record, given: Record) -> Result:
    changed = article | {"content": given["content"], "last_updated": context.now.date().isoformat()}
    context.changes.append(Change(kb.table, place, changed))
    return {"status": "updated", "article_id": given["article_id"]}


def feeds_of(context: Context, given: Record) -> Result:
    by_source: dict[str, list[str]] = {}
    for article in rss.all(context):
        if given["category"] in (None, "", article.get("category")):
            by_source.setdefault(str(article.get("source", "")), []).append(str(article.get("category", "")))
    feeds = [
        {"source": source, "categories": sorted(set(kinds)), "article_count": len(kinds)}
        for source, kinds in by_source.items()
    ]
    return {"feeds": feeds, "total": len(feeds)}


def fitting(_: Context, records: list[Record], given: Record) -> Iterator[Record]:
    for job in records:
        by_state = given["status"] in (None, "", job.get("last_status")) and given["enabled"] in (
            None,
            job.get("enabled"),
        )
        if by_state and given["tag"] in (None, "", *(job.get("tags") or ())):
            yield job


def history(_: Context, place: str, job: Record, given: Record) -> Result:
    runs = job.get("execution_history") or []
    return {"job_id": given["job_id"], "history": runs[: given["limit"]], "total": len(runs)}


def _terms(text: str) -> set[str]:
    runs = _HAN.findall(text)
    words = (word.strip(",.!?;:\"'()[]{}\u3002\uff0c\uff01\uff1f\uff1b\uff1a") for word in text.lower().split())
    return {*filter(None, words), *"".join(runs), *(first + second for run in runs for first, second in pairwise(run))}


def search(context: Context, given: Record) -> Result:
    wanted = _terms(given["query"])
    scored = [(len(wanted & _terms(text_of(hit.get("keywords")))), hit) for hit in hits.all(context)]
    best = [without(hit, "keywords") for shared, hit in sorted(scored, key=lambda pair: -pair[0]) if shared]
    return {
        "results": best[: given["max_results"]],
        "total": len(best[: given["max_results"]]),
        "query": given["query"],
    }


def fetch(context: Context, given: Record) -> Result:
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


def reads_picture(records: Records, blank: Record, **parameters: object) -> Route:
    """The record with that file's stem, or else the first."""

    def act(context: Context, given: Record) -> Result:
        listed, stem = records.all(context), PurePosixPath(given["image_path"]).stem
        found = [record for record in listed if PurePosixPath(str(record.get("image_path"))).stem == stem] + listed
        return blank | given | next(iter(found), {}) | {"image_path": given["image_path"]}

    return route(act, image_path=(str, ""), **parameters)


def extract(context: Context, given: Record) -> Result:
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
