"""Whole games of The Great Bard."""

from muse.engine.bard import RULES, Setup, new_state
from muse.engine.kernel import Game, pick, stream


def new_game(seed=0, players=4, length="short", **fixed):
    return Game(RULES, new_state(Setup(players, length, **fixed)), seed)


def play_randomly(game):
    """Yields each decision before answering it."""
    random = stream(game.seed, "test")
    while decision := game.decision:
        yield decision
        game.answer(pick(decision.options, random))


def finished(seed=0, players=4, length="short", **fixed):
    """A finished game, and every decision that it asked."""
    game = new_game(seed, players, length, **fixed)
    return game, list(play_randomly(game))


def advance(game, kind):
    """Take first options up to a kind of decision."""
    while game.decision.kind != kind:
        game.answer(game.decision.options[0])
    return game.decision


def events(game, kind):
    return [event.data for event in game.events if event.kind == kind]
