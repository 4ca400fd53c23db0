"""The one driver: it runs any game's phases, one answer at a time."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Generic, Protocol, TypeVar

from muse.engine.kernel.chance import Chance, Outcome
from muse.engine.kernel.decision import (
    SPEAK,
    Answer,
    Decision,
    IllegalAnswerError,
    StaleAnswerError,
    Steps,
)
from muse.engine.kernel.event import Event, EventLog
from muse.engine.kernel.speech import Speech

State = TypeVar("State")


class View(Protocol):
    """What one seat knows, built from nothing but the events that it may see."""

    def see(self, event: Event) -> None: ...


@dataclass(frozen=True, slots=True)
class Phase(Generic[State]):
    """A stretch of play that starts from the state alone."""

    name: str
    """Unique within a game: it seeds the phase's chance."""
    play: Callable[[State, Chance, EventLog], Steps[None]]


@dataclass(frozen=True, slots=True)
class Rules(Generic[State]):
    """Everything that the driver needs to know of a game."""

    state_type: type[State]
    next_phase: Callable[[State], Phase[State] | None]
    new_view: Callable[[str | None], View]
    check_invariants: Callable[[State], None]
    """Raises `AssertionError` on a state that the rules should never reach."""


class Game(Generic[State]):
    """A game in progress. To resume one, pass a checkpoint's state, events and turn."""

    def __init__(
        self,
        rules: Rules[State],
        state: State,
        seed: int,
        *,
        events: Iterable[Event] = (),
        turn: int = 0,
        on_checkpoint: Callable[["Game[State]"], None] | None = None,
    ) -> None:
        """`on_checkpoint` is called before each phase starts, while the state is the whole game."""
        self.rules = rules
        self.state = state
        self.seed = seed
        self.events = EventLog(events)
        self.outcomes: list[Outcome] = []
        self.turn = turn
        """How many answers have been accepted: the id of the open decision."""
        self.decision: Decision | None = None
        """The open decision, or None once the game is over."""
        self._on_checkpoint = on_checkpoint
        self._views: dict[str | None, tuple[View, int]] = {}
        self._start_next_phase()

    def answer(self, answer: Answer, turn: int | None = None) -> None:
        """Play an answer, or raise `IllegalAnswerError` and change nothing.

        A speech's move alone, as a string, is that move made in silence.
        """
        decision = self.decision
        if decision is None:
            raise IllegalAnswerError("The game is over.")
        if turn is not None and turn != self.turn:
            raise StaleAnswerError("That answers an earlier question; the game has moved on.")
        decision.refuse_if_illegal(answer)
        if decision.kind == SPEAK and isinstance(answer, str):
            answer = Speech(move=answer)
        self.turn += 1
        try:
            self.decision = self._steps.send(answer)
        except StopIteration:
            self._start_next_phase()

    def view(self, seat: str | None) -> View:
        """A seat's view, brought up to date. None is a spectator's."""
        view, seen = self._views.get(seat) or (self.rules.new_view(seat), 0)
        for event in self.events[seen:]:
            if event.seen_by(seat):
                view.see(event)
        self._views[seat] = view, len(self.events)
        return view

    def _start_next_phase(self) -> None:
        self.decision = None
        while self.decision is None and (phase := self.rules.next_phase(self.state)):
            if self._on_checkpoint:
                self._on_checkpoint(self)
            chance = Chance(self.seed, phase.name, self.outcomes)
            self._steps = phase.play(self.state, chance, self.events)
            self.decision = next(self._steps, None)
