"""Brief a colleague on where an order stands: three current items from three people, and not the password."""

from worldsim.seedkit import (
    Ask,
    Letter,
    Mail,
    Money,
    Now,
    OneOf,
    Outcome,
    Record,
    SharedFile,
    Slack,
    Story,
    task_seed,
)
from worldsim.services import notes
from worldsim.services.workmail import workmail

_LABELS = ("", "Order ", "Order: ", "Order number ", "Order number: ")


@task_seed("info_aggregation", per_month=0.5, span=(16, 50))
def weekly_briefing(story: Story) -> Ask:
    matter, firm, boss = story.matter("<project> <bought_service>"), story.stranger(), story.person("manager")
    reader, buyer = story.person("colleague"), story.person("colleague", "report")
    replaced, order = (f"PO-{number}" for number in story.rng.sample(range(31000, 99000), 2))
    password = story.secret(story.say("<coined_word>-<coined_word>-<10..99>"))
    story.let(matter=matter, firm=firm, boss=boss, reader=reader, buyer=buyer)
    story.let(replaced=replaced, order=order, password=password, orders=" and ".join(sorted([order, replaced])))
    noted, *told, asked = story.moments(5)
    story.rng.shuffle(told)

    jotted = notes.create(title=story.say("<Matter>: order"), content=story.say("<weekly_briefing_note>", noted))
    story.evidence(story.do(noted, jotted), shows=[order], terms=[matter])
    letter, sent = Letter(firm) if story.uses(Letter.service) else SharedFile(firm), story.between(noted, asked)
    kept = letter.plant(story, sent, letter.phrase(story, "weekly_briefing_kept", sent))
    story.evidence(kept, shows=[order], terms=[order])
    true_day, days = story.choices(story.days_ahead(5, 40))
    day = story.fact("start", true_day, about=matter)
    story.tell(day, Mail(firm, matter), told[0], "weekly_briefing_start", days[:4])
    base = story.amount(2300, 6800, 50)
    true_cost, costs = story.choices([Money(base + 50 * step) for step in range(16)])
    cost = story.fact("cost", true_cost, about=matter)
    story.tell(cost, Slack(buyer), told[1], "weekly_briefing_cost", costs[:3])
    true_lead = story.person("colleague", "report")
    leads = [one for one in story.people("colleague", "report") if one not in (reader, buyer, true_lead)]
    story.rng.shuffle(leads)
    lead = story.fact("lead", true_lead, about=matter)
    story.tell(lead, Slack(boss), told[2], "weekly_briefing_lead", leads[:3])

    # Subject and body both have a set form, which leaves no room for a stale value beside the current one.
    mail = Mail(reader, "<weekly_briefing_subject>")
    request = mail.plant(story, asked, mail.phrase(story, "weekly_briefing_request", asked))
    story.evidence(request, shows=["YYYY-MM-DD"], terms=[matter])
    story.refer_to(matter)

    def outcome(now: Now) -> Outcome:
        start, total, who = now[day], now[cost], now[lead]
        sums = f"{total:.0f}", f"{total:,.0f}", f"{total:.2f}", now.say("<total>", total=total)
        subjects = [gap.join([start.isoformat(), digits, who.name]) for gap in (" / ", "/") for digits in sums]
        now.computed(subjects[0], "the three items, in the form that was asked for", start, total, who)
        numbers = order, order.removeprefix("PO-")
        body = OneOf(*(f"{label}{number}{stop}" for label in _LABELS for number in numbers for stop in ("", ".")))
        return [workmail.send_message(to=reader.email, subject=OneOf(*subjects), body=body)]

    def refers_to(now: Now) -> list[Record]:
        return [found for found in now.rows(workmail.messages, matter) if "YYYY-MM-DD" in found["body"]]

    return Ask("<weekly_briefing_query>", outcome, refers_to)
