"""Set an alarm by working back from a start time, a margin, a journey and the time that getting ready takes."""

from datetime import timedelta
from typing import get_args

from worldsim.devices.phone import records as phone
from worldsim.seedkit import Ask, Call, Free, Mail, May, Now, Outcome, Record, Slack, Story, Unfit, task_seed
from worldsim.services import todo

from ._own_words import Memo

_STARTS = range(6 * 60 + 30, 8 * 60 + 31, 15)
_LASTS = timedelta(hours=5)


def _minutes(*options: int) -> list[str]:
    return [f"{minutes} minutes" for minutes in options]


@task_seed("scheduling", per_month=0.4, span=(14, 50), open_for=(2, 3), uses=[phone.service])
def alarm_for_early_start(story: Story) -> Ask:
    boss, organiser, driver = story.person("manager"), story.person("colleague"), story.person("colleague", "report")
    matter = story.matter(f"<coined_word> {story.fresh('alarm_for_early_start_outings')}")
    story.let(boss=boss, organiser=organiser, driver=driver, matter=matter)
    noted, *told = story.moments(4)
    story.rng.shuffle(told)
    chore = story.fact("chore", story.rng.choice(_minutes(6, 8, 12)), about=matter)
    title, why = (
        story.say("<alarm_for_early_start_todo>"),
        story.say("<alarm_for_early_start_chore>", value=chore.value),
    )
    reminder = story.do(noted, todo.create_task(title=title, description=why))
    story.evidence(reminder, shows=[chore.value], fact=chore)

    # An alarm knows weekdays and no dates, so the day must be under a week away for as long as the task is open.
    days = [day for day in story.days_ahead(1, 5) if day - story.opens.date() < timedelta(7)]
    if len(days) < 2:
        raise Unfit("The weekday would be the same whoever was believed.")
    true, rivals = story.choices([story.clock.at(day, start) for day in days for start in _STARTS])
    if not story.hold(true, true + _LASTS):
        raise Unfit("That morning is not free.")
    start = story.fact("start", true, about=matter)
    story.tell(start, Mail(organiser, "<Matter>"), told[0], "alarm_for_early_start_time", rivals[:4])
    drive, others = story.choices(_minutes(*range(40, 90, 5)))
    journey = story.fact("journey", drive, about=matter)
    story.tell(journey, Slack(driver), told[1], "alarm_for_early_start_drive", others[:4], report=True)
    early, others = story.choices(_minutes(10, 15, 20, 25, 30))
    margin = story.fact("margin", early, about=matter)
    story.tell(margin, Slack(boss), told[2], "alarm_for_early_start_margin", others)
    memo = Memo("<alarm_for_early_start_memo>")
    ready = story.preference("alarm_to_door", _minutes(35, 45, 50, 55), memo, "alarm_for_early_start_ready", "door")
    story.refer_to(matter)
    label, done = story.say("<Matter>"), todo.update_task(task_id=reminder, status="completed")

    def outcome(now: Now) -> Outcome:
        stretches = [now[margin], now[journey], now[chore], now[ready]]
        rings = now[start] - timedelta(minutes=sum(int(stretch.split()[0]) for stretch in stretches))
        time = now.computed(f"{rings:%H:%M}", "the start, less all that comes before it", now[start], *stretches)
        alarm = phone.add_alarm(time=time, label=Free(label), days=[get_args(phone.Weekday)[rings.weekday()]])
        return [alarm, May(done)]

    def afterwards(now: Now) -> list[Call]:
        """The alarms of earlier early starts go, and the reminder is ticked off."""
        outings = tuple(story.say(outing) for outing in story.writer.options("alarm_for_early_start_outings"))
        rung = [alarm for alarm in now.rows(phone.alarms) if alarm["label"].endswith(outings)]
        return [done, *(phone.delete_alarm(alarm_id=alarm["alarm_id"]) for alarm in rung)]

    def refers_to(now: Now) -> list[Record]:
        return [task for task in now.rows(todo.tasks, f"{matter} alarm") if task["status"] == "pending"]

    return Ask("<alarm_for_early_start_query>", outcome, refers_to, afterwards=afterwards)
