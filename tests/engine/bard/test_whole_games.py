"""What holds of every game, however it is played."""

import json

import pytest
from pydantic import TypeAdapter

from muse.engine.bard import RULES, Setup, State, new_state
from muse.engine.kernel import SPEAK, Game
from tests.engine.bard.evenings import finished, new_game, play_randomly

TABLES = [(seed, 3 + seed % 6, ("short", "standard", "full")[seed // 3]) for seed in range(8)]
STATES = TypeAdapter(State)


@pytest.mark.parametrize(("seed", "players", "length"), TABLES)
def test_a_random_game_keeps_its_invariants_and_every_view_agrees_with_it(seed, players, length):
    game = new_game(seed, players, length)
    for decision in play_randomly(game):
        RULES.check_invariants(game.state)
        view = game.view(decision.seat)
        assert view.board == game.state.board
        assert view.hidden == game.state.hands.get(decision.seat, [])
        assert len(decision.options) > 1 or decision.check
        if decision.kind == SPEAK:
            on_stage = view.board.onstage + view.board.present
            assert decision.detail("speaker") in (*on_stage, "bard", "chorus")
    assert game.events[-1].kind == "end"
    data = [event.data for event in game.events]
    assert json.loads(json.dumps(data)) == data


def test_no_event_changes_once_it_is_announced():
    game, first_seen = new_game(3, length="standard"), []
    for _ in play_randomly(game):
        first_seen += [json.dumps(event.data) for event in game.events[len(first_seen) :]]
    assert [json.dumps(event.data) for event in game.events[: len(first_seen)]] == first_seen


def test_each_action_with_a_target_gets_exactly_one_response():
    for seed in range(10):
        _, asked = finished(seed)
        aimed = [one for one in asked if one.kind == SPEAK and one.detail("effect")]
        moments = [
            (one.about["occasion"], one.about["speaker"]) for one in aimed if one.about["target"]
        ]
        targets = [one.about["target"] for one in aimed if one.about["target"]]
        assert [occasion for occasion, _ in moments] == ["action", "response"] * (len(moments) // 2)
        assert [speaker for _, speaker in moments[1::2]] == targets[1::2]


def test_a_game_resumed_from_any_checkpoint_goes_on_alike():
    checkpoints, answers = [], []

    def keep(game):
        checkpoints.append((STATES.dump_json(game.state), len(game.events), game.turn))

    whole = Game(RULES, new_state(Setup(5, "short")), 7, on_checkpoint=keep)
    while whole.decision:
        answers.append(whole.decision.options[whole.turn % len(whole.decision.options)])
        whole.answer(answers[-1])
    assert len(checkpoints) == 7
    for state, count, turn in checkpoints:
        game = Game(RULES, STATES.validate_json(state), 7, events=whole.events[:count], turn=turn)
        for answer in answers[turn:]:
            game.answer(answer)
        assert game.events == whole.events


@pytest.mark.parametrize(
    "spoil",
    [
        lambda state: state.deck.pop(),
        lambda state: state.second_deck.append("AS"),
        lambda state: state.hands["p1"].append(state.deck.pop()),
        lambda state: setattr(state.board.roles["p1"], "coins", -1),
        lambda state: state.board.roles["p1"].piles.update(p2=4),
        lambda state: state.board.roles["p1"].piles.update(p2=-4),
    ],
)
def test_the_invariants_notice_a_spoilt_state(spoil):
    game, _ = finished()
    spoil(game.state)
    with pytest.raises(AssertionError):
        RULES.check_invariants(game.state)
