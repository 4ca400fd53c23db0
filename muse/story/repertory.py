"""Which tellings a game gets. Neighbouring seeds never get the same ones."""

from muse.engine.kernel import shuffled, stream
from muse.story.intent import stems
from muse.story.playbook import shelf
from muse.story.teller import StoryOptions


def in_turn(folder: str, seed: int, options: StoryOptions, **wanted: str) -> list[str]:
    """A folder's tellings, best first.

    Those that a scenario asks for stand alone. Otherwise they are those whose headers list the
    wanted values, less any seen lately, in a ring that each seed enters one place further on.
    """
    ring = shuffled(shelf.ids(folder), stream("repertory", folder))
    asked = [telling for telling in ring if any(_is(telling, name) for name in options.devices)]
    ring = asked or ring
    for key, value in wanted.items():
        ring = [t for t in ring if value in shelf.header(t).get(key).split()] or ring
    ring = [telling for telling in ring if telling not in options.avoid] or ring
    start = seed % len(ring) if ring else 0
    return ring[start:] + ring[:start]


def main_plots(seed: int, options: StoryOptions, **wanted: str) -> list[str]:
    return in_turn("main", seed, options, **wanted)


def subplots(seed: int, options: StoryOptions) -> list[str]:
    """Subplots, best first, no two of one device."""
    ring = in_turn("subplot", seed, options)
    by_device: dict[str, str] = {}
    for telling in [ring[0], *shuffled(ring, stream(seed, "subplots"))] if ring else ():
        by_device.setdefault(_device(telling), telling)
    return list(by_device.values())


def title_of(main: str, subplot: str | None, genre: str) -> str:
    """A title in the manner of the quartos, which advertise the clowns."""
    title = shelf.header(main).get("title")
    if not subplot:
        return title
    joint = ", with the Humours of " if genre in ("tragedy", "history") else ", or, "
    return title + joint + shelf.header(subplot).get("title")


def device_names() -> dict[str, str]:
    """Each device's id, as a scenario names it, with its name in words."""
    tellings = (*shelf.ids("main"), *shelf.ids("subplot"))
    return {_device(telling): shelf.header(telling).get("device") for telling in tellings}


def nearest_devices(text: str, count: int = 3) -> list[str]:
    """The main devices whose tellings share most words with a story of somebody's own."""
    own = stems(text)
    likeness: dict[str, int] = {}
    for telling in shelf.ids("main"):
        header = shelf.header(telling)
        shared = len(own & stems(header.get("argument")))
        shared += 3 * len(own & stems(header.get("device")))
        likeness[_device(telling)] = max(shared, likeness.get(_device(telling), 0))
    return sorted(likeness, key=lambda device: -likeness[device])[:count]


def _device(telling_id: str) -> str:
    return telling_id.split("/")[1]


def _is(telling_id: str, name: str) -> bool:
    return name == telling_id or name in telling_id.split("/")[1:]
