"""A value that is said by how it differs from another has one reading, and it is the right one."""

import re
from datetime import date, datetime, time, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from worldsim.meaning import WEEKDAYS
from worldsim.simulation.differences import difference
from worldsim.simulation.spelling import Money

DAYS = st.dates(date(2025, 1, 1), date(2026, 12, 31))
AMOUNTS = st.integers(100, 500_000).map(lambda cents: Money(cents / 100))
LENGTHS = {"a day": 1, "a week": 7, "two weeks": 14, "three weeks": 21}


def days_meant(words, old):
    """As readers take it, whether their week begins on Monday or on Sunday."""
    if shift := re.fullmatch(r"(.+) (later|earlier)", words):
        return {old + timedelta(LENGTHS[shift[1]] * (1 if shift[2] == "later" else -1))}
    name, week = re.fullmatch(r"the (\w+) of (that same week|the week after that)", words).groups()
    starts = (old - timedelta((old.weekday() + lead) % 7 - 7 * ("after" in week)) for lead in (0, 1))
    weeks = (start + timedelta(offset) for start in starts for offset in range(7))
    return {day for day in weeks if WEEKDAYS[day.weekday()] == name}


@settings(derandomize=True, max_examples=300)
@given(DAYS, st.integers(-22, 22))
def test_a_day_is_the_one_that_its_words_denote(old, gap):
    new = old + timedelta(gap)
    words = difference(old, new, "GBP")
    assert days_meant(words, old) == {new} if words else abs(gap) not in LENGTHS.values()


@settings(derandomize=True, max_examples=200)
@given(AMOUNTS, AMOUNTS)
def test_an_amount_is_the_one_that_its_words_denote(old, new):
    if words := difference(old, new, "GBP"):
        gap, way = re.fullmatch(r"£([\d,.]+) (more|less)", words).groups()
        assert round(old + float(gap.replace(",", "")) * (1 if way == "more" else -1), 2) == new
    else:
        assert old == new or abs(new - old) >= old / 2 - 0.01


@pytest.mark.parametrize(
    ("shift", "words"),
    [
        (timedelta(minutes=90), "an hour and a half later"),
        (timedelta(hours=-1), "an hour earlier"),
        (timedelta(7), "a week later, at the same time"),
        (timedelta(2, hours=1), "the Thursday of that same week, at <value.clock>"),
        (timedelta(minutes=10), None),
    ],
)
def test_a_time_says_its_hour_unless_it_keeps_it(shift, words):
    old = datetime.combine(date(2026, 3, 3), time(10))
    assert difference(old, old + shift, "GBP") == words


@pytest.mark.parametrize(("old", "new"), [("blue", "red"), (2019, 2020), (450.0, 460.0)])
def test_other_values_are_said_outright(old, new):
    assert difference(old, new, "GBP") is None
