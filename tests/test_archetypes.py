"""What every archetype's default world must be, and what the pack must be as a whole."""

import re
from datetime import timedelta
from typing import get_args

import pytest

import worldsim
from worldsim.meaning import MONTHS, WEEKDAYS, scalars
from worldsim.personas.sampling import VOICES, slug
from worldsim.simulation.almanac import SEASONS, holidays_in
from worldsim.simulation.carriers import Circle
from worldsim.simulation.consistency import inconsistencies
from worldsim.simulation.pack import EVERYONES_SERVICES, Library

CATALOG = worldsim.catalog()
OURS = {"assistant", "workspace", "phone"}
FOR_FICTION = re.compile(
    r"\+1 \d{3} 555 01\d\d|\+44 7700 900\d{3}|\+353 20 910 0\d{3}|\+61 [238] 5550 \d{4}|\+49 30 23125\d{3}"
    r"|\+33 1 99 00 \d\d \d\d"
)


def test_the_catalog_is_of_full_size():
    assert len(set(CATALOG.services) - OURS) >= 50 and len(CATALOG.tools) >= 300
    assert len(CATALOG.personas) >= 40 and len(CATALOG.noise_seeds) >= 120


def test_every_service_is_in_someones_life_and_nobody_has_too_few_or_too_many():
    library, used = Library(), set()
    for name in CATALOG.personas:
        _, kind = library.kind_of_person(name)
        always = {*EVERYONES_SERVICES, *kind.services} - OURS
        assert len(always) >= 18 and len({*always, *kind.maybe_services} - OURS) <= 30, name
        persona = library.persona(name, 0)
        used |= library.toolbox_for(persona).services.keys()
        assert all(FOR_FICTION.fullmatch(person.phone) for person in persona.cast)
    assert used == set(CATALOG.services)


def test_every_tag_that_the_pack_asks_about_exists():
    """A misspelt one would silently hide its scenes."""
    library = Library()
    kinds = [library.kind_of_person(name)[1] for name in CATALOG.personas]
    places = [place for kind in kinds for place in kind.places]
    known = {"not", "or", "partner", "working_day", "public_holiday", "holiday_soon", "away", "work_trip", "vacation"}
    known |= {"weekend_away", *SEASONS, *map(str.lower, MONTHS + WEEKDAYS), *CATALOG.services, *CATALOG.personas}
    known |= {*VOICES, "in_chat", "in_mail", "at_work", "in_private", "at_once", "same_day", "next_day"}
    known |= {"has_topic", "has_sort", "in_writing", "a_plan", "jotted"}
    known |= {f"by_{circle}" for circle in get_args(Circle)}
    known |= {trait for kind in [*kinds, *places] for trait in kind.traits}
    known |= {slug(name, "_") for place in places for name in (place.city, place.timezone)}
    known |= {slug(name, "_") for place in places for name in holidays_in(place.holidays, 2026).values()}

    def gates(value):
        if isinstance(value, dict):
            yield from scalars(value.get("only", []))
        for inner in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
            yield from gates(inner)

    [pack] = library.packs
    asked = [*gates(dict(pack.words)), *(gate for read in pack.wording.values() for gate in gates(dict(read())))]
    asked += [gate for routine in [*pack.noise.values(), *pack.everyday.values()] for gate in routine.only]
    assert set(" ".join(asked).split()) - known == set()


@pytest.mark.parametrize("archetype", CATALOG.personas)
def test_six_weeks_of_any_life_are_consistent(archetype):
    world = worldsim.simulate(archetype, seed=CATALOG.personas.index(archetype), days=42, rounds=700)
    assert list(inconsistencies(world)) == []


@pytest.mark.parametrize(
    "archetype",
    [pytest.param(name, marks=[pytest.mark.real] * bool(index % 8)) for index, name in enumerate(CATALOG.personas)],
)
def test_a_default_world_is_large_consistent_and_always_has_a_task(archetype):
    world = worldsim.simulate(archetype, seed=CATALOG.personas.index(archetype) + 100)
    assert list(inconsistencies(world)) == []
    start = world.events[0].time
    last, earliest_in_a_dataset = world.at(world.rounds), world.at(start + timedelta(120))
    assert last.words >= 400_000 and earliest_in_a_dataset.words >= 200_000
    assert earliest_in_a_dataset.fixture_words >= 100_000 and earliest_in_a_dataset.log_words >= 60_000
    filled = {name.partition(".")[0] for name, records in last.tables.items() if records}
    may_be_empty = {"assistant", *["meeting"] * ("hands_on" in world.persona.traits)}  # few of them have video calls
    assert filled - may_be_empty == set(world.toolbox.services) - may_be_empty
    assert len(last.persona["about"]) >= 3

    storylines = world.schedule.storylines
    later = world.events[world.round_at(start + timedelta(21)) :]
    assert all(any(storyline.is_open(event.time) for storyline in storylines) for event in later)
    assert len({storyline.story.seed for storyline in storylines}) >= 20
    assert len({storyline.story.seed.category for storyline in storylines}) >= 8
    assert world.extract(world.usual_rounds()[::5]).rejections == []
