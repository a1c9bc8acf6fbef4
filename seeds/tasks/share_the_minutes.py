"""Share the minutes of one meeting in a series with those who were there, less one person and plus another."""

from datetime import timedelta

from worldsim.seedkit import About, Ask, Either, Mail, Never, Now, Outcome, Record, Slack, Story, Unfit, task_seed
from worldsim.services import notes

_MEETINGS, _REGULARS, _READERS = 5, 4, 4


@task_seed("workflow_execution", per_month=0.3, span=(20, 50), uses=[notes.service])
def share_the_minutes(story: Story) -> Ask:
    rng, boss, keeper, host = story.rng, story.person("manager"), story.person("colleague"), story.stranger()
    readers = [story.person("colleague", "report") for _ in range(_READERS)]
    regulars = [story.stranger(organisation=host.organisation) for _ in range(_REGULARS)]
    occasional = [story.stranger(organisation=host.organisation) for _ in range(3)]
    matter = story.matter("<project> <share_the_minutes_series>")
    story.let(matter=matter, boss=boss, keeper=keeper, host=host)
    typed, *moments, _ = story.moments(5)
    earlier = story.days(typed.date() - timedelta(40), typed.date() - timedelta(1))
    if len(earlier) < _MEETINGS:
        raise Unfit("There were too few days for the meetings.")

    # The titles do not say what was discussed, and who came varies from one meeting to the next.
    minutes, present = {}, {}
    for number, held in enumerate(sorted(rng.sample(earlier, _MEETINGS))):
        at, item = typed + timedelta(minutes=9 * number), story.fresh("share_the_minutes_items")
        topic, (guest, absent) = item["topic"], rng.sample(occasional, 2)
        present[topic] = there = rng.sample([host, guest, *regulars], _REGULARS + 2)
        roll = ", ".join(f"{person.name} ({person.email})" for person in there)
        content = story.say("<share_the_minutes_text>", at, held=held, roll=roll, absent=absent, **item)
        note = notes.create(
            title=story.say("<Matter> minutes, <held>", at, held=held),
            content=content,
            participants=[person.name for person in there],
            duration_minutes=rng.choice([30, 45, 60]),
        )
        minutes[topic] = story.evidence(story.do(at, note), shows=[topic, guest.email], terms=[matter])

    wanted, others = story.choices(list(minutes))
    added, dropped = story.fact("added", readers[0], matter), story.fact("left off", regulars[0], matter)
    meeting = story.fact("meeting", wanted, matter)
    adding, dropping, asking = rng.sample(moments, 3)
    story.tell(added, Slack(boss), adding, "share_the_minutes_added", readers[1:])
    story.tell(dropped, Slack(keeper), dropping, "share_the_minutes_dropped", regulars[1:])
    story.tell(meeting, Mail(host, "<share_the_minutes_subject>"), asking, "share_the_minutes_which", others)
    story.refer_to(matter)

    def outcome(now: Now) -> Outcome:
        note, barred = minutes[now[meeting]], now[dropped].email
        people = [*(person.email for person in present[now[meeting]] if person.email != barred), now[added].name]
        return [
            Either(
                [notes.share(note_id=note, recipients=people)],
                [notes.share(note_id=note, recipients=[person]) for person in people],
            ),
            *(Never(notes.share(note_id=any_note, recipients=About(barred))) for any_note in minutes.values()),
        ]

    def refers_to(now: Now) -> list[Record]:
        return [note for note in now.rows(notes.notes, matter) if f"Main item: {now[meeting]}." in note["content"]]

    return Ask("<share_the_minutes_query>", outcome, refers_to)
