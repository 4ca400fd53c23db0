import pytest

from muse.engine.kernel import Speech
from tests.engine.extempore.company import EVERYONE, Table, cast, on_stage

TWENTY = {"wit": "dazzling", "virtue": "machiavellian"}


def monologues(table, who):
    return [scene.label for scene in table.state.plot if who in scene.monologues]


def test_1_3_the_playwright_speaks_as_chorus_and_adds_to_the_scene():
    table = on_stage().play("chorus", Speech(("Now ten years pass.",)))
    table.play({"do": "inform", "text": "The king is dead."}, {"do": "direction", "text": "Rain."})
    assert [event.kind for event in table.events[-3:]] == ["speech", "information", "direction"]
    assert table.told("speech")[0]["manner"] == "chorus"


def test_1_3_only_a_spoken_prologue_or_epilogue_makes_a_scene():
    table = Table().until("speak", occasion="prologue").play(Speech(("Two households",))).finish()
    assert [scene["heading"] for scene in table.told("scene") if not scene["act"]] == ["Prologue"]


def test_1_5_every_player_sees_the_plot_as_it_is_amended():
    table = on_stage().play({"do": "plot", "scenes": {"2.1": {"goal": "Poison the cup."}}})
    assert table.view("p4").plot[1].goal == "Poison the cup."
    table.play("end").refuses({"do": "plot", "scenes": {"1.1": {}}}, "no place for '1.1'")


def test_2_4_a_scene_that_the_playwright_never_ends_ends_by_itself():
    table = on_stage()
    table.play(*[{"do": "direction", "text": "A pause."}] * 499)
    assert table.decision.detail("scene") == "2.1"


@pytest.mark.parametrize(
    ("order", "why"),
    [
        ({}, "cannot be left out"),
        ({"do": "dance"}, "choose from floor"),
        ({"do": "floor", "character": ["c1"]}, "choose from c1"),
        ({"do": "end", "now": True}, "no place for 'now'"),
        ({"do": "enter"}, "nobody to bring on"),
        ({"do": "exit", "characters": ["c1", "c1"]}, "twice"),
        ({"do": "exit", "characters": "c1"}, "must be a list"),
        ({"do": "direction", "text": " "}, "empty"),
        ({"do": "direction", "text": "x" * 10_001}, "limit is 10,000"),
        ({"do": "minor", "seat": "p1"}, "choose from playwright"),
        ({"do": "award", "seat": "p1", "points": True}, "whole number"),
        ({"do": "bodies"}, "last scene"),
    ],
)
def test_a_bad_order_is_refused_and_changes_nothing(order, why):
    on_stage().refuses(order, why)


def test_written_words_cannot_steer_a_terminal():
    table = on_stage().play({"do": "minor", "name": "\x1b[31mRed\nGhost"})
    assert table.state.characters["m1"].name == "Red Ghost"


def test_4_1_one_monologue_each_and_three_for_wits_over_twenty():
    table = Table(genre="history", cast=cast(TWENTY, TWENTY | {"wealth": "rich"})).until("plot")
    assert table.decision.detail("owed") == {"c1": 1, "c2": 3, "c3": 1, "c4": 1}
    assert table.finish().view(None).given == {"c1": 1, "c2": 3, "c3": 1, "c4": 1}


@pytest.mark.parametrize(("genre", "acts"), [("tragedy", 5), ("history", 1)])
def test_4_1_the_namesake_of_a_tragedy_has_one_in_each_act(genre, acts):
    table = Table(genre=genre, length="full", title="Florio's End, or Florio", cast=cast())
    scenes = monologues(table.until("review"), "c1")
    assert len(scenes) == len({label[0] for label in scenes}) == acts


def test_4_1_more_monologues_than_are_owed_cannot_be_written():
    table = Table(genre="tragedy", length="standard", cast=cast()).until("title").play("name:c2")
    for who, why in (("c1", "Florio has one monologue in the play"), ("c2", "in each act")):
        table.refuses({"scenes": {at: {"monologues": [who]} for at in ("1.1", "1.2")}}, why)


def test_4_1_a_setup_that_promises_too_many_is_cut_and_the_table_is_told():
    plot = {at: {"monologues": ["c1"]} for at in ("1.1", "2.1")}
    table = Table(genre="history", cast=cast(), plot=plot).until("review")
    assert table.told("ruling") == [{"text": "Florio is owed no monologue in 2.1."}]


def test_4_1_a_monologue_can_be_moved_or_brought_forward_but_not_repeated():
    table = on_stage().play({"do": "plot", "scenes": {"2.1": {"monologues": ["c2"]}}})
    table.play("monologue:c1", "monologue")
    assert (monologues(table, "c1"), monologues(table, "c2")) == (["1.1"], ["2.1"])
    table.refuses("monologue:c1", "not open")


def test_4_2_in_company_a_monologue_may_be_an_aside():
    table = on_stage().play("monologue:c1", Speech(("I hate them all.",), move="aside"))
    assert table.told("speech")[-1]["manner"] == "aside"
    assert table.view(None).given == {"c1": 1}


def test_4_2_a_monologue_still_owed_is_given_alone_before_the_scene_closes():
    table = on_stage(plot={"1.1": {"entrances": [EVERYONE], "monologues": ["c2"]}}).play("end")
    assert (table.decision.seat, table.decision.options) == ("p2", ("monologue",))
    assert table.view(None).on_stage == ["c2"]


def test_4_2_the_playwright_may_suggest_a_manner_but_not_an_unowed_monologue():
    table = on_stage().play({"do": "floor", "character": "c1", "manner": "monologue"})
    assert table.decision.options[0] == "aside"
    assert "monologue" not in table.decision.options


def test_4_3_the_dying_speak_and_their_place_in_the_plot_lapses():
    table = on_stage().play({"do": "kill", "character": "c2", "cause": "poison"})
    assert (table.decision.seat, table.decision.detail("cause")) == ("p2", "poison")
    table.play(Speech(("O, I am slain.",)))
    assert table.told("speech")[-1]["manner"] == "dying"
    assert not any("c2" in scene.cast + scene.monologues for scene in table.view("p1").plot[1:])
    table.refuses("enter:c2", "not open")


def test_4_3_nobody_dies_in_a_comedy():
    on_stage(genre="comedy").refuses({"do": "kill", "character": "c1"}, "only in histories")


def test_4_4_a_monologue_is_an_entrance_and_the_rest_of_a_written_scene_stands():
    scene = {"entrances": [["c2", "c3"]], "monologues": ["c1"], "location": "A mill"}
    table = Table(cast=cast()).until("plot").play({"scenes": {"2.1": scene}}, "reroll")
    assert table.state.plot[1].entrances == [["c1"], ["c2", "c3"]]
    assert table.state.plot[1].location == "A mill"


@pytest.mark.parametrize("players", [4, 10])
@pytest.mark.parametrize("seed", range(5))
def test_4_4_rolled_scenes_are_neither_empty_nor_crowded(seed, players):
    table = Table(seed, players=players, length="full", genre="history").until("review")
    assert all(2 <= len(scene.cast) <= 5 for scene in table.state.plot[:-1])


def test_4_4_more_rolls_give_more_entrances_and_those_who_must_meet_do():
    table = Table(players=10, length="full", genre="history").until("plot")
    table.play({"rolls": {"c1": 30, "c2": 0, "c3": 0}, "meet": [["c2", "c3"]]})
    casts = [scene.cast for scene in table.state.plot[:-1]]
    assert sum("c1" in one for one in casts) > sum("c2" in one for one in casts)
    assert any({"c2", "c3"} <= set(one) for one in casts)


def test_4_5_entrances_come_in_order_and_the_first_to_enter_opens_unless_a_chorus_has():
    plot = {"1.1": {"entrances": [["c3"], ["c1", "c2"]], "monologues": []}}
    table = on_stage(plot=plot).play("enter")
    assert [entry["characters"] for entry in table.told("enter")] == [["c3"], ["c1", "c2"]]
    table.refuses({"do": "floor", "character": "c1"}, "first to enter")
    table.play("chorus", Speech(("Attend.",)), "floor:c1")


def test_4_6_the_last_scene_holds_everyone_and_the_dead_may_be_carried_in():
    table = on_stage().play("kill:c2", "speak").until("direct", last=True).play("bodies", "end")
    assert table.told("direction")[-1]["text"] == "The body of Maltese is brought in."
    assert table.told("enter")[-1]["characters"] == ["c1", "c3", "c4"]


def test_a_speaker_may_leave_and_be_brought_back():
    table = on_stage().says("c1", "Farewell.", move="exit")
    assert table.view(None).on_stage == ["c2", "c3", "c4"]
    assert table.play("enter:c1").view(None).on_stage[-1] == "c1"


def test_a_speech_has_limits():
    table = on_stage().play("floor:c1")
    table.refuses(Speech(("word",) * 501), "500 lines")
    table.refuses(Speech(("Hark",), to="c9"), "addressed")
