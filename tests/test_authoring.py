"""Tasks from a request, and services written as data, against a scripted model."""

import copy
import json

import pytest
import test_service_contract as contract
from pydantic import TypeAdapter
from scripted_writer import REPLIES, changed, writer
from support import python

import worldsim
from worldsim.authoring.designing import breaches
from worldsim.datasets.review import decisions
from worldsim.files import validate
from worldsim.services.kit.declared import ServiceSpec
from worldsim.tasks.toolbox import toolbox_with

TINY = {"days": 16, "rounds": 60, "progress": False}
INTENT = {
    "reasoning": "A mail must give the right price.",
    "feasible": True,
    "services": ["gmail"],
    "atoms": [
        {"type": "action", "name": "accept", "description": "Accept a quote."},
        {"type": "object", "name": "quote", "description": "The quote."},
        {"type": "constraint", "name": "latest", "description": "The latest price stands."},
    ],
}
SCENARIOS = [
    {"name": "piano_tuner", "persona": "teacher", "sketch": "A tuner raises his price."},
    {"name": "second_opinion", "persona": "nurse", "sketch": "She was told two sums for one job."},
]
COVERS = {"accept": "gmail_send_message", "quote": "$more", "latest": "price"}
SCRIPT = {"request": INTENT, "scenarios": {"scenarios": SCENARIOS}, "task": REPLIES["task"] | {"covers": COVERS}}
LIBRARY = {
    "name": "lending",
    "description": "public library",
    "tables": [
        {
            "name": "books",
            "noun": "book",
            "prefix": "LBK",
            "columns": [{"name": "title", "type": "text"}],
            "examples": [{"title": "Salt Roads"}, {"title": "The Ninth Lock"}],
        },
        {
            "name": "loans",
            "noun": "loan",
            "prefix": "LLN",
            "columns": [
                {"name": "book_id", "type": "reference", "to": "books"},
                {"name": "branch", "type": "text"},
                {"name": "status", "type": "choice", "options": ["out", "returned"]},
                {"name": "due", "type": "day", "optional": True},
            ],
            "unique": ["book_id", "status"],
            "agent_creates": ["book_id", "branch"],
            "actions": [
                {"name": "give_back", "description": "Return it", "when": {"status": ["out"]}}
                | {"sets": {"status": "returned"}}
            ],
            "examples": [{"book_id": 1, "branch": "Quay"}, {"book_id": 2, "branch": "Hill", "due": "2026-03-14"}],
        },
    ],
}


def test_a_request_gives_a_dataset_whose_tasks_cover_every_atom(tmp_path):
    def task(request):
        covers = COVERS | {"accept": "todo_create_task"} if "She was told" in str(request) else COVERS
        return changed("task", "covers", to=covers)

    with writer(tmp_path / "cache", **SCRIPT | {"task": task}) as (llm, _):
        done = worldsim.author("Test accepting quotes", tmp_path / "out", model=llm, n=2, attempt="idle", **TINY)
    assert (done.validity, done.coherence, done.clarity) == (0.5, 1, 0.75)
    assert "covers.accept must be one of" in done.failures["second_opinion"] in str(done)
    dataset = worldsim.load_dataset(tmp_path / "out")
    [task] = dataset.eval
    assert task.seed == "piano_tuner" and worldsim.evaluate([task], "reference", progress=False).score == 1
    assert done.flagged == [task.id] and "Flagged" in decisions(dataset)[task.id].note
    assert worldsim.check(dataset.path).ok


def test_the_command_prints_the_report_and_what_was_spent(tmp_path):
    with writer(tmp_path, **SCRIPT | {"scenarios": {"scenarios": SCENARIOS[:1]}}) as (llm, server):
        model = ["--model", llm.name, "--api-base", server.url, "--cache", tmp_path / "cache", "--price", 1000, 0]
        done = python(
            "-m",
            "worldsim",
            "author",
            "Test quotes",
            "-o",
            tmp_path / "out",
            "-n",
            1,
            "--days",
            16,
            "--rounds",
            60,
            *model,
            "--json",
        )
    assert json.loads(done.stdout)["validity"] == 1
    assert "total: 5 calls and 0 from the cache, 5,000 tokens in and 500 out, $5.00" in done.stderr


@pytest.mark.parametrize(
    ("replies", "message"),
    [
        ({"request": {"reasoning": "Poems have no right answer.", "feasible": False}}, "Poems have no"),
        ({"request": INTENT | {"services": ["gmale"]}}, "did you mean 'gmail'"),
        ({"scenarios": {"scenarios": [SCENARIOS[0], SCENARIOS[0] | {"name": "again"}]}}, "too like"),
        ({"storyline": "no"}, "None of the 2 tasks.*not one JSON object"),
    ],
)
def test_a_request_that_gives_nothing_says_why_and_leaves_nothing(replies, message, tmp_path):
    with writer(tmp_path / "cache", **SCRIPT | replies) as (llm, _), pytest.raises(worldsim.Error, match=message):
        worldsim.author("Test something", tmp_path / "out", model=llm, n=2, **TINY)
    assert [path.name for path in tmp_path.iterdir()] == ["cache"]


@pytest.fixture(scope="module")
def lending(tmp_path_factory):
    """A task in a world that has the designed service."""
    folder = tmp_path_factory.mktemp("lending")
    book = {"tool": "lending_add_book", "arguments": {"title": "Salt Roads"}, "label": "book"}
    loan = {"tool": "lending_add_loan", "arguments": {"book_id": "$book", "branch": "Quay"}}
    script = SCRIPT | {
        "request": INTENT | {"missing_service": "A public library."},
        "service": LIBRARY,
        "scenarios": {"scenarios": SCENARIOS[:1]},
        "storyline": changed("storyline", "moments", 2, "calls", to=[book, loan]),
    }
    with writer(folder / "cache", **script) as (llm, _):
        settings = {"model": llm, "n": 1, "pack": folder / "pack", **TINY}
        with pytest.raises(worldsim.Error, match=r"nothing was saved(.|\n)*name: give_back"):
            worldsim.author("Test library loans", folder / "out", **settings)
        assert not (folder / "pack").exists()
        worldsim.author("Test library loans", folder / "out", confirm=lambda spec: "LBK" in spec, **settings)
    assert llm.spending["service"]["calls"] == 1
    return worldsim.load_dataset(folder / "out", packs=[folder / "pack"]).eval[0]


def test_a_designed_service_keeps_its_rules(lending):
    episode = lending.episode()
    [loan] = episode.call("lending_search_loans", {"query": "quay"})["loans"]
    borrow = {"book_id": loan["book_id"], "branch": "Hill"}
    assert "already has that book_id and status" in episode.call("lending_create_loan", borrow)["error"]
    assert "not found" in episode.call("lending_create_loan", borrow | {"book_id": "LBK-1"})["error"]
    assert "Unknown tool" in episode.call("lending_add_book", {"title": "Mine"})["error"] and not episode.changes
    assert episode.call("lending_give_back", {"loan_id": loan["loan_id"]})["loan"]["status"] == "returned"
    assert "needs it to be out" in episode.call("lending_give_back", {"loan_id": loan["loan_id"]})["error"]
    assert episode.call("lending_create_loan", borrow)["loan"]["status"] == "out"


def test_a_designed_service_passes_the_contract_suite(lending, monkeypatch):
    toolbox = worldsim.world_of(lending).toolbox
    service = toolbox.services["lending"]
    monkeypatch.setattr(contract, "TOOLBOX", toolbox)
    for name, table in service.tables.items():
        monkeypatch.setitem(contract.ADAPTERS, name, {key: TypeAdapter(kind) for key, kind in table.types.items()})
    for tool in (tool for tool in service.tools.values() if tool.offered):
        contract.test_a_tool_answers_any_arguments_and_a_failure_changes_nothing(tool, lending)
    contract.test_whatever_the_agent_can_create_it_can_read_back()
    contract.test_routes_and_id_prefixes_are_distinct()


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        (("prefix",), "TODO", "TODO is taken"),
        (("columns", 0, "to"), "loans", "declared before it"),
        (("columns", 1, "name"), "query", "a name of its own"),
        (("agent_creates",), ["branch"], "lacks book_id"),
        (("actions", 0, "sets"), {"status": "lost"}, "with the options lost"),
        (("actions", 0, "when"), {"status": ["returned"]}, "changes no example"),
        (("actions", 0, "name"), "get_book", "would be called get_book"),
        (("examples", 1, "due"), "soon", "example of loans is refused"),
    ],
)
def test_a_bad_design_is_refused(path, value, message):
    spec = copy.deepcopy(LIBRARY)
    place = spec["tables"][1]
    for key in path[:-1]:
        place = place[key]
    place[path[-1]] = value
    with pytest.raises(worldsim.Error, match=message):
        for breach in breaches(validate(ServiceSpec, spec), toolbox_with()):
            raise worldsim.Error(breach)
