"""Bookmark the page that the persona opened straight after a call. Only the call log and the history say which."""

from datetime import datetime, timedelta

from worldsim.devices.phone import records as phone
from worldsim.seedkit import Ask, Free, Mail, Now, OneOf, Outcome, Person, Slack, Story, Unfit, task_seed
from worldsim.services import browser

_CALLERS = 4
_PAUSE = 30  # seconds, so that the next page plainly comes after the call has ended


@task_seed("info_triage", per_month=0.3, span=(14, 40), uses=[browser.service, phone.service])
def that_page_again(story: Story) -> Ask:
    rng, boss, clerk = story.rng, story.person("manager"), story.person("colleague")
    callers = [story.person("colleague", "report") for _ in range(_CALLERS)]
    if not all(caller.phone for caller in callers):
        raise Unfit("Somebody has no number.")
    story.let(kit=story.say("<equipment>"))
    matter, moments = story.matter("<project> <kit> order"), story.moments(3)
    rang, *told = rng.sample(moments, 3)
    day = rang.date()
    story.let(matter=matter, boss=boss, clerk=clerk, day=day)
    midnight = story.clock.at(day)
    story.claim("visit_page", services=[browser.service], start=midnight, end=midnight + timedelta(1))
    for caller in callers:
        story.claim("log_call", caller.name, services=[phone.service], start=midnight, end=midnight + timedelta(1))

    def visit(at: datetime) -> tuple[str, str]:
        story.let(shop=story.stranger().organisation, model=story.say("<K|M|R|T|V><100..980>"))
        url, title = story.say("https://<shop.slug>.example/p/<model.slug>"), story.say("<that_page_again_title>")
        return story.do(at, browser.visit_page(url=url, title=title), rng.randint(40, 110)), url

    def rings(caller: Person, answered: bool) -> tuple[str, str, str]:
        """A call in the middle of some browsing. Returns it, with the next visit and its address."""
        at, seconds = story.during(day), rng.randint(45, 100) * answered
        visit(at)
        kind = "incoming" if answered else "missed"
        logged = phone.log_call(number=caller.phone, name=caller.name, kind=kind, seconds=seconds)
        call = story.do(at, logged, seconds + _PAUSE)
        opened, url = visit(at)
        if rng.random() < 0.6:
            visit(at)
        return call, opened, url

    calls = {caller.name: rings(caller, answered=True) for caller in callers}
    true, rivals = story.choices(callers)
    rings(rng.choice(rivals), answered=False)
    who = story.tell(story.fact("buyer", true, about=matter), Slack(boss), told[0], "that_page_again_buyer", rivals)
    who.about += f" {boss.name}"  # the buyer may also write about the order, under their own name
    code, codes = story.choices([f"PO-{number}" for number in rng.sample(range(2000, 9000), 5)])
    folder = story.fact("order number", code, about=matter)
    story.tell(folder, Mail(clerk, "<Matter>"), told[1], "that_page_again_number", codes, report=True)
    call, opened, url = calls[true.name]
    story.evidence(call, shows=[true.name], terms=[true.name], fact=story.fact("call", call, about=matter))
    page = story.fact("page", url, about=matter)
    story.evidence(opened, shows=[url], terms=[day.isoformat(), story.slots["kit"]], fact=page)
    with story.conflict(page, url, "a missed call") as conflict:
        missed, opened, conflict.value = rings(true, answered=False)
        story.evidence(opened, shows=[conflict.value], terms=[story.slots["kit"]])
        story.evidence(missed, terms=[true.name], cue=[true.name])
    story.refer_to(matter)

    def outcome(now: Now) -> Outcome:
        address = now[page] if now[who] == true else calls[now[who].name][2]
        named = OneOf(*(now[folder].replace("PO-", prefix) for prefix in ("PO-", "PO ", "PO", "")))
        return [browser.add_bookmark(url=address, title=Free(story.slots["kit"]), folder=named)]

    def refers_to(now: Now) -> list[str]:
        """The first page after the call began and after it ended, which must both be the one that is meant."""
        visits = sorted((datetime.fromisoformat(row["visited_at"]), row["url"]) for row in now.rows(browser.visits))
        spoken = [row for row in now.rows(phone.calls, name=true.name, kind="incoming") if str(day) in row["timestamp"]]
        ends = [
            datetime.fromisoformat(row["timestamp"]) + timedelta(seconds=seconds)
            for row in spoken
            for seconds in (0, row["seconds"])
        ]
        return sorted({url, *(next((seen for at, seen in visits if at >= end), "") for end in ends)})

    return Ask("<that_page_again_query>", outcome, refers_to)
