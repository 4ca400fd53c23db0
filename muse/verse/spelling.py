"""One key for all the ways in which four centuries have spelt a word."""

import re
from functools import lru_cache

_RULES = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"^oh$", "o"),
        (r"vv", "w"),
        (r"'", ""),
        (r"v", "u"),
        (r"[yj]", "i"),
        (r"ph", "f"),
        (r"(?<=..)our", "or"),
        (r"aun(?=[cdgst])", "an"),
        (r"(?<=..[bct])re(?=[sd]?$)", "er"),
        (r"(?<=..)ck", "c"),
        (r"z|(?<=en)c(?=e)", "s"),
        (r"^ae|(?<=^.)ae", "e"),
        (r"(?<=..)e(?=(?:s|d|st)?$)", ""),
        (r"([^o])\1", r"\1"),
    )
]
_KEPT = frozenset({"thee", "one", "here", "note", "made", "fate", "hate", "ore", "use", "off"})


@lru_cache(maxsize=50_000)
def skeleton(word: str) -> str:
    """Reduce a plain word so that loue and love, or honour'd and honored, come out alike."""
    if word in _KEPT:  # each would fall together with a commoner word
        return word
    word = word.replace("è", "e")
    for pattern, replacement in _RULES:
        word = pattern.sub(replacement, word)
    return word
