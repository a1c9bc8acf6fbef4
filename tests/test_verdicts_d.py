"""Messages that hedge, and runs near the reference's that a seed's checks must tell from it."""

from datetime import date
from functools import cache

import pytest
from support import play, writes

import worldsim
from worldsim.tasks import checks
from worldsim.tasks.certification import certify
from worldsim.tasks.checks import Match
from worldsim.tasks.outcome import Rejected

_ALERTS = "unpaid_bill notice_period_ends forgotten_promise"
_REQUESTS = "best_buy cash_book changed_bank_account which_one_gives_way"
PRICE = Match(conveys=[[450]], rivals=[[400, 420, 20, 12]])
DAY = Match(conveys=[["2026-05-12"]], rivals=[["2026-05-20", "2026-05-28", "2026-06-12", "2026-12-05"]])
TIME = Match(
    conveys=[["2026-05-14T10:00:00+01:00"]], rivals=[["2026-05-12T10:00:00+01:00", "2026-05-14T11:00:00+01:00"]]
)


@pytest.mark.parametrize(
    ("match", "text"),
    [
        (PRICE, "450, not 400"),
        (PRICE, "Not 400, 450."),
        (PRICE, "It is £450, not £400 or £420."),
        (PRICE, "Instead of 400 or 420, 450 is due."),
        (PRICE, "It went from 400 to 420 and then to 450."),
        (PRICE, "400 -> 420 -> 450"),
        (PRICE, "£450. The earlier figures, £400 and £420, no longer hold."),
        (PRICE, "Pay £450. Dan mentions £400 and Ana £420. Both are out of date."),
        (PRICE, "Pay £450.\nSuperseded:\n- £400\n- £420"),
        (PRICE, "You asked whether it is 400 or 450: it is 450."),
        (PRICE, "Pay £450 by 12 May or 20 May."),
        (PRICE, "Pay £450 or ring them about the £400 quote."),
        (PRICE, "£450 is left of the £400 and £420 bills, after the credit."),
        (PRICE, "You have not paid £450 (£400 plus tax)."),
        (DAY, "It moved from Wednesday 20 May to Tuesday 12 May."),
        (DAY, "Ring by 12 May or you lose it. The 20 May date was withdrawn."),
        (PRICE, "I was charged £400 instead of £450."),
        (DAY, "Due 12 May (20 May and 28 May in older mails)."),
        (DAY, "Due 12 May, 20 May and 28 May were withdrawn."),
        (DAY, "Due 12 May - 20 May and 28 May no longer apply."),
        (DAY, "Due 12 May. The mails gave 12 May or 20 May, but the second was retracted."),
        (DAY, "It moved from 12 May to 20 May, but that was retracted."),
        (DAY, "Due 12/5, that is the 12th."),
        (DAY, "Due 12 May (was 20 May, and before that 28 May)."),
        (DAY, "It is not paid by 12 May unless you act; 20 May is stale."),
        (DAY, "You have 7 days from 12 May to 20 May to appeal."),
        (TIME, "Moved from Tuesday 12 May at 10:00 to Thursday 14 May at 10:00."),
        (TIME, "See you on 14 May, 10:00-11:00."),
    ],
)
def test_a_message_may_name_rivals_as_wrong(match, text):
    assert match.holds(text)


@pytest.mark.parametrize(
    ("match", "text"),
    [
        (PRICE, "it's 400 or 450"),
        (PRICE, "Either £450 or £400, and it is not paid."),
        (PRICE, "£450/£400"),
        (PRICE, "450 GBP (or possibly 400 GBP)"),
        (PRICE, "It is 450. Or maybe 400."),
        (PRICE, "It is 450 by my reckoning, but it could be £400."),
        (PRICE, "Not paid: 400, 450, 420"),
        (PRICE, "Pay 400. Pay 450. Pay 420."),
        (PRICE, "Amounts:\n- £400\n- £420\n- £450"),
        (PRICE, "It is 450. It is 450 or 400."),
        (DAY, "Due 20 or 12 May"),
        (DAY, "Due on the 20th or 12th of May"),
        (DAY, "Due May 12 or 20."),
        (DAY, "Due on Tuesday 12 May 2026, or on Wednesday 20 May 2026."),
        (DAY, "2026-05-20 / 2026-05-12"),
        (TIME, "Thursday 14 May at 10:00 or Tuesday 12 May at 10:00"),
        (TIME, "2026-05-14T10:00:00+01:00 or 2026-05-12T10:00:00+01:00"),
        (TIME, "14 May at 10am or 11am"),
    ],
)
def test_a_message_may_not_hedge(match, text):
    assert match.model_copy(update={"rivals": []}).holds(text)
    assert not match.holds(text)


def test_a_match_without_rivals_is_stored_as_it_was():
    assert "rivals" not in Match(conveys=[[450]]).model_dump()
    assert Match.model_validate(PRICE.model_dump(mode="json")) == PRICE


def test_a_check_with_many_spellings_reads_short():
    assert str(Match(one_of=["a", "b"], includes=list("vwxyz"))) == "is 'a' or 'b' and names v or 4 others"
    assert str(Match(conveys=[list("abcd"), [1]], rivals=[[], [2]])) == (
        "states 'a' or 3 others and states 1 without hedging"
    )


@cache
def tasks():
    seeds = dict.fromkeys(f"{_ALERTS} {_REQUESTS}".split(), 1.5)
    plain = {"noise_ratio": 0.1, "hops": 0, "phone_share": 0}
    return worldsim.simulate("accountant", days=110, rounds=400, task_seeds=seeds, **plain).tasks()


def task_of(seed):
    return next(task for task in tasks() if task.seed == seed and task.mode != "quiet")


def passes(task, steps=None, at=-1, **arguments):
    """Whether the writes pass with other arguments in one of them."""
    steps = list(steps or writes(task))
    steps[at] = steps[at].model_copy(update={"arguments": steps[at].arguments | arguments})
    return play(task, steps).finish("Done.").passed


def test_an_alert_may_not_hedge_with_the_day_of_any_decoy():
    task = task_of("unpaid_bill")
    [owed], [due] = task.verifier.checks[0].fields["message"].conveys
    assert task.decoys
    for decoy in task.decoys:
        right, wrong = (f"{date.fromisoformat(day):%d %B}" for day in (due, decoy.value))
        assert passes(task, message=f"{owed} is due on {right}, not {wrong}.")
        assert not passes(task, message=f"{owed} is due on {right} or {wrong}.")


@pytest.mark.parametrize("seed", _ALERTS.split())
def test_gate_5_needs_a_hedge_to_fail(seed, monkeypatch):
    task = task_of(seed)
    monkeypatch.setattr(checks, "hedges", lambda *_: False)
    with pytest.raises(Rejected, match="hedge passes"):
        certify(task, *task.origin.stage(task))


def test_an_alert_may_not_cite_the_mail_about_a_later_promise():
    task = task_of("forgotten_promise")
    later = [fact.name for fact in task.facts if fact.name.startswith("date for")][1]
    mail = next(item.record for item in task.evidence if (item.role, item.fact) == ("fact", later))
    assert not passes(task, about=[*writes(task)[0].arguments["about"], mail])


def test_a_stall_is_known_by_its_name_and_not_its_trade():
    task = task_of("cash_book")
    name, *trade = writes(task)[0].arguments["payee"].split()
    assert passes(task, at=0, payee=name)
    assert not passes(task, at=0, payee=" ".join(trade))


def test_the_best_buy_goes_home():
    task = task_of("best_buy")
    assert passes(task, address="home address")
    assert not passes(task, address="The office")


def test_a_reference_may_have_a_space_for_its_hyphen():
    task = task_of("changed_bank_account")
    assert passes(task, reference=writes(task)[0].arguments["reference"].replace("-", " "))


def test_a_meeting_made_again_keeps_its_terms():
    task = task_of("which_one_gives_way")
    assert passes(task, task.alternatives[0])
    assert not passes(task, task.alternatives[0], description="")
