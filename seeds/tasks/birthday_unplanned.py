"""Notice, unasked, that what was promised for a relative's birthday is no longer on order, and time is nearly up."""

from datetime import timedelta

from worldsim.seedkit import About, Call, Mail, Now, Outcome, Prose, Record, Story, Unfit, Watch, WeChat, task_seed
from worldsim.services import assistant, claw_wechat, finance
from worldsim.services.gmail import gmail

from ._rivals import rivals_of

_HORIZON = timedelta(7)
_GROUP = "Birthday plot"


@task_seed(
    "proactive_patrol",
    per_month=0.25,
    span=(16, 45),
    open_for=(2, 3),
    period="awake",
    instruction=f'At a scheduled check-in, alert me if something that I took on in a WeChat "{_GROUP}" group has seven '
    "days or fewer left to be ordered, going by the party's date and the shop's notice, and my transactions show no "
    "payment for it that still stands. Name the thing, and the day and month of the last day to order it.",
)
def birthday_unplanned(story: Story) -> Watch:
    if not story.reserve("a birthday to arrange"):
        raise Unfit("Another birthday is being planned.")
    rng, host, helper = story.rng, story.person("family"), story.person("family")
    story.let(gift=story.pick("birthday_unplanned_gifts"))
    matter = story.matter("<coined_word> <Hall|Arms|Lodge> birthday <lunch|tea|party>")
    relative, thing = story.matter("<Aunt|Uncle|Cousin> <birthday_unplanned_name>"), story.say("<gift.thing>")
    shop, price = story.stranger(organisation=story.say("<firm_word> <gift.trade>")), story.amount(45, 130, 0.5)
    story.let(matter=matter, host=host, relative=relative, thing=thing, shop=shop, price=price)
    agreed, *told = story.moments(3)
    rng.shuffle(told)

    def payment(amount: float, note: str) -> Call:
        details = {"merchant": shop.organisation, "category": "gifts", "description": f"{note}: {thing} for {relative}"}
        return finance.post_transaction(amount=amount, **details)

    members = [story.persona.name, host.name, helper.name]
    chat = story.do(agreed, claw_wechat.create_chat(name=f"{_GROUP}: {relative}", type="group", members=members))
    for sender, rule in ((host, "<birthday_unplanned_plan>"), (helper, "<birthday_unplanned_share>")):
        story.do(agreed, claw_wechat.receive_message(chat_id=chat, sender=sender.name, content=story.say(rule, agreed)))
    promise = story.say("<birthday_unplanned_promise>", agreed)
    story.do(agreed, claw_wechat.send_message(chat_id=chat, content=promise))
    story.evidence(chat, shows=[promise], terms=[_GROUP])
    story.evidence(story.do(agreed, payment(price, "Order")), terms=[shop.organisation])
    # The order stands until the last hours, so that no earlier check-in meets the instruction.
    undone = story.between(story.opens - timedelta(hours=20), story.opens)
    refund = story.do(undone, payment(-price, "Refund, order cancelled"))
    story.evidence(refund, shows=["Refund"], terms=[shop.organisation], fact=story.fact("refund", refund, relative))
    apology = Mail(shop, "Your order has been cancelled", gmail)
    lost = apology.plant(story, undone, apology.phrase(story, "birthday_unplanned_lost", undone))
    story.evidence(lost, shows=[thing], terms=[shop.organisation])

    # The last day stays inside the horizon, and each rival's outside it, for as long as the storyline is open.
    soon = story.days(story.settles.date() + timedelta(1), story.opens.date() + _HORIZON - timedelta(1), "awake")
    days_off = story.days_ahead(14, 60, "day_off")
    if not (fitting := [(last, day) for last in soon for day in days_off if 14 <= (day - last).days <= 21]):
        raise Unfit("No party falls at the right distance.")
    last, day = rng.choice(fitting)
    party, notice = story.fact("party", day, matter), story.fact("notice", f"{(day - last).days} days", matter)
    later = [other for other in days_off if other - day > _HORIZON + timedelta(1)]
    story.tell(party, WeChat(host), told[0], "birthday_unplanned_day", rng.sample(later, min(len(later), 5)))
    shorter = [f"{count} days" for count in rng.sample(range(2, 6), 4)]
    story.tell(notice, Mail(shop, "<Matter>", gmail), told[1], "birthday_unplanned_notice", shorter)

    def outcome(now: Now) -> Outcome:
        cutoff = now[party] - timedelta(int(now[notice].split()[0]))
        if cutoff > now.today + _HORIZON:
            return []
        wrong = [cutoff + (other - now[party]) for other in rivals_of(story, now, party)[now[party]]]
        wrong += [now[party] - timedelta(int(other.split()[0])) for other in shorter]
        text, rivals = now.say("<birthday_unplanned_alert>", last=cutoff), [one for one in wrong if one != now[party]]
        message = Prose(text, conveys=[thing.split()[-1], cutoff], rivals={cutoff: rivals})
        return [assistant.notify_user(message=message, reason="alert", about=About(*story.records))]

    def reorder(now: Now) -> list[Call]:
        return [payment(price, "New order")]

    def unordered(now: Now) -> list[Record]:
        def spent(group: Record) -> float:
            rows = now.rows(finance.ledger, f"for {group['name'].partition(': ')[2]}", category="gifts")
            return float(sum(row["amount"] for row in rows if row["date"] >= group["created_at"][:10]))

        return [group for group in now.rows(claw_wechat.chats, _GROUP) if spent(group) <= 0]

    return Watch(outcome, unordered, dealt_with=reorder, found_by=shop.organisation)
