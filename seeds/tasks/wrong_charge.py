"""Dispute those of a firm's bills that come to more than the agreed price and the fee for a visit."""

from datetime import timedelta

from worldsim.seedkit import Ask, Call, Mail, Money, Now, Outcome, Prose, Record, Story, task_seed
from worldsim.services import bills, drive, finance
from worldsim.services.gmail import gmail

from ._rivals import rivals_of

_JOBS = ("one", "two", "three")


@task_seed("conflict_detection", per_month=0.3, span=(20, 55), period="awake", uses=[bills.service, drive.service])
def wrong_charge(story: Story) -> Ask:
    story.let(scene=story.pick("wrong_charge_scenes"))
    # Prices go in fives and the fee does not, so no price with the call-out is another price without it.
    matter, fee = story.matter("<scene.work>"), Money(story.rng.choice([fee for fee in range(8, 20) if fee % 5]))
    owner = story.stranger(organisation=story.matter("<<firm_word>|<surname>> <scene.trade>"))
    firm = owner.organisation
    story.let(matter=matter, owner=owner, fee=fee)
    joined, told = story.between(story.begins, story.begins + timedelta(1)), story.moments(len(_JOBS) + 2)[1:-1]
    story.rng.shuffle(told)
    biller = story.do(joined, bills.add_biller(name=firm, category="home", customer_number=story.say("<10000..99999>")))
    welcome = Mail(owner, "<wrong_charge_subject>", gmail)
    story.evidence(welcome.plant(story, joined, welcome.phrase(story, "wrong_charge_welcome", joined)), terms=[matter])
    paper = {"name": f"{firm} terms", "content": story.say(story.fresh("wrong_charge_terms"), joined)}
    terms = story.do(joined, drive.receive_file(**paper, owner=owner.name, owner_email=owner.email))
    story.evidence(terms, shows=[fee], terms=[firm])

    overcharged, charges = story.rng.sample(_JOBS, story.rng.choice([1, 1, 2])), []
    for key, at in zip(_JOBS, told, strict=True):
        job, listed = story.matter(f"<scene.{key}>"), story.amount(70, 160, step=5)
        cheaper = [Money(listed - step) for step in story.rng.sample(range(5, 35, 5), 4)]
        # One of the prices that were named is the billed one, whether or not it is the price that stands.
        dearer = [listed, *(Money(listed + step) for step in story.rng.sample(range(5, 35, 5), 2))]
        true, rivals = (cheaper[0], dearer) if key in overcharged else (listed, cheaper)
        mail = Mail(story.stranger(organisation=firm), job.capitalize(), gmail)
        price = story.fact(f"price of the {job}", true, about=job)
        story.tell(price, mail, at, "wrong_charge", rivals, slots={"matter": job})

        billed, amount = story.between(max(at, story.opens - timedelta(5)), story.opens), listed + fee
        what = story.say("<wrong_charge_line>", job=job)
        bill = story.do(
            billed, bills.issue_bill(biller_id=biller, description=what, amount=amount, due_date=billed.date())
        )
        story.do(billed, bills.collect(bill_id=bill))
        story.do(billed, finance.post_transaction(amount=amount, merchant=firm, category="home", description=what))
        story.evidence(bill, shows=[amount], terms=[matter])
        charges.append((bill, amount, price))
    story.refer_to(matter, private=True)

    def outcome(now: Now) -> Outcome:
        disputes = []
        for bill, amount, price in charges:
            if amount > (due := now[price] + fee):
                reason = Prose(
                    now.say("<wrong_charge_reason>", agreed=now[price]),
                    conveys=[(now[price], due)],
                    rivals=rivals_of(story, now, price),
                )
                disputes.append(bills.dispute_bill(bill_id=bill, reason=reason))
        return disputes

    def afterwards(now: Now) -> list[Call]:
        return [
            call
            for bill, amount, price in charges
            if amount > price.value + fee
            for call in (
                bills.answer_dispute(bill_id=bill, waived=True, answer=now.say("<wrong_charge_answer>")),
                finance.post_transaction(
                    amount=-amount, merchant=firm, category="home", description=f"Refund: {price.about}"
                ),
            )
        ]

    def refers_to(now: Now) -> list[str]:
        found: list[Record] = now.rows(bills.bills, matter)
        return sorted({bill["biller"] for bill in found})

    return Ask("<wrong_charge_query>", outcome, refers_to, afterwards=afterwards)
