"""The examples in the docs run as they stand."""

import re

import pytest
from support import ROOT, SMALL, python

import worldsim

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "python")], ids=lambda page: page.name)
def test_a_pages_python_runs(page, tmp_path):
    (tmp_path / "example.py").write_text("\n".join(blocks(page, "python")), encoding="utf-8")
    done = python("example.py", cwd=tmp_path)
    assert done.returncode == 0, done.stderr


def test_the_yaml_examples_make_a_world(tmp_path):
    (tmp_path / "noise").mkdir()
    (tmp_path / "noise" / "lunch.yaml").write_text(blocks(ROOT / "docs/routines.md", "yaml")[0], encoding="utf-8")
    (tmp_path / "me.yaml").write_text(blocks(ROOT / "docs/personas.md", "yaml")[0], encoding="utf-8")
    world = worldsim.simulate(
        tmp_path / "me.yaml", packs=[tmp_path], noise_seeds={"lunch": 1, "moment": 1, "inbox_sweep": 9}, **SMALL
    )
    assert world.persona.work_hours == "08:00-16:30"
    assert {event.source for event in world.events if event.kind == "noise"} == {"lunch", "inbox_sweep"}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        text = (page.parent / (file or page.name)).read_text(encoding="utf-8", errors="replace")  # or an image
        assert not anchor or anchor in [
            title.lower().replace(" ", "-") for title in re.findall(r"^#+ (.*)", text, re.MULTILINE)
        ]
