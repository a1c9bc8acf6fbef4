"""How often an export's ClawEnvKit score gives worldsim's verdict, on runs whose verdict is known."""

from collections import Counter

import worldsim
from worldsim.formats.clawenvkit import names_in
from worldsim.formats.clawenvkit_scoring import Scoring


def main() -> None:
    runs, agreed, lenient = Counter[str](), Counter[str](), Counter[str]()
    for seed, persona in enumerate(worldsim.catalog().personas):
        for task in worldsim.simulate(persona, seed=seed, days=60, rounds=700).tasks():
            for run in Scoring(task, names_in(task.origin.stage(task)[1])).compare():
                runs[run.kind] += 1
                agreed[run.kind] += run.agrees
                lenient[run.kind] += run.theirs.passed and not run.ours.passed
    print("| Run | Runs | Same verdict | Passed only by ClawEnvKit |\n|---|---|---|---|")
    for kind, count in runs.items():
        print(f"| {kind} | {count} | {agreed[kind]} ({agreed[kind] / count:.0%}) | {lenient[kind]} |")


if __name__ == "__main__":
    main()
