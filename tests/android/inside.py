"""The adapter against real adb and adbd. tests/test_android.py runs this file in the sandbox."""

import json
import pickle
import shutil
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import device
import pytest
from device import SERIAL, content, files_with, get, put, show, sql
from engine import SOCKET, Engine
from sandpit import Sandpit
from schemas import ALARMS, CALLS, CONTACTS, EVENTS, EXPENSES, HABITS, NOTES, SMS

import worldsim
from worldsim import Error
from worldsim.devices.android import Android
from worldsim.services.kit import Refused

AWKWARD = """O'Neil said "50%s off": $(touch /data/x) `id` \\ ; & | <b> *\nПляж 你好 مرحبا 🎂"""
MAIL = Path("/sdcard/Android/data/com.gmailclone/files")
MARCH_3 = 1772496000  # midnight, in London and in UTC


@pytest.fixture(scope="module", autouse=True)
def adbd():
    with device.running(), pytest.MonkeyPatch.context() as patch:
        # adbutils pauses for 10 ms whenever it closes a connection, which would be half of these tests' time.
        patch.setattr("adbutils._adb.time", SimpleNamespace(sleep=lambda _: None))
        yield


class Life(Sandpit):
    """A few records in every app, and a phone that shows them."""

    def __init__(self):
        super().__init__()
        make = self.make
        self.ada = make("contacts_create", name="Ada Voss", phone="+44 7700 900123", note=AWKWARD, title="Vet")
        self.unlisted = make("contacts_create", name="Bo Lind", email="bo@mail.example")
        self.sent = make("contacts_send_message", contact_id=self.ada, message=AWKWARD)
        self.text = make("phone_receive_text", number="+44 7700 900123", name="Ada Voss", body="Gate code 4417")
        make("phone_log_call", number="+44 7700 900123", kind="missed", voicemail="Ring me back")
        times = {"start_time": "2026-03-03T09:00", "end_time": "2026-03-03T10:00"}
        self.event = make("calendar_create_event", title="Review", attendees=["Bo Lind"], description=AWKWARD, **times)
        self.alarm = make("phone_add_alarm", time="06:45", label=AWKWARD, days=["sun", "mon"])
        self.memo = make("phone_add_memo", title="Packing", content=AWKWARD)
        self.spent = make("phone_add_spending", amount=4.35, payee=AWKWARD, category="food", day="2026-03-01")
        self.habit = make("phone_add_habit", name="Stretch", per_week=3)
        self.tick = make("phone_tick", habit_id=self.habit, day="2026-03-01", note="short")
        make("shop_add_product", name="Kettle", category="home", price=24.5, description=AWKWARD)
        self.mail = make("gmail_receive_message", sender="bo@mail.example", name="Bo", subject="Keys", body=AWKWARD)

    def act(self, action="tap", *arguments):
        """Each change as (table, id, record)."""
        context = self.context()
        getattr(self.phone, action)(context, *(arguments or [5, 5] * (action == "tap")))
        context.commit()
        return context.changes

    def record(self, table, record_id):
        return self.layer[table][record_id]


def has(record, **fields):
    return {name: record[name] for name in fields} == fields


@pytest.fixture(scope="class")
def life():
    device.reset()
    sql(NOTES, "insert into notes values (null, 'Left over', '', '', '', 0, -1, 0)")
    (device.STATE / "unopened").mkdir()
    shutil.move("/data/data/org.isoron.uhabits", device.STATE / "unopened")
    Path(EVENTS).chmod(0o640)
    life = Life()
    life.inode = Path(EVENTS).stat().st_ino
    life.provider = sqlite3.connect(SMS)
    life.provider.execute("select * from sms").fetchall()
    with closing(life.provider), closing(Android(SERIAL).open(life.toolbox.services)) as life.phone:
        assert life.act("look") == []
        yield life


class TestOneEpisode:
    """These share a phone, and each keeps to its own rows."""

    def test_the_records_are_in_the_apps_as_the_apps_keep_them(self, life):
        assert (get("time"), get("persist.sys.timezone")) == (f"{MARCH_3 - 14 * 3600}\n", "Europe/London\n")
        texts = life.provider.execute("select thread_id, type, read, body from sms").fetchall()
        voicemail = "From +44 7700 900123: Ring me back"
        assert texts == [(1, 1, 0, "Gate code 4417"), (1, 2, 1, AWKWARD), (2, 1, 1, voicemail)]
        assert sql(SMS, "select date, message_count from threads limit 1") == [f"{(MARCH_3 - 14 * 3600) * 1000}|2"]
        assert sql(CALLS, "select number, type from calls") == ["+44 7700 900123|3"]
        assert sql(EVENTS, "select start_ts, reminder_1_minutes from events") == [f"{MARCH_3 + 9 * 3600}|-1"]
        assert sql(EVENTS, "select description from events")[-1] == "Attendees: bo@mail.example"
        assert sql(ALARMS, "select hour, minutes, daysofweek from alarm_templates") == ["6|45|65"]
        assert sql(NOTES, "select title, protection_type from notes") == ["Packing|-1"]
        assert sql(EXPENSES, "select amount, label from transactions join categories c on c._id = cat_id") == [
            "-435|Food"
        ]
        assert sql(HABITS, "select freq_num, freq_den, timestamp, value from Habits, Repetitions") == [
            f"3|7|{(MARCH_3 - 2 * 86400) * 1000}|2"
        ]
        for path in (CONTACTS, EVENTS, ALARMS, NOTES, EXPENSES):
            assert any(found.startswith(path) for found in files_with(AWKWARD)), path
        assert json.loads((MAIL / "state.json").read_text())["mails"][0]["body"] == AWKWARD
        assert files_with("Kettle") == ["/sdcard/Android/data/com.testmall.app/files/state.json"]
        assert len(files_with('<int name="currentversion" value="733"')) == 1
        assert not Path("/data/x").exists()
        assert (Path(EVENTS).stat().st_ino, Path(EVENTS).stat().st_mode & 0o777) == (life.inode, 0o640)

    def test_the_screen_is_a_tree_and_a_picture(self, life):
        show("org.fossify.notes")
        field = {"class": "android.widget.EditText", "text": 'Tea & "cake" 🍰', "resource-id": "app:id/note"}
        field |= {"clickable": True, "bounds": "[0,90][1080,200]"}
        tree = {"class": "android.widget.FrameLayout", "bounds": "[0,0][1080,2400]", "children": [field]}
        assert life.phone.look(life.context()) == {"app": "Notes", "size": [1080, 2400], "tree": tree}
        assert life.phone.screenshot(life.context()) == (device.STATE / "screen.png").read_bytes()

    def test_gestures_arrive_and_change_no_record(self, life):
        put("log", "")
        assert life.act("tap", 10, 20) + life.act("swipe", 1, 2, 3, 4) + life.act("press", "back") == []
        inputs = [line for line in get("log").splitlines() if line.startswith("input")]
        assert inputs == ["input tap 10 20", "input swipe 1 2 3 4 400", "input keyevent KEYCODE_BACK"]

    def test_typed_text_arrives_intact(self, life):
        with pytest.raises(Refused, match="Tap one first"):
            life.act("type", "lost", False)
        show("com.android.launcher3", focused="true")
        put("field", "old")
        life.act("type", AWKWARD * 20, True)
        life.act("type", " -n %s ", False)
        assert get("field") == AWKWARD * 20 + " -n %s "

    def test_a_text_goes_to_the_contact_with_its_number_and_cannot_be_taken_back(self, life):
        rows = "('07700900123', 2, 'On my way'), ('07700900999', 5, 'Who is this?'), ('07700900123', 3, 'A draft')"
        sql(SMS, f"insert into sms (address, type, body) values {rows}; update sms set read = 1 where type = 1")
        read, to_ada, to_stranger = life.act()
        assert read.id == life.text and has(read.record, is_read=True, name="Ada Voss")
        assert to_ada.table == "contacts.messages" and has(to_ada.record, contact_id=life.ada, message="On my way")
        assert to_stranger.table == "phone.texts" and has(to_stranger.record, number="07700900999", outgoing=True)
        sql(SMS, "delete from sms")
        assert life.act() == [("phone.texts", life.text, None)]

    def test_a_call_is_logged_under_the_contacts_name(self, life):
        sql(CALLS, "insert into calls (number, type, duration) values ('+447700900123', 2, 31)")
        (call,) = life.act()
        assert has(call.record, number="+44 7700 900123", name="Ada Voss", kind="outgoing", seconds=31)

    def test_an_edit_changes_only_what_was_edited(self, life):
        event, spent = life.record("calendar.events", life.event), life.record("phone.spending", life.spent)
        sql(EVENTS, "update events set start_ts = start_ts + 1800, title = title || ' '")
        sql(EXPENSES, "update transactions set amount = -1999, date = date + 60")
        assert life.act() == [
            ("calendar.events", life.event, event | {"start_time": "2026-03-03T09:30:00+00:00"}),
            ("phone.spending", life.spent, spent | {"amount": 19.99}),
        ]

    def test_new_rows_get_ids_of_their_own_and_may_refer_to_each_other(self, life):
        day = (MARCH_3 - 86400) * 1000
        sql(HABITS, "insert into Habits (id, name, freq_num, freq_den) values (50, 'Read', 1, 1)")
        sql(HABITS, f"insert into Repetitions values (null, 50, {day}, 2, null), (null, 1, {day}, 2, null)")
        sql(ALARMS, "insert into alarm_templates values (9, null, 'Bins', null, 7, 5, 6, 0, 1, 0, 0)")
        alarm, habit, *ticks = life.act()
        assert has(alarm.record, time="07:05", days=["tue", "wed"], enabled=False, label="Bins")
        assert has(habit.record, name="Read", per_week=7) and len({tick.id for tick in ticks}) == 2
        assert {(tick.record["habit_id"], tick.record["day"]) for tick in ticks} == {
            (habit.id, "2026-03-02"),
            (life.habit, "2026-03-02"),
        }

    def test_an_undone_deletion_gives_the_same_record_back(self, life):
        tick = life.record("phone.ticks", life.tick)
        sql(HABITS, "update Repetitions set value = 0 where notes = 'short'")
        assert life.act() == [("phone.ticks", life.tick, None)]
        sql(HABITS, "update Repetitions set value = 2, id = 99 where notes = 'short'")
        assert life.act() == [("phone.ticks", life.tick, tick)]

    def test_what_a_tool_would_refuse_is_still_recorded(self, life):
        sql(EXPENSES, f"insert into transactions (date, value_date, amount, account_id) values ({MARCH_3}, 0, -50, 1)")
        (spent,) = life.act()
        assert has(spent.record, amount=0.5, payee="", category="other", day="2026-03-03")

    def test_contacts_are_added_changed_and_deleted(self, life):
        ada = life.record("contacts.contacts", life.ada)
        sql(CONTACTS, "update data set data4 = 'Surgeon' where data4 = 'Vet'")
        sql(CONTACTS, "update data set data1 = '+447700900123' where data1 like '+44%'")
        content("delete", "raw_contacts", "--where", "_id in (select raw_contact_id from data where data1 = 'Bo Lind')")
        content("insert", "raw_contacts", "--bind", "_id:i:70")
        name = ["raw_contact_id:i:70", "mimetype:s:vnd.android.cursor.item/name", "data1:s:Cy Ñandú"]
        content("insert", "data", *(word for binding in name for word in ("--bind", binding)))
        deleted, changed, added = life.act()
        assert (deleted.id, deleted.record, changed.record) == (life.unlisted, None, ada | {"title": "Surgeon"})
        assert has(added.record, name="Cy Ñandú", phone="")

    def test_each_sent_mail_comes_back_once(self, life):
        mail = json.dumps({"to": "Bo@mail.example", "subject": "RE: Keys", "body": AWKWARD, "attachments": []})
        (MAIL / "sentEmail.json").write_text(mail)
        (sent,) = life.act()
        assert has(sent.record, to="bo@mail.example", body=AWKWARD, labels=["sent"], reply_to_message_id=life.mail)
        assert life.act() == []
        (MAIL / "sentEmail.json").write_text(mail)
        assert [again.id != sent.id for again in life.act()] == [True]

    def test_backend_changes_reach_the_phone_and_keep_their_ids(self, life):
        life.call("contacts_update", contact_id=life.ada, location="Leeds: north")
        life.call("contacts_send_message", contact_id=life.ada, message="Sent by a tool")
        life.call("calendar_update_event", event_id=life.event, title="Moved")
        sql(NOTES, "update notes set value = 'saved late'")
        assert [(change.id, change.record["content"]) for change in life.act()] == [(life.memo, "saved late")]
        assert sql(CONTACTS, "select count(*) from data where data1 in ('Leeds: north', 'Ada Voss', 'Cy Ñandú')") == [
            "3"
        ]
        assert ("Sent by a tool",) in life.provider.execute("select body from sms").fetchall()
        sql(EVENTS, "update events set location = 'Room 2' where title = 'Moved'")
        assert [(change.id, change.record["location"]) for change in life.act()] == [(life.event, "Room 2")]

    def test_no_tap_lands_on_an_app_that_has_just_restarted(self, life):
        show("org.fossify.calendar")
        life.act("look")
        life.call("calendar_delete_event", event_id=life.event)
        put("log", "")
        with pytest.raises(Refused, match="restarted"):
            life.act()
        assert "input tap" not in get("log") and "monkey -p org.fossify.calendar" in get("log")
        assert life.act() == [] and sql(EVENTS, "select * from events") == []

    def test_a_command_that_fails_is_an_error_whatever_its_status(self, life):
        for fault, said in [("echo gone >&2; exit 127", "status 127: gone"), ("echo Error: no; exit", "Error: no")]:
            put("broken.input", fault)
            with pytest.raises(Error, match=f"input tap.*{said}") as caught:
                life.act()
            assert not isinstance(caught.value, Refused)
        (device.STATE / "broken.input").unlink()

    def test_closing_leaves_nothing_behind(self, life):
        assert files_with("O'Neil")
        life.phone.close()
        life.phone.close()
        assert files_with("Packing") == files_with("Kettle") == []
        assert [path for path in files_with("O'Neil") if not path.startswith(CONTACTS)] == []
        assert sql(CONTACTS, "select * from data") == sql(CALLS, "select * from calls") == []
        assert "Latin" in get("default_input_method") and get("auto_time") == "1\n"
        with pytest.raises(Error, match="closed"):
            life.act()


def bare(*packages):
    """Few apps, which are quick to wipe."""
    device.reset([EVENTS])
    put("packages", "\n".join(["com.android.adbkeyboard", *packages]))


def test_a_simulated_world_makes_the_round_trip_unchanged():
    device.reset()
    task = worldsim.simulate("product_manager", seed=7, days=20, rounds=250).tasks()[-1]
    tables = task.snapshot.tables
    with task.episode(android=SERIAL) as episode:
        assert episode.call("phone_tap", {"x": 5, "y": 5})["size"] == [1080, 2400]
        assert episode.changes == []
        for path, theirs, ours in [
            (EVENTS, "events", "calendar.events"),
            (
                CONTACTS,
                "data join mimetypes m on m._id = mimetype_id where mimetype like '%/name'",
                "contacts.contacts",
            ),
            (EXPENSES, "transactions", "phone.spending"),
            (CALLS, "calls", "phone.calls"),
        ]:
            assert sql(path, f"select count(*) from {theirs}") == [str(len(tables[ours]))]
        sql(EVENTS, "delete from events where id = 1")
        episode.call("phone_press", {"key": "home"})
        assert [(change.table, change.record) for change in episode.changes] == [("calendar.events", None)]
        grade = episode.finish("Done.")
    assert not grade.passed and sql(EVENTS, "select * from events") == []


@pytest.mark.parametrize("hardware", ["qcom", ""])
def test_a_physical_phone_is_refused_untouched(hardware):
    bare("org.fossify.calendar")
    put("ro.hardware", hardware)
    with pytest.raises(Error, match="allow_wiping=True"):
        Android(SERIAL).open(["calendar"])
    assert {line.split()[0] for line in get("log").splitlines()} == {"getprop"}


def test_only_the_services_given_are_shown_even_on_a_physical_phone_that_may_be_wiped():
    bare("org.fossify.calendar", "com.gmailclone")
    put("ro.hardware", "qcom")
    life = Life()
    with closing(Android(SERIAL, allow_wiping=True).open(["calendar"])) as life.phone:
        life.act("look")
        assert files_with("O'Neil") == [EVENTS]


def test_what_is_missing_is_named():
    bare()
    put("packages", "org.fossify.calendar")
    with pytest.raises(Error, match=r"apps on 127.0.0.1:5555: Mail \(com.gmailclone\), ADBKeyBoard .* only ASCII"):
        Android(SERIAL).open(["calendar", "gmail"])
    with pytest.raises(Error, match=r"emulator-5584.*not found"):
        Android("emulator-5584").open([])


def test_root_is_needed(monkeypatch):
    bare()
    put("uid", "2000")
    monkeypatch.setattr("adbutils.AdbDevice.root", lambda _: "adbd cannot run as root in production builds")
    with pytest.raises(Error, match=r"needs root.*production builds"):
        Android(SERIAL).open([])


def test_a_failed_wipe_is_named_and_still_frees_the_phone():
    bare("org.fossify.calendar", "com.gmailclone")
    life = Life()
    life.phone = Android(SERIAL).open(["calendar", "gmail"])
    life.act("look")
    sql(EVENTS, "create trigger stuck before delete on events begin select raise(ignore); end")
    with pytest.raises(Error, match=r"Calendar \(org.fossify.calendar\) was not wiped.*still has rows"):
        life.phone.close()
    assert not (MAIL / "state.json").exists()
    with pytest.raises(Error, match="was not wiped"):
        Android(SERIAL).open([])


def test_a_phone_that_another_process_holds_is_waited_for():
    bare()
    holding = "import pickle, sys; phone = pickle.load(sys.stdin.buffer).open([]); print(flush=True); input()"
    holder = subprocess.Popen([sys.executable, "-c", holding], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
    with ThreadPoolExecutor() as pool:
        try:
            holder.stdin.write(pickle.dumps(Android(SERIAL)))
            holder.stdin.flush()
            assert holder.stdout.readline() == b"\n"
            put("log", "")
            waiting = pool.submit(Android(SERIAL).open, [])
            with pytest.raises(TimeoutError):
                waiting.result(0.5)
            assert get("log") == ""
            with closing(Android([SERIAL, "localhost:5555"]).open([])) as other:
                assert other.serial == "localhost:5555"
        finally:
            holder.kill()
        waiting.result(20).close()


@pytest.fixture
def engine(monkeypatch):
    bare()
    monkeypatch.setenv("DOCKER_HOST", f"unix://{SOCKET}")
    with Engine() as engine:
        yield engine
        engine.shutdown()
    Path(SOCKET).unlink()


def test_an_emulator_listens_on_loopback_and_is_removed(engine):
    put("sys.boot_completed", "1")
    with closing(Android.emulator("phone").open([])):
        (made,) = engine.containers
        assert made["HostConfig"]["PortBindings"] == {"5556/tcp": [{"HostIp": "127.0.0.1", "HostPort": ""}]}
        assert made["HostConfig"]["Devices"][0]["PathOnHost"] == "/dev/kvm"
        assert made["Entrypoint"][-4:] == ["/boot.sh", "tail", "-f", "a log"]
    assert engine.containers == []


def test_redroid_is_given_the_zone_but_not_the_time_which_is_its_hosts(engine):
    put("sys.boot_completed", "1")
    put("ro.hardware", "redroid")
    with closing(Android.redroid("phone").open([])) as phone, pytest.warns(UserWarning, match="host's clock"):
        phone.look(Sandpit().context())
        assert engine.containers[0]["HostConfig"]["PortBindings"]["5555/tcp"][0]["HostIp"] == "127.0.0.1"
    assert "set-timezone Europe/London" in get("log") and "set-time " not in get("log") and engine.containers == []


def test_a_container_that_does_not_start_says_why_and_is_removed(engine, monkeypatch):
    with pytest.raises(Error, match=r"did not boot in 0\.1 s"):
        Android.redroid("phone", boot_seconds=0.1).open([])
    engine.status = "exited"
    with pytest.raises(Error, match=r"it stopped.*no binder"):
        Android.redroid("phone").open([])
    with pytest.raises(Error, match="no image worldsim-emulator"):
        Android.emulator().open([])
    assert engine.containers == []
    monkeypatch.setenv("DOCKER_HOST", "unix:///tmp/nothing.sock")
    with pytest.raises(Error, match="needs a Docker engine"):
        Android.redroid().open([])
