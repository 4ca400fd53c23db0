"""Dice and shuffles that depend only on the seed and on what they are for."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, TypeVar

Item = TypeVar("Item")


def stream(*key: object) -> Callable[[], float]:
    """Numbers in [0, 1) fixed by the key.

    Only `random()` is handed out: it is the one call that Python keeps stable between versions.
    """
    return Random("/".join(map(str, key))).random


def shuffled(items: Sequence[Item], random: Callable[[], float]) -> list[Item]:
    """A Fisher-Yates shuffle of a copy."""
    result = list(items)
    for last in range(len(result) - 1, 0, -1):
        other = int(random() * (last + 1))
        result[last], result[other] = result[other], result[last]
    return result


def pick(items: Sequence[Item], random: Callable[[], float]) -> Item:
    """One item, each as likely as another."""
    return items[int(random() * len(items))]


@dataclass(frozen=True, slots=True)
class Outcome:
    """The record of one roll or shuffle. It goes to the save and to no seat."""

    purpose: str
    result: Any


class Chance:
    """The dice and decks of one phase. The nth roll for a purpose is always the same roll."""

    def __init__(self, seed: int, phase: str, record: list[Outcome]) -> None:
        self._key = f"{seed}/rules/{phase}"
        self._record = record
        self._counts: dict[str, int] = {}

    def roll(self, purpose: str, sides: int = 20) -> int:
        result = 1 + int(self._next_stream(purpose)() * sides)
        self._record.append(Outcome(purpose, result))
        return result

    def shuffle(self, purpose: str, items: Sequence[Item]) -> list[Item]:
        """A shuffled copy. The items must be JSON values, to be recorded."""
        result = shuffled(items, self._next_stream(purpose))
        self._record.append(Outcome(purpose, result.copy()))
        return result

    def _next_stream(self, purpose: str) -> Callable[[], float]:
        count = self._counts[purpose] = self._counts.get(purpose, 0) + 1
        return stream(self._key, purpose, count)
