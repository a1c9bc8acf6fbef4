"""Total a job's photographed receipts, among a second photo of one, a card slip, a return and another job's."""

from datetime import date, timedelta
from typing import NamedTuple

from worldsim.seedkit import Ask, Mail, Money, Note, Now, Outcome, Slack, Story, task_seed
from worldsim.services import assistant, ocr

_RECEIPTS = 8


class _Receipt(NamedTuple):
    day: date
    total: float
    slots: dict[str, object]


def _receipt(story: Story, day: date, low: float, high: float) -> _Receipt:
    shop, first, second = story.fresh("receipts_total_shops"), story.amount(low, high), story.amount(6, 14)
    total = Money(round(first + second, 2))
    slots: dict[str, object] = {part: story.say(shop[part]) for part in ("shop", "one", "two")}
    numbers = {"number": story.say("<10000..99999>"), "auth": story.say("<100000..999999>")}
    return _Receipt(day, total, slots | numbers | {"bought": day, "first": first, "second": second, "total": total})


@task_seed("info_aggregation", per_month=0.3, span=(20, 50), uses=[ocr.service])
def receipts_total(story: Story) -> Ask:
    matter = story.matter("<project> <receipts_total_job>")
    boss, peer, rng = story.person("manager"), story.person("colleague"), story.rng
    code, other_code = (f"J{number}" for number in rng.sample(range(1000, 9999), 2))
    story.let(matter=matter, boss=boss, peer=peer)
    days = story.days(story.begins.date() - timedelta(30), story.begins.date() - timedelta(1))
    dates = sorted(rng.sample(days, _RECEIPTS))
    # The last four always count. One is over any cap, and another, under any cap, is partly returned.
    large, returned, *plain = rng.sample(dates[-4:], 4)
    bought = {day: _receipt(story, day, *((140, 220) if day == large else (12, 40))) for day in dates}
    sittings, names = story.moments(3), iter(rng.sample(range(1000, 9999), 2 * _RECEIPTS))

    def photograph(kind: str, receipt: _Receipt, note: str = code) -> str:
        text = story.say(f"<receipts_total_{kind}>\n<receipts_total_note>", None, note=note, **receipt.slots)
        image = ocr.save_image(
            image_path=f"Scans/IMG_{next(names)}.jpg", text=text, confidence=rng.randint(86, 98) / 100
        )
        return story.do(rng.choice(sittings), image)

    story.tell(
        story.fact("job code", code, about=matter), Note("<Matter>"), sittings[0], "receipts_total_code", report=True
    )
    papers = [("till", receipt) for receipt in bought.values()]
    papers += [("till", bought[plain[0]]), ("slip", bought[plain[1]]), ("return", bought[returned])]
    rng.shuffle(papers)
    strays: list[_Receipt] = []
    extra = story.fact("other papers that count", 0, about=code)
    for kind, receipt in papers:
        story.evidence(
            photograph(kind, receipt), shows=[receipt.slots["auth" if kind == "slip" else "number"]], fact=extra
        )
    for kind, note, cue in (("quote", code, "not a receipt"), ("till", other_code, "")):
        strays.append(stray := _receipt(story, rng.choice(dates[-4:]), 12, 40))
        with story.conflict(extra, len(strays), "only a quotation" if cue else "another job"):
            story.evidence(
                photograph(kind, stray, note), shows=[stray.total], cue=[cue or note], terms=[code, "receipt"]
            )

    def total(first: date, most: float, stray: int) -> float:
        counted = [receipt for receipt in (*bought.values(), *strays[stray - 1 : stray]) if receipt.day >= first]
        refund = bought[returned].slots["second"]
        assert isinstance(refund, Money)
        return round(sum(min(receipt.total, most) for receipt in counted) - refund, 2)

    starts = [day for day in days if day <= dates[-4]]
    day, (limit, limits) = rng.choice(starts), story.choices([Money(most) for most in range(60, 145, 5)])
    other_days = [other for other in starts if total(other, limit, 0) != total(day, limit, 0)]
    _, first, second, _ = story.moments(4)
    since, cap = story.fact("first day", day, about=matter), story.fact("cap", limit, about=matter)
    story.tell(cap, Mail(boss, "<Matter>: receipts"), first, "receipts_total_cap", limits[:5])
    story.tell(since, Slack(peer), second, "receipts_total_since", rng.sample(other_days, min(len(other_days), 5)))
    story.refer_to(matter)

    def outcome(now: Now) -> Outcome:
        amount = total(now[since], now[cap], now[extra])
        now.computed(amount, "each purchase once, capped, less the return", now[since], now[cap])
        return [assistant.submit_answer(answer=amount)]

    def refers_to(now: Now) -> list[str]:
        return list({image["text"].rpartition(": ")[2] for image in now.rows(ocr.images, code)})

    return Ask("<receipts_total_query>", outcome, refers_to, answer="number")
