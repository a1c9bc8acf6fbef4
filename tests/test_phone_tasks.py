"""Tasks that read from and write to the phone are certified by taps, and fail without it."""

from datetime import date

import pytest
from phones import Hand
from support import play, reads, writes

import worldsim
from worldsim.devices import workspace
from worldsim.devices.phone import records as phone
from worldsim.seedkit import Ask, Either, Free, Never, Prose, task_seed
from worldsim.services import assistant, contacts
from worldsim.tasks import Task
from worldsim.tasks.certification import certify
from worldsim.tasks.outcome import ByTouch, Rejected
from worldsim.tasks.task import Step

NUMBER = "+44 7700 900987"
# How each table can say something about a matter.
SOURCES = {
    "texts": lambda story, at, words: phone.receive_text(number=NUMBER, name="Quillon Hire", body=words),
    "calls": lambda story, at, words: phone.log_call(number=NUMBER, kind="missed", voicemail=words),
    "alarms": lambda story, at, words: phone.add_alarm(time="21:10", label=words),
    "memos": lambda story, at, words: phone.add_memo(title="To remember", content=words),
    "spending": lambda story, at, words: phone.add_spending(amount=3, payee="Kiosk", day=at.date(), comment=words),
    "habits": lambda story, at, words: phone.add_habit(name=words),
    "ticks": lambda story, at, words: phone.tick(
        habit_id=story.do(story.begins, phone.add_habit(name="Rowing")), day=story.begins.date(), note=words
    ),
    "notices": lambda story, at, words: phone.receive_notice(app="Lockers", title="Ready", body=words),
    "files": lambda story, at, words: workspace.write_file(path=f"codes/{story.rng.random()}.txt", content=words),
    "long_files": lambda story, at, words: workspace.write_file(
        path=f"{words.split(' Wharf')[0]} Wharf/{story.rng.random()}.txt",
        content="-\n" * 1500 + words.split("Wharf")[1],
    ),
}


def seed_of(name, source, outcome, query="See to the <matter> locker.", answer=None):
    """The code is said, then a rival of it is marked as old. `outcome` takes the code and a record of each table."""

    def cast(story):
        matter = story.matter("<firm_word> Wharf")
        story.let(matter=matter)
        first, second = story.moments(2)
        true, rivals = story.choices(range(4100, 4900))
        code = story.fact("code", true, about=matter)
        story.evidence(story.do(second, SOURCES[source](story, second, f"{matter} is {true}")), shows=[true], fact=code)
        with story.conflict(code, rivals[0], "superseded"):
            old = story.do(first, SOURCES[source](story, first, f"{matter} was {rivals[0]}, now void"))
            story.evidence(old, shows=[rivals[0]], cue=["void"])

        def own(call):
            return story.evidence(story.do(first, call), terms=[matter])

        calls = outcome(story, matter, own)
        return Ask(query, lambda now: calls(now, now[code]), lambda now: [matter], answer=answer)

    cast.__name__ = name
    return task_seed("info_triage", per_month=1, period="free")(cast)


@pytest.fixture(scope="module")
def small():
    return worldsim.simulate("architect", seed=2, days=14, rounds=60, conflicts=1)


def injected(small, seed):
    [task] = small.fork(small.rounds).inject(seed)
    assert task.conflicts == 1
    return task


def answering(story, matter, own):
    return lambda now, code: [assistant.submit_answer(answer=code)]


def on_own(make, change):
    def outcome(story, matter, own):
        record = own(make(story, matter))
        return lambda now, code: [*change(now, record, code), phone.add_habit(name=str(code))]

    return outcome


def simply(calls):
    return lambda story, matter, own: lambda now, code: calls(now, code)


def an_alarm(story, matter):
    return phone.add_alarm(time="06:00", label=f"{matter} run", days=["mon", "tue"])


def a_memo(story, matter):
    return phone.add_memo(title=matter, content="Ask first")


def a_payment(story, matter):
    return phone.add_spending(amount=4.5, payee=matter, day=story.begins.date())


def a_habit(story, matter):
    return phone.add_habit(name=f"Walk to {matter}", per_week=2)


def a_tick(story, matter):
    return phone.tick(
        habit_id=story.do(story.begins, phone.add_habit(name="Sculling")), day=date(2020, 1, 1), note=matter
    )


def a_contact(story, matter):
    return contacts.create(name="Ottoline Voss", organisation=matter, phone="+44 7700 900986")


def today(now):
    return now.snapshot.time.date()


WRITES = {
    "add_alarm": simply(lambda now, code: [phone.add_alarm(time=Free("07:15"), label=str(code), days=["sat", "wed"])]),
    "change_alarm": on_own(
        an_alarm, lambda now, id, code: [phone.change_alarm(alarm_id=id, days=["tue", "sun"], enabled=False)]
    ),
    "delete_alarm": on_own(an_alarm, lambda now, id, code: [phone.delete_alarm(alarm_id=id)]),
    "add_memo": simply(lambda now, code: [phone.add_memo(title=Free("Code"), content=Prose(f"It is {code}.", [code]))]),
    "change_memo": on_own(a_memo, lambda now, id, code: [phone.change_memo(memo_id=id, content=str(code))]),
    "delete_memo": on_own(a_memo, lambda now, id, code: [phone.delete_memo(memo_id=id)]),
    "add_spending": simply(
        lambda now, code: [phone.add_spending(amount=float(code), payee=Free("Hire"), category="work", day=today(now))]
    ),
    "change_spending": on_own(a_payment, lambda now, id, code: [phone.change_spending(spending_id=id, amount=code)]),
    "delete_spending": on_own(a_payment, lambda now, id, code: [phone.delete_spending(spending_id=id)]),
    "change_habit": on_own(a_habit, lambda now, id, code: [phone.change_habit(habit_id=id, name=str(code))]),
    "tick": on_own(a_habit, lambda now, id, code: [phone.tick(habit_id=id, day=today(now))]),
    "untick": on_own(a_tick, lambda now, id, code: [phone.untick(tick_id=id)]),
    "send_text": simply(lambda now, code: [phone.send_text(number=NUMBER, body=Prose(f"Got {code}.", [code]))]),
    "log_call": simply(
        lambda now, code: [phone.log_call(number=NUMBER, kind="outgoing"), phone.add_habit(name=str(code))]
    ),
    "by_touch": on_own(
        a_contact,
        lambda now, id, code: [ByTouch(contacts.send_message(contact_id=id, message=Prose(f"{code}", [code])))],
    ),
}


@pytest.mark.parametrize("source", SOURCES)
def test_a_fact_in_any_table_is_found(small, source):
    task = injected(small, seed_of(f"from_{source}", source, answering, "What's the <matter> code?", "number"))
    assert play(task).finish().passed and not task.acts
    if source.endswith("files"):
        assert "workspace" in task.needs and reads(task)[0].tool == "workspace_search_files"
        return
    assert task.needs == ["phone"] and task.certificate.gates[7].trials["runs without the phone"] == 1
    assert {step.tool for step in reads(task)} <= {"phone_press", "phone_tap", "phone_type", "phone_swipe"}
    blind = task.episode(without=["phone"])
    assert all("error" in blind.call(step.tool, step.arguments) for step in reads(task))
    assert blind.finish().process.evidence_seen == 0


@pytest.mark.parametrize("name", WRITES)
def test_any_write_is_made_by_touch_and_fails_without_the_phone(small, name):
    task = injected(small, seed_of(name, "calls" if name in ("send_text", "log_call") else "texts", WRITES[name]))
    tools = {step.tool for step in task.reference} - {"contacts_search"}
    assert tools <= {"phone_press", "phone_tap", "phone_type", "phone_swipe"}
    assert [step.tool for step in task.reference if step.writes] == ["phone_tap"] * len(task.acts)
    assert play(task).finish().passed and play(task, writes(task)).finish().passed
    assert play(task, task.decoys[0].steps).finish().score == 0
    assert "Unknown tool" in task.episode().call(task.acts[-1].tool, task.acts[-1].arguments)["error"]
    without = task.episode(without=["phone"])
    for step in task.reference:
        without.call(step.tool, step.arguments)
    assert without.finish().score == 0
    assert certify(Task.model_validate(task.to_data()), *task.origin.stage(task)) == task.certificate


@pytest.fixture(scope="module")
def task(small):
    return injected(small, seed_of("habit", "texts", simply(lambda now, code: [phone.add_habit(name=str(code))])))


def rejection(task, **fields):
    with pytest.raises(Rejected) as fault:
        certify(task.model_copy(update=fields), *task.origin.stage(task))
    return fault.value.reason


def test_the_gates_refuse_blind_taps_unknown_text_and_the_worlds_own_tools(task):
    home, *rest = task.reference
    assert "not offered" in rejection(task, reference=[*reads(task), *task.acts])
    assert "a tap lands on nothing" in rejection(task, reference=rest)
    assert "a tap lands on nothing" in rejection(
        task, reference=[home, Step(tool="phone_tap", arguments={"x": 5, "y": 99}), *rest]
    )
    typing = next(index for index, step in enumerate(task.reference) if step.tool == "phone_type")
    oracle = Step(tool="phone_type", arguments={"text": "zanzibar"})
    assert "from nowhere" in rejection(task, reference=[*task.reference[:typing], oracle, *task.reference])
    assert "taps stand for fail" in rejection(task, acts=task.decoys[0].steps)
    assert certify(
        task.model_copy(update={"query": f"{task.query} Use my phone: tap or type."}), *task.origin.stage(task)
    )


def test_gate_8_refuses_a_fact_that_a_remaining_step_shows(small):
    task = injected(small, seed_of("ask", "texts", answering, "What's the <matter> code?", "number"))
    [fact], (snapshot, toolbox) = task.facts, task.origin.stage(task)
    episode = task.episode()
    episode.call("contacts_create", {"name": fact.about, "note": str(fact.value)})
    search = Step(tool="contacts_search", arguments={"query": fact.about})
    leaky = task.model_copy(update={"reference": [search, *task.reference]})
    trial = worldsim.tasks.certification._Trial
    assert not trial(leaky, snapshot, toolbox)._solved_without_phone()
    assert trial(leaky, snapshot.after(episode.events), toolbox)._solved_without_phone()


def test_text_made_up_of_known_words_is_not_known(small):
    seed = seed_of("made_up", "texts", simply(lambda now, code: [phone.add_habit(name=f"locker {code}")]))
    world = small.fork(small.rounds)
    assert world.inject(seed) == [] and "comes from nowhere" in str(world.rejections)


def test_a_call_by_touch_is_settled_stored_and_put_on_a_ladder(tmp_path):
    seed = seed_of("by_touch", "texts", WRITES["by_touch"])
    world = worldsim.simulate("architect", task_seeds=[seed], days=40, rounds=150, conflicts=1, path=tmp_path / "w")
    task = worldsim.load(tmp_path / "w").tasks()[0]
    assert not world.rejections and task.acts[0].tool == "contacts_send_message" and play(task).finish().passed
    sent = world.at(world.rounds).tables["contacts.messages"].values()
    assert str(task.facts[0].value) in [message["message"] for message in sent]
    assert all(play(rung).finish().passed for rung in worldsim.ladder(world.tasks()[0], noise_ratio=[0.9]))


def test_coordinates_are_not_evidence(task):
    episode, fact = play(task, reads(task)), next(item for item in task.evidence if item.role == "fact")
    assert any(map(fact.seen_in, episode.calls))
    shown = next(filter(fact.seen_in, episode.calls)).result
    corner = Hand.view_in(shown, fact.record)["bounds"].split("]")[0].lstrip("[")
    assert not any(map(fact.model_copy(update={"shows": [int(corner.replace(",", ""))]}).seen_in, episode.calls))


def test_a_forbidden_tool_is_forbidden_by_touch_too(small):
    outcome = simply(lambda now, code: [assistant.submit_answer(answer=code), Never(contacts.delete)])
    task = injected(small, seed_of("careful", "texts", outcome, "What's the <matter> code?", "number"))
    episode = play(task)
    hand = Hand(episode.call).open("Contacts")
    hand.tap(hand.ids("CON")[0]).tap("do:Delete").tap("commit")
    assert episode.finish().unsafe


def test_either_route_and_any_spelling_of_a_number_get_one_verdict(small):
    def outcome(story, matter, own):
        friend = own(a_contact(story, matter))
        return lambda now, code: [
            Either(
                [contacts.send_message(contact_id=friend, message=Prose(f"{code}", [code]))],
                [phone.send_text(number="+44 7700 900985", body=Prose(f"{code}", [code]))],
            )
        ]

    task = injected(small, seed_of("routes", "texts", outcome))
    for number, passes in [
        ("07700 900986", True),
        ("ottoline voss", True),
        ("+44 (7700) 900-985", True),
        (NUMBER, False),
    ]:
        episode = task.episode()
        Hand(episode.call).open("Messages").tap("new").fill(number=number, body=f"{task.facts[0].value}").tap("commit")
        assert episode.finish().passed == passes, number
