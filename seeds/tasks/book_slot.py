"""Book the earliest slot that fits a colleague's day, the calendar and a preference revealed earlier."""

from datetime import datetime, time, timedelta

from worldsim.seedkit import Ask, Free, May, Note, Now, Outcome, Slack, Story, Unfit, task_seed
from worldsim.services import calendar, claw_slack


@task_seed("constraint_solving", per_month=0.5, span=(14, 45))
def book_slot(story: Story) -> Ask:
    peer, matter, clock = story.person("colleague"), story.matter("<project> <document>"), story.clock
    length = timedelta(minutes=story.rng.choice([45, 60]))
    story.let(peer=peer, matter=matter, minutes=length.seconds // 60)
    options = [f"{clock.at(story.begins, clock.opens + late):%H:%M}" for late in (60, 90)]
    rule = story.preference("earliest_meeting", options, Note("<book_slot_note>"), "mornings", about="mornings")
    try:
        earliest = time.fromisoformat(rule.value)
    except ValueError:
        raise Unfit("The preference earliest_meeting must be a time like 10:00.") from None

    true, rivals = story.choices(story.days_ahead(1, 18))
    hours = clock.at(true, clock.opens), clock.at(true, clock.closes)
    if not story.hold(*hours) or not story.reserve(f"{peer.first}'s whereabouts", *hours):
        raise Unfit("That day is not free.")
    # The morning before the rule's hour is free, and so is a gap that is too short.
    free_from = datetime.combine(true, earliest, clock.zone) - timedelta(minutes=story.rng.choice([0, 15]))
    for title in story.rng.sample(story.writer.options("book_slot_events"), story.rng.randint(1, 3)):
        start, guest = free_from, story.person("colleague", "report", "manager")
        end = start + timedelta(minutes=story.rng.choice([30, 45, 60]))
        booking = calendar.create_event(title=story.say(title), start_time=start, end_time=end, attendees=[guest.email])
        story.do(story.between(story.begins, story.opens), booking)
        free_from = end + timedelta(minutes=story.rng.choice([0, 15, 30]))
    if free_from + length > hours[1]:
        raise Unfit("The working day is too short.")
    [told] = story.moments(1)
    day = story.tell(story.fact("day", true, about=matter), Slack(peer), told, "book_slot", rivals)
    story.refer_to(matter)

    def outcome(now: Now) -> Outcome:
        start = datetime.combine(now[day], earliest, clock.zone)
        for event in reversed(now.rows(calendar.events)):
            first, last = (datetime.fromisoformat(event[key]) for key in ("start_time", "end_time"))
            if first < start + length and last > start:
                start = last
        now.computed(start, "the first gap that is long enough, from the rule's hour on", now[day], rule.value)
        end = now.computed(start + length, "the start plus the length", start, length.seconds // 60)
        return [
            calendar.list_events(date=now[day]),
            calendar.create_event(title=Free(matter), start_time=start, end_time=end, attendees=[peer.name]),
            May(claw_slack.post_message(channel_id=story.life.directory[peer.name, "dm"], text=Free("Invite sent."))),
        ]

    return Ask("<book_slot_query>", outcome, lambda now: now.colleagues_called(peer.first))
