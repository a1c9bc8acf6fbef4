"""Add up a gathering from the comments on a post, the day that was settled and numbers sent in private."""

from datetime import datetime, timedelta
from itertools import product

from worldsim.seedkit import Ask, Now, OneOf, Outcome, Person, Record, Story, WeChat, task_seed
from worldsim.services.claw_facebook import comment, facebook, receive_post

_PARTIES = {f"{count} people": count for count in range(2, 8)}
_DAYS = 4
_LABELS, _UNITS = ("", "Total: ", "Headcount: ", "Final count: "), ("", " people", " guests")


@task_seed("info_aggregation", per_month=0.3, span=(16, 45), period="free", uses=[facebook])
def who_is_coming(story: Story) -> Ask:
    rng, (host, *guests) = story.rng, [story.person("friend", "family") for _ in range(3)]
    matter = story.matter("<coined_word> <who_is_coming_gathering>")
    story.let(matter=matter, host=host)
    posted, replied, *told = story.moments(5)
    rng.shuffle(told)
    invitation = story.say("<who_is_coming_post>", posted)
    post = story.do(posted, receive_post(author=host.name, content=invitation, likes=rng.randint(4, 25)))

    def reply(author: Person, rule: str, at: datetime | None = None, **slots: object) -> tuple[str, str]:
        at = at or story.between(posted + timedelta(minutes=20), replied)
        text = story.say(story.fresh(f"who_is_coming_{rule}"), at, **slots)
        return story.do(at, facebook.receive_comment(post_id=post, author=author.name, text=text)), text

    def party(size: int) -> str:
        return story.say(story.fresh(f"who_is_coming_party_of_{size}"))

    # Each possible day rules out a party of another size, so every one gives its own total.
    days = story.choices(story.days_ahead(4, 40, "day_off"))
    lost = dict(zip([days[0], *days[1]], rng.sample(range(1, _DAYS + 1), _DAYS), strict=False))
    for day, size in lost.items():
        reply(story.stranger(), "unless", party=party(size), day=day)
    couple, quitter, waverer = story.stranger(), story.stranger(), story.stranger()
    other_half = story.stranger()
    reply(couple, "couple", other=other_half)
    reply(other_half, "counted", other=couple)
    reply(story.stranger(), "maybe")
    reply(quitter, "yes", party=party(rng.randint(1, 4)))
    reply(quitter, "cancels", story.between(replied + timedelta(1), story.opens))
    size, earlier = rng.sample(range(1, 5), 2)
    last_word, words = reply(waverer, "settles", story.between(replied + timedelta(1), story.opens), party=party(size))
    story.evidence(post, shows=[words], terms=[matter])
    settled = story.fact(f"party of {waverer.name}", last_word, about=waverer.name)
    story.evidence(last_word, shows=[words], fact=settled)
    with story.conflict(settled, "", "superseded") as conflict:
        conflict.value, first_words = reply(waverer, "yes", party=party(earlier))
        story.evidence(conflict.value, shows=[first_words])
        story.evidence(last_word, cue=[words])

    when = story.fact("day", days[0], about=matter)
    story.tell(when, WeChat(host), told[0], "who_is_coming_day", list(lost)[1:])
    numbers = []
    for guest, at in zip(guests, told[1:], strict=True):
        reply(guest, "in_private")
        true, rivals = story.choices(list(_PARTIES))
        numbers.append(story.fact(f"party of {guest.name}", true, about=matter))
        story.tell(numbers[-1], WeChat(guest), at, "who_is_coming_number", rivals[:3])
        numbers[-1].about += f" {guest.name}"  # the other guest may give the same number
    story.refer_to(matter, private=True)

    def outcome(now: Now) -> Outcome:
        sent = [now[number] for number in numbers]
        total = sum(lost.values()) - lost[now[when]] + 2 + (size if now[settled] == last_word else earlier)
        total += sum(_PARTIES[number] for number in sent)
        figure = now.computed(str(total), "the sum of the parties that can come", *sent)
        spellings = ("".join(parts) for parts in product(_LABELS, [figure], _UNITS, ("", ".", "!")))
        return [comment(post_id=post, text=OneOf(*spellings))]

    def refers_to(now: Now) -> list[Record]:
        return now.rows(facebook.posts, matter)

    return Ask("<who_is_coming_query>", outcome, refers_to)
