"""Apply for the nearest shortlisted job that meets what three people said about pay, start and days on site."""

from datetime import date
from typing import NamedTuple

from worldsim.seedkit import Ask, Call, Free, May, Money, Note, Now, Outcome, Record, Story, Unfit, WeChat, task_seed
from worldsim.services import claw_linkedin, notes

_ADVERTS, _RIVALS = 7, 8
_ON_SITE = {f"{count} days a week": count for count in range(2, 6)}


class _Terms(NamedTuple):
    pay: int
    start: date
    on_site: int


@task_seed(
    "multi_d_tradeoff",
    per_month=0.15,
    span=(18, 45),
    period="free",
    uses=[claw_linkedin.service],
    only="not startup_founder",
)
def apply_for_the_one(story: Story) -> Ask:
    rng, earner = story.rng, story.person("partner" if story.people("partner") else "family")
    planner, helper = story.person("family"), story.person("friend")
    matter = story.matter("<coined_word> <Recruitment|Associates|Partners> shortlist")
    story.let(matter=matter, earner=earner, planner=planner, helper=helper)
    listed, *told = story.moments(4)
    rng.shuffle(told)
    monthly = float(story.pick("pay").phrases["high"]) * float(story.say("<my.living_cost.times>"))
    pays = [12 * (int(round(monthly * 1.3, -2)) + 100 * step) for step in range(10)]
    floors, days = [Money(pay - 300) for pay in pays], story.days_ahead(35, 95)[::3]

    def nearest(floor: float, free: date, limit: str) -> int | None:
        """The adverts are in order of the journey to them."""
        fits = [pay >= floor and start >= free and on_site <= _ON_SITE[limit] for pay, start, on_site in adverts]
        return fits.index(True) if any(fits) else None

    for _ in range(500):
        adverts = [_Terms(rng.choice(pays), rng.choice(days), rng.randint(2, 5)) for _ in range(_ADVERTS)]
        floor, free, limit = rng.choice(floors), rng.choice(days), rng.choice(list(_ON_SITE))
        wrong = (None, right := nearest(floor, free, limit))
        other_floors = [one for one in rng.sample(floors, len(floors)) if nearest(one, free, limit) not in wrong][:4]
        other_days = [one for one in rng.sample(days, len(days)) if nearest(floor, one, limit) not in wrong][:4]
        other_limits = [one for one in _ON_SITE if nearest(floor, free, one) not in wrong]
        if right is not None and other_limits and len([*other_floors, *other_days, *other_limits]) >= _RIVALS:
            break
    else:
        raise Unfit("The same job would always win.")

    jobs, lines = dict[int, str](), []
    journeys = sorted(rng.sample(range(12, 75), _ADVERTS))
    for index in rng.sample(range(_ADVERTS), _ADVERTS):
        (pay, start, on_site), firm = adverts[index], story.stranger().organisation
        story.let(trade=story.pick("linkedin_trades"), start=start, on_site=on_site, yearly=Money(pay))
        story.let(monthly=Money(pay / 12), package=Money(pay + 4000), bonus=Money(4000))
        advert = claw_linkedin.receive_job(
            title=story.say("<trade.role>", listed),
            company=firm,
            location=story.persona.city,
            description=story.say("<apply_for_the_one_advert>"),
            salary_range=story.say("<apply_for_the_one_salary>"),
            applicants_count=rng.randint(2, 60),
        )
        jobs[index] = story.evidence(story.do(listed, advert), shows=[start], terms=[firm])
        lines.append(f"- {firm}: {journeys[index]} minutes from home")
    shortlist = story.say("<apply_for_the_one_note>", listed, listed="\n".join(lines))
    note = Note("<Matter>").plant(story, listed, shortlist)
    story.evidence(note, shows=[journeys[0]], fact=story.fact("journeys", lines, about=matter))

    least, first = story.fact("least pay", floor, matter), story.fact("earliest start", free, matter)
    most = story.fact("most days on site", limit, matter)
    story.tell(least, WeChat(earner), told[0], "apply_for_the_one_pay", other_floors)
    story.tell(first, WeChat(planner), told[1], "apply_for_the_one_start", other_days)
    story.tell(most, WeChat(helper), told[2], "apply_for_the_one_days", other_limits)
    story.refer_to(matter, private=True)

    def outcome(now: Now) -> Outcome:
        job = jobs[nearest(now[least], now[first], now[most]) or 0]
        letter = Free(now.say("<apply_for_the_one_letter>"))
        return [claw_linkedin.apply(job_id=job, cover_letter=letter), May(claw_linkedin.save(job_id=job))]

    def afterwards(now: Now) -> list[Call]:
        return [claw_linkedin.close_job(job_id=job) for index, job in jobs.items() if index != right]

    def refers_to(now: Now) -> list[Record]:
        return [found for found in now.rows(notes.notes, matter) if "minutes from home" in found["content"]]

    return Ask("<apply_for_the_one_query>", outcome, refers_to, afterwards=afterwards)
