"""Guessing at the cards that a seat cannot see."""

from collections.abc import Callable, Iterable

from muse.engine.cards import PACK

Random = Callable[[], float]


def unseen_cards(seen: Iterable[str]) -> list[str]:
    """The rest of the pack, in an order that tells nothing."""
    known = set(seen)
    return [card for card in PACK if card not in known]


def sample(cards: list[str], count: int, random: Random) -> list[str]:
    """So many cards at random, or all if there are fewer. The list is reordered as it goes."""
    size = len(cards)
    for at in range(min(count, size)):
        other = at + int(random() * (size - at))
        cards[at], cards[other] = cards[other], cards[at]
    return cards[:count]
