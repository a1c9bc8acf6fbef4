"""Reserve the nearest hotel that keeps to a budget, has what a friend needs and has a room on the real dates."""

from datetime import date
from typing import NamedTuple

from worldsim.seedkit import Ask, Mail, Money, Now, Outcome, Story, Unfit, WeChat, task_seed
from worldsim.services import hotels
from worldsim.services.gmail import gmail

from ._travel import DAY, days_around, new_town, plan_trip, with_strays

_NEEDS = ("a pool", "a sauna", "a gym", "a garden", "a restaurant")
_HOTELS, _NIGHTS = 9, 2
_SHARE_SOLD_OUT = 0.6


class _Listing(NamedTuple):
    record: str
    total: float
    has: list[str]
    full_on: list[date]


@task_seed("multi_d_tradeoff", per_month=0.25, span=(14, 45), period="free", uses=[hotels.service])
def choose_hotel(story: Story) -> Ask:
    friend, payer, organiser = story.person("friend"), story.person("family", "partner"), story.stranger()
    town, rng = new_town(story), story.rng
    story.let(town=town, friend=friend, payer=payer)
    matter = story.matter("<town> <choose_hotel_occasion>")
    story.let(matter=matter)
    listed, *told = story.moments(4)
    rng.shuffle(told)
    true_day = plan_trip(story, story.days_ahead(7, 50, "day_off"), _NIGHTS, slack=4) + DAY

    # They run from the nearest to the furthest. The last has everything and costs least, so there is always a choice.
    walks, rates = sorted(rng.sample(range(3, 40), _HOTELS)), sorted(rng.sample(range(70, 220, 6), _HOTELS))[::-1]
    rates[:-1] = sorted(rates[:-1], key=lambda rate: -rate + rng.uniform(-25, 25))
    listings = []
    for walk, rate in zip(walks, rates, strict=True):
        has = rng.sample(_NEEDS, len(_NEEDS) if walk == walks[-1] else rng.randint(2, 3))
        hotel = hotels.add_hotel(
            name=story.say(story.fresh("travel_hotel")),
            city=town,
            address=story.say("<travel_street>, <town>"),
            stars=2 + (rate > 100) + (rate > 160),
            nightly_rate=rate,
            description=f"{story.say(story.fresh('travel_hotel_about'))} {story.say('<choose_hotel_walk>', walk=walk)}",
            amenities=["wifi", *(need.removeprefix("a ") for need in has)],
        )
        record = story.evidence(story.do(listed, hotel), shows=[walk], terms=[town])
        listings.append(_Listing(record, rate * _NIGHTS, has, []))

    def best(day: date, budget: float, need: str) -> _Listing:
        fitting = (found for found in listings if found.total <= budget and need in found.has)
        return next(found for found in fitting if {day - DAY, day}.isdisjoint(found.full_on))

    budgets = sorted(Money(found.total // 10 * 10 + 10) for found in listings)
    true_budget, true_need = rng.choice(budgets[3:-1]), rng.choice(_NEEDS)
    tempting = best(true_day, true_budget, true_need) if rng.random() < _SHARE_SOLD_OUT else rng.choice(listings[:-1])
    tempting.full_on.append(true_day - DAY * rng.randint(0, 1))
    if tempting is listings[-1] or (right := best(true_day, true_budget, true_need)) is listings[-1]:
        raise Unfit("The cheapest hotel would be the answer.")
    story.do(listed, hotels.sell_out(hotel_id=tempting.record, first_night=tempting.full_on[0]))

    day, budget = story.fact("day", true_day, about=matter), story.fact("budget", true_budget, about=matter)
    need = story.fact("must-have", true_need, about=matter)
    other_days = rng.sample([other for other in days_around(true_day, -3, 3) if other != true_day], 4)
    other_budgets = [other for other in budgets if best(true_day, other, true_need) is not right]
    other_needs = [other for other in _NEEDS if best(true_day, true_budget, other) is not right]
    story.tell(day, Mail(organiser, "<choose_hotel_subject>", gmail), told[0], "choose_hotel", other_days, report=True)
    story.tell(budget, WeChat(payer), told[1], "choose_hotel_budget", rng.sample(other_budgets, len(other_budgets))[:4])
    story.tell(need, WeChat(friend), told[2], "choose_hotel_need", other_needs[:3])
    story.refer_to(matter, private=True)

    def outcome(now: Now) -> Outcome:
        stay = {
            "hotel_id": best(now[day], now[budget], now[need]).record,
            "check_in": now.computed(now[day] - DAY, "the day before", now[day]),
            "check_out": now.computed(now[day] + DAY, "the day after", now[day]),
        }
        return [hotels.list_rooms(**stay), hotels.reserve(**stay, room="standard", guests=2)]

    def refers_to(now: Now) -> list[str]:
        return with_strays(story, town, now.rows(hotels.hotels, city=town), "hotel_id")

    return Ask("<choose_hotel_query>", outcome, refers_to)
