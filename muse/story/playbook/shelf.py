"""The shipped `.play` files, each read and checked when it is first wanted."""

from functools import cache
from pathlib import Path

from muse.story.playbook.parse import parse
from muse.story.playbook.shapes import Passage, PlaybookError, Telling
from muse.story.playbook.staging import faults

DATA = Path(__file__).parents[1] / "data"


def load(path: Path, telling_id: str) -> Telling:
    """Read and check one file."""
    loaded = parse(telling_id, path.read_text(encoding="utf-8"))
    for line_number, fault in faults(loaded):
        raise PlaybookError(f"{telling_id}, line {line_number}: {fault}.")
    return loaded


@cache
def ids(folder: str) -> tuple[str, ...]:
    """The tellings under a folder, such as "main/twins/two-pilots", in a fixed order."""
    paths = (DATA / folder).rglob("*.play")
    return tuple(sorted(path.relative_to(DATA).with_suffix("").as_posix() for path in paths))


def holds(telling_id: str) -> bool:
    """Whether an id, perhaps read from a save, names a shipped file."""
    return telling_id in ids("")


@cache
def telling(telling_id: str) -> Telling:
    if not holds(telling_id):
        raise PlaybookError(f"This Muse has no plot called {telling_id!r}.")
    return load(DATA / f"{telling_id}.play", telling_id)


@cache
def header(telling_id: str) -> Telling:
    """A telling's header and parts alone: enough to choose between tellings, and quick."""
    source = (DATA / f"{telling_id}.play").read_text(encoding="utf-8")
    return parse(telling_id, source.partition("\n#")[0])


@cache
def by_id(folder: str = "common") -> dict[str, Passage]:
    return {passage.id: passage for name in ids(folder) for passage in telling(name).passages}


@cache
def stock(kind: str, folder: str = "common") -> tuple[Passage, ...]:
    """Every passage of a kind among a folder's common passages."""
    return tuple(passage for name in ids(folder) for passage in telling(name).of_kind(kind))
