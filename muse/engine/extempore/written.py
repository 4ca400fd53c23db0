"""Reading written answers. Every refusal says what is wrong and what would do."""

from collections.abc import Collection
from typing import Any

from muse.engine.kernel import IllegalAnswerError
from muse.text import printable
from muse.wording import one_line

NAME = 60
LINE = 500
PAGE = 10_000
"""The longest name, goal or direction, and argument, in characters."""


def require(condition: object, why: str) -> None:
    if not condition:
        raise IllegalAnswerError(why)


def fields(value: object, what: str, allowed: Collection[str]) -> dict[str, Any]:
    """A table that has no keys but these."""
    if not isinstance(value, dict):
        raise IllegalAnswerError(f"{what} must be a table of names and values.")
    for key in value:
        if key not in allowed:
            raise IllegalAnswerError(
                f"{what} has no place for {_shown(key)}; it takes {', '.join(allowed) or 'none'}."
            )
    return value


def one_of(value: object, what: str, allowed: Collection[str]) -> str:
    if isinstance(value, str) and value in allowed:
        return value
    choices = f"choose from {', '.join(allowed)}" if allowed else "there is none to choose"
    raise IllegalAnswerError(f"{what} cannot be {_shown(value)}; {choices}.")


def words(value: object, what: str, limit: int = LINE, *, needed: bool = False) -> str:
    """Text on one line, with nothing in it that could steer a terminal."""
    if not isinstance(value, str):
        raise IllegalAnswerError(f"{what} must be text.")
    require(len(value) <= limit, f"{what} is too long: the limit is {limit:,} characters.")
    text = one_line(value)
    require(text or not needed, f"{what} cannot be empty.")
    return text


def number(value: object, what: str, least: int, most: int) -> int:
    if isinstance(value, int) and not isinstance(value, bool) and least <= value <= most:
        return value
    raise IllegalAnswerError(f"{what} must be a whole number from {least} to {most}.")


def flag(value: object, what: str) -> bool:
    if isinstance(value, bool):
        return value
    raise IllegalAnswerError(f"{what} must be true or false.")


def items(value: object, what: str, most: int = 100) -> list[Any]:
    if not isinstance(value, list | tuple):
        raise IllegalAnswerError(f"{what} must be a list.")
    require(len(value) <= most, f"{what} can hold at most {most}.")
    return list(value)


def several_of(value: object, what: str, allowed: Collection[str]) -> list[str]:
    """A list of allowed ids, none of them twice."""
    chosen = [one_of(item, what, allowed) for item in items(value, what)]
    require(len(set(chosen)) == len(chosen), f"{what} cannot be the same twice.")
    return chosen


def as_order(answer: str | dict[str, Any]) -> dict[str, Any]:
    """An option such as "floor:c1", as the written order that it stands for."""
    if isinstance(answer, dict):
        return answer
    verb, _, target = answer.partition(":")
    if not target:
        return {"do": verb}
    if verb in ("enter", "exit"):
        return {"do": verb, "characters": [target]}
    return {"do": verb, "seat" if verb in ("add", "award", "strike") else "character": target}


def plain(text: str) -> str:
    """Words without their case or punctuation, for comparing."""
    kept = (char if char.isalnum() else " " for char in text.casefold() if char not in "'’")
    return " ".join("".join(kept).split())


def holds(text: str, phrase: str) -> bool:
    """Whether a text has these whole words in it."""
    return bool(plain(phrase)) and f" {plain(phrase)} " in f" {plain(text)} "


def _shown(value: object) -> str:
    return "left out" if value is None else repr(printable(str(value))[:40])
