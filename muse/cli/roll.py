"""`muse roll`."""

import re
from random import random
from typing import Annotated

from typer import Argument

from muse.cli.options import Seed


def roll(
    dice: Annotated[
        list[str] | None, Argument(metavar="DICE", help="Such as d20+5 or 2d6; else one d20.")
    ] = None,
    seed: Seed = None,
) -> None:
    """Roll dice."""
    from muse.engine.kernel import stream
    from muse.render.dice import roll_text

    chance = random if seed is None else stream(seed, "roll")
    # "d20 + 5" is one roll, however the shell has split it.
    rolls = re.sub(r"\s*([-+])\s*", r"\1", " ".join(dice or ())).split() or ["d20"]
    print("\n".join([roll_text(each, chance) for each in rolls]))
