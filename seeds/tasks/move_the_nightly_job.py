"""Move a nightly job to after its feed and clear of a maintenance window, and the job that follows it too."""

from datetime import timedelta

from worldsim.seedkit import Ask, Call, Mail, Now, Outcome, Record, Slack, Story, task_seed
from worldsim.services import scheduler

_QUARTER = 15


def _clock(minutes: int) -> str:
    return f"{minutes // 60:02}:{minutes % 60:02}"


def _nightly(minutes: int) -> str:
    return f"{minutes % 60} {minutes // 60} * * *"


@task_seed("scheduling", per_month=0.3, span=(20, 50), uses=[scheduler.service])
def move_the_nightly_job(story: Story) -> Ask:
    matter = story.matter("<project> <move_the_nightly_job_kind>")
    supplier, admin = story.person("supplier"), story.person("colleague")
    # Every run ends within the same quarter of an hour, so the longest and the average give one answer.
    takes, gap = story.rng.choice([45, 60, 75]), story.rng.choice([90, 105, 120, 150])
    story.let(matter=matter, supplier=supplier, admin=admin, gap=gap)
    story.let(job=story.say("<matter.slug>"))
    made = story.between(story.begins, story.begins + timedelta(4))

    def add(name: str, start: int, about: str) -> str:
        name, description = story.say(name), story.say(about)
        details = {"description": description, "action": f"run {name}", "created_by": story.persona.name}
        job = story.do(made, scheduler.add_job(name=name, cron_expression=_nightly(start), **details))
        return story.evidence(job, shows=[description], terms=[matter])

    job = add("<job>", 0, "<move_the_nightly_job_about>")
    follower = add("<move_the_nightly_job_follower>-<10..99>", gap, "<move_the_nightly_job_follows>")
    add("<move_the_nightly_job_bystander>-<10..99>", story.rng.choice([420, 450]), "<move_the_nightly_job_apart>")
    for days in (5, 9, 13):
        at = story.between(story.begins + timedelta(days), story.begins + timedelta(days + 4))
        seconds = takes * 60 - story.rng.randint(60, 780)
        run = scheduler.record_run(
            job_id=job, status="success", duration_seconds=seconds, notes=story.say("<move_the_nightly_job_run>")
        )
        story.evidence(story.do(at, run), shows=[seconds], terms=[matter])

    # Feeds land and windows end between the quarters, so that nothing hangs on whether a bound is included.
    feeds = {_clock(minute): minute for minute in range(20, 300, _QUARTER)}
    spans = [(start, start + length) for start in range(60, 270, 30) for length in (40, 70, 100)]
    windows = {f"{_clock(start)} to {_clock(end)}": (start, end) for start, end in spans}

    def earliest(feed: str, window: str) -> int:
        closes, reopens = windows[window]
        starts = (start for start in range(0, 720, _QUARTER) if start > feeds[feed])
        return next(start for start in starts if start + takes <= closes or start > reopens)

    window = story.rng.choice(list(windows))
    lands = story.rng.choice([feed for feed in feeds if -takes - 30 < feeds[feed] - windows[window][0] < 10])
    start = earliest(lands, window)
    _, first, second, _ = story.moments(4)
    feed, upkeep = story.fact("feed", lands, about=matter), story.fact("window", window, about=matter)
    other_feeds = story.choices([other for other in feeds if earliest(other, window) != start])[1]
    other_windows = story.choices([other for other in windows if earliest(lands, other) != start] or [window])[1]
    story.tell(feed, Mail(supplier, "<Matter>: our file"), first, "move_the_nightly_job_feed", other_feeds[:6])
    story.tell(upkeep, Slack(admin), second, "move_the_nightly_job_window", other_windows[:6])
    story.refer_to(matter)

    def outcome(now: Now) -> Outcome:
        def move(record: str, after: int) -> Call:
            cron = _nightly(earliest(now[feed], now[upkeep]) + after)
            now.computed(cron, "the first quarter of an hour that suits, plus any lag", now[feed], now[upkeep])
            return scheduler.update_job(job_id=record, cron_expression=cron)

        return [move(job, 0), move(follower, gap)]

    def refers_to(now: Now) -> list[Record]:
        return now.rows(scheduler.jobs, name=story.slots["job"])

    return Ask("<move_the_nightly_job_query>", outcome, refers_to)
