"""Compare a firm's price as its page now has it with what they quoted, and tell the right person the right way."""

from datetime import datetime

from worldsim.seedkit import Ask, Mail, Money, Now, OneOf, Outcome, Prose, Record, Slack, Story, Unfit, task_seed
from worldsim.services import web

from ._rivals import rivals_of


@task_seed("conflict_detection", per_month=0.3, span=(20, 50), uses=[web.service])
def page_changed(story: Story) -> Ask:
    story.let(service=story.say("<bought_service>"))
    matter, boss, firm = story.matter("<project> <service>"), story.person("manager"), story.stranger()
    story.let(matter=matter, boss=boss, firm=firm)
    host, charge = story.say("<firm.organisation.slug>.example"), story.amount(35, 95, 5)
    if not story.reserve(host, story.earliest):
        raise Unfit("Another storyline publishes at that address.")
    price, prices = story.choices([Money(amount) for amount in range(900, 1500, 20)])

    def publish(at: datetime, url: str, words: str, amount: float) -> str:
        slots = {"rate": Money(amount - charge), "charge": charge, "rush": Money(amount + 240), "host": host}
        slots["all_in"] = Money(amount)
        title = story.say("<firm.organisation>: prices for <service>")
        return story.do(at, web.publish_page(url=url, title=title, content=story.say(words, at, **slots)))

    old, new, copied = story.moments(3)
    publish(old, f"{host}/prices", "<page_changed_prices>", prices[0])
    story.do(old, web.fetch(url=f"{host}/prices"))
    page = publish(new, f"{host}/prices", "<page_changed_prices>", price)
    listed = story.fact("listed price", price, about=firm.organisation)
    story.evidence(page, shows=[price - charge, charge], fact=listed)

    below, above = ([Money(price + sign * gap) for gap in range(10, 200, 20)] for sign in (-1, 1))
    true_side, other_side = story.rng.sample([below, above], 2)
    quote = story.fact("quote", story.rng.choice(true_side), about=matter)
    wrong = Money(quote.value + (30 if quote.value > price else -30))
    with story.conflict(listed, wrong, "a directory's old copy"):
        url = story.say("<page_changed_directory>.example/<firm.organisation.slug>")
        copy = publish(story.rng.choice([old, copied]), url, "<page_changed_copy>", wrong)
        story.evidence(copy, shows=[wrong], cue=[host])
    who = story.person("colleague", "report")
    others = [person for person in story.people("colleague", "report") if person != who]
    story.rng.shuffle(others)
    owner = story.fact("who orders", who, about=matter)
    _, first, second, _ = story.moments(4)
    story.tell(quote, Mail(firm, "<Matter>: our figure"), first, "page_changed_quote", story.choices(other_side)[1][:6])
    story.tell(owner, Slack(boss), second, "page_changed_owner", others[:4])
    story.refer_to(matter)

    def outcome(now: Now) -> Outcome:
        total = now[listed]
        channel = OneOf("sms", "text") if total > now[quote] else OneOf("email", "e-mail", "mail")
        text = now.say("<firm.organisation> now list <total> all in for the <matter>.", total=total)
        return [
            web.notify(
                channel=channel,
                message=Prose(text, conveys=[total], rivals=rivals_of(story, now, listed)),
                recipients=[now[owner].name],
            )
        ]

    def refers_to(now: Now) -> list[Record]:
        return now.rows(web.pages, url=f"https://{host}/prices")[:1]

    return Ask("<page_changed_query>", outcome, refers_to)
