"""The index of the poets: hashes of their words in order, and where each passage stands.

The file is a line of JSON giving the size of each section, then the sections:
    words      two bytes a word, in reading order
    places     three bytes a place in `words`, sorted by the three words that start there
    rarity     a byte for each hash: how surprising that word is, in quarter bits
    lines      a byte a line: how many words it has
    citations  deflated text, a row a passage: its count of lines, then where it stands
"""

import json
import math
import zlib
from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import cache, cached_property
from itertools import accumulate

from muse.verse.pronounce import LONGEST_WORD
from muse.verse.spelling import skeleton
from muse.verse.tables import DATA
from muse.verse.words import plain_words

PATH = DATA / "concordance.bin"
SEED = 3  # words that must agree exactly before a place is looked at
_COMMONEST_SEED = 60  # three words met more often than this point nowhere in particular


def code(word: str) -> bytes:
    """A plain word's hash, the same for all its spellings."""
    return skeleton_code(skeleton(word[:LONGEST_WORD]))


def skeleton_code(key: str) -> bytes:
    return (zlib.crc32(key.encode()) & 0xFFFF).to_bytes(2)


def pack(passages: Iterable[tuple[Sequence[str], Sequence[str]]]) -> bytes:
    """Build the file from pairs of a citation (author, work, act, scene, speaker) and lines."""
    codes: list[bytes] = []
    lengths: list[int] = []
    citations = []
    for citation, lines in passages:
        coded = [[code(word) for word in words] for words in map(plain_words, lines) if words]
        codes += [word for line in coded for word in line]
        lengths += map(len, coded)
        citations.append("\t".join([str(len(coded)), *citation]))
    words = b"".join(codes)
    seeds = defaultdict(list)
    for place in range(len(codes) - SEED + 1):
        seeds[words[2 * place : 2 * (place + SEED)]].append(place.to_bytes(3))
    counts = Counter(map(int.from_bytes, codes))
    sections = {
        "words": words,
        "places": b"".join(
            b"".join(places)
            for _, places in sorted(seeds.items())
            if len(places) <= _COMMONEST_SEED
        ),
        "rarity": bytes(round(4 * math.log2(len(codes) / (counts[n] + 1))) for n in range(1 << 16)),
        "lines": bytes(lengths),
        "citations": zlib.compress("\n".join(citations).encode(), 9),
    }
    header = json.dumps({name: len(section) for name, section in sections.items()})
    return b"".join([header.encode(), b"\n", *sections.values()])


class Concordance:
    """The file, opened. A place is the number of a word, counting through all the works."""

    def __init__(self, data: bytes) -> None:
        start = data.index(b"\n") + 1
        self._sections = {}
        for name, size in json.loads(data[:start]).items():
            self._sections[name] = data[start : start + size]
            start += size
        self._words, self._places = self._sections["words"], self._sections["places"]

    def word(self, place: int) -> bytes:
        return self._words[2 * place : 2 * place + 2] if place >= 0 else b""

    def bits(self, word: bytes) -> float:
        """How much it tells to meet this word: about 5 for "the", 19 for one used once."""
        return self._sections["rarity"][int.from_bytes(word)] / 4

    def places(self, seed: bytes) -> list[int]:
        """Everywhere that these three words stand together."""
        entries = range(len(self._places) // 3)
        entry = bisect_left(entries, seed, key=self._seed)
        found = []
        while entry < len(entries) and self._seed(entry) == seed:
            found.append(self._place(entry))
            entry += 1
        return found

    def find(self, phrase: bytes) -> int:
        """The first place of these words, by a slow search; -1 if they are nowhere."""
        start = self._words.find(phrase)
        while start > 0 and start % 2:
            start = self._words.find(phrase, start + 1)
        return start // 2

    def line(self, place: int) -> range:
        """The places of the line that holds this one."""
        number = bisect_right(self._line_starts, place) - 1
        return range(self._line_starts[number], self._line_starts[number + 1])

    def citation(self, place: int) -> list[str]:
        starts, rows = self._citations
        line = bisect_right(self._line_starts, place) - 1
        return rows[bisect_right(starts, line) - 1].split("\t")[1:]

    def _place(self, entry: int) -> int:
        return int.from_bytes(self._places[3 * entry : 3 * entry + 3])

    def _seed(self, entry: int) -> bytes:
        start = 2 * int.from_bytes(self._places[3 * entry : 3 * entry + 3])
        return self._words[start : start + 2 * SEED]

    @cached_property
    def _line_starts(self) -> list[int]:
        return list(accumulate(self._sections["lines"], initial=0))

    @cached_property
    def _citations(self) -> tuple[list[int], list[str]]:
        rows = zlib.decompress(self._sections["citations"]).decode().split("\n")
        return list(accumulate((int(row.partition("\t")[0]) for row in rows), initial=0)), rows


@cache
def concordance() -> Concordance:
    return Concordance(PATH.read_bytes())
