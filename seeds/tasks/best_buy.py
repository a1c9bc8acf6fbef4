"""Of a cart full of candidates, buy the one that is big enough, comes in time and costs least with delivery."""

from itertools import product as every_pair

from worldsim.seedkit import Ask, Now, Outcome, Story, Unfit, WeChat, task_seed
from worldsim.services import shop

_LEVELS = range(3)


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
    days = story.days_ahead(6, 23, "awake")
    windows = [days[6 * level : 6 * (level + 1)] for level in _LEVELS]
    cart = {}
    for size, speed in story.rng.sample(list(every_pair(_LEVELS, _LEVELS)), len(_LEVELS) ** 2):
        total, fee = going_rate + 5 * size - 6 * speed + story.amount(0, 3, 0.05), story.rng.choice([0, 3.95, 8.5, 14])
        blurb = story.say("<best_buy_blurb>", browsed, size=smallest + step * size, arrives=windows[speed][0])
        details = {"category": "home", "description": blurb, "delivery_fee": fee, "price": round(total - fee, 2)}
        product = story.do(browsed, shop.add_product(name=story.say("<shop_brand> <best_buy_line> <need.kind>"), **details))
        story.do(browsed, shop.view_product(product_id=product))
        cart[size, speed] = story.evidence(story.do(browsed, shop.save_item(product_id=product)), terms=[kind])
        story.evidence(product, shows=[windows[speed][0]], terms=[kind])

    unit = story.say("<need.unit>")
    sizes = {f"{smallest + step * size - step * short // 5} {unit}": size for size in _LEVELS for short in (1, 2, 3)}
    least = story.fact("least size", story.rng.choice(list(sizes)), about=matter)
    rivals = story.choices([words for words, size in sizes.items() if size != sizes[least.value]])[1]
    story.tell(least, WeChat(measurer), told[0], "best_buy_size", rivals)
    speeds = {day: speed for speed, window in enumerate(windows) for day in window[1:-1]}
    deadline = story.fact("deadline", story.rng.choice(list(speeds)), about=matter)
    others = story.choices([day for day, speed in speeds.items() if speed != speeds[deadline.value]])[1]
    story.tell(deadline, WeChat(planner), told[1], "best_buy_day", others[:5])
    story.refer_to(matter, private=True)

    def outcome(now: Now) -> Outcome:
        best = cart[sizes[now[least]], speeds[now[deadline]]]
        return [*(shop.remove_item(item_id=item) for item in cart.values() if item != best), shop.checkout()]

    def refers_to(now: Now) -> list[str]:
        # Anything else in the cart would be bought too.
        held = {item["item_id"] for item in now.rows(shop.saved, saved_in="cart")}
        return sorted(held - set(cart.values()) | {cart[sizes[least.value], speeds[deadline.value]]})

    return Ask("<best_buy_query>", outcome, refers_to)
