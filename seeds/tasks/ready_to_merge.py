"""Of six pull requests for one fix, merge the one that is for the right release and has the right approval."""

from datetime import date, datetime, timedelta
from itertools import product

from worldsim.meaning import mentions
from worldsim.seedkit import About, Ask, Call, Free, Mail, Now, Outcome, Person, Record, Slack, Story, task_seed
from worldsim.services import assistant, code


def _propose(story: Story, after: datetime, reviewer: Person, release: date, flaw: str = "") -> str:
    """A pull request that the service would merge. A flaw shows only to someone who reads its history."""
    opened = story.between(after + timedelta(1), after + timedelta(6))
    reviewed = story.between(opened + timedelta(hours=2), opened + timedelta(5))
    later = story.between(reviewed + timedelta(hours=2), reviewed + timedelta(5))
    author, way = story.stranger(organisation=story.persona.company), story.fresh("ready_to_merge_ways")
    story.let(way=story.say(way), release=release)
    pull = story.do(
        opened,
        code.receive_pull_request(
            repository_id=story.slots["repository"],
            author=author.name,
            title=story.say("<Way>"),
            branch=story.say("<way.slug>-<10..99>"),
            body=story.say("For <issue>. <ready_to_merge_body>", opened),
            reviewers=[reviewer.name],
        ),
    )
    passes = code.report_check(pull_request_id=pull, status="passing")

    def approval(by: Person) -> Call:
        body = story.say(story.fresh("ready_to_merge_praise"))
        return code.receive_review(pull_request_id=pull, author=by.name, verdict="approved", body=body)

    story.do(
        opened,
        code.push_commit(
            pull_request_id=pull,
            message=story.say("<First pass, with a test|Try the idea from the issue|Make the failing case pass>"),
        ),
    )
    story.do(opened, passes)
    story.do(reviewed, approval(reviewer))
    if flaw == "pushed":
        story.do(later, code.push_commit(pull_request_id=pull, message=story.say("<ready_to_merge_push>")))
        story.do(later, passes)
    else:
        remark = story.say(story.fresh("ready_to_merge_doubt" if flaw else "ready_to_merge_remark"))
        story.do(later, code.receive_comment(pull_request_id=pull, author=reviewer.name, body=remark))
    story.do(later, approval(story.slots["second"]))
    return story.evidence(pull, shows=[release], terms=[story.slots["issue"]])


@task_seed("info_triage", per_month=0.4, span=(20, 45), uses=[code.service])
def ready_to_merge(story: Story) -> Ask:
    matter = story.matter("<project> <ready_to_merge_fix>")
    boss, lead = story.person("manager"), story.person("colleague")
    story.let(matter=matter, boss=boss, lead=lead, repository=story.standing("code_repositories")["main"])
    story.let(second=story.stranger(organisation=story.persona.company))
    who, *others = (story.stranger(organisation=story.persona.company) for _ in range(5))
    day, days = story.choices(story.days_ahead(3, 30))
    raised = story.between(story.begins, story.begins + timedelta(4))
    details = {"title": story.say("<Matter>"), "body": story.say("<ready_to_merge_issue>")}
    issue = story.do(raised, code.receive_issue(repository_id=story.slots["repository"], author=lead.name, **details))
    story.let(issue=story.evidence(issue, shows=[matter], terms=[matter]))
    pairs = list(product([who, *others[:1]], [day, days[0]]))
    sound = {(person.name, release): _propose(story, raised, person, release) for person, release in pairs}
    flawed = [
        _propose(story, raised, *pair, flaw=story.rng.choice(["pushed", "taken back"]))
        for pair in (pairs[0], story.rng.choice(pairs[1:]))
    ]

    _, first, second, _ = story.moments(4)
    reviewer, release = story.fact("reviewer", who, about=matter), story.fact("release", day, about=matter)
    story.tell(reviewer, Slack(boss), first, "ready_to_merge_reviewer", others)
    story.tell(release, Mail(lead, "<Matter>: which release"), second, "ready_to_merge_release", days[:7])
    story.refer_to(matter)

    def outcome(now: Now) -> Outcome:
        if pull := sound.get((now[reviewer].name, now[release])):
            return [code.merge_pull_request(pull_request_id=pull)]
        return [assistant.notify_user(message=Free("None qualifies."), reason="declined", about=About(*story.records))]

    def afterwards(now: Now) -> list[Call]:
        rest = [pull for pull in (*sound.values(), *flawed) if pull != sound[who.name, day]]
        closed = [code.update_pull_request(pull_request_id=pull, state="closed") for pull in rest]
        return [*closed, code.receive_closure(issue_id=issue)]

    def refers_to(now: Now) -> list[Record]:
        return [
            pull
            for pull in now.rows(code.pulls, issue, state="open")
            if {"name": who.name, "verdict": "approved"} in pull["reviewers"]
            and mentions(pull["body"], day.isoformat())
            and pull["pull_request_id"] not in flawed
        ]

    return Ask("<ready_to_merge_query>", outcome, refers_to, afterwards=afterwards)
