"""Every app, worked by taps alone."""

import copy
import io
from base64 import b64decode

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from phones import Hand
from PIL import Image
from sandpit import Sandpit

from worldsim.devices.phone import spelling
from worldsim.devices.phone.apps import APPS, ON_THE_LAUNCHER
from worldsim.devices.phone.driver import Driver
from worldsim.devices.phone.nodes import bounds_of, views_in
from worldsim.events import Snapshot
from worldsim.services.kit import Call
from worldsim.tasks.evidence import Evidence
from worldsim.tasks.run import Run, leaves
from worldsim.tasks.session import Session

LONG = " ".join(f"word{number}" for number in range(900))


class Filled:
    """A record or more in every table that an app shows. It is then Tuesday 3 March 2026, at 10:00."""

    def __init__(self):
        pit = Sandpit()
        make = pit.make
        self.ana = make("contacts_create", name="Ana Núñez", phone="+44 7700 900001", email="ana@mail.example")
        make("contacts_create", name="Bo Lind", phone="+44 7700 900002")
        self.texts = []
        for number in range(40):
            pit.wait(minutes=1)
            body = f"Crate {number} is here"
            self.texts.append(make("phone_receive_text", number="+44 7700 900001", name="Ana Núñez", body=body))
        pit.wait(minutes=1)
        self.sent = make("contacts_send_message", contact_id=self.ana, message="Stack them in the porch")
        self.firm = make("phone_receive_text", number="Parcelo", body="Your parcel is late", is_read=True)
        self.call = make("phone_log_call", number="+44 20 7946 0001", kind="missed", voicemail="The boiler costs £85")
        self.alarm = make("phone_add_alarm", time="7:00", label="Swim", days=["tue"])
        self.memo = make("phone_add_memo", title="Essay", content=LONG)
        self.spent = make("phone_add_spending", amount=1250.5, payee="Roofer", day="2026-02-27")
        self.habit = make("phone_add_habit", name="Stretch")
        self.tick = make("phone_tick", habit_id=self.habit, day="2026-03-02", note="Stiff")
        self.notice = make("phone_receive_notice", app="Lockers", title="Ready", body="Bay 12")
        times = {"start_time": "2026-03-05T14:00", "end_time": "2026-03-05T15:30"}
        self.event = make("calendar_create_event", title="Dentist", **times)
        self.mail = make("gmail_receive_message", sender="bo@mail.example", name="Bo", subject="Keys", body="Mat")
        self.draft = make("gmail_save_draft", to="bo@mail.example", subject="Later", body="Unsent")
        self.product = make("shop_add_product", name="Kettle", category="kitchen", price=20)
        self.review = make("shop_post_review", product_id=self.product, author="Cy", stars=4, text="Boils")
        self.item = make("shop_add_item", product_id=self.product, quantity=2)
        self.order, self.delivered = (make("shop_buy_now", product_ids=[self.product]) for _ in range(2))
        pit.call("shop_dispatch", order_id=self.delivered)
        pit.call("shop_deliver", order_id=self.delivered)
        tables = {name: dict(pit.layer.get(name, {})) for name in pit.snapshot.tables}
        now, persona = pit.now.replace(day=3, minute=0), pit.snapshot.persona | {"id": "noor"}
        self.snapshot, self.toolbox = Snapshot(0, now, tables, [], persona, pit.snapshot.schemas), pit.toolbox

    def session(self, without=(), **options):
        return Session(self.snapshot, self.toolbox.without(frozenset(without)), {}, **options)


IT = Filled()


@pytest.fixture
def session():
    return IT.session()


@pytest.fixture
def hand(session):
    return Hand(session.call)


def effects(session):
    """What a verifier would hold against a run, less ids."""
    run = Run(IT.snapshot, IT.toolbox, session.changes, session.calls)
    return [
        (effect.table, leaves(IT.toolbox.tables[effect.table], value)) if effect.verb == "created" else (effect, value)
        for effect, value in run.effects.items()
        if effect.path != "is_read"
    ]


@pytest.mark.parametrize(
    ("table", "record", "term", "shows"),
    [
        ("phone.texts", IT.texts[3], "crate 3", ["Crate 3 is here", "Ana Núñez", "2026-03-02T10:04:00+00:00"]),
        ("phone.calls", IT.call, "boiler", [85, "missed", "+44 20 7946 0001", "2026-03-02"]),
        ("phone.alarms", IT.alarm, "swim", ["07:00", "tue"]),
        ("phone.memos", IT.memo, "word899", [LONG]),
        ("phone.spending", IT.spent, "2026-02", [1250.5, "2026-02-27", "other"]),
        ("phone.habits", IT.habit, None, ["Stretch", 7]),
        ("phone.ticks", IT.tick, "stretch", ["Stiff", "2026-03-02"]),
        ("phone.notices", IT.notice, "lockers", ["Bay 12"]),
        ("contacts.contacts", IT.ana, "núñez", ["ana@mail.example", "+44 7700 900001"]),
        ("calendar.events", IT.event, "dentist", ["2026-03-05T14:00:00+00:00", "2026-03-05T15:30:00+00:00"]),
        ("gmail.messages", IT.mail, "keys", ["Mat", "bo@mail.example"]),
        ("gmail.drafts", IT.draft, None, ["Unsent"]),
        ("shop.products", IT.product, "kettle", [20, 18]),
        ("shop.items", IT.item, None, ["Kettle", 2]),
        ("shop.orders", IT.delivered, "kettle", ["2026-04-01", IT.product]),
    ],
    ids=lambda value: value if isinstance(value, str) and "." in value else "",
)
def test_every_table_can_be_read_whole_without_collateral(session, table, record, term, shows):
    evidence = Evidence(role="fact", table=table, record=record, shows=shows)
    driver = Driver(lambda call, **_: session.call(call.tool.name, call.arguments))
    assert driver.read(IT.toolbox.tables[table], record, term, lambda: any(map(evidence.seen_in, session.calls)))
    assert effects(session) == []


WRITES = [
    ("phone_send_text", {"number": "Parcelo", "body": 'It\'s "late"\n<b>again</b> 你好'}),
    ("phone_log_call", {"number": "+44 7700 900002", "name": "Bo Lind", "kind": "outgoing"}),
    ("phone_add_alarm", {"time": "06:45", "label": "Train", "days": ["mon", "sun"]}),
    ("phone_change_alarm", {"alarm_id": IT.alarm, "label": "", "days": ["wed"], "enabled": False}),
    ("phone_delete_alarm", {"alarm_id": IT.alarm}),
    ("phone_add_memo", {"title": "List", "content": "Eggs\nMilk"}),
    ("phone_change_memo", {"memo_id": IT.memo, "title": "Thesis"}),
    ("phone_delete_memo", {"memo_id": IT.memo}),
    ("phone_add_spending", {"amount": 3.2, "payee": "Kiosk", "category": "food", "day": "2026-03-01"}),
    ("phone_change_spending", {"spending_id": IT.spent, "category": "home"}),
    ("phone_delete_spending", {"spending_id": IT.spent}),
    ("phone_add_habit", {"name": "Read", "per_week": 3}),
    ("phone_change_habit", {"habit_id": IT.habit, "per_week": 2}),
    ("phone_tick", {"habit_id": IT.habit, "day": "2026-03-03"}),
    ("phone_untick", {"tick_id": IT.tick}),
    ("contacts_create", {"name": "Cy Roe", "phone": "+44 7700 900003", "note": LONG[:3000], "location": "Leeds"}),
    ("contacts_update", {"contact_id": IT.ana, "title": "Potter"}),
    ("contacts_delete", {"contact_id": IT.ana}),
    ("contacts_send_message", {"contact_id": IT.ana, "message": "Thanks"}),
    (
        "calendar_create_event",
        {"title": "Tea", "start_time": "2026-03-06T15:00Z", "end_time": "2026-03-06T16:00Z", "attendees": ["Ana"]},
    ),
    ("calendar_update_event", {"event_id": IT.event, "start_time": "2026-04-05T09:00:00+01:00"}),
    ("calendar_delete_event", {"event_id": IT.event}),
    ("gmail_send_message", {"to": "bo@mail.example", "subject": "Hi", "body": "Ta", "reply_to_message_id": IT.mail}),
    ("gmail_send_message", {"to": "ana@mail.example, bo@mail.example", "subject": "Hi", "body": "Both"}),
    ("gmail_save_draft", {"to": "bo@mail.example", "subject": "Hi", "body": "Maybe"}),
    ("gmail_delete_draft", {"draft_id": IT.draft}),
    ("shop_add_item", {"product_id": IT.product, "saved_in": "wish_list", "quantity": 3}),
    ("shop_remove_item", {"item_id": IT.item}),
    ("shop_checkout", {"address": "Office"}),
    ("shop_cancel_order", {"order_id": IT.order}),
    ("shop_return_order", {"order_id": IT.delivered, "reason": "Leaks", "product_ids": [IT.product]}),
]


@pytest.mark.parametrize(("name", "arguments"), WRITES, ids=[name for name, _ in WRITES])
def test_a_write_by_taps_has_the_effects_of_its_tool(session, name, arguments):
    def gesture(call, commits=False, free=False):
        assert effects(session) == []
        return session.call(call.tool.name, call.arguments)

    Driver(gesture).write(Call(IT.toolbox.tools[name], arguments), (), lambda table, record: ())
    outright = Session(IT.snapshot, IT.toolbox.with_acts, {})
    assert "error" not in outright.call(name, arguments)
    assert effects(session) == effects(outright) != []


def test_every_form_is_tried_above():
    forms = [form for app in APPS for tab in app.tabs for form in (tab.new, *tab.actions) if form]
    assert {form.tool.name for form in forms} == {name for name, _ in WRITES}


def test_a_thread_joins_both_tables_and_opening_it_marks_it_read(session, hand):
    assert set(hand.open("Messages").ids("SMS") + hand.ids("TXT")) == {IT.sent, IT.firm}
    hand.tap(IT.sent)
    assert hand.ids("TXT")[-1] == IT.texts[-1] and hand.view(IT.sent)["content-desc"] == "From you"
    assert {change.id for change in session.changes} == set(IT.texts) and effects(session) == []
    seen = set()
    for _ in range(8):
        seen |= set(hand.ids("TXT"))
        hand.scroll(-800)
    assert seen == set(IT.texts)
    hand.fill(message="On my way").tap("commit")
    assert "On my way" in hand.view(session.changes[-1].id)["text"]
    assert effects(session) == [("contacts.messages", {"contact_id": IT.ana, "message": "On my way"})]


def test_a_search_shows_messages_and_opens_the_thread_at_one(hand):
    assert hand.open("Messages").fill(search="ana porch").ids("SMS") == [IT.sent] and "Results: 1" in hand.text
    assert IT.texts[17] in hand.fill(search="crate 17").tap(IT.texts[17]).ids("TXT")
    assert "Results: 0" in hand.do("press", key="back").fill(search="zanzibar").text
    assert hand.tap("clear").view(IT.firm)


def test_the_shade_lists_what_is_unread_and_opens_it(hand):
    assert set(hand.shade().ids("CALL") + hand.ids("PUSH") + hand.ids("MSG")) == {IT.call, IT.notice, IT.mail}
    assert not hand.view(IT.firm) and hand.view(IT.texts[-1])
    assert hand.tap(IT.mail).screen["app"] == "Mail" and "Mat" in hand.view(IT.mail)["text"]
    assert not hand.do("press", key="back").view(IT.mail)
    assert not hand.tap(IT.texts[-1]).do("press", key="back").ids("TXT")


@pytest.mark.parametrize(
    ("app", "fields", "says"),
    [
        ("Clock", {"time": "25:00"}, "Time: write a time"),
        ("Clock", {"label": "No time"}, "Time: fill this in"),
        ("Habits", {"name": "Run", "per_week": "8"}, "less than or equal to 7"),
        ("Expenses", {"amount": "lots", "payee": "Bo"}, "amount"),
        ("Expenses", {"amount": "3", "payee": "Bo", "day": "3/4/2026"}, "Day: write a day"),
        ("Calendar", {"title": "Tea", "start_time": "today 3pm", "end_time": "today 2pm"}, "must be after"),
        ("Messages", {"number": "Nobody", "body": "Hello"}, "Give a phone number"),
        ("Mail", {"to": "bo", "subject": "Hi", "body": "Hi"}, "not a mail address"),
    ],
)
def test_a_refusal_shows_and_changes_nothing(session, hand, app, fields, says):
    hand.open(app).tap("new").fill(**fields).tap("commit")
    assert says in next(view["text"] for view in hand.views if view["class"] == "Snackbar")
    assert session.changes == [] and all(hand.view(f"field:{name}")["text"] == text for name, text in fields.items())


@pytest.mark.parametrize(
    ("read", "meant", "spellings"),
    [
        (spelling.read_clock, "19:30", ["19:30", "7:30 pm", "7.30PM", "1930", "19:30:00"]),
        (spelling.read_clock, "00:00", ["12am", "0:00"]),
        (spelling.read_day, "2026-03-14", ["2026-03-14", "Sat 14 Mar 2026", "March 14th", "14/3/2026", "3/14"]),
        (spelling.read_day, "2025-12-28", ["28 Dec", "the 28th of December, 2025"]),
        (spelling.read_instant, "2026-03-03T15:00", ["tomorrow at 3pm", "Tue 3 Mar 2026, 15:00", "2026-03-03 15:00"]),
        (spelling.read_amount, "12.50", ["12,50", "12.50"]),
        (spelling.read_amount, "1,250", ["1,250"]),
    ],
)
def test_fields_read_the_usual_spellings(pit, read, meant, spellings):
    assert {read(pit.context(), text) for text in spellings} == {meant}


@pytest.mark.parametrize("text", ["3/4/2026", "Fri 14 Mar 2026", "31 Feb 2026", "next Tuesday", "14", ""])
def test_a_day_is_never_guessed(pit, text):
    with pytest.raises(ValueError):
        spelling.read_day(pit.context(), text)


def test_an_alarms_switch_and_the_enter_key(session, hand):
    switch = next(view for view in hand.open("Clock").views if view["class"] == "Switch")
    assert switch["checked"] and "Off" in hand.tap(switch).text and session.changes[0].record["enabled"] is False
    hand.open("Notes").tap("new").fill(title="A").do("press", key="enter").do("type", text="b")
    assert hand.do("press", key="enter").do("type", text="c").view("field:content")["text"] == "b\nc"


def test_a_gesture_that_cannot_be_made_says_why(session):
    assert "Tap one first" in session.call("phone_type", {"text": "a"})["error"]
    assert "540 by 1170" in session.call("phone_tap", {"x": 900, "y": 5})["error"]


def test_a_record_that_another_tool_deletes_leaves_the_screen(session, hand):
    hand.open("Calendar").tap(IT.event).tap("do:Edit").fill(title="Gone")
    session.call("calendar_delete_event", {"event_id": IT.event})
    assert "not found" in hand.tap("commit").text and hand.view("field:search") and len(session.changes) == 1


def test_an_app_goes_with_its_service():
    session = IT.session(without=["gmail", "contacts", "shop"])
    hand = Hand(session.call)
    assert len(ON_THE_LAUNCHER) == 10 and len(hand.ids("app:")) == 7 and not hand.shade().ids("MSG")
    assert not hand.open("Messages").ids("SMS") and not hand.fill(search="porch").ids("SMS")
    hand.tap("new").fill(number="07700 900001", body="Hello").tap("commit")
    assert [change.table for change in session.changes] == ["phone.texts"]


def test_every_screen_is_drawn_where_its_tree_says():
    hand = Hand(IT.session(screenshots=True).call)
    pictures = set()
    for app in ON_THE_LAUNCHER:
        for tab in app.tabs:
            if hand.open(app.name).view(f"tab:{tab.name}"):
                hand.tap(f"tab:{tab.name}")
            pictures.add(hand.screen["screenshot"])
            if tab.new:
                left, top, _, bottom = bounds_of(hand.view("new"))
                picture = Image.open(io.BytesIO(b64decode(hand.screen["screenshot"])))
                assert picture.size == (540, 1170)
                assert "#{:02x}{:02x}{:02x}".format(*picture.getpixel((left + 4, (top + bottom) // 2))) == app.colour
                hand.tap("new").do("press", key="back")
            if rows := hand.ids(tab.table.prefix):
                pictures.add(hand.tap(rows[0]).screen["screenshot"])
    assert len(pictures) >= 30


PIXEL = st.integers(0, 1200)
GESTURES = st.one_of(
    *[st.tuples(st.just("hit"), st.integers(0, 40))] * 5,
    st.tuples(st.just("phone_tap"), st.fixed_dictionaries({"x": PIXEL, "y": PIXEL})),
    st.tuples(
        st.just("phone_swipe"), st.fixed_dictionaries({"x": st.just(9), "y": PIXEL, "to_x": st.just(9), "to_y": PIXEL})
    ),
    st.tuples(st.just("phone_type"), st.fixed_dictionaries({"text": st.sampled_from(["7", "today"]) | st.text()})),
    st.tuples(st.just("phone_press"), st.fixed_dictionaries({"key": st.sampled_from(["back", "enter"])})),
)


def wander(session, gestures):
    for tool, given_ in gestures:
        if tool == "hit":
            views = [view for view in views_in(session.call("phone_screen")["tree"]) if view.get("clickable")][:-2]
            left, top, right, bottom = bounds_of(views[given_ % len(views)])
            tool, given_ = "phone_tap", {"x": (left + right) // 2, "y": (top + bottom) // 2}
        session.call(tool, given_)
    return [call.result_json for call in session.calls], session.changes


@settings(max_examples=30)
@given(*[st.lists(GESTURES, min_size=12, max_size=30)] * 3)
def test_random_gestures_never_crash_and_a_fork_is_exact(start, one, other):
    before = copy.deepcopy(IT.snapshot.tables)
    session = IT.session()
    wander(session, start)
    branch = session.fork()
    wander(session, other)
    assert wander(branch, one) == wander(IT.session(), start + one)
    assert "screenshot" in branch.call("phone_screenshot") and IT.snapshot.tables == before
