"""Choose the cheapest of three quotes that meets a deadline, and record it."""

from datetime import timedelta

from worldsim.seedkit import Ask, Mail, Money, Now, OneOf, Outcome, Record, Slack, Story, task_seed
from worldsim.services import sheet


@task_seed("multi_d_tradeoff", per_month=0.4, span=(14, 45))
def pick_quote(story: Story) -> Ask:
    story.let(project=story.pick("project"))
    matter, boss = story.matter("<project> <bought_service>"), story.person("manager")
    story.let(matter=matter, boss=boss)
    opened, told = story.moments(2)
    rows = [
        [story.say(story.fresh("pick_quote_items")), story.stranger().organisation, story.amount(30, 320, 5)]
        for _ in range(story.rng.randint(2, 4))
    ]
    place = story.rng.randint(1, len(rows))
    rows = [["Item", "Firm", "Price"], *rows[:place], [story.say("<Matter>")], *rows[place:]]
    workbook = story.do(
        opened, sheet.create_workbook(name=story.say("<pick_quote_workbook>", opened), initial_sheets=["Orders"])
    )
    story.do(opened, sheet.set_range(workbook_id=workbook, sheet="Orders", start_cell="A1", values=rows))
    story.evidence(workbook, shows=["Price"], terms=[matter])

    # The dearest is the quickest, and the deadline lets one, two or all three of them in.
    days, base = story.days_ahead(10, 70), story.amount(1800, 5200, 50)
    third = len(days) // 3
    windows = [days[index * third : (index + 1) * third] for index in range(3)]
    in_time = story.rng.choice([0, 1, 1, 2])
    quotes = []
    for rank, window in enumerate(windows):
        firm, at = story.stranger(), story.between(opened + timedelta(hours=1), told + timedelta(1))
        story.let(firm=firm, ready=window[0])
        true, rivals = story.choices([Money(base - 450 * rank + 25 * step) for step in range(12)])
        price = story.fact(f"price from {firm.organisation}", true, about=matter)
        story.tell(price, Mail(firm, "<pick_quote_subject>"), at, "pick_quote", rivals[:4] if rank == in_time else [])
        quotes.append((firm, window[0], price))
    deadline = story.fact("deadline", story.rng.choice(windows[in_time][1:]), about=matter)
    others = [day for rank, window in enumerate(windows) if rank != in_time for day in window[1:]]
    story.tell(deadline, Slack(boss), told, "pick_quote_deadline", story.choices(others)[1][:4])
    story.refer_to(matter)

    by_first_word = len({firm.organisation.split()[0] for firm, _, _ in quotes}) == len(quotes)

    def outcome(now: Now) -> Outcome:
        price, firm = min((now[price], firm.organisation) for firm, ready, price in quotes if ready <= now[deadline])
        cells = {"B": OneOf(firm, *[firm.split()[0]] * by_first_word), "C": price}
        return [
            sheet.set_cell(
                workbook_id=workbook,
                sheet="Orders",
                cell=now.computed(
                    f"{column}{place + 2}", "the item's row, under that heading", f"A{place + 2}", f"{column}1"
                ),
                value=value,
            )
            for column, value in cells.items()
        ]

    def refers_to(now: Now) -> list[Record]:
        return now.rows(sheet.workbooks, f"{matter} Orders Firm Price")

    return Ask("<pick_quote_query>", outcome, refers_to)
