"""Write to whoever the persona began to answer and then forgot. Only the logs show the discarded reply."""

from datetime import datetime, timedelta
from typing import Any

from worldsim.seedkit import MAX_CONFLICTS, Ask, Free, Mail, Now, Outcome, Person, Prose, Story, task_seed
from worldsim.services.workmail import workmail

_STAFF = ("manager", "colleague", "report")


@task_seed("info_triage", per_month=0.4, span=(7, 12))
def abandoned_reply(story: Story) -> Ask:
    arrived, *attempts = story.moments(3)
    tried, other = story.rng.sample(attempts, 2)
    # Far enough off that only a date, and no bare weekday, can convey it.
    day, promised = tried.date(), story.rng.choice(story.days_ahead(9, 15))
    story.let(day=day, promised=promised)
    for action in ("discard_reply", "delete_draft"):
        story.claim(action, services=[workmail], start=story.clock.at(day), end=story.clock.at(day, 24 * 60))

    def mail() -> tuple[str, Person, str]:
        sender = story.person(*_STAFF)
        story.let(scene=story.writer.realise(story.fresh("abandoned_reply_mails")), project=story.pick("project"))
        at, subject = story.between(story.begins, arrived + timedelta(hours=2)), story.say("<scene.subject>")
        return Mail(sender, "<scene.subject>").plant(story, at, story.say("<scene.body>", at)), sender, subject

    def give_up_on(record: str, at: datetime, **marks: Any) -> None:
        discard, terms = workmail.discard_reply(message_id=record), [day.isoformat(), "discard_reply"]
        story.logged(at, discard, seconds=story.rng.randint(70, 420), terms=terms, **marks)

    true, sender, subject = mail()
    forgotten = story.fact("mail", true, about=subject)
    give_up_on(true, tried, fact=forgotten)
    story.evidence(true, shows=[sender.email])
    for _ in range(min(MAX_CONFLICTS, len(story.people(*_STAFF)) - 1)):
        answered = story.rng.random() < 0.5
        with story.conflict(forgotten, "", "answered after all" if answered else "another day") as conflict:
            conflict.value, writer, topic = mail()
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

    def outcome(now: Now) -> Outcome:
        original = now.get(workmail.messages, now[forgotten])
        text = now.say("<abandoned_reply_text>", first=original["from_name"].split()[0])
        body = Prose(text, conveys=[promised])
        title, thread = Free(f"Re: {original['subject']}"), Free(original["message_id"])
        return [workmail.send_message(to=original["from"], subject=title, body=body, reply_to_message_id=thread)]

    def refers_to(now: Now) -> list[str]:
        begun = {
            entry.reference for entry in now.logs("workmail", "discard_reply") if entry.time[:10] == day.isoformat()
        }
        return sorted(begun - {sent["reply_to_message_id"] for sent in now.rows(workmail.messages)})

    return Ask("<abandoned_reply_query>", outcome, refers_to)
