"""Close the tickets that a repair really covers, and none of those that only look like them."""

from datetime import date
from typing import NamedTuple

from worldsim.seedkit import Ask, Call, Free, Mail, Money, Now, Outcome, Person, Slack, Story, Unfit, task_seed
from worldsim.services import helpdesk

_SAME, _UNLIKE, _CORRECTED = 9, 2, 2


class _Case(NamedTuple):
    ticket: str
    day: date
    charge: Money
    reporter: Person


@task_seed("info_triage", per_month=0.3, span=(18, 50), uses=[helpdesk.service])
def same_fault(story: Story) -> Ask:
    rng, boss, checker = story.rng, story.person("manager"), story.person("colleague")
    reporters, system = [story.person("colleague", "report") for _ in range(4)], story.matter("<coined_word>")
    engineer = story.stranger(organisation=f"{system} Systems")
    story.let(system=system, fault=story.pick("same_fault_scenes"), boss=boss, checker=checker, engineer=engineer)
    story.let(matter=(matter := story.matter("<system> <fault.name>")))
    began, repaired, capped, sampled, _ = story.moments(5)

    days, cases, unlike = rng.sample(story.days_ahead(5, 45), 20), [], []
    for number in range(_SAME + _UNLIKE):
        at, reporter = story.between(story.begins, repaired) if number else began, reporters[number % len(reporters)]
        day, charge = days.pop(), Money(story.amount(100, 480, 20) + rng.randint(3, 17))
        typed = rng.choice(days) if number < _CORRECTED else day
        symptom = story.say(story.fresh("same_fault_doubled" if number < _SAME else "same_fault_unlike"))
        words = story.say("<same_fault_report>", at, booked=typed, charge=charge, symptom=symptom)
        title = story.say("<same_fault_title>")
        report = helpdesk.receive_ticket(
            title=title, reporter=reporter.name, description=words, assignee=story.persona.name
        )
        ticket = story.evidence(story.do(at, report), shows=[charge], terms=[system])
        if typed != day:
            later = story.between(repaired, story.opens)
            body = story.say(story.fresh("same_fault_correction"), later, booked=day)
            comment = helpdesk.receive_comment(ticket_id=ticket, author=reporter.name, body=body)
            story.evidence(story.do(later, comment), shows=[day], terms=[reporter.name])
        cases.append(_Case(ticket, day, charge, reporter)) if number < _SAME else unlike.append(ticket)

    def covered(last: date, most: Money, kept: Person) -> list[str]:
        return sorted(c.ticket for c in cases if c.day <= last and c.charge <= most and c.reporter.name != kept.name)

    day, days = story.choices([day for day in sorted(days)[2:] if day < max(case.day for case in cases)] or days)
    cap, caps = story.choices([Money(amount) for amount in range(200, 520, 20)])
    who, others = story.choices(reporters)
    right = covered(day, cap, who)
    days = [other for other in days if covered(other, cap, who) != right][:3]
    caps = [other for other in caps if covered(day, other, who) != right][:3]
    others = [other for other in others if covered(day, cap, other) != right]
    if len(right) < 2 or right == covered(date.max, cap, who) or len([*days, *caps, *others]) < 8:
        raise Unfit("The tickets are too much alike.")
    last, most = story.fact("last day repaired", day, matter), story.fact("most to close unseen", cap, matter)
    kept = story.fact("whose are kept open", who, matter)
    story.tell(last, Mail(engineer, "<same_fault_subject>"), repaired, "same_fault_reach", days, report=True)
    story.tell(most, Slack(boss), capped, "same_fault_cap", caps)
    story.tell(kept, Slack(checker), sampled, "same_fault_sample", others)
    story.refer_to(matter)

    def outcome(now: Now) -> Outcome:
        why = Free(now.say("<same_fault_resolution>"))
        return [helpdesk.close_ticket(ticket_id=t, resolution=why) for t in covered(now[last], now[most], now[kept])]

    def afterwards(now: Now) -> list[Call]:
        rest = [ticket for ticket in (*(case.ticket for case in cases), *unlike) if ticket not in right]
        return [helpdesk.receive_resolution(ticket_id=t, resolution=now.say("<same_fault_by_hand>")) for t in rest]

    def refers_to(now: Now) -> list[str]:
        """The one batch, unless another ticket about the system has joined it."""
        own = story.records
        return [matter, *(t["ticket_id"] for t in now.rows(helpdesk.tickets, system) if t["ticket_id"] not in own)]

    return Ask("<same_fault_query>", outcome, refers_to, afterwards=afterwards)
