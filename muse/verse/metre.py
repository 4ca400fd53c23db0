"""Fitting words to the iambic line at the least cost.

A line is ten slots, every second one a beat, and an eleventh for a feminine ending. Each liberty
has a price. The moves from slot to slot depend only on a word's shape, so they are worked out
once and shared by every word of that shape.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache
from typing import NamedTuple, TypeAlias

from muse.verse.stress import Reading, readings, readings_in_company
from muse.verse.words import Word

LIMIT = 4.4  # the dearest line that still scans
SLOTS = 10


class _Syllable(NamedTuple):
    """A kind of syllable: how loud it is, and what it costs in each kind of slot."""

    loudness: int
    on_beat: float
    off_beat: float
    last_beat: float
    feminine: float


_SYLLABLES = {
    "S": _Syllable(3, 0.0, 2.2, 0.0, 5.0),
    "s": _Syllable(2, 0.4, 0.0, 0.4, 2.4),
    "h": _Syllable(2, 0.8, 0.0, 0.9, 2.8),
    "p": _Syllable(0, 1.2, 0.0, 1.2, 0.5),
    "u": _Syllable(0, 2.2, 0.0, 3.0, 1.3),
    "0": _Syllable(0, 2.0, 0.0, 6.9, 6.3),
    "1": _Syllable(0, 0.7, 0.0, 4.9, 6.0),
    "2": _Syllable(0, 0.7, 0.0, 3.8, 5.9),
    "3": _Syllable(1, 0.7, 0.1, 1.6, 1.5),
    "4": _Syllable(1, 0.2, 0.0, 0.6, 2.9),
    "5": _Syllable(2, 0.1, 0.4, 0.2, 4.2),
    "6": _Syllable(3, 0.0, 0.7, 0.0, 5.0),
}
_FIRST_FOOT_INVERTED = 1.0
_INVERTED_AFTER_A_PAUSE = 0.9
_INVERTED = {2: 4.2, 4: 3.8, 6: 3.8, 8: 6.1}  # by the foot's first slot
_EXTRA_SYLLABLE_AT_A_PAUSE = 1.9
_PAUSE_IN_THE_LAST_FOOT = 1.4
_OUTSHOUTED = 0.35  # for each degree by which a beat is quieter than the syllable before it
_SILENCE = -1  # the loudness before the first word, and of a pause

# A state is three figures: the next slot, 1 inside an inverted foot, and the last loudness plus 1.
_State = int
_Move = tuple[float, _State, str]  # its price, where it leads, and its marks
# The cost so far; the last word's marks, shape and licence; and the path before that word.
# Plain tuples, because a scan does little else than make them.
Path: TypeAlias = tuple[float, str, str, float, "Path | None"]


class Step(NamedTuple):
    """One word as it was fitted."""

    marks: str
    shape: str
    licence: float  # what its pronunciation cost
    strain: float  # what its place cost


def steps(path: Path) -> list[Step]:
    taken = []
    cost, marks, shape, licence, before = path
    while before is not None:
        taken.append(Step(marks, shape, licence, cost - before[0] - licence))
        cost, marks, shape, licence, before = before
    return taken[::-1]


def choices(
    words: Sequence[Word], lexicon: Callable[[str], tuple[Reading, ...]] = readings
) -> list[tuple[Reading, ...]]:
    """Each word's readings among its neighbours."""
    options = []
    before = word = ""
    for following in words:
        after = "" if following.after_pause else following.plain
        if word:
            options.append(lexicon(word) + readings_in_company(before, word, after))
        before, word = after and word, following.plain
    if word:
        options.append(lexicon(word) + readings_in_company(before, word, ""))
    return options


def fits(
    words: Sequence[Word],
    options: Sequence[tuple[Reading, ...]],
    ceiling: float,
    first_slot: int = 0,
) -> dict[int, Path]:
    """Each number of leading words that can make a line, with the cheapest way to do it."""
    lines: dict[int, Path] = {}
    paths: dict[_State, Path] = {100 * first_slot: (0.0, "", "", 0.0, None)}
    ceiling += 1e-9  # sums of tenths are not exact
    for count, word in enumerate(words, 1):
        reached: dict[_State, Path] = {}
        for shape, licence in options[count - 1]:
            moves = _moves(shape, word.after_pause)
            for state, path in paths.items():
                for price, after, marks in moves[state]:
                    cost = path[0] + licence + price
                    if cost > ceiling:
                        break
                    if after not in reached or cost < reached[after][0]:
                        reached[after] = (cost, marks, shape, licence, path)
                        if after >= 100 * SLOTS and (count not in lines or cost < lines[count][0]):
                            lines[count] = reached[after]
        if not reached:
            break
        paths = reached
    return lines


class _Moves(dict[_State, list[_Move]]):
    """Every way to lay one shape into the line from each state, cheapest first."""

    def __init__(self, shape: str, after_pause: bool) -> None:
        self.shape, self.after_pause = shape, after_pause

    def __missing__(self, state: _State) -> list[_Move]:
        ways = _across_a_pause(state) if self.after_pause else [(0.0, state, "")]
        for index, kind in enumerate(self.shape):
            ways = [
                (cost + price, after, marks + mark)
                for cost, before, marks in ways
                for price, after, mark in _syllable_moves(kind, before, index == 0)
            ]
        # A word that is elided away cannot trail after a finished line.
        self[state] = sorted(ways) if self.shape or state < 100 * SLOTS else []
        return self[state]


_moves = lru_cache(maxsize=5000)(_Moves)


def _state(slot: int, loudness: int, *, inverted: bool = False) -> _State:
    return 100 * slot + 10 * inverted + loudness + 1


def _parts(state: _State) -> tuple[int, bool, int]:
    return state // 100, state % 100 >= 10, state % 10 - 1


def _across_a_pause(state: _State) -> list[_Move]:
    slot, inverted, loudness = _parts(state)
    price = _PAUSE_IN_THE_LAST_FOOT if slot == SLOTS - 1 else 0.0
    ways = [(price, _state(slot, _SILENCE, inverted=inverted), "")]
    if slot in (5, 7) and 0 <= loudness <= 1 and not inverted:
        ways.append((_EXTRA_SYLLABLE_AT_A_PAUSE, _state(slot - 1, _SILENCE), ""))
    return ways


@cache
def _syllable_moves(kind: str, state: _State, opens_word: bool) -> list[_Move]:
    return list(_placings(_SYLLABLES[kind], *_parts(state), opens_word))


def _placings(
    syllable: _Syllable, slot: int, inverted: bool, before: int, opens_word: bool
) -> Iterator[_Move]:
    loudness = syllable.loudness
    if slot == SLOTS:
        yield syllable.feminine, _state(slot + 1, 0), "x"
    elif slot > SLOTS:
        return
    elif inverted:
        yield syllable.off_beat, _state(slot + 1, 0), "x"
    elif slot % 2:
        price = syllable.last_beat if slot == SLOTS - 1 else syllable.on_beat
        yield price + _OUTSHOUTED * max(0, before - loudness), _state(slot + 1, 0), "/"
    else:
        yield syllable.off_beat, _state(slot + 1, loudness), "x"
        if opens_word and loudness >= (1 if before == _SILENCE else 2):
            price = _inversion(slot, after_pause=before == _SILENCE) + syllable.on_beat
            yield price, _state(slot + 1, 0, inverted=True), "/"


def _inversion(slot: int, *, after_pause: bool) -> float:
    if slot == 0:
        return _FIRST_FOOT_INVERTED
    return _INVERTED_AFTER_A_PAUSE if after_pause and slot < SLOTS - 2 else _INVERTED[slot]
