"""Calls as their servers' /audit route gives them: the calls, and a list for each kind of write."""

from collections.abc import Iterable, Mapping

from worldsim.events import Record, Snapshot
from worldsim.services.kit import Context, Tool
from worldsim.tasks.audit import Audit

# For each service, its lists and the routes whose calls join them.
_MAIL = "sent_messages:send drafts:drafts/save"
_FEED = "liked:like saved:save reposted:repost"
_CHAT = "sent_messages:chats/send recalled_messages:chats/recall mutes:chats/mute"
_LISTS = {
    **dict.fromkeys(["gmail", "workmail", "stumail"], _MAIL),
    **dict.fromkeys(["claw_facebook", "claw_news"], _FEED),
    "calendar": "created_events:events/create deleted:events/delete",
    "todo": "created_tasks:tasks/create updated_tasks:tasks/update deleted:tasks/delete",
    "contacts": "sent_messages:send_message",
    "finance": "submitted_reports:report/submit",
    "notes": "shared:share",
    "kb": "updates:articles/update",
    "helpdesk": "updated_tickets:tickets/update closed:tickets/close",
    "inventory": "orders:orders/create created_orders:orders/create",
    "rss": "published:publish",
    "crm": "exported_reports:export",
    "config": "updates:integrations/update notifications:notify",
    "scheduler": "created_jobs:jobs/create updated_jobs:jobs/update deleted_jobs:jobs/delete",
    "web": "notifications:notify",
    "claw_notion": "created:pages/create updated:pages/update_properties appended:pages/append_blocks "
    "archived:pages/archive",
    "claw_obsidian": "created:notes/create updated:notes/update appended:notes/append deleted:notes/delete "
    "linked:links/add unlinked:links/remove",
    "meeting": "created:create updated:update cancelled:cancel started:start ended:end "
    "added_participants:participants/add removed_participants:participants/remove",
    "claw_zotero": "added:items/add updated:items/update deleted:items/delete notes_added:items/add_note "
    "collection_events:items/add_to_collection,items/remove_from_collection",
    "claw_feishu": "sent_messages:messages/send scheduled_meetings:meetings/schedule ended_meetings:meetings/end "
    "created_docs:docs/create updated_docs:docs/update",
    "claw_slack": "posted_messages:messages/post reactions_added:reactions/add reactions_removed:reactions/remove "
    "pinned:pins/add unpinned:pins/remove",
    "claw_zhihu": "upvoted:upvote_answer collected:collect_answer followed:follow_question posted_answers:post_answer",
    "claw_wechat": f"{_CHAT} likes:moments/like comments:moments/comment posted_moments:moments/post",
    "claw_qq": f"{_CHAT} likes:zone/like comments:zone/comment posted_zone:zone/post",
    "claw_linkedin": "saved:save applied:apply followed:follow_company",
    "sheet": "updates:set_cell,set_range inserts:insert_row added_sheets:add_sheet renamed:rename_sheet "
    "created_workbooks:create_workbook deleted:delete_workbook,delete_sheet",
    "slide": "updates:set_slide_content,update_element added_elements:add_element reordered:reorder_slide "
    "added_slides:add_slide,duplicate_slide created_decks:create_deck deleted:delete_deck,delete_slide",
}


def parameters_of(call: Audit, tool: Tool, snapshot: Snapshot) -> Record:
    """The arguments of a call that was answered, as the tool read them, with defaults filled in."""
    return tool.parse(Context.reading(snapshot), call.arguments_json)


def audit_of(
    service: str, calls: Iterable[tuple[str, Audit]], tools: Mapping[str, Tool], snapshot: Snapshot
) -> dict[str, list[Record]]:
    """Each call comes with its time. An item of a list has the call's arguments and the record in its result."""
    routes = {name: ends.split(",") for name, ends in (part.split(":") for part in _LISTS.get(service, "").split())}
    audit: dict[str, list[Record]] = {name: [] for name in ("calls", *routes)}
    for time, call in calls:
        if not call.ok or (tool := tools.get(call.tool)) is None or tool.service != service:
            continue
        given, result = parameters_of(call, tool, snapshot), call.result
        audit["calls"].append(
            {"endpoint": tool.route, "request_body": given, "response_body": result, "timestamp": time}
        )
        ids = {name: value for name, value in result.items() if name.endswith("_id")}
        record = next((value for value in result.values() if isinstance(value, dict)), {})
        if service == "config":
            record = {"changes": {name: value for name, value in given.items() if value is not None}, **record}
        for name, ends in routes.items():
            if call.changes and tool.route.removeprefix(f"/{service}/") in ends:
                audit[name].append({"timestamp": time, **given, **ids, **record})
    return audit
