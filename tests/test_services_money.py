"""The rules of the bank, bills, shop, food and parcels services."""

import pytest

from worldsim.services import finance, food, parcels, shop
from worldsim.services.kit import Stay


def plant(pit, table, record_id, **fields):
    pit.layer[table][record_id] = pit.layer[table][record_id] | fields


def stays(pit, table):
    return [stay for record in pit.context().rows(table) for stay in table.whereabouts(record)]


def spend(pit, amount, **more):
    return pit.make("finance_post_transaction", amount=amount, merchant="Corner Larder", category="food", **more)


def balances(pit):
    return [account["balance"] for account in pit.call("bank_list_accounts")["accounts"]]


@pytest.fixture
def current(pit):
    return pit.make("bank_open_account", name="Everyday", kind="current", opening_balance=500)


@pytest.fixture
def savings(pit):
    return pit.make("bank_open_account", name="Rainy day", kind="savings", opening_balance="1200")


def test_only_a_card_used_in_person_places_the_persona(pit, current):
    spend(pit, 5, city="Leeds")
    old = spend(pit, 7)
    del pit.layer["finance.transactions"][old]["city"], pit.layer["finance.transactions"][old]["posted_at"]
    assert stays(pit, finance.ledger) == [Stay("Leeds", pit.now.isoformat(), pit.now.isoformat())]
    assert balances(pit) == [488]


def test_balances_follow_from_transactions_payments_and_transfers(pit, current, savings):
    pit.make("bank_open_account", name="Spare", kind="current")
    payee = pit.make("bank_add_payee", name="Ida Voss", account_number="1234 5678")
    spend(pit, 20.1)
    pit.wait(days=1)
    pit.call("bank_pay", account_id=current, payee_id=payee, amount=79.9)
    pit.call("bank_pay_interest", account_id=savings, yearly_percent=3)
    pit.wait(days=1)
    pit.call("bank_transfer", from_account_id=savings, to_account_id=current, amount=100)
    assert balances(pit) == [500, 1103, 0]
    assert [line["balance"] for line in pit.call("bank_list_activity", account_id=current)["activity"]] == [
        500,
        400,
        479.9,
    ]
    assert pit.call("bank_list_activity", account_id=current, start_date="2026-03-04")["total"] == 1


def test_a_sweep_levels_the_account_as_far_as_savings_allow(pit, current, savings):
    for keep, left in ((120.5, [120.5, 1579.5]), (900, [900, 800]), (5000, [1700, 0])):
        pit.call("bank_sweep", account_id=current, savings_id=savings, keep=keep)
        assert balances(pit) == left


def test_what_the_bank_refuses(pit, current, savings):
    payee = pit.make("bank_add_payee", name="Ida Voss", account_number="1234 5678")
    assert payee in pit.refusal("bank_add_payee", name="Ida", account_number="1234-5678")
    assert "only 500.00" in pit.refusal("bank_pay", account_id=current, payee_id=payee, amount=500.01)
    assert "amount" in pit.refusal("bank_pay", account_id=current, payee_id=payee, amount=0.001)
    assert "savings" in pit.refusal("bank_pay", account_id=savings, payee_id=payee, amount=5)
    assert "only 500.00" in pit.refusal("bank_transfer", from_account_id=current, to_account_id=savings, amount=501)
    assert "different" in pit.refusal("bank_transfer", from_account_id=current, to_account_id=current, amount=1)
    pit.call("bank_post_payment", account_id=current, payee_id=payee, amount=600)
    assert balances(pit) == [-100, 1200]


def test_a_card_freezes_and_thaws(pit, current):
    card = pit.make("bank_issue_card", account_id=current)
    assert pit.call("bank_freeze_card", card_id=card)["card"]["frozen"]
    assert not pit.call("bank_freeze_card", card_id=card, frozen=False)["card"]["frozen"]


def test_statements_cover_the_month_before_and_are_checked(pit, current):
    lunch = spend(pit, 30)
    spend(pit, -100)
    pit.wait(days=31)
    spend(pit, 9)
    march = pit.call("bank_issue_statement", account_id=current)
    names = ("month", "opening_balance", "money_in", "money_out", "closing_balance")
    assert [march[name] for name in names] == ["2026-03", 500, 100, 30, 570]
    pit.wait(days=30)
    assert pit.call("bank_issue_statement", account_id=current)["closing_balance"] == 561
    pit.wait(days=250)
    assert pit.call("bank_issue_statement", account_id=current)["month"] == "2026-12"
    assert pit.faults("bank") == []
    plant(pit, "bank.statements", march["statement_id"], closing_balance=1)
    assert any("does not open with" in fault for fault in pit.faults("bank"))
    plant(pit, "finance.transactions", lunch, amount=31)
    assert any("money_out 30" in fault for fault in pit.faults("bank"))


@pytest.fixture
def biller(pit):
    return pit.make("bills_add_biller", name="Reelhouse", category="streaming")


@pytest.fixture
def plan(pit, biller):
    return pit.make("bills_subscribe", biller_id=biller, plan="Standard", price=9)


@pytest.mark.parametrize(
    ("terms", "renewal"),
    [
        ({}, "2026-04-02"),
        ({"renewal_day": 31}, "2026-03-31"),
        ({"every": "year", "started_on": "2024-02-29"}, "2027-02-28"),
    ],
)
def test_the_next_renewal(pit, biller, terms, renewal):
    pit.make("bills_subscribe", biller_id=biller, plan="Standard", price=9, **terms)
    assert pit.call("bills_list_subscriptions")["subscriptions"][0]["next_renewal"] == renewal


def test_a_new_price_starts_with_the_next_renewal(pit, plan):
    pit.call("bills_announce_price", subscription_id=plan, price=11)
    assert pit.call("bills_renew", subscription_id=plan)["amount"] == 11
    [shown] = pit.call("bills_list_subscriptions")["subscriptions"]
    assert (shown["price"], shown["next_price"]) == (11, None)
    assert shown["price_changes"] == [{"date": "2026-03-02", "old": 9, "new": 11}]


def test_a_biller_named_renews_its_plan_or_else_issues_a_bill(pit, plan):
    pit.make("bills_add_biller", name="Voltwell", category="utilities")
    terms = {"description": "March", "amount": 9, "due_date": "2026-03-09"}
    assert pit.call("bills_charge", biller="Reelhouse", **terms)["subscription_id"] == plan
    metered = pit.call("bills_charge", biller="Voltwell", **terms)
    assert (metered["subscription_id"], metered["description"]) == (None, "March")
    assert "No biller" in pit.refusal("bills_charge", biller="Nobody", **terms)


def test_a_subscription_pauses_and_ends_for_good(pit, plan):
    assert not pit.call("bills_set_autopay", subscription_id=plan, autopay=False)["subscription"]["autopay"]
    pit.call("bills_pause_subscription", subscription_id=plan)
    assert "is paused" in pit.refusal("bills_pause_subscription", subscription_id=plan)
    pit.call("bills_resume_subscription", subscription_id=plan)
    pit.call("bills_renew", subscription_id=plan)
    pit.call("bills_cancel_subscription", subscription_id=plan)
    assert "is cancelled" in pit.refusal("bills_resume_subscription", subscription_id=plan)
    assert pit.faults("bills") == []
    pit.wait(days=30)
    pit.call("bills_renew", subscription_id=plan)
    assert "after it was cancelled" in pit.faults("bills")[0]


def test_a_bill_is_paid_once_and_disputed_once(pit, biller):
    bill = pit.make("bills_issue_bill", biller_id=biller, description="Rental", amount=4, due_date="2026-03-09")
    pit.call("bills_dispute_bill", bill_id=bill, reason="I never rented it")
    assert "is disputed" in pit.refusal("bills_collect", bill_id=bill)
    assert pit.call("bills_answer_dispute", bill_id=bill, waived=False, answer="It was watched.")["status"] == "due"
    assert "already been disputed" in pit.refusal("bills_dispute_bill", bill_id=bill, reason="Still no")
    assert pit.call("bills_pay_bill", bill_id=bill)["bill"]["paid_by"] == "hand"
    assert "is paid" in pit.refusal("bills_pay_bill", bill_id=bill)


@pytest.fixture
def kettle(pit):
    return pit.make("shop_add_product", name="Kettle", category="kitchen", price=19.99, stock=2, delivery_fee=3)


def delivered(pit, *product_ids):
    order = pit.make("shop_buy_now", product_ids=product_ids)
    pit.call("shop_dispatch", order_id=order)
    assert "is dispatched" in pit.refusal("shop_cancel_order", order_id=order)
    pit.call("shop_deliver", order_id=order, city="London")
    return order


def test_checkout_takes_the_cart_and_the_stock_and_cancelling_gives_it_back(pit, kettle):
    pit.make("shop_add_item", product_id=kettle, saved_in="wish_list")
    assert "empty" in pit.refusal("shop_checkout")
    item = pit.make("shop_add_item", product_id=kettle, quantity=3)
    assert item in pit.refusal("shop_add_item", product_id=kettle)
    assert "2 in stock" in pit.refusal("shop_checkout")
    pit.call("shop_remove_item", item_id=item)
    pit.make("shop_add_item", product_id=kettle, quantity=2)
    assert pit.call("shop_list_items")["cart_total"] == 42.98
    order = pit.make("shop_checkout")
    assert [item["saved_in"] for item in pit.call("shop_list_items")["items"]] == ["wish_list"]
    assert pit.call("shop_get_product", product_id=kettle)["in_stock"] == 0
    assert pit.call("shop_cancel_order", order_id=order)["order"]["refunded"] == 42.98
    assert pit.call("shop_get_product", product_id=kettle)["in_stock"] == 2


def test_a_return_is_within_the_window_and_refunded_once_at_the_price_paid(pit, kettle):
    mug = pit.make("shop_add_product", name="Mug", category="kitchen", price=6)
    order, late = delivered(pit, kettle, mug, mug), delivered(pit, mug)
    assert [stay.city for stay in stays(pit, shop.orders)] == ["London"] * 2
    pit.call("shop_change_product", product_id=mug, price=8)
    pit.wait(days=30)
    assert "Choose from" in pit.refusal("shop_return_order", order_id=late, reason="Chipped", product_ids=[kettle])
    pit.call("shop_return_order", order_id=order, reason="Chipped", product_ids=[mug])
    assert pit.call("shop_refund_return", order_id=order)["refunded"] == 12
    assert "is returned" in pit.refusal("shop_refund_return", order_id=order)
    pit.wait(days=1)
    assert "2026-04-01" in pit.refusal("shop_return_order", order_id=late, reason="Chipped")


def test_a_product_shows_its_history_and_the_shop_is_checked(pit, kettle):
    order = delivered(pit, kettle)
    pit.call("shop_change_product", product_id=kettle, price=15, stock=5)
    for stars in (5, 2):
        pit.call("shop_post_review", product_id=kettle, author="Ida", stars=stars, text="It boils.")
    shown = pit.call("shop_get_product", product_id=kettle)
    assert (shown["in_stock"], shown["rating"], len(shown["price_history"])) == (5, 3.5, 2)
    assert pit.faults("shop") == []
    plant(pit, "shop.orders", order, total=1.0, refunded=2.0)
    plant(pit, "shop.products", kettle, price=1.0)
    assert len(pit.faults("shop")) == 3


def meal(pit, **terms):
    terms = {"opens": "09:00", "minimum_order": 10, "delivery_fee": 2.5} | terms
    menu = {"dishes": ["Dal", "Naan"], "prices": [8, "3"]}
    restaurant = pit.make("food_add_restaurant", name="Tawa Lane", cuisine="Indian", **menu, **terms)
    return {"restaurant_id": restaurant, "dishes": ["naan", "Dal", "Naan"], "city": "London"}


def test_what_a_restaurant_refuses(pit):
    order = meal(pit)
    assert "minimum" in pit.refusal("food_place_order", **order | {"dishes": ["Dal"]})
    assert "not on the menu" in pit.refusal("food_place_order", **order | {"dishes": ["Soup"]})
    assert "only in London" in pit.refusal("food_place_order", **order | {"city": "Leeds"})
    assert "16.50" in pit.refusal("food_order_for_total", **order, total=16)
    assert "closed" in pit.refusal("food_place_order", **meal(pit, opens="17:00"))
    late = meal(pit, opens="17:00", closes="02:00", closed_on=["tue"])
    pit.wait(hours=15)
    assert pit.call("food_place_order", **late)["order"]["total"] == 16.5
    pit.wait(hours=17)
    assert "closed" in pit.refusal("food_place_order", **late)


def test_a_meal_from_order_to_rating(pit):
    cancelled = pit.make("food_place_order", **meal(pit))
    assert pit.call("food_cancel_order", order_id=cancelled)["order"]["refunded"] == 16.5
    order, old = (pit.make("food_order_for_total", **meal(pit), total=18) for _ in range(2))
    assert pit.call("food_advance", order_id=order, status="cooking")["tip"] == 1.5
    assert "is cooking" in pit.refusal("food_cancel_order", order_id=order)
    assert "is cooking" in pit.refusal("food_rate_order", order_id=order, stars=3)
    for each in (order, old):
        pit.call("food_advance", order_id=each, status="delivered")
    assert len(stays(pit, food.orders)) == 2
    pit.call("food_report_problem", order_id=order, problem="No naan")
    assert "already" in pit.refusal("food_report_problem", order_id=order, problem="Cold")
    assert "at most" in pit.refusal("food_answer_problem", order_id=order, answer="Sorry", refund=19)
    assert pit.call("food_answer_problem", order_id=order, answer="Sorry", refund=6)["refunded"] == 6
    assert "no problem" in pit.refusal("food_answer_problem", order_id=order, answer="Sorry", refund=6)
    pit.call("food_rate_order", order_id=order, stars=3)
    assert "already" in pit.refusal("food_rate_order", order_id=order, stars=5)
    pit.wait(hours=49)
    assert "too late" in pit.refusal("food_report_problem", order_id=old, problem="Cold")
    assert pit.faults("food") == []
    plant(pit, "food.orders", order, tip=0.0)
    assert "adds up to 16.5" in pit.faults("food")[0]


@pytest.fixture
def point(pit):
    return pit.make("parcels_add_point", name="Mill News", address="4 Mill Road", opening_hours="7 to 22")


def incoming(pit, **more):
    return pit.make("parcels_expect", carrier="Swiftlet", sender="Ida Voss", contents="Books", **more)


def test_a_delivery_can_change_until_it_is_on_the_van(pit, point):
    parcel = incoming(pit)
    for day in ("2026-03-04", "2026-03-20"):
        assert "2026-03-05 to 2026-03-19" in pit.refusal("parcels_reschedule", parcel_id=parcel, day=day)
    assert pit.call("parcels_reschedule", parcel_id=parcel, day="2026-03-09")["parcel"]["expected"] == "2026-03-09"
    pit.call("parcels_scan", parcel_id=parcel, status="out_for_delivery")
    assert "is out_for_delivery" in pit.refusal("parcels_redirect", parcel_id=parcel, point_id=point)
    assert pit.call("parcels_set_safe_place", parcel_id=parcel, safe_place="Porch")["parcel"]["safe_place"] == "Porch"
    pit.call("parcels_scan", parcel_id=parcel, status="delivered")
    assert "is delivered" in pit.refusal("parcels_scan", parcel_id=parcel, status="in_transit")
    assert stays(pit, parcels.events) == pit.faults("parcels") == []
    plant(pit, "parcels.parcels", parcel, status="lost")
    assert "no tracking event" in pit.faults("parcels")[0]


def test_a_redirected_parcel_is_collected(pit, point):
    parcel = incoming(pit, needs_signature=True)
    assert "signature" in pit.refusal("parcels_set_safe_place", parcel_id=parcel, safe_place="Porch")
    pit.call("parcels_redirect", parcel_id=parcel, point_id=point)
    assert "not to the door" in pit.refusal("parcels_scan", parcel_id=parcel, status="delivered")
    assert pit.call("parcels_scan", parcel_id=parcel, status="at_point")["place"] == "Mill News"
    pit.call("parcels_collect", parcel_id=parcel, city="London")
    shown = pit.call("parcels_get_parcel", parcel_id=parcel)
    assert (shown["status"], shown["collect_by"]) == ("collected", "2026-03-09")
    assert [stay.city for stay in stays(pit, parcels.events)] == ["London"]


def test_an_outgoing_parcel_is_cancelled_only_before_drop_off(pit, point):
    label = {"carrier": "Swiftlet", "recipient": "Ida Voss", "address": "9 Quay Street", "contents": "Scarf"}
    kept, sent = pit.make("parcels_send", **label), pit.make("parcels_send", **label)
    assert "Only an incoming" in pit.refusal("parcels_redirect", parcel_id=sent, point_id=point)
    pit.call("parcels_drop_off", parcel_id=sent, point_id=point, city="London")
    assert "is in_transit" in pit.refusal("parcels_cancel", parcel_id=sent)
    assert pit.call("parcels_cancel", parcel_id=kept)["parcel"]["status"] == "cancelled"
