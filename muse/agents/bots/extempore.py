"""Choosing moves in Play Extempore without a story: sensibly, or at random to test the rules."""

from collections.abc import Callable, Sequence
from typing import Any

from muse.engine.extempore import Setup, View, tables
from muse.engine.extempore.characters import CHARTS
from muse.engine.kernel import (
    SPEAK,
    Answer,
    Decision,
    Finding,
    IllegalAnswerError,
    Speech,
    pick,
    shuffled,
)

Random = Callable[[], float]

_TURNS_EACH = 2
_QUARREL = 0.06
"""How often a turn on the floor becomes a challenge."""


def bot(decision: Decision, view: View, random: Random) -> Answer:
    """A sensible answer to any decision; where it must speak, it only moves."""
    options = decision.options
    match decision.kind:
        case "casting":
            return _cast(decision, view, random)
        case "disguise":
            return "roll" if view.genre == "comedy" else "none"
        case "title" | "vote" | "ballot":
            return pick(options, random)
        case "verdict" if options[0] in view.characters:
            return _likelier_winner(decision, view)
        case "direct":
            return _direct(decision, view)
        case "speak":
            return _move(decision, view, random)
    return options[0]


def _cast(decision: Decision, view: View, random: Random) -> str:
    """Rule 3.1: remake the rolled characters who keep the cast from suiting its genre."""
    if decision.detail("suits"):
        return "done"
    ranks = [major.rank for major in view.majors]
    misfits = [
        major.id
        for major in view.majors
        if "rank" not in major.fixed
        and (
            ranks.count(major.rank) > 1
            if view.genre == "comedy"
            else major.standing < tables.GENTLE
        )
    ]
    return f"remake:{pick(misfits, random)}" if misfits else "done"


def _likelier_winner(decision: Decision, view: View) -> str:
    fighters = [view.characters[who] for who in decision.detail("fighters")]
    duel = decision.detail("fight") == "duel"
    return max(fighters, key=lambda fighter: fighter.duel if duel else fighter.wits).id


def _direct(decision: Decision, view: View) -> str:
    """Follow The Plot, find a part for idle Players, and give everyone the floor in turn."""
    options, turns = decision.options, decision.detail("turns")
    if len(view.on_stage) == 1 and view.on_stage[0] in view.owed:
        return f"monologue:{view.on_stage[0]}"
    speakers = [who for who in view.on_stage if f"floor:{who}" in options]
    quietest = min(speakers, key=lambda who: turns.get(who, 0), default=None)
    if quietest and quietest not in turns:
        return f"floor:{quietest}"
    if "enter" in options:
        return "enter"
    playing = {view.characters[who].seat for who in (*view.on_stage, *turns)}
    idle = decision.detail("idle")
    if idle and playing.isdisjoint(idle):
        return "minor"
    if "bodies" in options:
        return "bodies"
    if quietest and turns[quietest] < _TURNS_EACH and len(view.on_stage) > 1:
        return f"floor:{quietest}"
    return "end"


def _move(decision: Decision, view: View, random: Random) -> str:
    options = decision.options
    # Duels wait for the fourth act, so that there is a cast left to play the fifth.
    late = view.scene is not None and view.scene.act >= 4
    if decision.detail("occasion") == "answer":
        deadly = decision.detail("fight") == "duel" and view.genre in tables.DEADLY_GENRES
        return "talk" if deadly and not late else "accept"
    fights = [fight for fight in ("wit", "duel")[: 1 + late] if fight in options]
    if fights and not decision.detail("manner") and random() < _QUARREL:
        return pick(fights, random)
    return options[0]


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
    try:
        decision.refuse_if_illegal(answer)
    except IllegalAnswerError:
        return option
    return answer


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
