"""Of several reports on a local opening, repost the one whose date and price hold and that was not withdrawn."""

from datetime import date, timedelta
from itertools import product

from worldsim.meaning import mentions
from worldsim.seedkit import Ask, Free, Mail, Money, Now, Outcome, Record, Story, WeChat, task_seed
from worldsim.services.claw_news import news, receive_post
from worldsim.services.gmail import gmail


@task_seed("conflict_detection", per_month=0.25, span=(18, 45), period="awake", uses=[news])
def story_that_stands(story: Story) -> Ask:
    story.let(site=story.pick("story_that_stands_sites"))
    matter, treasurer = story.matter("<coined_word> <site.name> reopening"), story.person("friend", "family")
    officer = story.stranger(organisation=f"{story.persona.city} Community Spaces")
    story.let(matter=matter, officer=officer, treasurer=treasurer)
    began, *told = story.moments(3)
    story.rng.shuffle(told)
    days = story.rng.sample(story.days_ahead(6, 40, "awake"), 3)
    prices = [Money(price + 0.5) for price in story.rng.sample(range(6, 16), 2)]

    def report(day: date, price: Money, withdrawn: bool) -> str:
        """Every report has the same parts, and only the comments under it show that it was withdrawn."""
        at, outlet = (
            story.between(began, story.opens - timedelta(2)),
            story.say(story.fresh("story_that_stands_outlets")),
        )
        arrives = receive_post(
            title=story.say(story.fresh("story_that_stands_headlines"), at),
            content=story.say(story.fresh("story_that_stands_reports"), at, day=day, price=price),
            source=outlet,
            author=story.say("<given_name> <surname>"),
            category="Local",
            likes_count=story.rng.randint(4, 160),
            reposts_count=story.rng.randint(0, 30),
        )
        post = story.evidence(story.do(at, arrives), shows=[day, price], terms=[matter])
        later = story.between(at + timedelta(hours=2), at + timedelta(2))
        text = story.say(story.fresh(f"story_that_stands_{'withdrawal' if withdrawn else 'desk_note'}"), later)
        note = story.do(later, news.receive_comment(post_id=post, author=f"{outlet} newsdesk", text=text))
        if story.in_conflict:
            story.evidence(note, terms=[outlet], cue=[text])
        return post

    versions = list(product(days, prices))
    standing = {version: report(*version, withdrawn=False) for version in versions}
    for version in story.rng.sample(versions[1:], 2):
        report(*version, withdrawn=True)

    day, price = story.fact("day", days[0], about=matter), story.fact("price", prices[0], about=matter)
    story.tell(day, Mail(officer, "<Matter>", gmail), told[0], "story_that_stands_day", days[1:] * 2)
    story.tell(price, WeChat(treasurer), told[1], "story_that_stands_price", prices[1:] * 3)
    for fact, source in ((day, officer), (price, treasurer)):
        fact.about += f" {source.name}"  # the reports give every day and price
    sound = story.fact("report that stands", standing[versions[0]], about=matter)
    story.evidence(sound.value, shows=[days[0]], fact=sound)
    with story.conflict(sound, "", "withdrawn by its publisher") as conflict:
        conflict.value = report(*versions[0], withdrawn=True)
    story.refer_to(matter, private=True)

    def outcome(now: Now) -> Outcome:
        post = standing[now[day], now[price]] if now[sound] == sound.value else now[sound]
        return [news.repost(post_id=post, repost_comment=Free(now.say("<story_that_stands_comment>")))]

    def refers_to(now: Now) -> list[Record]:
        withdrawals = {now.say(text) for text in story.writer.rule("story_that_stands_withdrawal")}
        return [
            post
            for post in now.rows(news.posts, matter)
            if mentions(post["content"], days[0].isoformat())
            and mentions(post["content"], now.say("<price>", price=prices[0]))
            and withdrawals.isdisjoint(said["text"] for said in now.rows(news.comments, post_id=post["post_id"]))
        ]

    return Ask("<story_that_stands_query>", outcome, refers_to)
