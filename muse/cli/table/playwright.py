"""A person as Playwright, before the play: each part of the set-up, chosen or rolled."""

from collections.abc import Mapping
from typing import Any

from rich.text import Text

from muse.cli.table import casting, menu
from muse.cli.table.choosing import Form, play_written
from muse.cli.table.table import Table
from muse.engine.extempore.tables import SETTINGS
from muse.engine.kernel import Answer

_STORY, _WRITE = "story", "write"


def _offer(table: Table, own: Mapping[str, str], story: str = "") -> str | None:
    """Play one of the game's options or the story's advice; or return one of our `own`."""
    question, advice = table.question(), table.session.suggest()
    options = question.options | dict(own)
    if isinstance(advice, dict):
        options = {_STORY: story or "As Muse suggests", **options}
    default = advice if isinstance(advice, str) else _STORY
    choice = table.desk.choose(question.prompt, options, default, table.board(question))
    if choice in own:
        return choice
    table.answer(advice if choice == _STORY else choice)
    return None


def _advice(table: Table) -> dict[str, Any]:
    advice = table.session.suggest()
    return advice if isinstance(advice, dict) else {}


def _setting(table: Table) -> None:
    def write() -> Answer:
        place = table.desk.write("Where?")
        lands = {land: row.words for land, row in SETTINGS.items()}
        land = table.desk.choose("Which is it most like?", lands, "fictitious")
        return {"setting": land, "place": place}

    if _offer(table, {_WRITE: "A place of my own"}, _advice(table).get("place", "")):
        play_written(table, write)


def _locations(table: Table) -> None:
    def write() -> Answer:
        typed = table.desk.write("Name up to five, with commas between; the rest are rolled.")
        return {"locations": [place.strip() for place in typed.split(",") if place.strip()]}

    suggested = ", ".join(_advice(table).get("locations", ()))
    if _offer(table, {_WRITE: "Name them myself"}, suggested and f"As Muse suggests: {suggested}"):
        play_written(table, write)


def _title(table: Table) -> None:
    advice, desk = _advice(table), table.desk

    def write() -> Answer:
        fixed, page = table.decision.about or {}, {}
        if not fixed["title"]:
            page["title"] = desk.write("What is its title?", advice.get("title", ""))
        told = advice.get("argument", "")
        if not fixed["argument"]:
            page["argument"] = desk.write("Tell the story, in your own words.", told)
        if page.get("argument", told) == told:
            return {key: advice[key] for key in advice if key != "protagonist"} | page
        if not table.session.has_model:
            table.screen.say(
                "The understudy cannot follow a story of your own, so the other parts will keep "
                "to Muse's plots; a model (--model) can.",
                "warning",
            )
        majors = table.view.majors
        goals = {
            one.id: desk.write(f"What does {one.name} want? Enter for none.") for one in majors
        }
        return page | {"goals": {who: goal for who, goal in goals.items() if goal}}

    story = ": ".join(filter(None, (advice.get("title"), advice.get("argument"))))
    if _offer(table, {_WRITE: "Write my own title or story"}, story):
        play_written(table, write)


def _plot(table: Table) -> None:
    _offer(table, {}, "As the story needs; I can change any scene afterwards")


def _review(table: Table) -> None:
    show_plot(table)
    if _offer(table, {_WRITE: "Change a scene"}):
        play_written(table, lambda: {"scenes": written_scene(table)})


def show_plot(table: Table) -> None:
    screen = table.screen
    rows = table.words.plot(table.view, table.names)
    screen.show([Text(), *screen.rule("The Plot", "heading"), *screen.rows(rows)])


def written_scene(table: Table) -> dict[str, Any]:
    """One scene of The Plot that is still to be played, with what the Playwright changes in it."""
    view, desk = table.view, table.desk
    scenes = {scene.label: scene for scene in view.plot[max(view.index, 0) :]}
    labels = {label: f"{label} {scene.where}" for label, scene in scenes.items()}
    scene = scenes[desk.choose("Which scene?", labels, None)]
    names = {who: one.name for who, one in view.characters.items()}

    def listed(group: list[str], joint: str) -> str:
        return joint.join(names[who] for who in group)

    def ids(typed: str, joint: str) -> list[str]:
        return [menu.named(name, names) for name in typed.split(joint) if name.strip(" -")]

    were = {
        "location": scene.where,
        "goal": scene.goal,
        "entrances": ", ".join(listed(group, " + ") for group in scene.entrances),
        "monologues": listed(scene.monologues, ", "),
    }
    questions = {
        "location": "Where is it?",
        "goal": "What must happen in it?",
        "entrances": "Who enters, in order? Join those who come on together with +.",
        "monologues": "Who has a monologue? Type - for nobody.",
    }
    typed = {key: desk.write(questions[key], were[key]) for key in were}
    changes: dict[str, Any] = {key: words for key, words in typed.items() if words != were[key]}
    if "entrances" in changes:
        changes["entrances"] = [ids(group, "+") for group in changes["entrances"].split(",")]
    if "monologues" in changes:
        changes["monologues"] = ids(changes["monologues"], ",")
    return {scene.label: changes}


def written_character(table: Table, who: str) -> Answer:
    character = table.view.characters[who]
    part = casting.name_and_sex(table.desk, character.name, character.sex)
    if (
        table.desk.choose("And the sheet?", {"keep": "Keep it", "new": "Choose anew"}, "keep")
        == "new"
    ):
        part |= casting.qualities(table.desk)
    return {"do": "amend", "character": who, **part}


FORMS: dict[str, Form] = {
    "setting": _setting,
    "locations": _locations,
    "title": _title,
    "plot": _plot,
    "review": _review,
}
