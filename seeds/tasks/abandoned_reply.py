"""Write to whoever the persona began to answer and forgot, with the manager's date. Only the logs show who."""

from datetime import datetime, timedelta
from typing import Any

from worldsim.seedkit import MAX_CONFLICTS, Ask, Free, Mail, Now, Outcome, Person, Prose, Slack, Story, Unfit, task_seed
from worldsim.services import contacts
from worldsim.services.workmail import workmail

_STAFF = ("manager", "colleague", "report")


@task_seed("info_triage", per_month=0.4, span=(10, 15))
def abandoned_reply(story: Story) -> Ask:
    arrived, *attempts = story.moments(3)
    tried, other = story.rng.sample(attempts, 2)
    # Far enough off that only a date, and no bare weekday, can convey it.
    day, promised = tried.date(), story.rng.choice(story.days_ahead(9, 15))
    boss, organiser = story.person("manager"), story.person("colleague")
    staff = story.rng.sample(story.people(*_STAFF), len(story.people(*_STAFF)))
    others = [person for person in staff if person not in (boss, organiser)]
    if len(others) < 3:
        raise Unfit("The staff is too small.")
    sender, minder, *not_minding = others
    matter = story.matter("<project> <abandoned_reply_crunch>")
    story.let(day=day, matter=matter, boss=boss, organiser=organiser)
    for action in ("discard_reply", "delete_draft"):
        story.claim(action, services=[workmail], start=story.clock.at(day), end=story.clock.at(day, 24 * 60))

    def mail(sender: Person) -> tuple[str, str]:
        story.let(scene=story.writer.realise(story.fresh("abandoned_reply_mails")), project=story.pick("project"))
        at, subject = story.between(story.begins, arrived + timedelta(hours=2)), story.say("<scene.subject>")
        return Mail(sender, "<scene.subject>").plant(story, at, story.say("<scene.body>", at)), subject

    def give_up_on(record: str, at: datetime, **marks: Any) -> None:
        discard, terms = workmail.discard_reply(message_id=record), [day.isoformat(), "discard_reply"]
        story.logged(at, discard, seconds=story.rng.randint(70, 420), terms=terms, **marks)

    true, subject = mail(sender)
    forgotten = story.fact("mail", true, about=subject)
    give_up_on(true, tried, fact=forgotten)
    story.evidence(true, shows=[sender.email])
    for writer in [person for person in staff if person != sender][:MAX_CONFLICTS]:
        answered = story.rng.random() < 0.5
        with story.conflict(forgotten, "", "answered after all" if answered else "another day") as conflict:
            conflict.value, topic = mail(writer)
            at = story.during(day if answered else other.date())
            give_up_on(conflict.value, at, cue=not answered)
            if answered:
                body = story.say("<reply_frame>", recipient=writer, text=story.say("<scene.answer>"))
                reply = workmail.send_message(
                    to=writer.email, subject=f"Re: {topic}", body=body, reply_to_message_id=conflict.value
                )
                story.evidence(conflict.value, shows=[writer.email])
                story.evidence(
                    story.do(story.between(at + timedelta(hours=1), at + timedelta(4)), reply), cue=[], terms=[topic]
                )

    # The day has no rivals, since only prose conveys it.
    dated, arranged = story.rng.sample(story.moments(3)[1:], 2)
    free = story.tell(story.fact("day", promised, about=matter), Slack(boss), dated, "abandoned_reply_day")
    cover = story.fact("who is copied in", minder, about=matter) if story.manner.hops else None
    if cover:
        story.tell(cover, Slack(organiser), arranged, "abandoned_reply_cover", not_minding[:4])

    def outcome(now: Now) -> Outcome:
        original = now.get(workmail.messages, now[forgotten])
        text = now.say("<abandoned_reply_text>", first=original["from_name"].split()[0], promised=now[free])
        body = Prose(text, conveys=[now[free]])
        title, thread = Free(f"Re: {original['subject']}"), Free(original["message_id"])
        to, look_ups = original["from"], []
        if cover:
            to = now.computed(f"{to}, {now[cover].email}", "both addresses", to, now[cover].email)
            look_ups = [contacts.search(query=now[cover].name)]
        return [*look_ups, workmail.send_message(to=to, subject=title, body=body, reply_to_message_id=thread)]

    def refers_to(now: Now) -> list[str]:
        begun = {
            entry.reference for entry in now.logs("workmail", "discard_reply") if entry.time[:10] == day.isoformat()
        }
        return sorted(begun - {sent["reply_to_message_id"] for sent in now.rows(workmail.messages)})

    return Ask("<abandoned_reply_query>" + " <abandoned_reply_copy>" * bool(cover), outcome, refers_to)
