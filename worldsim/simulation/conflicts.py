"""Turn the rival values of a stated fact into records, each losing by a rule that a careful reader can see."""

from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import date, datetime, timedelta
from typing import Any, NamedTuple

from worldsim.errors import Error
from worldsim.personas import Person
from worldsim.personas.persona import AT_THE_COMPANY, IN_PRIVATE
from worldsim.simulation.carriers import Text
from worldsim.simulation.corrections import Said
from worldsim.simulation.echoes import echo
from worldsim.simulation.rivals import Rival
from worldsim.simulation.telling import Telling
from worldsim.simulation.threads import Unfit

_REACH = timedelta(12)  # how far from the true statement a rival may land
_APART = timedelta(minutes=20)
_CROWDED = timedelta(hours=3)
_DAY = timedelta(1)
_SHARE_OF_DOUBT = (1, 0.7, 0.2)  # what is left of the weight of a rival that gives itself away
_MOST_VERSIONS = 2  # besides the truth, and one fewer of a source's further facts: nobody changes their mind daily
_FRESH = timedelta(7)  # how long a word is worth noting down or passing on
_SHARE_ECHOED = (0, 0.6, 0.8)
_TRIES = 4
_TRIES_AT_A_PINCH = 3  # in which the source may give yet another version, as nobody else is left to speak


class _Stale(NamedTuple):
    """A word of the source's, and the record and the moment that undo it."""

    said: Said
    undone_by: str
    undone: datetime


class Dispute:
    """A true statement, and the time on either side of it in which its rivals land."""

    def __init__(self, telling: Telling) -> None:
        self.telling, self.fact, self.words = telling, telling.fact, telling.words
        self.carrier, self.source = telling.carrier, telling.source
        self.story, self.told = story, told = telling.story, telling.told
        since = max(telling.since, told - _REACH)
        # No rival shares the truth's day, so that "what I said on Tuesday" has one reading.
        first = telling.corrected or telling.word
        day, first_day = story.clock.at(told.date()), story.clock.at(first.at.date())
        self.windows = {
            True: (since + _APART, first_day - 4 * _APART),
            False: (day + _DAY, min(told + _REACH, story.opens - 6 * _APART)),
        }
        self._used: Counter[str] = Counter()
        self._versions = bool(telling.corrected) + (self.source.name in story.disputed)
        story.disputed.add(self.source.name)
        self._spreads = bool(story.manner.hops and telling.channels)  # whether others can take up the dispute
        self.to_echo: list[_Stale] = []
        if telling.corrected:
            self.to_echo += [_Stale(telling.corrected, self.fact.record, told)] * 2
        elif not isinstance(telling.word.by, Text) and story.rng.random() < _SHARE_ECHOED[telling.depth] / 2:
            self.echo(telling.word, story.opens, before=False)  # or a word would be wrong just for being repeated

    def outdate(self, said: Said, record: str, at: datetime) -> None:
        """Conflicts are planted in the order in which they are cast, so this one or any later may echo the word."""
        if self.story.rng.random() < _SHARE_ECHOED[self.telling.depth]:
            self.echo(said, at, before=self.story.rng.random() < 1 / 2)
        if self._spreads:
            self.to_echo += [_Stale(said, record, at)] * 2

    def echo(self, said: Said, undone: datetime, before: bool) -> bool:
        first, last = said.at + _APART, min(said.at + _FRESH, self.story.opens - 6 * _APART)
        early = self.moment(first, min(last, self.told - _APART))
        late = self.moment(max(first, self.told + _APART), last)
        at = (early or late) if before else (late or early)
        # "She told me on Tuesday" could be the later word, if the source said both on that day.
        others = self.bystanders(said.value) if undone.date() > said.at.date() else []
        return at is not None and echo(self.telling, said, at, others)

    def bystanders(self, value: Any) -> list[Person]:
        named = f"{self.source} {value} {self.fact.value}".split()
        return [person for person in self.gossips() if person.first not in named]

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
        return at if at and self.telling.take_day(day) else None

    def _take_moment(self, before: bool) -> datetime | None:
        first, last = self.windows[before]
        days = self.story.days(first.date(), last.date(), self.story.seed.period)
        self.story.rng.shuffle(days)
        return next(filter(None, (self.take_moment_on(day, before) for day in days)), None)

    def _kinds(self, before: bool, at_a_pinch: bool) -> list["_Kind"]:
        kinds = [kind for kind in _KINDS if kind.before in (None, before)]
        if before and self.is_private_business:
            kinds = [kind for kind in kinds if kind.form not in ("reported", "draft")]
        if self.telling.short not in [self.fact.about.removeprefix(f"{name} ") for name in self.story.persona.projects]:
            kinds = [kind for kind in kinds if kind.form != "other"]
        if not self.gossips():
            kinds = [kind for kind in kinds if kind.form != "reported"]
        kinds = [kind for kind in kinds if f"{self.words}_{kind.form}" in self.story.writer.words]
        if self._versions < _MOST_VERSIONS or at_a_pinch or not self._spreads:
            return kinds
        return [kind for kind in kinds if not kind.by_source and not self._used[kind.rule]] + [_ECHO] * bool(
            self.to_echo
        )

    def _draw(self, kinds: Sequence["_Kind"]) -> "_Kind":
        if not kinds:
            raise Unfit("The fact has been disputed in every way.")
        doubt = _SHARE_OF_DOUBT[self.telling.depth]
        weights = [
            kind.weight * (doubt if kind.shows_doubt else 1) / (1 + self._used[kind.rule] * (kind is not _ECHO)) ** 2
            for kind in kinds
        ]
        return self.story.rng.choices(kinds, weights)[0]

    def _place(self, before: bool, at_a_pinch: bool) -> tuple["_Kind", datetime]:
        kinds = self._kinds(before, at_a_pinch)
        kind = self._draw(kinds)
        if kind.by_source:
            if at := self._take_moment(before):
                return kind, at
            if others := [other for other in kinds if not other.by_source] + [_ECHO] * bool(self.to_echo):
                kind = self._draw(others)
            elif at := self._take_moment(not before):
                return self._draw([other for other in self._kinds(not before, at_a_pinch) if other.by_source]), at
            elif self._spreads:
                raise Unfit("Two versions on one day could not be told apart.")
        return kind, self.told if kind is _ECHO else self.story.between(*self.windows[before])

    def _room(self, before: bool) -> int:
        """0 if a side has no time, 1 if rivals would be crowded into its first hours, and else 2."""
        first, last = self.windows[before]
        return bool(self.moment(first, last)) + bool(self.moment(first + _CROWDED, last))

    def plant(self, value: Any, before: bool) -> None:
        is_corrected = bool(self.telling.corrected and value is self.telling.corrected.value and not self._used)
        for attempt in range(_TRIES + _TRIES_AT_A_PINCH):
            with suppress(Unfit):
                if is_corrected and not attempt:  # it has been said already, and needs only to be repeated
                    kind, at = _ECHO, self.told
                else:
                    side = before if self._room(before) >= self._room(not before) else not before
                    kind, at = self._place(side, at_a_pinch=attempt >= _TRIES)
                with self.story.conflict(self.fact, value, kind.rule) as conflict:
                    # The first to be cast have the pick of the days, so they are the first to be planted.
                    conflict.order = (self._used.total() + conflict.order) / len(self.telling.rivals)
                    kind.plant(Rival(self, value, at, before))
                self._versions += kind.by_source
                self._used[kind.rule] += 1
                return


class _Kind(NamedTuple):
    rule: str  # by which it loses
    form: str  # a seed must have the phrases <words>_<form>
    before: bool | None  # whether it lands before the truth, if that matters
    plant: Callable[[Rival], None]
    weight: float  # a source's own other version is the hardest to tell from the truth, and the likeliest in life
    shows_doubt: bool = False

    @property
    def by_source(self) -> bool:
        return self.form == "says"


_ECHO = _Kind("out of date", "", None, Rival.out_of_date, 8)
_KINDS = (
    _Kind("superseded", "says", True, Rival.superseded, 6),
    _Kind("provisional", "says", True, Rival.provisional, 1, True),
    _Kind("withdrawn", "says", True, Rival.withdrawn, 1),
    _Kind("retracted", "says", False, Rival.retracted, 4),
    _Kind("another matter", "other", None, Rival.other_matter, 2),
    _Kind("hearsay", "reported", None, Rival.hearsay, 1, True),
    _Kind("own guess", "guess", None, Rival.guess, 0.5, True),
    _Kind("unsent draft", "draft", None, Rival.draft, 0.5, True),
    _Kind("namesake", "namesake", None, Rival.namesake, 0.5, True),
)


def dispute(telling: Telling) -> None:
    if not telling.rivals:
        return
    if telling.carrier.sender is None:
        raise Error(f"{telling.fact.name!r} is in the persona's own words, so give its rivals with story.conflict.")
    # Drawing the share once makes every place among the rivals equally likely for the truth.
    share_before, disputed = telling.story.rng.random(), Dispute(telling)
    if telling.corrected:  # its first word takes up days before the truth, and pushes rivals after it
        share_before **= 1 / 3
    # The word that was corrected comes first, so that a run which stops at it is told so.
    for value in sorted(
        telling.rivals, key=lambda rival: not telling.corrected or rival is not telling.corrected.value
    ):
        disputed.plant(value, before=telling.story.rng.random() < share_before)
