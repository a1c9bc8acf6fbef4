"""What the travel seeds share: places that nothing else uses, days on which to be away, flights and hotels."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, datetime, timedelta

from worldsim.seedkit import Record, Story, Unfit
from worldsim.services import flights, hotels

DAY = timedelta(1)
_OUT_OF_TOWN = "out of town"
_TRIES = 30
_MEMORY = timedelta(400)  # how long a place stays one storyline's own
_DAY_STARTS, _DAY_ENDS = 6 * 60, 22 * 60


def days_around(day: date, first: int, last: int) -> list[date]:
    return [day + DAY * offset for offset in range(first, last + 1)]


def new_town(story: Story) -> str:
    """An invented town, so that no other hotel, booking or forecast is there."""
    for _ in range(_TRIES):
        if story.reserve(town := story.say("<travel_town>"), story.begins - _MEMORY):
            return town
    raise Unfit("Every town is in use.")


def with_strays(story: Story, subject: str, found: list[Record], key: str) -> list[str]:
    """What a query could mean: the storyline's own subject, and any of these records that another thread made."""
    return [subject, *(record[key] for record in found if record[key] not in story.made)]


def is_at_home(story: Story, days: Iterable[date]) -> bool:
    return not any(story.clock.is_away(story.clock.at(day)) for day in days)


def go_away(story: Story, first: date, last: date) -> bool:
    return story.away(story.clock.at(first, _DAY_STARTS), story.clock.at(last, _DAY_ENDS))


def plan_trip(story: Story, starts: list[date], nights: int, slack: int) -> date:
    """The day of leaving. No other trip comes within `slack` days, so rival dates can be booked as well."""
    for day in story.rng.sample(starts, len(starts)):
        window = days_around(day, -slack, nights + slack)
        first, last = story.clock.at(window[0]), story.clock.at(window[-1] + DAY)
        is_clear = is_at_home(story, window) and story.ledger.key_is_free(
            _OUT_OF_TOWN, first.timestamp(), last.timestamp()
        )
        if is_clear and go_away(story, day, day + DAY * nights):
            story.reserve(_OUT_OF_TOWN, first, last)
            return day
    raise Unfit("There is no room for a trip.")


def list_hotel(story: Story, at: datetime, city: str) -> str:
    """A hotel whose own terms let a stay be changed or cancelled until the day before."""
    listing = hotels.add_hotel(
        name=story.say("<travel_hotel>"),
        city=city,
        address=story.say(f"<travel_street>, {city}"),
        stars=story.rng.randint(3, 4),
        nightly_rate=story.amount(95, 170, 1),
        description=story.say("<travel_hotel_about>"),
        amenities=["wifi", "breakfast"],
        notice_days=1,
    )
    return story.do(at, listing)


@dataclass
class Route:
    """Flights between home and a city to which no other thread flies."""

    story: Story
    city: str
    airport: str
    minutes: int

    @classmethod
    def draw(cls, story: Story) -> "Route":
        places = story.writer.options("travel_airports")
        for place in story.rng.sample(places, len(places)):
            if story.reserve(f"flights to {place['city']}", story.begins - _MEMORY):
                story.let(city=place["city"])
                return cls(story, place["city"], place["airport"], int(place["minutes"]))
        raise Unfit("Every route is in use.")

    def schedule(self, at: datetime, departs: datetime, *, homeward: bool, seats: int = 9) -> str:
        story = self.story
        ends = [(story.say("<my.home_city.airport>"), story.persona.city), (self.airport, self.city)]
        origin, destination = reversed(ends) if homeward else ends
        flight = flights.schedule_flight(
            airline=story.say("<my.airline>"),
            flight_number=story.say(f"<my.trip_airline_code> {departs.hour}{self.minutes % 7}{int(homeward)}"),
            origin=origin[0],
            origin_city=origin[1],
            destination=destination[0],
            destination_city=destination[1],
            departs_at=departs,
            minutes=self.minutes,
            price=story.amount(85, 190, 1),
            seats=seats,
        )
        return story.do(at, flight)

    def daily(self, at: datetime, days: Iterable[date], *, homeward: bool) -> dict[date, str]:
        """One flight a day: out in the morning, or home in the afternoon."""
        minutes = 17 * 60 + 10 if homeward else 7 * 60 + 40
        return {day: self.schedule(at, self.story.clock.at(day, minutes), homeward=homeward) for day in days}
