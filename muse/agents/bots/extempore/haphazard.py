"""Playing Play Extempore at random, to try every corner of its rules."""

from collections.abc import Sequence
from typing import Any

from muse.agents.bots.sampling import Random
from muse.engine.extempore import Setup, View, tables
from muse.engine.extempore.characters import CHARTS
from muse.engine.kernel import (
    SPEAK,
    Answer,
    Decision,
    Finding,
    Speech,
    is_legal,
    pick,
    shuffled,
)


def varied_setup(number: int) -> Setup:
    """The set-up of a simulation's nth game: any 252 in a row cover every combination."""
    number, genre = divmod(number, len(tables.GENRES))
    number, length = divmod(number, len(tables.SCENES_AN_ACT))
    number, method = divmod(number, len(tables.METHODS))
    return Setup(
        players=4 + number % 7,
        length=list(tables.SCENES_AN_ACT)[length],
        genre=list(tables.GENRES)[genre],
        method=list(tables.METHODS)[method],
    )


def random_policy(decision: Decision, view: View, random: Random) -> Answer:
    """Any legal answer, written ones and speeches with findings included."""
    if decision.kind == "d20":
        return "roll"
    option = _any_option(decision, random)
    if decision.check is None or random() < 0.6:
        return option
    guess = Guesses(view, random)
    answer = guess.speech(option) if decision.kind == SPEAK else guess.written(decision.kind)
    return answer if is_legal(decision, answer) else option


def _any_option(decision: Decision, random: Random) -> str:
    """Every kind of order is as likely as another, but for two: plays need talk, and survivors."""
    verbs = list(dict.fromkeys(option.partition(":")[0] for option in decision.options))
    verb = pick(verbs + ["floor"] * 4 * ("floor" in verbs), random)
    if verb == "kill" and random() < 0.8:
        verb = "chorus"
    return pick([option for option in decision.options if option.partition(":")[0] == verb], random)


class Guesses:
    """Answers of the right shape, which the rules may still refuse."""

    _LINES = ("O Phoebus, rise", "a grave man", "hey nonny nonny", "to be or not", "fie", "alack")
    _NAMES = ("Florio", "Dorcas", "Phoebus", "Anselm", "Cecily", "Ghost", "Messenger")

    def __init__(self, view: View, random: Random) -> None:
        self.view, self.random = view, random

    def speech(self, move: str) -> Speech:
        lines = self._some(self._LINES, 3)
        findings = [Finding("verse", "|".join(lines), "", "blank verse")]
        for kind in ("wit", "quotation", "allusion"):
            words = self._any(self._LINES)
            findings.append(Finding(kind, words, words, kind))
        return Speech(
            tuple(lines),
            move=move,
            to=self._any([None, *self.view.on_stage]),
            findings=tuple(self._some(findings, 4)),
            unaided=self.random() < 0.9,
        )

    def written(self, kind: str) -> dict[str, Any]:
        view = self.view
        who = self._any([*view.characters] or [""])
        match kind:
            case "setting":
                return {"setting": self._any(list(tables.SETTINGS)), "place": "Illyria"}
            case "locations":
                return {"locations": self._some(("battlefield", "forest", "A mill"), 3)}
            case "character":
                return self._part()
            case "name":
                return {"name": self._any(self._NAMES), "sex": self._any("mf")}
            case "casting":
                modifier = self._any(list(tables.MODIFIERS))
                return self._order(
                    amend={"character": who, **self._part()},
                    add={"seat": self._any(view.players), **self._part()},
                    give={"character": who, "modifier": modifier},
                )
            case "guise":
                return {"alias": self._any(self._NAMES), "scenes": self._some(view.labels, 4)}
            case "title":
                return {"title": view.characters[who].name, "goals": {who: "to thrive"}}
            case "plot":
                return {"scenes": self._scenes(), "rolls": {who: 0}, "meet": [self._company(2)]}
            case "review":
                return {"scenes": self._scenes()}
            case "direct":
                return self._direction(who)
        return self._order(award={"seat": self._any(view.players)}, strike={"point": 1})

    def _direction(self, who: str) -> dict[str, Any]:
        return self._order(
            floor={"character": who, "manner": self._any(("aside", "monologue", "sing"))},
            enter={"characters": self._company(3), "guise": self.random() < 0.5},
            exit={"characters": self._some(self.view.on_stage, 3)},
            minor={"sheet": self.random() < 0.5, "name": self._any(self._NAMES)},
            direction={"text": "Thunder."},
            inform={"text": "A year passes."},
            goal={"character": who, "goal": "to be revenged"},
            plot={"scenes": self._scenes()},
            award={"seat": self._any(self.view.players), "points": 2},
        )

    def _order(self, **orders: dict[str, Any]) -> dict[str, Any]:
        verb = self._any(list(orders))
        return {"do": verb, **orders[verb]}

    def _part(self) -> dict[str, Any]:
        part = {key: self._any(list(CHARTS[key])) for key in self._some(list(CHARTS), 7)}
        return part | {"name": self._any(self._NAMES)} if self.random() < 0.5 else part

    def _scenes(self) -> dict[str, dict[str, Any]]:
        scenes = {}
        for label in self._some(self.view.labels[max(self.view.index, 0) :], 2):
            scene = {
                "location": self._any(("battlefield", "tomb", "")),
                "goal": "They meet.",
                "entrances": [[who] for who in self._company(3)],
                "monologues": self._company(1),
            }
            scenes[label] = {key: scene[key] for key in self._some(list(scene), 4)}
        return scenes

    def _company(self, most: int) -> list[str]:
        return self._some(list(self.view.characters), most)

    def _any(self, choices: Sequence[Any]) -> Any:
        return pick(choices, self.random)

    def _some(self, choices: Sequence[Any], most: int) -> list[Any]:
        return shuffled(choices, self.random)[: int(self.random() * (most + 1))]
