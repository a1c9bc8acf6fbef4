"""Turn what a user or a model has written into the threads of a plan."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime
from typing import Any

import orjson

from worldsim.errors import Error, unknown
from worldsim.events import PersonaChange
from worldsim.simulation.clues import Clue
from worldsim.simulation.ledger import Ledger
from worldsim.simulation.life import Life
from worldsim.simulation.threads import Beat, Op, Thread, spread
from worldsim.simulation.written import Act, Happening, Matter
from worldsim.streams import digest, stream
from worldsim.tasks.toolbox import Toolbox

BY_HAND = "by_hand"
_LONGEST_NAME = 3  # words


def op_of(act: Act, toolbox: Toolbox) -> Op:
    if act.tool not in toolbox.tools:
        raise Error(unknown("tool", act.tool, toolbox.tools))
    return Op(toolbox.tools[act.tool], orjson.dumps(act.arguments), act.number, act.seconds)


def happening(written: Happening, key: str, now: float, life: Life, ledger: Ledger, beats: Sequence[Beat]) -> Thread:
    """It waits for a round that is under way, so that the logs stay in order."""
    wanted = now + written.after
    time = next((beat.time for beat in beats if beat.start <= wanted < beat.time), wanted)
    thread, op = Thread(key, "seed", BY_HAND), op_of(written.act, life.toolbox)
    op.time = time
    if op.tool.creates:
        op.number = ledger.free_number(thread, stream(life.seed, key))
    thread.beats.append(Beat(thread, datetime.fromtimestamp(time, life.clock.zone), [op], start=time, time=time))
    return thread


def reserved(matter: Matter, key: str, life: Life, ledger: Ledger) -> Thread:
    """Empty rounds, each as long as a settlement. They are the same whatever is later written into them."""
    thread = Thread(key, matter.kind, matter.seed)
    thread.beats += (
        Beat(thread, datetime.fromtimestamp(time, life.clock.zone), settle=lambda _: []) for time in matter.times
    )
    if not ledger.place(thread, stream(life.seed, key)):
        raise Error("The days are too full for so many rounds by the model: ask for fewer, or for more days.")
    return thread


def fill(thread: Thread, matter: Matter, toolbox: Toolbox) -> None:
    """Write a matter into the rounds reserved for it."""
    for beat, acts in zip(thread.beats, matter.moments or (), strict=False):
        beat.settle, beat.ops = None, spread([op_of(act, toolbox) for act in acts], beat.start, beat.time)
        thread.numbers.update(act.number for act in acts)
    told = [beat for beat in thread.beats[: -2 if matter.kind == "seed" else None] if beat.ops]
    if told:
        told[-1].learns = [PersonaChange(f"about.{key}", value) for key, value in matter.learns.items()]
    if matter.kind == "seed":
        asked, settled = thread.beats[-2:]
        asked.settle = settled.settle = None
        # The round of its task stays, empty as it is, to hold the snapshot's time.
        roles = dict.fromkeys(told, "beat") | ({asked: "task"} if matter.task else {})
        for beat, role in (roles | ({settled: "settlement"} if settled.ops else {})).items():
            beat.meta = {"storyline": thread.id, "role": role}


def passages(op: Op) -> Iterator[tuple[str, str]]:
    """Each argument that is text, by name."""
    return ((name, value) for name, value in orjson.loads(op.arguments).items() if isinstance(value, str))


def passage_key(text: str) -> str:
    return digest(text)[:16]


def is_sentence(shown: object) -> bool:
    """Whether what a clue shows is wording, which a narrator may change, and not a value or a name."""
    return isinstance(shown, str) and len(shown.split()) > _LONGEST_NAME


def follow_rewording(clue: Clue, rewordings: Mapping[str, str]) -> None:
    """A sentence that has been reworded counts as read with its whole passage."""
    ops = (op for op in clue.beat.ops if op.number and clue.record.endswith(str(op.number)))
    for old in (text for op in ops for _, text in passages(op)):
        if new := rewordings.get(passage_key(old)):
            clue.shows = [new if is_sentence(shown) and shown in old else shown for shown in clue.shows]


def reword(op: Op, rewordings: Mapping[str, str]) -> None:
    changed: dict[str, Any] = {name: new for name, text in passages(op) if (new := rewordings.get(passage_key(text)))}
    if changed:
        op.arguments = orjson.dumps(orjson.loads(op.arguments) | changed)
