"""What a routine can say: loops, tags, spacing, dialects, holidays and trips."""

from collections import Counter
from datetime import date, timedelta
from itertools import pairwise, permutations

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

import worldsim
from worldsim.simulation.almanac import Almanac
from worldsim.simulation.pack import Library
from worldsim.simulation.syntax import Verbatim, parse, parser_for

FILLER = {"description": "Filler.", "when": "awake", "rounds": [{"do": [{"notes_list": {}}]}]}


def note(title, **more):
    return {"notes_create": {"title": title, "content": "."}, **more}


@pytest.fixture
def live(tmp_path):
    """The events that a routine makes in a small world of some persona."""

    def simulate(routine, words=None, persona=None, noise=("own", "filler"), **settings):
        files = {
            "noise/own": {"description": "Under test.", "when": "awake", **routine},
            "noise/filler": FILLER,
            "text/own": words or {"unused": ["x"]},
            "someone": {"city": "London", **(persona or {})},
        }
        for name, content in files.items():
            (path := tmp_path / f"{name}.yaml").parent.mkdir(exist_ok=True)
            path.write_text(yaml.safe_dump(content, sort_keys=False), "utf-8")
        sizes = {"days": 30, "rounds": 150, "noise_ratio": 0.9, "start": "2026-03-02"} | settings
        simulate.world = worldsim.simulate(path, packs=[tmp_path], task_seeds=[], noise_seeds=noise, **sizes)
        return [event for event in simulate.world.events if event.source == "own"]

    return simulate


def titles(*events):
    return [change.record["title"] for event in events for change in event.fixtures]


def test_a_loop_goes_through_a_list_and_forgets_what_each_turn_named(live):
    turn = [
        {"with": {"seen": {"text": "<it.word>"}}, "if": "it.mark"},
        note("<it.word>"),
        note("again", **{"if": "seen"}),
    ]
    routine = {"with": {"scene": {"pick": "lists"}}, "rounds": [{"do": [{"for": "<scene.lines>", "do": turn}]}]}
    lines = [{"word": "one", "mark": "y"}, {"word": "two"}, {"word": "hidden", "only": "dog"}]
    assert titles(live(routine, {"lists": [{"lines": lines}]})[0]) == ["one", "again", "two"]


def test_a_round_that_loops_is_a_round_a_turn_and_carries_older_names_on(live):
    step = {"repeat": [3, 3], "do": [note("<it> after <last>"), {"with": {"last": {"text": "<it>"}}}]}
    events = live({"apart": 99, "with": {"last": {"text": "none"}}, "rounds": [step]})
    assert [titles(event) for event in events] == [["1 after none"], ["2 after 1"], ["3 after 2"]]


def test_scenes_and_routines_keep_apart_while_something_else_can_fill_the_rounds(live):
    routine = {"with": {"word": {"pick": "words", "apart": 99}}, "rounds": [{"do": [note("<word>")]}]}
    words = {"words": ["a", "b", "c"]}
    assert sorted(titles(*live(routine, words))) == ["a", "b", "c"]
    assert len(live(routine, words, noise=["own"])) == 135
    days = [event.time.date() for event in live({"apart": 3, "rounds": [{"do": [note("x")]}]})]
    assert len(days) > 4 and all((later - earlier).days >= 3 for earlier, later in pairwise(days))


@pytest.mark.parametrize(
    ("persona", "expected"),
    [
        ({"traits": ["dog"]}, {"pet", "spring", "couple"}),
        ({"traits": ["single"]}, {"no pet", "spring"}),
        ({"traits": ["Cat"], "city": "Sydney"}, {"pet", "autumn", "couple"}),
    ],
)
def test_scenes_suit_the_persona_and_the_season(live, persona, expected):
    tags = {"pet": "dog or cat", "no pet": ["not dog", "not cat"], "spring": "Spring", "autumn": "autumn"}
    scenes = [{"says": says, "only": only} for says, only in (tags | {"couple": "partner"}).items()]
    assert set(titles(*live({"rounds": [{"do": [note("<gated.says>")]}]}, {"gated": scenes}, persona))) == expected


def test_a_routine_needs_the_services_that_it_calls_unless_it_asks(live):
    calls = [note("x"), {"flights_search": {}}]
    assert not live({"rounds": [{"do": calls}]}, persona={"services": ["bank"]})
    assert "flights.flights" not in live.world.schemas
    with pytest.raises(worldsim.Error, match="lacks a service"):
        live.world.inject("own")
    calls[1]["if"] = "flights"
    for services, logged in (["bank"], 1), (["flights"], 2):
        assert {len(event.logs) for event in live({"rounds": [{"do": calls}]}, persona={"services": services})} == {
            logged
        }


def test_what_is_the_personas_own_is_the_same_everywhere_and_is_learnt(live):
    routine = {"rounds": [{"do": [note("<my.pastime.name>")], "learn": {"Best Pastime": "<my.pastime.name>"}}]}
    [pastime] = set(titles(*live(routine, {"pastime": [{"name": "<a|b|c><1..999>"}, {"name": "<1..999>"}]})))
    assert live.world.at(live.world.rounds).persona["about"]["best_pastime"] == pastime
    assert live.world.persona.about == {}


def test_sums_and_moments(live):
    slots = {
        "total": {"sum": ["<prices.all>", "0.5"], "times": "3"},
        "start": {"moment": "<today>", "hours": [9, 9]},
        "end": {"moment": "<start>", "plus": "95"},
    }
    event = {"calendar_create_event": {"title": "<total> in all", "start_time": "<start>", "end_time": "<end>"}}
    made = (
        live({"with": slots, "rounds": [{"do": [event]}]}, {"prices": [{"all": ["1", "2.25"]}]})[0].fixtures[0].record
    )
    assert (made["title"], made["end_time"][11:16]) == ("£11.25 in all", "10:35")


def test_nobody_works_on_a_public_holiday_unless_on_shifts(live):
    routine = {"when": "work", "weight": 20, "rounds": [{"do": [note("<today.iso> <today.holiday>")]}]}
    easter = {"start": "2026-04-01", "days": 7}
    assert set(titles(*live(routine, **easter))) == {
        "2026-04-01 Good Friday",
        "2026-04-02 Good Friday",
        "2026-04-07 ",
    }
    assert "2026-04-06 Easter Monday" in titles(*live(routine, persona={"traits": ["shifts"]}, **easter))


def test_nothing_is_done_in_the_home_town_during_a_trip(live):
    charge = {"amount": 3, "merchant": "Cafe", "category": "dining", "city": "<persona.city>"}
    events = live({"weight": 9, "rounds": [{"do": [{"finance_post_transaction": charge}]}]}, days=160, rounds=1000)
    almanac, days = live.world.schedule.life.almanac, Counter(event.time.date() for event in events)
    away = [day for offset in range(160) if almanac.trip(day := date(2026, 3, 2) + timedelta(offset))]
    assert len(away) >= 5 and len(days) > 120 and not any(days[day] for day in away)


@given(st.integers(), st.dates(date(2000, 1, 1), date(2090, 1, 1)))
def test_trips_suit_their_days_leave_time_to_book_and_do_not_touch(seed, start):
    almanac = Almanac(Library().persona("architect", 1), str(seed), start, travels=True)
    trips = sorted({almanac.trip(start + timedelta(day)) for day in range(300)} - {None}, key=lambda trip: trip.leaves)
    assert "vacation" in [trip.purpose for trip in trips] and (trips[0].leaves - start).days >= 12
    assert all((later.leaves - earlier.returns).days > 3 for earlier, later in pairwise(trips))
    for trip in trips:
        working = {almanac.is_working_day(trip.leaves + timedelta(night)) for night in range(trip.nights + 1)}
        assert trip.purpose == "vacation" or working == {trip.purpose == "work_trip"}


def test_a_dialect_respells_text_but_not_slots_or_the_users_own_words():
    american = parser_for([{"colour": "color", "car park": "parking lot"}])
    assert american("Colour <the car park|<colour>> colours") == parse("Color <the parking lot|<colour>> colours")
    assert american(Verbatim.of("Colour <Lab>")) == parse(r"Colour \<Lab>")


@pytest.mark.parametrize(
    ("routine", "message"),
    [
        ({"rounds": [{"for": "<today>", "do": [note("x")]}]}, "needs a list"),
        ({"rounds": [{"do": [note("x")], "rounds": [{"do": [note("x")]}]}]}, "either `do`"),
        ({"with": {"x": {"sum": ["a lot"]}}, "rounds": [{"do": [note("x")]}]}, "made of numbers"),
    ],
)
def test_a_mistake_in_a_routine_is_named(live, routine, message):
    with pytest.raises(worldsim.Error, match=message):
        live(routine)


def test_a_scene_can_choose_the_wait_and_the_hour(live):
    held = {"slot": [1, 3], "when": "awake", "hours": [19, 19]}
    event = {"calendar_create_event": {"title": "x", "start_time": "<held.start>", "end_time": "<held.end>"}}
    waits = {"scene.pace is slow": ["9d", "9d"], "scene.pace is quick": ["2m", "2m"]}
    later = {"after": ["3d", "3d"], "after_if": waits, "with": {"held": held}, "do": [event]}
    slots = {"scene": {"pick": "paces", "default": {"pace": "quick"}}}
    first, second = live({"apart": 99, "with": slots, "rounds": [{"do": [note("x")]}, later]}, {"paces": [{"a": "b"}]})
    assert second.time - first.time < timedelta(hours=1)
    assert second.fixtures[0].record["start_time"][11:16] == "19:00"


def test_a_loop_can_take_some_of_its_items_in_any_order(live):
    routine = {"rounds": [{"do": [{"for": "<letters.all>", "repeat": [2, 2], "do": [note("<it>")]}]}]}
    taken = {tuple(titles(event)) for event in live(routine, {"letters": [{"all": ["a", "b", "c"]}]})}
    assert taken == set(permutations("abc", 2))


def test_a_scene_that_names_someone_whom_the_cast_lacks_does_not_crowd_out_the_others(live):
    routine = {"with": {"scene": {"pick": "scenes"}}, "rounds": [{"do": [note("<scene.says>")]}]}
    words = {"scenes": [{"says": "<cast.chief.first> rang"}, {"says": "<cast.nobody.first> rang"}]}
    persona = {"cast": [{"relation": "manager", "name": "Ada Lowe", "handle": "chief"}]}
    assert titles(*live(routine, words, persona, noise=["own"])) == ["Ada rang"] * 135


def test_a_long_sitting_waits_for_an_appointment_to_end(live, tmp_path):
    event = {"calendar_create_event": {"title": "x", "start_time": "<held.start>", "end_time": "<held.end>"}}
    booking = {"description": "Out.", "every": "week", "with": {"held": {"slot": [1, 1], "minutes": 300}}}
    (tmp_path / "everyday").mkdir()
    (tmp_path / "everyday/out.yaml").write_text(yaml.safe_dump(booking | {"rounds": [{"do": [event]}]}))
    sittings = live({"when": "work", "weight": 50, "rounds": [{"do": [{"notes_list": {}}] * 6}]}, rounds=1500)
    booked = [event.fixtures[0].record for event in live.world.events if event.source == "out"]
    assert booked and len(sittings) > 1000
    assert not any(
        held["start_time"] < event.time.isoformat() < held["end_time"] for held in booked for event in sittings
    )
