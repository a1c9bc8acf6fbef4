"""Of a run of trade notices in the feed reader, star those that catch a contract of a told value and dates."""

from datetime import date, datetime, timedelta
from typing import NamedTuple

from worldsim.seedkit import Ask, Mail, May, Money, Now, Outcome, Slack, Story, Unfit, task_seed
from worldsim.services import rss

_NOTICES, _RIVALS, _DRAWS = 8, 3, 600


class _Scope(NamedTuple):
    at_end: bool  # whether its day is compared with the last day of work, and not the first
    day: date
    from_then: bool
    threshold: Money
    above: bool

    def catches(self, start: date, end: date, price: float) -> bool:
        return ((end if self.at_end else start) >= self.day) == self.from_then and (
            price > self.threshold
        ) == self.above


@task_seed("info_triage", per_month=0.3, span=(18, 50), uses=[rss.service])
def what_applies_to_us(story: Story) -> Ask:
    rng, boss, firm = story.rng, story.person("manager"), story.stranger()
    planner = story.person("colleague")
    matter, feed = story.matter("<project> <bought_service>"), story.matter("<firm_word> <what_applies_to_us_feeds>")
    story.let(matter=matter, feed=feed, boss=boss, firm=firm, planner=planner)
    told, days = story.moments(3), story.days_ahead(12, 40)
    ends = story.days_ahead(48, 80)
    prices = [Money(500 * step + 250) for step in range(4, 18)]

    def threshold() -> Money:
        return Money(500 * rng.randint(5, 17))

    def drawn(at_end: bool) -> _Scope:
        return _Scope(at_end, rng.choice(ends if at_end else days), rng.random() < 0.7, threshold(), rng.random() < 0.7)

    def caught(start: date, end: date, price: float) -> list[int]:
        return [index for index, scope in enumerate(scopes) if index != dropped and scope.catches(start, end, price)]

    for _ in range(_DRAWS):
        printed = [drawn(rng.random() < 0.4) for _ in range(_NOTICES)]
        (amended, dropped), day, price = rng.sample(range(_NOTICES), 2), rng.choice(days), rng.choice(prices)
        scopes, last = list(printed), rng.choice(ends)
        scopes[amended] = printed[amended]._replace(threshold=threshold())
        right = caught(day, last, price)
        wrong: list[list[int]] = [[], right]
        other_days = [other for other in days if caught(other, last, price) not in wrong]
        other_prices = [other for other in prices if caught(day, last, other) not in wrong]
        other_ends = [other for other in ends if caught(day, other, price) not in wrong]
        overturned = printed[amended].catches(day, last, price) != (amended in right)
        if overturned and 2 <= len(right) <= 5 and min(len(other_days), len(other_ends), len(other_prices)) >= _RIVALS:
            break
    else:
        raise Unfit("The same notices would always apply.")

    def publish(at: datetime, title: str, summary: str, words: str) -> str:
        text = f"{summary}\n\n{story.say(story.fresh(words), at)}"
        article = story.do(at, rss.receive_article(title=title, source=feed, category="Work", content=text))
        return story.evidence(article, shows=[text], terms=[feed])

    halfway, first = story.begins + (story.opens - story.begins) * 0.6, rng.randint(20, 80)
    notices: list[str] = []
    for scope, at in zip(printed, sorted(story.between(story.begins, halfway) for _ in printed), strict=True):
        duty, side = story.fresh("what_applies_to_us_duties"), "more" if scope.above else "less"
        story.let(day=scope.day, when="on or after" if scope.from_then else "before", sum=scope.threshold, side=side)
        story.let(edge="finishes" if scope.at_end else "starts")
        title = story.say(f"Notice {first + len(notices)}: {duty['title']}")
        notices.append(publish(at, title, story.say(duty["text"]), "what_applies_to_us_scope"))
    updates = []
    for index, words in ((amended, "what_applies_to_us_amended"), (dropped, "what_applies_to_us_dropped")):
        story.let(number=first + index, sum=scopes[index].threshold)
        title, summary = story.say(story.fresh("what_applies_to_us_round_up")), story.say("<what_applies_to_us_filler>")
        updates.append(publish(story.between(halfway + timedelta(1), story.opens), title, summary, words))

    rng.shuffle(told)
    start, worth = story.fact("start", day, about=matter), story.fact("contract value", price, about=matter)
    story.tell(start, Mail(firm, "<Matter>"), told[0], "what_applies_to_us_start", rng.sample(other_days, _RIVALS))
    story.tell(worth, Slack(boss), told[1], "what_applies_to_us_worth", rng.sample(other_prices, _RIVALS))
    end = story.fact("finish", last, about=matter)
    story.tell(end, Slack(planner), told[2], "what_applies_to_us_end", rng.sample(other_ends, _RIVALS))
    story.refer_to(matter)

    def outcome(now: Now) -> Outcome:
        applying = caught(now[start], now[end], now[worth])
        starred = [rss.mark_article(article_id=notices[index], starred=True) for index in applying]
        amendment = May(rss.mark_article(article_id=updates[0], starred=True))
        return [*starred, amendment] if amended in applying else starred

    def refers_to(now: Now) -> list[str]:
        return sorted({article["source"] for article in now.rows(rss.articles) if feed in article["source"]})

    return Ask("<what_applies_to_us_query>", outcome, refers_to)
