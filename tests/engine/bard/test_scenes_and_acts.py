"""Rules 7.10, 7.11 and 8: how scenes and acts end."""

import pytest

from tests.engine.bard.evenings import events, finished
from tests.engine.bard.rehearsal import Rehearsal, lose_distinctions, put_out


def test_7_10_only_shown_cards_count():
    play = Rehearsal(p1="AS KS 2D").go_on("p1", "p2").answer("lock").answer("KS").answer("done")
    assert play.finish_scene().last("won")["totals"]["p1"] == 10


def test_7_10_the_best_total_tells_the_ending_though_it_be_a_groundlings():
    play = Rehearsal(p3="AS KS 2S").go_on("p1", "p2").finish_scene()
    (ending,) = play.speeches("ending")
    assert (ending.seat, ending.detail("speaker"), ending.detail("suit")) == (
        "p3",
        "chorus",
        "spades",
    )
    assert [one["seat"] for one in play.events("lock")] == ["p1", "p2", "p4", "p3"]


def test_7_10_a_tie_goes_to_whoever_was_dealt_first():
    play = Rehearsal(p1="AS KS 2D", p4="AH KH 5D").go_on("p1", "p2").finish_scene()
    assert play.last("won")["seat"] == "p4"


def test_7_10_a_winner_with_equal_suits_picks_one():
    play = Rehearsal(p1="KS KH 2D").go_on("p1", "p2").answer("lock").answer("KS").answer("KH")
    assert play.until("suit").decision.options == ["hearts", "spades"]
    assert play.finish_scene(suit="spades").board.phlegmatic == -1


def test_7_10_a_role_sent_off_shows_what_it_wishes_and_may_still_win():
    play = Rehearsal(piles={("p1", "p2"): -1}, p1="9S 2H 2D", p2="AH KH 3D").go_on("p1", "p2")
    play.act("p1", "injure", "p2", "9S").finish_scene()
    assert (play.last("won")["seat"], play.paid("highest")) == ("p2", [("p2", 1)])


def test_7_11_the_lowest_role_loses_a_coin_and_the_highest_gains_one():
    play = Rehearsal().go_on("p2", "p3").finish_scene()
    assert (play.paid("lowest"), play.paid("highest")) == ([("p2", -1)], [("p3", 1)])


def test_7_11_the_lowest_loses_a_distinction_that_it_used():
    play = Rehearsal(length="standard").go_on("p1", "p2")
    play.act("p1", "helpful_trait", "p2", humour="spades").finish_scene()
    assert [one.suit for one in play["p1"].distinctions if one.lost] == ["spades"]
    assert play.paid("lowest") == []


def test_7_11_the_highest_regains_a_lost_distinction():
    play = Rehearsal(length="standard", arrange=lose_distinctions("p2", 1)).go_on("p1", "p2")
    assert len(play.finish_scene()["p2"].kept_distinctions()) == 4
    assert play.paid("highest") == []


def test_7_11_a_lone_role_is_only_the_highest():
    play = Rehearsal(arrange=put_out("p2", "p3", "p4")).go_on().finish_scene()
    assert (play.paid("lowest"), play.paid("highest")) == ([], [("p1", 1)])


@pytest.mark.parametrize(("answer", "coins", "on"), [("no", 6, False), ("buy", 1, True)])
def test_7_11_a_role_with_no_distinction_must_buy_one_back_to_go_on(answer, coins, on):
    play = Rehearsal(arrange=lose_distinctions("p4")).until("turn", buy_back=answer)
    assert (play["p4"].coins, "p4" in play.board.onstage) == (coins, on)


@pytest.mark.parametrize(("length", "per_act"), [("short", 1), ("standard", 2), ("full", 4)])
def test_8_1_an_acts_time_is_counted_in_scenes(length, per_act):
    game, _ = finished(length=length)
    labels = [(one["act"], one["scene"]) for one in events(game, "scene") if one["act"]]
    assert labels == [(act, scene + 1) for act in range(1, 6) for scene in range(per_act)]


def test_8_1_the_last_scenes_winner_answers_what_is_open_for_no_coin():
    play = Rehearsal(length="standard", p1="AS 2H 2D").go_on("p1", "p2")
    play.act("p1", "answer", "station", "AS").finish_scene()
    assert not play.speeches("settle")
    play.deal(p3="AS KS QS").go_on("p3", "p4").finish_scene()
    settled = [(one.seat, one.detail("question")) for one in play.speeches("settle")]
    assert settled == [("p3", "dealings"), ("p3", "path")]
    assert play.paid("answer") == [("p1", 1)]


def test_8_1_every_role_regains_one_distinction_when_the_act_ends():
    play = Rehearsal(arrange=lose_distinctions("p3", 2)).go_on("p1", "p2").finish_scene()
    assert len(play["p3"].kept_distinctions()) == 3


def test_8_2_each_act_has_three_questions_and_all_are_answered():
    game, _ = finished()
    asked = [list(act["questions"]) for act in events(game, "act")]
    assert [len(questions) for questions in asked] == [3] * 5
    answered = [one["question"] for one in events(game, "answered")]
    assert all(answered.count(key) == 1 for questions in asked for key in questions)


def test_8_3_only_the_last_scene_is_the_climax_and_act_fives_questions_wait_for_it():
    play = Rehearsal(act=5, length="standard").go_on("p1", "p2")
    assert not play.board.climax
    assert "answer" not in play.effects("p1")
    play.until("end")
    assert [one["climax"] for one in play.events("deal")] == [False, True]
    assert [one.detail("question") for one in play.speeches("settle")] == ["faced", "stands"]
    assert play.speeches("denouement")[-1].detail("question") == "follows"
