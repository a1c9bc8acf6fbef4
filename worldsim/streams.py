"""Randomness that is the same in every process: each choice comes from a stream named by a key."""

from hashlib import blake2b
from random import Random


def digest(*key: object) -> str:
    """A stable name for a key made of strings and numbers."""
    return blake2b(repr(key).encode(), digest_size=16).hexdigest()


def stream(*key: object) -> Random:
    return Random(int(digest(*key), 16))
