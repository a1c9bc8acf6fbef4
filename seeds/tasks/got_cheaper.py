"""Work out the saving on one of several look-alike products. Only the logs say which one the persona meant."""

from worldsim.seedkit import Ask, Money, Now, Outcome, Story, Unfit, WeChat, task_seed
from worldsim.services import assistant, shop

_PRODUCTS = 5
_A_PROPER_LOOK = 5 * 60


@task_seed("info_triage", per_month=0.3, span=(18, 50), period="awake", uses=[shop.service])
def got_cheaper(story: Story) -> Ask:
    story.let(want=story.pick("got_cheaper_wants"))
    matter, kind = story.matter("<want.use> <want.kind>"), story.say("<want.kind>")
    if not story.reserve_matter(kind):
        raise Unfit("The shop has had these lately.")
    story.claim(kind, services=[shop.service])
    giver, friend = story.person("partner", "family"), story.person("friend")
    listed, early, first, midway, second, late = story.moments(6)
    looked, other = story.rng.sample([first, second], 2)
    story.let(matter=matter, giver=giver, friend=friend, day=looked.date())

    prices, going_rate = {}, int(story.say("<want.price>"))
    for drop in story.rng.sample([step for step in range(-16, 50, 2) if step], _PRODUCTS):
        history = [going_rate + step - 0.01 for step in story.rng.sample(range(-30, 70, 3), 3)]
        then = history[1 if looked == first else 2]
        name, about = story.say("<shop_brand> <got_cheaper_model> <want.kind>"), story.fresh("got_cheaper_blurb")
        details = {"category": "electronics", "description": story.say(about)}
        product = story.do(listed, shop.add_product(name=name, price=round(history[0], 2), **details))
        for at, price in zip((early, midway, late), (*history[1:], then - drop), strict=True):
            story.do(at, shop.change_product(product_id=product, price=round(price, 2)))
        prices[product] = round(then, 2), round(then - drop, 2)

    true, others = story.choices(list(prices))
    product_meant = story.fact("product", story.evidence(true, shows=prices[true], terms=[kind]), about=kind)
    day = [looked.date().isoformat()]
    story.logged(
        looked, shop.view_product(product_id=true), seconds=story.rng.randint(720, 1500), terms=day, fact=product_meant
    )
    for rival in others:
        glance = story.rng.random() < 0.5
        with story.conflict(product_meant, rival, "only a glance" if glance else "another day"):
            seconds = story.rng.randint(5, 30) if glance else story.rng.randint(720, 1500)
            at = story.during((looked if glance else other).date())
            story.logged(at, shop.view_product(product_id=rival), seconds=seconds, terms=[str(at.date())], cue=True)

    helps = []
    for name, source, at in zip(
        ("voucher", "share"), (friend, giver), story.rng.sample([first, midway], 2), strict=True
    ):
        amount, rivals = story.choices([Money(value) for value in range(35, 85, 5)])
        fact = story.fact(name, amount, about=matter)
        told, words = story.during(at.date()), f"got_cheaper_{name}"
        helps.append(story.tell(fact, WeChat(source), told, words, rivals[:4], report=name == "voucher"))
    story.refer_to(matter, private=True)

    def outcome(now: Now) -> Outcome:
        (then, today), amounts = prices[now[product_meant]], [now[fact] for fact in helps]
        saving = round(then - today + sum(amounts), 2)
        how = "the price then, less the price now, plus the voucher and the share"
        return [assistant.submit_answer(answer=now.computed(saving, how, then, today, *amounts))]

    def refers_to(now: Now) -> list[str]:
        alike = {found["product_id"] for found in now.rows(shop.products, kind)}
        views = [entry for entry in now.logs("shop", "view_product") if entry.time.startswith(day[0])]
        return sorted({entry.reference for entry in views if (entry.seconds or 0) >= _A_PROPER_LOOK} & alike)

    return Ask("<got_cheaper_query>", outcome, refers_to, answer="number")
