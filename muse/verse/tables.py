"""The package's data files."""

import gzip
from collections.abc import Iterator
from functools import cache
from pathlib import Path

DATA = Path(__file__).with_name("data")


def rows(name: str) -> Iterator[list[str]]:
    """The rows of a file that is edited directly: fields parted by bars, comments after a hash."""
    for line in (DATA / name).read_text(encoding="utf-8").splitlines():
        if line and not line.startswith("#"):
            yield [field.strip() for field in line.split("|")]


@cache
def table(name: str) -> dict[str, str]:
    """A built table: one key, a tab and a value to each line."""
    cells = _unpacked(name).decode().replace("\t", "\n").splitlines()
    return dict(zip(cells[::2], cells[1::2], strict=True))


def look_up(name: str, key: str) -> str:
    """Bisect a built table too large to parse at every start; "" if it lacks the key."""
    data, wanted = _unpacked(name), key.encode(errors="replace") + b"\t"
    low, high = 0, len(data)
    while high - low > 1500:
        middle = (low + high) // 2
        start = data.index(b"\n", middle) + 1
        if data[start : start + len(wanted)] < wanted:
            low = middle
        else:
            high = middle
    found = data.find(b"\n" + wanted, low, high + 400)
    if found >= 0 or data.startswith(wanted):
        start = found + 1 + len(wanted)
        return data[start : data.index(b"\n", start)].decode()
    return ""


@cache
def _unpacked(name: str) -> bytes:
    return gzip.decompress((DATA / f"{name}.tsv.gz").read_bytes())
