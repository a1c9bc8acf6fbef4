"""How much each seed adds to a world, and how much of it repeats. `--help` lists the options."""

import re
from argparse import ArgumentParser
from collections import Counter, defaultdict

import worldsim
from worldsim.events import Record
from worldsim.meaning import scalars
from worldsim.simulation.consistency import inconsistencies

_PROSE_WORDS = 12
_SEED_ROUNDS = 1000
_WEEKS = 180 / 7
_COLUMNS = ("threads", "rounds", "logs", "words", "prose", "repeated")


def _texts(record: Record | None) -> Counter[str]:
    return Counter(value for value in scalars(record or {}) if isinstance(value, str))


def tally(world: worldsim.World) -> dict[str, Counter[str]]:
    """By source: what it added. `prose` counts texts of 12 words or more, and `repeated` those seen before."""
    totals: dict[str, Counter[str]] = defaultdict(Counter)
    held: dict[tuple[str, str], Counter[str]] = {}
    seen: set[str] = set()
    for event in world.events:
        total = totals[event.source]
        total.update(threads=not event.causes, rounds=1, logs=len(event.logs))
        for table, key, record in event.fixtures:
            before, held[table, key] = held.get((table, key), Counter()), _texts(record)
            total["words"] -= sum(len(text.split()) for text in (before - held[table, key]).elements())
            for text in (held[table, key] - before).elements():
                total["words"] += len(text.split())
                if len(text.split()) >= _PROSE_WORDS:
                    folded = re.sub(r"\d+", "0", text.lower())
                    total.update(prose=1, repeated=folded in seen)
                    seen.add(folded)
    return totals


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("archetype")
    parser.add_argument("seed", type=int)
    parser.add_argument("--noise", nargs="+", help="simulate only these noise seeds")
    parser.add_argument("--rounds-per-week", type=float, default=3000 / _WEEKS, help="of noise")
    options = parser.parse_args()
    noise = round(options.rounds_per_week * _WEEKS)
    rounds = noise + _SEED_ROUNDS
    world = worldsim.simulate(
        options.archetype, seed=options.seed, noise_seeds=options.noise, rounds=rounds, noise_ratio=noise / rounds
    )
    totals = tally(world)
    totals["all noise"] = sum((totals[name] for name in world.recipe.noise_seeds), Counter())
    print(f"{'':28}" + "".join(f"{column:>10}" for column in _COLUMNS))
    for source, total in sorted(totals.items(), key=lambda item: item[1]["words"]):
        if total["rounds"]:
            print(f"{source:28}" + "".join(f"{total[column]:10,}" for column in _COLUMNS))
    last = world.at(world.rounds)
    print(f"{last.fixture_words:,} words of fixtures and {last.log_words:,} of logs")
    for fault, _ in zip(inconsistencies(world), range(20), strict=False):
        print("Inconsistent:", fault)


if __name__ == "__main__":
    main()
