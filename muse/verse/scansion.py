"""The verdict on one line: its stresses, and why it misses if it does."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from muse.verse.metre import LIMIT, SLOTS, Path, choices, fits
from muse.verse.pronounce import known_pronunciations
from muse.verse.stress import Reading
from muse.verse.tables import table
from muse.verse.words import Word, split_words

_CEILING = 12.0  # the search gives up here, well beyond any near miss
_NATURAL_MARKS = str.maketrans("Sspu0123456", "/xxxxxxxx//")
_NUMBERS = (
    "no one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen twenty"
)
_FOREIGN = re.compile("[^a-z0-9'è]")


class ScannedWord(NamedTuple):
    """A word, its place in the line, and a mark for each syllable: / a beat, x none."""

    text: str
    start: int
    stresses: str


@dataclass(frozen=True, slots=True)
class Scansion:
    """A line that scans is marked as verse would say it; one that misses, as speech would."""

    text: str
    words: tuple[ScannedWord, ...]
    cost: float
    reason: str = ""

    @property
    def pentameter(self) -> bool:
        return not self.reason

    @property
    def pattern(self) -> str:
        return "".join(word.stresses for word in self.words)

    @property
    def syllables(self) -> int:
        return len(self.pattern)

    @property
    def feminine(self) -> bool:
        return self.pentameter and self.syllables > SLOTS and self.pattern.endswith("/x")


def scan(line: str) -> Scansion:
    """Scan one line as iambic pentameter."""
    words = split_words(line)
    options = choices(words)
    path = dict(fits(words, options, _CEILING)).get(len(words))
    reason = nonsense(words) if path or len(words) <= SLOTS + 2 else ""
    if path and path.cost <= LIMIT and not reason:
        marks = [step.marks for step in path.steps()]
        return Scansion(line, _marked(words, marks), round(path.cost, 2))

    # A fit that strains no pronunciation has the right length, so the fault is in its beats.
    steps = path.steps() if path else []
    if path and sum(step.licence for step in steps) < 2 and _ends_lightly(steps):
        shapes = [step.shape for step in steps]
        reason, cost = reason or _misplaced_beat(words, steps), path.cost
    else:
        shapes = [shapes[0][0] for shapes in options]
        syllables = sum(map(len, shapes))
        reason = reason or _wrong_length(syllables, words)
        cost = path.cost if path else _CEILING + abs(syllables - SLOTS)
    marks = [shape.translate(_NATURAL_MARKS) for shape in shapes]
    return Scansion(line, _marked(words, marks), round(max(cost, LIMIT + 0.01), 2), reason)


def keeps_shorter_measure(line: str) -> bool:
    """Whether a line has the four even beats of a charm or an epilogue, rising or falling."""
    words = split_words(line)
    options: list[tuple[Reading, ...]] = choices(words)
    return not nonsense(words) and any(
        len(words) in dict(fits(words, options, LIMIT * 0.7, first_slot)) for first_slot in (2, 3)
    )


def nonsense(words: Sequence[Word]) -> str:
    """Why these words are no line at all, whatever they count up to; "" if they may be."""
    plains = [word.plain for word in words]
    distinct = set(plains)
    if not plains:
        return "there are no words to scan"
    if len(distinct) + 2 <= len(plains):
        word, times = Counter(plains).most_common(1)[0]
        if len(distinct) == 1 or times >= 5 or (times == 4 and len(distinct) <= 3):
            return f"saying *{word}* over and over makes no verse"
    familiar = table("stresses")
    strange = [
        word
        for word in words
        if word.plain not in familiar and not known_pronunciations(word.plain)
    ]
    for odd in strange:
        if _FOREIGN.search(odd.plain):
            return f"*{odd.text[:30]}* is not a word that English can scan"
    # Names may be invented, and old spelling hides a few words more.
    if len(strange) == len(words) or 2 * sum(w.text.islower() for w in strange) > len(words):
        return "too few of these words are English"
    return ""


def _marked(words: Sequence[Word], marks: Sequence[str]) -> tuple[ScannedWord, ...]:
    return tuple(
        [ScannedWord(word.text, word.start, mark) for word, mark in zip(words, marks, strict=True)]
    )


def _ends_lightly(steps: Sequence[Path]) -> bool:
    """An eleventh syllable that is stressed is one too many, not a misplaced beat."""
    return sum(len(step.shape) for step in steps) <= SLOTS or steps[-1].shape[-1] in "sup34"


def _wrong_length(syllables: int, words: Sequence[Word]) -> str:
    count = f"{_number(syllables)} syllable{'' if syllables == 1 else 's'}"
    if syllables == SLOTS:
        return f"{count}, but the beats do not fall on every second one"
    if syllables == SLOTS + 1:
        return f"{count}: one too many, unless the line ends more lightly than *{words[-1].text}*"
    excess = syllables - SLOTS
    return f"{count}: {_number(abs(excess))} too {'many' if excess > 0 else 'few'}"


def _number(number: int) -> str:
    return _NUMBERS.split()[number] if number <= 20 else f"{number:,}"


def _misplaced_beat(words: Sequence[Word], steps: Sequence[Path]) -> str:
    """Blame the word that cost the most."""
    natural = "".join(step.shape for step in steps).translate(_NATURAL_MARKS)
    if natural[::2].count("/") >= 4 and "/" not in natural[1::2]:
        return "the beats fall backwards, DUM-da for da-DUM: begin with a light syllable"
    prices = [after - before for before, after in pairwise([0.0, *(step.cost for step in steps)])]
    worst = max(range(len(steps)), key=lambda index: prices[index] - steps[index].licence)
    word, step = words[worst].text, steps[worst]
    if len(step.shape) > 1:
        part = "half" if len(step.shape) == 2 else "syllable"
        return f"the beat falls on the wrong {part} of *{word}*"
    if step.shape >= "5":
        return f"*{word}* wants a stress, but falls between the beats"
    if worst == len(steps) - 1:
        return f"the line ends on *{word}*, too slight a word to close it"
    return f"the beat falls on *{word}*, too slight a word to bear it"
