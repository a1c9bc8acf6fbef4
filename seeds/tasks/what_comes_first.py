"""Of five things asked of the persona, flag the one that is really needed first. The list's own dates are stale."""

from datetime import timedelta

from worldsim.seedkit import Ask, Call, CallNote, Mail, Now, Outcome, Slack, Story, Unfit, task_seed
from worldsim.services import todo

_TOLD = 3  # of the other two, one is still as it was noted and one has been called off


@task_seed("info_triage", per_month=0.5, span=(16, 45))
def what_comes_first(story: Story) -> Ask:
    story.let(project=story.pick("project"))
    rng, occasion = story.rng, story.matter("<project> <what_comes_first_occasion>")
    matters = [story.matter("<project> <document>") for _ in range(_TOLD + 2)]
    askers = [story.person("manager", "colleague", "report") for _ in matters]
    noted, *told = story.moments(_TOLD + 2)
    rng.shuffle(told)
    days = story.days_ahead(1, 35)
    if len(days) < 16:
        raise Unfit("Too few working days lie ahead.")

    place = rng.randint(4, 7)
    first, *later = days[place], *rng.sample(days[place + 1 : place + 7], _TOLD)
    real = rng.sample([first, *later], _TOLD + 1)
    written = [*(rng.choice(days[: place + 7]) for _ in range(_TOLD)), real[_TOLD], rng.choice(days[:place])]
    items = []
    for matter, asker, due in zip(matters, askers, written, strict=True):
        title, why = (
            story.say(f"<what_comes_first_{part}>", matter=matter, asker=asker, occasion=occasion)
            for part in ("title", "item")
        )
        item = todo.create_task(title=title, description=why, due_date=due, priority=rng.choice(["low", "medium"]))
        at = story.between(noted - timedelta(3), noted)
        items.append(story.evidence(story.do(at, item), shows=[asker], terms=[occasion]))

    deadlines = []
    for matter, asker, due, at in zip(matters[:_TOLD], askers, real, told, strict=False):
        rivals = [day for day in days[: place + 11] if day > min(later)] if due == first else days[:place]
        fact = story.fact(f"date for the {matter}", due, about=matter)
        by = rng.choice([Slack(asker), Mail(asker, matter)])
        deadlines.append(story.tell(fact, by, at, "what_comes_first", rng.sample(rivals, 4), slots={"matter": matter}))
    way = rng.choice([Slack(askers[-1]), Mail(askers[-1], "<plain_subject>"), CallNote(askers[-1])])
    dropped = way.plant(story, told[-1], way.phrase(story, "what_comes_first_dropped", told[-1], matter=matters[-1]))
    story.evidence(dropped, shows=[matters[-1]], terms=[matters[-1]])
    story.refer_to(occasion)

    def outcome(now: Now) -> Outcome:
        dates = [*(now[fact] for fact in deadlines), real[_TOLD]]
        return [todo.update_task(task_id=items[dates.index(min(dates))], priority="high")]

    def afterwards(now: Now) -> list[Call]:
        return [todo.delete_task(task_id=items[-1])]

    def refers_to(now: Now) -> list[str]:
        dates = {item: now[fact] for item, fact in zip(items, deadlines, strict=False)}
        wanted = {
            task["task_id"]: str(dates.get(task["task_id"], task["due_date"]))
            for task in now.rows(todo.tasks, occasion, status="pending")
            if task["task_id"] != items[-1]
        }
        return [item for item, due in wanted.items() if due == min(wanted.values())]

    return Ask("<what_comes_first_query>", outcome, refers_to, afterwards=afterwards)
