"""The browser's pages, in real Chromium."""

import os
import shutil
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect, sync_playwright
from starlette.responses import HTMLResponse
from support import agent_that, evaluate, writes

import worldsim
from worldsim.datasets import review
from worldsim.devices.phone import records as phone
from worldsim.devices.phone.nodes import WIDTH
from worldsim.harness.listener import Listener
from worldsim.seedkit import Ask, Free, task_seed
from worldsim.ui.browser import browse

HOSTILE = "<script>window.ran=1</script> a | b <img src=x onerror=window.ran=1><u>c</u>"
REBOUND = "rebound.example"
expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def tab():
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    if not path:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("This test needs chromium on the PATH.")
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(
            executable_path=path, args=[f"--host-resolver-rules=MAP {REBOUND} 127.0.0.1"]
        )
        yield chromium.new_page(viewport={"width": 1200, "height": 760})
        chromium.close()


@pytest.fixture
def page(tab):
    """Any script error, or anything that the page's own policy blocks, fails the test."""
    faults = []

    def note(fault):
        faults.append(str(fault))

    def note_violation(message):
        if "Content Security Policy" in message.text:
            note(message.text)

    tab.on("pageerror", note)
    tab.on("console", note_violation)
    yield tab
    tab.remove_listener("pageerror", note)
    tab.remove_listener("console", note_violation)
    assert not faults


@pytest.fixture(scope="module")
def url(world):
    with browse(world) as browser:
        yield browser.url


@pytest.fixture
def copy(dataset, tmp_path):
    return worldsim.load_dataset(shutil.copytree(dataset.path, tmp_path / "copy"))


def drawn(page):
    # The timer lets a change of address reach the page first.
    page.evaluate("""async () => {
        do await new Promise((done) => setTimeout(done, 10)); while (document.body.ariaBusy !== "false");
    }""")


def visit(tab, url, **state):
    tab.goto(f"{url}#{urlencode(state)}")
    drawn(tab)
    assert tab.locator(".problem").all_inner_texts() == []


def call(page, tool, arguments):
    made = page.locator(".call").count()
    page.get_by_label("Service").select_option(tool.partition("_")[0])
    page.get_by_label("Tool", exact=True).select_option(tool)
    for name, value in arguments.items():
        page.locator(f".toolform [name={name}]").fill("\n".join(value) if isinstance(value, list) else str(value))
    page.get_by_role("button", name="Call", exact=True).click()
    expect(page.locator(".call")).to_have_count(made + 1)


def finish(page):
    page.get_by_role("button", name="Finish").click()
    return page.locator(".verdict").inner_text()


def test_scrubbing_shows_the_world_as_it_was_and_survives_a_reload(page, url, world):
    visit(page, url, page="mail")
    slider = page.get_by_role("slider")
    box = slider.bounding_box()
    page.mouse.move(box["x"] + box["width"] - 7, box["y"] + 16)
    page.mouse.down()
    page.mouse.move(box["x"] + box["width"] / 2, box["y"] + 16, steps=5)
    page.mouse.up()
    drawn(page)
    round = int(slider.input_value())
    assert abs(round - world.rounds / 2) < world.rounds / 50
    inbox = [mail for mail in world.at(round).tables["workmail.messages"].values() if "inbox" in mail["labels"]]
    expect(page.locator(".reader h2")).to_have_text(max(inbox, key=lambda mail: mail["date"])["subject"])

    page.keyboard.press("ArrowRight")
    page.wait_for_url(f"**at={round + 1}")
    page.reload()
    expect(page.locator(".deltas h2")).to_have_text(f"Round {round + 1:,}")
    expect(page.locator(".deltas")).to_contain_text(world.events[round + 1].source.replace("_", " "))
    assert slider.input_value() == str(round + 1)


def test_search_finds_a_record_from_its_round_on_and_opens_it(page, url, world):
    round, mail = next(
        (event.round, record)
        for event in world.events[900:]
        for table, key, record in event.fixtures
        if table == "gmail.messages" and key not in world.at(event.round - 1).tables[table]
    )
    visit(page, url, page="search", at=round - 1)
    page.get_by_role("searchbox").fill(mail["message_id"].lower())
    page.keyboard.press("Enter")
    expect(page.locator(".content")).to_contain_text("No record has")
    page.get_by_label("The round after").click()
    page.locator(".hits").get_by_title(mail["message_id"]).click()
    expect(page.locator(".letter p").first).to_have_text(mail["body"])


def test_a_task_is_played_through_its_forms_with_the_answer_kept_back(page, url, task_of):
    task, asked = task_of("move_meeting"), []
    page.on("request", listener := lambda request: asked.append(request.url))
    visit(page, url, page="play", task=task.id)
    check = str(task.verifier.checks[0])
    assert finish(page).startswith("Failed") and check not in page.locator("body").text_content()
    page.remove_listener("request", listener)
    assert asked and not [address for address in asked if "api/answer" in address]

    page.get_by_role("button", name="Try again").click()
    for step in writes(task):
        call(page, step.tool, step.arguments)
    page.wait_for_url("**attempt=*")
    page.reload()
    assert finish(page).startswith("Passed")

    for name, text in [("Evidence", task.decoys[0].rule), ("Reference", check), ("Certificate", "wrong runs fail")]:
        page.get_by_role("link", name=name).click()
        expect(page.locator("main > .page > .pane")).to_contain_text(text)


@task_seed("workflow_execution", per_month=2, period="free")
def wake_for_the_coach(story):
    trip = story.matter("<firm_word> Falls")
    story.let(trip=trip)
    leaves = story.fact("time", story.rng.choice(["05:40", "06:10"]), about=trip)
    text = phone.receive_text(number="Coachline", body=f"The coach to {trip} leaves at {leaves.value}.")
    story.evidence(story.do(story.moments(1)[0], text), shows=[leaves.value], fact=leaves)
    return Ask(
        "Set an alarm for when the <trip> coach leaves.",
        lambda now: [phone.add_alarm(time=now[leaves], label=Free("Coach"))],
        lambda now: [trip],
    )


def test_a_phone_task_is_passed_by_clicking(page):
    task = worldsim.simulate("architect", task_seeds=[wake_for_the_coach], days=40, rounds=200, conflicts=0).tasks()[0]
    with browse(task) as browser:
        visit(page, browser.url, page="play", task=task.id)
        picture = page.locator(".glass img").bounding_box()
        scale = picture["width"] / WIDTH
        for made, step in enumerate(task.reference, 1):
            if step.tool == "phone_tap":
                page.mouse.click(*(picture[axis] + step.arguments[axis] * scale for axis in "xy"))
            elif step.tool == "phone_type":
                page.get_by_label("Text to type").fill(step.arguments["text"])
                page.locator(".keys").get_by_text("Replace" if step.arguments.get("replace") else "Type").click()
            else:
                page.locator(".phoneside").get_by_role("button", name=step.arguments["key"]).last.click()
            expect(page.locator(".call")).to_have_count(made)
        assert finish(page).startswith("Passed")


def test_reviewing_from_the_keyboard(page, copy):
    def press(key):
        task_id = page.locator(".review").get_attribute("data-task")
        with page.expect_response(lambda response: "api/answer" in response.url):
            page.keyboard.press(key)
        drawn(page)
        return task_id

    with browse(copy.path) as browser:
        visit(page, browser.url, page="review", q="move_meeting")
        accepted = press("a")
        page.keyboard.press("n")
        page.keyboard.type("a jar")  # each of which is a key, outside the note
        noted = press("Enter")
        pair = next(task for task in [*copy.eval, *copy.train] if task.twin_id)
        visit(page, browser.url, page="review", task=pair.id)
        press("r")
        page.reload()
        expect(page.locator(".list")).to_contain_text("twin rejected")
        total = len(copy.eval) + len(copy.train)
        expect(page.locator(".list")).to_contain_text(f"{total - 2} of {total} tasks will be exported")
    assert {key: (found.verdict, found.note) for key, found in review.decisions(copy).items()} == {
        accepted: ("accepted", ""),
        noted: ("undecided", "a jar"),
        pair.id: ("rejected", ""),
    }


def shows_as_text(page, where):
    expect(page.locator(where).first).to_contain_text(HOSTILE)
    assert page.evaluate("[window.ran, document.querySelectorAll('body :is(script, u, img[src=x])').length]") == [
        None,
        0,
    ]


def test_markup_and_pipes_in_a_record_are_text_in_every_view(page):
    branch = worldsim.simulate("architect", task_seeds=[], days=3, rounds=12)
    day = branch.at(branch.rounds).time.date()
    times = {"start_time": f"{day}T10:00", "end_time": f"{day}T12:00"}
    branch.happen("calendar_create_event", {"title": HOSTILE, **times})
    branch.happen("calendar_search_events", {"query": HOSTILE})
    branch.happen("phone_receive_text", {"number": HOSTILE, "body": HOSTILE})
    branch.happen("gmail_send_message", {"to": "a@b.example", "subject": HOSTILE, "body": HOSTILE})
    with browse(branch) as browser:
        for where, state in [
            (".letter", {"page": "mail", "table": "gmail.messages", "folder": "sent"}),
            (".week", {"page": "calendar"}),
            (".thread", {"page": "chats"}),
            (".screentext", {"page": "phone", "gestures": '[["swipe",{"x":9,"y":0,"to_x":9,"to_y":600}]]'}),
            (".content tbody", {"page": "tables", "table": "phone.texts"}),
            (".content tbody", {"page": "logs"}),
            (".hits", {"page": "search", "q": "<script> |"}),
            (".content tbody", {"page": "sql", "query": "SELECT body FROM phone.texts"}),
        ]:
            visit(page, browser.url, **state)
            shows_as_text(page, where)
        shows_as_text(page, ".deltas")
        with pytest.raises(Exception, match="TrustedHTML"):
            page.evaluate("document.body.innerHTML = '<u>no</u>'")


def test_a_run_shows_a_trajectory_beside_its_checks_and_an_agents_markup_as_text(page, task_of):
    task = task_of("move_meeting").model_copy(update={"query": HOSTILE})
    decoy = [(step.tool, step.arguments) for step in task.decoys[0].steps]
    report = evaluate([task], agent_that(*decoy, ("todo_create_task", {"title": HOSTILE}), reply=HOSTILE))
    with browse(report) as browser:
        visit(page, browser.url)
        shows_as_text(page, ".listing")
        page.get_by_text("fell for a decoy").last.click()
        expect(page.locator(".verdict")).to_contain_text("Failed: fell for a decoy")
        expect(page.locator(".checks")).to_contain_text(report.trials[0].grade["decoys"][0])
        expect(page.locator(".call code")).to_have_text([*(tool for tool, _ in decoy), "todo_create_task"])
        page.locator(".call summary").last.click()
        for where in ("h1", ".result", ".said.agent", ".checks"):
            shows_as_text(page, where)


def test_another_sites_page_can_neither_read_nor_write_even_with_the_address(tab, copy):
    other = Listener(HTMLResponse("<body>Another site</body>"))
    other.start()
    with browse(copy) as browser:
        tab.goto(other.url)
        outcomes = tab.evaluate(
            """async ([url, task]) => {
                const body = JSON.stringify({task, verdict: "rejected"});
                const load = (tag, src) => new Promise((onload, onerror) =>
                    document.body.append(Object.assign(document.createElement(tag), {src, onload, onerror})));
                const tries = await Promise.allSettled([
                    fetch(`${url}api/tasks`),
                    fetch(`${url}api/reviews`, {method: "POST", body, headers: {"content-type": "application/json"}}),
                    fetch(`${url}api/reviews`, {method: "POST", body: new Blob([body]), mode: "no-cors"}),
                    load("img", `${url}static/icon.svg`),
                ]);
                await load("iframe", url);
                return tries.map(({status}) => status);
            }""",
            [browser.url, copy.eval[0].id],
        )
        assert outcomes == ["rejected"] * 4
        assert browser.url not in [frame.url for frame in tab.frames]
        tab.evaluate(
            """(action) => document.body.appendChild(
                Object.assign(document.createElement("form"), {action, method: "post"})).submit()""",
            f"{browser.url}api/reviews",
        )
        expect(tab.locator("body")).to_contain_text("Another site's page may not")
        assert tab.goto(browser.url.replace("127.0.0.1", REBOUND) + "api/tasks").status == 403
    other.close()
    assert review.decisions(copy) == {}
