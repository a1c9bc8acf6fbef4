"""Cast one task seed in small worlds, and print how it fares and some of its tasks with all their evidence.

python benchmarks/storyline.py SEED [--difficulty hard] [--show 2] [--personas nurse lawyer] [--worlds 4]
"""

import argparse
from collections import Counter
from statistics import fmean

import worldsim
from worldsim.events.logfiles import row
from worldsim.meaning import text_of
from worldsim.simulation.pack import Library
from worldsim.streams import stream
from worldsim.tasks import Task

_STORYLINES = 6  # in each world


def with_evidence(task: Task) -> str:
    snapshot, lines = task.snapshot, [str(task), f"Services: {', '.join(task.services)}", "Evidence:"]
    roles: dict[tuple[int, str, str, bool], list[str]] = {}
    for item in task.evidence:
        roles.setdefault((item.round, item.table, item.record, item.logged), []).append(f"{item.role} of {item.fact}")
    for (_, table, record, logged), names in sorted(roles.items()):
        entries = [row(entry) for entry in snapshot.logs if entry.reference == record]
        text = " ".join(entries) if logged else " | ".join(text_of(snapshot.tables[table][record]).splitlines())
        lines.append(f"  [{'; '.join(dict.fromkeys(names)).removesuffix(' of ')}] {table}: {text}")
    return "\n".join(lines)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("seed")
    parser.add_argument("--difficulty", default="medium")
    parser.add_argument("--show", type=int, default=2)
    parser.add_argument("--worlds", type=int, default=4)
    parser.add_argument("--personas", nargs="*")
    parser.add_argument("--number", type=int, default=0, help="Another number gives other people and worlds.")
    parser.add_argument("--rounds", type=int, default=700, help="Give 4000 to meet a default world's noise.")
    options, library = parser.parse_args(), Library()
    seed = library.task_seeds[options.seed]
    names = stream(options.number, seed.name).sample(library.personas, len(library.personas))
    people = (library.persona(name, options.number) for name in options.personas or names)
    suited = [person for person in people if seed.suits(person, library.toolbox_for(person).services)]
    tasks: list[Task] = []
    faults: Counter[str] = Counter()
    for person in suited[: options.worlds]:
        world = worldsim.simulate(
            person,
            seed=options.number,
            difficulty=options.difficulty,
            rounds=options.rounds,
            noise_ratio=None if options.rounds >= 4000 else 0.6,
            task_seeds={seed.name: _STORYLINES / (6 * seed.per_month)},
        )
        tasks += (found := world.tasks())
        print(
            f"{person.archetype}: {len(found)} tasks, {len(world.rejections)} rejected.",
            *world.schedule.misfits.values(),
        )
        faults.update(f"{fault.reason}: {fault.detail[:400]}" for fault in world.rejections)
    print(f"It suits {len(suited)} archetypes.", *faults, sep="\n")
    if tasks:
        print(f"{fmean(len(task.services) for task in tasks):.1f} services a task.")
        print(dict(Counter(decoy.rule for task in tasks for decoy in task.decoys)))
    for task in stream(options.number, "shown").sample(tasks, min(options.show, len(tasks))):
        print("", with_evidence(task), sep="\n")


if __name__ == "__main__":
    main()
