"""Write out the invoices on which two exports really differ, up to a cut-off and beyond a tolerance."""

from datetime import date, datetime, timedelta
from typing import Any

from worldsim.devices import workspace
from worldsim.seedkit import Ask, Csv, Mail, Money, Note, Now, Outcome, Record, Slack, Story, Unfit, task_seed

_INVOICES, _MISTYPED, _MISSING, _SPLIT = 36, 13, 2, 5
Amounts = dict[str, float]


def _statement(story: Story, at: datetime, amounts: Amounts, dates: dict[str, date]) -> str:
    """The supplier's export, which has its own order and spelling, and bills some invoices in two lines."""
    lines, split = [], story.rng.sample(list(amounts), _SPLIT)
    for ref, amount in amounts.items():
        parts = [deposit := story.amount(20, 60, 5), amount - deposit] if ref in split else [amount]
        lines += [[f"{part:.2f}", ref.replace("INV-", ""), str(dates[ref])] for part in parts]
    story.rng.shuffle(lines)
    path = story.say("Downloads/<account>-supplier-export-<made.iso>.csv", made=at.date())
    content = Csv([["Line total", "Invoice no", "Invoice date"], *lines]).plain
    return story.do(at, workspace.write_file(path=path, content=content))


@task_seed("conflict_detection", per_month=0.3, span=(20, 50))
def reconcile_exports(story: Story) -> Ask:
    matter = story.matter("<project> <reconcile_exports_account>")
    boss, peer, supplier = story.person("manager"), story.person("colleague"), story.person("supplier")
    target = f"Documents/Work/differences-{story.opens.date()}.csv"
    story.let(matter=matter, boss=boss, peer=peer, supplier=supplier, target=target)
    if not story.reserve(target):
        raise Unfit("Another list of differences has that name.")
    days = story.days(story.begins.date() - timedelta(100), story.begins.date() - timedelta(1))[-_INVOICES:]
    numbers = sorted(story.rng.sample(range(4100, 4900), len(days)))
    dates = {f"INV-{number}": day for number, day in zip(numbers, days, strict=True)}
    ours: Amounts = {ref: story.amount(190, 900) for ref in dates}
    theirs, odd = dict(ours), story.rng.sample(list(dates), _MISTYPED + 2 * _MISSING)
    for ref in odd[:_MISTYPED]:  # never by a whole amount, which a tolerance could equal
        theirs[ref] = round(
            ours[ref] + story.rng.choice([-1, 1]) * (story.rng.randint(20, 110) + story.amount(0.1, 0.9)), 2
        )
    for ref, side in zip(odd[_MISTYPED:], [ours, theirs] * _MISSING, strict=True):
        del side[ref]

    saved, resaved = story.rng.sample(story.moments(2), 2)
    account = story.fact("account", story.say("AC<10000..99999>"), about=matter)
    story.let(account=account.value)
    story.tell(account, Note("<Matter>"), saved, "reconcile_exports_where", report=True)
    rows = [["ref", "date", "amount"], *([ref, str(dates[ref]), f"{amount:.2f}"] for ref, amount in ours.items())]
    path = story.say("Documents/Work/<account>-our-export.csv")
    story.evidence(
        story.do(saved, workspace.write_file(path=path, content=Csv(rows).plain)),
        shows=["amount"],
        terms=[account.value],
    )
    statement = story.fact("their export", _statement(story, saved, theirs, dates), about=account.value)
    story.evidence(statement.value, shows=["Line total"], fact=statement)
    versions = {statement.value: theirs}

    def differences(other: Amounts, last: date, allowed: float) -> list[list[Any]]:
        pairs = [(ref, ours.get(ref, 0), other.get(ref, 0)) for ref, day in dates.items() if day <= last]
        return [[ref, mine, billed] for ref, mine, billed in pairs if abs(mine - billed) > allowed]

    limits = [Money(limit) for limit in range(35, 105, 5)]
    last, allowed = story.rng.choice(days[18:-3]), story.rng.choice(limits)
    found = differences(theirs, last, allowed)
    other_limits = [limit for limit in limits if differences(theirs, last, limit) != found]
    other_days = [day for day in days[15:] if differences(theirs, day, allowed) != found]
    if len(found) < 3 or not other_limits or not other_days:
        raise Unfit("The rules would decide too little.")
    _, first, second, _ = story.moments(4)
    tolerance, cutoff = story.fact("tolerance", allowed, about=matter), story.fact("cut-off", last, about=matter)
    story.tell(
        tolerance,
        Mail(boss, "<Matter>: what to query"),
        first,
        "reconcile_exports_tolerance",
        story.choices(other_limits)[1][:5],
    )
    story.tell(cutoff, Slack(peer), second, "reconcile_exports_cutoff", story.choices(other_days)[1][:5])
    with story.conflict(statement, "", "a faulty export") as conflict:
        faulty = theirs | {ref: ours[ref] for ref, _, _ in found if ref in ours and ref in theirs}
        agreed = next(ref for ref in dates if ref not in odd)
        faulty[agreed] = round(ours[agreed] + 180, 2)
        conflict.value = story.evidence(_statement(story, resaved, faulty, dates), shows=["Line total"])
        versions[conflict.value] = faulty
        mail = Mail(supplier, "<Matter>: our export")
        words = mail.phrase(story, "reconcile_exports_faulty", resaved, made=resaved.date())
        story.evidence(mail.plant(story, resaved, words), cue=[resaved.date()], terms=[matter])
    story.refer_to(matter)

    def outcome(now: Now) -> Outcome:
        listed = differences(versions[now[statement]], now[cutoff], now[tolerance])
        return [workspace.write_file(path=target, content=Csv([["ref", "ours", "theirs"], *listed]))]

    def refers_to(now: Now) -> list[Record]:
        return now.rows(workspace.files, f"{account.value}-our-export.csv")

    return Ask("<reconcile_exports_query> <reconcile_exports_layout>", outcome, refers_to)
