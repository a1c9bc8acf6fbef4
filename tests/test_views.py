"""Cards, DataFrames and plots."""

import shutil
import sys
from dataclasses import replace
from html.parser import HTMLParser
from io import BytesIO, StringIO

import pandas
import pytest
from hypothesis import given
from hypothesis import strategies as st
from matplotlib import rc_context
from matplotlib.text import Text
from rich.console import Console
from support import evaluate, play

import worldsim
from worldsim import plots
from worldsim.events.event import Change, Delta, LogEntry, PersonaChange
from worldsim.tasks.grade import CheckResult
from worldsim.tasks.task import Certificate

ODD = "<script>a|b[bold]$_^$&lt;"
OUR_TAGS = {"div", "span", "b", "style", "table", "tr", "td", "th", "details", "summary"}


class Page(HTMLParser):
    """The text of a view, and the part of it that shows before anything is unfolded."""

    def __init__(self, shown):
        super().__init__()
        self.tags, self.attributes, self.open, self.text, self.unfolded = set(), set(), [], "", ""
        self.feed(shown._repr_html_())
        assert not self.open and self.tags <= OUR_TAGS and self.attributes <= {"class", "style"}

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.attributes |= dict(attributes).keys()
        self.open.append(tag)

    def handle_endtag(self, tag):
        assert self.open.pop() == tag

    def handle_data(self, data):
        if "style" not in self.open:
            self.text += f"{data} "
            self.unfolded += "" if "details" in self.open else f"{data} "


def printed(shown):
    console = Console(file=StringIO(), width=110)
    console.print(shown)
    return console.file.getvalue()


def texts(figure):
    figure.savefig(BytesIO(), format="svg")
    return [text.get_text() for text in figure.findobj(Text)]


@pytest.fixture(scope="module")
def task(task_of):
    return task_of("move_meeting")


@pytest.fixture(scope="module")
def report(dataset):
    return evaluate(dataset.eval[:4], "idle")


@pytest.fixture(scope="module")
def odd(world, task, dataset, report, tmp_path_factory):
    """One of each thing that has a view, with markup wherever a user's or an agent's text can be."""
    branch, snapshot = world.fork(20), world.at(20)
    people = [person.model_copy(update={"name": ODD, "title": ODD}) for person in world.persona.cast[:2]]
    branch.persona = world.persona.model_copy(update={"name": ODD, "company": ODD, "cast": people})
    delta = Delta(
        (Change("notes.notes", ODD, {"title": ODD, ODD: [ODD]}),),
        (LogEntry(snapshot.time.isoformat(), ODD, ODD, ODD, None),),
        (PersonaChange(ODD, ODD),),
    )
    changed = {
        "evidence": [item.model_copy(update={"shows": [ODD], "record": ODD}) for item in task.evidence],
        "facts": [fact.model_copy(update={"value": ODD}) for fact in task.facts],
        "reference": [step.model_copy(update={"arguments": {ODD: ODD}}) for step in task.reference],
    }
    copy = worldsim.load_dataset(shutil.copytree(dataset.path, tmp_path_factory.mktemp("odd") / ODD))
    copy.manifest["rejections"] = {ODD: {ODD: 1}}
    return {
        "world": branch,
        "snapshot": replace(snapshot, persona=snapshot.persona | {"name": ODD, "about": {ODD: ODD}}, logs=delta.logs),
        "event": world.events[20]._replace(source=ODD, meta={ODD: ODD}, **delta._asdict()),
        "diff": delta,
        "task": task.model_copy(update=changed | {"query": ODD, "category": ODD, "instructions": [ODD]}),
        "grade": replace(play(task).finish(), checks=[CheckResult(ODD, False, True)], collateral=[ODD]),
        "dataset": copy,
        "report": replace(report, agent=ODD, stopped=ODD),
    }


@pytest.mark.parametrize("kind", ["world", "snapshot", "event", "diff", "task", "grade", "dataset", "report"])
def test_markup_shows_as_text(odd, kind):
    assert ODD in Page(odd[kind]).unfolded and ODD in printed(odd[kind])


@given(st.text(st.characters(), max_size=30))
def test_any_text_can_be_shown_and_none_drives_the_terminal(text):
    delta = Delta((Change(text, text, {"title": f"\x1b[2J\ud800{text}", text: {text: [text]}}),), (), ())
    assert "[2J" in Page(delta).text.encode().decode() and "\x1b" not in printed(delta)


def test_views_give_the_right_figures(world, task, report):
    snapshot = world.at(world.rounds)
    assert f"{sum(map(len, snapshot.tables.values())):,} records {len(snapshot.logs):,} log" in Page(world).unfolded
    assert "3,000 noise" in printed(world)
    assert "Score 1 passed ok" in Page(play(task).finish()).text
    fooled = Page(play(task, task.decoys[0].steps).finish()).text
    assert "Score 0 failed missing" in fooled and task.decoys[0].rule in fooled
    assert "4 graded trials of 4 tasks 0.000 Pass@1" in Page(report).text
    assert "No change" in printed(world.diff(5, 5))


def test_a_huge_change_makes_a_small_view(world):
    long = Change("notes.notes", "N" * 10_000, {f"field {number}": "word " * 1000 for number in range(200)})
    for shown in (world.events[0], world.diff(0, world.rounds), Delta((long,) * 12, (), ())):
        assert len(shown._repr_html_()) < 20_000 and printed(shown).count("\n") < 80
    assert f"and {len(world.events[0].fixtures) - 12:,} more" in Page(world.events[0]).text


def test_a_tasks_answer_is_folded_away(task, task_of):
    page, answer = Page(task), str(task.facts[0].value)
    assert task.query in page.unfolded and answer in page.text
    assert answer not in page.unfolded and answer not in printed(task)
    assert "quiet" not in Page(task_of("unpaid_bill", lambda task: task.mode == "quiet")).unfolded


def test_a_task_with_no_facts_and_no_certificate(task):
    lists = dict.fromkeys(["facts", "evidence", "decoys", "reference", "needs", "services", "instructions"], ())
    bare = task.model_copy(update=lists | {"certificate": Certificate()})
    assert "uncertified" in Page(bare).unfolded and "Certificate" not in printed(bare)
    assert not worldsim.frame([bare]).certified.any()
    with pytest.raises(worldsim.Error, match="no evidence"):
        plots.evidence(bare)
    assert "Outcome" in "".join(texts(plots.evidence(task.model_copy(update={"facts": [], "decoys": []}))))


def test_frames_have_a_row_for_each_and_typed_columns(world, task, dataset, report):
    events = worldsim.frame(world.events)
    assert events.kind.value_counts()["noise"] == 3000 and str(events.time.dt.tz) == "UTC"
    assert list(events.time) == [event.time for event in world.events]
    assert events.local_time[3000] == world.events[3000].time.replace(tzinfo=None)
    tasks = worldsim.frame(dataset)
    assert tasks.split.value_counts().to_dict() == {"train": 24, "eval": 13} and tasks.stage.dtype == "Int64"
    assert list(worldsim.frame(play(task, steps).finish() for steps in (None, [])).score) == [1, 0]
    assert list(worldsim.frame([world.at(0), world.at(9)]).log_entries) == [0, len(world.at(9).logs)]
    assert worldsim.frame([world.fork(9)]).rounds[0] == 9
    trials = worldsim.frame(report.trials)
    pandas.testing.assert_frame_equal(trials, worldsim.frame(report)[trials.columns])
    diff = world.diff(0, 900)
    assert worldsim.frame(diff).delta.value_counts().to_dict() == dict(zip(diff._fields, map(len, diff), strict=True))
    for items in (diff.fixtures, diff.logs, task.evidence, task.reference, world.persona.cast, []):
        assert len(worldsim.frame(items)) == len(items)


def test_frames_and_plots_say_what_they_take(world, task, report):
    for call, message in [
        (lambda: worldsim.frame(world.events[1]), "not one Event"),
        (lambda: worldsim.frame([task, world]), "not of Task and World"),
        (lambda: plots.timeline(task), "takes a world"),
        (lambda: plots.timeline(world, 9, 9), "Nothing happens"),
        (lambda: plots.causes([task]), "takes a report"),
        (lambda: plots.causes(replace(report, attempts=[])), "no graded trial"),
        (lambda: plots.scores(report, by="noise"), "did you mean 'noise_ratio'"),
        (lambda: plots.scores(report, by=[]), "do not differ"),
        (lambda: plots.scores(report, metric="scor"), "did you mean 'score'"),
    ]:
        with pytest.raises(worldsim.Error, match=message):
            call()


def test_a_plot_without_matplotlib_names_the_extra(world, monkeypatch):
    monkeypatch.setitem(sys.modules, "matplotlib", None)
    with pytest.raises(worldsim.Error, match="plots extra"):
        plots.cast(world)


def test_dollars_and_underscores_stay_text_in_plots(odd, report):
    """Drawing would fail if $_^$ were read as a formula."""
    named = {f"_{ODD}": report}
    with rc_context({"svg.fonttype": "none"}):
        for figure in (plots.timeline(odd["world"]), plots.cast(odd["world"]), plots.evidence(odd["task"])):
            assert any(ODD in text for text in texts(figure))
        for figure in (plots.causes(named), plots.scores(named, by="conflicts")):
            assert any(text.startswith(f"_{ODD}") for text in texts(figure))


def test_the_timeline_marks_each_round_in_its_services_row(world):
    [axes] = plots.timeline(world, 1000, 1600).axes
    rows = [label.get_text() for label in axes.get_yticklabels()]
    drawn = {marks.get_label(): [rows[int(y)] for _, y in marks.get_offsets()] for marks in axes.collections}
    events = worldsim.frame(world.events[1001:1601]).explode("services").dropna(subset="services")
    assert drawn["conflict"] == list(events[events.role == "conflict"].services) != []
    assert drawn["noise"] == list(events[events.kind == "noise"].services)


def test_scores_compare_like_with_like(dataset):
    """Noise decides nothing here and conflicts everything, which pooling the two ladders would blur."""
    firsts = list({task.persona_id: task for task in dataset.train}.values())[:2]
    [passed] = evaluate(firsts[0], "reference").trials
    [failed] = evaluate(firsts[0], "idle").trials
    tasks, trials = {}, []
    for number, task in enumerate(firsts):
        own = 50 + number
        for noise, conflicts, days in [(0.5, 0, own), (0.9, 0, own), (0.5, 4, own), (0.5, 0, 90), (0.5, 0, 120)]:
            key = f"{number} {noise} {conflicts} {days}"
            rung = {"id": key, "noise_ratio": noise, "decoys": task.decoys[:1] * conflicts, "days": days}
            tasks[key] = task.model_copy(update=rung)
            fails = conflicts or (number and days == 120)
            trials.append((failed if fails else passed).model_copy(update={"task_id": key}))
    figure = plots.scores(replace(evaluate(firsts[0], "idle"), tasks=tasks, attempts=trials))
    curves = [axes.lines[0].get_xydata().tolist() for axes in figure.axes]
    assert curves == [[[0.5, 1], [0.9, 1]], [[0, 1], [4, 0]], [[90, 1], [120, 0.5]]]
    assert figure.axes[2].collections[1].get_segments()[1].tolist() == [[120, 0], [120, 1]]


def test_causes_are_shares_of_the_graded_trials(report):
    [axes] = plots.causes(report).axes
    drawn = {label.get_text(): bar.get_width() for label, bar in zip(axes.get_yticklabels(), axes.patches, strict=True)}
    assert drawn == {cause: 25 * count for cause, count in report.causes.items()} != {}
    assert "No trial failed." in texts(plots.causes(evaluate(list(report.tasks.values())[:1], "reference")))
