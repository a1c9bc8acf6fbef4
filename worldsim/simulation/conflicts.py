"""Turn the rival values of a stated fact into records, each losing by a rule that a careful reader can see."""

from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date, datetime, timedelta
from typing import Any, NamedTuple

from worldsim.errors import Error
from worldsim.personas import Person
from worldsim.personas.persona import AT_THE_COMPANY, IN_PRIVATE
from worldsim.services.gmail import gmail
from worldsim.services.workmail import workmail
from worldsim.simulation.carriers import Carrier, Mail, Note, Slack, WeChat
from worldsim.simulation.telling import Telling
from worldsim.simulation.threads import Unfit

_REACH = timedelta(12)  # how far from the true statement a rival may land
_APART = timedelta(minutes=20)
_CROWDED = timedelta(hours=3)
_DAY = timedelta(1)
_SOONEST = timedelta(minutes=4)
_AT_ONCE = timedelta(minutes=20)
_SHARE_TAKEN_BACK_NEXT_DAY = 0.5
_SHARE_CALLED_A_CHANGE = 0.3
_TRIES = 3


class _Dispute:
    """A true statement, and the time on either side of it in which its rivals land."""

    def __init__(self, telling: Telling) -> None:
        self.telling, self.fact, self.words = telling, telling.fact, telling.words
        self.carrier, self.source = telling.carrier, telling.source
        self.story, self.told = story, told = telling.story, telling.told
        since = max(telling.since, told - _REACH)
        # No rival shares the truth's day, so that "what I said on Tuesday" has one reading.
        day = story.clock.at(told.date())
        self.windows = {
            True: (since + _APART, day - 4 * _APART),
            False: (day + _DAY, min(told + _REACH, story.opens - 6 * _APART)),
        }
        self._used: Counter[str] = Counter()

    @property
    def is_private_business(self) -> bool:
        """Whether it is between the persona and an outsider, such as a tradesman, and so no matter for gossip."""
        return self.carrier.private and self.source not in self.story.persona.cast

    def gossips(self) -> list[Person]:
        if self.is_private_business:
            return self.story.people("partner")
        return self.story.people(*(IN_PRIVATE[:2] if self.carrier.private else AT_THE_COMPANY[1:]))

    def moment(self, start: datetime, end: datetime) -> datetime | None:
        return self.story.clock.between(start, end, self.story.seed.period, self.story.rng)

    def take_moment_on(self, day: date, before: bool) -> datetime | None:
        """A moment of a day, unless the source changes their story on it already, in this storyline or another."""
        (first, last), start = self.windows[before], self.story.clock.at(day)
        at = self.moment(max(first, start), min(last, start + _DAY))
        key = f"{self.source.name} changes their story on {day}"
        return at if at and self.story.reserve(key, start, start + _DAY) else None

    def _take_moment(self, before: bool) -> datetime | None:
        first, last = self.windows[before]
        days = self.story.days(first.date(), last.date(), self.story.seed.period)
        self.story.rng.shuffle(days)
        return next(filter(None, (self.take_moment_on(day, before) for day in days)), None)

    def _kinds(self, before: bool) -> list["_Kind"]:
        kinds = [kind for kind in _KINDS if kind.before in (None, before)]
        if before and self.is_private_business:
            kinds = [kind for kind in kinds if kind.form not in ("reported", "draft")]
        if self.telling.short not in [self.fact.about.removeprefix(f"{name} ") for name in self.story.persona.projects]:
            kinds = [kind for kind in kinds if kind.form != "other"]
        if not self.gossips():
            kinds = [kind for kind in kinds if kind.form != "reported"]
        if not self.telling.may_hang:
            kinds = [kind for kind in kinds if kind.plant is not _Rival.conditional]
        return [kind for kind in kinds if f"{self.words}_{kind.form}" in self.story.writer.words]

    def _draw(self, kinds: Sequence["_Kind"]) -> "_Kind":
        weights = [kind.weight / (1 + self._used[kind.rule]) ** 2 for kind in kinds]
        return self.story.rng.choices(kinds, weights)[0]

    def _place(self, before: bool) -> tuple["_Kind", datetime]:
        kinds = self._kinds(before)
        kind = self._draw(kinds)
        if kind.by_source:
            if at := self._take_moment(before):
                return kind, at
            if others := [other for other in kinds if not other.by_source]:
                kind = self._draw(others)
            elif at := self._take_moment(not before):
                return self._draw([other for other in self._kinds(not before) if other.by_source]), at
            elif self.telling.channels and self.story.manner.hops:
                raise Unfit("Two versions on one day could not be told apart.")
        return kind, self.story.between(*self.windows[before])

    def _room(self, before: bool) -> int:
        """0 if a side has no time, 1 if rivals would be crowded into its first hours, and else 2."""
        first, last = self.windows[before]
        return bool(self.moment(first, last)) + bool(self.moment(first + _CROWDED, last))

    def plant(self, value: Any, before: bool) -> None:
        for _ in range(_TRIES):
            with suppress(Unfit):
                kind, at = self._place(before if self._room(before) >= self._room(not before) else not before)
                with self.story.conflict(self.fact, value, kind.rule) as conflict:
                    # The first to be cast have the pick of the days, so they are the first to be planted.
                    conflict.order = (self._used.total() + conflict.order) / len(self.telling.rivals)
                    kind.plant(_Rival(self, value, at))
                self._used[kind.rule] += 1
                return


class _Rival:
    def __init__(self, dispute: _Dispute, value: Any, at: datetime) -> None:
        self.dispute, self.value, self.at = dispute, value, at
        self.story, self.carrier, self.source = dispute.story, dispute.carrier, dispute.source
        self.telling = dispute.telling

    def phrase(self, rule: str, by: Carrier, **slots: Any) -> str:
        return self.telling.phrase(rule, by, self.at, value=self.value, **slots)

    def rule(self, form: str, otherwise: str = "") -> str:
        """The seed's phrases for this form, or else the rule `otherwise`, or else those of the true statement."""
        own = f"{self.dispute.words}_{form}"
        return own if own in self.story.writer.words else otherwise or f"{self.dispute.words}_says"

    def _state(self, form: str, cue: str = "", holds: bool | None = None) -> str:
        self.by = self.telling.channel()
        return self.telling.state(self.value, self.rule(form), self.at, self.by, cue=cue, holds=holds)

    def superseded(self) -> None:
        """Nothing in it gives it away: only the source's later word does."""
        self._state("says", holds=True)
        self.story.evidence(self.dispute.fact.record, terms=self.telling.terms, cue=[])

    def provisional(self) -> None:
        self._state("tentative", cue="provisional_cue")

    def withdrawn(self) -> None:
        self._take_back(self._state("says"), "withdrawn")

    def retracted(self) -> None:
        self._take_back(self._state(self._later_form()), "retracted")

    def conditional(self) -> None:
        if not self.telling.hops.has_time_after(self.at):
            raise Unfit("There is no time for a condition to be settled.")
        self._state("says" if self.at < self.dispute.told else self._later_form(), holds=False)

    def _later_form(self) -> str:
        """The truth never calls itself a change, so few rivals may, or the word "instead" would mark them."""
        return "revised" if self.story.rng.random() < _SHARE_CALLED_A_CHANGE else "says"

    def _second_thoughts(self) -> datetime:
        """Minutes, hours or a night later, and on the same side of the truth's day."""
        dispute, at, rng = self.dispute, self.at, self.story.rng
        before, tomorrow = at < dispute.told, at.date() + _DAY
        if rng.random() < _SHARE_TAKEN_BACK_NEXT_DAY and (later := dispute.take_moment_on(tomorrow, before)):
            return later
        longest = timedelta(minutes=rng.choice([20, 120, 600, 600]))
        last = min(at + longest, self.story.clock.at(tomorrow), dispute.windows[before][1])
        return dispute.moment(at + _SOONEST, last) or at + _SOONEST * rng.randint(1, 4)

    def _take_back(self, record: str, kind: str) -> None:
        later = self._second_thoughts()
        wait = "next_day" if later.date() > self.at.date() else "at_once" if later - self.at < _AT_ONCE else "same_day"
        telling = self.telling
        by, short = self.by if wait == "at_once" else telling.channel(), telling.in_short()
        slots = {"value": self.value, "said": self.at.date(), "medium": self.by.medium}
        slots["excuse"] = telling.phrase(self.rule("excuse", "excuse"), by, later, short=short, **slots)
        # Whoever gave the value by way of something else would not now spell it out.
        rule = f"{kind}_unnamed_cue" if telling.depth or short else self.rule(kind, f"{kind}_cue")
        cue = telling.phrase(rule, by, later, wait, short=short, **slots)
        taken_back = telling.send(by, later, cue, short, follows=record if by is self.by is self.carrier else None)
        self.story.evidence(taken_back, terms=telling.terms, cue=[cue])

    def hearsay(self) -> None:
        circle, named = self.dispute.gossips(), f"{self.source} {self.value} {self.dispute.fact.value}".split()
        gossip = self.story.rng.choice([person for person in circle if person.first not in named] or circle)
        chat = WeChat(gossip) if self.carrier.private else Slack(gossip)
        cue, rumour = self.phrase("hearsay_cue", chat), self.phrase(self.rule("reported"), chat)
        record = chat.plant(self.story, self.at, self.phrase("hearsay_frame", chat, rumour=rumour, cue=cue))
        self.story.evidence(record, shows=[self.value], cue=[cue])

    def guess(self) -> None:
        note = Note("<guess_title>")
        cue = self.phrase("guess_cue", note)
        record = note.plant(self.story, self.at, f"{self.phrase(self.rule('guess'), note)} {cue}")
        self.story.evidence(record, shows=[self.value], cue=[cue])

    def draft(self) -> None:
        box = gmail if self.carrier.private else workmail
        mine = Mail(self.story.persona.me, "", box)
        body = self.phrase("draft_frame", mine, text=self.phrase(self.rule("draft"), mine))
        draft = box.save_draft(to=self.source.email, subject=self.phrase("named_subject", mine), body=body)
        record = self.story.do(self.at, draft)
        self.story.evidence(record, shows=[self.value], cue=[])

    def other_matter(self) -> None:
        story, telling = self.story, self.telling
        others = [f"{project} {telling.short}" for project in story.persona.projects]
        story.rng.shuffle(others)
        if not (other := next(filter(story.reserve_matter, others), None)):
            raise Unfit("No other project could have such a matter.")
        by = telling.channel()
        text = self.phrase(self.rule("other"), by, other=other)
        record = (replace(by, subject="<plain_subject>") if isinstance(by, Mail) else by).plant(story, self.at, text)
        story.evidence(record, shows=[self.value], terms=telling.terms, cue=[other])

    def namesake(self) -> None:
        stranger = self.story.stranger(first=self.source.first)
        mail = Mail(stranger, "<namesake_subject>", gmail if self.carrier.private else workmail)
        record = mail.plant(self.story, self.at, self.phrase(self.rule("namesake"), mail, namesake=stranger))
        terms = [self.dispute.fact.about, self.source.first]
        self.story.evidence(record, shows=[self.value], cue=[stranger.email], terms=terms)


class _Kind(NamedTuple):
    rule: str  # by which it loses
    form: str  # a seed must have the phrases <words>_<form>
    before: bool | None  # whether it lands before the truth, if that matters
    plant: Callable[[_Rival], None]
    weight: float  # a source's own other version is the hardest to tell from the truth, and the likeliest in life

    @property
    def by_source(self) -> bool:
        return self.form == "says"


_KINDS = (
    _Kind("superseded", "says", True, _Rival.superseded, 6),
    _Kind("provisional", "says", True, _Rival.provisional, 1),
    _Kind("withdrawn", "says", True, _Rival.withdrawn, 1),
    _Kind("retracted", "says", False, _Rival.retracted, 4),
    _Kind("condition failed", "says", None, _Rival.conditional, 2),
    _Kind("another matter", "other", None, _Rival.other_matter, 2),
    _Kind("hearsay", "reported", None, _Rival.hearsay, 1),
    _Kind("own guess", "guess", None, _Rival.guess, 0.5),
    _Kind("unsent draft", "draft", None, _Rival.draft, 0.5),
    _Kind("namesake", "namesake", None, _Rival.namesake, 0.5),
)


def dispute(telling: Telling) -> None:
    if not telling.rivals:
        return
    if telling.carrier.sender is None:
        raise Error(f"{telling.fact.name!r} is in the persona's own words, so give its rivals with story.conflict.")
    # Drawing the share once makes every place among the rivals equally likely for the truth.
    share_before, disputed = telling.story.rng.random(), _Dispute(telling)
    for value in telling.rivals:
        disputed.plant(value, before=telling.story.rng.random() < share_before)
