"""Ask for an extension from whoever may grant one of that length, or from whoever is acting for them."""

from datetime import date, timedelta

from worldsim.seedkit import Ask, Free, Mail, Now, Outcome, Prose, Record, Story, Unfit, task_seed
from worldsim.services.stumail import stumail

from ._rivals import rivals_of

_RIVALS = 4


class _CampusMail(Mail):
    """Study is private life, so its senders may also use the private address, and never the employer's."""

    @property
    def private(self) -> bool:
        return True


@task_seed("constraint_solving", per_month=0.3, span=(18, 50), period="awake", uses=[stumail])
def hand_it_in(story: Story) -> Ask:
    rng = story.rng
    office, lecturer, partner, *staff = (story.stranger(organisation="Campus") for _ in range(9))
    approvers, deputies = staff[:3], staff[3:]
    course = story.matter("<hand_it_in_courses>")
    matter = story.matter(f"{course} <hand_it_in_pieces>")
    short, long = rng.choice([(3, 7), (4, 9), (5, 10)])
    issued, *told = story.moments(5)
    rng.shuffle(told)
    days = story.days_ahead(3, 32, "awake")

    def band(due: date, ready: date) -> int:
        return ((ready - due).days > short) + ((ready - due).days > long)

    wanted, due = rng.randrange(3), rng.choice([day for day in days[8:16] if day.weekday() < 5] or days)
    later = [day for day in days if day > due]
    if not (fitting := [day for day in later[: long + 4] if band(due, day) == wanted]):
        raise Unfit("The term has too few days left.")
    ready = rng.choice(fitting)
    other_dues = [day for day in days if day < ready and day.weekday() < 5 and band(day, ready) != wanted]
    other_readies = [day for day in later if band(due, day) != wanted]

    listed = "\n".join(f"{person.name}, {person.email}" for person in rng.sample(staff, len(staff)))
    story.let(course=course, matter=matter, lecturer=lecturer, partner=partner, short=short, long=long, staff=listed)
    story.let(
        tutor=approvers[0], convenor=approvers[1], director=approvers[2], printed=due - timedelta(rng.randint(1, 6))
    )
    rules = _CampusMail(office, "<course>: course rules", stumail).plant(story, issued, story.say("<hand_it_in_rules>"))
    story.evidence(rules, shows=[person.email for person in staff], terms=[course])

    deadline, finished = story.fact("deadline", due, about=matter), story.fact("day it is ready", ready, about=matter)
    for fact, source, at, words, others in (
        (deadline, lecturer, told[0], "hand_it_in_due", other_dues),
        (finished, partner, told[1], "hand_it_in_ready", other_readies),
    ):
        rivals = rng.sample(others, min(len(others), _RIVALS))
        story.tell(fact, _CampusMail(source, "<Matter>", stumail), at, words, rivals)
    acting = {}
    for index, deputy, at in zip(rng.sample(range(3), 2), deputies, told[2:], strict=False):
        absent = approvers[index]
        acting[index] = story.fact(f"who acts for {absent.name}", deputy, about=matter)
        doubts = [other for other in deputies if other != deputy and index == wanted]
        story.tell(acting[index], _CampusMail(absent, "<hand_it_in_away>", stumail), at, "hand_it_in_acting", doubts)
    story.refer_to(matter, private=True)

    def outcome(now: Now) -> Outcome:
        index = band(now[deadline], now[finished])
        person = now[acting[index]] if index in acting else approvers[index]
        body = Prose(
            now.say("<hand_it_in_request>", ready=now[finished]),
            conveys=[now[finished]],
            rivals=rivals_of(story, now, finished),
        )
        return [stumail.send_message(to=person.email, subject=Free(f"Extension: {matter}"), body=body)]

    def refers_to(now: Now) -> list[Record]:
        return now.rows(stumail.messages, f"{course} course rules", subject=f"{course}: course rules")

    return Ask("<hand_it_in_query>", outcome, refers_to)
