"""Words that the events, the questions and the sheets share."""

from collections.abc import Iterable, Mapping

FIGHTS = {"duel": "duel", "wit": "battle of wits"}


class Names:
    """Characters and seats by name, even those that the caller has no name for."""

    def __init__(self, *sources: Mapping[str, str]) -> None:
        self._sources = sources

    def __call__(self, who: str) -> str:
        for source in self._sources:
            if who in source:
                return source[who]
        return f"Player {who[1:]}" if who[0] == "p" and who[1:].isdigit() else who.title()

    def all(self, group: Iterable[str], joint: str = ", ") -> str:
        return joint.join(map(self, group))
