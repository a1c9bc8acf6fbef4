"""How each kind of rejection is usually mended."""

# By words of the reason. The first that fits is given.
_REMEDIES = {
    "the seed raised an error": "Mend the call or phrase named, or raise Unfit where it cannot fit.",
    "another matter calls for an alert": "Narrow the other seed's `refers_to`, or close it in `dealt_with`.",
    "a call of the outcome fails": "Claim the records and times that the outcome uses.",
    "changes nothing": "Make the outcome differ from what the world already holds, for the truth and for every rival.",
    "nothing to check": "Return at least one call or check from the outcome.",
    "evidence cannot be found": "Give it words of the query or an earlier record, as its `about`.",
    "gate 1": "Use only tools that the agent is offered, and list their services in `uses`.",
    "gate 2": "Compute the outcome from `now`, and claim whatever it depends on.",
    "a value comes from nowhere": "Plant the value as a fact, or declare how it follows with `now.computed`.",
    "gate 3": "Plant every fact, rival and cue in a record that the agent's tools show.",
    "gate 4": "Let a typed field decide, and make the outcome differ from the world as it is.",
    "decoy passes": "Read every fact as `now[fact]`, and draw rivals that lead to another outcome.",
    "gate 5": "Tighten the outcome: each call must be needed, and each argument that matters must be checked.",
    "gate 6": "Loosen arguments whose wording is the agent's own, and make each alternative reach the same end.",
    "gives something away": "Word the query without the answer, a fact's value, an id or a tool's name.",
    "gate 7": "Claim the subject so that the world has only one, or narrow the query and `refers_to`.",
    "gate 8": "Keep each fact's value out of other services' records about the same subject.",
}
_OTHERWISE = "Simulate the example's persona with this seed alone, and read `world.rejections`."


def remedy(reason: str) -> str:
    return next((advice for words, advice in _REMEDIES.items() if words in reason), _OTHERWISE)
