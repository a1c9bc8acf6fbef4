"""Notes, references, decks, feeds and Feishu."""

import pytest

from worldsim.services import claw_feishu, claw_obsidian, rss

OUTLINE = """
# Depot move
Steering group, March
# Costs
- Lease up 4%
- Two vans fewer
! Chart of costs by month
> Ask Ines about the lease.
# Questions
"""


def plant(pit, table, record_id, **fields):
    context = pit.context()
    context.update(table, context.get(table, record_id), **fields)
    context.commit()


def column(rows, name):
    return [row[name] for row in rows]


def titles(pit, deck):
    return column(pit.call("slide_open", deck_id=deck)["slides"], "title")


@pytest.fixture
def deck(pit):
    return pit.make("slide_write_deck", name="Depot move", outline=OUTLINE)


@pytest.fixture
def group(pit):
    return pit.make("claw_feishu_create_group", name="Depot", members=["Ines Faro"], owner="Tom Reed")


def test_links_keep_both_ends_through_unlinking_and_deleting(pit):
    a, b, c = (pit.make("claw_obsidian_create_note", title=title) for title in "ABC")
    for source, target in [(a, b), (a, b), (b, a), (c, b), (c, a)]:
        pit.call("claw_obsidian_add_link", from_note_id=source, to_note_id=target)
    assert pit.call("claw_obsidian_get_backlinks", note_id=b) == {"note_id": b, "backlinks": [a, c], "count": 2}
    pit.call("claw_obsidian_remove_link", from_note_id=c, to_note_id=a)
    pit.call("claw_obsidian_delete_note", note_id=b)
    assert pit.call("claw_obsidian_view_graph", note_id=a) == {"note_id": a, "outlinks": [], "inlinks": []}
    assert "itself" in pit.refusal("claw_obsidian_add_link", from_note_id=a, to_note_id=a)
    assert pit.faults("claw_obsidian") == []
    plant(pit, claw_obsidian.notes, a, outlinks=[c])
    assert pit.faults("claw_obsidian") == [f"The link from {a} to {c} is recorded at one end only."]


def test_notes_grow_by_lines_and_are_found_by_body_and_tags(pit):
    note = pit.make("claw_obsidian_create_note", title="Bread", folder="Home", tags=["Baking", "todo"])
    pit.make("claw_obsidian_create_note", title="Cake", tags=["baking"], content="No rye")
    for text in ("Rye", "Spelt"):
        pit.call("claw_obsidian_append_to_note", note_id=note, text=text)
    assert pit.call("claw_obsidian_get_note", note_id=note)["content"] == "Rye\nSpelt"
    assert column(pit.call("claw_obsidian_search", query="rye", tags=["#baking", "todo"])["notes"], "note_id") == [note]
    assert pit.call("claw_obsidian_list_notes", tag="baking")["total"] == 2
    assert pit.call("claw_obsidian_list_notes", folder="home")["total"] == 1
    pit.call("claw_obsidian_update_note", note_id=note, content="Oats")
    assert pit.call("claw_obsidian_search", query="spelt")["total"] == 0


def test_the_agent_cannot_repeat_a_doi_or_key_but_the_world_can_save_twice(pit):
    paper = {"title": "On tidal mills", "authors": ["Okafor, Ada"], "year": "2021"}
    first, second = (pit.call("claw_zotero_save_item", **paper)["item"] for _ in range(2))
    assert first["citation_key"] == second["citation_key"] == "okafor2021tidal"
    assert first["item_id"] in pit.refusal("claw_zotero_add_item", title="Again", doi=first["doi"])
    assert "citation_key" in pit.refusal("claw_zotero_add_item", title="Again", citation_key="Okafor2021Tidal")
    update = {"item_id": second["item_id"]}
    assert "doi" in pit.refusal("claw_zotero_update_item", **update, fields={"doi": first["doi"]})
    assert "colour" in pit.refusal("claw_zotero_update_item", **update, fields={"colour": "red"})
    assert "at least one" in pit.refusal("claw_zotero_update_item", **update, fields={})
    pit.call("claw_zotero_update_item", **update, fields={"doi": second["doi"], "year": 2019})
    pit.call("claw_zotero_add_item", title="Undated")
    assert column(pit.call("claw_zotero_list_items", year_max=2020)["items"], "item_id") == [second["item_id"]]


def test_references_are_filed_tagged_and_deleted_with_their_notes(pit):
    item = pit.make("claw_zotero_add_item", title="Mills", tags=["to-read", "energy"])
    both = {"item_id": item, "collection_id": pit.make("claw_zotero_create_collection", name="Tides")}
    added = [pit.call("claw_zotero_add_to_collection", **both)["status"] for _ in range(2)]
    assert added == ["added_to_collection", "already_in_collection"]
    assert column(pit.call("claw_zotero_list_collections")["collections"], "item_count") == [1]
    removed = [pit.call("claw_zotero_remove_from_collection", **both)["status"] for _ in range(2)]
    assert removed == ["removed_from_collection", "not_in_collection"]
    assert pit.call("claw_zotero_list_items", collection_id=both["collection_id"])["total"] == 0
    assert "not found" in pit.refusal("claw_zotero_add_to_collection", item_id=item, collection_id="COL-1")
    pit.call("claw_zotero_tag_item", item_id=item, tag="read", replaces="to-read")
    pit.call("claw_zotero_add_note", item_id=item, text="Small sample")
    read = pit.call("claw_zotero_get_item", item_id=item)
    assert (read["tags"], column(read["notes"], "text")) == (["energy", "read"], ["Small sample"])
    pit.call("claw_zotero_delete_item", item_id=item)
    assert pit.call("claw_zotero_list_notes")["total"] == 0


def test_an_outline_becomes_a_whole_deck(pit, deck):
    pit.call("slide_append_slides", deck_id=deck, outline="# Dates\n- May")
    slides = pit.call("slide_open", deck_id=deck)["slides"]
    assert column(slides, "layout") == ["title", "title_content", "section", "title_content"]
    assert slides[1]["notes"] == "Ask Ines about the lease."
    assert pit.call("slide_get_slide", deck_id=deck, slide_index=2)["elements"] == [
        {"element_id": "E002", "type": "bullets", "content": ["Lease up 4%", "Two vans fewer"]},
        {"element_id": "E003", "type": "image", "content": "Chart of costs by month"},
    ]
    theirs = pit.make("slide_receive_deck", name="Fleet", owner="Tom Reed", outline="# Vans")
    assert column(pit.call("slide_list_decks", query="vans", owner="tom")["decks"], "deck_id") == [theirs]
    assert "begins with" in pit.refusal("slide_write_deck", name="Bad", outline="- no title")


def test_slides_are_copied_moved_and_deleted_by_position(pit, deck):
    assert pit.call("slide_duplicate_slide", deck_id=deck, slide_index=2)["element_ids"] == ["E004", "E005"]
    pit.call("slide_set_slide_content", deck_id=deck, slide_index=3, title="Savings")
    pit.call("slide_add_slide", deck_id=deck, after_index=0, title="Welcome")
    pit.call("slide_reorder_slide", deck_id=deck, from_index=1, to_index=5)
    pit.call("slide_delete_slide", deck_id=deck, slide_index=2)
    assert titles(pit, deck) == ["Depot move", "Savings", "Questions", "Welcome"]
    assert pit.call("slide_reorder_slide", deck_id=deck, from_index=2, to_index=2)["no_op"]
    assert "no slide 0" in pit.refusal("slide_delete_slide", deck_id=deck, slide_index=0)
    assert "no slide 5" in pit.refusal("slide_reorder_slide", deck_id=deck, from_index=1, to_index=5)
    assert "after_index" in pit.refusal("slide_add_slide", deck_id=deck, after_index=5)
    assert "at least one" in pit.refusal("slide_set_slide_content", deck_id=deck, slide_index=1)
    pit.call("slide_delete_deck", deck_id=deck)
    assert pit.call("slide_list_decks")["total"] == 0


def test_elements_are_stored_in_one_form(pit):
    deck = pit.make("slide_create_deck", name="Plan", initial_slides=[{"title": "Aims", "content": "Three"}])
    slide = {"deck_id": deck, "slide_index": 1}
    element = pit.call("slide_add_element", **slide, type="bullets", content="- One\n- Two")["element_id"]
    updated = pit.call("slide_update_element", **slide, element_id=element, content=["Four"])
    assert updated["previous_content"] == ["One", "Two"]
    assert pit.call("slide_get_slide", **slide)["content"] == "Three\nFour"
    assert "no element" in pit.refusal("slide_update_element", **slide, element_id="E009", content="x")
    assert "string" in pit.refusal("slide_add_element", **slide, type="text", content={"a": "b"})
    assert "cannot act as" in pit.refusal("slide_create_deck", name="Plan", owner="Tom Reed")


def test_feeds_follow_from_their_articles(pit):
    story = {"title": "Ferry fares", "source": "Harbour Post", "content": "Fares rise.\n\nFrom May."}
    article = pit.make("rss_receive_article", **story, category="transport")
    pit.make("rss_receive_article", **story, category="local")
    feed = {"source": "Harbour Post", "categories": ["local", "transport"], "article_count": 2}
    assert pit.call("rss_list_feeds")["feeds"] == [feed]
    assert column(pit.call("rss_list_feeds", category="local")["feeds"], "article_count") == [1]
    pit.call("rss_read_article", article_id=article)
    [read] = pit.call("rss_list_articles", read=True, query="may")["articles"]
    assert (read["article_id"], read["summary"], read["word_count"]) == (article, "Fares rise.", 4)
    assert pit.faults("rss") == []
    plant(pit, rss.articles, article, word_count=900)
    assert len(pit.faults("rss")) == 1


def test_a_newsletter_can_be_read_back(pit):
    sent = pit.make("rss_publish", title="Week 10", content="Fares rise.", recipients=["Tom <Tom@fernhill.example>"])
    assert pit.call("rss_get_newsletter", newsletter_id=sent)["recipients"] == ["tom@fernhill.example"]
    assert "mail address" in pit.refusal("rss_publish", title="Week 11", content="None.", recipients=["Tom"])


def test_a_group_shows_its_last_messages_and_the_agent_is_the_user(pit, group):
    pit.call("claw_feishu_receive_message", group_id=group, sender="Ines Faro", text="Keys are in")
    pit.wait(minutes=5)
    pit.call("claw_feishu_send_message", group_id=group, sender="me", text="Thanks")
    read = pit.call("claw_feishu_get_group", group_id=group)
    assert read["members"] == ["Tom Reed", "Noor Haddad", "Ines Faro"]
    assert (column(read["messages"], "sender"), read["last_updated"]) == (
        ["Ines Faro", "Noor Haddad"],
        pit.now.isoformat(),
    )
    assert column(pit.call("claw_feishu_get_group", group_id=group, offset=1)["messages"], "text") == ["Keys are in"]
    assert column(pit.call("claw_feishu_search_messages", query="keys")["matches"], "group_name") == ["Depot"]
    assert "cannot act as" in pit.refusal("claw_feishu_send_message", group_id=group, sender="Tom Reed", text="Hi")
    assert "cannot act as" in pit.refusal("claw_feishu_create_doc", group_id=group, author="Tom Reed", title="Plan")


def test_a_colleagues_doc_can_be_found_read_and_edited_until_the_group_is_archived(pit, group):
    doc = pit.make("claw_feishu_receive_doc", group_id=group, author="Ines Faro", title="Plan", content="Pack")
    pit.call("claw_feishu_update_doc", doc_id=doc, content="Pack early")
    pit.call("claw_feishu_receive_doc_edit", doc_id=doc, text="Label crates")
    assert column(pit.call("claw_feishu_list_docs", query="crates")["docs"], "doc_id") == [doc]
    pit.call("claw_feishu_update_group", group_id=group, archived=True)
    assert pit.call("claw_feishu_get_doc", doc_id=doc)["content"] == "Pack early\nLabel crates"
    assert "archived" in pit.refusal("claw_feishu_update_doc", doc_id=doc, content="")
    assert "archived" in pit.refusal("claw_feishu_send_message", group_id=group, text="Hi")
    assert pit.call("claw_feishu_list_groups")["total"] == 0


def test_minutes_come_after_a_meeting_begins_and_it_ends_once(pit, group):
    details = {"group_id": group, "title": "Review", "start_time": "2026-03-02T11:00"}
    theirs = pit.make("claw_feishu_receive_meeting", **details, organiser="Ines Faro")
    mine = pit.call("claw_feishu_schedule_meeting", **details, attendees=["Tom Reed"])["meeting"]
    assert mine["attendees"] == ["Noor Haddad", "Tom Reed"]
    assert "not begun" in pit.refusal("claw_feishu_end_meeting", meeting_id=theirs, minutes="Agreed")
    pit.wait(hours=2)
    pit.call("claw_feishu_receive_minutes", meeting_id=theirs, minutes="Move on 9 May")
    assert column(pit.call("claw_feishu_list_meetings", query="9 may", status="ended")["meetings"], "meeting_id") == [
        theirs
    ]
    assert len(pit.call("claw_feishu_get_meeting", meeting_id=theirs)["attendees"]) == 3
    assert "already ended" in pit.refusal("claw_feishu_end_meeting", meeting_id=theirs)
    assert pit.faults("claw_feishu") == []
    plant(pit, claw_feishu.meetings, mine["meeting_id"], minutes="Agreed")
    assert len(pit.faults("claw_feishu")) == 1
