"""What the watch records, and the readings that the persona takes."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Annotated, Literal

from pydantic import Field

from worldsim.services.common.dates import Minutes, today
from worldsim.services.health.app import service, span_of, stays
from worldsim.services.kit import Context, Created, Day, Instant, Refused, Result, Text

Steps = Annotated[int, Field(ge=0, le=100_000)]
Pulse = Annotated[int, Field(ge=25, le=220)]
Kilometres = Annotated[float, Field(gt=0, le=500)]
Metric = Literal["weight", "blood_pressure", "heart_rate", "temperature", "glucose"]
# A metric's unit, and the least and the most that is believed.
SCALES = {
    "weight": ("kg", 20, 400),
    "blood_pressure": ("mmHg", 60, 260),
    "heart_rate": ("bpm", 25, 220),
    "temperature": ("°C", 32, 43),
    "glucose": ("mmol/L", 1, 35),
}


class WatchDay:
    day_id: str
    date: Day
    steps: int
    sleep_minutes: int
    resting_heart_rate: int | None = None


class Workout:
    workout_id: str
    activity: str
    city: str
    start_time: Instant
    end_time: Instant
    distance_km: float | None = None
    note: str = ""


class Measurement:
    measurement_id: str
    metric: Metric
    value: float
    diastolic: int | None = None
    unit: str
    note: str = ""
    measured_at: Created


days = service.table("days", WatchDay, "HDAY", order="-date", text=("date",))
workouts = service.table(
    "workouts", Workout, "HWRK", order="-start_time", text=("activity", "city", "note"), whereabouts=stays
)
measurements = service.table("measurements", Measurement, "HMSR", order="-measured_at", text=("metric", "note"))


@service.tool(creates=measurements)
def log_measurement(
    context: Context, metric: Metric, value: float, diastolic: int | None = None, note: str = ""
) -> Result:
    """Record a reading taken now, in kg, mmHg, bpm, °C or mmol/L. For blood pressure, value is the systolic figure
    and diastolic is required."""
    unit, least, most = SCALES[metric]
    if not least <= value <= most:
        raise Refused(f"Give {metric} in {unit}, from {least} to {most}.")
    if (metric == "blood_pressure") != (diastolic is not None):
        raise Refused("Give diastolic for blood_pressure, and for nothing else.")
    if diastolic is not None and not 30 <= diastolic < value:
        raise Refused("diastolic must be at least 30, and below the systolic value.")
    reading = context.create(measurements, metric=metric, value=value, diastolic=diastolic, unit=unit, note=note)
    return {"status": "logged", "measurement": reading}


@service.tool(creates=days, offered=False, passive=True)
def sync_day(
    context: Context,
    steps: Steps,
    sleep_minutes: Minutes,
    resting_heart_rate: Pulse | None = None,
    days_ago: Annotated[int, Field(ge=1, le=14)] = 1,
) -> Result:
    """The watch uploads a past day's steps and the night's sleep before them. A second sync of it changes nothing."""
    date = today(context, -days_ago)
    if synced := context.rows(days, date=date):
        return {"status": "unchanged", "day": synced[0]}
    day = context.create(
        days, date=date, steps=steps, sleep_minutes=sleep_minutes, resting_heart_rate=resting_heart_rate
    )
    return {"status": "synced", "day": day}


@service.tool(creates=workouts, offered=False, passive=True)
def record_workout(
    context: Context,
    activity: Text,
    city: Text,
    duration_minutes: Minutes,
    distance_km: Kilometres | None = None,
    note: str = "",
) -> Result:
    """The watch saves a workout that has just ended."""
    span = span_of(context, context.now.timestamp() - 60 * duration_minutes, 60 * duration_minutes)
    return context.create(workouts, activity=activity, city=city, distance_km=distance_km, note=note, **span)


@service.invariant
def each_day_is_synced_once(context: Context) -> Iterator[str]:
    for later, earlier in pairwise(context.rows(days)):
        if later["date"] == earlier["date"]:
            yield f"{later['day_id']} and {earlier['day_id']} are both for {later['date']}."
