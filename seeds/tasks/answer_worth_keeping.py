"""Collect the best-voted Zhihu answer whose suggestion suits a gathering's day, numbers and budget."""

from datetime import date, timedelta
from typing import NamedTuple

from worldsim.meaning import WEEKDAYS
from worldsim.seedkit import MAX_CONFLICTS, Ask, Call, Money, Now, Outcome, Record, Story, Unfit, WeChat, task_seed
from worldsim.services import claw_zhihu as zhihu

_ANSWERS, _DRAWS = 8, 600
_WORDS = ("seven", "eight", "nine", "ten", "eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen")
_HEADS = {word: number for number, word in enumerate(_WORDS, 7)}


class _Offer(NamedTuple):
    each: int
    fee: int
    most: int
    shut: list[int]

    def suits(self, day: date, heads: int, budget: float) -> bool:
        return day.weekday() not in self.shut and heads <= self.most and self.fee + heads * self.each <= budget


@task_seed("multi_d_tradeoff", per_month=0.25, span=(16, 45), period="awake", uses=[zhihu.service])
def answer_worth_keeping(story: Story) -> Ask:
    rng, (planner, counter, payer) = story.rng, [story.person("friend", "family") for _ in range(3)]
    matter, outing = story.matter("<answer_worth_keeping_events>"), story.matter("<answer_worth_keeping_outings>")
    story.let(matter=matter, outing=outing, planner=planner, counter=counter, payer=payer, city=story.persona.city)
    asked, *told = story.moments(4)
    days, sizes, sums = story.days_ahead(10, 30, "awake"), list(_HEADS), [Money(step * 40 + 2) for step in range(6, 18)]

    def best(day: date, heads: str, budget: float) -> int | None:
        """Offers are in the order of their votes."""
        return next(
            (n for n, offer in enumerate(offers) if n != gone and offer.suits(day, _HEADS[heads], budget)), None
        )

    for _ in range(_DRAWS):
        offers = [
            _Offer(rng.randrange(15, 55, 5), rng.randrange(20, 140, 20), rng.randint(9, 18), rng.sample(range(7), 2))
            for _ in range(_ANSWERS)
        ]
        gone, day, heads, budget = rng.randrange(4), rng.choice(days), rng.choice(sizes), rng.choice(sums)
        wrong = (None, right := best(day, heads, budget))
        other_days = [other for other in rng.sample(days, len(days)) if best(other, heads, budget) not in wrong][:3]
        other_sizes = [other for other in rng.sample(sizes, len(sizes)) if best(day, other, budget) not in wrong][:3]
        other_sums = [other for other in rng.sample(sums, len(sums)) if best(day, heads, other) not in wrong][:3]
        if right is not None and len([*other_days, *other_sizes, *other_sums]) >= MAX_CONFLICTS:
            break
    else:
        raise Unfit("The same answer would always suit.")

    wording = {"title": story.say("<answer_worth_keeping_title>"), "detail": story.say("<answer_worth_keeping_detail>")}
    question = story.do(asked, zhihu.receive_question(author=story.stranger().name, follow_count=40, **wording))
    story.do(asked, zhihu.follow_question(question_id=question))

    def answer(words: str, votes: int, first: int) -> str:
        at = story.between(asked + timedelta(first, hours=1), asked + timedelta(first + 2))
        text, author = story.say(story.fresh(words), at), story.stranger().name
        made = story.do(at, zhihu.receive_answer(question_id=question, author=author, content=text, upvotes=votes))
        return story.evidence(made, shows=[text], terms=[outing])

    answers, firms = [], [story.stranger().name.split()[-1] + "'s" for _ in offers]
    for offer, firm, votes in zip(offers, firms, sorted(rng.sample(range(12, 400), _ANSWERS))[::-1], strict=True):
        shut = " and ".join(f"{WEEKDAYS[weekday]}s" for weekday in sorted(offer.shut))
        story.let(firm=firm, each=Money(offer.each), fee=Money(offer.fee), most=offer.most, shut=shut)
        answers.append(answer("answer_worth_keeping_answer", votes, 0))
    story.evidence(question, shows=firms, terms=[outing])
    story.let(firm=firms[gone])
    answer("answer_worth_keeping_gone", rng.randint(0, 9), 3)

    rng.shuffle(told)
    when, limit = story.fact("day", day, matter), story.fact("budget", budget, matter)
    size = story.fact("head count", heads, matter)
    story.tell(when, WeChat(planner), told[0], "answer_worth_keeping_day", other_days)
    story.tell(limit, WeChat(payer), told[1], "answer_worth_keeping_budget", other_sums)
    story.tell(size, WeChat(counter), told[2], "answer_worth_keeping_heads", other_sizes)
    story.refer_to(matter, private=True)

    def outcome(now: Now) -> Outcome:
        chosen = best(now[when], now[size], now[limit])
        return [] if chosen is None else [zhihu.collect_answer(answer_id=answers[chosen])]

    def refers_to(now: Now) -> list[Record]:
        return now.rows(zhihu.questions, outing, followed=True)

    def afterwards(now: Now) -> list[Call]:
        return [zhihu.follow_question(question_id=question, undo=True)]

    return Ask("<answer_worth_keeping_query>", outcome, refers_to, afterwards=afterwards)
