"""Count the days that a habit was kept under a challenge's rules, with days never ticked and a tick that was wrong."""

from datetime import date, timedelta

from worldsim.devices.phone import records as phone
from worldsim.seedkit import Ask, Now, Outcome, Record, Story, Unfit, WeChat, task_seed
from worldsim.services import assistant

from ._own_words import jot

_DAYS, _EDGE = 24, 7  # the first and last days that count each lie within an edge of the days tracked
_TICKED_EVERY = 4
_LENGTHS = (8, 12, 13, 17, 18, 22, 23, 27, 28, 32, 34, 38, 41, 45)


@task_seed("info_aggregation", per_month=0.25, span=(32, 60), period="awake", uses=[phone.service])
def kept_it_up(story: Story) -> Ask:
    habit = story.say(story.fresh("kept_it_up_habits"))
    if not story.reserve(f"the habit of {habit}", story.earliest, story.settles + timedelta(365)):
        raise Unfit("That habit has been tracked before.")
    starter, scorer, judge = (story.person("friend", "family") for _ in range(3))
    matter = story.matter("<coined_word> <wager|pact|dare|streak>")
    story.let(starter=starter, scorer=scorer, judge=judge, matter=matter, habit=habit)
    days = [story.begins.date() + timedelta(2 + offset) for offset in range(_DAYS)]
    added = phone.add_habit(name=story.say("<Habit>"), per_week=6)
    tracked = story.do(story.during(days[0] - timedelta(1)), added)

    minutes = {day: story.rng.choice(_LENGTHS) for day in days if story.rng.random() < 0.85}
    middle = [day for day in days[_EDGE:-_EDGE] if day in minutes]
    if len(middle) < 4:
        raise Unfit("It was hardly kept up.")
    mistaken, *unticked = story.rng.sample(middle, story.rng.randint(3, 4))
    minutes |= {day: story.rng.choice(_LENGTHS[-5:]) for day in (mistaken, *unticked[:2])}
    ticks = story.fact("ticks", [day for day in minutes if day not in unticked], about=habit)
    for start in range(0, _DAYS, _TICKED_EVERY):
        batch = days[start : start + _TICKED_EVERY]
        at = story.during(batch[-1] + timedelta(1))
        for day in (day for day in batch if day in ticks.value):
            note = story.say("<length> min<kept_it_up_remark>", length=minutes[day])
            story.evidence(story.do(at, phone.tick(habit_id=tracked, day=day, note=note)), shows=[note], fact=ticks)
    for day in (mistaken, *unticked):
        at = story.during(day + timedelta(_TICKED_EVERY + story.rng.randint(1, 3)))
        rule = "kept_it_up_mistaken" if day == mistaken else "kept_it_up_unticked"
        record, words = jot(story, at, "<kept_it_up_title>", rule, day=day, length=minutes[day])
        story.evidence(record, shows=[words], fact=story.fact(f"correction for {day}", record, about=habit))

    def count(first: date, last: date, least: str) -> int:
        enough = int(least.split()[0])
        return sum(first <= day <= last and length >= enough for day, length in minutes.items() if day != mistaken)

    (first, firsts), (last, lasts) = story.choices(days[:_EDGE]), story.choices(days[-_EDGE:])
    least, leasts = story.choices([f"{length} minutes" for length in range(10, 31, 5)])
    right, told = count(first, last, least), story.rng.sample(story.moments(3), 3)
    opens, closes = story.fact("first day", first, about=matter), story.fact("last day", last, about=matter)
    shortest = story.fact("shortest session", least, about=matter)
    rivals = [other for other in firsts if count(other, last, least) != right]
    story.tell(opens, WeChat(starter), told[0], "kept_it_up_first", rivals)
    rivals = [other for other in lasts if count(first, other, least) != right]
    story.tell(closes, WeChat(scorer), told[1], "kept_it_up_last", rivals)
    lengths = [other for other in leasts if count(first, last, other) != right]
    story.tell(shortest, WeChat(judge), told[2], "kept_it_up_least", lengths)

    def outcome(now: Now) -> Outcome:
        rules = now[opens], now[closes], now[shortest]
        return [assistant.submit_answer(answer=now.computed(count(*rules), "the days that meet the rules", *rules))]

    def refers_to(now: Now) -> list[Record]:
        return now.rows(phone.habits, habit)

    return Ask("<kept_it_up_query>", outcome, refers_to, answer="number")
