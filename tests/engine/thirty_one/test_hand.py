import pytest
from pydantic import TypeAdapter

from muse.engine.cards import PACK
from muse.engine.kernel import Game, pick, stream
from muse.engine.thirty_one import RULES, Setup, State, new_state
from muse.errors import UsageError

WINNING, LOSING = "AH KH QH", "2C 3D 4S"


def table(*hands, folded=()):
    game = Game(RULES, new_state(Setup(len(hands))), seed=1)
    deal(game, *hands)
    for note, corners in zip(game.state.notes.values(), folded, strict=False):
        note.folded = corners
    return game


def deal(game, *hands):
    state = game.state
    state.hands = {f"p{number}": hand.split() for number, hand in enumerate(hands, 1)}
    state.stock = [card for card in PACK if card not in " ".join(hands).split()]


def last(game, kind):
    return [event.data for event in game.events if event.kind == kind][-1]


def corners(game):
    return [note.folded for note in game.state.notes.values()]


def test_1_3_three_cards_each_with_the_last_face_up_from_the_dealers_left():
    game = Game(RULES, new_state(Setup(3)), seed=1)
    hands = game.state.hands
    assert [len(hand) for hand in hands.values()] == [3, 3, 3]
    assert game.view(None).shown == {seat: hand[-1] for seat, hand in hands.items()}
    assert (last(game, "deal")["dealer"], game.decision.seat) == ("p3", "p1")


def test_1_3_players_draw_round_after_round_until_a_knock_shows_all_hands():
    game = table(WINNING, LOSING)
    for move in ("stand", "draw") * 3:
        game.answer(move)
    game.answer("knock")
    showdown = last(game, "showdown")
    assert [len(hand) for hand in showdown["hands"].values()] == [3, 6]
    assert showdown["winners"] == ["p1"]


def test_1_3_the_deal_passes_to_the_left():
    game = table(WINNING, LOSING, "5C 6D 7S")
    game.answer("knock")
    assert last(game, "deal")["order"] == ["p2", "p3", "p1"]


@pytest.mark.parametrize(("before", "after"), [((2, 1), [1, 2]), ((0, 0), [0, 1])])
def test_1_4_losers_fold_a_corner_and_the_winner_unfolds_one(before, after):
    game = table(WINNING, LOSING, folded=before)
    game.answer("knock")
    assert corners(game) == after


def test_1_4_tied_best_hands_all_win():
    game = table(WINNING, "AS KS QS", "2C 3D 4C", folded=(1, 1, 1))
    game.answer("knock")
    assert corners(game) == [0, 0, 2]


def test_1_4_four_corners_put_a_player_out_and_the_last_one_in_wins():
    game = table(WINNING, LOSING, folded=(0, 3))
    game.answer("knock")
    game.answer("leave")
    assert game.decision is None
    assert last(game, "end")["winners"] == ["p1"]


def test_1_4_a_player_may_buy_one_new_note():
    game = table(WINNING, LOSING, folded=(0, 3))
    game.answer("knock")
    game.answer("rebuy")
    assert corners(game) == [0, 0]
    deal(game, WINNING, LOSING)
    game.state.notes["p2"].folded = 3
    game.answer("knock")
    assert game.decision is None
    assert last(game, "end")["notes"] == 3


def test_1_4_a_round_with_no_draw_counts_as_a_knock():
    game = table(WINNING, LOSING)
    game.answer("stand")
    game.answer("stand")
    assert last(game, "knock")["why"] == "idle"


def test_1_4_an_empty_stock_counts_as_a_knock():
    game = table(WINNING, LOSING)
    for _ in range(46):
        game.answer("draw")
    assert last(game, "knock")["why"] == "empty"


@pytest.mark.parametrize("players", [1, 9])
def test_a_table_of_the_wrong_size_is_refused(players):
    with pytest.raises(UsageError, match="2 to 8 players"):
        Setup(players)


@pytest.mark.parametrize("players", range(2, 9))
def test_random_games_end_and_each_view_keeps_up(players):
    game, random = Game(RULES, new_state(Setup(players)), players), stream(players)
    while decision := game.decision:
        RULES.check_invariants(game.state)
        view = game.view(decision.seat)
        assert view.notes == game.state.notes
        assert sorted(view.cards) == sorted(game.state.hands[decision.seat])
        game.answer(pick(decision.options, random))
    states = TypeAdapter(State)
    assert states.validate_json(states.dump_json(game.state)) == game.state
