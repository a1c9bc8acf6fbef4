"""A moved meeting lands on another. By the manager's rule the smaller order gives way, and takes the spare slot."""

from datetime import timedelta

from worldsim.seedkit import (
    Ask,
    Either,
    Free,
    Mail,
    May,
    Money,
    Now,
    Outcome,
    Prose,
    Record,
    SharedFile,
    Slack,
    Story,
    task_seed,
)
from worldsim.services import calendar
from worldsim.services.workmail import workmail

from ._thresholds import spread

_LENGTH = timedelta(hours=1)


@task_seed("conflict_detection", per_month=0.4, span=(18, 60))
def which_one_gives_way(story: Story) -> Ask:
    story.let(project=story.pick("project"))
    boss, keeper, spare = story.person("manager"), story.person("colleague"), story.matter("<project> spare slot")
    story.let(boss=boss, keeper=keeper, spare=spare)
    ruled, *told, moved = story.moments(5)
    story.rng.shuffle(told)
    file, by = SharedFile(boss), story.rng.choice([Slack(boss), Mail(boss, "<which_one_gives_way_subject>")])
    rule = file.plant(story, ruled, file.phrase(story, "which_one_gives_way_rule", ruled))
    story.evidence(rule, shows=[spare], terms=[file.title])
    pointer = by.plant(story, ruled, by.phrase(story, "which_one_gives_way_pointer", ruled, title=file.title))
    story.evidence(pointer, shows=[file.title], terms=[story.say("<project> <boss.first>")])

    both, before = story.slot(story.days_ahead(1, 5), 90), story.slot(story.days_ahead(1, 8), 60)
    starts, counts = [both.start, both.end - _LENGTH], story.rng.sample(range(2, 7), 2)
    smaller = float(story.amount(3000, 6000, 100))
    totals = [smaller, smaller * story.rng.uniform(1.03, 1.08)]
    for either_way in (starts, totals):
        story.rng.shuffle(either_way)
    meetings = []
    for index, (start, count, total) in enumerate(zip(starts, counts, totals, strict=True)):
        matter, firm = story.matter("<project> <bought_service>"), story.stranger()
        story.let(matter=matter, firm=firm, count=count)
        title, first = story.say("<which_one_gives_way_title>"), before.start if index else start
        details = {"attendees": [firm.email], "description": story.say("<which_one_gives_way_terms>")}
        booking = calendar.create_event(title=title, start_time=first, end_time=first + _LENGTH, **details)
        event = story.evidence(story.do(ruled, booking), shows=[count], terms=[matter, story.slots["project"]])
        if index:
            story.do(moved, calendar.update_event(event_id=event, start_time=start))
        # Each rival would put this order on the other side of its competitor.
        other = totals[1 - index]
        flipped = spread(story, total, (other * 1.03 ** (step if total < other else -step) for step in range(1, 21)), 3)
        true, *rivals = (Money(round(whole / count / 5) * 5) for whole in (total, *flipped))
        price = story.fact(f"instalment to {firm.organisation}", true, about=matter)
        story.tell(
            price, Mail(firm, matter), told[index], "which_one_gives_way_price", rivals, slots={"matter": matter}
        )
        meetings.append((count, price, event, firm, title, details))
    true_time, times = story.choices([story.slot(story.days_ahead(6, 18), 60).start for _ in range(5)])
    refuge = story.fact("spare slot", true_time, about=spare)
    story.tell(refuge, Slack(keeper), told[2], "which_one_gives_way_spare", times, slots={"matter": spare})
    story.refer_to(matter)

    def outcome(now: Now) -> Outcome:
        _, price, event, firm, title, details = min(meetings, key=lambda one: one[0] * now[one[1]])
        start = now[refuge]
        times = {"start_time": start, "end_time": now.computed(start + _LENGTH, "it keeps its length", start)}
        named = Prose(title, conveys=[price.about])
        again = calendar.create_event(title=named, **details, **times)
        return [
            Either([calendar.update_event(event_id=event, **times)], [calendar.delete_event(event_id=event), again]),
            May(workmail.send_message(to=firm.email, subject=Free(title), body=Free("I've had to move our meeting."))),
        ]

    def refers_to(now: Now) -> list[Record]:
        first, last = (moment.isoformat() for moment in (starts[1], starts[1] + _LENGTH))
        during = [one for one in now.rows(calendar.events) if one["start_time"] < last and one["end_time"] > first]
        return [one for one in during if one["event_id"] != event]

    return Ask("<which_one_gives_way_query>", outcome, refers_to)
