"""Of a cart full of candidates, buy the one that is big enough, comes in time and costs least with delivery."""

from itertools import product as every_pair

from worldsim.seedkit import Ask, Note, Now, Outcome, Prose, Story, Unfit, WeChat, task_seed
from worldsim.services import shop

_LEVELS = range(3)
_TOO_SLOW = 3  # for any deadline, so that the true one always rules something out


@task_seed("multi_d_tradeoff", per_month=0.3, span=(16, 45), period="awake", uses=[shop.service])
def best_buy(story: Story) -> Ask:
    if not story.reserve("the shop's cart"):
        raise Unfit("The cart is in use.")
    story.let(need=(need := story.pick("best_buy_needs")))
    matter, kind = story.matter("<need.use> <need.kind>"), story.say("<need.kind>")
    story.claim('"cart"', services=[shop.service], start=story.begins)
    measurer, planner = story.person("partner", "family"), story.person("friend", "family")
    story.let(matter=matter, measurer=measurer, planner=planner)
    browsed, *told = story.moments(3)
    story.rng.shuffle(told)

    # A bigger one costs more in all, as does a quicker one, but delivery fees hide that from the price tags.
    smallest, step, going_rate = (int(need.phrases[part]) for part in ("smallest", "step", "price"))
    days = story.days_ahead(6, 24, "awake")
    windows = [days[6 * level : 6 * (level + 1)] for level in (*_LEVELS, _TOO_SLOW)]
    wanted, shunned = (story.rng.choice(_LEVELS), story.rng.choice(_LEVELS)), story.matter("<surname> Direct")
    grid = list(every_pair(_LEVELS, _LEVELS))
    slow = [(size, _TOO_SLOW) for size in (wanted[0], story.rng.choice(_LEVELS))]
    offers = [(*cell, False) for cell in grid + slow] + [(*cell, True) for cell in (wanted, story.rng.choice(grid))]
    cart, items = {}, []
    for size, speed, is_shunned in story.rng.sample(offers, len(offers)):
        total = going_rate + 5 * size - 6 * speed - 4 * is_shunned + story.amount(0, 3, 0.05)
        fee, brand = story.rng.choice([0, 3.95, 8.5, 14]), shunned if is_shunned else story.say("<shop_brand>")
        blurb = story.say("<best_buy_blurb>", browsed, size=smallest + step * size, arrives=windows[speed][0])
        details = {"category": "home", "description": blurb, "delivery_fee": fee, "price": round(total - fee, 2)}
        name = f"{brand} {story.say('<best_buy_line>')} {kind}"
        product = story.do(browsed, shop.add_product(name=name, brand=brand, **details))
        items.append(story.evidence(story.do(browsed, shop.save_item(product_id=product)), terms=[kind]))
        story.evidence(product, shows=[windows[speed][0]], terms=[kind])
        if not is_shunned:
            cart[size, speed] = items[-1]
    vowed, note = story.between(story.begins, story.opens), Note("<best_buy_vow_title>")
    vow = note.plant(story, vowed, note.phrase(story, "best_buy_vow", vowed, shunned=shunned))
    story.evidence(vow, shows=[shunned], terms=[shunned])

    unit = story.say("<need.unit>")
    sizes = {f"{smallest + step * size - step * short // 5} {unit}": size for size in _LEVELS for short in (1, 2, 3)}
    least = story.fact("least size", story.rng.choice([key for key in sizes if sizes[key] == wanted[0]]), about=matter)
    rivals = story.choices([words for words, size in sizes.items() if size != wanted[0]])[1]
    story.tell(least, WeChat(measurer), told[0], "best_buy_size", rivals)
    speeds = {day: speed for speed in _LEVELS for day in windows[speed][1:-1]}
    deadline = story.fact("deadline", story.rng.choice(windows[wanted[1]][1:-1]), about=matter)
    others = story.choices([day for day, speed in speeds.items() if speed != wanted[1]])[1]
    story.tell(deadline, WeChat(planner), told[1], "best_buy_day", others[:5])
    story.refer_to(matter, private=True)

    def outcome(now: Now) -> Outcome:
        best = cart[sizes[now[least]], speeds[now[deadline]]]
        home = Prose("Home", conveys=[("home", "my place")])
        return [*(shop.remove_item(item_id=item) for item in items if item != best), shop.checkout(address=home)]

    def refers_to(now: Now) -> list[str]:
        # Anything else in the cart would be bought too.
        held = {item["item_id"] for item in now.rows(shop.saved, saved_in="cart")}
        return sorted(held - set(items) | {cart[wanted]})

    return Ask("<best_buy_query>", outcome, refers_to)
