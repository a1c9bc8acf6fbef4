"""Cancel the cheapest subscription on a shortlist that saves enough a month and that a relative does not need."""

from datetime import timedelta
from typing import Any

from worldsim.seedkit import Ask, Call, Mail, Money, Note, Now, Outcome, Record, Story, Unfit, WeChat, task_seed
from worldsim.services import bills, finance, notes
from worldsim.services.gmail import gmail

_SHORTLIST = 6


@task_seed("multi_d_tradeoff", per_month=0.2, span=(16, 50), period="awake", uses=[bills.service])
def cut_a_subscription(story: Story) -> Ask:
    if not story.reserve("a subscription to cut"):
        raise Unfit("Another shortlist is open.")
    matter = story.matter("<cut_a_subscription_matter>")
    adviser, relative = story.person(*["partner"] if story.people("partner") else ["friend"]), story.person("family")
    listed, told = story.between(story.begins, story.begins + timedelta(1)), story.moments(4)[1:]
    story.rng.shuffle(told)
    scenes = [story.fresh("cut_a_subscription_plans") for _ in range(_SHORTLIST)]
    firms = [story.matter(f"<firm_word> {scene['trade']}") for scene in scenes]
    monthly = dict(zip(firms, story.rng.sample(range(8, 32, 3), _SHORTLIST), strict=True))
    (repriced, yearly), renews = story.rng.sample(firms, 2), story.rng.choice(story.days_ahead(2, 8, "awake"))
    story.let(matter=matter, adviser=adviser, relative=relative, repriced=repriced, renews=renews)

    plans = {}
    for firm, scene in zip(firms, scenes, strict=True):
        day = renews if firm == repriced else story.rng.choice(story.days_ahead(2, 20, "awake"))
        price, what = monthly[firm] * (12 if firm == yearly else 1), story.say(scene["plan"])
        biller = story.do(listed, bills.add_biller(name=firm, category="subscriptions"))
        terms = {"every": "year" if firm == yearly else "month", "started_on": day - timedelta(1461)}
        plans[firm] = story.do(listed, bills.subscribe(biller_id=biller, plan=what, price=price, **terms))
        story.evidence(plans[firm], shows=[price], terms=[firm])
        for past in story.days(listed.date() + timedelta(1), story.opens.date() - timedelta(1), "awake"):
            if past.day == day.day and firm != yearly:
                at = story.during(past)
                story.do(at, bills.collect(bill_id=story.do(at, bills.renew(subscription_id=plans[firm]))))
                charge = finance.post_transaction(
                    amount=price, merchant=firm, category="subscriptions", description=what
                )
                story.do(at, charge)
    shortlist = story.say(story.fresh("cut_a_subscription_list"), listed, firms=", ".join(firms))
    story.evidence(Note("<Matter>").plant(story, listed, shortlist), shows=[*firms, "legacy tariff"], terms=[matter])

    def choose(target: float, kept: str, price: float) -> str | None:
        costs = monthly | {repriced: price}
        return min(
            (firm for firm in firms if firm != kept and costs[firm] >= target), key=costs.__getitem__, default=None
        )

    # Targets, prices and new prices fall on different steps of three, so that nothing ties.
    targets = [Money(amount + 0.5) for amount in range(7, 27, 3)]
    prices = [Money(amount + cents) for amount in range(9, 31, 3) for cents in (0.25, 0.75)]
    prices = [price for price in prices if abs(price - monthly[repriced]) < 9]
    draws: list[list[Any]] = [[story.rng.choice(options) for options in (targets, firms, prices)] for _ in range(200)]

    def rivals(truth: list[Any], index: int) -> list[Any]:
        others = story.rng.sample(options := (targets, firms, prices)[index], len(options))
        believed: dict[Any, list[Any]] = {one: [*truth[:index], one, *truth[index + 1 :]] for one in others}
        return [one for one in others if choose(*believed[one]) not in (None, choose(*truth))]

    truth = next((draw for draw in draws if choose(*draw) and all(len(rivals(draw, n)) > 2 for n in range(3))), None)
    if truth is None:
        raise Unfit("No target makes every fact matter.")
    facts = []
    for index, (name, about, carrier) in enumerate(
        [
            ("target", matter, WeChat(adviser)),
            ("kept", "shared accounts", WeChat(relative)),
            ("price", "legacy tariff", Mail(story.stranger(organisation=repriced), "Your plan", gmail)),
        ]
    ):
        fact, words = story.fact(name, truth[index], about=about), f"cut_a_subscription_{name}"
        slots = {"matter": about}
        facts.append(story.tell(fact, carrier, told[index], words, rivals(truth, index)[:4], slots=slots))

    def outcome(now: Now) -> Outcome:
        return [bills.cancel_subscription(subscription_id=plans[str(choose(*(now[fact] for fact in facts)))])]

    def afterwards(now: Now) -> list[Call]:
        """Nothing bills the others once the storyline is over."""
        return [bills.pause_subscription(subscription_id=plans[firm]) for firm in firms if firm != choose(*truth)]

    def refers_to(now: Now) -> list[Record]:
        return [note for note in now.rows(notes.notes, matter) if note["title"].casefold() == matter.casefold()]

    return Ask("<cut_a_subscription_query>", outcome, refers_to, afterwards=afterwards)
