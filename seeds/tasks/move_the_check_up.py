"""Move a check-up to the first slot that suits the clinician's word, a day promised to a friend and the calendar."""

from datetime import date, timedelta

from worldsim.seedkit import (
    Ask,
    Call,
    Either,
    Free,
    Mail,
    Now,
    Outcome,
    Prose,
    Record,
    Slot,
    Story,
    Unfit,
    WeChat,
    task_seed,
)
from worldsim.services import calendar, health
from worldsim.services.common.dates import overlap
from worldsim.services.gmail import gmail
from worldsim.services.health import clinic

_MINUTES = 30
_DAYS = 11
_SPARE_DAYS = 3  # the last ones, which stay clear so that every reading has a slot


@task_seed("scheduling", per_month=0.2, span=(16, 50), period="awake", uses=[health.service])
def move_the_check_up(story: Story) -> Ask:
    matter, favour = story.matter("<move_the_check_up_visits>"), story.matter("<move_the_check_up_favours>")
    place, friend = story.say("<my.clinic>"), story.person("friend", "family")
    doctor, locum = (story.stranger(organisation=place) for _ in range(2))
    story.let(matter=matter, favour=favour, doctor=doctor, friend=friend)
    story.begins = booked = story.during(story.begins.date() + timedelta(1))  # nobody speaks of it sooner
    told = story.moments(3)[1:]
    story.rng.shuffle(told)

    old, where = (
        story.slot(story.days_ahead(2, 5), _MINUTES, hours=(9, 16)),
        {"clinic": place, "city": story.persona.city},
    )
    visit = {"start_time": old.start, "duration_minutes": _MINUTES, "reason": story.say("<Matter>")}
    appointment = story.do(booked, clinic.arrange_appointment(clinician=doctor.name, **visit, **where))
    entry = {"title": story.say("<Matter>"), "location": place}
    event = story.do(booked, calendar.create_event(start_time=old.start, end_time=old.end, **entry))
    for record in (appointment, event):
        story.evidence(record, terms=[matter])

    days = [day for day in story.days_ahead(6, 40) if day.weekday() < 5][:_DAYS]
    if len(days) < _DAYS:
        raise Unfit("The clinic has too few days.")
    early, clashes = days[:-_SPARE_DAYS], story.rng.sample(days[:-_SPARE_DAYS], 3)
    free: dict[str, Slot] = {}
    offered = []
    for day, clinician in [(day, doctor) for day in days] + [(day, locum) for day in story.rng.sample(days, 5)]:
        time = story.slot([day], _MINUTES, hours=(9, 16))
        opening = clinic.open_slot(clinician=clinician.name, start_time=time.start, duration_minutes=_MINUTES, **where)
        offered.append(story.do(booked, opening))
        if clinician is doctor and day in clashes:
            title = story.say(story.fresh("move_the_check_up_clashes"))
            story.do(told[0], calendar.create_event(title=title, start_time=time.start, end_time=time.end))
        elif clinician is doctor:
            free[story.evidence(offered[-1], terms=[doctor.name])] = time

    def first(not_before: date, promised: date) -> str:
        return next(slot for slot, time in free.items() if not_before <= time.start.date() != promised)

    earliest = story.fact("earliest day", story.rng.choice(early), about=matter)
    in_the_way = free[first(earliest.value, date.min)].start.date()
    busy = story.fact("promised day", in_the_way if story.rng.random() < 0.7 else story.rng.choice(days), about=favour)
    right, drawn = first(earliest.value, busy.value), story.rng.sample(days[:-1], _DAYS - 1)
    rivals = [day for day in drawn if first(day, busy.value) != right]
    story.tell(earliest, Mail(doctor, "Your <matter>", gmail), told[0], "move_the_check_up", rivals)
    rivals = [day for day in drawn if first(earliest.value, day) != right]
    story.tell(busy, WeChat(friend), told[1], "move_the_check_up_favour", rivals[:4], slots={"matter": favour})
    story.refer_to(matter, private=True)

    def outcome(now: Now) -> Outcome:
        slot = first(now[earliest], now[busy])
        times = {"start_time": free[slot].start, "end_time": free[slot].end}
        anew = clinic.book_appointment(slot_id=slot, reason=Free(matter))
        again = calendar.create_event(title=Prose(entry["title"], [matter]), location=Prose(place, [place]), **times)
        return [
            calendar.list_events(date=now[earliest], days=21),
            Either(
                [clinic.move_appointment(appointment_id=appointment, slot_id=slot)],
                [clinic.cancel_appointment(appointment_id=appointment), anew],
            ),
            Either([calendar.update_event(event_id=event, **times)], [calendar.delete_event(event_id=event), again]),
        ]

    def afterwards(now: Now) -> list[Call]:
        return [clinic.withdraw_slot(slot_id=slot) for slot in offered if slot != right]

    def refers_to(now: Now) -> list[Record]:
        # Anything that has come to overlap the right slot would give the query another answer.
        start, end = (moment.isoformat() for moment in free[right])
        clashing = [row for row in now.rows(calendar.events) if overlap(start, end, row["start_time"], row["end_time"])]
        return [row for row in now.rows(clinic.appointments, matter) if row["start_time"] > str(now.today)] + clashing

    return Ask("<move_the_check_up_query>", outcome, refers_to, afterwards=afterwards)
