import pytest

from tests.engine.extempore.company import on_stage

LINES = ("By Jove and Mars, I am a grave man now", "To be or not to be")
ALL = [("wit", "grave man"), ("quotation", "to be or not"), ("verse", "a|b"), ("allusion", "Jove")]
SONG = ("The owl is in the ivy", "The mouse is in the rye")


def score(table, seat="p1"):
    return table.view(None).scores[seat]


def why(table):
    return table.told("no_point")[-1]["why"]


def test_6_each_finding_earns_a_point_with_its_reason():
    table = on_stage().says("c1", *LINES, found=ALL)
    assert score(table) == 4
    assert {point["reason"] for point in table.told("point")} == {f"a {kind}" for kind, _ in ALL}


@pytest.mark.parametrize(
    ("lines", "points"), [(SONG, 2), ((*SONG, "Hey, nonny-nonny!"), 3), (("Hey nonny nonny",), 0)]
)
def test_6_a_song_of_two_lines_earns_two_or_with_nonny_three(lines, points):
    assert score(on_stage().says("c1", *lines, move="sing")) == points


def test_6_a_jest_must_be_in_the_speech():
    table = on_stage().says("c1", "Good morrow.", found=ALL[:1])
    assert (score(table), why(table)) == (0, "the speech does not hold those words")


def test_6_1_each_row_scores_once_a_speech_and_the_unpaid_finding_keeps():
    both = [("allusion", "Jove"), ("allusion", "Mars")]
    table = on_stage()
    assert [score(table.says("c1", *LINES, found=both)) for _ in range(3)] == [1, 2, 2]


def test_6_1_the_same_thing_scores_once_a_play_for_each_player():
    table = on_stage().says("c1", *LINES, found=ALL).play("end", "enter:c1", "enter:c2")
    table.says("c1", *LINES, found=ALL).says("c2", *LINES, found=ALL)
    assert (score(table), score(table, "p2"), len(table.told("no_point"))) == (4, 4, 4)


def test_6_1_verse_needs_two_new_lines():
    table = on_stage()
    keys = ("a", "a|a", "a|b", "b|c", "b|c|d")
    scores = [score(table.says("c1", *LINES, found=[("verse", key)])) for key in keys]
    assert scores == [0, 0, 1, 1, 2]


def test_6_1_songs_score_once_a_scene_and_each_once_a_play():
    table = on_stage().says("c1", *SONG, move="sing").says("c1", *LINES, move="sing")
    assert (score(table), why(table)) == (2, "a Player's songs score once a scene")
    table.play("end", "enter:c1").says("c1", *SONG, move="sing")
    assert (score(table), why(table)) == (2, "that song has scored already")
    assert score(table.says("c1", *LINES, move="sing")) == 4


def test_6_1_a_name_in_the_cast_is_no_allusion():
    table = on_stage().says("c1", "Brave Hector!", found=[("allusion", "Hector")])
    assert (score(table), why(table)) == (0, "a name in the cast is no allusion")


def test_6_1_offered_words_and_the_playwrights_score_nothing():
    table = on_stage().says("c1", *LINES, found=ALL, move="sing", unaided=False)
    assert table.play("minor").says("m1", *LINES, found=ALL).told("point") == []


def test_1_4_points_belong_to_the_player():
    table = on_stage({"seat": "p1"}, {"seat": "p1"}).says("c1", *LINES, found=ALL[:1])
    assert score(table.says("c2", *LINES, found=ALL[:2])) == 2


def test_6_2_the_playwright_awards_and_strikes_until_the_reckoning():
    table = on_stage().play({"do": "award", "seat": "p1", "points": 3, "reason": "a fine fall"})
    table.play("award:p1", "award:p2", {"do": "strike", "point": 1})
    assert table.told("strike")[0]["reason"] == "a fine fall"
    table.refuses({"do": "strike", "point": 1}, "no such point")
    table.until("reckoning").play("strike:p2", "done")
    assert table.told("end")[0]["summary"] == "Florio wins with 1 point."


def test_6_3_a_tie_is_shared():
    table = on_stage().play("award:p2", "award:p4").finish()
    assert table.view(None).winners == ["p2", "p4"]


def test_6_4_an_informal_game_has_no_points_and_ends_in_a_vote():
    table = on_stage(formal=False).says("c1", *LINES, found=ALL)
    table.refuses({"do": "award", "seat": "p1"}, "informal")
    table.until("ballot").refuses("p1", "not open")
    table.play("p3", "p3", "p1", "p2")
    assert (table.told("point"), table.view(None).winners) == ([], ["p3"])


def test_6_4_the_playwright_votes_only_to_break_a_tie():
    table = on_stage(formal=False).until("ballot").play("p2", "p1", "p1", "p2")
    assert (table.decision.seat, table.decision.options) == ("playwright", ["p1", "p2"])
    assert table.play("p2").view(None).winners == ["p2"]
