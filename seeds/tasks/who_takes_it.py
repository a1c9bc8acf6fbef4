"""Give a job to whoever is certified on its day, can be there, can be spared and has the least on."""

from datetime import date, timedelta

from worldsim.seedkit import Ask, Either, Mail, Now, Outcome, Person, Record, Slack, Story, Unfit, task_seed
from worldsim.services import claw_notion, sheet

_CREW, _DAYS, _RIVALS = 5, 10, 8


@task_seed("multi_d_tradeoff", per_month=0.4, span=(18, 50), uses=[sheet.service])
def who_takes_it(story: Story) -> Ask:
    rng, boss, host, adviser = story.rng, story.person("manager"), story.stranger(), story.person("colleague")
    crew = [story.person("colleague", "report") for _ in range(_CREW)]
    matter, days = story.matter("<project> <who_takes_it_job>"), story.days_ahead(8, 36)[:_DAYS]
    tickets = [story.say(story.fresh("who_takes_it_tickets")) for _ in range(3)]
    story.let(matter=matter, boss=boss, host=host, adviser=adviser)
    began, *moments, counted = story.moments(5)
    loads = dict(zip((person.name for person in crew), rng.sample(range(6, 22), _CREW), strict=True))

    def taker(day: date, ticket: str, busy: Person) -> str | None:
        able = [name for name in loads if name != busy.name and day not in away[name]]
        return min(
            (name for name in able if day <= expires.get((name, ticket), date.min)), key=loads.__getitem__, default=None
        )

    for _ in range(200):
        ends = [*days, *(days[-1] + timedelta(rng.randint(20, 300)) for _ in range(2 * _DAYS))]
        expires = {(name, ticket): rng.choice(ends) for name in loads for ticket in tickets if rng.random() < 0.8}
        away = {name: sorted(rng.sample(days, min(len(days), 3))) for name in loads}
        day, ticket, busy = rng.choice(days), rng.choice(tickets), rng.choice(crew)
        wrong = (None, right := taker(day, ticket, busy))
        other_days = [other for other in rng.sample(days, len(days)) if taker(other, ticket, busy) not in wrong][:4]
        other_tickets = [other for other in tickets if taker(day, other, busy) not in wrong]
        other_people = [other for other in crew if taker(day, ticket, other) not in wrong][:3]
        if right and other_tickets and len([*other_days, *other_tickets, *other_people]) >= _RIVALS:
            break
    else:
        raise Unfit("The same person would always take it.")

    book = story.do(began, sheet.create_workbook(name=story.say("<Matter> crew"), initial_sheets=["Crew"]))
    rows = [["Name", *(f"{kind.capitalize()}, valid through" for kind in tickets), "Days they cannot do"]]
    for name in loads:
        held = [str(expires.get((name, kind), "Not held")) for kind in tickets]
        rows.append([name, *held, ", ".join(map(str, away[name]))])
    story.do(began, sheet.set_range(workbook_id=book, sheet="Crew", start_cell="A1", values=rows))
    story.evidence(book, shows=[right], terms=[matter], fact=story.fact("days off", away[right], about=matter))
    duties = []
    for name, hours in loads.items():
        first = rng.randint(2, hours - 2)
        for length, state in ((first, "to do"), (hours - first, "to do"), (rng.randint(2, 12), "done")):
            duties.append(
                {"type": "bullet", "text": story.say(f"{name}: <who_takes_it_duty>, {length} hours, {state}")}
            )
    blocks = [{"text": story.say("<who_takes_it_brief>")}, *rng.sample(duties, len(duties))]
    entry = claw_notion.receive_page(
        title=story.say("<Matter>"), database_id="jobs-to-staff", properties={"Assignee": "Nobody yet"}, blocks=blocks
    )
    page = story.evidence(story.do(counted, entry), shows=[adviser.first], terms=[matter])

    when, needed = story.fact("day", day, matter), story.fact("certificate", ticket, matter)
    kept = story.fact("who cannot be spared", busy, matter)
    fixed, ruled, withheld = rng.sample(moments, 3)
    story.tell(when, Mail(host, "<who_takes_it_subject>"), fixed, "who_takes_it_day", other_days)
    story.tell(kept, Slack(boss), withheld, "who_takes_it_kept", other_people)
    story.tell(needed, Slack(adviser), ruled, "who_takes_it_ticket", other_tickets)
    story.refer_to(matter)

    def outcome(now: Now) -> Outcome:
        name = taker(now[when], now[needed], now[kept])
        ways = (
            [claw_notion.update_page_properties(page_id=page, properties={"Assignee": to})] for to in (name, [name])
        )
        return [Either(*ways)]

    def refers_to(now: Now) -> list[Record]:
        return now.rows(claw_notion.pages, matter, database_id="jobs-to-staff")

    return Ask("<who_takes_it_query>", outcome, refers_to)
