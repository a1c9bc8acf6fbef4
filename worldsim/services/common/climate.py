"""A city's weather on a day, which follows from its climate, its name and the date alone."""

from datetime import date
from math import cos, tau
from statistics import NormalDist

from worldsim.events import Record
from worldsim.streams import stream

_SPELL_DAYS = 4
_COLDEST_DAY = 20  # of the year, in the north
_FEELS = ((0, "bitterly cold"), (7, "cold"), (13, "cool"), (20, "mild"), (27, "warm"), (34, "hot"))
_SKIES = {
    "sunny": ("Clear skies from start to finish", "Dry with long sunny spells", "Plenty of sunshine"),
    "partly cloudy": ("A mix of sun and cloud", "Dry with bright intervals", "Early cloud breaking up by midday"),
    "cloudy": ("Grey but dry", "Overcast for most of the day", "Thick cloud, though it should stay dry"),
    "showers": ("A few passing showers", "Light rain on and off", "Scattered showers with drier gaps"),
    "rain": ("Rain for much of the day", "A band of steady rain moving through", "Wet, with few breaks"),
    "heavy rain": ("Heavy and persistent rain", "Downpours through the day", "Very wet, with water on the roads"),
    "thunderstorms": ("Thunderstorms building in the afternoon", "Heavy, thundery downpours"),
    "sleet": ("A mix of rain and wet snow", "Sleet at times"),
    "snow": ("Spells of snow", "Snow at times, settling on untreated roads"),
}


def _spell(city: str, day: date, quantity: str) -> float:
    """A standard normal figure that shares most of its draws with the days around it."""
    draws = (stream("weather", city, quantity, day.toordinal() - back).gauss() for back in range(_SPELL_DAYS))
    return float(sum(draws) / _SPELL_DAYS**0.5)


def _condition(wetness: float, rainy: float, millimetres: float, high: int) -> str:
    if not millimetres:
        cloud = wetness / max(1 - rainy, 0.01)
        return "sunny" if cloud < 0.7 - rainy else "partly cloudy" if cloud < 1.05 - rainy else "cloudy"
    if high <= 3:
        return "snow" if high <= 1 else "sleet"
    if millimetres >= 12 and high >= 25:
        return "thunderstorms"
    return "showers" if millimetres < 5 else "rain" if millimetres < 18 else "heavy rain"


def _alerts(condition: str, millimetres: float, wind: int, high: int, low: int) -> list[str]:
    snow = condition == "snow"
    warnings = {
        f"Flooding is possible, with {millimetres:.0f} mm of rain expected.": millimetres >= 25 and not snow,
        f"About {millimetres:.0f} cm of snow may disrupt travel.": millimetres >= 8 and snow,
        f"Winds of {wind} km/h may bring down branches and delay flights.": wind >= 50,
        f"Extreme heat, up to {high}°C. Keep out of the midday sun.": high >= 37,
        f"Severe cold, down to {low}°C. Cover exposed skin.": low <= -18,
    }
    return [warning for warning, applies in warnings.items() if applies]


def weather_on(city: str, day: str, january_high: float, july_high: float, rainy: float) -> Record:
    """The highs are daily means in Celsius, and `rainy` is the share of days on which rain or snow falls."""
    city, when = city.strip().casefold(), date.fromisoformat(day)
    draw, damp = stream("weather", city, day), _spell(city, when, "damp")
    wetness = NormalDist().cdf(damp)
    soaking = (wetness - 1 + rainy) / rainy if rainy else 0
    millimetres = round(0.5 + 30 * soaking**2.5 * draw.uniform(0.5, 1.1), 1) if soaking > 0 else 0.0
    january = (1 + cos(tau * (when.timetuple().tm_yday - _COLDEST_DAY) / 365)) / 2
    # Places with small seasons also vary little from day to day.
    swing = min(1 + abs(july_high - january_high) / 9, 3.5)
    high = round(july_high + (january_high - july_high) * january + swing * (_spell(city, when, "heat") - 0.25 * damp))
    low = high - round(10 - 5 * wetness + draw.uniform(-1, 1))
    wind = round(15 * 1.5 ** (0.5 * damp + 0.85 * _spell(city, when, "wind")))
    condition = _condition(wetness, rainy, millimetres, high)
    feel = next((word for limit, word in _FEELS if high < limit), "very hot")
    breeze = " and very windy" if wind >= 45 else " and breezy" if wind >= 28 else ""
    frost = ", frost overnight" if low < 0 < high else ""
    return {
        "date": day,
        "condition": condition,
        "high_c": high,
        "low_c": low,
        "precipitation_mm": millimetres,
        "precipitation_chance": 5
        * round(12 + 7 * soaking if millimetres else 5 * (wetness / max(1 - rainy, 0.01)) ** 3),
        "wind_kph": wind,
        "summary": f"{draw.choice(_SKIES[condition])}. {feel.capitalize()}{breeze}{frost}.",
        "alerts": _alerts(condition, millimetres, wind, high, low),
    }
