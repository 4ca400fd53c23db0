"""The players of One-and-Thirty, their wager notes and their cards."""

from dataclasses import dataclass, field

from muse.engine.kernel import player_seats
from muse.errors import UsageError

FEWEST_PLAYERS, MOST_PLAYERS = 2, 8
CORNERS = 4


@dataclass(slots=True)
class Setup:
    players: int
    length: str = "short"
    """Every game runs until one player is left, whatever the length."""

    def __post_init__(self) -> None:
        if not FEWEST_PLAYERS <= self.players <= MOST_PLAYERS:
            raise UsageError(
                f"One-and-Thirty takes {FEWEST_PLAYERS} to {MOST_PLAYERS} players, "
                f"not {self.players}."
            )


@dataclass(slots=True)
class Note:
    """A player's wager."""

    folded: int = 0
    rebought: bool = False
    out: bool = False


@dataclass(slots=True)
class State:
    notes: dict[str, Note]
    dealer: str
    hands_played: int = 0
    hands: dict[str, list[str]] = field(default_factory=dict)
    stock: list[str] = field(default_factory=list)

    def still_in(self) -> list[str]:
        return [seat for seat, note in self.notes.items() if not note.out]


def new_state(setup: Setup) -> State:
    seats = player_seats(setup.players)
    return State({seat: Note() for seat in seats}, dealer=seats[-1])
