"""Real outside harnesses, driven by a scripted model, with the commands and files that docs/serving.md gives."""

import shutil

import pytest
from scripted_model import following, scripted_model
from support import ROOT, evaluate

import worldsim

pytestmark = pytest.mark.real

# The command, the file that configures it, and what it puts before our tools' names.
HARNESSES = {
    "openharness": (
        "oh -p {prompt} --api-format openai --model scripted --max-turns {max_turns}",
        ".openharness/settings.json",
        "mcp__worldsim__",
    ),
    "openclaw": ("openclaw agent exec --message-file {prompt_file} --config {dir}/openclaw.json", "openclaw.json", ""),
}


@pytest.mark.parametrize("name", HARNESSES)
def test_a_real_harness_completes_tasks(name, one_of_each, monkeypatch):
    template, config, prefix = HARNESSES[name]
    if not shutil.which(template.split()[0]):
        pytest.skip(f"{name} is not on the PATH: docs/serving.md says how to install it.")
    tasks = [task for task in one_of_each if task.seed in ("move_meeting", "time_spent", "swap_in_cover")]
    command = worldsim.Command(template, files={config: (ROOT / "examples" / f"{name}.json").read_text()})
    with scripted_model(following(tasks, prefix)) as model:
        for variable, value in {"OPENAI_BASE_URL": model.url, "OPENAI_API_KEY": "none", "MODEL": "scripted"}.items():
            monkeypatch.setenv(variable, value)
        report = evaluate(tasks, command, timeout=150, concurrency=1)
    assert [(trial.error, trial.passed) for trial in report.trials] == [("", True)] * 3
    assert [len(trial.calls) for trial in report.trials] == [len(task.reference) for task in tasks]
    assert all("All done." in trial.reply for trial in report.trials)
