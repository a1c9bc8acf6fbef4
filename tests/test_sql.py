import json
from datetime import date, datetime

import pytest

import worldsim
from worldsim.tasks.toolbox import toolbox_with

TABLES = toolbox_with().tables


def as_stored(value, sql_type):
    if value is not None and sql_type == "JSON":
        return json.loads(value)
    return value.isoformat() if isinstance(value, date) else value


@pytest.mark.parametrize("round", [0, 1234, 4000])
def test_duckdb_holds_every_record_exactly(world, round):
    snapshot = world.at(round)
    for name, columns in snapshot.schemas.items():
        rows = snapshot.sql(f"select * from {name}").fetchall()
        loaded = [dict(zip(columns, map(as_stored, row, columns.values()), strict=True)) for row in rows]
        assert loaded == list(snapshot.tables[name].values()), name


@pytest.mark.parametrize("index", [5, 40, -1])
def test_duckdb_agrees_with_the_tools(world, index):
    task = world.tasks()[index]
    episode, snapshot = task.episode(), task.snapshot
    for name, table in world.toolbox.tables.items():
        if table.searched_by and table.service != "workspace":  # whose search gives lines, of the logs too
            text = " || ' ' || ".join(f"coalesce(\"{column}\"::varchar, '')" for column in table.text)
            where = f"({text}) ilike '%ing%'" + "".join(
                f" and not {put_away}" for put_away in ("archived", "trashed") if put_away in table.columns
            )
            expected = {key for (key,) in snapshot.sql(f"select {table.key} from {name} where {where}").fetchall()}
            hits = []
            while True:
                result = episode.call(table.searched_by.name, {"query": "ing", "max_results": 200, "offset": len(hits)})
                [page] = [value for value in result.values() if isinstance(value, list)]
                if not page:
                    break
                hits += page
            # Some tools search several tables at once, and say of each hit which kind it is.
            found = {
                hit[table.key]
                for hit in hits
                if table.key in hit and ("kind" in table.columns or hit.get("kind", table.noun) == table.noun)
            }
            # JSON text also holds key names, which a search does not cover.
            nested = any(table.columns[column].sql == "JSON" for column in table.text)
            assert found <= expected if nested else found == expected, name
            assert result["total"] == len(hits)


def test_columns_are_typed_and_in_the_personas_zone(world):
    snapshot = world.at(2500)
    frame = snapshot.sql("select m.date, t.amount from GMAIL.messages m, finance.transactions t limit 1").df()
    assert str(frame["date"].dt.tz) == snapshot.persona["timezone"]
    assert frame["amount"].dtype == float
    [(latest,)] = snapshot.sql("with entries as (from logs.entries) select max(time) from entries").fetchall()
    assert isinstance(latest, datetime) and latest == snapshot.time


@pytest.mark.parametrize(
    ("query", "named"),
    [
        ("delete from gmail.messages", "read-only"),
        ("select 1; select 2", "one read-only"),
        ("selec * from", "not valid SQL"),
        ("select * from gmail.mesages", "did you mean 'gmail.messages'"),
        ("select nope from gmail.messages", "nope"),
        ("select * from read_text('{file}')", "disabled"),
        ("copy (select 1) to '{file}'", "read-only"),
    ],
)
def test_only_one_read_only_query_over_the_worlds_tables_runs(world, query, named, tmp_path):
    (file := tmp_path / "private.txt").write_text("mine")
    with pytest.raises(worldsim.Error, match=named):
        world.at(10).sql(query.format(file=file)).fetchall()
    assert file.read_text() == "mine"


def test_an_agents_text_stays_text_in_sql_and_in_the_logs(task_of):
    task, nasty = task_of("move_meeting"), "'); drop table x; -- | <b>\n\x00 ☃ \\"
    episode = task.episode()
    episode.call("notes_create", {"title": nasty})
    episode.call("workspace_write_file", {"path": "a|b<c>.md", "content": ""})
    after = task.snapshot.after(episode.events)
    assert (nasty,) in after.sql("select title from notes.notes").fetchall()
    log = "logs/services/workspace_activity.md"
    [row] = after.log_files[log][len(task.snapshot.log_files[log]) :]
    assert row.count("|") == 5 and "<" not in row
