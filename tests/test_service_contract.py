"""What every service must do, whatever it is for."""

import copy
import dataclasses
import inspect
import json
import re

import jsonschema
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import TypeAdapter
from sandpit import Sandpit
from support import ROOT

import worldsim
from worldsim.errors import Error
from worldsim.events import Event
from worldsim.services.kit import Tool
from worldsim.simulation.pack import Library
from worldsim.simulation.playing import perform
from worldsim.simulation.threads import Op
from worldsim.tasks.toolbox import toolbox_with
from worldsim.ui.reference import tool_reference

TOOLBOX = toolbox_with()
ANYTHING = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=4), inner, max_size=2),
    max_leaves=4,
)
LIKELY_TEXT = st.sampled_from(
    [
        "2026-02-03T10:00",
        "2026-02-03T11:00:00Z",
        "2026-02-03",
        "0001-01-01T00:00+09:00",
        "a@b.example",
        "B2",
        "A1:C3",
        "Orders",
        "Sheet1",
        "the",
        " ",
    ]
)

THEIRS = {path.stem: path.read_text("utf-8").splitlines() for path in sorted((ROOT / "tests" / "theirs").iterdir())}


@pytest.fixture(scope="module")
def world():
    """The world of someone who uses every service."""
    persona = Library().persona("import_manager", 5)
    everything = {"services": list(TOOLBOX.services), "student_email": "someone@campus.example"}
    return worldsim.simulate(persona.model_copy(update=everything), seed=5)


@pytest.fixture(scope="module")
def task(world):
    return world.extract(world.usual_rounds()[-1:]).tasks[0]


def values_for(schema, ids):
    if "anyOf" in schema:
        return st.one_of([values_for(branch, ids) for branch in schema["anyOf"]])
    if "enum" in schema:
        return st.sampled_from(schema["enum"])
    if schema["type"] == "array":
        return st.lists(values_for(schema["items"], ids), max_size=2)
    if schema["type"] == "object":
        return st.dictionaries(st.sampled_from(["text", "Status"]), LIKELY_TEXT, min_size=1)
    return {"string": LIKELY_TEXT | st.text(max_size=8), "boolean": st.booleans()}.get(
        schema["type"], st.integers(0, 30)
    )


def arguments_for(tool, snapshot):
    def values(name, schema):
        tables = [table for table in TOOLBOX.services[tool.service].tables.values() if name.endswith(table.key)]
        ids = [key for table in tables for key in list(snapshot.tables[table.name])[-3:]]
        return st.sampled_from(ids) if ids else values_for(schema, ids)

    fields = {name: values(name, schema) for name, schema in tool.schema["properties"].items()}
    required = {name: fields.pop(name) for name in tool.schema["required"]}
    sensible = st.fixed_dictionaries(required, optional=fields)
    spoilt = st.builds(
        lambda given, name, value: given | {name: value},
        sensible,
        st.sampled_from(list(tool.parameters) or ["extra"]),
        ANYTHING,
    )
    return sensible | spoilt


def assert_well_typed(table, record, zone):
    assert list(record) == list(table.columns)
    for name, adapter in ADAPTERS[table.name].items():
        assert adapter.validate_python(record[name], context=zone) == record[name]


ADAPTERS = {
    name: {column: TypeAdapter(kind) for column, kind in table.types.items()} for name, table in TOOLBOX.tables.items()
}


@pytest.mark.parametrize("tool", TOOLBOX.offered.values(), ids=lambda tool: tool.name)
def test_a_tool_answers_any_arguments_and_a_failure_changes_nothing(tool, task):
    snapshot = task.snapshot

    @settings(max_examples=25)
    @given(arguments_for(tool, snapshot))
    def call(arguments):
        episode = task.episode()
        result = episode.call(tool.name, arguments)
        json.dumps(result, allow_nan=False)
        assert ("error" in result) == (not episode.calls[-1].ok)
        if "error" in result or not tool.writes:
            assert episode.changes == episode.events == []
        for name, _, record in episode.changes:
            if record:
                assert_well_typed(TOOLBOX.tables[name], record, snapshot.zone)
        episode.finish()

    call()
    jsonschema.Draft202012Validator.check_schema(tool.schema)
    assert tool.description.endswith(".") and tool.route.startswith(f"/{tool.service}/")


def test_no_call_alters_the_shared_snapshot_and_no_result_aliases_it(task):
    before = copy.deepcopy(task.snapshot.tables)

    def wreck(value):
        for item in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
            wreck(item)
        if isinstance(value, dict | list):
            value.clear()

    @settings(max_examples=300)
    @given(
        st.one_of(
            [st.tuples(st.just(name), arguments_for(tool, task.snapshot)) for name, tool in TOOLBOX.offered.items()]
        )
    )
    def call(step):
        episode = task.episode()
        wreck(episode.call(*step))
        wreck([change.record for change in episode.changes])
        wreck(episode.tools)

    call()
    assert task.snapshot.tables == before
    assert task.episode().tools[0]["function"]["parameters"]["properties"]


def test_every_simulated_record_fits_its_table(world):
    snapshot = world.at(world.rounds)
    for name, records in snapshot.tables.items():
        for key, record in records.items():
            assert_well_typed(TOOLBOX.tables[name], record, snapshot.zone)
            assert key == record[TOOLBOX.tables[name].key]
            assert name == "workspace.files" or key.startswith(f"{TOOLBOX.tables[name].prefix}-")
    filled = {name.partition(".")[0] for name, records in snapshot.tables.items() if records}
    assert filled == set(TOOLBOX.services) - {"assistant"}


def test_whatever_the_agent_can_create_it_can_read_back():
    for tool in TOOLBOX.offered.values():
        if tool.creates and tool.service not in ("assistant", "workspace"):
            assert tool.creates.searched_by or tool.creates.opened_by, tool.name


def makes_a_record(function, seen):
    """Whether it calls `context.create`: itself, or through the functions, methods and tools that it names."""
    function = function.function if isinstance(function, Tool) else getattr(function, "__func__", function)
    if not inspect.isfunction(function) or not function.__module__.startswith("worldsim.") or function in seen:
        return False
    seen.add(function)
    source = inspect.getsource(function)
    scope = function.__globals__ | inspect.getclosurevars(function).nonlocals
    named = [scope.get(name) for name in re.findall(r"(?<![.\w])(\w+)(?:\.function)?\(", source.partition("(")[2])]
    named += [getattr(scope.get(owner), name, None) for owner, name in re.findall(r"(\w+)\.(\w+)\(", source)]
    return "context.create(" in source or any(makes_a_record(callee, seen) for callee in named)


def test_a_tool_declares_creates_if_and_only_if_it_makes_a_record():
    # The one player has a fixed id, so none is drawn for it.
    tools = [tool for tool in TOOLBOX.tools.values() if tool.name != "spotify_playback_control"]
    assert [tool.name for tool in tools if makes_a_record(tool, set()) != bool(tool.creates)] == []


def test_the_simulation_stops_at_a_record_that_its_tool_did_not_declare():
    undeclared = dataclasses.replace(TOOLBOX.tools["bills_add_biller"], creates=None)
    pit = Sandpit()
    op = Op.of(undeclared(name="Brook Water", category="utilities", customer_number="1"), number=0, seconds=None)
    with pytest.raises(Error, match=r"makes a record in bills\.billers must say so, with creates="):
        perform(pit.snapshot, [op], Event(1, pit.now, "noise", "test"))


def test_routes_and_id_prefixes_are_distinct():
    assert len({tool.route for tool in TOOLBOX.tools.values()}) == len(TOOLBOX.tools)
    assert len({table.prefix for table in TOOLBOX.tables.values()}) == len(TOOLBOX.tables)


@pytest.mark.parametrize("service", THEIRS)
def test_the_names_routes_and_parameters_of_claw_anything_and_clawenvkit_are_kept(service):
    for line in THEIRS[service]:
        action, route, *parameters = line.replace(",", " ").split()
        tool = TOOLBOX.offered[f"{service}_{action}"]
        assert tool.route == f"/{service}/{route}"
        assert set(parameters) <= set(tool.parameters)


def test_schemas_state_bounds_in_json_schemas_own_words():
    assert TOOLBOX.offered["bank_transfer"].schema["properties"]["amount"]["minimum"] == 0.01


def test_the_worlds_own_tools_are_not_offered(task):
    episode = task.episode()
    arguments = {"sender": "a@b.example", "name": "A", "subject": "Hi", "body": "Hello"}
    assert "Unknown tool" in episode.call("gmail_receive_message", arguments)["error"]
    assert "gmail_receive_message" not in [tool["function"]["name"] for tool in episode.tools]


def test_the_tool_reference_is_up_to_date():
    assert (ROOT / "docs" / "tools.md").read_text(encoding="utf-8") == tool_reference(), "Run `make docs`."
