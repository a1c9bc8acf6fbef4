"""Clear a Zotero collection of what was retracted or superseded, and keep what was only corrected."""

from datetime import timedelta

from worldsim.seedkit import Ask, Mail, Now, Outcome, Record, Slack, Story, task_seed
from worldsim.services import claw_zotero as zotero


@task_seed("conflict_detection", per_month=0.25, span=(18, 60), uses=[zotero.service], only="not student_barista")
def retracted_source(story: Story) -> Ask:
    rng, boss, peer, issuer = story.rng, story.person("manager"), story.person("colleague"), story.stranger()
    story.let(topic=story.say("<retracted_source_topics>"), boss=boss, peer=peer)
    matter, institute = story.matter("<topic> review"), story.say("<firm_word> Institute")
    story.let(matter=matter, institute=institute)
    saved, *told = story.moments(3)
    collection = story.do(saved, zotero.create_collection(name=story.say("<Matter>")))
    story.evidence(collection, terms=[matter])
    years = range(saved.year - 11, saved.year - 1)

    def save(year: int, *tags: str, report: bool = False) -> tuple[str, dict[str, str]]:
        author, venue = story.stranger().name, institute if report else story.say("<paper_journal.name>")
        title = story.say(story.fresh("retracted_source_reports" if report else "retracted_source_titles"))
        kind = "report" if report else "article"
        details = {"item_type": kind, "venue": venue, "tags": list(tags), "collection_id": collection}
        item = story.do(saved, zotero.save_item(title=title, authors=[author], year=year, **details))
        story.evidence(item, shows=[title], terms=[story.slots["topic"]])
        return item, {"title": title, "journal": venue, "cited": f"{author.split()[-1]} {year}"}

    def notice(paper: dict[str, str], kind: str, after: str | None = None) -> str:
        earliest = story.made[after][1].wanted if after else saved
        at = story.between(earliest + timedelta(1), story.opens - timedelta(0 if after else 4))
        text = story.say(story.fresh(f"retracted_source_{kind}"), at, **paper)
        return Mail(issuer, "<retracted_source_subject>").plant(story, at, text, after)

    shelves = ["passed on"] * 5 + ["report"] * 5 + ["own"] * 5
    issued = rng.sample(years, 5)
    passed_on, reports, own = dict[str, str](), dict[str, int](), []
    for shelf in rng.sample(shelves, len(shelves)):
        if shelf == "report":
            year = issued[len(reports)]
            reports[save(year, report=True)[0]] = year
        elif shelf == "own":
            own.append(save(rng.choice(years)))
        else:
            item, paper = save(rng.choice(years), f"from {peer.first}")
            passed_on[paper["cited"]] = item

    rng.shuffle(told)
    true, rivals = story.choices(list(passed_on))
    pulled = story.fact("retracted paper", true, about=matter)
    story.tell(pulled, Slack(peer), told[0], "retracted_source_pulled", rivals, report=True)
    true, rivals = story.choices([str(year) for year in sorted(issued)[1:]])
    line = story.fact("first year in force", true, about=matter)
    story.tell(line, Mail(boss, "<Matter>"), told[1], "retracted_source_line", rivals)
    for fact, source in ((pulled, peer), (line, boss)):
        fact.about += f" {source.name}"  # the library has every author and year

    count = rng.randint(1, 2)
    announced = story.fact("retracted by notice", [item for item, _ in own[:count]], about=matter)
    for _, paper in own[:count]:
        story.evidence(notice(paper, "retraction"), shows=[paper["title"]], terms=[paper["title"]], fact=announced)
    story.evidence(notice(own[2][1], "correction"), shows=[own[2][1]["title"]], terms=[own[2][1]["title"]])
    for (item, paper), rule in zip(own[3:], ("reinstated", "only corrected"), strict=True):
        with story.conflict(announced, [*announced.value, item], rule):
            terms, first = [paper["title"]], notice(paper, "retraction" if rule == "reinstated" else "correction")
            story.evidence(first, shows=terms, terms=terms)
            story.evidence(notice(paper, rule, first) if rule == "reinstated" else first, terms=terms, cue=terms)
    story.refer_to(matter)

    def outcome(now: Now) -> Outcome:
        superseded = [item for item, year in reports.items() if year < int(now[line])]
        gone = [passed_on[now[pulled]], *now[announced], *superseded]
        return [zotero.remove_from_collection(item_id=item, collection_id=collection) for item in gone]

    def refers_to(now: Now) -> list[Record]:
        return now.rows(zotero.collections, matter)

    return Ask("<retracted_source_query>", outcome, refers_to)
