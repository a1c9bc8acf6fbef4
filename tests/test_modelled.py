"""Simulation by a model, against a scripted one: what is good gets in, and nothing else does."""

import json
import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st
from scripted_model import Failure, scripted_model
from scripted_writer import REPLIES, SEED, answer, changed, confirmation, purpose_of, writer

import worldsim
from worldsim.simulation.modelled.narration import Narration, Passage
from worldsim.simulation.modelled.seeds import read_open_seed

pytestmark = pytest.mark.filterwarnings("ignore:.*open seeds failed")
TINY = {"seed": 1, "days": 16, "rounds": 60, "progress": False}
FIRST_CALL = ("moments", 0, "calls", 0)


def simulate(llm, **settings):
    usual = {"task_seeds": SEED, "noise_seeds": "inbox_sweep", "model_rounds": 1}
    return worldsim.simulate("teacher", model=llm, **TINY | usual | settings)


def test_open_and_coded_seeds_mix_and_the_world_replays_with_no_model(tmp_path):
    settings = {"task_seeds": [SEED, "move_meeting"], "noise_seeds": None, "days": 40, "rounds": 400, "hops": 0}
    with writer(tmp_path / "cache", {"api_key": "sk-private"}) as (llm, server):
        world = simulate(llm, **settings | {"noise_seeds": ["stray_idea", "inbox_sweep"], "model_rounds": 4})
        world.save(tmp_path / "world")
    assert [purpose_of(request) for request in server.requests].count("noise") == 3
    assert world.rounds == 400 and sum(event.kind == "noise" for event in world.events) == 300
    assert {task.seed for task in world.tasks()} == {"piano", "move_meeting"} and not world.rejections
    assert any(mail["is_read"] for mail in world.at(400).tables["gmail.messages"].values() if "osk@" in mail["from"])
    assert world.at(400).persona["about"]["instrument"] == "an upright piano"
    assert world.at(400).sql("select body from gmail.messages where \"to\" like 'osk@%'").fetchall() == [
        ("Please go ahead at 185.",)
    ]

    [task] = [task for task in world.tasks() if task.author == "openai/scripted"]
    for amount, score in ((185, 1), ("185, not 140", 1), (140, 0), ("185 or 140", 0)):
        episode = pickle.loads(pickle.dumps(task)).episode()
        episode.call("gmail_send_message", {"to": "osk@quillon.example", "subject": "Hi", "body": f"OK, £{amount}."})
        assert episode.finish().score == score
    stored = worldsim.load(tmp_path / "world")
    assert stored.fork(1).advance(399).digest == world.digest
    assert task in stored.fork().tasks(at=task.round)
    assert worldsim.check(tmp_path / "world").ok
    assert not any(b"sk-private" in file.read_bytes() for file in tmp_path.rglob("*") if file.is_file())
    with pytest.raises(worldsim.Error, match="made without one"):
        worldsim.ladder(task)


def calling(tool, **arguments):
    return changed("storyline", *FIRST_CALL, to={"tool": tool, "arguments": arguments, "label": "quote"})


@pytest.mark.parametrize(
    ("reply", "why"),
    [
        ("Sure! Here is the storyline.", "not one JSON object"),
        ({"summary": "Nothing"}, "moments is required"),
        (changed("storyline", *FIRST_CALL, "tool", to="gmail_explode"), "Unknown tool"),
        (changed("storyline", *FIRST_CALL, "arguments", "reply_to_message_id", to="MSG-123456"), "not found"),
        (changed("storyline", *FIRST_CALL, "arguments", "body", to="See TODO-123456."), "no record has that id"),
        (changed("storyline", *FIRST_CALL, "arguments", "body", to="$later"), "Unknown label"),
        (changed("storyline", *FIRST_CALL, "arguments", "body", to="On Friday 3 November 2025."), "Monday"),
        (changed("storyline", *FIRST_CALL, "arguments", "sender", to="osk@gmail.com"), "not a reserved name"),
        (changed("storyline", *FIRST_CALL, "arguments", "subject", to="Re: Piano"), "give the reply_to_message_id"),
        (changed("storyline", "moments", 0, "moment", to=9), "no moment 9"),
    ],
)
def test_bad_operations_are_sent_back_three_times_and_then_skipped(reply, why, tmp_path):
    with writer(tmp_path, storyline=reply) as (llm, server), pytest.warns(match=f"1 of 1 open seeds failed.*{why}"):
        world = simulate(llm)
    assert len(server.requests) == 3 and why in server.requests[-1]["messages"][-1]["content"]
    assert [(fault.seed, why in fault.detail) for fault in world.rejections] == [("piano", True)]
    assert world.rounds == 60 and "piano" not in {event.source for event in world.events}


def test_a_model_cannot_change_what_later_rounds_rely_on(tmp_path):
    def meddle(request):
        shown = request["messages"][1]["content"].partition('"event_id":"')[2].partition('"')[0]
        return calling("calendar_delete_event", event_id=shown)

    with writer(tmp_path, storyline=meddle) as (llm, _):
        [fault] = simulate(llm, days=60, rounds=300).rejections
    assert "later rounds may rely on" in fault.detail


def test_a_storyline_that_leaves_the_world_inconsistent_is_taken_out_again(tmp_path):
    calls = [
        {"tool": "todo_create_task", "arguments": {"title": "Tuner"}, "label": "first"},
        {"tool": "todo_create_task", "arguments": {"title": "After that", "tags": ["$first"]}},
        {"tool": "todo_delete_task", "arguments": {"task_id": "$first"}},
    ]
    moments = [
        *REPLIES["storyline"]["moments"][:2],
        {"moment": 3, "calls": calls[:2]},
        {"moment": 4, "calls": calls[2:]},
    ]
    with writer(tmp_path, storyline=changed("storyline", "moments", to=moments)) as (llm, _):
        world = simulate(llm)
    [fault] = world.rejections
    assert "spoil the world" in fault.reason and "still refers to it" in fault.detail
    assert world.rounds == 60 and not world.tasks() and "piano" not in {event.source for event in world.events}


def with_body(group, value):
    return changed("task", "outcome", 0, to=confirmation(185) | {"worded": {}, group: confirmation(1)[group] | value})


@pytest.mark.parametrize(
    ("reply", "why"),
    [
        (changed("task", "facts", 0, "source", "record", to="MSG-123456"), "no record MSG-123456"),
        (changed("task", "facts", 0, "source", "quote", to="It will be 999"), "does not hold the quote"),
        (changed("task", "query", to="Mail him from my own address to go ahead."), "cannot be found"),
        (changed("task", "query", to="Mail Quillon to go ahead at 185."), "gives something away"),
        (changed("task", "sql", to=[{"query": "SELECT 1", "rows": [[1]]}]), "holds when nothing is done"),
        (changed("task", "sql", to=[{"query": "SELECT * FROM read_text('notes.txt')", "rows": []}]), "query"),
        (changed("task", "refers_to", to="SELECT 1 FROM gmail.messages, read_text('notes.txt')"), "query"),
        (changed("task", "refers_to", to="DELETE FROM gmail.messages"), "read-only"),
        (changed("task", "refers_to", to="SELECT 1"), "so that it can fail"),
        (changed("task", "refers_to", to="SELECT message_id FROM gmail.messages"), "does not pick out one thing"),
        (changed("task", "rivals", 0, "outcome", to=[confirmation(185)]), "decoy passes"),
        (changed("task", "rivals", to=[]), "Give the rivals"),
        (changed("task", "outcome", to=[answer(185)]), "answer_kind"),
        (changed("task", "outcome", to=[confirmation(190)]), "190"),
        (changed("task", "outcome", 0, "worded", "body", "omits", to=["ahead"]), "leaves out 'ahead'"),
        (with_body("free", {"body": "Go ahead."}), "any message at all would pass"),
        (with_body("exact", {"body": "It will be 185"}), "nobody could guess"),
    ],
)
def test_a_bad_task_is_refused_and_the_user_is_told_why(reply, why, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "notes.txt").write_text("a private thought")
    with writer(tmp_path, task=reply) as (llm, server):
        world = simulate(llm)
    [fault] = world.rejections
    assert not world.tasks() and fault.reason == "the model's task was refused" and why in fault.detail
    assert "private thought" not in json.dumps(server.requests) and "review" not in llm.spending


def test_a_reviewers_objection_goes_back_to_the_writer(tmp_path):
    clearer = changed("task", "query", to="Mail Quillon from my gmail to go ahead, and put his last price in it.")

    def review(request):
        fair = "last price" in request["messages"][1]["content"]
        return REPLIES["review"] | {"fair": fair, "problems": ["Which price?"] * (not fair)}

    def task(request):
        return clearer if "Which price?" in request["messages"][-1]["content"] else REPLIES["task"]

    with writer(tmp_path, task=task, review=review) as (llm, _):
        assert [task.query for task in simulate(llm).tasks()] == [clearer["query"]]
    assert (llm.spending["task"]["calls"], llm.spending["review"]["calls"]) == (2, 2)


def test_a_capped_run_goes_on_without_paying_twice(tmp_path):
    with writer(tmp_path, {"price": (1000, 0), "max_cost": 1.5}) as (llm, server):
        with pytest.raises(worldsim.Error, match=r"cap of \$1.5 is reached. Run the same again"):
            simulate(llm)
        again = worldsim.LLM(llm.name, api_base=server.url, cache=tmp_path, price=(1000, 0))
        assert len(simulate(again).tasks()) == 1
    assert [purpose_of(request) for request in server.requests] == ["storyline", "task", "review"]
    total = {"calls": 1, "cached": 2, "input_tokens": 1000, "output_tokens": 100, "cost": 1}
    assert again.spending["total"] == total and llm.spending["task"]["cost"] == 1


def test_a_providers_failure_is_an_error_and_not_a_skipped_seed(tmp_path):
    with scripted_model(lambda _: Failure(401, "Bad key.")) as server, pytest.raises(worldsim.Error, match="Bad key"):
        simulate(worldsim.LLM("openai/scripted", api_base=server.url, cache=tmp_path))


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"model": None, "model_rounds": None}, "piano is an open seed"),
        ({"model_rounds": 9}, "has room for 2 open task seeds"),
        ({"task_seeds": "stray_idea"}, "is a noise seed"),
        ({"task_seeds": [SEED, "unpaid_bill"]}, "calls for an alert"),
        ({"task_seeds": []}, "nothing to write"),
    ],
)
def test_settings_that_cannot_work_are_refused_before_any_call(settings, message, tmp_path):
    with writer(tmp_path) as (llm, server), pytest.raises(worldsim.Error, match=message):
        simulate(settings.pop("model", llm), **settings)
    assert not server.requests


def test_claw_anythings_seeds_are_read_as_they_are(tmp_path):
    (tmp_path / "S1_Late.yaml").write_text(
        "seed_id: S1\nname: Late delivery\ncategory: anything\ntask_content: scheduling\nnew_key: 1\n"
        "required_services: [gmail, filesystem]\nkey_actions: [Find the order]\ninapplicable_roles: [Head]\n"
    )
    (tmp_path / "n.yaml").write_text("noise_id: N1\nname: Skim\ninvolved_services: [rss]\ntime_preference: evening\n")
    task, noise = map(read_open_seed, sorted(tmp_path.iterdir()))
    assert (task.name, task.category, task.services) == ("s1_late", "scheduling", ["gmail", "workspace"])
    assert task.description == "Late delivery\nKey actions: Find the order" and task.not_roles == ["head"]
    assert (noise.kind, noise.when, noise.services) == ("noise", "evening", ["rss"])


def test_the_built_in_open_seeds_load():
    library = worldsim.simulation.pack.Library()
    seeds = list(map(read_open_seed, library.open_files.values()))
    assert len({seed.description for seed in seeds}) == len(worldsim.catalog().open_seeds) == 30
    assert {name for seed in seeds for name in seed.services + seed.maybe_services} <= set(library.toolbox.services)
    assert library.open_files.keys().isdisjoint([*library.task_seeds, *library.noise, *library.everyday])


def narrating(reword):
    def reply(request):
        given = json.loads(request["messages"][1]["content"].partition("# Passages\n")[2])
        return {"passages": {key: reword(passage["text"]) for key, passage in given.items()}}

    return reply


def test_a_narrator_changes_the_words_and_no_task(tmp_path):
    settings = TINY | {"days": 40, "rounds": 200, "task_seeds": "move_meeting", "hops": 0}
    plain = worldsim.simulate("teacher", **settings)
    reword = narrating(lambda text: f"Alors, {text}".replace("1", "7"))
    warned = pytest.warns(match="rewordings were thrown away: a figure")
    with writer(tmp_path, narration=reword, comparison={"differ": []}) as (llm, server), warned:
        world = worldsim.simulate("teacher", narrator=llm, language="French", path=tmp_path / "w", **settings)
    assert "# Language\nFrench" in server.requests[0]["messages"][1]["content"]
    before, after = (one.at(200).tables["workmail.messages"].values() for one in (plain, world))
    for old, new in zip(before, after, strict=True):
        assert new["body"] in (old["body"], f"Alors, {old['body']}")
    assert sum(new["body"].startswith("Alors") for new in after) > len(after) / 3
    assert [task.verifier for task in world.tasks()] == [task.verifier for task in plain.tasks()] != []
    assert worldsim.load(tmp_path / "w").fork(1).advance(199).digest == world.digest != plain.digest


def test_a_second_reading_throws_away_evidence_that_says_something_else(tmp_path):
    def every_pair(request):
        return {"differ": list(json.loads(request["messages"][1]["content"]))}

    settings = TINY | {"days": 40, "rounds": 200, "task_seeds": "move_meeting", "hops": 0}
    with (
        writer(tmp_path, narration=narrating("Not so: {}".format), comparison=every_pair) as (llm, _),
        pytest.warns(match="a second reading"),
    ):
        world = worldsim.simulate("teacher", narrator=llm, **settings)
    for task in world.tasks():
        assert not any(
            "Not so" in str(task.snapshot.tables[item.table][item.record]) for item in task.evidence if item.round
        )


@given(st.sampled_from(["Ada", "Friday", "14", "March", "£1,250", "3pm", "a@b.example", "called off"]), st.data())
def test_a_rewording_that_loses_alters_or_adds_a_fact_is_thrown_away(fact, data):
    old = "Ada says Friday 14 March at 3pm is called off, so send £1,250 to a@b.example"
    narration, passage = Narration(None, "English", ["Ada", "Bo"], []), Passage(old, rests_on=["called off"])
    assert narration.fault(passage, old.replace("says", "tells me")) is None
    other = data.draw(st.sampled_from(["Bo", "Monday", "15", "£1,200", "c@d.example"]))
    for new in (old.replace(fact, ""), old.replace(fact, other), f"{old} {other}"):
        assert narration.fault(passage, new)
