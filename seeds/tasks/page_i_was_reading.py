"""Act on one of several look-alike pages. Only the logs say which one the persona was reading."""

from itertools import cycle

from worldsim.seedkit import MAX_CONFLICTS, Ask, Now, Outcome, Story, task_seed
from worldsim.services import claw_notion

_PROPOSALS = 5
_A_PROPER_READ = 5 * 60


@task_seed("info_triage", per_month=0.4, span=(7, 20))
def page_i_was_reading(story: Story) -> Ask:
    matter = story.matter("<project> <bought_service>")
    _, *sittings = story.moments(3)
    read, other = story.rng.sample(sittings, 2)
    story.let(matter=matter, day=read.date())
    pages, going_rate = [], story.amount(1200, 4500)
    for _ in range(_PROPOSALS):
        filed = story.between(story.begins, story.clock.at(sittings[0].date()))
        story.let(firm=story.stranger().organisation, price=story.amount(0.7 * going_rate, 1.4 * going_rate, step=10))
        pitch = story.fresh("page_i_was_reading_pitches")
        properties = {"Supplier": story.slots["firm"], "Status": "Received"}
        blocks = [{"type": "heading", "text": "Summary"}, {"text": story.say(pitch, filed)}]
        create = claw_notion.receive_page(
            title=story.say("<Matter> proposal: <firm>"), properties=properties, blocks=blocks
        )
        pages.append(story.evidence(story.do(filed, create), shows=["Received"], terms=[matter]))

    true, others = story.choices(pages)
    page = story.fact("page", true, about=matter)
    day = [read.date().isoformat()]
    story.logged(read, claw_notion.get_page(page_id=true), seconds=story.rng.randint(720, 1900), terms=day, fact=page)
    for rival, _ in zip(cycle(others), range(MAX_CONFLICTS)):
        glance = story.rng.random() < 0.5
        with story.conflict(page, rival, "only a glance" if glance else "another day"):
            seconds = story.rng.randint(4, 25) if glance else story.rng.randint(720, 1900)
            at = story.during((read if glance else other).date())
            story.logged(at, claw_notion.get_page(page_id=rival), seconds=seconds, cue=True)
    story.refer_to(matter)

    def outcome(now: Now) -> Outcome:
        return [claw_notion.update_page_properties(page_id=now[page], properties={"Status": "Shortlisted"})]

    def refers_to(now: Now) -> list[str]:
        proposals = {found["page_id"] for found in now.rows(claw_notion.pages, matter)}
        visits = [entry for entry in now.logs("claw_notion", "get_page") if entry.time.startswith(day[0])]
        return sorted({entry.reference for entry in visits if (entry.seconds or 0) >= _A_PROPER_READ} & proposals)

    return Ask("<page_i_was_reading_query>", outcome, refers_to)
