"""The Great Bard's sixteen archetype cards, set from the tables of its rules page."""

import re
from functools import cache

from muse.render.rulebook import rules_page
from muse.render.sheets.sheet import Card

_FIGURES = ("Rank", "Coins", "Side", "Nobility", "Bonus", "Access")
_TABLE = re.compile(r"^\| Archetype \|.*(?:\n\|.*)+", re.MULTILINE)
# The page stars the book's own figures and brackets our rulings. A card has no need of either.
_PROVENANCE = re.compile(r"\*|\(([^()]+\.)\)")


@cache
def archetype_cards() -> dict[str, Card]:
    """By title."""
    cards = {}
    for table in _TABLE.findall(rules_page("bard")):
        lines = _PROVENANCE.sub(r"\1", table).splitlines()
        head, _, *rows = (line.strip("| ").split(" | ") for line in lines)
        for title, *cells in rows:
            entries = dict(zip(head[1:], cells, strict=True))
            figures = [f"{name}: {entries.pop(name)}" for name in _FIGURES if name in entries]
            rules = [f"{name}: {text}" for name, text in entries.items()]
            cards[title] = Card(title, " · ".join(figures), rules)
    return cards
