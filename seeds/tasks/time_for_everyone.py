"""Book the first time that suits three people's limits, the calendar, and a video call that the calendar lacks."""

from datetime import date, datetime, timedelta

from worldsim.meaning import WEEKDAYS
from worldsim.seedkit import Ask, Free, Mail, May, Now, Outcome, Record, Slack, Story, Unfit, task_seed
from worldsim.services import calendar, meeting, todo

_WINDOW = 210  # minutes at the end of the day that suit everyone


def _busy(now: Now) -> list[tuple[datetime, datetime]]:
    read = datetime.fromisoformat
    events = [(read(event["start_time"]), read(event["end_time"])) for event in now.rows(calendar.events)]
    calls = [
        (read(call["start_time"]), call["duration_minutes"]) for call in now.rows(meeting.meetings, status="scheduled")
    ]
    return sorted(events + [(start, start + timedelta(minutes=minutes)) for start, minutes in calls])


def _has_a_holiday(story: Story, first: date, last: date) -> bool:
    days = (first + timedelta(offset) for offset in range((last - first).days))
    usual = (day for day in days if WEEKDAYS[day.weekday()][:3].lower() in story.persona.work_days)
    return not all(map(story.clock.works_on, usual))


@task_seed("constraint_solving", per_month=0.4, span=(16, 45))
def time_for_everyone(story: Story) -> Ask:
    matter, clock, rng = story.matter("<project> <document>"), story.clock, story.rng
    three = [story.person("colleague"), story.person("colleague", "report"), story.person("manager", "colleague")]
    rng.shuffle(three)
    minutes, late = rng.choice([45, 60]), (clock.closes - _WINDOW) // 30 * 30 - rng.choice([0, 30])
    story.let(matter=matter, minutes=minutes, one=three[0], two=three[1], three=three[2])
    noted, *told = story.moments(4)
    rng.shuffle(told)
    item = todo.create_task(
        title=story.say("Book the <matter> review"), description=story.say("<time_for_everyone_item>")
    )
    reminder = story.evidence(story.do(noted, item), shows=three, terms=[matter])
    done = todo.update_task(task_id=reminder, status="completed")

    def hold(day: date, first: int, last: int) -> bool:
        return story.hold(clock.at(day, first), clock.at(day, last))

    # Of the first three days one is full, one is out for somebody, and the last opens with a call.
    days, place = story.days_ahead(1, 30), rng.randint(2, 8)
    run = days[place : place + 3]
    if len(run) < 3 or late - 90 < clock.opens or _has_a_holiday(story, run[0], run[2]):
        raise Unfit("The days are too short, or are not an ordinary run of working days.")
    stretch = clock.at(run[0]), clock.at(run[2], clock.closes)
    if not all(story.reserve(f"{one.first}'s whereabouts", *stretch) for one in three):
        raise Unfit("Another storyline needs one of them elsewhere.")
    (full, out, free), length = run, rng.choice([30, 45, 60])
    if not (hold(full, late - 90, clock.closes) and hold(out, late, late + 60) and hold(free, late, late + 120)):
        raise Unfit("Those afternoons are taken.")
    cursor = end = late
    while end + minutes <= clock.closes:
        end, title = (
            min(cursor + rng.choice([60, 75, 90]), clock.closes),
            story.say(story.fresh("time_for_everyone_events")),
        )
        booking = calendar.create_event(title=title, start_time=clock.at(full, cursor), end_time=clock.at(full, end))
        story.do(story.between(story.begins, story.opens), booking)
        cursor = end + rng.choice([0, 15, 30])
    client = story.person("client", "supplier")
    details = {"duration_minutes": length, "participants": [client.email]}
    call = meeting.create(topic=f"Call with {client.organisation}", start_time=clock.at(free, late), **details)
    story.evidence(story.do(story.between(story.begins, story.opens), call), terms=["call"])

    sooner = [day for day in days[:place][-2:] if hold(day, late, late + 60)]
    first_day = story.fact("first day", run[0], about=matter)
    story.tell(first_day, Mail(three[0], matter), told[0], "time_for_everyone_from", sooner + days[place + 3 :][:2])
    day_out = story.fact("day out", out, about=matter)
    story.tell(day_out, Slack(three[1]), told[1], "time_for_everyone_out", story.choices(days[place + 2 :][:6])[1][:3])
    hours = {story.say("<hour.clock>", hour=clock.at(free, late + gap)): late + gap for gap in (0, -90, -60, 90, 120)}
    true_hour, *rival_hours = hours
    hour = story.fact("earliest hour", true_hour, about=matter)
    story.tell(hour, Slack(three[2]), told[2], "time_for_everyone_hour", rng.sample(rival_hours, 4))
    story.refer_to(matter)

    def outcome(now: Now) -> Outcome:
        needed, busy = timedelta(minutes=minutes), _busy(now)
        for day in story.days(now[first_day], now[first_day] + timedelta(60)):
            start = clock.at(day, hours[now[hour]])
            for first, last in busy:
                start = last if first < start + needed and last > start else start
            if day != now[day_out] and start + needed <= clock.at(day, clock.closes):
                break
        now.computed(start, "the first gap within all three limits", now[first_day], now[day_out], now[hour])
        end = now.computed(start + needed, "the start plus the length", start, minutes)
        return [
            calendar.list_events(date=now[first_day], days=7),
            meeting.list_(status="scheduled"),
            calendar.create_event(
                title=Free(matter), start_time=start, end_time=end, attendees=[one.name for one in three]
            ),
            May(done),
        ]

    def refers_to(now: Now) -> list[Record]:
        return now.rows(todo.tasks, f"Book {matter} review", status="pending")

    return Ask("<time_for_everyone_query>", outcome, refers_to, afterwards=lambda _: [done])
