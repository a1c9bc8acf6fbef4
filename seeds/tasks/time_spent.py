"""Add up the time spent in one workbook over a range of days. Only the logs have the durations."""

from datetime import date, datetime

from worldsim.seedkit import MAX_CONFLICTS, Ask, Now, Outcome, Record, Story, Unfit, task_seed
from worldsim.services import assistant, sheet


@task_seed("info_aggregation", per_month=0.4, span=(12, 40))
def time_spent(story: Story) -> Ask:
    matter = story.matter("<project> <document>")
    days = story.days(story.begins.date(), story.opens.date())[1:-1]
    if len(days) < 6:
        raise Unfit("The storyline has too few days.")
    start = story.rng.randrange(2, len(days) - 3)
    counted = days[start : min(start + story.rng.randint(3, 5), len(days) - 1)]
    uncounted = [day for day in days[max(start - 4, 1) : start + 9] if day not in counted]
    story.let(matter=matter, first=counted[0], last=counted[-1])

    made, rows = story.during(days[0]), story.writer.fill(story.rng.choice(story.writer.options("time_spent_tables")))
    live, copy = (
        story.do(made, sheet.create_workbook(name=story.say(name)))
        for name in ("<Matter> workings", "Copy of <matter> workings")
    )
    for workbook in (live, copy):
        story.do(made, sheet.set_range(workbook_id=workbook, sheet="Sheet1", start_cell="A1", values=rows))
    story.evidence(live, terms=[matter])

    # Each sitting has a half day to itself, so that no two overlap.
    def halves(these: list[date]) -> list[tuple[date, int]]:
        return story.rng.sample([(day, half) for day in these for half in (0, 1)], 2 * len(these))

    def moment(day: date, half: int) -> datetime:
        length = (story.clock.closes - story.clock.opens) / 2
        return story.clock.at(day, story.clock.opens + half * length + story.rng.uniform(0, length - 75))

    inside, outside = halves(counted), halves(uncounted)
    sittings = [story.rng.randint(14, 55) for _ in range(story.rng.randint(3, 4))]
    total = story.fact("minutes", sum(sittings), about=matter)
    for minutes in sittings:
        story.logged(moment(*inside.pop()), sheet.open_workbook(workbook_id=live), seconds=60 * minutes, fact=total)
    spare = [(True, half) for half in inside] + [(False, half) for half in outside]
    story.rng.shuffle(spare)
    for minutes, (in_the_copy, half) in zip(story.rng.sample(range(14, 56), MAX_CONFLICTS), spare, strict=False):
        with story.conflict(total, total.value + minutes, "in the copy" if in_the_copy else "outside the dates"):
            opened = sheet.open_workbook(workbook_id=copy if in_the_copy else live)
            story.logged(moment(*half), opened, seconds=60 * minutes, cue=True)

    def outcome(now: Now) -> Outcome:
        return [assistant.submit_answer(answer=now.computed(now[total], "the sum of the sittings", *sittings))]

    def refers_to(now: Now) -> list[Record]:
        return [
            found for found in now.rows(sheet.workbooks, matter) if found["name"].lower().startswith(matter.lower())
        ]

    return Ask("<time_spent_query>", outcome, refers_to, answer="number")
