"""Shortlist the quickest affordable proposal of those that the persona read. Only the logs say which those were."""

from itertools import cycle

from worldsim.seedkit import Ask, Mail, Money, Now, Outcome, Slack, Story, task_seed
from worldsim.services import claw_notion

_READ, _STRAYS = 4, 4
_A_PROPER_READ = 5 * 60


@task_seed("info_triage", per_month=0.4, span=(12, 30))
def page_i_was_reading(story: Story) -> Ask:
    rng, boss, keeper = story.rng, story.person("manager"), story.person("colleague")
    matter = story.matter("<project> <bought_service>")
    _, *sittings = story.moments(3)
    read, other = (moment.date() for moment in rng.sample(sittings, 2))
    story.let(matter=matter, day=read, boss=boss, keeper=keeper)

    # Of those read, a dearer one is quicker. Those not read are quicker than the right one, and as affordable.
    cheapest, gap, place = story.amount(1600, 3600, 50), rng.choice([200, 250, 300]), rng.randrange(_READ - 1)
    leads = sorted(rng.sample(range(12, 45), _READ), reverse=True)
    bands = [Money(cheapest + gap * band + rng.choice([100, 150])) for band in range(_READ)]
    offers = [(cheapest + gap * band + story.amount(0, 90, 10), lead) for band, lead in enumerate(leads)]
    quicker = rng.sample([lead for lead in range(5, leads[place]) if lead not in leads], rng.randint(2, 3))
    offers += [(story.amount(cheapest - gap, bands[place] - 10, 10), lead) for lead in quicker]
    pages: dict[tuple[float, int], str] = {}
    for price, lead in rng.sample(offers, len(offers)):
        filed = story.between(story.begins, story.clock.at(sittings[0].date()))
        story.let(firm=(firm := story.stranger().organisation), price=Money(price))
        properties = {"Supplier": firm, "Price": Money(price), "Lead time": f"{lead} days", "Status": "Received"}
        pitch = story.say(story.fresh("page_i_was_reading_pitches"), filed)
        blocks, title = (
            [{"type": "heading", "text": "Summary"}, {"text": pitch}],
            story.say("<Matter> proposal: <firm>"),
        )
        create = claw_notion.receive_page(title=title, properties=properties, blocks=blocks)
        pages[price, lead] = story.evidence(story.do(filed, create), shows=["Received"], terms=[matter])

    ids, day = [pages[offer] for offer in offers], read.isoformat()
    studied, part = (
        story.fact("pages read", ids[:_READ], about=matter),
        (story.clock.closes - story.clock.opens) / _READ,
    )
    for turn, page in enumerate(rng.sample(studied.value, _READ)):
        at = story.clock.at(read, story.clock.opens + part * turn + rng.uniform(0, part - 35))
        story.logged(at, claw_notion.get_page(page_id=page), seconds=rng.randint(720, 1900), terms=[day], fact=studied)
    for rival, _ in zip(cycle(ids[_READ:]), range(_STRAYS)):
        glance = rng.random() < 0.5
        with story.conflict(studied, [*studied.value, rival], "only a glance" if glance else "another day"):
            seconds = rng.randint(4, 25) if glance else rng.randint(720, 1900)
            at = story.during(read if glance else other)
            story.logged(at, claw_notion.get_page(page_id=rival), seconds=seconds, cue=True)

    held = story.fact("held back", story.amount(1000, 1400, 50), about=matter)
    budget = story.fact("budget", Money(bands[place] + held.value), about=matter)
    shifts = [band - bands[place] for band in rng.sample(bands, _READ) if band != bands[place]]
    granted, reserved = rng.sample(story.moments(4)[1:3], 2)
    budgets, holds = [Money(budget.value + by) for by in shifts], [Money(held.value - by) for by in reversed(shifts)]
    story.tell(budget, Mail(boss, "Budget for the <matter>"), granted, "page_i_was_reading_budget", budgets)
    story.tell(held, Slack(keeper), reserved, "page_i_was_reading_held", holds)
    story.refer_to(matter)

    def outcome(now: Now) -> Outcome:
        left = now[budget] - now[held]
        _, best = min((lead, page) for (price, lead), page in pages.items() if page in now[studied] and price <= left)
        return [claw_notion.update_page_properties(page_id=best, properties={"Status": "Shortlisted"})]

    def refers_to(now: Now) -> list[str]:
        """The right one, and any other proposal that was read properly that day but is not reckoned with."""
        visits = [entry for entry in now.logs("claw_notion", "get_page") if entry.time.startswith(day)]
        proper = {entry.reference for entry in visits if (entry.seconds or 0) >= _A_PROPER_READ}
        proposals = {found["page_id"] for found in now.rows(claw_notion.pages, matter)}
        return sorted(proper & proposals - (set(studied.value) - {ids[place]}))

    return Ask("<page_i_was_reading_query>", outcome, refers_to)
