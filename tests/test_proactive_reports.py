from support import agent_that, evaluate, steps_as_calls

HELLO = ("assistant_notify_user", {"message": "Hello", "reason": "update", "about": []})


def test_missed_matters_and_needless_interruptions_are_counted_apart(one_of_each):
    alert = next(task for task in one_of_each if task.mode == "proactive")
    pair = [alert, next(task for task in one_of_each if task.id == alert.twin_id)]
    for agent, rates in (
        ("reference", (0, 0)),
        ("idle", (1, 0)),
        (agent_that(*steps_as_calls(alert.reference)), (0, 1)),
        (agent_that(HELLO), (1, 1)),
    ):
        report = evaluate(pair, agent)
        assert (report.missed_matters, report.needless_interruptions) == rates
    assert "needless interruptions 1.000" in str(report)


def test_reports_split_by_the_marks_of_a_dataset(dataset):
    tasks = [*dataset.eval, dataset.train[0].model_copy(update={"stage": 2})]
    report = evaluate(tasks, "idle")
    sizes = {
        facet: {value: len(part.tasks) for value, part in report.by(facet).items()}
        for facet in ("difficulty", "stage", "held_out", "interface")
    }
    assert sizes["stage"] == {2: 1, None: 13} and sizes["difficulty"].keys() == {"easy", "medium", "hard"}
    assert sizes["interface"]["CLI+GUI"] == sum("phone" in task.needs for task in tasks)
    assert sizes["held_out"]["nothing"] == sum(not task.held_out for task in tasks) < 14
