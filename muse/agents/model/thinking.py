"""Keeping a model's thoughts out of its speech."""

import re

_OPEN = re.compile(r"<think(?:ing)?>", re.IGNORECASE)
_CLOSE = re.compile(r"</think(?:ing)?>", re.IGNORECASE)


def has_thought(content: str) -> bool:
    return bool(_OPEN.search(content) or _CLOSE.search(content))


def lacks_opening(content: str) -> bool:
    return bool(_CLOSE.search(content) and not _OPEN.search(content))


def spoken(content: str) -> str:
    """What follows any closed thought and precedes any open one."""
    text = _OPEN.split(_CLOSE.split(content)[-1])[0].lstrip()
    return re.sub(r"</?[a-zA-Z]*$", "", text)  # a tag that is still arriving


def last_thought(content: str, reasoning: str) -> str:
    """Where a model that never stopped thinking has left its answer."""
    thought = _CLOSE.sub("", _OPEN.sub("", reasoning or content))
    return thought.strip().rpartition("\n\n")[2]
