"""Set up a video call at a time that was given by the clock of whichever office the other side will be in."""

from datetime import date, timedelta
from zoneinfo import ZoneInfo

from worldsim.seedkit import Ask, Call, Free, Mail, May, Now, OneOf, Outcome, Record, Slack, Story, Unfit, task_seed
from worldsim.services import calendar, contacts, meeting
from worldsim.services.workmail import workmail

_ZONES = {
    name.split("/")[1].replace("_", " "): ZoneInfo(name)
    for region, cities in {
        "America": "Los_Angeles Denver Chicago New_York Halifax Sao_Paulo",
        "Europe": "Lisbon Madrid Helsinki Istanbul",
        "Asia": "Dubai Karachi Kolkata Bangkok Singapore Tokyo",
        "Pacific": "Auckland Honolulu",
    }.items()
    for name in (f"{region}/{city}" for city in cities.split())
}
_FURTHEST = 7  # hours, so that both ends are at work


def _hours_ahead(story: Story, city: str, day: date) -> float:
    noon = story.clock.at(day, 12 * 60)
    return (noon.astimezone(_ZONES[city]).replace(tzinfo=None) - noon.replace(tzinfo=None)) / timedelta(hours=1)


@task_seed("scheduling", per_month=0.4, span=(16, 50), only="not hands_on")
def call_across_zones(story: Story) -> Ask:
    matter, guest, boss = story.matter("<project> <bought_service>"), story.stranger(), story.person("manager")
    aide, minutes = story.stranger(organisation=guest.organisation), story.rng.choice([30, 45])
    story.let(matter=matter, guest=guest, aide=aide, boss=boss, minutes=minutes)
    met, *told = story.moments(4)
    story.rng.shuffle(told)

    days, clock = story.days_ahead(2, 16), story.clock
    near = [city for city in _ZONES if 1 <= abs(_hours_ahead(story, city, days[0])) <= _FURTHEST]
    true_city, cities = story.choices(near)
    ahead = _hours_ahead(story, true_city, days[0])
    hours = max(clock.opens / 60, 8 - ahead), min(clock.closes / 60 - 1, 18 - ahead)
    true_time, times = story.choices(
        [story.slot(days, minutes, hours=hours).start.astimezone(_ZONES[true_city]) for _ in range(5)]
    )
    cities = [city for city in cities if true_time.replace(tzinfo=_ZONES[city]).timestamp() != true_time.timestamp()]
    if true_time.weekday() > 4 or not cities:
        raise Unfit("They have no office that is open then.")

    details = {"organisation": guest.organisation, "email": guest.email, "location": story.rng.choice(cities)}
    card = contacts.create(name=guest.name, note=story.say("<call_across_zones_card>"), **details)
    contact = story.evidence(story.do(met, card), shows=[guest.email, aide.name], terms=[matter])
    time = story.fact("their time", true_time, about=matter)
    story.tell(time, Mail(guest, matter), told[0], "call_across_zones_time", times)
    office = story.fact("office", true_city, about=matter)
    story.tell(office, Mail(aide, "<call_across_zones_subject>"), told[1], "call_across_zones_office", cities[:3])
    true_peer = story.person("colleague", "report")
    peers = [one for one in story.people("colleague", "report") if one != true_peer]
    story.rng.shuffle(peers)
    peer = story.fact("who joins", true_peer, about=matter)
    story.tell(peer, Slack(boss), told[2], "call_across_zones_peer", peers[:3])
    story.refer_to(matter)

    def outcome(now: Now) -> Outcome:
        start = now[time].replace(tzinfo=_ZONES[now[office]]).astimezone(clock.zone)
        now.computed(start, "that time by the clock of that city", now[time], now[office])
        end, people, topic = start + timedelta(minutes=minutes), [guest.email, now[peer].email], Free(matter)
        me = story.persona
        host = OneOf(me.work_email, me.email, me.name, me.name.split()[0], "me")
        return [
            contacts.search(query=now[peer].name),
            meeting.create(topic=topic, start_time=start, host=host, duration_minutes=minutes, participants=people),
            May(calendar.create_event(title=topic, start_time=start, end_time=end, attendees=OneOf(people, []))),
            May(workmail.send_message(to=guest.email, subject=topic, body=Free("The invitation is on its way."))),
        ]

    def refers_to(now: Now) -> list[Record]:
        """A card on which someone's word was jotted down names the matter too, but no office."""
        return [found for found in now.rows(contacts.contacts, matter) if found["location"]]

    def afterwards(now: Now) -> list[Call]:
        """The same work may come round again, with another adviser."""
        return [contacts.update(contact_id=contact, note=now.say("<call_across_zones_card_after>"))]

    return Ask("<call_across_zones_query>", outcome, refers_to, afterwards=afterwards)
