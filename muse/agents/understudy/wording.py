"""Fitting names into written lines so that the lines still scan."""

import re
from itertools import product

from muse.story.cue import Draft, Figure
from muse.story.slots import fill, named_in
from muse.verse import scan
from muse.wording import capitalised

_TITLES = ((20, "King", "Queen"), (18, "Lord", "Dame"), (13, "Sir", "Dame"))
_GENTLE = 9
_ADJECTIVE_AND_NAME = re.compile(r"\b(poor|young|old|same|this|good|our|dear|sweet) \{[A-Z]\}")


def word(draft: Draft, speaker: Figure, hearer: Figure | None) -> list[str]:
    """A draft's lines as this speaker says them to this hearer."""
    thou = hearer is not None and speaker.standing > hearer.standing
    return [capitalised(_word_line(line, draft, hearer, thou)) for line in draft.lines]


def _word_line(line: str, draft: Draft, hearer: Figure | None, thou: bool) -> str:
    plain = fill(line, draft.parts, draft.words, thou=thou)
    letters = named_in(line)
    if not letters or draft.form in ("prose", "song"):
        return plain
    figures = [draft.parts[letter] for letter in letters]
    forms = [_ways_to_call(f, to_face=hearer is not None and f.id == hearer.id) for f in figures]
    if _ADJECTIVE_AND_NAME.search(line):  # "poor the captain" will not do
        forms = [[way for way in ways if not way.startswith(("the ", "our "))] for ways in forms]
    for choice in product(*forms):
        called = dict(zip(letters, choice, strict=True))
        worded = fill(line, draft.parts, draft.words, thou=thou, call=called.__getitem__)
        if scan(worded).pentameter:
            return worded
    return plain


def _ways_to_call(figure: Figure, *, to_face: bool) -> list[str]:
    """The name and its stand-ins, the most faithful first. The last always scans like Orlando."""
    woman = figure.sex == "f"
    words = figure.name.split()
    is_label = words[0].lower() in ("the", "a", "an")
    names = [] if is_label else list(dict.fromkeys([words[-1], words[0]]))
    titles = [her if woman else his for least, his, her in _TITLES if figure.standing >= least]
    prefix = titles[0] if titles else "good" if to_face else "our"
    titled = [f"{prefix} {name}" for name in names if name != prefix]
    if to_face:
        gentle = "good madam" if woman else "good master"
        last = gentle if figure.standing >= _GENTLE else "good neighbour"
    else:
        last = figure.epithet or ("the lady" if woman else "the fellow")
    return [figure.name, *names[:1], *titled, last]
