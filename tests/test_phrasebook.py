import os

import pytest

import worldsim
from worldsim.simulation import pack
from worldsim.simulation.phrasebook import Phrasebook
from worldsim.streams import Unfit, stream


def test_skimming_finds_just_the_rules_of_every_built_in_file():
    folder = pack.Library().packs[0].folder / "text"
    for path in [*folder.glob("*.yaml"), *folder.glob("tasks/*.yaml")]:
        assert list(Phrasebook.skim(path)) == list(Phrasebook.read(path)), path


def test_a_file_is_parsed_only_for_its_own_rules_and_says_what_skimming_missed(tmp_path):
    (tmp_path / "good.yaml").write_text("fruit+: [pear]\n")
    (tmp_path / "odd.yaml").write_text('tree: [oak]\n"bush": [box]\n')
    skimmed = [Phrasebook.skim(tmp_path / name) for name in ("good.yaml", "odd.yaml")]
    words = Phrasebook.merged({"fruit": ["plum"]}, *skimmed) | {"nut": ["pecan"]}
    assert list(words) == ["fruit", "tree", "nut"] and words["fruit"] == ["plum", "pear"] and "tree" in words
    with pytest.raises(worldsim.Error, match=r"odd\.yaml: 'bush'"):
        words["tree"]


@pytest.mark.parametrize("settled", [0, pack._SETTLED])
def test_a_pack_is_read_again_when_a_file_changes_and_keeps_its_size(tmp_path, monkeypatch, settled):
    monkeypatch.setattr(pack, "_SETTLED", settled)
    (tmp_path / "text").mkdir()
    path = tmp_path / "text" / "own.yaml"
    path.write_text("fruit: [pear]\n")
    before = pack.load_pack(tmp_path)
    assert before.words["fruit"] == ["pear"] and pack.load_pack(tmp_path) is before
    path.with_name(".new").write_text("fruit: [plum]\n")
    os.utime(path.with_name(".new"), ns=(0, path.stat().st_mtime_ns))
    path.with_name(".new").replace(path)
    assert pack.load_pack(tmp_path).words["fruit"] == ["plum"]


@pytest.mark.parametrize(
    "draw", [lambda r: r.choice([]), lambda r: r.choices([]), lambda r: r.sample([1], 2), lambda r: r.randint(3, 2)]
)
def test_a_draw_from_too_few_is_unfit(draw):
    with pytest.raises(Unfit):
        draw(stream("any"))
