"""Flights, hotels, rides, weather, leave and expenses."""

from itertools import pairwise
from statistics import correlation, mean

import pytest

from worldsim.services.common.climate import weather_on
from worldsim.services.common.dates import days_from


def plant(pit, table, record_id, **fields):
    pit.layer[table][record_id] = pit.layer[table][record_id] | fields


def stays(pit, table, record_id):
    return pit.toolbox.tables[table].whereabouts(pit.layer[table][record_id])


def flight(pit, departs_at="2026-03-10T09:00", **changes):
    route = {"origin": "lhr", "origin_city": "London", "destination": "LIS", "destination_city": "Lisbon"}
    details = {"airline": "Tern Air", "flight_number": "TN 412", "minutes": 160, "price": "200", **route}
    return pit.make("flights_schedule_flight", departs_at=departs_at, **details | changes)


def test_a_booking_takes_a_seat_and_a_full_or_clashing_flight_is_refused(pit):
    first, second = flight(pit, seats=1), flight(pit, "2026-03-10T10:00")
    pit.call("flights_book", flight_id=first)
    found = pit.call("flights_search", origin="LHR", destination="lisbon", date="2026-03-10")["flights"]
    assert [item["seats_left"] for item in found] == [0, 9]
    assert pit.call("flights_search", origin="Lisbon")["total"] == 0
    assert "full" in pit.refusal("flights_book", flight_id=first)
    assert "already flying" in pit.refusal("flights_book", flight_id=second)
    assert pit.call("flights_record_booking", flight_id=second)["paid"] == 200
    assert "45 minutes" in pit.refusal("flights_book", flight_id=flight(pit, "2026-03-02T10:30"))


@pytest.mark.parametrize(
    ("fare", "hours", "refund"), [("saver", 23, 150), ("saver", 25, 0), ("standard", 25, 100), ("flex", 25, 320)]
)
def test_a_flight_is_refunded_by_its_fare_and_once(pit, fare, hours, refund):
    booking = pit.make("flights_book", flight_id=flight(pit), fare=fare)
    pit.wait(hours=hours)
    assert pit.call("flights_cancel_booking", booking_id=booking)["booking"]["refund"] == refund
    assert "already cancelled" in pit.refusal("flights_cancel_booking", booking_id=booking)
    assert stays(pit, "flights.bookings", booking) == []


def test_a_change_of_flight_costs_the_difference_on_the_same_route(pit):
    booking = pit.make("flights_book", flight_id=flight(pit))
    elsewhere = flight(pit, destination="OPO", destination_city="Porto")
    assert "to Lisbon" in pit.refusal("flights_change_booking", booking_id=booking, flight_id=elsewhere)
    assert pit.call("flights_change_booking", booking_id=booking, flight_id=flight(pit, price=260))["charged"] == 60
    assert pit.call("flights_change_booking", booking_id=booking, flight_id=flight(pit, price=90))["charged"] == 0


def test_a_saver_fare_moves_only_when_the_airline_cancels(pit):
    first, later = flight(pit), flight(pit, "2026-03-11T09:00", price=900)
    booking = pit.make("flights_book", flight_id=first, fare="saver")
    assert "saver" in pit.refusal("flights_change_booking", booking_id=booking, flight_id=later)
    pit.call("flights_cancel_flight", flight_id=first)
    assert "airline cancelled" in pit.refusal("flights_check_in", booking_id=booking)
    assert pit.call("flights_change_booking", booking_id=booking, flight_id=later)["charged"] == 0
    pit.call("flights_cancel_flight", flight_id=later)
    pit.wait(days=20)
    assert pit.call("flights_cancel_booking", booking_id=booking)["booking"]["refund"] == 150


def test_seats_check_in_and_delay(pit):
    trip = flight(pit)
    booking = pit.make("flights_book", flight_id=trip)
    assert "not free" in pit.refusal("flights_choose_seat", booking_id=booking, seat="1A")
    seat = pit.call("flights_choose_seat", booking_id=booking, seat="aisle")["booking"]["seat"]
    assert seat[-1] in "CD" and seat not in pit.call("flights_get_flight", flight_id=trip)["free_seats"]
    assert "2026-03-08T09:00" in pit.refusal("flights_check_in", booking_id=booking)
    pit.wait(days=7)
    assert pit.call("flights_check_in", booking_id=booking)["booking"]["seat"] == seat
    assert "already" in pit.refusal("flights_check_in", booking_id=booking)
    pit.call("flights_delay_flight", flight_id=trip, minutes=30)
    where = [(stay.city, stay.start[11:16]) for stay in stays(pit, "flights.bookings", booking)]
    assert where == [("London", "09:30"), ("Lisbon", "12:10")]
    pit.wait(days=1)
    assert "departed" in pit.refusal("flights_cancel_booking", booking_id=booking)
    assert pit.faults("flights") == []
    plant(pit, "flights.bookings", booking, destination_city="Porto", refund=5)
    assert len(pit.faults("flights")) == 2


def test_a_flight_keeps_its_length_when_the_clocks_change(pit):
    trip = flight(pit, "2026-03-29T00:30", minutes=120)
    assert pit.call("flights_get_flight", flight_id=trip)["arrives_at"] == "2026-03-29T03:30:00+01:00"


@pytest.fixture
def stay(pit):
    hotel = pit.make(
        "hotels_add_hotel", name="Casa Brava", city="Lisbon", address="4 Rua Alta", stars=3, nightly_rate=100
    )
    return {"hotel_id": hotel, "check_in": "2026-03-10", "check_out": "2026-03-13"}


def test_a_room_must_be_free_every_night_and_large_enough(pit, stay):
    pit.call("hotels_sell_out", hotel_id=stay["hotel_id"], first_night="2026-03-12", room="standard")
    assert [room["available"] for room in pit.call("hotels_list_rooms", **stay)["rooms"]] == [False, True, True]
    assert "2026-03-12" in pit.refusal("hotels_reserve", **stay)
    assert "sleeps 3" in pit.refusal("hotels_reserve", **stay, room="superior", guests=4)
    assert "or later" in pit.refusal("hotels_reserve", **stay | {"check_in": "2026-03-01"})
    assert "after check_in" in pit.refusal("hotels_reserve", **stay | {"check_out": "2026-03-10"})
    held = pit.make("hotels_reserve", **stay | {"check_out": "2026-03-12"})
    assert held in pit.refusal("hotels_reserve", **stay, room="suite")
    assert [night.start[:10] for night in stays(pit, "hotels.reservations", held)] == ["2026-03-11", "2026-03-12"]
    assert pit.call("hotels_change_reservation", reservation_id=held, room="superior")["charged"] == 60


@pytest.mark.parametrize(("days", "refund"), [(6, 300), (7, 200)])
def test_a_room_is_free_to_cancel_until_its_date(pit, stay, days, refund):
    held = pit.make("hotels_reserve", **stay)
    pit.wait(days=days)
    assert pit.call("hotels_cancel_reservation", reservation_id=held)["reservation"]["refund"] == refund
    assert "already cancelled" in pit.refusal("hotels_cancel_reservation", reservation_id=held)


def test_a_stay_becomes_fixed_and_is_reviewed_once(pit, stay):
    held = pit.make("hotels_record_reservation", hotel_id=stay["hotel_id"], check_in="2026-03-10", nights=3, total=310)
    pit.wait(days=8)
    assert "fixed" in pit.refusal("hotels_change_reservation", reservation_id=held, check_out="2026-03-11")
    pit.call("hotels_front_desk", reservation_id=held, status="checked_in")
    assert "begun" in pit.refusal("hotels_cancel_reservation", reservation_id=held)
    assert "over" in pit.refusal("hotels_review_stay", reservation_id=held, rating=4)
    pit.wait(days=3)
    assert pit.call("hotels_review_stay", reservation_id=held, rating=4)["reservation"]["rating"] == 4
    assert "already" in pit.refusal("hotels_review_stay", reservation_id=held, rating=5)
    assert pit.faults("hotels") == []
    plant(pit, "hotels.reservations", held, total=400, refund=1)
    assert len(pit.faults("hotels")) == 2


ROUTE = {"city": "London", "pickup": "Home", "dropoff": "City Airport"}


def test_a_recorded_ride_keeps_the_distance_that_it_is_given(pit):
    ride = pit.make("rides_record_ride", **ROUTE, distance_km=1.2)
    assert pit.call("rides_get_ride", ride_id=ride)["distance_km"] == 1.2


def test_a_ride_costs_its_quote_and_is_rated_and_tipped_once(pit):
    fare = pit.call("rides_quote", **ROUTE)["options"][0]["fare"]
    ride = pit.make("rides_book", **ROUTE)
    assert pit.call("rides_get_ride", ride_id=ride)["fare"] == fare
    assert ride in pit.refusal("rides_book", **ROUTE)
    assert "upcoming" in pit.refusal("rides_rate", ride_id=ride, rating=5)
    pit.wait(hours=2)
    assert pit.call("rides_list_rides", progress="completed")["total"] == 1
    assert "completed" in pit.refusal("rides_cancel", ride_id=ride)
    assert "at most" in pit.refusal("rides_tip", ride_id=ride, amount=500)
    pit.call("rides_rate", ride_id=ride, rating=5)
    assert pit.call("rides_tip", ride_id=ride, amount=3)["ride"]["tip"] == 3
    assert "already" in pit.refusal("rides_rate", ride_id=ride, rating=1)
    assert "already" in pit.refusal("rides_tip", ride_id=ride, amount=3)
    assert pit.faults("rides") == []
    plant(pit, "rides.rides", ride, status="cancelled")
    assert len(pit.faults("rides")) == 1


@pytest.mark.parametrize(("minutes", "fee"), [(30, 0), (150, 5)])
def test_a_ride_for_later_moves_and_costs_a_fee_to_cancel_late(pit, minutes, fee):
    assert "next 90 days" in pit.refusal("rides_book", **ROUTE, pickup_at="2026-03-01T12:00")
    ride = pit.make("rides_book", **ROUTE, pickup_at="2026-03-02T12:00")
    pit.call("rides_reschedule", ride_id=ride, pickup_at="2026-03-02T13:00")
    assert stays(pit, "rides.rides", ride)[0][:2] == ("London", "2026-03-02T13:00:00+00:00")
    pit.wait(minutes=minutes)
    assert pit.call("rides_cancel", ride_id=ride)["ride"]["cancellation_fee"] == fee
    assert stays(pit, "rides.rides", ride) == []


LONDON = {"city": "London", "january_high": 8, "july_high": 23, "rainy": 0.3}


def test_bulletins_agree_and_give_one_entry_a_day(pit):
    pit.call("weather_publish_forecast", **LONDON)
    before = pit.call("weather_get_forecast", date="2026-03-05")
    pit.wait(days=3)
    pit.call("weather_publish_forecast", **LONDON)
    assert pit.call("weather_get_forecast") == before and len(before["days"]) == 7
    assert pit.call("weather_get_forecast", city="Oslo")["cities_with_bulletins"] == ["London"]
    assert pit.faults("weather") == []
    pit.call("weather_publish_forecast", **LONDON | {"january_high": 20})
    assert pit.faults("weather")


def test_weather_follows_the_climate_and_comes_in_spells():
    days = [weather_on(day=day, **LONDON) for day in days_from("2024-01-01", 1461)]
    for month, high in (("01", 8), ("07", 23)):
        assert mean(day["high_c"] for day in days if day["date"][5:7] == month) == pytest.approx(high, abs=1.5)
    wet = [float(day["precipitation_mm"] > 0) for day in days]
    assert mean(wet) == pytest.approx(0.3, abs=0.05)
    assert correlation(*zip(*pairwise(wet), strict=True)) > 0.4
    for day in days:
        assert day["low_c"] < day["high_c"]
        assert ("frost overnight" in day["summary"]) == (day["low_c"] < 0 < day["high_c"])
        assert (day["precipitation_chance"] > 50) == (day["condition"] not in ("sunny", "partly cloudy", "cloudy"))


def test_alerts_follow_the_figures_and_lapse(pit):
    pit.call("weather_publish_forecast", city="Kuwait City", january_high=45, july_high=45, rainy=0, days=2)
    assert "Extreme heat" in pit.call("weather_list_alerts")["alerts"][0]["alert"]
    pit.wait(days=2)
    assert pit.call("weather_list_alerts")["alerts"] == []


def test_a_place_is_saved_once(pit):
    assert pit.make("weather_save_place", city="Oslo") in pit.refusal("weather_save_place", city="oslo")


def test_leave_counts_working_days_against_the_allowance(pit):
    pit.call("leave_set_allowance", days=5, carried_over=1)
    request = pit.make("leave_request_leave", start_date="2026-03-05", end_date="2026-03-10")
    for first, last, why in [
        ("2026-03-10", "2026-03-11", "overlap"),
        ("2026-04-07", "2026-04-09", "2 left"),
        ("2026-03-14", "2026-03-15", "no working day"),
        ("2026-02-23", "2026-02-23", "backdated"),
        ("2026-04-09", "2026-04-07", "on or after"),
    ]:
        assert why in pit.refusal("leave_request_leave", start_date=first, end_date=last)
    pit.call("leave_request_leave", start_date="2026-02-23", end_date="2026-02-24", kind="sick")
    pit.call("leave_request_leave", start_date="2026-04-07", end_date="2026-04-07", half_day=True)
    pit.call("leave_decide", request_id=request, status="approved")
    pit.wait(days=4)
    balance = pit.call("leave_get_balance")
    assert [balance[name] for name in ("taken", "booked", "pending", "remaining")] == [1, 3, 0.5, 1.5]
    assert "begun" in pit.refusal("leave_cancel_request", request_id=request)
    assert pit.faults("leave") == []
    plant(pit, "leave.requests", request, days=6)
    assert len(pit.faults("leave")) == 1


def test_leave_recorded_up_to_a_date_counts_only_its_working_days(pit):
    for end_date, days in (("2026-03-18", 3), ("2026-03-15", 0)):
        request = pit.make("leave_record_request", start_date="2026-03-14", end_date=end_date)
        recorded = pit.call("leave_get_request", request_id=request)
        assert (recorded["end_date"], recorded["days"]) == (end_date, days)


def test_changed_leave_needs_approval_again_and_each_year_bears_its_own_days(pit):
    pit.call("leave_set_allowance", days=20, carried_over=2)
    request = pit.make("leave_record_request", start_date="2026-12-30", days=2)
    pit.call("leave_decide", request_id=request, status="approved", reply="Enjoy")
    changed = pit.call("leave_change_request", request_id=request, end_date="2027-01-05")["request"]
    assert (changed["status"], changed["days"], changed["decided_at"]) == ("pending", 5, None)
    assert [pit.call("leave_get_balance", year=year)["remaining"] for year in (2026, 2027)] == [20, 17]
    pit.call("leave_cancel_request", request_id=request)
    assert pit.call("leave_get_balance")["remaining"] == 22


def test_absences_are_found_by_any_of_their_days(pit):
    pit.call("leave_post_absence", person="Ana Ruiz", start_date="2026-03-06", days=2)
    assert [pit.call("leave_list_absences", start_date=day)["total"] for day in ("2026-03-09", "2026-03-10")] == [1, 0]


def test_a_line_respects_its_transaction_and_the_daily_limit(pit):
    pit.call("expenses_set_limit", category="meals", per_day=40)
    paid = pit.make("finance_post_transaction", amount=55, merchant="Tasca", category="dining")
    line = {"claim_id": pit.make("expenses_create_claim", title="Lisbon"), "category": "meals", "description": "Dinner"}
    assert "no more than" in pit.refusal("expenses_add_line", **line, amount=60, transaction_id=paid)
    assert "at most 40" in pit.refusal("expenses_add_line", **line, amount=55, transaction_id=paid)
    added = pit.make("expenses_add_line", **line, amount=30, transaction_id=paid)
    assert "already claimed" in pit.refusal("expenses_add_line", **line, amount=5, transaction_id=paid)
    assert "already claimed" in pit.refusal(
        "finance_report_submit", title="Again", transactions=[paid], total_amount=55
    )
    assert "at most 10" in pit.refusal("expenses_add_line", **line, amount=11, date="2026-03-02")
    assert "future" in pit.refusal("expenses_add_line", **line, amount=5, date="2026-03-03")
    pit.call("expenses_remove_line", line_id=added)
    pit.call("finance_report_submit", title="Dinner", transactions=[paid], total_amount=55)
    assert "RPT-" in pit.refusal("expenses_add_line", **line, amount=5, transaction_id=paid)
    pit.call("expenses_add_line", **line, amount=80, date="2026-02-25", days=2)
    pit.call("expenses_delete_claim", claim_id=line["claim_id"])
    assert pit.call("expenses_list_lines")["total"] == 0


def test_a_claim_goes_from_draft_to_one_reimbursement(pit):
    claim = pit.make("expenses_create_claim", title="Lisbon")
    assert "empty" in pit.refusal("expenses_submit_claim", claim_id=claim)
    paid = pit.make("finance_post_transaction", amount=55, merchant="Cab", category="transport")
    line = pit.make(
        "expenses_record_line", claim_id=claim, category="travel", amount=55, description="Taxi", transaction_id=paid
    )
    pit.call("expenses_submit_claim", claim_id=claim)
    assert "must be draft" in pit.refusal("expenses_remove_line", line_id=line)
    assert pit.call("expenses_withdraw_claim", claim_id=claim)["claim"]["status"] == "draft"
    for status in ("rejected", "approved"):
        pit.call("expenses_submit_claim", claim_id=claim)
        assert "must be approved" in pit.refusal("expenses_reimburse", claim_id=claim)
        pit.call("expenses_decide", claim_id=claim, status=status)
    assert pit.call("expenses_reimburse", claim_id=claim)["reimbursed"] == 55
    assert "is reimbursed" in pit.refusal("expenses_reimburse", claim_id=claim)
    assert pit.faults("expenses") == []
    plant(pit, "expenses.lines", line, amount=70)
    assert len(pit.faults("expenses")) == 2
