"""One search over everything dated in the health app."""

from typing import Literal

from worldsim.services.common.across import search_across
from worldsim.services.health.app import service
from worldsim.services.health.body import days, measurements, workouts
from worldsim.services.health.clinic import messages
from worldsim.services.health.medicines import doses, refills
from worldsim.services.kit import Context, Count, Day, Offset, Result, page

_HISTORY = (days, workouts, measurements, doses, refills, messages)


@service.tool()
def list_records(
    context: Context,
    kind: Literal["day", "workout", "measurement", "dose", "refill", "message"] | None = None,
    query: str | None = None,
    start_date: Day | None = None,
    end_date: Day | None = None,
    max_results: Count = 30,
    offset: Offset = 0,
) -> Result:
    """List or search days (steps and sleep), workouts, measurements, doses, refills and the clinic's messages,
    latest first, with both dates included."""
    return page("records", search_across(context, _HISTORY, kind, query, start_date, end_date), max_results, offset)


for _table in _HISTORY:
    _table.searched_by = list_records
