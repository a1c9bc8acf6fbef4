"""QQ, Facebook, the news, Zhihu and LinkedIn."""

import pytest

from worldsim.tasks.run import effects_of

STORY = {
    "title": "Tram line opens",
    "content": "It runs to the docks.",
    "source": "Quayside Post",
    "author": "Ida Moss",
}
JOB = {"title": "Planner", "company": "Orrin Freight", "location": "Leeds, UK", "description": "Plan night routes."}


def ids(pit, tool, **arguments):
    records = next(iter(pit.call(tool, **arguments).values()))
    return [next(value for name, value in record.items() if name.endswith("_id")) for record in records]


def plant(pit, table, record_id, **fields):
    pit.layer[table][record_id] = pit.layer[table][record_id] | fields


def test_qq_has_private_chats_and_its_own_messages(pit):
    chat = pit.make("claw_qq_create_chat", name="Wen", type="private", members=["me", "Wen"])
    pit.make("claw_qq_create_chat", name="Class of 09", type="group", members=["me", "Wen", "Bo"])
    theirs = pit.make("claw_qq_receive_message", chat_id=chat, sender="Wen", content="Badminton tonight?")
    assert (chat[:4], theirs[:4]) == ("QQC-", "QQM-")
    assert ids(pit, "claw_qq_list_chats", type="private") == [chat]
    assert "private" in pit.refusal("claw_qq_list_chats", type="dm")
    assert pit.call("claw_qq_get_chat", chat_id=chat)["unread_count"] == 1
    assert ids(pit, "claw_qq_search_messages", query="badminton") == [theirs]
    assert ids(pit, "claw_wechat_search_messages", query="badminton") == []


def test_only_ones_own_fresh_qq_message_can_be_recalled(pit):
    chat = pit.make("claw_qq_create_chat", name="Wen", type="private", members=["me", "Wen"])
    theirs = pit.make("claw_qq_receive_message", chat_id=chat, sender="Wen", content="Tonight?")
    first, second = (pit.make("claw_qq_send_message", chat_id=chat, content=text) for text in ("No", "Yes"))
    assert "own" in pit.refusal("claw_qq_recall_message", chat_id=chat, message_id=theirs)
    pit.call("claw_qq_recall_message", chat_id=chat, message_id=first)
    pit.wait(minutes=3)
    assert "two minutes" in pit.refusal("claw_qq_recall_message", chat_id=chat, message_id=second)
    said = pit.call("claw_qq_get_chat", chat_id=chat)["messages"]
    assert [message["content"] for message in said] == ["Tonight?", "[recalled]", "Yes"]


def test_a_zone_post_has_a_mood_and_is_public_unlike_a_moment(pit):
    post = pit.call("claw_qq_post_zone", content="Passed!", mood="excited")["post"]
    assert (post["author"], post["visibility"], post["mood"]) == ("me", "public", "excited")
    moment = pit.call("claw_wechat_post_moment", content="Passed!")["post"]
    assert moment["visibility"] == "friends" and "mood" not in moment


def test_the_zone_tells_the_users_likes_and_comments_from_other_peoples(pit):
    def marks():
        [shown] = pit.call("claw_qq_browse_zone", author="wen")["posts"]
        return [shown[name] for name in ("likes_count", "comments_count", "liked_by_me", "commented_by_me")]

    post = pit.make("claw_qq_receive_zone_post", author="Wen Li", content="Moving day", mood="sad")
    for _ in range(2):
        pit.call("claw_qq_receive_like", post_id=post, author="Bo")
    pit.call("claw_qq_receive_comment", post_id=post, author="Bo", content="Already?")
    assert marks() == [1, 1, False, False]
    pit.call("claw_qq_like_zone_post", post_id=post)
    assert (
        pit.call("claw_qq_comment_zone_post", post_id=post, content="Visit!")["comment"]["comment_id"] == "QQCMT-0002"
    )
    assert marks() == [2, 2, True, True]


def test_a_loaded_post_and_its_comments_are_older_than_a_new_one_and_in_order(pit):
    post = pit.make("claw_facebook_load_post", author="Ida Moss", content="New allotment", minutes_ago=90)
    for text in ("Lovely", "Thanks"):
        pit.make("claw_facebook_load_comment", post_id=post, author="Ida Moss", text=text)
    now = pit.call("claw_facebook_comment", post_id=post, text="Well done")["comment"]["created_at"]
    read = pit.call("claw_facebook_get_post", post_id=post)
    assert [said["text"] for said in read["comments"]] == ["Lovely", "Thanks", "Well done"]
    assert read["timestamp"] < read["comments"][0]["created_at"] < read["comments"][1]["created_at"] < now


def test_a_like_counts_once_on_top_of_other_peoples_and_can_be_taken_back(pit):
    post = pit.make("claw_facebook_receive_post", author="Ida Moss", content="New allotment", likes="7")
    assert pit.call("claw_facebook_like", post_id=post)["status"] == "liked"
    assert pit.call("claw_facebook_like", post_id=post)["status"] == "already_liked"
    pit.call("claw_facebook_receive_reactions", post_id=post, likes=2)
    assert pit.call("claw_facebook_browse", liked=True)["posts"][0]["likes_count"] == 10
    assert pit.call("claw_facebook_like", post_id=post, undo=True)["status"] == "unliked"
    assert pit.call("claw_facebook_like", post_id=post, undo=True) == {
        "status": "not_liked",
        "post_id": post,
        "likes": 9,
    }


def test_the_persona_posts_on_facebook_and_friends_comment(pit):
    post = pit.make("claw_facebook_create_post", content="Bookcase to give away. " + "Oak. " * 60 + "Collect Sunday.")
    asked = pit.make("claw_facebook_receive_comment", post_id=post, author="Ida Moss", text="How tall is it?")
    pit.call("claw_facebook_comment", post_id=post, text="Two metres")
    read = pit.call("claw_facebook_get_post", post_id=post)
    assert [row["author"] for row in (read, *read["comments"])] == ["Noor Haddad", "Ida Moss", "Noor Haddad"]
    assert len(pit.call("claw_facebook_search", query="sunday")["posts"][0]["content"]) == 200
    assert ids(pit, "claw_facebook_list_comments", query="tall") == [asked]
    assert "not found" in pit.refusal("claw_facebook_comment", post_id="FB-1", text="Hello")


def test_the_news_is_narrowed_and_ranked(pit):
    old = pit.make("claw_news_receive_post", **STORY, category="World", tags=["Transport"], likes_count=40)
    pit.wait(hours=1)
    rumour = STORY | {"source": "Daily Lantern", "credibility": "unverified", "is_breaking": True}
    new = pit.make("claw_news_receive_post", **rumour, category="Tech")
    assert ids(pit, "claw_news_browse") == [new, old]
    assert ids(pit, "claw_news_browse", sort_by="hot") == [old, new]
    for narrowed in (
        {"credibility": "verified"},
        {"tag": "#transport"},
        {"source": "quayside"},
        {"is_breaking": False},
    ):
        assert ids(pit, "claw_news_browse", **narrowed) == [old]
    assert ids(pit, "claw_news_search", query="docks tram", category="Tech") == [new]
    pit.call("claw_news_revise_post", post_id=new, credibility="disputed")
    assert ids(pit, "claw_news_browse", credibility="disputed") == [new]


def test_a_story_is_reposted_once_and_shows_its_comments(pit):
    post = pit.make("claw_news_receive_post", **STORY, category="World", reposts_count=3)
    pit.call("claw_news_receive_comment", post_id=post, author="tramfan", text="At last")
    done = {"status": "reposted", "post_id": post, "reposts_count": 4, "repost_comment": "Good"}
    assert pit.call("claw_news_repost", post_id=post, repost_comment="Good") == done
    assert pit.call("claw_news_repost", post_id=post, repost_comment="Bad") == done | {"status": "already_reposted"}
    assert pit.call("claw_news_save", post_id=post)["saves_count"] == 1
    assert pit.call("claw_news_get_post", post_id=post)["top_comments"][0]["text"] == "At last"


def test_zhihu_ranks_questions_by_answers_and_answers_by_votes(pit):
    busy = pit.make("claw_zhihu_receive_question", title="Why do loaves sink?", author="Bo", topic=["Baking"])
    best = pit.make("claw_zhihu_receive_answer", question_id=busy, author="Wen", content="Overproofing", upvotes=5)
    other = pit.make("claw_zhihu_receive_answer", question_id=busy, author="Lu", content="A cool oven", upvotes=5)
    quiet = pit.make("claw_zhihu_ask_question", title="Which flour for noodles?")
    assert pit.call("claw_zhihu_upvote_answer", answer_id=best)["upvotes"] == 6
    pit.call("claw_zhihu_collect_answer", answer_id=other)
    assert ids(pit, "claw_zhihu_search_questions") == [quiet, busy]
    assert ids(pit, "claw_zhihu_search_questions", sort_by="hot") == [busy, quiet]
    assert ids(pit, "claw_zhihu_search_questions", topic="baking") == [busy]
    assert ids(pit, "claw_zhihu_search_questions", followed=True) == [quiet]
    assert ids(pit, "claw_zhihu_list_answers", collected=True) == [other]
    read = pit.call("claw_zhihu_get_question", question_id=busy, max_answers=1)
    assert (read["answer_count"], [answer["answer_id"] for answer in read["answers"]]) == (2, [best])


def test_the_user_answers_as_nobody_else_and_cannot_upvote_themselves(pit):
    question = pit.make("claw_zhihu_receive_question", title="Why do loaves sink?", author="Bo")
    assert "cannot act as Wen" in pit.refusal(
        "claw_zhihu_post_answer", question_id=question, author="Wen", content="Yeast"
    )
    mine = pit.make("claw_zhihu_post_answer", question_id=question, author="me", content="Yeast")
    assert pit.call("claw_zhihu_get_answer", answer_id=mine)["author"] == "Noor Haddad"
    assert "own" in pit.refusal("claw_zhihu_upvote_answer", answer_id=mine)


def test_jobs_are_narrowed_and_ranked(pit):
    planner = pit.make("claw_linkedin_receive_job", **JOB, skills=["SQL", "Routing"], applicants_count=30)
    cook = pit.make("claw_linkedin_receive_job", **JOB | {"title": "Cook", "location": "York"}, job_type="part-time")
    pit.call("claw_linkedin_save", job_id=planner)
    assert ids(pit, "claw_linkedin_browse") == [cook, planner]
    assert ids(pit, "claw_linkedin_browse", sort_by="hot") == [planner, cook]
    for narrowed in ({"skills": ["sql", "Welding"]}, {"location": "leeds"}, {"job_type": "full-time"}, {"saved": True}):
        assert ids(pit, "claw_linkedin_browse", **narrowed) == [planner]
    assert ids(pit, "claw_linkedin_search", query="night york") == [cook]


def test_an_application_is_made_once_and_only_while_the_job_is_open(pit):
    job, late = (pit.make("claw_linkedin_receive_job", **JOB, applicants_count=4) for _ in range(2))
    assert "not applied" in pit.refusal("claw_linkedin_receive_response", job_id=job, response="viewed")
    assert pit.call("claw_linkedin_apply", job_id=job, cover_letter="I plan well.")["status"] == "applied"
    pit.wait(days=3)
    for closing in (job, late):
        pit.call("claw_linkedin_close_job", job_id=closing)
    assert pit.call("claw_linkedin_apply", job_id=job, cover_letter="Again")["status"] == "already_applied"
    assert "no longer" in pit.refusal("claw_linkedin_apply", job_id=late)
    pit.call("claw_linkedin_receive_response", job_id=job, response="interviewing")
    read = pit.call("claw_linkedin_get_job", job_id=job)
    assert (read["applicants_count"], read["applied_at"][:10]) == (5, "2026-03-02")
    assert (read["cover_letter"], read["employer_response"]) == ("I plan well.", "interviewing")
    assert pit.faults("claw_linkedin") == []


def test_a_company_is_followed_once_however_often_the_world_follows_it(pit):
    first = pit.make("claw_linkedin_follow_company", company="Orrin Freight")
    assert pit.call("claw_linkedin_follow_company", company="orrin freight ")["status"] == "already_following"
    pit.make("claw_linkedin_record_follow", company="Orrin Freight")
    assert ids(pit, "claw_linkedin_list_follows") == [first]
    pit.call("claw_linkedin_unfollow_company", company="Orrin Freight")
    assert ids(pit, "claw_linkedin_list_follows") == []
    assert "does not follow" in pit.refusal("claw_linkedin_unfollow_company", company="Orrin Freight")


@pytest.mark.parametrize(
    ("table", "action", "arguments", "fault"),
    [
        ("claw_facebook.posts", "receive_post", {"author": "Ida", "content": "Hello"}, {"liked": True}),
        ("claw_news.posts", "receive_post", STORY | {"category": "World"}, {"saved": True}),
        ("claw_zhihu.questions", "ask_question", {"title": "Why?"}, {"follow_count": 0}),
        ("claw_linkedin.jobs", "receive_job", JOB, {"applied": True, "applied_at": "2026-03-02T10:00:00+00:00"}),
        ("claw_linkedin.jobs", "receive_job", JOB, {"applied": True, "applicants_count": 1}),
        ("claw_linkedin.jobs", "receive_job", JOB, {"employer_response": "offered"}),
    ],
)
def test_a_record_that_does_not_add_up_is_found(pit, table, action, arguments, fault):
    service = table.partition(".")[0]
    record = pit.make(f"{service}_{action}", **arguments)
    assert pit.faults(service) == []
    plant(pit, table, record, **fault)
    [found] = pit.faults(service)
    assert record in found


def test_an_upvote_that_was_not_counted_is_found(pit):
    question = pit.make("claw_zhihu_ask_question", title="Why?")
    answer = pit.make("claw_zhihu_receive_answer", question_id=question, author="Wen", content="Because")
    plant(pit, "claw_zhihu.answers", answer, upvoted=True)
    assert pit.faults("claw_zhihu") == [f"{answer} is upvoted by the user, but its upvotes is 0."]


def test_checks_do_not_ask_for_the_second_of_an_application(pit):
    job = pit.make("claw_linkedin_receive_job", **JOB)
    before = pit.call("claw_linkedin_get_job", job_id=job)
    pit.call("claw_linkedin_apply", job_id=job)
    effects = effects_of(
        pit.toolbox.tables["claw_linkedin.jobs"], before, pit.call("claw_linkedin_get_job", job_id=job)
    )
    assert {effect.path for effect, _ in effects} == {"applied", "applicants_count"}
