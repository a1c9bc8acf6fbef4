"""Turn the rival values of a stated fact into records, each losing by a rule that a careful reader can see."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from typing import TYPE_CHECKING, Any

from worldsim.errors import Error
from worldsim.personas import Person
from worldsim.personas.persona import AT_THE_COMPANY, IN_PRIVATE
from worldsim.services.gmail import gmail
from worldsim.services.workmail import workmail
from worldsim.simulation.carriers import Carrier, Mail, Slack, WeChat
from worldsim.simulation.seed import Fact

if TYPE_CHECKING:
    from worldsim.simulation.story import Story

_REACH = timedelta(8)  # how far from the true statement a rival may land
_DRAWS = 3
_APART = timedelta(minutes=20)


@dataclass
class _Rival:
    story: "Story"
    fact: Fact[Any]
    carrier: Carrier
    source: Person
    told: datetime
    words: str
    value: Any
    at: datetime

    def say(self, template: str, at: datetime | None = None, **slots: Any) -> str:
        known = {"value": self.value, "about": self.fact.about, "source": self.source, "told": self.told.date()}
        return self.story.say(template, at or self.at, **known, **slots)

    def statement(self, form: str) -> str:
        """The rival in the seed's phrases for this form, or else in those of the true statement."""
        rule = f"{self.words}_{form}"
        return self.say(f"<{rule if rule in self.story.writer.words else f'{self.words}_says'}>")

    def cue(self, kind: str, at: datetime | None = None) -> str:
        return self.say(self.story.fresh(f"{kind}_cue"), at)

    def superseded(self) -> None:
        cue = self.cue("superseded")
        record = self.carrier.plant(self.story, self.at, f"{self.statement('tentative')} {cue}")
        self.story.evidence(record, shows=[self.value], cue=[cue])

    def withdrawn(self) -> None:
        self._taken_back("says", "withdrawn")

    def retracted(self) -> None:
        self._taken_back("revised", "retracted")

    def _taken_back(self, form: str, kind: str) -> None:
        record = self.carrier.plant(self.story, self.at, self.statement(form))
        self.story.evidence(record, shows=[self.value])
        later = self.at + timedelta(minutes=self.story.rng.randint(4, 70))
        cue = self.cue(kind, later)
        self.story.evidence(self.carrier.plant(self.story, later, cue, follows=record), cue=[cue])

    def hearsay(self) -> None:
        private = self.carrier.private
        circle = self.story.people(*(IN_PRIVATE[:2] if private else AT_THE_COMPANY[1:]))
        named = f"{self.source} {self.value} {self.fact.value}".split()
        others = [person for person in circle if person.first not in named]
        gossip = self.story.rng.choice(others or circle)
        cue = self.cue("hearsay")
        text = self.say("<hearsay_frame>", rumour=self.statement("reported"), cue=cue)
        record = (WeChat(gossip) if private else Slack(gossip)).plant(self.story, self.at, text)
        self.story.evidence(record, shows=[self.value], cue=[cue])

    def draft(self) -> None:
        box = gmail if self.carrier.private else workmail
        body = self.say("<draft_frame>", text=self.statement("draft"))
        record = self.story.do(self.at, box.save_draft(to=self.source.email, subject=self.say("<About>"), body=body))
        self.story.evidence(record, shows=[self.value], cue=[])

    def namesake(self) -> None:
        stranger = self.story.stranger(first=self.source.first)
        carrier = Mail(stranger, "<namesake_subject>", gmail if self.carrier.private else workmail)
        record = carrier.plant(self.story, self.at, self.say(f"<{self.words}_namesake>", namesake=stranger))
        self.story.evidence(
            record, shows=[self.value], cue=[stranger.email], terms=[self.fact.about, self.source.first]
        )


# The rule by which it loses, the phrase rule that a seed must have for it, and whether it lands before the truth.
_KINDS: tuple[tuple[str, str, bool | None, Callable[[_Rival], None]], ...] = (
    ("superseded", "says", True, _Rival.superseded),
    ("withdrawn", "says", True, _Rival.withdrawn),
    ("retracted", "says", False, _Rival.retracted),
    ("hearsay", "reported", None, _Rival.hearsay),
    ("unsent draft", "draft", None, _Rival.draft),
    ("namesake", "namesake", None, _Rival.namesake),
)


def dispute(
    story: "Story", fact: Fact[Any], carrier: Carrier, told: datetime, words: str, rivals: Sequence[Any]
) -> None:
    if not rivals:
        return
    if carrier.sender is None:
        raise Error(f"{fact.name!r} is in the persona's own words, so give its rivals with story.conflict.")
    # Drawing the share once makes every place among the rivals equally likely for the truth.
    share_before = story.rng.random()
    since = min(beat.wanted for beat in story.thread.beats)
    since = max(since if since < told else story.begins, told - _REACH)
    # No rival shares the truth's day, so that "what I said on Tuesday" has one reading.
    day = story.clock.at(told.date())
    windows = {
        True: (since + _APART, day - 4 * _APART),
        False: (day + timedelta(1), min(told + _REACH, story.opens - 6 * _APART)),
    }
    used: Counter[str] = Counter()
    busy: Counter[date] = Counter()
    for value in rivals:
        before = story.rng.random() < share_before
        if not story.clock.between(*windows[before], story.seed.period, story.rng):
            before = not before
        kinds = [kind for kind in _KINDS if kind[2] in (None, before) and f"{words}_{kind[1]}" in story.writer.words]
        # A source's own second version is the hardest to tell from the truth, but nobody changes their mind often.
        weights = [(1 if side is None else 2) / (1 + used[rule]) ** 2 for rule, _, side, _ in kinds]
        [(rule, _, _, plant)] = story.rng.choices(kinds, weights)
        used[rule] += 1
        # People seldom change their story twice in a day.
        at = min((story.between(*windows[before]) for _ in range(_DRAWS)), key=lambda moment: busy[moment.date()])
        busy[at.date()] += 1
        with story.conflict(fact, value, rule):
            plant(_Rival(story, fact, carrier, carrier.sender, told, words, value, at))
