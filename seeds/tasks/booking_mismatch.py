"""Find the one booking of a trip that does not fit the event's dates, and mend only that."""

from datetime import date

from worldsim.seedkit import Ask, Call, Mail, Now, Outcome, Record, Story, task_seed
from worldsim.services import flights, hotels

from ._travel import DAY, Route, days_around, list_hotel, plan_trip


@task_seed("conflict_detection", per_month=0.2, span=(14, 45), uses=[flights.service, hotels.service])
def booking_mismatch(story: Story) -> Ask:
    route, organiser, rng = Route.draw(story), story.stranger(), story.rng
    planner, matter = (
        story.stranger(organisation=organiser.organisation),
        story.matter("<city> <booking_mismatch_event>"),
    )
    story.let(matter=matter, organiser=organiser, planner=planner)
    booked, *told = story.moments(3)
    rng.shuffle(told)
    leaves = plan_trip(story, story.days_ahead(7, 50, "awake"), nights=4, slack=4)
    returns = leaves + 4 * DAY
    outward = route.daily(booked, days_around(leaves, -4, 1), homeward=False)
    homeward = route.daily(booked, days_around(returns, -1, 4), homeward=True)

    # A flight and the hotel disagree at one end of the trip, and only the event's dates say which is right.
    held = {"out": leaves, "check_in": leaves, "home": returns, "check_out": returns}
    held[rng.choice(list(held))] += DAY * rng.choice([-1, 1])
    out = story.do(booked, flights.record_booking(flight_id=outward[held["out"]]))
    home = story.do(booked, flights.record_booking(flight_id=homeward[held["home"]]))
    hotel, nights = list_hotel(story, booked, route.city), (held["check_out"] - held["check_in"]).days
    room = story.do(booked, hotels.record_reservation(hotel_id=hotel, check_in=held["check_in"], nights=nights))
    for record in (out, home, room, *outward.values(), *homeward.values()):
        story.evidence(record, terms=[route.city])

    def rivals(timetable: dict[date, str], shift: int) -> list[date]:
        """The date that a booking wrongly fits comes first, as the most tempting."""
        others = [day for day in timetable if day + DAY * shift not in (leaves + DAY, returns - DAY)]
        rng.shuffle(others)
        return [day + DAY * shift for day in sorted(others, key=lambda day: day not in held.values())]

    first, last = story.fact("first day", leaves + DAY, matter), story.fact("last day", returns - DAY, matter)
    subject = "<booking_mismatch_subject>"
    story.tell(first, Mail(organiser, subject), told[0], "booking_mismatch", rivals(outward, 1))
    story.tell(last, Mail(planner, subject), told[1], "booking_mismatch_end", rivals(homeward, -1))
    story.refer_to(matter)

    def outcome(now: Now) -> Outcome:
        arrive = now.computed(now[first] - DAY, "the day before it starts", now[first])
        depart = now.computed(now[last] + DAY, "the day after it ends", now[last])
        mends: list[Call] = []
        if held["out"] != arrive:
            mends.append(flights.change_booking(booking_id=out, flight_id=outward[arrive]))
        if held["home"] != depart:
            mends.append(flights.change_booking(booking_id=home, flight_id=homeward[depart]))
        if (held["check_in"], held["check_out"]) != (arrive, depart):
            mends.append(hotels.change_reservation(reservation_id=room, check_in=arrive, check_out=depart))
        return mends

    def refers_to(now: Now) -> list[Record]:
        return now.rows(hotels.reservations, city=route.city, status="confirmed")

    return Ask("<booking_mismatch_query>", outcome, refers_to)
