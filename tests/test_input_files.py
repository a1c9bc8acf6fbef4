import pytest

import worldsim
from worldsim.datasets.curriculum import stages_of
from worldsim.files import read_yaml
from worldsim.personas import read_persona


@pytest.fixture
def saved(tmp_path):
    def save(text, encoding="utf-8"):
        (tmp_path / "mine.yaml").write_bytes(text.encode(encoding))
        return tmp_path / "mine.yaml"

    return save


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_yaml_is_read_as_it_was_typed(saved, encoding):
    text = "---\r\nat: &t 9:30\r\nagain: [*t, no]\r\nname: null\r\nnote: ~\r\nsaid: 'null'\r\ncity: Köln\r\n---\r\n"
    assert read_yaml(saved(text, encoding)) == {"at": "9:30", "again": ["9:30", "no"], "said": "null", "city": "Köln"}


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("role: a\ncity: b\nrole: c\n", "line 3: the key 'role' is given twice"),
        ("cast:\n  - {relation: friend, relation: family}\n", "line 2: the key 'relation' is given twice"),
        ("role: a\n---\nrole: b\n", "several YAML documents"),
        ("cast:\n\t- relation: friend\n", "line 2: indent with spaces"),
        ("```yaml\nrole: a\n```\n", "take out the ``` lines"),
        ("role:\xa0a\ncity: b\n", "no-break space"),
        ("role: {{ role }}\n", "line 1: a key must be text"),
        ("role: &a [*a]\n", r"\*a names nothing"),
        ("cast:\n  - {relation: friend, titel: x}\n", r"cast\.0: Unknown key 'titel': did you mean 'title'"),
        ("names: {femal: [A], male: [B], family: [C]}\n", "names: Unknown key 'femal': did you mean 'female'"),
    ],
)
def test_a_fault_is_named_with_its_file_and_place(saved, text, named):
    with pytest.raises(worldsim.Error, match=r"mine\.yaml.*" + named):
        read_persona(saved(text))


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("stages:\n  - {hops: 1}\n  - {conflcts: 2}\n", "did you mean 'conflicts'"),
        ("ramp: {first: {hops: 1}, last: {hops: 2}, stage: 3}\n", "ramp: Unknown key 'stage': did you mean 'stages'"),
        ("ramp: {first: {hops: one}, last: {hops: 2}, stages: 3}\n", "first stage: hops"),
    ],
)
def test_a_curriculums_fault_names_its_file(saved, text, named):
    with pytest.raises(worldsim.Error, match=r"mine\.yaml.*" + named):
        stages_of(saved(text))
