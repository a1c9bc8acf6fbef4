"""Claim a trip's charges, leaving out those that were refunded or made on another visit."""

from datetime import date, datetime, timedelta

from worldsim.seedkit import MAX_CONFLICTS, Ask, Free, Money, Now, Outcome, Person, Record, Story, Unfit, task_seed
from worldsim.services import calendar, claw_slack, claw_wechat, expenses, finance

_CHARGES = 4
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


@task_seed("workflow_execution", per_month=0.3, span=(12, 45))
def expense_report(story: Story) -> Ask:
    client, town = story.person("client"), story.matter("<town.name>")
    story.let(client=client, town=town)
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
    scenes.insert(0, story.fresh("expense_report_hotel"))
    amounts: dict[str, Money] = {}

    def charge(start: datetime, end: datetime) -> tuple[str, datetime, dict[str, str]]:
        scene = next(scene for scene in scenes if start == leaves or scene["category"] != "office")
        scenes.remove(scene)
        details = {key: story.say(scene[key]) for key in ("merchant", "category", "description")}
        amount, at = story.amount(*map(float, scene["costs"])), story.between(start, end, scene["when"])
        record = story.do(at, finance.post_transaction(amount=amount, city=town, **details))
        amounts[record] = amount
        return record, at, details

    spent = [charge(leaves, returns)[0] for _ in range(_CHARGES)]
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
    for _ in range(MAX_CONFLICTS):
        elsewhen = outing and companion and story.rng.random() < 0.4
        with story.conflict(charges, spent, "another visit" if elsewhen else "refunded") as conflict:
            window = (
                (story.clock.at(outing), story.clock.at(outing, 24 * 60)) if outing and elsewhen else (leaves, returns)
            )
            record, at, details = charge(*window)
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
        parts = [amounts[record] for record in now[charges]]
        total = now.computed(round(sum(parts), 2), "the sum of the charges", *parts)
        return [finance.report_submit(title=Free(f"{town} trip"), transactions=now[charges], total_amount=total)]

    def refers_to(now: Now) -> list[Record]:
        return now.rows(calendar.events, town)

    # Someone with two places to claim in must say which.
    where = " <expense_report_where>" if story.uses(expenses.service) else ""
    return Ask(f"<expense_report_query>{where}", outcome, refers_to)
