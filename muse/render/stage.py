"""Who is on the stage, and how an editor words their coming and going."""

from collections.abc import Mapping, Sequence

from muse.render.script import Character, Direction
from muse.wording import capitalised, listed, one_line


class Stage:
    def __init__(self, cast: Mapping[str, Character]) -> None:
        self.cast = cast
        self.present: list[str] = []
        """The living who are on, in order of entry."""
        self.dead: set[str] = set()
        self.aliases: dict[str, str] = {}
        self.last_speaker: str | None = None
        self._seen: set[str] = set()

    def name(self, character: str) -> str:
        known = self.cast.get(character)
        return known.name if known else one_line(character).title()

    def clear(self) -> list[Direction]:
        """End a scene."""
        directions = self.exit(self.present)
        self._seen.clear()
        self.last_speaker = None
        return directions

    def enter(self, characters: Sequence[str]) -> list[Direction]:
        arrivals = [each for each in dict.fromkeys(characters) if each not in self.present]
        living = [each for each in arrivals if each not in self.dead]
        bodies = [each for each in arrivals if each in self.dead]
        directions = []
        if living:
            verb = "Re-enter" if self._seen.issuperset(living) else "Enter"
            names = listed([self._as_dressed(each) for each in living])
            directions.append(Direction(f"{verb} {names}.", "entrance", tuple(living)))
        if bodies:
            wording = "body of {} is" if len(bodies) == 1 else "bodies of {} are"
            text = f"The {wording.format(self._names(bodies))} carried in."
            directions.append(Direction(text, "entrance", tuple(bodies)))
        self.present += living
        self._seen.update(living)
        return directions

    def exit(self, characters: Sequence[str]) -> list[Direction]:
        leaving = [each for each in self.present if each in characters]
        self.present = [each for each in self.present if each not in leaving]
        if not leaving:
            return []
        if len(leaving) == 1:
            text = "Exit." if leaving[0] == self.last_speaker else f"Exit {self._names(leaving)}."
        elif not self.present:
            text = "Exeunt."
        elif len(self.present) < len(leaving):
            text = f"Exeunt all but {self._names(self.present)}."
        else:
            text = f"Exeunt {self._names(leaving)}."
        self.last_speaker = None
        return [Direction(text, "exit", tuple(leaving))]

    def die(self, character: str) -> list[Direction]:
        self.dead.add(character)
        seen = character in self.present
        if seen:
            self.present.remove(character)
        return self._business(character, "dies" if seen else "dies, offstage")

    def disguise(self, character: str, alias: str) -> list[Direction]:
        """A change made offstage shows at the next entrance."""
        changed = self.aliases.get(character) != alias
        self.aliases[character] = alias
        if changed and character in self.present:
            return self._business(character, f"puts on a disguise, as {alias}")
        return []

    def unmask(self, character: str, revealed: bool) -> list[Direction]:
        """Unless it is `revealed`, this is only a change of clothes that nobody sees."""
        worn = self.aliases.pop(character, None)
        if not (worn and revealed and character in self.present):
            return []
        known = self.cast.get(character)
        possessive = "her" if known and known.sex == "f" else "his"
        return self._business(character, f"throws off {possessive} disguise")

    def delivery(self, speaker: str, manner: str, to: str | None) -> str:
        """What a reader must be told of how a speech is given, and no more."""
        others = [each for each in self.present if each != speaker]
        if manner == "aside" and to and to in others:
            return f"Aside to {self.name(to)}"
        if manner == "aside" or (manner == "monologue" and others):
            return "Aside"
        if manner in ("song", "dying"):
            return "Sings" if manner == "song" else "Dying"
        # A reply needs no pointing out, nor does talk between two.
        if to and to in others and len(others) > 1 and to != self.last_speaker:
            return f"To {self.name(to)}"
        return ""

    def _business(self, character: str, deed: str) -> list[Direction]:
        return [Direction(f"{capitalised(self.name(character))} {deed}.", "business", (character,))]

    def _names(self, characters: Sequence[str]) -> str:
        return listed([self.name(each) for each in characters])

    def _as_dressed(self, character: str) -> str:
        alias = self.aliases.get(character)
        return f"{self.name(character)} (disguised as {alias})" if alias else self.name(character)
