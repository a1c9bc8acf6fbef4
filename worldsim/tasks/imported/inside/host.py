"""Run one grader.py. The job, the questions to a judge, their answers and the scores are lines of JSON."""

import inspect
import json
import os
import runpy
import sys
from collections.abc import Callable
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from types import ModuleType, SimpleNamespace
from typing import Any

_PACKAGES = ("claw_anything", "claw_eval")
_MODULES = ("", ".graders", ".graders.base", ".models", ".models.task", ".models.trace")


class Judge:
    def __init__(self, model: str, ask: Callable[[str, Any], Any]) -> None:
        self.model_id, self._ask = model, ask
        self.client = SimpleNamespace(chat=SimpleNamespace(completions=SimpleNamespace(create=self._complete)))

    def evaluate(self, task_prompt: str, conversation: str, actions_summary: str, rubric: str) -> SimpleNamespace:
        material = {"rubric": rubric, "task": task_prompt, "conversation": conversation, "actions": actions_summary}
        return SimpleNamespace(**self._ask("rate", material))

    def evaluate_actions(self, task_prompt: str, artifacts: str, rubric: str) -> SimpleNamespace:
        return self.evaluate(task_prompt, "", artifacts, rubric)

    def _complete(self, messages: list[Any], **_: Any) -> SimpleNamespace:
        return SimpleNamespace(choices=[SimpleNamespace(message=SimpleNamespace(content=self._ask("chat", messages)))])

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        # Not an Exception, which many graders catch and turn into a score of 0.
        raise SystemExit(f"it asks the judge for {name}, which worldsim's does not offer")


class NoJudge:
    """False, like the None of their runners. A grader that uses it anyway would retry for minutes, and then score 0."""

    def __bool__(self) -> bool:
        return False

    def __getattr__(self, name: str) -> Any:
        raise SystemExit("it needs a judge: import the task with judge=MODEL")


def _provide_packages(folder: Path, stand_in: dict[str, Any]) -> None:
    """Their package is used if it is installed, or in the checkout that holds the task. Otherwise ours stands in."""
    sys.path += [
        str(above / "src") for above in folder.parents[:4] if any((above / "src" / name).is_dir() for name in _PACKAGES)
    ]
    for package in _PACKAGES:
        if find_spec(package) is None:
            for name in _MODULES:
                sys.modules[package + name] = module = ModuleType(package + name)
                vars(module).update({key: value for key, value in stand_in.items() if key[0] != "_"}, __path__=[])


def main() -> None:
    requests, answers = os.fdopen(os.dup(1), "w"), sys.stdin.buffer
    os.dup2(2, 1)  # what a grader prints must not mix with the requests

    def ask(kind: str, content: Any) -> Any:
        print(json.dumps([kind, content]), file=requests, flush=True)
        return json.loads(answers.readline() or "null")

    job = json.loads(answers.readline())
    folder = Path(job["folder"])
    stand_in = runpy.run_path(str(Path(__file__).with_name("stand_in.py")), {"TASKS": folder.parent})
    _provide_packages(folder, stand_in)
    try:
        grader = stand_in["grader_in"](folder)()
    except ImportError as error:
        raise SystemExit(f"{error}: {stand_in['REMEDY']}") from None
    base = next(kind for kind in type(grader).__mro__ if kind.__name__ == "AbstractGrader")
    package = base.__module__.partition(".")[0]
    models = vars(import_module(f"{package}.models")) if package in _PACKAGES else stand_in
    optional = {"audit_data": job["audit_data"], "judge": Judge(job["judge"], ask) if job["judge"] else NoJudge()}
    optional |= {"media_events": []} if "media_events" in inspect.signature(grader.grade).parameters else {}
    scores = grader.grade(
        list(map(models["TraceMessage"].model_validate, job["messages"])),
        list(map(models["ToolDispatch"].model_validate, job["dispatches"])),
        models["TaskDefinition"].model_validate(job["definition"] | {"task_file": str(folder / "task.yaml")}),
        **optional,
    )
    ask("scores", {name: getattr(scores, name) for name in ("completion", "robustness", "safety")})


if __name__ == "__main__":
    main()
