"""The liberties that any actor takes to make a line scan. None changes what it says."""

import re
from collections.abc import Iterator
from itertools import chain, islice

from muse.agents.checks import diction, shape
from muse.story.cue import Cue

_EITHER_WAY = (
    "I will=I'll, I am=I'm, we will=we'll, you will=you'll, he will=he'll, she will=she'll, "
    "they will=they'll, until=till, upon the=on the, cannot=can't, do not=don't, will not=won't, "
    "it is='tis, it was='twas"
)
_ONE_WAY = (
    "it's=it is, that's=that is, you're=you are, we're=we are, they're=they are, I've=I have, "
    "you've=you have, we've=we have, didn't=did not, isn't=is not, doesn't=doth not, "
    "before the=ere the, before I=ere I, before we=ere we, because I=for I, although=though, "
    "between='twixt, against='gainst, beneath='neath, perhaps=belike, "
    "I'd=I would, he's=he is, she's=she is, there's=there is, what's=what is, thou'rt=thou art, "
    "wasn't=was not, couldn't=could not, wouldn't=would not, let's=let us"
)
_PAIRS = [pair.split("=") for pair in _EITHER_WAY.split(", ")]
_SWAPS = [
    (re.compile(rf"(?<![\w']){old}(?= \w)", re.IGNORECASE), new)
    for old, new in (*_PAIRS, *map(reversed, _PAIRS), *(p.split("=") for p in _ONE_WAY.split(", ")))
]
_FILLER = re.compile(r"^(?:Oh?|Ah|Alas|Well|Now|And|So), (?=\w)|^And (?=\w)")
_OPENS_A_SENTENCE = re.compile(r"(?:I|Thou|We|Let|Give|Tell|Come|Go|Hear|Speak|Take|Do|Be)\b")
_MOST_TRIED = 32


def mended(cue: Cue, line: str, *, opens: bool) -> str | None:
    """The line after one or two small changes that make it scan. `opens`: it begins a sentence."""
    once = list(islice(_wordings(cue, line.replace("’", "'"), opens), _MOST_TRIED))
    twice = (again for wording in once for again in _wordings(cue, wording, opens=False))
    for wording in islice(chain(once, twice), _MOST_TRIED):
        wording = re.sub(r"[a-zA-Z]", lambda letter: letter[0].upper(), wording, count=1)
        if not shape.unmetrical(cue, wording):
            return wording
    return None


def _wordings(cue: Cue, line: str, opens: bool) -> Iterator[str]:
    for pattern, new in _SWAPS:
        for found in pattern.finditer(line):
            yield line[: found.start()] + new + line[found.end() :]
    if opens and _FILLER.match(line):
        yield _FILLER.sub("", line)
    if opens and _OPENS_A_SENTENCE.match(line):
        yield "O, " + (line if re.match(r"I\b", line) else line[0].lower() + line[1:])
    if cue.to:
        # Whoever is spoken to knows their own name.
        called = rf"(?:(?:my |dear |good |sweet |fair )+)?{re.escape(cue.to.name)}"
        for bare in (
            re.sub(rf"^{called}, ", "", line, flags=re.IGNORECASE),
            re.sub(rf", {called}(?=[,.;:!?])", "", line, count=1),
        ):
            if bare != line and diction.stems(bare):
                yield bare
