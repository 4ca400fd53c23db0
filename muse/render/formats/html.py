"""A script as one page, with no script, font or picture to fetch."""

from collections.abc import Iterable
from itertools import groupby

from muse.render.pages import page
from muse.render.script import Block, Script


def write(script: Script) -> str:
    return page("script.html", script=script, runs=_runs)


def _runs(blocks: Iterable[Block]) -> list[tuple[str, list[Block]]]:
    """Neighbours of a kind, so that a run of notes shares one box."""
    return [(kind.__name__, list(run)) for kind, run in groupby(blocks, type)]
