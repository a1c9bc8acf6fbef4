"""Put an outing on the first day that friends can make and the forecast at the venue allows."""

from datetime import date, timedelta

from worldsim.seedkit import Ask, Free, Mail, Now, Outcome, Prose, Story, Unfit, WeChat, task_seed
from worldsim.services import calendar, weather
from worldsim.services.common.climate import weather_on
from worldsim.services.gmail import gmail

from ._travel import DAY, days_around, is_at_home, new_town, with_strays

_LENGTH = timedelta(hours=2)


@task_seed("multi_d_tradeoff", per_month=0.3, span=(14, 40), period="free", uses=[weather.service], only="not shifts")
def pick_the_dry_day(story: Story) -> Ask:
    returning, busy, guide = story.person("friend"), story.person("friend", "family"), story.stranger()
    matter, rng, clock = story.matter("<pick_the_dry_day_outing>"), story.rng, story.clock
    minutes, wind = max(19 * 60, -(-clock.closes // 30) * 30 + 60), rng.choice([18, 20, 22])
    story.let(matter=matter, returning=returning, busy=busy, guide=guide, wind=wind)
    story.let(start=clock.at(story.opens.date(), minutes))
    figures = story.writer.fill([f"<my.home_city.{part}>" for part in ("january", "july", "rainy")])
    climate = dict(zip(("january_high", "july_high", "rainy"), map(float, figures), strict=True))
    issued, towns = story.between(story.opens - 3 * DAY, story.opens), [new_town(story) for _ in range(4)]
    days = days_around(issued.date(), (story.settles.date() - issued.date()).days + 1, 20)
    bulletins = [story.do(issued, weather.publish_forecast(city=town, days=21, **climate)) for town in towns]

    def first_fit(town: str, earliest: date, taken: date | None) -> date | None:
        forecasts = ((day, weather_on(town, day.isoformat(), **climate)) for day in days if earliest <= day != taken)
        return next((day for day, sky in forecasts if not sky["precipitation_mm"] and sky["wind_kph"] <= wind), None)

    # One friend is busy on the day that would otherwise win, and the weather rules out at least one more.
    for true_first in rng.sample(days[1:7], 6):
        blocked = first_fit(towns[0], true_first, None)
        right = first_fit(towns[0], true_first, blocked)
        if blocked and right and blocked > true_first and is_at_home(story, [right]):
            begins = clock.at(right, minutes)
            if story.hold(begins, begins + _LENGTH):
                break
    else:
        raise Unfit("The forecast decides nothing.")
    story.evidence(bulletins[0], shows=[right], terms=[towns[0]])

    earliest, taken = story.fact("first free day", true_first, matter), story.fact("busy day", blocked, matter)
    spare = [day for day in days if day not in (true_first, blocked)]
    venue, shuffled, told = story.fact("venue", towns[0], matter), rng.sample(spare, len(spare)), story.moments(3)
    rng.shuffle(told)
    other_firsts = [day for day in shuffled if first_fit(towns[0], day, blocked) not in (None, right)]
    other_towns = [town for town in towns[1:] if first_fit(town, true_first, blocked)]
    story.tell(earliest, WeChat(returning), told[0], "pick_the_dry_day", other_firsts[:4])
    story.tell(taken, WeChat(busy), told[1], "pick_the_dry_day_busy", shuffled[-4:])
    story.tell(venue, Mail(guide, "<pick_the_dry_day_subject>", gmail), told[2], "pick_the_dry_day_venue", other_towns)
    story.refer_to(matter, private=True)

    def outcome(now: Now) -> Outcome:
        town = now[venue]
        day = first_fit(town, now[earliest], now[taken])
        assert day
        start = now.computed(clock.at(day, minutes), "that day, at the hour asked for", day)
        end = now.computed(start + _LENGTH, "two hours later", start)
        return [
            calendar.create_event(title=Free(matter), start_time=start, end_time=end, location=Prose(town, [town])),
            weather.save_place(city=town, notify=True),
        ]

    def refers_to(now: Now) -> list[str]:
        return with_strays(story, matter, now.rows(calendar.events, matter), "event_id")

    return Ask("<pick_the_dry_day_query>", outcome, refers_to)
