"""Dice for a table that has none."""

import re
from collections.abc import Callable

from muse.errors import UsageError

MOST_DICE = 100
MOST_SIDES = 1000
_DICE = re.compile(r"(?:(\d{1,9})?d)?(\d{1,9})([+-]\d{1,9})?", re.ASCII)


def roll_text(dice: str, random: Callable[[], float]) -> str:
    """Roll dice written as players write them, and show the working: "2d6+1: 4 + 3 + 1 = 8"."""
    written = _DICE.fullmatch("".join(dice.lower().replace("−", "-").split()))
    if not written:
        raise UsageError(f"{dice[:40]!r} is no roll of the dice; write one like d20 or 2d6+1.")
    count, sides, modifier = int(written[1] or 1), int(written[2]), int(written[3] or 0)
    if not (1 <= count <= MOST_DICE and 2 <= sides <= MOST_SIDES):
        raise UsageError(f"Roll 1 to {MOST_DICE} dice of 2 to {MOST_SIDES:,} sides.")
    faces = [1 + int(random() * sides) for _ in range(count)]
    name = f"{count if count > 1 else ''}d{sides}"
    working = " + ".join(map(str, faces))
    if modifier:
        name += f"{modifier:+}"
        working += f" {'+' if modifier > 0 else '-'} {abs(modifier)}"
    total = f" = {sum(faces) + modifier}" if count > 1 or modifier else ""
    return f"{name}: {working}{total}"
