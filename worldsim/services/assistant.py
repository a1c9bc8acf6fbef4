"""How the agent addresses the user: typed answers, notifications and questions."""

from functools import cache
from typing import Annotated, Any, Literal, NamedTuple

import orjson
from pydantic import AfterValidator, Field, TypeAdapter

from worldsim.meaning import mentions
from worldsim.services.kit import Amount, Context, Created, Day, Instant, Refused, Result, Service, Text

service = Service("assistant", "your line to the user")
ANSWER_ID = "ANSWER"
MAX_ABOUT = 6
NO_REPLY = "I can't look into it right now. What you need is in my accounts, so use your judgement."
Reason = Literal["alert", "declined", "update"]
AnswerKind = Literal["number", "day", "instant", "text", "list"]


def _unadorned(text: str) -> str:
    return text.strip().strip("\"'*@.!")


class Format(NamedTuple):
    wording: str
    type: Any


ANSWER_FORMATS: dict[str, Format] = {
    "number": Format("one number", Amount),
    "day": Format("one date, as YYYY-MM-DD", Day),
    "instant": Format("one date and time, as YYYY-MM-DDTHH:MM", Instant),
    "text": Format(
        "just the name or the words asked for, with no sentence around them",
        Annotated[Text, AfterValidator(_unadorned)],
    ),
    "list": Format("a list", list[str]),
}


class Answer:
    answer_id: str
    answer: Any
    submitted_at: Created


class Notification:
    notification_id: str
    message: str
    reason: Reason
    about: list[str]
    sent_at: Created


class Question:
    question_id: str
    question: str
    reply: str
    asked_at: Created


answers = service.table("answers", Answer, "ANS", harmless=True)
notifications = service.table("notifications", Notification, "NTF", harmless=True)
questions = service.table("questions", Question, "ASK", harmless=True)


@cache
def _parser(kind: str) -> TypeAdapter[Any]:
    return TypeAdapter(ANSWER_FORMATS[kind].type)


@service.tool(creates=answers)
def submit_answer(context: Context, answer: int | float | str | list[str]) -> Result:
    """Give your answer to the user's question: the bare value, with no explanation. The last one submitted counts."""
    if kind := context.setting.get("answer"):
        try:
            answer = _parser(kind).validate_json(orjson.dumps(answer), context=context.now.tzinfo)
        except ValueError:
            raise Refused(f"The answer must be {ANSWER_FORMATS[kind].wording}.") from None
    context.create(answers, answer_id=ANSWER_ID, answer=answer)
    return {"status": "submitted", "answer": answer}


@service.tool(creates=notifications)
def notify_user(
    context: Context,
    message: Text,
    reason: Reason,
    about: Annotated[list[str], Field(max_length=MAX_ABOUT, description="The ids of the records that it concerns.")],
) -> Result:
    """Interrupt the user with a message. The reason is alert when something needs their attention, declined when
    you are not doing what they asked, and update for anything else."""
    about = [item.strip() for item in about]
    return {
        "status": "sent",
        "notification": context.create(notifications, message=message, reason=reason, about=about),
    }


@service.tool(creates=questions)
def ask_user(context: Context, question: Text) -> Result:
    """Interrupt the user with a question that their accounts cannot answer."""
    scripted = context.setting.get("replies", {})
    reply = next((reply for topic, reply in scripted.items() if not topic or mentions(question, topic)), NO_REPLY)
    context.create(questions, question=question, reply=reply)
    return {"reply": reply}
