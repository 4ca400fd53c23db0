"""What one seat knows of a game of The Great Bard."""

from dataclasses import dataclass, field

from muse.engine.bard.board import Board
from muse.engine.bard.changes import CHANGES
from muse.engine.kernel import Event


@dataclass(slots=True)
class BardView:
    seat: str | None
    board: Board = field(default_factory=Board)
    hidden: list[str] = field(default_factory=list)
    """This seat's face-down cards."""
    endings: dict[str, str] = field(default_factory=dict)
    """The ending archetypes that this seat has been shown in private, its own among them."""

    def see(self, event: Event) -> None:
        kind, data = event.kind, event.data
        if change := CHANGES.get(kind):
            change(self.board, data)
        if kind == "deal":
            self.hidden = []
        elif kind == "hand":
            self.hidden += data["cards"]
        elif kind == "secret":
            self.endings[data["role"]] = data["ending"]
        elif kind in ("show", "card") and data["seat"] == self.seat:
            turned = data.get("cards") or [data["card"]]
            self.hidden = [card for card in self.hidden if card not in turned]
