"""Archive the guides in the knowledge base that contradict what was decided, and keep those that do not."""

from datetime import datetime
from typing import Any

from worldsim.seedkit import Ask, Fact, Mail, Money, Now, Outcome, Slack, Story, WikiPage, task_seed
from worldsim.services import kb

_CATEGORY = "guides"
_SHARE_WITH_NO_RIGHT_GUIDE = 0.5


@task_seed("conflict_detection", per_month=0.3, span=(18, 80), uses=[kb.service])
def stale_procedure(story: Story) -> Ask:
    rng, boss = story.rng, story.person("manager")
    clerk, organiser, author = (story.person("colleague") for _ in range(3))
    matter = story.matter("<project> <stale_procedure_scheme>")
    story.let(matter=matter, boss=boss, clerk=clerk, organiser=organiser)
    began, *moments, _ = story.moments(5)
    rules: dict[str, tuple[Mail | Slack, list[Any]]] = {
        "limit": (Mail(boss, "<stale_procedure_subject>"), [Money(amount) for amount in range(120, 400, 10)]),
        "closing": (Slack(clerk), story.days_ahead(10, 45)),
        "signer": (Slack(organiser), [story.person("colleague", "report") for _ in range(4)]),
    }

    def publish(rule: str, since: datetime = began, **slots: Any) -> str:
        at = story.between(since, story.opens) if slots else began
        title = story.say(story.fresh(f"stale_procedure_{rule}_title"))
        text = story.say(story.fresh(f"stale_procedure_{rule}_guide"), at, **slots)
        content = f"{text}\n\n{story.say(story.fresh('stale_procedure_advice'))}"
        article = story.do(at, kb.receive_article(author=author.name, title=title, category=_CATEGORY, content=content))
        return story.evidence(article, shows=[text], terms=[matter])

    # The oldest guide says nothing that has changed, and a rule may have no right guide at all.
    publish("receipts")
    unwritten = rng.choice(list(rules)) if rng.random() < _SHARE_WITH_NO_RIGHT_GUIDE else None
    guides: list[tuple[str, Fact[Any], Any]] = []
    for (rule, (carrier, values)), at in zip(rules.items(), rng.sample(moments, 3), strict=True):
        true, *rivals = rng.sample(values, 4)
        if rule == unwritten:
            rivals.pop()
        fact = story.fact(rule, true, about=matter)
        story.tell(fact, carrier, at, f"stale_procedure_{rule}", rivals)
        written = rivals if rule == unwritten else [true, rng.choice(rivals)]
        guides += [(publish(rule, stated=value), fact, value) for value in rng.sample(written, 2)]
    digits = rng.sample("123456789", 4)
    codes = ["CC-" + "".join(digits[place] for place in order) for order in ((0, 1, 2, 3), (0, 2, 1, 3))]  # a miscopy
    code, at = story.fact("cost code", codes[0], about=f"{matter} {boss.name}"), story.between(began, moments[0])
    decision = WikiPage(boss).plant(story, at, story.say("<stale_procedure_code>", at, code=code.value))
    story.evidence(decision, shows=[code.value], terms=[matter], fact=code)
    guides.append((publish("code", at, stated=(stated := rng.choice(codes))), code, stated))
    story.refer_to(matter)

    def outcome(now: Now) -> Outcome:
        return [kb.archive_article(article_id=article) for article, fact, stated in guides if stated != now[fact]]

    def refers_to(now: Now) -> list[str]:
        """The one set of guides, unless someone has written another."""
        found = [article["article_id"] for article in now.rows(kb.articles, matter, category=_CATEGORY)]
        return [matter, *(article for article in found if article not in story.records)]

    return Ask("<stale_procedure_query>", outcome, refers_to)
