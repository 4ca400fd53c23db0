"""Rules 5 and 7.7: what a successful action does."""

import pytest

from muse.engine.bard.board import PROTAGONIST, Question
from tests.engine.bard.rehearsal import Rehearsal, lose_distinctions

HIGH = "AS AH AD AC 2D"
"""A hand that wins any action, with no court card to grow a pile."""


def scene(*, lesser=(), **arranged):
    return Rehearsal(**{"p1": HIGH} | arranged).go_on("p1", "p2", lesser=lesser)


def old_question(board):
    board.questions["q1"], board.posed = Question("Who?", "p2", fresh=False), 1


def test_5_clubs_add_to_a_heads_pile_held_toward_the_actor():
    play = scene(piles={("p2", "p1"): 1}).act("p1", "hearten", "p2", "AC")
    assert play.board.pile("p2", "p1") == 2


def test_5_hearts_take_from_a_tails_pile_held_toward_the_actor():
    play = scene(piles={("p1", PROTAGONIST): -2}).act("p1", "soothe", PROTAGONIST, "AH")
    assert play.esteem("p1") == -1


def test_5_diamonds_show_an_intimates_ending_to_the_actor_alone():
    assert "discern" not in scene(piles={("p2", "p1"): 2}).effects("p1")
    play = scene(piles={("p2", "p1"): 3}).act("p1", "discern", "p2", "AD")
    (secret,) = [event for event in play.game.events if event.kind == "secret"]
    assert (secret.audience, secret.data["ending"], play["p2"].ending) == (("p1",), "nemesis", "")


def test_5_diamonds_answer_a_question_from_an_earlier_scene():
    play = scene(arrange=old_question).act("p1", "recall", "q1", "AD")
    assert ("q1" in play.board.questions, play.paid("answer")) == (False, [("p1", 1)])


@pytest.mark.parametrize(
    ("effect", "card"), [("hearten", "AC"), ("soothe", "AH"), ("recall", "AD"), ("injure", "AS")]
)
def test_5_a_special_effect_needs_its_suit_or_a_distinction(effect, card):
    def arrange(board):
        old_question(board)
        for one in board.roles["p1"].distinctions:
            one.lost = one.suit[0].upper() == card[-1]

    piles = {("p2", "p1"): 1, ("p1", PROTAGONIST): -1}
    others = " ".join(other for other in ("AS", "AH", "AD", "AC") if other != card)
    assert effect not in scene(piles=piles, arrange=arrange, p1=others).effects("p1")
    play = scene(piles=piles, arrange=arrange, p1=f"{card} {others}").act("p1", effect, to="card")
    assert play.decision.options == [card]
    play = scene(piles=piles, arrange=old_question, p1=others).act("p1", effect)
    assert play.last("distinction")["change"] == "spent"


@pytest.mark.parametrize(
    ("start", "suit", "end"),
    [
        ((0, 0), "C", (1, 0)),
        ((0, 0), "D", (-1, 0)),
        ((0, 0), "H", (0, 1)),
        ((0, 0), "S", (0, -1)),
        ((3, 1), "C", (3, 1)),
        ((1, 0), "D", (-1, 0)),
        ((1, 2), "D", (0, 2)),
    ],
)
def test_5_1_the_humours_move_on_two_axes_and_a_scene_carries_them_through_the_centre(
    start, suit, end
):
    play = scene(humours=start, p1=f"A{suit} K{suit} Q{suit}").finish_scene()
    assert (play.board.sanguine, play.board.phlegmatic) == end
    assert play.board.humour_state == max(map(abs, end))


def test_5_2_an_injury_needs_a_tails_pile():
    assert "injure" not in scene(piles={("p2", "p1"): -1, ("p1", "p2"): 1}).effects("p1")


@pytest.mark.parametrize("victim", ["p2", "lesser1"])
@pytest.mark.parametrize(("tails", "out"), [(1, ""), (2, "act"), (3, "play")])
def test_5_2_an_injury_uses_the_pile_and_removes_its_victim(victim, tails, out):
    play = scene(act=3, piles={("p1", victim): -tails}, lesser=["lesser1"])
    play.act("p1", "injure", victim, "AS")
    assert victim not in play.board.company("p1")
    assert (play.board.character(victim).out, play.board.pile("p1", victim)) == (out, 0)
    assert play.events("death") == [{"character": victim}] * (tails == 3)


@pytest.mark.parametrize(("act", "options"), [(2, ["-1"]), (3, ["-1", "-3"])])
def test_5_2_tails_between_roles_stop_at_two_before_act_three(act, options):
    play = scene(act=act, piles={("p2", "p3"): -2})
    assert play.act("p1", "relationship", "p2", to="change", pile="p3").decision.options == options


def test_5_2_an_injured_protagonist_only_leaves_the_scene_with_a_harmful_trait():
    play = scene(piles={("p1", PROTAGONIST): -3}).act("p1", "injure", PROTAGONIST, "AS")
    lead = play.board.others[PROTAGONIST]
    assert (play.board.present, lead.out, [one.helpful for one in lead.traits]) == ([], "", [False])


@pytest.mark.parametrize(("act", "back"), [(3, False), (5, True)])
def test_5_2_a_role_out_of_the_act_misses_its_scenes_but_not_the_climax(act, back):
    play = scene(act=act, length="standard", piles={("p1", "p2"): -2})
    play.act("p1", "injure", "p2", "AS").finish_scene().until("speak")
    assert ("p2" in play.board.cast) == back


def test_5_2_a_role_out_of_the_act_returns_for_the_next():
    play = scene(piles={("p1", "p2"): -2}).act("p1", "injure", "p2", "AS").finish_scene()
    assert (play.board.act, play["p2"].out) == (2, "")


def test_5_3_a_removed_role_speaks_shows_its_ending_to_no_effect_and_stays_a_groundling():
    play = scene(act=3, piles={("p1", "p2"): -3, ("p2", PROTAGONIST): 2})
    play.act("p1", "injure", "p2", "AS")
    assert [one.seat for one in play.speeches("dying")] == ["p2"]
    assert (play["p2"].ending, play.esteem("p2"), play.paid("reveal")) == ("nemesis", 2, [])
    play.finish_scene().until("turn")
    assert "p2" in play.board.groundlings


def test_7_7_a_question_is_posed_and_another_earns_a_coin_by_answering_it():
    play = scene(p2="KS 3H 3D").act("p1", "pose", None, "AS", pose={"text": "Whose ring?"})
    play.act("p2", "answer", "q1", "KS")
    assert play.speeches("answer")[0].detail("text") == "Whose ring?"
    assert (play.paid("answer"), "q1" in play.board.questions) == ([("p2", 1)], False)


def test_7_7_an_acts_question_pays_but_ones_own_does_not():
    play = scene().act("p1", "pose").act("p1", "answer", "q1")
    assert play.paid("answer") == []
    assert play.act("p1", "answer", "path").paid("answer") == [("p1", 1)]


def test_7_7_a_posed_question_takes_diamonds_once_its_scene_is_over():
    play = scene(length="standard").act("p1", "pose").finish_scene().deal(p1=HIGH).go_on("p1", "p3")
    play.act("p1", "answer", "path")
    (asked,) = [one for one in play.asked[-12:] if one.kind == "question"]
    assert asked.options == ["dealings", "station", "path"]
    assert "recall" in play.effects("p1")


def test_7_7_at_most_five_posed_questions_stand_open():
    def arrange(board):
        board.questions |= {f"q{n}": Question("Who?", "p2") for n in range(1, 5)}
        board.posed = 4

    assert "pose" not in scene(arrange=arrange).act("p1", "pose").effects("p1")


@pytest.mark.parametrize(("effect", "helpful"), [("helpful_trait", True), ("harmful_trait", False)])
def test_7_7_a_trait_is_applied(effect, helpful):
    play = scene().act("p1", effect, "p2", trait={"text": "lovesick"})
    assert [(one.text, one.helpful) for one in play["p2"].traits] == [("lovesick", helpful)]


@pytest.mark.parametrize(
    ("toward", "coins", "options"),
    [
        ("p3", 0, "+1 -1"),
        ("p3", 1, "+2 +0 -1"),
        ("p3", -1, "+0 -2 +1"),
        ("p3", 2, "+3 +1"),
        ("p1", 2, "+1"),
        ("p1", -1, "-2 +1"),
    ],
)
def test_7_7_a_relationship_moves_one_coin_or_flips_a_pile_of_one(toward, coins, options):
    play = scene(piles={("p2", toward): coins})
    play.act("p1", "relationship", "p2", to="change", pile=toward)
    assert play.decision.options == options.split()
    play.until("turn", change=options[-2:])
    assert play.board.pile("p2", toward) == int(options[-2:])


def test_7_7_the_protagonist_holds_a_pile_with_every_role():
    play = scene().act("p1", "relationship", PROTAGONIST, pile="p4", change="-1")
    assert play.esteem("p4") == -1


def test_7_7_a_lesser_role_is_removed_with_a_parting_speech():
    play = scene(lesser=["lesser2"]).act("p1", "remove", "lesser2")
    assert (play.board.others["lesser2"].out, play.events("death")) == ("play", [])
    assert len(play.speeches("parting")) == 1


def test_7_7_exposing_an_ending_is_a_reveal_in_full():
    assert "expose" not in scene().effects("p1")
    play = scene(piles={("p2", "p1"): 3, ("p2", PROTAGONIST): 2}).act("p1", "discern", "p2")
    play.act("p1", "expose", "p2")
    assert (play["p2"].ending, play.esteem("p2"), play.paid("reveal")) == (
        "nemesis",
        -2,
        [("p2", 4)],
    )
    assert len(play.speeches("exposure")) == len(play.speeches("reveal")) == 1


def test_a_role_with_nothing_to_play_is_not_offered_an_action():
    play = scene(p1="AS", arrange=lose_distinctions("p1", 1)).act("p1", "pose")
    assert "act" not in play.until("turn", "p1").decision.options
