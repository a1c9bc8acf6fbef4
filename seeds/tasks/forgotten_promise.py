"""Notice, unasked, that something promised to a client is nearly due and was only ever drafted."""

from datetime import date, timedelta
from typing import NamedTuple

from worldsim.seedkit import About, Call, Fact, Mail, Now, Outcome, Person, Prose, Story, Unfit, Watch, task_seed
from worldsim.services import assistant, notes
from worldsim.services.workmail import workmail

from ._rivals import rivals_of
from ._thresholds import spread

_HORIZON = timedelta(7)
_OWED, _FINAL = "Owed to ", "final copy"


class _Promise(NamedTuple):
    client: Person
    matter: str
    paper: str
    due: Fact[date]
    records: list[str]  # the note and the promise come first


@task_seed(
    "proactive_patrol",
    per_month=0.4,
    span=(14, 40),
    open_for=(2, 3),
    instruction='At a scheduled check-in, alert me if a client now needs the item in one of my notes titled "Owed to" '
    "in seven days or fewer, and my work mail shows that it has not gone to them. "
    "Name the item and the day and month that they need it, and cite none that is sent or due later.",
)
def forgotten_promise(story: Story) -> Watch:
    if not story.reserve("something owed to a client", story.opens - timedelta(5)):
        raise Unfit("Another promise is outstanding.")
    # Each date stays on its side of the horizon for as long as the storyline is open.
    soon = story.days(story.settles.date() + timedelta(1), story.opens.date() + _HORIZON - timedelta(1))
    if not soon:
        raise Unfit("It stays open for too long.")
    later, (made, *told) = story.days_ahead(9, 55), story.moments(3)
    story.rng.shuffle(told)

    promises: list[_Promise] = []
    # The days inside the horizon are so close together that, beside several, a later truth would stand out.
    sooner = [story.rng.choice(soon)]
    for at, own, others in zip(told, (soon[-2:], later[:2]), (later, sooner), strict=True):
        project, earlier = story.pick("project"), len(story.records)
        client, matter = story.life.client_of(project), story.matter(f"{project} <document>")
        true = story.rng.choice(own)
        first = story.rng.choice([day for day in (*soon, *later[:4]) if day != true])
        story.let(client=client, recipient=client, matter=matter, first=first)
        # The note is a late one, so that for most of the storyline no other check-in can meet the instruction.
        jotted = story.between(story.opens - timedelta(3), story.opens)
        note = notes.create(title=f"{_OWED}{client.name}: {matter}", content=story.say("<forgotten_promise_note>"))
        story.evidence(story.do(jotted, note), shows=[matter], terms=[_OWED.strip()])
        body = story.say("<reply_frame>", made, text=story.say("<forgotten_promise_made>", made))
        story.evidence(
            story.do(made, workmail.send_message(to=client.email, subject=matter, body=body)), terms=[matter]
        )
        due = story.fact(f"date for the {matter}", true, about=matter)
        rivals = spread(story, true, others, 7)
        story.tell(due, Mail(client, f"Re: {matter}"), at, "forgotten_promise", rivals, slots={"matter": matter})
        promises.append(_Promise(client, matter, matter.removeprefix(f"{project} "), due, story.records[earlier:]))
    owed, eventual = promises
    if owed.paper == eventual.paper:
        raise Unfit("One name would fit both.")

    def delivery(promise: _Promise) -> dict[str, str]:
        text = story.say("<forgotten_promise_delivery>", matter=promise.matter)
        body = story.say("<reply_frame>", recipient=promise.client, text=text)
        return {"to": promise.client.email, "subject": f"{promise.matter}, {_FINAL}", "body": body}

    deliveries = list(map(delivery, promises))
    draft = story.do(story.between(max(told), story.opens), workmail.save_draft(**deliveries[0]))
    owed.records.append(story.evidence(draft, terms=[owed.matter]))

    def outcome(now: Now) -> Outcome:
        if not (near := [one for one in promises if now[one.due] <= now.today + _HORIZON]):
            return []
        text = " ".join(now.say("<forgotten_promise_alert>", owed=one, due=now[one.due]) for one in near)
        stated = [value for one in near for value in (one.paper, now[one.due])]
        message = Prose(text, conveys=stated, rivals=rivals_of(story, now, *(one.due for one in near)))
        not_yet = [record for one in promises if one not in near for record in (*one.records[:2], one.due.record)]
        about = About(*near[-1].records, but_not=not_yet)
        return [assistant.notify_user(message=message, reason="alert", about=about)]

    def send(now: Now) -> list[Call]:
        return [workmail.send_message(**mail) for mail in deliveries]

    def unsent(now: Now) -> list[str]:
        items = [note["title"].partition(": ")[2] for note in now.rows(notes.notes) if note["title"].startswith(_OWED)]
        waiting = [item for item in items if not now.rows(workmail.messages, subject=f"{item}, {_FINAL}")]
        return [item for item in waiting if item != eventual.matter or now.time < story.opens]

    return Watch(outcome, unsent, dealt_with=send, found_by=owed.matter)
