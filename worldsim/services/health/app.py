"""The service, and what workouts and appointments share: a place and a span of time."""

from worldsim.events import Record
from worldsim.services.common.dates import instant_at
from worldsim.services.kit import Context, Service, Stay

service = Service("health", "steps, sleep, workouts, medicines and the clinic")


def stays(record: Record) -> list[Stay]:
    absent = record.get("status") in ("missed", "cancelled")
    return [] if absent else [Stay(record["city"], record["start_time"], record["end_time"])]


def span_of(context: Context, start: float, seconds: float) -> Record:
    return {"start_time": instant_at(context, start), "end_time": instant_at(context, start + seconds)}
