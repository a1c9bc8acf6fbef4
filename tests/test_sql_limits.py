import sys

import pytest

import worldsim
from worldsim.events import database


@pytest.fixture(scope="module")
def snapshot():
    return worldsim.simulate("architect", seed=1, days=10, rounds=60).at(60)


@pytest.mark.parametrize(
    "query",
    [
        "select * from logs.entries order by all;",
        "describe gmail.messages",
        "select 1.5 as a, [1, 2] as a, {'x': interval 1 day} -- a comment",
        "select n, m from range(3) t(n), unnest([1, 2]) u(m) order by all",
    ],
)
def test_a_limited_query_gives_what_a_plain_one_does(snapshot, query):
    plain = snapshot.sql(query)
    assert database.run(snapshot, query) == (plain.columns, plain.fetchall(), False)


def test_rows_are_cut_without_making_the_rest(snapshot):
    assert database.run(snapshot, "from range(100000000000)", max_rows=2) == (["range"], [(0,), (1,)], True)


@pytest.mark.parametrize(
    "query",
    [
        "with recursive t(n) as (select 1 union all select n + 1 from t) select max(n) from t",
        "select levenshtein(repeat('a', 300000), repeat('b', 300000))",  # which DuckDB cannot interrupt
    ],
)
def test_a_slow_query_is_stopped_and_the_next_one_runs(snapshot, query):
    with pytest.raises(worldsim.Error, match=r"limit of 0\.2 seconds"):
        database.run(snapshot, query, seconds=0.2)
    assert database.run(snapshot, "select 1").rows == [(1,)]


@pytest.mark.skipif(sys.platform != "linux", reason="Elsewhere only DuckDB's own accounting limits memory.")
@pytest.mark.parametrize("query", ["select length(repeat('x', 3000000000))", "select len(range(500000000))"])
def test_a_greedy_query_is_stopped(snapshot, query):
    with pytest.raises(worldsim.Error, match="MiB of memory"):
        database.run(snapshot, query)


@pytest.mark.parametrize(
    ("query", "named"),
    [
        ("select * from '{file}'", "Unknown table"),
        ("select * from read_csv('{file}')", "disabled"),
        ("select * from range(1), lateral read_text('{file}')", "disabled"),
        ("select * from query('select 1')", "disabled"),
        ("load httpfs", "read-only"),
        ("select 'x'::int", "Conversion"),
        pytest.param("select " + "1 + " * 30_000 + "1", "characters", id="long"),
        pytest.param("select " + "(" * 5000 + "1" + ")" * 5000, "not valid SQL", id="deep"),
    ],
)
def test_what_is_refused(snapshot, query, named, tmp_path):
    (file := tmp_path / "mine.csv").write_text("a\n1\n")
    with pytest.raises(worldsim.Error, match=named):
        database.run(snapshot, query.replace("{file}", str(file)))
