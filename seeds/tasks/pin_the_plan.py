"""Swap a channel's stale pin for the one plan, of a dozen, that fits the day, the lead and the budget since settled."""

from datetime import timedelta
from itertools import product

from worldsim.personas.sampling import slug
from worldsim.seedkit import Ask, Mail, Money, Now, Outcome, Record, Slack, Story, Unfit, task_seed
from worldsim.services import claw_slack

_DAYS, _GAP = 3, 300


@task_seed("info_triage", per_month=0.3, span=(20, 50), uses=[claw_slack.service])
def pin_the_plan(story: Story) -> Ask:
    rng, boss, organiser, host = story.rng, story.person("manager"), story.person("colleague"), story.stranger()
    leads = [story.person("colleague", "report") for _ in range(2)]
    matter, ahead = story.matter("<project> <pin_the_plan_event>"), story.days_ahead(8, 40)
    if len(ahead) <= _DAYS:
        raise Unfit("Too few days are left for the event.")
    abandoned, *days = rng.sample(ahead, _DAYS + 1)
    story.let(matter=matter, boss=boss, organiser=organiser, host=host)
    began, *moments, _ = story.moments(5)

    members = [story.persona.name, boss.name, organiser.name, *(lead.name for lead in leads)]
    purpose = story.say("<pin_the_plan_purpose>")
    channel = story.do(began, claw_slack.create_channel(name=slug(matter), purpose=purpose, members=members))
    story.evidence(channel, terms=[matter])

    def post(minutes: int, sender: str, rule: str, **slots: object) -> str:
        at = began + timedelta(minutes=minutes)
        text = story.say(f"<pin_the_plan_{rule}>", at, **slots)
        return story.do(at, claw_slack.receive_message(channel_id=channel, sender=sender, text=text))

    # Any budget covers the plain plans, and only one of the upper band covers the full ones.
    base = story.amount(400, 1200, 50)
    extras = [story.say(story.fresh(f"pin_the_plan_{kind}")) for kind in ("plain", "full")]
    first = post(2, organiser.name, "post", day=abandoned, lead=organiser, cost=base, extra=extras[0])
    stale = story.evidence(first, shows=[abandoned], terms=[matter])
    for pinned in rng.sample([stale, post(4, organiser.name, "housekeeping")], 2):
        story.do(began + timedelta(minutes=6), claw_slack.pin_message(channel_id=channel, message_id=pinned))
    options, plans = list(product(days, leads, (False, True))), {}
    for number, (day, lead, full) in enumerate(rng.sample(options, len(options))):
        cost = Money(base + _GAP * full - 5 * rng.randint(0, 12))
        plan = post(20 + 7 * number, lead.name, "post", day=day, lead=lead, cost=cost, extra=extras[full])
        plans[day, lead.name, full] = story.evidence(plan, shows=[day, cost], terms=[matter])

    bands = [[Money(base + _GAP * full + 25 * step) for step in rng.sample(range(1, 9), 4)] for full in (0, 1)]
    (granted, *_), refused = rng.sample(bands, 2)
    when, who = story.fact("day", days[0], matter), story.fact("lead", leads[0], matter)
    budget = story.fact("budget", granted, matter)
    booked, named, funded = rng.sample(moments, 3)
    story.tell(when, Mail(host, "<pin_the_plan_subject>"), booked, "pin_the_plan_day", days[1:] * 2)
    story.tell(budget, Slack(boss), funded, "pin_the_plan_budget", refused)
    story.tell(who, Slack(organiser), named, "pin_the_plan_lead", leads[1:] * 2)
    story.refer_to(matter)

    def outcome(now: Now) -> Outcome:
        plan = plans[now[when], now[who].name, now[budget] >= base + _GAP]
        return [
            claw_slack.pin_message(channel_id=channel, message_id=plan),
            claw_slack.unpin_message(channel_id=channel, message_id=stale),
        ]

    def refers_to(now: Now) -> list[Record]:
        return now.rows(claw_slack.channels, matter)

    return Ask("<pin_the_plan_query>", outcome, refers_to)
