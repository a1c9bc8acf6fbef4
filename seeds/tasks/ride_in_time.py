"""Book a ride that arrives as early as was asked, for an appointment whose time and place have both changed."""

from datetime import datetime, timedelta

from worldsim.seedkit import (
    Ask,
    Call,
    Check,
    Free,
    Mail,
    Match,
    May,
    Now,
    Outcome,
    Prose,
    Record,
    Sql,
    Story,
    Unfit,
    task_seed,
)
from worldsim.services import calendar, rides
from worldsim.services.gmail import gmail
from worldsim.tasks.checks import AnyOf, Created

_MARGINS = {f"{minutes} minutes": timedelta(minutes=minutes) for minutes in (15, 30, 45, 60)}
_LEEWAY, _VISIT = timedelta(minutes=10), timedelta(minutes=30)


def _arrives_by(latest: datetime) -> Check:
    """The length of a ride depends on how its ends are spelt, so the arrival is checked and not the pickup."""
    window = " AND ".join(f"TIMESTAMPTZ '{moment.isoformat()}'" for moment in (latest - _LEEWAY, latest))
    query = f"SELECT count(*) FROM rides.rides WHERE status = 'booked' AND dropoff_at::TIMESTAMPTZ BETWEEN {window}"
    arrives = Sql(query=query, rows=[[1]])
    # A first try that was cancelled for nothing is a mistake undone.
    undone = {"status": Match(one_of=["cancelled"]), "cancellation_fee": Match(one_of=[0])}
    return AnyOf(ways=[[Created(table=rides.rides.name, fields=undone), arrives], [arrives]])


@task_seed("scheduling", per_month=0.3, span=(14, 45), uses=[rides.service])
def ride_in_time(story: Story) -> Ask:
    scene, city = story.fresh("ride_in_time_scenes"), story.persona.city
    matter, firm = story.matter(scene["what"]), story.say(scene["firm"])
    desk, facilities, specialist = (story.stranger(organisation=firm) for _ in range(3))
    story.let(matter=matter, firm=firm)
    booked, *told = story.moments(4)
    story.rng.shuffle(told)
    days = story.days_ahead(1, 16)
    if not story.reserve("a ride to an appointment", story.opens, story.clock.at(days[-1], 24 * 60)):
        raise Unfit("Another such ride could be in the way.")

    # The calendar still has the time and the place that were first given.
    old, *places = (story.say(story.fresh("ride_in_time_places")) for _ in range(6))
    stale = story.slot(days, 30)
    entry = calendar.create_event(title=story.say("<Matter>"), start_time=stale.start, end_time=stale.end, location=old)
    event = story.evidence(story.do(booked, entry), terms=[matter])
    true = story.slot([day for day in days if day != stale.start.date()], 150, hours=(7, 14.5)).end - _VISIT
    others = [story.clock.at(day, 30 * story.rng.randint(18, 33)) for day in days if day != true.date()]
    start, place = story.fact("time", true, about=matter), story.fact("place", places[0], about=matter)
    asked, other_margins = story.choices(list(_MARGINS))
    margin = story.fact("margin", asked, about=matter)
    mails = [Mail(sender, "<ride_in_time_subject>", gmail) for sender in (desk, facilities, specialist)]
    story.tell(start, mails[0], told[0], "ride_in_time", story.choices(others)[1][:5])
    story.tell(place, mails[1], told[1], "ride_in_time_place", places[1:4])
    story.tell(margin, mails[2], told[2], "ride_in_time_margin", other_margins[:2])
    story.refer_to(matter, private=True)

    def outcome(now: Now) -> Outcome:
        latest = now[start] - _MARGINS[now[margin]]
        pickup = rides.last_pickup(city, "Home", now[place], latest)
        there = Prose(now[place], conveys=[tuple(now[place].split(", "))])
        ride = rides.book(
            city=Prose(city, conveys=[city]),
            pickup=Prose("Home", conveys=["home"]),
            dropoff=there,
            pickup_at=Free(pickup),
            kind="standard",
        )
        moved = calendar.update_event(event_id=event, start_time=now[start], end_time=now[start] + _VISIT)
        relocated = calendar.update_event(event_id=event, location=there)
        return [_arrives_by(latest), ride, May(moved), May(relocated)]

    def refers_to(now: Now) -> list[Record]:
        return [found for found in now.rows(calendar.events, matter) if found["start_time"] > now.today.isoformat()]

    def afterwards(now: Now) -> list[Call]:
        return [calendar.update_event(event_id=event, start_time=true, location=place.value)]

    return Ask("<ride_in_time_query>", outcome, refers_to, afterwards=afterwards)
