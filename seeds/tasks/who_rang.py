"""Of those who left voicemails about an event, text the one who is still waiting, with what they asked for."""

from datetime import datetime, timedelta

from worldsim.devices.phone import records as phone
from worldsim.personas.persona import AT_THE_COMPANY, IN_PRIVATE
from worldsim.seedkit import (
    MAX_CONFLICTS,
    Ask,
    ByTouch,
    Either,
    Mail,
    Money,
    Now,
    Outcome,
    Person,
    Prose,
    Story,
    Text,
    Unfit,
    WeChat,
    task_seed,
)
from worldsim.services import contacts
from worldsim.services.gmail import gmail
from worldsim.simulation.carriers import channels_to
from worldsim.simulation.hops import least_used

_DEALT_WITH = 2
_SHARE_PUT_OFF = 0.5


@task_seed("info_triage", per_month=0.3, span=(14, 40), period="awake", uses=[phone.service])
def who_rang(story: Story) -> Ask:
    treasurer, venue = story.person("friend"), story.stranger(organisation=story.say("<firm_word> Hall"))
    matter = story.matter(f"<coined_word> {story.fresh('who_rang_events')}")
    story.let(treasurer=treasurer, venue=venue, matter=matter)
    booked, priced = story.rng.sample(story.moments(2), 2)
    day = story.fact("day", story.rng.choice(story.days_ahead(10, 40, "day_off")), about=matter)
    story.tell(day, Mail(venue, "<Matter>", gmail), booked, "who_rang_day")
    price = story.fact("price", Money(story.rng.randint(6, 18) + 0.5), about=matter)
    story.tell(price, WeChat(treasurer), priced, "who_rang_price")
    known = story.people(*AT_THE_COMPANY, "friend", "family", "client", "supplier")
    known = [person for person in known if person.phone and person != treasurer]
    if len(known) <= _DEALT_WITH:
        raise Unfit("Too few people could ring.")
    waiting, *others = story.rng.sample(known, len(known))
    ids = {person.name: story.life.directory[person.name, "contact"] for person in known}

    def rings(caller: Person) -> tuple[str, datetime]:
        """A voicemail, which the persona may put off with a text that answers nothing."""
        at = story.between(story.opens - timedelta(12), story.opens - timedelta(2))
        asks = story.say(story.fresh("who_rang_voicemail"), at, caller=caller)
        call = story.do(at, phone.log_call(number=caller.phone, name=caller.name, kind="missed", voicemail=asks))
        if story.rng.random() < _SHARE_PUT_OFF:
            later = story.between(at + timedelta(minutes=20), at + timedelta(1))
            put_off = story.say(story.fresh("who_rang_put_off"), later)
            story.do(later, contacts.send_message(contact_id=ids[caller.name], message=put_off))
        return call, at

    def stops_waiting(caller: Person, rang: datetime) -> tuple[str, str]:
        at, own_word = story.between(rang + timedelta(1), story.opens), story.rng.random() < 0.7
        speaker = caller if own_word else treasurer
        by = least_used(story, [*channels_to(story, speaker, speaker.relation in IN_PRIVATE), Text(speaker)])
        words = by.phrase(story, "who_rang_never_mind" if own_word else "who_rang_passed_on", at, caller=caller)
        return by.plant(story, at, words), words

    call, rang = rings(waiting)
    who = story.fact("who is waiting", waiting.name, about=matter)
    story.evidence(call, shows=[waiting.name], fact=who)
    for kind in ("outgoing", "incoming"):  # they could have been told in any call
        story.claim(waiting.name, f'"kind":"{kind}"', services=[phone.service], start=rang)
    for caller in others[:_DEALT_WITH]:
        call, rang = rings(caller)
        story.evidence(call, shows=[caller.name], terms=[matter])
        record, words = stops_waiting(caller, rang)
        story.evidence(record, shows=[words], fact=story.fact(f"why {caller.name} is not waiting", record, matter))
    for caller in others[_DEALT_WITH:][:MAX_CONFLICTS]:
        with story.conflict(who, caller.name, "no longer waiting"):
            call, rang = rings(caller)
            story.evidence(call, shows=[caller.name])
            record, words = stops_waiting(caller, rang)
            story.evidence(record, cue=[words])

    def outcome(now: Now) -> Outcome:
        text = Prose(now.say("<who_rang_answer>", day=now[day], price=now[price]), conveys=[now[day], now[price]])
        apart = [Prose(now.say("<value>", value=value), conveys=[value]) for value in (now[day], now[price])]
        whole, *halves = (contacts.send_message(contact_id=ids[now[who]], message=words) for words in (text, *apart))
        return [Either([ByTouch(whole)], halves)]

    def refers_to(now: Now) -> list[str]:
        callers = {call["name"] for call in now.rows(phone.calls, matter)} & ids.keys()
        return sorted(callers - {person.name for person in others[: _DEALT_WITH + MAX_CONFLICTS]})

    return Ask("<who_rang_query>", outcome, refers_to)
