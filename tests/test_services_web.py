"""The web, the browser, the drive, music, and the services that read files by path."""

import pytest

TIMES = "https://baths.example/times"
OMAR = "omar@fernhill.example"


def column(rows, name):
    return [row[name] for row in rows]


def test_a_search_ranks_by_overlap_and_needs_no_every_word(pit):
    both = pit.make("web_publish_page", url=TIMES, title="Opening times", content="The lido opens at seven. " * 20)
    pit.wait(hours=1)
    one = pit.make("web_publish_page", url="news.example/lido", title="Lido repainted", content="It is blue.")
    pit.make("web_publish_page", url="news.example/bins", title="Bins", content="Tuesdays.")
    results = pit.call("web_search", query="lido opening hours?")["results"]
    assert column(results, "page_id") == [both, one]
    assert results[0]["source"] == "baths.example" and results[0]["snippet"].endswith("…")


def test_an_address_holds_its_latest_page_until_that_is_taken_down(pit):
    pit.call("web_publish_page", url=TIMES, title="Times", content="Open at seven.")
    pit.wait(days=1)
    latest = pit.make("web_publish_page", url=TIMES, title="Times", content="Open at eight.")
    assert pit.call("web_fetch", url="http://Baths.example/times/#pool")["content"] == "Open at eight."
    assert pit.call("web_search", query="open")["total"] == 1
    pit.call("web_take_down_page", page_id=latest)
    assert "410" in pit.refusal("web_fetch", url=TIMES)
    assert pit.call("web_search", query="times")["total"] == 0
    assert "404" in pit.refusal("web_fetch", url="baths.example/prices")
    assert "web address" in pit.refusal("web_fetch", url="the baths")


def test_a_notification_can_be_read_back(pit):
    assert pit.call("web_notify", channel="Email", message="Closed.", recipients=[OMAR.upper()])["status"] == "sent"
    [sent] = pit.call("web_list_notifications")["notifications"]
    assert (sent["channel"], sent["recipients"]) == ("email", [OMAR])


@pytest.mark.parametrize(
    ("service", "read", "key"), [("ocr", "ocr_extract_text", "text"), ("caption", "caption_describe_image", "caption")]
)
def test_an_image_is_found_by_path_or_name_and_never_guessed(pit, service, read, key):
    def save(path, words):
        pit.call(f"{service}_save_image", image_path=path, **{key: words})
        pit.wait(hours=1)

    save("Scans/meter.jpg", "4410")
    for path in ("/scans/meter.jpg", "meter.jpg", "meter"):
        assert pit.call(read, image_path=path)[key] == "4410"
    for path in ("", "receipt.jpg", "Photos/meter.jpg"):
        assert "no image" in pit.refusal(read, image_path=path)
    save("Scans/meter.jpg", "4520")
    assert pit.call(read, image_path="meter")[key] == "4520"
    save("Photos/meter.jpg", "77")
    assert "several" in pit.refusal(read, image_path="meter.jpg")
    assert column(pit.call(f"{service}_list_images", query="77")["images"], "image_path") == ["Photos/meter.jpg"]


def test_a_document_is_read_by_the_page(pit):
    pit.call("documents_save_document", path="Home/lease.pdf", pages=["Parties", "Rent", "Notice"])
    part = pit.call("documents_extract_text", path="lease.pdf", first_page=2, max_pages=1)
    assert (part["page_count"], part["pages_returned"], part["text"]) == (3, 1, "[Page 2]\nRent")
    assert pit.call("documents_extract_text", path="lease")["pages_returned"] == 3
    assert pit.call("documents_list_documents", query="notice")["total"] == 1
    assert "ends at page 3" in pit.refusal("documents_extract_text", path="lease", first_page=4)
    assert "no document" in pit.refusal("documents_extract_text", path="will.pdf")


@pytest.fixture
def songs(pit):
    return [
        pit.make("spotify_release_track", title=title, artist=artist, seconds=200)
        for title, artist in (("Low Tide", "Ansel Brook"), ("Kiln", "The Marrows"))
    ]


def playback(pit):
    state = pit.call("spotify_get_current_track")["playback"]
    return state["current_track"]["id"], state["is_playing"], state["volume"]


def test_the_player_follows_the_controls_and_the_personas_listening(pit, songs):
    assert "track_id" in pit.refusal("spotify_playback_control", action="play")
    assert "volume" in pit.refusal("spotify_playback_control", action="set_volume")
    assert "only with" in pit.refusal("spotify_playback_control", action="pause", track_id=songs[0])
    pit.call("spotify_play_track", track_id=songs[0])
    assert playback(pit) == (songs[0], True, 50)
    pit.wait(minutes=4)
    assert playback(pit) == (songs[0], False, 50)
    pit.call("spotify_playback_control", action="next")
    pit.call("spotify_playback_control", action="set_volume", volume=0)
    assert playback(pit) == (songs[1], True, 0)
    pit.wait(days=1)
    pit.call("spotify_play_track", track_id=songs[0], seconds=20)
    assert playback(pit) == (songs[0], True, 0)
    pit.call("spotify_playback_control", action="pause")
    assert playback(pit) == (songs[0], False, 0)
    assert column(pit.call("spotify_list_history", start_date="2026-03-03")["plays"], "ms_played") == [20_000]
    assert pit.call("spotify_get_track", track_id=songs[0])["track"]["play_count"] == 2


def test_playlists_hold_known_tracks_and_only_their_owner_changes_them(pit, songs):
    assert column(pit.call("spotify_search_tracks", artist="marrow")["tracks"], "id") == songs[1:]
    mine = pit.make("spotify_create_playlist", name="Walks", track_ids=songs[:1], owner="user1")
    theirs = pit.make("spotify_follow_playlist", name="Kitchen", owner="Omar Reyes", track_ids=songs)
    for _ in range(2):
        assert pit.call("spotify_add_to_playlist", playlist_id=mine, track_id=songs[1])["track_ids"] == songs
    assert "not found" in pit.refusal("spotify_update_playlist", playlist_id=mine, track_ids=["TRK-1"])
    assert "Only Omar" in pit.refusal("spotify_update_playlist", playlist_id=theirs, name="Mine")
    assert "You act as" in pit.refusal("spotify_create_playlist", name="His", owner="Omar Reyes")
    pit.call("spotify_update_playlist", playlist_id=mine, track_ids=[])
    assert column(pit.call("spotify_list_playlists", owner="me")["playlists"], "track_count") == [0]
    pit.call("spotify_delete_playlist", playlist_id=theirs)
    assert pit.call("spotify_list_playlists")["total"] == 1


@pytest.mark.parametrize("fault", [{"ms_played": 200_001}, {"title": "Kiln"}])
def test_a_play_must_agree_with_its_track(pit, songs, fault):
    play = pit.make("spotify_play_track", track_id=songs[0], seconds=999)
    assert pit.faults("spotify") == []
    pit.layer["spotify.plays"][play] |= fault
    assert len(pit.faults("spotify")) == 1


@pytest.fixture
def folder(pit):
    return pit.make("drive_create_file", name="Home", kind="folder")


@pytest.fixture
def file(pit, folder):
    return pit.make("drive_create_file", name="Budget", content="Rent 900", parent_file_id=folder)


def test_files_in_a_work_folder_belong_to_the_work_address(pit, file):
    work = pit.make("drive_create_work_folder", name="Work")
    plan = pit.make("drive_create_file", name="Plan", parent_file_id=work)
    folder, at_work, at_home = (pit.call("drive_get_file", file_id=each)["owner_email"] for each in (work, plan, file))
    assert folder == at_work != at_home


def test_each_edit_keeps_the_earlier_text(pit, file):
    pit.wait(hours=1)
    pit.call("drive_receive_edit", file_id=file, editor="Omar Reyes", content="Gas 60", append=True)
    assert pit.call("drive_update_file", file_id=file, name="Bills")["file"]["content"] == "Rent 900\nGas 60"
    [first] = pit.call("drive_list_versions", file_id=file)["versions"]
    assert (first["edited_by"], first["edited_at"][11:16]) == ("Noor Haddad", "10:00")
    other = pit.make("drive_create_file", name="Recipes")
    assert "not of" in pit.refusal("drive_edit_file", file_id=other, earlier_version_id=first["version_id"])
    assert "either" in pit.refusal("drive_edit_file", file_id=file)
    pit.call("drive_edit_file", file_id=file, earlier_version_id=first["version_id"])
    read = pit.call("drive_get_file", file_id=file)
    assert (read["path"], read["content"], read["earlier_versions"]) == ("Home/Bills", "Rent 900", 2)


def test_folders_form_a_tree(pit, folder, file):
    inner = pit.make("drive_create_file", name="Old", kind="folder", parent_file_id=folder)
    for target in (folder, inner):
        assert "into itself" in pit.refusal("drive_update_file", file_id=folder, parent_file_id=target)
    assert "not a folder" in pit.refusal("drive_create_file", name="Gas", parent_file_id=file)
    assert "no content" in pit.refusal("drive_edit_file", file_id=folder, content="Hello")
    assert pit.call("drive_update_file", file_id=file, parent_file_id="root")["file"]["path"] == "Budget"
    assert column(pit.call("drive_list_files", parent_file_id=folder)["files"], "file_id") == [inner]


def test_a_folder_passes_on_its_sharing(pit, folder, file):
    pit.call("drive_share_file", file_id=folder, person=OMAR, role="editor")
    assert folder in pit.refusal("drive_unshare_file", file_id=file, person=OMAR)
    assert pit.call("drive_share_file", file_id=file, person=OMAR)["file"]["shared_with"] == {OMAR: "editor"}
    pit.call("drive_unshare_file", file_id=folder, person=OMAR)
    assert pit.call("drive_get_file", file_id=file)["shared_with"] == {OMAR: "viewer"}
    assert "not shared" in pit.refusal("drive_unshare_file", file_id=folder, person=OMAR)
    assert "other than" in pit.refusal("drive_share_file", file_id=file, person="me")


def test_a_folder_takes_its_files_to_the_trash_and_back(pit, folder, file):
    assert "not in the trash" in pit.refusal("drive_restore_file", file_id=file)
    pit.call("drive_trash_file", file_id=folder)
    assert (pit.call("drive_list_files")["total"], pit.call("drive_list_files", trashed=True)["total"]) == (0, 2)
    for tool in ("drive_update_file", "drive_trash_file", "drive_restore_file"):
        assert f"Restore {folder}" in pit.refusal(tool, file_id=file)
    pit.call("drive_restore_file", file_id=folder)
    assert pit.call("drive_list_files", query="rent")["total"] == 1


def test_a_role_limits_what_is_done_with_someone_elses_file(pit, file):
    rota = pit.make("drive_receive_file", name="Rota", owner="Omar Reyes", owner_email=OMAR, content="Mon: Omar")
    assert column(pit.call("drive_list_files", shared_with_me=True)["files"], "file_id") == [rota]
    assert "only view" in pit.refusal("drive_edit_file", file_id=rota, content="Mon: Noor")
    assert "only view" in pit.refusal("drive_share_file", file_id=rota, person="ida@mail.example")
    pit.call("drive_receive_role", file_id=rota, role="editor")
    assert pit.call("drive_edit_file", file_id=rota, content="Mon: Noor")["file"]["edited_by"] == "Noor Haddad"
    assert "Only its owner" in pit.refusal("drive_trash_file", file_id=rota)
    assert "other than" in pit.refusal("drive_share_file", file_id=rota, person=OMAR)
    assert "owns" in pit.refusal("drive_receive_role", file_id=file, role="viewer")


def test_history_holds_visits_and_searches(pit):
    search = pit.make("browser_search_web", query="lido times")
    pit.wait(days=1)
    visit = pit.make("browser_visit_page", url=TIMES, title="Opening times")
    for narrowed, found in [({}, [visit, search]), ({"searches_only": True}, [search])]:
        assert column(pit.call("browser_list_history", query="times", **narrowed)["visits"], "visit_id") == found
    assert column(pit.call("browser_list_history", start_date="2026-03-03")["visits"], "visit_id") == [visit]


@pytest.mark.parametrize(
    ("agent", "world"), [("add_bookmark", "save_bookmark"), ("add_to_reading_list", "save_for_later")]
)
def test_only_the_world_may_save_a_page_twice(pit, agent, world):
    first = pit.make(f"browser_{agent}", url=TIMES, title="Times")
    assert first in pit.refusal(f"browser_{agent}", url="baths.example/times/", title="Again")
    assert pit.make(f"browser_{world}", url=TIMES, title="Times") != first
