"""Samples for the judge's benchmark, drawn from a folder of measuring data."""

import csv
import gzip
import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path
from random import Random
from typing import TypeVar

from muse.verse.guess import is_vowel
from muse.verse.pronounce import listed
from muse.verse.words import plain_words

Row = dict[str, str]
Item = TypeVar("Item")


def read(path: Path) -> list[Row]:
    data = path.read_bytes()
    text = (gzip.decompress(data) if path.suffix == ".gz" else data).decode()
    return list(csv.DictReader(text.splitlines(), delimiter="\t", quoting=csv.QUOTE_NONE))


def sample(items: Sequence[Item], count: int) -> list[Item]:
    return Random(1616).sample(items, min(count, len(items)))


def plain_count(text: str) -> int:
    """Syllables by the dictionary or by vowels, so that the judge does not choose its own test."""
    return sum(
        sum(map(is_vowel, sounds[0].split()))
        if (sounds := listed(word))
        else max(1, len(re.findall("[aeiouy]+", re.sub("e[sd]?$", "", word))))
        for word in plain_words(text)
    )


def speeches(rows: Sequence[Row], form: str) -> Iterator[list[str]]:
    keys = ("work", "act", "scene", "speaker", "form")
    for place, lines in groupby(rows, lambda row: [row[key] for key in keys]):
        if place[-1] == form:
            yield [line["text"] for line in lines]


def full_lines(rows: Sequence[Row]) -> list[str]:
    """Verse lines of 9 to 12 syllables from inside a speech, where none is shared or cut short."""
    inner = (line for speech in speeches(rows, "verse") for line in speech[1:-1])
    return [line for line in inner if 9 <= plain_count(line) <= 12]


def chopped(prose: str, chance: Random) -> list[str]:
    """Prose cut into lines of 9 to 12 syllables."""
    lines: list[str] = []
    words: list[str] = []
    count, wanted = 0, chance.randint(9, 12)
    for word in prose.split():
        words.append(word)
        count += plain_count(word)
        if count >= wanted:
            if count > 12:
                break
            lines.append(" ".join(words))
            words, count, wanted = [], 0, chance.randint(9, 12)
    return lines


def chopped_prose(rows: Sequence[Row]) -> list[list[str]]:
    chance = Random(1564)
    return [chopped(row["text"], chance) for row in rows if row["form"] == "prose"]


def verse_quatrains(rows: Sequence[Row]) -> list[list[str]]:
    runs = (
        speech[start : start + 4]
        for speech in speeches(rows, "verse")
        for start in range(1, len(speech) - 4, 4)
    )
    return [run for run in runs if all(9 <= plain_count(line) <= 12 for line in run)]


def sentences(rows: Sequence[Row]) -> list[str]:
    return [one for row in rows for one in re.split(r"(?<=[.!?])\s+", row["text"]) if one.strip()]
