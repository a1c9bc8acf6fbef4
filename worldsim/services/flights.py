"""Flights on sale, and the persona's bookings on them."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from worldsim.events import Record
from worldsim.services.common.commerce import Price
from worldsim.services.common.dates import Minutes, minutes_after, minutes_until, overlap
from worldsim.services.common.records import without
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
from worldsim.streams import stream

service = Service("flights", "flight search, bookings and check-in")
Fare = Literal["saver", "standard", "flex"]
Airport = Annotated[str, Field(pattern=r"^[A-Za-z]{3}$"), AfterValidator(str.upper)]
_PRICE_FACTORS = {"saver": 0.75, "standard": 1, "flex": 1.6}
_REFUND_SHARES = {"saver": 0, "standard": 0.5, "flex": 1}
SEAT_LETTERS = {"window": "AF", "aisle": "CD", "middle": "BE"}
_DESK_CLOSES, _DAY = 45, 24 * 60
# What a booking repeats of its flight, so that it can say by itself where the persona is.
_ITINERARY = (
    "flight_id",
    "airline",
    "flight_number",
    "origin",
    "origin_city",
    "destination",
    "destination_city",
    "departs_at",
    "arrives_at",
)


class Flight:
    flight_id: str
    airline: str
    flight_number: str
    origin: str
    origin_city: str
    destination: str
    destination_city: str
    departs_at: Instant
    arrives_at: Instant
    fares: dict[str, float]
    currency: str
    seats_offered: int
    status: Literal["scheduled", "delayed", "cancelled"] = "scheduled"
    delay_minutes: int = 0
    notice: str = ""


class Booking:
    booking_id: str
    reference: str
    flight_id: str
    airline: str
    flight_number: str
    origin: str
    origin_city: str
    destination: str
    destination_city: str
    departs_at: Instant
    arrives_at: Instant
    fare: Fare
    paid: Amount
    refund: Amount = 0.0
    currency: str
    seat: str = ""
    status: Literal["confirmed", "checked_in", "flight_cancelled", "cancelled"] = "confirmed"
    booked_at: Created


def _flying(booking: Record) -> bool:
    return booking["status"] in ("confirmed", "checked_in")


def _whereabouts(booking: Record) -> list[Stay]:
    ends = (booking["origin_city"], booking["departs_at"]), (booking["destination_city"], booking["arrives_at"])
    return [Stay(city, moment, moment) for city, moment in ends if _flying(booking)]


_ROUTE = ("airline", "flight_number", "origin", "origin_city", "destination", "destination_city")
flights = service.table("flights", Flight, "FLT", order="departs_at", text=_ROUTE)
bookings = service.table(
    "bookings", Booking, "FBK", order="-departs_at", text=("reference", *_ROUTE), whereabouts=_whereabouts
)

list_bookings = service.lists(bookings, "list_bookings", by=["status"])
get_booking = service.gets(bookings, "get_booking")


def _passengers(context: Context, flight: Record) -> list[Record]:
    return list(filter(_flying, context.rows(bookings, flight_id=flight["flight_id"])))


def _on_sale(context: Context, flight: Record) -> bool:
    return flight["status"] != "cancelled" and minutes_until(context, flight["departs_at"]) >= _DESK_CLOSES


def _shown(context: Context, flight: Record) -> Record:
    left = max(flight["seats_offered"] - len(_passengers(context, flight)), 0) if _on_sale(context, flight) else 0
    return without(flight, "seats_offered") | {"seats_left": left}


def _free_seats(context: Context, flight: Record) -> list[str]:
    """Other passengers hold the rest. Any three seats on offer include a window, an aisle and a middle."""
    rows = stream("seats", flight["flight_id"]).sample(range(2, 33), flight["seats_offered"])
    taken = {booking["seat"] for booking in _passengers(context, flight)}
    seats = sorted((row, "ACBFDE"[index % 6]) for index, row in enumerate(rows))
    return [seat for row, letter in seats if (seat := f"{row}{letter}") not in taken]


def _seat(wanted: str, free: list[str], held: str = "") -> str:
    letters = SEAT_LETTERS.get(wanted.strip().lower(), "")
    for option in filter(None, (held, *free)):
        if option == wanted.strip().upper() or option[-1] in letters:
            return option
    raise Refused(f"That seat is not free. Free seats: {', '.join(free) or 'none'}.")


def _itinerary(flight: Record) -> Record:
    return {name: flight[name] for name in _ITINERARY}


def _bookable(context: Context, flight_id: str, replacing: str = "") -> Record:
    flight = context.get(flights, flight_id)
    if not _on_sale(context, flight):
        raise Refused(f"{flight_id} is cancelled, has left or leaves within {_DESK_CLOSES} minutes. Find another.")
    if not _shown(context, flight)["seats_left"]:
        raise Refused(f"{flight_id} is full. Search for another flight.")
    for other in filter(_flying, context.rows(bookings)):
        clash = overlap(flight["departs_at"], flight["arrives_at"], other["departs_at"], other["arrives_at"])
        if clash and other["booking_id"] != replacing:
            raise Refused(f"The user is already flying then, on {other['booking_id']}. Change or cancel that booking.")
    return flight


def _open(context: Context, booking_id: str) -> Record:
    booking = context.get(bookings, booking_id)
    if booking["status"] == "cancelled":
        raise Refused(f"{booking_id} is already cancelled, and any refund has been made.")
    if _flying(booking) and minutes_until(context, booking["departs_at"]) <= 0:
        raise Refused(f"The flight of {booking_id} has departed, so the booking can no longer be altered.")
    return booking


def _to_board(context: Context, booking_id: str) -> tuple[Record, list[str]]:
    booking = _open(context, booking_id)
    if not _flying(booking):
        raise Refused(f"The airline cancelled this flight. Change {booking_id} to another, or cancel it for a refund.")
    return booking, _free_seats(context, context.get(flights, booking["flight_id"]))


@service.tool(searches=flights)
def search(
    context: Context,
    origin: str = "",
    destination: str = "",
    date: Day | None = None,
    query: str | None = None,
    max_results: Count = 20,
    offset: Offset = 0,
) -> Result:
    """Find flights by city or airport code, earliest first, with fares and seats left. Past flights show only with a
    date or a query (airline, number, place). All times are in the user's home time zone."""

    def matches(flight: Record) -> bool:
        for end, place in (("origin", origin), ("destination", destination)):
            if place.strip().casefold() not in ("", flight[end].casefold(), flight[f"{end}_city"].casefold()):
                return False
        if date:
            return bool(flight["departs_at"][:10] == date)
        return bool(query) or minutes_until(context, flight["departs_at"]) > 0

    found = list(filter(matches, context.rows(flights, query)))
    return page("flights", found, max_results, offset, lambda flight: _shown(context, flight))


@service.tool(opens=flights)
def get_flight(context: Context, flight_id: str) -> Result:
    """Read a flight's status, fares and free seats."""
    flight = context.get(flights, flight_id)
    return _shown(context, flight) | {"free_seats": _free_seats(context, flight) if _on_sale(context, flight) else []}


@service.tool(creates=bookings)
def book(context: Context, flight_id: str, fare: Fare = "standard", seat: str = "") -> Result:
    """Buy the user one seat. Saver allows no change or refund, standard allows changes and refunds half, and flex
    allows changes and refunds all. A seat may be chosen now or later: one such as 14C, or window, aisle or middle."""
    _bookable(context, flight_id)
    return {"status": "booked", "booking": record_booking.function(context, flight_id, fare, seat=seat)}


@service.tool(writes=True)
def change_booking(context: Context, booking_id: str, flight_id: str) -> Result:
    """Move to another flight between the same cities, giving up the seat and check-in. A dearer fare costs the
    difference; a cheaper one returns nothing. If the airline cancelled, it is free on any fare."""
    booking = _open(context, booking_id)
    if flight_id == booking["flight_id"]:
        raise Refused(f"{booking_id} is already on {flight_id}. Give another flight.")
    if booking["fare"] == "saver" and _flying(booking):
        raise Refused("A saver fare cannot be changed. Cancel it and book again.")
    flight = _bookable(context, flight_id, replacing=booking_id)
    if any(flight[end].casefold() != booking[end].casefold() for end in ("origin_city", "destination_city")):
        raise Refused(f"Choose a flight from {booking['origin_city']} to {booking['destination_city']}.")
    paid = max(booking["paid"], flight["fares"][booking["fare"]]) if _flying(booking) else booking["paid"]
    changed = context.update(bookings, booking, **_itinerary(flight), paid=paid, seat="", status="confirmed")
    return {"status": "changed", "charged": round(paid - booking["paid"], 2), "booking": changed}


@service.tool(writes=True)
def cancel_booking(context: Context, booking_id: str) -> Result:
    """Cancel before departure, for good. Saver refunds nothing, standard half and flex all. Any fare refunds in full
    within 24 hours of booking, or if the airline cancelled."""
    booking = _open(context, booking_id)
    in_full = not _flying(booking) or minutes_until(context, booking["booked_at"]) >= -_DAY
    refund = round(booking["paid"] * (1 if in_full else _REFUND_SHARES[booking["fare"]]), 2)
    booking = context.update(bookings, booking, status="cancelled", refund=refund, seat="")
    return {"status": "cancelled", "booking": booking}


@service.tool(writes=True)
def choose_seat(context: Context, booking_id: str, seat: Text) -> Result:
    """Take a free seat such as 14C, or give window (A, F), aisle (C, D) or middle for the one furthest forward."""
    booking, free = _to_board(context, booking_id)
    return {"status": "seated", "booking": context.update(bookings, booking, seat=_seat(seat, free, booking["seat"]))}


@service.tool(writes=True)
def check_in(context: Context, booking_id: str) -> Result:
    """Check in, from 48 hours to 45 minutes before departure. A seat is assigned if none was chosen."""
    booking, free = _to_board(context, booking_id)
    if booking["status"] == "checked_in":
        raise Refused(f"{booking_id} is already checked in.")
    if not _DESK_CLOSES <= minutes_until(context, booking["departs_at"]) <= 2 * _DAY:
        opens, closes = (minutes_after(context, booking["departs_at"], -lead) for lead in (2 * _DAY, _DESK_CLOSES))
        raise Refused(f"Check-in is open only from {opens} to {closes}.")
    if not (seat := booking["seat"] or "".join(free[-1:])):
        raise Refused("The flight is overbooked. Change or cancel the booking.")
    return {"status": "checked_in", "booking": context.update(bookings, booking, status="checked_in", seat=seat)}


@service.tool(creates=flights, offered=False, passive=True)
def schedule_flight(
    context: Context,
    airline: Text,
    flight_number: Text,
    origin: Airport,
    origin_city: Text,
    destination: Airport,
    destination_city: Text,
    departs_at: Instant,
    minutes: Minutes,
    price: Price,
    seats: Annotated[int, Field(ge=0, le=30)] = 9,
) -> Result:
    """A flight of `minutes` goes on sale. `price` is the standard fare, from which saver and flex follow."""
    if origin == destination:
        raise Refused("Give two different airports.")
    return context.create(
        flights,
        airline=airline,
        flight_number=flight_number,
        origin=origin,
        origin_city=origin_city,
        destination=destination,
        destination_city=destination_city,
        departs_at=departs_at,
        arrives_at=minutes_after(context, departs_at, minutes),
        fares={fare: round(price * factor, 2) for fare, factor in _PRICE_FACTORS.items()},
        currency=context.persona["currency"],
        seats_offered=seats,
    )


@service.tool(creates=bookings, offered=False)
def record_booking(
    context: Context, flight_id: str, fare: Fare = "standard", reference: str = "", seat: str = ""
) -> Result:
    """The persona books, whatever else they have booked. Give `reference` to quote it in a mail."""
    flight, booking_id = context.get(flights, flight_id), context.new_id(bookings)
    return context.create(
        bookings,
        booking_id=booking_id,
        reference=reference or reference_for(booking_id),
        **_itinerary(flight),
        fare=fare,
        paid=flight["fares"][fare],
        currency=flight["currency"],
        seat=seat and _seat(seat, _free_seats(context, flight)),
        status="flight_cancelled" if flight["status"] == "cancelled" else "confirmed",
    )


@service.tool(writes=True, offered=False, passive=True)
def delay_flight(context: Context, flight_id: str, minutes: Minutes, notice: str = "") -> Result:
    """A flight and its bookings move later by `minutes`, on top of any earlier delay. A cancelled one stays so."""
    flight = context.get(flights, flight_id)
    if flight["status"] == "cancelled":
        return flight
    times = {name: minutes_after(context, flight[name], minutes) for name in ("departs_at", "arrives_at")}
    delay = flight["delay_minutes"] + minutes
    flight = context.update(flights, flight, **times, status="delayed", delay_minutes=delay, notice=notice)
    for booking in _passengers(context, flight):
        context.update(bookings, booking, **times)
    return flight


@service.tool(writes=True, offered=False, passive=True)
def cancel_flight(context: Context, flight_id: str, notice: str = "") -> Result:
    """The airline cancels. Each booking then waits for `change_booking` or `cancel_booking`."""
    flight = context.update(flights, context.get(flights, flight_id), status="cancelled", notice=notice)
    for booking in _passengers(context, flight):
        context.update(bookings, booking, status="flight_cancelled", seat="")
    return flight


@service.invariant
def bookings_agree_with_their_flights(context: Context) -> Iterator[str]:
    for booking in context.rows(bookings):
        flight = context.find(flights, booking["flight_id"])
        if _flying(booking) and (
            not flight or flight["status"] == "cancelled" or _itinerary(flight) != _itinerary(booking)
        ):
            yield f"{booking['booking_id']} does not match its flight {booking['flight_id']}."
        if booking["refund"] > (booking["paid"] if booking["status"] == "cancelled" else 0):
            yield f"{booking['booking_id']} was refunded more than was due."
