"""A service's tables as Claw-Anything's fixture files, which nest children and store what we derive."""

from collections import defaultdict
from collections.abc import Callable
from pathlib import Path
from typing import TypeAlias

import orjson

from worldsim.events import Record, Snapshot
from worldsim.services import claw_feishu, claw_slack, claw_zhihu, crm, inventory, scheduler
from worldsim.services.common import messenger
from worldsim.services.kit import Context, Service, Table

_THEIR_SERVICES = {
    9100: "gmail calendar todo contacts finance notes kb helpdesk inventory rss crm config scheduler workmail "
    "claw_notion claw_obsidian meeting claw_zotero",
    9125: "stumail claw_feishu claw_slack claw_facebook claw_zhihu claw_wechat claw_qq "
    "claw_linkedin sheet slide claw_news",
}
PORTS = {name: port for first, names in _THEIR_SERVICES.items() for port, name in enumerate(names.split(), first)}
# The services that they lack share it, which keeps a task within the 50 ports that a parallel worker has.
OUR_PORT = 9136
# Their name for a table's file, and the variable that points to it if that is not <SERVICE>_FIXTURES.
FILES = {
    **dict.fromkeys(["gmail.messages", "workmail.messages", "stumail.messages"], ("inbox", "")),
    **dict.fromkeys(["claw_slack.channels", "claw_feishu.groups"], ("workspace", "")),
    **dict.fromkeys(["claw_wechat.chats", "claw_qq.chats"], ("chats", "CHAT")),
    "claw_obsidian.notes": ("vault", ""),
    "claw_zotero.items": ("library", ""),
}
# The tables that they keep inside a service's first one, each with the key that it has there.
NESTED = {
    **dict.fromkeys(
        ["claw_slack.messages", "claw_wechat.messages", "claw_qq.messages", "claw_feishu.messages"], "messages"
    ),
    "claw_feishu.meetings": "meetings",
    "claw_feishu.docs": "docs",
    "claw_zhihu.answers": "answers",
    "claw_zotero.notes": "notes",
    "claw_news.comments": "top_comments",
    "claw_facebook.comments": "comments",
}
# A record with its derived fields, given its children, latest first.
Describe: TypeAlias = Callable[[Context, Record, list[Record]], Record]
_DERIVED: dict[str, Describe] = {
    "claw_slack.channels": lambda _, row, children: claw_slack.describe(row, children),
    "claw_wechat.chats": lambda _, row, children: messenger.describe(row, children),
    "claw_qq.chats": lambda _, row, children: messenger.describe(row, children),
    "claw_zhihu.questions": lambda _, row, children: claw_zhihu.describe(row, children),
    "claw_feishu.groups": lambda context, row, _: claw_feishu.describe(context, row),
    "scheduler.jobs": lambda context, row, _: scheduler.describe(context, row),
    "inventory.products": lambda context, row, _: inventory.describe(context, [row])[0],
    "crm.customers": lambda context, row, _: crm.get_customer.function(context, row["customer_id"]),
}


def nested_in(service: Service, table: Table) -> list[Table]:
    tables = list(service.tables.values())
    return [inner for inner in tables if inner.name in NESTED] if table is tables[0] else []


def fixtures_of(service: Service, snapshot: Snapshot) -> dict[Table, list[Record]]:
    context = Context.reading(snapshot)
    tables = (table for table in service.tables.values() if table.name not in NESTED)
    return {table: _records(context, table, nested_in(service, table)) for table in tables}


def write_fixtures(service: Service, snapshot: Snapshot, folder: Path) -> dict[str, str]:
    """Write a service's tables, and return the variables that point to them."""
    variables = {}
    for index, (table, records) in enumerate(fixtures_of(service, snapshot).items()):
        name, part = FILES.get(table.name, (table.plural, table.plural if index else ""))
        file = f"fixtures/{service.name}/{name}.json"
        (folder / file).parent.mkdir(parents=True, exist_ok=True)
        (folder / file).write_bytes(orjson.dumps(records))
        variables["_".join(filter(None, [service.name, part, "fixtures"])).upper()] = file
    return variables


def _records(context: Context, table: Table, nested: list[Table]) -> list[Record]:
    children: dict[str, dict[str, list[Record]]] = defaultdict(lambda: {NESTED[inner.name]: [] for inner in nested})
    for inner in nested:
        for child in context.rows(inner):
            children[child[table.key]][NESTED[inner.name]].append(child)
    records = []
    for row in context.rows(table):
        own = children[row[table.key]]
        if describe := _DERIVED.get(table.name):
            row = describe(context, row, next(iter(own.values()), []))
        records.append(row | {key: found[::-1] for key, found in own.items()})
    return records
