"""Who stands in for a colleague on leave: as a question, and chained into a change of guests."""

from datetime import timedelta

from worldsim.seedkit import Ask, Now, OneOf, Outcome, Person, Record, Slack, Story, Unfit, task_seed
from worldsim.services import assistant, contacts, meeting


def _known_by_first_name(story: Story) -> list[Person]:
    """Those at the company whose first name alone says who they are."""
    firsts = [person.first for person in story.persona.cast]
    staff = story.people("manager", "colleague", "report")
    return [person for person in staff if firsts.count(person.first) == 1]


@task_seed("info_triage", per_month=0.3, span=(14, 50))
def who_is_covering(story: Story) -> Ask:
    away, matter = story.person("colleague"), story.matter("<project> <document>")
    leaves = story.days_ahead(1, 7)[0]
    story.let(away=away, matter=matter, leaves=leaves, returns=leaves + timedelta(14))
    true, rivals = story.choices([person for person in _known_by_first_name(story) if person != away])
    start = story.clock.at(leaves)
    if not all(story.reserve(f"{one.first}'s whereabouts", start, start + timedelta(14)) for one in (away, true)):
        raise Unfit("Another storyline needs one of them elsewhere.")
    if not story.reserve(f"{away.first}'s leave", story.begins - timedelta(40)):
        raise Unfit(f"{away.name} has only just been on leave.")
    [told] = story.moments(1)
    cover = story.tell(story.fact("stand-in", true, about=matter), Slack(away), told, "cover", rivals)
    story.refer_to(matter)

    def outcome(now: Now) -> Outcome:
        person = now[cover]
        with_address = f"{person.name} ({person.email})", f"{person.name} <{person.email}>"
        return [assistant.submit_answer(answer=OneOf(person.first, person.name, person.email, *with_address))]

    return Ask("<who_is_covering_query>", outcome, lambda now: now.colleagues_called(away.first), answer="text")


@task_seed("workflow_execution", per_month=0.3, span=(14, 50))
def swap_in_cover(story: Story) -> Ask:
    cover = story.chain(who_is_covering)
    away, leaves, client = story.slots["away"], story.slots["leaves"], story.person("client")
    slot = story.slot(story.days(leaves, leaves + timedelta(10)), 45)
    story.let(client=client, slot=slot)
    booked = story.between(story.begins, story.opens)
    topic, guests = story.say("<swap_in_cover_topic>"), [away.email, client.email]
    call = story.do(
        booked, meeting.create(topic=topic, start_time=slot.start, duration_minutes=45, participants=guests)
    )
    story.evidence(call, shows=[away.email], terms=[cover.about])

    def outcome(now: Now) -> Outcome:
        person = now[cover]
        return [
            contacts.search(query=person.first),
            meeting.remove_participant(meeting_id=call, email=away.email),
            meeting.add_participant(meeting_id=call, email=person.email, role=OneOf("attendee", "panelist")),
        ]

    def refers_to(now: Now) -> list[Record]:
        return now.rows(meeting.meetings, cover.about, status="scheduled")

    return Ask("<swap_in_cover_query>", outcome, refers_to)
