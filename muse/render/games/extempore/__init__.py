"""Play Extempore in words: its events, its questions and its sheets."""

from muse.render.games.extempore.events import commentary
from muse.render.games.extempore.questions import question
from muse.render.games.extempore.sheets import plot, score, sheet, status

__all__ = ["commentary", "plot", "question", "score", "sheet", "status"]
