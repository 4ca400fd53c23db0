"""Rule 10: every power of the starting archetypes."""

import pytest

from muse.engine.bard import RoleSetup
from muse.engine.bard.board import PROTAGONIST
from tests.engine.bard.evenings import advance, new_game
from tests.engine.bard.rehearsal import Rehearsal, put_out


def scene(archetype, **arranged):
    return Rehearsal(starting={"p1": archetype}, **arranged).go_on("p1", "p2")


@pytest.mark.parametrize(
    ("archetype", "rank", "coins", "access"),
    [
        ("lover", 8, 5, 3),
        ("sibling", 7, 5, 2),
        ("friend", 6, 5, 2),
        ("comic", 5, 3, 1),
        ("rival", 4, 6, 2),
        ("guardian", 3, 6, 2),
        ("elder", 2, 7, 2),
        ("outsider", 1, 4, 3),
    ],
)
def test_10_rank_coins_and_access(archetype, rank, coins, access):
    game = new_game(roles=[RoleSetup(archetype=archetype)])
    advance(game, "draw")
    role = game.state.board.roles["p1"]
    assert (role.rank, role.coins) == (rank, coins)
    assert ("p1", -access) in scene(archetype).paid("access")


@pytest.mark.parametrize(
    ("archetype", "strong", "weak"),
    [
        ("lover", [(1, 0), (1, -3)], [(0, 2), (-1, 0)]),
        ("friend", [(0, 0), (1, -1)], [(2, 0), (0, -3)]),
        ("rival", [(-1, 0), (-3, 3)], [(0, 0), (1, 0)]),
        ("guardian", [(0, -1), (3, -2)], [(-1, 0), (0, 1)]),
        ("elder", [(0, 1), (-3, 2)], [(1, 0), (0, -1)]),
        ("outsider", [(3, 0), (0, -3)], [(2, 2), (0, 0)]),
    ],
)
def test_10_actions_gain_two_in_the_archetypes_own_humours(archetype, strong, weak):
    def attack(humours):
        return scene(archetype, humours=humours).act("p1", "helpful_trait", "p2", "2C").attack()

    assert [attack(humours) for humours in strong + weak] == [4, 4, 2, 2]


@pytest.mark.parametrize(("archetype", "face"), [("lover", -1), ("friend", 1)])
@pytest.mark.parametrize(("size", "price"), [(2, 2), (0, 1)])
def test_10_the_lover_and_the_friend_flip_anyones_pile_once_a_scene(archetype, face, size, price):
    play = scene(archetype, piles={("p4", PROTAGONIST): -face * size})
    play.use("p1", f"{archetype}.flip", power="p4")
    assert (play.esteem("p4"), play.paid("power")) == (face * price, [("p1", -price)])
    assert play.decision.seat == "p1"
    assert f"{archetype}.flip" not in play.decision.options


def test_10_a_flip_must_be_paid_for_and_must_change_the_face():
    piles = {("p2", PROTAGONIST): 3, ("p3", PROTAGONIST): -1, ("p4", PROTAGONIST): 2}
    play = scene("lover", piles=piles, coins={"p1": 5}).answer("lover.flip")
    assert play.decision.options == ["p1", "p4"]


def test_10_the_sibling_tells_a_fact_once_an_act_and_those_present_may_move_their_piles():
    play = scene("sibling", length="standard")
    play.use("p1", "sibling.fact", p1_sway="+1", p2_sway="-1")
    assert [play.esteem(seat) for seat in play.board.roles] == [1, -1, 0, 0]
    assert len(play.speeches("fact")) == 1
    for offered in (False, True):
        play.finish_scene()["p1"].coins = 6
        play.go_on("p1", "p3").until("turn", "p1")
        assert ("sibling.fact" in play.decision.options) == offered


@pytest.mark.parametrize(("before", "after"), [(2, 1), (-2, -1)])
def test_10_the_sibling_pays_a_coin_to_shrink_a_pile_once_a_scene(before, after):
    play = scene("sibling", piles={("p4", PROTAGONIST): before})
    play.use("p1", "sibling.shrink", power="p4")
    assert (play.esteem("p4"), play.paid("power")) == (after, [("p1", -1)])
    assert "sibling.shrink" not in play.decision.options


@pytest.mark.parametrize(("choice", "out"), [("escape", ""), ("stay", "play")])
def test_10_the_comic_relief_may_pay_to_escape_an_injury(choice, out):
    play = scene("comic", act=3, piles={("p2", "p1"): -3}).act("p2", "injure", "p1", escape=choice)
    assert (play["p1"].out, "p1" in play.board.onstage) == (out, False)
    assert play.paid("power") == [("p1", -1)] * (choice == "escape")


def test_10_the_comic_relief_may_pay_to_escape_a_penalty():
    play = scene("comic", humours=(0, 2), second="AS").act("p1", "pose", escape="escape")
    assert (len(play["p1"].kept_distinctions()), play.board.onstage) == (4, ["p2"])


def test_10_the_comic_relief_cannot_escape_without_a_coin():
    play = scene("comic", humours=(0, 2), second="AS", coins={"p1": 1}).act("p1", "pose")
    assert not play.seats_asked("escape")


def backed(archetype, side, **arranged):
    """The total that a groundling's ten makes, for or against an action of p1's."""
    hand, drawn = ("2C 2H 2D", "9S") if side == "for" else ("9C 2H 2D", "2S")
    play = scene(archetype, p1=hand, second=drawn, p4="10C 10S 5D", **arranged)
    play.act("p1", "pose", None, hand[:2], p4_back="10C" if side == "for" else "10S")
    return play.attack() if side == "for" else play.defence()


def test_10_groundling_cards_that_help_the_comic_relief_are_two_stronger():
    assert (backed("comic", "for"), backed("comic", "against")) == (12, 10)


def test_10_groundling_cards_that_hinder_the_outsider_are_two_stronger():
    assert (backed("outsider", "for"), backed("outsider", "against")) == (10, 12)


def test_10_groundling_cards_for_or_against_the_trickster_are_two_stronger():
    trickster = {"endings": {"p1": "trickster"}, "revealed": ["p1"]}
    assert [backed("lover", side, **trickster) for side in ("for", "against")] == [12, 12]


@pytest.mark.parametrize(("target", "spent"), [(PROTAGONIST, [0, 1]), ("p2", [1, 2])])
def test_10_the_rival_keeps_one_distinction_a_scene_against_the_protagonist(target, spent):
    play, counts = scene("rival"), []
    for suit in ("spades", "diamonds"):
        play.act("p1", "helpful_trait", target, humour=suit)
        counts.append(sum(one.spent for one in play["p1"].distinctions))
    assert counts == spent


@pytest.mark.parametrize(("effect", "defence"), [("injure", 12), ("harmful_trait", 10)])
def test_10_the_guardian_adds_two_to_spare_the_protagonist_an_injury(effect, defence):
    play = scene("guardian", piles={("p2", PROTAGONIST): -1}, p1="10S 2H 2D")
    assert play.act("p2", effect, PROTAGONIST, guard="10S").defence() == defence


def test_10_the_elder_has_a_fifth_distinction():
    play = scene("elder")
    for card in ("2C", "2D"):
        play.act("p1", "helpful_trait", "p2", card, humour="hearts")
    assert [one.spent for one in play["p1"].distinctions].count(True) == 2


def test_10_the_outsider_earns_a_coin_for_a_scene_offstage():
    assert scene("outsider").paid("outsider.wage") == []
    assert Rehearsal(starting={"p1": "outsider"}).go_on("p2", "p3")["p1"].coins == 7


def test_10_an_outsider_removed_from_the_play_earns_nothing():
    play = Rehearsal(starting={"p1": "outsider"}, arrange=put_out("p1")).go_on("p2", "p3")
    assert play.paid("outsider.wage") == []


def test_10_a_power_used_in_one_scene_is_ready_for_the_next():
    play = scene("lover", length="standard", coins={"p1": 20}).use("p1", "lover.flip")
    assert "lover.flip" in play.finish_scene().go_on("p1", "p3").decision.options
