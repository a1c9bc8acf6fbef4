"""Scores that might tell a line-up's marked records from its others, and the AUC that they reach."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from lineups import Entry, Lineup
from sklearn.base import clone
from sklearn.ensemble import HistGradientBoostingClassifier
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GroupKFold
from sklearn.preprocessing import scale
from threadpoolctl import threadpool_limits

from worldsim.harness.statistics import Estimate

Scores = list[Sequence[float]]  # for each line-up, those of its marked records and then of its others
FEATURES: dict[str, Callable[[Entry], float]] = {
    "id number": lambda entry: entry.number,
    "position": lambda entry: entry.position,
    "length": lambda entry: len(entry.text),
    "time of day": lambda entry: entry.time.hour + entry.time.minute / 60,
}
_FOLDS = 5


def auc(lineups: Sequence[Lineup], scores: Scores) -> Estimate:
    """The chance that a marked record outscores another of its own line-up. Each marked record counts once."""
    return Estimate.of(
        (lineup.world, float(np.mean(np.sign(score - np.array(found[len(lineup.marked) :]))) + 1) / 2)
        for lineup, found in zip(lineups, scores, strict=True)
        for score in found[: len(lineup.marked)]
    )


def by_feature(lineups: Sequence[Lineup], name: str) -> Scores:
    return [[FEATURES[name](entry) for entry in (*lineup.marked, *lineup.others)] for lineup in lineups]


def by_all_features(lineups: Sequence[Lineup]) -> Scores:
    """Shallow boosted trees, which unlike a line can learn "of middling length". They are told the table."""
    model = HistGradientBoostingClassifier(max_depth=3, max_iter=60, early_stopping=False, random_state=0)
    return _cross_validated(model, np.hstack(_features_and_tables(lineups)), lineups)[0]


def by_a_line(lineups: Sequence[Lineup], *, for_each_table: bool) -> Scores:
    """Logistic regression on the same features, with one set of slopes, or with a set for each table."""
    features, tables = _features_and_tables(lineups)
    rows = scale(np.log1p(features))  # or a few long documents would decide the slope of length
    if for_each_table:
        rows = np.hstack([rows * table[:, None] for table in tables.T])
    return _cross_validated(LogisticRegression(solver="liblinear", random_state=0), np.hstack([rows, tables]), lineups)[
        0
    ]


def _features_and_tables(lineups: Sequence[Lineup]) -> tuple[Any, Any]:
    entries = [(lineup.table, entry) for lineup in lineups for entry in (*lineup.marked, *lineup.others)]
    tables = sorted({table for table, _ in entries})
    features = [[feature(entry) for feature in FEATURES.values()] for _, entry in entries]
    return np.array(features, dtype=float), np.array([[own == table for table in tables] for own, _ in entries], float)


def by_words(lineups: Sequence[Lineup]) -> tuple[Scores, list[str]]:
    """Logistic regression on which words occur. Also returns the words, those most telling of a marked record first."""
    bag = CountVectorizer(binary=True, token_pattern=r"[^\W\d_]{2,}")
    rows = bag.fit_transform([entry.text for lineup in lineups for entry in (*lineup.marked, *lineup.others)])
    scores, models = _cross_validated(LogisticRegression(solver="liblinear", random_state=0), rows, lineups)
    return scores, list(bag.get_feature_names_out()[np.argsort(-sum(model.coef_[0] for model in models))])


def _cross_validated(model: Any, rows: Any, lineups: Sequence[Lineup]) -> tuple[Scores, list[Any]]:
    """Each world is scored by a model that never saw it. The two sides of a line-up weigh the same."""
    sizes = [len(lineup.marked) + len(lineup.others) for lineup in lineups]
    labels = np.concatenate([[1] * len(lineup.marked) + [0] * len(lineup.others) for lineup in lineups])
    weights = np.where(labels, 1, np.repeat([len(lineup.marked) / len(lineup.others) for lineup in lineups], sizes))
    worlds = np.repeat([lineup.world for lineup in lineups], sizes)
    scores, models = np.zeros(len(labels)), []
    with threadpool_limits(1):  # on a busy machine, threads spend their time waiting for each other
        for train, test in GroupKFold(min(_FOLDS, len(set(worlds)))).split(rows, groups=worlds):
            models.append(clone(model).fit(rows[train], labels[train], sample_weight=weights[train]))
            scores[test] = models[-1].decision_function(rows[test])
    return [part.tolist() for part in np.split(scores, np.cumsum(sizes)[:-1])], models
