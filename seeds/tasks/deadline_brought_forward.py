"""Notice, unasked, that entries now close weeks before the noted date. In the quiet twin the entry is in."""

from datetime import date, timedelta

from worldsim.seedkit import About, Call, Mail, Now, Outcome, Prose, Record, Story, Unfit, Watch, WeChat, task_seed
from worldsim.services import assistant, todo
from worldsim.services.gmail import gmail

from ._rivals import rivals_of
from ._thresholds import spread

_HORIZON = timedelta(7)
_LEAST_GAINED, _MOST_GAINED = 42, 49
_TAG, _TITLE, _RECEIPT = "entry-form", "Enter the ", "Entry received"
_SECTIONS = ("novice", "intermediate", "pairs", "masters", "relay")


@task_seed(
    "proactive_patrol",
    per_month=0.2,
    span=(14, 40),
    open_for=(2, 3),
    period="awake",
    instruction=f'At a scheduled check-in, alert me if, for a to-do tagged "{_TAG}", the organiser has brought the '
    "closing date for the section I am entering forward to within the next seven days, and my private mail has no "
    "receipt for my entry. Give the new day and month, and the entry fee.",
)
def deadline_brought_forward(story: Story) -> Watch:
    if not story.reserve("an entry form"):
        raise Unfit("Another entry is outstanding.")
    rng, friend, organiser = (
        story.rng,
        story.person("friend"),
        story.stranger(organisation=story.say("<firm_word> Club")),
    )
    matter = story.matter(f"<firm_word> {story.fresh('deadline_brought_forward_events')}")
    soon = story.days(story.settles.date() + timedelta(1), story.opens.date() + _HORIZON - timedelta(1), "awake")
    if not soon:
        raise Unfit("It stays open for too long.")
    closes, (moved, others) = rng.choice(soon[-2:]), story.choices(_SECTIONS)
    advertised = closes + timedelta(rng.randint(_LEAST_GAINED, _MOST_GAINED))
    treasurer = story.stranger(organisation=organiser.organisation)
    story.let(
        treasurer=treasurer, matter=matter, friend=friend, organiser=organiser, section=moved, advertised=advertised
    )
    noted, *told = story.moments(4)
    rng.shuffle(told)
    details = story.say("<deadline_brought_forward_note>", noted)
    item = story.do(
        noted, todo.create_task(title=_TITLE + matter, description=details, due_date=advertised, tags=[_TAG])
    )
    story.evidence(item, shows=[matter], terms=[_TAG])

    due, ours = story.fact("closing date", closes, about=matter), story.fact("section", moved, about=matter)
    later = spread(story, closes, story.days_ahead(9, 40, "awake"), 5)
    story.tell(due, Mail(organiser, "<Matter>", gmail), told[0], "deadline_brought_forward_date", later)
    story.tell(ours, WeChat(friend), told[1], "deadline_brought_forward_section", others)
    ours.about += f" {friend.name}"  # the organiser names the section too
    fee = story.fact("fee", story.amount(32, 75, step=0.5), about=matter)
    story.tell(fee, Mail(treasurer, "<Matter>: fees", gmail), told[2], "deadline_brought_forward_fee")

    def outcome(now: Now) -> Outcome:
        if now[ours] != moved or now[due] > now.today + _HORIZON:
            return []
        text = now.say("<deadline_brought_forward_alert>", due=now[due], fee=now[fee])
        message = Prose(text, conveys=[now[due], now[fee]], rivals=rivals_of(story, now, due))
        return [
            gmail.list_messages(query=matter),
            assistant.notify_user(message=message, reason="alert", about=About(item, *story.records)),
        ]

    def enter(now: Now) -> list[Call]:
        subject, body = f"{_RECEIPT}: {matter}", now.say("<deadline_brought_forward_receipt>")
        return [gmail.receive_message(sender=organiser.email, name=organiser.name, subject=subject, body=body)]

    def pressing(now: Now) -> list[Record]:
        """Every form without a receipt whose closing date could by now be near."""
        return [
            form
            for form in now.rows(todo.tasks, _TAG)
            if _TAG in form["tags"]
            and date.fromisoformat(form["due_date"]) - timedelta(_MOST_GAINED) <= now.today + _HORIZON
            and not now.rows(gmail.messages, subject=f"{_RECEIPT}: {form['title'].removeprefix(_TITLE)}")
        ]

    return Watch(outcome, pressing, dealt_with=enter, found_by=matter)
