"""Have a parcel come on the day when whoever has the spare key can wait in for it."""

from datetime import timedelta

from worldsim.seedkit import Ask, Now, Outcome, Record, Story, Unfit, WeChat, task_seed
from worldsim.services import parcels

_HELPERS = 3
_SUNDAY = 6


@task_seed("scheduling", per_month=0.3, span=(16, 45), period="awake", uses=[parcels.service])
def parcel_while_out(story: Story) -> Ask:
    if not story.reserve("the spare key"):
        raise Unfit("The spare key is spoken for.")
    story.let(thing=story.pick("parcel_while_out_things"))
    matter, keeper = story.matter("<thing.name> delivery"), story.person("partner", "family")
    helpers = [story.person("friend", "family") for _ in range(_HELPERS)]
    name, maker = story.say("<thing.name>"), story.say("<firm_word> <thing.trade>")
    story.claim(name, services=[parcels.service])
    story.let(matter=matter, keeper=keeper)
    announced, *told = story.moments(_HELPERS + 2)
    story.rng.shuffle(told)

    due = story.rng.choice([day for day in story.days_ahead(1, 3, "awake") if day.weekday() != _SUNDAY])
    boxes = [("<Thing.name>, <main carton|large box|crated>", True), ("<Thing.name>, <thing.extra>", False)]
    made = {}
    for contents, signed in story.rng.sample(boxes, len(boxes)):
        details = {"carrier": story.say("<my.courier>"), "sender": maker, "contents": story.say(contents)}
        made[signed] = story.do(announced, parcels.expect(expected=due, needs_signature=signed, **details))
        story.evidence(made[signed], shows=["Home"], terms=[name])

    holder, others = story.choices(helpers)
    key = story.fact("who has the key", holder, about=matter)
    story.tell(key, WeChat(keeper), told[0], "parcel_while_out_key", others * 2)

    later = story.days(due + timedelta(1), due + timedelta(parcels.RESCHEDULE_DAYS), "awake")
    days = [day for day in story.rng.sample(later, len(later)) if day.weekday() != _SUNDAY]
    offers = {}
    for helper, at in sorted(zip(helpers, told[1:], strict=True), key=lambda pair: pair[0] != holder):
        offers[helper.name] = offer = story.fact(f"day that {helper.name} can do", days.pop(), about=matter)
        story.tell(offer, WeChat(helper), at, "parcel_while_out", days[:5] if helper == holder else [])
    story.refer_to(matter, private=True)

    def outcome(now: Now) -> Outcome:
        return [parcels.reschedule(parcel_id=made[True], day=now[offers[now[key].name]])]

    def refers_to(now: Now) -> list[Record]:
        return [found for found in now.rows(parcels.parcels, name, status="announced") if found["needs_signature"]]

    return Ask("<parcel_while_out_query>", outcome, refers_to)
