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
from worldsim.simulation.carriers import Carrier, Channel, Mail, Note, Slack, Text, WeChat
from worldsim.simulation.corrections import Said, correct, is_live, take_back
from worldsim.simulation.echoes import echo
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
_SHARE_UNNAMED = (0, 0.4, 1)  # of what is taken back, by the number of hops that the fact has
_SHARE_OF_DOUBT = (1, 0.7, 0.2)  # what is left of the weight of a rival that gives itself away
_SHARE_IN_THE_THREAD = 0.5
_SHARE_AS_A_CORRECTION = 0.25
_MOST_VERSIONS = 3  # besides the truth, if there are other ways to dispute it: nobody changes their mind daily
_SHARE_ECHOED = (0, 0.6, 0.8)
_TRIES = 4


class _Stale(NamedTuple):
    """A word of the source's, and the record and the moment that undo it."""

    said: Said
    undone_by: str
    undone: datetime


class _Dispute:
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
        self._versions = int(bool(telling.corrected))
        self.to_echo: list[_Stale] = []
        if telling.corrected:
            self.to_echo += [_Stale(telling.corrected, self.fact.record, told)] * 2
        elif not isinstance(telling.word.by, Text) and story.rng.random() < _SHARE_ECHOED[telling.depth] / 2:
            self.echo(telling.word, story.opens, before=False)  # or a word would be wrong just for being repeated

    def outdate(self, said: Said, record: str, at: datetime) -> None:
        """Conflicts are planted in the order in which they are cast, so this one or any later may echo the word."""
        if self.story.rng.random() < _SHARE_ECHOED[self.telling.depth]:
            self.echo(said, at, before=self.story.rng.random() < 1 / 2)
        if self.telling.depth:
            self.to_echo.append(_Stale(said, record, at))

    def echo(self, said: Said, undone: datetime, before: bool) -> bool:
        first = said.at + _APART
        at = self.moment(first, self.told - _APART) if before else None
        at = at or self.moment(max(first, self.told + _APART), self.story.opens - 6 * _APART)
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

    def _kinds(self, before: bool) -> list["_Kind"]:
        kinds = [kind for kind in _KINDS if kind.before in (None, before)]
        if before and self.is_private_business:
            kinds = [kind for kind in kinds if kind.form not in ("reported", "draft")]
        if self.telling.short not in [self.fact.about.removeprefix(f"{name} ") for name in self.story.persona.projects]:
            kinds = [kind for kind in kinds if kind.form != "other"]
        if not self.gossips():
            kinds = [kind for kind in kinds if kind.form != "reported"]
        kinds = [kind for kind in kinds if f"{self.words}_{kind.form}" in self.story.writer.words]
        if self._versions < _MOST_VERSIONS or not self.to_echo:
            return kinds
        return [*(kind for kind in kinds if not kind.by_source), _ECHO]

    def _draw(self, kinds: Sequence["_Kind"]) -> "_Kind":
        doubt = _SHARE_OF_DOUBT[self.telling.depth]
        weights = [
            kind.weight * (doubt if kind.shows_doubt else 1) / (1 + self._used[kind.rule] * (kind is not _ECHO)) ** 2
            for kind in kinds
        ]
        return self.story.rng.choices(kinds, weights)[0]

    def _place(self, before: bool) -> tuple["_Kind", datetime]:
        kinds = self._kinds(before)
        kind = self._draw(kinds)
        if kind.by_source:
            if at := self._take_moment(before):
                return kind, at
            if others := [other for other in kinds if not other.by_source] + [_ECHO] * bool(self.to_echo):
                kind = self._draw(others)
            elif at := self._take_moment(not before):
                return self._draw([other for other in self._kinds(not before) if other.by_source]), at
            elif self.telling.channels and self.story.manner.hops:
                raise Unfit("Two versions on one day could not be told apart.")
        return kind, self.told if kind is _ECHO else self.story.between(*self.windows[before])

    def _room(self, before: bool) -> int:
        """0 if a side has no time, 1 if rivals would be crowded into its first hours, and else 2."""
        first, last = self.windows[before]
        return bool(self.moment(first, last)) + bool(self.moment(first + _CROWDED, last))

    def plant(self, value: Any, before: bool) -> None:
        is_corrected = bool(self.telling.corrected and value is self.telling.corrected.value and not self._used)
        for attempt in range(_TRIES):
            with suppress(Unfit):
                if is_corrected and not attempt:  # it has been said already, and needs only to be repeated
                    kind, at = _ECHO, self.told
                else:
                    kind, at = self._place(before if self._room(before) >= self._room(not before) else not before)
                with self.story.conflict(self.fact, value, kind.rule) as conflict:
                    # The first to be cast have the pick of the days, so they are the first to be planted.
                    conflict.order = (self._used.total() + conflict.order) / len(self.telling.rivals)
                    kind.plant(_Rival(self, value, at, before))
                self._versions += kind.by_source
                self._used[kind.rule] += 1
                return


class _Rival:
    def __init__(self, dispute: _Dispute, value: Any, at: datetime, before: bool) -> None:
        self.dispute, self.value, self.at, self.before = dispute, value, at, before
        self.story, self.carrier, self.source = dispute.story, dispute.carrier, dispute.source
        self.telling, self.rule = dispute.telling, dispute.telling.rule

    def phrase(self, rule: str, by: Carrier, **slots: Any) -> str:
        return self.telling.phrase(rule, by, self.at, value=self.value, **slots)

    def _state(self, form: str, cue: str = "", bare: bool = False) -> Said:
        return self.telling.state(self.value, self.rule(form), self.at, self.telling.channel(), cue=cue, bare=bare)

    def _beaten_by(self, record: str) -> None:
        self.story.evidence(record, terms=[*self.telling.terms, *self.telling.source_terms], cue=[])

    def superseded(self) -> None:
        """Nothing in it gives it away: only the source's later word does."""
        said = self._state("says")
        self._beaten_by(self.dispute.fact.record)
        self.dispute.outdate(said, self.dispute.fact.record, self.dispute.told)

    def provisional(self) -> None:
        self._state("tentative", cue="provisional_cue")

    def withdrawn(self) -> None:
        self._say_and_take_back("says", "withdrawn")

    def retracted(self) -> None:
        telling, word = self.telling, self.telling.word
        # So that a correction is not right just for being one. It would spell out a truth that is written nowhere.
        if telling.depth and not telling.corrected and self.story.rng.random() < _SHARE_AS_A_CORRECTION:
            said = correct(telling, word, self.value, self.at, telling.addressed(telling.channel(), self.at, bare=True))
            take_back(telling, said, "retracted", self._second_thoughts(), telling.channel())
        else:
            self._say_and_take_back(self._later_form(), "retracted")

    def out_of_date(self) -> None:
        stale = self.story.rng.choice(self.dispute.to_echo)
        self.story.conflicts[-1].value = stale.said.value
        if not self.dispute.echo(stale.said, stale.undone, self.before):
            raise Unfit("There is no time or place for an echo.")
        self._beaten_by(stale.undone_by)
        self.dispute.to_echo.remove(stale)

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

    def _say_and_take_back(self, form: str, kind: str) -> None:
        telling, rng = self.telling, self.story.rng
        unnamed = rng.random() < _SHARE_UNNAMED[telling.depth]
        in_thread = unnamed and rng.random() < _SHARE_IN_THE_THREAD
        said = self._state(form, bare=in_thread)
        later = self.at if in_thread and is_live(said.by) else self._second_thoughts()
        if unnamed:
            by = said.by if in_thread else telling.addressed(telling.channel(), later, bare=True)
            record = take_back(telling, said, kind, later, by)
        else:
            record = self._take_back_by_name(said, kind, later)
        self.dispute.outdate(said, record, later)

    def _take_back_by_name(self, said: Said, kind: str, later: datetime) -> str:
        telling = self.telling
        wait = "next_day" if later.date() > self.at.date() else "at_once" if later - self.at < _AT_ONCE else "same_day"
        stays = not telling.depth or (wait == "at_once" and isinstance(said.by, Channel))
        by = said.by if stays else telling.addressed(telling.channel(), later, bare=False)
        slots = {"value": self.value, "said": self.at.date(), "medium": said.by.medium}
        slots["excuse"] = telling.phrase(self.rule("excuse", "excuse"), by, later, **slots)
        cue = telling.phrase(self.rule(kind, f"{kind}_cue"), by, later, wait, **slots)
        record = by.plant(self.story, later, cue, said.record if by is said.by else None)
        return self.story.evidence(record, terms=telling.terms, cue=[cue])

    def hearsay(self) -> None:
        gossip = self.story.rng.choice(self.dispute.bystanders(self.value) or self.dispute.gossips())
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
    shows_doubt: bool = False

    @property
    def by_source(self) -> bool:
        return self.form == "says"


_ECHO = _Kind("out of date", "", None, _Rival.out_of_date, 3)
_KINDS = (
    _Kind("superseded", "says", True, _Rival.superseded, 6),
    _Kind("provisional", "says", True, _Rival.provisional, 1, True),
    _Kind("withdrawn", "says", True, _Rival.withdrawn, 1),
    _Kind("retracted", "says", False, _Rival.retracted, 4),
    _Kind("another matter", "other", None, _Rival.other_matter, 2),
    _Kind("hearsay", "reported", None, _Rival.hearsay, 1, True),
    _Kind("own guess", "guess", None, _Rival.guess, 0.5, True),
    _Kind("unsent draft", "draft", None, _Rival.draft, 0.5, True),
    _Kind("namesake", "namesake", None, _Rival.namesake, 0.5, True),
)


def dispute(telling: Telling) -> None:
    if not telling.rivals:
        return
    if telling.carrier.sender is None:
        raise Error(f"{telling.fact.name!r} is in the persona's own words, so give its rivals with story.conflict.")
    # Drawing the share once makes every place among the rivals equally likely for the truth.
    share_before, disputed = telling.story.rng.random(), _Dispute(telling)
    if telling.corrected:  # its first word takes up days before the truth, and pushes rivals after it
        share_before **= 1 / 3
    # The word that was corrected comes first, so that a run which stops at it is told so.
    for value in sorted(
        telling.rivals, key=lambda rival: not telling.corrected or rival is not telling.corrected.value
    ):
        disputed.plant(value, before=telling.story.rng.random() < share_before)
