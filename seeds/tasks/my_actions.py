"""Put the persona's own actions from some minutes on the to-do list, after hand-overs and a change of date."""

from worldsim.seedkit import Ask, Call, Mail, Now, Outcome, Prose, Record, Slack, Story, Unfit, task_seed
from worldsim.services import notes, todo

_REDATED, _HANDED_OVER, _LISTED = 0, (1, 2), 3  # places among the actions


@task_seed("workflow_execution", per_month=0.5, span=(14, 35))
def my_actions(story: Story) -> Ask:
    project, me = story.pick("project"), story.persona.me
    story.let(project=project)
    meeting = story.matter("<project> <my_actions_meeting>")
    matters = [story.matter("<project> <document>") for _ in range(5 + story.rng.randint(0, 1))]
    papers = [matter.removeprefix(f"{project} ") for matter in matters]
    if any(one in other for one in papers for other in papers if one != other):
        raise Unfit("One title could name two actions.")
    askers = [story.person("manager"), story.person("colleague"), story.person("colleague", "report")]
    others = [person for person in story.people("colleague", "report") if person not in askers]
    if len(others) < 2:
        raise Unfit("Too few people could take an action over.")
    met, *told = story.moments(4)
    story.rng.shuffle(told)

    days = story.days_ahead(2, 30)
    true_day, (minuted, *rival_days) = story.choices(days)
    dates = [minuted, *(story.rng.choice(days) for _ in matters[1:])]
    owners = [me, *(story.rng.choice([me, story.rng.choice(others)]) for _ in _HANDED_OVER), me, others[0], me][
        : len(matters)
    ]
    lines = [
        story.say("<my_actions_line>", met, matter=matter, owner=owner, due=due, asker=askers[place % len(askers)])
        for place, (matter, owner, due) in enumerate(zip(matters, owners, dates, strict=True))
    ]
    content = story.say("<my_actions_minutes>", met, actions="\n".join(story.rng.sample(lines, len(lines))))
    present = sorted({person.name for person in (*askers, *owners)})
    minutes = story.do(met, notes.create(title=f"Minutes: {meeting}", content=content, participants=present))
    story.evidence(minutes, shows=matters, terms=[meeting])
    listed = story.do(met, todo.create_task(title=matters[_LISTED], due_date=dates[_LISTED]))
    story.evidence(listed, terms=[matters[_LISTED]])

    # The minutes hold every name and many dates, so each fact is about words that they lack.
    due = story.fact("new date", true_day, about=f"{matters[_REDATED]} task", found_by=matters[_REDATED])
    story.tell(due, Mail(askers[0], due.about), told[0], "my_actions_date", rival_days, slots={"matter": due.about})
    handed = {}
    for place in _HANDED_OVER:
        matter, was_mine = matters[place], owners[place] == me
        true, rivals = (story.person("colleague", "report"), [me]) if was_mine else (me, story.choices(others)[1][:3])
        handed[place] = fact = story.fact(f"owner of the {matter}", true, about=f"{matter} task", found_by=matter)
        story.tell(fact, Slack(askers[place]), told[place], "my_actions_owner", rivals, slots={"matter": fact.about})
    story.refer_to(meeting)

    def outcome(now: Now) -> Outcome:
        return [
            todo.create_task(
                title=Prose(matters[place], conveys=[paper]), due_date=now[due] if place == _REDATED else dates[place]
            )
            for place, paper in enumerate(papers)
            if place != _LISTED and (now[handed[place]] if place in handed else owners[place]) == me
        ]

    def afterwards(now: Now) -> list[Call]:
        return [todo.update_task(task_id=listed, status="completed")]

    def refers_to(now: Now) -> list[Record]:
        return [note for note in now.rows(notes.notes, meeting) if note["title"].startswith("Minutes")]

    return Ask("<my_actions_query>", outcome, refers_to, afterwards=afterwards)
