"""Order a portion each for a gathering, vegans included, from the best kitchen that the kitty will stretch to."""

import math
from itertools import pairwise
from typing import NamedTuple

from worldsim.seedkit import Ask, Money, Note, Now, Outcome, Prose, Record, Story, Unfit, WeChat, task_seed
from worldsim.services import food, notes

_KITCHENS = 3


class _Kitchen(NamedTuple):
    id: str
    name: str
    dishes: dict[str, str]
    prices: dict[str, Money]
    fee: float

    def bill(self, everyone: int, vegans: int) -> float:
        return vegans * self.prices["vegan"] + (everyone - vegans) * self.prices["meat"] + self.fee


@task_seed("constraint_solving", per_month=0.25, span=(16, 45), period="free", uses=[food.service])
def order_for_the_group(story: Story) -> Ask:
    matter = story.matter("<order_for_the_group_occasions>")
    host, cook, treasurer = (story.person("friend", "family") for _ in range(3))
    story.let(matter=matter, host=host, cook=cook, treasurer=treasurer)
    listed, *told = story.moments(4)
    story.rng.shuffle(told)

    kitchens = []
    for rank in story.rng.sample(range(_KITCHENS), _KITCHENS):
        name, menu = story.matter("<surname> <Pantry|Larder|Cookhouse>"), story.fresh("order_for_the_group_menus")
        dishes = {diet: story.say(f"{dish} ({diet}, serves one)") for diet, dish in menu.items()}
        prices = {diet: story.amount(7 + 3 * rank, 8.5 + 3 * rank, 0.25) for diet in dishes}
        fee = story.amount(6, 14, 0.5)
        details = {"cuisine": "Freezer meals", "opens": "00:00", "closes": "00:00", "delivery_fee": fee}
        joins = food.add_restaurant(name=name, dishes=list(dishes.values()), prices=list(prices.values()), **details)
        kitchen = story.evidence(story.do(listed, joins), shows=[dishes["vegan"]], terms=[name])
        kitchens.append(_Kitchen(kitchen, name, dishes, prices, fee))
    story.let(kitchens=", ".join(kitchen.name for kitchen in kitchens))
    shortlist = Note("Food for the <matter>").plant(story, listed, story.say("<order_for_the_group_shortlist>", listed))
    story.evidence(shortlist, shows=[kitchens[0].name], terms=[matter])

    heads = {f"{count} people": count for count in range(10, 18)}
    vegans = {f"{count} vegans": count for count in range(2, 8)}
    counts = []
    for name, values, source, at in (("headcount", heads, host, told[0]), ("vegans", vegans, cook, told[1])):
        true, rivals = story.choices(list(values))
        fact = story.fact(name, true, about=matter)
        counts.append(
            story.tell(fact, WeChat(source), at, f"order_for_the_group_{name}", rivals[:3], report=name == "vegans")
        )

    # Each band of budgets allows one more kitchen, and stops just short of the next one's bill with delivery.
    bills = sorted(kitchen.bill(heads[counts[0].value], vegans[counts[1].value]) for kitchen in kitchens)
    bands = [range(int(low) + 1, math.ceil(high)) for low, high in pairwise([*bills, bills[-1] + 30])]
    if not all(bands):
        raise Unfit("Two kitchens cost the same.")
    band, *other_bands = ([Money(amount) for amount in band[-12:]] for band in story.rng.sample(bands, len(bands)))
    budget = story.fact("budget", story.rng.choice(band), about=matter)
    others = story.choices([amount for band in other_bands for amount in band])[1][:4]
    story.tell(budget, WeChat(treasurer), told[2], "order_for_the_group_budget", others)
    story.refer_to(matter, private=True)

    def outcome(now: Now) -> Outcome:
        everyone, vegan = heads[now[counts[0]]], vegans[now[counts[1]]]
        cheapest, *dearer = sorted(kitchens, key=lambda kitchen: kitchen.bill(everyone, vegan))
        *_, best = cheapest, *(kitchen for kitchen in dearer if kitchen.bill(everyone, vegan) <= now[budget])
        dishes = [best.dishes["vegan"]] * vegan + [best.dishes["meat"]] * (everyone - vegan)
        tip = now.computed(0, "the query says to leave no tip")
        home = Prose("Home", conveys=[("home", "my place")])
        return [food.place_order(restaurant_id=best.id, dishes=dishes, city=story.persona.city, address=home, tip=tip)]

    def refers_to(now: Now) -> list[Record]:
        return [note for note in now.rows(notes.notes, matter) if story.slots["kitchens"] in note["content"]]

    return Ask("<order_for_the_group_query>", outcome, refers_to)
