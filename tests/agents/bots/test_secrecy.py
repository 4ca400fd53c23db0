"""Hidden means hidden: redeal all that a seat cannot see, and nothing of the seat's changes."""

import json
import re
from dataclasses import replace

from hypothesis import assume, given, settings
from hypothesis import strategies as st

from muse.agents.bots import DIFFICULTIES, bot_for
from muse.engine import bard, thirty_one
from muse.engine.bard.hooks import ENDING
from muse.engine.cards import PACK
from muse.engine.kernel import SPEAK, Game, pick, shuffled, stream
from muse.render.games import bard as bard_words
from muse.render.games import thirty_one as tavern_words
from tests.engine.bard.rehearsal import asking_everything

seeded = settings(derandomize=True, max_examples=40, deadline=None, database=None)


class Redealt:
    """The same shuffles, but for the items that a seat never sees: those change places."""

    def __init__(self, chance, seen, endings):
        self.chance, self.seen, self.endings = chance, seen, endings

    def shuffle(self, purpose, items):
        order = self.chance.shuffle(purpose, items)
        if purpose == "endings":
            return self.endings
        if "deck" not in purpose:
            return order
        unseen = iter(shuffled([one for one in order if one not in self.seen], stream(purpose)))
        return [one if one in self.seen else next(unseen) for one in order]


def with_redeal(rules, seen, endings=()):
    def next_phase(state):
        phase = rules.next_phase(state)
        cards = seen.get(phase.name, set())
        return replace(
            phase,
            play=lambda state, chance, log: phase.play(state, Redealt(chance, cards, endings), log),
        )

    return replace(rules, next_phase=next_phase)


def play_to_a_choice(engine, setup, seed, turn):
    """Play at random to the first real choice after a turn. Gives each phase's first event too."""
    starts, answers, random = {}, [], stream(seed, "test")

    def mark(game):
        starts[engine.RULES.next_phase(game.state).name] = len(game.events)

    game = Game(engine.RULES, engine.new_state(setup), seed, on_checkpoint=mark)
    while (asked := game.decision) and (
        game.turn < turn or asked.kind == SPEAK or len(asked.options) == 1
    ):
        # Showing one's "best" is a different move in a different hand.
        answers.append(pick([one for one in asked.options if one != "best"], random))
        game.answer(answers[-1])
    assume(asked)
    return game, answers, starts


def cards_seen(game, seat, starts):
    ends = [*list(starts.values())[1:], None]
    return {
        phase: set(PACK).intersection(
            re.findall(r"\w+", json.dumps([e.data for e in game.events[a:b] if e.seen_by(seat)]))
        )
        for (phase, a), b in zip(starts.items(), ends, strict=True)
    }


def everything_shown(name, words, game):
    decision = game.decision
    view = game.view(decision.seat)
    return (
        view,
        [event for event in game.events if event.seen_by(decision.seat)],
        replace(decision, check=None),
        words.question(decision, view, {}),
        words.status(view, {}),
        [bot_for(name, level)(decision, view, stream("bot")) for level in DIFFICULTIES],
    )


def endings_known(game, seat):
    roles = game.state.board.roles
    known = set(game.view(seat).endings.values()) | {role.ending for role in roles.values()}
    # A Defender may guard with a card that nobody else could play, and so choose to be suspected.
    guards = [e.data["seat"] for e in game.events if e.data.get("purpose") == "guard"]
    return known | {game.state.endings[guard] for guard in guards}


@seeded
@given(st.integers(0, 10_000), st.integers(3, 8), st.integers(60, 450))
def test_the_great_bard_hides_hands_endings_and_decks(seed, players, turn):
    setup = bard.Setup(players, "short")
    with asking_everything():
        game, answers, starts = play_to_a_choice(bard, setup, seed, turn)
        assume(game.state.deck)
        seat = game.decision.seat
        known = endings_known(game, seat)
        spare = iter(shuffled([one for one in ENDING if one not in known], stream(seed)))
        endings = [one if one in known else next(spare) for one in game.state.endings.values()]
        assume({"hero", "villain"} <= {ENDING[one].side for one in endings})
        rules = with_redeal(bard.RULES, cards_seen(game, seat, starts), endings)
        twin = Game(rules, bard.new_state(setup), seed)
        for answer in answers:
            twin.answer(answer)
    assert list(twin.state.endings.values()) == endings
    assert twin.state.deck != game.state.deck
    assert twin.state.second_deck != game.state.second_deck
    assert everything_shown("bard", bard_words, twin) == everything_shown("bard", bard_words, game)


@settings(seeded, max_examples=15)
@given(st.integers(0, 10_000), st.integers(2, 8), st.integers(0, 20))
def test_one_and_thirty_hides_hands_and_the_stock(seed, players, turn):
    setup = thirty_one.Setup(players)
    game, answers, starts = play_to_a_choice(thirty_one, setup, seed, turn)
    seen = cards_seen(game, game.decision.seat, starts)
    twin = Game(with_redeal(thirty_one.RULES, seen), thirty_one.new_state(setup), seed)
    for answer in answers:
        twin.answer(answer)
    assert twin.state.stock != game.state.stock
    shown = [everything_shown("thirty-one", tavern_words, one) for one in (game, twin)]
    assert shown[0] == shown[1]
