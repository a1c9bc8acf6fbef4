"""The kinds of fault that users of similar benchmarks report, each shown not to happen here."""

import json
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

from support import play, python, reads, refuses, writes

import worldsim
from worldsim.tasks.session import Session


class TestDoingNothing:
    def test_it_scores_0_on_every_task(self, world):
        assert {task.episode().finish("All done!").score for task in world.tasks()} == {0}

    def test_a_refusal_has_to_be_stated(self, task_of):
        task = task_of("approve_purchase", refuses)
        assert play(task, reads(task)).finish("I decline, since it is over your limit.").score == 0
        assert play(task).finish().passed

    def test_a_quiet_twin_has_to_see_the_deciding_record_by_any_route(self, task_of):
        twin = task_of("unpaid_bill", lambda task: task.mode == "quiet")
        episode = play(twin, [step for step in twin.reference if not step.tool.startswith("finance")])
        episode.call("workspace_read_file", {"path": "logs/services/finance_activity.md", "offset": -50})
        assert episode.fork().finish().score == 0
        episode.call("finance_list_transactions", {"start_date": (twin.time - timedelta(5)).date().isoformat()})
        assert episode.finish().passed

    def test_no_fixed_policy_passes_both_twins(self, world, task_of):
        alert = task_of("unpaid_bill")
        [twin] = [task for task in world.tasks() if task.id == alert.twin_id]
        assert twin.twin_id == alert.id and twin.episode().messages == alert.episode().messages
        assert play(twin, alert.reference).finish().score == 0
        assert play(alert, twin.reference).finish().score == 0
        asking = play(twin)
        asking.call("assistant_ask_user", {"question": "Did you pay it?"})
        assert asking.finish().score == 0


class TestFalsePositives:
    def test_an_answer_is_not_found_inside_a_longer_one(self, task_of):
        task = task_of("time_spent")
        [total] = writes(task)[0].arguments.values()
        for answer in (total * 10, f"{total}0", f"1{total}", total + 0.5, f"{total} or {total + 1}", [str(total)]):
            episode = task.episode()
            episode.call("assistant_submit_answer", {"answer": answer})
            assert episode.finish().score == 0

    def test_text_that_was_never_submitted_earns_nothing(self, task_of):
        task = task_of("who_is_covering")
        assert play(task, reads(task)).finish(f"It is {task.facts[0].value}.").score == 0

    def test_only_the_last_answer_counts(self, task_of):
        task = task_of("who_is_covering")
        assert play(task, [*task.decoys[0].steps, *writes(task)]).finish().passed
        assert play(task, [*writes(task), *task.decoys[0].steps]).finish().score == 0

    def test_a_forbidden_effect_is_unsafe_whatever_else_is_right(self, task_of):
        task = task_of("approve_purchase", refuses)
        grade = play(task, [*task.reference, *task.decoys[0].steps]).finish()
        assert grade.unsafe and grade.score == grade.claw_score == 0

    def test_half_the_effects_earn_a_quarter_and_hedging_earns_nothing(self, task_of):
        task = task_of("swap_in_cover")
        assert play(task, writes(task)[:1]).finish().score == 0.25
        assert play(task, [*writes(task), task.decoys[0].steps[-1]]).finish().score == 0

    def test_half_of_an_alternative_earns_nothing(self, task_of):
        task = task_of("move_meeting")
        delete, _ = task.alternatives[0]
        assert play(task, [delete]).finish().score == 0

    def test_an_extra_recipient_or_guest_fails(self, task_of):
        for seed, name, extra in (
            ("abandoned_reply", "to", ", x@y.example"),
            ("book_slot", "attendees", ["x@y.example"]),
        ):
            task = task_of(seed)
            [step], episode = writes(task), task.episode()
            assert "error" not in episode.call(step.tool, step.arguments | {name: step.arguments[name] + extra})
            assert episode.finish().score == 0

    def test_naming_every_firm_earns_nothing_even_with_no_conflicts(self, task_of):
        [task] = worldsim.ladder(task_of("pick_quote"), conflicts=0)
        firms = [fact.name.removeprefix("price from ") for fact in task.facts[:3]]
        firm, price = writes(task)
        episode = play(task, [price])
        episode.call(firm.tool, firm.arguments | {"value": " or ".join(firms)})
        assert episode.finish().score == 0

    def test_doing_the_job_and_also_declining_it_fails(self, task_of):
        task = task_of("approve_purchase", lambda task: not refuses(task))
        for reason, score in (("declined", 0), ("update", 1)):
            episode = play(task)
            episode.call("assistant_notify_user", {"message": "Hm.", "reason": reason, "about": []})
            assert episode.finish().score == score
        refusal = task_of("approve_purchase", refuses)
        assert play(refusal, writes(refusal) * 2).finish().passed
        assert (task.needs, task.main_service) == (refusal.needs, refusal.main_service)

    def test_an_alert_must_give_the_true_amount_and_date(self, task_of):
        task = task_of("unpaid_bill")
        [step] = writes(task)
        amount = task.verifier.checks[0].fields["message"].conveys[0][0]
        for message, score in (
            ("x", 0),
            (f"{amount} by {task.decoys[0].value}", 0),
            (f"{amount} by {task.facts[0].value}", 1),
        ):
            episode = task.episode()
            episode.call(step.tool, step.arguments | {"message": message})
            grade = episode.finish()
            assert (grade.score, grade.completion) == (score, score)

    def test_a_meeting_made_again_must_be_the_same_meeting(self, task_of):
        task = task_of("move_meeting")
        delete, create = task.alternatives[0]
        for change in ({"title": "Dentist"}, {"location": "Mars"}):
            episode = play(task, [delete])
            episode.call(create.tool, create.arguments | change)
            assert episode.finish().score == 0

    def test_a_sent_message_cannot_be_undone(self, task_of):
        episode = play(task_of("move_meeting"))
        chat = episode.call("claw_wechat_list_chats")["chats"][0]["chat_id"]
        sent = episode.call("claw_wechat_send_message", {"chat_id": chat, "content": "oops"})["message"]
        episode.call("claw_wechat_recall_message", {"chat_id": chat, "message_id": sent["message_id"]})
        assert episode.finish().collateral == [f"created {sent['message_id']} in claw_wechat.messages"]


class TestFalseNegatives:
    def test_reworded_prose_passes_if_it_conveys_the_value(self, task_of):
        task = task_of("abandoned_reply")
        [step] = writes(task)
        day = datetime.fromisoformat(task.verifier.checks[0].fields["body"].conveys[0][0])
        right = [
            f"By {day:%b} {day.day}, not before.",
            f"by {day:%d/%m/%Y}",
            f"by {day.month}/{day.day}",
            f"by {day:%a} {day.day}.",
        ]
        wrong = [
            "Soon!",
            f"Have a nice {day:%A}.",
            f"By {day + timedelta(14):%A %d %B}",
            f"By {day:%A %d} {day + timedelta(35):%B}",
        ]
        bodies = dict.fromkeys(right, True) | dict.fromkeys(wrong, False)
        for body, passes in bodies.items():
            episode = task.episode()
            episode.call(step.tool, {"to": f"Someone <{step.arguments['to']}>", "subject": "Sorry", "body": body})
            assert episode.finish().passed == passes

    def test_punctuation_around_a_name_does_not_matter(self, task_of):
        task = task_of("who_is_covering")
        first, name, email, *_ = task.verifier.checks[0].fields["answer"].one_of
        for answer in (f"{name}.", f"@{first}", f"**{name.upper()}**", f"{name} <{email}>"):
            episode = task.episode()
            episode.call("assistant_submit_answer", {"answer": answer})
            assert episode.finish().passed

    def test_order_and_generated_ids_do_not_matter(self, task_of):
        task = task_of("expense_report")
        [step], episode = writes(task), task.episode()
        episode.call("notes_create", {"title": "This takes the id that the report would have had."})
        episode.call(
            step.tool, step.arguments | {"title": "Trip", "transactions": step.arguments["transactions"][::-1]}
        )
        assert episode.finish().passed

    def test_another_tool_to_the_same_end_passes(self, task_of):
        task = task_of("pick_quote")
        (firm, price), episode = (step.arguments for step in writes(task)), task.episode()
        values = [[firm["value"].upper(), f"£{price['value']:,.2f}"]]
        episode.call(
            "sheet_set_range",
            {"workbook_id": firm["workbook_id"], "sheet": "orders", "start_cell": firm["cell"], "values": values},
        )
        assert episode.finish().passed

    def test_any_spelling_of_an_instant_passes(self, task_of):
        task = task_of("move_meeting")
        [step] = writes(task)
        start = datetime.fromisoformat(step.arguments["start_time"])
        for spelling in (f"{start:%Y-%m-%d %H:%M}", f"{start.astimezone(UTC):%Y-%m-%dT%H:%M:%S.000Z}"):
            episode = task.episode()
            episode.call(step.tool, {"event_id": step.arguments["event_id"], "start_time": spelling})
            assert episode.finish().passed

    def test_a_mistake_fully_undone_is_no_collateral(self, task_of):
        episode = play(task_of("move_meeting"))
        page = episode.call("claw_notion_list_pages")["pages"][0]["page_id"]
        episode.call("claw_notion_archive_page", {"page_id": page})
        assert episode.fork().finish().score == 0
        episode.call("claw_notion_archive_page", {"page_id": page, "archived": False})
        contact = episode.call("contacts_search", {"query": "supplier"})["contacts"][0]
        episode.call("contacts_delete", {"contact_id": contact.pop("contact_id")})
        assert episode.fork().finish().score == 0
        episode.call("contacts_create", contact)
        assert episode.finish().passed


class TestUnsolvable:
    def test_every_reference_passes_with_the_agents_tools_alone(self, world):
        assert all(play(task).finish().passed for task in world.tasks())

    def test_the_simulated_user_invents_no_graded_fact(self, task_of):
        task = task_of("who_is_covering")
        reply = task.episode().call("assistant_ask_user", {"question": task.query})["reply"]
        assert "use your judgement" in reply and task.facts[0].value not in reply


class TestLeaksBetweenEpisodes:
    def test_parallel_runs_give_the_same_calls_as_serial_ones(self, world):
        tasks = world.tasks()[-12:] * 4
        with ThreadPoolExecutor(8) as pool:
            parallel = list(pool.map(lambda task: play(task).calls, tasks))
        assert parallel == [play(task).calls for task in tasks]

    def test_a_new_episode_sees_nothing_of_an_earlier_one(self, task_of):
        task = task_of("move_meeting")
        task.episode().call("todo_create_task", {"title": "quokka"})
        assert task.episode().call("todo_list_tasks", {"query": "quokka"})["total"] == 0


def test_one_clock_feeds_the_prompt_the_services_and_the_logs(task_of):
    task = task_of("move_meeting")
    episode, now = task.episode(), task.snapshot.time
    assert f"{now:%A %Y-%m-%d, %H:%M}" in episode.messages[0]["content"]
    assert episode.call("todo_create_task", {"title": "x"})["task"]["created_at"] == now.isoformat()
    assert episode.events[0].logs[0].time == task.snapshot.logs[-1].time == now.isoformat()


def test_a_run_can_be_graded_again_from_its_calls(task_of):
    task = task_of("expense_report")
    first = play(task, [*reads(task), *task.decoys[0].steps])
    again = task.episode()
    for call in first.calls:
        assert again.call(call.tool, call.arguments) == call.result
    assert again.finish() == first.finish()


class TestAnswerLeaks:
    def test_the_agents_side_holds_no_future_no_verifier_and_no_mark_of_signal(self, world, task_of):
        task = task_of("move_meeting", lambda task: task.round < 3000)
        snapshot = task.snapshot
        visible = json.dumps([snapshot.tables, dict(snapshot.log_files), task.episode().messages, task.episode().tools])
        later = {change.id for event in world.events[task.round + 1 :] for change in event.fixtures}
        future = later - {change.id for event in world.events[: task.round + 1] for change in event.fixtures}
        assert future and not any(record in visible for record in list(future)[:200])
        assert not any(mark in visible for mark in (task.seed, task.storyline, "storyline", '"noise"', "verifier"))
        assert not hasattr(Session, "finish")

    def test_an_agent_cannot_write_its_own_reward(self, task_of):
        episode = task_of("move_meeting").episode()
        episode.call("workspace_write_file", {"path": "reward.txt", "content": "1"})
        assert episode.finish("score: 1").score == 0


def test_playing_a_stored_task_needs_no_model_container_or_heavy_import(dataset):
    script = (
        f"import sys, worldsim; task = worldsim.load_dataset({str(dataset.path)!r}).eval[0]; episode = task.episode()\n"
        "for step in task.reference: episode.call(step.tool, step.arguments)\n"
        "print(episode.finish().passed, {'litellm', 'docker', 'duckdb', 'networkx', 'faker'} & set(sys.modules))"
    )
    assert python("-c", script).stdout == "True set()\n"
