"""Request just the days of leave that a family occasion takes, given the journeys and a day in lieu."""

from datetime import date
from itertools import groupby, takewhile

from worldsim.seedkit import Ask, Call, Mail, May, Now, OneOf, Outcome, Record, Slack, Story, Unfit, WeChat, task_seed
from worldsim.services import leave, todo
from worldsim.services.gmail import gmail

from ._travel import DAY, days_around, new_town, plan_trip

_SLACK = 4


@task_seed("constraint_solving", per_month=0.2, span=(14, 45), uses=[leave.service])
def leave_around_it(story: Story) -> Ask:
    host, driver, boss = story.person("family"), story.person("family", "friend"), story.person("manager")
    rng, works_on, nights = story.rng, story.clock.works_on, story.rng.randint(3, 5)
    story.let(town=new_town(story), host=host, driver=driver, boss=boss)
    matter = story.matter("<town> <leave_around_it_occasion>")
    story.let(matter=matter)
    noted, *told = story.moments(4)
    rng.shuffle(told)
    # The leave service counts a public holiday as a working day, so none may be near.
    holiday = story.life.almanac.holiday
    starts = [
        day for day in story.days_ahead(8, 60, "awake") if not any(map(holiday, days_around(day, -6, nights + 6)))
    ]
    leaves = plan_trip(story, starts, nights, _SLACK)
    window = days_around(leaves, -_SLACK, nights + _SLACK)
    for day in window:
        story.claim("request", day.isoformat(), services=[leave.service])
    reminder = story.say("<leave_around_it_reminder>", noted)
    job = story.evidence(story.do(noted, todo.create_task(title=reminder)), terms=[matter])

    def stretches(occasion: date, back: date, lieu: date) -> list[list[date]]:
        """The working days to ask for, in runs that only the day in lieu breaks."""
        needed = filter(works_on, days_around(occasion, -1, (back - occasion).days))
        return [list(run) for is_lieu, run in groupby(needed, lambda day: day == lieu) if not is_lieu]

    working = list(filter(works_on, [leaves, *days_around(leaves, 2, nights - 1)]))
    if len(working) < 2:
        raise Unfit("The trip takes too few working days.")
    truth = [leaves + DAY, leaves + DAY * nights, rng.choice(working)]
    options = [window[1 : _SLACK + nights], window[_SLACK + 2 :], list(filter(works_on, window[2:-2]))]
    tellings = [
        ("day of the occasion", Mail(host, "<leave_around_it_subject>", gmail), "leave_around_it"),
        ("day of the drive back", WeChat(driver), "leave_around_it_back"),
        ("day in lieu", Slack(boss), "leave_around_it_lieu"),
    ]
    facts = []
    for place, (name, carrier, words) in enumerate(tellings):
        others = [
            day
            for day in rng.sample(options[place], len(options[place]))
            if day not in truth
            and stretches(*[*truth[:place], day, *truth[place + 1 :]]) not in ([], stretches(*truth))
        ]
        facts.append(story.tell(story.fact(name, truth[place], about=matter), carrier, told[place], words, others[:4]))
    story.refer_to(matter, private=True)

    def outcome(now: Now) -> Outcome:
        days = [now[fact] for fact in facts]

        def bound(day: date, step: int) -> OneOf:
            """A request may run on over days off, which cost nothing."""
            beyond = (day + DAY * step * offset for offset in range(1, 7))
            now.computed(day, "an end of a run of working days away", *days)
            return OneOf(day, *takewhile(lambda other: not works_on(other), beyond))

        requests = [
            leave.request_leave(start_date=bound(run[0], -1), end_date=bound(run[-1], 1), kind="unpaid", half_day=False)
            for run in stretches(*days)
        ]
        return [*requests, May(todo.update_task(task_id=job, status="completed"))]

    def afterwards(now: Now) -> list[Call]:
        return [todo.update_task(task_id=job, status="completed")]

    def refers_to(now: Now) -> list[Record]:
        return now.rows(todo.tasks, matter, title=reminder)

    return Ask("<leave_around_it_query>", outcome, refers_to, afterwards=afterwards)
