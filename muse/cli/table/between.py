"""Between two speeches of Play Extempore, when people may cut in on an AI Playwright."""

from rich.text import Text

from muse.cli.table import menu
from muse.cli.table.desk import SLIPS, Command
from muse.cli.table.speaking import Floor
from muse.cli.table.table import Changed, Table
from muse.engine.kernel import SPEAK
from muse.errors import UsageError
from muse.session.seating import PLAYWRIGHT

_MOVES = (
    Command("/challenge [NAME]", "challenge someone to a duel or a battle of wits"),
    Command("/exit", "leave the stage"),
    Command("/aside", "speak to the audience, unheard by the others"),
    Command("/sing", "sing"),
)


def is_between(table: Table) -> bool:
    decision = table.session.decision
    return decision is not None and decision.kind == "direct"


def pause(table: Table) -> None:
    """A breath in a run of AI speeches. A person who is on stage may take the floor instead."""

    def cut_in(typed: str) -> None:
        if typed:
            who, _ = _speaker(table, "")
            floor = _take_floor(table, who, typed)
            if not floor.done:
                table.hand_over()
                floor.hold()

    if _may_speak(table, people=True):
        table.pause("Enter to go on, or type to cut in", cut_in, _MOVES)
    elif _in_the_wings(table):
        table.pause("Enter to go on, or /enter to come on", offered=[_entrance(table)])
    else:
        table.pause()


def _in_the_wings(table: Table) -> dict[str, str]:
    """People's major characters who could come on now."""
    if not is_between(table):
        return {}
    return {
        one.id: one.name
        for one in table.session.view(None).majors
        if one.seat in table.session.people and f"enter:{one.id}" in table.decision.options
    }


def _entrance(table: Table) -> Command:
    def come_on(name: str) -> None:
        waiting = _in_the_wings(table)
        if not waiting:
            raise UsageError("Nobody's character can come on just now.")
        who, *others = waiting
        if name:
            who = menu.named(name, waiting)
        elif others:
            who = table.desk.choose("Who comes on?", waiting, who)
        table.answer(f"enter:{who}")
        if not table.projected and f"floor:{who}" in table.decision.options:
            table.answer(f"floor:{who}")
        raise Changed

    return Command("/enter [NAME]", "bring your character on", come_on)


def _take_floor(table: Table, who: str, typed: str) -> Floor:
    """If what was typed will not do, the floor is still theirs, and is asked for as usual."""
    table.answer(f"floor:{who}")
    floor = Floor(table)
    try:
        floor.read(typed)
    except SLIPS as error:
        table.screen.say(str(error), "warning")
        raise Changed from None
    return floor


def _may_speak(table: Table, people: bool) -> dict[str, str]:
    """The characters, people's or AIs', who could be given the floor now."""
    if not is_between(table):
        return {}
    view, seats = table.session.view(None), table.session.people
    return {
        who: view.characters[who].name
        for who in view.on_stage
        if f"floor:{who}" in table.decision.options
        and (view.characters[who].seat in seats) == people
    }


def _speaker(table: Table, typed: str) -> tuple[str, str]:
    """Whose words these are: "Kate: she begs him to stay" names her."""
    speakers = _may_speak(table, people=True)
    if not speakers:
        raise UsageError("None of your characters can speak just now; Space goes on.")
    name, colon, words = typed.partition(":")
    if colon and (who := menu.leading_name(name, speakers)[0]):
        return who, words.strip()
    first, *others = speakers
    return table.desk.choose("Who is speaking?", speakers, first) if others else first, typed


class Projector:
    """Spoken mode: one speech on the screen, and the room talks until somebody presses a key."""

    def __init__(self, table: Table) -> None:
        self.table, self.session, self.screen = table, table.session, table.screen

    def wait(self) -> None:
        """Stand still after a speech, or when people are on stage to talk; return at a key."""
        turns = self.session.history.turns
        if not (turns[-1].speech or _may_speak(self.table, people=True)):
            return
        while not self._ask():
            self.enter_awards()
            self.table.narrate()

    def _ask(self) -> bool:
        table, view = self.table, self.session.view(None)
        cues = dict(zip("123456789", _may_speak(table, people=False).items(), strict=False))
        upcoming = table.decision.detail("next") if is_between(table) else None
        rows = [("Next to enter", ", ".join(map(view.name, upcoming)))] if upcoming else []
        people = self.session.people
        parts = [f"{people[one.seat]} is {one.name}" for one in view.majors if one.seat in people]
        rows += [("Parts", ", ".join(parts))] if parts else []
        keys = ["Space cues the next AI"]
        keys += [f"{key} cues {name}" for key, (_, name) in cues.items()]
        keys += ["+ awards a point"] * view.formal
        panel = table.board(more=rows) + self.screen.wrap(" · ".join(keys), "question")
        if _may_speak(table, people=True):
            panel += self.screen.wrap(
                "Type the gist of what was said, for an answer to it.", "note"
            )
        self.session.prepare()

        offered = [*_MOVES, _entrance(table)]

        def read(typed: str) -> bool:
            if typed == "+":
                self.award()
                return False
            if typed in cues:
                self.screen.turn_page()
                table.answer(f"floor:{cues[typed][0]}")
            elif typed:
                self._say(typed)
            else:
                self.screen.turn_page()
            return True

        return table.desk.ask(panel, read, keys=[" ", "+", *cues], offered=offered)

    def enter_awards(self) -> None:
        """The rules take points only between speeches, and not in the middle of a fight."""
        table = self.table
        while table.customs.awards and (decision := self.session.decision):
            seat, *later = table.customs.awards
            if f"award:{seat}" not in decision.options:
                return
            self.session.answer({"do": "award", "seat": seat, "reason": "the table's award"})
            table.adopt(awards=later)

    def passes_unasked(self) -> bool:
        """People's ordinary talk has been had already, while the screen stood still."""
        decision = self.table.decision
        talk = decision.kind == SPEAK and decision.detail("occasion") == "talk"
        return talk and PLAYWRIGHT not in self.session.people

    def _say(self, typed: str) -> None:
        table = self.table
        who, words = _speaker(table, typed)
        _take_floor(table, who, words)
        self.screen.turn_page()

    def award(self) -> None:
        table = self.table
        players = self.session.view(None).players
        if not self.session.view(None).formal:
            raise UsageError("Nobody scores in an informal game.")
        seats = dict(zip("1234567890", players, strict=False))
        names = {seat: table.names[seat] for seat in players}
        keys = " · ".join(f"{key} {names[seat]}" for key, seat in seats.items())
        panel = [Text(), *self.screen.wrap(f"A point to whom? {keys}", "question")]

        def read(typed: str) -> str | None:
            return seats.get(typed) or (menu.named(typed, names) if typed else None)

        if seat := table.desk.ask(panel, read, keys=[*seats]):
            table.adopt(awards=[*table.customs.awards, seat])
            if f"award:{seat}" not in table.decision.options:
                self.screen.say(f"{names[seat]}'s point will be entered after this.", "point")
