"""Making anyone's text fit to stand in a prompt."""

import re

from muse.text import printable

_MARKERS = re.compile(r"<(?=[|/\w])|(?<=\|)>|\[(?=/?INST)")  # of chat templates


def plain(text: str, width: int) -> str:
    """One line that cannot pass for a turn of the conversation."""
    text = " ".join(_MARKERS.sub(" ", printable(text[: width * 2])).split())
    return text if len(text) <= width else text[:width].rsplit(" ", 1)[0] + "…"
