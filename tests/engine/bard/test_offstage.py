"""Rule 6: a scene, offstage."""

import pytest

from tests.engine.bard.evenings import advance, new_game
from tests.engine.bard.rehearsal import Rehearsal, lose_distinctions, put_out


def test_6_1_three_cards_each_with_the_last_face_up():
    game = new_game()
    advance(game, "draw")
    for seat, role in game.view(None).board.roles.items():
        assert (len(game.view(seat).hidden), len(role.shown)) == (2, 1)
    assert len(game.state.deck) == 52 - 12


@pytest.mark.parametrize(
    ("coins", "order"),
    [({"p2": 1}, "p2 p3 p4 p1"), ({"p1": 1, "p3": 1}, "p3 p4 p1 p2"), ({}, "p4 p1 p2 p3")],
)
def test_6_1_the_poorest_is_dealt_first_and_ties_go_to_the_lower_rank(coins, order):
    assert Rehearsal(coins=coins).board.order == order.split()


def test_6_2_a_drawn_card_is_kept_hidden_or_shown_for_a_coin():
    play = Rehearsal(stock="KS QS").answer("draw").answer("keep").answer("draw").answer("coin")
    assert (play.state.hands["p4"][-1], play["p4"].coins) == ("KS", 6)
    assert (play["p1"].shown[-1], play["p1"].coins) == ("QS", 7)


def test_6_2_a_coin_describes_the_location_then_the_protagonist_then_lesser_roles():
    play = Rehearsal()
    for words in ({"text": "A tomb"}, "absent", "lesser2", "lesser4"):
        play.answer("draw").answer("describe").answer(words)
    assert [role.coins for role in play.board.roles.values()] == [5] * 4
    assert [len(role.shown) for role in play.board.roles.values()] == [2] * 4
    play.until("turn")
    assert (play.last("scene")["location"], play.board.present) == (
        "A tomb",
        ["lesser2", "lesser4"],
    )


def test_6_2_nobody_describes_without_a_coin():
    assert "describe" not in Rehearsal(coins={"p4": 0}).answer("draw").decision.options


def test_6_3_a_knock_takes_the_place_of_a_draw():
    play = Rehearsal().answer("knock")
    assert (play.decision.kind, play["p4"].hidden) == ("last_draw", 2)


def test_6_3_two_full_rounds_count_as_a_knock():
    play = Rehearsal()
    for _ in range(8):
        play.answer("draw").answer("keep")
    assert play.decision.kind == "last_draw"


def test_6_3_a_round_with_no_draw_counts_as_a_knock():
    play = Rehearsal()
    for _ in range(4):
        play.answer("stand")
    assert play.decision.kind == "last_draw"


def test_6_3_the_protagonist_draws_from_a_second_deck():
    play = Rehearsal(second="2C").go_on("p1", "p2").act("p1", "helpful_trait", "protagonist", "2C")
    assert play.last("contest")["defence"]["card"] == "2C"


def test_6_4_after_the_knock_all_may_draw_one_hidden_card_for_no_coin():
    play = Rehearsal().answer("knock")
    for _ in range(4):
        play.answer("draw")
    assert [(role.hidden, role.coins) for role in play.board.roles.values()] == [(3, 6)] * 4


def test_6_4_the_actor_after_the_knocker_settles_what_is_open():
    play = Rehearsal().answer("stand").answer("knock").until("access")
    assert play.seats_asked("location") == play.seats_asked("presence") == ["p2"]
    assert play["p2"].coins == 6


def test_6_5_roles_pay_their_access_and_the_rest_are_groundlings():
    play = Rehearsal().go_on("p1", "p3")
    assert (play.board.onstage, play.board.groundlings) == (["p1", "p3"], ["p4", "p2"])
    assert play.paid("access") == [("p1", -3), ("p3", -2)]


@pytest.mark.parametrize(("players", "room"), [(3, 2), (4, 3), (5, 3), (6, 4), (8, 4)])
def test_6_5_the_stage_leaves_room_for_a_groundling(players, room):
    assert len(Rehearsal(players=players).until("turn").board.onstage) == room


def test_6_5_those_who_have_played_least_choose_first():
    play = Rehearsal(arrange=lambda board: setattr(board.roles["p4"], "scenes_played", 1))
    assert play.until("turn").seats_asked("access") == ["p1", "p2", "p3"]


def test_6_5_too_few_are_made_up_by_roles_paying_what_they_can():
    play = Rehearsal(coins={"p4": 1}).go_on()
    assert "p4" not in play.seats_asked("access")
    assert play.paid("access") == [("p4", -1), ("p1", -3)]


def test_6_5_access_is_never_below_nothing():
    play = Rehearsal(starting={"p1": "comic"}, endings={"p1": "defender"}, revealed=["p1"])
    assert play.until("access", "p1").decision.detail("cost") == 0


def test_6_5_a_lone_able_role_is_joined_by_the_protagonist():
    play = Rehearsal(arrange=put_out("p2", "p3", "p4")).go_on(protagonist=False)
    assert (play.board.onstage, play.board.present) == (["p1"], ["protagonist"])


def test_6_5_with_no_able_role_only_the_humours_move():
    def arrange(board):
        for seat in board.roles:
            lose_distinctions(seat)(board)

    play = Rehearsal(
        arrange=arrange, coins=dict.fromkeys(("p1", "p2", "p3", "p4"), 2), p2="AS KS 9S"
    )
    play.until("last_draw").finish_scene()
    assert (play.last("won")["seat"], play.board.phlegmatic) == ("p2", -1)
    assert not play.events("coins")


def test_6_2_only_lesser_roles_who_are_in_the_play_and_not_yet_called_may_be_called():
    play = Rehearsal(arrange=put_out("lesser1"))
    for words in ("default", "present", "lesser2"):
        play.answer("draw").answer("describe").answer(words)
    assert play.answer("draw").answer("describe").decision.options == ["lesser3", "lesser4"]
