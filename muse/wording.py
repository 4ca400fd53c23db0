"""Small matters of house style, for every layer that words anything."""

from collections.abc import Iterable, Sequence
from difflib import get_close_matches

from muse.text import printable

NUMERALS = ("I", "II", "III", "IV", "V")
"""One for each act."""


def roman(act: int) -> str:
    return NUMERALS[act - 1]


def one_line(text: object) -> str:
    """Anyone's words as a single harmless line; None is no words."""
    return "" if text is None else " ".join(printable(str(text)).split())


def listed(items: Sequence[str], joint: str = "and") -> str:
    """Kate, Osric and Florio."""
    return f" {joint} ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def sentence(text: str) -> str:
    """With a capital and a full stop, where they are wanting."""
    stop = "" if not text or text.rstrip("\"'”’)")[-1:] in tuple(".!?…") else "."
    return capitalised(text) + stop


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count} {one if count == 1 else many or one + 's'}"


def nearest(typed: str, choices: Iterable[str], cutoff: float = 0.6) -> str | None:
    """The choice that a slip was most likely meant for, if any is like enough."""
    return next(iter(get_close_matches(typed, choices, 1, cutoff)), None)
