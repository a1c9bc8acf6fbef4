"""Add up the time in one workbook over a billing period that two people set. Only the logs have the durations."""

from datetime import date, datetime

from worldsim.seedkit import Ask, Mail, Now, Outcome, Record, Slack, Story, Unfit, task_seed
from worldsim.services import assistant, sheet

_CANDIDATES = 4  # for each end of the period. Each has a sitting, so any other gives another sum.
_IN_THE_COPY = 4


@task_seed("info_aggregation", per_month=0.4, span=(16, 40))
def time_spent(story: Story) -> Ask:
    rng, boss, project = story.rng, story.person("manager"), story.pick("project")
    matter, client = story.matter(f"{project} <document>"), story.life.client_of(project)
    began, *days = story.days(story.begins.date(), story.opens.date())[1:-1] or [story.begins.date()]
    if len(days) < 2 * _CANDIDATES:
        raise Unfit("The storyline has too few days.")
    worked = sorted(rng.sample(days, 2 * _CANDIDATES))
    (start, starts), (end, ends) = story.choices(worked[:_CANDIDATES]), story.choices(worked[_CANDIDATES:])
    story.let(matter=matter, boss=boss, client=client)

    made, rows = story.during(began), story.writer.fill(rng.choice(story.writer.options("time_spent_tables")))
    live, copy = (
        story.do(made, sheet.create_workbook(name=story.say(name)))
        for name in ("<Matter> workings", "Copy of <matter> workings")
    )
    for workbook in (live, copy):
        story.do(made, sheet.set_range(workbook_id=workbook, sheet="Sheet1", start_cell="A1", values=rows))
    story.evidence(live, terms=[matter])

    # Each sitting has a half day to itself, so that no two overlap.
    def moment(day: date, half: int) -> datetime:
        length = (story.clock.closes - story.clock.opens) / 2
        return story.clock.at(day, story.clock.opens + half * length + rng.uniform(0, length - 75))

    sittings, halves = {day: rng.randint(14, 55) for day in worked}, {day: rng.randrange(2) for day in days}
    total = story.fact("minutes", sum(sittings[day] for day in worked if start <= day <= end), about=matter)
    for day, minutes in sittings.items():
        at, opened = moment(day, halves[day]), sheet.open_workbook(workbook_id=live)
        if start <= day <= end:
            story.logged(at, opened, seconds=60 * minutes, fact=total)
        else:
            story.do(at, opened, 60 * minutes)
    inside = [day for day in days if start <= day <= end]
    for minutes, day in zip(rng.sample(range(14, 56), _IN_THE_COPY), rng.sample(inside, len(inside)), strict=False):
        with story.conflict(total, total.value + minutes, "in the copy"):
            opened = sheet.open_workbook(workbook_id=copy)
            story.logged(moment(day, 1 - halves[day]), opened, seconds=60 * minutes, cue=True)

    first, last = story.fact("first day", start, about=matter), story.fact("last day", end, about=matter)
    # Neither is said on one of those days, or the date of one message would seem to state the other fact.
    agreed, cut_off = map(story.during, rng.sample([day for day in days[1:-1] if day not in (start, end)], 2))
    story.tell(first, Mail(client, "<time_spent_subject>"), agreed, "time_spent_first", starts)
    story.tell(last, Slack(boss), cut_off, "time_spent_last", ends)

    def outcome(now: Now) -> Outcome:
        counted = [minutes for day, minutes in sittings.items() if now[first] <= day <= now[last]]
        from_the_copy = now[total] - total.value
        answer = now.computed(sum(counted) + from_the_copy, "the sum of the sittings", *counted)
        return [assistant.submit_answer(answer=answer)]

    def refers_to(now: Now) -> list[Record]:
        return [
            found for found in now.rows(sheet.workbooks, matter) if found["name"].lower().startswith(matter.lower())
        ]

    return Ask("<time_spent_query>", outcome, refers_to, answer="number")
