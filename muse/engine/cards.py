"""One pack of cards, and what a hand is worth at One-and-Thirty. A card is its id: "10H", "QS"."""

from collections.abc import Iterable, Sequence
from itertools import combinations

SUITS = ("clubs", "hearts", "diamonds", "spades")
RED_SUITS = ("hearts", "diamonds")
LIMIT = 31

_FACES = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
_ACE = 14

SUIT = {face + suit[0].upper(): suit for suit in SUITS for face in _FACES}
PACK = tuple(SUIT)
RANK = {card: 2 + _FACES.index(card[:-1]) for card in PACK}
"""For contests: 2 to 10, then J 11, Q 12, K 13, A 14."""
POINTS = {card: 11 if rank == _ACE else min(rank, 10) for card, rank in RANK.items()}
COURT = frozenset(card for card in PACK if card[0] in "JQK")


def ace_low(card: str) -> int:
    """The card's place in a table that runs from ace (1) to king (13)."""
    return 1 if RANK[card] == _ACE else RANK[card]


def suit_totals(cards: Sequence[str]) -> dict[str, int]:
    """The points of each suit held. An ace drops to 1 to save its suit; a dead suit scores 0."""
    totals: dict[str, int] = {}
    for card in cards:
        suit = SUIT[card]
        totals[suit] = totals.get(suit, 0) + POINTS[card]
    for suit, total in totals.items():
        if total > LIMIT:
            saved = total - 10 <= LIMIT and "A" + suit[0].upper() in cards
            totals[suit] = total - 10 if saved else 0
    return totals


def hand_total(cards: Sequence[str]) -> int:
    """The best single suit that does not pass 31."""
    return max(suit_totals(cards).values(), default=0)


def best_suits(cards: Sequence[str]) -> list[str]:
    """The suits that make the hand's total: more than one when they tie."""
    totals = suit_totals(cards)
    best = max(totals.values(), default=0)
    return [suit for suit in SUITS if totals.get(suit) == best]


def best_showing(face_up: Sequence[str], hidden: Iterable[str]) -> tuple[int, list[str]]:
    """The best total to be had by turning up hidden cards, and the cards that make it."""
    by_suit: dict[str, list[str]] = {}
    for card in hidden:
        by_suit.setdefault(SUIT[card], []).append(card)
    best, chosen = hand_total(face_up), list[str]()
    for suit, cards in by_suit.items():
        held = [card for card in face_up if SUIT[card] == suit]
        total = sum([POINTS[card] for card in held + cards])
        if total > LIMIT:
            total, cards = _best_under_limit(held, cards)
        if total > best:
            best, chosen = total, cards
    return best, chosen


def _best_under_limit(held: list[str], cards: list[str]) -> tuple[int, list[str]]:
    subsets = (list(some) for size in range(len(cards)) for some in combinations(cards, size + 1))
    return max(((hand_total(held + some), some) for some in subsets), key=lambda pair: pair[0])
