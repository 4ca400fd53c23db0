"""The Plot: the sheet of scenes, and what may be written on it (rules 1.5, 2.3 and 4)."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from muse.engine.extempore import written
from muse.engine.extempore.tables import ACTS, LOCATIONS, SCENES_AN_ACT

MINOR_SCENES = 2
"""The most scenes in which a minor character may appear."""

Writing: TypeAlias = dict[str, dict[str, Any]]
"""Any of the location, goal, entrances and monologues of any scenes, by label."""


@dataclass(slots=True)
class Scene:
    act: int
    number: int
    location: str = ""
    goal: str = ""
    entrances: list[list[str]] = field(default_factory=list)
    """In order of entry; each group comes on together."""
    monologues: list[str] = field(default_factory=list)

    @property
    def label(self) -> str:
        return f"{self.act}.{self.number}"

    @property
    def cast(self) -> list[str]:
        return [who for group in self.entrances for who in group]

    @property
    def where(self) -> str:
        """The location in words."""
        return LOCATIONS[self.location].words if self.location in LOCATIONS else self.location

    @property
    def battlefield(self) -> bool:
        place = written.plain(self.location).replace(" ", "")
        return "battlefield" in place or "fieldofbattle" in place

    def drop(self, who: str) -> None:
        """Strike out a character's entrance and monologue."""
        groups = ([other for other in group if other != who] for group in self.entrances)
        self.entrances = [group for group in groups if group]
        self.monologues = [other for other in self.monologues if other != who]

    def row(self) -> dict[str, Any]:
        return {
            "label": self.label,
            "act": self.act,
            "number": self.number,
            "location": self.location,
            "goal": self.goal,
            "entrances": [list(group) for group in self.entrances],
            "monologues": list(self.monologues),
        }


def blank_plot(length: str) -> list[Scene]:
    numbers = range(1, SCENES_AN_ACT[length] + 1)
    return [Scene(act, number) for act in range(1, ACTS + 1) for number in numbers]


def scene_labels(length: str) -> list[str]:
    return [scene.label for scene in blank_plot(length)]


def scene_rolled(plot: list[Scene], die: int) -> Scene:
    """Rules 2.3 and 4.1: 1 is the first scene and 20 the last; a shorter play folds them."""
    return plot[(die - 1) * len(plot) // 20]


def acts_of(labels: Iterable[str]) -> list[int]:
    return sorted({int(label.partition(".")[0]) for label in labels})


def read_scenes(
    value: object, labels: Collection[str], majors: Collection[str], minors: Collection[str]
) -> Writing:
    """Written scenes, vetted against the scenes and the characters that may be named."""
    writing: Writing = {}
    for label, given in written.fields(value, "The Plot", labels).items():
        keys = ("location", "goal", "entrances", "monologues")
        scene = dict(written.fields(given, f"Scene {label}", keys))
        for key in ("location", "goal"):
            if key in scene:
                scene[key] = written.words(scene[key], f"The {key} of {label}")
        if "entrances" in scene:
            what = f"An entrance in {label}"
            groups = [
                written.items(group, what) for group in written.items(scene["entrances"], what)
            ]
            written.several_of([who for group in groups for who in group], what, [*majors, *minors])
            scene["entrances"] = [group for group in groups if group]
        if "monologues" in scene:
            what = f"A monologue in {label}"
            scene["monologues"] = written.several_of(scene["monologues"], what, majors)
        writing[label] = scene
    for minor in minors:
        entries = [scene.get("entrances", ()) for scene in writing.values()]
        written.require(
            sum(minor in group for groups in entries for group in groups) <= MINOR_SCENES,
            "A minor character may appear in two scenes at most.",
        )
    return writing
