"""Work out what a friend still owes for an outing, after the split, a refund and what they have paid in three ways."""

from datetime import timedelta

from worldsim.seedkit import Ask, Call, Mail, Money, Note, Now, Outcome, Person, Record, Story, WeChat, task_seed
from worldsim.services import assistant, finance
from worldsim.services.gmail import gmail


@task_seed("info_aggregation", per_month=0.4, span=(16, 55), period="awake")
def who_owes_what(story: Story) -> Ask:
    story.let(scene=story.pick("who_owes_what_scenes"))
    matter, extra = story.matter("<scene.outing>"), story.matter("<scene.extra>")
    venue = story.stranger(organisation=story.say("<firm_word> <scene.venue>"))
    friend, other, heads = story.person("friend"), story.person("friend"), story.rng.choice([3, 4])
    cost = Money(heads * story.rng.randint(190, 220))
    story.let(matter=matter, extra=extra, venue=venue, friend=friend, other=other, heads=heads)
    booked, told = story.between(story.begins, story.begins + timedelta(1)), story.moments(4)[1:]
    story.rng.shuffle(told)

    def post(amount: float, party: str, what: str) -> Call:
        return finance.post_transaction(amount=amount, merchant=party, category="leisure", description=what)

    story.evidence(story.do(booked, post(cost, venue.organisation, matter.capitalize())), shows=[cost], terms=[matter])
    split = Note("<Matter> money").plant(story, booked, story.say(story.fresh("who_owes_what_split"), booked))
    story.evidence(split, shows=[extra, heads], terms=[matter])
    WeChat(friend).plant(story, booked, story.say("<who_owes_what_agreed>"))

    facts = []
    for name, about, carrier, amounts, at in [
        (
            "refund",
            f"{matter} refund",
            Mail(venue, "Your booking", gmail),
            range(14 * heads, 25 * heads, heads),
            told[0],
        ),
        ("outlay", extra, WeChat(friend), [whole + 0.5 for whole in range(12, 30)], told[1]),
        ("cash", f"{matter} cash", WeChat(other), range(40, 62, 2), told[2]),
    ]:
        true, rivals = story.choices([Money(amount) for amount in amounts])
        fact = story.fact(name, true, about=about)
        facts.append(
            story.tell(
                fact, carrier, at, f"who_owes_what_{name}", rivals[:3], slots={"matter": about}, report=name != "refund"
            )
        )

    def receive(payer: Person, what: str) -> tuple[str, Money]:
        amount, at = Money(story.rng.randint(8, 20) + 0.5), story.between(booked, story.opens)
        return story.do(at, post(-amount, payer.name, f"Transfer in: {what}")), amount

    paid = [receive(friend, matter) for _ in range(2)]
    sent = story.fact("transfers", [amount for _, amount in paid], about=matter)
    for record, amount in paid:
        story.evidence(record, shows=[amount], fact=sent)
    for payer, what, rule in [
        (friend, story.say("<who_owes_what_unrelated>"), "for something else"),
        (other, matter, "from someone else"),
    ]:
        with story.conflict(sent, sent.value, rule) as conflict:
            record, amount = receive(payer, what)
            conflict.value = [*sent.value, amount]
            story.evidence(record, shows=[amount], terms=[payer.name], cue=[payer.name, what])
    story.refer_to(matter, private=True)

    def owed(now: Now) -> float:
        refund, outlay, cash = (now[fact] for fact in facts)
        left = (cost - refund) / heads - outlay - cash - sum(now[sent])
        return now.computed(left, "a share, less all that was paid", cost, refund, heads, outlay, cash, *now[sent])

    def outcome(now: Now) -> Outcome:
        return [assistant.submit_answer(answer=owed(now))]

    def afterwards(now: Now) -> list[Call]:
        return [
            post(-now[facts[0]], venue.organisation, f"Refund: {matter}"),
            post(-owed(now), friend.name, f"Transfer in: rest of the {matter}"),
        ]

    def refers_to(now: Now) -> list[Record]:
        return [row for row in now.rows(finance.ledger, matter) if row["amount"] > 0]

    return Ask("<who_owes_what_query>", outcome, refers_to, answer="number", afterwards=afterwards)
