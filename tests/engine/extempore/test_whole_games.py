"""Seeded random games, with every invariant checked after every answer."""

import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import TypeAdapter

from muse.agents.bots.extempore import random_policy, varied_setup
from muse.engine.extempore import RULES, State, new_state
from muse.engine.kernel import Game, IllegalAnswerError, stream
from tests.engine.extempore.company import Table, on_stage

STATE = TypeAdapter(State)


def play_out(game, each=lambda game: None):
    while decision := game.decision:
        random = stream(game.seed, game.turn)
        game.answer(random_policy(decision, game.view(decision.seat), random))
        each(game)
    return game


def check(game):
    state, view = game.state, game.view(None)
    RULES.check_invariants(state)
    assert (view.on_stage, view.dead) == (state.stage.present, state.dead)
    assert (view.plot, view.guise, view.points) == (state.plot, state.guise, state.points)
    assert view.scores == state.scores
    assert not view.scene or view.owed == state.owed_here()
    if decision := game.decision:
        assert len(set(decision.options)) == len(decision.options) > 0


@pytest.mark.parametrize("seed", range(0, 252, 5))
def test_random_play_keeps_the_invariants_and_ends(seed):
    game = play_out(Game(RULES, new_state(varied_setup(seed)), seed), check)
    assert game.events[-1].kind == "end"
    present = set()
    for event in game.events:
        data = event.data
        assert json.loads(json.dumps(data)) == data
        if event.kind == "enter":
            present |= set(data["characters"])
        elif event.kind in ("exit", "death"):
            present -= set(data.get("characters", [data.get("character")]))
        elif event.kind == "speech":
            assert data["speaker"] in {*present, "chorus"}


@pytest.mark.parametrize("seed", [0, 1, 2, 15])
def test_a_game_resumed_from_any_checkpoint_ends_the_same(seed):
    saved = []

    def save(game):
        saved.append((STATE.dump_json(game.state), list(game.events), game.turn))

    whole = play_out(Game(RULES, new_state(varied_setup(seed)), seed, on_checkpoint=save))
    for state, events, turn in saved:
        resumed = Game(RULES, STATE.validate_json(state), seed, events=events, turn=turn)
        assert play_out(resumed).events == whole.events


def test_the_same_moves_meet_the_same_dice_whatever_is_said():
    quiet = on_stage().challenge("duel")
    talkative = on_stage().says("c3", "Peace!").play("minor").challenge("duel")
    rolls = [
        table.play("accept", "roll", "roll").told("fight_roll") for table in (quiet, talkative)
    ]
    assert rolls[0] == rolls[1]


KEYS = st.sampled_from(
    [
        "character",
        "characters",
        "seat",
        "scenes",
        "name",
        "text",
        "goal",
        "point",
        "points",
        "kind",
        "modifiers",
        "modifier",
        "grade",
        "1.1",
        "c1",
        "entrances",
        "monologues",
        "rolls",
        "meet",
        "goals",
        "protagonist",
        "alias",
        "locations",
        "manner",
        "love",
    ]
)
JUNK = st.recursive(
    st.none() | st.booleans() | st.integers(-1, 3) | KEYS | st.sampled_from(["", "p1", "c2"]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(KEYS, inner, max_size=2),
    max_leaves=4,
)
VERBS = [
    "floor",
    "enter",
    "exit",
    "minor",
    "kill",
    "plot",
    "goal",
    "award",
    "strike",
    "amend",
    "add",
    "give",
    "bodies",
]
KINDS = [
    "setting",
    "locations",
    "character",
    "name",
    "casting",
    "guise",
    "title",
    "plot",
    "review",
    "direct",
    "reckoning",
]


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(st.sampled_from(KINDS), st.sampled_from(VERBS), st.dictionaries(KEYS, JUNK, max_size=2))
def test_any_written_answer_is_played_or_refused_in_words(kind, verb, answer):
    table = Table(genre="tragedy", disguise=True).until(kind)
    with suppress(IllegalAnswerError):
        table.play(answer | {"do": verb} if kind in ("casting", "direct", "reckoning") else answer)
    assert table.finish().view(None).over
