import pytest

from muse.engine.extempore import Character, Setup, cast_suits, scene_labels, tables
from muse.engine.extempore.plot import blank_plot, scene_rolled
from muse.errors import UsageError
from tests.engine.extempore.company import PLAIN, Table, cast, on_stage


def odds(chart):
    rolled = [tables.look_up(chart, die) for die in range(1, 21)]
    return [rolled.count(row) for row in chart]


def sheet(**fields):
    return Character("c1", "p1", **PLAIN | fields)


@pytest.mark.parametrize("players", [3, 11])
def test_1_1_the_table_seats_four_to_ten_players(players):
    with pytest.raises(UsageError, match="4 to 10 Players"):
        Setup(players)


@pytest.mark.parametrize(
    ("setup", "why"),
    [
        ({"genre": "farce"}, "choose from history"),
        ({"length": "epic"}, "choose from short"),
        ({"cast": [{"wit": "keen"}]}, "choose from dull"),
        ({"cast": [{"name": "Kate"}, {"name": "KATE"}]}, "taken"),
        ({"cast": [{"name": "Chorus"}]}, "taken"),
        ({"cast": [{}] * 21}, "at most 20"),
        ({"cast": [{"seat": "p5"}]}, "seat"),
        ({"cast": [{"alias": "A"}, {"alias": "B"}]}, "Only one"),
        ({"plot": {"1.2": {}}}, "no place for '1.2'"),
        ({"genre": "comedy", "cast": [{}], "protagonist": "c1"}, "Only a tragedy"),
    ],
)
def test_1_2_a_bad_setup_is_refused_with_its_cause(setup, why):
    with pytest.raises(UsageError, match=why):
        Setup(**setup)


def test_1_2_each_part_may_be_chosen_or_rolled_and_what_is_fixed_is_not_asked():
    table = Table(method="vote").play("comedy", {"setting": "italy", "place": "Padua"}, "informal")
    view = table.play({"locations": ["A mill", "tomb"]}).view(None)
    assert (view.genre, view.setting, view.place) == ("comedy", "italy", "Padua")
    assert (view.method, view.formal, view.locations[:2]) == ("vote", False, ["A mill", "tomb"])
    assert len(set(view.locations)) == 5
    rolled = Table().play(*["roll"] * 5).told("roll")
    purposes = dict.fromkeys(roll["purpose"] for roll in rolled)
    assert list(purposes) == ["genre", "setting", "method", "scoring", "location"]


def test_1_2_a_player_rerolls_only_what_they_did_not_choose_and_names_the_character():
    table = Table().until("character").play({"rank": "monarch"}, "reroll", "keep")
    first, second = table.told("character")
    assert first != second
    assert (second["rank"], second["named"]) == ("monarch", False)
    table.play({"name": "Maud", "sex": "f", "trade": "falconer"})
    assert table.told("character")[-1]["description"] == "a queen, falconer"
    table.play("roll", "keep").refuses({"name": "maud"}, "taken")


def test_1_2_the_playwright_has_the_last_word_on_characters():
    table = Table(cast=cast()).until("casting").play("remake:c1")
    remade = table.state.characters["c1"]
    assert remade.name == "Florio"
    assert any(getattr(remade, key) != value for key, value in PLAIN.items())
    table.play({"do": "amend", "character": "c2", "name": "Osric", "wit": "dazzling"})
    assert (table.view("p3").name("c2"), table.view("p3").characters["c2"].wits) == ("Osric", 10)


def test_a_finished_sheet_shows_the_dice_that_still_stand():
    table = Table(cast=[{"wit": "dull"}]).until("casting")
    final = table.play({"do": "amend", "character": "c1", "rank": "noble"}, "done").told("sheet")[0]
    assert not {"wit", "rank"} & set(final["dice"])
    assert tables.look_up(tables.QUALITIES["virtue"], final["dice"]["virtue"]) == final["virtue"]


def test_a_stock_name_gives_way_to_a_chosen_one():
    table = Table().until("casting")
    stock = table.state.characters["c2"].name
    view = table.play({"do": "amend", "character": "c1", "name": stock}).view(None)
    assert view.name("c1") == stock != view.name("c2")


def test_1_4_a_player_may_double_or_take_only_minor_parts():
    table = Table().until("character").play("minors", "minors")
    assert "minors" not in table.decision.options
    table.until("casting").play("add:p3")
    assert [one.seat for one in table.view(None).majors] == ["p3", "p4", "p3"]
    assert table.until("direct").decision.detail("idle") == ["p1", "p2"]


def test_2_1_and_2_2_the_odds_of_genre_setting_and_location():
    assert odds(tables.GENRES) == [5, 5, 5, 5]
    assert odds(tables.SETTINGS) == [5, 4, 4, 4, 3]
    assert odds(tables.LOCATIONS) == [1] * 20


def test_2_2_five_locations_are_spread_and_the_play_ends_where_it_began():
    places = [scene.location for scene in Table(length="standard").until("review").state.plot]
    assert len(set(places)) == 5
    assert places[0] == places[-1]


@pytest.mark.parametrize(("length", "scenes"), [("short", 5), ("standard", 10), ("full", 20)])
def test_2_3_every_length_has_five_acts_and_a_roll_stays_in_its_act(length, scenes):
    plot = blank_plot(length)
    assert [scene_rolled(plot, die).act for die in range(1, 21)] == sorted([1, 2, 3, 4, 5] * 4)
    played = [scene["label"] for scene in Table(length=length).finish().told("scene")]
    assert played == scene_labels(length)
    assert len(played) == scenes


def test_2_4_a_characters_goal_is_told_to_their_player_and_the_playwright():
    table = on_stage({"goal": "Wed Dorcas"})
    table.play({"do": "goal", "character": "c2", "goal": "Stop him"})
    assert table.view("p1").goals == {"c1": "Wed Dorcas"}
    assert table.view("playwright").goals == {"c1": "Wed Dorcas", "c2": "Stop him"}
    assert table.view("p3").goals == table.view(None).goals == {}


@pytest.mark.parametrize(
    ("genre", "ranks", "suits"),
    [
        ("tragedy", "gentleman monarch cleric servant", True),
        ("history", "gentleman cleric cleric servant", False),
        ("comedy", "noble noble servant clown", True),
        ("comedy", "noble noble servant servant", False),
        ("romance", "clown clown clown clown", True),
    ],
)
def test_3_1_a_cast_suits_its_genre(genre, ranks, suits):
    assert cast_suits(genre, [sheet(rank=rank) for rank in ranks.split()]) is suits


def test_3_1_and_3_2_the_odds_of_class_and_characteristics():
    assert odds(tables.RANKS) == [2, 1, 1, 1, 1, 2, 2, 1, 1, 2, 1, 2, 2, 1]
    uneven, even = [3, 3, 4, 7, 3], [4] * 5
    assert list(map(odds, tables.QUALITIES.values())) == [uneven, even, even, uneven, uneven]


@pytest.mark.parametrize(("intensity", "totals"), [(12, (0, 0)), (13, (10, -5))])
def test_3_3_a_humour_counts_from_intensity_13(intensity, totals):
    character = sheet(humour="choleric", intensity=intensity)
    assert (character.duel, character.wits) == totals


def test_3_3_humours_are_optional():
    assert {one.humour for one in Table(humours=False).until("title").view(None).majors} == {"none"}


@pytest.mark.parametrize(
    ("genre", "held"),
    [("comedy", ["love"] * 2), ("romance", ["unlikely"]), ("tragedy", []), ("history", [])],
)
def test_3_4_the_modifiers_that_a_genre_requires_are_rolled(genre, held):
    majors = Table(genre=genre).until("title").view(None).majors
    assert [kind for one in majors for kind in one.modifiers] == held


def test_3_4_any_modifier_may_be_given_in_any_genre():
    table = Table(genre="history", cast=cast()).until("casting").play("give:c1")
    table.play({"do": "give", "character": "c1", "modifier": "love", "grade": "base"})
    assert list(table.state.characters["c1"].modifiers) == ["god", "love"]


@pytest.mark.parametrize("seed", range(5))
def test_3_5_the_first_to_roll_four_or_less_goes_disguised(seed):
    table = Table(seed, disguise=True).until("guise")
    rolls = [roll for roll in table.told("roll") if roll["purpose"] == "disguise"]
    assert [roll["die"] <= 4 for roll in rolls] == [False] * (len(rolls) - 1) + [True]
    assert table.decision.seat == rolls[-1]["seat"] == f"p{(len(rolls) - 1) % 4 + 1}"


def test_3_5_a_disguise_spans_two_acts_and_cannot_be_lifted_sooner():
    table = Table(cast=cast(), length="standard").until("disguise").play("c3")
    table.refuses({"scenes": ["1.1", "1.2"]}, "two acts")
    table.refuses({"alias": "Florio"}, "taken")
    table.play({"alias": "Cesario", "scenes": ["1.1", "2.1"]}).until("direct").play("enter:c3")
    assert all("c3" in table.state.plot[index].cast for index in (0, 2))
    assert table.view("p1").name("c3") == "Cesario"
    table.refuses({"do": "unmask", "character": "c3"}, "second act")
    table.play("exit:c3", {"do": "enter", "characters": ["c3"], "guise": False})
    assert table.view("p1").name("c3") == "Dorcas"
    table.until("direct", scene="2.1").play("enter:c3", "unmask:c3")
    assert [unmask["revealed"] for unmask in table.told("unmask")] == [False, True]


def test_3_5_a_disguise_still_worn_at_the_end_is_lifted():
    table = Table(disguise=True).until("guise").play("4-5").finish()
    assert table.told("unmask")[-1]["revealed"]


def test_3_6_a_minor_character_has_no_modifiers_and_two_scenes():
    table = on_stage().play({"do": "minor", "kind": "porter"}, {"do": "minor", "kind": "porter"})
    porter, second = table.told("character")[-2:]
    assert (porter["seat"], porter["duel"], porter["wits"]) == ("playwright", 0, 0)
    assert (porter["name"], second["name"]) == ("Porter", "Second Porter")
    table.play("end", "enter:m1", "exit:m1", "enter:m1", "end")
    table.refuses({"do": "enter", "characters": ["m1"]}, "cannot be 'm1'")
    table.play("enter:m2", {"do": "minor", "name": "Ghost", "sheet": True})
    assert table.state.characters["m3"].virtue in tables.QUALITIES["virtue"]


def test_7_1_a_roll_of_16_is_scene_4_4():
    assert scene_rolled(blank_plot("full"), 16).label == "4.4"


def test_7_2_choleric_is_11_to_15():
    humours = [tables.look_up(tables.HUMOURS, die) for die in (10, 11, 15, 16)]
    assert humours == ["phlegmatic", "choleric", "choleric", "sanguine"]


def test_7_3_base_desire_and_the_ostler():
    assert tables.look_up(tables.MODIFIERS["love"], 16) == "base"
    assert tables.look_up(tables.MINORS, 7) == "ostler"


def test_3_7_and_7_5_hotspur():
    hotspur = sheet(
        virtue="good", learning="educated", wit="courtly", wealth="well-off", appearance="pleasant"
    )
    assert (hotspur.duel, hotspur.wits) == (3, 20)
    hotspur.humour, hotspur.intensity = "choleric", 18
    assert (hotspur.duel, hotspur.wits) == (13, 15)
    hotspur.modifiers["god"] = "disfavoured"
    assert (hotspur.duel, hotspur.wits) == (8, 15)
