"""File the one draft that records the decision in force, and move the links that hung on the old decision."""

from datetime import timedelta
from itertools import product

from worldsim.seedkit import Ask, Mail, Now, Outcome, Record, Slack, Story, Unfit, task_seed
from worldsim.services import claw_obsidian as vault

_OPTIONS = 3
_DECISIONS, _SUPERSEDED = "Decisions", "Superseded"


@task_seed("workflow_execution", per_month=0.3, span=(16, 50), uses=[vault.service])
def link_the_decision(story: Story) -> Ask:
    rng, boss, host = story.rng, story.person("manager"), story.person("client", "supplier")
    former, *leads = (story.person("colleague", "report") for _ in range(_OPTIONS + 1))
    clerk = story.person("colleague", "report")
    matter = story.matter("<project> <link_the_decision_jobs>")
    story.let(matter=matter, boss=boss, host=host, former=former, clerk=clerk)
    began, drafted, *told = story.moments(5)
    days = story.days_ahead(8, 45)
    monday = {day: day - timedelta(day.weekday()) for day in days}
    weeks = sorted(set(monday.values()))[1 : _OPTIONS + 1]
    if len(weeks) < _OPTIONS:
        raise Unfit("There are too few working weeks ahead.")

    def note(title: str, text: str, folder: str, later: bool = False) -> str:
        at = drafted if later else began
        content = story.say(text, at)
        made = vault.create_note(title=story.say(title, at), folder=folder, content=content)
        return story.evidence(story.do(at, made), shows=[content], terms=[matter])

    old = note("<Matter>: decision", "<link_the_decision_old>", _DECISIONS)
    hub = note("<Matter>: overview", "<link_the_decision_hub>", "Work")
    working = [story.fresh("link_the_decision_working") for _ in range(3)]
    *hanging, _ = (note(scene["title"], scene["text"], "Work") for scene in working)
    hanging = hanging[: rng.randint(1, 2)]
    diary = note("<Matter>: how it went on <today.iso>", "<link_the_decision_diary>", "Daily")
    for source in (hub, *hanging, diary):
        story.do(began, vault.add_link(from_note_id=source, to_note_id=old))
    drafts = {}
    for letter, (lead, week) in zip("ABCDEFGHJ", rng.sample(list(product(leads, weeks)), _OPTIONS**2), strict=True):
        story.let(lead=lead, week=week)
        text = story.fresh("link_the_decision_draft_note")
        drafts[lead.name, week] = note(f"<Matter>: decision, version {letter}", text, "Drafts", later=True)

    rng.shuffle(told)
    start = story.fact("start", rng.choice([day for day in days if monday[day] in weeks]), about=matter)
    elsewhen = [day for day in days if monday[day] in weeks and monday[day] != monday[start.value]]
    story.tell(
        start, Mail(host, "<Matter>"), told[0], "link_the_decision_start", rng.sample(elsewhen, len(elsewhen))[:6]
    )
    true, rivals = story.choices(leads)
    who = story.tell(story.fact("lead", true, about=matter), Slack(boss), told[1], "link_the_decision_lead", rivals)
    for fact, person in ((start, host), (who, boss)):
        fact.about += f" {person.name}"  # the drafts name every lead and week
    code, codes = story.choices([f"DL-{number}" for number in rng.sample(range(110, 990), 3)])
    entry = story.fact("log number", code, about=matter)
    story.tell(entry, Slack(clerk), told[2], "link_the_decision_log", codes, report=True)
    story.refer_to(matter)

    def outcome(now: Now) -> Outcome:
        new = drafts[now[who].name, monday[now[start]]]
        return [
            vault.file_note(note_id=new, folder=_DECISIONS, tags=[now[entry]]),
            vault.file_note(note_id=old, folder=_SUPERSEDED),
            *(vault.remove_link(from_note_id=source, to_note_id=old) for source in (hub, *hanging)),
            *(vault.add_link(from_note_id=source, to_note_id=new) for source in (hub, *hanging)),
        ]

    def refers_to(now: Now) -> list[Record]:
        return now.rows(vault.notes, matter, folder=_DECISIONS)

    return Ask("<link_the_decision_query>", outcome, refers_to)
