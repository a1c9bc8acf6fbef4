"""Total the purchases in a SQLite file from a given day, less one person's, void entries and refunds."""

from datetime import date, timedelta
from typing import NamedTuple

from worldsim.devices import workspace
from worldsim.seedkit import Ask, Mail, Note, Now, Outcome, Person, Record, Slack, Story, Unfit, task_seed
from worldsim.services import assistant, notes

_PURCHASES = 42
_SCHEMA = """\
CREATE TABLE notes (note TEXT);
INSERT INTO notes VALUES ('Amounts are in hundredths: 1250 is 12.50.');
INSERT INTO notes VALUES ('A refund belongs to its purchase. One that was refused brought no money back.');
CREATE TABLE cards (id INTEGER PRIMARY KEY, holder TEXT);
CREATE TABLE purchases (id INTEGER PRIMARY KEY, bought TEXT, card_id INTEGER, item TEXT, amount INTEGER, status TEXT);
CREATE TABLE refunds (purchase_id INTEGER, amount INTEGER, status TEXT);"""


class _Purchase(NamedTuple):
    day: date
    buyer: str
    net: int


def _insert(table: str, *values: int | str) -> str:
    quoted = (str(value) if isinstance(value, int) else "'" + value.replace("'", "''") + "'" for value in values)
    return f"INSERT INTO {table} VALUES ({', '.join(quoted)});"


def _books(story: Story, buyers: list[Person], days: list[date]) -> tuple[str, list[_Purchase]]:
    """The dump, and what each purchase really cost. Everyone has two cards."""
    rng, purchases, refunds = story.rng, [], []
    holders = rng.sample([buyer.name for buyer in buyers] * 2, 2 * len(buyers))
    lines = [_SCHEMA, *(_insert("cards", card, name) for card, name in enumerate(holders, 1))]
    for number, day in enumerate(sorted(rng.choices(days, k=_PURCHASES)), 101):
        card, amount, void = rng.randrange(len(holders)), rng.randrange(600, 14000, 5), rng.random() < 0.15
        item = story.say("<ask_the_database_item>")
        lines.append(_insert("purchases", number, str(day), card + 1, item, amount, "void" if void else "posted"))
        if not void and rng.random() < 0.25:
            back, status = rng.randrange(100, amount, 5), rng.choice(["paid", "paid", "refused"])
            refunds.append(_insert("refunds", number, back, status))
            amount -= back * (status == "paid")
        purchases.append(_Purchase(day, holders[card], 0 if void else amount))
    return "\n".join([*lines, *refunds]) + "\n", purchases


@task_seed("info_aggregation", per_month=0.3, span=(20, 60))
def ask_the_database(story: Story) -> Ask:
    matter = story.matter("<project> <ask_the_database_fund>")
    boss, keeper = story.person("manager"), story.person("colleague")
    story.let(matter=matter, boss=boss, keeper=keeper)
    who, *others = (story.stranger(organisation=story.persona.company) for _ in range(5))
    days = story.days(story.begins.date() - timedelta(45), story.begins.date() - timedelta(1))
    dump, purchases = _books(story, [who, *others], days)
    path, saved = story.say("Documents/Work/books-<1000..9999>.db"), story.moments(1)[0]
    story.do(saved, workspace.write_file(path=path, content=dump))
    story.tell(
        story.fact("database", path, about=matter), Note("<Matter>"), saved, "ask_the_database_where", report=True
    )
    story.evidence(path, shows=["hundredths"], fact=story.fact("unit", "hundredths", about=path))

    def total(first: date, without: Person) -> float:
        return sum(net for day, buyer, net in purchases if day >= first and buyer != without.name) / 100

    starts = days[3 : 2 * len(days) // 3]
    day = story.rng.choice(starts)
    other_days = [other for other in starts if total(other, who) != total(day, who)]
    if not other_days:
        raise Unfit("The period would decide nothing.")
    _, first, second, _ = story.moments(4)
    since, left_out = story.fact("first day", day, about=matter), story.fact("left out", who, about=matter)
    other_people = [other for other in others if total(day, other) != total(day, who)]
    story.tell(left_out, Slack(keeper), first, "ask_the_database_person", other_people)
    story.tell(
        since, Mail(boss, "<Matter>: the total"), second, "ask_the_database_since", story.choices(other_days)[1][:7]
    )
    story.refer_to(matter)

    def outcome(now: Now) -> Outcome:
        spent = now.computed(total(now[since], now[left_out]), "the purchases that count, less refunds", path)
        return [assistant.submit_answer(answer=spent)]

    def refers_to(now: Now) -> list[Record]:
        return [note for note in now.rows(notes.notes, matter) if ".db" in note["content"]]

    return Ask("<ask_the_database_query> <ask_the_database_hint>", outcome, refers_to, answer="number")
