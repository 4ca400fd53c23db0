"""What one seat knows of a game of Play Extempore, built from the events that it may see."""

from dataclasses import dataclass, field
from typing import Any

from muse.engine.extempore.characters import Character
from muse.engine.extempore.plot import Scene
from muse.engine.extempore.state import Guise, Point
from muse.engine.kernel import Event

_PLAY_FIELDS = {"setting": "place", "setting_id": "setting", "scenes": "labels"}


@dataclass
class View:
    seat: str | None
    players: list[str] = field(default_factory=list)
    length: str = ""
    labels: list[str] = field(default_factory=list)
    genre: str = ""
    setting: str = ""
    place: str = ""
    """The setting in words."""
    method: str = ""
    formal: bool = True
    locations: list[str] = field(default_factory=list)
    title: str = ""
    argument: str = ""
    protagonist: str | None = None
    characters: dict[str, Character] = field(default_factory=dict)
    goals: dict[str, str] = field(default_factory=dict)
    """Those of this seat's characters; the Playwright knows them all."""
    plot: list[Scene] = field(default_factory=list)
    index: int = -1
    on_stage: list[str] = field(default_factory=list)
    dead: list[str] = field(default_factory=list)
    guise: Guise | None = None
    given: dict[str, int] = field(default_factory=dict)
    """How many monologues each character has given."""
    points: list[Point] = field(default_factory=list)
    scores: dict[str, int] = field(default_factory=dict)
    winners: list[str] = field(default_factory=list)
    over: bool = False
    _given_here: list[str] = field(default_factory=list)

    @property
    def scene(self) -> Scene | None:
        return self.plot[self.index] if self.index >= 0 else None

    @property
    def owed(self) -> list[str]:
        """Who has a monologue still due in this scene."""
        due = self.scene.monologues if self.scene else []
        return [who for who in due if who not in self._given_here]

    @property
    def majors(self) -> list[Character]:
        """The major characters, living and dead."""
        return [character for character in self.characters.values() if not character.minor]

    @property
    def mine(self) -> list[Character]:
        """This seat's living characters."""
        own = (one for one in self.characters.values() if one.seat == self.seat)
        return [character for character in own if character.id not in self.dead]

    def name(self, who: str) -> str:
        """The name that a character goes by just now."""
        if self.guise and self.guise.worn and self.guise.character == who:
            return self.guise.alias
        return self.characters[who].name if who in self.characters else who.title()

    def see(self, event: Event) -> None:
        data = event.data
        match event.kind:
            case "play":
                for key, value in data.items():
                    setattr(self, _PLAY_FIELDS.get(key, key), value)
                self.scores = self.scores or dict.fromkeys(self.players, 0)
            case "character":
                self.characters[data["id"]] = Character.from_sheet(data)
            case "goal":
                self.goals[data["character"]] = data["goal"]
            case "plot":
                self.plot = [Scene(**_without(row, "label")) for row in data["scenes"]]
            case "guise":
                self.guise = Guise(**data)
            case "disguise" | "unmask" if self.guise:
                self.guise.worn = event.kind == "disguise"
                self.guise.revealed = data.get("revealed", False)
            case "scene":
                self.index = data.get("index", self.index)
                self.on_stage = []
                self._given_here = [] if data["act"] else self._given_here
            case "enter":
                self.on_stage = [*self.on_stage, *data["characters"]]
            case "exit":
                self.on_stage = [who for who in self.on_stage if who not in data["characters"]]
            case "death":
                self.dead.append(data["character"])
                self.on_stage = [who for who in self.on_stage if who not in self.dead]
            case "monologue":
                self._given_here.append(data["character"])
                self.given[data["character"]] = self.given.get(data["character"], 0) + 1
            case "point":
                self.points.append(Point(**_without(data, "total")))
                self.scores[data["seat"]] = data["total"]
            case "strike":
                self.points[data["id"] - 1].struck = True
                self.scores[data["seat"]] = data["total"]
            case "end":
                self.winners, self.over = data["winners"], True


def _without(data: dict[str, Any], extra: str) -> dict[str, Any]:
    return {key: value for key, value in data.items() if key != extra}
