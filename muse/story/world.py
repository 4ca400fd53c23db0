"""What is true in a play, and who knows it. Both games keep one of these."""

from dataclasses import dataclass, field
from typing import Literal

from muse.engine.kernel import Event, Speech
from muse.story.cue import Figure, Heard, line_key

REMEMBERED_SPEECHES = 12
CLOWN = 4
"""The highest standing that speaks prose."""


@dataclass(slots=True)
class Character:
    id: str
    name: str = ""
    description: str = ""
    sex: Literal["m", "f"] = "m"
    seat: str | None = None
    minor: bool = False
    standing: int = 10
    humour: str = ""
    epithet: str = ""
    want: str = ""
    bonds: str = ""
    foes: list[str] = field(default_factory=list)
    alive: bool = True
    alias: str = ""
    """The assumed name, while the disguise is worn."""

    @property
    def is_clown(self) -> bool:
        return self.standing <= CLOWN

    def figure(self) -> Figure:
        return Figure(self.id, self.name, self.description, self.sex, self.standing, self.epithet)

    def as_seen_by(self, viewer: str) -> Figure:
        if self.alias and viewer != self.id:
            return Figure(self.id, self.alias, "a stranger", self.sex, epithet="the stranger")
        return self.figure()


@dataclass(slots=True)
class Fact:
    text: str
    knowers: list[str] = field(default_factory=list)
    public: bool = False
    """Known to everybody, even those who were not there."""
    telltales: list[str] = field(default_factory=list)
    shown: bool = True
    """Whether the audience has learnt it."""
    invented_by: str = ""
    """The character whose person or model made it up."""

    def known_to(self, character: str) -> bool:
        return self.public or character in self.knowers


@dataclass(slots=True)
class Utterance:
    speaker: str
    name: str
    lines: list[str]
    witnesses: list[str]
    by_person: bool


@dataclass(slots=True)
class World:
    title: str = ""
    genre: str = ""
    setting: str = ""
    premise: str = ""
    argument: str = ""
    """The story as planned, secrets and all."""
    characters: dict[str, Character] = field(default_factory=dict)
    facts: dict[str, Fact] = field(default_factory=dict)
    act: int = 0
    location: str = ""
    goal: str = ""
    stage: list[str] = field(default_factory=list)
    recent: list[Utterance] = field(default_factory=list)
    said: list[str] = field(default_factory=list)
    used: list[str] = field(default_factory=list)
    """The ids of the common passages that have been spoken."""
    turn: int = 0

    def see(self, event: Event) -> None:
        """Follow the events that every game announces."""
        data = event.data
        match event.kind:
            case "play":
                for key in ("title", "genre", "setting"):
                    setattr(self, key, data.get(key) or getattr(self, key))
            case "character":
                character = self.characters.setdefault(data["id"], Character(data["id"]))
                for key in data.keys() & {"name", "description", "sex", "seat", "minor"}:
                    if data[key] is not None:
                        setattr(character, key, data[key])
            case "scene":
                self.act = data["act"] or self.act
                self.location, self.goal = data.get("location", ""), data.get("goal", "")
                self.stage, self.recent = [], []
            case "enter":
                self.stage += [who for who in data["characters"] if who not in self.stage]
            case "exit":
                self.stage = [who for who in self.stage if who not in data["characters"]]
            case "death":
                dead = self.characters[data["character"]]
                dead.alive = False
                self.stage = [who for who in self.stage if who != dead.id]
                self.facts[f"dead {dead.id}"] = Fact(f"{dead.name} is dead.", public=True)
            case "disguise":
                self.characters[data["character"]].alias = data["alias"]
            case "unmask":
                self.characters[data["character"]].alias = ""
            case "speech":
                self._hear(event)

    def note(self, answer: object) -> None:
        """Count an answer, and remember the passages that it spent."""
        self.turn += 1
        if isinstance(answer, Speech):
            self.used += [s for s in answer.notes.get("sources", ()) if s not in self.used]

    def make_known(self, fact_id: str, to: list[str]) -> None:
        fact = self.facts.pop(fact_id)
        fact.knowers += [who for who in to if who not in fact.knowers]
        fact.shown = True
        self.facts[fact_id] = fact  # Last, as the freshest.

    def known_to(self, character: str) -> tuple[str, ...]:
        return tuple(fact.text for fact in self.facts.values() if fact.known_to(character))

    def hidden_from(self, character: str) -> tuple[str, ...]:
        """The telltales of every fact that a character does not know."""
        unknown = (fact for fact in self.facts.values() if not fact.known_to(character))
        return tuple(phrase for fact in unknown for phrase in fact.telltales)

    def heard_by(self, character: str) -> tuple[Heard, ...]:
        return tuple(
            Heard(utterance.name, tuple(utterance.lines), utterance.by_person)
            for utterance in self.recent
            if character in utterance.witnesses or character not in self.characters
        )

    def _hear(self, event: Event) -> None:
        data, speaker = event.data, event.data["speaker"]
        private = data["manner"] in ("aside", "monologue", "chorus")
        witnesses = [speaker] if private else [speaker, *self.stage]
        if data["manner"] == "aside" and data["to"] in self.stage:
            witnesses.append(data["to"])
        character = self.characters.get(speaker)
        name = (character.alias or character.name) if character else speaker.title()
        by_person = data["voice"] == "human"
        self.recent.append(Utterance(speaker, name, list(data["lines"]), witnesses, by_person))
        del self.recent[:-REMEMBERED_SPEECHES]
        self.said += map(line_key, data["lines"])
