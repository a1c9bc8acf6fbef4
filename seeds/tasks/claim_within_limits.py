"""Fill in a trip's claim, where a cap, an exception, a contribution and what is not claimable decide each line."""

from datetime import timedelta

from worldsim.seedkit import (
    Ask,
    Call,
    Free,
    Mail,
    Money,
    Now,
    OneOf,
    Outcome,
    Record,
    Slack,
    Story,
    Unfit,
    WikiPage,
    task_seed,
)
from worldsim.services import expenses, finance


@task_seed("constraint_solving", per_month=0.4, span=(30, 60), uses=[expenses.service])
def claim_within_limits(story: Story) -> Ask:
    boss, colleague, host = story.person("manager"), story.person("colleague", "report"), story.stranger()
    town = story.matter("<town.name>")
    story.let(town=town, scene=story.pick("claim_within_limits_scenes"), boss=boss, colleague=colleague, host=host)
    story.let(matter=(matter := story.say("<town> <scene.event>")))
    days = story.days(story.begins.date() + timedelta(1), story.begins.date() + timedelta(8))
    first = story.rng.choice([day for day in days if day + timedelta(1) in days] or [story.opens.date()])
    leaves, returns = story.clock.at(first, 7 * 60), story.clock.at(first + timedelta(1), 20 * 60)
    if first not in days or not story.away(leaves, returns):
        raise Unfit("No two days in a row are free for a trip.")

    spent, charges = {}, {}
    for item, category, low, high, hour in [
        ("fare", "transport", 150, 210, 10),
        ("dinner", "dining", 72, 84, 20),
        ("personal", "shopping", 14, 38, 17),
        ("hotel", "lodging", 175, 270, 32),
        ("extra", "travel", 75, 98, 39),
    ]:
        merchant, what = (story.say(f"<claim_within_limits_{item}_{part}>") for part in ("merchant", "line"))
        spent[item], at = story.amount(low, high, step=0.5), story.clock.at(first, hour * 60 + story.rng.randrange(55))
        charge = finance.post_transaction(
            amount=spent[item], merchant=merchant, category=category, description=what, city=town
        )
        charges[item] = story.evidence(story.do(at, charge), shows=[spent[item]], terms=[town])
    begun, rules = story.between(returns, returns + timedelta(4)), WikiPage(boss)
    page = rules.plant(story, begun, rules.phrase(story, "claim_within_limits_rules", begun))
    purpose = story.say("<claim_within_limits_purpose>", title=rules.title)
    claim = story.do(begun, expenses.create_claim(title=matter, purpose=purpose))
    story.evidence(claim, shows=[rules.title], terms=[matter])
    story.evidence(page, shows=["wine", "contribution"], terms=[rules.title, matter])

    facts = []
    for name, subject, carrier, amounts in [
        ("allowance", "<town> <scene.extra>", Slack(boss), range(40, 72, 5)),
        ("wine", "<town> wine", Slack(colleague), [whole + 0.5 for whole in range(20, 35)]),
        ("contribution", "<town> travel contribution", Mail(host, "<matter>"), range(45, 100, 5)),
    ]:
        about, at = story.say(subject), story.between(returns + timedelta(12), story.opens - timedelta(2))
        true, rivals = story.choices([Money(amount) for amount in amounts])
        fact, words = story.fact(name, true, about=about), f"claim_within_limits_{name}"
        facts.append(
            story.tell(fact, carrier, at, words, rivals[:4], slots={"matter": about}, report=words.endswith("wine"))
        )
    story.refer_to(matter)

    def amounts_due(now: Now) -> dict[str, float]:
        allowance, wine, contribution = (now[fact] for fact in facts)
        room, meals = (now.rows(expenses.limits, category=kind)[0]["per_day"] for kind in ("lodging", "meals"))
        return {
            "hotel": min(spent["hotel"], room),
            "dinner": now.computed(min(spent["dinner"] - wine, meals), "less the wine", spent["dinner"], wine),
            "fare": now.computed(spent["fare"] - contribution, "less the contribution", spent["fare"], contribution),
            "extra": allowance,
        }

    def outcome(now: Now) -> Outcome:
        extra = OneOf("other", "travel", "supplies", "lodging")
        kinds = {"hotel": "lodging", "dinner": "meals", "fare": "travel", "extra": extra}
        trip = first, first + timedelta(1)
        lines = [
            expenses.add_line(
                claim_id=claim,
                category=kinds[item],
                amount=amount,
                description=Free(now.get(finance.ledger, charges[item])["description"]),
                date=OneOf(now.get(finance.ledger, charges[item])["date"], *trip),
                transaction_id=charges[item],
                days=1 if item in ("hotel", "dinner") else OneOf(1, len(trip)),
            )
            for item, amount in amounts_due(now).items()
        ]
        return [expenses.list_limits(), *lines, expenses.submit_claim(claim_id=claim)]

    def afterwards(now: Now) -> list[Call]:
        total, employer = sum(amounts_due(now).values()), story.persona.company
        repaid = finance.post_transaction(
            amount=-total, merchant=employer, category="income", description=f"Expenses: {matter}"
        )
        return [expenses.decide(claim_id=claim, status="approved"), expenses.reimburse(claim_id=claim), repaid]

    def refers_to(now: Now) -> list[Record]:
        return now.rows(expenses.claims, town, status="draft")

    return Ask("<claim_within_limits_query>", outcome, refers_to, afterwards=afterwards)
