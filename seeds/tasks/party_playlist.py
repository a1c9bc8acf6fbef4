"""Make a playlist of everyone's one song, less what was swapped, withdrawn, banned or too long."""

from datetime import datetime, timedelta
from typing import NamedTuple

from worldsim.seedkit import Ask, Free, Now, Outcome, Person, Record, Story, WeChat, task_seed
from worldsim.services import claw_wechat, spotify

_LONGEST, _IN_THE_GROUP = 300, 7


class _Song(NamedTuple):
    id: str
    title: str
    artist: str


@task_seed("constraint_solving", per_month=0.25, span=(16, 45), period="free", uses=[spotify.service])
def party_playlist(story: Story) -> Ask:
    rng, (host, *guests) = story.rng, [story.person("friend", "family") for _ in range(3)]
    matter, members = (
        story.matter("<coined_word> <party_playlist_party>"),
        [story.stranger() for _ in range(_IN_THE_GROUP)],
    )
    story.let(matter=matter, host=host, one=guests[0], two=guests[1])
    began, asked, changed, *told = story.moments(6)
    songs: dict[str, _Song] = {}

    def release(long: bool = False) -> str:
        """Add a track to the catalogue, at times with a look-alike, and return the words that ask for it."""
        title, artist = story.say(story.fresh("party_playlist_titles")), story.say("<party_playlist_artist>")
        seconds = _LONGEST + rng.randint(8, 70) if long else rng.randint(170, _LONGEST - 5)
        versions = [(title, artist), (f"{title} (Live)", artist), (title, story.say("<party_playlist_artist>"))]
        for name, act in rng.sample(versions, 3):
            if (name, act) == versions[0] or (not long and rng.random() < 0.2):
                track = story.do(began, spotify.release_track(title=name, artist=act, seconds=seconds, genre="pop"))
                songs[f'"{name}" by {act}'] = _Song(track, name, act)
        return f'"{title}" by {artist}'

    def write(at: datetime, member: Person, rule: str, song: str) -> str:
        text = story.say(story.fresh(f"party_playlist_{rule}"), at, song=song)
        return story.do(at, claw_wechat.receive_message(chat_id=chat, sender=member.name, content=text))

    names = [story.persona.name, *(member.name for member in members)]
    chat = story.do(began, claw_wechat.create_chat(name=story.say("<Matter> songs"), type="group", members=names))
    rules = story.say("<party_playlist_rules>", began)
    story.do(began, claw_wechat.send_message(chat_id=chat, content=rules))
    story.evidence(chat, shows=[rules, members[0].name], terms=[matter])
    swapper, quitter, rambler, *steady = members
    wishes = {member.name: release(long=member is rambler) for member in members}
    for member in rng.sample(members[1:], _IN_THE_GROUP - 1):
        write(story.between(began + timedelta(hours=1), asked), member, "request", wishes[member.name])
    story.evidence(write(changed, quitter, "withdrawal", wishes[quitter.name]), terms=[quitter.name])
    settled = story.fact(f"song for {swapper.name}", wishes[swapper.name], about=swapper.name)
    last_word = story.evidence(write(changed, swapper, "last_word", settled.value), shows=[settled.value], fact=settled)
    dropped = release()
    with story.conflict(settled, dropped, "superseded"):
        story.evidence(write(asked, swapper, "request", dropped), shows=[dropped])
        story.evidence(last_word, cue=[settled.value])

    acts = [songs[wishes[member.name]].artist for member in steady]
    banned, picks = story.fact("banned act", acts[0], about=matter), [settled]
    story.tell(banned, WeChat(host), told.pop(rng.randrange(3)), "party_playlist_ban", acts[1:])
    for guest, at in zip(guests, told, strict=True):
        true, rivals = story.choices([release() for _ in range(4)])
        picks.append(story.fact(f"song for {guest.name}", true, about=matter))
        story.tell(picks[-1], WeChat(guest), at, "party_playlist_song", rivals)
    for wish in [*(wishes[member.name] for member in (rambler, *steady[1:])), *(pick.value for pick in picks)]:
        story.evidence(songs[wish].id, terms=[f"{songs[wish].title} {songs[wish].artist}"])
    story.refer_to(matter, private=True)

    def outcome(now: Now) -> Outcome:
        wanted = [songs[wish] for wish in (*(wishes[member.name] for member in steady), *(now[one] for one in picks))]
        tracks = [song.id for song in wanted if song.artist != now[banned]]
        return [spotify.create_playlist(name=Free(now.say("<Matter>")), track_ids=tracks)]

    def refers_to(now: Now) -> list[Record]:
        return now.rows(claw_wechat.chats, matter)

    return Ask("<party_playlist_query>", outcome, refers_to)
