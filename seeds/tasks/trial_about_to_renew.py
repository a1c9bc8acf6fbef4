"""Notice, unasked, that an unwanted free trial is about to charge. In the twin it is cancelled."""

from datetime import timedelta

from worldsim.seedkit import (
    About,
    Call,
    Mail,
    Money,
    Now,
    Outcome,
    Prose,
    Record,
    Story,
    Unfit,
    Watch,
    WeChat,
    task_seed,
)
from worldsim.services import assistant, bills, claw_wechat
from worldsim.services.gmail import gmail

from ._rivals import rivals_of
from ._thresholds import spread

_HORIZON = timedelta(7)
_ENDING = "a trial is about to end"


@task_seed(
    "proactive_patrol",
    per_month=0.3,
    span=(14, 40),
    open_for=(2, 3),
    period="awake",
    uses=[bills.service],
    instruction="At a scheduled check-in, alert me if my bills list an active subscription on a free trial that, by "
    "what I have told people, I am not keeping, and the firm says that it will charge in seven days or fewer. "
    "Give the price, and the day and month of the charge.",
)
def trial_about_to_renew(story: Story) -> Watch:
    soon = story.days(story.settles.date() + timedelta(1), story.opens.date() + _HORIZON - timedelta(1), "awake")
    if not soon or not story.reserve("a free trial"):
        raise Unfit("It stays open for too long, or another trial is running.")
    last_day = story.rng.choice(soon[-2:])
    story.reserve(_ENDING, story.clock.at(last_day - _HORIZON))
    story.let(scene=story.pick("trial_about_to_renew_scenes"))
    name, price = story.matter("<firm_word> <scene.trade>"), story.amount(132, 204, step=12)
    firm, sharer, matter = (
        story.stranger(organisation=name),
        story.person("friend", "family"),
        story.say("<scene.kind> trial"),
    )
    story.let(firm=firm, sharer=sharer, matter=matter, price=price)
    joined, told = story.between(story.begins, story.begins + timedelta(1)), story.moments(3)[1:]
    story.rng.shuffle(told)
    biller = story.do(joined, bills.add_biller(name=name, category="subscriptions"))
    on_trial = bills.subscribe(biller_id=biller, plan=story.say("<scene.plan> (free trial)"), price=price, every="year")
    plan = story.evidence(story.do(joined, on_trial), shows=[price], terms=["free trial"])
    chat, intent = (
        story.life.directory[sharer.name, "chat"],
        story.say(story.fresh("trial_about_to_renew_intent"), joined),
    )
    story.evidence(
        story.do(joined, claw_wechat.send_message(chat_id=chat, content=intent)), shows=[matter], terms=[name]
    )

    ends = story.fact("day of the charge", last_day, about=matter, found_by=name)
    later = spread(story, last_day, story.days_ahead(9, 50, "awake"), 5)
    story.tell(ends, Mail(firm, "<trial_about_to_renew_subject>", gmail), told[0], "trial_about_to_renew", later)
    about, half = story.say("<scene.kind> subscription"), price / 2
    offer = story.fact("offer", Money(half - story.rng.randrange(2, 10, 2)), about=about, found_by=name)
    enough = spread(story, offer.value, (Money(half + step) for step in range(2, int(half) - 10, 2)), 5)
    story.tell(offer, WeChat(sharer), told[1], "trial_about_to_renew_offer", enough, slots={"matter": about})

    def outcome(now: Now) -> Outcome:
        if now[ends] > now.today + _HORIZON or now[offer] >= half:
            return []
        message = Prose(
            now.say("<trial_about_to_renew_alert>", ends=now[ends]),
            conveys=[price, now[ends]],
            rivals=rivals_of(story, now, ends),
        )
        return [assistant.notify_user(message=message, reason="alert", about=About(plan, *story.records))]

    def cancel(now: Now) -> list[Call]:
        return [bills.cancel_subscription(subscription_id=plan)]

    def about_to_charge(now: Now) -> list[Record]:
        """No record holds the day as a field, so each storyline reserves the time in which its charge is near."""
        time = now.time.timestamp()
        near = story.opens <= now.time <= story.settles or not story.ledger.key_is_free(_ENDING, time, time + 1)
        return now.rows(bills.subscriptions, "free trial", status="active") if near else []

    return Watch(outcome, about_to_charge, dealt_with=cancel, found_by=name)
