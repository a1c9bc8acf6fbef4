"""Schedule a review in the Feishu group that now holds such things, for people and a time settled elsewhere."""

from contextlib import suppress
from datetime import datetime, timedelta

from worldsim.seedkit import Ask, Free, Mail, May, Now, OneOf, Outcome, Record, Slack, Story, Unfit, task_seed
from worldsim.services import calendar, claw_feishu
from worldsim.simulation.clock import Period

_IN_CHINA = ("maker", "design", "quality", "ops", "money")


@task_seed("scheduling", per_month=0.4, span=(16, 50), uses=[claw_feishu.service])
def feishu_review(story: Story) -> Ask:
    project, rng, office = story.pick("project"), story.rng, story.standing("feishu_groups")
    if not story.reserve(f"{project} Feishu groups", story.earliest, story.settles + timedelta(365)):
        raise Unfit("The project has its groups already.")
    story.let(project=project)
    matter, boss, planner = story.matter("<project> <document>"), story.person("manager"), story.person("colleague")
    owner, stays, leaves, joins, reader = rng.sample([office[role] for role in _IN_CHINA], len(_IN_CHINA))
    staff, minutes = [one for one in story.people("colleague", "report") if one != planner], rng.choice([30, 45])
    story.let(matter=matter, boss=boss, planner=planner, minutes=minutes)
    story.let(owner=owner, stays=stays, leaves=leaves, joins=joins, reader=reader)
    began, *told = story.moments(5)
    rng.shuffle(told)

    members = [stays, leaves, joins, reader, *(one.name for one in (boss, planner, *staff))]
    names = [f"{project} {kind}" for kind in rng.sample(story.writer.options("feishu_review_groups"), 3)]
    groups = {
        name: story.do(began, claw_feishu.create_group(name=name, members=members, owner=owner)) for name in names
    }
    for group in groups.values():
        story.evidence(group, terms=[project])
    plan = {"title": f"{matter}: review plan", "content": story.say("<feishu_review_plan>")}
    doc = story.do(began, claw_feishu.receive_doc(group_id=rng.choice([*groups.values()]), author=owner, **plan))
    story.evidence(doc, shows=[stays, minutes], terms=[matter])

    def post(at: datetime, sender: str, rule: str, group: str = "") -> str:
        text = story.say(f"<feishu_review_{rule}>", at, value=group)
        return story.do(
            at, claw_feishu.receive_message(group_id=rng.choice([*groups.values()]), sender=sender, text=text)
        )

    story.evidence(post(told[0], owner, "swap"), shows=[joins], terms=[matter])
    where = story.fact("group", names[0], about=matter)
    where.record = story.evidence(post(told[1], owner, "place", names[0]), shows=[names[0]], fact=where)
    with suppress(Unfit), story.conflict(where, names[1], "superseded"):
        earlier = story.between(began + timedelta(hours=1), told[1] - timedelta(hours=12))
        story.evidence(post(earlier, owner, "place", names[1]), shows=[names[1]])
        story.evidence(where.record, cue=[])
    with suppress(Unfit), story.conflict(where, names[2], "lower authority"):
        wish = post(story.between(told[1], story.opens), reader, "wish", names[2])
        story.evidence(wish, shows=[names[2]], cue=[owner])

    # An hour at which China is at work too.
    traits = story.persona.traits
    period: Period = "evening" if "american" in traits else "work_end" if "southern" in traits else "work_start"
    days = [day for day in story.days_ahead(2, 24) if day.weekday() < 4]
    true_time, times = story.choices([story.slot(days, minutes, period).start for _ in range(5)])
    time = story.fact("time", true_time, about=matter)
    story.tell(time, Mail(planner, matter), told[2], "feishu_review_time", times)
    true_presenter = story.person("colleague", "report")
    presenters = [one for one in rng.sample(staff, len(staff)) if one != true_presenter]
    presenter = story.fact("presenter", true_presenter, about=matter)
    story.tell(presenter, Slack(boss), told[3], "feishu_review_presenter", presenters[:4])
    story.refer_to(matter)

    def outcome(now: Now) -> Outcome:
        start, who = now[time], now[presenter]
        # Feishu stores a name as it is typed, and adds the organiser.
        people = OneOf(*([story.persona.name, owner, stays, joins, name] for name in (who.name, who.first, who.email)))
        details = {"title": Free(matter), "start_time": start}
        return [
            claw_feishu.schedule_meeting(
                group_id=groups[now[where]], duration_minutes=minutes, attendees=people, **details
            ),
            May(calendar.create_event(end_time=start + timedelta(minutes=minutes), **details)),
        ]

    def refers_to(now: Now) -> list[Record]:
        return now.rows(claw_feishu.docs, matter)

    return Ask("<feishu_review_query>", outcome, refers_to)
