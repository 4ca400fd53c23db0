"""Rule 10: every power of the ending archetypes."""

import pytest

from muse.engine.bard.board import PROTAGONIST
from muse.engine.bard.hooks import ENDING
from tests.engine.bard.rehearsal import Rehearsal


def scene(ending, *on, others=(), lesser=(), **arranged):
    play = Rehearsal(endings={"p1": ending, **dict(others)}, **arranged)
    return play.go_on("p1", *on or ["p2"], lesser=lesser)


def known(ending, *on, **arranged):
    return scene(ending, *on, **{"revealed": ["p1"]} | arranged)


@pytest.mark.parametrize(
    ("ending", "side", "bonus"),
    [
        ("nemesis", "villain", 6),
        ("betrayer", "villain", 5),
        ("contender", "villain", 6),
        ("trickster", "hero", 3),
        ("confidante", "hero", 4),
        ("mentor", "hero", 4),
        ("peacekeeper", "hero", 4),
        ("defender", "hero", 4),
    ],
)
def test_10_sides_and_bonus_coins(ending, side, bonus):
    play = Rehearsal(act=5, endings={"p1": ending}, piles={("p1", PROTAGONIST): 3}).until("attempt")
    assert (play["p1"].side, play.paid("reveal")[0]) == (side, ("p1", bonus))


@pytest.mark.parametrize(
    ("ending", "act", "presence", "cost"),
    [
        ("nemesis", 4, "present", 4),
        ("nemesis", 5, "present", 2),
        ("contender", 4, "present", 4),
        ("defender", 4, "present", 2),
        ("defender", 4, "absent", 4),
        *[(one, 4, "present", 3) for one in ("betrayer", "trickster", "mentor", "peacekeeper")],
    ],
)
def test_10_a_reveal_changes_the_cost_of_access(ending, act, presence, cost):
    play = Rehearsal(act=act, length="standard", endings={"p1": ending}, revealed=["p1"])
    assert play.until("access", "p1", presence=presence).decision.detail("cost") == cost


@pytest.mark.parametrize(("before", "after"), [(2, -2), (0, -1), (-3, -3)])
def test_10_the_nemesis_turns_its_pile_to_tails(before, after):
    play = scene("nemesis", piles={("p1", PROTAGONIST): before}).use("p1", "reveal")
    assert play.esteem("p1") == after


@pytest.mark.parametrize(
    ("ending", "penalties"),
    [
        ("nemesis", ["coin", "distinction", "scene", "act"]),
        ("confidante", [None, None, "coin", "distinction"]),
    ],
)
def test_10_penalties_are_worse_for_the_nemesis_and_lighter_for_the_confidante(ending, penalties):
    plays = [known(ending, humours=(0, state), second="AS").act("p1", "pose") for state in range(4)]
    assert [play.last("contest")["penalty"] for play in plays] == penalties
    assert plays[3]["p1"].out == ("act" if ending == "nemesis" else "")


def test_10_the_betrayer_removes_a_role_but_no_revealed_villain():
    play = scene(
        "betrayer", "p2", "p3", others={"p2": "nemesis", "p3": "contender"}, revealed=["p2"]
    )
    assert play.answer("reveal").until("power").decision.options == ["p3"]
    assert play.until("turn").board.onstage == ["p1", "p2"]


@pytest.mark.parametrize(("revealed", "attack"), [(["p1", "p2"], 13), (["p1"], 3), (["p2"], 3)])
def test_10_the_betrayer_may_back_a_villains_action(revealed, attack):
    play = scene(
        "betrayer", others={"p2": "nemesis"}, revealed=revealed, p1="KC 2H 2D", second="9S"
    )
    play.act("p2", "pose", None, "3C", **{"p1_back": "KC"} if attack == 13 else {})
    assert (play.attack(), "p1" in play.seats_asked("back")) == (attack, attack == 13)


def test_10_every_revealed_hero_holds_the_betrayer_in_low_esteem():
    others = {"p2": "peacekeeper", "p3": "nemesis", "p4": "mentor"}
    play = scene("betrayer", "p2", "p3", others=others, revealed=["p4"], piles={("p4", "p1"): 2})
    play.use("p1", "reveal", power="p3")
    assert [play.board.pile(seat, "p1") for seat in others] == [0, 0, -2]
    assert play.use("p2", "reveal").board.pile("p2", "p1") == -1
    assert "soothe" not in play.effects("p1")


@pytest.mark.parametrize(("tails", "out"), [(0, ""), (-2, "act")])
def test_10_the_contender_duels_the_noblest_revealed_role_for_free(tails, out):
    others = {"p2": "nemesis", "p3": "mentor"}
    play = scene(
        "contender", "p2", "p3", others=others, revealed=others, piles={("p1", "p3"): tails}
    )
    play.use("p1", "reveal", card="2C")
    assert (play.board.onstage, play["p3"].out) == (["p1", "p2"], out)
    assert (play.decision.seat, play["p1"].played) == ("p1", ["2C"])


def test_10_the_contender_has_no_duel_without_a_revealed_role_or_a_card():
    assert not scene("contender").use("p1", "reveal").events("action")
    play = scene("contender", revealed=["p2"], p1="2D").act("p1", "pose").use("p1", "reveal")
    assert len(play.events("action")) == 1


def test_10_the_contender_never_gives_a_helpful_trait():
    assert "helpful_trait" in scene("contender").effects("p1")
    assert "helpful_trait" not in known("contender").effects("p1")


@pytest.mark.parametrize("ending", ["contender", "mentor"])
def test_10_the_contender_and_the_mentor_are_offstage_for_the_ordeal(ending):
    play = Rehearsal(act=5, endings={"p1": ending, "p2": "nemesis"}).until("attempt", "p2")
    assert play.events("ordeal")
    assert "p1" not in play.board.onstage


@pytest.mark.parametrize(("choice", "after"), [(PROTAGONIST, -2), ("none", 2)])
def test_10_the_trickster_may_flip_one_of_its_piles(choice, after):
    play = scene("trickster", piles={("p1", PROTAGONIST): 2}).use("p1", "reveal", power=choice)
    assert play.esteem("p1") == after


def test_10_the_trickster_pays_to_copy_a_distinction_for_the_scene():
    play = known("trickster").use("p1", "trickster.copy", power="p2:3")
    assert play.paid("power") == [("p1", -1)]
    for _ in range(2):
        play.act("p1", "helpful_trait", "p2", humour="spades")
    assert len(play.finish_scene()["p1"].distinctions) == 4


@pytest.mark.parametrize(("side", "helpful"), [("hero", True), ("villain", False)])
def test_10_the_confidante_gives_the_protagonist_a_trait_that_lasts(side, helpful):
    play = scene("confidante", p1="AS AH AC 2D", second="2C 2H 2S")
    play.use("p1", "reveal", side=side, trait={"text": "warned"})
    for text in "abc":
        play.act("p1", "helpful_trait", PROTAGONIST, trait={"text": text})
    assert play.traits(PROTAGONIST) == ["warned", "b", "c"]
    assert play.board.others[PROTAGONIST].traits[0].helpful == helpful


def test_10_the_confidante_pays_to_move_the_humours_once_an_act():
    play = known("confidante", humours=(1, 0), length="standard")
    play.use("p1", "confidante.humours", power="diamonds")
    assert (play.board.humour_state, play.paid("power")) == (0, [("p1", -1)])
    play.finish_scene()["p1"].coins = 6
    assert "confidante.humours" not in play.go_on("p1", "p3").decision.options


def test_10_the_mentors_gift_wards_off_one_harmful_action_a_scene():
    play = scene("mentor", second="9C 9H 9S").use("p1", "reveal", power="2")
    assert (play.board.gifts, len(play["p1"].distinctions)) == (["a searching mind"], 3)
    effects = ("helpful_trait", "harmful_trait", "harmful_trait")
    assert [play.act("p2", one, PROTAGONIST).defence() for one in effects] == [9, 10, 9]
    assert play.finish_scene().board.gifts_spent == 0


def test_10_a_mentor_removed_from_the_play_leaves_a_distinction_though_unrevealed():
    play = scene("mentor", act=3, piles={("p2", "p1"): -3}).act("p2", "injure", "p1")
    assert len(play.board.gifts) == 1


def test_10_the_peacekeeper_may_lock_anothers_hand():
    play = scene("peacekeeper").use("p1", "reveal", power="p2")
    assert play["p2"].locked
    assert "p2" not in play.finish_scene().seats_asked("turn")


@pytest.mark.parametrize(
    ("effect", "attack", "coins"), [("harmful_trait", 1, 2), ("helpful_trait", 3, 3)]
)
def test_10_the_peacekeeper_weakens_harmful_actions_at_a_coin_each(effect, attack, coins):
    play = known("peacekeeper").act("p2", effect, "p1", "3C")
    assert (play.attack(), play["p1"].coins) == (attack, coins)


def test_10_the_peacekeeper_does_nothing_from_offstage():
    play = Rehearsal(endings={"p1": "peacekeeper"}, revealed=["p1"]).go_on("p2", "p3")
    assert (play.act("p2", "harmful_trait", "p3", "3C").attack(), play["p1"].coins) == (3, 6)


def test_10_the_defender_reveals_only_by_guarding_and_its_pile_turns_to_heads():
    play = scene("defender", piles={("p1", PROTAGONIST): -2})
    assert "reveal" not in play.decision.options
    play.act("p2", "harmful_trait", PROTAGONIST, guard="2C", unveil="reveal")
    assert (play["p1"].ending, play.esteem("p1")) == ("defender", 2)


def test_10_an_action_on_the_defenders_pile_does_not_undo_the_reveal():
    play = scene("defender", piles={("p1", PROTAGONIST): -2}, p2="AS 3H 3D")
    pushed = {"pile": "p1", "change": "-3", "guard": "2C", "unveil": "reveal"}
    assert play.act("p2", "relationship", PROTAGONIST, "AS", **pushed).esteem("p1") == 1


def test_10_nobody_else_reveals_by_guarding():
    play = scene("mentor", p1="AS 2H 2D").act("p2", "harmful_trait", PROTAGONIST, guard="AS")
    assert [one.options for one in play.asked if one.kind == "unveil"] == [("wait",)]


def test_10_the_defender_takes_the_first_blow_meant_for_the_protagonist():
    piles = {("p2", PROTAGONIST): -2, ("p3", PROTAGONIST): -1}
    play = known("defender", "p2", "p3", piles=piles).act("p2", "injure", PROTAGONIST)
    assert (play["p1"].out, play.board.present, play.traits(PROTAGONIST)) == (
        "act",
        [PROTAGONIST],
        [],
    )
    assert play.act("p3", "injure", PROTAGONIST).board.present == []


def test_10_the_betrayer_never_backs_the_defence():
    play = scene(
        "betrayer", others={"p2": "nemesis"}, revealed=["p1", "p2"], p1="KS 2H 2D", second="2S"
    )
    assert "p1" not in play.act("p2", "pose", None, "3C").seats_asked("back")


def test_10_a_weak_guard_does_not_replace_the_protagonists_own_card():
    play = scene("defender", p2="AS 3H 3D", second="9S")
    assert play.act("p2", "harmful_trait", PROTAGONIST, "AS", guard="2C").defence() == 9


def test_10_the_defender_does_not_take_their_own_blow():
    play = known("defender", piles={("p1", PROTAGONIST): -1}).act("p1", "injure", PROTAGONIST)
    assert (play.board.onstage, play.board.present) == (["p1", "p2"], [])


def test_10_nobility_runs_from_the_nemesis_to_the_defender():
    order = "nemesis betrayer contender trickster confidante mentor peacekeeper defender"
    assert [ENDING[one].nobility for one in order.split()] == list(range(1, 9))


@pytest.mark.parametrize("ending", ["trickster", "confidante"])
def test_10_a_paid_power_needs_a_coin(ending):
    play = known(
        ending, starting={"p1": "sibling"}, coins={"p1": 2}, piles={("p3", PROTAGONIST): 1}
    )
    options = play.until("turn", "p1").decision.options
    assert [one for one in options if "." in one] == ["sibling.fact"]
