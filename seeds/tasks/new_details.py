"""Bring a contact's card up to date from three people's partial notices, among others that do not apply."""

from contextlib import suppress

from worldsim.seedkit import Ask, Either, Mail, May, Now, OneOf, Outcome, Prose, Record, Story, Unfit, task_seed
from worldsim.services import contacts


def _several(story: Story, rule: str) -> list[str]:
    return [story.say(story.fresh(rule)) for _ in range(6)]


@task_seed("conflict_detection", per_month=0.4, span=(18, 70))
def new_details(story: Story) -> Ask:
    matter, contact = story.matter("<project> <bought_service>"), story.stranger()
    firm = contact.organisation
    chief, porter = story.stranger(organisation=firm), story.stranger(organisation=firm)
    story.let(matter=matter, contact=contact, chief=chief, porter=porter, firm=firm)
    met, *told = story.moments(4)
    story.rng.shuffle(told)
    block = story.say("<phone_block.digits>")
    fields = {
        "phone": (contact, f"{firm} phone change", [block + line for line in _several(story, "phone_lines")]),
        "title": (chief, f"{firm} reshuffle", _several(story, "new_details_titles")),
        "location": (porter, f"{firm} office move", _several(story, "new_details_buildings")),
    }

    old = {field: values[0] for field, (_, _, values) in fields.items()}
    note = story.say("<new_details_card>")
    card = story.do(met, contacts.create(name=contact.name, organisation=firm, email=contact.email, note=note, **old))
    story.evidence(card, shows=[contact.name], terms=[matter])
    other = story.stranger(first=contact.first)
    details = {"organisation": other.organisation, "email": other.email, "note": story.say("<new_details_loser>")}
    story.evidence(story.do(met, contacts.create(name=other.name, **details)), terms=[matter])

    facts = {}
    for (field, (source, about, (_, true, aside, *rivals))), at in zip(fields.items(), told, strict=True):
        facts[field] = fact = story.fact(field, true, about=about, found_by=firm)
        story.tell(fact, Mail(source, about), at, f"new_details_{field}", rivals, report=True)
        with suppress(Unfit), story.conflict(fact, aside, "does not apply to this person now"):
            mail, when = Mail(source, about), story.between(met, story.opens)
            text = mail.phrase(story, f"new_details_{field}_beside", when, value=aside, about=about)
            story.evidence(mail.plant(story, when, text), shows=[aside], cue=[text])
    story.refer_to(matter)

    def outcome(now: Now) -> Outcome:
        number, rest = now[facts["phone"]], {field: now[facts[field]] for field in ("title", "location")}
        phone = OneOf(number, number.replace(" ", ""), number.replace(" ", "-"))
        kept = Prose(f"{note} Details checked.", conveys=[note])
        anew = contacts.create(
            name=contact.name, organisation=firm, email=contact.email, phone=phone, note=kept, **rest
        )
        return [
            Either(
                [contacts.update(contact_id=card, phone=phone, **rest)],
                [contacts.delete(contact_id=card), anew],
            ),
            May(contacts.update(contact_id=card, note=kept)),
        ]

    def refers_to(now: Now) -> list[Record]:
        return [found for found in now.rows(contacts.contacts, matter) if found["note"] == note]

    return Ask("<new_details_query>", outcome, refers_to)
