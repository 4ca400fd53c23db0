"""Fitting words to the iambic line at the least cost.

A line is ten slots, every second one a beat, and an eleventh for a feminine ending. Each liberty
has a price. The steps from slot to slot depend only on a word's shape, so they are worked out
once and shared by every word of that shape.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from muse.verse.stress import Reading, elisions, readings
from muse.verse.words import Word

LIMIT = 4.5  # the dearest line that still scans
SLOTS = 10


class Syllable(NamedTuple):
    """A kind of syllable: how loud it is, and what it costs in each kind of slot."""

    loudness: int
    on_beat: float
    off_beat: float
    last_beat: float
    feminine: float


_SYLLABLES = {
    "S": Syllable(3, 0.0, 3.0, 0.0, 6.0),
    "s": Syllable(2, 0.0, 0.0, 0.0, 1.5),
    "p": Syllable(0, 0.2, 0.0, 0.0, 1.0),
    "u": Syllable(0, 3.0, 0.0, 3.0, 1.0),
    "0": Syllable(0, 2.5, 0.0, 6.0, 6.0),
    "1": Syllable(0, 1.2, 0.0, 4.0, 6.0),
    "2": Syllable(0, 0.3, 0.0, 3.0, 4.0),
    "3": Syllable(1, 0.3, 0.0, 1.0, 2.0),
    "4": Syllable(1, 0.0, 0.0, 0.5, 3.0),
    "5": Syllable(2, 0.0, 0.3, 0.0, 4.0),
    "6": Syllable(3, 0.0, 0.7, 0.0, 5.0),
}
_COSTS = {
    "first foot inverted": 0.7,
    "inverted after a pause": 1.5,
    "second foot inverted": 3.5,
    "inverted": 2.7,
    "last foot inverted": 6.0,
    "extra syllable at a pause": 2.5,
    "louder than the beat before": 0.2,
    "louder than the beat after": 0.4,
    "pause after the ninth": 0.8,
}


class State(NamedTuple):
    slot: int
    inverted: bool = False  # whether the foot in hand is a trochee
    loudness: int = -1  # of the syllable before; -1 at the start and after a pause


class Path(NamedTuple):
    """The cheapest way to a state, as its last word and the path before that."""

    cost: float
    marks: str = ""
    shape: str = ""
    licence: float = 0.0  # the part of this word's cost that pays for its pronunciation
    before: "Path | None" = None

    def steps(self) -> list["Path"]:
        """The path as it stood after each word."""
        steps, path = [], self
        while path.before is not None:
            steps.append(path)
            path = path.before
        return steps[::-1]


def choices(words: Sequence[Word]) -> list[tuple[Reading, ...]]:
    """Each word's readings among its neighbours."""
    elided = elided_readings(words)
    return [readings(word.plain) + more for word, more in zip(words, elided, strict=True)]


def elided_readings(words: Sequence[Word]) -> list[tuple[Reading, ...]]:
    plains = ["", *[word.plain for word in words], ""]
    return [
        elisions("" if word.after_pause else before, word.plain, after)
        for before, word, after in zip(plains, words, plains[2:], strict=False)
    ]


def fits(
    words: Sequence[Word],
    options: Sequence[tuple[Reading, ...]],
    ceiling: float,
    first_slot: int = 0,
) -> Iterator[tuple[int, Path]]:
    """Each number of leading words that can make a line, with the cheapest way to do it."""
    paths = {State(first_slot): Path(0.0)}
    for count, (word, shapes) in enumerate(zip(words, options, strict=False), 1):
        reached: dict[State, Path] = {}
        best = None
        for state, path in paths.items():
            for shape, licence in shapes:
                spent = path.cost + licence
                for after, price, marks in _moves(shape, word.after_pause, state):
                    cost = spent + price
                    if cost <= ceiling and (after not in reached or cost < reached[after].cost):
                        step = reached[after] = Path(cost, marks, shape, licence, path)
                        if after.slot >= SLOTS and shape and (best is None or cost < best.cost):
                            best = step
        if best is not None:
            yield count, best
        if not reached:
            return
        paths = reached


@lru_cache(maxsize=100_000)
def _moves(shape: str, after_pause: bool, state: State) -> list[tuple[State, float, str]]:
    """Every way to lay one word into the line: the state after it, its cost, its marks."""
    ways = [(state, 0.0, "")]
    if after_pause and state.loudness >= 0:
        price = _COSTS["pause after the ninth"] if state.slot == SLOTS - 1 else 0.0
        ways = [(State(state.slot, state.inverted), price, "")]
        if state.slot in (5, 7) and state.loudness <= 1 and not state.inverted:
            ways.append((State(state.slot - 1), _COSTS["extra syllable at a pause"], ""))
    for index, kind in enumerate(shape):
        ways = [
            (after, cost + price, marks + mark)
            for before, cost, marks in ways
            for after, price, mark in _steps(_SYLLABLES[kind], before, index == 0)
        ]
    return ways


def _steps(
    syllable: Syllable, state: State, opens_word: bool
) -> Iterator[tuple[State, float, str]]:
    slot, inverted, before = state
    loudness = syllable.loudness
    plain = State(slot + 1, False, loudness)
    if slot > SLOTS:
        return
    if slot == SLOTS:
        yield plain, syllable.feminine, "x"
    elif inverted:
        yield plain, syllable.off_beat, "x"
    elif slot % 2:
        cost = syllable.last_beat if slot == SLOTS - 1 else syllable.on_beat
        yield plain, cost + _COSTS["louder than the beat after"] * max(0, before - loudness), "/"
    else:
        excess = max(0, loudness - before) if before >= 0 else 0
        yield plain, syllable.off_beat + _COSTS["louder than the beat before"] * excess, "x"
        if opens_word and (loudness >= 2 or (before < 0 and loudness)):
            cost = _COSTS[_inversion(slot, after_pause=before < 0)] + syllable.on_beat
            yield State(slot + 1, True, loudness), cost, "/"


def _inversion(slot: int, *, after_pause: bool) -> str:
    if slot == 0:
        return "first foot inverted"
    if slot == SLOTS - 2:
        return "last foot inverted"
    if after_pause:
        return "inverted after a pause"
    return "second foot inverted" if slot == 2 else "inverted"
