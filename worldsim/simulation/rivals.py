"""The ways in which one rival of a fact comes to be said, and to lose."""

from dataclasses import replace
from datetime import datetime, timedelta
from typing import TYPE_CHECKING, Any

from worldsim.services.gmail import gmail
from worldsim.services.workmail import workmail
from worldsim.simulation.carriers import Carrier, Channel, Mail, Note, Slack, WeChat
from worldsim.simulation.corrections import Said, correct, is_live, take_back
from worldsim.simulation.threads import Unfit

if TYPE_CHECKING:
    from worldsim.simulation.conflicts import Dispute

_DAY = timedelta(1)
_SOONEST = timedelta(minutes=4)
_AT_ONCE = timedelta(minutes=20)
_SHARE_TAKEN_BACK_NEXT_DAY = 0.5
_SHARE_CALLED_A_CHANGE = 0.3
_SHARE_UNNAMED = (0, 0.4, 1)  # of what is taken back, by the number of hops that the fact has
_SHARE_IN_THE_THREAD = 0.5
_SHARE_AS_A_CORRECTION = 0.25


class Rival:
    def __init__(self, dispute: "Dispute", value: Any, at: datetime, before: bool) -> None:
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
