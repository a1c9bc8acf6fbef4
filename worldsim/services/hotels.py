"""Hotels, their rooms by night, and the persona's reservations."""

from collections.abc import Iterator
from datetime import datetime, time, timedelta
from typing import Annotated, Literal, get_args

from pydantic import Field

from worldsim.events import Record
from worldsim.services.common.commerce import Price, Stars
from worldsim.services.common.dates import day_after, days_between, days_from, today
from worldsim.services.common.records import only
from worldsim.services.common.travel import reference_for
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

service = Service("hotels", "hotel search and reservations")
Room = Literal["standard", "superior", "suite"]
_MAX_NIGHTS = 30
Nights = Annotated[int, Field(ge=1, le=_MAX_NIGHTS)]
Guests = Annotated[int, Field(ge=1, le=4)]
_RATE_FACTORS = {"standard": 1, "superior": 1.3, "suite": 2.1}
_SLEEPS = {"standard": 2, "superior": 3, "suite": 4}


class Hotel:
    hotel_id: str
    name: Text
    city: Text
    address: Text
    stars: Stars
    nightly_rate: Price  # of a standard room
    currency: str
    description: str = ""
    amenities: list[str] = []
    notice_days: int | None  # None where no cancellation is free
    sold_out: dict[str, list[str]] = {}  # nights, by room


class Reservation:
    reservation_id: str
    reference: str
    hotel_id: str
    hotel: str
    city: str
    room: Room
    guests: int
    check_in: Day
    check_out: Day
    room_ready_at: Instant
    nights: int
    nightly_rate: Amount
    total: Amount
    refund: Amount = 0.0
    currency: str
    free_cancellation_until: Day | None
    requests: str = ""
    status: Literal["confirmed", "checked_in", "checked_out", "cancelled"] = "confirmed"
    rating: Stars | None = None
    review: str = ""
    booked_at: Created


def _whereabouts(reservation: Record) -> list[Stay]:
    """Only the small hours: a guest may arrive late, leave early and spend the day elsewhere."""
    if reservation["status"] == "cancelled":
        return []
    first = datetime.fromisoformat(reservation["room_ready_at"]).replace(hour=2)
    nights = [first + timedelta(night + 1) for night in range(reservation["nights"])]
    return [Stay(reservation["city"], night.isoformat(), night.replace(hour=4).isoformat()) for night in nights]


hotels = service.table(
    "hotels", Hotel, "HTL", order="name", text=("name", "city", "address", "description", "amenities")
)
reservations = service.table(
    "reservations",
    Reservation,
    "HRS",
    order="-check_in",
    text=("reference", "hotel", "city", "requests", "review"),
    brief=("reservation_id", "hotel", "city", "check_in", "check_out", "total", "free_cancellation_until", "status"),
    whereabouts=_whereabouts,
)

list_reservations = service.lists(reservations, "list_reservations", by=["status"])
get_reservation = service.gets(reservations, "get_reservation")


def _nights(context: Context, check_in: str, check_out: str) -> list[str]:
    if check_in < today(context):
        raise Refused(f"check_in must be {today(context)} or later.")
    if not 1 <= (count := days_between(check_in, check_out)) <= _MAX_NIGHTS:
        raise Refused(f"check_out must be 1 to {_MAX_NIGHTS} days after check_in.")
    return days_from(check_in, count)


def _rate(hotel: Record, room: str) -> float:
    return float(round(hotel["nightly_rate"] * _RATE_FACTORS[room], 2))


def _free_until(context: Context, hotel: Record, check_in: str) -> str | None:
    last = None if hotel["notice_days"] is None else day_after(check_in, -hotel["notice_days"])
    return last if last and last >= today(context) else None


def _is_free_to_cancel(context: Context, reservation: Record) -> bool:
    return today(context) <= (reservation["free_cancellation_until"] or "")


def _terms(
    context: Context, hotel: Record, room: str, check_in: str, nights: int, total: float | None = None
) -> Record:
    total = total or round(_rate(hotel, room) * nights, 2)
    return {
        "room": room,
        "check_in": check_in,
        "check_out": day_after(check_in, nights),
        "room_ready_at": datetime.combine(datetime.fromisoformat(check_in), time(15), context.now.tzinfo).isoformat(),
        "nights": nights,
        "nightly_rate": round(total / nights, 2),
        "total": total,
        "free_cancellation_until": _free_until(context, hotel, check_in),
    }


def _check(context: Context, hotel: Record, room: str, guests: int, nights: list[str], held: Record | None) -> None:
    """`held` is the reservation being changed, which keeps the nights that it has."""
    if guests > _SLEEPS[room]:
        raise Refused(f"A {room} room sleeps {_SLEEPS[room]}. Choose a larger one.")
    kept = days_from(held["check_in"], held["nights"]) if held and held["room"] == room else []
    if full := [night for night in nights if night in hotel["sold_out"].get(room, ()) and night not in kept]:
        raise Refused(f"{hotel['name']} has no {room} room on the night of {full[0]}. Try another room or hotel.")
    for other in context.rows(reservations):
        clash = other["check_in"] <= nights[-1] and nights[0] < other["check_out"]
        if clash and other["status"] != "cancelled" and other != held:
            raise Refused(f"The user already has a room then, in {other['reservation_id']}. Change or cancel that.")


def _upcoming(context: Context, reservation_id: str) -> Record:
    reservation = context.get(reservations, reservation_id)
    if reservation["status"] == "cancelled":
        raise Refused(f"{reservation_id} is already cancelled, and any refund has been made.")
    if reservation["status"] != "confirmed" or reservation["check_in"] < today(context):
        raise Refused(f"The stay of {reservation_id} has begun or is over, so it can no longer be altered.")
    return reservation


@service.tool(searches=hotels)
def search(
    context: Context, city: str | None = None, query: str | None = None, max_results: Count = 20, offset: Offset = 0
) -> Result:
    """Find hotels, with a standard room's nightly rate. The query covers name, address, description and amenities."""
    shown = ("hotel_id", "name", "city", "address", "stars", "nightly_rate", "currency", "amenities")
    found = context.rows(hotels, query, city=city or None)
    return page("hotels", found, max_results, offset, lambda hotel: only(hotel, *shown))


get_hotel = service.gets(hotels, "get_hotel")


@service.tool()
def list_rooms(context: Context, hotel_id: str, check_in: Day, check_out: Day) -> Result:
    """See which rooms a hotel has for a stay, their prices, and the last day of free cancellation."""
    hotel, nights = context.get(hotels, hotel_id), _nights(context, check_in, check_out)
    rooms = [
        _terms(context, hotel, room, check_in, len(nights))
        | {"sleeps": sleeps, "available": set(nights).isdisjoint(hotel["sold_out"].get(room, ()))}
        for room, sleeps in _SLEEPS.items()
    ]
    return {"hotel": hotel["name"], "currency": hotel["currency"], "rooms": rooms}


@service.tool(creates=reservations)
def reserve(
    context: Context,
    hotel_id: str,
    check_in: Day,
    check_out: Day,
    room: Room = "standard",
    guests: Guests = 1,
    requests: str = "",
) -> Result:
    """Reserve and pay for one room for the user, on nights when they have no other."""
    hotel, nights = context.get(hotels, hotel_id), _nights(context, check_in, check_out)
    _check(context, hotel, room, guests, nights, None)
    reservation = record_reservation.function(context, hotel_id, check_in, len(nights), room, guests, requests)
    return {"status": "reserved", "reservation": reservation}


@service.tool(writes=True)
def change_reservation(
    context: Context,
    reservation_id: str,
    check_in: Day | None = None,
    check_out: Day | None = None,
    room: Room | None = None,
    guests: Guests | None = None,
    requests: str | None = None,
) -> Result:
    """Change a stay that has not begun. New dates or another room are priced afresh, and are possible only while
    cancellation is free."""
    held = _upcoming(context, reservation_id)
    hotel, room = context.get(hotels, held["hotel_id"]), room or held["room"]
    nights = _nights(context, check_in or held["check_in"], check_out or held["check_out"])
    terms = {}
    if (room, nights[0], len(nights)) != (held["room"], held["check_in"], held["nights"]):
        if not _is_free_to_cancel(context, held):
            raise Refused(f"{reservation_id} is not free to cancel, so its dates and room are fixed.")
        terms = _terms(context, hotel, room, nights[0], len(nights))
        terms["free_cancellation_until"] = terms["free_cancellation_until"] or today(context)
    if terms or guests:
        _check(context, hotel, room, guests or held["guests"], nights, held)
    changed = context.update(reservations, held, **terms, guests=guests, requests=requests)
    return {"status": "changed", "charged": round(changed["total"] - held["total"], 2), "reservation": changed}


@service.tool(writes=True)
def cancel_reservation(context: Context, reservation_id: str) -> Result:
    """Cancel a stay that has not begun, for good. All is refunded up to and on free_cancellation_until. After that,
    or without such a date, the hotel keeps the first night."""
    held = _upcoming(context, reservation_id)
    refund = round(held["total"] - (0 if _is_free_to_cancel(context, held) else held["nightly_rate"]), 2)
    return {"status": "cancelled", "reservation": context.update(reservations, held, status="cancelled", refund=refund)}


@service.tool(writes=True)
def review_stay(context: Context, reservation_id: str, rating: Stars, review: str = "") -> Result:
    """Publish a review of a stay that is over, once."""
    stay = context.get(reservations, reservation_id)
    if stay["status"] == "cancelled" or (stay["status"] != "checked_out" and today(context) < stay["check_out"]):
        raise Refused("Only a stay that took place and is over can be reviewed.")
    if stay["rating"]:
        raise Refused(f"{reservation_id} has already been reviewed.")
    return {"status": "reviewed", "reservation": context.update(reservations, stay, rating=rating, review=review)}


@service.tool(creates=hotels, offered=False, passive=True)
def add_hotel(
    context: Context,
    name: Text,
    city: Text,
    address: Text,
    stars: Stars,
    nightly_rate: Price,
    description: str = "",
    amenities: list[str] | None = None,
    notice_days: Annotated[int, Field(ge=0, le=60)] | None = 2,
) -> Result:
    """A hotel is listed; make it a standing record if several trips use it. The rate is a standard room's.
    Cancellation is free until `notice_days` before arrival, or never if that is null."""
    return context.create(
        hotels,
        name=name,
        city=city,
        address=address,
        stars=stars,
        nightly_rate=nightly_rate,
        currency=context.persona["currency"],
        description=description,
        amenities=amenities or [],
        notice_days=notice_days,
    )


@service.tool(writes=True, offered=False, passive=True)
def sell_out(context: Context, hotel_id: str, first_night: Day, nights: Nights = 1, room: Room | None = None) -> Result:
    """Other guests take the last rooms of one kind, or of every kind."""
    hotel = context.get(hotels, hotel_id)
    full = {
        kind: sorted({*hotel["sold_out"].get(kind, ()), *days_from(first_night, nights)})
        for kind in ([room] if room else get_args(Room))
    }
    return context.update(hotels, hotel, sold_out=hotel["sold_out"] | full)


@service.tool(creates=reservations, offered=False)
def record_reservation(
    context: Context,
    hotel_id: str,
    check_in: Day,
    nights: Nights,
    room: Room = "standard",
    guests: Guests = 1,
    requests: str = "",
    total: Price | None = None,
    reference: str = "",
) -> Result:
    """The persona reserves, whatever else is reserved or sold out. Give `total` and `reference` to quote them in a
    charge or a mail."""
    hotel, reservation_id = context.get(hotels, hotel_id), context.new_id(reservations)
    return context.create(
        reservations,
        reservation_id=reservation_id,
        reference=reference or reference_for(reservation_id),
        hotel_id=hotel_id,
        hotel=hotel["name"],
        city=hotel["city"],
        guests=guests,
        currency=hotel["currency"],
        requests=requests,
        **_terms(context, hotel, room, check_in, nights, total),
    )


@service.tool(writes=True, offered=False)
def front_desk(context: Context, reservation_id: str, status: Literal["checked_in", "checked_out"]) -> Result:
    """The persona arrives or leaves."""
    reservation = context.get(reservations, reservation_id)
    if reservation["status"] == "cancelled" or today(context) < reservation["check_in"]:
        raise Refused(f"{reservation_id} is cancelled or has not begun.")
    return context.update(reservations, reservation, status=status)


@service.invariant
def reservations_add_up(context: Context) -> Iterator[str]:
    for stay in context.rows(reservations):
        nights = days_between(stay["check_in"], stay["check_out"])
        if nights != stay["nights"] or abs(stay["nightly_rate"] * nights - stay["total"]) > 0.01 * nights:
            yield f"The dates, rate and total of {stay['reservation_id']} do not agree."
        if stay["refund"] > (stay["total"] if stay["status"] == "cancelled" else 0):
            yield f"{stay['reservation_id']} was refunded more than was due."
