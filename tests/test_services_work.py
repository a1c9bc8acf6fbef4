"""The back office: kb, helpdesk, inventory, crm, config and scheduler, and student mail."""

import json

import pytest

from worldsim.services.crm import interactions
from worldsim.services.kit import Stay


def pick(record, *names):
    return tuple(record[name] for name in names)


def test_student_mail_is_its_own_account(pit, monkeypatch):
    monkeypatch.setitem(pit.snapshot.persona, "student_email", "noor@college.example")
    sent = pit.call("stumail_send_message", to="tutor@college.example", subject="Essay", body="Attached.")["message"]
    assert sent["from"] == "noor@college.example" and sent["message_id"].startswith("STUM-")
    assert (pit.call("stumail_list_messages")["total"], pit.call("gmail_list_messages")["total"]) == (1, 0)


@pytest.fixture
def article(pit):
    return pit.make("kb_receive_article", author="Ivo Marsh", title="VPN", category="IT", content="x " * 90 + "token")


def test_an_archived_article_is_out_of_search_and_cannot_be_edited(pit, article):
    (hit,) = pit.call("kb_search", query="token")["articles"]
    assert hit["snippet"] == "x " * 75 + "..." and "content" not in hit
    pit.call("kb_archive_article", article_id=article)
    assert pit.call("kb_search", query="token")["total"] == 0
    assert pit.call("kb_list_articles", archived=True)["total"] == 1
    assert "archived" in pit.refusal("kb_update_article", article_id=article, content="New")
    pit.call("kb_archive_article", article_id=article, archived=False)
    pit.call("kb_update_article", article_id=article, content="New")
    read = pit.call("kb_get_article", article_id=article)
    assert pick(read, "content", "author", "updated_by") == ("New", "Ivo Marsh", "Noor Haddad")


def test_an_edit_dates_an_article_and_a_view_does_not(pit, article):
    pit.wait(days=1)
    viewed = pit.call("kb_receive_views", article_id=article, views="7")
    assert (viewed["views"], viewed["last_updated"][:10]) == (7, "2026-03-02")
    for _ in range(2):
        pit.call("kb_receive_edit", article_id=article, editor="Ada Penn", text="Ask IT.")
        pit.wait(days=1)
    read = pit.call("kb_get_article", article_id=article)
    assert read["content"].endswith("token\n\nAsk IT.") and read["last_updated"][:10] == "2026-03-03"


@pytest.fixture
def ticket(pit):
    return pit.make("helpdesk_receive_ticket", title="Printer jams", reporter="Ivo Marsh", description="Tray 2")


def test_a_closed_ticket_must_be_reopened_and_keeps_its_history(pit, ticket):
    assert "not closed" in pit.refusal("helpdesk_reopen_ticket", ticket_id=ticket, reason="Again")
    pit.call("helpdesk_receive_comment", ticket_id=ticket, author="Ivo Marsh", body="Any news?")
    pit.call("helpdesk_close_ticket", ticket_id=ticket, resolution="New roller")
    for tool, arguments in [
        ("close_ticket", {"resolution": "x"}),
        ("add_comment", {"body": "x"}),
        ("update_ticket", {}),
    ]:
        assert "reopen" in pit.refusal(f"helpdesk_{tool}", ticket_id=ticket, **arguments)
    assert pit.call("helpdesk_receive_update", ticket_id=ticket, status="pending")["status"] == "closed"
    pit.wait(hours=1)
    pit.call("helpdesk_reopen_ticket", ticket_id=ticket, reason="Again")
    read = pit.call("helpdesk_get_ticket", ticket_id=ticket)
    assert pick(read, "status", "resolution", "past_resolutions") == ("open", "", ["New roller"])
    assert [comment["author"] for comment in read["comments"]] == ["Ivo Marsh", "Noor Haddad"]


def test_a_plain_list_has_unresolved_tickets_and_a_search_has_all(pit, ticket):
    mine = pit.make("helpdesk_create_ticket", title="Badge", description="Lost")
    taken = pit.call("helpdesk_update_ticket", ticket_id=mine, assignee="me", status="in_progress")["ticket"]
    assert taken["assignee"] == taken["reporter"] == "Noor Haddad"
    pit.call("helpdesk_receive_resolution", ticket_id=ticket, resolution="New roller")
    for arguments, wanted in [({}, [mine]), ({"query": "roller"}, [ticket]), ({"status": "open"}, [])]:
        assert [row["ticket_id"] for row in pit.call("helpdesk_list_tickets", **arguments)["tickets"]] == wanted
    assert pit.faults("helpdesk") == []
    pit.layer["helpdesk.tickets"][ticket]["resolution"] = ""
    assert ticket in pit.faults("helpdesk")[0]


@pytest.fixture
def toner(pit):
    terms = {"min_stock_threshold": 4, "reorder_quantity": 10, "unit_price": 19.99, "lead_time_days": 3}
    return pit.make(
        "inventory_create_product", name="Toner", category="Office", supplier="Inkly", opening_stock=5, **terms
    )


def test_stock_follows_from_use_and_deliveries(pit, toner):
    def level():
        return pick(pit.call("inventory_get_product", product_id=toner), "current_stock", "on_order", "status")

    assert level() == (5, 0, "in_stock")
    assert "Only 5" in pit.refusal("inventory_use_stock", product_id=toner, quantity=6)
    pit.call("inventory_use_stock", product_id=toner, quantity=2)
    order = pit.make("inventory_create_order", product_id=toner, quantity=10)
    assert level() == (3, 10, "low_stock")
    assert pit.call("inventory_list_products", status="in_stock")["total"] == 0
    pit.call("inventory_delay_order", order_id=order, days=2)
    read = pit.call("inventory_get_order", order_id=order)
    assert pick(read, "total", "supplier", "expected_date") == (199.9, "Inkly", "2026-03-07")
    assert "at most" in pit.refusal("inventory_receive_order", order_id=order, quantity=11)
    pit.call("inventory_receive_order", order_id=order, quantity=8)
    assert level() == (11, 0, "in_stock")
    assert "already received" in pit.refusal("inventory_receive_order", order_id=order)


def test_an_order_can_be_cancelled_until_it_ships(pit, toner):
    first = pit.make("inventory_create_order", product_id=toner, quantity=1)
    pit.call("inventory_cancel_order", order_id=first)
    assert pick(pit.call("inventory_get_product", product_id=toner), "on_order", "last_reorder_date") == (0, None)
    assert "already cancelled" in pit.refusal("inventory_receive_order", order_id=first)
    second = pit.make("inventory_record_order", product_id=toner, ordered_by="Ivo Marsh")
    pit.call("inventory_ship_order", order_id=second)
    assert "has shipped" in pit.refusal("inventory_cancel_order", order_id=second)


def test_negative_stock_and_a_wrong_total_are_faults(pit, toner):
    order = pit.make("inventory_create_order", product_id=toner, quantity=3)
    assert pit.faults("inventory") == []
    pit.call("inventory_record_use", product_id=toner, quantity=6, taken_by="Ivo Marsh")
    pit.layer["inventory.orders"][order]["total"] = 1.0
    stock, total = pit.faults("inventory")
    assert "-1" in stock and order in total


@pytest.fixture
def customer(pit):
    return pit.make("crm_create_customer", name="Alder Mills", contact_person="Ada Penn")


def test_the_last_contact_is_the_latest_interaction_and_a_visit_places_the_persona(pit, customer):
    note = {"customer_id": customer, "summary": "Renewal"}
    visit = pit.call("crm_log_interaction", kind="visit", city="Leeds", duration_minutes=45, **note)["interaction"]
    call = pit.call("crm_log_interaction", kind="call", started_at="2026-02-20T09:00", **note)["interaction"]
    assert interactions.whereabouts(visit) == [Stay("Leeds", "2026-03-02T09:15:00+00:00", "2026-03-02T10:00:00+00:00")]
    assert interactions.whereabouts(call) == []
    assert pit.call("crm_get_customer", customer_id=customer)["last_contact_date"] == "2026-03-02"
    assert "city" in pit.refusal("crm_log_interaction", kind="visit", **note)
    assert "future" in pit.refusal("crm_log_interaction", kind="call", started_at="2026-03-03T09:00", **note)
    assert "before" in pit.refusal("crm_log_interaction", kind="call", follow_up_date="2026-03-01", **note)


def test_a_report_names_real_customers_and_can_be_read_back(pit, customer):
    assert "at least one" in pit.refusal("crm_export", title="Q1", summary="Fine", customer_ids=[])
    assert "not found" in pit.refusal("crm_export", title="Q1", summary="Fine", customer_ids=["CUS-1"])
    pit.call("crm_export", title="Q1", summary="Fine", customer_ids=[customer, customer])
    assert pit.call("crm_list_reports")["reports"][0]["customer_ids"] == [customer]


@pytest.fixture
def payments(pit):
    names = {"name": "payments", "display_name": "Payments", "service": "Tillway"}
    return {"integration_id": pit.make("config_add_integration", api_key="hush-key", secret="hush-word", **names)}


def test_only_reading_an_integration_in_full_shows_its_secrets(pit, payments):
    listed, updated = pit.call("config_list_integrations"), pit.call("config_update_integration", notes="x", **payments)
    assert listed["total"] == 1 and "hush" not in json.dumps([listed, updated])
    assert pit.call("config_list_integrations", query="hush")["total"] == 0
    assert pick(pit.call("config_get_integration", **payments), "api_key", "secret") == ("hush-key", "hush-word")


def test_a_new_key_revives_an_expired_integration_and_the_monitor_does_not(pit, payments):
    pit.call("config_report_health", status="expired", error_rate=1, **payments)
    assert pit.call("config_report_health", status="active", error_rate=0, **payments)["status"] == "expired"
    rotated, read = pit.call("config_rotate_key", **payments), pit.call("config_get_integration", **payments)
    assert read["status"] == "active" and "hush" not in json.dumps(read) and read["api_key"] not in json.dumps(rotated)


def test_a_notice_can_be_read_back(pit):
    pit.call("config_notify", to="Ops@fernhill.example", subject="Outage", body="Payments is down.")
    assert pit.call("config_list_notifications", query="down")["notifications"][0]["to"] == "ops@fernhill.example"


@pytest.fixture
def job(pit):
    return pit.make("scheduler_create_job", name="Backup", cron_expression="30 6  * * mon-fri", action="backup.sh")


@pytest.mark.parametrize("cron", ["daily", "0 0 6 * * *", "61 * * * *", "0 0 30 2 *", "0 0 */31 * 1#2"])
def test_a_schedule_that_is_malformed_or_never_due_is_refused(pit, job, cron):
    assert "cron_expression" in pit.refusal("scheduler_update_job", job_id=job, cron_expression=cron)


def test_the_next_run_follows_the_clock_and_the_zone(pit, job):
    assert pit.call("scheduler_get_job", job_id=job)["next_run"] == "2026-03-03T06:30:00+00:00"
    pit.wait(days=25)
    assert pit.call("scheduler_list_jobs")["jobs"][0]["next_run"] == "2026-03-30T06:30:00+01:00"
    assert pit.call("scheduler_update_job", job_id=job, enabled=False)["job"]["next_run"] is None


def test_a_job_is_created_only_as_the_persona(pit):
    arguments = {"name": "Sync", "cron_expression": "0 * * * *", "action": "sync"}
    assert "Ivo" in pit.refusal("scheduler_create_job", created_by="Ivo", **arguments)


def test_a_run_is_dated_when_it_was_due_and_a_second_is_manual(pit, job):
    def run(status):
        made = pit.call("scheduler_record_run", job_id=job, status=status, duration_seconds=60)
        return made["run_time"][:16], made["trigger"]

    assert run("success") == ("2026-03-02T10:00", "manual")
    pit.wait(days=1)
    assert run("success") == ("2026-03-03T06:30", "schedule")
    assert run("failed") == ("2026-03-03T09:59", "manual")
    assert [pit.call("scheduler_list_jobs", status=status)["total"] for status in ("failed", "success")] == [1, 0]
    history = pit.call("scheduler_job_history", job_id=job, limit=1)
    assert (history["total"], [row["status"] for row in history["history"]]) == (3, ["failed"])
    pit.call("scheduler_delete_job", job_id=job)
    assert pit.call("scheduler_list_runs")["total"] == 0
