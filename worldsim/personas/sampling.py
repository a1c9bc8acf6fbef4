"""Draw one particular person from an archetype."""

import re
import unicodedata
from collections.abc import Callable
from functools import partial
from random import Random

from worldsim.errors import Error
from worldsim.personas.archetype import Archetype, Place, Role
from worldsim.personas.persona import AT_THE_COMPANY, IN_PRIVATE, Person, Persona, Voice
from worldsim.streams import digest, stream

PROJECTS = 4
VOICES: tuple[Voice, ...] = ("brisk", "warm", "formal")
_UNFORTUNATE = {"Boner", "Cock", "Cocks", "Dick", "Dyke", "Fanny", "Gay", "Hooker", "Hoare", "Willy"}
_PRIVATE_DOMAINS = ("mail", "inbox", "postbox", "webmail")


def slug(text: str, separator: str = "-") -> str:
    """Lower-case ASCII words, for ids and addresses. Text with none gets a stable stand-in."""
    ascii_text = unicodedata.normalize("NFKD", text.casefold().replace("'", "")).encode("ascii", "ignore").decode()
    return separator.join(re.findall(r"[a-z0-9]+", ascii_text))[:40].strip(separator) or digest(text)[:6]


def mail_address(name: str, organisation: str) -> str:
    """An address under `.example`, which is reserved and reaches nobody."""
    return f"{slug(name, '.')}@{slug(organisation)}.example"


def private_address(name: str, rng: Random) -> str:
    return mail_address(name, rng.choice(_PRIVATE_DOMAINS))


class _Names:
    """Names in which no word is used twice, so that a first name or a firm's name points to one person."""

    def __init__(self, place: Place, rng: Random, taken: list[str]) -> None:
        from faker import Faker

        try:
            self._faker = Faker(place.locale, providers=["faker.providers.person"], use_weighting=False)
        except AttributeError:
            raise Error(f"places: {place.locale!r} is not a locale that faker has, such as en_GB.") from None
        self._faker.seed_instance(rng.getrandbits(64))
        self._used = {word for name in taken for word in name.split()} | _UNFORTUNATE

    def word(self, draw: Callable[[], str]) -> str:
        for _ in range(1000):
            word = draw()
            if word not in self._used and word.isalpha():
                self._used.add(word)
                return word
        raise Error("The cast is too large to give everyone a name of their own.")

    def person(self, gender: str = "", surname: str = "") -> str:
        first = self.word(getattr(self._faker, f"first_name_{gender}".rstrip("_")))
        return f"{first} {surname or self.word(self._faker.last_name)}"

    def organisation(self, pattern: str) -> str:
        return re.sub("<surname>", lambda _: self.word(self._faker.last_name), pattern)


def sample(archetype: Archetype, label: str, seed: int) -> Persona:
    """The same archetype, label and seed give the same person, and another seed gives another."""
    rng = stream(seed, "persona", label)
    fitting = [place for place in archetype.places if archetype.city == place.city] or [
        place for place in archetype.places if archetype.timezone == place.timezone
    ]
    usual = [place for place in archetype.places if place.city.lower() in archetype.cities]
    if len(usual) < len(set(archetype.cities)):
        raise Error(f"cities: each must be one of {', '.join(place.city for place in archetype.places)}.")
    place = rng.choice(fitting or usual or archetype.places)
    # A place that only lends its names and phone numbers says nothing about holidays or seasons.
    lives_there = archetype.city in (None, place.city) and archetype.timezone in (None, place.timezone)
    if archetype.city and not fitting and not archetype.timezone:
        raise Error(f"Give a timezone for {archetype.city}, such as Europe/London.")
    names = _Names(place, rng, [archetype.name or "", *(role.name or "" for role in archetype.cast)])

    def kin(gender: str = "", surname: str = "") -> str:
        if not (own := archetype.names):
            return names.person(gender, surname)
        given = {"female": own.female, "male": own.male}.get(gender, own.female + own.male)
        return f"{names.word(partial(rng.choice, given))} {surname or names.word(partial(rng.choice, own.family))}"

    name = archetype.name or kin()
    company = names.organisation(rng.choice(archetype.company))
    numbers = rng.sample(range(10 ** place.phone.count("#")), min(len(archetype.cast), 10 ** place.phone.count("#")))

    def person(role: Role, index: int) -> Person:
        private = role.relation in IN_PRIVATE
        full_name = role.name or (
            kin(role.gender, name.split()[-1]) if role.relation == "family" else names.person(role.gender)
        )
        organisation = company if role.relation in AT_THE_COMPANY else ""
        if role.organisation or not (private or organisation):
            organisation = names.organisation(rng.choice(role.organisation or ["<surname> & Co"]))
        digits = iter(str(numbers[index % len(numbers)]).zfill(place.phone.count("#")))
        return Person(
            name=full_name,
            relation=role.relation,
            email=role.email or (private_address(full_name, rng) if private else mail_address(full_name, organisation)),
            phone=re.sub("#", lambda _: next(digits), place.phone),
            title=rng.choice(role.title or [""]),
            department=role.department,
            organisation=organisation,
            voice=role.voice or rng.choice(VOICES[:2] if private else VOICES),
            handle=role.handle,
        )

    services = [*archetype.services, *(name for name in archetype.maybe_services if rng.random() < 0.5)]
    other_city = archetype.timezone.rpartition("/")[2].replace("_", " ") if archetype.timezone else place.city
    return Persona(
        id=f"{slug(name, '_')}_{digest(seed, label)[:6]}",
        archetype=label,
        name=name,
        role=rng.choice(archetype.role),
        company=company,
        department=archetype.department,
        industry=archetype.industry,
        email=archetype.email or private_address(name, rng),
        work_email=archetype.work_email or mail_address(name, company),
        student_email=mail_address(name, "campus") if "stumail" in services else "",
        city=archetype.city or (place.city if fitting else other_city),
        timezone=archetype.timezone or place.timezone,
        currency=archetype.currency or place.currency,
        work_days=archetype.work_days,
        work_hours=rng.choice(archetype.work_hours),
        voice=rng.choice(archetype.voice or VOICES),
        holidays=archetype.holidays or (place.holidays if lives_there else ""),
        traits=[*archetype.traits, *(place.traits if lives_there else ())],
        services=sorted(set(services)),
        preferences={key: rng.choice(values) for key, values in archetype.preferences.items() if values},
        instructions=archetype.instructions,
        projects=rng.sample(archetype.projects, min(PROJECTS, len(archetype.projects))),
        channels=archetype.channels,
        cast=[person(role, index) for index, role in enumerate(archetype.cast)],
        habits=archetype.habits,
        wording=archetype.wording,
        words=archetype.words,
    )
