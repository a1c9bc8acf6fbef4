"""What is still the persona's to bring, once others have taken things on and the list's own conditions are applied."""

from datetime import timedelta

from worldsim.devices.phone import records as phone
from worldsim.seedkit import Ask, Now, Outcome, Record, Story, WeChat, task_seed
from worldsim.services import assistant

from ._own_words import Memo, jot

_PAIRS, _SINGLES = 3, 3


@task_seed("constraint_solving", per_month=0.35, span=(14, 45), period="awake", uses=[phone.service])
def bring_list(story: Story) -> Ask:
    host, *helpers = (story.person("friend", "family") for _ in range(3))
    scene = story.fresh("bring_list_occasions")
    matter = story.matter(f"<coined_word> {scene['name']}")
    story.let(host=host, matter=matter)
    written, *told = story.moments(4)
    story.rng.shuffle(told)

    pairs = story.rng.sample(list(scene["pairs"].items()), _PAIRS)
    goes_with = {story.say(extra): story.say(thing) for thing, extra in pairs}
    for_a_crowd, for_a_few, *singles = map(story.say, story.rng.sample(scene["things"], _SINGLES + 2))
    crowd, things = story.rng.randint(11, 16), [*goes_with.values(), *singles]
    lines = [
        *things,
        *(story.say("<bring_list_only_with>", extra=key, thing=thing) for key, thing in goes_with.items()),
    ]
    lines.append(story.say("<bring_list_only_over>", thing=for_a_crowd, crowd=crowd))
    lines.append(story.say("<bring_list_only_up_to>", thing=for_a_few, crowd=crowd))
    listed = "\n".join(f"- {line}" for line in story.rng.sample(lines, len(lines)))
    memo = Memo("<bring_list_title>").plant(story, written, story.say("<bring_list_memo>", written, listed=listed))
    everything = story.fact("list", [*things, *goes_with, for_a_crowd, for_a_few], about=matter)
    story.evidence(memo, shows=everything.value, fact=everything)

    delivered = things.pop()
    record, words = jot(
        story, story.between(written + timedelta(1), story.opens), "<Matter>", "bring_list_delivered", thing=delivered
    )
    story.evidence(record, shows=[words], fact=story.fact("what is there already", record, about=matter))
    spoken = story.rng.sample([f"the {thing}" for thing in things], len(things))
    taken = []
    for helper, thing, at in zip(helpers, spoken, told, strict=False):
        fact = story.fact(f"what {helper.name} brings", thing, about=matter)
        taken.append(story.tell(fact, WeChat(helper), at, "bring_list_offer", story.rng.sample(spoken[2:], 3)))
    sides = [range(crowd - 4, crowd + 1), range(crowd + 1, crowd + 6)]
    true_side, other_side = ([f"{number} people" for number in side] for side in story.rng.sample(sides, 2))
    coming = story.fact("number coming", story.rng.choice(true_side), about=matter)
    story.tell(coming, WeChat(host), told[2], "bring_list_number", story.rng.sample(other_side, 3))
    story.refer_to(matter, private=True)

    def outcome(now: Now) -> Outcome:
        mine = [thing for thing in things if f"the {thing}" not in [now[fact] for fact in taken]]
        mine += [extra for extra, thing in goes_with.items() if thing in mine]
        mine.append(for_a_crowd if int(now[coming].split()[0]) > crowd else for_a_few)
        return [assistant.submit_answer(answer=mine)]

    def refers_to(now: Now) -> list[Record]:
        return now.rows(phone.memos, matter)

    return Ask("<bring_list_query>", outcome, refers_to, answer="list")
