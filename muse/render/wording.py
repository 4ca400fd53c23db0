"""Small matters of house style."""

from collections.abc import Sequence

from muse.text import printable

ACTS = ("I", "II", "III", "IV", "V")


def one_line(text: object) -> str:
    """Anyone's words as a single harmless line; None is no words."""
    return "" if text is None else " ".join(printable(str(text)).split())


def listed(items: Sequence[str]) -> str:
    """Kate, Osric and Florio."""
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def sentence(text: str) -> str:
    """With a capital and a full stop, where they are wanting."""
    stop = "" if not text or text.rstrip("\"'”’)")[-1:] in tuple(".!?…") else "."
    return capitalised(text) + stop


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count} {one if count == 1 else many or one + 's'}"
