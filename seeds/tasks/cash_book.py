"""Enter a day out's cash in the phone, leaving out what went on the card and what is in there already."""

from datetime import timedelta

from worldsim.devices.phone import records as phone
from worldsim.seedkit import Ask, Money, Now, Outcome, Prose, Record, Story, Unfit, WeChat, task_seed
from worldsim.services import calendar, finance, notes

from ._own_words import jot

_AFTERTHOUGHTS = 3


def _stall(payee: str) -> Prose:
    """Its own name will do, as in "Birchall", and its trade alone will not."""
    name = payee.split()[0]
    return Prose(payee, conveys=[tuple(dict.fromkeys([name.removesuffix("'s"), name.replace("'", "")]))])


def _person(payee: str, others: set[str]) -> Prose:
    """Either name will do, as in "Ana (fuel)", unless another payee has it too."""
    taken = {word for other in others for word in other.split()}
    return Prose(payee, conveys=[(payee, *(word for word in payee.split() if word not in taken))])


@task_seed("workflow_execution", per_month=0.35, span=(18, 50), period="awake", uses=[phone.service])
def cash_book(story: Story) -> Ask:
    driver, booker = story.person("friend"), story.person("friend", "family")
    matter = story.matter(f"<coined_word> {story.fresh('cash_book_outings')}")
    days_off = story.days(story.begins.date() + timedelta(2), story.begins.date() + timedelta(8), "day_off")
    day = story.rng.choice(days_off or [story.begins.date()])
    leaves, returns = story.clock.at(day, 9 * 60), story.clock.at(day, 19 * 60)
    if not days_off or not story.away(leaves, returns):
        raise Unfit("No day is free for an outing.")
    story.claim(f'"day":"{day}"', '"payee"', services=[phone.service], start=leaves)
    story.let(driver=driver, booker=booker, matter=matter)
    outing = calendar.create_event(title=story.say("<Matter>"), start_time=leaves, end_time=returns)
    dated = story.fact("day of the outing", day, about=matter)
    story.evidence(story.do(story.between(story.begins, leaves), outing), shows=[day], fact=dated)

    # No amount is whole, so none can be taken for a day of the month.
    prices = story.rng.sample([Money(tenths / 10) for tenths in range(32, 119) if tenths % 10], 4 + _AFTERTHOUGHTS)
    stalls = story.rng.sample(list(story.writer.options("cash_book_stalls")), len(prices))
    buys = {
        price: (story.say(stall["who"]), story.say(stall["what"])) for price, stall in zip(prices, stalls, strict=True)
    }
    evening, week_on = story.between(returns, returns + timedelta(hours=3)), returns + timedelta(6)

    def line(price: Money) -> str:
        return story.say("<who>, <what>, <price>", who=buys[price][0], what=buys[price][1], price=price)

    def accounted_for(price: Money, by_card: bool) -> str:
        (who, what), at = buys[price], story.between(leaves + timedelta(hours=1), returns)
        if by_card:
            return story.do(at, finance.post_transaction(amount=price, merchant=who, category="leisure"))
        return story.do(at, phone.add_spending(amount=price, payee=who, category="leisure", day=day, comment=what))

    listed = "\n".join(f"- {line(price)}" for price in story.rng.sample(prices[:4], 4))
    tally = notes.create(title=story.say("<cash_book_title>"), content=story.say("<cash_book_tally>", listed=listed))
    cash = story.fact("cash", prices[:2], about=matter)
    story.evidence(story.do(evening, tally), shows=cash.value, fact=cash)
    for price, name in zip(prices[2:4], ("paid by card", "entered already"), strict=True):
        record = accounted_for(price, by_card=name == "paid by card")
        story.evidence(record, shows=[price], fact=story.fact(name, record, about=buys[price][0]))
    for price in prices[4:]:
        with story.conflict(cash, [*cash.value, price], "accounted for"):
            later, _ = jot(
                story, story.between(evening, week_on), "<cash_book_title>", "cash_book_also", line=line(price)
            )
            story.evidence(later, shows=[price])
            story.evidence(accounted_for(price, story.rng.random() < 0.6), terms=[buys[price][0]], cue=[price])

    # Nobody can work out the shares before the day, so the telling starts afterwards.
    shares, begins, story.begins = {}, story.begins, evening
    for person, words, least, at in zip((driver, booker), ("fuel", "ticket"), (12, 23), story.moments(2), strict=True):
        true, rivals = story.choices([Money(least + step + 0.5) for step in range(10)])
        share = story.fact(f"{words} money", true, about=matter)
        shares[person.name] = story.tell(share, WeChat(person), at, f"cash_book_{words}", rivals[:4], report=True)
    story.begins = begins

    def outcome(now: Now) -> Outcome:
        paid = [(_stall(buys[price][0]), price) for price in now[cash]]
        paid += [(_person(name, set(shares) - {name}), now[fact]) for name, fact in shares.items()]
        return [phone.add_spending(amount=amount, payee=payee, day=day) for payee, amount in paid]

    def refers_to(now: Now) -> list[Record]:
        return now.rows(calendar.events, matter)

    return Ask("<cash_book_query>", outcome, refers_to)
