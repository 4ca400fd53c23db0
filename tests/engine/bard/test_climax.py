"""Rule 9: reveals and the climax."""

import pytest

from muse.engine.bard.board import PROTAGONIST
from tests.engine.bard.rehearsal import Rehearsal, put_out

# Two heroes, then two villains, all revealed already. Unless a hand is given, p4 wins in diamonds.
SIDES = {"p1": "peacekeeper", "p2": "defender", "p3": "nemesis", "p4": "betrayer"}


def climax(*, esteem=(), dead=(), **arranged):
    piles = {(seat, PROTAGONIST): coins for seat, coins in dict(esteem).items()}
    usual = {"endings": SIDES, "revealed": SIDES, "piles": piles, "humours": (0, 3)}
    return Rehearsal(act=5, arrange=put_out(*dead), **usual | arranged)


def test_9_1_a_reveal_brings_coins_keeps_the_turn_and_leaves_the_starting_powers():
    play = Rehearsal().go_on("p1", "p2").use("p1", "reveal")
    assert (play["p1"].ending, play["p1"].side, play["p1"].coins) == ("mentor", "hero", 7)
    assert (play.decision.seat, play.decision.detail("turn")) == ("p1", 1)
    assert "lover.flip" in play.decision.options
    assert "reveal" not in play.decision.options


@pytest.mark.parametrize("ending", ["trickster", "confidante"])
@pytest.mark.parametrize("side", ["hero", "villain"])
def test_9_1_the_trickster_and_the_confidante_pick_a_side(ending, side):
    play = Rehearsal(endings={"p1": ending}).go_on("p1", "p2").use("p1", "reveal", side=side)
    assert play["p1"].side == play.speeches("reveal")[0].detail("side") == side


def test_9_1_an_ending_has_no_power_until_it_is_revealed():
    play = Rehearsal(endings={"p2": "peacekeeper"}).go_on("p1", "p2")
    assert play.act("p1", "harmful_trait", "p2", "2C").attack() == 2


def test_9_2_every_role_reveals_in_rank_order_before_any_attempt():
    play = Rehearsal(act=5).until("attempt")
    assert [one["role"] for one in play.events("reveal")] == ["p1", "p2", "p3", "p4"]


def test_9_3_the_protagonist_is_present_and_all_in_the_play_go_on_free():
    play = climax(dead=["p2"]).until("attempt")
    assert (play.board.present, play.board.onstage) == ([PROTAGONIST], ["p1", "p3", "p4"])
    assert not play.events("coins")
    assert not {"presence", "access", "turn"} & {one.kind for one in play.until("end").asked}


def test_9_3_the_contender_and_the_mentor_attempt_first_and_leave_but_still_compete():
    play = climax(endings=SIDES | {"p3": "contender", "p4": "mentor"}).until("end")
    order = [one.seat if one.kind == "attempt" else one.detail("occasion") for one in play.asked]
    turns = [one for one in order if one in (*SIDES, "ordeal")]
    assert turns == ["p3", "p4", "ordeal", "p1", "p2"]
    assert [one["characters"] for one in play.events("exit")[:2]] == [["p3"], ["p4"]]
    assert play.last("won")["seat"] == "p4"
    assert play.last("enter")["characters"] == ["p4"]


@pytest.mark.parametrize(("ending", "event"), [("betrayer", "exit"), ("peacekeeper", "lock")])
def test_9_3_a_removal_or_a_lock_waits_for_its_victims_attempt(ending, event):
    endings = {"p1": ending, "p2": "defender", "p3": "nemesis", "p4": "trickster"}
    play = climax(endings=endings, revealed=["p2", "p3", "p4"], esteem={"p2": 2}, p2="KS 3H 3D")
    play.until("attempt", "p2", power="p2")
    assert not play.events(event)
    play.until("attempt", "p3", attempt="KS")
    assert (play.board.attempts["p2"], len(play.events(event))) == (2, 1)


@pytest.mark.parametrize(
    ("state", "card", "weight"),
    [(1, "10S", 2), (1, "9S", 0), (2, "7S", 2), (2, "6S", 0), (3, "4S", 2), (3, "3S", 0)],
)
def test_9_4_an_attempt_needs_a_lower_card_as_the_humours_leave_the_centre(state, card, weight):
    play = climax(humours=(0, state), esteem={"p1": 2}, p1=f"{card} 2H 2D")
    assert play.until("verdict", attempt=card).board.attempts["p1"] == weight


def test_9_4_nobody_moves_a_balanced_protagonist_and_no_pile_means_no_attempt():
    for play in (climax(humours=(0, 0), esteem={"p1": 2}), climax()):
        assert play.until("attempt", "p1").decision.options == ["decline"]


def test_9_4_tails_hinder_whatever_the_roles_side():
    play = climax(esteem={"p1": -3}, p1="KS 2H 2D").until("verdict", attempt="KS")
    assert (play.events("attempt")[0]["stance"], play.board.attempts["p1"]) == ("hinder", -3)


@pytest.mark.parametrize(
    ("humours", "hand", "card", "weight"),
    [((1, 0), "8S 2H 2D", "8S", 1), ((0, 1), "2H 2D JS", "JS", 0)],
)
def test_9_4_archetype_bonuses_and_face_up_cards_count(humours, hand, card, weight):
    play = climax(humours=humours, esteem={"p1": 1}, p1=hand)
    assert play.until("verdict", attempt=card).board.attempts["p1"] == weight


@pytest.mark.parametrize("suit", "CHD")
@pytest.mark.parametrize(("choice", "tally"), [("raise", 3), ("ruin", -3)])
def test_9_5_clubs_hearts_and_diamonds_move_the_tally_three_as_the_winner_likes(
    suit, choice, tally
):
    play = climax(p1=f"A{suit} K{suit} Q{suit}").until("end", p1_verdict=choice)
    assert play.last("outcome")["tally"] == tally


def test_9_5_spades_eliminate_a_foe_whose_attempt_is_struck_out():
    play = climax(p1="AS KS 9S", p3="KH 4C 4D", esteem={"p1": 1, "p3": -3})
    play.until("verdict", p1_attempt="9S", p3_attempt="KH")
    assert play.decision.options == ["p3", "p4"]
    play.until("end", verdict="p3")
    assert (play.last("death"), play.last("outcome")["tally"]) == ({"character": "p3"}, 1)


@pytest.mark.parametrize(("choice", "outcome"), [("kill", "tragedy"), ("spare", "comedy")])
def test_9_5_a_villain_with_no_hero_left_may_kill_the_protagonist(choice, outcome):
    play = climax(dead=["p1", "p2"], p3="AS KS 9S", esteem={"p3": 3})
    play.until("end", attempt="9S", verdict=choice)
    assert play.board.outcome == outcome
    assert play.events("death") == [{"character": PROTAGONIST}] * (choice == "kill")


def test_9_5_a_hero_with_no_villain_left_clears_the_way_and_the_dead_do_not_compete():
    play = climax(dead=["p3", "p4"], p1="8S 7S 9S", p3="AH KH QH", esteem={"p1": -3})
    play.until("end", attempt="8S")
    assert play.last("outcome") == {"outcome": "comedy", "tally": -3, "how": "clear"}


@pytest.mark.parametrize(
    ("heads", "drawn", "outcome"),
    [(1, "2H", "tragedy"), (3, "2S", "comedy"), (2, "2H", "comedy"), (2, "2S", "tragedy")],
)
def test_9_6_the_tally_decides_and_at_nought_the_protagonist_draws(heads, drawn, outcome):
    play = climax(esteem={"p1": 1, "p2": heads}, p1="KS 2H 2D", p2="QS 3H 3D", p4="AH KH 5D")
    play.state.second_deck.sort(key=lambda card: card == drawn)
    play.until("end", p1_attempt="KS", p2_attempt="QS", verdict="ruin")
    assert (play.board.outcome, play.last("outcome")["tally"]) == (outcome, heads - 2)
    assert [one.detail("outcome") for one in play.speeches("denouement")] == [outcome] * 2


@pytest.mark.parametrize(("choice", "winners"), [("raise", ["p1", "p2"]), ("ruin", ["p3", "p4"])])
def test_9_7_the_curtain_call_shows_the_side_that_prevailed_scenes_and_coins(choice, winners):
    end = climax().until("end", verdict=choice).last("end")
    assert end["winners"] == winners
    assert (end["roles"]["p4"]["scenes_won"], end["roles"]["p4"]["coins"]) == (1, 6)


def test_7_8_no_penalty_applies_in_the_climax():
    play = climax(endings=SIDES | {"p4": "contender"}, revealed=["p1", "p2", "p3"], p2="AS 3H 3D")
    play.until("attempt", defend="AS")
    assert (play.succeeded(), play.last("contest")["penalty"]) == (False, None)


def test_9_3_the_comic_relief_cannot_pay_to_escape_the_climax():
    endings = SIDES | {"p4": "contender"}
    play = climax(starting={"p2": "comic"}, endings=endings, revealed=["p1", "p2", "p3"]).until(
        "end"
    )
    assert (play.last("contest")["target"], play.seats_asked("escape")) == ("p2", [])


def test_9_3_of_two_waiting_fates_the_worse_is_carried_out():
    endings = {"p1": "betrayer", "p2": "defender", "p3": "nemesis", "p4": "contender"}
    play = climax(endings=endings, revealed=["p2", "p3"], piles={("p4", "p2"): -3})
    assert play.until("verdict", power="p2")["p2"].out == "play"


def test_9_5_a_role_wounded_out_of_the_climax_returns_to_wield_the_winning_power():
    endings = SIDES | {"p4": "contender"}
    piles = {("p4", "p2"): -2}
    play = climax(endings=endings, revealed=["p1", "p2", "p3"], piles=piles, p2="AH KH QH")
    assert play.until("end").last("verdict")["role"] == "p2"
