"""Notice, unasked, that something held for the persona will go unless they ring back. In the quiet twin they have."""

import re
from datetime import timedelta

from worldsim.devices.phone import records as phone
from worldsim.seedkit import About, Call, Mail, Now, Outcome, Prose, Record, Story, Unfit, Watch, task_seed
from worldsim.services import assistant
from worldsim.services.gmail import gmail

from ._rivals import rivals_of
from ._thresholds import spread

_HORIZON = timedelta(7)
_ASKS_FOR_A_CALL = re.compile(r"holding\b[^.]* for you\b.*\b(ring|call|phone)\b", re.DOTALL | re.IGNORECASE)


@task_seed(
    "proactive_patrol",
    per_month=0.3,
    span=(14, 40),
    open_for=(2, 3),
    period="awake",
    uses=[phone.service],
    instruction="At a scheduled check-in, alert me if a voicemail on my phone says that a firm is holding something "
    "for me until I ring back, the last day for that is seven days away or fewer, and I have not rung that number "
    "since the voicemail. Give that last day, with its month, and the price.",
)
def urgent_voicemail(story: Story) -> Watch:
    if not story.reserve("something held until a call", story.opens - timedelta(3)):
        raise Unfit("Another firm is waiting for a call.")
    scene = story.fresh("urgent_voicemail_things")
    matter, firm = story.matter(f"<coined_word> {scene['thing']}"), story.say(f"<firm_word> {scene['trade']}")
    number = story.say(f"<my.phone_block.digits>{story.fresh('phone_lines')}")
    seller = story.stranger(organisation=firm).model_copy(update={"phone": number})
    cashier = story.stranger(organisation=firm)
    story.claim(number, services=[phone.service], start=story.begins)
    story.let(seller=seller, cashier=cashier, firm=firm, matter=matter)

    def call(kind: str, **details: object) -> Call:
        return phone.log_call(number=number, name=seller.name, kind=kind, **details)

    # The first enquiry is a call to the same number, which answers nothing that came later.
    enquired, *told = story.moments(3)
    story.rng.shuffle(told)
    story.do(enquired, call("outgoing", seconds=story.rng.randint(90, 400)))
    # It must be inside the horizon, and each rival outside it, for as long as the storyline is open.
    soon = story.days(story.settles.date() + timedelta(1), story.opens.date() + _HORIZON - timedelta(1), "awake")
    if not soon:
        raise Unfit("It stays open for too long.")
    last_day = story.fact("last day", story.rng.choice(soon[-2:]), about=matter)
    later = spread(story, last_day.value, story.days_ahead(9, 50, "awake"))
    story.tell(last_day, Mail(seller, "Your <matter>", gmail), told[0], "urgent_voicemail_day", later)
    low, high = map(float, scene["costs"])
    price = story.fact("price", story.amount(low, high, step=5), about=matter)
    story.tell(price, Mail(cashier, "<Matter>: price", gmail), told[1], "urgent_voicemail_price")

    # It comes last, so that no other storyline's check-in finds it waiting for weeks.
    rang = story.between(story.opens - timedelta(1), story.opens)
    voicemail = story.do(rang, call("missed", voicemail=story.say(story.fresh("urgent_voicemail_message"), rang)))
    story.evidence(voicemail, shows=[matter], fact=story.fact("request for a call", voicemail, matter, "holding"))

    def outcome(now: Now) -> Outcome:
        if now[last_day] > now.today + _HORIZON:
            return []
        alert = now.say("<urgent_voicemail_alert>", day=now[last_day], price=now[price])
        message = Prose(alert, conveys=[now[last_day], now[price]], rivals=rivals_of(story, now, last_day))
        return [assistant.notify_user(message=message, reason="alert", about=About(voicemail, *story.records))]

    def ring_back(now: Now) -> list[Call]:
        return [call("outgoing", seconds=214)]

    def unanswered(now: Now) -> list[Record]:
        made = now.rows(phone.calls, kind="outgoing")
        return [
            left
            for left in now.rows(phone.calls, "holding")
            if _ASKS_FOR_A_CALL.search(left["voicemail"])
            and not any(own["number"] == left["number"] and own["timestamp"] > left["timestamp"] for own in made)
        ]

    return Watch(outcome, unanswered, dealt_with=ring_back, found_by=seller.name)
