"""Time the Linux container on a default world. Prints the table in docs/shell.md. It needs Docker."""

from functools import partial
from statistics import median

from timings import shown, timed

import worldsim
from worldsim.tasks.command_checks import Pytest
from worldsim.tasks.run import Run
from worldsim.tasks.toolbox import toolbox_with

COMMANDS = {
    "A command that does nothing": "true",
    "A command that changes a file": "echo more >>scratch.txt",
    "`grep` over all the logs": "grep -rc create logs",
    "A command that calls a tool": "worldsim todo_list_tasks",
}


def main() -> None:
    task = worldsim.simulate("software_engineer", seed=7).tasks()[-1]

    def run(episode: worldsim.Episode, command: str) -> None:
        result = episode.call("shell_run", {"command": command})
        assert result.get("exit_code") == 0, result

    def check() -> None:
        # Each has a source of its own, since verdicts are remembered.
        hidden = Pytest(files={"test_it.py": f"def test_it():\n    assert {next(numbers)}\n"})
        assert hidden.account(Run(task.snapshot, toolbox_with(), [], []), frozenset()) is not None

    numbers, starts, closes = iter(range(1, 100)), [], []
    for _ in range(5):
        with task.episode(shell=True) as episode:
            starts.append(timed(partial(run, episode, "true"), 1))
            closes.append(timed(episode.close, 1))
    times = {"The first command, which starts and fills the container": median(starts)}
    with task.episode(shell=True) as episode:
        times |= {name: timed(partial(run, episode, command), 15) for name, command in COMMANDS.items()}
    times |= {"Closing": median(closes), "A `Pytest` check": timed(check)}
    print(f"{len(task.snapshot.tables['workspace.files'])} files and {len(task.snapshot.log_files)} logs\n")
    print("| Step | Median |\n|---|---|")
    for name, seconds in times.items():
        print(f"| {name} | {shown(seconds)} |")


if __name__ == "__main__":
    main()
