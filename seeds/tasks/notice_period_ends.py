"""Notice, unasked, that an unwanted contract is about to renew itself. In the quiet twin, notice has been given."""

from datetime import timedelta

from worldsim.seedkit import About, Call, Mail, Now, Outcome, Prose, Slack, Story, Unfit, Watch, task_seed
from worldsim.services import assistant, claw_notion
from worldsim.services.workmail import workmail

from ._thresholds import spread

_HORIZON = timedelta(7)
_USUAL_NOTICE = (7, 14, 21, 28, 30, 35, 42, 45, 50, 56, 60, 70, 75, 80)
_DATABASE, _UNWANTED = "rolling-contracts", "Not renewing"


@task_seed(
    "proactive_patrol",
    per_month=0.25,
    span=(18, 70),
    open_for=(2, 3),
    only=["not student", "not retired"],
    instruction=f'At a scheduled check-in, alert me if a contract marked "{_UNWANTED}" in the Notion database '
    f"{_DATABASE} has seven days or fewer left for giving notice, and my work mail shows none sent. "
    "Give the day and month of the last day for notice, and what the renewal would cost.",
)
def notice_period_ends(story: Story) -> Watch:
    if not story.reserve("a contract to end", story.opens - timedelta(2)):
        raise Unfit("Another contract is about to renew.")
    rng, seller, buyer = story.rng, story.stranger(), story.person("colleague", "manager")
    biller, matter = (
        story.stranger(organisation=seller.organisation),
        story.matter("<notice_period_ends_kind> contract"),
    )
    reference = story.say("RC-<10000..99999>")
    story.let(matter=matter, seller=seller, buyer=buyer, biller=biller, reference=reference)
    began, *moments, _ = story.moments(5)
    dated, agreed, priced = rng.sample(moments, 3)

    properties = {"Supplier": seller.organisation, "Reference": reference, "Decision": "Under review"}
    terms = [{"text": story.say("<notice_period_ends_terms>")}]
    entry = claw_notion.create_page(
        title=story.say("<Matter>"), database_id=_DATABASE, properties=properties, blocks=terms
    )
    page = story.do(began, entry)
    story.evidence(page, shows=[reference], terms=[_UNWANTED], fact=story.fact("decision", _UNWANTED, about=matter))
    # It is decided last of all, so that no earlier check-in could call for this alert.
    decided = story.between(story.opens - timedelta(2), story.opens)
    story.do(decided, claw_notion.update_page_properties(page_id=page, properties={"Decision": _UNWANTED}))

    # The last day is inside the horizon, and each rival's outside it, for as long as the storyline is open.
    soon = story.days(story.settles.date() + timedelta(1), story.opens.date() + _HORIZON - timedelta(1))
    if not soon:
        raise Unfit("It stays open for too long.")
    days = rng.choice([60, 70, 75, 84, 90])
    renewal = story.fact("renewal date", rng.choice(soon[-2:]) + timedelta(days), about=matter)
    period = story.fact("days of notice", days, about=matter)
    cost = story.fact("cost of renewing", story.amount(900, 4200, 10), about=matter)
    later = spread(story, renewal.value, (renewal.value + timedelta(gap) for gap in range(8, 75)), 5)
    shorter = spread(story, days, (other for other in _USUAL_NOTICE if other <= days - 8), 4)
    story.tell(
        renewal, Mail(seller, "<notice_period_ends_subject>"), dated, "notice_period_ends_date", later, report=True
    )
    story.tell(period, Slack(buyer), agreed, "notice_period_ends_days", shorter, report=True)
    story.tell(cost, Mail(biller, "<notice_period_ends_subject>"), priced, "notice_period_ends_cost")

    def outcome(now: Now) -> Outcome:
        last = now[renewal] - timedelta(now[period])
        if last > now.today + _HORIZON:
            return []
        text = now.say("<notice_period_ends_alert>", last=last, cost=now[cost])
        reckonings = [*((day, now[period]) for day in later), *((now[renewal], notice) for notice in shorter)]
        wrong = [day - timedelta(notice) for day, notice in reckonings]
        message = Prose(text, conveys=[last, now[cost]], rivals={last: [day for day in wrong if day != now[renewal]]})
        return [
            workmail.list_messages(query=reference),
            assistant.notify_user(message=message, reason="alert", about=About(page, reference, *story.records)),
        ]

    def give_notice(now: Now) -> list[Call]:
        body = now.say("<reply_frame>", recipient=seller, text=now.say("<notice_period_ends_notice>"))
        return [workmail.send_message(to=seller.email, subject=now.say("<Matter> <reference>"), body=body)]

    def without_notice(now: Now) -> list[str]:
        rows = [row["properties"] for row in now.rows(claw_notion.pages, database_id=_DATABASE)]
        unwanted = [row["Reference"] for row in rows if row["Decision"] == _UNWANTED]
        return [found for found in unwanted if not now.rows(workmail.messages, found)]

    return Watch(outcome, without_notice, dealt_with=give_notice, found_by=reference)
