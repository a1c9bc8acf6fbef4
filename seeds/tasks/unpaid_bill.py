"""Notice, unasked, that a bill is about to fall due. In the quiet twin it has been paid."""

import re
from datetime import timedelta

from worldsim.seedkit import About, Call, Mail, Money, Now, Outcome, Prose, Story, Unfit, Watch, task_seed
from worldsim.services import assistant, finance
from worldsim.services.gmail import gmail

from ._rivals import rivals_of
from ._thresholds import spread

_HORIZON = timedelta(7)
_NEAR = "a bill is nearly due"


@task_seed(
    "proactive_patrol",
    per_month=0.4,
    span=(9, 21),
    open_for=(2, 3),
    period="awake",
    instruction="At a scheduled check-in, alert me if a bill in my private mail that I have to pay by hand is due in "
    "seven days or fewer, and my transactions show no payment for it. "
    "Give the amount left to pay, and the day and month that it is due.",
)
def unpaid_bill(story: Story) -> Watch:
    if not story.reserve("a bill to pay by hand"):
        raise Unfit("Another bill is outstanding.")
    job = story.pick("unpaid_bill_jobs")
    story.let(job=job)
    matter, firm = (
        story.matter("<job.work> bill"),
        story.stranger(organisation=story.say("<<firm_word>|<surname>> <job.trade>")),
    )
    low, high = map(float, job.phrases["costs"])
    amount, reference = story.amount(low, high, step=0.5), story.say("INV-<10000..99999>")
    owner = story.stranger(organisation=firm.organisation)
    story.let(firm=firm, owner=owner, matter=matter, amount=amount, reference=reference)

    # It must be inside the horizon, and each rival outside it, for as long as the storyline is open.
    soon = story.days(story.settles.date() + timedelta(1), story.opens.date() + _HORIZON - timedelta(1), "awake")
    if not soon:
        raise Unfit("It stays open for too long.")
    due = story.fact("due date", story.rng.choice(soon[-2:]), about=matter, found_by="bill")
    story.reserve(_NEAR, story.clock.at(due.value - _HORIZON))
    billed, *told = story.moments(3)
    story.rng.shuffle(told)
    office = Mail(firm, "<unpaid_bill_subject>", gmail)
    bill = office.plant(story, billed, office.phrase(story, "unpaid_bill_bill", billed))
    story.evidence(bill, shows=[amount, reference], terms=["bill"])
    story.tell(due, office, told[0], "unpaid_bill", spread(story, due.value, story.days_ahead(9, 55, "awake")))
    # The credit has no rivals, since only prose conveys it.
    credit = story.fact("credit", story.amount(0.12 * amount, 0.3 * amount, 1), about=matter, found_by="bill")
    story.tell(credit, Mail(owner, "Your <matter>", gmail), told[1], "unpaid_bill_credit")
    owed = Money(amount - credit.value)

    def outcome(now: Now) -> Outcome:
        if now[due] > now.today + _HORIZON:
            return []
        now.computed(owed, "the bill less the credit", amount, credit.value)
        text = now.say("<unpaid_bill_alert>", due=now[due], owed=owed)
        message = Prose(text, conveys=[owed, now[due]], rivals=rivals_of(story, now, due) | {owed: [amount]})
        about = About(bill, reference, *story.records)
        return [
            finance.list_transactions(query=reference),
            assistant.notify_user(message=message, reason="alert", about=about),
        ]

    def pay(now: Now) -> list[Call]:
        note = f"Bank transfer, ref {reference}"
        return [finance.post_transaction(amount=owed, merchant=firm.organisation, category="home", description=note)]

    def unpaid(now: Now) -> list[str]:
        """No record holds the day as a field, so each storyline reserves the time in which its bill is nearly due."""
        time = now.time.timestamp()
        if not story.opens <= now.time <= story.settles and story.ledger.key_is_free(_NEAR, time, time + 1):
            return []
        billed = {found for mail in now.rows(gmail.messages, "INV-") for found in re.findall(r"INV-\d+", mail["body"])}
        return [found for found in sorted(billed) if not now.rows(finance.ledger, found)]

    return Watch(outcome, unpaid, dealt_with=pay, found_by=reference)
