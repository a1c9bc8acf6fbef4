"""Move to savings what three coming costs add up to, less what has been put by for them and not taken out again."""

from datetime import datetime, timedelta

from worldsim.seedkit import Ask, Mail, Money, Note, Now, Outcome, Prose, Record, Story, WeChat, task_seed
from worldsim.services import bank, finance, notes
from worldsim.services.gmail import gmail


@task_seed("info_aggregation", per_month=0.35, span=(16, 60), period="awake", uses=[bank.service])
def set_money_aside(story: Story) -> Ask:
    story.let(job=story.pick("set_money_aside_jobs"))
    matter, money = story.matter("<set_money_aside_pot> fund"), story.standing("bank_accounts")
    friend, relative = story.person("friend"), story.person("family")
    firm = story.stranger(organisation=story.say("<<firm_word>|<surname>> <job.trade>"))
    treat, gift, work = map(story.matter, ("<set_money_aside_treats>", "<set_money_aside_gifts>", "<job.work>"))
    story.let(matter=matter, friend=friend, relative=relative, firm=firm, treat=treat, gift=gift, work=work)
    listed, told = story.between(story.begins, story.begins + timedelta(1)), story.moments(4)[1:]
    story.rng.shuffle(told)
    plan = Note("<Matter>").plant(story, listed, story.say(story.fresh("set_money_aside_plan"), listed))
    story.evidence(plan, shows=[treat, gift, work], terms=[matter])

    costs = []
    for about, carrier, words, at in [
        (treat, WeChat(friend), "set_money_aside_share", told[0]),
        (gift, WeChat(relative), "set_money_aside_share", told[1]),
        (work, Mail(firm, work.capitalize(), gmail), "set_money_aside_quote", told[2]),
    ]:
        true, rivals = story.choices([Money(amount) for amount in range(80, 200, 5)])
        fact = story.fact(f"cost of the {about}", true, about=about)
        costs.append(story.tell(fact, carrier, at, words, rivals[:3], slots={"matter": about}))

    def move(amount: float, reference: str, at: datetime) -> str:
        source, target = (money["current"], money["savings"])[:: 1 if amount > 0 else -1]
        transfer = bank.post_transfer(
            from_account_id=source, to_account_id=target, amount=abs(amount), reference=reference
        )
        return story.do(at, transfer)

    # The last of three takes some of it out again.
    moves = [story.amount(35, 70, step=5), story.amount(35, 70, step=5), Money(-story.amount(10, 30, step=5))]
    put_by = story.fact("put by", moves[: story.rng.randint(2, 3)], about=matter)
    for amount, at in zip(put_by.value, sorted(story.between(listed, story.opens) for _ in moves), strict=False):
        story.evidence(move(amount, matter.capitalize(), at), shows=[amount], fact=put_by)
    amount, at = story.amount(20, 60, step=5), story.between(listed, story.opens - timedelta(2))
    with story.conflict(put_by, [*put_by.value, amount], "moved back"):
        story.evidence(move(amount, matter.capitalize(), at), shows=[amount])
        back = move(-amount, story.say("<set_money_aside_back>"), story.between(at + timedelta(hours=2), story.opens))
        story.evidence(back, cue=[amount])
    amount, other = story.amount(20, 60, step=5), story.say("<set_money_aside_other_pot> fund")
    with story.conflict(put_by, [*put_by.value, amount], "for another fund"):
        record = move(amount, other, story.between(listed, story.opens))
        story.evidence(record, shows=[amount], terms=["fund"], cue=[other])
    windfall, source = story.amount(560, 680), story.fresh("set_money_aside_windfalls")
    story.do(
        story.between(story.opens - timedelta(2), story.opens),
        finance.post_transaction(
            amount=-windfall, category="income", **{part: story.say(text) for part, text in source.items()}
        ),
    )

    def outcome(now: Now) -> Outcome:
        parts = [now[cost] for cost in costs]
        short = now.computed(sum(parts) - sum(now[put_by]), "the costs less what is put by", *parts, *now[put_by])
        accounts = {"from_account_id": money["current"], "to_account_id": money["savings"]}
        send = bank.transfer if bank.covers(now.snapshot, money["current"], short) else bank.post_transfer
        label = Prose(matter.capitalize(), conveys=[matter.removesuffix(" fund")])  # by the note, no other counts
        return [bank.list_accounts(), send(**accounts, amount=short, reference=label)]

    def refers_to(now: Now) -> list[Record]:
        return now.rows(notes.notes, matter)

    return Ask("<set_money_aside_query>", outcome, refers_to)
