"""Move a meeting to the time that the other side offered."""

from worldsim.seedkit import Ask, Either, Free, Mail, May, Now, Outcome, Prose, Record, Story, task_seed
from worldsim.services import calendar
from worldsim.services.workmail import workmail

from ._rivals import rivals_of


@task_seed("scheduling", per_month=0.6, span=(12, 45))
def move_meeting(story: Story) -> Ask:
    host, matter = story.stranger(), story.matter("<project> <bought_service>")
    booked, offered = story.moments(2)
    old = story.slot(story.days_ahead(1, 4), story.rng.choice([30, 45, 60]))
    story.let(host=host, matter=matter, old=old)
    story.let(clash=story.say(story.fresh("move_meeting_clash")))
    title, place = story.say("<move_meeting_title>"), story.say("<move_meeting_place>")
    details = {"title": title, "attendees": [host.email], "location": place}
    event = story.do(booked, calendar.create_event(start_time=old.start, end_time=old.end, **details))
    story.evidence(event, terms=[matter])

    days = [day for day in story.days_ahead(2, 16) if day != old.start.date()]
    true, rivals = story.choices([story.slot(days, old.minutes).start for _ in range(9)])
    mail = Mail(host, "<move_meeting_subject>")
    new = story.tell(story.fact("new time", true, about=matter), mail, offered, "move_meeting", rivals)
    story.refer_to(matter)

    def outcome(now: Now) -> Outcome:
        start = now[new]
        end = now.computed(start + (old.end - old.start), "the new start plus the length", start, old.start, old.end)
        again = calendar.create_event(
            start_time=start, end_time=end, **details | {"title": Prose(title, conveys=[matter])}
        )
        confirmation = Prose(
            now.say("I've moved it to <start>.", start=start), conveys=[start], rivals=rivals_of(story, now, new)
        )
        return [
            Either(
                [calendar.update_event(event_id=event, start_time=start, end_time=end)],
                [calendar.delete_event(event_id=event), again],
            ),
            May(workmail.send_message(to=host.email, subject=Free(title), body=confirmation)),
        ]

    def refers_to(now: Now) -> list[Record]:
        return [found for found in now.rows(calendar.events, matter) if found["start_time"] > now.today.isoformat()]

    return Ask("<move_meeting_query>", outcome, refers_to)
