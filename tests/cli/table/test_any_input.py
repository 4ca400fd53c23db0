import random

import pytest

from tests.cli.table.piping import VERSE, piped

TYPED = [
    *[""] * 25,
    *map(str, range(18)),
    *[
        "/sheet",
        "/plot",
        "/score",
        "/recap",
        "/rules",
        "/again",
        "/edit",
        "/undo",
        "/back",
        "/routine",
        "/commentary",
        "/open",
    ],
    *[
        "/prompt",
        "/verse",
        "/aside",
        "/sing",
        "/exit",
        "/challenge",
        "/pass",
        "/monologue",
        "/help",
        "/",
        "+",
        "y",
        "n",
        "-",
    ],
    *[
        "award",
        "strike",
        "kill",
        "enter",
        "exit",
        "floor",
        "minor",
        "edit",
        "goal",
        "add",
        "chorus",
        "write",
        "roll",
    ],
    *(
        "/undo 3",
        "/undo scene",
        "/again angrier",
        "/edit so",
        "/join Cy",
        "/leave Cy",
        "/exit Adieu",
    ),
    *(VERSE, "I stab him dead.", "Ann: he weeps", "{0} [/b] %s \\", "é" * 70),
]
TABLES = [
    "extempore",
    "extempore --spoken --human Ann --human Ben",
    "extempore --playwright Ann --human Ben",
    "extempore --playwright Ann --human Ben --spoken",
    "bard --ask-all",
    "bard --spoken --human Ann --human Ben",
    "thirty-one",
]


def type_at_random(table, seed, count):
    choose = random.Random(seed).choice
    script = [choose(TYPED) for _ in range(count)]
    return piped(["play", *table.split(), "--seed", seed], *script, whole=False)


@pytest.mark.parametrize("table", TABLES)
def test_nothing_typed_ends_the_game_or_spoils_its_save(table):
    played = type_at_random(table, 1, 70)
    assert played.save.finished or played.err.startswith("The input ended"), played.err
    assert piped(["resume"], "/quit", whole=False).status == 0
