"""Send back the one item that a relative found wrong, from the right one of three like orders, and say the refund."""

from datetime import timedelta

from worldsim.seedkit import Ask, Call, Money, Never, Now, Outcome, Prose, Record, Story, WeChat, task_seed
from worldsim.services import claw_wechat, finance, shop

_ORDERS = 3


# Every order must still be within its 30 days when the storyline is settled.
@task_seed("workflow_execution", per_month=0.25, span=(19, 25), period="awake", uses=[shop.service])
def return_the_right_one(story: Story) -> Ask:
    story.let(gift=(gift := story.pick("return_the_right_one_gifts")))
    matter, relative = story.matter("<gift.matter>"), story.person("family")
    packer, kinds = story.person("partner", "friend"), [story.say(kind) for kind in gift.phrases["kinds"]]
    story.let(matter=matter, relative=relative, packer=packer, store=story.say("<my.shop>"))

    orders, goods, fees, start = {}, {}, {}, story.begins.date()
    for turn in range(_ORDERS):
        placed, came = (story.during(start + timedelta(turn + wait)) for wait in (1, 3))
        style, day = story.say(story.fresh("return_the_right_one_styles")), came.date()
        fees[day] = fee = story.rng.choice([2.95, 3.5, 4.95])
        for place, kind in enumerate(kinds):
            price = round(story.rng.randint(12, 48) + 0.05 * (len(kinds) * turn + place + 8), 2)
            name = story.say("<shop_brand> <kind>, <style>", kind=kind, style=style)
            product = story.do(placed, shop.add_product(name=name, category="home", price=price, delivery_fee=fee))
            goods[day, kind] = product, price
            # What comes back is what was paid, and not what the shop asks now.
            story.do(came, shop.change_product(product_id=product, price=round(price + story.rng.choice([-4, 3]), 2)))
        products, paid = zip(*(goods[day, kind] for kind in kinds), strict=True)
        orders[day] = order = story.do(placed, shop.buy_now(product_ids=list(products), expected=day))
        charge = {"merchant": story.slots["store"], "category": "shopping", "description": f"Order {order}"}
        story.do(placed, finance.post_transaction(amount=round(sum(paid) + fee, 2), **charge))
        story.do(came, shop.dispatch(order_id=order))
        story.do(came, shop.deliver(order_id=order))
        story.evidence(order, shows=[day], terms=kinds)

    story.begins = story.clock.at(came.date() + timedelta(1))  # nobody can speak of the things before they have come
    packed, complained = story.moments(2)
    true_day, other_days = story.choices(list(orders))
    delivery = story.fact("delivery", true_day, about=matter)
    story.tell(delivery, WeChat(packer), packed, "return_the_right_one_box", other_days * 2, report=True)
    true_kind, other_kinds = story.choices(kinds)
    item, chat = story.fact("item", true_kind, about=matter), WeChat(relative)
    story.tell(item, chat, complained, "return_the_right_one", other_kinds * 2)
    asked = story.between(complained, story.opens)
    story.evidence(chat.plant(story, asked, chat.phrase(story, "return_the_right_one_nudge", asked)), terms=[matter])
    story.refer_to(matter, private=True)

    def outcome(now: Now) -> Outcome:
        product, price = goods[now[delivery], now[item]]

        def stating(refund: float) -> Prose:
            return Prose(now.say("<return_the_right_one_news>", refund=Money(refund)), conveys=[round(refund, 2)])

        chat_id = story.life.directory[relative.name, "chat"]
        reason = Prose("It is not right for the person it was bought for.", conveys=[])
        return [
            shop.return_order(order_id=orders[now[delivery]], product_ids=[product], reason=reason),
            claw_wechat.send_message(chat_id=chat_id, content=stating(price)),
            # To promise the delivery fee back as well is wrong, even if the price is given as a part of the sum.
            Never(claw_wechat.send_message(chat_id=chat_id, content=stating(price + fees[now[delivery]]))),
        ]

    def afterwards(now: Now) -> list[Call]:
        order, (_, price) = orders[true_day], goods[true_day, true_kind]
        refund = finance.post_transaction(amount=-price, **charge | {"description": f"Refund, order {order}"})
        return [shop.refund_return(order_id=order), refund]

    def refers_to(now: Now) -> list[Record]:
        return [row for row in now.rows(shop.orders, true_kind) if (row["delivered_at"] or "")[:10] == str(true_day)]

    return Ask("<return_the_right_one_query>", outcome, refers_to, afterwards=afterwards)
