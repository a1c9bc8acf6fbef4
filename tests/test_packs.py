"""A user's own seeds, services and checks, from a folder or from a notebook cell."""

import pytest
from support import SMALL, play

import worldsim
from worldsim.seedkit import Ask, WeChat, task_seed
from worldsim.services import assistant

PLANTS = """
from worldsim.services.kit import Created, Service, Text

service = Service("plants", "house plants")


class Plant:
    plant_id: str
    name: Text
    doses: int = 0
    added_at: Created


plants = service.table("plants", Plant, "PLT", text=["name"])
list_plants = service.lists(plants, "list")
add = service.creates(plants, "add", fields=["name"])
update = service.updates(plants, "update", fields=["doses"])
"""
CHECKS = """
from worldsim.seedkit import Check


class Brief(Check):
    calls: int

    def account(self, run, taken):
        return frozenset() if run.effects and len(run.calls) <= self.calls else None
"""
FEED = """
from worldsim.seedkit import Ask, WeChat, task_seed

from ..checks.brief import Brief
from ..services import plants


@task_seed("workflow_execution", per_month=2, period="free")
def feed_plant(story):
    friend, name = story.person("friend"), story.matter("<plant>")
    story.let(name=name)
    bought, told = story.moments(2)
    plant = story.evidence(story.do(bought, plants.add(name=name)), terms=[name])
    true, rivals = story.choices(range(41, 60))
    doses = story.tell(story.fact("doses", true, about=name), WeChat(friend), told, "feed", rivals)

    def outcome(now):
        return [plants.update(plant_id=plant, doses=now[doses]), Brief(calls=30)]

    return Ask("Set the <name>'s doses to what I was told.", outcome, lambda now: now.rows(plants.plants, name))
"""
FILES = {
    "services/plants.py": PLANTS,
    "checks/brief.py": CHECKS,
    "tasks/feed.py": FEED,
    "text/plants.yaml": "plant: [monstera, calathea, aspidistra, hoya, pilea, tradescantia]\n"
    "feed_says: [The <name> wants <value> doses.]\n",
    "noise/look.yaml": "description: A look at the plants.\nweight: 9\nrounds:\n  - do:\n      - plants_list:\n",
    "personas/gardener.yaml": "based_on: architect\nrole: Gardener\n",
}


def write_pack(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(content)
    return folder


@pytest.fixture
def pack(tmp_path):
    return write_pack(tmp_path / "garden", FILES)


def test_a_pack_brings_a_persona_seeds_a_service_and_a_check(pack, tmp_path):
    assert "plants_update" in worldsim.catalog(packs=[pack]).tools
    world = worldsim.simulate("gardener", packs=[pack], task_seeds="feed_plant", path=tmp_path / "w", **SMALL)
    assert world.tasks() and not world.rejections
    assert "look" in {event.source for event in world.events}
    opened = worldsim.load(tmp_path / "w", packs=[pack])
    assert play(opened.tasks()[0]).finish().passed
    assert opened.advance(10).digest == world.fork().advance(10).digest


def test_without_its_pack_a_world_opens_and_says_what_it_cannot_do(pack, tmp_path):
    worldsim.simulate("gardener", packs=[pack], task_seeds="feed_plant", path=tmp_path / "w", **SMALL)
    bare = worldsim.load(tmp_path / "w")
    assert bare.at(400).sql("select count(*) > 0 from plants.plants").fetchall() == [(True,)]
    with pytest.raises(worldsim.Error, match="service plants"):
        bare.tasks()[0].episode()
    (pack / "text" / "more.yaml").write_text("another: [rule]")
    for world in (bare, worldsim.load(tmp_path / "w", packs=[pack])):
        with pytest.raises(worldsim.Error, match="needs the garden pack"):
            world.advance(1)


def test_check_certifies_a_pack_and_explains_rejections(pack, tmp_path):
    assert worldsim.check(pack, personas=["gardener", "chef"], difficulty="medium").ok
    leaky = write_pack(
        tmp_path / "leaky",
        FILES
        | {
            "tasks/feed.py": FEED.replace(
                '"Set the <name>\'s doses to what I was told."', 'f"Give the <name> {true} doses."'
            )
        },
    )
    [rejected, barren] = worldsim.check(leaky, personas="gardener", difficulty="medium", workers=1).problems
    assert "gate 7 (one reading): the query gives something away" in rejected and "gave no task" in barren


@pytest.mark.parametrize(
    ("name", "content", "named"),
    [
        ("tasks/bad.py", "def (", r"bad\.py does not load: SyntaxError"),
        ("noise/bad.yaml", "description: x\nwieght: 2\nrounds: []", r"bad\.yaml: .*did you mean 'weight'"),
        (
            "noise/bad.yaml",
            "description: x\nweight: 999\nrounds: [{do: [todo_make: {}]}]",
            "routine bad: Unknown tool 'todo_make'",
        ),
        (
            "noise/bad.yaml",
            "description: x\nweight: 999\nrounds: [{do: [todo_create_task: {title: <chor>}]}]",
            "did you mean 'chore'",
        ),
        (
            "noise/bad.yaml",
            "description: x\nweight: 999\nrounds: [{do: [todo_create_task: {}]}]",
            "bad call to todo_create_task",
        ),
        ("text/bad.yaml", "surname: [<surname>]", "never ends"),
        ("text/bad.yaml", "surname: [<a|b]", "never closed"),
        ("text/bad.yaml", "surname: []", r"bad\.yaml: surname"),
    ],
)
def test_a_fault_in_a_pack_names_its_place(tmp_path, name, content, named):
    with pytest.raises(worldsim.Error, match=named):
        worldsim.simulate("architect", packs=write_pack(tmp_path / "bad", {name: content}), **SMALL)


def cell_seed():
    @task_seed("info_triage", per_month=2, period="free")
    def door_code(story):
        friend = story.person("friend")
        matter = story.matter("<firm_word> House")
        story.let(matter=matter)
        story.phrases(door_code_says=["The door code at <matter> is <value>."])
        true, rivals = story.choices(story.rng.sample(range(1000, 9999), 9))
        code = story.tell(
            story.fact("code", true, about=matter), WeChat(friend), story.moments(1)[0], "door_code", rivals
        )
        return Ask(
            "What's the door code at <matter>?",
            lambda now: [assistant.submit_answer(answer=now[code])],
            lambda now: [matter],
            answer="number",
        )

    return door_code


def test_a_seed_from_a_notebook_cell_simulates_injects_and_builds_on_workers(tmp_path):
    seed = cell_seed()
    assert {task.seed for task in worldsim.simulate("architect", task_seeds=[seed], **SMALL).tasks()} == {"door_code"}
    [task] = worldsim.simulate("architect", **SMALL).fork(100).inject(seed)
    assert [rung.conflicts for rung in worldsim.ladder(task, conflicts=[0, 3])] == [0, 3]
    built = worldsim.build(tmp_path / "out", eval=2, train=2, task_seeds=[seed], workers=2, progress=False, **SMALL)
    assert all(play(task).finish().passed for task in worldsim.load_dataset(built.path).train)
