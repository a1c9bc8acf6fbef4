"""Have a model reword procedural prose. A rewording that does not say exactly the same is thrown away."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

import orjson

from worldsim.asking import LLM, Unusable
from worldsim.errors import Error
from worldsim.meaning import MONTHS, WEEKDAYS, mentions, scalars
from worldsim.personas.persona import Strict
from worldsim.progress import progress_bar
from worldsim.simulation import proofreading
from worldsim.simulation.dictation import is_sentence, passage_key, passages
from worldsim.simulation.modelled import instructions
from worldsim.simulation.modelled.briefing import section
from worldsim.simulation.plan import Plan
from worldsim.simulation.threads import Claim
from worldsim.simulation.world import World, replay
from worldsim.tasks import Task

_PROSE = ("body", "text", "content", "description", "comment", "note", "voicemail")
# Their text is data or code, which later calls and checks take apart.
_NOT_PROSE = ("workspace", "code", "sheet", "config", "scheduler", "drive", "documents", "ocr", "caption")
_BATCH = 5000  # characters
_FEWEST_WORDS = 3
_CALENDAR = "|".join(f"{name}|{name[:3]}" for name in (*WEEKDAYS, *MONTHS))
_FIXED = re.compile(
    r"[\w.+-]+@[\w-]+(?:\.[\w-]+)+|https?://[^\s)]*[^\s).,]"
    r"|[$€£¥]?(?:[A-Z]+-)?[0-9](?:[0-9.,:/-]*[0-9])?(?: ?[ap]m\b)?"
    rf"|(?a:\b)(?:{_CALENDAR})(?a:\b)|\d"
)
_STRUCTURED = re.compile(r"```|\|.*\||\[\[")


class Rewordings(Strict):
    passages: dict[str, str]


class Differences(Strict):
    differ: list[str]


@dataclass
class Passage:
    text: str
    services: set[str] = field(default_factory=set)
    rests_on: list[Any] = field(default_factory=list)  # what a task needs it to show
    in_storyline: bool = False


@dataclass
class Narration:
    llm: LLM
    language: str
    names: list[str]
    claims: list[Claim]

    def fixed(self, text: str) -> list[str]:
        """The facts that code can check, in their order: figures, dates, addresses and links."""
        return _FIXED.findall(text)

    def named(self, text: str) -> list[str]:
        return [name for name in self.names if re.search(rf"(?a:\b){re.escape(name)}(?a:\b)", text)]

    def fault(self, passage: Passage, new: str) -> str | None:
        old = passage.text
        before, after = self.fixed(old), self.fixed(new)
        if Counter(before) != Counter(after) or (passage.in_storyline and before != after):
            return "a figure, date or address is lost, altered or added"
        if self.named(old) != self.named(new):
            return "a name is lost or added"
        if not all(mentions(new, value) for value in passage.rests_on):
            return "words that a task rests on are lost"
        for claim in (claim for claim in self.claims if claim.service in passage.services):
            if any((word in old.casefold()) != (word in new.casefold()) for word in claim.words) and any(
                all(word in text.casefold() for word in claim.words) for text in (old, new)
            ):
                return "words that a storyline claims are lost or added"
        if (
            not new.strip()
            or len(new) > 3 * len(old) + 40
            or set(proofreading.leaks(new)) - set(proofreading.leaks(old))
        ):
            return "it is empty, far too long or has an unfilled slot"
        return None

    def reword(self, batch: Sequence[Passage]) -> list[tuple[Passage, str, str | None]]:
        """Each passage, its rewording, and why that is thrown away if it is."""
        numbered = {str(number): passage for number, passage in enumerate(batch, 1)}
        given = {number: {"text": one.text, "keep": self._keep(one)} for number, one in numbered.items()}
        material = section("Language", self.language) + section("Passages", orjson.dumps(given).decode())
        try:
            new = self.llm.ask("narration", instructions("narration"), material, Rewordings, lambda x: x).passages
            faults = {number: self.fault(one, new.get(number, "")) for number, one in numbered.items()}
            faults |= dict.fromkeys(
                self._altered(numbered, new, faults), "a second reading finds that it says something else"
            )
        except Unusable:
            new, faults = {}, dict.fromkeys(numbered, "the reply is not the JSON that was asked for")
        return [(one, new.get(number, ""), faults[number]) for number, one in numbered.items()]

    def _keep(self, passage: Passage) -> list[str]:
        text = passage.text
        claimed = [claim.words for claim in self.claims if all(word in text.casefold() for word in claim.words)]
        literal = [value for value in scalars([passage.rests_on, claimed]) if str(value).casefold() in text.casefold()]
        return list(
            {str(one).casefold(): str(one) for one in (*literal, *self.named(text), *self.fixed(text))}.values()
        )

    def _altered(self, numbered: dict[str, Passage], new: dict[str, str], faults: dict[str, str | None]) -> list[str]:
        """No rule sees a "not" go missing, so what a task may rest on is read again."""
        pairs = {key: [one.text, new[key]] for key, one in numbered.items() if one.in_storyline and not faults[key]}
        if not pairs:
            return []
        material = orjson.dumps(pairs).decode()
        return self.llm.ask("comparison", instructions("comparison"), material, Differences, lambda x: x).differ


def narrate(model: str | LLM, world: World, language: str, progress: bool) -> World:
    """The same world in other words."""
    llm, plan = LLM.of(model), world.schedule
    assert isinstance(plan, Plan)
    persona, tasks = world.persona, world.tasks()
    people = [persona.me, *persona.cast]
    names = [
        *(word for one in people for word in one.name.split()),
        *(one.organisation for one in people),
        *persona.projects,
    ]
    claims = list(
        dict.fromkeys(claim._replace(start=0, end=0) for one in plan.storylines for claim in one.thread.claims)
    )
    narration = Narration(llm, language, sorted(set(filter(None, names))), claims)
    batches = list(_batches(_passages(plan, world.rounds, tasks)))
    kept, counts = dict[str, str](), Counter[str]()
    with progress_bar("Narrated", sum(map(len, batches)), progress) as tick:
        for results in llm.each(narration.reword, batches):
            kept |= {passage.text: new for passage, new, fault in results if not fault}
            counts.update(fault or "kept" for _, _, fault in results)
            tick(len(results))

    def retold() -> World:
        rewordings = {passage_key(old): new for old, new in kept.items()}
        recipe = world.recipe.model_copy(update={"rewordings": rewordings, "narration": dict(counts)})
        return replay(recipe, world.archetype or persona, world.packs, world.rounds)

    try:
        narrated = retold()
    except Error as error:
        raise Error(f"The narrated world does not play. {error}") from None
    asked = {(task.storyline, task.mode): (task.query, task.verifier.checks) for task in narrated.tasks()}
    changed = {
        task.storyline for task in tasks if asked.get((task.storyline, task.mode)) != (task.query, task.verifier.checks)
    }
    if not changed:
        return narrated
    for op in (op for thread in plan.threads if thread.id in changed for beat in thread.beats for op in beat.ops):
        for _, text in passages(op):
            if kept.pop(text, None):
                counts.update({"kept": -1, "its task no longer holds": 1})
    return retold()


def _passages(plan: Plan, rounds: int, tasks: Sequence[Task]) -> list[Passage]:
    """Thread by thread, so that a conversation is reworded together."""
    wanted = defaultdict(list)
    for storyline in plan.storylines:
        clues = storyline.story.clues
        searched = [word for clue in clues for term in clue.terms for word in term.split()]
        wanted[storyline.thread] = [*searched, *(one for clue in clues for one in clue.shows if not is_sentence(one))]
    quoted = [value for task in tasks if task.author for item in task.evidence for value in item.shows]
    found: dict[str, Passage] = {}
    beats = [beat for beat in plan.beats[:rounds] if beat.thread not in plan.matters]
    for beat in sorted(beats, key=lambda beat: beat.thread.beats[0].time):
        for op in (op for op in beat.ops if op.tool.creates and op.tool.service not in _NOT_PROSE):
            for name, text in passages(op):
                if name in _PROSE and len(text.split()) >= _FEWEST_WORDS and not _STRUCTURED.search(text):
                    passage = found.setdefault(text, Passage(text))
                    passage.services.add(op.tool.service)
                    passage.rests_on += [
                        value for value in (*wanted.get(beat.thread, ()), *quoted) if mentions(text, value)
                    ]
                    passage.in_storyline |= beat.thread in wanted or bool(passage.rests_on)
    return list(found.values())


def _batches(found: Sequence[Passage]) -> Iterator[list[Passage]]:
    batch: list[Passage] = []
    for passage in found:
        if batch and sum(len(one.text) for one in batch) + len(passage.text) > _BATCH:
            yield batch
            batch = []
        batch.append(passage)
    if batch:
        yield batch
