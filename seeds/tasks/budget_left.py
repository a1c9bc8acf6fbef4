"""Work out what is left of a budget, after orders that its sheet lacks in whole or in part, and enter it."""

from worldsim.seedkit import Ask, Download, Mail, Money, Now, Outcome, Record, Slack, Story, task_seed
from worldsim.services import sheet

_TAB = "Spending"


@task_seed("info_aggregation", per_month=0.5, span=(18, 60), uses=[sheet.service])
def budget_left(story: Story) -> Ask:
    rng, boss, matter = story.rng, story.person("manager"), story.matter("<project> <budget_left_event>")
    clerk = story.person("colleague")
    buyers = [story.person("colleague", "report") for _ in range(3)]
    story.let(matter=matter, boss=boss, buyers=f"{buyers[0].name}, {buyers[1].name} and {buyers[2].name}")
    credited, *moments, entered = story.moments(6)
    parts = [story.say(story.fresh("budget_left_parts")) for _ in range(7)]

    true, rivals = story.choices([Money(amount) for amount in range(3600, 5200, 50)])
    budget = story.fact("budget", true, about=matter)
    granted, *ordered = rng.sample(moments, len(moments))
    story.tell(budget, Mail(boss, "<budget_left_subject>"), granted, "budget_left_total", rivals[:3])
    orders = []
    for buyer, part, at in zip(buyers, parts, ordered, strict=False):
        true, rivals = story.choices([Money(amount) for amount in range(280, 760, 5)])
        orders.append(story.fact(f"price of the {part}", true, about=matter))
        story.tell(orders[-1], Slack(buyer), at, "budget_left_order", rivals[:2], slots={"part": part}, report=True)

    # The first order is missing from the sheet, the second is there as a deposit, and the third as an estimate.
    deposit, refund, me = story.amount(50, 200, 10), story.amount(15, 55), story.persona.name
    paid = [story.amount(60, 290) for _ in range(3)]
    lines: list[list[str | float]] = [
        [parts[1].capitalize(), buyers[1].name, deposit, "Deposit paid"],
        [parts[2].capitalize(), buyers[2].name, rivals[-1], "Estimate before ordering, unpaid"],
        [parts[6].capitalize(), me, story.amount(60, 290), "Cancelled, nothing to pay"],
    ]
    for part, amount in zip(parts[3:], paid, strict=False):
        lines.append([part.capitalize(), me, amount, "Paid in full"])
    rng.shuffle(lines)
    lines.append(
        [
            f"{parts[3].capitalize()}, overpayment",
            me,
            "",
            f"Refunded, amount is in the PDF I downloaded from {clerk.name}",
        ]
    )
    rows = [
        ["Item", "Ordered by", "Amount", "Status"],
        *lines,
        [],
        ["Left to spend"],
        [story.say("<budget_left_note>")],
    ]
    book = story.do(entered, sheet.create_workbook(name=story.say("<budget_left_name>"), initial_sheets=[_TAB]))
    story.do(entered, sheet.set_range(workbook_id=book, sheet=_TAB, start_cell="A1", values=rows))
    story.evidence(book, shows=paid, terms=[matter])
    at = story.between(credited, entered)
    slip = Download(clerk).plant(story, at, story.say("<budget_left_refund>", at, part=parts[3], refund=refund))
    story.evidence(slip, shows=[refund], fact=story.fact("refund", refund, about=matter))
    story.refer_to(matter)

    def outcome(now: Now) -> Outcome:
        prices, row = [now[order] for order in orders], len(rows) - 1
        left = round(now[budget] - sum(prices) - sum(paid) + refund, 2)
        how = "the budget, less each order once and all else that was paid, plus the refund"
        value = now.computed(left, how, now[budget], *prices, *paid, refund)
        cell = now.computed(f"C{row}", "that row, under Amount", f"A{row}", "C1")
        return [sheet.set_cell(workbook_id=book, sheet=_TAB, cell=cell, value=value)]

    def refers_to(now: Now) -> list[Record]:
        return now.rows(sheet.workbooks, matter)

    return Ask("<budget_left_query>", outcome, refers_to)
