"""Print how well shortcuts tell an eval split's evidence from other records, and its truths from their rivals.

python benchmarks/shortcuts.py DATASET

Intervals are 95%, by a bootstrap over worlds with the models held fixed. "!" marks a figure that misses its target.
"""

import argparse
from collections import Counter
from collections.abc import Callable, Sequence

from classifiers import FEATURES, Scores, auc, by_a_line, by_all_features, by_feature, by_words
from guesses import RULES, success
from ladders import with_interval
from lineups import Entry, Lineup, disputes_of, weeks_of

import worldsim

MAX_AUC, MAX_GAP = 0.6, 0.15
_ENOUGH_RECORDS, _ENOUGH_DISPUTES = 15, 3
_SHOWN = 20


def against(lineups: Sequence[Lineup], keep: Callable[[Entry], bool]) -> list[Lineup]:
    narrowed = (lineup._replace(others=list(filter(keep, lineup.others))) for lineup in lineups)
    return [lineup for lineup in narrowed if lineup.others]


def size(lineups: Sequence[Lineup]) -> str:
    marked, others = sum(len(one.marked) for one in lineups), sum(len(one.others) for one in lineups)
    return f"{marked} against {others}, in {len({one.world for one in lineups})} worlds"


def report_by_table(weeks: Sequence[Lineup], columns: dict[str, Scores]) -> None:
    counts = Counter(week.table for week in weeks for _ in week.marked)
    for table in ["", *(table for table, count in counts.most_common() if count >= _ENOUGH_RECORDS)]:
        chosen = [number for number, week in enumerate(weeks) if table in ("", week.table)]
        lineups = [weeks[number] for number in chosen]
        print(f"  {table or 'pooled'}: {size(lineups)}")
        for name, scores in columns.items():
            found = auc(lineups, [scores[number] for number in chosen])
            misses = name != "words" and (max(found, 1 - found) if name in FEATURES else found) > MAX_AUC
            print(f"    {name:<12} {with_interval(found)}{' !' * misses}")


def report_weeks(weeks: Sequence[Lineup]) -> None:
    print(f"\nAUC of evidence against its table and week. Target, bar words: {MAX_AUC} at most, in either direction.")
    scores, words = by_words(weeks)
    columns = {name: by_feature(weeks, name) for name in FEATURES}
    print("  All four features go to a logistic regression, to one for each table, and to boosted trees.")
    columns["logistic"] = by_a_line(weeks, for_each_table=False)
    columns["by table"] = by_a_line(weeks, for_each_table=True)
    report_by_table(weeks, columns | {"trees": by_all_features(weeks), "words": scores})
    print("  Words of evidence:", *words[:_SHOWN], "\n  Words of the rest:", *words[: -_SHOWN - 1 : -1])
    if noise := against(weeks, lambda entry: entry.is_noise):
        print(f"  Against noise alone, without other storylines and everyday records: {size(noise)}")
        print(f"    trees        {with_interval(auc(noise, by_all_features(noise)))}")
        print(f"    words        {with_interval(auc(noise, by_words(noise)[0]))}")


def report_rules(disputes: Sequence[Lineup]) -> None:
    print(f"\nHow often a rule picks the truth, and its gap from chance. Target: within {MAX_GAP}.")
    for name, rule in RULES.items():
        print(f"  {name}")
        for level in ["", *sorted({dispute.difficulty for dispute in disputes})]:
            count, right, gap = success(rule, [one for one in disputes if level in ("", one.difficulty)])
            figures = f"{right:.2f} against {right - gap:.2f}, {with_interval(gap, '+.2f')}" if count else ""
            print(f"    {level or 'pooled':<7} {count:>4} disputes: {figures}{' !' * (abs(gap) > MAX_GAP)}")
        names = sorted({dispute.seed for dispute in disputes})
        seeds = [(seed, *success(rule, [one for one in disputes if one.seed == seed])) for seed in names]
        worst = sorted((row for row in seeds if row[1] >= _ENOUGH_DISPUTES), key=lambda row: -abs(row[3]))
        for seed, count, _, gap in worst[:3]:
            print(f"      {seed}, {count} disputes: {with_interval(gap, '+.2f')}")


def report_wording(disputes: Sequence[Lineup]) -> None:
    print("\nAUC of words, for the truth against its rivals.")
    plain = against(disputes, lambda entry: not entry.has_cue)
    for title, lineups in (("All rivals", disputes), ("Rivals that only another record defeats", plain)):
        if len({lineup.world for lineup in lineups}) > 1:
            scores, words = by_words(lineups)
            print(f"  {title}: {with_interval(auc(lineups, scores))}; {size(lineups)}")
            print("    Words of truths:", *words[:_SHOWN], "\n    Words of rivals:", *words[: -_SHOWN - 1 : -1])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("dataset")
    dataset = worldsim.load_dataset(parser.parse_args().dataset)
    # A quiet twin would count its sibling's evidence again.
    tasks = [task for task in dataset.eval or dataset.train if task.mode != "quiet"]
    if len({task.persona_id for task in tasks}) < 2:
        parser.error("Cross-validation needs a dataset of several worlds.")
    weeks: list[Lineup] = []
    disputes: list[Lineup] = []
    for task in tasks:
        weeks += weeks_of(task)
        disputes += disputes_of(task)
    alone = sum(len(week.marked) for week in weeks if not week.others)
    print(f"{len(tasks)} tasks of {len({task.seed for task in tasks})} seeds.")
    print(
        f"{alone} of {sum(len(week.marked) for week in weeks)} evidence records have no other in their table and week."
    )
    print(f"{sum(len(one.others) for one in disputes)} of {sum(task.conflicts for task in tasks)} rivals are compared.")
    report_weeks([week for week in weeks if week.others])
    report_rules(disputes)
    report_wording(disputes)


if __name__ == "__main__":
    main()
