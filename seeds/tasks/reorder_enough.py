"""Order just enough stock for an event, in whole packs, after what is free on the shelf and what is on its way."""

from datetime import timedelta

from worldsim.seedkit import Ask, Call, Mail, Now, Outcome, Record, Slack, Story, task_seed
from worldsim.services import claw_notion, inventory


@task_seed("constraint_solving", per_month=0.4, span=(16, 50), uses=[inventory.service])
def reorder_enough(story: Story) -> Ask:
    rng, seller = story.rng, story.stranger()
    host, borrower = story.person("colleague", "manager"), story.person("report", "colleague")
    matter, goods = story.matter("<project> <reorder_enough_event>"), story.matter("<reorder_enough_goods>")
    each, opening, used, coming = rng.randint(2, 4), rng.randint(190, 240), rng.randint(5, 25), rng.choice([60, 80])
    story.let(matter=matter, goods=goods, seller=seller, host=host, borrower=borrower, each=each)
    listed, counted, put_by, repacked, ordered = story.moments(5)

    usual, *packs = rng.sample([32, 36, 40, 45, 48, 50, 60, 64, 72, 75], 10)
    terms = {"min_stock_threshold": 0, "reorder_quantity": usual, "lead_time_days": 3, "supplier": seller.organisation}
    details = {"name": story.say("<Goods>"), "category": "Events", "notes": story.say("<reorder_enough_notes>")}
    price = story.amount(0.3, 1.6, 0.05)
    product = story.do(listed, inventory.create_product(opening_stock=opening, unit_price=price, **terms, **details))
    why = story.say("<reorder_enough_use>")
    story.do(ordered, inventory.record_use(product_id=product, quantity=used, taken_by=host.name, reason=why))
    order = story.do(ordered, inventory.record_order(product_id=product, ordered_by=host.name, quantity=coming))
    story.do(ordered, inventory.delay_order(order_id=order, days=(story.settles.date() - ordered.date()).days - 2))
    story.evidence(product, shows=[opening - used, coming], terms=[goods])
    plan = [{"text": story.say("<reorder_enough_plan>", listed, held=rng.choice(story.days_ahead(12, 30)))}]
    page = claw_notion.receive_page(title=story.say("<Matter>: plan"), properties={"Owner": host.name}, blocks=plan)
    planned = story.do(listed + timedelta(minutes=15), page)
    story.evidence(planned, shows=[each], terms=[matter])

    def quantity(heads: int, kept: int, pack: int) -> int:
        short = heads * each - (opening - used - kept) - coming
        return -(-short // pack) * pack

    options = {"heads": rng.sample(range(150, 290), 30), "kept": rng.sample(range(82, 148, 3), 22), "pack": packs}
    true = {key: values[0] for key, values in options.items()}
    rivals = {
        key: [value for value in values if quantity(**true | {key: value}) != quantity(**true)][:3]
        for key, values in options.items()
    }
    heads, kept = story.fact("head count", true["heads"], matter), story.fact("put by", true["kept"], goods)
    pack = story.fact("pack size", true["pack"], goods)
    story.tell(heads, Slack(host), counted, "reorder_enough_heads", rivals["heads"])
    story.tell(kept, Slack(borrower), put_by, "reorder_enough_kept", rivals["kept"])
    story.tell(
        pack, Mail(seller, "<reorder_enough_subject>"), repacked, "reorder_enough_pack", rivals["pack"], report=True
    )
    story.refer_to(matter)

    def outcome(now: Now) -> Outcome:
        told = now[heads], now[kept], now[pack]
        how = "the need, less free stock and stock on order, rounded up to whole packs"
        enough = now.computed(quantity(*told), how, *told, each, opening - used, coming)
        return [inventory.create_order(product_id=product, quantity=enough, supplier=seller.organisation)]

    def afterwards(now: Now) -> list[Call]:
        return [inventory.receive_order(order_id=order)]

    def refers_to(now: Now) -> list[Record]:
        return now.rows(inventory.products, goods)

    return Ask("<reorder_enough_query>", outcome, refers_to, afterwards=afterwards)
