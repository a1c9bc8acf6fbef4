"""The notebooks run in a real kernel, and so inside its event loop."""

import nbformat
import pytest
from nbclient import NotebookClient
from support import ROOT

# The cards that each shows, its number of plots, and what it must print.
EXPECTED = {
    "quickstart": ("world task grade dataset", 2, ["Passed, score 1", "Failed, score 0", "2 eval and 2 train"]),
    "scripting": ("snapshot diff event task", 2, ["Site visit", "by_hand"]),
    "curriculum": ("", 1, ["Certified tasks: 100%", "Trials: 100%", "3 Axes"]),
    "evaluating": ("report", 1, ["Pass@1        1.000", "Passed over HTTP: True"]),
    "extending": ("task grade report", 1, ["decoy   last day", "reference: 2 graded", "Pass@1        1.000"]),
}
# Run after the last cell, for what no output shows.
CHECKS = {
    "scripting": "assert difference.fixtures == arrived.fixtures",
    "curriculum": """
for setting in ("noise_ratio", "conflicts", "days"):
    curves = [[part.score for part in report.rungs(setting).by(setting).values()] for report in reports.values()]
    assert all(len(curve) == 3 for curve in curves) and any(curve[0] > curve[-1] for curve in curves), (setting, curves)
""",
    "evaluating": "assert not report.errors and report.calls >= 1 and asyncio.get_running_loop()",
}


def test_every_notebook_is_run_here():
    assert {path.stem for path in (ROOT / "notebooks").glob("*.ipynb")} == EXPECTED.keys()


@pytest.mark.parametrize("name", EXPECTED)
def test_a_notebook_runs(name, tmp_path, monkeypatch):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    notebook = nbformat.read(ROOT / f"notebooks/{name}.ipynb", as_version=4)
    assert not any(cell.get("outputs") for cell in notebook.cells)
    notebook.cells.append(nbformat.v4.new_code_cell(CHECKS.get(name, "")))
    NotebookClient(notebook, timeout=300, resources={"metadata": {"path": tmp_path}}).execute()

    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    shown = [output.get("data") or {"text/plain": output.text} for output in outputs]
    text = "".join(data.get(kind, "") for data in shown for kind in ("text/plain", "text/html"))
    cards, plots, printed = EXPECTED[name]
    assert [kind for kind in cards.split() if f'"ws-kind">{kind}<' not in text] == []
    assert sum("image/png" in data for data in shown) == plots
    assert [line for line in printed if line not in text] == []
