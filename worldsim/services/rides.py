"""Taxi rides. A route has the same length whenever it is asked about, so a quote is what a booking costs."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import Annotated, Literal

from pydantic import Field

from worldsim.events import Record
from worldsim.services.common.commerce import Price, Stars
from worldsim.services.common.dates import minutes_after, minutes_until, overlap, within
from worldsim.services.kit import (
    Amount,
    Context,
    Count,
    Created,
    Day,
    Instant,
    Offset,
    Refused,
    Result,
    Service,
    Stay,
    Text,
    page,
)
from worldsim.streams import stream

service = Service("rides", "taxi rides")
Kind = Literal["standard", "comfort", "van"]
Progress = Literal["upcoming", "under_way", "completed", "cancelled"]
_FARE_FACTORS = {"standard": 1, "comfort": 1.35, "van": 1.7}
_SEATS = {"standard": 4, "comfort": 4, "van": 7}
_BODIES = {"standard": "hatchback", "comfort": "saloon", "van": "minivan"}
_RUSH_HOURS = (7, 8, 16, 17, 18)
_FLAGFALL, _PER_KM, _PER_MINUTE = 3.0, 1.1, 0.2
_WAIT, _LATE_NOTICE, _LATE_FEE, _HORIZON_DAYS = 6, 60, 5.0, 90
_DRIVERS = (
    "Adel Amara Andrei Bao Carmen Dawit Dmitri Elif Farid Gloria Hamza Ines Jamal Joon Kofi Luis Marek Mina Nikhil "
    "Olu Paolo Rosa Samir Tariq Teresa Viktor Wen Yusuf"
)


class Ride:
    ride_id: str
    city: str
    pickup: str
    dropoff: str
    pickup_at: Instant
    dropoff_at: Instant
    kind: Kind
    distance_km: float
    fare: Amount
    currency: str
    driver: str
    car: str
    note: str = ""
    status: Literal["booked", "cancelled"] = "booked"
    cancellation_fee: Amount = 0.0
    rating: Stars | None = None
    comment: str = ""
    tip: Amount = 0.0
    booked_at: Created


def _whereabouts(ride: Record) -> list[Stay]:
    return [] if ride["status"] == "cancelled" else [Stay(ride["city"], ride["pickup_at"], ride["dropoff_at"])]


rides = service.table(
    "rides",
    Ride,
    "RIDE",
    order="-pickup_at",
    text=("city", "pickup", "dropoff", "driver", "note", "comment"),
    brief=("ride_id", "city", "pickup", "dropoff", "pickup_at", "fare", "currency", "rating", "tip"),
    whereabouts=_whereabouts,
)


def _progress(context: Context, ride: Record) -> Progress:
    if ride["status"] == "cancelled":
        return "cancelled"
    if minutes_until(context, ride["pickup_at"]) > 0:
        return "upcoming"
    return "under_way" if minutes_until(context, ride["dropoff_at"]) > 0 else "completed"


def _ride_that_is(context: Context, ride_id: str, wanted: Progress) -> Record:
    ride = context.get(rides, ride_id)
    if (progress := _progress(context, ride)) != wanted:
        raise Refused(f"{ride_id} is {progress.replace('_', ' ')}. This can be done only to a ride that is {wanted}.")
    return ride


def _from_now(context: Context, minutes: int) -> str:
    return minutes_after(context, context.now.replace(second=0).isoformat(), minutes)


def _pickup_time(context: Context, pickup_at: str | None) -> str:
    if pickup_at and not 0 < minutes_until(context, pickup_at) <= _HORIZON_DAYS * 1440:
        raise Refused(f"pickup_at must be within the next {_HORIZON_DAYS} days. Leave it out for a ride now.")
    return pickup_at or _from_now(context, _WAIT)


def _distance(city: str, pickup: str, dropoff: str) -> float:
    ends = sorted(" ".join(place.casefold().split()) for place in (pickup, dropoff))
    if ends[0] == ends[1]:
        raise Refused("The pickup and the dropoff must differ.")
    shortest, longest = (14, 30) if sum("airport" in end for end in ends) == 1 else (2, 11)
    return round(stream("route", city.strip().casefold(), *ends).uniform(shortest, longest), 1)


def _minutes(distance: float, pickup_at: datetime) -> int:
    rush = 1.4 if pickup_at.weekday() < 5 and pickup_at.hour in _RUSH_HOURS else 1
    return 2 + round(distance * ((1.6 if distance > 12 else 2.6) * rush))


def last_pickup(city: str, pickup: str, dropoff: str, arrive_by: datetime) -> datetime:
    """The last minute at which a ride can set off and still arrive in time."""
    distance, start = _distance(city, pickup, dropoff), arrive_by
    while start + timedelta(minutes=_minutes(distance, start)) > arrive_by:
        start -= timedelta(minutes=1)
    return start


def _journey(context: Context, distance: float, pickup_at: str, kind: str) -> Record:
    minutes = _minutes(distance, datetime.fromisoformat(pickup_at))
    return {
        "kind": kind,
        "pickup_at": pickup_at,
        "dropoff_at": minutes_after(context, pickup_at, minutes),
        "distance_km": distance,
        "fare": round((_FLAGFALL + _PER_KM * distance + _PER_MINUTE * minutes) * _FARE_FACTORS[kind], 1),
    }


def _refuse_overlap(context: Context, journey: Record, replacing: str = "") -> None:
    for other in context.rows(rides, status="booked"):
        clash = overlap(journey["pickup_at"], journey["dropoff_at"], other["pickup_at"], other["dropoff_at"])
        if clash and other["ride_id"] != replacing:
            raise Refused(f"The user is on {other['ride_id']} then. Choose another time, or change that ride.")


def _create(context: Context, journey: Record, driver: str = "", **fields: object) -> Record:
    ride_id = context.new_id(rides)
    draw = stream("car", ride_id)
    colour = draw.choice(("black", "white", "silver", "grey", "blue", "red"))
    car = f"{colour} {_BODIES[journey['kind']]}, plate ending {draw.randrange(100, 1000)}"
    driver = driver or draw.choice(_DRIVERS.split())
    currency = context.persona["currency"]
    return context.create(rides, ride_id=ride_id, currency=currency, driver=driver, car=car, **journey, **fields)


@service.tool(searches=rides)
def list_rides(
    context: Context,
    progress: Progress | None = None,
    start_date: Day | None = None,
    end_date: Day | None = None,
    query: str | None = None,
    max_results: Count = 20,
    offset: Offset = 0,
) -> Result:
    """List rides, latest first. The query covers the city, both ends, the driver, the note and the comment."""
    found = [
        rides.summary(ride) | {"progress": _progress(context, ride)}
        for ride in context.rows(rides, query)
        if within(ride["pickup_at"], start_date, end_date)
    ]
    return page("rides", [ride for ride in found if progress in (None, ride["progress"])], max_results, offset)


@service.tool(opens=rides)
def get_ride(context: Context, ride_id: str) -> Result:
    """Read one ride in full."""
    ride = context.get(rides, ride_id)
    return ride | {"progress": _progress(context, ride)}


@service.tool()
def quote(context: Context, city: Text, pickup: Text, dropoff: Text, pickup_at: Instant | None = None) -> Result:
    """Get the fare and arrival time for each kind of car, now or at pickup_at. It books nothing."""
    distance, start = _distance(city, pickup, dropoff), _pickup_time(context, pickup_at)
    options = [_journey(context, distance, start, kind) | {"seats": seats} for kind, seats in _SEATS.items()]
    return {"currency": context.persona["currency"], "options": options}


@service.tool(creates=rides)
def book(
    context: Context,
    city: Text,
    pickup: Text,
    dropoff: Text,
    pickup_at: Instant | None = None,
    kind: Kind = "standard",
    note: str = "",
) -> Result:
    """Book the user a ride at the quoted fare, now or up to 90 days ahead. The driver sees the note."""
    journey = _journey(context, _distance(city, pickup, dropoff), _pickup_time(context, pickup_at), kind)
    _refuse_overlap(context, journey)
    return {"status": "booked", "ride": _create(context, journey, city=city, pickup=pickup, dropoff=dropoff, note=note)}


@service.tool(writes=True)
def reschedule(context: Context, ride_id: str, pickup_at: Instant) -> Result:
    """Move a ride at the same fare, until an hour before its pickup."""
    ride = _ride_that_is(context, ride_id, "upcoming")
    if minutes_until(context, ride["pickup_at"]) < _LATE_NOTICE:
        raise Refused("The pickup is less than an hour away. Cancel the ride and book another.")
    journey = _journey(context, ride["distance_km"], _pickup_time(context, pickup_at), ride["kind"])
    _refuse_overlap(context, journey, replacing=ride_id)
    ride = context.update(rides, ride, pickup_at=pickup_at, dropoff_at=journey["dropoff_at"])
    return {"status": "rescheduled", "ride": ride}


@service.tool(writes=True)
def cancel(context: Context, ride_id: str) -> Result:
    """Cancel a ride before pickup. In the last hour there is a fee of 5, unless it was booked in the last 2 minutes."""
    ride = _ride_that_is(context, ride_id, "upcoming")
    late = minutes_until(context, ride["pickup_at"]) < _LATE_NOTICE and minutes_until(context, ride["booked_at"]) < -2
    ride = context.update(rides, ride, status="cancelled", cancellation_fee=_LATE_FEE if late else 0.0)
    return {"status": "cancelled", "ride": ride}


@service.tool(writes=True)
def rate(context: Context, ride_id: str, rating: Stars, comment: str = "") -> Result:
    """Rate the driver of a completed ride, once."""
    ride = _ride_that_is(context, ride_id, "completed")
    if ride["rating"]:
        raise Refused(f"{ride_id} has already been rated.")
    return {"status": "rated", "ride": context.update(rides, ride, rating=rating, comment=comment)}


@service.tool(writes=True)
def tip(context: Context, ride_id: str, amount: Price) -> Result:
    """Tip the driver of a completed ride, once, and no more than the fare. It cannot be taken back."""
    ride = _ride_that_is(context, ride_id, "completed")
    if ride["tip"]:
        raise Refused(f"{ride_id} has already been tipped.")
    if amount > ride["fare"]:
        raise Refused(f"A tip can be at most the fare, {ride['fare']}.")
    return {"status": "tipped", "ride": context.update(rides, ride, tip=amount)}


@service.tool(creates=rides, offered=False)
def record_ride(
    context: Context,
    city: Text,
    pickup: Text,
    dropoff: Text,
    pickup_at: Instant | None = None,
    kind: Kind = "standard",
    fare: Price | None = None,
    minutes: Annotated[int, Field(ge=3, le=180)] | None = None,
    distance_km: Annotated[float, Field(gt=0)] | None = None,
    driver: str = "",
    note: str = "",
) -> Result:
    """The persona books a ride, whatever else is booked: for `pickup_at`, or else in 6 minutes. It completes by itself,
    within 70 minutes unless `minutes` says otherwise. Give `fare` and `driver` to quote them in a charge or a mail."""
    start, distance = pickup_at or _from_now(context, _WAIT), _distance(city, pickup, dropoff)
    journey = _journey(context, distance_km or distance, start, kind)
    if minutes:
        journey["dropoff_at"] = minutes_after(context, start, minutes)
    journey["fare"] = fare or journey["fare"]
    return _create(context, journey, driver, city=city, pickup=pickup, dropoff=dropoff, note=note)


@service.tool(writes=True, offered=False, passive=True)
def driver_cancels(context: Context, ride_id: str) -> Result:
    """The driver drops a ride before pickup, at no charge."""
    return context.update(rides, _ride_that_is(context, ride_id, "upcoming"), status="cancelled")


@service.invariant
def only_rides_taken_are_rated_or_tipped(context: Context) -> Iterator[str]:
    for ride in context.rows(rides):
        if (ride["rating"] or ride["tip"]) and _progress(context, ride) != "completed":
            yield f"{ride['ride_id']} is rated or tipped, but was not completed."
