"""Book the usual fare and seat on a route, which only past bookings show, some of them made under duress."""

from contextlib import suppress
from datetime import date, datetime

from worldsim.seedkit import Ask, Mail, Note, Now, Outcome, Prose, Slack, Story, Unfit, task_seed
from worldsim.services import flights

from ._travel import DAY, Route, days_around, go_away, plan_trip, with_strays

_FARES, _ROWS = ("saver", "standard", "flex"), range(1, 34)
_USUAL_TRIPS, _EXCEPTIONS = 2, 3


@task_seed("info_triage", per_month=0.15, span=(45, 90), uses=[flights.service])
def usual_seat(story: Story) -> Ask:
    route, host, boss, rng = Route.draw(story), story.stranger(), story.person("manager"), story.rng
    matter, peer = story.matter("<city> <usual_seat_visit>"), story.person("colleague", "report")
    story.let(matter=matter, host=host, boss=boss)
    side, other_side = rng.sample(["window", "aisle"], 2)
    if story.persona.preferences.get("seat") == other_side:  # which their own notes may state
        side, other_side = other_side, side
    fare, other_fare = rng.sample(_FARES, 2)
    usual = story.fact("usual seat and fare", (side, fare), about=route.city)
    past = story.days(story.begins.date() + 7 * DAY, story.opens.date() - 3 * DAY)
    rng.shuffle(past)

    def day_trip(seat: str, paid: str) -> tuple[date, datetime]:
        """Fly out and back on a day before the request. Returns that day, and when it was booked."""
        day = next((day for day in past if go_away(story, day, day)), None)
        if day is None:
            raise Unfit("No day is free for an earlier visit.")
        at = story.between(story.clock.at(day - 7 * DAY), story.clock.at(day))
        for homeward in (False, True):
            flight = route.daily(at, [day], homeward=homeward)[day]
            booking = story.do(at, flights.record_booking(flight_id=flight, fare=paid, seat=seat))
            story.evidence(booking, shows=[paid], fact=usual)
        return day, at

    for _ in range(_USUAL_TRIPS):
        day_trip(side, fare)
    for carrier in rng.sample([Note("<city> flights"), Slack(peer), Mail(peer, "<city> flights")], _EXCEPTIONS):
        forced = rng.choice([other_side, other_side, "middle"]), other_fare
        with suppress(Unfit), story.conflict(usual, forced, "had no choice"):
            day, at = day_trip(*forced)
            reason = carrier.phrase(
                story, "usual_seat_reason" if carrier.sender else "usual_seat_own_reason", at, day=day
            )
            story.evidence(carrier.plant(story, at, reason), terms=[route.city], cue=[reason])

    leaves = plan_trip(story, story.days_ahead(5, 40), nights=2, slack=3)
    returns, listed = leaves + 2 * DAY, story.between(story.begins, story.opens)
    outward = route.daily(listed, days_around(leaves, -3, 2), homeward=False)
    homeward = route.daily(listed, days_around(returns, -2, 3), homeward=True)
    for flight in (*outward.values(), *homeward.values()):
        story.evidence(flight, terms=[route.city])
    told = [story.between(story.opens - 24 * DAY, story.opens - 4 * DAY) for _ in range(2)]
    out, back = story.fact("day out", leaves, about=matter), story.fact("day back", returns, about=matter)
    for fact, by, at, words, days in [
        (out, Mail(host, "<usual_seat_subject>"), told[0], "usual_seat", outward),
        (back, Slack(boss), told[1], "usual_seat_back", homeward),
    ]:
        story.tell(fact, by, at, words, rng.sample([day for day in days if day not in (leaves, returns)], 4))
    story.refer_to(matter)

    def outcome(now: Now) -> Outcome:
        kind, paid = now[usual]
        seats = Prose(kind, [tuple(f"{row}{letter}" for row in _ROWS for letter in flights.SEAT_LETTERS[kind])])
        return [flights.book(flight_id=leg, fare=paid, seat=seats) for leg in (outward[now[out]], homeward[now[back]])]

    def refers_to(now: Now) -> list[str]:
        return with_strays(story, route.city, now.rows(flights.bookings, route.city), "booking_id")

    return Ask("<usual_seat_query>", outcome, refers_to)
