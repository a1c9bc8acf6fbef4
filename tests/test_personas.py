import networkx
import pytest
from support import SMALL, play

import worldsim
from worldsim.simulation.pack import Library

MINE = """\
name: Noor Haddad
role: Harbour Pilot
company: Tidewater Port
city: Lisbon
timezone: Europe/Lisbon
currency: EUR
work_days: [mon, tue, wed, thu]
work_hours: 07:00-15:30
instructions: Never book anything on a Friday.
cast:
  - {relation: manager, name: Inês Brandão, title: Harbour Master}
"""


def persona_from(tmp_path, content):
    (file := tmp_path / "me.yaml").write_bytes(content if isinstance(content, bytes) else content.encode())
    return Library().persona(file, seed=0)


@pytest.mark.parametrize("archetype", worldsim.catalog().personas)
def test_an_archetype_gives_any_number_of_distinct_people(archetype):
    people = [Library().persona(archetype, seed) for seed in range(12)]
    assert len({person.id for person in people}) == len({person.name for person in people}) == 12
    # Some live only where their trade's institutions are.
    assert len({person.timezone for person in people}) > 1
    for person in people:
        assert len({member.first for member in person.cast}) == len(person.cast)
        assert all(member.email.endswith(".example") for member in person.cast)
        assert networkx.has_path(person.graph(), person.cast[0].name, person.company)


def test_a_users_own_yaml_makes_a_world_with_tasks(tmp_path):
    persona = persona_from(tmp_path, MINE)
    assert (persona.name, persona.work_hours, persona.cast[0].email) == (
        "Noor Haddad",
        "07:00-15:30",
        "ines.brandao@tidewater-port.example",
    )
    world = worldsim.simulate(tmp_path / "me.yaml", days=60, rounds=900)
    assert len({task.seed for task in world.tasks()}) >= 8 and not world.rejections
    assert "Never book anything on a Friday." in world.tasks()[0].episode().messages[0]["content"]
    at_work = [event.time for event in world.events if event.source == "colleague_mail"]
    assert at_work and all(time.weekday() < 4 and 7 <= time.hour <= 16 for time in at_work)


@pytest.mark.parametrize(
    "saved",
    [
        b"\xef\xbb\xbf" + MINE.encode(),
        MINE.replace("\n", "\r\n\r\n").encode(),
        MINE.encode("utf-16"),
        MINE.replace("07:00-15:30", "7am to 3.30 PM").replace("mon, tue", "Monday, TUES").encode(),
        MINE.replace("Europe/Lisbon", "europe/lisbon").replace("EUR", "eur").replace("manager", "Manager").encode(),
        (MINE + "industry:\n").encode(),
    ],
)
def test_a_file_as_people_save_it_gives_the_same_person(tmp_path, saved):
    assert persona_from(tmp_path, saved) == persona_from(tmp_path, MINE)


@pytest.mark.parametrize(
    ("content", "named"),
    [
        ("name: [unclosed\nrole: x", "not valid YAML at line 2"),
        ("", "key: value"),
        ("- a\n- b", "key: value"),
        (MINE.encode("latin-1"), "save it as UTF-8"),
        ("timzone: Europe/Paris", "did you mean 'timezone'"),
        ("timezone: Mars/Olympus", "Unknown time zone"),
        ("city: Timbuktu", "Give a timezone for Timbuktu"),
        ("work_hours: 22:00-06:00", "at least 4 hours"),
        ("work_days: [someday]", "not a day of the week"),
        ("cast: [{relation: nemesis}]", r"cast\.0\.relation"),
        ("based_on: astronaut", "Unknown persona"),
        ("name: " + "[" * 50 + "]" * 50, "past the limit"),
        (
            "a0: &a0 [x, x, x, x]\n" + "".join(f"a{n}: &a{n} [{f'*a{n - 1}, ' * 9}]\n" for n in range(1, 12)),
            "past the limit",
        ),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_broken_file_gets_one_sentence_that_names_the_cause(tmp_path, content, named):
    with pytest.raises(worldsim.Error, match=named) as error:
        persona_from(tmp_path, content)
    assert "\n" not in str(error.value)


@pytest.mark.parametrize(
    ("who", "named"),
    [("product_manger", "did you mean 'product_manager'"), ("gone.yaml", "Cannot read"), (7, "A persona is")],
)
def test_an_unknown_persona_is_an_error(who, named):
    with pytest.raises(worldsim.Error, match=named):
        worldsim.simulate(who)


def test_a_stored_persona_yaml_is_a_persona_again(tmp_path):
    world = worldsim.simulate("architect", seed=5, **SMALL)
    world.at(0).save(tmp_path / "start")
    assert worldsim.simulate(tmp_path / "start" / "persona.yaml", seed=5, **SMALL).digest == world.digest
    assert worldsim.simulate(world.persona, seed=5, **SMALL).digest == world.digest


def test_a_users_text_is_never_read_as_a_phrase_a_format_or_a_path(tmp_path):
    odd = 'name: "../Zoë <b> O\'Neil {x}"\ncompany: "A|B <i>"\nprojects: ["<Gamma|Delta>", "50% \\\\ {0}", "北京"]\n'
    persona = persona_from(tmp_path, odd)
    assert "/" not in persona.id
    world = worldsim.simulate(persona, days=60, rounds=900)
    assert "<Gamma|Delta>" in str(world.at(900).tables["claw_notion.pages"])
    assert world.tasks() and all(play(task).finish().passed for task in world.tasks())
    assert persona.name in world.tasks()[0].episode().messages[0]["content"]
