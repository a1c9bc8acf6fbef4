"""Pick the one usable photo of what a client asked to see, from the day that a colleague says to use."""

from datetime import date, timedelta
from itertools import product

from worldsim.seedkit import Ask, Mail, Note, Now, OneOf, Outcome, Record, Slack, Story, task_seed
from worldsim.services import assistant, caption

_SUBJECTS, _DAYS, _SPOILT = 4, 4, 7


@task_seed("info_triage", per_month=0.2, span=(20, 50), uses=[caption.service])
def which_photo(story: Story) -> Ask:
    matter = story.matter("<project> <which_photo_show>")
    client, peer, rng = story.person("client"), story.person("colleague"), story.rng
    story.let(matter=matter, client=client, peer=peer)
    scenes = [story.fresh("which_photo_subjects") for _ in range(_SUBJECTS)]
    views = {story.say(scene["name"]): scene["views"] for scene in scenes}
    days = sorted(
        rng.sample(story.days(story.begins.date() - timedelta(14), story.begins.date() - timedelta(1)), _DAYS)
    )
    (wanted, other_subjects), (day, other_days) = story.choices(list(views)), story.choices(days)
    imported, numbers = (
        story.between(story.begins, story.begins + timedelta(4)),
        iter(rng.sample(range(1000, 9999), 40)),
    )
    folder = story.fact("folder", story.say("Work/Import-<1000..9999>"), about=matter)
    story.tell(folder, Note("<Matter>: photos"), imported, "which_photo_where", report=True)
    paths: dict[str, str] = {}
    captions: dict[str, str] = {}

    def shoot(subject: str, taken: date, detail: str) -> str:
        path = f"{folder.value}/{taken}/IMG_{next(numbers)}.jpg"
        words = story.say(f"{rng.choice(views[subject])} {story.fresh(f'which_photo_{detail}')}")
        photo = story.do(
            imported, caption.save_image(image_path=path, caption=words, confidence=rng.randint(81, 97) / 100)
        )
        paths[photo], captions[photo] = path, words
        return photo

    cells = list(product(views, days))
    shots = [(cell, "usable") for cell in cells] + [
        (cell, "spoilt") for cell in [(wanted, day), *rng.sample(cells, _SPOILT)]
    ]
    rng.shuffle(shots)
    taken = [((shown, on), detail, shoot(shown, on, detail)) for (shown, on), detail in shots]
    usable = {cell: photo for cell, detail, photo in taken if detail == "usable"}
    for (_, on), _, photo in taken:
        if on == day:
            story.evidence(photo, shows=[captions[photo]], terms=[folder.value])
    best = story.fact("usable photo", usable[wanted, day], about=folder.value)
    story.evidence(best.value, shows=[captions[best.value]], fact=best)
    for _ in range(3):
        with story.conflict(best, "", "not fit to print") as conflict:
            conflict.value = shoot(wanted, day, "spoilt")
            story.evidence(conflict.value, shows=[captions[conflict.value]], cue=[])

    _, first, second, _ = story.moments(4)
    subject, when = story.fact("subject", wanted, about=matter), story.fact("day taken", day, about=matter)
    story.tell(subject, Mail(client, "<Matter>: a picture"), first, "which_photo_subject", other_subjects)
    story.tell(when, Slack(peer), second, "which_photo_day", other_days)
    story.refer_to(matter)

    def outcome(now: Now) -> Outcome:
        photo = usable[now[subject], now[when]] if now[best] == best.value else now[best]
        parts = paths[photo].split("/")
        endings = ["/".join(parts[first:]) for first in reversed(range(len(parts)))]
        return [assistant.submit_answer(answer=OneOf(*endings, parts[-1].removesuffix(".jpg"), photo))]

    def refers_to(now: Now) -> list[Record]:
        of_the_day = now.rows(caption.images, f"{folder.value}/{day}")
        return [image for image in of_the_day if image["image_id"] == usable[wanted, day]]

    return Ask("<which_photo_query> <which_photo_hint>", outcome, refers_to, answer="text")
