"""The shapes that a word may take in a line, and what each costs.

A shape has one letter for each syllable. In longer words: S the stress, s a lesser stress,
u a slack syllable, and p a slack one far enough from the stress to take a beat. A word of one
syllable gets the digit of its class, from 0 (the) to 6 (any noun).
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice, product

from muse.verse.pronounce import known_pronunciations, modern_spelling, pronunciations
from muse.verse.tables import table
from muse.verse.words import VOWEL_LETTERS, plain_words

Reading = tuple[str, float]

_CLASSES = (
    "the a an",
    "my thy his her its our your their tis twas twere twill i'll i'd i'ld i'm i've we'll he'll "
    "she'll you'll they'll he's she's it's we're you're they're thou'rt i'th o'th",
    "of to in and but or for with as at by from than that if nor on till vs o'",
    "i me thou thee he him she it we us you ye they them em who whom whose which am is are was "
    "were be been art wert wast has hath have hast had hadst do does doth dost did didst shall "
    "shalt will wilt would wouldst should shouldst can canst could couldst may mayst might must "
    "hee shee wee mee doe haue is't",
    "not no so such some this these those all each both then there here now where when what why "
    "how yet though through since while whilst ere lest like o oh ah ay nay mine thine one more "
    "most too thus up out off o'er twixt gainst that's there's here's what's let's let don't sir",
    "good great sweet fair poor dear old young true own much well still once ne'er e'er down "
    "forth hence make makes made come go give take say see know look pray two three whose",
)
_CLASS_OF = {word: str(rank) for rank, words in enumerate(_CLASSES) for word in words.split()}
CONTENT = str(len(_CLASSES))

# The period's licences, as (sounds, what they may become, cost).
_CONSONANT = r"(?:[^AEIOU ]\w? )"
_LICENCES = [
    (re.compile(pattern), replacement, cost)
    for pattern, replacement, cost in (
        (r"(?<=[12] )ER0 ", "R ", 0.2),  # pow'r
        (r"(?<=[12] )[AIE]H0 ", "", 1.0),  # being
        (r"(?<=.. )(?:IY|UW|OW)[02] (?=[AEIOU]\w[02])", "Y ", 0.2),  # glorious
        (rf"([12] {_CONSONANT}*)ER0 (?=[AEIOU])", r"\1R ", 0.3),  # wand'ring
        (rf"([12] {_CONSONANT}+)[AI]H0 (?=[LNR] [AEIOU]\w[02])", r"\1", 0.5),  # threat'ning
        (rf"(1 {_CONSONANT}+)\w\w0 (?={_CONSONANT}+\w\w0)", r"\1", 2.2),  # inn'cent
        (r"(?<=1 V )[AI]H0 (?=N )", "", 0.5),  # heav'n
        (r"(?<=1 )(V|DH) (?:ER0|AH0 L) ", r"\1 ", 2.8),  # whether, devil
        (r"(?<= )[AI]H0 (?=S T $)", "", 1.5),  # speak'st
        (r"(?<= )(SH|ZH|JH|CH|Y) (?=AH0 [NLS])", r"\1 IY0 ", 2.0),  # na-ti-on
        (r"(AY1|AW1) R (?![AEIOU])", r"\1 ER0 ", 1.5),  # fi-er
    )
]
_SILENT_ED = re.compile(r"(?<!0) [DT] $|0 [^AEIOU]\w? [DT] $|ER0 D $")
_SOUNDED_ED_COST = 2.0
_SECOND_PRONUNCIATION_COST = 0.4
_SECOND_GUESS_COST = 1.0
_SHIFTED_STRESS_COST = 1.8
_PROMOTABLE = re.compile(r"(?<![Ss])u(?![Ss])")
_STRESS_LETTERS = str.maketrans("012", "uSs")
_NOT_STRESS = re.compile(r"[^012]")

# Pairs that speech runs together though the page spells them out.
_PRONOUNS = "i thou he she it we you they that there here what who"
_CONTRACTIONS = {
    (first, second): cost
    for firsts, seconds, cost in (
        (_PRONOUNS, "am art is are have had will would", 2.2),
        ("in of to by on at", "the", 3.0),
        ("i o", "the", 0.5),
        ("is to in on for do be of was", "it", 2.6),
        ("many", "a an", 0.3),
        ("let", "us", 2.6),
    )
    for first in firsts.split()
    for second in seconds.split()
}
_BEFORE_A_VOWEL = {"the": 1.0, "to": 2.2, "thy": 3.0, "my": 3.0, "be": 3.0, "so": 3.0}
_UNSOUNDED: dict[str, tuple[Reading, ...]] = {
    "th": (("", 0.0), ("0", 1.5)),
    "t": (("", 0.0),),
    "s": (("", 0.0),),
}
_RUN_ON_VOWEL_COST = 2.2
_PATTERN_MARKS = str.maketrans("Sspu0123456", "/??xxxx???/")


def is_function_word(word: str) -> bool:
    return _CLASS_OF.get(word, CONTENT) <= "4"


@lru_cache(maxsize=50_000)
def readings(word: str) -> tuple[Reading, ...]:
    """A plain word's shapes, likeliest first: as the poets used it, or else by rule."""
    if entry := table("stresses").get(word):
        cells = entry.split()
        return tuple(zip(cells[::2], map(float, cells[1::2]), strict=True))
    return readings_by_rule(word)


def readings_by_rule(word: str) -> tuple[Reading, ...]:
    if word in _UNSOUNDED:
        return _UNSOUNDED[word]
    if word in _CLASS_OF and word not in ("our", "o'er"):
        return ((_CLASS_OF[word], 0.0),)
    step = _SECOND_PRONUNCIATION_COST if known_pronunciations(word) else _SECOND_GUESS_COST
    costs: dict[str, float] = {}
    for rank, sounds in enumerate(pronunciations(word)):
        for shape, cost in _shapes(word, sounds + " "):
            if len(shape) == 1:
                shape = monosyllable(word)
            costs[shape] = min(costs.get(shape, 99.0), cost + step * min(rank, 1))
    return tuple(sorted(costs.items(), key=lambda reading: reading[1]))


def monosyllable(word: str) -> str:
    """The shape of a word when it is said as one syllable."""
    if word not in _CLASS_OF and not known_pronunciations(word):
        word = modern_spelling(word)
    return _CLASS_OF.get(word, CONTENT)


def elisions(before: str, word: str, after: str) -> tuple[Reading, ...]:
    """Further readings that a word owes to its neighbours: th'other, I'm, glory‿above."""
    cost = _CONTRACTIONS.get((before, word))
    if after[:1] in VOWEL_LETTERS or after in ("have", "his", "her", "him"):
        if word in _BEFORE_A_VOWEL:
            cost = min(cost or 99.0, _BEFORE_A_VOWEL[word])
        elif word.endswith(("y", "ow", "ue")):
            shape = readings(word)[0][0]
            if len(shape) > 1 and shape[-1] in "up":
                return ((shape[:-1] if len(shape) > 2 else CONTENT, _RUN_ON_VOWEL_COST),)
    return () if cost is None else (("", cost),)


def stress_patterns(name: str) -> tuple[str, ...]:
    """The likely stresses of a word or name, best first: / stressed, x slack, ? either."""
    choices = [
        [reading for reading in readings(word) if reading[1] < 2] for word in plain_words(name)
    ]
    ways = sorted(islice(product(*choices), 200), key=lambda way: sum(cost for _, cost in way))
    patterns = ("".join(shape for shape, _ in way).translate(_PATTERN_MARKS) for way in ways)
    return tuple(dict.fromkeys(filter(None, patterns)))


def _shapes(word: str, sounds: str) -> Iterator[Reading]:
    ways = [(sounds, 0.0)]
    if word.endswith("ed") and _SILENT_ED.search(sounds):
        ways.append((sounds + "IH0 ", _SOUNDED_ED_COST))
    for pattern, replacement, price in _LICENCES:
        if pattern.search(sounds):
            ways += [(pattern.sub(replacement, way, count=1), cost + price) for way, cost in ways]
    for way, cost in ways:
        shape = _NOT_STRESS.sub("", way).translate(_STRESS_LETTERS)
        if shape == "SS":  # either half may lead: thirteen, mankind
            yield from (("sS", cost), ("Ss", cost))
            continue
        yield _PROMOTABLE.sub("p", shape.replace("SS", "sS")), cost
        if shape in ("Ss", "sS"):
            yield shape[::-1], cost + _SHIFTED_STRESS_COST
