"""One-and-Thirty, the tavern game within Michael Wenman's The Great Bard."""

from muse.engine.kernel import Rules
from muse.engine.thirty_one.hand import check_invariants, next_phase
from muse.engine.thirty_one.state import Setup, State, new_state
from muse.engine.thirty_one.view import ThirtyOneView

RULES = Rules(State, next_phase, ThirtyOneView, check_invariants)

__all__ = ["RULES", "Setup", "State", "ThirtyOneView", "new_state"]
