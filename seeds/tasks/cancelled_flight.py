"""Rebook a cancelled flight home in time for a commitment, and move all that hangs on it."""

from datetime import datetime, timedelta

from worldsim.seedkit import Ask, Free, Mail, Now, Outcome, Record, Slack, Story, Unfit, task_seed
from worldsim.services import calendar, flights, hotels, rides
from worldsim.services.workmail import workmail

from ._travel import DAY, Route, days_around, list_hotel, plan_trip

_MARGIN = timedelta(hours=2)
_DEPARTURES = (7 * 60 + 15, 11 * 60 + 35, 17 * 60 + 50)
_SHARE_FULL = 0.6


@task_seed("workflow_execution", per_month=0.2, span=(16, 45), uses=[flights.service, hotels.service])
def cancelled_flight(story: Story) -> Ask:
    boss, host, route, clock = story.person("manager"), story.stranger(), Route.draw(story), story.clock
    matter, city = story.matter("<project> <cancelled_flight_commitment>"), route.city
    story.let(matter=matter)
    booked, fixed, arranged = story.moments(3)
    leaves = plan_trip(story, story.days_ahead(6, 45), nights=3, slack=3)
    due_back, flying = leaves + DAY, timedelta(minutes=route.minutes)

    times = [clock.at(day, minutes) for day in days_around(due_back, 0, 5) for minutes in _DEPARTURES]
    lost = times[2]
    full = {story.rng.choice(times[first : first + 3]) for first in range(3, 18, 3) if story.rng.random() < _SHARE_FULL}
    homeward = {at: route.schedule(booked, at, homeward=True, seats=0 if at in full else 7) for at in times}
    story.do(booked, flights.record_booking(flight_id=route.daily(booked, [leaves], homeward=False)[leaves]))
    booking = story.do(booked, flights.record_booking(flight_id=homeward[lost]))
    room = story.do(
        booked, hotels.record_reservation(hotel_id=list_hotel(story, booked, city), check_in=leaves, nights=1)
    )
    title = story.say("<Flight home|Flying back|Return flight> from <city>")
    entry = story.do(booked, calendar.create_event(title=title, start_time=lost, end_time=lost + flying))
    lead, ride = timedelta(minutes=story.rng.choice([120, 135, 150])), ""
    if story.uses(rides.service):
        ends = {"pickup": story.say("<travel_street>"), "dropoff": f"{city} airport"}
        ride = story.do(booked, rides.record_ride(city=city, pickup_at=lost - lead, **ends))
    for record in filter(None, [booking, room, entry, ride, *homeward.values()]):
        story.evidence(record, terms=[city])
    story.let(lost=lost, reason=story.say("<cancelled_flight_reason>"))
    cancelled = story.between(max(booked + DAY, story.opens - 5 * DAY), story.opens)
    story.do(cancelled, flights.cancel_flight(flight_id=homeward[lost], notice=story.say("<Reason>")))
    sender = {"sender": story.say("updates@<my.airline.slug>.example"), "name": story.say("<my.airline>")}
    words = {part: story.say(f"<cancelled_flight_notice_{part}>", cancelled) for part in ("subject", "body")}
    story.do(cancelled, workmail.receive_message(**sender, **words))

    def last_flight(start: datetime) -> datetime:
        return max(at for at in times if at != lost and at not in full and at + flying + _MARGIN <= start)

    days = story.days(due_back + DAY, due_back + 5 * DAY)
    starts = [clock.at(day, hour * 60) for day in days for hour in (9, 10.5, 13, 14.5, 16, 17)]
    within = [start for start in starts if due_back < last_flight(start).date() <= leaves + 3 * DAY]
    if not within:
        raise Unfit("No working day follows the trip.")
    true = story.rng.choice(within)
    rivals = story.choices([start for start in starts if last_flight(start) != last_flight(true)] or [true])[1]
    mail = Mail(host, "<cancelled_flight_subject>")
    commitment = story.tell(story.fact("commitment", true, about=matter), mail, fixed, "cancelled_flight", rivals[:6])
    chosen = story.person("colleague", "report")
    others = [person for person in story.people("colleague", "report") if person != chosen]
    story.rng.shuffle(others)
    driver = story.fact("who collects", chosen, about=f"{city} flight")
    story.tell(driver, Slack(boss), arranged, "cancelled_flight_driver", others[:4])
    story.refer_to(matter)

    def outcome(now: Now) -> Outcome:
        departs = last_flight(now[commitment])
        moved = {"title": Free(f"{title} (rebooked)"), "description": Free("Rebooked."), "location": Free(city)}
        pickup = now.computed(departs - lead, "as long before the flight as it was", departs, lost, lost - lead)
        return [
            flights.change_booking(booking_id=booking, flight_id=homeward[departs]),
            *[hotels.change_reservation(reservation_id=room, check_out=departs.date())] * (departs.date() != due_back),
            calendar.update_event(
                event_id=entry, start_time=departs, end_time=departs + flying, attendees=[now[driver].name], **moved
            ),
            *[rides.reschedule(ride_id=ride, pickup_at=pickup)] * bool(ride),
        ]

    def refers_to(now: Now) -> list[Record]:
        return now.rows(flights.bookings, origin_city=city, status="flight_cancelled")

    return Ask("<cancelled_flight_query>", outcome, refers_to)
