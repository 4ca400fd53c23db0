"""Play Extempore in words: what happened, what is asked, and how things stand."""

from muse.render.games.extempore.events import commentary
from muse.render.games.extempore.questions import question
from muse.render.games.extempore.standing import plot, score, sheet, status

__all__ = ["commentary", "plot", "question", "score", "sheet", "status"]
