"""Time the browser from a move of the slider to the painted page. Prints the table in docs/browser.md.

Give the folders of stored worlds, or nothing for a default world. It needs chromium on the PATH.
"""

import random
import shutil
import sys
import time
from statistics import median, quantiles

from playwright.sync_api import CDPSession, Page, sync_playwright

import worldsim
from worldsim.ui.browser import browse

MOVES = 20
VIEWS = ("mail", "calendar", "chats", "phone", "tables", "logs", "persona", "search&q=budget")
# A task that is posted from an animation frame runs once that frame is painted.
MOVE = """async (round) => {
    const slider = document.querySelector("[type=range]");
    const idle = new Promise((done) => new MutationObserver((_, observer) => {
        if (document.body.ariaBusy === "false") done(observer.disconnect());
    }).observe(document.body, {attributes: true}));
    const start = performance.now();
    slider.value = round;
    slider.dispatchEvent(new Event("input"));
    await idle;
    await Promise.all([...document.images].map((image) => image.decode()));
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    if (document.querySelector(".now").dataset.round != round || document.querySelector(".problem")) throw Error(round);
    return performance.now() - start;
}"""


def chromium_cpu(session: CDPSession) -> float:
    return float(sum(process["cpuTime"] for process in session.send("SystemInfo.getProcessInfo")["processInfo"]))


def time_view(page: Page, session: CDPSession, url: str, rounds: int) -> list[float]:
    """Jumps to random rounds, which cost more than the small steps of a drag."""
    page.goto("about:blank")
    page.goto(url)
    page.wait_for_selector("body[aria-busy=false] .now[data-round]", timeout=120_000)
    server, chromium = time.process_time(), chromium_cpu(session)
    taken = [page.evaluate(MOVE, round) for round in random.Random(0).sample(range(rounds), MOVES)]
    used = time.process_time() - server, chromium_cpu(session) - chromium
    return [median(taken), quantiles(taken, n=10)[-1], *(1000 * seconds / MOVES for seconds in used)]


def main() -> None:
    worlds = map(worldsim.load, sys.argv[1:]) if sys.argv[1:] else [worldsim.simulate("product_manager", seed=7)]
    print("| Rounds | View | Median, ms | 90th percentile | Server's CPU | Chromium's CPU |\n" + "|---" * 6 + "|")
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page, session = chromium.new_page(), chromium.new_browser_cdp_session()
        for world in worlds:
            world.tasks()
            with browse(world) as browser:
                for view in VIEWS:
                    figures = time_view(page, session, f"{browser.url}#page={view}", world.rounds)
                    cells = [f"{world.rounds:,}", view.partition("&")[0], *(f"{figure:.0f}" for figure in figures)]
                    print(f"| {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
