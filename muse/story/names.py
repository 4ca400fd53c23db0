"""Names that fit a setting, a sex and a rank."""

import re
import tomllib
from collections.abc import Collection
from functools import cache
from pathlib import Path

from muse.engine.kernel import shuffled, stream
from muse.story.world import CLOWN

_LANDS = {
    "england": "england|london",
    "italy": "italy|venice|verona",
    "france": "france",
    "rome": "rome|ancient|greece",
    "scotland": "scotland",
    "denmark": "denmark",
}


def name_for(
    setting: str, sex: str, standing: int, description: str, taken: Collection[str], seed: int
) -> str:
    """An unused name. Where it can, it starts with a letter of its own, to be told apart."""
    land = next((land for land, words in _LANDS.items() if re.search(words, setting.lower())), "")
    lists = _lists()[land or "faraway"]
    ordinary = "women" if sex == "f" else "men"
    fitting = lists.get(_list_for(sex, standing, description), lists[ordinary])
    random = stream(seed, "name", len(taken))
    names = [*shuffled(fitting, random), *lists[ordinary], *_lists()["faraway"][ordinary]]
    surnames = {name.split()[-1] for name in taken if name}
    free = [name for name in names if name.split()[-1] not in surnames]
    initials = {name[0] for name in surnames}
    distinct = (name for name in free if name in fitting and name.split()[-1][0] not in initials)
    return next(distinct, free[0])


def _list_for(sex: str, standing: int, description: str) -> str:
    if standing <= CLOWN:
        return "wenches" if sex == "f" else "clowns"
    if standing == 20 and re.match(r"(\w+ ){0,3}(king|queen)\b(?!')", description.lower()):
        return "queens" if sex == "f" else "kings"
    if sex == "f":
        return "women"
    return "lords" if standing >= 18 else "knights" if standing >= 16 else "men"


@cache
def _lists() -> dict[str, dict[str, list[str]]]:
    return tomllib.loads(Path(__file__).with_name("names.toml").read_text(encoding="utf-8"))
