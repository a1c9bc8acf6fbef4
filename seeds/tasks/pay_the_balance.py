"""Pay a tradesperson what is left after a deposit, an extra, a credit and some cash, and tick off the to-do."""

from datetime import timedelta

from worldsim.seedkit import Ask, Mail, Money, Now, Outcome, Prose, Record, Story, WeChat, task_seed
from worldsim.services import bank, drive, todo
from worldsim.services.gmail import gmail


@task_seed("workflow_execution", per_month=0.35, span=(18, 60), period="awake", uses=[bank.service, drive.service])
def pay_the_balance(story: Story) -> Ask:
    story.let(job=story.pick("pay_the_balance_jobs"))
    matter, extra, spare = map(story.matter, ("<job.work>", "<job.extra>", "<job.spare>"))
    owner = story.stranger(organisation=story.matter("<<firm_word>|<surname>> <job.trade>"))
    money = story.standing("bank_accounts")
    firm, current = owner.organisation, money["current"]
    office, helper = story.stranger(organisation=firm), story.person("partner", "family", "friend")
    number, reference = story.say("Q-<1000..9999>"), story.say("<FB|BAL|AC>-<1000..9999>")
    quoted, deposit = story.amount(560, 760, step=10), story.amount(150, 250, step=25)
    story.let(matter=matter, extra=extra, spare=spare, owner=owner, office=office, helper=helper)
    story.let(number=number, reference=reference, quoted=quoted, account=story.say("<10000000..99999999>"))
    agreed = story.between(story.begins, story.begins + timedelta(1))
    _, *told, finished = story.moments(5)
    story.rng.shuffle(told)
    paper = {"name": f"Quote {number}, {matter}", "content": story.say("<pay_the_balance_quote>", agreed)}
    quote = story.do(agreed, drive.receive_file(**paper, owner=owner.name, owner_email=owner.email))
    price = story.fact("quote", quoted, about=matter)
    story.evidence(quote, shows=[quoted], fact=price)
    payee = story.do(agreed, bank.save_payee(name=firm, account_number=story.slots["account"]))
    story.evidence(payee, terms=[firm])
    paid = story.fact("deposit", deposit, about=number)
    down = bank.post_payment(account_id=current, payee_id=payee, amount=deposit, reference=f"Deposit {number}")
    story.evidence(story.do(agreed, down), shows=[deposit], fact=paid)

    mail, changes = Mail(owner, "<Matter>", gmail), []
    for name, about, carrier, amounts, at in [
        ("extra", extra, mail, range(45, 135, 5), told[0]),
        (
            "credit",
            f"{spare} credit",
            Mail(office, "Your account", gmail),
            [whole + 0.5 for whole in range(18, 60, 3)],
            told[1],
        ),
        ("cash", f"{matter} cash", WeChat(helper), range(40, 100, 5), told[2]),
    ]:
        true, rivals = story.choices([Money(amount) for amount in amounts])
        fact = story.fact(name, true, about=about)
        changes.append(
            story.tell(
                fact, carrier, at, f"pay_the_balance_{name}", rivals[:3], slots={"matter": about}, report=name == "cash"
            )
        )
    closing = mail.plant(story, finished, mail.phrase(story, "pay_the_balance_closing", finished))
    story.evidence(closing, shows=[reference], terms=[matter])
    item = story.evidence(
        story.do(finished, todo.create_task(title=story.say("<pay_the_balance_todo>"))), terms=[matter]
    )

    aside, at = story.amount(40, 90, step=5), story.between(agreed, story.opens - timedelta(1))
    with story.conflict(paid, Money(deposit + aside), "for another job"):
        what = story.say("<pay_the_balance_other_job>")
        other = story.do(at, bank.post_payment(account_id=current, payee_id=payee, amount=aside, reference=what))
        story.evidence(other, shows=[aside], terms=[firm], cue=[what])
    dearer, at = Money(quoted + story.amount(60, 160, step=10)), story.between(agreed, finished)
    with story.conflict(price, dearer, "a quote that was not taken up"):
        second = story.say("Q-<1000..9999>")
        paper = {
            "name": f"Quote {second}, {matter}",
            "content": story.say("<pay_the_balance_quote>", at, number=second, quoted=dearer),
        }
        unused = story.do(at, drive.receive_file(**paper, owner=owner.name, owner_email=owner.email))
        story.evidence(unused, shows=[dearer], cue=[second])
    top_up = bank.post_transfer(from_account_id=money["savings"], to_account_id=current, amount=800, reference="Top-up")
    story.do(story.between(story.opens - timedelta(2), story.opens), top_up)
    story.refer_to(matter, private=True)

    def outcome(now: Now) -> Outcome:
        added, *taken = (now[fact] for fact in (*changes, paid))
        left = now.computed(
            now[price] + added - sum(taken), "the quote and extra, less the rest", now[price], added, *taken
        )
        quoting = Prose(reference, conveys=[(reference, reference.replace("-", ""))])
        pay = bank.pay if bank.covers(now.snapshot, current, left) else bank.post_payment
        return [
            bank.list_accounts(),
            pay(account_id=current, payee_id=payee, amount=left, reference=quoting),
            todo.update_task(task_id=item, status="completed"),
        ]

    def refers_to(now: Now) -> list[Record]:
        return [task for task in now.rows(todo.tasks, f"{matter} {firm}", status="pending") if firm in task["title"]]

    return Ask("<pay_the_balance_query>", outcome, refers_to)
