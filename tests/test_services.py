"""The rules of particular services."""

import pytest


@pytest.fixture
def call(episode):
    return lambda tool, **arguments: episode.call(tool, arguments)


def test_a_bad_call_says_how_to_mend_it(episode, call):
    assert "did you mean 'todo_list_tasks'" in call("todo_list_task")["error"]
    assert "did you mean 'days_back'" in call("gmail_list_messages", day_back=3)["error"]
    assert "title is required" in call("todo_create_task")["error"]
    assert "2026-03-14" in call("todo_create_task", title="x", due_date="14/03/2026")["error"]
    assert "Task TODO-1 not found" in call("todo_delete_task", task_id="TODO-1")["error"]
    assert "look it up in contacts" in call("gmail_send_message", to="Dana", subject="", body="")["error"]
    for arguments in ('{"title": ', "[1]", {"title": object()}, {"title": "\ud800"}, {"title": "x" * 2_000_000}):
        assert "error" in episode.call("todo_create_task", arguments)
    assert episode.changes == []


def test_sent_mail_is_read_back_and_search_covers_old_bodies(call):
    sent = call("gmail_send_message", to="Zed <Z@b.example>; a@b.example", subject="Hi", body="A xylophone for sale")
    assert sent["message"]["to"] == "a@b.example, z@b.example"
    assert [mail["message_id"] for mail in call("gmail_list_messages", query="XYLOPHONE sale")["messages"]] == [
        sent["message"]["message_id"]
    ]
    assert call("workmail_list_messages", query="the")["total"] > 5 * call("workmail_list_messages")["total"] > 0


def test_the_calendar_reads_times_in_the_personas_zone_and_keeps_a_moved_events_length(episode, call, world):
    friend = world.persona.cast[-1]
    guests = [friend.name, friend.email.upper(), world.persona.work_email]
    event = call(
        "calendar_create_event", title="x", start_time="2031-07-01 23:30", end_time="2031-07-02T00:15", attendees=guests
    )["event"]
    assert event["attendees"] == [friend.email]
    assert event["start_time"].startswith("2031-07-01T23:30:00")
    assert [call("calendar_list_events", date=f"2031-07-0{day}")["total"] for day in (1, 2, 3)] == [1, 1, 0]
    assert call("calendar_get_user_events", user=friend.name, date="2031-07-01")["total"] == 1
    moved = call("calendar_update_event", event_id=event["event_id"], start_time="2031-07-04T09:00")["event"]
    assert moved["end_time"].startswith("2031-07-04T09:45:00")
    assert (
        "must be after"
        in call("calendar_update_event", event_id=event["event_id"], end_time="2031-07-04T08:00")["error"]
    )


def test_a_charge_is_claimed_once_and_at_its_true_total(call):
    [charge] = call("finance_list_transactions", query="groceries", max_results=1)["transactions"]
    report = {"title": "x", "transactions": [charge["transaction_id"]]}
    assert "add up to" in call("finance_report_submit", **report, total_amount=charge["amount"] + 1)["error"]
    assert call("finance_report_submit", **report, total_amount=f"${charge['amount']}")["status"] == "submitted"
    assert "already claimed" in call("finance_report_submit", **report, total_amount=charge["amount"])["error"]


def test_slack_threads_have_one_level_and_the_agent_posts_only_as_the_user(call):
    channel = call("claw_slack_list_channels", query="general")["channels"][0]["channel_id"]
    root = call("claw_slack_post_message", channel_id=channel, text="a")["message"]["message_id"]
    reply = call("claw_slack_post_message", channel_id=channel, text="b", parent_message_id=root)["message"][
        "message_id"
    ]
    call("claw_slack_post_message", channel_id=channel, text="c", parent_message_id=reply)
    assert call("claw_slack_get_thread", parent_message_id=root)["reply_count"] == 2
    assert call("claw_slack_list_messages", channel_id=channel)["messages"][0]["reply_count"] == 2
    assert "cannot act as" in call("claw_slack_post_message", channel_id=channel, text="d", sender="The Boss")["error"]
    assert [
        call(f"claw_slack_{verb}_reaction", message_id=root, emoji=":eyes:")["status"]
        for verb in ("add", "remove", "remove")
    ] == ["added", "removed", "noop"]
    assert [
        call(f"claw_slack_{verb}_message", channel_id=channel, message_id=root)["status"]
        for verb in ("pin", "unpin", "unpin")
    ] == ["pinned", "unpinned", "noop"]


def test_only_ones_own_fresh_wechat_message_can_be_recalled(call):
    old = call("claw_wechat_search_messages", query="me", max_results=200)["results"][-1]
    assert "error" in call("claw_wechat_recall_message", chat_id=old["chat_id"], message_id=old["message_id"])
    sent = call("claw_wechat_send_message", chat_id=old["chat_id"], content="oops")["message"]
    call("claw_wechat_recall_message", chat_id=old["chat_id"], message_id=sent["message_id"])
    assert (
        call("claw_wechat_get_chat", chat_id=old["chat_id"], max_messages=1)["messages"][0]["content"] == "[recalled]"
    )


def test_notion_merges_properties_in_any_case_and_hides_archived_pages(call):
    page = call("claw_notion_create_page", title="Quokka", database_id="zoo", properties={"Status": "New", "Legs": 4})[
        "page"
    ]["page_id"]
    assert call("claw_notion_update_page_properties", page_id=page, properties={"status": "Fed"})["properties"] == {
        "Status": "Fed",
        "Legs": 4,
    }
    assert call("claw_notion_query_database", database_id="zoo", property_filter={"status": "fed"})["total"] == 1
    call("claw_notion_archive_page", page_id=page)
    assert call("claw_notion_search", query="quokka")["total"] == 0
    assert "archived" in call("claw_notion_append_blocks", page_id=page, blocks=[{"text": "x"}])["error"]


def test_a_sheet_shifts_rows_and_computes_over_numbers_only(call):
    where = {"workbook_id": call("sheet_create_workbook", name="x")["workbook_id"], "sheet": "sheet1"}
    call("sheet_set_range", **where, start_cell="a1", values=[["Item", "Cost"], ["007", "12.5"], ["b", 30]])
    call("sheet_insert_row", **where, after_row=1, values=["c", 7.5])
    assert call("sheet_get_range", **where, range="A2:B4")["values"] == [["c", 7.5], ["007", 12.5], ["b", 30]]
    assert call("sheet_compute", **where, range="B1:B9", op="SUM")["result"] == 50
    assert call("sheet_compute", **where, range="D1:D9", op="MAX")["result"] is None
    assert "at most" in call("sheet_get_range", **where, range="A1:ZZ999999")["error"]
    assert "only sheet" in call("sheet_delete_sheet", **where)["error"]


def test_a_call_that_has_ended_leaves_a_recording_and_cannot_change(call):
    meeting = {
        "meeting_id": call("meeting_create", topic="x", start_time="2031-01-01T10:00", participants=["a@b.example"])[
            "meeting"
        ]["meeting_id"]
    }
    assert "already invited" in call("meeting_add_participant", **meeting, email="A@b.example")["error"]
    call("meeting_start", **meeting)
    assert call("meeting_end", **meeting)["status"] == "ended"
    assert call("meeting_list_recordings", **meeting)["total"] == 1
    assert all(
        "cannot be changed" in call(f"meeting_{verb}", **meeting)["error"]
        for verb in ("update", "cancel", "start", "end")
    )


def test_the_workspace_holds_the_logs_and_never_touches_the_host(call, tmp_path):
    log = "logs/services/workmail_activity.md"
    assert log in call("workspace_list_files", path="/workspace/logs/")["files"]
    assert (
        call("workspace_read_file", path=log, max_lines=3)["content"]
        == "# Workmail Activity Log\n\n| Time | Action | Reference | Duration |"
    )
    last = call("workspace_read_file", path=log, offset=-1)
    assert call("workspace_search_files", query=last["content"], path=log)["matches"][-1]["line"] == last["total"]
    assert "read-only" in call("workspace_write_file", path="x/../logs/a.md", content="")["error"]
    assert "leads out" in call("workspace_read_file", path="../secret.txt")["error"]
    call("workspace_write_file", path=str(tmp_path / "note.txt"), content="a\nb")
    assert call("workspace_read_file", path=str(tmp_path / "note.txt"))["total"] == 2
    assert not list(tmp_path.iterdir())
