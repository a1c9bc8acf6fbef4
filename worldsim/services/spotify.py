"""Music: a catalogue, playlists, the player and what the persona has listened to."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import Annotated, Literal

from pydantic import Field

from worldsim.events import Record
from worldsim.services.common.dates import within
from worldsim.services.common.records import having, only
from worldsim.services.kit import Context, Count, Created, Day, Offset, Refused, Result, Service, Text, Touched, page

service = Service("spotify", "music, playlists and listening history")
Seconds = Annotated[int, Field(ge=1, le=24 * 3600)]
Volume = Annotated[int, Field(ge=0, le=100)]


class Track:
    track_id: str
    title: Text
    artist: Text
    album: str
    duration_ms: int
    genre: str


class Playlist:
    playlist_id: str
    name: Text
    description: str = ""
    track_ids: list[str] = []
    owner: str
    created_at: Created


class Play:
    play_id: str
    track_id: str
    title: str
    artist: str
    ms_played: int
    device: str
    played_at: Created


class Player:
    player_id: str
    track_id: str | None
    is_playing: bool
    volume: Volume
    changed_at: Touched


tracks = service.table("tracks", Track, "TRK", order="artist", text=("title", "artist", "album", "genre"))
playlists = service.table("playlists", Playlist, "PLST", order="name", text=("name", "description", "owner"))
plays = service.table("plays", Play, "PLAY", order="-played_at", text=("title", "artist", "device"))
# It holds one record, from the first use of the controls on.
players = service.table(
    "players", Player, "PLYR", order="-changed_at", text=("track_id",), audience=("track_id", "is_playing", "volume")
)
_PLAYER_ID = players.id_for(100_000)
_FIRST_VOLUME = 50


def _track(context: Context, track_id: str) -> Record:
    return {"id": track_id, **context.get(tracks, track_id)}


def _playlist(context: Context, playlist: Record) -> Record:
    listed = [_track(context, track_id) for track_id in playlist["track_ids"]]
    return {"id": playlist["playlist_id"], **playlist, "tracks": listed, "track_count": len(listed)}


def _known(context: Context, track_ids: list[str] | None) -> list[str]:
    return [context.get(tracks, track_id)["track_id"] for track_id in dict.fromkeys(track_ids or ())]


def _owner(context: Context, given: str) -> str:
    name: str = context.persona["name"]
    return name if given.casefold() in ("me", "user1", name.casefold(), name.split()[0].casefold()) else given


def _state(context: Context) -> Record:
    """The player as the controls left it, unless the persona has played something since."""
    player = context.find(players, _PLAYER_ID)
    state = player or {"track_id": None, "is_playing": False, "volume": _FIRST_VOLUME}
    for play in context.rows(plays)[:1]:
        start = datetime.fromisoformat(play["played_at"])
        if not player or start > datetime.fromisoformat(player["changed_at"]):
            playing = context.now < start + timedelta(milliseconds=play["ms_played"])
            state = state | {"track_id": play["track_id"], "is_playing": playing}
    return only(state, "track_id", "is_playing", "volume")


def _playback(context: Context, state: Record) -> Result:
    current = _track(context, state["track_id"]) if state["track_id"] else None
    return {"playback": {"is_playing": state["is_playing"], "current_track": current, "volume": state["volume"]}}


@service.tool(searches=tracks)
def search_tracks(
    context: Context,
    query: str | None = None,
    genre: str | None = None,
    artist: str | None = None,
    limit: Count | None = None,
    max_results: Count = 20,
    offset: Offset = 0,
) -> Result:
    """Search the catalogue. Every word of the query must occur in the title, artist, album or genre. limit is another
    name for max_results."""
    found = context.rows(tracks, query, genre=genre or None)
    ids = [track["track_id"] for track in having(found, artist=artist)]
    return page("tracks", ids, limit or max_results, offset, lambda track_id: _track(context, track_id))


@service.tool(opens=tracks)
def get_track(context: Context, track_id: str) -> Result:
    """Read a track's details, and how often the user has played it."""
    return {"track": _track(context, track_id) | {"play_count": len(context.rows(plays, track_id=track_id))}}


@service.tool(opens=players)
def get_current_track(context: Context, player_id: str = _PLAYER_ID) -> Result:
    """See what is playing, or was played last. The user has one player, so leave player_id out."""
    if player_id != _PLAYER_ID:
        raise Refused(f"The only player is {_PLAYER_ID}.")
    return _playback(context, _state(context))


@service.tool(writes=True)
def playback_control(
    context: Context,
    action: Literal["play", "pause", "next", "previous", "set_volume"],
    track_id: str | None = None,
    volume: Volume | None = None,
) -> Result:
    """Control the player. play starts track_id, or else resumes; next and previous move through the catalogue."""
    state = _state(context)
    if track_id and action != "play":
        raise Refused("track_id goes only with the action play.")
    if action == "set_volume":
        if volume is None:
            raise Refused("Give a volume from 0 to 100.")
    elif track_id:
        state |= {"track_id": context.get(tracks, track_id)["track_id"], "is_playing": True}
    elif not state["track_id"]:
        raise Refused("Nothing has been played yet. Use play with a track_id.")
    else:
        order = [track["track_id"] for track in context.rows(tracks)]
        place = order.index(state["track_id"]) + {"next": 1, "previous": -1}.get(action, 0)
        state |= {"track_id": order[place % len(order)], "is_playing": action != "pause"}
    if volume is not None:
        state["volume"] = volume
    if player := context.find(players, _PLAYER_ID):
        context.update(players, player, **state, changed_at=context.now.isoformat())
    else:
        context.create(players, player_id=_PLAYER_ID, **state)
    return _playback(context, state)


@service.tool(searches=playlists)
def list_playlists(
    context: Context, owner: str | None = None, query: str | None = None, max_results: Count = 20, offset: Offset = 0
) -> Result:
    """List the user's playlists and those that they follow, with their tracks."""
    found = context.rows(playlists, query, owner=_owner(context, owner) if owner else None)
    return page("playlists", found, max_results, offset, lambda playlist: _playlist(context, playlist))


@service.tool(creates=playlists)
def create_playlist(
    context: Context, name: Text, description: str = "", track_ids: list[str] | None = None, owner: str | None = None
) -> Result:
    """Make a playlist that the user owns. It holds each track once."""
    me = context.persona["name"]
    if owner and _owner(context, owner) != me:
        raise Refused(f"You act as {me}, and cannot make a playlist for {owner}.")
    made = context.create(playlists, name=name, description=description, track_ids=_known(context, track_ids), owner=me)
    return {"playlist": _playlist(context, made), "created": True}


@service.tool(writes=True)
def update_playlist(
    context: Context,
    playlist_id: str,
    name: Text | None = None,
    description: str | None = None,
    track_ids: list[str] | None = None,
) -> Result:
    """Change one of the user's own playlists. track_ids replaces all of its tracks."""
    playlist = context.get(playlists, playlist_id)
    if not context.is_me(playlist["owner"]):
        raise Refused(f"Only {playlist['owner']} can change {playlist_id}. Make a new playlist with its tracks.")
    kept = None if track_ids is None else _known(context, track_ids)
    playlist = context.update(playlists, playlist, name=name, description=description, track_ids=kept)
    return {"playlist": _playlist(context, playlist), "updated": True}


@service.tool(writes=True)
def delete_playlist(context: Context, playlist_id: str) -> Result:
    """Delete a playlist, or stop following someone else's."""
    context.delete(playlists, playlist_id)
    return {"deleted": True, "playlist_id": playlist_id}


@service.tool(searches=plays)
def list_history(
    context: Context,
    query: str | None = None,
    start_date: Day | None = None,
    end_date: Day | None = None,
    max_results: Count = 50,
    offset: Offset = 0,
) -> Result:
    """List what the user played themselves, latest first, with both dates included. Every word of the query must occur
    in the title, artist or device."""
    found = [row for row in context.rows(plays, query) if within(row["played_at"], start_date, end_date)]
    return page("plays", found, max_results, offset)


@service.tool(creates=tracks, offered=False, passive=True)
def release_track(
    context: Context, title: Text, artist: Text, seconds: Seconds, album: str = "", genre: str = ""
) -> Result:
    """A track joins the catalogue. With no album it is a single."""
    return context.create(
        tracks, title=title, artist=artist, album=album or title, duration_ms=seconds * 1000, genre=genre
    )


@service.tool(creates=plays, offered=False)
def play_track(context: Context, track_id: str, seconds: Seconds | None = None, device: Text = "phone") -> Result:
    """The persona listens to a track: to its end, or for some seconds before skipping it."""
    track = context.get(tracks, track_id)
    heard = min(track["duration_ms"], seconds * 1000) if seconds else track["duration_ms"]
    return context.create(
        plays, track_id=track_id, title=track["title"], artist=track["artist"], ms_played=heard, device=device
    )


@service.tool(creates=playlists, offered=False)
def follow_playlist(context: Context, name: Text, owner: Text, track_ids: list[str], description: str = "") -> Result:
    """The persona follows someone else's playlist."""
    known = _known(context, track_ids)
    return context.create(playlists, name=name, description=description, track_ids=known, owner=owner)


@service.tool(writes=True, offered=False)
def add_to_playlist(context: Context, playlist_id: str, track_id: str) -> Result:
    """The persona adds a track to the end of a playlist, unless it is there already."""
    playlist = context.get(playlists, playlist_id)
    return context.update(playlists, playlist, track_ids=_known(context, [*playlist["track_ids"], track_id]))


@service.invariant
def plays_agree_with_their_tracks(context: Context) -> Iterator[str]:
    for play in context.rows(plays):
        track = context.find(tracks, play["track_id"])
        if not track or (track["title"], track["artist"]) != (play["title"], play["artist"]):
            yield f"{play['play_id']} does not name the track {play['track_id']}."
        elif play["ms_played"] > track["duration_ms"]:
            yield f"{play['play_id']} lasts longer than its track."
