"""Claim a trip's charges, leaving out those that are barred, too small, refunded or made on another visit."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import date, datetime, timedelta

from worldsim.seedkit import Ask, Free, Mail, Money, Now, Outcome, Person, Record, Slack, Story, Unfit, task_seed
from worldsim.services import calendar, claw_slack, claw_wechat, expenses, finance

_KINDS = ("dining", "transport", "office")
_STRAYS = 4
# No other charge of these kinds may fall in the trip, or it could be taken for one of the trip's.
_SPENT_BY_HAND = (
    *("dining", "groceries", "transport", "shopping", "health", "leisure", "travel", "lodging"),
    *("office", "home", "family", "pets", "gifts", "education"),
)


def _talk_of_outing(story: Story, companion: Person, outing: date) -> None:
    """Leave a trace of the private visit. Each exchange stands alone, since a world plants only some conflicts."""
    chat, sets_off = story.life.directory[companion.name, "chat"], story.clock.at(outing)
    at, scene = story.between(sets_off - timedelta(4), sets_off, "awake"), story.fresh("expense_report_outing")
    theirs, mine = (story.say(scene[part], at, outing=outing) for part in ("they", "me"))
    story.do(at, claw_wechat.receive_message(chat_id=chat, sender=companion.name, content=theirs))
    story.do(at, claw_wechat.send_message(chat_id=chat, content=mine))


@task_seed("workflow_execution", per_month=0.3, span=(14, 45))
def expense_report(story: Story) -> Ask:
    client, town = story.person("client"), story.matter("<town.name>")
    clerk, matter = story.person("colleague"), f"{town} expenses"
    story.let(client=client, town=town, clerk=clerk, matter=matter)
    days = story.days(story.begins.date() + timedelta(3), story.opens.date() - timedelta(4))
    first = story.rng.choice([day for day in days if day + timedelta(1) in days] or [story.opens.date()])
    leaves, returns = story.clock.at(first, 7 * 60), story.clock.at(first + timedelta(1), 21 * 60)
    if first not in days or not story.away(leaves, returns):
        raise Unfit("No two days in a row are free for a trip.")
    for category in _SPENT_BY_HAND:
        story.claim(f'"category":"{category}"', services=[finance.service], start=leaves, end=returns)
    manager = story.life.directory[story.person("manager").name, "dm"]
    trip = calendar.create_event(
        title=story.say("<expense_report_trip>"), start_time=leaves, end_time=returns, location=town
    )
    story.evidence(story.do(story.between(story.begins, leaves), trip), terms=[town])
    story.do(leaves, claw_slack.post_message(channel_id=manager, text=story.say("<expense_report_leaving>", leaves)))
    scenes = list(story.writer.options("expense_report_charges"))
    story.rng.shuffle(scenes)
    scenes.append(story.fresh("expense_report_hotel"))
    amounts: dict[str, Money] = {}
    kinds: dict[str, str] = {}

    def charge(
        start: datetime, end: datetime, among: Sequence[str], over: float = 0
    ) -> tuple[str, datetime, dict[str, str]]:
        if not (fitting := [one for one in scenes if one["category"] in among and float(one["costs"][1]) > over + 1]):
            raise Unfit("Nothing of the kind is left to buy.")
        scenes.remove(scene := fitting[0])
        low, high = map(float, scene["costs"])
        details = {key: story.say(scene[key]) for key in ("merchant", "category", "description")}
        amount, at = story.amount(max(low, over + 0.5), high), story.between(start, end, scene["when"])
        record = story.do(at, finance.post_transaction(amount=amount, city=town, **details))
        amounts[record], kinds[record] = amount, details["category"]
        return record, at, details

    def claimable(records: list[str], least: float, barred: str) -> list[str]:
        return [record for record in records if amounts[record] >= least and kinds[record] != barred]

    spent = [charge(leaves, returns, [kind])[0] for kind in ("lodging", *_KINDS, *_KINDS)]
    kind, other_kinds = story.choices(_KINDS)
    allowed = [other for other in _KINDS if other != kind]
    # One minimum for each different claim that a minimum can lead to. The true one rules something out.
    sums = [Money(amount) for amount in story.rng.sample(range(6, 26), 20)]
    claims = {len(claimable(spent, amount, kind)): amount for amount in sums}
    if not (biting := [claims[size] for size in claims if 1 < size < len(claimable(spent, 0, kind))]):
        raise Unfit("No minimum would matter.")
    minimum = story.rng.choice(biting)
    right = claimable(spent, minimum, kind)
    least, barred = (
        story.fact("minimum", minimum, about=matter, found_by=town),
        story.fact("barred category", kind, about=matter, found_by=town),
    )
    ruled, refused = story.rng.sample(story.moments(4)[1:3], 2)
    story.tell(least, Slack(clerk), ruled, "expense_report_least", [one for one in claims.values() if one != minimum])
    other_kinds = [other for other in other_kinds if claimable(spent, minimum, other) != right]
    story.tell(barred, Mail(client, "<Matter>"), refused, "expense_report_barred", other_kinds)
    charges = story.fact("charges", spent, about=town)
    for record in spent:
        story.evidence(record, shows=[amounts[record]], fact=charges)
    days_off = [
        day
        for day in story.days(story.begins.date(), story.opens.date(), "day_off")[1:-1]
        if not -2 < (day - first).days < 3
    ]
    outing = story.rng.choice(days_off) if days_off else None
    if outing and not story.away(story.clock.at(outing), story.clock.at(outing, 24 * 60)):
        outing = None
    company = story.people("partner") or story.people("friend")
    companion = story.rng.choice(company) if company else None
    for _ in range(_STRAYS):
        elsewhen = outing and companion and story.rng.random() < 0.4
        with suppress(Unfit), story.conflict(charges, spent, "another visit" if elsewhen else "refunded") as conflict:
            window = (
                (story.clock.at(outing), story.clock.at(outing, 24 * 60)) if outing and elsewhen else (leaves, returns)
            )
            among = [other for other in allowed if not elsewhen or other != "office"]
            record, at, details = charge(*window, among, over=minimum)
            conflict.value = [*spent, record]
            story.evidence(record, shows=[amounts[record]], cue=[at.date()] if elsewhen else None)
            if outing and companion and elsewhen:
                _talk_of_outing(story, companion, outing)
            else:
                details["description"] = f"Refund: {details['description']}"
                refund = finance.post_transaction(amount=-amounts[record], **details)
                story.evidence(
                    story.do(story.between(returns, returns + timedelta(6), "awake"), refund), cue=["Refund"]
                )

    def outcome(now: Now) -> Outcome:
        claimed = claimable(now[charges], now[least], now[barred])
        parts = [amounts[record] for record in claimed]
        total = now.computed(round(sum(parts), 2), "the sum of the charges", *parts)
        return [finance.report_submit(title=Free(f"{town} trip"), transactions=claimed, total_amount=total)]

    def refers_to(now: Now) -> list[Record]:
        return now.rows(calendar.events, town)

    # Someone with two places to claim in must say which.
    where = " <expense_report_where>" if story.uses(expenses.service) else ""
    return Ask(f"<expense_report_query> <expense_report_rules>{where}", outcome, refers_to)
