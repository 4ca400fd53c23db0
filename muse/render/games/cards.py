"""Playing cards, as a person reads them."""

from collections.abc import Iterable

from muse.engine.cards import RANK, SUIT, SUITS

PIPS = dict(zip(SUITS, "♣♥♦♠", strict=True))


def card_name(card: str) -> str:
    return card[:-1] + PIPS[SUIT[card]]


def card_names(cards: Iterable[str]) -> str:
    """By suit, high to low."""
    in_order = sorted(cards, key=lambda card: (SUITS.index(SUIT[card]), -RANK[card]))
    return " ".join(map(card_name, in_order))
