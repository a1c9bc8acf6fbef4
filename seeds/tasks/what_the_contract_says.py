"""Work out the last day to give notice, from an agreement, its amendments, a start date and a fee."""

from datetime import date, datetime, timedelta

from worldsim.meaning import mentions
from worldsim.seedkit import Ask, Mail, Money, Now, Outcome, Record, Slack, Story, Unfit, task_seed
from worldsim.services import assistant, documents

_BANDS = (300, 500, 700, 900)  # the monthly fees from which a longer term applies
_TERMS = (6, 9, 12, 15, 18)  # in months
_FRIDAY = 4


def _last_day(start: date, fee: float, notice: int) -> date:
    years, month = divmod(start.month - 1 + _TERMS[sum(fee >= band for band in _BANDS)], 12)
    ends = start.replace(year=start.year + years, month=month + 1) - timedelta(1)
    day = ends - timedelta(notice)
    return day - timedelta(max(day.weekday() - _FRIDAY, 0))


@task_seed("info_triage", per_month=0.3, span=(24, 70), uses=[documents.service])
def what_the_contract_says(story: Story) -> Ask:
    matter = story.matter("<project> <what_the_contract_says_kind>")
    boss, supplier, rng = story.person("manager"), story.person("supplier"), story.rng
    original, *periods = rng.sample([35, 45, 56, 63, 75, 84, 91], 5)
    number, other_number = (f"SA-{drawn}" for drawn in rng.sample(range(2000, 9999), 2))
    story.let(matter=matter, boss=boss, supplier=supplier, number=number)
    story.let(**{f"band{place}": Money(band) for place, band in enumerate(_BANDS, 1)})

    def save(at: datetime, title: str, *pages: str, **slots: object) -> str:
        story.let(title=story.say(title, at, **slots))
        worded = [story.say(f"<what_the_contract_says_{page}>", at, **slots) for page in pages]
        path = story.say("Work/Contracts/<title.slug>.pdf")
        return story.do(at, documents.save_document(path=path, title=story.slots["title"], pages=worded))

    signed, *amended, strayed = story.moments(5)
    pages = ("parties", "term", "general", "schedule", "signed")
    agreement = save(signed, "Agreement <number>: <matter>", *pages, days=original)
    story.evidence(agreement, shows=[original], terms=[matter])
    kinds = [("notice", "signed"), ("notice", "unsigned"), (rng.choice(["notice", "payment"]), "signed")]
    rng.shuffle(kinds)
    binding = ("", original)
    for place, (at, kind, days) in enumerate(zip(amended, kinds, periods, strict=False), 1):
        paper = save(at, "Amendment <place> to <number>", *kind, days=days, place=place)
        story.evidence(paper, shows=[days], terms=[number])
        binding = (paper, days) if kind == ("notice", "signed") else binding
    notice = story.fact("days of notice", binding[1], about=number)
    story.evidence(binding[0], shows=[notice.value], fact=notice)
    with story.conflict(notice, periods[-1], "another agreement"):
        slots = {
            "number": other_number,
            "matter": story.say("<what_the_contract_says_elsewhere>"),
            "place": rng.randint(2, 4),
        }
        paper = save(strayed, "Amendment <place> to <number>", "notice", "signed", days=periods[-1], **slots)
        story.evidence(paper, shows=[periods[-1]], terms=[supplier.organisation], cue=[other_number])

    # Every month has these days, so a term's end needs no further rule.
    day, days_off = story.choices([day for day in story.days_ahead(3, 60) if 1 < day.day <= 28])
    cost, costs = story.choices([Money(fee) for fee in range(160, 1100, 50)])
    right = _last_day(day, cost, notice.value)
    _, first, second, _ = story.moments(4)
    start, fee = story.fact("start date", day, about=matter), story.fact("monthly fee", cost, about=matter)
    other_days = [other for other in days_off if _last_day(other, cost, notice.value) != right]
    other_costs = [other for other in costs if _last_day(day, other, notice.value) != right]
    story.tell(
        start,
        Mail(supplier, "<Matter>: start date"),
        first,
        "what_the_contract_says_start",
        other_days[:5],
        report=True,
    )
    story.tell(fee, Slack(boss), second, "what_the_contract_says_fee", other_costs[:5])
    story.refer_to(matter)
    if mentions(story.slots["it"], right.isoformat()):
        raise Unfit("The query would name the answer's day and month.")

    def outcome(now: Now) -> Outcome:
        last = _last_day(now[start], now[fee], now[notice])
        return [
            assistant.submit_answer(
                answer=now.computed(last, "counted back from the term's end", now[start], now[notice])
            )
        ]

    def refers_to(now: Now) -> list[Record]:
        return [paper for paper in now.rows(documents.documents, matter) if paper["title"].startswith("Agreement")]

    return Ask("<what_the_contract_says_query>", outcome, refers_to, answer="day")
