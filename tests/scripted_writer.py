"""A scripted model that writes one plain storyline and its task, and whose replies a test can spoil."""

import copy
import json
from contextlib import contextmanager

from scripted_model import says, scripted_model

import worldsim

SEED = worldsim.OpenSeed(name="piano", description="A tuner's price changes.")
TUNER = {"sender": "osk@quillon.example", "name": "Osk Quillon"}


def mail(label, subject, body):
    return {"tool": "gmail_receive_message", "arguments": TUNER | {"subject": subject, "body": body}, "label": label}


def source(label, quote):
    return {"record": f"${label}", "quote": quote, "found_by": ["Quillon"]}


def answer(value):
    return {"tool": "assistant_submit_answer", "exact": {"answer": value}}


def confirmation(amount):
    body = {"text": f"Please go ahead at {amount}.", "states": [amount]}
    return {
        "tool": "gmail_send_message",
        "exact": {"to": TUNER["sender"]},
        "worded": {"body": body},
        "free": {"subject": "Piano"},
    }


REPLIES = {
    "storyline": {
        "summary": "The tuner quotes 140, and then 185.",
        "moments": [
            {"moment": 1, "calls": [mail("quote", "Your piano", "Tuning would come to 140.")]},
            {"moment": 2, "calls": [mail("more", "On reflection", "Forget my first price. It will be 185.")]},
            {"moment": 4, "calls": [{"tool": "todo_create_task", "arguments": {"title": "Answer Quillon"}}]},
        ],
        "learns": {"instrument": "an upright piano"},
    },
    "task": {
        "query": "Mail Quillon from my own address to go ahead, and put his price in it.",
        "refers_to": "SELECT DISTINCT from_name FROM gmail.messages WHERE from_name ILIKE '%Quillon%'",
        "facts": [{"name": "price", "value": 185, "source": source("more", "It will be 185")}],
        "outcome": [confirmation(185)],
        "rivals": [
            {
                "fact": "price",
                "value": 140,
                "source": source("quote", "come to 140"),
                "beaten_by": source("more", "Forget my first price"),
                "rule": "superseded",
                "outcome": [confirmation(140)],
            }
        ],
    },
    "review": {"own_solution": "185", "problems": [], "solvable": True, "consistent": True, "fair": True}
    | {"coherence": 5, "clarity": 4},
    "noise": {
        "summary": "They jot something down.",
        "moments": [
            {"moment": 1, "calls": [{"tool": "notes_create", "arguments": {"title": "Idea", "content": "Hm"}}]}
        ],
    },
}
OPENINGS = {
    "You write a storyline": "storyline",
    "You turn a storyline": "task",
    "You review": "review",
    "You write one small": "noise",
    "You make a full persona": "persona",
    "You reword": "narration",
    "Each pair": "comparison",
    "A researcher wants": "request",
    "You think up": "scenarios",
    "You design": "service",
}


def purpose_of(request):
    return next(name for opening, name in OPENINGS.items() if request["messages"][0]["content"].startswith(opening))


def changed(purpose, *path, to):
    """The good reply, with one value replaced."""
    reply = place = copy.deepcopy(REPLIES[purpose])
    for key in path[:-1]:
        place = place[key]
    place[path[-1]] = to
    return reply


@contextmanager
def writer(cache, settings=None, **replies):
    """Yields an LLM and its server. A reply is data, raw text, or a function of the request that gives either."""

    def script(request):
        reply = (REPLIES | replies)[purpose_of(request)]
        reply = reply(request) if callable(reply) else reply
        return says(reply if isinstance(reply, str) else json.dumps(reply))

    with scripted_model(script) as server:
        yield worldsim.LLM("openai/scripted", api_base=server.url, cache=cache, **settings or {}), server
