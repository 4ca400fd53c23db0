"""What one seat knows of a game of One-and-Thirty."""

from dataclasses import dataclass, field

from muse.engine.kernel import Event
from muse.engine.thirty_one.state import Note


@dataclass(slots=True)
class ThirtyOneView:
    seat: str | None
    notes: dict[str, Note] = field(default_factory=dict)
    shown: dict[str, str] = field(default_factory=dict)
    """Each player's face-up card, in playing order."""
    held: dict[str, int] = field(default_factory=dict)
    """How many cards each player holds."""
    cards: list[str] = field(default_factory=list)
    """This seat's whole hand."""

    def see(self, event: Event) -> None:
        data = event.data
        match event.kind:
            case "deal":
                self.shown = dict(data["shown"])
                self.held = dict.fromkeys(data["order"], 3)
                self.cards = [self.shown[self.seat]] if self.seat in self.shown else []
                self.notes = self.notes or {seat: Note() for seat in data["order"]}
            case "hand":
                self.cards += data["cards"]
            case "draw":
                self.held[data["seat"]] += 1
            case "corner":
                self.notes[data["seat"]].folded = data["folded"]
            case "rebuy":
                self.notes[data["seat"]] = Note(rebought=True)
            case "out":
                self.notes[data["seat"]].out = True
