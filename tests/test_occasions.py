"""A value that is said by way of something else has one reading, and it is the right one."""

import re
from datetime import date, datetime, timedelta
from random import Random

import pytest
from dateutil.parser import parse
from hypothesis import given, settings
from hypothesis import strategies as st
from support import featuring

from worldsim.meaning import WEEKDAYS
from worldsim.simulation.occasions import relate
from worldsim.simulation.recipe import Feature
from worldsim.simulation.spelling import Money

NUMBERS = st.integers(0, 10**6)
AMOUNTS = st.integers(4000, 5_000_000).map(lambda cents: Money(cents / 100))


@pytest.fixture(scope="module", params=["product_manager", "nurse"])
def story(request):
    world = featuring(request.param, 1, [Feature(seed="move_meeting")], days=90, rounds=300, noise_ratio=0)
    return world.schedule.storylines[0].story


def related(story, value, number):
    story.rng = story.writer.rng = Random(number)
    return relate(story, value, story.begins)


def day_meant(phrase, occasion):
    """As a reader takes it, who knows only the words and the occasion's day."""
    noun, way, clock = re.fullmatch(r"the (\w+) (of|after|before) the <name>(?: \(at (.+)\))?", phrase).groups()
    step = timedelta({"of": 0, "after": 1, "before": -1}[way])
    days = [occasion + count * step for count in range(1, 8)]
    day = next(day for day in days if noun in ("day", WEEKDAYS[day.weekday()]))
    return datetime.combine(day, parse(clock.replace(".", ":").replace("noon", "12pm")).time()) if clock else day


def amount_meant(phrase, figure):
    gap, way = re.fullmatch(r"\D+([\d,.]+) (more|less) than the figure on <name>", phrase).groups()
    return round(figure + float(gap.replace(",", "")) * (1 if way == "more" else -1), 2)


def on_the_wall(value):
    return value.replace(tzinfo=None) if isinstance(value, datetime) else value


@settings(max_examples=200)
@given(ahead=st.integers(1, 200), quarter=st.none() | st.integers(28, 80), number=NUMBERS)
def test_a_day_or_a_time_is_the_one_that_its_phrase_denotes_and_so_is_each_rival(story, ahead, quarter, number):
    day = story.opens.date() + timedelta(ahead)
    value = day if quarter is None else story.clock.at(day, 15 * quarter)
    relation = related(story, value, number)
    if relation is None:  # on a trip, say, no occasion can fall near it
        assert not story.days(day, day + timedelta(5), story.seed.period)
        return
    assert type(relation.base) is date and relation.base > story.opens.date()
    assert day_meant(relation.phrase, relation.base) == on_the_wall(value)
    assert relation.rebase(value) is None
    for other in (value + timedelta(shift) for shift in range(-21, 22)):
        if found := relation.rebase(other):
            base, gives = found
            assert gives == other and day_meant(relation.phrase, base) == on_the_wall(other)
            assert base > story.opens.date() and base != relation.base


def test_a_rival_at_another_hour_takes_the_hour_that_the_phrase_states(story):
    value, moved = story.clock.at(story.opens.date() + timedelta(30), 600), 0
    for number in range(10):
        relation = related(story, value, number)
        for days in range(1, 29):
            if found := relation.rebase(value + timedelta(days, hours=3)):
                assert found[1] == value + timedelta(days)
                assert day_meant(relation.phrase, found[0]) == on_the_wall(found[1])
                moved += 1
    assert moved >= 10


@settings(max_examples=200)
@given(value=AMOUNTS, other=AMOUNTS, number=NUMBERS)
def test_an_amount_is_the_one_that_its_phrase_denotes_and_so_is_each_rival(story, value, other, number):
    relation = related(story, value, number)
    assert isinstance(relation.base, Money) and 0 < relation.base != value
    assert amount_meant(relation.phrase, relation.base) == value
    if found := relation.rebase(other):
        assert found[0] > 0 and amount_meant(relation.phrase, found[0]) == found[1] == other
    else:
        assert amount_meant(relation.phrase, 0) >= other


def test_a_person_is_whoever_has_a_duty(story):
    one, other = story.persona.cast[:2]
    relation = related(story, one, 0)
    assert relation.base == one and relation.rebase(other) == (other, other)
    words = story.say(relation.phrase, name="spring audit")
    assert "spring audit" in words and one.first not in words


@pytest.mark.parametrize("value", ["blue", 450, 450.0, Money(39.99)])
def test_other_values_are_said_outright(story, value):
    assert related(story, value, 0) is None
