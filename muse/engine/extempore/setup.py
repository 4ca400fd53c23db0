"""Whatever is fixed before the game begins (rule 1.2)."""

from dataclasses import dataclass, field
from typing import Any

from muse.engine.extempore import tables, written
from muse.engine.extempore.characters import MOST_MAJORS, PART, read_name, read_part
from muse.engine.extempore.plot import Writing, read_scenes, scene_labels
from muse.engine.kernel import IllegalAnswerError, player_seats
from muse.errors import UsageError

FEWEST_PLAYERS = 4
MOST_PLAYERS = 10
LOCATIONS_A_PLAY = 5


@dataclass(slots=True)
class Setup:
    """What is left empty is asked of the table, and may then be chosen or rolled."""

    players: int = FEWEST_PLAYERS
    length: str = "short"
    genre: str | None = None
    setting: str | None = None
    place: str = ""
    """The setting in the Playwright's own words: "Vienna"."""
    method: str | None = None
    formal: bool | None = None
    humours: bool = True
    locations: list[str] = field(default_factory=list)
    disguise: bool | None = None
    title: str = ""
    argument: str = ""
    protagonist: str | None = None
    cast: list[dict[str, Any]] = field(default_factory=list)
    """Parts, whose ids are c1, c2 and so on; each may add a seat, goal, alias, or be minor."""
    plot: Writing = field(default_factory=dict)

    def __post_init__(self) -> None:
        try:
            self._vet_frame()
            self._vet_cast()
            self._vet_story()
        except IllegalAnswerError as error:
            raise UsageError(str(error)) from None

    @property
    def seats(self) -> list[str]:
        """The Players' seats."""
        return player_seats(self.players)

    def _vet_frame(self) -> None:
        written.require(
            isinstance(self.players, int) and FEWEST_PLAYERS <= self.players <= MOST_PLAYERS,
            f"Play Extempore takes {FEWEST_PLAYERS} to {MOST_PLAYERS} Players besides the "
            f"Playwright, not {self.players}.",
        )
        written.one_of(self.length, "The length", tables.SCENES_AN_ACT)
        for value, what, chart in (
            (self.genre, "The genre", tables.GENRES),
            (self.setting, "The setting", tables.SETTINGS),
            (self.method, "The way of settling fights", tables.METHODS),
        ):
            if value is not None:
                written.one_of(value, what, chart)
        self.place = written.words(self.place, "The place")
        self.locations = read_locations(self.locations)

    def _vet_cast(self) -> None:
        names: list[str] = []
        cast = []
        for given in written.items(self.cast, "The cast", 2 * MOST_MAJORS):
            written.fields(given, "A character", (*PART, "seat", "goal", "alias", "minor"))
            part = given | read_part(given, names)
            names.append(part.get("name", ""))
            if written.flag(part.get("minor", False), "Whether a character is minor"):
                written.require("name" in part, "A minor character needs a name.")
                written.require("alias" not in part, "Only a major character can be disguised.")
            if "seat" in part:
                written.one_of(part["seat"], "A character's seat", self.seats)
            if "goal" in part:
                part["goal"] = written.words(part["goal"], "A character's goal")
            if "alias" in part:
                part["alias"] = read_name(part["alias"], names)
                names.append(part["alias"])
            cast.append(part)
        self.cast = cast
        aliases = sum("alias" in part for part in cast)
        written.require(aliases <= 1, "Only one character can be disguised.")
        written.require(
            not aliases or self.disguise is not False, "A play without disguise can have no alias."
        )
        seats = self.seating()
        majors = sum(not part.get("minor") for part in cast) + len(set(self.seats) - set(seats))
        written.require(
            majors <= MOST_MAJORS, f"A play can have at most {MOST_MAJORS} major characters."
        )

    def seating(self) -> list[str | None]:
        """The seat of each part in the cast; None leaves a minor one to the Playwright."""
        seats: list[str | None] = [part.get("seat") for part in self.cast]
        for index, part in enumerate(self.cast):
            if not seats[index] and not part.get("minor"):
                seats[index] = min(self.seats, key=seats.count)
        return seats

    def _vet_story(self) -> None:
        self.title = written.words(self.title, "The title")
        self.argument = written.words(self.argument, "The argument", written.PAGE)
        ids = {f"c{number}": part for number, part in enumerate(self.cast, 1)}
        minors = [who for who, part in ids.items() if part.get("minor")]
        majors = [who for who in ids if who not in minors]
        if self.protagonist is not None:
            written.require(self.genre == "tragedy", "Only a tragedy has a named protagonist.")
            written.one_of(self.protagonist, "The protagonist", majors)
        self.plot = read_scenes(self.plot, scene_labels(self.length), majors, minors)


def read_locations(value: object) -> list[str]:
    places = written.items(value, "The list of locations", LOCATIONS_A_PLAY)
    return [written.words(place, "A location", needed=True) for place in places]
