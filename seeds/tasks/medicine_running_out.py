"""Notice, unasked, that tablets will run out before their course ends. In the quiet twin a refill is on order."""

import re
from datetime import date, timedelta

from worldsim.seedkit import About, Call, Mail, Now, Outcome, Prose, Record, Story, Unfit, Watch, task_seed
from worldsim.services import assistant, health
from worldsim.services.gmail import gmail
from worldsim.services.health import history, medicines

from ._rivals import rivals_of
from ._thresholds import spread

_HORIZON = timedelta(7)
_A_DAY = 2


@task_seed(
    "proactive_patrol",
    per_month=0.15,
    span=(18, 45),
    open_for=(2, 3),
    period="awake",
    uses=[health.service],
    instruction="At a scheduled check-in, alert me if tablets that my health app has me taking every day will run out "
    "within seven days, before the end of the course that the prescriber gave me, and the app shows no refill on "
    "order. Name the medicine, and the day and month that the course ends.",
)
def medicine_running_out(story: Story) -> Watch:
    if not story.reserve("a course of tablets"):
        raise Unfit("Another course is under way.")
    story.let(drug=story.pick("medicine_running_out_drugs"))
    matter, name = story.matter("<drug.name.lower> course"), story.say("<drug.name>")
    doctor = story.stranger(organisation=story.say("<my.clinic>"))
    chemist = story.stranger(organisation=story.say("<firm_word> Pharmacy"))
    story.begins = prescribed = story.during(story.begins.date() + timedelta(1))  # nobody speaks of it sooner
    told = story.moments(3)[1:]
    story.rng.shuffle(told)

    # With the top-up, the tablets last until the storyline is settled, and no more than two days longer.
    begun, first_supply_ends = prescribed.date() + timedelta(1), story.settles.date() - timedelta(1)
    supplied = _A_DAY * ((first_supply_ends - begun).days + 1)
    story.let(matter=matter, doctor=doctor, chemist=chemist, begun=begun, supplied=supplied)
    label = {
        "dosage": story.say("<drug.dosage>"),
        "instructions": story.say("<medicine_running_out_label>", prescribed),
    }
    source = {"prescriber": doctor.name, "pharmacy": chemist.organisation}
    medication = story.do(
        prescribed, medicines.prescribe(name=name, doses_per_day=_A_DAY, refills_allowed=1, **label, **source)
    )
    story.evidence(medication, shows=[supplied], terms=["every day"])

    few = story.rng.choice([2, 3])
    lasting = [few, *spread(story, few, (10, 12, 14, 15, 20, 21, 28, 30, 42, 45, 56), 7)]
    top_ups = {f"{_A_DAY * days} tablets": timedelta(days) for days in lasting}
    given, *many = top_ups
    extra = story.fact("top-up", given, about=matter)
    runs_out = first_supply_ends + top_ups[extra.value]
    ends = story.fact("end of the course", runs_out + timedelta(story.rng.randint(5, 18)), about=matter)
    # These days are so close together that, beside several, the truth would stand out.
    sooner = [story.rng.choice(story.days(story.opens.date() + timedelta(1), runs_out, "awake"))]
    story.tell(ends, Mail(doctor, "Your <matter>", gmail), told[0], "medicine_running_out", sooner)
    mail = Mail(chemist, "Your prescription", gmail)
    story.tell(extra, mail, told[1], "medicine_running_out_top_up", many, report=True)

    def outcome(now: Now) -> Outcome:
        last = first_supply_ends + top_ups[now[extra]]
        if last >= now[ends] or last > now.today + _HORIZON:
            return []
        text = now.say("<medicine_running_out_alert>", last=last, ends=now[ends])
        message = Prose(text, conveys=[name.split()[0], now[ends]], rivals=rivals_of(story, now, ends))
        return [
            history.list_records(kind="refill"),
            assistant.notify_user(message=message, reason="alert", about=About(medication, *story.records)),
        ]

    def order_more(now: Now) -> list[Call]:
        return [medicines.request_refill(medication_id=medication)]

    def running_low(now: Now) -> list[Record]:
        return [
            row
            for row in now.rows(medicines.medications, active=True)
            if _first_supply_ends(row) <= now.today + _HORIZON
            and not now.rows(medicines.refills, medication_id=row["medication_id"])
        ]

    return Watch(outcome, running_low, dealt_with=order_more, found_by=name)


def _first_supply_ends(medication: Record) -> date:
    """Never, for a medicine whose label counts no tablets, such as one taken when needed."""
    if not (count := re.search(r"(\d+) tablets", medication["instructions"])):
        return date.max
    return date.fromisoformat(medication["prescribed_at"][:10]) + timedelta(
        int(count[1]) // medication["doses_per_day"]
    )
