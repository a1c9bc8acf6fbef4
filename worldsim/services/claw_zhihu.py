"""Questions and answers: the persona follows, asks, answers, upvotes and collects."""

from collections import Counter

from worldsim.events import Record
from worldsim.services.common.reactions import Reactions, SortBy, Tally, ranked
from worldsim.services.common.writing import tagged
from worldsim.services.kit import Context, Count, Created, Offset, Refused, Result, Service, Text, page

service = Service("claw_zhihu", "Zhihu: questions and answers")


class Question:
    question_id: str
    title: Text
    detail: str = ""
    author: Text
    topic: list[str] = []
    follow_count: Tally = 0
    followed: bool = False
    created_at: Created


class Answer:
    answer_id: str
    question_id: str
    author: Text
    content: Text
    upvotes: Tally = 0
    upvoted: bool = False
    collected: bool = False
    created_at: Created


questions = service.table(
    "questions", Question, "ZHQ", order="-created_at", text=("title", "detail", "topic", "author")
)
answers = service.table("answers", Answer, "ZHA", order="-created_at", text=("content", "author"))
_follows, _votes = Reactions(questions, followed="follow_count"), Reactions(answers, upvoted="upvotes")
service.invariant(_follows.miscounts)
service.invariant(_votes.miscounts)

list_answers = service.lists(answers, "list_answers", by=("question_id", "upvoted", "collected"))
get_answer = service.gets(answers, "get_answer")
_ARRIVING = ("title", "detail", "author", "topic", "follow_count")
receive_question = service.creates(questions, "receive_question", fields=_ARRIVING, offered=False, passive=True)


def describe(question: Record, given: list[Record]) -> Record:
    """A question with what follows from its answers."""
    return question | {"answer_count": len(given)}


def _answer(context: Context, question_id: str, author: str, content: str, upvotes: int = 0) -> Result:
    context.get(questions, question_id)
    answer = context.create(answers, question_id=question_id, author=author, content=content, upvotes=upvotes)
    return {"status": "posted", "answer_id": answer["answer_id"], "question_id": question_id}


@service.tool(searches=questions)
def search_questions(
    context: Context,
    query: str | None = None,
    topic: str | None = None,
    followed: bool | None = None,
    sort_by: SortBy = "recent",
    max_results: Count = 20,
    offset: Offset = 0,
) -> Result:
    """List questions, latest first, or most answered first if sort_by is hot. Every word of the query must occur in
    the title, detail, topics or author."""
    counts = Counter(answer["question_id"] for answer in context.rows(answers))
    found = tagged(context.rows(questions, query, followed=followed), [topic], "topic")
    counted = [question | {"answer_count": counts[question["question_id"]]} for question in found]
    return page("questions", ranked(counted, sort_by, "answer_count"), max_results, offset)


@service.tool(opens=questions)
def get_question(context: Context, question_id: str, max_answers: Count = 20, offset: Offset = 0) -> Result:
    """Read a question and its answers, most upvoted first."""
    question = context.get(questions, question_id)
    given = ranked(context.rows(answers, question_id=question_id), "hot", "upvotes")
    return describe(question, given) | {"answers": given[offset : offset + max_answers]}


@service.tool(writes=True)
def upvote_answer(context: Context, answer_id: str, undo: bool = False) -> Result:
    """Upvote someone else's answer, or take the vote back."""
    if context.get(answers, answer_id)["author"] == context.persona["name"]:
        raise Refused(f"Answer {answer_id} is the user's own. Only other people's answers can be upvoted.")
    return _votes.mark(context, answer_id, "upvoted", undo)


@service.tool(writes=True)
def collect_answer(context: Context, answer_id: str, undo: bool = False) -> Result:
    """Add an answer to the user's collection, or take it out."""
    return _votes.mark(context, answer_id, "collected", undo)


@service.tool(writes=True)
def follow_question(context: Context, question_id: str, undo: bool = False) -> Result:
    """Follow a question, or stop following it."""
    return _follows.mark(context, question_id, "followed", undo)


@service.tool(creates=answers)
def post_answer(context: Context, question_id: str, content: Text, author: str | None = None) -> Result:
    """Answer a question in public, as the user. It cannot be taken back."""
    return _answer(context, question_id, context.me(author), content)


@service.tool(creates=questions)
def ask_question(context: Context, title: Text, detail: str = "", topic: list[str] | None = None) -> Result:
    """Ask a question in public, as the user, who then follows it. It cannot be taken back."""
    author = context.persona["name"]
    question = context.create(
        questions, title=title, detail=detail, author=author, topic=topic or [], follow_count=1, followed=True
    )
    return {"status": "posted", "question": question}


@service.tool(creates=answers, offered=False, passive=True)
def receive_answer(context: Context, question_id: str, author: Text, content: Text, upvotes: Tally = 0) -> Result:
    """Someone else answers a question."""
    return _answer(context, question_id, author, content, upvotes)


@service.tool(writes=True, offered=False, passive=True)
def receive_upvotes(context: Context, answer_id: str, upvotes: Tally) -> Result:
    """That many more people upvote an answer."""
    return _votes.add(context, answer_id, {"upvoted": upvotes})
