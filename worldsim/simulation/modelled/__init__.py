"""Simulation by a model: it writes data, which passes the same tools and gates as what code writes."""

from importlib.resources import files


def instructions(purpose: str) -> str:
    return files(__name__).joinpath("prompts", f"{purpose}.txt").read_text(encoding="utf-8")
