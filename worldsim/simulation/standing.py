"""Round 0: the persona, and the records that were there before the story starts."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from datetime import datetime

from worldsim.personas.persona import AT_THE_COMPANY, IN_PRIVATE
from worldsim.personas.sampling import slug
from worldsim.services import claw_slack, claw_wechat, contacts
from worldsim.simulation import casting
from worldsim.simulation.ledger import Ledger
from worldsim.simulation.life import Life
from worldsim.simulation.routine import Routine
from worldsim.simulation.script import Script
from worldsim.simulation.threads import Thread, Unfit
from worldsim.streams import stream

SOURCE = "setup"


def set_up(life: Life, ledger: Ledger, routines: Mapping[str, Routine], at: datetime) -> list[Thread]:
    """Plan round 0, and tell `life` where its records are."""
    threads = []

    @contextmanager
    def script(name: str, variant: int = 0) -> Iterator[Script]:
        thread = Thread(SOURCE, "seed", name, variant)
        yield Script(life, ledger, thread, stream(life.seed, SOURCE, name, variant), at)
        for beat in thread.beats:
            beat.time = at.timestamp()
        ledger.hold(thread)
        threads.append(thread)

    with script(SOURCE) as first:
        _people_and_places(first)
    for name, routine in routines.items():
        if routine.every == "once":
            life.standing[name] = []
            for variant, option in enumerate(casting.each(routine, life)):
                with suppress(Unfit), script(name, variant) as own:
                    casting.cast(routine, own, option)
                    life.standing[name].append(own.slots)
                    life.secrets += own.secrets
    return threads


def _people_and_places(script: Script) -> None:
    life, persona, at = script.life, script.persona, script.begins
    for person in persona.cast:
        private = person.relation in IN_PRIVATE
        life.directory[person.name, "contact"] = script.do(
            at,
            contacts.create(
                name=person.name,
                department=person.department,
                title="" if private else person.title,
                organisation=person.organisation,
                email=person.email,
                phone=person.phone,
                location=persona.city if person.relation in AT_THE_COMPANY else "",
                note=script.say(f"<contact_note_{person.relation}>", person=person),
            ),
        )
        pair = [persona.name, person.name]
        if private:
            chat = claw_wechat.create_chat(name=person.name, type="dm", members=pair)
            life.directory[person.name, "chat"] = script.do(at, chat)
        elif person.relation in AT_THE_COMPANY:
            dm = claw_slack.create_channel(name=f"dm-{slug(person.name)}", is_private=True, members=pair)
            life.directory[person.name, "dm"] = script.do(at, dm)

    staff = [persona.name, *(person.name for person in script.people(*AT_THE_COMPANY))]

    def channel(name: str, purpose: str, **more: str) -> dict[str, str]:
        made = script.do(at, claw_slack.create_channel(name=name, purpose=purpose, members=staff))
        return {"id": made, "name": name, **more}

    named = {name: channel(name, purpose) for name, purpose in persona.channels.items()}
    life.standing["channel"] = list(named.values())
    life.standing |= {f"channel_{slug(name, '_')}": [record] for name, record in named.items()}
    life.standing["project_channel"] = [
        channel(f"proj-{slug(project)}", script.say("<project_channel_purpose>", project=project), project=project)
        for project in persona.projects
    ]
    for kind, relations in (("family_chat", IN_PRIVATE[:2]), ("friends_chat", IN_PRIVATE[2:])):
        name, members = (
            script.say(f"<{kind}_name>"),
            [persona.name, *(person.name for person in script.people(*relations))],
        )
        life.standing[kind] = [
            {"id": script.do(at, claw_wechat.create_chat(name=name, type="group", members=members)), "name": name}
        ]
