"""The verdict on one line: its stresses, and why it misses if it does."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from muse.verse.metre import LIMIT, SLOTS, Path, Step, choices, fits, steps
from muse.verse.pronounce import known_pronunciations, number_words
from muse.verse.stress import readings
from muse.verse.tables import table
from muse.verse.words import Word, split_words

MOST_WORDS = 14  # that one line could hold, with every elision

_CEILING = 12.0  # the search gives up here, well beyond any near miss
_NATURAL_MARKS = str.maketrans("Sshpu0123456", "/xxxxxxxxx//")
_FOREIGN = re.compile("[^a-z0-9'è]")


class ScannedWord(NamedTuple):
    """A word, its place in the line, and a mark for each syllable: / a beat, x none."""

    text: str
    start: int
    stresses: str


class _Account(NamedTuple):
    marks: list[str]
    cost: float
    reason: str


class Scansion:
    """The verdict on a line. The stresses and the reason are worked out when first asked for.

    A line that scans is marked as verse would say it; one that misses, as speech would.
    """

    def __init__(self, text: str) -> None:
        self.text = text
        self._words = split_words(text)
        self._fit = _fit(self._words, LIMIT) if len(self._words) <= MOST_WORDS else None
        self.pentameter = self._fit is not None and not nonsense(self._words)

    def __repr__(self) -> str:
        return f"<Scansion {self.pattern} of {self.text!r}: {self.reason or 'pentameter'}>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Scansion) and self.text == other.text

    def __hash__(self) -> int:
        return hash(self.text)

    @property
    def words(self) -> tuple[ScannedWord, ...]:
        pairs = zip(self._words, self._account.marks, strict=True)
        return tuple(ScannedWord(word.text, word.start, marks) for word, marks in pairs)

    @property
    def cost(self) -> float:
        """0 for a wholly regular line; any miss costs more than any line that scans."""
        return round(self._account.cost, 2)

    @property
    def reason(self) -> str:
        """Why the line misses; "" if it scans."""
        return self._account.reason

    @property
    def pattern(self) -> str:
        return "".join(self._account.marks)

    @property
    def syllables(self) -> int:
        return len(self.pattern)

    @property
    def feminine(self) -> bool:
        return self.pentameter and self.syllables > SLOTS and self.pattern.endswith("/x")

    @cached_property
    def _account(self) -> _Account:
        if self.pentameter and self._fit:
            return _Account([step.marks for step in steps(self._fit)], self._fit[0], "")
        return _account_of_miss(self._words)


def scan(line: str) -> Scansion:
    """Scan one line as iambic pentameter."""
    return Scansion(line)


def _fit(words: Sequence[Word], ceiling: float, first_slot: int = 0) -> Path | None:
    return fits(words, choices(words), ceiling, first_slot).get(len(words))


def _account_of_miss(words: Sequence[Word]) -> _Account:
    shapes = [readings(word.plain)[0][0] for word in words]
    reason, cost = "", _CEILING + abs(sum(map(len, shapes)) - SLOTS)
    if len(words) <= MOST_WORDS:
        reason = nonsense(words)
        best = _fit(words, _CEILING)
        as_spoken = fits(words, [((shape, 0.0),) for shape in shapes], math.inf).get(len(words))
        if best and not reason:
            cost = best[0]
        # If a fit needs no strained pronunciation, the fault is in the beats, not the length.
        for taken in map(steps, filter(None, (best, as_spoken))):
            if sum(step.licence for step in taken) < 2 and _has_right_length(taken):
                shapes = [step.shape for step in taken]
                reason = reason or _misplaced_beat(words, taken)
                break
    marks = [shape.translate(_NATURAL_MARKS) for shape in shapes]
    return _Account(marks, cost, reason or _wrong_length(sum(map(len, shapes)), words))


def keeps_shorter_measure(line: str) -> bool:
    """Whether a line has the four even beats of a charm or an epilogue, rising or falling."""
    words = split_words(line)
    if len(words) > MOST_WORDS or nonsense(words):
        return False
    return any(_fit(words, 0.7 * LIMIT, first_slot) for first_slot in (2, 3))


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
    if familiar.keys() >= distinct:
        return ""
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


def _has_right_length(taken: Sequence[Step]) -> bool:
    """An eleventh syllable that is stressed is one too many, not a misplaced beat."""
    syllables = sum(len(step.shape) for step in taken)
    return syllables == SLOTS or (syllables == SLOTS + 1 and taken[-1].shape[-1] in "hup3")


def _wrong_length(syllables: int, words: Sequence[Word]) -> str:
    count = f"{_number(syllables)} syllable{'' if syllables == 1 else 's'}"
    excess = syllables - SLOTS
    if excess == 0:
        return f"{count}, but the beats do not fall on every second one"
    if excess == 1:
        return f"{count}: one too many, unless the line ends more lightly than *{words[-1].text}*"
    return f"{count}: {_number(abs(excess))} too {'many' if excess > 0 else 'few'}"


def _number(number: int) -> str:
    return "-".join(number_words(number)) if number < 100 else f"{number:,}"


def _misplaced_beat(words: Sequence[Word], taken: Sequence[Step]) -> str:
    """Blame the word that cost the most."""
    natural = "".join(step.shape for step in taken).translate(_NATURAL_MARKS)
    if natural[::2].count("/") >= 4 and "/" not in natural[1::2]:
        return "the beats fall backwards, DUM-da for da-DUM: begin with a light syllable"
    faults = sorted(zip(words, taken, strict=True), key=lambda fault: -fault[1].strain)
    # A word wrenched from its own stress is the plainest fault to hear, so it is blamed first.
    for word, step in faults:
        if _wrenched(step):
            part = "half" if len(step.shape) == 2 else "syllable"
            return f"the beat falls on the wrong {part} of *{word.text}*"
    slight = [word for word, step in faults if step.marks == "/" and step.shape <= "3"]
    for word, step in faults:
        if step.shape in ("5", "6") and (step.marks == "x" or step.strain > 3):
            return f"*{word.text}* takes a stress where the line has no beat for it"
        if word is words[-1] and step.strain > 3 and len(step.shape) == 1:
            return f"the line ends on *{word.text}*, too slight a word to close it"
        if word in slight and (step.strain > 1.5 or len(slight) == 1):
            return f"the beat falls on *{word.text}*, too slight a word to bear it"
        if word in slight:
            named = ", ".join(f"*{word.text}*" for word in words if word in slight)
            return f"too many beats fall on words too slight to bear them: {named}"
    return f"the beats fall out of step at *{faults[0][0].text}*"


def _wrenched(step: Step) -> bool:
    """Whether a word's own stress is off the beat, or keeps it only by a costly inversion."""
    stress = step.shape.find("S")
    return stress >= 0 and (step.marks[stress] == "x" or (len(step.shape) == 2 and step.strain > 3))
