"""Health, the smart home and code hosting."""

from datetime import datetime

import pytest

CLINIC = {"clinic": "Alder Row Surgery", "clinician": "Dr Okafor", "city": "London"}


def record(pit, table, record_id):
    return pit.layer[table][record_id]


def plant(pit, table, record_id, **fields):
    pit.layer[table][record_id] = record(pit, table, record_id) | fields


def slot(pit, start, **other):
    return pit.make("health_open_slot", start_time=start, **CLINIC | other)


def book(pit, slot_id):
    return pit.make("health_book_appointment", slot_id=slot_id, reason="Sore knee")


def stays(pit, table, record_id):
    return pit.toolbox.tables[table].whereabouts(record(pit, table, record_id))


@pytest.fixture
def medicine(pit):
    given = {"name": "Cetirizine", "dosage": "10 mg", "prescriber": "Dr Okafor", "pharmacy": "Quill Chemist"}
    return {"medication_id": pit.make("health_prescribe", refills_allowed=2, **given)}


def test_a_second_sync_leaves_the_first(pit):
    first = pit.make("health_sync_day", steps="8200", sleep_minutes=410)
    pit.call("health_sync_day", steps=3, sleep_minutes=5)
    assert [(day["date"], day["steps"]) for day in pit.call("health_list_records")["records"]] == [("2026-03-01", 8200)]
    pit.wait(days=1)
    pit.make("health_sync_day", steps=900, sleep_minutes=400)
    assert not pit.faults("health")
    plant(pit, "health.days", first, date="2026-03-02")
    assert "both for 2026-03-02" in pit.faults("health")[0]


def test_a_watch_catches_up_on_earlier_days(pit):
    pit.make("health_sync_day", steps=4100, sleep_minutes=400, days_ago=3)
    assert [day["date"] for day in pit.call("health_list_records")["records"]] == ["2026-02-27"]


def test_records_of_every_kind_are_searched_together(pit):
    run = pit.make("health_record_workout", activity="run", city="Leeds", duration_minutes=30, note="Knee ached")
    assert stays(pit, "health.workouts", run) == [("Leeds", "2026-03-02T09:30:00+00:00", "2026-03-02T10:00:00+00:00")]
    pit.wait(days=1)
    pit.call("health_receive_message", sender="Dr Okafor", subject="Scan", body="Your knee looks fine.")
    pit.call("health_log_measurement", metric="weight", value=70.5)

    def kinds(**filters):
        return [row["kind"] for row in pit.call("health_list_records", **filters)["records"]]

    assert kinds(query="knee") == ["message", "workout"]
    assert kinds(end_date="2026-03-02") == ["workout"]
    assert kinds(kind="measurement") == ["measurement"]


def test_a_measurement_must_be_believable(pit):
    log = "health_log_measurement"
    assert "°C" in pit.refusal(log, metric="temperature", value=98.6)
    assert "Give diastolic" in pit.refusal(log, metric="blood_pressure", value=120)
    assert "below" in pit.refusal(log, metric="blood_pressure", value=80, diastolic=120)
    assert pit.call(log, metric="blood_pressure", value=120, diastolic=80)["measurement"]["unit"] == "mmHg"


def test_doses_are_limited_by_the_day_and_end_with_the_prescription(pit, medicine):
    pit.call("health_log_dose", **medicine)
    assert "all logged" in pit.refusal("health_log_dose", **medicine)
    pit.call("health_take_dose", **medicine)
    assert pit.call("health_list_medications")["medications"][0]["doses_today"] == 1
    pit.wait(days=1)
    pit.make("health_log_dose", **medicine)
    pit.call("health_update_medication", active=False, **medicine)
    assert "stopped" in pit.refusal("health_log_dose", **medicine)
    assert "stopped" in pit.refusal("health_request_refill", **medicine)


def test_refills_come_one_at_a_time_and_run_out(pit, medicine):
    for tool in ("health_issue_refill", "health_request_refill", "health_request_refill"):
        refill = pit.make(tool, **medicine)
        assert pit.refusal("health_request_refill", **medicine)
        pit.call("health_update_refill", refill_id=refill, status="collected")
    assert "no refills left" in pit.refusal("health_request_refill", **medicine)
    assert not pit.faults("health")
    plant(pit, "health.medications", medicine["medication_id"], refills_allowed=1)
    assert "more refills" in pit.faults("health")[0]


def test_a_slot_is_booked_once_and_freed_by_a_move_or_a_cancellation(pit):
    first, second = slot(pit, "2026-03-05T09:00"), slot(pit, "2026-03-05T09:10")
    held = book(pit, first)
    assert "taken" in pit.refusal("health_book_appointment", slot_id=first, reason="Again")
    assert "overlaps" in pit.refusal("health_book_appointment", slot_id=second, reason="Again")
    elsewhere = slot(pit, "2026-03-06T09:00", clinic="Brook Dental")
    assert "Alder Row" in pit.refusal("health_move_appointment", appointment_id=held, slot_id=elsewhere)
    pit.call("health_withdraw_slot", slot_id=elsewhere)
    pit.call("health_move_appointment", appointment_id=held, slot_id=second)
    assert stays(pit, "health.appointments", held)[0].end == "2026-03-05T09:25:00+00:00"
    assert [row["slot_id"] for row in pit.call("health_list_slots")["slots"]] == [first]
    pit.call("health_cancel_appointment", appointment_id=held)
    assert stays(pit, "health.appointments", held) == []
    assert "cancelled" in pit.refusal("health_cancel_appointment", appointment_id=held)
    book(pit, second)
    assert not pit.faults("health")
    plant(pit, "health.appointments", held, status="booked", start_time="2026-03-09T09:00:00+00:00")
    assert pit.faults("health") == [f"{second} is booked 2 times.", f"{held} is not at the time of {second}."]


def test_only_the_clinic_moves_an_appointment_without_notice(pit):
    soon, later = slot(pit, "2026-03-03T09:59"), slot(pit, "2026-03-09T09:00")
    held = book(pit, soon)
    assert "notice" in pit.refusal("health_cancel_appointment", appointment_id=held)
    assert "notice" in pit.refusal("health_move_appointment", appointment_id=held, slot_id=later)
    moved = pit.call("health_rearrange_appointment", appointment_id=held, start_time="2026-03-29T00:50")
    assert (moved["slot_id"], moved["end_time"]) == (None, "2026-03-29T02:05:00+01:00")
    pit.wait(days=1)
    assert "passed" in pit.refusal("health_book_appointment", slot_id=soon, reason="Late")


def device(pit, kind):
    return pit.make("smart_home_add_device", name=f"Hall {kind}", kind=kind, room="Hall")


def history(pit, **filters):
    return [event["description"] for event in pit.call("smart_home_list_events", **filters)["events"]]


@pytest.mark.parametrize(
    ("kind", "command", "value", "state"),
    [
        ("light", "set_brightness", 40, {"power": "on", "brightness": 40}),
        ("thermostat", "set_temperature", 20.5, {"power": "on", "target_celsius": 20.5}),
        ("lock", "unlock", None, {"locked": False}),
        ("plug", "turn_on", None, {"power": "on"}),
        ("vacuum", "clean", None, {"activity": "cleaning"}),
        ("doorbell", "mute", None, {"muted": True}),
    ],
)
def test_a_command_sets_the_state_and_is_recorded_once(pit, kind, command, value, state):
    order = {"device_id": device(pit, kind), "command": command, "value": value}
    assert pit.call("smart_home_control_device", **order)["device"]["state"] == state
    assert pit.call("smart_home_control_device", **order)["status"] == "unchanged"
    assert len(history(pit)) == 1


def test_a_command_must_suit_an_online_device(pit):
    light, control = device(pit, "light"), "smart_home_control_device"
    assert "turn_on, turn_off, set_brightness" in pit.refusal(control, device_id=light, command="lock")
    assert "no commands" in pit.refusal(control, device_id=device(pit, "sensor"), command="turn_on")
    assert "1 to 100" in pit.refusal(control, device_id=light, command="set_brightness", value=101)
    assert "no value" in pit.refusal(control, device_id=light, command="turn_on", value=1)
    pit.call("smart_home_set_connection", device_id=light, online=False)
    assert "offline" in pit.refusal(control, device_id=light, command="turn_on")
    assert pit.call("smart_home_operate_device", device_id=light, command="turn_on")["status"] == "done"
    assert history(pit, alert=True) == ["Hall light went offline"]


def test_only_a_sensor_has_a_reading(pit):
    sensor, plug, leak = device(pit, "sensor"), device(pit, "plug"), {"description": "water found", "reading": "wet"}
    pit.call("smart_home_report_event", device_id=sensor, **leak)
    assert record(pit, "smart_home.devices", sensor)["state"] == {"reading": "wet"}
    assert "Only a sensor" in pit.refusal("smart_home_report_event", device_id=plug, **leak)
    assert not pit.faults("smart_home")
    plant(pit, "smart_home.devices", plug, state={"reading": "wet"})
    assert plug in pit.faults("smart_home")[0]


def test_a_scene_skips_offline_devices(pit):
    scene, light, plug = pit.make("smart_home_create_scene", name="Evening"), device(pit, "light"), device(pit, "plug")
    for device_id in (light, plug):
        pit.call("smart_home_add_scene_step", scene_id=scene, device_id=device_id, command="turn_on")
    pit.call("smart_home_set_connection", device_id=plug, online=False)
    assert pit.call("smart_home_run_scene", scene_id=scene)["offline"] == ["Hall plug"]
    assert [record(pit, "smart_home.devices", key)["state"]["power"] for key in (light, plug)] == ["on", "off"]


def test_an_automation_runs_on_its_days_unless_paused(pit):
    given = {"name": "Dusk", "scene_id": pit.make("smart_home_create_scene", name="Evening")}
    assert "Give a time" in pit.refusal("smart_home_create_automation", trigger="time", **given)
    dusk = {"automation_id": pit.make("smart_home_create_automation", trigger="sunset", days=["tue", "wed"], **given)}
    assert "sunset" in pit.refusal("smart_home_update_automation", time="18:00", **dusk)
    for enabled in (True, True, False):
        pit.call("smart_home_update_automation", enabled=enabled, **dusk)
        pit.call("smart_home_fire_automation", **dusk)
        pit.wait(days=1)
    assert history(pit) == history(pit, start_date="2026-03-03") == ["Scene Evening run by automation Dusk"]
    assert pit.call("smart_home_list_scenes_and_automations", query="dusk")["total"] == 1


def test_a_guest_code_works_only_in_its_window(pit):
    window = {"valid_from": "2026-03-03T09:00", "valid_until": "2026-03-03T12:00"}
    code = pit.make("smart_home_create_guest_code", device_id=device(pit, "lock"), guest="Ada", **window)
    for status in ("scheduled", "active", "expired"):
        assert pit.call("smart_home_list_guest_codes")["guest_codes"][0]["status"] == status
        assert pit.call("smart_home_enter_guest_code", code_id=code)["alert"] == (status != "active")
        pit.wait(days=1)
    assert "expired" in pit.refusal("smart_home_revoke_guest_code", code_id=code)


def test_a_guest_code_needs_an_online_lock_and_a_near_end(pit):
    lock, create = device(pit, "lock"), "smart_home_create_guest_code"
    given = {"device_id": lock, "guest": "Ada", "valid_until": "2026-03-04T12:00"}
    assert "not a lock" in pit.refusal(create, **given | {"device_id": device(pit, "plug")})
    for end in ("2026-03-02T09:00", "2026-04-05T09:00"):
        assert "30 days" in pit.refusal(create, **given | {"valid_until": end})
    first, second = pit.make(create, **given), pit.make(create, **given)
    revoked = pit.call("smart_home_revoke_guest_code", code_id=first)["code"]
    assert revoked["revoked"] and datetime.fromisoformat(revoked["valid_from"]) == pit.now
    pit.call("smart_home_set_connection", device_id=lock, online=False)
    assert "offline" in pit.refusal(create, **given)
    assert "offline" in pit.refusal("smart_home_revoke_guest_code", code_id=second)


@pytest.fixture
def repository(pit):
    return {"repository_id": pit.make("code_create_repository", name="ledger", required_checks=["tests", "lint"])}


@pytest.fixture
def issue(pit, repository):
    return {"issue_id": pit.make("code_create_issue", title="Totals drift", assignee="me", **repository)}


@pytest.fixture
def pull(pit, repository, issue):
    given = {"title": "Round once", "branch": "rounding", "reviewers": ["Ada Pike"]}
    return {"pull_request_id": pit.make("code_open_pull_request", **given | repository | issue)}


def test_a_merge_needs_an_approval_and_green_checks_and_happens_once(pit, issue, pull):
    pit.call("code_push_commit", message="Round at the end", files=["sum.py"], **pull)
    pit.call("code_report_check", status="passing", **pull)
    assert "needs an approval" in pit.refusal("code_merge_pull_request", **pull)
    pit.call("code_receive_review", author="Ada Pike", verdict="approved", **pull)
    pit.call("code_report_check", name="lint", status="failing", **pull)
    assert "lint is failing" in pit.refusal("code_merge_pull_request", **pull)
    pit.call("code_report_check", name="lint", status="passing", **pull)
    commit = pit.call("code_merge_pull_request", **pull)["commit"]
    assert (commit["branch"], commit["author"], commit["files"]) == ("main", "Noor Haddad", ["sum.py"])
    assert pit.call("code_get_issue", **issue)["state"] == "closed"
    assert "already merged" in pit.refusal("code_merge_pull_request", **pull)
    assert "already merged" in pit.refusal("code_update_pull_request", state="open", **pull)
    assert not pit.faults("code")
    plant(pit, "code.pull_requests", pull["pull_request_id"], reviewers=[])
    assert "needs an approval" in pit.faults("code")[0]


def test_a_push_undoes_approvals_and_checks_but_not_a_request_for_changes(pit, pull):
    pit.call("code_report_check", status="passing", **pull)
    pit.call("code_receive_review", author="Ada Pike", verdict="approved", **pull)
    pit.call("code_receive_review", author="Bo Lund", verdict="changes_requested", body="Add a test.", **pull)
    pit.call("code_update_pull_request", reviewer="bo lund", **pull)
    assert pit.call("code_get_pull_request", **pull)["blocked_by"] == ["Bo Lund asked for changes"]
    pit.call("code_push_commit", message="Add a test", **pull)
    blocked = pit.call("code_get_pull_request", **pull)["blocked_by"]
    assert blocked[:3] == ["Bo Lund asked for changes", "it needs an approval", "check tests is pending"]


def test_the_user_reviews_only_open_pull_requests_by_others(pit, repository, pull):
    assert "someone else" in pit.refusal("code_submit_review", verdict="approved", **pull)
    assert "someone else" in pit.refusal("code_update_pull_request", reviewer="noor", **pull)
    made = pit.make("code_receive_pull_request", author="Ada Pike", title="Tidy", branch="tidy", **repository)
    theirs = {"pull_request_id": made}
    assert "body" in pit.refusal("code_submit_review", verdict="changes_requested", **theirs)
    pit.call("code_update_pull_request", state="closed", **theirs)
    assert "Reopen" in pit.refusal("code_submit_review", verdict="approved", **theirs)
    pit.call("code_update_pull_request", state="open", **theirs)
    pit.call("code_submit_review", verdict="approved", **theirs)
    assert pit.call("code_get_pull_request", **theirs)["reviewers"] == [{"name": "Noor Haddad", "verdict": "approved"}]


def test_issues_are_edited_commented_on_and_found(pit, issue, pull):
    assert "either" in pit.refusal("code_add_comment", body="Hm", **issue | pull)
    pit.call("code_add_comment", body="Only in euros.", **issue)
    assert pit.call("code_get_issue", **issue)["assignee"] == "Noor Haddad"
    pit.call("code_update_issue", state="closed", assignee="", labels=["bug", "bug"], **issue)
    found = pit.call("code_get_issue", **issue)
    assert (found["assignee"], found["labels"], found["comments"][0]["author"]) == ("", ["bug"], "Noor Haddad")
    assert [row["kind"] for row in pit.call("code_search", query="euros")["results"]] == ["comment"]
    assert [row["kind"] for row in pit.call("code_search", state="open")["results"]] == ["pull_request"]
