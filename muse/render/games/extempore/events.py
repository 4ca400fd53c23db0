"""One plain sentence for each event of the game."""

from collections.abc import Mapping
from typing import Any

from muse.engine.extempore.tables import METHODS
from muse.engine.kernel import Event
from muse.render.games.extempore.terms import FIGHTS, Names, points, sentence

_DECLINED = {
    "flee": "{0} flees from {1}, and there is no fight.",
    "talk": "{0} talks {1} out of the fight.",
    "withdraw": "{0} will not fight a duel with {1}, and lets the quarrel drop.",
}
_UNPAID = {"wit": "jest"}


def commentary(event: Event, names: Mapping[str, str]) -> str | None:
    """None for an event that the script shows already, or that needs no remark."""
    data, name = event.data, Names(names)
    return (
        _of_the_staging(event.kind, data, name)
        or _of_fights(event.kind, data, name)
        or _of_points(event.kind, data, name)
    )


def _of_the_staging(kind: str, data: dict[str, Any], name: Names) -> str | None:
    match kind:
        case "roll" if "seat" in data:
            return f"{name(data['seat'])} rolls {data['die']}: {data['result']}."
        case "roll":
            return f"The roll for the {data['purpose']} is {data['die']}: {data['result']}."
        case "guise":
            scenes = ", ".join(data["scenes"])
            return f"{name(data['character'])} is to go disguised as {data['alias']} in {scenes}."
        case "goal" if data["goal"]:
            return sentence(f"{name(data['character'])}'s goal: {data['goal']}")
        case "ruling":
            return str(data["text"])
    return None


def _of_fights(kind: str, data: dict[str, Any], name: Names) -> str | None:
    fight = FIGHTS.get(data.get("fight", ""))
    match kind:
        case "challenge":
            return f"{name(data['challenger'])} challenges {name(data['opponent'])} to a {fight}."
        case "declined":
            return _DECLINED[data["how"]].format(name(data["character"]), name(data["opponent"]))
        case "scuttled":
            return "The duel comes to nothing: only histories and tragedies draw blood."
        case "fight_roll":
            die = f"{data['die']}{' on a real die' if data['real'] else ''}"
            return (
                f"{name(data['character'])} rolls {die}, "
                f"with a modifier of {data['modifier']:+d}: {data['total']}."
            )
        case "vote":
            return f"{name(data['seat'])} votes for {name(data['choice'])}."
        case "fight":
            return (
                f"{name(data['winner'])} beats {name(data['loser'])} in the {fight}, "
                f"as decided by {METHODS[data['method']].words}."
            )
    return None


def _of_points(kind: str, data: dict[str, Any], name: Names) -> str | None:
    match kind:
        case "point":
            quoted = data["words"] and data["kind"] != "verse"
            words = (
                f" (“{data['words']}”)" if quoted and data["words"] not in data["reason"] else ""
            )
            return sentence(
                f"{points(data['points'])} to {name(data['seat'])}, making {data['total']}: "
                f"{data['reason']}{words}"
            )
        case "no_point":
            what = _UNPAID.get(data["kind"], data["kind"])
            return f"No point to {name(data['seat'])} for the {what}: {data['why']}."
        case "strike":
            return (
                f"The Playwright strikes {points(data['points'])} from {name(data['seat'])} "
                f"({data['reason']}), leaving {data['total']}."
            )
        case "ballot":
            return f"{name(data['seat'])} finds {name(data['choice'])} the most Shakespearean."
        case "end":
            return str(data["summary"])
    return None
