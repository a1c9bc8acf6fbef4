"""Forecasts and alerts by city and day, and the places that the persona follows."""

from collections.abc import Iterator
from typing import Annotated, Any

from pydantic import Field

from worldsim.events import Record
from worldsim.services.common.climate import weather_on
from worldsim.services.common.dates import day_after, days_from, today
from worldsim.services.kit import Context, Count, Created, Day, Offset, Refused, Result, Service, Text, page

service = Service("weather", "weather forecasts and alerts")
Celsius = Annotated[float, Field(ge=-50, le=50)]


class Bulletin:
    bulletin_id: str
    city: str
    first_day: Day
    last_day: Day
    days: list[dict[str, Any]]
    issued_at: Created


class Place:
    place_id: str
    city: Text
    label: str = ""
    notify: bool = False


bulletins = service.table(
    "bulletins",
    Bulletin,
    "WX",
    order="-issued_at",
    text=("city",),
    brief=("bulletin_id", "city", "first_day", "last_day", "issued_at"),
    keyed={"days": "date"},
)
places = service.table("places", Place, "WXP", order="city", text=("city", "label"))

list_bulletins = service.lists(bulletins, "list_bulletins")
get_bulletin = service.gets(bulletins, "get_bulletin")
list_places = service.lists(places, "list_places")
update_place = service.updates(places, "update_place", fields=("label", "notify"))
remove_place = service.deletes(places, "remove_place")
add_place = service.creates(places, "add_place", fields=("city", "label", "notify"), offered=False)


def _days(context: Context, city: str | None, first: str, last: str) -> list[Record]:
    """One entry for each city and day, however many bulletins cover it."""
    found = {
        (day["date"], bulletin["city"].casefold()): {"city": bulletin["city"], **day}
        for bulletin in reversed(context.rows(bulletins, city=city.strip() if city else None))
        for day in bulletin["days"]
        if first <= day["date"] <= last
    }
    return [found[key] for key in sorted(found)]


@service.tool()
def get_forecast(
    context: Context, city: str | None = None, date: Day | None = None, days: Annotated[int, Field(ge=1, le=31)] = 7
) -> Result:
    """Get a city's weather day by day, from a date that may be past. It defaults to the user's home city and today.
    Days that no bulletin covers are left out."""
    first = date or today(context)
    found = _days(context, city or context.persona["city"], first, day_after(first, days - 1))
    if found:
        return {"days": found}
    cities = sorted({bulletin["city"] for bulletin in context.rows(bulletins)})
    return {"days": [], "note": "No bulletin covers that city on those days.", "cities_with_bulletins": cities}


@service.tool()
def list_alerts(context: Context, city: str | None = None, max_results: Count = 20, offset: Offset = 0) -> Result:
    """List warnings of severe weather from today on, earliest first, for one city or all."""
    found = [
        {"city": day["city"], "date": day["date"], "alert": alert}
        for day in _days(context, city, today(context), "9")
        for alert in day["alerts"]
    ]
    return page("alerts", found, max_results, offset)


@service.tool(creates=places)
def save_place(context: Context, city: Text, label: str = "", notify: bool = False) -> Result:
    """Save a city, once. With notify, the user is told of its alerts."""
    if saved := context.rows(places, city=city.strip()):
        raise Refused(f"{city} is already saved as {saved[0]['place_id']}. Update that place instead.")
    return {"status": "saved", "place": context.create(places, city=city.strip(), label=label, notify=notify)}


@service.tool(creates=bulletins, offered=False, passive=True)
def publish_forecast(
    context: Context,
    city: Text,
    january_high: Celsius,
    july_high: Celsius,
    rainy: Annotated[float, Field(ge=0, le=1)],
    days: Annotated[int, Field(ge=1, le=21)] = 10,
) -> Result:
    """Issue a bulletin for `days` days from today, with any alerts. The highs are the city's mean daily highs in
    Celsius, and `rainy` is its share of wet days, such as 0.3. Always give a city the same three figures."""
    dates = days_from(today(context), days)
    entries = [weather_on(city, day, january_high, july_high, rainy) for day in dates]
    return context.create(bulletins, city=city.strip(), first_day=dates[0], last_day=dates[-1], days=entries)


@service.invariant
def bulletins_agree(context: Context) -> Iterator[str]:
    seen: dict[tuple[str, str], Record] = {}
    for bulletin in context.rows(bulletins):
        city = bulletin["city"]
        if clashes := [day for day in bulletin["days"] if seen.setdefault((city.casefold(), day["date"]), day) != day]:
            yield f"{bulletin['bulletin_id']} contradicts another bulletin on {city}, {clashes[0]['date']}."
