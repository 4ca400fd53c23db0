import pytest

from muse.agents.bots import bot_for
from muse.engine.kernel import Decision, stream
from muse.engine.thirty_one import ThirtyOneView

DRAW = Decision("p1", "draw", ("draw", "stand", "knock"))


def move(level, cards, rival_holds=3):
    own = cards.split()
    view = ThirtyOneView("p1", {}, {"p1": own[0], "p2": "2D"}, {"p1": 3, "p2": rival_holds}, own)
    return bot_for("thirty-one", level)(DRAW, view, stream(0))


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_bot_knocks_on_a_good_hand_and_draws_to_a_poor_one(level):
    assert (move(level, "AS KS 9S"), move(level, "2S 3H 4C")) == ("knock", "draw")


def test_only_the_hard_bot_sees_that_twenty_one_is_enough_against_three_cards():
    assert (move("normal", "AS KS 2H"), move("hard", "AS KS 2H")) == ("draw", "knock")


def test_the_hard_bot_can_choose_when_one_card_is_left_in_the_stock():
    assert move("hard", "2S 3H 4C", rival_holds=48) in DRAW.options
