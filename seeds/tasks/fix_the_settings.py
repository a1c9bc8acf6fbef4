"""Put a decided price and closing day into the live settings of a booking page, as its README says to."""

from datetime import date, timedelta
from typing import Any

from worldsim.devices import workspace
from worldsim.seedkit import Ask, Json, Mail, Money, Now, Outcome, Record, Slack, Story, Yaml, task_seed

_PROFILES = ("amber", "blue", "green")


@task_seed("workflow_execution", per_month=0.3, span=(20, 50), only="not hands_on")
def fix_the_settings(story: Story) -> Ask:
    matter = story.matter("<project> <fix_the_settings_event>")
    boss, peer, rng = story.person("manager"), story.person("colleague"), story.rng
    suffix, wrap = rng.choice([("json", Json), ("yaml", Yaml)])
    discount, warning = rng.choice([5, 10, 15]), rng.randint(2, 5)
    story.let(matter=matter, boss=boss, peer=peer, suffix=suffix, discount=discount, warning=warning)
    folder, made = story.say("Projects/<matter.slug>"), story.between(story.begins, story.begins + timedelta(4))
    last, other_days = story.choices(story.days_ahead(8, 40))
    cost, other_costs = story.choices([Money(amount) for amount in range(35, 125, 5)])

    def write(at_path: str, content: str, shows: str) -> None:
        path = story.do(made, workspace.write_file(path=f"{folder}/{at_path}", content=content))
        story.evidence(path, shows=[shows], terms=[matter])

    def settings(rest: dict[str, Any], final: date, amount: float) -> dict[str, Any]:
        booking = {"closed_from": final + timedelta(1), "last_call_on": final - timedelta(warning)}
        prices = {"standard": round(amount * 100), "concession": round((amount - discount) * 100)}
        return rest | {name: rest[name] | values for name, values in (("booking", booking), ("prices", prices))}

    profiles: dict[str, dict[str, Any]] = {
        profile: {
            "title": story.say("<Matter>"),
            "booking": {"places": rng.randrange(22, 90, 10), "waiting_list": rng.random() < 0.5},
            "prices": {"currency": story.persona.currency, "lunch_extra": rng.randrange(600, 1500, 50)},
            "mail": {"reply_to": story.persona.work_email, "send_receipts": True},
        }
        for profile in _PROFILES
    }
    live, preview, _ = rng.sample(_PROFILES, 3)
    write("README.md", story.say("<fix_the_settings_readme>"), "closed_from")
    write(f"deploy.{suffix}", wrap({"sites": {"preview": preview, "public": live}, "cache_minutes": 10}).plain, live)
    for profile, rest in profiles.items():
        stale = settings(rest, rng.choice(story.days_ahead(45, 60)), rng.choice([20, 25, 30]))
        write(f"settings/{profile}.{suffix}", wrap(stale).plain, "concession")

    _, first, second, _ = story.moments(4)
    closes, price = story.fact("last day to book", last, about=matter), story.fact("price", cost, about=matter)
    story.tell(closes, Slack(peer), first, "fix_the_settings_day", other_days[:5])
    story.tell(price, Mail(boss, "<Matter>: what we charge"), second, "fix_the_settings_price", other_costs[:5])
    story.refer_to(matter)

    def outcome(now: Now) -> Outcome:
        content = wrap(settings(profiles[live], now[closes], now[price]))
        return [workspace.write_file(path=f"{folder}/settings/{live}.{suffix}", content=content)]

    def refers_to(now: Now) -> list[Record]:
        return now.rows(workspace.files, f"{matter} README.md")

    return Ask("<fix_the_settings_query>", outcome, refers_to)
